//! Enemies' ranged attacks: shots and blasts. The player gets a warning before each one.

use super::{Event, Petbuilder, Tick};
use crate::Part;
use quintet_core::geometry::{Track, circle_hit_by};
use quintet_core::{Rect, TICK, Vec2};
use serde::{Deserialize, Serialize};

/// A shot is removed when it is this far outside the arena.
const SHOT_MARGIN: f32 = 12.0;
/// The radius that is reported when the pet's shell blocks a shot.
const BLOCK_RADIUS: f32 = 2.0;
/// The knockback of a bloater's burst, in units a second.
const BURST_KNOCKBACK: f32 = 40.0;

/// An enemy's projectile: a spitter's spit, or a boss's orb.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shot {
    /// Its centre.
    pub position: Track,
    /// In units a second.
    pub velocity: Vec2,
    /// Whether a boss fired it.
    pub is_orb: bool,
}

impl Shot {
    /// The radius of every shot.
    pub const RADIUS: f32 = 0.6;
}

/// A circle of ground that is about to explode.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blast {
    /// Its centre.
    pub at: Vec2,
    /// Its radius.
    pub radius: f32,
    /// Ticks until it explodes.
    pub ticks_left: u32,
    /// True for a bloater's burst, which also damages enemies. False for a boss's slam, which does not.
    pub is_burst: bool,
}

impl Petbuilder {
    pub(super) fn move_shots(&mut self, tick: &mut Tick) {
        let tuning = tick.tuning;
        let player = self.player.position;
        let pet = self.pet.position.now;
        let has_shell = self.pet.has(Part::Shell);
        let hit_radius = tuning.player.radius + Shot::RADIUS;
        let bounds = Rect::sized(self.arena).grown(SHOT_MARGIN);
        let mut hits: u32 = 0;
        self.shots.retain_mut(|shot| {
            shot.position.move_to(shot.position.now + shot.velocity * TICK);
            let at = shot.position.now;
            if has_shell && pet.distance(at) < tuning.parts[Part::Shell].reach {
                tick.events.push(Event::PartUsed { part: Part::Shell, at, radius: BLOCK_RADIUS });
                return false;
            }
            // The player has moved too, so the shot's path is taken relative to the player.
            let from = shot.position.before + player.travel();
            if circle_hit_by(player.now, hit_radius, from, at).is_some() {
                hits += 1;
                return false;
            }
            bounds.contains(at)
        });
        if hits > 0 {
            self.hurt_player(hits as f32 * tuning.attacks.shot_damage, tick);
        }
    }

    pub(super) fn update_blasts(&mut self, tick: &mut Tick) {
        let tuning = tick.tuning;
        for blast in &mut self.blasts {
            blast.ticks_left -= 1;
        }
        while let Some(index) = self.blasts.iter().position(|blast| blast.ticks_left == 0) {
            let blast = self.blasts.swap_remove(index);
            if blast.is_burst {
                let damage = tuning.attacks.burst_damage * self.wave.health_multiplier(tuning);
                let is_on_ground = |kind| !tuning.enemies[kind].flies;
                self.horde.damage_area_if(blast.at, blast.radius, damage, BURST_KNOCKBACK, is_on_ground);
            }
            if blast.at.distance(self.player.position.now) < blast.radius {
                self.hurt_player(tuning.attacks.slam_damage, tick);
            }
            tick.events.push(Event::Exploded(blast));
        }
    }
}
