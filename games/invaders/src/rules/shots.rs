//! The systems that fire shots, move them and find what they hit.

use super::assists::Assists;
use super::{Event, Invaders};
use crate::content::Tuning;
use crate::{FIELD, FIRE};
use quintet_core::geometry::Track;
use quintet_core::{Inputs, Least, Rect, TICK_RATE, Vec2, vec2};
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
    Ship { seat: usize },
}

struct Hit {
    target: Target,
    /// When the hit happens, from 0 at the start of the tick to 1 at its end.
    time: f32,
}

impl Shot {
    fn advance(&mut self, tuning: &Tuning, alien_pace: f32) {
        let velocity = match self.by {
            Side::Player => -tuning.ship.shot_speed,
            Side::Alien => tuning.formation.shot_speed * alien_pace,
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
    pub(super) fn fire_from_ships(&mut self, tuning: &Tuning, inputs: &Inputs, events: &mut Vec<Event>) {
        for (seat, ship) in self.ships.iter_mut().enumerate() {
            ship.cooldown = ship.cooldown.saturating_sub(1);
            if inputs[seat].buttons.has(FIRE) && ship.cooldown == 0 && ship.is_in_play() {
                ship.cooldown = tuning.ship.shot_ticks;
                let muzzle = ship.position.now - vec2(0.0, tuning.ship.size.y);
                self.shots.push(Shot { position: Track::at(muzzle), by: Side::Player });
                events.push(Event::ShipFired { seat, at: muzzle });
            }
        }
    }

    pub(super) fn fire_from_aliens(&mut self, tuning: &Tuning, pace: f32, events: &mut Vec<Event>) {
        let rate = if self.ships.len() > 1 { tuning.together.shot_rate } else { 1.0 };
        let period = (tuning.formation.shot_ticks as f32 / (rate * pace)).ceil() as u32;
        if !self.turn_ticks.is_multiple_of(period) {
            return;
        }
        let shooters = self.formation.lowest_aliens(&tuning.formation);
        if let Some(&shooter) = self.rng.pick(&shooters) {
            let bottom_center = self.formation.bounds(&tuning.formation, shooter).point(0.5, 1.0);
            let muzzle = bottom_center + vec2(0.0, ALIEN_MUZZLE_GAP);
            self.shots.push(Shot { position: Track::at(muzzle), by: Side::Alien });
            events.push(Event::AlienFired(muzzle));
        }
    }

    /// Moves every shot, and removes those that hit something or leave the field. Returns how many ships were hit.
    pub(super) fn move_shots(&mut self, tuning: &Tuning, assists: Assists, events: &mut Vec<Event>) -> u32 {
        let mut ships_hit = 0;
        for mut shot in std::mem::take(&mut self.shots) {
            shot.advance(tuning, assists.pace);
            let Some(hit) = self.first_hit(tuning, assists, &shot) else {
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
                Target::Ship { seat } => {
                    self.destroy_ship(tuning, seat, events);
                    ships_hit += 1;
                }
            }
        }
        ships_hit
    }

    /// The first thing on the path that a shot took in this tick.
    fn first_hit(&self, tuning: &Tuning, assists: Assists, shot: &Shot) -> Option<Hit> {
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
        for (seat, ship) in self.ships.iter().enumerate() {
            let can_be_hit = shot.by == Side::Alien && ship.is_in_play() && ship.safe_ticks == 0;
            let bounds = Rect::around(ship.position.now, tuning.ship.size * vec2(assists.ship_width, 1.0));
            if can_be_hit && let Some(time) = shot.hit_time(bounds, ship.position.travel()) {
                hits.push(Hit { target: Target::Ship { seat }, time });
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
