//! Waves of enemies, and the breaks between them.

use super::{Event, Mode, Petbuilder, Tick, Topic};
use crate::rows::BASIC_ENEMY;
use crate::{EnemyRow, Horde, Kind, Size, Tuning};
use quintet_core::{Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

/// How far outside the arena enemies spawn.
const SPAWN_MARGIN: f32 = 3.0;
/// Ticks between two groups of a wave.
const GROUP_PERIOD: u32 = 45;
/// A group spreads this many radians to each side, times the square root of its size.
const GROUP_SPREAD: f32 = 0.1;
const MAX_GROUP_SPREAD: f32 = 3.0;
/// How far back into the fog a group reaches, for each radian of its spread.
const GROUP_DEPTH: f32 = 16.0;
// How far from the boss's centre its minions spawn, in boss radii.
const MIN_MINION_DISTANCE: f32 = 1.2;
const MAX_MINION_DISTANCE: f32 = 2.2;
/// Enemies get faster with each wave, up to this many times their first speed.
const MAX_SPEED_MULTIPLIER: f32 = 2.0;
/// Clearing a wave scores this many points, times the wave's number.
const SCORE_PER_WAVE: u64 = 100;

/// The current wave. During a break, this is the wave that was just cleared.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Wave {
    /// Its number, counted from 1.
    pub number: u32,
    /// Ticks since it began.
    pub ticks: u32,
    /// How many of its enemies have not spawned yet.
    pub enemies_to_spawn: u32,
    /// Ticks until the next wave, or `None` if this wave is not cleared yet. The Hunt's board has a timer of its own,
    /// so there this is `Some(0)` throughout the setup and each break.
    pub break_ticks: Option<u32>,
    /// How many minions the boss has summoned. They spawn on the next tick.
    pub(super) minions_to_spawn: u32,
    /// Ticks for which a team has had the store open in the break after it.
    pub(super) store_ticks: u32,
}

impl Wave {
    /// The number of enemies in a wave for one player, not counting a boss.
    pub fn size(tuning: &Tuning, number: u32) -> u32 {
        let [constant, linear, quadratic] = tuning.waves.count;
        let number = number as f32;
        let size = constant + linear * number + quadratic * number * number;
        (size as u32).clamp(1, tuning.waves.most)
    }

    /// Whether this wave is cleared and the next has not begun.
    pub fn in_break(&self) -> bool {
        self.break_ticks.is_some()
    }

    /// An enemy's health in this wave, divided by its health in the first wave.
    pub(super) fn health_multiplier(&self, tuning: &Tuning) -> f32 {
        1.0 + tuning.waves.toughness * (self.number - 1) as f32
    }

    pub(super) fn enemy_speed(&self, tuning: &Tuning, kind: Kind) -> f32 {
        let multiplier = 1.0 + tuning.waves.haste * (self.number - 1) as f32;
        tuning.enemies[kind].speed * multiplier.min(MAX_SPEED_MULTIPLIER)
    }

    /// This wave's boss, if it has one.
    pub fn boss(&self, tuning: &Tuning) -> Option<Kind> {
        if !self.number.is_multiple_of(tuning.waves.boss_every) {
            return None;
        }
        let earlier_bosses = (self.number / tuning.waves.boss_every - 1) as usize;
        let mut bosses = tuning.enemies.ids().filter(|&kind| tuning.enemies[kind].size == Size::Boss);
        let turn = earlier_bosses.checked_rem(bosses.clone().count())?;
        bosses.nth(turn)
    }
}

impl Petbuilder {
    pub(super) fn new_wave(&self, tuning: &Tuning, number: u32) -> Wave {
        Wave { number, enemies_to_spawn: self.wave_size(tuning, number), ..Wave::default() }
    }

    /// The number of enemies in a wave for this many players.
    pub(super) fn wave_size(&self, tuning: &Tuning, number: u32) -> u32 {
        let size = Wave::size(tuning, number) as f32 * self.team_scale(tuning);
        (size as u32).min(tuning.waves.most)
    }

    /// The nourishment that one kill gives in a wave.
    pub fn food_per_kill(&self, tuning: &Tuning, number: u32) -> f32 {
        (tuning.pet.food / self.wave_size(tuning, number) as f32).min(tuning.pet.most_food)
    }

    pub(super) fn update_wave(&mut self, tick: &mut Tick) {
        match self.wave.break_ticks {
            Some(0 | 1) => {
                self.wave = self.new_wave(tick.tuning, self.wave.number + 1);
                self.run_wave(tick);
            }
            Some(ticks_left) => self.wave.break_ticks = Some(ticks_left - 1),
            None if self.mode == Mode::Swarm => self.update_swarm(tick),
            None if self.wave.enemies_to_spawn == 0 && self.horde.count() == 0 => self.clear_wave(tick),
            None => self.run_wave(tick),
        }
    }

    fn run_wave(&mut self, tick: &mut Tick) {
        if self.wave.ticks == 0 {
            self.start_wave(tick);
        }
        if self.wave.ticks.is_multiple_of(GROUP_PERIOD) {
            self.spawn_group(tick.tuning);
        }
        self.spawn_minions(tick.tuning);
        self.wave.ticks += 1;
    }

    fn start_wave(&mut self, tick: &mut Tick) {
        let tuning = tick.tuning;
        tick.events.push(Event::WaveBegan);
        let boss = self.wave.boss(tuning);
        let new_kind = tuning.enemies.ids().find(|&kind| tuning.enemies[kind].first_wave == self.wave.number);
        self.announce(boss.or(new_kind).map_or(Topic::WaveBegan, Topic::NewEnemy), tick);
        if let Some(boss) = boss {
            let above_arena = vec2(self.arena.x / 2.0, self.arena.y + SPAWN_MARGIN);
            self.spawn(tuning, boss, above_arena);
            tick.events.push(Event::BossSpawned);
        }
    }

    /// Picks one of the classes that can appear in this wave, weighted by their shares.
    pub(super) fn random_kind(&mut self, tuning: &Tuning) -> Kind {
        let weight = |row: &EnemyRow| if row.first_wave <= self.wave.number { row.share } else { 0.0 };
        let weights = tuning.enemies.iter().map(|(kind, row)| (kind, weight(row)));
        let mut roll = self.rng.unit() * weights.clone().map(|(_, weight)| weight).sum::<f32>();
        for (kind, weight) in weights {
            roll -= weight;
            if roll < 0.0 {
                return kind;
            }
        }
        BASIC_ENEMY
    }

    /// The point just outside the arena, in a direction from its centre.
    pub(super) fn spawn_point(&self, direction: Vec2) -> Vec2 {
        let distance = ((self.arena / 2.0 + SPAWN_MARGIN) / direction.abs()).min_element();
        self.arena / 2.0 + direction * distance
    }

    /// A wave's enemies arrive in groups, and each group comes from one side.
    fn spawn_group(&mut self, tuning: &Tuning) {
        let [base_seconds, seconds_per_wave] = tuning.waves.seconds;
        let duration = ticks(base_seconds + seconds_per_wave * self.wave.number as f32);
        let groups_left = duration.saturating_sub(self.wave.ticks) / GROUP_PERIOD + 1;
        let count = self.wave.enemies_to_spawn.div_ceil(groups_left);
        let side = self.rng.direction();
        let spread = (GROUP_SPREAD * (count as f32).sqrt()).min(MAX_GROUP_SPREAD);
        for _ in 0..count {
            let direction = Vec2::from_angle(self.rng.between(-spread, spread)).rotate(side);
            let kind = self.random_kind(tuning);
            let depth = self.rng.unit() * spread * GROUP_DEPTH;
            self.spawn(tuning, kind, self.spawn_point(direction) + direction * depth);
        }
        self.wave.enemies_to_spawn -= count;
    }

    fn spawn_minions(&mut self, tuning: &Tuning) {
        let boss = self.boss();
        for _ in 0..std::mem::take(&mut self.wave.minions_to_spawn) {
            // Stored replays depend on these two draws, even when the boss has just died.
            let direction = self.rng.direction();
            let distance = self.rng.between(MIN_MINION_DISTANCE, MAX_MINION_DISTANCE);
            if let Some((at, _)) = boss {
                let offset = direction * tuning.crowd.radius(Size::Boss) * distance;
                self.spawn(tuning, BASIC_ENEMY, at + offset);
            }
        }
    }

    /// Removes every enemy that is alive or has yet to spawn, and feeds the pets. Returns their worth in quid.
    pub(super) fn dismiss_wave(&mut self, tuning: &Tuning) -> u64 {
        let members = self.horde.crowds.iter().flat_map(|crowd| crowd.members());
        let mut kinds: Vec<Kind> = members.map(|enemy| enemy.kind).collect();
        for _ in 0..self.wave.enemies_to_spawn {
            kinds.push(self.random_kind(tuning));
        }
        let bounty = kinds.into_iter().map(|kind| u64::from(self.roll_bounty(tuning, kind))).sum();
        self.horde = Horde::new(tuning, self.arena);
        self.wave.enemies_to_spawn = 0;
        self.feed_pets(tuning.pet.nourishment, tuning);
        bounty
    }

    fn clear_wave(&mut self, tick: &mut Tick) {
        self.score += SCORE_PER_WAVE * u64::from(self.wave.number);
        self.begin_break(tick);
    }

    /// Ends the wave. After the last one, the run is won.
    pub(super) fn begin_break(&mut self, tick: &mut Tick) {
        self.wave.break_ticks = Some(ticks(tick.tuning.waves.break_seconds));
        self.shots.clear();
        self.blasts.clear();
        tick.events.push(Event::WaveCleared);
        for seat in 0..self.seats.len() {
            self.raise(seat, tick);
        }
        self.won = self.mode == Mode::Normal && self.wave.number >= tick.tuning.waves.last;
        if self.won {
            self.announce(Topic::Victory, tick);
            tick.events.push(Event::Won(self.save_progress(tick.tuning)));
        } else {
            self.announce(Topic::WaveCleared, tick);
        }
    }
}
