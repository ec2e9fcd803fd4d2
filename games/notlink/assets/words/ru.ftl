# Model-translated from en.ftl.

## The launcher

genre = Приключение
blurb = Звезда упала и разбилась. Найди четыре орудия и верни её домой.

## Controls

action-up = Вверх
action-down = Вниз
action-left = Влево
action-right = Вправо
action-attack = Удар мечом
action-interact = Орудие, поднять, купить
action-map = Карта
action-assist-damage = Густой мех
action-assist-damage-about = Удар отнимает не больше сердца, а защита после него длится дольше.
action-assist-time = Больше времени
action-assist-time-about = Враги и снаряды медленнее. Предупреждения и кристаллы-таймеры длятся вдвое дольше.
action-assist-skip = Пропустить комнату
action-assist-skip-about = Решает за тебя бой или загадку. Если всё решено, показывает дорогу.
action-next-tool = След. орудие
action-lantern = Взять фонарь
action-pods = Взять стручки
action-hook = Взять крюк
action-mirror = Взять зеркало
action-eight-way = Ходьба в восемь сторон
action-camera = Камера следом
action-debug = Отладка
action-textures = Скрыть текстуры
action-grid = Сетка
guide-move = Идти
guide-attack = Удар
guide-use = Действие
guide-map = Карта

## The game's menu and end screen

opening-last-camp = С последнего привала
opening-new-adventure = Новое приключение
opening-new-adventure-warning = Новое приключение сотрёт твой последний привал.
opening-second-quest = Второй поход
opening-second-quest-detail = Орудия и ключи в других местах, а враги быстрее.
opening-trial = Испытание: { $title }
untitled-level = Твой уровень
end-adventure = Звезда снова в небе, и долина спит.
end-trials = В лесу снова тихо.

## Banners

banner-cleared = Пройдено!
banner-goal = Получилось!
banner-died = Ты пал
banner-died-camp =
    { $points ->
        [one] Ты очнулся на привале, потеряв { $points } очко
        [few] Ты очнулся на привале, потеряв { $points } очка
       *[many] Ты очнулся на привале, потеряв { $points } очков
    }
banner-died-start =
    { $points ->
        [one] Ты очнулся на старте, потеряв { $points } очко
        [few] Ты очнулся на старте, потеряв { $points } очка
       *[many] Ты очнулся на старте, потеряв { $points } очков
    }

## Labels on bars and in the world

alarm-seen = Видят
enemy-gulp = Старый Глот
enemy-watcher = Смотритель
enemy-willow = Плакучая Ива
enemy-doorkeeper = Привратник
enemy-foreman = Бригадир
enemy-conger = Угорь
enemy-shadow = Твоя Тень
enemy-stoker = Старый Кочегар
enemy-dowager = Графиня
enemy-moth = Моль
moles-streak = { $count } из { $needed }
label-revived = Делюсь!
label-healed = Здоров
label-stolen = Украли!
label-rested = Отдохнул

## Loot

loot-nothing = Ничего
loot-coin = Монета
loot-purse = Кошелёк
loot-purse-detail = Туго набит монетами.
loot-heart = Сердце
loot-heart-detail = Лечит все раны.
loot-key = Ключик
loot-key-detail = Отпирает одну дверь.
loot-boss-key = Большой ключ
loot-boss-key-detail = Отпирает большую дверь.
loot-container = Сосуд сердца
loot-container-detail = Ещё одно сердце, навсегда.
loot-lantern = Фонарь
loot-lantern-detail = Его свет тянет тебя к путевым камням, будит кристаллы и слепит духов.
loot-sword = Острый меч
loot-sword-detail = Рубит вдвое сильнее.
loot-pods = Гром-стручки
loot-pods-detail = Положи и отойди. Они парят: ударь, и стручок улетит далеко.
loot-hook = Крюк
loot-hook-detail = Тянет тебя к сваям, а блоки — к тебе, и оглушает.
loot-mirror = Зеркало
loot-mirror-detail = Поставь, и оно пошлёт любой свет туда, куда ты смотрел.
loot-map = Карта подземелья
loot-map-detail = На ней все здешние комнаты и сундуки.
loot-piece = Часть сердца
loot-piece-detail = Из четырёх выйдет целое.
loot-shard = Осколок звезды
loot-shard-detail = Ещё тёплый.
loot-compass = Компас
loot-compass-detail = Отмечает на карте все сокровища.
loot-whetstone = Точило
loot-whetstone-detail = Вертушка заряжается вдвое быстрее.
loot-cloak = Плащ отшельника
loot-cloak-detail = Сильные удары отнимают на сердце меньше.
loot-bun = Тёплая булочка
loot-bun-detail = Для Отто с Мельничного пруда.
loot-reel = Старая катушка
loot-reel-detail = Доре-Кирке с Гари не хватает бечёвки.
loot-pearl = Жемчужина
loot-pearl-detail = Бабушка Спица была бы рада.
loot-scarf = Длинный шарф
loot-scarf-detail = Для брата, что живёт на горе.
loot-piece-count = Частей сердца у тебя: { $count } из { $needed }.

## Shops

shop-offer =
    { $price ->
        [one] { $name } за { $price } монету. { $detail }
        [few] { $name } за { $price } монеты. { $detail }
       *[many] { $name } за { $price } монет. { $detail }
    }
folk-take = Принять: { $name }
shop-buy = Купить
shop-not-hurt = Ты не ранен.
shop-too-few-coins = Не хватает монет.

## The map

map-close = Закрыть
map-travel = На привал
map-travel-toll =
    { $coins ->
        [one] На привал за { $coins } монету
        [few] На привал за { $coins } монеты
       *[many] На привал за { $coins } монет
    }
map-travel-refused = Нельзя уйти, пока за тобой гонятся
map-start-again = Начать комнату заново
map-chest = Сундук
map-door = Дверь
map-passage = Проход
map-camp = Привал
map-shop = Лавка
map-score = Счёт { $score }

## Cutscenes

speaker-elder = Старец Рогоз
speaker-merchant = Господин Суглинок
speaker-baker = Календула
speaker-angler = Отто
speaker-knitter = Бабушка Спица
speaker-kit = Пип
speaker-miner = Дора-Кирка
speaker-hermit = Брат Репей
speaker-stoker = Старый Кочегар
speaker-dowager = Графиня
speaker-moth = Моль
speaker-gulp = Старый Глот
speaker-watcher = Смотритель
scene-opening = Это была наша звезда, лисёнок. Зайди ко мне на заре.
scene-boss = { $name }
scene-gulp-about = Бездонный король
scene-gulp-met = О, славно. Обед.
scene-gulp-fell = Слишком... остро...
scene-watcher-about = С тех пор не моргал
scene-watcher-met = Я первый увидел.
scene-watcher-fell = Как... ярко...
scene-trials-opening = Три испытания
scene-second = Второй поход
scene-second-about = Всё не там, где было
scene-keeper-about = Страж пути
scene-stoker-about = Годами горит на работе
scene-stoker-met = Дверь закрой! Дует.
scene-stoker-fell = Мне бы... пять минут... остыть...
scene-dowager-about = Никого не принимает
scene-dowager-met = Теперь это брошь. Вам назначено?
scene-dowager-fell = Меня ещё... так не выводили... из себя.
scene-moth-about = Просто хотела, чтобы горел свет
scene-moth-met = Моё. Оно так сияло, и никто его не ел.
scene-moth-fell = Ох. Пожалуй... хватит света.
scene-turn = Всего лишь осколок?
scene-turn-watcher = Я её не брал. Я только видел, кто надкусил.
scene-turn-moth = Крошки упали в огонь и в море. Сердце я оставила себе.
scene-turn-elder = Значит, три осколка и гора. Начни к западу от Шепчущих трав, лисёнок.
scene-shard-2 = Второй осколок
scene-shard-2-elder = Ещё один лежит в море. Взорви завал к югу от ярмарки.
scene-shard-3 = Третий осколок
scene-shard-3-moth = Ну поднимайся, светлячок. К северу от Павшего двора. Я ещё голодна.
scene-ending-kit = Гляди! Моль нашла фонарный столб. По-моему, у них любовь.
scene-ending-elder = Вот и она, и почти не криво. С возвращением, лисёнок.
scene-ending-merchant = Звёздный свет всем даром? Буду продавать шторы. Так, где мой кошелёк?
scene-ending = Звезда дома
scene-trials = В лесу тихо

## Level editor: templates

template-stroll = Прогулка по лугу
template-stroll-about = Иди вправо, через мост, к звезде
template-crypt = Запертый склеп
template-crypt-about = Ключ, дверь и жук
template-blank = Чистое поле
template-blank-about = Старт, звезда и простор для идей

## Level editor: the palette

tile-black = Телепорт
tile-heart = Клетка-сердце
tile-tektite = Бродячий жук
tile-knight = Бродячий тёрн
tile-sentry = Патрульный
tile-armosstandback = Часовой спиной
tile-bush = Куст
tile-stair = Ступени
tile-rock = Скала
tile-water = Вода
tile-treetl = Старый дуб 1
tile-treetm = Старый дуб 2
tile-treetr = Старый дуб 3
tile-treebl = Старый дуб 4
tile-treebm = Старый дуб 5
tile-treebr = Старый дуб 6
tile-path = Тропа
tile-bridge = Мост
tile-waterfall = Водопад
tile-tallgrass = Высокая трава
tile-flowers = Цветы
tile-tree = Дерево
tile-autumntree = Осеннее дерево
tile-pine = Сосна
tile-boulder = Валун
tile-stump = Пень
tile-pot = Горшок
tile-fence = Забор
tile-pillar = Столб
tile-sign = Табличка
tile-chest = Сундук
tile-blossom = В цвету
tile-deadtree = Сухостой
tile-cottage = Домик
tile-well = Колодец
tile-gravestone = Надгробие
tile-toadstool = Мухомор
tile-log = Бревно
tile-lamp = Лампа
tile-palm = Пальма
tile-snowpine = Сосна в снегу
tile-burnttree = Горелый ствол
tile-basalt = Базальт
tile-coral = Коралл
tile-snowrock = Скала в снегу
tile-vent = Жерло
tile-boat = Лодка
tile-tent = Шатёр
tile-wall = Стена
tile-pit = Яма
tile-rug = Ковёр
tile-seal = Печать
tile-column = Колонна
tile-statue = Статуя
tile-torch = Факел
tile-veil = Завеса
tile-clutter = Хлам
tile-slab = Плитка
tile-lily = Кувшинка
tile-reeds = Камыш
swatch-start = Старт
swatch-room = Комната
swatch-goal = Цель
swatch-treasure-chest = Сундук с кладом
swatch-door = Дверь
swatch-great-door = Большая дверь
swatch-gate = Ворота
swatch-trap = Ловушка
swatch-plate = Плита
swatch-crystal = Кристалл
swatch-timed-crystal = Кристалл-таймер
swatch-when-clear = Когда чисто
swatch-while-unseen = Пока не видят
swatch-block = Блок
swatch-thicket = Заросли
swatch-signpost = Указатель
swatch-shop = Лавка
swatch-warp = Портал
swatch-waystone = Путевой камень
swatch-camp = Привал
swatch-gong = Гонг
swatch-lens = Линза
swatch-mole = Крот
swatch-rubble = Завал
swatch-ice = Лёд
swatch-mooring = Свая
swatch-tide-lever = Рычаг прилива
swatch-basin = Бассейн
swatch-raft = Плот
swatch-sunbeam = Луч солнца
swatch-prism = Призма
swatch-jar = Кувшин
swatch-hole = Дыра
swatch-character = Персонаж
swatch-trader = Меняла
swatch-remark = Реплика
swatch-room-needs-a-tool = Нужно орудие
choice-meadow = Луг
choice-ruins = Руины
choice-village = Деревня
choice-crypt = Склеп
choice-vault = Свод
choice-cinder = Гарь
choice-shore = Берег
choice-snow = Снег
choice-kiln = Горн
choice-cistern = Цистерна
choice-spire = Шпиль
choice-coin = Монета
choice-purse = Кошелёк
choice-heart = Сердце
choice-key = Ключ
choice-bosskey = Большой ключ
choice-container = Сосуд сердца
choice-lantern = Фонарь
choice-sword = Острый меч
choice-pods = Стручки
choice-hook = Крюк
choice-mirror = Зеркало
choice-map = Карта
choice-piece = Часть сердца
choice-shard = Осколок
choice-compass = Компас
choice-whetstone = Точило
choice-cloak = Плащ
choice-bun = Булочка
choice-reel = Катушка
choice-pearl = Жемчужина
choice-scarf = Шарф

## Level editor: fields

field-health = Здоровье
field-damage = Урон
field-speed = Скорость
field-holds = Внутри
field-speaker = Говорит
field-points = Очки
field-animation = Анимация
field-blocks-movement = Мешает пройти
field-blocks-sight = Мешает видеть
field-width = Ширина
field-height = Высота
field-breed = Порода
field-text = Текст
field-piece = Часть
field-throw = Отброс
field-safe-ticks = Тики защиты
field-look = Вид
field-music = Музыка
field-name = Название
field-waits-for-channel = Ждёт канал
field-price = Цена
field-needs = Требует
field-channel = Канал
field-worked-by = Включается
field-says = Реплика
field-ticks-to-charge = Тики заряда
field-coins = Монеты
field-wishes-for = Хочет
field-gives = Даёт
field-after = После
field-tool = Орудие
setting-room = У комнаты свой вид
setting-name = Название
setting-hint = Совет
setting-music = Музыка
setting-knockback = Отдача
setting-spin = Вертушка
setting-toll = Плата за переход
setting-ends-when-clear = Конец, когда врагов нет

## Statistics

statistic-kill = Сражено врагов
statistic-hurt = Получено ударов
statistic-death = Поражений
statistic-parry = Отбито снарядов
statistic-thicket = Срублено зарослей
statistic-chest = Открыто сундуков
statistic-waystone = Прыжков к камням
statistic-spin = Вертушек
statistic-rubble = Взорвано завалов
statistic-rooms = Найдено мест
statistic-treasures = Найдено сокровищ
statistic-containers = Сосудов сердца
statistic-coins = Монет

## Goals and trophies

award-star-home = Звёздный свет
award-star-home-about = Верни звезду на небо.
award-clean-sweep = Подчистую
award-clean-sweep-about = Пройди три испытания подряд без поражений.
award-one-life = Один лис, одна жизнь
award-one-life-about = Пройди новое приключение за раз, без поражений.
award-right-of-way = Уступи дорогу
award-right-of-way-about = Дойди до Склепа, сразив не больше трёх врагов.
award-two-for-one = Одним махом
award-two-for-one-about = Срази двух врагов одним ударом.
award-locked-larder = Ни крошки
award-locked-larder-about = Очисти Кладовую, не дав украсть ни сердца.
award-off-the-menu = Нет в меню
award-off-the-menu-about = Победи Старого Глота без царапины.
award-nobody-here = Тут никого не было
award-nobody-here-about = Открой ворота Ночного дозора незаметно, не доставая меча.
award-heron-isle = Мудрее цапель
award-heron-isle-about = Разгадай камни Острова цапель.
award-blink = В мгновение ока
award-blink-about = Победи Смотрителя за 40 секунд с порога.
award-big-heart = Большое сердце
award-big-heart-about = Собери четыре сосуда сердца.
award-every-path = Хожеными тропами
award-every-path-about = Побывай в 38 местах на карте.
award-hollow-dash = Домой к чаю
award-hollow-dash-about = Пройди испытание Лисьей лощины за 45 секунд.
award-fair-game = Король ярмарки
award-fair-game-about = Выиграй в игре с кротами.
award-warm-regards = С тёплым приветом
award-warm-regards-about = Преврати булочку в плащ.
award-cold-iron = Холодное железо
award-cold-iron-about = Победи Старого Кочегара без царапины.
award-no-appointment = Без доклада
award-no-appointment-about = Победи Графиню без царапины.
award-lights-out = Туши свет
award-lights-out-about = Победи Моль без царапины.
award-far-and-wide = Вдоль и поперёк
award-far-and-wide-about = Побывай во всех 107 местах.
award-twice-told = Сказка на бис
award-twice-told-about = Заверши второй поход.

## Creatures

creature-beetle = Жук
creature-beetle-about = Всю жизнь ходит одним маршрутом и не видит причин менять его из-за тебя.
creature-bramble = Тёрн
creature-bramble-about = Бежит с объятиями ко всем, кого увидит. Про колючки ему не сказали.
creature-spitter = Плевун
creature-spitter-about = Щедро делится семенами и возмущается, получив одно обратно.
creature-boar = Кабан
creature-boar-about = В голове помещается одна мысль, и эта мысль — «вперёд».
creature-filcher = Воришка
creature-filcher-about = Похищает сердца, но не обаянием. Быстро бегает, быстро выдыхается.
creature-sentry = Часовой
creature-sentry-about = Отличный щит, негнущаяся шея и твёрдая вера, что сзади ничего не бывает.
creature-wisp = Морок
creature-wisp-about = Обиженный туман. На ярком свету твердеет и очень смущается.
creature-gulp = Старый Глот
creature-gulp-about = Король Склепа, поскольку проглотил предыдущего. Корона вышла обратно.
creature-watcher = Смотритель
creature-watcher-about = Создан изучать звёзды. Просто хотел увидеть одну вблизи.
creature-fizz = Шипучка
creature-fizz-about = Терпение у неё короткое, а фитиль ещё короче.
creature-flit = Порхун
creature-flit-about = Находит дорогу, врезаясь во всё подряд.
creature-clinker = Шлаковик
creature-clinker-about = Сверху твёрд как шлак, а остальное — его личное дело.
creature-sapper = Сапёр
creature-sapper-about = Дарит от души, но плохо переносит возвраты.
creature-pincer = Клешнец
creature-pincer-about = Раковина чужая. Всё, что в ней, тоже.
creature-lurker = Подкопщик
creature-lurker-about = Весь его план — оказаться под тобой.
creature-tingle = Жгучка
creature-tingle-about = Покинула море и не заметила.
creature-echo = Эхо
creature-echo-about = Повторяет за тобой всё наоборот и считает, что ты первый начал.
creature-doorkeeper = Привратник
creature-doorkeeper-about = Повышен за то, что ни разу не обернулся.
creature-willow = Плакучая Ива
creature-willow-about = Очень много тумана, и весь он себя жалеет.
creature-foreman = Бригадир
creature-foreman-about = По три стручка зараз. Потому он и главный.
creature-conger = Угорь
creature-conger-about = Другого конца никто не видел.
creature-shadow = Твоя Тень
creature-shadow-about = Ходила за тобой всю жизнь, и у неё есть замечания.
creature-stoker = Старый Кочегар
creature-stoker-about = Печка, которую триста лет назад забыли погасить.
creature-dowager = Графиня
creature-dowager-about = Носила эту раковину, когда та ещё не вошла в моду.
creature-moth = Моль
creature-moth-about = Полетела на самое яркое, что увидела, и в кои-то веки долетела.

## Twists of the daily challenge

twist-night = Ночь фонарей
twist-night-about = Солнце село. Фонарь светит туда, куда ты смотришь.
twist-stampede = Галоп
twist-stampede-about = Все враги на треть быстрее.
twist-long-arm = Длинная лапа
twist-long-arm-about = Меч бьёт дальше, но мажет вблизи.
twist-close-work = Ближний бой
twist-close-work-about = Меч короткий. Подпускай поближе.
twist-woodcutter = Дровосек
twist-woodcutter-about = Удары медленные, но втрое сильнее.
twist-sharp-ends = Острые края
twist-sharp-ends-about = Все удары больнее: и их, и твои.
twist-thin-fur = Редкий мех
twist-thin-fur-about = После удара вдвое меньше времени на отход.
twist-daredevil = Сорвиголова
twist-daredevil-about = Каждый удар даёт две секунды защиты, но поражение стоит 2000 очков.
twist-open-country = Простор
twist-open-country-about = Камера следует за тобой, и видно, что за изгородью.
twist-last-orders = Перед закрытием
twist-last-orders-about = Враги стоят мало, а каждая лишняя секунда — много.

## Modes, as score tables and Continue name them

mode-trials = Испытания
mode-second = Второй поход

## The titles of the music

music-boss = Клык и фонарь
music-cinder = Пепел на вереске
music-cistern = Что оставил отлив
music-crypt = Под корнями
music-kiln = Молот и клещи
music-meadow = За околицей
music-ruins = Что хранят камни
music-shore = Тихая вода
music-snow = Долгая белая лестница
music-spire = Лестница солнца
music-title = Очаг и карта
music-vault = Стеклянные небеса
music-village = Чайник на плите

## Touch buttons. Each label has room for about eight letters.

touch-sword = Меч
touch-lift = Поднять
touch-throw = Бросить
touch-accept = Принять
touch-lantern = Фонарь
touch-pods = Стручки
touch-hook = Крюк
touch-mirror = Зеркало
touch-next-tool = Сменить
touch-follow = Камера
touch-travel = Привал
touch-start-again = Заново

## Captions for sounds

caption-Alert = [Враг тебя заметил]
caption-Snort = [Враг готовит атаку]
caption-Gaze = [С гулом открывается глаз]
caption-Rumble = [Гудит земля]
caption-Croak = [Кваканье перед прыжком]
caption-Fuse = [Шипит фитиль]
caption-Spit = [Враг стреляет]
caption-Roar = [Босс ревёт]
caption-HeartStolen = [Враг глотает сердце]

## The text of the built-in levels
##
## The game finds each of these by its English, which must be one line and the same as in the level's file.
## The hero is a young fox. Signs are dry jokes, and most are also the clue to their room's puzzle: keep the clue exact.
## Signs and speech name places, so use the names below. A place's name has room for about 25 letters.

level-name-adventure = Упавшая звезда
level-hint-adventure = Ночью упала звезда. Расспроси о ней старца.
level-name-meadow = Лисья лощина
level-hint-meadow = Лощину заполонили жуки. Иди по тропам и выгони их.
level-name-thicket = Чаща дозорных
level-hint-thicket = Тёрн гонится за тем, кого видит. Высокая трава укроет, а вода и заборы — нет.
level-name-ruins = Затонувшие дворы
level-hint-ruins = Светящиеся врата ведут друг к другу. Очисти дворы и штурмуй трон.

## Places, each with its signs

place-foxglove-cottage = Домик в наперстянках
sign-foxglove-cottage = Не забыть: мост опять зарос. Пройтись по зарослям мечом.
sign-foxglove-cottage-2 = Ворота заедают. Стукни как следует по кристаллу.
place-beetle-green = Жучий луг
sign-beetle-green = Север: Угольки. Юг: ярмарка. Восток: Берег бегунов. У жуков преимущество, и они это знают.
place-emberwick = Угольки
place-whispering-grass = Шепчущие травы
sign-whispering-grass = Гарь. Закрыто по приказу старца, пока не найдётся очень веская причина.
sign-whispering-grass-2 = Тёрн гонится за всем, что видит. В высокой траве он видит траву.
place-spitter-bog = Болото плевунов
sign-spitter-bog = От меча плевуны закрываются. Зато своих семян не переваривают: отбивай обратно.
place-windfall-orchard = Яблоневый сад
sign-windfall-orchard = Яблоки нам стряхивает кабан. Отскочи в последний миг и бей, пока он считает звёзды.
place-old-churchyard = Старый погост
sign-old-churchyard = Под той грудой лежит скряга. Сердце его по-прежнему в кошельке.
sign-old-churchyard-2 = Здесь лежит фонарщик. Угас.
sign-old-churchyard-3 = Здесь лежит рыцарь, который бил только спереди.
sign-old-churchyard-4 = Здесь лежит пономарь. Он не мог стоять в двух местах сразу. А надо было толкнуть блок.
place-pilfered-garden = Обобранный огород
sign-pilfered-garden = Лучшее сердце я спрятал в зарослях у южной изгороди. Пусть-ка ПОИЩЕТ.
sign-pilfered-garden-2 = ВОР! Только стукнешь — он съест моё сердце и опять здоров. Собери их раньше него.
place-broken-jetty = Сломанный причал
sign-broken-jetty = Паром затонул. Кто с фонарём — светите на дальний путевой камень. Прочие — любуйтесь видом.
place-lonely-bank = Одинокий берег
sign-lonely-bank = Тёрн за рекой был бы рад подойти поближе. Увидеть бы ему тебя на плите.
place-silver-falls = Серебряный водопад
sign-silver-falls = До того кристалла не достанет ни один меч. Разве что луч света.
place-runners-shore = Берег бегунов
sign-runners-shore = Забег Угольков: зажги все три, пока не погас первый. Чемпионы расчищают дорожку заранее.
place-stepping-stones = Каменный брод
sign-stepping-stones = Свет идёт прямо. Если впереди нет камня, шагни в сторону и глянь снова.
place-heron-isle = Остров цапель
sign-heron-isle = Цапли хранят сбережения на дальней скале, куда не дотянуться лапой.
sign-heron-isle-2 = Три камня, четыре плиты, один лис. Если камни застряли, уйди с острова, и цапли вернут их на место.
place-wisp-landing = Пристань мороков
sign-wisp-landing = С падения звезды здесь сумерки. Морок — лишь туман, пока на него не посветишь.
place-fairy-rings = Кольца фей
sign-fairy-rings = Феи сажают мухомор у тех дверей, которыми ходят сами.
place-night-watch = Ночной дозор
sign-night-watch = Приказ Дозора: ворота не открывать никому, кого мы видели.
place-mirror-mere = Зеркальная заводь
sign-mirror-mere = Три огня на заводи, и у каждого свой берег. Не мешкай.
place-fallen-court = Павший двор
place-starfall-crater = Звёздный кратер
sign-starfall-crater = Она упала здесь, и с тех пор кто-то под холмом не моргает.
place-the-porch = Крыльцо
sign-the-porch = У привратника отличный щит и негнущаяся шея. Обойди его и не лезь, пока не погаснет пузырь.
place-hall-of-roots = Зал корней
sign-hall-of-roots = Старый Глот проглотит всё, но не одно семя дважды. Не подпускай его к сердцам.
place-masons-floor = Зал каменщика
sign-masons-floor = Каменщик в жизни не тянул камней. Если один застревал, он выходил и начинал заново.
place-ossuary = Костница
place-hall-of-shadows = Зал теней
sign-hall-of-shadows = Их не одолеть, и они не отводят глаз. Оставь себе плиту, что лежит в обеих тенях, и замри.
place-the-larder = Кладовая
place-tusk-run = Кабанья тропа
sign-tusk-run = Старого Секача не победил никто. Но он тяжёлый и бегает очень прямо.
place-gulps-den = Логово Глота
place-lamplighters-rest = Приют фонарщика
sign-lamplighters-rest = Повернись к путевому камню и посвети. Куда свет, туда и ты.
sign-lamplighters-rest-2 = Кристаллы тоже будит свет. А потом неси фонарь к озеру, к востоку от деревни.
place-broken-stair = Разбитая лестница
sign-broken-stair = Лестница рухнула, когда пролетала звезда. Осторожно, провал.
place-the-parade = Плац
place-four-cells = Четыре кельи
sign-four-cells = Четыре кельи, четыре огня, одно дыхание. Выучи круг, а потом беги.
place-orrery = Планетарий
sign-orrery = Смотритель жжёт всё, что видит. Укройся за колонной или смело свети в открытый глаз.
place-puppet-gallery = Галерея кукол
sign-puppet-gallery = Он просто хочет быть рядом. Подведи его к каждой плите, а сам встань на парную.
place-hall-of-veils = Зал завес
place-the-cage = Клетка
sign-the-cage = Решётка остановит лиса. Но луч она ещё не останавливала.
place-eye-of-the-vault = Око Свода
place-stars-cradle = Колыбель звезды
place-emberwick-fair = Ярмарка Угольков
sign-emberwick-fair = Стукни двенадцать кротов подряд и выиграй сердце. Первый тебя дождётся. Кротам платят.
place-mill-pond = Мельничный пруд
sign-mill-pond = Причальные сваи. Брось в одну крюк и держись крепче.
place-ashen-gate = Пепельные ворота
sign-ashen-gate = Сражённая шипучка скоро взорвётся. Не стой, любуясь работой. А лучше брось кувшин.
place-doras-diggings = Прииск Доры
place-vent-field = Поле жерл
sign-vent-field = Мой талисман упал в лаву, там и лежит. Эх, было бы что-нибудь на верёвке.
place-kiln-mouth = Устье Горна
sign-kiln-mouth = Сапёры кидают первыми. Упавший стручок можно отослать назад мечом. Кувшин тоже можно послать.
place-slag-lake = Шлаковое озеро
sign-slag-lake = За завалом на острове что-то светится. С западного берега как раз по прямой.
place-clinker-ridge = Гряда шлаковиков
sign-clinker-ridge = Шлаковика не берёт клинок. Хороший взрыв его перевернёт. А ещё они сидят на кладе.
place-tideline = Кромка прибоя
sign-tideline = Если песок под тобой дрожит, отойди. Потом бей то, что вылезет.
place-wreck-cove = Бухта крушений
sign-wreck-cove = Два гонга корабля. Ударь в оба в один миг, и он отдаст груз.
place-crab-flats = Крабья отмель
sign-crab-flats = Клешнецы прячутся в раковинах, а сбережения прячут в песке. И там, и там нужен крюк.
place-the-dunes = Дюны
sign-the-dunes = Контрабандисты завалили свой тайник чем попало.
place-gull-rocks = Скалы чаек
sign-gull-rocks = На последней скале у чаек что-то блестит. Прямого пути туда нет.
place-sea-gate = Морские ворота
sign-sea-gate = Удар по рычагу меняет уровень воды. Прилив поднимает плоты и топит дамбу. Морская дверь откроется тому, у кого два осколка.
place-the-gap = Провал
sign-the-gap = Мост ушёл с оттепелью. Сваи остались.
place-hermits-ledge = Уступ отшельника
sign-hermits-ledge = Солнце весь день светит на этот уступ и ни разу не заденет лёд на моей кладовой.
place-frozen-falls = Застывший водопад
sign-frozen-falls = Две плиты, а камень один, и тот за водой. Не можешь дойти до него — пусть он придёт к тебе.
place-white-wood = Белый лес
sign-white-wood = Эхо отбивает любой взмах. Держи меч, пока не засияет, и отпусти.
place-glass-tarn = Стеклянное озеро
sign-glass-tarn = Призма шлёт свет туда, куда смотрит. Ударь, чтобы повернуть. Для того льда одного поворота мало.
place-spires-foot = Подножие Шпиля
place-cider-cellar = Погреб с сидром
sign-cider-cellar = Три огня, одно дыхание. Ключник управился кувшинами и был уволен.
place-runners-den = Нора бегунов
sign-runners-den = Три плиты. Камни умеют стоять смирно. Ты, если припрёт, тоже.
place-wisp-hollow = Лощина мороков
sign-wisp-hollow = Они хранят тут сердце, а оно им ни к чему.
place-doras-shaft = Шахта Доры
sign-doras-shaft = Три гонга, один взрыв. Стручок летит, пока что-нибудь не встретит. Устрой ему встречу.
place-smugglers-hole = Лаз контрабандистов
sign-smugglers-hole = Мы убрали рычаг подальше. Таких длинных рук ни у кого нет.
place-hermits-larder = Кладовая отшельника
sign-hermits-larder = Обе линзы сразу. Не трать зеркало на ту, до которой достанут призмы.
place-kiln-door = Дверь Горна
sign-kiln-door = Что здесь упало, окажется прямо внизу. Смотри, куда прыгаешь, и считай шаги.
place-three-chutes = Три жёлоба
sign-three-chutes = Ключ упал в один из них. Но не в такой, куда свалится кто угодно.
place-under-the-chutes = Под желобами
sign-under-the-chutes = Не та дыра? Осмотрись, прежде чем лезть. Ключ лежит под северо-восточным углом.
place-fizz-nursery = Ясли шипучек
place-foremans-floor = Цех Бригадира
place-gong-foundry = Литейная гонгов
sign-gong-foundry = Один взрыв на оба гонга. Ударь стручок, и он полетит, пока во что-то не упрётся.
place-thin-floor = Тонкий пол
sign-thin-floor = Пол тонок там, где завал. А за той грудой по ту сторону лавы что-то светится.
place-lower-hall = Нижний зал
sign-lower-hall = К тому сундуку не приведут ни стручок, ни свет. А что над ним?
place-clinker-pit = Яма шлаковиков
place-bellows-walk = Ход мехов
sign-bellows-walk = Кристалл ворот замуровали от мечей и фонарей. Взрыву кирпичи не помеха.
place-the-firebox = Топка
place-the-crucible = Тигель
place-sluice-hall = Шлюзовой зал
sign-sluice-hall = Вода во всех залах общая. Комната, знакомая в отлив, в прилив совсем другая.
place-low-road = Нижняя дорога
sign-low-road = Те плоты всплывают в прилив, когда эта дверь под водой. Но есть и другая дверь.
place-raft-run = Сплав
sign-raft-run = Сундук тому, кто осушит зал и вспомнит, как наполнить его снова.
place-the-weir = Плотина
sign-the-weir = Выходи в прилив, а дальше иди в отлив. Посередине нужна длинная лапа.
place-drowned-nave = Затопленный неф
place-lock-chamber = Камера шлюза
sign-lock-chamber = Шлюзовщик спрятал жалованье там, куда ведёт лишь отлив.
place-congers-bed = Ложе Угря
place-stone-ferry = Каменный паром
sign-stone-ferry = Крюк притянет камень к твоим лапам. Дальше его можно лишь толкать или снова тянуть.
place-shell-vault = Зал раковин
place-dowagers-bath = Купальня Графини
place-pearl-bed = Жемчужное ложе
place-porch-of-dawn = Крыльцо зари
sign-porch-of-dawn = Солнце всходит на эту башню по линзам. Ударь призму, чтобы повернуть.
place-hanging-prisms = Висячие призмы
sign-hanging-prisms = Свет проходит линзу насквозь. Куда не достанет меч, достанет крюк.
place-whispering-gallery = Галерея шёпота
place-hall-of-the-shadow = Чертог Тени
place-noon-stair = Лестница полудня
sign-noon-stair = Встань в луч, повернись туда, куда ему надо, и поставь зеркало.
place-the-eclipse = Затмение
sign-the-eclipse = Колонна не пускает солнце к линзе. Обойди её: вниз, вдоль и вверх.
place-crossed-suns = Перекрестье солнц
sign-crossed-suns = Три линзы, два солнца, одно зеркало. Под верхней линзой призмы нет.
place-last-landing = Последняя площадка
place-crooked-light = Кривой луч
sign-crooked-light = Призма повернёт любой свет. Ударь её издали, а потом свети.
place-the-lamp-room = Фонарная
place-the-summit = Вершина
place-tide-race = Стремнина
sign-tide-race = Крюк не высадит тебя на воду. Перед броском смотри, что лежит перед сваей.
place-frozen-organ = Ледяной орган
sign-frozen-organ = Одно зеркало, три стены. Оставь его на месте и иди вслед за светом.
place-slag-works = Шлаковый цех
place-eel-traps = Верши
sign-eel-traps = Один мост шириной в один камень. Первый камень не должен загородить путь второму.
place-the-sundial = Солнечные часы
sign-the-sundial = Утро, полдень и вечер разом. В последнем углу призмы нет.
place-the-belfry = Звонница
sign-the-belfry = Ударь в оба колокола разом, и последние ворота откроются. Колонна тут для того, чтобы в неё попасть.
place-mould-room = Формовочная
sign-mould-room = Три формы, два слитка и ты. Смотри, что оставляешь на конце моста.
place-tide-pools = Приливные лужи
place-prism-loft = Чердак призм
sign-prism-loft = Луч прямо вниз зажжёт одну линзу. А сиять должны обе.

## What characters say. An id has the speaker, and what the player has found or beaten.
## The baker, the knitter and the miner are women, and Pip is a child. The hermit stammers with cold.

remark-angler-start = Как звезда упала, рыба червячка не заморила. Да и я тоже, если подумать.
remark-angler-bun = Это от Календулы? Давай сюда и возьми мою старую катушку. Доре-Кирке с Гари вечно не хватает бечёвки.
remark-angler-reel = Дора стоит лагерем на западе, на Гари. Берегись её кирки.
remark-angler-hook = Вот это крючок! Испытай его на свае за моим прудом.
remark-knitter-start = Целый шарф связала, а застегнуть нечем. Чего бы я не отдала за жемчужину! Ну, шарф бы отдала.
remark-knitter-pearl = Ах, какая прелесть. Держи, это шарф для моего брата на горе. Говорит, не мёрзнет. Мёрзнет.
remark-knitter-scarf = Он живёт к востоку от Провала, в снегах. Скажи, пусть пишет.
remark-knitter-cloak = Он отдал тебе отцовский плащ? Значит, и правда продрог.
remark-baker-start = Какой ты худой. Возьми булочку! Нет, отнеси её Отто на пруд. Он забывает есть, когда не клюёт, то есть всегда.
remark-baker-bun = Беги, пока тёплая. Пруд тут рядом, на западе.
remark-baker-reel = Съел? И говорил с набитым ртом? Ох, как я рада.
remark-baker-shard-2 = Такой тяги в моей печи сто лет не было. Это ты там, в Горне, постарался?
remark-kit-start = Если выставить меч, подождать, а ПОТОМ отпустить, то закрутишься кругом! Я так с ложкой делал.
remark-kit-lantern = А кувшины можно поднимать. И кидать. Мне не разрешают.
remark-kit-shard-1 = Я первый увидел Моль. Никто не верит.
remark-kit-pods = Завалы есть в саду, у Берега бегунов и наверху, у Заводи. Я считал.
remark-kit-mirror = А если посветить фонарём В зеркало? Тебя занесёт за угол?
remark-elder-start = За озером упала звезда, лисёнок, и небо стало темнее. Через воду тебя перенесёт лишь старый фонарь. Он лежит в Склепе: иди на запад, потом на север.
remark-elder-gulp = Старый Глот повержен! Фонарь — в комнате к востоку от его логова.
remark-elder-lantern = Неси фонарь на восток, к Сломанному причалу, и свети на путевые камни. За озером поднимайся на север, к кратеру.
remark-elder-watcher = Смотритель наконец моргнул. Колыбель звезды — сразу к северу от его зала.
remark-elder-shard-1 = Так она не упала: её надкусили. Один осколок угодил в Горн. Я велел отпереть ворота к западу от Шепчущих трав.
remark-elder-pods = Стручки разнесут любой завал. Хозяин Горна держит осколок на нижнем этаже, так что ищи слабые места на верхнем.
remark-elder-shard-2 = Следующий осколок упал в море. Взорви завал к югу от ярмарки и иди берегом на восток, к Цистерне.
remark-elder-hook = Большой ключ Цистерны — в самом восточном её конце, за Залом раковин. Её сиятельство за большой дверью, и этот крюк вытащит её из раковины.
remark-elder-shard-3 = Осталось лишь сердце звезды, и оно у Моли. Переберись с крюком на север от Павшего двора и поднимись к Шпилю.
remark-elder-mirror = Веди солнце вверх по Шпилю, из комнаты в комнату. Моли всегда было мало света. Дай ей слишком много.
remark-elder-moth = Ступай наверх, лисёнок. Верни её на место.
remark-merchant-start = Сердца, ещё сердца и меч, который и правда режет. Монеты, говорят, растут в зарослях. Товар получше — на ярмарке, в двух полях к югу.
remark-merchant-shard-1 = Моль величиной с амбар! Я всю шерсть занёс в дом.
remark-merchant-pods = Завал в скале — просто дверь, в которую не стучали. Только стучи подальше от моей лавки.
remark-merchant-shard-3 = Мой кузен продаёт на ярмарке компас. Тот указывает на сокровища. На меня ни разу не указал.
remark-miner-start = Горн? На север, потом на восток. Там два этажа, и верхний весь в дырах. Я бы копала быстрее, будь у меня бечёвка для ведра.
remark-miner-reel = Это же катушка Отто! Возьми взамен вот это. Нашла в камне, сама не пойму как. Бабушка Спица такое собирает.
remark-miner-pearl = Горн — на север, потом на восток. Бабушка Спица — у Мельничного пруда.
remark-miner-pods = Стручки парят: стукни один, и он полетит над лавой, пока во что-то не упрётся. Испытай на моей заваленной шахте.
remark-hermit-start = Мне н-не холодно. Шпиль — к северу от Провала, потом на восток. Он откроется лишь тому, у кого три осколка.
remark-hermit-scarf = От Спицы? П-пожалуй, отказаться было бы невежливо. Возьми этот старый плащ. Он смягчит любой сильный удар.
remark-hermit-cloak = А-ах. Эхо повторяет за тобой наоборот, вот и отбивает любой взмах. А вертушке оно не выучилось.
