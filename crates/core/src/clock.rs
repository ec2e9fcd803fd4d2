//! Turns the uneven time between frames into whole ticks.

use crate::TICK_RATE;

/// The most ticks that one frame plays at full speed. With longer frames, the game slows down instead of skipping.
const MAX_TICKS_PER_FRAME: f64 = 6.0;
/// A frame longer than this many seconds is a stall. It plays one tick, and the rest of its time is dropped.
const STALL_SECONDS: f64 = 0.25;

/// Time that has passed and not yet been played.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    pending_ticks: f64,
}

impl Clock {
    /// How many ticks to play after a frame of `seconds`, at a `speed` where 1 is real time.
    pub fn advance(&mut self, seconds: f64, speed: f64) -> u32 {
        if seconds > STALL_SECONDS {
            self.pending_ticks += 1.0;
        } else {
            self.pending_ticks += (seconds * f64::from(TICK_RATE)).min(MAX_TICKS_PER_FRAME) * speed;
        }
        // Frames of exactly one tick must not round to 0, 2, 0, 2.
        let ticks = (self.pending_ticks + 1e-6).floor();
        self.pending_ticks -= ticks;
        ticks as u32
    }

    /// How far time has gone from the latest tick to the next, for [`Scene::blend`](crate::Scene::blend).
    pub fn blend(&self) -> f32 {
        self.pending_ticks.max(0.0) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drawn_time_moves_evenly_at_any_refresh_rate() {
        for rate in [30, 60, 75, 144, 240] {
            let (mut clock, mut ticks) = (Clock::default(), 0);
            for frame in 1..=rate * 10 {
                ticks += clock.advance(1.0 / f64::from(rate), 1.0);
                let drawn = ticks as f32 + clock.blend();
                assert!((drawn - frame as f32 * 60.0 / rate as f32).abs() < 1e-3);
            }
            assert_eq!(ticks, 600);
        }
    }

    #[test]
    fn a_stall_is_not_caught_up() {
        let mut clock = Clock::default();
        assert_eq!([clock.advance(5.0, 1.0), clock.advance(1.0 / 60.0, 1.0)], [1, 1]);
    }
}
