# Model-translated from en.ftl.

## The launcher

genre = 3D 竞速
blurb = 冲刺、漂移、滑翔，穿越四个世界。谁挡路，就盘住谁。

## Controls

action-left = 左转
action-right = 右转
action-faster = 加速
action-slower = 减速
action-stop = 停止/前进
action-pitch-up = 抬升
action-pitch-down = 俯冲
action-toggle-walls = 隐藏墙壁
action-toggle-ramps = 隐藏坡道
action-toggle-apples = 隐藏苹果
action-toggle-mines = 隐藏地雷
action-camera = 切换视角
guide-steer = 转向
guide-faster = 加速
guide-slower = 减速
guide-fly = 飞行
guide-stop = 停止
guide-boost = 冲刺、滑翔
guide-drift = 刹车、漂移

## Assists

action-assist-damage = 皮糙肉厚
action-assist-damage-about = 不会失去红心。在群岛上，撞墙只会转向，地雷只扣一半分数。
action-assist-time = 悠闲节奏
action-assist-time-about = 前进得更慢，转向依旧灵敏。
action-assist-skip = 跳过此地图
action-assist-skip-about = 前往下一张地图。这一张会等你回来。

## The menu of maps

map-untitled = 你的地图
map-number = 地图 { $number }/{ $count }
map-number-with-record = 地图 { $number }/{ $count } – { $medal }，{ $time }
map-extra = 额外地图：{ $file }

## Medals

medal-bronze = 铜牌
medal-silver = 银牌
medal-gold = 金牌
finish-title = { $medal }！
finish-detail = 苹果 { $points }/{ $apples }，用时 { $time }
finish-assisted-title = 继续前进！
finish-assisted-detail = 奖牌先留着，等你不用辅助再跑一圈。

## The HUD

hud-points = 分数
hud-gold-target = 金牌：{ $time } 内 { $apples } 个苹果
hud-total = 总分 { $score }
hud-no-record = 不计纪录：隐藏过墙壁或地雷
hud-assisted = 已用辅助：不计纪录
hud-speed = 速度
hud-stopped = 停止
hud-hide = 隐藏
hud-walls = 墙壁
hud-ramps = 坡道
hud-apples = 苹果
hud-mines = 地雷
camera-chase = 跟随视角
camera-overhead = 俯视视角
camera-side = 侧面视角

## The end screen

end-crashed = 那是一堵墙。
end-exploded = 踩了地雷，又没分可赔。
end-won-campaign = 穿过最后一个金环，群岛是你的了！
end-won-map = 穿过金环！

## The story

speaker-snake = 小红玉
speaker-tortoise = 老国光
speaker-pincer = 老钳
speaker-tusker = 长牙
speaker-vesper = 暮星
story-opening-tortoise = 我爬了四十年，一个苹果也没有。
story-opening-snake = 撑住，老国光！晚饭这就来。
story-map-title = 穿过金环！
story-summit-title = 山顶
story-summit-subtitle = 跑过十座岛，正好赶上晚饭
story-ending-ask = 小红玉！我的苹果带来了吗？
story-ending-confess = 路实在太远了。我带来了……苹果籽。
story-ending-plant = 那就种下吧。我最擅长等了。
story-orchard-title = 七个夏天之后
story-orchard-subtitle = 对乌龟来说，不过一眨眼
story-ending-thanks = 没白爬。不行，那个是我的。

## Level editor: templates

template-stroll = 果园小路
template-stroll-about = 一路向前，直奔金环
template-lagoon = 环礁湖
template-lagoon-about = 绕着湖水转个大弯
template-blank = 空草坪
template-blank-about = 一个起点，一个金环，其余任你发挥

## Level editor: the palette

swatch-floor = 地面 { $level }
swatch-wall = 墙壁
swatch-sea = 海
swatch-ice = 冰
swatch-fan = 风扇
swatch-apple = 苹果
swatch-mine = 地雷
swatch-goal = 金环
swatch-pip = 金籽
swatch-gem = 宝石
swatch-flag = 旗子
swatch-lair = 巢穴
swatch-ramp-right = 坡道向右
swatch-ramp-down = 坡道向下
swatch-ramp-left = 坡道向左
swatch-ramp-up = 坡道向上
swatch-current-right = 水流向右
swatch-current-down = 水流向下
swatch-current-left = 水流向左
swatch-current-up = 水流向上
swatch-raft-right = 木筏向右
swatch-raft-down = 木筏向下
swatch-raft-left = 木筏向左
swatch-raft-up = 木筏向上
swatch-start-right = 起点向右
swatch-start-down = 起点向下
swatch-start-left = 起点向左
swatch-start-up = 起点向上
swatch-plate-a = 踏板 A
swatch-plate-b = 踏板 B
swatch-plate-c = 踏板 C
swatch-gate-a = 闸门 A
swatch-gate-b = 闸门 B
swatch-gate-c = 闸门 C

## Level editor: fields

field-title = 标题
field-hint = 提示
field-gold = 金牌时间
field-world = 世界
field-floods = 海水上涨
field-columns = 列数
field-rows = 行数
field-facing = 朝向
choice-plain = 普通
choice-world1 = 三叶草丘
choice-world2 = 珊瑚湾
choice-world3 = 寒霜岭
choice-world4 = 灯笼高地
choice-down = 下
choice-right = 右
choice-up = 上
choice-left = 左

## Statistics

statistic-apple = 吃掉苹果
statistic-ring = 抵达金环
statistic-gold = 群岛金牌
statistic-take-off = 飞行次数
statistic-mine = 引爆地雷
statistic-death = 撞毁次数

## Goals and trophies

award-summit = 开饭啦
award-summit-about = 抵达山顶，见到老国光。
award-one-day = 披星戴月
award-one-day-about = 不用辅助，一局跑完全部十座岛。
award-all-gold = 金色丰收
award-all-gold-about = 在全部十座岛上夺得金牌。
award-clean-plate = 光盘行动
award-clean-plate-about = 吃光一座岛的苹果，并获得奖牌。
award-no-brakes = 刹车是什么
award-no-brakes-about = 全程不减速，在 1:03 内完成“果园快跑”。
award-not-hungry = 谢谢，不饿
award-not-hungry-about = 不吃苹果、不隐藏任何东西，获得一座岛的奖牌。
award-mine-sweeper = 无辣不欢
award-mine-sweeper-about = 在一座岛上引爆五颗地雷，仍获得奖牌。
award-upside-down = 肚皮朝天
award-upside-down-about = 在岛的上空倒着飞。
award-in-flight-meal = 飞机餐
award-in-flight-meal-about = 一局内在飞行中吃掉五个苹果。
award-shortcut = 飞檐走壁
award-shortcut-about = 在“跳山羊”中飞过一堵墙，并获得奖牌。
award-ceiling = 天也有盖
award-ceiling-about = 飞到不能再高。“练习场”地方够大。
award-own-tail = 这味道好熟
award-own-tail-about = 在一座岛上吃掉 20 个苹果，再追上自己的尾巴尖。
award-no-ramps = 要坡道干吗？
award-no-ramps-about = 不碰也不隐藏坡道，在“梯田”获得奖牌。

## Creatures

creature-snake = 小红玉
creature-snake-about = 十座岛上数她最快，也数她最饿。没人告诉过她蛇不会飞。
creature-tortoise = 老国光
creature-tortoise-about = 爬了四十年，就为看看山顶的果园。他该先问问到底有没有的。
creature-apple = 苹果
creature-apple-about = 得一分，长一寸，还能飞半秒。哪种水果都没它能干。
creature-mine = 地雷
creature-mine-about = 过路费是你的全部分数。要是没有，它另有办法。
creature-wall = 墙壁
creature-wall-about = 硬碰硬从没输过。不过可以飞过去。
creature-ramp = 坡道
creature-ramp-about = 登上悬崖的文明方式。下坡也一样好用。
creature-ring = 金环
creature-ring-about = 每座岛都有一个，通往下一座。有蛇靠近就会嗡嗡响。

## Twists of the daily challenge

twist-no-low-gears = 赶时间
twist-no-low-gears-about = 不许慢慢爬。一挡就已经很快。
twist-two-gears = 龟兔赛跑
twist-two-gears-about = 只有两挡：极慢和极快。
twist-turbo = 辣椒酱
twist-turbo-about = 一挡以上都快得多。
twist-big-wings = 大翅膀
twist-big-wings-about = 能飞八秒。墙壁仅供参考。
twist-no-wings = 停飞
twist-no-wings-about = 今天不能飞，绕远路吧。
twist-moon = 月球蛇
twist-moon-about = 下落很慢，每个高台都能滑翔好远。
twist-picky = 挑食
twist-picky-about = 必须正对苹果才能吃到。
twist-hair-trigger = 大嘴巴
twist-hair-trigger-about = 隔得更远也能够到苹果。地雷也一样。
twist-twitchy = 急转弯
twist-twitchy-about = 转向快了一半。轻点按。
twist-heavy = 吃撑了
twist-heavy-about = 加速慢，减速也慢。早点刹车。

## The tour and the arena

tour-title = 环游之旅
tour-detail = 地图 { $cleared }/{ $count } – { $gems } 颗宝石
arena-title = 竞技场
arena-detail = 与其他蛇对战 { $rounds } 回合
world-downs = 三叶草丘
world-reach = 珊瑚湾
world-fells = 寒霜岭
world-lanterns = 灯笼高地
atlas-choose = 选择
atlas-enter = 出发
atlas-best = 最佳 { $time }
atlas-gem-found = 已找到宝石
atlas-gem-hidden = 这里藏着一颗宝石
hud-boost = 冲刺、滑翔
hud-drift = 漂移
hud-too-short = 太短了，快吃！
hud-pips = 金籽：{ $taken }/{ $count }
hud-strays = 待圈住：{ $count }
hud-boss = { $name }：还需 { $coils } 圈
hud-ring-open = 冲向金环！
hud-gold-time = 金牌 { $time }
finish-shortcut-detail = 这是飞过来的，不算跑。跑完全程才有奖牌。
result-winner = { $number } 号蛇获胜！
result-with-gem = { $time }，还拿到了宝石！
end-no-hearts = 红心用完了。金籽会等你的。
end-arena-lost = 对手比你能吃。
end-won-tour = 所有金籽都踏上了回家的路。

story-tour-opening = 那我们自己种！我知道金籽在哪儿！
story-arena-opening = 谁吃得最少谁是蚯蚓
story-downs = 集齐金籽，小红玉，金环就会放你过去。
story-reach = 接下来是海。你不会游泳，所以请别游。
story-fells = 那上面冷得很。冰可不管你头朝哪边。
story-lanterns = 最后的金籽在一只猫头鹰那儿。她非说那是灯。
story-pincer = 冲上草丘的东西，全都归他
story-tusker = 入冬以来，他没给谁让过路
story-vesper = 最后一点光的守护者
story-flood = 大潮
story-flood-subtitle = 整片大海都爬上楼来了
story-beaten = 圆满收圈！
story-pincer-beaten = 放手！不对，你连手都没有！
story-tusker-beaten = 哦。今年头一回这么暖和。
story-vesper-beaten = 那就拿去吧。我本来就更喜欢黑。
story-escape = 滴水不沾！
story-tour-title = 最后一颗金籽
story-tour-subtitle = 四个世界，一条好长的回家路
story-tour-ask = 全都在？你一颗也没吃？
story-tour-answer = 太硬了，老国光。我试过的。
story-tour-orchard = 金籽长得快
story-tour-orchard-subtitle = 连蛇都等得起
story-arena-title = 蛇中之王！

statistic-pip = 收集金籽
statistic-tour-maps = 完成地图
statistic-tour-golds = 金牌数
statistic-tour-gems = 找到宝石
statistic-catch = 圈住生物
statistic-burst = 漂移爆发

award-grand-tour = 颗粒归仓
award-grand-tour-about = 带回环游之旅的最后一颗金籽。
award-tour-gold = 金鳞闪闪
award-tour-gold-about = 在环游之旅的全部 30 张地图上夺金。
award-all-gems = 寻宝喜鹊
award-all-gems-about = 带着宝石完成环游之旅的每张地图。
award-untouched = 毫发无伤
award-untouched-about = 不失去红心击败老钳。
award-no-boost = 勤俭持家
award-no-boost-about = 不冲刺、不滑翔，在环游之旅中夺金。
award-cutter = 此路是我开
award-cutter-about = 在一场竞技场比赛中截住五条蛇。

creature-pip = 金籽
creature-pip-about = 只要还落下一颗，金环就不会开。
creature-gem = 宝石
creature-gem-about = 对蛇毫无用处。每张地图都有一颗。
creature-lamb = 小羊
creature-lamb-about = 不抱它整整一圈，它就不回家。
creature-crab = 螃蟹
creature-crab-about = 整天来回走那几步，最烦被人打断。
creature-roller = 滚石
creature-roller-about = 没眼睛，也没刹车。紧跟在它后面穿过去。
creature-frog = 青蛙
creature-frog-about = 半辈子都在空中。就趁那一半过去。
creature-urchin = 海胆
creature-urchin-about = 总冒出来看看是谁，看了又总不高兴。
creature-penguin = 企鹅
creature-penguin-about = 几年前就出发了，至今没琢磨出怎么停。
creature-wasp = 黄蜂
creature-wasp-about = 比蛇慢，但执着得多。
creature-owlet = 小猫头鹰
creature-owlet-about = 继承了妈妈的准头，没继承半点耐心。
creature-pincer = 老钳
creature-pincer-about = 会一圈圈地喷刺。刚喷完就是盘他的好时机。
creature-tusker = 长牙
creature-tusker-about = 他的风暴里，最安全的地方就在他身边。
creature-vesper = 暮星
creature-vesper-about = 她总知道你要去哪儿。那就去别处。

## Modes, as score tables and Continue name them

mode-tour = 环游之旅
mode-arena = 竞技场

## The titles of the music

music-downs = 越过三叶草
music-fells = 薄冰圆舞曲
music-heights = 风中之鳞
music-island = 一路苹果香
music-lanterns = 万盏灯火
music-reach = 退潮曼波
music-showdown = 尾与牙
music-title = 长尾巴的吊床

## Touch controls. Each label is on a small button: one short word, or two.

touch-fly = 飞行
touch-dive = 俯冲
touch-glide = 滑翔
touch-stop = 停止
touch-go = 前进
touch-next = 继续
touch-camera = 视角
touch-show-walls = 显示墙壁
touch-show-ramps = 显示坡道
touch-show-apples = 显示苹果
touch-show-mines = 显示地雷

## Captions

caption-flight-out = [翅膀没力了]
caption-lob = [有东西抛来]
caption-roar = [首领咆哮]
caption-mine = [爆炸声]
caption-gate = [闸门隆隆打开]
caption-ring-open = [金环叮咚开启]

## The titles and hints of the maps. The English must be the same as the first row of the map's file.
## "Faster" and "Slower" in a hint are the controls action-faster and action-slower. A pip is an apple's seed.

map-01-orchard-run = 果园快跑
map-01-orchard-run-hint = 跟着苹果跑向金环。按上加速。
map-02-slalom = 蛇形绕桩
map-02-slalom-hint = 在墙壁之间穿行。
map-03-minefield = 雷区
map-03-minefield-hint = 地雷会要走全部分数。没分，就要你的命。
map-04-terraces = 梯田
map-04-terraces-hint = 只有坡道能上去。悬崖等于墙。
map-05-high-dive = 高台跳水
map-05-high-dive-hint = 跳下高台不会受伤。对准了再跳。
map-06-ridgeway = 山脊路
map-06-ridgeway-hint = 苹果长在山脊上。别滑下去。
map-07-forks = 岔路
map-07-forks-hint = 窄路上才有苹果。
map-08-leapfrog = 跳山羊
map-08-leapfrog-hint = 抬升飞过急弯，俯冲落地。苹果能给翅膀补充力气。
map-09-the-coil = 盘山道
map-09-the-coil-hint = 一个长弯，越转越急，越转越高。
map-10-summit = 山顶
map-10-summit-hint = 使出全部本领，然后登顶。
map-csvmap2 = 四层楼
map-csvmap2-hint = 在每一层找到坡道。
map-csvmap3 = 练习场
map-csvmap3-hint = 没有终点，无限飞行。一直抬升就能翻个跟头。
map-w1-1-open-pasture = 开阔牧场
map-w1-1-open-pasture-hint = 集齐金籽，开启金环。按“加速”冲刺，但会消耗身长。
map-w1-2-clover-leaf = 三叶弯
map-w1-2-clover-leaf-hint = 转弯时按住“减速”漂移。长漂移后松开，可免费爆发一次。
map-w1-3-hop-skip = 蹦蹦跳跳
map-w1-3-hop-skip-hint = 坡道会把你抛起。在空中按住“加速”滑翔。
map-w1-4-stray-lambs = 迷途小羊
map-w1-4-stray-lambs-hint = 先吃得够长，再绕每只小羊漂移一整圈。
map-w1-5-garden-gates = 花园闸门
map-w1-5-garden-gates-hint = 同时压住成对的两块踏板，对应的闸门就会打开。
map-w1-6-the-long-reach = 身长莫及
map-w1-6-the-long-reach-hint = 够长的蛇能跨过缺口。先吃，别冲刺。
map-w1-7-barrow-hill = 古墓丘
map-w1-7-barrow-hill-hint = 四条路上山，层层有滚石。下山最快的办法是跳。
map-w1-8-old-pincer = 老钳
map-w1-8-old-pincer-hint = 圈住他四次。从刺缝里钻过去，趁刺散开时盘住他。
map-w2-1-millrace = 磨坊水道
map-w2-1-millrace-hint = 顺流快，逆流慢。找一条顺路的水流。
map-w2-2-raft-crossing = 木筏渡口
map-w2-2-raft-crossing-hint = 木筏一排排漂过。瞄准它将要到的位置。
map-w2-3-urchin-flats = 海胆滩
map-w2-3-urchin-flats-hint = 红圈里有海胆。等它沉下去再过。
map-w2-4-the-atoll = 环礁
map-w2-4-the-atoll-hint = 外圈又稳又远，中间的礁石正相反。
map-w2-5-whirlpools = 漩涡
map-w2-5-whirlpools-hint = 小羊困在漩涡里了。顺着水流绕圈。
map-w2-6-harbour-locks = 港口船闸
map-w2-6-harbour-locks-hint = 三块踏板的机关更长。先长够了再来。
map-w2-7-spring-tide = 大潮
map-w2-7-spring-tide-hint = 海水在涨，快往上爬！
map-w3-1-frozen-tarn = 冰封山湖
map-w3-1-frozen-tarn-hint = 冰面很滑。提前转弯，借雪地摆正方向。
map-w3-2-updraught = 上升气流
map-w3-2-updraught-hint = 风扇能把你托高两层。乘风登上崖顶。
map-w3-3-penguin-rinks = 企鹅冰场
map-w3-3-penguin-rinks-hint = 每颗金籽旁都有溜冰的。跟在一只后面进去。
map-w3-4-avalanche-stair = 雪崩阶梯
map-w3-4-avalanche-stair-hint = 每层山阶都有滚石。从它们后面穿过。
map-w3-5-crevasse = 冰裂谷
map-w3-5-crevasse-hint = 冰川裂开了。够长或会飞的蛇才过得去。
map-w3-6-snowed-in = 大雪封山
map-w3-6-snowed-in-hint = 角落有小羊，死路有金籽，还有黄蜂站岗。
map-w3-7-ski-jump = 跳台滑雪
map-w3-7-ski-jump-hint = 滑翔到四块浮冰上，当心落地打滑。然后登顶。
map-w3-8-tusker = 长牙
map-w3-8-tusker-hint = 钻进旋转的刺阵圈住他。他一生气就扔东西。
map-w4-1-wasp-lanterns = 黄蜂灯笼
map-w4-1-wasp-lanterns-hint = 黄蜂守着灯笼。它们比你慢，所以千万别减速。
map-w4-2-stepping-towers = 步步高塔
map-w4-2-stepping-towers-hint = 风扇把你从一座塔抛向另一座，一次比一次高。
map-w4-3-owlet-court = 小猫头鹰庭院
map-w4-3-owlet-court-hint = 小猫头鹰专砸你要去的地方。临时改个主意。
map-w4-4-night-ferries = 夜渡
map-w4-4-night-ferries-hint = 水流会把你冲向木筏。一停，二看，三通过。
map-w4-5-the-keep = 城堡主楼
map-w4-5-the-keep-hint = 每解一道机关，就进一道墙，上一层楼。
map-w4-6-everything-at-once = 大杂烩
map-w4-6-everything-at-once-hint = 跳跃、乘筏、跨越、飞行。你都会的。
map-w4-7-vesper = 暮星
map-w4-7-vesper-hint = 最后的金籽在她那儿。盘她五圈，别让她猜中去向。
map-arena1-the-paddock = 围场
map-arena1-the-paddock-hint = 让别的蛇撞上你，再吃掉它们掉的东西。
map-arena2-the-maelstrom = 大漩涡
map-arena2-the-maelstrom-hint = 水流绕着一个洞转，而且没有护栏。
map-arena3-the-rink = 溜冰场
map-arena3-the-rink-hint = 在冰上，谁都转不快。
map-arena4-the-bellows = 风箱
map-arena4-the-bellows-hint = 风扇会把你抛过对手头顶。当心滚石。
