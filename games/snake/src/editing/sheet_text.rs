//! A map's CSV text. An edit rewrites only the cells that it changes, so the others keep their spelling.

use super::piece::Sum;
use super::record::{MapSettings, SnakeRecord};
use crate::map::MAX_SIDE;
use crate::map::csv::{HIDDEN_CELL, Row, guess_separator, read_rows};
use crate::map::header::{Header, is_text_row};
use quintet_content::editing::splice::{Splice, line_ending, source_in_place, spliced};
use quintet_content::editing::{Area, LevelText, Record};
use quintet_content::{Problem, Problems};
use quintet_core::{IVec2, ivec2};
use std::collections::BTreeMap;
use std::ops::Range;

/// The most pieces of a map in the editor.
pub const MAX_RECORDS: usize = 1_000_000;
/// The title of a map that has a hint or a gold time, and no title of its own. Those cannot come first in their row.
const STAND_IN: &str = "…";

/// What to write in some cells, by row and then by column.
type NewCells = BTreeMap<i32, BTreeMap<i32, Sum>>;

#[derive(Clone, Copy)]
struct TitleRow {
    /// The byte at which it starts.
    start: usize,
    /// How many of its cells the settings were read from: the title, the hint and perhaps the gold time.
    used_cells: usize,
}

pub struct SheetText {
    text: String,
    separator: char,
    settings: MapSettings,
    /// The first is the settings.
    records: Vec<SnakeRecord>,
    title_row: Option<TitleRow>,
    /// Each row of the map: its line, counted from 1, and the byte at which it starts.
    rows: Vec<(u32, usize)>,
    /// The blank columns at the left.
    margin: usize,
    /// The cells that name the world or the flood.
    setting_cells: Vec<IVec2>,
    prefers_numbers: bool,
}

impl SheetText {
    pub fn read(text: &str) -> Result<Self, String> {
        let source = source_in_place(text);
        if text.contains(HIDDEN_CELL) {
            return Err("comes from a workbook with hidden columns: show them, and save it as CSV".into());
        }
        let later_starts = source.text.match_indices('\n').map(|(byte, _)| byte + 1);
        let line_starts: Vec<usize> = [0].into_iter().chain(later_starts).collect();
        let start_of = |row: &Row| line_starts[row.line as usize - 1];
        let mut rows = read_rows(&source).peekable();
        let mut title = None;
        while let Some(row) = rows.next_if(is_text_row) {
            if title.is_none() && !row.cells.is_empty() {
                title = Some(row);
            }
        }
        let Header { title: name, hint, gold } = Header::read(title.as_slice(), &source, &mut Problems::default());
        let mut sheet = Self {
            text: text.into(),
            separator: guess_separator(&source.text).into(),
            settings: MapSettings { title: name, hint, gold: gold.unwrap_or(0.0), ..MapSettings::default() },
            records: vec![SnakeRecord::Map(Box::default())],
            title_row: title
                .map(|row| TitleRow { start: start_of(&row), used_cells: if gold.is_some() { 3 } else { 2 } }),
            rows: Vec::new(),
            margin: usize::MAX,
            setting_cells: Vec::new(),
            prefers_numbers: true,
        };
        for row in rows {
            sheet.read_row(&row)?;
            sheet.rows.push((row.line, start_of(&row)));
        }
        sheet.finish_reading()
    }

    /// Adds the pieces of the next row, in the sheet's own columns.
    fn read_row(&mut self, row: &Row) -> Result<(), String> {
        let mut previous_text = "";
        let mut sum = Sum::default();
        for cell in &row.cells {
            if cell.column >= MAX_SIDE || self.rows.len() >= MAX_SIDE {
                return Err("is larger than the limit of 2,048 cells a side".into());
            }
            // Most cells are the same as the one before.
            if cell.text != previous_text {
                previous_text = &cell.text;
                sum = Sum::parse(&cell.text);
                self.prefers_numbers &= !cell.text.contains(char::is_alphabetic);
            }
            let place = ivec2(cell.column as i32, self.rows.len() as i32);
            self.records.extend(sum.pieces.iter().map(|piece| SnakeRecord::Piece(place, piece.clone())));
            if sum.world.is_some() || sum.floods {
                self.setting_cells.push(place);
                self.settings.world = sum.world.or(self.settings.world);
                self.settings.floods |= sum.floods;
            }
            self.margin = self.margin.min(cell.column);
            self.settings.size = self.settings.size.max(place + 1);
        }
        if self.records.len() > MAX_RECORDS {
            return Err("has more than the editor's limit of 1,000,000 tiles and things".into());
        }
        Ok(())
    }

    /// Leaves out the blanks round the map, as the game does.
    fn finish_reading(mut self) -> Result<Self, String> {
        if self.settings.size == IVec2::ZERO {
            return Err("is not a Snake map: no cell holds a number or a word of one".into());
        }
        let margin = ivec2(self.margin as i32, 0);
        self.settings.size -= margin;
        self.rows.truncate(self.settings.size.y as usize);
        for record in &mut self.records {
            match record {
                SnakeRecord::Piece(cell, _) => *cell -= margin,
                SnakeRecord::Map(settings) => **settings = self.settings.clone(),
            }
        }
        for cell in &mut self.setting_cells {
            *cell -= margin;
        }
        Ok(self)
    }

    /// The cells of the row that starts at a byte, as they are written, and the bytes of the row.
    fn written_cells(&self, start: usize) -> (Vec<String>, Range<usize>) {
        let mut cells = Vec::new();
        let mut cell_start = start;
        let mut is_quoted = false;
        let mut end = self.text.len();
        for (offset, sign) in self.text[start..].char_indices() {
            let byte = start + offset;
            if sign == '"' && self.text[cell_start..].starts_with('"') {
                is_quoted = !is_quoted;
            } else if sign == self.separator && !is_quoted {
                cells.push(self.text[cell_start..byte].into());
                cell_start = byte + 1;
            } else if matches!(sign, '\n' | '\r') && !is_quoted {
                end = byte;
                break;
            }
        }
        cells.push(self.text[cell_start..end].into());
        (cells, start..end)
    }

    fn quoted(&self, text: &str) -> String {
        if text.contains([self.separator, '"', '\n']) {
            format!("\"{}\"", text.replace('"', "\"\""))
        } else {
            text.into()
        }
    }

    fn joined(&self, cells: &[String]) -> String {
        cells.join(&self.separator.to_string())
    }

    /// The cells whose text must change, with all that each now holds.
    fn new_cells(&self, records: &[Option<SnakeRecord>], settings: &MapSettings) -> NewCells {
        let old_map = Area::sized(self.settings.size);
        let map = Area::sized(settings.size);
        let mut changed = Vec::new();
        for (id, record) in records.iter().enumerate().filter(|(id, record)| record.as_ref() != self.records.get(*id)) {
            changed.extend(record.iter().chain(self.records.get(id)).filter_map(Record::cell));
        }
        if map != old_map {
            changed.extend(map.cells().filter(|cell| !old_map.contains(*cell)));
            // Blanks at its edge would not count as a part of the map.
            changed.extend([map.max, map.max.with_x(0)]);
        }
        let moves_settings = (settings.world, settings.floods) != (self.settings.world, self.settings.floods)
            || self.setting_cells.iter().any(|cell| changed.contains(cell) || !map.contains(*cell));
        if moves_settings {
            changed.extend(self.setting_cells.iter().chain([&IVec2::ZERO]));
        }

        let mut cells = NewCells::new();
        for cell in changed.into_iter().filter(|cell| map.contains(*cell)) {
            let mut sum = Sum::default();
            if moves_settings && cell == IVec2::ZERO {
                sum.world = settings.world;
                sum.floods = settings.floods;
            }
            cells.entry(cell.y).or_default().insert(cell.x, sum);
        }
        for record in records.iter().flatten() {
            if let SnakeRecord::Piece(cell, piece) = record
                && let Some(sum) = cells.get_mut(&cell.y).and_then(|row| row.get_mut(&cell.x))
            {
                sum.pieces.push(piece.clone());
            }
        }
        cells
    }

    /// A row with some cells changed, and cut to a width if the map is narrower than it was.
    fn changed_row(&self, mut cells: Vec<String>, changes: Option<&BTreeMap<i32, Sum>>, width: i32) -> Vec<String> {
        if width < self.settings.size.x {
            cells.truncate(self.margin + width as usize);
        }
        for (column, sum) in changes.into_iter().flatten() {
            let index = self.margin + *column as usize;
            cells.resize(cells.len().max(index + 1), String::new());
            cells[index] = self.quoted(&sum.text(self.prefers_numbers));
        }
        // An empty line would not count as a row.
        if cells.len() == 1 && cells[0].trim().is_empty() {
            cells.push(String::new());
        }
        cells
    }

    fn title_splice(&self, settings: &MapSettings) -> Splice {
        let gold = if settings.gold > 0.0 { format!("gold {}", settings.gold) } else { String::new() };
        let mut texts = vec![settings.title.as_str(), &settings.hint, &gold];
        while texts.last() == Some(&"") {
            texts.pop();
        }
        let cells = texts.iter().map(|text| self.quoted(if text.is_empty() { STAND_IN } else { text }));
        let mut cells: Vec<String> = cells.collect();
        let Some(TitleRow { start, used_cells }) = self.title_row else {
            return Splice::insert(self.rows[0].1, self.joined(&cells) + line_ending(&self.text));
        };
        let (written, range) = self.written_cells(start);
        cells.extend(written.into_iter().filter(|text| !text.trim().is_empty()).skip(used_cells));
        Splice { range, replacement: self.joined(&cells) }
    }
}

impl LevelText<SnakeRecord> for SheetText {
    fn records(&self) -> &[SnakeRecord] {
        &self.records
    }

    fn write(&self, records: &[Option<SnakeRecord>]) -> String {
        let Some(Some(SnakeRecord::Map(settings))) = records.first() else { return self.text.clone() };
        let old = &self.settings;
        let size = settings.size;
        let changes = self.new_cells(records, settings);
        let mut splices = Vec::new();
        if (&settings.title, &settings.hint, settings.gold) != (&old.title, &old.hint, old.gold) {
            splices.push(self.title_splice(settings));
        }
        for (y, &(_, start)) in
            (0..size.y).zip(&self.rows).filter(|(y, _)| size.x < old.size.x || changes.contains_key(y))
        {
            let (cells, range) = self.written_cells(start);
            let mut cells = self.changed_row(cells, changes.get(&y), size.x);
            // A first row of a few words among blanks would be taken for a title.
            if y == 0 {
                cells.resize(cells.len().max(self.margin + size.x as usize), String::new());
                let in_map = cells.iter_mut().skip(self.margin).take(size.x as usize);
                for blank in in_map.filter(|text| text.trim().is_empty()) {
                    *blank = Sum::default().text(self.prefers_numbers);
                }
            }
            splices.push(Splice { range, replacement: self.joined(&cells) });
        }
        let end_of_row = |y: i32| self.written_cells(self.rows[y as usize].1).1.end;
        let end = end_of_row(old.size.y - 1);
        if size.y < old.size.y {
            splices.push(Splice::delete(end_of_row(size.y - 1)..end));
        }
        let line_ending = line_ending(&self.text);
        for y in old.size.y..size.y {
            let cells = self.changed_row(Vec::new(), changes.get(&y), size.x);
            splices.push(Splice::insert(end, format!("{line_ending}{}", self.joined(&cells))));
        }
        spliced(&self.text, splices)
    }

    /// The game's messages about a cell begin with its address, as in "B4: ".
    fn locate(&self, problem: &Problem) -> Option<IVec2> {
        let row = self.rows.iter().position(|(line, _)| Some(*line) == problem.line)?;
        let address = problem.message.split_once(':')?.0;
        let letters = address.strip_suffix(&problem.line?.to_string()).filter(|letters| letters.len() <= 3)?;
        let value_of = |letter: u8| i32::from(letter) - i32::from(b'A') + 1;
        let column = letters.bytes().fold(0, |column, letter| column * 26 + value_of(letter)) - 1;
        Some(ivec2(column - self.margin as i32, row as i32))
    }
}
