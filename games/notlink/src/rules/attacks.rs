//! Lobbing, ambush and the pulse, and the two moves that take no target: the bounce and the echo.

use super::bosses::Ring;
use super::npc::Senses;
use super::{Event, Facing, Npc, NpcState, Shot, Tick};
use crate::CELL;
use crate::level::Attack;
use quintet_core::Vec2;

/// An enemy under the ground comes up when it is this near the player, in px, or else after this many ticks.
const AMBUSH_RANGE: f32 = 70.0;
const MAX_AMBUSH_TICKS: u32 = 240;
/// How long the burst out of the ground lasts.
const SURFACING_TICKS: u32 = 20;

const RING: Ring = Ring { count: 4, speed_share: 0.7 };
const BOSS_RING: Ring = Ring { count: 10, speed_share: 0.8 };

/// A bouncing enemy that moves less than this along an axis in a tick has hit something, in px.
const BOUNCE_TRAVEL: f32 = 0.1;

impl Npc {
    /// It takes aim, and throws as it begins to recover. `move_enemy` adds the pod.
    pub(super) fn lob(&mut self, senses: &Senses, tick: &mut Tick) -> Vec2 {
        let breeds = &tick.tuning.breeds;
        match self.state {
            NpcState::Idle if senses.sees_player && self.ticks >= breeds.rest => {
                self.set_state(NpcState::Aiming);
                tick.events.push(Event::WindupStarted(Attack::Lob));
            }
            NpcState::Idle => return self.update_movement(senses, tick),
            NpcState::Aiming if self.ticks >= breeds.windup => {
                self.set_state(NpcState::Recovering);
                tick.events.push(Event::ShotFired(self.place.now));
            }
            NpcState::Recovering if self.ticks >= breeds.rest => self.set_state(NpcState::Idle),
            _ => {}
        }
        self.place.now
    }

    /// It is under the ground while it is idle or winds up. A boss comes up in a ring of orbs.
    pub(super) fn ambush(&mut self, senses: &Senses, shots: &mut Vec<Shot>, tick: &mut Tick) -> Vec2 {
        let breeds = &tick.tuning.breeds;
        let here = self.place.now;
        let is_ready = self.ticks >= breeds.rest && here.distance(senses.player) < AMBUSH_RANGE;
        match self.state {
            NpcState::Idle if is_ready || self.ticks >= MAX_AMBUSH_TICKS => {
                self.set_state(NpcState::WindingUp);
                tick.events.push(Event::WindupStarted(Attack::Ambush));
            }
            NpcState::Idle => return senses.walk(self, senses.player, senses.spec.speed),
            NpcState::WindingUp if self.ticks >= breeds.windup => {
                self.set_state(NpcState::Attacking);
                tick.events.push(Event::Surfaced(here));
                if senses.behaviour.is_boss() {
                    self.attacks_made += 1;
                    self.shoot_ring(RING, breeds.seed_speed, shots);
                }
            }
            NpcState::Attacking if self.ticks >= SURFACING_TICKS => self.set_state(NpcState::Recovering),
            NpcState::Recovering if self.ticks >= breeds.rest => self.set_state(NpcState::Idle),
            _ => {}
        }
        here
    }

    pub(super) fn pulse(&mut self, senses: &Senses, shots: &mut Vec<Shot>, tick: &mut Tick) -> Vec2 {
        let breeds = &tick.tuning.breeds;
        match self.state {
            NpcState::Idle if self.ticks >= breeds.rest => self.set_state(NpcState::Aiming),
            NpcState::Idle => return self.update_movement(senses, tick),
            NpcState::Aiming if self.ticks >= breeds.windup => {
                self.attacks_made += 1;
                self.shoot_ring(if senses.behaviour.is_boss() { BOSS_RING } else { RING }, breeds.seed_speed, shots);
                tick.events.push(Event::ShotFired(self.place.now));
                self.set_state(NpcState::Idle);
            }
            _ => {}
        }
        self.place.now
    }

    pub(super) fn bounce(&mut self, senses: &Senses) -> Vec2 {
        if self.heading == Vec2::ZERO {
            self.heading = Vec2::new(if self.id.is_multiple_of(2) { 1.0 } else { -1.0 }, 1.0);
        } else {
            let is_stopped = self.place.travel().abs().cmplt(Vec2::splat(BOUNCE_TRAVEL));
            self.heading = Vec2::select(is_stopped, -self.heading, self.heading);
        }
        senses.walk(self, self.place.now + self.heading * CELL, senses.spec.speed)
    }

    /// While the player stands still, it creeps towards them.
    pub(super) fn echo(&mut self, senses: &Senses) -> Vec2 {
        let here = self.place.now;
        let travel = senses.obstacles.game.player.place.travel();
        self.facing = Facing::from_direction(senses.player - here);
        if travel == Vec2::ZERO {
            senses.walk(self, senses.player, senses.spec.speed)
        } else {
            senses.walk(self, here - travel, travel.length())
        }
    }
}
