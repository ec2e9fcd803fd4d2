# Model-translated from en.ftl.

## The launcher

genre = Shooter
blurb = Farben sammeln, Ketten bilden, Fieber kriegen.

## Controls

action-left = Nach links
action-right = Nach rechts
action-fire = Feuern
guide-move = Bewegen
guide-fire = Feuern
guide-hurl = Schild werfen

## The HUD

level = Level { $number }
hud-score = Punkte
hud-best = Rekord { $score }
hud-lives = × { $count }
points-gained = +{ $points }

## The banner during a countdown

banner-get-ready = Achtung
banner-ship-lost = Schiff verloren
banner-aliens-landed = Gelandet
banner-level-cleared = Geschafft!

## Captions for the sounds that warn

caption-alarm = [Ein Alarm heult]
caption-landed = [Die Aliens landen]
caption-count = [Ein Countdown piept]
caption-boss-roar = [Der Boss brüllt]
caption-wind-up = [Ein Alien zielt]
caption-beam = [Ein Strahl knistert]
caption-dive = [Ein Alien stößt herab]
caption-reflect = [Ein Schuss prallt zurück]
caption-saucer = [Eine Untertasse trillert]

## The end screen

end-lost = Das letzte Schiff ist weg, und die Tomaten auch.

## Assists

action-assist-damage = Geisterflügel
action-assist-damage-about = Schüsse gehen durch deine Flügel. Nur das Cockpit ist verwundbar.
action-assist-time = Schneckenmarsch
action-assist-time-about = Die Aliens und ihre Schüsse lassen sich Zeit. Du bleibst schnell.
action-assist-skip = Level auslassen
action-assist-skip-about = Weiter zum nächsten Himmel, mit neuen Schilden.

## Cutscenes. Odile, an old woman who grows tomatoes on the moon, speaks fondly to the pilot

speaker-gardener = Odile, die Gärtnerin
opening-line = Sie haben die Tomaten gerochen. Halt sie bis zum Morgen auf!
opening-title = Die lange Nacht
opening-subtitle = Drei Wellen bis zum Morgen
sunrise-title = Sonnenaufgang
sunrise-subtitle = Alle Scheiben heil
sunrise-line-1 = Sieh nur, raketenrot! Die erste Ernte auf dem Mond.
sunrise-line-2 = Na los, nimm dir eine. Hättest nur fragen müssen.
sunrise-line-3 = Es hat's weitererzählt. Ab ins Schiff, Schatz.
sunrise-figures = Werk einer Nacht
lost-line = Putzt euch wenigstens die Füße ab!
lost-title = Kahl gefressen

## Statistics

statistic-level = Erreichtes Level
statistic-kill = Besiegte Aliens
statistic-shot = Schüsse
statistic-cleared = Geschaffte Level
statistic-close-call = Knapp entkommen
statistic-sunrise = Sonnenaufgänge
statistic-death = Verlorene Schiffe

## Goals and trophies

award-sunrise = Erste Ernte
award-sunrise-about = Schaff Level 3 in Klassik und sieh die Sonne aufgehen.
award-unscratched = Ohne Kratzer
award-unscratched-about = Schaff drei Klassik-Level unversehrt und ohne Hilfen.
award-five-skies = Fünf Himmel
award-five-skies-about = Schaff fünf Klassik-Level in einer Partie, ohne Hilfen.
award-thrifty = Sparfuchs
award-thrifty-about = Schaff dein erstes Level mit höchstens 55 Schüssen.
award-quick = Zum Tee daheim
award-quick-about = Schaff ein Level allein in 24 Sekunden.
award-parked = Handbremse
award-parked-about = Such dir einen Platz und triff von dort alle Aliens eines Levels.
award-close-call = Um ein Haar
award-close-call-about = Triff ein Alien eine Stufe vor der Landung.
award-top-shelf = Oberstes Regal
award-top-shelf-about = Erwisch mit den ersten fünf Treffern eine Motte aus der obersten Reihe.
award-weeding = Jäten
award-weeding-about = Triff zu Beginn alle zehn Rochen und kein anderes Alien.
award-dessert = Zum Nachtisch
award-dessert-about = Heb dir einen Rochen aus der untersten Reihe als letztes Alien auf.
award-staring-contest = Wettstarren
award-staring-contest-about = Übersteh die ersten acht Stufen ohne Schuss und ohne Schiffsverlust.
award-fresh-air = Frische Luft
award-fresh-air-about = Nutz deine Schilde zur Hälfte ab. Die Aliens helfen gern.
award-good-company = Gute Gesellschaft
award-good-company-about = Schafft zu zweit drei Level.

## Creatures. All are aliens, named after what they look like

creature-moth = Motte
creature-moth-about = Flog neun Lichtjahre, weil im Gewächshaus noch Licht brannte.
creature-imp = Kobold
creature-imp-about = Rund, rot und wütend. Wurde schon zweimal aus Versehen gepflückt.
creature-watcher = Späher
creature-watcher-about = Der Ausguck der Flotte. Hat kein zweites Auge übrig und sah den Rand darum noch nie kommen.
creature-mantis = Mantis
creature-mantis-about = Betet vor jeder Mahlzeit, auch vor denen anderer Leute.
creature-ray = Rochen
creature-ray-about = Man sagte ihm, in der ersten Reihe sehe man am besten.

## Twists of the daily challenge

twist-open-sky = Freier Himmel
twist-open-sky-about = Keine Schilde. Die Aliens schießen aus Mitleid etwas weniger.
twist-long-wall = Gartenmauer
twist-long-wall-about = Ein mürber Schild quer übers Feld. Fenster machst du selbst.
twist-small-fry = Kleine Fische
twist-small-fry-about = Mehr Aliens, und kleinere.
twist-tower = Bohnenstange
twist-tower-about = Eine hohe, schmale Formation, die dicht am Boden beginnt.
twist-drizzle = Niesel
twist-drizzle-about = Sie schießen viel und langsam. Schlüpf hindurch.
twist-snipers = Hagel
twist-snipers-about = Ihre Schüsse sind selten und sehr schnell.
twist-hosepipe = Schlauch
twist-hosepipe-about = Du feuerst doppelt so oft, doch die Schüsse trödeln. Halte weit vor.
twist-needle = Nadel
twist-needle-about = Deine Schüsse treffen sofort, doch du lädst langsamer nach.
twist-dinghy = Jolle
twist-dinghy-about = Ein kleines, langsames Schiff. Schwer zu treffen und immer zu spät.
twist-stairs = Steile Treppe
twist-stairs-about = Sie marschieren langsam und sinken an jedem Rand tief.

## The modes

opening-arcade = Arcade
opening-arcade-detail = Fünf Sektoren, fünf Bosse, eine geraubte Ernte
opening-arcade-later = Arcade, ab Sektor { $number }
opening-arcade-later-detail = Mit neuen Schiffen und 0 Punkten
opening-blitz = Blitz
opening-blitz-detail = Drei Minuten für den Rekord
opening-classic = Klassik
opening-classic-detail = Eine Formation, jedes Mal schneller
action-hurl = Schild werfen (Arcade und Blitz)
end-arcade-won = Alle Tomaten sind daheim, bis auf ein Sandwich.
end-blitz = Die Zeit ist um! Tomaten weglegen.

## Arcade's HUD and banners

arcade-wave = Welle { $number }
arcade-sector = Sektor { $number }
arcade-boss-stage = Boss { $number }
arcade-chain = Kette { $count }
arcade-chain-broke = Kette weg
arcade-multiplier = ×{ $factor }
arcade-life-earned = Extraschiff!
arcade-fever = Fieber!
arcade-hurl = Werfen
arcade-bonus = Bonusrunde
arcade-bonus-hint = Triff { $percent } % von ihnen für neue Schilde und Fieber
arcade-bonus-count = Bonus { $count } / { $of }
arcade-bonus-opened = Bonusrunde!
arcade-bonus-missed = Zu viele entkommen
arcade-boss = Etwas Großes
arcade-boss-hint = Schieß seine Teile ab, um das Herz freizulegen
arcade-sector-clear = Sektor frei!
arcade-tally = Verluste: { $losses }    Beste Kette: { $chain }
arcade-branch-missed = Eine Kette von { $chain } bei höchstens { $losses ->
        [one] { $losses } Verlust
       *[other] { $losses } Verlusten
    } öffnet einen härteren Weg
arcade-fork = Ein härterer Weg ist offen. Flieg zu deiner Wahl
arcade-fork-usual = Der übliche Weg
arcade-fork-hard = Härter, Punkte ×{ $factor }
arcade-fork-title = Wähle den nächsten Sektor
arcade-fork-time =
    { $seconds ->
        [one] Du hast { $seconds } Sekunde für die Wahl.
       *[other] Du hast { $seconds } Sekunden für die Wahl.
    }
arcade-fork-heading = Kurs: { $sector }

## Arcade's guns, named after things in a garden. Each has room for about 12 letters

item-pea = Pusterohr
item-pepper = Chili
item-fern = Farn
item-icicle = Eiszapfen
item-bee = Bienen
item-hose = Schlauch
item-shield = Schild

## Arcade's sectors and waves. A name has room for about 22 letters, and a hint for one line of about 75.
## Waves that are named after an alien use the same word as its creature- message, in the plural.

sector-orchard = Obstorbit
sector-reef = Ringriff
sector-trench = Der Graben
sector-forge = Kometenschmiede
sector-furnace = Der Glutofen
sector-glacier = Glasgletscher
sector-crevasse = Die Spalte
sector-hive = Der Bienenstock
sector-throne = Der Thronsaal
sector-blitz = Blitz

wave-first-pickings = Erste Lese
wave-first-pickings-hint = Vier einer Farbe in Folge bringen eine Waffe
wave-swifts = Schwalben
wave-swifts-hint = Sie stürzen auf die Markierung. Sei woanders
wave-two-sets = Zwei mal vier
wave-two-sets-hint = Zwei Sätze direkt nacheinander lösen Fieber aus
wave-wardens = Wärter
wave-wardens-hint = Triff die Seite, die die Platte frei lässt
wave-cartwheel = Wagenrad
wave-cartwheel-hint = Bleib stehen, die Farbe kommt zu dir
wave-stingers = Stecher
wave-stingers-hint = Sie zielen, also bleib in Bewegung
wave-pods = Schoten
wave-pods-hint = Öffne eine nach der anderen
wave-kegs = Pulverfässer
wave-kegs-hint = Ein Schuss räumt die Nachbarn ab und kann einen Satz verderben
wave-undertow = Sog
wave-undertow-hint = Die Enden einer Welle erwischst du am leichtesten
wave-parting = Die Teilung
wave-parting-hint = Wähle eine Hälfte und räum sie ab
wave-fleas = Flöhe
wave-fleas-hint = Beim ersten Schuss hüpfen sie. Der zweite sitzt
wave-spawning = Laichgrund
wave-spawning-hint = Milben zerschellen am Schild
wave-torches = Brenner
wave-torches-hint = Kein Schild hält den Strahl. Triff den Brenner, und er erlischt
wave-beetles = Käfer
wave-beetles-hint = Wirf einen Schild nach ihnen
wave-hammers = Hämmer
wave-hammers-hint = Sie sinken schnell. Erst die untersten
wave-gears = Zahnräder
wave-gears-hint = Zwei Räder, ein Schiff
wave-slag = Schlacke
wave-slag-hint = Ein Fass knackt Panzer
wave-crossfire = Kreuzfeuer
wave-crossfire-hint = Achte auf die Markierungen, nicht auf die Aliens
wave-prisms = Prismen
wave-prisms-hint = Ein leuchtendes Prisma wirft deinen Schuss zurück
wave-lanterns = Laternen
wave-lanterns-hint = Lösch die Laterne, um ihre Nachbarn zu treffen
wave-snowflake = Schneeflocke
wave-snowflake-hint = Der Eiszapfen aus blauen Scheiben durchschlägt jede Deckung
wave-avalanche = Lawine
wave-avalanche-hint = Heb einen Schild für die Letzten auf
wave-mosaic = Mosaik
wave-mosaic-hint = Jeder Satz will herausgepickt sein
wave-whiteout = Schneetreiben
wave-whiteout-hint = Auch Verhüllte können schießen
wave-sentries = Wachposten
wave-sentries-hint = Vorn Platten, hinten Stacheln
wave-nursery = Kinderstube
wave-nursery-hint = Weck nicht alle auf einmal
wave-waggle = Schwänzeltanz
wave-waggle-hint = Hier steht nichts still
wave-honeycomb = Wabe
wave-honeycomb-hint = Finde das Fass in jeder Zelle
wave-swarm = Der Schwarm
wave-swarm-hint = Alle stoßen herab
wave-royal-guard = Leibgarde
wave-royal-guard-hint = Von allem etwas
wave-riptide = Brandung
wave-riptide-hint = Platten auf bewegter See
wave-maelstrom = Mahlstrom
wave-maelstrom-hint = Alles dreht sich
wave-blast-furnace = Hochofen
wave-blast-furnace-hint = Ein Wald aus Strahlen
wave-anvil = Amboss
wave-anvil-hint = Panzer im Sturzflug
wave-hall-of-mirrors = Spiegelsaal
wave-hall-of-mirrors-hint = Erst zählen, dann schießen
wave-black-ice = Glatteis
wave-black-ice-hint = Spiegel unterm Schleier
wave-palace-coup = Palastrevolte
wave-palace-coup-hint = Keine Larven mehr zum Üben
wave-second-helpings = Nachschlag
wave-second-helpings-hint = Sie haben gut gegessen

## Arcade's cutscenes

arcade-opening-line = Sie haben die ganze Ernte! Hinterher, und bring jede einzelne zurück.
arcade-opening-subtitle = Fünf Sektoren bis zum Bienenstock
blitz-opening-subtitle = Drei Minuten. Ein Treffer kostet nur Kette und Waffe
boss-title = { $name }
boss-fell-subtitle = Eine Kiste gerettet, dazu ein Extraschiff
arcade-won-line-1 = Vierhundertzwölf, vierhundertdreizehn. Alle da, und kaum angedrückt!
arcade-won-line-2 = Samen, Majestät. Sonne, Wasser, Geduld. Zieht Euch eigene.
arcade-won-title = Erntedank
arcade-lost-line = Komm heim, Schatz. Nach dem Tee geht's weiter.
blitz-won-title = Schluss!
boss-picker-subtitle = Erntet ganze Welten
boss-picker-line = Das ist der Grobian, der sie hat! Runter mit den Klauen.
boss-angler-subtitle = Lauert in den Ringen
boss-angler-line = Trau keinem Fisch mit Lampe. Lösch sie zuerst.
boss-kettle-subtitle = Immer unter Dampf
boss-kettle-line = Er will Suppe daraus kochen! Vorsicht, Dampf.
boss-chandelier-subtitle = Das kälteste Licht
boss-chandelier-line = Sechs Spiegel, und keiner abgestaubt. Warte auf die matten.
boss-queen-subtitle = Mutter der Flotte
boss-queen-line = Majestät, die gehören Euch nicht.

## Arcade's statistics, trophies and creatures

statistic-wave = Geschaffte Wellen
statistic-best-chain = Beste Kette
statistic-fever = Fieberschübe
statistic-boss-fell = Besiegte Bosse
statistic-branch = Härtere Wege
award-homecoming = Heimkehr
award-homecoming-about = Gewinne Arcade und bring die Tomaten heim.
award-long-way-round = Der lange Weg
award-long-way-round-about = Gewinne Arcade über alle vier härteren Wege, ohne Hilfen.
award-unbroken = Blumenkette
award-unbroken-about = Bilde eine Kette von 200.
award-hothouse = Treibhaus
award-hothouse-about = Löse in einem Blitz achtmal Fieber aus.
award-discus = Diskus
award-discus-about = Erledige einen Boss binnen zwei Sekunden nach einem Schildwurf.
award-kid-gloves = Samthandschuhe
award-kid-gloves-about = Besiege einen Boss, ohne ein Schiff zu verlieren.
creature-grub = Larve
creature-grub-about = Gibt es in vier Sorten, und jede bleibt gern unter sich.
creature-swift = Schwalbe
creature-swift-about = Hat noch nie getroffen, was sie eben noch im Blick hatte.
creature-warden = Wärter
creature-warden-about = Das Geld der Flotte reichte nur für je einen halben Schild.
creature-pod = Schote
creature-pod-about = Isst für drei.
creature-mite = Milbe
creature-mite-about = Wütend geboren, vor etwa einer Sekunde.
creature-keg = Fass
creature-keg-about = Versteht nicht, warum niemand neben ihm stehen will.
creature-stinger = Stecher
creature-stinger-about = Zielt sorgfältig dorthin, wo du mal warst.
creature-prism = Prisma
creature-prism-about = Zahlt alles heim, muss sich danach aber hinlegen.
creature-flea = Floh
creature-flea-about = Hat genau einen guten Sprung drauf.
creature-torch = Brenner
creature-torch-about = Will die Tomaten gleich am Strauch rösten.
creature-lantern = Laterne
creature-lantern-about = Lässt ihre Freunde im Dunkeln, zu deren Bestem.
creature-beetle = Käfer
creature-beetle-about = Hauptsächlich Deckel.
creature-firefly = Glühwürmchen
creature-firefly-about = Nur wegen der Parade hier.
creature-saucer = Untertasse
creature-saucer-about = Hat seit Lichtjahren nicht mehr alle Tassen.
creature-picker = Der Pflücker
creature-picker-about = Erntet einen Planeten pro Stunde. Alles mit Druckstellen.
creature-angler = Der Angler
creature-angler-about = Fischt Kometen und wirft die kleinen zurück.
creature-kettle = Der Kessel
creature-kettle-about = Kocht gleich, und das seit Anbeginn der Galaxis.
creature-chandelier = Der Kronleuchter
creature-chandelier-about = Niemand weiß, woran er hängt.
creature-queen = Die Königin
creature-queen-about = Und das alles für ein Sandwich.

## Modes, as score tables and Continue name them

mode-arcade = Arcade
mode-blitz = Blitz

## The titles of the music

music-battle = Der Himmel ist voll
music-forge = Hammer und Zange
music-glacier = Dünnes Eis
music-hive = Majestät haben Hunger
music-orchard = Haltet den Dieb!
music-reef = Träge Flossen
music-title = Letzte Linie im Orbit
