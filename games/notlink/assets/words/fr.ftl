# Model-translated from en.ftl.

## The launcher

genre = Aventure
blurb = Une étoile est tombée en morceaux. Trouve quatre outils et ramène-la.

## Controls

action-up = Haut
action-down = Bas
action-left = Gauche
action-right = Droite
action-attack = Coup d'épée
action-interact = Outil, soulever, acheter
action-map = Carte
action-assist-damage = Poil épais
action-assist-damage-about = Aucun coup n'ôte plus d'un cœur, et ton répit dure plus longtemps.
action-assist-time = Plus de temps
action-assist-time-about = Ennemis et tirs ralentis. Alertes et cristaux minutés durent deux fois plus.
action-assist-skip = Passer cette salle
action-assist-skip-about = Règle le combat ou l'énigme de la salle. Ensuite, te montre le chemin.
action-next-tool = Outil suivant
action-lantern = Prendre la lanterne
action-pods = Prendre les gousses
action-hook = Prendre le grappin
action-mirror = Prendre le miroir
action-eight-way = Marcher en huit directions
action-camera = Caméra de suivi
action-debug = Vue de débogage
action-textures = Masquer les textures
action-grid = Grille
guide-move = Bouger
guide-attack = Attaquer
guide-use = Utiliser
guide-map = Carte

## The game's menu and end screen

opening-last-camp = Depuis le dernier camp
opening-new-adventure = Nouvelle aventure
opening-new-adventure-warning = Une nouvelle aventure écrasera ton dernier camp.
opening-second-quest = Seconde quête
opening-second-quest-detail = Outils et clés déplacés, ennemis plus vifs.
opening-trial = Épreuve : { $title }
untitled-level = Ton niveau
end-adventure = L'étoile a regagné le ciel, et la vallée s'endort.
end-trials = Les bois ont retrouvé leur calme.

## Banners

banner-cleared = Réussi !
banner-goal = Tu y es !
banner-died = K.-O.
banner-died-camp =
    { $points ->
        [one] Réveil au dernier camp, avec { $points } point de moins
       *[other] Réveil au dernier camp, avec { $points } points de moins
    }
banner-died-start =
    { $points ->
        [one] Réveil au départ, avec { $points } point de moins
       *[other] Réveil au départ, avec { $points } points de moins
    }

## Labels on bars and in the world

alarm-seen = Vu
enemy-gulp = Vieux Gobetout
enemy-watcher = Le Guetteur
enemy-willow = Saule pleureur
enemy-doorkeeper = Le Portier
enemy-foreman = Le Contremaître
enemy-conger = Le Congre
enemy-shadow = Ton Ombre
enemy-stoker = Vieux Tison
enemy-dowager = La Douairière
enemy-moth = La Phalène
moles-streak = { $count } sur { $needed }
label-revived = Moitié-moitié !
label-healed = Soigné
label-stolen = Volé !
label-rested = Reposé

## Loot

loot-nothing = Rien
loot-coin = Une pièce
loot-purse = Une bourse
loot-purse-detail = Elle est lourde de pièces.
loot-heart = Un cœur
loot-heart-detail = Il soigne toutes les blessures.
loot-key = Une petite clé
loot-key-detail = Elle ouvre une porte verrouillée.
loot-boss-key = La grande clé
loot-boss-key-detail = Elle ouvre la grande porte.
loot-container = Un réceptacle de cœur
loot-container-detail = Un cœur de plus, pour de bon.
loot-lantern = La lanterne
loot-lantern-detail = Sa lumière te porte aux bornes, éveille les cristaux et éblouit les esprits.
loot-sword = L'épée affûtée
loot-sword-detail = Elle tranche deux fois plus.
loot-pods = Gousses tonnerre
loot-pods-detail = Poses-en une, et recule. Elles flottent : frappe-les pour les envoyer loin.
loot-hook = Le grappin
loot-hook-detail = Il te tire vers les poteaux, attire les blocs et étourdit.
loot-mirror = Le miroir
loot-mirror-detail = Une fois posé, il renvoie la lumière vers où tu regardais.
loot-map = La carte du donjon
loot-map-detail = Elle en montre les salles et les coffres.
loot-piece = Un quart de cœur
loot-piece-detail = Quatre font un cœur.
loot-shard = Un éclat de l'étoile
loot-shard-detail = Il est encore tiède.
loot-compass = La boussole
loot-compass-detail = Elle marque chaque trésor sur ta carte.
loot-whetstone = La pierre à aiguiser
loot-whetstone-detail = Le tourbillon se charge deux fois plus vite.
loot-cloak = La cape de l'ermite
loot-cloak-detail = Chaque coup puissant ôte un cœur de moins.
loot-bun = Une brioche chaude
loot-bun-detail = Elle est pour Otto, à l'Étang du moulin.
loot-reel = Un vieux moulinet
loot-reel-detail = Dora la Pioche, sur la Lande cendrée, manque de fil.
loot-pearl = Une perle
loot-pearl-detail = Mamie Maille l'adorerait.
loot-scarf = Une longue écharpe
loot-scarf-detail = Elle est pour un frère, dans la montagne.
loot-piece-count = Tu en as { $count } sur les { $needed } qui font un cœur.

## Shops

shop-offer =
    { $price ->
        [one] { $name }, pour { $price } pièce. { $detail }
       *[other] { $name }, pour { $price } pièces. { $detail }
    }
folk-take = Accepter : { $name }
shop-buy = Acheter
shop-not-hurt = Tu n'es pas blessé.
shop-too-few-coins = Il te manque des pièces.

## The map

map-close = Fermer
map-travel = Aller au camp
map-travel-toll =
    { $coins ->
        [one] Aller au camp, pour { $coins } pièce
       *[other] Aller au camp, pour { $coins } pièces
    }
map-travel-refused = Pas de voyage si un ennemi te poursuit
map-start-again = Recommencer la salle
map-chest = Coffre
map-door = Porte
map-passage = Passage
map-camp = Camp
map-shop = Étal
map-score = Score { $score }

## Cutscenes

speaker-elder = Doyen Carex
speaker-merchant = M. Terreau
speaker-baker = Capucine
speaker-angler = Otto
speaker-knitter = Mamie Maille
speaker-kit = Pépin
speaker-miner = Dora la Pioche
speaker-hermit = Frère Bardane
speaker-stoker = Vieux Tison
speaker-dowager = La Douairière
speaker-moth = La Phalène
speaker-gulp = Vieux Gobetout
speaker-watcher = Le Guetteur
scene-opening = C'était notre étoile, petit renard. Viens me voir à l'aube.
scene-boss = { $name }
scene-gulp-about = Le roi sans fond
scene-gulp-met = Ah, enfin. Le déjeuner.
scene-gulp-fell = Trop... épicé...
scene-watcher-about = Il n'a pas cillé depuis
scene-watcher-met = Je l'ai vue le premier.
scene-watcher-fell = Si... brillant...
scene-trials-opening = Trois épreuves
scene-second = La seconde quête
scene-second-about = Plus rien n'est à sa place
scene-keeper-about = Gardien du passage
scene-stoker-about = Des années qu'il fulmine
scene-stoker-met = La porte ! Ça fait des courants d'air.
scene-stoker-fell = Juste... cinq minutes... à refroidir...
scene-dowager-about = Madame ne reçoit pas
scene-dowager-met = C'est une broche, à présent. Vous avez rendez-vous ?
scene-dowager-fell = Jamais... on ne m'a tant... décortiquée.
scene-moth-about = Elle voulait juste de la lumière
scene-moth-met = À moi. Elle brillait tant, et personne ne la mangeait.
scene-moth-fell = Oh. Ça fait... assez de lumière.
scene-turn = Rien qu'un éclat ?
scene-turn-watcher = Je ne l'ai pas prise. J'ai juste vu qui l'a croquée.
scene-turn-moth = Les miettes sont tombées dans le feu et la mer. J'ai gardé le cœur.
scene-turn-elder = Trois éclats, donc, et une montagne. Pars à l'ouest des Herbes chuchotantes, petit renard.
scene-shard-2 = Le deuxième éclat
scene-shard-2-elder = Il en reste un dans la mer. Fais sauter l'éboulis au sud de la foire.
scene-shard-3 = Le troisième éclat
scene-shard-3-moth = Monte donc, petite lueur. Au nord de la Cour déchue. J'ai encore faim.
scene-ending-kit = Regarde ! La Phalène a trouvé le réverbère. Je crois qu'ils sont amoureux.
scene-ending-elder = La voilà, et à peine de travers. Bon retour chez toi, petit renard.
scene-ending-merchant = De la lumière gratuite ? Je vendrai des rideaux. Tiens, où est ma bourse ?
scene-ending = L'étoile est rentrée
scene-trials = Les bois sont calmes

## Level editor: templates

template-stroll = Balade au pré
template-stroll-about = À droite, par le pont, jusqu'à l'étoile
template-crypt = Crypte fermée
template-crypt-about = Une clé, une porte et un scarabée
template-blank = Champ vide
template-blank-about = Un départ, une étoile, et place aux idées

## Level editor: the palette

tile-black = Téléporteur
tile-heart = Case cœur
tile-tektite = Scarabée errant
tile-knight = Ronce errante
tile-sentry = Sentinelle errante
tile-armosstandback = Sentinelle de dos
tile-bush = Buisson
tile-stair = Escalier
tile-rock = Roche
tile-water = Eau
tile-treetl = Vieil arbre 1
tile-treetm = Vieil arbre 2
tile-treetr = Vieil arbre 3
tile-treebl = Vieil arbre 4
tile-treebm = Vieil arbre 5
tile-treebr = Vieil arbre 6
tile-path = Sentier
tile-bridge = Pont
tile-waterfall = Cascade
tile-tallgrass = Herbe haute
tile-flowers = Fleurs
tile-tree = Arbre
tile-autumntree = Arbre roux
tile-pine = Pin
tile-boulder = Rocher
tile-stump = Souche
tile-pot = Pot
tile-fence = Clôture
tile-pillar = Pilier
tile-sign = Panneau
tile-chest = Coffre
tile-blossom = Arbre fleuri
tile-deadtree = Arbre mort
tile-cottage = Chaumière
tile-well = Puits
tile-gravestone = Tombe
tile-toadstool = Champignon
tile-log = Rondin
tile-lamp = Lampe
tile-palm = Palmier
tile-snowpine = Pin enneigé
tile-burnttree = Arbre brûlé
tile-basalt = Basalte
tile-coral = Corail
tile-snowrock = Roc enneigé
tile-vent = Fumerolle
tile-boat = Barque
tile-tent = Tente
tile-wall = Mur
tile-pit = Fosse
tile-rug = Tapis
tile-seal = Sceau
tile-column = Colonne
tile-statue = Statue
tile-torch = Torche
tile-veil = Voile
tile-clutter = Fouillis
tile-slab = Dalle
tile-lily = Nénuphar
tile-reeds = Roseaux
swatch-start = Départ
swatch-room = Salle
swatch-goal = Arrivée
swatch-treasure-chest = Coffre au trésor
swatch-door = Porte
swatch-great-door = Grande porte
swatch-gate = Grille
swatch-trap = Piège
swatch-plate = Plaque
swatch-crystal = Cristal
swatch-timed-crystal = Cristal minuté
swatch-when-clear = Si nettoyée
swatch-while-unseen = Si inaperçu
swatch-block = Bloc
swatch-thicket = Fourré
swatch-signpost = Écriteau
swatch-shop = Étal
swatch-warp = Portail
swatch-waystone = Borne
swatch-camp = Camp
swatch-gong = Gong
swatch-lens = Lentille
swatch-mole = Taupe
swatch-rubble = Gravats
swatch-ice = Glace
swatch-mooring = Poteau
swatch-tide-lever = Levier à marée
swatch-basin = Bassin
swatch-raft = Radeau
swatch-sunbeam = Rayon
swatch-prism = Prisme
swatch-jar = Jarre
swatch-hole = Trou
swatch-character = Personnage
swatch-trader = Troqueur
swatch-remark = Réplique
swatch-room-needs-a-tool = Salle à outil requis
choice-meadow = Pré
choice-ruins = Ruines
choice-village = Village
choice-crypt = Crypte
choice-vault = Voûte
choice-cinder = Cendres
choice-shore = Rivage
choice-snow = Neige
choice-kiln = Fournaise
choice-cistern = Citerne
choice-spire = Flèche
choice-coin = Pièce
choice-purse = Bourse
choice-heart = Cœur
choice-key = Clé
choice-bosskey = Grande clé
choice-container = Réceptacle
choice-lantern = Lanterne
choice-sword = Épée affûtée
choice-pods = Gousses
choice-hook = Grappin
choice-mirror = Miroir
choice-map = Carte
choice-piece = Quart de cœur
choice-shard = Éclat
choice-compass = Boussole
choice-whetstone = Aiguisoir
choice-cloak = Cape
choice-bun = Brioche
choice-reel = Moulinet
choice-pearl = Perle
choice-scarf = Écharpe

## Level editor: fields

field-health = Vie
field-damage = Dégâts
field-speed = Vitesse
field-holds = Contient
field-speaker = Orateur
field-points = Points
field-animation = Animation
field-blocks-movement = Bloque le passage
field-blocks-sight = Bloque la vue
field-width = Largeur
field-height = Hauteur
field-breed = Espèce
field-text = Texte
field-piece = Élément
field-throw = Recul
field-safe-ticks = Ticks de répit
field-look = Aspect
field-music = Musique
field-name = Nom
field-waits-for-channel = Attend le canal
field-price = Prix
field-needs = Requiert
field-channel = Canal
field-worked-by = Activé par
field-says = Dit
field-ticks-to-charge = Ticks de charge
field-coins = Pièces
field-wishes-for = Désire
field-gives = Donne
field-after = Après
field-tool = Outil
setting-room = Salle à aspect propre
setting-name = Nom
setting-hint = Indice
setting-music = Musique
setting-knockback = Recul
setting-spin = Tourbillon
setting-toll = Prix du voyage
setting-ends-when-clear = Finit au dernier ennemi

## Statistics

statistic-kill = Ennemis vaincus
statistic-hurt = Coups reçus
statistic-death = K.-O.
statistic-parry = Tirs renvoyés
statistic-thicket = Fourrés coupés
statistic-chest = Coffres ouverts
statistic-waystone = Sauts de borne
statistic-spin = Tourbillons
statistic-rubble = Gravats dégagés
statistic-rooms = Lieux trouvés
statistic-treasures = Trésors trouvés
statistic-containers = Réceptacles de cœur
statistic-coins = Pièces

## Goals and trophies

award-star-home = À la belle étoile
award-star-home-about = Remets l'étoile dans le ciel.
award-clean-sweep = Grand chelem
award-clean-sweep-about = Réussis les trois épreuves d'affilée sans K.-O.
award-one-life = Un renard, une vie
award-one-life-about = Gagne une nouvelle aventure d'une traite, sans K.-O.
award-right-of-way = Cédez le passage
award-right-of-way-about = Atteins la Crypte avec trois ennemis vaincus au plus.
award-two-for-one = Coup double
award-two-for-one-about = Abats deux ennemis d'un seul coup.
award-locked-larder = Pas une miette
award-locked-larder-about = Nettoie le Garde-manger sans qu'un seul cœur soit volé.
award-off-the-menu = Pas au menu
award-off-the-menu-about = Bats Vieux Gobetout sans une égratignure.
award-nobody-here = Ni vu ni connu
award-nobody-here-about = Ouvre la grille du Guet de nuit sans être vu, l'épée rangée.
award-heron-isle = Héron petit patapon
award-heron-isle-about = Résous l'énigme des pierres de l'Île aux hérons.
award-blink = En un clin d'œil
award-blink-about = Bats le Guetteur dans les 40 secondes après ton entrée.
award-big-heart = Grand cœur
award-big-heart-about = Possède quatre réceptacles de cœur.
award-every-path = Sentiers battus
award-every-path-about = Visite 38 lieux de la carte.
award-hollow-dash = À temps pour le goûter
award-hollow-dash-about = Réussis l'épreuve du Val-Renard en 45 secondes.
award-fair-game = Au taupe niveau
award-fair-game-about = Gagne au jeu des taupes.
award-warm-regards = Chaleureusement
award-warm-regards-about = Change une brioche en cape.
award-cold-iron = Douche froide
award-cold-iron-about = Bats Vieux Tison sans une égratignure.
award-no-appointment = Sans rendez-vous
award-no-appointment-about = Bats la Douairière sans une égratignure.
award-lights-out = Extinction des feux
award-lights-out-about = Bats la Phalène sans une égratignure.
award-far-and-wide = Par monts et par vaux
award-far-and-wide-about = Visite les 107 lieux.
award-twice-told = Il était deux fois
award-twice-told-about = Termine une seconde quête.

## Creatures

creature-beetle = Scarabée
creature-beetle-about = Il fait la même ronde depuis toujours, et ne voit pas pourquoi tu y changerais quoi que ce soit.
creature-bramble = Ronce
creature-bramble-about = Elle court vers tout ce qu'elle voit, bras ouverts. On ne lui a rien dit des épines.
creature-spitter = Cracheur
creature-spitter-about = Prodigue de ses graines, et outré qu'on lui en rende une.
creature-boar = Sanglier
creature-boar-about = Il n'a qu'une idée à la fois, et c'est tout droit.
creature-filcher = Chapardeur
creature-filcher-about = Il vole les cœurs, mais jamais par son charme. Le pied leste, le souffle court.
creature-sentry = Sentinelle
creature-sentry-about = Un beau bouclier, la nuque raide, et la certitude qu'il ne se passe rien dans son dos.
creature-wisp = Follet
creature-wisp-about = De la brume rancunière. Une bonne lumière le rend solide, et un peu gêné.
creature-gulp = Vieux Gobetout
creature-gulp-about = Roi de la Crypte, pour avoir avalé le précédent. La couronne est remontée.
creature-watcher = Le Guetteur
creature-watcher-about = Conçu pour étudier les étoiles. Il voulait juste en voir une de près.
creature-fizz = Pétard
creature-fizz-about = Sa patience est courte, et sa mèche plus encore.
creature-flit = Voltigeur
creature-flit-about = Il trouve son chemin en se cognant partout.
creature-clinker = Mâchefer
creature-clinker-about = Dur comme fer sur le dessus, et très discret sur le reste.
creature-sapper = Sapeur
creature-sapper-about = Il donne sans compter, mais supporte mal les retours.
creature-pincer = Pinceur
creature-pincer-about = Sa coquille est empruntée. Tout ce qu'il y a dedans aussi.
creature-lurker = Fouisseur
creature-lurker-about = Tout son plan consiste à être sous tes pieds.
creature-tingle = Picote
creature-tingle-about = Elle a quitté la mer, et ne l'a pas remarqué.
creature-echo = Écho
creature-echo-about = Il fait tout comme toi, à l'envers, et pense que c'est toi qui as commencé.
creature-doorkeeper = Le Portier
creature-doorkeeper-about = Promu pour ne s'être jamais retourné.
creature-willow = Saule pleureur
creature-willow-about = Beaucoup de brume, tout entière à se lamenter.
creature-foreman = Le Contremaître
creature-foreman-about = Trois gousses à la fois. Voilà pourquoi c'est le chef.
creature-conger = Le Congre
creature-conger-about = Personne n'en a vu l'autre bout.
creature-shadow = Ton Ombre
creature-shadow-about = Elle te suit depuis toujours, et a quelques remarques.
creature-stoker = Vieux Tison
creature-stoker-about = Un poêle resté allumé trois cents ans.
creature-dowager = La Douairière
creature-dowager-about = Elle portait déjà cette coquille avant que ce soit la mode.
creature-moth = La Phalène
creature-moth-about = Elle a volé vers ce qui brillait le plus et, pour une fois, elle y est arrivée.

## Twists of the daily challenge

twist-night = Nuit des lanternes
twist-night-about = Le soleil est couché. Ta lanterne éclaire devant toi.
twist-stampede = Cavalcade
twist-stampede-about = Les ennemis vont un tiers plus vite.
twist-long-arm = Le bras long
twist-long-arm-about = Ton épée frappe plus loin, et rate ce qui est près.
twist-close-work = Corps à corps
twist-close-work-about = Ton épée est courte. Laisse-les venir.
twist-woodcutter = Bûcheron
twist-woodcutter-about = Des coups lents, mais trois fois plus forts.
twist-sharp-ends = Double tranchant
twist-sharp-ends-about = Tous les coups font plus mal, les leurs et les tiens.
twist-thin-fur = Poil ras
twist-thin-fur-about = Après un coup, tu as moitié moins de temps pour filer.
twist-daredevil = Casse-cou
twist-daredevil-about = Chaque coup offre deux secondes de répit, mais un K.-O. coûte 2 000 points.
twist-open-country = Rase campagne
twist-open-country-about = La caméra te suit : tu vois par-dessus la prochaine haie.
twist-last-orders = On ferme !
twist-last-orders-about = Les ennemis valent peu, chaque seconde gagnée beaucoup.

## Modes, as score tables and Continue name them

mode-trials = Épreuves
mode-second = Seconde quête

## The titles of the music

music-boss = Crocs et lanterne
music-cinder = Cendre sur la bruyère
music-cistern = Ce qu'a laissé la marée
music-crypt = Sous les racines
music-kiln = À tour de bras
music-meadow = À travers champs
music-ruins = Le secret des pierres
music-shore = Mer étale
music-snow = Le long escalier blanc
music-spire = L'escalier du soleil
music-title = L'âtre et la carte
music-vault = Les cieux de verre
music-village = La bouilloire chante

## Touch buttons. Each label has room for about eight letters.

touch-sword = Épée
touch-lift = Soulever
touch-throw = Lancer
touch-accept = Accepter
touch-lantern = Lanterne
touch-pods = Gousses
touch-hook = Grappin
touch-mirror = Miroir
touch-next-tool = Changer
touch-follow = Caméra
touch-travel = Au camp
touch-start-again = Refaire

## Captions for sounds

caption-Alert = [Un ennemi t'a vu]
caption-Snort = [Un ennemi va attaquer]
caption-Gaze = [Un œil s'ouvre en vibrant]
caption-Rumble = [Le sol gronde]
caption-Croak = [Un coassement, avant un bond]
caption-Fuse = [Une mèche grésille]
caption-Spit = [Un ennemi tire]
caption-Roar = [Le boss rugit]
caption-HeartStolen = [Un ennemi gobe un cœur]

## The text of the built-in levels
##
## The game finds each of these by its English, which must be one line and the same as in the level's file.
## The hero is a young fox. Signs are dry jokes, and most are also the clue to their room's puzzle: keep the clue exact.
## Signs and speech name places, so use the names below. A place's name has room for about 25 letters.

level-name-adventure = L'Étoile tombée
level-hint-adventure = Une étoile est tombée cette nuit. Va en parler au doyen.
level-name-meadow = Val-Renard
level-hint-meadow = Les scarabées ont envahi le val. Suis les sentiers et chasse-les.
level-name-thicket = Fourré des guetteurs
level-hint-thicket = Les ronces chassent ce qu'elles voient. L'herbe haute te cache, mais pas l'eau ni les clôtures.
level-name-ruins = Les Cours englouties
level-hint-ruins = Chaque portail lumineux mène à un autre. Nettoie les cours, puis prends le trône d'assaut.

## Places, each with its signs

place-foxglove-cottage = Chaumière des digitales
sign-foxglove-cottage = Pense-bête : les fourrés ont encore envahi le pont. Y donner un coup d'épée.
sign-foxglove-cottage-2 = La grille coince. Taper un bon coup sur le cristal.
place-beetle-green = Pré aux scarabées
sign-beetle-green = Nord : Braiseville. Sud : la foire. Est : la Rive des coureurs. Les scarabées ont la priorité, et le savent.
place-emberwick = Braiseville
place-whispering-grass = Herbes chuchotantes
sign-whispering-grass = Lande cendrée. Fermée sur ordre du doyen, jusqu'à ce que quelqu'un ait une très bonne raison.
sign-whispering-grass-2 = Les ronces chassent tout ce qu'elles voient. Dans l'herbe haute, elles voient de l'herbe.
place-spitter-bog = Marais des cracheurs
sign-spitter-bog = Les cracheurs se ferment devant l'épée. Mais ils digèrent mal leurs propres graines : renvoie-les.
place-windfall-orchard = Verger des aubaines
sign-windfall-orchard = Notre sanglier fait tomber les pommes. Écarte-toi au dernier moment, et frappe tant qu'il voit des chandelles.
place-old-churchyard = Vieux cimetière
sign-old-churchyard = Ci-gît un avare, sous ce tas, le cœur encore dans sa bourse.
sign-old-churchyard-2 = Ci-gît l'allumeur de réverbères. Il s'est éteint.
sign-old-churchyard-3 = Ci-gît un chevalier qui ne frappait que de face.
sign-old-churchyard-4 = Ci-gît le bedeau, qui ne pouvait être à deux endroits à la fois. Il aurait dû pousser le bloc.
place-pilfered-garden = Jardin pillé
sign-pilfered-garden = J'ai caché le plus beau cœur dans un fourré, près de la haie sud. Qu'il le trouve, CELUI-LÀ.
sign-pilfered-garden-2 = AU VOLEUR ! Dès que je le frappe, il mange un de mes cœurs et repart. Cueille-les avant lui.
place-broken-jetty = Jetée brisée
sign-broken-jetty = Bac coulé. Porteurs de lanterne : éclairez la borne d'en face. Les autres : admirez la vue.
place-lonely-bank = Berge solitaire
sign-lonely-bank = La ronce de l'autre rive adorerait s'approcher. Si seulement elle te voyait sur la plaque.
place-silver-falls = Chutes d'argent
sign-silver-falls = Aucune épée n'est assez longue pour ce cristal. Un rayon de lumière, peut-être.
place-runners-shore = Rive des coureurs
sign-runners-shore = Sprint de Braiseville : allume les trois avant que le premier s'éteigne. Les champions dégagent d'abord la piste.
place-stepping-stones = Pierres du gué
sign-stepping-stones = La lumière va tout droit. Pas de borne en face ? Fais un pas de côté et regarde encore.
place-heron-isle = Île aux hérons
sign-heron-isle = Les hérons gardent leur magot sur le rocher du fond, hors de portée de patte.
sign-heron-isle-2 = Trois pierres, quatre plaques et un renard. Si les pierres se coincent, quitte l'île : les hérons les remettront en place.
place-wisp-landing = Quai des follets
sign-wisp-landing = Ici, c'est le soir depuis la chute de l'étoile. Les follets ne sont que brume tant qu'on ne les éclaire pas.
place-fairy-rings = Ronds de fées
sign-fairy-rings = Les fées plantent un champignon près des portes qu'elles empruntent.
place-night-watch = Guet de nuit
sign-night-watch = Par ordre du Guet : la grille restera close à quiconque aura été vu.
place-mirror-mere = Lac Miroir
sign-mirror-mere = Trois lumières sur le lac, et une berge pour chacune. Ne traîne pas.
place-fallen-court = Cour déchue
place-starfall-crater = Cratère de l'étoile
sign-starfall-crater = Elle est tombée ici, et quelque chose sous la colline n'a pas cillé depuis.
place-the-porch = Le Porche
sign-the-porch = Le portier a un beau bouclier et la nuque raide. Contourne-le, et reste à l'écart tant que dure sa bulle.
place-hall-of-roots = Salle des racines
sign-hall-of-roots = Vieux Gobetout avale tout, mais jamais deux fois la même graine. Tiens-le loin des cœurs.
place-masons-floor = Atelier du maçon
sign-masons-floor = Le maçon n'a jamais tiré une pierre de sa vie. Quand l'une coinçait, il sortait et recommençait.
place-ossuary = Ossuaire
place-hall-of-shadows = Salle des ombres
sign-hall-of-shadows = On ne peut les combattre, et leur regard est fixe. Garde pour toi la plaque prise dans les deux ombres, et ne bouge plus.
place-the-larder = Le Garde-manger
place-tusk-run = Couloir du Boutoir
sign-tusk-run = Nul n'a jamais battu Vieux Boutoir. Mais il est lourd, et il court bien droit.
place-gulps-den = Antre de Gobetout
place-lamplighters-rest = Repos de l'allumeur
sign-lamplighters-rest = Face à la borne, allume la lanterne. Où va sa lumière, tu iras.
sign-lamplighters-rest-2 = La lumière éveille aussi les cristaux. Porte-la ensuite au lac, à l'est du village.
place-broken-stair = Escalier brisé
sign-broken-stair = L'escalier s'est effondré au passage de l'étoile. Attention à la marche.
place-the-parade = La Parade
place-four-cells = Quatre cellules
sign-four-cells = Quatre cellules, quatre lumières, un seul souffle. Repère le tour avant de courir.
place-orrery = Planétaire
sign-orrery = Le Guetteur brûle ce qu'il voit. Mets une colonne entre vous, ou ose éclairer son œil ouvert.
place-puppet-gallery = Galerie des pantins
sign-puppet-gallery = Il veut juste être près de toi. Mène-le à chaque plaque, et place-toi sur sa jumelle.
place-hall-of-veils = Salle des voiles
place-the-cage = La Cage
sign-the-cage = Les barreaux arrêtent un renard. Jamais un rayon de soleil.
place-eye-of-the-vault = Œil de la Voûte
place-stars-cradle = Berceau de l'étoile
place-emberwick-fair = Foire de Braiseville
sign-emberwick-fair = Tape douze taupes de suite, et gagne un cœur. La première t'attend. Les taupes sont payées.
place-mill-pond = Étang du moulin
sign-mill-pond = Poteaux d'amarrage. Lances-y un grappin, et tiens bon.
place-ashen-gate = Porte des cendres
sign-ashen-gate = Un Pétard vaincu explose peu après. Ne reste pas à admirer ton œuvre. Mieux : lance une jarre.
place-doras-diggings = Fouilles de Dora
place-vent-field = Champ des fumerolles
sign-vent-field = Mon porte-bonheur est tombé dans la lave, et il y reste. Si j'avais un truc au bout d'une corde...
place-kiln-mouth = Gueule de la Fournaise
sign-kiln-mouth = Les sapeurs lancent les premiers. Une gousse à terre se renvoie à l'épée. Une jarre, ça s'envoie aussi.
place-slag-lake = Lac de scories
sign-slag-lake = Quelque chose luit derrière les gravats de l'île. De la berge ouest, c'est tout droit.
place-clinker-ridge = Crête des Mâchefers
sign-clinker-ridge = Aucune lame ne perce un Mâchefer. Un bon boum le retourne. Et ils couvent un trésor.
place-tideline = L'Estran
sign-tideline = Si le sable tremble sous toi, sois ailleurs. Puis frappe ce qui en sort.
place-wreck-cove = Crique de l'épave
sign-wreck-cove = Les deux gongs du navire. Sonne-les au même instant, et il livrera sa cargaison.
place-crab-flats = Grève aux crabes
sign-crab-flats = Les Pinceurs se cachent dans leur coquille, et leur magot dans le sable. Pour les deux, il faut un grappin.
place-the-dunes = Les Dunes
sign-the-dunes = Les contrebandiers ont muré leur cachette avec ce qui traînait.
place-gull-rocks = Rochers aux mouettes
sign-gull-rocks = Les mouettes gardent un objet brillant sur le dernier rocher. On n'y va pas tout droit.
place-sea-gate = Porte de la mer
sign-sea-gate = Frappe un levier pour changer la marée. Haute, elle soulève les radeaux et noie la chaussée. La porte s'ouvre à qui détient deux éclats.
place-the-gap = La Brèche
sign-the-gap = Le pont est parti au dégel. Pas les poteaux.
place-hermits-ledge = Corniche de l'ermite
sign-hermits-ledge = Le soleil donne sur cette corniche tout le jour, sans jamais toucher la glace de mon cellier.
place-frozen-falls = Chutes gelées
sign-frozen-falls = Deux plaques, et la seule pierre est sur l'autre rive. Si tu ne peux aller à elle, elle viendra à toi.
place-white-wood = Bois blanc
sign-white-wood = Un Écho pare tous les coups. Tends l'épée jusqu'à ce qu'elle brille, puis relâche.
place-glass-tarn = Lac de verre
sign-glass-tarn = Un prisme envoie la lumière là où il pointe. Frappe-le pour le tourner. Un seul coude ne suffit pas pour cette glace.
place-spires-foot = Pied de la Flèche
place-cider-cellar = Cave à cidre
sign-cider-cellar = Trois lumières, un seul souffle. Le caviste l'a fait avec des jarres, et fut renvoyé.
place-runners-den = Repaire des coureurs
sign-runners-den = Trois plaques. Les pierres savent rester immobiles, et toi aussi, au besoin.
place-wisp-hollow = Creux des follets
sign-wisp-hollow = Ils gardent un cœur ici, et n'en ont pas l'usage.
place-doras-shaft = Puits de Dora
sign-doras-shaft = Trois gongs, un seul boum. Une gousse file jusqu'au premier obstacle : trouve-lui-en un.
place-smugglers-hole = Trou des contrebandiers
sign-smugglers-hole = On a mis le levier hors de portée. Personne n'a le bras si long.
place-hermits-larder = Cellier de l'ermite
sign-hermits-larder = Les deux lentilles à la fois. Ne gâche pas le miroir sur celle que les prismes atteignent.
place-kiln-door = Seuil de la Fournaise
sign-kiln-door = Ce qui tombe ici atterrit juste en dessous. Regarde avant de sauter, et compte tes pas.
place-three-chutes = Trois trappes
sign-three-chutes = La clé est tombée dans l'une d'elles. Pas une où le premier venu pourrait tomber.
place-under-the-chutes = Sous les trappes
sign-under-the-chutes = Mauvais trou ? Regarde bien avant de remonter. La clé est sous le coin nord-est.
place-fizz-nursery = Crèche des Pétards
place-foremans-floor = Atelier du Contremaître
place-gong-foundry = Fonderie des gongs
sign-gong-foundry = Un seul boum pour deux gongs. Frappe une gousse : elle flotte jusqu'à ce qu'on l'arrête.
place-thin-floor = Sol fragile
sign-thin-floor = Le sol est mince sous les gravats. Et une lueur se cache derrière ce tas, par-delà la lave.
place-lower-hall = Salle basse
sign-lower-hall = Ni gousse ni lumière ne te mèneront à ce coffre. Qu'y a-t-il au-dessus ?
place-clinker-pit = Fosse aux Mâchefers
place-bellows-walk = Allée des soufflets
sign-bellows-walk = On a muré le cristal de la grille, à l'abri des épées et des lanternes. Une explosion se moque des briques.
place-the-firebox = Le Foyer
place-the-crucible = Le Creuset
place-sluice-hall = Salle des vannes
sign-sluice-hall = Une seule marée règne sur ces salles. Celle que tu connais à marée basse est tout autre à marée haute.
place-low-road = Voie basse
sign-low-road = Ces radeaux flottent à marée haute, quand cette porte est noyée. Mais il y a une autre porte.
place-raft-run = Passe des radeaux
sign-raft-run = Un coffre pour qui videra la salle, et saura encore la remplir.
place-the-weir = Le Déversoir
sign-the-weir = Pars à marée haute, poursuis à marée basse. Au milieu, il te faudra le bras long.
place-drowned-nave = Nef noyée
place-lock-chamber = Sas de l'écluse
sign-lock-chamber = L'éclusier a caché sa paie là où seule mène la marée basse.
place-congers-bed = Lit du Congre
place-stone-ferry = Bac aux pierres
sign-stone-ferry = Le grappin amène une pierre à tes pieds. De là, on ne peut que la pousser, ou la tirer encore.
place-shell-vault = Caveau des coquilles
place-dowagers-bath = Bain de la Douairière
place-pearl-bed = Banc de perles
place-porch-of-dawn = Porche de l'aube
sign-porch-of-dawn = Le soleil gravit cette tour de lentille en lentille. Frappe un prisme pour le tourner.
place-hanging-prisms = Prismes suspendus
sign-hanging-prisms = La lumière traverse une lentille, et continue. Ce que l'épée n'atteint pas, le grappin l'atteint.
place-whispering-gallery = Galerie des murmures
place-hall-of-the-shadow = Antre de l'Ombre
place-noon-stair = Escalier de midi
sign-noon-stair = Entre dans la lumière, regarde où elle doit aller, et pose le miroir.
place-the-eclipse = L'Éclipse
sign-the-eclipse = La colonne arrête le soleil avant la lentille. Contourne-la : en bas, de côté, puis en haut.
place-crossed-suns = Soleils croisés
sign-crossed-suns = Trois lentilles, deux soleils, un miroir. Pas de prisme sous la lentille du haut.
place-last-landing = Dernier palier
place-crooked-light = Lumière tordue
sign-crooked-light = Un prisme dévie n'importe quelle lumière. Frappe-le de loin, puis éclaire.
place-the-lamp-room = Salle du fanal
place-the-summit = Le Sommet
place-tide-race = Le Raz
sign-tide-race = Le grappin ne te pose pas sur l'eau. Avant chaque lancer, regarde ce qu'il y a devant le poteau.
place-frozen-organ = Orgue gelé
sign-frozen-organ = Un miroir, trois murs. Laisse-le où il est, et entre à la suite de la lumière.
place-slag-works = Le Crassier
place-eel-traps = Nasses à anguilles
sign-eel-traps = Un pont, large d'une pierre. La première à passer ne doit pas bloquer la seconde.
place-the-sundial = Le Cadran solaire
sign-the-sundial = Matin, midi et soir, tout à la fois. Le dernier coin n'a pas de prisme.
place-the-belfry = Le Beffroi
sign-the-belfry = Sonne les deux cloches ensemble, et la dernière grille s'ouvre. La colonne est là pour qu'on la heurte.
place-mould-room = Salle des moules
sign-mould-room = Trois moules, deux lingots et toi. Attention à ce que tu laisses au bout du pont.
place-tide-pools = Flaques de marée
place-prism-loft = Grenier aux prismes
sign-prism-loft = Tout droit vers le bas, une lentille s'allume. Il faut les deux.

## What characters say. An id has the speaker, and what the player has found or beaten.
## The baker, the knitter and the miner are women, and Pip is a child. The hermit stammers with cold.

remark-angler-start = Rien ne mord depuis la chute de l'étoile. Moi non plus, je n'ai mordu dans rien, tiens.
remark-angler-bun = Elle vient de chez Capucine ? Donne, et prends mon vieux moulinet. Dora la Pioche, sur la lande, manque toujours de fil.
remark-angler-reel = Dora campe à l'ouest, sur la Lande cendrée. Gare à sa pioche.
remark-angler-hook = Ça, c'est un hameçon ! Essaie-le sur le poteau, de l'autre côté de l'étang.
remark-knitter-start = Toute une écharpe, et rien pour l'attacher. Que ne donnerais-je pas pour une perle ! Enfin : je donnerais l'écharpe.
remark-knitter-pearl = Oh, quelle beauté. Tiens, l'écharpe est pour mon frère, dans la montagne. Il dit qu'il n'a pas froid. Il a froid.
remark-knitter-scarf = Il vit à l'est de la Brèche, dans les neiges. Dis-lui d'écrire.
remark-knitter-cloak = Il t'a donné la cape de Papa ? Il avait vraiment très froid.
remark-baker-start = Tu es tout maigre. Prends une brioche ! Non, porte-la à Otto, à l'étang. Il oublie de manger quand ça ne mord pas, c'est-à-dire toujours.
remark-baker-bun = File, tant qu'elle est chaude. L'étang est juste à l'ouest.
remark-baker-reel = Il l'a mangée ? Il a parlé la bouche pleine ? Oh, quel bonheur.
remark-baker-shard-2 = Mon four n'a pas tiré si bien depuis des années. C'était toi, dans la Fournaise ?
remark-kit-start = Si tu tends ton épée, que t'attends, et qu'APRÈS tu lâches, tu fais un tour complet ! Je l'ai fait avec une cuillère.
remark-kit-lantern = Tu peux soulever les jarres, tu sais. Et les lancer. Moi, j'ai pas le droit.
remark-kit-shard-1 = J'ai vu la Phalène en premier. Personne me croit.
remark-kit-pods = Y a des gravats au verger, près de la Rive des coureurs, et au Lac Miroir. J'ai compté.
remark-kit-mirror = Et si tu visais LE MIROIR avec la lanterne ? Tu prendrais le virage ?
remark-elder-start = Une étoile est tombée par-delà le lac, petit renard, et le ciel en est plus sombre. Seule la vieille lanterne te fera passer l'eau. Elle est dans la Crypte : va à l'ouest, puis au nord.
remark-elder-gulp = Vieux Gobetout, vaincu ! La lanterne est dans la salle à l'est de son antre.
remark-elder-lantern = Porte la lanterne à l'est, à la Jetée brisée, et éclaire les bornes. Passé le lac, monte au nord jusqu'au cratère.
remark-elder-watcher = Le Guetteur a enfin cillé. Le berceau de l'étoile est juste au nord de sa salle.
remark-elder-shard-1 = Elle n'est donc pas tombée : on l'a croquée. Un éclat a fini dans la Fournaise. J'ai fait ouvrir la grille, à l'ouest des Herbes chuchotantes.
remark-elder-pods = Les gousses brisent tous les gravats. Le maître de la Fournaise garde l'éclat à l'étage du bas : cherche les points faibles de celui du haut.
remark-elder-shard-2 = L'éclat suivant est tombé dans la mer. Fais sauter l'éboulis au sud de la foire, et longe la côte vers l'est jusqu'à la Citerne.
remark-elder-hook = La grande clé de la Citerne est tout à l'est, après le Caveau des coquilles. Madame est derrière la grande porte, et ce grappin la fera sortir de sa coquille.
remark-elder-shard-3 = Il ne reste que le cœur de l'étoile, et la Phalène le détient. Va au nord de la Cour déchue avec le grappin, et grimpe jusqu'à la Flèche.
remark-elder-mirror = Guide le soleil en haut de la Flèche, de salle en salle. La Phalène n'a jamais eu trop de lumière. Donne-lui-en trop.
remark-elder-moth = Monte, petit renard. Remets-la à sa place.
remark-merchant-start = Des cœurs, encore des cœurs, et une épée qui coupe pour de vrai. Les pièces poussent dans les fourrés, dit-on. Mes beaux articles sont à la foire, deux champs au sud.
remark-merchant-shard-1 = Une mite grosse comme une grange ! J'ai rentré toute ma laine.
remark-merchant-pods = Des gravats dans une falaise, c'est une porte où nul n'a frappé. Frappe loin de mon étal, merci.
remark-merchant-shard-3 = Mon cousin vend une boussole à la foire. Elle indique les trésors. Elle ne m'a jamais indiqué.
remark-miner-start = La Fournaise ? Au nord, puis à l'est. Deux étages, et celui du haut, c'est surtout des trous. Je creuserais plus vite avec un bon fil pour mon seau.
remark-miner-reel = Le moulinet d'Otto ! Prends ça en échange. Je l'ai trouvée dans un rocher, va savoir comment. Mamie Maille les collectionne.
remark-miner-pearl = La Fournaise, c'est au nord, puis à l'est. Mamie Maille est à l'Étang du moulin.
remark-miner-pods = Les gousses flottent : un bon coup, et elles filent sur la lave jusqu'au premier obstacle. Essaie sur mon puits bouché, là.
remark-hermit-start = Je n'ai p-pas froid. La Flèche est au nord de la Brèche, puis à l'est. Elle ne s'ouvre qu'à qui détient trois éclats.
remark-hermit-scarf = De Maille ? Ce s-serait impoli de refuser. Prends cette vieille cape. Elle amortit les coups puissants.
remark-hermit-cloak = Aah. Les Échos t'imitent à l'envers, vois-tu, et parent donc tous les coups. Ils n'ont jamais appris le tourbillon.
