## The launcher

genre = Adventure
blurb = A star has fallen, in pieces. Find four tools, and bring it home.

## Controls

action-up = Move up
action-down = Move down
action-left = Move left
action-right = Move right
action-attack = Swing the sword
action-interact = Use a tool, lift, buy
action-map = Map
action-assist-damage = Thick fur
action-assist-damage-about = No hit takes more than one heart, and you are safe for longer after it.
action-assist-time = More time
action-assist-time-about = Foes and shots are slower. Warnings and timed crystals last twice as long.
action-assist-skip = Skip this room
action-assist-skip-about = Settles the room's fight or puzzle. Once it is settled, shows you the way on.
action-next-tool = Next tool
action-lantern = Take the lantern
action-pods = Take the pods
action-hook = Take the hook
action-mirror = Take the mirror
action-eight-way = Walk in eight directions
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
opening-second-quest = Second quest
opening-second-quest-detail = Tools and keys lie elsewhere, and foes are quicker.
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
enemy-willow = Weeping Willow
enemy-doorkeeper = The Doorkeeper
enemy-foreman = The Foreman
enemy-conger = The Conger
enemy-shadow = Your Shadow
enemy-stoker = Old Stoker
enemy-dowager = The Dowager
enemy-moth = The Moth
moles-streak = { $count } of { $needed }
label-revived = Half of mine!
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
loot-pods = Thunder pods
loot-pods-detail = Set one down, and stand back. They float: strike one to send it far.
loot-hook = The hook
loot-hook-detail = It pulls you to moorings, pulls blocks to you, and stuns.
loot-mirror = The mirror
loot-mirror-detail = Set it down, and it sends any light the way that you faced.
loot-map = The dungeon's map
loot-map-detail = It shows every room and chest here.
loot-piece = A piece of heart
loot-piece-detail = Four make a heart.
loot-shard = A shard of the star
loot-shard-detail = It is still warm.
loot-compass = The compass
loot-compass-detail = It marks every treasure on your map.
loot-whetstone = The whetstone
loot-whetstone-detail = A spin charges twice as fast.
loot-cloak = The hermit's cloak
loot-cloak-detail = Every hard blow takes one heart less.
loot-bun = A warm bun
loot-bun-detail = It is for Otto, at the Mill Pond.
loot-reel = An old reel
loot-reel-detail = Dig Dora, on Cinder Moor, is short of line.
loot-pearl = A pearl
loot-pearl-detail = Granny Purl would love it.
loot-scarf = A long scarf
loot-scarf-detail = It is for a brother on the mountain.
loot-piece-count = You have { $count } of the { $needed } that make a heart.

## Shops

# $name and $detail are messages of the group above.
shop-offer =
    { $price ->
        [one] { $name }, for { $price } coin. { $detail }
       *[other] { $name }, for { $price } coins. { $detail }
    }
folk-take = Accept: { $name }
shop-buy = Buy
shop-not-hurt = You are not hurt.
shop-too-few-coins = You have too few coins.

## The map

map-close = Close
map-travel = Travel to camp
map-travel-toll =
    { $coins ->
        [one] Travel to camp, for { $coins } coin
       *[other] Travel to camp, for { $coins } coins
    }
map-travel-refused = No travel while a foe is after you
map-start-again = Start this room again
map-chest = Chest
map-door = Door
map-passage = Passage
map-camp = Camp
map-shop = Shop
map-score = Score { $score }

## Cutscenes

speaker-elder = Elder Sedge
speaker-merchant = Mr Loam
speaker-baker = Marigold
speaker-angler = Otto
speaker-knitter = Granny Purl
speaker-kit = Pip
speaker-miner = Dig Dora
speaker-hermit = Brother Burr
speaker-stoker = Old Stoker
speaker-dowager = The Dowager
speaker-moth = The Moth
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
scene-trials-opening = Three trials
scene-second = The second quest
scene-second-about = Nothing is where you left it
scene-keeper-about = Keeper of the way
scene-stoker-about = He has not gone out in years
scene-stoker-met = Shut that door! There is a draught.
scene-stoker-fell = Just... five minutes... to cool...
scene-dowager-about = At home to nobody
scene-dowager-met = It is a brooch now. Do you have an appointment?
scene-dowager-fell = I have never... been so... unshelled.
scene-moth-about = It only wanted the light on
scene-moth-met = Mine. It was so bright, and nobody was eating it.
scene-moth-fell = Oh. That is... enough light.
scene-turn = Only a shard?
scene-turn-watcher = I did not take it. I only saw who bit it.
scene-turn-moth = The crumbs fell in the fire and the sea. I have kept the heart.
scene-turn-elder = Three shards, then, and a mountain. Start west of the Whispering Grass, little fox.
scene-shard-2 = The second shard
scene-shard-2-elder = One more lies in the sea. Blast the rockfall south of the fair.
scene-shard-3 = The third shard
scene-shard-3-moth = Come up, then, little light. North of the Fallen Court. I am still hungry.
scene-ending-kit = Look! The Moth has found the lamp post. I think that they are in love.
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
statistic-spin = Spins
statistic-rubble = Rubble cleared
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
award-big-heart-about = Carry four heart containers.
award-every-path = Well Trodden
award-every-path-about = Set foot in 38 places on the map.
award-hollow-dash = Home for Tea
award-hollow-dash-about = Clear the trial of Fox Hollow within 45 seconds.
award-fair-game = Fair Game
award-fair-game-about = Win the game of moles.
award-warm-regards = Warm Regards
award-warm-regards-about = Turn a bun into a cloak.
award-cold-iron = Cold Iron
award-cold-iron-about = Beat Old Stoker without a scratch.
award-no-appointment = No Appointment
award-no-appointment-about = Beat the Dowager without a scratch.
award-lights-out = Lights Out
award-lights-out-about = Beat the Moth without a scratch.
award-far-and-wide = Far and Wide
award-far-and-wide-about = Set foot in all 107 places.
award-twice-told = Twice Told
award-twice-told-about = Finish a second quest.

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
creature-fizz = Fizz
creature-fizz-about = It has a short temper, and a shorter fuse.
creature-flit = Flit
creature-flit-about = It finds its way by bumping into things.
creature-clinker = Clinker
creature-clinker-about = Hard as slag on top, and very private about the rest.
creature-sapper = Sapper
creature-sapper-about = It gives generously, and does not take returns well.
creature-pincer = Pincer
creature-pincer-about = The shell is borrowed. So is everything in it.
creature-lurker = Lurker
creature-lurker-about = Its whole plan is to be underneath you.
creature-tingle = Tingle
creature-tingle-about = It left the sea, and has not noticed.
creature-echo = Echo
creature-echo-about = It does all that you do, backwards, and thinks that you started it.
creature-doorkeeper = The Doorkeeper
creature-doorkeeper-about = Promoted for never once having turned round.
creature-willow = Weeping Willow
creature-willow-about = A great deal of fog, and all of it sorry for itself.
creature-foreman = The Foreman
creature-foreman-about = Three pods at a time. That is why he is in charge.
creature-conger = The Conger
creature-conger-about = Nobody has seen the other end.
creature-shadow = Your Shadow
creature-shadow-about = It has followed you all your life, and has some notes.
creature-stoker = Old Stoker
creature-stoker-about = A stove that was left on for three hundred years.
creature-dowager = The Dowager
creature-dowager-about = She has been in the same shell since before it was fashionable.
creature-moth = The Moth
creature-moth-about = It flew at the brightest thing that it could see, and for once it got there.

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

## Modes, as score tables and Continue name them

mode-trials = Trials
mode-second = Second quest
