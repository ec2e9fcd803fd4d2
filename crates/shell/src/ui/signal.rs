//! The input that screens receive, and what each control means in a menu.

use crate::devices::{Control, Touch};
use quintet_core::Vec2;
use quintet_core::controls::{Mouse, Pad};

/// An input event for a screen. Points are on the menus' page.
#[derive(Clone, Copy, Debug)]
pub enum Signal<'a> {
    /// A new press, with what it means in a menu. A control that was already down never sends one.
    Press(Control, Option<Command>),
    /// A direction is still held.
    Repeat(Command),
    Text(&'a str),
    /// All of the text field's new text, from a page's own field.
    SetText(&'a str),
    /// An item whose trigger is [`Trigger::Entry`](super::Trigger::Entry) was chosen.
    Entry(usize),
    /// A finger, in pixels, on a screen that is neither a list nor a run.
    Touch(Touch),
    /// A file or folder was dropped on a screen that takes those itself.
    Dropped(&'a std::path::Path),
    PointerMoved(Vec2),
    Wheel(f32),
    /// The player can no longer play: the window lost the focus, or their pad was unplugged.
    Interrupted,
    /// The inspector asks for a tick forwards, or backwards.
    Step {
        forwards: bool,
    },
    /// Something else about the devices changed.
    Changed,
}

/// What a control means in a menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// The direction is a unit vector.
    Move(Vec2),
    Select,
    Click(Vec2),
    Back,
    Pause,
    Erase,
}

impl Command {
    /// Pause is not among these, since the player can bind it.
    pub fn of(control: Control, pointer: Vec2) -> Option<Self> {
        Some(match control {
            Control::Key { place: "Up" | "W", .. } | Control::Pad(Pad::Up | Pad::StickUp) => Self::Move(Vec2::NEG_Y),
            Control::Key { place: "Down" | "S", .. } | Control::Pad(Pad::Down | Pad::StickDown) => Self::Move(Vec2::Y),
            Control::Key { place: "Left" | "A", .. } | Control::Pad(Pad::Left | Pad::StickLeft) => {
                Self::Move(Vec2::NEG_X)
            }
            Control::Key { place: "Right" | "D", .. } | Control::Pad(Pad::Right | Pad::StickRight) => {
                Self::Move(Vec2::X)
            }
            // NotLink is steered with the letters Z Q S D on any layout, so its players expect Z to be up in menus too.
            Control::Key { label: "Z", .. } => Self::Move(Vec2::NEG_Y),
            Control::Key { label: "Enter" | "Space", .. } | Control::Pad(Pad::South) => Self::Select,
            Control::Key { label: "Escape", .. } | Control::Pad(Pad::East) | Control::Mouse(Mouse::Right) => Self::Back,
            Control::Key { label: "Backspace", .. } | Control::Pad(Pad::West) => Self::Erase,
            Control::Mouse(Mouse::Left) => Self::Click(pointer),
            _ => return None,
        })
    }

    pub fn repeats(self) -> bool {
        matches!(self, Self::Move(_) | Self::Erase)
    }
}

impl Signal<'_> {
    pub fn command(self) -> Option<Command> {
        match self {
            Self::Press(_, command) => command,
            Self::Repeat(command) => Some(command),
            _ => None,
        }
    }

    /// The label of the key that was pressed, if one was.
    pub fn key(self) -> Option<&'static str> {
        if let Self::Press(Control::Key { label, .. }, _) = self { Some(label) } else { None }
    }
}
