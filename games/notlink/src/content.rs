//! NotLink's tuning and levels.

use crate::bestiary::EnemyRow;
use crate::level::{Level, Vocabulary};
use quintet_content::tuning::Roster;
use quintet_core::Vec2;
use std::collections::BTreeMap;

/// The folder of the levels, among the game's files and among the rules.
pub(crate) const LEVELS: &str = "levels/";

/// The id of the level that the game opens on, if it is there.
pub(crate) const ADVENTURE: &str = "adventure";

/// The mode in which the adventure's tools and keys lie elsewhere.
pub(crate) const SECOND_QUEST: &str = "second";

/// All that the rules read.
#[derive(Clone, Debug)]
pub struct Content {
    /// The numbers of `tuning.toml`.
    pub tuning: Tuning,
    /// The levels by id, which is the order they are played in. There is at least one.
    pub levels: BTreeMap<String, Level>,
    /// The size of the sword's box.
    pub sword_sizes: SwordSizes,
    /// The names that its levels may use.
    pub vocabulary: Vocabulary,
}

/// The size of the sword's box in each direction.
#[derive(Clone, Copy, Debug)]
pub struct SwordSizes {
    /// When it points right or left.
    pub right: Vec2,
    /// When it points up.
    pub up: Vec2,
    /// When it points down.
    pub down: Vec2,
}

quintet_content::tables! {
    Tuning {
        player: PlayerTuning,
        sword: SwordTuning,
        npc: NpcTuning,
        camera: CameraTuning,
        score: ScoreTuning,
        quest: QuestTuning,
        breeds: EnemyTuning,
        bosses: BossTuning,
        tools: ToolTuning,
        moles: MoleTuning,
        twists: TwistTuning,
        enemies: Roster<EnemyRow>,
    }
    PlayerTuning { safe_ticks: u32, corner_slip: f32 }
    SwordTuning { ticks: u32, reach: f32, damage: i32 }
    NpcTuning { waypoint_reach: f32 }
    QuestTuning { push_ticks: u32, timer_ticks: u32, alarm_ticks: u32, lantern_ticks: u32, purse: u32, bounty: u32 }
    EnemyTuning {
        windup: u32,
        rest: u32,
        dazed: u32,
        lit: u32,
        turn: u32,
        shy: f32,
        seed_speed: f32,
        charge_speed: f32,
    }
    BossTuning { windup: u32, leap: u32, gaze: u32, dazed: u32, blows: u32, meal: i32, waits: bool, bubble: u32 }
    ToolTuning { fuse: u32, pod_speed: f32, blast_damage: i32, hook_speed: f32, jar_speed: f32, spin_reach: f32 }
    MoleTuning { ticks: u32, streak: u32 }
    CameraTuning { follow: bool }
    TwistTuning { enemy_pace: f32, extra_damage: i32, night: bool, second_quest_pace: f32 }
    ScoreTuning {
        per_health: u64,
        death: u64,
        par_seconds: u64,
        per_second: u64,
        treasure: u64,
        goal: u64,
        quest_seconds: u64,
    }
}
