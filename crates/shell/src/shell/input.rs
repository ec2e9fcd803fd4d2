//! Turns device events into signals for the screen in front.

use super::Shell;
use crate::devices::{Control, DeviceEvent, Source};
use crate::ui::{self, Command, Signal};
use quintet_core::{Vec2, message};
use quintet_runtime::IS_WEB;
use quintet_runtime::store::Settings;

/// The seconds before a held direction repeats in a menu.
const REPEAT_DELAY: f64 = 0.4;
/// The seconds between its repeats.
const REPEAT_INTERVAL: f64 = 0.09;
/// A stall, such as loading a game, counts as at most this many seconds of holding a key.
const MAX_REPEAT_STEP: f64 = 0.05;
/// The seconds for which [`StaleKeys`] are ignored after the focus returns.
const STALE_KEY_SECONDS: f64 = 0.4;

/// A held control that repeats its command in a menu.
#[derive(Clone, Copy)]
pub(super) struct KeyRepeat {
    control: Control,
    seconds_left: f64,
}

/// The keys that were down when the window lost the focus. If one is still down when the focus returns, the system
/// repeats it, and that must not count as a new press.
#[derive(Default)]
pub(super) struct StaleKeys {
    pub keys: Vec<Control>,
    /// This counts down only while the window has the focus.
    pub seconds_left: f64,
}

impl Shell {
    /// Handles one event from a device.
    pub fn handle(&mut self, event: &DeviceEvent) {
        // Pads report to every program, even one without the focus. A hidden window gets old key events when it shows again.
        let is_key_or_pad =
            matches!(event, DeviceEvent::PadButton { .. } | DeviceEvent::PadStick { .. } | DeviceEvent::Key { .. });
        if self.focused == Some(false) && is_key_or_pad {
            return;
        }
        if let DeviceEvent::Touch(touch) = event {
            // The first finger changes the layout, so it cannot have meant what is now under it.
            let was_using_touch = self.cx.devices.is_using_touch;
            self.cx.devices.apply(event, 0.0);
            if was_using_touch {
                self.touch(*touch);
            }
            return;
        }
        self.track_stale_keys(event);
        let has_lost_seat = self.track_party(event);
        let old_pointer = self.cx.devices.pointer;
        let was_using_pad = self.cx.devices.is_using_pad;
        let dead_zone = Settings::fraction(self.cx.data.settings.dead_zone, Settings::DEAD_ZONES);
        for control in self.cx.devices.apply(event, dead_zone) {
            if matches!(control, Control::Key { .. }) && self.stale_keys.keys.contains(&control) {
                self.cx.devices.consume(control);
            } else {
                self.press(control);
            }
        }
        let signal = match event {
            DeviceEvent::Text(text) => Signal::Text(text),
            // A new window is told where the pointer is, perhaps twice. That is no movement, and must not choose a button.
            DeviceEvent::Pointer(pointer) if old_pointer != Vec2::ZERO && old_pointer != *pointer => {
                Signal::PointerMoved(self.cx.pointer_in(ui::SIZE))
            }
            DeviceEvent::Wheel(lines) => Signal::Wheel(*lines),
            DeviceEvent::PadGone(_) if was_using_pad || has_lost_seat => Signal::Interrupted,
            DeviceEvent::Focus(has_focus) => self.set_focus(*has_focus),
            _ => Signal::Changed,
        };
        self.send_from_device(signal);
    }

    /// Ends a rewind that goes on without being held. Returns whether there was one.
    pub(super) fn stop_latched_rewind(&mut self) -> bool {
        std::mem::take(&mut self.cx.devices.is_rewind_latched)
    }

    /// What a control means now. One that pauses keeps its usual meaning in a menu, if it has one.
    fn command_of(&self, control: Control) -> Option<Command> {
        let usual = Command::of(control, self.cx.pointer_in(ui::SIZE));
        if self.cx.pauses(control) && (usual.is_none() || self.is_in_play()) { Some(Command::Pause) } else { usual }
    }

    /// Tells the shell each frame whether the window has the focus. Events are not enough: none is sent if the window has
    /// the focus from the start, or keeps it while it is covered.
    pub fn sync_focus(&mut self, has_focus: bool) {
        if has_focus != self.is_focused() {
            self.handle(&DeviceEvent::Focus(has_focus));
        }
    }

    /// Whether the window last reported that it has the focus.
    pub(crate) fn is_focused(&self) -> bool {
        self.focused == Some(true)
    }

    /// Frees the seat of a pad that was unplugged, and gives it to the next pad that is plugged in or pressed. Returns
    /// whether a seat that is in use has lost its pad.
    fn track_party(&mut self, event: &DeviceEvent) -> bool {
        let is_shared = self.session().is_some_and(|session| session.seats() > 1) && self.cx.online.is_none();
        let is_in_use = is_shared || self.screen() == Some("seats");
        match *event {
            DeviceEvent::PadGone(pad)
                if let Some(seat) = self.cx.party.unplug(pad)
                    && is_in_use =>
            {
                self.notify(message!("notice-pad-unplugged", number = seat + 1));
                return true;
            }
            DeviceEvent::PadFound(pad) | DeviceEvent::PadButton { pad, down: true, .. }
                if let Some(seat) = self.cx.party.plug_in(pad)
                    && is_in_use =>
            {
                self.notify(message!("notice-pad-back", number = seat + 1));
            }
            _ => {}
        }
        false
    }

    fn set_focus(&mut self, has_focus: bool) -> Signal<'static> {
        let had_focus = self.is_focused();
        // Some systems report that a new window lacks the focus just before they give it. That report is ignored.
        if has_focus || self.focused.is_some() {
            self.focused = Some(has_focus);
        }
        if had_focus && !has_focus { Signal::Interrupted } else { Signal::Changed }
    }

    fn track_stale_keys(&mut self, event: &DeviceEvent) {
        match *event {
            DeviceEvent::Focus(false) if self.is_focused() => {
                self.stale_keys = StaleKeys { keys: self.cx.devices.held().collect(), seconds_left: STALE_KEY_SECONDS };
            }
            DeviceEvent::Key { place, label, down: false } => {
                self.stale_keys.keys.retain(|key| *key != Control::Key { place, label });
            }
            _ => {}
        }
    }

    pub(super) fn expire_stale_keys(&mut self, seconds: f64) {
        if self.is_focused() {
            self.stale_keys.seconds_left -= seconds;
        }
        if self.stale_keys.seconds_left <= 0.0 {
            self.stale_keys.keys.clear();
        }
    }

    fn press(&mut self, control: Control) {
        if let Control::Key { place, label } = control {
            self.remember_key_label(place, label);
            if self.handle_global_key(place) {
                return;
            }
        }
        let was_latched = self.stop_latched_rewind();
        let starts_rewind = !was_latched && self.settings().toggles && self.cx.rewinds(control);
        if starts_rewind && matches!(self.screen(), Some("play" | "pause" | "ending" | "replay")) {
            self.cx.devices.is_rewind_latched = true;
        }
        let command = self.command_of(control);
        let repeats = command.is_some_and(Command::repeats);
        self.key_repeat = repeats.then_some(KeyRepeat { control, seconds_left: REPEAT_DELAY });
        let is_consumed = self.send_from_device(Signal::Press(control, command));
        if is_consumed {
            self.cx.devices.consume(control);
        }
        // A press brings back the usual screens in place of those for touch. This comes last, so that the press acts on
        // the screen that the player saw. On a sofa, another player may still be using touch.
        let has_touch_seat =
            self.cx.party.seat_of(Source::Touch).is_some() && (self.is_in_play() || self.screen() == Some("seats"));
        if !has_touch_seat {
            self.cx.devices.is_using_touch = false;
        }
    }

    /// Handles a key that means the same on every screen. Returns false for any other key.
    fn handle_global_key(&mut self, place: &str) -> bool {
        match place {
            "F1" => {
                if self.session().is_some() && self.cx.online.is_none() {
                    self.cx.inspecting = !self.cx.inspecting;
                }
            }
            "F11" if !IS_WEB => self.set_fullscreen(!self.settings().fullscreen),
            "F12" if !IS_WEB => self.wants_screenshot = true,
            _ => return false,
        }
        true
    }

    /// Stores what the player's keyboard layout prints on a key, so that prompts can show it.
    fn remember_key_label(&mut self, place: &'static str, label: &'static str) {
        let known_label = self.cx.data.settings.labels.get(place).map_or(place, String::as_str);
        if known_label != label {
            self.cx.change_settings(move |settings| {
                settings.labels.insert(place.into(), label.into());
                settings.labels.retain(|place, label| place != label);
            });
        }
    }

    pub(super) fn repeat_held_key(&mut self, seconds: f64) {
        let Some(repeat) = &mut self.key_repeat else { return };
        if !self.cx.devices.is_held(repeat.control) {
            self.key_repeat = None;
            return;
        }
        repeat.seconds_left -= seconds.min(MAX_REPEAT_STEP);
        if repeat.seconds_left <= 0.0 {
            repeat.seconds_left = REPEAT_INTERVAL;
            if let Some(command) = Command::of(repeat.control, Vec2::ZERO) {
                self.send_from_device(Signal::Repeat(command));
            }
        }
    }
}
