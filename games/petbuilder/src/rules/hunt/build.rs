//! A player's build: their gun, their pet and its mutations, and what those add up to.

use crate::hunt_rows::{Condition, Family, HuntTuning, Kind, Mutation, MutationRow, Scale, Stat, Trigger, Weapon};
use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

/// However many drawbacks add up, a statistic multiplies by at least this.
const MIN_FACTOR: f32 = 0.25;
const MAX_FACTOR: f32 = 1000.0;

/// A build's statistics.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stats {
    /// For each statistic, the mutations' amounts less their drawbacks.
    pub sums: EnumMap<Stat, f32>,
}

impl Stats {
    /// What a statistic multiplies by.
    pub fn factor(&self, stat: Stat) -> f32 {
        (1.0 + self.sums[stat]).clamp(MIN_FACTOR, MAX_FACTOR)
    }

    /// A statistic that counts something, such as bullets.
    pub fn count(&self, stat: Stat) -> u32 {
        self.sums[stat].min(MAX_FACTOR) as u32
    }
}

/// A mutation in a build.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Owned {
    /// Its row.
    pub id: Mutation,
    /// The tick of the run from which it can be set off again.
    pub ready_at: u32,
}

/// What one player has chosen.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Build {
    /// The gun that the player holds.
    pub gun: Weapon,
    /// The pet, and then its mutations in the order taken.
    pub owned: Vec<Owned>,
}

impl Build {
    /// A plain pet and a gun.
    pub fn new(pet: Mutation, gun: Weapon) -> Self {
        Self { gun, owned: vec![Owned { id: pet, ready_at: 0 }] }
    }

    /// The row of the pet itself.
    pub fn pet(&self) -> Mutation {
        self.owned.first().map_or(Mutation::nth(0), |owned| owned.id)
    }

    /// All that it has, in the order taken.
    pub fn ids(&self) -> impl Iterator<Item = Mutation> + Clone {
        self.owned.iter().map(|owned| owned.id)
    }

    /// The mutations of one kind.
    pub fn of_kind<'a>(&'a self, rules: &'a HuntTuning, kind: Kind) -> impl Iterator<Item = Mutation> {
        self.ids().filter(move |&id| rules.mutations[id].kind == kind)
    }

    /// How many times a mutation was taken.
    pub fn copies(&self, id: Mutation) -> usize {
        self.ids().filter(|&other| other == id).count()
    }

    /// How many bought mutations are of a family.
    pub fn family_size(&self, rules: &HuntTuning, family: Family) -> usize {
        let rows = self.ids().map(|id| &rules.mutations[id]);
        rows.filter(|row| row.kind.is_for_sale() && row.family == family).count()
    }

    /// The statistics that hold at all times, whatever the fight is like.
    pub fn steady_stats(&self, rules: &HuntTuning) -> Stats {
        let mut stats = Stats::default();
        for row in self.ids().map(|id| &rules.mutations[id]) {
            stats.sums[row.drawback] -= row.drawback_amount;
            if is_steady(row) {
                stats.sums[row.stat] += row.amount;
            }
        }
        stats
    }

    /// How many families its bought mutations are of.
    pub fn family_count(&self, rules: &HuntTuning) -> usize {
        Family::ALL.iter().filter(|&&family| self.family_size(rules, family) > 0).count()
    }

    /// The food that the pet needs each second. Each family after the first adds to it.
    pub fn appetite(&self, rules: &HuntTuning) -> f32 {
        let added: f32 = self.ids().map(|id| rules.mutations[id].hunger).sum();
        let variety = rules.pet.variety * self.family_count(rules).saturating_sub(1) as f32;
        (rules.pet.hunger + added + variety).max(0.0) * self.steady_stats(rules).factor(Stat::Appetite)
    }

    /// The food that the pet can expect from each second of a wave.
    pub fn expected_food(&self, rules: &HuntTuning, wave: u32) -> f32 {
        rules.food_supply(wave) * rules.pet.catch * self.steady_stats(rules).factor(Stat::Food)
    }

    /// The build with one more mutation, and with the evolutions and bonuses that it earns.
    #[must_use]
    pub fn with(&self, rules: &HuntTuning, id: Mutation) -> Self {
        let mut build = self.clone();
        build.owned.push(Owned { id, ready_at: 0 });
        build.update_earned(rules);
        build
    }

    /// The evolution that a part would complete.
    pub fn completed_by(&self, rules: &HuntTuning, part: Mutation) -> Option<Mutation> {
        let name = rules.mutations.name(part);
        let is_completed = |row: &MutationRow| {
            let mut needs = row.needs.split_whitespace();
            needs.clone().any(|need| need == name) && needs.all(|need| need == name || self.has_named(rules, need))
        };
        rules.mutations.iter().find(|(_, row)| row.kind == Kind::Evolution && is_completed(row)).map(|(id, _)| id)
    }

    fn has_named(&self, rules: &HuntTuning, name: &str) -> bool {
        self.ids().any(|id| rules.mutations.name(id) == name)
    }

    /// Whether it has the mutations that a row needs.
    pub(super) fn qualifies_for(&self, rules: &HuntTuning, row: &MutationRow) -> bool {
        row.needs.split_whitespace().all(|need| self.has_named(rules, need))
            && (row.needs_family == 0 || self.family_size(rules, row.family) >= row.needs_family)
    }

    /// Adds the evolutions and bonuses that it has earned, and removes those that it has lost.
    pub(super) fn update_earned(&mut self, rules: &HuntTuning) {
        for (id, row) in rules.mutations.iter().filter(|(_, row)| matches!(row.kind, Kind::Evolution | Kind::Bonus)) {
            if !self.qualifies_for(rules, row) {
                self.owned.retain(|owned| owned.id != id);
            } else if self.copies(id) == 0 {
                self.owned.push(Owned { id, ready_at: 0 });
            }
        }
    }
}

/// Whether a row's statistic holds at all times. A row with a trigger keeps its condition and scale for its effect.
pub(super) fn is_steady(row: &MutationRow) -> bool {
    row.trigger != Trigger::None || (row.condition == Condition::Always && row.scales == Scale::None)
}
