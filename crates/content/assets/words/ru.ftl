# Model-translated from en.ftl.

## Languages

language-name = Русский
language-title = Язык
language-of-system = Язык системы
language-note = Переводы на все языки, кроме английского, сделаны языковой моделью.
language-font-missing = Шрифт этого языка ещё загружается.

## The page, which shows these before the program has started

page-loading = Загрузка Quintet
page-other-tab = Quintet открыт в другой вкладке. Закрой её, и он запустится здесь.
page-cannot-start = Quintet здесь не запускается: { $reason }
page-download-failed = Не удалось загрузить Quintet. Проверь соединение.
page-try-again = Повторить
page-download-retried = Загрузка не удалась. Пробуем снова.
page-graphics-saving = Сбой видеоустройства. Сохраняем.
page-graphics-lost = Сбой видеоустройства. Обнови страницу.
page-graphics-saved = Сбой видеоустройства. Забег сохранён: обнови страницу.
page-stopped = Quintet остановился.
page-bug = Это ошибка в игре. Обнови страницу. { $reason }
page-one-file = Файлы открываются по одному. Сейчас это { $file }.
page-cannot-read = Не удаётся прочитать { $file }: { $reason }
page-cannot-save = Браузер не даёт ничего сохранять ({ $reason }). Перед уходом экспортируй данные в настройках.
page-may-clear = Со временем браузер может стереть сохранения. В настройках можно экспортировать копию.

## Touch controls

touch-hint-stick = Веди, чтобы идти
touch-hint-drag = Тяни и рули
touch-hint-aim = Веди и целься

## Lists

list-pair = { $first }, { $second }
list-labelled = { $label }: { $value }

## The launcher

launcher-tagline = { $count ->
    [1] Одна игра в одной
    [2] Две игры в одной
    [3] Три игры в одной
    [4] Четыре игры в одной
    [5] Пять игр в одной
   *[other] Много игр в одной
}
launcher-continue = Продолжить
launcher-play = Играть
launcher-together = Играть вместе
launcher-daily = Вызов дня
launcher-collection = Коллекция
launcher-open = Открыть файл
launcher-replays = Повторы
launcher-settings = Настройки
launcher-controls = Управление
launcher-best-score = Рекорд
launcher-fetching = Загрузка { $game }

## A game's menu

menu-continue = Продолжить
menu-continue-file = Продолжить: { $file }
menu-continue-mode = Продолжить: { $mode }
menu-continue-together = Продолжить: { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
   *[many] { $count } игроков
}
menu-continue-daily = Продолжить: вызов { $date }
menu-continue-unscored = Продолжить: вне зачёта
menu-next-save = К следующему сохранению
menu-save-count = Их у тебя { $count }, и все хранятся
menu-scores = Рекорды
menu-controls = Управление
menu-quit = К выбору игры

## Playing and pausing

rewind-preparing = Готовим перемотку
pause-title = Пауза
pause-resume = Продолжить
pause-restart = Заново
pause-controls = Управление
pause-seats = Места и управление
pause-invite = Позвать друга
pause-settings = Настройки
pause-edit = Изменить уровень
pause-remix = Ремикс
pause-leave = Сохранить и выйти

## Starting again

confirm-title = Начать заново?
confirm-loses-run = Незаконченный забег пропадёт из пункта «Продолжить».
confirm-no = Нет, оставить
confirm-yes = Да, заново

## The end of a run

gameover-title-won = Победа!
gameover-title-lost = Конец игры
gameover-score = Счёт: { $score }
gameover-rewind = Перемотка до нажатия
gameover-high-score = Это рекорд!
gameover-unranked-replay = Забег из повтора или редактора не идёт в таблицу.
gameover-unranked-custom = Забег в изменённой игре не идёт в таблицу.
gameover-unranked-cheats = Читы и доп. карты не идут в таблицу.
gameover-unranked-bots = Забег с ботом не идёт в таблицу.
gameover-unranked-online = Забег в роли зрителя или с модами не идёт в таблицу.
gameover-unranked-daily = У вызова дня свой отдельный результат.
gameover-daily = Поделиться итогом
gameover-assists = Взять поблажку
gameover-host-decides = Хост может начать новый забег.
gameover-enter-name = Ввести имя
gameover-scores = Рекорды
gameover-play-again = Ещё раз
gameover-leave = Выйти

## Entering a name or an address

name-title = Твоё имя
name-space = Пробел
name-erase = Стереть
name-done = Готово
entry-link-title = Зайти к другу
entry-link-help = Вставь ссылку друга (Ctrl+V) или набери её. Если сервер общий, хватит кода.
entry-relay-title = Сервер
entry-relay-help = Адрес, где создаются комнаты. Оставь пустым, чтобы взять обычный.
entry-too-long = Слишком длинно: предел — { $limit ->
    [one] { $limit } символ.
    [few] { $limit } символа.
   *[many] { $limit } символов.
}

## Playing together

together-title = Играть вместе
together-seats =
    { $count ->
        [1] { $game } — игра для одного. Но к другу зайти можно.
       *[other] { $game }: до { $count } игроков.
    }
together-sofa = На одном диване
together-sofa-detail = Геймпады, половинки клавиатуры и боты
together-host = Создать
together-host-here = Получить ссылку для друзей в твоей сети
together-host-on = Получить ссылку на { $relay }
together-sofa-only = Этот режим слишком велик для игры по сети.
together-join = Зайти к другу
together-join-detail = По ссылке или коду
together-mode = Режим: { $mode }
together-back = Назад

## The seats on one sofa

seats-title = { $game }: займи место
seats-press = Жми и играй
seats-player = Игрок { $number }
seats-taken-by = Игрок { $number }: { $player }
seats-how-to-join = Чтобы войти, нажми кнопку геймпада или клавишу на своей половине клавиатуры.
seats-join-by-touch = Занять место касанием
seats-open = Свободно
seats-bot = Бот
seats-left-keys = Клавиатура слева
seats-right-keys = Клавиатура справа
seats-touch = Сенсорный экран
seats-unplugged = Геймпад отключён
seats-start = Начать
seats-add-bot = Добавить бота
seats-remove = Освободить место
seats-full = Все места заняты.
seats-too-few = { $count ->
    [one] Нужен { $count } игрок. Им может быть и бот.
    [few] Нужно { $count } игрока. Одним может быть бот.
   *[many] Нужно { $count } игроков. Одним может быть бот.
}

## Hosting on this machine

host-title = Открыть доступ из сети?
host-warning = Порт этого компьютера будет открыт для твоей сети, пока комната не опустеет. Войти можно только по ссылке. Другой сервер можно указать в настройках.
host-no = Нет, назад
host-yes = Да, открыть
host-failed = Не удалось запустить сервер: { $reason }.

## The lobby

lobby-connecting = Подключение
lobby-title = Комната { $game }
lobby-code = Код комнаты
lobby-copy = Копировать ссылку
lobby-copied = Ссылка скопирована. Отправь её друзьям.
lobby-you = { $name } (ты)
lobby-guest = Гость
lobby-delay = Задержка { $milliseconds } мс
lobby-loading = Загружает игру
lobby-away = Нет на месте
lobby-dropped = Подменяет бот
lobby-watching = Смотрят: { $names }
lobby-downloading = Загрузка игры: { $percent }%
lobby-starts-when-full = Игра начнётся, когда займут все места.
lobby-waiting-for-host = Ждём, когда хост начнёт игру.
lobby-modded = Изменения, внесённые хостом, получат все.
lobby-open-to-network = Этот компьютер открыт для твоей сети, пока комната не опустеет.
lobby-no-page = В этой копии нет веб-страницы: пусть друзья вставят ссылку в свой Quintet.
lobby-cannot-start = Подожди, пока друг зайдёт и загрузит игру, или добавь бота.

## Online play

online-menu-title = Игра продолжается
online-resume = Вернуться в игру
online-take-seat = Занять место бота
online-invite = Игроки и ссылка
online-leave = Выйти из комнаты
online-stand-in = Бот ({ $name })
online-joined = { $name } с нами.
online-left = { $name } уходит.
online-dropped = { $name } теряет связь. Пока что играет бот.
online-reconnecting = Связь оборвалась. Пробуем снова…
online-catching-up = Догоняем игру
online-waiting = Ждём остальных игроков…
online-watching = Ты зритель

## Why online play stops

online-stopped-title = Ты не в комнате
online-no-such-room = Такой комнаты нет. Она закрылась, или в коде ошибка.
online-full = Комната полна: в ней 12 участников.
online-other-version = Комната для другой версии Quintet. Версия у всех должна быть одна.
online-busy = На сервере предел комнат или подключений. Попробуй позже.
online-refused = Сервер закрыл соединение: { $reason }.
online-no-answer = Сервер не отвечает. Проверь ссылку и доступна ли с этого устройства сеть хоста.
online-no-answer-because = Сервер не отвечает: { $reason }. Проверь ссылку и доступна ли с этого устройства сеть хоста.
online-connection-lost = Связь оборвалась, и вернуться в комнату не удалось.
online-can-continue = Забег сохранён. Нажми «Продолжить», чтобы доиграть здесь.
online-no-host = Хост ушёл, не успев передать игру.
online-bad-content = В игру хоста нельзя играть по сети: { $reason }.
online-mismatch = На секунде { $second } игры участников разошлись, и забег остановлен. Это ошибка в игре.
online-evidence = Приложи к отчёту эту папку: { $path }
online-bad-address = Это не адрес. Он выглядит так: ws://192.168.1.5:7455 или https://example.com.
online-bad-code = В конце ссылки нет кода комнаты. Попроси ссылку целиком.
online-code-needs-link = Для кода нужен сервер. Вставь всю ссылку или укажи сервер в настройках.
online-bad-relay-setting = В настройках неверный адрес сервера.

## Cutscenes

statistic-score = Счёт
statistic-time = Время
credits =
    { "#" } Quintet
    Пять игр в одной
    { "" }
    { "#" } Правила, рисунки, слова и музыка
    Проект Quintet
    { "" }
    { "#" } Инструменты
    FluidR3, автор Frank Wen
    { "" }
    { "#" } Сделано на
    Rust, wgpu, egui, kira, gilrs и ggrs
    { "" }
    { "#" } В главной роли
    Ты
    { "" }
    Спасибо за игру!

## The collection

collection-goals = Цели
collection-trophies = Трофеи
collection-creatures = Существа
collection-heading = { $title }: { $found } из { $count }
collection-figures = Цифры
collection-music = Музыка
music-launcher = Пять дверей
collection-earned = { $award }: получено
collection-unknown = ???
collection-not-met = Вы ещё не встречались.
collection-not-heard = Эта мелодия ещё не звучала.
collection-play-piece = Выбери, чтобы включить, и ещё раз — выключить.
collection-time = Время в игре
collection-hours = { $hours } ч { $minutes } мин
collection-runs = Забеги
collection-runs-won = { $runs }, побед: { $won }
collection-dailies = Вызовы дня
notice-earned = Получено в { $game }: { $awards }

## The daily challenge

daily-title = { $game }: вызов дня
daily-about = { $date }. До полуночи UTC этот забег один на всех.
daily-best = Твой рекорд
daily-not-played = Ещё не сыграно
daily-result = Очки: { $score }, { $reached }, { $time }
daily-line = Quintet, вызов дня { $date }, { $game } ({ $twists }): { $result }
daily-copy = Копировать итог
daily-copied = Твой итог в буфере обмена.
daily-save-replay = Сохранить повтор для отправки
daily-replay-saved = Повтор сохранён: { $path }

## Assists

assists-title = Поблажки
assists-welcome = Играй так, как тебе нравится. Поблажка лишь ставит отметку у счёта, а вся игра остаётся открытой.
notice-assists = Здесь непросто. Если захочешь, в меню паузы есть поблажки.

## High scores

scores-title = Рекорды
scores-title-mode = Рекорды: { $mode }
scores-title-team = { $title }, { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
   *[many] { $count } игроков
}
scores-row = { $rank }. { $name }: { $score }
scores-empty = В этой таблице пока пусто.
scores-new = новый
scores-assisted = поблажки
scores-rewound = перемотка

## Recorded runs

run-caption = { $stage } – { $time }
runs-title = Повторы { $game }
runs-tab-recent = Недавние
runs-tab-best = Лучшие
runs-tab-starred = Избранные
runs-empty-recent = Сюда записывается каждый твой забег.
runs-empty-best = Здесь будут лучшие забеги в исходной игре.
runs-empty-starred = Отметь забег, и он сохранится навсегда.
runs-tag-starred = избранный
runs-tag-won = победа
runs-tag-unfinished = не окончен
runs-tag-rewound = перемотка
runs-tag-daily = вызов { $date }
runs-tag-unscored = вне зачёта
runs-share = Чтобы поделиться, отправь { $path }
runs-resuming-title = Продолжаем
runs-resuming = Прокручиваем забег до места остановки
runs-stage-recovered = Восстановлен

## Watching a replay

viewer-play = Пуск
viewer-pause = Пауза
viewer-step-back = Шаг назад
viewer-step-on = Шаг вперёд
viewer-timeline = Шкала времени
viewer-slower = Медленнее
viewer-faster = Быстрее
viewer-take-over = Играть с этого места
viewer-time = { $time } / { $length }
viewer-speed = { $speed }x
viewer-end = Конец повтора.
viewer-cut-short = Здесь файл повтора обрывается.
viewer-stopped = Остановлено: { $reason }.

## Choosing a file

browser-title-open = Открыть уровень, карту или повтор
browser-title-import = Импорт данных
browser-up = На папку выше
browser-cannot-open = Этот файл не открывается
browser-more-problems = Это не всё: полный список даст quintet check FILE.

## Controls

controls-title = Управление: { $game }
controls-keyboard = Клавиатура и мышь
controls-gamepad = Геймпад
controls-seat-pad = Геймпад игрока { $number }
controls-press-key = Нажми клавишу…
controls-press-button = Нажми кнопку…
controls-also = Также: { $other }
controls-bound = { $device }: { $controls }
controls-reset = Сбросить всё
controls-back = Назад

## Settings

settings-title = Настройки
settings-music = Музыка
settings-effects = Звуки
settings-speed = Скорость игры
settings-dead-zone = Мёртвая зона
settings-full-screen = Полный экран
settings-shake = Тряска экрана
settings-flashes = Вспышки
settings-light = Свет и тени
settings-cutscenes = Заставки
settings-rumble = Вибрация
settings-quality = Качество графики
settings-auto-quality = Снижать при лагах
settings-game-option = { $game }: { $option }
settings-relay = Сервер: { $address }
settings-relay-here = Сервер: этот компьютер
settings-relay-page = Сервер: этой страницы
settings-export = Экспорт всех данных
settings-import = Импорт без потери своих
settings-access = Доступность и сенсор
settings-text-size = Размер текста
settings-high-contrast = Высокий контраст
settings-captions = Субтитры к звукам угроз
settings-toggles = Нажатие вместо удержания
settings-patient-text = Реплики ждут нажатия
settings-access-note = Скорость игры, вспышки, тряска и управление — в настройках. Поблажки — в меню паузы.
settings-touch-size = Сенсорные кнопки
settings-touch-left = Сенсорные кнопки слева
settings-back = Назад
settings-percent = { $value }%
settings-on = Вкл
settings-off = Выкл

## Hints, which say what a control does

hint-back = Назад
hint-cancel = Отмена
hint-change = Сменить
hint-choose-game = Выбор игры
hint-choose-replay = Выбор повтора
hint-continue = Дальше
hint-done = Готово
hint-erase = Стереть
hint-full-screen = Весь экран
hint-list = Список
hint-menu = Меню
hint-mode = Режим
hint-move = Выбор
hint-page = Листать
hint-pause = Пауза
hint-pick-letter = Выбери букву или печатай
hint-quit = Выход
hint-resume = В игру
hint-rewind = Перемотка
hint-screenshot = Снимок
hint-select = Выбрать
hint-skip-cutscene = Пропуск
hint-skip = Пропуск
hint-speed = Темп
hint-star = Отметить
hint-step = Шаг
hint-watch = Смотреть

## Notices about runs

notice-cannot-continue = Этот забег нельзя продолжить: { $reason }.
notice-cannot-resume = Этот забег нельзя продолжить: { $reason }. Сохранённый прогресс — в меню.
notice-cannot-show = Этот забег нельзя показать: { $reason }.
notice-run-stops-early = Забег прерывается раньше: { $reason }.
notice-run-too-long = Забег может длиться 24 часа, и они истекли.
notice-cannot-take-over = Здесь забег окончен: отмотай немного, чтобы сыграть.
notice-taken-over = Теперь забег твой. В таблицу рекордов он не пойдёт.
notice-runs-recovered = Пропавшие из списка забеги вернулись в «Повторы», в избранные: { $count }.

## Notices about users' files

notice-choose-file = Выбери файл или перетащи его сюда.
notice-more-problems = И ещё { $count }: полный список даст quintet check.
notice-script-error = Скрипт остановился
notice-script-error-help = Исправь и сохрани, чтобы продолжить, или отмотай назад.
notice-reload-failed = Пока это не исправлено, игра идёт в последней рабочей версии
notice-edit-limit = В этом забеге уже 10 000 правок, это предел. Начни заново, чтобы увидеть новые.
notice-settings-problem = settings.toml: { $problem }

## Notices about stored data

notice-not-saved = Пока не сохранено: { $reason }. Quintet попробует ещё.
notice-unsaved-changes = Не все изменения сохранены, при выходе они пропадут.
notice-all-saved = Теперь всё сохранено.
notice-damaged-file-kept = Файл { $file } не читается. Он сохранён как { $path }
notice-exported = Экспортировано в { $path }
notice-exported-to-downloads = Экспортировано в загрузки
notice-export-failed = Экспорт не удался: { $reason }
notice-imported = Готово. Настройки, рекорды и прогресс объединены. Новых забегов: { $runs }. Новых файлов: { $files }.
notice-screenshot-saved = Сохранено: { $path }
notice-screenshot-failed = Снимок не сделан: { $reason }

## Notices about controls and devices

notice-shared-control = «{ $action }» и «{ $other }» теперь на одной кнопке.
notice-key-pauses = Это пауза: нажми другую.
notice-control-rewinds = Это перемотка: нажми другую.
notice-control-taken = Эта занята игрой: нажми другую.
notice-pad-unplugged = Геймпад игрока { $number } отключён. Подключи его, чтобы вернуть место.
notice-pad-back = Геймпад игрока { $number } снова на связи.
notice-graphics-lost = Из-за сбоя видеоустройства Quintet сохранился и перезапустился.
notice-no-sound-device = Нет аудиоустройства. Пока оно не появится, звука не будет.
notice-page-silent = Браузер не даст звука, пока ты не нажмёшь клавишу, кнопку мыши или экран.

## The line under the notices, when more are waiting

notice-more-waiting = Впереди ещё { $count }

## My levels

levels-title = Мои уровни
levels-new = Новый уровень
levels-new-detail = Начать с шаблона
levels-first-name = Мой уровень
levels-best = Рекорд: { $time }
levels-not-cleared = Ещё не пройден
levels-unsaved = Есть несохранённые изменения
levels-edit = Изменить
levels-play = Играть
levels-rename = Переименовать
levels-copy = Сделать копию
levels-delete = Удалить
levels-undo-delete = Вернуть «{ $name }»
levels-bad-name = В названии — буквы, цифры, пробелы и дефисы, от 1 до { $limit }.
levels-name-taken = Уровень «{ $name }» уже есть.
levels-remixed = Твоя копия — в «Моих уровнях»: { $name }.

## Level editor: the toolbar

editor-tool-paint = Кисть
editor-tool-erase = Ластик
editor-tool-rectangle = Блок
editor-tool-fill = Залить
editor-tool-pick = Взять
editor-tool-select = Выбор
editor-help-paint = Кисть: зажми и веди, чтобы рисовать.
editor-help-erase = Ластик: зажми и веди, чтобы стирать.
editor-help-rectangle = Блок: тяни от угла до угла.
editor-help-fill = Залить: красит все смежные одинаковые клетки.
editor-help-pick = Взять: делает кисть из того, что в клетке.
editor-help-select = Выбор: укажи объект или обведи рамкой. Тяни, чтобы сдвинуть.
editor-undo = Отмена
editor-redo = Вернуть
editor-save = Записать
editor-play = Играть
editor-close = Закрыть
editor-saved = Сохранено
editor-not-saved = Не сохранено
editor-zoom-in = Ближе
editor-zoom-out = Дальше
editor-turn-view = Повернуть вид
editor-cursor = Курсор

## Level editor: on a touch screen

editor-more = Ещё
editor-help-fingers = Один палец — инструмент. Два пальца — сдвиг и масштаб.
editor-last-touched-cell = С клетки последнего касания
editor-select-all = Выбрать всё
editor-show-3d-view = Показать в 3D

## Level editor: the palette's tabs

palette-land = Суша
palette-water = Вода
palette-props = Декор
palette-scenery = Пейзаж
palette-dungeon = Данж
palette-enemies = Враги
palette-creatures = Существа
palette-quest = Квест
palette-things = Объекты
palette-items = Вещи
palette-own = Своё

## Level editor: the side panel

editor-tab-details = Детали
editor-tab-level = Уровень
editor-tab-problems = Ошибки { $count }
editor-brush = Кисть: { $name }
editor-selected =
    { $count ->
        [one] Выбран { $count } объект
        [few] Выбрано { $count } объекта
       *[many] Выбрано { $count } объектов
    }
editor-add-point = Новая точка патруля
editor-remove-point = Убрать последнюю точку
editor-copy = Копия
editor-paste = Вставить
editor-delete = Удалить
editor-show-blocking = Видеть преграды
editor-show-blocking-hint = Синяя точка мешает пройти, красный квадрат закрывает обзор.
editor-no-problems = Ошибок нет
editor-problem-on-line = Строка { $line }: { $problem }
editor-problem-in-file = { $file }, строка { $line }: { $problem }

## Level editor: the line at the bottom

editor-hint-tabs = Вкладки
editor-hint-next-panel = След. панель
editor-hint-brush = Кисть
editor-hint-tool = Инструмент
editor-hint-panels = Панели
editor-hint-play-from-here = Играть отсюда
editor-hint-pan = Сдвиг
editor-status-recovered = Несохранённая работа вернулась. «Отмена» её уберёт.
editor-status-saved = Сохранено
editor-status-not-saved = Не сохранено: { $reason }
editor-status-reloaded = Файл загружен заново. «Отмена» вернёт твою версию.
editor-status-cannot-play = Играть нельзя: { $reason }
editor-status-expected-number = Нужно число от { $low } до { $high }.
editor-status-expected-word = Нужно одно слово.
editor-status-shrunk = Всё, что за краем, удалено. «Отмена» это вернёт.
editor-status-outside = Карта растёт только вправо и вниз.
editor-status-cursor-outside = Поставь курсор на карту, чтобы играть оттуда.
editor-status-too-many = Предел объектов на уровне: { $limit }.
editor-status-copied = Скопировано
editor-status-paste-too-long = Столько не вставить.
editor-status-nothing-to-paste = В буфере нет фрагмента уровня.

## Level editor: questions

editor-question-changed-on-disk = Этот файл изменила другая программа.
editor-answer-overwrite = Перезаписать
editor-answer-reload = Загрузить снова
editor-question-unsaved = На уровне есть несохранённые изменения.
editor-answer-save-and-close = Записать и закрыть
editor-answer-discard = Отбросить
editor-answer-cancel = Отмена

## Mods

mods-title = Моды
mods-title-carts = Мои картриджи
mods-add = Добавить zip
mods-add-detail = Или перетащи сюда zip либо папку
mods-none = Для { $game } ничего не установлено.
mods-off = Выкл
mods-on = Вкл
mods-order = Если два мода меняют одно и то же, побеждает нижний.
mods-earlier = Выше
mods-later = Ниже
mods-remove = Удалить
mods-remove-title = Удалить?
mods-remove-warning = Файлы «{ $name }» будут удалены. Рекорды и сохранения останутся.
mods-remove-no = Оставить
mods-remove-failed = Не удалось удалить «{ $name }»: { $reason }
mods-details = Сведения: { $name }
mods-place = Место { $place } из { $count }
mods-problem-count = { $count ->
    [0] Ошибок нет.
    [one] Есть { $count } ошибка:
    [few] Есть { $count } ошибки:
   *[many] Есть { $count } ошибок:
}
mods-replaces = Заменяет
mods-adds = Добавляет
mods-problems = Ошибки
mods-no-problems = Нет.
mods-more = и ещё { $count }
mods-has-errors = «{ $name }» нельзя включить: есть ошибки.
mods-installed = Установлено для { $game }: { $name }.
mods-missing = Мода «{ $name }» больше нет, он пропущен.
mods-in-use = С модами: { $mods }. У них свои рекорды и сохранения.
browser-title-install = Добавить мод или картридж
browser-waiting = Выбери файл в диалоговом окне
scores-title-mods = { $title }, моды: { $mods }

## Sharing

share-button = Поделиться
share-title = Поделиться: { $name }
share-copy = Копировать ссылку
share-copy-detail = { $count ->
    [one] { $count } символ. На серверах не хранится
    [few] { $count } символа. На серверах не хранится
   *[many] { $count } символов. На серверах не хранится
}
share-copied = Ссылка скопирована.
share-save = Сохранить в файл
share-save-detail = В ссылку не влезает. Друг перетащит файл в Quintet
share-save-zip = Сохранить в zip
share-save-zip-detail = Друг добавит его на экране «Моды»
share-saved = Сохранено в { $path }
share-clear = Сначала пройти
share-clear-detail = Твой забег станет доказательством и призраком для гонки
share-improve = Улучшить время
share-cleared = Пройден за { $time }. Забег прилагается.
share-not-cleared = Эта версия тобой ещё не пройдена.
share-export = Экспорт в виде сайта
share-export-detail = Zip с отдельной игрой для любого статического хостинга
share-exporting = Загружаем файлы страницы
share-no-page = Рядом с программой нет копии страницы. Она есть в архиве релиза, а собирает её make web.
share-no-relay = Без сервера в настройках ссылка откроется в браузере, только если на компьютере запущен quintet serve. Вставить её в Quintet можно всегда.
share-failed = Поделиться нельзя: { $reason }
share-back = Назад
race-maker = Автор
race-begins = Время автора — { $time }. Обгони его призрак!
race-unverified = Приложенное к уровню прохождение не показано: { $reason }
race-won = Время автора ({ $time }) побито!
race-lost = Время автора — { $time }.
viewer-clip = Клип
viewer-recording = Идёт запись клипа. Любая кнопка её завершит.
hint-take-over = Играть отсюда
clip-saving = Сохраняем клип
clip-failed = Не удалось сохранить клип: { $reason }
