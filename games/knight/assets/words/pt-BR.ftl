# Model-translated from en.ftl.

## The game's card and menu

genre = Plataforma
blurb = Seis terras entre o Hades e Zeus. Ganhe as técnicas que as abrem.
continue = Do último altar
new-game = Novo jogo
new-game-easy = Novo jogo, mais fácil
new-game-easy-detail = Metade do dano e mais tempo para reagir
new-game-warning = Um novo jogo será salvo sobre o seu último altar.
rush = Só chefes
rush-detail = Um chefe após o outro, contra o relógio
rush-round = Chefe { $round } de { $rounds }

## Controls

guide-move = Mover
guide-jump = Pular
guide-attack = Atacar
guide-roll = Rolar
guide-special = Golpe forte
action-left = Ir à esquerda
action-right = Ir à direita
action-up = Subir
action-down = Descer
action-jump = Pular
action-attack = Atacar
action-special = Ataque especial
action-area = Ataque em área
action-roll = Rolar
action-slide = Deslizar
action-crouch = Agachar
action-heal = Beber
action-freeze = Parar o tempo
action-interact = Repousar, comprar, puxar, entrar
action-map = Mapa e amuletos
action-grapple = Lançar a corrente
action-assist-damage = Armadura grossa
action-assist-damage-about = Cada golpe tira só metade da vida.
action-assist-time = Mais tempo
action-assist-time-about = Os inimigos demoram a atacar, e as bordas frágeis duram mais.
action-assist-skip = Pular adiante
action-assist-skip-about = Encerre esta luta ou vá ao próximo altar.

## Places

stage-ruins = As ruínas
stage-underworld = O submundo
stage-olympus = Olimpo
stage-cistern = A cisterna
stage-orchard = O pomar
stage-forge = A fundição

## Bosses. These names are shown when the arena has no name of its own.

enemy-minotaur = Minotauro
enemy-cerberus = Cérbero
enemy-medusa = Medusa
enemy-cyclops = Ciclope
enemy-zeus = Zeus
enemy-karkinos = Carcino
enemy-talos = Talos
enemy-nyx = Nix

## Signs

sign-shrine = Repousar
sign-lever = Puxar
sign-shrine-book = Repousar, viajar, trocar amuletos
sign-speech = { $name }: { $line }
sign-merchant = { $moves ->
    [2] Úmido, não? Os preços incharam um pouco.
    [3] Você de novo! Peguei um atalho. Não está à venda.
    [4] Última banca antes dos deuses. Tudo tem que sair, e eu também.
   *[other] Chegue perto de um artigo. Morto não gasta ouro.
}
sign-ware = { $ware }: { $price } de ouro
sign-ware-too-expensive = { $ware }: junte mais { $missing } de ouro

## Wares

ware-owl = Uma coruja que atira no que você golpeia
ware-vigour = Mais vida
ware-edge = Lâmina afiada
ware-wind = Mais fôlego
ware-flask = Mais um gole
ware-clasp = Mais um espaço de amuleto
ware-charm = { $name } ({ $about })

## Announcements

rested = Descansado
gold-recovered = Ouro recuperado
tortoise-found = { $missing ->
    [one] Uma tartaruga. Falta { $missing } para parar o tempo
   *[other] Uma tartaruga. Faltam { $missing } para parar o tempo
}
tortoise-enough = Uma tartaruga. Você pode parar o tempo!
death = Você caiu
death-gold-dropped = Seu ouro ficou onde você pisou por último

## Endings

ending-zeus = A tormenta passou. O cavaleiro pendura a espada e volta para casa.
ending-night = O dia volta a seguir a noite. O cavaleiro dorme sob as estrelas.
ending-rush = Todos os chefes, em { $time }.
ending-exit = O caminho está aberto.

## Cutscenes

speaker-zeus = Zeus
speaker-knight = O cavaleiro
speaker-merchant = O sátiro
scene-opening-zeus = O sol é meu. Podem ficar com a chuva.
scene-opening-knight = Mas eu enferrujo.
scene-ruins = Onde é fim de tarde há um ano
scene-underworld = Para subir, só descendo
scene-olympus = Entrada só com convite
scene-boss = { $name }
scene-minotaur = Guardião do labirinto
scene-cerberus = Cão do portão
scene-medusa = Guardiã das estátuas
scene-cyclops = Ferreiro dos raios
scene-zeus = Rei dos deuses, carcereiro do sol
scene-boss-fell = { $name } tomba
scene-zeus-fell = Ah, pode levar. Era quente demais.
scene-owl = Ataque primeiro, que ela ajuda. Sem devolução.
scene-time-stop = O tempo espera
scene-time-stop-about = As tartarugas emprestam o delas. Você pode parar o tempo!
scene-morning = As correntes caíram, e um ano de manhãs veio de uma vez.
scene-home-merchant = Belo dia! Vai um chapéu de sol?
scene-home-knight = Me acorde ao pôr do sol.
scene-the-end = O sol está livre
scene-exit = O caminho está aberto

## Level editor: templates

template-stroll = Escada abaixo
template-stroll-about = Corra à direita, até a luz
template-gatehouse = A guarita
template-gatehouse-about = Suba até a alavanca que abre o portão
template-blank = Chão plano
template-blank-about = Um início, uma saída e espaço para ideias

## Level editor: the palette

swatch-stone = Pedra
swatch-beam = Viga
swatch-ladder = Escada
swatch-spikes = Espetos
swatch-tar = Piche
swatch-slab = Laje
swatch-grate = Grade
swatch-cracked = Muro rachado
swatch-lava = Lava
swatch-crumble = Borda frágil
swatch-updraft = Vento
swatch-rough = Muro áspero
swatch-gourd = Cabaça
swatch-ring = Argola
swatch-veil = Véu
swatch-start = Início
swatch-coin = Moeda
swatch-amphora = Ânfora
swatch-shrine = Altar
swatch-tablet = Placa
swatch-vent = Jato gelado
swatch-arena = Arena
swatch-exit = Saída
swatch-rod = Para-raios
swatch-lever = Alavanca
swatch-door = Porta
swatch-tortoise = Tartaruga
swatch-owl = Coruja
swatch-vigour = Vigor
swatch-edge = Lâmina
swatch-wind = Fôlego
swatch-flask = Frasco
swatch-passage = Passagem
swatch-dash = Arrancada
swatch-wall-jump = Pulo na parede
swatch-plunge = Mergulho
swatch-grapple = Corrente
swatch-clasp = Fivela
swatch-hoard = Tesouro
swatch-tide = Maré
swatch-bramble = Sarça
swatch-press = Prensa
swatch-ariadne = Ariadne
swatch-icarus = Ícaro
swatch-persephone = Perséfone
swatch-back-wall = Fundo
swatch-anvil = Bigorna
swatch-banner = Flâmula
swatch-bones = Ossos
swatch-brazier = Braseiro
swatch-chains = Correntes
swatch-column = Coluna
swatch-column-broken = Coluna partida
swatch-cypress = Cipreste
swatch-dead-tree = Árvore seca
swatch-drape = Cortina
swatch-eagle = Águia
swatch-ferry = Barca
swatch-fountain = Fonte
swatch-hell-gate = Portão infernal
swatch-ivy = Hera
swatch-lintel = Lintel
swatch-marble-column = Pilar de mármore
swatch-merchant = Mercador
swatch-olive = Oliveira
swatch-petrified = Petrificado
swatch-rubble = Entulho
swatch-sky-gate = Portão do céu
swatch-soul-lamp = Luz de almas
swatch-stalagmite = Estalagmite
swatch-statue = Estátua
swatch-throne = Trono
swatch-spout = Bica
swatch-coral = Coral
swatch-shell-lamp = Luz de concha
swatch-pomegranate = Romã
swatch-lantern-flower = Flor-lanterna
swatch-moon-gate = Portão da lua
swatch-cog = Engrenagem
swatch-crucible = Cadinho
swatch-furnace = Fornalha
swatch-great-drain = Grande ralo
swatch-great-clock = Grande relógio
swatch-great-moon = Grande lua
swatch-tablet-text = Salve, viajante.

## Level editor: fields

field-says = Diz
field-channel = Canal
field-name = Nome
field-columns = Colunas
field-rows = Linhas
field-look = Visual
field-next = Próx. mapa
field-on = Ligado (s)
field-off = Desligado (s)
field-every = A cada (s)
field-late = Atraso (s)
field-price = Preço
field-actions = Botões exibidos
field-leads-to = Leva a
field-from-moves = Mín. técnicas
field-until-moves = Até técnicas
choice-ruins = Ruínas
choice-underworld = Submundo
choice-olympus = Olimpo
choice-cistern = Cisterna
choice-orchard = Pomar
choice-forge = Fundição

## Statistics

statistic-kill = Inimigos abatidos
statistic-boss-fell = Chefes vencidos
statistic-death = Quedas
statistic-coin = Moedas coletadas
statistic-parry = Raios rebatidos
statistic-rest = Repousos em altar
statistic-tortoises = Tartarugas achadas

## Goals and trophies

award-sunrise = Bom Dia
award-sunrise-about = Liberte o sol.
award-early-riser = Quem Cedo Madruga
award-early-riser-about = Liberte o sol em até 40 minutos, na dificuldade normal.
award-deathless = Imortal
award-deathless-about = Liberte o sol sem cair nenhuma vez, na dificuldade normal.
award-untouched = Nem um Arranhão
award-untouched-about = Vença um chefe sem se ferir.
award-stand-firm = Pelos Chifres
award-stand-firm-about = Vença o Minotauro sem rolar.
award-eyes-down = É Feio Encarar
award-eyes-down-about = Vença a Medusa sem virar pedra.
award-dry = Dispenso o Néctar
award-dry-about = Vença Zeus sem beber.
award-owl-finish = O Último Pio
award-owl-finish-about = Deixe sua coruja dar o último golpe num chefe.
award-timeless = Em Tempo Nenhum
award-timeless-about = Derrube um chefe com o tempo parado.
award-crowd = Abre Alas
award-crowd-about = Acerte três inimigos com um ataque em área.
award-tortoises = Devagar e Sempre
award-tortoises-about = Ache as seis tartarugas num só jogo.
award-thrift = Só Olhando
award-thrift-about = Liberte o sol sem comprar nada.
award-hurry = Sem Tempo para Ruínas
award-hurry-about = Chegue ao submundo em até três minutos.

## Creatures

creature-skeleton = Esqueleto
creature-skeleton-about = Mandaram que guardasse o posto há uns séculos. Ninguém lhe disse mais nada.
creature-archer = Arqueiro
creature-archer-about = Não tem olhos e mira sempre na mesma altura. Abaixe-se.
creature-minotaur = Minotauro
creature-minotaur-about = Conhece cada curva do labirinto e ainda dá de cara na parede.
creature-cerberus = Cérbero
creature-cerberus-about = Três cabeças, e nenhuma pensou em olhar para trás.
creature-medusa = Medusa
creature-medusa-about = Tem as melhores estátuas do submundo. Todas vieram de visita.
creature-cyclops = Ciclope
creature-cyclops-about = Forja cada raio à mão. Nunca viu graça em usar viseira.
creature-zeus = Zeus
creature-zeus-about = Rei dos deuses. Resiste a tudo, menos a provar do próprio trovão.
creature-merchant = Sátiro
creature-merchant-about = Sempre chega antes de você, com tapete e tabela de preços. Nunca diz como.
creature-owl = Coruja
creature-owl-about = Sábia o bastante para deixar você começar toda briga.
creature-tortoise = Tartaruga
creature-tortoise-about = Tem tanto tempo de sobra que até empresta um pouco.

## Twists of the daily challenge

twist-light-step = Sandálias Aladas
twist-light-step-about = Você pula mais alto e paira no ar.
twist-fleet = Pés Ligeiros
twist-fleet-about = Você corre e rola bem mais rápido. Olha a beirada.
twist-glass = Espada de Vidro
twist-glass-about = Seu combo corta o dobro, mas você tem menos vida.
twist-short-breath = Fôlego Curto
twist-short-breath-about = Você tem menos fôlego, mas ele volta rápido.
twist-hourglass = Tempo Emprestado
twist-hourglass-about = Você para o tempo desde o início, com o dobro da frequência.
twist-heavy = Mão Pesada
twist-heavy-about = Seu combo é fraco, mas os golpes fortes recarregam logo.
twist-sips = Golinhos
twist-sips-about = Seu frasco tem oito goles, e cada um cura menos.
twist-brittle = Ossos Frágeis
twist-brittle-about = Os esqueletos vêm correndo e se desmancham num toque.
twist-long-sword = Espada Longa
twist-long-sword-about = Seu combo vai mais longe e cansa mais.

## The book

book-map = Mapa
book-charms = Amuletos
book-choose = Escolher
book-turn = Virar a página
book-travel = Viajar para lá
book-wear = Usar ou tirar
book-close = Fechar
book-slots = Espaços
book-no-charms = Há amuletos escondidos pelo mundo todo, e o sátiro vende alguns.
book-needs-shrine = Repouse num altar para trocá-los.
secrets = { $all ->
    [one] { $found } de { $all } segredo
   *[other] { $found } de { $all } segredos
}
drink-won = Gole recuperado
prize-clasp = Uma fivela
prize-clasp-about = Mais um espaço de amuleto
prize-hoard = Um tesouro
charm-no-room = { $about } Abra espaço para ele num altar.

## Charms

charm-long-shadow = Sombra Longa
charm-long-shadow-about = Seus golpes vão bem mais longe.
charm-pomegranate = Semente de Romã
charm-pomegranate-about = Cada golpe pesado que acerta cura você um pouco.
charm-urchin = Ouriço
charm-urchin-about = Quando você se fere, tudo em volta também.
charm-last-stand = Último Suspiro
charm-last-stand-about = À beira da morte, seus golpes cortam bem mais.
charm-midas = Coroa de Midas
charm-midas-about = Cada golpe gasta uma moeda e corta bem mais.
charm-scythe = Foice de Biga
charm-scythe-about = Rolar e arrancar corta o que você atravessa.
charm-new-moon = Lua Nova
charm-new-moon-about = O terceiro golpe do combo lança uma meia-lua.
charm-laurel = Louros da Vitória
charm-laurel-about = Esquive através de um ataque: o fôlego volta e o próximo golpe vale o dobro.
charm-bellows = Pequeno Fole
charm-bellows-about = Seus dois golpes fortes recarregam na metade do tempo.
charm-aegis = Retalho da Égide
charm-aegis-about = Leva um golpe por você e se refaz com o tempo.
charm-mirror = Escudo Polido
charm-mirror-about = Seus golpes rebatem projéteis nos inimigos.
charm-feather = Pena de Cera
charm-feather-about = Golpes no ar e mergulhos cortam bem mais.

## What people say

speaker-ariadne = Ariadne
speaker-icarus = Ícaro
speaker-persephone = Perséfone
speaker-nyx = Nix
ariadne-1 = Estou mapeando o caminho até o sol. Olhe para cima um instante e leia por sobre o meu ombro.
ariadne-2 = O caminho segue parede acima. O que mora na cisterna tem garras para isso.
ariadne-3 = Espinhos depois da górgona, e nenhum desvio. A dona do pomar anda sobre eles, não sei como.
ariadne-4 = Falta um vão, e meu fio não aguenta você. A fundição faz correntes.
ariadne-5 = Meu fio acabou. Termina na porta dele. Você olhou em todo canto?
icarus-1 = Leve as sandálias. Só vão para os lados, e eu miro mais alto.
icarus-2 = O modelo dois tinha pena demais. A água amorteceu a queda.
icarus-3 = O modelo três é de bronze! Não derrete. Também não voa.
icarus-4 = Liberte o sol, e prometo admirá-lo daqui de baixo.
persephone-1 = Sem aurora lá, sem poente aqui. Nada amadurece. Limpe meus canteiros, e a velha pá é sua.
persephone-2 = A Noite se trancou acima das minhas árvores. Só com uma corrente para visitá-la.
persephone-3 = Um dia precisa de duas pontas. Suba pelas argolas e acorde-a antes de enfrentá-lo.

## More cutscenes

scene-cistern = Aonde foi um ano de chuva
scene-orchard = Nada aqui amadureceu
scene-forge = Fechada, e funcionando
scene-karkinos = Terror dos esgotos
scene-talos = O vigia de bronze
scene-nyx = A Noite, que ficou esperando
scene-dash = Sandálias aladas
scene-dash-about = Role no ar para arrancar. Nada atinge você.
scene-wall-jump = Garras de caranguejo
scene-wall-jump-about = Encoste numa parede com apoios dourados e pule de novo.
scene-plunge = A pá da jardineira
scene-plunge-about = No ar, segure para baixo e ataque para quicar.
scene-grapple = A corrente extra do sol
scene-grapple-about = Pule de novo perto de uma argola, e ela puxa você.
scene-ariadne-reply = Tem algum lugar seco aí?
scene-icarus-reply = Quanto mais alto?
scene-icarus-answer = Ah, até o fim.
scene-persephone-reply = Não trouxe luvas. Só manoplas.
scene-nyx-fell = Já é tão tarde? Vá, então. Eu vou atrás do sol.
scene-night = O sol enfim se pôs, e a Noite subiu ao seu encontro.
scene-night-icarus = Aquela ali parece bem mais fresquinha.
scene-night-ariadne = Ícaro, não.
scene-night-knight = Ninguém me acorde.
scene-night-end = Boa noite
scene-rush-end = Ninguém ficou de pé
statistic-secrets = Segredos achados

## More trophies and creatures

award-good-night = Boa Noite
award-good-night-about = Ache e vença a Noite, depois liberte o sol.
award-rush = Um Atrás do Outro
award-rush-about = Termine o modo Só chefes.
award-every-secret = Pente-Fino
award-every-secret-about = Ache todos os segredos num só jogo.
award-dry-feet = De Ladinho
award-dry-feet-about = Vença Carcino sem rolar.
creature-hoplite = Hoplita
creature-hoplite-about = Confia cegamente no escudo e já conhece esse rolamento.
creature-crab = Caranguejo
creature-crab-about = Baixo demais para rolar por baixo, largo demais para contornar. E se orgulha.
creature-jelly = Água-viva
creature-jelly-about = Vem flutuando dar um oi. Fuja do aperto de mão.
creature-eel = Enguia
creature-eel-about = Tem uma toca e um truque. As bolhas seguem você; a espada as estoura.
creature-harpy = Harpia
creature-harpy-about = Grita antes, para ninguém dizer que ela não avisou.
creature-boar = Javali
creature-boar-about = Veio pelas frutas caídas. Acha que você é uma.
creature-puffcap = Bufa-de-lobo
creature-puffcap-about = Não pode ir até você, então manda lembranças pelo ar.
creature-shade = Vulto
creature-shade-about = Sempre tem algo a dizer pelas suas costas.
creature-cinder = Pote de brasa
creature-cinder-about = Feito para uma só coisa, e uma só vez.
creature-automaton = Autômato
creature-automaton-about = Vedado contra tudo. Precisa se abrir para respirar.
creature-karkinos = Carcino
creature-karkinos-about = Prometeram-lhe um lugar entre as estrelas. Ganhou os esgotos.
creature-talos = Talos
creature-talos-about = Faz a ronda da fundição três vezes ao dia. Ninguém avisou que ela fechou.
creature-nyx = Nix
creature-nyx-about = A noite em pessoa. Sem pôr do sol para esperar, ela se largou.
creature-ariadne = Ariadne
creature-ariadne-about = Mapeia tudo com um só novelo. Está por um fio.
creature-icarus = Ícaro
creature-icarus-about = Quer ver o sol de perto. Todo mundo já tentou conversar com ele.
creature-persephone = Perséfone
creature-persephone-about = Cuida do jardim no escuro metade do ano. Esta metade está demorando.

## Modes, as score tables and Continue name them

mode-easy = Mais fácil
mode-rush = Só chefes

## The titles of the music

music-boss = Guardião do Labirinto
music-cistern = Um Ano de Chuva
music-forge = Fechada, e Funcionando
music-night = À Espera
music-olympus = Acima das Nuvens
music-orchard = Nada Amadurece
music-ruins = Entre Colunas Caídas
music-title = Última Luz no Mármore
music-underworld = A Outra Margem
music-zeus = O Trovejante

## Touch buttons. A label has room for about 10 letters.

button-special = Estocada
button-area = Esmagar
button-plunge = Mergulho
button-chain = Corrente
button-freeze = Congelar
button-enter = Entrar
button-buy = Comprar
button-shop = Loja
button-previous = Anterior
button-next = Próximo
button-travel = Viajar

## The book and the shop, as lists

list-travel = Viajar
list-shrine-here = { $area }. Você está aqui.
list-slots = { $slots ->
    [one] { $free } de { $slots } espaço livre
   *[other] { $free } de { $slots } espaços livres
}
list-charm = { $slots ->
    [one] { $slots } espaço. { $about }
   *[other] { $slots } espaços. { $about }
}
list-charm-worn = { $slots ->
    [one] Em uso, { $slots } espaço. { $about }
   *[other] Em uso, { $slots } espaços. { $about }
}
list-charm-price = { $slots ->
    [one] { $price } de ouro. { $slots } espaço. { $about }
   *[other] { $price } de ouro. { $slots } espaços. { $about }
}
list-shop = A banca do sátiro
list-gold = Você tem { $gold } de ouro.
list-price = { $price } de ouro

## Captions for the sounds that warn

caption-gaze = [Olhos começam a brilhar]
caption-roar = [Um rugido]
caption-howl = [Um uivo]
caption-thunder = [Trovão]
caption-skeleton-windup = [Um inimigo chacoalha e vai atacar]
caption-bow-draw = [Uma arma é preparada]
caption-snort = [Uma fera bufa]
caption-growl = [Um rosnado]
caption-hiss = [Um silvo]
caption-grunt = [Um gigante grunhe]
caption-crackle = [Um raio estala]
caption-gurgle = [A água borbulha]
caption-screech = [Uma harpia grita]
caption-chain = [Uma corrente tine]
caption-gate = [Portões rangem]
caption-crumble = [A pedra se desfaz]

## The names of shrines. The English of every map- message is one line, and the same as the text in the map.

map-shrine-outer-court = O Pátio Externo
map-shrine-tar-terrace = O Terraço do Piche
map-shrine-crypt = A Cripta
map-shrine-maze-gate = O Portão do Labirinto
map-shrine-satyrs-camp = A Tenda do Sátiro
map-shrine-sluice = A Comporta
map-shrine-threshold = O Limiar
map-shrine-charons-landing = O Cais de Caronte
map-shrine-kennel = O Canil
map-shrine-fields-of-asphodel = Os Campos de Asfódelos
map-shrine-floor-of-tartarus = O Fundo do Tártaro
map-shrine-silent-gallery = A Galeria Silenciosa
map-shrine-well-head = A Boca do Poço
map-shrine-overflow = O Sangradouro
map-shrine-deep-end = A Parte Funda
map-shrine-dry-step = O Degrau Seco
map-shrine-foot-of-the-well = O Fundo do Poço
map-shrine-orchard-gate = O Portão do Pomar
map-shrine-potting-shed = O Galpão de Mudas
map-shrine-overgrown-beds = Os Canteiros de Mato
map-shrine-gourd-walk = A Trilha das Cabaças
map-shrine-roots = As Raízes
map-shrine-house-of-night = A Casa da Noite
map-shrine-foot-of-olympus = O Sopé do Olimpo
map-shrine-forge-door = A Porta da Forja
map-shrine-garden-of-the-gods = O Jardim dos Deuses
map-shrine-eagles-perch = O Poleiro das Águias
map-shrine-last-step = O Último Degrau
map-shrine-time-clock = O Relógio de Ponto
map-shrine-casting-floor = A Sala de Moldagem
map-shrine-watchmans-round = A Ronda do Vigia
map-shrine-chain-store = O Paiol de Correntes
map-shrine-hoist = O Guincho

## The names of doorways

map-passage-old-drain = O velho esgoto
map-passage-cistern = A cisterna
map-passage-orchard = O pomar
map-passage-garden-of-thorns = Um jardim de espinhos
map-passage-ash-chute = A calha de cinzas
map-passage-root-cellar = O porão das raízes
map-passage-spillway = O vertedouro
map-passage-house-of-night = A casa da Noite
map-passage-high-trellis = A treliça alta
map-passage-foundry = A fundição
map-passage-eagles-loft = O sótão das águias
map-passage-proving-range = O campo de provas

## Bosses' titles, over their health

map-arena-minotaur = Minotauro, guardião do labirinto
map-arena-cerberus = Cérbero, cão do portão
map-arena-medusa = Medusa, guardiã das estátuas
map-arena-karkinos = Carcino, terror dos esgotos
map-arena-nyx = Nix, que ficou esperando
map-arena-cyclops = O ciclope, ferreiro dos raios
map-arena-zeus = Zeus, rei dos deuses
map-arena-talos = Talos, o vigia de bronze

## Hints on stone tablets. Many are shown after the picture of a control.

map-tablet-zeus-has-chained = Zeus acorrentou o sol. Desça pelo Hades e suba até ele.
map-tablet-hold-it-to-jump = Segure para pular mais alto.
map-tablet-strike-three-times = Ataque três vezes para um combo.
map-tablet-hold-down-and-keep = Segure para baixo e siga andando.
map-tablet-too-low-to-crouch = Nem agachado passa? Role segurando para baixo e deslize.
map-tablet-climb-and-jump = Suba e pule as flechas.
map-tablet-nothing-can-touch = Nada atinge você ao rolar.
map-tablet-drink-when-there = Beba quando der tempo. Altares e abates enchem o frasco.
map-tablet-charged-thrust-breaks = Uma estocada carregada quebra muros rachados.
map-tablet-stand-on-the-cracks = Fique sobre as rachaduras e golpeie o chão.
map-tablet-watch-his-axe = Olho no machado. Role e ataque.
map-tablet-find-three-tortoises = Ache três tartarugas, e o tempo esperará por você.
map-tablet-only-road-to-olympus = O único caminho ao Olimpo é por baixo.
map-tablet-jump-then-roll = Pule e role no ar para arrancar.
map-tablet-rivers-here-are-fire = Os rios aqui são de fogo. Pule-os.
map-tablet-these-ledges-fall = Estas bordas caem. Não demore.
map-tablet-charon-rows-only = Caronte só leva os mortos. Os vivos que pulem.
map-tablet-three-heads-all = Três cabeças, todas na frente. Role através e ataque por trás.
map-tablet-barred-from-the-far = Trancado pelo outro lado. A volta é por baixo.
map-tablet-they-all-looked = Todos olharam. Quando os olhos dela brilharem, dê as costas.
map-tablet-water-comes-and-goes = A água vai e vem. Atravesse quando baixar.
map-tablet-lean-on-a-wall = Encoste numa parede com apoios dourados e pule várias vezes.
map-tablet-blow-just-after = Um golpe logo após pular da parede corta mais. Portões também têm apoios.
map-tablet-brambles-stir-before = As sarças se mexem antes de atacar.
map-tablet-in-the-air = No ar, segure para baixo e ataque para quicar nas cabaças.
map-tablet-it-bounces-off = Também quica em inimigos, e nenhum escudo o detém.
map-tablet-step-into-the-wind = Entre no vento, e ele erguerá você.
map-tablet-ground-glows-before = O chão brilha antes de o raio cair.
map-tablet-jump-to-strike = Pule para acertar o olho. Segure para baixo e evite o feixe.
map-tablet-gatehouse-above-is-barred = A guarita acima está trancada por dentro.
map-tablet-his-own-thunder = O próprio trovão quebra o escudo dele. Rebata os raios.
map-tablet-sun-is-free = O sol está livre. Saia para a manhã.
map-tablet-workers-must-bring = Operários devem trazer garras da cisterna e uma pá do pomar.
map-tablet-press-shudders-before = A prensa treme antes de cair.
map-tablet-bronze-opens-only = O bronze só se abre para respirar. Ataque depois dele.
map-tablet-jump-and-jump = Pule, e pule de novo quando a argola acender.
map-tablet-thrown-at-an = Lançada num inimigo, a corrente abre a guarda dele.
