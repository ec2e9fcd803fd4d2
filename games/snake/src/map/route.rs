//! Where the snake can get to without leaving the ground.

use super::{GOAL, MINE, Map, RAMPS, WALL, WAYS};
use quintet_core::{IVec2, lattice};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

impl Map {
    /// Whether it can go from a cell to the next: on the level, down, or up from the top of a ramp.
    pub fn can_step(&self, from: IVec2, way: IVec2) -> bool {
        let Some((here, there)) = self.get(from).zip(self.get(from + way)) else { return false };
        !here.has(WALL)
            && !there.has(WALL)
            && there.level <= here.level + u8::from(here.is_summit() && here.uphill() == Some(way))
    }

    /// For each cell, whether some thing can be reached from it.
    pub fn leads_to(&self, things: u8) -> Vec<bool> {
        let mut leads: Vec<bool> = self.cells.iter().map(|cell| cell.has(things) && !cell.has(WALL)).collect();
        let mut open: Vec<IVec2> = self.places().filter(|place| leads[self.index(*place)]).collect();
        while let Some(place) = open.pop() {
            for way in WAYS.into_iter().filter(|way| self.can_step(place - way, *way)) {
                open.extend((!std::mem::replace(&mut leads[self.index(place - way)], true)).then_some(place - way));
            }
        }
        leads
    }

    /// What a step costs, if it can be made. Routes keep clear of mines and walls, and meet ramps straight on.
    fn toll(&self, from: IVec2, way: IVec2) -> Option<u32> {
        let (here, there) = (self.get(from)?, self.get(from + way)?);
        let is_plain =
            |place| self.get(place).is_some_and(|cell| !cell.has(WALL | MINE | RAMPS) && cell.level == here.level);
        let slants = way.x != 0 && way.y != 0;
        let open = if slants {
            [from, from + way, from + way.with_x(0), from + way.with_y(0)].into_iter().all(is_plain)
        } else {
            self.can_step(from, way)
        };
        let hems_in = |place: &IVec2| {
            self.get(*place).is_none_or(|cell| {
                cell.has(WALL | MINE) || cell.level != there.level && !there.has(RAMPS) && !cell.has(RAMPS)
            })
        };
        let askew = [here, there].iter().any(|cell| cell.uphill().is_some_and(|uphill| uphill.dot(way) == 0));
        let cramped = lattice::cells(from + way - 1, from + way + 1).any(|place| hems_in(&place));
        open.then_some(
            if slants { 14 } else { 10 }
                + 12 * u32::from(cramped)
                + 200 * u32::from(askew)
                + 100_000 * u32::from(there.has(MINE)),
        )
    }

    /// The cheapest cells from one to the nearest that is `wanted`, both included. It crosses no goal on the way.
    pub fn route(&self, from: IVec2, wanted: impl Fn(IVec2) -> bool) -> Option<Vec<IVec2>> {
        let mut reached = BTreeMap::new();
        let mut open = BinaryHeap::from([Reverse((0_u64, from.to_array(), None))]);
        while let Some(Reverse((cost, key, before))) = open.pop() {
            let place = IVec2::from(key);
            if reached.contains_key(&key) {
                continue;
            }
            reached.insert(key, before);
            if wanted(place) {
                let back: Vec<IVec2> = std::iter::successors(Some(key), |key| reached[key]).map(IVec2::from).collect();
                return Some(back.into_iter().rev().collect());
            }
            let ways = lattice::cells(-IVec2::ONE, IVec2::ONE).filter(|way| {
                !reached.contains_key(&(place + way).to_array()) && self.get(place).is_some_and(|cell| !cell.has(GOAL))
            });
            open.extend(ways.filter_map(|way| {
                Some(Reverse((cost + u64::from(self.toll(place, way)?), (place + way).to_array(), Some(key))))
            }));
        }
        None
    }
}
