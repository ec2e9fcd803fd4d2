//! The aliens, who move as one.

use crate::{FIELD, FormationTuning};
use quintet_core::geometry::Track;
use quintet_core::{Rect, TICK_RATE, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// Levels never end, but a speed must stay finite. This one crosses the field in a tick.
const TOP_SPEED: f32 = 60_000.0;

/// A grid of aliens. An alien is its place in the grid, counted along each row from the top.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Formation {
    /// The top left corner of the whole grid, whichever aliens live.
    pub corner: Track,
    /// In px/s, positive to the right.
    pub velocity: f32,
    /// Which aliens live.
    pub alive: Vec<bool>,
}

impl Formation {
    pub(crate) fn new(tuning: &FormationTuning, level: u32) -> Self {
        let speed = (1..level).fold(tuning.speed, |speed, _| (speed * tuning.level_factor).min(TOP_SPEED));
        Self {
            corner: Track::at(tuning.start),
            velocity: speed,
            alive: vec![true; (tuning.columns * tuning.rows) as usize],
        }
    }

    /// Back to the top at the level's first speed. The dead stay dead.
    pub(crate) fn reset(&mut self, tuning: &FormationTuning, level: u32) {
        *self = Self { alive: std::mem::take(&mut self.alive), ..Self::new(tuning, level) };
    }

    /// An alien's box.
    pub fn bounds(&self, tuning: &FormationTuning, alien: u32) -> Rect {
        let place = vec2((alien % tuning.columns) as f32, (alien / tuning.columns) as f32);
        Rect::sized(tuning.alien).moved(self.corner.now + place * (tuning.alien + tuning.gap))
    }

    /// The living aliens and their boxes.
    pub fn aliens(&self, tuning: &FormationTuning) -> impl Iterator<Item = (u32, Rect)> {
        (0..).zip(&self.alive).filter(|(_, alive)| **alive).map(move |(alien, _)| (alien, self.bounds(tuning, alien)))
    }

    /// The lowest living alien of each column that has one.
    pub fn front(&self, tuning: &FormationTuning) -> Vec<u32> {
        let lowest = |column| {
            (0..tuning.rows).rev().map(|row| row * tuning.columns + column).find(|&alien| self.alive[alien as usize])
        };
        (0..tuning.columns).filter_map(lowest).collect()
    }

    /// The box round the living aliens, if there are any.
    pub fn extent(&self, tuning: &FormationTuning) -> Option<Rect> {
        self.aliens(tuning).map(|(_, alien)| alien).reduce(Rect::union)
    }

    /// Moves for a tick. When the outermost living alien meets the edge, the formation drops, turns
    /// and speeds up, and this returns true.
    pub(crate) fn march(&mut self, tuning: &FormationTuning) -> bool {
        let Some(extent) = self.extent(tuning) else { return false };
        let room = if self.velocity > 0.0 { FIELD.x - extent.max.x } else { extent.min.x };
        let stride = self.velocity.abs() / TICK_RATE as f32;
        let at_edge = stride >= room && stride > 0.0;
        let step = Vec2::new(stride.min(room) * self.velocity.signum(), if at_edge { tuning.drop } else { 0.0 });
        self.corner.move_to(self.corner.now + step);
        if at_edge {
            self.velocity = (-self.velocity * tuning.edge_factor).clamp(-TOP_SPEED, TOP_SPEED);
        }
        at_edge
    }
}
