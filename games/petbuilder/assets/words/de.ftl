# Model-translated from en.ftl.

## The launcher

genre = Horde
blurb = Bau dein Tier, füttere es mit der Horde und bete, dass es satt bleibt.

## Controls

guide-move = Laufen
guide-fire = Zielen, feuern
guide-next-gun = Waffenwechsel
guide-store = Laden
guide-treat = Leckerli kaufen

action-up = Nach oben
action-down = Nach unten
action-left = Nach links
action-right = Nach rechts
action-fire = Feuern, kaufen
action-store = Laden oder Leckerli
action-next-gun = Nächste Waffe
action-previous-gun = Vorige Waffe
action-gun1 = Waffe 1
action-gun2 = Waffe 2
action-gun3 = Waffe 3
action-gun4 = Waffe 4
action-gun5 = Waffe 5
action-gun6 = Waffe 6
action-gun7 = Waffe 7
action-gun8 = Waffe 8
action-gun9 = Waffe 9
action-auto-fire = Autofeuer
action-auto-aim = Zielhilfe
action-cheat-quid = Hack: 10.000 Piepen
action-cheat-wave = Hack: Welle auslassen
action-cheat-break = Hack: Pause auslassen

## The game's menu

opening-play = Klassik
opening-play-detail =
    { $waves ->
        [one] Überlebe { $waves } Welle
       *[other] Überlebe { $waves } Wellen
    }
opening-endless = Endlos
opening-endless-new = Die Nacht endet nie
opening-endless-continue = Weiter ab dem letzten Sieg
opening-swarm = Schwarm
opening-swarm-detail = Entzünde die Feuer, gegen 100.000

## The end screen

ending-health = Die Horde bekam dich. Dein Tier den Nachschlag.
ending-hunger = Dein Tier hatte Hunger, und du warst am nächsten.
ending-sanity = Du hast dem Nebel zu lange zugehört.
ending-victory = Es tagt, die Gräber schweigen. Endlos wartet.

## The HUD

wave-number = Welle { $number }
hud-health = Leben
hud-nourishment = Tierbauch
hud-sanity = Verstand
hud-score = Punkte { $score }
hud-enemies-left = Noch { $enemies }
hud-enemies-alive = { $enemies } am Leben
hud-next-wave = Nächste in { $seconds } s
hud-dawn = Morgen
hud-wave-clear = Geschafft
hud-store-open = Der Laden ist offen
hud-store-button = Laden
hud-fog-warning = Komm zurück!

enemy-digger = Der Totengräber
enemy-banshee = Die Banshee
enemy-butcher = Der Metzger
enemy-lich = Der Lich

## The store

store-guns = Waffen
store-parts = Tierteile: beißen, holen, schützen
store-buy = Kaufen
store-sell = Ablegen
store-close = Zurück
store-exit = Zurück in die Nacht
store-paused = Die Nacht wartet, solange du kaufst.
store-gun-upgrade = { $gun } { $level }
store-confirm-sale = Ablegen?
store-built = Gebaut
store-locked = Gesperrt
store-full = Voll
store-damage = { $damage } Schaden pro Sekunde.
store-damage-upgrade = { $before } → { $after } Schaden pro Sekunde.
store-refund = Zweimal wählen: für { $quid } Piepen ablegen.
store-added-hunger = Hunger +{ $hunger } pro Sekunde
store-no-added-hunger = Kein Extrahunger
store-hunger-forecast =
    Ein voller Bauch hielte { $seconds } s.
    { $kills ->
        [one] Um satt zu bleiben, braucht es nächste Welle { $kills } Kill pro Minute.
       *[other] Um satt zu bleiben, braucht es nächste Welle { $kills } Kills pro Minute.
    }
store-may-starve = Das reicht kaum eine Pause!

store-needs-fangs = Braucht erst Fangzähne.
store-needs-horns = Braucht erst Hörner.
store-needs-snout = Braucht erst den Rüssel.
store-needs-wings = Braucht erst Flügel.
store-needs-shell = Braucht erst den Panzer.
store-needs-quills = Braucht erst Stacheln.

## The names of items

item-pistol = Rostpistole
item-handgun = Revolver
item-shotgun = Flinte
item-machine = MG
item-ring = Ringblaster
item-homing = Gravikanone
item-fangs = Fangzähne
item-horns = Hörner
item-tail = Keule
item-snout = Rüssel
item-wings = Flügel
item-magnet = Magnet
item-shell = Panzer
item-quills = Stacheln
item-lantern = Laterne
item-first-aid = Erste Hilfe
item-book = Ratgeber

## What items do

about-pistol = Langsam und etwas ungenau.
about-handgun = Schnell und genau.
about-shotgun = Streut breit, mit Rechtsdrall.
about-machine = Hört nie auf.
about-ring = Trifft ringsum. Lädt, während du eine andere Waffe nutzt.
about-homing = Die Kugeln jagen und umgehen Deckel.
about-fangs = Jagt, was dir nah kommt, und beißt für { $damage }.
about-horns = Jeder Biss spießt ringsum auf, für { $damage }.
about-tail = Der Schwanz fegt durch die Menge, für { $damage }.
about-snout = Holt Münzen. Kills bringen { $percent } % mehr.
about-wings = Schneller, sammelt breit. Kills bringen { $percent } % mehr.
about-magnet = Jede Münze fliegt zu dir und heilt dich etwas.
about-shell = Fängt { $percent } % deiner Wunden ab und stoppt Schüsse.
about-quills = Stößt alle zurück, die dich bedrängen, für { $damage }.
about-lantern = Bremst die Horde um dich, heilt Leib und Seele.
about-first-aid = Füllt dein Leben ganz auf.
about-book = Füllt deinen Verstand ganz auf.

## What the pet says when an enemy first appears

pet-meets-stranger = Ein neues Gericht! Was ist das?
pet-meets-shambler = Du schießt, ich fresse. Abgemacht?
pet-meets-runner = Fast Food! Die zuerst.
pet-meets-brute = Ein Brocken. Lauf drum rum.
pet-meets-spitter = Der spuckt. Schlag Haken!
pet-meets-bloater = Lass die Dicken im Pulk platzen.
pet-meets-bearer = Deckel stoppen Kugeln. Zähne nicht.
pet-meets-digger = Raus aus seinen Kreisen!
pet-meets-banshee = Schlüpf durch ihr Geheul!
pet-meets-butcher = Er stürmt los. Zur Seite!
pet-meets-lich = Gut gereift. Mein Leibgericht.

## What the pet says at other times. It picks one of the numbered lines at random.

pet-wave-1 = Da kommt Essen auf Beinen.
pet-wave-2 = Der nächste Gang kommt.
pet-wave-3 = Oh, Lieferdienst!
pet-wave-4 = Sie haben Freunde dabei.
pet-wave-5 = Der Große ist meiner.

pet-cleared-1 = Rülps. Gehen wir shoppen.
pet-cleared-2 = War das die Vorspeise?
pet-cleared-3 = Kauf mir was Spitzes.
pet-cleared-4 = Heb das Glitzerzeug auf.
pet-cleared-5 = Mein Lob an die Küche.

pet-victory = Morgen! Was gibt's zum Frühstück?

pet-boss-dead-1 = DAS war mal ein Essen.
pet-boss-dead-2 = Zäh, aber lohnend.

pet-hungry-1 = Fütter mich!
pet-hungry-2 = Mein Magen knurrt.
pet-hungry-3 = Weniger rennen, mehr erlegen.
pet-hungry-4 = Gibt's bald Essen?

pet-starving-1 = Futter. JETZT. Sonst...
pet-starving-2 = Du siehst lecker aus.
pet-starving-3 = Ein Bein von dir reicht mir.

pet-wounded-1 = Du läufst aus.
pet-wounded-2 = Stirb nicht. Wer kocht sonst?
pet-wounded-3 = Krieg ich deine Stiefel?

pet-fog-1 = Komm zurück! Er flüstert.
pet-fog-2 = Nicht in den Nebel!
pet-fog-3 = Da geh nicht mal ich hin.

pet-new-part-1 = Ich bin hübsch. Und hungrig.
pet-new-part-2 = Mehr Ich zum Füttern!
pet-new-part-3 = Steht mir das?
pet-new-part-4 = Wachsen macht hungrig.

pet-new-gun-1 = Eine größere Gabel!
pet-new-gun-2 = Macht die auch zart?
pet-new-gun-3 = Ziel damit nicht auf mich.

pet-refill-1 = Wieder frisch. Gut.
pet-refill-2 = Ich mag dich gut erhalten.

pet-sold-part-1 = Das brauch ich noch!
pet-sold-part-2 = Wird das eine Diät?

pet-too-expensive-1 = Noch nicht, Habenichts.
pet-too-expensive-2 = Schaufensterbummel, was?

pet-cheat-1 = Hab ich gesehen.
pet-cheat-2 = Schmeckt nach Mogeln.

## Several players

team-player = Spieler { $number }
team-raise = Hierher
team-shopping = { $name } ist im Laden. Er schließt in { $seconds } s.
team-store-closes = Preise für { $name }. Der Laden schließt in { $seconds } s.

## Assists

action-assist-damage = Weniger Schaden
action-assist-damage-about = Bisse, Schüsse und Explosionen schaden nur halb.
action-assist-time = Mehr Zeit
action-assist-time-about = Horde, Schüsse, Hunger und Nebel gehen es langsamer an.
action-assist-skip = Welle auslassen
action-assist-skip-about = Das Tier frisst alle. Du bekommst die Piepen, aber keine Punkte.

## Cutscenes

speaker-player = Der Wärter
speaker-pet = Dein Tier
speaker-digger = Der Totengräber
speaker-banshee = Die Banshee
speaker-butcher = Der Metzger
speaker-lich = Der Lich

story-title = Die Nachtschicht
story-subtitle = Ein Friedhof, eine Laterne, ein Maul zu stopfen
story-opening-keeper = Endlich ein ruhiger Posten.
story-opening-pet = Halt mich satt. Du riechst gut.

story-boss = { $name }
story-boss-about = Steht heute nicht auf der Karte
story-boss-falls = Serviert
story-digger-about = Nimmt nie eine Nacht frei
story-digger-arrives = Hab eins in deiner Größe.
story-digger-falls = Wer andern eine Grube...
story-banshee-about = Erfüllt keine Wünsche
story-banshee-arrives = Dieses Lied ist für diiich!
story-banshee-falls = Was, keine Zugabe?
story-butcher-about = Durchgehend geöffnet
story-butcher-arrives = Der Nächste, bitte!
story-butcher-falls = Ich bin... im Angebot?
story-lich-about = Vermieter der Toten
story-lich-arrives = Haustiere verboten.
story-lich-falls = Gefressen? Von DEM da?

story-tail = Vorsicht, es wedelt
story-magnet = Geld kommt auf Zuruf
story-lantern = Ein Nachtlicht für euch beide
story-ring = Für jeden was dabei
story-homing = Zielen unnötig

story-last-stand = Die Nacht siegt
story-dawn = Morgen
story-dawn-about = Der Nebel ist fort, die Toten schlafen aus
story-ending-keeper = Blumen! Waren die schon die ganze Zeit da?
story-ending-pet = Ich hätte dich nie gefressen, weißt du. Nicht ganz.
story-ending-breakfast = Also. Wegen Frühstück.

## Statistics

statistic-wave = Erreichte Welle
statistic-kill = Mahlzeiten
statistic-danger = Gefahrenstufe
statistic-evolutions = Evolutionen
statistic-parts = Teile am Tier
statistic-wave-clear = Geschaffte Wellen
statistic-boss-fell = Verputzte Bosse
statistic-part = Gebaute Teile
statistic-coin = Gesammelte Münzen
statistic-eaten = Gefressen worden

## Goals and trophies

award-dawn = Sonne in Sicht
award-dawn-about = Übersteh 20 Wellen in der Jagd oder in Klassik.
award-no-refills = Halb so wild
award-no-refills-about = Gewinne Klassik ohne Erste Hilfe, Ratgeber und Hilfen.
award-long-night = Die längste Nacht
award-long-night-about = Schaff Welle 30 in Endlos, ohne Hilfen.
award-plain-pet = Bleib, wie du bist
award-plain-pet-about = Schaff zehn Wellen in Klassik, ohne dein Tier auszubauen.
award-every-part = Einmal mit allem
award-every-part-about = Hab in Klassik alle neun Teile zugleich am Tier.
award-no-shots = Selbstbedienung
award-no-shots-about = Schaff in Klassik Welle 3 oder eine spätere ohne einen Schuss.
award-pistol-only = Alte Liebe rostet
award-pistol-only-about = Besiege in Klassik den Totengräber, solange du nur die Rostpistole besitzt.
award-untouched = Zähes Publikum
award-untouched-about = Besiege die Banshee ohne Kratzer in ihrer Welle.
award-big-burst = Knallbonbon
award-big-burst-about = Erwisch in Klassik zwölf Gegner mit einem platzenden Bläher.
award-close-call = Ich schau nur
award-close-call-about = Kehr mit weniger als einem Viertel Verstand aus dem Nebel zurück.
award-miser = Hohe Kante
award-miser-about = Beende in Klassik eine Welle vor der zehnten mit 1.200 Piepen übrig.
award-rescue = Totgesagte
award-rescue-about = Belebe mitten in einer Welle einen Freund wieder.
award-swarm = All you can eat
award-swarm-about = Halte in Schwarm bis Welle 10 durch.

## Creatures

creature-pet = Dein Tier
creature-pet-about = Ist dir zugelaufen. Hat dich zum Fressen gern.
creature-shambler = Schlurfer
creature-shambler-about = Stand für ein Glas Wasser auf und vergaß, was er wollte. Bleib in Bewegung.
creature-runner = Renner
creature-runner-about = Seine Zeit ist um, und er hetzt noch immer. Schieß zuerst auf ihn.
creature-brute = Koloss
creature-brute-about = Brauchte acht Träger und einen Kran. Treffer rühren ihn kaum, also umgeh ihn.
creature-spitter = Spucker
creature-spitter-about = Schon zu Lebzeiten ohne Manieren. Er zielt dahin, wo du hinwillst, also schlag Haken.
creature-bloater = Bläher
creature-bloater-about = Verkneift sich seit der Beerdigung etwas. Lass ihn unter Freunden platzen.
creature-bearer = Träger
creature-bearer-about = Hat seine Haustür dabei. Der Deckel stoppt gerade Kugeln, aber keine Zähne.
creature-digger = Der Totengräber
creature-digger-about = Dein Vorgänger, der nie den Spaten abgab. Verlass die Kreise, die er markiert.
creature-banshee = Die Banshee
creature-banshee-about = Kennt ein Lied, und das hat einen Ton. Zwischen den Strophen sind Lücken.
creature-butcher = Der Metzger
creature-butcher-about = Bedient gern zügig. Hat er eine Richtung gewählt, bleibt er dabei.
creature-lich = Der Lich
creature-lich-about = Ihm gehört hier seit neunhundert Jahren alles, und er kann jeden Trick seiner Mieter.

## Twists of the daily challenge

twist-fast-food = Fast Food
twist-fast-food-about = Fast die halbe Horde sind Renner.
twist-popcorn = Popcorn
twist-popcorn-about = Überall Bläher. Halt Abstand.
twist-ravenous = Heißhunger
twist-ravenous-about = Das Tier wird schneller hungrig, und seine Zähne sind ein Graus.
twist-thin-skin = Dünne Haut
twist-thin-skin-about = Du hast weniger Leben, doch Waffen-Upgrades bringen viel mehr.
twist-full-house = Volles Haus
twist-full-house-about = Die Wellen sind viel größer, doch Gegner werden nie zäher.
twist-bad-manners = Kein Benimm
twist-bad-manners-about = Dreimal so viele Spucker, und Schüsse hängen in der Luft.
twist-inheritance = Erbschaft
twist-inheritance-about = Start mit 900 Piepen. Erste Hilfe ist teuer, Gegner werden schnell zäh.
twist-big-bones = Schwere Knochen
twist-big-bones-about = Kolosse kommen früh und oft, aber etwas weicher.
twist-rush-hour = Stoßzeit
twist-rush-hour-about = Alle sind schneller, und Pausen sind halb so lang.

## The Hunt's danger levels

danger-danger-1 = Gefahr 1
danger-danger-1-about = Halte das Tier zwanzig Wellen lang satt.
danger-danger-2 = Gefahr 2
danger-danger-2-about = Eliten kommen doppelt so oft und haben je zwei Merkmale.
danger-danger-3 = Gefahr 3
danger-danger-3-about = Dazu verdirbt Fleisch schnell, und die Arena schlägt öfter zu.
danger-danger-4 = Gefahr 4
danger-danger-4-about = Dazu spucken manche Tote im Fallen zurück.
danger-danger-5 = Gefahr 5
danger-danger-5-about = Dazu kommen Bosse zu zweit, und Wunden zählen mehr als doppelt.
danger-endless = Endlos
danger-endless-about = Die Regeln von Gefahr 3, in einer Nacht ohne Morgen.

## The Hunt's guns

weapon-pistol = Alte Liebe
weapon-pistol-about = Ruhig und genau. Jede Kugel durchschlägt einen Gegner.
weapon-scatter = Donnerbüchse
weapon-scatter-about = Wirft die Menge aus der Nähe zurück, wo das Fleisch fällt.
weapon-rattler = Knatterer
weapon-rattler-about = Ein wilder Strom kleiner Kugeln. Löst alles aus, was auf Treffer wartet.
weapon-stake = Pflockwerfer
weapon-stake-about = Langsam, spießt aber ganze Reihen auf. Stell sie an.
weapon-torch = Drachenkessel
weapon-torch-about = Ein kurzer Kegel, der alles in Brand setzt.
weapon-mortar = Kürbismörser
weapon-mortar-about = Langsame Granaten, denen Deckel und Rüstung egal sind.
weapon-seeker = Mottenlampe
weapon-seeker-about = Die Kugeln finden selbst den Weg. Achte du auf deine Füße.
weapon-boomerang = Wurfknochen
weapon-boomerang-about = Schneidet auf dem Hinweg durch alles, und auf dem Rückweg noch mal.
weapon-grinder = Fleischwolf
weapon-grinder-about = Schwere Schüsse, die von Kopf zu Kopf springen. Jeder besteht aus Tierfutter.

## The Hunt's mutations, parts, evolutions and pets

mutation-tinder = Zunder
mutation-tinder-about = Deine Treffer entzünden Gegner.
mutation-wildfire = Lauffeuer
mutation-wildfire-about = Brennende Gegner geben im Tod ihr Feuer weiter.
mutation-hot-foot = Heiße Sohle
mutation-hot-foot-about = Du ziehst beim Laufen eine Feuerspur.
mutation-heartburn = Sodbrennen
mutation-heartburn-about = Nach jedem Mahl rülpst das Tier einen Feuerring.
mutation-flashpoint = Flammpunkt
mutation-flashpoint-about = Brennende Gegner explodieren bei Treffern für { $power }.
mutation-meteor = Sternschnuppe
mutation-meteor-about = Alle { $seconds } s trifft ein Stern den nächsten Gegner. Du bist { $drawback } % weniger zäh.
mutation-furnace = Ofenbauch
mutation-furnace-about = Das Tier speit alle { $seconds } s Feuer.
mutation-wick = Kerzenkrone
mutation-wick-about = Wo das Tier beißt, brennt der Boden.
mutation-kindled = Entfacht
mutation-kindled-about = Dreimal Glut: Brand, Gift und Kälte sind { $percent } % stärker.
mutation-inferno = Inferno
mutation-inferno-about = Sechsmal Glut: Kills hinterlassen Feuerlachen.
mutation-cold-iron = Kaltes Eisen
mutation-cold-iron-about = Deine Treffer vereisen und bremsen Gegner.
mutation-shatter = Klirren
mutation-shatter-about =
    { $count ->
        [one] Vereiste Gegner zerspringen in { $count } Eisnadel.
       *[other] Vereiste Gegner zerspringen in { $count } Eisnadeln.
    }
mutation-brittle = Spröde
mutation-brittle-about = Ein Treffer zerbricht vereiste Gegner unter { $share } % Leben, außer Bosse.
mutation-cold-feet = Kalte Füße
mutation-cold-feet-about = Stehst du still, bricht Frost aus dir hervor.
mutation-hailstone = Hagelkorn
mutation-hailstone-about = Alle { $seconds } s wirft ein Schuss auch einen bohrenden Eiszapfen.
mutation-whiteout = Schneetreiben
mutation-whiteout-about = Alle { $seconds } s umhüllt dich ein Schneesturm. Du läufst { $drawback } % langsamer.
mutation-icicles = Eisbart
mutation-icicles-about =
    { $count ->
        [one] Das Tier spuckt { $count } bohrenden Eiszapfen.
       *[other] Das Tier spuckt { $count } bohrende Eiszapfen.
    }
mutation-mane = Schneemähne
mutation-mane-about = Das Tier vereist und zwickt ringsum.
mutation-frostbite = Frostbeule
mutation-frostbite-about = Dreimal Frost: Treffer auf Vereiste machen { $power } mehr Schaden.
mutation-deep-winter = Tiefer Winter
mutation-deep-winter-about = Sechsmal Frost: Eine Kältewelle geht von dir aus.
mutation-static = Knistern
mutation-static-about =
    { $count ->
        [one] Treffer springen auf { $count } Gegner über.
       *[other] Treffer springen auf { $count } Gegner über.
    }
mutation-woolly-socks = Wollsocken
mutation-woolly-socks-about =
    { $count ->
        [one] Laufen lädt einen Blitz, der durch { $count } Gegner springt.
       *[other] Laufen lädt einen Blitz, der durch { $count } Gegner springt.
    }
mutation-thunderclap = Donnerschlag
mutation-thunderclap-about = Kritische Treffer bersten und stoßen Gegner weg. { $percent } % mehr Treffer sind kritisch.
mutation-tailwind = Rückenwind
mutation-tailwind-about = Im Laufen feuert deine Waffe { $percent } % schneller.
mutation-whirlwind = Wirbelwind
mutation-whirlwind-about = Alle { $seconds } s fegt eine Bö Gegner auf einen Haufen.
mutation-last-spark = Letzter Funke
mutation-last-spark-about = Kills jagen Blitze durch { $count } weitere. Verkohltes Fleisch nährt { $drawback } % weniger.
mutation-antlers = Blitzgeweih
mutation-antlers-about =
    { $count ->
        [one] Das Tier jagt Blitze durch { $count } Gegner.
       *[other] Das Tier jagt Blitze durch { $count } Gegner.
    }
mutation-wings = Flügel
mutation-wings-about = Das Tier sucht { $percent } % weiter nach Fleisch und Beute, und seine Bisse funken.
mutation-charged = Geladen
mutation-charged-about = Dreimal Sturm: Du läufst { $percent } % schneller, und Münzen funken.
mutation-tempest = Unwetter
mutation-tempest-about =
    { $count ->
        [one] Sechsmal Sturm: Blitze fahren durch { $count } Gegner.
       *[other] Sechsmal Sturm: Blitze fahren durch { $count } Gegner.
    }
mutation-nightshade = Tollkirsche
mutation-nightshade-about = Deine Treffer vergiften. Dosen addieren sich.
mutation-miasma = Miasma
mutation-miasma-about = Vergiftete Gegner hinterlassen eine Giftwolke.
mutation-bad-breath = Mundgeruch
mutation-bad-breath-about = Bisse des Tiers vergiften ringsum.
mutation-maggots = Maden
mutation-maggots-about =
    { $count ->
        [one] Aus Kills schlüpft { $count } jagende Giftmotte.
       *[other] Aus Kills schlüpfen { $count } jagende Giftmotten.
    }
mutation-well-hung = Abgehangen
mutation-well-hung-about = Vergiftete Gegner lassen zu { $chance } % mehr Fleisch fallen.
mutation-plague = Pest
mutation-plague-about = Brand, Gift und Kälte sind { $percent } % stärker, deine Waffe { $drawback } % schwächer.
mutation-stinger = Giftdorn
mutation-stinger-about = Das Tier wirft platzende Giftklumpen.
mutation-toadstools = Giftpilze
mutation-toadstools-about = Das Tier verstreut überall giftige Sporen.
mutation-spreading = Ausbreitung
mutation-spreading-about = Dreimal Fäule: Explosionen und Lachen sind { $percent } % größer.
mutation-pestilence = Seuche
mutation-pestilence-about = Sechsmal Fäule: Treffer auf Vergiftete spritzen Gift auf ihre Freunde.
mutation-raw-diet = Rohkost
mutation-raw-diet-about = Tier und Teile sind { $percent } % stärker, deine Waffe { $drawback } % schwächer.
mutation-zoomies = Rappel
mutation-zoomies-about = Jedes Mahl beschleunigt Waffe und Bisse für { $power } s.
mutation-gulp = Happs
mutation-gulp-about = Das Tier verschlingt Gegner unter { $share } % Leben am Stück, außer Bosse.
mutation-sic-em = Fass!
mutation-sic-em-about = Triffst du einen Gegner, peitscht ihn das Tier von fern für { $power }.
mutation-patchwork = Flickwerk
mutation-patchwork-about = Aller Schaden steigt um { $percent } % je Teil am Tier.
mutation-well-fed = Pappsatt
mutation-well-fed-about = Ist das Tier satt, sind es und seine Teile { $percent } % stärker.
mutation-fangs = Fangzähne
mutation-fangs-about = Bisse und Teile des Tiers sind { $percent } % schneller. Jeder Biss reißt für { $power } mehr.
mutation-horns = Hörner
mutation-horns-about = Jeder Biss spießt ringsum auf, für { $power }.
mutation-pack = Rudel
mutation-pack-about = Dreimal Bestie: Bisse und Teile des Tiers sind { $percent } % schneller.
mutation-top-dog = Leitwolf
mutation-top-dog-about = Sechsmal Bestie: Das Tier brüllt ringsum alles um.
mutation-second-barrel = Doppellauf
mutation-second-barrel-about = Deine Waffe feuert eine Kugel mehr, doch jede ist { $drawback } % schwächer.
mutation-skewer = Spieß
mutation-skewer-about = Kugeln und Geschosse durchschlagen einen Gegner mehr.
mutation-ricochet = Abpraller
mutation-ricochet-about = Kugeln und Geschosse springen zu einem Gegner mehr.
mutation-shrapnel = Schrapnell
mutation-shrapnel-about =
    { $count ->
        [one] Kills bersten in { $count } Splitter.
       *[other] Kills bersten in { $count } Splitter.
    }
mutation-planted = Standfest
mutation-planted-about = Stehst du still, ist deine Waffe { $percent } % stärker.
mutation-giant-killer = Riesentöter
mutation-giant-killer-about = Treffer auf Eliten und Bosse machen { $power } mehr. Deine Waffe ist gegen alle { $percent } % stärker.
mutation-turret = Hutkanone
mutation-turret-about = Das Tier feuert, wenn du feuerst.
mutation-monocle = Monokel
mutation-monocle-about = Das Tier späht: Kugeln kurven zum Gegner, und nach kritischen Treffern schießt es nach.
mutation-oiled = Geölt
mutation-oiled-about = Dreimal Blei: Deine Waffe feuert { $percent } % schneller.
mutation-broadside = Breitseite
mutation-broadside-about = Sechsmal Blei: Deine Waffe feuert zwei Kugeln mehr.
mutation-pocket-money = Taschengeld
mutation-pocket-money-about = Das Tier spuckt jede gefundene Münze, und du behältst sie trotzdem.
mutation-nest-egg = Notgroschen
mutation-nest-egg-about = Aller Schaden steigt um { $percent } % je 100 gesparte Piepen, bis 300.
mutation-bounty = Kopfgeld
mutation-bounty-about = Kills bringen zu { $chance } % eine Münze mehr.
mutation-coin-eater = Münzfresser
mutation-coin-eater-about = Hungrig frisst das Tier deine Piepen, je { $spends }, und wird davon satt.
mutation-golden-bullets = Goldkugeln
mutation-golden-bullets-about = Alle { $seconds } s kostet ein Schuss { $spends } Piepen und birst für { $power }.
mutation-jackpot = Jackpot
mutation-jackpot-about = Jede Münze löst um dich eine Explosion aus. Münzen bringen { $percent } % mehr.
mutation-snout = Rüssel
mutation-snout-about = Das Tier erschnüffelt Münzen mit { $percent } % mehr Wert, und Bisse schütteln welche los.
mutation-magnet = Magnet
mutation-magnet-about = Münzen fliegen von fern zu dir, und das Tier zieht Gegner ins Maul.
mutation-dividend = Dividende
mutation-dividend-about = Dreimal Gier: Münzen bringen { $percent } % mehr und lösen Raserei aus.
mutation-golden-rain = Goldregen
mutation-golden-rain-about =
    { $count ->
        [one] Sechsmal Gier: Du versprühst { $count } hüpfende Münze.
       *[other] Sechsmal Gier: Du versprühst { $count } hüpfende Münzen.
    }
mutation-hangry = Hungerwut
mutation-hangry-about = Je leerer der Bauch, desto höher aller Schaden, um bis zu { $percent } %.
mutation-big-appetite = Bärenhunger
mutation-big-appetite-about = Hunger wird zu Schaden: { $percent } % mehr je 100 Appetit.
mutation-rumble = Knurren
mutation-rumble-about = Ein hungriger Magen lässt den Boden beben, für { $power }.
mutation-love-bite = Liebesbiss
mutation-love-bite-about = Beißt dich das hungernde Tier, gibt es eine Riesenexplosion. Du bist { $percent } % zäher.
mutation-short-rations = Schmalkost
mutation-short-rations-about = Das Tier frisst { $percent } % weniger, ist aber { $drawback } % schwächer.
mutation-bring-it-up = Hochwürgen
mutation-bring-it-up-about = Das Tier spuckt sein Futter als platzende Klumpen und wird dabei leerer.
mutation-maw = Zweites Maul
mutation-maw-about = Jeder Biss sättigt das Tier zu { $chance } % ein wenig.
mutation-tongue = Lange Zunge
mutation-tongue-about =
    { $count ->
        [one] Das Tier peitscht { $count } Gegner, je leerer, desto härter.
       *[other] Das Tier peitscht { $count } Gegner, je leerer, desto härter.
    }
mutation-lean = Hager
mutation-lean-about = Dreimal Hunger: Fleisch nährt { $percent } % mehr, und das Tier wütet rund um jedes Mahl.
mutation-ravenous = Heißhunger
mutation-ravenous-about = Sechsmal Hunger: Leert sich der Bauch, steigt aller Schaden um bis zu { $percent } %.
mutation-bubble = Blase
mutation-bubble-about = Alle { $seconds } s bekommst du einen Schild gegen einen Treffer.
mutation-thorns = Dornen
mutation-thorns-about = Wirst du getroffen, stößt du ringsum alle weg, für { $power }. Du bist { $percent } % zäher.
mutation-share-a-bite = Mal abbeißen
mutation-share-a-bite-about = Jedes Mahl heilt dich mit { $chance } % Chance.
mutation-unbroken = Ungebrochen
mutation-unbroken-about = Mit Schild ist aller Schaden { $percent } % höher.
mutation-cornered = In der Enge
mutation-cornered-about = Unter halbem Leben heilen dich Kills, und du läufst immer { $percent } % schneller.
mutation-halo = Lichtkranz
mutation-halo-about = Ein Ring aus Licht verbrennt alle in deiner Nähe.
mutation-shell = Panzer
mutation-shell-about = Du bist { $percent } % zäher, und das Tier schlägt Schüsse aus der Luft.
mutation-quills = Stacheln
mutation-quills-about =
    { $count ->
        [one] Das Tier schießt ringsum { $count } Stachel.
       *[other] Das Tier schießt ringsum { $count } Stacheln.
    }
mutation-bulwark = Bollwerk
mutation-bulwark-about = Dreimal Schutz: Du bist { $percent } % zäher und stößt alle Drängler weg.
mutation-sanctuary = Zuflucht
mutation-sanctuary-about = Sechsmal Schutz: Der Boden um dich ist geweiht und verbrennt Tote.
mutation-dragon = Drache
mutation-dragon-about = Ofenbauch und Flügel. Es regnet berstende Feuerbälle.
mutation-mammoth = Mammut
mutation-mammoth-about = Schneemähne und Hörner. Jeder Biss ist ein Stampfer, der vereist und zerstreut.
mutation-thunderhead = Gewitterwolke
mutation-thunderhead-about = Blitzgeweih und Magnet. Es wird zur Wolke, die unentwegt blitzt.
mutation-hydra = Hydra
mutation-hydra-about = Giftdorn und Lange Zunge. Zwei weitere Köpfe spucken Gift auf dein Ziel.
mutation-devourer = Verschlinger
mutation-devourer-about = Fangzähne und Zweites Maul. Jeder Biss saugt eine Meute an.
mutation-fortress = Festung
mutation-fortress-about = Hutkanone und Panzer. Es beschießt die Horde, und du bist { $percent } % zäher.
mutation-tycoon = Magnat
mutation-tycoon-about = Rüssel und Monokel. Es bewirft die Horde mit Kleingeld, Münzen bringen { $percent } % mehr.
mutation-snowflake = Schneeflocke
mutation-snowflake-about = Eisbart und Stacheln. Bei jedem Kill geht ein Eisring vom Tier aus.
mutation-biscuit = Keks
mutation-biscuit-about = Teilt sein Futter: Jedes Mahl heilt dich mit { $chance } % Chance.
mutation-cinder = Funke
mutation-cinder-about = Entzündet, was es beißt, und mag Fleisch verkohlt: Es nährt { $drawback } % weniger.
mutation-truffle = Trüffel
mutation-truffle-about = Frisst Geld: Jede Münze sättigt. Es behält je { $drawback } %.
mutation-gristle = Knorpel
mutation-gristle-about = Immer hungrig. Je leerer, desto höher aller Schaden, um bis zu { $percent } %.
mutation-pebble = Kiesel
mutation-pebble-about = Weicht dir kaum von der Seite und gibt dir alle { $seconds } s einen Schild.
mutation-murmur = Wisper
mutation-murmur-about = Ein Geist mit schwachem Biss. Streift weit umher und sucht deine Ziele mit Blitzen heim.

## Swarm's beacons

hud-beacons = { $lit }/{ $all } an, { $enemies } Gegner
hud-light-beacons = Kämpf dich zum Leuchtfeuer
ending-beacons = Alle Leuchtfeuer brennen, und der Schwarm hat genug.

## The Hunt

opening-hunt = Die Jagd
opening-hunt-detail = Bau ein Monster und halt es satt
ending-hunt =
    { $count ->
        [1] Schaden: { $first } { $first-share } %
        [2] Schaden: { $first } { $first-share } %, { $second } { $second-share } %
       *[other] { $first } { $first-share } %, { $second } { $second-share } %, { $third } { $third-share } %
    }
speaker-face-happy = { speaker-pet }
hunt-how =
    Alles, was dein Tier stark macht, macht es hungrig.

    Kills bringen Fleisch, das bald verdirbt. Geh nah heran, und dein Tier holt es. Ein leeres Tier beißt dich, jedes Mal fester.

    Kauf zwischen den Wellen Mutationen. Bleib bei wenigen Familien: Das bringt Boni, und das Tier frisst weniger. Manche Teile entwickeln sich als Paar weiter.
hunt-pet = Tier
hunt-gun = Waffe
hunt-danger = Gefahr
hunt-next-choice = Wählen zum Wechseln
hunt-begin = Auf zur Jagd
hunt-go = Auf zu Welle { $number }
hunt-go-to-boss = Auf zum Boss
hunt-go-in = Start in { $seconds } s
hunt-reroll =
    { $quid ->
        [0] Gratis mischen
       *[other] Mischen: { $quid } Piepen
    }
hunt-parts = Teile: { $parts } von { $most }
hunt-no-room = Kein Platz. Leg erst ein Teil ab.
hunt-keep = Halten
hunt-kept = Gehalten
hunt-taken = Gekauft
hunt-sheet = { $name }: dein Build. Wähle eine Mutation zum Lesen oder Ablegen.
hunt-rule-heading = { $family }, { $rarity }
hunt-part-heading = { $family }-Teil, { $rarity }
hunt-evolves = Evolution: { $name }!
hunt-earns = Bringt den Bonus { $name }!
hunt-new-family = Neue Familie, also mehr Appetit
hunt-pairs = Passt zu: { $name }
hunt-hunger = Appetit { $amount }
hunt-no-hunger = Kein Appetit
hunt-damage = Schaden { $power }
hunt-damage-each = Schaden { $count }×{ $power }
hunt-damage-rate = Schaden { $power }/s
hunt-appetite = Appetit { $amount }
hunt-food = Nächstes Futter { $amount }
hunt-will-last = Gute Jäger kriegen das satt.
hunt-will-starve = Zu hungrig! Ein voller Bauch hält etwa { $seconds } s.
hunt-family-goal = { $size }, Bonus ab { $goal }
hunt-dealt = Bisher { $percent } % deines Schadens.
hunt-seconds-left = Noch { $seconds } s
hunt-kill-the-boss = Erleg den Boss
hunt-wave-idea = { $foes }, { $formation }
hunt-wage = Lohn: { $quid } Piepen
hunt-treat = Leckerli: { $quid } Piepen
hunt-tally = Woher der Schaden kam
hunt-percent = { $percent } %
hunt-unlocked = Freigeschaltet: { $names }
hunt-list = { $list }, { $next }
source-bite = Biss des Tiers
source-bursts = Platzende Bläher
rarity-common = häufig
rarity-rare = selten
rarity-epic = episch
arena-churchyard = Der Kirchhof. Vorsicht, offene Gräber.
arena-marsh = Der Sumpf. Schlamm bremst auch sie.
arena-abbey = Die Abtei. Läutet die Glocke, such die Lücke.
formation-scattered = aus dem Boden
formation-stream = in langer Prozession
formation-pincer = von zwei Seiten
formation-surge = in Ringen um dich
feat-wave = Gesperrt: Schaff Welle { $goal }. Rekord: { $best }.
feat-kills = Gesperrt: Erlege { $goal } in einer Jagd. Rekord: { $best }.
feat-meals =
    { $goal ->
        [one] Gesperrt: Serviere { $goal } Mahlzeit in einer Jagd. Rekord: { $best }.
       *[other] Gesperrt: Serviere { $goal } Mahlzeiten in einer Jagd. Rekord: { $best }.
    }
feat-parts =
    { $goal ->
        [one] Gesperrt: Gib einem Tier { $goal } Teil. Rekord: { $best }.
       *[other] Gesperrt: Gib einem Tier { $goal } Teile. Rekord: { $best }.
    }
feat-evolutions = Gesperrt: Entwickle ein Tier. Nötige Evolutionen: { $goal }.
feat-bosses =
    { $goal ->
        [one] Gesperrt: Besiege { $goal } Boss in einer Jagd. Rekord: { $best }.
       *[other] Gesperrt: Besiege { $goal } Bosse in einer Jagd. Rekord: { $best }.
    }
feat-quid = Gesperrt: Beende eine Welle mit { $goal } Piepen. Rekord: { $best }.
feat-bites =
    { $goal ->
        [one] Gesperrt: Lass dich in einer Jagd { $goal }-mal vom Tier beißen.
       *[other] Gesperrt: Lass dich in einer Jagd { $goal }-mal vom Tier beißen.
    }
feat-danger = Gesperrt: Gewinne auf Gefahr { $goal }.
family-ember = Glut
family-frost = Frost
family-storm = Sturm
family-blight = Fäule
family-beast = Bestie
family-lead = Blei
family-greed = Gier
family-famine = Hunger
family-ward = Schutz
foes-shambler = Schlurfer
foes-runner = Renner
foes-rat = Ratten
foes-spitter = Spucker
foes-bloater = Bläher
foes-brute = Kolosse
foes-flitter = Flatterer
foes-hound = Hunde
foes-bearer = Träger
foes-jelly = Glibber
foes-snail = Schnecken
foes-mole = Maulwürfe
foes-monk = Mönche
foes-wisp = Irrlichter

## What the pet says in the Hunt

pet-meets-rat = Diebe! Das ist MEIN Fleisch!
pet-meets-flitter = Flügel! Die knusprige Sorte.
pet-meets-hound = Böser Hund. Raus aus seiner Bahn.
pet-meets-jelly = Wackelpudding! Er teilt sich.
pet-meets-snail = Wirft Schlamm. Da fehlt Knoblauch.
pet-meets-mole = Er springt. Raus aus dem Kreis!
pet-meets-monk = Der heilt sie. Frechheit.
pet-meets-wisp = Nichts dran. Schieß trotzdem.
pet-meets-droplet = Streusel!
pet-meets-toad = Sieh dir die Schenkel an!
pet-meets-scarecrow = Nur Ballaststoffe. Achtung, Vögel!
pet-meets-bell = Die Essensglocke! Such die Lücke!
pet-spots-something = Was ist das da drüben?
pet-spots-picnic = Ein PICKNICK! Lauf!
pet-spots-chest = Ein Schatz! Bleib kurz drauf stehen.
pet-spots-goose = Eine goldene Gans! Hinterher!
pet-spots-spring = Eine Quelle. Nimm ein Bad.
pet-spots-nest = Ein Rattennest! Zertritt es!
pet-begs-1 = Das da! Nein, das da!
pet-begs-2 = Ich war auch ganz brav.
pet-begs-3 = Bitte? Biiitte?
pet-begs-4 = Hörner stünden mir prächtig.
pet-sulks-1 = Mit dir red ich nicht.
pet-sulks-2 = Andere Tiere kriegen Futter.
pet-sulks-3 = Schön. Wollte ich eh nicht.
pet-shows-off-1 = Hast du mich gesehen? Ja?
pet-shows-off-2 = Staune. Und dann füttere.
pet-shows-off-3 = Ich bin mein eigener Bosskampf.
pet-evolved-1 = Ich bin WUNDERSCHÖN.
pet-evolved-2 = Neues Ich! Gleicher Appetit. Mehr.
pet-overgrown-1 = Mein Futter wird dir zu teuer.
pet-overgrown-2 = Ich muss wohl an dir knabbern.
pet-treated-1 = Bestechung! Angenommen.
pet-treated-2 = Gibt's davon noch mehr?
pet-sorry-1 = Selber schuld.
pet-sorry-2 = Sorry. Du bist köstlich.
pet-sorry-3 = Nur ein Häppchen.
pet-ember-1 = Ich mag's gut durch.
pet-ember-2 = Ist es heiß, oder bin ich das?
pet-frost-1 = Oh, Tiefkühlkost.
pet-frost-2 = So bleiben sie frisch.
pet-storm-1 = Mir steht das Fell zu Berge!
pet-storm-2 = Fast Food, blitzgebraten.
pet-blight-1 = Das gibt Würze.
pet-blight-2 = Leck mich nicht ab.
pet-beast-1 = Lass mir welche übrig.
pet-beast-2 = Wer ist ein feines Monster?
pet-lead-1 = Lautes Besteck.
pet-lead-2 = Die Kugeln spuck ich aus.
pet-greed-1 = Reichhaltige Kost!
pet-greed-2 = Darf ich das Ersparte fressen?
pet-famine-1 = Mir schwant nichts Gutes.
pet-famine-2 = Wütend UND leer. Toll.
pet-ward-1 = Ja, schütz meinen Vorrat.
pet-ward-2 = Dich beißt keiner außer mir.

## The Hunt's creatures, bosses and trophies

creature-rat = Ratte
creature-rat-about = Will gar nichts von dir. Sie will das Fleisch, also sei schneller.
creature-flitter = Flatterer
creature-flitter-about = Ist noch nie geradeaus geflogen. Gräber und Schlamm sind ihm egal.
creature-hound = Hund
creature-hound-about = War auch mal ein Haustier. Er rennt die Bahn entlang, die er markiert.
creature-jelly = Glibber
creature-jelly-about = Ein Glibber kommt selten allein, meist zu dritt. Heb dir eine Salve für die Reste auf.
creature-snail = Schnecke
creature-snail-about = Langsam, und das sollst du auch sein. Meide ihren Schlamm.
creature-mole = Maulwurf
creature-mole-about = Kennt eine Abkürzung dorthin, wo du gerade stehst.
creature-monk = Mönch
creature-monk-about = Heilt seine Schäfchen und löscht ihre Brände. Hol ihn dir zuerst.
creature-wisp = Irrlicht
creature-wisp-about = Hält Abstand, umkreist dich und sagt dir die Meinung.
enemy-toad = Die Kröte
speaker-toad = Die Kröte
story-toad-about = Hoheit der Pfütze
story-toad-arrives = Du siehst aus wie eine Fliege.
story-toad-falls = Ausgequakt.
creature-toad = Die Kröte
creature-toad-about = War mal ein Prinz und mag es so lieber. Steh nie, wo sie landen will.
enemy-scarecrow = Die Scheuche
speaker-scarecrow = Die Scheuche
story-scarecrow-about = Führend auf ihrem Feld
story-scarecrow-arrives = Meine Vögel haben auch Hunger.
story-scarecrow-falls = Der letzte Strohhalm...
creature-scarecrow = Die Scheuche
creature-scarecrow-about = Verscheucht keine Vögel mehr, sondern stellt sie ein. Lichte den Schwarm.
enemy-bell = Die Glocke
speaker-bell = Die Glocke
story-bell-about = Dein Stündlein schlägt
story-bell-arrives = Bringt euer Tier heraus!
story-bell-falls = Bim... bam.
creature-bell = Die Glocke
creature-bell-about = Läutete zu jedem Begräbnis und kam auf den Geschmack. Jeder Schlag hat eine Lücke.
story-evolved = Dein Tier hat sich entwickelt
award-middle-danger = Waidmannsheil
award-middle-danger-about = Gewinne die Jagd auf Gefahr 3.
award-chimera = Drei in einem
award-chimera-about = Gib einem Tier in der Jagd drei Evolutionen.
award-never-bitten = Der tut nichts
award-never-bitten-about = Gewinne die Jagd, ohne dass dein Tier je leer wird.
award-top-danger = Ende der Nahrungskette
award-top-danger-about = Gewinne die Jagd auf Gefahr 5, ohne Hilfen.
award-beacons = Lampenwärter
award-beacons-about = Entzünde alle Leuchtfeuer in Schwarm.

## Modes, as score tables and Continue name them

mode-hunt = Die Jagd
mode-endless = Endlos
mode-swarm = Schwarm

## The titles of the music

music-abbey = Vesper für Hungrige
music-boss = Der Vermieter erhebt sich
music-marsh = Da ist was im Schilf
music-night-1 = Auf Zehen durch die Gräber
music-night-2 = Tango der jüngst Verblichenen
music-night-3 = Totengräber-Surf
music-night-4 = Alle raus aus der Erde
music-title = Walzer für etwas Hungriges

## Buttons on a touch screen. Each has room for about 12 letters.

touch-store = Laden
touch-next-gun = Wechseln
touch-treat = Leckerli
touch-offers = Angebote

## The store and the Hunt's board, as lists

list-store = Laden, nach Welle { $number }
list-setup = Vor der Jagd
list-offers = Angebote, nach Welle { $number }
list-quid = Du hast { $quid } Piepen.
list-meters = Leben bei { $health } %, Verstand bei { $sanity } %.
list-store-closes = Der Laden schließt in { $seconds } s.
list-price = { $name }: { $quid } Piepen
list-too-dear = { $name }: { $quid } Piepen (zu teuer)
list-status = { $name }: { $status }
list-choice = { $heading }: { $name }
list-appetite = Appetit: { $appetite }. Futter der nächsten Welle: { $food }. Teile: { $parts } von { $most }.
list-lock = { $name } halten
list-unlock = { $name } freigeben
list-lock-about = Bleibt zu diesem Preis, auch beim Mischen und bis zur nächsten Pause.
list-owned = Deins: { $name }
list-family = Familie { $name }: { $progress }

## Captions for the sounds that warn

caption-fog-alarm = [Alarm: Du bist im Nebel]
caption-whisper = [Der Nebel flüstert]
caption-boss-entrance = [Ein Boss erscheint]
caption-boss-roar = [Der Boss brüllt]
caption-boss-windup = [Der Boss holt aus]
caption-spit = [Ein Gegner schießt]
caption-pet-growl = [Dein Tier knurrt vor Hunger]
caption-wave-start = [Eine Welle beginnt]
