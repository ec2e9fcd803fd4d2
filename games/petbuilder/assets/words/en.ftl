## The launcher

# The kind of game: one against a horde.
genre = Horde
blurb = Build your pet, feed it the horde, and pray it stays full.

## Controls

guide-move = Move
guide-fire = Aim and fire
guide-next-gun = Next gun
guide-store = Store
guide-treat = Buy a treat

action-up = Move up
action-down = Move down
action-left = Move left
action-right = Move right
action-fire = Fire, or buy
action-store = Store, or give a treat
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
# "Quid" is slang for the game's money.
action-cheat-quid = Hack: 10,000 quid
action-cheat-wave = Hack: skip the wave
action-cheat-break = Hack: skip the break

## The game's menu

opening-play = Classic
opening-play-detail =
    { $waves ->
        [one] Survive { $waves } wave
       *[other] Survive { $waves } waves
    }
opening-endless = Endless
opening-endless-new = The night never ends
opening-endless-continue = On from your last victory
# The name of a mode with a huge number of enemies.
opening-swarm = Swarm
opening-swarm-detail = Light the beacons, against 100,000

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
# Enemies that remain in the wave, in about 18 letters.
hud-enemies-left = { $enemies } left
hud-enemies-alive = { $enemies } alive
# The next wave. About 18 letters.
hud-next-wave = Next in { $seconds } s
hud-dawn = Dawn
hud-wave-clear = Wave clear
hud-store-open = The store is open
# A shop. About 7 letters.
hud-store-button = Store
# A sign to a player who has walked into the fog. About 14 letters.
hud-fog-warning = Come back!

enemy-digger = The Digger
enemy-banshee = The Banshee
enemy-butcher = The Butcher
enemy-lich = The Lich

## The store

store-guns = Guns
store-parts = Pet parts: bite, fetch and guard
store-buy = Buy
# A verb: take a part off the pet, for some of its price.
store-sell = Shed
store-close = Close
store-exit = Back to the night
store-paused = The night waits while you shop.
# A gun's name and its next level.
store-gun-upgrade = { $gun } { $level }
# Asks before a part is taken off the pet. This and the next three have room for about 10 letters.
store-confirm-sale = Shed it?
# The pet has this part.
store-built = Built
# The part needs another one first.
store-locked = Locked
# The meter that this item refills is full.
store-full = Full
store-damage = { $damage } damage a second.
store-damage-upgrade = { $before } → { $after } damage a second.
store-refund = Pick it twice to shed it for { $quid } quid.
store-added-hunger = Hunger +{ $hunger } a second
store-no-added-hunger = No added hunger
store-hunger-forecast =
    A full belly would last { $seconds } s.
    { $kills ->
        [one] To stay fed in the next wave, it needs { $kills } kill a minute.
       *[other] To stay fed in the next wave, it needs { $kills } kills a minute.
    }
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
# "Lids" are the coffin lids that some enemies carry as shields.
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
# Where to stand in order to revive a fallen friend.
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
# A title when a boss dies: served, as a dish is.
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
statistic-danger = Danger level
statistic-evolutions = Evolutions
statistic-parts = Parts on the pet
statistic-wave-clear = Waves cleared
statistic-boss-fell = Bosses eaten
statistic-part = Parts built
statistic-coin = Coins picked up
statistic-eaten = Times eaten

## Goals and trophies

award-dawn = See the sun
award-dawn-about = Last 20 waves, in the Hunt or in Classic.
award-no-refills = Walk it off
award-no-refills-about = Win Classic with no first aid, no book and no assist.
award-long-night = The longest night
award-long-night-about = Clear wave 30 of Endless, with no assist.
award-plain-pet = Perfect as you are
award-plain-pet-about = Clear ten waves of Classic without building on your pet.
award-every-part = With everything on it
award-every-part-about = Have all nine parts on your pet at once, in Classic.
award-no-shots = Self-service
award-no-shots-about = Clear wave 3 of Classic, or a later one, without firing a shot.
award-pistol-only = Old faithful
award-pistol-only-about = Beat the Digger in Classic while you own no gun but the rusty pistol.
award-untouched = Tough crowd
award-untouched-about = Beat the Banshee without a scratch in her wave.
award-big-burst = Party popper
award-big-burst-about = Catch twelve enemies in one bloater's burst, in Classic.
award-close-call = Just looking
award-close-call-about = Come back from the fog with under a quarter of your sanity.
award-miser = Rainy-day fund
award-miser-about = End a wave of Classic before the tenth with 1,200 quid unspent.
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

## The Hunt's danger levels

danger-danger-1 = Danger 1
danger-danger-1-about = Keep the pet fed for twenty waves.
danger-danger-2 = Danger 2
danger-danger-2-about = Elites come twice as often, and each has two traits.
danger-danger-3 = Danger 3
danger-danger-3-about = And meat rots fast, and the arena itself strikes more often.
danger-danger-4 = Danger 4
danger-danger-4-about = And some of the dead spit back as they fall.
danger-danger-5 = Danger 5
danger-danger-5-about = And bosses come in pairs, and every wound is more than doubled.
danger-endless = Endless
danger-endless-about = The rules of danger 3, on a night that has no dawn.

## The Hunt's guns

weapon-pistol = Old faithful
weapon-pistol-about = Steady and true. Each bullet goes through one enemy.
weapon-scatter = Blunderbuss
weapon-scatter-about = Throws a crowd back at close range, where the meat falls.
weapon-rattler = Rattler
weapon-rattler-about = A wild stream of small bullets. Sets off anything that waits for a hit.
weapon-stake = Stake thrower
weapon-stake-about = Slow, and skewers a whole queue. Line them up.
weapon-torch = Dragon kettle
weapon-torch-about = A short cone that sets all in it alight.
weapon-mortar = Pumpkin mortar
weapon-mortar-about = Slow shells that burst, and care nothing for lids or armour.
weapon-seeker = Moth lamp
weapon-seeker-about = Its bullets find their own way, so you can watch your feet.
weapon-boomerang = Fetching bone
weapon-boomerang-about = Cuts through everything on the way out, and again on the way back.
weapon-grinder = Sausage grinder
weapon-grinder-about = Heavy shots that bounce from head to head. Each one is made of the pet's dinner.

## The Hunt's mutations, parts, evolutions and pets

mutation-tinder = Tinder
mutation-tinder-about = Your hits set enemies alight.
mutation-wildfire = Wildfire
mutation-wildfire-about = A burning enemy spreads its fire when it dies.
mutation-hot-foot = Hot foot
mutation-hot-foot-about = You leave a trail of fire as you run.
mutation-heartburn = Heartburn
mutation-heartburn-about = After each meal the pet belches a ring of fire.
mutation-flashpoint = Flashpoint
mutation-flashpoint-about = Hitting a burning enemy makes it explode for { $power }.
mutation-meteor = Falling star
mutation-meteor-about = Every { $seconds } s a star lands on the nearest enemy. You are { $drawback }% less tough.
mutation-furnace = Furnace belly
mutation-furnace-about = The pet breathes fire every { $seconds } s.
mutation-wick = Candle crown
mutation-wick-about = Where the pet bites, the ground burns.
mutation-kindled = Kindled
mutation-kindled-about = Three of Ember: burns, venom and chills are { $percent }% stronger.
mutation-inferno = Inferno
mutation-inferno-about = Six of Ember: kills leave pools of fire.
mutation-cold-iron = Cold iron
mutation-cold-iron-about = Your hits chill and slow enemies.
mutation-shatter = Shatter
mutation-shatter-about =
    { $count ->
        [one] A chilled enemy dies in a ring of { $count } icy needle.
       *[other] A chilled enemy dies in a ring of { $count } icy needles.
    }
mutation-brittle = Brittle
mutation-brittle-about = A hit breaks any chilled enemy below { $share }% of its health, except a boss.
mutation-cold-feet = Cold feet
mutation-cold-feet-about = While you stand still, frost bursts from you.
mutation-hailstone = Hailstone
mutation-hailstone-about = Every { $seconds } s, a shot also throws a piercing icicle.
mutation-whiteout = Whiteout
mutation-whiteout-about = Every { $seconds } s a blizzard settles round you. You walk { $drawback }% slower.
mutation-icicles = Icicle beard
mutation-icicles-about =
    { $count ->
        [one] The pet spits { $count } piercing icicle.
       *[other] The pet spits { $count } piercing icicles.
    }
mutation-mane = Snow mane
mutation-mane-about = The pet chills and nips all round it.
mutation-frostbite = Frostbite
mutation-frostbite-about = Three of Frost: hits on chilled enemies deal { $power } more.
mutation-deep-winter = Deep winter
mutation-deep-winter-about = Six of Frost: a wave of cold rolls out from you.
# Static electricity.
mutation-static = Static
mutation-static-about =
    { $count ->
        [one] Hits spark on to { $count } enemy.
       *[other] Hits spark on to { $count } enemies.
    }
mutation-woolly-socks = Woolly socks
mutation-woolly-socks-about =
    { $count ->
        [one] Running charges a bolt that jumps through { $count } enemy.
       *[other] Running charges a bolt that jumps through { $count } enemies.
    }
mutation-thunderclap = Thunderclap
mutation-thunderclap-about = Critical hits burst and throw enemies back. { $percent }% more hits are critical.
mutation-tailwind = Tailwind
mutation-tailwind-about = While you move, your gun fires { $percent }% faster.
mutation-whirlwind = Whirlwind
mutation-whirlwind-about = Every { $seconds } s a gust drags a crowd into one heap.
mutation-last-spark = Last spark
mutation-last-spark-about = Kills throw lightning through { $count } more. The pet finds { $drawback }% less on charred meat.
mutation-antlers = Lightning antlers
mutation-antlers-about =
    { $count ->
        [one] The pet throws lightning through { $count } enemy.
       *[other] The pet throws lightning through { $count } enemies.
    }
mutation-wings = Wings
mutation-wings-about = The pet ranges { $percent }% farther for meat and prey, and its bites spark.
mutation-charged = Charged
mutation-charged-about = Three of Storm: you run { $percent }% faster, and coins spark.
mutation-tempest = Tempest
mutation-tempest-about =
    { $count ->
        [one] Six of Storm: lightning runs through { $count } enemy.
       *[other] Six of Storm: lightning runs through { $count } enemies.
    }
mutation-nightshade = Nightshade
mutation-nightshade-about = Your hits poison. Doses add up.
mutation-miasma = Miasma
mutation-miasma-about = A poisoned enemy leaves a poisonous cloud.
mutation-bad-breath = Bad breath
mutation-bad-breath-about = The pet's bites poison all round it.
mutation-maggots = Maggots
mutation-maggots-about =
    { $count ->
        [one] Kills hatch { $count } poisonous moth that hunts.
       *[other] Kills hatch { $count } poisonous moths that hunt.
    }
# Said of meat that has been hung to age.
mutation-well-hung = Well hung
mutation-well-hung-about = A poisoned enemy has a { $chance }% chance to drop more meat.
mutation-plague = Plague
mutation-plague-about = Burns, venom and chills are { $percent }% stronger, but your gun deals { $drawback }% less.
mutation-stinger = Stinger
mutation-stinger-about = The pet lobs bursting globs of venom.
mutation-toadstools = Toadstools
mutation-toadstools-about = The pet sheds poisonous spores wherever it goes.
mutation-spreading = Spreading
mutation-spreading-about = Three of Blight: bursts and pools are { $percent }% wider.
mutation-pestilence = Pestilence
mutation-pestilence-about = Six of Blight: hitting the poisoned splashes venom on their friends.
mutation-raw-diet = Raw diet
mutation-raw-diet-about = The pet and its parts deal { $percent }% more, and your gun { $drawback }% less.
# A dog's fit of running about.
mutation-zoomies = Zoomies
mutation-zoomies-about = Each meal speeds up your gun and its bites for { $power } s.
mutation-gulp = Gulp
mutation-gulp-about = The pet swallows whole any enemy below { $share }% of its health, except a boss.
mutation-sic-em = Sic 'em
mutation-sic-em-about = When you hit an enemy, the pet lashes it from afar for { $power }.
mutation-patchwork = Patchwork
mutation-patchwork-about = All damage is { $percent }% higher for each part on the pet.
mutation-well-fed = Well fed
mutation-well-fed-about = While the pet is full, it and its parts deal { $percent }% more.
mutation-fangs = Fangs
mutation-fangs-about = The pet bites, and uses its parts, { $percent }% faster. Each bite tears for { $power } more.
mutation-horns = Horns
mutation-horns-about = Each bite gores all round it for { $power }.
# A pack of wolves.
mutation-pack = Pack
mutation-pack-about = Three of Beast: the pet bites, and uses its parts, { $percent }% faster.
mutation-top-dog = Top dog
mutation-top-dog-about = Six of Beast: the pet roars, and flattens all round it.
mutation-second-barrel = Second barrel
mutation-second-barrel-about = Your gun fires one more bullet, but each deals { $drawback }% less.
mutation-skewer = Skewer
mutation-skewer-about = Bullets and missiles pass through one more enemy.
mutation-ricochet = Ricochet
mutation-ricochet-about = Bullets and missiles bounce on to one more enemy.
mutation-shrapnel = Shrapnel
mutation-shrapnel-about =
    { $count ->
        [one] Kills split into { $count } splinter.
       *[other] Kills split into { $count } splinters.
    }
# Standing firm.
mutation-planted = Planted
mutation-planted-about = While you stand still, your gun deals { $percent }% more.
mutation-giant-killer = Giant killer
mutation-giant-killer-about = Hits on elites and bosses deal { $power } more. Your gun deals { $percent }% more to all.
mutation-turret = Hat cannon
mutation-turret-about = The pet fires whenever you do.
mutation-monocle = Monocle
mutation-monocle-about = The pet spots for you: bullets curve to enemies, and it snipes after a critical hit.
mutation-oiled = Oiled
mutation-oiled-about = Three of Lead: your gun fires { $percent }% faster.
mutation-broadside = Broadside
mutation-broadside-about = Six of Lead: your gun fires two more bullets.
mutation-pocket-money = Pocket money
mutation-pocket-money-about = The pet spits each coin that you find, and you still get it.
mutation-nest-egg = Nest egg
mutation-nest-egg-about = All damage is { $percent }% higher for each 100 quid that you keep, up to 300.
mutation-bounty = Bounty
mutation-bounty-about = Kills have a { $chance }% chance to drop another coin.
mutation-coin-eater = Coin eater
mutation-coin-eater-about = A hungry pet eats your quid, { $spends } at a time, and it counts as food.
mutation-golden-bullets = Golden bullets
mutation-golden-bullets-about = Every { $seconds } s a shot spends { $spends } quid to burst for { $power }.
mutation-jackpot = Jackpot
mutation-jackpot-about = Picking up a coin blasts all round you. Coins pay { $percent }% more.
mutation-snout = Snout
mutation-snout-about = The pet sniffs out better coins, worth { $percent }% more, and its bites shake some loose.
mutation-magnet = Magnet
mutation-magnet-about = Coins fly to you from afar, and the pet drags enemies to its mouth.
mutation-dividend = Dividend
mutation-dividend-about = Three of Greed: coins pay { $percent }% more, and start a frenzy.
mutation-golden-rain = Golden rain
mutation-golden-rain-about =
    { $count ->
        [one] Six of Greed: you spray { $count } bouncing coin.
       *[other] Six of Greed: you spray { $count } bouncing coins.
    }
mutation-hangry = Hangry
mutation-hangry-about = The emptier the belly, the more all damage rises, by up to { $percent }%.
mutation-big-appetite = Big appetite
mutation-big-appetite-about = Hunger becomes damage: { $percent }% more for each 100 of appetite.
mutation-rumble = Rumble
mutation-rumble-about = A hungry pet's stomach shakes the ground for { $power }.
mutation-love-bite = Love bite
mutation-love-bite-about = When the starving pet bites you, it lets out a huge blast. You are { $percent }% tougher.
mutation-short-rations = Short rations
mutation-short-rations-about = The pet needs { $percent }% less food, but deals { $drawback }% less.
# To vomit.
mutation-bring-it-up = Bring it up
mutation-bring-it-up-about = The pet spits its dinner as bursting globs, and gets emptier with each.
mutation-maw = Second mouth
mutation-maw-about = Each bite has a { $chance }% chance to feed the pet a little.
mutation-tongue = Long tongue
mutation-tongue-about =
    { $count ->
        [one] The pet lashes { $count } enemy, harder the emptier it is.
       *[other] The pet lashes { $count } enemies, harder the emptier it is.
    }
# Thin.
mutation-lean = Lean
mutation-lean-about = Three of Famine: meat feeds { $percent }% more, and the pet savages all round each meal.
mutation-ravenous = Ravenous
mutation-ravenous-about = Six of Famine: all damage rises by up to { $percent }% as the belly empties.
mutation-bubble = Bubble
mutation-bubble-about = Every { $seconds } s you get a shield that stops one hit.
mutation-thorns = Thorns
mutation-thorns-about = When you are hit, you throw back all round you for { $power }. You are { $percent }% tougher.
mutation-share-a-bite = Share a bite
mutation-share-a-bite-about = Each meal has a { $chance }% chance to heal you.
mutation-unbroken = Unbroken
mutation-unbroken-about = While you have a shield, all damage is { $percent }% higher.
mutation-cornered = Cornered
mutation-cornered-about = Below half health, kills mend you, and you always run { $percent }% faster.
mutation-halo = Halo
mutation-halo-about = A ring of light burns all who come near you.
mutation-shell = Shell
mutation-shell-about = You are { $percent }% tougher, and the pet swats shots out of the air.
mutation-quills = Quills
mutation-quills-about =
    { $count ->
        [one] The pet sprays { $count } quill all round it.
       *[other] The pet sprays { $count } quills all round it.
    }
mutation-bulwark = Bulwark
mutation-bulwark-about = Three of Ward: you are { $percent }% tougher, and shove off all who crowd you.
mutation-sanctuary = Sanctuary
mutation-sanctuary-about = Six of Ward: the ground round you is hallowed, and burns the dead.
mutation-dragon = Dragon
mutation-dragon-about = Furnace belly and Wings. It rains bursting fireballs.
mutation-mammoth = Mammoth
mutation-mammoth-about = Snow mane and Horns. Each bite is a stamp that freezes and scatters a crowd.
mutation-thunderhead = Thunderhead
mutation-thunderhead-about = Lightning antlers and Magnet. It becomes a cloud that never stops sparking.
mutation-hydra = Hydra
mutation-hydra-about = Stinger and Long tongue. Two more heads spit venom at whatever you shoot.
mutation-devourer = Devourer
mutation-devourer-about = Fangs and Second mouth. It sucks a crowd in with every bite.
mutation-fortress = Fortress
mutation-fortress-about = Hat cannon and Shell. It shells the horde, and you are { $percent }% tougher.
mutation-tycoon = Tycoon
mutation-tycoon-about = Snout and Monocle. It pelts the horde with small change, and coins pay { $percent }% more.
mutation-snowflake = Snowflake
mutation-snowflake-about = Icicle beard and Quills. Each kill sets off a ring of ice from the pet.
# This and the next five mutations are the names of pets.
mutation-biscuit = Biscuit
mutation-biscuit-about = Shares its dinner: each meal has a { $chance }% chance to heal you.
mutation-cinder = Cinder
mutation-cinder-about = Sets all that it bites alight, and likes its meat burnt: meals feed { $drawback }% less.
mutation-truffle = Truffle
mutation-truffle-about = Eats money: every coin feeds it. It keeps { $drawback }% of each.
mutation-gristle = Gristle
mutation-gristle-about = Always starving, and all damage rises by up to { $percent }% as it empties.
mutation-pebble = Pebble
mutation-pebble-about = Hardly leaves your side, and gives you a shield every { $seconds } s.
mutation-murmur = Murmur
mutation-murmur-about = A ghost with a feeble bite. It ranges far, and haunts whatever you shoot with lightning.

## Swarm's beacons

# Beacons that are lit, and enemies that are alive, in about 24 letters.
hud-beacons = { $lit }/{ $all } lit, { $enemies } alive
hud-light-beacons = Carve a way to the beacon
ending-beacons = Every beacon burns, and the swarm has had enough.

## The Hunt

opening-hunt = The Hunt
opening-hunt-detail = Build a monster, and keep it fed
ending-hunt =
    { $count ->
        [1] Damage: { $first } { $first-share }%
        [2] Damage: { $first } { $first-share }%, { $second } { $second-share }%
       *[other] { $first } { $first-share }%, { $second } { $second-share }%, { $third } { $third-share }%
    }
speaker-face-happy = { speaker-pet }
hunt-how =
    Everything that makes your pet strong makes it hungry.

    Kills drop meat, which soon rots. Go near it, and your pet will fetch it. An empty pet bites you, harder each time.

    Between waves, spend your quid on mutations. Keep to a few families: they earn bonuses, and the pet eats less. Some pairs of parts evolve.
hunt-pet = Pet
hunt-gun = Gun
hunt-danger = Danger
hunt-next-choice = Pick to see the next
hunt-begin = Begin the hunt
hunt-go = On to wave { $number }
hunt-go-to-boss = On to the boss
hunt-go-in = Starts in { $seconds } s
hunt-reroll =
    { $quid ->
        [0] Reroll for free
       *[other] Reroll for { $quid } quid
    }
hunt-parts = Parts: { $parts } of { $most }
hunt-no-room = No room. Shed a part first.
# A verb: keep this offer through rerolls.
hunt-keep = Lock
# This offer is being kept.
hunt-kept = Locked
# This offer has been bought.
hunt-taken = Taken
hunt-sheet = { $name }: your build. Select a mutation to read it, or to shed it.
# $rarity is a rarity-* message, and $family is a family-* one. Where words would have to agree, list them: "Ember, rare".
hunt-rule-heading = { $rarity } { $family }
# The same, for a body part of the pet.
hunt-part-heading = { $rarity } { $family } part
hunt-evolves = Evolves into { $name }!
hunt-earns = Earns the bonus { $name }!
hunt-new-family = A new family, so more appetite
hunt-pairs = Pairs with { $name }
# $amount has a sign, as in +1.5. About 16 letters.
hunt-hunger = Appetite { $amount }
hunt-no-hunger = No appetite
# What a mutation deals before any bonus: once, in several blows, or each second. Two short words, beside its picture.
hunt-damage = Damage { $power }
hunt-damage-each = Damage { $count }×{ $power }
hunt-damage-rate = Damage { $power }/s
hunt-appetite = Appetite { $amount }
hunt-food = Next wave's food { $amount }
hunt-will-last = A good hunter can feed this.
hunt-will-starve = Too hungry! A full belly will last about { $seconds } s.
# How many mutations of a family the pet has, and how many earn the next bonus. About 16 letters.
hunt-family-goal = { $size }, bonus at { $goal }
hunt-dealt = { $percent }% of your damage so far.
hunt-seconds-left = { $seconds } s left
hunt-kill-the-boss = Kill the boss
# $foes is a foes-* message, and $formation is a formation-* one: "Rats, from two sides".
hunt-wave-idea = { $foes }, { $formation }
hunt-wage = Wages: { $quid } quid
# A snack for the pet, and its price.
hunt-treat = Treat: { $quid } quid
hunt-tally = What did the damage
hunt-percent = { $percent }%
hunt-unlocked = Unlocked: { $names }
# Adds one more name to a list of names.
hunt-list = { $list }, { $next }
source-bite = The pet's bite
source-bursts = Bursting bloaters
rarity-common = Common
rarity-rare = Rare
rarity-epic = Epic
arena-churchyard = The churchyard. Mind the open graves.
arena-marsh = The marsh. Mud slows them too.
arena-abbey = The abbey. When the bell tolls, find the gap.
formation-scattered = out of the ground
formation-stream = in a long procession
formation-pincer = from two sides
formation-surge = in rings round you
feat-wave = Locked: clear wave { $goal }. Best: { $best }.
feat-kills = Locked: kill { $goal } in one hunt. Best: { $best }.
feat-meals =
    { $goal ->
        [one] Locked: serve { $goal } meal in one hunt. Best: { $best }.
       *[other] Locked: serve { $goal } meals in one hunt. Best: { $best }.
    }
feat-parts =
    { $goal ->
        [one] Locked: grow { $goal } part on one pet. Best: { $best }.
       *[other] Locked: grow { $goal } parts on one pet. Best: { $best }.
    }
feat-evolutions = Locked: evolve a pet. Evolutions needed: { $goal }.
feat-bosses =
    { $goal ->
        [one] Locked: beat { $goal } boss in one hunt. Best: { $best }.
       *[other] Locked: beat { $goal } bosses in one hunt. Best: { $best }.
    }
feat-quid = Locked: end a wave with { $goal } quid. Best: { $best }.
feat-bites =
    { $goal ->
        [one] Locked: be bitten by your pet { $goal } time in one hunt.
       *[other] Locked: be bitten by your pet { $goal } times in one hunt.
    }
feat-danger = Locked: win at danger { $goal }.
# The families of mutations. Each has room for about 10 letters.
family-ember = Ember
family-frost = Frost
family-storm = Storm
family-blight = Blight
family-beast = Beast
# The metal of bullets.
family-lead = Lead
family-greed = Greed
family-famine = Famine
# Magical protection.
family-ward = Ward
foes-shambler = Shamblers
foes-runner = Runners
foes-rat = Rats
foes-spitter = Spitters
foes-bloater = Bloaters
foes-brute = Brutes
foes-flitter = Flitters
foes-hound = Hounds
# Pallbearers, who carry coffin lids.
foes-bearer = Bearers
foes-jelly = Jellies
foes-snail = Snails
foes-mole = Moles
foes-monk = Monks
foes-wisp = Wisps

## What the pet says in the Hunt

pet-meets-rat = Thieves! That is MY meat!
pet-meets-flitter = Wings! The crunchy kind.
pet-meets-hound = Bad dog. Step out of its lane.
pet-meets-jelly = Pudding! It comes apart.
pet-meets-snail = It throws mud. Needs garlic.
pet-meets-mole = It jumps. Leave the circle!
pet-meets-monk = That one heals them. Rude.
pet-meets-wisp = No meat on it. Shoot it anyway.
pet-meets-droplet = Sprinkles!
pet-meets-toad = Look at those legs!
pet-meets-scarecrow = All fibre. Mind the flock!
pet-meets-bell = The dinner bell! Find the gap!
pet-spots-something = What is that over there?
pet-spots-picnic = A PICNIC! Run!
pet-spots-chest = Treasure! Stand on it a while.
pet-spots-goose = A golden goose! After it!
pet-spots-spring = A spring. Go and have a soak.
pet-spots-nest = A rats' nest! Stamp it out!
pet-begs-1 = That one! No, that one!
pet-begs-2 = I have been ever so good.
pet-begs-3 = Please? Pleeease?
pet-begs-4 = I would look lovely in horns.
pet-sulks-1 = I am not talking to you.
pet-sulks-2 = Other pets get fed.
pet-sulks-3 = Fine. I did not want it anyway.
pet-shows-off-1 = Did you see me? Did you?
pet-shows-off-2 = Behold. And then feed.
pet-shows-off-3 = I am my own boss fight.
pet-evolved-1 = I am BEAUTIFUL.
pet-evolved-2 = New me! Same appetite. More.
pet-overgrown-1 = You cannot afford to feed this.
pet-overgrown-2 = I may have to snack on you.
pet-treated-1 = Bribery! I accept.
pet-treated-2 = More where that came from?
pet-sorry-1 = You made me do that.
pet-sorry-2 = Sorry. You are delicious.
pet-sorry-3 = Just a nibble.
pet-ember-1 = I like mine well done.
pet-ember-2 = Is it hot, or is it me?
pet-frost-1 = Ooh, frozen dinners.
pet-frost-2 = It keeps them fresh.
pet-storm-1 = My fur is standing up!
pet-storm-2 = Fast food, fried faster.
pet-blight-1 = It adds flavour.
pet-blight-2 = Do not lick me.
pet-beast-1 = Leave some for me to kill.
pet-beast-2 = Who is a good monster?
pet-lead-1 = Noisy cutlery.
pet-lead-2 = I will spit out the bullets.
pet-greed-1 = Rich food!
pet-greed-2 = Can I eat the savings?
pet-famine-1 = I do not like where this is going.
pet-famine-2 = Angry AND empty. Lovely.
pet-ward-1 = Yes, keep my larder safe.
pet-ward-2 = Nobody bites you but me.

## The Hunt's creatures, bosses and trophies

creature-rat = Rat
creature-rat-about = Not after you at all. It wants the meat, so get there first.
creature-flitter = Flitter
creature-flitter-about = Has never flown in a straight line. Tombs and mud mean nothing to it.
creature-hound = Hound
creature-hound-about = Somebody else's pet, once. It runs down the lane that it marks.
creature-jelly = Jelly
creature-jelly-about = Two is company, and one jelly is three. Save a burst for the bits.
creature-snail = Snail
creature-snail-about = Slow, and wants you to be as well. Keep out of its mud.
creature-mole = Mole
creature-mole-about = Knows a short cut to wherever you are standing.
creature-monk = Monk
creature-monk-about = Mends the flock, and puts out their fires. Reach it first.
creature-wisp = Wisp
creature-wisp-about = Keeps its distance, and goes round you with opinions.
enemy-toad = The Toad
speaker-toad = The Toad
story-toad-about = Lord of the puddle
story-toad-arrives = You look like a fly.
story-toad-falls = Croaked.
creature-toad = The Toad
creature-toad-about = Was a prince once, and prefers this. Never stand where he means to land.
enemy-scarecrow = The Scarecrow
speaker-scarecrow = The Scarecrow
story-scarecrow-about = Outstanding in his field
story-scarecrow-arrives = My birds are hungry too.
story-scarecrow-falls = The last straw...
creature-scarecrow = The Scarecrow
creature-scarecrow-about = Gave up scaring birds, and started employing them. Thin the flock.
enemy-bell = The Bell
speaker-bell = The Bell
story-bell-about = Tolls for you in particular
story-bell-arrives = Bring out your pet!
story-bell-falls = Ding... dong.
creature-bell = The Bell
creature-bell-about = Rang for every funeral, and got a taste for it. Each peal has one gap.
story-evolved = Your pet has evolved
award-middle-danger = Good hunting
award-middle-danger-about = Win the Hunt at danger 3.
award-chimera = Three in one
award-chimera-about = Give one pet three evolutions in the Hunt.
award-never-bitten = Never bitten
award-never-bitten-about = Win the Hunt without your pet once going empty.
award-top-danger = Top of the food chain
award-top-danger-about = Win the Hunt at danger 5, with no assist.
award-beacons = Lamplighter
award-beacons-about = Light every beacon in Swarm.

## Modes, as score tables and Continue name them

mode-hunt = The Hunt
mode-endless = Endless
mode-swarm = Swarm

## The titles of the music

music-abbey = Vespers for the Peckish
music-boss = The Landlord Rises
music-marsh = Something in the Reeds
music-night-1 = Tiptoe Past the Tombs
music-night-2 = Tango of the Recently Departed
music-night-3 = Gravedigger's Surf
music-night-4 = Everybody Out of the Ground
music-title = A Waltz for Something Hungry

## Buttons on a touch screen. Each has room for about 12 letters.

# A shop.
touch-store = Store
touch-next-gun = Next gun
# A snack for the pet.
touch-treat = Treat
# Goes back to the offers, while the other players are still choosing.
touch-offers = Offers

## The store and the Hunt's board, as lists

list-store = Store, after wave { $number }
list-setup = Before the hunt
list-offers = Offers, after wave { $number }
list-quid = You have { $quid } quid.
list-meters = Health is at { $health }%, and sanity at { $sanity }%.
list-store-closes = The store closes in { $seconds } s.
list-price = { $name }: { $quid } quid
list-too-dear = { $name }: { $quid } quid (too dear)
# $status is store-built, store-locked, store-full or store-confirm-sale.
list-status = { $name }: { $status }
# $heading is hunt-pet or hunt-gun, and $name is the one that is chosen.
list-choice = { $heading }: { $name }
list-appetite = Appetite is { $appetite }, and the next wave's food is { $food }. Parts: { $parts } of { $most }.
# $name is a mutation on offer. Locking it keeps it through rerolls.
list-lock = Lock { $name }
list-unlock = Unlock { $name }
list-lock-about = Keeps it, at this price, through rerolls and into the next break.
# $name is a mutation that the pet has.
list-owned = Yours: { $name }
# $name is a family-* message, and $progress is a number or hunt-family-goal.
list-family = { $name } family: { $progress }

## Captions for the sounds that warn

caption-fog-alarm = [Alarm: you are in the fog]
caption-whisper = [The fog whispers]
caption-boss-entrance = [A boss arrives]
caption-boss-roar = [The boss roars]
caption-boss-windup = [The boss prepares to strike]
caption-spit = [An enemy shoots]
caption-pet-growl = [Your pet growls with hunger]
caption-wave-start = [A wave begins]
