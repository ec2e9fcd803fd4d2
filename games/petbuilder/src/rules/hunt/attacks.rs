//! Enemies' attacks and the arenas' hazards. Each gives a warning first.

use super::{Blow, Foe, Harm, HuntEvent, Pool, Source, Step, period};
use crate::hunt_rows::{Attack, Status};
use crate::{ARENA, Blast, Event, Shot};
use quintet_core::geometry::{Track, circle_hit_by};
use quintet_core::{Rect, TICK, Vec2, vec2};
use std::f32::consts::TAU;

const MAX_SHOTS: usize = 200;
const MAX_BLASTS: usize = 40;
/// A shot is removed when it is this far outside the arena.
const SHOT_MARGIN: f32 = 8.0;
/// The angles of a fan's shots from its heading, in radians.
const FAN_ANGLES: [f32; 5] = [-0.7, -0.35, 0.0, 0.35, 0.7];
const RING_SHOTS: u32 = 14;
const PARTING_RING_SHOTS: u32 = 8;
const SPIRAL_SHOTS: u32 = 26;
/// The slowest shots have this share of the usual speed.
const SLOW_SHOT: f32 = 0.55;
const RING_SPEED: f32 = 0.8;
/// A dying enemy fires nothing at a player who is nearer than this, because they could not dodge it.
const PARTING_DISTANCE: f32 = 9.0;
const CURTAIN_SPACING: f32 = 3.0;
/// Half of the width of a curtain's gap.
const CURTAIN_GAP: f32 = 7.0;
/// The gap is at most this far to the side of the player.
const CURTAIN_DETOUR: f32 = 12.0;
/// A curtain does not come from an edge that is nearer to the player than this.
const CURTAIN_DISTANCE: f32 = 20.0;
const FISSURE_BLASTS: u32 = 5;
/// The distance from one blast of a fissure to the next, in blast radii.
const FISSURE_SPACING: f32 = 1.6;
/// Ticks from one blast of a fissure to the next.
const FISSURE_DELAY: u32 = 8;
const MENDING_RADIUS: f32 = 12.0;
/// A bog spreads within this distance of the player, on each axis.
const BOG_SCATTER: f32 = 9.0;
/// In each later phase, a boss rests less by this share.
const PHASE_HASTE: f32 = 0.18;
const BLAST_KNOCKBACK: f32 = 40.0;

impl Step<'_, '_> {
    pub(super) fn update_attacks(&mut self) {
        for index in 0..self.hunt.foes.len() {
            let foe = &self.hunt.foes[index];
            if foe.rise_ticks > 0 || self.rules.foes[foe.kind].attacks.is_empty() {
                continue;
            }
            let mut foe = self.hunt.foes[index];
            self.update_phase(&mut foe);
            if foe.charge_ticks > 0 {
                foe.charge_ticks -= 1;
            } else if foe.windup_ticks > 0 {
                foe.windup_ticks -= 1;
                if foe.windup_ticks == 0 {
                    self.strike(&mut foe);
                }
            } else if foe.rest_ticks > 0 {
                foe.rest_ticks -= 1;
            } else {
                self.wind_up(&mut foe);
            }
            self.hunt.foes[index] = foe;
        }
    }

    /// A boss's phases share its health equally. Each begins with a clear arena and a meal.
    fn update_phase(&mut self, foe: &mut Foe) {
        let phases = self.rules.foes[foe.kind].phases();
        let phase = (((1.0 - foe.health / foe.full_health) * f32::from(phases)) as u8).min(phases - 1);
        if phase > foe.phase {
            foe.phase = phase;
            foe.attacks_made = 0;
            self.game.shots.clear();
            self.drop_scrap(foe.position.now);
            self.emit(HuntEvent::BossChangedPhase(foe.position.now));
        }
    }

    fn wind_up(&mut self, foe: &mut Foe) {
        let rules = self.rules;
        let row = &rules.foes[foe.kind];
        let at = foe.position.now;
        let player = self.game.nearest_player(at).now;
        let attacks = row.attacks_in(foe.phase);
        if attacks.is_empty() || at.distance(player) > row.range || !Rect::sized(ARENA).contains(at) {
            return;
        }
        let attack = attacks[foe.attacks_made as usize % attacks.len()];
        foe.attack = Some(attack);
        foe.attacks_made += 1;
        foe.mark = player;
        foe.heading = (player - at).normalize_or(Vec2::X);
        foe.windup_ticks = period(rules.attacks.warning);
        foe.rest_ticks = period(row.seconds * (1.0 - PHASE_HASTE * f32::from(foe.phase)));
        self.mark_ground(attack, at, player);
        if row.boss {
            self.emit(Event::BossWindup);
        }
    }

    /// The part of an attack that comes with its warning.
    fn mark_ground(&mut self, attack: Attack, from: Vec2, target: Vec2) {
        match attack {
            Attack::Slam | Attack::Leap => self.mark_blast(target, 0, false),
            Attack::Fissure => {
                let step = (target - from).normalize_or(Vec2::X) * self.rules.attacks.blast_radius * FISSURE_SPACING;
                for index in 0..FISSURE_BLASTS {
                    self.mark_blast(from + step * (index + 1) as f32, index * FISSURE_DELAY, false);
                }
            }
            _ => {}
        }
    }

    fn strike(&mut self, foe: &mut Foe) {
        match foe.attack {
            Some(Attack::Charge) => foe.charge_ticks = period(self.rules.attacks.charge_seconds),
            Some(Attack::Leap) => foe.position = Track::at(foe.mark),
            Some(Attack::Summon) => self.summon(foe),
            Some(Attack::Mend) => self.mend(foe.position.now),
            Some(attack) => self.launch_attack(attack, foe.position.now, foe.mark),
            None => {}
        }
    }

    /// Fires an attack's shots, or spreads its bog. It needs no enemy, so the arena's hazards use it too.
    fn launch_attack(&mut self, attack: Attack, from: Vec2, target: Vec2) {
        let heading = (target - from).normalize_or(Vec2::X);
        match attack {
            Attack::Spit => self.fire_shot(from, heading, false),
            Attack::Fan => {
                for angle in FAN_ANGLES {
                    self.fire_shot(from, Vec2::from_angle(angle).rotate(heading), true);
                }
            }
            Attack::Ring => self.fire_ring(from, heading * RING_SPEED, RING_SHOTS),
            Attack::Spiral => {
                for index in 0..SPIRAL_SHOTS {
                    let share = index as f32 / SPIRAL_SHOTS as f32;
                    let direction = Vec2::from_angle(share * 2.0 * TAU).rotate(heading);
                    self.fire_shot(from, direction * (1.0 - share * SLOW_SHOT), true);
                }
            }
            Attack::Curtain => self.fire_curtain(target),
            Attack::Bog => {
                let at = target + self.game.rng.scatter(BOG_SCATTER);
                self.spread_bog(at);
                return;
            }
            Attack::Slam | Attack::Fissure | Attack::Charge | Attack::Leap | Attack::Summon | Attack::Mend => return,
        }
        self.emit_minor(Event::EnemyFired);
    }

    /// The arena attacks one of the players, from an edge.
    pub(super) fn run_hazard(&mut self) {
        let arena = &self.rules.arenas[self.hunt.arena];
        let interval = period(arena.hazard_seconds / self.rules.dangers[self.hunt.danger].hazards);
        if self.wave() == 1 || !self.game.wave.ticks.is_multiple_of(interval) {
            return;
        }
        let somewhere = self.random_place(Rect::sized(ARENA));
        let target = self.game.nearest_player(somewhere).now;
        let from = self.game.spawn_point((somewhere - target).normalize_or(Vec2::X));
        self.mark_ground(arena.hazard, from, target);
        self.launch_attack(arena.hazard, from, target);
    }

    /// The length of `direction` scales the shot's speed.
    fn fire_shot(&mut self, from: Vec2, direction: Vec2, is_orb: bool) {
        if self.game.shots.len() < MAX_SHOTS {
            let velocity = direction * self.rules.attacks.shot_speed;
            self.game.shots.push(Shot { position: Track::at(from), velocity, is_orb });
        }
    }

    fn fire_ring(&mut self, from: Vec2, first: Vec2, count: u32) {
        for index in 0..count {
            self.fire_shot(from, Vec2::from_angle(index as f32 / count as f32 * TAU).rotate(first), true);
        }
    }

    /// A slow row of shots crosses the arena from the left or the right, with a gap that the player can reach.
    fn fire_curtain(&mut self, target: Vec2) {
        let is_from_left =
            target.x > ARENA.x - CURTAIN_DISTANCE || (target.x > CURTAIN_DISTANCE && self.game.rng.chance(0.5));
        let (x, direction) = if is_from_left { (0.0, Vec2::X) } else { (ARENA.x, Vec2::NEG_X) };
        let gap = target.y + self.game.rng.between(-CURTAIN_DETOUR, CURTAIN_DETOUR);
        let gap = gap.clamp(2.0 * CURTAIN_GAP, ARENA.y - 2.0 * CURTAIN_GAP);
        for row in 0..=(ARENA.y / CURTAIN_SPACING) as u32 {
            let y = row as f32 * CURTAIN_SPACING;
            if (y - gap).abs() > CURTAIN_GAP {
                self.fire_shot(vec2(x, y), direction * SLOW_SHOT, true);
            }
        }
    }

    /// What a spiteful enemy fires as it dies: one slow shot, or a ring.
    pub(super) fn fire_parting_shots(&mut self, from: Vec2, is_ring: bool) {
        let (heading, distance) = (self.game.nearest_player(from).now - from).normalize_and_length();
        if distance > PARTING_DISTANCE {
            self.fire_ring(from, heading * SLOW_SHOT, if is_ring { PARTING_RING_SHOTS } else { 1 });
            self.emit_minor(Event::EnemyFired);
        }
    }

    /// Marks a circle that explodes after the usual warning and some more ticks.
    pub(super) fn mark_blast(&mut self, at: Vec2, delay: u32, is_burst: bool) {
        if self.game.blasts.len() < MAX_BLASTS {
            let attacks = &self.rules.attacks;
            let ticks_left = period(attacks.warning) + delay;
            self.game.blasts.push(Blast { at, radius: attacks.blast_radius, ticks_left, is_burst });
        }
    }

    pub(super) fn spread_bog(&mut self, at: Vec2) {
        let attacks = &self.rules.attacks;
        self.add_pool(Pool { at, radius: attacks.bog_radius, age: 0, ticks: period(attacks.bog_seconds), blow: None });
    }

    pub(super) fn summon(&mut self, foe: &Foe) {
        let rules = self.rules;
        let row = &rules.foes[foe.kind];
        if let Some(kind) = rules.foes.find(&row.spawns) {
            self.spawn_round(kind, row.spawn_count, foe.position.now, foe.radius);
        }
    }

    fn mend(&mut self, at: Vec2) {
        for index in Vec::from_iter(self.foes_in(at, MENDING_RADIUS)) {
            let foe = &mut self.hunt.foes[index];
            if !self.rules.foes[foe.kind].boss {
                foe.health = (foe.health + foe.full_health * self.rules.attacks.mending).min(foe.full_health);
                foe.burn = None;
                foe.venom = None;
                foe.chill_ticks = 0;
            }
        }
        self.emit_minor(HuntEvent::Mended { at, radius: MENDING_RADIUS });
    }

    /// Obstacles stop enemies' shots, so they are cover.
    pub(super) fn move_shots(&mut self) {
        let rules = self.rules;
        let obstacles = self.hunt.obstacles(rules);
        let bounds = Rect::sized(ARENA).grown(SHOT_MARGIN);
        let hit_radius = self.tick.tuning.player.radius + Shot::RADIUS;
        let mut shots = std::mem::take(&mut self.game.shots);
        shots.retain_mut(|shot| {
            shot.position.move_to(shot.position.now + shot.velocity * TICK * self.tick.assists.pace);
            let Track { before, now } = shot.position;
            let victim = self.game.seats.iter().position(|seat| {
                let player = seat.player.position;
                seat.is_standing() && circle_hit_by(player.now, hit_radius, before + player.travel(), now).is_some()
            });
            if let Some(seat) = victim {
                self.hurt_player(seat, rules.attacks.shot_damage, Harm::Shot);
            }
            victim.is_none() && bounds.contains(now) && obstacles.push_out(now, 0.0) == now
        });
        self.game.shots = shots;
    }

    pub(super) fn update_blasts(&mut self) {
        let attacks = &self.rules.attacks;
        for blast in &mut self.game.blasts {
            blast.ticks_left = blast.ticks_left.saturating_sub(1);
        }
        while let Some(index) = self.game.blasts.iter().position(|blast| blast.ticks_left == 0) {
            let blast = self.game.blasts.swap_remove(index);
            if blast.is_burst {
                let damage = attacks.blast_to_foes * self.toughness();
                let blow = Blow { seat: 0, source: Source::Bursts, damage, status: Status::None };
                self.damage_area(blast.at, blast.radius, blow, BLAST_KNOCKBACK);
            }
            for seat in 0..self.game.seats.len() {
                let state = &self.game.seats[seat];
                if state.is_standing() && state.position().distance(blast.at) < blast.radius {
                    self.hurt_player(seat, attacks.blast_damage, Harm::Blast);
                }
            }
            self.emit_minor(Event::Exploded(blast));
        }
    }
}
