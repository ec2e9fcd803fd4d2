## The launcher

genre = Adventure
blurb = A star has fallen. Stay out of sight, and bring it home.

## Controls

action-up = Move up
action-down = Move down
action-left = Move left
action-right = Move right
action-attack = Swing the sword
action-interact = Lantern, buy
action-map = Map
action-camera = Follow camera
action-debug = Debug view
action-textures = Hide textures
action-grid = Grid
guide-move = Move
guide-attack = Attack
guide-use = Use
guide-map = Map

## The game's menu and end screen

opening-last-camp = From the last camp
opening-new-adventure = New adventure
opening-new-adventure-warning = A new adventure will save over your last camp.
opening-trial = Trial: { $title }
untitled-level = Your level
end-adventure = The star is back in the sky, and the valley sleeps.
end-trials = The woods are quiet again.

## Banners

banner-cleared = Cleared!
banner-goal = You made it!
banner-died = You fell
banner-died-camp =
    { $points ->
        [one] You wake at your last camp, { $points } point poorer
       *[other] You wake at your last camp, { $points } points poorer
    }
banner-died-start =
    { $points ->
        [one] You wake at the start, { $points } point poorer
       *[other] You wake at the start, { $points } points poorer
    }

## Labels on bars and in the world

alarm-seen = Seen
enemy-gulp = Old Gulp
enemy-watcher = The Watcher
label-healed = Healed
label-stolen = Stolen!
label-rested = Rested

## Loot

loot-nothing = Nothing
loot-coin = A coin
loot-purse = A purse
loot-purse-detail = It is heavy with coins.
loot-heart = A heart
loot-heart-detail = It heals every wound.
loot-key = A small key
loot-key-detail = It opens one locked door.
loot-boss-key = The great key
loot-boss-key-detail = It opens the great door.
loot-container = A heart container
loot-container-detail = One more heart, for good.
loot-lantern = The lantern
loot-lantern-detail = Its light pulls you to waystones, wakes crystals and dazzles spirits.
loot-sword = The keen sword
loot-sword-detail = It cuts twice as deep.

## Shops

# $name and $detail are messages of the group above.
shop-offer =
    { $price ->
        [one] { $name }, for { $price } coin. { $detail }
       *[other] { $name }, for { $price } coins. { $detail }
    }
shop-buy = Buy
shop-not-hurt = You are not hurt.
shop-too-few-coins = You have too few coins.

## The map

map-close = Close
map-travel = Travel to camp
map-chest = Chest
map-door = Door
map-passage = Passage
map-camp = Camp
map-shop = Shop
map-score = Score { $score }
