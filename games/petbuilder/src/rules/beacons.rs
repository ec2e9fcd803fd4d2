//! Swarm's aim: cross the horde from beacon to beacon, carving the way with the lance.

use super::{Event, Petbuilder, Tick, Topic};
use crate::{AUTO_FIRE, FIRE, Tuning};
use quintet_core::{Vec2, ticks};
use serde::{Deserialize, Serialize};

/// Beacons stand on an ellipse of this share of the arena's size.
const RING_SIZE: f32 = 0.36;
/// Each beacon is between these many radians round that ellipse from the one before.
const MIN_TURN: f32 = 2.0;
const MAX_TURN: f32 = 4.2;
/// No enemy survives this much damage.
const BEACON_DAMAGE: f32 = 1e20;
/// The most circles that a lance is made of.
const MAX_LANCE_STEPS: u32 = 100;

/// The beacon that the players must reach, or are resting by.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Beacon {
    /// Its centre.
    pub at: Vec2,
    /// Ticks until it burns out, or 0 if it has yet to be lit.
    pub burn_ticks: u32,
    /// How many beacons have been lit in this run.
    pub lit: u32,
}

impl Petbuilder {
    /// Puts the next beacon on the far side of the arena, if the tuning has any.
    pub(super) fn place_beacon(&mut self, tuning: &Tuning) {
        if tuning.swarm.beacons == 0 {
            return;
        }
        let center = self.arena / 2.0;
        let last = self.beacon.map_or(Vec2::X, |beacon| ((beacon.at - center) / self.arena).normalize_or(Vec2::X));
        let direction = Vec2::from_angle(self.rng.between(MIN_TURN, MAX_TURN)).rotate(last);
        let lit = self.beacon.map_or(0, |beacon| beacon.lit);
        self.beacon = Some(Beacon { at: center + direction * self.arena * RING_SIZE, burn_ticks: 0, lit });
    }

    /// What a kill's points are multiplied by. Where there are beacons, that is the number lit.
    pub(super) fn kill_multiplier(&self) -> u64 {
        self.beacon.map_or(1, |beacon| beacon.lit.into())
    }

    /// A burning beacon kills all that come near it.
    pub(super) fn update_beacon(&mut self, tick: &mut Tick) {
        let Some(beacon) = self.beacon else { return };
        let swarm = &tick.tuning.swarm;
        if beacon.burn_ticks > 0 {
            self.horde.damage_area(beacon.at, swarm.beacon_radius, BEACON_DAMAGE, 0.0);
            self.beacon = Some(Beacon { burn_ticks: beacon.burn_ticks - 1, ..beacon });
            if beacon.burn_ticks == 1 {
                self.place_beacon(tick.tuning);
                tick.events.push(Event::BeaconMoved);
            }
        } else if self.standing().any(|seat| seat.position().distance(beacon.at) < swarm.beacon_reach) {
            self.light_beacon(beacon, tick);
        }
    }

    /// A beacon raises and heals every player, and fills every pet. The last one wins the run.
    fn light_beacon(&mut self, beacon: Beacon, tick: &mut Tick) {
        let tuning = tick.tuning;
        let lit = beacon.lit + 1;
        self.beacon = Some(Beacon { burn_ticks: ticks(tuning.swarm.beacon_seconds).max(1), lit, ..beacon });
        self.score += tuning.swarm.beacon_score * u64::from(lit);
        tick.events.push(Event::BeaconLit(beacon.at));
        for seat in 0..self.seats.len() {
            self.raise(seat, tick);
            self.seats[seat].player.heal(tuning.swarm.beacon_health, tuning);
        }
        self.feed_pets(tuning.pet.nourishment, tuning);
        if lit >= tuning.swarm.beacons {
            self.won = true;
            self.announce(Topic::Victory, tick);
        }
    }

    /// While a player fires, a lance burns a lane along their aim every so often.
    pub(super) fn fire_lance(&mut self, seat: usize, tick: &mut Tick) {
        let swarm = &tick.tuning.swarm;
        let is_due = self.ticks.is_multiple_of(ticks(swarm.lance_seconds).max(1));
        let is_firing = tick.inputs[seat].buttons.has(FIRE | AUTO_FIRE);
        if self.beacon.is_none() || swarm.lance_length <= 0.0 || !is_due || !is_firing {
            return;
        }
        let from = self.seats[seat].position();
        let aim = self.seats[seat].player.aim;
        let radius = swarm.lance_width / 2.0;
        // The circles overlap by half, so each enemy in the lane is in two of them.
        let steps = ((swarm.lance_length / radius) as u32).min(MAX_LANCE_STEPS);
        for step in 0..=steps {
            self.horde.damage_area(from + aim * radius * step as f32, radius, swarm.lance_damage / 2.0, 0.0);
        }
        tick.events.push(Event::Lanced { from, to: from + aim * radius * steps as f32 });
    }
}
