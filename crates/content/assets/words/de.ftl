# Model-translated from en.ftl.

## Languages

language-name = Deutsch
language-title = Sprache
language-of-system = Systemsprache
language-note = Alle Sprachen außer Englisch wurden von einem Sprachmodell übersetzt.
language-font-missing = Die Schrift für diese Sprache wird noch geladen.

## The page, which shows these before the program has started

page-loading = Quintet lädt
page-other-tab = Quintet ist in einem anderen Tab offen. Schließe ihn, dann startet es hier.
page-cannot-start = Quintet kann hier nicht starten: { $reason }
page-download-failed = Quintet konnte nicht geladen werden. Prüfe deine Verbindung.
page-try-again = Wiederholen
page-download-retried = Ein Download ist fehlgeschlagen und wird wiederholt.
page-graphics-saving = Die Grafik ist ausgefallen. Speichert.
page-graphics-lost = Die Grafik ist ausgefallen. Lade die Seite neu.
page-graphics-saved = Die Grafik ist ausgefallen. Deine Partie ist gespeichert: Lade die Seite neu.
page-stopped = Quintet wurde beendet.
page-bug = Das ist ein Programmfehler. Lade die Seite neu. { $reason }
page-one-file = Es wird immer nur eine Datei geöffnet: jetzt { $file }.
page-cannot-read = { $file } ist nicht lesbar: { $reason }
page-cannot-save = Dieser Browser erlaubt kein Speichern ({ $reason }). In den Optionen kannst du deine Daten exportieren, bevor du gehst.
page-may-clear = Dieser Browser löscht deine Spielstände womöglich irgendwann. In den Optionen kannst du sie exportieren.

## Touch controls

touch-hint-stick = Wischen: bewegen
touch-hint-drag = Ziehen: lenken
touch-hint-aim = Wischen: zielen

## Lists

list-pair = { $first }, { $second }
list-labelled = { $label }: { $value }

## The launcher

launcher-tagline = { $count ->
    [1] Ein Spiel in einem
    [2] Zwei Spiele in einem
    [3] Drei Spiele in einem
    [4] Vier Spiele in einem
    [5] Fünf Spiele in einem
   *[other] Viele Spiele in einem
}
launcher-continue = Fortsetzen
launcher-play = Spielen
launcher-together = Mehrspieler
launcher-daily = Tagesaufgabe
launcher-collection = Sammlung
launcher-open = Datei öffnen
launcher-replays = Replays
launcher-settings = Optionen
launcher-controls = Steuerung
launcher-best-score = Rekord
launcher-fetching = { $game } lädt

## A game's menu

menu-continue = Fortsetzen
menu-continue-file = Fortsetzen: { $file }
menu-continue-mode = Fortsetzen: { $mode }
menu-continue-together = Fortsetzen: { $count } Spieler
menu-continue-daily = Fortsetzen: Aufgabe { $date }
menu-continue-unscored = Fortsetzen: ungewertet
menu-next-save = Zum nächsten Spielstand
menu-save-count = Du hast { $count }, keiner geht verloren
menu-scores = Bestenliste
menu-controls = Steuerung
menu-quit = Zur Spielauswahl

## Playing and pausing

rewind-preparing = Gleich wird gespult
pause-title = Pause
pause-resume = Weiter
pause-restart = Neustart
pause-controls = Steuerung
pause-seats = Plätze und Steuerung
pause-invite = Freunde einladen
pause-settings = Optionen
pause-edit = Level bearbeiten
pause-remix = Remix
pause-leave = Speichern und Ende

## Starting again

confirm-title = Neu anfangen?
confirm-loses-run = Deine laufende Partie lässt sich dann nicht mehr fortsetzen.
confirm-no = Nein, behalten
confirm-yes = Ja, neu anfangen

## The end of a run

gameover-title-won = Sieg!
gameover-title-lost = Game over
gameover-score = Punkte: { $score }
gameover-rewind = Zurückspulen bis Tastendruck
gameover-high-score = Ein Highscore!
gameover-unranked-replay = Partien aus Replay oder Editor werden nicht gewertet.
gameover-unranked-custom = Geänderte Inhalte werden nicht gewertet.
gameover-unranked-cheats = Cheats und Extrakarten werden nicht gewertet.
gameover-unranked-bots = Partien mit Bots werden nicht gewertet.
gameover-unranked-online = Als Zuschauer oder mit Mods wirst du nicht gewertet.
gameover-unranked-daily = Eine Tagesaufgabe hat ihr eigenes Ergebnis.
gameover-daily = Ergebnis teilen
gameover-assists = Hilfen probieren
gameover-host-decides = Der Host kann eine neue Partie starten.
gameover-enter-name = Namen eingeben
gameover-scores = Bestenliste
gameover-play-again = Noch mal
gameover-leave = Beenden

## Entering a name or an address

name-title = Dein Name
name-space = Leer
name-erase = Löschen
name-done = Fertig
entry-link-title = Beitreten
entry-link-help = Füge den Link mit Ctrl+V ein oder tippe ihn ab. Auf demselben Relay genügt der Code.
entry-relay-title = Relay
entry-relay-help = Die Adresse, auf der „Hosten“ Räume öffnet. Leer lassen für die übliche.
entry-too-long = Das ist länger als die erlaubten { $limit } Zeichen.

## Playing together

together-title = Mehrspieler
together-seats =
    { $count ->
        [1] { $game } ist für einen Spieler. Du kannst aber bei Freunden beitreten.
       *[other] { $game } ist für bis zu { $count } Spieler.
    }
together-sofa = Auf diesem Sofa
together-sofa-detail = Gamepads, Tastaturhälften und Bots
together-host = Hosten
together-host-here = Ein Link für Freunde in deinem Netzwerk
together-host-on = Ein Link über { $relay }
together-sofa-only = Dieser Modus ist zu groß fürs Onlinespiel.
together-join = Beitreten
together-join-detail = Per Link oder Code
together-mode = Modus: { $mode }
together-back = Zurück

## The seats on one sofa

seats-title = { $game }: Nimm Platz
seats-press = Taste drücken
seats-player = Spieler { $number }
seats-taken-by = Spieler { $number }: { $player }
seats-how-to-join = Drücke zum Mitspielen eine Taste am Gamepad oder auf deiner Tastaturhälfte.
seats-join-by-touch = Per Touch mitspielen
seats-open = Freier Platz
seats-bot = Bot
seats-left-keys = Tastatur links
seats-right-keys = Tastatur rechts
seats-touch = Touchscreen
seats-unplugged = Gamepad getrennt
seats-start = Start
seats-add-bot = Bot dazu
seats-remove = Platz freigeben
seats-full = Alle Plätze sind besetzt.
seats-too-few = Dafür braucht es { $count } Spieler. Bots zählen mit.

## Hosting on this machine

host-title = Fürs Netzwerk öffnen?
host-warning = Beim Hosten ist ein Port dieses Geräts für dein Netzwerk offen, bis der Raum leer ist. Beitreten kann nur, wer den Link hat. Ein anderes Relay trägst du in den Optionen ein.
host-no = Nein, zurück
host-yes = Ja, öffnen
host-failed = Das Relay konnte nicht starten: { $reason }.

## The lobby

lobby-connecting = Verbindet
lobby-title = { $game }-Raum
lobby-code = Raumcode
lobby-copy = Link kopieren
lobby-copied = Link kopiert. Schick ihn deinen Freunden.
lobby-you = { $name } (du)
lobby-guest = Ein Gast
lobby-delay = { $milliseconds } ms Latenz
lobby-loading = Lädt das Spiel
lobby-away = Weg
lobby-dropped = Ein Bot springt ein
lobby-watching = Zuschauer: { $names }
lobby-downloading = Lädt das Spiel: { $percent } %
lobby-starts-when-full = Es geht los, wenn alle Plätze besetzt sind.
lobby-waiting-for-host = Warten, bis der Host startet.
lobby-modded = Die Änderungen des Hosts am Spiel gehen an alle.
lobby-open-to-network = Dieses Gerät ist für dein Netzwerk offen, bis der Raum leer ist.
lobby-no-page = Diese Kopie bietet keine Webseite an. Freunde fügen den Link in ihr eigenes Quintet ein.
lobby-cannot-start = Warte, bis jemand da ist und das Spiel hat, oder nimm einen Bot dazu.

## Online play

online-menu-title = Das Spiel läuft weiter
online-resume = Zurück zum Spiel
online-take-seat = Einen Bot ablösen
online-invite = Spieler und Link
online-leave = Raum verlassen
online-stand-in = Bot für { $name }
online-joined = { $name } ist da.
online-left = { $name } ist gegangen.
online-dropped = { $name } hat die Verbindung verloren. Solange spielt ein Bot.
online-reconnecting = Verbindung getrennt. Neuer Versuch…
online-catching-up = Das Spiel wird aufgeholt
online-waiting = Warten auf die anderen…
online-watching = Du schaust zu

## Why online play stops

online-stopped-title = Nicht im Raum
online-no-such-room = Diesen Raum gibt es nicht. Er ist geschlossen, oder der Code ist falsch.
online-full = Der Raum ist mit 12 Leuten voll.
online-other-version = Der Raum nutzt eine andere Version von Quintet. Alle brauchen dieselbe.
online-busy = Das Relay hat keine Räume oder Verbindungen frei. Versuch es später.
online-refused = Das Relay hat die Verbindung beendet: { $reason }.
online-no-answer = Das Relay antwortet nicht. Prüfe den Link und ob dieses Gerät das Netzwerk des Hosts erreicht.
online-no-answer-because = Das Relay antwortet nicht: { $reason }. Prüfe den Link und ob dieses Gerät das Netzwerk des Hosts erreicht.
online-connection-lost = Die Verbindung brach ab, und der Raum war nicht mehr erreichbar.
online-can-continue = Die Partie ist gespeichert. Mit „Fortsetzen“ spielst du hier weiter.
online-no-host = Der Host ging, bevor das Spiel geladen war.
online-bad-content = Das Spiel des Hosts ist online nicht spielbar: { $reason }.
online-mismatch = Die Spiele weichen bei Sekunde { $second } voneinander ab und wurden gestoppt. Das ist ein Programmfehler.
online-evidence = Bitte schick diesen Ordner mit deiner Meldung: { $path }
online-bad-address = Das ist keine Adresse. So sieht eine aus: ws://192.168.1.5:7455 oder https://example.com.
online-bad-code = Am Ende des Links fehlt der Raumcode. Frag nach dem ganzen Link.
online-code-needs-link = Ein Code allein braucht ein Relay. Füge den ganzen Link ein oder trag das Relay in den Optionen ein.
online-bad-relay-setting = Das Relay in den Optionen ist keine Adresse.

## Cutscenes

statistic-score = Punkte
statistic-time = Zeit
credits =
    { "#" } Quintet
    Fünf Spiele in einem
    { "" }
    { "#" } Regeln, Bilder, Texte und Musik
    Das Quintet-Projekt
    { "" }
    { "#" } Instrumente
    FluidR3, von Frank Wen
    { "" }
    { "#" } Gebaut mit
    Rust, wgpu, egui, kira, gilrs und ggrs
    { "" }
    { "#" } Gespielt von
    Dir
    { "" }
    Danke fürs Spielen.

## The collection

collection-goals = Ziele
collection-trophies = Trophäen
collection-creatures = Kreaturen
collection-heading = { $title }: { $found } von { $count }
collection-figures = Zahlen
collection-music = Musik
music-launcher = Fünf Türen
collection-earned = { $award }: geschafft
collection-unknown = ???
collection-not-met = Ihr seid euch noch nicht begegnet.
collection-not-heard = Dieses Stück kennst du noch nicht.
collection-play-piece = Einmal wählen spielt es ab, noch mal stoppt es.
collection-time = Spielzeit
collection-hours = { $hours } h { $minutes } min
collection-runs = Partien
collection-runs-won = { $runs }, { $won } gewonnen
collection-dailies = Tagesaufgaben
notice-earned = In { $game } geschafft: { $awards }

## The daily challenge

daily-title = { $game }: Tagesaufgabe
daily-about = { $date }. Bis Mitternacht UTC spielen alle dieselbe Partie.
daily-best = Dein Rekord
daily-not-played = Noch ungespielt
daily-result = { $score } Punkte, { $reached }, { $time }
daily-line = Quintet-Tagesaufgabe { $date }, { $game } ({ $twists }): { $result }
daily-copy = Ergebnis kopieren
daily-copied = Dein Ergebnis ist in der Zwischenablage.
daily-save-replay = Replay zum Senden sichern
daily-replay-saved = Replay gespeichert: { $path }

## Assists

assists-title = Hilfen
assists-welcome = Spiel, wie es dir Spaß macht. Mit Hilfen bekommen deine Punkte eine kleine Markierung, und das ganze Spiel bleibt dir offen.
notice-assists = Die Stelle ist knifflig. Im Pausenmenü gibt es Hilfen, wann immer du magst.

## High scores

scores-title = Bestenliste
scores-title-mode = Bestenliste: { $mode }
scores-title-team = { $title }, { $count } Spieler
scores-row = { $rank }. { $name }: { $score }
scores-empty = Diese Liste hat noch keine Einträge.
scores-new = neu
scores-assisted = mit Hilfe
scores-rewound = gespult

## Recorded runs

run-caption = { $stage } – { $time }
runs-title = { $game }-Replays
runs-tab-recent = Neueste
runs-tab-best = Beste
runs-tab-starred = Gemerkt
runs-empty-recent = Jede deiner Partien wird hier aufgezeichnet.
runs-empty-best = Hier stehen die besten Partien des Grundspiels.
runs-empty-starred = Gemerkte Partien bleiben für immer.
runs-tag-starred = gemerkt
runs-tag-won = Sieg
runs-tag-unfinished = offen
runs-tag-rewound = gespult
runs-tag-daily = Aufgabe { $date }
runs-tag-unscored = ungewertet
runs-share = Zum Teilen sende { $path }
runs-resuming-title = Gleich geht's weiter
runs-resuming = Die Partie wird bis zu deinem Stand nachgespielt
runs-stage-recovered = Gerettet

## Watching a replay

viewer-play = Start
viewer-pause = Pause
viewer-step-back = Bild zurück
viewer-step-on = Bild vor
viewer-timeline = Zeitleiste
viewer-slower = Langsamer
viewer-faster = Schneller
viewer-take-over = Ab hier übernehmen
viewer-time = { $time } / { $length }
viewer-speed = { $speed }x
viewer-end = Ende des Replays.
viewer-cut-short = Die Replay-Datei bricht hier ab.
viewer-stopped = Gestoppt: { $reason }.

## Choosing a file

browser-title-open = Level, Karte oder Replay öffnen
browser-title-import = Daten importieren
browser-up = Ordner höher
browser-cannot-open = Datei lässt sich nicht öffnen
browser-more-problems = Es gibt noch mehr: quintet check FILE zeigt alles.

## Controls

controls-title = { $game }: Steuerung
controls-keyboard = Tastatur und Maus
controls-gamepad = Gamepad
controls-seat-pad = Gamepad von Spieler { $number }
controls-press-key = Taste drücken…
controls-press-button = Knopf drücken…
controls-also = Auch: { $other }
controls-bound = { $device }: { $controls }
controls-reset = Zurücksetzen
controls-back = Zurück

## Settings

settings-title = Optionen
settings-music = Musik
settings-effects = Effekte
settings-speed = Spieltempo
settings-dead-zone = Stick-Totzone
settings-full-screen = Vollbild
settings-shake = Bildwackeln
settings-flashes = Blitze
settings-light = Licht und Schatten
settings-cutscenes = Filmszenen
settings-rumble = Vibration
settings-quality = Bildqualität
settings-auto-quality = Bei Ruckeln senken
settings-game-option = { $game }: { $option }
settings-relay = Relay: { $address }
settings-relay-here = Relay: dieses Gerät
settings-relay-page = Relay: diese Seite
settings-export = Alle Daten exportieren
settings-import = Importieren, eigene behalten
settings-access = Barrierefreiheit und Touch
settings-text-size = Textgröße
settings-high-contrast = Hoher Kontrast
settings-captions = Untertitel für Warntöne
settings-toggles = Umschalten statt halten
settings-patient-text = Texte warten auf Taste
settings-access-note = Spieltempo, Blitze, Wackeln und Steuerung findest du in den Optionen, Hilfen im Pausenmenü.
settings-touch-size = Touch-Steuerung
settings-touch-left = Touch-Tasten links
settings-back = Zurück
settings-percent = { $value } %
settings-on = An
settings-off = Aus

## Hints, which say what a control does

hint-back = Zurück
hint-cancel = Abbruch
hint-change = Ändern
hint-choose-game = Spiel wählen
hint-choose-replay = Replay wählen
hint-continue = Fortsetzen
hint-done = Fertig
hint-erase = Löschen
hint-full-screen = Vollbild
hint-list = Liste
hint-menu = Menü
hint-mode = Modus
hint-move = Bewegen
hint-page = Seite
hint-pause = Pause
hint-pick-letter = Wählen oder tippen
hint-quit = Ende
hint-resume = Weiter
hint-rewind = Spulen
hint-screenshot = Screenshot
hint-select = Wählen
hint-skip-cutscene = Überspringen
hint-skip = Sprung
hint-speed = Tempo
hint-star = Merken
hint-step = Bild
hint-watch = Ansehen

## Notices about runs

notice-cannot-continue = Die Partie lässt sich nicht fortsetzen: { $reason }.
notice-cannot-resume = Die Partie lässt sich nicht fortsetzen: { $reason }. Dein Fortschritt ist im Menü.
notice-cannot-show = Die Partie lässt sich nicht zeigen: { $reason }.
notice-run-stops-early = Die Partie endet vorzeitig: { $reason }.
notice-run-too-long = Eine Partie darf 24 Stunden dauern. Die sind um.
notice-cannot-take-over = Hier ist die Partie vorbei: Geh zum Übernehmen etwas zurück.
notice-taken-over = Die Partie gehört dir. Übernommene Partien werden nicht gewertet.
notice-runs-recovered = Partien, die in der Liste fehlten, stehen wieder unter Replays, gemerkt: { $count }.

## Notices about users' files

notice-choose-file = Wähle eine Datei oder zieh sie auf diese Seite.
notice-more-problems = Und noch { $count }: quintet check zeigt alle.
notice-script-error = Das Skript hat gestoppt
notice-script-error-help = Speichere eine Korrektur, um weiterzuspielen, oder spul zurück.
notice-reload-failed = Bis das behoben ist, läuft die letzte fehlerfreie Version weiter
notice-edit-limit = Diese Partie hat das Limit von 10.000 Änderungen erreicht: Starte sie für weitere neu.
notice-settings-problem = settings.toml: { $problem }

## Notices about stored data

notice-not-saved = Noch nicht gespeichert: { $reason }. Quintet versucht es weiter.
notice-unsaved-changes = Einige Änderungen sind ungespeichert und gingen beim Beenden verloren.
notice-all-saved = Jetzt ist alles gespeichert.
notice-damaged-file-kept = { $file } war nicht lesbar und liegt nun unter { $path }
notice-exported = Exportiert nach { $path }
notice-exported-to-downloads = In deine Downloads exportiert
notice-export-failed = Nicht exportiert: { $reason }
notice-imported = Importiert. Optionen, Punkte und Fortschritt sind zusammengeführt. Neue Partien: { $runs }. Neue Dateien: { $files }.
notice-screenshot-saved = Gespeichert: { $path }
notice-screenshot-failed = Kein Screenshot: { $reason }

## Notices about controls and devices

notice-shared-control = „{ $action }“ und „{ $other }“ teilen sich jetzt eine Taste.
notice-key-pauses = Die pausiert: Drück eine andere.
notice-control-rewinds = Die spult zurück: Drück eine andere.
notice-control-taken = Die braucht das Spiel: Drück eine andere.
notice-pad-unplugged = Das Gamepad von Spieler { $number } ist getrennt. Schließ es an, um weiterzuspielen.
notice-pad-back = Das Gamepad von Spieler { $number } ist zurück.
notice-graphics-lost = Die Grafik fiel aus. Quintet hat gespeichert und neu gestartet.
notice-no-sound-device = Kein Audiogerät gefunden. Solange bleiben die Spiele stumm.
notice-page-silent = Der Browser hält die Seite stumm, bis du eine Taste drückst, klickst oder tippst.

## The line under the notices, when more are waiting

notice-more-waiting = Noch { $count }

## My levels

levels-title = Meine Level
levels-new = Neues Level
levels-new-detail = Mit einer Vorlage beginnen
levels-first-name = Mein Level
levels-best = Bestzeit { $time }
levels-not-cleared = Noch nicht geschafft
levels-unsaved = Hat ungespeicherte Änderungen
levels-edit = Bearbeiten
levels-play = Spielen
levels-rename = Umbenennen
levels-copy = Kopieren
levels-delete = Löschen
levels-undo-delete = { $name } zurückholen
levels-bad-name = Ein Name hat 1 bis { $limit } Buchstaben, Ziffern, Leerzeichen und Striche.
levels-name-taken = Ein anderes Level heißt schon { $name }.
levels-remixed = Deine Kopie liegt als { $name } unter „Meine Level“.

## Level editor: the toolbar

editor-tool-paint = Malen
editor-tool-erase = Radierer
editor-tool-rectangle = Box
editor-tool-fill = Füllen
editor-tool-pick = Pipette
editor-tool-select = Wählen
editor-help-paint = Malen: halten und bewegen, um mit dem Pinsel zu malen.
editor-help-erase = Radierer: halten und bewegen, um zu löschen.
editor-help-rectangle = Box: von Ecke zu Ecke ziehen.
editor-help-fill = Füllen: deckt alle gleichen Nachbarfelder ab.
editor-help-pick = Pipette: macht das Feld zum Pinsel.
editor-help-select = Wählen: Objekt wählen oder Rahmen aufziehen. Ziehen verschiebt.
editor-undo = Zurück
editor-redo = Vor
editor-save = Sichern
editor-play = Testen
editor-close = Ende
editor-saved = Gesichert
editor-not-saved = Ungesichert
editor-zoom-in = Größer
editor-zoom-out = Kleiner
editor-turn-view = Ansicht drehen
editor-cursor = Cursor

## Level editor: on a touch screen

editor-more = Mehr
editor-help-fingers = Ein Finger führt das Werkzeug. Zwei verschieben und zoomen das Level.
editor-last-touched-cell = Das zuletzt berührte Feld
editor-select-all = Alles wählen
editor-show-3d-view = 3D-Ansicht zeigen

## Level editor: the palette's tabs

palette-land = Land
palette-water = Wasser
palette-props = Deko
palette-scenery = Kulisse
palette-dungeon = Dungeon
palette-enemies = Gegner
palette-creatures = Kreaturen
palette-quest = Quest
palette-things = Dinge
palette-items = Items
palette-own = Eigene

## Level editor: the side panel

editor-tab-details = Details
editor-tab-level = Level
editor-tab-problems = Fehler { $count }
editor-brush = Pinsel: { $name }
editor-selected =
    { $count ->
        [one] { $count } Objekt gewählt
       *[other] { $count } Objekte gewählt
    }
editor-add-point = Wegpunkt hinzufügen
editor-remove-point = Letzten Punkt löschen
editor-copy = Kopieren
editor-paste = Einfügen
editor-delete = Löschen
editor-show-blocking = Sperren zeigen
editor-show-blocking-hint = Ein blauer Punkt sperrt den Weg, ein rotes Quadrat die Sicht.
editor-no-problems = Keine Fehler
editor-problem-on-line = Zeile { $line }: { $problem }
editor-problem-in-file = { $file }, Zeile { $line }: { $problem }

## Level editor: the line at the bottom

editor-hint-tabs = Tabs
editor-hint-next-panel = Zur Leiste
editor-hint-brush = Pinsel
editor-hint-tool = Werkzeug
editor-hint-panels = Leisten
editor-hint-play-from-here = Ab hier testen
editor-hint-pan = Schieben
editor-status-recovered = Deine ungesicherte Arbeit ist wieder da. „Zurück“ verwirft sie.
editor-status-saved = Gesichert
editor-status-not-saved = Nicht gesichert: { $reason }
editor-status-reloaded = Datei neu geladen. „Zurück“ holt deine Version wieder.
editor-status-cannot-play = Nicht spielbar: { $reason }
editor-status-expected-number = Das muss eine Zahl von { $low } bis { $high } sein.
editor-status-expected-word = Das muss ein Wort sein.
editor-status-shrunk = Was außerhalb lag, ist weg. „Zurück“ holt es wieder.
editor-status-outside = Die Karte wächst nur nach rechts und unten.
editor-status-cursor-outside = Setz den Cursor in die Karte, um ab dort zu testen.
editor-status-too-many = Ein Level fasst höchstens { $limit } Objekte.
editor-status-copied = Kopiert
editor-status-paste-too-long = Das ist zu viel zum Einfügen.
editor-status-nothing-to-paste = Es gibt kein Levelstück zum Einfügen.

## Level editor: questions

editor-question-changed-on-disk = Ein anderes Programm hat die Datei geändert.
editor-answer-overwrite = Überschreiben
editor-answer-reload = Neu laden
editor-question-unsaved = Dieses Level hat ungesicherte Änderungen.
editor-answer-save-and-close = Sichern und Ende
editor-answer-discard = Verwerfen
editor-answer-cancel = Abbrechen

## Mods

mods-title = Mods
mods-title-carts = Meine Module
mods-add = Zip hinzufügen
mods-add-detail = Oder Zip oder Ordner hierher ziehen
mods-none = Für { $game } ist nichts installiert.
mods-off = Aus
mods-on = An
mods-order = Ändern zwei Mods dasselbe, gewinnt die untere.
mods-earlier = Nach oben
mods-later = Nach unten
mods-remove = Entfernen
mods-remove-title = Entfernen?
mods-remove-warning = Die Dateien von { $name } werden gelöscht. Punkte und Spielstände bleiben.
mods-remove-no = Behalten
mods-remove-failed = { $name } ließ sich nicht entfernen: { $reason }
mods-details = Über { $name }
mods-place = Platz { $place } von { $count }
mods-problem-count = { $count ->
    [0] Keine Probleme.
    [one] Es gibt { $count } Problem:
   *[other] Es gibt { $count } Probleme:
}
mods-replaces = Ersetzt
mods-adds = Ergänzt
mods-problems = Probleme
mods-no-problems = Keine.
mods-more = und { $count } mehr
mods-has-errors = { $name } hat Fehler und lässt sich nicht einschalten.
mods-installed = { $name } ist für { $game } installiert.
mods-missing = Die Mod { $name } ist nicht mehr da und wird ausgelassen.
mods-in-use = Mit Mods: { $mods }. Sie haben eigene Punkte und Spielstände.
browser-title-install = Mod oder Modul hinzufügen
browser-waiting = Wähle im Dialog eine Datei
scores-title-mods = { $title }, mit { $mods }

## Sharing

share-button = Teilen
share-title = { $name } teilen
share-copy = Link kopieren
share-copy-detail = { $count } Zeichen. Kein Server speichert ihn
share-copied = Link kopiert.
share-save = Als Datei speichern
share-save-detail = Zu groß für einen Link. Deine Freunde ziehen die Datei auf Quintet
share-save-zip = Als Zip speichern
share-save-zip-detail = Für das Mods-Menü deiner Freunde
share-saved = Gespeichert in { $path }
share-clear = Erst durchspielen
share-clear-detail = Deine Partie kommt mit, als Beweis und als Geist fürs Rennen
share-improve = Zeit verbessern
share-cleared = Geschafft in { $time }. Diese Partie kommt mit.
share-not-cleared = Diese Version hast du nicht geschafft.
share-export = Als Website exportieren
share-export-detail = Ein Zip, das auf jedem statischen Host als eigenes Spiel läuft
share-exporting = Dateien der Seite werden geladen
share-no-page = Neben diesem Programm liegt keine Kopie der Seite. Ein Release-Archiv enthält sie, und make web baut sie.
share-no-relay = Ohne Relay in den Optionen öffnet sich ein Link nur dort im Browser, wo quintet serve läuft. In Quintet einfügen lässt er sich immer.
share-failed = Teilen nicht möglich: { $reason }
share-back = Zurück
race-maker = Autor
race-begins = Der Autor hat { $time } gebraucht. Schlag seinen Geist!
race-unverified = Die Partie, die zum Level gehört, wird nicht gezeigt: { $reason }
race-won = Autorenzeit von { $time } geschlagen!
race-lost = Die Autorenzeit ist { $time }.
viewer-clip = Clip
viewer-recording = Clip wird aufgenommen. Jede Taste beendet ihn.
hint-take-over = Übernehmen
clip-saving = Clip wird gespeichert
clip-failed = Der Clip ließ sich nicht speichern: { $reason }
