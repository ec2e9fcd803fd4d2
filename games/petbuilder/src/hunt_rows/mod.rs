//! The Hunt's tables in `tuning.toml`, and the behaviours that their rows pick from.

mod foes;
mod mutations;
mod obstacles;

pub use foes::{Attack, Death, FoeKind, FoeRow, Movement};
pub use mutations::{Condition, Effect, Family, Feat, Kind, Mutation, MutationRow, Origin, Rarity, Scale};
pub use mutations::{Stat, Status, Trigger};
pub use obstacles::Obstacles;

use crate::rows::GunSound;
use quintet_content::tuning::{Roster, RowId};
use quintet_core::Rng;
use serde::Deserialize;

/// A gun, or the missile of a mutation.
pub type Weapon = RowId<WeaponRow>;
/// A place to fight in.
pub type Arena = RowId<ArenaRow>;
/// One way to place an arena's obstacles.
pub type Layout = RowId<LayoutRow>;
/// Something that turns up across the arena in the middle of a wave.
pub type ErrandKind = RowId<ErrandRow>;
/// A danger level.
pub type Danger = RowId<DangerRow>;

quintet_content::tables! {
    HuntTuning {
        #[serde(rename = "hunt")] start: StartTuning,
        #[serde(rename = "hunt_player")] player: PlayerTuning,
        #[serde(rename = "hunt_pet")] pet: PetTuning,
        #[serde(rename = "hunt_waves")] waves: WaveTuning,
        #[serde(rename = "hunt_attacks")] attacks: AttackTuning,
        #[serde(rename = "hunt_shop")] shop: ShopTuning,
        #[serde(rename = "hunt_bot")] bot: BotTuning,
        dangers: Roster<DangerRow>,
        arenas: Roster<ArenaRow>,
        layouts: Roster<LayoutRow>,
        weathers: Roster<WeatherRow>,
        errands: Roster<ErrandRow>,
        weapons: Roster<WeaponRow>,
        foes: Roster<FoeRow>,
        mutations: Roster<MutationRow>,
    }
    StartTuning { danger: usize, pet: String, gun: String, arena: String, gift: String, unlock_all: bool }
    PlayerTuning {
        speed: f32, pickup: f32, grace_seconds: f32, break_health: f32, growth: f32, crit: f32, crit_damage: f32,
        frenzy: f32, burn: f32, venom: f32, chill: f32, ailment_seconds: f32,
    }
    PetTuning {
        hunger: f32, food: [f32; 2], catch: f32, scrap: f32, rot_seconds: f32, break_food: f32, speed: f32, leash: f32,
        bite: f32, bite_seconds: f32, starving_wound: f32, starving_food: f32, treat_price: u64, treat_food: f32,
        variety: f32, starving_growth: f32,
    }
    WaveTuning {
        last: u32, seconds: [f32; 2], rate: [f32; 2], toughness: [f32; 2], haste: f32, fierceness: f32, featured: f32,
        boss_every: u32, boss_growth: f32, boss_escort: f32, arena_every: u32, errands_from: u32, elites_from: u32,
        elite_health: f32, elite_loot: f32, rising: f32, rise_seconds: f32, rise_distance: f32,
        native: f32, natives_from: u32,
    }
    AttackTuning {
        warning: f32, shot_speed: f32, shot_damage: f32, blast_radius: f32, blast_damage: f32, blast_to_foes: f32,
        charge_speed: f32, charge_seconds: f32, bog_radius: f32, bog_seconds: f32, bog_pace: f32, mending: f32,
    }
    ShopTuning {
        prices: [f32; 3], odds: [f32; 3], luck: f32, inflation: f32, affinity: f32, pairing: f32, reroll: u64,
        refund: f32, coins: f32, coin: u32, leftovers: f32, wage: [f32; 2], seconds: f32, most_parts: usize,
    }
    BotTuning {
        picks: Picks, family: Family, rerolls: u32, overreach: f32, treat_below: f32, forage_below: f32, caution: f32,
        foe: f32, shot: f32, blast: f32, bog: f32, edge: f32, center: f32, turn: f32, food: f32, errand: f32,
        coin: f32, prey: f32, friend: f32, teammate: f32, range: f32, contact: f32, quick_caution: f32, quick_fear: f32,
    }
    DangerRow {
        health: f32, crowd: f32, wounds: f32, elites: f32, traits: usize, rot: f32, hazards: f32, spite: f32,
        bosses: usize, endless: bool,
    }
    ArenaRow { ground_sprite: String, obstacle_sprite: String, hazard: Attack, hazard_seconds: f32, music: Tune }
    LayoutRow { arena: String, obstacles: [f32; 18] }
    WeatherRow {
        wash_sprite: String, litter_sprite: String, litter: u32, speck_sprite: String, specks: u32, drift: [f32; 2],
        sway: f32,
    }
    ErrandRow {
        seconds: f32, hold_seconds: f32, radius: f32, speed: f32, coins: u32, scraps: u32, health: f32,
        spawns: String, spawn_seconds: f32, sprite: String,
    }
    WeaponRow {
        held: bool, seconds: f32, bullets: u32, damage: f32, speed: f32, range: f32, radius: f32, fan: f32,
        scatter: f32, pierce: u32, bounces: u32, homing: f32, returns: bool, blast: f32, knockback: f32,
        status: Status, eats: f32, feat: Feat, feat_goal: u32, sound: GunSound, sprite: String,
    }
}

/// How the bot chooses among a break's offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Picks {
    /// With no plan.
    Random,
    /// It commits to a family that it draws from the seed.
    Drawn,
    /// It commits to the family that the tuning names.
    Named,
}

/// The music of an arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Tune {
    Graveyard,
    Marsh,
    Abbey,
}

impl HuntTuning {
    /// A line for each key that names a row which does not exist.
    pub(crate) fn unknown_names(&self) -> Vec<String> {
        let mut faults = Vec::new();
        let mut check = |key: String, name: &str, exists: bool| {
            if !name.is_empty() && !exists {
                faults.push(format!("{key} names {name}, and there is no such row"));
            }
        };
        let start = &self.start;
        let is_pet = |id: Mutation| self.mutations[id].kind == Kind::Pet;
        check("hunt.pet".into(), &start.pet, self.mutations.find(&start.pet).is_some_and(is_pet));
        check("hunt.gun".into(), &start.gun, self.weapons.find(&start.gun).is_some());
        check("hunt.arena".into(), &start.arena, self.arenas.find(&start.arena).is_some());
        check("hunt.gift".into(), &start.gift, self.mutations.find(&start.gift).is_some());
        for (id, row) in self.mutations.iter() {
            let name = self.mutations.name(id);
            check(format!("mutations.{name}.weapon"), &row.weapon, self.weapons.find(&row.weapon).is_some());
            for part in row.needs.split_whitespace() {
                check(format!("mutations.{name}.needs"), part, self.mutations.find(part).is_some());
            }
        }
        for (id, row) in self.foes.iter() {
            check(format!("foes.{}.spawns", self.foes.name(id)), &row.spawns, self.foes.find(&row.spawns).is_some());
            check(format!("foes.{}.home", self.foes.name(id)), &row.home, self.arenas.find(&row.home).is_some());
        }
        for (id, row) in self.layouts.iter() {
            let key = format!("layouts.{}.arena", self.layouts.name(id));
            check(key, &row.arena, self.arenas.find(&row.arena).is_some());
        }
        for (id, row) in self.errands.iter() {
            let key = format!("errands.{}.spawns", self.errands.name(id));
            check(key, &row.spawns, self.foes.find(&row.spawns).is_some());
        }
        faults
    }

    /// Draws one of an arena's layouts, if it has any.
    pub fn draw_layout(&self, arena: Arena, rng: &mut Rng) -> Option<Layout> {
        let name = self.arenas.name(arena);
        let layouts: Vec<Layout> = self.layouts.ids().filter(|&id| self.layouts[id].arena == name).collect();
        rng.pick(&layouts).copied()
    }

    /// The food that a second of a wave drops, if every enemy is killed.
    pub fn food_supply(&self, wave: u32) -> f32 {
        linear(self.pet.food, wave)
    }

    /// The enemies that arrive in each second of a wave, for one player.
    pub fn spawn_rate(&self, wave: u32) -> f32 {
        linear(self.waves.rate, wave)
    }

    /// How long a wave with no boss lasts.
    pub fn wave_ticks(&self, wave: u32) -> u32 {
        quintet_core::ticks(linear(self.waves.seconds, wave.min(self.waves.last)))
    }

    /// The quid for clearing a wave.
    pub fn wage(&self, wave: u32) -> u64 {
        linear(self.shop.wage, wave) as u64
    }

    /// Whether a wave lasts until its boss is dead.
    pub fn is_boss_wave(&self, wave: u32) -> bool {
        wave.is_multiple_of(self.waves.boss_every) && self.foes.iter().any(|(_, row)| row.boss)
    }
}

fn linear([constant, slope]: [f32; 2], wave: u32) -> f32 {
    constant + slope * wave as f32
}
