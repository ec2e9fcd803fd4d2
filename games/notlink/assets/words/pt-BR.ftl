# Model-translated from en.ftl.

## The launcher

genre = Aventura
blurb = Uma estrela caiu, em pedaços. Ache quatro ferramentas e leve-a para casa.

## Controls

action-up = Ir para cima
action-down = Ir para baixo
action-left = Ir à esquerda
action-right = Ir à direita
action-attack = Usar a espada
action-interact = Usar, erguer, comprar
action-map = Mapa
action-assist-damage = Pelo grosso
action-assist-damage-about = Nenhum golpe tira mais de um coração, e a proteção depois dele dura mais.
action-assist-time = Mais tempo
action-assist-time-about = Inimigos e tiros ficam mais lentos. Avisos e cristais de tempo duram o dobro.
action-assist-skip = Pular esta sala
action-assist-skip-about = Resolve a luta ou o enigma da sala. Se já resolvido, mostra o caminho.
action-next-tool = Próx. ferramenta
action-lantern = Pegar a lanterna
action-pods = Pegar as vagens
action-hook = Pegar o gancho
action-mirror = Pegar o espelho
action-eight-way = Andar em oito direções
action-camera = Câmera que segue
action-debug = Depuração
action-textures = Ocultar texturas
action-grid = Grade
guide-move = Mover
guide-attack = Atacar
guide-use = Usar
guide-map = Mapa

## The game's menu and end screen

opening-last-camp = Da última fogueira
opening-new-adventure = Nova aventura
opening-new-adventure-warning = Uma nova aventura será salva sobre a sua última fogueira.
opening-second-quest = Segunda jornada
opening-second-quest-detail = Ferramentas e chaves trocadas, e inimigos mais rápidos.
opening-trial = Prova: { $title }
untitled-level = Sua fase
end-adventure = A estrela voltou ao céu, e o vale dorme.
end-trials = O bosque está em paz de novo.

## Banners

banner-cleared = Concluído!
banner-goal = Conseguiu!
banner-died = Você caiu
banner-died-camp =
    { $points ->
        [one] Você acorda na última fogueira, com { $points } ponto a menos
       *[other] Você acorda na última fogueira, com { $points } pontos a menos
    }
banner-died-start =
    { $points ->
        [one] Você acorda no início, com { $points } ponto a menos
       *[other] Você acorda no início, com { $points } pontos a menos
    }

## Labels on bars and in the world

alarm-seen = Visto
enemy-gulp = Velho Glup
enemy-watcher = O Vigia
enemy-willow = Salgueiro-Chorão
enemy-doorkeeper = O Porteiro
enemy-foreman = O Capataz
enemy-conger = O Congro
enemy-shadow = Sua Sombra
enemy-stoker = Velho Foguista
enemy-dowager = A Baronesa
enemy-moth = A Mariposa
moles-streak = { $count } de { $needed }
label-revived = Meio a meio!
label-healed = Vida cheia
label-stolen = Roubado!
label-rested = Descansou

## Loot

loot-nothing = Nada
loot-coin = Uma moeda
loot-purse = Uma bolsa
loot-purse-detail = Está pesada de moedas.
loot-heart = Um coração
loot-heart-detail = Cura todas as feridas.
loot-key = Uma chavinha
loot-key-detail = Abre uma porta trancada.
loot-boss-key = A grande chave
loot-boss-key-detail = Abre a grande porta.
loot-container = Um coração extra
loot-container-detail = Mais um coração, para sempre.
loot-lantern = A lanterna
loot-lantern-detail = Sua luz puxa você até os marcos, acende cristais e ofusca espíritos.
loot-sword = A espada afiada
loot-sword-detail = Corta o dobro.
loot-pods = Vagens-trovão
loot-pods-detail = Solte uma e se afaste. Elas flutuam: golpeie para mandá-las longe.
loot-hook = O gancho
loot-hook-detail = Puxa você até estacas, traz blocos até você e atordoa.
loot-mirror = O espelho
loot-mirror-detail = No chão, manda qualquer luz para onde você olhava.
loot-map = O mapa da masmorra
loot-map-detail = Mostra todas as salas e baús daqui.
loot-piece = Um pedaço de coração
loot-piece-detail = Quatro formam um coração.
loot-shard = Um caco da estrela
loot-shard-detail = Ainda está morno.
loot-compass = A bússola
loot-compass-detail = Marca todos os tesouros no seu mapa.
loot-whetstone = A pedra de amolar
loot-whetstone-detail = O giro carrega na metade do tempo.
loot-cloak = A capa do eremita
loot-cloak-detail = Todo golpe forte tira um coração a menos.
loot-bun = Um pão quentinho
loot-bun-detail = É para o Otto, no Açude do Moinho.
loot-reel = Um carretel velho
loot-reel-detail = Dora Cavadora, no Ermo das Cinzas, está sem linha.
loot-pearl = Uma pérola
loot-pearl-detail = A Vó Lana ia adorar.
loot-scarf = Um cachecol longo
loot-scarf-detail = É para um irmão na montanha.
loot-piece-count = Você tem { $count } dos { $needed } que formam um coração.

## Shops

shop-offer =
    { $price ->
        [one] { $name }, por { $price } moeda. { $detail }
       *[other] { $name }, por { $price } moedas. { $detail }
    }
folk-take = Aceitar: { $name }
shop-buy = Comprar
shop-not-hurt = Sua vida está cheia.
shop-too-few-coins = Faltam moedas.

## The map

map-close = Fechar
map-travel = Ir à fogueira
map-travel-toll =
    { $coins ->
        [one] Ir à fogueira, por { $coins } moeda
       *[other] Ir à fogueira, por { $coins } moedas
    }
map-travel-refused = Não dá para viajar sob perseguição
map-start-again = Recomeçar esta sala
map-chest = Baú
map-door = Porta
map-passage = Passagem
map-camp = Fogueira
map-shop = Loja
map-score = Pontos { $score }

## Cutscenes

speaker-elder = Ancião Junco
speaker-merchant = Seu Barros
speaker-baker = Margarida
speaker-angler = Otto
speaker-knitter = Vó Lana
speaker-kit = Pip
speaker-miner = Dora Cavadora
speaker-hermit = Frei Carrapicho
speaker-stoker = Velho Foguista
speaker-dowager = A Baronesa
speaker-moth = A Mariposa
speaker-gulp = Velho Glup
speaker-watcher = O Vigia
scene-opening = Era a nossa estrela, raposinha. Venha me ver ao amanhecer.
scene-boss = { $name }
scene-gulp-about = O rei sem fundo
scene-gulp-met = Que bom. Almoço.
scene-gulp-fell = Muito... picante...
scene-watcher-about = Não pisca desde então
scene-watcher-met = Eu vi primeiro.
scene-watcher-fell = Quanta... luz...
scene-trials-opening = Três provas
scene-second = A segunda jornada
scene-second-about = Nada está onde você deixou
scene-keeper-about = Guardião do caminho
scene-stoker-about = Não prega a brasa há anos
scene-stoker-met = Feche essa porta! Olha o vento.
scene-stoker-fell = Só... cinco minutos... para esfriar...
scene-dowager-about = Não está para ninguém
scene-dowager-met = Agora é um broche. Tem hora marcada?
scene-dowager-fell = Nunca fui... tão... descascada.
scene-moth-about = Só queria a luz acesa
scene-moth-met = Minha. Brilhava tanto, e ninguém estava comendo.
scene-moth-fell = Ah. Já chega... de luz.
scene-turn = Só um caco?
scene-turn-watcher = Eu não peguei. Só vi quem mordeu.
scene-turn-moth = As migalhas caíram no fogo e no mar. O coração ficou comigo.
scene-turn-elder = Três cacos, então, e uma montanha. Comece a oeste do Capim Sussurrante, raposinha.
scene-shard-2 = O segundo caco
scene-shard-2-elder = Há mais um no mar. Exploda as pedras ao sul da feira.
scene-shard-3 = O terceiro caco
scene-shard-3-moth = Suba, então, luzinha. Ao norte do Pátio Caído. Ainda tenho fome.
scene-ending-kit = Olha! A Mariposa achou o poste. Acho que estão namorando.
scene-ending-elder = Lá está ela, só um pouco torta. Que bom ter você em casa, raposinha.
scene-ending-merchant = Luz de estrela de graça? Vou vender cortinas. Ué, cadê minha bolsa?
scene-ending = A estrela voltou
scene-trials = O bosque está em paz

## Level editor: templates

template-stroll = Passeio no campo
template-stroll-about = Vá à direita, pela ponte, até a estrela
template-crypt = Cripta trancada
template-crypt-about = Uma chave, uma porta e um besouro
template-blank = Campo vazio
template-blank-about = Um início, uma estrela e espaço para ideias

## Level editor: the palette

tile-black = Teletransporte
tile-heart = Piso coração
tile-tektite = Besouro errante
tile-knight = Sarça errante
tile-sentry = Sentinela errante
tile-armosstandback = Sentinela virada
tile-bush = Arbusto
tile-stair = Escada
tile-rock = Rocha
tile-water = Água
tile-treetl = Árvore velha 1
tile-treetm = Árvore velha 2
tile-treetr = Árvore velha 3
tile-treebl = Árvore velha 4
tile-treebm = Árvore velha 5
tile-treebr = Árvore velha 6
tile-path = Trilha
tile-bridge = Ponte
tile-waterfall = Cascata
tile-tallgrass = Capim alto
tile-flowers = Flores
tile-tree = Árvore
tile-autumntree = Árvore outonal
tile-pine = Pinheiro
tile-boulder = Pedregulho
tile-stump = Toco
tile-pot = Vaso
tile-fence = Cerca
tile-pillar = Pilar
tile-sign = Aviso
tile-chest = Baú
tile-blossom = Florada
tile-deadtree = Árvore seca
tile-cottage = Chalé
tile-well = Poço
tile-gravestone = Lápide
tile-toadstool = Cogumelo
tile-log = Tronco
tile-lamp = Poste
tile-palm = Palmeira
tile-snowpine = Pinho nevado
tile-burnttree = Árvore queimada
tile-basalt = Basalto
tile-coral = Coral
tile-snowrock = Rocha nevada
tile-vent = Fumarola
tile-boat = Barco
tile-tent = Tenda
tile-wall = Parede
tile-pit = Fosso
tile-rug = Tapete
tile-seal = Selo
tile-column = Coluna
tile-statue = Estátua
tile-torch = Tocha
tile-veil = Véu
tile-clutter = Tralha
tile-slab = Laje
tile-lily = Ninfeia
tile-reeds = Juncos
swatch-start = Início
swatch-room = Sala
swatch-goal = Meta
swatch-treasure-chest = Baú de tesouro
swatch-door = Porta
swatch-great-door = Grande porta
swatch-gate = Portão
swatch-trap = Armadilha
swatch-plate = Placa
swatch-crystal = Cristal
swatch-timed-crystal = Cristal de tempo
swatch-when-clear = Ao limpar
swatch-while-unseen = Sem ser visto
swatch-block = Bloco
swatch-thicket = Moita
swatch-signpost = Tabuleta
swatch-shop = Loja
swatch-warp = Portal
swatch-waystone = Marco
swatch-camp = Fogueira
swatch-gong = Gongo
swatch-lens = Lente
swatch-mole = Toupeira
swatch-rubble = Entulho
swatch-ice = Gelo
swatch-mooring = Estaca
swatch-tide-lever = Alavanca de maré
swatch-basin = Tanque
swatch-raft = Balsa
swatch-sunbeam = Raio de sol
swatch-prism = Prisma
swatch-jar = Jarro
swatch-hole = Buraco
swatch-character = Personagem
swatch-trader = Mascate
swatch-remark = Fala
swatch-room-needs-a-tool = Exige ferramenta
choice-meadow = Campo
choice-ruins = Ruínas
choice-village = Vila
choice-crypt = Cripta
choice-vault = Abóbada
choice-cinder = Cinzas
choice-shore = Praia
choice-snow = Neve
choice-kiln = Forno
choice-cistern = Cisterna
choice-spire = Torre
choice-coin = Moeda
choice-purse = Bolsa
choice-heart = Coração
choice-key = Chave
choice-bosskey = Grande chave
choice-container = Coração extra
choice-lantern = Lanterna
choice-sword = Espada afiada
choice-pods = Vagens
choice-hook = Gancho
choice-mirror = Espelho
choice-map = Mapa
choice-piece = Pedaço de coração
choice-shard = Caco
choice-compass = Bússola
choice-whetstone = Pedra de amolar
choice-cloak = Capa
choice-bun = Pão
choice-reel = Carretel
choice-pearl = Pérola
choice-scarf = Cachecol

## Level editor: fields

field-health = Vida
field-damage = Dano
field-speed = Veloc.
field-holds = Contém
field-speaker = Quem fala
field-points = Pontos
field-animation = Animação
field-blocks-movement = Barra movimento
field-blocks-sight = Barra visão
field-width = Largura
field-height = Altura
field-breed = Espécie
field-text = Texto
field-piece = Peça
field-throw = Impulso
field-safe-ticks = Tiques imune
field-look = Visual
field-music = Música
field-name = Nome
field-waits-for-channel = Espera o canal
field-price = Preço
field-needs = Exige
field-channel = Canal
field-worked-by = Ativado por
field-says = Diz
field-ticks-to-charge = Tiques de carga
field-coins = Moedas
field-wishes-for = Deseja
field-gives = Dá
field-after = Após
field-tool = Ferramenta
setting-room = Sala com visual próprio
setting-name = Nome
setting-hint = Dica
setting-music = Música
setting-knockback = Recuo
setting-spin = Giro de espada
setting-toll = Preço da viagem
setting-ends-when-clear = Acaba sem inimigos

## Statistics

statistic-kill = Inimigos abatidos
statistic-hurt = Golpes sofridos
statistic-death = Quedas
statistic-parry = Tiros rebatidos
statistic-thicket = Moitas cortadas
statistic-chest = Baús abertos
statistic-waystone = Saltos a marcos
statistic-spin = Giros
statistic-rubble = Entulho removido
statistic-rooms = Lugares achados
statistic-treasures = Tesouros achados
statistic-containers = Corações extras
statistic-coins = Moedas

## Goals and trophies

award-star-home = Luz de Estrela
award-star-home-about = Devolva a estrela ao céu.
award-clean-sweep = Faxina Geral
award-clean-sweep-about = Vença as três provas seguidas sem cair.
award-one-life = Uma Raposa, Uma Vida
award-one-life-about = Vença uma nova aventura de uma só vez, sem cair.
award-right-of-way = Com Licença
award-right-of-way-about = Chegue à Cripta abatendo no máximo três inimigos.
award-two-for-one = Dois Coelhos
award-two-for-one-about = Abata dois inimigos com um só golpe.
award-locked-larder = Nem uma Migalha
award-locked-larder-about = Limpe a Despensa antes que roubem um só coração.
award-off-the-menu = Fora do Cardápio
award-off-the-menu-about = Vença o Velho Glup sem um arranhão.
award-nobody-here = Ninguém Viu
award-nobody-here-about = Abra o portão da Guarda Noturna sem ser visto e sem sacar a espada.
award-heron-isle = Garça Não Me Engana
award-heron-isle-about = Resolva as pedras da Ilha das Garças.
award-blink = Num Piscar
award-blink-about = Vença o Vigia em até 40 segundos após entrar.
award-big-heart = Coração de Mãe
award-big-heart-about = Tenha quatro corações extras.
award-every-path = Pé na Estrada
award-every-path-about = Pise em 38 lugares do mapa.
award-hollow-dash = A Tempo do Café
award-hollow-dash-about = Vença a prova do Vale da Raposa em até 45 segundos.
award-fair-game = Fim de Feira
award-fair-game-about = Vença o jogo das toupeiras.
award-warm-regards = Abraço Caloroso
award-warm-regards-about = Transforme um pão em capa.
award-cold-iron = Ferro Frio
award-cold-iron-about = Vença o Velho Foguista sem um arranhão.
award-no-appointment = Sem Hora Marcada
award-no-appointment-about = Vença a Baronesa sem um arranhão.
award-lights-out = Apagão
award-lights-out-about = Vença a Mariposa sem um arranhão.
award-far-and-wide = Mundo Afora
award-far-and-wide-about = Pise em todos os 107 lugares.
award-twice-told = Era Outra Vez
award-twice-told-about = Termine uma segunda jornada.

## Creatures

creature-beetle = Besouro
creature-beetle-about = Faz o mesmo trajeto a vida toda e não vê por que mudaria por sua causa.
creature-bramble = Sarça
creature-bramble-about = Corre de braços abertos para tudo o que vê. Ninguém lhe contou dos espinhos.
creature-spitter = Cuspideira
creature-spitter-about = Generosa com as sementes, fica chocada se devolvem uma.
creature-boar = Javali
creature-boar-about = Tem uma ideia por vez, e a ideia é ir reto.
creature-filcher = Gatuno
creature-filcher-about = Rouba corações, mas nunca pelo charme. Pé ligeiro, fôlego curto.
creature-sentry = Sentinela
creature-sentry-about = Um belo escudo, um torcicolo e a certeza de que nada acontece às suas costas.
creature-wisp = Fogo-fátuo
creature-wisp-about = Névoa com rancor. Uma boa luz o deixa sólido e meio sem graça.
creature-gulp = Velho Glup
creature-gulp-about = Rei da Cripta, por ter engolido o anterior. A coroa não desceu.
creature-watcher = O Vigia
creature-watcher-about = Feito para estudar as estrelas. Só queria ver uma de perto.
creature-fizz = Estalinho
creature-fizz-about = Tem pavio curto, em todos os sentidos.
creature-flit = Esvoaço
creature-flit-about = Acha o caminho trombando nas coisas.
creature-clinker = Cascudo
creature-clinker-about = Duro feito pedra por cima, e muito reservado quanto ao resto.
creature-sapper = Sapador
creature-sapper-about = Dá de bom grado, mas não aceita devoluções.
creature-pincer = Pinça
creature-pincer-about = A concha é emprestada. Tudo dentro dela também.
creature-lurker = Tocaia
creature-lurker-about = O plano todo é ficar embaixo de você.
creature-tingle = Choquinho
creature-tingle-about = Saiu do mar e nem percebeu.
creature-echo = Eco
creature-echo-about = Faz tudo o que você faz, ao contrário, e acha que foi você que começou.
creature-doorkeeper = O Porteiro
creature-doorkeeper-about = Promovido por nunca ter se virado.
creature-willow = Salgueiro-Chorão
creature-willow-about = Um monte de névoa, toda ela com pena de si.
creature-foreman = O Capataz
creature-foreman-about = Três vagens por vez. É por isso que ele manda.
creature-conger = O Congro
creature-conger-about = Ninguém viu a outra ponta.
creature-shadow = Sua Sombra
creature-shadow-about = Seguiu você a vida toda e tem algumas críticas.
creature-stoker = Velho Foguista
creature-stoker-about = Um fogão esquecido aceso por trezentos anos.
creature-dowager = A Baronesa
creature-dowager-about = Usa a mesma concha desde antes de virar moda.
creature-moth = A Mariposa
creature-moth-about = Voou para a coisa mais brilhante que viu e, desta vez, chegou lá.

## Twists of the daily challenge

twist-night = Noite de Lanterna
twist-night-about = O sol se pôs. Sua lanterna ilumina para onde você olha.
twist-stampede = Debandada
twist-stampede-about = Os inimigos são um terço mais rápidos.
twist-long-arm = Braço Longo
twist-long-arm-about = Sua espada acerta mais longe e erra o que está perto.
twist-close-work = Corpo a Corpo
twist-close-work-about = Sua espada é curta. Deixe que cheguem perto.
twist-woodcutter = Lenhador
twist-woodcutter-about = Golpes lentos que cortam o triplo.
twist-sharp-ends = Dois Gumes
twist-sharp-ends-about = Todo golpe dói mais, o deles e o seu.
twist-thin-fur = Pelo Ralo
twist-thin-fur-about = Após um golpe, você tem metade do tempo para fugir.
twist-daredevil = Sem Medo
twist-daredevil-about = Cada golpe dá dois segundos a salvo, mas cair custa 2.000 pontos.
twist-open-country = Campo Aberto
twist-open-country-about = A câmera segue você, e dá para ver além da cerca viva.
twist-last-orders = Saideira
twist-last-orders-about = Inimigos valem pouco, e cada segundo de sobra, muito.

## Modes, as score tables and Continue name them

mode-trials = Provas
mode-second = Segunda jornada

## The titles of the music

music-boss = Dente e Lanterna
music-cinder = Cinzas sobre a Urze
music-cistern = O Que a Maré Deixou
music-crypt = Sob as Raízes
music-kiln = A Ferro e Fogo
music-meadow = Além da Porteira
music-ruins = O Que as Pedras Guardaram
music-shore = Remanso
music-snow = A Longa Escada Branca
music-spire = Escada do Sol
music-title = Lareira e Mapa
music-vault = Céus de Vidro
music-village = Bule no Fogão

## Touch buttons. Each label has room for about eight letters.

touch-sword = Espada
touch-lift = Erguer
touch-throw = Lançar
touch-accept = Aceitar
touch-lantern = Lanterna
touch-pods = Vagens
touch-hook = Gancho
touch-mirror = Espelho
touch-next-tool = Trocar
touch-follow = Câmera
touch-travel = Fogueira
touch-start-again = Refazer

## Captions for sounds

caption-Alert = [Um inimigo viu você]
caption-Snort = [Um inimigo vai atacar]
caption-Gaze = [Um olho se abre, zumbindo]
caption-Rumble = [O chão treme]
caption-Croak = [Um coaxo grave, antes do salto]
caption-Fuse = [Um pavio chia]
caption-Spit = [Um inimigo atira]
caption-Roar = [O chefe ruge]
caption-HeartStolen = [Um inimigo engole um coração]

## The text of the built-in levels

level-name-adventure = A Estrela Caída
level-hint-adventure = Uma estrela caiu à noite. Vá perguntar ao ancião.
level-name-meadow = Vale da Raposa
level-hint-meadow = Besouros tomaram o vale. Siga as trilhas e acabe com eles.
level-name-thicket = Matagal dos Vigias
level-hint-thicket = As sarças perseguem o que veem. O capim alto esconde você; água e cercas, não.
level-name-ruins = Os Pátios Afundados
level-hint-ruins = Cada portal brilhante leva a outro. Limpe os pátios e tome o trono.

## Places, each with its signs

place-foxglove-cottage = Chalé das Dedaleiras
sign-foxglove-cottage = Lembrete: as moitas tomaram a ponte de novo. Passar a espada nelas.
sign-foxglove-cottage-2 = O portão emperra. Dê uma boa pancada no cristal.
place-beetle-green = Largo dos Besouros
sign-beetle-green = Norte: Vila Brasa. Sul: a feira. Leste: Praia dos Corredores. A preferência é dos besouros, e eles sabem.
place-emberwick = Vila Brasa
place-whispering-grass = Capim Sussurrante
sign-whispering-grass = Ermo das Cinzas. Fechado por ordem do ancião, até alguém ter um ótimo motivo.
sign-whispering-grass-2 = As sarças perseguem tudo o que veem. No capim alto, veem capim.
place-spitter-bog = Brejo das Cuspideiras
sign-spitter-bog = As cuspideiras se fecham contra espadas. Mas não engolem as próprias sementes: rebata-as.
place-windfall-orchard = Pomar da Fruta Caída
sign-windfall-orchard = Nosso javali derruba as maçãs. Desvie na última hora e cuide dele enquanto vê estrelas.
place-old-churchyard = Velho Cemitério
sign-old-churchyard = Aqui jaz um avarento, sob aquele monte, com o coração ainda na bolsa.
sign-old-churchyard-2 = Aqui jaz o acendedor de lampiões. Apagou.
sign-old-churchyard-3 = Aqui jaz um cavaleiro que só atacava de frente.
sign-old-churchyard-4 = Aqui jaz o coveiro, que não podia estar em dois lugares de uma vez. Devia ter empurrado o bloco.
place-pilfered-garden = Horta Saqueada
sign-pilfered-garden = Escondi o melhor coração numa moita da cerca sul. Quero ver achar ESSE.
sign-pilfered-garden-2 = LADRÃO! Toda vez que bato nele, ele come um dos meus corações e sara. Colha-os antes dele.
place-broken-jetty = Píer Quebrado
sign-broken-jetty = A barca afundou. Quem tem lanterna, ilumine o marco do outro lado. Os demais, admirem a vista.
place-lonely-bank = Margem Solitária
sign-lonely-bank = A sarça do outro lado do rio adoraria chegar mais perto. Se ao menos visse você na placa.
place-silver-falls = Cascata de Prata
sign-silver-falls = Nenhuma espada alcança aquele cristal. Um raio de luz, talvez.
place-runners-shore = Praia dos Corredores
sign-runners-shore = Corrida de Vila Brasa: acenda os três antes que o primeiro apague. Campeões limpam a pista antes.
place-stepping-stones = Caminho das Pedras
sign-stepping-stones = A luz vai reto. Se não há marco à frente, dê um passo para o lado e olhe de novo.
place-heron-isle = Ilha das Garças
sign-heron-isle = As garças guardam as economias na rocha distante, onde pata nenhuma alcança.
sign-heron-isle-2 = Três pedras, quatro placas e uma raposa. Se as pedras emperrarem, saia da ilha, e as garças as põem de volta.
place-wisp-landing = Cais dos Fogos-fátuos
sign-wisp-landing = Aqui é crepúsculo desde que a estrela caiu. Fogos-fátuos são só névoa até você iluminá-los.
place-fairy-rings = Rodas das Fadas
sign-fairy-rings = As fadas plantam um cogumelo junto às portas que elas mesmas usam.
place-night-watch = Guarda Noturna
sign-night-watch = Por ordem da Guarda: o portão não se abrirá a ninguém que tenhamos visto.
place-mirror-mere = Lagoa do Espelho
sign-mirror-mere = Três luzes na lagoa, e uma margem para cada. Não enrole.
place-fallen-court = Pátio Caído
place-starfall-crater = Cratera da Estrela
sign-starfall-crater = Ela caiu aqui, e algo sob o morro não pisca desde então.
place-the-porch = O Pórtico
sign-the-porch = O porteiro tem um belo escudo e torcicolo. Dê a volta nele e fique longe até a bolha sumir.
place-hall-of-roots = Salão das Raízes
sign-hall-of-roots = O Velho Glup engole tudo, mas nunca a mesma semente duas vezes. Afaste-o dos corações.
place-masons-floor = Sala do Pedreiro
sign-masons-floor = O pedreiro nunca puxou uma pedra na vida. Se uma emperrava, saía da sala e recomeçava.
place-ossuary = Ossuário
place-hall-of-shadows = Salão das Sombras
sign-hall-of-shadows = Não se luta com eles, e nunca desviam o olhar. Guarde para você a placa que fica nas duas sombras, e não se mexa.
place-the-larder = A Despensa
place-tusk-run = Pista do Presão
sign-tusk-run = Ninguém jamais venceu o Velho Presão. Mas ele é pesado e corre bem reto.
place-gulps-den = Covil do Glup
place-lamplighters-rest = Repouso do Acendedor
sign-lamplighters-rest = Vire para o marco e acenda a lanterna. Aonde a luz for, você vai.
sign-lamplighters-rest-2 = Cristais também acordam com luz. Depois, leve-a ao lago, a leste da vila.
place-broken-stair = Escada Quebrada
sign-broken-stair = A escada ruiu quando a estrela passou. Cuidado com o vão.
place-the-parade = O Desfile
place-four-cells = Quatro Celas
sign-four-cells = Quatro celas, quatro luzes, um só fôlego. Aprenda o trajeto antes de correr.
place-orrery = Planetário
sign-orrery = O Vigia queima o que vê. Fique atrás de uma coluna, ou crie coragem e ilumine o olho aberto.
place-puppet-gallery = Galeria dos Fantoches
sign-puppet-gallery = Ele só quer ficar perto de você. Leve-o a cada placa e pise na gêmea.
place-hall-of-veils = Salão dos Véus
place-the-cage = A Jaula
sign-the-cage = Grades detêm raposas. Nunca detiveram um raio de sol.
place-eye-of-the-vault = Olho da Abóbada
place-stars-cradle = Berço da Estrela
place-emberwick-fair = Feira de Vila Brasa
sign-emberwick-fair = Acerte doze toupeiras seguidas e ganhe um coração. A primeira espera por você. As toupeiras são pagas.
place-mill-pond = Açude do Moinho
sign-mill-pond = Estacas de amarração. Jogue um gancho numa e segure firme.
place-ashen-gate = Portão das Cinzas
sign-ashen-gate = Um Estalinho explode logo após cair. Não fique admirando a obra. Melhor ainda: jogue um jarro.
place-doras-diggings = Garimpo da Dora
place-vent-field = Campo das Fumarolas
sign-vent-field = Meu pedaço da sorte caiu na lava, e lá ficou. Se eu tivesse algo preso numa corda...
place-kiln-mouth = Boca do Forno
sign-kiln-mouth = Sapadores jogam primeiro. Uma vagem no chão pode ser devolvida com a espada. Um jarro também voa.
place-slag-lake = Lago de Escória
sign-slag-lake = Algo brilha atrás do entulho na ilha. Da margem oeste, é um tiro reto.
place-clinker-ridge = Serra dos Cascudos
sign-clinker-ridge = Lâmina nenhuma fura um Cascudo. Um bom estouro o vira. E eles vivem sobre um tesouro.
place-tideline = Beira-Mar
sign-tideline = Se a areia tremer sob você, saia dali. Depois bata no que subir.
place-wreck-cove = Enseada do Naufrágio
sign-wreck-cove = Os dois gongos do navio. Toque ambos no mesmo instante, e ele entrega a carga.
place-crab-flats = Baixio dos Siris
sign-crab-flats = Os Pinças se escondem na concha, e as economias, na areia. Nos dois casos, só com gancho.
place-the-dunes = As Dunas
sign-the-dunes = Os contrabandistas taparam a toca com o que havia por aí.
place-gull-rocks = Rochas das Gaivotas
sign-gull-rocks = As gaivotas guardam algo brilhante na última rocha. Não há caminho reto até lá.
place-sea-gate = Portão do Mar
sign-sea-gate = Golpeie uma alavanca para virar a maré. A cheia ergue as balsas e cobre a passarela. A porta do mar se abre a quem traz dois cacos.
place-the-gap = O Vão
sign-the-gap = A ponte se foi com o degelo. As estacas, não.
place-hermits-ledge = Platô do Eremita
sign-hermits-ledge = O sol bate neste platô o dia todo e nunca toca o gelo da minha despensa.
place-frozen-falls = Cascata Congelada
sign-frozen-falls = Duas placas, e a única pedra está além da água. Se você não vai à pedra, a pedra vem a você.
place-white-wood = Bosque Branco
sign-white-wood = Um Eco apara todo golpe. Segure a espada até ela brilhar e solte.
place-glass-tarn = Lago de Vidro
sign-glass-tarn = O prisma manda a luz para onde aponta. Golpeie para girá-lo. Um giro não basta para aquele gelo.
place-spires-foot = Pé da Torre
place-cider-cellar = Adega de Sidra
sign-cider-cellar = Três luzes, um só fôlego. O adegueiro usou jarros, e foi demitido.
place-runners-den = Toca dos Corredores
sign-runners-den = Três placas. Pedras são boas em ficar paradas e, no aperto, você também.
place-wisp-hollow = Gruta dos Fogos-fátuos
sign-wisp-hollow = Eles guardam um coração aqui, e nem usam.
place-doras-shaft = Mina da Dora
sign-doras-shaft = Três gongos, um estouro. A vagem segue até topar com algo, então arranje algo para ela topar.
place-smugglers-hole = Toca do Contrabando
sign-smugglers-hole = Pusemos a alavanca fora de alcance. Ninguém tem braço tão comprido.
place-hermits-larder = Despensa do Eremita
sign-hermits-larder = As duas lentes de uma vez. Não gaste o espelho na que os prismas alcançam.
place-kiln-door = Porta do Forno
sign-kiln-door = O que cai aqui pousa bem embaixo. Olhe antes de cair e conte os passos.
place-three-chutes = Três Calhas
sign-three-chutes = A chave desceu por uma destas. E não foi por uma em que qualquer um cairia.
place-under-the-chutes = Sob as Calhas
sign-under-the-chutes = Buraco errado? Olhe em volta antes de subir. A chave está sob o canto nordeste.
place-fizz-nursery = Creche dos Estalinhos
place-foremans-floor = Sala do Capataz
place-gong-foundry = Fundição de Gongos
sign-gong-foundry = Um estouro para os dois gongos. Golpeie uma vagem, e ela flutua até algo a parar.
place-thin-floor = Piso Fino
sign-thin-floor = O piso é fino onde há entulho. E há um brilho atrás daquele monte além da lava.
place-lower-hall = Salão de Baixo
sign-lower-hall = Nem vagem nem luz levam você àquele baú. O que há acima dele?
place-clinker-pit = Fosso dos Cascudos
place-bellows-walk = Corredor dos Foles
sign-bellows-walk = O cristal do portão foi emparedado, a salvo de espadas e lanternas. Explosão não liga para tijolo.
place-the-firebox = A Fornalha
place-the-crucible = O Cadinho
place-sluice-hall = Salão da Comporta
sign-sluice-hall = A maré é uma só em todos estes salões. A sala que você conhece na baixa é outra na cheia.
place-low-road = Via Baixa
sign-low-road = Aquelas balsas flutuam na cheia, quando esta porta submerge. Mas há outra porta.
place-raft-run = Rota das Balsas
sign-raft-run = Um baú para quem esvaziar o salão e lembrar como enchê-lo de novo.
place-the-weir = A Represa
sign-the-weir = Saia na maré cheia e siga na baixa. No meio, vai precisar de um braço comprido.
place-drowned-nave = Nave Submersa
place-lock-chamber = Câmara da Eclusa
sign-lock-chamber = O guarda da eclusa escondeu o salário onde só a maré baixa leva.
place-congers-bed = Leito do Congro
place-stone-ferry = Barca de Pedra
sign-stone-ferry = O gancho traz a pedra aos seus pés. Dali, só empurrando ou puxando de novo.
place-shell-vault = Cofre das Conchas
place-dowagers-bath = Banho da Baronesa
place-pearl-bed = Leito de Pérolas
place-porch-of-dawn = Pórtico da Aurora
sign-porch-of-dawn = O sol sobe esta torre por lentes. Golpeie um prisma para girá-lo.
place-hanging-prisms = Prismas Suspensos
sign-hanging-prisms = A luz passa pela lente e segue. O que a espada não alcança, o gancho alcança.
place-whispering-gallery = Galeria dos Sussurros
place-hall-of-the-shadow = Salão da Sombra
place-noon-stair = Escada do Meio-Dia
sign-noon-stair = Fique na luz, vire para onde ela deve ir e ponha o espelho no chão.
place-the-eclipse = O Eclipse
sign-the-eclipse = A coluna barra o sol antes da lente. Contorne: para baixo, para o lado e para cima.
place-crossed-suns = Sóis Cruzados
sign-crossed-suns = Três lentes, dois sóis, um espelho. Não há prisma sob a lente de cima.
place-last-landing = Último Patamar
place-crooked-light = Luz Torta
sign-crooked-light = O prisma desvia qualquer luz. Golpeie-o de longe e depois ilumine.
place-the-lamp-room = A Sala do Farol
place-the-summit = O Cume
place-tide-race = Correnteza
sign-tide-race = O gancho não deixa você na água. Antes de cada lance, veja o que há diante da estaca.
place-frozen-organ = Órgão Congelado
sign-frozen-organ = Um espelho, três paredes. Deixe-o onde está e entre atrás da luz.
place-slag-works = Usina de Escória
place-eel-traps = Covos de Enguia
sign-eel-traps = Uma ponte da largura de uma pedra. A primeira a passar não pode barrar a segunda.
place-the-sundial = O Relógio de Sol
sign-the-sundial = Manhã, meio-dia e tarde, tudo de uma vez. O último canto não tem prisma.
place-the-belfry = O Campanário
sign-the-belfry = Toque os dois sinos juntos, e o último portão abre. A coluna está ali para ser atingida.
place-mould-room = Sala dos Moldes
sign-mould-room = Três moldes, dois lingotes e você. Cuidado com o que deixa na ponta da ponte.
place-tide-pools = Poças de Maré
place-prism-loft = Sótão dos Prismas
sign-prism-loft = Reto para baixo acende uma lente. As duas têm de brilhar.

## What characters say. An id has the speaker, and what the player has found or beaten.
## The baker, the knitter and the miner are women, and Pip is a child. The hermit stammers with cold.

remark-angler-start = Nenhum peixe beliscou desde que a estrela caiu. Pensando bem, nem eu belisquei nada.
remark-angler-bun = É da Margarida? Passe para cá e leve meu velho carretel. A Dora Cavadora, lá no ermo, vive sem linha.
remark-angler-reel = A Dora acampa a oeste, no Ermo das Cinzas. Olha a picareta.
remark-angler-hook = Isso é que é anzol! Teste o gancho na estaca do outro lado do açude.
remark-knitter-start = Um cachecol inteiro, e nada para prendê-lo. O que eu não daria por uma pérola. Bom: daria o cachecol.
remark-knitter-pearl = Ai, que beleza. Tome, o cachecol é para o meu irmão na montanha. Ele diz que não sente frio. Sente.
remark-knitter-scarf = Ele mora a leste do Vão, lá na neve. Diga para me escrever.
remark-knitter-cloak = Ele lhe deu a capa do papai? Então estava com muito frio mesmo.
remark-baker-start = Que magreza! Leve um pão! Não, leve para o Otto, no açude. Ele esquece de comer quando o peixe não belisca, ou seja, sempre.
remark-baker-bun = Vá logo, enquanto está quente. O açude é logo a oeste.
remark-baker-reel = Ele comeu? Falou de boca cheia? Ai, que alegria.
remark-baker-shard-2 = Meu fogo não pegava tão bem há anos. Foi você, lá no Forno?
remark-kit-start = Se você segura a espada, espera e DEPOIS solta, dá um giro inteiro! Eu fiz com uma colher.
remark-kit-lantern = Dá para erguer jarros, sabia? E jogar. Eu não posso.
remark-kit-shard-1 = Eu vi a Mariposa primeiro. Ninguém acredita.
remark-kit-pods = Tem entulho no pomar, na Praia dos Corredores e lá na Lagoa. Eu contei.
remark-kit-mirror = E se você apontasse a lanterna PARA o espelho? Será que você faz a curva?
remark-elder-start = Uma estrela caiu além do lago, raposinha, e o céu ficou mais escuro. Só a velha lanterna leva você sobre a água. Ela está na Cripta: vá para oeste, depois norte.
remark-elder-gulp = O Velho Glup, vencido! A lanterna está na sala a leste do covil.
remark-elder-lantern = Leve a lanterna para leste, ao Píer Quebrado, e ilumine os marcos. Além do lago, suba ao norte até a cratera.
remark-elder-watcher = O Vigia enfim piscou. O berço da estrela fica logo ao norte do salão dele.
remark-elder-shard-1 = Então ela não caiu: foi mordida. Um caco foi parar no Forno. Mandei abrir o portão a oeste do Capim Sussurrante.
remark-elder-pods = Vagens quebram qualquer entulho. O senhor do Forno guarda o caco no andar de baixo: procure pontos fracos no de cima.
remark-elder-shard-2 = O próximo caco caiu no mar. Exploda as pedras ao sul da feira e siga a praia para leste, até a Cisterna.
remark-elder-hook = A grande chave da Cisterna fica no extremo leste, após o Cofre das Conchas. A madame está atrás da grande porta, e esse gancho a tira da concha.
remark-elder-shard-3 = Só falta o coração da estrela, e está com a Mariposa. Do Pátio Caído, use o gancho rumo ao norte e suba até a Torre.
remark-elder-mirror = Guie o sol Torre acima, de sala em sala. A Mariposa nunca teve luz demais. Dê-lhe luz demais.
remark-elder-moth = Suba, raposinha. Ponha-a de volta.
remark-merchant-start = Corações, mais corações e uma espada que corta mesmo. Dizem que moeda dá em moita. Meus artigos finos estão na feira, dois campos ao sul.
remark-merchant-shard-1 = Uma mariposa do tamanho de um celeiro! Já guardei toda a minha lã.
remark-merchant-pods = Entulho no penhasco é só uma porta em que ninguém bateu. Mas bata bem longe da minha banca.
remark-merchant-shard-3 = Meu primo vende uma bússola na feira. Ela aponta para tesouros. Nunca apontou para mim.
remark-miner-start = O Forno? Norte, depois leste. Tem dois andares, e o de cima é quase só buraco. Eu cavaria mais rápido com uma boa linha para o balde.
remark-miner-reel = É o carretel do Otto! Leve isto em troca. Achei numa rocha, não sei como. A Vó Lana coleciona essas coisas.
remark-miner-pearl = O Forno é ao norte, depois leste. A Vó Lana fica no Açude do Moinho.
remark-miner-pods = Vagens flutuam: dê uma pancada, e ela cruza a lava até topar com algo. Teste uma ali na minha mina tapada.
remark-hermit-start = N-não estou com frio. A Torre fica ao norte do Vão, depois leste. Só se abre a quem traz três cacos.
remark-hermit-scarf = Da Lana? S-seria falta de educação recusar. Leve esta capa velha. Ela amortece qualquer golpe forte.
remark-hermit-cloak = Ahh. Os Ecos imitam você ao contrário, sabe, por isso aparam todo golpe. Nunca aprenderam a girar.
