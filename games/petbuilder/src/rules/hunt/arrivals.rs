//! Which enemies a wave sends, and from where.

use super::{Step, Trait, draw_weighted};
use crate::ARENA;
use crate::hunt_rows::{FoeKind, FoeRow};
use quintet_core::{Rect, TICK, Vec2};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;
use strum::{IntoStaticStr, VariantArray};

/// No enemy arrives in this last part of a wave.
const QUIET_TICKS: u32 = 120;
/// The members of a pack arrive within this distance of each other.
const PACK_SPREAD: f32 = 1.5;
/// A stream goes once round the arena in this many ticks.
const STREAM_PERIOD: f32 = 1100.0;
/// A pincer turns by a quarter after this many ticks.
const PINCER_PERIOD: u32 = 600;
const SURGE_PERIOD: u32 = 240;
/// A stream or a pincer spreads by this many radians to each side.
const FRONT_SPREAD: f32 = 0.3;
const MAX_PACKS_PER_TICK: usize = 48;
/// No enemy rises nearer to the fog than this.
const GRAVE_MARGIN: f32 = 4.0;
/// A surge's ring has this many times the least distance at which an enemy rises.
const SURGE_RADIUS: f32 = 1.4;

/// How a wave's enemies arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Formation {
    /// Out of the ground, anywhere.
    Scattered,
    /// From one point, which moves round the arena.
    Stream,
    /// From two opposite sides.
    Pincer,
    /// In a ring round a player, with a lull between.
    Surge,
}

impl Step<'_, '_> {
    /// The enemies that arrive in each second.
    pub(super) fn spawn_rate(&self) -> f32 {
        let rules = self.rules;
        let escort = if rules.is_boss_wave(self.wave()) { rules.waves.boss_escort } else { 1.0 };
        let crowd = rules.dangers[self.hunt.danger].crowd * self.game.team_scale(self.tick.tuning);
        rules.spawn_rate(self.wave()) * crowd * escort
    }

    pub(super) fn spawn_foes(&mut self) {
        let ticks = self.game.wave.ticks;
        if !self.rules.is_boss_wave(self.wave()) && ticks + QUIET_TICKS > self.rules.wave_ticks(self.wave()) {
            return;
        }
        self.hunt.due = (self.hunt.due + self.spawn_rate() * TICK).min(MAX_PACKS_PER_TICK as f32);
        if self.hunt.formation == Formation::Surge && ticks % SURGE_PERIOD != 1 {
            return;
        }
        while self.hunt.due >= 1.0 {
            let kind = self.draw_kind();
            let direction = self.draw_direction();
            let traits = self.draw_traits();
            let count = if traits[0].is_some() { 1 } else { self.rules.foes[kind].pack };
            let grave = if self.rules.foes[kind].flies { None } else { self.draw_grave(direction) };
            for _ in 0..count {
                let offset = self.game.rng.scatter(PACK_SPREAD);
                match grave {
                    Some(at) => self.raise_foe(kind, at + offset, traits),
                    None => self.spawn(kind, self.game.spawn_point(direction) + offset, traits),
                }
            }
            self.hunt.due -= count.max(1) as f32;
        }
    }

    fn is_native(&self, row: &FoeRow) -> bool {
        row.home == self.rules.arenas.name(self.hunt.arena)
    }

    /// A wave with no boss features a new kind while any is due, and the arena's natives come first.
    pub(super) fn draw_featured(&mut self) -> FoeKind {
        let rules = self.rules;
        let wave = self.wave();
        let mut natives = Vec::new();
        let mut strangers = Vec::new();
        let mut known = Vec::new();
        for (kind, row) in rules.foes.iter().filter(|(_, row)| row.share > 0.0) {
            if self.hunt.met.contains(&kind) {
                known.push(kind);
            } else if self.is_native(row) && wave >= rules.waves.natives_from {
                natives.push(kind);
            } else if wave >= row.first_wave {
                strangers.push(kind);
            }
        }
        let groups = if rules.is_boss_wave(wave) { [known, natives, strangers] } else { [natives, strangers, known] };
        groups.iter().find_map(|kinds| self.game.rng.pick(kinds).copied()).unwrap_or(FoeKind::nth(0))
    }

    /// Draws the featured kind, or one that the run has met.
    fn draw_kind(&mut self) -> FoeKind {
        let rules = self.rules;
        let featured = self.hunt.featured;
        let weight = |kind: FoeKind, row: &FoeRow| {
            let share = if self.is_native(row) { row.share * rules.waves.native } else { row.share };
            if kind == featured {
                share * rules.waves.featured
            } else if self.hunt.met.contains(&kind) {
                share
            } else {
                0.0
            }
        };
        let weights: Vec<_> = rules.foes.iter().map(|(kind, row)| (kind, weight(kind, row))).collect();
        draw_weighted(&mut self.game.rng, weights.into_iter()).unwrap_or(featured)
    }

    fn draw_direction(&mut self) -> Vec2 {
        let ticks = self.game.wave.ticks;
        let rng = &mut self.game.rng;
        let turns = match self.hunt.formation {
            Formation::Scattered | Formation::Surge => return rng.direction(),
            Formation::Stream => (ticks as f32 / STREAM_PERIOD).fract(),
            Formation::Pincer => (ticks / PINCER_PERIOD % 2) as f32 / 4.0 + rng.one_of([0.0, 0.5]),
        };
        Vec2::from_angle(turns * TAU + rng.between(-FRONT_SPREAD, FRONT_SPREAD))
    }

    /// Where a pack rises from the ground. If there is no such place, it walks in from the fog.
    fn draw_grave(&mut self, direction: Vec2) -> Option<Vec2> {
        let waves = &self.rules.waves;
        let lawn = Rect::sized(ARENA).grown(-GRAVE_MARGIN);
        let anywhere = self.random_place(lawn);
        let at = match self.hunt.formation {
            Formation::Scattered => anywhere,
            Formation::Surge => self.game.nearest_player(anywhere).now + direction * waves.rise_distance * SURGE_RADIUS,
            Formation::Stream | Formation::Pincer => self.game.rng.chance(waves.rising).then_some(anywhere)?,
        };
        let is_fair = self.game.nearest_player(at).now.distance(at) >= waves.rise_distance;
        (is_fair && lawn.contains(at)).then_some(at)
    }

    /// Most enemies have no trait. One that has any is an elite.
    fn draw_traits(&mut self) -> [Option<Trait>; 2] {
        let danger = &self.rules.dangers[self.hunt.danger];
        let mut traits = [None; 2];
        if self.wave() >= self.rules.waves.elites_from && self.game.rng.chance(danger.elites) {
            let first = self.game.rng.below(Trait::VARIANTS.len() as u32) as usize;
            let in_turn = Trait::VARIANTS.iter().cycle().skip(first).take(danger.traits);
            for (slot, &drawn) in traits.iter_mut().zip(in_turn) {
                *slot = Some(drawn);
            }
        }
        traits
    }
}
