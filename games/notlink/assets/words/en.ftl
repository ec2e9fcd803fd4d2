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

# On a small bar: a guard has seen the player.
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
# Moles hit in a row.
moles-streak = { $count } of { $needed }
# A player gives half of their hearts to a fallen friend.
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
# A verb, also on a touch button.
shop-buy = Buy
shop-not-hurt = You are not hurt.
shop-too-few-coins = You have too few coins.

## The map

# A verb, also on a touch button.
map-close = Close
map-travel = Travel to camp
map-travel-toll =
    { $coins ->
        [one] Travel to camp, for { $coins } coin
       *[other] Travel to camp, for { $coins } coins
    }
map-travel-refused = No travel while a foe is after you
map-start-again = Start this room again
# The map's legend: one short noun each.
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

## Level editor: templates

template-stroll = Meadow stroll
template-stroll-about = Walk right, over the bridge, to the star
template-crypt = Locked crypt
template-crypt-about = A key, a door and a beetle
template-blank = Empty field
template-blank-about = A start, a star and room for ideas

## Level editor: the palette

tile-black = Teleporter
tile-heart = Heart tile
tile-tektite = Roaming beetle
tile-knight = Roaming bramble
tile-sentry = Roaming sentry
tile-armosstandback = Turned sentry
tile-bush = Bush
tile-stair = Stairs
tile-rock = Rock
tile-water = Water
tile-treetl = Old tree 1
tile-treetm = Old tree 2
tile-treetr = Old tree 3
tile-treebl = Old tree 4
tile-treebm = Old tree 5
tile-treebr = Old tree 6
tile-path = Path
tile-bridge = Bridge
tile-waterfall = Waterfall
tile-tallgrass = Tall grass
tile-flowers = Flowers
tile-tree = Tree
tile-autumntree = Autumn tree
tile-pine = Pine
tile-boulder = Boulder
tile-stump = Stump
tile-pot = Pot
tile-fence = Fence
tile-pillar = Pillar
tile-sign = Sign
tile-chest = Chest
tile-blossom = Blossom
tile-deadtree = Dead tree
tile-cottage = Cottage
tile-well = Well
tile-gravestone = Gravestone
tile-toadstool = Toadstool
tile-log = Log
tile-lamp = Lamp
tile-palm = Palm
tile-snowpine = Snow pine
tile-burnttree = Burnt tree
tile-basalt = Basalt
tile-coral = Coral
tile-snowrock = Snow rock
tile-vent = Vent
tile-boat = Boat
tile-tent = Tent
tile-wall = Wall
tile-pit = Pit
tile-rug = Rug
tile-seal = Seal
tile-column = Column
tile-statue = Statue
tile-torch = Torch
tile-veil = Veil
tile-clutter = Clutter
tile-slab = Slab
tile-lily = Lily
tile-reeds = Reeds
swatch-start = Start
swatch-room = Room
swatch-goal = Goal
swatch-treasure-chest = Treasure chest
swatch-door = Door
swatch-great-door = Great door
swatch-gate = Gate
swatch-trap = Trap
swatch-plate = Plate
swatch-crystal = Crystal
swatch-timed-crystal = Timed crystal
swatch-when-clear = When clear
swatch-while-unseen = While unseen
swatch-block = Block
swatch-thicket = Thicket
swatch-signpost = Signpost
swatch-shop = Shop
swatch-warp = Warp
swatch-waystone = Waystone
swatch-camp = Camp
swatch-gong = Gong
swatch-lens = Lens
swatch-mole = Mole
swatch-rubble = Rubble
swatch-ice = Ice
swatch-mooring = Mooring
swatch-tide-lever = Tide lever
swatch-basin = Basin
swatch-raft = Raft
swatch-sunbeam = Sunbeam
swatch-prism = Prism
swatch-jar = Jar
swatch-hole = Hole
swatch-character = Character
swatch-trader = Trader
swatch-remark = Remark
swatch-room-needs-a-tool = Room needs a tool
choice-meadow = Meadow
choice-ruins = Ruins
choice-village = Village
choice-crypt = Crypt
choice-vault = Vault
choice-cinder = Cinder
choice-shore = Shore
choice-snow = Snow
choice-kiln = Kiln
choice-cistern = Cistern
choice-spire = Spire
choice-coin = Coin
choice-purse = Purse
choice-heart = Heart
choice-key = Key
choice-bosskey = Great key
choice-container = Extra heart
choice-lantern = Lantern
choice-sword = Keen sword
choice-pods = Pods
choice-hook = Hook
choice-mirror = Mirror
choice-map = Map
choice-piece = Heart piece
choice-shard = Shard
choice-compass = Compass
choice-whetstone = Whetstone
choice-cloak = Cloak
choice-bun = Bun
choice-reel = Reel
choice-pearl = Pearl
choice-scarf = Scarf

## Level editor: fields

field-health = Health
field-damage = Damage
field-speed = Speed
field-holds = Holds
field-speaker = Speaker
field-points = Points
field-animation = Animation
field-blocks-movement = Blocks movement
field-blocks-sight = Blocks sight
field-width = Width
field-height = Height
field-breed = Breed
field-text = Text
field-piece = Piece
field-throw = Throw
field-safe-ticks = Safe ticks
field-look = Look
field-music = Music
field-name = Name
field-waits-for-channel = Waits for channel
field-price = Price
field-needs = Needs
field-channel = Channel
field-worked-by = Worked by
field-says = Says
field-ticks-to-charge = Ticks to charge
field-coins = Coins
field-wishes-for = Wishes for
field-gives = Gives
field-after = After
field-tool = Tool
setting-room = This room has a look
setting-name = Name
setting-hint = Hint
setting-music = Music
setting-knockback = Knockback
setting-spin = Sword spin
setting-toll = Toll for travel
setting-ends-when-clear = Ends when no enemy is left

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

## The titles of the music

music-boss = Tooth and Lantern
music-cinder = Ash on the Heather
music-cistern = What the Tide Left
music-crypt = Under the Roots
music-kiln = Hammer and Tongs
music-meadow = Over the Stile
music-ruins = What the Stones Kept
music-shore = Slack Water
music-snow = The Long White Stair
music-spire = Stair of the Sun
music-title = Hearth and Map
music-vault = The Glass Heavens
music-village = Kettle on the Hob

## Touch buttons. Each label has room for about eight letters.

touch-sword = Sword
# Verbs: what to do with a jar.
touch-lift = Lift
touch-throw = Throw
# Take a character's gift.
touch-accept = Accept
# The four tools. Pods are seed pods that burst like bombs.
touch-lantern = Lantern
touch-pods = Pods
touch-hook = Hook
touch-mirror = Mirror
touch-next-tool = Next tool
# Switches between a camera that shows a room and one that follows the player.
touch-follow = Camera
touch-travel = To camp
# Starts the room again.
touch-start-again = Reset

## Captions for sounds

caption-Alert = [A foe has seen you]
caption-Snort = [A foe readies an attack]
caption-Gaze = [An eye hums as it opens]
caption-Rumble = [The ground rumbles]
caption-Croak = [A deep croak, before a leap]
caption-Fuse = [A fuse hisses]
caption-Spit = [A foe shoots]
caption-Roar = [The boss roars]
caption-HeartStolen = [A foe gulps down a heart]

## The text of the built-in levels
##
## The game finds each of these by its English, which must be one line and the same as in the level's file.
## The hero is a young fox. Signs are dry jokes, and most are also the clue to their room's puzzle: keep the clue exact.
## Signs and speech name places, so use the names below. A place's name has room for about 25 letters.

level-name-adventure = The Fallen Star
level-hint-adventure = A star fell in the night. Go and ask the elder about it.
level-name-meadow = Fox Hollow
level-hint-meadow = Beetles have overrun the hollow. Follow the paths and clear them out.
level-name-thicket = Watchers' Thicket
level-hint-thicket = Brambles chase what they can see. Tall grass hides you, but water and fences do not.
level-name-ruins = The Sunken Courts
level-hint-ruins = Each glowing gate leads to one of the others. Clear the courts, then storm the throne.

## Places, each with its signs

place-foxglove-cottage = Foxglove Cottage
sign-foxglove-cottage = Note to self: the thickets have had the bridge again. Swing the sword at them.
sign-foxglove-cottage-2 = The gate sticks. Give the crystal a good whack.
place-beetle-green = Beetle Green
sign-beetle-green = North: Emberwick. South: the fair. East: the runners' shore. Beetles have right of way, and know it.
place-emberwick = Emberwick
place-whispering-grass = Whispering Grass
sign-whispering-grass = Cinder Moor. Barred by order of the elder, until somebody has a very good reason.
sign-whispering-grass-2 = Brambles chase whatever they see. In tall grass they see grass.
place-spitter-bog = Spitter Bog
sign-spitter-bog = Spitters shut tight against swords. They cannot stomach their own seeds, though: bat them back.
place-windfall-orchard = Windfall Orchard
sign-windfall-orchard = Our boar shakes the apples down for us. Step aside late, and deal with him while he is seeing stars.
place-old-churchyard = Old Churchyard
sign-old-churchyard = Here lies a miser, under that heap, with his heart still in his purse.
sign-old-churchyard-2 = Here lies the lamplighter. He went out.
sign-old-churchyard-3 = Here lies a knight who only ever struck from the front.
sign-old-churchyard-4 = Here lies the sexton, who could not stand in two places at once. He should have pushed the block.
place-pilfered-garden = Pilfered Garden
sign-pilfered-garden = I hid the best heart in a thicket by the south hedge. Let it find THAT.
sign-pilfered-garden-2 = THIEF! Every time I hit it, it eats one of my hearts and feels fine. Pick them before it does.
place-broken-jetty = Broken Jetty
sign-broken-jetty = Ferry sunk. Lantern bearers may face the far waystone and shine. Others may admire the view.
place-lonely-bank = Lonely Bank
sign-lonely-bank = The bramble over the river would love to come closer. If only it could see you on the plate.
place-silver-falls = Silver Falls
sign-silver-falls = No sword is long enough for that crystal. A beam of light might be.
place-runners-shore = Runners' Shore
sign-runners-shore = The Emberwick dash: light all three before the first goes out. Champions clear the track beforehand.
place-stepping-stones = Stepping Stones
sign-stepping-stones = Light goes straight. If no stone lies ahead, take one step aside and look again.
place-heron-isle = Heron Isle
sign-heron-isle = The herons keep their savings on the far rock, where no paw can reach.
sign-heron-isle-2 = Three stones, four plates and one fox. If the stones get stuck, walk off the isle and the herons will put them back.
place-wisp-landing = Wisp Landing
sign-wisp-landing = It has been dusk here since the star fell. Wisps are only fog until you shine a light on them.
place-fairy-rings = Fairy Rings
sign-fairy-rings = The fair folk plant a toadstool by the doors that they use themselves.
place-night-watch = Night Watch
sign-night-watch = By order of the Watch: the gate shall open for nobody that we have seen.
place-mirror-mere = Mirror Mere
sign-mirror-mere = Three lights on the mere, and a bank for each. Do not dawdle.
place-fallen-court = Fallen Court
place-starfall-crater = Starfall Crater
sign-starfall-crater = It came down here, and something under the hill has not blinked since.
place-the-porch = The Porch
sign-the-porch = The doorkeeper has a fine shield and a stiff neck. Go round him, and keep off until his bubble fades.
place-hall-of-roots = Hall of Roots
sign-hall-of-roots = Old Gulp swallows anything, but never the same seed twice. Keep him off the hearts.
place-masons-floor = Mason's Floor
sign-masons-floor = The mason never pulled a stone in his life. When one stuck, he left the room and began again.
place-ossuary = Ossuary
place-hall-of-shadows = Hall of Shadows
sign-hall-of-shadows = They cannot be fought, and they never look away. Leave yourself the plate that lies in both shadows, and keep still.
place-the-larder = The Larder
place-tusk-run = Tusk Run
sign-tusk-run = Nobody ever beat Old Tusk. But he is heavy, and he runs very straight.
place-gulps-den = Gulp's Den
place-lamplighters-rest = Lamplighter's Rest
sign-lamplighters-rest = Face the waystone and shine the lantern. Where its light goes, so will you.
sign-lamplighters-rest-2 = Crystals wake to light as well. Then take it to the lake, east of the village.
place-broken-stair = Broken Stair
sign-broken-stair = The stair fell in when the star came through. Mind the gap.
place-the-parade = The Parade
place-four-cells = Four Cells
sign-four-cells = Four cells, four lights, one breath. Learn the round before you run it.
place-orrery = Orrery
sign-orrery = The Watcher burns what it sees. Put a column between you, or be brave and shine into its open eye.
place-puppet-gallery = Puppet Gallery
sign-puppet-gallery = It only wants to be near you. Walk it to each plate, and stand on the twin.
place-hall-of-veils = Hall of Veils
place-the-cage = The Cage
sign-the-cage = Bars stop a fox. They have never stopped a sunbeam.
place-eye-of-the-vault = Eye of the Vault
place-stars-cradle = Star's Cradle
place-emberwick-fair = Emberwick Fair
sign-emberwick-fair = Bop twelve moles in a row, and win a heart. The first one waits for you. The moles are paid.
place-mill-pond = Mill Pond
sign-mill-pond = Mooring posts. Throw a hook at one, and hold on tight.
place-ashen-gate = Ashen Gate
sign-ashen-gate = A Fizz bursts soon after it is felled. Do not stay to admire your work. Better still, throw a jar.
place-doras-diggings = Dora's Diggings
place-vent-field = Vent Field
sign-vent-field = Dropped my lucky piece in the lava, and there it sits. If only I had something on a rope.
place-kiln-mouth = Kiln Mouth
sign-kiln-mouth = Sappers throw first. A pod that has landed can be sent back with the sword. So can a jar be sent.
place-slag-lake = Slag Lake
sign-slag-lake = Something glows behind the rubble on the isle. From the west bank, it is a straight shot.
place-clinker-ridge = Clinker Ridge
sign-clinker-ridge = No blade gets through a Clinker. A good bang turns one over. They sit on a hoard, too.
place-tideline = Tideline
sign-tideline = If the sand shakes under you, be somewhere else. Then hit what comes up.
place-wreck-cove = Wreck Cove
sign-wreck-cove = The ship's two gongs. Ring both in the same instant, and she gives up her cargo.
place-crab-flats = Crab Flats
sign-crab-flats = Pincers hide in their shells, and hide their savings in the sand. It takes a hook to get at either.
place-the-dunes = The Dunes
sign-the-dunes = The smugglers walled up their nook with whatever was lying about.
place-gull-rocks = Gull Rocks
sign-gull-rocks = The gulls keep something shiny on the last rock. There is no straight way to it.
place-sea-gate = Sea Gate
sign-sea-gate = Strike a lever to turn the tide. High water lifts the rafts, and drowns the causeway. The sea door opens to one who carries two shards.
place-the-gap = The Gap
sign-the-gap = The bridge went with the thaw. The posts did not.
place-hermits-ledge = Hermit's Ledge
sign-hermits-ledge = The sun comes through at this ledge all day, and never once touches the ice on my larder.
place-frozen-falls = Frozen Falls
sign-frozen-falls = Two plates, and the only stone is over the water. If you cannot go to it, it must come to you.
place-white-wood = White Wood
sign-white-wood = An Echo parries every swing. Hold the sword out until it shines, and let go.
place-glass-tarn = Glass Tarn
sign-glass-tarn = A prism sends light the way that it points. Strike it to turn it. One turn is not enough for that ice.
place-spires-foot = Spire's Foot
place-cider-cellar = Cider Cellar
sign-cider-cellar = Three lights, one breath. The cellarman did it with jars, and was dismissed.
place-runners-den = Runners' Den
sign-runners-den = Three plates. Stones are good at standing still, and so, at a pinch, are you.
place-wisp-hollow = Wisp Hollow
sign-wisp-hollow = They keep a heart here, and have no use for it.
place-doras-shaft = Dora's Shaft
sign-doras-shaft = Three gongs, one bang. A pod sails on until it meets something, so find it something to meet.
place-smugglers-hole = Smugglers' Hole
sign-smugglers-hole = We moved the lever out of reach. Nobody has an arm that long.
place-hermits-larder = Hermit's Larder
sign-hermits-larder = Both lenses at once. Do not waste the mirror on the one that the prisms can reach.
place-kiln-door = Kiln Door
sign-kiln-door = Whatever falls here lands straight below. Look before you drop, and count your steps.
place-three-chutes = Three Chutes
sign-three-chutes = The key went down one of these. It was not one that just anybody could fall into.
place-under-the-chutes = Under the Chutes
sign-under-the-chutes = Wrong hole? Look round before you climb. The key lies under the north-east corner.
place-fizz-nursery = Fizz Nursery
place-foremans-floor = Foreman's Floor
place-gong-foundry = Gong Foundry
sign-gong-foundry = One bang for both gongs. Strike a pod, and it floats on until something stops it.
place-thin-floor = Thin Floor
sign-thin-floor = The floor is thin where the rubble lies. And that heap over the lava has a glow behind it.
place-lower-hall = Lower Hall
sign-lower-hall = No pod and no light will get you to that chest. What is over it?
place-clinker-pit = Clinker Pit
place-bellows-walk = Bellows Walk
sign-bellows-walk = The gate crystal was bricked up, to keep it safe from swords and lanterns. A blast minds no bricks.
place-the-firebox = The Firebox
place-the-crucible = The Crucible
place-sluice-hall = Sluice Hall
sign-sluice-hall = There is one tide in all of these halls. A room that you know at low water is another room at high.
place-low-road = Low Road
sign-low-road = Those rafts float at high water, when this door is drowned. But there is another door.
place-raft-run = Raft Run
sign-raft-run = A chest for whoever drains the hall, and remembers how to fill it again.
place-the-weir = The Weir
sign-the-weir = Go out on the high tide, and on by the low. You will need a long arm in the middle.
place-drowned-nave = Drowned Nave
place-lock-chamber = Lock Chamber
sign-lock-chamber = The lock-keeper hid his wages where only a low tide leads.
place-congers-bed = Conger's Bed
place-stone-ferry = Stone Ferry
sign-stone-ferry = The hook lands a stone at your feet. From there it can only be pushed, or pulled again.
place-shell-vault = Shell Vault
place-dowagers-bath = Dowager's Bath
place-pearl-bed = Pearl Bed
place-porch-of-dawn = Porch of Dawn
sign-porch-of-dawn = The sun climbs this tower by lenses. Strike a prism to turn it.
place-hanging-prisms = Hanging Prisms
sign-hanging-prisms = Light goes through a lens, and on. What the sword cannot reach, the hook can.
place-whispering-gallery = Whispering Gallery
place-hall-of-the-shadow = Hall of the Shadow
place-noon-stair = Noon Stair
sign-noon-stair = Stand in the light, face where it should go, and set the mirror down.
place-the-eclipse = The Eclipse
sign-the-eclipse = The column stops the sun short of the lens. Go round it: down, along and up.
place-crossed-suns = Crossed Suns
sign-crossed-suns = Three lenses, two suns, one mirror. No prism stands under the top lens.
place-last-landing = Last Landing
place-crooked-light = Crooked Light
sign-crooked-light = A prism turns any light at all. Strike it from afar, and then shine.
place-the-lamp-room = The Lamp Room
place-the-summit = The Summit
place-tide-race = Tide Race
sign-tide-race = The hook will not land you on water. Before each throw, look at what lies in front of the post.
place-frozen-organ = Frozen Organ
sign-frozen-organ = One mirror, three walls. Leave it where it is, and go in after the light.
place-slag-works = Slag Works
place-eel-traps = Eel Traps
sign-eel-traps = One bridge, one stone wide. The first stone over must not block the way for the second.
place-the-sundial = The Sundial
sign-the-sundial = Morning, noon and evening, all at once. The last corner has no prism.
place-the-belfry = The Belfry
sign-the-belfry = Ring both bells together, and the last gate opens. The column is there to be hit.
place-mould-room = Mould Room
sign-mould-room = Three moulds, two ingots and you. Mind what you leave on the end of the bridge.
place-tide-pools = Tide Pools
place-prism-loft = Prism Loft
sign-prism-loft = Straight down lights one lens. Both must shine.

## What characters say. An id has the speaker, and what the player has found or beaten.
## The baker, the knitter and the miner are women, and Pip is a child. The hermit stammers with cold.

remark-angler-start = Not a bite since the star fell. Nor have I had one myself, now that I think of it.
remark-angler-bun = Is that one of Marigold's? Hand it over, and have my old reel. Dig Dora on the moor is always short of line.
remark-angler-reel = Dora camps out west, on Cinder Moor. Mind her pick.
remark-angler-hook = Now that is a hook. Try it on the post across my pond.
remark-knitter-start = A whole scarf done, and nothing to fasten it with. What I would give for a pearl. Well: I would give the scarf.
remark-knitter-pearl = Oh, that is a beauty. Here, the scarf is for my brother on the mountain. He says that he is not cold. He is.
remark-knitter-scarf = He lives east of the Gap, up in the snow. Tell him to write.
remark-knitter-cloak = He gave you Father's cloak? Then he was very cold indeed.
remark-baker-start = You look underfed. Take a bun! No, take it to Otto at the pond. He forgets to eat when the fish are not biting, which is always.
remark-baker-bun = Off you go, while it is warm. The pond is just west of here.
remark-baker-reel = He ate it? He talked with his mouth full? Oh, I am glad.
remark-baker-shard-2 = My oven has not drawn so well in years. Was that you, down in the Kiln?
remark-kit-start = If you hold your sword out and wait, and THEN let go, you go all the way round! I did it with a spoon.
remark-kit-lantern = You can pick up jars, you know. And throw them. I am not allowed.
remark-kit-shard-1 = I saw the Moth first. Nobody believes me.
remark-kit-pods = There is rubble in the orchard, and by the runners' shore, and up at the Mere. I have counted.
remark-kit-mirror = What if you shone the lantern AT the mirror? Would you go round the corner?
remark-elder-start = A star fell beyond the lake, little fox, and the sky is the darker for it. Only the old lantern can get you over the water. It lies in the Crypt: go west, then north.
remark-elder-gulp = Old Gulp, beaten! The lantern lies in the room east of his den.
remark-elder-lantern = Take the lantern east, to the broken jetty, and shine it at the waystones. Beyond the lake, climb north to the crater.
remark-elder-watcher = The Watcher has blinked at last. The star's cradle is just north of its hall.
remark-elder-shard-1 = So it did not fall: it was bitten. One shard came down in the Kiln. I have had the gate unbarred, west of the Whispering Grass.
remark-elder-pods = Pods break any rubble. The Kiln's lord keeps its shard on the lower floor, so look for weak places in the upper one.
remark-elder-shard-2 = The next shard fell in the sea. Blast the rockfall south of the fair, and follow the shore east to the Cistern.
remark-elder-hook = The Cistern's great key lies at its far eastern end, past the Shell Vault. Her ladyship is behind the great door, and that hook will have her out of her shell.
remark-elder-shard-3 = Only the heart of the star is left, and the Moth has it. Hook your way north from the Fallen Court, and climb to the Spire.
remark-elder-mirror = Lead the sun up the Spire, from room to room. The Moth has never had too much of a light. Give it too much.
remark-elder-moth = Go up, little fox. Put it back.
remark-merchant-start = Hearts, more hearts, and a sword with an actual edge. Coins grow in thickets, I am told. My finer things are at the fair, two fields south.
remark-merchant-shard-1 = A moth the size of a barn! I have moved all of my wool indoors.
remark-merchant-pods = Rubble in a cliff is only a door that nobody has knocked on. Do knock well away from my stall.
remark-merchant-shard-3 = My cousin sells a compass at the fair. It points at treasure. It has never once pointed at me.
remark-miner-start = The Kiln? North, then east. It has two floors, and the top one is mostly holes. I would dig faster with a good line for my bucket.
remark-miner-reel = That is Otto's reel! Take this for it. I found it in a rock, and I have no idea how. Granny Purl collects such things.
remark-miner-pearl = The Kiln is north, then east. Granny Purl is at the Mill Pond.
remark-miner-pods = Pods float, so give one a whack, and it sails over lava until it meets something. Try one on my blocked shaft there.
remark-hermit-start = I am n-not cold. The Spire is north of the Gap, then east. It opens only to one who carries three shards.
remark-hermit-scarf = From Purl? I s-suppose that it would be rude not to. Take this old cloak. It softens any hard blow.
remark-hermit-cloak = Ahh. Echoes copy you backwards, you know, so they parry any swing. They never learned to spin.
