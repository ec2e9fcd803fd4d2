//! Old Gulp's leap, the Watcher's gaze, and rings of shots. Any row of `[enemies]` can use these attacks.

use super::npc::Senses;
use super::{Event, Npc, NpcState, Shot, Tick};
use crate::level::{Ai, Attack};
use quintet_core::Vec2;
use std::f32::consts::TAU;

/// Shots that fly out in all directions.
pub(super) struct Ring {
    pub count: u32,
    /// Their speed, as a share of the speed of the boss's shots.
    pub speed_share: f32,
}

/// Old Gulp's attacks repeat in a cycle of two leaps and a spit.
const GULP_CYCLE: u32 = 3;
/// The angle between the three seeds that he spits, in radians.
const GULP_SPREAD: f32 = 0.45;
const GULP_LANDING_RING: Ring = Ring { count: 6, speed_share: 0.8 };

/// The speed of the Watcher's orbs, as a share of the speed of a seed.
const ORB_SPEED_SHARE: f32 = 0.75;
const WATCHER_RING: Ring = Ring { count: 8, speed_share: 1.0 };
const WATCHER_ENRAGED_RING: Ring = Ring { count: 12, speed_share: 1.0 };
const WATCHER_SECOND_RING: Ring = Ring { count: 5, speed_share: 0.7 };
/// The Watcher may never reach its patrol point, so it attacks anyway after this long.
const WATCHER_MAX_MOVE_TICKS: u32 = 600;
const WATCHER_BEAM_TICKS: u32 = 24;

impl Npc {
    /// Whether a boss is down to half of its health.
    pub fn is_enraged(&self, max_health: i32) -> bool {
        self.health * 2 <= max_health
    }

    /// Each attack turns the ring by half a gap, so that the player cannot stay in one safe place.
    pub(super) fn shoot_ring(&self, ring: Ring, speed: f32, shots: &mut Vec<Shot>) {
        for index in 0..ring.count {
            let angle = (index as f32 + self.attacks_made as f32 * 0.5) * TAU / ring.count as f32;
            shots.push(Shot::new(self, Vec2::from_angle(angle), speed * ring.speed_share));
        }
    }

    /// Old Gulp leaps at the player, or at a heart if he is hurt. After every two leaps he spits. When he is enraged,
    /// his first leap ends in a ring of seeds.
    pub(super) fn leap(&mut self, senses: &Senses, shots: &mut Vec<Shot>, tick: &mut Tick) -> Vec2 {
        let here = self.place.now;
        let bosses = &tick.tuning.bosses;
        let speed = tick.tuning.breeds.seed_speed;
        let is_enraged = self.is_enraged(senses.spec.health);
        match self.state {
            NpcState::Idle if self.ticks >= bosses.windup => {
                self.attacks_made += 1;
                let spits = self.attacks_made.is_multiple_of(GULP_CYCLE);
                self.set_state(if spits { NpcState::Aiming } else { NpcState::WindingUp });
                tick.events.push(Event::WindupStarted(Attack::Leap));
            }
            NpcState::WindingUp if self.ticks >= bosses.windup => {
                let needs_heart = self.health + bosses.meal <= senses.spec.health;
                self.leap_target = match senses.heart {
                    Some(heart) if needs_heart => heart,
                    _ => senses.player,
                };
                self.set_state(NpcState::Attacking);
            }
            NpcState::Attacking if self.ticks >= bosses.leap => {
                self.set_state(NpcState::Idle);
                tick.events.push(Event::Landed(here));
                if is_enraged && self.attacks_made % GULP_CYCLE == 1 {
                    self.shoot_ring(GULP_LANDING_RING, speed, shots);
                }
            }
            NpcState::Attacking => return here.lerp(self.leap_target, 1.0 / (bosses.leap - self.ticks) as f32),
            NpcState::Aiming if self.ticks >= bosses.windup => {
                let direction = (senses.player - here).normalize_or(Vec2::Y);
                for angle in [-GULP_SPREAD, 0.0, GULP_SPREAD] {
                    shots.push(Shot::new(self, Vec2::from_angle(angle).rotate(direction), speed));
                }
                tick.events.push(Event::ShotFired(here));
                self.set_state(NpcState::Recovering);
            }
            NpcState::Recovering if self.ticks >= tick.tuning.breeds.rest => self.set_state(NpcState::Idle),
            NpcState::Idle => return self.update_movement(senses, tick),
            _ => {}
        }
        here
    }

    /// The Watcher moves to its next patrol point and shoots a ring of orbs. Then it opens its eye, and after a delay
    /// its beam hits the player if it still sees them. When it is enraged, it shoots a second ring as the eye opens.
    pub(super) fn gaze(&mut self, senses: &Senses, shots: &mut Vec<Shot>, tick: &mut Tick) -> Vec2 {
        let here = self.place.now;
        let bosses = &tick.tuning.bosses;
        let speed = tick.tuning.breeds.seed_speed * ORB_SPEED_SHARE;
        let is_enraged = self.is_enraged(senses.spec.health);
        match self.state {
            NpcState::Idle => {
                let target = if let Ai::Patrol(points) = &senses.spec.ai {
                    points[self.attacks_made as usize % points.len()]
                } else {
                    senses.spec.home
                };
                if (target == here && self.ticks >= bosses.windup) || self.ticks > WATCHER_MAX_MOVE_TICKS {
                    self.attacks_made += 1;
                    self.set_state(NpcState::Aiming);
                }
                return here.move_towards(target, senses.spec.speed);
            }
            NpcState::Aiming if self.ticks >= bosses.windup => {
                let ring = if is_enraged { WATCHER_ENRAGED_RING } else { WATCHER_RING };
                self.shoot_ring(ring, speed, shots);
                tick.events.push(Event::ShotFired(here));
                self.set_state(NpcState::Recovering);
            }
            NpcState::Recovering if self.ticks >= bosses.windup => {
                if is_enraged {
                    self.shoot_ring(WATCHER_SECOND_RING, speed, shots);
                }
                tick.events.push(Event::WindupStarted(Attack::Gaze));
                self.set_state(NpcState::WindingUp);
            }
            NpcState::WindingUp if self.ticks >= bosses.gaze => {
                tick.events.push(Event::BeamFired { from: here, to: senses.player, hit: senses.sees_player });
                self.set_state(NpcState::Attacking);
            }
            NpcState::Attacking if self.ticks >= WATCHER_BEAM_TICKS => self.set_state(NpcState::Idle),
            _ => {}
        }
        here
    }
}
