//! The shape of `tuning.toml`.

use crate::crowd::Steering;
use crate::hunt_rows::HuntTuning;
use crate::rows::{EnemyRow, GunRow, Size};
use enum_map::{Enum, EnumMap};
use quintet_content::tuning::Roster;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

quintet_content::tables! {
    Tuning {
        player: PlayerTuning, pet: PetTuning, waves: WaveTuning, crowd: CrowdTuning, bullets: BulletTuning,
        store: StoreTuning, swarm: SwarmTuning, together: TogetherTuning, attacks: AttackTuning,
        guns: Roster<GunRow>, enemies: Roster<EnemyRow>, parts: EnumMap<Part, PartTuning>,
        // Rules that lack the Hunt's tables still play every other mode.
        #[serde(flatten)] hunt: Option<HuntTuning>,
    }
    PlayerTuning { speed: f32, radius: f32, health: f32, sanity: f32, quid: u64, pickup: f32, fog_distance: f32, most_contact: f32 }
    PetTuning { nourishment: f32, hunger: f32, food: f32, most_food: f32, hungry: f32, speed: f32, leash: f32 }
    WaveTuning { last: u32, break_seconds: f32, count: [f32; 3], most: u32, seconds: [f32; 2], toughness: f32, haste: f32, boss_every: u32 }
    CrowdTuning { radii: [f32; 3], steering: Steering }
    BulletTuning { homing: f32, homing_speed: f32, homing_seconds: f32, most: usize }
    StoreTuning { upgrade_damage: f32, upgrade_price: f32, least_upgrade: u64, first_aid: u64, book: u64, refill_price: f32, refund: f32 }
    SwarmTuning { scale: f32, first: u32, rate: f32, most: usize, wave_seconds: f32, toughness: f32, volley: u32, gun_level: u32, first_slot: u8, pace: f32, health: f32,
        beacons: u32, beacon_reach: f32, beacon_radius: f32, beacon_seconds: f32, beacon_health: f32, beacon_score: u64,
        lance_seconds: f32, lance_length: f32, lance_width: f32, lance_damage: f32, }
    TogetherTuning { crowd: f32, raise_reach: f32, raise_seconds: f32, raised_share: f32, fog_depth: f32, store_seconds: f32 }
    AttackTuning {
        warning: f32, shot_speed: f32, shot_damage: f32, spit_range: f32, spit_seconds: f32, shield: f32,
        burst_radius: f32, burst_damage: f32, slam_radius: f32, slam_damage: f32, boss_seconds: f32, charge_speed: f32, minions: f32,
    }
    PartTuning { price: u64, hunger: f32, power: f32, reach: f32, #[serde(default)] seconds: f32 }
}

impl Tuning {
    /// A gun's damage at a level, divided by its damage at level 1.
    pub fn damage_multiplier(&self, level: u32) -> f32 {
        1.0 + self.store.upgrade_damage * (level - 1) as f32
    }
}

impl CrowdTuning {
    /// The radius of the enemies of one size.
    pub fn radius(&self, size: Size) -> f32 {
        self.radii[size as usize]
    }
}

/// A part of the pet. There are three lines of three: biting, fetching and guarding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Enum, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "the manual describes each")]
pub enum Part {
    Fangs,
    Horns,
    Tail,
    Snout,
    Wings,
    Magnet,
    Shell,
    Quills,
    Lantern,
}

impl Part {
    /// The number of parts in each line.
    pub const PER_LINE: usize = 3;

    /// Every part, in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    /// Its name in the tuning, in scripts and in reports.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// The previous part in its line, which the pet must have first.
    pub fn prerequisite(self) -> Option<Self> {
        let index = self as usize;
        let is_first_in_line = index.is_multiple_of(Self::PER_LINE);
        if is_first_in_line { None } else { Some(Self::VARIANTS[index - 1]) }
    }
}
