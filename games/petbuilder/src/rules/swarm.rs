//! Swarm mode, in which enemies spawn all the time and there are no breaks.

use super::{Event, Mode, Petbuilder, Slot, Tick};
use crate::{Horde, Part, Size, Tuning};
use enum_map::EnumMap;
use quintet_core::{TICK, TICK_RATE, math, ticks};
use std::f32::consts::PI;

/// At the start, no enemy is nearer to the player than this fraction of the arena's height.
const SAFE_RADIUS: f32 = 0.25;
/// The ground that each enemy is given at the start, in squares of its radius.
const AREA_PER_ENEMY: f32 = 5.0;
/// How far back into the fog a later enemy can spawn.
const SPAWN_DEPTH: f32 = 20.0;
const SCORE_PER_SECOND: u64 = 1000;
const MAX_MULTIPLIER: f32 = 1e6;

impl Petbuilder {
    /// Multiplies enemies' health and weight. It grows with each wave in swarm mode, and is 1 in the other modes.
    pub(super) fn swarm_multiplier(&self, tuning: &Tuning) -> f32 {
        if self.mode != Mode::Swarm {
            return 1.0;
        }
        let earlier_waves = (self.wave.number - 1) as f32;
        math::pow(1.0 + tuning.swarm.toughness, earlier_waves).min(MAX_MULTIPLIER)
    }

    pub(super) fn start_swarm(&mut self, tuning: &Tuning) {
        self.wave.number = 1;
        self.place_beacon(tuning);
        for state in &mut self.seats {
            state.slots = tuning.guns.ids().map(|gun| Slot::new(gun, tuning.swarm.gun_level)).collect();
            state.selected = tuning.swarm.first_slot.min(state.slots.len() as u8) - 1;
            // The run would never end if the pet healed the player or threw the horde back.
            state.pet.built = EnumMap::from_fn(|part| !matches!(part, Part::Magnet | Part::Quills | Part::Lantern));
        }

        // The first enemies are spread evenly over a ring round the player. A large horde's ring reaches into the fog.
        let inner_radius = self.arena.y * SAFE_RADIUS;
        let enemy_radius = tuning.crowd.radius(Size::Common);
        let needed_area = tuning.swarm.first as f32 * AREA_PER_ENEMY * enemy_radius * enemy_radius;
        // This is the outer radius squared, minus the inner radius squared.
        let squared_range = (needed_area / PI).max(self.arena.y * self.arena.y / 4.0);
        for _ in 0..tuning.swarm.first {
            let direction = self.rng.direction();
            let distance = (inner_radius * inner_radius + self.rng.unit() * squared_range).sqrt();
            let at = self.arena / 2.0 + direction * distance;
            let kind = self.random_kind(tuning);
            self.spawn(tuning, kind, Horde::bounds(self.arena).nearest(at));
        }
    }

    pub(super) fn update_swarm(&mut self, tick: &mut Tick) {
        let tuning = tick.tuning;
        self.wave.ticks += 1;
        if self.wave.ticks > ticks(tuning.swarm.wave_seconds) {
            self.wave.number += 1;
            self.wave.ticks = 1;
        }
        if self.wave.ticks == 1 {
            tick.events.push(Event::WaveBegan);
        }
        if self.ticks.is_multiple_of(TICK_RATE) {
            self.score += SCORE_PER_SECOND;
        }
        let enemies_per_tick = tuning.swarm.rate * self.wave.number as f32 * TICK;
        // Random rounding keeps the average rate exact.
        let count = (enemies_per_tick + self.rng.unit()) as usize;
        let free_space = tuning.swarm.most.saturating_sub(self.horde.count());
        for _ in 0..count.min(free_space) {
            let direction = self.rng.direction();
            let depth = self.rng.unit() * SPAWN_DEPTH;
            let kind = self.random_kind(tuning);
            self.spawn(tuning, kind, self.spawn_point(direction) + direction * depth);
        }
    }
}
