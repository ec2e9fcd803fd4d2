//! The player's bullets: homing, flight and hits.

use super::{Event, Petbuilder, Tick};
use crate::crowd::MIN_MEMBERS_FOR_THREADS;
use crate::horde::PathHit;
use crate::{Flight, Gun, Horde, Weakness};
use quintet_core::geometry::Track;
use quintet_core::{TICK, Vec2};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

/// Fewer searches than this are not worth handing to another thread.
const BULLETS_PER_TASK: usize = 256;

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

impl Bullet {
    /// Damages a living enemy. Returns whether the bullet flies on.
    fn strike(&mut self, horde: &mut Horde, hit: PathHit, tick: &mut Tick) -> bool {
        let before_hit = *horde.enemy(hit.enemy);
        let is_shielded = tick.tuning.enemies[before_hit.kind].hurt == Weakness::Shielded;
        let blocked = is_shielded && tick.tuning.guns[self.gun].flight != Flight::Homing;
        let damage = if blocked { self.damage * tick.tuning.attacks.shield } else { self.damage };
        horde.damage(hit.enemy, damage, self.velocity * self.knockback);
        tick.events.push(Event::Hit { at: self.position.blend(hit.fraction), damage, blocked });
        self.damage -= before_hit.health;
        !blocked && self.damage > 0.0
    }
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
        for bullet in &mut self.bullets {
            bullet.position.move_to(bullet.position.now + bullet.velocity * TICK);
            bullet.ticks_left -= 1;
        }
        self.find_first_hits();
        let horde = &mut self.horde;
        let mut first_hits = self.first_hits.drain(..);
        self.bullets.retain_mut(|bullet| {
            let mut next_hit = first_hits.next().flatten();
            while let Some(hit) = next_hit {
                // An earlier bullet may have killed this enemy since it was found.
                if horde.enemy(hit.enemy).health > 0.0 {
                    let flies_on = bullet.strike(horde, hit, tick);
                    if !flies_on {
                        return false;
                    }
                }
                next_hit = horde.first_hit(bullet.position);
            }
            bullet.ticks_left > 0 && bounds.contains(bullet.position.now)
        });
    }

    /// Bullets must deal their damage in order, but the search for what each meets first can be shared among threads.
    fn find_first_hits(&mut self) {
        let first_hit = |bullet: &Bullet| self.horde.first_hit(bullet.position);
        if self.horde.count() < MIN_MEMBERS_FOR_THREADS {
            self.first_hits.extend(self.bullets.iter().map(first_hit));
        } else {
            self.bullets
                .par_iter()
                .with_min_len(BULLETS_PER_TASK)
                .map(first_hit)
                .collect_into_vec(&mut self.first_hits);
        }
    }
}
