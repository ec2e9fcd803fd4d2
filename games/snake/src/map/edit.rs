//! Changes a part of a map in place, for the level editor.

use super::{Cell, Map};
use quintet_content::editing::Area;
use quintet_core::IVec2;

impl Map {
    /// A map of bare floor.
    pub(crate) fn blank(size: IVec2) -> Self {
        Self { size, cells: vec![Cell::default(); size.element_product() as usize], ..Self::default() }
    }

    /// Replaces the cells of an area of the map, row by row. Returns the coordinates of those that changed.
    pub(crate) fn set_cells(&mut self, area: Area, cells: Vec<Cell>) -> Vec<IVec2> {
        let mut old_cells = Vec::new();
        for (coords, cell) in area.cells().zip(cells) {
            let index = self.index(coords);
            old_cells.push(std::mem::replace(&mut self.cells[index], cell));
        }
        for coords in area.cells() {
            self.join_ramp(coords);
        }
        let changed = area.cells().zip(old_cells).filter(|(coords, old)| self.get(*coords) != Some(*old));
        changed.map(|(coords, _)| coords).collect()
    }
}
