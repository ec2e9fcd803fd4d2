# Model-translated from en.ftl.

## The launcher

genre = Disparos
blurb = Combina colores, encadena bajas y desata la fiebre.

## Controls

action-left = Izquierda
action-right = Derecha
action-fire = Disparar
guide-move = Mover
guide-fire = Disparar
guide-hurl = Lanzar escudo

## The HUD

level = Nivel { $number }
hud-score = Puntos
hud-best = Récord { $score }
hud-lives = × { $count }
points-gained = +{ $points }

## The banner during a countdown

banner-get-ready = Prepárate
banner-ship-lost = Nave perdida
banner-aliens-landed = Aterrizaron
banner-level-cleared = ¡Superado!

## Captions for the sounds that warn

caption-alarm = [Suena una alarma]
caption-landed = [Los aliens aterrizan]
caption-count = [Pita una cuenta atrás]
caption-boss-roar = [El jefe ruge]
caption-wind-up = [Un alien apunta]
caption-beam = [Un rayo chisporrotea]
caption-dive = [Un alien se lanza]
caption-reflect = [Un disparo rebota]
caption-saucer = [Zumba un platillo volador]

## The end screen

end-lost = Adiós a la última nave, y adiós a los tomates.

## Assists

action-assist-damage = Alas fantasma
action-assist-damage-about = Los disparos atraviesan tus alas. Solo pueden darte en la cabina.
action-assist-time = Marcha lenta
action-assist-time-about = Los aliens y sus disparos van con calma. Tú mantienes tu velocidad.
action-assist-skip = Omitir este nivel
action-assist-skip-about = Pasa al siguiente cielo, con escudos nuevos.

## Cutscenes. Odile, an old woman who grows tomatoes on the moon, speaks fondly to the pilot

speaker-gardener = Odile, la hortelana
opening-line = Ya olieron los tomates. ¡Contenlos hasta el amanecer!
opening-title = La larga noche
opening-subtitle = Tres oleadas hasta el alba
sunrise-title = Amanecer
sunrise-subtitle = Ni un cristal roto
sunrise-line-1 = ¡Míralos, rojos como cohetes! La primera cosecha de la Luna.
sunrise-line-2 = Anda, toma uno. Solo tenías que pedirlo.
sunrise-line-3 = Se lo contó a sus amigos. A la nave, tesoro.
sunrise-figures = Una noche de trabajo
lost-line = ¡Al menos límpiense los pies!
lost-title = Ni las semillas

## Statistics

statistic-level = Nivel alcanzado
statistic-kill = Aliens abatidos
statistic-shot = Disparos
statistic-cleared = Niveles superados
statistic-close-call = Sustos
statistic-sunrise = Amaneceres vistos
statistic-death = Naves perdidas

## Goals and trophies

award-sunrise = Primera cosecha
award-sunrise-about = Supera el nivel 3 de Clásico y mira salir el sol.
award-unscratched = Ni un rasguño
award-unscratched-about = Supera tres niveles de Clásico sin daño ni ayudas.
award-five-skies = Cinco cielos
award-five-skies-about = Supera cinco niveles de Clásico en una partida, sin ayudas.
award-thrifty = Sin derroches
award-thrifty-about = Supera tu primer nivel con 55 disparos o menos.
award-quick = A casa a merendar
award-quick-about = Supera un nivel en 24 segundos, en solitario.
award-parked = Freno de mano
award-parked-about = Elige un sitio y abate desde ahí a todos los aliens de un nivel.
award-close-call = Por un pelo
award-close-call-about = Abate a un alien a un descenso de aterrizar.
award-top-shelf = De altos vuelos
award-top-shelf-about = Abate una polilla, de la fila superior, en tus cinco primeros aciertos.
award-weeding = Mala hierba
award-weeding-about = Empieza una partida abatiendo las diez rayas, y nada más.
award-dessert = Para el postre
award-dessert-about = Deja una raya, de la fila inferior, como último alien de un nivel.
award-staring-contest = Duelo de miradas
award-staring-contest-about = Aguanta los ocho primeros descensos sin disparar ni perder naves.
award-fresh-air = Aire fresco
award-fresh-air-about = Desgasta tus escudos hasta la mitad. Los aliens ayudarán con gusto.
award-good-company = Buena compañía
award-good-company-about = Supera tres niveles con otro jugador.

## Creatures. All are aliens, named after what they look like

creature-moth = Polilla
creature-moth-about = Cruzó nueve años luz porque alguien dejó encendida la luz del invernadero.
creature-imp = Diablillo
creature-imp-about = Redondo, rojo y furioso. Ya lo cosecharon dos veces por error.
creature-watcher = Vigía
creature-watcher-about = El ojo de la flota. Como no tiene otro de repuesto, nunca ha visto venir el borde.
creature-mantis = Mantis
creature-mantis-about = Bendice la mesa antes de cada comida, aunque sea ajena.
creature-ray = Raya
creature-ray-about = Le dijeron que en primera fila se veía mejor.

## Twists of the daily challenge

twist-open-sky = Cielo abierto
twist-open-sky-about = Sin escudos. Los aliens disparan algo menos, por lástima.
twist-long-wall = La tapia
twist-long-wall-about = Un escudo frágil cruza el campo. Abre tus propias ventanas.
twist-small-fry = Menudencias
twist-small-fry-about = Más aliens, y más pequeños.
twist-tower = Enredadera
twist-tower-about = Una formación alta y estrecha que empieza cerca del suelo.
twist-drizzle = Llovizna
twist-drizzle-about = Sus disparos son muchos y lentos. Cuélate entre ellos.
twist-snipers = Granizo
twist-snipers-about = Sus disparos son pocos y muy rápidos.
twist-hosepipe = Manguera
twist-hosepipe-about = Disparas el doble, pero tus tiros van sin prisa. Anticípate.
twist-needle = Aguja
twist-needle-about = Tus disparos llegan al instante, pero recargas más lento.
twist-dinghy = Barquita
twist-dinghy-about = Una nave pequeña y lenta. Mal blanco, y siempre llega tarde.
twist-stairs = Cuesta abajo
twist-stairs-about = Marchan despacio y bajan mucho en cada borde.

## The modes

opening-arcade = Arcade
opening-arcade-detail = Cinco sectores, cinco jefes, una cosecha robada
opening-arcade-later = Arcade, desde el sector { $number }
opening-arcade-later-detail = Con naves nuevas y 0 puntos
opening-blitz = Blitz
opening-blitz-detail = Tres minutos para batir el récord
opening-classic = Clásico
opening-classic-detail = Una formación, cada vez más rápida
action-hurl = Lanzar escudo (Arcade y Blitz)
end-arcade-won = Volvieron todos los tomates, salvo un sándwich.
end-blitz = ¡Tiempo! Tomates sobre la mesa.

## Arcade's HUD and banners

arcade-wave = Oleada { $number }
arcade-sector = Sector { $number }
arcade-boss-stage = Jefe { $number }
arcade-chain = Cadena { $count }
arcade-chain-broke = Cadena rota
arcade-multiplier = ×{ $factor }
arcade-life-earned = ¡Nave extra!
arcade-fever = ¡Fiebre!
arcade-hurl = Lanzar
arcade-bonus = Ronda extra
arcade-bonus-hint = Abate al { $percent }% para ganar escudos nuevos y fiebre
arcade-bonus-count = Extra { $count } / { $of }
arcade-bonus-opened = ¡Ronda extra!
arcade-bonus-missed = Huyeron demasiados
arcade-boss = Algo enorme
arcade-boss-hint = Destruye sus partes para exponer su corazón
arcade-sector-clear = ¡Sector limpio!
arcade-tally = Naves perdidas: { $losses }    Mejor cadena: { $chain }
arcade-branch-missed = Una cadena de { $chain }, sin perder más de { $losses ->
        [one] { $losses } nave
       *[other] { $losses } naves
    }, abre una ruta difícil
arcade-fork = Se abrió una ruta difícil. Vuela a la que elijas
arcade-fork-usual = Ruta normal
arcade-fork-hard = Difícil: puntos ×{ $factor }
arcade-fork-title = Elige el próximo sector
arcade-fork-time =
    { $seconds ->
        [one] Tienes { $seconds } segundo para elegir.
       *[other] Tienes { $seconds } segundos para elegir.
    }
arcade-fork-heading = Rumbo a: { $sector }

## Arcade's guns, named after things in a garden. Each has room for about 12 letters

item-pea = Cerbatana
item-pepper = Chile
item-fern = Helecho
item-icicle = Carámbano
item-bee = Abejas
item-hose = Manguera
item-shield = Escudo

## Arcade's sectors and waves. A name has room for about 22 letters, and a hint for one line of about 75.
## Waves that are named after an alien use the same word as its creature- message, in the plural.

sector-orchard = Órbita del Huerto
sector-reef = Arrecife Anular
sector-trench = La Fosa
sector-forge = Forja de Cometas
sector-furnace = El Horno
sector-glacier = Glaciar de Cristal
sector-crevasse = La Grieta
sector-hive = La Colmena
sector-throne = La Sala del Trono
sector-blitz = Blitz

wave-first-pickings = Primeros frutos
wave-first-pickings-hint = Cuatro seguidos de un color sueltan un arma
wave-swifts = Vencejos
wave-swifts-hint = Se lanzan a la marca. No estés ahí
wave-two-sets = Dos por cuatro
wave-two-sets-hint = Dos series seguidas desatan la fiebre
wave-wardens = Guardianes
wave-wardens-hint = Dispara al lado que no cubre la placa
wave-cartwheel = Voltereta
wave-cartwheel-hint = No te muevas y deja que el color venga a ti
wave-stingers = Aguijones
wave-stingers-hint = Saben apuntar, así que muévete
wave-pods = Vainas
wave-pods-hint = Ábrelas de una en una
wave-kegs = Barriles de pólvora
wave-kegs-hint = Un tiro barre a los vecinos, y puede arruinar una serie
wave-undertow = Resaca
wave-undertow-hint = Los extremos de la ola son los más fáciles
wave-parting = La separación
wave-parting-hint = Elige una mitad y acaba con ella
wave-fleas = Pulgas
wave-fleas-hint = El primer tiro las hace saltar. El segundo acierta
wave-spawning = Criadero
wave-spawning-hint = Los ácaros se estrellan en los escudos
wave-torches = Sopletes
wave-torches-hint = Ningún escudo frena un rayo. Dispara al soplete para apagarlo
wave-beetles = Escarabajos
wave-beetles-hint = Lánzales un escudo
wave-hammers = Martillos
wave-hammers-hint = Bajan rápido. Empieza por los de abajo
wave-gears = Engranajes
wave-gears-hint = Dos ruedas, una nave
wave-slag = Escoria
wave-slag-hint = Un barril rompe el blindaje
wave-crossfire = Fuego cruzado
wave-crossfire-hint = Mira las marcas, no a los aliens
wave-prisms = Prismas
wave-prisms-hint = Un prisma que brilla te devuelve el disparo
wave-lanterns = Faroles
wave-lanterns-hint = Apaga el farol para alcanzar a sus vecinos
wave-snowflake = Copo de nieve
wave-snowflake-hint = El Carámbano, de los discos azules, atraviesa toda defensa
wave-avalanche = Avalancha
wave-avalanche-hint = Guarda un escudo para los últimos
wave-mosaic = Mosaico
wave-mosaic-hint = Cada serie hay que buscarla
wave-whiteout = Ventisca
wave-whiteout-hint = Bajo el velo también disparan
wave-sentries = Centinelas
wave-sentries-hint = Placas delante, aguijones detrás
wave-nursery = Guardería
wave-nursery-hint = No los despiertes a todos a la vez
wave-waggle = Danza de abejas
wave-waggle-hint = Aquí nada se está quieto
wave-honeycomb = Panal
wave-honeycomb-hint = Busca el barril de cada celda
wave-swarm = El enjambre
wave-swarm-hint = Todos se lanzan
wave-royal-guard = Guardia real
wave-royal-guard-hint = Uno de cada
wave-riptide = Marejada
wave-riptide-hint = Placas en un mar revuelto
wave-maelstrom = Vorágine
wave-maelstrom-hint = Todo gira
wave-blast-furnace = Alto horno
wave-blast-furnace-hint = Un bosque de rayos
wave-anvil = Yunque
wave-anvil-hint = Blindaje en caída libre
wave-hall-of-mirrors = Sala de espejos
wave-hall-of-mirrors-hint = Cuenta antes de disparar
wave-black-ice = Hielo negro
wave-black-ice-hint = Espejos bajo un velo
wave-palace-coup = Golpe palaciego
wave-palace-coup-hint = Ya no quedan larvas para practicar
wave-second-helpings = Segunda ración
wave-second-helpings-hint = Han estado comiendo bien

## Arcade's cutscenes

arcade-opening-line = ¡Se llevaron toda la cosecha! Tras ellos, y que no falte ni uno.
arcade-opening-subtitle = Cinco sectores hasta la colmena
blitz-opening-subtitle = Tres minutos. Un golpe solo te quita la cadena y el arma
boss-title = { $name }
boss-fell-subtitle = Una caja recuperada y una nave extra
arcade-won-line-1 = Cuatrocientos doce, cuatrocientos trece. ¡Están todos, y casi sin golpes!
arcade-won-line-2 = Semillas, Majestad. Sol, agua y paciencia. Cultive los suyos.
arcade-won-title = Cosecha a salvo
arcade-lost-line = Vuelve a casa, tesoro. Probaremos tras la merienda.
blitz-won-title = ¡Tiempo!
boss-picker-subtitle = Cosechador de mundos
boss-picker-line = ¡Ese es el bruto que se los llevó! Arráncale las pinzas.
boss-angler-subtitle = Acecha en los anillos
boss-angler-line = No te fíes de un pez con lámpara. Apágala primero.
boss-kettle-subtitle = Siempre hirviendo
boss-kettle-line = ¡Quiere hacerlos sopa! Cuidado con el vapor.
boss-chandelier-subtitle = La luz más fría
boss-chandelier-line = Seis espejos, y todos con polvo. Espera a que se apaguen.
boss-queen-subtitle = Madre de la flota
boss-queen-line = Majestad, esos no son suyos.

## Arcade's statistics, trophies and creatures

statistic-wave = Oleadas superadas
statistic-best-chain = Mejor cadena
statistic-fever = Fiebres
statistic-boss-fell = Jefes vencidos
statistic-branch = Rutas difíciles
award-homecoming = Vuelta a casa
award-homecoming-about = Gana en Arcade y trae los tomates a casa.
award-long-way-round = El camino largo
award-long-way-round-about = Gana en Arcade por las cuatro rutas difíciles, sin ayudas.
award-unbroken = Guirnalda
award-unbroken-about = Haz una cadena de 200.
award-hothouse = Invernadero
award-hothouse-about = Desata ocho fiebres en un solo Blitz.
award-discus = Discóbolo
award-discus-about = Remata a un jefe en dos segundos tras lanzar un escudo.
award-kid-gloves = Guante de seda
award-kid-gloves-about = Vence a un jefe sin perder ninguna nave.
creature-grub = Larva
creature-grub-about = Viene en cuatro sabores y le gusta juntarse con las suyas.
creature-swift = Vencejo
creature-swift-about = Jamás le ha dado a lo que miraba hace un segundo.
creature-warden = Guardián
creature-warden-about = La flota solo pudo pagar medio escudo por cabeza.
creature-pod = Vaina
creature-pod-about = Come por tres.
creature-mite = Ácaro
creature-mite-about = Nació de mal humor, hace un segundo.
creature-keg = Barril
creature-keg-about = No entiende por qué nadie quiere ponerse a su lado.
creature-stinger = Aguijón
creature-stinger-about = Apunta con esmero adonde estabas antes.
creature-prism = Prisma
creature-prism-about = Paga con la misma moneda, pero luego necesita una siesta.
creature-flea = Pulga
creature-flea-about = Solo le queda un buen salto.
creature-torch = Soplete
creature-torch-about = Vino a asar los tomates en la mata.
creature-lantern = Farol
creature-lantern-about = Tiene a sus amigos a oscuras, por su propio bien.
creature-beetle = Escarabajo
creature-beetle-about = Casi todo es tapa.
creature-firefly = Luciérnaga
creature-firefly-about = Solo vino por el desfile.
creature-saucer = Platillo
creature-saucer-about = Perdió su taza unos años luz atrás.
creature-picker = El Recolector
creature-picker-about = Hecho para cosechar un planeta por hora. Lo magulla todo.
creature-angler = El Pescador
creature-angler-about = Pesca cometas y devuelve los pequeños.
creature-kettle = La Tetera
creature-kettle-about = Está a punto de hervir desde que la galaxia era joven.
creature-chandelier = El Candelabro
creature-chandelier-about = Nadie sabe de qué cuelga.
creature-queen = La Reina
creature-queen-about = Todo esto, por un sándwich.

## Modes, as score tables and Continue name them

mode-arcade = Arcade
mode-blitz = Blitz

## The titles of the music

music-battle = El cielo está lleno
music-forge = A martillazo limpio
music-glacier = Hielo fino
music-hive = Su Majestad tiene hambre
music-orchard = ¡Al ladrón!
music-reef = Aletas lentas
music-title = La última órbita
