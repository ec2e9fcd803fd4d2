//! Works out how to push or pull a room's blocks onto its plates.

use super::Situation;
use crate::level::terrain::HOOK_CELLS;
use crate::level::{CELLS, Loot, ROOMS, Role, Trigger, room_cells};
use pathfinding::directed::bfs::bfs;
use quintet_core::IVec2;
use quintet_core::tile_grid::{DIRECTIONS, flood};
use std::collections::{BTreeMap, BTreeSet};

/// The most positions that one search looks at.
const MAX_POSITIONS: usize = 30_000;

/// A cell in a form that can be sorted.
type Cell = [i32; 2];

/// One state of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Position {
    /// The blocks, sorted.
    blocks: Vec<Cell>,
    /// The lowest cell that the player can walk to. So walking without pushing does not change the position.
    player: Cell,
}

impl Position {
    fn new(floor: &BTreeSet<Cell>, mut blocks: Vec<Cell>, player: Cell) -> Self {
        blocks.sort_unstable();
        let player = walkable_cells(floor, &blocks, player).first().copied().unwrap_or(player);
        Self { blocks, player }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Push {
    /// Where the player stands.
    pub from: IVec2,
    /// The way that they face.
    pub direction: IVec2,
    /// Whether it is done with the hook.
    pub is_pull: bool,
}

#[derive(Clone, Debug, Default)]
pub struct PushSolver {
    /// The next push in each position that has been searched.
    known: BTreeMap<Position, Option<Push>>,
}

/// The parts of a puzzle that do not move.
struct Puzzle {
    plates: Vec<Cell>,
    /// The cells that the player can stand in.
    floor: BTreeSet<Cell>,
    /// The cells that a block can lie in.
    block_floor: BTreeSet<Cell>,
    /// The cells that the hook can cross. There are none in a room that does not need it.
    airways: BTreeSet<Cell>,
}

fn walkable_cells(floor: &BTreeSet<Cell>, blocks: &[Cell], from: Cell) -> BTreeSet<Cell> {
    let is_open = |cell: IVec2| floor.contains(&cell.to_array()) && !blocks.contains(&cell.to_array());
    flood(from.into(), is_open).map(|cell| cell.to_array()).collect()
}

impl PushSolver {
    /// The next push, or `None` if no push is needed or the puzzle cannot be solved.
    pub fn next_push(&mut self, now: &Situation) -> Option<Push> {
        let Situation { game, level, .. } = *now;
        let room = game.visit.room;
        let plates: Vec<Cell> = now.unsolved_switches(Trigger::Plate).map(|plate| plate.cell.to_array()).collect();
        let in_room = game.blocks.iter().filter(|block| ROOMS.at(block.place.now) == room);
        let blocks: Vec<Cell> = in_room.map(|block| block.cell.to_array()).collect();
        if plates.is_empty() || blocks.is_empty() {
            return None;
        }
        let is_floor = |cell: &IVec2| {
            let mut things = level.things_at(*cell);
            !level.tile_blocking_at(*cell).movement
                && things.all(|thing| !game.blocking_of(thing).movement && !matches!(thing.role, Role::Warp(..)))
        };
        let floor: BTreeSet<Cell> = room_cells(room).filter(is_floor).map(|cell| cell.to_array()).collect();
        let block_floor = floor.iter().copied().filter(|cell| game.can_hold_block(level, (*cell).into())).collect();
        let start = Position::new(&floor, blocks, CELLS.at(now.here).to_array());
        if !self.known.contains_key(&start) {
            let needs_hook = level.needs(room).any(|tool| tool == Loot::Hook);
            let is_airway = |cell: &Cell| start.blocks.contains(cell) || game.terrain(level).is_airway((*cell).into());
            let airways =
                room_cells(room).map(|cell| cell.to_array()).filter(|cell| needs_hook && is_airway(cell)).collect();
            self.solve(&Puzzle { plates, floor, block_floor, airways }, &start);
        }
        self.known[&start]
    }

    /// Finds the solution with the fewest pushes, and stores each push of it.
    fn solve(&mut self, puzzle: &Puzzle, start: &Position) {
        let mut positions_seen = 0;
        let successors = |position: &Position| {
            positions_seen += 1;
            let pushes = if positions_seen < MAX_POSITIONS { puzzle.pushes(position) } else { Vec::new() };
            pushes.into_iter().map(|(_, next)| next)
        };
        let solution = bfs(start, successors, |position| puzzle.is_solved(position)).unwrap_or_default();
        self.known.insert(start.clone(), None);
        for [position, next] in solution.array_windows() {
            let push = puzzle.pushes(position).into_iter().find(|(_, result)| result == next);
            self.known.insert(position.clone(), push.map(|(push, _)| push));
        }
    }
}

impl Puzzle {
    fn is_solved(&self, position: &Position) -> bool {
        // The player can stand on one plate, and enemies on any that there are too few blocks for.
        let max_bare_plates = self.plates.len().saturating_sub(position.blocks.len()).max(1);
        let bare: Vec<_> = self.plates.iter().filter(|plate| !position.blocks.contains(plate)).collect();
        let can_reach_plate = || {
            let walkable = walkable_cells(&self.floor, &position.blocks, position.player);
            bare.iter().any(|plate| walkable.contains(*plate))
        };
        bare.is_empty() || (bare.len() <= max_bare_plates && can_reach_plate())
    }

    /// Each push that the player can make, with the position that it leads to.
    fn pushes(&self, position: &Position) -> Vec<(Push, Position)> {
        let walkable = walkable_cells(&self.floor, &position.blocks, position.player);
        let mut pushes = Vec::new();
        for (index, &cell) in position.blocks.iter().enumerate() {
            let block = IVec2::from(cell);
            let is_free = |cell: IVec2| !position.blocks.contains(&cell.to_array());
            let mut add = |push: Push, to: IVec2| {
                if walkable.contains(&push.from.to_array()) && self.block_floor.contains(&to.to_array()) && is_free(to)
                {
                    let mut blocks = position.blocks.clone();
                    blocks[index] = to.to_array();
                    pushes.push((push, Position::new(&self.floor, blocks, push.from.to_array())));
                }
            };
            for direction in DIRECTIONS {
                add(Push { from: block - direction, direction, is_pull: false }, block + direction);
                let rope = (1..HOOK_CELLS as i32).map(|length| block - direction * length);
                for to in rope.take_while(|cell| self.airways.contains(&cell.to_array()) && is_free(*cell)) {
                    add(Push { from: to - direction, direction, is_pull: true }, to);
                }
            }
        }
        pushes
    }
}
