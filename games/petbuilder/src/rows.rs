//! The rows of `[enemies]` and `[guns]` in `tuning.toml`, and the behaviours that they pick from.

use quintet_content::tuning::RowId;
use serde::Deserialize;
use strum::IntoStaticStr;

/// A kind of enemy.
pub type Kind = RowId<EnemyRow>;
/// A kind of gun.
pub type Gun = RowId<GunRow>;
/// The lowest and the highest value of a random number.
pub type RandomRange = [f32; 2];

/// The length of a table that has a place for every [`Kind`], whose index is a byte.
pub const KIND_TABLE_LENGTH: usize = 256;
/// The first row of `[enemies]`. Bosses summon it, and it fills a wave that has no other.
pub const BASIC_ENEMY: Kind = Kind::nth(0);
/// The first row of `[guns]`, which the player starts with.
pub const FIRST_GUN: Gun = Gun::nth(0);
/// There is one number key, and one place in the store, for each gun.
pub const MAX_GUNS: usize = 9;

quintet_content::tables! {
    EnemyRow {
        health: f32, speed: f32, contact: f32, quid: u32, first_wave: u32, share: f32,
        sprite: String, frame_ticks: f32, size: Size,
        moves: Movement, flies: bool, attacks: Attack, boss_attacks: Vec<BossAttack>, hurt: Weakness, dies: Death,
    }
    GunRow {
        price: u64, cooldown: RandomRange, bullets: u32, damage: RandomRange, knockback: RandomRange,
        speed: RandomRange, spread: RandomRange,
        sprite: String, sound: GunSound, shake: f32, fires: Pattern, flight: Flight,
    }
}

/// The size of an enemy. Each size has its own crowd.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Size {
    /// Most enemies.
    Common,
    /// It shoves common enemies aside.
    Brute,
    /// One comes every `waves.boss_every` waves. The bosses take turns in the order of their rows.
    Boss,
}

impl Size {
    /// Every size, from the smallest to the largest.
    pub const ALL: [Self; 3] = [Self::Common, Self::Brute, Self::Boss];
}

/// How an enemy moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Movement {
    /// It goes straight for the player.
    Chase,
    /// It stops when the player is within spitting range.
    KeepAway,
}

/// How an enemy attacks. Touching one always hurts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Attack {
    /// It has no other attack.
    Touch,
    /// It stops, winds up, and spits at where the player is going.
    Spit,
}

/// An attack that a boss winds up for. A boss with several uses them in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BossAttack {
    /// Two circles explode: one where the player is, and one where they are going.
    Slams,
    /// Two rings of orbs.
    Rings,
    /// A dash at the player.
    Charge,
    /// Fans of three orbs.
    Fans,
}

/// How an enemy takes damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Weakness {
    /// In full.
    Always,
    /// A straight bullet deals only a part of its damage, and goes no further.
    Shielded,
}

/// What happens when an enemy dies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Death {
    /// It drops its coin.
    Plainly,
    /// After a warning it also bursts, which hurts everyone near it.
    Burst,
    /// It also fills the pet.
    Feast,
}

/// Where a gun sends its bullets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pattern {
    /// Near the aim. In Swarm it fires a whole volley.
    Aimed,
    /// In one blast that lights the arena, and is the same in Swarm.
    Blast,
}

/// How a gun's bullets fly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flight {
    /// In a line.
    Straight,
    /// Enemies pull them, and they slip past shields.
    Homing,
}

/// The sound of a shot. Each is named like its file in `sounds/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum GunSound {
    Pistol,
    Handgun,
    Shotgun,
    MachineGun,
    RingBlast,
    Homing,
}
