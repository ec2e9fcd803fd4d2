//! The screens. They form a stack: the launcher, a game's menu, play, and whatever is open over those.

mod browser;
mod confirm;
mod controls;
mod editing;
mod ending;
mod fetching;
mod launcher;
mod menu;
mod name;
mod open;
mod pause;
mod play;
mod resuming;
mod runs;
mod scores;
mod settings;
mod viewer;

pub use launcher::continue_run;
pub use open::open_file;

use crate::context::Context;
use crate::ui::Signal;
use crate::{Launch, Session};
use quintet_core::{Canvas, Start};

pub trait Screen {
    /// What tests call it.
    fn name(&self) -> &'static str;

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Go;

    /// Lets time pass while it is in front.
    fn update(&mut self, _cx: &mut Context, _seconds: f64) -> Go {
        Go::Stay
    }

    /// Draws what shows behind it and behind the screens over it, in pixels. Returns false if it has no such thing.
    fn backdrop(&self, _cx: &Context, _canvas: &mut Canvas) -> bool {
        false
    }

    /// Draws it, in pixels, while it is in front.
    fn draw(&self, cx: &Context, canvas: &mut Canvas);

    /// Shows its egui panels, if it has any.
    fn ui(&mut self, _cx: &mut Context, _ui: &mut eframe::egui::Ui) -> Go {
        Go::Stay
    }

    /// What it draws from, besides the shell's media and the game's.
    fn media(&self) -> Option<std::sync::Arc<quintet_content::Media>> {
        None
    }

    /// Whether it changes by itself. One that does not costs no frames.
    fn is_moving(&self) -> bool {
        false
    }

    /// Its music and how loud, unless that of the screen behind goes on.
    fn music(&self, _cx: &Context) -> Option<(&'static str, f32)> {
        None
    }

    /// The run that it shows.
    fn session<'a>(&'a self, _cx: &'a Context) -> Option<&'a dyn Session> {
        None
    }

    /// Saves what it holds, because it is being closed from outside.
    fn leave(&mut self, _cx: &mut Context) {}
}

pub type Screens = Vec<Box<dyn Screen>>;

/// Where a screen leads.
pub enum Go {
    Stay,
    /// Closes this many screens, then opens those.
    To {
        close: usize,
        open: Screens,
    },
}

impl Go {
    pub fn close(close: usize) -> Self {
        Self::To { close, open: Vec::new() }
    }

    /// The same, once some more screens are closed.
    pub fn after(self, closed: usize) -> Self {
        match self {
            Self::To { close, open } => Self::To { close: close + closed, open },
            Self::Stay => Self::Stay,
        }
    }

    pub fn back(cx: &mut Context) -> Self {
        cx.sound("ui-back");
        Self::close(1)
    }

    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::replace(0, screen)
    }

    pub fn replace(close: usize, screen: impl Screen + 'static) -> Self {
        Self::To { close, open: vec![Box::new(screen)] }
    }
}

/// The stack that the program starts with.
pub fn first(cx: &mut Context, launch: Launch) -> Screens {
    let mut screens: Screens = vec![Box::new(launcher::Launcher::default())];
    match launch {
        Launch::Launcher => {
            let latest = cx.data.runs.runs.first().map(|run| run.game.clone());
            cx.choose(&latest.unwrap_or_default());
        }
        Launch::Replay(session) => screens.push(Box::new(viewer::Viewer::new(cx, session, Default::default()))),
        Launch::Editor { id, editor } => {
            cx.choose(id);
            screens.push(Box::new(editing::Editing::new(cx, editor)));
        }
        Launch::Game { id, loaded, request, seed, mode, record } => {
            cx.choose(id);
            (cx.seed, cx.record) = (seed, record);
            cx.shelf_mut().loaded = Some(loaded.clone());
            cx.shelf_mut().request = request.clone();
            screens.push(Box::new(menu::Menu::default()));
            if request.file.is_some() || !mode.is_empty() {
                cx.begin(loaded, request, &Start { mode, ..Start::default() });
                screens.push(Box::new(play::Play::new(cx)));
            }
        }
    }
    screens
}
