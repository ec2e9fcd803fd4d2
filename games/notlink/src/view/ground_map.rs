//! The kind of ground in each visible cell.

use super::Frame;
use crate::CELL;
use crate::catalog::Look;
use crate::level::{Ai, CELLS, Level, Passage, ROOMS, Role, room_of};
use quintet_core::tile_grid::{cells, path};
use quintet_core::{IVec2, Rect};
use std::collections::BTreeSet;

/// Cells beyond the view whose art can still reach into it.
const MARGIN: i32 = 4;
/// The farthest that a shake moves the view, in px.
pub const MAX_SHAKE: f32 = 24.0;

/// If a cell has two kinds of ground, the later variant wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ground {
    #[default]
    Grass,
    /// Grass with a tile on it.
    Covered,
    /// The floor of a dungeon.
    Floor,
    Path,
    Rock,
    Water,
    Rug,
    Pit,
    /// Water or lava in a dungeon.
    Pool,
    Wall,
}

/// The cells that patrols have worn bare, in a level that lays no paths of its own.
#[derive(Clone, Debug, Default)]
pub struct Trails {
    cells: BTreeSet<[i32; 2]>,
}

impl Trails {
    pub fn new(level: &Level) -> Self {
        const LONGEST_LEG: usize = 40;
        const MAX_LEGS: usize = 2000;
        if level.tiles.iter().any(|tile| level.kind(tile.kind).look == Look::Path) {
            return Self::default();
        }
        let patrols =
            level.npcs.iter().filter_map(|npc| if let Ai::Patrol(points) = &npc.ai { Some(points) } else { None });
        let legs = patrols.flat_map(|points| points.iter().zip(points.iter().cycle().skip(1)));
        let worn = legs.take(MAX_LEGS).flat_map(|(&from, &to)| path(CELLS.at(from), CELLS.at(to)).take(LONGEST_LEG));
        Self { cells: worn.map(|cell| cell.to_array()).collect() }
    }
}

pub struct GroundMap {
    first: IVec2,
    last: IVec2,
    /// The view, less what a shake can bring into it.
    core: Rect,
    /// Whether the player is indoors with no outdoor room in view. Bare cells are then darkness, not grass.
    is_underground: bool,
    ground: Vec<Ground>,
    /// The ids of the tiles in and near the view, in file order.
    pub tiles: Vec<u32>,
}

impl GroundMap {
    pub fn new(frame: &Frame, view: Rect) -> Self {
        let first = CELLS.at(view.min) - MARGIN;
        let last = CELLS.at(view.max) + MARGIN;
        let area = view.grown(MARGIN as f32 * CELL);
        let trails = &frame.view.trails.cells;
        let base_ground = cells(first, last).map(|cell| match frame.level.theme(room_of(cell)) {
            theme if theme.is_indoors() => Ground::Floor,
            _ if trails.contains(&cell.to_array()) => Ground::Path,
            _ => Ground::Grass,
        });
        let mut tiles: Vec<u32> = frame.level.grid.near(area).collect();
        tiles.sort_unstable();
        tiles.dedup();
        tiles.retain(|id| !frame.game.taken.contains(id));

        let mut rooms_in_view = ROOMS.under(view).filter_map(|room| frame.level.rooms.get(&room.to_array()));
        let is_underground =
            frame.level.theme(frame.game.visit.room).is_indoors() && rooms_in_view.all(|room| room.theme.is_indoors());
        let core = view.grown(-MAX_SHAKE);
        let mut ground_map = Self { first, last, core, is_underground, ground: base_ground.collect(), tiles };
        for i in 0..ground_map.tiles.len() {
            let tile = &frame.level.tiles[ground_map.tiles[i] as usize];
            let ground = match frame.look(tile.kind) {
                Some(Look::Path) => Ground::Path,
                Some(Look::Rock) => Ground::Rock,
                Some(Look::Water) if frame.level.theme(room_of(CELLS.at(tile.bounds.center()))).is_indoors() => {
                    Ground::Pool
                }
                Some(Look::Water | Look::Waterfall | Look::Bridge | Look::Afloat(_)) => Ground::Water,
                Some(Look::Rug) => Ground::Rug,
                Some(Look::Pit) => Ground::Pit,
                Some(Look::Wall) => Ground::Wall,
                Some(Look::Heart) => continue,
                _ => Ground::Covered,
            };
            if let Some(index) = ground_map.index(CELLS.at(tile.bounds.center())) {
                ground_map.ground[index] = ground_map.ground[index].max(ground);
            }
        }
        for thing in frame.level.things_near(area) {
            let is_flooded = thing.role == Role::Raft || (thing.role == Role::Basin && frame.game.is_tide_high);
            if is_flooded && let Some(index) = ground_map.index(thing.cell) {
                ground_map.ground[index] =
                    if frame.level.theme(thing.room()).is_indoors() { Ground::Pool } else { Ground::Water };
            }
        }
        // A doorway is part of the cliff that it is cut into.
        let caves = frame.level.things_near(area).filter(|thing| matches!(thing.role, Role::Warp(Passage::Cave, _)));
        for cell in frame.level.teleporters.iter().map(|&at| CELLS.at(at)).chain(caves.map(|cave| cave.cell)) {
            let is_in_cliff =
                ground_map.at(cell + IVec2::X) == Ground::Rock && ground_map.at(cell - IVec2::X) == Ground::Rock;
            if is_in_cliff && let Some(index) = ground_map.index(cell) {
                ground_map.ground[index] = Ground::Rock;
            }
        }
        ground_map
    }

    /// Whether any visible cell is not part of a dungeon.
    pub fn is_outdoors(&self) -> bool {
        self.any(CELLS.at(self.core.min), CELLS.at(self.core.max), |ground| match ground {
            Ground::Floor | Ground::Rug | Ground::Pit | Ground::Pool | Ground::Wall => false,
            Ground::Grass => !self.is_underground,
            Ground::Covered | Ground::Path | Ground::Rock | Ground::Water => true,
        })
    }

    fn index(&self, cell: IVec2) -> Option<usize> {
        let inside = cell.cmpge(self.first).all() && cell.cmple(self.last).all();
        let offset = cell - self.first;
        inside.then(|| (offset.y * (self.last.x - self.first.x + 1) + offset.x) as usize)
    }

    pub fn at(&self, cell: IVec2) -> Ground {
        self.index(cell).map_or(Ground::Grass, |index| self.ground[index])
    }

    /// Whether `test` holds for any cell from `first` to `last`.
    pub fn any(&self, first: IVec2, last: IVec2, test: impl Fn(Ground) -> bool) -> bool {
        cells(first, last).any(|cell| test(self.at(cell)))
    }

    /// The cells in sight, and two more on each side.
    pub fn cells(&self) -> impl Iterator<Item = IVec2> + use<> {
        cells(self.first + 2, self.last - 2)
    }
}
