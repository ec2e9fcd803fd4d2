//! Sums how much each member overlaps its neighbours.
//!
//! This is the hottest code in the game, and a mispredicted branch costs as much as a whole member. So it works on a
//! batch of members in several short passes, none of which branches on a distance. It writes out small arrays instead
//! of calling `map`, which might not be inlined into the code for each instruction set.

use super::cells::{Cells, MAX_RUN, bounded};
use crate::lanes::{LANES, chunks, chunks_mut, first_lanes, load, set_bits};
use fearless_simd::prelude::*;
use fearless_simd::{f32x4, f32x8, i32x4, i32x8, u32x8};
use quintet_core::{IVec2, Vec2};
use std::ops::Range;

/// The sums are fixed-point integers, in which this stands for 1.
pub const UNIT: f32 = 4096.0;
/// The depth of two members that have almost the same centre. It is also the depth of a member against itself.
pub const MAX_DEPTH: f32 = 255.0 * UNIT;
/// The members in a batch. A `u64` has a bit for each.
pub const BATCH: usize = 64;
/// The head of a run is its first half vector of members, and its tail is the rest. Most runs have no tail.
const HEAD: usize = LANES / 2;
/// A member has one run of neighbours in its own row of cells, and one in each row beside it.
const ROWS: usize = 3;

/// How much a member overlaps its neighbours, in 4096ths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overlap {
    /// The sum of its offsets from the neighbours, each multiplied by its depth.
    pub push: IVec2,
    /// The sum of the depths. A depth is (touching distance / distance)² − 1, which is 0 at a touch.
    pub depth: i32,
}

impl Overlap {
    /// The overlap of two members that are `offset` apart, computed without vectors.
    pub fn between(offset: Vec2, radius: f32) -> Self {
        let depth = (4.0 * radius * radius * UNIT / offset.length_squared() - UNIT).clamp(0.0, MAX_DEPTH);
        Self { push: (offset * depth).as_ivec2(), depth: depth as i32 }
    }
}

/// The push in x, the push in y and the depth.
type Terms<S> = [i32x8<S>; 3];

/// The offsets of a member from a vector of others.
#[derive(Clone, Copy)]
struct Offsets<S: Simd> {
    x: f32x8<S>,
    y: f32x8<S>,
    /// (touching distance / distance)², in 4096ths.
    closeness: f32x8<S>,
}

impl<S: Simd> Offsets<S> {
    /// [`Overlap::between`], for each lane.
    #[inline(always)]
    fn terms(self) -> Terms<S> {
        let depth = (self.closeness - UNIT).max(0.0).min(MAX_DEPTH);
        [(self.x * depth).to_int(), (self.y * depth).to_int(), depth.to_int()]
    }
}

/// The working memory for a batch of members.
pub struct Batch<S: Simd> {
    /// Where each member's run in each row starts and ends.
    starts: [[u32; BATCH]; ROWS],
    ends: [[u32; BATCH]; ROWS],
    /// For each pair of members, the offsets from the heads of their runs.
    heads: [[Offsets<S>; ROWS]; BATCH / 2],
    /// Each of the three terms, for each member, spread over half a vector.
    sums: [[[i32; HEAD]; BATCH]; 3],
}

/// The members of a batch that need more than the heads of their runs, as one bit for each.
#[derive(Default)]
struct Exceptions {
    /// For each row, those whose run has a tail.
    tails: [u64; ROWS],
    /// Those with a head that reaches into the next run, and would count a neighbour twice, or with a run that is
    /// too long to be tested whole.
    irregular: u64,
}

impl<S: Simd> Batch<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zero = f32x8::splat(simd, 0.0);
        Self {
            starts: [[0; BATCH]; ROWS],
            ends: [[0; BATCH]; ROWS],
            heads: [[Offsets { x: zero, y: zero, closeness: zero }; ROWS]; BATCH / 2],
            sums: [[[0; HEAD]; BATCH]; 3],
        }
    }

    /// The sums of a vector of members, with one in each lane. Each member's overlap with itself is subtracted.
    #[inline(always)]
    pub fn totals(&self, simd: S, first: usize) -> Terms<S> {
        let [x, y, depth] = &self.sums;
        [total(simd, x, first), total(simd, y, first), total(simd, depth, first) - MAX_DEPTH as i32]
    }

    #[inline(always)]
    fn run(&self, row: usize, member: usize) -> Range<usize> {
        self.starts[row][member] as usize..self.ends[row][member] as usize
    }

    #[inline(always)]
    fn find_exceptions(&self, simd: S, count: usize) -> Exceptions {
        let mut found = Exceptions::default();
        for first in (0..count).step_by(LANES) {
            let starts = load_rows(simd, &self.starts, first);
            let ends = load_rows(simd, &self.ends, first);
            let [low, middle, high] = starts;
            let mut irregular = (low + HEAD as u32).simd_gt(middle) | (middle + HEAD as u32).simd_gt(high);
            for ((tails, start), end) in found.tails.iter_mut().zip(starts).zip(ends) {
                *tails |= (end - start).simd_gt(HEAD as u32).to_bitmask() << first;
                irregular |= (end - start).simd_gt(MAX_RUN as u32);
            }
            found.irregular |= irregular.to_bitmask() << first;
        }
        let present = u64::MAX >> (BATCH - count);
        found.irregular &= present;
        for tails in &mut found.tails {
            *tails &= present & !found.irregular;
        }
        found
    }
}

#[inline(always)]
fn load_rows<S: Simd>(simd: S, [low, middle, high]: &[[u32; BATCH]; ROWS], first: usize) -> [u32x8<S>; ROWS] {
    [
        u32x8::from_slice(simd, &low[first..first + LANES]),
        u32x8::from_slice(simd, &middle[first..first + LANES]),
        u32x8::from_slice(simd, &high[first..first + LANES]),
    ]
}

/// Adds up the half vectors of a vector of members.
#[inline(always)]
fn total<S: Simd>(simd: S, sums: &[[i32; HEAD]; BATCH], first: usize) -> i32x8<S> {
    let pairs = chunks::<_, LANES>(sums[first..first + LANES].as_flattened());
    let low = add_adjacent(i32x8::from_slice(simd, &pairs[0]), i32x8::from_slice(simd, &pairs[1]));
    let high = add_adjacent(i32x8::from_slice(simd, &pairs[2]), i32x8::from_slice(simd, &pairs[3]));
    add_adjacent(low, high)
}

/// Adds adjacent lanes, and so turns two vectors into one.
#[inline(always)]
fn add_adjacent<S: Simd>(a: i32x8<S>, b: i32x8<S>) -> i32x8<S> {
    let (even, odd) = a.deinterleave(b);
    even + odd
}

/// The arrays that a tick's steering reads.
#[derive(Clone, Copy)]
pub struct Neighbours<'a, S: Simd> {
    pub simd: S,
    pub x: &'a [f32],
    pub y: &'a [f32],
    cells: &'a Cells,
    /// The square of the distance at which two members touch, in 4096ths.
    touch_distance_squared: f32,
}

impl<'a, S: Simd> Neighbours<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, cells: &'a Cells, [x, y]: [&'a [f32]; 2], radius: f32) -> Self {
        Self { simd, cells, x, y: &y[..x.len()], touch_distance_squared: 4.0 * radius * radius * UNIT }
    }

    /// Finds the sums of `count` members from `first`, which are from 1 to [`BATCH`].
    #[inline(always)]
    pub fn sum_overlaps(self, first: usize, count: usize, batch: &mut Batch<S>) {
        self.find_runs(first, count, batch);
        let exceptions = batch.find_exceptions(self.simd, count);
        self.sum_heads(first, count, batch);
        for (row, tails) in exceptions.tails.into_iter().enumerate() {
            for member in set_bits(tails) {
                let run = batch.run(row, member);
                self.add_run(first, member, run.start + HEAD..run.end, batch);
            }
        }
        for member in set_bits(exceptions.irregular) {
            for sums in &mut batch.sums {
                sums[member] = [0; HEAD];
            }
            for row in 0..ROWS {
                self.add_run(first, member, bounded(batch.run(row, member)), batch);
            }
        }
    }

    #[inline(always)]
    fn find_runs(self, first: usize, count: usize, batch: &mut Batch<S>) {
        let mut keys = [[0; LANES]; BATCH / LANES];
        for (keys, first) in keys.iter_mut().zip((first..first + count).step_by(LANES)) {
            *keys = self.cells.keys_of(load(self.simd, self.x, first), load(self.simd, self.y, first)).to_array();
        }
        let neighbourhoods = self.cells.neighbourhoods();
        for (member, &key) in keys.as_flattened()[..count].iter().enumerate() {
            for (row, run) in neighbourhoods.runs(key).into_iter().enumerate() {
                batch.starts[row][member] = run.start;
                batch.ends[row][member] = run.end;
            }
        }
    }

    /// Sums the heads of all runs, for two members at a time. The lanes past the end of a short run hold members that
    /// are too far away to add anything.
    #[inline(always)]
    fn sum_heads(self, first: usize, count: usize, Batch { starts, sums, heads, .. }: &mut Batch<S>) {
        let members = first..first + count.next_multiple_of(2);
        let positions = chunks::<_, 2>(&self.x[members.clone()]).iter().zip(chunks::<_, 2>(&self.y[members]));
        for (pair, (&[ax, bx], &[ay, by])) in (0..BATCH / 2).zip(positions) {
            let at = [f32x4::splat(self.simd, ax).combine(bx), f32x4::splat(self.simd, ay).combine(by)];
            for (head, starts) in heads[pair].iter_mut().zip(&*starts) {
                *head = self.offsets_from_heads(at, chunks(starts)[pair]);
            }
        }
        for (pair, [low, middle, high]) in heads[..count.div_ceil(2)].iter().enumerate() {
            let low = low.terms();
            let middle = middle.terms();
            let high = high.terms();
            for (term, sums) in sums.iter_mut().enumerate() {
                chunks_mut(sums.as_flattened_mut())[pair] = (low[term] + middle[term] + high[term]).to_array();
            }
        }
    }

    /// The offsets of two members from the heads that start at two indices.
    #[inline(always)]
    fn offsets_from_heads(self, [x, y]: [f32x8<S>; 2], [a, b]: [u32; 2]) -> Offsets<S> {
        let a = a as usize..a as usize + HEAD;
        let b = b as usize..b as usize + HEAD;
        let simd = self.simd;
        let dx = x - f32x4::from_slice(simd, &self.x[a.clone()]).combine(f32x4::from_slice(simd, &self.x[b.clone()]));
        let dy = y - f32x4::from_slice(simd, &self.y[a]).combine(f32x4::from_slice(simd, &self.y[b]));
        self.offsets(dx, dy)
    }

    /// Adds the overlaps of one member of a batch with a run of any length.
    #[inline(always)]
    fn add_run(self, first: usize, member: usize, mut run: Range<usize>, batch: &mut Batch<S>) {
        let simd = self.simd;
        while run.start < run.end {
            let dx = self.x[first + member] - load(simd, self.x, run.start);
            let dy = self.y[first + member] - load(simd, self.y, run.start);
            let mut offsets = self.offsets(dx, dy);
            offsets.closeness = first_lanes(simd, run.len()).select(offsets.closeness, f32x8::splat(simd, 0.0));
            for (sums, term) in batch.sums.iter_mut().zip(offsets.terms()) {
                let (low, high) = term.split();
                sums[member] = (i32x4::from_slice(simd, &sums[member]) + low + high).to_array();
            }
            run.start += LANES;
        }
    }

    #[inline(always)]
    fn offsets(self, x: f32x8<S>, y: f32x8<S>) -> Offsets<S> {
        Offsets { x, y, closeness: self.touch_distance_squared / (x * x + y * y) }
    }
}
