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

sign-shrine = Rest
sign-lever = Pull
sign-shrine-book = Rest, travel, change charms
sign-speech = { $name }: { $line }
sign-merchant = { $moves ->
    [2] Damp, isn't it? The prices have swollen a little.
    [3] You again! I took a short cut. It is not for sale.
    [4] Last stall before the gods. Everything must go, and so must I.
   *[other] Step up to a ware. The dead have no use for gold.
}
sign-ware = { $ware }: { $price } gold
sign-ware-too-expensive = { $ware }: you need { $missing } more gold

## Wares

ware-owl = An owl that shoots at what you strike
ware-vigour = More health
ware-edge = A keener edge
ware-wind = More stamina
ware-flask = One more drink
ware-clasp = One more slot for charms
ware-charm = { $name } ({ $about })

## Announcements

rested = Rested
gold-recovered = Gold won back
tortoise-found = A tortoise. Find { $missing } more to stop time
tortoise-enough = A tortoise. You can stop time!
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

## Statistics

statistic-kill = Enemies felled
statistic-boss-fell = Bosses beaten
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

book-map = Map
book-charms = Charms
book-choose = Choose
book-turn = Turn the page
book-travel = Travel there
book-wear = Wear or take off
book-close = Close
book-slots = Slots
book-no-charms = Charms are hidden all over the world, and the satyr sells a few.
book-needs-shrine = Rest at a shrine to change them.
secrets = { $found } of { $all } secrets
drink-won = A drink won back
prize-clasp = A clasp
prize-clasp-about = One more slot for charms
prize-hoard = A hoard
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
