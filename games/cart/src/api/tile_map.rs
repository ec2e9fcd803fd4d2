//! A tile map, which a script holds as `#{ size: 32, rows: ["###", "#.#"] }`. Each character is one tile.
//!
//! A row is checked only when it is used, so looking at a part of a large map costs little.

use super::arguments::number_in;
use crate::script::{Call, Result, Value, fail};
use std::ops::Range;
use std::rc::Rc;

/// Checking this many characters of a row costs a step.
const CHECKED_PER_STEP: usize = 64;

pub struct TileMap {
    /// The side of a tile.
    pub size: f64,
    pub rows: Rc<Vec<Value>>,
}

impl TileMap {
    pub fn of(map: &Value) -> Result<Self> {
        let (Some(size @ 1.0..), Some(Value::List(rows))) = (number_in(map, "size")?, map.property("rows")) else {
            fail!("expected a tile map; write one as #{{ size: 32, rows: [\"#..#\", \"####\"] }}");
        };
        Ok(Self { size, rows: rows.clone() })
    }

    /// A row's text, in which each byte is a tile.
    pub fn row(&self, row: usize, call: &mut Call) -> Result<&str> {
        match &self.rows[row] {
            Value::Text(text) if text.is_ascii() => {
                call.charge(1 + text.len() / CHECKED_PER_STEP)?;
                Ok(text)
            }
            _ => fail!("row {row} of the tile map is not a string of ASCII characters"),
        }
    }

    /// The cells that touch a stretch of one axis, of those from 0 up to `count`.
    pub fn cells_between(&self, low: f64, high: f64, count: usize) -> Range<usize> {
        let clamped = |cell: f64| cell.clamp(0.0, count as f64) as usize;
        clamped((low / self.size).floor())..clamped((high / self.size).floor() + 1.0)
    }

    pub fn rows_between(&self, top: f64, bottom: f64) -> Range<usize> {
        self.cells_between(top, bottom, self.rows.len())
    }

    /// The column and the row of the tile at a point, if the map has one there.
    pub fn cell_at(&self, x: f64, y: f64, call: &mut Call) -> Result<Option<(usize, usize)>> {
        let Some(row) = self.rows_between(y, y).next() else { return Ok(None) };
        let columns = self.row(row, call)?.len();
        Ok(self.cells_between(x, x, columns).next().map(|column| (column, row)))
    }
}
