//! The rows of text above a map: its title row, notes, and rows that were meant to be a part of the map.

use super::csv::Row;
use super::{flags, words};
use quintet_content::{Problems, Source};

/// The longest title or hint, in characters.
const MAX_TEXT_LENGTH: usize = 200;
// The indices of the cells of a title row.
const TITLE_CELL: usize = 0;
const HINT_CELL: usize = 1;
const GOLD_CELL: usize = 2;
/// A row is judged by this many of its cells.
const SAMPLE_CELLS: usize = 32;
/// A row with fewer cells than this passes for a title row, unless the map is as narrow.
const MIN_FAULTY_ROW_CELLS: usize = 3;
/// A shorter run of numbers may count up by chance.
const MIN_COUNTING_CELLS: usize = 4;

/// What a title row says.
#[derive(Default)]
pub struct Header {
    pub title: String,
    pub hint: String,
    /// The time limit for a gold medal, in seconds.
    pub gold: Option<f32>,
}

impl Header {
    /// Reads the first of the rows of text above a map, and warns of everything that is not used.
    pub fn read(rows: &[Row], source: &Source, problems: &mut Problems) -> Self {
        let Some((row, other_rows)) = rows.split_first() else { return Self::default() };
        let title = read_text(row, TITLE_CELL, source, problems);
        let hint = read_text(row, HINT_CELL, source, problems);
        let gold = gold_seconds(row);

        // A plural such as "Walls" is more likely to be a title than a mistake.
        let is_mistake = |text: &str| flags::looks_like_mistake(text) && !text.ends_with('s');
        if gold.is_none()
            && let Some(index) = row.texts().take(GOLD_CELL).position(is_mistake)
        {
            let message = "this row is taken as the title, though this looks like a faulty cell of the map";
            warn(row, index, message, source, problems);
        }
        let first_unused = if gold.is_some() { GOLD_CELL + 1 } else { GOLD_CELL };
        if row.cells.len() > first_unused {
            let message = "this is not used: a title row has a title, a hint, and a time such as gold 60";
            warn(row, first_unused, message, source, problems);
        }
        for other in other_rows {
            let message =
                "this row is left out: it is not the title row, and no cell of it is a number or a word of a map";
            warn(other, 0, message, source, problems);
        }
        Self { title, hint, gold }
    }
}

fn warn(row: &Row, index: usize, message: &str, source: &Source, problems: &mut Problems) {
    problems.warning(source, row.line, format_args!("{}: {message}", row.address(index)));
}

fn read_text(row: &Row, index: usize, source: &Source, problems: &mut Problems) -> String {
    let text = row.texts().nth(index).unwrap_or_default();
    if text.chars().count() > MAX_TEXT_LENGTH {
        warn(row, index, "this text is cut at the limit of 200 characters", source, problems);
    }
    text.chars().take(MAX_TEXT_LENGTH).map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}

/// Reads a cell such as `gold 60`.
fn gold_seconds(row: &Row) -> Option<f32> {
    let text = row.texts().nth(GOLD_CELL)?.to_lowercase();
    let seconds: f32 = text.strip_prefix("gold")?.trim().parse().ok()?;
    if seconds.is_finite() { Some(seconds) } else { None }
}

/// Whether no cell of a row holds flags. The tour's words, such as "Ice", make good titles too, so they mark a row of
/// the map only when they fill it.
pub fn is_text_row(row: &Row) -> bool {
    let is_all_words = row.cells.len() >= MIN_FAULTY_ROW_CELLS && row.texts().all(|text| words::parse(text).is_ok());
    !is_all_words && row.texts().all(|text| flags::parse(text).is_err())
}

/// A row of the map in which every cell is wrong looks like a row of text. Most of its cells are near misses, or
/// repeat.
fn is_faulty_map_row(row: &Row, map_width: usize) -> bool {
    let sample: Vec<&str> = row.texts().take(SAMPLE_CELLS).collect();
    let repeats = |text: &str| sample.iter().filter(|&&other| other == text).count() > 1;
    let mistakes = sample.iter().filter(|&&text| flags::looks_like_mistake(text) || repeats(text)).count();
    let is_wide_enough = sample.len() >= map_width.min(MIN_FAULTY_ROW_CELLS);
    gold_seconds(row).is_none() && is_wide_enough && mistakes * 2 > sample.len()
}

/// Adds an error for each of a sheet's first rows that would be misread. A faulty row would pass for a title, and the
/// numbers that a script puts on columns and rows would pass for flags.
pub fn reject_misleading_rows(rows: &[Row], source: &Source, problems: &mut Problems) {
    let text_row_count = rows.iter().take_while(|row| is_text_row(row)).count();
    let (text_rows, map_rows) = rows.split_at(text_row_count);
    let Some(first) = map_rows.first() else { return };
    for row in text_rows {
        if is_faulty_map_row(row, first.cells.len())
            && let Some(Err(error)) = row.texts().next().map(flags::parse)
        {
            problems.error(source, row.line, format_args!("{}: {error}", row.address(0)));
        }
    }

    let first_column = map_rows.iter().filter_map(|row| row.texts().next());
    let fault = if counts_up(first.texts()) {
        "this row holds the columns' numbers"
    } else if counts_up(first_column) {
        "this column holds the rows' numbers"
    } else {
        return;
    };
    let advice = "delete them, or in pandas pass header=False and index=False";
    problems.error(source, first.line, format_args!("{}: {fault}: {advice}", first.address(0)));
}

/// Whether the cells count up from 0 or from 1.
fn counts_up<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    let numbers: Vec<Option<usize>> = texts.map(|text| text.parse().ok()).collect();
    let counts_from = |first: usize| numbers.iter().enumerate().all(|(index, &number)| number == Some(first + index));
    numbers.len() >= MIN_COUNTING_CELLS && (counts_from(0) || counts_from(1))
}
