//! A workbook's map sheet, as its owner sees it, turned into CSV text.

mod ods;
mod package;
mod sheet;
mod xls;
mod xlsx;

use super::csv::HIDDEN;
use super::flags::cell_name;
use calamine::Data;
use package::Package;
use quintet_content::{BinaryForm, File, Problems, Source};
use sheet::Sheet;
use std::cmp::Reverse;

type Failure = Box<dyn std::error::Error>;

/// How an `.xls` file begins. An `.xlsx` with a password does too.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";
const RECALCULATE: &str = "recalculate the workbook and save it again";

pub const FORM: BinaryForm = BinaryForm {
    matches: |file| file.is_zip() || file.bytes.as_ref().starts_with(COMPOUND_FILE),
    to_text: |file, problems| {
        let sheets = read(file).map_err(|why| problems.file_error(&file.name, why)).ok()?;
        let sheet = choose(sheets, file, problems)?;
        to_csv(sheet, file, problems)
    },
};

fn read(file: &File) -> Result<Vec<Sheet>, Failure> {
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

/// The sheet named map. Or else, of the sheets that can be seen and are most like a map, the second of the workbook, as
/// in the map maker, or the first. A hidden sheet named map is read only if no other is like a map at all.
fn choose(sheets: Vec<Sheet>, file: &File, problems: &mut Problems) -> Option<Sheet> {
    let rated =
        (0..).zip(sheets).filter(|(_, sheet)| !sheet.is_empty()).map(|(index, sheet)| (index, sheet.likeness(), sheet));
    let mut rated: Vec<_> = rated.collect();
    let most = rated.iter().filter(|(.., sheet)| !sheet.is_hidden).map(|(_, likeness, _)| *likeness).max().unwrap_or(0);
    // A list of the words is much smaller than a map.
    let is_like_a_map = |likeness: usize| likeness > 0 && likeness * 3 > most;
    rated.retain(|(.., sheet)| !sheet.is_hidden || most == 0 && sheet.is_named_map());
    rated
        .sort_by_key(|(index, likeness, sheet)| Reverse((sheet.is_named_map(), is_like_a_map(*likeness), *index == 1)));
    let mut ranked = rated.into_iter();
    let Some((.., chosen)) = ranked.next() else {
        problems.file_error(&file.name, "every sheet of this workbook is empty or hidden");
        return None;
    };
    let name = &chosen.name;
    if chosen.is_hidden {
        problems
            .file_warning(&file.name, format_args!("sheet {name} is hidden, and is read because no other is a map"));
    }
    if let Some((.., rival)) =
        ranked.next().filter(|(_, likeness, _)| !chosen.is_named_map() && is_like_a_map(*likeness))
    {
        problems.file_warning(
            &file.name,
            format_args!("sheet {name} is read, and not {}: name the one to play map", rival.name),
        );
    }
    Some(chosen)
}

/// Each row is on the line of its number, so that messages can name cells as the workbook does.
fn to_csv(mut sheet: Sheet, file: &File, problems: &mut Problems) -> Option<Source> {
    let part = format!("sheet {}", sheet.name);
    if let Some(why) = sheet.refusal.take().or_else(|| sheet.fill_merged_cells().err()) {
        problems.file_error(&file.name, format_args!("{part}: {why}"));
        return None;
    }
    if sheet.formulas > 0 && sheet.zero_formulas == sheet.formulas {
        let why = "every formula's cached value is 0 or empty, as when a script wrote them";
        problems.file_warning(&file.name, format_args!("{part}: {why}: {RECALCULATE}"));
    }
    let is_hidden =
        |(row, column): &(usize, usize)| sheet.hidden_rows.contains(row) || sheet.hidden_columns.contains(column);
    if let Some((row, column)) = sheet.cells.keys().copied().find(is_hidden) {
        let first = cell_name(column, row);
        problems.file_warning(
            &file.name,
            format_args!("{part}: hidden rows and columns are left out, such as that of {first}"),
        );
    }
    let mut text = String::new();
    let mut is_sound = true;
    for row in 0..sheet.cells.keys().last().map_or(0, |(row, _)| row + 1) {
        if sheet.hidden_rows.contains(&row) {
            text.push('\n');
            continue;
        }
        let last = sheet.cells.range((row, 0)..(row + 1, 0)).next_back().map_or(0, |((_, column), _)| *column);
        for column in 0..=last {
            match sheet.cells.get(&(row, column)).map(field) {
                _ if sheet.hidden_columns.contains(&column) => text += HIDDEN,
                Some(Ok(field)) => text += &field,
                Some(Err(why)) => {
                    problems.file_error(&file.name, format_args!("{part}: {}: {why}", cell_name(column, row)));
                    is_sound = false;
                }
                None => {}
            }
            // The last comma keeps a blank row from being an empty line.
            text.push(',');
        }
        text.push('\n');
    }
    is_sound.then(|| Source { part, ..Source::new(&file.name, &text) })
}

fn field(value: &Data) -> Result<String, String> {
    match value {
        Data::Int(_) | Data::Float(_) => Ok(value.to_string()),
        Data::String(words) => {
            Ok(format!("\"{}\"", words.replace('"', "\"\"").replace(['\n', '\r', '\t', ';', '|'], " ")))
        }
        Data::Empty => Err(format!("its formula has no cached value: {RECALCULATE}")),
        Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => {
            Err("it is formatted as a date or a time: format it as a number".into())
        }
        other => Err(format!("{other} is neither a number nor words")),
    }
}
