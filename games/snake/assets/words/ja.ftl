# Model-translated from en.ftl.

## The launcher

genre = 3Dレース
blurb = ブースト、ドリフト、滑空で4つの世界へ。じゃま者はぐるぐる巻きだ。

## Controls

action-left = 左に曲がる
action-right = 右に曲がる
action-faster = 加速
action-slower = 減速
action-stop = 停止・発進
action-pitch-up = 上昇
action-pitch-down = 下降
action-toggle-walls = 壁を隠す
action-toggle-ramps = 坂を隠す
action-toggle-apples = リンゴを隠す
action-toggle-mines = 地雷を隠す
action-camera = カメラ切り替え
guide-steer = 曲がる
guide-faster = 加速
guide-slower = 減速
guide-fly = 飛ぶ
guide-stop = 停止
guide-boost = ブースト・滑空
guide-drift = 減速・ドリフト

## Assists

action-assist-damage = 厚いウロコ
action-assist-damage-about = ハートが減らない。島では壁に当たってもそれるだけで、地雷で失う点は半分。
action-assist-time = のんびりペース
action-assist-time-about = 進みがゆっくりになる。曲がる速さはそのまま。
action-assist-skip = このマップをスキップ
action-assist-skip-about = 次のマップへ進む。ここには後で戻れる。

## The menu of maps

map-untitled = 自作マップ
map-number = マップ { $number } / { $count }
map-number-with-record = マップ { $number } / { $count } – { $medal }、{ $time }
map-extra = 追加マップ：{ $file }

## Medals

medal-bronze = 銅メダル
medal-silver = 銀メダル
medal-gold = 金メダル
finish-title = { $medal }！
finish-detail = リンゴ{ $apples }個中{ $points }個、{ $time }
finish-assisted-title = 次へ進もう！
finish-assisted-detail = メダルは、アシストなしで走るときのお楽しみ。

## The HUD

hud-points = 得点
hud-gold-target = 金：{ $time }でリンゴ{ $apples }個
hud-total = 合計 { $score }
hud-no-record = 記録なし：壁か地雷を隠した
hud-assisted = アシスト使用：記録なし
hud-speed = 速度
hud-stopped = 停止
hud-hide = 隠す
hud-walls = 壁
hud-ramps = 坂
hud-apples = リンゴ
hud-mines = 地雷
camera-chase = 後方カメラ
camera-overhead = 上空カメラ
camera-side = 横カメラ

## The end screen

end-crashed = 今のは壁です。
end-exploded = 地雷だ。払える点がなかった。
end-won-campaign = 最後のリングを抜け、全島制覇！
end-won-map = リング通過！

## The story

speaker-snake = ラセット
speaker-tortoise = ブラムリー
speaker-pincer = ハサミじい
speaker-tusker = タスカー
speaker-vesper = ヴェスパー
story-opening-tortoise = 40年かけて登ったのに、リンゴが1つもない。
story-opening-snake = 待ってて、ブラムリー！晩ごはんを届けるよ。
story-map-title = リング通過！
story-summit-title = 頂上
story-summit-subtitle = 10の島を越え、晩ごはんに間に合った
story-ending-ask = ラセット！リンゴは持ってきてくれたかね？
story-ending-confess = すごく遠かったから…その、タネなら。
story-ending-plant = では植えよう。待つのは得意でな。
story-orchard-title = 七度目の夏
story-orchard-subtitle = カメにとっては、あっという間
story-ending-thanks = 登ったかいがあった。こら、それはわしのだ。

## Level editor: templates

template-stroll = 果樹園の小道
template-stroll-about = リングまでまっすぐ
template-lagoon = 入り江
template-lagoon-about = 水辺を回る長いカーブ
template-blank = 何もない芝生
template-blank-about = スタートとリング。あとはアイデア次第

## Level editor: the palette

swatch-floor = 床{ $level }
swatch-wall = 壁
swatch-sea = 海
swatch-ice = 氷
swatch-fan = ファン
swatch-apple = リンゴ
swatch-mine = 地雷
swatch-goal = リング
swatch-pip = タネ
swatch-gem = 宝石
swatch-flag = 旗
swatch-lair = すみか
swatch-ramp-right = 坂（右）
swatch-ramp-down = 坂（下）
swatch-ramp-left = 坂（左）
swatch-ramp-up = 坂（上）
swatch-current-right = 流れ（右）
swatch-current-down = 流れ（下）
swatch-current-left = 流れ（左）
swatch-current-up = 流れ（上）
swatch-raft-right = いかだ（右）
swatch-raft-down = いかだ（下）
swatch-raft-left = いかだ（左）
swatch-raft-up = いかだ（上）
swatch-start-right = スタート（右）
swatch-start-down = スタート（下）
swatch-start-left = スタート（左）
swatch-start-up = スタート（上）
swatch-plate-a = 踏み板A
swatch-plate-b = 踏み板B
swatch-plate-c = 踏み板C
swatch-gate-a = 門A
swatch-gate-b = 門B
swatch-gate-c = 門C
creature-roller = ゴロ岩
creature-frog = カエル
creature-urchin = ウニ
creature-penguin = ペンギン
creature-wasp = ハチ
creature-owlet = 子フクロウ

## Level editor: fields

field-title = タイトル
field-hint = ヒント
field-gold = 金のタイム
field-world = ワールド
field-floods = 海面上昇
field-columns = 列数
field-rows = 行数
field-facing = 向き
choice-plain = 標準
choice-world1 = クローバーの丘
choice-world2 = サンゴの海
choice-world3 = 霜の山
choice-world4 = ランタン高原
choice-down = 下
choice-right = 右
choice-up = 上
choice-left = 左

## Statistics

statistic-apple = 食べたリンゴ
statistic-ring = 抜けたリング
statistic-gold = 島の金メダル
statistic-take-off = 飛行回数
statistic-mine = 踏んだ地雷
statistic-death = クラッシュ

## Goals and trophies

award-summit = ごはんですよ
award-summit-about = 頂上のブラムリーに会う。
award-one-day = 夜明けから月夜まで
award-one-day-about = 1プレイで10の島すべてを、アシストなしでクリア。
award-all-gold = 黄金の実り
award-all-gold-about = 10の島すべてで金メダルを取る。
award-clean-plate = 完食
award-clean-plate-about = 島のリンゴを全部食べて、メダルを取る。
award-no-brakes = ノーブレーキ
award-no-brakes-about = 「果樹園ラン」を一度も減速せず、1:03以内でクリア。
award-not-hungry = おかまいなく
award-not-hungry-about = リンゴを食べず、何も隠さずに島のメダルを取る。
award-mine-sweeper = 激辛好き
award-mine-sweeper-about = 1つの島で地雷を5個踏み、それでもメダルを取る。
award-upside-down = へそ天
award-upside-down-about = 島の上を逆さまに飛ぶ。
award-in-flight-meal = 機内食
award-in-flight-meal-about = 1プレイで、飛びながらリンゴを5個食べる。
award-shortcut = ヘビの道は空
award-shortcut-about = 「馬跳び」で壁を飛び越え、メダルを取る。
award-ceiling = 空にも天井
award-ceiling-about = 限界の高さまで飛ぶ。「練習場」なら広い。
award-own-tail = 覚えのある味
award-own-tail-about = 1つの島でリンゴを20個食べ、しっぽの先に追いつく。
award-no-ramps = 坂いらず
award-no-ramps-about = 「段々畑」で、坂に触れず、隠しもせずにメダルを取る。

## Creatures

creature-snake = ラセット
creature-snake-about = 10の島でいちばん速く、いちばんの食いしん坊。ヘビは飛べないと誰も教えていない。
creature-tortoise = ブラムリー
creature-tortoise-about = 頂上の果樹園を見ようと40年登った。あるかどうか、先に聞けばよかった。
creature-apple = リンゴ
creature-apple-about = 1点と、体長少しと、飛行0.5秒。こんなに働く果物はほかにない。
creature-mine = 地雷
creature-mine-about = お代は得点すべて。持ち合わせがなければ、別の形でいただく。
creature-wall = 壁
creature-wall-about = ぶつかり合いで負けたことがない。ただし飛び越せる。
creature-ramp = 坂
creature-ramp-about = がけの上品な登り方。下りにも使える。
creature-ring = 金のリング
creature-ring-about = どの島にも1つあり、次の島へ通じる。ヘビが近づくと歌い出す。

## Twists of the daily challenge

twist-no-low-gears = 大急ぎ
twist-no-low-gears-about = 徐行なし。1速からすいすい進む。
twist-two-gears = ウサギとカメ
twist-two-gears-about = ギアは2つ。超低速と超高速。
twist-turbo = 激辛ソース
twist-turbo-about = 2速から上がずっと速い。
twist-big-wings = 大きな翼
twist-big-wings-about = 8秒飛べる。壁はもはや飾り。
twist-no-wings = 欠航
twist-no-wings-about = 本日は飛べません。遠回りでどうぞ。
twist-moon = 月のヘビ
twist-moon-about = ゆっくり落ちるので、どの段差も長い滑空に。
twist-picky = 好き嫌い
twist-picky-about = リンゴは真ん中に当たらないと食べられない。
twist-hair-trigger = 大口
twist-hair-trigger-about = 遠くのリンゴに届く。地雷にも。
twist-twitchy = 急ハンドル
twist-twitchy-about = 曲がる速さが1.5倍。そっと押そう。
twist-heavy = 食べすぎ
twist-heavy-about = 加速も減速も鈍い。ブレーキは早めに。

## The tour and the arena

tour-title = グランドツアー
tour-detail = マップ { $cleared } / { $count } – 宝石{ $gems }個
arena-title = アリーナ
arena-detail = ほかのヘビと{ $rounds }ラウンド勝負
world-downs = クローバーの丘
world-reach = サンゴの海
world-fells = 霜の山
world-lanterns = ランタン高原
atlas-choose = 選ぶ
atlas-enter = 出発
atlas-best = ベスト { $time }
atlas-gem-found = 宝石発見済み
atlas-gem-hidden = 宝石が隠れている
hud-boost = ブースト・滑空
hud-drift = ドリフト
hud-too-short = 短すぎる。食べよう！
hud-pips = タネ：{ $taken } / { $count }
hud-strays = 囲む：あと{ $count }匹
hud-boss = { $name }：あと{ $coils }巻き
hud-ring-open = リングへ！
hud-gold-time = 金 { $time }
finish-shortcut-detail = それはレースではなく空の旅。メダルは道を走ってこそ。
result-winner = ヘビ{ $number }の勝ち！
result-with-gem = { $time }、宝石もゲット！
end-no-hearts = ハートがなくなった。タネは逃げないよ。
end-arena-lost = ライバルの方がよく食べた。
end-won-tour = タネはみんな、わが家へ向かう。

story-tour-opening = なら自分たちで育てよう。金のタネの場所、知ってるよ！
story-arena-opening = 食べ負けたらミミズ
story-downs = タネを全部集めれば、リングが通してくれるぞ、ラセット。
story-reach = 次は海だ。おまえは泳げん。頼むから泳ぐなよ。
story-fells = 上は寒いぞ。氷は、どっちを向いていようとおかまいなしだ。
story-lanterns = 最後のタネはフクロウが持っとる。ランプだと言い張ってな。
story-pincer = 丘に流れ着いた物は、みんな彼の物
story-tusker = 冬からこっち、誰にも道を譲らない
story-vesper = 最後の灯の守り手
story-flood = 大潮
story-flood-subtitle = 海がまるごと階段を上ってくる
story-beaten = 一巻の終わり！
story-pincer-beaten = 手を放せ！いや、手もないのか！
story-tusker-beaten = おお。今年初めて、あったかい。
story-vesper-beaten = 持ってお行き。もともと暗い方が好きなの。
story-escape = 逃げ切った！
story-tour-title = 最後のタネ
story-tour-subtitle = 4つの世界と、長い長い帰り道
story-tour-ask = 全部あるのか？ひと粒も食べずに？
story-tour-answer = すごく硬いんだよ、ブラムリー。試したけど。
story-tour-orchard = 金のタネは育ちが早い
story-tour-orchard-subtitle = ヘビでも待てるくらいに
story-arena-title = ヘビー級王者！

statistic-pip = 集めたタネ
statistic-tour-maps = クリアしたマップ
statistic-tour-golds = 金メダル
statistic-tour-gems = 見つけた宝石
statistic-catch = 囲んだ生き物
statistic-burst = ドリフトダッシュ

award-grand-tour = 喜びのタネ
award-grand-tour-about = グランドツアーの最後のタネを持ち帰る。
award-tour-gold = 金のウロコ
award-tour-gold-about = グランドツアーの全30マップで金メダルを取る。
award-all-gems = 光り物好き
award-all-gems-about = グランドツアーの全マップを宝石つきでクリア。
award-untouched = かすり傷なし
award-untouched-about = ハートを失わずにハサミじいを倒す。
award-no-boost = 節約上手
award-no-boost-about = グランドツアーで、ブーストも滑空もせず金メダルを取る。
award-cutter = こっちが優先
award-cutter-about = アリーナの1試合で、ヘビ5匹の進路をふさいで倒す。

creature-pip = 金のタネ
creature-pip-about = 1つでも残っていると、リングは開かない。
creature-gem = 宝石
creature-gem-about = ヘビには何の役にも立たない。どのマップにも1つある。
creature-lamb = 子ヒツジ
creature-lamb-about = ぐるっと抱きしめてもらうまで、帰らない。
creature-crab = カニ
creature-crab-about = 一日中同じ所を行ったり来たり。じゃまされると怒る。
creature-pincer = ハサミじい
creature-roller-about = 目もブレーキもない。通った直後を渡ろう。
creature-frog-about = 一生の半分は空中。その半分のうちに通ろう。
creature-urchin-about = 誰が来たかと顔を出しては、いつも機嫌を損ねる。
creature-penguin-about = 何年も前に滑り出し、止まり方はまだ考え中。
creature-wasp-about = ヘビより遅く、ずっとしつこい。
creature-owlet-about = 狙いは母親ゆずり。辛抱強さは似なかった。
creature-pincer-about = トゲを輪にして吹く。その直後が巻きどき。
creature-tusker = タスカー
creature-tusker-about = 彼の嵐でいちばん安全なのは、彼のすぐそば。
creature-vesper = ヴェスパー
creature-vesper-about = きみの行き先はお見通し。別の所へ行こう。

## Modes, as score tables and Continue name them

mode-tour = グランドツアー
mode-arena = アリーナ

## The titles of the music

music-downs = クローバーを越えて
music-fells = 薄氷のワルツ
music-heights = 風のウロコ
music-island = どこまでもリンゴ
music-lanterns = 一万の灯
music-reach = 引き潮マンボ
music-showdown = しっぽと牙
music-title = 長いしっぽのハンモック

## Touch controls. Each label is on a small button: one short word, or two.

touch-fly = 飛ぶ
touch-dive = 下降
touch-glide = 滑空
touch-stop = 停止
touch-go = 発進
touch-next = 次へ
touch-camera = カメラ
touch-show-walls = 壁表示
touch-show-ramps = 坂表示
touch-show-apples = リンゴ表示
touch-show-mines = 地雷表示

## Captions

caption-flight-out = [翼が力つきる]
caption-lob = [弾が投げられる]
caption-roar = [ボスがほえる]
caption-mine = [爆発音]
caption-gate = [門が音を立てて開く]
caption-ring-open = [リングが鳴って開く]

## The titles and hints of the maps. The English must be the same as the first row of the map's file.
## "Faster" and "Slower" in a hint are the controls action-faster and action-slower. A pip is an apple's seed.

map-01-orchard-run = 果樹園ラン
map-01-orchard-run-hint = リンゴをたどってリングへ。上で加速。
map-02-slalom = スラローム
map-02-slalom-hint = 壁の間をぬって進もう。
map-03-minefield = 地雷原
map-03-minefield-hint = 地雷は得点をすべて奪う。0点なら、命を。
map-04-terraces = 段々畑
map-04-terraces-hint = 登れるのは坂だけ。がけは壁と同じ。
map-05-high-dive = 高飛び込み
map-05-high-dive-hint = 段差から落ちても平気。向きを合わせて飛び出そう。
map-06-ridgeway = 尾根道
map-06-ridgeway-hint = リンゴは尾根の上。滑り落ちないように。
map-07-forks = 分かれ道
map-07-forks-hint = リンゴは狭い道にある。
map-08-leapfrog = 馬跳び
map-08-leapfrog-hint = 上昇でヘアピンを越え、下降で着地。リンゴで翼が回復する。
map-09-the-coil = とぐろ
map-09-the-coil-hint = 長いカーブが、だんだん急に、だんだん高く。
map-10-summit = 頂上
map-10-summit-hint = 覚えたことを全部使って、てっぺんへ。
map-csvmap2 = 4階建て
map-csvmap2-hint = 各階で坂を探そう。
map-csvmap3 = 練習場
map-csvmap3-hint = ゴールなし、飛び放題。上昇し続けると宙返り。
map-w1-1-open-pasture = 広い牧場
map-w1-1-open-pasture-hint = 金のタネを集めてリングを開こう。「加速」でブースト。そのぶん体が縮む。
map-w1-2-clover-leaf = クローバーの葉
map-w1-2-clover-leaf-hint = 曲がりながら「減速」長押しでドリフト。長く続けて放すと、タダでダッシュ。
map-w1-3-hop-skip = ホップ・ステップ
map-w1-3-hop-skip-hint = 坂でジャンプ。空中で「加速」長押しで滑空。
map-w1-4-stray-lambs = 迷える子ヒツジ
map-w1-4-stray-lambs-hint = 食べて長くなったら、ドリフトで子ヒツジをぐるりと囲もう。
map-w1-5-garden-gates = 庭の門
map-w1-5-garden-gates-hint = 対の踏み板に同時に体を乗せると、門が開く。
map-w1-6-the-long-reach = 長いひと伸び
map-w1-6-the-long-reach-hint = 長いヘビはすき間を渡れる。まず食べて、ブーストは我慢。
map-w1-7-barrow-hill = 古墳の丘
map-w1-7-barrow-hill-hint = 登り口は4つ、どの段にもゴロ岩。下りは飛ぶのが早い。
map-w1-8-old-pincer = ハサミじい
map-w1-8-old-pincer-hint = 4回囲もう。トゲの間を抜け、広がっている間に巻け。
map-w2-1-millrace = 水車の水路
map-w2-1-millrace-hint = 流れに乗れば速く、逆らえば遅い。行きたい方への流れを探そう。
map-w2-2-raft-crossing = いかだ渡り
map-w2-2-raft-crossing-hint = いかだは列になって流れる。来る場所を狙おう。
map-w2-3-urchin-flats = ウニの干潟
map-w2-3-urchin-flats-hint = 赤い輪はウニの印。沈むのを見てから渡ろう。
map-w2-4-the-atoll = 環礁
map-w2-4-the-atoll-hint = 外周は安全だが長い。真ん中の岩場は、その逆。
map-w2-5-whirlpools = 渦潮
map-w2-5-whirlpools-hint = 子ヒツジが渦に取り残された。流れに乗って囲もう。
map-w2-6-harbour-locks = 港の水門
map-w2-6-harbour-locks-hint = 踏み板が3つの長い仕掛け。届くまで伸びよう。
map-w2-7-spring-tide = 大潮
map-w2-7-spring-tide-hint = 海が上がってくる。登れ！
map-w3-1-frozen-tarn = 凍った湖
map-w3-1-frozen-tarn-hint = 氷は滑る。早めに曲がり、雪の上で立て直そう。
map-w3-2-updraught = 上昇気流
map-w3-2-updraught-hint = ファンで2段上がれる。風に乗ってがけの上へ。
map-w3-3-penguin-rinks = ペンギンリンク
map-w3-3-penguin-rinks-hint = どのタネの周りにもスケーターがいる。後ろについて入ろう。
map-w3-4-avalanche-stair = なだれの階段
map-w3-4-avalanche-stair-hint = 山の各段をゴロ岩が転がる。通った後を渡ろう。
map-w3-5-crevasse = クレバス
map-w3-5-crevasse-hint = 氷河が割れた。渡れるのは長いヘビか、飛ぶヘビだけ。
map-w3-6-snowed-in = 雪ごもり
map-w3-6-snowed-in-hint = 角には子ヒツジ、行き止まりにはタネ、見張りはハチ。
map-w3-7-ski-jump = スキージャンプ
map-w3-7-ski-jump-hint = 4つの流氷へ滑空しよう。着地は滑るぞ。その後は山頂へ。
map-w3-8-tusker = タスカー
map-w3-8-tusker-hint = 回るトゲの内側に入って囲もう。怒ると投げてくる。
map-w4-1-wasp-lanterns = ハチのランタン
map-w4-1-wasp-lanterns-hint = ハチがランタンを守っている。きみより遅いから、減速は禁物。
map-w4-2-stepping-towers = 飛び石の塔
map-w4-2-stepping-towers-hint = ファンで塔から塔へ、どんどん高く。
map-w4-3-owlet-court = 子フクロウの庭
map-w4-3-owlet-court-hint = 子フクロウは行く先に投げてくる。気まぐれに進もう。
map-w4-4-night-ferries = 夜の渡し
map-w4-4-night-ferries-hint = 流れがいかだへ押し流す。減速、確認、発進。
map-w4-5-the-keep = 天守
map-w4-5-the-keep-hint = 門を開けるたび、壁1つ内側、1階上へ。
map-w4-6-everything-at-once = 全部いっぺんに
map-w4-6-everything-at-once-hint = 跳んで、乗って、伸びて、飛べ。もうできるはず。
map-w4-7-vesper = ヴェスパー
map-w4-7-vesper-hint = 最後のタネは彼女が持つ。読みの裏をかき、5回巻け。
map-arena1-the-paddock = 放牧場
map-arena1-the-paddock-hint = 相手を自分にぶつからせ、落とした物を食べよう。
map-arena2-the-maelstrom = 大渦
map-arena2-the-maelstrom-hint = 流れは穴の周りを回る。さくはない。
map-arena3-the-rink = スケートリンク
map-arena3-the-rink-hint = 氷の上では、誰も急には曲がれない。
map-arena4-the-bellows = ふいご
map-arena4-the-bellows-hint = ファンで相手の上を飛び越せる。ゴロ岩に注意。
