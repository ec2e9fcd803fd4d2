//! Knight's tuning, levels and animation timings.

use crate::animator::{Motion, Timings};
use crate::level::{IDS_PER_MAP, Level, Role, Thing};
use crate::{Attack, Effect, EnemyRow, Move};
use enum_map::EnumMap;
use quintet_content::tuning::Roster;
use quintet_core::Vec2;
use std::collections::BTreeSet;

/// All that the rules read.
#[derive(Debug)]
pub struct Content {
    /// The numbers of `tuning.toml`.
    pub tuning: Tuning,
    /// The maps that exits lead through, in order, and then those that only passages lead to. There is at least one.
    pub levels: Vec<Level>,
    /// How long each of the knight's animations, and so each of his moves, lasts.
    pub timings: Timings,
    /// Whether passages join the maps. Only such a world has combinations of controls, a map and travel.
    pub is_world: bool,
    /// The ids of the bosses, in the order of the rush.
    pub bosses: Vec<u32>,
}

impl Content {
    pub(crate) fn new(tuning: Tuning, levels: Vec<Level>, timings: Timings) -> Self {
        let things = || levels.iter().flat_map(|level| &level.things);
        let ranked = things().filter_map(|thing| match thing.role {
            Role::Enemy(kind) if tuning.enemies[kind].is_boss() => Some((tuning.enemies[kind].rank, thing.id)),
            _ => None,
        });
        let bosses = BTreeSet::from_iter(ranked).into_iter().map(|(_, id)| id).collect();
        let is_world = things().any(|thing| thing.role == Role::Passage);
        Self { tuning, levels, timings, is_world, bosses }
    }

    /// Whether bosses have the `might` and `toughness` that match the gear of a whole world.
    pub(crate) fn has_world_bosses(&self) -> bool {
        self.is_world && !self.tuning.campaign.one_map
    }

    /// The things of every map.
    pub fn things(&self) -> impl Iterator<Item = &Thing> {
        self.levels.iter().flat_map(|level| &level.things)
    }

    /// How many secrets the maps hold.
    pub(crate) fn secret_count(&self) -> usize {
        self.things().filter(|thing| thing.role.is_secret()).count()
    }

    /// The thing of an id.
    pub fn thing(&self, id: u32) -> Option<&Thing> {
        self.levels.get((id / IDS_PER_MAP) as usize)?.things.iter().find(|thing| thing.id == id)
    }

    /// Where a passage leads: to the other one of its name.
    pub fn far_end(&self, passage: &Thing) -> Option<&Thing> {
        self.things().find(|other| other.role == Role::Passage && other.name == passage.name && other.id != passage.id)
    }

    /// The row of the charm that a thing is named for.
    pub fn charm(&self, thing: &Thing) -> Option<&CharmRow> {
        self.tuning.charms.find(&thing.name).map(|id| &self.tuning.charms[id])
    }
}

quintet_content::tables! {
    Tuning {
        run: RunTuning, jump: JumpTuning, knight: KnightTuning, stamina: StaminaTuning,
        blows: Blows, enemies: Roster<EnemyRow>, attacks: EnumMap<Attack, AttackTuning>,
        boss: BossTuning, score: ScoreTuning, hazards: HazardTuning, gear: GearTuning,
        easy: EasyTuning, assist: AssistTuning, campaign: CampaignTuning,
        moves: MoveTuning, world: WorldTuning, charms: Roster<CharmRow>, pair: PairTuning, rush: RushTuning,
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
    CampaignTuning { one_map: bool, shrine: String }
    MoveTuning {
        known: Vec<Move>, dash_speed: f32, dash_time: f32, slide: f32, kick: f32, kick_bonus: f32, bounce: f32,
        plunge_damage: i32, plunge_stamina: f32, chain: f32, pull: f32, yank_stamina: f32, yank_cooldown: f32,
    }
    WorldTuning { slots: u32, hoard: u32, kills_for_drink: u32, trap: i32, bonus_time: f32, low_health: f32 }
    CharmRow { effect: Effect, amount: f32, slots: u32, sprite: String }
    PairTuning { leash: Vec2, revive: f32, revived_health: f32, boss_damage: f32 }
    RushTuning { wares: u32, par: u64 }
    ScoreTuning { coin: u64, victory: u64, par: u64, second: u64 }
}

impl Blow {
    /// A blow with a cooldown is heavy: it passes a hoplite's shield, and interrupts the attack of an ordinary enemy.
    pub(crate) fn is_heavy(&self) -> bool {
        self.cooldown > 0.0
    }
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
