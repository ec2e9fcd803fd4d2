//! Chooses where the snake starts on a map that does not say.

use super::flags::{GOAL, MINE, WALL};
use super::{Cell, DIRECTIONS, Ground, Map, Spawn};
use quintet_core::{IVec2, ivec2};
use std::cmp::Reverse;

const DEFAULT_START: Spawn = Spawn { coords: ivec2(20, 5), direction: ivec2(0, 1) };
/// The default start is used if it has at least this many free cells in a line.
const DEFAULT_START_ROOM: usize = 3;
/// With this many free cells in a line, a low level matters more than further room.
const ENOUGH_ROOM: usize = 4;
/// Free cells beyond this number are not counted.
const MAX_ROOM: i32 = 12;

/// How good a start is. A greater value is better, and an earlier field matters more than a later one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    leads_to_goal: bool,
    room_up_to_enough: usize,
    level: Reverse<u8>,
    room: usize,
}

impl Map {
    /// The default start if it is free, or else the first of the best starts.
    pub(super) fn choose_start(&self) -> Option<Spawn> {
        if self.room_ahead(DEFAULT_START) >= DEFAULT_START_ROOM {
            return Some(DEFAULT_START);
        }
        let leads_to_goal = self.leads_to(GOAL);
        let rank = |start: Spawn| {
            let index = self.index(start.coords);
            let room = self.room_ahead(start);
            Rank {
                leads_to_goal: leads_to_goal[index],
                room_up_to_enough: room.min(ENOUGH_ROOM),
                level: Reverse(self.cells[index].level),
                room,
            }
        };
        let starts = self.all_coords().flat_map(|coords| DIRECTIONS.map(|direction| Spawn { coords, direction }));
        // `max_by_key` would return the last of several equal starts.
        starts.filter(|&start| self.room_ahead(start) > 0).min_by_key(|&start| Reverse(rank(start)))
    }

    /// How many free cells lie in a straight line from a start, including its own cell.
    fn room_ahead(&self, start: Spawn) -> usize {
        let is_bare = |cell: Cell| !cell.has(WALL | MINE | GOAL) && cell.ground != Ground::Sea;
        let is_free = |coords: IVec2| self.get(coords).is_some_and(is_bare);
        let can_enter =
            |coords: IVec2| coords == start.coords || self.can_step(coords - start.direction, start.direction);
        let line = (0..MAX_ROOM).map(|step| start.coords + start.direction * step);
        line.take_while(|&coords| is_free(coords) && can_enter(coords)).count()
    }
}
