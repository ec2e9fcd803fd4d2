//! The kinds of attack, missile, ware, move and charm. Maps, tuning and rules all refer to these.

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// An attack that an enemy's row can list. Its numbers are a row of `[attacks]` in `tuning.toml`, and
/// `rules/enemy_attacks.rs` has its missiles and effects.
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
    Thrust,
    Spin,
    Snip,
    Zap,
    Bubble,
    Swoop,
    Gore,
    Blink,
    Burst,
    Pound,
    Pinch,
    Scuttle,
    Surge,
    Quake,
    Whirl,
    Reap,
    Stars,
    Eclipse,
}

impl Attack {
    /// Whether it works at any distance.
    pub fn is_ranged(self) -> bool {
        use Attack::*;
        matches!(self, Shot | Breath | Howl | Gaze | Spit | Hurl | Beam | Bolt | Smite | Storm)
            || matches!(self, Bubble | Blink | Surge | Stars | Eclipse)
    }

    /// Whether it is a charge of any kind: a run that ends early at a wall.
    pub fn is_charge(self) -> bool {
        matches!(self, Self::Charge | Self::Dart | Self::Swoop | Self::Gore | Self::Scuttle)
    }

    /// Whether it hurts on both sides, and for longer than a roll is safe.
    pub fn is_all_round(self) -> bool {
        matches!(self, Self::Spin | Self::Zap | Self::Burst | Self::Whirl)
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
    /// It drifts after the knight until he bursts it.
    Bubble,
    Geyser,
    Star,
    Moonbeam,
    /// The knight's own, from a charm. It hurts the first enemy that it meets.
    Crescent,
}

impl MissileKind {
    /// Whether it stands on the ground, and strikes there after a warning.
    pub fn is_column(self) -> bool {
        matches!(self, Self::Lightning | Self::Geyser | Self::Moonbeam)
    }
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

/// A move that the knight earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Enum, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Move {
    /// A horizontal burst through the air, in which attacks miss him.
    Dash,
    /// He clings to rough walls and to gates, and kicks off them.
    WallJump,
    /// A downward strike that bounces off enemies and gourds.
    Plunge,
    /// A chain that pulls him to a ring, or an enemy off its guard.
    Grapple,
}

/// Which moves he has.
pub type Moves = EnumMap<Move, bool>;

/// What a charm does. `tuning.toml` says what its `amount` means for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Enum)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "tuning.toml documents them")]
pub enum Effect {
    Reach,
    Leech,
    Thorns,
    Fury,
    GoldenBlows,
    CuttingRoll,
    Crescent,
    Riposte,
    Haste,
    Ward,
    Mirror,
    Aerial,
}

/// Something that he finds or buys once, and keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    /// A relic, which teaches a move.
    Relic(Move),
    /// The charm that its object is named for.
    Charm,
    /// One more slot for charms.
    Clasp,
    /// A chest of gold.
    Hoard,
}

/// A hazard that comes and goes in a rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trap {
    /// Water that rises slowly, and carries him back to safe ground.
    Tide,
    /// Thorns that stir, and then shoot up.
    Bramble,
    /// A hammer that shudders, and then drops.
    Press,
}
