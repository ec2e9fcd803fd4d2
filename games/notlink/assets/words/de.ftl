# Model-translated from en.ftl.

## The launcher

genre = Abenteuer
blurb = Ein Stern fiel, in Scherben. Finde vier Werkzeuge und bring ihn heim.

## Controls

action-up = Nach oben
action-down = Nach unten
action-left = Nach links
action-right = Nach rechts
action-attack = Schwerthieb
action-interact = Werkzeug, heben, kaufen
action-map = Karte
action-assist-damage = Dickes Fell
action-assist-damage-about = Kein Treffer kostet mehr als ein Herz, und danach bist du länger sicher.
action-assist-time = Mehr Zeit
action-assist-time-about = Gegner und Schüsse sind langsamer. Warnungen und Zeitkristalle halten doppelt so lang.
action-assist-skip = Raum auslassen
action-assist-skip-about = Löst den Kampf oder das Rätsel des Raums. Danach zeigt es dir den Weg.
action-next-tool = Werkzeugwechsel
action-lantern = Laterne nehmen
action-pods = Schoten nehmen
action-hook = Haken nehmen
action-mirror = Spiegel nehmen
action-eight-way = In acht Richtungen gehen
action-camera = Folgekamera
action-debug = Debug-Ansicht
action-textures = Texturen aus
action-grid = Raster
guide-move = Laufen
guide-attack = Angriff
guide-use = Nutzen
guide-map = Karte

## The game's menu and end screen

opening-last-camp = Ab dem letzten Lager
opening-new-adventure = Neues Abenteuer
opening-new-adventure-warning = Ein neues Abenteuer überschreibt dein letztes Lager.
opening-second-quest = Zweite Reise
opening-second-quest-detail = Werkzeuge und Schlüssel liegen anders, Gegner sind flinker.
opening-trial = Prüfung: { $title }
untitled-level = Dein Level
end-adventure = Der Stern steht wieder am Himmel, und das Tal schläft.
end-trials = Im Wald ist wieder Ruhe.

## Banners

banner-cleared = Geräumt!
banner-goal = Geschafft!
banner-died = Gefallen
banner-died-camp =
    { $points ->
        [one] Du erwachst im letzten Lager, { $points } Punkt ärmer
       *[other] Du erwachst im letzten Lager, { $points } Punkte ärmer
    }
banner-died-start =
    { $points ->
        [one] Du erwachst am Start, { $points } Punkt ärmer
       *[other] Du erwachst am Start, { $points } Punkte ärmer
    }

## Labels on bars and in the world

alarm-seen = Ertappt
enemy-gulp = Alter Schlund
enemy-watcher = Der Späher
enemy-willow = Trauerweide
enemy-doorkeeper = Der Pförtner
enemy-foreman = Der Vorarbeiter
enemy-conger = Der Meeraal
enemy-shadow = Dein Schatten
enemy-stoker = Alter Heizer
enemy-dowager = Die Gräfin
enemy-moth = Die Motte
moles-streak = { $count } von { $needed }
label-revived = Halbe-halbe!
label-healed = Geheilt
label-stolen = Geklaut!
label-rested = Ausgeruht

## Loot

loot-nothing = Nichts
loot-coin = Eine Münze
loot-purse = Ein Beutel
loot-purse-detail = Prall voll mit Münzen.
loot-heart = Ein Herz
loot-heart-detail = Es heilt alle Wunden.
loot-key = Ein kleiner Schlüssel
loot-key-detail = Er öffnet eine verschlossene Tür.
loot-boss-key = Der große Schlüssel
loot-boss-key-detail = Er öffnet die große Tür.
loot-container = Ein Herzcontainer
loot-container-detail = Ein Herz mehr, für immer.
loot-lantern = Die Laterne
loot-lantern-detail = Ihr Licht zieht dich zu Wegsteinen, weckt Kristalle und blendet Geister.
loot-sword = Das scharfe Schwert
loot-sword-detail = Es trifft doppelt so hart.
loot-pods = Donnerschoten
loot-pods-detail = Leg eine ab und geh in Deckung. Sie schweben: Ein Hieb schickt sie weit fort.
loot-hook = Der Haken
loot-hook-detail = Er zieht dich zu Pollern, holt Blöcke heran und betäubt.
loot-mirror = Der Spiegel
loot-mirror-detail = Abgestellt lenkt er jedes Licht dorthin, wohin du geblickt hast.
loot-map = Die Dungeonkarte
loot-map-detail = Sie zeigt hier alle Räume und Truhen.
loot-piece = Ein Herzteil
loot-piece-detail = Vier ergeben ein Herz.
loot-shard = Ein Sternsplitter
loot-shard-detail = Er ist noch warm.
loot-compass = Der Kompass
loot-compass-detail = Er zeigt alle Schätze auf deiner Karte.
loot-whetstone = Der Wetzstein
loot-whetstone-detail = Der Wirbel lädt doppelt so schnell.
loot-cloak = Der Einsiedlermantel
loot-cloak-detail = Jeder harte Treffer kostet ein Herz weniger.
loot-bun = Ein warmes Brötchen
loot-bun-detail = Es ist für Otto am Mühlteich.
loot-reel = Eine alte Spule
loot-reel-detail = Buddel-Dora im Aschenmoor fehlt Schnur.
loot-pearl = Eine Perle
loot-pearl-detail = Oma Masche wäre entzückt.
loot-scarf = Ein langer Schal
loot-scarf-detail = Er ist für einen Bruder auf dem Berg.
loot-piece-count = Du hast { $count } von { $needed } für ein Herz.

## Shops

shop-offer =
    { $price ->
        [one] { $name }, für { $price } Münze. { $detail }
       *[other] { $name }, für { $price } Münzen. { $detail }
    }
folk-take = Nehmen: { $name }
shop-buy = Kaufen
shop-not-hurt = Du bist unverletzt.
shop-too-few-coins = Du hast zu wenig Münzen.

## The map

map-close = Zurück
map-travel = Zum Lager reisen
map-travel-toll =
    { $coins ->
        [one] Zum Lager, für { $coins } Münze
       *[other] Zum Lager, für { $coins } Münzen
    }
map-travel-refused = Keine Reise, solange man dich jagt
map-start-again = Raum neu beginnen
map-chest = Truhe
map-door = Tür
map-passage = Gang
map-camp = Lager
map-shop = Laden
map-score = Punkte { $score }

## Cutscenes

speaker-elder = Ältester Binse
speaker-merchant = Herr Lehm
speaker-baker = Ringelblume
speaker-angler = Otto
speaker-knitter = Oma Masche
speaker-kit = Pip
speaker-miner = Buddel-Dora
speaker-hermit = Bruder Klette
speaker-stoker = Alter Heizer
speaker-dowager = Die Gräfin
speaker-moth = Die Motte
speaker-gulp = Alter Schlund
speaker-watcher = Der Späher
scene-opening = Das war unser Stern, kleiner Fuchs. Komm bei Tagesanbruch zu mir.
scene-boss = { $name }
scene-gulp-about = Der König ohne Boden
scene-gulp-met = Ah, fein. Mittag.
scene-gulp-fell = Zu... scharf...
scene-watcher-about = Hat seither nicht geblinzelt
scene-watcher-met = Ich sah ihn zuerst.
scene-watcher-fell = So... hell...
scene-trials-opening = Drei Prüfungen
scene-second = Die zweite Reise
scene-second-about = Nichts liegt, wo es war
scene-keeper-about = Hüter des Weges
scene-stoker-about = Er ist seit Jahren nicht ausgegangen
scene-stoker-met = Tür zu! Es zieht.
scene-stoker-fell = Nur... fünf Minuten... abkühlen...
scene-dowager-about = Für niemanden zu sprechen
scene-dowager-met = Er ist jetzt eine Brosche. Haben Sie einen Termin?
scene-dowager-fell = Ich bin ganz... aus dem... Häuschen.
scene-moth-about = Sie wollte nur das Licht anlassen
scene-moth-met = Meins. Er war so hell, und keiner hat ihn gegessen.
scene-moth-fell = Oh. Das ist... genug Licht.
scene-turn = Nur ein Splitter?
scene-turn-watcher = Ich nahm ihn nicht. Ich sah nur, wer hineinbiss.
scene-turn-moth = Die Krümel fielen ins Feuer und ins Meer. Das Herz habe ich behalten.
scene-turn-elder = Drei Splitter also, und ein Berg. Beginne westlich vom Flüstergras, kleiner Fuchs.
scene-shard-2 = Der zweite Splitter
scene-shard-2-elder = Noch einer liegt im Meer. Spreng den Felssturz südlich vom Jahrmarkt.
scene-shard-3 = Der dritte Splitter
scene-shard-3-moth = Komm nur herauf, kleines Licht. Nördlich vom Trümmerhof. Ich habe noch Hunger.
scene-ending-kit = Guck! Die Motte hat den Laternenpfahl gefunden. Ich glaube, die sind verliebt.
scene-ending-elder = Da ist er, und nur ein bisschen schief. Willkommen daheim, kleiner Fuchs.
scene-ending-merchant = Sternenlicht, gratis für alle? Dann verkaufe ich Vorhänge. Wo ist mein Beutel?
scene-ending = Der Stern ist daheim
scene-trials = Im Wald ist Ruhe

## Level editor: templates

template-stroll = Wiesenbummel
template-stroll-about = Nach rechts, über die Brücke, zum Stern
template-crypt = Versperrte Gruft
template-crypt-about = Schlüssel, Tür und Käfer
template-blank = Leeres Feld
template-blank-about = Start, Stern und Platz für Ideen

## Level editor: the palette

tile-black = Teleporter
tile-heart = Herzfeld
tile-tektite = Wanderkäfer
tile-knight = Wanderdornling
tile-sentry = Wanderwache
tile-armosstandback = Gedrehte Wache
tile-bush = Busch
tile-stair = Treppe
tile-rock = Fels
tile-water = Wasser
tile-treetl = Alter Baum 1
tile-treetm = Alter Baum 2
tile-treetr = Alter Baum 3
tile-treebl = Alter Baum 4
tile-treebm = Alter Baum 5
tile-treebr = Alter Baum 6
tile-path = Weg
tile-bridge = Brücke
tile-waterfall = Wasserfall
tile-tallgrass = Hohes Gras
tile-flowers = Blumen
tile-tree = Baum
tile-autumntree = Herbstbaum
tile-pine = Kiefer
tile-boulder = Findling
tile-stump = Stumpf
tile-pot = Topf
tile-fence = Zaun
tile-pillar = Pfeiler
tile-sign = Schild
tile-chest = Truhe
tile-blossom = Blüten
tile-deadtree = Toter Baum
tile-cottage = Hütte
tile-well = Brunnen
tile-gravestone = Grabstein
tile-toadstool = Pilz
tile-log = Stamm
tile-lamp = Lampe
tile-palm = Palme
tile-snowpine = Schneekiefer
tile-burnttree = Brandbaum
tile-basalt = Basalt
tile-coral = Koralle
tile-snowrock = Schneefels
tile-vent = Schlot
tile-boat = Boot
tile-tent = Zelt
tile-wall = Wand
tile-pit = Grube
tile-rug = Teppich
tile-seal = Siegel
tile-column = Säule
tile-statue = Statue
tile-torch = Fackel
tile-veil = Schleier
tile-clutter = Gerümpel
tile-slab = Fliese
tile-lily = Seerose
tile-reeds = Schilf
swatch-start = Start
swatch-room = Raum
swatch-goal = Ziel
swatch-treasure-chest = Schatztruhe
swatch-door = Tür
swatch-great-door = Große Tür
swatch-gate = Tor
swatch-trap = Falle
swatch-plate = Platte
swatch-crystal = Kristall
swatch-timed-crystal = Zeitkristall
swatch-when-clear = Wenn geräumt
swatch-while-unseen = Wenn unbemerkt
swatch-block = Block
swatch-thicket = Dickicht
swatch-signpost = Wegweiser
swatch-shop = Laden
swatch-warp = Portal
swatch-waystone = Wegstein
swatch-camp = Lager
swatch-gong = Gong
swatch-lens = Linse
swatch-mole = Maulwurf
swatch-rubble = Geröll
swatch-ice = Eis
swatch-mooring = Poller
swatch-tide-lever = Fluthebel
swatch-basin = Becken
swatch-raft = Floß
swatch-sunbeam = Sonnenstrahl
swatch-prism = Prisma
swatch-jar = Krug
swatch-hole = Loch
swatch-character = Figur
swatch-trader = Händler
swatch-remark = Spruch
swatch-room-needs-a-tool = Braucht Werkzeug
choice-meadow = Wiese
choice-ruins = Ruinen
choice-village = Dorf
choice-crypt = Gruft
choice-vault = Gewölbe
choice-cinder = Asche
choice-shore = Ufer
choice-snow = Schnee
choice-kiln = Brennofen
choice-cistern = Zisterne
choice-spire = Turm
choice-coin = Münze
choice-purse = Beutel
choice-heart = Herz
choice-key = Schlüssel
choice-bosskey = Gr. Schlüssel
choice-container = Extraherz
choice-lantern = Laterne
choice-sword = Scharfes Schwert
choice-pods = Schoten
choice-hook = Haken
choice-mirror = Spiegel
choice-map = Karte
choice-piece = Herzteil
choice-shard = Splitter
choice-compass = Kompass
choice-whetstone = Wetzstein
choice-cloak = Mantel
choice-bun = Brötchen
choice-reel = Spule
choice-pearl = Perle
choice-scarf = Schal

## Level editor: fields

field-health = Leben
field-damage = Schaden
field-speed = Tempo
field-holds = Inhalt
field-speaker = Sprecher
field-points = Punkte
field-animation = Animation
field-blocks-movement = Sperrt den Weg
field-blocks-sight = Sperrt Sicht
field-width = Breite
field-height = Höhe
field-breed = Art
field-text = Text
field-piece = Teil
field-throw = Wurf
field-safe-ticks = Schutzticks
field-look = Stil
field-music = Musik
field-name = Name
field-waits-for-channel = Wartet auf Kanal
field-price = Preis
field-needs = Braucht
field-channel = Kanal
field-worked-by = Auslöser
field-says = Sagt
field-ticks-to-charge = Ladeticks
field-coins = Münzen
field-wishes-for = Wünscht sich
field-gives = Gibt
field-after = Nach
field-tool = Werkzeug
setting-room = Raum mit eigenem Stil
setting-name = Name
setting-hint = Tipp
setting-music = Musik
setting-knockback = Rückstoß
setting-spin = Schwertwirbel
setting-toll = Reisezoll
setting-ends-when-clear = Endet mit dem letzten Gegner

## Statistics

statistic-kill = Besiegte Gegner
statistic-hurt = Erlittene Treffer
statistic-death = Tode
statistic-parry = Parierte Schüsse
statistic-thicket = Gerodete Dickichte
statistic-chest = Geöffnete Truhen
statistic-waystone = Wegsteinsprünge
statistic-spin = Wirbel
statistic-rubble = Gesprengtes Geröll
statistic-rooms = Entdeckte Orte
statistic-treasures = Gefundene Schätze
statistic-containers = Herzcontainer
statistic-coins = Münzen

## Goals and trophies

award-star-home = Sternenlicht
award-star-home-about = Bring den Stern zurück an den Himmel.
award-clean-sweep = Reiner Tisch
award-clean-sweep-about = Besteh alle drei Prüfungen in Folge, ohne zu fallen.
award-one-life = Ein Fuchs, ein Leben
award-one-life-about = Gewinne ein neues Abenteuer am Stück, ohne zu fallen.
award-right-of-way = Vorfahrt
award-right-of-way-about = Erreiche die Gruft mit höchstens drei besiegten Gegnern.
award-two-for-one = Zwei auf einen Streich
award-two-for-one-about = Besiege zwei Gegner mit einem Hieb.
award-locked-larder = Kein Krümel
award-locked-larder-about = Räum die Speisekammer, bevor ein Herz geklaut wird.
award-off-the-menu = Nicht auf der Karte
award-off-the-menu-about = Besiege den Alten Schlund ohne Kratzer.
award-nobody-here = Hier war niemand
award-nobody-here-about = Öffne das Tor der Nachtwache unbemerkt und ohne Schwert.
award-heron-isle = Klüger als Reiher
award-heron-isle-about = Löse das Steinrätsel der Reiherinsel.
award-blink = Im Augenblick
award-blink-about = Besiege den Späher binnen 40 Sekunden nach Betreten.
award-big-heart = Großherzig
award-big-heart-about = Besitze vier Herzcontainer.
award-every-path = Viel gereist
award-every-path-about = Betritt 38 Orte auf der Karte.
award-hollow-dash = Zum Tee daheim
award-hollow-dash-about = Besteh die Prüfung im Fuchsgrund in 45 Sekunden.
award-fair-game = Rummelkönig
award-fair-game-about = Gewinne das Maulwurfspiel.
award-warm-regards = Wärmste Grüße
award-warm-regards-about = Mach aus einem Brötchen einen Mantel.
award-cold-iron = Der Ofen ist aus
award-cold-iron-about = Besiege den Alten Heizer ohne Kratzer.
award-no-appointment = Ohne Termin
award-no-appointment-about = Besiege die Gräfin ohne Kratzer.
award-lights-out = Licht aus
award-lights-out-about = Besiege die Motte ohne Kratzer.
award-far-and-wide = Weit und breit
award-far-and-wide-about = Betritt alle 107 Orte.
award-twice-told = Es war zweimal
award-twice-told-about = Beende eine zweite Reise.

## Creatures

creature-beetle = Käfer
creature-beetle-about = Er dreht sein Leben lang dieselbe Runde und sieht nicht ein, das deinetwegen zu ändern.
creature-bramble = Dornling
creature-bramble-about = Rennt mit offenen Armen auf alles zu. Von den Dornen hat ihm keiner erzählt.
creature-spitter = Spucker
creature-spitter-about = Freigebig mit seinen Kernen und entsetzt, wenn einer zurückkommt.
creature-boar = Eber
creature-boar-about = Er hat immer nur eine Idee, und die heißt geradeaus.
creature-filcher = Langfinger
creature-filcher-about = Ein Herzensdieb, wenn auch ohne Charme. Flink zu Fuß, schnell außer Atem.
creature-sentry = Wache
creature-sentry-about = Guter Schild, steifer Nacken und der feste Glaube, dass hinter ihr nichts passiert.
creature-wisp = Irrwisch
creature-wisp-about = Nachtragender Nebel. Gutes Licht macht ihn fest und ziemlich verlegen.
creature-gulp = Alter Schlund
creature-gulp-about = König der Gruft, weil er den letzten verschluckt hat. Die Krone kam wieder hoch.
creature-watcher = Der Späher
creature-watcher-about = Gebaut, um Sterne zu erforschen. Er wollte nur mal einen von Nahem sehen.
creature-fizz = Zischer
creature-fizz-about = Kurzer Geduldsfaden, noch kürzere Lunte.
creature-flit = Flatterer
creature-flit-about = Findet seinen Weg, indem er überall anstößt.
creature-clinker = Klinker
creature-clinker-about = Oben hart wie Schlacke, und der Rest ist Privatsache.
creature-sapper = Sprenger
creature-sapper-about = Gibt gern und verträgt keine Retouren.
creature-pincer = Kneifer
creature-pincer-about = Das Haus ist geborgt. Alles darin auch.
creature-lurker = Lauerer
creature-lurker-about = Sein ganzer Plan ist, unter dir zu sein.
creature-tingle = Kribbler
creature-tingle-about = Hat das Meer verlassen und es nicht gemerkt.
creature-echo = Echo
creature-echo-about = Macht dir alles verkehrt herum nach und findet, du hast angefangen.
creature-doorkeeper = Der Pförtner
creature-doorkeeper-about = Befördert, weil er sich noch nie umgedreht hat.
creature-willow = Trauerweide
creature-willow-about = Jede Menge Nebel, und alles voller Selbstmitleid.
creature-foreman = Der Vorarbeiter
creature-foreman-about = Drei Schoten auf einmal. Darum ist er der Chef.
creature-conger = Der Meeraal
creature-conger-about = Das andere Ende hat noch keiner gesehen.
creature-shadow = Dein Schatten
creature-shadow-about = Er folgt dir dein Leben lang und hätte da ein paar Anmerkungen.
creature-stoker = Alter Heizer
creature-stoker-about = Ein Ofen, den man dreihundert Jahre angelassen hat.
creature-dowager = Die Gräfin
creature-dowager-about = Sie warf sich schon in diese Schale, bevor es Mode war.
creature-moth = Die Motte
creature-moth-about = Sie flog auf das Hellste zu, das sie sah, und kam ausnahmsweise an.

## Twists of the daily challenge

twist-night = Laternennacht
twist-night-about = Die Sonne ist weg. Deine Laterne leuchtet, wohin du blickst.
twist-stampede = Stampede
twist-stampede-about = Alle Gegner sind ein Drittel schneller.
twist-long-arm = Langer Arm
twist-long-arm-about = Dein Schwert reicht weiter und verfehlt, was nah ist.
twist-close-work = Nahkampf
twist-close-work-about = Dein Schwert ist kurz. Lass sie kommen.
twist-woodcutter = Holzfäller
twist-woodcutter-about = Langsame Hiebe, die dreimal so hart treffen.
twist-sharp-ends = Zweischneidig
twist-sharp-ends-about = Jeder Treffer schmerzt mehr, ihre wie deine.
twist-thin-fur = Dünnes Fell
twist-thin-fur-about = Nach einem Treffer bleibt halb so viel Zeit zur Flucht.
twist-daredevil = Draufgänger
twist-daredevil-about = Jeder Treffer bringt zwei sichere Sekunden, doch ein Tod kostet 2.000 Punkte.
twist-open-country = Weites Land
twist-open-country-about = Die Kamera folgt dir, du siehst also über die nächste Hecke.
twist-last-orders = Letzte Runde
twist-last-orders-about = Gegner zählen wenig, jede übrige Sekunde viel.

## Modes, as score tables and Continue name them

mode-trials = Prüfungen
mode-second = Zweite Reise

## The titles of the music

music-boss = Zahn und Laterne
music-cinder = Asche auf der Heide
music-cistern = Was die Flut zurückließ
music-crypt = Unter den Wurzeln
music-kiln = Hammer und Zange
music-meadow = Über Stock und Stein
music-ruins = Was die Steine hüten
music-shore = Stilles Wasser
music-snow = Die lange weiße Treppe
music-spire = Sonnentreppe
music-title = Herd und Karte
music-vault = Der gläserne Himmel
music-village = Kessel auf dem Herd

## Touch buttons. Each label has room for about eight letters.

touch-sword = Schwert
touch-lift = Heben
touch-throw = Werfen
touch-accept = Nehmen
touch-lantern = Laterne
touch-pods = Schoten
touch-hook = Haken
touch-mirror = Spiegel
touch-next-tool = Wechseln
touch-follow = Kamera
touch-travel = Zum Lager
touch-start-again = Neustart

## Captions for sounds

caption-Alert = [Ein Gegner sieht dich]
caption-Snort = [Ein Gegner holt aus]
caption-Gaze = [Ein Auge öffnet sich summend]
caption-Rumble = [Der Boden grollt]
caption-Croak = [Tiefes Quaken vor dem Sprung]
caption-Fuse = [Eine Lunte zischt]
caption-Spit = [Ein Gegner schießt]
caption-Roar = [Der Boss brüllt]
caption-HeartStolen = [Ein Gegner schluckt ein Herz]

## The text of the built-in levels

level-name-adventure = Der gefallene Stern
level-hint-adventure = Heute Nacht fiel ein Stern. Frag den Ältesten danach.
level-name-meadow = Fuchsgrund
level-hint-meadow = Käfer haben den Grund überrannt. Folge den Wegen und vertreib sie.
level-name-thicket = Späherdickicht
level-hint-thicket = Dornlinge jagen, was sie sehen. Hohes Gras verbirgt dich, Wasser und Zäune nicht.
level-name-ruins = Die versunkenen Höfe
level-hint-ruins = Jedes leuchtende Tor führt zu einem anderen. Räum die Höfe, dann stürm den Thron.

## Places, each with its signs

place-foxglove-cottage = Haus Fingerhut
sign-foxglove-cottage = Notiz an mich: Das Dickicht hat wieder die Brücke verschluckt. Mit dem Schwert drauf.
sign-foxglove-cottage-2 = Das Tor klemmt. Hau kräftig auf den Kristall.
place-beetle-green = Käferanger
sign-beetle-green = Norden: Glimmdorf. Süden: Jahrmarkt. Osten: Läuferufer. Käfer haben Vorfahrt und wissen das.
place-emberwick = Glimmdorf
place-whispering-grass = Flüstergras
sign-whispering-grass = Aschenmoor. Gesperrt auf Geheiß des Ältesten, bis jemand einen sehr guten Grund hat.
sign-whispering-grass-2 = Dornlinge jagen, was sie sehen. Im hohen Gras sehen sie Gras.
place-spitter-bog = Spuckersumpf
sign-spitter-bog = Gegen Schwerter machen Spucker dicht. Die eigenen Kerne vertragen sie aber nicht: Schlag sie zurück.
place-windfall-orchard = Fallobstwiese
sign-windfall-orchard = Unser Eber schüttelt uns die Äpfel herunter. Weich spät aus und schlag zu, solange er Sterne sieht.
place-old-churchyard = Alter Kirchhof
sign-old-churchyard = Hier ruht ein Geizhals, unter dem Haufen da, das Herz noch im Beutel.
sign-old-churchyard-2 = Hier ruht der Lampenwärter. Er ist erloschen.
sign-old-churchyard-3 = Hier ruht ein Ritter, der immer nur von vorn angriff.
sign-old-churchyard-4 = Hier ruht der Küster, der nicht an zwei Orten zugleich stehen konnte. Hätte er doch den Block geschoben.
place-pilfered-garden = Geplünderter Garten
sign-pilfered-garden = Das beste Herz steckt im Dickicht an der Südhecke. DAS soll er mal finden.
sign-pilfered-garden-2 = DIEB! Kaum treffe ich ihn, frisst er eins meiner Herzen und ist wieder munter. Pflück sie vor ihm.
place-broken-jetty = Morscher Steg
sign-broken-jetty = Fähre gesunken. Laternenträger leuchten den Wegstein drüben an. Andere genießen die Aussicht.
place-lonely-bank = Einsames Ufer
sign-lonely-bank = Der Dornling überm Fluss käme so gern näher. Wenn er dich nur auf der Platte sähe.
place-silver-falls = Silberfälle
sign-silver-falls = Kein Schwert ist lang genug für den Kristall. Ein Lichtstrahl vielleicht.
place-runners-shore = Läuferufer
sign-runners-shore = Der Glimmdorf-Sprint: Entzünde alle drei, ehe der erste erlischt. Profis räumen vorher die Bahn.
place-stepping-stones = Trittsteine
sign-stepping-stones = Licht geht geradeaus. Liegt kein Stein voraus, tritt einen Schritt zur Seite und schau erneut.
place-heron-isle = Reiherinsel
sign-heron-isle = Die Reiher horten ihr Erspartes auf dem fernen Fels, wo keine Pfote hinkommt.
sign-heron-isle-2 = Drei Steine, vier Platten, ein Fuchs. Stecken die Steine fest, verlass die Insel, und die Reiher legen sie zurück.
place-wisp-landing = Irrwischsteg
sign-wisp-landing = Hier dämmert es, seit der Stern fiel. Irrwische sind nur Nebel, bis du sie anleuchtest.
place-fairy-rings = Feenringe
sign-fairy-rings = Die Feen pflanzen einen Pilz neben die Türen, die sie selbst benutzen.
place-night-watch = Nachtwache
sign-night-watch = Befehl der Wache: Das Tor öffnet sich niemandem, den wir gesehen haben.
place-mirror-mere = Spiegelweiher
sign-mirror-mere = Drei Lichter auf dem Weiher, und für jedes ein Ufer. Trödle nicht.
place-fallen-court = Trümmerhof
place-starfall-crater = Sternkrater
sign-starfall-crater = Hier kam er herunter, und etwas unterm Hügel hat seither nicht geblinzelt.
place-the-porch = Die Vorhalle
sign-the-porch = Der Pförtner hat einen guten Schild und einen steifen Nacken. Umgeh ihn und bleib weg, bis seine Blase vergeht.
place-hall-of-roots = Wurzelhalle
sign-hall-of-roots = Der Alte Schlund schluckt alles, aber nie denselben Kern zweimal. Halt ihn von den Herzen fern.
place-masons-floor = Steinmetzsaal
sign-masons-floor = Der Steinmetz zog nie einen Stein. Steckte einer fest, ging er hinaus und fing neu an.
place-ossuary = Beinhaus
place-hall-of-shadows = Halle der Schatten
sign-hall-of-shadows = Sie sind unbesiegbar und sehen nie weg. Lass dir die Platte, die in beiden Schatten liegt, und halt still.
place-the-larder = Die Speisekammer
place-tusk-run = Hauergang
sign-tusk-run = Den Alten Hauer hat nie einer besiegt. Aber er ist schwer und rennt sehr gerade.
place-gulps-den = Schlunds Höhle
place-lamplighters-rest = Lampenwärters Ruh
sign-lamplighters-rest = Blick zum Wegstein und leuchte mit der Laterne. Wohin ihr Licht geht, gehst auch du.
sign-lamplighters-rest-2 = Licht weckt auch Kristalle. Bring sie dann zum See östlich vom Dorf.
place-broken-stair = Kaputte Treppe
sign-broken-stair = Die Treppe brach ein, als der Stern durchkam. Vorsicht, Lücke.
place-the-parade = Die Parade
place-four-cells = Vier Zellen
sign-four-cells = Vier Zellen, vier Lichter, ein Atemzug. Lern die Runde, bevor du rennst.
place-orrery = Planetarium
sign-orrery = Der Späher verbrennt, was er sieht. Geh hinter eine Säule, oder leuchte ihm mutig ins offene Auge.
place-puppet-gallery = Puppengalerie
sign-puppet-gallery = Es will nur bei dir sein. Führ es zu jeder Platte und stell dich auf das Gegenstück.
place-hall-of-veils = Schleierhalle
place-the-cage = Der Käfig
sign-the-cage = Gitter halten einen Fuchs auf. Einen Sonnenstrahl noch nie.
place-eye-of-the-vault = Auge des Gewölbes
place-stars-cradle = Sternenwiege
place-emberwick-fair = Glimmdorfer Jahrmarkt
sign-emberwick-fair = Triff zwölf Maulwürfe in Folge und gewinne ein Herz. Der erste wartet auf dich. Die Maulwürfe werden bezahlt.
place-mill-pond = Mühlteich
sign-mill-pond = Poller. Wirf einen Haken danach und halt dich gut fest.
place-ashen-gate = Aschentor
sign-ashen-gate = Ein Zischer platzt kurz nach dem Fall. Bewundere dein Werk nicht zu lange. Besser noch: Wirf einen Krug.
place-doras-diggings = Doras Grabung
place-vent-field = Schlotfeld
sign-vent-field = Mein Glücksteil fiel in die Lava, und da liegt es nun. Hätte ich nur was an einem Seil.
place-kiln-mouth = Ofenloch
sign-kiln-mouth = Sprenger werfen zuerst. Eine gelandete Schote schlägst du mit dem Schwert zurück. Auch ein Krug fliegt gut.
place-slag-lake = Schlackensee
sign-slag-lake = Hinter dem Geröll auf der Insel glüht etwas. Vom Westufer aus ist es ein gerader Schuss.
place-clinker-ridge = Klinkergrat
sign-clinker-ridge = Keine Klinge knackt einen Klinker. Ein guter Knall dreht ihn um. Sie sitzen auch auf einem Schatz.
place-tideline = Flutsaum
sign-tideline = Bebt der Sand unter dir, sei woanders. Dann hau auf das, was hochkommt.
place-wreck-cove = Wrackbucht
sign-wreck-cove = Die zwei Gongs des Schiffs. Schlag beide zugleich an, und es gibt seine Ladung her.
place-crab-flats = Krebswatt
sign-crab-flats = Kneifer verstecken sich im Haus und ihr Erspartes im Sand. An beides kommst du nur mit dem Haken.
place-the-dunes = Die Dünen
sign-the-dunes = Die Schmuggler mauerten ihr Versteck mit allem zu, was herumlag.
place-gull-rocks = Möwenfelsen
sign-gull-rocks = Die Möwen hüten auf dem letzten Fels etwas Glänzendes. Kein gerader Weg führt hin.
place-sea-gate = Meerestor
sign-sea-gate = Schlag einen Hebel, und die Gezeiten wechseln. Flut hebt die Flöße und überspült den Damm. Die Meerestür öffnet sich dem, der zwei Splitter trägt.
place-the-gap = Die Kluft
sign-the-gap = Das Tauwetter nahm die Brücke mit. Die Poller nicht.
place-hermits-ledge = Einsiedlersims
sign-hermits-ledge = Den ganzen Tag fällt Sonne auf diesen Sims, und nie trifft sie das Eis vor meiner Kammer.
place-frozen-falls = Eisfälle
sign-frozen-falls = Zwei Platten, und der einzige Stein liegt überm Wasser. Kommst du nicht zu ihm, muss er zu dir.
place-white-wood = Weißer Wald
sign-white-wood = Ein Echo pariert jeden Hieb. Halte das Schwert, bis es leuchtet, und lass los.
place-glass-tarn = Glassee
sign-glass-tarn = Ein Prisma lenkt Licht, wohin es zeigt. Ein Hieb dreht es. Einmal drehen reicht für das Eis nicht.
place-spires-foot = Fuß des Turms
place-cider-cellar = Mostkeller
sign-cider-cellar = Drei Lichter, ein Atemzug. Der Kellermeister nahm Krüge dafür und wurde entlassen.
place-runners-den = Läuferhöhle
sign-runners-den = Drei Platten. Steine können gut stillstehen, und du zur Not auch.
place-wisp-hollow = Irrwischmulde
sign-wisp-hollow = Sie hüten hier ein Herz und können nichts damit anfangen.
place-doras-shaft = Doras Schacht
sign-doras-shaft = Drei Gongs, ein Knall. Eine Schote segelt, bis sie anstößt. Such ihr also etwas zum Anstoßen.
place-smugglers-hole = Schmugglerloch
sign-smugglers-hole = Der Hebel ist jetzt außer Reichweite. So lange Arme hat keiner.
place-hermits-larder = Einsiedlerkammer
sign-hermits-larder = Beide Linsen zugleich. Vergeude den Spiegel nicht an die, die die Prismen erreichen.
place-kiln-door = Ofentür
sign-kiln-door = Was hier fällt, landet genau darunter. Schau, bevor du springst, und zähl deine Schritte.
place-three-chutes = Drei Rutschen
sign-three-chutes = In eine davon fiel der Schlüssel. In keine, in die jeder einfach so fallen könnte.
place-under-the-chutes = Unter den Rutschen
sign-under-the-chutes = Falsches Loch? Sieh dich um, ehe du hochsteigst. Der Schlüssel liegt unter der Nordostecke.
place-fizz-nursery = Zischerkrippe
place-foremans-floor = Vorarbeiterhalle
place-gong-foundry = Gonggießerei
sign-gong-foundry = Ein Knall für beide Gongs. Schlag eine Schote, und sie schwebt, bis etwas sie stoppt.
place-thin-floor = Dünner Boden
sign-thin-floor = Wo Geröll liegt, ist der Boden dünn. Und hinter dem Haufen jenseits der Lava glüht es.
place-lower-hall = Untere Halle
sign-lower-hall = Weder Schote noch Licht bringt dich zu der Truhe. Was liegt darüber?
place-clinker-pit = Klinkergrube
place-bellows-walk = Blasebalggang
sign-bellows-walk = Der Torkristall wurde eingemauert, gegen Schwerter und Laternen. Einen Knall stören Ziegel nicht.
place-the-firebox = Die Brennkammer
place-the-crucible = Der Tiegel
place-sluice-hall = Schleusenhalle
sign-sluice-hall = Alle Hallen hier teilen dieselben Gezeiten. Ein Raum, den du bei Ebbe kennst, ist bei Flut ein anderer.
place-low-road = Unterer Weg
sign-low-road = Die Flöße schwimmen bei Flut, wenn diese Tür unter Wasser steht. Aber es gibt noch eine Tür.
place-raft-run = Floßgasse
sign-raft-run = Eine Truhe für den, der die Halle leert und noch weiß, wie man sie wieder füllt.
place-the-weir = Das Wehr
sign-the-weir = Hinaus bei Flut, weiter bei Ebbe. In der Mitte brauchst du einen langen Arm.
place-drowned-nave = Versunkener Dom
place-lock-chamber = Schleusenkammer
sign-lock-chamber = Der Schleusenwärter verbarg seinen Lohn, wohin nur die Ebbe führt.
place-congers-bed = Meeraals Bett
place-stone-ferry = Steinfähre
sign-stone-ferry = Der Haken holt dir einen Stein vor die Füße. Dann lässt er sich nur schieben oder wieder ziehen.
place-shell-vault = Muschelgewölbe
place-dowagers-bath = Bad der Gräfin
place-pearl-bed = Perlenbank
place-porch-of-dawn = Morgenpforte
sign-porch-of-dawn = Die Sonne erklimmt den Turm über Linsen. Ein Hieb dreht ein Prisma.
place-hanging-prisms = Hängende Prismen
sign-hanging-prisms = Licht geht durch eine Linse hindurch. Was das Schwert nicht erreicht, erreicht der Haken.
place-whispering-gallery = Flüstergalerie
place-hall-of-the-shadow = Saal des Schattens
place-noon-stair = Mittagstreppe
sign-noon-stair = Tritt ins Licht, blick dorthin, wo es hinsoll, und stell den Spiegel ab.
place-the-eclipse = Die Finsternis
sign-the-eclipse = Die Säule hält die Sonne von der Linse ab. Außen herum: runter, quer und hoch.
place-crossed-suns = Gekreuzte Sonnen
sign-crossed-suns = Drei Linsen, zwei Sonnen, ein Spiegel. Unter der obersten Linse steht kein Prisma.
place-last-landing = Letzter Absatz
place-crooked-light = Krummes Licht
sign-crooked-light = Ein Prisma lenkt jedes Licht. Triff es aus der Ferne, dann leuchte.
place-the-lamp-room = Der Lampenraum
place-the-summit = Der Gipfel
place-tide-race = Gezeitenstrom
sign-tide-race = Der Haken setzt dich nicht auf Wasser ab. Schau vor jedem Wurf, was vor dem Poller liegt.
place-frozen-organ = Eisorgel
sign-frozen-organ = Ein Spiegel, drei Wände. Lass ihn stehen und folge dem Licht hinein.
place-slag-works = Schlackenwerk
place-eel-traps = Aalreusen
sign-eel-traps = Eine Brücke, einen Stein breit. Der erste Stein darf dem zweiten nicht den Weg versperren.
place-the-sundial = Die Sonnenuhr
sign-the-sundial = Morgen, Mittag und Abend, alle zugleich. Die letzte Ecke hat kein Prisma.
place-the-belfry = Der Glockenstuhl
sign-the-belfry = Läute beide Glocken zugleich, und das letzte Tor geht auf. Die Säule ist zum Treffen da.
place-mould-room = Formerei
sign-mould-room = Drei Formen, zwei Barren und du. Pass auf, was du am Ende der Brücke lässt.
place-tide-pools = Fluttümpel
place-prism-loft = Prismenboden
sign-prism-loft = Gerade hinab erhellt eine Linse. Beide müssen leuchten.

## What characters say. An id has the speaker, and what the player has found or beaten.
## The baker, the knitter and the miner are women, and Pip is a child. The hermit stammers with cold.

remark-angler-start = Kein Biss, seit der Stern fiel. Ich hatte auch keinen Bissen, wenn ich's recht bedenke.
remark-angler-bun = Ist das von Ringelblume? Her damit, du kriegst meine alte Spule. Buddel-Dora im Moor fehlt immer Schnur.
remark-angler-reel = Dora lagert im Westen, im Aschenmoor. Vorsicht, Spitzhacke.
remark-angler-hook = Das nenne ich einen Haken. Probier ihn am Poller hinter meinem Teich.
remark-knitter-start = Der Schal ist fertig, und nichts zum Feststecken. Was gäbe ich für eine Perle. Na ja: den Schal.
remark-knitter-pearl = Oh, die ist schön. Hier, der Schal ist für meinen Bruder auf dem Berg. Er sagt, er friert nicht. Er friert.
remark-knitter-scarf = Er wohnt östlich der Kluft, oben im Schnee. Er soll mal schreiben.
remark-knitter-cloak = Er gab dir Vaters Mantel? Dann hat er wirklich sehr gefroren.
remark-baker-start = Du bist ja ganz mager. Nimm ein Brötchen! Nein, bring es Otto am Teich. Er vergisst zu essen, wenn nichts beißt, also immer.
remark-baker-bun = Lauf, solange es warm ist. Der Teich liegt gleich westlich von hier.
remark-baker-reel = Er hat's gegessen? Und mit vollem Mund geredet? Ach, wie schön.
remark-baker-shard-2 = So gut zog mein Ofen seit Jahren nicht. Warst du das, unten im Brennofen?
remark-kit-start = Wenn du dein Schwert raushältst und wartest und DANN loslässt, drehst du dich ganz rum! Ich hab's mit einem Löffel gemacht.
remark-kit-lantern = Man kann Krüge hochheben, weißt du. Und werfen. Ich darf nicht.
remark-kit-shard-1 = Ich hab die Motte zuerst gesehen. Keiner glaubt mir.
remark-kit-pods = Geröll gibt's auf der Fallobstwiese, am Läuferufer und oben am Weiher. Ich hab gezählt.
remark-kit-mirror = Und wenn du mit der Laterne AUF den Spiegel leuchtest? Fliegst du dann um die Ecke?
remark-elder-start = Jenseits des Sees fiel ein Stern, kleiner Fuchs, und der Himmel ist dunkler geworden. Nur die alte Laterne bringt dich übers Wasser. Sie liegt in der Gruft: nach Westen, dann nach Norden.
remark-elder-gulp = Der Alte Schlund, besiegt! Die Laterne liegt im Raum östlich seiner Höhle.
remark-elder-lantern = Geh mit der Laterne nach Osten zum Morschen Steg und leuchte die Wegsteine an. Hinterm See steig nach Norden zum Krater.
remark-elder-watcher = Endlich hat der Späher geblinzelt. Die Sternenwiege liegt gleich nördlich seiner Halle.
remark-elder-shard-1 = Er fiel also nicht: Er wurde angebissen. Ein Splitter landete im Brennofen. Ich ließ das Tor westlich vom Flüstergras öffnen.
remark-elder-pods = Schoten sprengen jedes Geröll. Der Herr des Brennofens hütet den Splitter unten, also such oben nach dünnen Stellen.
remark-elder-shard-2 = Der nächste Splitter fiel ins Meer. Spreng den Felssturz südlich vom Jahrmarkt und folge dem Ufer ostwärts zur Zisterne.
remark-elder-hook = Der große Schlüssel der Zisterne liegt ganz im Osten, hinterm Muschelgewölbe. Die Gnädigste sitzt hinter der großen Tür, und der Haken holt sie aus der Schale.
remark-elder-shard-3 = Nun fehlt nur das Herz des Sterns, und das hat die Motte. Hak dich vom Trümmerhof nach Norden und steig zum Turm hinauf.
remark-elder-mirror = Führ die Sonne den Turm hinauf, von Raum zu Raum. Der Motte war Licht noch nie zu viel. Gib ihr zu viel.
remark-elder-moth = Geh hinauf, kleiner Fuchs. Häng ihn zurück.
remark-merchant-start = Herzen, mehr Herzen und ein Schwert, das wirklich schneidet. Münzen wachsen im Dickicht, heißt es. Feineres habe ich auf dem Jahrmarkt, zwei Felder südlich.
remark-merchant-shard-1 = Eine Motte, groß wie eine Scheune! Ich habe alle Wolle reingeholt.
remark-merchant-pods = Geröll im Fels ist nur eine Tür, an die noch keiner geklopft hat. Klopf bitte weit weg von meinem Stand.
remark-merchant-shard-3 = Mein Vetter verkauft auf dem Jahrmarkt einen Kompass. Der zeigt auf Schätze. Auf mich noch nie.
remark-miner-start = Der Brennofen? Norden, dann Osten. Zwei Stockwerke, das obere fast nur Löcher. Mit guter Schnur für den Eimer ginge das Buddeln flotter.
remark-miner-reel = Das ist ja Ottos Spule! Nimm das dafür. Steckte in einem Stein, keine Ahnung, wieso. Oma Masche sammelt so was.
remark-miner-pearl = Zum Brennofen: Norden, dann Osten. Oma Masche ist am Mühlteich.
remark-miner-pods = Schoten schweben. Hau drauf, und sie segeln über Lava, bis sie anstoßen. Probier's an meinem verschütteten Schacht da.
remark-hermit-start = Ich f-friere nicht. Zum Turm geht es von der Kluft nach Norden, dann Osten. Er öffnet sich nur dem, der drei Splitter trägt.
remark-hermit-scarf = Von Masche? Ablehnen wäre w-wohl unhöflich. Nimm diesen alten Mantel. Er dämpft jeden harten Schlag.
remark-hermit-cloak = Ahh. Echos spiegeln dich, weißt du, darum parieren sie jeden Hieb. Den Wirbel haben sie nie gelernt.
