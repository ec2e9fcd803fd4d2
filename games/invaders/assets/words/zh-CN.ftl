# Model-translated from en.ftl.

## The launcher

genre = 射击
blurb = 凑同色，打连击，进入狂热。

## Controls

action-left = 向左移动
action-right = 向右移动
action-fire = 开火
guide-move = 移动
guide-fire = 开火
guide-hurl = 投掷护盾

## The HUD

level = 第 { $number } 关
hud-score = 得分
hud-best = 最高 { $score }
hud-lives = × { $count }
points-gained = +{ $points }

## The banner during a countdown

banner-get-ready = 准备
banner-ship-lost = 战机坠毁
banner-aliens-landed = 它们着陆了
banner-level-cleared = 过关！

## Captions for the sounds that warn

caption-alarm = [警报大作]
caption-landed = [外星人着陆]
caption-count = [倒计时响起]
caption-boss-roar = [首领咆哮]
caption-wind-up = [外星人瞄准]
caption-beam = [光束作响]
caption-dive = [外星人俯冲]
caption-reflect = [子弹反弹]
caption-saucer = [飞碟嗡嗡作响]

## The end screen

end-lost = 最后一架战机没了，番茄也没了。

## Assists

action-assist-damage = 幽灵机翼
action-assist-damage-about = 子弹会穿过机翼，只有驾驶舱会被击中。
action-assist-time = 慢步行军
action-assist-time-about = 外星人和它们的子弹都慢下来，你的速度不变。
action-assist-skip = 跳过本关
action-assist-skip-about = 带上新护盾，前往下一片天空。

## Cutscenes. Odile, an old woman who grows tomatoes on the moon, speaks fondly to the pilot

speaker-gardener = 园丁奥迪尔
opening-line = 它们闻到番茄味儿了。给我顶到天亮！
opening-title = 漫漫长夜
opening-subtitle = 撑过三波，就是清晨
sunrise-title = 日出
sunrise-subtitle = 一块玻璃都没碎
sunrise-line-1 = 瞧瞧，红得跟火箭似的！这可是月球上的头一茬。
sunrise-line-2 = 好啦，拿一个吧。早开口不就得了。
sunrise-line-3 = 它回去告诉朋友了。快上战机，孩子。
sunrise-figures = 一夜战果
lost-line = 好歹把脚擦擦呀！
lost-title = 一个不剩

## Statistics

statistic-level = 到达关卡
statistic-kill = 击落外星人
statistic-shot = 开火次数
statistic-cleared = 通过关卡
statistic-close-call = 化险为夷
statistic-sunrise = 看过的日出
statistic-death = 损失战机

## Goals and trophies

award-sunrise = 初次丰收
award-sunrise-about = 通过经典模式第 3 关，看到日出。
award-unscratched = 毫发无伤
award-unscratched-about = 不用辅助，无伤通过经典模式三关。
award-five-skies = 五重天
award-five-skies-about = 不用辅助，一局内通过经典模式五关。
award-thrifty = 勤俭持家
award-thrifty-about = 开火不超过 55 次通过第一关。
award-quick = 回家喝茶
award-quick-about = 独自在 24 秒内通过一关。
award-parked = 拉好手刹
award-parked-about = 选个位置，原地击落一关的所有外星人。
award-close-call = 千钧一发
award-close-call-about = 击落一个再降一步就着陆的外星人。
award-top-shelf = 先摘高枝
award-top-shelf-about = 在前五次命中里，击落一只最上排的飞蛾。
award-weeding = 除草
award-weeding-about = 开局先击落全部十条魔鬼鱼，不碰其他外星人。
award-dessert = 留作甜点
award-dessert-about = 把最下排的一条魔鬼鱼留到本关最后。
award-staring-contest = 大眼瞪小眼
award-staring-contest-about = 不开火、不损失战机，撑过前八次下降。
award-fresh-air = 透透气
award-fresh-air-about = 把护盾磨掉一半。外星人很乐意帮忙。
award-good-company = 好搭档
award-good-company-about = 与另一名玩家一起通过三关。

## Creatures. All are aliens, named after what they look like

creature-moth = 飞蛾
creature-moth-about = 飞越九光年，只因有人忘了关温室的灯。
creature-imp = 小恶魔
creature-imp-about = 又圆又红，一肚子火。已经被误摘过两回了。
creature-watcher = 独眼怪
creature-watcher-about = 舰队的望风员。腾不出第二只眼，所以每回都撞到边才知道。
creature-mantis = 螳螂
creature-mantis-about = 每顿饭前都要祈祷，别人的饭也不例外。
creature-ray = 魔鬼鱼
creature-ray-about = 听人说，前排视野最好。

## Twists of the daily challenge

twist-open-sky = 万里无云
twist-open-sky-about = 没有护盾。外星人看你可怜，少开几炮。
twist-long-wall = 花园围墙
twist-long-wall-about = 一面脆弱的护盾横贯全场。窗户请自己开。
twist-small-fry = 虾兵蟹将
twist-small-fry-about = 外星人更多，也更小。
twist-tower = 魔豆藤
twist-tower-about = 阵形又高又窄，开局就贴近地面。
twist-drizzle = 毛毛雨
twist-drizzle-about = 敌弹又多又慢，从缝里钻过去。
twist-snipers = 冰雹
twist-snipers-about = 敌弹很少，但快得很。
twist-hosepipe = 水管
twist-hosepipe-about = 射速翻倍，子弹却慢吞吞。多留点提前量。
twist-needle = 飞针
twist-needle-about = 子弹瞬间即到，但装填更慢。
twist-dinghy = 一叶小舟
twist-dinghy-about = 战机又小又慢。难被打中，也啥都赶不上。
twist-stairs = 陡楼梯
twist-stairs-about = 它们走得慢，但每到边缘就下降一大截。

## The modes

opening-arcade = 街机
opening-arcade-detail = 五片星区，五个首领，一批被偷的收成
opening-arcade-later = 街机：从第 { $number } 星区开始
opening-arcade-later-detail = 战机全新，得分从 0 算起
opening-blitz = 闪电战
opening-blitz-detail = 三分钟，冲高分
opening-classic = 经典
opening-classic-detail = 同一阵形，越来越快
action-hurl = 投掷护盾（街机和闪电战）
end-arcade-won = 番茄全回家了，只少了一个三明治的量。
end-blitz = 时间到！请放下手中的番茄。

## Arcade's HUD and banners

arcade-wave = 第 { $number } 波
arcade-sector = 第 { $number } 星区
arcade-boss-stage = 首领 { $number }
arcade-chain = 连击 { $count }
arcade-chain-broke = 连击中断
arcade-multiplier = ×{ $factor }
arcade-life-earned = 备用战机！
arcade-fever = 狂热！
arcade-hurl = 投掷
arcade-bonus = 奖励关
arcade-bonus-hint = 击落 { $percent }% 即可获得新护盾并进入狂热
arcade-bonus-count = 奖励 { $count } / { $of }
arcade-bonus-opened = 奖励关！
arcade-bonus-missed = 跑掉的太多了
arcade-boss = 大家伙来了
arcade-boss-hint = 打掉部件，让它露出核心
arcade-sector-clear = 星区肃清！
arcade-tally = 损失战机：{ $losses }    最高连击：{ $chain }
arcade-branch-missed = 达成 { $chain } 连击且损失不超过 { $losses } 架战机，可开启高难路线
arcade-fork = 高难路线已开启。飞向你的选择
arcade-fork-usual = 常规路线
arcade-fork-hard = 更难，得分 ×{ $factor }
arcade-fork-title = 选择下一星区
arcade-fork-time = 请在 { $seconds } 秒内选择。
arcade-fork-heading = 正前往：{ $sector }

## Arcade's guns, named after things in a garden. Each has room for about 12 letters

item-pea = 豌豆枪
item-pepper = 辣椒
item-fern = 蕨叶
item-icicle = 冰锥
item-bee = 蜜蜂
item-hose = 水管
item-shield = 护盾

## Arcade's sectors and waves. A name has room for about 22 letters, and a hint for one line of about 75.
## Waves that are named after an alien use the same word as its creature- message, in the plural.

sector-orchard = 果园轨道
sector-reef = 星环礁
sector-trench = 深沟
sector-forge = 彗星锻炉
sector-furnace = 熔炉
sector-glacier = 玻璃冰川
sector-crevasse = 冰裂谷
sector-hive = 蜂巢
sector-throne = 王座厅
sector-blitz = 闪电战

wave-first-pickings = 头一茬
wave-first-pickings-hint = 连续击落四个同色敌人凑成一组，会掉落武器
wave-swifts = 雨燕
wave-swifts-hint = 它们会冲向标记，别待在那儿
wave-two-sets = 二四得八
wave-two-sets-hint = 连着凑成两组，就能进入狂热
wave-wardens = 守卫
wave-wardens-hint = 打护板没遮住的那一侧
wave-cartwheel = 大风车
wave-cartwheel-hint = 原地别动，等同色的转过来
wave-stingers = 刺蜂
wave-stingers-hint = 它们会瞄准，别停下
wave-pods = 豆荚
wave-pods-hint = 一次只剥一个
wave-kegs = 火药桶
wave-kegs-hint = 一发就能炸掉周围，但可能打乱凑组
wave-undertow = 暗流
wave-undertow-hint = 波浪的两头最好打
wave-parting = 兵分两路
wave-parting-hint = 挑一半，先打完
wave-fleas = 跳蚤
wave-fleas-hint = 第一发会让它跳开，第二发才能命中
wave-spawning = 产卵地
wave-spawning-hint = 小虫撞上护盾就碎
wave-torches = 喷灯
wave-torches-hint = 护盾挡不住光束。打中喷灯才能熄灭它
wave-beetles = 甲虫
wave-beetles-hint = 朝它们投掷护盾
wave-hammers = 铁锤
wave-hammers-hint = 它们降得很快，先打最低的
wave-gears = 齿轮
wave-gears-hint = 两个轮子，一架战机
wave-slag = 炉渣
wave-slag-hint = 火药桶能炸开装甲
wave-crossfire = 交叉火力
wave-crossfire-hint = 盯住标记，别盯外星人
wave-prisms = 棱镜
wave-prisms-hint = 发光的棱镜会反弹子弹
wave-lanterns = 灯笼
wave-lanterns-hint = 先打灭灯笼，才能打到它周围的敌人
wave-snowflake = 雪花
wave-snowflake-hint = 蓝色圆盘给的冰锥能穿透任何防御
wave-avalanche = 雪崩
wave-avalanche-hint = 留一面护盾对付最后一批
wave-mosaic = 马赛克
wave-mosaic-hint = 每一组都得挑着打
wave-whiteout = 白茫茫
wave-whiteout-hint = 隐身的照样会开火
wave-sentries = 哨兵
wave-sentries-hint = 前有护板，后有毒刺
wave-nursery = 育婴室
wave-nursery-hint = 别一下子全吵醒
wave-waggle = 八字舞
wave-waggle-hint = 这里没一个闲得住
wave-honeycomb = 蜂房
wave-honeycomb-hint = 找出每一格里的火药桶
wave-swarm = 蜂群
wave-swarm-hint = 个个都会俯冲
wave-royal-guard = 皇家卫队
wave-royal-guard-hint = 每样来一个
wave-riptide = 激流
wave-riptide-hint = 护板随波起伏
wave-maelstrom = 大漩涡
wave-maelstrom-hint = 天旋地转
wave-blast-furnace = 高炉
wave-blast-furnace-hint = 光束如林
wave-anvil = 铁砧
wave-anvil-hint = 重甲急速压下
wave-hall-of-mirrors = 镜厅
wave-hall-of-mirrors-hint = 数好了再开火
wave-black-ice = 暗冰
wave-black-ice-hint = 面纱下藏着镜子
wave-palace-coup = 宫廷政变
wave-palace-coup-hint = 没有幼虫给你练手了
wave-second-helpings = 再来一碗
wave-second-helpings-hint = 它们最近伙食不错

## Arcade's cutscenes

arcade-opening-line = 收成全被它们偷走了！快追，一个不少地带回来。
arcade-opening-subtitle = 穿过五片星区，直捣蜂巢
blitz-opening-subtitle = 三分钟。中弹只会失去连击和武器
boss-title = { $name }
boss-fell-subtitle = 夺回一箱，外加一架备用战机
arcade-won-line-1 = 四百一十二，四百一十三。都在，还没怎么磕着！
arcade-won-line-2 = 这是种子，陛下。阳光、水，加点耐心。自己种去吧。
arcade-won-title = 满载而归
arcade-lost-line = 回来吧，孩子。喝完茶咱们再试。
blitz-won-title = 时间到！
boss-picker-subtitle = 星球收割者
boss-picker-line = 就是这家伙偷的！把它的爪子卸了。
boss-angler-subtitle = 星环潜伏者
boss-angler-line = 提着灯的鱼信不得。先把灯打灭。
boss-kettle-subtitle = 永远在沸腾
boss-kettle-line = 它想拿番茄熬汤！当心蒸汽。
boss-chandelier-subtitle = 至寒之光
boss-chandelier-line = 六面镜子，没一面擦过。等暗下来再打。
boss-queen-subtitle = 舰队之母
boss-queen-line = 陛下，那可不是您的。

## Arcade's statistics, trophies and creatures

statistic-wave = 清除波数
statistic-best-chain = 最高连击
statistic-fever = 狂热次数
statistic-boss-fell = 击败首领
statistic-branch = 高难路线
award-homecoming = 凯旋
award-homecoming-about = 通关街机模式，把番茄带回家。
award-long-way-round = 偏向虎山行
award-long-way-round-about = 不用辅助，走全部四条高难路线通关街机模式。
award-unbroken = 环环相扣
award-unbroken-about = 达成 200 连击。
award-hothouse = 温室效应
award-hothouse-about = 在一局闪电战中进入八次狂热。
award-discus = 掷铁饼者
award-discus-about = 投掷护盾后两秒内击败首领。
award-kid-gloves = 轻拿轻放
award-kid-gloves-about = 不损失战机击败一个首领。
creature-grub = 幼虫
creature-grub-about = 共有四种口味，喜欢和同口味的扎堆。
creature-swift = 雨燕
creature-swift-about = 一秒前盯上的东西，它从来没撞中过。
creature-warden = 守卫
creature-warden-about = 舰队经费有限，每位只发半面盾。
creature-pod = 豆荚
creature-pod-about = 一张嘴，吃三份。
creature-mite = 小虫
creature-mite-about = 生下来就没好气，大约是一秒前的事。
creature-keg = 火药桶
creature-keg-about = 想不通为什么谁都不愿挨着它。
creature-stinger = 刺蜂
creature-stinger-about = 仔细瞄准你刚才待过的地方。
creature-prism = 棱镜
creature-prism-about = 有来必有往，就是事后得躺一会儿。
creature-flea = 跳蚤
creature-flea-about = 全身的劲儿只够跳一下。
creature-torch = 喷灯
creature-torch-about = 专程来做带藤烤番茄。
creature-lantern = 灯笼
creature-lantern-about = 让朋友们待在灯下黑，都是为它们好。
creature-beetle = 甲虫
creature-beetle-about = 主要成分是壳。
creature-firefly = 萤火虫
creature-firefly-about = 只是来走个过场。
creature-saucer = 飞碟
creature-saucer-about = 配套的茶杯丢在几光年外了。
creature-picker = 采摘机
creature-picker-about = 一小时能收一颗星球。摘什么烂什么。
creature-angler = 灯笼鱼
creature-angler-about = 专钓彗星，小的放生。
creature-kettle = 大水壶
creature-kettle-about = 银河系还小的时候，它就快烧开了。
creature-chandelier = 大吊灯
creature-chandelier-about = 没人知道它吊在哪儿。
creature-queen = 女王
creature-queen-about = 兴师动众，只为一个三明治。

## Modes, as score tables and Continue name them

mode-arcade = 街机
mode-blitz = 闪电战

## The titles of the music

music-battle = 铺天盖地
music-forge = 趁热打铁
music-glacier = 如履薄冰
music-hive = 陛下饿了
music-orchard = 站住，小偷！
music-reef = 悠悠鱼鳍
music-title = 轨道上的最后防线
