# Model-translated from en.ftl.

## The game's card and menu

genre = Plateforme
blurb = Six contrées entre Hadès et Zeus. Gagne les talents qui les ouvrent.
continue = Depuis le dernier autel
new-game = Nouvelle partie
new-game-easy = Nouvelle partie facile
new-game-easy-detail = Moitié moins de dégâts, plus de temps
new-game-warning = Une nouvelle partie écrasera ton dernier autel.
rush = Boss rush
rush-detail = Tous les boss, contre la montre
rush-round = Boss { $round } sur { $rounds }

## Controls

guide-move = Bouger
guide-jump = Sauter
guide-attack = Attaquer
guide-roll = Rouler
guide-special = Grand coup
action-left = Gauche
action-right = Droite
action-up = Monter
action-down = Descendre
action-jump = Sauter
action-attack = Attaquer
action-special = Attaque spéciale
action-area = Attaque de zone
action-roll = Rouler
action-slide = Glisser
action-crouch = S'accroupir
action-heal = Boire
action-freeze = Figer le temps
action-interact = Repos, achat, levier, porte
action-map = Carte et charmes
action-grapple = Lancer la chaîne
action-assist-damage = Armure épaisse
action-assist-damage-about = Chaque coup ôte moitié moins de vie.
action-assist-time = Plus de temps
action-assist-time-about = Les ennemis s'arment lentement, et les corniches friables tiennent plus.
action-assist-skip = Passer
action-assist-skip-about = Termine ce combat, ou va au prochain autel.

## Places

stage-ruins = Les ruines
stage-underworld = Les Enfers
stage-olympus = L'Olympe
stage-cistern = La citerne
stage-orchard = Le verger
stage-forge = La fonderie

## Bosses. These names are shown when the arena has no name of its own.

enemy-minotaur = Minotaure
enemy-cerberus = Cerbère
enemy-medusa = Méduse
enemy-cyclops = Cyclope
enemy-zeus = Zeus
enemy-karkinos = Karkinos
enemy-talos = Talos
enemy-nyx = Nyx

## Signs

sign-shrine = Repos
sign-lever = Tirer
sign-shrine-book = Repos, voyage, charmes
sign-speech = { $name } : { $line }
sign-merchant = { $moves ->
    [2] Humide, hein ? Les prix ont un peu gonflé.
    [3] Encore toi ! J'ai pris un raccourci. Il n'est pas à vendre.
    [4] Dernier étal avant les dieux. Tout doit disparaître, moi compris.
   *[other] Approche d'un article. Les morts n'ont que faire de l'or.
}
sign-ware = { $ware } : { $price } or
sign-ware-too-expensive = { $ware } : il te manque { $missing } or

## Wares

ware-owl = Une chouette qui tire sur tes cibles
ware-vigour = Plus de vie
ware-edge = Une lame affûtée
ware-wind = Plus d'endurance
ware-flask = Une gorgée de plus
ware-clasp = Une case de charme en plus
ware-charm = { $name } ({ $about })

## Announcements

rested = Reposé
gold-recovered = Or récupéré
tortoise-found = Une tortue. Encore { $missing } pour figer le temps
tortoise-enough = Une tortue. Tu peux figer le temps !
death = Vaincu
death-gold-dropped = Ton or gît là où tu te tenais

## Endings

ending-zeus = L'orage est passé. Le chevalier raccroche son épée, et rentre chez lui.
ending-night = Le jour succède de nouveau à la nuit. Le chevalier dort à la belle étoile.
ending-rush = Tous les boss, en { $time }.
ending-exit = La voie est libre.

## Cutscenes

speaker-zeus = Zeus
speaker-knight = Le chevalier
speaker-merchant = Le satyre
scene-opening-zeus = Le soleil est à moi. Gardez la pluie.
scene-opening-knight = Mais je rouille.
scene-ruins = Où le soir dure depuis un an
scene-underworld = Pour monter, il faut descendre
scene-olympus = Sur invitation seulement
scene-boss = { $name }
scene-minotaur = Gardien du labyrinthe
scene-cerberus = Molosse de la porte
scene-medusa = Gardienne des statues
scene-cyclops = Forgeron de la foudre
scene-zeus = Roi des dieux, geôlier du soleil
scene-boss-fell = { $name } tombe
scene-zeus-fell = Oh, prends-le. Il était trop chaud.
scene-owl = Frappe d'abord, elle suivra. Ni reprise, ni échangée.
scene-time-stop = Le temps attendra
scene-time-stop-about = Les tortues te prêtent le leur. Tu peux figer le temps !
scene-morning = Les chaînes tombèrent, et un an de matins vint d'un coup.
scene-home-merchant = Belle journée ! Un chapeau de paille ?
scene-home-knight = Réveille-moi ce soir.
scene-the-end = Le soleil est libre
scene-exit = La voie est libre

## Level editor: templates

template-stroll = Au bas des marches
template-stroll-about = Cours à droite, vers la lumière
template-gatehouse = Le corps de garde
template-gatehouse-about = Grimpe au levier qui ouvre la grille
template-blank = Terrain plat
template-blank-about = Un départ, une sortie, et place aux idées

## Level editor: the palette

swatch-stone = Pierre
swatch-beam = Poutre
swatch-ladder = Échelle
swatch-spikes = Piques
swatch-tar = Poix
swatch-slab = Dalle
swatch-grate = Grille
swatch-cracked = Mur fissuré
swatch-lava = Lave
swatch-crumble = Corniche friable
swatch-updraft = Vent montant
swatch-rough = Mur à prises
swatch-gourd = Courge
swatch-ring = Anneau
swatch-veil = Voile
swatch-start = Départ
swatch-coin = Pièce
swatch-amphora = Amphore
swatch-shrine = Autel
swatch-tablet = Stèle
swatch-vent = Jet de givre
swatch-arena = Arène
swatch-exit = Sortie
swatch-rod = Paratonnerre
swatch-lever = Levier
swatch-door = Porte
swatch-tortoise = Tortue
swatch-owl = Chouette
swatch-vigour = Vigueur
swatch-edge = Lame
swatch-wind = Souffle
swatch-flask = Fiole
swatch-passage = Passage
swatch-dash = Ruée
swatch-wall-jump = Saut mural
swatch-plunge = Plongeon
swatch-grapple = Grappin
swatch-clasp = Fermoir
swatch-hoard = Trésor
swatch-tide = Marée
swatch-bramble = Ronce
swatch-press = Presse
swatch-ariadne = Ariane
swatch-icarus = Icare
swatch-persephone = Perséphone
swatch-back-wall = Mur de fond
swatch-anvil = Enclume
swatch-banner = Bannière
swatch-bones = Os
swatch-brazier = Brasero
swatch-chains = Chaînes
swatch-column = Colonne
swatch-column-broken = Colonne brisée
swatch-cypress = Cyprès
swatch-dead-tree = Arbre mort
swatch-drape = Tenture
swatch-eagle = Aigle
swatch-ferry = Barque
swatch-fountain = Fontaine
swatch-hell-gate = Porte d'enfer
swatch-ivy = Lierre
swatch-lintel = Linteau
swatch-marble-column = Pilier de marbre
swatch-merchant = Marchand
swatch-olive = Olivier
swatch-petrified = Pétrifié
swatch-rubble = Gravats
swatch-sky-gate = Porte du ciel
swatch-soul-lamp = Lampe d'âme
swatch-stalagmite = Stalagmite
swatch-statue = Statue
swatch-throne = Trône
swatch-spout = Gargouille
swatch-coral = Corail
swatch-shell-lamp = Lampe-conque
swatch-pomegranate = Grenadier
swatch-lantern-flower = Fleur-lanterne
swatch-moon-gate = Porte de lune
swatch-cog = Rouage
swatch-crucible = Creuset
swatch-furnace = Fourneau
swatch-great-drain = Grand égout
swatch-great-clock = Grande horloge
swatch-great-moon = Grande lune
swatch-tablet-text = Salut à toi, voyageur.

## Level editor: fields

field-says = Dit
field-channel = Canal
field-name = Nom
field-columns = Colonnes
field-rows = Lignes
field-look = Décor
field-next = Carte suivante
field-on = Actif (s)
field-off = Inactif (s)
field-every = Période (s)
field-late = Retard (s)
field-price = Prix
field-actions = Touches affichées
field-leads-to = Mène à
field-from-moves = Talents min.
field-until-moves = Talents max.
choice-ruins = Ruines
choice-underworld = Enfers
choice-olympus = Olympe
choice-cistern = Citerne
choice-orchard = Verger
choice-forge = Forge

## Statistics

statistic-kill = Ennemis vaincus
statistic-boss-fell = Boss vaincus
statistic-death = Morts
statistic-coin = Pièces ramassées
statistic-parry = Éclairs renvoyés
statistic-rest = Repos à un autel
statistic-tortoises = Tortues trouvées

## Goals and trophies

award-sunrise = Bonjour
award-sunrise-about = Libère le soleil.
award-early-riser = Lève-tôt
award-early-riser-about = Libère le soleil en 40 minutes, en difficulté normale.
award-deathless = Immortel
award-deathless-about = Libère le soleil sans jamais mourir, en difficulté normale.
award-untouched = Pas une égratignure
award-untouched-about = Bats un boss sans être blessé.
award-stand-firm = Par les cornes
award-stand-firm-about = Bats le Minotaure sans rouler.
award-eyes-down = Même pas médusé
award-eyes-down-about = Bats Méduse sans être pétrifié.
award-dry = Pas de nectar, merci
award-dry-about = Bats Zeus sans boire.
award-owl-finish = Chouette fin
award-owl-finish-about = Laisse ta chouette achever un boss.
award-timeless = En un rien de temps
award-timeless-about = Abats un boss quand le temps est figé.
award-crowd = Jouer des coudes
award-crowd-about = Touche trois ennemis d'une attaque de zone.
award-tortoises = Rien ne sert de courir
award-tortoises-about = Trouve les six tortues en une partie.
award-thrift = Je ne fais que regarder
award-thrift-about = Libère le soleil sans rien acheter.
award-hurry = Visite éclair
award-hurry-about = Atteins les Enfers en trois minutes.

## Creatures

creature-skeleton = Squelette
creature-skeleton-about = On lui a dit de tenir la ligne il y a des siècles. Personne ne lui a rien dit depuis.
creature-archer = Archer
creature-archer-about = N'a pas d'yeux, et vise toujours à la même hauteur. Baisse-toi.
creature-minotaur = Minotaure
creature-minotaur-about = Connaît le labyrinthe par cœur, et se prend encore les murs.
creature-cerberus = Cerbère
creature-cerberus-about = Trois têtes, et pas une n'a pensé à regarder derrière.
creature-medusa = Méduse
creature-medusa-about = Possède les plus belles statues des Enfers. Toutes étaient venues en visite.
creature-cyclops = Cyclope
creature-cyclops-about = Forge chaque éclair à la main. N'a jamais vu l'intérêt d'une visière.
creature-zeus = Zeus
creature-zeus-about = Roi des dieux. À l'épreuve de tout, sauf de ses propres foudres.
creature-merchant = Satyre
creature-merchant-about = Arrive partout avant toi, avec son tapis et ses tarifs. Ne dit jamais comment.
creature-owl = Chouette
creature-owl-about = Assez sage pour te laisser engager chaque combat.
creature-tortoise = Tortue
creature-tortoise-about = A tant de temps devant elle qu'elle t'en prêtera.

## Twists of the daily challenge

twist-light-step = Sandales ailées
twist-light-step-about = Tu sautes plus haut, et tu planes un peu.
twist-fleet = Pied léger
twist-fleet-about = Tu cours et roules bien plus vite. Gare au bord.
twist-glass = Épée de verre
twist-glass-about = Ton combo frappe deux fois plus fort, mais tu as moins de vie.
twist-short-breath = Souffle court
twist-short-breath-about = Tu as moins d'endurance, mais elle revient vite.
twist-hourglass = Temps emprunté
twist-hourglass-about = Tu peux figer le temps dès le début, et deux fois plus souvent.
twist-heavy = Main lourde
twist-heavy-about = Ton combo est faible, mais les grands coups se rechargent vite.
twist-sips = Petites gorgées
twist-sips-about = Ta fiole contient huit gorgées, qui soignent moins.
twist-brittle = Os fragiles
twist-brittle-about = Les squelettes foncent sur toi, et s'écroulent d'un rien.
twist-long-sword = Épée longue
twist-long-sword-about = Ton combo porte plus loin, et te fatigue plus vite.

## The book

book-map = Carte
book-charms = Charmes
book-choose = Choisir
book-turn = Tourner la page
book-travel = Y aller
book-wear = Mettre ou ôter
book-close = Fermer
book-slots = Cases
book-no-charms = Des charmes sont cachés partout, et le satyre en vend quelques-uns.
book-needs-shrine = Repose-toi à un autel pour en changer.
secrets = Secrets : { $found } sur { $all }
drink-won = Une gorgée regagnée
prize-clasp = Un fermoir
prize-clasp-about = Une case de charme en plus
prize-hoard = Un trésor
charm-no-room = { $about } Fais-lui une place à un autel.

## Charms

charm-long-shadow = Ombre longue
charm-long-shadow-about = Tes coups portent bien plus loin.
charm-pomegranate = Grain de grenade
charm-pomegranate-about = Chaque coup lourd qui touche te soigne un peu.
charm-urchin = Oursin
charm-urchin-about = Quand tu es blessé, tout ce qui t'entoure l'est aussi.
charm-last-stand = Baroud d'honneur
charm-last-stand-about = Près de la mort, tu frappes bien plus fort.
charm-midas = Couronne de Midas
charm-midas-about = Chaque coup coûte une pièce, et frappe bien plus fort.
charm-scythe = Faux de char
charm-scythe-about = Roulades et ruées tranchent ce qu'elles traversent.
charm-new-moon = Nouvelle lune
charm-new-moon-about = Le troisième coup d'un combo lance un croissant.
charm-laurel = Laurier de gloire
charm-laurel-about = Esquive à travers une attaque : ton souffle revient, et ton prochain coup compte double.
charm-bellows = Petit soufflet
charm-bellows-about = Tes deux grands coups se rechargent deux fois plus vite.
charm-aegis = Lambeau d'égide
charm-aegis-about = Il encaisse un coup pour toi, et se répare avec le temps.
charm-mirror = Bouclier poli
charm-mirror-about = Tes coups renvoient les projectiles aux ennemis.
charm-feather = Plume de cire
charm-feather-about = Coups aériens et plongeons frappent bien plus fort.

## What people say

speaker-ariadne = Ariane
speaker-icarus = Icare
speaker-persephone = Perséphone
speaker-nyx = Nyx
ariadne-1 = Je trace la route du soleil. Lève les yeux un instant, et tu liras par-dessus mon épaule.
ariadne-2 = La suite est en haut de ce mur. Ce qui vit dans la citerne a les pinces qu'il faut.
ariadne-3 = Des épines après la gorgone, et aucun détour. La gardienne du verger sait marcher dessus.
ariadne-4 = Plus qu'un gouffre, et mon fil ne te portera pas. La fonderie fait des chaînes.
ariadne-5 = Voilà le bout de mon fil. Il s'arrête à sa porte. As-tu cherché partout ?
icarus-1 = Prends les sandales. Elles ne vont que de côté, et je vise plus haut.
icarus-2 = Le modèle deux avait trop de plumes. L'eau a amorti ma chute.
icarus-3 = Le modèle trois est en bronze ! Il ne fond pas. Il ne vole pas non plus.
icarus-4 = Libère le soleil, et je promets de l'admirer d'en bas.
persephone-1 = Pas d'aube là-haut, pas de soir ici. Rien ne mûrit. Nettoie mes parterres, et la vieille bêche est à toi.
persephone-2 = La Nuit s'est enfermée au-dessus de mes arbres. Il faudrait une chaîne pour aller la voir.
persephone-3 = Un jour a besoin de deux bouts. Monte par les anneaux, et réveille-la avant d'affronter Zeus.

## More cutscenes

scene-cistern = Où s'est écoulé un an de pluie
scene-orchard = Ici, rien n'a mûri
scene-forge = Fermée, et toujours en marche
scene-karkinos = Terreur des égouts
scene-talos = Le veilleur de bronze
scene-nyx = La Nuit, qu'on a fait attendre
scene-dash = Sandales ailées
scene-dash-about = Roule en l'air pour une ruée. Rien ne peut te toucher.
scene-wall-jump = Pinces de crabe
scene-wall-jump-about = Colle-toi à un mur aux prises dorées, et ressaute.
scene-plunge = La bêche de la jardinière
scene-plunge-about = En l'air, maintiens Bas et attaque pour rebondir.
scene-grapple = L'autre chaîne du soleil
scene-grapple-about = Ressaute près d'un anneau, et elle t'y hisse.
scene-ariadne-reply = On y voit un coin au sec ?
scene-icarus-reply = Plus haut comment ?
scene-icarus-answer = Oh, tout en haut.
scene-persephone-reply = Je n'ai pas la main verte. Elle est en fer.
scene-nyx-fell = Il est si tard ? Va, alors. Je suivrai le soleil.
scene-night = Le soleil se coucha enfin, et la Nuit monta à sa rencontre.
scene-night-icarus = Celle-là a l'air bien moins chaude.
scene-night-ariadne = Icare, non.
scene-night-knight = Que nul ne me réveille.
scene-night-end = Bonne nuit
scene-rush-end = Plus un seul debout
statistic-secrets = Secrets trouvés

## More trophies and creatures

award-good-night = Bonne nuit
award-good-night-about = Trouve la Nuit et bats-la, puis libère le soleil.
award-rush = À la queue leu leu
award-rush-about = Termine le boss rush.
award-every-secret = Au peigne fin
award-every-secret-about = Trouve tous les secrets en une partie.
award-dry-feet = Pas de côté
award-dry-feet-about = Bats Karkinos sans rouler.
creature-hoplite = Hoplite
creature-hoplite-about = Se fie tout entier à son bouclier, et connaît déjà ta roulade.
creature-crab = Crabe
creature-crab-about = Trop bas pour rouler dessous, trop large pour rouler autour. Il en est ravi.
creature-jelly = Gélatine
creature-jelly-about = Dérive vers toi pour dire bonjour. Évite la poignée de main.
creature-eel = Anguille
creature-eel-about = N'a qu'un trou et qu'un tour. Ses bulles te suivent ; l'épée les crève.
creature-harpy = Harpie
creature-harpy-about = Crie d'abord, pour qu'on ne dise pas qu'elle n'a pas prévenu.
creature-boar = Sanglier
creature-boar-about = Venu pour les fruits tombés. Te prend pour une poire.
creature-puffcap = Vesse-de-loup
creature-puffcap-about = Ne pouvant se déplacer, elle envoie ses amitiés par les airs.
creature-shade = Ombre
creature-shade-about = A toujours quelque chose à dire dans ton dos.
creature-cinder = Pot à braises
creature-cinder-about = À usage unique, dans les deux sens.
creature-automaton = Automate
creature-automaton-about = Étanche à tout. Doit s'ouvrir pour respirer.
creature-karkinos = Karkinos
creature-karkinos-about = On lui a promis une place parmi les étoiles. Il a eu les égouts.
creature-talos = Talos
creature-talos-about = Fait le tour de la fonderie trois fois par jour. Nul ne lui a dit qu'elle a fermé.
creature-nyx = Nyx
creature-nyx-about = La nuit en personne. Sans crépuscule à attendre, elle se laisse aller.
creature-ariadne = Ariane
creature-ariadne-about = Cartographie tout avec une pelote. Commence à perdre le fil.
creature-icarus = Icare
creature-icarus-about = Veut voir le soleil de près. Tout le monde a essayé de lui parler.
creature-persephone = Perséphone
creature-persephone-about = Jardine dans le noir la moitié de l'année. Cette moitié-ci est longue.

## Modes, as score tables and Continue name them

mode-easy = Facile
mode-rush = Boss rush

## The titles of the music

music-boss = Gardien du labyrinthe
music-cistern = Un an de pluie
music-forge = Fermée, et toujours en marche
music-night = La longue attente
music-olympus = Au-dessus des nuages
music-orchard = Rien ne mûrit
music-ruins = Parmi les colonnes brisées
music-title = Dernière lueur sur le marbre
music-underworld = L'autre rive
music-zeus = Le Tonnant

## Touch buttons. A label has room for about 10 letters.

button-special = Estoc
button-area = Fracas
button-plunge = Plongeon
button-chain = Chaîne
button-freeze = Figer
button-enter = Entrer
button-buy = Acheter
button-shop = Étal
button-previous = Précédent
button-next = Suivant
button-travel = Voyager

## The book and the shop, as lists

list-travel = Voyager
list-shrine-here = { $area }. Tu es ici.
list-slots = Cases libres : { $free } sur { $slots }
list-charm = { $slots ->
    [one] { $slots } case. { $about }
   *[other] { $slots } cases. { $about }
}
list-charm-worn = { $slots ->
    [one] Porté, sur { $slots } case. { $about }
   *[other] Porté, sur { $slots } cases. { $about }
}
list-charm-price = { $slots ->
    [one] { $price } or. { $slots } case. { $about }
   *[other] { $price } or. { $slots } cases. { $about }
}
list-shop = L'étal du satyre
list-gold = Ton or : { $gold }.
list-price = { $price } or

## Captions for the sounds that warn

caption-gaze = [Des yeux se mettent à luire]
caption-roar = [Un rugissement]
caption-howl = [Un hurlement]
caption-thunder = [Tonnerre]
caption-skeleton-windup = [Un ennemi cliquette, prêt à frapper]
caption-bow-draw = [Une arme se tend]
caption-snort = [Une bête renâcle]
caption-growl = [Un grondement]
caption-hiss = [Un sifflement]
caption-grunt = [Un géant grogne]
caption-crackle = [La foudre crépite]
caption-gurgle = [L'eau gargouille]
caption-screech = [Une harpie crie]
caption-chain = [Une chaîne cliquette]
caption-gate = [Des grilles grincent]
caption-crumble = [La pierre s'effrite]

## The names of shrines. The English of every map- message is one line, and the same as the text in the map.

map-shrine-outer-court = L'Avant-cour
map-shrine-tar-terrace = La Terrasse de poix
map-shrine-crypt = La Crypte
map-shrine-maze-gate = La Porte du labyrinthe
map-shrine-satyrs-camp = Le Camp du satyre
map-shrine-sluice = La Vanne
map-shrine-threshold = Le Seuil
map-shrine-charons-landing = Le Quai de Charon
map-shrine-kennel = Le Chenil
map-shrine-fields-of-asphodel = Le Pré de l'Asphodèle
map-shrine-floor-of-tartarus = Le Fond du Tartare
map-shrine-silent-gallery = La Galerie muette
map-shrine-well-head = La Margelle
map-shrine-overflow = Le Trop-plein
map-shrine-deep-end = Le Grand Bain
map-shrine-dry-step = La Marche sèche
map-shrine-foot-of-the-well = Le Fond du puits
map-shrine-orchard-gate = La Porte du verger
map-shrine-potting-shed = La Remise
map-shrine-overgrown-beds = Les Parterres en friche
map-shrine-gourd-walk = L'Allée des courges
map-shrine-roots = Les Racines
map-shrine-house-of-night = La Demeure de la Nuit
map-shrine-foot-of-olympus = Le Pied de l'Olympe
map-shrine-forge-door = La Porte de la forge
map-shrine-garden-of-the-gods = Le Jardin des dieux
map-shrine-eagles-perch = Le Perchoir des aigles
map-shrine-last-step = La Dernière Marche
map-shrine-time-clock = La Pointeuse
map-shrine-casting-floor = La Halle de coulée
map-shrine-watchmans-round = La Ronde du veilleur
map-shrine-chain-store = Le Dépôt de chaînes
map-shrine-hoist = Le Treuil

## The names of doorways

map-passage-old-drain = Le vieil égout
map-passage-cistern = La citerne
map-passage-orchard = Le verger
map-passage-garden-of-thorns = Un jardin d'épines
map-passage-ash-chute = La trappe à cendres
map-passage-root-cellar = Le cellier
map-passage-spillway = Le déversoir
map-passage-house-of-night = La demeure de la Nuit
map-passage-high-trellis = La haute treille
map-passage-foundry = La fonderie
map-passage-eagles-loft = L'aire des aigles
map-passage-proving-range = Le champ de tir

## Bosses' titles, over their health

map-arena-minotaur = Minotaure, gardien du labyrinthe
map-arena-cerberus = Cerbère, molosse de la porte
map-arena-medusa = Méduse, gardienne des statues
map-arena-karkinos = Karkinos, terreur des égouts
map-arena-nyx = Nyx, qu'on a fait attendre
map-arena-cyclops = Le Cyclope, forgeron de la foudre
map-arena-zeus = Zeus, roi des dieux
map-arena-talos = Talos, le veilleur de bronze

## Hints on stone tablets. Many are shown after the picture of a control.

map-tablet-zeus-has-chained = Zeus a enchaîné le soleil. Descends chez Hadès, puis monte à lui.
map-tablet-hold-it-to-jump = Maintiens pour sauter plus haut.
map-tablet-strike-three-times = Frappe trois fois pour un combo.
map-tablet-hold-down-and-keep = Maintiens Bas, et avance.
map-tablet-too-low-to-crouch = Trop bas, même accroupi ? Roule en maintenant Bas pour glisser.
map-tablet-climb-and-jump = Grimpe, et saute les flèches.
map-tablet-nothing-can-touch = Rien ne te touche quand tu roules.
map-tablet-drink-when-there = Bois quand tu as le temps. Autels et victoires remplissent la fiole.
map-tablet-charged-thrust-breaks = Un estoc chargé brise les murs fissurés.
map-tablet-stand-on-the-cracks = Va sur les fissures, et frappe le sol.
map-tablet-watch-his-axe = Surveille sa hache. Roule, puis frappe.
map-tablet-find-three-tortoises = Trouve trois tortues, et le temps t'attendra.
map-tablet-only-road-to-olympus = La seule route de l'Olympe passe par en bas.
map-tablet-jump-then-roll = Saute, puis roule en l'air pour une ruée.
map-tablet-rivers-here-are-fire = Ici, les fleuves sont de feu. Saute-les.
map-tablet-these-ledges-fall = Ces corniches cèdent. Ne traîne pas.
map-tablet-charon-rows-only = Charon ne passe que les morts. Les vivants sautent.
map-tablet-three-heads-all = Trois têtes, toutes devant. Roule à travers, et frappe par-derrière.
map-tablet-barred-from-the-far = Barré de l'autre côté. Le détour est en bas.
map-tablet-they-all-looked = Tous ont regardé. Quand ses yeux luisent, tourne le dos.
map-tablet-water-comes-and-goes = L'eau va et vient. Traverse quand elle se retire.
map-tablet-lean-on-a-wall = Colle-toi à un mur aux prises dorées, et saute encore et encore.
map-tablet-blow-just-after = Juste après un saut mural, tu frappes plus fort. Les grilles aussi ont des prises.
map-tablet-brambles-stir-before = Les ronces frémissent avant de frapper.
map-tablet-in-the-air = En l'air, maintiens Bas et attaque pour rebondir sur les courges.
map-tablet-it-bounces-off = On rebondit aussi sur les ennemis, et nul bouclier n'y résiste.
map-tablet-step-into-the-wind = Entre dans le vent, il te portera.
map-tablet-ground-glows-before = Le sol luit avant que la foudre tombe.
map-tablet-jump-to-strike = Saute pour frapper son œil. Maintiens Bas pour éviter le rayon.
map-tablet-gatehouse-above-is-barred = Là-haut, le corps de garde est barré de l'intérieur.
map-tablet-his-own-thunder = Sa propre foudre brise son bouclier. Renvoie ses éclairs.
map-tablet-sun-is-free = Le soleil est libre. Sors dans le matin.
map-tablet-workers-must-bring = Le personnel doit apporter les pinces de la citerne et la bêche du verger.
map-tablet-press-shudders-before = Une presse tremble avant de tomber.
map-tablet-bronze-opens-only = Le bronze ne s'ouvre que pour respirer. Frappe après lui.
map-tablet-jump-and-jump = Saute, et ressaute quand un anneau s'allume.
map-tablet-thrown-at-an = Lancée sur un ennemi, la chaîne brise sa garde.
