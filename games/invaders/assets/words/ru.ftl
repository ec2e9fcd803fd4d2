# Model-translated from en.ftl.

## The launcher

genre = Шутер
blurb = Собирай цвета, держи серию, лови кураж.

## Controls

action-left = Влево
action-right = Вправо
action-fire = Огонь
guide-move = Полёт
guide-fire = Огонь
guide-hurl = Метнуть щит

## The HUD

level = Уровень { $number }
hud-score = Счёт
hud-best = Рекорд { $score }
hud-lives = × { $count }
points-gained = +{ $points }

## The banner during a countdown

banner-get-ready = Готовься
banner-ship-lost = Корабль сбит
banner-aliens-landed = Они сели
banner-level-cleared = Уровень пройден!

## Captions for the sounds that warn

caption-alarm = [Воет сирена]
caption-landed = [Пришельцы садятся]
caption-count = [Пищит отсчёт]
caption-boss-roar = [Босс ревёт]
caption-wind-up = [Пришелец целится]
caption-beam = [Трещит луч]
caption-dive = [Пришелец пикирует]
caption-reflect = [Выстрел летит назад]
caption-saucer = [Свистит летающее блюдце]

## The end screen

end-lost = Кончились корабли, а с ними и помидоры.

## Assists

action-assist-damage = Крылья-призраки
action-assist-damage-about = Выстрелы проходят сквозь крылья. Уязвима только кабина.
action-assist-time = Медленный марш
action-assist-time-about = Пришельцы и их выстрелы не спешат. Твоя скорость прежняя.
action-assist-skip = Пропустить уровень
action-assist-skip-about = В следующее небо, с новыми щитами.

## Cutscenes. Odile, an old woman who grows tomatoes on the moon, speaks fondly to the pilot

speaker-gardener = Одиль, садовница
opening-line = Учуяли помидоры! Продержись до рассвета!
opening-title = Долгая ночь
opening-subtitle = Три волны до утра
sunrise-title = Рассвет
sunrise-subtitle = Все стёкла целы
sunrise-line-1 = Гляди, красные, как ракеты! Первый урожай на Луне.
sunrise-line-2 = Ладно уж, возьми один. Надо было просто попросить.
sunrise-line-3 = Он рассказал друзьям. Живо в корабль, солнышко.
sunrise-figures = Итоги ночи
lost-line = Хоть ноги вытирайте!
lost-title = Обобрали дочиста

## Statistics

statistic-level = Достигнут уровень
statistic-kill = Сбито пришельцев
statistic-shot = Выстрелов
statistic-cleared = Пройдено уровней
statistic-close-call = На волоске
statistic-sunrise = Встречено рассветов
statistic-death = Потеряно кораблей

## Goals and trophies

award-sunrise = Первый урожай
award-sunrise-about = Пройди 3-й уровень «Классики» и встреть рассвет.
award-unscratched = Ни царапины
award-unscratched-about = Пройди три уровня «Классики» без урона и поблажек.
award-five-skies = На пятом небе
award-five-skies-about = Пройди пять уровней «Классики» за забег, без поблажек.
award-thrifty = Всё в дело
award-thrifty-about = Пройди первый уровень, выстрелив не больше 55 раз.
award-quick = Домой к чаю
award-quick-about = Пройди уровень за 24 секунды в одиночку.
award-parked = На ручнике
award-parked-about = Выбери место и сбей оттуда всех пришельцев уровня.
award-close-call = На волоске
award-close-call-about = Сбей пришельца за один шаг до посадки.
award-top-shelf = С верхней полки
award-top-shelf-about = Сбей мотылька из верхнего ряда в числе первых пяти.
award-weeding = Прополка
award-weeding-about = Начни забег, сбив всех десятерых скатов и никого больше.
award-dessert = На десерт
award-dessert-about = Последним на уровне сбей ската из нижнего ряда.
award-staring-contest = Гляделки
award-staring-contest-about = Выдержи первые восемь снижений без выстрелов и потерь.
award-fresh-air = Свежий воздух
award-fresh-air-about = Сотри свои щиты наполовину. Пришельцы охотно помогут.
award-good-company = Хорошая компания
award-good-company-about = Пройди три уровня со вторым игроком.

## Creatures. All are aliens, named after what they look like

creature-moth = Мотылёк
creature-moth-about = Пролетел девять световых лет, потому что в теплице не выключили лампу.
creature-imp = Бесёнок
creature-imp-about = Круглый, красный и злой. Дважды был по ошибке сорван.
creature-watcher = Дозорный
creature-watcher-about = Вперёдсмотрящий флота. Лишнего глаза нет, так что край для него всегда сюрприз.
creature-mantis = Богомол
creature-mantis-about = Молится перед каждой трапезой, в том числе чужой.
creature-ray = Скат
creature-ray-about = Ему сказали, что из первого ряда лучше видно.

## Twists of the daily challenge

twist-open-sky = Чистое небо
twist-open-sky-about = Щитов нет. Пришельцы из жалости стреляют пореже.
twist-long-wall = Садовая ограда
twist-long-wall-about = Один хрупкий щит на всё поле. Окна делай на свой вкус.
twist-small-fry = Мелюзга
twist-small-fry-about = Пришельцев больше, но они мельче.
twist-tower = Бобовый стебель
twist-tower-about = Высокий узкий строй начинает у самой земли.
twist-drizzle = Морось
twist-drizzle-about = Выстрелов много, но они медленные. Лавируй.
twist-snipers = Градины
twist-snipers-about = Выстрелы редкие, но очень быстрые.
twist-hosepipe = Шланг
twist-hosepipe-about = Стреляешь вдвое чаще, но снаряды ползут. Бери упреждение.
twist-needle = Игла
twist-needle-about = Выстрелы долетают мгновенно, но перезарядка дольше.
twist-dinghy = Шлюпка
twist-dinghy-about = Корабль мал и медлителен. Увернётся, но всюду опоздает.
twist-stairs = Крутая лестница
twist-stairs-about = Идут медленно, но у каждого края резко снижаются.

## The modes

opening-arcade = Аркада
opening-arcade-detail = Пять секторов, пять боссов, один угнанный урожай
opening-arcade-later = Аркада, с сектора { $number }
opening-arcade-later-detail = С новыми кораблями и счётом 0
opening-blitz = Блиц
opening-blitz-detail = Три минуты на рекорд
opening-classic = Классика
opening-classic-detail = Один строй, с каждым разом быстрее
action-hurl = Метнуть щит (Аркада и Блиц)
end-arcade-won = Все помидоры дома, не считая бутерброда.
end-blitz = Время! Сдаём помидоры.

## Arcade's HUD and banners

arcade-wave = Волна { $number }
arcade-sector = Сектор { $number }
arcade-boss-stage = Босс { $number }
arcade-chain = Серия { $count }
arcade-chain-broke = Конец серии
arcade-multiplier = ×{ $factor }
arcade-life-earned = Ещё корабль!
arcade-fever = Кураж!
arcade-hurl = Метнуть
arcade-bonus = Бонус-раунд
arcade-bonus-hint = Сбей { $percent }% и получишь новые щиты и кураж
arcade-bonus-count = Бонус { $count } / { $of }
arcade-bonus-opened = Бонус-раунд!
arcade-bonus-missed = Слишком многие ушли
arcade-boss = Что-то большое
arcade-boss-hint = Отстрели детали, чтобы открыть сердце
arcade-sector-clear = Сектор чист!
arcade-tally = Потери: { $losses }    Лучшая серия: { $chain }
arcade-branch-missed = Серия { $chain } при потере не более { $losses ->
        [one] { $losses } корабля
        [few] { $losses } кораблей
       *[many] { $losses } кораблей
    } открывает трудный путь
arcade-fork = Открыт трудный путь. Лети куда хочешь
arcade-fork-usual = Обычный путь
arcade-fork-hard = Труднее, очки ×{ $factor }
arcade-fork-title = Выбери следующий сектор
arcade-fork-time =
    { $seconds ->
        [one] На выбор { $seconds } секунда.
        [few] На выбор { $seconds } секунды.
       *[many] На выбор { $seconds } секунд.
    }
arcade-fork-heading = Курс: { $sector }

## Arcade's guns, named after things in a garden. Each has room for about 12 letters

item-pea = Горохострел
item-pepper = Перчик
item-fern = Папоротник
item-icicle = Сосулька
item-bee = Пчёлы
item-hose = Шланг
item-shield = Щит

## Arcade's sectors and waves. A name has room for about 22 letters, and a hint for one line of about 75.
## Waves that are named after an alien use the same word as its creature- message, in the plural.

sector-orchard = Садовая орбита
sector-reef = Кольцевой риф
sector-trench = Впадина
sector-forge = Кузница комет
sector-furnace = Горнило
sector-glacier = Стеклянный ледник
sector-crevasse = Расселина
sector-hive = Улей
sector-throne = Тронный зал
sector-blitz = Блиц

wave-first-pickings = Первый сбор
wave-first-pickings-hint = Сбей четверых одного цвета подряд — выпадет оружие
wave-swifts = Стрижи
wave-swifts-hint = Пикируют на метку. Не стой на ней
wave-two-sets = Дважды четыре
wave-two-sets-hint = Два набора подряд дают кураж
wave-wardens = Стражи
wave-wardens-hint = Бей в бок, не прикрытый пластиной
wave-cartwheel = Колесо
wave-cartwheel-hint = Стой на месте: нужный цвет приедет сам
wave-stingers = Жальщики
wave-stingers-hint = Они целятся, так что двигайся
wave-pods = Стручки
wave-pods-hint = Вскрывай по одному
wave-kegs = Пороховые бочки
wave-kegs-hint = Один выстрел сметёт соседей, но может испортить набор
wave-undertow = Откат волны
wave-undertow-hint = Волну проще всего ловить с краёв
wave-parting = Пробор
wave-parting-hint = Выбери половину и добей её
wave-fleas = Блохи
wave-fleas-hint = От первого выстрела отпрыгнут. Второй попадёт
wave-spawning = Нерестилище
wave-spawning-hint = Клещи разбиваются о щит
wave-torches = Горелки
wave-torches-hint = Щит от луча не спасёт. Стреляй в горелку, чтобы погасить
wave-beetles = Жуки
wave-beetles-hint = Метни в них щит
wave-hammers = Молоты
wave-hammers-hint = Падают быстро. Начинай с нижних
wave-gears = Шестерни
wave-gears-hint = Два колеса, один корабль
wave-slag = Шлак
wave-slag-hint = Бочка пробивает броню
wave-crossfire = Перекрёстный огонь
wave-crossfire-hint = Следи за метками, а не за пришельцами
wave-prisms = Призмы
wave-prisms-hint = Сияющая призма отражает выстрел
wave-lanterns = Фонари
wave-lanterns-hint = Погаси фонарь, чтобы достать его соседей
wave-snowflake = Снежинка
wave-snowflake-hint = Сосулька из синих дисков пробивает любую защиту
wave-avalanche = Лавина
wave-avalanche-hint = Прибереги щит для последних
wave-mosaic = Мозаика
wave-mosaic-hint = Каждый набор придётся выковыривать
wave-whiteout = Белая мгла
wave-whiteout-hint = Из-за завесы тоже стреляют
wave-sentries = Часовые
wave-sentries-hint = Спереди пластины, сзади жала
wave-nursery = Ясли
wave-nursery-hint = Не буди всех сразу
wave-waggle = Пчелиный танец
wave-waggle-hint = Тут никто не стоит на месте
wave-honeycomb = Соты
wave-honeycomb-hint = Найди бочку в каждой ячейке
wave-swarm = Рой
wave-swarm-hint = Пикируют все
wave-royal-guard = Лейб-гвардия
wave-royal-guard-hint = Всех понемногу
wave-riptide = Быстрина
wave-riptide-hint = Пластины в бурном море
wave-maelstrom = Водоворот
wave-maelstrom-hint = Всё кружится
wave-blast-furnace = Домна
wave-blast-furnace-hint = Лес лучей
wave-anvil = Наковальня
wave-anvil-hint = Броня, и падает быстро
wave-hall-of-mirrors = Зеркальный зал
wave-hall-of-mirrors-hint = Сначала считай, потом стреляй
wave-black-ice = Гололёд
wave-black-ice-hint = Зеркала под завесой
wave-palace-coup = Дворцовый переворот
wave-palace-coup-hint = Личинок для разминки не осталось
wave-second-helpings = Добавка
wave-second-helpings-hint = Они неплохо отъелись

## Arcade's cutscenes

arcade-opening-line = Утащили весь урожай! Догони и верни всё до последнего.
arcade-opening-subtitle = Пять секторов до улья
blitz-opening-subtitle = Три минуты. Попадание отнимет лишь серию и оружие
boss-title = { $name }
boss-fell-subtitle = Отбит один ящик и запасной корабль
arcade-won-line-1 = Четыреста двенадцать, четыреста тринадцать. Все на месте и почти не помяты!
arcade-won-line-2 = Семена, Ваше Величество. Солнце, вода, терпение. Растите свои.
arcade-won-title = Урожай дома
arcade-lost-line = Лети домой, солнышко. Попьём чаю и попробуем снова.
blitz-won-title = Время!
boss-picker-subtitle = Жнец миров
boss-picker-line = Вот кто их утащил! Оторви ему клешни.
boss-angler-subtitle = Затаившийся в кольцах
boss-angler-line = Не верь рыбе с лампой. Сперва погаси её.
boss-kettle-subtitle = Вечно кипятится
boss-kettle-line = Он хочет сварить из них суп! Берегись пара.
boss-chandelier-subtitle = Самый холодный свет
boss-chandelier-line = Шесть зеркал, и все в пыли. Жди, пока потускнеют.
boss-queen-subtitle = Мать флота
boss-queen-line = Ваше Величество, это не ваше.

## Arcade's statistics, trophies and creatures

statistic-wave = Отбито волн
statistic-best-chain = Лучшая серия
statistic-fever = Куражей
statistic-boss-fell = Побеждено боссов
statistic-branch = Трудных путей
award-homecoming = Возвращение
award-homecoming-about = Пройди «Аркаду» и верни помидоры домой.
award-long-way-round = Окольным путём
award-long-way-round-about = Пройди «Аркаду» всеми четырьмя трудными путями без поблажек.
award-unbroken = Гирлянда
award-unbroken-about = Доведи серию до 200.
award-hothouse = Парник
award-hothouse-about = Поймай кураж восемь раз за один «Блиц».
award-discus = Дискобол
award-discus-about = Добей босса за две секунды после броска щита.
award-kid-gloves = В белых перчатках
award-kid-gloves-about = Победи босса, не потеряв ни корабля.
creature-grub = Личинка
creature-grub-about = Бывает четырёх вкусов и любит держаться своих.
creature-swift = Стриж
creature-swift-about = Ни разу не попал в то, на что смотрел секунду назад.
creature-warden = Страж
creature-warden-about = Флоту хватило денег лишь на полщита каждому.
creature-pod = Стручок
creature-pod-about = Ест за троих.
creature-mite = Клещ
creature-mite-about = Зол с рождения, то есть уже секунду.
creature-keg = Бочка
creature-keg-about = Не понимает, почему никто не хочет стоять рядом.
creature-stinger = Жальщик
creature-stinger-about = Тщательно целится туда, где тебя уже нет.
creature-prism = Призма
creature-prism-about = Всегда даёт сдачи, но потом ей надо прилечь.
creature-flea = Блоха
creature-flea-about = Её хватает на один хороший прыжок.
creature-torch = Горелка
creature-torch-about = Прилетела запечь помидоры прямо на кусте.
creature-lantern = Фонарь
creature-lantern-about = Держит друзей в тени для их же блага.
creature-beetle = Жук
creature-beetle-about = Состоит в основном из крышки.
creature-firefly = Светлячок
creature-firefly-about = Прилетел только ради парада.
creature-saucer = Блюдце
creature-saucer-about = Потеряло чашку пару световых лет назад.
creature-picker = Сборщик
creature-picker-about = Убирает по планете в час. Всё мнёт.
creature-angler = Удильщик
creature-angler-about = Удит кометы, а мелочь отпускает.
creature-kettle = Чайник
creature-kettle-about = Вот-вот закипит — с юности Галактики.
creature-chandelier = Люстра
creature-chandelier-about = Никто не знает, на чём она висит.
creature-queen = Королева
creature-queen-about = И всё это ради бутерброда.

## Modes, as score tables and Continue name them

mode-arcade = Аркада
mode-blitz = Блиц

## The titles of the music

music-battle = В небе тесно
music-forge = Молот и клещи
music-glacier = Тонкий лёд
music-hive = Её Величество голодна
music-orchard = Держи вора!
music-reef = Ленивые плавники
music-title = Последний рубеж орбиты
