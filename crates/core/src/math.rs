//! Maths that gives the same bits everywhere. `clippy.toml` bans the standard library's versions.

pub use libm::{atan2f as atan2, cosf as cos, expf as exp, log10f as log10, powf as pow, sinf as sin};

/// From `from` (at 0) to `to` (at 1).
pub fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// `from`, moved at most `step` nearer to `to`.
pub fn approach(from: f32, to: f32, step: f32) -> f32 {
    from + (to - from).clamp(-step, step)
}

/// From 0 to 1, fast and then slow.
pub fn ease_out(share: f32) -> f32 {
    let left = 1.0 - share.clamp(0.0, 1.0);
    1.0 - left * left * left
}

/// From 0 to 1, slow at both ends.
pub fn smooth(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// A sine wave from -1 to 1 that repeats every `period`.
pub fn wave(time: f32, period: f32) -> f32 {
    sin((time / period).fract() * std::f32::consts::TAU)
}

/// The search for a best item by a float, which [`Iterator::min_by_key`] cannot do.
pub trait Least: Iterator + Sized {
    /// The item of the lowest cost, and of several such the first.
    fn least(self, mut cost: impl FnMut(&Self::Item) -> f32) -> Option<Self::Item> {
        self.map(|item| (cost(&item), item)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
    }
}

impl<I: Iterator> Least for I {}
