//! The field that homing bullets fall through: at a point p, the sum of C (e − p) / |e − p|² over every enemy e.
//!
//! It is sampled at the centres of 80 by 60 cells over the arena, and only in cells that hold a bullet.
//! For a large horde, enemies are grouped into ever larger squares the farther they are from the cell.

use crate::crowd::{LANES, first_lanes, load};
use crate::rules::Horde;
use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x8, i32x8};
use quintet_core::{IVec2, Rect, Vec2, ivec2, vec2};
use rayon::prelude::*;

/// The columns and rows of the field.
pub const CELLS: IVec2 = ivec2(80, 60);
/// Up to this many enemies, the field is the exact sum.
pub const EXACT_UP_TO: usize = 256;
/// Sizes of square, each twice the last. Eight of the largest cover the bounds from anywhere in the arena.
const LEVELS: usize = 7;
/// The squares a side that a level sums. It leaves the middle half of them to the next finer level.
const WINDOW: i32 = LANES as i32;
/// What 1 is in the sums of positions.
const UNIT: f32 = 256.0;
/// With fewer cells to compute, a second thread does not pay.
const THREADS_FROM: usize = 256;

/// The enemies grouped into squares of one size, row by row, with a border of empty squares.
#[derive(Clone, Debug, Default)]
struct Level {
    columns: usize,
    /// Each square's count of enemies, and the sums of their x and y.
    sums: Vec<[i64; 3]>,
    mass: Vec<f32>,
    x: Vec<f32>,
    y: Vec<f32>,
}

/// The field for one tick. It holds nothing that the next needs, but its memory.
#[derive(Clone, Debug, Default)]
pub struct Field {
    /// For each cell, its place in `samples` plus 1, or 0.
    slots: Vec<u16>,
    samples: Vec<(IVec2, Vec2)>,
    levels: [Level; LEVELS],
}

/// The pull on one point, summed in integers.
struct Sum<S: Simd> {
    simd: S,
    at: Vec2,
    unit: f32,
    total: [i32x8<S>; 2],
}

impl<S: Simd> Sum<S> {
    /// Nearer than 1, an enemy pulls ever less, so the field is bounded.
    #[inline(always)]
    fn add(&mut self, x: f32x8<S>, y: f32x8<S>, mass: f32x8<S>) {
        let (dx, dy) = (x - self.at.x, y - self.at.y);
        let weight = mass * self.unit / (dx * dx + dy * dy).max(1.0);
        self.total[0] += (dx * weight).to_int::<i32x8<S>>();
        self.total[1] += (dy * weight).to_int::<i32x8<S>>();
    }

    /// Adds the enemies of a run that are in some squares. The arithmetic is that of [`Field::group`],
    /// so that each enemy is counted exactly once.
    #[inline(always)]
    fn add_run(&mut self, [x, y]: [&[f32]; 2], mut run: std::ops::Range<usize>, arena: Vec2, squares: Rect) {
        let (simd, per_unit) = (self.simd, CELLS.as_vec2() / arena);
        while run.start < run.end {
            let (x, y) = (load(simd, x, run.start), load(simd, y, run.start));
            let (column, row) = ((x + arena.x) * per_unit.x, (y + arena.y) * per_unit.y);
            let within = column.simd_ge(squares.min.x)
                & column.simd_lt(squares.max.x)
                & row.simd_ge(squares.min.y)
                & row.simd_lt(squares.max.y);
            self.add(
                x,
                y,
                (within & first_lanes(simd, run.end - run.start))
                    .select(f32x8::splat(simd, 1.0), f32x8::splat(simd, 0.0)),
            );
            run.start += LANES;
        }
    }
}

impl Level {
    fn place(&self, square: IVec2) -> usize {
        (square.y + WINDOW) as usize * self.columns + (square.x + WINDOW) as usize
    }

    fn clear(&mut self, squares: IVec2) {
        self.columns = (squares.x + 2 * WINDOW) as usize;
        self.sums.clear();
        self.sums.resize(self.columns * (squares.y + 2 * WINDOW) as usize, [0; 3]);
    }

    fn add(&mut self, square: IVec2, sums: [i64; 3]) {
        let place = self.place(square);
        self.sums[place].iter_mut().zip(sums).for_each(|(sum, part)| *sum += part);
    }

    fn find_centres(&mut self) {
        [&mut self.mass, &mut self.x, &mut self.y].into_iter().for_each(|column| column.resize(self.sums.len(), 0.0));
        for (((&[count, sum_x, sum_y], mass), x), y) in
            self.sums.iter().zip(&mut self.mass).zip(&mut self.x).zip(&mut self.y)
        {
            let each = 1.0 / (count.max(1) as f32 * UNIT);
            (*mass, *x, *y) = (count as f32, sum_x as f32 * each, sum_y as f32 * each);
        }
    }
}

/// The first of the 4 by 4 squares of a level that lie round a cell of the field.
fn hole(cell: IVec2, level: usize) -> IVec2 {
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
            let slot = &mut self.slots[(cell.y * CELLS.x + cell.x) as usize];
            if *slot == 0 {
                samples.push((cell, Vec2::ZERO));
                *slot = samples.len() as u16;
            }
        }
        if horde.count() > EXACT_UP_TO && !samples.is_empty() {
            self.group(horde, arena);
        }
        let sample = |(cell, pull): &mut (IVec2, Vec2)| {
            *pull = dispatch!(horde.crowds[Horde::COMMON].level, simd => self.sample(simd, horde, arena, *cell))
        };
        if samples.len() < THREADS_FROM {
            samples.iter_mut().for_each(sample);
        } else {
            samples.par_iter_mut().with_min_len(THREADS_FROM / 4).for_each(sample);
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
        Some(self.samples[usize::from(self.slots[(cell.y * CELLS.x + cell.x) as usize].checked_sub(1)?)].1)
    }

    /// The finest squares are the field's cells, carried on over the bounds, which are three arenas wide.
    fn group(&mut self, horde: &Horde, arena: Vec2) {
        let per_unit = CELLS.as_vec2() / arena;
        let squares = |level: usize| ((CELLS * 3) >> level as u32) + 1;
        self.levels.iter_mut().enumerate().for_each(|(level, grid)| grid.clear(squares(level)));
        for crowd in &horde.crowds {
            for at in crowd.positions() {
                self.levels[0].add(
                    ((at + arena) * per_unit).as_ivec2(),
                    [1, ((at.x * UNIT) as i32).into(), ((at.y * UNIT) as i32).into()],
                );
            }
        }
        for level in 0..LEVELS {
            if let [fine, coarse, ..] = &mut self.levels[level..] {
                for row in 0..squares(level).y {
                    let (from, to) = (fine.place(ivec2(0, row)), coarse.place(ivec2(0, row / 2)));
                    for (to, [a, b]) in coarse.sums[to..]
                        .iter_mut()
                        .zip(fine.sums[from..][..squares(level).x as usize + 1].as_chunks().0)
                    {
                        *to = [to[0] + a[0] + b[0], to[1] + a[1] + b[1], to[2] + a[2] + b[2]];
                    }
                }
            }
            self.levels[level].find_centres();
        }
    }

    #[inline(always)]
    fn sample<S: Simd>(&self, simd: S, horde: &Horde, arena: Vec2, cell: IVec2) -> Vec2 {
        // No enemy pulls by more than 1, so this is the finest unit that cannot overflow.
        let unit = (1 << 30) as f32 / horde.count().max(EXACT_UP_TO) as f32;
        let mut sum = Sum { simd, at: Self::center(arena, cell), unit, total: [i32x8::splat(simd, 0); 2] };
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
            let near = Rect::sized(Vec2::splat(4.0)).moved(hole(cell, 0).as_vec2());
            let side = arena / CELLS.as_vec2();
            for crowd in horde.crowds.iter().filter(|crowd| !crowd.members().is_empty()) {
                for run in crowd.runs(Rect { min: near.min * side - arena, max: near.max * side - arena }.grown(0.01)) {
                    sum.add_run(crowd.coordinates(), run, arena, near);
                }
            }
            self.add_far(&mut sum, cell);
        }
        vec2(sum.total[0].reduce_sum() as f32, sum.total[1].reduce_sum() as f32) / unit
    }

    #[inline(always)]
    fn add_far<S: Simd>(&self, sum: &mut Sum<S>, cell: IVec2) {
        let simd = sum.simd;
        for (level, grid) in self.levels.iter().enumerate() {
            let (first, hole) = (hole(cell, level + 1) * 2, hole(cell, level));
            let in_hole =
                first_lanes(simd, (hole.x + 4 - first.x) as usize) & !first_lanes(simd, (hole.x - first.x) as usize);
            for row in first.y..first.y + WINDOW {
                let place = grid.place(ivec2(first.x, row));
                let mass = load(simd, &grid.mass, place);
                let mass = if (hole.y..hole.y + 4).contains(&row) {
                    in_hole.select(f32x8::splat(simd, 0.0), mass)
                } else {
                    mass
                };
                sum.add(load(simd, &grid.x, place), load(simd, &grid.y, place), mass);
            }
        }
    }
}
