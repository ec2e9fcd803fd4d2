//! The Hunt's enemies: how they spawn, move, keep apart and die.

use super::{Ailment, HuntEvent, Remark, Step, period};
use crate::hunt_rows::{Attack, Death, Feat, FoeKind, Movement};
use crate::{ARENA, Topic};
use quintet_core::geometry::Track;
use quintet_core::spatial_hash::SpatialHash;
use quintet_core::{Least, Rect, TICK, Vec2, math};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// No more enemies spawn while there are this many, except for bosses.
const MAX_FOES: usize = 240;
/// Enemies stay within this distance of the arena.
const ROAMING_MARGIN: f32 = 6.0;
const GRID_CELL: f32 = 5.0;
/// An enemy is pushed by at most this many of those that it overlaps.
const MAX_NEIGHBOURS: usize = 6;
/// The speed that each unit of overlap adds to a push.
const STIFFNESS: f32 = 5.0;
/// A push is multiplied by this on each tick.
const PUSH_DECAY: f32 = 0.85;
const MAX_PUSH: f32 = 70.0;
/// Enemies get faster with each wave, up to this many times their first speed.
const MAX_HASTE: f32 = 1.6;
const ELITE_SIZE: f32 = 1.4;
const SWIFT_SPEED: f32 = 1.45;
/// The share of its health that a regrowing elite gains each second.
const REGROWTH: f32 = 0.07;
const BROOD_SIZE: u32 = 3;
/// A boss feels this share of a chill.
const BOSS_CHILL: f32 = 0.4;
const WEAVE_PERIOD: f32 = 80.0;
/// An enemy that heads a player off aims this many ticks ahead of them, for each unit between the two.
const HEAD_OFF_LEAD: f32 = 1.8;
const SCORE_PER_LOOT: f32 = 10.0;

/// What makes an elite special.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Trait {
    /// It is much faster.
    Swift,
    /// Bullets do little to it.
    Armoured,
    /// It heals, unless it is burning or poisoned.
    Regrowing,
    /// It fires a ring of shots when it dies.
    Spiteful,
    /// Several of its kind take its place.
    Brooding,
}

/// An enemy.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the types say what the fields are")]
pub struct Foe {
    /// No other enemy of the run has it.
    pub id: u32,
    pub kind: FoeKind,
    pub position: Track,
    pub radius: f32,
    /// The velocity from blows and neighbours, which dies away.
    pub push: Vec2,
    pub health: f32,
    pub full_health: f32,
    pub traits: [Option<Trait>; 2],
    pub burn: Option<Ailment>,
    pub venom: Option<Ailment>,
    pub chill_ticks: u32,
    /// Ticks until it has climbed out of the ground. Until then it neither moves nor hurts.
    pub rise_ticks: u32,
    /// The tick of the run on which it was last struck.
    pub struck_at: Option<u32>,
    /// The attack that it is winding up for, or last made.
    pub attack: Option<Attack>,
    /// The point that the attack is aimed at.
    pub mark: Vec2,
    /// The direction of the attack, as a unit vector.
    pub heading: Vec2,
    pub windup_ticks: u32,
    pub charge_ticks: u32,
    /// Ticks until it can wind up again.
    pub rest_ticks: u32,
    pub attacks_made: u32,
    /// A boss's phase, counted from 0.
    pub phase: u8,
}

impl Foe {
    /// Whether it has any trait.
    pub fn is_elite(&self) -> bool {
        self.traits[0].is_some()
    }

    /// Whether it has one trait.
    pub fn is(&self, wanted: Trait) -> bool {
        self.traits.contains(&Some(wanted))
    }

    /// The dead stay in the list until the tick ends.
    pub fn is_alive(&self) -> bool {
        self.health > 0.0
    }
}

/// Where the enemies were after they moved in this tick.
#[derive(Default)]
pub(super) struct Grid {
    centers: Option<SpatialHash>,
    largest_radius: f32,
}

impl Grid {
    fn new(foes: &[Foe]) -> Self {
        let centers = (0..).zip(foes.iter().map(|foe| Rect::around(foe.position.now, Vec2::ZERO)));
        let largest_radius = foes.iter().map(|foe| foe.radius).fold(0.0, f32::max);
        Self { centers: Some(SpatialHash::new(GRID_CELL, centers)), largest_radius }
    }
}

impl Step<'_, '_> {
    /// The indices of the living enemies that overlap a circle.
    pub(super) fn foes_in(&self, center: Vec2, radius: f32) -> impl Iterator<Item = usize> {
        let area = Rect::around(center, Vec2::splat(2.0 * (radius + self.grid.largest_radius)));
        let foes = &self.hunt.foes;
        let near = self.grid.centers.iter().flat_map(move |centers| centers.near(area));
        near.map(|index| index as usize).filter(move |&index| {
            let foe = &foes[index];
            let reach = radius + foe.radius;
            foe.is_alive() && foe.position.now.distance_squared(center) < reach * reach
        })
    }

    /// The index of the nearest living enemy within a range, except for those with some ids.
    pub(super) fn nearest_foe(&self, to: Vec2, range: f32, except: &[u32]) -> Option<usize> {
        let is_candidate = |foe: &Foe| {
            let reach = range + foe.radius;
            foe.position.now.distance_squared(to) < reach * reach && foe.is_alive() && !except.contains(&foe.id)
        };
        let candidates = self.hunt.foes.iter().enumerate().filter(|(_, foe)| is_candidate(foe));
        candidates.least(|(_, foe)| foe.position.now.distance_squared(to)).map(|(index, _)| index)
    }

    /// An enemy's health in this wave, divided by its health in the first.
    pub(super) fn toughness(&self) -> f32 {
        let [linear, quadratic] = self.rules.waves.toughness;
        let earlier = (self.wave() - 1) as f32;
        (1.0 + linear * earlier + quadratic * earlier * earlier) * self.rules.dangers[self.hunt.danger].health
    }

    pub(super) fn spawn(&mut self, kind: FoeKind, at: Vec2, traits: [Option<Trait>; 2]) {
        let rules = self.rules;
        let row = &rules.foes[kind];
        let room = if row.boss { 2 * MAX_FOES } else { MAX_FOES };
        if self.hunt.foes.len() >= room {
            return;
        }
        let mut health = row.health * self.toughness();
        let mut radius = row.radius;
        if row.boss {
            let earlier_bosses = (self.wave() / rules.waves.boss_every).saturating_sub(1) as f32;
            let together = rules.dangers[self.hunt.danger].bosses as f32;
            health *= 1.0 + rules.waves.boss_growth * earlier_bosses;
            health *= self.game.team_scale(self.tick.tuning) / together.sqrt();
        } else if traits[0].is_some() {
            health *= rules.waves.elite_health;
            radius *= ELITE_SIZE;
        }
        self.hunt.last_foe_id += 1;
        self.hunt.foes.push(Foe {
            id: self.hunt.last_foe_id,
            kind,
            position: Track::at(at),
            radius,
            push: Vec2::ZERO,
            health,
            full_health: health,
            traits,
            burn: None,
            venom: None,
            chill_ticks: 0,
            rise_ticks: 0,
            struck_at: None,
            attack: None,
            mark: at,
            heading: Vec2::X,
            windup_ticks: 0,
            charge_ticks: 0,
            // A random first rest keeps a pack from attacking on one tick.
            rest_ticks: period(row.seconds * self.game.rng.between(0.4, 1.0)),
            attacks_made: 0,
            phase: 0,
        });
        if !self.hunt.met.contains(&kind) {
            self.hunt.met.push(kind);
            self.emit(HuntEvent::Met(kind));
            self.game.announce(Topic::Hunt(Remark::Meets(kind)), self.tick);
        }
    }

    /// Spawns an enemy that climbs out of the ground.
    pub(super) fn raise_foe(&mut self, kind: FoeKind, at: Vec2, traits: [Option<Trait>; 2]) {
        let index = self.hunt.foes.len();
        self.spawn(kind, at, traits);
        if let Some(foe) = self.hunt.foes.get_mut(index) {
            foe.rise_ticks = period(self.rules.waves.rise_seconds);
            self.emit_minor(HuntEvent::Rose(at));
        }
    }

    /// Spawns some plain enemies evenly round a point.
    pub(super) fn spawn_round(&mut self, kind: FoeKind, count: u32, center: Vec2, distance: f32) {
        let first = self.game.rng.direction();
        for index in 0..count {
            let turn = Vec2::from_angle(index as f32 / count as f32 * std::f32::consts::TAU);
            self.spawn(kind, center + turn.rotate(first) * distance, [None; 2]);
        }
    }

    pub(super) fn move_foes(&mut self) {
        let rules = self.rules;
        let obstacles = self.hunt.obstacles(rules);
        let bounds = Rect::sized(ARENA).grown(ROAMING_MARGIN);
        let bogs: Vec<_> = self.hunt.pools.iter().filter(|pool| pool.is_bog()).copied().collect();
        for index in 0..self.hunt.foes.len() {
            let foe = &self.hunt.foes[index];
            let row = &rules.foes[foe.kind];
            let is_wading = !row.flies && !row.boss && bogs.iter().any(|bog| bog.covers(foe.position.now));
            let pace = self.tick.assists.pace * if is_wading { rules.attacks.bog_pace } else { 1.0 };
            let velocity = if foe.charge_ticks > 0 {
                foe.heading * rules.attacks.charge_speed * self.tick.assists.pace
            } else if foe.windup_ticks > 0 || foe.rise_ticks > 0 {
                Vec2::ZERO
            } else {
                self.wanted_direction(foe) * self.walking_speed(foe) * pace + foe.push
            };
            let foe = &mut self.hunt.foes[index];
            let to = bounds.nearest(foe.position.now + velocity * TICK);
            let ignores_obstacles = row.flies || row.boss;
            foe.position.move_to(if ignores_obstacles { to } else { obstacles.push_out(to, foe.radius) });
            foe.push = foe.push.clamp_length_max(MAX_PUSH) * PUSH_DECAY;
            foe.chill_ticks = foe.chill_ticks.saturating_sub(1);
            foe.rise_ticks = foe.rise_ticks.saturating_sub(1);
            if foe.is(Trait::Regrowing) && foe.burn.is_none() && foe.venom.is_none() {
                foe.health = (foe.health + foe.full_health * REGROWTH * TICK).min(foe.full_health);
            }
        }
        self.grid = Grid::new(&self.hunt.foes);
    }

    fn walking_speed(&self, foe: &Foe) -> f32 {
        let row = &self.rules.foes[foe.kind];
        let mut speed = row.speed * (1.0 + self.rules.waves.haste * (self.wave() - 1) as f32).min(MAX_HASTE);
        if foe.is(Trait::Swift) {
            speed *= SWIFT_SPEED;
        }
        if foe.chill_ticks > 0 {
            speed *= 1.0 - self.rules.player.chill * if row.boss { BOSS_CHILL } else { 1.0 };
        }
        speed
    }

    /// The way that an enemy walks. It is at most 1 long.
    fn wanted_direction(&self, foe: &Foe) -> Vec2 {
        let row = &self.rules.foes[foe.kind];
        let at = foe.position.now;
        let player = self.game.nearest_player(at);
        let (forward, distance) = (player.now - at).normalize_and_length();
        let is_in_range = distance < row.range && Rect::sized(ARENA).grown(-foe.radius).contains(at);
        let sideways = if foe.id.is_multiple_of(2) { forward.perp() } else { -forward.perp() };
        let goal = match row.moves {
            Movement::KeepAway if is_in_range => return Vec2::ZERO,
            Movement::Circle if is_in_range => return sideways,
            Movement::Weave => {
                let swing = math::wave(self.game.wave.ticks as f32 + foe.id as f32, WEAVE_PERIOD);
                return (forward + sideways * swing).normalize_or_zero();
            }
            Movement::HeadOff => Rect::sized(ARENA).nearest(player.now + player.travel() * distance * HEAD_OFF_LEAD),
            Movement::Steal => self.nearest_scrap(at).unwrap_or(player.now),
            Movement::Chase | Movement::KeepAway | Movement::Circle => return forward,
        };
        (goal - at).normalize_or_zero()
    }

    /// Half of the enemies are pushed out of their neighbours on each tick. A larger one gives way less.
    pub(super) fn separate_foes(&mut self) {
        for index in (self.game.ticks as usize % 2..self.hunt.foes.len()).step_by(2) {
            let foe = &self.hunt.foes[index];
            if self.rules.foes[foe.kind].boss {
                continue;
            }
            let mut push = Vec2::ZERO;
            for other in self.foes_in(foe.position.now, foe.radius).filter(|&other| other != index).take(MAX_NEIGHBOURS)
            {
                let other = &self.hunt.foes[other];
                let (away, distance) = (foe.position.now - other.position.now).normalize_and_length();
                let reach = foe.radius + other.radius;
                push += away * (reach - distance) * 2.0 * other.radius / reach;
            }
            self.hunt.foes[index].push += push * STIFFNESS;
        }
    }

    pub(super) fn remove_dead_foes(&mut self) {
        let dead: Vec<Foe> = self.hunt.foes.iter().filter(|foe| !foe.is_alive()).copied().collect();
        self.hunt.foes.retain(Foe::is_alive);
        self.grid = Grid::default();
        for foe in &dead {
            self.count_kill(foe);
            self.drop_loot(foe);
            self.run_death(foe);
        }
    }

    fn count_kill(&mut self, foe: &Foe) {
        let row = &self.rules.foes[foe.kind];
        self.game.score += (row.loot * SCORE_PER_LOOT) as u64;
        self.count_feat(Feat::Kills);
        if !self.hunt.defeated.contains(&foe.kind) {
            self.hunt.defeated.push(foe.kind);
        }
        let event = HuntEvent::Killed { at: foe.position.now, kind: foe.kind, is_boss: row.boss };
        if row.boss {
            self.count_feat(Feat::Bosses);
            self.emit(event);
        } else {
            self.emit_minor(event);
        }
    }

    fn run_death(&mut self, foe: &Foe) {
        let rules = self.rules;
        let row = &rules.foes[foe.kind];
        let at = foe.position.now;
        match row.dies {
            Death::Plainly => {}
            Death::Burst => self.mark_blast(at, 0, true),
            Death::Split => self.summon(foe),
            Death::Bog => self.spread_bog(at),
        }
        if foe.is(Trait::Brooding) {
            self.spawn_round(foe.kind, BROOD_SIZE, at, row.radius);
        }
        if foe.is(Trait::Spiteful) {
            self.fire_parting_shots(at, true);
        } else if self.game.rng.chance(rules.dangers[self.hunt.danger].spite) {
            self.fire_parting_shots(at, false);
        }
    }
}
