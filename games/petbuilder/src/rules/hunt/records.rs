//! What the Hunt remembers between runs, and what that unlocks.

use super::{Hunt, HuntEvent, Step};
use crate::hunt_rows::{Danger, Feat, HuntTuning, Kind, Mutation, Weapon};
use enum_map::EnumMap;
use quintet_core::{Progress, Start};

/// A number for each feat.
pub type Feats = EnumMap<Feat, u32>;

fn stored_name(feat: Feat) -> String {
    format!("hunt/{}", feat.key())
}

pub(super) fn read(progress: &Progress) -> Feats {
    Feats::from_fn(|feat| progress.count(&stored_name(feat), u32::MAX))
}

/// Keeps the better of the stored figure and the new one, for each feat.
fn keep_best(feats: &Feats, progress: &mut Progress) {
    for (feat, &figure) in feats {
        if figure > progress.count(&stored_name(feat), u32::MAX) {
            progress.set(stored_name(feat), figure);
        }
    }
}

/// The one row that the tuning fixes, or else those given, or else the fallback. It is never empty.
fn choices<Id>(fixed: Option<Id>, all: impl Iterator<Item = Id>, fallback: Id) -> Vec<Id> {
    let mut choices: Vec<Id> = match fixed {
        Some(id) => vec![id],
        None => all.collect(),
    };
    if choices.is_empty() {
        choices.push(fallback);
    }
    choices
}

impl Hunt {
    /// Adds the Hunt's figures in `achieved` to some progress.
    pub(crate) fn store(achieved: &Progress, progress: &mut Progress) {
        keep_best(&read(achieved), progress);
    }

    /// The start of a Hunt by a player who has some progress.
    pub(crate) fn start_with(progress: &Progress) -> Start {
        let mut start = Start { mode: "hunt".into(), ..Start::default() };
        Self::store(progress, &mut start.progress);
        start
    }

    /// The best figures of earlier runs.
    pub fn earlier_progress(&self) -> Progress {
        let mut progress = Progress::default();
        keep_best(&self.records, &mut progress);
        progress
    }

    /// The best figures of this run and the earlier ones.
    pub fn progress(&self) -> Progress {
        let mut progress = self.earlier_progress();
        keep_best(&self.feats, &mut progress);
        progress
    }

    /// The pets that the setup shows, locked or not.
    pub fn pets(rules: &HuntTuning) -> Vec<Mutation> {
        let pets = rules.mutations.ids().filter(|&id| rules.mutations[id].kind == Kind::Pet);
        choices(rules.mutations.find(&rules.start.pet), pets, Mutation::nth(0))
    }

    /// The guns that the setup shows, locked or not.
    pub fn guns(rules: &HuntTuning) -> Vec<Weapon> {
        let guns = rules.weapons.ids().filter(|&id| rules.weapons[id].held);
        choices(rules.weapons.find(&rules.start.gun), guns, Weapon::nth(0))
    }

    /// The danger levels that the setup shows, locked or not.
    pub fn dangers(rules: &HuntTuning) -> Vec<Danger> {
        let fixed = rules.dangers.ids().take(rules.start.danger).last();
        choices(fixed, rules.dangers.ids(), Danger::nth(0))
    }

    fn has_done(&self, rules: &HuntTuning, feat: Feat, goal: u32) -> bool {
        rules.start.unlock_all || self.records[feat] >= goal
    }

    /// Whether a pet can be chosen. The first always can.
    pub fn is_pet_unlocked(&self, rules: &HuntTuning, pet: Mutation) -> bool {
        let row = &rules.mutations[pet];
        pet == Self::pets(rules)[0] || self.has_done(rules, row.feat, row.feat_goal)
    }

    /// Whether a gun can be chosen. The first always can.
    pub fn is_gun_unlocked(&self, rules: &HuntTuning, gun: Weapon) -> bool {
        let row = &rules.weapons[gun];
        gun == Self::guns(rules)[0] || self.has_done(rules, row.feat, row.feat_goal)
    }

    /// Whether a danger level can be played. A win opens the next.
    pub fn is_danger_unlocked(&self, rules: &HuntTuning, danger: Danger) -> bool {
        danger == Self::dangers(rules)[0] || self.has_done(rules, Feat::Danger, danger.index() as u32)
    }

    /// Whether this run is the first to reach a goal.
    pub fn has_just_done(&self, feat: Feat, goal: u32) -> bool {
        self.records[feat] < goal && self.feats[feat] >= goal
    }
}

impl Step<'_, '_> {
    pub(super) fn raise_feat(&mut self, feat: Feat, figure: u32) {
        self.hunt.feats[feat] = self.hunt.feats[feat].max(figure);
    }

    pub(super) fn count_feat(&mut self, feat: Feat) {
        self.hunt.feats[feat] = self.hunt.feats[feat].saturating_add(1);
    }

    /// Brings the run's figures up to date, and has them stored.
    pub(super) fn save_feats(&mut self) {
        for seat in 0..self.game.seats.len() {
            let build = &self.hunt.hunters[seat].build;
            let parts = build.of_kind(self.rules, Kind::Part).count();
            let evolutions = build.of_kind(self.rules, Kind::Evolution).count();
            self.raise_feat(Feat::Parts, parts as u32);
            self.raise_feat(Feat::Evolutions, evolutions as u32);
            self.raise_feat(Feat::Quid, u32::try_from(self.game.seats[seat].quid).unwrap_or(u32::MAX));
        }
        if !self.game.cheated {
            self.emit(HuntEvent::Achieved(self.hunt.progress()));
        }
    }
}
