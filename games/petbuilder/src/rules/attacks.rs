//! What enemies do besides walking: spit, bursts, and the bosses' patterns. Each is announced before it hurts.

use super::{Event, Petbuilder, Tick, Wave, ticks};
use crate::{Horde, Kind, Part};
use quintet_core::geometry::{Track, circle_hit_by};
use quintet_core::{Rect, TICK, Vec2};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// The radius of spit and orbs.
const SHOT_RADIUS: f32 = 0.6;
/// Ticks that a boss's strike, and so a charge, lasts.
const STRIKE_TICKS: u32 = 40;

/// Spit, or a boss's orb.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shot {
    /// Its centre.
    pub place: Track,
    /// In units a second.
    pub velocity: Vec2,
    /// Whether a boss cast it.
    pub is_orb: bool,
}

/// A circle of ground that is about to hurt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blast {
    /// Its centre.
    pub at: Vec2,
    /// Its radius.
    pub radius: f32,
    /// Ticks until it goes off.
    pub fuse: u32,
    /// A bloater's burst hurts enemies too. A boss's slam does not.
    pub is_burst: bool,
}

impl Blast {
    pub(super) fn new(at: Vec2, radius: f32, fuse: u32, is_burst: bool) -> Self {
        Self { at, radius, fuse, is_burst }
    }
}

impl Petbuilder {
    pub(super) fn attacks(&mut self, tick: &mut Tick) {
        self.spitters(tick);
        self.boss_acts(tick);
        self.move_shots(tick);
        self.burn_fuses(tick);
    }

    /// A spitter stops in range, swells, and spits at where the player is going.
    fn spitters(&mut self, Tick { tuning, events, .. }: &mut Tick) {
        let attacks = &tuning.attacks;
        let player = self.player.place;
        let speed = self.wave.speed(tuning, Kind::Spitter);
        let (crowd, arena) = (&mut self.horde.crowds[Horde::COMMON], Rect::sized(self.arena));
        for member in 0..crowd.members().len() {
            if crowd.members()[member].kind != Kind::Spitter {
                continue;
            }
            let at = crowd.position(member);
            let spitter = &mut crowd.members_mut()[member];
            let in_range = at.distance(player.now) < attacks.spit_range && arena.contains(at);
            spitter.speed = if in_range || spitter.winding > 0 { 0.0 } else { speed };
            if spitter.winding == 1 {
                let ahead = player.now + player.travel() / TICK * 0.4 * at.distance(player.now) / attacks.shot_speed;
                self.shots.push(Shot {
                    place: Track::at(at),
                    velocity: (ahead - at).normalize_or(Vec2::X) * attacks.shot_speed,
                    is_orb: false,
                });
                events.push(Event::Spat);
            }
            spitter.winding = match spitter.winding {
                0 if in_range && (self.ticks + u32::from(spitter.look)).is_multiple_of(ticks(attacks.spit_seconds)) => {
                    ticks(attacks.warning) as u16
                }
                left => left.saturating_sub(1),
            };
        }
    }

    /// Ticks since the boss's latest wind-up began, and how many there have been.
    fn boss_beat(&self, tuning: &crate::Tuning) -> (u32, u32) {
        let period = ticks(tuning.attacks.boss_seconds + tuning.attacks.warning);
        ((self.wave.ticks + period / 4) % period, (self.wave.ticks + period / 4) / period)
    }

    /// Whether the boss has just struck.
    pub fn boss_strikes(&self, tuning: &crate::Tuning) -> bool {
        let (beat, round) = self.boss_beat(tuning);
        round > 0 && (0..STRIKE_TICKS).contains(&beat.wrapping_sub(ticks(tuning.attacks.warning)))
    }

    fn boss_acts(&mut self, tick: &mut Tick) {
        let (Some((at, boss)), tuning) = (self.boss(), tick.tuning) else { return };
        let (beat, round) = self.boss_beat(tuning);
        let warning = ticks(tuning.attacks.warning);
        if round == 0 {
            return;
        }
        let (player, striking) = (self.player.place, self.boss_strikes(tuning));
        let slam = |at: Vec2, late: u32| Blast::new(at, tuning.attacks.slam_radius, warning + 12 + late, false);
        let to_player = (player.now - at).normalize_or(Vec2::X);
        // The lich takes the others' attacks in turn.
        let like = if boss.kind == Kind::Lich {
            [Kind::Digger, Kind::Banshee, Kind::Lich][round as usize % 3]
        } else {
            boss.kind
        };
        match like {
            Kind::Digger if beat == 0 => {
                self.blasts.extend([slam(player.now, 0), slam(player.now + player.travel() * 36.0, 24)])
            }
            Kind::Banshee if beat == warning || beat == warning + 30 => {
                let offset = self.rng.unit();
                for i in 0..14 {
                    self.cast(at, Vec2::from_angle((i as f32 + offset) * TAU / 14.0) * 0.8, tick);
                }
            }
            Kind::Butcher if beat == 0 => self.charge = to_player,
            Kind::Butcher if striking => {
                let bosses = &mut self.horde.crowds[Horde::BOSSES];
                bosses.kick(0, self.charge * tuning.attacks.charge_speed - bosses.velocity(0));
            }
            Kind::Lich if striking && beat.is_multiple_of(13) => {
                for turn in [-0.5, 0.0, 0.5] {
                    self.cast(at, Vec2::from_angle(turn).rotate(to_player), tick);
                }
            }
            _ => {}
        }
        tick.events.extend((beat == 0).then_some(Event::WoundUp));
        self.wave.minions += if beat == warning {
            (tuning.attacks.minions * Wave::size(tuning, self.wave.number) as f32) as u32
        } else {
            0
        };
        let speed = self.wave.speed(tuning, boss.kind);
        let boss = &mut self.horde.crowds[Horde::BOSSES].members_mut()[0];
        boss.winding = warning.saturating_sub(beat) as u16;
        boss.speed = if boss.winding > 0 || striking { 0.0 } else { speed };
    }

    fn cast(&mut self, from: Vec2, way: Vec2, tick: &mut Tick) {
        self.shots.push(Shot { place: Track::at(from), velocity: way * tick.tuning.attacks.shot_speed, is_orb: true });
        tick.events.push(Event::Spat);
    }

    fn move_shots(&mut self, tick: &mut Tick) {
        let (tuning, player, mut hits) = (tick.tuning, self.player.place, 0.0);
        let shell = self.pet.has(Part::Shell).then_some(self.pet.place.now);
        let arena = Rect::sized(self.arena).grown(12.0);
        self.shots.retain_mut(|Shot { place, velocity, .. }| {
            place.move_to(place.now + *velocity * TICK);
            let stopped = shell.is_some_and(|pet| pet.distance(place.now) < tuning.parts.shell.reach);
            let hit = circle_hit_by(
                player.now,
                tuning.player.radius + SHOT_RADIUS,
                place.before + player.travel(),
                place.now,
            )
            .is_some();
            tick.events.extend(stopped.then_some(Event::Struck { part: Part::Shell, at: place.now, radius: 2.0 }));
            hits += f32::from(hit && !stopped);
            !hit && !stopped && arena.contains(place.now)
        });
        if hits > 0.0 {
            self.hurt(hits * tuning.attacks.shot_damage, tick);
        }
    }

    fn burn_fuses(&mut self, tick: &mut Tick) {
        let attacks = &tick.tuning.attacks;
        for blast in &mut self.blasts {
            blast.fuse -= 1;
        }
        while let Some(done) = self.blasts.iter().position(|blast| blast.fuse == 0) {
            let blast = self.blasts.swap_remove(done);
            if blast.is_burst {
                self.horde.wound_all(
                    blast.at,
                    blast.radius,
                    attacks.burst_damage * self.wave.toughness(tick.tuning),
                    40.0,
                );
            }
            if blast.at.distance(self.player.place.now) < blast.radius {
                self.hurt(attacks.slam_damage, tick);
            }
            tick.events.push(Event::Blasted(blast));
        }
    }
}
