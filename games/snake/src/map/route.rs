//! Finds where the snake can go without leaving the ground.

use super::flags::{GOAL, MINE, RAMPS, WALL};
use super::{Cell, DIRECTIONS, Map};
use pathfinding::directed::dijkstra::dijkstra_reach;
use quintet_core::{IVec2, tile_grid};
use std::collections::BTreeMap;

const STRAIGHT_COST: u32 = 10;
const DIAGONAL_COST: u32 = 14;
/// The extra cost of a cell that is next to a wall, a mine, a cliff or the edge of the map.
const NEAR_OBSTACLE_COST: u32 = 12;
/// The extra cost of crossing a ramp sideways.
const ACROSS_RAMP_COST: u32 = 200;
const MINE_COST: u32 = 100_000;

impl Map {
    /// Whether the snake can move from a cell to its neighbour. It can go up a level only from the top of a ramp.
    pub fn can_step(&self, from: IVec2, direction: IVec2) -> bool {
        let Some(here) = self.get(from) else { return false };
        let Some(next) = self.get(from + direction) else { return false };
        let climbs = here.is_ramp_top() && here.uphill() == Some(direction);
        let highest_level = if climbs { here.level + 1 } else { here.level };
        !here.has(WALL) && !next.has(WALL) && next.level <= highest_level
    }

    /// For each cell, whether the snake can get from it to a cell with any of these flags.
    pub fn leads_to(&self, things: u8) -> Vec<bool> {
        let mut leads: Vec<bool> = self.cells.iter().map(|cell| cell.has(things) && !cell.has(WALL)).collect();
        let mut open: Vec<IVec2> = self.all_coords().filter(|&coords| leads[self.index(coords)]).collect();
        while let Some(coords) = open.pop() {
            for direction in DIRECTIONS {
                let from = coords - direction;
                if self.can_step(from, direction) && !leads[self.index(from)] {
                    leads[self.index(from)] = true;
                    open.push(from);
                }
            }
        }
        leads
    }

    /// A diagonal step needs a square of four cells that are on one level and have no obstacle.
    fn can_step_diagonally(&self, from: IVec2, direction: IVec2, level: u8) -> bool {
        let is_flat = |cell: Cell| !cell.has(WALL | MINE | RAMPS) && cell.level == level;
        let square = [from, from + direction, from + direction.with_x(0), from + direction.with_y(0)];
        square.into_iter().all(|coords| self.get(coords).is_some_and(is_flat))
    }

    fn is_near_obstacle(&self, coords: IVec2, cell: Cell) -> bool {
        let is_obstacle = |other: Cell| {
            let is_cliff = other.level != cell.level && !cell.has(RAMPS) && !other.has(RAMPS);
            other.has(WALL | MINE) || is_cliff
        };
        tile_grid::cells(coords - 1, coords + 1).any(|neighbor| self.get(neighbor).is_none_or(is_obstacle))
    }

    /// The cost of a step, or `None` if the snake cannot make it.
    fn step_cost(&self, from: IVec2, direction: IVec2) -> Option<u32> {
        let here = self.get(from)?;
        let next = self.get(from + direction)?;
        let is_diagonal = direction.x != 0 && direction.y != 0;
        let mut cost = if is_diagonal && self.can_step_diagonally(from, direction, here.level) {
            DIAGONAL_COST
        } else if !is_diagonal && self.can_step(from, direction) {
            STRAIGHT_COST
        } else {
            return None;
        };
        if self.is_near_obstacle(from + direction, next) {
            cost += NEAR_OBSTACLE_COST;
        }
        let is_crossed = |cell: Cell| cell.uphill().is_some_and(|uphill| uphill.dot(direction) == 0);
        if is_crossed(here) || is_crossed(next) {
            cost += ACROSS_RAMP_COST;
        }
        if next.has(MINE) {
            cost += MINE_COST;
        }
        Some(cost)
    }

    /// The cells that the snake can step to from a cell, each with its cost. A race ends at a goal, so that has none.
    fn steps_from(&self, coords: IVec2) -> Vec<(IVec2, u64)> {
        if self.has(coords, GOAL) {
            return Vec::new();
        }
        let directions = tile_grid::cells(-IVec2::ONE, IVec2::ONE).filter(|direction| *direction != IVec2::ZERO);
        directions
            .filter_map(|direction| Some((coords + direction, self.step_cost(coords, direction)?.into())))
            .collect()
    }

    /// The cheapest route from a cell to any cell that is `wanted`, with both ends. It never passes through a goal.
    ///
    /// Many routes cost the same. The lowest coordinates win each tie, so the result does not depend on the search's order.
    pub fn route(&self, from: IVec2, wanted: impl Fn(IVec2) -> bool) -> Option<Vec<IVec2>> {
        let mut costs = BTreeMap::new();
        let mut nearest = None;
        for reached in dijkstra_reach(&from, |&coords| self.steps_from(coords)) {
            let key = reached.node.to_array();
            if nearest.is_some_and(|(cost, _)| cost < reached.total_cost) {
                break;
            }
            costs.insert(key, reached.total_cost);
            if wanted(reached.node) && nearest.is_none_or(|(_, other)| key < other) {
                nearest = Some((reached.total_cost, key));
            }
        }

        let step_back = |&to: &IVec2| {
            let leads_here = |before: &IVec2| {
                let step = costs.get(&before.to_array()).and_then(|cost| costs[&to.to_array()].checked_sub(*cost));
                step.is_some_and(|cost| self.steps_from(*before).contains(&(to, cost)))
            };
            tile_grid::cells(to - 1, to + 1).filter(leads_here).min_by_key(IVec2::to_array)
        };
        let (_, end) = nearest?;
        let mut route: Vec<IVec2> = std::iter::successors(Some(end.into()), step_back).collect();
        route.reverse();
        Some(route)
    }
}
