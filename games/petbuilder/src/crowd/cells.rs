//! The grid that a crowd is sorted by.
//!
//! A cell is one radius wide and two high. So a member's neighbours lie in five cells of each of three rows,
//! and in a packed crowd five cells hold about half a vector of members.

use super::{LANES, load};
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8};
use quintet_core::{Rect, Vec2, vec2};
use std::ops::Range;

/// Up to this many members in a cell, pushes and hits are exact. Past it, only some are looked at.
pub const MOST_IN_A_CELL: usize = 8;
/// The cells to either side that can hold a neighbour.
const REACH: usize = 2;
/// Cells are this much too large, so that rounding never puts a neighbour out of reach.
const SLACK: f32 = 1.002;

/// Where each cell's members begin. The grid covers the crowd and a border of empty cells.
#[derive(Clone, Debug, Default)]
pub struct Cells {
    origin: Vec2,
    per_unit: Vec2,
    columns: usize,
    rows: usize,
    starts: Vec<u32>,
    /// Each member's cell, before the sort.
    keys: Vec<u32>,
    order: Vec<u32>,
}

impl Cells {
    /// A counting sort. Returns, for each new place, the old place of its member.
    #[inline(always)]
    pub fn sort<S: Simd>(&mut self, simd: S, extent: Rect, radius: f32, x: &[f32], y: &[f32]) -> &[u32] {
        let cell = vec2(radius, 2.0 * radius) * SLACK;
        self.origin = extent.min - cell * vec2(REACH as f32 + 0.5, 1.5);
        self.per_unit = 1.0 / cell;
        let last = self.place(extent.max.max(extent.min));
        (self.columns, self.rows) = (last.x as usize + REACH + 2, last.y as usize + 2);
        self.find_keys(simd, x, y);
        self.starts.clear();
        self.starts.resize(self.columns * self.rows + 1, 0);
        self.order.resize(x.len(), 0);
        let (starts, order) = (&mut self.starts[..], &mut self.order[..]);
        self.keys.iter().for_each(|&key| starts[key as usize] += 1);
        starts.iter_mut().fold(0, |before, end| {
            *end += before;
            *end
        });
        for (member, &key) in self.keys.iter().enumerate().rev() {
            let start = &mut starts[key as usize];
            *start -= 1;
            order[*start as usize] = member as u32;
        }
        &self.order
    }

    #[inline(always)]
    fn find_keys<S: Simd>(&mut self, simd: S, x: &[f32], y: &[f32]) {
        let mut keys = std::mem::take(&mut self.keys);
        keys.resize(x.len(), 0);
        let (blocks, rest) = keys.as_chunks_mut::<LANES>();
        for ((block, x), y) in blocks.iter_mut().zip(x.as_chunks::<LANES>().0).zip(y.as_chunks::<LANES>().0) {
            *block = self.keys_of(load(simd, x, 0), load(simd, y, 0));
        }
        for (key, (&x, &y)) in rest.iter_mut().rev().zip(x.iter().zip(y).rev()) {
            *key = self.keys_of(f32x8::splat(simd, x), f32x8::splat(simd, y))[0];
        }
        self.keys = keys;
    }

    /// The cells of a vector of members.
    #[inline(always)]
    pub fn keys_of<S: Simd>(&self, x: f32x8<S>, y: f32x8<S>) -> [u32; LANES] {
        let column: i32x8<S> = ((x - self.origin.x) * self.per_unit.x).to_int();
        let row: i32x8<S> = ((y - self.origin.y) * self.per_unit.y).to_int();
        (row * self.columns as i32 + column).cast_unsigned().to_array()
    }

    fn place(&self, point: Vec2) -> Vec2 {
        (point - self.origin) * self.per_unit
    }

    #[inline(always)]
    pub fn surroundings(&self) -> Surroundings<'_> {
        let length = self.starts.len() - 2 * self.columns;
        let row = |row: usize| &self.starts[row * self.columns..][..length];
        Surroundings { rows: [row(0), row(1), row(2)], corner: (self.columns + REACH) as u32 }
    }

    /// The first and last column and row that an area touches.
    fn span(&self, area: Rect) -> [[usize; 2]; 2] {
        let corner = |point: Vec2| {
            [(self.place(point).x as usize).min(self.columns - 1), (self.place(point).y as usize).min(self.rows - 1)]
        };
        [corner(area.min), corner(area.max)]
    }

    pub fn runs(&self, area: Rect) -> impl Iterator<Item = Range<usize>> {
        let [[left, low], [right, high]] = self.span(area);
        (low..high + 1).map(move |row| {
            self.starts[row * self.columns + left] as usize..self.starts[row * self.columns + right + 1] as usize
        })
    }

    /// The same, with overfull runs cut down.
    pub fn bounded_runs(&self, area: Rect) -> impl Iterator<Item = Range<usize>> {
        let [[left, _], [right, _]] = self.span(area);
        self.runs(area).map(move |run| middle(run, right + 1 - left))
    }
}

/// The starts of the cells, seen from three rows at once. They are of one length, so one check serves all three.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    rows: [&'a [u32]; 3],
    /// How many cells before a member's its neighbours' begin.
    corner: u32,
}

impl Surroundings<'_> {
    /// The three runs that hold the neighbours of a member in a cell.
    #[inline(always)]
    pub fn of(self, key: u32) -> [Range<usize>; 3] {
        let first = (key - self.corner) as usize;
        let run = |row: &[u32]| {
            let end = row[first + 2 * REACH + 1];
            row[first] as usize..end as usize
        };
        [run(self.rows[0]), run(self.rows[1]), run(self.rows[2])]
    }
}

/// As much of a member's run as is looked at.
pub fn bounded(run: Range<usize>) -> Range<usize> {
    middle(run, 2 * REACH + 1)
}

fn middle(run: Range<usize>, cells: usize) -> Range<usize> {
    let excess = run.len().saturating_sub(cells * MOST_IN_A_CELL);
    run.start + excess / 2..run.end - excess.div_ceil(2)
}
