//! The smoothing that cameras follow their targets with.

use std::ops::{Add, Mul, Sub};

/// A value that chases a target: a camera's position, height or angle.
///
/// It keeps its value of a tick ago, so that a frame can be drawn between two ticks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Follow<T> {
    before: T,
    now: T,
}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>> Follow<T> {
    /// At rest.
    pub fn at(value: T) -> Self {
        Self { before: value, now: value }
    }

    /// The value at the latest tick.
    pub fn now(self) -> T {
        self.now
    }

    /// Covers a share of the distance to a target. Call it once each tick.
    pub fn follow(&mut self, target: T, rate: f32) {
        self.before = self.now;
        self.now = self.now + (target - self.now) * rate;
    }

    /// The value at a share of the way from the previous tick to the latest.
    pub fn blend(self, share: f32) -> T {
        self.before + (self.now - self.before) * share
    }
}

#[test]
fn it_covers_its_share_of_the_distance_on_each_tick() {
    let mut value = Follow::at(0.0_f32);
    value.follow(8.0, 0.5);
    value.follow(8.0, 0.5);
    assert_eq!([value.blend(0.0), value.blend(0.5), value.now()], [4.0, 5.0, 6.0]);
}
