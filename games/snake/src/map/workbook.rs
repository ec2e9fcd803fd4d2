//! An `.xlsx` or `.ods` workbook's map sheet, by its cached values, as CSV text.

use super::MOST_A_SIDE;
use super::flags::cell_name;
use calamine::{Data, Ods, Reader, Xlsx};
use quick_xml::events::Event;
use quintet_content::{File, MOST_TEXT_BYTES, Problems, Source};
use std::collections::BTreeMap;
use std::io::{Cursor, Read};

/// Rows above the map, for a title, that do not count against the limit.
const HEADROOM: usize = 16;

type Failure = Box<dyn std::error::Error>;
/// By row and column, the value of each cell that has one or has a formula.
type Cells = BTreeMap<(usize, usize), Data>;

pub fn to_csv(file: &File, problems: &mut Problems) -> Option<Source> {
    let cells = read(file.bytes.as_ref()).map_err(|why| problems.file_error(&file.name, why)).ok()?;
    let (mut text, mut pen, mut sound) = (String::new(), (0, 0), true);
    for ((row, column), value) in cells {
        let written = match value {
            Data::Int(_) | Data::Float(_) => Ok(value.to_string()),
            Data::String(words) => {
                Ok(format!("\"{}\"", words.replace('"', "\"\"").replace(['\n', '\r', '\t', ';', '|'], " ")))
            }
            Data::Empty => Err("its formula has no cached value: recalculate the workbook and save it again".into()),
            other => Err(format!("{other} is neither a number nor words")),
        };
        // The comma keeps a blank row from being an empty line.
        text += &",\n".repeat(row - pen.0);
        text += &",".repeat(column - if row == pen.0 { pen.1 } else { 0 });
        sound &= written
            .map(|written| text += &written)
            .map_err(|why: String| problems.file_error(&file.name, format_args!("{}: {why}", cell_name(column, row))))
            .is_ok();
        pen = (row, column);
    }
    sound.then(|| Source::new(&file.name, &(text + ",\n")))
}

/// The sheet named map, else the second, else the only one.
fn map_sheet(names: Vec<String>) -> Result<String, Failure> {
    let named = names.iter().find(|name| name.trim().eq_ignore_ascii_case("map"));
    Ok(named.or(names.get(1)).or(names.first()).ok_or("the workbook has no sheet")?.clone())
}

fn within_limit(row: usize, column: usize) -> Result<(usize, usize), Failure> {
    let fits = row < MOST_A_SIDE + HEADROOM && column < MOST_A_SIDE;
    if fits {
        Ok((row, column))
    } else {
        Err(format!("{} is beyond the limit of 2,048 cells a side", cell_name(column, row)).into())
    }
}

fn read(bytes: &[u8]) -> Result<Cells, Failure> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes))
        .map_err(|error| format!("this is not a workbook that can be read: {error}"))?;
    let mut room = MOST_TEXT_BYTES as u64;
    for entry in 0..archive.len() {
        let unpacked = std::io::copy(&mut archive.by_index(entry)?.take(room + 1), &mut std::io::sink())?;
        room = room.checked_sub(unpacked).ok_or("unpacked, it is larger than the limit of 32 MiB")?;
    }
    let Ok(content) = archive.by_name("content.xml") else { return xlsx(bytes) };
    measure_ods(&std::io::read_to_string(content)?)?;
    ods(bytes)
}

/// Cell by cell, so that a far one is refused before anything is allocated for it.
fn xlsx(bytes: &[u8]) -> Result<Cells, Failure> {
    let (mut workbook, mut cells) = (Xlsx::new(Cursor::new(bytes))?, Cells::new());
    let mut reader = workbook.worksheet_cells_reader(&map_sheet(workbook.sheet_names())?)?;
    while let Some(cell) = reader.next_cell_with_formula()? {
        let value = Data::from(cell.value);
        if value != Data::Empty || cell.formula.is_some() {
            cells.insert(within_limit(cell.pos.0 as usize, cell.pos.1 as usize)?, value);
        }
    }
    Ok(cells)
}

fn ods(bytes: &[u8]) -> Result<Cells, Failure> {
    let (mut workbook, mut cells) = (Ods::new(Cursor::new(bytes))?, Cells::new());
    let sheet = map_sheet(workbook.sheet_names())?;
    let formulas = workbook.worksheet_formula(&sheet)?;
    let values = workbook.worksheet_range(&sheet)?;
    let place = |start: Option<(u32, u32)>, row: usize, column: usize| {
        start.map_or((row, column), |start| (start.0 as usize + row, start.1 as usize + column))
    };
    cells.extend(formulas.used_cells().map(|(row, column, _)| (place(formulas.start(), row, column), Data::Empty)));
    cells.extend(values.used_cells().map(|(row, column, value)| (place(values.start(), row, column), value.clone())));
    Ok(cells)
}

/// Calamine makes a full grid of every sheet of an `.ods` as it opens it, so their extents are checked first.
fn measure_ods(xml: &str) -> Result<(), Failure> {
    let mut reader = quick_xml::Reader::from_str(xml);
    let mut rows = 0_usize;
    let mut columns = 0_usize;
    let mut extent = (0, 0);
    let mut earlier_sheets = 0;
    loop {
        let element = match reader.read_event()? {
            Event::Start(element) | Event::Empty(element) => element,
            Event::Eof => return Ok(()),
            _ => continue,
        };
        let attribute =
            |name: &str| element.try_get_attribute(name).ok().flatten().map(|attribute| attribute.value.into_owned());
        let repeats = |name| attribute(name).and_then(|count| count.parse().ok()).unwrap_or(1_usize).max(1);
        match element.name().as_ref() {
            "table:table" => (rows, earlier_sheets, extent) = (0, earlier_sheets + extent.0 * extent.1, (0, 0)),
            "table:table-row" => (rows, columns) = (rows.saturating_add(repeats("table:number-rows-repeated")), 0),
            "table:table-cell" | "table:covered-table-cell" => {
                columns = columns.saturating_add(repeats("table:number-columns-repeated"));
                if attribute("office:value-type").or(attribute("table:formula")).is_some() {
                    let (row, column) = within_limit(rows.saturating_sub(1), columns - 1)?;
                    extent = (row + 1, extent.1.max(column + 1));
                }
            }
            _ => {}
        }
        if earlier_sheets > MOST_A_SIDE * (MOST_A_SIDE + HEADROOM) {
            return Err("its sheets together are larger than the limit of 2,048 cells a side".into());
        }
    }
}
