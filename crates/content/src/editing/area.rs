//! A rectangle of cells.

use quintet_core::{IVec2, Rect, TileGrid, Vec2, tile_grid};

/// The editor draws every game's levels with cells of this side.
pub const CELL: f32 = 64.0;
/// Those cells.
pub const CELLS: TileGrid = TileGrid(Vec2::splat(CELL));

/// A rectangle of cells. It includes both of its corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// The top left cell.
    pub min: IVec2,
    /// The bottom right cell.
    pub max: IVec2,
}

impl Area {
    /// The area of one cell.
    pub fn one_cell(cell: IVec2) -> Self {
        Self { min: cell, max: cell }
    }

    /// The area between any two opposite corners.
    pub fn from_corners(a: IVec2, b: IVec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    /// A whole map of some columns and rows.
    pub fn sized(size: IVec2) -> Self {
        Self { min: IVec2::ZERO, max: size - 1 }
    }

    /// The cells that a rectangle touches.
    pub fn under(rect: Rect) -> Self {
        Self { min: CELLS.at(rect.min), max: CELLS.at(rect.max) }
    }

    /// Whether a cell is in it.
    pub fn contains(self, cell: IVec2) -> bool {
        self.min.cmple(cell).all() && cell.cmple(self.max).all()
    }

    /// The same area, some cells away.
    pub fn moved(self, offset: IVec2) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    /// Larger by some cells on every side.
    pub fn grown(self, margin: i32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The part that is also in another area. It may have no cells.
    pub fn within(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    /// Its cells, row by row.
    pub fn cells(self) -> impl Iterator<Item = IVec2> {
        tile_grid::cells(self.min, self.max)
    }

    /// The rectangle that it covers.
    pub fn bounds(self) -> Rect {
        CELLS.bounds(self.min).union(CELLS.bounds(self.max))
    }
}
