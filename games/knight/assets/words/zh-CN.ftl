# Model-translated from en.ftl.

## The game's card and menu

genre = 平台动作
blurb = 从冥界到宙斯，横跨六片土地。习得招式，打开前路。
continue = 从上个神坛继续
new-game = 新游戏
new-game-easy = 新游戏（简单）
new-game-easy-detail = 受到的伤害减半，反应时间更长
new-game-warning = 新游戏会覆盖上个神坛的存档。
rush = 首领连战
rush-detail = 依次挑战所有首领，争分夺秒
rush-round = 首领 { $round }/{ $rounds }

## Controls

guide-move = 移动
guide-jump = 跳跃
guide-attack = 攻击
guide-roll = 翻滚
guide-special = 绝招
action-left = 向左移动
action-right = 向右移动
action-up = 向上爬
action-down = 向下爬
action-jump = 跳跃
action-attack = 攻击
action-special = 特殊攻击
action-area = 范围攻击
action-roll = 翻滚
action-slide = 滑铲
action-crouch = 蹲下
action-heal = 喝药
action-freeze = 停止时间
action-interact = 休息、购买、拉动、进入
action-map = 地图与护符
action-grapple = 掷出锁链
action-assist-damage = 加厚铠甲
action-assist-damage-about = 每次受到的伤害减半。
action-assist-time = 更多时间
action-assist-time-about = 敌人出招更慢，易碎平台撑得更久。
action-assist-skip = 跳过
action-assist-skip-about = 结束这场战斗，或前往下一个神坛。

## Places

stage-ruins = 遗迹
stage-underworld = 冥界
stage-olympus = 奥林匹斯
stage-cistern = 地下水宫
stage-orchard = 果园
stage-forge = 铸造厂

## Bosses. These names are shown when the arena has no name of its own.

enemy-minotaur = 米诺陶洛斯
enemy-cerberus = 刻耳柏洛斯
enemy-medusa = 美杜莎
enemy-cyclops = 独眼巨人
enemy-zeus = 宙斯
enemy-karkinos = 卡尔基诺斯
enemy-talos = 塔罗斯
enemy-nyx = 倪克斯

## Signs

sign-shrine = 休息
sign-lever = 拉动
sign-shrine-book = 休息、传送、更换护符
sign-speech = { $name }：{ $line }
sign-merchant = { $moves ->
    [2] 够潮的吧？价钱也跟着泡涨了点。
    [3] 又是你！我抄了近道。近道不卖。
    [4] 见众神前的最后一摊。货清完，我也得溜了。
   *[other] 走近瞧瞧货吧。死人可用不着金币。
}
sign-ware = { $ware }：{ $price } 金币
sign-ware-too-expensive = { $ware }：还差 { $missing } 金币

## Wares

ware-owl = 你打谁它就射谁的猫头鹰
ware-vigour = 提升生命
ware-edge = 剑刃更锋利
ware-wind = 提升耐力
ware-flask = 多一口药
ware-clasp = 多一个护符槽
ware-charm = { $name }（{ $about }）

## Announcements

rested = 已休息
gold-recovered = 已夺回金币
tortoise-found = 一只乌龟。再找 { $missing } 只就能停止时间
tortoise-enough = 一只乌龟。你能停止时间了！
death = 你倒下了
death-gold-dropped = 金币留在了你最后站立的地方

## Endings

ending-zeus = 风暴平息。骑士收起长剑，踏上归途。
ending-night = 昼夜再度交替。骑士在星空下睡去。
ending-rush = 击败全部首领，用时 { $time }。
ending-exit = 前路已开。

## Cutscenes

speaker-zeus = 宙斯
speaker-knight = 骑士
speaker-merchant = 萨提尔
scene-opening-zeus = 太阳归我。雨嘛，你们留着。
scene-opening-knight = 可我会生锈啊。
scene-ruins = 这里的黄昏已持续一年
scene-underworld = 要想上去，先得下去
scene-olympus = 非请勿入
scene-boss = { $name }
scene-minotaur = 迷宫守卫
scene-cerberus = 冥门恶犬
scene-medusa = 石像收藏家
scene-cyclops = 雷霆铁匠
scene-zeus = 众神之王，囚日之人
scene-boss-fell = { $name }倒下了
scene-zeus-fell = 行了，拿去吧。本来就烫手。
scene-owl = 你先动手，她就跟上。概不退货。
scene-time-stop = 时间会等你
scene-time-stop-about = 乌龟们把时间借给了你。你能停止时间了！
scene-morning = 锁链落下，攒了一年的清晨一齐到来。
scene-home-merchant = 好天气！来顶遮阳帽吗？
scene-home-knight = 日落再叫我。
scene-the-end = 太阳自由了
scene-exit = 前路已开

## Level editor: templates

template-stroll = 走下台阶
template-stroll-about = 向右跑，奔向光明
template-gatehouse = 门楼
template-gatehouse-about = 爬上去，拉动开门的拉杆
template-blank = 平地
template-blank-about = 一个起点，一个出口，其余任你发挥

## Level editor: the palette

swatch-stone = 石块
swatch-beam = 横梁
swatch-ladder = 梯子
swatch-spikes = 尖刺
swatch-tar = 焦油
swatch-slab = 石板
swatch-grate = 铁栅
swatch-cracked = 裂墙
swatch-lava = 熔岩
swatch-crumble = 易碎平台
swatch-updraft = 上升气流
swatch-rough = 粗糙墙面
swatch-gourd = 葫芦
swatch-ring = 吊环
swatch-veil = 暗幕
swatch-start = 起点
swatch-coin = 金币
swatch-amphora = 双耳瓶
swatch-shrine = 神坛
swatch-tablet = 石碑
swatch-vent = 寒气喷口
swatch-arena = 战场
swatch-exit = 出口
swatch-rod = 引雷针
swatch-lever = 拉杆
swatch-door = 门
swatch-tortoise = 乌龟
swatch-owl = 猫头鹰
swatch-vigour = 生命
swatch-edge = 利刃
swatch-wind = 耐力
swatch-flask = 药瓶
swatch-passage = 通道
swatch-dash = 冲刺
swatch-wall-jump = 蹬墙跳
swatch-plunge = 下刺
swatch-grapple = 锁链
swatch-clasp = 搭扣
swatch-hoard = 宝藏
swatch-tide = 潮水
swatch-bramble = 荆棘
swatch-press = 锻压机
swatch-ariadne = 阿里阿德涅
swatch-icarus = 伊卡洛斯
swatch-persephone = 珀耳塞福涅
swatch-back-wall = 背景墙
swatch-anvil = 铁砧
swatch-banner = 旗帜
swatch-bones = 白骨
swatch-brazier = 火盆
swatch-chains = 铁链
swatch-column = 石柱
swatch-column-broken = 断柱
swatch-cypress = 柏树
swatch-dead-tree = 枯树
swatch-drape = 垂帘
swatch-eagle = 鹰
swatch-ferry = 渡船
swatch-fountain = 喷泉
swatch-hell-gate = 冥界之门
swatch-ivy = 常春藤
swatch-lintel = 门梁
swatch-marble-column = 大理石柱
swatch-merchant = 商人
swatch-olive = 橄榄树
swatch-petrified = 石化者
swatch-rubble = 碎石
swatch-sky-gate = 天门
swatch-soul-lamp = 魂灯
swatch-stalagmite = 石笋
swatch-statue = 雕像
swatch-throne = 王座
swatch-spout = 出水口
swatch-coral = 珊瑚
swatch-shell-lamp = 贝壳灯
swatch-pomegranate = 石榴
swatch-lantern-flower = 灯笼花
swatch-moon-gate = 月门
swatch-cog = 齿轮
swatch-crucible = 熔锅
swatch-furnace = 熔炉
swatch-great-drain = 大排水口
swatch-great-clock = 大钟
swatch-great-moon = 巨月
swatch-tablet-text = 幸会，旅人。

## Level editor: fields

field-says = 文字
field-channel = 频道
field-name = 名称
field-columns = 列数
field-rows = 行数
field-look = 外观
field-next = 下一张地图
field-on = 开启秒数
field-off = 关闭秒数
field-every = 间隔（秒）
field-late = 延迟（秒）
field-price = 价格
field-actions = 显示的按键
field-leads-to = 通往
field-from-moves = 起始招式数
field-until-moves = 截止招式数
choice-ruins = 遗迹
choice-underworld = 冥界
choice-olympus = 奥林匹斯
choice-cistern = 地下水宫
choice-orchard = 果园
choice-forge = 铸造厂

## Statistics

statistic-kill = 击倒敌人
statistic-boss-fell = 击败首领
statistic-death = 倒下次数
statistic-coin = 拾取金币
statistic-parry = 击回雷霆
statistic-rest = 神坛休息次数
statistic-tortoises = 找到乌龟

## Goals and trophies

award-sunrise = 早安
award-sunrise-about = 解放太阳。
award-early-riser = 起个大早
award-early-riser-about = 在普通难度下，40 分钟内解放太阳。
award-deathless = 不死之身
award-deathless-about = 在普通难度下，一次也不倒下，解放太阳。
award-untouched = 毫发无伤
award-untouched-about = 无伤击败任意首领。
award-stand-firm = 硬顶牛角
award-stand-firm-about = 不翻滚击败米诺陶洛斯。
award-eyes-down = 非礼勿视
award-eyes-down-about = 击败美杜莎且未被石化。
award-dry = 仙酒就免了
award-dry-about = 不喝药击败宙斯。
award-owl-finish = 最后一声咕
award-owl-finish-about = 让猫头鹰给首领最后一击。
award-timeless = 一瞬之间
award-timeless-about = 在时间静止时击倒首领。
award-crowd = 都让一让
award-crowd-about = 用一次范围攻击命中三个敌人。
award-tortoises = 不怕慢，就怕站
award-tortoises-about = 在一局中找齐六只乌龟。
award-thrift = 我就看看
award-thrift-about = 不买任何东西，解放太阳。
award-hurry = 无心怀古
award-hurry-about = 三分钟内抵达冥界。

## Creatures

creature-skeleton = 骷髅
creature-skeleton-about = 几百年前奉命坚守阵地，此后再没人通知过他。
creature-archer = 弓箭手
creature-archer-about = 没有眼睛，每次都瞄同一个高度。蹲下就好。
creature-minotaur = 米诺陶洛斯
creature-minotaur-about = 熟悉迷宫的每个转角，却照样撞墙。
creature-cerberus = 刻耳柏洛斯
creature-cerberus-about = 三个脑袋，没一个想到回头看看。
creature-medusa = 美杜莎
creature-medusa-about = 拥有冥界最精美的石像，原本都是来串门的。
creature-cyclops = 独眼巨人
creature-cyclops-about = 每道雷霆都是手工打造。从没把护目镜放在眼里。
creature-zeus = 宙斯
creature-zeus-about = 众神之王。刀枪不入，就怕挨自己的雷。
creature-merchant = 萨提尔
creature-merchant-about = 总带着地毯和价目表比你先到，从不说是怎么来的。
creature-owl = 猫头鹰
creature-owl-about = 很有智慧，每场架都让你先上。
creature-tortoise = 乌龟
creature-tortoise-about = 时间多得用不完，可以借你一点。

## Twists of the daily challenge

twist-light-step = 飞翼凉鞋
twist-light-step-about = 跳得更高，滞空更久。
twist-fleet = 飞毛腿
twist-fleet-about = 奔跑和翻滚快得多。当心悬崖。
twist-glass = 玻璃剑
twist-glass-about = 连招伤害翻倍，但生命更少。
twist-short-breath = 气喘吁吁
twist-short-breath-about = 耐力更少，但恢复飞快。
twist-hourglass = 借来的时间
twist-hourglass-about = 开局就能停止时间，冷却也减半。
twist-heavy = 重手
twist-heavy-about = 连招很弱，但绝招恢复很快。
twist-sips = 小口慢饮
twist-sips-about = 药瓶能喝八口，每口恢复更少。
twist-brittle = 骨质疏松
twist-brittle-about = 骷髅会朝你飞奔，但一碰就散。
twist-long-sword = 长剑
twist-long-sword-about = 连招范围更远，也更耗耐力。

## The book

book-map = 地图
book-charms = 护符
book-choose = 选择
book-turn = 翻页
book-travel = 传送至此
book-wear = 佩戴或取下
book-close = 关闭
book-slots = 槽位
book-no-charms = 护符藏在世界各处，萨提尔也卖几个。
book-needs-shrine = 在神坛休息时才能更换。
secrets = 秘密 { $found }/{ $all }
drink-won = 补回一口药
prize-clasp = 搭扣
prize-clasp-about = 多一个护符槽
prize-hoard = 宝藏
charm-no-room = { $about }请到神坛为它腾出槽位。

## Charms

charm-long-shadow = 长影
charm-long-shadow-about = 攻击距离大幅增加。
charm-pomegranate = 石榴籽
charm-pomegranate-about = 每次重击命中都会恢复少量生命。
charm-urchin = 海胆
charm-urchin-about = 你受伤时，身边的一切也会受伤。
charm-last-stand = 背水一战
charm-last-stand-about = 濒死时，伤害大幅提升。
charm-midas = 迈达斯王冠
charm-midas-about = 每次攻击花费一枚金币，伤害大幅提升。
charm-scythe = 战车镰刀
charm-scythe-about = 翻滚和冲刺会割伤穿过的敌人。
charm-new-moon = 新月
charm-new-moon-about = 连招的第三击会甩出一道月牙。
charm-laurel = 胜者桂冠
charm-laurel-about = 闪身穿过攻击可恢复耐力，且下一击伤害翻倍。
charm-bellows = 小风箱
charm-bellows-about = 两种绝招的冷却减半。
charm-aegis = 神盾残片
charm-aegis-about = 替你挡下一击，过一阵会自行修复。
charm-mirror = 镜面盾
charm-mirror-about = 攻击能把飞行物打回敌人。
charm-feather = 蜡羽
charm-feather-about = 空中攻击和下刺的伤害大幅提升。

## What people say

speaker-ariadne = 阿里阿德涅
speaker-icarus = 伊卡洛斯
speaker-persephone = 珀耳塞福涅
speaker-nyx = 倪克斯
ariadne-1 = 我在画通往太阳的地图。抬头看一会儿，就能从我肩后瞧见。
ariadne-2 = 路在那堵墙上面。地下水宫里住的那位，爪子正合用。
ariadne-3 = 蛇发女妖后面全是荆棘，绕不过去。果园主人倒有法子在上面走。
ariadne-4 = 只剩一道沟了，我的线可吊不住你。铸造厂有锁链。
ariadne-5 = 我的线用完了，正好到他门口。你到处都看过了吗？
icarus-1 = 凉鞋你拿去吧。它只能横着飞，而我志向更高。
icarus-2 = 二号机羽毛太多了。幸好下面是水。
icarus-3 = 三号机是青铜的！不会融化。也不会飞。
icarus-4 = 把太阳放出来吧，我保证只在下面欣赏。
persephone-1 = 上面没有黎明，下面没有黄昏，什么都熟不了。帮我清理花圃，那把旧铲子就归你。
persephone-2 = 夜神把自己关在我的树顶上。得有条锁链才能去拜访她。
persephone-3 = 一天得有头有尾。顺着吊环上去，先叫醒她，再去见他。

## More cutscenes

scene-cistern = 一整年的雨都流到了这里
scene-orchard = 这里什么都没熟
scene-forge = 早已关门，仍未停工
scene-karkinos = 下水道霸王
scene-talos = 青铜守望者
scene-nyx = 久候多时的黑夜
scene-dash = 飞翼凉鞋
scene-dash-about = 在空中翻滚即可冲刺，什么都碰不到你。
scene-wall-jump = 蟹钳
scene-wall-jump-about = 贴住有金色抓手的墙，再跳一次。
scene-plunge = 园丁的铲子
scene-plunge-about = 在空中按住下并攻击，即可弹起。
scene-grapple = 锁太阳的备用链
scene-grapple-about = 在吊环附近再跳一次，就会被拉过去。
scene-ariadne-reply = 图上有不漏雨的地方吗？
scene-icarus-reply = 要多高？
scene-icarus-answer = 哦，一直到顶。
scene-persephone-reply = 我没带园艺手套，只有铁的。
scene-nyx-fell = 都这么晚了？那你去吧，我跟在太阳后头。
scene-night = 太阳终于落下，黑夜起身相迎。
scene-night-icarus = 这一个看着凉快多了。
scene-night-ariadne = 伊卡洛斯，不行。
scene-night-knight = 谁也别叫醒我。
scene-night-end = 晚安
scene-rush-end = 再无敌手
statistic-secrets = 发现秘密

## More trophies and creatures

award-good-night = 晚安
award-good-night-about = 找到并击败夜神，然后解放太阳。
award-rush = 车轮战
award-rush-about = 完成首领连战。
award-every-secret = 掘地三尺
award-every-secret-about = 在一局中发现所有秘密。
award-dry-feet = 横行霸道
award-dry-feet-about = 不翻滚击败卡尔基诺斯。
creature-hoplite = 重装步兵
creature-hoplite-about = 对盾牌深信不疑，而且你那招翻滚他早见过了。
creature-crab = 螃蟹
creature-crab-about = 矮得钻不过，宽得绕不开。它对此很得意。
creature-jelly = 水母
creature-jelly-about = 会飘过来打招呼。握手就免了。
creature-eel = 鳗鱼
creature-eel-about = 只有一个洞、一个招。泡泡会追你，用剑能戳破。
creature-harpy = 鹰身女妖
creature-harpy-about = 总是先尖叫，省得有人说她没打招呼。
creature-boar = 野猪
creature-boar-about = 来捡掉下的果子，把你也算作一个。
creature-puffcap = 喷喷菇
creature-puffcap-about = 没法登门，只好把问候空运给你。
creature-shade = 幽影
creature-shade-about = 总爱在你背后说点什么。
creature-cinder = 炭火罐
creature-cinder-about = 只有一种用途，而且是一次性的。
creature-automaton = 机关人
creature-automaton-about = 密不透风，可总得打开换口气。
creature-karkinos = 卡尔基诺斯
creature-karkinos-about = 说好的位列星辰，结果分到了下水道。
creature-talos = 塔罗斯
creature-talos-about = 每天绕铸造厂巡逻三圈。没人告诉他厂子关了。
creature-nyx = 倪克斯
creature-nyx-about = 黑夜本尊。等不到日落，她也懒得打理自己了。
creature-ariadne = 阿里阿德涅
creature-ariadne-about = 靠一团线画遍天下。线快不够了。
creature-icarus = 伊卡洛斯
creature-icarus-about = 想凑近看看太阳。大家都劝过了。
creature-persephone = 珀耳塞福涅
creature-persephone-about = 每年有一半时间摸黑种地。这一半可真长。

## Modes, as score tables and Continue name them

mode-easy = 简单
mode-rush = 首领连战

## The titles of the music

music-boss = 迷宫守卫
music-cistern = 一年的雨
music-forge = 早已关门，仍未停工
music-night = 久候
music-olympus = 云端之上
music-orchard = 果实不熟
music-ruins = 断柱之间
music-title = 大理石上的余晖
music-underworld = 彼岸
music-zeus = 雷霆之主

## Touch buttons. A label has room for about 10 letters.

button-special = 突刺
button-area = 震地
button-plunge = 下刺
button-chain = 锁链
button-freeze = 停止时间
button-enter = 进入
button-buy = 购买
button-shop = 商店
button-previous = 上一个
button-next = 下一个
button-travel = 传送

## The book and the shop, as lists

list-travel = 传送
list-shrine-here = { $area }。你在这里。
list-slots = 空余槽位 { $free }/{ $slots }
list-charm = 占 { $slots } 槽。{ $about }
list-charm-worn = 已佩戴，占 { $slots } 槽。{ $about }
list-charm-price = { $price } 金币。占 { $slots } 槽。{ $about }
list-shop = 萨提尔的小摊
list-gold = 你有 { $gold } 金币。
list-price = { $price } 金币

## Captions for the sounds that warn

caption-gaze = [双眼开始发光]
caption-roar = [咆哮声]
caption-howl = [嚎叫声]
caption-thunder = [雷声]
caption-skeleton-windup = [敌人咔咔作响，即将出手]
caption-bow-draw = [武器蓄势待发]
caption-snort = [野兽喷鼻息]
caption-growl = [低吼声]
caption-hiss = [嘶嘶声]
caption-grunt = [巨人闷哼]
caption-crackle = [闪电噼啪作响]
caption-gurgle = [水声咕嘟]
caption-screech = [鹰身女妖尖叫]
caption-chain = [锁链哗啦作响]
caption-gate = [大门隆隆作响]
caption-crumble = [石块崩裂]

## The names of shrines. The English of every map- message is one line, and the same as the text in the map.

map-shrine-outer-court = 外庭
map-shrine-tar-terrace = 焦油台地
map-shrine-crypt = 墓穴
map-shrine-maze-gate = 迷宫大门
map-shrine-satyrs-camp = 萨提尔的营地
map-shrine-sluice = 水闸
map-shrine-threshold = 冥界门槛
map-shrine-charons-landing = 卡戎渡口
map-shrine-kennel = 犬舍
map-shrine-fields-of-asphodel = 水仙平原
map-shrine-floor-of-tartarus = 塔尔塔罗斯之底
map-shrine-silent-gallery = 寂静长廊
map-shrine-well-head = 井口
map-shrine-overflow = 溢流口
map-shrine-deep-end = 深水区
map-shrine-dry-step = 干台阶
map-shrine-foot-of-the-well = 井底
map-shrine-orchard-gate = 果园大门
map-shrine-potting-shed = 花棚
map-shrine-overgrown-beds = 荒芜花圃
map-shrine-gourd-walk = 葫芦小径
map-shrine-roots = 树根
map-shrine-house-of-night = 夜神居所
map-shrine-foot-of-olympus = 奥林匹斯山脚
map-shrine-forge-door = 锻炉门前
map-shrine-garden-of-the-gods = 众神花园
map-shrine-eagles-perch = 栖鹰台
map-shrine-last-step = 最后一阶
map-shrine-time-clock = 打卡处
map-shrine-casting-floor = 浇铸车间
map-shrine-watchmans-round = 守望者巡道
map-shrine-chain-store = 锁链仓库
map-shrine-hoist = 升降机

## The names of doorways

map-passage-old-drain = 旧下水道
map-passage-cistern = 地下水宫
map-passage-orchard = 果园
map-passage-garden-of-thorns = 荆棘花园
map-passage-ash-chute = 炉灰滑道
map-passage-root-cellar = 菜窖
map-passage-spillway = 泄洪道
map-passage-house-of-night = 夜神居所
map-passage-high-trellis = 高藤架
map-passage-foundry = 铸造厂
map-passage-eagles-loft = 鹰巢阁楼
map-passage-proving-range = 兵器试验场

## Bosses' titles, over their health

map-arena-minotaur = 迷宫守卫 米诺陶洛斯
map-arena-cerberus = 冥门恶犬 刻耳柏洛斯
map-arena-medusa = 石像收藏家 美杜莎
map-arena-karkinos = 下水道霸王 卡尔基诺斯
map-arena-nyx = 久候多时的倪克斯
map-arena-cyclops = 雷霆铁匠 独眼巨人
map-arena-zeus = 众神之王 宙斯
map-arena-talos = 青铜守望者 塔罗斯

## Hints on stone tablets. Many are shown after the picture of a control.

map-tablet-zeus-has-chained = 宙斯锁住了太阳。先下冥界，再上山找他。
map-tablet-hold-it-to-jump = 按住能跳得更高。
map-tablet-strike-three-times = 连续攻击三次，打出连招。
map-tablet-hold-down-and-keep = 按住下，继续走。
map-tablet-too-low-to-crouch = 蹲着也过不去？按住下再翻滚，即可滑铲。
map-tablet-climb-and-jump = 往上爬，跳过飞箭。
map-tablet-nothing-can-touch = 翻滚时，什么都碰不到你。
map-tablet-drink-when-there = 趁空喝药。神坛和击杀都能补充药瓶。
map-tablet-charged-thrust-breaks = 蓄力突刺能击碎裂墙。
map-tablet-stand-on-the-cracks = 站在裂缝上，猛击地面。
map-tablet-watch-his-axe = 盯住他的斧头。先翻滚，再出剑。
map-tablet-find-three-tortoises = 找到三只乌龟，时间就会等你。
map-tablet-only-road-to-olympus = 通往奥林匹斯的唯一道路在地下。
map-tablet-jump-then-roll = 跳起后在空中翻滚，即可冲刺。
map-tablet-rivers-here-are-fire = 这里的河流的是火。跳过去。
map-tablet-these-ledges-fall = 这些平台会塌，不宜久留。
map-tablet-charon-rows-only = 卡戎只渡死者。活人请自己跳。
map-tablet-three-heads-all = 三个头都朝前。翻滚穿过，从背后攻击。
map-tablet-barred-from-the-far = 门从另一侧锁住了。从下面绕。
map-tablet-they-all-looked = 他们都看了。她双眼发光时，请背过身去。
map-tablet-water-comes-and-goes = 水有涨有落。趁水退时通过。
map-tablet-lean-on-a-wall = 贴住有金色抓手的墙，一跳再跳。
map-tablet-blow-just-after = 蹬墙后立刻攻击，伤害更高。大门上也有抓手。
map-tablet-brambles-stir-before = 荆棘攻击前会先抖动。
map-tablet-in-the-air = 在空中按住下并攻击，借葫芦弹起。
map-tablet-it-bounces-off = 下刺敌人也能弹起，盾牌也挡不住。
map-tablet-step-into-the-wind = 走进风里，它会把你托起。
map-tablet-ground-glows-before = 落雷之前，地面会发光。
map-tablet-jump-to-strike = 跳起来打他的眼睛。按住下躲避光束。
map-tablet-gatehouse-above-is-barred = 上方的门楼从里面锁住了。
map-tablet-his-own-thunder = 他的雷能破他的盾。把雷霆打回去。
map-tablet-sun-is-free = 太阳自由了。走进晨光吧。
map-tablet-workers-must-bring = 工人须自备地下水宫的蟹钳和果园的铲子。
map-tablet-press-shudders-before = 锻压机落下前会先颤动。
map-tablet-bronze-opens-only = 青铜只在换气时打开。等它出完招再打。
map-tablet-jump-and-jump = 跳起，吊环亮起时再跳一次。
map-tablet-thrown-at-an = 把锁链掷向敌人，能拉开它的防御。
