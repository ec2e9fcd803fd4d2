# Model-translated from en.ftl.

## The launcher

genre = 3D-гонка
blurb = Разгоняйся, дрифтуй и пари в четырёх мирах, обвивая всё на своём пути.

## Controls

action-left = Налево
action-right = Направо
action-faster = Быстрее
action-slower = Тише
action-stop = Стоп и ход
action-pitch-up = Нос вверх
action-pitch-down = Нос вниз
action-toggle-walls = Скрыть стены
action-toggle-ramps = Скрыть рампы
action-toggle-apples = Скрыть яблоки
action-toggle-mines = Скрыть мины
action-camera = Сменить камеру
guide-steer = Руль
guide-faster = Быстрее
guide-slower = Тише
guide-fly = Полёт
guide-stop = Стоп
guide-boost = Разгон, полёт
guide-drift = Тормоз, дрифт

## Assists

action-assist-damage = Толстая кожа
action-assist-damage-about = Сердца не теряются. На островах стены лишь отводят в сторону, а мина берёт половину очков.
action-assist-time = Не спеша
action-assist-time-about = Трасса бежит навстречу медленнее. Рулишь ты так же быстро.
action-assist-skip = Пропустить карту
action-assist-skip-about = Перейти к следующей карте. Эта тебя подождёт.

## The menu of maps

map-untitled = Твоя карта
map-number = Карта { $number } из { $count }
map-number-with-record = Карта { $number } из { $count } – { $medal }, { $time }
map-extra = Доп. карта: { $file }

## Medals

medal-bronze = Бронза
medal-silver = Серебро
medal-gold = Золото
finish-title = { $medal }!
finish-detail = { $apples ->
    [one] { $points } из { $apples } яблока за { $time }
    [few] { $points } из { $apples } яблок за { $time }
   *[many] { $points } из { $apples } яблок за { $time }
}
finish-assisted-title = Вперёд!
finish-assisted-detail = Медаль дождётся круга без поблажек.

## The HUD

hud-points = Очки
hud-gold-target = { $apples ->
    [one] Золото: { $apples } яблоко за { $time }
    [few] Золото: { $apples } яблока за { $time }
   *[many] Золото: { $apples } яблок за { $time }
}
hud-total = Всего { $score }
hud-no-record = Без рекорда: стены или мины скрывались
hud-assisted = С поблажкой: без рекорда
hud-speed = Темп
hud-stopped = Стоп
hud-hide = Скрыть
hud-walls = Стены
hud-ramps = Рампы
hud-apples = Яблоки
hud-mines = Мины
camera-chase = Вид сзади
camera-overhead = Вид сверху
camera-side = Вид сбоку

## The end screen

end-crashed = Это была стена.
end-exploded = Мина, а откупиться нечем.
end-won-campaign = Последнее кольцо позади, острова твои!
end-won-map = В кольцо!

## The story

speaker-snake = Ранетка
speaker-tortoise = Апорт
speaker-pincer = Дед Клешня
speaker-tusker = Клык
speaker-vesper = Веспер
story-opening-tortoise = Сорок лет я лез. И ни одного яблока.
story-opening-snake = Держись, Апорт! Ужин уже в пути.
story-map-title = В кольцо!
story-summit-title = Вершина
story-summit-subtitle = Десять островов — и как раз к ужину
story-ending-ask = Ранетка! Ты принесла мне яблоки?
story-ending-confess = Путь был очень долгий. Я принесла... семечки.
story-ending-plant = Тогда посадим их. Ждать я умею.
story-orchard-title = Семь лет спустя
story-orchard-subtitle = Для черепахи — сущий миг
story-ending-thanks = Не зря лез. Нет, это моё.

## Level editor: templates

template-stroll = Садовая аллея
template-stroll-about = Прямо, к кольцу
template-lagoon = Лагуна
template-lagoon-about = Один долгий вираж у воды
template-blank = Пустой газон
template-blank-about = Старт, кольцо и простор для идей

## Level editor: the palette

swatch-floor = Ярус { $level }
swatch-wall = Стена
swatch-sea = Море
swatch-ice = Лёд
swatch-fan = Ветряк
swatch-apple = Яблоко
swatch-mine = Мина
swatch-goal = Кольцо
swatch-pip = Семечко
swatch-gem = Алмаз
swatch-flag = Флаг
swatch-lair = Логово
swatch-ramp-right = Рампа вправо
swatch-ramp-down = Рампа вниз
swatch-ramp-left = Рампа влево
swatch-ramp-up = Рампа вверх
swatch-current-right = Течение вправо
swatch-current-down = Течение вниз
swatch-current-left = Течение влево
swatch-current-up = Течение вверх
swatch-raft-right = Плот вправо
swatch-raft-down = Плот вниз
swatch-raft-left = Плот влево
swatch-raft-up = Плот вверх
swatch-start-right = Старт вправо
swatch-start-down = Старт вниз
swatch-start-left = Старт влево
swatch-start-up = Старт вверх
swatch-plate-a = Плита A
swatch-plate-b = Плита B
swatch-plate-c = Плита C
swatch-gate-a = Ворота A
swatch-gate-b = Ворота B
swatch-gate-c = Ворота C
creature-roller = Валун
creature-frog = Лягушка
creature-urchin = Морской ёж
creature-penguin = Пингвин
creature-wasp = Оса
creature-owlet = Совёнок

## Level editor: fields

field-title = Название
field-hint = Совет
field-gold = На золото
field-world = Мир
field-floods = Прилив
field-columns = Столбцы
field-rows = Ряды
field-facing = Курс
choice-plain = Простой
choice-world1 = Клеверные холмы
choice-world2 = Коралловый плёс
choice-world3 = Морозные кручи
choice-world4 = Фонарные выси
choice-down = Вниз
choice-right = Вправо
choice-up = Вверх
choice-left = Влево

## Statistics

statistic-apple = Съедено яблок
statistic-ring = Пройдено колец
statistic-gold = Золото островов
statistic-take-off = Полётов
statistic-mine = Взорвано мин
statistic-death = Аварий

## Goals and trophies

award-summit = Ужин подан
award-summit-about = Доберись до Апорта на вершине.
award-one-day = От зари до луны
award-one-day-about = Пройди все десять островов за забег, без поблажек.
award-all-gold = Золотой урожай
award-all-gold-about = Возьми золото на всех десяти островах.
award-clean-plate = Чистая тарелка
award-clean-plate-about = Съешь все яблоки на острове и возьми медаль.
award-no-brakes = Без тормозов
award-no-brakes-about = Пройди «Садовый забег» за 1:03, ни разу не сбавив ход.
award-not-hungry = Спасибо, я сыта
award-not-hungry-about = Возьми медаль острова, не съев ни яблока и ничего не скрывая.
award-mine-sweeper = Острая диета
award-mine-sweeper-about = Взорви пять мин на одном острове и всё же возьми медаль.
award-upside-down = Кверху брюхом
award-upside-down-about = Пролети над островом вверх тормашками.
award-in-flight-meal = Питание на борту
award-in-flight-meal-about = Съешь пять яблок на лету за один забег.
award-shortcut = Рождённая ползать
award-shortcut-about = Перелети через стену в «Чехарде» и возьми медаль.
award-ceiling = У неба есть крышка
award-ceiling-about = Взлети выше некуда. На «Учебном дворе» места хватит.
award-own-tail = Знакомый вкус
award-own-tail-about = Съешь 20 яблок на одном острове и поймай свой хвост.
award-no-ramps = Зачем нам рампы?
award-no-ramps-about = Возьми медаль на «Террасах», не трогая и не скрывая рамп.

## Creatures

creature-snake = Ранетка
creature-snake-about = Самая быстрая на десяти островах и самая голодная. Ей не сказали, что змеи не летают.
creature-tortoise = Апорт
creature-tortoise-about = Сорок лет лез посмотреть сад на вершине. Стоило сперва спросить, есть ли там сад.
creature-apple = Яблоко
creature-apple-about = Одно очко, ещё вершок змеи и полсекунды полёта. Ни один фрукт так не может.
creature-mine = Мина
creature-mine-about = Берёт в уплату все твои очки. Если их нет, решает вопрос иначе.
creature-wall = Стена
creature-wall-about = Не проиграла ни одного спора. Зато её можно перелететь.
creature-ramp = Рампа
creature-ramp-about = Вежливый способ взойти на утёс. Вниз работает не хуже.
creature-ring = Золотое кольцо
creature-ring-about = Есть на каждом острове и ведёт на следующий. Гудит, когда рядом змея.

## Twists of the daily challenge

twist-no-low-gears = В спешке
twist-no-low-gears-about = Плестись нельзя. Уже первая передача бодрая.
twist-two-gears = Черепаха и заяц
twist-two-gears-about = Две передачи: еле-еле и во весь дух.
twist-turbo = Острый соус
twist-turbo-about = Все передачи выше первой куда быстрее.
twist-big-wings = Большие крылья
twist-big-wings-about = Восемь секунд полёта. Стены — лишь условность.
twist-no-wings = Нелётная погода
twist-no-wings-about = Сегодня не летаем. Придётся в обход.
twist-moon = Лунная змея
twist-moon-about = Падаешь медленно и паришь с каждого уступа.
twist-picky = Привереда
twist-picky-about = В яблоки надо попадать точно.
twist-hair-trigger = Большой рот
twist-hair-trigger-about = Достаёшь яблоки издалека. Мины тоже.
twist-twitchy = Хлыст
twist-twitchy-about = Повороты в полтора раза резче. Жми нежно.
twist-heavy = Плотный обед
twist-heavy-about = Скорость меняется медленно. Тормози заранее.

## The tour and the arena

tour-title = Большое турне
tour-detail = Карты: { $cleared } из { $count } – { $gems ->
    [one] { $gems } алмаз
    [few] { $gems } алмаза
   *[many] { $gems } алмазов
}
arena-title = Арена
arena-detail = { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
   *[many] { $rounds } раундов
} против других змей
world-downs = Клеверные холмы
world-reach = Коралловый плёс
world-fells = Морозные кручи
world-lanterns = Фонарные выси
atlas-choose = Выбор
atlas-enter = В путь
atlas-best = Рекорд { $time }
atlas-gem-found = Алмаз найден
atlas-gem-hidden = Здесь спрятан алмаз
hud-boost = Разгон, полёт
hud-drift = Дрифт
hud-too-short = Мало длины: ешь!
hud-pips = Семечки: { $taken } из { $count }
hud-strays = Обвить ещё: { $count }
hud-boss = { $name }: { $coils ->
    [one] { $coils } виток
    [few] { $coils } витка
   *[many] { $coils } витков
}
hud-ring-open = К кольцу!
hud-gold-time = Золото { $time }
finish-shortcut-detail = Это был полёт, а не гонка. Медаль дают за полный путь.
result-winner = Змея { $number } побеждает!
result-with-gem = { $time }, да ещё алмаз!
end-no-hearts = Сердца кончились. Семечки подождут.
end-arena-lost = Соперница поела лучше.
end-won-tour = Все семечки едут домой.

story-tour-opening = Тогда вырастим свои. Я знаю, где золотые семечки!
story-arena-opening = Кто не поел, тот червяк
story-downs = Собери все семечки, Ранетка, и кольцо тебя пропустит.
story-reach = Дальше море. Плавать ты не умеешь, так что и не надо.
story-fells = Там холодно. А льду всё равно, куда ты смотришь.
story-lanterns = Последние семечки у совы. Говорит, это лампы.
story-pincer = Что вынесло на Холмы, то его
story-tusker = С зимы никому не уступал дорогу
story-vesper = Хранительница последнего огня
story-flood = Большая вода
story-flood-subtitle = Всё море идёт вверх по лестнице
story-beaten = Скрутили!
story-pincer-beaten = Руки прочь! Да у тебя и рук-то нет!
story-tusker-beaten = Ох. Впервые за год я согрелся.
story-vesper-beaten = Забирай. Мне всегда была милее темнота.
story-escape = Сухой из воды!
story-tour-title = Последнее семечко
story-tour-subtitle = Четыре мира и очень долгий путь домой
story-tour-ask = Все? И ты не съела ни одного?
story-tour-answer = Они очень твёрдые, Апорт. Я пробовала.
story-tour-orchard = Золотые семечки всходят быстро
story-tour-orchard-subtitle = Столько вытерпит даже змея
story-arena-title = Царь-змея!

statistic-pip = Собрано семечек
statistic-tour-maps = Пройдено карт
statistic-tour-golds = Золотых медалей
statistic-tour-gems = Найдено алмазов
statistic-catch = Обвито существ
statistic-burst = Рывков из дрифта

award-grand-tour = Да это семечки!
award-grand-tour-about = Принеси домой последнее семечко Большого турне.
award-tour-gold = Золотая чешуя
award-tour-gold-about = Возьми золото на всех 30 картах Большого турне.
award-all-gems = Сорока
award-all-gems-about = Пройди каждую карту Большого турне с алмазом.
award-untouched = Ни царапины
award-untouched-about = Победи Деда Клешню, не потеряв ни сердца.
award-no-boost = Бережливость
award-no-boost-about = Возьми золото в Большом турне без разгона и полёта.
award-cutter = Главная дорога
award-cutter-about = Подрежь пять змей за один матч на арене.

creature-pip = Золотое семечко
creature-pip-about = Кольцо не откроется, пока валяется хоть одно.
creature-gem = Алмаз
creature-gem-about = Змее совершенно ни к чему. Есть на каждой карте.
creature-lamb = Ягнёнок
creature-lamb-about = Не пойдёт домой, пока не обнимут со всех сторон.
creature-crab = Краб
creature-crab-about = Весь день ходит туда-сюда и не любит, когда мешают.
creature-roller-about = Ни глаз, ни тормозов. Проскакивай сразу за ним.
creature-frog-about = Полжизни проводит в воздухе. В эту половину и проезжай.
creature-urchin-about = Вылезает узнать, кто там, и ответ ему вечно не нравится.
creature-penguin-about = Разогнался много лет назад и ещё не понял, как тормозить.
creature-wasp-about = Медленнее змеи, но куда настойчивее.
creature-owlet-about = Меткостью в маму, а вот терпением — нет.
creature-pincer = Дед Клешня
creature-pincer-about = Пускает шипы кольцами. Обвивай сразу после залпа.
creature-tusker = Клык
creature-tusker-about = В его буре безопаснее всего у него под боком.
creature-vesper = Веспер
creature-vesper-about = Всегда знает, куда ты ползёшь. Ползи не туда.

## Modes, as score tables and Continue name them

mode-tour = Большое турне
mode-arena = Арена

## The titles of the music

music-downs = По клеверу
music-fells = Вальс на тонком льду
music-heights = Чешуя на ветру
music-island = Яблоки всю дорогу
music-lanterns = Десять тысяч фитилей
music-reach = Мамбо на мели
music-showdown = Хвост за зуб
music-title = Гамак для длинного хвоста

## Touch controls. Each label is on a small button: one short word, or two.

touch-fly = Взлёт
touch-dive = Вниз
touch-glide = Парить
touch-stop = Стоп
touch-go = Ход
touch-next = Дальше
touch-camera = Камера
touch-show-walls = Стены
touch-show-ramps = Рампы
touch-show-apples = Яблоки
touch-show-mines = Мины

## Captions

caption-flight-out = [Крылья слабеют]
caption-lob = [Летит снаряд]
caption-roar = [Босс ревёт]
caption-mine = [Взрыв]
caption-gate = [Грохочут ворота]
caption-ring-open = [Кольцо звенит: открыто]

## The titles and hints of the maps. The English must be the same as the first row of the map's file.
## "Faster" and "Slower" in a hint are the controls action-faster and action-slower. A pip is an apple's seed.

map-01-orchard-run = Садовый забег
map-01-orchard-run-hint = Следуй за яблоками к кольцу. Вверх — быстрее.
map-02-slalom = Слалом
map-02-slalom-hint = Петляй между стен.
map-03-minefield = Минное поле
map-03-minefield-hint = Мина забирает все очки. А если их нет — тебя.
map-04-terraces = Террасы
map-04-terraces-hint = Наверх — только по рампе. Утёс — это стена.
map-05-high-dive = Прыжок с вышки
map-05-high-dive-hint = Уступы не опасны. Прицелься перед прыжком.
map-06-ridgeway = По хребту
map-06-ridgeway-hint = Яблоки растут на хребтах. Не соскользни.
map-07-forks = Развилки
map-07-forks-hint = Яблоки — на узкой тропе.
map-08-leapfrog = Чехарда
map-08-leapfrog-hint = Вверх — перелететь вираж, вниз — сесть. Яблоки дают силу крыльям.
map-09-the-coil = Спираль
map-09-the-coil-hint = Один долгий поворот, всё круче и всё выше.
map-10-summit = Вершина
map-10-summit-hint = Всё, что ты умеешь, а потом вершина.
map-csvmap2 = Четыре этажа
map-csvmap2-hint = Найди рампу на каждом ярусе.
map-csvmap3 = Учебный двор
map-csvmap3-hint = Цели нет, полёт бесконечен. Тяни вверх, и выйдет петля.
map-w1-1-open-pasture = Вольный выгон
map-w1-1-open-pasture-hint = Собери золотые семечки и открой кольцо. «Быстрее» разгоняет, но тратит длину.
map-w1-2-clover-leaf = Лист клевера
map-w1-2-clover-leaf-hint = Держи «Тише» в повороте — это дрифт. Отпусти после долгого дрифта — будет рывок.
map-w1-3-hop-skip = Прыг-скок
map-w1-3-hop-skip-hint = Рампа подбросит. Держи «Быстрее» в воздухе, чтобы парить.
map-w1-4-stray-lambs = Заблудшие ягнята
map-w1-4-stray-lambs-hint = Наешь длину и обвей каждого ягнёнка полным кругом в дрифте.
map-w1-5-garden-gates = Садовые ворота
map-w1-5-garden-gates-hint = Ляг сразу на обе парные плиты, и их ворота откроются.
map-w1-6-the-long-reach = Во всю длину
map-w1-6-the-long-reach-hint = Длинная змея дотянется через провал. Сначала поешь и не разгоняйся.
map-w1-7-barrow-hill = Курган
map-w1-7-barrow-hill-hint = Четыре пути наверх и валуны на каждой террасе. Вниз быстрее прыжком.
map-w1-8-old-pincer = Дед Клешня
map-w1-8-old-pincer-hint = Обвей его четырежды. Проскользни меж шипов и вейся, пока они летят.
map-w2-1-millrace = Мельничный ручей
map-w2-1-millrace-hint = По течению быстро, против — медленно. Найди попутное.
map-w2-2-raft-crossing = Переправа
map-w2-2-raft-crossing-hint = Плоты плывут рядами. Целься туда, где плот окажется.
map-w2-3-urchin-flats = Ежовая отмель
map-w2-3-urchin-flats-hint = Красный круг — это ёж. Дождись, пока нырнёт, и вперёд.
map-w2-4-the-atoll = Атолл
map-w2-4-the-atoll-hint = По краю безопасно и долго. Через риф — наоборот.
map-w2-5-whirlpools = Водовороты
map-w2-5-whirlpools-hint = Ягнята застряли в воронках. Кружи по течению.
map-w2-6-harbour-locks = Замки гавани
map-w2-6-harbour-locks-hint = Замок из трёх плит длиннее. Дорасти до него.
map-w2-7-spring-tide = Большая вода
map-w2-7-spring-tide-hint = Море поднимается. Наверх!
map-w3-1-frozen-tarn = Ледяное озеро
map-w3-1-frozen-tarn-hint = Лёд скользкий. Поворачивай заранее и выравнивайся на снегу.
map-w3-2-updraught = Восходящий поток
map-w3-2-updraught-hint = Ветряк поднимает на два яруса. Взлети с ним на утёс.
map-w3-3-penguin-rinks = Катки пингвинов
map-w3-3-penguin-rinks-hint = У каждого семечка свои фигуристы. Заходи за ними следом.
map-w3-4-avalanche-stair = Лавинная лестница
map-w3-4-avalanche-stair-hint = По каждой ступени горы катятся валуны. Проскакивай за ними.
map-w3-5-crevasse = Расселина
map-w3-5-crevasse-hint = Ледник треснул. Переберётся лишь длинная змея или летучая.
map-w3-6-snowed-in = В снежном плену
map-w3-6-snowed-in-hint = Ягнята по углам, семечки в тупиках, осы на страже.
map-w3-7-ski-jump = Трамплин
map-w3-7-ski-jump-hint = Долети до четырёх льдин, посадка там скользкая. Затем — на пик.
map-w3-8-tusker = Клык
map-w3-8-tusker-hint = Прорвись сквозь вихрь шипов и обвей его. Разозлившись, он кидается.
map-w4-1-wasp-lanterns = Осиные фонари
map-w4-1-wasp-lanterns-hint = Осы стерегут фонари. Они медленнее тебя, так что не сбавляй ход.
map-w4-2-stepping-towers = С башни на башню
map-w4-2-stepping-towers-hint = Ветряки бросают тебя с башни на башню, всё выше.
map-w4-3-owlet-court = Двор совят
map-w4-3-owlet-court-hint = Совята кидают туда, куда ты ползёшь. Передумай.
map-w4-4-night-ferries = Ночные паромы
map-w4-4-night-ferries-hint = Течения несут к плотам. Тормозни, осмотрись — и вперёд.
map-w4-5-the-keep = Цитадель
map-w4-5-the-keep-hint = Каждый замок пускает на стену глубже и на этаж выше.
map-w4-6-everything-at-once = Всё и сразу
map-w4-6-everything-at-once-hint = Прыгай, плыви, тянись и лети. Ты умеешь.
map-w4-7-vesper = Веспер
map-w4-7-vesper-hint = Последние семечки у неё. Пять витков, и не ползи туда, где она ждёт.
map-arena1-the-paddock = Загон
map-arena1-the-paddock-hint = Пусть другие врежутся в тебя, а ты съешь, что выпадет.
map-arena2-the-maelstrom = Пучина
map-arena2-the-maelstrom-hint = Течение кружит вокруг дыры, а ограды нет.
map-arena3-the-rink = Каток
map-arena3-the-rink-hint = На льду быстро не повернёт никто.
map-arena4-the-bellows = Поддувало
map-arena4-the-bellows-hint = Ветряки перебросят через других. Берегись валуна.
