//! A breadth-first search over the cells that a player can get to. The bot and `check` both use it.

use super::terrain::Terrain;
use super::{CELLS, Role, room_of};
use quintet_core::tile_grid::DIRECTIONS;
use quintet_core::{IVec2, Rect};
use std::collections::{BTreeMap, VecDeque};

/// The most cells that a search visits.
pub(super) const MAX_CELLS: usize = 60_000;

/// How a player gets from one place to another. Each holds the direction that they face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// By walking, perhaps into a warp.
    Walk(IVec2),
    /// By shining the lantern at a waystone.
    Lantern(IVec2),
    /// By throwing the hook at a mooring or a lever.
    Hook(IVec2),
    /// By striking a lever with the sword.
    Strike(IVec2),
}

/// A cell at a tide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    cell: [i32; 2],
    is_tide_high: bool,
}

impl Place {
    /// A cell at a tide.
    pub fn new(cell: IVec2, is_tide_high: bool) -> Self {
        Self { cell: cell.to_array(), is_tide_high }
    }

    /// Its cell.
    pub fn cell(self) -> IVec2 {
        self.cell.into()
    }
}

/// One step of a route.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// Where it starts.
    pub from: Place,
    /// What the player does there.
    pub action: Move,
}

/// The result of a search.
#[derive(Clone, Default)]
pub struct Search {
    /// The places that were reached, each with the step that led to it. The start has no step.
    steps: BTreeMap<Place, Option<Step>>,
    /// The nearest goal, if one was reached.
    pub goal: Option<Place>,
}

impl Search {
    /// Whether the search reached a cell, at either tide.
    pub fn reached(&self, cell: IVec2) -> bool {
        self.steps.range(Place::new(cell, false)..=Place::new(cell, true)).next().is_some()
    }

    /// How many places the search reached.
    pub fn place_count(&self) -> usize {
        self.steps.len()
    }

    /// The places in an area that the search reached.
    pub(super) fn places_in(&self, area: Rect) -> impl Iterator<Item = Place> {
        let first = Place::new(CELLS.at(area.min), false);
        let last = Place::new(CELLS.at(area.max), true);
        let columns = self.steps.range(first..=last).map(|(place, _)| *place);
        columns.filter(move |place| area.contains(CELLS.center(place.cell())))
    }

    /// The steps that lead to a place, in reverse order.
    pub fn route_to(&self, place: Place) -> Vec<Step> {
        let step_to = |place: Place| self.steps.get(&place).copied().flatten();
        std::iter::successors(step_to(place), |step| step_to(step.from)).collect()
    }
}

impl Terrain<'_> {
    /// Where a player ends up after walking into a cell, which may hold a warp. The tide falls in a new kind of room.
    fn destination(&self, from: Place, mut cell: IVec2) -> Place {
        for thing in self.level.things_at(cell) {
            if let Role::Warp(_, to) = thing.role {
                cell = to;
                break;
            }
        }
        let theme = |cell| self.level.theme(room_of(cell));
        Place::new(cell, from.is_tide_high && theme(cell) == theme(from.cell()))
    }

    /// The moves that a tool or a lever allows in one direction.
    fn add_special_moves(&self, from: Place, direction: IVec2, moves: &mut Vec<(Place, Move)>) {
        let Place { is_tide_high, .. } = from;
        let cell = from.cell();
        let has = |cell: IVec2, role: Role| self.level.things_at(cell).any(|thing| thing.role == role);
        if self.means.lantern
            && let Some(target) = self.lantern_target(cell, direction)
            && target.role == Role::Waystone
        {
            moves.push((Place::new(target.cell, is_tide_high), Move::Lantern(direction)));
        }
        let turned = Place::new(cell, !is_tide_high);
        if has(cell + direction, Role::Lever) && self.is_open(cell, !is_tide_high) {
            moves.push((turned, Move::Strike(direction)));
        }
        if self.means.hook
            && let Some(target) = self.hook_target(cell, direction)
        {
            if has(target, Role::Mooring) && self.is_open(target - direction, is_tide_high) {
                moves.push((Place::new(target - direction, is_tide_high), Move::Hook(direction)));
            } else if has(target, Role::Lever) && self.is_open(cell, !is_tide_high) {
                moves.push((turned, Move::Hook(direction)));
            }
        }
    }

    /// Visits the cells within `bounds`, the nearest first, until one is a goal.
    pub fn search(&self, from: IVec2, bounds: Rect, is_goal: impl FnMut(IVec2) -> bool) -> Search {
        let start = Place::new(from, self.means.is_tide_high);
        let mut search = Search { steps: BTreeMap::from([(start, None)]), goal: None };
        self.resume(&mut search, VecDeque::from([start]), bounds, is_goal);
        search
    }

    /// Goes on with a search from some places that it has reached, as after a door has opened beside them.
    pub(super) fn resume(
        &self,
        search: &mut Search,
        mut queue: VecDeque<Place>,
        bounds: Rect,
        mut is_goal: impl FnMut(IVec2) -> bool,
    ) {
        let mut teleporters = self.level.teleporters.as_slice();
        let mut moves = Vec::new();
        while let Some(from) = queue.pop_front() {
            let cell = from.cell();
            if is_goal(cell) {
                search.goal = Some(from);
                return;
            }
            let has_special_moves = self.level.rooms_with_special_moves.contains(&room_of(cell).to_array());
            for direction in DIRECTIONS {
                let neighbour = cell + direction;
                if self.is_open(neighbour, from.is_tide_high) {
                    moves.push((self.destination(from, neighbour), Move::Walk(direction)));
                    if !teleporters.is_empty() && self.level.is_teleporter(neighbour) {
                        // The first teleporter leads to all the others, so they are added only once.
                        let exits = std::mem::take(&mut teleporters).iter().map(|exit| CELLS.at(*exit));
                        moves.extend(exits.map(|exit| (Place::new(exit, from.is_tide_high), Move::Walk(direction))));
                    }
                }
                if has_special_moves {
                    self.add_special_moves(from, direction, &mut moves);
                }
            }
            for (next, action) in moves.drain(..) {
                let is_allowed = search.steps.len() < MAX_CELLS && bounds.contains(CELLS.center(next.cell()));
                if is_allowed && !search.steps.contains_key(&next) {
                    search.steps.insert(next, Some(Step { from, action }));
                    queue.push_back(next);
                }
            }
        }
    }
}
