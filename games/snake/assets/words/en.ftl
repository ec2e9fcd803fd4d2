## The launcher

genre = 3D race
blurb = Boost, drift and glide through four worlds, and coil round what stands in your way.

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
guide-faster = Faster
guide-slower = Slower
guide-fly = Fly
guide-stop = Stop
guide-boost = Boost, glide
guide-drift = Brake, drift

## Assists

action-assist-damage = Thick skin
action-assist-damage-about = You lose no hearts. On the islands, walls turn you aside and a mine takes half your points.
action-assist-time = Easy pace
action-assist-time-about = The course comes at you more slowly. You steer as quickly as ever.
action-assist-skip = Skip this map
action-assist-skip-about = Go on to the next map. This one will wait for you.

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
# $medal is one of the three above.
finish-title = { $medal }!
finish-detail = { $apples ->
    [one] { $points } of { $apples } apple in { $time }
   *[other] { $points } of { $apples } apples in { $time }
}
finish-assisted-title = Onward!
finish-assisted-detail = The medal will keep for a lap without assists.

## The HUD

# There is room for 8 letters.
hud-points = Points
# What the gold medal needs. There is room for 30 letters.
hud-gold-target = { $apples ->
    [one] Gold: { $apples } apple in { $time }
   *[other] Gold: { $apples } apples in { $time }
}
hud-total = Total { $score }
hud-no-record = No record: walls or mines were hidden
hud-assisted = Assisted lap: no record
# There is room for 7 letters.
hud-speed = Speed
# In place of hud-speed while the snake stands still. There is room for 7 letters.
hud-stopped = Stop
# A verb, before the next four. Each of those has room for 8 letters.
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

## The story

speaker-snake = Russet
speaker-tortoise = Bramley
speaker-pincer = Old Pincer
speaker-tusker = Tusker
speaker-vesper = Vesper
story-opening-tortoise = Forty years I climbed. And not one apple.
story-opening-snake = Hold on, Bramley! Supper is on its way.
story-map-title = Through the ring!
story-summit-title = The summit
story-summit-subtitle = Ten islands, and just in time for supper
story-ending-ask = Russet! Did you bring my apples?
story-ending-confess = It was a very long way. I brought... the pips.
story-ending-plant = Then we shall plant them. I am good at waiting.
story-orchard-title = Seven summers later
story-orchard-subtitle = Which is no time at all, to a tortoise
story-ending-thanks = Worth the climb. No, that one is mine.

## Level editor: templates

template-stroll = Orchard lane
template-stroll-about = Straight on, to the ring
template-lagoon = The lagoon
template-lagoon-about = One long bend round the water
template-blank = Empty lawn
template-blank-about = A start, a ring and room for ideas

## Level editor: the palette

swatch-floor = Floor { $level }
swatch-wall = Wall
swatch-sea = Sea
swatch-ice = Ice
swatch-fan = Fan
swatch-apple = Apple
swatch-mine = Mine
swatch-goal = Ring
swatch-pip = Pip
swatch-gem = Gem
swatch-flag = Flag
swatch-lair = Lair
swatch-ramp-right = Ramp right
swatch-ramp-down = Ramp down
swatch-ramp-left = Ramp left
swatch-ramp-up = Ramp up
swatch-current-right = Current right
swatch-current-down = Current down
swatch-current-left = Current left
swatch-current-up = Current up
swatch-raft-right = Raft right
swatch-raft-down = Raft down
swatch-raft-left = Raft left
swatch-raft-up = Raft up
swatch-start-right = Start right
swatch-start-down = Start down
swatch-start-left = Start left
swatch-start-up = Start up
swatch-plate-a = Plate A
swatch-plate-b = Plate B
swatch-plate-c = Plate C
swatch-gate-a = Gate A
swatch-gate-b = Gate B
swatch-gate-c = Gate C

## Level editor: fields

field-title = Title
field-hint = Hint
field-gold = Gold time
field-world = World
field-floods = Rising sea
field-columns = Columns
field-rows = Rows
field-facing = Facing
choice-plain = Plain
choice-world1 = Clover Downs
choice-world2 = Coral Reach
choice-world3 = Frost Fells
choice-world4 = Lantern Heights
choice-down = Down
choice-right = Right
choice-up = Up
choice-left = Left

## Statistics

statistic-apple = Apples eaten
statistic-ring = Rings reached
statistic-gold = Island golds
statistic-take-off = Flights
statistic-mine = Mines set off
statistic-death = Crashes

## Goals and trophies

award-summit = Supper Is Served
award-summit-about = Reach Bramley on the summit.
award-one-day = Dawn to Moonlight
award-one-day-about = Finish all ten islands in one run, with no assists.
award-all-gold = A Golden Harvest
award-all-gold-about = Win the gold medal on all ten islands.
award-clean-plate = Clean Plate
award-clean-plate-about = Eat every apple on an island, and take its medal.
award-no-brakes = No Brakes
award-no-brakes-about = Finish Orchard Run in 1:03 without once slowing down.
award-not-hungry = Not Hungry, Thanks
award-not-hungry-about = Take an island's medal without eating an apple or hiding anything.
award-mine-sweeper = Spicy Diet
award-mine-sweeper-about = Set off five mines on one island, and still take a medal.
award-upside-down = Belly Up
award-upside-down-about = Fly upside down over an island.
award-in-flight-meal = In-Flight Meal
award-in-flight-meal-about = Eat five apples on the wing in one run.
award-shortcut = As the Snake Flies
award-shortcut-about = Hop over a wall in Leapfrog, and take a medal.
award-ceiling = The Sky Has a Lid
award-ceiling-about = Fly as high as flying goes. The Practice Yard has room.
award-own-tail = Tastes Familiar
award-own-tail-about = Eat 20 apples on one island, then catch the tip of your tail.
award-no-ramps = Who Needs Ramps?
award-no-ramps-about = Take a medal on Terraces without touching or hiding a ramp.

## Creatures

creature-snake = Russet
creature-snake-about = The fastest thing on ten islands, and the hungriest. Nobody has told her that snakes cannot fly.
creature-tortoise = Bramley
creature-tortoise-about = He climbed for forty years to see the orchard on the summit. He should have asked if there was one.
creature-apple = Apple
creature-apple-about = One point, one more inch of snake, and half a second of flight. No other fruit does so much.
creature-mine = Mine
creature-mine-about = It takes all your points as payment. If you have none, it makes other arrangements.
creature-wall = Wall
creature-wall-about = It has never lost an argument. It can, however, be flown over.
creature-ramp = Ramp
creature-ramp-about = The polite way up a cliff. It works just as well downhill.
creature-ring = Golden Ring
creature-ring-about = Every island has one, and each leads to the next. It hums when a snake is near.

## Twists of the daily challenge

twist-no-low-gears = In a Hurry
twist-no-low-gears-about = There is no crawling. First gear is a brisk slither.
twist-two-gears = Tortoise and Hare
twist-two-gears-about = Two gears: very slow and very fast.
twist-turbo = Hot Sauce
twist-turbo-about = Every gear above the first is much faster.
twist-big-wings = Big Wings
twist-big-wings-about = Eight seconds of flight. Walls become suggestions.
twist-no-wings = Grounded
twist-no-wings-about = No flying today. Take the long way round.
twist-moon = Moon Snake
twist-moon-about = You fall slowly, so every ledge is a long glide.
twist-picky = Picky Eater
twist-picky-about = Apples must be hit squarely.
twist-hair-trigger = Big Mouth
twist-hair-trigger-about = You reach apples from further off. Mines too.
twist-twitchy = Whiplash
twist-twitchy-about = You turn half as fast again. Tap gently.
twist-heavy = Heavy Lunch
twist-heavy-about = Speed comes and goes slowly. Brake early.

## The tour and the arena

tour-title = The Grand Tour
tour-detail = { $cleared } of { $count } maps – { $gems ->
    [one] { $gems } gem
   *[other] { $gems } gems
}
arena-title = Arena
arena-detail = { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
} against other snakes
world-downs = Clover Downs
world-reach = Coral Reach
world-fells = Frost Fells
world-lanterns = Lantern Heights
# Two prompts on the world map: move to another map, and play it. Each has room for 9 letters.
atlas-choose = Choose
atlas-enter = Go
# The player's best time.
atlas-best = Best { $time }
atlas-gem-found = Gem found
atlas-gem-hidden = A gem is hidden here
# Two verbs. There is room for 14 letters.
hud-boost = Boost, glide
# A verb: to skid through a turn. There is room for 9 letters.
hud-drift = Drift
# The snake is too short to lie round a creature. This and the next four have room for 22 letters.
hud-too-short = Too short: eat!
hud-pips = Pips: { $taken } of { $count }
# How many creatures the snake has yet to coil round.
hud-strays = To circle: { $count }
# A boss, and how many more times the snake must coil round it.
hud-boss = { $name }: { $coils ->
    [one] { $coils } coil
   *[other] { $coils } coils
}
hud-ring-open = To the ring!
# The time that the gold medal needs.
hud-gold-time = Gold { $time }
finish-shortcut-detail = That was flown, not raced. The medal is for the long way round.
result-winner = Snake { $number } wins!
result-with-gem = { $time }, and the gem!
end-no-hearts = Out of hearts. The pips will wait.
end-arena-lost = A rival ate better than you.
end-won-tour = Every pip is on its way home.

story-tour-opening = Then we will grow our own. I know where the golden pips are!
story-arena-opening = Last one fed is a worm
story-downs = Gather every pip, Russet, and the ring will let you through.
story-reach = Salt water next. You cannot swim, so please do not.
story-fells = Cold, up there. Ice does not care which way you are facing.
story-lanterns = An owl has the last pips. She says that they are lamps.
story-pincer = What washes up on the Downs, he keeps
story-tusker = He has not moved for anyone since winter
story-vesper = Keeper of the last light
story-flood = Spring Tide
story-flood-subtitle = The whole sea is coming up the stairs
story-beaten = Wrapped up!
story-pincer-beaten = Unhand me! You have not even got hands!
story-tusker-beaten = Oh. That is the first time I have been warm all year.
story-vesper-beaten = Take them, then. I always did prefer the dark.
story-escape = High and dry!
story-tour-title = The last pip
story-tour-subtitle = Four worlds, and one very long way home
story-tour-ask = All of them? And you did not eat a single one?
story-tour-answer = They are very hard, Bramley. I did try.
story-tour-orchard = Golden pips grow fast
story-tour-orchard-subtitle = Even a snake could wait that long
story-arena-title = Top snake!

statistic-pip = Pips gathered
statistic-tour-maps = Maps cleared
statistic-tour-golds = Gold medals
statistic-tour-gems = Gems found
statistic-catch = Creatures circled
statistic-burst = Drift bursts

award-grand-tour = Pip Pip Hooray
award-grand-tour-about = Bring home the last pip of the Grand Tour.
award-tour-gold = Gilded Scales
award-tour-gold-about = Win gold on all 30 maps of the Grand Tour.
award-all-gems = Magpie
award-all-gems-about = Finish every map of the Grand Tour with its gem.
award-untouched = Not a Scratch
award-untouched-about = Beat Old Pincer without losing a heart.
award-no-boost = Waste Not
award-no-boost-about = Win gold on the Grand Tour with no boost and no glide.
award-cutter = Right of Way
award-cutter-about = Cut off five snakes in one arena match.

creature-pip = Golden Pip
creature-pip-about = A ring will not open while one is left lying about.
creature-gem = Gem
creature-gem-about = No use to a snake at all. There is one on every map.
creature-lamb = Lamb
creature-lamb-about = It will not go home until it has been hugged all the way round.
creature-crab = Crab
creature-crab-about = It walks the same few steps all day, and minds being interrupted.
creature-roller = Roller
creature-roller-about = It has no eyes and no brakes. Cross just behind it.
creature-frog = Frog
creature-frog-about = Half of its life is spent in the air. That is the half to pass in.
creature-urchin = Urchin
creature-urchin-about = It comes up to see who is there, and never likes the answer.
creature-penguin = Penguin
creature-penguin-about = It set off years ago, and has not yet worked out how to stop.
creature-wasp = Wasp
creature-wasp-about = Slower than a snake, and much more determined.
creature-owlet = Owlet
creature-owlet-about = It has its mother's aim, and none of her patience.
creature-pincer = Old Pincer
creature-pincer-about = He blows thorns in rings. The time to coil is just after one.
creature-tusker = Tusker
creature-tusker-about = The safest place in his storm is right beside him.
creature-vesper = Vesper
creature-vesper-about = She always knows where you are going. Go somewhere else.

## Modes, as score tables and Continue name them

mode-tour = Grand Tour
mode-arena = Arena

## The titles of the music

music-downs = Over the Clover
music-fells = Thin Ice Waltz
music-heights = Scales on the Wind
music-island = Apples All the Way
music-lanterns = Ten Thousand Wicks
music-reach = Low Water Mambo
music-showdown = Tail to Tooth
music-title = A Hammock for a Long Tail

## Touch controls. Each label is on a small button: one short word, or two.

# Take off, and pitch up.
touch-fly = Fly
# Pitch down, in flight.
touch-dive = Dive
touch-glide = Glide
touch-stop = Stop
# Move again after a stop.
touch-go = Go
# Leave the result of a map.
touch-next = Next
touch-camera = Camera
touch-show-walls = Show walls
touch-show-ramps = Show ramps
touch-show-apples = Show apples
touch-show-mines = Show mines

## Captions

caption-flight-out = [Your wings give out]
caption-lob = [A shot is thrown]
caption-roar = [The boss roars]
caption-mine = [An explosion]
caption-gate = [A gate rumbles open]
caption-ring-open = [The ring chimes open]

## The titles and hints of the maps. The English must be the same as the first row of the map's file.
## "Faster" and "Slower" in a hint are the controls action-faster and action-slower. A pip is an apple's seed.

map-01-orchard-run = Orchard Run
map-01-orchard-run-hint = Follow the apples to the ring. Up is faster.
map-02-slalom = Slalom
map-02-slalom-hint = Weave between the walls.
map-03-minefield = Minefield
map-03-minefield-hint = A mine takes every point. With none, it takes you.
map-04-terraces = Terraces
map-04-terraces-hint = Only a ramp climbs. A cliff is a wall.
map-05-high-dive = High Dive
map-05-high-dive-hint = Ledges cannot hurt you. Line up before you leap.
map-06-ridgeway = Ridgeway
map-06-ridgeway-hint = The apples grow on the ridges. Do not slip off.
map-07-forks = Forks
map-07-forks-hint = The narrow way has the apples.
map-08-leapfrog = Leapfrog
map-08-leapfrog-hint = Fly up to hop over a hairpin, and down to land. Apples refill your wings.
map-09-the-coil = The Coil
map-09-the-coil-hint = One long turn, ever tighter and ever higher.
map-10-summit = Summit
map-10-summit-hint = All that you have learnt, and then the top.
map-csvmap2 = Four Storeys
map-csvmap2-hint = Find a ramp on each level.
map-csvmap3 = Practice Yard
map-csvmap3-hint = No goal, and flight without end. Keep flying up for a loop.
map-w1-1-open-pasture = Open Pasture
map-w1-1-open-pasture-hint = Gather the golden pips to open the ring. Faster boosts, and spends your length.
map-w1-2-clover-leaf = Clover Leaf
map-w1-2-clover-leaf-hint = Hold Slower in a turn to drift. Let go after a long drift for a free burst.
map-w1-3-hop-skip = Hop, Skip
map-w1-3-hop-skip-hint = A ramp throws you. Hold Faster in the air to glide.
map-w1-4-stray-lambs = Stray Lambs
map-w1-4-stray-lambs-hint = Eat until you are long, then drift a full circle round each lamb.
map-w1-5-garden-gates = Garden Gates
map-w1-5-garden-gates-hint = Lie across both plates of a pair at once, and their gate opens.
map-w1-6-the-long-reach = The Long Reach
map-w1-6-the-long-reach-hint = A long snake can reach over a gap. Eat first, and keep off the boost.
map-w1-7-barrow-hill = Barrow Hill
map-w1-7-barrow-hill-hint = Four ways up, and boulders on every terrace. The quick way down is to jump.
map-w1-8-old-pincer = Old Pincer
map-w1-8-old-pincer-hint = Circle him four times. Slip between his thorns, and coil while they spread.
map-w2-1-millrace = Millrace
map-w2-1-millrace-hint = Currents are fast one way and slow the other. Find the one that is going your way.
map-w2-2-raft-crossing = Raft Crossing
map-w2-2-raft-crossing-hint = Rafts drift past in lanes. Aim for where one will be.
map-w2-3-urchin-flats = Urchin Flats
map-w2-3-urchin-flats-hint = A red ring means an urchin. Watch it sink, then cross.
map-w2-4-the-atoll = The Atoll
map-w2-4-the-atoll-hint = The rim is safe and long. The reef in the middle is neither.
map-w2-5-whirlpools = Whirlpools
map-w2-5-whirlpools-hint = Lambs are stranded in the eddies. Circle with the flow.
map-w2-6-harbour-locks = Harbour Locks
map-w2-6-harbour-locks-hint = Three plates make a longer lock. Grow to fit it.
map-w2-7-spring-tide = Spring Tide
map-w2-7-spring-tide-hint = The sea is rising. Climb!
map-w3-1-frozen-tarn = Frozen Tarn
map-w3-1-frozen-tarn-hint = Ice has little grip. Turn early, and use the snow to straighten out.
map-w3-2-updraught = Updraught
map-w3-2-updraught-hint = A fan lifts you two levels. Ride it to the cliff top.
map-w3-3-penguin-rinks = Penguin Rinks
map-w3-3-penguin-rinks-hint = Each pip has its own skaters. Go in behind one.
map-w3-4-avalanche-stair = Avalanche Stair
map-w3-4-avalanche-stair-hint = Boulders roll along each step of the mountain. Cross behind them.
map-w3-5-crevasse = Crevasse
map-w3-5-crevasse-hint = The glacier has split. Only a long snake, or a flying one, gets across.
map-w3-6-snowed-in = Snowed In
map-w3-6-snowed-in-hint = Lambs at the corners, pips in the dead ends, and wasps on guard.
map-w3-7-ski-jump = Ski Jump
map-w3-7-ski-jump-hint = Glide out to the four floes, where the landings are icy. Then climb the peak.
map-w3-8-tusker = Tusker
map-w3-8-tusker-hint = Get inside his whirling thorns and circle him. He throws once he is cross.
map-w4-1-wasp-lanterns = Wasp Lanterns
map-w4-1-wasp-lanterns-hint = Wasps guard the lanterns. They are slower than you, so never slow down.
map-w4-2-stepping-towers = Stepping Towers
map-w4-2-stepping-towers-hint = Fans throw you from tower to tower, higher each time.
map-w4-3-owlet-court = Owlet Court
map-w4-3-owlet-court-hint = Owlets throw at where you are going. Change your mind.
map-w4-4-night-ferries = Night Ferries
map-w4-4-night-ferries-hint = Currents rush you at the rafts. Brake, look, then go.
map-w4-5-the-keep = The Keep
map-w4-5-the-keep-hint = Each lock lets you one wall further in, and one storey further up.
map-w4-6-everything-at-once = Everything at Once
map-w4-6-everything-at-once-hint = Leap, raft, reach and fly. You know how.
map-w4-7-vesper = Vesper
map-w4-7-vesper-hint = She keeps the last pips. Five coils, and never go where she expects.
map-arena1-the-paddock = The Paddock
map-arena1-the-paddock-hint = Make the others run into you, and eat what they drop.
map-arena2-the-maelstrom = The Maelstrom
map-arena2-the-maelstrom-hint = The current circles a hole, and there is no fence.
map-arena3-the-rink = The Rink
map-arena3-the-rink-hint = Nobody turns quickly on ice.
map-arena4-the-bellows = The Bellows
map-arena4-the-bellows-hint = Fans throw you over the others. Mind the boulder.
