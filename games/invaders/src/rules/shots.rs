//! The systems that fire shots, move them and find what they hit.

use super::{Event, Invaders};
use crate::content::Tuning;
use crate::{FIELD, FIRE};
use quintet_core::geometry::Track;
use quintet_core::{Buttons, Least, Rect, TICK_RATE, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// Half the width of a shot, in pixels.
pub(crate) const SHOT_RADIUS: f32 = 3.0;
/// An alien's shot starts this far below the alien, so that it does not hit the alien that fired it.
const ALIEN_MUZZLE_GAP: f32 = SHOT_RADIUS + 1.0;

/// Who fired a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The player's shots fly up.
    Player,
    /// The aliens' shots fly down.
    Alien,
}

/// A shot in flight.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shot {
    /// The shot's centre.
    pub position: Track,
    /// Who fired it.
    pub by: Side,
}

/// Something that a shot can hit.
enum Target {
    ShieldCell { center: Vec2 },
    Alien { index: u32 },
    Ship,
}

struct Hit {
    target: Target,
    /// When the hit happens, from 0 at the start of the tick to 1 at its end.
    time: f32,
}

impl Shot {
    fn advance(&mut self, tuning: &Tuning) {
        let velocity = match self.by {
            Side::Player => -tuning.ship.shot_speed,
            Side::Alien => tuning.formation.shot_speed,
        };
        self.position.move_to(self.position.now + vec2(0.0, velocity / TICK_RATE as f32));
    }

    fn is_in_field(&self) -> bool {
        (0.0..=FIELD.y).contains(&self.position.now.y)
    }

    /// When in this tick the shot hits a box, if it does. `box_movement` is how far the box moved in this tick.
    ///
    /// A fast shot could jump over the box between two ticks, so this tests the shot's whole path relative to the box.
    fn hit_time(&self, bounds: Rect, box_movement: Vec2) -> Option<f32> {
        bounds.grown(SHOT_RADIUS).hit_by(self.position.before + box_movement, self.position.now)
    }
}

impl Invaders {
    pub(super) fn fire_from_ship(&mut self, tuning: &Tuning, held: Buttons, events: &mut Vec<Event>) {
        self.cooldown = self.cooldown.saturating_sub(1);
        if held.has(FIRE) && self.cooldown == 0 {
            self.cooldown = tuning.ship.shot_ticks;
            let muzzle = self.ship.now - vec2(0.0, tuning.ship.size.y);
            self.add_shot(Side::Player, muzzle, events);
        }
    }

    pub(super) fn fire_from_aliens(&mut self, tuning: &Tuning, events: &mut Vec<Event>) {
        if !self.turn_ticks.is_multiple_of(tuning.formation.shot_ticks) {
            return;
        }
        let shooters = self.formation.lowest_aliens(&tuning.formation);
        if let Some(&shooter) = self.rng.pick(&shooters) {
            let bottom_center = self.formation.bounds(&tuning.formation, shooter).point(0.5, 1.0);
            self.add_shot(Side::Alien, bottom_center + vec2(0.0, ALIEN_MUZZLE_GAP), events);
        }
    }

    fn add_shot(&mut self, by: Side, at: Vec2, events: &mut Vec<Event>) {
        self.shots.push(Shot { position: Track::at(at), by });
        events.push(Event::Fired { by, at });
    }

    /// Moves every shot, and removes those that hit something or leave the field. Returns whether one hit the ship.
    pub(super) fn move_shots(&mut self, tuning: &Tuning, events: &mut Vec<Event>) -> bool {
        let mut ship_hit = false;
        for mut shot in std::mem::take(&mut self.shots) {
            shot.advance(tuning);
            let Some(hit) = self.first_hit(tuning, &shot) else {
                if shot.is_in_field() {
                    self.shots.push(shot);
                }
                continue;
            };
            match hit.target {
                Target::ShieldCell { center } => {
                    self.shields.make_hole(&tuning.shields, center);
                    events.push(Event::ShieldHit(center));
                }
                Target::Alien { index } => match shot.by {
                    Side::Player => self.kill_alien(tuning, index, events),
                    Side::Alien => events.push(Event::Absorbed(shot.position.blend(hit.time))),
                },
                Target::Ship => ship_hit = true,
            }
        }
        ship_hit
    }

    /// The first thing on the path that a shot took in this tick.
    fn first_hit(&self, tuning: &Tuning, shot: &Shot) -> Option<Hit> {
        let mut hits = Vec::new();
        for cell in self.shields.column_at(&tuning.shields, shot.position.now.x) {
            if let Some(time) = shot.hit_time(cell, Vec2::ZERO) {
                hits.push(Hit { target: Target::ShieldCell { center: cell.center() }, time });
            }
        }
        for alien in self.formation.aliens(&tuning.formation) {
            if let Some(time) = shot.hit_time(alien.bounds, self.formation.corner.travel()) {
                hits.push(Hit { target: Target::Alien { index: alien.index }, time });
            }
        }
        if shot.by == Side::Alien {
            let ship = Rect::around(self.ship.now, tuning.ship.size);
            if let Some(time) = shot.hit_time(ship, self.ship.travel()) {
                hits.push(Hit { target: Target::Ship, time });
            }
        }
        hits.into_iter().least(|hit| hit.time)
    }

    fn kill_alien(&mut self, tuning: &Tuning, alien: u32, events: &mut Vec<Event>) {
        self.formation.alive[alien as usize] = false;
        self.score += tuning.game.points;
        let at = self.formation.bounds(&tuning.formation, alien).center();
        events.push(Event::AlienKilled { alien, at });
    }
}
