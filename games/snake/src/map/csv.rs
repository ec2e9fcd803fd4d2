//! Splits CSV text into rows and cells.

use super::MAX_SIDE;
use super::address::Address;
use quintet_content::Source;

/// The CSV text of a workbook has this in each cell of a hidden column, so that later columns keep their addresses.
pub const HIDDEN_CELL: &str = "\u{1f}";
/// The separator is guessed from this many lines.
const SEPARATOR_SAMPLE_LINES: usize = 64;

/// A cell that is not blank.
pub struct TextCell {
    pub column: usize,
    pub text: String,
}

/// A row of a sheet.
pub struct Row {
    /// Its line in the file, counted from 1.
    pub line: u32,
    /// The cells that are not blank.
    pub cells: Vec<TextCell>,
}

impl Row {
    /// The address of the cell with this index in `cells`.
    pub fn address(&self, index: usize) -> Address {
        Address::on_line(self.line, self.cells[index].column)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.text.as_str())
    }

    /// Removes the cells of hidden columns, and returns those columns.
    pub fn remove_hidden_cells(&mut self) -> Vec<usize> {
        self.cells.extract_if(.., |cell| cell.text == HIDDEN_CELL).map(|cell| cell.column).collect()
    }
}

/// The separator that most lines have. A comma may be a decimal comma, so it loses a tie.
pub fn guess_separator(text: &str) -> u8 {
    let lines_with = |separator: &u8| {
        text.lines().take(SEPARATOR_SAMPLE_LINES).filter(|line| line.as_bytes().contains(separator)).count()
    };
    [b',', b'|', b';', b'\t'].into_iter().max_by_key(lines_with).unwrap_or(b',')
}

/// An empty line is not a row. Neither is the line with which Excel names the separator.
fn is_row(record: &csv::StringRecord) -> bool {
    let is_empty_line = record.len() <= 1 && record.as_slice().trim().is_empty();
    !is_empty_line && !record.as_slice().starts_with("sep=")
}

/// The reader gives the position that it had before it skipped any empty lines, so this adds those lines.
fn line_of(record: &csv::StringRecord, text: &str) -> u32 {
    let line = record.position().map_or(1, |position| position.line() as u32);
    let offset = record.position().map_or(0, |position| position.byte() as usize);
    let skipped = text.bytes().skip(offset).take_while(|&byte| byte == b'\n').count();
    line + skipped as u32
}

fn filled_cells(record: &csv::StringRecord) -> Vec<TextCell> {
    let filled = record.iter().map(str::trim).enumerate().filter(|(_, text)| !text.is_empty());
    // An error must be able to name the first cell beyond the limit, so that cell is kept.
    filled.take(MAX_SIDE + 1).map(|(column, text)| TextCell { column, text: text.into() }).collect()
}

pub fn read_rows(source: &Source) -> impl Iterator<Item = Row> {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(guess_separator(&source.text))
        .from_reader(source.text.as_bytes());
    let records = reader.into_records().flatten().filter(is_row);
    records.map(move |record| Row { line: line_of(&record, &source.text), cells: filled_cells(&record) })
}
