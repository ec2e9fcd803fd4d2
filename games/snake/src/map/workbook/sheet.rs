//! One sheet of a workbook, whatever kind of file it came from.

use crate::map::MOST_A_SIDE;
use crate::map::flags::{self, cell_name};
use calamine::{Data, Dimensions, Range, SheetVisible};
use std::collections::{BTreeMap, BTreeSet};

/// Rows above the map, for a title, that do not count against the limit.
const HEADROOM: usize = 16;
pub const MOST_ROWS: usize = MOST_A_SIDE + HEADROOM;
/// The most cells in a workbook. Each takes far more memory than one of a CSV file does.
pub const MOST_CELLS: usize = 2_000_000;
pub const TOO_MANY_CELLS: &str = "the workbook has more than the limit of 2,000,000 cells: save the map as CSV";

#[derive(Default)]
pub struct Sheet {
    pub name: String,
    pub is_hidden: bool,
    /// By row and column, each cell that has a value. A formula with no cached value is an empty one.
    pub cells: BTreeMap<(usize, usize), Data>,
    pub hidden_rows: BTreeSet<usize>,
    pub hidden_columns: BTreeSet<usize>,
    pub merged: Vec<Dimensions>,
    /// How many cells have a formula, and how many of those a cached value of 0 or of nothing.
    pub formulas: usize,
    pub zero_formulas: usize,
    /// Why it cannot be a map. That matters only if it is the one chosen.
    pub refusal: Option<String>,
}

pub fn within_limit(row: usize, column: usize) -> Result<(usize, usize), String> {
    if row >= MOST_ROWS || column >= MOST_A_SIDE {
        return Err(format!("{} is beyond the limit of 2,048 cells a side", cell_name(column, row)));
    }
    Ok((row, column))
}

impl Sheet {
    pub fn new(about: &calamine::Sheet) -> Self {
        Self { name: about.name.clone(), is_hidden: about.visible != SheetVisible::Visible, ..Self::default() }
    }

    pub fn add_values(&mut self, values: &Range<Data>) {
        let (top, left) = values.start().unwrap_or_default();
        for (row, column, value) in values.used_cells() {
            self.cells.insert((top as usize + row, left as usize + column), value.clone());
        }
    }

    pub fn is_named_map(&self) -> bool {
        self.name.trim().eq_ignore_ascii_case("map")
    }

    pub fn is_empty(&self) -> bool {
        self.refusal.is_none() && self.cells.values().all(is_blank)
    }

    /// How many of its cells are flags, or 0 if most are not. A word beside its own number is a legend, and not flags.
    pub fn likeness(&self) -> usize {
        let flags_of = |value: &Data| match value {
            Data::String(text) => flags::parse(text.trim()).ok(),
            Data::Float(number) => Some(*number as u16),
            Data::Int(_) | Data::Empty => Some(0),
            _ => None,
        };
        let is_word = |value: &Data| matches!(value, Data::String(text) if text.contains(char::is_alphabetic));
        let is_legend = |(row, column): (usize, usize), value: &Data| {
            let beside =
                [column.wrapping_sub(1), column + 1].into_iter().filter_map(|column| self.cells.get(&(row, column)));
            is_word(value) && beside.filter(|other| !is_word(other)).any(|other| flags_of(other) == flags_of(value))
        };
        let filled = || self.cells.iter().filter(|(_, value)| !is_blank(value));
        let fitting = filled().filter(|(place, value)| flags_of(value).is_some() && !is_legend(**place, value)).count();
        if fitting * 2 > filled().count() { fitting } else { 0 }
    }

    /// Gives every cell of a merged block the value that is shown across it. A merged title stays one cell.
    pub fn fill_merged_cells(&mut self) -> Result<(), String> {
        let mut filled = self.cells.len();
        for Dimensions { start, end } in &self.merged {
            let (top, left) = (start.0 as usize, start.1 as usize);
            let value =
                self.cells.get(&(top, left)).filter(|it| !is_blank(it) && flags::parse(it.to_string().trim()).is_ok());
            let Some(value) = value.cloned() else { continue };
            let (bottom, right) = within_limit(end.0 as usize, end.1 as usize)?;
            filled += (top..=bottom).count() * (left..=right).count();
            if filled > MOST_CELLS {
                return Err(TOO_MANY_CELLS.into());
            }
            for row in top..=bottom {
                self.cells.extend((left..=right).map(|column| ((row, column), value.clone())));
            }
        }
        Ok(())
    }
}

fn is_blank(value: &Data) -> bool {
    matches!(value, Data::String(text) if text.trim().is_empty())
}
