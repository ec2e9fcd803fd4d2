# Model-translated from en.ftl.

## The game's card and menu

genre = Plataformas
blurb = Seis tierras entre Hades y Zeus. Gana las técnicas que las abren.
continue = Desde el último altar
new-game = Nueva partida
new-game-easy = Nueva partida fácil
new-game-easy-detail = Mitad de daño y más tiempo de reacción
new-game-warning = Una nueva partida sobrescribirá tu último altar.
rush = Maratón de jefes
rush-detail = Todos los jefes seguidos, contra reloj
rush-round = Jefe { $round } de { $rounds }

## Controls

guide-move = Mover
guide-jump = Saltar
guide-attack = Atacar
guide-roll = Rodar
guide-special = Gran golpe
action-left = Izquierda
action-right = Derecha
action-up = Subir
action-down = Bajar
action-jump = Saltar
action-attack = Atacar
action-special = Ataque especial
action-area = Ataque de área
action-roll = Rodar
action-slide = Deslizarse
action-crouch = Agacharse
action-heal = Beber
action-freeze = Parar el tiempo
action-interact = Descansar, comprar, usar
action-map = Mapa y amuletos
action-grapple = Lanzar la cadena
action-assist-damage = Armadura gruesa
action-assist-damage-about = Cada golpe quita la mitad de salud.
action-assist-time = Más tiempo
action-assist-time-about = Los enemigos tardan en atacar y las cornisas frágiles aguantan más.
action-assist-skip = Adelantar
action-assist-skip-about = Termina este combate o pasa al siguiente altar.

## Places

stage-ruins = Las ruinas
stage-underworld = El inframundo
stage-olympus = El Olimpo
stage-cistern = La cisterna
stage-orchard = El huerto
stage-forge = La fundición

## Bosses. These names are shown when the arena has no name of its own.

enemy-minotaur = Minotauro
enemy-cerberus = Cerbero
enemy-medusa = Medusa
enemy-cyclops = Cíclope
enemy-zeus = Zeus
enemy-karkinos = Carcinos
enemy-talos = Talos
enemy-nyx = Nix

## Signs

sign-shrine = Descansar
sign-lever = Accionar
sign-shrine-book = Descansar, viajar, amuletos
sign-speech = { $name }: { $line }
sign-merchant = { $moves ->
    [2] Qué humedad, ¿eh? Los precios se hincharon un poco.
    [3] ¡Tú otra vez! Tomé un atajo. No está en venta.
    [4] Último puesto antes de los dioses. Liquido todo, antes de que me liquiden.
   *[other] Acércate y mira. A los muertos no les sirve el oro.
}
sign-ware = { $ware }: { $price } de oro
sign-ware-too-expensive = { $ware }: necesitas { $missing } más de oro

## Wares

ware-owl = Una lechuza que dispara a lo que golpeas
ware-vigour = Más salud
ware-edge = Más filo
ware-wind = Más aguante
ware-flask = Un trago más
ware-clasp = Otra ranura para amuletos
ware-charm = { $name } ({ $about })

## Announcements

rested = Descansado
gold-recovered = Oro recuperado
tortoise-found = { $missing ->
    [one] Una tortuga. Falta { $missing } para parar el tiempo
   *[other] Una tortuga. Faltan { $missing } para parar el tiempo
}
tortoise-enough = Una tortuga. ¡Ya puedes parar el tiempo!
death = Has caído
death-gold-dropped = Tu oro quedó donde pisaste por última vez

## Endings

ending-zeus = Pasó la tormenta. El caballero cuelga la espada y vuelve a casa.
ending-night = El día vuelve a seguir a la noche. El caballero duerme bajo las estrellas.
ending-rush = Todos los jefes, en { $time }.
ending-exit = El camino está libre.

## Cutscenes

speaker-zeus = Zeus
speaker-knight = El caballero
speaker-merchant = El sátiro
scene-opening-zeus = El sol es mío. Quédate con la lluvia.
scene-opening-knight = Pero me oxido.
scene-ruins = Donde lleva un año atardeciendo
scene-underworld = Para subir hay que bajar
scene-olympus = Solo con invitación
scene-boss = { $name }
scene-minotaur = Guardián del laberinto
scene-cerberus = Can de la puerta
scene-medusa = Señora de las estatuas
scene-cyclops = Forjador de los rayos
scene-zeus = Rey de los dioses, carcelero del sol
scene-boss-fell = Cae { $name }
scene-zeus-fell = Bah, llévatelo. Quemaba mucho.
scene-owl = Tú golpea, que ella te sigue. Sin devoluciones.
scene-time-stop = El tiempo esperará
scene-time-stop-about = Las tortugas te prestan el suyo. ¡Ya puedes parar el tiempo!
scene-morning = Cayeron las cadenas y llegó de golpe un año de mañanas.
scene-home-merchant = ¡Qué buen día! ¿Te vendo un sombrero?
scene-home-knight = Despiértame al ocaso.
scene-the-end = El sol es libre
scene-exit = El camino está libre

## Level editor: templates

template-stroll = Escalera abajo
template-stroll-about = Corre a la derecha, hacia la luz
template-gatehouse = El torreón
template-gatehouse-about = Sube a la palanca que abre la puerta
template-blank = Terreno llano
template-blank-about = Un inicio, una salida y sitio para ideas

## Level editor: the palette

swatch-stone = Piedra
swatch-beam = Viga
swatch-ladder = Escalera
swatch-spikes = Púas
swatch-tar = Brea
swatch-slab = Losa
swatch-grate = Reja
swatch-cracked = Muro agrietado
swatch-lava = Lava
swatch-crumble = Cornisa frágil
swatch-updraft = Corriente
swatch-rough = Muro rugoso
swatch-gourd = Calabaza
swatch-ring = Argolla
swatch-veil = Velo
swatch-start = Inicio
swatch-coin = Moneda
swatch-amphora = Ánfora
swatch-shrine = Altar
swatch-tablet = Tablilla
swatch-vent = Chorro helado
swatch-arena = Arena
swatch-exit = Salida
swatch-rod = Pararrayos
swatch-lever = Palanca
swatch-door = Puerta
swatch-tortoise = Tortuga
swatch-owl = Lechuza
swatch-vigour = Vigor
swatch-edge = Filo
swatch-wind = Aguante
swatch-flask = Frasco
swatch-passage = Pasaje
swatch-dash = Impulso
swatch-wall-jump = Salto en muro
swatch-plunge = Desplome
swatch-grapple = Cadena
swatch-clasp = Broche
swatch-hoard = Tesoro
swatch-tide = Marea
swatch-bramble = Zarza
swatch-press = Prensa
swatch-ariadne = Ariadna
swatch-icarus = Ícaro
swatch-persephone = Perséfone
swatch-back-wall = Muro de fondo
swatch-anvil = Yunque
swatch-banner = Pendón
swatch-bones = Huesos
swatch-brazier = Brasero
swatch-chains = Cadenas
swatch-column = Columna
swatch-column-broken = Columna rota
swatch-cypress = Ciprés
swatch-dead-tree = Árbol seco
swatch-drape = Cortina
swatch-eagle = Águila
swatch-ferry = Barca
swatch-fountain = Fuente
swatch-hell-gate = Puerta infernal
swatch-ivy = Hiedra
swatch-lintel = Dintel
swatch-marble-column = Pilar de mármol
swatch-merchant = Mercader
swatch-olive = Olivo
swatch-petrified = Petrificado
swatch-rubble = Escombros
swatch-sky-gate = Puerta celeste
swatch-soul-lamp = Farol de almas
swatch-stalagmite = Estalagmita
swatch-statue = Estatua
swatch-throne = Trono
swatch-spout = Caño
swatch-coral = Coral
swatch-shell-lamp = Farol de nácar
swatch-pomegranate = Granado
swatch-lantern-flower = Flor farolillo
swatch-moon-gate = Puerta lunar
swatch-cog = Engranaje
swatch-crucible = Crisol
swatch-furnace = Horno
swatch-great-drain = Gran desagüe
swatch-great-clock = Gran reloj
swatch-great-moon = Gran luna
swatch-tablet-text = Salve, caminante.

## Level editor: fields

field-says = Dice
field-channel = Canal
field-name = Nombre
field-columns = Columnas
field-rows = Filas
field-look = Aspecto
field-next = Próximo mapa
field-on = Seg. activo
field-off = Seg. inactivo
field-every = Cada (segundos)
field-late = Retraso (segundos)
field-price = Precio
field-actions = Controles vistos
field-leads-to = Lleva a
field-from-moves = Desde técnicas
field-until-moves = Hasta técnicas
choice-ruins = Ruinas
choice-underworld = Inframundo
choice-olympus = Olimpo
choice-cistern = Cisterna
choice-orchard = Huerto
choice-forge = Fundición

## Statistics

statistic-kill = Enemigos abatidos
statistic-boss-fell = Jefes vencidos
statistic-death = Caídas
statistic-coin = Monedas recogidas
statistic-parry = Rayos devueltos
statistic-rest = Descansos en altares
statistic-tortoises = Tortugas halladas

## Goals and trophies

award-sunrise = Buenos días
award-sunrise-about = Libera al sol.
award-early-riser = Al que madruga
award-early-riser-about = Libera al sol en 40 minutos, en dificultad normal.
award-deathless = Inmortal
award-deathless-about = Libera al sol sin caer ni una vez, en dificultad normal.
award-untouched = Ni un rasguño
award-untouched-about = Vence a un jefe sin recibir daño.
award-stand-firm = Por los cuernos
award-stand-firm-about = Vence al Minotauro sin rodar.
award-eyes-down = Mirar es de mala educación
award-eyes-down-about = Vence a Medusa sin volverte de piedra.
award-dry = Néctar no, gracias
award-dry-about = Vence a Zeus sin beber.
award-owl-finish = Y sin decir ni pío
award-owl-finish-about = Deja que tu lechuza remate a un jefe.
award-timeless = En un santiamén
award-timeless-about = Abate a un jefe con el tiempo parado.
award-crowd = A codazos
award-crowd-about = Golpea a tres enemigos con un ataque de área.
award-tortoises = Lento, pero seguro
award-tortoises-about = Encuentra las seis tortugas en una partida.
award-thrift = Solo miraba
award-thrift-about = Libera al sol sin comprar nada.
award-hurry = Visita relámpago
award-hurry-about = Llega al inframundo en tres minutos.

## Creatures

creature-skeleton = Esqueleto
creature-skeleton-about = Hace siglos le ordenaron mantener la posición. Nadie le ha dicho nada más.
creature-archer = Arquero
creature-archer-about = No tiene ojos y siempre apunta a la misma altura. Agáchate.
creature-minotaur = Minotauro
creature-minotaur-about = Conoce cada rincón del laberinto y aun así choca con los muros.
creature-cerberus = Cerbero
creature-cerberus-about = Tres cabezas, y a ninguna se le ocurre mirar atrás.
creature-medusa = Medusa
creature-medusa-about = Tiene las mejores estatuas del inframundo. Todas vinieron de visita.
creature-cyclops = Cíclope
creature-cyclops-about = Forja cada rayo a mano. Nunca vio la visera con buen ojo.
creature-zeus = Zeus
creature-zeus-about = Rey de los dioses. A prueba de todo, menos de que lo parta su propio rayo.
creature-merchant = Sátiro
creature-merchant-about = Siempre llega antes que tú, con su alfombra y sus precios. Nunca dice cómo.
creature-owl = Lechuza
creature-owl-about = Tan sabia que te deja empezar todas las peleas.
creature-tortoise = Tortuga
creature-tortoise-about = Le sobra tanto tiempo que te presta un poco.

## Twists of the daily challenge

twist-light-step = Sandalias aladas
twist-light-step-about = Saltas más alto y flotas en el aire.
twist-fleet = Pies ligeros
twist-fleet-about = Corres y ruedas mucho más rápido. Ojo al borde.
twist-glass = Espada de cristal
twist-glass-about = Tu combo hace el doble de daño, pero tienes menos salud.
twist-short-breath = Sin aliento
twist-short-breath-about = Tienes menos aguante, pero vuelve enseguida.
twist-hourglass = Tiempo prestado
twist-hourglass-about = Puedes parar el tiempo desde el inicio, y el doble de veces.
twist-heavy = Mano dura
twist-heavy-about = Tu combo es débil, pero los grandes golpes se recargan pronto.
twist-sips = A sorbitos
twist-sips-about = Tu frasco tiene ocho tragos, pero curan menos.
twist-brittle = Huesos frágiles
twist-brittle-about = Los esqueletos corren hacia ti y se deshacen de un toque.
twist-long-sword = Espada larga
twist-long-sword-about = Tu combo llega más lejos, pero te cansa antes.

## The book

book-map = Mapa
book-charms = Amuletos
book-choose = Elegir
book-turn = Pasar página
book-travel = Viajar allí
book-wear = Poner o quitar
book-close = Cerrar
book-slots = Ranuras
book-no-charms = Hay amuletos ocultos por todo el mundo, y el sátiro vende algunos.
book-needs-shrine = Descansa en un altar para cambiarlos.
secrets = { $all ->
    [one] { $found } de { $all } secreto
   *[other] { $found } de { $all } secretos
}
drink-won = Trago recuperado
prize-clasp = Un broche
prize-clasp-about = Otra ranura para amuletos
prize-hoard = Un tesoro
charm-no-room = { $about } Hazle sitio en un altar.

## Charms

charm-long-shadow = Sombra larga
charm-long-shadow-about = Tus golpes llegan mucho más lejos.
charm-pomegranate = Grano de granada
charm-pomegranate-about = Cada golpe fuerte que aciertas te cura un poco.
charm-urchin = Erizo
charm-urchin-about = Si te hieren, todo lo cercano sufre también.
charm-last-stand = Último aliento
charm-last-stand-about = Al borde de la muerte, haces mucho más daño.
charm-midas = Corona de Midas
charm-midas-about = Cada golpe gasta una moneda y daña mucho más.
charm-scythe = Hoz de carro
charm-scythe-about = Al rodar o impulsarte, cortas lo que atraviesas.
charm-new-moon = Luna nueva
charm-new-moon-about = El tercer golpe del combo lanza una media luna.
charm-laurel = Laurel triunfal
charm-laurel-about = Esquiva a través de un ataque: recuperas aguante y tu próximo golpe vale doble.
charm-bellows = Fuelle pequeño
charm-bellows-about = Tus dos grandes golpes se recargan el doble de rápido.
charm-aegis = Retazo de la Égida
charm-aegis-about = Recibe un golpe por ti y se repara con el tiempo.
charm-mirror = Escudo pulido
charm-mirror-about = Tus golpes devuelven los proyectiles al enemigo.
charm-feather = Pluma de cera
charm-feather-about = Los golpes aéreos y desplomes dañan mucho más.

## What people say

speaker-ariadne = Ariadna
speaker-icarus = Ícaro
speaker-persephone = Perséfone
speaker-nyx = Nix
ariadne-1 = Trazo el camino al sol. Mira arriba un momento y podrás leer por encima de mi hombro.
ariadne-2 = Se sigue por ese muro. Lo que vive en la cisterna tiene pinzas para treparlo.
ariadne-3 = Tras la gorgona hay espinas, y no hay rodeo. La dueña del huerto las pisa, no sé cómo.
ariadne-4 = Queda un abismo, y mi hilo no te aguanta. En la fundición hacen cadenas.
ariadne-5 = Se me acabó el hilo. Termina en su puerta. ¿Miraste en todas partes?
icarus-1 = Llévate las sandalias. Solo van de lado, y yo apunto más alto.
icarus-2 = Al modelo dos le sobraban plumas. El agua frenó mi caída.
icarus-3 = ¡El modelo tres es de bronce! No se derrite. Tampoco vuela.
icarus-4 = Libera al sol y prometo admirarlo desde aquí abajo.
persephone-1 = Ni alba arriba ni ocaso abajo. Nada madura. Limpia mis parterres y la vieja pala es tuya.
persephone-2 = La Noche se encerró sobre mis árboles. Haría falta una cadena para visitarla.
persephone-3 = Un día necesita dos extremos. Sube por las argollas y despiértala antes de ir contra él.

## More cutscenes

scene-cistern = Adonde fue un año de lluvia
scene-orchard = Aquí nada ha madurado
scene-forge = Cerrada, y aún en marcha
scene-karkinos = Terror de los desagües
scene-talos = El vigilante de bronce
scene-nyx = La Noche, harta de esperar
scene-dash = Sandalias aladas
scene-dash-about = Rueda en el aire para impulsarte. Nada te toca.
scene-wall-jump = Pinzas de cangrejo
scene-wall-jump-about = Pégate a un muro con asas doradas y salta de nuevo.
scene-plunge = La pala de la jardinera
scene-plunge-about = En el aire, mantén abajo y ataca para rebotar.
scene-grapple = La otra cadena del sol
scene-grapple-about = Salta de nuevo junto a una argolla y te atraerá.
scene-ariadne-reply = ¿Sale algún lugar seco?
scene-icarus-reply = ¿Cuánto más alto?
scene-icarus-answer = Ah, hasta arriba.
scene-persephone-reply = No traje guantes. Solo guanteletes.
scene-nyx-fell = ¿Ya es tan tarde? Ve, entonces. Yo seguiré al sol.
scene-night = Por fin se puso el sol, y la Noche subió a recibirlo.
scene-night-icarus = Esa sí que parece fresquita.
scene-night-ariadne = Ícaro, no.
scene-night-knight = Que nadie me despierte.
scene-night-end = Buenas noches
scene-rush-end = Nadie quedó en pie
statistic-secrets = Secretos hallados

## More trophies and creatures

award-good-night = Buenas noches
award-good-night-about = Encuentra a la Noche, véncela y luego libera al sol.
award-rush = Uno tras otro
award-rush-about = Completa el maratón de jefes.
award-every-secret = Hasta bajo las piedras
award-every-secret-about = Halla todos los secretos en una partida.
award-dry-feet = Paso de cangrejo
award-dry-feet-about = Vence a Carcinos sin rodar.
creature-hoplite = Hoplita
creature-hoplite-about = Confía ciegamente en su escudo, y esa voltereta ya la conoce.
creature-crab = Cangrejo
creature-crab-about = Muy bajo para rodar por debajo y muy ancho para rodearlo. Y tan contento.
creature-jelly = Aguamala
creature-jelly-about = Se acerca flotando a saludar. No le des la mano.
creature-eel = Anguila
creature-eel-about = Tiene un agujero y un truco. Sus burbujas te siguen; la espada las revienta.
creature-harpy = Arpía
creature-harpy-about = Primero grita, para que nadie diga que no avisó.
creature-boar = Jabalí
creature-boar-about = Vino por la fruta caída. Para él, tú cuentas.
creature-puffcap = Bejín
creature-puffcap-about = Como no puede ir a verte, te manda saludos por aire.
creature-shade = Sombra
creature-shade-about = Siempre tiene algo que decir a tus espaldas.
creature-cinder = Olla de brasas
creature-cinder-about = Hecha para un solo fin, y una sola vez.
creature-automaton = Autómata
creature-automaton-about = Sellado contra todo. Tiene que abrirse para respirar.
creature-karkinos = Carcinos
creature-karkinos-about = Le prometieron un lugar entre las estrellas y le dieron los desagües.
creature-talos = Talos
creature-talos-about = Ronda la fundición tres veces al día. Nadie le dijo que cerró.
creature-nyx = Nix
creature-nyx-about = La noche en persona. Sin un ocaso que esperar, se ha dejado un poco.
creature-ariadne = Ariadna
creature-ariadne-about = Traza todos sus mapas con un solo ovillo. Se le está acabando.
creature-icarus = Ícaro
creature-icarus-about = Quiere ver el sol de cerca. Todos han intentado hablar con él.
creature-persephone = Perséfone
creature-persephone-about = Cultiva a oscuras la mitad de cada año. Esta mitad se hace larga.

## Modes, as score tables and Continue name them

mode-easy = Fácil
mode-rush = Maratón de jefes

## The titles of the music

music-boss = Guardián del laberinto
music-cistern = Un año de lluvia
music-forge = Cerrada, y aún en marcha
music-night = Harta de esperar
music-olympus = Sobre las nubes
music-orchard = Nada madura
music-ruins = Entre columnas caídas
music-title = Última luz sobre el mármol
music-underworld = La otra orilla
music-zeus = El Tonante

## Touch buttons. A label has room for about 10 letters.

button-special = Estocada
button-area = Mazazo
button-plunge = Desplome
button-chain = Cadena
button-freeze = Tiempo
button-enter = Entrar
button-buy = Comprar
button-shop = Tienda
button-previous = Anterior
button-next = Siguiente
button-travel = Viajar

## The book and the shop, as lists

list-travel = Viajar
list-shrine-here = { $area }. Estás aquí.
list-slots = { $slots ->
    [one] { $free } de { $slots } ranura libre
   *[other] { $free } de { $slots } ranuras libres
}
list-charm = { $slots ->
    [one] { $slots } ranura. { $about }
   *[other] { $slots } ranuras. { $about }
}
list-charm-worn = { $slots ->
    [one] Puesto, en { $slots } ranura. { $about }
   *[other] Puesto, en { $slots } ranuras. { $about }
}
list-charm-price = { $slots ->
    [one] { $price } de oro. { $slots } ranura. { $about }
   *[other] { $price } de oro. { $slots } ranuras. { $about }
}
list-shop = El puesto del sátiro
list-gold = Tienes { $gold } de oro.
list-price = { $price } de oro

## Captions for the sounds that warn

caption-gaze = [Unos ojos se encienden]
caption-roar = [Un rugido]
caption-howl = [Un aullido]
caption-thunder = [Un trueno]
caption-skeleton-windup = [Un enemigo cruje, listo para atacar]
caption-bow-draw = [Un arma se tensa]
caption-snort = [Una bestia resopla]
caption-growl = [Un gruñido]
caption-hiss = [Un siseo]
caption-grunt = [Un gigante gruñe]
caption-crackle = [Un rayo chisporrotea]
caption-gurgle = [El agua borbotea]
caption-screech = [Una arpía grita]
caption-chain = [Suena una cadena]
caption-gate = [Chirrían puertas]
caption-crumble = [La piedra se desmorona]

## The names of shrines. The English of every map- message is one line, and the same as the text in the map.

map-shrine-outer-court = El Patio Exterior
map-shrine-tar-terrace = La Terraza de Brea
map-shrine-crypt = La Cripta
map-shrine-maze-gate = Puerta del Laberinto
map-shrine-satyrs-camp = Refugio del Sátiro
map-shrine-sluice = La Esclusa
map-shrine-threshold = El Umbral
map-shrine-charons-landing = Muelle de Caronte
map-shrine-kennel = La Perrera
map-shrine-fields-of-asphodel = Los Prados Asfódelos
map-shrine-floor-of-tartarus = El Fondo del Tártaro
map-shrine-silent-gallery = La Galería Muda
map-shrine-well-head = El Brocal
map-shrine-overflow = El Rebosadero
map-shrine-deep-end = La Parte Honda
map-shrine-dry-step = El Peldaño Seco
map-shrine-foot-of-the-well = El Fondo del Pozo
map-shrine-orchard-gate = Puerta del Huerto
map-shrine-potting-shed = El Cobertizo
map-shrine-overgrown-beds = Parterres Salvajes
map-shrine-gourd-walk = Paseo de Calabazas
map-shrine-roots = Las Raíces
map-shrine-house-of-night = La Casa de la Noche
map-shrine-foot-of-olympus = El Pie del Olimpo
map-shrine-forge-door = Puerta de la Forja
map-shrine-garden-of-the-gods = Jardín de los Dioses
map-shrine-eagles-perch = Risco de las Águilas
map-shrine-last-step = El Último Peldaño
map-shrine-time-clock = El Reloj de Turnos
map-shrine-casting-floor = La Sala de Colada
map-shrine-watchmans-round = Ronda del Vigilante
map-shrine-chain-store = Almacén de Cadenas
map-shrine-hoist = El Montacargas

## The names of doorways

map-passage-old-drain = El viejo desagüe
map-passage-cistern = La cisterna
map-passage-orchard = El huerto
map-passage-garden-of-thorns = Un jardín de espinas
map-passage-ash-chute = El tubo de cenizas
map-passage-root-cellar = La bodega
map-passage-spillway = El aliviadero
map-passage-house-of-night = La casa de la Noche
map-passage-high-trellis = La pérgola alta
map-passage-foundry = La fundición
map-passage-eagles-loft = El nido de águilas
map-passage-proving-range = El campo de pruebas

## Bosses' titles, over their health

map-arena-minotaur = Minotauro, guardián del laberinto
map-arena-cerberus = Cerbero, can de la puerta
map-arena-medusa = Medusa, señora de las estatuas
map-arena-karkinos = Carcinos, terror de los desagües
map-arena-nyx = Nix, harta de esperar
map-arena-cyclops = El cíclope, forjador de los rayos
map-arena-zeus = Zeus, rey de los dioses
map-arena-talos = Talos, el vigilante de bronce

## Hints on stone tablets. Many are shown after the picture of a control.

map-tablet-zeus-has-chained = Zeus encadenó al sol. Baja por el Hades y sube hasta él.
map-tablet-hold-it-to-jump = Mantenlo para saltar más.
map-tablet-strike-three-times = Tres golpes hacen un combo.
map-tablet-hold-down-and-keep = Mantén abajo y sigue andando.
map-tablet-too-low-to-crouch = ¿Ni agachado cabes? Mantén abajo y rueda para deslizarte.
map-tablet-climb-and-jump = Sube y salta las flechas.
map-tablet-nothing-can-touch = Mientras ruedas, nada te toca.
map-tablet-drink-when-there = Bebe cuando haya tiempo. Los altares y las bajas llenan el frasco.
map-tablet-charged-thrust-breaks = Una estocada cargada rompe muros agrietados.
map-tablet-stand-on-the-cracks = Ponte sobre las grietas y golpea el suelo.
map-tablet-watch-his-axe = Vigila su hacha. Rueda y golpea.
map-tablet-find-three-tortoises = Encuentra tres tortugas y el tiempo te esperará.
map-tablet-only-road-to-olympus = El único camino al Olimpo va por abajo.
map-tablet-jump-then-roll = Salta y rueda en el aire para impulsarte.
map-tablet-rivers-here-are-fire = Aquí los ríos son de fuego. Sáltalos.
map-tablet-these-ledges-fall = Estas cornisas caen. No te detengas.
map-tablet-charon-rows-only = Caronte solo lleva muertos. Los vivos, que salten.
map-tablet-three-heads-all = Tres cabezas, todas delante. Pasa rodando y golpea por detrás.
map-tablet-barred-from-the-far = Cerrada por el otro lado. El rodeo está abajo.
map-tablet-they-all-looked = Todos miraron. Cuando brillen sus ojos, dale la espalda.
map-tablet-water-comes-and-goes = El agua viene y va. Cruza cuando baje.
map-tablet-lean-on-a-wall = Pégate a un muro con asas doradas y salta una y otra vez.
map-tablet-blow-just-after = Un golpe justo tras saltar de un muro daña más. Las puertas también tienen asas.
map-tablet-brambles-stir-before = Las zarzas se agitan antes de atacar.
map-tablet-in-the-air = En el aire, mantén abajo y ataca: rebota en las calabazas.
map-tablet-it-bounces-off = También rebota en enemigos, y ningún escudo lo frena.
map-tablet-step-into-the-wind = Entra en el viento y te elevará.
map-tablet-ground-glows-before = El suelo brilla antes de que caiga el rayo.
map-tablet-jump-to-strike = Salta para darle en el ojo. Mantén abajo para evitar su rayo.
map-tablet-gatehouse-above-is-barred = El torreón de arriba está cerrado por dentro.
map-tablet-his-own-thunder = Sus propios rayos rompen su escudo. Devuélveselos a golpes.
map-tablet-sun-is-free = El sol es libre. Sal a la mañana.
map-tablet-workers-must-bring = El personal debe traer pinzas de la cisterna y una pala del huerto.
map-tablet-press-shudders-before = Una prensa tiembla antes de caer.
map-tablet-bronze-opens-only = El bronce solo se abre para respirar. Golpea tras su ataque.
map-tablet-jump-and-jump = Salta, y salta de nuevo cuando brille una argolla.
map-tablet-thrown-at-an = Lanzada a un enemigo, la cadena le rompe la guardia.
