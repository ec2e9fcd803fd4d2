//! The grid that a crowd is sorted by.
//!
//! A cell is one radius wide and two high. So a member's neighbours lie in five cells of each of three rows,
//! and in a packed crowd five cells hold about half a vector of members. After the sort, the members of adjacent
//! cells in a row have consecutive indices. Such a range of indices is called a run.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, u32x8};
use quintet_core::{Rect, Vec2, vec2};
use std::ops::Range;

/// Pushes and hits are exact up to this many members in a cell. In a fuller cell, only some members are tested.
pub const MAX_IN_A_CELL: usize = 8;
/// How many cells to each side can hold a neighbour.
const REACH: usize = 2;
/// The most members of a run of neighbours that are tested.
pub const MAX_RUN: usize = (2 * REACH + 1) * MAX_IN_A_CELL;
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
}

impl Cells {
    /// Lays the grid over the members' extent. The starts are then out of date until the members are sorted.
    pub fn cover(&mut self, extent: Rect, radius: f32) {
        let cell = vec2(radius, 2.0 * radius) * SIZE_MARGIN;
        self.origin = extent.min - cell * vec2(REACH as f32 + 0.5, 1.5);
        self.cells_per_unit = 1.0 / cell;
        let last = self.to_grid(extent.max.max(extent.min));
        self.columns = last.x as usize + REACH + 2;
        self.rows = last.y as usize + 2;
        self.starts.resize(self.columns * self.rows + 1, 0);
    }

    /// The starts, by key, for the sort to fill in. The last is the number of members.
    pub fn starts_mut(&mut self) -> &mut [u32] {
        &mut self.starts
    }

    /// The keys of the cells of a vector of members. Keys count along each row in turn.
    #[inline(always)]
    pub fn keys_of<S: Simd>(&self, x: f32x8<S>, y: f32x8<S>) -> u32x8<S> {
        let column: i32x8<S> = ((x - self.origin.x) * self.cells_per_unit.x).to_int();
        let row: i32x8<S> = ((y - self.origin.y) * self.cells_per_unit.y).to_int();
        (row * self.columns as i32 + column).cast_unsigned()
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
    pub fn runs(self, key: u32) -> [Range<u32>; 3] {
        let first = (key - self.corner_offset) as usize;
        let run = |row: &[u32]| {
            let end = row[first + 2 * REACH + 1];
            row[first]..end
        };
        let [below, level, above] = self.rows;
        [run(below), run(level), run(above)]
    }
}

/// The part of a run of neighbours that is tested.
#[inline]
pub fn bounded(run: Range<usize>) -> Range<usize> {
    middle(run, 2 * REACH + 1)
}

/// Cuts a run that covers some cells down to [`MAX_IN_A_CELL`] members for each cell.
#[inline]
fn middle(run: Range<usize>, cells: usize) -> Range<usize> {
    let excess = run.len().saturating_sub(cells * MAX_IN_A_CELL);
    run.start + excess / 2..run.end - excess.div_ceil(2)
}
