## The game's card and menu

genre = Platformer
blurb = Six lands between Hades and Zeus. Earn the moves that open them.
continue = From the last shrine
new-game = New game
new-game-easy = New game, easier
new-game-easy-detail = Half the damage, and longer to react
new-game-warning = A new game will save over your last shrine.
rush = Boss rush
rush-detail = Every boss in turn, against the clock
rush-round = Boss { $round } of { $rounds }

## Controls

guide-move = Move
guide-jump = Jump
guide-attack = Attack
guide-roll = Roll
guide-special = Great blow
action-left = Move left
action-right = Move right
action-up = Climb up
action-down = Climb down
# Jump, Attack, Roll, Slide and Drink are verbs, and label touch buttons too: about 10 letters.
action-jump = Jump
action-attack = Attack
action-special = Special attack
action-area = Area attack
action-roll = Roll
action-slide = Slide
action-crouch = Crouch
action-heal = Drink
action-freeze = Stop time
action-interact = Rest, buy, pull, enter
action-map = Map and charms
action-grapple = Throw the chain
action-assist-damage = Thicker armour
action-assist-damage-about = Every hit takes half as much health.
action-assist-time = More time
action-assist-time-about = Enemies wind up slowly, and crumbling ledges hold longer.
action-assist-skip = Skip ahead
action-assist-skip-about = End this fight, or go on to the next shrine.

## Places

stage-ruins = The ruins
stage-underworld = The underworld
stage-olympus = Olympus
stage-cistern = The cistern
stage-orchard = The orchard
stage-forge = The foundry

## Bosses. These names are shown when the arena has no name of its own.

enemy-minotaur = Minotaur
enemy-cerberus = Cerberus
enemy-medusa = Medusa
enemy-cyclops = Cyclops
enemy-zeus = Zeus
enemy-karkinos = Karkinos
enemy-talos = Talos
enemy-nyx = Nyx

## Signs

# These two are verbs, and label touch buttons too: about 10 letters.
sign-shrine = Rest
sign-lever = Pull
sign-shrine-book = Rest, travel, change charms
sign-speech = { $name }: { $line }
# $moves is how far the story has come. Keep its numbers: they are not plurals.
sign-merchant = { $moves ->
    [2] Damp, isn't it? The prices have swollen a little.
    [3] You again! I took a short cut. It is not for sale.
    [4] Last stall before the gods. Everything must go, and so must I.
   *[other] Step up to a ware. The dead have no use for gold.
}
# $ware is one of the wares below.
sign-ware = { $ware }: { $price } gold
sign-ware-too-expensive = { $ware }: you need { $missing } more gold

## Wares

ware-owl = An owl that shoots at what you strike
ware-vigour = More health
# Of his sword.
ware-edge = A keener edge
ware-wind = More stamina
ware-flask = One more drink
ware-clasp = One more slot for charms
ware-charm = { $name } ({ $about })

## Announcements

# He has rested at a shrine.
rested = Rested
gold-recovered = Gold won back
tortoise-found = { $missing ->
    [one] A tortoise. Find { $missing } more to stop time
   *[other] A tortoise. Find { $missing } more to stop time
}
tortoise-enough = A tortoise. You can stop time!
# The knight has died.
death = Fallen
death-gold-dropped = Your gold lies where you last stood

## Endings

ending-zeus = The storm is over. The knight hangs up his sword, and walks home.
ending-night = Day follows night again. The knight sleeps under the stars.
ending-rush = Every boss, in { $time }.
ending-exit = The way lies open.

## Cutscenes

speaker-zeus = Zeus
speaker-knight = The knight
speaker-merchant = The satyr
scene-opening-zeus = The sun is mine. You may keep the rain.
scene-opening-knight = But I rust.
scene-ruins = Where it has been evening for a year
scene-underworld = The only way up is down
scene-olympus = Visitors by invitation only
scene-boss = { $name }
scene-minotaur = Warden of the maze
scene-cerberus = Hound of the gate
scene-medusa = Keeper of the statues
scene-cyclops = Smith of the thunderbolts
scene-zeus = King of the gods, jailer of the sun
scene-boss-fell = { $name } falls
scene-zeus-fell = Oh, take it. It was too hot.
scene-owl = Strike first, and she will join in. No refunds.
scene-time-stop = Time will wait
scene-time-stop-about = The tortoises lend you theirs. You can stop time!
scene-morning = The chains fell, and a year of mornings came at once.
scene-home-merchant = Lovely day! Can I sell you a sun hat?
scene-home-knight = Wake me at sunset.
scene-the-end = The sun is free
scene-exit = The way lies open

## Level editor: templates

template-stroll = Down the steps
template-stroll-about = Run right, to the light
template-gatehouse = The gatehouse
template-gatehouse-about = Climb to the lever that opens the gate
template-blank = Level ground
template-blank-about = A start, an exit and room for ideas

## Level editor: the palette

swatch-stone = Stone
swatch-beam = Beam
swatch-ladder = Ladder
swatch-spikes = Spikes
swatch-tar = Tar
swatch-slab = Slab
swatch-grate = Grate
swatch-cracked = Cracked wall
swatch-lava = Lava
swatch-crumble = Crumbling ledge
swatch-updraft = Updraft
swatch-rough = Rough wall
swatch-gourd = Gourd
swatch-ring = Grapple ring
swatch-veil = Veil
swatch-start = Start
swatch-coin = Coin
swatch-amphora = Amphora
swatch-shrine = Shrine
swatch-tablet = Tablet
swatch-vent = Frost vent
swatch-arena = Arena
swatch-exit = Exit
swatch-rod = Lightning rod
swatch-lever = Lever
swatch-door = Door
swatch-tortoise = Tortoise
swatch-owl = Owl
swatch-vigour = Vigour
# Wares: a sharper sword, and more stamina.
swatch-edge = Edge
swatch-wind = Wind
swatch-flask = Flask
swatch-passage = Passage
swatch-dash = Dash
swatch-wall-jump = Wall jump
swatch-plunge = Plunge
swatch-grapple = Grapple
swatch-clasp = Clasp
swatch-hoard = Hoard
swatch-tide = Tide
swatch-bramble = Bramble
# A machine that crushes.
swatch-press = Press
swatch-ariadne = Ariadne
swatch-icarus = Icarus
swatch-persephone = Persephone
swatch-back-wall = Back wall
swatch-anvil = Anvil
swatch-banner = Banner
swatch-bones = Bones
swatch-brazier = Brazier
swatch-chains = Chains
swatch-column = Column
swatch-column-broken = Broken column
swatch-cypress = Cypress
swatch-dead-tree = Dead tree
swatch-drape = Drape
swatch-eagle = Eagle
swatch-ferry = Ferry
swatch-fountain = Fountain
swatch-hell-gate = Hell gate
swatch-ivy = Ivy
swatch-lintel = Lintel
swatch-marble-column = Marble column
swatch-merchant = Merchant
swatch-olive = Olive
swatch-petrified = Petrified
swatch-rubble = Rubble
swatch-sky-gate = Sky gate
swatch-soul-lamp = Soul lamp
swatch-stalagmite = Stalagmite
swatch-statue = Statue
swatch-throne = Throne
swatch-spout = Spout
swatch-coral = Coral
swatch-shell-lamp = Shell lamp
swatch-pomegranate = Pomegranate
swatch-lantern-flower = Lantern flower
swatch-moon-gate = Moon gate
swatch-cog = Cog
swatch-crucible = Crucible
swatch-furnace = Furnace
swatch-great-drain = Great drain
swatch-great-clock = Great clock
swatch-great-moon = Great moon
swatch-tablet-text = Well met, traveller.

## Level editor: fields

field-says = Says
field-channel = Channel
field-name = Name
field-columns = Columns
field-rows = Rows
# A noun: the map's scenery.
field-look = Look
field-next = Next map
field-on = Seconds on
field-off = Seconds off
field-every = Every (seconds)
field-late = Late by (seconds)
field-price = Price
field-actions = Controls shown
field-leads-to = Leads to
field-from-moves = From moves
field-until-moves = Until moves
choice-ruins = Ruins
choice-underworld = Underworld
choice-olympus = Olympus
choice-cistern = Cistern
choice-orchard = Orchard
choice-forge = Forge

## Statistics

statistic-kill = Enemies felled
statistic-boss-fell = Bosses beaten
# Deaths.
statistic-death = Falls
statistic-coin = Coins picked up
statistic-parry = Thunderbolts returned
statistic-rest = Rests at a shrine
statistic-tortoises = Tortoises found

## Goals and trophies

award-sunrise = Good Morning
award-sunrise-about = Free the sun.
award-early-riser = Early Riser
award-early-riser-about = Free the sun within 40 minutes, at the usual difficulty.
award-deathless = Deathless
award-deathless-about = Free the sun without falling once, at the usual difficulty.
award-untouched = Not a Scratch
award-untouched-about = Beat any boss without being hurt.
award-stand-firm = By the Horns
award-stand-firm-about = Beat the Minotaur without rolling.
award-eyes-down = Rude to Stare
award-eyes-down-about = Beat Medusa without being turned to stone.
award-dry = No Nectar, Thank You
award-dry-about = Beat Zeus without a drink.
award-owl-finish = The Last Hoot
award-owl-finish-about = Let your owl land the last hit on a boss.
award-timeless = In No Time
award-timeless-about = Fell a boss while time stands still.
award-crowd = Elbow Room
award-crowd-about = Hit three enemies with one area attack.
award-tortoises = Slow and Steady
award-tortoises-about = Find all six tortoises in one game.
award-thrift = Just Looking
award-thrift-about = Free the sun without buying anything.
award-hurry = No Time for Ruins
award-hurry-about = Reach the underworld within three minutes.

## Creatures

creature-skeleton = Skeleton
creature-skeleton-about = Told to hold the line some centuries ago. Nobody has told him anything since.
creature-archer = Archer
creature-archer-about = Has no eyes, and aims at the same height every time. Duck.
creature-minotaur = Minotaur
creature-minotaur-about = Knows every turn of the maze, and still runs into the walls.
creature-cerberus = Cerberus
creature-cerberus-about = Three heads, and not one of them has thought to look behind.
creature-medusa = Medusa
creature-medusa-about = Owns the finest statues in the underworld. All of them came to visit.
creature-cyclops = Cyclops
creature-cyclops-about = Forges every thunderbolt by hand. Has never seen the point of a visor.
creature-zeus = Zeus
creature-zeus-about = King of the gods. Proof against everything but a taste of his own thunder.
creature-merchant = Satyr
creature-merchant-about = Gets everywhere before you do, with a rug and a price list. Never says how.
creature-owl = Owl
creature-owl-about = Wise enough to let you start every fight.
creature-tortoise = Tortoise
creature-tortoise-about = Has so much time to spare that it will lend you some.

## Twists of the daily challenge

twist-light-step = Winged Sandals
twist-light-step-about = You jump higher, and hang in the air.
twist-fleet = Fleet of Foot
twist-fleet-about = You run and roll much faster. Mind the edge.
twist-glass = Glass Sword
twist-glass-about = Your combo cuts twice as deep, but you have less health.
twist-short-breath = Short of Breath
twist-short-breath-about = You have less stamina, but it rushes back.
twist-hourglass = Borrowed Time
twist-hourglass-about = You can stop time from the start, and twice as often.
twist-heavy = Heavy Hands
twist-heavy-about = Your combo is weak, but big attacks are soon ready again.
twist-sips = Small Sips
twist-sips-about = Your flask holds eight drinks, and each heals less.
twist-brittle = Brittle Bones
twist-brittle-about = Skeletons sprint at you, and fall apart at a touch.
twist-long-sword = Long Sword
twist-long-sword-about = Your combo reaches farther, and tires you sooner.

## The book

# Map, Charms and Close label touch buttons too: about 10 letters. A charm is a trinket that he wears.
book-map = Map
book-charms = Charms
book-choose = Choose
book-turn = Turn the page
book-travel = Travel there
book-wear = Wear or take off
book-close = Close
# The places that worn charms fill.
book-slots = Slots
book-no-charms = Charms are hidden all over the world, and the satyr sells a few.
# "Them" is his charms.
book-needs-shrine = Rest at a shrine to change them.
secrets = { $all ->
    [one] { $found } of { $all } secret
   *[other] { $found } of { $all } secrets
}
drink-won = A drink won back
prize-clasp = A clasp
prize-clasp-about = One more slot for charms
prize-hoard = A hoard
# $about is a sentence that says what a charm does.
charm-no-room = { $about } Make room for it at a shrine.

## Charms

charm-long-shadow = Long Shadow
charm-long-shadow-about = Your blows reach much farther.
charm-pomegranate = Pomegranate Seed
charm-pomegranate-about = Each heavy blow that lands heals you a little.
charm-urchin = Urchin
charm-urchin-about = When you are hurt, so is everything near you.
charm-last-stand = Last Stand
charm-last-stand-about = Near death, your blows cut far deeper.
charm-midas = Midas's Crown
charm-midas-about = Each blow spends a coin, and cuts far deeper.
charm-scythe = Chariot Scythe
charm-scythe-about = Rolls and dashes cut what they pass through.
charm-new-moon = New Moon
charm-new-moon-about = The third blow of a combo throws a crescent.
charm-laurel = Victor's Laurel
charm-laurel-about = Dodge through an attack: your breath returns, and your next blow counts double.
charm-bellows = Little Bellows
charm-bellows-about = Your two great blows are ready twice as soon.
charm-aegis = Scrap of the Aegis
charm-aegis-about = It takes one hit for you, and mends itself in time.
charm-mirror = Polished Shield
charm-mirror-about = Your blows turn missiles against your enemies.
charm-feather = Wax Feather
charm-feather-about = Blows in the air, and plunges, cut far deeper.

## What people say

speaker-ariadne = Ariadne
speaker-icarus = Icarus
speaker-persephone = Persephone
speaker-nyx = Nyx
ariadne-1 = I am mapping the way to the sun. Look up a moment, and you can read over my shoulder.
ariadne-2 = The way on is up that wall. Whatever lives in the cistern has the claws for it.
ariadne-3 = Thorns past the gorgon, and no way round. The orchard keeper walks on them somehow.
ariadne-4 = One gap left, and my thread will not bear you. The foundry makes chain.
ariadne-5 = That is the last of my thread. It ends at his door. Did you look everywhere?
icarus-1 = Take the sandals. They only go sideways, and I am aiming higher.
icarus-2 = Mark two had too much feather. The water broke my fall.
icarus-3 = Mark three is bronze! It does not melt. It does not fly, either.
icarus-4 = Free the sun, and I promise to admire it from down here.
persephone-1 = No dawn up there, no dusk down here. Nothing ripens. Clear my beds, and the old spade is yours.
persephone-2 = Night has shut herself in above my trees. It would take a chain to call on her.
persephone-3 = A day needs two ends. Go up by the rings, and wake her before you face him.

## More cutscenes

scene-cistern = Where a year of rain has gone
scene-orchard = Nothing here has ripened
scene-forge = Closed, and still working
scene-karkinos = Terror of the drains
scene-talos = The watchman in bronze
scene-nyx = Night, who was kept waiting
scene-dash = Winged sandals
scene-dash-about = Roll in the air to dash. Nothing can touch you.
scene-wall-jump = Crab's claws
scene-wall-jump-about = Lean on a wall with gold holds, and jump again.
scene-plunge = The gardener's spade
scene-plunge-about = In the air, hold down and attack to bounce.
scene-grapple = The sun's spare chain
scene-grapple-about = Jump again near a ring, and it pulls you in.
scene-ariadne-reply = Does it show anywhere dry?
scene-icarus-reply = How much higher?
scene-icarus-answer = Oh, all the way.
scene-persephone-reply = I did not bring gloves. Only gauntlets.
scene-nyx-fell = Is it that late? Go on, then. I will follow the sun.
scene-night = The sun went down at last, and Night came up to meet it.
scene-night-icarus = Now that one looks much cooler.
scene-night-ariadne = Icarus, no.
scene-night-knight = Nobody wake me.
scene-night-end = Good night
scene-rush-end = None left standing
statistic-secrets = Secrets found

## More trophies and creatures

award-good-night = Good Night
award-good-night-about = Find Night and beat her, and then free the sun.
award-rush = One After Another
award-rush-about = Finish the boss rush.
award-every-secret = No Stone Unturned
award-every-secret-about = Find every secret in one game.
award-dry-feet = Sidestep
award-dry-feet-about = Beat Karkinos without rolling.
creature-hoplite = Hoplite
creature-hoplite-about = Trusts his shield entirely, and has seen that roll before.
creature-crab = Crab
creature-crab-about = Too low to roll under and too wide to roll round. Very pleased about it.
creature-jelly = Jelly
creature-jelly-about = Drifts over to say hello. Step back from the handshake.
creature-eel = Eel
creature-eel-about = Has one hole and one trick. The bubbles follow you; a sword bursts them.
creature-harpy = Harpy
creature-harpy-about = Screams first, so that nobody can say she gave no warning.
creature-boar = Boar
creature-boar-about = Came for the windfalls. Regards you as one.
creature-puffcap = Puffcap
creature-puffcap-about = Cannot come to you, so it sends its regards by air.
creature-shade = Shade
creature-shade-about = Always has something to say behind your back.
creature-cinder = Cinder pot
creature-cinder-about = Made for one purpose, and only once.
creature-automaton = Automaton
creature-automaton-about = Sealed against everything. Has to open up to breathe.
creature-karkinos = Karkinos
creature-karkinos-about = Was promised a place among the stars, and given the drains.
creature-talos = Talos
creature-talos-about = Walks round the foundry three times a day. Nobody told him that it closed.
creature-nyx = Nyx
creature-nyx-about = The night herself. With no sunset to wait for, she has let herself go.
creature-ariadne = Ariadne
creature-ariadne-about = Maps everything with one ball of thread. Is running out of thread.
creature-icarus = Icarus
creature-icarus-about = Wants to see the sun up close. Everyone has tried talking to him.
creature-persephone = Persephone
creature-persephone-about = Gardens in the dark for half of every year. This half has been long.

## Modes, as score tables and Continue name them

mode-easy = Easier
mode-rush = Boss rush

## The titles of the music

music-boss = Warden of the Maze
music-cistern = A Year of Rain
music-forge = Closed, and Still Working
music-night = Kept Waiting
music-olympus = Above the Clouds
music-orchard = Nothing Ripens
music-ruins = Among the Fallen Columns
music-title = Last Light on the Marble
music-underworld = The Far Bank
music-zeus = The Thunderer

## Touch buttons. A label has room for about 10 letters.

# A heavy thrust.
button-special = Thrust
# A blow at the ground, which hits all round.
button-area = Smash
# A downward strike from the air.
button-plunge = Plunge
# Throws the chain at an enemy.
button-chain = Chain
button-freeze = Stop time
# Goes through a doorway.
button-enter = Enter
button-buy = Buy
button-shop = Shop
# These two choose a shrine on the map.
button-previous = Previous
button-next = Next
button-travel = Travel

## The book and the shop, as lists

# The heading of a list of shrines to go to.
list-travel = Travel
list-shrine-here = { $area }. You are here.
list-slots = { $slots ->
    [one] { $free } of { $slots } slot free
   *[other] { $free } of { $slots } slots free
}
# In the next three, $about is a sentence that says what a charm does.
list-charm = { $slots ->
    [one] { $slots } slot. { $about }
   *[other] { $slots } slots. { $about }
}
list-charm-worn = { $slots ->
    [one] Worn, in { $slots } slot. { $about }
   *[other] Worn, in { $slots } slots. { $about }
}
list-charm-price = { $slots ->
    [one] { $price } gold. { $slots } slot. { $about }
   *[other] { $price } gold. { $slots } slots. { $about }
}
list-shop = The satyr's stall
list-gold = You have { $gold } gold.
list-price = { $price } gold

## Captions for the sounds that warn

caption-gaze = [Eyes begin to glow]
caption-roar = [A roar]
caption-howl = [A howl]
caption-thunder = [Thunder]
caption-skeleton-windup = [An enemy rattles, about to strike]
caption-bow-draw = [A weapon is drawn back]
caption-snort = [A beast snorts]
caption-growl = [A growl]
caption-hiss = [A hiss]
caption-grunt = [A giant grunts]
caption-crackle = [Lightning crackles]
caption-gurgle = [Water gurgles]
caption-screech = [A harpy screams]
caption-chain = [A chain rattles]
caption-gate = [Gates grind]
caption-crumble = [Stone crumbles]

## The names of shrines. The English of every map- message is one line, and the same as the text in the map.

map-shrine-outer-court = The Outer Court
map-shrine-tar-terrace = The Tar Terrace
map-shrine-crypt = The Crypt
map-shrine-maze-gate = The Maze Gate
map-shrine-satyrs-camp = The Satyr's Camp
map-shrine-sluice = The Sluice
map-shrine-threshold = The Threshold
map-shrine-charons-landing = Charon's Landing
map-shrine-kennel = The Kennel
map-shrine-fields-of-asphodel = The Fields of Asphodel
map-shrine-floor-of-tartarus = The Floor of Tartarus
map-shrine-silent-gallery = The Silent Gallery
map-shrine-well-head = The Well Head
map-shrine-overflow = The Overflow
# Of a pool.
map-shrine-deep-end = The Deep End
map-shrine-dry-step = The Dry Step
map-shrine-foot-of-the-well = The Foot of the Well
map-shrine-orchard-gate = The Orchard Gate
map-shrine-potting-shed = The Potting Shed
# Flower beds.
map-shrine-overgrown-beds = The Overgrown Beds
map-shrine-gourd-walk = The Gourd Walk
# Of trees.
map-shrine-roots = The Roots
map-shrine-house-of-night = The House of Night
map-shrine-foot-of-olympus = The Foot of Olympus
map-shrine-forge-door = The Forge Door
map-shrine-garden-of-the-gods = The Garden of the Gods
map-shrine-eagles-perch = The Eagles' Perch
map-shrine-last-step = The Last Step
# Where workers clock in.
map-shrine-time-clock = The Time Clock
map-shrine-casting-floor = The Casting Floor
# His patrol.
map-shrine-watchmans-round = The Watchman's Round
map-shrine-chain-store = The Chain Store
map-shrine-hoist = The Hoist

## The names of doorways

map-passage-old-drain = The old drain
map-passage-cistern = The cistern
map-passage-orchard = The orchard
map-passage-garden-of-thorns = A garden of thorns
map-passage-ash-chute = The ash chute
map-passage-root-cellar = The root cellar
map-passage-spillway = The spillway
map-passage-house-of-night = The house of Night
map-passage-high-trellis = The high trellis
map-passage-foundry = The foundry
map-passage-eagles-loft = The eagles' loft
# Where weapons are tested.
map-passage-proving-range = The proving range

## Bosses' titles, over their health

map-arena-minotaur = Minotaur, warden of the maze
map-arena-cerberus = Cerberus, hound of the gate
map-arena-medusa = Medusa, keeper of the statues
map-arena-karkinos = Karkinos, terror of the drains
map-arena-nyx = Nyx, who was kept waiting
map-arena-cyclops = The cyclops, smith of the thunderbolts
map-arena-zeus = Zeus, king of the gods
map-arena-talos = Talos, the watchman in bronze

## Hints on stone tablets. Many are shown after the picture of a control.

map-tablet-zeus-has-chained = Zeus has chained the sun. Go down through Hades, and up to him.
# "It" is the jump button.
map-tablet-hold-it-to-jump = Hold it to jump higher.
map-tablet-strike-three-times = Strike three times for a combo.
# "Down" is the direction, here and in the other hints.
map-tablet-hold-down-and-keep = Hold down, and keep walking.
map-tablet-too-low-to-crouch = Too low to crouch? Roll while you hold down, and slide.
map-tablet-climb-and-jump = Climb, and jump the arrows.
map-tablet-nothing-can-touch = Nothing can touch you in a roll.
# The drink heals.
map-tablet-drink-when-there = Drink when there is time. Shrines and kills refill the flask.
map-tablet-charged-thrust-breaks = A charged thrust breaks cracked walls.
map-tablet-stand-on-the-cracks = Stand on the cracks, and strike the ground.
map-tablet-watch-his-axe = Watch his axe. Roll, then strike.
map-tablet-find-three-tortoises = Find three tortoises, and time will wait for you.
map-tablet-only-road-to-olympus = The only road to Olympus runs below.
map-tablet-jump-then-roll = Jump, then roll in the air to dash.
map-tablet-rivers-here-are-fire = The rivers here are fire. Jump them.
map-tablet-these-ledges-fall = These ledges fall. Do not linger.
map-tablet-charon-rows-only = Charon rows only the dead. The living must leap.
map-tablet-three-heads-all = Three heads, all in front. Roll through, and strike from behind.
map-tablet-barred-from-the-far = Barred from the far side. The way round is below.
map-tablet-they-all-looked = They all looked. When her eyes glow, turn your back.
map-tablet-water-comes-and-goes = The water comes and goes. Cross while it is out.
# "Holds" are handholds for climbing.
map-tablet-lean-on-a-wall = Lean on a wall with gold holds, and jump again and again.
map-tablet-blow-just-after = A blow just after a kick from a wall cuts deeper. Gates have holds too.
map-tablet-brambles-stir-before = Brambles stir before they strike.
map-tablet-in-the-air = In the air, hold down and attack, and bounce off gourds.
# "It" is the plunge, a downward strike.
map-tablet-it-bounces-off = It bounces off enemies too, and no shield stops it.
map-tablet-step-into-the-wind = Step into the wind, and it will lift you.
map-tablet-ground-glows-before = The ground glows before the lightning falls.
map-tablet-jump-to-strike = Jump to strike his eye. Hold down to duck its beam.
map-tablet-gatehouse-above-is-barred = The gatehouse above is barred from within.
map-tablet-his-own-thunder = His own thunder breaks his shield. Strike his bolts back.
map-tablet-sun-is-free = The sun is free. Walk out into the morning.
map-tablet-workers-must-bring = Workers must bring claws from the cistern and a spade from the orchard.
# A machine that crushes.
map-tablet-press-shudders-before = A press shudders before it drops.
map-tablet-bronze-opens-only = Bronze opens only to breathe. Strike after it has struck.
map-tablet-jump-and-jump = Jump, and jump again when a ring lights up.
map-tablet-thrown-at-an = Thrown at an enemy, the chain pulls it off its guard.
