//! Homing, flight and hits.

use super::{Event, Petbuilder, Tick};
use crate::{Gun, Kind};
use quintet_core::geometry::Track;
use quintet_core::{Rect, TICK, Vec2};
use serde::{Deserialize, Serialize};

/// One of the player's bullets.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Bullet {
    /// Where it is.
    pub place: Track,
    /// In units a second.
    pub velocity: Vec2,
    /// What it has left to deal. A bullet that kills goes on with the rest.
    pub damage: f32,
    /// The share of its velocity that it hands on.
    pub knockback: f32,
    /// What fired it.
    pub gun: Gun,
    /// Until it is spent.
    pub ticks_left: u32,
}

impl Petbuilder {
    pub(super) fn homing(&mut self, Tick { tuning, .. }: &mut Tick) {
        let seekers = self.bullets.iter().filter(|bullet| bullet.gun == Gun::Homing);
        self.field.compute(&self.horde, self.arena, seekers.map(|bullet| bullet.place.now));
        for bullet in self.bullets.iter_mut().filter(|bullet| bullet.gun == Gun::Homing) {
            if let Some(pull) = self.field.at(self.arena, bullet.place.now) {
                bullet.velocity = (bullet.velocity + pull * tuning.bullets.homing * TICK)
                    .clamp_length_max(tuning.bullets.homing_speed);
            }
        }
    }

    pub(super) fn bullet_physics(&mut self, Tick { tuning, events, .. }: &mut Tick) {
        let (horde, bounds) = (&mut self.horde, Rect::sized(self.arena).grown_by(self.arena));
        self.bullets.retain_mut(|bullet| {
            bullet.place.move_to(bullet.place.now + bullet.velocity * TICK);
            bullet.ticks_left -= 1;
            while let Some((share, target)) = horde.first_hit(bullet.place) {
                let blocked = horde[target].kind == Kind::Bearer && bullet.gun != Gun::Homing;
                let damage = bullet.damage * if blocked { tuning.attacks.shield } else { 1.0 };
                let health = horde[target].health;
                horde.wound(target, damage, bullet.velocity * bullet.knockback);
                events.push(Event::Hit { at: bullet.place.blend(share), damage, blocked });
                bullet.damage -= health;
                if blocked || bullet.damage <= 0.0 {
                    return false;
                }
            }
            bullet.ticks_left > 0 && bounds.contains(bullet.place.now)
        });
    }
}
