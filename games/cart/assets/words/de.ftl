# Model-translated from en.ftl.

## The launcher and the menu

genre = Bau eins
blurb = Kleine Spiele aus je einem Skript. Spiel drei, dann schreib dein eigenes.
start = Start
untitled = Ohne Titel
mode-conkers = Kastanien
mode-conkers-about = Wirble sie durch den Spukgarten.
mode-deep-well = Tiefer Schacht
mode-deep-well-about = Fall schneller als die Presse.
mode-ice-sumo = Eis-Sumo
mode-ice-sumo-about = Schubs deine Freunde von der Scholle.

## Controls

action-left = Links
action-right = Rechts
action-up = Hoch
action-down = Runter
action-a = Taste A
action-b = Taste B
guide-move = Bewegen

## What button A does in each sample. These are verbs, with room for about 10 letters

touch-conkers = Einholen
touch-deep-well = Springen
touch-ice-sumo = Rammen

## The titles of the music

music-play = Taschengeld
music-title = Leeres Etikett
