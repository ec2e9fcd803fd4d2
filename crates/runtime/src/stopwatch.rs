//! The wall clock. It limits the work of a frame and measures speed, and never reaches a game.

#![allow(clippy::disallowed_types, reason = "the time that it reads never reaches a game")]

use std::time::Duration;

/// Measures the time since it was started.
pub struct Stopwatch {
    start: web_time::Instant,
}

impl Stopwatch {
    /// Starts measuring.
    pub fn start() -> Self {
        Self { start: web_time::Instant::now() }
    }

    /// The time since the start.
    pub fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }
}
