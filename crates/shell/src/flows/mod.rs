//! Actions that more than one screen offers. Each flow does its work, and returns the screens to show next.

mod editing;
mod files;
mod game_menu;
mod links;
mod opening;
mod rooms;
mod runs;

pub use editing::{edit_running_level, is_remix, level_editing, open_editor, play_level, returns_to_editor};
#[cfg(not(target_family = "wasm"))]
pub use files::first_folder;
pub use files::{choose_file, open_file, use_file};
pub use game_menu::{describe_game_menu, game_menu_inputs};
pub use rooms::{address_message, host, join, usual_relay};
pub use runs::{begin, begin_daily, continue_run, resume, watch};

use crate::context::{Context, Hosting};
use crate::devices::Control;
use crate::route::{Question, Route, Transition};
use crate::ui::{Command, Signal};
use quintet_content::Request;
use quintet_core::{Buttons, Message, Start};
use quintet_editor::Editor;
use quintet_net::RoomAddress;
use quintet_runtime::share::Shared;
use quintet_runtime::{Director, LoadedGame, Session};
use std::path::PathBuf;
use std::rc::Rc;

/// What the program opens on.
pub enum Launch {
    /// The launcher.
    Launcher,
    /// A game: its menu, or play itself if the request names a file or there is a mode or a number
    /// of players.
    Game {
        /// The game's id.
        id: &'static str,
        /// Its content.
        loaded: Rc<dyn LoadedGame>,
        /// What was asked for.
        request: Box<Request>,
        /// The seed of every run.
        seed: Option<u64>,
        /// The mode, or nothing.
        mode: String,
        /// How many players there are, if that was given.
        seats: Option<u8>,
        /// The room to play in.
        room: Option<RoomAddress>,
        /// Where to write the latest run's replay.
        record: Option<PathBuf>,
    },
    /// What a link holds, as the only thing to play. This is how an exported site opens.
    Site(Box<Shared>),
    /// A replay.
    Replay(Box<dyn Session>),
    /// A level editor.
    Editor {
        /// The game's id.
        id: &'static str,
        /// The editor.
        editor: Box<dyn Editor>,
    },
}

/// The screens that the program starts with.
pub fn launch(cx: &mut Context, launch: Launch) -> Vec<Route> {
    let mut routes = vec![Route::Launcher];
    match launch {
        Launch::Launcher => {
            let latest = cx.data.runs.runs.first().map(|run| run.game.clone());
            cx.select_game(&latest.unwrap_or_default());
        }
        Launch::Site(shared) => routes.extend(links::open_site(cx, &shared)),
        Launch::Replay(session) => routes.push(Route::Viewer { session, request: Request::default() }),
        Launch::Editor { id, editor } => {
            cx.select_game(id);
            routes.push(Route::Editor(editor));
        }
        Launch::Game { id, loaded, request, seed, mode, seats, room, record } => {
            cx.select_game(id);
            cx.seed = seed;
            cx.record = record;
            cx.selected_mut().set_request(Request::clone(&request));
            cx.selected_mut().loaded = Some(loaded.clone());
            if let Some(address) = room {
                let start = Start { seats: seats.unwrap_or(loaded.max_seats(&mode)), mode, ..Start::default() };
                if let Transition::To { open, .. } =
                    rooms::open_room(cx, address, start, seats.is_some(), Hosting::Elsewhere)
                {
                    routes.extend(open);
                }
                return routes;
            }
            routes.push(Route::Menu);
            let is_cart = cx.selected().cartridge.plays_carts && !request.mods.is_empty();
            if request.file.is_some() || is_cart || !mode.is_empty() || seats.is_some() {
                cx.start_run(loaded, *request, &Start { mode, seats: seats.unwrap_or(1), ..Start::default() });
                // Nobody was asked whether to start again, so the saved game stays.
                let has_save = cx.data.saves.games.contains_key(&cx.stored_name());
                if let Some(run) = &mut cx.run {
                    run.keeps_old_save |= has_save;
                }
                cx.cue_cutscenes();
                routes.push(Route::Play);
            }
        }
    }
    routes
}

/// Does something once the selected game has all of its files. On a desktop, that is at once.
pub fn once_fetched(cx: &mut Context, then: impl FnOnce(&mut Context) -> Transition + 'static) -> Transition {
    if cx.selected().is_fetched() { then(cx) } else { Transition::open(Route::Fetching(Box::new(then))) }
}

/// The same, for work that opens screens.
fn routes_once_fetched(cx: &mut Context, then: impl FnOnce(&mut Context) -> Vec<Route> + 'static) -> Vec<Route> {
    if cx.selected().is_fetched() {
        then(cx)
    } else {
        vec![Route::Fetching(Box::new(|cx| Transition::open_all(then(cx))))]
    }
}

/// Does something at once if there is no warning, and otherwise after the player has confirmed it.
pub fn confirm_first(
    cx: &mut Context,
    warning: Option<Message>,
    then: impl FnOnce(&mut Context) -> Transition + 'static,
) -> Transition {
    match warning {
        Some(warning) => {
            Transition::open(Route::Confirm { question: Question::start_again(warning), then: Box::new(then) })
        }
        None => then(cx),
    }
}

/// Presses the view's switches that a control is bound to.
pub fn press_switches(cx: &mut Context, control: Control) {
    let pressed = cx.layout().switches_of(control);
    for switch in (0..cx.info().switches.len()).map(Buttons::nth).filter(|switch| pressed.has(*switch)) {
        cx.selected_mut().scene.press(switch);
        cx.play_sound("ui-move");
    }
}

/// Lets a press skip some or all of a cutscene. Returns whether it did.
pub fn skip_cutscene(director: &mut Director, session: &dyn Session, signal: Signal) -> bool {
    /// The player may still be pressing the game's buttons as a cutscene begins.
    const DEAF_SECONDS: f32 = 0.4;
    if !director.is_playing() {
        return false;
    }
    match signal {
        Signal::Press(Control::Key { .. } | Control::Tap, Some(Command::Back)) => director.skip_to_end(session),
        Signal::Press(..) if director.age() < DEAF_SECONDS => return false,
        Signal::Press(_, Some(Command::Back)) => director.skip_to_end(session),
        Signal::Press(_, Some(Command::Select | Command::Click(_))) => director.skip_ahead(session),
        _ => return false,
    }
    true
}
