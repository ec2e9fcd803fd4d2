//! A rectangle of cells.

use quintet_core::IVec2;

/// A rectangle of cells. It includes both of its corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// The top left cell.
    pub min: IVec2,
    /// The bottom right cell.
    pub max: IVec2,
}

impl Area {
    pub fn one_cell(cell: IVec2) -> Self {
        Self { min: cell, max: cell }
    }

    /// The area between any two opposite corners.
    pub fn from_corners(a: IVec2, b: IVec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    pub fn contains(self, cell: IVec2) -> bool {
        self.min.cmple(cell).all() && cell.cmple(self.max).all()
    }

    pub fn moved(self, offset: IVec2) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }
}
