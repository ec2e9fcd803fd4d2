//! Knight's tuning, levels and animation timings.

use crate::animator::{Motion, Timings};
use crate::level::Level;
use crate::{Attack, EnemyRow};
use enum_map::EnumMap;
use quintet_content::tuning::Roster;
use quintet_core::Vec2;

/// All that the rules read.
#[derive(Debug)]
pub struct Content {
    /// The numbers of `tuning.toml`.
    pub tuning: Tuning,
    /// The maps, in the order that they are played. There is at least one.
    pub levels: Vec<Level>,
    /// How long each of the knight's animations, and so each of his moves, lasts.
    pub timings: Timings,
}

quintet_content::tables! {
    Tuning {
        run: RunTuning, jump: JumpTuning, knight: KnightTuning, stamina: StaminaTuning,
        blows: Blows, enemies: Roster<EnemyRow>, attacks: EnumMap<Attack, AttackTuning>,
        boss: BossTuning, score: ScoreTuning, hazards: HazardTuning, gear: GearTuning,
        easy: EasyTuning, assist: AssistTuning, campaign: CampaignTuning,
    }
    RunTuning { speed: f32, acceleration: f32, air_control: f32, crouched: f32, in_tar: f32, climb: f32, roll: f32, slide: f32 }
    JumpTuning { speed: f32, gravity: f32, release: f32, apex: f32, fall: f32, coyote: f32, buffer: f32, corner: f32 }
    KnightTuning { health: i32, flasks: u32, heal: i32, safe: f32, roll_safe: f32, knockback: f32, frozen: f32, spikes: i32, frost: i32 }
    StaminaTuning { most: f32, refill: f32, rest: f32, roll: f32, slide: f32 }
    Blows { first: Blow, second: Blow, third: Blow, special: Blow, area: Blow }
    Blow { damage: i32, stamina: f32, cooldown: f32, frame: u32, reach: [f32; 2], stop: u32, knockback: f32 }
    AttackTuning { windup: f32, strike: f32, recover: f32, damage: i32, area: Vec2, speed: f32 }
    BossTuning { second_phase: f32, haste: f32, wave: i32, stunned: f32, petrified: f32, returned_bolt: i32 }
    HazardTuning { lava: i32, crumble: f32, regrow: f32, updraft: f32, lightning: i32, warning: f32 }
    GearTuning {
        vigour: i32, edge: f32, wind: f32, feather: i32, owl_rate: f32, owl_memory: f32, tortoises: u32, freeze: f32,
        recharge: f32,
    }
    EasyTuning { damage: f32, time: f32 }
    AssistTuning { damage: f32, time: f32 }
    CampaignTuning { one_map: bool }
    ScoreTuning { coin: u64, victory: u64, par: u64, second: u64 }
}

impl Blows {
    /// The blow that a motion deals, if it is an attack.
    pub fn of(&self, motion: Motion) -> Option<&Blow> {
        match motion {
            Motion::Attack => Some(&self.first),
            Motion::Attack2 => Some(&self.second),
            Motion::Attack3 => Some(&self.third),
            Motion::Special => Some(&self.special),
            Motion::Area => Some(&self.area),
            _ => None,
        }
    }
}
