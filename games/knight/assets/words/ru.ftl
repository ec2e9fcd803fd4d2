# Model-translated from en.ftl.

## The game's card and menu

genre = Платформер
blurb = Шесть земель от Аида до Зевса. Освой приёмы, что их откроют.
continue = С последнего алтаря
new-game = Новая игра
new-game-easy = Новая игра, полегче
new-game-easy-detail = Вдвое меньше урона, больше времени
new-game-warning = Новая игра сотрёт сохранение у алтаря.
rush = Парад боссов
rush-detail = Все боссы подряд, на время
rush-round = Босс { $round } из { $rounds }

## Controls

guide-move = Идти
guide-jump = Прыжок
guide-attack = Удар
guide-roll = Кувырок
guide-special = Мощный удар
action-left = Влево
action-right = Вправо
action-up = Лезть вверх
action-down = Лезть вниз
action-jump = Прыжок
action-attack = Удар
action-special = Особый удар
action-area = Круговой удар
action-roll = Кувырок
action-slide = Подкат
action-crouch = Присесть
action-heal = Глоток
action-freeze = Стоп-время
action-interact = Отдых, покупка, рычаг, вход
action-map = Карта и амулеты
action-grapple = Бросить цепь
action-assist-damage = Крепкие латы
action-assist-damage-about = Любой удар отнимает вдвое меньше здоровья.
action-assist-time = Больше времени
action-assist-time-about = Враги замахиваются медленно, а хрупкие уступы держат дольше.
action-assist-skip = Пропустить
action-assist-skip-about = Закончить бой или перейти к следующему алтарю.

## Places

stage-ruins = Руины
stage-underworld = Царство Аида
stage-olympus = Олимп
stage-cistern = Цистерна
stage-orchard = Сад
stage-forge = Литейная

## Bosses. These names are shown when the arena has no name of its own.

enemy-minotaur = Минотавр
enemy-cerberus = Цербер
enemy-medusa = Медуза
enemy-cyclops = Циклоп
enemy-zeus = Зевс
enemy-karkinos = Каркин
enemy-talos = Талос
enemy-nyx = Нюкта

## Signs

sign-shrine = Отдых
sign-lever = Дёрнуть
sign-shrine-book = Отдых, переход, смена амулетов
sign-speech = { $name }: { $line }
sign-merchant = { $moves ->
    [2] Сыро, правда? Вот и цены слегка разбухли.
    [3] Опять ты! Я срезал путь. Он не продаётся.
    [4] Последняя лавка перед богами. Пусть уходит всё, а следом и я.
   *[other] Подходи к товару. Мёртвым золото ни к чему.
}
sign-ware = { $ware }: { $price } зол.
sign-ware-too-expensive = { $ware }: нужно ещё { $missing } зол.

## Wares

ware-owl = Сова: стреляет в тех, кого ты бьёшь
ware-vigour = Больше здоровья
ware-edge = Клинок поострее
ware-wind = Больше выносливости
ware-flask = Ещё один глоток
ware-clasp = Ещё ячейка для амулетов
ware-charm = { $name } ({ $about })

## Announcements

rested = Силы вернулись
gold-recovered = Золото вернулось
tortoise-found = { $missing ->
    [one] Черепаха. Найди ещё { $missing }, чтобы остановить время
    [few] Черепаха. Найди ещё { $missing }, чтобы остановить время
   *[many] Черепаха. Найди ещё { $missing }, чтобы остановить время
}
tortoise-enough = Черепаха. Можно останавливать время!
death = Ты пал
death-gold-dropped = Золото лежит там, где ты стоял

## Endings

ending-zeus = Гроза прошла. Рыцарь убирает меч и идёт домой.
ending-night = День снова сменяет ночь. Рыцарь спит под звёздами.
ending-rush = Все боссы за { $time }.
ending-exit = Путь открыт.

## Cutscenes

speaker-zeus = Зевс
speaker-knight = Рыцарь
speaker-merchant = Сатир
scene-opening-zeus = Солнце моё. Дождь можете оставить себе.
scene-opening-knight = Но я же ржавею.
scene-ruins = Здесь уже год как вечер
scene-underworld = Путь наверх ведёт вниз
scene-olympus = Вход только по приглашениям
scene-boss = { $name }
scene-minotaur = Страж лабиринта
scene-cerberus = Пёс у врат
scene-medusa = Хранительница статуй
scene-cyclops = Кузнец молний
scene-zeus = Царь богов, тюремщик солнца
scene-boss-fell = { $name } терпит крах
scene-zeus-fell = Да забирай. Всё равно жглось.
scene-owl = Бей первым, она подхватит. Возврату не подлежит.
scene-time-stop = Время подождёт
scene-time-stop-about = Черепахи делятся своим. Ты можешь остановить время!
scene-morning = Цепи пали, и разом настали все утра за год.
scene-home-merchant = Чудный денёк! Не купишь панамку?
scene-home-knight = Разбуди меня на закате.
scene-the-end = Солнце свободно
scene-exit = Путь открыт

## Level editor: templates

template-stroll = Вниз по ступеням
template-stroll-about = Беги вправо, к свету
template-gatehouse = Надвратная башня
template-gatehouse-about = Доберись до рычага и открой ворота
template-blank = Ровное место
template-blank-about = Старт, выход и простор для идей

## Level editor: the palette

swatch-stone = Камень
swatch-beam = Балка
swatch-ladder = Лестница
swatch-spikes = Шипы
swatch-tar = Смола
swatch-slab = Плита
swatch-grate = Решётка
swatch-cracked = Ветхая стена
swatch-lava = Лава
swatch-crumble = Хрупкий уступ
swatch-updraft = Поток
swatch-rough = Стена с зацепами
swatch-gourd = Тыква
swatch-ring = Кольцо для цепи
swatch-veil = Завеса
swatch-start = Старт
swatch-coin = Монета
swatch-amphora = Амфора
swatch-shrine = Алтарь
swatch-tablet = Скрижаль
swatch-vent = Струя стужи
swatch-arena = Арена
swatch-exit = Выход
swatch-rod = Громоотвод
swatch-lever = Рычаг
swatch-door = Дверь
swatch-tortoise = Черепаха
swatch-owl = Сова
swatch-vigour = Здоровье
swatch-edge = Заточка
swatch-wind = Дыхание
swatch-flask = Фляга
swatch-passage = Проход
swatch-dash = Рывок
swatch-wall-jump = От стены
swatch-plunge = Нырок
swatch-grapple = Цепь
swatch-clasp = Застёжка
swatch-hoard = Клад
swatch-tide = Прилив
swatch-bramble = Терновник
swatch-press = Пресс
swatch-ariadne = Ариадна
swatch-icarus = Икар
swatch-persephone = Персефона
swatch-back-wall = Задняя стена
swatch-anvil = Наковальня
swatch-banner = Знамя
swatch-bones = Кости
swatch-brazier = Жаровня
swatch-chains = Цепи
swatch-column = Колонна
swatch-column-broken = Обломок колонны
swatch-cypress = Кипарис
swatch-dead-tree = Сухое дерево
swatch-drape = Занавес
swatch-eagle = Орёл
swatch-ferry = Ладья
swatch-fountain = Фонтан
swatch-hell-gate = Врата Аида
swatch-ivy = Плющ
swatch-lintel = Притолока
swatch-marble-column = Мраморный столп
swatch-merchant = Торговец
swatch-olive = Олива
swatch-petrified = Окаменевший
swatch-rubble = Обломки
swatch-sky-gate = Врата неба
swatch-soul-lamp = Лампа душ
swatch-stalagmite = Сталагмит
swatch-statue = Статуя
swatch-throne = Трон
swatch-spout = Водосток
swatch-coral = Коралл
swatch-shell-lamp = Лампа-ракушка
swatch-pomegranate = Гранат
swatch-lantern-flower = Цветок-фонарь
swatch-moon-gate = Врата луны
swatch-cog = Шестерня
swatch-crucible = Тигель
swatch-furnace = Печь
swatch-great-drain = Большой сток
swatch-great-clock = Большие часы
swatch-great-moon = Большая луна
swatch-tablet-text = Привет тебе, путник.

## Level editor: fields

field-says = Текст
field-channel = Канал
field-name = Название
field-columns = Столбцы
field-rows = Ряды
field-look = Вид
field-next = След. карта
field-on = Работа (с)
field-off = Пауза (с)
field-every = Период (с)
field-late = Задержка (с)
field-price = Цена
field-actions = Показать кнопки
field-leads-to = Куда ведёт
field-from-moves = От приёмов
field-until-moves = До приёмов
choice-ruins = Руины
choice-underworld = Царство Аида
choice-olympus = Олимп
choice-cistern = Цистерна
choice-orchard = Сад
choice-forge = Литейная

## Statistics

statistic-kill = Сражено врагов
statistic-boss-fell = Побеждено боссов
statistic-death = Смертей
statistic-coin = Собрано монет
statistic-parry = Отбито молний
statistic-rest = Привалов у алтаря
statistic-tortoises = Найдено черепах

## Goals and trophies

award-sunrise = Доброе утро
award-sunrise-about = Освободи солнце.
award-early-riser = Ранняя пташка
award-early-riser-about = Освободи солнце за 40 минут на обычной сложности.
award-deathless = Бессмертный
award-deathless-about = Освободи солнце без единой смерти на обычной сложности.
award-untouched = Ни царапины
award-untouched-about = Победи любого босса без урона.
award-stand-firm = Быка за рога
award-stand-firm-about = Победи Минотавра без кувырков.
award-eyes-down = Глазеть невежливо
award-eyes-down-about = Победи Медузу, ни разу не окаменев.
award-dry = Спасибо, без нектара
award-dry-about = Победи Зевса без единого глотка.
award-owl-finish = Последнее «угу»
award-owl-finish-about = Дай сове добить босса.
award-timeless = В один миг
award-timeless-about = Срази босса, пока время стоит.
award-crowd = Расступись!
award-crowd-about = Задень трёх врагов одним круговым ударом.
award-tortoises = Тише едешь
award-tortoises-about = Найди всех шестерых черепах за игру.
award-thrift = Я только смотрю
award-thrift-about = Освободи солнце, ничего не купив.
award-hurry = Не до руин
award-hurry-about = Доберись до царства Аида за три минуты.

## Creatures

creature-skeleton = Скелет
creature-skeleton-about = Пару веков назад получил приказ держать строй. Других приказов не было.
creature-archer = Лучник
creature-archer-about = Глаз нет, так что целится всегда на одной высоте. Пригнись.
creature-minotaur = Минотавр
creature-minotaur-about = Знает каждый поворот лабиринта и всё равно врезается в стены.
creature-cerberus = Цербер
creature-cerberus-about = Три головы, и ни одна не догадалась оглянуться.
creature-medusa = Медуза
creature-medusa-about = У неё лучшие статуи в царстве Аида. Все они зашли в гости.
creature-cyclops = Циклоп
creature-cyclops-about = Куёт каждую молнию вручную. Забрала в глаз не видел.
creature-zeus = Зевс
creature-zeus-about = Царь богов. Неуязвим для всего, кроме собственных молний.
creature-merchant = Сатир
creature-merchant-about = Всюду поспевает раньше тебя, с ковриком и ценником. Как — не говорит.
creature-owl = Сова
creature-owl-about = Так мудра, что драку всегда даёт начать тебе.
creature-tortoise = Черепаха
creature-tortoise-about = У неё столько свободного времени, что хватит и тебе.

## Twists of the daily challenge

twist-light-step = Крылатые сандалии
twist-light-step-about = Ты прыгаешь выше и зависаешь в воздухе.
twist-fleet = Быстроногий
twist-fleet-about = Бег и кувырки куда быстрее. Осторожно у края.
twist-glass = Стеклянный меч
twist-glass-about = Комбо вдвое сильнее, но здоровья меньше.
twist-short-breath = Одышка
twist-short-breath-about = Выносливости меньше, но она быстро растёт.
twist-hourglass = Время взаймы
twist-hourglass-about = Стоп-время доступно сразу и вдвое чаще.
twist-heavy = Тяжёлая рука
twist-heavy-about = Комбо слабое, зато мощные удары готовы быстрее.
twist-sips = По глоточку
twist-sips-about = Во фляге восемь глотков, но каждый лечит слабее.
twist-brittle = Хрупкие кости
twist-brittle-about = Скелеты мчатся к тебе и рассыпаются от тычка.
twist-long-sword = Длинный меч
twist-long-sword-about = Комбо достаёт дальше, но быстрее утомляет.

## The book

book-map = Карта
book-charms = Амулеты
book-choose = Выбор
book-turn = Листать
book-travel = Перейти туда
book-wear = Надеть или снять
book-close = Закрыть
book-slots = Ячейки
book-no-charms = Амулеты спрятаны по всему миру, а кое-какие продаёт сатир.
book-needs-shrine = Сменить их можно у алтаря.
secrets = { $all ->
    [one] { $found } из { $all } тайника
    [few] { $found } из { $all } тайников
   *[many] { $found } из { $all } тайников
}
drink-won = Глоток восполнен
prize-clasp = Застёжка
prize-clasp-about = Ещё ячейка для амулетов
prize-hoard = Клад
charm-no-room = { $about } Освободи место у алтаря.

## Charms

charm-long-shadow = Длинная тень
charm-long-shadow-about = Удары достают куда дальше.
charm-pomegranate = Зерно граната
charm-pomegranate-about = Каждое попадание тяжёлым ударом слегка лечит.
charm-urchin = Морской ёж
charm-urchin-about = Когда больно тебе, больно всем вокруг.
charm-last-stand = Последний бой
charm-last-stand-about = На грани смерти удары куда сильнее.
charm-midas = Венец Мидаса
charm-midas-about = Каждый удар стоит монету, но куда сильнее.
charm-scythe = Серп колесницы
charm-scythe-about = Кувырки и рывки режут всё на пути.
charm-new-moon = Молодой месяц
charm-new-moon-about = Третий удар комбо мечет полумесяц.
charm-laurel = Лавровый венок
charm-laurel-about = Проскочи сквозь атаку: дыхание вернётся, а следующий удар будет двойным.
charm-bellows = Малые мехи
charm-bellows-about = Оба мощных удара готовы вдвое быстрее.
charm-aegis = Лоскут эгиды
charm-aegis-about = Берёт на себя один удар и со временем чинится.
charm-mirror = Зеркальный щит
charm-mirror-about = Удары отбивают снаряды во врагов.
charm-feather = Восковое перо
charm-feather-about = Удары в воздухе и нырки куда сильнее.

## What people say

speaker-ariadne = Ариадна
speaker-icarus = Икар
speaker-persephone = Персефона
speaker-nyx = Нюкта
ariadne-1 = Я рисую карту пути к солнцу. Подними глаза — и сможешь заглянуть мне через плечо.
ariadne-2 = Дальше — вверх по той стене. У того, кто живёт в цистерне, клешни как раз для этого.
ariadne-3 = За горгоной колючки, и обхода нет. Хозяйка сада как-то по ним ходит.
ariadne-4 = Осталась одна пропасть, а моя нить тебя не выдержит. В литейной куют цепи.
ariadne-5 = Вот и вся моя нить. Кончается у его двери. Ты везде посмотрел?
icarus-1 = Бери сандалии. Они летят только вбок, а я мечу выше.
icarus-2 = Во второй модели был перебор с перьями. Хорошо, упал в воду.
icarus-3 = Третья модель — из бронзы! Не тает. Правда, и не летает.
icarus-4 = Освободи солнце, и обещаю любоваться им отсюда, снизу.
persephone-1 = Там нет зари, тут нет заката. Ничего не зреет. Расчисти мне грядки, и старая лопата твоя.
persephone-2 = Ночь заперлась над моими деревьями. Без цепи к ней в гости не попасть.
persephone-3 = У дня должно быть два конца. Поднимись по кольцам и разбуди её, прежде чем идти к нему.

## More cutscenes

scene-cistern = Сюда стёк год дождей
scene-orchard = Здесь ничего не созрело
scene-forge = Закрыта, но работает
scene-karkinos = Гроза водостоков
scene-talos = Бронзовый сторож
scene-nyx = Ночь, которую заставили ждать
scene-dash = Крылатые сандалии
scene-dash-about = Кувырок в воздухе — это рывок. В нём ты неуязвим.
scene-wall-jump = Клешни краба
scene-wall-jump-about = Прижмись к стене с золотыми зацепами и прыгни снова.
scene-plunge = Лопата садовницы
scene-plunge-about = В воздухе зажми «вниз» и ударь, чтобы отскочить.
scene-grapple = Запасная цепь солнца
scene-grapple-about = Прыгни ещё раз у кольца, и тебя притянет.
scene-ariadne-reply = А сухие места на ней есть?
scene-icarus-reply = Насколько выше?
scene-icarus-answer = О, до самого верха.
scene-persephone-reply = Перчаток я не взял. Только латные.
scene-nyx-fell = Уже так поздно? Ну, ступай. Я приду вслед за солнцем.
scene-night = Солнце наконец село, и Ночь вышла ему навстречу.
scene-night-icarus = О, а вот эта вроде не горячая.
scene-night-ariadne = Икар, нет.
scene-night-knight = Не будите меня.
scene-night-end = Спокойной ночи
scene-rush-end = Никто не устоял
statistic-secrets = Найдено тайников

## More trophies and creatures

award-good-night = Спокойной ночи
award-good-night-about = Найди и победи Ночь, а затем освободи солнце.
award-rush = Один за другим
award-rush-about = Пройди парад боссов.
award-every-secret = Под каждым камнем
award-every-secret-about = Найди все тайники за одну игру.
award-dry-feet = Бочком
award-dry-feet-about = Победи Каркина без кувырков.
creature-hoplite = Гоплит
creature-hoplite-about = Всецело верит в свой щит, а этот кувырок уже видел.
creature-crab = Краб
creature-crab-about = Под ним не прокатиться, мимо — тоже. Очень этим доволен.
creature-jelly = Студень
creature-jelly-about = Подплывает поздороваться. От рукопожатия лучше отойти.
creature-eel = Угорь
creature-eel-about = Одна нора, один фокус. Пузыри летят за тобой, но лопаются от меча.
creature-harpy = Гарпия
creature-harpy-about = Сначала кричит, чтобы не говорили, будто не предупреждала.
creature-boar = Вепрь
creature-boar-about = Пришёл за падалицей. Тебя относит к ней же.
creature-puffcap = Дождевик
creature-puffcap-about = Подойти не может, поэтому шлёт привет по воздуху.
creature-shade = Тень
creature-shade-about = Всегда найдёт, что сказать у тебя за спиной.
creature-cinder = Жар-горшок
creature-cinder-about = Создан для одного дела и на один раз.
creature-automaton = Автоматон
creature-automaton-about = Закрыт от всего. Но чтобы вздохнуть, надо открыться.
creature-karkinos = Каркин
creature-karkinos-about = Ему обещали место среди звёзд, а дали водосток.
creature-talos = Талос
creature-talos-about = Трижды в день обходит литейную. Ему не сказали, что она закрылась.
creature-nyx = Нюкта
creature-nyx-about = Сама ночь. Заката ждать не приходится, вот она себя и запустила.
creature-ariadne = Ариадна
creature-ariadne-about = Размечает весь мир одним клубком. Нитки на исходе.
creature-icarus = Икар
creature-icarus-about = Хочет увидеть солнце вблизи. Отговаривать пробовали все.
creature-persephone = Персефона
creature-persephone-about = По полгода возится в саду в темноте. Эти полгода затянулись.

## Modes, as score tables and Continue name them

mode-easy = Полегче
mode-rush = Парад боссов

## The titles of the music

music-boss = Страж лабиринта
music-cistern = Год дождей
music-forge = Закрыта, но работает
music-night = Заждалась
music-olympus = Над облаками
music-orchard = Ничего не зреет
music-ruins = Среди павших колонн
music-title = Последний луч на мраморе
music-underworld = Дальний берег
music-zeus = Громовержец

## Touch buttons. A label has room for about 10 letters.

button-special = Выпад
button-area = Оземь
button-plunge = Нырок
button-chain = Цепь
button-freeze = Стоп-время
button-enter = Войти
button-buy = Купить
button-shop = Лавка
button-previous = Назад
button-next = Дальше
button-travel = Перейти

## The book and the shop, as lists

list-travel = Переход
list-shrine-here = { $area }. Ты здесь.
list-slots = { $slots ->
    [one] Свободно { $free } из { $slots } ячейки
    [few] Свободно { $free } из { $slots } ячеек
   *[many] Свободно { $free } из { $slots } ячеек
}
list-charm = { $slots ->
    [one] { $slots } ячейка. { $about }
    [few] { $slots } ячейки. { $about }
   *[many] { $slots } ячеек. { $about }
}
list-charm-worn = { $slots ->
    [one] Надет, { $slots } ячейка. { $about }
    [few] Надет, { $slots } ячейки. { $about }
   *[many] Надет, { $slots } ячеек. { $about }
}
list-charm-price = { $slots ->
    [one] { $price } зол., { $slots } ячейка. { $about }
    [few] { $price } зол., { $slots } ячейки. { $about }
   *[many] { $price } зол., { $slots } ячеек. { $about }
}
list-shop = Лавка сатира
list-gold = Твоё золото: { $gold }.
list-price = { $price } зол.

## Captions for the sounds that warn

caption-gaze = [Загораются глаза]
caption-roar = [Рёв]
caption-howl = [Вой]
caption-thunder = [Гром]
caption-skeleton-windup = [Враг гремит, готовя удар]
caption-bow-draw = [Оружие наготове]
caption-snort = [Зверь фыркает]
caption-growl = [Рык]
caption-hiss = [Шипение]
caption-grunt = [Великан кряхтит]
caption-crackle = [Трещит молния]
caption-gurgle = [Булькает вода]
caption-screech = [Кричит гарпия]
caption-chain = [Звенит цепь]
caption-gate = [Скрежет ворот]
caption-crumble = [Крошится камень]

## The names of shrines. The English of every map- message is one line, and the same as the text in the map.

map-shrine-outer-court = Внешний двор
map-shrine-tar-terrace = Смоляная терраса
map-shrine-crypt = Склеп
map-shrine-maze-gate = Врата лабиринта
map-shrine-satyrs-camp = Стоянка сатира
map-shrine-sluice = Шлюз
map-shrine-threshold = Порог
map-shrine-charons-landing = Причал Харона
map-shrine-kennel = Псарня
map-shrine-fields-of-asphodel = Асфоделевые луга
map-shrine-floor-of-tartarus = Дно Тартара
map-shrine-silent-gallery = Немая галерея
map-shrine-well-head = Устье колодца
map-shrine-overflow = Перелив
map-shrine-deep-end = Омут
map-shrine-dry-step = Сухая ступень
map-shrine-foot-of-the-well = Дно колодца
map-shrine-orchard-gate = Садовые ворота
map-shrine-potting-shed = Сарай с рассадой
map-shrine-overgrown-beds = Заросшие грядки
map-shrine-gourd-walk = Тыквенная аллея
map-shrine-roots = Корни
map-shrine-house-of-night = Дом Ночи
map-shrine-foot-of-olympus = Подножие Олимпа
map-shrine-forge-door = Дверь кузницы
map-shrine-garden-of-the-gods = Сад богов
map-shrine-eagles-perch = Орлиный насест
map-shrine-last-step = Последняя ступень
map-shrine-time-clock = Проходная
map-shrine-casting-floor = Разливочный цех
map-shrine-watchmans-round = Обход сторожа
map-shrine-chain-store = Склад цепей
map-shrine-hoist = Подъёмник

## The names of doorways

map-passage-old-drain = Старый сток
map-passage-cistern = Цистерна
map-passage-orchard = Сад
map-passage-garden-of-thorns = Терновый сад
map-passage-ash-chute = Жёлоб для золы
map-passage-root-cellar = Погреб
map-passage-spillway = Водосброс
map-passage-house-of-night = Дом Ночи
map-passage-high-trellis = Высокая шпалера
map-passage-foundry = Литейная
map-passage-eagles-loft = Орлиный чердак
map-passage-proving-range = Полигон

## Bosses' titles, over their health

map-arena-minotaur = Минотавр, страж лабиринта
map-arena-cerberus = Цербер, пёс у врат
map-arena-medusa = Медуза, хранительница статуй
map-arena-karkinos = Каркин, гроза водостоков
map-arena-nyx = Нюкта, заждавшаяся
map-arena-cyclops = Циклоп, кузнец молний
map-arena-zeus = Зевс, царь богов
map-arena-talos = Талос, бронзовый сторож

## Hints on stone tablets. Many are shown after the picture of a control.

map-tablet-zeus-has-chained = Зевс заковал солнце. Спустись через Аид и поднимись к нему.
map-tablet-hold-it-to-jump = Держи, чтобы прыгнуть выше.
map-tablet-strike-three-times = Три удара подряд — комбо.
map-tablet-hold-down-and-keep = Зажми «вниз» и иди дальше.
map-tablet-too-low-to-crouch = Не пролезть и пригнувшись? «Вниз» и кувырок — это подкат.
map-tablet-climb-and-jump = Лезь и прыгай через стрелы.
map-tablet-nothing-can-touch = В кувырке ты неуязвим.
map-tablet-drink-when-there = Пей, когда есть время. Алтари и победы наполняют флягу.
map-tablet-charged-thrust-breaks = Заряженный выпад ломает стены с трещинами.
map-tablet-stand-on-the-cracks = Встань на трещины и ударь оземь.
map-tablet-watch-his-axe = Следи за топором. Кувырок — и бей.
map-tablet-find-three-tortoises = Найди трёх черепах, и время тебя подождёт.
map-tablet-only-road-to-olympus = На Олимп одна дорога — понизу.
map-tablet-jump-then-roll = Прыжок и кувырок в воздухе — это рывок.
map-tablet-rivers-here-are-fire = Реки здесь огненные. Прыгай.
map-tablet-these-ledges-fall = Эти уступы падают. Не мешкай.
map-tablet-charon-rows-only = Харон возит только мёртвых. Живые прыгают.
map-tablet-three-heads-all = Три головы, и все спереди. Кувыркнись насквозь и бей сзади.
map-tablet-barred-from-the-far = Заперто с той стороны. Обход — внизу.
map-tablet-they-all-looked = Все они посмотрели. Загорятся её глаза — отвернись.
map-tablet-water-comes-and-goes = Вода приходит и уходит. Иди, пока её нет.
map-tablet-lean-on-a-wall = Прижмись к стене с золотыми зацепами и прыгай раз за разом.
map-tablet-blow-just-after = Удар сразу после прыжка от стены сильнее. На воротах тоже есть зацепы.
map-tablet-brambles-stir-before = Перед ударом терновник шевелится.
map-tablet-in-the-air = В воздухе зажми «вниз» и бей, чтобы скакать по тыквам.
map-tablet-it-bounces-off = Так можно скакать и по врагам, и щит их не спасёт.
map-tablet-step-into-the-wind = Шагни в ветер, и он тебя поднимет.
map-tablet-ground-glows-before = Перед ударом молнии земля светится.
map-tablet-jump-to-strike = Бей в глаз в прыжке. От луча пригнись, зажав «вниз».
map-tablet-gatehouse-above-is-barred = Башня наверху заперта изнутри.
map-tablet-his-own-thunder = Его щит ломают его же молнии. Отбивай их.
map-tablet-sun-is-free = Солнце свободно. Иди навстречу утру.
map-tablet-workers-must-bring = Рабочим иметь при себе клешни из цистерны и лопату из сада.
map-tablet-press-shudders-before = Перед падением пресс дрожит.
map-tablet-bronze-opens-only = Бронза открывается лишь для вдоха. Бей после её удара.
map-tablet-jump-and-jump = Прыгни, а когда кольцо загорится — ещё раз.
map-tablet-thrown-at-an = Брось цепь во врага, и она сорвёт его защиту.
