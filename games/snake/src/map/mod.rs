//! A map is a grid of cells. Each cell is a floor at some level, and may have something on it.
//!
//! The world's x counts columns and its z counts rows, so from above the world looks like the spreadsheet.
//!
//! ```text
//! workbook -> CSV text -> rows of text -> header and table of flags -> Map
//! ```

mod address;
pub(crate) mod csv;
mod edit;
pub(crate) mod flags;
pub(crate) mod format;
pub(crate) mod header;
mod layout;
#[cfg(not(target_family = "wasm"))]
mod maker;
mod parse;
mod route;
mod start;
mod table;
pub(crate) mod words;
mod workbook;

pub(crate) use self::format::{FORMAT, read_file};
pub use flags::{APPLE, GOAL, MINE, RAMPS, WALL};
pub use layout::{CreatureSpawn, Layout};
#[cfg(not(target_family = "wasm"))]
pub use maker::maker;
pub use words::{GATE_GROUPS, Ground, Prop, WORLDS};

use quintet_core::{IVec2, TileGrid, Vec2, ivec2, tile_grid};

/// The width of a cell, which is also the height of a level.
pub const CELL: f32 = 2.0;
/// The grid of cells, over the world's x and z.
pub const CELLS: TileGrid = TileGrid(Vec2::splat(CELL));
/// How far a wall stands above the highest floor next to it.
pub const WALL_HEIGHT: f32 = 1.6;
/// The greatest number of columns, and of rows.
pub const MAX_SIDE: usize = 2048;
/// Down, right, up and left on the sheet. The flags of ramps and of starts are in this order.
pub const DIRECTIONS: [IVec2; 4] = [ivec2(0, 1), ivec2(1, 0), ivec2(0, -1), ivec2(-1, 0)];

/// One cell of a map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    /// The flags of the things on it.
    pub things: u8,
    /// The level of its floor. For a ramp, this is the level of the lower end.
    pub level: u8,
    /// What its floor is made of.
    pub ground: Ground,
    /// What else stands on it.
    pub prop: Prop,
    /// Ramp cells in a line form one ramp, which rises by one level. This is the cell's index in it, from the bottom.
    ramp_index: u8,
    /// The number of cells in that ramp.
    ramp_length: u8,
}

impl Cell {
    /// Whether the cell has any of these flags.
    pub fn has(self, things: u8) -> bool {
        self.things & things != 0
    }

    /// The direction in which the cell rises, if it is a ramp.
    pub fn uphill(self) -> Option<IVec2> {
        flags::ramp_direction(self.things)
    }

    /// The height of the floor, without any ramp.
    pub fn floor(self) -> f32 {
        f32::from(self.level) * CELL
    }

    /// The height of the surface at a point in the cell. The point's coordinates run from 0 to 1.
    pub fn surface(self, point: Vec2) -> f32 {
        let Some(uphill) = self.uphill() else { return self.floor() };
        let from_center = (point - 0.5).dot(uphill.as_vec2());
        let cells_climbed = f32::from(self.ramp_index) + from_center + 0.5;
        self.floor() + cells_climbed / f32::from(self.ramp_length) * CELL
    }

    /// Whether this is the highest cell of a ramp.
    pub fn is_ramp_top(self) -> bool {
        self.has(RAMPS) && self.ramp_index + 1 == self.ramp_length
    }
}

/// Where the snake starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spawn {
    /// The cell's column and row.
    pub coords: IVec2,
    /// The direction that the snake faces, which is one of [`DIRECTIONS`].
    pub direction: IVec2,
}

/// A map.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Map {
    /// The title from its file, which may be empty.
    pub title: String,
    /// A line on how to play it.
    pub hint: String,
    /// The time limit for a gold medal, in seconds.
    pub gold: Option<f32>,
    /// The numbers of columns and rows.
    pub size: IVec2,
    /// Where the snake starts.
    pub start: Spawn,
    /// How many cells have an apple.
    pub apples: u32,
    /// Whether any cell has a goal.
    pub has_goal: bool,
    /// What the tour's words say about it.
    pub layout: Layout,
    cells: Vec<Cell>,
}

impl Map {
    fn new(size: IVec2, cells: Vec<Cell>) -> Self {
        let mut map = Self { size, cells, ..Self::default() };
        map.apples = map.count(APPLE) as u32;
        map.has_goal = map.count(GOAL) > 0;
        for coords in map.all_coords() {
            map.join_ramp(coords);
        }
        map
    }

    /// If a ramp has its top left cell here, this gives each of its cells its index and the ramp's length.
    fn join_ramp(&mut self, first: IVec2) {
        let cell = self.cells[self.index(first)];
        let Some(uphill) = cell.uphill() else { return };
        let is_already_joined = cell.ramp_length > 0;
        if is_already_joined {
            return;
        }
        // The line runs right or down from its top left cell, whichever way the ramp rises.
        let along = uphill.abs();
        let nth = |step: u8| first + along * i32::from(step);
        let is_same_ramp = |other: Cell| other.uphill() == Some(uphill) && other.level == cell.level;
        let length = (0..u8::MAX).take_while(|&step| self.get(nth(step)).is_some_and(is_same_ramp)).count() as u8;
        for step in 0..length {
            let index = self.index(nth(step));
            self.cells[index].ramp_index = if uphill == along { step } else { length - 1 - step };
            self.cells[index].ramp_length = length;
        }
    }

    /// A cell's index in a list of all the cells, row by row.
    pub fn index(&self, coords: IVec2) -> usize {
        (coords.y * self.size.x + coords.x) as usize
    }

    /// A cell, or `None` outside the map.
    pub fn get(&self, coords: IVec2) -> Option<Cell> {
        let is_inside = coords.min_element() >= 0 && coords.cmplt(self.size).all();
        if is_inside { Some(self.cells[self.index(coords)]) } else { None }
    }

    /// Whether there is a cell here that has any of these flags.
    pub fn has(&self, coords: IVec2, things: u8) -> bool {
        self.get(coords).is_some_and(|cell| cell.has(things))
    }

    /// The coordinates of every cell, row by row.
    pub fn all_coords(&self) -> impl Iterator<Item = IVec2> + use<> {
        tile_grid::cells(IVec2::ZERO, self.size - 1)
    }

    /// How many cells have any of these flags.
    pub fn count(&self, things: u8) -> usize {
        self.cells.iter().filter(|cell| cell.has(things)).count()
    }

    /// The height of the top of a wall. A wall must block every floor next to it, whatever its own level is.
    pub fn wall_top(&self, coords: IVec2) -> f32 {
        let highest_point = |cell: Cell| if cell.has(RAMPS) { cell.floor() + CELL } else { cell.floor() };
        let neighbors = tile_grid::cells(coords - 1, coords + 1).filter_map(|neighbor| self.get(neighbor));
        neighbors.map(highest_point).fold(0.0, f32::max) + WALL_HEIGHT
    }
}
