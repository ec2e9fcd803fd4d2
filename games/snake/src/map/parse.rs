//! Makes a map from the text of a sheet. `docs/snake.md` describes the format.

use super::flags::{self, GOAL, WALL};
use super::header::Header;
use super::table::{Table, Warning};
use super::{Cell, Map, Spawn};
use quintet_content::{Problems, Source};
use quintet_core::{IVec2, tile_grid};

const OLD_NUMBERING: &str =
    "this map is in the old numbering, where 128 is level 0 and 8 a wall: level 0 is now 256, and a wall 128";

impl Map {
    /// Reads a map, unless it has errors.
    pub fn parse(source: &Source, problems: &mut Problems) -> Option<Self> {
        let table = Table::read(source, problems)?;
        let first_line = table.line(IVec2::ZERO);
        if table.uses_old_numbering() {
            problems.error(source, first_line, format_args!("{}: {OLD_NUMBERING}", table.address(IVec2::ZERO)));
            return None;
        }

        let mut map = Self::from_table(&table);
        for (coords, extras) in table.extras() {
            if let Err(limit) = map.layout.add(coords, extras) {
                problems.error(source, table.line(coords), format_args!("{}: {limit}", table.address(coords)));
                return None;
            }
        }
        let mut marked_starts = map.all_coords().filter_map(|coords| {
            let direction = flags::start_direction(table.flags(coords))?;
            Some(Spawn { coords, direction })
        });
        let Some(start) = marked_starts.next().or_else(|| map.choose_start()) else {
            problems.error(source, first_line, "there is no free cell to start in");
            return None;
        };
        if map.has(start.coords, WALL) {
            let address = table.address(start.coords);
            problems.error(source, table.line(start.coords), format_args!("{address}: the start is in a wall"));
            return None;
        }
        map.start = start;

        let unused_starts = marked_starts.map(|unused| Warning {
            coords: unused.coords,
            message: "this start is not used, since there is an earlier one",
        });
        let stray_cells = table.stray_cells().into_iter();
        let warnings = stray_cells.chain(unused_starts).chain(map.dead_end_ramps()).chain(map.unreachable_goal());
        for Warning { coords, message } in warnings {
            problems.warning(source, table.line(coords), format_args!("{}: {message}", table.address(coords)));
        }
        let Header { title, hint, gold } = table.header;
        Some(Self { title, hint, gold, ..map })
    }

    fn from_table(table: &Table) -> Self {
        let size = table.size();
        let cells = tile_grid::cells(IVec2::ZERO, size - 1).map(|coords| {
            let cell_flags = table.flags(coords);
            Cell { things: flags::things(cell_flags), level: flags::level(cell_flags), ..Cell::default() }
        });
        let mut cells: Vec<Cell> = cells.collect();
        for (coords, extras) in table.extras() {
            let cell = &mut cells[(coords.y * size.x + coords.x) as usize];
            cell.ground = extras.ground;
            cell.prop = extras.prop;
            cell.level = extras.level.unwrap_or(cell.level);
        }
        Self::new(size, cells)
    }

    fn dead_end_ramps(&self) -> impl Iterator<Item = Warning> {
        let message = "this ramp leads nowhere: the next cell uphill should be floor one level higher";
        let dead_ends = self.all_coords().filter(move |&coords| self.is_dead_end_ramp(coords));
        dead_ends.map(move |coords| Warning { coords, message })
    }

    fn is_dead_end_ramp(&self, coords: IVec2) -> bool {
        let cell = self.cells[self.index(coords)];
        let Some(uphill) = cell.uphill() else { return false };
        let leads_up = self.get(coords + uphill).is_some_and(|next| next.level == cell.level + 1 && !next.has(WALL));
        // By the tour's rules, such a ramp is for leaping.
        cell.is_ramp_top() && !leads_up && !self.layout.uses_tour_rules
    }

    fn unreachable_goal(&self) -> Option<Warning> {
        let coords = self.all_coords().find(|&coords| self.has(coords, GOAL))?;
        if self.layout.uses_tour_rules || self.leads_to(GOAL)[self.index(self.start.coords)] {
            return None;
        }
        Some(Warning { coords, message: "the goal is unreachable on the ground from the start" })
    }
}
