//! Decides which mutations are set off: their triggers, conditions, chances and costs.

use super::build::is_steady;
use super::{Step, period};
use crate::Mood;
use crate::hunt_rows::{Condition, Kind, MutationRow, Scale, Stat, Trigger};
use quintet_core::{MAX_SEATS, Vec2};

/// A tick answers at most this many cues, and runs at most this many effects. One effect's kills can set off the next,
/// so these bound a chain reaction.
const MAX_CUES: usize = 96;
const MAX_EFFECTS: usize = 24;
/// A timer's cue concerns the enemy that is nearest to the player, within this range.
const TIMER_RANGE: f32 = 30.0;
/// Timers are looked at once in this many ticks. The seats take turns, so there must be a tick for each.
const TIMER_PERIOD: usize = 4;
const _: () = assert!(TIMER_PERIOD >= MAX_SEATS);
/// A player is wounded below this share of their health.
const WOUNDED_BELOW: f32 = 0.5;
/// [`Scale::Savings`] grows by 1 with this much quid, up to a limit.
const QUID_PER_SAVING: f32 = 100.0;
const MAX_SAVINGS: f32 = 3.0;

/// Something that happened to a player, which their mutations may answer.
#[derive(Clone, Copy)]
pub(super) struct Cue {
    pub seat: usize,
    pub trigger: Trigger,
    /// The index of the enemy that it concerns.
    pub target: Option<usize>,
}

impl Step<'_, '_> {
    pub(super) fn cue(&mut self, seat: usize, trigger: Trigger, target: Option<usize>) {
        if self.cues.len() < MAX_CUES && self.game.seats[seat].is_standing() {
            self.cues.push(Cue { seat, trigger, target });
        }
    }

    pub(super) fn add_up_stats(&mut self, seat: usize) {
        let build = &self.hunt.hunters[seat].build;
        let mut stats = build.steady_stats(self.rules);
        for row in build.ids().map(|id| &self.rules.mutations[id]) {
            if !is_steady(row) && self.holds(row.condition, seat, None) {
                stats.sums[row.stat] += row.amount * self.scale(row.scales, seat);
            }
        }
        self.stats[seat] = stats;
    }

    pub(super) fn run_timers(&mut self, seat: usize) {
        if self.game.ticks as usize % TIMER_PERIOD == seat {
            let target = self.nearest_foe(self.game.seats[seat].position(), TIMER_RANGE, &[]);
            // Timers go first, so that a busy tick cannot crowd them out.
            self.cues.insert(0, Cue { seat, trigger: Trigger::Timer, target });
        }
    }

    pub(super) fn answer_cues(&mut self) {
        let rules = self.rules;
        let mut effects = 0;
        let mut next = 0;
        while let Some(&cue) = self.cues.get(next) {
            next += 1;
            for slot in 0..self.hunt.hunters[cue.seat].build.owned.len() {
                let owned = self.hunt.hunters[cue.seat].build.owned[slot];
                let row = &rules.mutations[owned.id];
                if row.trigger != cue.trigger || owned.ready_at > self.game.ticks || !self.is_set_off(row, cue) {
                    continue;
                }
                if self.run_effect(owned.id, cue) {
                    self.pay_for(row, cue.seat, slot);
                }
                effects += 1;
                if effects == MAX_EFFECTS {
                    return;
                }
            }
        }
    }

    fn is_set_off(&mut self, row: &MutationRow, cue: Cue) -> bool {
        self.game.seats[cue.seat].quid >= row.spends
            && self.holds(row.condition, cue.seat, cue.target)
            && (row.chance >= 1.0 || self.game.rng.chance(row.chance))
    }

    /// Takes an effect's costs, and starts its cooldown. The pet's own rate speeds up its parts.
    fn pay_for(&mut self, row: &MutationRow, seat: usize, slot: usize) {
        let is_on_pet = matches!(row.kind, Kind::Part | Kind::Evolution);
        let haste = if is_on_pet { self.stats[seat].factor(Stat::PetRate) } else { 1.0 };
        self.hunt.hunters[seat].build.owned[slot].ready_at = self.game.ticks + period(row.seconds / haste);
        let state = &mut self.game.seats[seat];
        state.quid -= row.spends;
        // `drain_belly` has had its turn, so a pet that was emptied here would eat its keeper without biting first.
        if row.eats > 0.0 {
            state.pet.nourishment = (state.pet.nourishment - row.eats).max(state.pet.nourishment.min(f32::EPSILON));
        }
    }

    fn holds(&self, condition: Condition, seat: usize, target: Option<usize>) -> bool {
        let tuning = self.tick.tuning;
        let state = &self.game.seats[seat];
        let foe = target.map(|index| &self.hunt.foes[index]);
        let is_still = state.player.position.travel() == Vec2::ZERO;
        match condition {
            Condition::Always => true,
            Condition::Hungry => matches!(state.pet.mood(tuning), Mood::Hungry | Mood::Furious),
            Condition::Full => state.pet.mood(tuning) == Mood::Happy,
            Condition::Wounded => state.player.health < tuning.player.health * WOUNDED_BELOW,
            Condition::Still => is_still,
            Condition::Moving => !is_still,
            Condition::Shielded => self.hunt.hunters[seat].shields > 0,
            Condition::Burning => foe.is_some_and(|foe| foe.burn.is_some()),
            Condition::Chilled => foe.is_some_and(|foe| foe.chill_ticks > 0),
            Condition::Poisoned => foe.is_some_and(|foe| foe.venom.is_some()),
            Condition::Mighty => foe.is_some_and(|foe| foe.is_elite() || self.rules.foes[foe.kind].boss),
        }
    }

    pub(super) fn scale(&self, scale: Scale, seat: usize) -> f32 {
        let tuning = self.tick.tuning;
        let state = &self.game.seats[seat];
        let build = &self.hunt.hunters[seat].build;
        match scale {
            Scale::None => 1.0,
            Scale::Emptiness => (1.0 - state.pet.nourishment / tuning.pet.nourishment).clamp(0.0, 1.0),
            Scale::Appetite => build.appetite(self.rules),
            Scale::Savings => (state.quid as f32 / QUID_PER_SAVING).min(MAX_SAVINGS),
            Scale::Parts => build.of_kind(self.rules, Kind::Part).count() as f32,
            Scale::Wounds => (1.0 - state.player.health / tuning.player.health).clamp(0.0, 1.0),
        }
    }
}
