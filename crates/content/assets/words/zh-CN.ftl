# Model-translated from en.ftl.

## Languages

language-name = 简体中文
language-title = 语言
language-of-system = 跟随系统
language-note = 除英语外，所有语言均由语言模型翻译。
language-font-missing = 该语言的字体仍在下载中。

## The page, which shows these before the program has started

page-loading = 正在加载 Quintet
page-other-tab = Quintet 已在另一个标签页打开。关闭那一页后，就会在这里启动。
page-cannot-start = Quintet 无法在此启动：{ $reason }
page-download-failed = 无法下载 Quintet。请检查网络连接。
page-try-again = 重试
page-download-retried = 下载失败，正在重试。
page-graphics-saving = 图形设备已断开。正在保存。
page-graphics-lost = 图形设备已断开。请刷新后继续。
page-graphics-saved = 图形设备已断开。本局已保存，请刷新后继续。
page-stopped = Quintet 已停止运行。
page-bug = 这是程序错误。请刷新后继续。{ $reason }
page-one-file = 一次只能打开一个文件，本次打开 { $file }。
page-cannot-read = 无法读取 { $file }：{ $reason }
page-cannot-save = 此浏览器不允许保存（{ $reason }）。离开前可在“设置”中导出数据。
page-may-clear = 此浏览器日后可能会清除存档。可在“设置”中导出备份。

## Touch controls

touch-hint-stick = 滑动以移动
touch-hint-drag = 拖动以转向
touch-hint-aim = 滑动以瞄准

## Lists

list-pair = { $first }，{ $second }
list-labelled = { $label }：{ $value }

## The launcher

launcher-tagline = { $count ->
    [1] 游戏一合一
    [2] 游戏二合一
    [3] 游戏三合一
    [4] 游戏四合一
    [5] 游戏五合一
   *[other] 游戏多合一
}
launcher-continue = 继续
launcher-play = 开始游戏
launcher-together = 一起玩
launcher-daily = 每日挑战
launcher-collection = 收藏馆
launcher-open = 打开文件
launcher-replays = 回放
launcher-settings = 设置
launcher-controls = 操作
launcher-best-score = 最高分
launcher-fetching = 正在获取 { $game }

## A game's menu

menu-continue = 继续
menu-continue-file = 继续：{ $file }
menu-continue-mode = 继续：{ $mode }
menu-continue-together = 继续：{ $count } 人游戏
menu-continue-daily = 继续：每日挑战 { $date }
menu-continue-unscored = 继续：不计分
menu-next-save = 切换到下一个存档
menu-save-count = 共 { $count } 个存档，都会保留
menu-scores = 排行榜
menu-controls = 操作
menu-quit = 返回启动器

## Playing and pausing

rewind-preparing = 正在准备回溯
pause-title = 已暂停
pause-resume = 继续游戏
pause-restart = 重新开始
pause-controls = 操作
pause-seats = 座位与操作
pause-invite = 邀请好友
pause-settings = 设置
pause-edit = 编辑此关卡
pause-remix = 改编
pause-leave = 保存并离开

## Starting again

confirm-title = 重新开始？
confirm-loses-run = 未完成的这一局将无法再“继续”。
confirm-no = 不，留着
confirm-yes = 是，重新开始

## The end of a run

gameover-title-won = 胜利！
gameover-title-lost = 游戏结束
gameover-score = 得分：{ $score }
gameover-rewind = 回溯，再按一次停止
gameover-high-score = 荣登排行榜！
gameover-unranked-replay = 从回放或编辑器开始的游戏不计入排行榜。
gameover-unranked-custom = 内容经过修改的游戏不计入排行榜。
gameover-unranked-cheats = 作弊和额外地图不计入排行榜。
gameover-unranked-bots = 有电脑玩家参与的游戏不计入排行榜。
gameover-unranked-online = 观战或使用模组的游戏不计入排行榜。
gameover-unranked-daily = 每日挑战的成绩单独记录。
gameover-daily = 分享成绩
gameover-assists = 试试辅助
gameover-host-decides = 房主可以再开一局。
gameover-enter-name = 输入名字
gameover-scores = 排行榜
gameover-play-again = 再玩一次
gameover-leave = 离开

## Entering a name or an address

name-title = 你的名字
name-space = 空格
name-erase = 删除
name-done = 完成
entry-link-title = 加入好友
entry-link-help = 按 Ctrl+V 粘贴好友的链接，或手动输入。使用同一中继时，只需房间码。
entry-relay-title = 中继
entry-relay-help = “创建房间”所用的地址。留空则使用默认地址。
entry-too-long = 不能超过 { $limit } 个字符。

## Playing together

together-title = 一起玩
together-seats =
    { $count ->
        [1] { $game } 是单人游戏。你仍可以加入好友的游戏。
       *[other] { $game } 最多支持 { $count } 人。
    }
together-sofa = 本地同屏
together-sofa-detail = 用手柄、分键盘，或加入电脑玩家
together-host = 创建房间
together-host-here = 获取链接，邀请同一网络的好友
together-host-on = 在 { $relay } 上获取链接
together-sofa-only = 此模式规模太大，无法联机。
together-join = 加入好友
together-join-detail = 使用好友的链接或房间码
together-mode = 模式：{ $mode }
together-back = 返回

## The seats on one sofa

seats-title = { $game }：请入座
seats-press = 按键加入
seats-player = 玩家 { $number }
seats-taken-by = 玩家 { $number }：{ $player }
seats-how-to-join = 按手柄上的按钮，或你那半边键盘上的按键即可加入。
seats-join-by-touch = 用触屏入座
seats-open = 空位
seats-bot = 电脑
seats-left-keys = 键盘左半边
seats-right-keys = 键盘右半边
seats-touch = 触屏
seats-unplugged = 手柄已断开
seats-start = 开始
seats-add-bot = 添加电脑
seats-remove = 空出座位
seats-full = 座位已满。
seats-too-few = 需要 { $count } 名玩家，电脑也算。

## Hosting on this machine

host-title = 向你的网络开放？
host-warning = 创建房间会向你的网络开放本机的一个端口，直到房间无人为止。只有持有链接的人才能加入。若要使用别处的中继，请在“设置”中填写。
host-no = 不，返回
host-yes = 是，开放
host-failed = 无法启动中继：{ $reason }。

## The lobby

lobby-connecting = 连接中
lobby-title = { $game } 房间
lobby-code = 房间码
lobby-copy = 复制链接
lobby-copied = 链接已复制，发给好友吧。
lobby-you = { $name }（你）
lobby-guest = 访客
lobby-delay = 延迟 { $milliseconds } 毫秒
lobby-loading = 正在获取游戏
lobby-away = 暂离
lobby-dropped = 电脑托管中
lobby-watching = 观战：{ $names }
lobby-downloading = 正在获取游戏：{ $percent }%
lobby-starts-when-full = 坐满后即可开始。
lobby-waiting-for-host = 等待房主开始。
lobby-modded = 房主对游戏的修改会发送给所有人。
lobby-open-to-network = 房间无人之前，本机会一直向你的网络开放。
lobby-no-page = 此副本不含网页版，好友需将链接粘贴到自己的 Quintet 中。
lobby-cannot-start = 请等待好友加入并获取游戏，或添加电脑。

## Online play

online-menu-title = 游戏仍在进行
online-resume = 返回游戏
online-take-seat = 接替电脑
online-invite = 玩家与链接
online-leave = 离开房间
online-stand-in = { $name }（托管）
online-joined = { $name } 来了。
online-left = { $name } 离开了。
online-dropped = { $name } 掉线了，暂由电脑托管。
online-reconnecting = 连接中断，正在重连…
online-catching-up = 正在同步进度
online-waiting = 等待其他玩家…
online-watching = 观战中

## Why online play stops

online-stopped-title = 不在房间中
online-no-such-room = 房间不存在。可能已经关闭，或房间码有误。
online-full = 房间已满，已有 12 名成员。
online-other-version = 该房间的 Quintet 版本与你不同。所有人需使用同一版本。
online-busy = 中继的房间数或连接数已达上限，请稍后再试。
online-refused = 中继关闭了连接：{ $reason }。
online-no-answer = 中继没有响应。请检查链接，并确认本机能访问房主的网络。
online-no-answer-because = 中继没有响应：{ $reason }。请检查链接，并确认本机能访问房主的网络。
online-connection-lost = 连接中断，且无法重新连上房间。
online-can-continue = 本局已保存。选择“继续”可在本机接着玩。
online-no-host = 游戏还没传完，房主就离开了。
online-bad-content = 房主的游戏无法联机：{ $reason }。
online-mismatch = 各玩家的游戏在第 { $second } 秒出现不一致，已停止。这是程序错误。
online-evidence = 反馈时请附上此文件夹：{ $path }
online-bad-address = 地址无效。格式应如 ws://192.168.1.5:7455 或 https://example.com。
online-bad-code = 链接末尾没有房间码。请向好友索取完整链接。
online-code-needs-link = 只有房间码还不够。请粘贴完整链接，或在“设置”中填写中继。
online-bad-relay-setting = “设置”中的中继地址无效。

## Cutscenes

statistic-score = 得分
statistic-time = 用时
credits =
    { "#" } Quintet
    游戏五合一
    { "" }
    { "#" } 规则、美术、文字与音乐
    Quintet 项目
    { "" }
    { "#" } 乐器音色
    FluidR3，作者 Frank Wen
    { "" }
    { "#" } 开发工具
    Rust、wgpu、egui、kira、gilrs 和 ggrs
    { "" }
    { "#" } 领衔主演
    你
    { "" }
    感谢游玩。

## The collection

collection-goals = 目标
collection-trophies = 奖杯
collection-creatures = 图鉴
collection-heading = { $title }：{ $found }/{ $count }
collection-figures = 统计
collection-music = 音乐
music-launcher = 五扇门
collection-earned = { $award }：已获得
collection-unknown = ？？？
collection-not-met = 你还没遇见过它。
collection-not-heard = 你还没听过这首曲子。
collection-play-piece = 选择即可播放，再选一次停止。
collection-time = 游戏时长
collection-hours = { $hours } 小时 { $minutes } 分
collection-runs = 局数
collection-runs-won = { $runs } 局，{ $won } 胜
collection-dailies = 每日挑战
notice-earned = 在 { $game } 中获得：{ $awards }

## The daily challenge

daily-title = { $game }：每日挑战
daily-about = { $date }。UTC 午夜之前，所有人挑战的都是同一局。
daily-best = 个人最佳
daily-not-played = 尚未挑战
daily-result = { $score } 分，{ $reached }，{ $time }
daily-line = Quintet 每日挑战 { $date }，{ $game }（{ $twists }）：{ $result }
daily-copy = 复制成绩
daily-copied = 成绩已复制到剪贴板。
daily-save-replay = 保存回放以便分享
daily-replay-saved = 回放已保存：{ $path }

## Assists

assists-title = 辅助
assists-welcome = 怎么开心就怎么玩。辅助只会给分数加个小标记，所有内容照样能玩。
notice-assists = 这一段有点难。需要的话，随时可在暂停菜单中开启“辅助”。

## High scores

scores-title = 排行榜
scores-title-mode = 排行榜：{ $mode }
scores-title-team = { $title }，{ $count } 人
scores-row = { $rank }. { $name }：{ $score }
scores-empty = 此榜单还没有成绩。
scores-new = 新
scores-assisted = 辅助
scores-rewound = 回溯

## Recorded runs

run-caption = { $stage } – { $time }
runs-title = { $game } 回放
runs-tab-recent = 最近
runs-tab-best = 最佳
runs-tab-starred = 星标
runs-empty-recent = 你玩的每一局都会记录在这里。
runs-empty-best = 原版游戏的各局成绩会在这里排名。
runs-empty-starred = 加上星标的回放会永久保留。
runs-tag-starred = 星标
runs-tag-won = 获胜
runs-tag-unfinished = 未完成
runs-tag-rewound = 回溯
runs-tag-daily = 每日挑战 { $date }
runs-tag-unscored = 不计分
runs-share = 发送 { $path } 即可分享
runs-resuming-title = 正在继续
runs-resuming = 正在重演到你上次离开的地方
runs-stage-recovered = 已恢复

## Watching a replay

viewer-play = 播放
viewer-pause = 暂停
viewer-step-back = 上一帧
viewer-step-on = 下一帧
viewer-timeline = 进度条
viewer-slower = 减速
viewer-faster = 加速
viewer-take-over = 从这里接管
viewer-time = { $time } / { $length }
viewer-speed = { $speed }x
viewer-end = 回放结束。
viewer-cut-short = 回放文件不完整，到此中断。
viewer-stopped = 已停止：{ $reason }。

## Choosing a file

browser-title-open = 打开关卡、地图或回放
browser-title-import = 导入数据
browser-up = 上一级文件夹
browser-cannot-open = 无法打开此文件
browser-more-problems = 还有更多问题：quintet check FILE 可全部列出。

## Controls

controls-title = { $game } 操作
controls-keyboard = 键盘和鼠标
controls-gamepad = 手柄
controls-seat-pad = 玩家 { $number } 的手柄
controls-press-key = 请按一个键…
controls-press-button = 请按一个按钮…
controls-also = 也用于：{ $other }
controls-bound = { $device }：{ $controls }
controls-reset = 全部重置
controls-back = 返回

## Settings

settings-title = 设置
settings-music = 音乐
settings-effects = 音效
settings-speed = 游戏速度
settings-dead-zone = 摇杆死区
settings-full-screen = 全屏
settings-shake = 屏幕震动
settings-flashes = 闪光
settings-light = 光影
settings-cutscenes = 过场动画
settings-rumble = 手柄震动
settings-quality = 画质
settings-auto-quality = 卡顿时降低画质
settings-game-option = { $game }：{ $option }
settings-relay = 中继：{ $address }
settings-relay-here = 中继：本机
settings-relay-page = 中继：本页默认
settings-export = 导出全部数据
settings-import = 导入数据（保留现有）
settings-access = 无障碍与触屏
settings-text-size = 文字大小
settings-high-contrast = 高对比度
settings-captions = 警示音字幕
settings-toggles = 以点按切换代替长按
settings-patient-text = 剧情按键后再继续
settings-access-note = “设置”中还可调整游戏速度、闪光、震动和操作。“辅助”在暂停菜单中。
settings-touch-size = 触屏按键
settings-touch-left = 触屏按钮放在左侧
settings-back = 返回
settings-percent = { $value }%
settings-on = 开
settings-off = 关

## Hints, which say what a control does

hint-back = 返回
hint-cancel = 取消
hint-change = 更改
hint-choose-game = 选择游戏
hint-choose-replay = 选择回放
hint-continue = 继续
hint-done = 完成
hint-erase = 删除
hint-full-screen = 全屏
hint-list = 列表
hint-menu = 菜单
hint-mode = 模式
hint-move = 移动
hint-page = 翻页
hint-pause = 暂停
hint-pick-letter = 选字母或直接输入
hint-quit = 退出
hint-resume = 继续
hint-rewind = 回溯
hint-screenshot = 截图
hint-select = 选择
hint-skip-cutscene = 跳过
hint-skip = 跳过
hint-speed = 速度
hint-star = 加星标
hint-step = 逐帧
hint-watch = 观看

## Notices about runs

notice-cannot-continue = 无法继续这一局：{ $reason }。
notice-cannot-resume = 无法继续这一局：{ $reason }。已保存的进度可在菜单中找到。
notice-cannot-show = 无法播放这一局：{ $reason }。
notice-run-stops-early = 这一局提前结束，原因：{ $reason }。
notice-run-too-long = 一局最长 24 小时，本局已达上限。
notice-cannot-take-over = 这一局到此已结束，请后退一点再接管。
notice-taken-over = 交给你了。接管的游戏不计入排行榜。
notice-runs-recovered = 列表中丢失的 { $count } 局已恢复到“回放”，并加了星标。

## Notices about users' files

notice-choose-file = 请选择文件，或将其拖到本页。
notice-more-problems = 还有 { $count } 个问题：quintet check 可全部列出。
notice-script-error = 脚本已停止
notice-script-error-help = 修复并保存后可从这里继续，也可回溯到出错之前。
notice-reload-failed = 修复之前，游戏将沿用上一个正常版本
notice-edit-limit = 本局已达 10,000 次修改的上限，重新开始才能看到后续修改。
notice-settings-problem = settings.toml：{ $problem }

## Notices about stored data

notice-not-saved = 尚未保存：{ $reason }。Quintet 会继续尝试。
notice-unsaved-changes = 有些更改尚未保存，现在退出将会丢失。
notice-all-saved = 已全部保存。
notice-damaged-file-kept = 无法读取 { $file }，已保留为 { $path }
notice-exported = 已导出到 { $path }
notice-exported-to-downloads = 已导出到下载文件夹
notice-export-failed = 导出失败：{ $reason }
notice-imported = 导入完成。设置、分数和进度已合并。新增 { $runs } 局记录、{ $files } 个文件。
notice-screenshot-saved = 已保存 { $path }
notice-screenshot-failed = 截图失败：{ $reason }

## Notices about controls and devices

notice-shared-control = “{ $action }”现与“{ $other }”共用一个按键。
notice-key-pauses = 该键用于暂停，请换一个。
notice-control-rewinds = 该键用于回溯，请换一个。
notice-control-taken = 该键已被游戏占用，请换一个。
notice-pad-unplugged = 玩家 { $number } 的手柄已断开。重新连接即可回到座位。
notice-pad-back = 玩家 { $number } 的手柄已重新连接。
notice-graphics-lost = 图形设备曾断开，Quintet 已保存并重启。
notice-no-sound-device = 未找到音频设备，接入之前游戏没有声音。
notice-page-silent = 按键、点击或轻触之前，浏览器会让本页保持静音。

## The line under the notices, when more are waiting

notice-more-waiting = 还有 { $count } 条

## My levels

levels-title = 我的关卡
levels-new = 新建关卡
levels-new-detail = 从模板开始
levels-first-name = 我的关卡
levels-best = 最佳用时 { $time }
levels-not-cleared = 尚未通关
levels-unsaved = 有未保存的更改
levels-edit = 编辑
levels-play = 游玩
levels-rename = 重命名
levels-copy = 创建副本
levels-delete = 删除
levels-undo-delete = 恢复“{ $name }”
levels-bad-name = 名称须为 1 到 { $limit } 个字符，可用文字、数字、空格和连字符。
levels-name-taken = 已有名为“{ $name }”的关卡。
levels-remixed = 副本已存入“我的关卡”，名为“{ $name }”。

## Level editor: the toolbar

editor-tool-paint = 绘制
editor-tool-erase = 擦除
editor-tool-rectangle = 矩形
editor-tool-fill = 填充
editor-tool-pick = 吸取
editor-tool-select = 选择
editor-help-paint = 绘制：按住并移动，用画笔绘制。
editor-help-erase = 擦除：按住并移动，擦掉内容。
editor-help-rectangle = 矩形：从一角拖到对角。
editor-help-fill = 填充：覆盖所有相连的同类格子。
editor-help-pick = 吸取：把此处的内容设为画笔。
editor-help-select = 选择：点选或框选物体，拖动即可移动。
editor-undo = 撤销
editor-redo = 重做
editor-save = 保存
editor-play = 试玩
editor-close = 关闭
editor-saved = 已保存
editor-not-saved = 未保存
editor-zoom-in = 放大
editor-zoom-out = 缩小
editor-turn-view = 旋转视角
editor-cursor = 光标

## Level editor: on a touch screen

editor-more = 更多
editor-help-fingers = 单指使用工具，双指移动和缩放关卡。
editor-last-touched-cell = 你上次触碰的格子
editor-select-all = 全选
editor-show-3d-view = 显示 3D 视图

## Level editor: the palette's tabs

palette-land = 地形
palette-water = 水域
palette-props = 摆设
palette-scenery = 景物
palette-dungeon = 地牢
palette-enemies = 敌人
palette-creatures = 生物
palette-quest = 任务
palette-things = 物体
palette-items = 道具
palette-own = 自制

## Level editor: the side panel

editor-tab-details = 详情
editor-tab-level = 关卡
editor-tab-problems = 问题 { $count }
editor-brush = 画笔：{ $name }
editor-selected = 已选择 { $count } 个物体
editor-add-point = 添加巡逻点
editor-remove-point = 移除最后一个点
editor-copy = 复制
editor-paste = 粘贴
editor-delete = 删除
editor-show-blocking = 显示阻挡
editor-show-blocking-hint = 蓝点阻挡移动，红方块阻挡视线。
editor-no-problems = 没有问题
editor-problem-on-line = 第 { $line } 行：{ $problem }
editor-problem-in-file = { $file } 第 { $line } 行：{ $problem }

## Level editor: the line at the bottom

editor-hint-tabs = 标签页
editor-hint-next-panel = 下一面板
editor-hint-brush = 画笔
editor-hint-tool = 工具
editor-hint-panels = 面板
editor-hint-play-from-here = 从这里试玩
editor-hint-pan = 平移
editor-status-recovered = 已恢复未保存的内容。“撤销”可将其丢弃。
editor-status-saved = 已保存
editor-status-not-saved = 未保存：{ $reason }
editor-status-reloaded = 已重新加载文件。“撤销”可找回你的版本。
editor-status-cannot-play = 无法试玩：{ $reason }
editor-status-expected-number = 必须是 { $low } 到 { $high } 之间的数字。
editor-status-expected-word = 必须是一个词。
editor-status-shrunk = 边界外的内容已移除。“撤销”可以找回。
editor-status-outside = 地图只能向右、向下扩展。
editor-status-cursor-outside = 请把光标放在地图内，才能从那里试玩。
editor-status-too-many = 一个关卡最多容纳 { $limit } 个物体。
editor-status-copied = 已复制
editor-status-paste-too-long = 内容太多，无法粘贴。
editor-status-nothing-to-paste = 没有可粘贴的关卡片段。

## Level editor: questions

editor-question-changed-on-disk = 此文件已被其他程序修改。
editor-answer-overwrite = 覆盖保存
editor-answer-reload = 重新加载
editor-question-unsaved = 此关卡有未保存的更改。
editor-answer-save-and-close = 保存并关闭
editor-answer-discard = 放弃更改
editor-answer-cancel = 取消

## Mods

mods-title = 模组
mods-title-carts = 我的卡带
mods-add = 添加 zip
mods-add-detail = 或将 zip 或文件夹拖到这里
mods-none = { $game } 尚未安装任何内容。
mods-off = 关
mods-on = 开
mods-order = 两个模组修改同一内容时，以靠下的为准。
mods-earlier = 上移
mods-later = 下移
mods-remove = 移除
mods-remove-title = 确定移除？
mods-remove-warning = “{ $name }”的文件将被删除，分数和存档会保留。
mods-remove-no = 保留
mods-remove-failed = 无法移除“{ $name }”：{ $reason }
mods-details = 关于“{ $name }”
mods-place = 第 { $place } 位，共 { $count } 个
mods-problem-count = { $count ->
    [0] 没有问题。
   *[other] 有 { $count } 个问题：
}
mods-replaces = 替换
mods-adds = 新增
mods-problems = 问题
mods-no-problems = 无。
mods-more = 另有 { $count } 项
mods-has-errors = “{ $name }”存在错误，无法启用。
mods-installed = 已为 { $game } 安装“{ $name }”。
mods-missing = 模组“{ $name }”已不存在，已跳过。
mods-in-use = 已启用模组：{ $mods }。分数和存档单独记录。
browser-title-install = 添加模组或卡带
browser-waiting = 请在对话框中选择文件
scores-title-mods = { $title }（模组：{ $mods }）

## Sharing

share-button = 分享
share-title = 分享“{ $name }”
share-copy = 复制链接
share-copy-detail = 共 { $count } 个字符，不存于任何服务器
share-copied = 链接已复制。
share-save = 保存为文件
share-save-detail = 太大，放不进链接。让好友把文件拖进 Quintet 即可
share-save-zip = 保存为 zip
share-save-zip-detail = 供好友在“模组”界面添加
share-saved = 已保存到 { $path }
share-clear = 先通关一次
share-clear-detail = 你的记录会一同附上，既是证明，也是可比拼的幽灵
share-improve = 刷新你的纪录
share-cleared = 通关用时 { $time }。该记录会一同附上。
share-not-cleared = 你还没有通关此版本。
share-export = 导出为网站
share-export-detail = 生成 zip，放到任意静态主机上就是独立游戏
share-exporting = 正在获取网页文件
share-no-page = 本程序旁没有网页文件。发行包中附有一份，也可用 make web 构建。
share-no-relay = “设置”中未填写中继时，链接只能在运行 quintet serve 的机器上用浏览器打开，但始终可以粘贴到 Quintet 中。
share-failed = 无法分享：{ $reason }
share-back = 返回
race-maker = 作者
race-begins = 作者用 { $time } 通关。和作者的幽灵比一比吧！
race-unverified = 无法显示此关卡附带的通关记录：{ $reason }
race-won = 你打破了作者 { $time } 的纪录！
race-lost = 作者的用时是 { $time }。
viewer-clip = 录片段
viewer-recording = 正在录制片段。按任意键结束。
hint-take-over = 接管
clip-saving = 正在保存片段
clip-failed = 无法保存片段：{ $reason }
