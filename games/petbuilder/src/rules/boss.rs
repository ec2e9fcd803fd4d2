//! The bosses' attacks. A boss repeats one cycle: it winds up, strikes, and then walks.

use super::{Blast, Event, Petbuilder, Shot, Tick};
use crate::{BossAttack, Enemy, Size, Tuning};
use quintet_core::geometry::Track;
use quintet_core::{Vec2, ticks};
use std::f32::consts::TAU;

/// A wave has at most one boss, so the boss is the first member of its crowd.
const BOSS_INDEX: usize = 0;
/// How long a strike lasts. A charge lasts for this long.
const STRIKE_TICKS: u32 = 40;

/// Ticks from the end of the wind-up until the first slam explodes.
const SLAM_DELAY: u32 = 12;
/// Ticks from the first slam to the second.
const SECOND_SLAM_DELAY: u32 = 24;
/// The second slam lands where the player would be after this many ticks.
const SECOND_SLAM_LEAD: f32 = 36.0;

const ORBS_PER_RING: u32 = 14;
/// Ticks from the first ring of orbs to the second.
const SECOND_RING_DELAY: u32 = 30;
/// The speed of a ring's orbs, as a fraction of the usual shot speed.
const RING_SPEED: f32 = 0.8;

/// Ticks between two fans of orbs.
const FAN_PERIOD: u32 = 13;
/// The angles of a fan's orbs from the direction of the player, in radians.
const FAN_ANGLES: [f32; 3] = [-0.5, 0.0, 0.5];

/// Where the boss is in its attack cycle.
#[derive(Clone, Copy)]
struct Cycle {
    /// How many wind-ups have begun. The boss only walks while this is 0.
    number: u32,
    /// Ticks since the latest wind-up began.
    tick: u32,
}

impl Petbuilder {
    /// The boss's position and state, while a boss is alive.
    pub fn boss(&self) -> Option<(Vec2, Enemy)> {
        let bosses = self.horde.crowd(Size::Boss);
        let boss = bosses.members().get(BOSS_INDEX)?;
        Some((bosses.position(BOSS_INDEX), *boss))
    }

    fn boss_cycle(&self, tuning: &Tuning) -> Cycle {
        let period = ticks(tuning.attacks.boss_seconds + tuning.attacks.warning);
        // The first wind-up comes a quarter of a cycle early.
        let elapsed = self.wave.ticks + period / 4;
        Cycle { number: elapsed / period, tick: elapsed % period }
    }

    /// The attack that the boss is winding up for, or has just made.
    pub fn boss_attack(&self, tuning: &Tuning) -> Option<BossAttack> {
        let (_, boss) = self.boss()?;
        let attacks = &tuning.enemies[boss.kind].boss_attacks;
        let turn = (self.boss_cycle(tuning).number as usize).checked_rem(attacks.len())?;
        Some(attacks[turn])
    }

    /// Whether the boss is in the strike that follows a wind-up.
    pub fn boss_is_striking(&self, tuning: &Tuning) -> bool {
        let cycle = self.boss_cycle(tuning);
        let windup = ticks(tuning.attacks.warning);
        cycle.number > 0 && (windup..windup + STRIKE_TICKS).contains(&cycle.tick)
    }

    pub(super) fn update_boss(&mut self, tick: &mut Tick) {
        let tuning = tick.tuning;
        let Some((at, boss)) = self.boss() else { return };
        let cycle = self.boss_cycle(tuning);
        if cycle.number == 0 {
            return;
        }
        if let Some(attack) = self.boss_attack(tuning) {
            self.run_attack(attack, at, cycle, tick);
        }

        let windup = ticks(tuning.attacks.warning);
        if cycle.tick == 0 {
            tick.events.push(Event::BossWindup);
        }
        if cycle.tick == windup {
            let wave_size = self.wave_size(tuning, self.wave.number) as f32;
            self.wave.minions_to_spawn += (tuning.attacks.minions * wave_size) as u32;
        }

        let striking = self.boss_is_striking(tuning);
        let walk_speed = self.wave.enemy_speed(tuning, boss.kind);
        let boss = &mut self.horde.crowd_mut(Size::Boss).members_mut()[BOSS_INDEX];
        boss.windup_ticks = windup.saturating_sub(cycle.tick) as u16;
        boss.speed = if boss.windup_ticks > 0 || striking { 0.0 } else { walk_speed };
    }

    /// Runs one tick of an attack by the boss at `at`.
    fn run_attack(&mut self, attack: BossAttack, at: Vec2, cycle: Cycle, tick: &mut Tick) {
        let tuning = tick.tuning;
        let windup = ticks(tuning.attacks.warning);
        let striking = self.boss_is_striking(tuning);
        let player = self.nearest_player(at);
        let to_player = (player.now - at).normalize_or(Vec2::X);
        match attack {
            BossAttack::Slams if cycle.tick == 0 => {
                let radius = tuning.attacks.slam_radius;
                let first = Blast { at: player.now, radius, ticks_left: windup + SLAM_DELAY, is_burst: false };
                let ahead = player.now + player.travel() * SECOND_SLAM_LEAD;
                let second = Blast { at: ahead, ticks_left: first.ticks_left + SECOND_SLAM_DELAY, ..first };
                self.blasts.extend([first, second]);
            }
            BossAttack::Rings if cycle.tick == windup || cycle.tick == windup + SECOND_RING_DELAY => {
                let offset = self.rng.unit();
                for orb in 0..ORBS_PER_RING {
                    let angle = (orb as f32 + offset) * TAU / ORBS_PER_RING as f32;
                    self.fire_orb(at, Vec2::from_angle(angle) * RING_SPEED, tick);
                }
            }
            BossAttack::Charge if cycle.tick == 0 => self.charge_direction = to_player,
            BossAttack::Charge if striking => {
                let velocity = self.charge_direction * tuning.attacks.charge_speed;
                let bosses = self.horde.crowd_mut(Size::Boss);
                let change = velocity - bosses.velocity(BOSS_INDEX);
                bosses.add_velocity(BOSS_INDEX, change);
            }
            BossAttack::Fans if striking && cycle.tick.is_multiple_of(FAN_PERIOD) => {
                for angle in FAN_ANGLES {
                    self.fire_orb(at, Vec2::from_angle(angle).rotate(to_player), tick);
                }
            }
            _ => {}
        }
    }

    /// The length of `direction` scales the orb's speed.
    fn fire_orb(&mut self, from: Vec2, direction: Vec2, tick: &mut Tick) {
        let velocity = direction * tick.tuning.attacks.shot_speed;
        self.shots.push(Shot { position: Track::at(from), velocity, is_orb: true });
        tick.events.push(Event::EnemyFired);
    }
}
