//! The aliens' attacks. Each is announced by a wind-up that begins on one beat and ends on another.

use super::flight::{Role, Strike};
use super::{Arcade, Event, SHIP_Y};
use crate::FIELD;
use crate::arcade::content::{Attack, Content, EnemyRow};
use quintet_core::{Vec2, math, vec2};

/// The distance between a fan's shots when they reach the ships, in pixels.
const FAN_SPACING: f32 = 105.0;
/// The distance between a curtain's shots, in pixels. A ship does not fit between two.
const CURTAIN_SPACING: f32 = 34.0;
/// A curtain's gap is this far from the ship, towards the middle of the field.
const CURTAIN_OFFSET: f32 = 150.0;

impl Arcade {
    /// A boss's parts attack whenever they have rested. Other aliens take turns, so that more of them is not more fire.
    pub(super) fn begin_attacks(&mut self, content: &Content, events: &mut Vec<Event>) {
        if !self.beat(content).is_every(1) {
            return;
        }
        let tuning = &content.tuning;
        let clock = self.fleet.clock;
        let mut attackers = Vec::new();
        let mut candidates = Vec::new();
        for (squad_index, squad) in self.fleet.squads.iter().enumerate() {
            for (index, alien) in squad.aliens.iter().enumerate() {
                let row = &tuning.enemies[alien.kind];
                let is_free = alien.strike.is_none() && clock >= alien.rested;
                if !is_free || row.attacks.is_empty() || !squad.flight.has_arrived(alien.entered, clock) {
                    continue;
                }
                if squad.flight.role == Role::Boss {
                    attackers.push((squad_index, index));
                } else {
                    candidates.push((row.eagerness * self.rng.unit(), (squad_index, index)));
                }
            }
        }

        let crew_factor = if self.ships.len() > 1 { tuning.fleet.partner_attack_rate } else { 1.0 };
        self.fleet.urge += self.sector(content).attack_rate * tuning.fleet.attack_rate * crew_factor;
        candidates.sort_by(|a, b| b.0.total_cmp(&a.0));
        attackers.extend(candidates.iter().take(self.fleet.urge as usize).map(|&(_, target)| target));
        self.fleet.urge = self.fleet.urge.fract();
        for (squad, index) in attackers {
            self.wind_up(content, squad, index, events);
        }
    }

    /// Gives an alien its next attack, aimed at where a random ship is now.
    fn wind_up(&mut self, content: &Content, squad: usize, index: usize, events: &mut Vec<Event>) {
        let beat_ticks = self.sector(content).beat_ticks as f32;
        let rest_factor = self.rest_factor(content, squad);
        let ship_x = self.rng.pick(&self.ships).map_or(0.0, |ship| ship.position.now.x);
        let alien = &mut self.fleet.squads[squad].aliens[index];
        let row = &content.tuning.enemies[alien.kind];
        let attack = row.attacks[alien.strikes % row.attacks.len()];
        let aim_x = match attack {
            Attack::Curtain => ship_x + CURTAIN_OFFSET * (FIELD.x / 2.0 - ship_x).signum(),
            _ => ship_x,
        };
        let at = self.fleet.clock + row.windup_beats as f32 * beat_ticks;
        alien.strike = Some(Strike { attack, at, ticks: row.strike_ticks, aim_x, is_released: false });
        alien.strikes += 1;
        alien.rested = at + row.rest_beats * beat_ticks * rest_factor;
        events.push(Event::WoundUp { attack, at: alien.position.now });
    }

    /// The fewer parts a boss has left, the less each of them rests.
    fn rest_factor(&self, content: &Content, squad: usize) -> f32 {
        let squad = &self.fleet.squads[squad];
        match &self.sector(content).boss {
            Some(boss) if squad.flight.role == Role::Boss => {
                let share_left = (squad.aliens.len() - 1) as f32 / boss.parts.len() as f32;
                math::lerp(content.tuning.fleet.fury, 1.0, share_left)
            }
            _ => 1.0,
        }
    }

    /// Carries out the attacks whose wind-up has ended, and forgets those that are over.
    pub(super) fn release_attacks(&mut self, content: &Content, events: &mut Vec<Event>) {
        let clock = self.fleet.clock;
        let mut released = Vec::new();
        for alien in self.fleet.squads.iter_mut().flat_map(|squad| &mut squad.aliens) {
            let Some(strike) = &mut alien.strike else { continue };
            if !strike.is_released && clock >= strike.at {
                strike.is_released = true;
                released.push((*strike, alien.kind, alien.position.now));
            }
            if strike.is_over(clock) {
                alien.strike = None;
            }
        }
        for (strike, kind, muzzle) in released {
            self.fire_shots(content, strike, &content.tuning.enemies[kind], muzzle);
            events.push(Event::Attacked { attack: strike.attack, at: muzzle });
        }
    }

    fn fire_shots(&mut self, content: &Content, strike: Strike, row: &EnemyRow, muzzle: Vec2) {
        let towards = |x: f32| (vec2(x, SHIP_Y) - muzzle).normalize_or(Vec2::Y) * row.shot_speed;
        let down = Vec2::Y * row.shot_speed;
        match strike.attack {
            Attack::Drop => self.add_shot(content, muzzle, down),
            Attack::Aim => self.add_shot(content, muzzle, towards(strike.aim_x)),
            Attack::Fan => {
                for shot in 0..row.fan_shots {
                    let offset = (shot as f32 - (row.fan_shots - 1) as f32 / 2.0) * FAN_SPACING;
                    self.add_shot(content, muzzle, towards(strike.aim_x + offset));
                }
            }
            Attack::Curtain => {
                for column in 0..=(FIELD.x / CURTAIN_SPACING) as u32 {
                    let x = (column as f32 + 0.25) * CURTAIN_SPACING;
                    if (x - strike.aim_x).abs() > content.tuning.fleet.curtain_gap / 2.0 {
                        self.add_shot(content, muzzle.with_x(x), down);
                    }
                }
            }
            Attack::Beam | Attack::Dive => {}
        }
    }
}
