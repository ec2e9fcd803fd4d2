# Model-translated from en.ftl.

## The launcher

genre = Aventura
blurb = Una estrella cayó en pedazos. Halla cuatro objetos y llévala a casa.

## Controls

action-up = Arriba
action-down = Abajo
action-left = Izquierda
action-right = Derecha
action-attack = Usar la espada
action-interact = Usar, levantar, comprar
action-map = Mapa
action-assist-damage = Pelaje grueso
action-assist-damage-about = Ningún golpe quita más de un corazón, y después estás a salvo más tiempo.
action-assist-time = Más tiempo
action-assist-time-about = Enemigos y disparos más lentos. Los avisos y cristales de tiempo duran el doble.
action-assist-skip = Omitir esta sala
action-assist-skip-about = Resuelve el combate o acertijo de la sala. Ya resuelto, te muestra el camino.
action-next-tool = Otro objeto
action-lantern = Sacar el farol
action-pods = Sacar las vainas
action-hook = Sacar el gancho
action-mirror = Sacar el espejo
action-eight-way = Andar en ocho direcciones
action-camera = Cámara móvil
action-debug = Depuración
action-textures = Ocultar texturas
action-grid = Cuadrícula
guide-move = Mover
guide-attack = Atacar
guide-use = Usar
guide-map = Mapa

## The game's menu and end screen

opening-last-camp = Desde la última fogata
opening-new-adventure = Nueva aventura
opening-new-adventure-warning = Una nueva aventura sobrescribirá tu última fogata.
opening-second-quest = Segundo viaje
opening-second-quest-detail = Objetos y llaves en otro lugar, y enemigos más rápidos.
opening-trial = Prueba: { $title }
untitled-level = Tu nivel
end-adventure = La estrella volvió al cielo, y el valle duerme.
end-trials = El bosque vuelve a estar en calma.

## Banners

banner-cleared = ¡Superado!
banner-goal = ¡Lo lograste!
banner-died = Caíste
banner-died-camp =
    { $points ->
        [one] Despiertas en tu última fogata, con { $points } punto menos
       *[other] Despiertas en tu última fogata, con { $points } puntos menos
    }
banner-died-start =
    { $points ->
        [one] Despiertas en el inicio, con { $points } punto menos
       *[other] Despiertas en el inicio, con { $points } puntos menos
    }

## Labels on bars and in the world

alarm-seen = Visto
enemy-gulp = Don Tragón
enemy-watcher = El Vigía
enemy-willow = Sauce Llorón
enemy-doorkeeper = El Portero
enemy-foreman = El Capataz
enemy-conger = El Congrio
enemy-shadow = Tu Sombra
enemy-stoker = Don Fogón
enemy-dowager = La Marquesa
enemy-moth = La Polilla
moles-streak = { $count } de { $needed }
label-revived = ¡A medias!
label-healed = Curado
label-stolen = ¡Robado!
label-rested = Descansado

## Loot

loot-nothing = Nada
loot-coin = Una moneda
loot-purse = Una bolsa
loot-purse-detail = Está llena de monedas.
loot-heart = Un corazón
loot-heart-detail = Cura todas las heridas.
loot-key = Una llave pequeña
loot-key-detail = Abre una puerta cerrada.
loot-boss-key = La gran llave
loot-boss-key-detail = Abre la gran puerta.
loot-container = Un corazón extra
loot-container-detail = Un corazón más, para siempre.
loot-lantern = El farol
loot-lantern-detail = Su luz te lleva a los menhires, despierta cristales y deslumbra espíritus.
loot-sword = La espada afilada
loot-sword-detail = Hace el doble de daño.
loot-pods = Vainas de trueno
loot-pods-detail = Pon una y aléjate. Flotan: golpéalas para mandarlas lejos.
loot-hook = El gancho
loot-hook-detail = Te lleva a los postes, te acerca bloques y aturde.
loot-mirror = El espejo
loot-mirror-detail = Colócalo y desviará toda luz hacia donde mirabas.
loot-map = Mapa de la mazmorra
loot-map-detail = Muestra todas sus salas y cofres.
loot-piece = Un trozo de corazón
loot-piece-detail = Cuatro forman un corazón.
loot-shard = Un fragmento de estrella
loot-shard-detail = Aún está tibio.
loot-compass = La brújula
loot-compass-detail = Marca cada tesoro en tu mapa.
loot-whetstone = La piedra de afilar
loot-whetstone-detail = El giro se carga el doble de rápido.
loot-cloak = La capa del ermitaño
loot-cloak-detail = Cada golpe fuerte quita un corazón menos.
loot-bun = Un panecillo tibio
loot-bun-detail = Es para Otto, en el Estanque del Molino.
loot-reel = Un viejo carrete
loot-reel-detail = A Cava Dora, en el Páramo de Ceniza, le falta cordel.
loot-pearl = Una perla
loot-pearl-detail = A la abuela Lana le encantaría.
loot-scarf = Una bufanda larga
loot-scarf-detail = Es para un hermano en la montaña.
loot-piece-count = Tienes { $count } de los { $needed } que forman un corazón.

## Shops

shop-offer =
    { $price ->
        [one] { $name }, por { $price } moneda. { $detail }
       *[other] { $name }, por { $price } monedas. { $detail }
    }
folk-take = Aceptar: { $name }
shop-buy = Comprar
shop-not-hurt = No estás herido.
shop-too-few-coins = Te faltan monedas.

## The map

map-close = Cerrar
map-travel = Ir a la fogata
map-travel-toll =
    { $coins ->
        [one] Ir a la fogata por { $coins } moneda
       *[other] Ir a la fogata por { $coins } monedas
    }
map-travel-refused = No puedes viajar si te persiguen
map-start-again = Reiniciar esta sala
map-chest = Cofre
map-door = Puerta
map-passage = Pasaje
map-camp = Fogata
map-shop = Tienda
map-score = Puntos { $score }

## Cutscenes

speaker-elder = Sabio Junco
speaker-merchant = Sr. Terrón
speaker-baker = Margarita
speaker-angler = Otto
speaker-knitter = Abuela Lana
speaker-kit = Pip
speaker-miner = Cava Dora
speaker-hermit = Fray Abrojo
speaker-stoker = Don Fogón
speaker-dowager = La Marquesa
speaker-moth = La Polilla
speaker-gulp = Don Tragón
speaker-watcher = El Vigía
scene-opening = Esa era nuestra estrella, zorrito. Ven a verme al alba.
scene-boss = { $name }
scene-gulp-about = El rey sin fondo
scene-gulp-met = Qué bien. El almuerzo.
scene-gulp-fell = Muy... picante...
scene-watcher-about = Desde entonces no parpadea
scene-watcher-met = Yo la vi primero.
scene-watcher-fell = Cuánta... luz...
scene-trials-opening = Tres pruebas
scene-second = El segundo viaje
scene-second-about = Nada está donde lo dejaste
scene-keeper-about = Guardián del camino
scene-stoker-about = Lleva años echando humo
scene-stoker-met = ¡Esa puerta! Hay corriente.
scene-stoker-fell = Solo... cinco minutos... al fresco...
scene-dowager-about = No está para nadie
scene-dowager-met = Ahora es un broche. ¿Tiene usted cita?
scene-dowager-fell = Jamás me habían... sacado así... de mi casilla.
scene-moth-about = Solo quería la luz encendida
scene-moth-met = Mía. Brillaba tanto, y nadie se la comía.
scene-moth-fell = Oh. Ya es... bastante luz.
scene-turn = ¿Solo un fragmento?
scene-turn-watcher = Yo no me la llevé. Solo vi quién la mordió.
scene-turn-moth = Las migas cayeron al fuego y al mar. Yo me quedé el corazón.
scene-turn-elder = Tres fragmentos, pues, y una montaña. Empieza al oeste de la Hierba Susurrante, zorrito.
scene-shard-2 = El segundo fragmento
scene-shard-2-elder = Queda otro en el mar. Vuela el derrumbe al sur de la feria.
scene-shard-3 = El tercer fragmento
scene-shard-3-moth = Sube, pues, lucecita. Al norte del Patio Caído. Aún tengo hambre.
scene-ending-kit = ¡Mira! La Polilla encontró la farola. Creo que están enamoradas.
scene-ending-elder = Ahí está, y solo un poco torcida. Bienvenido a casa, zorrito.
scene-ending-merchant = ¿Luz de estrella gratis? Venderé cortinas. A ver, ¿y mi bolsa?
scene-ending = La estrella está en casa
scene-trials = El bosque está en calma

## Level editor: templates

template-stroll = Por el prado
template-stroll-about = A la derecha, por el puente, hasta la estrella
template-crypt = Cripta cerrada
template-crypt-about = Llave, puerta y escarabajo
template-blank = Campo vacío
template-blank-about = Un inicio, una estrella y sitio para ideas

## Level editor: the palette

tile-black = Teleportador
tile-heart = Losa corazón
tile-tektite = Escarabajo móvil
tile-knight = Zarza móvil
tile-sentry = Centinela móvil
tile-armosstandback = Centinela girado
tile-bush = Arbusto
tile-stair = Escalera
tile-rock = Roca
tile-water = Agua
tile-treetl = Árbol viejo 1
tile-treetm = Árbol viejo 2
tile-treetr = Árbol viejo 3
tile-treebl = Árbol viejo 4
tile-treebm = Árbol viejo 5
tile-treebr = Árbol viejo 6
tile-path = Senda
tile-bridge = Puente
tile-waterfall = Cascada
tile-tallgrass = Hierba alta
tile-flowers = Flores
tile-tree = Árbol
tile-autumntree = Árbol otoñal
tile-pine = Pino
tile-boulder = Peñasco
tile-stump = Tocón
tile-pot = Maceta
tile-fence = Valla
tile-pillar = Pilar
tile-sign = Cartel
tile-chest = Cofre
tile-blossom = Árbol en flor
tile-deadtree = Árbol seco
tile-cottage = Cabaña
tile-well = Pozo
tile-gravestone = Lápida
tile-toadstool = Hongo
tile-log = Tronco
tile-lamp = Farola
tile-palm = Palmera
tile-snowpine = Pino nevado
tile-burnttree = Árbol quemado
tile-basalt = Basalto
tile-coral = Coral
tile-snowrock = Roca nevada
tile-vent = Fumarola
tile-boat = Bote
tile-tent = Carpa
tile-wall = Muro
tile-pit = Foso
tile-rug = Alfombra
tile-seal = Sello
tile-column = Columna
tile-statue = Estatua
tile-torch = Antorcha
tile-veil = Velo
tile-clutter = Trastos
tile-slab = Losa
tile-lily = Nenúfar
tile-reeds = Juncos
swatch-start = Inicio
swatch-room = Sala
swatch-goal = Meta
swatch-treasure-chest = Cofre del tesoro
swatch-door = Puerta
swatch-great-door = Gran puerta
swatch-gate = Reja
swatch-trap = Trampa
swatch-plate = Placa
swatch-crystal = Cristal
swatch-timed-crystal = Cristal de tiempo
swatch-when-clear = Al despejar
swatch-while-unseen = Sin ser visto
swatch-block = Bloque
swatch-thicket = Matorral
swatch-signpost = Letrero
swatch-shop = Tienda
swatch-warp = Portal
swatch-waystone = Menhir
swatch-camp = Fogata
swatch-gong = Gong
swatch-lens = Lente
swatch-mole = Topo
swatch-rubble = Escombros
swatch-ice = Hielo
swatch-mooring = Poste
swatch-tide-lever = Palanca de marea
swatch-basin = Pileta
swatch-raft = Balsa
swatch-sunbeam = Rayo de sol
swatch-prism = Prisma
swatch-jar = Jarrón
swatch-hole = Hoyo
swatch-character = Personaje
swatch-trader = Mercader
swatch-remark = Frase
swatch-room-needs-a-tool = Sala con objeto
choice-meadow = Prado
choice-ruins = Ruinas
choice-village = Aldea
choice-crypt = Cripta
choice-vault = Bóveda
choice-cinder = Ceniza
choice-shore = Costa
choice-snow = Nieve
choice-kiln = Horno
choice-cistern = Cisterna
choice-spire = Torre
choice-coin = Moneda
choice-purse = Bolsa
choice-heart = Corazón
choice-key = Llave
choice-bosskey = Gran llave
choice-container = Corazón extra
choice-lantern = Farol
choice-sword = Espada afilada
choice-pods = Vainas
choice-hook = Gancho
choice-mirror = Espejo
choice-map = Mapa
choice-piece = Trozo de corazón
choice-shard = Fragmento
choice-compass = Brújula
choice-whetstone = Piedra de afilar
choice-cloak = Capa
choice-bun = Panecillo
choice-reel = Carrete
choice-pearl = Perla
choice-scarf = Bufanda

## Level editor: fields

field-health = Salud
field-damage = Daño
field-speed = Velocidad
field-holds = Contiene
field-speaker = Habla
field-points = Puntos
field-animation = Animación
field-blocks-movement = Bloquea el paso
field-blocks-sight = Bloquea la vista
field-width = Ancho
field-height = Alto
field-breed = Especie
field-text = Texto
field-piece = Pieza
field-throw = Empuje
field-safe-ticks = Ticks a salvo
field-look = Aspecto
field-music = Música
field-name = Nombre
field-waits-for-channel = Espera al canal
field-price = Precio
field-needs = Requiere
field-channel = Canal
field-worked-by = Se activa con
field-says = Dice
field-ticks-to-charge = Ticks de carga
field-coins = Monedas
field-wishes-for = Desea
field-gives = Da
field-after = Tras
field-tool = Objeto
setting-room = Sala con aspecto propio
setting-name = Nombre
setting-hint = Pista
setting-music = Música
setting-knockback = Retroceso
setting-spin = Giro de espada
setting-toll = Precio del viaje
setting-ends-when-clear = Acaba si no quedan enemigos

## Statistics

statistic-kill = Enemigos abatidos
statistic-hurt = Golpes recibidos
statistic-death = Caídas
statistic-parry = Disparos devueltos
statistic-thicket = Matorrales cortados
statistic-chest = Cofres abiertos
statistic-waystone = Saltos a menhires
statistic-spin = Giros
statistic-rubble = Escombros volados
statistic-rooms = Lugares hallados
statistic-treasures = Tesoros hallados
statistic-containers = Corazones extra
statistic-coins = Monedas

## Goals and trophies

award-star-home = Buena estrella
award-star-home-about = Devuelve la estrella al cielo.
award-clean-sweep = Pleno
award-clean-sweep-about = Supera las tres pruebas seguidas sin caer.
award-one-life = Un zorro, una vida
award-one-life-about = Gana una nueva aventura de una sentada y sin caer.
award-right-of-way = Ceda el paso
award-right-of-way-about = Llega a la Cripta sin abatir a más de tres enemigos.
award-two-for-one = Dos por uno
award-two-for-one-about = Abate a dos enemigos de un tajo.
award-locked-larder = Ni una miga
award-locked-larder-about = Despeja la Despensa sin que roben un solo corazón.
award-off-the-menu = Fuera de carta
award-off-the-menu-about = Vence a Don Tragón sin un rasguño.
award-nobody-here = Aquí no hubo nadie
award-nobody-here-about = Abre la reja de la Ronda Nocturna sin ser visto ni sacar la espada.
award-heron-isle = Más listo que una garza
award-heron-isle-about = Resuelve las piedras de la Isla de las Garzas.
award-blink = En un parpadeo
award-blink-about = Vence al Vigía en 40 segundos desde que entras.
award-big-heart = Todo corazón
award-big-heart-about = Lleva cuatro corazones extra.
award-every-path = Trotamundos
award-every-path-about = Pisa 38 lugares del mapa.
award-hollow-dash = A casa a merendar
award-hollow-dash-about = Supera la prueba del Valle del Zorro en 45 segundos.
award-fair-game = Rey de la feria
award-fair-game-about = Gana el juego de los topos.
award-warm-regards = Un cálido saludo
award-warm-regards-about = Convierte un panecillo en una capa.
award-cold-iron = Hierro frío
award-cold-iron-about = Vence a Don Fogón sin un rasguño.
award-no-appointment = Sin cita previa
award-no-appointment-about = Vence a la Marquesa sin un rasguño.
award-lights-out = Luces fuera
award-lights-out-about = Vence a la Polilla sin un rasguño.
award-far-and-wide = De punta a punta
award-far-and-wide-about = Pisa los 107 lugares.
award-twice-told = Érase dos veces
award-twice-told-about = Completa un segundo viaje.

## Creatures

creature-beetle = Escarabajo
creature-beetle-about = Lleva toda la vida haciendo la misma ronda, y no ve por qué ibas a cambiarla tú.
creature-bramble = Zarza
creature-bramble-about = Corre con los brazos abiertos hacia todo lo que ve. Nadie le ha dicho lo de las espinas.
creature-spitter = Escupidor
creature-spitter-about = Generoso con sus semillas, y se indigna si le devuelven una.
creature-boar = Jabalí
creature-boar-about = Tiene una sola idea a la vez, y la idea es todo recto.
creature-filcher = Ratero
creature-filcher-about = Roba corazones, y no por su encanto. Mucha pierna y poco pulmón.
creature-sentry = Centinela
creature-sentry-about = Buen escudo, cuello tieso y la firme creencia de que a su espalda no pasa nada.
creature-wisp = Fuego fatuo
creature-wisp-about = Niebla con rencor. Una buena luz lo deja sólido, y algo avergonzado.
creature-gulp = Don Tragón
creature-gulp-about = Rey de la Cripta, por haberse tragado al anterior. La corona volvió a salir.
creature-watcher = El Vigía
creature-watcher-about = Hecho para estudiar las estrellas. Solo quería ver una de cerca.
creature-fizz = Chispa
creature-fizz-about = Tiene poca paciencia, y menos mecha.
creature-flit = Aleteo
creature-flit-about = Se orienta a base de chocar con todo.
creature-clinker = Cascote
creature-clinker-about = Duro como la escoria por arriba, y muy reservado con el resto.
creature-sapper = Zapador
creature-sapper-about = Da a manos llenas, y lleva mal las devoluciones.
creature-pincer = Tenaza
creature-pincer-about = El caparazón es prestado. Y todo lo de dentro.
creature-lurker = Acechador
creature-lurker-about = Todo su plan es estar debajo de ti.
creature-tingle = Calambre
creature-tingle-about = Salió del mar y no se ha dado cuenta.
creature-echo = Eco
creature-echo-about = Hace todo lo que tú, al revés, y cree que empezaste tú.
creature-doorkeeper = El Portero
creature-doorkeeper-about = Ascendido por no haberse dado la vuelta jamás.
creature-willow = Sauce Llorón
creature-willow-about = Muchísima niebla, y toda se compadece de sí misma.
creature-foreman = El Capataz
creature-foreman-about = Tres vainas a la vez. Por eso manda él.
creature-conger = El Congrio
creature-conger-about = Nadie ha visto la otra punta.
creature-shadow = Tu Sombra
creature-shadow-about = Te ha seguido toda la vida, y tiene un par de quejas.
creature-stoker = Don Fogón
creature-stoker-about = Una estufa que dejaron encendida trescientos años.
creature-dowager = La Marquesa
creature-dowager-about = Lleva el mismo caparazón desde antes de que se pusiera de moda.
creature-moth = La Polilla
creature-moth-about = Voló hacia lo más brillante que vio y, por una vez, llegó.

## Twists of the daily challenge

twist-night = Noche de farol
twist-night-about = Se puso el sol. Tu farol alumbra hacia donde miras.
twist-stampede = Estampida
twist-stampede-about = Los enemigos son un tercio más rápidos.
twist-long-arm = Brazo largo
twist-long-arm-about = Tu espada llega más lejos, pero falla de cerca.
twist-close-work = Cuerpo a cuerpo
twist-close-work-about = Tu espada es corta. Deja que se acerquen.
twist-woodcutter = Leñador
twist-woodcutter-about = Tajos lentos que hacen el triple de daño.
twist-sharp-ends = Doble filo
twist-sharp-ends-about = Todo golpe duele más, suyo o tuyo.
twist-thin-fur = Pelaje fino
twist-thin-fur-about = Tras un golpe, tienes la mitad de tiempo para huir.
twist-daredevil = Temerario
twist-daredevil-about = Cada golpe da dos segundos a salvo, pero caer cuesta 2000 puntos.
twist-open-country = Campo abierto
twist-open-country-about = La cámara te sigue, así que ves tras el próximo seto.
twist-last-orders = Hora de cerrar
twist-last-orders-about = Los enemigos valen poco, y cada segundo de sobra, mucho.

## Modes, as score tables and Continue name them

mode-trials = Pruebas
mode-second = Segundo viaje

## The titles of the music

music-boss = Colmillo y farol
music-cinder = Ceniza en el brezo
music-cistern = Lo que dejó la marea
music-crypt = Bajo las raíces
music-kiln = A martillazo limpio
music-meadow = Saltando la cerca
music-ruins = Memoria de las piedras
music-shore = Aguas quietas
music-snow = La larga escalera blanca
music-spire = Escalera del sol
music-title = Lumbre y mapa
music-vault = Cielos de cristal
music-village = La tetera al fuego

## Touch buttons. Each label has room for about eight letters.

touch-sword = Espada
touch-lift = Levantar
touch-throw = Lanzar
touch-accept = Aceptar
touch-lantern = Farol
touch-pods = Vainas
touch-hook = Gancho
touch-mirror = Espejo
touch-next-tool = Cambiar
touch-follow = Cámara
touch-travel = Fogata
touch-start-again = Reiniciar

## Captions for sounds

caption-Alert = [Un enemigo te vio]
caption-Snort = [Un enemigo va a atacar]
caption-Gaze = [Un ojo zumba al abrirse]
caption-Rumble = [El suelo retumba]
caption-Croak = [Un croar grave, antes de un salto]
caption-Fuse = [Sisea una mecha]
caption-Spit = [Un enemigo dispara]
caption-Roar = [El jefe ruge]
caption-HeartStolen = [Un enemigo se traga un corazón]

## The text of the built-in levels

level-name-adventure = La estrella caída
level-hint-adventure = Anoche cayó una estrella. Ve a preguntarle al sabio.
level-name-meadow = Valle del Zorro
level-hint-meadow = Los escarabajos invaden el valle. Sigue las sendas y échalos.
level-name-thicket = Matorral de los Vigías
level-hint-thicket = Las zarzas persiguen lo que ven. La hierba alta te oculta; el agua y las vallas, no.
level-name-ruins = Los Patios Hundidos
level-hint-ruins = Cada portal brillante lleva a otro. Despeja los patios y asalta el trono.

## Places, each with its signs

place-foxglove-cottage = Cabaña Dedalera
sign-foxglove-cottage = Nota para mí: los matorrales volvieron a tapar el puente. Darles con la espada.
sign-foxglove-cottage-2 = La reja se atasca. Dale un buen golpe al cristal.
place-beetle-green = Prado del Escarabajo
sign-beetle-green = Norte: Villabrasa. Sur: la feria. Este: la Orilla del Corredor. Los escarabajos tienen prioridad, y lo saben.
place-emberwick = Villabrasa
place-whispering-grass = Hierba Susurrante
sign-whispering-grass = Páramo de Ceniza. Cerrado por orden del sabio, hasta que alguien tenga un muy buen motivo.
sign-whispering-grass-2 = Las zarzas persiguen lo que ven. En la hierba alta ven hierba.
place-spitter-bog = Ciénaga del Escupidor
sign-spitter-bog = Los escupidores se cierran ante la espada. Pero sus semillas les sientan mal: devuélvelas de un golpe.
place-windfall-orchard = Huerto del Jabalí
sign-windfall-orchard = Nuestro jabalí nos baja las manzanas. Apártate a último momento y dale mientras ve las estrellas.
place-old-churchyard = Viejo Cementerio
sign-old-churchyard = Aquí yace un avaro, bajo ese montón, con el corazón aún en la bolsa.
sign-old-churchyard-2 = Aquí yace el farolero. Se apagó.
sign-old-churchyard-3 = Aquí yace un caballero que solo atacaba de frente.
sign-old-churchyard-4 = Aquí yace el sacristán, que no supo estar en dos sitios a la vez. Debió empujar el bloque.
place-pilfered-garden = Jardín Saqueado
sign-pilfered-garden = Escondí el mejor corazón en un matorral junto al seto sur. A ver si encuentra ESE.
sign-pilfered-garden-2 = ¡LADRÓN! Cada vez que le pego, se come un corazón mío y como nuevo. Recógelos antes que él.
place-broken-jetty = Muelle Roto
sign-broken-jetty = Barca hundida. Quien tenga farol, que mire al menhir lejano y alumbre. Los demás, que admiren el paisaje.
place-lonely-bank = Ribera Solitaria
sign-lonely-bank = A la zarza del otro lado del río le encantaría acercarse. Si tan solo te viera sobre la placa.
place-silver-falls = Cascada de Plata
sign-silver-falls = Ninguna espada llega a ese cristal. Un rayo de luz, quizá.
place-runners-shore = Orilla del Corredor
sign-runners-shore = Carrera de Villabrasa: enciende los tres antes de que se apague el primero. Los campeones despejan antes la pista.
place-stepping-stones = Paso de Piedras
sign-stepping-stones = La luz va recta. Si no hay piedra delante, da un paso al lado y mira otra vez.
place-heron-isle = Isla de las Garzas
sign-heron-isle = Las garzas guardan sus ahorros en la roca lejana, donde no llega ninguna pata.
sign-heron-isle-2 = Tres piedras, cuatro placas y un zorro. Si las piedras se atascan, sal de la isla y las garzas las recolocarán.
place-wisp-landing = Embarcadero Fatuo
sign-wisp-landing = Aquí anochece desde que cayó la estrella. Los fuegos fatuos son solo niebla hasta que los alumbras.
place-fairy-rings = Corros de Hadas
sign-fairy-rings = Las hadas plantan un hongo junto a las puertas que usan ellas.
place-night-watch = Ronda Nocturna
sign-night-watch = Por orden de la Ronda: la reja no se abrirá a nadie que hayamos visto.
place-mirror-mere = Laguna Espejo
sign-mirror-mere = Tres luces en la laguna, y una orilla para cada una. No te entretengas.
place-fallen-court = Patio Caído
place-starfall-crater = Cráter de la Estrella
sign-starfall-crater = Cayó aquí, y desde entonces algo bajo la colina no parpadea.
place-the-porch = El Pórtico
sign-the-porch = El portero tiene buen escudo y el cuello tieso. Rodéalo, y apártate hasta que pierda la burbuja.
place-hall-of-roots = Sala de las Raíces
sign-hall-of-roots = Don Tragón se lo traga todo, pero nunca dos veces la misma semilla. Aléjalo de los corazones.
place-masons-floor = Taller del Cantero
sign-masons-floor = El cantero solo empujó piedras en su vida. Si una se atascaba, salía de la sala y volvía a empezar.
place-ossuary = Osario
place-hall-of-shadows = Sala de las Sombras
sign-hall-of-shadows = No se les puede vencer, y nunca apartan la vista. Deja para ti la placa que está en ambas sombras, y no te muevas.
place-the-larder = La Despensa
place-tusk-run = Pista de Colmillo
sign-tusk-run = Nadie ha vencido al viejo Colmillo. Pero pesa mucho y corre muy recto.
place-gulps-den = Guarida de Don Tragón
place-lamplighters-rest = Reposo del Farolero
sign-lamplighters-rest = Mira al menhir y alumbra con el farol. Adonde vaya su luz, irás tú.
sign-lamplighters-rest-2 = La luz también despierta cristales. Luego llévalo al lago, al este de la aldea.
place-broken-stair = Escalera Rota
sign-broken-stair = La escalera se hundió al pasar la estrella. Cuidado con el hueco.
place-the-parade = El Desfile
place-four-cells = Cuatro Celdas
sign-four-cells = Cuatro celdas, cuatro luces, sin respiro. Aprende la ruta antes de correr.
place-orrery = Planetario
sign-orrery = El Vigía quema lo que ve. Ponte tras una columna, o sé valiente y alumbra su ojo abierto.
place-puppet-gallery = Galería de Títeres
sign-puppet-gallery = Solo quiere estar cerca de ti. Llévalo a cada placa y pisa la gemela.
place-hall-of-veils = Sala de los Velos
place-the-cage = La Jaula
sign-the-cage = Los barrotes frenan a un zorro. A un rayo de sol, jamás.
place-eye-of-the-vault = Ojo de la Bóveda
place-stars-cradle = Cuna de la Estrella
place-emberwick-fair = Feria de Villabrasa
sign-emberwick-fair = Dale a doce topos seguidos y gana un corazón. El primero te espera. Los topos cobran.
place-mill-pond = Estanque del Molino
sign-mill-pond = Postes de amarre. Lanza un gancho a uno y sujétate bien.
place-ashen-gate = Puerta Cenicienta
sign-ashen-gate = Una Chispa estalla poco después de caer. No te quedes a admirar tu obra. Mejor aún, lánzale un jarrón.
place-doras-diggings = Excavación de Dora
place-vent-field = Campo de Fumarolas
sign-vent-field = Se me cayó a la lava mi trozo de la suerte, y ahí sigue. Si tuviera algo atado a una cuerda...
place-kiln-mouth = Boca del Horno
sign-kiln-mouth = Los zapadores lanzan primero. Una vaina ya caída se devuelve con la espada. Un jarrón también vuela.
place-slag-lake = Lago de Escoria
sign-slag-lake = Algo brilla tras los escombros de la isla. Desde la orilla oeste, es un tiro recto.
place-clinker-ridge = Cresta del Cascote
sign-clinker-ridge = Ningún filo atraviesa a un Cascote. Un buen estallido lo vuelca. Y se sientan sobre un tesoro.
place-tideline = Línea de Marea
sign-tideline = Si la arena tiembla bajo tus pies, apártate. Luego golpea lo que salga.
place-wreck-cove = Cala del Naufragio
sign-wreck-cove = Los dos gongs del barco. Tócalos en el mismo instante y soltará su carga.
place-crab-flats = Bajío de los Cangrejos
sign-crab-flats = Las Tenazas se ocultan en su caparazón, y sus ahorros, en la arena. Para ambos hace falta un gancho.
place-the-dunes = Las Dunas
sign-the-dunes = Los contrabandistas tapiaron su escondite con lo que había a mano.
place-gull-rocks = Rocas de las Gaviotas
sign-gull-rocks = Las gaviotas guardan algo brillante en la última roca. No se llega en línea recta.
place-sea-gate = Puerta del Mar
sign-sea-gate = Golpea una palanca para cambiar la marea. La alta sube las balsas y cubre la calzada. La puerta del mar se abre a quien lleve dos fragmentos.
place-the-gap = La Brecha
sign-the-gap = El puente se fue con el deshielo. Los postes, no.
place-hermits-ledge = Cornisa del Ermitaño
sign-hermits-ledge = El sol pasa por esta cornisa todo el día, y ni una vez toca el hielo de mi despensa.
place-frozen-falls = Cascada Helada
sign-frozen-falls = Dos placas, y la única piedra está al otro lado del agua. Si no puedes ir a ella, que venga a ti.
place-white-wood = Bosque Blanco
sign-white-wood = Un Eco bloquea todos los tajos. Mantén la espada hasta que brille, y suelta.
place-glass-tarn = Lago de Cristal
sign-glass-tarn = Un prisma manda la luz adonde apunta. Golpéalo para girarlo. Para ese hielo no basta un giro.
place-spires-foot = Pie de la Torre
place-cider-cellar = Bodega de Sidra
sign-cider-cellar = Tres luces, sin respiro. El bodeguero lo hizo con jarrones, y lo despidieron.
place-runners-den = Cueva del Corredor
sign-runners-den = Tres placas. Las piedras saben estarse quietas y, en un apuro, tú también.
place-wisp-hollow = Hondonada Fatua
sign-wisp-hollow = Aquí guardan un corazón, y no les sirve de nada.
place-doras-shaft = Pozo de Dora
sign-doras-shaft = Tres gongs, un estallido. Una vaina avanza hasta topar con algo, así que búscale un tope.
place-smugglers-hole = Cueva del Contrabando
sign-smugglers-hole = Pusimos la palanca fuera de alcance. Nadie tiene un brazo tan largo.
place-hermits-larder = Despensa del Ermitaño
sign-hermits-larder = Ambas lentes a la vez. No gastes el espejo en la que alcanzan los prismas.
place-kiln-door = Puerta del Horno
sign-kiln-door = Lo que cae aquí aterriza justo debajo. Mira antes de saltar y cuenta tus pasos.
place-three-chutes = Tres Conductos
sign-three-chutes = La llave cayó por uno de estos. No por uno en el que pueda caerse cualquiera.
place-under-the-chutes = Bajo los Conductos
sign-under-the-chutes = ¿Hoyo equivocado? Mira bien antes de subir. La llave está bajo la esquina noreste.
place-fizz-nursery = Criadero de Chispas
place-foremans-floor = Taller del Capataz
place-gong-foundry = Fundición de Gongs
sign-gong-foundry = Un estallido para ambos gongs. Golpea una vaina y flotará hasta que algo la pare.
place-thin-floor = Suelo Frágil
sign-thin-floor = El suelo es frágil donde hay escombros. Y algo brilla tras ese montón, más allá de la lava.
place-lower-hall = Sala Inferior
sign-lower-hall = Ni vainas ni luz te llevarán a ese cofre. ¿Qué tiene encima?
place-clinker-pit = Foso de Cascotes
place-bellows-walk = Paseo de los Fuelles
sign-bellows-walk = Tapiaron el cristal de la reja contra espadas y faroles. A una explosión le dan igual los ladrillos.
place-the-firebox = La Caldera
place-the-crucible = El Crisol
place-sluice-hall = Sala de Compuertas
sign-sluice-hall = Hay una sola marea en todas estas salas. La que conoces con marea baja es otra con marea alta.
place-low-road = Camino Bajo
sign-low-road = Esas balsas flotan con marea alta, cuando esta puerta se inunda. Pero hay otra puerta.
place-raft-run = Paso de Balsas
sign-raft-run = Un cofre para quien vacíe la sala y recuerde cómo volver a llenarla.
place-the-weir = La Presa
sign-the-weir = Sal con marea alta y sigue con la baja. A medio camino necesitarás un brazo largo.
place-drowned-nave = Nave Sumergida
place-lock-chamber = La Esclusa
sign-lock-chamber = El esclusero escondió su paga donde solo lleva la marea baja.
place-congers-bed = Lecho del Congrio
place-stone-ferry = Cruce de Piedra
sign-stone-ferry = El gancho deja una piedra a tus pies. Desde ahí solo se puede empujar, o atraer de nuevo.
place-shell-vault = Cámara de Nácar
place-dowagers-bath = Baño de la Marquesa
place-pearl-bed = Banco de Perlas
place-porch-of-dawn = Pórtico del Alba
sign-porch-of-dawn = El sol sube esta torre de lente en lente. Golpea un prisma para girarlo.
place-hanging-prisms = Prismas Colgantes
sign-hanging-prisms = La luz cruza una lente y sigue. Donde no llega la espada, llega el gancho.
place-whispering-gallery = Galería de los Susurros
place-hall-of-the-shadow = Salón de la Sombra
place-noon-stair = Escalera del Mediodía
sign-noon-stair = Ponte en la luz, mira adonde debe ir y coloca el espejo.
place-the-eclipse = El Eclipse
sign-the-eclipse = La columna corta el sol antes de la lente. Rodéala: abajo, de lado y arriba.
place-crossed-suns = Soles Cruzados
sign-crossed-suns = Tres lentes, dos soles, un espejo. No hay prisma bajo la lente de arriba.
place-last-landing = Último Rellano
place-crooked-light = Luz Torcida
sign-crooked-light = Un prisma desvía cualquier luz. Golpéalo de lejos y luego alumbra.
place-the-lamp-room = Sala de la Lámpara
place-the-summit = La Cumbre
place-tide-race = Canal de la Marea
sign-tide-race = El gancho no te dejará en el agua. Antes de cada tiro, mira qué hay delante del poste.
place-frozen-organ = Órgano Helado
sign-frozen-organ = Un espejo, tres muros. Déjalo donde está y entra tras la luz.
place-slag-works = El Escorial
place-eel-traps = Trampas de Anguilas
sign-eel-traps = Un puente, del ancho de una piedra. La primera que cruce no debe estorbar a la segunda.
place-the-sundial = El Reloj de Sol
sign-the-sundial = Mañana, mediodía y tarde, todo a la vez. La última esquina no tiene prisma.
place-the-belfry = El Campanario
sign-the-belfry = Toca ambas campanas a la vez y se abrirá la última reja. La columna está para darle.
place-mould-room = Sala de Moldes
sign-mould-room = Tres moldes, dos lingotes y tú. Ojo con lo que dejas al final del puente.
place-tide-pools = Pozas de Marea
place-prism-loft = Desván de los Prismas
sign-prism-loft = Recto hacia abajo se enciende una lente. Deben brillar las dos.

## What characters say. An id has the speaker, and what the player has found or beaten.
## The baker, the knitter and the miner are women, and Pip is a child. The hermit stammers with cold.

remark-angler-start = No pica nada desde que cayó la estrella. Ahora que lo pienso, yo tampoco he picado nada.
remark-angler-bun = ¿Es de los de Margarita? Dámelo, y toma mi viejo carrete. A Cava Dora, la del páramo, siempre le falta cordel.
remark-angler-reel = Dora acampa al oeste, en el Páramo de Ceniza. Ojo con su pala.
remark-angler-hook = Eso sí es un anzuelo. Pruébalo en el poste del otro lado del estanque.
remark-knitter-start = Toda una bufanda, y nada con qué abrocharla. Lo que daría por una perla. Bueno: daría la bufanda.
remark-knitter-pearl = Ay, qué preciosidad. Toma, la bufanda es para mi hermano, el de la montaña. Dice que no tiene frío. Sí que tiene.
remark-knitter-scarf = Vive al este de la Brecha, en la nieve. Dile que escriba.
remark-knitter-cloak = ¿Te dio la capa de papá? Entonces tenía muchísimo frío.
remark-baker-start = Qué flaco estás. ¡Toma un panecillo! No, llévaselo a Otto, al estanque. Se olvida de comer cuando los peces no pican, o sea, siempre.
remark-baker-bun = Corre, que se enfría. El estanque está justo al oeste.
remark-baker-reel = ¿Se lo comió? ¿Habló con la boca llena? Ay, qué alegría.
remark-baker-shard-2 = Hacía años que mi cocina no calentaba tan bien. ¿Fuiste tú, allá en el Horno?
remark-kit-start = Si sacas la espada y esperas, y LUEGO sueltas, ¡das la vuelta entera! Yo lo hice con una cuchara.
remark-kit-lantern = Los jarrones se pueden levantar, ¿sabes? Y lanzar. A mí no me dejan.
remark-kit-shard-1 = Yo vi primero a la Polilla. Nadie me cree.
remark-kit-pods = Hay escombros en el huerto, en la Orilla del Corredor y arriba, en la Laguna. Los conté.
remark-kit-mirror = ¿Y si apuntas el farol AL espejo? ¿Doblarías la esquina?
remark-elder-start = Cayó una estrella más allá del lago, zorrito, y el cielo está más oscuro. Solo el viejo farol te llevará sobre el agua. Está en la Cripta: ve al oeste y luego al norte.
remark-elder-gulp = ¡Don Tragón, vencido! El farol está en la sala al este de su guarida.
remark-elder-lantern = Lleva el farol al este, al Muelle Roto, y alumbra los menhires. Pasado el lago, sube al norte hasta el cráter.
remark-elder-watcher = Por fin parpadeó el Vigía. La cuna de la estrella está justo al norte de su sala.
remark-elder-shard-1 = Así que no se cayó: la mordieron. Un fragmento fue a dar al Horno. Mandé abrir la reja, al oeste de la Hierba Susurrante.
remark-elder-pods = Las vainas rompen cualquier escombro. El señor del Horno guarda su fragmento abajo: busca puntos débiles en el piso de arriba.
remark-elder-shard-2 = El siguiente fragmento cayó al mar. Vuela el derrumbe al sur de la feria y sigue la costa al este hasta la Cisterna.
remark-elder-hook = La gran llave de la Cisterna está en el extremo este, pasada la Cámara de Nácar. Su señoría espera tras la gran puerta, y ese gancho la sacará del caparazón.
remark-elder-shard-3 = Solo falta el corazón de la estrella, y lo tiene la Polilla. Ve al norte del Patio Caído con el gancho y sube a la Torre.
remark-elder-mirror = Guía al sol Torre arriba, de sala en sala. La Polilla nunca ha tenido demasiada luz. Dale demasiada.
remark-elder-moth = Sube, zorrito. Ponla en su sitio.
remark-merchant-start = Corazones, más corazones y una espada con filo de verdad. Dicen que en los matorrales crecen monedas. Lo más fino lo tengo en la feria, dos campos al sur.
remark-merchant-shard-1 = ¡Una polilla como un granero! Ya guardé toda mi lana.
remark-merchant-pods = Los escombros de un risco son una puerta a la que nadie ha llamado. Llama bien lejos de mi puesto.
remark-merchant-shard-3 = Mi primo vende una brújula en la feria. Señala tesoros. A mí no me ha señalado nunca.
remark-miner-start = ¿El Horno? Al norte y luego al este. Tiene dos pisos, y el de arriba es casi todo hoyos. Cavaría más rápido con un buen cordel para mi balde.
remark-miner-reel = ¡El carrete de Otto! Toma esto a cambio. Lo hallé en una roca, ni idea de cómo. La abuela Lana colecciona estas cosas.
remark-miner-pearl = El Horno está al norte y luego al este. La abuela Lana, en el Estanque del Molino.
remark-miner-pods = Las vainas flotan: dale un golpe a una y cruzará la lava hasta topar con algo. Prueba con mi pozo tapado, ahí.
remark-hermit-start = N-no tengo frío. La Torre está al norte de la Brecha y luego al este. Solo se abre a quien lleve tres fragmentos.
remark-hermit-scarf = ¿De Lana? S-supongo que sería feo rechazarla. Toma esta vieja capa. Amortigua los golpes fuertes.
remark-hermit-cloak = Aaah. Los Ecos te copian al revés, ¿sabes? Por eso paran cualquier tajo. Nunca aprendieron a girar.
