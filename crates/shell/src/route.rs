//! How one screen asks for another. A screen returns a [`Route`], and the stack builds the screen that it names.

use crate::context::{Context, CurrentRun};
use crate::devices::Scheme;
use quintet_content::Request;
use quintet_core::game::Opening;
use quintet_core::replay::Replay;
use quintet_core::{Message, message};
use quintet_editor::Editor;
use quintet_runtime::Session;
use quintet_runtime::store::Record;
use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;

/// Work that runs after the player confirms or a download ends.
pub type Continuation = Box<dyn FnOnce(&mut Context) -> Transition>;

/// The cell in which a [`Route::Prompt`] leaves its text for the screen that opened it. It stays empty if the player
/// backs out.
pub type Answer = Rc<Cell<Option<String>>>;

/// A screen to open.
pub enum Route {
    Launcher,
    /// The selected game's menu.
    Menu,
    Play,
    Pause,
    Ending,
    TextEntry(Field),
    /// Asks for a line of text. `text` is the suggestion that it starts with.
    Prompt {
        title: String,
        text: String,
        answer: Answer,
    },
    Controls(Scheme),
    /// The ways to play the selected game with friends: from this opening, or with none, from any of its own.
    Together(Option<Opening>),
    /// Giving out the seats on this machine: for a new run, or with none, for the current one.
    Seats(Option<Opening>),
    /// The room's link and its members.
    Lobby,
    /// The room's run.
    OnlinePlay,
    OnlineMenu,
    /// Why the player is no longer in the room.
    Disconnected(Vec<Message>),
    Settings,
    /// The settings for seeing, hearing and pressing.
    Access,
    Languages,
    /// The selected game's assists.
    Assists,
    Collection,
    /// The selected game's challenge of a date.
    Daily(String),
    /// The selected game's recorded runs.
    Runs,
    Scores {
        /// The name that the game's tables are stored under.
        game: String,
        mode: String,
        seats: u8,
        /// The row that was just entered.
        new_row: Option<usize>,
    },
    #[cfg(not(target_family = "wasm"))]
    Browser {
        folder: PathBuf,
        purpose: FilePurpose,
    },
    /// The wait for the system's file dialog.
    #[cfg(not(target_family = "wasm"))]
    FileDialog(FilePurpose),
    /// The selected game's installed mods.
    Mods,
    /// The ways to hand something of the selected game's to somebody else.
    Share(Subject),
    /// The wait while some ticks of a replay are saved as a GIF.
    #[cfg(not(target_family = "wasm"))]
    SavingClip {
        replay: Box<Replay>,
        /// The files that its art and sound come from.
        request: Request,
        ticks: std::ops::Range<u32>,
    },
    /// The reasons why a file cannot be opened.
    OpenError(Vec<String>),
    Viewer {
        session: Box<dyn Session>,
        /// The files that its art and sound came from.
        request: Request,
    },
    /// The wait while an unfinished run plays to the end of its replay.
    Resuming {
        session: Box<dyn Session>,
        record: Record,
    },
    /// The player's own levels for the selected game.
    MyLevels,
    Editor(Box<dyn Editor>),
    /// The wait for the selected game's art and sound.
    Fetching(Continuation),
    Confirm {
        question: Question,
        then: Continuation,
    },
}

impl Route {
    /// The score table of the current run.
    pub fn scores_of_run(cx: &Context, new_row: Option<usize>) -> Self {
        let start = cx.run.as_ref().map(|run| run.session.replay().header.start.clone()).unwrap_or_default();
        let game = cx.run.as_ref().map_or_else(|| cx.stored_name(), CurrentRun::stored_name);
        Self::Scores { game, mode: start.mode, seats: start.seats, new_row }
    }

    /// The current run, paused so that the player has time to reach the controls.
    pub fn paused_run() -> Vec<Self> {
        vec![Self::Play, Self::Pause]
    }
}

/// What some text is being entered for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    /// The name on the current run's score.
    ScoreName,
    /// The name that others see in a room.
    PlayerName,
    Relay,
    /// The link or code of a room to join.
    Link,
    /// The answer to a [`Route::Prompt`].
    Prompt,
}

/// What the player is asked before an action that they might regret.
pub struct Question {
    pub title: Message,
    pub warning: Message,
    pub no: Message,
    pub yes: Message,
    pub yes_icon: &'static str,
}

impl Question {
    /// For an action that would lose a saved game or a long run.
    pub fn start_again(warning: Message) -> Self {
        Self {
            title: message!("confirm-title"),
            warning,
            no: message!("confirm-no"),
            yes: message!("confirm-yes"),
            yes_icon: "icon-restart",
        }
    }
}

/// What a file is being chosen for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FilePurpose {
    Play,
    Import,
    /// To install it as a mod.
    Install,
}

#[cfg(not(target_family = "wasm"))]
impl FilePurpose {
    /// The extensions of the files that are offered. A file with any other can still be dropped on the window.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Play => &[
                "txt", "csv", "tsv", "xlsx", "xls", "ods", "tmx", "tmj", "json", "toml", "atlas", "replay", "zip",
                "rhai", "quintet",
            ],
            Self::Import | Self::Install => &["zip"],
        }
    }

    pub fn title(self) -> Message {
        match self {
            Self::Play => message!("browser-title-open"),
            Self::Import => message!("browser-title-import"),
            Self::Install => message!("browser-title-install"),
        }
    }
}

/// What is being shared.
#[derive(Clone)]
pub enum Subject {
    Level {
        path: PathBuf,
        /// Whether it may be played from here. It may not while another run is open underneath.
        can_play: bool,
    },
    Mod(PathBuf),
    Replay(Box<Replay>),
}

/// How the stack of screens changes.
pub enum Transition {
    Stay,
    /// Closes `close` screens, and then opens the screens in `open`.
    To {
        close: usize,
        open: Vec<Route>,
    },
}

impl Transition {
    /// Closes some screens. Unlike `Stay`, `close(0)` counts as done, so a dialog that ran it still
    /// [closes itself](Self::also_closing).
    pub fn close(close: usize) -> Self {
        Self::To { close, open: Vec::new() }
    }

    /// The same transition, but it closes `extra` more screens first. `Stay` is left as it is.
    pub fn also_closing(self, extra: usize) -> Self {
        match self {
            Self::To { close, open } => Self::To { close: close + extra, open },
            Self::Stay => Self::Stay,
        }
    }

    /// Closes the screen in front, with the sound of going back.
    pub fn back(cx: &mut Context) -> Self {
        cx.play_sound("ui-back");
        Self::close(1)
    }

    pub fn open(route: Route) -> Self {
        Self::replace(0, route)
    }

    pub fn open_all(open: Vec<Route>) -> Self {
        Self::To { close: 0, open }
    }

    pub fn replace(close: usize, route: Route) -> Self {
        Self::To { close, open: vec![route] }
    }
}
