# Model-translated from en.ftl.

## The launcher and the menu

genre = Crie o seu
blurb = Joguinhos de um script só. Jogue três e depois escreva o seu.
start = Começar
untitled = Sem título
mode-conkers = Castanhada
mode-conkers-about = Gire a castanha pelo pomar assombrado.
mode-deep-well = Poço Fundo
mode-deep-well-about = Caia mais rápido que o esmagador.
mode-ice-sumo = Sumô no Gelo
mode-ice-sumo-about = Empurre os amigos para fora do gelo.

## Controls

action-left = Esquerda
action-right = Direita
action-up = Cima
action-down = Baixo
action-a = Botão A
action-b = Botão B
guide-move = Mover

## What button A does in each sample. These are verbs, with room for about 10 letters

touch-conkers = Recolher
touch-deep-well = Pular
touch-ice-sumo = Arrancar

## The titles of the music

music-play = Mesada
music-title = Rótulo em Branco
