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

end-lost = The last ship is gone, and so are the tomatoes.

## Assists

action-assist-damage = Ghost wings
action-assist-damage-about = Shots pass through your wings. Only the cockpit can be hit.
action-assist-time = Slow march
action-assist-time-about = The aliens and their shots take their time. You keep your speed.
action-assist-skip = Skip this level
action-assist-skip-about = Go on to the next sky, with new shields.

## Cutscenes

speaker-gardener = Odile, the gardener
opening-line = They've smelt the tomatoes. Hold them off until sunrise!
opening-title = The long night
opening-subtitle = Three waves until morning
sunrise-title = Sunrise
sunrise-subtitle = Not one pane broken
sunrise-line-1 = Look at them, red as rockets! The first harvest on the moon.
sunrise-line-2 = Oh, go on, have one. You only had to ask.
sunrise-line-3 = It told its friends. Back in the ship, dear.
sunrise-figures = A night's work
lost-line = Wipe your feet, at least!
lost-title = Picked clean

## Statistics

statistic-level = Level reached
statistic-kill = Aliens downed
statistic-shot = Shots fired
statistic-cleared = Levels cleared
statistic-close-call = Close calls
statistic-sunrise = Sunrises seen
statistic-death = Ships lost

## Goals and trophies

award-sunrise = First harvest
award-sunrise-about = Get past level 3, and see the sun rise.
award-unscratched = Not a scratch
award-unscratched-about = Clear three levels without losing a ship, with no assists.
award-five-skies = Five skies
award-five-skies-about = Clear five levels in one run, with no assists.
award-thrifty = Waste not
award-thrifty-about = Clear your first level with 55 shots or fewer.
award-quick = Home for tea
award-quick-about = Clear a level in 24 seconds, on your own.
award-parked = Handbrake on
award-parked-about = Pick a spot, and shoot every alien of a level from there.
award-close-call = By a whisker
award-close-call-about = Shoot an alien that is one drop from landing.
award-top-shelf = Top shelf
award-top-shelf-about = Make a moth, from the top row, one of your first five hits.
award-weeding = Weeding
award-weeding-about = Begin a run by shooting all ten rays, and no other alien.
award-dessert = Saved for dessert
award-dessert-about = Make a ray, from the bottom row, the last alien of a level.
award-staring-contest = Staring contest
award-staring-contest-about = Last the first eight drops without firing or losing a ship.
award-fresh-air = Fresh air
award-fresh-air-about = Wear your shields down to half. The aliens will gladly help.
award-good-company = Good company
award-good-company-about = Clear three levels with a second player.

## Creatures

creature-moth = Moth
creature-moth-about = Crossed nine light years because somebody left the greenhouse lamp on.
creature-imp = Imp
creature-imp-about = Round, red and furious. Has twice been picked by mistake.
creature-watcher = Watcher
creature-watcher-about = The fleet's lookout. It has no other eye to spare, so it has never seen the edge coming.
creature-mantis = Mantis
creature-mantis-about = Says grace before every meal, including other people's.
creature-ray = Ray
creature-ray-about = Was told that the front row had the best view.

## Twists of the daily challenge

twist-open-sky = Open sky
twist-open-sky-about = No shields. The aliens fire a little less, out of pity.
twist-long-wall = Garden wall
twist-long-wall-about = One brittle shield spans the field. Make your own windows.
twist-small-fry = Small fry
twist-small-fry-about = More aliens, and smaller ones.
twist-tower = Beanstalk
twist-tower-about = A tall, narrow formation that starts close to the ground.
twist-drizzle = Drizzle
twist-drizzle-about = Their shots are many and slow. Slip between them.
twist-snipers = Hailstones
twist-snipers-about = Their shots are few and very fast.
twist-hosepipe = Hosepipe
twist-hosepipe-about = You fire twice as often, but your shots dawdle. Aim well ahead.
twist-needle = Needle
twist-needle-about = Your shots arrive at once, but you reload more slowly.
twist-dinghy = Dinghy
twist-dinghy-about = A small, slow ship. Hard to hit, and late for everything.
twist-stairs = Steep stairs
twist-stairs-about = They march slowly, and drop a long way at each edge.
