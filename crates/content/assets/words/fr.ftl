# Model-translated from en.ftl.

## Languages

language-name = Français
language-title = Langue
language-of-system = Langue du système
language-note = Toutes les langues sauf l'anglais ont été traduites par un modèle de langage.
language-font-missing = La police de cette langue est encore en téléchargement.

## The page, which shows these before the program has started

page-loading = Chargement de Quintet
page-other-tab = Quintet est ouvert dans un autre onglet. Ferme-le pour jouer ici.
page-cannot-start = Quintet ne peut pas démarrer ici : { $reason }
page-download-failed = Impossible de télécharger Quintet. Vérifie ta connexion.
page-try-again = Réessayer
page-download-retried = Un téléchargement a échoué. Nouvel essai en cours.
page-graphics-saving = Carte graphique perdue. Sauvegarde en cours.
page-graphics-lost = Carte graphique perdue. Recharge la page pour continuer.
page-graphics-saved = Carte graphique perdue. Ta partie est sauvegardée : recharge la page.
page-stopped = Quintet s'est arrêté.
page-bug = C'est un bug. Recharge la page. { $reason }
page-one-file = Un seul fichier s'ouvre à la fois : voici { $file }.
page-cannot-read = Impossible de lire { $file } : { $reason }
page-cannot-save = Ce navigateur ne permet aucune sauvegarde ({ $reason }). Exporte tes données dans Options avant de partir.
page-may-clear = Ce navigateur peut finir par effacer tes sauvegardes. Exportes-en une copie dans Options.

## Touch controls

touch-hint-stick = Glisse pour bouger
touch-hint-drag = Glisse pour diriger
touch-hint-aim = Glisse pour viser

## Lists

list-pair = { $first }, { $second }
list-labelled = { $label } : { $value }

## The launcher

launcher-tagline = { $count ->
    [1] Un jeu en un
    [2] Deux jeux en un
    [3] Trois jeux en un
    [4] Quatre jeux en un
    [5] Cinq jeux en un
   *[other] Plein de jeux en un
}
launcher-continue = Continuer
launcher-play = Jouer
launcher-together = Multijoueur
launcher-daily = Défi du jour
launcher-collection = Collection
launcher-open = Ouvrir un fichier
launcher-replays = Replays
launcher-settings = Options
launcher-controls = Commandes
launcher-best-score = Record
launcher-fetching = Chargement : { $game }

## A game's menu

menu-continue = Continuer
menu-continue-file = Continuer : { $file }
menu-continue-mode = Continuer : { $mode }
menu-continue-together = Continuer : { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
}
menu-continue-daily = Continuer : défi du { $date }
menu-continue-unscored = Continuer : hors classement
menu-next-save = Passer à la sauvegarde suivante
menu-save-count = Tu en as { $count }, toutes conservées
menu-scores = Meilleurs scores
menu-controls = Commandes
menu-quit = Retour à l'accueil

## Playing and pausing

rewind-preparing = Rembobinage en préparation
pause-title = Pause
pause-resume = Reprendre
pause-restart = Recommencer
pause-controls = Commandes
pause-seats = Places et commandes
pause-invite = Inviter un ami
pause-settings = Options
pause-edit = Modifier ce niveau
pause-remix = Remixer
pause-leave = Sauver et quitter

## Starting again

confirm-title = Recommencer ?
confirm-loses-run = « Continuer » ne proposera plus ta partie en cours.
confirm-no = Non, la garder
confirm-yes = Oui, recommencer

## The end of a run

gameover-title-won = Victoire !
gameover-title-lost = Partie terminée
gameover-score = Score : { $score }
gameover-rewind = Rembobiner jusqu'au prochain appui
gameover-high-score = Un score au tableau !
gameover-unranked-replay = Une partie issue d'un replay ou de l'éditeur n'est pas classée.
gameover-unranked-custom = Une partie au contenu modifié n'est pas classée.
gameover-unranked-cheats = Pas de classement avec triche ou carte bonus.
gameover-unranked-bots = Une partie avec un bot n'est pas classée.
gameover-unranked-online = Une partie en spectateur ou avec mods n'est pas classée.
gameover-unranked-daily = Le défi du jour a son propre résultat.
gameover-daily = Partager ton résultat
gameover-assists = Essayer une aide
gameover-host-decides = L'hôte peut relancer une partie.
gameover-enter-name = Entrer ton nom
gameover-scores = Meilleurs scores
gameover-play-again = Rejouer
gameover-leave = Quitter

## Entering a name or an address

name-title = Ton nom
name-space = Espace
name-erase = Effacer
name-done = OK
entry-link-title = Rejoindre un ami
entry-link-help = Colle son lien avec Ctrl+V, ou tape-le. Sur le même relais, le code suffit.
entry-relay-title = Relais
entry-relay-help = L'adresse où « Héberger » ouvre les salons. Laisse vide pour le relais habituel.
entry-too-long = Cela dépasse la limite de { $limit } caractères.

## Playing together

together-title = Multijoueur
together-seats =
    { $count ->
        [1] { $game } se joue en solo. Tu peux quand même rejoindre un ami.
       *[other] { $game } accueille jusqu'à { $count } joueurs.
    }
together-sofa = Sur ce canapé
together-sofa-detail = Manettes, moitiés de clavier et bots
together-host = Héberger
together-host-here = Obtiens un lien pour les amis sur ton réseau
together-host-on = Obtiens un lien sur { $relay }
together-sofa-only = Ce mode est trop lourd pour le jeu en ligne.
together-join = Rejoindre un ami
together-join-detail = Avec son lien ou son code
together-mode = Mode : { $mode }
together-back = Retour

## The seats on one sofa

seats-title = { $game } : prends place
seats-press = Appuie pour jouer
seats-player = Joueur { $number }
seats-taken-by = Joueur { $number } : { $player }
seats-how-to-join = Pour jouer, appuie sur un bouton de manette ou une touche de ta moitié de clavier.
seats-join-by-touch = Prendre place au tactile
seats-open = Place libre
seats-bot = Bot
seats-left-keys = Gauche du clavier
seats-right-keys = Droite du clavier
seats-touch = Écran tactile
seats-unplugged = Manette débranchée
seats-start = Lancer
seats-add-bot = Ajouter un bot
seats-remove = Libérer la place
seats-full = Toutes les places sont prises.
seats-too-few = Il faut { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
}. Un bot peut faire l'affaire.

## Hosting on this machine

host-title = Ouvrir à ton réseau ?
host-warning = Héberger ouvre un port de cette machine à ton réseau, jusqu'à ce que le salon soit vide. Seuls ceux qui ont le lien peuvent entrer. Pour utiliser un autre relais, indique-le dans Options.
host-no = Non, retour
host-yes = Oui, ouvrir
host-failed = Impossible de lancer le relais : { $reason }.

## The lobby

lobby-connecting = Connexion
lobby-title = Salon { $game }
lobby-code = Code du salon
lobby-copy = Copier le lien
lobby-copied = Lien copié. Envoie-le à tes amis.
lobby-you = { $name } (toi)
lobby-guest = Un invité
lobby-delay = Délai : { $milliseconds } ms
lobby-loading = Réception du jeu
lobby-away = Absent
lobby-dropped = Un bot remplace
lobby-watching = Spectateurs : { $names }
lobby-downloading = Réception du jeu : { $percent } %
lobby-starts-when-full = Le jeu démarre dès que tout est complet.
lobby-waiting-for-host = L'hôte doit lancer la partie.
lobby-modded = Les modifications de l'hôte sont envoyées à tous.
lobby-open-to-network = Cette machine est ouverte à ton réseau tant que le salon est occupé.
lobby-no-page = Cette copie n'a pas de page web : tes amis doivent coller le lien dans leur Quintet.
lobby-cannot-start = Attends qu'un ami soit là et ait reçu le jeu, ou ajoute un bot.

## Online play

online-menu-title = La partie continue
online-resume = Retour au jeu
online-take-seat = Remplacer un bot
online-invite = Joueurs et lien
online-leave = Quitter le salon
online-stand-in = Bot pour { $name }
online-joined = { $name } est là.
online-left = { $name } a quitté le salon.
online-dropped = { $name } a perdu la connexion. Un bot joue jusqu'à son retour.
online-reconnecting = Connexion coupée. Nouvel essai…
online-catching-up = Rattrapage de la partie
online-waiting = En attente des autres joueurs…
online-watching = Mode spectateur

## Why online play stops

online-stopped-title = Hors du salon
online-no-such-room = Ce salon n'existe pas. Il a fermé, ou le code contient une erreur.
online-full = Le salon est plein : il a 12 membres.
online-other-version = Ce salon utilise une autre version de Quintet. Il faut la même pour tous.
online-busy = Le relais a atteint sa limite de salons ou de connexions. Réessaie plus tard.
online-refused = Le relais a fermé la connexion : { $reason }.
online-no-answer = Le relais ne répond pas. Vérifie le lien, et que cette machine peut joindre le réseau de l'hôte.
online-no-answer-because = Le relais ne répond pas : { $reason }. Vérifie le lien, et que cette machine peut joindre le réseau de l'hôte.
online-connection-lost = La connexion a été coupée, et le salon reste injoignable.
online-can-continue = Partie sauvegardée. « Continuer » la reprend sur cette machine.
online-no-host = L'hôte est parti avant la réception du jeu.
online-bad-content = Le jeu de l'hôte n'est pas jouable en ligne : { $reason }.
online-mismatch = Les parties des joueurs divergent à la seconde { $second } : le jeu s'est arrêté. C'est un bug.
online-evidence = Merci de joindre ce dossier à ton rapport : { $path }
online-bad-address = Ce n'est pas une adresse. Exemples : ws://192.168.1.5:7455 ou https://example.com.
online-bad-code = Il manque le code du salon à la fin du lien. Demande le lien entier.
online-code-needs-link = Un code seul exige un relais. Colle le lien entier, ou indique le relais dans Options.
online-bad-relay-setting = Le relais des Options n'est pas une adresse.

## Cutscenes

statistic-score = Score
statistic-time = Temps
credits =
    { "#" } Quintet
    Cinq jeux en un
    { "" }
    { "#" } Règles, images, textes et musique
    Le projet Quintet
    { "" }
    { "#" } Instruments
    FluidR3, de Frank Wen
    { "" }
    { "#" } Réalisé avec
    Rust, wgpu, egui, kira, gilrs et ggrs
    { "" }
    { "#" } Joué par
    Toi
    { "" }
    Merci d'avoir joué.

## The collection

collection-goals = Objectifs
collection-trophies = Trophées
collection-creatures = Créatures
collection-heading = { $title } : { $found } sur { $count }
collection-figures = Chiffres
collection-music = Musique
music-launcher = Cinq portes
collection-earned = { $award } : obtenu
collection-unknown = ???
collection-not-met = Tu ne l'as pas encore rencontrée.
collection-not-heard = Tu n'as pas encore entendu ce morceau.
collection-play-piece = Choisis-le pour l'écouter ou l'arrêter.
collection-time = Temps de jeu
collection-hours = { $hours } h { $minutes } min
collection-runs = Parties
collection-runs-won = { $runs }, dont { $won ->
    [one] { $won } gagnée
   *[other] { $won } gagnées
}
collection-dailies = Défis du jour
notice-earned = Obtenu dans { $game } : { $awards }

## The daily challenge

daily-title = { $game } : défi du jour
daily-about = { $date }. La même partie pour tout le monde jusqu'à minuit UTC.
daily-best = Ton record
daily-not-played = Pas encore joué
daily-result = { $score } pts, { $reached }, { $time }
daily-line = Défi Quintet du { $date }, { $game } ({ $twists }) : { $result }
daily-copy = Copier ton résultat
daily-copied = Ton résultat est dans le presse-papiers.
daily-save-replay = Sauver le replay à envoyer
daily-replay-saved = Replay enregistré : { $path }

## Assists

assists-title = Aides
assists-welcome = Joue comme il te plaît. Une aide ajoute une petite marque à ton score, et tout le jeu te reste ouvert.
notice-assists = Ce passage est difficile. Les aides t'attendent dans le menu pause, si tu veux.

## High scores

scores-title = Meilleurs scores
scores-title-mode = Meilleurs scores : { $mode }
scores-title-team = { $title }, { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
}
scores-row = { $rank }. { $name } : { $score }
scores-empty = Ce tableau n'a pas encore de score.
scores-new = nouveau
scores-assisted = avec aide
scores-rewound = rembobiné

## Recorded runs

run-caption = { $stage } – { $time }
runs-title = Replays : { $game }
runs-tab-recent = Récents
runs-tab-best = Meilleurs
runs-tab-starred = Favoris
runs-empty-recent = Toutes tes parties sont enregistrées ici.
runs-empty-best = Les parties du jeu de base sont classées ici.
runs-empty-starred = Une partie en favori est gardée pour de bon.
runs-tag-starred = favori
runs-tag-won = gagnée
runs-tag-unfinished = inachevée
runs-tag-rewound = rembobinée
runs-tag-daily = défi du { $date }
runs-tag-unscored = non classée
runs-share = Pour la partager, envoie { $path }
runs-resuming-title = Reprise
runs-resuming = La partie se rejoue jusqu'où tu l'as laissée
runs-stage-recovered = Récupérée

## Watching a replay

viewer-play = Lecture
viewer-pause = Pause
viewer-step-back = Reculer
viewer-step-on = Avancer
viewer-timeline = Progression
viewer-slower = Ralentir
viewer-faster = Accélérer
viewer-take-over = Prendre la main ici
viewer-time = { $time } / { $length }
viewer-speed = { $speed }x
viewer-end = Fin du replay.
viewer-cut-short = Le fichier du replay s'arrête ici, tronqué.
viewer-stopped = Arrêt : { $reason }.

## Choosing a file

browser-title-open = Ouvrir un niveau, une carte, un replay
browser-title-import = Importer tes données
browser-up = Dossier parent
browser-cannot-open = Impossible d'ouvrir ce fichier
browser-more-problems = Il y en a d'autres : quintet check FILE liste tout.

## Controls

controls-title = Commandes : { $game }
controls-keyboard = Clavier et souris
controls-gamepad = Manette
controls-seat-pad = Manette du joueur { $number }
controls-press-key = Presse une touche…
controls-press-button = Presse un bouton…
controls-also = Aussi : { $other }
controls-bound = { $device } : { $controls }
controls-reset = Par défaut
controls-back = Retour

## Settings

settings-title = Options
settings-music = Musique
settings-effects = Effets
settings-speed = Vitesse du jeu
settings-dead-zone = Zone morte du stick
settings-full-screen = Plein écran
settings-shake = Secousses
settings-flashes = Flashs
settings-light = Ombres et lumière
settings-cutscenes = Cinématiques
settings-rumble = Vibrations
settings-quality = Qualité d'image
settings-auto-quality = Baisser si ça rame
settings-game-option = { $game } : { $option }
settings-relay = Relais : { $address }
settings-relay-here = Relais : cette machine
settings-relay-page = Relais : cette page
settings-export = Exporter toutes tes données
settings-import = Importer sans rien perdre
settings-access = Accessibilité et tactile
settings-text-size = Taille du texte
settings-high-contrast = Contraste élevé
settings-captions = Sous-titres des alertes
settings-toggles = Appuyer sans maintenir
settings-patient-text = Dialogues à ton rythme
settings-access-note = Vitesse du jeu, flashs, secousses et commandes sont dans Options. Les aides, dans le menu pause.
settings-touch-size = Boutons tactiles
settings-touch-left = Boutons tactiles à gauche
settings-back = Retour
settings-percent = { $value } %
settings-on = Oui
settings-off = Non

## Hints, which say what a control does

hint-back = Retour
hint-cancel = Annuler
hint-change = Changer
hint-choose-game = Choix du jeu
hint-choose-replay = Choix du replay
hint-continue = Continuer
hint-done = OK
hint-erase = Effacer
hint-full-screen = Plein écran
hint-list = Liste
hint-menu = Menu
hint-mode = Mode
hint-move = Bouger
hint-page = Page
hint-pause = Pause
hint-pick-letter = Choisis une lettre ou tape
hint-quit = Quitter
hint-resume = Reprendre
hint-rewind = Rembobiner
hint-screenshot = Capture
hint-select = Choisir
hint-skip-cutscene = Passer
hint-skip = Passer
hint-speed = Vitesse
hint-star = Favori
hint-step = Image
hint-watch = Voir

## Notices about runs

notice-cannot-continue = Impossible de continuer cette partie : { $reason }.
notice-cannot-resume = Impossible de continuer cette partie : { $reason }. Ta progression est dans le menu.
notice-cannot-show = Impossible d'afficher cette partie : { $reason }.
notice-run-stops-early = La partie s'arrête plus tôt : { $reason }.
notice-run-too-long = Cette partie a atteint la limite de 24 heures.
notice-cannot-take-over = Ici, la partie est finie : recule un peu pour prendre la main.
notice-taken-over = À toi de jouer. Une partie ainsi reprise n'est pas classée.
notice-runs-recovered = Parties manquantes retrouvées et mises en favoris dans Replays : { $count }.

## Notices about users' files

notice-choose-file = Choisis un fichier, ou dépose-le sur la page.
notice-more-problems = Il y en a encore { $count } : quintet check liste tout.
notice-script-error = Le script s'est arrêté
notice-script-error-help = Enregistre une correction pour continuer, ou rembobine.
notice-reload-failed = Le jeu garde la dernière version valide en attendant la correction
notice-edit-limit = Cette partie a atteint la limite de 10 000 modifications : recommence-la pour voir la suite.
notice-settings-problem = settings.toml : { $problem }

## Notices about stored data

notice-not-saved = Pas encore sauvegardé : { $reason }. Quintet va réessayer.
notice-unsaved-changes = Des changements ne sont pas sauvegardés : quitter les ferait perdre.
notice-all-saved = Tout est sauvegardé.
notice-damaged-file-kept = { $file } est illisible. Il est conservé sous { $path }
notice-exported = Exporté vers { $path }
notice-exported-to-downloads = Exporté dans tes téléchargements
notice-export-failed = Échec de l'export : { $reason }
notice-imported = Import terminé. Options, scores et progression fusionnés. Nouvelles parties : { $runs }. Nouveaux fichiers : { $files }.
notice-screenshot-saved = Enregistré : { $path }
notice-screenshot-failed = Pas de capture : { $reason }

## Notices about controls and devices

notice-shared-control = « { $action } » partage sa commande avec « { $other } ».
notice-key-pauses = Celle-ci met en pause : prends-en une autre.
notice-control-rewinds = Celle-ci rembobine : prends-en une autre.
notice-control-taken = Le jeu l'utilise déjà : prends-en une autre.
notice-pad-unplugged = La manette du joueur { $number } est débranchée. Rebranche-la pour reprendre la place.
notice-pad-back = Manette du joueur { $number } rebranchée.
notice-graphics-lost = Carte graphique perdue : Quintet a sauvegardé, puis redémarré.
notice-no-sound-device = Aucune sortie audio : les jeux resteront muets en attendant.
notice-page-silent = Le navigateur coupe le son jusqu'à ce que tu tapes, cliques ou touches l'écran.

## The line under the notices, when more are waiting

notice-more-waiting = Encore { $count } à venir

## My levels

levels-title = Mes niveaux
levels-new = Nouveau niveau
levels-new-detail = Partir d'un modèle
levels-first-name = Mon niveau
levels-best = Record : { $time }
levels-not-cleared = Pas encore terminé
levels-unsaved = Modifications non enregistrées
levels-edit = Modifier
levels-play = Jouer
levels-rename = Renommer
levels-copy = Dupliquer
levels-delete = Supprimer
levels-undo-delete = Restaurer { $name }
levels-bad-name = Un nom compte de 1 à { $limit } lettres, chiffres, espaces et tirets.
levels-name-taken = Un autre niveau s'appelle { $name }.
levels-remixed = Ta copie est dans Mes niveaux, sous le nom { $name }.

## Level editor: the toolbar

editor-tool-paint = Peindre
editor-tool-erase = Gomme
editor-tool-rectangle = Boîte
editor-tool-fill = Remplir
editor-tool-pick = Pipette
editor-tool-select = Choisir
editor-help-paint = Peindre : maintiens et déplace pour tracer au pinceau.
editor-help-erase = Gomme : maintiens et déplace pour effacer.
editor-help-rectangle = Boîte : fais glisser d'un coin à l'autre.
editor-help-fill = Remplir : couvre les cases voisines identiques.
editor-help-pick = Pipette : fait un pinceau de ce qui est là.
editor-help-select = Choisir : prends un objet ou trace un cadre. Glisse pour déplacer.
editor-undo = Annuler
editor-redo = Refaire
editor-save = Sauver
editor-play = Jouer
editor-close = Fermer
editor-saved = Enregistré
editor-not-saved = Non enregistré
editor-zoom-in = Zoomer
editor-zoom-out = Dézoomer
editor-turn-view = Tourner la vue
editor-cursor = Curseur

## Level editor: on a touch screen

editor-more = Plus
editor-help-fingers = Un doigt pour l'outil. Deux pour déplacer la vue et zoomer.
editor-last-touched-cell = La dernière case touchée
editor-select-all = Tout choisir
editor-show-3d-view = Afficher la vue 3D

## Level editor: the palette's tabs

palette-land = Sol
palette-water = Eau
palette-props = Éléments
palette-scenery = Décor
palette-dungeon = Donjon
palette-enemies = Ennemis
palette-creatures = Créatures
palette-quest = Quête
palette-things = Divers
palette-items = Objets
palette-own = À toi

## Level editor: the side panel

editor-tab-details = Détails
editor-tab-level = Niveau
editor-tab-problems = Erreurs { $count }
editor-brush = Pinceau : { $name }
editor-selected =
    { $count ->
        [one] { $count } objet choisi
       *[other] { $count } objets choisis
    }
editor-add-point = Ajouter un point de ronde
editor-remove-point = Retirer le dernier point
editor-copy = Copier
editor-paste = Coller
editor-delete = Supprimer
editor-show-blocking = Voir les obstacles
editor-show-blocking-hint = Un point bleu bloque le passage, un carré rouge bloque la vue.
editor-no-problems = Aucune erreur
editor-problem-on-line = Ligne { $line } : { $problem }
editor-problem-in-file = { $file }, ligne { $line } : { $problem }

## Level editor: the line at the bottom

editor-hint-tabs = Onglets
editor-hint-next-panel = Volet suivant
editor-hint-brush = Pinceau
editor-hint-tool = Outil
editor-hint-panels = Volets
editor-hint-play-from-here = Jouer d'ici
editor-hint-pan = Défiler
editor-status-recovered = Travail non enregistré récupéré. « Annuler » le retire.
editor-status-saved = Enregistré
editor-status-not-saved = Non enregistré : { $reason }
editor-status-reloaded = Fichier rechargé. « Annuler » ramène ta version.
editor-status-cannot-play = Impossible d'y jouer : { $reason }
editor-status-expected-number = Il faut un nombre de { $low } à { $high }.
editor-status-expected-word = Il faut un seul mot.
editor-status-shrunk = Ce qui dépassait a disparu. « Annuler » le ramène.
editor-status-outside = La carte ne s'étend qu'à droite et vers le bas.
editor-status-cursor-outside = Place le curseur sur la carte pour jouer de là.
editor-status-too-many = Un niveau contient { $limit } objets au plus.
editor-status-copied = Copié
editor-status-paste-too-long = C'est trop gros pour être collé.
editor-status-nothing-to-paste = Aucun morceau de niveau à coller.

## Level editor: questions

editor-question-changed-on-disk = Un autre programme a modifié ce fichier.
editor-answer-overwrite = L'écraser
editor-answer-reload = Le recharger
editor-question-unsaved = Ce niveau a des modifications non enregistrées.
editor-answer-save-and-close = Sauver et fermer
editor-answer-discard = Les perdre
editor-answer-cancel = Annuler

## Mods

mods-title = Mods
mods-title-carts = Mes cartouches
mods-add = Ajouter un zip
mods-add-detail = Ou dépose ici un zip ou un dossier
mods-none = Rien n'est installé pour { $game }.
mods-off = Inactif
mods-on = Actif
mods-order = Si deux mods changent la même chose, le plus bas l'emporte.
mods-earlier = Monter
mods-later = Descendre
mods-remove = Supprimer
mods-remove-title = Supprimer ?
mods-remove-warning = Les fichiers de { $name } seront supprimés. Ses scores et sauvegardes sont conservés.
mods-remove-no = Garder
mods-remove-failed = Impossible de supprimer { $name } : { $reason }
mods-details = Infos : { $name }
mods-place = Rang { $place } sur { $count }
mods-problem-count = { $count ->
    [0] Aucune erreur.
    [one] Il a { $count } erreur :
   *[other] Il a { $count } erreurs :
}
mods-replaces = Remplace
mods-adds = Ajoute
mods-problems = Erreurs
mods-no-problems = Aucune.
mods-more = et { $count } de plus
mods-has-errors = { $name } contient des erreurs : impossible de l'activer.
mods-installed = { $name } est installé pour { $game }.
mods-missing = Le mod { $name } est introuvable : il est ignoré.
mods-in-use = Avec mods : { $mods }. Scores et sauvegardes sont à part.
browser-title-install = Ajouter un mod ou une cartouche
browser-waiting = Choisis un fichier dans la fenêtre
scores-title-mods = { $title }, avec { $mods }

## Sharing

share-button = Partager
share-title = Partager { $name }
share-copy = Copier le lien
share-copy-detail = { $count ->
    [one] { $count } caractère
   *[other] { $count } caractères
}. Aucun serveur ne le garde
share-copied = Lien copié.
share-save = Sauver en fichier
share-save-detail = Trop gros pour un lien. Ton ami déposera le fichier sur Quintet
share-save-zip = Sauver en zip
share-save-zip-detail = Pour l'écran Mods de ton ami
share-saved = Enregistré dans { $path }
share-clear = Le terminer d'abord
share-clear-detail = Ta partie y est jointe, comme preuve et fantôme à battre
share-improve = Battre ton temps
share-cleared = Terminé en { $time }. Cette partie y est jointe.
share-not-cleared = Tu n'as pas terminé cette version.
share-export = Exporter en site web
share-export-detail = Un zip qui devient un jeu sur tout hébergeur statique
share-exporting = Chargement des fichiers de la page
share-no-page = Aucune copie de la page n'accompagne ce programme. L'archive officielle en a une, et make web la génère.
share-no-relay = Sans relais dans Options, un lien ne s'ouvre dans un navigateur que sur une machine qui exécute quintet serve. On peut toujours le coller dans Quintet.
share-failed = Partage impossible : { $reason }
share-back = Retour
race-maker = Auteur
race-begins = Son auteur l'a fini en { $time }. Bats son fantôme !
race-unverified = La partie jointe à ce niveau n'est pas affichée : { $reason }
race-won = Tu as battu l'auteur ({ $time }) !
race-lost = Temps de l'auteur : { $time }.
viewer-clip = Clip
viewer-recording = Clip en cours. Appuie sur une touche pour finir.
hint-take-over = Jouer d'ici
clip-saving = Enregistrement du clip
clip-failed = Impossible d'enregistrer le clip : { $reason }
