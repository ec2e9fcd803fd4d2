//! Cooling, switching and firing.

use super::{Bullet, Event, Mode, Petbuilder, Tick, ticks};
use crate::tuning::Draw;
use crate::{AUTO_FIRE, FIRE, GUN_1, Gun, NEXT_GUN, PREVIOUS_GUN, Tuning};
use quintet_core::geometry::Track;
use quintet_core::{Buttons, Rng, Vec2};
use serde::{Deserialize, Serialize};

/// A gun that the player owns.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Slot {
    /// Which.
    pub gun: Gun,
    /// How often it was bought.
    pub level: u32,
    /// Ticks until it can fire.
    pub cooling: u32,
    /// What `cooling` began at.
    pub cooldown: u32,
}

impl Slot {
    pub(super) fn new(gun: Gun, level: u32) -> Self {
        Self { gun, level, cooling: 0, cooldown: 0 }
    }
}

impl Tuning {
    /// How many times its first damage a gun does at a level.
    pub fn might(&self, level: u32) -> f32 {
        1.0 + self.store.upgrade_damage * (level - 1) as f32
    }
}

fn draw(rng: &mut Rng, [low, high]: Draw) -> f32 {
    rng.between(low, high)
}

impl Petbuilder {
    /// The gun in hand.
    pub fn gun(&self) -> Gun {
        self.slots[usize::from(self.selected)].gun
    }

    /// How often a gun was bought.
    pub fn level(&self, gun: Gun) -> u32 {
        self.slots.iter().find(|slot| slot.gun == gun).map_or(0, |slot| slot.level)
    }

    pub(super) fn guns(&mut self, tick: &mut Tick) {
        for slot in &mut self.slots {
            slot.cooling = slot.cooling.saturating_sub(1);
        }
        let (count, old) = (self.slots.len() as u8, self.selected);
        let turned =
            old + u8::from(tick.pressed.has(NEXT_GUN)) + (count - 1) * u8::from(tick.pressed.has(PREVIOUS_GUN));
        let numbered = (0..count).find(|&slot| tick.pressed.has(Buttons::nth(GUN_1.index() + usize::from(slot))));
        self.selected = numbered.unwrap_or(turned % count);
        tick.events.extend((self.selected != old).then_some(Event::Switched));
        let wanted = tick.input.buttons.has(FIRE) && !self.store.clicked
            || tick.input.buttons.has(AUTO_FIRE) && self.horde.count() > 0;
        if wanted && self.slots[usize::from(self.selected)].cooling == 0 {
            self.fire(tick);
        }
    }

    fn fire(&mut self, Tick { tuning, events, .. }: &mut Tick) {
        let heft = self.heft(tuning);
        let (slot, rng) = (&mut self.slots[usize::from(self.selected)], &mut self.rng);
        let (gun, homing) = (&tuning.guns[slot.gun], slot.gun == Gun::Homing);
        slot.cooldown = ticks(draw(rng, gun.cooldown));
        slot.cooling = slot.cooldown;
        let bullet = Bullet {
            place: Track::at(self.player.place.now),
            velocity: self.player.aim * draw(rng, gun.speed),
            damage: draw(rng, gun.damage) * tuning.might(slot.level),
            knockback: draw(rng, gun.knockback) / heft,
            gun: slot.gun,
            ticks_left: if homing { ticks(tuning.bullets.homing_seconds) } else { u32::MAX },
        };
        // A swarm's volleys fan out, or they would all strike the same enemy.
        let (volley, fan) =
            if self.mode == Mode::Swarm && slot.gun != Gun::Ring { (tuning.swarm.volley, 0.3) } else { (1, 0.0) };
        for _ in 0..((gun.bullets * volley) as usize).min(tuning.bullets.most.saturating_sub(self.bullets.len())) {
            let turn = Vec2::from_angle(draw(rng, [gun.spread[0] - fan, gun.spread[1] + fan]));
            self.bullets.push(Bullet { velocity: turn.rotate(bullet.velocity), ..bullet });
        }
        events.push(Event::Fired(slot.gun));
    }
}
