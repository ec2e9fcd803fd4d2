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
finish-title = { $medal }!
apple-count = { $apples ->
    [one] 1 apple
   *[other] { $apples } apples
}
finish-detail = { $points } of { apple-count } in { $time }
finish-assisted-title = Onward!
finish-assisted-detail = The medal will keep for a lap without assists.

## The HUD

hud-points = Points
hud-gold-target = Gold: { apple-count } in { $time }
hud-total = Total { $score }
hud-no-record = No record: walls or mines were hidden
hud-assisted = Assisted lap: no record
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
    [one] 1 gem
   *[other] { $gems } gems
}
arena-title = Arena
arena-detail = { $rounds ->
    [one] One round
   *[other] { $rounds } rounds
} against other snakes
world-downs = Clover Downs
world-reach = Coral Reach
world-fells = Frost Fells
world-lanterns = Lantern Heights
atlas-choose = Choose
atlas-enter = Go
atlas-best = Best { $time }
atlas-gem-found = Gem found
atlas-gem-hidden = A gem is hidden here
hud-boost = Boost, glide
hud-drift = Drift
hud-too-short = Too short: eat!
hud-pips = Pips: { $taken } of { $count }
hud-strays = To circle: { $count }
hud-boss = { $name }: { $coils ->
    [one] 1 coil
   *[other] { $coils } coils
}
hud-ring-open = To the ring!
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
