# The words of the launcher and the menus, which all games share.
# A game's file is laid over this one, so each id here begins with the name of its screen.

## Languages

# The name of this file's language, in that language.
language-name = English
language-title = Language
language-of-system = The system's language
language-note = Every language but English was translated by a language model.
language-font-missing = That language's font is still being downloaded.

## The page, which shows these before the program has started

page-loading = Loading Quintet
page-other-tab = Quintet is open in another tab. It starts here when that closes.
page-cannot-start = Quintet cannot start here: { $reason }
page-download-failed = Quintet could not be downloaded. Check your connection.
page-try-again = Try again
page-download-retried = A download failed, and is being tried again.
page-graphics-saving = The graphics device was lost. Saving.
page-graphics-lost = The graphics device was lost. Reload to go on.
page-graphics-saved = The graphics device was lost. Your run is saved: reload to go on.
page-stopped = Quintet has stopped.
page-bug = This is a bug. Reload to go on. { $reason }
page-one-file = One file is opened at a time: this is { $file }.
page-cannot-read = { $file } cannot be read: { $reason }
page-cannot-save = This browser lets nothing be saved ({ $reason }). Settings can export your data before you leave.
page-may-clear = This browser may clear your saved games in time. Settings can export a copy of them.

## Touch controls

touch-hint-stick = Slide to move
touch-hint-drag = Drag to steer
touch-hint-aim = Slide to aim

## Lists

# Joins the words of a list, two at a time: "won, rewound, assisted".
list-pair = { $first }, { $second }
# A heading and what belongs to it, on one line: "Room code: ABC DEF".
list-labelled = { $label }: { $value }

## The launcher

launcher-tagline = { $count ->
    [1] One game in one
    [2] Two games in one
    [3] Three games in one
    [4] Four games in one
    [5] Five games in one
   *[other] Many games in one
}
launcher-continue = Continue
launcher-play = Play
launcher-together = Play together
launcher-daily = Daily challenge
launcher-collection = Collection
launcher-open = Open a file
launcher-replays = Replays
launcher-settings = Settings
launcher-controls = Controls
launcher-best-score = Best score
launcher-fetching = Fetching { $game }

## A game's menu

menu-continue = Continue
menu-continue-file = Continue: { $file }
menu-continue-mode = Continue: { $mode }
menu-continue-together = Continue: { $count } players
menu-continue-daily = Continue: daily { $date }
menu-continue-unscored = Continue: unscored
menu-next-save = Change to the next saved game
menu-save-count = You have { $count }, and all are kept
menu-scores = High scores
menu-controls = Controls
menu-quit = Quit to the launcher

## Playing and pausing

rewind-preparing = Preparing to rewind
pause-title = Paused
pause-resume = Resume
pause-restart = Restart
pause-controls = Controls
pause-seats = Seats and controls
pause-invite = Invite a friend
pause-settings = Settings
pause-edit = Edit this level
pause-remix = Remix
pause-leave = Save and leave

## Starting again

confirm-title = Start again?
confirm-loses-run = Continue will no longer offer your unfinished run.
confirm-no = No, keep it
confirm-yes = Yes, start again

## The end of a run

gameover-title-won = Victory!
gameover-title-lost = Game over
gameover-score = Score: { $score }
gameover-rewind = Rewind, until the next press
gameover-high-score = A high score!
gameover-unranked-replay = A run from a replay or the editor enters no table.
gameover-unranked-custom = A run on changed content enters no table.
gameover-unranked-cheats = Cheats and extra maps enter no table.
gameover-unranked-bots = A run with a bot in a seat enters no table.
gameover-unranked-online = A run that you watched, or a modded one, enters no table.
gameover-unranked-daily = A daily challenge has a result of its own.
gameover-daily = Share your result
gameover-assists = Try an assist
gameover-host-decides = The host can start another run.
gameover-enter-name = Enter your name
gameover-scores = High scores
gameover-play-again = Play again
gameover-leave = Leave

## Entering a name or an address

name-title = Your name
name-space = Space
name-erase = Erase
name-done = Done
entry-link-title = Join a friend
entry-link-help = Paste their link with Ctrl+V, or type it. On the same relay, the code is enough.
entry-relay-title = Relay
entry-relay-help = The address that Host opens rooms on. Leave it empty for the usual one.
entry-too-long = That is longer than the limit of { $limit } characters.

## Playing together

together-title = Play together
together-seats =
    { $count ->
        [1] { $game } is for one player. You can still join a friend's game.
       *[other] { $game } is for up to { $count } players.
    }
together-sofa = On this sofa
together-sofa-detail = Pads, halves of the keyboard and bots
together-host = Host
together-host-here = Get a link for friends on your network
together-host-on = Get a link on { $relay }
together-sofa-only = This mode is too large to play online.
together-join = Join a friend
together-join-detail = With their link or code
together-mode = Mode: { $mode }
together-back = Back

## The seats on one sofa

seats-title = { $game }: take a seat
seats-press = Press to join
seats-player = Player { $number }
# $player is a name, a device such as "Gamepad", "Bot" or "Open seat".
seats-taken-by = Player { $number }: { $player }
seats-how-to-join = To join, press a button on a pad, or a key on your half of the keyboard.
seats-join-by-touch = Take a seat by touch
seats-open = Open seat
seats-bot = Bot
seats-left-keys = Left of the keyboard
seats-right-keys = Right of the keyboard
seats-touch = Touch screen
seats-unplugged = The pad is unplugged
seats-start = Start
seats-add-bot = Add a bot
seats-remove = Free the seat
seats-full = Every seat is taken.
seats-too-few = This needs { $count } players. A bot can be one of them.

## Hosting on this machine

host-title = Open to your network?
host-warning = Hosting opens a port of this machine to your network, until the room is empty. Only those who have the link can join. To use a relay elsewhere, name it in Settings.
host-no = No, go back
host-yes = Yes, open it
host-failed = The relay could not be started: { $reason }.

## The lobby

lobby-connecting = Connecting
lobby-title = { $game } room
lobby-code = Room code
lobby-copy = Copy the link
lobby-copied = The link is copied. Send it to your friends.
lobby-you = { $name } (you)
lobby-guest = A guest
lobby-delay = { $milliseconds } ms delay
lobby-loading = Getting the game
lobby-away = Away
lobby-dropped = A bot stands in
lobby-watching = Watching: { $names }
lobby-downloading = Getting the game: { $percent }%
lobby-starts-when-full = Play starts when every seat is taken.
lobby-waiting-for-host = Waiting for the host to start.
lobby-modded = The host's changes to the game are sent to everybody.
lobby-open-to-network = This machine is open to your network until the room is empty.
lobby-no-page = This copy has no page to serve, so friends paste the link into their own Quintet.
lobby-cannot-start = Wait until a friend has joined and has the game, or add a bot.

## Online play

online-menu-title = The game goes on
online-resume = Back to the game
online-take-seat = Take a bot's seat
online-invite = Players and link
online-leave = Leave the room
online-stand-in = Bot for { $name }
online-joined = { $name } is here.
online-left = { $name } has left.
online-dropped = { $name } has dropped out. A bot plays until they are back.
online-reconnecting = The connection broke. Trying again…
online-catching-up = Catching up with the game
online-waiting = Waiting for the other players…
online-watching = You are watching

## Why online play stops

online-stopped-title = Not in the room
online-no-such-room = There is no such room. It has closed, or the code has a mistake in it.
online-full = The room is full: it has 12 members.
online-other-version = The room is for another version of Quintet. Everybody needs the same one.
online-busy = The relay is at its limit of rooms or connections. Try again later.
online-refused = The relay closed the connection: { $reason }.
online-no-answer = There is no answer from the relay. Check the link, and that this machine can reach the host's network.
online-no-answer-because = There is no answer from the relay: { $reason }. Check the link, and that this machine can reach the host's network.
online-connection-lost = The connection broke, and the room could not be reached again.
online-can-continue = The run is saved. Continue plays it on this machine.
online-no-host = The host left before the game arrived.
online-bad-content = The host's game cannot be played online: { $reason }.
online-mismatch = The players' games differ at second { $second }, so play has stopped. This is a bug.
online-evidence = Please send this folder with your report: { $path }
online-bad-address = That is not an address. One looks like ws://192.168.1.5:7455 or https://example.com.
online-bad-code = The link has no room's code at its end. Ask for the whole link.
online-code-needs-link = A code alone needs a relay. Paste the whole link, or name the relay in Settings.
online-bad-relay-setting = The relay in Settings is not an address.

## Cutscenes

statistic-score = Score
statistic-time = Time
credits =
    { "#" } Quintet
    Five games in one
    { "" }
    { "#" } Rules, pictures, words and music
    The Quintet project
    { "" }
    { "#" } Instruments
    FluidR3, by Frank Wen
    { "" }
    { "#" } Built with
    Rust, wgpu, egui, kira, gilrs and ggrs
    { "" }
    { "#" } Played by
    You
    { "" }
    Thank you for playing.

## The collection

collection-goals = Goals
collection-trophies = Trophies
collection-creatures = Creatures
collection-heading = { $title }: { $found } of { $count }
# Statistics, such as the time played.
collection-figures = Figures
collection-music = Music
# The title of the launcher's music.
music-launcher = Five Doors
collection-earned = { $award }: earned
collection-unknown = ???
collection-not-met = You have not met this one yet.
collection-not-heard = You have not heard this piece yet.
collection-play-piece = Choose it to play it, and again to stop.
collection-time = Time played
collection-hours = { $hours } h { $minutes } min
collection-runs = Runs
collection-runs-won = { $runs }, { $won } won
collection-dailies = Daily challenges
notice-earned = Earned in { $game }: { $awards }

## The daily challenge

daily-title = { $game }: daily challenge
daily-about = { $date }. Everybody has this same run until midnight UTC.
daily-best = Your best
daily-not-played = Not played yet
daily-result = { $score } points, { $reached }, { $time }
daily-line = Quintet daily { $date }, { $game } ({ $twists }): { $result }
daily-copy = Copy your result
daily-copied = Your result is on the clipboard.
daily-save-replay = Save the replay to send
daily-replay-saved = The replay is saved: { $path }

## Assists

assists-title = Assists
assists-welcome = Play the way that you enjoy. An assist puts a small mark on a score, and the whole game stays open to you.
notice-assists = This is a hard part. Assists are in the pause menu, whenever you want them.

## High scores

scores-title = High scores
scores-title-mode = High scores: { $mode }
scores-title-team = { $title }, { $count } players
scores-row = { $rank }. { $name }: { $score }
scores-empty = There are no scores in this table yet.
# Marks the score that was just entered.
scores-new = new
scores-assisted = assisted
scores-rewound = rewound

## Recorded runs

run-caption = { $stage } – { $time }
runs-title = { $game } replays
runs-tab-recent = Recent
runs-tab-best = Best
runs-tab-starred = Starred
runs-empty-recent = Every run that you play is recorded here.
runs-empty-best = Runs of the built-in game are ranked here.
runs-empty-starred = Star a run, and it is kept for good.
runs-tag-starred = starred
runs-tag-won = won
runs-tag-unfinished = unfinished
runs-tag-rewound = rewound
runs-tag-daily = daily { $date }
runs-tag-unscored = unscored
runs-share = To share it, send { $path }
runs-resuming-title = Continuing
runs-resuming = Playing the run again to where you left it
# Players' runs.toml files hold this id, so it must not change.
runs-stage-recovered = Recovered

## Watching a replay

viewer-play = Play
viewer-pause = Pause
viewer-step-back = Step back
viewer-step-on = Step on
# The bar that is dragged to move through a replay.
viewer-timeline = Timeline
viewer-slower = Slower
viewer-faster = Faster
viewer-take-over = Take over from here
viewer-time = { $time } / { $length }
viewer-speed = { $speed }x
viewer-end = The end of the replay.
viewer-cut-short = The replay's file ends here, cut short.
viewer-stopped = Stopped: { $reason }.

## Choosing a file

browser-title-open = Open a level, map or replay
browser-title-import = Import your data
browser-up = Up one folder
browser-cannot-open = This file cannot be opened
browser-more-problems = There is more: quintet check FILE lists it all.

## Controls

controls-title = { $game } controls
controls-keyboard = Keyboard and mouse
controls-gamepad = Gamepad
controls-seat-pad = Player { $number }'s gamepad
controls-press-key = Press a key…
controls-press-button = Press a button…
controls-also = Also: { $other }
controls-bound = { $device }: { $controls }
controls-reset = Reset all
controls-back = Back

## Settings

settings-title = Settings
settings-music = Music
settings-effects = Effects
settings-speed = Game speed
settings-dead-zone = Stick dead zone
settings-full-screen = Full screen
settings-shake = Screen shake
settings-flashes = Flashes
settings-light = Light and shadows
settings-cutscenes = Cutscenes
settings-rumble = Pad rumble
settings-quality = Picture quality
settings-auto-quality = Lower it when slow
settings-game-option = { $game }: { $option }
settings-relay = Relay: { $address }
settings-relay-here = Relay: this machine
settings-relay-page = Relay: this page's
settings-export = Export all of your data
settings-import = Import data, and keep yours
settings-access = Accessibility and touch
settings-text-size = Text size
settings-high-contrast = High contrast
settings-captions = Captions for warning sounds
settings-toggles = Toggles in place of holds
settings-patient-text = Stories wait for a press
settings-access-note = Settings also has game speed, flashes, shake and controls. The pause menu has assists.
settings-touch-size = Touch controls
settings-touch-left = Touch buttons at the left
settings-back = Back
settings-percent = { $value }%
settings-on = On
settings-off = Off

## Hints, which say what a control does

hint-back = Back
hint-cancel = Cancel
hint-change = Change
hint-choose-game = Choose game
hint-choose-replay = Choose a replay
hint-continue = Continue
hint-done = Done
hint-erase = Erase
hint-full-screen = Full screen
hint-list = List
hint-menu = Menu
hint-mode = Mode
hint-move = Move
hint-page = Page
hint-pause = Pause
hint-pick-letter = Pick a letter, or type
hint-quit = Quit
hint-resume = Resume
hint-rewind = Rewind
hint-screenshot = Screenshot
hint-select = Select
hint-skip-cutscene = Skip
hint-skip = Skip
hint-speed = Speed
# A verb: to mark a run as a favourite.
hint-star = Star
hint-step = Step
hint-watch = Watch

## Notices about runs

notice-cannot-continue = That run cannot be continued: { $reason }.
notice-cannot-resume = That run cannot be continued: { $reason }. Your saved progress is in the menu.
notice-cannot-show = That run cannot be shown: { $reason }.
notice-run-stops-early = The run stops early, since { $reason }.
notice-run-too-long = A run can last 24 hours, and this one has.
notice-cannot-take-over = The run is over here: go back a little to take it over.
notice-taken-over = The run is yours. One that was taken over enters no score table.
notice-runs-recovered = Runs that were missing from the list are back under Replays, starred: { $count }.

## Notices about users' files

notice-choose-file = Choose a file, or drop it on this page.
notice-more-problems = There are { $count } more: quintet check lists them all.
notice-script-error = The script has stopped
notice-script-error-help = Save a fix to go on from here, or rewind to before it.
notice-reload-failed = The game goes on with the last good version until this is mended
notice-edit-limit = This run has had 10,000 edits, which is the limit: restart it to see more.
notice-settings-problem = settings.toml: { $problem }

## Notices about stored data

notice-not-saved = Not saved yet: { $reason }. Quintet will keep trying.
notice-unsaved-changes = Some changes are not saved yet, and quitting would lose them.
notice-all-saved = Everything is saved now.
notice-damaged-file-kept = { $file } could not be read. It is kept as { $path }
notice-exported = Exported to { $path }
notice-exported-to-downloads = Exported to your downloads
notice-export-failed = Not exported: { $reason }
notice-imported = Imported. Settings, scores and progress are merged. New runs: { $runs }. New files: { $files }.
notice-screenshot-saved = Saved { $path }
notice-screenshot-failed = No screenshot: { $reason }

## Notices about controls and devices

notice-shared-control = { $action } now shares its control with { $other }.
notice-key-pauses = That one pauses: press another.
notice-control-rewinds = That one rewinds: press another.
notice-control-taken = The game uses that one: press another.
notice-pad-unplugged = Player { $number }'s pad is unplugged. Plug it in to get the seat back.
notice-pad-back = Player { $number }'s pad is back.
notice-graphics-lost = The graphics device was lost, so Quintet saved and started again.
notice-no-sound-device = There is no sound device, so the games are silent until there is one.
notice-page-silent = The browser keeps this page silent until you press a key, click or tap.

## The line under the notices, when more are waiting

notice-more-waiting = { $count } more to come

## My levels

levels-title = My levels
levels-new = New level
levels-new-detail = Start from a template
# A new level's name, which is also that of its file.
levels-first-name = My level
levels-best = Best time { $time }
levels-not-cleared = Not cleared yet
levels-unsaved = Has changes that are not saved
levels-edit = Edit
levels-play = Play
levels-rename = Rename
levels-copy = Make a copy
levels-delete = Delete
levels-undo-delete = Bring back { $name }
levels-bad-name = A name has 1 to { $limit } letters, digits, spaces and dashes.
levels-name-taken = Another level is called { $name }.
levels-remixed = Your copy is in My levels, as { $name }.

## Level editor: the toolbar

# The tools, and Undo to Close below, are on small buttons: one short word each. Box draws a filled rectangle.
editor-tool-paint = Paint
editor-tool-erase = Erase
editor-tool-rectangle = Box
editor-tool-fill = Fill
editor-tool-pick = Pick
editor-tool-select = Select
editor-help-paint = Paint: hold and move to draw with the brush.
editor-help-erase = Erase: hold and move to rub things out.
editor-help-rectangle = Box: drag from corner to corner.
editor-help-fill = Fill: covers all the like cells that touch.
editor-help-pick = Pick: makes a brush of what is there.
editor-help-select = Select: choose a thing or drag a box. Drag it to move it.
editor-undo = Undo
editor-redo = Redo
editor-save = Save
editor-play = Play
editor-close = Close
editor-saved = Saved
editor-not-saved = Not saved
editor-zoom-in = Zoom in
editor-zoom-out = Zoom out
editor-turn-view = Turn the view
editor-cursor = Cursor

## Level editor: on a touch screen

# The button that opens a menu of further commands.
editor-more = More
editor-help-fingers = One finger uses the tool. Two fingers move and zoom the level.
# Under "Play from here". It says where the test begins.
editor-last-touched-cell = The cell that you last touched
editor-select-all = Select all
editor-show-3d-view = Show the view in 3D

## Level editor: the palette's tabs

palette-land = Land
palette-water = Water
palette-props = Props
palette-scenery = Scenery
palette-dungeon = Dungeon
palette-enemies = Enemies
palette-creatures = Creatures
palette-quest = Quest
palette-things = Things
palette-items = Items
palette-own = Yours

## Level editor: the side panel

editor-tab-details = Details
editor-tab-level = Level
# A narrow tab, with how many problems the level has.
editor-tab-problems = Problems { $count }
editor-brush = Brush: { $name }
editor-selected =
    { $count ->
        [one] { $count } thing selected
       *[other] { $count } things selected
    }
editor-add-point = Add a patrol point
editor-remove-point = Remove the last point
editor-copy = Copy
editor-paste = Paste
editor-delete = Delete
editor-show-blocking = Show blocking
editor-show-blocking-hint = A blue dot blocks movement, and a red square blocks sight.
editor-no-problems = No problems
editor-problem-on-line = Line { $line }: { $problem }
editor-problem-in-file = { $file }, line { $line }: { $problem }

## Level editor: the line at the bottom

editor-hint-tabs = Tabs
editor-hint-next-panel = Next panel
editor-hint-brush = Brush
editor-hint-tool = Tool
editor-hint-panels = Panels
editor-hint-play-from-here = Play from here
# To slide the view over the level.
editor-hint-pan = Pan
editor-status-recovered = Your unsaved work is back. Undo drops it.
editor-status-saved = Saved
editor-status-not-saved = Not saved: { $reason }
editor-status-reloaded = Loaded the file again. Undo brings your version back.
editor-status-cannot-play = It cannot be played: { $reason }
editor-status-expected-number = That must be a number from { $low } to { $high }.
editor-status-expected-word = That must be one word.
editor-status-shrunk = What lay outside is gone. Undo brings it back.
editor-status-outside = The map grows only to the right and downwards.
editor-status-cursor-outside = Put the cursor inside the map to play from there.
editor-status-too-many = A level can hold { $limit } things at most.
editor-status-copied = Copied
editor-status-paste-too-long = That is too much to paste.
editor-status-nothing-to-paste = There is no piece of a level to paste.

## Level editor: questions

editor-question-changed-on-disk = Another program has changed this file.
editor-answer-overwrite = Save over it
editor-answer-reload = Load it again
editor-question-unsaved = This level has changes that are not saved.
editor-answer-save-and-close = Save and close
# Closes the editor and loses the changes.
editor-answer-discard = Drop them
editor-answer-cancel = Cancel

## Mods

mods-title = Mods
mods-title-carts = My carts
mods-add = Add a zip
mods-add-detail = Or drop a zip or a folder here
mods-none = Nothing is installed for { $game }.
mods-off = Off
mods-on = On
mods-order = Where two mods change the same thing, the lower one wins.
mods-earlier = Move up
mods-later = Move down
mods-remove = Remove
mods-remove-title = Remove this?
mods-remove-warning = The files of { $name } will be deleted. Its scores and saved games are kept.
mods-remove-no = Keep it
mods-remove-failed = { $name } could not be removed: { $reason }
mods-details = About { $name }
# Where a mod is in the order of those that are on.
mods-place = Place { $place } of { $count }
mods-problem-count = { $count ->
    [0] It has no problems.
    [one] It has { $count } problem:
   *[other] It has { $count } problems:
}
mods-replaces = Replaces
mods-adds = Adds
mods-problems = Problems
mods-no-problems = None.
mods-more = and { $count } more
mods-has-errors = { $name } has errors, so it cannot be switched on.
mods-installed = { $name } is installed for { $game }.
mods-missing = The mod { $name } is no longer there, so it is left out.
mods-in-use = With mods: { $mods }. They have their own scores and saves.
browser-title-install = Add a mod or cart
browser-waiting = Choose a file in the dialog
scores-title-mods = { $title }, with { $mods }

## Sharing

share-button = Share
share-title = Share { $name }
share-copy = Copy the link
share-copy-detail = { $count } characters. No server stores it
share-copied = The link is copied.
share-save = Save it as a file
share-save-detail = Too large for a link. Your friend drops the file on Quintet
share-save-zip = Save it as a zip
share-save-zip-detail = For your friend's Mods screen
share-saved = Saved in { $path }
share-clear = Clear it first
share-clear-detail = Your run goes with it, as proof and as a ghost to race
share-improve = Beat your time
share-cleared = Cleared in { $time }. That run goes with it.
share-not-cleared = You have not cleared this version.
share-export = Export as a website
share-export-detail = A zip that any static host serves as a game of its own
share-exporting = Fetching the page's files
share-no-page = There is no copy of the page beside this program. A release archive has one, and make web builds it.
share-no-relay = With no relay in Settings, a link opens in a browser only on a machine that runs quintet serve. It can always be pasted into Quintet.
share-failed = It cannot be shared: { $reason }
share-back = Back
race-maker = Maker
race-begins = Its maker cleared this in { $time }. Race their ghost!
race-unverified = The clear that came with this level is not shown: { $reason }
race-won = You beat the maker's { $time }!
race-lost = The maker's time is { $time }.
viewer-clip = Clip
viewer-recording = Recording a clip. Press anything to end it.
# On a small button: to play on from this point of a replay. At most 14 letters.
hint-take-over = Take over
clip-saving = Saving the clip
clip-failed = The clip could not be saved: { $reason }
