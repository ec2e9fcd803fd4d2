# Model-translated from en.ftl.

## The launcher

genre = Carreras 3D
blurb = Acelera, derrapa y planea por cuatro mundos, y enróscate en lo que se interponga.

## Controls

action-left = Girar a la izq.
action-right = Girar a la der.
action-faster = Acelerar
action-slower = Frenar
action-stop = Parar y seguir
action-pitch-up = Ascender
action-pitch-down = Descender
action-toggle-walls = Ocultar muros
action-toggle-ramps = Ocultar rampas
action-toggle-apples = Ocultar manzanas
action-toggle-mines = Ocultar minas
action-camera = Cambiar cámara
guide-steer = Girar
guide-faster = Acelerar
guide-slower = Frenar
guide-fly = Volar
guide-stop = Parar
guide-boost = Turbo, planear
guide-drift = Freno, derrape

## Assists

action-assist-damage = Piel dura
action-assist-damage-about = No pierdes corazones. En las islas, los muros te desvían y una mina te quita la mitad de los puntos.
action-assist-time = Sin prisa
action-assist-time-about = La pista avanza más despacio. Tú giras tan rápido como siempre.
action-assist-skip = Omitir este mapa
action-assist-skip-about = Pasa al siguiente mapa. Este te esperará.

## The menu of maps

map-untitled = Tu mapa
map-number = Mapa { $number } de { $count }
map-number-with-record = Mapa { $number } de { $count } – { $medal }, { $time }
map-extra = Mapa extra: { $file }

## Medals

medal-bronze = Bronce
medal-silver = Plata
medal-gold = Oro
finish-title = ¡{ $medal }!
finish-detail = { $apples ->
    [one] { $points } de { $apples } manzana en { $time }
   *[other] { $points } de { $apples } manzanas en { $time }
}
finish-assisted-title = ¡Adelante!
finish-assisted-detail = La medalla espera a una vuelta sin ayudas.

## The HUD

hud-points = Puntos
hud-gold-target = { $apples ->
    [one] Oro: { $apples } manzana en { $time }
   *[other] Oro: { $apples } manzanas en { $time }
}
hud-total = Total { $score }
hud-no-record = Sin récord: ocultaste muros o minas
hud-assisted = Con ayudas: sin récord
hud-speed = Marcha
hud-stopped = Alto
hud-hide = Ocultar
hud-walls = Muros
hud-ramps = Rampas
hud-apples = Manzanas
hud-mines = Minas
camera-chase = Cámara trasera
camera-overhead = Cámara cenital
camera-side = Cámara lateral

## The end screen

end-crashed = Eso era un muro.
end-exploded = Una mina, y sin puntos para pagarla.
end-won-campaign = ¡Cruzaste el último aro: las islas son tuyas!
end-won-map = ¡Aro cruzado!

## The story

speaker-snake = Reineta
speaker-tortoise = Camueso
speaker-pincer = Don Tenazas
speaker-tusker = Colmillos
speaker-vesper = Véspera
story-opening-tortoise = Cuarenta años subiendo. Y ni una manzana.
story-opening-snake = ¡Aguanta, Camueso! La cena va en camino.
story-map-title = ¡Aro cruzado!
story-summit-title = La cumbre
story-summit-subtitle = Diez islas, y justo a tiempo para cenar
story-ending-ask = ¡Reineta! ¿Trajiste mis manzanas?
story-ending-confess = El camino era muy largo. Traje... las pepitas.
story-ending-plant = Pues las plantaremos. Se me da bien esperar.
story-orchard-title = Siete veranos después
story-orchard-subtitle = Que, para una tortuga, no es nada
story-ending-thanks = Valió la pena subir. No, esa es mía.

## Level editor: templates

template-stroll = Senda del huerto
template-stroll-about = Todo recto, hasta el aro
template-lagoon = La laguna
template-lagoon-about = Una larga curva junto al agua
template-blank = Césped vacío
template-blank-about = Una salida, un aro y sitio para ideas

## Level editor: the palette

swatch-floor = Suelo { $level }
swatch-wall = Muro
swatch-sea = Mar
swatch-ice = Hielo
swatch-fan = Turbina
swatch-apple = Manzana
swatch-mine = Mina
swatch-goal = Aro
swatch-pip = Pepita
swatch-gem = Gema
swatch-flag = Bandera
swatch-lair = Guarida
swatch-ramp-right = Rampa der.
swatch-ramp-down = Rampa abajo
swatch-ramp-left = Rampa izq.
swatch-ramp-up = Rampa arriba
swatch-current-right = Corriente der.
swatch-current-down = Corriente abajo
swatch-current-left = Corriente izq.
swatch-current-up = Corriente arriba
swatch-raft-right = Balsa der.
swatch-raft-down = Balsa abajo
swatch-raft-left = Balsa izq.
swatch-raft-up = Balsa arriba
swatch-start-right = Salida der.
swatch-start-down = Salida abajo
swatch-start-left = Salida izq.
swatch-start-up = Salida arriba
swatch-plate-a = Placa A
swatch-plate-b = Placa B
swatch-plate-c = Placa C
swatch-gate-a = Puerta A
swatch-gate-b = Puerta B
swatch-gate-c = Puerta C

## Level editor: fields

field-title = Título
field-hint = Pista
field-gold = Tiempo de oro
field-world = Mundo
field-floods = Sube el mar
field-columns = Columnas
field-rows = Filas
field-facing = Dirección
choice-plain = Básico
choice-world1 = Lomas del Trébol
choice-world2 = Costa Coral
choice-world3 = Montes Helados
choice-world4 = Altos del Farol
choice-down = Abajo
choice-right = Derecha
choice-up = Arriba
choice-left = Izquierda

## Statistics

statistic-apple = Manzanas comidas
statistic-ring = Aros cruzados
statistic-gold = Oros en islas
statistic-take-off = Vuelos
statistic-mine = Minas detonadas
statistic-death = Choques

## Goals and trophies

award-summit = La cena está servida
award-summit-about = Llega hasta Camueso, en la cumbre.
award-one-day = De sol a luna
award-one-day-about = Completa las diez islas en una partida, sin ayudas.
award-all-gold = Cosecha dorada
award-all-gold-about = Gana la medalla de oro en las diez islas.
award-clean-plate = Plato limpio
award-clean-plate-about = Come todas las manzanas de una isla y gana su medalla.
award-no-brakes = Sin frenos
award-no-brakes-about = Completa Por el huerto en 1:03 sin frenar ni una vez.
award-not-hungry = Ya comí, gracias
award-not-hungry-about = Gana la medalla de una isla sin comer manzanas ni ocultar nada.
award-mine-sweeper = Dieta picante
award-mine-sweeper-about = Detona cinco minas en una isla y aun así gana una medalla.
award-upside-down = Panza arriba
award-upside-down-about = Vuela del revés sobre una isla.
award-in-flight-meal = Menú a bordo
award-in-flight-meal-about = Come cinco manzanas al vuelo en una partida.
award-shortcut = A vuelo de serpiente
award-shortcut-about = Salta un muro en Salto de rana y gana una medalla.
award-ceiling = El cielo tiene techo
award-ceiling-about = Vuela lo más alto posible. En el Patio de prácticas hay sitio.
award-own-tail = Ese sabor me suena
award-own-tail-about = Come 20 manzanas en una isla y atrapa la punta de tu cola.
award-no-ramps = ¿Rampas? ¿Para qué?
award-no-ramps-about = Gana una medalla en Terrazas sin tocar ni ocultar rampas.

## Creatures

creature-snake = Reineta
creature-snake-about = La más veloz de diez islas, y la más glotona. Nadie le ha dicho que las serpientes no vuelan.
creature-tortoise = Camueso
creature-tortoise-about = Subió durante cuarenta años para ver el huerto de la cumbre. Debió preguntar si había uno.
creature-apple = Manzana
creature-apple-about = Un punto, un palmo más de serpiente y medio segundo de vuelo. Ninguna fruta da tanto.
creature-mine = Mina
creature-mine-about = Se cobra todos tus puntos. Si no tienes, se cobra de otra manera.
creature-wall = Muro
creature-wall-about = Nunca ha perdido una discusión. Eso sí, se puede sobrevolar.
creature-ramp = Rampa
creature-ramp-about = La forma educada de subir un risco. También sirve para bajar.
creature-ring = Aro dorado
creature-ring-about = Cada isla tiene uno, que lleva a la siguiente. Zumba si hay una serpiente cerca.

## Twists of the daily challenge

twist-no-low-gears = Con prisa
twist-no-low-gears-about = Nada de arrastrarse. La primera marcha ya va ligera.
twist-two-gears = Liebre y tortuga
twist-two-gears-about = Dos marchas: muy lenta y muy rápida.
twist-turbo = Salsa picante
twist-turbo-about = Desde la segunda, cada marcha es mucho más rápida.
twist-big-wings = Alas grandes
twist-big-wings-about = Ocho segundos de vuelo. Los muros son sugerencias.
twist-no-wings = En tierra
twist-no-wings-about = Hoy no se vuela. Toma el camino largo.
twist-moon = Serpiente lunar
twist-moon-about = Caes despacio: cada borde es un largo planeo.
twist-picky = Paladar fino
twist-picky-about = Hay que dar de lleno a las manzanas.
twist-hair-trigger = Bocaza
twist-hair-trigger-about = Alcanzas las manzanas de más lejos. Y las minas.
twist-twitchy = Latigazo
twist-twitchy-about = Giras un 50% más rápido. Pulsa con suavidad.
twist-heavy = Comida pesada
twist-heavy-about = Cuesta ganar y perder velocidad. Frena pronto.

## The tour and the arena

tour-title = La Gran Gira
tour-detail = { $cleared } de { $count } mapas – { $gems ->
    [one] { $gems } gema
   *[other] { $gems } gemas
}
arena-title = Arena
arena-detail = { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
} contra otras serpientes
world-downs = Lomas del Trébol
world-reach = Costa Coral
world-fells = Montes Helados
world-lanterns = Altos del Farol
atlas-choose = Elegir
atlas-enter = Jugar
atlas-best = Récord { $time }
atlas-gem-found = Gema hallada
atlas-gem-hidden = Hay una gema oculta
hud-boost = Turbo, planear
hud-drift = Derrapar
hud-too-short = Muy corta: ¡come!
hud-pips = Pepitas: { $taken } de { $count }
hud-strays = Por rodear: { $count }
hud-boss = { $name }: { $coils ->
    [one] { $coils } vuelta
   *[other] { $coils } vueltas
}
hud-ring-open = ¡Al aro!
hud-gold-time = Oro { $time }
finish-shortcut-detail = Eso fue volar, no correr. La medalla es para el camino largo.
result-winner = ¡Gana la serpiente { $number }!
result-with-gem = { $time }, ¡y la gema!
end-no-hearts = Sin corazones. Las pepitas esperarán.
end-arena-lost = Una rival comió mejor que tú.
end-won-tour = Todas las pepitas van camino a casa.

story-tour-opening = Pues cultivaremos las nuestras. ¡Sé dónde están las pepitas de oro!
story-arena-opening = La última en comer es una lombriz
story-downs = Junta todas las pepitas, Reineta, y el aro te dejará pasar.
story-reach = Ahora, agua salada. No sabes nadar, así que no nades.
story-fells = Allá arriba hace frío. Al hielo le da igual adónde mires.
story-lanterns = Una lechuza tiene las últimas pepitas. Dice que son lámparas.
story-pincer = Lo que el mar trae a las Lomas, se lo queda
story-tusker = No se aparta por nadie desde el invierno
story-vesper = Guardiana de la última luz
story-flood = Marea viva
story-flood-subtitle = El mar entero sube por la escalera
story-beaten = ¡Bien atado!
story-pincer-beaten = ¡Quítame las manos de encima! ¡Si ni tienes!
story-tusker-beaten = Oh. Es la primera vez en el año que entro en calor.
story-vesper-beaten = Pues llévatelas. Siempre preferí la oscuridad.
story-escape = ¡Sana y seca!
story-tour-title = La última pepita
story-tour-subtitle = Cuatro mundos y un larguísimo regreso
story-tour-ask = ¿Todas? ¿Y no te comiste ni una?
story-tour-answer = Son muy duras, Camueso. Lo intenté.
story-tour-orchard = Las pepitas de oro crecen rápido
story-tour-orchard-subtitle = Hasta una serpiente puede esperar eso
story-arena-title = ¡Campeona!

statistic-pip = Pepitas recogidas
statistic-tour-maps = Mapas superados
statistic-tour-golds = Medallas de oro
statistic-tour-gems = Gemas halladas
statistic-catch = Criaturas rodeadas
statistic-burst = Turbos de derrape

award-grand-tour = Fiebre del oro
award-grand-tour-about = Trae a casa la última pepita de la Gran Gira.
award-tour-gold = Escamas doradas
award-tour-gold-about = Gana el oro en los 30 mapas de la Gran Gira.
award-all-gems = Urraca
award-all-gems-about = Completa cada mapa de la Gran Gira con su gema.
award-untouched = Ni un rasguño
award-untouched-about = Vence a Don Tenazas sin perder un corazón.
award-no-boost = Sin derroches
award-no-boost-about = Gana un oro en la Gran Gira sin turbo ni planeo.
award-cutter = Ceda el paso
award-cutter-about = Corta el paso a cinco serpientes en una partida de Arena.

creature-pip = Pepita de oro
creature-pip-about = El aro no se abre mientras quede una por ahí.
creature-gem = Gema
creature-gem-about = A una serpiente no le sirve de nada. Hay una en cada mapa.
creature-lamb = Cordero
creature-lamb-about = No vuelve a casa hasta que lo abrazan por todos lados.
creature-crab = Cangrejo
creature-crab-about = Da los mismos pasos todo el día, y odia que lo interrumpan.
creature-roller = Canto rodado
creature-roller-about = No tiene ojos ni frenos. Cruza justo detrás.
creature-frog = Rana
creature-frog-about = Pasa media vida en el aire. Esa es la mitad buena para cruzar.
creature-urchin = Erizo
creature-urchin-about = Se asoma a ver quién es, y nunca le gusta la respuesta.
creature-penguin = Pingüino
creature-penguin-about = Arrancó hace años y aún no sabe cómo parar.
creature-wasp = Avispa
creature-wasp-about = Más lenta que una serpiente, y mucho más terca.
creature-owlet = Lechucita
creature-owlet-about = Sacó la puntería de su madre, pero no su paciencia.
creature-pincer = Don Tenazas
creature-pincer-about = Lanza anillos de espinas. Enróscate justo después de uno.
creature-tusker = Colmillos
creature-tusker-about = En su tormenta, lo más seguro es estar a su lado.
creature-vesper = Véspera
creature-vesper-about = Siempre sabe adónde vas. Ve a otra parte.

## Modes, as score tables and Continue name them

mode-tour = Gran Gira
mode-arena = Arena

## The titles of the music

music-downs = Sobre el trébol
music-fells = Vals del hielo fino
music-heights = Escamas al viento
music-island = Manzanas sin fin
music-lanterns = Diez mil mechas
music-reach = Mambo de bajamar
music-showdown = Con cola y dientes
music-title = Hamaca para una cola larga

## Touch controls. Each label is on a small button: one short word, or two.

touch-fly = Volar
touch-dive = Bajar
touch-glide = Planear
touch-stop = Parar
touch-go = Seguir
touch-next = Siguiente
touch-camera = Cámara
touch-show-walls = Ver muros
touch-show-ramps = Ver rampas
touch-show-apples = Ver fruta
touch-show-mines = Ver minas

## Captions

caption-flight-out = [Tus alas se agotan]
caption-lob = [Lanzan un proyectil]
caption-roar = [El jefe ruge]
caption-mine = [Una explosión]
caption-gate = [Una puerta retumba al abrirse]
caption-ring-open = [El aro tintinea y se abre]

## The titles and hints of the maps. The English must be the same as the first row of the map's file.
## "Faster" and "Slower" in a hint are the controls action-faster and action-slower. A pip is an apple's seed.

map-01-orchard-run = Por el huerto
map-01-orchard-run-hint = Sigue las manzanas hasta el aro. Arriba acelera.
map-02-slalom = Eslalon
map-02-slalom-hint = Serpentea entre los muros.
map-03-minefield = Campo minado
map-03-minefield-hint = Una mina se lleva tus puntos. Si no tienes, a ti.
map-04-terraces = Terrazas
map-04-terraces-hint = Solo se sube por rampas. Un risco es un muro.
map-05-high-dive = Trampolín
map-05-high-dive-hint = Caer no hace daño. Alinéate antes de saltar.
map-06-ridgeway = Las crestas
map-06-ridgeway-hint = Las manzanas crecen en las crestas. No resbales.
map-07-forks = Desvíos
map-07-forks-hint = Las manzanas van por lo estrecho.
map-08-leapfrog = Salto de rana
map-08-leapfrog-hint = Asciende para saltar una curva y desciende para aterrizar. Las manzanas recargan tus alas.
map-09-the-coil = La espiral
map-09-the-coil-hint = Una larga curva, cada vez más cerrada y más alta.
map-10-summit = Cumbre
map-10-summit-hint = Todo lo aprendido, y luego la cima.
map-csvmap2 = Cuatro pisos
map-csvmap2-hint = Busca una rampa en cada piso.
map-csvmap3 = Patio de prácticas
map-csvmap3-hint = Sin meta y con vuelo infinito. Sigue subiendo para hacer un rizo.
map-w1-1-open-pasture = Campo abierto
map-w1-1-open-pasture-hint = Junta las pepitas de oro para abrir el aro. Acelerar da turbo, pero te acorta.
map-w1-2-clover-leaf = Hoja de trébol
map-w1-2-clover-leaf-hint = Mantén Frenar al girar para derrapar. Suelta tras un derrape largo: turbo gratis.
map-w1-3-hop-skip = A saltitos
map-w1-3-hop-skip-hint = Las rampas te lanzan. Mantén Acelerar en el aire para planear.
map-w1-4-stray-lambs = Corderos perdidos
map-w1-4-stray-lambs-hint = Come hasta alargarte y rodea del todo a cada cordero derrapando.
map-w1-5-garden-gates = Puertas del jardín
map-w1-5-garden-gates-hint = Cubre a la vez las dos placas de un par y su puerta se abrirá.
map-w1-6-the-long-reach = El gran estirón
map-w1-6-the-long-reach-hint = Una serpiente larga cruza huecos. Come primero y no uses el turbo.
map-w1-7-barrow-hill = Cerro del túmulo
map-w1-7-barrow-hill-hint = Cuatro subidas y rocas en cada terraza. Para bajar rápido, salta.
map-w1-8-old-pincer = Don Tenazas
map-w1-8-old-pincer-hint = Rodéalo cuatro veces. Cuélate entre sus espinas y enróscate mientras se alejan.
map-w2-1-millrace = Canal del molino
map-w2-1-millrace-hint = A favor de la corriente vuelas; en contra, no. Busca la que va por tu camino.
map-w2-2-raft-crossing = Cruce de balsas
map-w2-2-raft-crossing-hint = Las balsas pasan por carriles. Apunta adonde habrá una.
map-w2-3-urchin-flats = Bajío de erizos
map-w2-3-urchin-flats-hint = Un círculo rojo es un erizo. Deja que se hunda y cruza.
map-w2-4-the-atoll = El atolón
map-w2-4-the-atoll-hint = El borde es seguro y largo. El arrecife central, ni lo uno ni lo otro.
map-w2-5-whirlpools = Remolinos
map-w2-5-whirlpools-hint = Hay corderos en los remolinos. Rodéalos con la corriente.
map-w2-6-harbour-locks = Esclusas
map-w2-6-harbour-locks-hint = Tres placas hacen un cerrojo más largo. Crece para cubrirlo.
map-w2-7-spring-tide = Marea viva
map-w2-7-spring-tide-hint = El mar crece. ¡Sube!
map-w3-1-frozen-tarn = Lago helado
map-w3-1-frozen-tarn-hint = El hielo resbala. Gira pronto y usa la nieve para enderezarte.
map-w3-2-updraught = Viento arriba
map-w3-2-updraught-hint = Una turbina te sube dos pisos. Úsala para coronar el risco.
map-w3-3-penguin-rinks = Pistas de pingüinos
map-w3-3-penguin-rinks-hint = Cada pepita tiene sus patinadores. Entra detrás de uno.
map-w3-4-avalanche-stair = Gradas del alud
map-w3-4-avalanche-stair-hint = Ruedan rocas por cada escalón de la montaña. Cruza tras ellas.
map-w3-5-crevasse = La grieta
map-w3-5-crevasse-hint = El glaciar se partió. Solo cruza una serpiente larga, o voladora.
map-w3-6-snowed-in = La gran nevada
map-w3-6-snowed-in-hint = Corderos en las esquinas, pepitas en los callejones y avispas de guardia.
map-w3-7-ski-jump = Salto de esquí
map-w3-7-ski-jump-hint = Planea a los cuatro témpanos, que resbalan al aterrizar. Luego sube al pico.
map-w3-8-tusker = Colmillos
map-w3-8-tusker-hint = Entra en su remolino de espinas y rodéalo. Cuando se enfurece, dispara.
map-w4-1-wasp-lanterns = Faroles y avispas
map-w4-1-wasp-lanterns-hint = Las avispas guardan los faroles. Son más lentas que tú: no frenes.
map-w4-2-stepping-towers = De torre en torre
map-w4-2-stepping-towers-hint = Las turbinas te lanzan de torre en torre, cada vez más alto.
map-w4-3-owlet-court = Patio de lechucitas
map-w4-3-owlet-court-hint = Las lechucitas apuntan adonde vas. Cambia de idea.
map-w4-4-night-ferries = Balsas nocturnas
map-w4-4-night-ferries-hint = Las corrientes te lanzan a las balsas. Frena, mira y sigue.
map-w4-5-the-keep = La fortaleza
map-w4-5-the-keep-hint = Cada cerrojo te lleva un muro más adentro y un piso más arriba.
map-w4-6-everything-at-once = Todo a la vez
map-w4-6-everything-at-once-hint = Salta, navega, estírate y vuela. Ya sabes cómo.
map-w4-7-vesper = Véspera
map-w4-7-vesper-hint = Guarda las últimas pepitas. Cinco vueltas, y nunca vayas adonde espera.
map-arena1-the-paddock = El corral
map-arena1-the-paddock-hint = Haz que las demás choquen contigo y come lo que suelten.
map-arena2-the-maelstrom = La vorágine
map-arena2-the-maelstrom-hint = La corriente rodea un agujero, y no hay valla.
map-arena3-the-rink = La pista
map-arena3-the-rink-hint = Nadie gira rápido en el hielo.
map-arena4-the-bellows = El fuelle
map-arena4-the-bellows-hint = Las turbinas te lanzan sobre las demás. Ojo con la roca.
