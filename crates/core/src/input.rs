//! All that a player does in one tick, already rounded, so that live play and a replay agree.

use crate::Vec2;
use serde::{Deserialize, Serialize};
use std::ops::{BitOr, BitOrAssign};

/// One tick's input. Replays store it as it is laid out here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    /// The actions held.
    pub buttons: Buttons,
    /// The left stick.
    pub stick: Stick,
    /// Where the player aims.
    pub aim: Aim,
    /// One of the game's [choices](crate::Info::choices), counted from 1, or 0 for none.
    pub choice: u8,
}

impl From<Buttons> for Input {
    fn from(buttons: Buttons) -> Self {
        Self { buttons, ..Self::default() }
    }
}

/// A set of a game's actions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Buttons(u32);

impl Buttons {
    /// No action.
    pub const NONE: Self = Self(0);

    /// The action at an index in the game's list.
    pub const fn nth(index: usize) -> Self {
        Self(1 << index)
    }

    /// The index of the set's first action.
    pub const fn index(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// Both sets together.
    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// These actions, except those in `others`. Without the previous tick's actions, they are the newly pressed ones.
    pub const fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// Those of these actions that are also in `others`.
    pub const fn among(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    /// Whether any of `actions` is in the set.
    pub const fn has(self, actions: Self) -> bool {
        self.0 & actions.0 != 0
    }

    /// This set if `held`, else none.
    pub const fn when(self, held: bool) -> Self {
        if held { self } else { Self::NONE }
    }

    /// -1, 0 or 1: opposite actions cancel.
    pub fn axis(self, negative: Self, positive: Self) -> f32 {
        match (self.has(negative), self.has(positive)) {
            (true, false) => -1.0,
            (false, true) => 1.0,
            _ => 0.0,
        }
    }
}

impl BitOr for Buttons {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.with(other)
    }
}

impl BitOrAssign for Buttons {
    fn bitor_assign(&mut self, other: Self) {
        *self = self.with(other);
    }
}

/// A stick's tilt, with y down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stick([i8; 2]);

impl Stick {
    /// The stored value of a full tilt.
    const FULL_TILT: f32 = 127.0;

    /// Rounds a tilt whose parts run from -1 to 1.
    pub fn new(tilt: Vec2) -> Self {
        Self((tilt * Self::FULL_TILT).round().to_array().map(|part| part as i8))
    }

    /// The tilt, at most 1 long.
    pub fn tilt(self) -> Vec2 {
        (Vec2::from(self.0.map(f32::from)) / Self::FULL_TILT).clamp_length_max(1.0)
    }
}

/// A point of the world, to a sixteenth of a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point([i16; 2]);

impl Point {
    /// How far from the origin a point can be, on either axis.
    pub const REACH: f32 = 2047.0;
    const STEPS_PER_UNIT: f32 = 16.0;

    /// Rounds a position.
    pub fn new(position: Vec2) -> Self {
        Self((position * Self::STEPS_PER_UNIT).round().to_array().map(|part| part as i16))
    }

    /// The position.
    pub fn position(self) -> Vec2 {
        Vec2::from(self.0.map(f32::from)) / Self::STEPS_PER_UNIT
    }
}

/// Where a player aims.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// The aim does not change.
    #[default]
    None,
    /// With the pointer, at a point.
    At(Point),
    /// With the right stick, along a direction.
    Along(Stick),
}
