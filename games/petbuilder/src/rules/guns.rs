//! The player's guns: cooldowns, switching and firing.

use super::{Bullet, Event, Mode, Petbuilder, Tick};
use crate::rows::RandomRange;
use crate::{AUTO_FIRE, FIRE, Flight, GUN_1, Gun, NEXT_GUN, PREVIOUS_GUN, Pattern};
use quintet_core::geometry::Track;
use quintet_core::{Buttons, Rng, Vec2, ticks};
use serde::{Deserialize, Serialize};

/// In swarm mode, a shot's many bullets would all hit the same enemy. So they spread this many more radians each way.
const SWARM_EXTRA_SPREAD: f32 = 0.3;

/// A gun that the player owns.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Slot {
    /// The type of gun.
    pub gun: Gun,
    /// How many times the gun was bought.
    pub level: u32,
    /// Ticks until the gun can fire.
    pub cooldown_left: u32,
    /// The full length of the current cooldown, in ticks.
    pub cooldown: u32,
}

impl Slot {
    pub(super) fn new(gun: Gun, level: u32) -> Self {
        Self { gun, level, cooldown_left: 0, cooldown: 0 }
    }
}

fn sample(rng: &mut Rng, [low, high]: RandomRange) -> f32 {
    rng.between(low, high)
}

impl Petbuilder {
    pub(super) fn update_guns(&mut self, seat: usize, tick: &mut Tick) {
        for slot in &mut self.seats[seat].slots {
            slot.cooldown_left = slot.cooldown_left.saturating_sub(1);
        }
        self.switch_gun(seat, tick);
        let manual_fire = tick.inputs[seat].buttons.has(FIRE) && !self.seats[seat].store.fire_held;
        let auto_fire = tick.inputs[seat].buttons.has(AUTO_FIRE) && self.horde.count() > 0;
        let state = &self.seats[seat];
        let is_ready = state.slots[usize::from(state.selected)].cooldown_left == 0;
        if (manual_fire || auto_fire) && is_ready {
            self.fire(seat, tick);
        }
    }

    fn switch_gun(&mut self, seat: usize, tick: &mut Tick) {
        let count = self.seats[seat].slots.len() as u8;
        let mut selected = self.seats[seat].selected;
        if tick.pressed[seat].has(NEXT_GUN) {
            selected = (selected + 1) % count;
        }
        if tick.pressed[seat].has(PREVIOUS_GUN) {
            selected = (selected + count - 1) % count;
        }
        let number_key = |slot: u8| Buttons::nth(GUN_1.index() + usize::from(slot));
        if let Some(slot) = (0..count).find(|&slot| tick.pressed[seat].has(number_key(slot))) {
            selected = slot;
        }
        if selected != self.seats[seat].selected {
            self.seats[seat].selected = selected;
            tick.events.push(Event::SwitchedGun);
        }
    }

    fn fire(&mut self, seat: usize, tick: &mut Tick) {
        let tuning = tick.tuning;
        let enemy_weight = self.swarm_multiplier(tuning);
        let rng = &mut self.rng;
        let state = &mut self.seats[seat];
        let player = &state.player;
        let slot = &mut state.slots[usize::from(state.selected)];
        let stats = &tuning.guns[slot.gun];
        slot.cooldown = ticks(sample(rng, stats.cooldown));
        slot.cooldown_left = slot.cooldown;
        let bullet = Bullet {
            position: Track::at(player.position.now),
            velocity: player.aim * sample(rng, stats.speed),
            damage: sample(rng, stats.damage) * tuning.damage_multiplier(slot.level),
            knockback: sample(rng, stats.knockback) / enemy_weight,
            gun: slot.gun,
            ticks_left: if stats.flight == Flight::Homing { ticks(tuning.bullets.homing_seconds) } else { u32::MAX },
        };
        let mut count = stats.bullets;
        let [mut min_angle, mut max_angle] = stats.spread;
        if self.mode == Mode::Swarm && stats.fires == Pattern::Aimed {
            count *= tuning.swarm.volley;
            min_angle -= SWARM_EXTRA_SPREAD;
            max_angle += SWARM_EXTRA_SPREAD;
        }
        let free_space = tuning.bullets.most.saturating_sub(self.bullets.len());
        for _ in 0..(count as usize).min(free_space) {
            let rotation = Vec2::from_angle(rng.between(min_angle, max_angle));
            self.bullets.push(Bullet { velocity: rotation.rotate(bullet.velocity), ..bullet });
        }
        tick.events.push(Event::Fired { seat, gun: slot.gun, sound: stats.sound });
    }
}
