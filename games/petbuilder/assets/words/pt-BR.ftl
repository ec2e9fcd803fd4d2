# Model-translated from en.ftl.

## The launcher

genre = Horda
blurb = Monte seu pet, sirva a horda e reze para ele não ter fome.

## Controls

guide-move = Mover
guide-fire = Mirar e atirar
guide-next-gun = Próx. arma
guide-store = Loja
guide-treat = Dar petisco

action-up = Ir para cima
action-down = Ir para baixo
action-left = Ir à esquerda
action-right = Ir à direita
action-fire = Atirar ou comprar
action-store = Loja ou dar petisco
action-next-gun = Próxima arma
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
action-auto-fire = tiro automático
action-auto-aim = mira automática
action-cheat-quid = Hack: 10.000 pilas
action-cheat-wave = Hack: pular a onda
action-cheat-break = Hack: pular o intervalo

## The game's menu

opening-play = Clássico
opening-play-detail =
    { $waves ->
        [one] Sobreviva a { $waves } onda
       *[other] Sobreviva a { $waves } ondas
    }
opening-endless = Sem Fim
opening-endless-new = A noite nunca acaba
opening-endless-continue = Siga da sua última vitória
opening-swarm = Enxame
opening-swarm-detail = Acenda os faróis, contra 100.000

## The end screen

ending-health = A horda pegou você. Seu pet ficou com a sobra.
ending-hunger = Seu pet teve fome, e você estava mais perto.
ending-sanity = Você ouviu a névoa por tempo demais.
ending-victory = Amanheceu, e as covas se calam. O Sem Fim espera.

## The HUD

wave-number = Onda { $number }
hud-health = Vida
hud-nourishment = Pança do pet
hud-sanity = Sanidade
hud-score = Pontos { $score }
hud-enemies-left = Restantes: { $enemies }
hud-enemies-alive = { $enemies } de pé
hud-next-wave = Próxima em { $seconds } s
hud-dawn = Aurora
hud-wave-clear = Onda vencida
hud-store-open = A loja abriu
hud-store-button = Loja
hud-fog-warning = Volte!

enemy-digger = O Coveiro
enemy-banshee = A Banshee
enemy-butcher = O Açougueiro
enemy-lich = O Lich

## The store

store-guns = Armas
store-parts = Partes: morder, buscar e proteger
store-buy = Comprar
store-sell = Tirar
store-close = Fechar
store-exit = Voltar à noite
store-paused = A noite espera você comprar.
store-gun-upgrade = { $gun } { $level }
store-confirm-sale = Tirar?
store-built = Já tem
store-locked = Bloqueado
store-full = Cheia
store-damage = { $damage } de dano por segundo.
store-damage-upgrade = { $before } → { $after } de dano por segundo.
store-refund = Escolha duas vezes para tirar por { $quid } pilas.
store-added-hunger = Fome +{ $hunger } por segundo
store-no-added-hunger = Sem fome extra
store-hunger-forecast =
    A pança cheia duraria { $seconds } s.
    { $kills ->
        [one] Na próxima onda, ele precisa de { $kills } abate por minuto.
       *[other] Na próxima onda, ele precisa de { $kills } abates por minuto.
    }
store-may-starve = Pode não durar o intervalo!

store-needs-fangs = Requer as presas.
store-needs-horns = Requer os chifres.
store-needs-snout = Requer o focinho.
store-needs-wings = Requer as asas.
store-needs-shell = Requer o casco.
store-needs-quills = Requer os espinhos.

## The names of items

item-pistol = Pistola velha
item-handgun = Revólver
item-shotgun = Escopeta
item-machine = Metralhadora
item-ring = Canhão de anel
item-homing = Gravitadora
item-fangs = Presas
item-horns = Chifres
item-tail = Cauda-clava
item-snout = Focinho
item-wings = Asas
item-magnet = Ímã
item-shell = Casco
item-quills = Espinhos
item-lantern = Lanterna
item-first-aid = Curativo
item-book = Autoajuda

## What items do

about-pistol = Lenta e meio torta.
about-handgun = Rápido e certeiro.
about-shotgun = Leque largo que puxa à direita.
about-machine = Nunca para.
about-ring = Acerta tudo em volta. Recarrega enquanto você usa outra arma.
about-homing = As balas perseguem e driblam tampas.
about-fangs = Caça o que chega perto e morde com { $damage } de dano.
about-horns = Cada mordida chifra em volta: { $damage } de dano.
about-tail = Gira na multidão: { $damage } de dano.
about-snout = Busca moedas. Abates rendem { $percent }% a mais.
about-wings = Mais veloz, recolhe de longe. Abates rendem { $percent }% a mais.
about-magnet = Toda moeda voa até você e cura um pouco.
about-shell = Absorve { $percent }% do seu dano e barra tiros.
about-quills = Repele quem chega perto, com { $damage } de dano.
about-lantern = Atrasa a horda por perto e cura corpo e mente.
about-first-aid = Restaura toda a vida.
about-book = Restaura toda a sanidade.

## What the pet says when an enemy first appears

pet-meets-stranger = Prato novo! O que é?
pet-meets-shambler = Você atira. Eu como. Fechado?
pet-meets-runner = Fast food! Atire nesses antes.
pet-meets-brute = Grandão. Dê a volta.
pet-meets-spitter = Esse cospe. Mude o passo!
pet-meets-bloater = Estoure os gordos na multidão.
pet-meets-bearer = Tampa barra bala. Dente, não.
pet-meets-digger = Fuja dos círculos dele!
pet-meets-banshee = Passe entre os gritos!
pet-meets-butcher = Ele avança. Desvie!
pet-meets-lich = Bem curado. Meu favorito.

## What the pet says at other times. It picks one of the numbered lines at random.

pet-wave-1 = A janta vem andando.
pet-wave-2 = Lá vem o próximo prato.
pet-wave-3 = Oba, delivery!
pet-wave-4 = Trouxeram amigos.
pet-wave-5 = O grandão é meu.

pet-cleared-1 = Burp. Vamos às compras.
pet-cleared-2 = Isso foi a entrada?
pet-cleared-3 = Me compra algo pontudo.
pet-cleared-4 = Cate os brilhinhos.
pet-cleared-5 = Parabéns ao chef.

pet-victory = Bom dia! O que tem pro café?

pet-boss-dead-1 = ISSO é que é refeição.
pet-boss-dead-2 = Borrachudo, mas valeu.

pet-hungry-1 = Quero comida!
pet-hungry-2 = Minha pança roncou.
pet-hungry-3 = Corra menos, mate mais.
pet-hungry-4 = Já é hora da janta?

pet-starving-1 = Comida. JÁ. Senão...
pet-starving-2 = Você parece uma delícia.
pet-starving-3 = Só preciso de uma perna sua.

pet-wounded-1 = Você está vazando.
pet-wounded-2 = Não morra. Quem ia cozinhar?
pet-wounded-3 = Me deixa suas botas?

pet-fog-1 = Volte! Ela sussurra.
pet-fog-2 = A névoa, não!
pet-fog-3 = Nem eu vou aí.

pet-new-part-1 = Estou lindo. E com fome.
pet-new-part-2 = Mais eu para alimentar!
pet-new-part-3 = Fica bem em mim?
pet-new-part-4 = Crescer dá uma fome...

pet-new-gun-1 = Um garfo maior!
pet-new-gun-2 = Amacia a carne?
pet-new-gun-3 = Vira isso pra lá.

pet-refill-1 = Carne fresca. Ótimo.
pet-refill-2 = Gosto de você em conserva.

pet-sold-part-1 = Eu estava usando!
pet-sold-part-2 = Isso é dieta?

pet-too-expensive-1 = Ainda não, pé-rapado.
pet-too-expensive-2 = Só olhando a vitrine, é?

pet-cheat-1 = Eu vi, hein.
pet-cheat-2 = Tem gosto de marmelada.

## Several players

team-player = Jogador { $number }
team-raise = Fique aqui
team-shopping = { $name } está na loja. Ela fecha em { $seconds } s.
team-store-closes = Preços para { $name }. A loja fecha em { $seconds } s.

## Assists

action-assist-damage = Menos dano
action-assist-damage-about = Mordidas, tiros e explosões ferem a metade.
action-assist-time = Mais tempo
action-assist-time-about = A horda, os tiros dela, a fome e a névoa vão mais devagar.
action-assist-skip = Pular esta onda
action-assist-skip-about = O pet come tudo. Você fica com a grana, mas não pontua.

## Cutscenes

speaker-player = O zelador
speaker-pet = Seu pet
speaker-digger = O Coveiro
speaker-banshee = A Banshee
speaker-butcher = O Açougueiro
speaker-lich = O Lich

story-title = O turno da noite
story-subtitle = Um cemitério, uma lanterna, uma boca a sustentar
story-opening-keeper = Enfim, um emprego tranquilo.
story-opening-pet = Não me deixe com fome. Você cheira bem.

story-boss = { $name }
story-boss-about = Fora do cardápio de hoje
story-boss-falls = Na mesa
story-digger-about = Nunca tira folga
story-digger-arrives = Cavei uma do seu tamanho.
story-digger-falls = Cavei a minha, né?
story-banshee-about = Não aceita pedidos
story-banshee-arrives = Esta vai pra vocêêê!
story-banshee-falls = Ué, sem bis?
story-butcher-about = Aberto 24 horas
story-butcher-arrives = Quem é o próximo?
story-butcher-falls = Eu sou... o prato do dia?
story-lich-about = Senhorio dos mortos
story-lich-arrives = Proibido pet na grama.
story-lich-falls = Comido? Por ISSO?

story-tail = Cuidado, ele abana
story-magnet = É só chamar que a grana vem
story-lantern = Um abajur para vocês dois
story-ring = Tem para todo mundo
story-homing = Nem precisa mirar

story-last-stand = A noite vence
story-dawn = Manhã
story-dawn-about = A névoa se foi, e os mortos dormem até tarde
story-ending-keeper = Flores! Estavam aí esse tempo todo?
story-ending-pet = Eu nunca ia devorar você, sabe. Não tudo.
story-ending-breakfast = Então. E o café?

## Statistics

statistic-wave = Onda alcançada
statistic-kill = Pratos servidos
statistic-danger = Nível de perigo
statistic-evolutions = Evoluções
statistic-parts = Partes no pet
statistic-wave-clear = Ondas vencidas
statistic-boss-fell = Chefes comidos
statistic-part = Partes montadas
statistic-coin = Moedas coletadas
statistic-eaten = Vezes devorado

## Goals and trophies

award-dawn = Ver o sol
award-dawn-about = Aguente 20 ondas, na Caçada ou no Clássico.
award-no-refills = Já, já passa
award-no-refills-about = Vença o Clássico sem curativo, sem autoajuda e sem ajudas.
award-long-night = A noite mais longa
award-long-night-about = Vença a onda 30 do Sem Fim, sem ajudas.
award-plain-pet = Perfeito assim
award-plain-pet-about = Vença dez ondas do Clássico sem pôr partes no pet.
award-every-part = X-tudo
award-every-part-about = Tenha as nove partes no pet ao mesmo tempo, no Clássico.
award-no-shots = Self-service
award-no-shots-about = Vença a onda 3 do Clássico, ou uma posterior, sem dar um tiro.
award-pistol-only = Velha de guerra
award-pistol-only-about = Vença o Coveiro no Clássico sem ter outra arma além da pistola velha.
award-untouched = Plateia difícil
award-untouched-about = Vença a Banshee sem um arranhão na onda dela.
award-big-burst = Festa de arromba
award-big-burst-about = Pegue doze inimigos no estouro de um inchado, no Clássico.
award-close-call = Só olhando
award-close-call-about = Volte da névoa com menos de um quarto da sanidade.
award-miser = Mão de vaca
award-miser-about = Termine uma onda do Clássico, antes da décima, com 1.200 pilas no bolso.
award-rescue = Ainda não morri
award-rescue-about = Levante um amigo caído no meio de uma onda.
award-swarm = Rodízio
award-swarm-about = Aguente até a onda 10 do Enxame.

## Creatures

creature-pet = Seu pet
creature-pet-about = Seguiu você até em casa. Gosta muito de você, em mais de um sentido.
creature-shambler = Trôpego
creature-shambler-about = Levantou para beber água e esqueceu o que ia fazer. Não pare de andar.
creature-runner = Corredor
creature-runner-about = Sua hora já passou, e ele segue com pressa. Atire nele primeiro.
creature-brute = Bruto
creature-brute-about = Exigiu oito carregadores e um guindaste. Golpes mal o movem, então contorne.
creature-spitter = Cuspidor
creature-spitter-about = Sem modos nesta vida e na outra. Mira aonde você vai, então mude o passo.
creature-bloater = Inchado
creature-bloater-about = Está segurando alguma coisa desde o velório. Estoure-o entre os amigos.
creature-bearer = Carregador
creature-bearer-about = Trouxe a porta de casa. A tampa barra balas retas, mas não dentes.
creature-digger = O Coveiro
creature-digger-about = Tinha o seu emprego e nunca devolveu a pá. Saia dos círculos que ele marca.
creature-banshee = A Banshee
creature-banshee-about = Só sabe um samba, e de uma nota só. Há brechas entre as estrofes.
creature-butcher = O Açougueiro
creature-butcher-about = Acredita em atendimento rápido. Quando escolhe uma direção, vai até o fim.
creature-lich = O Lich
creature-lich-about = É dono do lugar há novecentos anos e aprendeu todos os truques dos inquilinos.

## Twists of the daily challenge

twist-fast-food = Fast food
twist-fast-food-about = Quase metade da horda é de corredores.
twist-popcorn = Pipoca
twist-popcorn-about = Inchados por toda parte. Fique longe.
twist-ravenous = Voraz
twist-ravenous-about = O pet esvazia mais rápido, e as presas são um terror.
twist-thin-skin = Pele fina
twist-thin-skin-about = Você tem menos vida, mas cada melhoria de arma rende bem mais.
twist-full-house = Casa cheia
twist-full-house-about = Ondas bem maiores, mas os inimigos nunca se fortalecem.
twist-bad-manners = Maus modos
twist-bad-manners-about = O triplo de cuspidores, e tiros que pairam no ar.
twist-inheritance = Herança
twist-inheritance-about = Comece com 900 pilas. O curativo é caro, e os inimigos se fortalecem logo.
twist-big-bones = Ossos largos
twist-big-bones-about = Brutos vêm cedo e sempre, mas um pouco mais moles.
twist-rush-hour = Hora do rush
twist-rush-hour-about = Todos são mais rápidos, e os intervalos duram a metade.

## The Hunt's danger levels

danger-danger-1 = Perigo 1
danger-danger-1-about = Alimente o pet por vinte ondas.
danger-danger-2 = Perigo 2
danger-danger-2-about = Vem o dobro de elites, cada um com dois traços.
danger-danger-3 = Perigo 3
danger-danger-3-about = E a carne estraga logo, e a própria arena ataca mais.
danger-danger-4 = Perigo 4
danger-danger-4-about = E alguns mortos cospem de volta ao cair.
danger-danger-5 = Perigo 5
danger-danger-5-about = E os chefes vêm em dupla, e todo ferimento mais que dobra.
danger-endless = Sem Fim
danger-endless-about = As regras do perigo 3, numa noite sem aurora.

## The Hunt's guns

weapon-pistol = Velha de guerra
weapon-pistol-about = Firme e certeira. Cada bala atravessa um inimigo.
weapon-scatter = Bacamarte
weapon-scatter-about = Repele a multidão de perto, onde a carne cai.
weapon-rattler = Matraca
weapon-rattler-about = Um jorro louco de balinhas. Ativa tudo o que depende de acertos.
weapon-stake = Lança-estacas
weapon-stake-about = Lento, mas espeta uma fila inteira. Alinhe-os.
weapon-torch = Bule-dragão
weapon-torch-about = Um cone curto que incendeia tudo.
weapon-mortar = Lança-abóboras
weapon-mortar-about = Bombas lentas que não ligam para tampas nem armaduras.
weapon-seeker = Luz de mariposa
weapon-seeker-about = As balas acham o caminho, e você cuida de onde pisa.
weapon-boomerang = Osso de buscar
weapon-boomerang-about = Corta tudo na ida, e de novo na volta.
weapon-grinder = Moedor de carne
weapon-grinder-about = Tiros pesados que quicam de cabeça em cabeça. Cada um é feito da janta do pet.

## The Hunt's mutations, parts, evolutions and pets

mutation-tinder = Estopim
mutation-tinder-about = Seus acertos incendeiam inimigos.
mutation-wildfire = Queimada
mutation-wildfire-about = Um inimigo em chamas espalha o fogo ao morrer.
mutation-hot-foot = Pé-quente
mutation-hot-foot-about = Você deixa um rastro de fogo ao correr.
mutation-heartburn = Azia
mutation-heartburn-about = Após cada refeição, o pet arrota um anel de fogo.
mutation-flashpoint = Combustão
mutation-flashpoint-about = Acertar um inimigo em chamas o explode: { $power } de dano.
mutation-meteor = Estrela cadente
mutation-meteor-about = A cada { $seconds } s, cai uma estrela no inimigo mais próximo. Você resiste { $drawback }% menos.
mutation-furnace = Pança-fornalha
mutation-furnace-about = O pet cospe fogo a cada { $seconds } s.
mutation-wick = Coroa de velas
mutation-wick-about = Onde o pet morde, o chão queima.
mutation-kindled = Aceso
mutation-kindled-about = Três de Brasa: fogo, veneno e frio ficam { $percent }% mais fortes.
mutation-inferno = Inferno
mutation-inferno-about = Seis de Brasa: abates deixam poças de fogo.
mutation-cold-iron = Ferro frio
mutation-cold-iron-about = Seus acertos gelam e atrasam inimigos.
mutation-shatter = Estilhaçar
mutation-shatter-about =
    { $count ->
        [one] Um inimigo gelado morre num anel de { $count } agulha de gelo.
       *[other] Um inimigo gelado morre num anel de { $count } agulhas de gelo.
    }
mutation-brittle = Quebradiço
mutation-brittle-about = Um acerto quebra inimigos gelados com menos de { $share }% de vida, exceto chefes.
mutation-cold-feet = Pé-frio
mutation-cold-feet-about = Enquanto fica imóvel, você solta geada.
mutation-hailstone = Granizo
mutation-hailstone-about = A cada { $seconds } s, o tiro também lança um gelo perfurante.
mutation-whiteout = Nevasca
mutation-whiteout-about = A cada { $seconds } s, uma nevasca cerca você. Você anda { $drawback }% mais devagar.
mutation-icicles = Barba de gelo
mutation-icicles-about =
    { $count ->
        [one] O pet cospe { $count } gelo perfurante.
       *[other] O pet cospe { $count } gelos perfurantes.
    }
mutation-mane = Juba de neve
mutation-mane-about = O pet gela e belisca tudo em volta.
mutation-frostbite = Frieira
mutation-frostbite-about = Três de Geada: acertos em inimigos gelados causam +{ $power }.
mutation-deep-winter = Friagem
mutation-deep-winter-about = Seis de Geada: uma onda de frio parte de você.
mutation-static = Estática
mutation-static-about =
    { $count ->
        [one] Acertos faíscam em { $count } inimigo.
       *[other] Acertos faíscam em { $count } inimigos.
    }
mutation-woolly-socks = Meias de lã
mutation-woolly-socks-about =
    { $count ->
        [one] Correr carrega um raio que salta por { $count } inimigo.
       *[other] Correr carrega um raio que salta por { $count } inimigos.
    }
mutation-thunderclap = Trovoada
mutation-thunderclap-about = Críticos explodem e repelem inimigos. { $percent }% a mais de acertos críticos.
mutation-tailwind = Vento em popa
mutation-tailwind-about = Em movimento, sua arma atira { $percent }% mais rápido.
mutation-whirlwind = Redemoinho
mutation-whirlwind-about = A cada { $seconds } s, uma rajada amontoa a multidão.
mutation-last-spark = Última faísca
mutation-last-spark-about = Abates lançam raios em mais { $count }. A carne tostada rende { $drawback }% menos ao pet.
mutation-antlers = Galhada elétrica
mutation-antlers-about =
    { $count ->
        [one] O pet lança um raio em { $count } inimigo.
       *[other] O pet lança um raio em { $count } inimigos.
    }
mutation-wings = Asas
mutation-wings-about = O pet vai { $percent }% mais longe por carne e caça, e as mordidas faíscam.
mutation-charged = Carregado
mutation-charged-about = Três de Raio: você corre { $percent }% mais rápido, e as moedas faíscam.
mutation-tempest = Tormenta
mutation-tempest-about =
    { $count ->
        [one] Seis de Raio: um relâmpago percorre { $count } inimigo.
       *[other] Seis de Raio: um relâmpago percorre { $count } inimigos.
    }
mutation-nightshade = Beladona
mutation-nightshade-about = Seus acertos envenenam. As doses se somam.
mutation-miasma = Miasma
mutation-miasma-about = Um inimigo envenenado deixa uma nuvem tóxica.
mutation-bad-breath = Bafo
mutation-bad-breath-about = As mordidas do pet envenenam em volta.
mutation-maggots = Larvas
mutation-maggots-about =
    { $count ->
        [one] Abates geram { $count } mariposa venenosa que caça.
       *[other] Abates geram { $count } mariposas venenosas que caçam.
    }
mutation-well-hung = Maturada
mutation-well-hung-about = Um inimigo envenenado tem { $chance }% de chance de soltar mais carne.
mutation-plague = Peste
mutation-plague-about = Fogo, veneno e frio ficam { $percent }% mais fortes, mas sua arma causa { $drawback }% menos.
mutation-stinger = Ferrão
mutation-stinger-about = O pet lança bolas de veneno explosivas.
mutation-toadstools = Cogumelos
mutation-toadstools-about = O pet solta esporos venenosos por onde passa.
mutation-spreading = Contágio
mutation-spreading-about = Três de Praga: explosões e poças ficam { $percent }% maiores.
mutation-pestilence = Pestilência
mutation-pestilence-about = Seis de Praga: acertar envenenados espirra veneno nos amigos deles.
mutation-raw-diet = Dieta crua
mutation-raw-diet-about = O pet e suas partes causam { $percent }% mais; sua arma, { $drawback }% menos.
mutation-zoomies = Correria
mutation-zoomies-about = Cada refeição acelera sua arma e as mordidas por { $power } s.
mutation-gulp = Glup
mutation-gulp-about = O pet engole inteiro quem tem menos de { $share }% de vida, exceto chefes.
mutation-sic-em = Pega!
mutation-sic-em-about = Quem você acerta, o pet chicoteia de longe: { $power } de dano.
mutation-patchwork = Retalhos
mutation-patchwork-about = Todo dano sobe { $percent }% para cada parte do pet.
mutation-well-fed = Bem nutrido
mutation-well-fed-about = De pança cheia, o pet e suas partes causam { $percent }% mais.
mutation-fangs = Presas
mutation-fangs-about = O pet morde e usa as partes { $percent }% mais rápido. Cada mordida causa +{ $power }.
mutation-horns = Chifres
mutation-horns-about = Cada mordida chifra em volta: { $power } de dano.
mutation-pack = Alcateia
mutation-pack-about = Três de Fera: o pet morde e usa as partes { $percent }% mais rápido.
mutation-top-dog = Alfa
mutation-top-dog-about = Seis de Fera: o pet ruge e arrasa tudo em volta.
mutation-second-barrel = Cano duplo
mutation-second-barrel-about = Sua arma dispara mais uma bala, mas cada uma causa { $drawback }% menos.
mutation-skewer = Espetinho
mutation-skewer-about = Balas e projéteis atravessam mais um inimigo.
mutation-ricochet = Ricochete
mutation-ricochet-about = Balas e projéteis quicam para mais um inimigo.
mutation-shrapnel = Metralha
mutation-shrapnel-about =
    { $count ->
        [one] Abatidos se partem em { $count } lasca.
       *[other] Abatidos se partem em { $count } lascas.
    }
mutation-planted = Pé firme
mutation-planted-about = Enquanto você fica imóvel, sua arma causa { $percent }% mais.
mutation-giant-killer = Mata-gigante
mutation-giant-killer-about = Acertos em elites e chefes causam +{ $power }. Sua arma causa { $percent }% mais em todos.
mutation-turret = Chapéu-canhão
mutation-turret-about = O pet atira quando você atira.
mutation-monocle = Monóculo
mutation-monocle-about = O pet mira por você: as balas se curvam aos inimigos, e ele atira após um crítico.
mutation-oiled = Azeitada
mutation-oiled-about = Três de Chumbo: sua arma atira { $percent }% mais rápido.
mutation-broadside = Saraivada
mutation-broadside-about = Seis de Chumbo: sua arma dispara mais duas balas.
mutation-pocket-money = Mesada
mutation-pocket-money-about = O pet cospe cada moeda que você acha, e ela continua sua.
mutation-nest-egg = Pé-de-meia
mutation-nest-egg-about = Todo dano sobe { $percent }% a cada 100 pilas no bolso, até 300.
mutation-bounty = Recompensa
mutation-bounty-about = Abates têm { $chance }% de chance de soltar outra moeda.
mutation-coin-eater = Papa-moedas
mutation-coin-eater-about = Com fome, o pet come sua grana, { $spends } por vez, e isso alimenta.
mutation-golden-bullets = Balas de ouro
mutation-golden-bullets-about = A cada { $seconds } s, um tiro gasta { $spends } de grana e explode: { $power } de dano.
mutation-jackpot = Bolada
mutation-jackpot-about = Pegar uma moeda explode tudo em volta. Moedas valem { $percent }% mais.
mutation-snout = Focinho
mutation-snout-about = O pet fareja moedas que valem { $percent }% mais, e as mordidas soltam algumas.
mutation-magnet = Ímã
mutation-magnet-about = As moedas vêm de longe, e o pet puxa inimigos para a boca.
mutation-dividend = Dividendo
mutation-dividend-about = Três de Cobiça: moedas valem { $percent }% mais e causam frenesi.
mutation-golden-rain = Chuva de moedas
mutation-golden-rain-about =
    { $count ->
        [one] Seis de Cobiça: você espalha { $count } moeda que quica.
       *[other] Seis de Cobiça: você espalha { $count } moedas que quicam.
    }
mutation-hangry = Fome brava
mutation-hangry-about = Quanto mais vazia a pança, mais sobe todo dano, até { $percent }%.
mutation-big-appetite = Bom de garfo
mutation-big-appetite-about = Fome vira dano: { $percent }% a mais a cada 100 de apetite.
mutation-rumble = Ronco
mutation-rumble-about = A pança do pet faminto treme o chão: { $power } de dano.
mutation-love-bite = Mordidinha
mutation-love-bite-about = Ao morder você de fome, o pet solta uma grande explosão. Você resiste { $percent }% mais.
mutation-short-rations = Meia ração
mutation-short-rations-about = O pet precisa de { $percent }% menos comida, mas causa { $drawback }% menos.
mutation-bring-it-up = Refluxo
mutation-bring-it-up-about = O pet cospe a janta em bolas explosivas e esvazia a cada uma.
mutation-maw = Segunda boca
mutation-maw-about = Cada mordida tem { $chance }% de chance de alimentar o pet um pouco.
mutation-tongue = Linguarudo
mutation-tongue-about =
    { $count ->
        [one] O pet chicoteia { $count } inimigo. Mais fome, mais força.
       *[other] O pet chicoteia { $count } inimigos. Mais fome, mais força.
    }
mutation-lean = Magrelo
mutation-lean-about = Três de Fome: a carne nutre { $percent }% mais, e o pet ataca em volta de cada refeição.
mutation-ravenous = Voraz
mutation-ravenous-about = Seis de Fome: todo dano sobe até { $percent }% conforme a pança esvazia.
mutation-bubble = Bolha
mutation-bubble-about = A cada { $seconds } s, você ganha um escudo que barra um golpe.
mutation-thorns = Cacto
mutation-thorns-about = Ao levar um golpe, você repele tudo com { $power } de dano. Você resiste { $percent }% mais.
mutation-share-a-bite = Dá um pedaço
mutation-share-a-bite-about = Cada refeição tem { $chance }% de chance de curar você.
mutation-unbroken = Intacto
mutation-unbroken-about = Enquanto você tem escudo, todo dano sobe { $percent }%.
mutation-cornered = Acuado
mutation-cornered-about = Abaixo de meia vida, abates curam. Você sempre corre { $percent }% mais rápido.
mutation-halo = Auréola
mutation-halo-about = Um anel de luz queima quem chega perto.
mutation-shell = Casco
mutation-shell-about = Você resiste { $percent }% mais, e o pet derruba tiros no ar.
mutation-quills = Espinhos
mutation-quills-about =
    { $count ->
        [one] O pet dispara { $count } espinho em volta.
       *[other] O pet dispara { $count } espinhos em volta.
    }
mutation-bulwark = Baluarte
mutation-bulwark-about = Três de Guarda: você resiste { $percent }% mais e empurra quem encosta.
mutation-sanctuary = Santuário
mutation-sanctuary-about = Seis de Guarda: o chão à sua volta é sagrado e queima os mortos.
mutation-dragon = Dragão
mutation-dragon-about = Pança-fornalha e Asas. Faz chover bolas de fogo.
mutation-mammoth = Mamute
mutation-mammoth-about = Juba de neve e Chifres. Cada mordida é um pisão que congela e dispersa a multidão.
mutation-thunderhead = Temporal
mutation-thunderhead-about = Galhada elétrica e Ímã. Vira uma nuvem que não para de faiscar.
mutation-hydra = Hidra
mutation-hydra-about = Ferrão e Linguarudo. Mais duas cabeças cospem veneno onde você atira.
mutation-devourer = Devorador
mutation-devourer-about = Presas e Segunda boca. Suga a multidão a cada mordida.
mutation-fortress = Fortaleza
mutation-fortress-about = Chapéu-canhão e Casco. Bombardeia a horda, e você resiste { $percent }% mais.
mutation-tycoon = Magnata
mutation-tycoon-about = Focinho e Monóculo. Atira trocados na horda, e moedas valem { $percent }% mais.
mutation-snowflake = Floco de neve
mutation-snowflake-about = Barba de gelo e Espinhos. A cada abate, o pet solta um anel de gelo.
mutation-biscuit = Paçoca
mutation-biscuit-about = Divide a janta: cada refeição tem { $chance }% de chance de curar você.
mutation-cinder = Tição
mutation-cinder-about = Incendeia o que morde e gosta de carne queimada: refeições nutrem { $drawback }% menos.
mutation-truffle = Trufa
mutation-truffle-about = Come dinheiro: toda moeda o alimenta. Fica com { $drawback }% de cada.
mutation-gristle = Pelanca
mutation-gristle-about = Vive faminto, e todo dano sobe até { $percent }% conforme ele esvazia.
mutation-pebble = Pedrinha
mutation-pebble-about = Mal sai do seu lado e lhe dá um escudo a cada { $seconds } s.
mutation-murmur = Cochicho
mutation-murmur-about = Um fantasma de mordida fraca. Vai longe e assombra com raios quem você acerta.

## Swarm's beacons

hud-beacons = Faróis { $lit }/{ $all }, { $enemies } de pé
hud-light-beacons = Abra caminho até o farol
ending-beacons = Todos os faróis ardem, e o enxame desistiu.

## The Hunt

opening-hunt = A Caçada
opening-hunt-detail = Monte um monstro e dê de comer
ending-hunt =
    { $count ->
        [1] Dano: { $first } { $first-share }%
        [2] Dano: { $first } { $first-share }%, { $second } { $second-share }%
       *[other] { $first } { $first-share }%, { $second } { $second-share }%, { $third } { $third-share }%
    }
speaker-face-happy = { speaker-pet }
hunt-how =
    Tudo o que deixa seu pet forte também dá fome.

    Abates soltam carne, que logo estraga. Chegue perto, e o pet vai buscar. De pança vazia, ele morde você, cada vez mais forte.

    Entre as ondas, gaste a grana em mutações. Fique em poucas famílias: elas dão bônus, e o pet come menos. Alguns pares de partes evoluem.
hunt-pet = Pet
hunt-gun = Arma
hunt-danger = Perigo
hunt-next-choice = Escolha para trocar
hunt-begin = Iniciar caçada
hunt-go = Ir à onda { $number }
hunt-go-to-boss = Ir ao chefe
hunt-go-in = Começa em { $seconds } s
hunt-reroll =
    { $quid ->
        [0] Trocar de graça
        [one] Trocar por { $quid } pila
       *[other] Trocar por { $quid } pilas
    }
hunt-parts = Partes: { $parts } de { $most }
hunt-no-room = Não cabe. Tire uma parte antes.
hunt-keep = Fixar
hunt-kept = Fixada
hunt-taken = Levada
hunt-sheet = { $name }: sua build. Escolha uma mutação para ler ou tirar.
hunt-rule-heading = { $family }, { $rarity }
hunt-part-heading = Parte { $rarity }, { $family }
hunt-evolves = Evolui para { $name }!
hunt-earns = Dá o bônus { $name }!
hunt-new-family = Família nova, mais apetite
hunt-pairs = Combina com { $name }
hunt-hunger = Apetite { $amount }
hunt-no-hunger = Sem apetite
hunt-damage = Dano { $power }
hunt-damage-each = Dano { $count }×{ $power }
hunt-damage-rate = Dano { $power }/s
hunt-appetite = Apetite { $amount }
hunt-food = Comida da próx. onda { $amount }
hunt-will-last = Um bom caçador dá conta.
hunt-will-starve = Fome demais! A pança cheia dura uns { $seconds } s.
hunt-family-goal = { $size }, bônus com { $goal }
hunt-dealt = { $percent }% do seu dano até agora.
hunt-seconds-left = Mais { $seconds } s
hunt-kill-the-boss = Mate o chefe
hunt-wave-idea = { $foes }, { $formation }
hunt-wage = Salário: { $quid } pilas
hunt-treat = Petisco: { $quid } pilas
hunt-tally = De onde veio o dano
hunt-percent = { $percent }%
hunt-unlocked = Liberado: { $names }
hunt-list = { $list }, { $next }
source-bite = Mordida do pet
source-bursts = Estouro de inchados
rarity-common = Comum
rarity-rare = Rara
rarity-epic = Épica
arena-churchyard = O cemitério. Cuidado com as covas abertas.
arena-marsh = O pântano. A lama também os atrasa.
arena-abbey = A abadia. Quando o sino tocar, ache a brecha.
formation-scattered = saindo do chão
formation-stream = em longa procissão
formation-pincer = pelos dois lados
formation-surge = em roda à sua volta
feat-wave = Para liberar: vença a onda { $goal }. Recorde: { $best }.
feat-kills = Para liberar: mate { $goal } numa caçada. Recorde: { $best }.
feat-meals =
    { $goal ->
        [one] Para liberar: sirva { $goal } refeição numa caçada. Recorde: { $best }.
       *[other] Para liberar: sirva { $goal } refeições numa caçada. Recorde: { $best }.
    }
feat-parts =
    { $goal ->
        [one] Para liberar: ponha { $goal } parte num pet. Recorde: { $best }.
       *[other] Para liberar: ponha { $goal } partes num pet. Recorde: { $best }.
    }
feat-evolutions = Para liberar: evolua um pet. Evoluções: { $goal }.
feat-bosses =
    { $goal ->
        [one] Para liberar: vença { $goal } chefe numa caçada. Recorde: { $best }.
       *[other] Para liberar: vença { $goal } chefes numa caçada. Recorde: { $best }.
    }
feat-quid = Para liberar: feche uma onda com { $goal } pilas. Recorde: { $best }.
feat-bites =
    { $goal ->
        [one] Para liberar: leve { $goal } mordida do pet numa caçada.
       *[other] Para liberar: leve { $goal } mordidas do pet numa caçada.
    }
feat-danger = Para liberar: vença no perigo { $goal }.
family-ember = Brasa
family-frost = Geada
family-storm = Raio
family-blight = Praga
family-beast = Fera
family-lead = Chumbo
family-greed = Cobiça
family-famine = Fome
family-ward = Guarda
foes-shambler = Trôpegos
foes-runner = Corredores
foes-rat = Ratos
foes-spitter = Cuspidores
foes-bloater = Inchados
foes-brute = Brutos
foes-flitter = Morcegos
foes-hound = Cães
foes-bearer = Carregadores
foes-jelly = Geleias
foes-snail = Caracóis
foes-mole = Toupeiras
foes-monk = Monges
foes-wisp = Fogos-fátuos

## What the pet says in the Hunt

pet-meets-rat = Ladrões! A carne é MINHA!
pet-meets-flitter = Asinhas! Das crocantes.
pet-meets-hound = Cão mau. Saia da reta dele.
pet-meets-jelly = Pudim! Ele se desmancha.
pet-meets-snail = Joga lama. Falta alho.
pet-meets-mole = Ela pula. Saia do círculo!
pet-meets-monk = Esse cura os outros. Grosso.
pet-meets-wisp = Não tem carne. Atire mesmo assim.
pet-meets-droplet = Granulado!
pet-meets-toad = Olha só essas coxas!
pet-meets-scarecrow = Pura fibra. Olha o bando!
pet-meets-bell = O sino da janta! Ache a brecha!
pet-spots-something = O que é aquilo ali?
pet-spots-picnic = PIQUENIQUE! Corre!
pet-spots-chest = Tesouro! Fique um pouco em cima.
pet-spots-goose = Um ganso de ouro! Pega!
pet-spots-spring = Uma fonte. Vá ficar de molho.
pet-spots-nest = Ninho de ratos! Pise nele!
pet-begs-1 = Essa! Não, aquela!
pet-begs-2 = Eu fui tão bonzinho.
pet-begs-3 = Por favor? Por favoooor?
pet-begs-4 = Eu ficaria lindo de chifres.
pet-sulks-1 = Estou de mal com você.
pet-sulks-2 = Outros pets ganham comida.
pet-sulks-3 = Tá. Eu nem queria mesmo.
pet-shows-off-1 = Você me viu? Viu?
pet-shows-off-2 = Admire. Depois alimente.
pet-shows-off-3 = O chefão aqui sou eu.
pet-evolved-1 = Eu estou LINDO.
pet-evolved-2 = Novo eu! Mesma fome. Maior.
pet-overgrown-1 = Você não banca tudo isto.
pet-overgrown-2 = Talvez eu belisque você.
pet-treated-1 = Suborno! Aceito.
pet-treated-2 = Tem mais de onde veio?
pet-sorry-1 = Você me obrigou.
pet-sorry-2 = Foi mal. Você é uma delícia.
pet-sorry-3 = Só um teco.
pet-ember-1 = O meu, bem passado.
pet-ember-2 = Está quente ou sou eu?
pet-frost-1 = Oba, congelados.
pet-frost-2 = Assim ficam fresquinhos.
pet-storm-1 = Fiquei de pelo em pé!
pet-storm-2 = Fast food, frito na hora.
pet-blight-1 = Dá um gostinho.
pet-blight-2 = Não me lamba.
pet-beast-1 = Deixe uns para eu matar.
pet-beast-2 = Quem é o monstro bonzinho?
pet-lead-1 = Talher barulhento.
pet-lead-2 = As balas eu cuspo.
pet-greed-1 = Comida de rico!
pet-greed-2 = Posso comer a poupança?
pet-famine-1 = Não estou gostando disso.
pet-famine-2 = Bravo E vazio. Que ótimo.
pet-ward-1 = Isso, proteja minha despensa.
pet-ward-2 = Só eu posso morder você.

## The Hunt's creatures, bosses and trophies

creature-rat = Rato
creature-rat-about = Nem liga para você. Ele quer a carne, então chegue antes.
creature-flitter = Morcego
creature-flitter-about = Nunca voou em linha reta. Túmulos e lama não são nada para ele.
creature-hound = Cão
creature-hound-about = Já foi o pet de alguém. Corre pela faixa que marca.
creature-jelly = Geleia
creature-jelly-about = Uma é pouco, e logo vira três. Guarde uma explosão para os pedaços.
creature-snail = Caracol
creature-snail-about = É lento e quer que você também seja. Fique fora da lama.
creature-mole = Toupeira
creature-mole-about = Conhece um atalho para onde quer que você esteja.
creature-monk = Monge
creature-monk-about = Cura o rebanho e apaga o fogo dele. Pegue-o primeiro.
creature-wisp = Fogo-fátuo
creature-wisp-about = Mantém distância e rodeia você, dando palpites.
enemy-toad = O Sapo
speaker-toad = O Sapo
story-toad-about = Senhor da poça
story-toad-arrives = Você parece uma mosca.
story-toad-falls = Fui pro brejo.
creature-toad = O Sapo
creature-toad-about = Já foi príncipe e prefere assim. Nunca fique onde ele vai pousar.
enemy-scarecrow = O Espantalho
speaker-scarecrow = O Espantalho
story-scarecrow-about = Destaque no seu campo
story-scarecrow-arrives = Minhas aves também têm fome.
story-scarecrow-falls = Era fogo de palha...
creature-scarecrow = O Espantalho
creature-scarecrow-about = Parou de espantar pássaros e passou a contratá-los. Reduza o bando.
enemy-bell = O Sino
speaker-bell = O Sino
story-bell-about = É por você que ele dobra
story-bell-arrives = Tragam seus pets!
story-bell-falls = Blém... blom.
creature-bell = O Sino
creature-bell-about = Tocou em todo enterro e tomou gosto. Cada badalada tem uma brecha.
story-evolved = Seu pet evoluiu
award-middle-danger = Dia do caçador
award-middle-danger-about = Vença a Caçada no perigo 3.
award-chimera = Três em um
award-chimera-about = Dê três evoluções a um pet na Caçada.
award-never-bitten = Ele não morde
award-never-bitten-about = Vença a Caçada sem a pança do pet esvaziar.
award-top-danger = Topo da cadeia alimentar
award-top-danger-about = Vença a Caçada no perigo 5, sem ajudas.
award-beacons = Faroleiro
award-beacons-about = Acenda todos os faróis no Enxame.

## Modes, as score tables and Continue name them

mode-hunt = A Caçada
mode-endless = Sem Fim
mode-swarm = Enxame

## The titles of the music

music-abbey = Vésperas para Esfomeados
music-boss = O Senhorio se Levanta
music-marsh = Algo entre os Juncos
music-night-1 = Pé ante Pé entre as Tumbas
music-night-2 = Tango dos Recém-Finados
music-night-3 = Surfe do Coveiro
music-night-4 = Todo Mundo Fora da Cova
music-title = Valsa para Algo Faminto

## Buttons on a touch screen. Each has room for about 12 letters.

touch-store = Loja
touch-next-gun = Próx. arma
touch-treat = Petisco
touch-offers = Ofertas

## The store and the Hunt's board, as lists

list-store = Loja, após a onda { $number }
list-setup = Antes da caçada
list-offers = Ofertas, após a onda { $number }
list-quid = Sua grana: { $quid }.
list-meters = Vida em { $health }% e sanidade em { $sanity }%.
list-store-closes = A loja fecha em { $seconds } s.
list-price = { $name }: { $quid } pilas
list-too-dear = { $name }: { $quid } pilas (falta grana)
list-status = { $name }: { $status }
list-choice = { $heading }: { $name }
list-appetite = O apetite é { $appetite }, e a comida da próxima onda, { $food }. Partes: { $parts } de { $most }.
list-lock = Fixar { $name }
list-unlock = Soltar { $name }
list-lock-about = Mantém a oferta, a este preço, nas trocas e no próximo intervalo.
list-owned = Sua: { $name }
list-family = Família { $name }: { $progress }

## Captions for the sounds that warn

caption-fog-alarm = [Alarme: você está na névoa]
caption-whisper = [A névoa sussurra]
caption-boss-entrance = [Um chefe chega]
caption-boss-roar = [O chefe ruge]
caption-boss-windup = [O chefe vai atacar]
caption-spit = [Um inimigo atira]
caption-pet-growl = [Seu pet rosna de fome]
caption-wave-start = [Uma onda começa]
