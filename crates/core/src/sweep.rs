//! Swept collision between boxes. It looks at a whole move at once, so nothing tunnels at any speed.
//!
//! A body moves along one axis at a time. The game finds the solids near its path, and asks how far off each one is.

use crate::{Rect, Vec2};

/// The index of x in a vector.
pub const X_AXIS: usize = 0;
/// The index of y in a vector.
pub const Y_AXIS: usize = 1;

/// The axis at right angles to another.
pub fn other_axis(axis: usize) -> usize {
    if axis == X_AXIS { Y_AXIS } else { X_AXIS }
}

/// How far a body can move along an axis, in the direction of `distance`'s sign, before it touches a solid.
///
/// Boxes that overlap by less than `skin` only touch, which absorbs rounding errors. The result is `None` for a solid
/// that is beside the body's path or behind it, and for one that the body is already inside, so that it can walk out.
pub fn gap_ahead(body: Rect, solid: Rect, axis: usize, distance: f32, skin: f32) -> Option<f32> {
    let side = other_axis(axis);
    let lane = body.grown_by(Vec2::AXES[side] * -skin);
    let is_in_lane = solid.min[side] < lane.max[side] && lane.min[side] < solid.max[side];
    let gap = if distance > 0.0 { solid.min[axis] - body.max[axis] } else { body.min[axis] - solid.max[axis] };
    (is_in_lane && gap >= -skin).then_some(gap.max(0.0))
}

#[test]
fn only_a_solid_that_lies_ahead_in_the_lane_has_a_gap() {
    let body = Rect::new(0.0, 0.0, 10.0, 10.0);
    let gap = |x: f32, y: f32, distance| gap_ahead(body, Rect::new(x, y, 10.0, 10.0), X_AXIS, distance, 0.1);
    assert_eq!([gap(25.0, 5.0, 1.0), gap(-14.0, 0.0, -1.0), gap(9.95, 0.0, 1.0)], [Some(15.0), Some(4.0), Some(0.0)]);
    assert_eq!([gap(25.0, 9.95, 1.0), gap(25.0, 0.0, -1.0), gap(5.0, 0.0, 1.0)], [None; 3]);
}
