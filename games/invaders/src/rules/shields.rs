//! The shields. Each is a grid of small cells, and one shot destroys one cell.

use crate::FIELD;
use crate::content::ShieldTuning;
use quintet_core::{Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// All the shields.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shields {
    /// For each cell, whether it is still there. The order is shield by shield, column by column, and top to bottom.
    intact: Vec<bool>,
}

impl ShieldTuning {
    /// The bounding box of a whole shield. Shields are counted from the left.
    pub fn bounds(&self, shield: u32) -> Rect {
        let size = vec2(self.columns as f32, self.rows as f32) * self.cell;
        let middle_shield = (self.count as f32 - 1.0) / 2.0;
        let center_x = FIELD.x / 2.0 + (shield as f32 - middle_shield) * self.spacing;
        Rect::sized(size).moved(vec2(center_x - size.x / 2.0, self.top))
    }

    fn cell_bounds(&self, cell: u32) -> Rect {
        let row = cell % self.rows;
        let column = cell / self.rows % self.columns;
        let shield = cell / self.rows / self.columns;
        let offset = vec2(column as f32, row as f32) * self.cell;
        Rect::sized(Vec2::splat(self.cell)).moved(self.bounds(shield).min + offset)
    }

    /// The index of the top cell of a shield's column at `x`, or `None` if the shield does not cover `x`.
    fn top_cell_at(&self, shield: u32, x: f32) -> Option<u32> {
        let column = ((x - self.bounds(shield).min.x) / self.cell).floor();
        if (0.0..self.columns as f32).contains(&column) {
            Some((shield * self.columns + column as u32) * self.rows)
        } else {
            None
        }
    }
}

impl Shields {
    pub(super) fn new(tuning: &ShieldTuning) -> Self {
        Self { intact: vec![true; (tuning.count * tuning.columns * tuning.rows) as usize] }
    }

    /// The bounding boxes of the intact cells.
    pub fn cells(&self, tuning: &ShieldTuning) -> impl Iterator<Item = Rect> {
        (0..self.intact.len() as u32)
            .filter(move |&cell| self.intact[cell as usize])
            .map(move |cell| tuning.cell_bounds(cell))
    }

    /// The bounding boxes of the intact cells on the vertical line through `x`.
    pub fn column_at(&self, tuning: &ShieldTuning, x: f32) -> impl Iterator<Item = Rect> {
        (0..tuning.count)
            .filter_map(move |shield| tuning.top_cell_at(shield, x))
            .flat_map(move |top_cell| top_cell..top_cell + tuning.rows)
            .filter(move |&cell| self.intact[cell as usize])
            .map(move |cell| tuning.cell_bounds(cell))
    }

    /// Destroys the cell with this centre, and every cell within `tuning.hole` of it.
    pub(super) fn make_hole(&mut self, tuning: &ShieldTuning, center: Vec2) {
        for (cell, intact) in self.intact.iter_mut().enumerate() {
            let distance = tuning.cell_bounds(cell as u32).center().distance(center);
            if distance <= tuning.hole {
                *intact = false;
            }
        }
    }

    /// Builds new shields if edited tuning has changed their number or their grid.
    pub(super) fn apply_tuning(&mut self, old: &ShieldTuning, new: &ShieldTuning) {
        if old.count != new.count || old.columns != new.columns || old.rows != new.rows {
            *self = Self::new(new);
        }
    }
}
