//! The shields: grids of small cells that one shot each destroys.

use crate::{FIELD, ShieldTuning};
use quintet_core::{Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// Which cells stand: shield by shield, column by column, from the top.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shields(Vec<bool>);

impl ShieldTuning {
    /// A whole shield's box.
    pub fn bounds(&self, shield: u32) -> Rect {
        let size = vec2(self.columns as f32, self.rows as f32) * self.cell;
        let middle = FIELD.x / 2.0 + (shield as f32 - (self.count as f32 - 1.0) / 2.0) * self.spacing;
        Rect::sized(size).moved(vec2(middle - size.x / 2.0, self.top))
    }

    fn cell_bounds(&self, cell: u32) -> Rect {
        let (column, row) = (cell / self.rows, cell % self.rows);
        let offset = vec2((column % self.columns) as f32, row as f32) * self.cell;
        Rect::sized(Vec2::splat(self.cell)).moved(self.bounds(column / self.columns).min + offset)
    }
}

impl Shields {
    pub(crate) fn new(tuning: &ShieldTuning) -> Self {
        Self(vec![true; (tuning.count * tuning.columns * tuning.rows) as usize])
    }

    /// The boxes of the cells that stand.
    pub fn cells(&self, tuning: &ShieldTuning) -> impl Iterator<Item = Rect> {
        (0..).zip(&self.0).filter(|(_, stands)| **stands).map(move |(cell, _)| tuning.cell_bounds(cell))
    }

    /// The cells that stand on the upright line through `x`.
    pub fn column_at(&self, tuning: &ShieldTuning, x: f32) -> impl Iterator<Item = Rect> {
        let columns = (0..tuning.count).filter_map(move |shield| {
            let column = ((x - tuning.bounds(shield).min.x) / tuning.cell).floor();
            (0.0..tuning.columns as f32).contains(&column).then(|| shield * tuning.columns + column as u32)
        });
        let cells = columns.flat_map(move |column| column * tuning.rows..(column + 1) * tuning.rows);
        cells.filter(|&cell| self.0[cell as usize]).map(move |cell| tuning.cell_bounds(cell))
    }

    /// Takes the cell with this centre, and those near enough to it.
    pub(crate) fn make_hole(&mut self, tuning: &ShieldTuning, center: Vec2) {
        for (cell, stands) in (0..).zip(&mut self.0) {
            *stands &= tuning.cell_bounds(cell).center().distance(center) > tuning.hole;
        }
    }
}
