//! Maths that gives the same bits everywhere. `clippy.toml` bans the standard library's versions.

pub use libm::{atan2f as atan2, cosf as cos, expf as exp, log10f as log10, powf as pow, sinf as sin};

/// Interpolates from `from` (at 0) to `to` (at 1).
pub fn lerp(from: f32, to: f32, fraction: f32) -> f32 {
    from + (to - from) * fraction
}

/// Moves `from` towards `to` by at most `step`.
pub fn approach(from: f32, to: f32, step: f32) -> f32 {
    from + (to - from).clamp(-step, step)
}

/// Cubic easing from 0 to 1: fast and then slow.
pub fn ease_out(fraction: f32) -> f32 {
    let remaining = 1.0 - fraction.clamp(0.0, 1.0);
    1.0 - remaining * remaining * remaining
}

/// Smoothstep easing from 0 to 1: slow at both ends.
pub fn smooth(fraction: f32) -> f32 {
    let fraction = fraction.clamp(0.0, 1.0);
    fraction * fraction * (3.0 - 2.0 * fraction)
}

/// A sine wave from -1 to 1 that repeats every `period`.
pub fn wave(time: f32, period: f32) -> f32 {
    sin((time / period).fract() * std::f32::consts::TAU)
}

/// [`Iterator::min_by_key`] does not accept a float as its key. This trait does.
pub trait Least: Iterator + Sized {
    /// The item with the lowest cost. In a tie, the first one wins.
    fn least(self, mut cost: impl FnMut(&Self::Item) -> f32) -> Option<Self::Item> {
        self.map(|item| (cost(&item), item)).min_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, item)| item)
    }
}

impl<I: Iterator> Least for I {}
