# Model-translated from en.ftl.

## The launcher

genre = Tiro
blurb = Combine cores, emende abates, pegue uma febre.

## Controls

action-left = Ir à esquerda
action-right = Ir à direita
action-fire = Atirar
guide-move = Mover
guide-fire = Atirar
guide-hurl = Lançar escudo

## The HUD

level = Fase { $number }
hud-score = Pontos
hud-best = Recorde { $score }
hud-lives = × { $count }
points-gained = +{ $points }

## The banner during a countdown

banner-get-ready = Prepare-se
banner-ship-lost = Nave perdida
banner-aliens-landed = Eles pousaram
banner-level-cleared = Fase vencida!

## Captions for the sounds that warn

caption-alarm = [Um alarme soa]
caption-landed = [Os aliens pousam]
caption-count = [Bipes de contagem]
caption-boss-roar = [O chefe ruge]
caption-wind-up = [Um alien mira]
caption-beam = [Um raio estala]
caption-dive = [Um alien mergulha]
caption-reflect = [Um tiro ricocheteia]
caption-saucer = [Um disco voador zune]

## The end screen

end-lost = Lá se foi a última nave, e os tomates também.

## Assists

action-assist-damage = Asas fantasmas
action-assist-damage-about = Os tiros atravessam suas asas. Só a cabine é atingida.
action-assist-time = Marcha lenta
action-assist-time-about = Os aliens e seus tiros vão sem pressa. Você mantém o ritmo.
action-assist-skip = Pular esta fase
action-assist-skip-about = Siga para o próximo céu, com escudos novos.

## Cutscenes. Odile, an old woman who grows tomatoes on the moon, speaks fondly to the pilot

speaker-gardener = Odile, a jardineira
opening-line = Eles farejaram os tomates. Segure-os até o sol nascer!
opening-title = A longa noite
opening-subtitle = Três ondas até de manhã
sunrise-title = Amanhecer
sunrise-subtitle = Nem um vidro quebrado
sunrise-line-1 = Olhe só, vermelhos feito foguetes! A primeira colheita da Lua.
sunrise-line-2 = Ah, vá, pegue um. Era só pedir.
sunrise-line-3 = Ele contou aos amigos. Já para a nave, meu bem.
sunrise-figures = O saldo da noite
lost-line = Pelo menos limpem os pés!
lost-title = Não sobrou um

## Statistics

statistic-level = Fase alcançada
statistic-kill = Aliens abatidos
statistic-shot = Tiros dados
statistic-cleared = Fases vencidas
statistic-close-call = Por um triz
statistic-sunrise = Auroras vistas
statistic-death = Naves perdidas

## Goals and trophies

award-sunrise = Primeira colheita
award-sunrise-about = Passe da fase 3 do Clássico e veja o sol nascer.
award-unscratched = Nem um arranhão
award-unscratched-about = Vença três fases do Clássico sem dano e sem ajudas.
award-five-skies = Cinco céus
award-five-skies-about = Vença cinco fases do Clássico numa partida, sem ajudas.
award-thrifty = Sem desperdício
award-thrifty-about = Vença sua primeira fase com até 55 tiros.
award-quick = A tempo do café
award-quick-about = Vença uma fase em 24 segundos, jogando solo.
award-parked = Freio de mão
award-parked-about = Escolha um lugar e abata dali todos os aliens de uma fase.
award-close-call = Por um fio
award-close-call-about = Abata um alien a uma descida de pousar.
award-top-shelf = Prateleira de cima
award-top-shelf-about = Tenha uma mariposa, da fila de cima, entre os cinco primeiros abates.
award-weeding = Capina
award-weeding-about = Comece a partida abatendo as dez arraias, e nenhum outro alien.
award-dessert = Para a sobremesa
award-dessert-about = Deixe uma arraia, da fila de baixo, por último numa fase.
award-staring-contest = Jogo do sério
award-staring-contest-about = Aguente as oito primeiras descidas sem atirar nem perder nave.
award-fresh-air = Ar fresco
award-fresh-air-about = Gaste seus escudos até a metade. Os aliens ajudam com prazer.
award-good-company = Boa companhia
award-good-company-about = Vença três fases com um segundo jogador.

## Creatures. All are aliens, named after what they look like

creature-moth = Mariposa
creature-moth-about = Cruzou nove anos-luz porque alguém deixou a luz da estufa acesa.
creature-imp = Diabrete
creature-imp-about = Redondo, vermelho e furioso. Já foi colhido duas vezes por engano.
creature-watcher = Olheiro
creature-watcher-about = O vigia da frota. Como não tem olho sobrando, nunca viu a borda chegar.
creature-mantis = Louva-a-deus
creature-mantis-about = Reza antes de toda refeição, inclusive a dos outros.
creature-ray = Arraia
creature-ray-about = Ouviu dizer que a primeira fila tinha a melhor vista.

## Twists of the daily challenge

twist-open-sky = Céu aberto
twist-open-sky-about = Sem escudos. Os aliens atiram um pouco menos, por pena.
twist-long-wall = Muro da horta
twist-long-wall-about = Um escudo frágil cruza o campo. Abra suas próprias janelas.
twist-small-fry = Arraia-miúda
twist-small-fry-about = Mais aliens, e menores.
twist-tower = Pé de feijão
twist-tower-about = Uma formação alta e estreita, que começa perto do chão.
twist-drizzle = Garoa
twist-drizzle-about = Os tiros deles são muitos e lentos. Passe pelo meio.
twist-snipers = Granizo
twist-snipers-about = Os tiros deles são poucos e velozes.
twist-hosepipe = Mangueira
twist-hosepipe-about = Você atira o dobro, mas os tiros se arrastam. Mire bem à frente.
twist-needle = Agulha
twist-needle-about = Seus tiros chegam na hora, mas a recarga é mais lenta.
twist-dinghy = Teco-teco
twist-dinghy-about = Nave pequena e lenta. Difícil de acertar e sempre atrasada.
twist-stairs = Escada íngreme
twist-stairs-about = Eles marcham devagar e descem muito a cada borda.

## The modes

opening-arcade = Arcade
opening-arcade-detail = Cinco setores, cinco chefes, uma colheita roubada
opening-arcade-later = Arcade, do setor { $number }
opening-arcade-later-detail = Com naves novas e 0 pontos
opening-blitz = Blitz
opening-blitz-detail = Três minutos para bater o recorde
opening-classic = Clássico
opening-classic-detail = Uma formação, cada vez mais rápida
action-hurl = Lançar escudo (Arcade e Blitz)
end-arcade-won = Todos os tomates em casa, fora um sanduíche.
end-blitz = Tempo! Larguem os tomates.

## Arcade's HUD and banners

arcade-wave = Onda { $number }
arcade-sector = Setor { $number }
arcade-boss-stage = Chefe { $number }
arcade-chain = Combo { $count }
arcade-chain-broke = Fim do combo
arcade-multiplier = ×{ $factor }
arcade-life-earned = Nave extra!
arcade-fever = Febre!
arcade-hurl = Lançar
arcade-bonus = Rodada bônus
arcade-bonus-hint = Abata { $percent }% deles para ganhar escudos e uma febre
arcade-bonus-count = Bônus { $count } / { $of }
arcade-bonus-opened = Rodada bônus!
arcade-bonus-missed = Muitos escaparam
arcade-boss = Lá vem chumbo
arcade-boss-hint = Destrua as partes para expor o coração
arcade-sector-clear = Setor limpo!
arcade-tally = Naves perdidas: { $losses }    Maior combo: { $chain }
arcade-branch-missed = Um combo de { $chain }, perdendo até { $losses ->
        [one] { $losses } nave
       *[other] { $losses } naves
    }, abre uma rota mais difícil
arcade-fork = Há uma rota mais difícil. Voe até a sua escolha
arcade-fork-usual = Rota normal
arcade-fork-hard = Difícil, pontos ×{ $factor }
arcade-fork-title = Escolha o próximo setor
arcade-fork-time =
    { $seconds ->
        [one] Você tem { $seconds } segundo para escolher.
       *[other] Você tem { $seconds } segundos para escolher.
    }
arcade-fork-heading = Destino: { $sector }

## Arcade's guns, named after things in a garden. Each has room for about 12 letters

item-pea = Ervilheira
item-pepper = Pimenta
item-fern = Samambaia
item-icicle = Gelo
item-bee = Abelhas
item-hose = Mangueira
item-shield = Escudo

## Arcade's sectors and waves. A name has room for about 22 letters, and a hint for one line of about 75.
## Waves that are named after an alien use the same word as its creature- message, in the plural.

sector-orchard = Órbita do Pomar
sector-reef = Recife dos Anéis
sector-trench = A Fossa
sector-forge = Forja de Cometas
sector-furnace = A Fornalha
sector-glacier = Geleira de Vidro
sector-crevasse = A Fenda
sector-hive = A Colmeia
sector-throne = A Sala do Trono
sector-blitz = Blitz

wave-first-pickings = Primeiros frutos
wave-first-pickings-hint = Quatro seguidos da mesma cor soltam uma arma
wave-swifts = Andorinhas
wave-swifts-hint = Elas mergulham na marca. Não esteja lá
wave-two-sets = Quatro por quatro
wave-two-sets-hint = Uma quadra logo após a outra inicia uma febre
wave-wardens = Guardas
wave-wardens-hint = Atire no lado que a placa não cobre
wave-cartwheel = Roda-gigante
wave-cartwheel-hint = Fique no lugar e deixe a cor vir até você
wave-stingers = Ferrões
wave-stingers-hint = Eles miram, então não pare
wave-pods = Vagens
wave-pods-hint = Abra uma de cada vez
wave-kegs = Barris de pólvora
wave-kegs-hint = Um tiro leva os vizinhos e pode estragar uma quadra
wave-undertow = Ressaca
wave-undertow-hint = As pontas da onda são as mais fáceis de pegar
wave-parting = A separação
wave-parting-hint = Escolha uma metade e acabe com ela
wave-fleas = Pulgas
wave-fleas-hint = O primeiro tiro as faz pular. O segundo acerta
wave-spawning = Desova
wave-spawning-hint = Os ácaros se espatifam no escudo
wave-torches = Maçaricos
wave-torches-hint = Nenhum escudo para um raio. Atire no maçarico para apagá-lo
wave-beetles = Besouros
wave-beetles-hint = Lance um escudo neles
wave-hammers = Martelos
wave-hammers-hint = Eles descem rápido. Comece pelos de baixo
wave-gears = Engrenagens
wave-gears-hint = Duas rodas, uma nave
wave-slag = Escória
wave-slag-hint = Um barril racha a blindagem
wave-crossfire = Fogo cruzado
wave-crossfire-hint = Olhe as marcas, não os aliens
wave-prisms = Prismas
wave-prisms-hint = Um prisma brilhante devolve o seu tiro
wave-lanterns = Lanternas
wave-lanterns-hint = Apague a lanterna para atingir os vizinhos
wave-snowflake = Floco de neve
wave-snowflake-hint = O Gelo, dos discos azuis, atravessa qualquer defesa
wave-avalanche = Avalanche
wave-avalanche-hint = Guarde um escudo para os últimos
wave-mosaic = Mosaico
wave-mosaic-hint = Cada quadra tem de ser escolhida a dedo
wave-whiteout = Nevasca
wave-whiteout-hint = Mesmo sob o véu, eles atiram
wave-sentries = Sentinelas
wave-sentries-hint = Placas na frente, ferrões atrás
wave-nursery = Berçário
wave-nursery-hint = Não acorde todos de uma vez
wave-waggle = Dança das abelhas
wave-waggle-hint = Aqui nada fica parado
wave-honeycomb = Favo de mel
wave-honeycomb-hint = Ache o barril de cada célula
wave-swarm = O enxame
wave-swarm-hint = Todos mergulham
wave-royal-guard = Guarda real
wave-royal-guard-hint = Um de cada
wave-riptide = Correnteza
wave-riptide-hint = Placas num mar agitado
wave-maelstrom = Redemoinho
wave-maelstrom-hint = Tudo gira
wave-blast-furnace = Alto-forno
wave-blast-furnace-hint = Uma floresta de raios
wave-anvil = Bigorna
wave-anvil-hint = Blindados, descendo rápido
wave-hall-of-mirrors = Sala dos espelhos
wave-hall-of-mirrors-hint = Conte antes de atirar
wave-black-ice = Gelo negro
wave-black-ice-hint = Espelhos sob um véu
wave-palace-coup = Golpe palaciano
wave-palace-coup-hint = Acabaram as larvas para treinar
wave-second-helpings = Segundo prato
wave-second-helpings-hint = Eles andam comendo bem

## Arcade's cutscenes

arcade-opening-line = Levaram a safra toda! Atrás deles, e traga cada tomate de volta.
arcade-opening-subtitle = Cinco setores até a colmeia
blitz-opening-subtitle = Três minutos. Levar um tiro só custa o combo e a arma
boss-title = { $name }
boss-fell-subtitle = Um caixote de volta, e uma nave extra
arcade-won-line-1 = Quatrocentos e doze, quatrocentos e treze. Todos aqui, e quase sem amassar!
arcade-won-line-2 = Sementes, Majestade. Sol, água, paciência. Plante os seus.
arcade-won-title = Safra em casa
arcade-lost-line = Volte, meu bem. A gente tenta de novo após o café.
blitz-won-title = Tempo!
boss-picker-subtitle = Ceifador de mundos
boss-picker-line = Foi esse brutamontes que levou tudo! Arranque as garras dele.
boss-angler-subtitle = À espreita nos anéis
boss-angler-line = Nunca confie em peixe com lâmpada. Apague-a primeiro.
boss-kettle-subtitle = Sempre fervendo
boss-kettle-line = Ela quer fazer sopa com eles! Cuidado com o vapor.
boss-chandelier-subtitle = A luz mais fria
boss-chandelier-line = Seis espelhos, e ninguém tira o pó. Espere pelos foscos.
boss-queen-subtitle = Mãe da frota
boss-queen-line = Majestade, isso não é seu.

## Arcade's statistics, trophies and creatures

statistic-wave = Ondas vencidas
statistic-best-chain = Maior combo
statistic-fever = Febres
statistic-boss-fell = Chefes vencidos
statistic-branch = Rotas difíceis
award-homecoming = De volta ao lar
award-homecoming-about = Vença o Arcade e traga os tomates para casa.
award-long-way-round = O caminho mais longo
award-long-way-round-about = Vença o Arcade pelas quatro rotas difíceis, sem ajudas.
award-unbroken = Em penca
award-unbroken-about = Faça um combo de 200.
award-hothouse = Efeito estufa
award-hothouse-about = Inicie oito febres numa só Blitz.
award-discus = Discóbolo
award-discus-about = Derrote um chefe até dois segundos após lançar um escudo.
award-kid-gloves = Luvas de pelica
award-kid-gloves-about = Vença um chefe sem perder nave para ele.
creature-grub = Larva
creature-grub-about = Vem em quatro sabores e gosta de ficar com as suas.
creature-swift = Andorinha
creature-swift-about = Nunca acertou aquilo que olhava um segundo atrás.
creature-warden = Guarda
creature-warden-about = A verba da frota só deu para meio escudo cada.
creature-pod = Vagem
creature-pod-about = Está comendo por três.
creature-mite = Ácaro
creature-mite-about = Nasceu bravo, faz um segundo.
creature-keg = Barril
creature-keg-about = Não entende por que ninguém quer ficar ao seu lado.
creature-stinger = Ferrão
creature-stinger-about = Mira com cuidado onde você estava.
creature-prism = Prisma
creature-prism-about = Paga na mesma moeda, mas depois precisa se deitar.
creature-flea = Pulga
creature-flea-about = Só tem um bom pulo para dar.
creature-torch = Maçarico
creature-torch-about = Veio assar os tomates ainda no pé.
creature-lantern = Lanterna
creature-lantern-about = Deixa os amigos no escuro, para o bem deles.
creature-beetle = Besouro
creature-beetle-about = É quase só tampa.
creature-firefly = Vaga-lume
creature-firefly-about = Só veio pelo desfile.
creature-saucer = Disco
creature-saucer-about = Perdeu a vitrola uns anos-luz atrás.
creature-picker = O Colhedor
creature-picker-about = Feito para colher um planeta por hora. Amassa tudo.
creature-angler = O Pescador
creature-angler-about = Pesca cometas e devolve os pequenos.
creature-kettle = A Chaleira
creature-kettle-about = Está quase fervendo desde que a galáxia era moça.
creature-chandelier = O Lustre
creature-chandelier-about = Ninguém sabe onde está pendurado.
creature-queen = A Rainha
creature-queen-about = Tudo isso por um sanduíche.

## Modes, as score tables and Continue name them

mode-arcade = Arcade
mode-blitz = Blitz

## The titles of the music

music-battle = O Céu Está Lotado
music-forge = A Ferro e Fogo
music-glacier = Gelo Fino
music-hive = Sua Majestade Tem Fome
music-orchard = Pega Ladrão!
music-reef = Nado Lento
music-title = Última Linha de Órbita
