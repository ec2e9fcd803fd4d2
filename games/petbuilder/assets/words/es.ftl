# Model-translated from en.ftl.

## The launcher

genre = Hordas
blurb = Crea tu mascota, sírvele la horda y reza por que no pase hambre.

## Controls

guide-move = Mover
guide-fire = Apuntar y tirar
guide-next-gun = Otra arma
guide-store = Tienda
guide-treat = Comprar premio

action-up = Arriba
action-down = Abajo
action-left = Izquierda
action-right = Derecha
action-fire = Disparar o comprar
action-store = Tienda o dar premio
action-next-gun = Arma siguiente
action-previous-gun = Arma anterior
action-gun1 = Arma 1
action-gun2 = Arma 2
action-gun3 = Arma 3
action-gun4 = Arma 4
action-gun5 = Arma 5
action-gun6 = Arma 6
action-gun7 = Arma 7
action-gun8 = Arma 8
action-gun9 = Arma 9
action-auto-fire = autodisparo
action-auto-aim = autoapuntado
action-cheat-quid = Truco: 10 000 de oro
action-cheat-wave = Truco: omitir oleada
action-cheat-break = Truco: omitir descanso

## The game's menu

opening-play = Clásico
opening-play-detail =
    { $waves ->
        [one] Sobrevive a { $waves } oleada
       *[other] Sobrevive a { $waves } oleadas
    }
opening-endless = Sin fin
opening-endless-new = La noche nunca acaba
opening-endless-continue = Desde tu última victoria
opening-swarm = Enjambre
opening-swarm-detail = Enciende los faros, contra 100 000

## The end screen

ending-health = La horda te atrapó. Tu mascota repitió plato.
ending-hunger = A tu mascota le dio hambre, y estabas a mano.
ending-sanity = Escuchaste a la niebla demasiado tiempo.
ending-victory = Amanece y las tumbas callan. Te espera Sin fin.

## The HUD

wave-number = Oleada { $number }
hud-health = Salud
hud-nourishment = Panza
hud-sanity = Cordura
hud-score = Puntos { $score }
hud-enemies-left = Restantes: { $enemies }
hud-enemies-alive = { $enemies } en pie
hud-next-wave = Próxima en { $seconds } s
hud-dawn = Alba
hud-wave-clear = Oleada superada
hud-store-open = Tienda abierta
hud-store-button = Tienda
hud-fog-warning = ¡Vuelve!

enemy-digger = El Enterrador
enemy-banshee = La Banshee
enemy-butcher = El Carnicero
enemy-lich = El Liche

## The store

store-guns = Armas
store-parts = Partes: morder, traer y proteger
store-buy = Comprar
store-sell = Quitar
store-close = Cerrar
store-exit = Volver a la noche
store-paused = La noche espera mientras compras.
store-gun-upgrade = { $gun } { $level }
store-confirm-sale = ¿Quitar?
store-built = Puesta
store-locked = Bloqueada
store-full = Al máximo
store-damage = { $damage } de daño por segundo.
store-damage-upgrade = { $before } → { $after } de daño por segundo.
store-refund = Elígela dos veces para quitarla por { $quid } de oro.
store-added-hunger = Hambre +{ $hunger } por segundo
store-no-added-hunger = Sin hambre extra
store-hunger-forecast =
    La panza llena duraría { $seconds } s.
    { $kills ->
        [one] Para comer en la próxima oleada necesita { $kills } baja por minuto.
       *[other] Para comer en la próxima oleada necesita { $kills } bajas por minuto.
    }
store-may-starve = ¡Quizá no aguante un descanso!

store-needs-fangs = Requiere los colmillos.
store-needs-horns = Requiere los cuernos.
store-needs-snout = Requiere el hocico.
store-needs-wings = Requiere las alas.
store-needs-shell = Requiere el caparazón.
store-needs-quills = Requiere las púas.

## The names of items

item-pistol = Pistola vieja
item-handgun = Revólver
item-shotgun = Escopeta
item-machine = Metralleta
item-ring = Cañón radial
item-homing = Gravitrón
item-fangs = Colmillos
item-horns = Cuernos
item-tail = Cola maza
item-snout = Hocico
item-wings = Alas
item-magnet = Imán
item-shell = Caparazón
item-quills = Púas
item-lantern = Farol
item-first-aid = Botiquín
item-book = Autoayuda

## What items do

about-pistol = Lenta y algo imprecisa.
about-handgun = Rápido y certero.
about-shotgun = Abanico amplio que se va a la derecha.
about-machine = No para nunca.
about-ring = Golpea alrededor. Recarga mientras usas otra arma.
about-homing = Sus balas persiguen y esquivan las tapas.
about-fangs = Caza lo que se te acerca y muerde por { $damage }.
about-horns = Cada mordisco cornea alrededor por { $damage }.
about-tail = Gira entre la horda y daña por { $damage }.
about-snout = Trae monedas. Las bajas dan un { $percent }% más.
about-wings = Más rapidez y alcance. Las bajas dan un { $percent }% más.
about-magnet = Cada moneda vuela a ti y te cura un poco.
about-shell = Absorbe el { $percent }% de tus heridas y para disparos.
about-quills = Repele a quien te acorrale y daña por { $damage }.
about-lantern = Frena a la horda cercana y sana cuerpo y mente.
about-first-aid = Restaura toda tu salud.
about-book = Restaura toda tu cordura.

## What the pet says when an enemy first appears

pet-meets-stranger = ¡Plato nuevo! ¿Qué es?
pet-meets-shambler = Tú disparas, yo como. ¿Trato?
pet-meets-runner = ¡Comida rápida! Esos primero.
pet-meets-brute = Qué grandote. Rodéalo.
pet-meets-spitter = Ese escupe. ¡Cambia el paso!
pet-meets-bloater = Revienta a los gordos en grupo.
pet-meets-bearer = La tapa frena balas, no dientes.
pet-meets-digger = ¡Sal de sus círculos!
pet-meets-banshee = ¡Cuélate entre sus gritos!
pet-meets-butcher = Embiste. ¡Apártate!
pet-meets-lich = Bien añejo. Mi favorito.

## What the pet says at other times. It picks one of the numbered lines at random.

pet-wave-1 = La cena viene andando.
pet-wave-2 = Ahí llega el siguiente plato.
pet-wave-3 = ¡Uy, a domicilio!
pet-wave-4 = Trajeron amigos.
pet-wave-5 = El grande es mío.

pet-cleared-1 = Burp. Vamos de compras.
pet-cleared-2 = ¿Eso era el aperitivo?
pet-cleared-3 = Cómprame algo con punta.
pet-cleared-4 = Recoge lo que brilla.
pet-cleared-5 = Felicitaciones al chef.

pet-victory = ¡Buenos días! ¿Y el desayuno?

pet-boss-dead-1 = ESO sí fue un banquete.
pet-boss-dead-2 = Duro, pero valió la pena.

pet-hungry-1 = ¡Dame de comer!
pet-hungry-2 = Me ruge la panza.
pet-hungry-3 = Menos correr y más matar.
pet-hungry-4 = ¿Ya es hora de cenar?

pet-starving-1 = Comida. YA. O verás.
pet-starving-2 = Tienes una pinta deliciosa.
pet-starving-3 = Con una pierna me basta.

pet-wounded-1 = Estás goteando.
pet-wounded-2 = No mueras. ¿Quién cocinaría?
pet-wounded-3 = ¿Me dejas tus botas?

pet-fog-1 = ¡Vuelve! Eso susurra.
pet-fog-2 = ¡La niebla no!
pet-fog-3 = Ahí no entro ni yo.

pet-new-part-1 = Qué belleza. Y qué hambre.
pet-new-part-2 = ¡Más yo que alimentar!
pet-new-part-3 = ¿Me queda bien?
pet-new-part-4 = Crecer abre el apetito.

pet-new-gun-1 = ¡Un tenedor más grande!
pet-new-gun-2 = ¿Ablanda la carne?
pet-new-gun-3 = Apunta a otro lado.

pet-refill-1 = Carne fresca otra vez.
pet-refill-2 = Me gusta que te conserves.

pet-sold-part-1 = ¡Lo estaba usando!
pet-sold-part-2 = ¿Esto es una dieta?

pet-too-expensive-1 = Aún no, pobretón.
pet-too-expensive-2 = Solo mirando, ¿eh?

pet-cheat-1 = Te vi.
pet-cheat-2 = Sabe a trampa.

## Several players

team-player = Jugador { $number }
team-raise = Ponte aquí
team-shopping = { $name } está en la tienda. Cierra en { $seconds } s.
team-store-closes = Precios para { $name }. La tienda cierra en { $seconds } s.

## Assists

action-assist-damage = Menos daño
action-assist-damage-about = Mordiscos, disparos y explosiones dañan la mitad.
action-assist-time = Más tiempo
action-assist-time-about = La horda, sus disparos, el hambre y la niebla van más despacio.
action-assist-skip = Omitir esta oleada
action-assist-skip-about = La mascota se lo come todo. Te quedas el oro, pero no sumas puntos.

## Cutscenes

speaker-player = El cuidador
speaker-pet = Tu mascota
speaker-digger = El Enterrador
speaker-banshee = La Banshee
speaker-butcher = El Carnicero
speaker-lich = El Liche

story-title = Turno de noche
story-subtitle = Un cementerio, un farol, una boca que alimentar
story-opening-keeper = Por fin un trabajo tranquilo.
story-opening-pet = Dame de comer. Hueles bien.

story-boss = { $name }
story-boss-about = Fuera del menú de hoy
story-boss-falls = ¡A la mesa!
story-digger-about = Ni una noche libre
story-digger-arrives = Cavé una de tu talla.
story-digger-falls = Cavé la mía, ¿no?
story-banshee-about = No acepta peticiones
story-banshee-arrives = ¡Esta va por tiii!
story-banshee-falls = ¿Nadie pide otra?
story-butcher-about = Abierto las 24 horas
story-butcher-arrives = ¿Quién sigue?
story-butcher-falls = ¿Soy... la oferta?
story-lich-about = Casero de los muertos
story-lich-arrives = No se admiten mascotas.
story-lich-falls = ¿Devorado? ¿Por ESO?

story-tail = Ojo, que la menea
story-magnet = El dinero viene si lo llamas
story-lantern = Una lamparita para los dos
story-ring = Hay para todos
story-homing = No hace falta apuntar

story-last-stand = Gana la noche
story-dawn = Amanece
story-dawn-about = Se fue la niebla, y los muertos no madrugan
story-ending-keeper = ¡Flores! ¿Siempre estuvieron ahí debajo?
story-ending-pet = Nunca te habría comido, ¿sabes? No del todo.
story-ending-breakfast = Bueno. ¿Y el desayuno?

## Statistics

statistic-wave = Oleada alcanzada
statistic-kill = Platos servidos
statistic-danger = Nivel de peligro
statistic-evolutions = Evoluciones
statistic-parts = Partes puestas
statistic-wave-clear = Oleadas superadas
statistic-boss-fell = Jefes devorados
statistic-part = Partes creadas
statistic-coin = Monedas recogidas
statistic-eaten = Veces devorado

## Goals and trophies

award-dawn = Ver el sol
award-dawn-about = Aguanta 20 oleadas en la Caza o en Clásico.
award-no-refills = Ya se pasará
award-no-refills-about = Gana en Clásico sin botiquín, autoayuda ni ayudas.
award-long-night = La noche más larga
award-long-night-about = Supera la oleada 30 de Sin fin, sin ayudas.
award-plain-pet = Me gustas tal cual
award-plain-pet-about = Supera diez oleadas de Clásico sin ponerle partes a tu mascota.
award-every-part = Con todos los extras
award-every-part-about = Ten las nueve partes a la vez en tu mascota, en Clásico.
award-no-shots = Autoservicio
award-no-shots-about = Supera la oleada 3 de Clásico, o una posterior, sin disparar.
award-pistol-only = La de siempre
award-pistol-only-about = Vence al Enterrador en Clásico sin tener más arma que la pistola vieja.
award-untouched = Público difícil
award-untouched-about = Vence a la Banshee sin un rasguño en su oleada.
award-big-burst = Piñata
award-big-burst-about = Alcanza a doce enemigos al reventar un hinchado, en Clásico.
award-close-call = Solo miraba
award-close-call-about = Vuelve de la niebla con menos de un cuarto de cordura.
award-miser = Por si acaso
award-miser-about = Acaba una oleada de Clásico anterior a la décima con 1200 de oro.
award-rescue = No estaba muerto
award-rescue-about = Levanta a un amigo caído en plena oleada.
award-swarm = Bufé libre
award-swarm-about = Aguanta hasta la oleada 10 de Enjambre.

## Creatures

creature-pet = Tu mascota
creature-pet-about = Te siguió a casa. Le gustas mucho, en más de un sentido.
creature-shambler = Errante
creature-shambler-about = Se levantó por un vaso de agua y olvidó a qué iba. No dejes de moverte.
creature-runner = Corredor
creature-runner-about = Ya le llegó la hora, y sigue con prisa. Dispárale primero.
creature-brute = Bruto
creature-brute-about = Hicieron falta ocho portadores y una grúa. Los golpes apenas lo mueven: rodéalo.
creature-spitter = Escupidor
creature-spitter-about = Maleducado en esta vida y en la otra. Apunta adonde vas, así que cambia el paso.
creature-bloater = Hinchado
creature-bloater-about = Lleva aguantándose algo desde el funeral. Reviéntalo entre sus amigos.
creature-bearer = Portador
creature-bearer-about = Trajo su propia puerta. La tapa detiene balas rectas, pero no dientes.
creature-digger = El Enterrador
creature-digger-about = Tuvo tu puesto antes que tú y nunca devolvió la pala. Sal de los círculos que marca.
creature-banshee = La Banshee
creature-banshee-about = Se sabe una canción, de una sola nota. Hay huecos entre las estrofas.
creature-butcher = El Carnicero
creature-butcher-about = Cree en el servicio rápido. Cuando elige una dirección, no la cambia.
creature-lich = El Liche
creature-lich-about = Es el dueño desde hace novecientos años, y se sabe todas las mañas de sus inquilinos.

## Twists of the daily challenge

twist-fast-food = Comida rápida
twist-fast-food-about = Casi media horda son corredores.
twist-popcorn = Palomitas
twist-popcorn-about = Hinchados por todas partes. No te acerques.
twist-ravenous = Voraz
twist-ravenous-about = La mascota se vacía antes, y sus colmillos dan terror.
twist-thin-skin = Piel fina
twist-thin-skin-about = Tienes menos salud, pero cada mejora de arma rinde mucho más.
twist-full-house = Lleno total
twist-full-house-about = Oleadas mucho mayores, pero los enemigos no se endurecen.
twist-bad-manners = Malos modales
twist-bad-manners-about = El triple de escupidores, y disparos que flotan en el aire.
twist-inheritance = Herencia
twist-inheritance-about = Empiezas con 900 de oro. El botiquín es caro y la horda se endurece pronto.
twist-big-bones = Huesos anchos
twist-big-bones-about = Los brutos llegan antes y a menudo, aunque algo más blandos.
twist-rush-hour = Con prisa
twist-rush-hour-about = Todos van más rápido, y los descansos duran la mitad.

## The Hunt's danger levels

danger-danger-1 = Peligro 1
danger-danger-1-about = Alimenta a la mascota veinte oleadas.
danger-danger-2 = Peligro 2
danger-danger-2-about = El doble de élites, cada una con dos rasgos.
danger-danger-3 = Peligro 3
danger-danger-3-about = Y la carne se pudre rápido, y la propia arena ataca más a menudo.
danger-danger-4 = Peligro 4
danger-danger-4-about = Y algunos muertos escupen al caer.
danger-danger-5 = Peligro 5
danger-danger-5-about = Y los jefes van en pareja, y toda herida duele más del doble.
danger-endless = Sin fin
danger-endless-about = Las reglas de peligro 3, en una noche sin amanecer.

## The Hunt's guns

weapon-pistol = La de siempre
weapon-pistol-about = Firme y certera. Cada bala atraviesa a un enemigo.
weapon-scatter = Trabuco
weapon-scatter-about = Repele grupos de cerca, donde cae la carne.
weapon-rattler = Matraca
weapon-rattler-about = Un chorro loco de balitas. Activa todo lo que dependa de un impacto.
weapon-stake = Lanzaestacas
weapon-stake-about = Lento, pero ensarta a toda una fila. Alinéalos.
weapon-torch = Tetera dragón
weapon-torch-about = Un cono corto que lo incendia todo.
weapon-mortar = Calabazuca
weapon-mortar-about = Obuses lentos que estallan e ignoran tapas y armaduras.
weapon-seeker = Polillero
weapon-seeker-about = Sus balas se guían solas, y tú miras por dónde pisas.
weapon-boomerang = Hueso bumerán
weapon-boomerang-about = Lo atraviesa todo a la ida, y otra vez a la vuelta.
weapon-grinder = Salchichera
weapon-grinder-about = Tiros pesados que rebotan de cabeza en cabeza. Salen de la cena de la mascota.

## The Hunt's mutations, parts, evolutions and pets

mutation-tinder = Yesca
mutation-tinder-about = Tus impactos incendian al enemigo.
mutation-wildfire = Incendio
mutation-wildfire-about = Un enemigo en llamas propaga el fuego al morir.
mutation-hot-foot = Pies de fuego
mutation-hot-foot-about = Dejas un rastro de fuego al correr.
mutation-heartburn = Acidez
mutation-heartburn-about = Tras comer, la mascota eructa un anillo de fuego.
mutation-flashpoint = Ignición
mutation-flashpoint-about = Un enemigo en llamas explota al darle: { $power } de daño.
mutation-meteor = Estrella fugaz
mutation-meteor-about = Cada { $seconds } s cae una estrella en el enemigo más cercano. Resistes un { $drawback }% menos.
mutation-furnace = Panza de horno
mutation-furnace-about = La mascota escupe fuego cada { $seconds } s.
mutation-wick = Corona de velas
mutation-wick-about = Donde muerde la mascota, arde el suelo.
mutation-kindled = Avivado
mutation-kindled-about = Tres de Brasa: fuego, veneno y frío son un { $percent }% más fuertes.
mutation-inferno = Infierno
mutation-inferno-about = Seis de Brasa: las bajas dejan charcos de fuego.
mutation-cold-iron = Hierro frío
mutation-cold-iron-about = Tus impactos hielan y frenan al enemigo.
mutation-shatter = Añicos
mutation-shatter-about =
    { $count ->
        [one] Un enemigo helado suelta { $count } aguja de hielo al morir.
       *[other] Un enemigo helado suelta { $count } agujas de hielo al morir.
    }
mutation-brittle = Quebradizo
mutation-brittle-about = Un impacto rompe a un enemigo helado con menos del { $share }% de salud, salvo jefes.
mutation-cold-feet = Pies fríos
mutation-cold-feet-about = Si no te mueves, despides escarcha.
mutation-hailstone = Granizo
mutation-hailstone-about = Cada { $seconds } s, un disparo lanza un carámbano perforante.
mutation-whiteout = Ventisca
mutation-whiteout-about = Cada { $seconds } s te rodea una ventisca. Andas un { $drawback }% más lento.
mutation-icicles = Barba de hielo
mutation-icicles-about =
    { $count ->
        [one] La mascota escupe { $count } carámbano perforante.
       *[other] La mascota escupe { $count } carámbanos perforantes.
    }
mutation-mane = Crin de nieve
mutation-mane-about = La mascota hiela y daña a su alrededor.
mutation-frostbite = Sabañones
mutation-frostbite-about = Tres de Escarcha: { $power } más de daño a enemigos helados.
mutation-deep-winter = Crudo invierno
mutation-deep-winter-about = Seis de Escarcha: emites una ola de frío.
mutation-static = Estática
mutation-static-about =
    { $count ->
        [one] Los impactos chispean a { $count } enemigo.
       *[other] Los impactos chispean a { $count } enemigos.
    }
mutation-woolly-socks = Medias de lana
mutation-woolly-socks-about =
    { $count ->
        [one] Correr carga un rayo que recorre { $count } enemigo.
       *[other] Correr carga un rayo que recorre { $count } enemigos.
    }
mutation-thunderclap = Trueno
mutation-thunderclap-about = Los críticos estallan y repelen al enemigo. Un { $percent }% más de críticos.
mutation-tailwind = Viento a favor
mutation-tailwind-about = Al moverte, disparas un { $percent }% más rápido.
mutation-whirlwind = Torbellino
mutation-whirlwind-about = Cada { $seconds } s una ráfaga amontona a un grupo.
mutation-last-spark = Última chispa
mutation-last-spark-about = Las bajas lanzan un rayo a { $count } más. La carne chamuscada alimenta un { $drawback }% menos.
mutation-antlers = Astas de rayo
mutation-antlers-about =
    { $count ->
        [one] La mascota lanza un rayo a { $count } enemigo.
       *[other] La mascota lanza un rayo a { $count } enemigos.
    }
mutation-wings = Alas
mutation-wings-about = La mascota busca carne y presas un { $percent }% más lejos, y muerde con chispas.
mutation-charged = Cargado
mutation-charged-about = Tres de Tormenta: corres un { $percent }% más y las monedas chispean.
mutation-tempest = Tempestad
mutation-tempest-about =
    { $count ->
        [one] Seis de Tormenta: un rayo recorre { $count } enemigo.
       *[other] Seis de Tormenta: un rayo recorre { $count } enemigos.
    }
mutation-nightshade = Belladona
mutation-nightshade-about = Tus impactos envenenan. Se acumula.
mutation-miasma = Miasma
mutation-miasma-about = Un enemigo envenenado deja una nube tóxica.
mutation-bad-breath = Mal aliento
mutation-bad-breath-about = La mascota envenena alrededor al morder.
mutation-maggots = Larvas
mutation-maggots-about =
    { $count ->
        [one] De las bajas nace { $count } polilla tóxica que caza.
       *[other] De las bajas nacen { $count } polillas tóxicas que cazan.
    }
mutation-well-hung = Carne madurada
mutation-well-hung-about = Un enemigo envenenado suelta más carne el { $chance }% de las veces.
mutation-plague = Peste
mutation-plague-about = Fuego, veneno y frío son un { $percent }% más fuertes, pero tu arma daña un { $drawback }% menos.
mutation-stinger = Aguijón
mutation-stinger-about = La mascota lanza bombas de veneno.
mutation-toadstools = Hongos
mutation-toadstools-about = La mascota suelta esporas tóxicas a su paso.
mutation-spreading = Contagio
mutation-spreading-about = Tres de Plaga: estallidos y charcos un { $percent }% más amplios.
mutation-pestilence = Pestilencia
mutation-pestilence-about = Seis de Plaga: dar a un envenenado salpica de veneno a sus amigos.
mutation-raw-diet = Dieta cruda
mutation-raw-diet-about = La mascota y sus partes dañan un { $percent }% más, y tu arma, un { $drawback }% menos.
mutation-zoomies = Arrebato
mutation-zoomies-about = Cada comida acelera tu arma y sus mordiscos { $power } s.
mutation-gulp = De un bocado
mutation-gulp-about = La mascota se traga a enemigos con menos del { $share }% de salud, salvo jefes.
mutation-sic-em = ¡Ataca!
mutation-sic-em-about = Si das a un enemigo, la mascota lo azota de lejos: { $power } de daño.
mutation-patchwork = Remiendos
mutation-patchwork-about = Todo el daño sube un { $percent }% por cada parte de la mascota.
mutation-well-fed = Panza llena
mutation-well-fed-about = Si está llena, la mascota y sus partes dañan un { $percent }% más.
mutation-fangs = Colmillos
mutation-fangs-about = La mascota muerde y usa sus partes un { $percent }% más rápido. Cada mordisco daña { $power } más.
mutation-horns = Cuernos
mutation-horns-about = Cada mordisco cornea alrededor: { $power } de daño.
mutation-pack = Manada
mutation-pack-about = Tres de Bestia: la mascota muerde y usa sus partes un { $percent }% más rápido.
mutation-top-dog = Alfa
mutation-top-dog-about = Seis de Bestia: la mascota ruge y arrasa a su alrededor.
mutation-second-barrel = Doble cañón
mutation-second-barrel-about = Disparas una bala más, pero cada una daña un { $drawback }% menos.
mutation-skewer = Brocheta
mutation-skewer-about = Balas y proyectiles atraviesan a un enemigo más.
mutation-ricochet = Rebote
mutation-ricochet-about = Balas y proyectiles rebotan a un enemigo más.
mutation-shrapnel = Metralla
mutation-shrapnel-about =
    { $count ->
        [one] Las bajas sueltan { $count } esquirla.
       *[other] Las bajas sueltan { $count } esquirlas.
    }
mutation-planted = A pie firme
mutation-planted-about = Si no te mueves, tu arma daña un { $percent }% más.
mutation-giant-killer = Matagigantes
mutation-giant-killer-about = { $power } más de daño a élites y jefes. Tu arma daña un { $percent }% más a todos.
mutation-turret = Gorro cañón
mutation-turret-about = La mascota dispara contigo.
mutation-monocle = Monóculo
mutation-monocle-about = La mascota te guía: las balas se curvan al enemigo, y ella dispara tras un crítico.
mutation-oiled = Engrasado
mutation-oiled-about = Tres de Plomo: disparas un { $percent }% más rápido.
mutation-broadside = Andanada
mutation-broadside-about = Seis de Plomo: disparas dos balas más.
mutation-pocket-money = Propina
mutation-pocket-money-about = La mascota escupe cada moneda que hallas, y no la pierdes.
mutation-nest-egg = Ahorros
mutation-nest-egg-about = Todo el daño sube un { $percent }% por cada 100 de oro que guardes, hasta 300.
mutation-bounty = Recompensa
mutation-bounty-about = Las bajas sueltan otra moneda el { $chance }% de las veces.
mutation-coin-eater = Tragamonedas
mutation-coin-eater-about = Con hambre, la mascota come tu oro, de { $spends } en { $spends }, y la alimenta.
mutation-golden-bullets = Balas de oro
mutation-golden-bullets-about = Cada { $seconds } s un disparo gasta { $spends } de oro y estalla: { $power } de daño.
mutation-jackpot = Premio gordo
mutation-jackpot-about = Recoger una moneda causa un estallido. Las monedas valen un { $percent }% más.
mutation-snout = Hocico
mutation-snout-about = La mascota olfatea monedas que valen un { $percent }% más, y saca algunas al morder.
mutation-magnet = Imán
mutation-magnet-about = Las monedas vuelan a ti de lejos, y la mascota atrae enemigos a su boca.
mutation-dividend = Dividendo
mutation-dividend-about = Tres de Codicia: las monedas valen un { $percent }% más y dan frenesí.
mutation-golden-rain = Derroche
mutation-golden-rain-about =
    { $count ->
        [one] Seis de Codicia: lanzas { $count } moneda que rebota.
       *[other] Seis de Codicia: lanzas { $count } monedas que rebotan.
    }
mutation-hangry = Hambre feroz
mutation-hangry-about = Cuanto más vacía la panza, más sube todo el daño, hasta un { $percent }%.
mutation-big-appetite = Buen diente
mutation-big-appetite-about = El hambre es daño: un { $percent }% más por cada 100 de apetito.
mutation-rumble = Retortijón
mutation-rumble-about = Con hambre, su panza sacude el suelo: { $power } de daño.
mutation-love-bite = Amor que duele
mutation-love-bite-about = Si la mascota te muerde por hambre, causa una gran explosión. Resistes un { $percent }% más.
mutation-short-rations = Media ración
mutation-short-rations-about = La mascota come un { $percent }% menos, pero daña un { $drawback }% menos.
mutation-bring-it-up = Arcadas
mutation-bring-it-up-about = La mascota escupe su cena en bolas explosivas, y se vacía con cada una.
mutation-maw = Segunda boca
mutation-maw-about = Morder alimenta un poco a la mascota el { $chance }% de las veces.
mutation-tongue = Lengua larga
mutation-tongue-about =
    { $count ->
        [one] La mascota azota a { $count } enemigo, más fuerte cuanto más vacía.
       *[other] La mascota azota a { $count } enemigos, más fuerte cuanto más vacía.
    }
mutation-lean = En los huesos
mutation-lean-about = Tres de Hambruna: la carne alimenta un { $percent }% más, y la mascota ataca alrededor al comer.
mutation-ravenous = Voraz
mutation-ravenous-about = Seis de Hambruna: todo el daño sube hasta un { $percent }% al vaciarse la panza.
mutation-bubble = Burbuja
mutation-bubble-about = Cada { $seconds } s recibes un escudo que para un golpe.
mutation-thorns = Espinas
mutation-thorns-about = Si te golpean, repeles a todos con { $power } de daño. Resistes un { $percent }% más.
mutation-share-a-bite = A medias
mutation-share-a-bite-about = Las comidas te curan el { $chance }% de las veces.
mutation-unbroken = Intacto
mutation-unbroken-about = Mientras tengas escudo, todo el daño sube un { $percent }%.
mutation-cornered = Acorralado
mutation-cornered-about = Con menos de media salud, las bajas te curan. Siempre corres un { $percent }% más.
mutation-halo = Halo
mutation-halo-about = Un anillo de luz quema a quien se te acerque.
mutation-shell = Caparazón
mutation-shell-about = Resistes un { $percent }% más, y la mascota derriba disparos al vuelo.
mutation-quills = Púas
mutation-quills-about =
    { $count ->
        [one] La mascota lanza { $count } púa a su alrededor.
       *[other] La mascota lanza { $count } púas a su alrededor.
    }
mutation-bulwark = Baluarte
mutation-bulwark-about = Tres de Amparo: resistes un { $percent }% más y empujas a quien te acorrale.
mutation-sanctuary = Santuario
mutation-sanctuary-about = Seis de Amparo: el suelo a tu alrededor es sagrado y quema a los muertos.
mutation-dragon = Dragón
mutation-dragon-about = Panza de horno y Alas. Hace llover bolas de fuego.
mutation-mammoth = Mamut
mutation-mammoth-about = Crin de nieve y Cuernos. Cada mordisco es un pisotón que congela y dispersa.
mutation-thunderhead = Nubarrón
mutation-thunderhead-about = Astas de rayo e Imán. Se vuelve una nube que no deja de chispear.
mutation-hydra = Hidra
mutation-hydra-about = Aguijón y Lengua larga. Dos cabezas más escupen veneno adonde dispares.
mutation-devourer = Devorador
mutation-devourer-about = Colmillos y Segunda boca. Absorbe a un grupo con cada mordisco.
mutation-fortress = Fortaleza
mutation-fortress-about = Gorro cañón y Caparazón. Bombardea a la horda, y resistes un { $percent }% más.
mutation-tycoon = Magnate
mutation-tycoon-about = Hocico y Monóculo. Acribilla a la horda con monedas, y estas valen un { $percent }% más.
mutation-snowflake = Copo de nieve
mutation-snowflake-about = Barba de hielo y Púas. Con cada baja, la mascota lanza un anillo de hielo.
mutation-biscuit = Galleta
mutation-biscuit-about = Comparte su cena: las comidas te curan el { $chance }% de las veces.
mutation-cinder = Tizón
mutation-cinder-about = Incendia lo que muerde y le gusta la carne quemada: alimenta un { $drawback }% menos.
mutation-truffle = Trufa
mutation-truffle-about = Come dinero: cada moneda la alimenta. Se queda el { $drawback }%.
mutation-gristle = Pellejo
mutation-gristle-about = Siempre con hambre, y todo el daño sube hasta un { $percent }% al vaciarse.
mutation-pebble = Piedrita
mutation-pebble-about = Apenas se aparta de ti, y te da un escudo cada { $seconds } s.
mutation-murmur = Murmullo
mutation-murmur-about = Un fantasma de mordisco débil. Va lejos y acosa con rayos a lo que dispares.

## Swarm's beacons

hud-beacons = Faros { $lit }/{ $all }, { $enemies } en pie
hud-light-beacons = Ábrete paso hasta el faro
ending-beacons = Arden todos los faros, y el enjambre se rinde.

## The Hunt

opening-hunt = La Caza
opening-hunt-detail = Crea un monstruo y aliméntalo
ending-hunt =
    { $count ->
        [1] Daño: { $first } { $first-share }%
        [2] Daño: { $first } { $first-share }%, { $second } { $second-share }%
       *[other] { $first } { $first-share }%, { $second } { $second-share }%, { $third } { $third-share }%
    }
speaker-face-happy = { speaker-pet }
hunt-how =
    Todo lo que hace fuerte a tu mascota le da hambre.

    Las bajas sueltan carne, que se pudre pronto. Acércate y tu mascota irá a buscarla. Si se vacía, te muerde, cada vez más fuerte.

    Entre oleadas, gasta tu oro en mutaciones. Limítate a pocas familias: dan bonos y la mascota come menos. Algunos pares de partes evolucionan.
hunt-pet = Mascota
hunt-gun = Arma
hunt-danger = Peligro
hunt-next-choice = Elige para ver más
hunt-begin = Empezar la caza
hunt-go = A la oleada { $number }
hunt-go-to-boss = Ir al jefe
hunt-go-in = Empieza en { $seconds } s
hunt-reroll =
    { $quid ->
        [0] Renovar gratis
       *[other] Renovar: { $quid } de oro
    }
hunt-parts = Partes: { $parts } de { $most }
hunt-no-room = No cabe. Quita una parte.
hunt-keep = Fijar
hunt-kept = Fijada
hunt-taken = Comprada
hunt-sheet = { $name }: tus mutaciones. Elige una para leerla o quitarla.
hunt-rule-heading = { $family }, { $rarity }
hunt-part-heading = Parte: { $family }, { $rarity }
hunt-evolves = ¡Evoluciona a { $name }!
hunt-earns = ¡Da el bono { $name }!
hunt-new-family = Familia nueva: más apetito
hunt-pairs = Combina con { $name }
hunt-hunger = Apetito { $amount }
hunt-no-hunger = Sin apetito
hunt-damage = Daño { $power }
hunt-damage-each = Daño { $count }×{ $power }
hunt-damage-rate = Daño { $power }/s
hunt-appetite = Apetito { $amount }
hunt-food = Próxima comida { $amount }
hunt-will-last = Cazando bien, habrá comida.
hunt-will-starve = ¡Mucha hambre! La panza llena durará unos { $seconds } s.
hunt-family-goal = { $size }, bono con { $goal }
hunt-dealt = El { $percent }% de tu daño hasta ahora.
hunt-seconds-left = Faltan { $seconds } s
hunt-kill-the-boss = Mata al jefe
hunt-wave-idea = { $foes }, { $formation }
hunt-wage = Paga: { $quid } de oro
hunt-treat = Premio: { $quid } de oro
hunt-tally = Origen del daño
hunt-percent = { $percent }%
hunt-unlocked = Desbloqueas: { $names }
hunt-list = { $list }, { $next }
source-bite = Mordiscos
source-bursts = Hinchados reventados
rarity-common = Común
rarity-rare = Rara
rarity-epic = Épica
arena-churchyard = El cementerio. Ojo con las fosas.
arena-marsh = El pantano. El lodo también los frena.
arena-abbey = La abadía. Si suena la campana, busca el hueco.
formation-scattered = desde el suelo
formation-stream = en larga procesión
formation-pincer = por dos lados
formation-surge = en anillos a tu alrededor
feat-wave = Requisito: supera la oleada { $goal }. Récord: { $best }.
feat-kills = Requisito: mata a { $goal } en una caza. Récord: { $best }.
feat-meals =
    { $goal ->
        [one] Requisito: sirve { $goal } comida en una caza. Récord: { $best }.
       *[other] Requisito: sirve { $goal } comidas en una caza. Récord: { $best }.
    }
feat-parts =
    { $goal ->
        [one] Requisito: pon { $goal } parte a una mascota. Récord: { $best }.
       *[other] Requisito: pon { $goal } partes a una mascota. Récord: { $best }.
    }
feat-evolutions = Requisito: evoluciona una mascota. Evoluciones: { $goal }.
feat-bosses =
    { $goal ->
        [one] Requisito: vence a { $goal } jefe en una caza. Récord: { $best }.
       *[other] Requisito: vence a { $goal } jefes en una caza. Récord: { $best }.
    }
feat-quid = Requisito: acaba una oleada con { $goal } de oro. Récord: { $best }.
feat-bites =
    { $goal ->
        [one] Requisito: que tu mascota te muerda { $goal } vez en una caza.
       *[other] Requisito: que tu mascota te muerda { $goal } veces en una caza.
    }
feat-danger = Requisito: gana en peligro { $goal }.
family-ember = Brasa
family-frost = Escarcha
family-storm = Tormenta
family-blight = Plaga
family-beast = Bestia
family-lead = Plomo
family-greed = Codicia
family-famine = Hambruna
family-ward = Amparo
foes-shambler = Errantes
foes-runner = Corredores
foes-rat = Ratas
foes-spitter = Escupidores
foes-bloater = Hinchados
foes-brute = Brutos
foes-flitter = Murciélagos
foes-hound = Sabuesos
foes-bearer = Portadores
foes-jelly = Gelatinas
foes-snail = Caracoles
foes-mole = Topos
foes-monk = Monjes
foes-wisp = Fuegos fatuos

## What the pet says in the Hunt

pet-meets-rat = ¡Ladronas! ¡Es MI carne!
pet-meets-flitter = ¡Alitas! De las crujientes.
pet-meets-hound = Perro malo. Sal de su carril.
pet-meets-jelly = ¡Postre! Y se divide.
pet-meets-snail = Lanza lodo. Le falta ajo.
pet-meets-mole = Salta. ¡Sal del círculo!
pet-meets-monk = Ese los cura. Qué grosero.
pet-meets-wisp = No tiene carne. Dispara igual.
pet-meets-droplet = ¡Confites!
pet-meets-toad = ¡Mira qué ancas!
pet-meets-scarecrow = Pura fibra. ¡Ojo, pájaros!
pet-meets-bell = ¡Tocan a cenar! ¡Busca el hueco!
pet-spots-something = ¿Qué es eso de ahí?
pet-spots-picnic = ¡Un PÍCNIC! ¡Corre!
pet-spots-chest = ¡Tesoro! Písalo un rato.
pet-spots-goose = ¡Un ganso de oro! ¡Tras él!
pet-spots-spring = Un manantial. Date un baño.
pet-spots-nest = ¡Un nido de ratas! ¡Písalo!
pet-begs-1 = ¡Esa! ¡No, esa!
pet-begs-2 = Me he portado muy bien.
pet-begs-3 = ¿Porfa? ¿Porfaaa?
pet-begs-4 = Unos cuernos me irían genial.
pet-sulks-1 = No te hablo.
pet-sulks-2 = Otras mascotas sí comen.
pet-sulks-3 = Bah. Ni lo quería.
pet-shows-off-1 = ¿Me viste? ¿Me viste?
pet-shows-off-2 = Admírame. Y aliméntame.
pet-shows-off-3 = Aquí el jefe final soy yo.
pet-evolved-1 = Soy una BELLEZA.
pet-evolved-2 = ¡Nuevo yo! Igual apetito. O más.
pet-overgrown-1 = No podrás alimentar todo esto.
pet-overgrown-2 = Quizá tenga que probarte.
pet-treated-1 = ¡Soborno! Acepto.
pet-treated-2 = ¿Hay más de eso?
pet-sorry-1 = Tú me obligaste.
pet-sorry-2 = Perdón. Sabes muy bien.
pet-sorry-3 = Solo un mordisquito.
pet-ember-1 = La mía, bien cocida.
pet-ember-2 = ¿Hace calor o soy yo?
pet-frost-1 = Uy, congelados.
pet-frost-2 = Así siguen frescos.
pet-storm-1 = ¡Tengo los pelos de punta!
pet-storm-2 = Comida rápida, frita al instante.
pet-blight-1 = Le da sabor.
pet-blight-2 = No me lamas.
pet-beast-1 = Déjame alguno a mí.
pet-beast-2 = ¿Quién es un buen monstruo?
pet-lead-1 = Qué cubiertos ruidosos.
pet-lead-2 = Escupiré las balas.
pet-greed-1 = ¡Qué comida tan rica!
pet-greed-2 = ¿Me como los ahorros?
pet-famine-1 = No me gusta cómo pinta esto.
pet-famine-2 = Furiosa Y vacía. Genial.
pet-ward-1 = Eso, cuida mi despensa.
pet-ward-2 = A ti solo te muerdo yo.

## The Hunt's creatures, bosses and trophies

creature-rat = Rata
creature-rat-about = No va por ti. Quiere la carne, así que llega antes.
creature-flitter = Murciélago
creature-flitter-about = Nunca ha volado en línea recta. Le dan igual las tumbas y el lodo.
creature-hound = Sabueso
creature-hound-about = Una vez fue la mascota de alguien. Corre por el carril que marca.
creature-jelly = Gelatina
creature-jelly-about = Dos son compañía, y una gelatina son tres. Guarda una ráfaga para los trozos.
creature-snail = Caracol
creature-snail-about = Es lento y quiere que tú también. No pises su lodo.
creature-mole = Topo
creature-mole-about = Conoce un atajo a dondequiera que estés.
creature-monk = Monje
creature-monk-about = Cura al rebaño y le apaga el fuego. Dale primero.
creature-wisp = Fuego fatuo
creature-wisp-about = Guarda las distancias y te ronda con sus opiniones.
enemy-toad = El Sapo
speaker-toad = El Sapo
story-toad-about = Señor del charco
story-toad-arrives = Tienes cara de mosca.
story-toad-falls = Estiré el anca.
creature-toad = El Sapo
creature-toad-about = Fue príncipe, y prefiere esto. Nunca te quedes donde va a caer.
enemy-scarecrow = El Espantajo
speaker-scarecrow = El Espantajo
story-scarecrow-about = El mejor en su campo
story-scarecrow-arrives = Mis aves también comen.
story-scarecrow-falls = Qué espanto...
creature-scarecrow = El Espantajo
creature-scarecrow-about = Dejó de espantar pájaros y empezó a contratarlos. Reduce la bandada.
enemy-bell = La Campana
speaker-bell = La Campana
story-bell-about = Dobla justo por ti
story-bell-arrives = ¡Saca a tu mascota!
story-bell-falls = Din... don.
creature-bell = La Campana
creature-bell-about = Sonó en cada funeral, y le tomó el gusto. Cada tañido tiene un hueco.
story-evolved = Tu mascota evolucionó
award-middle-danger = Buena caza
award-middle-danger-about = Gana la Caza en peligro 3.
award-chimera = Tres en uno
award-chimera-about = Da tres evoluciones a una mascota en la Caza.
award-never-bitten = Ni un mordisco
award-never-bitten-about = Gana la Caza sin que tu mascota se vacíe nunca.
award-top-danger = Superdepredador
award-top-danger-about = Gana la Caza en peligro 5, sin ayudas.
award-beacons = Farero
award-beacons-about = Enciende todos los faros en Enjambre.

## Modes, as score tables and Continue name them

mode-hunt = La Caza
mode-endless = Sin fin
mode-swarm = Enjambre

## The titles of the music

music-abbey = Vísperas para glotones
music-boss = Se alza el casero
music-marsh = Algo entre los juncos
music-night-1 = De puntillas entre tumbas
music-night-2 = Tango del recién finado
music-night-3 = Surf del enterrador
music-night-4 = Todos fuera de la fosa
music-title = Vals para algo hambriento

## Buttons on a touch screen. Each has room for about 12 letters.

touch-store = Tienda
touch-next-gun = Otra arma
touch-treat = Premio
touch-offers = Ofertas

## The store and the Hunt's board, as lists

list-store = Tienda, tras la oleada { $number }
list-setup = Antes de la caza
list-offers = Ofertas, tras la oleada { $number }
list-quid = Tienes { $quid } de oro.
list-meters = Salud al { $health }% y cordura al { $sanity }%.
list-store-closes = La tienda cierra en { $seconds } s.
list-price = { $name }: { $quid } de oro
list-too-dear = { $name }: { $quid } de oro (muy caro)
list-status = { $name }: { $status }
list-choice = { $heading }: { $name }
list-appetite = Apetito: { $appetite }. Comida de la próxima oleada: { $food }. Partes: { $parts } de { $most }.
list-lock = Fijar { $name }
list-unlock = Soltar { $name }
list-lock-about = La conserva, a este precio, al renovar y hasta el próximo descanso.
list-owned = Tuya: { $name }
list-family = Familia { $name }: { $progress }

## Captions for the sounds that warn

caption-fog-alarm = [Alarma: estás en la niebla]
caption-whisper = [La niebla susurra]
caption-boss-entrance = [Llega un jefe]
caption-boss-roar = [El jefe ruge]
caption-boss-windup = [El jefe va a atacar]
caption-spit = [Un enemigo dispara]
caption-pet-growl = [Tu mascota gruñe de hambre]
caption-wave-start = [Empieza una oleada]
