//! The ground of a map as it is at one moment, with its gates, rafts and tide.

use crate::content::Tuning;
use crate::map::{CELL, CELLS, Cell, DIRECTIONS, Ground, Map, Prop, WALL};
use quintet_core::{IVec2, TICK, Vec2, Vec3, Vec3Swizzles};

/// The height of the sea before any flood.
pub const LOW_TIDE: f32 = -2.0;
/// The highest step that a head can climb.
const MAX_STEP_UP: f32 = 0.9;

/// The vector of a current's or a raft's way.
pub fn way_vector(way: u8) -> Vec2 {
    DIRECTIONS[usize::from(way)].as_vec2()
}

/// The middle of a cell's surface.
pub fn spot(map: &Map, coords: IVec2) -> Vec3 {
    let height = map.get(coords).map_or(0.0, |cell| cell.surface(Vec2::splat(0.5)));
    CELLS.center(coords).extend(height).xzy()
}

/// All that a head moves against.
#[derive(Clone, Copy, Debug)]
pub struct Course<'a> {
    /// The map.
    pub map: &'a Map,
    /// The numbers of the rules.
    pub tuning: &'a Tuning,
    /// A bit for each group of gates that is open.
    pub open_gates: u8,
    /// The height of the sea.
    pub tide: f32,
}

impl Course<'_> {
    /// A cell, unless it is a wall, a shut gate or outside the map. No leap passes over those.
    pub fn open_cell(self, coords: IVec2) -> Option<Cell> {
        let cell = self.map.get(coords)?;
        let is_shut = matches!(cell.prop, Prop::Gate(group) if !self.is_open(group));
        if is_shut || cell.has(WALL) { None } else { Some(cell) }
    }

    /// Whether the gates of a group are open.
    pub fn is_open(self, group: u8) -> bool {
        self.open_gates & (1 << group) != 0
    }

    /// The cell under a point. A solid one counts as plain floor.
    pub fn cell_under(self, at: Vec3) -> Cell {
        self.open_cell(CELLS.at(at.xz())).unwrap_or_default()
    }

    /// The height of the floor at a point of a cell, or `None` over water.
    pub fn floor(self, cell: Cell, at: Vec2, clock: u32) -> Option<f32> {
        match cell.ground {
            Ground::Sea => None,
            Ground::Raft(way) => self.plank(way, at, clock as f32).map(|_| cell.floor()),
            _ => Some(cell.surface(at / CELL - (at / CELL).floor())),
        }
    }

    /// A raft is a row of planks, each a cell long. This is the middle of the one under a point, if there is one.
    pub fn plank(self, way: u8, at: Vec2, clock: f32) -> Option<Vec2> {
        let things = &self.tuning.things;
        let direction = way_vector(way);
        let along = (at.dot(direction) - things.raft_speed * clock * TICK) / CELL;
        let place = (along.floor() as i32).rem_euclid((things.raft_cells + things.raft_gap) as i32);
        let to_middle = (along.floor() + 0.5 - along) * CELL;
        (place < things.raft_cells as i32).then_some(at + direction * to_middle)
    }

    /// Whether something stops a head whose underside is at this point.
    pub fn blocks(self, at: Vec3, clock: u32) -> bool {
        let Some(cell) = self.open_cell(CELLS.at(at.xz())) else { return true };
        self.floor(cell, at.xz(), clock).is_some_and(|floor| floor > at.y + MAX_STEP_UP)
    }

    /// The velocity that a cell adds to whatever lies on it.
    pub fn flow(self, cell: Cell) -> Vec2 {
        match cell.ground {
            Ground::Current(way) => way_vector(way) * self.tuning.things.current,
            Ground::Raft(way) => way_vector(way) * self.tuning.things.raft_speed,
            _ => Vec2::ZERO,
        }
    }

    /// How many cells of dry, level floor lie in a line beyond a point, up to `most`.
    pub fn room(self, from: Vec3, direction: IVec2, most: i32) -> usize {
        let first = CELLS.at(from.xz());
        let is_dry = |cell: Cell| !matches!(cell.ground, Ground::Sea | Ground::Raft(_));
        let is_good = |cell: Cell| is_dry(cell) && (cell.floor() - from.y).abs() < MAX_STEP_UP;
        (1..=most).take_while(|&step| self.open_cell(first + direction * step).is_some_and(is_good)).count()
    }
}
