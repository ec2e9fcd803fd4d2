//! A map: a grid of cells, each a floor at some level with perhaps something on it.
//!
//! x counts columns and z rows, so from above the world looks like the sheet.

mod csv;
mod flags;
mod heading;
mod maker;
pub mod route;
mod workbook;

pub(crate) use self::csv::{FORMAT, read_file};
pub use flags::{APPLE, GOAL, MINE, RAMPS, WALL};
pub use maker::maker;

use quintet_core::{IVec2, Lattice, Vec2, ivec2, lattice};

/// The side of a cell, and the height of a level.
pub const CELL: f32 = 2.0;
/// The cells, over x and z.
pub const CELLS: Lattice = Lattice(Vec2::splat(CELL));
/// How far a wall stands above the highest floor round it.
pub const WALL_HEIGHT: f32 = 1.6;
/// The most columns or rows.
pub const MOST_A_SIDE: usize = 2048;
/// The compass of ramps and starts: N, W, S and E. North is down the sheet.
pub const WAYS: [IVec2; 4] = [ivec2(0, 1), ivec2(1, 0), ivec2(0, -1), ivec2(-1, 0)];
/// Where the snake starts on a map that does not say.
const USUAL_START: IVec2 = ivec2(20, 5);

/// One cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    /// The flags of what is on it.
    pub things: u8,
    /// Its floor's level. A ramp's is that of its foot.
    pub level: u8,
    /// For a ramp, its place in a row of ramp cells that share one rise, and their count.
    slope: [u8; 2],
}

impl Cell {
    /// Whether it has any of some things.
    pub fn has(self, things: u8) -> bool {
        self.things & things != 0
    }

    /// The way in which it rises, if it is a ramp.
    pub fn uphill(self) -> Option<IVec2> {
        self.has(RAMPS).then(|| WAYS[(self.things & RAMPS).trailing_zeros() as usize - 3])
    }

    /// The height of its floor, not counting a ramp.
    pub fn floor(self) -> f32 {
        f32::from(self.level) * CELL
    }

    /// The height of its surface at a point of it, whose parts run from 0 to 1.
    pub fn surface(self, within: Vec2) -> f32 {
        let rise = |way: IVec2| {
            (f32::from(self.slope[0]) + (within - 0.5).dot(way.as_vec2()) + 0.5) / f32::from(self.slope[1])
        };
        self.floor() + self.uphill().map_or(0.0, rise) * CELL
    }

    /// Whether it is a ramp's last cell.
    pub fn is_summit(self) -> bool {
        self.has(RAMPS) && self.slope[0] + 1 == self.slope[1]
    }
}

/// A map.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Map {
    /// Its name.
    pub title: String,
    /// A line on how to play it.
    pub hint: String,
    /// The time that gold needs, in seconds.
    pub gold: Option<f32>,
    /// Columns and rows.
    pub size: IVec2,
    /// The cell that the snake starts in, and the way that it heads.
    pub start: [IVec2; 2],
    /// How many cells have an apple.
    pub apples: u32,
    /// Whether any has a goal.
    pub has_goal: bool,
    cells: Vec<Cell>,
}

impl Map {
    fn new(size: IVec2, cells: Vec<Cell>) -> Self {
        let mut map = Self { size, cells, ..Self::default() };
        (map.apples, map.has_goal) = (map.count(APPLE) as u32, map.count(GOAL) > 0);
        for place in map.places() {
            let Some((cell, way)) =
                map.get(place).and_then(|cell| Some((cell, cell.uphill()?))).filter(|(cell, _)| cell.slope[1] == 0)
            else {
                continue;
            };
            // Rows are met from their top left end, whichever way they rise.
            let alike =
                |at: &IVec2| map.get(*at).is_some_and(|other| other.uphill() == Some(way) && other.level == cell.level);
            let count = (0..u8::MAX).map(|step| place + way.abs() * i32::from(step)).take_while(alike).count() as u8;
            for step in 0..count {
                let index = map.index(place + way.abs() * i32::from(step));
                map.cells[index].slope = [if way == way.abs() { step } else { count - 1 - step }, count];
            }
        }
        map
    }

    /// A cell's place in a list of them all.
    pub fn index(&self, place: IVec2) -> usize {
        (place.y * self.size.x + place.x) as usize
    }

    /// A cell, unless it is off the map.
    pub fn get(&self, place: IVec2) -> Option<Cell> {
        (place.min_element() >= 0 && place.cmplt(self.size).all()).then(|| self.cells[self.index(place)])
    }

    /// Every cell's place, row by row.
    pub fn places(&self) -> impl Iterator<Item = IVec2> + use<> {
        lattice::cells(IVec2::ZERO, self.size - 1)
    }

    /// How many cells have any of some things.
    pub fn count(&self, things: u8) -> usize {
        self.cells.iter().filter(|cell| cell.has(things)).count()
    }

    /// The height of the top of a wall. It blocks every floor round it, whatever its own level.
    pub fn wall_top(&self, place: IVec2) -> f32 {
        let around = lattice::cells(place - 1, place + 1).filter_map(|at| self.get(at));
        around.map(|cell| cell.floor() + if cell.has(RAMPS) { CELL } else { 0.0 }).fold(0.0, f32::max) + WALL_HEIGHT
    }

    /// How many cells the snake can go straight on from one, up to a few.
    fn room(&self, place: IVec2, way: IVec2) -> usize {
        let is_free = |at: IVec2| self.get(at).is_some_and(|cell| !cell.has(WALL | MINE | GOAL));
        (0..12)
            .map(|step| place + way * step)
            .take_while(|&at| is_free(at) && (at == place || self.can_step(at - way, way)))
            .count()
    }

    /// The usual start if it is free. Else the cell with most room ahead, among those that lead to a goal if any do,
    /// and of those the lowest and then the first.
    fn choose_start(&self) -> Option<[IVec2; 2]> {
        if self.room(USUAL_START, WAYS[0]) > 2 {
            return Some([USUAL_START, WAYS[0]]);
        }
        let leads = self.leads_to(GOAL);
        let choices = self
            .places()
            .flat_map(|place| WAYS.map(|way| [place, way]))
            .filter(|[place, way]| self.room(*place, *way) > 0);
        let merit = |[place, way]: &[IVec2; 2]| {
            (
                leads[self.index(*place)],
                self.room(*place, *way).min(4),
                -i32::from(self.cells[self.index(*place)].level),
                self.room(*place, *way),
            )
        };
        choices.min_by_key(|choice| std::cmp::Reverse(merit(choice)))
    }
}
