//! The flags of every cell, as they lie on the sheet.

use super::MAX_SIDE;
use super::address::Address;
use super::csv::{Row, read_rows};
use super::header::{Header, is_text_row};
use super::words::{self, Extras};
use quintet_content::{Problems, Source};
use quintet_core::{IVec2, ivec2};
use std::collections::BTreeSet;

/// In the old numbering, this was the flag of level 0. Every cell's number was at least this, and less than twice this.
const OLD_LEVEL_0: u16 = 128;
/// A title row has a title and perhaps a hint.
const MAX_TITLE_CELLS: usize = 2;
/// A block of filled cells must have this many rows and columns before the cells outside it look suspicious.
const MIN_BLOCK_SIDE: usize = 3;

/// A cell that is probably not what the map's author meant.
pub struct Warning {
    pub coords: IVec2,
    pub message: &'static str,
}

struct FlagRow {
    /// Its line in the file, counted from 1.
    line: u32,
    /// The flags in each visible column, or `None` for a blank cell.
    cells: Vec<Option<u16>>,
}

/// A sheet that has been read. Its methods take the coordinates of the map, which leave out the header and the margin.
#[derive(Default)]
pub struct Table {
    pub header: Header,
    rows: Vec<FlagRow>,
    /// The sheet's columns that `rows` leaves out.
    hidden_columns: BTreeSet<usize>,
    /// The number of blank columns at the left.
    margin: usize,
    /// The cells that have the tour's words, each with its visible column and its row.
    extras: Vec<(IVec2, Extras)>,
    /// Whether any cell is written in words. A map in the old numbering has only numbers.
    has_letters: bool,
    has_bad_cells: bool,
}

impl Table {
    /// Reads a sheet, unless it has errors.
    pub fn read(source: &Source, problems: &mut Problems) -> Option<Self> {
        let mut table = Self::default();
        let mut text_rows = Vec::new();
        for mut row in read_rows(source) {
            table.hidden_columns.extend(row.remove_hidden_cells());
            if table.rows.is_empty() && is_text_row(&row) {
                // Each text row after the title causes a warning, and only so many warnings are kept.
                if !row.cells.is_empty() && text_rows.len() <= Problems::MAX_KEPT + 1 {
                    text_rows.push(row);
                }
                continue;
            }
            let cells = table.parse_row(&row, source, problems)?;
            if table.rows.len() < MAX_SIDE {
                table.rows.push(FlagRow { line: row.line, cells });
            }
        }
        while table.rows.last().is_some_and(|row| row.cells.is_empty()) {
            table.rows.pop();
        }
        if table.rows.is_empty() {
            problems.error(source, 1, "expected a map, but no cell holds a number or a word of one");
            return None;
        }
        table.header = Header::read(&text_rows, source, problems);
        table.margin =
            table.rows.iter().filter_map(|row| row.cells.iter().position(Option::is_some)).min().unwrap_or(0);
        if table.has_bad_cells { None } else { Some(table) }
    }

    /// Reads the flags of a row, and reports each bad cell. Returns `None` if a cell is beyond the size limit.
    fn parse_row(&mut self, row: &Row, source: &Source, problems: &mut Problems) -> Option<Vec<Option<u16>>> {
        let mut cells = Vec::new();
        let mut hidden_columns = self.hidden_columns.iter().peekable();
        let mut hidden_before = 0;
        let mut previous_text = "";
        let mut parsed = Ok((0, None));
        for cell in &row.cells {
            let address = Address::on_line(row.line, cell.column);
            if cell.column >= MAX_SIDE || self.rows.len() >= MAX_SIDE {
                problems.error(source, row.line, format_args!("{address} is beyond the limit of 2,048 cells a side"));
                return None;
            }
            // Most cells are the same as the one before.
            if cell.text != previous_text {
                previous_text = &cell.text;
                parsed = words::parse(&cell.text);
                self.has_letters |= cell.text.contains(char::is_alphabetic);
            }
            if let Err(error) = &parsed {
                problems.error(source, row.line, format_args!("{address}: {error}"));
                self.has_bad_cells = true;
            }
            while hidden_columns.next_if(|&&hidden| hidden < cell.column).is_some() {
                hidden_before += 1;
            }
            cells.resize(cell.column - hidden_before, None);
            if let Ok((_, Some(extras))) = &parsed {
                self.extras.push((ivec2(cells.len() as i32, self.rows.len() as i32), extras.clone()));
            }
            cells.push(parsed.as_ref().ok().map(|&(flags, _)| flags));
        }
        Some(cells)
    }

    /// The map's numbers of columns and rows.
    pub fn size(&self) -> IVec2 {
        let longest_row = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        ivec2((longest_row - self.margin) as i32, self.rows.len() as i32)
    }

    /// The cells of a row, without the margin.
    fn cells_of(&self, row: usize) -> &[Option<u16>] {
        self.rows[row].cells.get(self.margin..).unwrap_or_default()
    }

    /// A cell's flags. A blank cell has none.
    pub fn flags(&self, coords: IVec2) -> u16 {
        self.cells_of(coords.y as usize).get(coords.x as usize).copied().flatten().unwrap_or(0)
    }

    /// The cells that have the tour's words.
    pub fn extras(&self) -> impl Iterator<Item = (IVec2, &Extras)> {
        let margin = ivec2(self.margin as i32, 0);
        self.extras.iter().map(move |(place, extras)| (*place - margin, extras))
    }

    /// The line of the file that a cell is on.
    pub fn line(&self, coords: IVec2) -> u32 {
        self.rows[coords.y as usize].line
    }

    /// The address that the user sees for a cell.
    pub fn address(&self, coords: IVec2) -> Address {
        let mut column = coords.x as usize + self.margin;
        for &hidden in &self.hidden_columns {
            if hidden <= column {
                column += 1;
            }
        }
        Address::on_line(self.line(coords), column)
    }

    pub fn uses_old_numbering(&self) -> bool {
        let numbers = || self.rows.iter().flat_map(|row| &row.cells).flatten();
        !self.has_letters
            && numbers().all(|number| (OLD_LEVEL_0..2 * OLD_LEVEL_0).contains(number))
            && numbers().any(|&number| number > OLD_LEVEL_0)
    }

    /// How many cells of a row are filled before its first blank one.
    fn solid_width(&self, row: usize) -> usize {
        self.cells_of(row).iter().take_while(|cell| cell.is_some()).count()
    }

    fn filled_count(&self, row: usize) -> usize {
        self.cells_of(row).iter().flatten().count()
    }

    /// The first filled cell of a row, in this column or a later one.
    fn first_filled(&self, row: usize, column: usize) -> Option<IVec2> {
        let skipped = self.cells_of(row).iter().skip(column).position(Option::is_some)?;
        Some(ivec2((column + skipped) as i32, row as i32))
    }

    /// A title such as "Mine" or a legend such as "wall, 128" is valid flags, so it becomes a part of the map. This
    /// finds such cells, but only round a map that has no blank cells.
    pub fn stray_cells(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        let mut top = 0;
        if self.first_row_looks_like_title() {
            let coords = self.first_filled(0, 0).unwrap_or(IVec2::ZERO);
            let message = "this row is played as a part of the map: a title needs other words";
            warnings.push(Warning { coords, message });
            top = 1;
        }
        if let Some(coords) = self.first_cell_outside_block(top) {
            let message = "this lies apart from the rest, and is played as a part of the map: \
                           put a legend or notes on another sheet";
            warnings.push(Warning { coords, message });
        }
        warnings
    }

    fn first_row_looks_like_title(&self) -> bool {
        self.rows.len() > MIN_BLOCK_SIDE
            && self.filled_count(0) <= MAX_TITLE_CELLS
            && (1..=MIN_BLOCK_SIDE).all(|row| self.solid_width(row) > MIN_BLOCK_SIDE)
    }

    /// Finds the block of filled cells that starts in row `top`, and returns a cell that a gap separates from it.
    fn first_cell_outside_block(&self, top: usize) -> Option<IVec2> {
        let height = self.rows.len();
        let width = self.solid_width(top);
        let bottom = (top..height).find(|&row| self.solid_width(row) != width).unwrap_or(height);
        if width < MIN_BLOCK_SIDE || bottom - top < MIN_BLOCK_SIDE {
            return None;
        }
        if let Some(beside) = (top..bottom).find_map(|row| self.first_filled(row, width)) {
            return Some(beside);
        }
        let has_gap_below = bottom < height && self.filled_count(bottom) == 0;
        if has_gap_below { (bottom..height).find_map(|row| self.first_filled(row, 0)) } else { None }
    }
}
