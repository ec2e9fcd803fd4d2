//! Finds the cheapest way through the next second.
//!
//! The ship moves by whole steps, so its future is a grid of ticks and places. Every shot, diver and beam is followed
//! along its path, and makes the cells that it touches costly. So does distance from the goal.

use super::sight::Sight;
use crate::FIELD;
use crate::arcade::rules::{SHIP_MARGIN, SHIP_Y, SHOT_RADIUS};
use quintet_core::{Least, Rect, Rng, Vec2, ivec2};

/// How many ticks ahead the bot looks.
const HORIZON: usize = 64;
/// The costs of one tick: of being hit, of being within the skill's margin of that, and of each pixel from the goal.
const HIT_COST: f32 = 5000.0;
const NEAR_MISS_COST: f32 = 100.0;
const DISTANCE_COST: f32 = 0.01;
/// Of two equal plans, the one that moves less wins.
const MOVE_COST: f32 = 0.01;

struct Grid {
    /// The places that the ship can reach, from left to right.
    places: Vec<f32>,
    /// The index of the place where it is.
    start: usize,
    /// For each tick from the next one, the cost of being at each place.
    costs: Vec<Vec<f32>>,
}

/// The move to make now: -1, 0 or 1. `lapse_seed` picks the threats that the bot fails to notice.
pub fn choose_move(sight: &Sight, goal: f32, lapse_seed: u64) -> f32 {
    let mut grid = Grid::new(sight, goal);
    let notices = |group: i32, id: u32| !Rng::at(ivec2(group, id as i32), lapse_seed).chance(sight.skill.overlook);
    let shots: Vec<_> = sight.seen.shots.iter().filter(|shot| notices(0, shot.id)).collect();
    let fleet = &sight.seen.fleet;
    let first_unsafe_tick = (sight.ship().protected_ticks() as usize).saturating_sub(1);
    for tick in first_unsafe_tick..HORIZON {
        let ahead = sight.delay + (tick + 1) as f32;
        for shot in &shots {
            let to = shot.position.now + shot.velocity * ahead;
            grid.add_threat(sight, tick, Rect::spanning(to - shot.velocity, to).grown(SHOT_RADIUS));
        }
        for danger in fleet.dangers(sight.tuning, fleet.clock + ahead) {
            // An alien's id is used again in each wave, and a lapse should not be.
            if notices(1 + sight.game.route.waves_done as i32, danger.id) {
                grid.add_threat(sight, tick, danger.bounds);
            }
        }
    }
    grid.best_first_move()
}

impl Grid {
    fn new(sight: &Sight, goal: f32) -> Self {
        let x = sight.ship_x();
        let steps_within = |distance: f32| ((distance / sight.step()) as usize).min(HORIZON);
        let start = steps_within(x - SHIP_MARGIN);
        let end = start + steps_within(FIELD.x - SHIP_MARGIN - x);
        let places: Vec<f32> = (0..=end).map(|index| x + (index as f32 - start as f32) * sight.step()).collect();
        let distance_cost = |place: &f32| ((place - goal).abs() - sight.skill.dead_zone).max(0.0) * DISTANCE_COST;
        let costs = vec![places.iter().map(distance_cost).collect::<Vec<f32>>(); HORIZON];
        Self { places, start, costs }
    }

    fn add_threat(&mut self, sight: &Sight, tick: usize, bounds: Rect) {
        let hit = bounds.grown_by(sight.tuning.fighter.size / 2.0);
        let near_miss = hit.grown(sight.skill.margin);
        if !(near_miss.min.y..=near_miss.max.y).contains(&SHIP_Y) {
            return;
        }
        // If a hit cannot be avoided, a later one is better, since its cause may yet be shot down.
        let urgency = 2.0 - tick as f32 / HORIZON as f32;
        for (&x, cost) in self.places.iter().zip(&mut self.costs[tick]) {
            let ship = Vec2::new(x, SHIP_Y);
            if hit.contains(ship) {
                *cost += HIT_COST * urgency;
            } else if near_miss.contains(ship) {
                *cost += NEAR_MISS_COST;
            }
        }
    }

    /// Works back from the last tick, adding to each cell the cost of the best way on from it.
    fn best_first_move(mut self) -> f32 {
        for tick in (1..HORIZON).rev() {
            for place in 0..self.places.len() {
                let (_, onward) = best_move(&self.costs[tick], place);
                self.costs[tick - 1][place] += onward;
            }
        }
        best_move(&self.costs[0], self.start).0
    }
}

/// The cheapest move from a place, with its cost. `costs` are those of the tick after.
fn best_move(costs: &[f32], place: usize) -> (f32, f32) {
    let stay = (0.0, costs[place]);
    let left = (-1.0, costs[place.saturating_sub(1)] + MOVE_COST);
    let right = (1.0, costs[(place + 1).min(costs.len() - 1)] + MOVE_COST);
    [stay, left, right].into_iter().least(|&(_, cost)| cost).unwrap_or(stay)
}
