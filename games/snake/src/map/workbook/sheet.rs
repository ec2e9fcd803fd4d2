//! One sheet of a workbook, whatever kind of file it came from.

use crate::map::address::Address;
use crate::map::{MAX_SIDE, flags, words};
use calamine::{Data, Dimensions, Range, SheetVisible};
use std::collections::{BTreeMap, BTreeSet};

/// This many rows above the map, such as a title, do not count against the size limit.
const HEADER_ROWS: usize = 16;
pub const MAX_ROWS: usize = MAX_SIDE + HEADER_ROWS;
/// A cell of a workbook takes far more memory than a cell of a CSV file, so a whole workbook has this limit too.
pub const MAX_CELLS: usize = 2_000_000;
pub const TOO_MANY_CELLS: &str = "the workbook has more than the limit of 2,000,000 cells: save the map as CSV";

#[derive(Default)]
pub struct Sheet {
    pub name: String,
    pub is_hidden: bool,
    /// The cells that have a value. A formula with no cached value is stored as `Data::Empty`.
    pub cells: BTreeMap<Address, Data>,
    pub hidden_rows: BTreeSet<usize>,
    pub hidden_columns: BTreeSet<usize>,
    pub merged: Vec<Dimensions>,
    /// How many cells have a formula.
    pub formulas: usize,
    /// How many of those formulas have a cached value that is 0 or empty.
    pub zero_formulas: usize,
    /// Why the sheet cannot be a map. This is reported only if the sheet is chosen.
    pub error: Option<String>,
}

/// The address of a cell, or an error if the cell is beyond the size limit.
pub fn checked_address(row: usize, column: usize) -> Result<Address, String> {
    let address = Address { row, column };
    if row >= MAX_ROWS || column >= MAX_SIDE {
        return Err(format!("{address} is beyond the limit of 2,048 cells a side"));
    }
    Ok(address)
}

impl Sheet {
    pub fn new(metadata: &calamine::Sheet) -> Self {
        Self { name: metadata.name.clone(), is_hidden: metadata.visible != SheetVisible::Visible, ..Self::default() }
    }

    pub fn add_values(&mut self, values: &Range<Data>) {
        let (top, left) = values.start().unwrap_or_default();
        for (row, column, value) in values.used_cells() {
            self.cells.insert(Address { row: top as usize + row, column: left as usize + column }, value.clone());
        }
    }

    pub fn count_formula(&mut self, is_zero: bool) {
        self.formulas += 1;
        if is_zero {
            self.zero_formulas += 1;
        }
    }

    pub fn is_named_map(&self) -> bool {
        self.name.trim().eq_ignore_ascii_case("map")
    }

    pub fn is_empty(&self) -> bool {
        self.error.is_none() && self.cells.values().all(is_blank)
    }

    pub fn row_count(&self) -> usize {
        self.cells.keys().next_back().map_or(0, |last| last.row + 1)
    }

    /// The last column of a row that has a value, or 0 for a blank row.
    pub fn last_column(&self, row: usize) -> usize {
        let whole_row = Address { row, column: 0 }..Address { row: row + 1, column: 0 };
        self.cells.range(whole_row).next_back().map_or(0, |(address, _)| address.column)
    }

    /// The first cell that has a value and is in a hidden row or column.
    pub fn first_hidden_cell(&self) -> Option<Address> {
        let is_hidden =
            |cell: &Address| self.hidden_rows.contains(&cell.row) || self.hidden_columns.contains(&cell.column);
        self.cells.keys().copied().find(is_hidden)
    }

    /// How many cells hold flags or the tour's words, or 0 if most of the filled cells do not.
    pub fn count_flag_cells(&self) -> usize {
        let mut filled = 0;
        let mut flag_cells = 0;
        for (&address, value) in &self.cells {
            if is_blank(value) {
                continue;
            }
            filled += 1;
            if is_map_cell(value) && !self.is_legend(address, value) {
                flag_cells += 1;
            }
        }
        if flag_cells * 2 > filled { flag_cells } else { 0 }
    }

    /// A keyword next to its own number, such as "wall" and 128, is a legend and not a cell of a map.
    fn is_legend(&self, address: Address, value: &Data) -> bool {
        let has_its_number = |column: usize| {
            let neighbor = self.cells.get(&Address { column, ..address });
            neighbor.is_some_and(|other| !is_word(other) && flags_of(other) == flags_of(value))
        };
        is_word(value) && (has_its_number(address.column.wrapping_sub(1)) || has_its_number(address.column + 1))
    }

    /// Gives every cell of a merged block the value that is shown across it. A merged title stays one cell.
    pub fn fill_merged_cells(&mut self) -> Result<(), String> {
        let mut filled = self.cells.len();
        let first_row = self.cells.keys().next().map(|address| address.row);
        for block in &self.merged {
            let (top, left) = block.start;
            let (bottom, right) = block.end;
            let first = Address { row: top as usize, column: left as usize };
            let Some(value) = self.cells.get(&first).cloned() else { continue };
            let text = value.to_string();
            // The tour's words, such as "Ice", make good titles too.
            let may_be_title = top == bottom && first_row == Some(first.row);
            let fills_block =
                if may_be_title { flags::parse(text.trim()).is_ok() } else { words::parse(text.trim()).is_ok() };
            if is_blank(&value) || !fills_block {
                continue;
            }
            let last = checked_address(bottom as usize, right as usize)?;
            filled += (first.row..=last.row).count() * (first.column..=last.column).count();
            if filled > MAX_CELLS {
                return Err(TOO_MANY_CELLS.into());
            }
            for row in first.row..=last.row {
                for column in first.column..=last.column {
                    self.cells.insert(Address { row, column }, value.clone());
                }
            }
        }
        Ok(())
    }
}

fn flags_of(value: &Data) -> Option<u16> {
    match value {
        Data::String(text) => flags::parse(text.trim()).ok(),
        Data::Float(number) => Some(*number as u16),
        Data::Int(_) | Data::Empty => Some(0),
        _ => None,
    }
}

fn is_map_cell(value: &Data) -> bool {
    match value {
        Data::String(text) => words::parse(text.trim()).is_ok(),
        other => flags_of(other).is_some(),
    }
}

fn is_word(value: &Data) -> bool {
    matches!(value, Data::String(text) if text.contains(char::is_alphabetic))
}

fn is_blank(value: &Data) -> bool {
    matches!(value, Data::String(text) if text.trim().is_empty())
}
