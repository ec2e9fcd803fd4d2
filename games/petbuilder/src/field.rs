//! The force field that steers homing bullets.
//!
//! At a point p, it is the sum of C (e − p) / |e − p|² over every enemy e.
//! It is sampled at the centres of 80 by 60 cells over the arena, and only in cells that hold a bullet.
//! For a large horde, enemies are grouped into ever larger squares the farther they are from the cell.
//! The vector code uses masks instead of `if`, because a branch for each enemy would be much slower.

use crate::crowd::MIN_MEMBERS_FOR_THREADS;
use crate::horde::Horde;
use crate::lanes::{LANES, first_lanes, load};
use crate::rows::Size;
use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x8, i32x8};
use quintet_core::{IVec2, Rect, Vec2, ivec2, vec2};
use rayon::prelude::*;
use std::ops::Range;

/// The columns and rows of the field.
pub const CELLS: IVec2 = ivec2(80, 60);
/// Up to this many enemies, the field is the exact sum.
pub const EXACT_UP_TO: usize = 256;
/// The number of square sizes, each twice the last. Eight of the largest cover the bounds from anywhere in the arena.
const LEVELS: usize = 7;
/// Each level sums a window that is this many squares wide and high.
const WINDOW: i32 = LANES as i32;
/// A level leaves a hole of this many squares in the middle of its window. The next finer level sums the hole.
const HOLE: i32 = WINDOW / 2;
/// The sums of positions are fixed-point integers, in which this stands for 1.
const UNIT: f32 = 256.0;
/// With fewer cells to compute, a second thread costs more time than it saves.
const MIN_CELLS_FOR_THREADS: usize = 256;

/// The number of enemies in a square, and the sums of their coordinates.
#[derive(Clone, Copy, Debug, Default)]
struct Totals {
    count: i64,
    x: i64,
    y: i64,
}

impl std::ops::AddAssign for Totals {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.count += other.count;
        self.x += other.x;
        self.y += other.y;
    }
}

/// The field's value in one cell.
#[derive(Clone, Debug)]
struct Sample {
    cell: IVec2,
    pull: Vec2,
}

/// The enemies grouped into squares of one size, row by row, with a border of empty squares.
#[derive(Clone, Debug, Default)]
struct Level {
    columns: usize,
    /// The squares that may hold enemies. Only these are ever visited, since most of the bounds are empty.
    occupied: [Range<i32>; 2],
    /// These are all 0, except while the enemies are being grouped.
    sums: Vec<Totals>,
    // Each square's number of enemies and their centre of mass, as arrays that vectors can load.
    mass: Vec<f32>,
    x: Vec<f32>,
    y: Vec<f32>,
}

/// The field for one tick. It is kept between ticks only to reuse its memory.
#[derive(Debug, Default)]
pub struct Field {
    /// For each cell, its index in `samples` plus 1, or 0 if it was not computed.
    slots: Vec<u16>,
    samples: Vec<Sample>,
    levels: [Level; LEVELS],
    /// A second thread groups half of a large horde in this copy of the finest level.
    spare: Level,
}

/// A copy of a state computes its own field, so the megabytes of working memory are not copied.
impl Clone for Field {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// The pull on one point, summed in integers.
struct Sum<S: Simd> {
    simd: S,
    at: Vec2,
    unit: f32,
    total_x: i32x8<S>,
    total_y: i32x8<S>,
}

impl<S: Simd> Sum<S> {
    /// Adds the pull of a vector of masses. The squared distance counts as at least 1, which keeps the field bounded.
    #[inline(always)]
    fn add(&mut self, x: f32x8<S>, y: f32x8<S>, mass: f32x8<S>) {
        let dx = x - self.at.x;
        let dy = y - self.at.y;
        let weight = mass * self.unit / (dx * dx + dy * dy).max(1.0);
        self.total_x += (dx * weight).to_int::<i32x8<S>>();
        self.total_y += (dy * weight).to_int::<i32x8<S>>();
    }

    /// Adds the enemies of a run that are in some squares. The arithmetic is that of [`Level::add_enemies`],
    /// so that each enemy is counted exactly once.
    #[inline(always)]
    fn add_run(&mut self, [x, y]: [&[f32]; 2], mut run: Range<usize>, arena: Vec2, squares: Rect) {
        let simd = self.simd;
        let cells_per_unit = CELLS.as_vec2() / arena;
        while run.start < run.end {
            let x = load(simd, x, run.start);
            let y = load(simd, y, run.start);
            let column = (x + arena.x) * cells_per_unit.x;
            let row = (y + arena.y) * cells_per_unit.y;
            let within = column.simd_ge(squares.min.x)
                & column.simd_lt(squares.max.x)
                & row.simd_ge(squares.min.y)
                & row.simd_lt(squares.max.y);
            let counted = within & first_lanes(simd, run.end - run.start);
            let mass = counted.select(f32x8::splat(simd, 1.0), f32x8::splat(simd, 0.0));
            self.add(x, y, mass);
            run.start += LANES;
        }
    }
}

impl Level {
    fn index(&self, square: IVec2) -> usize {
        (square.y + WINDOW) as usize * self.columns + (square.x + WINDOW) as usize
    }

    /// Empties it, and gives it room for some columns and rows.
    fn clear(&mut self, squares: IVec2) {
        self.columns = (squares.x + 2 * WINDOW) as usize;
        let length = self.columns * (squares.y + 2 * WINDOW) as usize;
        self.sums.resize(length, Totals::default());
        for column in [&mut self.mass, &mut self.x, &mut self.y] {
            column.resize(length, 0.0);
        }
        for row in self.occupied[1].clone() {
            let squares = self.occupied_in(row);
            self.mass[squares].fill(0.0);
        }
    }

    /// The indices of a row's occupied squares.
    fn occupied_in(&self, row: i32) -> Range<usize> {
        let [columns, _] = &self.occupied;
        self.index(ivec2(columns.start, row))..self.index(ivec2(columns.end, row))
    }

    /// Adds some enemies to their squares of the finest level. `share` picks them from a crowd of a size.
    #[inline(always)]
    fn add_enemies<S: Simd>(&mut self, simd: S, horde: &Horde, arena: Vec2, share: fn(usize) -> Range<usize>) {
        let cells_per_unit = CELLS.as_vec2() / arena;
        let mut lowest = [i32x8::splat(simd, i32::MAX); 2];
        let mut highest = [i32x8::splat(simd, 0); 2];
        for crowd in &horde.crowds {
            let [all_x, all_y] = crowd.coordinates();
            let members = share(crowd.members().len());
            let count = members.end;
            for first in members.step_by(LANES) {
                // The lanes past the last enemy repeat the first lane, so that they do not widen the extent.
                let is_enemy = first_lanes(simd, count - first);
                let x = is_enemy.select(load(simd, all_x, first), f32x8::splat(simd, all_x[first]));
                let y = is_enemy.select(load(simd, all_y, first), f32x8::splat(simd, all_y[first]));
                let column: i32x8<S> = ((x + arena.x) * cells_per_unit.x).to_int();
                let row: i32x8<S> = ((y + arena.y) * cells_per_unit.y).to_int();
                lowest = [lowest[0].min(column), lowest[1].min(row)];
                highest = [highest[0].max(column), highest[1].max(row)];
                let index = (row + WINDOW) * self.columns as i32 + column + WINDOW;
                let x: i32x8<S> = (x * UNIT).to_int();
                let y: i32x8<S> = (y * UNIT).to_int();
                for lane in 0..LANES.min(count - first) {
                    self.sums[index[lane] as usize] += Totals { count: 1, x: x[lane].into(), y: y[lane].into() };
                }
            }
        }
        self.occupied =
            [lowest[0].reduce_min()..highest[0].reduce_max() + 1, lowest[1].reduce_min()..highest[1].reduce_max() + 1];
    }

    /// Moves the sums of another grid of the same level into this one.
    fn merge(&mut self, other: &mut Self) {
        for row in other.occupied[1].clone() {
            let squares = other.occupied_in(row);
            for (sum, other) in self.sums[squares.clone()].iter_mut().zip(&mut other.sums[squares]) {
                *sum += std::mem::take(other);
            }
        }
        for (range, other) in self.occupied.iter_mut().zip(&other.occupied) {
            *range = range.start.min(other.start)..range.end.max(other.end);
        }
    }

    /// Adds each square to the square of the next coarser level that it is a quarter of.
    fn add_to(&self, coarse: &mut Self) {
        coarse.occupied = self.occupied.clone().map(|range| range.start / 2..(range.end + 1) / 2);
        let [columns, rows] = self.occupied.clone();
        for row in rows {
            let coarse_row = coarse.index(ivec2(0, row / 2));
            for (column, totals) in columns.clone().zip(&self.sums[self.occupied_in(row)]) {
                coarse.sums[coarse_row + column as usize / 2] += *totals;
            }
        }
    }

    /// Turns the sums into masses and their centres.
    fn find_centers(&mut self) {
        for row in self.occupied[1].clone() {
            for square in self.occupied_in(row) {
                let totals = std::mem::take(&mut self.sums[square]);
                let scale = 1.0 / (totals.count.max(1) as f32 * UNIT);
                self.mass[square] = totals.count as f32;
                self.x[square] = totals.x as f32 * scale;
                self.y[square] = totals.y as f32 * scale;
            }
        }
    }
}

/// The first square of a level's hole, which is centred on a cell of the field.
fn hole_start(cell: IVec2, level: usize) -> IVec2 {
    ((cell + CELLS) * 2 + 1 - (3 << level)) >> (level as u32 + 1)
}

impl Field {
    /// The cell that holds a point, if it is in the arena.
    pub fn cell(arena: Vec2, point: Vec2) -> Option<IVec2> {
        let cell = (point * (CELLS.as_vec2() / arena)).as_ivec2();
        (point.min_element() >= 0.0 && cell.cmplt(CELLS).all()).then_some(cell)
    }

    /// The point at which a cell is sampled.
    pub fn center(arena: Vec2, cell: IVec2) -> Vec2 {
        (cell.as_vec2() + 0.5) * arena / CELLS.as_vec2()
    }

    /// Computes the field, for C = 1, in the cells that hold some points.
    pub fn compute(&mut self, horde: &Horde, arena: Vec2, points: impl Iterator<Item = Vec2>) {
        let mut samples = std::mem::take(&mut self.samples);
        samples.clear();
        samples.reserve(CELLS.element_product() as usize);
        self.slots.clear();
        self.slots.resize(CELLS.element_product() as usize, 0);
        for cell in points.filter_map(|point| Self::cell(arena, point)) {
            self.slots[(cell.y * CELLS.x + cell.x) as usize] = 1;
        }
        // Cells in order read the same enemies and squares as the one before them, which are then in the cache.
        for (index, slot) in (0..).zip(&mut self.slots).filter(|(_, slot)| **slot != 0) {
            samples.push(Sample { cell: ivec2(index % CELLS.x, index / CELLS.x), pull: Vec2::ZERO });
            *slot = samples.len() as u16;
        }
        if horde.count() > EXACT_UP_TO && !samples.is_empty() {
            self.group(horde, arena);
        }
        let sample = |Sample { cell, pull }: &mut Sample| {
            *pull = dispatch!(horde.crowd(Size::Common).level, simd => self.sample(simd, horde, arena, *cell))
        };
        if samples.len() < MIN_CELLS_FOR_THREADS {
            samples.iter_mut().for_each(sample);
        } else {
            samples.par_iter_mut().with_min_len(MIN_CELLS_FOR_THREADS / 4).for_each(sample);
        }
        self.samples = samples;
    }

    /// How many cells were computed.
    pub fn computed(&self) -> usize {
        self.samples.len()
    }

    /// The field at a point, if its cell was computed.
    pub fn at(&self, arena: Vec2, point: Vec2) -> Option<Vec2> {
        let cell = Self::cell(arena, point)?;
        let index = self.slots[(cell.y * CELLS.x + cell.x) as usize].checked_sub(1)?;
        Some(self.samples[usize::from(index)].pull)
    }

    /// Groups the enemies into squares. The finest squares are the field's cells, extended to the horde's bounds, which
    /// are three arenas wide.
    fn group(&mut self, horde: &Horde, arena: Vec2) {
        for (level, grid) in self.levels.iter_mut().enumerate() {
            grid.clear(((CELLS * 3) >> level as u32) + 1);
        }
        let add = |grid: &mut Level, share: fn(usize) -> Range<usize>| {
            dispatch!(horde.crowd(Size::Common).level, simd => grid.add_enemies(simd, horde, arena, share));
        };
        let finest = &mut self.levels[0];
        if horde.count() < MIN_MEMBERS_FOR_THREADS {
            add(finest, |count| 0..count);
        } else {
            self.spare.clear(CELLS * 3 + 1);
            rayon::join(|| add(finest, |count| 0..count / 2), || add(&mut self.spare, |count| count / 2..count));
            finest.merge(&mut self.spare);
        }
        for level in 0..LEVELS {
            if let [fine, coarse, ..] = &mut self.levels[level..] {
                fine.add_to(coarse);
            }
            self.levels[level].find_centers();
        }
    }

    #[inline(always)]
    fn sample<S: Simd>(&self, simd: S, horde: &Horde, arena: Vec2, cell: IVec2) -> Vec2 {
        // No enemy pulls by more than 1, so this is the finest unit that cannot overflow.
        let unit = (1 << 30) as f32 / horde.count().max(EXACT_UP_TO) as f32;
        let zero = i32x8::splat(simd, 0);
        let mut sum = Sum { simd, at: Self::center(arena, cell), unit, total_x: zero, total_y: zero };
        if horde.count() <= EXACT_UP_TO {
            for crowd in &horde.crowds {
                sum.add_run(
                    crowd.coordinates(),
                    0..crowd.members().len(),
                    arena,
                    Rect { min: Vec2::MIN, max: Vec2::MAX },
                );
            }
        } else {
            let near = Rect::sized(Vec2::splat(HOLE as f32)).moved(hole_start(cell, 0).as_vec2());
            let side = arena / CELLS.as_vec2();
            for crowd in horde.crowds.iter().filter(|crowd| !crowd.members().is_empty()) {
                for run in crowd.runs(Rect { min: near.min * side - arena, max: near.max * side - arena }.grown(0.01)) {
                    sum.add_run(crowd.coordinates(), run, arena, near);
                }
            }
            self.add_far(&mut sum, cell);
        }
        vec2(sum.total_x.reduce_sum() as f32, sum.total_y.reduce_sum() as f32) / unit
    }

    #[inline(always)]
    fn add_far<S: Simd>(&self, sum: &mut Sum<S>, cell: IVec2) {
        let simd = sum.simd;
        for (level, grid) in self.levels.iter().enumerate() {
            let first = hole_start(cell, level + 1) * 2;
            let hole = hole_start(cell, level);
            let in_hole =
                first_lanes(simd, (hole.x + HOLE - first.x) as usize) & !first_lanes(simd, (hole.x - first.x) as usize);
            let [_, occupied_rows] = &grid.occupied;
            for row in first.y.max(occupied_rows.start)..(first.y + WINDOW).min(occupied_rows.end) {
                let index = grid.index(ivec2(first.x, row));
                let mass = load(simd, &grid.mass, index);
                let mass = if (hole.y..hole.y + HOLE).contains(&row) {
                    in_hole.select(f32x8::splat(simd, 0.0), mass)
                } else {
                    mass
                };
                sum.add(load(simd, &grid.x, index), load(simd, &grid.y, index), mass);
            }
        }
    }
}
