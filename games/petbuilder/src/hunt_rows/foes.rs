//! The rows of `[foes]`: the Hunt's enemies and bosses.

use quintet_content::tuning::RowId;
use serde::{Deserialize, Serialize};

/// A kind of enemy in the Hunt.
pub type FoeKind = RowId<FoeRow>;

quintet_content::tables! {
    FoeRow {
        health: f32, speed: f32, radius: f32, wound: f32, loot: f32, first_wave: u32, share: f32, pack: u32, boss: bool,
        moves: Movement, flies: bool, lid: f32, attacks: Vec<Attack>, attacks_2: Vec<Attack>, attacks_3: Vec<Attack>,
        seconds: f32, range: f32, dies: Death, spawns: String, spawn_count: u32, sprite: String, sprite_radius: f32,
        home: String,
    }
}

impl FoeRow {
    /// How many phases share its health.
    pub fn phases(&self) -> u8 {
        1 + u8::from(!self.attacks_2.is_empty()) + u8::from(!self.attacks_3.is_empty())
    }

    /// The attacks that it uses in turn during a phase, counted from 0.
    pub fn attacks_in(&self, phase: u8) -> &[Attack] {
        match phase {
            0 => &self.attacks,
            1 if !self.attacks_2.is_empty() => &self.attacks_2,
            _ => &self.attacks_3,
        }
    }
}

/// How an enemy moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Movement {
    /// Straight at the nearest player.
    Chase,
    /// The same, until the player is in range.
    KeepAway,
    /// At the player, swinging from side to side.
    Weave,
    /// Round the player, at the edge of its range.
    Circle,
    /// To where the player is going.
    HeadOff,
    /// To the nearest meat, which it eats.
    Steal,
}

/// What an enemy winds up for. An arena's hazard is one of these too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Attack {
    /// One shot.
    Spit,
    /// Five shots in a fan.
    Fan,
    /// A ring of shots.
    Ring,
    /// Shots of rising speed all round, which open into a spiral.
    Spiral,
    /// A row of shots with one gap crosses the whole arena.
    Curtain,
    /// The ground under the player explodes.
    Slam,
    /// A row of explosions runs towards the player.
    Fissure,
    /// A dash along a marked lane.
    Charge,
    /// It lands in a marked circle.
    Leap,
    /// It raises the enemies that its row names.
    Summon,
    /// It heals the enemies near it.
    Mend,
    /// Mud spreads near the player, and slows all who wade in it.
    Bog,
}

/// What happens when an enemy dies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Death {
    /// Nothing more.
    Plainly,
    /// After a warning it bursts, which hurts everyone near it.
    Burst,
    /// The enemies that its row names take its place.
    Split,
    /// It leaves mud.
    Bog,
}
