//! Maps as a kind of file that the engine can recognise, open and check.

use super::csv::read_rows;
use super::flags::{APPLE, GOAL, MINE, RAMPS, WALL};
use super::{MAX_SIDE, Map, header, words, workbook};
use quintet_content::{File, Format, MAX_TEXT_BYTES, Problems, Request, Source};
use std::path::Path;

/// A file is recognised as a map from this many lines, and from this many cells of each.
const SAMPLE_LINES: usize = 4 * MAX_SIDE;
const SAMPLE_CELLS: usize = 4;
/// This many rows are searched for a misleading header.
const HEADER_SAMPLE_ROWS: usize = 40;

pub const FORMAT: Format =
    Format { kind: "map", playable: true, match_score: count_map_lines, check, binary: Some(workbook::FORM) };

fn count_map_lines(source: &Source) -> usize {
    source.text.lines().take(SAMPLE_LINES).filter(|line| is_map_line(line)).count()
}

/// Whether most of the first cells of a line hold flags.
fn is_map_line(line: &str) -> bool {
    let cells = line.split([',', ';', '\t', '|']).map(str::trim).filter(|text| !text.is_empty());
    let sample: Vec<&str> = cells.take(SAMPLE_CELLS).collect();
    let valid = sample.iter().filter(|text| words::parse(text.trim_matches('"')).is_ok()).count();
    valid * 2 > sample.len()
}

fn check(source: &Source, _: &Request, problems: &mut Problems) -> serde_json::Value {
    reject_misleading(source, problems);
    let map = Map::parse(source, problems).unwrap_or_default();
    serde_json::json!({
        "columns": map.size.x,
        "rows": map.size.y,
        "apples": map.count(APPLE),
        "mines": map.count(MINE),
        "walls": map.count(WALL),
        "ramps": map.count(RAMPS),
        "goals": map.count(GOAL),
    })
}

/// The text of a CSV file, or of a workbook's map sheet.
pub fn read_file(path: &Path, problems: &mut Problems) -> Option<Source> {
    let file = File::open(path, MAX_TEXT_BYTES, problems)?;
    let source = FORMAT.text(&file, problems)?;
    reject_misleading(&source, problems);
    Some(source)
}

/// Adds errors for text that would parse, but not as its author meant. A replay must play as it was recorded, so this
/// check is for files only.
pub fn reject_misleading(source: &Source, problems: &mut Problems) {
    if source.text.trim_start().starts_with("<?xml") {
        problems.file_error(&source.name, "this is XML: save a spreadsheet as .xlsx, .ods or CSV");
    }
    let mut first_rows = Vec::new();
    for mut row in read_rows(source) {
        row.remove_hidden_cells();
        if !row.cells.is_empty() {
            first_rows.push(row);
        }
        if first_rows.len() == HEADER_SAMPLE_ROWS {
            break;
        }
    }
    header::reject_misleading_rows(&first_rows, source, problems);
}
