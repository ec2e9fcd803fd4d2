//! Arcade's part of `assets/tuning.toml`, which gives the values and says what each one means.

use crate::AssistTuning;
use quintet_content::tuning::{Roster, RowId};
use quintet_core::Vec2;
use serde::{Deserialize, Serialize};

quintet_content::tables! {
    Tuning {
        arcade: RunTuning, blitz: BlitzTuning, fighter: FighterTuning, barriers: BarrierTuning, fleet: FleetTuning,
        scoring: ScoringTuning, assists: AssistTuning, fast_bot: Skill, human_bot: Skill,
        guns: Roster<GunRow>, enemies: Roster<EnemyRow>,
    }
    RunTuning {
        sector: String, first_wave: usize, ships: u32, partner_lives: u32, boss_lives: u32,
        intro_ticks: u32, tally_ticks: u32, fork_ticks: u32, branch_losses: u32, branch_chain: u32,
        saucer_waves: usize, bonus_percent: u32,
    }
    BlitzTuning { sector: String, seconds: u32 }
    FighterTuning { size: Vec2, speed: f32, out_ticks: u32, safe_ticks: u32, capsule_speed: f32, capsule_reach: f32 }
    BarrierTuning { strength: u32, mend_chain: u32, mend_wave: u32, crash_damage: u32 }
    FleetTuning {
        attack_rate: f32, partner_attack_rate: f32, shot_pace: f32, sink: f32, stragglers: usize,
        beam_width: f32, curtain_gap: f32, fury: f32, escort_beats: u32,
    }
    ScoringTuning {
        set_size: u32, chain_ticks: u32, chain_step: u32, max_multiplier: u32, fever_ticks: u32, fever_factor: u32,
    }
    Skill {
        margin: f32, overlook: f32, aim_error: f32, dead_zone: f32, colour_cost: f32, height_cost: f32, speed_cost: f32,
        hurl_crowd: usize, takes_branches: bool,
    }
    GunRow {
        given_by: GunSource, sprite: String, ticks: u32, pulses: u32, speed: f32, count: u32, spread: f32, width: f32,
        damage: u32, hits: u32, blast: f32, homing: f32, breaks_guards: bool, miss_cost: u32,
    }
    EnemyRow {
        sprite: String, size: Vec2, health: u32, points: u64, guard: Guard, guard_ticks: f32,
        attacks: Vec<Attack>, eagerness: f32, windup_beats: u32, rest_beats: f32, strike_ticks: f32,
        shot_speed: f32, fan_shots: u32, splits_into: String, blast: f32, veil: f32, lure: f32,
    }
}

/// The id of a row of `[enemies]`.
pub type Kind = RowId<EnemyRow>;
/// The id of a row of `[guns]`.
pub type Gun = RowId<GunRow>;

/// How a ship comes by a gun.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GunSource {
    Start,
    Red,
    Green,
    Blue,
    Gold,
    Fever,
    Shield,
}

/// How an alien keeps bolts off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Guard {
    None,
    /// A plate covers one half of it, and then the other.
    Flank,
    /// It sends bolts back for a while, and then rests for as long.
    Mirror,
    /// It hops out of a bolt's way, and is then too tired to do so again for a while.
    Dodge,
    /// Nothing hurts it until the rest of its squad is gone.
    Sealed,
}

/// What an alien does after winding up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Attack {
    /// One shot, straight down.
    Drop,
    /// One shot, at where a ship was.
    Aim,
    /// Several shots, spread round where a ship was.
    Fan,
    /// A row of shots across the field, with one gap.
    Curtain,
    /// A column of light, which shields do not stop.
    Beam,
    /// The alien itself falls on where a ship was, and comes back from above.
    Dive,
}

impl Tuning {
    /// The last row that comes from a source, so that a mod's row takes the place of a built-in one.
    pub fn gun_from(&self, source: GunSource) -> Gun {
        let rows = self.guns.iter().filter(|(_, row)| row.given_by == source);
        rows.last().map_or(Gun::nth(0), |(gun, _)| gun)
    }
}
