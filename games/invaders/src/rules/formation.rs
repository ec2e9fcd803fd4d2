//! The grid of aliens, which moves as one body.

use crate::FIELD;
use crate::content::FormationTuning;
use quintet_core::geometry::Track;
use quintet_core::{Rect, TICK_RATE, vec2};
use serde::{Deserialize, Serialize};

/// The levels never end, so the speed needs a limit to stay finite. This speed crosses the field in one tick.
const MAX_SPEED: f32 = 60_000.0;

/// A grid of aliens. Each alien has an index, counted row by row from the top left.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Formation {
    /// The top left corner of the whole grid, including its dead aliens.
    pub corner: Track,
    /// Pixels per second. A positive value moves the grid to the right.
    pub velocity: f32,
    /// For each index, whether that alien is alive.
    pub alive: Vec<bool>,
}

/// A living alien.
#[derive(Clone, Copy, Debug)]
pub struct Alien {
    /// Its index in the formation.
    pub index: u32,
    /// Its bounding box.
    pub bounds: Rect,
}

/// The formation's speed at the start of each turn of a level.
fn start_speed(tuning: &FormationTuning, level: u32) -> f32 {
    let mut speed = tuning.speed;
    for _ in 1..level {
        speed = (speed * tuning.level_factor).min(MAX_SPEED);
    }
    speed
}

impl Formation {
    pub(super) fn new(tuning: &FormationTuning, level: u32) -> Self {
        Self {
            corner: Track::at(tuning.start),
            velocity: start_speed(tuning, level),
            alive: vec![true; (tuning.columns * tuning.rows) as usize],
        }
    }

    /// Moves the grid back to the top, at the level's starting speed. Dead aliens stay dead.
    pub(super) fn return_to_start(&mut self, tuning: &FormationTuning, level: u32) {
        self.corner = Track::at(tuning.start);
        self.velocity = start_speed(tuning, level);
    }

    /// The bounding box of the alien with this index.
    pub fn bounds(&self, tuning: &FormationTuning, index: u32) -> Rect {
        let column = index % tuning.columns;
        let row = index / tuning.columns;
        let offset = vec2(column as f32, row as f32) * (tuning.alien + tuning.gap);
        Rect::sized(tuning.alien).moved(self.corner.now + offset)
    }

    /// The living aliens.
    pub fn aliens(&self, tuning: &FormationTuning) -> impl Iterator<Item = Alien> {
        (0..self.alive.len() as u32)
            .filter(move |&index| self.alive[index as usize])
            .map(move |index| Alien { index, bounds: self.bounds(tuning, index) })
    }

    /// The index of the lowest living alien in each column, from left to right. Empty columns are skipped.
    pub fn lowest_aliens(&self, tuning: &FormationTuning) -> Vec<u32> {
        let lowest_in = |column: u32| {
            let mut bottom_to_top = (0..tuning.rows).rev().map(|row| row * tuning.columns + column);
            bottom_to_top.find(|&index| self.alive[index as usize])
        };
        (0..tuning.columns).filter_map(lowest_in).collect()
    }

    /// The bounding box of all the living aliens, or `None` if all are dead.
    pub fn extent(&self, tuning: &FormationTuning) -> Option<Rect> {
        self.aliens(tuning).map(|alien| alien.bounds).reduce(Rect::union)
    }

    /// Moves the grid for one tick, at `pace` times its speed. When a living alien reaches the edge of the field, the
    /// grid drops, turns round and speeds up. Returns whether that happened.
    pub(crate) fn march(&mut self, tuning: &FormationTuning, pace: f32) -> bool {
        let Some(extent) = self.extent(tuning) else { return false };
        let distance_to_edge = if self.velocity > 0.0 { FIELD.x - extent.max.x } else { extent.min.x };
        let distance = self.velocity.abs() * pace / TICK_RATE as f32;
        let reaches_edge = distance >= distance_to_edge && distance > 0.0;

        let mut movement = vec2(distance.min(distance_to_edge) * self.velocity.signum(), 0.0);
        if reaches_edge {
            movement.y = tuning.drop;
            self.velocity = (-self.velocity * tuning.edge_factor).clamp(-MAX_SPEED, MAX_SPEED);
        }
        self.corner.move_to(self.corner.now + movement);
        reaches_edge
    }

    /// Scales the speed to suit edited tuning. If the grid has another size now, or had no speed, it starts again.
    pub(super) fn apply_tuning(&mut self, old: &FormationTuning, new: &FormationTuning, level: u32) {
        let old_speed = start_speed(old, level);
        let resized = old.columns != new.columns || old.rows != new.rows;
        if resized || old_speed == 0.0 {
            *self = Self::new(new, level);
        } else {
            self.velocity *= start_speed(new, level) / old_speed;
        }
    }
}
