//! Finds the boxes near a place, at a cost that does not depend on how many lie elsewhere.

use crate::tile_grid::cells;
use crate::{IVec2, Rect, Vec2, ivec2};

/// A box that covers more cells than this is a candidate everywhere, which bounds the grid's memory.
const MAX_CELLS: i64 = 16;
/// More than any rounding error in a coordinate below a few million.
const EPSILON: f32 = 0.25;

/// One box in one cell.
#[derive(Clone, Copy, Debug)]
struct Entry {
    cell: IVec2,
    id: u32,
}

/// A spatial hash of numbered boxes. A query may give a box twice, or one that is only near.
#[derive(Clone, Debug)]
pub struct SpatialHash {
    cell_size: f32,
    /// Where each bucket begins in `entries`, and last where they all end.
    starts: Vec<u32>,
    entries: Vec<Entry>,
    oversize: Vec<u32>,
    /// The corners of the range of cells that hold anything.
    first_used: IVec2,
    last_used: IVec2,
}

impl SpatialHash {
    /// Sorts boxes into square cells of the given side.
    pub fn new(cell_size: f32, boxes: impl IntoIterator<Item = (u32, Rect)>) -> Self {
        let mut unsorted = Vec::new();
        let mut oversize = Vec::new();
        let mut first_used = IVec2::MAX;
        let mut last_used = IVec2::MIN;
        for (id, rect) in boxes {
            // A box that ends on a cell's edge is not in that cell.
            let first = (rect.min / cell_size).floor().as_ivec2();
            let last = ((rect.max / cell_size).ceil().as_ivec2() - 1).max(first);
            if i64::from(last.x - first.x + 1) * i64::from(last.y - first.y + 1) > MAX_CELLS {
                oversize.push(id);
            } else {
                unsorted.extend(cells(first, last).map(|cell| Entry { cell, id }));
                first_used = first_used.min(first);
                last_used = last_used.max(last);
            }
        }
        // With four buckets for each entry, few cells share one.
        let buckets = unsorted.len() * 4 + 1;
        let mut grid = Self {
            cell_size,
            starts: vec![0; buckets + 1],
            entries: unsorted.clone(),
            oversize,
            first_used,
            last_used,
        };
        // A counting sort puts the entries in the order of their buckets.
        for entry in &unsorted {
            let bucket = grid.bucket(entry.cell);
            grid.starts[bucket] += 1;
        }
        for bucket in 1..grid.starts.len() {
            grid.starts[bucket] += grid.starts[bucket - 1];
        }
        for &entry in unsorted.iter().rev() {
            let bucket = grid.bucket(entry.cell);
            grid.starts[bucket] -= 1;
            grid.entries[grid.starts[bucket] as usize] = entry;
        }
        grid
    }

    /// Fibonacci hashing: the multiplier is 2^64 divided by the golden ratio.
    fn bucket(&self, cell: IVec2) -> usize {
        let key = u64::from(cell.x as u32) << 32 | u64::from(cell.y as u32);
        let hash = (key ^ key >> 19).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        ((hash * (self.starts.len() as u64 - 1)) >> 32) as usize
    }

    /// The boxes of ordinary size in one cell, in the order given.
    pub fn in_cell(&self, cell: IVec2) -> impl Iterator<Item = u32> {
        let bucket = self.bucket(cell);
        let entries = &self.entries[self.starts[bucket] as usize..self.starts[bucket + 1] as usize];
        entries.iter().filter(move |entry| entry.cell == cell).map(|entry| entry.id)
    }

    fn used_cells(&self, area: Rect) -> [IVec2; 2] {
        let cell_of = |point: Vec2| (point / self.cell_size).floor().as_ivec2();
        [cell_of(area.min - EPSILON).max(self.first_used), cell_of(area.max + EPSILON).min(self.last_used)]
    }

    /// Every box that touches an area.
    pub fn near(&self, area: Rect) -> impl Iterator<Item = u32> {
        let [first, last] = self.used_cells(area);
        cells(first, last).flat_map(|cell| self.in_cell(cell)).chain(self.oversize.iter().copied())
    }

    /// Whether `test` holds for any box along a segment. It is called for every box that the segment touches.
    pub fn any_along(&self, from: Vec2, to: Vec2, mut test: impl FnMut(u32) -> bool) -> bool {
        let bounds = Rect::spanning(from, to);
        let [first, last] = self.used_cells(bounds);
        let slope = (to.x - from.x) / (to.y - from.y);
        let any_in_row = |row: i32| {
            let mut columns = first.x..=last.x;
            if slope.is_finite() {
                let x_at = |y: f32| from.x + (y.clamp(bounds.min.y, bounds.max.y) - from.y) * slope;
                let top_x = x_at(row as f32 * self.cell_size - EPSILON);
                let bottom_x = x_at((row + 1) as f32 * self.cell_size + EPSILON);
                let column = |x: f32| (x / self.cell_size).floor() as i32;
                let left = column(top_x.min(bottom_x) - EPSILON).max(first.x);
                let right = column(top_x.max(bottom_x) + EPSILON).min(last.x);
                columns = left..=right;
            }
            columns.any(|column| self.in_cell(ivec2(column, row)).any(&mut test))
        };
        (first.y..=last.y).any(any_in_row) || self.oversize.iter().copied().any(test)
    }
}

#[test]
fn a_query_finds_every_box_that_a_plain_search_finds() {
    let mut rng = crate::Rng::new(1);
    // Multiples of 16 put many edges exactly on the lines between cells.
    let mut point = move |reach: f32| (rng.scatter(reach) / 16.0).round() * 16.0;
    let boxes: Vec<Rect> = (0..300).map(|_| Rect::around(point(900.0), point(280.0).abs() + 32.0)).collect();
    let grid = SpatialHash::new(64.0, (0..).zip(boxes.iter().copied()));
    for _ in 0..500 {
        let (from, to) = (point(1000.0), point(1000.0));
        let near: Vec<u32> = grid.near(Rect::spanning(from, to)).collect();
        let mut along = Vec::new();
        grid.any_along(from, to, |id| {
            along.push(id);
            false
        });
        for (id, rect) in (0..).zip(&boxes) {
            assert!(near.contains(&id) || !rect.overlaps(Rect::spanning(from, to)));
            assert!(along.contains(&id) || rect.hit_by(from, to).is_none(), "{rect:?} from {from} to {to}");
        }
    }
}
