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
