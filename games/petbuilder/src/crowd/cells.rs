//! The grid that a crowd is sorted by.
//!
//! A cell is one radius wide and two high. So a member's neighbours lie in five cells of each of three rows,
//! and in a packed crowd five cells hold about half a vector of members. After the sort, the members of adjacent
//! cells in a row have consecutive indices. Such a range of indices is called a run.

use super::{LANES, chunks, load};
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8};
use quintet_core::{Rect, Vec2, vec2};
use std::ops::Range;

/// Pushes and hits are exact up to this many members in a cell. In a fuller cell, only some members are tested.
pub const MAX_IN_A_CELL: usize = 8;
/// How many cells to each side can hold a neighbour.
const REACH: usize = 2;
/// Rounding could put a neighbour out of reach, so cells are larger than they need to be by this factor.
const SIZE_MARGIN: f32 = 1.002;

/// The index at which each cell's members begin. The grid covers the crowd and a border of empty cells.
#[derive(Clone, Debug, Default)]
pub struct Cells {
    origin: Vec2,
    cells_per_unit: Vec2,
    columns: usize,
    rows: usize,
    starts: Vec<u32>,
    /// Each member's cell, before the sort.
    keys: Vec<u32>,
    order: Vec<u32>,
}

impl Cells {
    /// Sorts by cell, with a counting sort. Returns, for each new index, the old index of its member.
    #[inline(always)]
    pub fn sort<S: Simd>(&mut self, simd: S, extent: Rect, radius: f32, x: &[f32], y: &[f32]) -> &[u32] {
        let cell = vec2(radius, 2.0 * radius) * SIZE_MARGIN;
        self.origin = extent.min - cell * vec2(REACH as f32 + 0.5, 1.5);
        self.cells_per_unit = 1.0 / cell;
        let last = self.to_grid(extent.max.max(extent.min));
        self.columns = last.x as usize + REACH + 2;
        self.rows = last.y as usize + 2;
        self.find_keys(simd, x, y);
        self.starts.clear();
        self.starts.resize(self.columns * self.rows + 1, 0);
        self.order.resize(x.len(), 0);
        let starts = &mut self.starts[..];
        let order = &mut self.order[..];
        for &key in &self.keys {
            starts[key as usize] += 1;
        }
        // Each entry first becomes the end of its cell. Placing the members then moves it back to the start.
        let mut total = 0;
        for end in &mut *starts {
            total += *end;
            *end = total;
        }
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
        for ((block, x), y) in blocks.iter_mut().zip(chunks::<_, LANES>(x)).zip(chunks::<_, LANES>(y)) {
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
        let column: i32x8<S> = ((x - self.origin.x) * self.cells_per_unit.x).to_int();
        let row: i32x8<S> = ((y - self.origin.y) * self.cells_per_unit.y).to_int();
        (row * self.columns as i32 + column).cast_unsigned().to_array()
    }

    /// Converts a point to units of cells.
    fn to_grid(&self, point: Vec2) -> Vec2 {
        (point - self.origin) * self.cells_per_unit
    }

    #[inline(always)]
    pub fn neighbourhoods(&self) -> Neighbourhoods<'_> {
        let length = self.starts.len() - 2 * self.columns;
        let row = |row: usize| &self.starts[row * self.columns..][..length];
        Neighbourhoods { rows: [row(0), row(1), row(2)], corner_offset: (self.columns + REACH) as u32 }
    }

    /// The column and row of the cell that is nearest to a point.
    fn nearest_cell(&self, point: Vec2) -> (usize, usize) {
        let cell = self.to_grid(point);
        ((cell.x as usize).min(self.columns - 1), (cell.y as usize).min(self.rows - 1))
    }

    /// One run for each row of cells that an area touches.
    pub fn runs(&self, area: Rect) -> impl Iterator<Item = Range<usize>> {
        let (left, low) = self.nearest_cell(area.min);
        let (right, high) = self.nearest_cell(area.max);
        (low..high + 1).map(move |row| {
            let start = self.starts[row * self.columns + left];
            let end = self.starts[row * self.columns + right + 1];
            start as usize..end as usize
        })
    }

    /// Like [`runs`](Self::runs), but a run with too many members is cut down to its middle.
    pub fn bounded_runs(&self, area: Rect) -> impl Iterator<Item = Range<usize>> {
        let (left, _) = self.nearest_cell(area.min);
        let (right, _) = self.nearest_cell(area.max);
        self.runs(area).map(move |run| middle(run, right + 1 - left))
    }
}

/// Three slices of the cells' starts, one row apart. They have the same length, so one bounds check serves all three.
#[derive(Clone, Copy)]
pub struct Neighbourhoods<'a> {
    rows: [&'a [u32]; 3],
    /// The distance in cells from a member's own cell back to the first cell that can hold a neighbour.
    corner_offset: u32,
}

impl Neighbourhoods<'_> {
    /// The three runs that hold the neighbours of a member in a cell.
    #[inline(always)]
    pub fn runs(self, key: u32) -> [Range<usize>; 3] {
        let first = (key - self.corner_offset) as usize;
        let run = |row: &[u32]| {
            let end = row[first + 2 * REACH + 1];
            row[first] as usize..end as usize
        };
        let [below, level, above] = self.rows;
        [run(below), run(level), run(above)]
    }
}

/// The part of a run of neighbours that is tested.
pub fn bounded(run: Range<usize>) -> Range<usize> {
    middle(run, 2 * REACH + 1)
}

/// Cuts a run that covers some cells down to [`MAX_IN_A_CELL`] members for each cell.
fn middle(run: Range<usize>, cells: usize) -> Range<usize> {
    let excess = run.len().saturating_sub(cells * MAX_IN_A_CELL);
    run.start + excess / 2..run.end - excess.div_ceil(2)
}
