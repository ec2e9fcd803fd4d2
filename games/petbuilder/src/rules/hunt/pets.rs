//! The pet in the Hunt: it fetches meat, bites what is near, and turns on its keeper when it is empty.

use super::{Blow, HuntEvent, Hunter, Remark, Source, Step, period};
use crate::hunt_rows::{Feat, HuntTuning, Stat, Status, Trigger};
use crate::rules::pet::{ARRIVAL_RATE, FOLLOW_DISTANCE};
use crate::{ARENA, Event, STORE, Topic};
use quintet_core::{Least, Rect, TICK, Vec2};

/// The pet bites an enemy whose edge is this near.
const BITE_REACH: f32 = 1.8;
const BITE_KNOCKBACK: f32 = 12.0;
/// The pet leaves meat alone while it is fuller than this share.
const SATED_FROM: f32 = 0.92;

impl Hunter {
    /// What the next treat costs. Each treat of a wave adds half of the first one's price.
    pub fn treat_price(&self, rules: &HuntTuning) -> u64 {
        rules.pet.treat_price * u64::from(self.treats + 2) / 2
    }

    /// The health that an empty pet's next bite takes. Each takes more than the last, until the wave ends.
    pub fn starving_wound(&self, rules: &HuntTuning) -> f32 {
        rules.pet.starving_wound * (1.0 + rules.pet.starving_growth * self.times_bitten as f32)
    }
}

impl Step<'_, '_> {
    pub(super) fn remark(&mut self, seat: usize, remark: Remark) {
        self.game.say(seat, Topic::Hunt(remark), self.tick);
    }

    pub(super) fn update_pet(&mut self, seat: usize) {
        let stats = self.stats[seat];
        let at = self.game.seats[seat].pet.position.now;
        let goal = self.pet_goal(seat);
        let step = (self.rules.pet.speed * TICK).min(at.distance(goal) * ARRIVAL_RATE);
        let at = at.move_towards(goal, step);
        self.game.seats[seat].pet.position.move_to(at);

        let hunter = &mut self.hunt.hunters[seat];
        hunter.bite_ticks = hunter.bite_ticks.saturating_sub(1);
        if hunter.bite_ticks > 0 {
            return;
        }
        let Some(index) = self.foes_in(at, BITE_REACH).next() else { return };
        let haste = stats.factor(Stat::PetRate) * self.frenzy_factor(seat);
        self.hunt.hunters[seat].bite_ticks = period(self.rules.pet.bite_seconds / haste);
        let damage = self.rules.pet.bite * self.damage_factor(seat) * stats.factor(Stat::PetDamage);
        let away = (self.hunt.foes[index].position.now - self.game.seats[seat].position()).normalize_or_zero();
        self.strike_foe(
            index,
            Blow { seat, source: Source::Bite, damage, status: Status::None },
            away * BITE_KNOCKBACK,
        );
        self.emit_minor(HuntEvent::PetBit(seat));
        self.cue(seat, Trigger::Bite, Some(index));
    }

    /// Within its leash the pet goes for meat first, and then for the enemy that is nearest to the player.
    fn pet_goal(&self, seat: usize) -> Vec2 {
        let state = &self.game.seats[seat];
        let player = state.position();
        let at = state.pet.position.now;
        let leash = self.rules.pet.leash * self.stats[seat].factor(Stat::Leash);
        let in_reach = self.hunt.scraps.iter().map(|scrap| scrap.at).filter(|scrap| scrap.distance(player) < leash);
        if self.wants_meat(seat)
            && let Some(scrap) = in_reach.least(|scrap| scrap.distance_squared(at))
        {
            return scrap;
        }
        match self.nearest_foe(player, leash, &[]) {
            Some(index) => {
                let foe = &self.hunt.foes[index];
                Rect::sized(ARENA).nearest(foe.position.now.move_towards(at, foe.radius))
            }
            None => player + (at - player).normalize_or(Vec2::NEG_X) * FOLLOW_DISTANCE,
        }
    }

    pub(super) fn wants_meat(&self, seat: usize) -> bool {
        self.game.seats[seat].pet.nourishment < self.tick.tuning.pet.nourishment * SATED_FROM
    }

    pub(super) fn feed(&mut self, seat: usize, food: f32) {
        let pet = &mut self.game.seats[seat].pet;
        pet.nourishment = (pet.nourishment + food).min(self.tick.tuning.pet.nourishment);
    }

    /// Food that the pet chews, which its mutations may answer.
    pub(super) fn serve_meal(&mut self, seat: usize, food: f32) {
        self.feed(seat, food * self.stats[seat].factor(Stat::Food));
        self.emit_minor(HuntEvent::PetAte(seat));
        self.cue(seat, Trigger::Meal, None);
    }

    /// During a wave, the store's key turns quid into food.
    pub(super) fn give_treat(&mut self, seat: usize) {
        if !self.tick.pressed[seat].has(STORE) {
            return;
        }
        let price = self.hunt.hunters[seat].treat_price(self.rules);
        if self.game.seats[seat].quid < price || !self.wants_meat(seat) {
            self.emit(Event::Refused);
            return;
        }
        self.game.seats[seat].quid -= price;
        self.hunt.hunters[seat].treats += 1;
        self.serve_meal(seat, self.rules.pet.treat_food);
        self.remark(seat, Remark::Treated);
    }

    /// An empty pet takes a bite of its keeper. If they have too little left to give, it eats them.
    pub(super) fn drain_belly(&mut self, seat: usize) {
        let rules = self.rules;
        let appetite = self.hunt.hunters[seat].build.appetite(rules);
        let wound = self.hunt.hunters[seat].starving_wound(rules) * self.tick.assists.damage;
        let state = &mut self.game.seats[seat];
        state.pet.nourishment = (state.pet.nourishment - appetite * TICK * self.tick.assists.pace).max(0.0);
        if state.pet.nourishment > 0.0 || state.player.health <= wound {
            return;
        }
        self.feed(seat, rules.pet.starving_food);
        self.wound(seat, wound);
        self.hunt.hunters[seat].times_bitten += 1;
        self.count_feat(Feat::Bites);
        self.emit(HuntEvent::PetTurned(seat));
        self.cue(seat, Trigger::Starve, None);
        self.remark(seat, Remark::Sorry);
    }
}
