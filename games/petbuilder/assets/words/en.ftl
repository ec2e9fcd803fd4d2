## The launcher

genre = Horde
blurb = Build your pet, feed it the horde, and pray it stays full.

## Controls

guide-move = Move
guide-fire = Aim and fire
guide-next-gun = Next gun
guide-store = Store

action-up = Move up
action-down = Move down
action-left = Move left
action-right = Move right
action-fire = Fire, or buy
action-store = Store
action-next-gun = Next gun
action-previous-gun = Previous gun
action-gun1 = Gun 1
action-gun2 = Gun 2
action-gun3 = Gun 3
action-gun4 = Gun 4
action-gun5 = Gun 5
action-gun6 = Gun 6
action-gun7 = Gun 7
action-gun8 = Gun 8
action-gun9 = Gun 9
action-auto-fire = auto-fire
action-auto-aim = Auto-aim
action-cheat-quid = Hack: 10,000 quid
action-cheat-wave = Hack: skip the wave
action-cheat-break = Hack: skip the break

## The game's menu

opening-play = Play
opening-play-detail =
    { $waves ->
        [one] Survive { $waves } wave
       *[other] Survive { $waves } waves
    }
opening-endless = Endless
opening-endless-new = The night never ends
opening-endless-continue = On from your last victory
opening-swarm = Swarm
opening-swarm-detail = Tens of thousands at once

## The end screen

ending-health = The horde got you. Your pet got seconds.
ending-hunger = Your pet got hungry, and you were nearest.
ending-sanity = You listened to the fog for too long.
ending-victory = Dawn, and the graves are quiet. Endless awaits.

## The HUD

wave-number = Wave { $number }
hud-health = Health
hud-nourishment = Pet's belly
hud-sanity = Sanity
hud-score = Score { $score }
hud-enemies-left = { $count } left
hud-enemies-alive = { $count } alive
hud-next-wave = Next in { $seconds } s
hud-dawn = Dawn
hud-wave-clear = Wave clear
hud-store-open = The store is open
hud-store-button = Store
hud-fog-warning = Come back

boss-rises = The { $boss } rises
enemy-digger = digger
enemy-banshee = banshee
enemy-butcher = butcher
enemy-lich = lich

## The store

store-guns = Guns
store-parts = Pet parts: bite, fetch and guard
store-buy = Buy
store-sell = Shed
store-close = Close
store-exit = Back to the night
store-paused = The night waits while you shop.
store-gun-upgrade = { $gun } { $level }
store-confirm-sale = Shed it?
store-built = Built
store-locked = Locked
store-full = Full
store-damage = { $damage } damage a second.
store-damage-upgrade = { $before } → { $after } damage a second.
store-refund = Pick it twice to shed it for { $quid } quid.
store-added-hunger = Hunger +{ $hunger } a second
store-no-added-hunger = No added hunger
store-hunger-forecast =
    A full belly would last { $seconds } s.
    To stay fed in the next wave, it needs { $kills } kills a minute.
store-may-starve = It may not last a break!

store-needs-fangs = Needs the fangs first.
store-needs-horns = Needs the horns first.
store-needs-snout = Needs the snout first.
store-needs-wings = Needs the wings first.
store-needs-shell = Needs the shell first.
store-needs-quills = Needs the quills first.

## The names of items

item-pistol = Rusty pistol
item-handgun = Handgun
item-shotgun = Shotgun
item-machine = Machine gun
item-ring = Ring blaster
item-homing = Gravity gun
item-fangs = Fangs
item-horns = Horns
item-tail = Club tail
item-snout = Snout
item-wings = Wings
item-magnet = Magnet
item-shell = Shell
item-quills = Quills
item-lantern = Lantern
item-first-aid = First aid
item-book = Self-help book

## What items do

about-pistol = Slow, and a little wild.
about-handgun = Quick, and true.
about-shotgun = A wide spray that pulls right.
about-machine = Never stops.
about-ring = Hits all round. Reloads while you use another gun.
about-homing = Its bullets chase, and slip past lids.
about-fangs = Hunts what comes near you, and bites for { $damage }.
about-horns = Each bite gores all round it for { $damage }.
about-tail = Whirls through a crowd for { $damage }.
about-snout = Fetches coins. Kills drop { $percent }% more.
about-wings = Faster, with a wide scoop. Kills drop { $percent }% more.
about-magnet = Every coin flies to you, and heals you a little.
about-shell = Takes { $percent }% of your wounds, and stops shots.
about-quills = Throws back all who close in on you, for { $damage }.
about-lantern = Slows the horde near you, and mends body and mind.
about-first-aid = Restores all your health.
about-book = Restores all your sanity.

## What the pet says when an enemy first appears

pet-meets-stranger = A new dish! What is it?
pet-meets-shambler = Shoot them. I eat them. Deal?
pet-meets-runner = Fast food! Shoot those first.
pet-meets-brute = Big one. Walk round it.
pet-meets-spitter = That one spits. Change step!
pet-meets-bloater = Pop the fat ones in a crowd.
pet-meets-bearer = Lids stop bullets. Not teeth.
pet-meets-digger = Keep out of his circles!
pet-meets-banshee = Slip between her wails!
pet-meets-butcher = He charges. Step aside!
pet-meets-lich = Well aged. My favourite.

## What the pet says at other times. It picks one of the numbered lines at random.

pet-wave-1 = Dinner is walking over.
pet-wave-2 = Here comes the next course.
pet-wave-3 = Ooh, delivery!
pet-wave-4 = They brought friends.
pet-wave-5 = I call the big one.

pet-cleared-1 = Burp. Let's go shopping.
pet-cleared-2 = Was that the starter?
pet-cleared-3 = Buy me something pointy.
pet-cleared-4 = Pick up the shiny bits.
pet-cleared-5 = Compliments to the chef.

pet-victory = Morning! What's for breakfast?

pet-boss-dead-1 = Now THAT was a meal.
pet-boss-dead-2 = Chewy, but worth it.

pet-hungry-1 = Feed me!
pet-hungry-2 = My tummy is talking.
pet-hungry-3 = Less running, more killing.
pet-hungry-4 = Is it dinner yet?

pet-starving-1 = Food. NOW. Or else.
pet-starving-2 = You look delicious.
pet-starving-3 = I only need one leg of you.

pet-wounded-1 = You're leaking.
pet-wounded-2 = Don't die. Who would cook?
pet-wounded-3 = Can I have your boots?

pet-fog-1 = Come back! It whispers.
pet-fog-2 = Not the fog!
pet-fog-3 = Even I don't go there.

pet-new-part-1 = I feel pretty. And peckish.
pet-new-part-2 = More me to feed!
pet-new-part-3 = Does it suit me?
pet-new-part-4 = Growing is hungry work.

pet-new-gun-1 = A bigger fork!
pet-new-gun-2 = Does it tenderise?
pet-new-gun-3 = Point it away from me.

pet-refill-1 = Fresh again. Good.
pet-refill-2 = I like you well preserved.

pet-sold-part-1 = I was using that!
pet-sold-part-2 = Is this a diet?

pet-too-expensive-1 = Not yet, pauper.
pet-too-expensive-2 = Window shopping, are we?

pet-cheat-1 = I saw that.
pet-cheat-2 = Tastes like cheating.

## Several players

team-player = Player { $number }
team-raise = Stand here
team-shopping = { $name } is in the store. It closes in { $seconds } s.
team-store-closes = Prices for { $name }. The store closes in { $seconds } s.
