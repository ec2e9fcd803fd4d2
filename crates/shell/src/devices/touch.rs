//! Fingers on the screen.

use quintet_core::{Buttons, Vec2};

/// Something that one finger does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    /// The same for all that one finger does, until it is lifted.
    pub finger: u64,
    /// What it does.
    pub phase: Phase,
    /// Where it is, in pixels.
    pub at: Vec2,
}

/// The steps of a touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The finger lands.
    Start,
    /// It moves.
    Move,
    /// It is lifted.
    End,
    /// The system has taken it over, so it must not count as a tap.
    Cancel,
}

/// What the fingers on a game's touch controls ask for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TouchInput {
    pub buttons: Buttons,
    /// The actions that come with steering or aiming. They are never toggles.
    pub implied: Buttons,
    pub stick: Vec2,
    pub aim: Vec2,
    pub drag: Option<Drag>,
    pub rewinds: bool,
}

/// A finger that drags the player sideways.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    /// How far it has gone since it landed, in ticks of the player's movement. To the left is negative.
    pub ticks: f32,
    pub left: Buttons,
    pub right: Buttons,
}
