# Model-translated from en.ftl.

## The launcher and the menu

genre = 作ろう
blurb = スクリプト1つの小さなゲーム。3本遊んだら、次は自分で作ろう。
start = スタート
untitled = 無題
mode-conkers = トチの実ぶんぶん
mode-conkers-about = おばけ果樹園で振り回せ。
mode-deep-well = 深い井戸
mode-deep-well-about = プレス機より速く落ちろ。
mode-ice-sumo = 氷上ずもう
mode-ice-sumo-about = 友だちを流氷から押し出せ。

## Controls

action-left = 左
action-right = 右
action-up = 上
action-down = 下
action-a = Aボタン
action-b = Bボタン
guide-move = 移動

## What button A does in each sample. These are verbs, with room for about 10 letters

touch-conkers = たぐる
touch-deep-well = ジャンプ
touch-ice-sumo = ダッシュ

## The titles of the music

music-play = おこづかい
music-title = まっさらなラベル
