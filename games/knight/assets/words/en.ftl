## The game's card and menu

genre = Platformer
blurb = Down through the underworld and up to Zeus. Read every blow.
continue = From the last shrine
new-game = New game
new-game-easy = New game, easier
new-game-easy-detail = Half the damage, and longer to react
new-game-warning = A new game will save over your last shrine.

## Controls

guide-move = Move
guide-jump = Jump
guide-attack = Attack
guide-roll = Roll
guide-heal = Drink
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
action-interact = Rest, buy, pull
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

## Bosses. These names are shown when the arena has no name of its own.

enemy-minotaur = Minotaur
enemy-cerberus = Cerberus
enemy-medusa = Medusa
enemy-cyclops = Cyclops
enemy-zeus = Zeus

## Signs

sign-shrine = Rest
sign-lever = Pull
sign-merchant = Step up to a ware. The dead have no use for gold.
sign-ware = { $ware }: { $price } gold
sign-ware-too-expensive = { $ware }: you need { $missing } more gold

## Wares

ware-owl = An owl that shoots at what you strike
ware-vigour = More health
ware-edge = A keener edge
ware-wind = More stamina
ware-flask = One more drink

## Announcements

rested = Rested
gold-recovered = Gold won back
tortoise-found = A tortoise. Find { $missing } more to stop time
tortoise-enough = A tortoise. You can stop time!
death = Fallen
death-gold-dropped = Your gold lies where you last stood

## Endings

ending-zeus = The storm is over. The knight hangs up his sword, and walks home.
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
award-early-riser-about = Free the sun within 30 minutes, at the usual difficulty.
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
