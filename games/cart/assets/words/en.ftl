## The launcher and the menu

genre = Make one
blurb = Little games in one script each. Play three, then write your own.
start = Start
untitled = Untitled
mode-conkers = Conkers
mode-deep-well = Deep Well
mode-ice-sumo = Ice Sumo

## Controls

action-left = Left
action-right = Right
action-up = Up
action-down = Down
action-a = Button A
action-b = Button B
guide-move = Move
