## The launcher

genre = Adventure
blurb = A star has fallen. Stay out of sight, and bring it home.

## Controls

action-up = Move up
action-down = Move down
action-left = Move left
action-right = Move right
action-attack = Swing the sword
action-interact = Lantern, buy
action-map = Map
action-assist-damage = Thick fur
action-assist-damage-about = No hit takes more than one heart, and you are safe for longer after it.
action-assist-time = More time
action-assist-time-about = Foes and shots are slower. Warnings and timed crystals last twice as long.
action-assist-skip = Skip this room
action-assist-skip-about = Settles the room's fight or puzzle. Once it is settled, shows you the way on.
action-camera = Follow camera
action-debug = Debug view
action-textures = Hide textures
action-grid = Grid
guide-move = Move
guide-attack = Attack
guide-use = Use
guide-map = Map

## The game's menu and end screen

opening-last-camp = From the last camp
opening-new-adventure = New adventure
opening-new-adventure-warning = A new adventure will save over your last camp.
opening-trial = Trial: { $title }
untitled-level = Your level
end-adventure = The star is back in the sky, and the valley sleeps.
end-trials = The woods are quiet again.

## Banners

banner-cleared = Cleared!
banner-goal = You made it!
banner-died = You fell
banner-died-camp =
    { $points ->
        [one] You wake at your last camp, { $points } point poorer
       *[other] You wake at your last camp, { $points } points poorer
    }
banner-died-start =
    { $points ->
        [one] You wake at the start, { $points } point poorer
       *[other] You wake at the start, { $points } points poorer
    }

## Labels on bars and in the world

alarm-seen = Seen
enemy-gulp = Old Gulp
enemy-watcher = The Watcher
label-healed = Healed
label-stolen = Stolen!
label-rested = Rested

## Loot

loot-nothing = Nothing
loot-coin = A coin
loot-purse = A purse
loot-purse-detail = It is heavy with coins.
loot-heart = A heart
loot-heart-detail = It heals every wound.
loot-key = A small key
loot-key-detail = It opens one locked door.
loot-boss-key = The great key
loot-boss-key-detail = It opens the great door.
loot-container = A heart container
loot-container-detail = One more heart, for good.
loot-lantern = The lantern
loot-lantern-detail = Its light pulls you to waystones, wakes crystals and dazzles spirits.
loot-sword = The keen sword
loot-sword-detail = It cuts twice as deep.

## Shops

# $name and $detail are messages of the group above.
shop-offer =
    { $price ->
        [one] { $name }, for { $price } coin. { $detail }
       *[other] { $name }, for { $price } coins. { $detail }
    }
shop-buy = Buy
shop-not-hurt = You are not hurt.
shop-too-few-coins = You have too few coins.

## The map

map-close = Close
map-travel = Travel to camp
map-chest = Chest
map-door = Door
map-passage = Passage
map-camp = Camp
map-shop = Shop
map-score = Score { $score }

## Cutscenes

speaker-elder = The elder
speaker-merchant = The merchant
speaker-gulp = Old Gulp
speaker-watcher = The Watcher
scene-opening = That was our star, little fox. Come and see me at dawn.
scene-boss = { $name }
scene-gulp-about = The bottomless king
scene-gulp-met = Oh, good. Lunch.
scene-gulp-fell = Too... spicy...
scene-watcher-about = It has not blinked since
scene-watcher-met = I saw it first.
scene-watcher-fell = So... bright...
scene-ending-elder = There it is, and only a little crooked. Welcome home, little fox.
scene-ending-merchant = Starlight, free to all? I shall sell curtains. Now, where is my purse?
scene-ending = The star is home
scene-trials = The woods are quiet

## Statistics

statistic-kill = Foes felled
statistic-hurt = Hits taken
statistic-death = Falls
statistic-parry = Shots struck back
statistic-thicket = Thickets cut
statistic-chest = Chests opened
statistic-waystone = Waystone leaps
statistic-rooms = Places found
statistic-treasures = Treasures found
statistic-containers = Heart containers
statistic-coins = Coins

## Goals and trophies

award-star-home = Starlight
award-star-home-about = Put the star back in the sky.
award-clean-sweep = Clean Sweep
award-clean-sweep-about = Clear all three trials in a row without falling.
award-one-life = One Fox, One Life
award-one-life-about = Win a new adventure in one sitting, without falling.
award-right-of-way = Right of Way
award-right-of-way-about = Reach the Crypt with no more than three foes felled.
award-two-for-one = Two for One
award-two-for-one-about = Fell two foes with one swing.
award-locked-larder = Not a Crumb
award-locked-larder-about = Clear the Larder before a single heart is stolen.
award-off-the-menu = Off the Menu
award-off-the-menu-about = Beat Old Gulp without a scratch.
award-nobody-here = Nobody Was Here
award-nobody-here-about = Open the Night Watch's gate unseen, with your sword put away.
award-heron-isle = Wiser than Herons
award-heron-isle-about = Solve the stones of Heron Isle.
award-blink = In a Blink
award-blink-about = Beat the Watcher within 40 seconds of walking in.
award-big-heart = Big-Hearted
award-big-heart-about = Carry all four heart containers.
award-every-path = Every Path
award-every-path-about = Set foot in all 38 places on the map.
award-hollow-dash = Home for Tea
award-hollow-dash-about = Clear the trial of Fox Hollow within 45 seconds.

## Creatures

creature-beetle = Beetle
creature-beetle-about = It has walked the same round all its life, and does not see why you should change that.
creature-bramble = Bramble
creature-bramble-about = It runs at whatever it sees, arms wide. Nobody has told it about the thorns.
creature-spitter = Spitter
creature-spitter-about = Generous with its seeds, and appalled to get one back.
creature-boar = Boar
creature-boar-about = It has one idea at a time, and the idea is straight ahead.
creature-filcher = Filcher
creature-filcher-about = It steals hearts, though never by charm. Quick on its feet, short of breath.
creature-sentry = Sentry
creature-sentry-about = A fine shield, a stiff neck, and a firm belief that nothing happens behind it.
creature-wisp = Wisp
creature-wisp-about = Fog with a grudge. A good light makes it solid, and rather embarrassed.
creature-gulp = Old Gulp
creature-gulp-about = King of the Crypt, by virtue of having swallowed the last one. The crown came back up.
creature-watcher = The Watcher
creature-watcher-about = Built to study the stars. It only wanted to see one close up.

## Twists of the daily challenge

twist-night = Lantern Night
twist-night-about = The sun is down. Your lantern lights the way that you face.
twist-stampede = Stampede
twist-stampede-about = Every foe is a third faster.
twist-long-arm = Long Arm
twist-long-arm-about = Your sword strikes farther out, and misses what is close.
twist-close-work = Close Work
twist-close-work-about = Your sword is short. Let them come near.
twist-woodcutter = Woodcutter
twist-woodcutter-about = Slow swings that cut three times as deep.
twist-sharp-ends = Sharp Ends
twist-sharp-ends-about = Every hit hurts more, theirs and yours.
twist-thin-fur = Thin Fur
twist-thin-fur-about = After a hit, you have half as long to get clear.
twist-daredevil = Daredevil
twist-daredevil-about = Each hit buys two safe seconds, but a fall costs 2,000 points.
twist-open-country = Open Country
twist-open-country-about = The camera follows you, so you can see over the next hedge.
twist-last-orders = Last Orders
twist-last-orders-about = Foes are worth little, and every spare second a lot.
