//! A breadth-first search over the cells that a player can get to. The bot and `check` both use it.

use super::{Blocks, CELLS, Level, Role, Thing, Trigger, room_of};
use pathfinding::directed::bfs::bfs_reach;
use quintet_core::tile_grid::DIRECTIONS;
use quintet_core::{IVec2, Rect};
use std::collections::{BTreeMap, BTreeSet};

/// The most cells that a search visits.
pub(super) const MAX_CELLS: usize = 60_000;

/// How a player gets from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// By walking in this direction, perhaps into a warp.
    Walk(IVec2),
    /// By shining the lantern in this direction at a waystone.
    Lantern(IVec2),
}

/// One step of a route.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// The cell that it starts from.
    pub from: IVec2,
    /// What the player does there.
    pub action: Move,
}

/// The result of a search.
pub struct Search {
    /// The cells that were reached, each with the step that led to it. The start has no step.
    steps: BTreeMap<[i32; 2], Option<Step>>,
    /// The nearest goal, if one was reached.
    pub goal: Option<IVec2>,
}

impl Search {
    /// Whether the search reached a cell.
    pub fn reached(&self, cell: IVec2) -> bool {
        self.steps.contains_key(&cell.to_array())
    }

    /// How many cells the search reached.
    pub(super) fn cell_count(&self) -> usize {
        self.steps.len()
    }

    /// The steps that lead to a cell, in reverse order.
    pub fn route_to(&self, cell: IVec2) -> Vec<Step> {
        let step_to = |cell: IVec2| self.steps.get(&cell.to_array()).copied().flatten();
        std::iter::successors(step_to(cell), |step| step_to(step.from)).collect()
    }
}

/// A level in the state that it has at some point of a run.
pub struct Terrain<'a> {
    /// The level.
    pub level: &'a Level,
    /// What the things in a cell block.
    pub blocking_at: &'a dyn Fn(IVec2) -> Blocks,
    /// Whether the player has the lantern.
    pub lantern: bool,
}

impl Terrain<'_> {
    /// Whether a player can stand in a cell.
    pub fn is_open(&self, cell: IVec2) -> bool {
        !self.level.blocks_at(cell).movement && !(self.blocking_at)(cell).movement
    }

    /// The cells that the lantern's light crosses, from beside a cell to the edge of its room.
    pub fn ray(&self, from: IVec2, direction: IVec2) -> impl Iterator<Item = IVec2> {
        let cells =
            (1..).map(move |step| from + direction * step).take_while(move |cell| room_of(*cell) == room_of(from));
        cells.take_while(|cell| !self.level.blocks_at(*cell).sight && !(self.blocking_at)(*cell).sight)
    }

    /// The first waystone or crystal that the lantern's light would hit.
    pub fn lantern_target(&self, from: IVec2, direction: IVec2) -> Option<&Thing> {
        let is_target =
            |thing: &&Thing| matches!(thing.role, Role::Waystone | Role::Switch(Trigger::Crystal | Trigger::Timer, _));
        self.ray(from, direction).find_map(|cell| self.level.things_at(cell).find(is_target))
    }

    /// Where a player ends up after walking into a cell, which may hold a warp.
    fn destination(&self, cell: IVec2) -> IVec2 {
        for thing in self.level.things_at(cell) {
            if let Role::Warp(_, to) = thing.role {
                return to;
            }
        }
        cell
    }

    /// The rooms in which the player can use a waystone.
    fn waystone_rooms(&self) -> BTreeSet<[i32; 2]> {
        if !self.lantern {
            return BTreeSet::new();
        }
        let waystones = self.level.things.iter().filter(|thing| thing.role == Role::Waystone);
        waystones.map(|waystone| waystone.room().to_array()).collect()
    }

    /// Visits the cells within `bounds`, the nearest first, until one is a goal.
    pub fn search(&self, from: IVec2, bounds: Rect, mut is_goal: impl FnMut(IVec2) -> bool) -> Search {
        let mut steps = BTreeMap::from([(from.to_array(), None)]);
        let waystone_rooms = self.waystone_rooms();
        let mut teleporters = self.level.teleporters.as_slice();
        let successors = |&cell: &IVec2| {
            let mut moves = Vec::new();
            for direction in DIRECTIONS {
                let neighbour = cell + direction;
                if self.is_open(neighbour) {
                    moves.push((self.destination(neighbour), Move::Walk(direction)));
                    if self.level.is_teleporter(neighbour) {
                        // The first teleporter leads to all the others, so they are added only once.
                        let exits = std::mem::take(&mut teleporters);
                        moves.extend(exits.iter().map(|exit| (CELLS.at(*exit), Move::Walk(direction))));
                    }
                }
                if waystone_rooms.contains(&room_of(cell).to_array())
                    && let Some(target) = self.lantern_target(cell, direction)
                    && target.role == Role::Waystone
                {
                    moves.push((target.cell, Move::Lantern(direction)));
                }
            }
            let mut found = Vec::new();
            for (next, action) in moves {
                if steps.len() < MAX_CELLS && bounds.contains(CELLS.center(next)) {
                    steps.entry(next.to_array()).or_insert(Some(Step { from: cell, action }));
                    found.push(next);
                }
            }
            found
        };
        let goal = bfs_reach(from, successors).find(|&cell| is_goal(cell));
        Search { steps, goal }
    }
}
