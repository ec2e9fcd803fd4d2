//! The circles that stop walkers and enemies' shots.

use quintet_core::{Vec2, vec2};

/// A layout's obstacles, as the x, y and radius of each in turn. The default is none.
#[derive(Clone, Copy, Default)]
pub struct Obstacles<'a>(pub &'a [f32]);

impl Obstacles<'_> {
    /// The centre and the radius of each obstacle.
    pub fn circles(self) -> impl Iterator<Item = (Vec2, f32)> {
        let circles = self.0.chunks(3).map(|numbers| (vec2(numbers[0], numbers[1]), numbers[2]));
        circles.filter(|&(_, radius)| radius > 0.0)
    }

    /// The nearest place to `at` where a body is clear of the obstacles.
    pub fn push_out(self, mut at: Vec2, body_radius: f32) -> Vec2 {
        for (center, radius) in self.circles() {
            let reach = radius + body_radius;
            if at.distance_squared(center) < reach * reach {
                at = center + (at - center).normalize_or(Vec2::X) * reach;
            }
        }
        at
    }
}
