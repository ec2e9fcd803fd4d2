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
action-auto-aim = auto-aim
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
hud-fog-warning = Come back!

enemy-digger = The Digger
enemy-banshee = The Banshee
enemy-butcher = The Butcher
enemy-lich = The Lich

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

## Assists

action-assist-damage = Less damage
action-assist-damage-about = Bites, shots and blasts hurt half as much.
action-assist-time = More time
action-assist-time-about = The horde, its shots, hunger and the fog all take it slower.
action-assist-skip = Skip this wave
action-assist-skip-about = The pet eats the lot. You keep the quid, but score no points.

## Cutscenes

speaker-player = The keeper
speaker-pet = Your pet
speaker-digger = The Digger
speaker-banshee = The Banshee
speaker-butcher = The Butcher
speaker-lich = The Lich

story-title = The night shift
story-subtitle = One graveyard, one lantern, one mouth to feed
story-opening-keeper = A nice, quiet job at last.
story-opening-pet = Keep me fed. You smell nice.

story-boss = { $name }
story-boss-about = Not on tonight's menu
story-boss-falls = Served
story-digger-about = Never takes a night off
story-digger-arrives = I've dug one your size.
story-digger-falls = Dug my own, didn't I?
story-banshee-about = Takes no requests
story-banshee-arrives = This one's for yooou!
story-banshee-falls = What, no encore?
story-butcher-about = Open all hours
story-butcher-arrives = Who's next, please?
story-butcher-falls = I'm... the special?
story-lich-about = Landlord of the dead
story-lich-arrives = No pets on my lawn.
story-lich-falls = Eaten? By THAT?

story-tail = Mind the wag
story-magnet = Money comes when it is called
story-lantern = A night light, for both of you
story-ring = Something for everyone
story-homing = No need to aim

story-last-stand = The night wins
story-dawn = Morning
story-dawn-about = The fog has gone, and the dead sleep in
story-ending-keeper = Flowers! Were those under there all along?
story-ending-pet = I never would have eaten you, you know. Not all.
story-ending-breakfast = So. About breakfast.

## Statistics

statistic-wave = Wave reached
statistic-kill = Meals served
statistic-parts = Parts on the pet
statistic-wave-clear = Waves cleared
statistic-boss-fell = Bosses eaten
statistic-part = Parts built
statistic-coin = Coins picked up
statistic-eaten = Times eaten

## Goals and trophies

award-dawn = See the sun
award-dawn-about = Hold the graveyard for 20 waves.
award-no-refills = Walk it off
award-no-refills-about = Last until dawn with no first aid, no book and no assist.
award-long-night = The longest night
award-long-night-about = Clear wave 30 of Endless, with no assist.
award-plain-pet = Perfect as you are
award-plain-pet-about = Clear the first ten waves without building on your pet.
award-every-part = With everything on it
award-every-part-about = Have all nine parts on your pet at once.
award-no-shots = Self-service
award-no-shots-about = Clear wave 3, or a later one, without firing a shot.
award-pistol-only = Old faithful
award-pistol-only-about = Beat the Digger while you own no gun but the rusty pistol.
award-untouched = Tough crowd
award-untouched-about = Beat the Banshee without a scratch in her wave.
award-big-burst = Party popper
award-big-burst-about = Catch twelve enemies in one bloater's burst, outside Swarm.
award-close-call = Just looking
award-close-call-about = Come back from the fog with under a quarter of your sanity.
award-miser = Rainy-day fund
award-miser-about = End a wave before the tenth with 1,200 quid unspent.
award-rescue = Not dead yet
award-rescue-about = Raise a fallen friend in the middle of a wave.
award-swarm = All you can eat
award-swarm-about = Last until wave 10 of Swarm.

## Creatures

creature-pet = Your pet
creature-pet-about = Followed you home. Loves you very much, in more than one sense.
creature-shambler = Shambler
creature-shambler-about = Got up for a glass of water, and forgot what it came for. Keep moving.
creature-runner = Runner
creature-runner-about = Late in every sense, and still hurrying. Shoot it first.
creature-brute = Brute
creature-brute-about = Took eight pallbearers and a crane. Blows hardly move it, so go round.
creature-spitter = Spitter
creature-spitter-about = Raised without manners, twice. It aims where you are going, so change step.
creature-bloater = Bloater
creature-bloater-about = Has been holding something in since the funeral. Pop it among its friends.
creature-bearer = Bearer
creature-bearer-about = Brought its own front door. The lid stops straight bullets, but not teeth.
creature-digger = The Digger
creature-digger-about = Had your job before you, and never handed in his spade. Leave the circles that he marks.
creature-banshee = The Banshee
creature-banshee-about = Knows one song, and it has one note. There are gaps between the verses.
creature-butcher = The Butcher
creature-butcher-about = Believes in fast service. Once he has picked a direction, he sticks to it.
creature-lich = The Lich
creature-lich-about = Has owned the place for nine hundred years, and learned every trick of his tenants.

## Twists of the daily challenge

twist-fast-food = Fast food
twist-fast-food-about = Nearly half of the horde are runners.
twist-popcorn = Popcorn
twist-popcorn-about = Bloaters everywhere. Stand well back.
twist-ravenous = Ravenous
twist-ravenous-about = The pet empties faster, and its fangs are a terror.
twist-thin-skin = Thin skin
twist-thin-skin-about = You have less health, but each gun upgrade does far more.
twist-full-house = Full house
twist-full-house-about = Waves are much larger, but enemies never toughen.
twist-bad-manners = Bad manners
twist-bad-manners-about = Three times the spitters, and shots that hang in the air.
twist-inheritance = Inheritance
twist-inheritance-about = Start with 900 quid. First aid is dear, and enemies toughen fast.
twist-big-bones = Big bones
twist-big-bones-about = Brutes come early and often, though a little softer.
twist-rush-hour = Rush hour
twist-rush-hour-about = Everybody is faster, and breaks are half as long.
