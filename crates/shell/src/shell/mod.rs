//! The program's behaviour: a stack of screens, fed by the devices.

mod input;
mod inspector;
mod menu;
mod online;
mod output;
mod recovery;
#[cfg(not(target_family = "wasm"))]
mod screen_reader;
mod touch;

use crate::captions::Captions;
use crate::context::{Context, RETRY_SECONDS};
use crate::devices::unknown_keys;
use crate::flows::{self, Launch};
use crate::notices::Notices;
use crate::route::{Route, Transition};
use crate::screens::{self, Screen};
use crate::ui::{List, Signal, TouchPad};
use input::{KeyRepeat, StaleKeys};
use quintet_core::{Message, Scene, Vec2, message};
use quintet_editor::Inspector;
use quintet_runtime::store::{Settings, Store};
use quintet_runtime::{Cartridge, Session, Stopwatch};
use std::cell::RefCell;
use std::path::Path;

/// A slow frame advances the menus' animations by at most this many seconds.
const MAX_ANIMATION_STEP: f64 = 0.1;

/// All of Quintet except the window itself.
pub struct Shell {
    cx: Context,
    /// The last screen is in front. The program ends when there is none.
    screens: Vec<Box<dyn Screen>>,
    /// The list of the screen in front. Drawing lays it out, since only a canvas can measure text.
    list: RefCell<List>,
    /// The lists of the screens behind it, which keep their places.
    lists_behind: Vec<List>,
    touch_pad: TouchPad,
    captions: Captions,
    key_repeat: Option<KeyRepeat>,
    stale_keys: StaleKeys,
    notices: Notices,
    /// The seconds until the shell tries again to save what could not be saved.
    retry_in: f64,
    /// Whether the window has the focus. It is `None` until the window first gets it.
    focused: Option<bool>,
    wants_screenshot: bool,
    inspector: Inspector,
}

impl Shell {
    /// Opens the first screens. `entropy` seeds the generator that gives each run its seed.
    ///
    /// # Panics
    /// If there is no cartridge.
    pub fn new(cartridges: Vec<Cartridge>, store: Store, launch: Launch, entropy: u64) -> Self {
        assert!(!cartridges.is_empty(), "the shell needs a game");
        let mut cx = Context::new(cartridges, store, entropy);
        for warning in unknown_keys(&cx.data.settings) {
            cx.notify(message!("notice-settings-problem", problem = warning));
        }
        cx.recover_runs();
        cx.credit_stored_data();
        cx.apply_mod_settings();
        let routes = flows::launch(&mut cx, launch);
        cx.remove_unused_dropped_files();
        let screens = routes.into_iter().map(|route| screens::build(&mut cx, route)).collect();
        Self {
            cx,
            screens,
            list: RefCell::default(),
            lists_behind: Vec::new(),
            touch_pad: TouchPad::default(),
            captions: Captions::default(),
            key_repeat: None,
            stale_keys: StaleKeys::default(),
            notices: Notices::default(),
            retry_in: RETRY_SECONDS,
            focused: None,
            wants_screenshot: false,
            inspector: Inspector::default(),
        }
    }

    /// Sets the window's size in pixels.
    pub fn resize(&mut self, size: Vec2) {
        self.cx.window = size;
    }

    /// Sets how many pixels a point has. Touch controls and lists are measured in points.
    pub fn set_pixels_per_point(&mut self, pixels: f32) {
        self.cx.pixels_per_point = pixels;
    }

    /// Sets the tag that `--lang` gave, which wins over the settings, and the tags of the system's languages.
    pub fn set_languages(&mut self, asked: Option<String>, system: Vec<String>) {
        self.cx.asked_language = asked;
        self.cx.system_languages = system;
        self.cx.apply_language();
    }

    /// The tag of the language that the menus are in.
    pub fn language(&self) -> &str {
        self.cx.words().language()
    }

    /// The text of a message of the shell or of the selected game.
    pub fn translate(&self, message: &Message) -> String {
        self.cx.translate(message)
    }

    pub(crate) fn set_fullscreen(&mut self, is_on: bool) {
        self.cx.change_settings(move |settings| settings.fullscreen = is_on);
    }

    /// Sends a signal to the screen in front. Returns whether that opened or closed a screen.
    pub(crate) fn send(&mut self, signal: Signal) -> bool {
        let transition = self.screens.last_mut().map_or(Transition::Stay, |screen| screen.handle(&mut self.cx, signal));
        self.apply(transition)
    }

    /// Closes and opens screens. Returns false if the transition is to stay.
    fn apply(&mut self, transition: Transition) -> bool {
        let Transition::To { close, open } = transition else { return false };
        // Each screen keeps its list's focus and scroll. All the lists are stacked here, one for each screen, and that of
        // the new front screen is taken off again below.
        self.lists_behind.resize_with(self.screens.len().saturating_sub(1), List::default);
        self.lists_behind.push(self.list.take());
        self.screens.truncate(self.screens.len().saturating_sub(close));
        self.lists_behind.truncate(self.screens.len());
        for route in open {
            // The end of a daily challenge or of a user's level leads back to its screen, which may already be there.
            if matches!((&route, self.screen()), (Route::Daily(_), Some("daily")) | (Route::Share(_), Some("share"))) {
                self.screens.pop();
            }
            self.screens.push(screens::build(&mut self.cx, route));
        }
        self.lists_behind.resize_with(self.screens.len(), List::default);
        *self.list.get_mut() = self.lists_behind.pop().unwrap_or_default();
        self.key_repeat = None;
        if !matches!(self.screen(), Some("play" | "replay")) {
            self.stop_latched_rewind();
        }
        true
    }

    /// Opens a file or a folder, as when it is dropped on the window.
    pub fn open(&mut self, path: &Path) {
        if self.screens.last().is_some_and(|screen| screen.takes_dropped_files()) {
            self.send(Signal::Dropped(path));
            return;
        }
        // With no screen left, the program is ending.
        let Some(above_launcher) = self.screens.len().checked_sub(1) else { return };
        self.leave_screens();
        let open = flows::open_file(&mut self.cx, path);
        self.apply(Transition::To { close: above_launcher, open });
    }

    /// Shows the egui panels: an editor's, or the inspector.
    pub fn ui(&mut self, ui: &mut eframe::egui::Ui) {
        let transition = self.screens.last_mut().map_or(Transition::Stay, |screen| screen.ui(&mut self.cx, ui));
        self.apply(transition);
        if self.session().is_none() {
            self.cx.inspecting = false;
        }
        if self.cx.inspecting {
            self.show_inspector(ui);
        }
    }

    /// Whether the run or replay on screen is paused.
    pub(crate) fn is_paused(&self) -> bool {
        self.screens.last().is_some_and(|screen| !screen.is_moving())
    }

    /// Lets some seconds pass.
    pub fn update(&mut self, seconds: f64) {
        let stopwatch = Stopwatch::start();
        self.guarded(|shell| shell.advance(seconds));
        self.inspector.timing.record_rules_time(stopwatch.elapsed().as_secs_f32() * 1000.0);
    }

    fn advance(&mut self, seconds: f64) {
        let animation_step = seconds.min(MAX_ANIMATION_STEP) as f32;
        self.cx.time += animation_step;
        self.cx.take_fetched_media();
        self.cx.apply_language();
        self.follow_game_menu();
        self.repeat_held_key(seconds);
        self.list.get_mut().update(animation_step);
        self.update_touch_pad(animation_step);
        let earlier_sounds = self.cx.sounds.len();
        self.update_online(seconds, false);
        let transition =
            self.screens.last_mut().map_or(Transition::Stay, |screen| screen.update(&mut self.cx, seconds));
        self.apply(transition);
        self.update_captions(seconds, earlier_sounds);
        self.expire_stale_keys(seconds);
        self.retry_saving(seconds);
        self.update_notices(seconds);
    }

    /// Captions this frame's sounds. The first `earlier_sounds` were there before the update, and are skipped.
    fn update_captions(&mut self, seconds: f64, earlier_sounds: usize) {
        self.captions.update(seconds);
        if self.settings().captions
            && !self.cx.backwards
            && let Some(loaded) = self.session().map(|session| session.loaded())
        {
            for sound in self.cx.sounds.iter().skip(earlier_sounds) {
                self.captions.add(*sound, &loaded.sheet().words);
            }
        }
    }

    fn retry_saving(&mut self, seconds: f64) {
        self.retry_in -= seconds;
        if self.retry_in <= 0.0 {
            self.retry_in = RETRY_SECONDS;
            self.cx.retry();
        }
    }

    fn update_notices(&mut self, seconds: f64) {
        self.notices.update(seconds);
        for notice in std::mem::take(&mut self.cx.store.notices) {
            self.notices.add(self.cx.translate(&notice));
        }
    }

    /// The run or replay on screen.
    pub fn session(&self) -> Option<&dyn Session> {
        self.screens.iter().rev().find_map(|screen| screen.session(&self.cx))
    }

    /// The input that the bot would choose for the current run's next tick. It is not played.
    pub fn ask_bot(&mut self) -> Option<quintet_core::Input> {
        Some(self.cx.run.as_mut()?.session.ask_bot())
    }

    /// Ends any cutscene on the screen in front.
    pub fn end_cutscenes(&mut self) {
        if let Some(screen) = self.screens.last_mut() {
            screen.end_cutscenes(&mut self.cx);
        }
    }

    /// The name of the screen in front, or nothing once the player has quit.
    pub fn screen(&self) -> Option<&'static str> {
        self.screens.last().map(|screen| screen.name())
    }

    /// The lines that the player is being shown.
    pub fn notices(&self) -> impl Iterator<Item = &str> {
        self.notices.shown()
    }

    /// Shows the player a line for a few seconds.
    pub fn notify(&mut self, notice: impl Into<Message>) {
        self.cx.notify(notice);
    }

    /// The current settings.
    pub fn settings(&self) -> &Settings {
        &self.cx.data.settings
    }

    /// The scene that the selected game is drawn with.
    pub fn scene(&self) -> Scene {
        self.cx.scene()
    }

    /// Saves all that would be lost if the program ended now.
    pub fn leave_screens(&mut self) {
        for screen in self.screens.iter_mut().rev() {
            screen.leave(&mut self.cx);
        }
        self.cx.leave_room();
        self.cx.retry();
    }

    pub(crate) fn context(&mut self) -> &mut Context {
        &mut self.cx
    }
}
