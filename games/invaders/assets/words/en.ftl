## The launcher

genre = Shooter
blurb = They get faster at every turn. Hold the line.

## Controls

action-left = Move left
action-right = Move right
action-fire = Fire
guide-move = Move
guide-fire = Fire

## The HUD

level = Level { $number }
hud-score = Score
hud-best = Best { $score }
hud-lives = × { $count }
points-gained = +{ $points }

## The banner during a countdown

banner-get-ready = Get ready
banner-ship-lost = Ship lost
banner-aliens-landed = They landed
banner-level-cleared = Level clear!

## The end screen

end-lost = The last ship is gone, and the moon is theirs.
