//! A map from the text of a sheet. `docs/snake.md` describes it.

use super::flags::{self, cell_name};
use super::heading::{self, Heading, Row};
use super::{APPLE, Cell, GOAL, MINE, MOST_A_SIDE, Map, RAMPS, WALL, WAYS, workbook};
use quintet_content::{File, Format, MOST_TEXT_BYTES, Problems, Source};
use quintet_core::{IVec2, ivec2};
use std::collections::BTreeSet;
use std::path::Path;

/// What stands in the text of a workbook for each cell of a hidden column. It keeps the later columns' names right.
pub const HIDDEN: &str = "\u{1f}";

pub const FORMAT: Format = Format {
    kind: "map",
    playable: true,
    likeness: |source| {
        let is_cell = |text: &str| !text.trim().is_empty() && flags::parse(text.trim().trim_matches('"')).is_ok();
        let rows = source
            .text
            .lines()
            .take(4 * MOST_A_SIDE)
            .map(|line| line.split([',', ';', '\t', '|']).filter(|text| !text.trim().is_empty()).take(4));
        rows.filter(|row| row.clone().filter(|text| is_cell(text)).count() * 2 > row.clone().count()).count()
    },
    check: |source, _, problems| {
        refuse_misleading(source, problems);
        let map = Map::parse(source, problems).unwrap_or_default();
        let [apples, mines, walls, ramps, goals] = [APPLE, MINE, WALL, RAMPS, GOAL].map(|things| map.count(things));
        serde_json::json!({
            "columns": map.size.x, "rows": map.size.y,
            "apples": apples, "mines": mines, "walls": walls, "ramps": ramps, "goals": goals,
        })
    },
    binary: Some(workbook::FORM),
};

/// The text of a CSV file, or of a workbook's map sheet.
pub fn read_file(path: &Path, problems: &mut Problems) -> Option<Source> {
    let source = FORMAT.text(&File::open(path, MOST_TEXT_BYTES, problems)?, problems)?;
    refuse_misleading(&source, problems);
    Some(source)
}

/// This is asked of files and not of replays, which play as they were recorded.
fn refuse_misleading(source: &Source, problems: &mut Problems) {
    const FIRST_ROWS: usize = 40;
    if source.text.trim_start().starts_with("<?xml") {
        problems.file_error(&source.name, "this is XML: save a spreadsheet as .xlsx, .ods or CSV");
    }
    let first_rows: Vec<_> = rows(source).filter(|row| !row.cells.is_empty()).take(FIRST_ROWS).collect();
    heading::refuse_misleading(&first_rows, source, problems);
}

/// The cells that are not blank, as they lie on the sheet.
#[derive(Default)]
struct Sheet {
    heading: Heading,
    /// For each row of the map, its line and its flags by column. A blank has none.
    rows: Vec<(u32, Vec<Option<u16>>)>,
    /// The sheet's columns that `rows` leaves out.
    hidden_columns: BTreeSet<usize>,
    has_words: bool,
}

/// The separator that most lines have. A comma may be a decimal one, so it loses a tie.
fn separator(text: &str) -> u8 {
    let lines_with = |sign: &u8| text.lines().take(64).filter(|line| line.as_bytes().contains(sign)).count();
    [b',', b'|', b';', b'\t'].into_iter().max_by_key(lines_with).unwrap_or(b',')
}

/// The rows of a text, with each cell that holds anything. Empty lines are not rows.
fn records(source: &Source) -> impl Iterator<Item = Row> {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator(&source.text))
        .from_reader(source.text.as_bytes());
    let is_row = |record: &csv::StringRecord| {
        (record.len() > 1 || !record.as_slice().trim().is_empty()) && !record.as_slice().starts_with("sep=")
    };
    reader.into_records().flatten().filter(is_row).map(|record| {
        // The position is where the reader stood, before any empty lines that it then skipped.
        let (line, byte) = record.position().map_or((1, 0), |at| (at.line() as u32, at.byte() as usize));
        let line = line + source.text.bytes().skip(byte).take_while(|byte| *byte == b'\n').count() as u32;
        let filled = record.iter().map(str::trim).enumerate().filter(|(_, text)| !text.is_empty());
        // One cell past the limit is enough for it to be named.
        Row { line, cells: filled.take(MOST_A_SIDE + 1).map(|(column, text)| (column, text.into())).collect() }
    })
}

/// The same, without the cells of hidden columns.
fn rows(source: &Source) -> impl Iterator<Item = Row> {
    records(source).map(|mut row| {
        row.cells.retain(|(_, text)| text != HIDDEN);
        row
    })
}

impl Sheet {
    fn read(source: &Source, problems: &mut Problems) -> Option<Self> {
        let mut sheet = Self::default();
        let mut above = Vec::new();
        let mut sound = true;
        for mut row in records(source) {
            sheet.hidden_columns.extend(row.cells.extract_if(.., |(_, text)| text == HIDDEN).map(|(column, _)| column));
            if sheet.rows.is_empty() && row.is_text() {
                if !row.cells.is_empty() && above.len() <= Problems::MOST_KEPT + 1 {
                    above.push(row);
                }
                continue;
            }
            let line = row.line;
            let mut cells = Vec::new();
            let mut hidden = sheet.hidden_columns.iter().peekable();
            let mut hidden_before = 0;
            for (column, text) in row.cells {
                let name = || cell_name(column, line as usize - 1);
                if column.max(sheet.rows.len()) >= MOST_A_SIDE {
                    problems.error(source, line, format_args!("{} is beyond the limit of 2,048 cells a side", name()));
                    return None;
                }
                let parsed =
                    flags::parse(&text).map_err(|why| problems.error(source, line, format_args!("{}: {why}", name())));
                sound = sound && parsed.is_ok();
                sheet.has_words = sheet.has_words || text.contains(char::is_alphabetic);
                while hidden.next_if(|hidden| **hidden < column).is_some() {
                    hidden_before += 1;
                }
                cells.resize(column - hidden_before, None);
                cells.push(parsed.ok());
            }
            if sheet.rows.len() < MOST_A_SIDE {
                sheet.rows.push((line, cells));
            }
        }
        sheet.rows.truncate(sheet.rows.iter().rposition(|(_, row)| !row.is_empty()).map_or(0, |last| last + 1));
        if sheet.rows.is_empty() {
            problems.error(source, 1, "expected a map, but no cell holds a number or a word of one");
            return None;
        }
        sheet.heading = Heading::read(&above, source, problems);
        sound.then_some(sheet)
    }

    /// The sheet's own column for one of `rows`.
    fn column_on_sheet(&self, column: usize) -> usize {
        self.hidden_columns.iter().fold(column, |column, hidden| if *hidden <= column { column + 1 } else { column })
    }

    /// The columns of blanks at the left.
    fn margin(&self) -> usize {
        self.rows.iter().filter_map(|(_, row)| row.iter().position(Option::is_some)).min().unwrap_or(0)
    }

    /// What may be a title or a legend, and is played as a part of the map. This can be told only of a map in which every
    /// cell is filled in.
    fn strays(&self) -> Vec<(IVec2, &'static str)> {
        let margin = self.margin();
        let filled = |row: usize| self.rows[row].1.iter().skip(margin).take_while(|cell| cell.is_some()).count();
        let count = |row: usize| self.rows[row].1.iter().flatten().count();
        let has_lone_start = self.rows.len() > 3 && count(0) <= 2 && (1..=3).all(|row| filled(row) > 3);
        let top = usize::from(has_lone_start);
        let width = filled(top);
        let bottom = (top..self.rows.len()).find(|row| filled(*row) != width).unwrap_or(self.rows.len());
        let mut strays = Vec::new();
        if has_lone_start {
            let column = self.rows[0].1.iter().position(Option::is_some).unwrap_or(margin) - margin;
            strays
                .push((ivec2(column as i32, 0), "this row is played as a part of the map: a title needs other words"));
        }
        if width < 3 || bottom - top < 3 {
            return strays;
        }
        let first_from = |row: usize, column: usize| {
            let skipped = self.rows[row].1.iter().skip(margin + column).position(Option::is_some)?;
            Some(ivec2((column + skipped) as i32, row as i32))
        };
        let beside = (top..bottom).find_map(|row| first_from(row, width));
        let after_gap = bottom < self.rows.len() && count(bottom) == 0;
        let below = (bottom..self.rows.len()).filter(|_| after_gap).find_map(|row| first_from(row, 0));
        let why =
            "this lies apart from the rest, and is played as a part of the map: put a legend or notes on another sheet";
        strays.extend(beside.or(below).map(|place| (place, why)));
        strays
    }

    fn is_old(&self) -> bool {
        let values = || self.rows.iter().flat_map(|(_, row)| row).flatten();
        !self.has_words && values().all(|value| (128..256).contains(value)) && values().any(|value| *value > 128)
    }
}

impl Map {
    /// Reads a map, unless it has errors.
    pub fn parse(source: &Source, problems: &mut Problems) -> Option<Self> {
        let sheet = Sheet::read(source, problems)?;
        let margin = sheet.margin();
        let line = |place: IVec2| sheet.rows[place.y as usize].0;
        let name = |place: IVec2| cell_name(sheet.column_on_sheet(place.x as usize + margin), line(place) as usize - 1);
        if sheet.is_old() {
            let why = "this map is in the old numbering, where 128 is level 0 and 8 a wall: level 0 is now 256, and a wall 128";
            problems.error(source, line(IVec2::ZERO), format_args!("{}: {why}", name(IVec2::ZERO)));
            return None;
        }
        let size = ivec2((sheet.rows.iter().map(|(_, row)| row.len()).max()? - margin) as i32, sheet.rows.len() as i32);
        let flags = |place: IVec2| {
            sheet.rows[place.y as usize].1.get(place.x as usize + margin).copied().flatten().unwrap_or(0)
        };
        let cell = |place| Cell {
            things: flags(place) as u8,
            level: (flags(place) >> 8 & 15).checked_ilog2().unwrap_or(0) as u8,
            ..Cell::default()
        };
        let mut map = Self::new(size, quintet_core::lattice::cells(IVec2::ZERO, size - 1).map(cell).collect());
        let mut starts =
            map.places().filter_map(|place| Some([place, WAYS[(flags(place) >> 12).checked_ilog2()? as usize]]));
        let Some(start) = starts.next().or_else(|| map.choose_start()) else {
            problems.error(source, line(IVec2::ZERO), "there is no free cell to start in");
            return None;
        };
        if map.get(start[0]).is_some_and(|cell| cell.has(WALL)) {
            problems.error(source, line(start[0]), format_args!("{}: the start is in a wall", name(start[0])));
            return None;
        }
        map.start = start;
        for (place, why) in sheet.strays() {
            problems.warning(source, line(place), format_args!("{}: {why}", name(place)));
        }
        let spare = starts.map(|[place, _]| (place, "this start is not used, since there is an earlier one"));
        for (place, why) in spare.chain(map.doubts()) {
            problems.warning(source, line(place), format_args!("{}: {why}", name(place)));
        }
        let Heading { title, hint, gold } = sheet.heading;
        Some(Self { title, hint, gold, ..map })
    }

    /// Ramps to nowhere, and a goal that cannot be reached.
    fn doubts(&self) -> impl Iterator<Item = (IVec2, &'static str)> {
        let leads_up = |place: IVec2, cell: Cell| {
            cell.uphill()
                .and_then(|way| self.get(place + way))
                .is_some_and(|next| next.level == cell.level + 1 && !next.has(WALL))
        };
        let ramps = self
            .places()
            .filter(move |&place| self.get(place).is_some_and(|cell| cell.is_summit() && !leads_up(place, cell)));
        let cut_off = self.has_goal && !self.leads_to(GOAL)[self.index(self.start[0])];
        let goal =
            self.places().filter(move |&place| cut_off && self.get(place).is_some_and(|cell| cell.has(GOAL))).take(1);
        let ramps = ramps
            .map(|place| (place, "this ramp leads nowhere: the next cell uphill should be floor one level higher"));
        ramps.chain(goal.map(|place| (place, "the goal is unreachable on the ground from the start")))
    }
}
