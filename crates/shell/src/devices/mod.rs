//! Keyboard, mouse and gamepads. Their events become [`DeviceEvent`]s at the edge, so that tests can make them.

mod controller;
pub mod edge;

pub use controller::Controller;

use quintet_core::Vec2;
use quintet_core::controls::{Mouse, Pad};
use std::collections::BTreeMap;

/// A stick counts as a button past the first tilt, until it falls back below the second.
const STICK_PRESS: [f32; 2] = [0.4, 0.25];

/// Something that a device or the window reports.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the variants say what their fields are")]
pub enum DeviceEvent {
    /// A key, by the names of its place and of its label. A key that repeats goes down again.
    Key { place: &'static str, label: &'static str, down: bool },
    /// Typed or pasted text.
    Text(String),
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
    /// The pad with this number was unplugged.
    PadGone(usize),
    /// The window gained or lost the focus.
    Focus(bool),
}

impl DeviceEvent {
    /// Whether a key or a button went down.
    pub fn is_press(&self) -> bool {
        matches!(
            self,
            Self::Key { down: true, .. } | Self::Mouse { down: true, .. } | Self::PadButton { down: true, .. }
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

/// Something that can be held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Key { place: &'static str, label: &'static str },
    Mouse(Mouse),
    Pad(Pad),
}

impl Control {
    /// Whether holding it runs any game backwards.
    pub fn rewinds(self) -> bool {
        matches!(self, Self::Key { place: "Backspace", .. } | Self::Pad(Pad::Select))
    }
}

#[derive(Clone, Copy, Debug)]
struct Held {
    control: Control,
    pad: Option<usize>,
    /// It opened or closed a screen, so it means nothing more until it is let go.
    spent: bool,
}

/// What is held and tilted now. All pads act as one, so a pad works whenever it is plugged in.
#[derive(Debug, Default)]
pub struct Devices {
    held: Vec<Held>,
    sticks: BTreeMap<(usize, Side), Vec2>,
    /// In pixels.
    pub pointer: Vec2,
    /// Whether a pad was used more lately than the keyboard or mouse.
    pub pad_is_latest: bool,
}

impl Devices {
    /// Takes an event, and returns the controls that it newly pressed.
    pub fn apply(&mut self, event: &DeviceEvent, dead_zone: f32) -> Vec<Control> {
        let changes = match *event {
            DeviceEvent::Key { place, label, down } => vec![(Control::Key { place, label }, None, down)],
            DeviceEvent::Mouse { button, down } => vec![(Control::Mouse(button), None, down)],
            DeviceEvent::PadButton { pad, button, down } => vec![(Control::Pad(button), Some(pad), down)],
            DeviceEvent::PadStick { pad, side, tilt } => self.tilt(pad, side, beyond(tilt, dead_zone)),
            DeviceEvent::Pointer(pointer) => {
                (self.pointer, self.pad_is_latest) = (pointer, false);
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
                Vec::new()
            }
            DeviceEvent::Focus(true) | DeviceEvent::Text(_) | DeviceEvent::Wheel(_) => Vec::new(),
        };
        changes
            .into_iter()
            .filter(|&(control, pad, down)| self.set(control, pad, down))
            .map(|change| change.0)
            .collect()
    }

    fn tilt(&mut self, pad: usize, side: Side, tilt: Vec2) -> Vec<(Control, Option<usize>, bool)> {
        self.sticks.insert((pad, side), tilt);
        self.pad_is_latest |= tilt != Vec2::ZERO;
        let ways =
            [(Pad::StickLeft, -tilt.x), (Pad::StickRight, tilt.x), (Pad::StickUp, -tilt.y), (Pad::StickDown, tilt.y)];
        let as_button = |(way, amount): (Pad, f32)| {
            let held = self.position(Control::Pad(way), Some(pad)).is_some();
            (Control::Pad(way), Some(pad), amount > STICK_PRESS[usize::from(held)])
        };
        ways.into_iter().filter(|_| side == Side::Left).map(as_button).collect()
    }

    /// A key goes by its place alone, since Shift can change its label while it is down.
    fn position(&self, control: Control, pad: Option<usize>) -> Option<usize> {
        self.held.iter().position(|held| match (held.control, control) {
            (Control::Key { place: a, .. }, Control::Key { place: b, .. }) => a == b,
            (a, b) => a == b && held.pad == pad,
        })
    }

    /// Returns whether this is a new press.
    fn set(&mut self, control: Control, pad: Option<usize>, down: bool) -> bool {
        let position = self.position(control, pad);
        match position {
            None if down => {
                self.held.push(Held { control, pad, spent: false });
                self.pad_is_latest = pad.is_some();
            }
            Some(position) if !down => drop(self.held.remove(position)),
            _ => {}
        }
        down && position.is_none()
    }

    /// Makes a held control mean nothing until it is pressed again.
    pub fn spend(&mut self, control: Control) {
        for held in self.held.iter_mut().filter(|held| held.control == control) {
            held.spent = true;
        }
    }

    /// Whether a control that rewinds is down, even if it closed a screen.
    pub fn rewinding(&self) -> bool {
        self.held.iter().any(|held| held.control.rewinds())
    }

    /// What is held and not spent.
    pub fn held(&self) -> impl Iterator<Item = Control> {
        self.held.iter().filter(|held| !held.spent).map(|held| held.control)
    }

    /// The greatest tilt of any pad's stick on a side, beyond the dead zone.
    pub fn stick(&self, side: Side) -> Vec2 {
        let tilts = self.sticks.iter().filter(|((_, of), _)| *of == side).map(|(_, tilt)| *tilt);
        tilts.max_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default()
    }
}

/// A tilt rescaled to start from 0 at the edge of the dead zone.
fn beyond(tilt: Vec2, dead_zone: f32) -> Vec2 {
    tilt.normalize_or_zero() * ((tilt.length() - dead_zone) / (1.0 - dead_zone)).clamp(0.0, 1.0)
}
