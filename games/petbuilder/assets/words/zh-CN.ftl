# Model-translated from en.ftl.

## The launcher

genre = 尸潮生存
blurb = 打造你的宠物，拿尸潮喂它，祈祷它别饿着。

## Controls

guide-move = 移动
guide-fire = 瞄准射击
guide-next-gun = 换枪
guide-store = 商店
guide-treat = 买零食

action-up = 向上移动
action-down = 向下移动
action-left = 向左移动
action-right = 向右移动
action-fire = 开火或购买
action-store = 商店或喂零食
action-next-gun = 下一把枪
action-previous-gun = 上一把枪
action-gun1 = 1 号枪
action-gun2 = 2 号枪
action-gun3 = 3 号枪
action-gun4 = 4 号枪
action-gun5 = 5 号枪
action-gun6 = 6 号枪
action-gun7 = 7 号枪
action-gun8 = 8 号枪
action-gun9 = 9 号枪
action-auto-fire = 自动开火
action-auto-aim = 自动瞄准
action-cheat-quid = 作弊：10,000 块
action-cheat-wave = 作弊：跳过本波
action-cheat-break = 作弊：跳过休整

## The game's menu

opening-play = 经典
opening-play-detail = 撑过 { $waves } 波
opening-endless = 无尽
opening-endless-new = 长夜永无尽头
opening-endless-continue = 从上次胜利处继续
opening-swarm = 尸海
opening-swarm-detail = 迎战十万大军，点燃烽火

## The end screen

ending-health = 尸潮吃了你。你的宠物吃了剩的。
ending-hunger = 宠物饿了，而你离得最近。
ending-sanity = 你听迷雾说话听得太久了。
ending-victory = 天亮了，坟墓安静了。无尽模式在等着你。

## The HUD

wave-number = 第 { $number } 波
hud-health = 生命
hud-nourishment = 宠物饱腹
hud-sanity = 理智
hud-score = 得分 { $score }
hud-enemies-left = 剩余 { $enemies }
hud-enemies-alive = 场上 { $enemies }
hud-next-wave = { $seconds } 秒后下一波
hud-dawn = 黎明
hud-wave-clear = 本波清除
hud-store-open = 商店已开门
hud-store-button = 商店
hud-fog-warning = 快回来！

enemy-digger = 掘墓人
enemy-banshee = 报丧女妖
enemy-butcher = 屠夫
enemy-lich = 巫妖

## The store

store-guns = 枪械
store-parts = 宠物部件：撕咬、拾取、守护
store-buy = 购买
store-sell = 卸下
store-close = 关闭
store-exit = 回到夜色中
store-paused = 你慢慢逛，黑夜等着。
store-gun-upgrade = { $gun } { $level }
store-confirm-sale = 卸下吗？
store-built = 已装上
store-locked = 未解锁
store-full = 已满
store-damage = 每秒伤害 { $damage }。
store-damage-upgrade = 每秒伤害 { $before } → { $after }。
store-refund = 选两次即可卸下，返还 { $quid } 块。
store-added-hunger = 每秒饥饿 +{ $hunger }
store-no-added-hunger = 不增加饥饿
store-hunger-forecast =
    吃饱一次能撑 { $seconds } 秒。
    下一波要想不挨饿，每分钟需击杀 { $kills } 个。
store-may-starve = 它可能撑不过休整！

store-needs-fangs = 需要先有尖牙。
store-needs-horns = 需要先有犄角。
store-needs-snout = 需要先有长鼻。
store-needs-wings = 需要先有翅膀。
store-needs-shell = 需要先有甲壳。
store-needs-quills = 需要先有尖刺。

## The names of items

item-pistol = 生锈手枪
item-handgun = 手枪
item-shotgun = 散弹枪
item-machine = 机枪
item-ring = 环形炮
item-homing = 引力枪
item-fangs = 尖牙
item-horns = 犄角
item-tail = 锤尾
item-snout = 长鼻
item-wings = 翅膀
item-magnet = 磁铁
item-shell = 甲壳
item-quills = 尖刺
item-lantern = 提灯
item-first-aid = 急救包
item-book = 心灵鸡汤

## What items do

about-pistol = 射得慢，还有点飘。
about-handgun = 又快又准。
about-shotgun = 一打一大片，有点偏右。
about-machine = 根本停不下来。
about-ring = 攻击四周。用别的枪时会自动装填。
about-homing = 子弹会追踪，还能绕过棺材盖。
about-fangs = 捕猎靠近你的敌人，每口造成 { $damage } 伤害。
about-horns = 每次撕咬还会顶撞四周，造成 { $damage } 伤害。
about-tail = 横扫敌群，造成 { $damage } 伤害。
about-snout = 会叼回金币。击杀掉落增加 { $percent }%。
about-wings = 速度更快，拾取更广。击杀掉落增加 { $percent }%。
about-magnet = 所有金币都飞向你，并恢复少量生命。
about-shell = 替你承受 { $percent }% 的伤害，还能挡子弹。
about-quills = 击退所有逼近你的敌人，造成 { $damage } 伤害。
about-lantern = 减慢你附近的尸潮，并治愈身心。
about-first-aid = 恢复全部生命。
about-book = 恢复全部理智。

## What the pet says when an enemy first appears

pet-meets-stranger = 新菜！这是什么？
pet-meets-shambler = 你打，我吃。成交？
pet-meets-runner = 快餐！先打这些。
pet-meets-brute = 大块头。绕着走。
pet-meets-spitter = 那个会吐口水。变向！
pet-meets-bloater = 等胖子扎了堆再打爆。
pet-meets-bearer = 盖子挡子弹，不挡牙。
pet-meets-digger = 别进他画的圈！
pet-meets-banshee = 从哭声的缝里钻过去！
pet-meets-butcher = 他要冲了。快闪开！
pet-meets-lich = 陈年老腊肉，我的最爱。

## What the pet says at other times. It picks one of the numbered lines at random.

pet-wave-1 = 晚饭自己走过来了。
pet-wave-2 = 下一道菜来啦。
pet-wave-3 = 哇，外卖到了！
pet-wave-4 = 它们还带了朋友。
pet-wave-5 = 大的那个归我。

pet-cleared-1 = 嗝。逛街去。
pet-cleared-2 = 刚才那是前菜？
pet-cleared-3 = 给我买点带尖儿的。
pet-cleared-4 = 把亮晶晶的捡起来。
pet-cleared-5 = 替我夸夸大厨。

pet-victory = 早啊！早饭吃什么？

pet-boss-dead-1 = 这才叫一顿饭嘛。
pet-boss-dead-2 = 费牙，但值了。

pet-hungry-1 = 快喂我！
pet-hungry-2 = 我的肚子在说话。
pet-hungry-3 = 少跑点，多杀点。
pet-hungry-4 = 还没开饭吗？

pet-starving-1 = 吃的。马上。否则……
pet-starving-2 = 你看起来真好吃。
pet-starving-3 = 我只要你一条腿。

pet-wounded-1 = 你漏了。
pet-wounded-2 = 别死啊，谁来做饭？
pet-wounded-3 = 靴子能留给我吗？

pet-fog-1 = 回来！它在说悄悄话。
pet-fog-2 = 别进雾里！
pet-fog-3 = 那儿连我都不去。

pet-new-part-1 = 我变美了，也变饿了。
pet-new-part-2 = 要喂的我又变多了！
pet-new-part-3 = 适合我吗？
pet-new-part-4 = 长身体可费饭了。

pet-new-gun-1 = 更大的叉子！
pet-new-gun-2 = 能把肉打嫩吗？
pet-new-gun-3 = 别对着我。

pet-refill-1 = 又新鲜了，不错。
pet-refill-2 = 我喜欢你保鲜的样子。

pet-sold-part-1 = 我还在用呢！
pet-sold-part-2 = 这是让我减肥？

pet-too-expensive-1 = 再攒攒吧，穷鬼。
pet-too-expensive-2 = 光看不买是吧？

pet-cheat-1 = 我看见了哦。
pet-cheat-2 = 一股作弊味儿。

## Several players

team-player = 玩家 { $number }
team-raise = 站在这里
team-shopping = { $name } 正在购物。商店 { $seconds } 秒后关门。
team-store-closes = 这是 { $name } 的价格。商店 { $seconds } 秒后关门。

## Assists

action-assist-damage = 减少伤害
action-assist-damage-about = 撕咬、子弹和爆炸的伤害减半。
action-assist-time = 更多时间
action-assist-time-about = 尸潮、敌弹、饥饿和迷雾都会慢下来。
action-assist-skip = 跳过本波
action-assist-skip-about = 宠物把它们全吃了。钱归你，但不得分。

## Cutscenes

speaker-player = 守墓人
speaker-pet = 你的宠物
speaker-digger = 掘墓人
speaker-banshee = 报丧女妖
speaker-butcher = 屠夫
speaker-lich = 巫妖

story-title = 夜班
story-subtitle = 一片墓地，一盏灯，一张等着喂的嘴
story-opening-keeper = 总算找到份清静的差事。
story-opening-pet = 别让我饿着。你闻起来真香。

story-boss = { $name }
story-boss-about = 今晚菜单上没这道
story-boss-falls = 上菜
story-digger-about = 从不歇夜班
story-digger-arrives = 我照你的尺寸挖好了。
story-digger-falls = 这算自掘坟墓吧？
story-banshee-about = 不接受点歌
story-banshee-arrives = 这首献给你——！
story-banshee-falls = 怎么，不用返场？
story-butcher-about = 全天营业
story-butcher-arrives = 下一位是谁？
story-butcher-falls = 今日特价……是我？
story-lich-about = 死人的房东
story-lich-arrives = 我的草坪禁止遛宠物。
story-lich-falls = 被吃了？就被那玩意儿？

story-tail = 当心摇尾巴
story-magnet = 钱，随叫随到
story-lantern = 一盏小夜灯，你俩一起用
story-ring = 见者有份
story-homing = 不用瞄准

story-last-stand = 黑夜赢了
story-dawn = 清晨
story-dawn-about = 雾散了，死者睡起了懒觉
story-ending-keeper = 花！原来底下一直有花？
story-ending-pet = 其实我才不会吃掉你呢。不会全吃。
story-ending-breakfast = 那么，说说早饭吧。

## Statistics

statistic-wave = 到达波数
statistic-kill = 上菜份数
statistic-danger = 危险等级
statistic-evolutions = 进化次数
statistic-parts = 宠物部件数
statistic-wave-clear = 清除波数
statistic-boss-fell = 吃掉首领
statistic-part = 装上部件
statistic-coin = 拾取金币
statistic-eaten = 被吃次数

## Goals and trophies

award-dawn = 重见天日
award-dawn-about = 在狩猎或经典模式中撑过 20 波。
award-no-refills = 忍忍就好
award-no-refills-about = 不用急救包、心灵鸡汤和辅助，通关经典模式。
award-long-night = 最长的一夜
award-long-night-about = 不用辅助，清除无尽模式第 30 波。
award-plain-pet = 你这样就很好
award-plain-pet-about = 不给宠物装部件，在经典模式中清除十波。
award-every-part = 配料全加
award-every-part-about = 在经典模式中，让宠物同时拥有全部九个部件。
award-no-shots = 自助服务
award-no-shots-about = 一枪不开，清除经典模式第 3 波或之后的一波。
award-pistol-only = 老伙计
award-pistol-only-about = 在经典模式中只持有生锈手枪，击败掘墓人。
award-untouched = 观众不买账
award-untouched-about = 击败报丧女妖，且该波全程无伤。
award-big-burst = 派对礼炮
award-big-burst-about = 在经典模式中，用一只肿胀尸炸到十二个敌人。
award-close-call = 我就看看
award-close-call-about = 理智不足四分之一时从迷雾中返回。
award-miser = 未雨绸缪
award-miser-about = 在经典模式第十波之前，某波结束时存有 1,200 块。
award-rescue = 还能抢救一下
award-rescue-about = 在一波战斗中救起倒下的朋友。
award-swarm = 敞开了吃
award-swarm-about = 在尸海模式中撑到第 10 波。

## Creatures

creature-pet = 你的宠物
creature-pet-about = 一路跟你回了家。非常喜欢你，各种意义上。
creature-shambler = 行尸
creature-shambler-about = 爬起来想喝口水，却忘了要干什么。别停下脚步。
creature-runner = 疾行尸
creature-runner-about = 人都走了，还在赶路。先打它。
creature-brute = 蛮尸
creature-brute-about = 下葬时用了八个人加一台吊车。很难打退，绕着走。
creature-spitter = 喷吐尸
creature-spitter-about = 两辈子都没教养。它会瞄你要去的地方，记得变向。
creature-bloater = 肿胀尸
creature-bloater-about = 从葬礼起就憋着一口气。在它朋友堆里打爆它。
creature-bearer = 抬棺尸
creature-bearer-about = 自带家门。棺材盖能挡直射的子弹，挡不住牙。
creature-digger = 掘墓人
creature-digger-about = 你的前任，铲子一直没交还。离开他标记的圆圈。
creature-banshee = 报丧女妖
creature-banshee-about = 只会一首歌，歌里只有一个音。段落之间有空隙。
creature-butcher = 屠夫
creature-butcher-about = 讲究服务要快。认准一个方向就绝不拐弯。
creature-lich = 巫妖
creature-lich-about = 当了九百年房东，把房客的招数学了个遍。

## Twists of the daily challenge

twist-fast-food = 快餐
twist-fast-food-about = 尸潮里近一半是疾行尸。
twist-popcorn = 爆米花
twist-popcorn-about = 到处都是肿胀尸。站远点。
twist-ravenous = 饿鬼投胎
twist-ravenous-about = 宠物饿得更快，尖牙凶得吓人。
twist-thin-skin = 皮薄
twist-thin-skin-about = 生命更少，但枪械每次升级都强得多。
twist-full-house = 客满
twist-full-house-about = 每波敌人多得多，但不会变强。
twist-bad-manners = 没教养
twist-bad-manners-about = 喷吐尸多到三倍，子弹久久停在空中。
twist-inheritance = 遗产
twist-inheritance-about = 开局就有 900 块。急救包很贵，敌人变强很快。
twist-big-bones = 骨架大
twist-big-bones-about = 蛮尸来得又早又勤，不过稍软一些。
twist-rush-hour = 晚高峰
twist-rush-hour-about = 大家都更快，休整时间减半。

## The Hunt's danger levels

danger-danger-1 = 危险 1
danger-danger-1-about = 喂饱宠物，撑过二十波。
danger-danger-2 = 危险 2
danger-danger-2-about = 精英出现频率翻倍，且各有两种特性。
danger-danger-3 = 危险 3
danger-danger-3-about = 此外，肉烂得更快，场地机关也更频繁。
danger-danger-4 = 危险 4
danger-danger-4-about = 此外，有些亡灵倒下时会反吐一口。
danger-danger-5 = 危险 5
danger-danger-5-about = 此外，首领成对出现，受到的伤害翻倍还不止。
danger-endless = 无尽
danger-endless-about = 危险 3 的规则，没有黎明的夜晚。

## The Hunt's guns

weapon-pistol = 老伙计
weapon-pistol-about = 又稳又准。每发子弹可穿透一个敌人。
weapon-scatter = 喇叭枪
weapon-scatter-about = 近距离轰退一群，肉就掉在脚边。
weapon-rattler = 突突枪
weapon-rattler-about = 狂洒小子弹，最适合触发命中效果。
weapon-stake = 木桩发射器
weapon-stake-about = 射得慢，但能串起一整排。让它们排好队。
weapon-torch = 龙息壶
weapon-torch-about = 点燃近处锥形范围内的一切。
weapon-mortar = 南瓜炮
weapon-mortar-about = 缓慢的爆炸弹，无视棺材盖和护甲。
weapon-seeker = 飞蛾灯
weapon-seeker-about = 子弹自己认路，你专心走位就好。
weapon-boomerang = 回旋骨头
weapon-boomerang-about = 飞出去贯穿一切，飞回来再来一遍。
weapon-grinder = 灌肠机
weapon-grinder-about = 重弹在脑袋间弹跳。每一发都是用宠物的晚饭做的。

## The Hunt's mutations, parts, evolutions and pets

mutation-tinder = 火种
mutation-tinder-about = 命中会点燃敌人。
mutation-wildfire = 野火
mutation-wildfire-about = 燃烧的敌人死亡时会蔓延火焰。
mutation-hot-foot = 风火轮
mutation-hot-foot-about = 奔跑时在身后留下火焰。
mutation-heartburn = 烧心
mutation-heartburn-about = 宠物每次进食后都会打嗝，喷出一圈火。
mutation-flashpoint = 燃点
mutation-flashpoint-about = 命中燃烧的敌人会引发爆炸，造成 { $power } 伤害。
mutation-meteor = 流星
mutation-meteor-about = 每 { $seconds } 秒有流星砸向最近的敌人。你的防御降低 { $drawback }%。
mutation-furnace = 熔炉肚
mutation-furnace-about = 宠物每 { $seconds } 秒喷一次火。
mutation-wick = 蜡烛冠
mutation-wick-about = 宠物咬到哪儿，地面就烧到哪儿。
mutation-kindled = 助燃
mutation-kindled-about = 余烬×3：燃烧、中毒和冰缓效果增强 { $percent }%。
mutation-inferno = 炼狱
mutation-inferno-about = 余烬×6：击杀会留下火池。
mutation-cold-iron = 寒铁
mutation-cold-iron-about = 命中会冰缓敌人，使其减速。
mutation-shatter = 碎冰
mutation-shatter-about = 冰缓的敌人死亡时向四周射出 { $count } 根冰针。
mutation-brittle = 冻脆
mutation-brittle-about = 命中可击碎生命低于 { $share }% 的冰缓敌人，首领除外。
mutation-cold-feet = 脚底发凉
mutation-cold-feet-about = 站着不动时，你会迸发寒霜。
mutation-hailstone = 冰雹
mutation-hailstone-about = 每 { $seconds } 秒，射击会附带一根穿透冰锥。
mutation-whiteout = 暴风雪
mutation-whiteout-about = 每 { $seconds } 秒在你周围降下暴雪。你的移速降低 { $drawback }%。
mutation-icicles = 冰锥胡子
mutation-icicles-about = 宠物吐出 { $count } 根穿透冰锥。
mutation-mane = 雪鬃
mutation-mane-about = 宠物会冰缓并冻伤四周的敌人。
mutation-frostbite = 冻伤
mutation-frostbite-about = 寒霜×3：命中冰缓的敌人额外造成 { $power } 伤害。
mutation-deep-winter = 隆冬
mutation-deep-winter-about = 寒霜×6：寒潮从你身边向外席卷。
mutation-static = 静电
mutation-static-about = 命中时，电火花会跳向 { $count } 个敌人。
mutation-woolly-socks = 羊毛袜
mutation-woolly-socks-about = 奔跑会积蓄闪电，连锁 { $count } 个敌人。
mutation-thunderclap = 霹雳
mutation-thunderclap-about = 暴击会爆炸并击退敌人。暴击率提高 { $percent }%。
mutation-tailwind = 顺风
mutation-tailwind-about = 移动时，射速提高 { $percent }%。
mutation-whirlwind = 旋风
mutation-whirlwind-about = 每 { $seconds } 秒刮起狂风，把敌群卷成一堆。
mutation-last-spark = 最后的火花
mutation-last-spark-about = 击杀会放出闪电，再连锁 { $count } 个敌人。肉被电焦，饱腹效果降低 { $drawback }%。
mutation-antlers = 闪电鹿角
mutation-antlers-about = 宠物放出闪电，连锁 { $count } 个敌人。
mutation-wings = 翅膀
mutation-wings-about = 宠物觅食和捕猎的范围扩大 { $percent }%，撕咬带电。
mutation-charged = 充电
mutation-charged-about = 风暴×3：移速提高 { $percent }%，金币会放电。
mutation-tempest = 雷暴
mutation-tempest-about = 风暴×6：闪电贯穿 { $count } 个敌人。
mutation-nightshade = 毒茄
mutation-nightshade-about = 命中会使敌人中毒，可叠加。
mutation-miasma = 瘴气
mutation-miasma-about = 中毒的敌人会留下毒云。
mutation-bad-breath = 口臭
mutation-bad-breath-about = 宠物撕咬时会使四周的敌人中毒。
mutation-maggots = 尸虫
mutation-maggots-about = 击杀会孵出 { $count } 只追踪毒蛾。
mutation-well-hung = 风干入味
mutation-well-hung-about = 中毒的敌人有 { $chance }% 几率多掉肉。
mutation-plague = 瘟疫
mutation-plague-about = 燃烧、中毒和冰缓效果增强 { $percent }%，但枪械伤害降低 { $drawback }%。
mutation-stinger = 毒针
mutation-stinger-about = 宠物抛出会爆裂的毒液团。
mutation-toadstools = 毒蘑菇
mutation-toadstools-about = 宠物一路撒下毒孢子。
mutation-spreading = 扩散
mutation-spreading-about = 腐毒×3：爆炸和地面效果的范围扩大 { $percent }%。
mutation-pestilence = 疫病横行
mutation-pestilence-about = 腐毒×6：命中中毒的敌人，毒液会溅到它的同伴。
mutation-raw-diet = 生食
mutation-raw-diet-about = 宠物及其部件的伤害提高 { $percent }%，枪械伤害降低 { $drawback }%。
mutation-zoomies = 撒欢
mutation-zoomies-about = 每次进食都会加快射击和撕咬，持续 { $power } 秒。
mutation-gulp = 一口吞
mutation-gulp-about = 宠物会整个吞下生命低于 { $share }% 的敌人，首领除外。
mutation-sic-em = 咬它！
mutation-sic-em-about = 你命中敌人时，宠物会从远处抽它，造成 { $power } 伤害。
mutation-patchwork = 缝合怪
mutation-patchwork-about = 宠物每有一个部件，所有伤害提高 { $percent }%。
mutation-well-fed = 吃饱喝足
mutation-well-fed-about = 宠物吃饱时，它及其部件的伤害提高 { $percent }%。
mutation-fangs = 尖牙
mutation-fangs-about = 宠物撕咬和使用部件的速度提高 { $percent }%。每口额外造成 { $power } 伤害。
mutation-horns = 犄角
mutation-horns-about = 每次撕咬还会顶撞四周，造成 { $power } 伤害。
mutation-pack = 狼群
mutation-pack-about = 野兽×3：宠物撕咬和使用部件的速度提高 { $percent }%。
mutation-top-dog = 头狼
mutation-top-dog-about = 野兽×6：宠物发出咆哮，震倒四周的敌人。
mutation-second-barrel = 双管
mutation-second-barrel-about = 多射出一发子弹，但每发伤害降低 { $drawback }%。
mutation-skewer = 串烧
mutation-skewer-about = 子弹和飞弹多穿透一个敌人。
mutation-ricochet = 跳弹
mutation-ricochet-about = 子弹和飞弹多弹射一个敌人。
mutation-shrapnel = 弹片
mutation-shrapnel-about = 击杀会迸出 { $count } 块碎片。
mutation-planted = 扎马步
mutation-planted-about = 站着不动时，枪械伤害提高 { $percent }%。
mutation-giant-killer = 巨人杀手
mutation-giant-killer-about = 命中精英和首领额外造成 { $power } 伤害。枪械对所有敌人的伤害提高 { $percent }%。
mutation-turret = 帽子炮
mutation-turret-about = 你开火，宠物也开火。
mutation-monocle = 单片眼镜
mutation-monocle-about = 宠物为你校准：子弹会拐向敌人，暴击后它还会补一记狙击。
mutation-oiled = 上油
mutation-oiled-about = 铅弹×3：射速提高 { $percent }%。
mutation-broadside = 齐射
mutation-broadside-about = 铅弹×6：多射出两发子弹。
mutation-pocket-money = 零花钱
mutation-pocket-money-about = 你每捡一枚金币，宠物就把它吐向敌人，钱照样归你。
mutation-nest-egg = 小金库
mutation-nest-egg-about = 每存 100 块，所有伤害提高 { $percent }%，最多计 300 块。
mutation-bounty = 赏金
mutation-bounty-about = 击杀有 { $chance }% 几率多掉一枚金币。
mutation-coin-eater = 吞金兽
mutation-coin-eater-about = 宠物饿了就拿你的钱当饭吃，每次 { $spends } 块。
mutation-golden-bullets = 黄金子弹
mutation-golden-bullets-about = 每 { $seconds } 秒，一发子弹会花费 { $spends } 块引爆，造成 { $power } 伤害。
mutation-jackpot = 头奖
mutation-jackpot-about = 拾取金币会轰炸四周。金币价值提高 { $percent }%。
mutation-snout = 长鼻
mutation-snout-about = 宠物能嗅出更好的金币，价值提高 { $percent }%，撕咬还能抖落金币。
mutation-magnet = 磁铁
mutation-magnet-about = 金币从远处飞向你，宠物会把敌人吸到嘴边。
mutation-dividend = 分红
mutation-dividend-about = 贪婪×3：金币价值提高 { $percent }%，并会触发狂热。
mutation-golden-rain = 金币雨
mutation-golden-rain-about = 贪婪×6：你会撒出 { $count } 枚弹跳金币。
mutation-hangry = 饿急眼
mutation-hangry-about = 肚子越空，所有伤害越高，最多提高 { $percent }%。
mutation-big-appetite = 大胃王
mutation-big-appetite-about = 化饥饿为力量：每 100 点食量使伤害提高 { $percent }%。
mutation-rumble = 咕咕叫
mutation-rumble-about = 宠物饥饿时，肚子会震动地面，造成 { $power } 伤害。
mutation-love-bite = 爱的牙印
mutation-love-bite-about = 饿坏的宠物咬你时会引发大爆炸。你的防御提高 { $percent }%。
mutation-short-rations = 节食
mutation-short-rations-about = 宠物所需食物减少 { $percent }%，但伤害降低 { $drawback }%。
mutation-bring-it-up = 反胃
mutation-bring-it-up-about = 宠物把晚饭吐成爆裂弹，越吐越饿。
mutation-maw = 第二张嘴
mutation-maw-about = 每次撕咬有 { $chance }% 几率让宠物垫垫肚子。
mutation-tongue = 长舌
mutation-tongue-about = 宠物抽打 { $count } 个敌人，越饿越狠。
mutation-lean = 精瘦
mutation-lean-about = 饥荒×3：肉的饱腹效果提高 { $percent }%，宠物进食时会猛攻四周。
mutation-ravenous = 饿鬼投胎
mutation-ravenous-about = 饥荒×6：肚子越空，所有伤害越高，最多提高 { $percent }%。
mutation-bubble = 泡泡
mutation-bubble-about = 每 { $seconds } 秒获得一个护盾，可抵挡一次攻击。
mutation-thorns = 荆棘
mutation-thorns-about = 受击时击退四周的敌人，造成 { $power } 伤害。你的防御提高 { $percent }%。
mutation-share-a-bite = 分你一口
mutation-share-a-bite-about = 每次进食有 { $chance }% 几率为你恢复生命。
mutation-unbroken = 完好无损
mutation-unbroken-about = 拥有护盾时，所有伤害提高 { $percent }%。
mutation-cornered = 困兽之斗
mutation-cornered-about = 生命低于一半时，击杀可恢复生命。移速始终提高 { $percent }%。
mutation-halo = 光环
mutation-halo-about = 一圈光芒灼烧所有靠近你的敌人。
mutation-shell = 甲壳
mutation-shell-about = 你的防御提高 { $percent }%，宠物会拍落敌弹。
mutation-quills = 尖刺
mutation-quills-about = 宠物向四周射出 { $count } 根尖刺。
mutation-bulwark = 壁垒
mutation-bulwark-about = 守护×3：防御提高 { $percent }%，并推开围住你的敌人。
mutation-sanctuary = 圣域
mutation-sanctuary-about = 守护×6：你周围化为圣地，灼烧亡灵。
mutation-dragon = 巨龙
mutation-dragon-about = 熔炉肚＋翅膀。降下爆裂火球雨。
mutation-mammoth = 猛犸
mutation-mammoth-about = 雪鬃＋犄角。每次撕咬都是一记践踏，冻结并震散敌群。
mutation-thunderhead = 雷云
mutation-thunderhead-about = 闪电鹿角＋磁铁。化作一朵不停放电的云。
mutation-hydra = 九头蛇
mutation-hydra-about = 毒针＋长舌。多长两个头，你打谁就朝谁喷毒。
mutation-devourer = 吞噬者
mutation-devourer-about = 尖牙＋第二张嘴。每一口都吸来一群敌人。
mutation-fortress = 堡垒
mutation-fortress-about = 帽子炮＋甲壳。炮轰尸潮，你的防御提高 { $percent }%。
mutation-tycoon = 大亨
mutation-tycoon-about = 长鼻＋单片眼镜。拿零钱砸尸潮，金币价值提高 { $percent }%。
mutation-snowflake = 雪花
mutation-snowflake-about = 冰锥胡子＋尖刺。每次击杀，宠物都会放出一圈冰。
mutation-biscuit = 饼干
mutation-biscuit-about = 乐于分享：每次进食有 { $chance }% 几率为你恢复生命。
mutation-cinder = 煤球
mutation-cinder-about = 咬谁谁着火，爱吃焦肉：饱腹效果降低 { $drawback }%。
mutation-truffle = 松露
mutation-truffle-about = 以钱为食：每枚金币都能喂它，但它要抽成 { $drawback }%。
mutation-gristle = 脆骨
mutation-gristle-about = 永远吃不饱。越饿所有伤害越高，最多提高 { $percent }%。
mutation-pebble = 小石头
mutation-pebble-about = 几乎寸步不离，每 { $seconds } 秒给你一个护盾。
mutation-murmur = 悄悄
mutation-murmur-about = 咬人不疼的幽灵。活动范围大，你打谁，它就用闪电缠着谁。

## Swarm's beacons

hud-beacons = 烽火 { $lit }/{ $all }，敌人 { $enemies }
hud-light-beacons = 杀出一条路，前往烽火台
ending-beacons = 烽火全部点燃，尸海终于退去。

## The Hunt

opening-hunt = 狩猎
opening-hunt-detail = 养出一头怪物，别让它饿着
ending-hunt =
    { $count ->
        [1] 伤害：{ $first } { $first-share }%
        [2] 伤害：{ $first } { $first-share }%，{ $second } { $second-share }%
       *[other] { $first } { $first-share }%，{ $second } { $second-share }%，{ $third } { $third-share }%
    }
speaker-face-happy = { speaker-pet }
hunt-how =
    能让宠物变强的东西，也都会让它更饿。

    击杀会掉肉，肉很快会烂。走近些，宠物就会去叼。肚子空了它会咬你，一次比一次狠。

    每波之间可以花钱买变异。专攻少数几系：既有加成，宠物也吃得更少。某些部件配成对还能进化。
hunt-pet = 宠物
hunt-gun = 枪械
hunt-danger = 危险
hunt-next-choice = 点选查看下一个
hunt-begin = 开始狩猎
hunt-go = 迎战第 { $number } 波
hunt-go-to-boss = 迎战首领
hunt-go-in = { $seconds } 秒后开始
hunt-reroll =
    { $quid ->
        [0] 免费刷新
       *[other] 花 { $quid } 块刷新
    }
hunt-parts = 部件：{ $parts }/{ $most }
hunt-no-room = 没位置了。先卸下一个部件。
hunt-keep = 锁定
hunt-kept = 已锁定
hunt-taken = 已购买
hunt-sheet = { $name }：你的搭配。选择变异可查看或卸下。
hunt-rule-heading = { $rarity }·{ $family }
hunt-part-heading = { $rarity }·{ $family }部件
hunt-evolves = 进化为{ $name }！
hunt-earns = 获得加成：{ $name }！
hunt-new-family = 新的一系，食量更大
hunt-pairs = 可与{ $name }配对
hunt-hunger = 食量 { $amount }
hunt-no-hunger = 不加食量
hunt-damage = 伤害 { $power }
hunt-damage-each = 伤害 { $count }×{ $power }
hunt-damage-rate = 伤害 { $power }/秒
hunt-appetite = 食量 { $amount }
hunt-food = 下一波食物 { $amount }
hunt-will-last = 好猎手喂得起。
hunt-will-starve = 太能吃了！吃饱一次只能撑约 { $seconds } 秒。
hunt-family-goal = { $size }，满 { $goal } 有加成
hunt-dealt = 占目前总伤害的 { $percent }%。
hunt-seconds-left = 剩余 { $seconds } 秒
hunt-kill-the-boss = 击杀首领
hunt-wave-idea = { $foes }，{ $formation }
hunt-wage = 工钱：{ $quid } 块
hunt-treat = 零食：{ $quid } 块
hunt-tally = 伤害来源
hunt-percent = { $percent }%
hunt-unlocked = 已解锁：{ $names }
hunt-list = { $list }、{ $next }
source-bite = 宠物撕咬
source-bursts = 肿胀尸爆炸
rarity-common = 普通
rarity-rare = 稀有
rarity-epic = 史诗
arena-churchyard = 墓园。当心敞开的墓穴。
arena-marsh = 沼泽。泥巴也会拖慢它们。
arena-abbey = 修道院。钟声响起时，找准缺口。
formation-scattered = 破土而出
formation-stream = 排成长队
formation-pincer = 两面夹击
formation-surge = 层层包围
feat-wave = 解锁条件：清除第 { $goal } 波。最佳：{ $best }。
feat-kills = 解锁条件：一次狩猎中击杀 { $goal } 个敌人。最佳：{ $best }。
feat-meals = 解锁条件：一次狩猎中喂食 { $goal } 次。最佳：{ $best }。
feat-parts = 解锁条件：让一只宠物长出 { $goal } 个部件。最佳：{ $best }。
feat-evolutions = 解锁条件：让宠物进化 { $goal } 次。
feat-bosses = 解锁条件：一次狩猎中击败 { $goal } 个首领。最佳：{ $best }。
feat-quid = 解锁条件：某波结束时存有 { $goal } 块。最佳：{ $best }。
feat-bites = 解锁条件：一次狩猎中被宠物咬 { $goal } 次。
feat-danger = 解锁条件：在危险 { $goal } 下获胜。
family-ember = 余烬
family-frost = 寒霜
family-storm = 风暴
family-blight = 腐毒
family-beast = 野兽
family-lead = 铅弹
family-greed = 贪婪
family-famine = 饥荒
family-ward = 守护
foes-shambler = 行尸
foes-runner = 疾行尸
foes-rat = 老鼠
foes-spitter = 喷吐尸
foes-bloater = 肿胀尸
foes-brute = 蛮尸
foes-flitter = 蝙蝠
foes-hound = 猎犬
foes-bearer = 抬棺尸
foes-jelly = 果冻怪
foes-snail = 蜗牛
foes-mole = 地鼠
foes-monk = 修士
foes-wisp = 鬼火

## What the pet says in the Hunt

pet-meets-rat = 小偷！那是我的肉！
pet-meets-flitter = 翅膀！还是香脆的。
pet-meets-hound = 坏狗。别站在它的道上。
pet-meets-jelly = 布丁！还会散开。
pet-meets-snail = 它扔泥巴。得配点蒜。
pet-meets-mole = 它会跳。快出圈！
pet-meets-monk = 那个在给它们疗伤。讨厌。
pet-meets-wisp = 没肉。照打不误。
pet-meets-droplet = 小糖粒！
pet-meets-toad = 瞧瞧那两条腿！
pet-meets-scarecrow = 全是粗纤维。当心鸟群！
pet-meets-bell = 开饭钟！快找缺口！
pet-spots-something = 那边是什么？
pet-spots-picnic = 野餐！快冲！
pet-spots-chest = 宝箱！上去站一会儿。
pet-spots-goose = 金鹅！快追！
pet-spots-spring = 泉水。去泡一泡吧。
pet-spots-nest = 老鼠窝！端了它！
pet-begs-1 = 要那个！不，那个！
pet-begs-2 = 我最近可乖了。
pet-begs-3 = 好不好？好不好嘛？
pet-begs-4 = 我长犄角一定好看。
pet-sulks-1 = 不理你了。
pet-sulks-2 = 别人家的宠物都有饭吃。
pet-sulks-3 = 哼，反正我也不想要。
pet-shows-off-1 = 看见没？看见没？
pet-shows-off-2 = 先膜拜，再投喂。
pet-shows-off-3 = 我自己就是首领战。
pet-evolved-1 = 我也太美了吧。
pet-evolved-2 = 全新的我！胃口照旧。更大。
pet-overgrown-1 = 这样你可养不起。
pet-overgrown-2 = 我可能得拿你垫垫了。
pet-treated-1 = 贿赂！我收了。
pet-treated-2 = 还有吗？
pet-sorry-1 = 是你逼我的。
pet-sorry-2 = 对不起。你真好吃。
pet-sorry-3 = 就一小口。
pet-ember-1 = 我的要全熟。
pet-ember-2 = 是天热，还是我太火？
pet-frost-1 = 哇，速冻食品。
pet-frost-2 = 这样能保鲜。
pet-storm-1 = 我炸毛了！
pet-storm-2 = 快餐，电得更快。
pet-blight-1 = 这样更入味。
pet-blight-2 = 别舔我。
pet-beast-1 = 留几个给我杀。
pet-beast-2 = 谁是乖怪物呀？
pet-lead-1 = 这餐具真吵。
pet-lead-2 = 子弹我会吐出来的。
pet-greed-1 = 富贵菜！
pet-greed-2 = 存款能吃吗？
pet-famine-1 = 我有种不祥的预感。
pet-famine-2 = 又气又饿。真棒。
pet-ward-1 = 对，保护好我的储备粮。
pet-ward-2 = 只有我能咬你。

## The Hunt's creatures, bosses and trophies

creature-rat = 老鼠
creature-rat-about = 根本不是冲你来的。它要的是肉，所以抢先一步。
creature-flitter = 蝙蝠
creature-flitter-about = 从没飞过直线。坟墓和泥巴都拦不住它。
creature-hound = 猎犬
creature-hound-about = 也曾是别人的宠物。会沿着标出的路线猛冲。
creature-jelly = 果冻怪
creature-jelly-about = 好事成双，它却成三。留一发爆炸收拾碎块。
creature-snail = 蜗牛
creature-snail-about = 自己慢，还想让你也慢。别踩它的泥。
creature-mole = 地鼠
creature-mole-about = 不管你站在哪儿，它都知道近道。
creature-monk = 修士
creature-monk-about = 给信众疗伤，还帮着灭火。先解决它。
creature-wisp = 鬼火
creature-wisp-about = 保持距离，绕着你指指点点。
enemy-toad = 蛤蟆王
speaker-toad = 蛤蟆王
story-toad-about = 水洼之主
story-toad-arrives = 你长得像只苍蝇。
story-toad-falls = 呱……掉了。
creature-toad = 蛤蟆王
creature-toad-about = 当过王子，还是更喜欢现在。千万别站在他的落点上。
enemy-scarecrow = 稻草人
speaker-scarecrow = 稻草人
story-scarecrow-about = 在自己的领域屹立不倒
story-scarecrow-arrives = 我的鸟儿也饿了。
story-scarecrow-falls = 最后一根稻草……
creature-scarecrow = 稻草人
creature-scarecrow-about = 不赶鸟了，改雇鸟了。先削减鸟群。
enemy-bell = 丧钟
speaker-bell = 丧钟
story-bell-about = 专门为你而鸣
story-bell-arrives = 把宠物交出来！
story-bell-falls = 叮……咚。
creature-bell = 丧钟
creature-bell-about = 每场葬礼都敲，敲上了瘾。每圈钟声都有一个缺口。
story-evolved = 你的宠物进化了
award-middle-danger = 满载而归
award-middle-danger-about = 在危险 3 下赢得狩猎。
award-chimera = 三合一
award-chimera-about = 在狩猎中让一只宠物进化三次。
award-never-bitten = 从没挨咬
award-never-bitten-about = 赢得狩猎，且宠物的肚子一次也没空过。
award-top-danger = 食物链顶端
award-top-danger-about = 不用辅助，在危险 5 下赢得狩猎。
award-beacons = 点灯人
award-beacons-about = 在尸海模式中点燃所有烽火。

## Modes, as score tables and Continue name them

mode-hunt = 狩猎
mode-endless = 无尽
mode-swarm = 尸海

## The titles of the music

music-abbey = 馋鬼的晚祷
music-boss = 房东起身
music-marsh = 芦苇里有东西
music-night-1 = 悄悄走过坟头
music-night-2 = 新亡者的探戈
music-night-3 = 掘墓人冲浪曲
music-night-4 = 全体出土
music-title = 献给饿家伙的圆舞曲

## Buttons on a touch screen. Each has room for about 12 letters.

touch-store = 商店
touch-next-gun = 换枪
touch-treat = 零食
touch-offers = 商品

## The store and the Hunt's board, as lists

list-store = 商店（第 { $number } 波后）
list-setup = 狩猎准备
list-offers = 商品（第 { $number } 波后）
list-quid = 你有 { $quid } 块。
list-meters = 生命 { $health }%，理智 { $sanity }%。
list-store-closes = 商店 { $seconds } 秒后关门。
list-price = { $name }：{ $quid } 块
list-too-dear = { $name }：{ $quid } 块（买不起）
list-status = { $name }：{ $status }
list-choice = { $heading }：{ $name }
list-appetite = 食量 { $appetite }，下一波食物 { $food }。部件：{ $parts }/{ $most }。
list-lock = 锁定{ $name }
list-unlock = 取消锁定{ $name }
list-lock-about = 按当前价格保留，刷新后和下次休整时都还在。
list-owned = 已有：{ $name }
list-family = { $name }系：{ $progress }

## Captions for the sounds that warn

caption-fog-alarm = [警报：你在迷雾中]
caption-whisper = [迷雾低语]
caption-boss-entrance = [首领登场]
caption-boss-roar = [首领咆哮]
caption-boss-windup = [首领准备攻击]
caption-spit = [敌人射击]
caption-pet-growl = [宠物饿得低吼]
caption-wave-start = [新一波开始]
