//! The controls that a game puts on a touch screen. They give the same [`Input`](crate::Input) that keys and pads do.

use crate::{Buttons, Message};

/// What fingers can do at one moment of a run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TouchControls {
    /// What a finger does where there is no button.
    pub steering: Steering,
    /// The buttons that have a use now.
    pub buttons: Vec<TouchButton>,
    /// The actions that are held for the player, such as aiming at the nearest enemy.
    pub held: Buttons,
    /// If there are any, a finger on the buttons' side is a stick that aims. It holds these in place of `held`.
    pub held_while_aiming: Buttons,
}

/// The actions of the four directions. A game leaves those that it lacks as [`Buttons::NONE`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Directions {
    pub left: Buttons,
    pub right: Buttons,
    pub up: Buttons,
    pub down: Buttons,
}

/// How a finger moves the player.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Steering {
    /// It does not.
    #[default]
    None,
    /// A stick of eight directions, which begins wherever the finger lands.
    Stick(Directions),
    /// The same for a game that is mostly left and right. Up and down need a firm push, so that a run never ducks.
    SidewaysStick(Directions),
    /// The player goes as far to the left or right as the finger does, at their own speed.
    Drag {
        /// Only left and right are used.
        directions: Directions,
        /// How far a tick of one of those moves the player, in the units of the view.
        step: f32,
        /// The actions that are held while the finger is down.
        held: Buttons,
    },
}

impl Steering {
    /// Every action that it can hold.
    pub fn actions(self) -> Buttons {
        match self {
            Self::None => Buttons::NONE,
            Self::Stick(to) | Self::SidewaysStick(to) => to.left | to.right | to.up | to.down,
            Self::Drag { directions, held, .. } => directions.left | directions.right | held,
        }
    }
}

/// Where a button is. A button keeps its place while others come and go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The large one under the thumb.
    Thumb,
    /// One of three round that, from 0 beside it to 2 above it.
    Near(u8),
    /// One of five round those, from 0 beside them to 4 above them.
    Far(u8),
    /// One of three beside Pause, for what is never pressed in a hurry.
    Corner(u8),
}

/// A button on the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct TouchButton {
    /// Where it is.
    pub slot: Slot,
    /// The actions that it holds.
    pub action: Buttons,
    /// Whether `action` is one of the view's [switches](crate::Info::switches) instead.
    pub is_switch: bool,
    /// The name of its sprite. Prompts for its action show that too.
    pub icon: &'static str,
    /// What it does, in a word or two. This is shown while the button is new.
    pub label: Message,
}

impl TouchButton {
    /// A button that holds an action.
    pub fn new(slot: Slot, action: Buttons, icon: &'static str, label: impl Into<Message>) -> Self {
        Self { slot, action, is_switch: false, icon, label: label.into() }
    }
}
