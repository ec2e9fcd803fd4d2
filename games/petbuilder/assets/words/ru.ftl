# Model-translated from en.ftl.

## The launcher

genre = Орда
blurb = Собери питомца, скорми ему орду и молись, чтобы он был сыт.

## Controls

guide-move = Идти
guide-fire = Прицел и огонь
guide-next-gun = Оружие
guide-store = Лавка
guide-treat = Вкусняшка

action-up = Вверх
action-down = Вниз
action-left = Влево
action-right = Вправо
action-fire = Огонь, покупка
action-store = Лавка или вкусняшка
action-next-gun = След. оружие
action-previous-gun = Пред. оружие
action-gun1 = Оружие 1
action-gun2 = Оружие 2
action-gun3 = Оружие 3
action-gun4 = Оружие 4
action-gun5 = Оружие 5
action-gun6 = Оружие 6
action-gun7 = Оружие 7
action-gun8 = Оружие 8
action-gun9 = Оружие 9
action-auto-fire = автоогонь
action-auto-aim = автоприцел
action-cheat-quid = Чит: 10 000 грошей
action-cheat-wave = Чит: пропуск волны
action-cheat-break = Чит: пропуск передышки

## The game's menu

opening-play = Классика
opening-play-detail =
    { $waves ->
        [one] Переживи { $waves } волну
        [few] Переживи { $waves } волны
       *[many] Переживи { $waves } волн
    }
opening-endless = Без конца
opening-endless-new = Ночь не кончится
opening-endless-continue = С последней победы
opening-swarm = Полчище
opening-swarm-detail = Зажги маяки. Врагов — 100 000

## The end screen

ending-health = Орде достался ты. Питомцу — добавка.
ending-hunger = Питомец проголодался, а ты был ближе всех.
ending-sanity = Ты слишком долго слушал туман.
ending-victory = Рассвет, могилы тихи. Впереди режим «Без конца».

## The HUD

wave-number = Волна { $number }
hud-health = Здоровье
hud-nourishment = Сытость
hud-sanity = Разум
hud-score = Счёт { $score }
hud-enemies-left = Осталось: { $enemies }
hud-enemies-alive = Врагов: { $enemies }
hud-next-wave = Волна через { $seconds } с
hud-dawn = Рассвет
hud-wave-clear = Волна отбита
hud-store-open = Лавка открыта
hud-store-button = Лавка
hud-fog-warning = Вернись!

enemy-digger = Могильщик
enemy-banshee = Банши
enemy-butcher = Мясник
enemy-lich = Лич

## The store

store-guns = Оружие
store-parts = Части: кусать, носить, беречь
store-buy = Купить
store-sell = Снять
store-close = Закрыть
store-exit = Назад в ночь
store-paused = Пока ты в лавке, ночь ждёт.
store-gun-upgrade = { $gun } { $level }
store-confirm-sale = Снять?
store-built = Есть
store-locked = Закрыто
store-full = Полно
store-damage = Урон в секунду: { $damage }.
store-damage-upgrade = Урон в секунду: { $before } → { $after }.
store-refund = Выбери дважды, чтобы снять за { $quid } гр.
store-added-hunger = Голод +{ $hunger } в секунду
store-no-added-hunger = Голод не растёт
store-hunger-forecast =
    Полного брюха хватит на { $seconds } с.
    { $kills ->
        [one] В следующей волне для сытости нужно { $kills } убийство в минуту.
        [few] В следующей волне для сытости нужно { $kills } убийства в минуту.
       *[many] В следующей волне для сытости нужно { $kills } убийств в минуту.
    }
store-may-starve = Может не выдержать передышку!

store-needs-fangs = Сначала нужны клыки.
store-needs-horns = Сначала нужны рога.
store-needs-snout = Сначала нужен пятачок.
store-needs-wings = Сначала нужны крылья.
store-needs-shell = Сначала нужен панцирь.
store-needs-quills = Сначала нужны иглы.

## The names of items

item-pistol = Ржавый пугач
item-handgun = Пистолет
item-shotgun = Дробовик
item-machine = Пулемёт
item-ring = Кольцемёт
item-homing = Гравипушка
item-fangs = Клыки
item-horns = Рога
item-tail = Хвост-булава
item-snout = Пятачок
item-wings = Крылья
item-magnet = Магнит
item-shell = Панцирь
item-quills = Иглы
item-lantern = Фонарь
item-first-aid = Аптечка
item-book = «Помоги себе»

## What items do

about-pistol = Медленный и косит.
about-handgun = Быстрый и точный.
about-shotgun = Широкий веер, уводит вправо.
about-machine = Не умолкает.
about-ring = Бьёт вокруг. Заряжается, пока в руках другое.
about-homing = Пули ищут цель и огибают крышки.
about-fangs = Кусает всех, кто к тебе подойдёт. Урон: { $damage }.
about-horns = При укусе бодает всех вокруг. Урон: { $damage }.
about-tail = Вихрем идёт сквозь толпу. Урон: { $damage }.
about-snout = Носит монеты. Добычи на { $percent }% больше.
about-wings = Быстрее, захват шире. Добычи на { $percent }% больше.
about-magnet = Все монеты летят к тебе и немного лечат.
about-shell = Берёт на себя { $percent }% ран и ловит выстрелы.
about-quills = Отбрасывает всех, кто тебя теснит. Урон: { $damage }.
about-lantern = Замедляет орду рядом, лечит тело и разум.
about-first-aid = Возвращает всё здоровье.
about-book = Возвращает весь разум.

## What the pet says when an enemy first appears

pet-meets-stranger = Новое блюдо! Что это?
pet-meets-shambler = Ты стреляешь, я ем. Идёт?
pet-meets-runner = Фастфуд! Этих стреляй первыми.
pet-meets-brute = Здоровый. Обойди его.
pet-meets-spitter = Этот плюётся. Петляй!
pet-meets-bloater = Взрывай толстых в толпе.
pet-meets-bearer = Крышка от пуль. Не от зубов.
pet-meets-digger = Не стой в его кругах!
pet-meets-banshee = Скользи между воплями!
pet-meets-butcher = Идёт на таран. Отойди!
pet-meets-lich = Выдержанный. Обожаю.

## What the pet says at other times. It picks one of the numbered lines at random.

pet-wave-1 = Ужин идёт сам.
pet-wave-2 = А вот и следующее блюдо.
pet-wave-3 = О, доставка!
pet-wave-4 = Они привели друзей.
pet-wave-5 = Чур, большой мой.

pet-cleared-1 = Ик. Пошли за покупками.
pet-cleared-2 = Это была закуска?
pet-cleared-3 = Купи мне что-нибудь острое.
pet-cleared-4 = Собери блестяшки.
pet-cleared-5 = Моё почтение повару.

pet-victory = Утро! Что на завтрак?

pet-boss-dead-1 = Вот ЭТО был обед.
pet-boss-dead-2 = Жестковат, но хорош.

pet-hungry-1 = Покорми!
pet-hungry-2 = В животике урчит.
pet-hungry-3 = Меньше бегай, больше стреляй.
pet-hungry-4 = А ужин скоро?

pet-starving-1 = Еды. ЖИВО. А не то.
pet-starving-2 = Аппетитно выглядишь.
pet-starving-3 = Мне бы всего одну твою ножку.

pet-wounded-1 = Ты протекаешь.
pet-wounded-2 = Не умирай. Кто будет готовить?
pet-wounded-3 = Можно мне твои сапоги?

pet-fog-1 = Вернись! Он шепчет.
pet-fog-2 = Только не в туман!
pet-fog-3 = Туда даже я не хожу.

pet-new-part-1 = Я красавчик. И хочу есть.
pet-new-part-2 = Больше меня — больше еды!
pet-new-part-3 = Мне идёт?
pet-new-part-4 = Растущему организму надо есть.

pet-new-gun-1 = Вилка побольше!
pet-new-gun-2 = А отбивные делает?
pet-new-gun-3 = На меня не направляй.

pet-refill-1 = Снова свеженький. Хорошо.
pet-refill-2 = Ты хорошо сохранился. Люблю.

pet-sold-part-1 = Я этим пользовался!
pet-sold-part-2 = Это что, диета?

pet-too-expensive-1 = Рано, голодранец.
pet-too-expensive-2 = Глазеем на витрины?

pet-cheat-1 = Я всё видел.
pet-cheat-2 = На вкус как жульничество.

## Several players

team-player = Игрок { $number }
team-raise = Встань сюда
team-shopping = { $name } в лавке. Закрытие через { $seconds } с.
team-store-closes = Покупает { $name }. Лавка закроется через { $seconds } с.

## Assists

action-assist-damage = Меньше урона
action-assist-damage-about = Укусы, выстрелы и взрывы вдвое слабее.
action-assist-time = Больше времени
action-assist-time-about = Орда, её выстрелы, голод и туман не спешат.
action-assist-skip = Пропустить волну
action-assist-skip-about = Питомец съест всех. Гроши получишь, а очки — нет.

## Cutscenes

speaker-player = Сторож
speaker-pet = Твой питомец
speaker-digger = Могильщик
speaker-banshee = Банши
speaker-butcher = Мясник
speaker-lich = Лич

story-title = Ночная смена
story-subtitle = Одно кладбище, один фонарь, один голодный рот
story-opening-keeper = Наконец-то тихая работа.
story-opening-pet = Корми меня. Ты вкусно пахнешь.

story-boss = { $name }
story-boss-about = Сегодня вне меню
story-boss-falls = Кушать подано
story-digger-about = Работает без выходных
story-digger-arrives = Вырыл как раз твой размер.
story-digger-falls = Не рой другому яму...
story-banshee-about = На заказ не поёт
story-banshee-arrives = Эта песня для тебя-а-а!
story-banshee-falls = А как же бис?
story-butcher-about = Открыто круглосуточно
story-butcher-arrives = Кто следующий?
story-butcher-falls = Я... блюдо дня?
story-lich-about = Домовладелец мёртвых
story-lich-arrives = Выгул животных запрещён.
story-lich-falls = Съеден? Вот ЭТИМ?

story-tail = Осторожно, виляет
story-magnet = Деньги идут на зов
story-lantern = Ночник для вас обоих
story-ring = Хватит на всех
story-homing = Целиться не нужно

story-last-stand = Ночь победила
story-dawn = Утро
story-dawn-about = Туман ушёл, мертвецы отсыпаются
story-ending-keeper = Цветы! Они всё время тут были?
story-ending-pet = Знаешь, я бы тебя ни за что не съел. Целиком.
story-ending-breakfast = Так. Насчёт завтрака.

## Statistics

statistic-wave = Достигнута волна
statistic-kill = Подано блюд
statistic-danger = Опасность
statistic-evolutions = Эволюций
statistic-parts = Частей у питомца
statistic-wave-clear = Отбито волн
statistic-boss-fell = Съедено боссов
statistic-part = Выращено частей
statistic-coin = Собрано монет
statistic-eaten = Тебя съели, раз

## Goals and trophies

award-dawn = Увидеть солнце
award-dawn-about = Продержись 20 волн в «Охоте» или «Классике».
award-no-refills = Само пройдёт
award-no-refills-about = Пройди «Классику» без аптечек, книг и поблажек.
award-long-night = Самая длинная ночь
award-long-night-about = Отбей 30-ю волну в режиме «Без конца» без поблажек.
award-plain-pet = Ты и так хорош
award-plain-pet-about = Отбей десять волн «Классики», не достраивая питомца.
award-every-part = Со всеми добавками
award-every-part-about = Собери на питомце все девять частей сразу в «Классике».
award-no-shots = Самообслуживание
award-no-shots-about = Отбей в «Классике» 3-ю или более позднюю волну без выстрелов.
award-pistol-only = Старый друг
award-pistol-only-about = Победи Могильщика в «Классике», имея лишь ржавый пугач.
award-untouched = Трудная публика
award-untouched-about = Победи Банши, не получив за её волну ни царапины.
award-big-burst = Хлопушка
award-big-burst-about = Задень двенадцать врагов взрывом одного пузана в «Классике».
award-close-call = Я только посмотреть
award-close-call-about = Вернись из тумана, сохранив меньше четверти разума.
award-miser = На чёрный день
award-miser-about = Закончи волну «Классики» до десятой с 1200 грошей в кармане.
award-rescue = Рано хоронить
award-rescue-about = Подними павшего друга посреди волны.
award-swarm = Шведский стол
award-swarm-about = Доживи до 10-й волны «Полчища».

## Creatures

creature-pet = Твой питомец
creature-pet-about = Увязался за тобой. Очень тебя любит, во всех смыслах.
creature-shambler = Шатун
creature-shambler-about = Встал попить воды и забыл, зачем шёл. Не стой на месте.
creature-runner = Бегун
creature-runner-about = Покойник, а покоя не знает. Стреляй его первым.
creature-brute = Громила
creature-brute-about = Несли ввосьмером, с краном. Удары его едва сдвигают, так что обходи.
creature-spitter = Плевун
creature-spitter-about = Манер не было и при жизни. Целится на упреждение, так что петляй.
creature-bloater = Пузан
creature-bloater-about = С самых похорон что-то держит в себе. Взорви его среди друзей.
creature-bearer = Гробоносец
creature-bearer-about = Пришёл со своей дверью. Крышка держит прямые пули, но не зубы.
creature-digger = Могильщик
creature-digger-about = Работал тут до тебя и не сдал лопату. Уходи из кругов, которые он чертит.
creature-banshee = Банши
creature-banshee-about = Знает одну песню из одной ноты. Между куплетами есть просветы.
creature-butcher = Мясник
creature-butcher-about = Верит в быстрое обслуживание. Выбрав направление, уже не свернёт.
creature-lich = Лич
creature-lich-about = Владеет этим местом девятьсот лет и выучил все трюки своих жильцов.

## Twists of the daily challenge

twist-fast-food = Фастфуд
twist-fast-food-about = Почти половина орды — бегуны.
twist-popcorn = Попкорн
twist-popcorn-about = Повсюду пузаны. Держись подальше.
twist-ravenous = Обжора
twist-ravenous-about = Питомец голодает быстрее, а клыки его ужасны.
twist-thin-skin = Тонкая кожа
twist-thin-skin-about = Здоровья меньше, но улучшения оружия куда сильнее.
twist-full-house = Аншлаг
twist-full-house-about = Волны куда больше, но враги не крепнут.
twist-bad-manners = Дурные манеры
twist-bad-manners-about = Плевунов втрое больше, а плевки висят в воздухе.
twist-inheritance = Наследство
twist-inheritance-about = На старте 900 грошей. Аптечки дороги, а враги быстро крепнут.
twist-big-bones = Широкая кость
twist-big-bones-about = Громилы приходят рано и часто, но чуть помягче.
twist-rush-hour = Час пик
twist-rush-hour-about = Все быстрее, а передышки вдвое короче.

## The Hunt's danger levels

danger-danger-1 = Опасность 1
danger-danger-1-about = Корми питомца двадцать волн.
danger-danger-2 = Опасность 2
danger-danger-2-about = Элита приходит вдвое чаще и имеет по два свойства.
danger-danger-3 = Опасность 3
danger-danger-3-about = А ещё мясо быстро гниёт, и сама арена бьёт чаще.
danger-danger-4 = Опасность 4
danger-danger-4-about = А ещё иные мертвецы плюются напоследок.
danger-danger-5 = Опасность 5
danger-danger-5-about = А ещё боссы ходят парами, и раны тяжелее в два с лишним раза.
danger-endless = Без конца
danger-endless-about = Правила опасности 3 и ночь без рассвета.

## The Hunt's guns

weapon-pistol = Старый друг
weapon-pistol-about = Надёжный и точный. Пуля пробивает одного врага.
weapon-scatter = Мушкетон
weapon-scatter-about = Отбрасывает толпу в упор, и мясо падает рядом.
weapon-rattler = Трещотка
weapon-rattler-about = Шальной поток мелких пуль. Запускает всё, что ждёт попадания.
weapon-stake = Коломёт
weapon-stake-about = Медленный, но нанизывает всю очередь. Построй их.
weapon-torch = Чайник-дракон
weapon-torch-about = Короткий конус, в котором всё горит.
weapon-mortar = Тыквомёт
weapon-mortar-about = Медленные бомбы, которым нипочём крышки и броня.
weapon-seeker = Лампа с молью
weapon-seeker-about = Пули сами найдут дорогу, а ты смотри под ноги.
weapon-boomerang = Кость-апорт
weapon-boomerang-about = Режет всё на пути туда и ещё раз на пути обратно.
weapon-grinder = Мясорубка
weapon-grinder-about = Тяжёлые снаряды скачут по головам. Каждый сделан из ужина питомца.

## The Hunt's mutations, parts, evolutions and pets

mutation-tinder = Трут
mutation-tinder-about = Твои попадания поджигают врагов.
mutation-wildfire = Пожар
mutation-wildfire-about = Горящий враг, умирая, поджигает других.
mutation-hot-foot = Пятки горят
mutation-hot-foot-about = На бегу ты оставляешь огненный след.
mutation-heartburn = Изжога
mutation-heartburn-about = После еды питомец изрыгает кольцо огня.
mutation-flashpoint = Вспышка
mutation-flashpoint-about = Горящий враг взрывается от попадания. Урон: { $power }.
mutation-meteor = Звездопад
mutation-meteor-about = Раз в { $seconds } с на ближайшего врага падает звезда. Твоя стойкость ниже на { $drawback }%.
mutation-furnace = Брюхо-печь
mutation-furnace-about = Питомец дышит огнём раз в { $seconds } с.
mutation-wick = Венец свечей
mutation-wick-about = Где питомец укусит, там горит земля.
mutation-kindled = Растопка
mutation-kindled-about = Жар ×3: ожоги, яд и холод сильнее на { $percent }%.
mutation-inferno = Пекло
mutation-inferno-about = Жар ×6: убитые оставляют лужи огня.
mutation-cold-iron = Стылая сталь
mutation-cold-iron-about = Твои попадания студят и замедляют врагов.
mutation-shatter = Вдребезги
mutation-shatter-about =
    { $count ->
        [one] Озябший враг гибнет в кольце из { $count } ледяной иглы.
        [few] Озябший враг гибнет в кольце из { $count } ледяных игл.
       *[many] Озябший враг гибнет в кольце из { $count } ледяных игл.
    }
mutation-brittle = Хрупкость
mutation-brittle-about = Попадание разбивает озябшего врага со здоровьем ниже { $share }%, кроме босса.
mutation-cold-feet = Мороз по коже
mutation-cold-feet-about = Пока ты стоишь, от тебя бьёт стужа.
mutation-hailstone = Градина
mutation-hailstone-about = Раз в { $seconds } с выстрел мечет и пробивную сосульку.
mutation-whiteout = Пурга
mutation-whiteout-about = Раз в { $seconds } с вокруг тебя метёт метель. Ты медленнее на { $drawback }%.
mutation-icicles = Ледяная борода
mutation-icicles-about =
    { $count ->
        [one] Питомец выплёвывает { $count } пробивную сосульку.
        [few] Питомец выплёвывает { $count } пробивные сосульки.
       *[many] Питомец выплёвывает { $count } пробивных сосулек.
    }
mutation-mane = Снежная грива
mutation-mane-about = Питомец студит и щиплет всех вокруг.
mutation-frostbite = Обморожение
mutation-frostbite-about = Мороз ×3: урон по озябшим выше на { $power }.
mutation-deep-winter = Лютая зима
mutation-deep-winter-about = Мороз ×6: от тебя катится волна холода.
mutation-static = Статика
mutation-static-about =
    { $count ->
        [one] Попадания бьют искрой ещё { $count } врага.
        [few] Попадания бьют искрой ещё { $count } врагов.
       *[many] Попадания бьют искрой ещё { $count } врагов.
    }
mutation-woolly-socks = Шерстяные носки
mutation-woolly-socks-about =
    { $count ->
        [one] Бег копит разряд, который бьёт { $count } врага.
        [few] Бег копит разряд, который бьёт { $count } врагов.
       *[many] Бег копит разряд, который бьёт { $count } врагов.
    }
mutation-thunderclap = Раскат грома
mutation-thunderclap-about = Криты взрываются и отбрасывают врагов. Критов больше на { $percent }%.
mutation-tailwind = Попутный ветер
mutation-tailwind-about = На ходу оружие стреляет на { $percent }% быстрее.
mutation-whirlwind = Смерч
mutation-whirlwind-about = Раз в { $seconds } с вихрь сгребает толпу в кучу.
mutation-last-spark = Последняя искра
mutation-last-spark-about = Убитый бьёт молнией других (целей: { $count }). В горелом мясе на { $drawback }% меньше еды.
mutation-antlers = Рога-молнии
mutation-antlers-about =
    { $count ->
        [one] Питомец бьёт молнией { $count } врага.
        [few] Питомец бьёт молнией { $count } врагов.
       *[many] Питомец бьёт молнией { $count } врагов.
    }
mutation-wings = Крылья
mutation-wings-about = Питомец ищет мясо и добычу на { $percent }% дальше, а его укусы искрят.
mutation-charged = Заряд
mutation-charged-about = Гроза ×3: ты бегаешь на { $percent }% быстрее, а монеты искрят.
mutation-tempest = Буря
mutation-tempest-about =
    { $count ->
        [one] Гроза ×6: молния пронзает { $count } врага.
        [few] Гроза ×6: молния пронзает { $count } врагов.
       *[many] Гроза ×6: молния пронзает { $count } врагов.
    }
mutation-nightshade = Белена
mutation-nightshade-about = Попадания травят. Дозы копятся.
mutation-miasma = Миазмы
mutation-miasma-about = Отравленный враг оставляет ядовитое облако.
mutation-bad-breath = Запах изо рта
mutation-bad-breath-about = Укусы питомца травят всех вокруг.
mutation-maggots = Личинки
mutation-maggots-about =
    { $count ->
        [one] Из убитого вылетает { $count } ядовитый мотылёк-охотник.
        [few] Из убитого вылетают { $count } ядовитых мотылька-охотника.
       *[many] Из убитого вылетают { $count } ядовитых мотыльков-охотников.
    }
mutation-well-hung = С душком
mutation-well-hung-about = Отравленный враг с шансом { $chance }% даёт больше мяса.
mutation-plague = Чума
mutation-plague-about = Ожоги, яд и холод сильнее на { $percent }%, но оружие слабее на { $drawback }%.
mutation-stinger = Жало
mutation-stinger-about = Питомец мечет взрывные сгустки яда.
mutation-toadstools = Поганки
mutation-toadstools-about = Питомец повсюду сыплет ядовитые споры.
mutation-spreading = Зараза
mutation-spreading-about = Порча ×3: взрывы и лужи шире на { $percent }%.
mutation-pestilence = Мор
mutation-pestilence-about = Порча ×6: попадание в отравленного брызжет ядом на соседей.
mutation-raw-diet = Сыроедение
mutation-raw-diet-about = Питомец и его части сильнее на { $percent }%, а оружие слабее на { $drawback }%.
mutation-zoomies = Тыгыдык
mutation-zoomies-about = Еда ускоряет твоё оружие и его укусы на { $power } с.
mutation-gulp = Ам!
mutation-gulp-about = Питомец целиком глотает врага со здоровьем ниже { $share }%, кроме босса.
mutation-sic-em = Фас!
mutation-sic-em-about = Попади во врага, и питомец хлестнёт его издали. Урон: { $power }.
mutation-patchwork = Лоскутки
mutation-patchwork-about = Весь урон выше на { $percent }% за каждую часть питомца.
mutation-well-fed = Откормленный
mutation-well-fed-about = Пока питомец сыт, он и его части сильнее на { $percent }%.
mutation-fangs = Клыки
mutation-fangs-about = Укусы и части питомца быстрее на { $percent }%. Урон укуса выше на { $power }.
mutation-horns = Рога
mutation-horns-about = При укусе бодает всех вокруг. Урон: { $power }.
mutation-pack = Стая
mutation-pack-about = Зверь ×3: укусы и части питомца быстрее на { $percent }%.
mutation-top-dog = Вожак
mutation-top-dog-about = Зверь ×6: питомец рёвом валит всех вокруг.
mutation-second-barrel = Второй ствол
mutation-second-barrel-about = На одну пулю больше, но каждая слабее на { $drawback }%.
mutation-skewer = Шампур
mutation-skewer-about = Пули и снаряды пробивают ещё одного врага.
mutation-ricochet = Рикошет
mutation-ricochet-about = Пули и снаряды отскакивают ещё в одного врага.
mutation-shrapnel = Шрапнель
mutation-shrapnel-about =
    { $count ->
        [one] Убитые разлетаются на { $count } осколок.
        [few] Убитые разлетаются на { $count } осколка.
       *[many] Убитые разлетаются на { $count } осколков.
    }
mutation-planted = Как вкопанный
mutation-planted-about = Пока ты стоишь, оружие сильнее на { $percent }%.
mutation-giant-killer = Гроза гигантов
mutation-giant-killer-about = Урон по элите и боссам выше на { $power }. Оружие сильнее на { $percent }% против всех.
mutation-turret = Шляпа-пушка
mutation-turret-about = Питомец стреляет вместе с тобой.
mutation-monocle = Монокль
mutation-monocle-about = Питомец наводит: пули сворачивают к врагам, а после крита он метко стреляет сам.
mutation-oiled = Смазка
mutation-oiled-about = Свинец ×3: оружие стреляет на { $percent }% быстрее.
mutation-broadside = Залп
mutation-broadside-about = Свинец ×6: оружие выпускает ещё две пули.
mutation-pocket-money = На мороженое
mutation-pocket-money-about = Питомец плюётся каждой найденной монетой, но она остаётся твоей.
mutation-nest-egg = Заначка
mutation-nest-egg-about = Весь урон выше на { $percent }% за каждые 100 грошей в кармане, до 300.
mutation-bounty = Награда
mutation-bounty-about = Убитый с шансом { $chance }% роняет ещё монету.
mutation-coin-eater = Монетоед
mutation-coin-eater-about = Голодный питомец ест твои гроши, по { $spends } за раз, и насыщается.
mutation-golden-bullets = Золотые пули
mutation-golden-bullets-about = Раз в { $seconds } с выстрел тратит { $spends } гр. и взрывается. Урон: { $power }.
mutation-jackpot = Джекпот
mutation-jackpot-about = Поднятая монета взрывает всё вокруг. Монеты дороже на { $percent }%.
mutation-snout = Пятачок
mutation-snout-about = Питомец вынюхивает монеты на { $percent }% дороже и вытрясает их укусами.
mutation-magnet = Магнит
mutation-magnet-about = Монеты летят к тебе издали, а питомец тянет врагов в пасть.
mutation-dividend = Дивиденды
mutation-dividend-about = Жадность ×3: монеты дороже на { $percent }% и вводят в раж.
mutation-golden-rain = Монетопад
mutation-golden-rain-about =
    { $count ->
        [one] Жадность ×6: ты мечешь { $count } прыгучую монету.
        [few] Жадность ×6: ты мечешь { $count } прыгучие монеты.
       *[many] Жадность ×6: ты мечешь { $count } прыгучих монет.
    }
mutation-hangry = Злой с голоду
mutation-hangry-about = Чем меньше в брюхе, тем выше весь урон, до +{ $percent }%.
mutation-big-appetite = Волчий аппетит
mutation-big-appetite-about = Голод даёт урон: +{ $percent }% за каждые 100 аппетита.
mutation-rumble = Урчание
mutation-rumble-about = Живот голодного питомца трясёт землю. Урон: { $power }.
mutation-love-bite = Кусь
mutation-love-bite-about = Кусая тебя с голоду, питомец устраивает мощный взрыв. Твоя стойкость выше на { $percent }%.
mutation-short-rations = Скудный паёк
mutation-short-rations-about = Питомец ест на { $percent }% меньше, но слабее на { $drawback }%.
mutation-bring-it-up = Отрыжка
mutation-bring-it-up-about = Питомец плюётся взрывными комьями ужина и с каждым голоднее.
mutation-maw = Второй рот
mutation-maw-about = Укус с шансом { $chance }% слегка кормит питомца.
mutation-tongue = Длинный язык
mutation-tongue-about =
    { $count ->
        [one] Питомец хлещет { $count } врага: чем голоднее, тем сильнее.
        [few] Питомец хлещет { $count } врагов: чем голоднее, тем сильнее.
       *[many] Питомец хлещет { $count } врагов: чем голоднее, тем сильнее.
    }
mutation-lean = Поджарый
mutation-lean-about = Голод ×3: мясо сытнее на { $percent }%, а за едой питомец рвёт всех вокруг.
mutation-ravenous = Обжора
mutation-ravenous-about = Голод ×6: брюхо пустеет, а весь урон растёт, до +{ $percent }%.
mutation-bubble = Пузырь
mutation-bubble-about = Раз в { $seconds } с ты получаешь щит от одного удара.
mutation-thorns = Шипы
mutation-thorns-about = Получив удар, ты отбрасываешь всех вокруг с уроном { $power }. Стойкость выше на { $percent }%.
mutation-share-a-bite = Дай куснуть
mutation-share-a-bite-about = Каждая трапеза с шансом { $chance }% лечит тебя.
mutation-unbroken = Целёхонек
mutation-unbroken-about = Пока у тебя есть щит, весь урон выше на { $percent }%.
mutation-cornered = Загнан в угол
mutation-cornered-about = Если здоровья меньше половины, убийства лечат. Бег всегда быстрее на { $percent }%.
mutation-halo = Нимб
mutation-halo-about = Кольцо света жжёт всех, кто подойдёт.
mutation-shell = Панцирь
mutation-shell-about = Твоя стойкость выше на { $percent }%, а питомец сбивает выстрелы.
mutation-quills = Иглы
mutation-quills-about =
    { $count ->
        [one] Питомец мечет вокруг { $count } иглу.
        [few] Питомец мечет вокруг { $count } иглы.
       *[many] Питомец мечет вокруг { $count } игл.
    }
mutation-bulwark = Оплот
mutation-bulwark-about = Оберег ×3: стойкость выше на { $percent }%, и ты расталкиваешь толпу.
mutation-sanctuary = Святилище
mutation-sanctuary-about = Оберег ×6: земля вокруг тебя освящена и жжёт мёртвых.
mutation-dragon = Дракон
mutation-dragon-about = Брюхо-печь и Крылья. Сыплет взрывными шарами огня.
mutation-mammoth = Мамонт
mutation-mammoth-about = Снежная грива и Рога. С каждым укусом топает, морозя и раскидывая толпу.
mutation-thunderhead = Туча
mutation-thunderhead-about = Рога-молнии и Магнит. Становится тучей, что искрит без конца.
mutation-hydra = Гидра
mutation-hydra-about = Жало и Длинный язык. Ещё две головы плюют ядом в твою цель.
mutation-devourer = Пожиратель
mutation-devourer-about = Клыки и Второй рот. С каждым укусом втягивает толпу.
mutation-fortress = Крепость
mutation-fortress-about = Шляпа-пушка и Панцирь. Бомбит орду, а твоя стойкость выше на { $percent }%.
mutation-tycoon = Магнат
mutation-tycoon-about = Пятачок и Монокль. Осыпает орду мелочью, а монеты дороже на { $percent }%.
mutation-snowflake = Снежинка
mutation-snowflake-about = Ледяная борода и Иглы. С каждым убийством пускает кольцо льда.
mutation-biscuit = Коржик
mutation-biscuit-about = Делится ужином: трапеза с шансом { $chance }% лечит тебя.
mutation-cinder = Уголёк
mutation-cinder-about = Поджигает всё, что кусает, и любит горелое: еда насыщает на { $drawback }% хуже.
mutation-truffle = Трюфель
mutation-truffle-about = Ест деньги: его кормит каждая монета. Забирает с неё { $drawback }%.
mutation-gristle = Хрящик
mutation-gristle-about = Вечно голоден, и чем голоднее, тем выше весь урон, до +{ $percent }%.
mutation-pebble = Камушек
mutation-pebble-about = Почти не отходит от тебя и даёт щит раз в { $seconds } с.
mutation-murmur = Шорох
mutation-murmur-about = Призрак со слабым укусом. Летает далеко и донимает молниями твою цель.

## Swarm's beacons

hud-beacons = Маяки { $lit }/{ $all }, орда { $enemies }
hud-light-beacons = Пробейся к маяку
ending-beacons = Все маяки горят, и с полчища довольно.

## The Hunt

opening-hunt = Охота
opening-hunt-detail = Собери монстра и прокорми его
ending-hunt =
    { $count ->
        [1] Урон: { $first } { $first-share }%
        [2] Урон: { $first } { $first-share }%, { $second } { $second-share }%
       *[other] { $first } { $first-share }%, { $second } { $second-share }%, { $third } { $third-share }%
    }
speaker-face-happy = { speaker-pet }
hunt-how =
    Всё, что делает питомца сильнее, делает его голоднее.

    С убитых падает мясо, и оно быстро гниёт. Подойди, и питомец его подберёт. Голодный питомец кусает тебя, и всё больнее.

    Между волнами трать гроши на мутации. Держись пары семейств: они дают бонусы, а питомец ест меньше. Некоторые пары частей дают эволюцию.
hunt-pet = Питомец
hunt-gun = Оружие
hunt-danger = Опасность
hunt-next-choice = Нажми, чтобы сменить
hunt-begin = Начать охоту
hunt-go = К волне { $number }
hunt-go-to-boss = К боссу
hunt-go-in = Старт через { $seconds } с
hunt-reroll =
    { $quid ->
        [0] Обновить даром
       *[other] Обновить за { $quid } гр.
    }
hunt-parts = Части: { $parts } из { $most }
hunt-no-room = Нет места. Сначала сними часть.
hunt-keep = Отложить
hunt-kept = Отложено
hunt-taken = Взято
hunt-sheet = { $name }: твоя сборка. Выбери мутацию, чтобы прочесть о ней или снять.
hunt-rule-heading = { $family }, { $rarity }
hunt-part-heading = { $family }, { $rarity } часть
hunt-evolves = Эволюция: { $name }!
hunt-earns = Даёт бонус «{ $name }»!
hunt-new-family = Новое семейство: аппетит выше
hunt-pairs = Пара: { $name }
hunt-hunger = Аппетит { $amount }
hunt-no-hunger = Еды не просит
hunt-damage = Урон { $power }
hunt-damage-each = Урон { $count }×{ $power }
hunt-damage-rate = Урон { $power }/с
hunt-appetite = Аппетит { $amount }
hunt-food = Еда в след. волне { $amount }
hunt-will-last = Хороший охотник прокормит.
hunt-will-starve = Прожорлив! Полного брюха хватит примерно на { $seconds } с.
hunt-family-goal = { $size }, бонус при { $goal }
hunt-dealt = Пока это { $percent }% твоего урона.
hunt-seconds-left = Ещё { $seconds } с
hunt-kill-the-boss = Убей босса
hunt-wave-idea = { $foes }, { $formation }
hunt-wage = Получка: { $quid } гр.
hunt-treat = Вкусняшка: { $quid } гр.
hunt-tally = Источники урона
hunt-percent = { $percent }%
hunt-unlocked = Открыто: { $names }
hunt-list = { $list }, { $next }
source-bite = Укус питомца
source-bursts = Взрывы пузанов
rarity-common = обычная
rarity-rare = редкая
rarity-epic = эпическая
arena-churchyard = Погост. Берегись открытых могил.
arena-marsh = Болото. В грязи вязнут и они.
arena-abbey = Аббатство. Ударит колокол — ищи просвет.
formation-scattered = из-под земли
formation-stream = длинной вереницей
formation-pincer = с двух сторон
formation-surge = кольцами вокруг тебя
feat-wave = Закрыто: отбей волну { $goal }. Рекорд: { $best }.
feat-kills = Закрыто: нужно убийств за охоту — { $goal }. Рекорд: { $best }.
feat-meals =
    { $goal ->
        [one] Закрыто: подай { $goal } блюдо за охоту. Рекорд: { $best }.
        [few] Закрыто: подай { $goal } блюда за охоту. Рекорд: { $best }.
       *[many] Закрыто: подай { $goal } блюд за охоту. Рекорд: { $best }.
    }
feat-parts =
    { $goal ->
        [one] Закрыто: отрасти питомцу { $goal } часть. Рекорд: { $best }.
        [few] Закрыто: отрасти питомцу { $goal } части. Рекорд: { $best }.
       *[many] Закрыто: отрасти питомцу { $goal } частей. Рекорд: { $best }.
    }
feat-evolutions = Закрыто: добейся эволюции. Нужно эволюций: { $goal }.
feat-bosses =
    { $goal ->
        [one] Закрыто: победи { $goal } босса за охоту. Рекорд: { $best }.
        [few] Закрыто: победи { $goal } боссов за охоту. Рекорд: { $best }.
       *[many] Закрыто: победи { $goal } боссов за охоту. Рекорд: { $best }.
    }
feat-quid = Закрыто: закончи волну, имея { $goal } гр. Рекорд: { $best }.
feat-bites =
    { $goal ->
        [one] Закрыто: дай питомцу укусить тебя { $goal } раз за охоту.
        [few] Закрыто: дай питомцу укусить тебя { $goal } раза за охоту.
       *[many] Закрыто: дай питомцу укусить тебя { $goal } раз за охоту.
    }
feat-danger = Закрыто: победи на опасности { $goal }.
family-ember = Жар
family-frost = Мороз
family-storm = Гроза
family-blight = Порча
family-beast = Зверь
family-lead = Свинец
family-greed = Жадность
family-famine = Голод
family-ward = Оберег
foes-shambler = Шатуны
foes-runner = Бегуны
foes-rat = Крысы
foes-spitter = Плевуны
foes-bloater = Пузаны
foes-brute = Громилы
foes-flitter = Нетопыри
foes-hound = Гончие
foes-bearer = Гробоносцы
foes-jelly = Студни
foes-snail = Улитки
foes-mole = Кроты
foes-monk = Монахи
foes-wisp = Огоньки

## What the pet says in the Hunt

pet-meets-rat = Воры! Это МОЁ мясо!
pet-meets-flitter = Крылышки! Хрустящие.
pet-meets-hound = Плохой пёс. Уйди с его дорожки.
pet-meets-jelly = Холодец! Он делится.
pet-meets-snail = Кидает грязь. Чесночку бы.
pet-meets-mole = Он прыгает. Прочь из круга!
pet-meets-monk = Этот их лечит. Хам.
pet-meets-wisp = Мяса нет. Всё равно стреляй.
pet-meets-droplet = Посыпка!
pet-meets-toad = Какие лапки!
pet-meets-scarecrow = Одна клетчатка. Берегись стаи!
pet-meets-bell = Звонят к обеду! Ищи просвет!
pet-spots-something = Что это там?
pet-spots-picnic = ПИКНИК! Бежим!
pet-spots-chest = Клад! Постой на нём немного.
pet-spots-goose = Золотой гусь! За ним!
pet-spots-spring = Родник. Иди окунись.
pet-spots-nest = Крысиное гнездо! Топчи!
pet-begs-1 = Вот это! Нет, вон то!
pet-begs-2 = Я так хорошо себя вёл.
pet-begs-3 = Ну пожалуйста! Ну пожа-а-алуйста!
pet-begs-4 = Мне бы пошли рога.
pet-sulks-1 = Я с тобой не разговариваю.
pet-sulks-2 = А других питомцев кормят.
pet-sulks-3 = Ну и ладно. Не очень-то хотелось.
pet-shows-off-1 = Видел, как я? Видел?
pet-shows-off-2 = Узри. А потом покорми.
pet-shows-off-3 = Я сам себе босс.
pet-evolved-1 = Я ПРЕКРАСЕН.
pet-evolved-2 = Новый я! Аппетит тот же. Больше.
pet-overgrown-1 = Такое тебе не прокормить.
pet-overgrown-2 = Придётся перекусить тобой.
pet-treated-1 = Взятка! Беру.
pet-treated-2 = А ещё есть?
pet-sorry-1 = Ты сам меня довёл.
pet-sorry-2 = Прости. Ты вкусный.
pet-sorry-3 = Я только кусочек.
pet-ember-1 = Мне с корочкой.
pet-ember-2 = Тут жарко, или это я?
pet-frost-1 = О, заморозка!
pet-frost-2 = Так они не портятся.
pet-storm-1 = У меня шерсть дыбом!
pet-storm-2 = Фастфуд на электрогриле.
pet-blight-1 = Так пикантнее.
pet-blight-2 = Не облизывай меня.
pet-beast-1 = Оставь и мне кого-нибудь.
pet-beast-2 = Кто у нас хороший монстр?
pet-lead-1 = Шумные у тебя приборы.
pet-lead-2 = Пули я выплюну.
pet-greed-1 = Богатый вкус!
pet-greed-2 = Можно проесть сбережения?
pet-famine-1 = Не нравится мне, к чему всё идёт.
pet-famine-2 = Злой И голодный. Чудно.
pet-ward-1 = Да, береги мои припасы.
pet-ward-2 = Кусать тебя можно только мне.

## The Hunt's creatures, bosses and trophies

creature-rat = Крыса
creature-rat-about = Ты ей не нужен. Ей нужно мясо, так что успей первым.
creature-flitter = Нетопырь
creature-flitter-about = Ни разу не летал по прямой. Надгробия и грязь ему нипочём.
creature-hound = Гончая
creature-hound-about = Тоже была чьим-то питомцем. Бежит по дорожке, которую наметила.
creature-jelly = Студень
creature-jelly-about = Один студень соображает на троих. Прибереги очередь для ошмётков.
creature-snail = Улитка
creature-snail-about = Не спешит и тебе не советует. Не лезь в её грязь.
creature-mole = Крот
creature-mole-about = Знает короткий путь туда, где ты стоишь.
creature-monk = Монах
creature-monk-about = Лечит паству и тушит её. Доберись до него первым.
creature-wisp = Огонёк
creature-wisp-about = Держится поодаль, кружит и высказывается.
enemy-toad = Жаб
speaker-toad = Жаб
story-toad-about = Владыка лужи
story-toad-arrives = Ты похож на муху.
story-toad-falls = Доквакался.
creature-toad = Жаб
creature-toad-about = Был принцем, но так ему лучше. Не стой там, куда он метит.
enemy-scarecrow = Пугало
speaker-scarecrow = Пугало
story-scarecrow-about = Один в поле воин
story-scarecrow-arrives = Мои птички тоже голодны.
story-scarecrow-falls = Хоть бы соломки подстелить...
creature-scarecrow = Пугало
creature-scarecrow-about = Бросило пугать птиц и стало их нанимать. Прореди стаю.
enemy-bell = Колокол
speaker-bell = Колокол
story-bell-about = Звонит лично по тебе
story-bell-arrives = Выносите питомцев!
story-bell-falls = Динь... дон.
creature-bell = Колокол
creature-bell-about = Звонил на всех похоронах и вошёл во вкус. В каждом раскате один просвет.
story-evolved = Эволюция питомца
award-middle-danger = Доброй охоты
award-middle-danger-about = Пройди «Охоту» на опасности 3.
award-chimera = Три в одном
award-chimera-about = Дай одному питомцу три эволюции в «Охоте».
award-never-bitten = Ни укуса
award-never-bitten-about = Пройди «Охоту», ни разу не дав брюху опустеть.
award-top-danger = Вершина пищевой цепи
award-top-danger-about = Пройди «Охоту» на опасности 5 без поблажек.
award-beacons = Фонарщик
award-beacons-about = Зажги все маяки в «Полчище».

## Modes, as score tables and Continue name them

mode-hunt = Охота
mode-endless = Без конца
mode-swarm = Полчище

## The titles of the music

music-abbey = Вечерня натощак
music-boss = Домовладелец встаёт
music-marsh = Кто-то в камышах
music-night-1 = На цыпочках мимо могил
music-night-2 = Танго новопреставленных
music-night-3 = Сёрф могильщика
music-night-4 = Все из-под земли
music-title = Вальс для кого-то голодного

## Buttons on a touch screen. Each has room for about 12 letters.

touch-store = Лавка
touch-next-gun = Оружие
touch-treat = Вкусняшка
touch-offers = Товары

## The store and the Hunt's board, as lists

list-store = Лавка после волны { $number }
list-setup = Перед охотой
list-offers = Товары после волны { $number }
list-quid = Твои гроши: { $quid }.
list-meters = Здоровье — { $health }%, разум — { $sanity }%.
list-store-closes = Лавка закроется через { $seconds } с.
list-price = { $name }: { $quid } гр.
list-too-dear = { $name }: { $quid } гр. (дорого)
list-status = { $name }: { $status }
list-choice = { $heading }: { $name }
list-appetite = Аппетит — { $appetite }, еда в следующей волне — { $food }. Части: { $parts } из { $most }.
list-lock = Отложить: { $name }
list-unlock = Вернуть: { $name }
list-lock-about = Товар останется по этой цене при обновлениях и до следующей передышки.
list-owned = Есть: { $name }
list-family = Семейство «{ $name }»: { $progress }

## Captions for the sounds that warn

caption-fog-alarm = [Тревога: ты в тумане]
caption-whisper = [Туман шепчет]
caption-boss-entrance = [Появляется босс]
caption-boss-roar = [Босс ревёт]
caption-boss-windup = [Босс готовит удар]
caption-spit = [Враг стреляет]
caption-pet-growl = [Питомец рычит от голода]
caption-wave-start = [Начинается волна]
