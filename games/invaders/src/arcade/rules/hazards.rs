//! What hurts the ships: shots, divers, beams and landings.

use super::flight::Role;
use super::{Arcade, Cause, Event, LANDING_Y, SHIELDS};
use crate::FIELD;
use crate::arcade::content::Content;
use quintet_core::geometry::Track;
use quintet_core::{Rect, TICK, Vec2};
use serde::{Deserialize, Serialize};

pub const SHOT_RADIUS: f32 = 5.0;
/// No more shots are fired while this many are in flight.
const MAX_SHOTS: usize = 400;

/// An alien's shot.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shot {
    /// How many were fired before it.
    pub id: u32,
    pub position: Track,
    /// Pixels a tick.
    pub velocity: Vec2,
}

impl Shot {
    fn hits(&self, bounds: Rect) -> bool {
        bounds.grown(SHOT_RADIUS).hit_by(self.position.before, self.position.now).is_some()
    }
}

impl Arcade {
    /// `velocity` is in pixels a second, before the sector's pace.
    pub(super) fn add_shot(&mut self, content: &Content, from: Vec2, velocity: Vec2) {
        if self.shots.len() < MAX_SHOTS {
            let pace = self.sector(content).shot_pace * content.tuning.fleet.shot_pace;
            self.shots.push(Shot { id: self.shots_fired, position: Track::at(from), velocity: velocity * pace * TICK });
            self.shots_fired = self.shots_fired.wrapping_add(1);
        }
    }

    pub(super) fn move_shots(&mut self, pace: f32, events: &mut Vec<Event>) {
        for mut shot in std::mem::take(&mut self.shots) {
            shot.position.move_to(shot.position.now + shot.velocity * pace);
            if let Some(shield) = self.standing_shield(|bounds| shot.hits(bounds)) {
                self.shields[shield] -= 1;
                events.push(Event::ShieldHit(SHIELDS[shield].nearest(shot.position.now)));
            } else if Rect::sized(FIELD).contains(shot.position.now) {
                self.shots.push(shot);
            }
        }
    }

    /// A diver breaks on a shield. A boss's part flies over it.
    pub(super) fn crash_divers(&mut self, content: &Content, events: &mut Vec<Event>) {
        let clock = self.fleet.clock;
        let squads = self.fleet.squads.iter_mut().filter(|squad| squad.flight.role != Role::Boss);
        for alien in squads.flat_map(|squad| &mut squad.aliens).filter(|alien| alien.is_diving(clock)) {
            for (strength, bounds) in self.shields.iter_mut().zip(SHIELDS) {
                if *strength > 0 && alien.bounds(&content.tuning).overlaps(bounds) {
                    *strength = strength.saturating_sub(content.tuning.barriers.crash_damage);
                    alien.health = 0;
                    events.push(Event::Crashed(alien.position.now));
                }
            }
        }
    }

    /// `width` is the share of a ship's width that can be hit.
    pub(super) fn hit_ships(&mut self, content: &Content, width: f32, events: &mut Vec<Event>) {
        let tuning = &content.tuning;
        for seat in 0..self.ships.len() {
            let ship = &self.ships[seat];
            if ship.protected_ticks() > 0 {
                continue;
            }
            let size = tuning.fighter.size;
            let bounds = Rect::around(ship.position.now, size.with_x(size.x * width));
            let danger = self.fleet.dangers(tuning, self.fleet.clock).find(|danger| danger.bounds.overlaps(bounds));
            if let Some(shot) = self.shots.iter().position(|shot| shot.hits(bounds)) {
                self.shots.remove(shot);
                self.destroy_ship(content, seat, Cause::Shot, events);
            } else if let Some(danger) = danger {
                self.destroy_ship(content, seat, danger.cause, events);
            }
        }
    }

    /// When an alien sinks to the landing line, the whole fleet makes off, and that costs one ship.
    pub(super) fn check_landing(&mut self, content: &Content, events: &mut Vec<Event>) {
        if self.distance_to_landing() <= 0.0 {
            self.fleet.squads.clear();
            let seat = self.ships.iter().position(|ship| ship.is_in_play()).unwrap_or(0);
            self.destroy_ship(content, seat, Cause::Landing, events);
        }
    }

    /// How far the lowest alien that is in formation has left to sink.
    pub(crate) fn distance_to_landing(&self) -> f32 {
        let mut lowest = 0.0_f32;
        for (squad, alien) in self.fleet.aliens() {
            let is_in_formation = alien.strike.is_none() && squad.flight.has_arrived(alien.entered, self.fleet.clock);
            if squad.flight.role == Role::Wave && is_in_formation {
                lowest = lowest.max(alien.position.now.y);
            }
        }
        LANDING_Y - lowest
    }
}
