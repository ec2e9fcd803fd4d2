//! A tile map, which a script holds as `#{ size: 32, rows: ["###", "#.#"] }`. Each character is one tile.

use super::arguments::number_in;
use crate::script::{Result, Value, fail};
use std::ops::Range;
use std::rc::Rc;

pub struct TileMap {
    /// The side of a tile.
    pub size: f64,
    pub rows: Vec<Rc<String>>,
}

impl TileMap {
    pub fn of(map: &Value) -> Result<Self> {
        let (Some(size @ 1.0..), Some(Value::List(rows))) = (number_in(map, "size")?, map.property("rows")) else {
            fail!("expected a tile map; write one as #{{ size: 32, rows: [\"#..#\", \"####\"] }}");
        };
        let rows = rows.iter().map(|row| match row {
            Value::Text(text) if text.is_ascii() => Ok(text.clone()),
            _ => fail!("each row of a tile map must be a string of ASCII characters"),
        });
        Ok(Self { size, rows: rows.collect::<Result<_>>()? })
    }

    /// The cells that touch a stretch of one axis, of those from 0 up to `count`.
    fn cells_between(&self, low: f64, high: f64, count: usize) -> Range<usize> {
        let clamped = |cell: f64| cell.clamp(0.0, count as f64) as usize;
        clamped((low / self.size).floor())..clamped((high / self.size).floor() + 1.0)
    }

    pub fn rows_between(&self, top: f64, bottom: f64) -> Range<usize> {
        self.cells_between(top, bottom, self.rows.len())
    }

    pub fn columns_between(&self, row: usize, left: f64, right: f64) -> Range<usize> {
        self.cells_between(left, right, self.rows[row].len())
    }

    /// The column and the row of the tile at a point, if the map has one there.
    pub fn cell_at(&self, x: f64, y: f64) -> Option<(usize, usize)> {
        let row = self.rows_between(y, y).next()?;
        Some((self.columns_between(row, x, x).next()?, row))
    }

    pub fn tile(&self, column: usize, row: usize) -> &str {
        &self.rows[row][column..=column]
    }
}
