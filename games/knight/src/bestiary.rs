//! A row of `[enemies]` in `tuning.toml`, and the behaviours that it picks from. `rules/enemy*.rs` carry them out.

use crate::kinds::Attack;
use quintet_content::tuning::RowId;
use quintet_core::Vec2;
use serde::Deserialize;
use strum::IntoStaticStr;

/// A kind of enemy.
pub type Kind = RowId<EnemyRow>;

quintet_content::tables! {
    EnemyRow {
        health: i32, speed: f32, sight: f32, coins: u32, size: Vec2,
        moves: Movement, flies: bool, hurt: Weakness, dies: Death, phases: u8, chooses: Choice, counter: Counter,
        attacks: Vec<Attack>, attacks_2: Vec<Attack>, attacks_3: Vec<Attack>,
        far_attacks: Vec<Attack>, far_attacks_2: Vec<Attack>, far_attacks_3: Vec<Attack>,
        sprite: String, scale: f32, roar: Roar, bars_roll: bool, rank: u32, might: f32, toughness: f32,
    }
}

impl EnemyRow {
    /// Whether it has phases and a health bar, and stays dead.
    pub fn is_boss(&self) -> bool {
        self.dies != Death::Plainly
    }
}

/// How an enemy that has noticed the knight moves between its attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Movement {
    /// It goes to him.
    Chase,
    /// It waits for him to come.
    Stand,
}

/// How an enemy chooses its next attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Choice {
    /// It uses the first of its `attacks` whenever the knight is in range.
    First,
    /// It draws one of its near or far attacks, and avoids the one that it used last.
    AtRandom,
}

/// An attack that comes before the usual choice, when the knight invites it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Counter {
    /// There is none.
    None,
    /// A kick at a knight who is behind it.
    Kick,
    /// A thunderbolt at a knight who is far away.
    Bolt,
    /// A spin at a knight who rolls up to it, or past it.
    Spin,
    /// The same, with the reach of a giant.
    Whirl,
}

/// Where and when an enemy can be hurt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Weakness {
    /// Anywhere, at any time.
    Always,
    /// Only from behind.
    FromBehind,
    /// Only in its eye, which is high up except after some attacks.
    InTheEye,
    /// Only while its shield is down: after its own bolt has hit it, or after a slam.
    WhenUnshielded,
    /// From behind, from above, with a heavy blow, or while it is off its guard.
    PastItsShield,
    /// Only while it is off its guard: after its own attack, or when the grapple has pulled it.
    WhenOpen,
}

/// What an enemy's death means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Death {
    /// It is back when the knight respawns.
    Plainly,
    /// It stays dead, and the game is saved.
    AsBoss,
    /// The same, and the storm ends. Its fight has its own music.
    AsLastBoss,
    /// The same as a boss, and the game has its second ending.
    AsHiddenBoss,
}

/// The sound that begins each of a boss's phases. Each is named like its file in `sounds/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Roar {
    Roar,
    Howl,
    Hiss,
    Thunder,
}
