//! Enemies' ranged attacks: shots and blasts. The player gets a warning before each one.

use super::{Event, Petbuilder, Seat, Tick};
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
        for shot in &mut self.shots {
            shot.position.move_to(shot.position.now + shot.velocity * TICK * tick.assists.pace);
        }
        self.for_each_standing(tick, Self::stop_shots);
        let bounds = Rect::sized(self.arena).grown(SHOT_MARGIN);
        self.shots.retain(|shot| bounds.contains(shot.position.now));
    }

    /// Removes the shots that hit a player, or their pet's shell.
    fn stop_shots(&mut self, seat: usize, tick: &mut Tick) {
        let tuning = tick.tuning;
        let Seat { player, pet, .. } = &self.seats[seat];
        let hit_radius = tuning.player.radius + Shot::RADIUS;
        let mut hits: u32 = 0;
        self.shots.retain(|shot| {
            let at = shot.position.now;
            if pet.has(Part::Shell) && pet.position.now.distance(at) < tuning.parts[Part::Shell].reach {
                tick.events.push(Event::PartUsed { seat, part: Part::Shell, at, radius: BLOCK_RADIUS });
                return false;
            }
            // The player has moved too, so the shot's path is taken relative to the player.
            let from = shot.position.before + player.position.travel();
            if circle_hit_by(player.position.now, hit_radius, from, at).is_some() {
                hits += 1;
                return false;
            }
            true
        });
        if hits > 0 {
            self.hurt_player(seat, hits as f32 * tuning.attacks.shot_damage, tick);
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
            for seat in 0..self.seats.len() {
                let state = &self.seats[seat];
                if state.is_standing() && blast.at.distance(state.position()) < blast.radius {
                    self.hurt_player(seat, tuning.attacks.slam_damage, tick);
                }
            }
            tick.events.push(Event::Exploded(blast));
        }
    }
}
