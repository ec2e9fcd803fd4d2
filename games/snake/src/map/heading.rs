//! The rows above a map: its title row, notes, and rows that were meant to be part of it.

use super::flags::{self, cell_name};
use quintet_content::{Problems, Source};

/// The longest title or hint, in characters.
const LONGEST: usize = 200;

/// A row of a sheet.
pub struct Row {
    pub line: u32,
    /// The column and text of each cell that is not blank.
    pub cells: Vec<(usize, String)>,
}

/// What a title row says.
#[derive(Default)]
pub struct Heading {
    pub title: String,
    pub hint: String,
    pub gold: Option<f32>,
}

impl Row {
    fn name(&self, index: usize) -> String {
        cell_name(self.cells[index].0, self.line as usize - 1)
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|(_, text)| text.as_str())
    }

    /// The seconds that its third cell gives, as in `gold 60`.
    fn gold(&self) -> Option<f32> {
        let seconds = self.texts().nth(2)?.to_lowercase().strip_prefix("gold")?.trim().parse().ok();
        seconds.filter(|seconds: &f32| seconds.is_finite())
    }

    /// Whether no cell of it is flags.
    pub fn is_text(&self) -> bool {
        self.texts().all(|text| flags::parse(text).is_err())
    }

    /// Whether a row of text is a row of the map in which every cell is wrong. Such cells are near misses, or repeat.
    fn is_faulty(&self, map_width: usize) -> bool {
        let sample: Vec<_> = self.texts().take(32).collect();
        let repeats = |text: &str| sample.iter().filter(|other| **other == text).count() > 1;
        let attempts = sample.iter().filter(|text| flags::is_attempt(text) || repeats(text)).count();
        self.gold().is_none() && sample.len() >= map_width.min(3) && attempts * 2 > sample.len()
    }
}

impl Heading {
    /// Reads the first of the rows of text above a map, and warns of all that is not used.
    pub fn read(rows: &[Row], source: &Source, problems: &mut Problems) -> Self {
        let Some((row, others)) = rows.split_first() else { return Self::default() };
        let mut warn = |row: &Row, index: usize, why: &str| {
            problems.warning(source, row.line, format_args!("{}: {why}", row.name(index)));
        };
        let [title, hint] = [0, 1].map(|index| {
            let text = row.texts().nth(index).unwrap_or_default();
            if text.chars().nth(LONGEST).is_some() {
                warn(row, index, "this text is cut at the limit of 200 characters");
            }
            text.chars().take(LONGEST).map(|sign| if sign.is_control() { ' ' } else { sign }).collect()
        });
        let gold = row.gold();
        // A plural such as Walls is a likely title, and not a likely slip.
        let is_slip = |text: &str| flags::is_attempt(text) && !text.ends_with('s');
        if let Some(index) = row.texts().take(2).position(is_slip).filter(|_| gold.is_none()) {
            warn(row, index, "this row is taken as the title, though this looks like a faulty cell of the map");
        }
        let used = if gold.is_some() { 3 } else { 2 };
        if row.cells.len() > used {
            warn(row, used, "this is not used: a title row has a title, a hint, and a time such as gold 60");
        }
        for other in others {
            warn(
                other,
                0,
                "this row is left out: it is not the title row, and no cell of it is a number or a word of a map",
            );
        }
        Self { title, hint, gold }
    }
}

/// Adds an error for each of a sheet's first rows that would be misread: a faulty row that would pass for a title, and
/// the numbers that a script puts on columns and rows, which would pass for flags.
pub fn refuse_misleading(rows: &[Row], source: &Source, problems: &mut Problems) {
    let (above, map) = rows.split_at(rows.iter().take_while(|row| row.is_text()).count());
    let Some(first) = map.first() else { return };
    for row in above.iter().filter(|row| row.is_faulty(first.cells.len())) {
        if let Some(Err(why)) = row.texts().next().map(flags::parse) {
            problems.error(source, row.line, format_args!("{}: {why}", row.name(0)));
        }
    }
    let cure = "delete them, or in pandas pass header=False and index=False";
    if counts_up(first.texts()) {
        problems.error(
            source,
            first.line,
            format_args!("{}: this row holds the columns' numbers: {cure}", first.name(0)),
        );
    } else if counts_up(map.iter().filter_map(|row| row.texts().next())) {
        problems.error(
            source,
            first.line,
            format_args!("{}: this column holds the rows' numbers: {cure}", first.name(0)),
        );
    }
}

/// Whether there are at least four cells, and they count from 0 or 1.
fn counts_up<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    let numbers: Vec<_> = texts.map(|text| text.parse::<usize>().ok()).collect();
    numbers.len() >= 4 && (0..=1).any(|from| (from..).zip(&numbers).all(|(count, number)| *number == Some(count)))
}
