# Model-translated from en.ftl.

## The launcher and the menu

genre = 自己做
blurb = 一个脚本，一款小游戏。先玩三款，再写你自己的。
start = 开始
untitled = 未命名
mode-conkers = 栗子流星锤
mode-conkers-about = 抡起栗子，闯过闹鬼的果园。
mode-deep-well = 深井
mode-deep-well-about = 快往下跳，别被压扁。
mode-ice-sumo = 冰上相扑
mode-ice-sumo-about = 把朋友们挤下浮冰。

## Controls

action-left = 左
action-right = 右
action-up = 上
action-down = 下
action-a = A 键
action-b = B 键
guide-move = 移动

## What button A does in each sample. These are verbs, with room for about 10 letters

touch-conkers = 收绳
touch-deep-well = 跳跃
touch-ice-sumo = 冲刺

## The titles of the music

music-play = 零花钱
music-title = 空白标签
