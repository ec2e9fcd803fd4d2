//! Finds the cheapest way through the next second.
//!
//! The ship moves by whole steps, so its future is a grid of ticks and places. Every shot, diver and beam is followed
//! along its path, and makes the cells that it touches costly. So does distance from the goal.

use super::sight::Sight;
use crate::FIELD;
use crate::arcade::rules::{SHIP_MARGIN, SHIP_Y, SHOT_RADIUS};
use quintet_core::{Rect, Rng, ivec2, vec2};

/// How many ticks ahead the bot looks.
const HORIZON: usize = 64;
/// The costs of one tick: of being hit, of being within the skill's margin of that, and of each pixel from the goal.
const HIT_COST: f32 = 5000.0;
const NEAR_MISS_COST: f32 = 100.0;
const DISTANCE_COST: f32 = 0.01;
/// Of two equal plans, the one that moves less wins.
const MOVE_COST: f32 = 0.01;

/// Something that would hit a ship, on one tick from the next.
struct Threat {
    tick: usize,
    /// Where the ship's centre must not be.
    bounds: Rect,
}

struct Grid {
    /// The places that the ship can reach, from left to right.
    places: Vec<f32>,
    /// The index of the place where it is.
    start: usize,
    /// For each tick from the next one, the cost of being at each place.
    costs: Vec<f32>,
}

/// The move to make now: -1, 0 or 1. `lapse_seed` picks the threats that the bot fails to notice.
pub fn choose_move(sight: &Sight, goal: f32, lapse_seed: u64) -> f32 {
    let threats = find_threats(sight, lapse_seed);
    // Past the last threat there is nothing to plan for.
    let ticks = threats.iter().map(|threat| threat.tick + 1).max().unwrap_or(1);
    let mut grid = Grid::new(sight, goal, ticks);
    for threat in &threats {
        grid.add_threat(threat, sight.skill.margin);
    }
    grid.best_first_move()
}

fn find_threats(sight: &Sight, lapse_seed: u64) -> Vec<Threat> {
    // A lapse is a hash of the threat's identity, so the bot overlooks the same threats on every tick.
    let notices = |group: i32, id: u32| !Rng::at(ivec2(group, id as i32), lapse_seed).chance(sight.skill.overlook);
    let ticks = (sight.ship().protected_ticks() as usize).saturating_sub(1)..HORIZON;
    let ahead = |tick: usize| sight.delay + (tick + 1) as f32;
    let mut threats = Vec::new();
    let mut consider = |tick: usize, bounds: Rect| {
        let bounds = bounds.grown_by(sight.tuning.fighter.size / 2.0);
        if (bounds.min.y - sight.skill.margin..=bounds.max.y + sight.skill.margin).contains(&SHIP_Y) {
            threats.push(Threat { tick, bounds });
        }
    };

    for shot in sight.seen.shots.iter().filter(|shot| notices(0, shot.id)) {
        for tick in ticks.clone() {
            let to = shot.position.now + shot.velocity * ahead(tick);
            consider(tick, Rect::spanning(to - shot.velocity, to).grown(SHOT_RADIUS));
        }
    }
    let fleet = &sight.seen.fleet;
    for (squad, alien) in fleet.aliens() {
        // An id is used again in each wave, so a lapse goes by the strike's time as well.
        if !alien.strike.is_some_and(|strike| notices(strike.at as i32, alien.id)) {
            continue;
        }
        for tick in ticks.clone() {
            let danger_in = |wait: f32| squad.danger_of(alien, sight.tuning, fleet.clock + ahead(tick) + wait);
            if let Some(danger) = danger_in(0.0).or_else(|| danger_in(sight.skill.early_ticks)) {
                consider(tick, danger.bounds);
            }
        }
    }
    threats
}

impl Grid {
    fn new(sight: &Sight, goal: f32, ticks: usize) -> Self {
        let x = sight.ship_x();
        let steps_within = |distance: f32| ((distance / sight.step()) as usize).min(ticks);
        let start = steps_within(x - SHIP_MARGIN);
        let end = start + steps_within(FIELD.x - SHIP_MARGIN - x);
        let places: Vec<f32> = (0..=end).map(|index| x + (index as f32 - start as f32) * sight.step()).collect();
        let distance_cost = |place: &f32| ((place - goal).abs() - sight.skill.dead_zone).max(0.0) * DISTANCE_COST;
        let costs = places.iter().map(distance_cost).collect::<Vec<f32>>().repeat(ticks);
        Self { places, start, costs }
    }

    fn add_threat(&mut self, threat: &Threat, margin: f32) {
        let near_miss = threat.bounds.grown(margin);
        let first = self.places.partition_point(|&x| x < near_miss.min.x);
        let end = self.places.partition_point(|&x| x <= near_miss.max.x);
        // If a hit cannot be avoided, a later one is better, since its cause may yet be shot down.
        let urgency = 2.0 - threat.tick as f32 / HORIZON as f32;
        for place in first..end {
            let is_hit = threat.bounds.contains(vec2(self.places[place], SHIP_Y));
            self.costs[threat.tick * self.places.len() + place] +=
                if is_hit { HIT_COST * urgency } else { NEAR_MISS_COST };
        }
    }

    /// Works back from the last tick, adding to each cell that the ship can reach the cost of the best way on from it.
    fn best_first_move(mut self) -> f32 {
        let width = self.places.len();
        for tick in (1..self.costs.len() / width).rev() {
            let (before, after) = self.costs[(tick - 1) * width..].split_at_mut(width);
            let first = self.start.saturating_sub(tick);
            let end = width.min(self.start + tick + 1);
            for (cost, place) in before[first..end].iter_mut().zip(first..end) {
                *cost += best_move(&after[..width], place).1;
            }
        }
        best_move(&self.costs[..width], self.start).0
    }
}

/// The cheapest move from a place, with its cost. `costs` are those of the tick after.
#[inline(always)]
fn best_move(costs: &[f32], place: usize) -> (f32, f32) {
    let mut best = (0.0, costs[place]);
    if place > 0 && costs[place - 1] + MOVE_COST < best.1 {
        best = (-1.0, costs[place - 1] + MOVE_COST);
    }
    if place + 1 < costs.len() && costs[place + 1] + MOVE_COST < best.1 {
        best = (1.0, costs[place + 1] + MOVE_COST);
    }
    best
}
