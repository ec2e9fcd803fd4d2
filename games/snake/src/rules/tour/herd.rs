//! The creatures of a map, and what they throw.

use super::course::spot;
use super::mover::{HEAD_RADIUS, Mover};
use crate::bestiary::{Attack, CreatureRow, Gait};
use crate::map::Map;
use quintet_content::tuning::{Roster, RowId};
use quintet_core::{Least, Rng, TICK, Vec2, Vec3, Vec3Swizzles, math, ticks};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

type Rows = Roster<CreatureRow>;

/// A head passes under a danger whose bottom is this far above its own.
const HEAD_HEIGHT: f32 = 1.0;
const HOP_HEIGHT: f32 = 3.5;
/// A creature that pops sinks by this many times its radius.
const POP_DEPTH: f32 = 2.3;
/// A boss takes this long to leap to its next lair, and reaches this height.
const FLIGHT_TICKS: u32 = 100;
const FLIGHT_HEIGHT: f32 = 9.0;
const BALL_RADIUS: f32 = 0.7;
/// The balls of a wave wait beside their thrower for this share of its period.
const WAVE_WARNING: f32 = 0.3;
/// Each wave is turned from the one before by this many radians.
const WAVE_TWIST: f32 = 0.7;
/// The arms of a sweep begin this far outside the creature, and their balls are this far apart.
const SWEEP_GAP: f32 = 5.5;
const SWEEP_SPACING: f32 = 1.8;
/// After a landing, the arms grow out at this speed, so that none appears on top of a snake.
const SWEEP_GROWTH: f32 = 6.0;
/// A shell flies for this long, and then hurts for [`BLAST_TICKS`].
pub const SHELL_TICKS: u32 = 75;
const BLAST_TICKS: u32 = 8;
/// The radius of a shell's blast.
pub const BLAST_RADIUS: f32 = 2.0;
/// A shell is aimed this many seconds ahead of the snake.
const SHELL_LEAD: f32 = 0.9;
const MAX_SHELLS: usize = 32;
/// Creatures begin at up to this age, so that they do not move in step.
const MAX_FIRST_AGE: u32 = 600;

/// A ball that hurts.
#[derive(Clone, Copy, Debug)]
pub struct Danger {
    /// Its bottom.
    pub at: Vec3,
    /// Its radius.
    pub radius: f32,
}

impl Danger {
    /// Whether a head is within some margin of it.
    pub fn touches(self, head: Vec3, margin: f32) -> bool {
        let reach = self.radius + HEAD_RADIUS + margin;
        let is_level = (-HEAD_HEIGHT..2.0 * self.radius).contains(&(head.y - self.at.y));
        is_level && head.xz().distance_squared(self.at.xz()) < reach * reach
    }
}

/// One creature.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Creature {
    /// Its kind.
    pub row: RowId<CreatureRow>,
    /// Where its feet are.
    pub at: Vec3,
    /// How far it moved on the latest tick.
    pub stride: Vec3,
    /// The middle of its range.
    pub home: Vec3,
    /// How often it has been circled.
    pub coils: u32,
    /// Whether it is out of play.
    pub is_caught: bool,
    /// Ticks until a fleeing boss lands.
    pub flight_ticks: u32,
    /// The ticks that set its place in its cycle.
    pub age: u32,
    way: Vec2,
}

/// Something that has been lobbed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shell {
    /// Where it was thrown from.
    pub from: Vec3,
    /// Where it lands.
    pub to: Vec3,
    /// Ticks since it was thrown.
    pub age: u32,
}

/// All the creatures and shells.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Herd {
    /// The creatures, caught ones too.
    pub creatures: Vec<Creature>,
    /// The shells in the air.
    pub shells: Vec<Shell>,
}

/// Goes to and fro between `-range` and `range` as the distance grows.
fn to_and_fro(distance: f32, range: f32) -> f32 {
    ((distance % (4.0 * range)) - 2.0 * range).abs() - range
}

fn flat(offset: Vec2) -> Vec3 {
    offset.extend(0.0).xzy()
}

impl Creature {
    /// Whether it can hurt, and be circled.
    pub fn is_active(&self) -> bool {
        !self.is_caught && self.flight_ticks == 0
    }

    fn advance(&mut self, row: &CreatureRow, prey: Option<&Mover>) {
        let before = self.at;
        if self.flight_ticks > 0 {
            self.flight_ticks -= 1;
            let left = self.flight_ticks as f32;
            self.at = self.at.lerp(self.home, 1.0 / (left + 1.0));
            self.at.y = self.home.y + FLIGHT_HEIGHT * math::wave(left, 2.0 * FLIGHT_TICKS as f32);
        } else {
            self.age += 1;
            self.at = self.next_place(row, prey);
        }
        self.stride = self.at - before;
    }

    fn next_place(&self, row: &CreatureRow, prey: Option<&Mover>) -> Vec3 {
        let seconds = self.age as f32 * TICK;
        let on_patrol = self.home + flat(self.way * to_and_fro(seconds * row.speed, row.range));
        match row.moves {
            Gait::Stand => self.home,
            Gait::Patrol => on_patrol,
            Gait::Orbit => self.home + flat(Vec2::from_angle(seconds * row.speed / row.range) * row.range),
            Gait::Hop => on_patrol + Vec3::Y * HOP_HEIGHT * math::wave(seconds, row.period).max(0.0),
            Gait::Pop => {
                let sunk = math::smooth(0.5 + math::wave(seconds, row.period));
                self.home - Vec3::Y * sunk * POP_DEPTH * row.radius
            }
            Gait::Chase => {
                let near_prey = prey.filter(|prey| prey.reaches(self.home, row.range));
                let target = near_prey.map_or(self.home, |prey| prey.at.with_y(self.home.y));
                self.at + (target - self.at).clamp_length_max(row.speed * TICK)
            }
        }
    }

    /// How near it is to its next wave or shell, from 0 to 1.
    pub fn wind_up(&self, row: &CreatureRow) -> f32 {
        let cycles = self.age as f32 * TICK / row.period;
        if self.uses(Attack::Wave, row) {
            (cycles - WAVE_WARNING).rem_euclid(1.0)
        } else if self.uses(Attack::Lob, row) {
            (2.0 * cycles).fract()
        } else {
            0.0
        }
    }

    fn uses(&self, attack: Attack, row: &CreatureRow) -> bool {
        self.is_active() && (row.attack == attack || (self.coils > 0 && row.angry_attack == attack))
    }

    /// Adds the balls of its waves and sweeps to a list.
    pub fn add_balls(&self, row: &CreatureRow, balls: &mut Vec<Danger>) {
        let cycles = self.age as f32 * TICK / row.period;
        let mut add_ring = |count: u32, turn: f32, distance: f32| {
            for index in 0..count {
                let direction = Vec2::from_angle(turn + TAU * index as f32 / count as f32);
                balls.push(Danger { at: self.at + flat(direction * distance), radius: BALL_RADIUS });
            }
        };
        if self.uses(Attack::Wave, row) {
            let spread = ((cycles.fract() - WAVE_WARNING) / (1.0 - WAVE_WARNING)).max(0.0);
            add_ring(
                row.count + row.fury * self.coils,
                cycles.floor() * WAVE_TWIST,
                math::lerp(row.radius, row.reach, spread),
            );
        }
        if self.uses(Attack::Sweep, row) {
            let mut distance = row.radius + SWEEP_GAP;
            let reach = row.reach.min(self.age as f32 * TICK * SWEEP_GROWTH);
            while distance <= reach {
                add_ring(row.count, cycles.fract() * TAU, distance);
                distance += SWEEP_SPACING;
            }
        }
    }

    fn lob(&self, row: &CreatureRow, prey: &Mover) -> Option<Shell> {
        let is_due = self.uses(Attack::Lob, row) && self.age.is_multiple_of(ticks(row.period / 2.0));
        let to = (prey.at + flat(prey.velocity * SHELL_LEAD)).with_y(self.home.y);
        (is_due && prey.reaches(self.at, row.reach)).then_some(Shell { from: self.at, to, age: 0 })
    }

    /// Counts one coil round it. A boss that can take more flees to the next lair.
    pub(super) fn take_coil(&mut self, row: &CreatureRow, map: &Map) {
        let lairs = &map.layout.lairs;
        let lair = (self.coils as usize).checked_rem(lairs.len());
        self.coils += 1;
        self.is_caught = self.coils >= row.coils;
        if self.is_caught {
            return;
        }
        self.flight_ticks = FLIGHT_TICKS;
        self.age = 0;
        if let Some(lair) = lair {
            self.home = spot(map, lairs[lair]);
        }
    }
}

impl Herd {
    /// A creature whose name is not a row is left out.
    pub(super) fn new(map: &Map, rows: &Rows) -> Self {
        let creatures = map.layout.creatures.iter().filter_map(|spawn| {
            let row = rows.find(&spawn.name)?;
            let home = spot(map, spawn.coords);
            let mut creature = Creature {
                row,
                at: home,
                stride: Vec3::ZERO,
                home,
                coils: 0,
                is_caught: false,
                flight_ticks: 0,
                age: Rng::at(spawn.coords, 0).below(MAX_FIRST_AGE),
                way: spawn.direction.as_vec2(),
            };
            creature.at = creature.next_place(&rows[row], None);
            Some(creature)
        });
        Self { creatures: creatures.collect(), shells: Vec::new() }
    }

    /// Moves everything for one tick. Each creature goes for the nearest head.
    pub fn advance(&mut self, rows: &Rows, heads: &[Mover]) {
        for shell in &mut self.shells {
            shell.age += 1;
        }
        self.shells.retain(|shell| shell.age < SHELL_TICKS + BLAST_TICKS);
        for creature in self.creatures.iter_mut().filter(|creature| !creature.is_caught) {
            let row = &rows[creature.row];
            let prey = heads.iter().least(|head| head.at.distance_squared(creature.at));
            creature.advance(row, prey);
            if self.shells.len() < MAX_SHELLS {
                self.shells.extend(prey.and_then(|prey| creature.lob(row, prey)));
            }
        }
    }

    /// All that hurts at this moment.
    pub fn dangers(&self, rows: &Rows) -> Vec<Danger> {
        let blasts = self.shells.iter().filter(|shell| shell.age >= SHELL_TICKS);
        let mut dangers: Vec<Danger> = blasts.map(|shell| Danger { at: shell.to, radius: BLAST_RADIUS }).collect();
        for creature in self.creatures.iter().filter(|creature| creature.is_active()) {
            let row = &rows[creature.row];
            if row.hurts {
                dangers.push(Danger { at: creature.at, radius: row.radius });
            }
            creature.add_balls(row, &mut dangers);
        }
        dangers
    }

    /// The creatures that keep the ring shut, each with its index.
    pub fn needed<'a>(&'a self, rows: &'a Rows) -> impl Iterator<Item = (usize, &'a Creature)> {
        let is_needed = move |creature: &Creature| rows[creature.row].needed && rows[creature.row].coils > 0;
        self.creatures.iter().enumerate().filter(move |(_, creature)| !creature.is_caught && is_needed(creature))
    }

    /// The map's boss, caught or not.
    pub fn boss(&self, rows: &Rows) -> Option<&Creature> {
        self.creatures.iter().find(|creature| rows[creature.row].is_boss())
    }
}
