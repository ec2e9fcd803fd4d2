//! Keyboard, mouse, gamepads and fingers. Their events are converted to [`DeviceEvent`]s, which tests can also make.

pub mod backend;
mod controller;
mod layout;
mod party;
mod sofa;
pub mod system;
mod touch;

pub use controller::Controller;
pub use layout::{Layout, Scheme, unknown_keys};
pub use party::{Party, Player};
pub use sofa::Sofa;
pub use touch::{Drag, Phase, Touch, TouchInput};

use quintet_core::controls::{Binding, Mouse, Pad};
use quintet_core::{Buttons, Vec2};
use std::collections::BTreeMap;

/// A stick presses a direction above this tilt.
const STICK_PRESS_TILT: f32 = 0.4;
/// It releases the direction below this tilt. The gap between the two keeps it from flickering.
const STICK_RELEASE_TILT: f32 = 0.25;

/// Something that a device or the window reports.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the variants say what their fields are")]
pub enum DeviceEvent {
    /// A key, by the names of its place and of its label. A key that repeats goes down again.
    Key { place: &'static str, label: &'static str, down: bool },
    /// Typed or pasted text.
    Text(String),
    /// The text that an input method is still putting together. It is empty once that is done.
    Composing(String),
    /// A finger on the screen.
    Touch(Touch),
    /// The pointer moved to this pixel.
    Pointer(Vec2),
    /// A mouse button.
    Mouse { button: Mouse, down: bool },
    /// The wheel turned by this many lines, positive for down.
    Wheel(f32),
    /// A button of the pad with this number.
    PadButton { pad: usize, button: Pad, down: bool },
    /// A stick of the pad with this number, with y down.
    PadStick { pad: usize, side: Side, tilt: Vec2 },
    /// The pad with this number was plugged in.
    PadFound(usize),
    /// The pad with this number was unplugged.
    PadGone(usize),
    /// The window gained or lost the focus.
    Focus(bool),
}

impl DeviceEvent {
    /// Whether a key or a button went down, or a finger tapped.
    pub fn is_press(&self) -> bool {
        matches!(
            self,
            Self::Key { down: true, .. }
                | Self::Mouse { down: true, .. }
                | Self::PadButton { down: true, .. }
                | Self::Touch(Touch { phase: Phase::End, .. })
        )
    }
}

/// Which of a pad's two sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Side {
    Left,
    Right,
}

/// The two kinds of device that have their own bindings. The mouse belongs with the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Pad,
}

impl Device {
    pub fn of(binding: Binding) -> Self {
        if binding.is_pad() { Self::Pad } else { Self::Keyboard }
    }
}

/// The devices that one player has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Source {
    /// A lone player has them all, so a pad works whenever it is plugged in.
    #[default]
    All,
    /// The left half of the keyboard, and the mouse.
    LeftKeys,
    RightKeys,
    Pad(usize),
    Touch,
}

impl Source {
    /// Whether it includes a pad, or with `None`, the keyboard. The bindings tell the keyboard's halves apart.
    fn includes(self, pad: Option<usize>) -> bool {
        match self {
            Self::All => true,
            Self::LeftKeys | Self::RightKeys => pad.is_none(),
            Self::Pad(own) => pad == Some(own),
            Self::Touch => false,
        }
    }
}

/// Something that can be held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Key {
        /// The physical key, named by what a US keyboard prints on it.
        place: &'static str,
        /// What the player's layout prints on it.
        label: &'static str,
    },
    Mouse(Mouse),
    Pad(Pad),
    /// A tap, or a screen reader's choice. It is never held.
    Tap,
}

#[derive(Clone, Copy, Debug)]
struct Held {
    control: Control,
    pad: Option<usize>,
    /// True if its press opened or closed a screen. It is then ignored until it is released.
    consumed: bool,
}

/// A control going down or up.
#[derive(Clone, Copy)]
struct Change {
    control: Control,
    pad: Option<usize>,
    down: bool,
}

/// What is held and tilted now.
#[derive(Debug, Default)]
pub struct Devices {
    held: Vec<Held>,
    sticks: BTreeMap<(usize, Side), Vec2>,
    /// In pixels.
    pub pointer: Vec2,
    /// Whether a pad was used more recently than the keyboard or mouse.
    pub is_using_pad: bool,
    /// Whether a finger was used more recently than any of those.
    pub is_using_touch: bool,
    /// What the fingers on the game's touch controls ask for.
    pub touch: TouchInput,
    /// Whether the player is in a store or another menu of the game's, where every press must count.
    pub is_in_game_menu: bool,
    /// See [`Game::suspended_holds`](quintet_core::Game::suspended_holds).
    pub suspended_holds: Buttons,
    /// Whether a list covers the game, so that the pointer is not over it.
    pub is_game_covered: bool,
    /// Whether a press has started a rewind that the next press ends.
    pub is_rewind_latched: bool,
    /// See [`DeviceEvent::Composing`].
    pub composing: String,
    /// Whether a pad has shown itself. Until then, no prompt names a pad's controls.
    pub has_pad: bool,
    /// The pad that the latest press came from, if it came from one.
    pub pressed_on: Option<usize>,
}

impl Devices {
    /// Applies an event, and returns the controls that it newly pressed.
    pub fn apply(&mut self, event: &DeviceEvent, dead_zone: f32) -> Vec<Control> {
        self.has_pad |=
            matches!(event, DeviceEvent::PadFound(_) | DeviceEvent::PadButton { .. } | DeviceEvent::PadStick { .. });
        let changes = match *event {
            DeviceEvent::Key { place, label, down } => {
                vec![Change { control: Control::Key { place, label }, pad: None, down }]
            }
            DeviceEvent::Mouse { button, down } => vec![Change { control: Control::Mouse(button), pad: None, down }],
            DeviceEvent::PadButton { pad, button, down } => {
                vec![Change { control: Control::Pad(button), pad: Some(pad), down }]
            }
            DeviceEvent::PadStick { pad, side, tilt } => self.tilt(pad, side, apply_dead_zone(tilt, dead_zone)),
            DeviceEvent::Pointer(pointer) => {
                self.pointer = pointer;
                self.is_using_pad = false;
                Vec::new()
            }
            DeviceEvent::Touch(_) => {
                self.is_using_touch = true;
                self.is_using_pad = false;
                Vec::new()
            }
            DeviceEvent::Composing(ref text) => {
                self.composing.clone_from(text);
                Vec::new()
            }
            DeviceEvent::PadGone(gone) => {
                self.held.retain(|held| held.pad != Some(gone));
                self.sticks.retain(|(pad, _), _| *pad != gone);
                Vec::new()
            }
            // Releases go to whichever window has the focus, so ours may never come.
            DeviceEvent::Focus(false) => {
                self.held.clear();
                self.sticks.clear();
                self.is_rewind_latched = false;
                Vec::new()
            }
            DeviceEvent::Text(_) => {
                self.composing.clear();
                Vec::new()
            }
            DeviceEvent::Focus(true) | DeviceEvent::PadFound(_) | DeviceEvent::Wheel(_) => Vec::new(),
        };
        let mut pressed = Vec::new();
        for change in changes {
            if self.set(change) {
                pressed.push(change.control);
            }
        }
        pressed
    }

    /// Records a stick's tilt. The left stick also acts as four buttons, and this returns their states.
    fn tilt(&mut self, pad: usize, side: Side, tilt: Vec2) -> Vec<Change> {
        self.sticks.insert((pad, side), tilt);
        if tilt != Vec2::ZERO {
            self.is_using_pad = true;
        }
        if side == Side::Right {
            return Vec::new();
        }
        let directions =
            [(Pad::StickLeft, -tilt.x), (Pad::StickRight, tilt.x), (Pad::StickUp, -tilt.y), (Pad::StickDown, tilt.y)];
        let as_button = |(direction, amount): (Pad, f32)| {
            let control = Control::Pad(direction);
            let is_held = self.position(control, Some(pad)).is_some();
            let threshold = if is_held { STICK_RELEASE_TILT } else { STICK_PRESS_TILT };
            Change { control, pad: Some(pad), down: amount > threshold }
        };
        directions.into_iter().map(as_button).collect()
    }

    /// The index of a control in `held`. A key is found by its place alone, since Shift can change its label while it is down.
    fn position(&self, control: Control, pad: Option<usize>) -> Option<usize> {
        self.held.iter().position(|held| match (held.control, control) {
            (Control::Key { place: a, .. }, Control::Key { place: b, .. }) => a == b,
            (a, b) => a == b && held.pad == pad,
        })
    }

    /// Returns whether this is a new press.
    fn set(&mut self, Change { control, pad, down }: Change) -> bool {
        let position = self.position(control, pad);
        match position {
            None if down => {
                self.held.push(Held { control, pad, consumed: false });
                self.is_using_pad = pad.is_some();
                self.pressed_on = pad;
            }
            Some(position) if !down => {
                self.held.remove(position);
            }
            _ => {}
        }
        down && position.is_none()
    }

    /// Ignores a held control until it is pressed again.
    pub fn consume(&mut self, control: Control) {
        for held in self.held.iter_mut().filter(|held| held.control == control) {
            held.consumed = true;
        }
    }

    /// The controls that are down, even those that are consumed.
    pub fn down(&self) -> impl Iterator<Item = Control> {
        self.held.iter().map(|held| held.control)
    }

    /// What a player's fingers ask for.
    pub fn touch_of(&self, source: Source) -> TouchInput {
        if matches!(source, Source::All | Source::Touch) { self.touch } else { TouchInput::default() }
    }

    /// The controls that are held and not consumed.
    pub fn held(&self) -> impl Iterator<Item = Control> {
        self.held_on(Source::All)
    }

    /// The same, on one player's devices.
    pub fn held_on(&self, source: Source) -> impl Iterator<Item = Control> {
        self.held.iter().filter(move |held| !held.consumed && source.includes(held.pad)).map(|held| held.control)
    }

    /// Whether a player is aiming with the pointer.
    pub fn has_pointer(&self, source: Source) -> bool {
        let has_mouse = match source {
            Source::All => !self.is_using_pad && !self.is_using_touch,
            Source::LeftKeys => true,
            Source::RightKeys | Source::Pad(_) | Source::Touch => false,
        };
        has_mouse && !self.is_game_covered
    }

    pub fn is_held(&self, control: Control) -> bool {
        self.held().any(|held| held == control)
    }

    /// The device that the player used last.
    pub fn in_use(&self) -> Device {
        if self.is_using_pad { Device::Pad } else { Device::Keyboard }
    }

    /// The greatest tilt of a player's sticks on a side, beyond the dead zone.
    pub fn stick(&self, source: Source, side: Side) -> Vec2 {
        let tilts = self
            .sticks
            .iter()
            .filter(|((pad, stick_side), _)| *stick_side == side && source.includes(Some(*pad)))
            .map(|(_, tilt)| *tilt);
        tilts.max_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default()
    }
}

/// A tilt rescaled to start from 0 at the edge of the dead zone.
fn apply_dead_zone(tilt: Vec2, dead_zone: f32) -> Vec2 {
    tilt.normalize_or_zero() * ((tilt.length() - dead_zone) / (1.0 - dead_zone)).clamp(0.0, 1.0)
}
