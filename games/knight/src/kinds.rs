//! The kinds of attack, missile and ware. Maps, tuning and rules all refer to these.

use enum_map::Enum;
use serde::{Deserialize, Serialize};

/// An attack that an enemy's row can list. `docs/knight.md` describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Enum)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Attack {
    Slash,
    Shot,
    Chop,
    Sweep,
    Charge,
    Leap,
    Bite,
    Breath,
    Kick,
    Pounce,
    Howl,
    Gaze,
    Spit,
    Lash,
    Dart,
    Stomp,
    Hurl,
    Beam,
    Hammer,
    Swing,
    Bolt,
    Smite,
    Slam,
    Storm,
}

impl Attack {
    /// Whether it works at any distance.
    pub fn is_ranged(self) -> bool {
        use Attack::*;
        matches!(self, Shot | Breath | Howl | Gaze | Spit | Hurl | Beam | Bolt | Smite | Storm)
    }

    /// Whether it is a run that ends at a wall.
    pub fn is_rush(self) -> bool {
        matches!(self, Self::Charge | Self::Dart)
    }

    /// Whether it is a jump at the knight, which hurts as it lands.
    pub fn is_leap(self) -> bool {
        matches!(self, Self::Leap | Self::Pounce | Self::Slam)
    }
}

/// A kind of missile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum MissileKind {
    Arrow,
    Wave,
    Fire,
    Ember,
    Venom,
    Boulder,
    Bolt,
    Lightning,
    /// A thunderbolt that the knight has sent back.
    ReturnedBolt,
    /// The shot of the knight's owl.
    Feather,
}

/// Something that a merchant sells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ware {
    /// A pet that shoots at the enemy that the knight hit last.
    Owl,
    /// More health.
    Vigour,
    /// More damage.
    Edge,
    /// More stamina.
    Wind,
    /// One more drink.
    Flask,
}
