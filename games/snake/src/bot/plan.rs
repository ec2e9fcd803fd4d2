//! Plans the bot's route over the ground.

use crate::map::{APPLE, CELLS, DIRECTIONS, GOAL, MINE, Map, RAMPS, WALL};
use quintet_core::{IVec2, Vec2};
use std::collections::BTreeSet;

/// The distance between two waypoints.
pub const WAYPOINT_SPACING: f32 = 0.2;
/// On a map with more apples than this, the bot goes straight to the goal.
const MAX_APPLES: u32 = 100;

/// The waypoints of a route that visits the apples and ends at the goal. `emptied` is the cells whose item is gone.
pub fn waypoints(map: &Map, start: IVec2, emptied: &BTreeSet<[i32; 2]>) -> Vec<Vec2> {
    let cells = route_cells(map, start, emptied);
    let mut waypoints = Vec::new();
    for (&from, &to) in cells.iter().zip(cells.iter().skip(1)) {
        let from = CELLS.center(from);
        let to = CELLS.center(to);
        let steps = (from.distance(to) / WAYPOINT_SPACING).round() as u32;
        waypoints.extend((1..=steps).map(|step| from.lerp(to, step as f32 / steps as f32)));
    }
    waypoints
}

/// The cells of the route. It always goes to the nearest apple next.
fn route_cells(map: &Map, start: IVec2, emptied: &BTreeSet<[i32; 2]>) -> Vec<IVec2> {
    let leads_to_goal = map.leads_to(GOAL);
    let mut cells = vec![start];
    let mut end = start;
    let mut eaten = emptied.clone();
    for _ in 0..apples_wanted(map, start) {
        let is_good_apple = |coords: IVec2| {
            map.has(coords, APPLE)
                && !is_cornered(map, coords)
                && !eaten.contains(&coords.to_array())
                && (leads_to_goal[map.index(coords)] || !map.has_goal)
        };
        let Some(leg) = map.route(end, is_good_apple) else { break };
        if crosses_mine(map, &leg) {
            break;
        }
        eaten.extend(leg.iter().map(IVec2::to_array));
        end = leg.last().copied().unwrap_or(end);
        cells.extend(leg.into_iter().skip(1));
    }
    cells.extend(route_to_goal(map, end).into_iter().skip(1));
    cells
}

fn apples_wanted(map: &Map, start: IVec2) -> u32 {
    if map.apples <= MAX_APPLES {
        map.apples
    } else if crosses_mine(map, &route_to_goal(map, start)) {
        // The snake needs one point to survive a mine that it cannot avoid.
        1
    } else {
        0
    }
}

fn route_to_goal(map: &Map, from: IVec2) -> Vec<IVec2> {
    map.route(from, |coords| map.has(coords, GOAL)).unwrap_or_default()
}

fn crosses_mine(map: &Map, route: &[IVec2]) -> bool {
    route.iter().any(|&coords| map.has(coords, MINE))
}

/// Whether a cell is next to both a ramp and a wall. The snake has no room to turn there.
fn is_cornered(map: &Map, coords: IVec2) -> bool {
    let is_next_to = |things: u8| DIRECTIONS.iter().any(|&direction| map.has(coords + direction, things));
    is_next_to(RAMPS) && is_next_to(WALL)
}
