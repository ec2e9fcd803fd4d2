# Model-translated from en.ftl.

## The game's card and menu

genre = Jump 'n' Run
blurb = Sechs Länder zwischen Hades und Zeus. Lerne die Künste, die sie öffnen.
continue = Ab dem letzten Schrein
new-game = Neues Spiel
new-game-easy = Neues Spiel, leichter
new-game-easy-detail = Halber Schaden, mehr Zeit zum Reagieren
new-game-warning = Ein neues Spiel überschreibt deinen letzten Schrein.
rush = Boss-Rush
rush-detail = Alle Bosse in Folge, gegen die Uhr
rush-round = Boss { $round } von { $rounds }

## Controls

guide-move = Laufen
guide-jump = Springen
guide-attack = Angriff
guide-roll = Rollen
guide-special = Wuchtschlag
action-left = Nach links
action-right = Nach rechts
action-up = Hochklettern
action-down = Runterklettern
action-jump = Springen
action-attack = Angriff
action-special = Spezialangriff
action-area = Flächenangriff
action-roll = Rollen
action-slide = Rutschen
action-crouch = Ducken
action-heal = Trinken
action-freeze = Zeit anhalten
action-interact = Rasten, kaufen, benutzen
action-map = Karte und Amulette
action-grapple = Kette werfen
action-assist-damage = Dickere Rüstung
action-assist-damage-about = Jeder Treffer kostet nur halb so viel Leben.
action-assist-time = Mehr Zeit
action-assist-time-about = Gegner holen langsam aus, und brüchige Simse halten länger.
action-assist-skip = Überspringen
action-assist-skip-about = Beende diesen Kampf oder geh zum nächsten Schrein.

## Places

stage-ruins = Die Ruinen
stage-underworld = Die Unterwelt
stage-olympus = Der Olymp
stage-cistern = Die Zisterne
stage-orchard = Der Obsthain
stage-forge = Die Gießerei

## Bosses. These names are shown when the arena has no name of its own.

enemy-minotaur = Minotaurus
enemy-cerberus = Zerberus
enemy-medusa = Medusa
enemy-cyclops = Zyklop
enemy-zeus = Zeus
enemy-karkinos = Karkinos
enemy-talos = Talos
enemy-nyx = Nyx

## Signs

sign-shrine = Rasten
sign-lever = Ziehen
sign-shrine-book = Rasten, reisen, Amulette wechseln
sign-speech = { $name }: { $line }
sign-merchant = { $moves ->
    [2] Feucht hier, was? Die Preise sind etwas aufgequollen.
    [3] Du schon wieder! Ich kenne eine Abkürzung. Unverkäuflich.
    [4] Letzter Stand vor den Göttern. Alles muss raus, ich auch.
   *[other] Tritt an die Ware. Tote brauchen kein Gold.
}
sign-ware = { $ware }: { $price } Gold
sign-ware-too-expensive = { $ware }: Dir fehlt noch { $missing } Gold

## Wares

ware-owl = Eine Eule, die auf dein Ziel schießt
ware-vigour = Mehr Leben
ware-edge = Schärfere Klinge
ware-wind = Mehr Ausdauer
ware-flask = Ein Schluck mehr
ware-clasp = Ein Amulettplatz mehr
ware-charm = { $name } ({ $about })

## Announcements

rested = Ausgeruht
gold-recovered = Gold zurückgeholt
tortoise-found = { $missing ->
    [one] Eine Schildkröte. Noch { $missing } bis zum Zeitstopp
   *[other] Eine Schildkröte. Noch { $missing } bis zum Zeitstopp
}
tortoise-enough = Eine Schildkröte. Du kannst die Zeit anhalten!
death = Gefallen
death-gold-dropped = Dein Gold liegt, wo du zuletzt standest

## Endings

ending-zeus = Der Sturm ist vorbei. Der Ritter hängt das Schwert an den Nagel und geht heim.
ending-night = Auf die Nacht folgt wieder Tag. Der Ritter schläft unter Sternen.
ending-rush = Alle Bosse in { $time }.
ending-exit = Der Weg ist frei.

## Cutscenes

speaker-zeus = Zeus
speaker-knight = Der Ritter
speaker-merchant = Der Satyr
scene-opening-zeus = Die Sonne ist mein. Den Regen könnt ihr behalten.
scene-opening-knight = Aber ich roste.
scene-ruins = Wo seit einem Jahr Abend ist
scene-underworld = Hinauf geht es nur hinab
scene-olympus = Nur für geladene Gäste
scene-boss = { $name }
scene-minotaur = Wächter des Labyrinths
scene-cerberus = Hund des Tores
scene-medusa = Hüterin der Statuen
scene-cyclops = Schmied der Blitze
scene-zeus = König der Götter, Kerkermeister der Sonne
scene-boss-fell = { $name } fällt
scene-zeus-fell = Ach, nimm sie. War eh zu heiß.
scene-owl = Schlag zuerst zu, dann macht sie mit. Kein Umtausch.
scene-time-stop = Die Zeit kann warten
scene-time-stop-about = Die Schildkröten leihen dir ihre. Du kannst sie anhalten!
scene-morning = Die Ketten fielen, und ein Jahr voller Morgen kam auf einmal.
scene-home-merchant = Herrlicher Tag! Sonnenhut gefällig?
scene-home-knight = Weck mich am Abend.
scene-the-end = Die Sonne ist frei
scene-exit = Der Weg ist frei

## Level editor: templates

template-stroll = Treppab
template-stroll-about = Lauf nach rechts, zum Licht
template-gatehouse = Das Torhaus
template-gatehouse-about = Klettere zum Hebel, der das Tor öffnet
template-blank = Ebener Boden
template-blank-about = Start, Ausgang und Platz für Ideen

## Level editor: the palette

swatch-stone = Stein
swatch-beam = Balken
swatch-ladder = Leiter
swatch-spikes = Stacheln
swatch-tar = Teer
swatch-slab = Platte
swatch-grate = Gitter
swatch-cracked = Rissige Wand
swatch-lava = Lava
swatch-crumble = Brüchiger Sims
swatch-updraft = Aufwind
swatch-rough = Raue Wand
swatch-gourd = Kürbis
swatch-ring = Kettenring
swatch-veil = Schleier
swatch-start = Start
swatch-coin = Münze
swatch-amphora = Amphore
swatch-shrine = Schrein
swatch-tablet = Tafel
swatch-vent = Frostdüse
swatch-arena = Arena
swatch-exit = Ausgang
swatch-rod = Blitzableiter
swatch-lever = Hebel
swatch-door = Tür
swatch-tortoise = Schildkröte
swatch-owl = Eule
swatch-vigour = Leben
swatch-edge = Klinge
swatch-wind = Ausdauer
swatch-flask = Flasche
swatch-passage = Durchgang
swatch-dash = Spurt
swatch-wall-jump = Wandsprung
swatch-plunge = Sturzhieb
swatch-grapple = Wurfkette
swatch-clasp = Spange
swatch-hoard = Schatz
swatch-tide = Flut
swatch-bramble = Dornen
swatch-press = Presse
swatch-ariadne = Ariadne
swatch-icarus = Ikarus
swatch-persephone = Persephone
swatch-back-wall = Rückwand
swatch-anvil = Amboss
swatch-banner = Banner
swatch-bones = Knochen
swatch-brazier = Feuerschale
swatch-chains = Ketten
swatch-column = Säule
swatch-column-broken = Säulenstumpf
swatch-cypress = Zypresse
swatch-dead-tree = Toter Baum
swatch-drape = Vorhang
swatch-eagle = Adler
swatch-ferry = Fähre
swatch-fountain = Brunnen
swatch-hell-gate = Höllentor
swatch-ivy = Efeu
swatch-lintel = Türsturz
swatch-marble-column = Marmorsäule
swatch-merchant = Händler
swatch-olive = Ölbaum
swatch-petrified = Versteinert
swatch-rubble = Geröll
swatch-sky-gate = Himmelstor
swatch-soul-lamp = Seelenlampe
swatch-stalagmite = Stalagmit
swatch-statue = Statue
swatch-throne = Thron
swatch-spout = Speier
swatch-coral = Koralle
swatch-shell-lamp = Muschellampe
swatch-pomegranate = Granatapfel
swatch-lantern-flower = Lampionblume
swatch-moon-gate = Mondtor
swatch-cog = Zahnrad
swatch-crucible = Tiegel
swatch-furnace = Ofen
swatch-great-drain = Großer Abfluss
swatch-great-clock = Große Uhr
swatch-great-moon = Großer Mond
swatch-tablet-text = Sei gegrüßt, Wanderer.

## Level editor: fields

field-says = Sagt
field-channel = Kanal
field-name = Name
field-columns = Spalten
field-rows = Zeilen
field-look = Stil
field-next = Folgekarte
field-on = Sekunden an
field-off = Sekunden aus
field-every = Takt (Sekunden)
field-late = Verzug (Sekunden)
field-price = Preis
field-actions = Gezeigte Tasten
field-leads-to = Führt zu
field-from-moves = Ab Kunst
field-until-moves = Bis Kunst
choice-ruins = Ruinen
choice-underworld = Unterwelt
choice-olympus = Olymp
choice-cistern = Zisterne
choice-orchard = Obsthain
choice-forge = Gießerei

## Statistics

statistic-kill = Besiegte Gegner
statistic-boss-fell = Besiegte Bosse
statistic-death = Tode
statistic-coin = Gesammelte Münzen
statistic-parry = Parierte Blitze
statistic-rest = Rasten am Schrein
statistic-tortoises = Schildkröten

## Goals and trophies

award-sunrise = Guten Morgen
award-sunrise-about = Befreie die Sonne.
award-early-riser = Frühaufsteher
award-early-riser-about = Befreie die Sonne in 40 Minuten, bei normaler Schwierigkeit.
award-deathless = Unsterblich
award-deathless-about = Befreie die Sonne, ohne zu sterben, bei normaler Schwierigkeit.
award-untouched = Ohne Kratzer
award-untouched-about = Besiege einen Boss unverletzt.
award-stand-firm = Bei den Hörnern
award-stand-firm-about = Besiege den Minotaurus, ohne zu rollen.
award-eyes-down = Man starrt nicht
award-eyes-down-about = Besiege Medusa, ohne versteinert zu werden.
award-dry = Nektar? Nein danke
award-dry-about = Besiege Zeus, ohne zu trinken.
award-owl-finish = Eulen nach Athen
award-owl-finish-about = Lass deine Eule einem Boss den Rest geben.
award-timeless = In null Komma nichts
award-timeless-about = Besiege einen Boss, während die Zeit stillsteht.
award-crowd = Platz da!
award-crowd-about = Triff drei Gegner mit einem Flächenangriff.
award-tortoises = Eile mit Weile
award-tortoises-about = Finde alle sechs Schildkröten in einem Spiel.
award-thrift = Ich schau nur
award-thrift-about = Befreie die Sonne, ohne etwas zu kaufen.
award-hurry = Keine Zeit für Ruinen
award-hurry-about = Erreiche die Unterwelt in drei Minuten.

## Creatures

creature-skeleton = Skelett
creature-skeleton-about = Sollte vor Jahrhunderten die Stellung halten. Seither hat ihm keiner mehr was gesagt.
creature-archer = Schütze
creature-archer-about = Hat keine Augen und zielt immer gleich hoch. Duck dich.
creature-minotaur = Minotaurus
creature-minotaur-about = Kennt jeden Winkel des Labyrinths und rennt trotzdem gegen Wände.
creature-cerberus = Zerberus
creature-cerberus-about = Drei Köpfe, und keiner kam darauf, nach hinten zu schauen.
creature-medusa = Medusa
creature-medusa-about = Besitzt die schönsten Statuen der Unterwelt. Alle kamen als Besuch.
creature-cyclops = Zyklop
creature-cyclops-about = Schmiedet jeden Blitz von Hand. Ein Visier sah er noch nie ein.
creature-zeus = Zeus
creature-zeus-about = König der Götter. Gegen alles gefeit, nur nicht gegen den eigenen Donner.
creature-merchant = Satyr
creature-merchant-about = Ist überall vor dir da, mit Teppich und Preisliste. Verrät nie, wie.
creature-owl = Eule
creature-owl-about = Weise genug, dich jeden Kampf anfangen zu lassen.
creature-tortoise = Schildkröte
creature-tortoise-about = Hat so viel Zeit übrig, dass sie dir welche leiht.

## Twists of the daily challenge

twist-light-step = Flügelsandalen
twist-light-step-about = Du springst höher und schwebst länger.
twist-fleet = Flinke Füße
twist-fleet-about = Du läufst und rollst viel schneller. Vorsicht, Kante.
twist-glass = Glasschwert
twist-glass-about = Deine Kombo trifft doppelt so hart, doch du hast weniger Leben.
twist-short-breath = Kurzatmig
twist-short-breath-about = Du hast weniger Ausdauer, doch sie kehrt im Nu zurück.
twist-hourglass = Geborgte Zeit
twist-hourglass-about = Du kannst die Zeit sofort anhalten, und doppelt so oft.
twist-heavy = Schwere Hand
twist-heavy-about = Deine Kombo ist schwach, doch Wuchtschläge laden schnell.
twist-sips = Schlückchen
twist-sips-about = Deine Flasche fasst acht Schlucke, doch jeder heilt weniger.
twist-brittle = Morsche Knochen
twist-brittle-about = Skelette stürmen auf dich zu und zerfallen bei Berührung.
twist-long-sword = Langschwert
twist-long-sword-about = Deine Kombo reicht weiter und ermüdet dich schneller.

## The book

book-map = Karte
book-charms = Amulette
book-choose = Wählen
book-turn = Umblättern
book-travel = Hinreisen
book-wear = An- oder ablegen
book-close = Schließen
book-slots = Plätze
book-no-charms = Amulette sind überall versteckt, und der Satyr verkauft ein paar.
book-needs-shrine = Raste zum Wechseln an einem Schrein.
secrets = { $all ->
    [one] { $found } von { $all } Geheimnis
   *[other] { $found } von { $all } Geheimnissen
}
drink-won = Ein Schluck zurück
prize-clasp = Eine Spange
prize-clasp-about = Ein Amulettplatz mehr
prize-hoard = Ein Schatz
charm-no-room = { $about } Schaff an einem Schrein Platz dafür.

## Charms

charm-long-shadow = Langer Schatten
charm-long-shadow-about = Deine Hiebe reichen viel weiter.
charm-pomegranate = Granatapfelkern
charm-pomegranate-about = Jeder schwere Hieb, der trifft, heilt dich etwas.
charm-urchin = Seeigel
charm-urchin-about = Wirst du verletzt, trifft es alles in der Nähe.
charm-last-stand = Letzte Kraft
charm-last-stand-about = Dem Tod nah, triffst du viel härter.
charm-midas = Midas' Krone
charm-midas-about = Jeder Hieb kostet eine Münze und trifft viel härter.
charm-scythe = Wagensichel
charm-scythe-about = Rollen und Spurts verletzen, was im Weg ist.
charm-new-moon = Neumond
charm-new-moon-about = Der dritte Hieb einer Kombo wirft eine Mondsichel.
charm-laurel = Siegeslorbeer
charm-laurel-about = Roll durch einen Angriff: Deine Ausdauer kehrt zurück, der nächste Hieb zählt doppelt.
charm-bellows = Kleiner Blasebalg
charm-bellows-about = Beide Wuchtschläge sind doppelt so schnell bereit.
charm-aegis = Fetzen der Ägis
charm-aegis-about = Fängt einen Treffer ab und flickt sich mit der Zeit.
charm-mirror = Blanker Schild
charm-mirror-about = Deine Hiebe lenken Geschosse auf deine Gegner.
charm-feather = Wachsfeder
charm-feather-about = Luft- und Sturzhiebe treffen viel härter.

## What people say

speaker-ariadne = Ariadne
speaker-icarus = Ikarus
speaker-persephone = Persephone
speaker-nyx = Nyx
ariadne-1 = Ich zeichne den Weg zur Sonne. Schau kurz auf, dann kannst du mir über die Schulter sehen.
ariadne-2 = Weiter geht es die Wand hinauf. Was in der Zisterne haust, hat die Scheren dafür.
ariadne-3 = Hinter der Gorgone Dornen, und kein Umweg. Die Gärtnerin im Hain läuft irgendwie darüber.
ariadne-4 = Noch ein Abgrund, und mein Faden trägt dich nicht. Die Gießerei macht Ketten.
ariadne-5 = Das war mein letzter Faden. Er endet an seiner Tür. Hast du überall gesucht?
icarus-1 = Nimm die Sandalen. Die fliegen nur seitwärts, und ich will höher hinaus.
icarus-2 = Modell zwei hatte zu viele Federn. Das Wasser fing mich auf.
icarus-3 = Modell drei ist aus Bronze! Es schmilzt nicht. Es fliegt auch nicht.
icarus-4 = Befreie die Sonne, und ich bewundere sie von hier unten. Versprochen.
persephone-1 = Oben kein Morgen, unten kein Abend. Nichts reift. Räum meine Beete, und der alte Spaten ist dein.
persephone-2 = Die Nacht hat sich über meinen Bäumen eingeschlossen. Für einen Besuch braucht es eine Kette.
persephone-3 = Ein Tag braucht zwei Enden. Nimm die Ringe und weck sie, ehe du dich ihm stellst.

## More cutscenes

scene-cistern = Wo ein Jahr Regen blieb
scene-orchard = Hier ist nichts gereift
scene-forge = Geschlossen und in Betrieb
scene-karkinos = Schrecken der Kanäle
scene-talos = Der Wächter aus Bronze
scene-nyx = Die Nacht, die man warten ließ
scene-dash = Flügelsandalen
scene-dash-about = Roll in der Luft für einen Spurt. Nichts trifft dich.
scene-wall-jump = Krebsscheren
scene-wall-jump-about = Drück dich an eine Wand mit Goldgriffen und spring erneut.
scene-plunge = Spaten der Gärtnerin
scene-plunge-about = Halte in der Luft unten und greif an, um abzufedern.
scene-grapple = Ersatzkette der Sonne
scene-grapple-about = Spring an einem Ring erneut, und er zieht dich heran.
scene-ariadne-reply = Ist da was Trockenes drauf?
scene-icarus-reply = Wie viel höher?
scene-icarus-answer = Ach, ganz rauf.
scene-persephone-reply = Meine Handschuhe sind leider aus Eisen.
scene-nyx-fell = Schon so spät? Dann geh nur. Ich folge der Sonne.
scene-night = Endlich sank die Sonne, und die Nacht stieg ihr entgegen.
scene-night-icarus = Der da sieht doch viel kühler aus.
scene-night-ariadne = Ikarus, nein.
scene-night-knight = Weckt mich bloß nicht.
scene-night-end = Gute Nacht
scene-rush-end = Keiner steht mehr
statistic-secrets = Geheimnisse

## More trophies and creatures

award-good-night = Gute Nacht
award-good-night-about = Finde und besiege die Nacht, und befreie dann die Sonne.
award-rush = Der Reihe nach
award-rush-about = Schaff den Boss-Rush.
award-every-secret = Jeden Stein gewendet
award-every-secret-about = Finde alle Geheimnisse in einem Spiel.
award-dry-feet = Krebsgang
award-dry-feet-about = Besiege Karkinos, ohne zu rollen.
creature-hoplite = Hoplit
creature-hoplite-about = Vertraut ganz seinem Schild, und die Rolle kennt er schon.
creature-crab = Krebs
creature-crab-about = Zu flach zum Drunterrollen, zu breit zum Umrollen. Und sehr stolz darauf.
creature-jelly = Qualle
creature-jelly-about = Treibt zum Grüßen herbei. Gib ihr lieber nicht die Hand.
creature-eel = Aal
creature-eel-about = Hat ein Loch und einen Trick. Die Blasen folgen dir; ein Schwert lässt sie platzen.
creature-harpy = Harpyie
creature-harpy-about = Schreit zuerst, damit keiner sagen kann, sie hätte nicht gewarnt.
creature-boar = Eber
creature-boar-about = Kam wegen des Fallobsts. Zählt dich dazu.
creature-puffcap = Bovist
creature-puffcap-about = Kann nicht zu dir kommen und grüßt daher per Luftpost.
creature-shade = Schatten
creature-shade-about = Hat hinter deinem Rücken immer etwas zu sagen.
creature-cinder = Gluttopf
creature-cinder-about = Gemacht für einen Zweck, und für ein Mal.
creature-automaton = Automat
creature-automaton-about = Gegen alles abgedichtet. Muss sich zum Atmen öffnen.
creature-karkinos = Karkinos
creature-karkinos-about = Man versprach ihm einen Platz am Himmel und gab ihm die Kanäle.
creature-talos = Talos
creature-talos-about = Umrundet die Gießerei dreimal am Tag. Keiner sagte ihm, dass sie zu ist.
creature-nyx = Nyx
creature-nyx-about = Die Nacht selbst. Seit kein Sonnenuntergang mehr kommt, lässt sie sich gehen.
creature-ariadne = Ariadne
creature-ariadne-about = Kartiert die Welt mit einem Knäuel. Verliert langsam den Faden.
creature-icarus = Ikarus
creature-icarus-about = Will die Sonne aus der Nähe sehen. Alle haben schon auf ihn eingeredet.
creature-persephone = Persephone
creature-persephone-about = Gärtnert das halbe Jahr im Dunkeln. Diese Hälfte zieht sich.

## Modes, as score tables and Continue name them

mode-easy = Leichter
mode-rush = Boss-Rush

## The titles of the music

music-boss = Wächter des Labyrinths
music-cistern = Ein Jahr Regen
music-forge = Geschlossen und in Betrieb
music-night = Langes Warten
music-olympus = Über den Wolken
music-orchard = Nichts reift
music-ruins = Zwischen gestürzten Säulen
music-title = Letztes Licht auf Marmor
music-underworld = Das andere Ufer
music-zeus = Der Donnerer

## Touch buttons. A label has room for about 10 letters.

button-special = Stoß
button-area = Beben
button-plunge = Sturzhieb
button-chain = Kette
button-freeze = Zeitstopp
button-enter = Betreten
button-buy = Kaufen
button-shop = Laden
button-previous = Zurück
button-next = Weiter
button-travel = Reisen

## The book and the shop, as lists

list-travel = Reisen
list-shrine-here = { $area }. Du bist hier.
list-slots = { $slots ->
    [one] { $free } von { $slots } Platz frei
   *[other] { $free } von { $slots } Plätzen frei
}
list-charm = { $slots ->
    [one] { $slots } Platz. { $about }
   *[other] { $slots } Plätze. { $about }
}
list-charm-worn = { $slots ->
    [one] Angelegt, { $slots } Platz. { $about }
   *[other] Angelegt, { $slots } Plätze. { $about }
}
list-charm-price = { $slots ->
    [one] { $price } Gold. { $slots } Platz. { $about }
   *[other] { $price } Gold. { $slots } Plätze. { $about }
}
list-shop = Stand des Satyrs
list-gold = Du hast { $gold } Gold.
list-price = { $price } Gold

## Captions for the sounds that warn

caption-gaze = [Augen glühen auf]
caption-roar = [Gebrüll]
caption-howl = [Geheul]
caption-thunder = [Donner]
caption-skeleton-windup = [Ein Gegner holt klappernd aus]
caption-bow-draw = [Eine Waffe wird gespannt]
caption-snort = [Ein Tier schnaubt]
caption-growl = [Knurren]
caption-hiss = [Zischen]
caption-grunt = [Ein Riese grunzt]
caption-crackle = [Blitze knistern]
caption-gurgle = [Wasser gurgelt]
caption-screech = [Eine Harpyie kreischt]
caption-chain = [Eine Kette rasselt]
caption-gate = [Tore knirschen]
caption-crumble = [Stein bröckelt]

## The names of shrines. The English of every map- message is one line, and the same as the text in the map.

map-shrine-outer-court = Der Vorhof
map-shrine-tar-terrace = Die Teerterrasse
map-shrine-crypt = Die Gruft
map-shrine-maze-gate = Das Labyrinthtor
map-shrine-satyrs-camp = Das Lager des Satyrs
map-shrine-sluice = Die Schleuse
map-shrine-threshold = Die Schwelle
map-shrine-charons-landing = Charons Steg
map-shrine-kennel = Der Zwinger
map-shrine-fields-of-asphodel = Der Asphodeliengrund
map-shrine-floor-of-tartarus = Der Grund des Tartaros
map-shrine-silent-gallery = Die stille Galerie
map-shrine-well-head = Der Brunnenrand
map-shrine-overflow = Der Überlauf
map-shrine-deep-end = Das tiefe Becken
map-shrine-dry-step = Die trockene Stufe
map-shrine-foot-of-the-well = Der Brunnengrund
map-shrine-orchard-gate = Das Tor zum Hain
map-shrine-potting-shed = Der Schuppen
map-shrine-overgrown-beds = Die wilden Beete
map-shrine-gourd-walk = Der Kürbisweg
map-shrine-roots = Die Wurzeln
map-shrine-house-of-night = Das Haus der Nacht
map-shrine-foot-of-olympus = Der Fuß des Olymps
map-shrine-forge-door = Die Schmiedetür
map-shrine-garden-of-the-gods = Der Garten der Götter
map-shrine-eagles-perch = Der Adlerfels
map-shrine-last-step = Die letzte Stufe
map-shrine-time-clock = Die Stechuhr
map-shrine-casting-floor = Die Gießhalle
map-shrine-watchmans-round = Die Wächterrunde
map-shrine-chain-store = Das Kettenlager
map-shrine-hoist = Die Winde

## The names of doorways

map-passage-old-drain = Der alte Kanal
map-passage-cistern = Die Zisterne
map-passage-orchard = Der Obsthain
map-passage-garden-of-thorns = Ein Dornengarten
map-passage-ash-chute = Die Ascherutsche
map-passage-root-cellar = Der Erdkeller
map-passage-spillway = Die Flutrinne
map-passage-house-of-night = Das Haus der Nacht
map-passage-high-trellis = Das hohe Spalier
map-passage-foundry = Die Gießerei
map-passage-eagles-loft = Der Adlerhorst
map-passage-proving-range = Der Schießstand

## Bosses' titles, over their health

map-arena-minotaur = Minotaurus, Wächter des Labyrinths
map-arena-cerberus = Zerberus, Hund des Tores
map-arena-medusa = Medusa, Hüterin der Statuen
map-arena-karkinos = Karkinos, Schrecken der Kanäle
map-arena-nyx = Nyx, die man warten ließ
map-arena-cyclops = Der Zyklop, Schmied der Blitze
map-arena-zeus = Zeus, König der Götter
map-arena-talos = Talos, der Wächter aus Bronze

## Hints on stone tablets. Many are shown after the picture of a control.

map-tablet-zeus-has-chained = Zeus hat die Sonne angekettet. Steig durch den Hades zu ihm hinauf.
map-tablet-hold-it-to-jump = Halten, um höher zu springen.
map-tablet-strike-three-times = Drei Hiebe ergeben eine Kombo.
map-tablet-hold-down-and-keep = Halte unten und geh weiter.
map-tablet-too-low-to-crouch = Zu niedrig zum Ducken? Halte unten und roll, um zu rutschen.
map-tablet-climb-and-jump = Klettere und überspring die Pfeile.
map-tablet-nothing-can-touch = Beim Rollen trifft dich nichts.
map-tablet-drink-when-there = Trink, wenn Zeit ist. Schreine und Siege füllen die Flasche.
map-tablet-charged-thrust-breaks = Ein geladener Stoß bricht rissige Wände.
map-tablet-stand-on-the-cracks = Stell dich auf die Risse und schlag zu Boden.
map-tablet-watch-his-axe = Achte auf die Axt. Erst rollen, dann hauen.
map-tablet-find-three-tortoises = Finde drei Schildkröten, und die Zeit wartet auf dich.
map-tablet-only-road-to-olympus = Der einzige Weg zum Olymp führt hinab.
map-tablet-jump-then-roll = Spring und roll in der Luft für einen Spurt.
map-tablet-rivers-here-are-fire = Die Flüsse hier sind Feuer. Spring.
map-tablet-these-ledges-fall = Diese Simse fallen. Verweile nicht.
map-tablet-charon-rows-only = Charon rudert nur Tote. Lebende müssen springen.
map-tablet-three-heads-all = Drei Köpfe, alle vorn. Roll hindurch und triff von hinten.
map-tablet-barred-from-the-far = Von drüben verriegelt. Der Umweg liegt unten.
map-tablet-they-all-looked = Sie alle sahen hin. Glühen ihre Augen, dreh dich weg.
map-tablet-water-comes-and-goes = Das Wasser kommt und geht. Lauf, wenn es fort ist.
map-tablet-lean-on-a-wall = Drück dich an eine Wand mit Goldgriffen und spring immer wieder.
map-tablet-blow-just-after = Ein Hieb direkt nach dem Wandsprung trifft härter. Auch Tore haben Griffe.
map-tablet-brambles-stir-before = Dornen zucken, ehe sie stechen.
map-tablet-in-the-air = Halte in der Luft unten und greif an, um von Kürbissen zu federn.
map-tablet-it-bounces-off = Er federt auch von Gegnern ab, und kein Schild hält ihn auf.
map-tablet-step-into-the-wind = Tritt in den Wind, und er trägt dich.
map-tablet-ground-glows-before = Der Boden glüht, ehe der Blitz einschlägt.
map-tablet-jump-to-strike = Spring und triff sein Auge. Halte unten, um dem Strahl zu entgehen.
map-tablet-gatehouse-above-is-barred = Das Torhaus oben ist von innen verriegelt.
map-tablet-his-own-thunder = Sein eigener Donner bricht seinen Schild. Schlag die Blitze zurück.
map-tablet-sun-is-free = Die Sonne ist frei. Geh hinaus in den Morgen.
map-tablet-workers-must-bring = Mitzubringen sind Scheren aus der Zisterne und ein Spaten aus dem Obsthain.
map-tablet-press-shudders-before = Eine Presse bebt, ehe sie fällt.
map-tablet-bronze-opens-only = Bronze öffnet sich nur zum Atmen. Schlag nach ihrem Schlag zu.
map-tablet-jump-and-jump = Spring, und spring erneut, wenn ein Ring leuchtet.
map-tablet-thrown-at-an = Auf Gegner geworfen, reißt die Kette ihre Deckung auf.
