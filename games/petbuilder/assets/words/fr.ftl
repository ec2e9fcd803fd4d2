# Model-translated from en.ftl.

## The launcher

genre = Horde
blurb = Crée ton familier, sers-lui la horde, et prie qu'il reste repu.

## Controls

guide-move = Bouger
guide-fire = Viser et tirer
guide-next-gun = Arme suivante
guide-store = Magasin
guide-treat = Friandise

action-up = Haut
action-down = Bas
action-left = Gauche
action-right = Droite
action-fire = Tirer ou acheter
action-store = Magasin ou friandise
action-next-gun = Arme suivante
action-previous-gun = Arme précédente
action-gun1 = Arme 1
action-gun2 = Arme 2
action-gun3 = Arme 3
action-gun4 = Arme 4
action-gun5 = Arme 5
action-gun6 = Arme 6
action-gun7 = Arme 7
action-gun8 = Arme 8
action-gun9 = Arme 9
action-auto-fire = tir auto
action-auto-aim = visée auto
action-cheat-quid = Triche : 10 000 sous
action-cheat-wave = Triche : passer la vague
action-cheat-break = Triche : passer la pause

## The game's menu

opening-play = Classique
opening-play-detail =
    { $waves ->
        [one] Survis à { $waves } vague
       *[other] Survis à { $waves } vagues
    }
opening-endless = Sans fin
opening-endless-new = La nuit ne finit jamais
opening-endless-continue = Depuis ta dernière victoire
opening-swarm = Nuée
opening-swarm-detail = Allume les fanaux, contre 100 000

## The end screen

ending-health = La horde t'a eu. Ton familier a eu du rab.
ending-hunger = Ton familier avait faim, et tu étais à côté.
ending-sanity = Tu as trop longtemps écouté la brume.
ending-victory = L'aube, et les tombes se taisent. Place au mode Sans fin.

## The HUD

wave-number = Vague { $number }
hud-health = Santé
hud-nourishment = Son ventre
hud-sanity = Raison
hud-score = Score { $score }
hud-enemies-left = Encore { $enemies }
hud-enemies-alive = { $enemies } debout
hud-next-wave = Suite dans { $seconds } s
hud-dawn = Aube
hud-wave-clear = Vague vaincue
hud-store-open = Magasin ouvert
hud-store-button = Magasin
hud-fog-warning = Reviens !

enemy-digger = Le Fossoyeur
enemy-banshee = La Banshee
enemy-butcher = Le Boucher
enemy-lich = La Liche

## The store

store-guns = Armes
store-parts = Greffes : mordre, rapporter, garder
store-buy = Acheter
store-sell = Retirer
store-close = Fermer
store-exit = Retour à la nuit
store-paused = La nuit attend pendant tes achats.
store-gun-upgrade = { $gun } { $level }
store-confirm-sale = Retirer ?
store-built = Greffé
store-locked = Bloqué
store-full = Plein
store-damage = Dégâts par seconde : { $damage }.
store-damage-upgrade = Dégâts par seconde : { $before } → { $after }.
store-refund = Choisis deux fois pour la retirer contre { $quid ->
    [one] { $quid } sou
   *[other] { $quid } sous
}.
store-added-hunger = Faim +{ $hunger } par seconde
store-no-added-hunger = Pas de faim en plus
store-hunger-forecast =
    Un ventre plein tiendrait { $seconds } s.
    { $kills ->
        [one] À la prochaine vague, il lui faudra { $kills } victime par minute.
       *[other] À la prochaine vague, il lui faudra { $kills } victimes par minute.
    }
store-may-starve = Tiendra-t-il une pause ?

store-needs-fangs = Il faut d'abord les crocs.
store-needs-horns = Il faut d'abord les cornes.
store-needs-snout = Il faut d'abord le groin.
store-needs-wings = Il faut d'abord les ailes.
store-needs-shell = Il faut d'abord la carapace.
store-needs-quills = Il faut d'abord les piquants.

## The names of items

item-pistol = Pétoire rouillée
item-handgun = Pistolet
item-shotgun = Fusil
item-machine = Mitrailleuse
item-ring = Canon rotatif
item-homing = Canon gravité
item-fangs = Crocs
item-horns = Cornes
item-tail = Queue-massue
item-snout = Groin
item-wings = Ailes
item-magnet = Aimant
item-shell = Carapace
item-quills = Piquants
item-lantern = Lanterne
item-first-aid = Soins
item-book = Guide du bonheur

## What items do

about-pistol = Lente, et un peu fantasque.
about-handgun = Rapide et précis.
about-shotgun = Une large gerbe qui tire à droite.
about-machine = Ne s'arrête jamais.
about-ring = Frappe tout autour. Se recharge même rangé.
about-homing = Ses balles traquent, et évitent les couvercles.
about-fangs = Chasse ce qui t'approche, et mord. Dégâts : { $damage }.
about-horns = Chaque morsure encorne autour. Dégâts : { $damage }.
about-tail = Tournoie dans la foule. Dégâts : { $damage }.
about-snout = Rapporte les pièces. Butin +{ $percent } %.
about-wings = Plus rapide, ratisse large. Butin +{ $percent } %.
about-magnet = Chaque pièce vole à toi, et te soigne un peu.
about-shell = Prend { $percent } % de tes blessures, et arrête les tirs.
about-quills = Repousse tous ceux qui te serrent. Dégâts : { $damage }.
about-lantern = Ralentit la horde proche, soigne corps et esprit.
about-first-aid = Te rend toute ta santé.
about-book = Te rend toute ta raison.

## What the pet says when an enemy first appears

pet-meets-stranger = Un nouveau plat ! C'est quoi ?
pet-meets-shambler = Tu tires, je mange. Ça marche ?
pet-meets-runner = Du fast-food ! Eux d'abord.
pet-meets-brute = Un gros. Fais le tour.
pet-meets-spitter = Il crache. Change de pas !
pet-meets-bloater = Crève les gros dans la foule.
pet-meets-bearer = Pare-balles, mais pas pare-dents.
pet-meets-digger = Évite ses cercles !
pet-meets-banshee = Glisse-toi entre ses cris !
pet-meets-butcher = Il charge. Écarte-toi !
pet-meets-lich = Bien affinée. Ma préférée.

## What the pet says at other times. It picks one of the numbered lines at random.

pet-wave-1 = Le dîner arrive à pied.
pet-wave-2 = Voilà le plat suivant.
pet-wave-3 = Ooh, une livraison !
pet-wave-4 = Ils ont amené des amis.
pet-wave-5 = Prem's pour le gros.

pet-cleared-1 = Burp. On fait les courses ?
pet-cleared-2 = C'était l'entrée ?
pet-cleared-3 = Achète-moi un truc pointu.
pet-cleared-4 = Ramasse ce qui brille.
pet-cleared-5 = Mes compliments au chef.

pet-victory = Bonjour ! Et le petit-déj ?

pet-boss-dead-1 = ÇA, c'était un repas.
pet-boss-dead-2 = Coriace, mais goûteux.

pet-hungry-1 = À manger !
pet-hungry-2 = Mon bidon gargouille.
pet-hungry-3 = Cours moins, tue plus.
pet-hungry-4 = Quand est-ce qu'on mange ?

pet-starving-1 = Manger. VITE. Sinon...
pet-starving-2 = Tu es à croquer.
pet-starving-3 = Une seule jambe me suffira.

pet-wounded-1 = Tu as une fuite.
pet-wounded-2 = Ne meurs pas. Qui cuisinerait ?
pet-wounded-3 = Je pourrai avoir tes bottes ?

pet-fog-1 = Reviens ! Ça chuchote.
pet-fog-2 = Pas la brume !
pet-fog-3 = Même moi, je n'y vais pas.

pet-new-part-1 = Je suis beau. Et j'ai un creux.
pet-new-part-2 = Plus de moi à nourrir !
pet-new-part-3 = Ça me va bien ?
pet-new-part-4 = Grandir, ça creuse.

pet-new-gun-1 = Une plus grosse fourchette !
pet-new-gun-2 = Ça attendrit la viande ?
pet-new-gun-3 = Pointe ça ailleurs.

pet-refill-1 = De nouveau frais. Bien.
pet-refill-2 = Je t'aime bien conservé.

pet-sold-part-1 = Je m'en servais !
pet-sold-part-2 = C'est un régime ?

pet-too-expensive-1 = Pas encore, fauché.
pet-too-expensive-2 = On fait du lèche-vitrines ?

pet-cheat-1 = Je t'ai vu.
pet-cheat-2 = Ça a un goût de triche.

## Several players

team-player = Joueur { $number }
team-raise = Reste ici
team-shopping = { $name } est au magasin. Fermeture dans { $seconds } s.
team-store-closes = Prix pour { $name }. Le magasin ferme dans { $seconds } s.

## Assists

action-assist-damage = Moins de dégâts
action-assist-damage-about = Morsures, tirs et explosions font moitié moins mal.
action-assist-time = Plus de temps
action-assist-time-about = La horde, ses tirs, la faim et la brume lèvent le pied.
action-assist-skip = Passer cette vague
action-assist-skip-about = Le familier mange tout. Tu gardes les sous, sans marquer de points.

## Cutscenes

speaker-player = Le gardien
speaker-pet = Ton familier
speaker-digger = Le Fossoyeur
speaker-banshee = La Banshee
speaker-butcher = Le Boucher
speaker-lich = La Liche

story-title = Service de nuit
story-subtitle = Un cimetière, une lanterne, une bouche à nourrir
story-opening-keeper = Enfin un boulot tranquille.
story-opening-pet = Nourris-moi bien. Tu sens bon.

story-boss = { $name }
story-boss-about = Pas au menu de ce soir
story-boss-falls = C'est servi
story-digger-about = Jamais une nuit de congé
story-digger-arrives = J'en ai creusé une à ta taille.
story-digger-falls = J'ai creusé la mienne, hein ?
story-banshee-about = Ne chante pas sur demande
story-banshee-arrives = Celle-là est pour toiii !
story-banshee-falls = Quoi, pas de rappel ?
story-butcher-about = Ouvert jour et nuit
story-butcher-arrives = C'est à qui le tour ?
story-butcher-falls = Moi... le plat du jour ?
story-lich-about = Propriétaire des morts
story-lich-arrives = Pelouse interdite aux animaux.
story-lich-falls = Mangée ? Par ÇA ?

story-tail = Gare quand il frétille
story-magnet = L'argent vient quand on le siffle
story-lantern = Une veilleuse pour vous deux
story-ring = Il y en aura pour tous
story-homing = Plus besoin de viser

story-last-stand = La nuit l'emporte
story-dawn = Le matin
story-dawn-about = Plus de brume, et les morts font la grasse mat'
story-ending-keeper = Des fleurs ! Elles étaient là depuis le début ?
story-ending-pet = Je ne t'aurais jamais mangé, tu sais. Pas en entier.
story-ending-breakfast = Bon. Et ce petit-déj ?

## Statistics

statistic-wave = Vague atteinte
statistic-kill = Repas servis
statistic-danger = Niveau de danger
statistic-evolutions = Évolutions
statistic-parts = Greffes portées
statistic-wave-clear = Vagues vaincues
statistic-boss-fell = Boss mangés
statistic-part = Greffes posées
statistic-coin = Pièces ramassées
statistic-eaten = Fois dévoré

## Goals and trophies

award-dawn = Voir le jour
award-dawn-about = Tiens 20 vagues, dans la Chasse ou en Classique.
award-no-refills = Même pas mal
award-no-refills-about = Gagne en Classique sans soins, sans guide et sans aide.
award-long-night = La nuit la plus longue
award-long-night-about = Finis la vague 30 en mode Sans fin, sans aide.
award-plain-pet = Ne change rien
award-plain-pet-about = Finis dix vagues en Classique sans greffer ton familier.
award-every-part = La totale
award-every-part-about = Réunis les neuf greffes sur ton familier, en Classique.
award-no-shots = Libre-service
award-no-shots-about = Finis la vague 3 ou une suivante sans tirer, en Classique.
award-pistol-only = Vieille fidèle
award-pistol-only-about = Bats le Fossoyeur en Classique sans posséder d'autre arme que la pétoire.
award-untouched = Public difficile
award-untouched-about = Bats la Banshee sans une égratignure pendant sa vague.
award-big-burst = Cotillons
award-big-burst-about = Prends douze ennemis dans l'explosion d'un boursouflé, en Classique.
award-close-call = Juste un coup d'œil
award-close-call-about = Reviens de la brume avec moins d'un quart de ta raison.
award-miser = Bas de laine
award-miser-about = En Classique, finis une vague avant la dixième avec 1 200 sous en poche.
award-rescue = Pas encore mort
award-rescue-about = Relève un ami en pleine vague.
award-swarm = Buffet à volonté
award-swarm-about = Tiens jusqu'à la vague 10 en Nuée.

## Creatures

creature-pet = Ton familier
creature-pet-about = Il t'a suivi chez toi. Il t'aime beaucoup, dans tous les sens du terme.
creature-shambler = Traînard
creature-shambler-about = S'est levé pour un verre d'eau, et a oublié pourquoi. Reste en mouvement.
creature-runner = Coureur
creature-runner-about = Parti trop tôt, il court encore. Abats-le en premier.
creature-brute = Brute
creature-brute-about = Il a fallu huit porteurs et une grue. Les coups l'ébranlent à peine : contourne-la.
creature-spitter = Cracheur
creature-spitter-about = Mal élevé, puis mal relevé. Il vise là où tu vas, alors change de pas.
creature-bloater = Boursouflé
creature-bloater-about = Se retient depuis l'enterrement. Crève-le au milieu de ses amis.
creature-bearer = Porteur
creature-bearer-about = Venu avec sa porte d'entrée. Le couvercle arrête les tirs directs, pas les dents.
creature-digger = Le Fossoyeur
creature-digger-about = Il avait ton poste, et n'a jamais rendu sa pelle. Sors des cercles qu'il trace.
creature-banshee = La Banshee
creature-banshee-about = Ne sait qu'une chanson, d'une seule note. Il y a des trous entre les couplets.
creature-butcher = Le Boucher
creature-butcher-about = Adepte du service rapide. Une fois sa direction choisie, il s'y tient.
creature-lich = La Liche
creature-lich-about = Propriétaire depuis neuf cents ans, elle a appris tous les tours de ses locataires.

## Twists of the daily challenge

twist-fast-food = Fast-food
twist-fast-food-about = Près d'un ennemi sur deux est un coureur.
twist-popcorn = Pop-corn
twist-popcorn-about = Des boursouflés partout. Garde tes distances.
twist-ravenous = Vorace
twist-ravenous-about = Le familier se vide plus vite, et ses crocs font des ravages.
twist-thin-skin = Peau fine
twist-thin-skin-about = Moins de santé, mais les armes s'améliorent bien plus.
twist-full-house = Salle comble
twist-full-house-about = Des vagues bien plus grosses, mais jamais plus coriaces.
twist-bad-manners = Malpolis
twist-bad-manners-about = Trois fois plus de cracheurs, et des tirs qui s'attardent.
twist-inheritance = Héritage
twist-inheritance-about = Débute avec 900 sous. Les soins sont chers, les ennemis vite coriaces.
twist-big-bones = Gros os
twist-big-bones-about = Les brutes viennent tôt et souvent, mais un peu plus tendres.
twist-rush-hour = Heure de pointe
twist-rush-hour-about = Tout le monde va plus vite, et les pauses durent moitié moins.

## The Hunt's danger levels

danger-danger-1 = Danger 1
danger-danger-1-about = Nourris le familier pendant vingt vagues.
danger-danger-2 = Danger 2
danger-danger-2-about = Deux fois plus d'élites, avec deux traits chacune.
danger-danger-3 = Danger 3
danger-danger-3-about = Et la viande pourrit vite, et l'arène frappe plus souvent.
danger-danger-4 = Danger 4
danger-danger-4-about = Et certains morts crachent en tombant.
danger-danger-5 = Danger 5
danger-danger-5-about = Et les boss vont par deux, et les blessures font plus que doubler.
danger-endless = Sans fin
danger-endless-about = Les règles du danger 3, par une nuit sans aube.

## The Hunt's guns

weapon-pistol = Vieille fidèle
weapon-pistol-about = Sûre et précise. Chaque balle traverse un ennemi.
weapon-scatter = Tromblon
weapon-scatter-about = Repousse la foule de près, là où tombe la viande.
weapon-rattler = Crécelle
weapon-rattler-about = Un flot fou de petites balles. Déclenche tous les effets d'impact.
weapon-stake = Lance-pieux
weapon-stake-about = Lent, mais embroche toute une file. Aligne-les.
weapon-torch = Théière-dragon
weapon-torch-about = Un cône court qui enflamme tout.
weapon-mortar = Lance-citrouille
weapon-mortar-about = Des obus lents, qui se moquent des couvercles et des armures.
weapon-seeker = Lampe à mites
weapon-seeker-about = Ses balles se débrouillent : regarde où tu mets les pieds.
weapon-boomerang = Nonos
weapon-boomerang-about = Tranche tout à l'aller, et encore au retour.
weapon-grinder = Hachoir
weapon-grinder-about = Des tirs lourds qui sautent de tête en tête. Chacun est pris sur le dîner du familier.

## The Hunt's mutations, parts, evolutions and pets

mutation-tinder = Amadou
mutation-tinder-about = Tes coups enflamment les ennemis.
mutation-wildfire = Feu de brousse
mutation-wildfire-about = Un ennemi en feu propage ses flammes en mourant.
mutation-hot-foot = Feu aux fesses
mutation-hot-foot-about = Tu laisses une traînée de feu en courant.
mutation-heartburn = Aigreurs
mutation-heartburn-about = Après chaque repas, le familier rote un anneau de feu.
mutation-flashpoint = Point d'éclair
mutation-flashpoint-about = Toucher un ennemi en feu le fait exploser. Dégâts : { $power }.
mutation-meteor = Étoile filante
mutation-meteor-about = Toutes les { $seconds } s, une étoile tombe sur l'ennemi le plus proche. Résistance -{ $drawback } %.
mutation-furnace = Ventre-fourneau
mutation-furnace-about = Le familier crache du feu toutes les { $seconds } s.
mutation-wick = Chandelier
mutation-wick-about = Là où le familier mord, le sol brûle.
mutation-kindled = Attisé
mutation-kindled-about = Trois Braise : brûlures, venin et gel +{ $percent } %.
mutation-inferno = Brasier
mutation-inferno-about = Six Braise : les victimes laissent des flaques de feu.
mutation-cold-iron = Fer froid
mutation-cold-iron-about = Tes coups gèlent et ralentissent les ennemis.
mutation-shatter = Fracas
mutation-shatter-about =
    { $count ->
        [one] Un ennemi gelé meurt en projetant { $count } aiguille de glace.
       *[other] Un ennemi gelé meurt en projetant { $count } aiguilles de glace.
    }
mutation-brittle = Cassant
mutation-brittle-about = Un coup brise tout ennemi gelé sous { $share } % de santé, sauf les boss.
mutation-cold-feet = Pieds gelés
mutation-cold-feet-about = À l'arrêt, tu projettes du givre.
mutation-hailstone = Grêlon
mutation-hailstone-about = Toutes les { $seconds } s, un tir lance aussi un glaçon perçant.
mutation-whiteout = Jour blanc
mutation-whiteout-about = Toutes les { $seconds } s, un blizzard t'entoure. Vitesse -{ $drawback } %.
mutation-icicles = Barbe de glace
mutation-icicles-about =
    { $count ->
        [one] Le familier crache { $count } glaçon perçant.
       *[other] Le familier crache { $count } glaçons perçants.
    }
mutation-mane = Crinière neigeuse
mutation-mane-about = Le familier gèle et mordille tout autour.
mutation-frostbite = Engelure
mutation-frostbite-about = Trois Givre : dégâts +{ $power } sur les ennemis gelés.
mutation-deep-winter = Plein hiver
mutation-deep-winter-about = Six Givre : une vague de froid déferle depuis toi.
mutation-static = Statique
mutation-static-about =
    { $count ->
        [one] Tes coups électrisent { $count } autre ennemi.
       *[other] Tes coups électrisent { $count } autres ennemis.
    }
mutation-woolly-socks = Chaussettes
mutation-woolly-socks-about =
    { $count ->
        [one] Courir charge un éclair qui traverse { $count } ennemi.
       *[other] Courir charge un éclair qui traverse { $count } ennemis.
    }
mutation-thunderclap = Tonnerre
mutation-thunderclap-about = Les critiques explosent et repoussent. Coups critiques +{ $percent } %.
mutation-tailwind = Vent arrière
mutation-tailwind-about = En mouvement, ton arme tire { $percent } % plus vite.
mutation-whirlwind = Tourbillon
mutation-whirlwind-about = Toutes les { $seconds } s, une rafale met la foule en tas.
mutation-last-spark = Ultime étincelle
mutation-last-spark-about = Chaque victime en foudroie { $count } de plus. La viande grillée nourrit { $drawback } % de moins.
mutation-antlers = Bois de foudre
mutation-antlers-about =
    { $count ->
        [one] Le familier foudroie { $count } ennemi.
       *[other] Le familier foudroie { $count } ennemis.
    }
mutation-wings = Ailes
mutation-wings-about = Le familier cherche viande et proies { $percent } % plus loin, et ses morsures électrisent.
mutation-charged = Survolté
mutation-charged-about = Trois Orage : tu cours { $percent } % plus vite, et les pièces électrisent.
mutation-tempest = Tempête
mutation-tempest-about =
    { $count ->
        [one] Six Orage : la foudre traverse { $count } ennemi.
       *[other] Six Orage : la foudre traverse { $count } ennemis.
    }
mutation-nightshade = Belladone
mutation-nightshade-about = Tes coups empoisonnent. Les doses se cumulent.
mutation-miasma = Miasmes
mutation-miasma-about = Un ennemi empoisonné laisse un nuage toxique.
mutation-bad-breath = Haleine fétide
mutation-bad-breath-about = Ses morsures empoisonnent tout autour.
mutation-maggots = Asticots
mutation-maggots-about =
    { $count ->
        [one] Chaque victime libère { $count } mite toxique qui chasse.
       *[other] Chaque victime libère { $count } mites toxiques qui chassent.
    }
mutation-well-hung = Faisandé
mutation-well-hung-about = Un ennemi empoisonné a { $chance } % de chances de lâcher plus de viande.
mutation-plague = Peste
mutation-plague-about = Brûlures, venin et gel +{ $percent } %, mais dégâts de ton arme -{ $drawback } %.
mutation-stinger = Dard
mutation-stinger-about = Le familier lance des boules de venin explosives.
mutation-toadstools = Amanites
mutation-toadstools-about = Le familier sème des spores toxiques sur son passage.
mutation-spreading = Contagion
mutation-spreading-about = Trois Fléau : explosions et flaques { $percent } % plus larges.
mutation-pestilence = Pestilence
mutation-pestilence-about = Six Fléau : toucher un empoisonné asperge ses amis de venin.
mutation-raw-diet = Régime cru
mutation-raw-diet-about = Dégâts du familier et des greffes +{ $percent } %, de ton arme -{ $drawback } %.
mutation-zoomies = Tout foufou
mutation-zoomies-about = Chaque repas accélère ton arme et ses morsures pendant { $power } s.
mutation-gulp = Gloups
mutation-gulp-about = Le familier gobe tout ennemi sous { $share } % de santé, sauf les boss.
mutation-sic-em = Attaque !
mutation-sic-em-about = Le familier fouette de loin l'ennemi que tu touches. Dégâts : { $power }.
mutation-patchwork = Patchwork
mutation-patchwork-about = Tous les dégâts +{ $percent } % par greffe du familier.
mutation-well-fed = Repu
mutation-well-fed-about = Ventre plein, dégâts du familier et des greffes +{ $percent } %.
mutation-fangs = Crocs
mutation-fangs-about = Morsures et greffes { $percent } % plus rapides. Dégâts de chaque morsure +{ $power }.
mutation-horns = Cornes
mutation-horns-about = Chaque morsure encorne autour. Dégâts : { $power }.
mutation-pack = Meute
mutation-pack-about = Trois Fauve : morsures et greffes { $percent } % plus rapides.
mutation-top-dog = Chef de meute
mutation-top-dog-about = Six Fauve : le familier rugit, et aplatit tout autour.
mutation-second-barrel = Double canon
mutation-second-barrel-about = Une balle de plus par tir, mais dégâts de chacune -{ $drawback } %.
mutation-skewer = Brochette
mutation-skewer-about = Balles et projectiles traversent un ennemi de plus.
mutation-ricochet = Ricochet
mutation-ricochet-about = Balles et projectiles rebondissent sur un ennemi de plus.
mutation-shrapnel = Mitraille
mutation-shrapnel-about =
    { $count ->
        [one] Chaque victime projette { $count } éclat.
       *[other] Chaque victime projette { $count } éclats.
    }
mutation-planted = Pied ferme
mutation-planted-about = À l'arrêt, dégâts de ton arme +{ $percent } %.
mutation-giant-killer = Tue-géant
mutation-giant-killer-about = Dégâts +{ $power } sur élites et boss. Dégâts de ton arme +{ $percent } % sur tous.
mutation-turret = Chapeau-canon
mutation-turret-about = Le familier tire quand tu tires.
mutation-monocle = Monocle
mutation-monocle-about = Le familier guide tes balles vers l'ennemi, et fait mouche après un coup critique.
mutation-oiled = Bien huilé
mutation-oiled-about = Trois Plomb : ton arme tire { $percent } % plus vite.
mutation-broadside = Bordée
mutation-broadside-about = Six Plomb : ton arme tire deux balles de plus.
mutation-pocket-money = Argent de poche
mutation-pocket-money-about = Le familier crache chaque pièce trouvée, et tu la gardes quand même.
mutation-nest-egg = Pécule
mutation-nest-egg-about = Tous les dégâts +{ $percent } % par tranche de 100 sous gardés, jusqu'à 300.
mutation-bounty = Prime
mutation-bounty-about = Chaque victime a { $chance } % de chances de lâcher une pièce de plus.
mutation-coin-eater = Croque-sous
mutation-coin-eater-about = Affamé, le familier mange tes sous, { $spends } à la fois, et ça le nourrit.
mutation-golden-bullets = Balles en or
mutation-golden-bullets-about = Toutes les { $seconds } s, un tir dépense { $spends ->
    [one] { $spends } sou
   *[other] { $spends } sous
} pour exploser. Dégâts : { $power }.
mutation-jackpot = Jackpot
mutation-jackpot-about = Ramasser une pièce souffle tout autour de toi. Valeur des pièces +{ $percent } %.
mutation-snout = Groin
mutation-snout-about = Le familier flaire des pièces valant { $percent } % de plus, et ses morsures en font tomber.
mutation-magnet = Aimant
mutation-magnet-about = Les pièces volent à toi de loin, et le familier attire les ennemis à sa gueule.
mutation-dividend = Dividende
mutation-dividend-about = Trois Avarice : les pièces valent { $percent } % de plus, et lancent une frénésie.
mutation-golden-rain = Pluie d'or
mutation-golden-rain-about =
    { $count ->
        [one] Six Avarice : tu projettes { $count } pièce qui rebondit.
       *[other] Six Avarice : tu projettes { $count } pièces qui rebondissent.
    }
mutation-hangry = Faim de loup
mutation-hangry-about = Plus le ventre est vide, plus tous les dégâts montent, jusqu'à +{ $percent } %.
mutation-big-appetite = Gros appétit
mutation-big-appetite-about = La faim devient dégâts : +{ $percent } % par tranche de 100 d'appétit.
mutation-rumble = Gargouillis
mutation-rumble-about = Affamé, son ventre fait trembler le sol. Dégâts : { $power }.
mutation-love-bite = Suçon
mutation-love-bite-about = Quand le familier affamé te mord, il lâche une énorme explosion. Résistance +{ $percent } %.
mutation-short-rations = Demi-ration
mutation-short-rations-about = Le familier mange { $percent } % de moins, mais ses dégâts baissent de { $drawback } %.
mutation-bring-it-up = Haut-le-cœur
mutation-bring-it-up-about = Le familier recrache son dîner en boules explosives, et se vide à chacune.
mutation-maw = Seconde gueule
mutation-maw-about = Chaque morsure a { $chance } % de chances de le nourrir un peu.
mutation-tongue = Longue langue
mutation-tongue-about =
    { $count ->
        [one] Le familier fouette { $count } ennemi, plus fort s'il a faim.
       *[other] Le familier fouette { $count } ennemis, plus fort s'il a faim.
    }
mutation-lean = Efflanqué
mutation-lean-about = Trois Famine : la viande nourrit { $percent } % de plus, et il lacère tout autour de ses repas.
mutation-ravenous = Vorace
mutation-ravenous-about = Six Famine : tous les dégâts montent jusqu'à +{ $percent } % quand le ventre se vide.
mutation-bubble = Bulle
mutation-bubble-about = Toutes les { $seconds } s, tu gagnes un bouclier qui pare un coup.
mutation-thorns = Épines
mutation-thorns-about = Touché, tu repousses tout autour de toi. Dégâts : { $power }. Résistance +{ $percent } %.
mutation-share-a-bite = On partage ?
mutation-share-a-bite-about = Chaque repas a { $chance } % de chances de te soigner.
mutation-unbroken = Intact
mutation-unbroken-about = Tant que tu as un bouclier, tous les dégâts +{ $percent } %.
mutation-cornered = Aux abois
mutation-cornered-about = Sous la moitié de ta santé, tuer te soigne. Tu cours toujours { $percent } % plus vite.
mutation-halo = Halo
mutation-halo-about = Un anneau de lumière brûle qui t'approche.
mutation-shell = Carapace
mutation-shell-about = Résistance +{ $percent } %, et le familier intercepte les tirs en vol.
mutation-quills = Piquants
mutation-quills-about =
    { $count ->
        [one] Le familier projette { $count } piquant autour de lui.
       *[other] Le familier projette { $count } piquants autour de lui.
    }
mutation-bulwark = Rempart
mutation-bulwark-about = Trois Égide : résistance +{ $percent } %, et tu repousses ceux qui te serrent.
mutation-sanctuary = Sanctuaire
mutation-sanctuary-about = Six Égide : le sol autour de toi est sacré, et brûle les morts.
mutation-dragon = Dragon
mutation-dragon-about = Ventre-fourneau et Ailes. Il fait pleuvoir des boules de feu.
mutation-mammoth = Mammouth
mutation-mammoth-about = Crinière neigeuse et Cornes. Chaque morsure piétine, gèle et disperse la foule.
mutation-thunderhead = Cumulonimbus
mutation-thunderhead-about = Bois de foudre et Aimant. Il devient un nuage qui crépite sans fin.
mutation-hydra = Hydre
mutation-hydra-about = Dard et Longue langue. Deux têtes de plus crachent du venin sur tes cibles.
mutation-devourer = Dévoreur
mutation-devourer-about = Crocs et Seconde gueule. Il aspire la foule à chaque morsure.
mutation-fortress = Forteresse
mutation-fortress-about = Chapeau-canon et Carapace. Il pilonne la horde. Résistance +{ $percent } %.
mutation-tycoon = Magnat
mutation-tycoon-about = Groin et Monocle. Il crible la horde de monnaie. Valeur des pièces +{ $percent } %.
mutation-snowflake = Flocon
mutation-snowflake-about = Barbe de glace et Piquants. À chaque victime, il lance un anneau de glace.
mutation-biscuit = Biscuit
mutation-biscuit-about = Partage son dîner : chaque repas a { $chance } % de chances de te soigner.
mutation-cinder = Charbon
mutation-cinder-about = Enflamme ce qu'il mord, et aime la viande brûlée : elle nourrit { $drawback } % de moins.
mutation-truffle = Truffe
mutation-truffle-about = Mange l'argent : chaque pièce le nourrit. Il en garde { $drawback } %.
mutation-gristle = Couenne
mutation-gristle-about = Toujours affamé. Les dégâts montent jusqu'à +{ $percent } % quand il se vide.
mutation-pebble = Caillou
mutation-pebble-about = Ne te quitte guère, et te donne un bouclier toutes les { $seconds } s.
mutation-murmur = Murmure
mutation-murmur-about = Un fantôme qui mord à peine. Il rôde loin, et hante tes cibles à coups d'éclairs.

## Swarm's beacons

hud-beacons = Feux { $lit }/{ $all }, { $enemies } debout
hud-light-beacons = Ouvre la voie jusqu'au fanal
ending-beacons = Tous les fanaux brûlent, et la nuée a son compte.

## The Hunt

opening-hunt = La Chasse
opening-hunt-detail = Crée un monstre, et nourris-le
ending-hunt =
    { $count ->
        [1] Dégâts : { $first } { $first-share } %
        [2] Dégâts : { $first } { $first-share } %, { $second } { $second-share } %
       *[other] { $first } { $first-share } %, { $second } { $second-share } %, { $third } { $third-share } %
    }
speaker-face-happy = { speaker-pet }
hunt-how =
    Tout ce qui rend ton familier fort lui donne faim.

    Les victimes lâchent de la viande, qui pourrit vite. Approche-toi, il ira la chercher. Le ventre vide, il te mord, de plus en plus fort.

    Entre les vagues, achète des mutations. Limite-toi à quelques familles : elles donnent des bonus, et il mange moins. Certaines paires de greffes évoluent.
hunt-pet = Familier
hunt-gun = Arme
hunt-danger = Danger
hunt-next-choice = Choisis pour changer
hunt-begin = En chasse !
hunt-go = Vers la vague { $number }
hunt-go-to-boss = Vers le boss
hunt-go-in = Début dans { $seconds } s
hunt-reroll =
    { $quid ->
        [0] Relance gratuite
        [one] Relancer : { $quid } sou
       *[other] Relancer : { $quid } sous
    }
hunt-parts = Greffes : { $parts } sur { $most }
hunt-no-room = Complet. Retire une greffe.
hunt-keep = Garder
hunt-kept = Gardé
hunt-taken = Pris
hunt-sheet = { $name } : tes mutations. Choisis-en une pour la lire ou la retirer.
hunt-rule-heading = { $family }, { $rarity }
hunt-part-heading = Greffe { $family }, { $rarity }
hunt-evolves = Évolue en { $name } !
hunt-earns = Donne le bonus { $name } !
hunt-new-family = Nouvelle famille : appétit accru
hunt-pairs = Va avec { $name }
hunt-hunger = Appétit { $amount }
hunt-no-hunger = Sans appétit
hunt-damage = Dégâts { $power }
hunt-damage-each = Dégâts { $count }×{ $power }
hunt-damage-rate = Dégâts { $power }/s
hunt-appetite = Appétit { $amount }
hunt-food = Vivres à venir { $amount }
hunt-will-last = Un bon chasseur peut le nourrir.
hunt-will-starve = Trop faim ! Un ventre plein tiendra environ { $seconds } s.
hunt-family-goal = { $size }, bonus à { $goal }
hunt-dealt = { $percent } % de tes dégâts jusqu'ici.
hunt-seconds-left = Encore { $seconds } s
hunt-kill-the-boss = Tue le boss
hunt-wave-idea = { $foes }, { $formation }
hunt-wage = Paie : { $quid ->
    [one] { $quid } sou
   *[other] { $quid } sous
}
hunt-treat = Friandise : { $quid ->
    [one] { $quid } sou
   *[other] { $quid } sous
}
hunt-tally = Origine des dégâts
hunt-percent = { $percent } %
hunt-unlocked = Débloqué : { $names }
hunt-list = { $list }, { $next }
source-bite = Morsure du familier
source-bursts = Boursouflés crevés
rarity-common = Ordinaire
rarity-rare = Rare
rarity-epic = Épique
arena-churchyard = Le cimetière. Gare aux tombes ouvertes.
arena-marsh = Le marais. La boue les ralentit aussi.
arena-abbey = L'abbaye. Au son de la cloche, trouve la brèche.
formation-scattered = sortant de terre
formation-stream = en long cortège
formation-pincer = des deux côtés
formation-surge = en cercles autour de toi
feat-wave = Bloqué : finis la vague { $goal }. Record : { $best }.
feat-kills = Bloqué : tues-en { $goal } en une chasse. Record : { $best }.
feat-meals = Bloqué : sers { $goal } repas en une chasse. Record : { $best }.
feat-parts =
    { $goal ->
        [one] Bloqué : pose { $goal } greffe sur un familier. Record : { $best }.
       *[other] Bloqué : pose { $goal } greffes sur un familier. Record : { $best }.
    }
feat-evolutions = Bloqué : fais évoluer un familier. Évolutions requises : { $goal }.
feat-bosses = Bloqué : bats { $goal } boss en une chasse. Record : { $best }.
feat-quid = Bloqué : finis une vague avec { $goal } sous. Record : { $best }.
feat-bites = Bloqué : fais-toi mordre { $goal } fois par ton familier en une chasse.
feat-danger = Bloqué : gagne en danger { $goal }.
family-ember = Braise
family-frost = Givre
family-storm = Orage
family-blight = Fléau
family-beast = Fauve
family-lead = Plomb
family-greed = Avarice
family-famine = Famine
family-ward = Égide
foes-shambler = Traînards
foes-runner = Coureurs
foes-rat = Rats
foes-spitter = Cracheurs
foes-bloater = Boursouflés
foes-brute = Brutes
foes-flitter = Voltigeurs
foes-hound = Molosses
foes-bearer = Porteurs
foes-jelly = Gelées
foes-snail = Escargots
foes-mole = Taupes
foes-monk = Moines
foes-wisp = Follets

## What the pet says in the Hunt

pet-meets-rat = Voleurs ! C'est MA viande !
pet-meets-flitter = Des ailes ! Bien croustillantes.
pet-meets-hound = Vilain chien. Sors de sa piste.
pet-meets-jelly = Un flan ! Il se partage.
pet-meets-snail = Il jette de la boue. Manque d'ail.
pet-meets-mole = Elle saute. Sors du cercle !
pet-meets-monk = Celui-là les soigne. Malpoli.
pet-meets-wisp = Pas de viande. Tire quand même.
pet-meets-droplet = Des vermicelles !
pet-meets-toad = Regarde-moi ces cuisses !
pet-meets-scarecrow = Que des fibres. Gare aux oiseaux !
pet-meets-bell = À table ! Trouve la brèche !
pet-spots-something = C'est quoi, là-bas ?
pet-spots-picnic = UN PIQUE-NIQUE ! Cours !
pet-spots-chest = Un trésor ! Reste un peu dessus.
pet-spots-goose = Une oie d'or ! Attrape-la !
pet-spots-spring = Une source. Va faire trempette.
pet-spots-nest = Un nid de rats ! Piétine-le !
pet-begs-1 = Celle-là ! Non, celle-là !
pet-begs-2 = J'ai été tellement sage.
pet-begs-3 = S'te plaît ? S'te plaîîît ?
pet-begs-4 = Des cornes m'iraient si bien.
pet-sulks-1 = Je ne te parle plus.
pet-sulks-2 = Les autres, on les nourrit.
pet-sulks-3 = Bof. Je n'en voulais même pas.
pet-shows-off-1 = Tu m'as vu ? Hein, tu m'as vu ?
pet-shows-off-2 = Admire. Puis nourris.
pet-shows-off-3 = Le boss, c'est moi.
pet-evolved-1 = Je suis MAGNIFIQUE.
pet-evolved-2 = Tout neuf ! Même faim. En pire.
pet-overgrown-1 = Je suis au-dessus de tes moyens.
pet-overgrown-2 = Je vais devoir te grignoter.
pet-treated-1 = Corruption ! J'accepte.
pet-treated-2 = Il y en a d'autres ?
pet-sorry-1 = Tu m'y as forcé.
pet-sorry-2 = Pardon. Tu es délicieux.
pet-sorry-3 = Juste une bouchée.
pet-ember-1 = Bien cuit, pour moi.
pet-ember-2 = Il fait chaud, ou c'est moi ?
pet-frost-1 = Ooh, des surgelés.
pet-frost-2 = Ça les garde au frais.
pet-storm-1 = J'ai les poils qui se dressent !
pet-storm-2 = Cuisson éclair.
pet-blight-1 = Ça donne du goût.
pet-blight-2 = Ne me lèche pas.
pet-beast-1 = Laisse-m'en à tuer.
pet-beast-2 = C'est qui, le bon monstre ?
pet-lead-1 = Bruyants, tes couverts.
pet-lead-2 = Je recracherai les plombs.
pet-greed-1 = Une cuisine riche !
pet-greed-2 = Je peux manger les économies ?
pet-famine-1 = Je n'aime pas où ça nous mène.
pet-famine-2 = Fâché ET à jeun. Charmant.
pet-ward-1 = Oui, protège mon garde-manger.
pet-ward-2 = Personne ne te mord, sauf moi.

## The Hunt's creatures, bosses and trophies

creature-rat = Rat
creature-rat-about = Il se fiche de toi. Il veut la viande, alors arrive le premier.
creature-flitter = Voltigeur
creature-flitter-about = N'a jamais volé droit. Tombes et boue ne le gênent en rien.
creature-hound = Molosse
creature-hound-about = Le familier d'un autre, jadis. Il fonce sur la piste qu'il trace.
creature-jelly = Gelée
creature-jelly-about = Une de perdue, deux de retrouvées. Garde une salve pour les morceaux.
creature-snail = Escargot
creature-snail-about = Lent, il voudrait que tu le sois aussi. Évite sa boue.
creature-mole = Taupe
creature-mole-about = Connaît toujours un raccourci jusque sous tes pieds.
creature-monk = Moine
creature-monk-about = Soigne ses ouailles, et éteint leurs flammes. Vise-le d'abord.
creature-wisp = Follet
creature-wisp-about = Garde ses distances, et te tourne autour en lançant des piques.
enemy-toad = Le Crapaud
speaker-toad = Le Crapaud
story-toad-about = Seigneur de la flaque
story-toad-arrives = Tu as une tête de mouche.
story-toad-falls = Coâ, déjà ?
creature-toad = Le Crapaud
creature-toad-about = Ancien prince, il préfère comme ça. Ne reste jamais là où il va atterrir.
enemy-scarecrow = L'Épouvantail
speaker-scarecrow = L'Épouvantail
story-scarecrow-about = Un homme de terrain
story-scarecrow-arrives = Mes oiseaux aussi ont faim.
story-scarecrow-falls = Me voilà sur la paille...
creature-scarecrow = L'Épouvantail
creature-scarecrow-about = Las d'effrayer les oiseaux, il les a embauchés. Réduis les effectifs.
enemy-bell = La Cloche
speaker-bell = La Cloche
story-bell-about = Sonne le glas rien que pour toi
story-bell-arrives = Je vais vous sonner !
story-bell-falls = Ding... dong.
creature-bell = La Cloche
creature-bell-about = A sonné tous les enterrements, et y a pris goût. Chaque volée a une brèche.
story-evolved = Ton familier a évolué
award-middle-danger = Bonne chasse
award-middle-danger-about = Gagne la Chasse en danger 3.
award-chimera = Trois en un
award-chimera-about = Donne trois évolutions à un familier dans la Chasse.
award-never-bitten = Jamais mordu
award-never-bitten-about = Gagne la Chasse sans que son ventre soit jamais vide.
award-top-danger = Superprédateur
award-top-danger-about = Gagne la Chasse en danger 5, sans aide.
award-beacons = Allumeur de fanaux
award-beacons-about = Allume tous les fanaux en Nuée.

## Modes, as score tables and Continue name them

mode-hunt = La Chasse
mode-endless = Sans fin
mode-swarm = Nuée

## The titles of the music

music-abbey = Vêpres du petit creux
music-boss = La proprio se lève
music-marsh = Ça bouge dans les roseaux
music-night-1 = À pas de loup parmi les tombes
music-night-2 = Tango des chers disparus
music-night-3 = Le surf du fossoyeur
music-night-4 = Debout les morts
music-title = Valse pour une chose affamée

## Buttons on a touch screen. Each has room for about 12 letters.

touch-store = Magasin
touch-next-gun = Autre arme
touch-treat = Friandise
touch-offers = Offres

## The store and the Hunt's board, as lists

list-store = Magasin, après la vague { $number }
list-setup = Avant la chasse
list-offers = Offres, après la vague { $number }
list-quid = Tu as { $quid ->
    [one] { $quid } sou
   *[other] { $quid } sous
}.
list-meters = Santé à { $health } %, raison à { $sanity } %.
list-store-closes = Le magasin ferme dans { $seconds } s.
list-price = { $name } : { $quid ->
    [one] { $quid } sou
   *[other] { $quid } sous
}
list-too-dear = { $name } : { $quid ->
    [one] { $quid } sou
   *[other] { $quid } sous
} (trop cher)
list-status = { $name } : { $status }
list-choice = { $heading } : { $name }
list-appetite = Appétit : { $appetite }. Vivres de la prochaine vague : { $food }. Greffes : { $parts } sur { $most }.
list-lock = Garder { $name }
list-unlock = Libérer { $name }
list-lock-about = Garde l'offre à ce prix, malgré les relances et jusqu'à la prochaine pause.
list-owned = À toi : { $name }
list-family = Famille { $name } : { $progress }

## Captions for the sounds that warn

caption-fog-alarm = [Alarme : tu es dans la brume]
caption-whisper = [La brume chuchote]
caption-boss-entrance = [Un boss arrive]
caption-boss-roar = [Le boss rugit]
caption-boss-windup = [Le boss va frapper]
caption-spit = [Un ennemi tire]
caption-pet-growl = [Ton familier grogne de faim]
caption-wave-start = [Une vague commence]
