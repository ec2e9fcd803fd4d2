//! The program's behaviour: a stack of screens, fed by the devices.

use crate::audio::Soundtrack;
use crate::context::Context;
use crate::devices::{Control, DeviceEvent};
use crate::inspector::Inspector;
use crate::notices::Notices;
use crate::screens::{self, Go, Screen};
use crate::store::{Settings, Store};
use crate::ui::{self, Command, Signal};
use crate::{Cartridge, Editor, LoadedGame, Session, Stopwatch, guarded, upkeep, watch};
use quintet_content::{Media, Request};
use quintet_core::{Canvas, Scene, Vec2};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

/// Seconds before a held direction repeats in a menu, and between its repeats.
const REPEAT: [f64; 2] = [0.4, 0.09];
/// Seconds after the focus returns in which a key that was down when it left counts as still held.
const REFOCUS_GRACE: f64 = 0.4;

/// What the program opens on.
pub enum Launch {
    /// The launcher.
    Launcher,
    /// A game: its menu, or play itself if the request names a file or there is a mode.
    Game {
        /// The game's id.
        id: &'static str,
        /// Its content.
        loaded: Rc<dyn LoadedGame>,
        /// What was asked for.
        request: Request,
        /// The seed of every run.
        seed: Option<u64>,
        /// The mode, or nothing.
        mode: String,
        /// Where to write the latest run's replay.
        record: Option<PathBuf>,
    },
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

/// All of Quintet but the window itself.
pub struct Shell {
    cx: Context,
    /// The last is in front. With none, the program is done.
    screens: Vec<Box<dyn Screen>>,
    /// A held direction, and the seconds until it repeats.
    repeating: Option<(Control, f64)>,
    notices: Notices,
    /// The seconds until the next try at what could not be saved.
    retry_in: f64,
    /// The keys that were down when the focus left, and the seconds of focus for which their repeats are still ignored.
    held_over: Vec<Control>,
    grace: f64,
    /// Unknown until the window says.
    focused: Option<bool>,
    wants_screenshot: bool,
    inspector: Inspector,
}

impl Shell {
    /// `entropy` seeds the seeds of the runs.
    ///
    /// # Panics
    /// If there is no cartridge.
    pub fn new(cartridges: Vec<Cartridge>, store: Store, launch: Launch, entropy: u64) -> Self {
        assert!(!cartridges.is_empty(), "the shell needs a game");
        let mut cx = Context::new(cartridges, store, entropy);
        cx.recover_runs();
        cx.forget_dropped();
        let screens = screens::first(&mut cx, launch);
        Self {
            cx,
            screens,
            repeating: None,
            notices: Notices::default(),
            retry_in: upkeep::RETRY_SECONDS,
            held_over: Vec::new(),
            grace: 0.0,
            focused: None,
            wants_screenshot: false,
            inspector: Inspector::default(),
        }
    }

    /// Sets the window's size in pixels.
    pub fn resize(&mut self, size: Vec2) {
        self.cx.window = size;
    }

    /// Takes one event from a device.
    pub fn handle(&mut self, event: &DeviceEvent) {
        // Pads report to every program, whichever has the focus. A hidden window is told of its keys when it shows again.
        let is_press =
            matches!(event, DeviceEvent::PadButton { .. } | DeviceEvent::PadStick { .. } | DeviceEvent::Key { .. });
        if self.focused == Some(false) && is_press {
            return;
        }
        match *event {
            DeviceEvent::Focus(false) if self.focused == Some(true) => {
                self.held_over = self.cx.devices.held().collect();
                self.grace = REFOCUS_GRACE;
            }
            DeviceEvent::Key { place, label, down: false } => {
                self.held_over.retain(|key| *key != Control::Key { place, label })
            }
            _ => {}
        }
        // A window that opens under a still pointer is told where that is, perhaps twice, which must not choose a button.
        let was_at = self.cx.devices.pointer;
        let was_on_pad = self.cx.devices.pad_is_latest;
        let pressed =
            self.cx.devices.apply(event, Settings::share(self.cx.data.settings.dead_zone, Settings::DEAD_ZONES));
        for control in pressed {
            if matches!(control, Control::Key { .. }) && self.held_over.contains(&control) {
                self.cx.devices.spend(control);
            } else {
                self.press(control);
            }
        }
        let signal = match event {
            DeviceEvent::Text(text) => Signal::Text(text),
            DeviceEvent::Pointer(at) if was_at != Vec2::ZERO && was_at != *at => {
                Signal::Point(self.cx.pointer_in(ui::SIZE))
            }
            DeviceEvent::Wheel(lines) => Signal::Wheel(*lines),
            DeviceEvent::PadGone(_) if was_on_pad => Signal::Interrupted,
            DeviceEvent::Focus(focused) => {
                // Some systems say that a new window lacks the focus before they give it.
                let had = self.focused == Some(true);
                self.focused = (*focused || self.focused.is_some()).then_some(*focused);
                if had && !focused { Signal::Interrupted } else { Signal::Changed }
            }
            _ => Signal::Changed,
        };
        self.send(signal);
    }

    fn press(&mut self, control: Control) {
        if let Control::Key { place, label } = control {
            self.learn_label(place, label);
            match place {
                "F1" => return self.cx.inspecting ^= self.session().is_some(),
                "F11" if !crate::IN_A_PAGE => return self.set_fullscreen(!self.settings().fullscreen),
                "F12" if !crate::IN_A_PAGE => return self.wants_screenshot = true,
                _ => {}
            }
        }
        let command = Command::of(control, self.cx.pointer_in(ui::SIZE));
        self.repeating = command.filter(|command| command.repeats()).map(|_| (control, REPEAT[0]));
        if self.send(Signal::Press(control, command)) {
            self.cx.devices.spend(control);
        }
    }

    pub(crate) fn set_fullscreen(&mut self, is_on: bool) {
        self.cx.change_settings(move |settings| settings.fullscreen = is_on);
    }

    fn learn_label(&mut self, place: &'static str, label: &'static str) {
        if self.cx.data.settings.labels.get(place).map_or(place, String::as_str) != label {
            self.cx.change_settings(move |settings| {
                settings.labels.insert(place.into(), label.into());
                settings.labels.retain(|place, label| place != label);
            });
        }
    }

    /// Returns whether the screen in front changed.
    pub(crate) fn send(&mut self, signal: Signal) -> bool {
        let go = self.screens.last_mut().map_or(Go::Stay, |screen| screen.handle(&mut self.cx, signal));
        self.go(go)
    }

    fn go(&mut self, go: Go) -> bool {
        let Go::To { close, open } = go else { return false };
        self.screens.truncate(self.screens.len().saturating_sub(close));
        self.screens.extend(open);
        self.repeating = None;
        true
    }

    /// Opens a level or a replay, as when it is dropped on the window.
    pub fn open(&mut self, path: &Path) {
        self.leave_screens();
        let open = screens::open_file(&mut self.cx, path);
        self.go(Go::To { close: self.screens.len() - 1, open });
    }

    /// Pauses and saves, because the program must start again. Returns whether a run was being played.
    pub fn prepare_to_restart(&mut self) -> bool {
        let was_playing = self.screens.iter().any(|screen| screen.name() == "play");
        self.send(Signal::Interrupted);
        self.leave_screens();
        was_playing
    }

    /// Goes on from where [`prepare_to_restart`](Self::prepare_to_restart) left off, and says why.
    pub fn recover(&mut self, was_playing: bool) {
        self.notify("The graphics device was lost, so Quintet saved and started again.");
        if let Some(record) = self.cx.data.runs.runs.first().filter(|run| was_playing && run.suspended).cloned() {
            self.cx.choose(&record.game);
            self.screens.truncate(1);
            let go = screens::continue_run(&mut self.cx, record);
            self.go(go);
        }
    }

    /// Takes the window's own word on the focus, each frame. No event tells of a focus that was there from the start, or
    /// that was kept while the window was covered.
    pub fn follow_focus(&mut self, has_focus: bool) {
        if has_focus != self.is_focused() {
            self.handle(&DeviceEvent::Focus(has_focus));
        }
    }

    /// Whether the window has the focus, as far as it has said.
    pub(crate) fn is_focused(&self) -> bool {
        self.focused == Some(true)
    }

    /// Does some work, and leaves the replay of the run on screen if that panics.
    pub fn guarded<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> R {
        guarded(self, Self::wreck, work)
    }

    /// The run to save after a panic, and where to.
    pub(crate) fn wreck(&self) -> Option<(&dyn Session, Store)> {
        Some((self.session()?, self.cx.store.clone()))
    }

    /// Shows the egui panels: an editor's, or the inspector.
    pub fn ui(&mut self, ui: &mut eframe::egui::Ui) {
        let go = self.screens.last_mut().map_or(Go::Stay, |screen| screen.ui(&mut self.cx, ui));
        self.go(go);
        self.cx.inspecting &= self.session().is_some();
        let mut inspector = std::mem::take(&mut self.inspector);
        inspector.show(ui, self);
        self.inspector = inspector;
    }

    /// Notes the milliseconds that the latest frame took to draw.
    pub fn drew_in(&mut self, milliseconds: f32) {
        self.inspector.timing.drew_in(milliseconds);
    }

    /// Whether the run or replay on screen is standing still.
    pub(crate) fn is_paused(&self) -> bool {
        self.screens.last().is_some_and(|screen| !screen.is_moving())
    }

    /// Lets some seconds pass.
    pub fn update(&mut self, seconds: f64) {
        let watch = Stopwatch::start();
        self.guarded(|shell| shell.advance(seconds));
        self.inspector.timing.played_in(watch.elapsed().as_secs_f32() * 1000.0);
    }

    fn advance(&mut self, seconds: f64) {
        self.cx.time += seconds.min(0.1) as f32;
        self.repeating = self.repeating.filter(|(control, _)| self.cx.devices.held().any(|held| held == *control));
        if let Some((control, wait)) = &mut self.repeating {
            // A stall, such as a game being loaded, is not time for which the key was held.
            *wait -= seconds.min(0.05);
            if *wait <= 0.0 {
                *wait = REPEAT[1];
                let command = Command::of(*control, Vec2::ZERO);
                if let Some(command) = command {
                    self.send(Signal::Repeat(command));
                }
            }
        }
        let go = self.screens.last_mut().map_or(Go::Stay, |screen| screen.update(&mut self.cx, seconds));
        self.go(go);

        if self.is_focused() {
            self.grace -= seconds;
        }
        if self.grace <= 0.0 {
            self.held_over.clear();
        }
        self.retry_in -= seconds;
        if self.retry_in <= 0.0 {
            self.retry_in = upkeep::RETRY_SECONDS;
            self.cx.retry();
        }
        self.notices.update(seconds);
        for notice in std::mem::take(&mut self.cx.store.notices) {
            self.notices.add(notice);
        }
    }

    /// Draws a frame, in pixels.
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.flashes = self.cx.data.settings.flashes;
        // Only the screen in front is drawn, over the backdrop of the nearest that has one.
        self.screens.iter().rev().find(|screen| screen.backdrop(&self.cx, canvas));
        if let Some(screen) = self.screens.last() {
            screen.draw(&self.cx, canvas);
        }
        if let Some(session) = self.session().filter(|_| self.cx.inspecting) {
            self.inspector.draw(session, &self.scene(), canvas);
        }
        let waiting = self.notices.waiting();
        let last_line = if waiting > 0 {
            Some(format!("{waiting} more to come"))
        } else if self.cx.has_unsaved() && self.screen() != Some("play") {
            Some("Some changes are not saved yet, and quitting would lose them.".into())
        } else {
            None
        };
        // An editor has its tools along the top.
        let top = if self.screen() == Some("editor") { 40.0 } else { 8.0 };
        ui::in_page(canvas, |canvas| ui::notices(canvas, top, self.notices().chain(last_line.as_deref())));
    }

    /// The seconds until the picture changes by itself: 0 while it moves, and none while it waits for the player.
    pub fn next_frame_in(&self) -> Option<f64> {
        let moving = self.repeating.is_some() || self.screens.last().is_some_and(|screen| screen.is_moving());
        let watching = self.screen() == Some("pause") && self.cx.run.as_ref().is_some_and(|run| !run.watch.is_idle());
        let moving = moving || self.cx.devices.rewinding();
        let waits = [
            (moving || !self.cx.store.notices.is_empty()).then_some(0.0),
            self.notices.next_change_in(),
            watching.then_some(watch::INTERVAL),
            self.cx.needs_retry().then_some(self.retry_in),
            (self.is_focused() && !self.held_over.is_empty()).then_some(self.grace),
        ];
        waits.into_iter().flatten().min_by(f64::total_cmp)
    }

    /// What should be heard now. The effects are handed over once.
    pub fn soundtrack(&mut self) -> Soundtrack {
        let (music, loudness) = self.screens.iter().rev().find_map(|screen| screen.music(&self.cx)).unwrap_or_default();
        let volume = |percent| Settings::share(percent, Settings::VOLUMES);
        let in_play = self
            .screens
            .iter()
            .rev()
            .find_map(|screen| screen.session(&self.cx))
            .map(|session| session.media().clone());
        let of_menu = self.cx.shelf().loaded.iter().map(|loaded| loaded.media().clone());
        Soundtrack {
            media: in_play.into_iter().chain(of_menu).chain([self.cx.media.clone()]).collect(),
            sounds: std::mem::take(&mut self.cx.sounds),
            backwards: std::mem::take(&mut self.cx.backwards),
            music,
            music_volume: volume(self.cx.data.settings.music) * loudness,
            effects_volume: volume(self.cx.data.settings.effects),
        }
    }

    /// The media that frames may draw from. The launcher keeps every game's, so that browsing is quick.
    pub fn media(&self) -> Vec<Arc<Media>> {
        let shelves = if self.screens.len() == 1 { &self.cx.games[..] } else { std::slice::from_ref(self.cx.shelf()) };
        let loaded = shelves.iter().filter_map(|shelf| Some(shelf.loaded.as_ref()?.media()));
        let known = [&self.cx.media].into_iter().chain(loaded).chain(self.session().map(Session::media)).cloned();
        known.chain(self.screens.iter().filter_map(|screen| screen.media())).collect()
    }

    /// The run or replay on screen.
    pub fn session(&self) -> Option<&dyn Session> {
        self.screens.iter().rev().find_map(|screen| screen.session(&self.cx))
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
    pub fn notify(&mut self, notice: impl Into<String>) {
        self.cx.notify(notice);
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        &self.cx.data.settings
    }

    /// What the game in hand is drawn with.
    pub fn scene(&self) -> Scene {
        self.cx.scene()
    }

    /// Saves all that would be lost if the program ended now.
    pub fn leave_screens(&mut self) {
        for screen in self.screens.iter_mut().rev() {
            screen.leave(&mut self.cx);
        }
        self.cx.retry();
    }

    /// Where to save a screenshot, if one was asked for since the last call.
    pub(crate) fn take_screenshot_name(&mut self) -> Option<String> {
        std::mem::take(&mut self.wants_screenshot)
            .then(|| self.cx.store.free_name(|n| format!("screenshots/quintet-{n:03}.png")))
    }

    pub(crate) fn context(&mut self) -> &mut Context {
        &mut self.cx
    }

    /// Whether the game draws its own pointer.
    pub(crate) fn hides_pointer(&self) -> bool {
        self.screen() == Some("play") && !self.cx.inspecting
    }
}
