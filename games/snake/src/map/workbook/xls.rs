//! Excel's older `.xls`: a compound file with one stream of records, each a kind, a length and a body.

use super::Failure;
use super::sheet::{MOST_CELLS, MOST_ROWS, Sheet, TOO_MANY_CELLS, within_limit};
use calamine::{Reader, Xls};
use quintet_content::MOST_TEXT_BYTES;
use std::collections::BTreeSet;
use std::io::{Cursor, Read};

// The kinds of record that are looked at, by their names in Microsoft's specification.
const FILE_PASS: usize = 0x002f;
const BOUND_SHEET: usize = 0x0085;
const EOF: usize = 0x000a;
const ROW: usize = 0x0208;
const COL_INFO: usize = 0x007d;
const FORMULA: usize = 0x0006;
const MUL_RK: usize = 0x00bd;
/// Number, RK, LabelSst, Label, RString and BoolErr. Like the two above, they begin with a row and a column.
const VALUES: [usize; 6] = [0x0203, 0x027e, 0x00fd, 0x0204, 0x00d6, 0x0205];
const COLUMNS: usize = 256;

const HAS_PASSWORD: &str = "this workbook has a password: save it without one";

pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, Failure> {
    let unreadable =
        |error: &dyn std::fmt::Display| format!("this is not a workbook that can be read ({error}): save it as .xlsx");
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(|error| unreadable(&error))?;
    if file.exists("EncryptedPackage") {
        return Err(HAS_PASSWORD.into());
    }
    let name = if file.exists("Workbook") { "Workbook" } else { "Book" };
    let mut stream = Vec::new();
    file.open_stream(name)
        .map_err(|error| unreadable(&error))?
        .take(MOST_TEXT_BYTES as u64)
        .read_to_end(&mut stream)?;
    // Calamine makes a full grid of every sheet as it opens the file, so their extents are checked first.
    let mut sheets = survey(&stream)?;
    let mut workbook = Xls::new(Cursor::new(bytes)).map_err(|error| unreadable(&error))?;
    for (sheet, about) in sheets.iter_mut().zip(workbook.sheets_metadata().to_vec()) {
        sheet.is_hidden = Sheet::new(&about).is_hidden;
        sheet.add_values(&workbook.worksheet_range(&about.name)?);
        sheet.merged = workbook.merge_cells_by_sheet_name(&about.name)?;
        sheet.name = about.name;
    }
    Ok(sheets)
}

/// The little-endian 16-bit number that is some numbers into a body, or 0 past its end.
fn word(body: &[u8], index: usize) -> usize {
    body.as_chunks().0.get(index).map_or(0, |bytes| u16::from_le_bytes(*bytes).into())
}

/// The kind and body of each record, up to the end of the part of the stream that begins here.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    std::iter::from_fn(move || {
        let kind = word(stream, 0);
        let (body, rest) = stream.get(4..)?.split_at_checked(word(stream, 1))?;
        stream = rest;
        (kind != EOF).then_some((kind, body))
    })
}

/// Each sheet, with what calamine does not tell of it.
fn survey(stream: &[u8]) -> Result<Vec<Sheet>, Failure> {
    let mut sheets = Vec::new();
    let mut seen = BTreeSet::new();
    let mut cells = 0;
    for (kind, body) in records(stream) {
        if kind == FILE_PASS {
            return Err(HAS_PASSWORD.into());
        }
        if kind == BOUND_SHEET {
            let start = word(body, 0) | word(body, 1) << 16;
            if !seen.insert(start) {
                return Err("this workbook is damaged: two of its sheets are one".into());
            }
            let (sheet, grid) = survey_sheet(stream.get(start..).unwrap_or_default())?;
            sheets.push(sheet);
            cells += grid;
            if cells > MOST_CELLS {
                return Err(TOO_MANY_CELLS.into());
            }
        }
    }
    Ok(sheets)
}

/// A sheet, and the cells in its grid.
fn survey_sheet(stream: &[u8]) -> Result<(Sheet, usize), Failure> {
    const HIDDEN_ROW: usize = 0x20;
    const EMPTY_TEXT: u8 = 3;
    const HIDDEN_COLUMN: usize = 1;
    let mut sheet = Sheet::default();
    let mut height = 0;
    let mut width = 0;
    for (kind, body) in records(stream) {
        let first = word(body, 0);
        let last_column = match kind {
            ROW if word(body, 6) & HIDDEN_ROW != 0 && first < MOST_ROWS => {
                sheet.hidden_rows.insert(first);
                continue;
            }
            COL_INFO if word(body, 4) & HIDDEN_COLUMN != 0 => {
                sheet.hidden_columns.extend(first..=word(body, 1).min(COLUMNS));
                continue;
            }
            FORMULA => {
                sheet.formulas += 1;
                sheet.zero_formulas += usize::from(matches!(
                    body.get(6..14),
                    Some([0, 0, 0, 0, 0, 0, 0, 0] | [EMPTY_TEXT, .., 0xff, 0xff])
                ));
                word(body, 1)
            }
            MUL_RK => word(body, (body.len() / 2).saturating_sub(1)),
            _ if VALUES.contains(&kind) => word(body, 1),
            _ => continue,
        };
        within_limit(first, last_column)?;
        height = height.max(first + 1);
        width = width.max(last_column + 1);
    }
    Ok((sheet, height * width))
}
