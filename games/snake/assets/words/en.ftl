## The launcher

genre = 3D race
blurb = Eat the apples, miss the mines, and race to the ring.

## Controls

action-left = Turn left
action-right = Turn right
action-faster = Faster
action-slower = Slower
action-stop = Stop and go
action-pitch-up = Pitch up
action-pitch-down = Pitch down
action-toggle-walls = Hide walls
action-toggle-ramps = Hide ramps
action-toggle-apples = Hide apples
action-toggle-mines = Hide mines
action-camera = Change camera
guide-steer = Steer
guide-speed = Speed
guide-fly = Fly
guide-stop = Stop

## The menu of maps

# The title of a user's map that has no title row.
map-untitled = Your map
map-number = Map { $number } of { $count }
map-number-with-record = Map { $number } of { $count } – { $medal }, { $time }
map-extra = An extra map: { $file }

## Medals

medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
finish-title = { $medal }!
apple-count = { $apples ->
    [one] 1 apple
   *[other] { $apples } apples
}
finish-detail = { $points } of { apple-count } in { $time }

## The HUD

hud-points = Points
hud-gold-target = Gold: { apple-count } in { $time }
hud-total = Total { $score }
hud-no-record = No record: walls or mines were hidden
hud-speed = Speed
hud-stopped = Stop
hud-hide = Hide
hud-walls = Walls
hud-ramps = Ramps
hud-apples = Apples
hud-mines = Mines
camera-chase = Chase camera
camera-overhead = Overhead camera
camera-side = Side camera

## The end screen

end-crashed = That was a wall.
end-exploded = A mine, and no points to pay it with.
end-won-campaign = Through the last ring, and the islands are yours!
end-won-map = Through the ring!
