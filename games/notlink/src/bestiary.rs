//! The behaviours that a row of `[enemies]` in `tuning.toml` picks from. `rules/enemies.rs` carries them out.

use quintet_content::tuning::RowId;
use quintet_core::Vec2;
use serde::Deserialize;

/// A row of `[enemies]`. An `Enemy` record names one.
#[derive(Clone, Debug, Deserialize)]
pub struct EnemyRow {
    /// How the names of its sprites begin.
    pub sprite: String,
    /// How many times their own size its sprites are drawn.
    pub scale: f32,
    /// The size of its box.
    pub size: Vec2,
    /// Hit points, unless its record gives them.
    pub health: i32,
    /// The damage of its touch, unless its record gives it.
    pub damage: i32,
    /// In px a tick, unless its record gives it.
    pub speed: f32,
    /// What it does.
    #[serde(flatten)]
    pub behaviour: Behaviour,
}

/// How an enemy moves, attacks, is hurt and dies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[expect(missing_docs, reason = "the types say what each holds")]
pub struct Behaviour {
    pub moves: Movement,
    /// Whether it passes over walls, water and plates.
    pub flies: bool,
    pub attacks: Attack,
    /// The attack that it changes to at half of its health. `Touch` changes nothing.
    pub enraged_attacks: Attack,
    pub hurt: Weakness,
    pub dies: Death,
}

/// The type of an enemy in a level: its row, and a copy of that row's behaviour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the types say what each holds")]
pub struct EnemyType {
    pub row: RowId<EnemyRow>,
    pub behaviour: Behaviour,
}

/// How an enemy moves between its attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Movement {
    /// It stays where it is.
    Stand,
    /// It walks its patrol, and ignores the player.
    Patrol,
    /// It goes to the player while it sees them.
    Chase,
    /// It sees only ahead, advances on the player, and is slow to turn.
    Guard,
    /// It walks into the player's row or column.
    LineUp,
    /// It runs from the player, and runs to a heart when it is hurt.
    Flee,
    /// It goes diagonally, and bounces off whatever it meets.
    Bounce,
    /// It makes each of the player's moves backwards.
    Echo,
}

/// How an enemy attacks. Touching one always hurts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Attack {
    /// It has no other attack.
    Touch,
    /// It spits a seed at a player who is not too near.
    Spit,
    /// It charges along a row or column, and is stunned when it hits something.
    Charge,
    /// It leaps twice, and then spits three seeds.
    Leap,
    /// It moves to a patrol point, shoots a ring of orbs, and then burns the player if it sees them.
    Gaze,
    /// It throws a pod at where the player stands.
    Lob,
    /// It hunts from under the ground, where nothing can touch it, and bursts up beside the player.
    Ambush,
    /// It stops, swells, and shoots a ring of orbs.
    Pulse,
}

/// How an enemy can be hurt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Weakness {
    /// By any blow.
    Always,
    /// By any blow that does not meet its shield.
    FromBehind,
    /// Only by its own shot, struck back.
    ByOwnShot,
    /// While it is stunned, as after a charge.
    WhenStunned,
    /// After the lantern has stunned it. Until then, the sword passes through it.
    InLight,
    /// After its own shot has stunned it.
    AfterOwnShot,
    /// After the lantern has stunned it during its wind-up.
    AfterDazzle,
    /// After a pod's blast has stunned it.
    AfterBlast,
    /// After the hook has stunned it.
    AfterHook,
    /// After a sunbeam from the player's mirror has stunned it.
    InSun,
    /// By a spin, a jar or a blast. It parries a plain swing, unless it is stunned.
    BySpin,
}

impl Weakness {
    /// Whether only the pods, the hook or the mirror can stun it.
    pub fn is_armour(self) -> bool {
        matches!(self, Self::AfterBlast | Self::AfterHook | Self::InSun)
    }
}

/// What an enemy's death means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Death {
    /// It comes back if its room is left unsolved.
    Plainly,
    /// It is a boss, with a health bar and music. It stays dead, and its death saves the game.
    AsBoss,
    /// It dies plainly, and leaves a pod that is about to burst.
    Bursting,
}

impl Behaviour {
    /// Whether it is a boss.
    pub fn is_boss(self) -> bool {
        self.dies == Death::AsBoss
    }
}
