//! Slow reactions, for bots that play as a person does.

use std::collections::VecDeque;

/// The ticks that a person takes to react.
pub const HUMAN_REACTION: usize = 15;

/// Gives back what it was shown some ticks ago.
#[derive(Clone, Debug)]
pub struct Delay<T> {
    ticks: usize,
    seen: VecDeque<T>,
}

impl<T> Delay<T> {
    /// With 0 ticks, there is no delay.
    pub fn new(ticks: usize) -> Self {
        Self { ticks, seen: VecDeque::new() }
    }

    /// Takes this tick's sight, and returns the one that has got through.
    pub fn see(&mut self, sight: T) -> &T {
        if self.seen.len() > self.ticks {
            self.seen.pop_front();
        }
        self.seen.push_back(sight);
        &self.seen[0]
    }
}

impl<T> Default for Delay<T> {
    fn default() -> Self {
        Self::new(0)
    }
}
