//! What can happen during a tick. The sound, the view and the story react to it.

use crate::arcade::content::{Attack, Colour, Kind};
use quintet_core::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A later sector began. Its `number` counts from 1.
    SectorBegan {
        number: u32,
    },
    WaveCleared,
    SaucerCame,
    /// The saucer was shot down, so a bonus round follows this wave.
    BonusOpened,
    BonusWon,
    BonusMissed,
    BossCame,
    /// The boss has reached its place, and the fight begins.
    BossArrived,
    BossFell,
    ForkOpened,
    BranchTaken,
    /// One of the last seconds of a Blitz began.
    Countdown,

    Fired {
        seat: usize,
        at: Vec2,
    },
    Hurled {
        seat: usize,
        at: Vec2,
    },
    /// A bolt hurt an alien, which lives.
    Wounded(Vec2),
    /// A plate or a seal stopped a bolt.
    Blocked(Vec2),
    /// A mirror sent a bolt back as a shot.
    Reflected(Vec2),
    /// An alien hopped out of a bolt's way.
    Dodged(Vec2),
    Blast {
        at: Vec2,
        radius: f32,
    },
    /// `chain` includes this kill. A boss's part has no colour.
    Killed {
        kind: Kind,
        colour: Option<Colour>,
        at: Vec2,
        points: u64,
        chain: u32,
    },

    /// A player killed enough aliens of one colour in a row, and that colour's capsule dropped.
    SetMade {
        seat: usize,
        colour: Colour,
        at: Vec2,
    },
    GunTaken {
        seat: usize,
        colour: Colour,
        at: Vec2,
    },
    FeverBegan,
    /// The score passed the mark for another life.
    LifeEarned,
    MultiplierRose,
    /// A chain that was multiplying the score ended.
    ChainBroke,

    WoundUp {
        attack: Attack,
        at: Vec2,
    },
    Attacked {
        attack: Attack,
        at: Vec2,
    },
    /// An alien left the field, because the fleet has landed.
    MadeOff {
        kind: Kind,
        colour: Option<Colour>,
        at: Vec2,
    },
    /// A diver broke itself on a shield.
    Crashed(Vec2),
    ShieldHit(Vec2),
    ShieldMended(Vec2),
    ShipHit {
        seat: usize,
        at: Vec2,
        cause: Cause,
    },
    ShipReturned {
        seat: usize,
        at: Vec2,
    },
}

/// What destroyed a ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Shot,
    Dive,
    Beam,
    Landing,
}
