//! A map from the text of a sheet. `docs/snake.md` describes it.

use super::flags::{self, cell_name};
use super::{APPLE, Cell, GOAL, MINE, MOST_A_SIDE, Map, RAMPS, WALL, WAYS, workbook};
use quintet_content::{Format, Problems, Source};
use quintet_core::{IVec2, ivec2};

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
        let map = Map::parse(source, problems).unwrap_or_default();
        let [apples, mines, walls, ramps, goals] = [APPLE, MINE, WALL, RAMPS, GOAL].map(|things| map.count(things));
        serde_json::json!({ "columns": map.size.x, "rows": map.size.y, "apples": apples, "mines": mines, "walls": walls, "ramps": ramps, "goals": goals })
    },
    unzip: Some(workbook::to_csv),
};

/// The cells that are not blank, as they lie on the sheet.
#[derive(Default)]
struct Sheet {
    heading: Vec<String>,
    /// For each row of the map, its line and its flags by column. A blank has none.
    rows: Vec<(u32, Vec<Option<u16>>)>,
    has_words: bool,
}

/// The separator that most lines have. A comma may be a decimal one, so it loses a tie.
fn separator(text: &str) -> u8 {
    let lines_with = |sign: &u8| text.lines().take(64).filter(|line| line.as_bytes().contains(sign)).count();
    [b',', b'|', b';', b'\t'].into_iter().max_by_key(lines_with).unwrap_or(b',')
}

impl Sheet {
    fn read(source: &Source, problems: &mut Problems) -> Option<Self> {
        let (mut sheet, mut sound) = (Self::default(), true);
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(separator(&source.text))
            .from_reader(source.text.as_bytes());
        for record in
            reader.records().flatten().filter(|record| record.len() > 1 || !record.as_slice().trim().is_empty())
        {
            // The position is where the reader stood, before any empty lines that it then skipped.
            let (line, byte) =
                record.position().map_or((1, 0), |position| (position.line() as u32, position.byte() as usize));
            let line = line + source.text.bytes().skip(byte).take_while(|byte| *byte == b'\n').count() as u32;
            let filled = || record.iter().map(str::trim).enumerate().filter(|(_, text)| !text.is_empty());
            if sheet.rows.is_empty() && filled().take(MOST_A_SIDE).all(|(_, text)| flags::parse(text).is_err()) {
                if sheet.heading.is_empty() && !record.as_slice().starts_with("sep=") {
                    sheet.heading = filled().take(3).map(|(_, text)| text.chars().take(120).collect()).collect();
                }
                continue;
            }
            let mut row = Vec::new();
            for (column, text) in filled() {
                let name = || cell_name(column, line as usize - 1);
                if column.max(sheet.rows.len()) >= MOST_A_SIDE {
                    problems.error(source, line, format_args!("{} is beyond the limit of 2,048 cells a side", name()));
                    return None;
                }
                let parsed =
                    flags::parse(text).map_err(|why| problems.error(source, line, format_args!("{}: {why}", name())));
                sound = sound && parsed.is_ok();
                sheet.has_words = sheet.has_words || text.contains(char::is_alphabetic);
                row.resize(column, None);
                row.push(parsed.ok());
            }
            sheet.rows.extend((sheet.rows.len() < MOST_A_SIDE).then_some((line, row)));
        }
        sheet.rows.truncate(sheet.rows.iter().rposition(|(_, row)| !row.is_empty()).map_or(0, |last| last + 1));
        if sheet.rows.is_empty() {
            problems.file_error(&source.name, "expected a map, but no cell holds a number or a word of one");
        }
        (sound && !sheet.rows.is_empty()).then_some(sheet)
    }

    /// The columns of blanks at the left.
    fn margin(&self) -> usize {
        self.rows.iter().filter_map(|(_, row)| row.iter().position(Option::is_some)).min().unwrap_or(0)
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
        let name = |place: IVec2| cell_name(place.x as usize + margin, line(place) as usize - 1);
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
            problems.file_error(&source.name, "there is no free cell to start in");
            return None;
        };
        if map.get(start[0]).is_some_and(|cell| cell.has(WALL)) {
            problems.error(source, line(start[0]), format_args!("{}: the start is in a wall", name(start[0])));
            return None;
        }
        map.start = start;
        let spare = starts.map(|[place, _]| (place, "this start is not used, since there is an earlier one"));
        for (place, why) in spare.chain(map.doubts()) {
            problems.warning(source, line(place), format_args!("{}: {why}", name(place)));
        }
        let heading = |place: usize| sheet.heading.get(place).cloned().unwrap_or_default();
        let gold = heading(2).to_lowercase().strip_prefix("gold").and_then(|seconds| seconds.trim().parse().ok());
        Some(Self {
            title: heading(0),
            hint: heading(1),
            gold: gold.filter(|seconds: &f32| seconds.is_finite()),
            ..map
        })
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
