//! The pet, and the work of its parts.

use super::{Event, Petbuilder, Tick, ticks};
use crate::{Horde, Part, Tuning};
use quintet_core::geometry::Track;
use quintet_core::{Least, Rect, TICK, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// How far from the player it sits when it has nothing to do.
const HEEL: f32 = 5.5;
/// How near a coin must be for a pet without wings to take it.
const MOUTHFUL: f32 = 2.5;

/// The pet. Nothing can hurt it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pet {
    /// Its centre.
    pub place: Track,
    /// What is left.
    pub nourishment: f32,
    /// For each part, whether it has it.
    pub built: [bool; Part::ALL.len()],
    /// For each part, the ticks until it can work again.
    resting: [u32; Part::ALL.len()],
}

/// What its face shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Mood {
    Happy,
    Calm,
    Hungry,
    Furious,
}

impl Pet {
    pub(super) fn new(tuning: &Tuning, player: Vec2) -> Self {
        Self {
            place: Track::at(player - vec2(HEEL, 0.0)),
            nourishment: tuning.pet.nourishment,
            built: Default::default(),
            resting: Default::default(),
        }
    }

    /// Whether it has a part.
    pub fn has(&self, part: Part) -> bool {
        self.built[part as usize]
    }

    /// The parts that it has.
    pub fn parts(&self) -> impl Iterator<Item = Part> {
        Part::ALL.into_iter().filter(|part| self.has(*part))
    }

    /// The nourishment that it loses each second.
    pub fn appetite(&self, tuning: &Tuning) -> f32 {
        tuning.pet.hunger + self.parts().map(|part| tuning.parts[part].hunger).sum::<f32>()
    }

    /// How it feels, which is how full it is.
    pub fn mood(&self, tuning: &Tuning) -> Mood {
        match self.nourishment / tuning.pet.nourishment {
            fed if fed < tuning.pet.hungry / 2.0 => Mood::Furious,
            fed if fed < tuning.pet.hungry => Mood::Hungry,
            fed if fed < 0.8 => Mood::Calm,
            _ => Mood::Happy,
        }
    }
}

fn nearest(to: Vec2, points: impl Iterator<Item = Vec2>) -> Option<Vec2> {
    points.least(|point| point.distance_squared(to))
}

impl Petbuilder {
    pub(super) fn pet_works(&mut self, tick: &mut Tick) {
        for ticks in &mut self.pet.resting {
            *ticks = ticks.saturating_sub(1);
        }
        self.pet_runs(tick.tuning);
        self.bite(tick);
        self.fetch(tick.tuning);
        self.guard(tick);
    }

    /// It goes for the enemy nearest to the player, else for a coin, else to heel.
    fn pet_runs(&mut self, tuning: &Tuning) {
        let (player, pet) = (self.player.place.now, &self.pet);
        let prey =
            || nearest(player, self.horde.touching(player, tuning.pet.leash).map(|which| self.horde.position(which)));
        let smelt = self
            .coins
            .iter()
            .filter(|coin| !coin.drawn)
            .map(|coin| coin.place.now)
            .filter(|at| at.distance(player) < tuning.parts.snout.reach);
        let goal = pet
            .has(Part::Fangs)
            .then(prey)
            .flatten()
            .or_else(|| nearest(pet.place.now, smelt.filter(|_| pet.has(Part::Snout))));
        let goal =
            goal.map_or_else(|| player.move_towards(pet.place.now, HEEL), |goal| Rect::sized(self.arena).nearest(goal));
        let wings = if pet.has(Part::Wings) { tuning.parts.wings.power } else { 1.0 };
        let stride = (tuning.pet.speed * wings * TICK).min(pet.place.now.distance(goal) * 0.3);
        self.pet.place.move_to(self.pet.place.now.move_towards(goal, stride));
    }

    /// Hurts all round a point, if the pet has the part, it is rested, and there is anything to hurt.
    fn strike(&mut self, part: Part, at: Vec2, knockback: f32, tick: &mut Tick) {
        let tuned = &tick.tuning.parts[part];
        let damage = tuned.power * self.wave.toughness(tick.tuning);
        if self.pet.has(part)
            && self.pet.resting[part as usize] == 0
            && self.horde.wound_all(at, tuned.reach, damage, knockback)
        {
            self.pet.resting[part as usize] = ticks(tuned.seconds);
            tick.events.push(Event::Struck { part, at, radius: tuned.reach });
        }
    }

    fn bite(&mut self, tick: &mut Tick) {
        let (at, rested) = (self.pet.place.now, self.pet.resting[Part::Fangs as usize] == 0);
        self.strike(Part::Fangs, at, 10.0, tick);
        if rested && self.pet.resting[Part::Fangs as usize] > 0 {
            self.strike(Part::Horns, at, 30.0, tick);
        }
        self.strike(Part::Tail, at, 0.0, tick);
    }

    fn fetch(&mut self, tuning: &Tuning) {
        let reach = if self.pet.has(Part::Wings) { tuning.parts.wings.reach } else { MOUTHFUL };
        for coin in self.coins.iter_mut().filter(|_| self.pet.has(Part::Snout)) {
            coin.drawn |= coin.place.now.distance(self.pet.place.now) < reach;
        }
    }

    fn guard(&mut self, tick: &mut Tick) {
        let (player, tuning) = (self.player.place.now, tick.tuning);
        self.strike(Part::Quills, player, 60.0, tick);
        if self.pet.has(Part::Lantern) {
            let lantern = &tuning.parts.lantern;
            self.heal(lantern.power * TICK, tuning);
            self.player.sanity =
                (self.player.sanity + f32::from(!self.in_fog()) * lantern.power * TICK).min(tuning.player.sanity);
            for crowd in &mut self.horde.crowds[..Horde::BOSSES] {
                crowd.brake(player, lantern.reach, 0.67);
            }
        }
    }
}
