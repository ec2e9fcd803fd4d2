//! How enemies spawn, chase the player and die.

use super::{Blast, Event, Petbuilder, Tick, Topic};
use crate::{Death, Enemy, Kind, Size, Tuning};
use quintet_core::{MAX_SEATS, TICK, Vec2, ticks};

/// A kill scores this many points for each quid that the enemy can drop.
const SCORE_PER_QUID: u64 = 5;

impl Petbuilder {
    /// Adds an enemy, with the health and speed that it has in the current wave.
    pub fn spawn(&mut self, tuning: &Tuning, kind: Kind, at: Vec2) {
        let enemy = Enemy {
            health: self.full_health(tuning, kind),
            speed: self.wave.enemy_speed(tuning, kind),
            kind,
            variant: self.rng.bits() as u8,
            windup_ticks: 0,
        };
        self.horde.crowd_mut(tuning.enemies[kind].size).add(at, enemy);
    }

    /// The health that an enemy of this wave begins with.
    pub fn full_health(&self, tuning: &Tuning, kind: Kind) -> f32 {
        let row = &tuning.enemies[kind];
        let team_scale = if row.size == Size::Boss { self.team_scale(tuning) } else { 1.0 };
        row.health * self.wave.health_multiplier(tuning) * self.swarm_multiplier(tuning) * team_scale
    }

    pub(super) fn move_enemies(&mut self) {
        for crowd in &mut self.horde.crowds {
            crowd.advance();
        }
    }

    pub(super) fn apply_contact_damage(&mut self, seat: usize, tick: &mut Tick) {
        let tuning = tick.tuning;
        let touching = self.horde.touching(self.seats[seat].player.position.now, tuning.player.radius);
        let damage_per_second: f32 = touching.map(|id| tuning.enemies[self.horde.enemy(id).kind].contact).sum();
        if damage_per_second > 0.0 {
            self.hurt_player(seat, damage_per_second.min(tuning.player.most_contact) * TICK, tick);
        }
    }

    /// Steers each enemy towards the nearest player and away from the enemies that it overlaps.
    pub(super) fn steer_enemies(&mut self, tick: &mut Tick) {
        let steering = tick.tuning.crowd.steering;
        let mut players = [Vec2::ZERO; MAX_SEATS];
        for (target, seat) in players.iter_mut().zip(self.standing()) {
            *target = seat.position();
        }
        let players = &players[..self.standing().count().max(1)];
        for crowd in &mut self.horde.crowds {
            crowd.steer(players, steering);
        }
        let [common, brutes, bosses] = &mut self.horde.crowds;
        brutes.separate_from(common, steering);
        bosses.separate_from(common, steering);
        bosses.separate_from(brutes, steering);
    }

    pub(super) fn remove_dead_enemies(&mut self, tick: &mut Tick) {
        let tuning = tick.tuning;
        self.horde.sort_dead();
        while let Some((kind, at)) = self.horde.remove_next_dead() {
            let quid = self.roll_bounty(tuning, kind);
            self.drop_coin(at, quid);
            self.score += u64::from(tuning.enemies[kind].quid) * SCORE_PER_QUID * self.kill_multiplier();
            self.feed_pets(self.food_per_kill(tuning, self.wave.number), tuning);
            tick.events.push(Event::Killed { at, kind, size: tuning.enemies[kind].size });
            match tuning.enemies[kind].dies {
                Death::Plainly => {}
                Death::Burst => {
                    let ticks_left = ticks(tuning.attacks.warning);
                    self.blasts.push(Blast { at, radius: tuning.attacks.burst_radius, ticks_left, is_burst: true });
                }
                Death::Feast => {
                    self.feed_pets(tuning.pet.nourishment, tuning);
                    self.announce(Topic::BossDead, tick);
                }
            }
        }
    }
}
