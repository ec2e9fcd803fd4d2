//! Turns a workbook's map sheet into CSV text, as the user sees the sheet.

mod ods;
mod package;
mod sheet;
mod xls;
mod xlsx;

use super::address::Address;
use super::csv::HIDDEN_CELL;
use calamine::Data;
use package::Package;
use quintet_content::{BinaryForm, File, Problems, Source};
use sheet::Sheet;
use std::cmp::Reverse;

type ReadError = Box<dyn std::error::Error>;

/// The first bytes of an `.xls` file, and of an `.xlsx` file that has a password.
const COMPOUND_FILE_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";
const RECALCULATE: &str = "recalculate the workbook and save it again";
/// The index of the map sheet in the map maker.
const MAKER_MAP_SHEET: usize = 1;
/// A list of keywords also holds flags, but far fewer than a map. The best sheet must have less than this many
/// times the flag cells of a sheet that counts as a map.
const MAX_SIZE_RATIO: usize = 3;

pub const FORM: BinaryForm = BinaryForm { matches: is_workbook, to_text };

fn is_workbook(file: &File) -> bool {
    file.is_zip() || file.bytes.as_ref().starts_with(COMPOUND_FILE_SIGNATURE)
}

fn to_text(file: &File, problems: &mut Problems) -> Option<Source> {
    match read_sheets(file) {
        Ok(sheets) => {
            let sheet = choose_sheet(sheets, file, problems)?;
            to_csv(sheet, file, problems)
        }
        Err(error) => {
            problems.file_error(&file.name, error);
            None
        }
    }
}

fn read_sheets(file: &File) -> Result<Vec<Sheet>, ReadError> {
    let bytes = file.bytes.as_ref();
    if !file.is_zip() {
        return xls::read(bytes);
    }
    let mut package = Package::open(bytes)?;
    if let Some(content) = package.text("content.xml")? {
        ods::read(bytes, &content)
    } else if package.text("[Content_Types].xml")?.is_some_and(|types| !types.contains("sheet.binary")) {
        xlsx::read(bytes, &mut package)
    } else {
        Err("this archive is not a workbook that can be read: save a map as .xlsx, .ods or CSV, and unpack a mod"
            .into())
    }
}

/// A sheet that may be the map.
struct Candidate {
    sheet: Sheet,
    /// Its index in the workbook.
    index: usize,
    flag_cells: usize,
}

/// Prefers the sheet named "map", then a sheet that is like a map, then the second sheet, then the earliest. A hidden
/// sheet is read only if it is named "map" and no visible sheet holds flags.
fn choose_sheet(sheets: Vec<Sheet>, file: &File, problems: &mut Problems) -> Option<Sheet> {
    let mut candidates = Vec::new();
    for (index, sheet) in sheets.into_iter().enumerate() {
        if !sheet.is_empty() {
            candidates.push(Candidate { flag_cells: sheet.count_flag_cells(), sheet, index });
        }
    }
    let visible = candidates.iter().filter(|candidate| !candidate.sheet.is_hidden);
    let most_flag_cells = visible.map(|candidate| candidate.flag_cells).max().unwrap_or(0);
    let is_like_a_map = |candidate: &Candidate| candidate.flag_cells * MAX_SIZE_RATIO > most_flag_cells;
    candidates.retain(|Candidate { sheet, .. }| !sheet.is_hidden || (most_flag_cells == 0 && sheet.is_named_map()));
    candidates.sort_by_key(|candidate| {
        Reverse((candidate.sheet.is_named_map(), is_like_a_map(candidate), candidate.index == MAKER_MAP_SHEET))
    });

    let mut best_first = candidates.into_iter();
    let Some(Candidate { sheet: chosen, .. }) = best_first.next() else {
        problems.file_error(&file.name, "every sheet of this workbook is empty or hidden");
        return None;
    };
    let name = &chosen.name;
    if chosen.is_hidden {
        let message = format!("sheet {name} is hidden, and is read because no other is a map");
        problems.file_warning(&file.name, message);
    }
    if !chosen.is_named_map()
        && let Some(second) = best_first.next()
        && is_like_a_map(&second)
    {
        let message = format!("sheet {name} is read, and not {}: name the one to play map", second.sheet.name);
        problems.file_warning(&file.name, message);
    }
    Some(chosen)
}

fn to_csv(mut sheet: Sheet, file: &File, problems: &mut Problems) -> Option<Source> {
    let part = format!("sheet {}", sheet.name);
    if let Some(error) = sheet.error.take().or_else(|| sheet.fill_merged_cells().err()) {
        problems.file_error(&file.name, format_args!("{part}: {error}"));
        return None;
    }
    if sheet.formulas > 0 && sheet.zero_formulas == sheet.formulas {
        let message = "every formula's cached value is 0 or empty, as when a script wrote them";
        problems.file_warning(&file.name, format_args!("{part}: {message}: {RECALCULATE}"));
    }
    if let Some(address) = sheet.first_hidden_cell() {
        let message = format!("{part}: hidden rows and columns are left out, such as that of {address}");
        problems.file_warning(&file.name, message);
    }

    let mut text = String::new();
    let mut has_bad_cells = false;
    for row in 0..sheet.row_count() {
        // Messages must name cells as the workbook does, so a hidden row becomes an empty line.
        if sheet.hidden_rows.contains(&row) {
            text.push('\n');
            continue;
        }
        for column in 0..=sheet.last_column(row) {
            let address = Address { row, column };
            match csv_field(&sheet, address) {
                Ok(field) => text += &field,
                Err(error) => {
                    problems.file_error(&file.name, format_args!("{part}: {address}: {error}"));
                    has_bad_cells = true;
                }
            }
            // An empty line is not a row, so even the last cell of a blank row gets a comma.
            text.push(',');
        }
        text.push('\n');
    }
    if has_bad_cells { None } else { Some(Source { part, ..Source::new(&file.name, &text) }) }
}

fn csv_field(sheet: &Sheet, address: Address) -> Result<String, String> {
    if sheet.hidden_columns.contains(&address.column) {
        return Ok(HIDDEN_CELL.into());
    }
    let Some(value) = sheet.cells.get(&address) else { return Ok(String::new()) };
    match value {
        Data::Int(_) | Data::Float(_) => Ok(value.to_string()),
        Data::String(words) => {
            let escaped = words.replace('"', "\"\"").replace(['\n', '\r', '\t', ';', '|'], " ");
            Ok(format!("\"{escaped}\""))
        }
        Data::Empty => Err(format!("its formula has no cached value: {RECALCULATE}")),
        Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => {
            Err("it is formatted as a date or a time: format it as a number".into())
        }
        other => Err(format!("{other} is neither a number nor words")),
    }
}
