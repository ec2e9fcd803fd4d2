## The launcher

genre = Shooter
# A fever is a short spell of rapid fire and extra points.
blurb = Match colours, chain kills, catch a fever.

## Controls

action-left = Move left
action-right = Move right
# A verb: shoot.
action-fire = Fire
guide-move = Move
guide-fire = Fire
guide-hurl = Hurl a shield

## The HUD

level = Level { $number }
# Room for about 7 letters.
hud-score = Score
# The best score so far. Room for about 8 letters besides the number.
hud-best = Best { $score }
# Beside a picture of the ship: how many are left.
hud-lives = × { $count }
points-gained = +{ $points }

## The banner during a countdown

banner-get-ready = Get ready
banner-ship-lost = Ship lost
# The aliens have reached the ground.
banner-aliens-landed = They landed
banner-level-cleared = Level clear!

## Captions for the sounds that warn

caption-alarm = [An alarm wails]
caption-landed = [The aliens land]
caption-count = [A countdown beeps]
caption-boss-roar = [The boss roars]
caption-wind-up = [An alien takes aim]
caption-beam = [A beam crackles]
caption-dive = [An alien dives]
caption-reflect = [A shot bounces back]
caption-saucer = [A flying saucer warbles]

## The end screen

end-lost = The last ship is gone, and so are the tomatoes.

## Assists

action-assist-damage = Ghost wings
action-assist-damage-about = Shots pass through your wings. Only the cockpit can be hit.
action-assist-time = Slow march
action-assist-time-about = The aliens and their shots take their time. You keep your speed.
action-assist-skip = Skip this level
action-assist-skip-about = Go on to the next sky, with new shields.

## Cutscenes. Odile, an old woman who grows tomatoes on the moon, speaks fondly to the pilot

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
award-sunrise-about = Get past level 3 of Classic, and see the sun rise.
award-unscratched = Not a scratch
award-unscratched-about = Clear three Classic levels unhurt, with no assists.
award-five-skies = Five skies
award-five-skies-about = Clear five Classic levels in one run, with no assists.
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

## Creatures. All are aliens, named after what they look like

creature-moth = Moth
creature-moth-about = Crossed nine light years because somebody left the greenhouse lamp on.
creature-imp = Imp
creature-imp-about = Round, red and furious. Has twice been picked by mistake.
creature-watcher = Watcher
creature-watcher-about = The fleet's lookout. It has no other eye to spare, so it has never seen the edge coming.
creature-mantis = Mantis
creature-mantis-about = Says grace before every meal, including other people's.
# The flat fish.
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

## The modes

opening-arcade = Arcade
opening-arcade-detail = Five sectors, five bosses, one stolen harvest
opening-arcade-later = Arcade, from sector { $number }
opening-arcade-later-detail = With new ships, and a score of 0
opening-blitz = Blitz
opening-blitz-detail = Three minutes for the best score
opening-classic = Classic
opening-classic-detail = One formation, faster every time
action-hurl = Hurl a shield (Arcade and Blitz)
end-arcade-won = Every tomato is home, bar one sandwich.
end-blitz = Time! Put down your tomatoes.

## Arcade's HUD and banners

# A wave of attackers.
arcade-wave = Wave { $number }
arcade-sector = Sector { $number }
arcade-boss-stage = Boss { $number }
# Kills in quick succession. Room for about 6 letters besides the number.
arcade-chain = Chain { $count }
arcade-chain-broke = Chain lost
arcade-multiplier = ×{ $factor }
# An extra life. Room for about 16 letters.
arcade-life-earned = Spare ship!
# A short spell of rapid fire and extra points.
arcade-fever = Fever!
# A verb, on a button: throw the shield at the aliens. Room for about 9 letters.
arcade-hurl = Hurl
arcade-bonus = Bonus round
arcade-bonus-hint = Shoot { $percent }% of them for new shields and a fever
arcade-bonus-count = Bonus { $count } / { $of }
arcade-bonus-opened = Bonus round!
arcade-bonus-missed = Too many got away
# Announces a boss.
arcade-boss = Something big
arcade-boss-hint = Shoot off its parts to unseal its heart
arcade-sector-clear = Sector clear!
arcade-tally = Ships lost: { $losses }    Best chain: { $chain }
arcade-branch-missed = A chain of { $chain }, with at most { $losses ->
        [one] { $losses } ship
       *[other] { $losses } ships
    } lost, opens a harder way
arcade-fork = A harder way is open. Fly to your choice
arcade-fork-usual = The usual way
arcade-fork-hard = Harder, for ×{ $factor } points
arcade-fork-title = Choose the next sector
arcade-fork-time =
    { $seconds ->
        [one] You have { $seconds } second to choose.
       *[other] You have { $seconds } seconds to choose.
    }
# $sector is the name of the sector that is chosen so far.
arcade-fork-heading = Heading for: { $sector }

## Arcade's guns, named after things in a garden. Each has room for about 12 letters

item-pea = Peashooter
# A chilli pepper, which explodes.
item-pepper = Pepper
item-fern = Fern
item-icicle = Icicle
item-bee = Bees
item-hose = Hosepipe
item-shield = Shield

## Arcade's sectors and waves. A name has room for about 22 letters, and a hint for one line of about 75.
## Waves that are named after an alien use the same word as its creature- message, in the plural.

sector-orchard = Orchard Orbit
sector-reef = Ring Reef
sector-trench = The Trench
sector-forge = Comet Forge
sector-furnace = The Furnace
sector-glacier = Glass Glacier
sector-crevasse = The Crevasse
sector-hive = The Hive
sector-throne = The Throne Room
sector-blitz = Blitz

wave-first-pickings = First pickings
wave-first-pickings-hint = Four of one colour in a row drop a gun
wave-swifts = Swifts
wave-swifts-hint = They dive at the mark. Be somewhere else
# Two sets of four aliens. A set is four kills of one colour in a row.
wave-two-sets = Two by four
wave-two-sets-hint = One set straight after another starts a fever
wave-wardens = Wardens
wave-wardens-hint = Shoot the side that the plate leaves bare
wave-cartwheel = Cartwheel
wave-cartwheel-hint = Stay put, and let a colour come round to you
wave-stingers = Stingers
wave-stingers-hint = They aim, so keep moving
wave-pods = Pods
wave-pods-hint = Open one at a time
wave-kegs = Powder kegs
wave-kegs-hint = One shot clears the neighbours, and may spoil a set
wave-undertow = Undertow
wave-undertow-hint = The ends of a wave are the easiest to catch
wave-parting = The parting
wave-parting-hint = Pick a half, and finish it
wave-fleas = Fleas
wave-fleas-hint = The first shot makes them hop. The second lands
wave-spawning = Spawning ground
wave-spawning-hint = Mites break on a shield
wave-torches = Torches
wave-torches-hint = No shield stops a beam. Shoot the torch to put it out
wave-beetles = Beetles
wave-beetles-hint = Hurl a shield at them
wave-hammers = Hammers
wave-hammers-hint = They sink fast. Clear the lowest first
wave-gears = Gears
wave-gears-hint = Two wheels, one ship
wave-slag = Slag
wave-slag-hint = A keg cracks armour
wave-crossfire = Crossfire
wave-crossfire-hint = Watch the marks, not the aliens
wave-prisms = Prisms
wave-prisms-hint = A shining prism sends your shot back
wave-lanterns = Lanterns
wave-lanterns-hint = Put out the lantern to reach its neighbours
wave-snowflake = Snowflake
wave-snowflake-hint = The Icicle, from blue discs, goes through any guard
wave-avalanche = Avalanche
wave-avalanche-hint = Keep a shield for the last of them
wave-mosaic = Mosaic
wave-mosaic-hint = Every set has to be picked out
wave-whiteout = Whiteout
wave-whiteout-hint = The veiled can still shoot
wave-sentries = Sentries
wave-sentries-hint = Plates in front, stings behind
wave-nursery = Nursery
wave-nursery-hint = Do not wake them all at once
wave-waggle = Waggle dance
wave-waggle-hint = Nothing here stands still
wave-honeycomb = Honeycomb
wave-honeycomb-hint = Find the keg in each cell
wave-swarm = The swarm
wave-swarm-hint = They all dive
wave-royal-guard = Royal guard
wave-royal-guard-hint = One of everything
wave-riptide = Riptide
wave-riptide-hint = Plates on a moving sea
wave-maelstrom = Maelstrom
wave-maelstrom-hint = Everything turns
wave-blast-furnace = Blast furnace
wave-blast-furnace-hint = A forest of beams
wave-anvil = Anvil
wave-anvil-hint = Armour, coming down fast
wave-hall-of-mirrors = Hall of mirrors
wave-hall-of-mirrors-hint = Count before you shoot
wave-black-ice = Black ice
wave-black-ice-hint = Mirrors under a veil
wave-palace-coup = Palace coup
wave-palace-coup-hint = No grubs left to practise on
wave-second-helpings = Second helpings
wave-second-helpings-hint = They have been eating well

## Arcade's cutscenes

arcade-opening-line = They've had the whole crop! After them, and bring back every one.
arcade-opening-subtitle = Five sectors to the hive
blitz-opening-subtitle = Three minutes. A hit costs only your chain and your gun
boss-title = { $name }
boss-fell-subtitle = One crate recovered, and a spare ship
arcade-won-line-1 = Four hundred and twelve, four hundred and thirteen. All here, and hardly bruised!
arcade-won-line-2 = Seeds, Your Majesty. Sun, water, patience. Grow your own.
arcade-won-title = Harvest home
arcade-lost-line = Come home, dear. We'll try again after tea.
# The time is up.
blitz-won-title = Time!
boss-picker-subtitle = Harvester of worlds
boss-picker-line = That is the brute that took them! Have its claws off.
boss-angler-subtitle = Lurker in the rings
boss-angler-line = Never trust a fish with a lamp. Put it out first.
boss-kettle-subtitle = Always on the boil
boss-kettle-line = It means to make soup of them! Mind the steam.
boss-chandelier-subtitle = The coldest light
boss-chandelier-line = Six mirrors, and not one of them dusted. Wait for the dull ones.
boss-queen-subtitle = Mother of the fleet
boss-queen-line = Your Majesty, those are not yours.

## Arcade's statistics, trophies and creatures

statistic-wave = Waves cleared
statistic-best-chain = Best chain
statistic-fever = Fevers
statistic-boss-fell = Bosses beaten
statistic-branch = Harder ways taken
award-homecoming = Homecoming
award-homecoming-about = Win Arcade, and bring the tomatoes home.
award-long-way-round = The long way round
award-long-way-round-about = Win Arcade by all four harder branches, with no assists.
award-unbroken = Daisy chain
award-unbroken-about = Make a chain of 200.
award-hothouse = Hothouse
award-hothouse-about = Start eight fevers in one Blitz.
award-discus = Discus
award-discus-about = Finish a boss within two seconds of hurling a shield.
award-kid-gloves = Kid gloves
award-kid-gloves-about = Beat a boss without losing a ship to it.
creature-grub = Grub
creature-grub-about = Comes in four flavours, and likes to stand with its own.
# The bird.
creature-swift = Swift
creature-swift-about = Has never once hit what it was looking at a second ago.
creature-warden = Warden
creature-warden-about = The fleet could only afford half a shield each.
creature-pod = Pod
creature-pod-about = Eating for three.
creature-mite = Mite
creature-mite-about = Born cross, about a second ago.
creature-keg = Keg
creature-keg-about = Cannot think why nobody wants to stand next to it.
creature-stinger = Stinger
creature-stinger-about = Takes careful aim at where you used to be.
creature-prism = Prism
creature-prism-about = Gives as good as it gets, but needs a lie-down afterwards.
creature-flea = Flea
creature-flea-about = Has one good jump in it.
# A blowtorch.
creature-torch = Torch
creature-torch-about = Came to roast the tomatoes on the vine.
creature-lantern = Lantern
creature-lantern-about = Keeps its friends in the dark, for their own good.
creature-beetle = Beetle
creature-beetle-about = Mostly lid.
creature-firefly = Firefly
creature-firefly-about = Only here for the parade.
# A flying saucer, and the dish under a cup.
creature-saucer = Saucer
creature-saucer-about = Lost its cup some light years back.
creature-picker = The Picker
creature-picker-about = Built to harvest a planet an hour. Bruises everything.
creature-angler = The Angler
creature-angler-about = Fishes for comets, and throws the small ones back.
creature-kettle = The Kettle
creature-kettle-about = Has been about to boil since the galaxy was young.
creature-chandelier = The Chandelier
creature-chandelier-about = Nobody knows what it hangs from.
creature-queen = The Queen
creature-queen-about = All this, for a sandwich.

## Modes, as score tables and Continue name them

mode-arcade = Arcade
mode-blitz = Blitz

## The titles of the music

music-battle = The Sky Is Full
music-forge = Hammer and Tongs
music-glacier = Thin Ice
music-hive = Her Majesty Is Hungry
music-orchard = Stop, Thief!
music-reef = Slow Fins
music-title = Last Line of Orbit
