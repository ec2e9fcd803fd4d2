//! The screens. They form a stack: the launcher, a game's menu, play, and whatever is open over those.

mod assists;
#[cfg(not(target_family = "wasm"))]
mod browser;
mod collection;
mod confirm;
mod controls;
mod daily;
mod disconnected;
mod editing;
mod ending;
mod fetching;
#[cfg(not(target_family = "wasm"))]
mod file_dialog;
mod languages;
mod launcher;
mod lobby;
mod menu;
mod mods;
mod my_levels;
mod online_menu;
mod online_play;
mod open_error;
mod pause;
mod play;
mod resuming;
mod runs;
#[cfg(not(target_family = "wasm"))]
mod saving_clip;
mod scores;
mod seats;
mod settings;
mod share;
mod text_entry;
mod together;
mod viewer;

use crate::context::Context;
use crate::route::{Route, Transition};
use crate::ui::{MenuDescription, Signal};
use quintet_core::features::Ambience;
use quintet_core::{Canvas, Rect};
use quintet_runtime::{Director, Session};

/// The music that a screen asks for.
#[derive(Clone, Default)]
pub struct Music {
    pub name: String,
    pub ambience: Ambience,
    /// From 0 to 1. It is multiplied by the player's setting.
    pub volume: f32,
}

impl Music {
    /// Fades out the music that is playing.
    pub const NONE: Self =
        Self { name: String::new(), ambience: Ambience { danger: 0, reverb: 0.0, music_ticks: None }, volume: 1.0 };
    /// The volume of a game's music while the game is paused.
    const PAUSED_VOLUME: f32 = 0.6;

    /// A piece with all of its layers.
    fn whole(name: &str) -> Self {
        Self { name: name.into(), ambience: Ambience { danger: u8::MAX, reverb: 0.0, music_ticks: None }, volume: 1.0 }
    }

    /// What a run plays now, unless a cutscene has chosen another piece.
    fn of_run(session: &dyn Session, director: &Director, volume: f32) -> Self {
        let status = session.status();
        match director.music() {
            Some(name) => Self { volume, ..Self::whole(name) },
            None => Self { name: status.music.into(), ambience: status.ambience, volume },
        }
    }

    fn of_current_run(cx: &Context, volume: f32) -> Option<Self> {
        let run = cx.run.as_ref()?;
        Some(Self::of_run(&*run.session, &run.director, volume))
    }
}

pub trait Screen {
    /// The name by which the shell and tests know it.
    fn name(&self) -> &'static str;

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition;

    /// What it says and offers. See [`MenuDescription`].
    fn menu(&self, _cx: &Context) -> MenuDescription {
        MenuDescription::default()
    }

    /// Lets time pass while it is in front.
    fn update(&mut self, _cx: &mut Context, _seconds: f64) -> Transition {
        Transition::Stay
    }

    /// Draws what shows behind it and behind the screens over it, in pixels. Returns false if it has no such thing.
    fn backdrop(&self, _cx: &Context, _canvas: &mut Canvas) -> bool {
        false
    }

    /// Draws it, in pixels, while it is in front.
    fn draw(&self, cx: &Context, canvas: &mut Canvas);

    /// Draws the [picture](MenuDescription::picture) that goes with its list.
    fn draw_picture(&self, _cx: &Context, _canvas: &mut Canvas, _place: Rect) {}

    /// The labels of its own touch buttons, and their places in points, while it is not a list.
    fn touch_targets(&self, _cx: &Context) -> Vec<(String, Rect)> {
        Vec::new()
    }

    /// Shows its egui panels, if it has any.
    fn ui(&mut self, _cx: &mut Context, _ui: &mut eframe::egui::Ui) -> Transition {
        Transition::Stay
    }

    /// What it draws from, besides the shell's media and the game's.
    fn media(&self) -> Option<std::sync::Arc<quintet_content::Media>> {
        None
    }

    /// Whether it changes by itself. One that does not costs no frames.
    fn is_moving(&self) -> bool {
        false
    }

    /// Whether its motion and music only decorate it. They then stop while the window lacks the focus.
    fn is_decoration(&self) -> bool {
        false
    }

    /// Its music. With `None`, the music of the screen behind it continues.
    fn music(&self, _cx: &Context) -> Option<Music> {
        None
    }

    /// The run that it shows.
    fn session<'a>(&'a self, _cx: &'a Context) -> Option<&'a dyn Session> {
        None
    }

    /// Ends the cutscenes of the run that it shows.
    fn end_cutscenes(&mut self, cx: &mut Context) {
        if let Some(run) = &mut cx.run {
            run.director.skip_all();
        }
    }

    /// Whether a dropped file comes to it as a signal. Otherwise the file is opened.
    fn takes_dropped_files(&self) -> bool {
        false
    }

    /// Saves what it holds, because it is being closed from outside.
    fn leave(&mut self, _cx: &mut Context) {}
}

/// Builds the screen that a route names.
pub fn build(cx: &mut Context, route: Route) -> Box<dyn Screen> {
    match route {
        Route::Launcher => Box::new(launcher::Launcher::default()),
        Route::Menu => Box::new(menu::Menu::default()),
        Route::Play => Box::new(play::Play::new(cx)),
        Route::Pause => Box::new(pause::Pause::new(cx)),
        Route::Ending => Box::new(ending::Ending::new(cx)),
        Route::TextEntry(field) => Box::new(text_entry::TextEntry::new(cx, field)),
        Route::Prompt { title, text, answer } => Box::new(text_entry::TextEntry::prompt(cx, title, text, answer)),
        Route::Together(opening) => Box::new(together::Together::new(opening)),
        Route::Seats(opening) => Box::new(seats::Seats::new(cx, opening)),
        Route::Lobby => Box::new(lobby::Lobby::default()),
        Route::OnlinePlay => Box::new(online_play::OnlinePlay::new(cx)),
        Route::OnlineMenu => Box::new(online_menu::OnlineMenu::default()),
        Route::Disconnected(lines) => Box::new(disconnected::Disconnected { lines }),
        Route::Controls(scheme) => Box::new(controls::Controls::new(scheme)),
        Route::Settings => Box::new(settings::SettingsScreen::new(settings::Page::General)),
        Route::Access => Box::new(settings::SettingsScreen::new(settings::Page::Access)),
        Route::Languages => Box::new(languages::Languages::new(cx)),
        Route::Assists => Box::new(assists::Assists::default()),
        Route::Collection => Box::new(collection::CollectionScreen::new(cx)),
        Route::Daily(date) => Box::new(daily::DailyScreen::new(date)),
        Route::Runs => Box::new(runs::RunList::default()),
        Route::Scores { game, mode, seats, new_row } => Box::new(scores::ScoreTable::new(&game, &mode, seats, new_row)),
        #[cfg(not(target_family = "wasm"))]
        Route::Browser { folder, purpose } => Box::new(browser::Browser::at(folder, purpose)),
        #[cfg(not(target_family = "wasm"))]
        Route::FileDialog(purpose) => Box::new(file_dialog::FileDialog::new(cx, purpose)),
        Route::Mods => Box::new(mods::Mods::new(cx)),
        Route::Share(subject) => Box::new(share::Share::new(cx, subject)),
        #[cfg(not(target_family = "wasm"))]
        Route::SavingClip { replay, request, ticks } => {
            Box::new(saving_clip::SavingClip::new(cx, *replay, request, ticks))
        }
        Route::OpenError(reasons) => Box::new(open_error::OpenError { reasons }),
        Route::Viewer { session, request } => Box::new(viewer::Viewer::new(cx, session, request)),
        Route::Resuming { session, record } => Box::new(resuming::Resuming::new(session, record)),
        Route::MyLevels => Box::new(my_levels::MyLevels::new(cx)),
        Route::Editor(editor) => Box::new(editing::Editing::new(cx, editor)),
        Route::Fetching(then) => Box::new(fetching::Fetching::new(then)),
        Route::Confirm { question, then } => Box::new(confirm::Confirm::new(question, then)),
    }
}
