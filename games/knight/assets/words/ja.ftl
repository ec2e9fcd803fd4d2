# Model-translated from en.ftl.

## The game's card and menu

genre = アクション
blurb = ハデスからゼウスまで、6つの地。技を手に入れ、道を開け。
continue = 最後の祭壇から
new-game = はじめから
new-game-easy = はじめから（やさしい）
new-game-easy-detail = ダメージ半分、反応にもゆとり
new-game-warning = はじめから遊ぶと、最後の祭壇のセーブを上書きします。
rush = ボスラッシュ
rush-detail = 全ボスと連戦のタイムアタック
rush-round = ボス { $round } / { $rounds }

## Controls

guide-move = 移動
guide-jump = ジャンプ
guide-attack = 攻撃
guide-roll = 回避
guide-special = 大技
action-left = 左へ移動
action-right = 右へ移動
action-up = 登る
action-down = 降りる
action-jump = ジャンプ
action-attack = 攻撃
action-special = 特殊攻撃
action-area = 範囲攻撃
action-roll = 回避
action-slide = スライド
action-crouch = しゃがむ
action-heal = 飲む
action-freeze = 時を止める
action-interact = 休む・買う・引く・入る
action-map = 地図とお守り
action-grapple = 鎖を投げる
action-assist-damage = 厚いよろい
action-assist-damage-about = 受けるダメージが半分になる。
action-assist-time = 時間にゆとり
action-assist-time-about = 敵の予備動作が遅くなり、崩れる足場も長くもつ。
action-assist-skip = 先へスキップ
action-assist-skip-about = この戦いを終えるか、次の祭壇へ進む。

## Places

stage-ruins = 遺跡
stage-underworld = 冥界
stage-olympus = オリュンポス
stage-cistern = 貯水殿
stage-orchard = 果樹園
stage-forge = 鋳造所

## Bosses. These names are shown when the arena has no name of its own.

enemy-minotaur = ミノタウロス
enemy-cerberus = ケルベロス
enemy-medusa = メドゥーサ
enemy-cyclops = キュクロプス
enemy-zeus = ゼウス
enemy-karkinos = カルキノス
enemy-talos = タロス
enemy-nyx = ニュクス

## Signs

sign-shrine = 休む
sign-lever = 引く
sign-shrine-book = 休む・移動・お守り変更
sign-speech = { $name }：{ $line }
sign-merchant = { $moves ->
    [2] 湿っぽいねえ。値段も少しふやけちまった。
    [3] またあんたか！近道したのさ。そいつは非売品。
    [4] 神々の前の最後の店だ。売りつくして、あたしも逃げる。
   *[other] 品の前へどうぞ。死人に金は要らないよ。
}
sign-ware = { $ware }：{ $price }ゴールド
sign-ware-too-expensive = { $ware }：あと{ $missing }ゴールド必要

## Wares

ware-owl = 斬った敵を撃つフクロウ
ware-vigour = 体力アップ
ware-edge = 切れ味アップ
ware-wind = スタミナアップ
ware-flask = 霊薬を1杯追加
ware-clasp = お守りの枠を1つ追加
ware-charm = { $name }（{ $about }）

## Announcements

rested = ひと休みした
gold-recovered = ゴールドを取り戻した
tortoise-found = カメだ。あと{ $missing }匹で時を止められる
tortoise-enough = カメだ。時を止められる！
death = 力つきた
death-gold-dropped = ゴールドは最後に立っていた場所にある

## Endings

ending-zeus = 嵐は去った。騎士は剣を置き、家路につく。
ending-night = 夜と昼がまた巡る。騎士は星の下で眠る。
ending-rush = 全ボスを{ $time }で撃破。
ending-exit = 道は開かれた。

## Cutscenes

speaker-zeus = ゼウス
speaker-knight = 騎士
speaker-merchant = サテュロス
scene-opening-zeus = 太陽はわしのものだ。雨はくれてやる。
scene-opening-knight = さびるんだが。
scene-ruins = 一年続く夕暮れの地
scene-underworld = 上への道は、下にある
scene-olympus = 招待客以外お断り
scene-boss = { $name }
scene-minotaur = 迷宮の番人
scene-cerberus = 門の番犬
scene-medusa = 石像の主
scene-cyclops = 雷を鍛える者
scene-zeus = 神々の王、太陽の看守
scene-boss-fell = { $name }、倒れる
scene-zeus-fell = ええい、持って行け。熱すぎたわ。
scene-owl = あんたが斬れば、この子も続く。返品はなしだよ。
scene-time-stop = 時は待ってくれる
scene-time-stop-about = カメたちが時間を貸してくれた。時を止められる！
scene-morning = 鎖は落ち、一年分の朝が一度に来た。
scene-home-merchant = いい天気だ！日よけ帽はいかが？
scene-home-knight = 日暮れに起こしてくれ。
scene-the-end = 太陽は解き放たれた
scene-exit = 道は開かれた

## Level editor: templates

template-stroll = 階段を下りて
template-stroll-about = 右へ、光まで走ろう
template-gatehouse = 門楼
template-gatehouse-about = 門を開くレバーまで登ろう
template-blank = 平らな地面
template-blank-about = スタートと出口。あとはアイデア次第

## Level editor: the palette

swatch-stone = 石
swatch-beam = 横木
swatch-ladder = はしご
swatch-spikes = トゲ
swatch-tar = タール
swatch-slab = 石の床
swatch-grate = 格子
swatch-cracked = ひびの壁
swatch-lava = 溶岩
swatch-crumble = 崩れる足場
swatch-updraft = 上昇気流
swatch-rough = ざらざらの壁
swatch-gourd = ヒョウタン
swatch-ring = 鎖の輪
swatch-veil = ベール
swatch-start = スタート
swatch-coin = コイン
swatch-amphora = ツボ
swatch-shrine = 祭壇
swatch-tablet = 石版
swatch-vent = 冷気の穴
swatch-arena = 闘技場
swatch-exit = 出口
swatch-rod = 避雷針
swatch-lever = レバー
swatch-door = 扉
swatch-tortoise = カメ
swatch-owl = フクロウ
swatch-vigour = 体力
swatch-edge = 切れ味
swatch-wind = スタミナ
swatch-flask = 霊薬
swatch-passage = 通路
swatch-dash = ダッシュ
swatch-wall-jump = 壁ジャンプ
swatch-plunge = 下突き
swatch-grapple = 鎖
swatch-clasp = 留め金
swatch-hoard = 財宝
swatch-tide = 潮
swatch-bramble = イバラ
swatch-press = プレス機
swatch-ariadne = アリアドネ
swatch-icarus = イカロス
swatch-persephone = ペルセポネ
swatch-back-wall = 奥の壁
swatch-anvil = 金床
swatch-banner = 旗
swatch-bones = 骨
swatch-brazier = かがり火
swatch-chains = 鎖飾り
swatch-column = 柱
swatch-column-broken = 折れた柱
swatch-cypress = 糸杉
swatch-dead-tree = 枯れ木
swatch-drape = 垂れ幕
swatch-eagle = ワシ
swatch-ferry = 渡し舟
swatch-fountain = 噴水
swatch-hell-gate = 冥界の門
swatch-ivy = ツタ
swatch-lintel = かもい
swatch-marble-column = 大理石の柱
swatch-merchant = 商人
swatch-olive = オリーブ
swatch-petrified = 石化した人
swatch-rubble = がれき
swatch-sky-gate = 天の門
swatch-soul-lamp = 魂の灯
swatch-stalagmite = 鍾乳石
swatch-statue = 像
swatch-throne = 玉座
swatch-spout = 水口
swatch-coral = サンゴ
swatch-shell-lamp = 貝の灯
swatch-pomegranate = ザクロ
swatch-lantern-flower = ホオズキ
swatch-moon-gate = 月の門
swatch-cog = 歯車
swatch-crucible = るつぼ
swatch-furnace = 炉
swatch-great-drain = 大排水口
swatch-great-clock = 大時計
swatch-great-moon = 大きな月
swatch-tablet-text = よく来た、旅人よ。

## Level editor: fields

field-says = セリフ
field-channel = チャンネル
field-name = 名前
field-columns = 列数
field-rows = 行数
field-look = 見た目
field-next = 次のマップ
field-on = オンの秒数
field-off = オフの秒数
field-every = 間隔（秒）
field-late = 遅れ（秒）
field-price = 値段
field-actions = 表示する操作
field-leads-to = 行き先
field-from-moves = 技の数（から）
field-until-moves = 技の数（まで）
choice-ruins = 遺跡
choice-underworld = 冥界
choice-olympus = オリュンポス
choice-cistern = 貯水殿
choice-orchard = 果樹園
choice-forge = 鋳造所

## Statistics

statistic-kill = 倒した敵
statistic-boss-fell = 倒したボス
statistic-death = 力つきた回数
statistic-coin = 拾ったコイン
statistic-parry = 打ち返した雷
statistic-rest = 祭壇で休んだ回数
statistic-tortoises = 見つけたカメ

## Goals and trophies

award-sunrise = おはよう
award-sunrise-about = 太陽を解放する。
award-early-riser = 早起き
award-early-riser-about = 通常の難易度で、40分以内に太陽を解放する。
award-deathless = 不死身
award-deathless-about = 通常の難易度で、一度も力つきずに太陽を解放する。
award-untouched = かすり傷なし
award-untouched-about = どれかのボスを無傷で倒す。
award-stand-firm = 真っ向勝負
award-stand-firm-about = 回避を使わずにミノタウロスを倒す。
award-eyes-down = じろじろ見ない
award-eyes-down-about = 石にされずにメドゥーサを倒す。
award-dry = ネクタルは結構
award-dry-about = 霊薬を飲まずにゼウスを倒す。
award-owl-finish = とどめのホー
award-owl-finish-about = フクロウがボスにとどめを刺す。
award-timeless = あっという間もなく
award-timeless-about = 時が止まっている間にボスを倒す。
award-crowd = 道を空けろ
award-crowd-about = 1回の範囲攻撃を敵3体に当てる。
award-tortoises = カメの歩み
award-tortoises-about = 1回の冒険でカメを6匹すべて見つける。
award-thrift = 見てるだけ
award-thrift-about = 何も買わずに太陽を解放する。
award-hurry = 観光はまた今度
award-hurry-about = 3分以内に冥界に着く。

## Creatures

creature-skeleton = ガイコツ
creature-skeleton-about = 数百年前に「持ち場を守れ」と言われた。それきり連絡がない。
creature-archer = 弓兵
creature-archer-about = 目がないので、いつも同じ高さを狙う。しゃがもう。
creature-minotaur = ミノタウロス
creature-minotaur-about = 迷宮の角は知りつくしている。それでも壁にぶつかる。
creature-cerberus = ケルベロス
creature-cerberus-about = 頭が3つもあって、どれも後ろを見ようと思わない。
creature-medusa = メドゥーサ
creature-medusa-about = 冥界一の石像コレクター。どれも元はお客さん。
creature-cyclops = キュクロプス
creature-cyclops-about = 雷はすべて手作り。保護メガネなど眼中にない。
creature-zeus = ゼウス
creature-zeus-about = 神々の王。何も効かない。自分の雷を除いては。
creature-merchant = サテュロス
creature-merchant-about = 敷物と値札を持って、どこにでも先回りする。方法は秘密。
creature-owl = フクロウ
creature-owl-about = 賢いので、ケンカは必ずきみに始めさせる。
creature-tortoise = カメ
creature-tortoise-about = 時間が余っているので、少し貸してくれる。

## Twists of the daily challenge

twist-light-step = 翼のサンダル
twist-light-step-about = 高く跳び、ふわりと浮く。
twist-fleet = 俊足
twist-fleet-about = 走りも回避もずっと速い。がけに注意。
twist-glass = ガラスの剣
twist-glass-about = コンボの威力は2倍だが、体力が低い。
twist-short-breath = 息切れ
twist-short-breath-about = スタミナは少ないが、すぐ戻る。
twist-hourglass = 借りた時間
twist-hourglass-about = 最初から時を止められ、使える頻度も2倍。
twist-heavy = 重い腕
twist-heavy-about = コンボは弱いが、大技がすぐまた使える。
twist-sips = ちびちび
twist-sips-about = 霊薬は8杯。1杯の回復量は少ない。
twist-brittle = もろい骨
twist-brittle-about = ガイコツが全力で走ってきて、一撃で崩れる。
twist-long-sword = 長剣
twist-long-sword-about = コンボは遠くに届くが、疲れやすい。

## The book

book-map = 地図
book-charms = お守り
book-choose = 選ぶ
book-turn = めくる
book-travel = そこへ移動
book-wear = 着ける・外す
book-close = 閉じる
book-slots = 枠
book-no-charms = お守りは世界中に隠されている。サテュロスも少し売っている。
book-needs-shrine = 変更するには祭壇で休もう。
secrets = 秘密 { $found } / { $all }
drink-won = 霊薬が1杯戻った
prize-clasp = 留め金
prize-clasp-about = お守りの枠を1つ追加
prize-hoard = 財宝
charm-no-room = { $about }祭壇で枠を空けよう。

## Charms

charm-long-shadow = 長い影
charm-long-shadow-about = 攻撃がずっと遠くまで届く。
charm-pomegranate = ザクロの種
charm-pomegranate-about = 重い一撃を当てるたび、少し回復する。
charm-urchin = ウニ
charm-urchin-about = 傷を受けると、近くの敵も傷つく。
charm-last-stand = 背水の陣
charm-last-stand-about = 体力がわずかなとき、威力が大きく上がる。
charm-midas = ミダスの王冠
charm-midas-about = 一撃ごとにコインを使い、威力が大きく上がる。
charm-scythe = 戦車の鎌
charm-scythe-about = 回避やダッシュで、すり抜けた敵を斬る。
charm-new-moon = 新月
charm-new-moon-about = コンボの3撃目で三日月を放つ。
charm-laurel = 勝者の冠
charm-laurel-about = 攻撃をすり抜けるとスタミナが戻り、次の一撃が2倍になる。
charm-bellows = 小さなふいご
charm-bellows-about = 2つの大技の待ち時間が半分になる。
charm-aegis = アイギスの切れ端
charm-aegis-about = 攻撃を1回肩代わりし、時間がたつと直る。
charm-mirror = 磨かれた盾
charm-mirror-about = 攻撃で飛び道具を敵にはね返す。
charm-feather = ロウの羽根
charm-feather-about = 空中攻撃と下突きの威力が大きく上がる。

## What people say

speaker-ariadne = アリアドネ
speaker-icarus = イカロス
speaker-persephone = ペルセポネ
speaker-nyx = ニュクス
ariadne-1 = 太陽への道を地図にしているの。ちょっと顔を上げて。のぞいてもいいわよ。
ariadne-2 = 道はあの壁の上。貯水殿に住む何かが、ちょうどいいツメを持っているわ。
ariadne-3 = ゴルゴンの先はイバラで、回り道もなし。果樹園の主はなぜか上を歩けるの。
ariadne-4 = 裂け目があと1つ。私の糸では支えられないわ。鎖なら鋳造所ね。
ariadne-5 = 糸はこれでおしまい。先はあの方の扉よ。見落としはない？
icarus-1 = そのサンダル、あげるよ。横にしか飛べないんだ。ぼくは上を目指すから。
icarus-2 = 2号は羽根が多すぎた。下が水で助かったよ。
icarus-3 = 3号は青銅製！溶けないぞ。飛びもしないけど。
icarus-4 = 太陽を解放してよ。下から眺めるだけにするって約束する。
persephone-1 = 上に夜明けがなく、下に日暮れがない。何も実らないの。花壇を片づけたら、古いシャベルをあげる。
persephone-2 = 夜の女神が、木々の上に閉じこもっているの。訪ねるには鎖が要るわ。
persephone-3 = 一日には両端が必要よ。輪を伝って登り、あの方に挑む前に彼女を起こして。

## More cutscenes

scene-cistern = 一年分の雨の行き先
scene-orchard = 何ひとつ実らぬ園
scene-forge = 閉鎖後も稼働中
scene-karkinos = 排水路の恐怖
scene-talos = 青銅の見張り
scene-nyx = 待ちぼうけの夜
scene-dash = 翼のサンダル
scene-dash-about = 空中で回避するとダッシュ。その間は無敵。
scene-wall-jump = カニのツメ
scene-wall-jump-about = 金の取っ手がある壁に張りつき、もう一度ジャンプ。
scene-plunge = 庭師のシャベル
scene-plunge-about = 空中で下を押しながら攻撃すると跳ねる。
scene-grapple = 太陽の予備の鎖
scene-grapple-about = 輪の近くでもう一度ジャンプすると、引き寄せられる。
scene-ariadne-reply = 乾いた場所は載ってないか？
scene-icarus-reply = どのくらい上だ？
scene-icarus-answer = そりゃ、てっぺんまで。
scene-persephone-reply = 軍手はない。鉄の小手ならある。
scene-nyx-fell = もうそんな時間？お行きなさい。私は太陽の後に続くわ。
scene-night = ついに日は沈み、夜が迎えに昇った。
scene-night-icarus = あっちのは、ずっと涼しそうだ。
scene-night-ariadne = イカロス、だめ。
scene-night-knight = 誰も起こすな。
scene-night-end = おやすみ
scene-rush-end = 立つ者なし
statistic-secrets = 見つけた秘密

## More trophies and creatures

award-good-night = おやすみ
award-good-night-about = 夜の女神を見つけて倒し、それから太陽を解放する。
award-rush = 次から次へと
award-rush-about = ボスラッシュをクリア。
award-every-secret = 草の根分けても
award-every-secret-about = 1回の冒険ですべての秘密を見つける。
award-dry-feet = カニ歩き
award-dry-feet-about = 回避を使わずにカルキノスを倒す。
creature-hoplite = 重装歩兵
creature-hoplite-about = 盾を心から信じている。その回避は、もう見たことがある。
creature-crab = カニ
creature-crab-about = くぐるには低すぎ、かわすには広すぎる。それが自慢。
creature-jelly = クラゲ
creature-jelly-about = あいさつしに漂ってくる。握手は遠慮しよう。
creature-eel = ウナギ
creature-eel-about = 穴も芸もひとつだけ。泡は追ってくるが、剣で割れる。
creature-harpy = ハルピュイア
creature-harpy-about = まず叫ぶ。警告しなかったとは言わせない。
creature-boar = イノシシ
creature-boar-about = 落ちた実を食べに来た。きみもその1つだと思っている。
creature-puffcap = ホコリタケ
creature-puffcap-about = 会いに行けないので、ごあいさつは航空便で。
creature-shade = 亡霊
creature-shade-about = いつも背後で陰口をたたく。
creature-cinder = 火の粉ツボ
creature-cinder-about = 用途はひとつ。使い切り。
creature-automaton = 自動人形
creature-automaton-about = 完全密閉。息をするには開けるしかない。
creature-karkinos = カルキノス
creature-karkinos-about = 星座にしてやると言われ、配属先は排水路。
creature-talos = タロス
creature-talos-about = 日に3度、鋳造所を見回る。閉鎖のことは誰も伝えていない。
creature-nyx = ニュクス
creature-nyx-about = 夜の女神。待つべき日没がなく、すっかりだらけてしまった。
creature-ariadne = アリアドネ
creature-ariadne-about = 糸玉ひとつで何でも地図にする。糸は残りわずか。
creature-icarus = イカロス
creature-icarus-about = 太陽を間近で見たい。説得はみんなもう試した。
creature-persephone = ペルセポネ
creature-persephone-about = 毎年半分は闇の中で庭仕事。今回の半分は長い。

## Modes, as score tables and Continue name them

mode-easy = やさしい
mode-rush = ボスラッシュ

## The titles of the music

music-boss = 迷宮の番人
music-cistern = 一年分の雨
music-forge = 閉鎖後も稼働中
music-night = 待ちぼうけ
music-olympus = 雲の上
music-orchard = 実らぬ園
music-ruins = 倒れた柱の間で
music-title = 大理石の残照
music-underworld = 向こう岸
music-zeus = 雷を振るう者

## Touch buttons. A label has room for about 10 letters.

button-special = 突き
button-area = 地砕き
button-plunge = 下突き
button-chain = 鎖
button-freeze = 時止め
button-enter = 入る
button-buy = 買う
button-shop = 店
button-previous = 前へ
button-next = 次へ
button-travel = 移動

## The book and the shop, as lists

list-travel = 移動
list-shrine-here = { $area }。現在地。
list-slots = { $slots }枠中{ $free }枠が空き
list-charm = { $slots }枠。{ $about }
list-charm-worn = 装備中、{ $slots }枠。{ $about }
list-charm-price = { $price }ゴールド。{ $slots }枠。{ $about }
list-shop = サテュロスの露店
list-gold = 所持金は{ $gold }ゴールド。
list-price = { $price }ゴールド

## Captions for the sounds that warn

caption-gaze = [目が光り始める]
caption-roar = [ほえる声]
caption-howl = [遠ぼえ]
caption-thunder = [雷鳴]
caption-skeleton-windup = [敵が骨を鳴らして構える]
caption-bow-draw = [武器を引きしぼる音]
caption-snort = [獣の鼻息]
caption-growl = [うなり声]
caption-hiss = [シューッという音]
caption-grunt = [巨人がうなる]
caption-crackle = [稲妻がはじける]
caption-gurgle = [水がゴボゴボ鳴る]
caption-screech = [ハルピュイアが叫ぶ]
caption-chain = [鎖が鳴る]
caption-gate = [門がきしむ]
caption-crumble = [石が崩れる]

## The names of shrines. The English of every map- message is one line, and the same as the text in the map.

map-shrine-outer-court = 外庭
map-shrine-tar-terrace = タールの段丘
map-shrine-crypt = 地下墓所
map-shrine-maze-gate = 迷宮の門
map-shrine-satyrs-camp = サテュロスの野営地
map-shrine-sluice = 水門
map-shrine-threshold = 冥界の入口
map-shrine-charons-landing = カロンの渡し場
map-shrine-kennel = 犬小屋
map-shrine-fields-of-asphodel = アスポデロスの野
map-shrine-floor-of-tartarus = タルタロスの底
map-shrine-silent-gallery = 沈黙の回廊
map-shrine-well-head = 井戸の口
map-shrine-overflow = あふれ口
map-shrine-deep-end = 深み
map-shrine-dry-step = 乾いた石段
map-shrine-foot-of-the-well = 井戸の底
map-shrine-orchard-gate = 果樹園の門
map-shrine-potting-shed = 園芸小屋
map-shrine-overgrown-beds = 荒れた花壇
map-shrine-gourd-walk = ヒョウタンの小道
map-shrine-roots = 木々の根元
map-shrine-house-of-night = 夜の館
map-shrine-foot-of-olympus = オリュンポスのふもと
map-shrine-forge-door = 工房の扉
map-shrine-garden-of-the-gods = 神々の庭
map-shrine-eagles-perch = ワシの止まり木
map-shrine-last-step = 最後の一段
map-shrine-time-clock = 出勤時計
map-shrine-casting-floor = 鋳込み場
map-shrine-watchmans-round = 見張りの巡回路
map-shrine-chain-store = 鎖の倉庫
map-shrine-hoist = 巻き上げ機

## The names of doorways

map-passage-old-drain = 古い排水路
map-passage-cistern = 貯水殿
map-passage-orchard = 果樹園
map-passage-garden-of-thorns = イバラの庭
map-passage-ash-chute = 灰捨て口
map-passage-root-cellar = 地下の貯蔵庫
map-passage-spillway = 放水路
map-passage-house-of-night = 夜の館
map-passage-high-trellis = 高いつる棚
map-passage-foundry = 鋳造所
map-passage-eagles-loft = ワシの巣
map-passage-proving-range = 試射場

## Bosses' titles, over their health

map-arena-minotaur = 迷宮の番人 ミノタウロス
map-arena-cerberus = 門の番犬 ケルベロス
map-arena-medusa = 石像の主 メドゥーサ
map-arena-karkinos = 排水路の恐怖 カルキノス
map-arena-nyx = 待ちぼうけの夜 ニュクス
map-arena-cyclops = 雷を鍛える者 キュクロプス
map-arena-zeus = 神々の王 ゼウス
map-arena-talos = 青銅の見張り タロス

## Hints on stone tablets. Many are shown after the picture of a control.

map-tablet-zeus-has-chained = ゼウスが太陽を鎖につないだ。冥界へ下り、彼のもとへ登れ。
map-tablet-hold-it-to-jump = 長押しで高く跳べる。
map-tablet-strike-three-times = 3回斬ればコンボになる。
map-tablet-hold-down-and-keep = 下を押したまま歩け。
map-tablet-too-low-to-crouch = しゃがんでも通れない？下を押しながら回避でスライド。
map-tablet-climb-and-jump = 登れ。矢は跳び越えよ。
map-tablet-nothing-can-touch = 回避の間は無敵。
map-tablet-drink-when-there = すきを見て飲め。霊薬は祭壇で、また敵を倒せば戻る。
map-tablet-charged-thrust-breaks = ためた突きは、ひびの壁を砕く。
map-tablet-stand-on-the-cracks = ひびの上に立ち、地面を打て。
map-tablet-watch-his-axe = オノを見よ。回避してから斬れ。
map-tablet-find-three-tortoises = カメを3匹見つければ、時は待ってくれる。
map-tablet-only-road-to-olympus = オリュンポスへの道は、地の下にしかない。
map-tablet-jump-then-roll = 跳んで、空中で回避すればダッシュ。
map-tablet-rivers-here-are-fire = ここの川は炎。跳び越えよ。
map-tablet-these-ledges-fall = この足場は落ちる。とどまるな。
map-tablet-charon-rows-only = カロンが運ぶのは死者のみ。生者は跳べ。
map-tablet-three-heads-all = 3つの頭はすべて前向き。回避で抜け、背後から斬れ。
map-tablet-barred-from-the-far = 向こう側から閉ざされている。下から回れ。
map-tablet-they-all-looked = みな見てしまった。目が光ったら背を向けよ。
map-tablet-water-comes-and-goes = 水は満ち引きする。引いた間に渡れ。
map-tablet-lean-on-a-wall = 金の取っ手がある壁に張りつき、何度も跳べ。
map-tablet-blow-just-after = 壁ジャンプ直後の一撃は強い。門にも取っ手がある。
map-tablet-brambles-stir-before = イバラは襲う前にざわめく。
map-tablet-in-the-air = 空中で下を押しながら攻撃し、ヒョウタンで跳ねよ。
map-tablet-it-bounces-off = 下突きは敵でも跳ね、盾でも防げない。
map-tablet-step-into-the-wind = 風に乗れば、体は浮く。
map-tablet-ground-glows-before = 雷が落ちる前に、地面が光る。
map-tablet-jump-to-strike = 跳んで目を斬れ。光線は下を押してかわせ。
map-tablet-gatehouse-above-is-barred = 上の門楼は内側から閉ざされている。
map-tablet-his-own-thunder = 彼の盾は、彼の雷で砕ける。雷を打ち返せ。
map-tablet-sun-is-free = 太陽は解き放たれた。朝の中へ歩み出よ。
map-tablet-workers-must-bring = 作業員は、貯水殿のツメと果樹園のシャベルを持参のこと。
map-tablet-press-shudders-before = プレス機は落ちる前に震える。
map-tablet-bronze-opens-only = 青銅は息をするときだけ開く。攻撃の後を斬れ。
map-tablet-jump-and-jump = 跳べ。輪が光ったら、もう一度跳べ。
map-tablet-thrown-at-an = 鎖を敵に投げれば、守りを崩せる。
