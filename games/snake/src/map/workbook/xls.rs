//! Reads Excel's older `.xls`. It is a compound file with one stream of records. A record is a kind, a length and a
//! body.

use super::ReadError;
use super::sheet::{MAX_CELLS, MAX_ROWS, Sheet, TOO_MANY_CELLS, checked_address};
use calamine::{Reader, Xls};
use quintet_content::MAX_TEXT_BYTES;
use std::collections::BTreeSet;
use std::io::{Cursor, Read};
use std::ops::Range;

// The kinds of record that this module reads, by their names in Microsoft's specification.
const FILE_PASS: usize = 0x002f;
const BOUND_SHEET: usize = 0x0085;
const EOF: usize = 0x000a;
const ROW: usize = 0x0208;
const COL_INFO: usize = 0x007d;
const FORMULA: usize = 0x0006;
const MUL_RK: usize = 0x00bd;
/// Number, RK, LabelSst, Label, RString and BoolErr. Like the two above, they begin with a row and a column.
const VALUES: [usize; 6] = [0x0203, 0x027e, 0x00fd, 0x0204, 0x00d6, 0x0205];

const RECORD_HEADER_BYTES: usize = 4;
// The indices of 16-bit words in the body of a cell record or a `ROW` record.
const ROW_WORD: usize = 0;
const COLUMN_WORD: usize = 1;
const ROW_FLAGS_WORD: usize = 6;
// The indices of 16-bit words in the body of a `COL_INFO` record.
const FIRST_COLUMN_WORD: usize = 0;
const LAST_COLUMN_WORD: usize = 1;
const COLUMN_FLAGS_WORD: usize = 4;

const HIDDEN_ROW_FLAG: usize = 0x20;
const HIDDEN_COLUMN_FLAG: usize = 1;
const FORMULA_RESULT_BYTES: Range<usize> = 6..14;
const EMPTY_TEXT_RESULT: u8 = 3;
const MAX_COLUMNS: usize = 256;

const HAS_PASSWORD: &str = "this workbook has a password: save it without one";

pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, ReadError> {
    let unreadable =
        |error: &dyn std::fmt::Display| format!("this is not a workbook that can be read ({error}): save it as .xlsx");
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(|error| unreadable(&error))?;
    if file.exists("EncryptedPackage") {
        return Err(HAS_PASSWORD.into());
    }
    let name = if file.exists("Workbook") { "Workbook" } else { "Book" };
    let mut stream = Vec::new();
    file.open_stream(name).map_err(|error| unreadable(&error))?.take(MAX_TEXT_BYTES as u64).read_to_end(&mut stream)?;
    // Calamine makes a full grid of every sheet as it opens the file, so their extents are checked first.
    let mut sheets = scan_workbook(&stream)?;
    let mut workbook = Xls::new(Cursor::new(bytes)).map_err(|error| unreadable(&error))?;
    for (sheet, metadata) in sheets.iter_mut().zip(workbook.sheets_metadata().to_vec()) {
        sheet.is_hidden = Sheet::new(&metadata).is_hidden;
        sheet.add_values(&workbook.worksheet_range(&metadata.name)?);
        sheet.merged = workbook.merge_cells_by_sheet_name(&metadata.name)?;
        sheet.name = metadata.name;
    }
    Ok(sheets)
}

/// The little-endian 16-bit word with this index, or 0 past the end of the bytes.
fn word(bytes: &[u8], index: usize) -> usize {
    let (words, _) = bytes.as_chunks::<2>();
    words.get(index).map_or(0, |word| u16::from_le_bytes(*word).into())
}

struct Record<'a> {
    kind: usize,
    body: &'a [u8],
}

/// The records from the start of `stream` to the next end-of-file record. Each sheet ends with one.
fn records(mut stream: &[u8]) -> impl Iterator<Item = Record<'_>> {
    std::iter::from_fn(move || {
        let kind = word(stream, 0);
        let length = word(stream, 1);
        let (body, rest) = stream.get(RECORD_HEADER_BYTES..)?.split_at_checked(length)?;
        stream = rest;
        if kind == EOF { None } else { Some(Record { kind, body }) }
    })
}

/// Calamine does not report hidden rows and columns or formulas, so this reads them from the records of each sheet.
fn scan_workbook(stream: &[u8]) -> Result<Vec<Sheet>, ReadError> {
    let mut sheets = Vec::new();
    let mut sheet_offsets = BTreeSet::new();
    let mut cells = 0;
    for Record { kind, body } in records(stream) {
        if kind == FILE_PASS {
            return Err(HAS_PASSWORD.into());
        }
        if kind == BOUND_SHEET {
            // The body begins with the sheet's 32-bit offset in the stream.
            let offset = word(body, 0) | (word(body, 1) << 16);
            if !sheet_offsets.insert(offset) {
                return Err("this workbook is damaged: two of its sheets are one".into());
            }
            let mut sheet = Sheet::default();
            cells += scan_sheet(stream.get(offset..).unwrap_or_default(), &mut sheet)?;
            sheets.push(sheet);
            if cells > MAX_CELLS {
                return Err(TOO_MANY_CELLS.into());
            }
        }
    }
    Ok(sheets)
}

/// Fills in a sheet's hidden rows and columns and its counts of formulas. Returns the number of cells in its grid.
fn scan_sheet(stream: &[u8], sheet: &mut Sheet) -> Result<usize, ReadError> {
    let mut height = 0;
    let mut width = 0;
    for record in records(stream) {
        let body = record.body;
        match record.kind {
            ROW => {
                let row = word(body, ROW_WORD);
                if word(body, ROW_FLAGS_WORD) & HIDDEN_ROW_FLAG != 0 && row < MAX_ROWS {
                    sheet.hidden_rows.insert(row);
                }
            }
            COL_INFO if word(body, COLUMN_FLAGS_WORD) & HIDDEN_COLUMN_FLAG != 0 => {
                let first = word(body, FIRST_COLUMN_WORD);
                let last = word(body, LAST_COLUMN_WORD).min(MAX_COLUMNS);
                sheet.hidden_columns.extend(first..=last);
            }
            FORMULA => sheet.count_formula(has_zero_result(body)),
            _ => {}
        }
        if let Some(column) = last_column(&record) {
            let address = checked_address(word(body, ROW_WORD), column)?;
            height = height.max(address.row + 1);
            width = width.max(address.column + 1);
        }
    }
    Ok(height * width)
}

/// Whether a formula record's cached value is 0 or empty text.
fn has_zero_result(body: &[u8]) -> bool {
    matches!(body.get(FORMULA_RESULT_BYTES), Some([0, 0, 0, 0, 0, 0, 0, 0] | [EMPTY_TEXT_RESULT, .., 0xff, 0xff]))
}

/// The last column that a record gives a value to, or `None` if the record holds no cells.
fn last_column(record: &Record) -> Option<usize> {
    if record.kind == MUL_RK {
        let last_word = (record.body.len() / 2).saturating_sub(1);
        Some(word(record.body, last_word))
    } else if record.kind == FORMULA || VALUES.contains(&record.kind) {
        Some(word(record.body, COLUMN_WORD))
    } else {
        None
    }
}
