# Model-translated from en.ftl.

## Languages

language-name = Português (Brasil)
language-title = Idioma
language-of-system = Idioma do sistema
language-note = Todos os idiomas, exceto o inglês, foram traduzidos por um modelo de linguagem.
language-font-missing = A fonte desse idioma ainda está sendo baixada.

## The page, which shows these before the program has started

page-loading = Carregando o Quintet
page-other-tab = O Quintet está aberto em outra aba. Ele inicia aqui quando ela fechar.
page-cannot-start = O Quintet não pode iniciar aqui: { $reason }
page-download-failed = Não foi possível baixar o Quintet. Verifique sua conexão.
page-try-again = Tentar de novo
page-download-retried = Um download falhou. Tentando de novo.
page-graphics-saving = O dispositivo gráfico foi perdido. Salvando.
page-graphics-lost = O dispositivo gráfico foi perdido. Recarregue para seguir.
page-graphics-saved = O dispositivo gráfico foi perdido. Sua partida está salva: recarregue para seguir.
page-stopped = O Quintet parou.
page-bug = Isto é um bug. Recarregue para seguir. { $reason }
page-one-file = Só um arquivo é aberto por vez: este é { $file }.
page-cannot-read = Não foi possível ler { $file }: { $reason }
page-cannot-save = Este navegador não deixa salvar nada ({ $reason }). Exporte seus dados em Ajustes antes de sair.
page-may-clear = Este navegador pode apagar seus jogos salvos com o tempo. Exporte uma cópia em Ajustes.

## Touch controls

touch-hint-stick = Deslize e mova
touch-hint-drag = Arraste e guie
touch-hint-aim = Deslize e mire

## Lists

list-pair = { $first }, { $second }
list-labelled = { $label }: { $value }

## The launcher

launcher-tagline = { $count ->
    [1] Um jogo em um
    [2] Dois jogos em um
    [3] Três jogos em um
    [4] Quatro jogos em um
    [5] Cinco jogos em um
   *[other] Vários jogos em um
}
launcher-continue = Continuar
launcher-play = Jogar
launcher-together = Jogar juntos
launcher-daily = Desafio diário
launcher-collection = Coleção
launcher-open = Abrir arquivo
launcher-replays = Replays
launcher-settings = Ajustes
launcher-controls = Controles
launcher-best-score = Recorde
launcher-fetching = Baixando { $game }

## A game's menu

menu-continue = Continuar
menu-continue-file = Continuar: { $file }
menu-continue-mode = Continuar: { $mode }
menu-continue-together = Continuar: { $count ->
    [one] { $count } jogador
   *[other] { $count } jogadores
}
menu-continue-daily = Continuar: desafio { $date }
menu-continue-unscored = Continuar: sem placar
menu-next-save = Ir para o próximo jogo salvo
menu-save-count = Você tem { $count }, e nenhum se perde
menu-scores = Recordes
menu-controls = Controles
menu-quit = Sair para o início

## Playing and pausing

rewind-preparing = Preparando para rebobinar
pause-title = Pausa
pause-resume = Retomar
pause-restart = Recomeçar
pause-controls = Controles
pause-seats = Vagas e controles
pause-invite = Convidar amigo
pause-settings = Ajustes
pause-edit = Editar esta fase
pause-remix = Remixar
pause-leave = Salvar e sair

## Starting again

confirm-title = Recomeçar?
confirm-loses-run = Sua partida inacabada não aparecerá mais em Continuar.
confirm-no = Não, manter
confirm-yes = Sim, recomeçar

## The end of a run

gameover-title-won = Vitória!
gameover-title-lost = Fim de jogo
gameover-score = Pontos: { $score }
gameover-rewind = Rebobinar até apertar de novo
gameover-high-score = Um recorde!
gameover-unranked-replay = Partida de replay ou do editor não entra no placar.
gameover-unranked-custom = Partida com conteúdo alterado não entra no placar.
gameover-unranked-cheats = Trapaças e mapas extras não entram no placar.
gameover-unranked-bots = Partida com bot não entra no placar.
gameover-unranked-online = Partida que você só assistiu, ou com mods, não entra no placar.
gameover-unranked-daily = O desafio diário tem resultado à parte.
gameover-daily = Enviar resultado
gameover-assists = Usar uma ajuda
gameover-host-decides = O anfitrião pode iniciar outra partida.
gameover-enter-name = Digite seu nome
gameover-scores = Recordes
gameover-play-again = Jogar de novo
gameover-leave = Sair

## Entering a name or an address

name-title = Seu nome
name-space = Espaço
name-erase = Apagar
name-done = Pronto
entry-link-title = Entrar numa sala
entry-link-help = Cole o link do amigo com Ctrl+V ou digite-o. No mesmo servidor, basta o código.
entry-relay-title = Servidor
entry-relay-help = O endereço usado por Criar sala. Deixe vazio para usar o padrão.
entry-too-long = Isso passa do limite de { $limit } caracteres.

## Playing together

together-title = Jogar juntos
together-seats =
    { $count ->
        [1] { $game } é para um jogador. Você ainda pode entrar no jogo de um amigo.
       *[other] { $game } é para até { $count } jogadores.
    }
together-sofa = Neste sofá
together-sofa-detail = Controles, metades do teclado e bots
together-host = Criar sala
together-host-here = Gere um link para amigos na sua rede
together-host-on = Gere um link em { $relay }
together-sofa-only = Este modo é grande demais para jogar online.
together-join = Entrar numa sala
together-join-detail = Com o link ou código do amigo
together-mode = Modo: { $mode }
together-back = Voltar

## The seats on one sofa

seats-title = { $game }: pegue uma vaga
seats-press = Aperte e entre
seats-player = Jogador { $number }
seats-taken-by = Jogador { $number }: { $player }
seats-how-to-join = Para entrar, aperte um botão do controle ou uma tecla na sua metade do teclado.
seats-join-by-touch = Entrar com o toque
seats-open = Vaga livre
seats-bot = Bot
seats-left-keys = Esquerda do teclado
seats-right-keys = Direita do teclado
seats-touch = Tela de toque
seats-unplugged = Controle desconectado
seats-start = Começar
seats-add-bot = Incluir bot
seats-remove = Liberar vaga
seats-full = Não há mais vagas.
seats-too-few = São necessários { $count } jogadores. Um deles pode ser um bot.

## Hosting on this machine

host-title = Abrir para a sua rede?
host-warning = Criar uma sala abre uma porta desta máquina para a sua rede, até a sala esvaziar. Só entra quem tem o link. Para usar outro servidor, indique-o em Ajustes.
host-no = Não, voltar
host-yes = Sim, abrir
host-failed = Não foi possível iniciar o servidor: { $reason }.

## The lobby

lobby-connecting = Conectando
lobby-title = Sala de { $game }
lobby-code = Código da sala
lobby-copy = Copiar link
lobby-copied = Link copiado. Mande para os seus amigos.
lobby-you = { $name } (você)
lobby-guest = Visitante
lobby-delay = Atraso: { $milliseconds } ms
lobby-loading = Baixando o jogo
lobby-away = Ausente
lobby-dropped = Bot no lugar
lobby-watching = Assistindo: { $names }
lobby-downloading = Baixando o jogo: { $percent }%
lobby-starts-when-full = O jogo começa quando a sala lotar.
lobby-waiting-for-host = Esperando o anfitrião começar.
lobby-modded = As mudanças do anfitrião no jogo são enviadas a todos.
lobby-open-to-network = Esta máquina fica aberta à sua rede até a sala esvaziar.
lobby-no-page = Esta cópia não tem página para servir: cada amigo cola o link no próprio Quintet.
lobby-cannot-start = Espere um amigo entrar e baixar o jogo, ou inclua um bot.

## Online play

online-menu-title = O jogo continua
online-resume = Voltar ao jogo
online-take-seat = Pegar vaga de bot
online-invite = Jogadores e link
online-leave = Sair da sala
online-stand-in = Bot de { $name }
online-joined = { $name } chegou.
online-left = { $name } saiu.
online-dropped = { $name } caiu. Um bot joga até a sua volta.
online-reconnecting = A conexão caiu. Tentando de novo…
online-catching-up = Alcançando o jogo
online-waiting = Esperando os outros jogadores…
online-watching = Você está assistindo

## Why online play stops

online-stopped-title = Fora da sala
online-no-such-room = Essa sala não existe. Ela fechou, ou o código está errado.
online-full = A sala está cheia: tem 12 membros.
online-other-version = A sala é de outra versão do Quintet. Todos precisam ter a mesma.
online-busy = O servidor está no limite de salas ou conexões. Tente mais tarde.
online-refused = O servidor fechou a conexão: { $reason }.
online-no-answer = O servidor não responde. Confira o link e se esta máquina alcança a rede do anfitrião.
online-no-answer-because = O servidor não responde: { $reason }. Confira o link e se esta máquina alcança a rede do anfitrião.
online-connection-lost = A conexão caiu, e não foi possível voltar à sala.
online-can-continue = A partida está salva. Use Continuar para jogá-la aqui.
online-no-host = O anfitrião saiu antes de o jogo chegar.
online-bad-content = O jogo do anfitrião não pode ser jogado online: { $reason }.
online-mismatch = Os jogos divergiram no segundo { $second }, então a partida parou. Isto é um bug.
online-evidence = Por favor, envie esta pasta com o seu relato: { $path }
online-bad-address = Isso não é um endereço. Exemplos: ws://192.168.1.5:7455 ou https://example.com.
online-bad-code = Falta o código da sala no fim do link. Peça o link inteiro.
online-code-needs-link = Só o código exige um servidor. Cole o link inteiro ou indique o servidor em Ajustes.
online-bad-relay-setting = O servidor em Ajustes não é um endereço.

## Cutscenes

statistic-score = Pontos
statistic-time = Tempo
credits =
    { "#" } Quintet
    Cinco jogos em um
    { "" }
    { "#" } Regras, imagens, textos e música
    O projeto Quintet
    { "" }
    { "#" } Instrumentos
    FluidR3, de Frank Wen
    { "" }
    { "#" } Feito com
    Rust, wgpu, egui, kira, gilrs e ggrs
    { "" }
    { "#" } Jogado por
    Você
    { "" }
    Obrigado por jogar.

## The collection

collection-goals = Metas
collection-trophies = Troféus
collection-creatures = Criaturas
collection-heading = { $title }: { $found } de { $count }
collection-figures = Números
collection-music = Música
music-launcher = Cinco Portas
collection-earned = { $award }: conquistado
collection-unknown = ???
collection-not-met = Você ainda não viu esta criatura.
collection-not-heard = Você ainda não ouviu esta música.
collection-play-piece = Escolha para tocar, e de novo para parar.
collection-time = Tempo de jogo
collection-hours = { $hours } h { $minutes } min
collection-runs = Partidas
collection-runs-won = { $runs }, vitórias: { $won }
collection-dailies = Desafios diários
notice-earned = Conquista em { $game }: { $awards }

## The daily challenge

daily-title = { $game }: desafio diário
daily-about = { $date }. Todos jogam esta mesma partida até a meia-noite UTC.
daily-best = Seu recorde
daily-not-played = Ainda não jogado
daily-result = { $score } pts, { $reached }, { $time }
daily-line = Desafio Quintet { $date }, { $game } ({ $twists }): { $result }
daily-copy = Copiar resultado
daily-copied = Seu resultado foi copiado.
daily-save-replay = Salvar replay para enviar
daily-replay-saved = Replay salvo: { $path }

## Assists

assists-title = Ajudas
assists-welcome = Jogue do seu jeito. Uma ajuda deixa uma pequena marca na pontuação, e o jogo todo continua aberto para você.
notice-assists = Esta parte é difícil. Se quiser, há Ajudas no menu de pausa.

## High scores

scores-title = Recordes
scores-title-mode = Recordes: { $mode }
scores-title-team = { $title }, { $count ->
    [one] { $count } jogador
   *[other] { $count } jogadores
}
scores-row = { $rank }. { $name }: { $score }
scores-empty = Ainda não há recordes neste placar.
scores-new = novo
scores-assisted = com ajuda
scores-rewound = rebobinou

## Recorded runs

run-caption = { $stage } – { $time }
runs-title = Replays de { $game }
runs-tab-recent = Recentes
runs-tab-best = Melhores
runs-tab-starred = Favoritas
runs-empty-recent = Toda partida que você joga fica gravada aqui.
runs-empty-best = As partidas do jogo original são classificadas aqui.
runs-empty-starred = Favorite uma partida para guardá-la de vez.
runs-tag-starred = favorita
runs-tag-won = vitória
runs-tag-unfinished = inacabada
runs-tag-rewound = rebobinou
runs-tag-daily = desafio { $date }
runs-tag-unscored = sem placar
runs-share = Para compartilhar, envie { $path }
runs-resuming-title = Continuando
runs-resuming = Refazendo a partida até onde você parou
runs-stage-recovered = Recuperada

## Watching a replay

viewer-play = Tocar
viewer-pause = Pausar
viewer-step-back = Recuar
viewer-step-on = Avançar
viewer-timeline = Linha do tempo
viewer-slower = Mais lento
viewer-faster = Mais rápido
viewer-take-over = Assumir daqui
viewer-time = { $time } / { $length }
viewer-speed = { $speed }x
viewer-end = Fim do replay.
viewer-cut-short = O arquivo do replay acaba aqui, incompleto.
viewer-stopped = Parou: { $reason }.

## Choosing a file

browser-title-open = Abrir fase, mapa ou replay
browser-title-import = Importar seus dados
browser-up = Pasta acima
browser-cannot-open = Este arquivo não pode ser aberto
browser-more-problems = Há mais: quintet check FILE lista tudo.

## Controls

controls-title = Controles de { $game }
controls-keyboard = Teclado e mouse
controls-gamepad = Controle
controls-seat-pad = Controle do jogador { $number }
controls-press-key = Aperte uma tecla…
controls-press-button = Aperte um botão…
controls-also = Também: { $other }
controls-bound = { $device }: { $controls }
controls-reset = Redefinir
controls-back = Voltar

## Settings

settings-title = Ajustes
settings-music = Música
settings-effects = Efeitos
settings-speed = Ritmo do jogo
settings-dead-zone = Zona morta
settings-full-screen = Tela cheia
settings-shake = Tremor da tela
settings-flashes = Clarões
settings-light = Luz e sombras
settings-cutscenes = Cenas
settings-rumble = Vibração
settings-quality = Qualidade gráfica
settings-auto-quality = Reduzir se ficar lento
settings-game-option = { $game }: { $option }
settings-relay = Servidor: { $address }
settings-relay-here = Servidor: esta máquina
settings-relay-page = Servidor: o da página
settings-export = Exportar todos os dados
settings-import = Importar e manter seus dados
settings-access = Acessibilidade e toque
settings-text-size = Tamanho do texto
settings-high-contrast = Alto contraste
settings-captions = Legendas de sons de alerta
settings-toggles = Alternar em vez de segurar
settings-patient-text = Falas esperam um toque
settings-access-note = Ritmo do jogo, clarões, tremor e controles ficam em Ajustes. As ajudas, no menu de pausa.
settings-touch-size = Botões de toque
settings-touch-left = Botões de toque à esquerda
settings-back = Voltar
settings-percent = { $value }%
settings-on = Sim
settings-off = Não

## Hints, which say what a control does

hint-back = Voltar
hint-cancel = Cancelar
hint-change = Mudar
hint-choose-game = Escolher jogo
hint-choose-replay = Escolher replay
hint-continue = Continuar
hint-done = Pronto
hint-erase = Apagar
hint-full-screen = Tela cheia
hint-list = Lista
hint-menu = Menu
hint-mode = Modo
hint-move = Mover
hint-page = Página
hint-pause = Pausar
hint-pick-letter = Escolha a letra ou digite
hint-quit = Sair
hint-resume = Retomar
hint-rewind = Rebobinar
hint-screenshot = Captura
hint-select = Escolher
hint-skip-cutscene = Pular
hint-skip = Pular
hint-speed = Ritmo
hint-star = Favoritar
hint-step = Passo
hint-watch = Ver

## Notices about runs

notice-cannot-continue = Não dá para continuar essa partida: { $reason }.
notice-cannot-resume = Não dá para continuar essa partida: { $reason }. Seu progresso salvo está no menu.
notice-cannot-show = Não dá para exibir essa partida: { $reason }.
notice-run-stops-early = A partida para antes do fim: { $reason }.
notice-run-too-long = Uma partida dura até 24 horas, e esta chegou lá.
notice-cannot-take-over = Aqui a partida já acabou: volte um pouco para assumi-la.
notice-taken-over = A partida é sua. Partida assumida não entra no placar.
notice-runs-recovered = Partidas que faltavam na lista voltaram a Replays, como favoritas: { $count }.

## Notices about users' files

notice-choose-file = Escolha um arquivo ou solte-o nesta página.
notice-more-problems = Há mais { $count }: quintet check lista tudo.
notice-script-error = O script parou
notice-script-error-help = Salve uma correção para seguir daqui, ou rebobine para antes.
notice-reload-failed = O jogo segue com a última versão boa até isto ser corrigido
notice-edit-limit = Esta partida chegou ao limite de 10.000 edições: recomece para ver mais.
notice-settings-problem = settings.toml: { $problem }

## Notices about stored data

notice-not-saved = Ainda não salvo: { $reason }. O Quintet vai continuar tentando.
notice-unsaved-changes = Há mudanças ainda não salvas, que se perdem se você sair.
notice-all-saved = Agora está tudo salvo.
notice-damaged-file-kept = Não foi possível ler { $file }. Ficou guardado como { $path }
notice-exported = Exportado para { $path }
notice-exported-to-downloads = Exportado para seus downloads
notice-export-failed = Não exportado: { $reason }
notice-imported = Importado. Ajustes, recordes e progresso foram mesclados. Partidas novas: { $runs }. Arquivos novos: { $files }.
notice-screenshot-saved = Salvo em { $path }
notice-screenshot-failed = A captura falhou: { $reason }

## Notices about controls and devices

notice-shared-control = { $action } agora divide o botão com { $other }.
notice-key-pauses = Essa tecla pausa: aperte outra.
notice-control-rewinds = Esse botão rebobina: aperte outro.
notice-control-taken = O jogo já usa esse: aperte outro.
notice-pad-unplugged = O controle do jogador { $number } desconectou. Conecte-o para reaver a vaga.
notice-pad-back = O controle do jogador { $number } voltou.
notice-graphics-lost = O dispositivo gráfico foi perdido, então o Quintet salvou e reiniciou.
notice-no-sound-device = Não há dispositivo de som. Os jogos ficam mudos até haver um.
notice-page-silent = O navegador silencia a página até você apertar uma tecla, clicar ou tocar.

## The line under the notices, when more are waiting

notice-more-waiting = Mais { $count } na fila

## My levels

levels-title = Minhas fases
levels-new = Nova fase
levels-new-detail = Comece por um modelo
levels-first-name = Minha fase
levels-best = Recorde: { $time }
levels-not-cleared = Não concluída
levels-unsaved = Tem mudanças não salvas
levels-edit = Editar
levels-play = Jogar
levels-rename = Renomear
levels-copy = Duplicar
levels-delete = Excluir
levels-undo-delete = Restaurar { $name }
levels-bad-name = Um nome tem de 1 a { $limit } letras, dígitos, espaços e hifens.
levels-name-taken = Outra fase já se chama { $name }.
levels-remixed = Sua cópia está em Minhas fases, como { $name }.

## Level editor: the toolbar

editor-tool-paint = Pintar
editor-tool-erase = Apagar
editor-tool-rectangle = Caixa
editor-tool-fill = Balde
editor-tool-pick = Pegar
editor-tool-select = Seleção
editor-help-paint = Pintar: segure e mova para usar o pincel.
editor-help-erase = Apagar: segure e mova para apagar coisas.
editor-help-rectangle = Caixa: arraste de um canto ao outro.
editor-help-fill = Balde: cobre as células iguais que se tocam.
editor-help-pick = Pegar: faz um pincel do que está ali.
editor-help-select = Seleção: escolha algo ou trace uma área. Arraste para mover.
editor-undo = Desfazer
editor-redo = Refazer
editor-save = Salvar
editor-play = Jogar
editor-close = Fechar
editor-saved = Salvo
editor-not-saved = Não salvo
editor-zoom-in = Ampliar
editor-zoom-out = Reduzir
editor-turn-view = Girar a vista
editor-cursor = Cursor

## Level editor: on a touch screen

editor-more = Mais
editor-help-fingers = Um dedo usa a ferramenta. Dois dedos movem e ampliam a fase.
editor-last-touched-cell = A última célula que você tocou
editor-select-all = Selecionar tudo
editor-show-3d-view = Mostrar em 3D

## Level editor: the palette's tabs

palette-land = Terra
palette-water = Água
palette-props = Objetos
palette-scenery = Cenário
palette-dungeon = Masmorra
palette-enemies = Inimigos
palette-creatures = Criaturas
palette-quest = Missão
palette-things = Coisas
palette-items = Itens
palette-own = Seus

## Level editor: the side panel

editor-tab-details = Detalhes
editor-tab-level = Fase
editor-tab-problems = Erros { $count }
editor-brush = Pincel: { $name }
editor-selected =
    { $count ->
        [one] { $count } coisa selecionada
       *[other] { $count } coisas selecionadas
    }
editor-add-point = Novo ponto de ronda
editor-remove-point = Remover último ponto
editor-copy = Copiar
editor-paste = Colar
editor-delete = Excluir
editor-show-blocking = Ver bloqueios
editor-show-blocking-hint = Ponto azul bloqueia o movimento; quadrado vermelho, a visão.
editor-no-problems = Nenhum erro
editor-problem-on-line = Linha { $line }: { $problem }
editor-problem-in-file = { $file }, linha { $line }: { $problem }

## Level editor: the line at the bottom

editor-hint-tabs = Abas
editor-hint-next-panel = Próx. painel
editor-hint-brush = Pincel
editor-hint-tool = Ferram.
editor-hint-panels = Painéis
editor-hint-play-from-here = Jogar daqui
editor-hint-pan = Rolar
editor-status-recovered = Seu trabalho não salvo voltou. Desfazer o descarta.
editor-status-saved = Salvo
editor-status-not-saved = Não salvo: { $reason }
editor-status-reloaded = Arquivo recarregado. Desfazer traz sua versão de volta.
editor-status-cannot-play = Não dá para jogar: { $reason }
editor-status-expected-number = Precisa ser um número de { $low } a { $high }.
editor-status-expected-word = Precisa ser uma só palavra.
editor-status-shrunk = O que ficou de fora sumiu. Desfazer traz de volta.
editor-status-outside = O mapa só cresce para a direita e para baixo.
editor-status-cursor-outside = Ponha o cursor dentro do mapa para jogar dali.
editor-status-too-many = Cabem no máximo { $limit } coisas numa fase.
editor-status-copied = Copiado
editor-status-paste-too-long = É coisa demais para colar.
editor-status-nothing-to-paste = Não há trecho de fase para colar.

## Level editor: questions

editor-question-changed-on-disk = Outro programa alterou este arquivo.
editor-answer-overwrite = Sobrescrever
editor-answer-reload = Recarregar
editor-question-unsaved = Esta fase tem mudanças não salvas.
editor-answer-save-and-close = Salvar e fechar
editor-answer-discard = Descartar
editor-answer-cancel = Cancelar

## Mods

mods-title = Mods
mods-title-carts = Meus cartuchos
mods-add = Incluir zip
mods-add-detail = Ou solte aqui um zip ou uma pasta
mods-none = Nada instalado para { $game }.
mods-off = Inativo
mods-on = Ativo
mods-order = Se dois mods mudam a mesma coisa, vale o de baixo.
mods-earlier = Subir
mods-later = Descer
mods-remove = Remover
mods-remove-title = Remover isto?
mods-remove-warning = Os arquivos de { $name } serão excluídos. Os recordes e jogos salvos ficam.
mods-remove-no = Manter
mods-remove-failed = Não foi possível remover { $name }: { $reason }
mods-details = Sobre { $name }
mods-place = Posição { $place } de { $count }
mods-problem-count = { $count ->
    [0] Não tem erros.
    [one] Tem { $count } erro:
   *[other] Tem { $count } erros:
}
mods-replaces = Substitui
mods-adds = Inclui
mods-problems = Erros
mods-no-problems = Nenhum.
mods-more = e mais { $count }
mods-has-errors = { $name } tem erros e não pode ser ativado.
mods-installed = { $name } foi instalado para { $game }.
mods-missing = O mod { $name } não está mais lá e ficou de fora.
mods-in-use = Com mods: { $mods }. Os recordes e jogos salvos ficam à parte.
browser-title-install = Incluir mod ou cartucho
browser-waiting = Escolha um arquivo na janela
scores-title-mods = { $title }, com { $mods }

## Sharing

share-button = Enviar
share-title = Enviar { $name }
share-copy = Copiar link
share-copy-detail = { $count ->
    [one] { $count } caractere. Não fica em nenhum servidor
   *[other] { $count } caracteres. Não fica em nenhum servidor
}
share-copied = Link copiado.
share-save = Salvar como arquivo
share-save-detail = Grande demais para um link. Seu amigo solta o arquivo no Quintet
share-save-zip = Salvar como zip
share-save-zip-detail = Para a tela Mods do seu amigo
share-saved = Salvo em { $path }
share-clear = Concluir antes
share-clear-detail = Sua partida vai junto, como prova e fantasma a vencer
share-improve = Bater seu tempo
share-cleared = Concluída em { $time }. Essa partida vai junto.
share-not-cleared = Você não concluiu esta versão.
share-export = Exportar como site
share-export-detail = Um zip que vira um jogo próprio em qualquer host estático
share-exporting = Baixando os arquivos da página
share-no-page = Não há cópia da página junto deste programa. O pacote de lançamento traz uma, e make web a gera.
share-no-relay = Sem servidor em Ajustes, o link só abre no navegador de uma máquina que rode quintet serve. Sempre dá para colá-lo no Quintet.
share-failed = Não dá para enviar: { $reason }
share-back = Voltar
race-maker = Autor
race-begins = O autor concluiu em { $time }. Vença o fantasma dele!
race-unverified = A partida que veio com esta fase não é exibida: { $reason }
race-won = Você bateu o tempo do autor, { $time }!
race-lost = O tempo do autor é { $time }.
viewer-clip = Clipe
viewer-recording = Gravando um clipe. Aperte algo para encerrar.
hint-take-over = Assumir
clip-saving = Salvando o clipe
clip-failed = Não foi possível salvar o clipe: { $reason }
