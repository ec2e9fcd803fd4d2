//! The rows of `[creatures]`, and the behaviours that they pick from.

use serde::Deserialize;

quintet_content::tables! {
    CreatureRow {
        shape: Shape, moves: Gait, speed: f32, range: f32, radius: f32, hurts: bool, coils: u32, needed: bool,
        attack: Attack, angry_attack: Attack, period: f32, reach: f32, count: u32,
    }
}

impl CreatureRow {
    /// A boss must be circled more than once.
    pub fn is_boss(&self) -> bool {
        self.coils > 1
    }
}

/// The model that a creature is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    Lamb,
    Crab,
    Roller,
    Frog,
    Urchin,
    Wasp,
    Penguin,
    Walrus,
    Owl,
}

/// How a creature moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gait {
    Stand,
    /// To and fro along the way that it faces.
    Patrol,
    /// In a circle round its cell.
    Orbit,
    /// It patrols in leaps that a snake can pass under.
    Hop,
    /// It rises out of the ground and sinks again.
    Pop,
    /// It flies at a snake that comes near its cell.
    Chase,
}

/// What a creature throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Attack {
    None,
    /// A ring of balls that spreads out.
    Wave,
    /// Arms of balls that turn, with room inside them.
    Sweep,
    /// A shell that falls where the snake is going.
    Lob,
}
