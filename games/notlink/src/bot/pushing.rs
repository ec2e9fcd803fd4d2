//! Works out how to get a room's blocks onto its plates.

use super::Moment;
use crate::level::{CELLS, ROOMS, Role, Trigger, room_cells};
use quintet_core::IVec2;
use quintet_core::lattice::WAYS;
use quintet_core::lattice::flood;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

const MOST_POSITIONS: usize = 30_000;

type Cell = [i32; 2];
/// The blocks in order, and the first of the cells that the player can walk to.
type Position = (Vec<Cell>, Cell);
/// A block, and the way to push it.
type Push = (IVec2, IVec2);

/// The next push in each position that has been thought about.
#[derive(Clone, Debug, Default)]
pub struct Solutions(BTreeMap<Position, Option<Push>>);

fn walk(floor: &BTreeSet<Cell>, blocks: &[Cell], from: Cell) -> BTreeSet<Cell> {
    let is_open = |cell: IVec2| floor.contains(&cell.to_array()) && !blocks.contains(&cell.to_array());
    flood(from.into(), is_open).map(|cell| cell.to_array()).collect()
}

impl Solutions {
    /// None if the plates are as good as covered, or cannot be.
    pub fn next(&mut self, now: &Moment) -> Option<Push> {
        let (game, level, room) = (now.game, now.level, now.game.visit.room);
        let plates: Vec<Cell> = now.unsolved(Trigger::Plate).map(|plate| plate.cell.to_array()).collect();
        let mut blocks: Vec<Cell> =
            game.blocks.iter().filter(|it| ROOMS.at(it.place.now) == room).map(|it| it.cell.to_array()).collect();
        blocks.sort_unstable();
        if plates.is_empty() || blocks.is_empty() {
            return None;
        }
        let is_floor = |cell: &IVec2| {
            !level.blocks_at(*cell).movement
                && level.things_at(*cell).all(|it| !game.blocks(it).movement && !matches!(it.role, Role::Warp(..)))
        };
        let floor: BTreeSet<Cell> = room_cells(room).filter(is_floor).map(|cell| cell.to_array()).collect();
        let takes: BTreeSet<Cell> =
            floor.iter().copied().filter(|cell| game.takes_block(level, (*cell).into())).collect();
        let position = |blocks: Vec<Cell>, player| {
            let first = walk(&floor, &blocks, player).first().copied().unwrap_or(player);
            (blocks, first)
        };
        let start = position(blocks, CELLS.at(now.here).to_array());
        if let Some(push) = self.0.get(&start) {
            return *push;
        }
        // The player can stand on one plate, and enemies on any that there are too few blocks for.
        let spare = plates.len().saturating_sub(start.0.len()).max(1);
        let mut before = BTreeMap::from([(start.clone(), None)]);
        let mut open = VecDeque::from([start.clone()]);
        self.0.insert(start.clone(), None);
        while let Some(mut at) = open.pop_front().filter(|_| before.len() < MOST_POSITIONS) {
            let reached = walk(&floor, &at.0, at.1);
            let bare: Vec<_> = plates.iter().filter(|plate| !at.0.contains(plate)).collect();
            if bare.is_empty() || bare.len() <= spare && bare.iter().any(|plate| reached.contains(*plate)) {
                while let Some(Some((earlier, push))) = before.remove(&at) {
                    self.0.insert(Position::clone(&earlier), Some(push));
                    at = earlier;
                }
                break;
            }
            for (index, way) in (0..at.0.len()).flat_map(|index| WAYS.map(|way| (index, way))) {
                let (block, mut blocks) = (IVec2::from(at.0[index]), at.0.clone());
                let to = (block + way).to_array();
                if reached.contains(&(block - way).to_array()) && takes.contains(&to) && !blocks.contains(&to) {
                    blocks[index] = to;
                    blocks.sort_unstable();
                    let next = position(blocks, block.to_array());
                    before.entry(next.clone()).or_insert_with(|| {
                        open.push_back(next);
                        Some((at.clone(), (block, way)))
                    });
                }
            }
        }
        self.0[&start]
    }
}
