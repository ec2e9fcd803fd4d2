//! Boxes and segments. y points down.

use crate::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// An axis-aligned rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

impl Rect {
    /// From its top left corner and size.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: vec2(x, y), max: vec2(x + width, y + height) }
    }

    /// From its size, with its top left corner at the origin.
    pub const fn sized(size: Vec2) -> Self {
        Self { min: Vec2::ZERO, max: size }
    }

    /// From its centre and size.
    pub fn around(center: Vec2, size: Vec2) -> Self {
        Self { min: center - size / 2.0, max: center + size / 2.0 }
    }

    /// The smallest rectangle that contains two points.
    pub fn spanning(a: Vec2, b: Vec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    /// Width and height.
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The middle.
    pub fn center(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// The point at a fraction of the width and of the height.
    pub fn point(self, x: f32, y: f32) -> Vec2 {
        self.min + self.size() * vec2(x, y)
    }

    /// Larger by `margin` on every side.
    pub fn grown(self, margin: f32) -> Self {
        self.grown_by(Vec2::splat(margin))
    }

    /// Larger by `margin.x` at the left and right, and by `margin.y` at the top and bottom.
    pub fn grown_by(self, margin: Vec2) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The rectangle moved by `offset`.
    pub fn moved(self, offset: Vec2) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    /// The smallest rectangle that contains both.
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The intersection with `other`, which may be empty.
    pub fn within(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        Self { min, max: self.max.min(other.max).max(min) }
    }

    /// The point of the rectangle that is nearest to `point`.
    pub fn nearest(self, point: Vec2) -> Vec2 {
        point.max(self.min).min(self.max)
    }

    /// Whether a point is inside or on the edge.
    pub fn contains(self, point: Vec2) -> bool {
        self.min.cmple(point).all() && point.cmple(self.max).all()
    }

    /// Whether the two share any area. Boxes that only touch do not.
    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// Moves the rectangle the shortest way into `bounds`. If it is too large, their top left corners meet.
    pub fn kept_within(self, bounds: Self) -> Self {
        self.moved(self.min.min(bounds.max - self.size()).max(bounds.min) - self.min)
    }

    /// The largest rectangle of the given shape that fits inside, centred.
    pub fn fit(self, shape: Vec2) -> Self {
        Self::around(self.center(), shape * (self.size() / shape).min_element())
    }

    /// The fraction of the way along a segment at which it first touches the rectangle.
    pub fn hit_by(self, from: Vec2, to: Vec2) -> Option<f32> {
        let mut enter = 0.0_f32;
        let mut leave = 1.0_f32;
        for axis in 0..2 {
            let near = self.min[axis] - from[axis];
            let far = self.max[axis] - from[axis];
            let travel = to[axis] - from[axis];
            if travel != 0.0 {
                let at_near = near / travel;
                let at_far = far / travel;
                enter = enter.max(at_near.min(at_far));
                leave = leave.min(at_near.max(at_far));
            } else if near > 0.0 || far < 0.0 {
                return None;
            }
        }
        (enter <= leave).then_some(enter)
    }
}

/// The fraction of the way along a segment at which it first touches a circle.
pub fn circle_hit_by(center: Vec2, radius: f32, from: Vec2, to: Vec2) -> Option<f32> {
    let offset = from - center;
    let travel = to - from;
    let outside = offset.length_squared() - radius * radius;
    if outside <= 0.0 {
        return Some(0.0);
    }
    let closing = -offset.dot(travel);
    let discriminant = closing * closing - travel.length_squared() * outside;
    if closing <= 0.0 || discriminant < 0.0 {
        return None;
    }
    let fraction = (closing - discriminant.sqrt()) / travel.length_squared();
    (fraction <= 1.0).then_some(fraction)
}

/// A position with its value a tick ago, so that a frame can be drawn between the two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Track {
    /// The current position.
    pub now: Vec2,
    /// The position when the tick began.
    pub before: Vec2,
}

impl Track {
    /// A position at rest. Use this after a teleport too, which must not be drawn as motion.
    pub const fn at(position: Vec2) -> Self {
        Self { now: position, before: position }
    }

    /// Makes this tick's move.
    pub fn move_to(&mut self, position: Vec2) {
        *self = Self { now: position, before: self.now };
    }

    /// Stands still for this tick.
    pub fn halt(&mut self) {
        self.before = self.now;
    }

    /// How far it moved in this tick.
    pub fn travel(self) -> Vec2 {
        self.now - self.before
    }

    /// The position to draw, between the previous tick (0) and this one (1).
    pub fn blend(self, blend: f32) -> Vec2 {
        self.before + self.travel() * blend
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOX: Rect = Rect::new(10.0, 10.0, 10.0, 10.0);

    #[test]
    fn touching_boxes_do_not_overlap() {
        assert!(!BOX.overlaps(BOX.moved(vec2(10.0, 0.0))));
        assert!(BOX.overlaps(BOX.moved(vec2(9.5, 0.0))));
    }

    #[test]
    fn a_segment_hits_a_box_where_it_enters() {
        assert_eq!(BOX.hit_by(vec2(0.0, 15.0), vec2(40.0, 15.0)), Some(0.25));
        assert_eq!(BOX.hit_by(vec2(15.0, 15.0), vec2(15.0, 15.0)), Some(0.0));
        assert_eq!(BOX.hit_by(vec2(0.0, 21.0), vec2(40.0, 21.0)), None);
        assert_eq!(BOX.hit_by(vec2(0.0, 15.0), vec2(9.0, 15.0)), None);
    }

    #[test]
    fn a_segment_hits_a_circle_where_it_enters() {
        let hit = |from, to| circle_hit_by(vec2(10.0, 0.0), 2.0, from, to);
        assert_eq!(hit(Vec2::ZERO, vec2(32.0, 0.0)), Some(0.25));
        assert_eq!(hit(Vec2::ZERO, vec2(7.0, 0.0)), None);
        assert_eq!(hit(vec2(13.0, 0.0), vec2(32.0, 0.0)), None);
        assert_eq!(hit(Vec2::ZERO, Vec2::ZERO), None);
    }
}
