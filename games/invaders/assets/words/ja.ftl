# Model-translated from en.ftl.

## The launcher

genre = シューティング
blurb = 色をそろえて、チェインをつないで、フィーバー！

## Controls

action-left = 左へ移動
action-right = 右へ移動
action-fire = 撃つ
guide-move = 移動
guide-fire = 撃つ
guide-hurl = シールド投げ

## The HUD

level = レベル{ $number }
hud-score = スコア
hud-best = ベスト { $score }
hud-lives = × { $count }
points-gained = +{ $points }

## The banner during a countdown

banner-get-ready = 用意！
banner-ship-lost = 撃墜された
banner-aliens-landed = 着陸された
banner-level-cleared = レベルクリア！

## Captions for the sounds that warn

caption-alarm = [警報が鳴る]
caption-landed = [敵が着陸する]
caption-count = [秒読みの音]
caption-boss-roar = [ボスがほえる]
caption-wind-up = [敵が狙いを定める]
caption-beam = [ビームがうなる]
caption-dive = [敵が急降下する]
caption-reflect = [弾がはね返る]
caption-saucer = [円盤の飛ぶ音]

## The end screen

end-lost = 最後の機体も、トマトも、なくなった。

## Assists

action-assist-damage = まぼろしの翼
action-assist-damage-about = 弾が翼をすり抜け、当たるのはコックピットだけに。
action-assist-time = のんびり行進
action-assist-time-about = 敵と敵の弾が遅くなる。自機の速さはそのまま。
action-assist-skip = このレベルをスキップ
action-assist-skip-about = 新しいシールドで次の空へ。

## Cutscenes. Odile, an old woman who grows tomatoes on the moon, speaks fondly to the pilot

speaker-gardener = 庭師のオディール
opening-line = トマトをかぎつけたね。日の出まで食い止めておくれ！
opening-title = 長い夜
opening-subtitle = 朝まで3ウェーブ
sunrise-title = 日の出
sunrise-subtitle = ガラス1枚割れずに
sunrise-line-1 = ごらん、ロケットみたいに真っ赤！月で初めての収穫だよ。
sunrise-line-2 = ほら、ひとつお食べ。言えばあげたのに。
sunrise-line-3 = 仲間に話しちまったね。さ、船にお戻り。
sunrise-figures = 一晩の成果
lost-line = せめて足をおふき！
lost-title = 食べつくされて

## Statistics

statistic-level = 到達レベル
statistic-kill = 撃墜数
statistic-shot = 発射数
statistic-cleared = クリアしたレベル
statistic-close-call = 間一髪
statistic-sunrise = 見た日の出
statistic-death = 失った機体

## Goals and trophies

award-sunrise = 初収穫
award-sunrise-about = クラシックのレベル3を越え、日の出を見る。
award-unscratched = かすり傷なし
award-unscratched-about = クラシックを無傷、アシストなしで3レベルクリア。
award-five-skies = 五つの空
award-five-skies-about = クラシックを1プレイで5レベル、アシストなしでクリア。
award-thrifty = 節約上手
award-thrifty-about = 最初のレベルを55発以内でクリア。
award-quick = お茶の時間までに
award-quick-about = 1人で、24秒以内にレベルをクリア。
award-parked = サイドブレーキ
award-parked-about = 場所を決め、そこからレベルの敵をすべて撃つ。
award-close-call = 紙一重
award-close-call-about = 着陸まであと1段の敵を撃つ。
award-top-shelf = 高みの獲物
award-top-shelf-about = 最初の5体のうちに、最上段のモスを撃つ。
award-weeding = 草むしり
award-weeding-about = 開始から、ほかの敵を撃たずにエイ10体を撃つ。
award-dessert = デザートは最後に
award-dessert-about = 最下段のエイを、レベルの最後の1体にする。
award-staring-contest = にらめっこ
award-staring-contest-about = 最初の8回の降下を、撃たず、やられずに耐える。
award-fresh-air = 風通し良好
award-fresh-air-about = シールドを半分まで削る。敵も喜んで手伝います。
award-good-company = よき相棒
award-good-company-about = 2人プレイで3レベルクリア。

## Creatures. All are aliens, named after what they look like

creature-moth = モス
creature-moth-about = 温室の消し忘れた明かりにつられ、9光年を飛んできた。
creature-imp = 小鬼
creature-imp-about = 丸くて赤くて怒りんぼ。2度も間違えて収穫された。
creature-watcher = 見張り
creature-watcher-about = 艦隊の見張り役。目が1つきりなので、端に気づいたことがない。
creature-mantis = カマキリ
creature-mantis-about = 食前には必ず手を合わせる。他人の食事でも。
creature-ray = エイ
creature-ray-about = 最前列は眺めがいいよ、と言われて来た。

## Twists of the daily challenge

twist-open-sky = 青天井
twist-open-sky-about = シールドなし。敵もお情けで少し手加減。
twist-long-wall = 庭の壁
twist-long-wall-about = もろいシールドが端から端まで。窓は自分で開けよう。
twist-small-fry = 小粒ぞろい
twist-small-fry-about = 敵が多く、小さくなる。
twist-tower = 豆の木
twist-tower-about = 縦長の編隊が、地面の近くから始まる。
twist-drizzle = 霧雨
twist-drizzle-about = 敵の弾は多くて遅い。すき間を抜けよう。
twist-snipers = あられ
twist-snipers-about = 敵の弾は少ないが、とても速い。
twist-hosepipe = ホース
twist-hosepipe-about = 連射は2倍、でも弾はのんびり。ずっと先を狙おう。
twist-needle = 針
twist-needle-about = 弾は一瞬で届くが、次の弾まで時間がかかる。
twist-dinghy = 小舟
twist-dinghy-about = 小さく遅い機体。当たりにくいが、いつも遅刻。
twist-stairs = 急な階段
twist-stairs-about = 行進は遅いが、端で大きく降りてくる。

## The modes

opening-arcade = アーケード
opening-arcade-detail = 5つの宙域、5体のボス、奪われた収穫
opening-arcade-later = アーケード（宙域{ $number }から）
opening-arcade-later-detail = 新しい機体で、スコア0から
opening-blitz = ブリッツ
opening-blitz-detail = 3分間のスコアアタック
opening-classic = クラシック
opening-classic-detail = 同じ編隊が、どんどん速く
action-hurl = シールド投げ
end-arcade-won = トマトは全部戻った。サンドイッチ1つ分を除いて。
end-blitz = そこまで！トマトを置いてください。

## Arcade's HUD and banners

arcade-wave = ウェーブ{ $number }
arcade-sector = 宙域{ $number }
arcade-boss-stage = ボス{ $number }
arcade-chain = チェイン{ $count }
arcade-chain-broke = チェイン切れ
arcade-multiplier = ×{ $factor }
arcade-life-earned = 残機アップ！
arcade-fever = フィーバー！
arcade-hurl = 投げる
arcade-bonus = ボーナス面
arcade-bonus-hint = { $percent }%撃てば、新しいシールドとフィーバー
arcade-bonus-count = ボーナス { $count } / { $of }
arcade-bonus-opened = ボーナス面！
arcade-bonus-missed = 逃がしすぎた
arcade-boss = 大物接近
arcade-boss-hint = パーツを壊してコアをあばけ
arcade-sector-clear = 宙域クリア！
arcade-tally = 失った機体：{ $losses }    最大チェイン：{ $chain }
arcade-branch-missed = { $chain }チェイン、損失{ $losses }機以下で難関ルートが開く
arcade-fork = 難関ルートが開いた。進む方へ飛ぼう
arcade-fork-usual = 通常ルート
arcade-fork-hard = 難関：得点×{ $factor }
arcade-fork-title = 次の宙域を選ぼう
arcade-fork-time = { $seconds }秒以内に選ぼう。
arcade-fork-heading = 行き先：{ $sector }

## Arcade's guns, named after things in a garden. Each has room for about 12 letters

item-pea = 豆鉄砲
item-pepper = トウガラシ
item-fern = シダ
item-icicle = ツララ
item-bee = ミツバチ
item-hose = ホース
item-shield = シールド

## Arcade's sectors and waves. A name has room for about 22 letters, and a hint for one line of about 75.
## Waves that are named after an alien use the same word as its creature- message, in the plural.

sector-orchard = 果樹園軌道
sector-reef = 環のサンゴ礁
sector-trench = 海溝
sector-forge = すい星工房
sector-furnace = 大火炉
sector-glacier = ガラス氷河
sector-crevasse = クレバス
sector-hive = 大いなる巣
sector-throne = 玉座の間
sector-blitz = ブリッツ

wave-first-pickings = 初づみ
wave-first-pickings-hint = 同じ色を4体続けて倒すと武器が出る
wave-swifts = ツバメ
wave-swifts-hint = 印をめがけて急降下。そこから離れよう
wave-two-sets = ツーバイフォー
wave-two-sets-hint = 2セット続けてそろえるとフィーバー
wave-wardens = 番兵
wave-wardens-hint = 盾のない側を撃て
wave-cartwheel = 大車輪
wave-cartwheel-hint = 動かず、同じ色が回ってくるのを待とう
wave-stingers = スティンガー
wave-stingers-hint = 狙ってくるぞ。動き続けよう
wave-pods = ポッド
wave-pods-hint = 1つずつ開けよう
wave-kegs = 火薬ダル
wave-kegs-hint = 1発で周りも一掃。セットは崩れるかも
wave-undertow = 引き波
wave-undertow-hint = 波の両端が狙い目
wave-parting = 分かれ道
wave-parting-hint = 片方を選んで片づけよう
wave-fleas = ノミ
wave-fleas-hint = 1発目で跳ねる。2発目で仕留めよう
wave-spawning = 産卵場
wave-spawning-hint = ダニはシールドに当たると砕ける
wave-torches = バーナー
wave-torches-hint = ビームはシールドで防げない。本体を撃って消そう
wave-beetles = カブト
wave-beetles-hint = シールドを投げつけろ
wave-hammers = ハンマー
wave-hammers-hint = 降りるのが速い。低いものから倒そう
wave-gears = 歯車
wave-gears-hint = 車輪は2つ、自機は1つ
wave-slag = 鉄くず
wave-slag-hint = 火薬ダルで装甲を割れる
wave-crossfire = 十字砲火
wave-crossfire-hint = 敵より印を見よう
wave-prisms = プリズム
wave-prisms-hint = 光るプリズムは弾をはね返す
wave-lanterns = ランタン
wave-lanterns-hint = ランタンを消せば、周りの敵に弾が届く
wave-snowflake = 雪の結晶
wave-snowflake-hint = 青いディスクのツララは、どんな守りも貫く
wave-avalanche = なだれ
wave-avalanche-hint = 最後のためにシールドを残そう
wave-mosaic = モザイク
wave-mosaic-hint = 1体ずつ選んでセットを作ろう
wave-whiteout = ホワイトアウト
wave-whiteout-hint = 隠れた敵も撃ってくる
wave-sentries = 見張り番
wave-sentries-hint = 前は盾、後ろは針
wave-nursery = 子ども部屋
wave-nursery-hint = 一度に起こさないように
wave-waggle = 8の字ダンス
wave-waggle-hint = じっとしている敵はいない
wave-honeycomb = ハチの巣
wave-honeycomb-hint = 各部屋の火薬ダルを探せ
wave-swarm = 大群
wave-swarm-hint = 全員が急降下
wave-royal-guard = 親衛隊
wave-royal-guard-hint = 全種そろいぶみ
wave-riptide = 激流
wave-riptide-hint = 揺れる海に並ぶ盾
wave-maelstrom = 大渦
wave-maelstrom-hint = すべてが回る
wave-blast-furnace = 高炉
wave-blast-furnace-hint = ビームの森
wave-anvil = 金床
wave-anvil-hint = 装甲が一気に降りてくる
wave-hall-of-mirrors = 鏡の間
wave-hall-of-mirrors-hint = 数えてから撃て
wave-black-ice = 黒い氷
wave-black-ice-hint = ベールの下に鏡
wave-palace-coup = 宮殿の反乱
wave-palace-coup-hint = 練習台のイモムシはもういない
wave-second-helpings = おかわり
wave-second-helpings-hint = よく食べて育ったようだ

## Arcade's cutscenes

arcade-opening-line = 根こそぎやられた！追いかけて、残らず取り返しておくれ。
arcade-opening-subtitle = 巣まで5つの宙域
blitz-opening-subtitle = 3分間。被弾で失うのはチェインと武器だけ
boss-title = { $name }
boss-fell-subtitle = 1箱を回収、残機もアップ
arcade-won-line-1 = 412、413。全部あるよ、傷もほとんどなし！
arcade-won-line-2 = 種ですよ、陛下。日光と水と根気。ご自分でお育てなさい。
arcade-won-title = 収穫祭
arcade-lost-line = 帰っておいで。お茶のあとでやり直そう。
blitz-won-title = そこまで！
boss-picker-subtitle = 星々を刈る者
boss-picker-line = 盗んだのはあいつだよ！ツメをもいでおやり。
boss-angler-subtitle = 環に潜む者
boss-angler-line = 明かりを下げた魚は信用ならないよ。まずは消しな。
boss-kettle-subtitle = いつでも沸騰中
boss-kettle-line = スープにする気だよ！湯気にお気をつけ。
boss-chandelier-subtitle = 最も冷たい光
boss-chandelier-line = 鏡が6枚、どれもほこりだらけ。くもった時をお狙い。
boss-queen-subtitle = 艦隊の母
boss-queen-line = 陛下、それはうちのトマトですよ。

## Arcade's statistics, trophies and creatures

statistic-wave = クリアしたウェーブ
statistic-best-chain = 最大チェイン
statistic-fever = フィーバー回数
statistic-boss-fell = 倒したボス
statistic-branch = 進んだ難関ルート
award-homecoming = ただいま
award-homecoming-about = アーケードをクリアし、トマトを持ち帰る。
award-long-way-round = 遠回り
award-long-way-round-about = 4つの難関ルートを通り、アシストなしでアーケードをクリア。
award-unbroken = いもづる式
award-unbroken-about = 200チェインを達成。
award-hothouse = 熱帯温室
award-hothouse-about = 1回のブリッツで8回フィーバー。
award-discus = 円盤投げ
award-discus-about = シールドを投げて2秒以内にボスを倒す。
award-kid-gloves = お手やわらかに
award-kid-gloves-about = 1機も失わずにボスを倒す。
creature-grub = イモムシ
creature-grub-about = 味は4種類。同じ味どうしで並びたがる。
creature-swift = ツバメ
creature-swift-about = 1秒前に見ていた相手に、当たったためしがない。
creature-warden = 番兵
creature-warden-about = 予算の都合で、盾は1人半分。
creature-pod = ポッド
creature-pod-about = 3人分食べている。
creature-mite = ダニ
creature-mite-about = 生まれつき不機嫌。生後約1秒。
creature-keg = 火薬ダル
creature-keg-about = なぜ誰も隣に来たがらないのか、わからない。
creature-stinger = スティンガー
creature-stinger-about = きみがさっきいた場所を、慎重に狙う。
creature-prism = プリズム
creature-prism-about = やられたらやり返す。そのあと少し寝込む。
creature-flea = ノミ
creature-flea-about = 大ジャンプは一生に一度。
creature-torch = バーナー
creature-torch-about = トマトを枝ごと焼きに来た。
creature-lantern = ランタン
creature-lantern-about = 仲間のためを思って、灯台下を暗くしている。
creature-beetle = カブト
creature-beetle-about = ほぼフタ。
creature-firefly = ホタル
creature-firefly-about = パレードに来ただけ。
creature-saucer = ソーサー
creature-saucer-about = 数光年前にカップをなくした。
creature-picker = 収穫機
creature-picker-about = 1時間で惑星1つを収穫する。全部傷ものになる。
creature-angler = アンコウ
creature-angler-about = すい星を釣り、小物は逃がしてやる。
creature-kettle = ヤカン
creature-kettle-about = 銀河が若かったころから、もうすぐ沸くところ。
creature-chandelier = シャンデリア
creature-chandelier-about = どこからぶら下がっているのか、誰も知らない。
creature-queen = 女王
creature-queen-about = すべてはサンドイッチのために。

## Modes, as score tables and Continue name them

mode-arcade = アーケード
mode-blitz = ブリッツ

## The titles of the music

music-battle = 空は満員
music-forge = 火花を散らして
music-glacier = 薄氷
music-hive = 陛下は腹ぺこ
music-orchard = 待て、どろぼう！
music-reef = ゆらめくヒレ
music-title = 最終防衛軌道
