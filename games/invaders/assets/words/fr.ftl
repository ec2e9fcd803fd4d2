# Model-translated from en.ftl.

## The launcher

genre = Tir
blurb = Suis les couleurs, enchaîne, attrape la fièvre.

## Controls

action-left = Gauche
action-right = Droite
action-fire = Tirer
guide-move = Bouger
guide-fire = Tirer
guide-hurl = Lancer un bouclier

## The HUD

level = Niveau { $number }
hud-score = Score
hud-best = Record { $score }
hud-lives = × { $count }
points-gained = +{ $points }

## The banner during a countdown

banner-get-ready = Prépare-toi
banner-ship-lost = Vaisseau perdu
banner-aliens-landed = Ils ont aluni
banner-level-cleared = Niveau réussi !

## Captions for the sounds that warn

caption-alarm = [Une alarme hurle]
caption-landed = [Les aliens se posent]
caption-count = [Bips d'un compte à rebours]
caption-boss-roar = [Le boss rugit]
caption-wind-up = [Un alien vise]
caption-beam = [Un rayon crépite]
caption-dive = [Un alien plonge]
caption-reflect = [Un tir est renvoyé]
caption-saucer = [Une soucoupe ulule]

## The end screen

end-lost = Plus de vaisseaux, et plus de tomates non plus.

## Assists

action-assist-damage = Ailes fantômes
action-assist-damage-about = Les tirs traversent tes ailes. Seul le cockpit est vulnérable.
action-assist-time = Marche lente
action-assist-time-about = Les aliens et leurs tirs prennent leur temps. Tu gardes ta vitesse.
action-assist-skip = Passer ce niveau
action-assist-skip-about = Passe au ciel suivant, avec des boucliers neufs.

## Cutscenes. Odile, an old woman who grows tomatoes on the moon, speaks fondly to the pilot

speaker-gardener = Odile, la jardinière
opening-line = Ils ont flairé les tomates. Retiens-les jusqu'à l'aube !
opening-title = La longue nuit
opening-subtitle = Trois vagues avant le matin
sunrise-title = L'aube
sunrise-subtitle = Pas un carreau cassé
sunrise-line-1 = Regarde-les, rouges comme des fusées ! La première récolte lunaire.
sunrise-line-2 = Allez, va, prends-en une. Il suffisait de demander.
sunrise-line-3 = Il l'a dit à ses amis. Remonte à bord, mon chou.
sunrise-figures = Bilan de la nuit
lost-line = Essuyez vos pieds, au moins !
lost-title = Tout est raflé

## Statistics

statistic-level = Niveau atteint
statistic-kill = Aliens abattus
statistic-shot = Tirs
statistic-cleared = Niveaux réussis
statistic-close-call = Sueurs froides
statistic-sunrise = Aubes vues
statistic-death = Vaisseaux perdus

## Goals and trophies

award-sunrise = Première récolte
award-sunrise-about = Passe le niveau 3 en Classique, et vois le soleil se lever.
award-unscratched = Pas une rayure
award-unscratched-about = Finis trois niveaux en Classique, indemne et sans aide.
award-five-skies = Cinq ciels
award-five-skies-about = Finis cinq niveaux en une partie Classique, sans aide.
award-thrifty = Pas de gâchis
award-thrifty-about = Finis ton premier niveau en 55 tirs ou moins.
award-quick = À temps pour le goûter
award-quick-about = Finis un niveau en 24 secondes, en solo.
award-parked = Frein à main
award-parked-about = Choisis un endroit, et abats de là tous les aliens d'un niveau.
award-close-call = À un cheveu
award-close-call-about = Abats un alien à une descente du sol.
award-top-shelf = Le haut du panier
award-top-shelf-about = Compte une phalène, tout en haut, parmi tes cinq premières victimes.
award-weeding = Désherbage
award-weeding-about = Commence une partie en abattant les dix raies, et rien d'autre.
award-dessert = Pour le dessert
award-dessert-about = Garde une raie, tout en bas, comme dernier alien d'un niveau.
award-staring-contest = Duel de regards
award-staring-contest-about = Tiens les huit premières descentes sans tirer ni perdre de vaisseau.
award-fresh-air = Courant d'air
award-fresh-air-about = Use tes boucliers de moitié. Les aliens t'aideront volontiers.
award-good-company = Bonne compagnie
award-good-company-about = Finis trois niveaux avec un second joueur.

## Creatures. All are aliens, named after what they look like

creature-moth = Phalène
creature-moth-about = A traversé neuf années-lumière parce que la serre était restée allumée.
creature-imp = Diablotin
creature-imp-about = Rond, rouge et furieux. Déjà cueilli deux fois par erreur.
creature-watcher = Guetteur
creature-watcher-about = La vigie de la flotte. Faute d'un deuxième œil, il n'a jamais vu venir le bord.
creature-mantis = Mante
creature-mantis-about = Dit sa prière avant chaque repas, même celui des autres.
creature-ray = Raie
creature-ray-about = On lui a dit qu'on voyait mieux au premier rang.

## Twists of the daily challenge

twist-open-sky = À ciel ouvert
twist-open-sky-about = Pas de boucliers. Les aliens tirent un peu moins, par pitié.
twist-long-wall = Mur du jardin
twist-long-wall-about = Un bouclier fragile barre tout le terrain. Perce tes fenêtres.
twist-small-fry = Menu fretin
twist-small-fry-about = Plus d'aliens, et plus petits.
twist-tower = Haricot magique
twist-tower-about = Une formation haute et étroite, qui part près du sol.
twist-drizzle = Crachin
twist-drizzle-about = Leurs tirs sont nombreux et lents. Faufile-toi.
twist-snipers = Grêlons
twist-snipers-about = Leurs tirs sont rares et très rapides.
twist-hosepipe = Arrosage
twist-hosepipe-about = Tu tires deux fois plus, mais tes tirs lambinent. Anticipe.
twist-needle = Aiguille
twist-needle-about = Tes tirs sont instantanés, mais tu recharges moins vite.
twist-dinghy = Coquille de noix
twist-dinghy-about = Un petit vaisseau lent. Dur à toucher, toujours en retard.
twist-stairs = Escalier raide
twist-stairs-about = Ils avancent lentement, et descendent fort à chaque bord.

## The modes

opening-arcade = Arcade
opening-arcade-detail = Cinq secteurs, cinq boss, une récolte volée
opening-arcade-later = Arcade, dès le secteur { $number }
opening-arcade-later-detail = Vaisseaux neufs et score à 0
opening-blitz = Blitz
opening-blitz-detail = Trois minutes pour le meilleur score
opening-classic = Classique
opening-classic-detail = Une formation, toujours plus rapide
action-hurl = Lancer un bouclier (Arcade, Blitz)
end-arcade-won = Toutes les tomates sont là, à un sandwich près.
end-blitz = Terminé ! Posez vos tomates.

## Arcade's HUD and banners

arcade-wave = Vague { $number }
arcade-sector = Secteur { $number }
arcade-boss-stage = Boss { $number }
arcade-chain = Chaîne { $count }
arcade-chain-broke = Chaîne brisée
arcade-multiplier = ×{ $factor }
arcade-life-earned = Vaisseau bonus !
arcade-fever = Fièvre !
arcade-hurl = Lancer
arcade-bonus = Manche bonus
arcade-bonus-hint = Abats-en { $percent } % pour des boucliers neufs et une fièvre
arcade-bonus-count = Bonus { $count } / { $of }
arcade-bonus-opened = Manche bonus !
arcade-bonus-missed = Trop de fuyards
arcade-boss = Du lourd en vue
arcade-boss-hint = Détruis ses éléments pour exposer son cœur
arcade-sector-clear = Secteur libéré !
arcade-tally = Vaisseaux perdus : { $losses }    Chaîne max : { $chain }
arcade-branch-missed = Une chaîne de { $chain }, avec au plus { $losses ->
        [one] { $losses } vaisseau perdu
       *[other] { $losses } vaisseaux perdus
    }, ouvre une voie plus dure
arcade-fork = Une voie plus dure s'ouvre. Vole vers ton choix
arcade-fork-usual = La voie normale
arcade-fork-hard = Plus dur, points ×{ $factor }
arcade-fork-title = Choisis le secteur suivant
arcade-fork-time =
    { $seconds ->
        [one] Tu as { $seconds } seconde pour choisir.
       *[other] Tu as { $seconds } secondes pour choisir.
    }
arcade-fork-heading = Destination : { $sector }

## Arcade's guns, named after things in a garden. Each has room for about 12 letters

item-pea = Lance-pois
item-pepper = Piment
item-fern = Fougère
item-icicle = Glaçon
item-bee = Abeilles
item-hose = Tuyau
item-shield = Bouclier

## Arcade's sectors and waves. A name has room for about 22 letters, and a hint for one line of about 75.
## Waves that are named after an alien use the same word as its creature- message, in the plural.

sector-orchard = Orbite du verger
sector-reef = Récif des anneaux
sector-trench = La Fosse
sector-forge = Forge des comètes
sector-furnace = La Fournaise
sector-glacier = Glacier de verre
sector-crevasse = La Crevasse
sector-hive = La Ruche
sector-throne = La Salle du trône
sector-blitz = Blitz

wave-first-pickings = Première cueillette
wave-first-pickings-hint = Une série de quatre de la même couleur donne une arme
wave-swifts = Martinets
wave-swifts-hint = Ils plongent sur la marque. Sois ailleurs
wave-two-sets = Quatre à quatre
wave-two-sets-hint = Deux séries coup sur coup déclenchent une fièvre
wave-wardens = Gardiens
wave-wardens-hint = Vise le côté que la plaque laisse à nu
wave-cartwheel = Grande roue
wave-cartwheel-hint = Reste en place, et laisse une couleur venir à toi
wave-stingers = Frelons
wave-stingers-hint = Ils visent, alors bouge
wave-pods = Cosses
wave-pods-hint = Ouvre-les une à une
wave-kegs = Barils de poudre
wave-kegs-hint = Un tir emporte les voisins, et peut gâcher une série
wave-undertow = Ressac
wave-undertow-hint = Une vague s'attrape mieux par les bouts
wave-parting = La séparation
wave-parting-hint = Choisis une moitié, et finis-la
wave-fleas = Puces
wave-fleas-hint = Le premier tir les fait sauter. Le second fait mouche
wave-spawning = Frayère
wave-spawning-hint = Les acariens s'écrasent sur un bouclier
wave-torches = Chalumeaux
wave-torches-hint = Aucun bouclier n'arrête un rayon. Abats le chalumeau pour l'éteindre
wave-beetles = Scarabées
wave-beetles-hint = Lance-leur un bouclier
wave-hammers = Marteaux
wave-hammers-hint = Ils tombent vite. Commence par les plus bas
wave-gears = Engrenages
wave-gears-hint = Deux roues, un vaisseau
wave-slag = Scories
wave-slag-hint = Un baril fend les blindages
wave-crossfire = Tirs croisés
wave-crossfire-hint = Surveille les marques, pas les aliens
wave-prisms = Prismes
wave-prisms-hint = Un prisme qui brille renvoie ton tir
wave-lanterns = Lanternes
wave-lanterns-hint = Éteins la lanterne pour atteindre ses voisins
wave-snowflake = Flocon
wave-snowflake-hint = Le Glaçon, des disques bleus, perce toutes les défenses
wave-avalanche = Avalanche
wave-avalanche-hint = Garde un bouclier pour les derniers
wave-mosaic = Mosaïque
wave-mosaic-hint = Chaque série est à trier sur le volet
wave-whiteout = Jour blanc
wave-whiteout-hint = Même voilés, ils tirent
wave-sentries = Sentinelles
wave-sentries-hint = Plaques devant, dards derrière
wave-nursery = Pouponnière
wave-nursery-hint = Ne les réveille pas tous à la fois
wave-waggle = Danse des abeilles
wave-waggle-hint = Ici, rien ne tient en place
wave-honeycomb = Nid d'abeilles
wave-honeycomb-hint = Trouve le baril de chaque alvéole
wave-swarm = L'essaim
wave-swarm-hint = Ils plongent tous
wave-royal-guard = Garde royale
wave-royal-guard-hint = Un peu de tout
wave-riptide = Lame de fond
wave-riptide-hint = Des plaques sur une mer agitée
wave-maelstrom = Maelström
wave-maelstrom-hint = Tout tourne
wave-blast-furnace = Haut fourneau
wave-blast-furnace-hint = Une forêt de rayons
wave-anvil = Enclume
wave-anvil-hint = Du blindage, en chute libre
wave-hall-of-mirrors = Galerie des glaces
wave-hall-of-mirrors-hint = Compte avant de tirer
wave-black-ice = Verglas
wave-black-ice-hint = Des miroirs sous un voile
wave-palace-coup = Révolution de palais
wave-palace-coup-hint = Plus de larves pour se faire la main
wave-second-helpings = Du rab
wave-second-helpings-hint = Ils ont bien mangé

## Arcade's cutscenes

arcade-opening-line = Ils ont pris toute la récolte ! File, et rapporte-les-moi toutes.
arcade-opening-subtitle = Cinq secteurs jusqu'à la ruche
blitz-opening-subtitle = Trois minutes. Un coup ne coûte que ta chaîne et ton arme
boss-title = { $name }
boss-fell-subtitle = Un cageot récupéré, et un vaisseau bonus
arcade-won-line-1 = Quatre cent douze, quatre cent treize. Toutes là, et à peine talées !
arcade-won-line-2 = Des graines, Majesté. Soleil, eau, patience. À vous de jardiner.
arcade-won-title = La récolte est rentrée
arcade-lost-line = Rentre, mon chou. On réessaiera après le goûter.
blitz-won-title = Terminé !
boss-picker-subtitle = Moissonneur de mondes
boss-picker-line = C'est la brute qui les a prises ! Coupe-lui les pinces.
boss-angler-subtitle = Tapie dans les anneaux
boss-angler-line = Méfie-toi d'un poisson à lampe. Éteins-la d'abord.
boss-kettle-subtitle = Toujours sous pression
boss-kettle-line = Elle veut en faire de la soupe ! Gare à la vapeur.
boss-chandelier-subtitle = La plus froide lumière
boss-chandelier-line = Six miroirs, et pas un d'épousseté. Attends qu'ils soient ternes.
boss-queen-subtitle = Mère de la flotte
boss-queen-line = Majesté, elles ne sont pas à vous.

## Arcade's statistics, trophies and creatures

statistic-wave = Vagues vaincues
statistic-best-chain = Chaîne max
statistic-fever = Fièvres
statistic-boss-fell = Boss vaincus
statistic-branch = Voies dures prises
award-homecoming = Retour au bercail
award-homecoming-about = Gagne en Arcade, et rapporte les tomates.
award-long-way-round = Chemin des écoliers
award-long-way-round-about = Gagne en Arcade par les quatre voies dures, sans aide.
award-unbroken = Guirlande
award-unbroken-about = Fais une chaîne de 200.
award-hothouse = Effet de serre
award-hothouse-about = Déclenche huit fièvres en un Blitz.
award-discus = Discobole
award-discus-about = Achève un boss dans les deux secondes après un lancer de bouclier.
award-kid-gloves = Gants de velours
award-kid-gloves-about = Bats un boss sans y perdre de vaisseau.
creature-grub = Larve
creature-grub-about = Existe en quatre parfums, et n'aime pas les mélanges.
creature-swift = Martinet
creature-swift-about = N'a jamais touché ce qu'il regardait la seconde d'avant.
creature-warden = Gardien
creature-warden-about = La flotte n'a pu payer qu'un demi-bouclier chacun.
creature-pod = Cosse
creature-pod-about = Mange pour trois.
creature-mite = Acarien
creature-mite-about = Né fâché, il y a une seconde.
creature-keg = Baril
creature-keg-about = Se demande pourquoi personne ne veut être son voisin.
creature-stinger = Frelon
creature-stinger-about = Vise avec soin l'endroit où tu étais.
creature-prism = Prisme
creature-prism-about = Rend coup pour coup, mais doit s'allonger après.
creature-flea = Puce
creature-flea-about = N'a qu'un bon saut dans les pattes.
creature-torch = Chalumeau
creature-torch-about = Venu rôtir les tomates sur pied.
creature-lantern = Lanterne
creature-lantern-about = Laisse ses amis dans l'ombre, pour leur bien.
creature-beetle = Scarabée
creature-beetle-about = Surtout un couvercle.
creature-firefly = Luciole
creature-firefly-about = N'est là que pour le défilé.
creature-saucer = Soucoupe
creature-saucer-about = A perdu sa tasse à quelques années-lumière d'ici.
creature-picker = Le Cueilleur
creature-picker-about = Conçu pour récolter une planète à l'heure. Abîme tout.
creature-angler = La Baudroie
creature-angler-about = Pêche la comète, et relâche les petites.
creature-kettle = La Bouilloire
creature-kettle-about = Sur le point de bouillir depuis l'enfance de la galaxie.
creature-chandelier = Le Lustre
creature-chandelier-about = Nul ne sait à quoi il est accroché.
creature-queen = La Reine
creature-queen-about = Tout ça pour un sandwich.

## Modes, as score tables and Continue name them

mode-arcade = Arcade
mode-blitz = Blitz

## The titles of the music

music-battle = Plein le ciel
music-forge = À tour de bras
music-glacier = Glace fragile
music-hive = Sa Majesté a faim
music-orchard = Au voleur !
music-reef = Nageoires lentes
music-title = Dernière ligne d'orbite
