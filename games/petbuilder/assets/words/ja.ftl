# Model-translated from en.ftl.

## The launcher

genre = サバイバル
blurb = ペットを育て、大群を食わせ、満腹が続くことを祈れ。

## Controls

guide-move = 移動
guide-fire = 狙って撃つ
guide-next-gun = 次の銃
guide-store = 店
guide-treat = おやつを買う

action-up = 上へ移動
action-down = 下へ移動
action-left = 左へ移動
action-right = 右へ移動
action-fire = 撃つ・買う
action-store = 店・おやつ
action-next-gun = 次の銃
action-previous-gun = 前の銃
action-gun1 = 銃1
action-gun2 = 銃2
action-gun3 = 銃3
action-gun4 = 銃4
action-gun5 = 銃5
action-gun6 = 銃6
action-gun7 = 銃7
action-gun8 = 銃8
action-gun9 = 銃9
action-auto-fire = 自動射撃
action-auto-aim = 自動照準
action-cheat-quid = チート：10,000ゼニ
action-cheat-wave = チート：ウェーブ省略
action-cheat-break = チート：休憩省略

## The game's menu

opening-play = クラシック
opening-play-detail = { $waves }ウェーブを生き延びろ
opening-endless = エンドレス
opening-endless-new = 明けない夜
opening-endless-continue = 前回の勝利の続きから
opening-swarm = スウォーム
opening-swarm-detail = 10万の敵の中、かがり火をともせ

## The end screen

ending-health = 大群にやられた。ペットはおかわりにありついた。
ending-hunger = ペットは腹ぺこで、いちばん近くにきみがいた。
ending-sanity = 霧の声を聞きすぎた。
ending-victory = 夜が明け、墓は静まった。次はエンドレスだ。

## The HUD

wave-number = ウェーブ{ $number }
hud-health = 体力
hud-nourishment = 満腹度
hud-sanity = 正気
hud-score = スコア { $score }
hud-enemies-left = 残り{ $enemies }体
hud-enemies-alive = 敵{ $enemies }体
hud-next-wave = 次まで{ $seconds }秒
hud-dawn = 夜明け
hud-wave-clear = ウェーブクリア
hud-store-open = 店が開いた
hud-store-button = 店
hud-fog-warning = 戻れ！

enemy-digger = 墓掘り
enemy-banshee = バンシー
enemy-butcher = ブッチャー
enemy-lich = リッチ

## The store

store-guns = 銃
store-parts = ペットのパーツ：かむ・拾う・守る
store-buy = 買う
store-sell = 外す
store-close = 閉じる
store-exit = 夜へ戻る
store-paused = 買い物の間、夜は待ってくれる。
store-gun-upgrade = { $gun } { $level }
store-confirm-sale = 外す？
store-built = 装着中
store-locked = 未解放
store-full = 満タン
store-damage = 毎秒{ $damage }ダメージ。
store-damage-upgrade = 毎秒{ $before } → { $after }ダメージ。
store-refund = 2回選ぶと外して{ $quid }ゼニ戻る。
store-added-hunger = 空腹 毎秒+{ $hunger }
store-no-added-hunger = 空腹は増えない
store-hunger-forecast =
    満腹から{ $seconds }秒もつ。
    次のウェーブで飢えないには、毎分{ $kills }体の撃破が必要。
store-may-starve = 休憩の間ももたないかも！

store-needs-fangs = 先にキバが必要。
store-needs-horns = 先にツノが必要。
store-needs-snout = 先に鼻が必要。
store-needs-wings = 先に翼が必要。
store-needs-shell = 先に甲羅が必要。
store-needs-quills = 先に針毛が必要。

## The names of items

item-pistol = さびたピストル
item-handgun = ハンドガン
item-shotgun = ショットガン
item-machine = マシンガン
item-ring = リング砲
item-homing = 重力銃
item-fangs = キバ
item-horns = ツノ
item-tail = こん棒しっぽ
item-snout = 鼻
item-wings = 翼
item-magnet = 磁石
item-shell = 甲羅
item-quills = 針毛
item-lantern = ランタン
item-first-aid = 救急箱
item-book = 自己啓発本

## What items do

about-pistol = 遅くて、少しぶれる。
about-handgun = 速くて正確。
about-shotgun = 広く散らばり、右にそれる。
about-machine = 止まらない。
about-ring = 全方位を攻撃。別の銃の使用中にリロード。
about-homing = 弾が敵を追い、フタをすり抜ける。
about-fangs = 近づく敵にかみつき、{ $damage }ダメージ。
about-horns = かむたび周囲を突き、{ $damage }ダメージ。
about-tail = 群れをなぎ払い、{ $damage }ダメージ。
about-snout = コインを拾ってくる。ドロップ+{ $percent }%。
about-wings = より速く、広く拾う。ドロップ+{ $percent }%。
about-magnet = 全コインが飛んできて、少し回復する。
about-shell = ダメージの{ $percent }%を肩代わりし、弾を防ぐ。
about-quills = 迫る敵をはじき飛ばし、{ $damage }ダメージ。
about-lantern = 近くの敵を遅くし、心と体をいやす。
about-first-aid = 体力を全回復。
about-book = 正気を全回復。

## What the pet says when an enemy first appears

pet-meets-stranger = 新メニューだ！なにあれ？
pet-meets-shambler = きみが撃つ。ぼくが食う。ね？
pet-meets-runner = ファストフード！先に撃って。
pet-meets-brute = 大盛りだ。回り込んで。
pet-meets-spitter = ツバ吐くよ。動きを変えて！
pet-meets-bloater = 丸いのは群れの中で割って。
pet-meets-bearer = フタは弾を防ぐ。歯は無理。
pet-meets-digger = あいつの円に入らないで！
pet-meets-banshee = 叫びのすき間を抜けて！
pet-meets-butcher = 突進してくる。横へ！
pet-meets-lich = 熟成ものだ。大好物。

## What the pet says at other times. It picks one of the numbered lines at random.

pet-wave-1 = ごはんが歩いてきた。
pet-wave-2 = 次のお皿が来たよ。
pet-wave-3 = わあ、出前だ！
pet-wave-4 = 友だち連れだ。
pet-wave-5 = 大きいの、ぼくのね。

pet-cleared-1 = げっぷ。買い物行こ。
pet-cleared-2 = 今のは前菜？
pet-cleared-3 = とがったの買って。
pet-cleared-4 = キラキラを拾って。
pet-cleared-5 = シェフを呼んで。

pet-victory = おはよう！朝ごはんは？

pet-boss-dead-1 = これぞ、ごちそう。
pet-boss-dead-2 = 固いけど、うまい。

pet-hungry-1 = ごはん！
pet-hungry-2 = おなかが何か言ってる。
pet-hungry-3 = 逃げてないで倒して。
pet-hungry-4 = ごはん、まだ？

pet-starving-1 = メシ。今すぐ。さもないと。
pet-starving-2 = きみ、おいしそう。
pet-starving-3 = 足1本でいいから。

pet-wounded-1 = 汁がもれてるよ。
pet-wounded-2 = 死なないで。誰が作るの？
pet-wounded-3 = ブーツもらっていい？

pet-fog-1 = 戻って！声がする。
pet-fog-2 = 霧はダメ！
pet-fog-3 = ぼくでも行かないよ。

pet-new-part-1 = かわいくなった。おなかすいた。
pet-new-part-2 = 養うぼくが増えたね！
pet-new-part-3 = 似合う？
pet-new-part-4 = 育ち盛りなんだ。

pet-new-gun-1 = 大きいフォークだ！
pet-new-gun-2 = お肉やわらかくなる？
pet-new-gun-3 = こっち向けないで。

pet-refill-1 = 鮮度が戻った。よし。
pet-refill-2 = 日持ちするきみが好き。

pet-sold-part-1 = 使ってたのに！
pet-sold-part-2 = これ、ダイエット？

pet-too-expensive-1 = まだ早いよ、貧乏さん。
pet-too-expensive-2 = 見てるだけ？

pet-cheat-1 = 見たよ。
pet-cheat-2 = ズルの味がする。

## Several players

team-player = プレイヤー{ $number }
team-raise = ここに立つ
team-shopping = { $name }が買い物中。閉店まで{ $seconds }秒。
team-store-closes = { $name }の価格。閉店まで{ $seconds }秒。

## Assists

action-assist-damage = ダメージ軽減
action-assist-damage-about = かみつき、弾、爆発のダメージが半分に。
action-assist-time = 時間にゆとり
action-assist-time-about = 敵も弾も、空腹も霧も、ゆっくりになる。
action-assist-skip = このウェーブをスキップ
action-assist-skip-about = ペットが全部たいらげる。ゼニは入るが、得点はなし。

## Cutscenes

speaker-player = 墓守
speaker-pet = ペット
speaker-digger = 墓掘り
speaker-banshee = バンシー
speaker-butcher = ブッチャー
speaker-lich = リッチ

story-title = 夜勤
story-subtitle = 墓場ひとつ、ランタンひとつ、養う口ひとつ
story-opening-keeper = やっと静かな仕事に就けた。
story-opening-pet = ごはん、よろしく。きみ、いいにおい。

story-boss = { $name }
story-boss-about = 今夜の裏メニュー
story-boss-falls = 一丁あがり
story-digger-about = 毎晩皆勤
story-digger-arrives = お前のサイズで掘っといたぞ。
story-digger-falls = 墓穴を掘っちまった…
story-banshee-about = リクエストお断り
story-banshee-arrives = あなたに贈る歌よぉぉ！
story-banshee-falls = あら、アンコールは？
story-butcher-about = 24時間営業
story-butcher-arrives = 次の方、どうぞ。
story-butcher-falls = おれが…特売品？
story-lich-about = 死者たちの大家
story-lich-arrives = うちはペット禁止だ。
story-lich-falls = 食われる？アレに？

story-tail = しっぽの振りすぎ注意
story-magnet = 呼べば来るお金
story-lantern = ふたりの常夜灯
story-ring = みなさんに、もれなく
story-homing = 狙わなくていい

story-last-stand = 夜の勝ち
story-dawn = 朝
story-dawn-about = 霧は晴れ、死者は朝寝坊
story-ending-keeper = 花だ！ずっとこの下に咲いてたのか？
story-ending-pet = きみを食べる気なんてなかったよ。全部はね。
story-ending-breakfast = で、朝ごはんだけど。

## Statistics

statistic-wave = 到達ウェーブ
statistic-kill = 出した食事
statistic-danger = 危険度
statistic-evolutions = 進化
statistic-parts = ペットのパーツ
statistic-wave-clear = クリアしたウェーブ
statistic-boss-fell = 食べたボス
statistic-part = つけたパーツ
statistic-coin = 拾ったコイン
statistic-eaten = 食べられた回数

## Goals and trophies

award-dawn = 朝日を拝む
award-dawn-about = ハントかクラシックで20ウェーブ生き延びる。
award-no-refills = ツバつけときゃ治る
award-no-refills-about = 救急箱、本、アシストなしでクラシックに勝つ。
award-long-night = いちばん長い夜
award-long-night-about = アシストなしでエンドレスのウェーブ30をクリア。
award-plain-pet = そのままのきみで
award-plain-pet-about = パーツをつけずにクラシックを10ウェーブクリア。
award-every-part = 全部のせ
award-every-part-about = クラシックで9つのパーツを同時につける。
award-no-shots = セルフサービス
award-no-shots-about = クラシックのウェーブ3以降を、1発も撃たずにクリア。
award-pistol-only = 古い相棒
award-pistol-only-about = クラシックで、さびたピストルしか持たずに墓掘りを倒す。
award-untouched = 冷たい客席
award-untouched-about = そのウェーブを無傷のまま、バンシーを倒す。
award-big-burst = くす玉
award-big-burst-about = クラシックで、フクレ1体の破裂に敵12体を巻き込む。
award-close-call = のぞいただけ
award-close-call-about = 正気が4分の1未満で霧から戻る。
award-miser = 備えあれば
award-miser-about = クラシックのウェーブ9までに、1,200ゼニ残してウェーブを終える。
award-rescue = まだ死んでない
award-rescue-about = ウェーブの最中に、倒れた仲間を起こす。
award-swarm = 食べ放題
award-swarm-about = スウォームでウェーブ10まで生き延びる。

## Creatures

creature-pet = ペット
creature-pet-about = 家までついてきた。きみが大好き。食べちゃいたいほど。
creature-shambler = ノロノロ
creature-shambler-about = 水を飲みに起きて、用事を忘れた。足を止めないこと。
creature-runner = ランナー
creature-runner-about = とっくに手遅れなのに、まだ急いでいる。先に撃とう。
creature-brute = デカブツ
creature-brute-about = 葬式には8人とクレーンが要った。撃ってもびくともしないので回り込もう。
creature-spitter = ツバハキ
creature-spitter-about = 死んでも行儀は直らなかった。行く先を狙うので、動きを変えよう。
creature-bloater = フクレ
creature-bloater-about = 葬式からずっと何かをこらえている。仲間の真ん中で割ろう。
creature-bearer = フタモチ
creature-bearer-about = 自宅のドアを持参。フタはまっすぐな弾を防ぐが、歯は防げない。
creature-digger = 墓掘り
creature-digger-about = きみの前任者。シャベルは未返却。やつが描く円から出よう。
creature-banshee = バンシー
creature-banshee-about = 持ち歌は1曲、音も1つ。歌の合間にすきがある。
creature-butcher = ブッチャー
creature-butcher-about = 早さが売り。一度決めた方向は曲げない。
creature-lich = リッチ
creature-lich-about = 大家歴900年。住人の手口はすべて覚えた。

## Twists of the daily challenge

twist-fast-food = ファストフード
twist-fast-food-about = 敵の半分近くがランナー。
twist-popcorn = ポップコーン
twist-popcorn-about = フクレだらけ。十分に離れよう。
twist-ravenous = 腹ぺこ
twist-ravenous-about = おなかが早く減るが、キバは凶悪。
twist-thin-skin = 打たれ弱い
twist-thin-skin-about = 体力は低いが、銃の強化がよく効く。
twist-full-house = 満員御礼
twist-full-house-about = 敵はずっと多いが、強くはならない。
twist-bad-manners = お行儀知らず
twist-bad-manners-about = ツバハキが3倍。弾は宙に長く残る。
twist-inheritance = 遺産
twist-inheritance-about = 900ゼニで開始。救急箱は高く、敵はすぐ強くなる。
twist-big-bones = 骨太
twist-big-bones-about = 少しやわなデカブツが、早くから次々と来る。
twist-rush-hour = ラッシュアワー
twist-rush-hour-about = 全員が速くなり、休憩は半分。

## The Hunt's danger levels

danger-danger-1 = 危険度1
danger-danger-1-about = 20ウェーブ、ペットを食わせ続けよう。
danger-danger-2 = 危険度2
danger-danger-2-about = エリートが2倍現れ、特性を2つ持つ。
danger-danger-3 = 危険度3
danger-danger-3-about = さらに肉がすぐ腐り、地形の攻撃も増える。
danger-danger-4 = 危険度4
danger-danger-4-about = さらに一部の敵が倒れぎわに撃ち返す。
danger-danger-5 = 危険度5
danger-danger-5-about = さらにボスが2体ずつ現れ、受ける傷は2倍以上。
danger-endless = エンドレス
danger-endless-about = 危険度3のルールで、明けない夜を。

## The Hunt's guns

weapon-pistol = 古い相棒
weapon-pistol-about = 堅実で正確。弾は敵を1体貫く。
weapon-scatter = ラッパ銃
weapon-scatter-about = 至近距離で群れを吹き飛ばす。肉も近くに落ちる。
weapon-rattler = ガラガラ銃
weapon-rattler-about = 小さな弾をばらまく。命中時の効果が次々に発動。
weapon-stake = くい打ち銃
weapon-stake-about = 遅いが、行列ごと串刺し。並ばせよう。
weapon-torch = 竜のヤカン
weapon-torch-about = 近くの扇形の範囲をすべて燃やす。
weapon-mortar = カボチャ砲
weapon-mortar-about = 遅い砲弾が破裂。フタも装甲もおかまいなし。
weapon-seeker = 夜虫ランプ
weapon-seeker-about = 弾が勝手に敵を探すので、足元に集中できる。
weapon-boomerang = 取ってこい骨
weapon-boomerang-about = 行きも帰りも、すべてを切り裂く。
weapon-grinder = ひき肉マシン
weapon-grinder-about = 重い弾が頭から頭へ跳ねる。原料はペットのごはん。

## The Hunt's mutations, parts, evolutions and pets

mutation-tinder = 火種
mutation-tinder-about = 命中した敵を燃やす。
mutation-wildfire = 野火
mutation-wildfire-about = 燃えている敵が倒れると、火が広がる。
mutation-hot-foot = 火の足
mutation-hot-foot-about = 走った跡に炎が残る。
mutation-heartburn = 胸やけ
mutation-heartburn-about = 食事のたび、ペットが炎の輪のげっぷをする。
mutation-flashpoint = 引火点
mutation-flashpoint-about = 燃えている敵に当てると爆発し、{ $power }ダメージ。
mutation-meteor = 流れ星
mutation-meteor-about = { $seconds }秒ごとに最寄りの敵へ星が落ちる。防御-{ $drawback }%。
mutation-furnace = かまど腹
mutation-furnace-about = ペットが{ $seconds }秒ごとに火を吹く。
mutation-wick = ろうそくの冠
mutation-wick-about = ペットがかんだ場所の地面が燃える。
mutation-kindled = 着火
mutation-kindled-about = 炎3つ：炎上・毒・冷気が{ $percent }%強くなる。
mutation-inferno = 業火
mutation-inferno-about = 炎6つ：倒した跡に火の海が残る。
mutation-cold-iron = 冷たい鉄
mutation-cold-iron-about = 命中した敵を凍えさせ、遅くする。
mutation-shatter = 粉砕
mutation-shatter-about = 凍えた敵が倒れると、氷の針が{ $count }本飛び散る。
mutation-brittle = もろい氷
mutation-brittle-about = 体力{ $share }%未満の凍えた敵を一撃で砕く。ボスは除く。
mutation-cold-feet = 冷え性
mutation-cold-feet-about = 立ち止まっている間、冷気を放つ。
mutation-hailstone = あられ
mutation-hailstone-about = { $seconds }秒ごとに、射撃と一緒に貫通するツララを放つ。
mutation-whiteout = 猛吹雪
mutation-whiteout-about = { $seconds }秒ごとに周囲に吹雪。移動速度-{ $drawback }%。
mutation-icicles = ツララひげ
mutation-icicles-about = ペットが貫通するツララを{ $count }本吐く。
mutation-mane = 雪のたてがみ
mutation-mane-about = ペットが周囲の敵を凍えさせ、傷つける。
mutation-frostbite = 凍傷
mutation-frostbite-about = 氷3つ：凍えた敵へのダメージ+{ $power }。
mutation-deep-winter = 真冬
mutation-deep-winter-about = 氷6つ：自分から寒波が広がる。
mutation-static = 静電気
mutation-static-about = 命中すると敵{ $count }体に放電。
mutation-woolly-socks = 毛糸の靴下
mutation-woolly-socks-about = 走ると充電し、敵{ $count }体を伝う雷を放つ。
mutation-thunderclap = 雷鳴
mutation-thunderclap-about = 会心の一撃が破裂し、敵を吹き飛ばす。会心率+{ $percent }%。
mutation-tailwind = 追い風
mutation-tailwind-about = 移動中、連射速度+{ $percent }%。
mutation-whirlwind = つむじ風
mutation-whirlwind-about = { $seconds }秒ごとに突風が群れを1か所に集める。
mutation-last-spark = 最後の火花
mutation-last-spark-about = 倒すと雷が敵{ $count }体を伝う。肉は焦げて栄養-{ $drawback }%。
mutation-antlers = 雷の枝角
mutation-antlers-about = ペットが敵{ $count }体を伝う雷を放つ。
mutation-wings = 翼
mutation-wings-about = ペットが肉や獲物を追う範囲+{ $percent }%。かむと放電する。
mutation-charged = 帯電
mutation-charged-about = 嵐3つ：移動速度+{ $percent }%。コインが放電する。
mutation-tempest = 大嵐
mutation-tempest-about = 嵐6つ：雷が敵{ $count }体を駆け抜ける。
mutation-nightshade = トリカブト
mutation-nightshade-about = 命中した敵に毒。効果は重なる。
mutation-miasma = 毒霧
mutation-miasma-about = 毒状態の敵が毒の雲を残す。
mutation-bad-breath = くさい息
mutation-bad-breath-about = ペットがかむと、周囲に毒。
mutation-maggots = ウジ虫
mutation-maggots-about = 倒すと、敵を追う毒ガが{ $count }匹かえる。
mutation-well-hung = 熟成肉
mutation-well-hung-about = 毒状態の敵が{ $chance }%の確率で肉を多く落とす。
mutation-plague = 疫病
mutation-plague-about = 炎上・毒・冷気が{ $percent }%強くなるが、銃の威力-{ $drawback }%。
mutation-stinger = 毒針
mutation-stinger-about = ペットが破裂する毒の玉を投げる。
mutation-toadstools = 毒キノコ
mutation-toadstools-about = ペットが行く先々に毒の胞子をまく。
mutation-spreading = 感染拡大
mutation-spreading-about = 毒3つ：破裂と床の効果の範囲+{ $percent }%。
mutation-pestilence = 大流行
mutation-pestilence-about = 毒6つ：毒状態の敵に当てると、周りに毒が飛び散る。
mutation-raw-diet = 生肉主義
mutation-raw-diet-about = ペットとパーツの威力+{ $percent }%、銃の威力-{ $drawback }%。
mutation-zoomies = 大はしゃぎ
mutation-zoomies-about = 食事のたび{ $power }秒間、連射とかみつきが速くなる。
mutation-gulp = 丸のみ
mutation-gulp-about = ペットが体力{ $share }%未満の敵を丸のみする。ボスは除く。
mutation-sic-em = かかれ！
mutation-sic-em-about = 敵に当てると、ペットが遠くから追撃して{ $power }ダメージ。
mutation-patchwork = つぎはぎ
mutation-patchwork-about = ペットのパーツ1つにつき、全ダメージ+{ $percent }%。
mutation-well-fed = 栄養満点
mutation-well-fed-about = 満腹の間、ペットとパーツの威力+{ $percent }%。
mutation-fangs = キバ
mutation-fangs-about = かみつきとパーツの速度+{ $percent }%。かみつきのダメージ+{ $power }。
mutation-horns = ツノ
mutation-horns-about = かむたび周囲を突き、{ $power }ダメージ。
mutation-pack = 群れの血
mutation-pack-about = 獣3つ：かみつきとパーツの速度+{ $percent }%。
mutation-top-dog = 百獣の王
mutation-top-dog-about = 獣6つ：ペットがほえ、周囲をなぎ倒す。
mutation-second-barrel = 二連銃身
mutation-second-barrel-about = 弾が1発増えるが、1発の威力-{ $drawback }%。
mutation-skewer = 串刺し
mutation-skewer-about = 弾や飛び道具が、敵をもう1体貫く。
mutation-ricochet = 跳弾
mutation-ricochet-about = 弾や飛び道具が、もう1体の敵へ跳ねる。
mutation-shrapnel = 破片
mutation-shrapnel-about = 倒した敵が{ $count }個の破片になって飛ぶ。
mutation-planted = 仁王立ち
mutation-planted-about = 立ち止まっている間、銃の威力+{ $percent }%。
mutation-giant-killer = 大物狩り
mutation-giant-killer-about = エリートとボスへのダメージ+{ $power }。銃の威力は常に+{ $percent }%。
mutation-turret = 帽子砲
mutation-turret-about = きみが撃つと、ペットも撃つ。
mutation-monocle = 片メガネ
mutation-monocle-about = ペットが観測手に。弾が敵へ曲がり、会心の後にペットが狙撃する。
mutation-oiled = 油さし
mutation-oiled-about = 鉛3つ：連射速度+{ $percent }%。
mutation-broadside = 一斉射撃
mutation-broadside-about = 鉛6つ：弾が2発増える。
mutation-pocket-money = おこづかい
mutation-pocket-money-about = 拾ったコインをペットが吐いて攻撃。お金は減らない。
mutation-nest-egg = へそくり
mutation-nest-egg-about = 所持金100ゼニごとに全ダメージ+{ $percent }%（300ゼニまで）。
mutation-bounty = 賞金
mutation-bounty-about = 倒すと{ $chance }%の確率でコインをもう1枚落とす。
mutation-coin-eater = 金食い虫
mutation-coin-eater-about = 空腹のペットが{ $spends }ゼニずつ食べ、おなかを満たす。
mutation-golden-bullets = 黄金の弾
mutation-golden-bullets-about = { $seconds }秒ごとに{ $spends }ゼニで弾が破裂し、{ $power }ダメージ。
mutation-jackpot = 大当たり
mutation-jackpot-about = コインを拾うと周囲が爆発。コインの価値+{ $percent }%。
mutation-snout = 鼻
mutation-snout-about = ペットが価値+{ $percent }%のコインをかぎ当てる。かんでもコインが出る。
mutation-magnet = 磁石
mutation-magnet-about = 遠くのコインが飛んでくる。ペットは敵を口元へ引き寄せる。
mutation-dividend = 配当
mutation-dividend-about = 強欲3つ：コインの価値+{ $percent }%。拾うと興奮状態に。
mutation-golden-rain = 黄金の雨
mutation-golden-rain-about = 強欲6つ：跳ねるコインを{ $count }枚ばらまく。
mutation-hangry = 腹の虫
mutation-hangry-about = 空腹なほど全ダメージが上がる（最大+{ $percent }%）。
mutation-big-appetite = 大食い
mutation-big-appetite-about = 食欲が力に。食欲100ごとにダメージ+{ $percent }%。
mutation-rumble = 腹鳴り
mutation-rumble-about = 空腹のペットのおなかが地面を揺らし、{ $power }ダメージ。
mutation-love-bite = 甘がみ
mutation-love-bite-about = 飢えたペットにかまれると大爆発。防御+{ $percent }%。
mutation-short-rations = 腹八分目
mutation-short-rations-about = ペットの食べる量-{ $percent }%、威力-{ $drawback }%。
mutation-bring-it-up = 吐き戻し
mutation-bring-it-up-about = ペットが食べた物を破裂する玉にして吐く。そのたびにおなかが減る。
mutation-maw = 第二の口
mutation-maw-about = かむたび{ $chance }%の確率で少しおなかが満ちる。
mutation-tongue = 長い舌
mutation-tongue-about = ペットが敵{ $count }体を舌で打つ。空腹なほど強い。
mutation-lean = やせの大食い
mutation-lean-about = 飢え3つ：肉の栄養+{ $percent }%。食事のたびペットが周囲で暴れる。
mutation-ravenous = 腹ぺこ
mutation-ravenous-about = 飢え6つ：空腹なほど全ダメージが上がる（最大+{ $percent }%）。
mutation-bubble = シャボン玉
mutation-bubble-about = { $seconds }秒ごとに、攻撃を1回防ぐシールドを得る。
mutation-thorns = トゲ
mutation-thorns-about = 被弾すると周囲をはじき飛ばし、{ $power }ダメージ。防御+{ $percent }%。
mutation-share-a-bite = ひと口どうぞ
mutation-share-a-bite-about = 食事のたび{ $chance }%の確率できみが回復。
mutation-unbroken = 鉄壁
mutation-unbroken-about = シールドがある間、全ダメージ+{ $percent }%。
mutation-cornered = 背水の陣
mutation-cornered-about = 体力が半分未満なら、倒すと回復。移動速度は常に+{ $percent }%。
mutation-halo = 後光
mutation-halo-about = 光の輪が、近づく敵を焼く。
mutation-shell = 甲羅
mutation-shell-about = 防御+{ $percent }%。ペットが弾をはたき落とす。
mutation-quills = 針毛
mutation-quills-about = ペットが周囲に針を{ $count }本飛ばす。
mutation-bulwark = 防壁
mutation-bulwark-about = 守護3つ：防御+{ $percent }%。群がる敵を押し返す。
mutation-sanctuary = 聖域
mutation-sanctuary-about = 守護6つ：周囲の地面が清められ、死者を焼く。
mutation-dragon = ドラゴン
mutation-dragon-about = かまど腹+翼。破裂する火の玉を降らせる。
mutation-mammoth = マンモス
mutation-mammoth-about = 雪のたてがみ+ツノ。かむたび地面を踏み、群れを凍らせ散らす。
mutation-thunderhead = 雷雲
mutation-thunderhead-about = 雷の枝角+磁石。放電し続ける雲になる。
mutation-hydra = ヒュドラ
mutation-hydra-about = 毒針+長い舌。増えた2つの頭が、きみの撃つ敵に毒を吐く。
mutation-devourer = 暴食獣
mutation-devourer-about = キバ+第二の口。かむたびに群れを吸い込む。
mutation-fortress = 動く城
mutation-fortress-about = 帽子砲+甲羅。大群を砲撃し、きみの防御+{ $percent }%。
mutation-tycoon = 大富豪
mutation-tycoon-about = 鼻+片メガネ。敵に小銭を浴びせ、コインの価値+{ $percent }%。
mutation-snowflake = 雪の結晶
mutation-snowflake-about = ツララひげ+針毛。倒すたび、ペットが氷の輪を放つ。
mutation-biscuit = ビスケ
mutation-biscuit-about = ごはんを分けてくれる。食事のたび{ $chance }%の確率できみが回復。
mutation-cinder = コゲ
mutation-cinder-about = かんだ敵を燃やす。焦げた肉が好きで、栄養-{ $drawback }%。
mutation-truffle = トリュフ
mutation-truffle-about = お金が主食。コインでおなかが満ちるが、{ $drawback }%は取られる。
mutation-gristle = ナンコツ
mutation-gristle-about = いつも腹ぺこ。空腹なほど全ダメージが上がる（最大+{ $percent }%）。
mutation-pebble = コイシ
mutation-pebble-about = そばをほとんど離れず、{ $seconds }秒ごとにシールドをくれる。
mutation-murmur = ヒソヒソ
mutation-murmur-about = かむ力の弱いおばけ。遠くまで動き、きみの撃つ敵を雷でたたる。

## Swarm's beacons

hud-beacons = 点火{ $lit }/{ $all } 敵{ $enemies }体
hud-light-beacons = かがり火まで道を開け
ending-beacons = すべてのかがり火が燃え、大群も音を上げた。

## The Hunt

opening-hunt = ハント
opening-hunt-detail = 怪物を育て、食わせ続けろ
ending-hunt =
    { $count ->
        [1] ダメージ：{ $first } { $first-share }%
        [2] ダメージ：{ $first } { $first-share }%、{ $second } { $second-share }%
       *[other] { $first } { $first-share }%、{ $second } { $second-share }%、{ $third } { $third-share }%
    }
speaker-face-happy = { speaker-pet }
hunt-how =
    ペットは強くなるほど、おなかが減る。

    敵が落とす肉はすぐ腐る。近づけばペットが取りに行く。おなかが空になるときみをかみ、そのたびに痛くなる。

    ウェーブの合間にゼニで変異を買おう。系統を絞るとボーナスがつき、食欲も抑えられる。パーツの組み合わせで進化も。
hunt-pet = ペット
hunt-gun = 銃
hunt-danger = 危険度
hunt-next-choice = 選ぶと次の候補へ
hunt-begin = ハント開始
hunt-go = ウェーブ{ $number }へ
hunt-go-to-boss = ボス戦へ
hunt-go-in = 開始まで{ $seconds }秒
hunt-reroll =
    { $quid ->
        [0] 引き直す（無料）
       *[other] 引き直す（{ $quid }ゼニ）
    }
hunt-parts = パーツ：{ $parts }/{ $most }
hunt-no-room = 空きなし。先にパーツを外そう。
hunt-keep = 固定
hunt-kept = 固定中
hunt-taken = 購入済
hunt-sheet = { $name }のビルド。変異を選ぶと、確認や取り外しができる。
hunt-rule-heading = { $rarity }・{ $family }
hunt-part-heading = { $rarity }・{ $family }パーツ
hunt-evolves = { $name }に進化！
hunt-earns = ボーナス「{ $name }」獲得！
hunt-new-family = 新しい系統で食欲アップ
hunt-pairs = { $name }とペア
hunt-hunger = 食欲 { $amount }
hunt-no-hunger = 食欲増なし
hunt-damage = 威力 { $power }
hunt-damage-each = 威力 { $count }×{ $power }
hunt-damage-rate = 威力 { $power }/秒
hunt-appetite = 食欲 { $amount }
hunt-food = 次回のエサ { $amount }
hunt-will-last = 腕がよければ養える。
hunt-will-starve = 食べすぎ！満腹から約{ $seconds }秒しかもたない。
hunt-family-goal = { $size }（{ $goal }でボーナス）
hunt-dealt = これまでのダメージの{ $percent }%。
hunt-seconds-left = 残り{ $seconds }秒
hunt-kill-the-boss = ボスを倒せ
hunt-wave-idea = { $foes }が{ $formation }
hunt-wage = 給料：{ $quid }ゼニ
hunt-treat = おやつ：{ $quid }ゼニ
hunt-tally = ダメージの内訳
hunt-percent = { $percent }%
hunt-unlocked = 解放：{ $names }
hunt-list = { $list }、{ $next }
source-bite = ペットのかみつき
source-bursts = フクレの破裂
rarity-common = コモン
rarity-rare = レア
rarity-epic = エピック
arena-churchyard = 墓地。開いた墓穴に注意。
arena-marsh = 沼地。泥では敵も遅くなる。
arena-abbey = 修道院。鐘が鳴ったら、すき間を探せ。
formation-scattered = 地面から
formation-stream = 長い列で
formation-pincer = 両側から
formation-surge = 輪になって
feat-wave = 解放条件：ウェーブ{ $goal }をクリア。最高：{ $best }。
feat-kills = 解放条件：1回のハントで{ $goal }体倒す。最高：{ $best }。
feat-meals = 解放条件：1回のハントで{ $goal }食与える。最高：{ $best }。
feat-parts = 解放条件：1匹にパーツを{ $goal }個つける。最高：{ $best }。
feat-evolutions = 解放条件：ペットを{ $goal }回進化させる。
feat-bosses = 解放条件：1回のハントでボスを{ $goal }体倒す。最高：{ $best }。
feat-quid = 解放条件：{ $goal }ゼニ持ってウェーブを終える。最高：{ $best }。
feat-bites = 解放条件：1回のハントでペットに{ $goal }回かまれる。
feat-danger = 解放条件：危険度{ $goal }で勝つ。
family-ember = 炎
family-frost = 氷
family-storm = 嵐
family-blight = 毒
family-beast = 獣
family-lead = 鉛
family-greed = 強欲
family-famine = 飢え
family-ward = 守護
foes-shambler = ノロノロ
foes-runner = ランナー
foes-rat = ネズミ
foes-spitter = ツバハキ
foes-bloater = フクレ
foes-brute = デカブツ
foes-flitter = コウモリ
foes-hound = 猟犬
foes-bearer = フタモチ
foes-jelly = ゼリー
foes-snail = カタツムリ
foes-mole = モグラ
foes-monk = 修道士
foes-wisp = 鬼火

## What the pet says in the Hunt

pet-meets-rat = どろぼう！ぼくの肉だ！
pet-meets-flitter = 手羽だ！パリパリのやつ。
pet-meets-hound = 悪い犬。進路からどいて。
pet-meets-jelly = デザート！分裂するよ。
pet-meets-snail = 泥を投げる。ニンニクが合う。
pet-meets-mole = 跳んでくる。円から出て！
pet-meets-monk = あいつ回復してる。失礼な。
pet-meets-wisp = 身がないや。でも撃って。
pet-meets-droplet = トッピングだ！
pet-meets-toad = 見て、あのモモ肉！
pet-meets-scarecrow = 食物繊維だ。鳥に注意！
pet-meets-bell = ごはんの鐘！すき間を探して！
pet-spots-something = あそこの、なんだろ？
pet-spots-picnic = ピクニックだ！走って！
pet-spots-chest = お宝！しばらく乗ってて。
pet-spots-goose = 金のガチョウ！追って！
pet-spots-spring = 泉だ。つかっておいで。
pet-spots-nest = ネズミの巣！踏みつぶして！
pet-begs-1 = それ！やっぱり、あれ！
pet-begs-2 = すっごくいい子にしてたよ。
pet-begs-3 = お願い。おねがーい。
pet-begs-4 = ツノ、似合うと思うな。
pet-sulks-1 = もう口きかない。
pet-sulks-2 = よその子はもらってるのに。
pet-sulks-3 = いいよ。別にいらないし。
pet-shows-off-1 = 見た？ねえ、見た？
pet-shows-off-2 = あがめよ。そして食わせよ。
pet-shows-off-3 = もう、ぼくがボスだね。
pet-evolved-1 = ぼく、美しい。
pet-evolved-2 = 新しいぼく！食欲は増量。
pet-overgrown-1 = これ、養いきれないよ。
pet-overgrown-2 = きみをつまむかも。
pet-treated-1 = わいろだ！もらうけど。
pet-treated-2 = もっとある？
pet-sorry-1 = きみのせいだからね。
pet-sorry-2 = ごめん。おいしいね。
pet-sorry-3 = ひと口だけ。
pet-ember-1 = よく焼きでお願い。
pet-ember-2 = 暑い？ぼくのせい？
pet-frost-1 = わあ、冷凍食品。
pet-frost-2 = 鮮度が長持ち。
pet-storm-1 = 毛が逆立ってる！
pet-storm-2 = チンするより早い。
pet-blight-1 = いい隠し味。
pet-blight-2 = ぼくをなめないでね。
pet-beast-1 = ぼくの分も残して。
pet-beast-2 = いい怪物はだーれだ？
pet-lead-1 = うるさい食器だね。
pet-lead-2 = 弾はペッてするね。
pet-greed-1 = 高級料理だ！
pet-greed-2 = 貯金、食べていい？
pet-famine-1 = いやな予感がする。
pet-famine-2 = 腹は立つし、腹は減るし。
pet-ward-1 = うん、非常食は大事にね。
pet-ward-2 = きみをかむのは、ぼくだけ。

## The Hunt's creatures, bosses and trophies

creature-rat = ネズミ
creature-rat-about = きみに用はない。狙いは肉なので、先に取ろう。
creature-flitter = コウモリ
creature-flitter-about = まっすぐ飛んだことがない。墓も泥も関係なし。
creature-hound = 猟犬
creature-hound-about = 昔は誰かのペットだった。予告した線の上を走る。
creature-jelly = ゼリー
creature-jelly-about = 1つで3人前。かけら用に範囲攻撃を取っておこう。
creature-snail = カタツムリ
creature-snail-about = 遅い。きみにも遅くなってほしい。泥には入らないこと。
creature-mole = モグラ
creature-mole-about = きみの足元への近道を知っている。
creature-monk = 修道士
creature-monk-about = 仲間を治し、火も消して回る。真っ先に倒そう。
creature-wisp = 鬼火
creature-wisp-about = 遠巻きにぐるぐる回り、横やりを入れてくる。
enemy-toad = 大ガマ
speaker-toad = 大ガマ
story-toad-about = 水たまりの主
story-toad-arrives = おぬし、ハエに似ておるな。
story-toad-falls = もう…カエル。
creature-toad = 大ガマ
creature-toad-about = 元は王子だが、今の方が気楽。着地点には立たないこと。
enemy-scarecrow = カカシ
speaker-scarecrow = カカシ
story-scarecrow-about = この道、一本足
story-scarecrow-arrives = うちの鳥も腹ぺこでね。
story-scarecrow-falls = ワラえない…
creature-scarecrow = カカシ
creature-scarecrow-about = 鳥を追うのをやめ、雇うことにした。群れを減らそう。
enemy-bell = 大鐘
speaker-bell = 大鐘
story-bell-about = ほかならぬ、きみがために鳴る
story-bell-arrives = ペットを差し出せえ！
story-bell-falls = ゴーン…チーン。
creature-bell = 大鐘
creature-bell-about = 葬式のたびに鳴り、味をしめた。音の輪には必ずすき間が1つある。
story-evolved = ペットが進化した
award-middle-danger = 腕利きハンター
award-middle-danger-about = 危険度3のハントに勝つ。
award-chimera = 一匹三役
award-chimera-about = ハントで1匹のペットを3回進化させる。
award-never-bitten = 飼い犬に手をかまれず
award-never-bitten-about = ペットのおなかを一度も空にせず、ハントに勝つ。
award-top-danger = 食物連鎖の頂点
award-top-danger-about = アシストなしで危険度5のハントに勝つ。
award-beacons = 点灯夫
award-beacons-about = スウォームですべてのかがり火をともす。

## Modes, as score tables and Continue name them

mode-hunt = ハント
mode-endless = エンドレス
mode-swarm = スウォーム

## The titles of the music

music-abbey = 小腹のための夕べの祈り
music-boss = 大家、よみがえる
music-marsh = アシの陰に何かいる
music-night-1 = 墓場を抜き足差し足
music-night-2 = 亡くなりたてのタンゴ
music-night-3 = 墓掘りサーフ
music-night-4 = 土の中から全員集合
music-title = 腹ぺこな何かのワルツ

## Buttons on a touch screen. Each has room for about 12 letters.

touch-store = 店
touch-next-gun = 次の銃
touch-treat = おやつ
touch-offers = 商品

## The store and the Hunt's board, as lists

list-store = 店（ウェーブ{ $number }終了後）
list-setup = ハントの準備
list-offers = 商品（ウェーブ{ $number }終了後）
list-quid = 所持金は{ $quid }ゼニ。
list-meters = 体力{ $health }%、正気{ $sanity }%。
list-store-closes = 閉店まで{ $seconds }秒。
list-price = { $name }：{ $quid }ゼニ
list-too-dear = { $name }：{ $quid }ゼニ（不足）
list-status = { $name }：{ $status }
list-choice = { $heading }：{ $name }
list-appetite = 食欲は{ $appetite }、次回のエサは{ $food }。パーツ：{ $parts }/{ $most }。
list-lock = { $name }を固定
list-unlock = { $name }の固定を解除
list-lock-about = 引き直しても、次の休憩でも、この値段のまま残す。
list-owned = 所持：{ $name }
list-family = { $name }系統：{ $progress }

## Captions for the sounds that warn

caption-fog-alarm = [警報：霧の中にいる]
caption-whisper = [霧がささやく]
caption-boss-entrance = [ボスが現れる]
caption-boss-roar = [ボスがほえる]
caption-boss-windup = [ボスが身構える]
caption-spit = [敵が撃つ]
caption-pet-growl = [ペットが空腹でうなる]
caption-wave-start = [ウェーブ開始]
