# Model-translated from en.ftl.

## The launcher and the menu

genre = Crée le tien
blurb = Des petits jeux d'un seul script. Joues-en trois, puis écris le tien.
start = Lancer
untitled = Sans titre
mode-conkers = Marrons
mode-conkers-about = Fais-le tournoyer dans le verger hanté.
mode-deep-well = Puits profond
mode-deep-well-about = Tombe plus vite que le broyeur.
mode-ice-sumo = Sumo sur glace
mode-ice-sumo-about = Pousse tes amis hors de la banquise.

## Controls

action-left = Gauche
action-right = Droite
action-up = Haut
action-down = Bas
action-a = Bouton A
action-b = Bouton B
guide-move = Bouger

## What button A does in each sample. These are verbs, with room for about 10 letters

touch-conkers = Ramener
touch-deep-well = Sauter
touch-ice-sumo = Foncer

## The titles of the music

music-play = Argent de poche
music-title = Étiquette vierge
