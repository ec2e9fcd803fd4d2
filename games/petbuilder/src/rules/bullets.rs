//! The player's bullets: homing, flight and hits.

use super::{Event, Petbuilder, Tick};
use crate::{Flight, Gun, Horde, Weakness};
use quintet_core::geometry::Track;
use quintet_core::{TICK, Vec2};
use serde::{Deserialize, Serialize};

/// One of the player's bullets.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Bullet {
    /// Its centre.
    pub position: Track,
    /// In units a second.
    pub velocity: Vec2,
    /// The damage that it can still deal. A bullet that kills an enemy flies on with the rest.
    pub damage: f32,
    /// The fraction of its velocity that it adds to an enemy's.
    pub knockback: f32,
    /// The gun that fired it.
    pub gun: Gun,
    /// Ticks until it is removed.
    pub ticks_left: u32,
}

impl Petbuilder {
    pub(super) fn steer_homing_bullets(&mut self, tick: &mut Tick) {
        let tuning = &tick.tuning.bullets;
        let is_homing = |bullet: &Bullet| tick.tuning.guns[bullet.gun].flight == Flight::Homing;
        let homing = self.bullets.iter().filter(|bullet| is_homing(bullet));
        self.field.compute(&self.horde, self.arena, homing.map(|bullet| bullet.position.now));
        for bullet in self.bullets.iter_mut().filter(|bullet| is_homing(bullet)) {
            if let Some(pull) = self.field.at(self.arena, bullet.position.now) {
                let velocity = bullet.velocity + pull * tuning.homing * TICK;
                bullet.velocity = velocity.clamp_length_max(tuning.homing_speed);
            }
        }
    }

    pub(super) fn move_bullets(&mut self, tick: &mut Tick) {
        let bounds = Horde::bounds(self.arena);
        let horde = &mut self.horde;
        self.bullets.retain_mut(|bullet| {
            bullet.position.move_to(bullet.position.now + bullet.velocity * TICK);
            bullet.ticks_left -= 1;
            while let Some(hit) = horde.first_hit(bullet.position) {
                let before_hit = *horde.enemy(hit.enemy);
                let is_shielded = tick.tuning.enemies[before_hit.kind].hurt == Weakness::Shielded;
                let blocked = is_shielded && tick.tuning.guns[bullet.gun].flight != Flight::Homing;
                let damage = if blocked { bullet.damage * tick.tuning.attacks.shield } else { bullet.damage };
                horde.damage(hit.enemy, damage, bullet.velocity * bullet.knockback);
                tick.events.push(Event::Hit { at: bullet.position.blend(hit.fraction), damage, blocked });
                bullet.damage -= before_hit.health;
                if blocked || bullet.damage <= 0.0 {
                    return false;
                }
            }
            bullet.ticks_left > 0 && bounds.contains(bullet.position.now)
        });
    }
}
