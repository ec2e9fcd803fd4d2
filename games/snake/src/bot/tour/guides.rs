//! What tells the search that one line is nearer to an errand's end than another.

use super::chart::Field;
use crate::map::CELLS;
use crate::rules::tour::{Guide, Mover};
use quintet_core::{Vec2, Vec3, Vec3Swizzles};

/// The distance of a cell from which the target cannot be reached.
const LOST_DISTANCE: f32 = 50_000.0;
/// What each unit off an orbit counts for.
const ORBIT_PULL: f32 = 1.5;

/// Follows a field to a point.
pub struct Route<'a> {
    pub field: &'a Field,
    /// The end, if touching it completes the errand.
    pub target: Option<Vec3>,
    pub turn_cost: f32,
}

impl Guide for Route<'_> {
    /// The field has one value for a cell. The distance to a point further on smooths it within the cell.
    fn remaining(&self, mover: &Mover) -> f32 {
        let at = mover.at.xz();
        let coords = CELLS.at(at);
        let Some((distance, aim)) = self.field.distance(coords).zip(self.field.aim(coords)) else {
            return LOST_DISTANCE;
        };
        let (direction, to_aim) = (aim - at).normalize_and_length();
        let travel = (mover.heading + mover.velocity.normalize_or_zero()) / 2.0;
        distance - CELLS.center(coords).distance(aim) + to_aim + self.turn_cost * (1.0 - travel.dot(direction))
    }

    fn target(&self) -> Option<Vec3> {
        self.target
    }
}

/// Goes round and round a point.
pub struct Orbit {
    pub center: Vec2,
    pub radius: f32,
    /// 1 or -1, for the way round.
    pub sense: f32,
}

impl Guide for Orbit {
    fn remaining(&self, mover: &Mover) -> f32 {
        ORBIT_PULL * (mover.at.xz().distance(self.center) - self.radius).abs()
    }

    fn target(&self) -> Option<Vec3> {
        None
    }

    /// This is the length of the move on the orbit itself, and less inside or outside it.
    fn gain(&self, from: Vec2, to: Vec2) -> f32 {
        let arm = from - self.center;
        self.sense * arm.perp_dot(to - from) * self.radius / arm.length_squared().max(self.radius * self.radius)
    }
}
