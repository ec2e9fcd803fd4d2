# Model-translated from en.ftl.

## The launcher and the menu

genre = Crea uno
blurb = Jueguitos de un solo script. Prueba tres y luego escribe el tuyo.
start = Empezar
untitled = Sin título
mode-conkers = Castañazos
mode-conkers-about = Haz girar tu castaña por el huerto embrujado.
mode-deep-well = Pozo hondo
mode-deep-well-about = Cae más rápido que la prensa.
mode-ice-sumo = Sumo polar
mode-ice-sumo-about = Echa a tus amigos del témpano.

## Controls

action-left = Izquierda
action-right = Derecha
action-up = Arriba
action-down = Abajo
action-a = Botón A
action-b = Botón B
guide-move = Mover

## What button A does in each sample. These are verbs, with room for about 10 letters

touch-conkers = Recoger
touch-deep-well = Saltar
touch-ice-sumo = Embestir

## The titles of the music

music-play = Monedas sueltas
music-title = Etiqueta en blanco
