//! What an enemy does besides chasing the player, as its row's `moves`, `flies` and `attacks` say.
//!
//! The crowd solver already steers every enemy at the player. A behaviour changes its speed, or adds to its velocity.

use super::{Event, Petbuilder, Shot, Tick};
use crate::rows::KIND_TABLE_LENGTH;
use crate::{Attack, EnemyRow, Movement, Size};
use quintet_core::geometry::Track;
use quintet_core::{Rect, TICK, Vec2, math, ticks};

/// How far ahead of a moving player a spitter aims. At 1, the spit would hit a player who keeps their course.
const SPIT_LEAD: f32 = 0.4;
/// The ticks in which a flyer weaves to one side and back.
const WEAVE_PERIOD: f32 = 70.0;
/// A flyer's sideways push, as a share of the steering that pulls it back on course.
const WEAVE_STRENGTH: f32 = 0.9;

/// Whether the crowd solver does all that this kind of enemy needs. Most of a horde is such, and is skipped quickly.
fn only_chases(row: &EnemyRow) -> bool {
    row.moves == Movement::Chase && !row.flies && row.attacks == Attack::Touch
}

impl Petbuilder {
    pub(super) fn run_behaviours(&mut self, tick: &mut Tick) {
        let mut is_skipped = [true; KIND_TABLE_LENGTH];
        for (kind, row) in tick.tuning.enemies.iter() {
            is_skipped[kind.index()] = only_chases(row);
        }
        for size in Size::ALL {
            let mut next = 0;
            while let Some(offset) =
                self.horde.crowd(size).members()[next..].iter().position(|enemy| !is_skipped[enemy.kind.index()])
            {
                self.run_behaviour(size, next + offset, tick);
                next += offset + 1;
            }
        }
    }

    fn run_behaviour(&mut self, size: Size, member: usize, tick: &mut Tick) {
        let tuning = tick.tuning;
        let attacks = &tuning.attacks;
        let at = self.horde.crowd(size).position(member);
        let player = self.nearest_player(at);
        let crowd = self.horde.crowd_mut(size);
        let enemy = &mut crowd.members_mut()[member];
        let row = &tuning.enemies[enemy.kind];
        let distance = at.distance(player.now);
        let in_range = distance < attacks.spit_range && Rect::sized(self.arena).contains(at);
        // Enemies of one kind must not all act on the same tick.
        let own_clock = self.ticks + u32::from(enemy.variant);

        let walk_speed = self.wave.enemy_speed(tuning, enemy.kind);
        enemy.speed = match row.moves {
            _ if enemy.windup_ticks > 0 => 0.0,
            Movement::KeepAway if in_range => 0.0,
            Movement::Chase | Movement::KeepAway => walk_speed,
        };

        match row.attacks {
            Attack::Touch => {}
            Attack::Spit => {
                if enemy.windup_ticks == 1 {
                    let lead = player.travel() / TICK * SPIT_LEAD * distance / attacks.shot_speed;
                    let velocity = (player.now + lead - at).normalize_or(Vec2::X) * attacks.shot_speed;
                    self.shots.push(Shot { position: Track::at(at), velocity, is_orb: false });
                    tick.events.push(Event::EnemyFired);
                }
                if enemy.windup_ticks > 0 {
                    enemy.windup_ticks -= 1;
                } else if in_range && own_clock.is_multiple_of(ticks(attacks.spit_seconds)) {
                    enemy.windup_ticks = ticks(attacks.warning) as u16;
                }
            }
        }

        if row.flies {
            let sideways = (player.now - at).normalize_or_zero().perp();
            let push = tuning.crowd.steering.acceleration * WEAVE_STRENGTH * math::wave(own_clock as f32, WEAVE_PERIOD);
            crowd.add_velocity(member, sideways * push * TICK);
        }
    }
}
