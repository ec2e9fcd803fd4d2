//! The pet: its movement, its hunger, and what its parts do.

use super::{Event, Petbuilder, Tick};
use crate::{Part, Size, Tuning};
use enum_map::EnumMap;
use quintet_core::geometry::Track;
use quintet_core::{Least, Rect, TICK, Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

/// How far from the player the pet stays when it has nothing to do.
pub(super) const FOLLOW_DISTANCE: f32 = 5.5;
/// The pet slows down as it arrives: in one tick it covers at most this fraction of the distance to its goal.
pub(super) const ARRIVAL_RATE: f32 = 0.3;
/// How near a coin must be for a pet without wings to take it.
const FETCH_RADIUS: f32 = 2.5;
/// The pet is happy when it has at least this fraction of its nourishment.
const HAPPY_FROM: f32 = 0.8;
/// On each tick, the lantern multiplies the velocity of an approaching enemy by this.
const LANTERN_SLOWDOWN: f32 = 0.67;

// Knockback is in units a second.
const FANGS_KNOCKBACK: f32 = 10.0;
const HORNS_KNOCKBACK: f32 = 30.0;
const TAIL_KNOCKBACK: f32 = 0.0;
const QUILLS_KNOCKBACK: f32 = 60.0;

/// The pet. Nothing can hurt it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pet {
    /// Its centre.
    pub position: Track,
    /// How full it is. At 0 it eats the player, but in the Hunt it first bites them.
    pub nourishment: f32,
    /// For each part, whether the pet has it.
    pub built: EnumMap<Part, bool>,
    /// For each part, the ticks until it can attack again.
    cooldowns: EnumMap<Part, u32>,
}

/// How the pet feels, from full to starving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Mood {
    Happy,
    Calm,
    Hungry,
    Furious,
}

impl Pet {
    /// Whether the belly is empty enough for the Hunt to suggest a treat.
    pub(crate) fn could_use_treat(&self, tuning: &Tuning) -> bool {
        self.nourishment < tuning.pet.nourishment / 2.0
    }

    pub(super) fn new(tuning: &Tuning, player: Vec2) -> Self {
        Self {
            position: Track::at(player - vec2(FOLLOW_DISTANCE, 0.0)),
            nourishment: tuning.pet.nourishment,
            built: Default::default(),
            cooldowns: Default::default(),
        }
    }

    /// Whether it has a part.
    pub fn has(&self, part: Part) -> bool {
        self.built[part]
    }

    /// The parts that it has.
    pub fn parts(&self) -> impl Iterator<Item = Part> {
        Part::all().filter(|part| self.has(*part))
    }

    /// The nourishment that it loses each second.
    pub fn hunger_rate(&self, tuning: &Tuning) -> f32 {
        tuning.pet.hunger + self.parts().map(|part| tuning.parts[part].hunger).sum::<f32>()
    }

    /// Its mood, which depends only on how full it is.
    pub fn mood(&self, tuning: &Tuning) -> Mood {
        let fullness = self.nourishment / tuning.pet.nourishment;
        if fullness < tuning.pet.hungry / 2.0 {
            Mood::Furious
        } else if fullness < tuning.pet.hungry {
            Mood::Hungry
        } else if fullness < HAPPY_FROM {
            Mood::Calm
        } else {
            Mood::Happy
        }
    }

    fn is_ready(&self, part: Part) -> bool {
        self.cooldowns[part] == 0
    }
}

fn nearest(to: Vec2, points: impl Iterator<Item = Vec2>) -> Option<Vec2> {
    points.least(|point| point.distance_squared(to))
}

impl Petbuilder {
    pub(super) fn drain_nourishment(&mut self, seat: usize, tick: &mut Tick) {
        let pet = &mut self.seats[seat].pet;
        pet.nourishment = (pet.nourishment - pet.hunger_rate(tick.tuning) * TICK * tick.assists.pace).max(0.0);
    }

    /// A kill feeds every pet.
    pub(super) fn feed_pets(&mut self, food: f32, tuning: &Tuning) {
        for state in &mut self.seats {
            state.pet.nourishment = (state.pet.nourishment + food).min(tuning.pet.nourishment);
        }
    }

    pub(super) fn update_pet(&mut self, seat: usize, tick: &mut Tick) {
        for cooldown in self.seats[seat].pet.cooldowns.values_mut() {
            *cooldown = cooldown.saturating_sub(1);
        }
        self.move_pet(seat, tick.tuning);
        self.bite(seat, tick);
        self.fetch(seat, tick.tuning);
        self.guard(seat, tick);
    }

    /// A pet with fangs hunts the enemy that is nearest to the player.
    fn enemy_to_hunt(&self, seat: usize, tuning: &Tuning) -> Option<Vec2> {
        if !self.seats[seat].pet.has(Part::Fangs) {
            return None;
        }
        let player = self.seats[seat].position();
        let enemies = self.horde.touching(player, tuning.pet.leash).map(|id| self.horde.position(id));
        nearest(player, enemies)
    }

    /// A pet with a snout fetches the coin that is nearest to itself.
    fn coin_to_fetch(&self, seat: usize, tuning: &Tuning) -> Option<Vec2> {
        if !self.seats[seat].pet.has(Part::Snout) {
            return None;
        }
        let player = self.seats[seat].position();
        let on_ground = self.coins.iter().filter(|coin| !coin.attracted).map(|coin| coin.position.now);
        let in_range = on_ground.filter(|at| at.distance(player) < tuning.parts[Part::Snout].reach);
        nearest(self.seats[seat].pet.position.now, in_range)
    }

    /// The pet runs to an enemy or else to a coin. If there is neither, it follows the player.
    fn move_pet(&mut self, seat: usize, tuning: &Tuning) {
        let at = self.seats[seat].pet.position.now;
        let goal = match self.enemy_to_hunt(seat, tuning).or_else(|| self.coin_to_fetch(seat, tuning)) {
            Some(target) => Rect::sized(self.arena).nearest(target),
            None => self.seats[seat].position().move_towards(at, FOLLOW_DISTANCE),
        };
        let speed_multiplier =
            if self.seats[seat].pet.has(Part::Wings) { tuning.parts[Part::Wings].power } else { 1.0 };
        let step = (tuning.pet.speed * speed_multiplier * TICK).min(at.distance(goal) * ARRIVAL_RATE);
        self.seats[seat].pet.position.move_to(at.move_towards(goal, step));
    }

    /// Damages the enemies round a point, if the pet has the part and it is ready. Only a hit starts its cooldown.
    fn attack_with(&mut self, seat: usize, part: Part, at: Vec2, knockback: f32, tick: &mut Tick) {
        if !self.seats[seat].pet.has(part) || !self.seats[seat].pet.is_ready(part) {
            return;
        }
        let stats = &tick.tuning.parts[part];
        let damage = stats.power * self.wave.health_multiplier(tick.tuning);
        if self.horde.damage_area(at, stats.reach, damage, knockback) {
            self.seats[seat].pet.cooldowns[part] = ticks(stats.seconds);
            tick.events.push(Event::PartUsed { seat, part, at, radius: stats.reach });
        }
    }

    fn bite(&mut self, seat: usize, tick: &mut Tick) {
        let at = self.seats[seat].pet.position.now;
        let fangs_were_ready = self.seats[seat].pet.is_ready(Part::Fangs);
        self.attack_with(seat, Part::Fangs, at, FANGS_KNOCKBACK, tick);
        let has_bitten = fangs_were_ready && !self.seats[seat].pet.is_ready(Part::Fangs);
        if has_bitten {
            self.attack_with(seat, Part::Horns, at, HORNS_KNOCKBACK, tick);
        }
        self.attack_with(seat, Part::Tail, at, TAIL_KNOCKBACK, tick);
    }

    fn fetch(&mut self, seat: usize, tuning: &Tuning) {
        if !self.seats[seat].pet.has(Part::Snout) {
            return;
        }
        let reach = if self.seats[seat].pet.has(Part::Wings) { tuning.parts[Part::Wings].reach } else { FETCH_RADIUS };
        for coin in &mut self.coins {
            if coin.position.now.distance(self.seats[seat].pet.position.now) < reach {
                coin.attracted = true;
            }
        }
    }

    fn guard(&mut self, seat: usize, tick: &mut Tick) {
        let tuning = tick.tuning;
        let player = self.seats[seat].position();
        self.attack_with(seat, Part::Quills, player, QUILLS_KNOCKBACK, tick);
        if self.seats[seat].pet.has(Part::Lantern) {
            let lantern = &tuning.parts[Part::Lantern];
            self.seats[seat].player.heal(lantern.power * TICK, tuning);
            let sanity_gain = if self.in_fog(seat) { 0.0 } else { lantern.power * TICK };
            let sanity = &mut self.seats[seat].player.sanity;
            *sanity = (*sanity + sanity_gain).min(tuning.player.sanity);
            for size in [Size::Common, Size::Brute] {
                self.horde.crowd_mut(size).brake(player, lantern.reach, LANTERN_SLOWDOWN);
            }
        }
    }
}
