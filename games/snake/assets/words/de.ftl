# Model-translated from en.ftl.

## The launcher

genre = 3D-Rennen
blurb = Rase, drifte und gleite durch vier Welten und umschlinge, was dir im Weg steht.

## Controls

action-left = Nach links
action-right = Nach rechts
action-faster = Schneller
action-slower = Langsamer
action-stop = Stopp und los
action-pitch-up = Steigen
action-pitch-down = Sinken
action-toggle-walls = Mauern aus
action-toggle-ramps = Rampen aus
action-toggle-apples = Äpfel aus
action-toggle-mines = Minen aus
action-camera = Kamera wechseln
guide-steer = Lenken
guide-faster = Schneller
guide-slower = Langsamer
guide-fly = Fliegen
guide-stop = Stopp
guide-boost = Turbo, gleiten
guide-drift = Bremse, Drift

## Assists

action-assist-damage = Dicke Haut
action-assist-damage-about = Du verlierst keine Herzen. Auf den Inseln lenken Mauern dich ab, und Minen kosten die halben Punkte.
action-assist-time = Gemächlich
action-assist-time-about = Die Strecke kommt langsamer auf dich zu. Du lenkst so flink wie immer.
action-assist-skip = Karte auslassen
action-assist-skip-about = Weiter zur nächsten Karte. Diese wartet auf dich.

## The menu of maps

map-untitled = Deine Karte
map-number = Karte { $number } von { $count }
map-number-with-record = Karte { $number } von { $count } – { $medal }, { $time }
map-extra = Extrakarte: { $file }

## Medals

medal-bronze = Bronze
medal-silver = Silber
medal-gold = Gold
finish-title = { $medal }!
finish-detail = { $apples ->
    [one] { $points } von { $apples } Apfel in { $time }
   *[other] { $points } von { $apples } Äpfeln in { $time }
}
finish-assisted-title = Weiter!
finish-assisted-detail = Die Medaille wartet auf eine Runde ohne Hilfen.

## The HUD

hud-points = Punkte
hud-gold-target = { $apples ->
    [one] Gold: { $apples } Apfel in { $time }
   *[other] Gold: { $apples } Äpfel in { $time }
}
hud-total = Gesamt { $score }
hud-no-record = Kein Rekord: Mauern oder Minen waren aus
hud-assisted = Mit Hilfe: kein Rekord
hud-speed = Tempo
hud-stopped = Stopp
hud-hide = Ohne
hud-walls = Mauern
hud-ramps = Rampen
hud-apples = Äpfel
hud-mines = Minen
camera-chase = Folgekamera
camera-overhead = Draufsicht
camera-side = Seitenkamera

## The end screen

end-crashed = Das war eine Mauer.
end-exploded = Eine Mine, und keine Punkte zum Bezahlen.
end-won-campaign = Durch den letzten Ring, und die Inseln sind dein!
end-won-map = Durch den Ring!

## The story

speaker-snake = Renette
speaker-tortoise = Boskop
speaker-pincer = Alter Zwack
speaker-tusker = Hauer
speaker-vesper = Vesper
story-opening-tortoise = Vierzig Jahre geklettert. Und kein einziger Apfel.
story-opening-snake = Halt durch, Boskop! Das Abendbrot kommt.
story-map-title = Durch den Ring!
story-summit-title = Der Gipfel
story-summit-subtitle = Zehn Inseln, und pünktlich zum Abendbrot
story-ending-ask = Renette! Hast du meine Äpfel dabei?
story-ending-confess = Der Weg war sehr weit. Ich habe... die Kerne.
story-ending-plant = Dann pflanzen wir sie. Warten kann ich gut.
story-orchard-title = Sieben Sommer später
story-orchard-subtitle = Für eine Schildkröte ein Klacks
story-ending-thanks = Der Aufstieg war's wert. Nein, das ist meiner.

## Level editor: templates

template-stroll = Apfelallee
template-stroll-about = Geradeaus zum Ring
template-lagoon = Die Lagune
template-lagoon-about = Eine lange Kurve ums Wasser
template-blank = Leere Wiese
template-blank-about = Start, Ring und Platz für Ideen

## Level editor: the palette

swatch-floor = Ebene { $level }
swatch-wall = Mauer
swatch-sea = Meer
swatch-ice = Eis
swatch-fan = Gebläse
swatch-apple = Apfel
swatch-mine = Mine
swatch-goal = Ring
swatch-pip = Kern
swatch-gem = Juwel
swatch-flag = Flagge
swatch-lair = Bau
swatch-ramp-right = Rampe rechts
swatch-ramp-down = Rampe unten
swatch-ramp-left = Rampe links
swatch-ramp-up = Rampe oben
swatch-current-right = Strömung rechts
swatch-current-down = Strömung unten
swatch-current-left = Strömung links
swatch-current-up = Strömung oben
swatch-raft-right = Floß rechts
swatch-raft-down = Floß unten
swatch-raft-left = Floß links
swatch-raft-up = Floß oben
swatch-start-right = Start rechts
swatch-start-down = Start unten
swatch-start-left = Start links
swatch-start-up = Start oben
swatch-plate-a = Platte A
swatch-plate-b = Platte B
swatch-plate-c = Platte C
swatch-gate-a = Tor A
swatch-gate-b = Tor B
swatch-gate-c = Tor C

## Level editor: fields

field-title = Titel
field-hint = Tipp
field-gold = Goldzeit
field-world = Welt
field-floods = Meer steigt
field-columns = Spalten
field-rows = Zeilen
field-facing = Richtung
choice-plain = Schlicht
choice-world1 = Kleehügel
choice-world2 = Korallenbucht
choice-world3 = Frostberge
choice-world4 = Laternenhöhen
choice-down = Unten
choice-right = Rechts
choice-up = Oben
choice-left = Links

## Statistics

statistic-apple = Verputzte Äpfel
statistic-ring = Erreichte Ringe
statistic-gold = Inselgold
statistic-take-off = Flüge
statistic-mine = Ausgelöste Minen
statistic-death = Unfälle

## Goals and trophies

award-summit = Es ist angerichtet
award-summit-about = Erreiche Boskop auf dem Gipfel.
award-one-day = Von früh bis spät
award-one-day-about = Schaff alle zehn Inseln in einer Partie, ohne Hilfen.
award-all-gold = Goldene Ernte
award-all-gold-about = Hol auf allen zehn Inseln Gold.
award-clean-plate = Aufgegessen
award-clean-plate-about = Friss alle Äpfel einer Insel und hol ihre Medaille.
award-no-brakes = Ungebremst
award-no-brakes-about = Schaff den Apfellauf in 1:03, ohne je zu bremsen.
award-not-hungry = Danke, bin satt
award-not-hungry-about = Hol eine Inselmedaille, ohne Äpfel zu fressen oder etwas auszublenden.
award-mine-sweeper = Scharfe Kost
award-mine-sweeper-about = Löse fünf Minen einer Insel aus und hol trotzdem eine Medaille.
award-upside-down = Bauch nach oben
award-upside-down-about = Flieg kopfüber über eine Insel.
award-in-flight-meal = Bordmenü
award-in-flight-meal-about = Friss in einer Partie fünf Äpfel im Flug.
award-shortcut = Luftschlange
award-shortcut-about = Hüpf in „Bocksprung“ über eine Mauer und hol eine Medaille.
award-ceiling = Himmel mit Deckel
award-ceiling-about = Flieg, so hoch es geht. Der Übungsplatz ist groß genug.
award-own-tail = Schmeckt vertraut
award-own-tail-about = Friss 20 Äpfel auf einer Insel und fang dann deine Schwanzspitze.
award-no-ramps = Wozu Rampen?
award-no-ramps-about = Hol in „Terrassen“ eine Medaille, ohne Rampen zu berühren oder auszublenden.

## Creatures

creature-snake = Renette
creature-snake-about = Die Schnellste auf zehn Inseln, und die Hungrigste. Keiner hat ihr gesagt, dass Schlangen nicht fliegen.
creature-tortoise = Boskop
creature-tortoise-about = Er kletterte vierzig Jahre zum Obstgarten auf dem Gipfel. Er hätte fragen sollen, ob es einen gibt.
creature-apple = Apfel
creature-apple-about = Ein Punkt, ein Stück mehr Schlange und eine halbe Sekunde Flug. Das schafft kein anderes Obst.
creature-mine = Mine
creature-mine-about = Sie kassiert all deine Punkte. Hast du keine, findet sie eine andere Lösung.
creature-wall = Mauer
creature-wall-about = Sie hat noch nie nachgegeben. Man kann aber drüberfliegen.
creature-ramp = Rampe
creature-ramp-about = Der höfliche Weg die Klippe hinauf. Klappt auch bergab.
creature-ring = Goldener Ring
creature-ring-about = Jede Insel hat einen, und jeder führt zur nächsten. Er summt, wenn eine Schlange naht.

## Twists of the daily challenge

twist-no-low-gears = In Eile
twist-no-low-gears-about = Gekrochen wird nicht. Schon der erste Gang ist flott.
twist-two-gears = Hase und Igel
twist-two-gears-about = Zwei Gänge: sehr langsam und sehr schnell.
twist-turbo = Scharfe Soße
twist-turbo-about = Ab dem zweiten Gang ist alles viel schneller.
twist-big-wings = Große Flügel
twist-big-wings-about = Acht Sekunden Flug. Mauern sind nur noch Vorschläge.
twist-no-wings = Flugverbot
twist-no-wings-about = Heute wird nicht geflogen. Nimm den Umweg.
twist-moon = Mondschlange
twist-moon-about = Du fällst langsam: Jede Kante wird zum Gleitflug.
twist-picky = Mäkelig
twist-picky-about = Äpfel musst du genau treffen.
twist-hair-trigger = Großmaul
twist-hair-trigger-about = Du schnappst Äpfel von weiter weg. Minen auch.
twist-twitchy = Schleudergang
twist-twitchy-about = Du lenkst um die Hälfte schneller. Tipp sachte.
twist-heavy = Voller Bauch
twist-heavy-about = Das Tempo ändert sich träge. Brems früh.

## The tour and the arena

tour-title = Die Große Tour
tour-detail = { $cleared } von { $count } Karten – { $gems ->
    [one] { $gems } Juwel
   *[other] { $gems } Juwelen
}
arena-title = Arena
arena-detail = { $rounds ->
    [one] { $rounds } Runde
   *[other] { $rounds } Runden
} gegen andere Schlangen
world-downs = Kleehügel
world-reach = Korallenbucht
world-fells = Frostberge
world-lanterns = Laternenhöhen
atlas-choose = Wählen
atlas-enter = Los
atlas-best = Rekord { $time }
atlas-gem-found = Juwel gefunden
atlas-gem-hidden = Hier steckt ein Juwel
hud-boost = Turbo, gleiten
hud-drift = Driften
hud-too-short = Zu kurz: Friss!
hud-pips = Kerne: { $taken } von { $count }
hud-strays = Zu umkreisen: { $count }
hud-boss = { $name }: { $coils ->
    [one] { $coils } Kreis
   *[other] { $coils } Kreise
}
hud-ring-open = Zum Ring!
hud-gold-time = Gold { $time }
finish-shortcut-detail = Das war ein Flug, kein Rennen. Die Medaille gibt es für den langen Weg.
result-winner = Schlange { $number } gewinnt!
result-with-gem = { $time }, und das Juwel!
end-no-hearts = Keine Herzen mehr. Die Kerne warten.
end-arena-lost = Ein Rivale hat besser gespeist.
end-won-tour = Alle Kerne sind auf dem Heimweg.

story-tour-opening = Dann ziehen wir eigene. Ich weiß, wo die goldenen Kerne sind!
story-arena-opening = Wer zuletzt frisst, ist ein Wurm
story-downs = Sammle alle Kerne, Renette, dann lässt der Ring dich durch.
story-reach = Jetzt kommt Salzwasser. Du kannst nicht schwimmen, also lass es.
story-fells = Kalt da oben. Dem Eis ist egal, wohin du schaust.
story-lanterns = Eine Eule hat die letzten Kerne. Sie hält sie für Lampen.
story-pincer = Was bei den Hügeln strandet, behält er
story-tusker = Seit dem Winter rückt er für keinen zur Seite
story-vesper = Hüterin des letzten Lichts
story-flood = Springflut
story-flood-subtitle = Das ganze Meer kommt die Treppe hoch
story-beaten = Eingewickelt!
story-pincer-beaten = Hände weg! Du hast ja nicht mal Hände!
story-tusker-beaten = Oh. So warm war mir das ganze Jahr noch nicht.
story-vesper-beaten = Dann nimm sie. Ich mochte es immer lieber dunkel.
story-escape = Im Trockenen!
story-tour-title = Der letzte Kern
story-tour-subtitle = Vier Welten und ein sehr langer Heimweg
story-tour-ask = Alle? Und du hast keinen einzigen gefressen?
story-tour-answer = Sie sind sehr hart, Boskop. Versucht hab ich's.
story-tour-orchard = Goldene Kerne wachsen schnell
story-tour-orchard-subtitle = So lange kann selbst eine Schlange warten
story-arena-title = Oberschlange!

statistic-pip = Gesammelte Kerne
statistic-tour-maps = Geschaffte Karten
statistic-tour-golds = Goldmedaillen
statistic-tour-gems = Juwelen
statistic-catch = Umkreiste Kreaturen
statistic-burst = Driftschübe

award-grand-tour = Kernkompetenz
award-grand-tour-about = Bring den letzten Kern der Großen Tour heim.
award-tour-gold = Goldschuppen
award-tour-gold-about = Hol Gold auf allen 30 Karten der Großen Tour.
award-all-gems = Elster
award-all-gems-about = Schaff jede Karte der Großen Tour mit ihrem Juwel.
award-untouched = Ohne Kratzer
award-untouched-about = Besiege den Alten Zwack, ohne ein Herz zu verlieren.
award-no-boost = Sparfuchs
award-no-boost-about = Hol auf der Großen Tour Gold ohne Turbo und Gleiten.
award-cutter = Vorfahrt
award-cutter-about = Schneide in einem Arena-Match fünf Schlangen den Weg ab.

creature-pip = Goldener Kern
creature-pip-about = Kein Ring öffnet sich, solange noch einer herumliegt.
creature-gem = Juwel
creature-gem-about = Für Schlangen völlig nutzlos. Auf jeder Karte liegt eins.
creature-lamb = Lamm
creature-lamb-about = Es geht erst heim, wenn es einmal rundherum umarmt wurde.
creature-crab = Krebs
creature-crab-about = Er geht den ganzen Tag dieselben Schritte und wird ungern gestört.
creature-roller = Roller
creature-roller-about = Hat weder Augen noch Bremsen. Kreuze dicht hinter ihm.
creature-frog = Frosch
creature-frog-about = Sein halbes Leben ist er in der Luft. In dieser Hälfte kommst du vorbei.
creature-urchin = Seeigel
creature-urchin-about = Er schaut nach, wer da ist, und die Antwort gefällt ihm nie.
creature-penguin = Pinguin
creature-penguin-about = Vor Jahren losgerutscht, und weiß bis heute nicht, wie man anhält.
creature-wasp = Wespe
creature-wasp-about = Langsamer als eine Schlange, aber viel entschlossener.
creature-owlet = Käuzchen
creature-owlet-about = Zielt wie die Mutter, hat aber nichts von ihrer Geduld.
creature-pincer = Alter Zwack
creature-pincer-about = Er pustet Ringe aus Dornen. Umkreise ihn gleich danach.
creature-tusker = Hauer
creature-tusker-about = In seinem Sturm ist es direkt neben ihm am sichersten.
creature-vesper = Vesper
creature-vesper-about = Sie weiß immer, wohin du willst. Geh woandershin.

## Modes, as score tables and Continue name them

mode-tour = Große Tour
mode-arena = Arena

## The titles of the music

music-downs = Über den grünen Klee
music-fells = Walzer auf dünnem Eis
music-heights = Schuppen im Wind
music-island = Äpfel bis ans Ziel
music-lanterns = Zehntausend Dochte
music-reach = Ebbe-Mambo
music-showdown = Zahn um Schwanz
music-title = Hängematte in Überlänge

## Touch controls. Each label is on a small button: one short word, or two.

touch-fly = Fliegen
touch-dive = Sinken
touch-glide = Gleiten
touch-stop = Stopp
touch-go = Los
touch-next = Weiter
touch-camera = Kamera
touch-show-walls = Mauern an
touch-show-ramps = Rampen an
touch-show-apples = Äpfel an
touch-show-mines = Minen an

## Captions

caption-flight-out = [Deine Flügel versagen]
caption-lob = [Ein Geschoss fliegt]
caption-roar = [Der Boss brüllt]
caption-mine = [Eine Explosion]
caption-gate = [Ein Tor rumpelt auf]
caption-ring-open = [Der Ring öffnet sich klingend]

## The titles and hints of the maps. The English must be the same as the first row of the map's file.
## "Faster" and "Slower" in a hint are the controls action-faster and action-slower. A pip is an apple's seed.

map-01-orchard-run = Apfellauf
map-01-orchard-run-hint = Folge den Äpfeln zum Ring. Oben macht schneller.
map-02-slalom = Slalom
map-02-slalom-hint = Schlängle dich um die Mauern.
map-03-minefield = Minenfeld
map-03-minefield-hint = Eine Mine nimmt alle Punkte. Hast du keine, nimmt sie dich.
map-04-terraces = Terrassen
map-04-terraces-hint = Nur Rampen führen hoch. Klippen sind Mauern.
map-05-high-dive = Turmspringen
map-05-high-dive-hint = Stürze tun dir nichts. Erst zielen, dann springen.
map-06-ridgeway = Gratweg
map-06-ridgeway-hint = Die Äpfel wachsen auf den Graten. Rutsch nicht ab.
map-07-forks = Scheidewege
map-07-forks-hint = Die Äpfel liegen am schmalen Weg.
map-08-leapfrog = Bocksprung
map-08-leapfrog-hint = Steige, um Kehren zu überfliegen, und sinke zum Landen. Äpfel laden die Flügel auf.
map-09-the-coil = Die Spirale
map-09-the-coil-hint = Eine lange Kurve, immer enger und immer höher.
map-10-summit = Gipfel
map-10-summit-hint = Alles, was du gelernt hast, und dann der Gipfel.
map-csvmap2 = Vier Etagen
map-csvmap2-hint = Finde auf jeder Ebene eine Rampe.
map-csvmap3 = Übungsplatz
map-csvmap3-hint = Kein Ziel, und Flug ohne Ende. Steig immer weiter für einen Looping.
map-w1-1-open-pasture = Offene Weide
map-w1-1-open-pasture-hint = Die goldenen Kerne öffnen den Ring. „Schneller“ gibt Turbo und kostet Länge.
map-w1-2-clover-leaf = Kleeblatt
map-w1-2-clover-leaf-hint = Halte „Langsamer“ in Kurven zum Driften. Lass nach langem Drift los: Gratisschub.
map-w1-3-hop-skip = Hopsasa
map-w1-3-hop-skip-hint = Rampen werfen dich hoch. Halte „Schneller“ zum Gleiten.
map-w1-4-stray-lambs = Verirrte Lämmer
map-w1-4-stray-lambs-hint = Friss dich lang und drifte dann einmal ganz um jedes Lamm.
map-w1-5-garden-gates = Gartentore
map-w1-5-garden-gates-hint = Leg dich auf beide Platten eines Paars zugleich, und ihr Tor geht auf.
map-w1-6-the-long-reach = Lang gemacht
map-w1-6-the-long-reach-hint = Eine lange Schlange reicht über Lücken. Erst fressen, und kein Turbo.
map-w1-7-barrow-hill = Hünenhügel
map-w1-7-barrow-hill-hint = Vier Wege hinauf, Felsen auf jeder Terrasse. Runter geht's am schnellsten im Sprung.
map-w1-8-old-pincer = Alter Zwack
map-w1-8-old-pincer-hint = Umkreise ihn viermal. Schlüpf durch die Dornen und kreise, während sie ausschwärmen.
map-w2-1-millrace = Mühlbach
map-w2-1-millrace-hint = Mit der Strömung geht's schnell, dagegen langsam. Such die in deine Richtung.
map-w2-2-raft-crossing = Floßfahrt
map-w2-2-raft-crossing-hint = Flöße treiben in Bahnen vorbei. Ziel dahin, wo gleich eins ist.
map-w2-3-urchin-flats = Seeigelwatt
map-w2-3-urchin-flats-hint = Roter Ring heißt Seeigel. Warte, bis er abtaucht.
map-w2-4-the-atoll = Das Atoll
map-w2-4-the-atoll-hint = Der Rand ist sicher und lang. Das Riff in der Mitte weder noch.
map-w2-5-whirlpools = Strudel
map-w2-5-whirlpools-hint = Lämmer sitzen in den Strudeln fest. Kreise mit dem Strom.
map-w2-6-harbour-locks = Hafenschleusen
map-w2-6-harbour-locks-hint = Drei Platten, längere Schleuse. Wachse hinein.
map-w2-7-spring-tide = Springflut
map-w2-7-spring-tide-hint = Das Meer steigt. Nach oben!
map-w3-1-frozen-tarn = Eissee
map-w3-1-frozen-tarn-hint = Eis bietet kaum Halt. Lenk früh ein und fang dich im Schnee.
map-w3-2-updraught = Aufwind
map-w3-2-updraught-hint = Ein Gebläse hebt dich zwei Ebenen. Ab auf die Klippe.
map-w3-3-penguin-rinks = Pinguinbahnen
map-w3-3-penguin-rinks-hint = Jeder Kern hat seine Eisläufer. Häng dich an einen dran.
map-w3-4-avalanche-stair = Lawinentreppe
map-w3-4-avalanche-stair-hint = Über jede Stufe des Bergs rollen Felsen. Kreuze hinter ihnen.
map-w3-5-crevasse = Eisspalte
map-w3-5-crevasse-hint = Der Gletscher ist gerissen. Nur lange oder fliegende Schlangen kommen hinüber.
map-w3-6-snowed-in = Eingeschneit
map-w3-6-snowed-in-hint = Lämmer in den Ecken, Kerne in den Sackgassen, Wespen auf Wache.
map-w3-7-ski-jump = Schanze
map-w3-7-ski-jump-hint = Gleite zu den vier Schollen, die Landung ist glatt. Dann auf den Gipfel.
map-w3-8-tusker = Hauer
map-w3-8-tusker-hint = Schlüpf in seinen Dornenwirbel und umkreise ihn. Wird er sauer, wirft er.
map-w4-1-wasp-lanterns = Wespenlaternen
map-w4-1-wasp-lanterns-hint = Wespen bewachen die Laternen. Sie sind langsamer als du, also brems nie.
map-w4-2-stepping-towers = Turm um Turm
map-w4-2-stepping-towers-hint = Gebläse werfen dich von Turm zu Turm, immer höher.
map-w4-3-owlet-court = Käuzchenhof
map-w4-3-owlet-court-hint = Käuzchen werfen dahin, wo du hinwillst. Überleg's dir anders.
map-w4-4-night-ferries = Nachtfähren
map-w4-4-night-ferries-hint = Die Strömung reißt dich zu den Flößen. Bremsen, schauen, los.
map-w4-5-the-keep = Der Bergfried
map-w4-5-the-keep-hint = Jedes Schloss bringt dich eine Mauer weiter und eine Etage höher.
map-w4-6-everything-at-once = Alles auf einmal
map-w4-6-everything-at-once-hint = Springen, flößen, strecken, fliegen. Du kannst das.
map-w4-7-vesper = Vesper
map-w4-7-vesper-hint = Sie hat die letzten Kerne. Fünf Kreise, und sei nie, wo sie dich erwartet.
map-arena1-the-paddock = Die Koppel
map-arena1-the-paddock-hint = Lass die anderen in dich krachen und friss, was sie verlieren.
map-arena2-the-maelstrom = Der Mahlstrom
map-arena2-the-maelstrom-hint = Die Strömung kreist um ein Loch, ganz ohne Zaun.
map-arena3-the-rink = Die Eisbahn
map-arena3-the-rink-hint = Auf Eis wendet niemand schnell.
map-arena4-the-bellows = Der Blasebalg
map-arena4-the-bellows-hint = Gebläse werfen dich über die anderen. Vorsicht, Fels.
