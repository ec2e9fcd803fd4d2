# Model-translated from en.ftl.

## The launcher

genre = Course 3D
blurb = Fonce, dérape et plane dans quatre mondes, et enlace tout ce qui te barre la route.

## Controls

action-left = Tourner à gauche
action-right = Tourner à droite
action-faster = Accélérer
action-slower = Ralentir
action-stop = Stop et départ
action-pitch-up = Cabrer
action-pitch-down = Piquer
action-toggle-walls = Cacher les murs
action-toggle-ramps = Cacher les rampes
action-toggle-apples = Cacher les pommes
action-toggle-mines = Cacher les mines
action-camera = Changer de caméra
guide-steer = Tourner
guide-faster = Accélérer
guide-slower = Ralentir
guide-fly = Voler
guide-stop = Stop
guide-boost = Turbo, planer
guide-drift = Freiner, déraper

## Assists

action-assist-damage = Peau dure
action-assist-damage-about = Tu ne perds aucun cœur. Sur les îles, les murs te dévient et une mine prend la moitié de tes points.
action-assist-time = Tout doux
action-assist-time-about = Le parcours défile plus lentement. Tu tournes toujours aussi vite.
action-assist-skip = Passer cette carte
action-assist-skip-about = Passe à la carte suivante. Celle-ci t'attendra.

## The menu of maps

map-untitled = Ta carte
map-number = Carte { $number } sur { $count }
map-number-with-record = Carte { $number } sur { $count } – { $medal }, { $time }
map-extra = Carte bonus : { $file }

## Medals

medal-bronze = Bronze
medal-silver = Argent
medal-gold = Or
finish-title = { $medal } !
finish-detail = Pommes : { $points } sur { $apples }, en { $time }
finish-assisted-title = En avant !
finish-assisted-detail = La médaille attendra un tour sans aide.

## The HUD

hud-points = Points
hud-gold-target = { $apples ->
    [one] Or : { $apples } pomme en { $time }
   *[other] Or : { $apples } pommes en { $time }
}
hud-total = Total { $score }
hud-no-record = Pas de record : murs ou mines cachés
hud-assisted = Avec aide : pas de record
hud-speed = Vitesse
hud-stopped = Stop
hud-hide = Cacher
hud-walls = Murs
hud-ramps = Rampes
hud-apples = Pommes
hud-mines = Mines
camera-chase = Vue arrière
camera-overhead = Vue de dessus
camera-side = Vue de côté

## The end screen

end-crashed = Ça, c'était un mur.
end-exploded = Une mine, et pas un point pour la payer.
end-won-campaign = Dernier anneau franchi : les îles sont à toi !
end-won-map = Anneau franchi !

## The story

speaker-snake = Reinette
speaker-tortoise = Boskoop
speaker-pincer = Père Lapince
speaker-tusker = Ivoire
speaker-vesper = Vesper
story-opening-tortoise = Quarante ans de montée. Et pas une pomme.
story-opening-snake = Tiens bon, Boskoop ! Le dîner arrive.
story-map-title = Anneau franchi !
story-summit-title = Le sommet
story-summit-subtitle = Dix îles, et juste à l'heure pour le dîner
story-ending-ask = Reinette ! Tu as mes pommes ?
story-ending-confess = La route était très longue. J'ai... les pépins.
story-ending-plant = Alors, plantons-les. Je sais attendre.
story-orchard-title = Sept étés plus tard
story-orchard-subtitle = Autant dire rien, pour une tortue
story-ending-thanks = Ça valait la montée. Non, celle-là est à moi.

## Level editor: templates

template-stroll = Allée du verger
template-stroll-about = Tout droit, jusqu'à l'anneau
template-lagoon = Le lagon
template-lagoon-about = Un long virage autour de l'eau
template-blank = Pelouse vide
template-blank-about = Un départ, un anneau, et place aux idées

## Level editor: the palette

swatch-floor = Sol { $level }
swatch-wall = Mur
swatch-sea = Mer
swatch-ice = Glace
swatch-fan = Hélice
swatch-apple = Pomme
swatch-mine = Mine
swatch-goal = Anneau
swatch-pip = Pépin
swatch-gem = Gemme
swatch-flag = Drapeau
swatch-lair = Antre
swatch-ramp-right = Rampe droite
swatch-ramp-down = Rampe bas
swatch-ramp-left = Rampe gauche
swatch-ramp-up = Rampe haut
swatch-current-right = Courant droite
swatch-current-down = Courant bas
swatch-current-left = Courant gauche
swatch-current-up = Courant haut
swatch-raft-right = Radeau droite
swatch-raft-down = Radeau bas
swatch-raft-left = Radeau gauche
swatch-raft-up = Radeau haut
swatch-start-right = Départ droite
swatch-start-down = Départ bas
swatch-start-left = Départ gauche
swatch-start-up = Départ haut
swatch-plate-a = Plaque A
swatch-plate-b = Plaque B
swatch-plate-c = Plaque C
swatch-gate-a = Porte A
swatch-gate-b = Porte B
swatch-gate-c = Porte C

## Level editor: fields

field-title = Titre
field-hint = Indice
field-gold = Temps d'or
field-world = Monde
field-floods = Mer montante
field-columns = Colonnes
field-rows = Lignes
field-facing = Direction
choice-plain = Simple
choice-world1 = Monts Trèfle
choice-world2 = Côte de Corail
choice-world3 = Pics de Givre
choice-world4 = Cimes aux Lampions
choice-down = Bas
choice-right = Droite
choice-up = Haut
choice-left = Gauche

## Statistics

statistic-apple = Pommes mangées
statistic-ring = Anneaux atteints
statistic-gold = Îles en or
statistic-take-off = Vols
statistic-mine = Mines déclenchées
statistic-death = Accidents

## Goals and trophies

award-summit = Le dîner est servi
award-summit-about = Rejoins Boskoop au sommet.
award-one-day = De l'aube à la lune
award-one-day-about = Finis les dix îles en une partie, sans aide.
award-all-gold = Récolte dorée
award-all-gold-about = Gagne la médaille d'or sur les dix îles.
award-clean-plate = Assiette vide
award-clean-plate-about = Mange toutes les pommes d'une île, et gagne sa médaille.
award-no-brakes = Sans freins
award-no-brakes-about = Finis la Course au verger en 1:03 sans jamais ralentir.
award-not-hungry = Pas faim, merci
award-not-hungry-about = Gagne la médaille d'une île sans manger de pomme ni rien cacher.
award-mine-sweeper = Régime épicé
award-mine-sweeper-about = Déclenche cinq mines sur une île, et gagne quand même une médaille.
award-upside-down = Ventre à l'air
award-upside-down-about = Vole sur le dos au-dessus d'une île.
award-in-flight-meal = Plateau-repas
award-in-flight-meal-about = Mange cinq pommes en vol en une partie.
award-shortcut = À vol de serpent
award-shortcut-about = Saute un mur dans Saute-mouton, et gagne une médaille.
award-ceiling = Le ciel a un plafond
award-ceiling-about = Vole le plus haut possible. Le Terrain d'essai s'y prête.
award-own-tail = Un goût familier
award-own-tail-about = Mange 20 pommes sur une île, puis mords-toi le bout de la queue.
award-no-ramps = Pas besoin de rampes
award-no-ramps-about = Gagne une médaille sur Terrasses sans toucher ni cacher de rampe.

## Creatures

creature-snake = Reinette
creature-snake-about = La plus rapide des dix îles, et la plus affamée. Personne ne lui a dit que les serpents ne volent pas.
creature-tortoise = Boskoop
creature-tortoise-about = Il a grimpé quarante ans pour voir le verger du sommet. Il aurait dû demander s'il y en avait un.
creature-apple = Pomme
creature-apple-about = Un point, un pouce de serpent en plus et une demi-seconde de vol. Aucun fruit n'en fait autant.
creature-mine = Mine
creature-mine-about = Elle se paie avec tous tes points. Si tu n'en as pas, elle s'arrange autrement.
creature-wall = Mur
creature-wall-about = Il a toujours le dernier mot. On peut toutefois le survoler.
creature-ramp = Rampe
creature-ramp-about = La façon polie de gravir une falaise. Marche aussi en descente.
creature-ring = Anneau d'or
creature-ring-about = Chaque île a le sien, qui mène à la suivante. Il fredonne à l'approche d'un serpent.

## Twists of the daily challenge

twist-no-low-gears = Pressée
twist-no-low-gears-about = Interdit de traîner. Même en première, ça file.
twist-two-gears = Lièvre et tortue
twist-two-gears-about = Deux vitesses : très lente et très rapide.
twist-turbo = Sauce piquante
twist-turbo-about = Après la première, chaque vitesse est bien plus rapide.
twist-big-wings = Grandes ailes
twist-big-wings-about = Huit secondes de vol. Les murs deviennent facultatifs.
twist-no-wings = Clouée au sol
twist-no-wings-about = Pas de vol aujourd'hui. Fais le grand tour.
twist-moon = Serpent lunaire
twist-moon-about = Tu tombes lentement : chaque rebord est un long vol plané.
twist-picky = Fine bouche
twist-picky-about = Il faut prendre les pommes en plein milieu.
twist-hair-trigger = Grande bouche
twist-hair-trigger-about = Tu attrapes les pommes de plus loin. Les mines aussi.
twist-twitchy = Coup de fouet
twist-twitchy-about = Tu tournes une fois et demie plus vite. Doucement.
twist-heavy = Repas lourd
twist-heavy-about = La vitesse monte et baisse lentement. Freine tôt.

## The tour and the arena

tour-title = Le Grand Tour
tour-detail = Cartes : { $cleared } sur { $count } – { $gems ->
    [one] { $gems } gemme
   *[other] { $gems } gemmes
}
arena-title = Arène
arena-detail = { $rounds ->
    [one] { $rounds } manche
   *[other] { $rounds } manches
} contre d'autres serpents
world-downs = Monts Trèfle
world-reach = Côte de Corail
world-fells = Pics de Givre
world-lanterns = Cimes aux Lampions
atlas-choose = Choisir
atlas-enter = Jouer
atlas-best = Record { $time }
atlas-gem-found = Gemme trouvée
atlas-gem-hidden = Une gemme se cache ici
hud-boost = Turbo, planer
hud-drift = Déraper
hud-too-short = Trop courte : mange !
hud-pips = Pépins : { $taken } sur { $count }
hud-strays = À encercler : { $count }
hud-boss = { $name } : { $coils ->
    [one] { $coils } tour
   *[other] { $coils } tours
}
hud-ring-open = À l'anneau !
hud-gold-time = Or { $time }
finish-shortcut-detail = C'était un vol, pas une course. La médaille exige le parcours entier.
result-winner = Le serpent { $number } gagne !
result-with-gem = { $time }, et la gemme !
end-no-hearts = Plus de cœurs. Les pépins attendront.
end-arena-lost = Un rival a mieux mangé que toi.
end-won-tour = Tous les pépins rentrent à la maison.

story-tour-opening = Alors, faisons-les pousser. Je sais où sont les pépins d'or !
story-arena-opening = Le dernier servi est un ver de terre
story-downs = Ramasse tous les pépins, Reinette, et l'anneau te laissera passer.
story-reach = Place à l'eau salée. Tu ne sais pas nager, alors n'essaie pas.
story-fells = Il fait froid, là-haut. La glace se moque de savoir où tu regardes.
story-lanterns = Une chouette a les derniers pépins. Elle dit que ce sont des lampes.
story-pincer = Ce qui s'échoue par ici, il le garde
story-tusker = Il n'a cédé sa place à personne depuis l'hiver
story-vesper = Gardienne de la dernière lueur
story-flood = Grande marée
story-flood-subtitle = Toute la mer monte l'escalier
story-beaten = Emballé, c'est pesé !
story-pincer-beaten = Bas les pattes ! Tu n'en as même pas !
story-tusker-beaten = Oh. C'est la première fois de l'année que j'ai chaud.
story-vesper-beaten = Prends-les donc. J'ai toujours préféré le noir.
story-escape = Au sec !
story-tour-title = Le dernier pépin
story-tour-subtitle = Quatre mondes, et un très long retour
story-tour-ask = Tous ? Et tu n'en as pas mangé un seul ?
story-tour-answer = Ils sont très durs, Boskoop. J'ai essayé.
story-tour-orchard = Les pépins d'or poussent vite
story-tour-orchard-subtitle = Même un serpent aurait la patience
story-arena-title = Serpent suprême !

statistic-pip = Pépins ramassés
statistic-tour-maps = Cartes finies
statistic-tour-golds = Médailles d'or
statistic-tour-gems = Gemmes trouvées
statistic-catch = Créatures encerclées
statistic-burst = Élans de dérapage

award-grand-tour = Que des pépins !
award-grand-tour-about = Rapporte le dernier pépin du Grand Tour.
award-tour-gold = Écailles dorées
award-tour-gold-about = Gagne l'or sur les 30 cartes du Grand Tour.
award-all-gems = Pie voleuse
award-all-gems-about = Finis chaque carte du Grand Tour avec sa gemme.
award-untouched = Pas une égratignure
award-untouched-about = Bats le Père Lapince sans perdre un cœur.
award-no-boost = Pas de gâchis
award-no-boost-about = Gagne l'or dans le Grand Tour sans turbo ni vol plané.
award-cutter = Queue de poisson
award-cutter-about = Coupe la route à cinq serpents en un match d'arène.

creature-pip = Pépin d'or
creature-pip-about = Un anneau ne s'ouvre pas tant qu'il en traîne un.
creature-gem = Gemme
creature-gem-about = Parfaitement inutile à un serpent. Il y en a une par carte.
creature-lamb = Agneau
creature-lamb-about = Il ne rentrera pas avant un câlin qui fasse tout le tour.
creature-crab = Crabe
creature-crab-about = Il fait les cent pas toute la journée, et déteste être dérangé.
creature-roller = Rocher
creature-roller-about = Il n'a ni yeux ni freins. Passe juste derrière.
creature-frog = Grenouille
creature-frog-about = Elle vit en l'air la moitié du temps. C'est le moment de passer.
creature-urchin = Oursin
creature-urchin-about = Il sort voir qui est là, et la réponse ne lui plaît jamais.
creature-penguin = Manchot
creature-penguin-about = Lancé il y a des années, il cherche encore comment s'arrêter.
creature-wasp = Guêpe
creature-wasp-about = Plus lente qu'un serpent, et bien plus têtue.
creature-owlet = Chevêchette
creature-owlet-about = Elle a l'adresse de sa mère, mais rien de sa patience.
creature-pincer = Père Lapince
creature-pincer-about = Il souffle des cercles d'épines. Enlace-le juste après l'un d'eux.
creature-tusker = Ivoire
creature-tusker-about = Dans sa tempête, le plus sûr est d'être tout contre lui.
creature-vesper = Vesper
creature-vesper-about = Elle sait toujours où tu vas. Va ailleurs.

## Modes, as score tables and Continue name them

mode-tour = Grand Tour
mode-arena = Arène

## The titles of the music

music-downs = Au fil du trèfle
music-fells = Valse sur glace fine
music-heights = Écailles au vent
music-island = Des pommes tout du long
music-lanterns = Dix mille mèches
music-reach = Mambo de marée basse
music-showdown = Queue contre crocs
music-title = Hamac pour longue queue

## Touch controls. Each label is on a small button: one short word, or two.

touch-fly = Voler
touch-dive = Piquer
touch-glide = Planer
touch-stop = Stop
touch-go = Partir
touch-next = Suite
touch-camera = Caméra
touch-show-walls = Murs
touch-show-ramps = Rampes
touch-show-apples = Pommes
touch-show-mines = Mines

## Captions

caption-flight-out = [Tes ailes lâchent]
caption-lob = [Un projectile part]
caption-roar = [Le boss rugit]
caption-mine = [Une explosion]
caption-gate = [Une porte s'ouvre en grondant]
caption-ring-open = [L'anneau s'ouvre en tintant]

## The titles and hints of the maps. The English must be the same as the first row of the map's file.
## "Faster" and "Slower" in a hint are the controls action-faster and action-slower. A pip is an apple's seed.

map-01-orchard-run = Course au verger
map-01-orchard-run-hint = Suis les pommes jusqu'à l'anneau. Haut pour accélérer.
map-02-slalom = Slalom
map-02-slalom-hint = Serpente entre les murs.
map-03-minefield = Champ de mines
map-03-minefield-hint = Une mine prend tous tes points. Sans points, elle te prend, toi.
map-04-terraces = Terrasses
map-04-terraces-hint = Seules les rampes montent. Une falaise est un mur.
map-05-high-dive = Grand plongeon
map-05-high-dive-hint = Les chutes ne font pas mal. Aligne-toi avant de sauter.
map-06-ridgeway = Route des crêtes
map-06-ridgeway-hint = Les pommes poussent sur les crêtes. Ne glisse pas.
map-07-forks = Fourches
map-07-forks-hint = Les pommes sont sur la voie étroite.
map-08-leapfrog = Saute-mouton
map-08-leapfrog-hint = Cabre pour sauter un lacet, pique pour atterrir. Les pommes rechargent tes ailes.
map-09-the-coil = La Spirale
map-09-the-coil-hint = Un long virage, toujours plus serré, toujours plus haut.
map-10-summit = Sommet
map-10-summit-hint = Tout ce que tu as appris, puis la cime.
map-csvmap2 = Quatre étages
map-csvmap2-hint = Trouve une rampe à chaque étage.
map-csvmap3 = Terrain d'essai
map-csvmap3-hint = Pas d'arrivée, et vol illimité. Cabre sans arrêt pour un looping.
map-w1-1-open-pasture = Verts pâturages
map-w1-1-open-pasture-hint = Ramasse les pépins d'or pour ouvrir l'anneau. Accélérer lance le turbo, et te raccourcit.
map-w1-2-clover-leaf = Feuille de trèfle
map-w1-2-clover-leaf-hint = Maintiens Ralentir en virage pour déraper. Relâche après un long dérapage : élan gratuit.
map-w1-3-hop-skip = Et hop !
map-w1-3-hop-skip-hint = Une rampe te projette. Maintiens Accélérer en l'air pour planer.
map-w1-4-stray-lambs = Agneaux égarés
map-w1-4-stray-lambs-hint = Mange pour t'allonger, puis dérape tout autour de chaque agneau.
map-w1-5-garden-gates = Portes du jardin
map-w1-5-garden-gates-hint = Couvre les deux plaques d'une paire à la fois, et leur porte s'ouvre.
map-w1-6-the-long-reach = Le Grand Écart
map-w1-6-the-long-reach-hint = Un long serpent peut franchir un trou. Mange d'abord, et évite le turbo.
map-w1-7-barrow-hill = Le Tumulus
map-w1-7-barrow-hill-hint = Quatre montées, et des rochers sur chaque terrasse. Pour descendre vite, saute.
map-w1-8-old-pincer = Père Lapince
map-w1-8-old-pincer-hint = Encercle-le quatre fois. Passe entre ses épines, et tourne quand elles s'écartent.
map-w2-1-millrace = Bief du moulin
map-w2-1-millrace-hint = Un courant pousse dans un sens, freine dans l'autre. Trouve celui qui va dans le tien.
map-w2-2-raft-crossing = Passage à radeaux
map-w2-2-raft-crossing-hint = Les radeaux dérivent en file. Vise là où l'un d'eux sera.
map-w2-3-urchin-flats = Grève aux oursins
map-w2-3-urchin-flats-hint = Cercle rouge : oursin. Attends qu'il s'enfonce, puis passe.
map-w2-4-the-atoll = L'Atoll
map-w2-4-the-atoll-hint = Le bord est sûr et long. Le récif central, ni l'un ni l'autre.
map-w2-5-whirlpools = Tourbillons
map-w2-5-whirlpools-hint = Des agneaux sont pris dans les remous. Tourne avec le courant.
map-w2-6-harbour-locks = Verrous du port
map-w2-6-harbour-locks-hint = Trois plaques font un verrou plus long. Grandis d'autant.
map-w2-7-spring-tide = Grande marée
map-w2-7-spring-tide-hint = La mer monte. Grimpe !
map-w3-1-frozen-tarn = Lac gelé
map-w3-1-frozen-tarn-hint = La glace accroche peu. Tourne tôt, et redresse sur la neige.
map-w3-2-updraught = Vent ascendant
map-w3-2-updraught-hint = Une hélice t'élève de deux étages. Profites-en pour gagner la falaise.
map-w3-3-penguin-rinks = Manchots sur glace
map-w3-3-penguin-rinks-hint = Chaque pépin a ses patineurs. Entre derrière l'un d'eux.
map-w3-4-avalanche-stair = Couloir d'avalanche
map-w3-4-avalanche-stair-hint = Des rochers roulent sur chaque palier de la montagne. Passe derrière.
map-w3-5-crevasse = Crevasse
map-w3-5-crevasse-hint = Le glacier s'est fendu. Seul un serpent long, ou volant, peut passer.
map-w3-6-snowed-in = Sous la neige
map-w3-6-snowed-in-hint = Agneaux dans les coins, pépins dans les impasses, guêpes de garde.
map-w3-7-ski-jump = Saut à ski
map-w3-7-ski-jump-hint = Plane jusqu'aux quatre îlots de glace, où ça glisse. Puis gravis le pic.
map-w3-8-tusker = Ivoire
map-w3-8-tusker-hint = Entre dans son tourbillon d'épines et encercle-le. Fâché, il se met à tirer.
map-w4-1-wasp-lanterns = Lampions à guêpes
map-w4-1-wasp-lanterns-hint = Des guêpes gardent les lampions. Elles sont plus lentes : ne ralentis jamais.
map-w4-2-stepping-towers = De tour en tour
map-w4-2-stepping-towers-hint = Les hélices te lancent de tour en tour, toujours plus haut.
map-w4-3-owlet-court = Cour des chevêchettes
map-w4-3-owlet-court-hint = Les chevêchettes visent là où tu vas. Change d'avis.
map-w4-4-night-ferries = Bacs de nuit
map-w4-4-night-ferries-hint = Les courants te jettent vers les radeaux. Freine, regarde, puis fonce.
map-w4-5-the-keep = Le Donjon
map-w4-5-the-keep-hint = Chaque verrou te fait passer un mur, et monter un étage.
map-w4-6-everything-at-once = Tout à la fois
map-w4-6-everything-at-once-hint = Saute, flotte, étire-toi et vole. Tu sais faire.
map-w4-7-vesper = Vesper
map-w4-7-vesper-hint = Elle a les derniers pépins. Cinq tours, et ne va jamais où elle t'attend.
map-arena1-the-paddock = L'Enclos
map-arena1-the-paddock-hint = Fais en sorte qu'ils te percutent, et mange ce qu'ils lâchent.
map-arena2-the-maelstrom = Le Maelström
map-arena2-the-maelstrom-hint = Le courant tourne autour d'un trou, sans barrière.
map-arena3-the-rink = La Patinoire
map-arena3-the-rink-hint = Personne ne tourne vite sur la glace.
map-arena4-the-bellows = La Soufflerie
map-arena4-the-bellows-hint = Les hélices te lancent par-dessus les autres. Gare au rocher.
