//! What kind of ground each cell in sight is.

use super::Frame;
use crate::CELL;
use crate::catalog::Look;
use crate::level::{Ai, CELLS, Level, Passage, Role, Theme, room_of};
use quintet_core::lattice::{cells, path};
use quintet_core::{IVec2, Rect};
use std::collections::BTreeSet;

/// Cells beyond the view whose art can still reach into it.
const MARGIN: i32 = 4;

/// Of two kinds in one cell, the later wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ground {
    #[default]
    Grass,
    /// Grass with a tile on it.
    Taken,
    /// A dungeon's.
    Floor,
    Path,
    Rock,
    Water,
    Rug,
    Pit,
    Wall,
}

/// The cells that patrols have worn bare, in a level that lays no paths of its own.
#[derive(Clone, Debug, Default)]
pub struct Trails(BTreeSet<[i32; 2]>);

impl Trails {
    pub fn new(level: &Level) -> Self {
        const LONGEST_LEG: usize = 40;
        const MOST_LEGS: usize = 2000;
        if level.tiles.iter().any(|tile| level.kind(tile.kind).look == Look::Path) {
            return Self::default();
        }
        let patrols =
            level.npcs.iter().filter_map(|npc| if let Ai::Patrol(points) = &npc.ai { Some(points) } else { None });
        let legs = patrols.flat_map(|points| points.iter().zip(points.iter().cycle().skip(1)));
        let worn = legs.take(MOST_LEGS).flat_map(|(&from, &to)| path(CELLS.at(from), CELLS.at(to)).take(LONGEST_LEG));
        Self(worn.map(|cell| cell.to_array()).collect())
    }
}

pub struct Survey {
    first: IVec2,
    last: IVec2,
    ground: Vec<Ground>,
    /// The ids of the tiles in and near the view, in file order.
    pub tiles: Vec<u32>,
}

impl Survey {
    pub fn new(frame: &Frame, view: Rect) -> Self {
        let (first, last) = (CELLS.at(view.min) - MARGIN, CELLS.at(view.max) + MARGIN);
        let trails = &frame.picture.trails.0;
        let worn = cells(first, last).map(|cell| match frame.level.theme(room_of(cell)) {
            Theme::Crypt | Theme::Vault => Ground::Floor,
            _ if trails.contains(&cell.to_array()) => Ground::Path,
            _ => Ground::Grass,
        });
        let mut tiles: Vec<u32> = frame.level.grid.near(view.grown(MARGIN as f32 * CELL)).collect();
        tiles.sort_unstable();
        tiles.dedup();
        tiles.retain(|id| !frame.game.taken.contains(id));

        let mut survey = Self { first, last, ground: worn.collect(), tiles };
        for i in 0..survey.tiles.len() {
            let tile = &frame.level.tiles[survey.tiles[i] as usize];
            let ground = match frame.look(tile.kind) {
                Some(Look::Path) => Ground::Path,
                Some(Look::Rock) => Ground::Rock,
                Some(Look::Water | Look::Waterfall | Look::Bridge | Look::Afloat(_)) => Ground::Water,
                Some(Look::Rug) => Ground::Rug,
                Some(Look::Pit) => Ground::Pit,
                Some(Look::Wall) => Ground::Wall,
                Some(Look::Heart) => continue,
                _ => Ground::Taken,
            };
            if let Some(index) = survey.index(CELLS.at(tile.bounds.center())) {
                survey.ground[index] = survey.ground[index].max(ground);
            }
        }
        // A doorway is part of the cliff that it is cut into.
        let caves = frame
            .level
            .things_near(view.grown(MARGIN as f32 * CELL))
            .filter(|it| matches!(it.role, Role::Warp(Passage::Cave, _)));
        for cell in frame.level.teleporters.iter().map(|&at| CELLS.at(at)).chain(caves.map(|cave| cave.cell)) {
            if let Some(index) = survey
                .index(cell)
                .filter(|_| [IVec2::X, IVec2::NEG_X].iter().all(|&side| survey.at(cell + side) == Ground::Rock))
            {
                survey.ground[index] = Ground::Rock;
            }
        }
        survey
    }

    /// Whether any cell in sight shows what lies under a dungeon's floor.
    pub fn is_outdoors(&self) -> bool {
        let is_built = |ground| matches!(ground, Ground::Floor | Ground::Rug | Ground::Pit | Ground::Wall);
        self.any(self.first + MARGIN, self.last - MARGIN, |ground| !is_built(ground))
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
