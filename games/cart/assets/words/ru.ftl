# Model-translated from en.ftl.

## The launcher and the menu

genre = Создай игру
blurb = Каждая игра — один скрипт. Сыграй в три и напиши свою.
start = Начать
untitled = Без названия
mode-conkers = Каштаны
mode-conkers-about = Крути каштан в саду с привидениями.
mode-deep-well = Колодец
mode-deep-well-about = Падай быстрее пресса.
mode-ice-sumo = Сумо на льду
mode-ice-sumo-about = Столкни друзей со льдины.

## Controls

action-left = Влево
action-right = Вправо
action-up = Вверх
action-down = Вниз
action-a = Кнопка A
action-b = Кнопка B
guide-move = Ход

## What button A does in each sample. These are verbs, with room for about 10 letters

touch-conkers = Смотать
touch-deep-well = Прыжок
touch-ice-sumo = Рывок

## The titles of the music

music-play = Карманные деньги
music-title = Пустая наклейка
