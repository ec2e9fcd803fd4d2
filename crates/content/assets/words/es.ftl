# Model-translated from en.ftl.

## Languages

language-name = Español
language-title = Idioma
language-of-system = Idioma del sistema
language-note = Todos los idiomas, salvo el inglés, los tradujo un modelo de lenguaje.
language-font-missing = La fuente de ese idioma aún se está descargando.

## The page, which shows these before the program has started

page-loading = Cargando Quintet
page-other-tab = Quintet está abierto en otra pestaña. Se iniciará aquí cuando la cierres.
page-cannot-start = Quintet no puede iniciarse aquí: { $reason }
page-download-failed = No se pudo descargar Quintet. Revisa tu conexión.
page-try-again = Reintentar
page-download-retried = Falló una descarga. Reintentando.
page-graphics-saving = Se perdió el dispositivo gráfico. Guardando.
page-graphics-lost = Se perdió el dispositivo gráfico. Recarga para seguir.
page-graphics-saved = Se perdió el dispositivo gráfico. Tu partida está guardada: recarga para seguir.
page-stopped = Quintet se detuvo.
page-bug = Es un error del programa. Recarga para seguir. { $reason }
page-one-file = Solo se abre un archivo a la vez: este es { $file }.
page-cannot-read = No se puede leer { $file }: { $reason }
page-cannot-save = Este navegador no permite guardar ({ $reason }). Exporta tus datos en Ajustes antes de irte.
page-may-clear = Este navegador podría borrar tus partidas con el tiempo. Exporta una copia en Ajustes.

## Touch controls

touch-hint-stick = Desliza y muévete
touch-hint-drag = Arrastra y gira
touch-hint-aim = Desliza y apunta

## Lists

list-pair = { $first }, { $second }
list-labelled = { $label }: { $value }

## The launcher

launcher-tagline = { $count ->
    [1] Un juego en uno
    [2] Dos juegos en uno
    [3] Tres juegos en uno
    [4] Cuatro juegos en uno
    [5] Cinco juegos en uno
   *[other] Muchos juegos en uno
}
launcher-continue = Continuar
launcher-play = Jugar
launcher-together = Multijugador
launcher-daily = Reto diario
launcher-collection = Colección
launcher-open = Abrir archivo
launcher-replays = Repeticiones
launcher-settings = Ajustes
launcher-controls = Controles
launcher-best-score = Récord
launcher-fetching = Descargando { $game }

## A game's menu

menu-continue = Continuar
menu-continue-file = Continuar: { $file }
menu-continue-mode = Continuar: { $mode }
menu-continue-together = Continuar: { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
}
menu-continue-daily = Continuar: reto { $date }
menu-continue-unscored = Continuar: sin puntuar
menu-next-save = Siguiente partida guardada
menu-save-count = Tienes { $count }, y no se borra ninguna
menu-scores = Récords
menu-controls = Controles
menu-quit = Salir al inicio

## Playing and pausing

rewind-preparing = Preparando el rebobinado
pause-title = Pausa
pause-resume = Reanudar
pause-restart = Reiniciar
pause-controls = Controles
pause-seats = Puestos y controles
pause-invite = Invitar a alguien
pause-settings = Ajustes
pause-edit = Editar este nivel
pause-remix = Remezclar
pause-leave = Guardar y salir

## Starting again

confirm-title = ¿Empezar de nuevo?
confirm-loses-run = Tu partida sin terminar ya no estará en Continuar.
confirm-no = No, conservarla
confirm-yes = Sí, empezar de nuevo

## The end of a run

gameover-title-won = ¡Victoria!
gameover-title-lost = Fin del juego
gameover-score = Puntos: { $score }
gameover-rewind = Rebobinar hasta volver a pulsar
gameover-high-score = ¡Nuevo récord!
gameover-unranked-replay = Una partida de una repetición o del editor no clasifica.
gameover-unranked-custom = Una partida con contenido modificado no clasifica.
gameover-unranked-cheats = Los trucos y los mapas extra no clasifican.
gameover-unranked-bots = Una partida con bots no clasifica.
gameover-unranked-online = Una partida como espectador o con mods no clasifica.
gameover-unranked-daily = El reto diario tiene su propio resultado.
gameover-daily = Compartir resultado
gameover-assists = Probar una ayuda
gameover-host-decides = El anfitrión puede iniciar otra partida.
gameover-enter-name = Escribe tu nombre
gameover-scores = Récords
gameover-play-again = Jugar otra vez
gameover-leave = Salir

## Entering a name or an address

name-title = Tu nombre
name-space = Espacio
name-erase = Borrar
name-done = Listo
entry-link-title = Unirse a alguien
entry-link-help = Pega su enlace con Ctrl+V o escríbelo. En el mismo servidor basta con el código.
entry-relay-title = Servidor
entry-relay-help = La dirección que usa Crear sala. Déjala vacía para usar la habitual.
entry-too-long = Eso supera el límite de { $limit } caracteres.

## Playing together

together-title = Multijugador
together-seats =
    { $count ->
        [1] { $game } es para un jugador. Aun así, puedes unirte a otra partida.
       *[other] { $game } admite hasta { $count } jugadores.
    }
together-sofa = En este sofá
together-sofa-detail = Mandos, mitades del teclado y bots
together-host = Crear sala
together-host-here = Crea un enlace para amigos de tu red
together-host-on = Crea un enlace en { $relay }
together-sofa-only = Este modo es muy grande para jugar en línea.
together-join = Unirse a alguien
together-join-detail = Con su enlace o su código
together-mode = Modo: { $mode }
together-back = Volver

## The seats on one sofa

seats-title = { $game }: elige puesto
seats-press = Pulsa y únete
seats-player = Jugador { $number }
seats-taken-by = Jugador { $number }: { $player }
seats-how-to-join = Para unirte, pulsa un botón de un mando o una tecla de tu mitad del teclado.
seats-join-by-touch = Unirse con control táctil
seats-open = Puesto libre
seats-bot = Bot
seats-left-keys = Teclado, izquierda
seats-right-keys = Teclado, derecha
seats-touch = Pantalla táctil
seats-unplugged = Mando desconectado
seats-start = Empezar
seats-add-bot = Añadir bot
seats-remove = Liberar puesto
seats-full = No quedan puestos libres.
seats-too-few = Hacen falta { $count } jugadores. Uno puede ser un bot.

## Hosting on this machine

host-title = ¿Abrir a tu red?
host-warning = Crear una sala abre un puerto de este equipo a tu red hasta que quede vacía. Solo puede unirse quien tenga el enlace. Para usar otro servidor, indícalo en Ajustes.
host-no = No, volver
host-yes = Sí, abrir
host-failed = No se pudo iniciar el servidor: { $reason }.

## The lobby

lobby-connecting = Conectando
lobby-title = Sala de { $game }
lobby-code = Código de sala
lobby-copy = Copiar enlace
lobby-copied = Enlace copiado. Envíalo a tus amigos.
lobby-you = { $name } (tú)
lobby-guest = Invitado
lobby-delay = Retardo: { $milliseconds } ms
lobby-loading = Recibiendo el juego
lobby-away = Ausente
lobby-dropped = Juega un bot
lobby-watching = Espectadores: { $names }
lobby-downloading = Recibiendo el juego: { $percent }%
lobby-starts-when-full = La partida empieza al ocuparse todos los puestos.
lobby-waiting-for-host = Esperando a que empiece el anfitrión.
lobby-modded = Los cambios del anfitrión al juego se envían a todos.
lobby-open-to-network = Este equipo estará abierto a tu red hasta que la sala quede vacía.
lobby-no-page = Esta copia no incluye la página web: tus amigos deben pegar el enlace en su Quintet.
lobby-cannot-start = Espera a que alguien se una y reciba el juego, o añade un bot.

## Online play

online-menu-title = La partida sigue
online-resume = Volver al juego
online-take-seat = Relevar a un bot
online-invite = Jugadores y enlace
online-leave = Salir de la sala
online-stand-in = Bot de { $name }
online-joined = Llegó { $name }.
online-left = { $name } se fue.
online-dropped = { $name } se desconectó. Jugará un bot hasta que vuelva.
online-reconnecting = Se cortó la conexión. Reintentando…
online-catching-up = Sincronizando la partida
online-waiting = Esperando a los demás…
online-watching = Modo espectador

## Why online play stops

online-stopped-title = Fuera de la sala
online-no-such-room = Esa sala no existe. Se cerró o el código tiene un error.
online-full = La sala está llena: tiene 12 miembros.
online-other-version = La sala es de otra versión de Quintet. Todos necesitan la misma.
online-busy = El servidor llegó a su límite de salas o conexiones. Inténtalo más tarde.
online-refused = El servidor cerró la conexión: { $reason }.
online-no-answer = El servidor no responde. Revisa el enlace y que este equipo tenga acceso a la red del anfitrión.
online-no-answer-because = El servidor no responde: { $reason }. Revisa el enlace y que este equipo tenga acceso a la red del anfitrión.
online-connection-lost = Se cortó la conexión y no se pudo volver a la sala.
online-can-continue = Partida guardada. Elige Continuar para jugarla en este equipo.
online-no-host = El anfitrión se fue antes de enviar el juego.
online-bad-content = El juego del anfitrión no funciona en línea: { $reason }.
online-mismatch = Las partidas difieren en el segundo { $second }, así que el juego se detuvo. Es un error del programa.
online-evidence = Envía esta carpeta con tu informe, por favor: { $path }
online-bad-address = Eso no es una dirección. Debe ser como ws://192.168.1.5:7455 o https://example.com.
online-bad-code = Al enlace le falta el código de sala al final. Pídelo completo.
online-code-needs-link = Un código necesita un servidor. Pega el enlace completo o indica el servidor en Ajustes.
online-bad-relay-setting = El servidor de Ajustes no es una dirección.

## Cutscenes

statistic-score = Puntos
statistic-time = Tiempo
credits =
    { "#" } Quintet
    Cinco juegos en uno
    { "" }
    { "#" } Reglas, arte, textos y música
    El proyecto Quintet
    { "" }
    { "#" } Instrumentos
    FluidR3, de Frank Wen
    { "" }
    { "#" } Hecho con
    Rust, wgpu, egui, kira, gilrs y ggrs
    { "" }
    { "#" } A los mandos
    Tú
    { "" }
    Gracias por jugar.

## The collection

collection-goals = Objetivos
collection-trophies = Trofeos
collection-creatures = Criaturas
collection-heading = { $title }: { $found } de { $count }
collection-figures = Cifras
collection-music = Música
music-launcher = Cinco puertas
collection-earned = { $award }: conseguido
collection-unknown = ???
collection-not-met = Aún no conoces a esta criatura.
collection-not-heard = Aún no has oído esta pieza.
collection-play-piece = Elígela para oírla, y otra vez para parar.
collection-time = Tiempo de juego
collection-hours = { $hours } h { $minutes } min
collection-runs = Partidas
collection-runs-won = { $runs }, ganadas: { $won }
collection-dailies = Retos diarios
notice-earned = Conseguido en { $game }: { $awards }

## The daily challenge

daily-title = { $game }: reto diario
daily-about = { $date }. La misma partida para todos hasta la medianoche UTC.
daily-best = Tu récord
daily-not-played = Aún sin jugar
daily-result = { $score } pts., { $reached }, { $time }
daily-line = Reto diario de Quintet { $date }, { $game } ({ $twists }): { $result }
daily-copy = Copiar resultado
daily-copied = Tu resultado está en el portapapeles.
daily-save-replay = Guardar repetición para enviar
daily-replay-saved = Repetición guardada: { $path }

## Assists

assists-title = Ayudas
assists-welcome = Juega como más te guste. Una ayuda deja una pequeña marca en la puntuación, y todo el juego sigue a tu alcance.
notice-assists = Esta parte es difícil. Tienes Ayudas en el menú de pausa, cuando quieras.

## High scores

scores-title = Récords
scores-title-mode = Récords: { $mode }
scores-title-team = { $title }, { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
}
scores-row = { $rank }. { $name }: { $score }
scores-empty = Aún no hay puntuaciones en esta tabla.
scores-new = nuevo
scores-assisted = con ayudas
scores-rewound = rebobinada

## Recorded runs

run-caption = { $stage } – { $time }
runs-title = Repeticiones de { $game }
runs-tab-recent = Recientes
runs-tab-best = Mejores
runs-tab-starred = Favoritas
runs-empty-recent = Todas tus partidas se graban aquí.
runs-empty-best = Aquí se clasifican las partidas del juego base.
runs-empty-starred = Marca una partida y se guardará para siempre.
runs-tag-starred = favorita
runs-tag-won = ganada
runs-tag-unfinished = sin terminar
runs-tag-rewound = rebobinada
runs-tag-daily = reto { $date }
runs-tag-unscored = sin puntuar
runs-share = Para compartirla, envía { $path }
runs-resuming-title = Continuando
runs-resuming = Repitiendo la partida hasta donde la dejaste
runs-stage-recovered = Recuperada

## Watching a replay

viewer-play = Reproducir
viewer-pause = Pausa
viewer-step-back = Paso atrás
viewer-step-on = Un paso más
viewer-timeline = Progreso
viewer-slower = Más lento
viewer-faster = Más rápido
viewer-take-over = Jugar desde aquí
viewer-time = { $time } / { $length }
viewer-speed = { $speed }x
viewer-end = Fin de la repetición.
viewer-cut-short = El archivo de la repetición se corta aquí.
viewer-stopped = Detenida: { $reason }.

## Choosing a file

browser-title-open = Abrir nivel, mapa o repetición
browser-title-import = Importar tus datos
browser-up = Carpeta superior
browser-cannot-open = No se puede abrir este archivo
browser-more-problems = Hay más: quintet check FILE lo muestra todo.

## Controls

controls-title = Controles de { $game }
controls-keyboard = Teclado y ratón
controls-gamepad = Mando
controls-seat-pad = Mando del jugador { $number }
controls-press-key = Pulsa una tecla…
controls-press-button = Pulsa un botón…
controls-also = También: { $other }
controls-bound = { $device }: { $controls }
controls-reset = Restablecer
controls-back = Volver

## Settings

settings-title = Ajustes
settings-music = Música
settings-effects = Efectos
settings-speed = Velocidad
settings-dead-zone = Zona muerta
settings-full-screen = Pantalla completa
settings-shake = Temblores
settings-flashes = Destellos
settings-light = Luces y sombras
settings-cutscenes = Escenas
settings-rumble = Vibración
settings-quality = Calidad gráfica
settings-auto-quality = Bajarla si va lento
settings-game-option = { $game }: { $option }
settings-relay = Servidor: { $address }
settings-relay-here = Servidor: este equipo
settings-relay-page = Servidor: esta página
settings-export = Exportar todos tus datos
settings-import = Importar sin perder tus datos
settings-access = Accesibilidad y táctil
settings-text-size = Tamaño de texto
settings-high-contrast = Alto contraste
settings-captions = Subtitular avisos sonoros
settings-toggles = Alternar en vez de mantener
settings-patient-text = Avanzar diálogos a mano
settings-access-note = En Ajustes también hay velocidad, destellos, temblores y controles. En la pausa hay Ayudas.
settings-touch-size = Control táctil
settings-touch-left = Botones a la izquierda
settings-back = Volver
settings-percent = { $value }%
settings-on = Sí
settings-off = No

## Hints, which say what a control does

hint-back = Volver
hint-cancel = Cancelar
hint-change = Cambiar
hint-choose-game = Elegir juego
hint-choose-replay = Elegir repetición
hint-continue = Continuar
hint-done = Listo
hint-erase = Borrar
hint-full-screen = Pant. completa
hint-list = Lista
hint-menu = Menú
hint-mode = Modo
hint-move = Mover
hint-page = Página
hint-pause = Pausa
hint-pick-letter = Elige letra o escribe
hint-quit = Salir
hint-resume = Reanudar
hint-rewind = Rebobinar
hint-screenshot = Captura
hint-select = Elegir
hint-skip-cutscene = Omitir
hint-skip = Saltar
hint-speed = Ritmo
hint-star = Marcar
hint-step = Paso
hint-watch = Ver

## Notices about runs

notice-cannot-continue = No se puede continuar esa partida: { $reason }.
notice-cannot-resume = No se puede continuar esa partida: { $reason }. Tu progreso guardado está en el menú.
notice-cannot-show = No se puede mostrar esa partida: { $reason }.
notice-run-stops-early = La partida termina antes: { $reason }.
notice-run-too-long = Esta partida llegó al límite de 24 horas.
notice-cannot-take-over = Aquí ya terminó la partida: retrocede un poco para jugarla.
notice-taken-over = La partida es tuya. Al venir de una repetición, no clasifica.
notice-runs-recovered = Las partidas que faltaban vuelven a estar en Repeticiones, como favoritas: { $count }.

## Notices about users' files

notice-choose-file = Elige un archivo o suéltalo en esta página.
notice-more-problems = Hay { $count } más: quintet check los muestra todos.
notice-script-error = El script se detuvo
notice-script-error-help = Guarda una corrección para seguir, o rebobina a antes del error.
notice-reload-failed = El juego sigue con la última versión válida hasta que se corrija
notice-edit-limit = Esta partida llegó al límite de 10 000 ediciones: reiníciala para ver más.
notice-settings-problem = settings.toml: { $problem }

## Notices about stored data

notice-not-saved = Aún sin guardar: { $reason }. Quintet seguirá intentándolo.
notice-unsaved-changes = Hay cambios sin guardar que se perderán si sales.
notice-all-saved = Ya está todo guardado.
notice-damaged-file-kept = No se pudo leer { $file }. Se conserva como { $path }
notice-exported = Exportado a { $path }
notice-exported-to-downloads = Exportado a tus descargas
notice-export-failed = No se exportó: { $reason }
notice-imported = Importado. Se combinaron ajustes, récords y progreso. Partidas nuevas: { $runs }. Archivos nuevos: { $files }.
notice-screenshot-saved = Guardada: { $path }
notice-screenshot-failed = Captura fallida: { $reason }

## Notices about controls and devices

notice-shared-control = { $action } ahora comparte control con { $other }.
notice-key-pauses = Eso pausa: pulsa otra cosa.
notice-control-rewinds = Eso rebobina: pulsa otra cosa.
notice-control-taken = El juego ya lo usa: pulsa otra cosa.
notice-pad-unplugged = El mando del jugador { $number } se desconectó. Conéctalo para volver al puesto.
notice-pad-back = Mando del jugador { $number } reconectado.
notice-graphics-lost = Se perdió el dispositivo gráfico, así que Quintet guardó y se reinició.
notice-no-sound-device = No hay dispositivo de audio: los juegos no sonarán hasta que haya uno.
notice-page-silent = El navegador silencia esta página hasta que pulses una tecla, hagas clic o la toques.

## The line under the notices, when more are waiting

notice-more-waiting = { $count } más en espera

## My levels

levels-title = Mis niveles
levels-new = Nuevo nivel
levels-new-detail = Empieza con una plantilla
levels-first-name = Mi nivel
levels-best = Mejor tiempo: { $time }
levels-not-cleared = Aún sin superar
levels-unsaved = Tiene cambios sin guardar
levels-edit = Editar
levels-play = Jugar
levels-rename = Renombrar
levels-copy = Duplicar
levels-delete = Eliminar
levels-undo-delete = Recuperar { $name }
levels-bad-name = Un nombre lleva de 1 a { $limit } letras, cifras, espacios y guiones.
levels-name-taken = Ya hay un nivel llamado { $name }.
levels-remixed = Tu copia está en Mis niveles, como { $name }.

## Level editor: the toolbar

editor-tool-paint = Pintar
editor-tool-erase = Borrar
editor-tool-rectangle = Caja
editor-tool-fill = Llenar
editor-tool-pick = Gotero
editor-tool-select = Elegir
editor-help-paint = Pintar: mantén y mueve para usar el pincel.
editor-help-erase = Borrar: mantén y mueve para quitar cosas.
editor-help-rectangle = Caja: arrastra de esquina a esquina.
editor-help-fill = Llenar: cubre las casillas iguales contiguas.
editor-help-pick = Gotero: usa como pincel lo que haya ahí.
editor-help-select = Elegir: marca un objeto o un área. Arrastra para moverlo.
editor-undo = Deshacer
editor-redo = Rehacer
editor-save = Guardar
editor-play = Jugar
editor-close = Cerrar
editor-saved = Guardado
editor-not-saved = Sin guardar
editor-zoom-in = Acercar
editor-zoom-out = Alejar
editor-turn-view = Girar la vista
editor-cursor = Cursor

## Level editor: on a touch screen

editor-more = Más
editor-help-fingers = Un dedo usa la herramienta. Dos mueven y amplían el nivel.
editor-last-touched-cell = La última casilla que tocaste
editor-select-all = Elegir todo
editor-show-3d-view = Mostrar la vista 3D

## Level editor: the palette's tabs

palette-land = Tierra
palette-water = Agua
palette-props = Adornos
palette-scenery = Paisaje
palette-dungeon = Mazmorra
palette-enemies = Enemigos
palette-creatures = Criaturas
palette-quest = Misión
palette-things = Cosas
palette-items = Objetos
palette-own = Tuyos

## Level editor: the side panel

editor-tab-details = Detalles
editor-tab-level = Nivel
editor-tab-problems = Errores { $count }
editor-brush = Pincel: { $name }
editor-selected =
    { $count ->
        [one] { $count } objeto elegido
       *[other] { $count } objetos elegidos
    }
editor-add-point = Añadir punto de ronda
editor-remove-point = Quitar último punto
editor-copy = Copiar
editor-paste = Pegar
editor-delete = Eliminar
editor-show-blocking = Ver bloqueos
editor-show-blocking-hint = Un punto azul bloquea el paso, y un cuadro rojo, la vista.
editor-no-problems = Sin errores
editor-problem-on-line = Línea { $line }: { $problem }
editor-problem-in-file = { $file }, línea { $line }: { $problem }

## Level editor: the line at the bottom

editor-hint-tabs = Pestañas
editor-hint-next-panel = Otro panel
editor-hint-brush = Pincel
editor-hint-tool = Útil
editor-hint-panels = Paneles
editor-hint-play-from-here = Jugar desde aquí
editor-hint-pan = Mover
editor-status-recovered = Recuperaste lo no guardado. Deshacer lo descarta.
editor-status-saved = Guardado
editor-status-not-saved = Sin guardar: { $reason }
editor-status-reloaded = Archivo recargado. Deshacer recupera tu versión.
editor-status-cannot-play = No se puede jugar: { $reason }
editor-status-expected-number = Debe ser un número de { $low } a { $high }.
editor-status-expected-word = Debe ser una sola palabra.
editor-status-shrunk = Se borró lo que quedó fuera. Deshacer lo recupera.
editor-status-outside = El mapa solo crece hacia la derecha y hacia abajo.
editor-status-cursor-outside = Pon el cursor dentro del mapa para jugar desde ahí.
editor-status-too-many = Un nivel admite { $limit } objetos como máximo.
editor-status-copied = Copiado
editor-status-paste-too-long = Es demasiado para pegar.
editor-status-nothing-to-paste = No hay ningún trozo de nivel que pegar.

## Level editor: questions

editor-question-changed-on-disk = Otro programa modificó este archivo.
editor-answer-overwrite = Sobrescribir
editor-answer-reload = Recargar
editor-question-unsaved = Este nivel tiene cambios sin guardar.
editor-answer-save-and-close = Guardar y cerrar
editor-answer-discard = Descartar
editor-answer-cancel = Cancelar

## Mods

mods-title = Mods
mods-title-carts = Mis cartuchos
mods-add = Añadir zip
mods-add-detail = O suelta aquí un zip o una carpeta
mods-none = No hay nada instalado para { $game }.
mods-off = No
mods-on = Sí
mods-order = Si dos mods cambian lo mismo, gana el de más abajo.
mods-earlier = Subir
mods-later = Bajar
mods-remove = Quitar
mods-remove-title = ¿Quitarlo?
mods-remove-warning = Se borrarán los archivos de { $name }. Sus récords y partidas se conservan.
mods-remove-no = Conservar
mods-remove-failed = No se pudo quitar { $name }: { $reason }
mods-details = Sobre { $name }
mods-place = Lugar { $place } de { $count }
mods-problem-count = { $count ->
    [0] No tiene errores.
    [one] Tiene { $count } error:
   *[other] Tiene { $count } errores:
}
mods-replaces = Sustituye
mods-adds = Añade
mods-problems = Errores
mods-no-problems = Ninguno.
mods-more = y { $count } más
mods-has-errors = { $name } tiene errores y no se puede activar.
mods-installed = Se instaló { $name } para { $game }.
mods-missing = El mod { $name } ya no está, así que se omite.
mods-in-use = Con mods: { $mods }. Tienen sus propios récords y partidas.
browser-title-install = Añadir mod o cartucho
browser-waiting = Elige un archivo en la ventana
scores-title-mods = { $title }, con { $mods }

## Sharing

share-button = Compartir
share-title = Compartir { $name }
share-copy = Copiar enlace
share-copy-detail = { $count ->
    [one] { $count } carácter
   *[other] { $count } caracteres
}. Ningún servidor lo guarda
share-copied = Enlace copiado.
share-save = Guardar como archivo
share-save-detail = No cabe en un enlace. Tu amigo suelta el archivo en Quintet
share-save-zip = Guardar como zip
share-save-zip-detail = Para la pantalla Mods de tu amigo
share-saved = Guardado en { $path }
share-clear = Superarlo antes
share-clear-detail = Tu partida lo acompaña, como prueba y como fantasma rival
share-improve = Mejorar tu tiempo
share-cleared = Superado en { $time }. Esa partida va incluida.
share-not-cleared = No has superado esta versión.
share-export = Exportar como sitio web
share-export-detail = Un zip que es un juego propio en cualquier alojamiento estático
share-exporting = Descargando los archivos web
share-no-page = No hay copia de la página junto a este programa. Las versiones publicadas la incluyen, y make web la genera.
share-no-relay = Sin servidor en Ajustes, un enlace solo se abre en el navegador de un equipo que ejecute quintet serve. Siempre se puede pegar en Quintet.
share-failed = No se puede compartir: { $reason }
share-back = Volver
race-maker = Autor
race-begins = Su autor lo superó en { $time }. ¡Gana a su fantasma!
race-unverified = No se muestra la partida que venía con este nivel: { $reason }
race-won = ¡Batiste el { $time } del autor!
race-lost = El tiempo del autor es { $time }.
viewer-clip = Clip
viewer-recording = Grabando un clip. Pulsa algo para terminar.
hint-take-over = Jugar aquí
clip-saving = Guardando el clip
clip-failed = No se pudo guardar el clip: { $reason }
