//! The shape of `tuning.toml`, and the lists of guns, enemies and parts that it has a table for each of.

use crate::Horde;
use crate::crowd::Steering;
use serde::{Deserialize, Serialize};

/// The two ends of a random draw.
pub type Draw = [f32; 2];

quintet_content::tables! {
    Tuning {
        player: PlayerTuning, pet: PetTuning, waves: WaveTuning, crowd: CrowdTuning, bullets: BulletTuning,
        store: StoreTuning, swarm: SwarmTuning, attacks: AttackTuning, guns: Guns, enemies: Enemies, parts: Parts,
    }
    PlayerTuning { speed: f32, radius: f32, health: f32, sanity: f32, quid: u64, pickup: f32, fog_distance: f32, most_contact: f32 }
    PetTuning { nourishment: f32, hunger: f32, food: f32, most_food: f32, hungry: f32, speed: f32, leash: f32 }
    WaveTuning { last: u32, break_seconds: f32, count: [f32; 3], most: u32, seconds: [f32; 2], toughness: f32, haste: f32, boss_every: u32 }
    CrowdTuning { radii: [f32; 3], steering: Steering }
    BulletTuning { homing: f32, homing_speed: f32, homing_seconds: f32, most: usize }
    StoreTuning { upgrade_damage: f32, upgrade_price: f32, least_upgrade: u64, first_aid: u64, book: u64, refill_price: f32, refund: f32 }
    SwarmTuning { scale: f32, first: u32, rate: f32, most: usize, wave_seconds: f32, toughness: f32, volley: u32, gun_level: u32, pace: f32, health: f32 }
    AttackTuning {
        warning: f32, shot_speed: f32, shot_damage: f32, spit_range: f32, spit_seconds: f32, shield: f32,
        burst_radius: f32, burst_damage: f32, slam_radius: f32, slam_damage: f32, boss_seconds: f32, charge_speed: f32, minions: f32,
    }
    GunTuning { price: u64, cooldown: Draw, bullets: u32, damage: Draw, knockback: Draw, speed: Draw, spread: Draw }
    EnemyTuning { health: f32, speed: f32, contact: f32, quid: u32, #[serde(default)] first_wave: u32, #[serde(default)] share: f32 }
    PartTuning { price: u64, hunger: f32, power: f32, reach: f32, #[serde(default)] seconds: f32 }
}

/// Declares an enum, and a table of the tuning that it indexes.
macro_rules! catalogue {
    ($(#[$doc:meta] $name:ident in $table:ident of $row:ty { $($variant:ident = $key:ident),* })*) => {$(
        #[$doc]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[expect(missing_docs, reason = "the manual describes each")]
        pub enum $name { $($variant),* }

        impl $name {
            /// Every one, in order.
            pub const ALL: [Self; [$(Self::$variant),*].len()] = [$(Self::$variant),*];

            /// Its name in the tuning, in scripts and in reports.
            pub const fn key(self) -> &'static str {
                match self { $(Self::$variant => stringify!($key)),* }
            }
        }

        quintet_content::tables! { $table { $($key: $row),* } }

        impl std::ops::Index<$name> for $table {
            type Output = $row;

            fn index(&self, which: $name) -> &$row {
                match which { $($name::$variant => &self.$key),* }
            }
        }
    )*};
}

catalogue! {
    /// A gun.
    Gun in Guns of GunTuning { Pistol = pistol, Handgun = handgun, Shotgun = shotgun, Machine = machine, Ring = ring, Homing = homing }
    /// A class of enemy. The last four are the bosses.
    Kind in Enemies of EnemyTuning {
        Shambler = shambler, Runner = runner, Brute = brute, Spitter = spitter, Bloater = bloater, Bearer = bearer,
        Digger = digger, Banshee = banshee, Butcher = butcher, Lich = lich
    }
    /// A part of the pet. There are three lines of three: biting, fetching and guarding.
    Part in Parts of PartTuning {
        Fangs = fangs, Horns = horns, Tail = tail, Snout = snout, Wings = wings, Magnet = magnet, Shell = shell, Quills = quills, Lantern = lantern
    }
}

impl Kind {
    /// The bosses, in the order that they come.
    pub const BOSSES: [Self; 4] = [Self::Digger, Self::Banshee, Self::Butcher, Self::Lich];

    /// Whether it is one of them.
    pub const fn is_boss(self) -> bool {
        self.size() == Horde::BOSSES
    }

    /// Which of the horde's crowds it belongs to.
    pub const fn size(self) -> usize {
        match self {
            Self::Brute => Horde::BRUTES,
            Self::Digger | Self::Banshee | Self::Butcher | Self::Lich => Horde::BOSSES,
            _ => Horde::COMMON,
        }
    }
}

impl Part {
    /// The part before it in its line, which the pet must have first.
    pub fn needs(self) -> Option<Self> {
        (!(self as usize).is_multiple_of(3)).then(|| Self::ALL[self as usize - 1])
    }
}
