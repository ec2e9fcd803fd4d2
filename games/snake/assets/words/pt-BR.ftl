# Model-translated from en.ftl.

## The launcher

genre = Corrida 3D
blurb = Acelere, derrape e plane por quatro mundos, e enrole quem estiver no caminho.

## Controls

action-left = Virar à esquerda
action-right = Virar à direita
action-faster = Acelerar
action-slower = Frear
action-stop = Parar e seguir
action-pitch-up = Subir
action-pitch-down = Descer
action-toggle-walls = Ocultar muros
action-toggle-ramps = Ocultar rampas
action-toggle-apples = Ocultar maçãs
action-toggle-mines = Ocultar minas
action-camera = Mudar câmera
guide-steer = Guiar
guide-faster = Acelerar
guide-slower = Frear
guide-fly = Voar
guide-stop = Parar
guide-boost = Turbo, planar
guide-drift = Frear, derrapar

## Assists

action-assist-damage = Casca grossa
action-assist-damage-about = Você não perde corações. Nas ilhas, muros só desviam você e minas tiram metade dos pontos.
action-assist-time = Ritmo leve
action-assist-time-about = A pista vem mais devagar. Você vira tão rápido como sempre.
action-assist-skip = Pular este mapa
action-assist-skip-about = Siga para o próximo mapa. Este espera por você.

## The menu of maps

map-untitled = Seu mapa
map-number = Mapa { $number } de { $count }
map-number-with-record = Mapa { $number } de { $count } – { $medal }, { $time }
map-extra = Mapa extra: { $file }

## Medals

medal-bronze = Bronze
medal-silver = Prata
medal-gold = Ouro
finish-title = { $medal }!
finish-detail = { $apples ->
    [one] { $points } de { $apples } maçã em { $time }
   *[other] { $points } de { $apples } maçãs em { $time }
}
finish-assisted-title = Adiante!
finish-assisted-detail = A medalha fica para uma volta sem ajudas.

## The HUD

hud-points = Pontos
hud-gold-target = { $apples ->
    [one] Ouro: { $apples } maçã em { $time }
   *[other] Ouro: { $apples } maçãs em { $time }
}
hud-total = Total { $score }
hud-no-record = Sem recorde: muros ou minas ocultos
hud-assisted = Com ajuda: sem recorde
hud-speed = Veloc.
hud-stopped = Parada
hud-hide = Ocultar
hud-walls = Muros
hud-ramps = Rampas
hud-apples = Maçãs
hud-mines = Minas
camera-chase = Câmera traseira
camera-overhead = Câmera aérea
camera-side = Câmera lateral

## The end screen

end-crashed = Aquilo era um muro.
end-exploded = Uma mina, e nenhum ponto para pagar.
end-won-campaign = Passou o último anel, e as ilhas são suas!
end-won-map = Passou o anel!

## The story

speaker-snake = Gala
speaker-tortoise = Seu Fuji
speaker-pincer = Velho Pinça
speaker-tusker = Dentuço
speaker-vesper = Vésper
story-opening-tortoise = Subi por quarenta anos. E nem uma maçã.
story-opening-snake = Aguente, Seu Fuji! O jantar está a caminho.
story-map-title = Passou o anel!
story-summit-title = O cume
story-summit-subtitle = Dez ilhas, e bem na hora do jantar
story-ending-ask = Gala! Trouxe as minhas maçãs?
story-ending-confess = Era muito longe. Eu trouxe... as sementes.
story-ending-plant = Então vamos plantá-las. Sou bom de esperar.
story-orchard-title = Sete verões depois
story-orchard-subtitle = O que não é nada, para um jabuti
story-ending-thanks = Valeu a subida. Não, essa é minha.

## Level editor: templates

template-stroll = Rua do pomar
template-stroll-about = Sempre reto, até o anel
template-lagoon = A lagoa
template-lagoon-about = Uma longa curva em volta da água
template-blank = Gramado vazio
template-blank-about = Uma largada, um anel e espaço para ideias

## Level editor: the palette

swatch-floor = Piso { $level }
swatch-wall = Muro
swatch-sea = Mar
swatch-ice = Gelo
swatch-fan = Hélice
swatch-apple = Maçã
swatch-mine = Mina
swatch-goal = Anel
swatch-pip = Semente
swatch-gem = Joia
swatch-flag = Bandeira
swatch-lair = Toca
swatch-ramp-right = Rampa dir.
swatch-ramp-down = Rampa baixo
swatch-ramp-left = Rampa esq.
swatch-ramp-up = Rampa cima
swatch-current-right = Corrente dir.
swatch-current-down = Corrente baixo
swatch-current-left = Corrente esq.
swatch-current-up = Corrente cima
swatch-raft-right = Balsa dir.
swatch-raft-down = Balsa baixo
swatch-raft-left = Balsa esq.
swatch-raft-up = Balsa cima
swatch-start-right = Largada dir.
swatch-start-down = Largada baixo
swatch-start-left = Largada esq.
swatch-start-up = Largada cima
swatch-plate-a = Placa A
swatch-plate-b = Placa B
swatch-plate-c = Placa C
swatch-gate-a = Portão A
swatch-gate-b = Portão B
swatch-gate-c = Portão C

## Level editor: fields

field-title = Título
field-hint = Dica
field-gold = Tempo de ouro
field-world = Mundo
field-floods = Mar subindo
field-columns = Colunas
field-rows = Linhas
field-facing = Direção
choice-plain = Simples
choice-world1 = Colinas do Trevo
choice-world2 = Costa de Coral
choice-world3 = Serra da Geada
choice-world4 = Alto das Lanternas
choice-down = Baixo
choice-right = Direita
choice-up = Cima
choice-left = Esquerda

## Statistics

statistic-apple = Maçãs comidas
statistic-ring = Anéis alcançados
statistic-gold = Ouros nas ilhas
statistic-take-off = Voos
statistic-mine = Minas detonadas
statistic-death = Batidas

## Goals and trophies

award-summit = Jantar na Mesa
award-summit-about = Chegue ao Seu Fuji no cume.
award-one-day = Da Aurora ao Luar
award-one-day-about = Termine as dez ilhas numa partida, sem ajudas.
award-all-gold = Safra de Ouro
award-all-gold-about = Ganhe a medalha de ouro nas dez ilhas.
award-clean-plate = Prato Limpo
award-clean-plate-about = Coma todas as maçãs de uma ilha e ganhe a medalha.
award-no-brakes = Sem Freio
award-no-brakes-about = Termine a Volta no Pomar em 1:03 sem frear nenhuma vez.
award-not-hungry = Já Comi, Obrigada
award-not-hungry-about = Ganhe a medalha de uma ilha sem comer maçã nem ocultar nada.
award-mine-sweeper = Dieta Picante
award-mine-sweeper-about = Detone cinco minas numa ilha e ainda ganhe medalha.
award-upside-down = Barriga para Cima
award-upside-down-about = Voe de ponta-cabeça sobre uma ilha.
award-in-flight-meal = Serviço de Bordo
award-in-flight-meal-about = Coma cinco maçãs em pleno voo numa partida.
award-shortcut = Deram Asa à Cobra
award-shortcut-about = Salte um muro em Pula-Sela e ganhe medalha.
award-ceiling = O Céu É o Limite
award-ceiling-about = Voe o mais alto que der. O Pátio de Treino tem espaço.
award-own-tail = Gosto Familiar
award-own-tail-about = Coma 20 maçãs numa ilha e pegue a ponta do seu rabo.
award-no-ramps = Rampa para Quê?
award-no-ramps-about = Ganhe medalha em Terraços sem tocar nem ocultar rampas.

## Creatures

creature-snake = Gala
creature-snake-about = A mais veloz das dez ilhas, e a mais faminta. Ninguém contou a ela que cobra não voa.
creature-tortoise = Seu Fuji
creature-tortoise-about = Subiu por quarenta anos para ver o pomar do cume. Devia ter perguntado se havia um.
creature-apple = Maçã
creature-apple-about = Um ponto, um dedo a mais de cobra e meio segundo de voo. Nenhuma outra fruta faz tanto.
creature-mine = Mina
creature-mine-about = Cobra todos os seus pontos. Se você não tiver nenhum, ela dá outro jeito.
creature-wall = Muro
creature-wall-about = Nunca perdeu uma discussão. Mas dá para voar por cima.
creature-ramp = Rampa
creature-ramp-about = O jeito educado de subir um penhasco. Também serve para descer.
creature-ring = Anel Dourado
creature-ring-about = Toda ilha tem um, que leva à seguinte. Ele vibra quando há cobra por perto.

## Twists of the daily challenge

twist-no-low-gears = Com Pressa
twist-no-low-gears-about = Nada de se arrastar. A primeira marcha já é ligeira.
twist-two-gears = Lebre e Tartaruga
twist-two-gears-about = Duas marchas: muito lenta e muito rápida.
twist-turbo = Malagueta
twist-turbo-about = Toda marcha acima da primeira é bem mais rápida.
twist-big-wings = Asas Grandes
twist-big-wings-about = Oito segundos de voo. Muros viram sugestões.
twist-no-wings = Voo Cancelado
twist-no-wings-about = Hoje não se voa. Vá pelo caminho longo.
twist-moon = Cobra Lunar
twist-moon-about = Você cai devagar, e toda borda vira um longo voo.
twist-picky = Chata para Comer
twist-picky-about = É preciso acertar as maçãs em cheio.
twist-hair-trigger = Bocão
twist-hair-trigger-about = Você alcança maçãs de mais longe. Minas também.
twist-twitchy = Chicote
twist-twitchy-about = Você vira 50% mais rápido. Vá de leve.
twist-heavy = Feijoada
twist-heavy-about = A velocidade vem e vai devagar. Freie cedo.

## The tour and the arena

tour-title = O Grande Tour
tour-detail = { $cleared } de { $count } mapas – { $gems ->
    [one] { $gems } joia
   *[other] { $gems } joias
}
arena-title = Arena
arena-detail = { $rounds ->
    [one] { $rounds } rodada
   *[other] { $rounds } rodadas
} contra outras cobras
world-downs = Colinas do Trevo
world-reach = Costa de Coral
world-fells = Serra da Geada
world-lanterns = Alto das Lanternas
atlas-choose = Escolher
atlas-enter = Ir
atlas-best = Recorde { $time }
atlas-gem-found = Joia achada
atlas-gem-hidden = Há uma joia oculta aqui
hud-boost = Turbo, planar
hud-drift = Derrapar
hud-too-short = Curta demais: coma!
hud-pips = Sementes: { $taken } de { $count }
hud-strays = Falta cercar: { $count }
hud-boss = { $name }: { $coils ->
    [one] { $coils } volta
   *[other] { $coils } voltas
}
hud-ring-open = Para o anel!
hud-gold-time = Ouro { $time }
finish-shortcut-detail = Isso foi voo, não corrida. A medalha é para o caminho longo.
result-winner = Cobra { $number } vence!
result-with-gem = { $time }, e a joia!
end-no-hearts = Sem corações. As sementes esperam.
end-arena-lost = Uma rival comeu melhor que você.
end-won-tour = Todas as sementes vão para casa.

story-tour-opening = Então plantamos as nossas. Sei onde estão as sementes douradas!
story-arena-opening = A última a comer é minhoca
story-downs = Junte todas as sementes, Gala, e o anel deixa você passar.
story-reach = Agora, água salgada. Você não sabe nadar, então nem tente.
story-fells = Faz frio lá em cima. O gelo não liga para onde você aponta.
story-lanterns = Uma coruja tem as últimas sementes. Diz que são lâmpadas.
story-pincer = O que a maré traz às Colinas é dele
story-tusker = Não dá licença a ninguém desde o inverno
story-vesper = Guardiã da última luz
story-flood = Maré Cheia
story-flood-subtitle = O mar inteiro vem subindo a escada
story-beaten = Embrulhado!
story-pincer-beaten = Tire as mãos de mim! Você nem tem mãos!
story-tusker-beaten = Ah. É a primeira vez no ano que fico quentinho.
story-vesper-beaten = Leve, então. Sempre preferi o escuro.
story-escape = Sã e seca!
story-tour-title = A última semente
story-tour-subtitle = Quatro mundos e uma longa volta para casa
story-tour-ask = Todas? E você não comeu nenhuma?
story-tour-answer = São muito duras, Seu Fuji. Eu bem que tentei.
story-tour-orchard = Semente dourada cresce logo
story-tour-orchard-subtitle = Até uma cobra aguenta esperar
story-arena-title = Cobra criada!

statistic-pip = Sementes colhidas
statistic-tour-maps = Mapas vencidos
statistic-tour-golds = Ouros ganhos
statistic-tour-gems = Joias achadas
statistic-catch = Criaturas cercadas
statistic-burst = Arrancadas

award-grand-tour = Quem Planta Colhe
award-grand-tour-about = Traga para casa a última semente do Grande Tour.
award-tour-gold = Escamas de Ouro
award-tour-gold-about = Ganhe ouro nos 30 mapas do Grande Tour.
award-all-gems = Tudo Joia
award-all-gems-about = Termine cada mapa do Grande Tour com a sua joia.
award-untouched = Nem um Arranhão
award-untouched-about = Vença o Velho Pinça sem perder um coração.
award-no-boost = Econômica
award-no-boost-about = Ganhe ouro no Grande Tour sem turbo e sem planar.
award-cutter = Preferencial
award-cutter-about = Dê uma fechada em cinco cobras numa partida da Arena.

creature-pip = Semente Dourada
creature-pip-about = O anel não abre enquanto sobrar uma por aí.
creature-gem = Joia
creature-gem-about = Não serve de nada a uma cobra. Há uma em cada mapa.
creature-lamb = Cordeiro
creature-lamb-about = Só vai para casa depois de um abraço de volta inteira.
creature-crab = Caranguejo
creature-crab-about = Dá os mesmos passinhos o dia todo e detesta ser interrompido.
creature-roller = Pedregulho
creature-roller-about = Não tem olhos nem freio. Passe logo atrás dele.
creature-frog = Sapo
creature-frog-about = Vive metade da vida no ar. É nessa metade que se passa.
creature-urchin = Ouriço
creature-urchin-about = Sobe para ver quem é, e nunca gosta da resposta.
creature-penguin = Pinguim
creature-penguin-about = Partiu há anos e ainda não descobriu como parar.
creature-wasp = Vespa
creature-wasp-about = Mais lenta que uma cobra, e bem mais determinada.
creature-owlet = Corujinha
creature-owlet-about = Puxou a mira da mãe, mas não a paciência.
creature-pincer = Velho Pinça
creature-pincer-about = Sopra anéis de espinhos. A hora de cercar é logo após um deles.
creature-tusker = Dentuço
creature-tusker-about = O lugar mais seguro da tempestade é bem ao lado dele.
creature-vesper = Vésper
creature-vesper-about = Ela sempre sabe aonde você vai. Vá para outro lado.

## Modes, as score tables and Continue name them

mode-tour = Grande Tour
mode-arena = Arena

## The titles of the music

music-downs = Sobre os Trevos
music-fells = Valsa do Gelo Fino
music-heights = Escamas ao Vento
music-island = Maçãs até o Fim
music-lanterns = Dez Mil Pavios
music-reach = Mambo da Maré Baixa
music-showdown = Com Rabo e Dentes
music-title = Rede para Rabo Comprido

## Touch controls. Each label is on a small button: one short word, or two.

touch-fly = Voar
touch-dive = Descer
touch-glide = Planar
touch-stop = Parar
touch-go = Seguir
touch-next = Próximo
touch-camera = Câmera
touch-show-walls = Ver muros
touch-show-ramps = Ver rampas
touch-show-apples = Ver maçãs
touch-show-mines = Ver minas

## Captions

caption-flight-out = [Suas asas falham]
caption-lob = [Algo é arremessado]
caption-roar = [O chefe ruge]
caption-mine = [Uma explosão]
caption-gate = [Um portão abre, rangendo]
caption-ring-open = [O anel abre, tilintando]

## The titles and hints of the maps. The English must be the same as the first row of the map's file.
## "Faster" and "Slower" in a hint are the controls action-faster and action-slower. A pip is an apple's seed.

map-01-orchard-run = Volta no Pomar
map-01-orchard-run-hint = Siga as maçãs até o anel. Para cima acelera.
map-02-slalom = Slalom
map-02-slalom-hint = Costure entre os muros.
map-03-minefield = Campo Minado
map-03-minefield-hint = A mina leva todos os pontos. Sem pontos, leva você.
map-04-terraces = Terraços
map-04-terraces-hint = Só se sobe por rampa. Penhasco é muro.
map-05-high-dive = Trampolim
map-05-high-dive-hint = Cair não machuca. Alinhe-se antes de saltar.
map-06-ridgeway = Cumeeira
map-06-ridgeway-hint = As maçãs crescem nas cristas. Não escorregue.
map-07-forks = Bifurcações
map-07-forks-hint = As maçãs estão na via estreita.
map-08-leapfrog = Pula-Sela
map-08-leapfrog-hint = Suba para saltar a curva fechada e desça para pousar. Maçãs recarregam as asas.
map-09-the-coil = A Espiral
map-09-the-coil-hint = Uma longa curva, cada vez mais fechada e alta.
map-10-summit = Cume
map-10-summit-hint = Tudo o que você aprendeu, e então o topo.
map-csvmap2 = Quatro Andares
map-csvmap2-hint = Ache uma rampa em cada andar.
map-csvmap3 = Pátio de Treino
map-csvmap3-hint = Sem meta e com voo sem fim. Siga subindo para dar um loop.
map-w1-1-open-pasture = Pasto Aberto
map-w1-1-open-pasture-hint = Junte as sementes douradas para abrir o anel. Acelerar dá turbo, mas encurta você.
map-w1-2-clover-leaf = Folha de Trevo
map-w1-2-clover-leaf-hint = Segure Frear na curva para derrapar. Derrape bastante e solte: arrancada grátis.
map-w1-3-hop-skip = Pula-Pula
map-w1-3-hop-skip-hint = A rampa lança você. Segure Acelerar no ar para planar.
map-w1-4-stray-lambs = Cordeiros Perdidos
map-w1-4-stray-lambs-hint = Coma até crescer e derrape uma volta inteira ao redor de cada cordeiro.
map-w1-5-garden-gates = Portões do Jardim
map-w1-5-garden-gates-hint = Cubra as duas placas de um par de uma vez, e o portão delas abre.
map-w1-6-the-long-reach = Longo Alcance
map-w1-6-the-long-reach-hint = Uma cobra longa alcança além do vão. Coma antes e evite o turbo.
map-w1-7-barrow-hill = Morro da Tumba
map-w1-7-barrow-hill-hint = Quatro subidas, e pedregulhos em todo terraço. Para descer rápido, pule.
map-w1-8-old-pincer = Velho Pinça
map-w1-8-old-pincer-hint = Cerque-o quatro vezes. Passe entre os espinhos e enrole enquanto se espalham.
map-w2-1-millrace = Canal do Moinho
map-w2-1-millrace-hint = A corrente é rápida a favor e lenta contra. Ache a que vai para o seu lado.
map-w2-2-raft-crossing = Travessia de Balsa
map-w2-2-raft-crossing-hint = As balsas passam em faixas. Mire onde uma vai estar.
map-w2-3-urchin-flats = Baixio dos Ouriços
map-w2-3-urchin-flats-hint = Círculo vermelho é ouriço. Espere afundar e passe.
map-w2-4-the-atoll = O Atol
map-w2-4-the-atoll-hint = A borda é segura e longa. O recife do meio, nem um nem outro.
map-w2-5-whirlpools = Redemoinhos
map-w2-5-whirlpools-hint = Há cordeiros ilhados nos redemoinhos. Gire com a corrente.
map-w2-6-harbour-locks = Trancas do Porto
map-w2-6-harbour-locks-hint = Três placas fazem uma tranca mais longa. Cresça.
map-w2-7-spring-tide = Maré Cheia
map-w2-7-spring-tide-hint = O mar está subindo. Suba!
map-w3-1-frozen-tarn = Lago Gelado
map-w3-1-frozen-tarn-hint = O gelo escorrega. Vire cedo e use a neve para se endireitar.
map-w3-2-updraught = Vento Acima
map-w3-2-updraught-hint = A hélice ergue você dois andares. Vá com ela até o topo.
map-w3-3-penguin-rinks = Pista dos Pinguins
map-w3-3-penguin-rinks-hint = Cada semente tem seus patinadores. Entre atrás de um.
map-w3-4-avalanche-stair = Escada da Avalanche
map-w3-4-avalanche-stair-hint = Pedregulhos rolam em cada degrau da montanha. Passe atrás deles.
map-w3-5-crevasse = Fenda
map-w3-5-crevasse-hint = A geleira rachou. Só passa cobra comprida, ou voadora.
map-w3-6-snowed-in = Presos na Neve
map-w3-6-snowed-in-hint = Cordeiros nos cantos, sementes nos becos e vespas de guarda.
map-w3-7-ski-jump = Salto de Esqui
map-w3-7-ski-jump-hint = Plane até os quatro blocos de gelo, onde o pouso escorrega. Depois suba ao pico.
map-w3-8-tusker = Dentuço
map-w3-8-tusker-hint = Entre no turbilhão de espinhos e cerque-o. Quando se zanga, ele arremessa.
map-w4-1-wasp-lanterns = Lanternas e Vespas
map-w4-1-wasp-lanterns-hint = Vespas guardam as lanternas. São mais lentas que você, então nunca freie.
map-w4-2-stepping-towers = De Torre em Torre
map-w4-2-stepping-towers-hint = As hélices lançam você entre as torres, cada vez mais alto.
map-w4-3-owlet-court = Pátio das Corujinhas
map-w4-3-owlet-court-hint = As corujinhas miram aonde você vai. Mude de ideia.
map-w4-4-night-ferries = Balsas Noturnas
map-w4-4-night-ferries-hint = As correntes jogam você nas balsas. Freie, olhe e vá.
map-w4-5-the-keep = O Torreão
map-w4-5-the-keep-hint = Cada tranca leva um muro adentro e um andar acima.
map-w4-6-everything-at-once = Tudo de uma Vez
map-w4-6-everything-at-once-hint = Salte, navegue, estique-se e voe. Você sabe.
map-w4-7-vesper = Vésper
map-w4-7-vesper-hint = Ela guarda as últimas sementes. Cinco voltas, e nunca vá aonde ela espera.
map-arena1-the-paddock = O Cercado
map-arena1-the-paddock-hint = Faça as outras baterem em você e coma o que soltarem.
map-arena2-the-maelstrom = O Turbilhão
map-arena2-the-maelstrom-hint = A corrente rodeia um buraco, e não há cerca.
map-arena3-the-rink = O Rinque
map-arena3-the-rink-hint = Ninguém vira rápido no gelo.
map-arena4-the-bellows = O Fole
map-arena4-the-bellows-hint = As hélices lançam você sobre as outras. Olha o pedregulho.
