## The launcher and the menu

# In place of a genre: an invitation to make a game. A cart is a small game, as on a cartridge.
genre = Make one
blurb = Little games in one script each. Play three, then write your own.
start = Start
untitled = Untitled
# A conker is a horse chestnut on a string.
mode-conkers = Conkers
mode-conkers-about = Whirl it through the haunted orchard.
mode-deep-well = Deep Well
mode-deep-well-about = Fall faster than the crusher.
mode-ice-sumo = Ice Sumo
mode-ice-sumo-about = Shove your friends off the floe.

## Controls

action-left = Left
action-right = Right
action-up = Up
action-down = Down
action-a = Button A
action-b = Button B
guide-move = Move

## What button A does in each sample. These are verbs, with room for about 10 letters

# Pull the string in.
touch-conkers = Reel in
touch-deep-well = Jump
touch-ice-sumo = Dash

## The titles of the music

music-play = Pocket Money
music-title = Blank Label
