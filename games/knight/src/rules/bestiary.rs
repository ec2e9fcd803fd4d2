//! The kinds of enemy, their attacks, and where each one's numbers are.

use crate::content::{AttackTuning, Attacks, Enemies, EnemyTuning};
use serde::{Deserialize, Serialize};

/// A class of enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Kind {
    Skeleton,
    Archer,
    Minotaur,
    Cerberus,
    Medusa,
    Cyclops,
    Zeus,
}

/// An enemy's attack, in the order of the kinds. `docs/knight.md` describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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

impl Kind {
    /// Whether it has phases and a health bar, and stays dead.
    pub fn is_boss(self) -> bool {
        self >= Self::Minotaur
    }
}

impl Attack {
    /// Whether it is a run that ends at a wall.
    pub fn is_rush(self) -> bool {
        matches!(self, Self::Charge | Self::Dart)
    }

    /// Whether it is a jump at the knight, which hurts as it lands.
    pub fn is_leap(self) -> bool {
        matches!(self, Self::Leap | Self::Pounce | Self::Slam)
    }

    /// The sounds of its wind-up and of its strike.
    pub(crate) fn sounds(self) -> [&'static str; 2] {
        match self {
            Self::Slash => ["skeleton-windup", "skeleton-swing"],
            Self::Shot => ["bow-draw", "bow-shot"],
            Self::Chop | Self::Sweep => ["snort", "axe-swing"],
            Self::Charge => ["roar", "charge"],
            Self::Leap => ["snort", "jump"],
            Self::Bite | Self::Kick | Self::Pounce => ["growl", "bite"],
            Self::Breath => ["growl", "fire"],
            Self::Howl => ["growl", "howl"],
            Self::Gaze => ["gaze", "beam"],
            Self::Spit => ["hiss", "spit"],
            Self::Lash | Self::Dart => ["hiss", "swing-heavy"],
            Self::Stomp | Self::Hammer => ["grunt", "axe-swing"],
            Self::Hurl => ["grunt", "hurl"],
            Self::Beam => ["gaze", "beam"],
            Self::Swing | Self::Slam => ["crackle", "axe-swing"],
            Self::Bolt | Self::Smite | Self::Storm => ["crackle", "bolt"],
        }
    }
}

impl Enemies {
    /// A class's numbers.
    pub fn of(&self, kind: Kind) -> &EnemyTuning {
        [&self.skeleton, &self.archer, &self.minotaur, &self.cerberus, &self.medusa, &self.cyclops, &self.zeus]
            [kind as usize]
    }
}

impl Attacks {
    /// An attack's numbers.
    pub fn of(&self, attack: Attack) -> &AttackTuning {
        [
            &self.slash,
            &self.shot,
            &self.chop,
            &self.sweep,
            &self.charge,
            &self.leap,
            &self.bite,
            &self.breath,
            &self.kick,
            &self.pounce,
            &self.howl,
            &self.gaze,
            &self.spit,
            &self.lash,
            &self.dart,
            &self.stomp,
            &self.hurl,
            &self.beam,
            &self.hammer,
            &self.swing,
            &self.bolt,
            &self.smite,
            &self.slam,
            &self.storm,
        ][attack as usize]
    }
}
