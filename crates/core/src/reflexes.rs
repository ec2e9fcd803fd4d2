//! Slow reactions and unsteady hands, for bots that play as a person does.

use crate::Rng;
use std::collections::VecDeque;

/// The ticks that a person takes to react.
const HUMAN_REACTION: u32 = 15;

/// What lies between a bot and what it sees. The default is perfect: it sees at once, and never slips.
#[derive(Clone, Debug)]
pub struct Reflexes<T> {
    seen: VecDeque<T>,
    slips: Option<Rng>,
}

impl<T> Reflexes<T> {
    /// A person's.
    pub fn human(seed: u64) -> Self {
        Self { seen: VecDeque::new(), slips: Some(Rng::new(seed)) }
    }

    /// Whether they are a person's.
    pub fn are_human(&self) -> bool {
        self.slips.is_some()
    }

    /// The ticks by which it sees late.
    pub fn late(&self) -> u32 {
        if self.are_human() { HUMAN_REACTION } else { 0 }
    }

    /// What a person's errors are drawn from.
    pub fn slips(&mut self) -> Option<&mut Rng> {
        self.slips.as_mut()
    }

    /// Takes this tick's sight, and returns the one that has got through.
    pub fn see(&mut self, sight: T) -> T
    where
        T: Clone,
    {
        if self.seen.len() > self.late() as usize {
            self.seen.pop_front();
        }
        self.seen.push_back(sight);
        self.seen[0].clone()
    }

    /// Drops all that is still on its way.
    pub fn forget(&mut self) {
        self.seen.clear();
    }
}

impl<T> Default for Reflexes<T> {
    fn default() -> Self {
        Self { seen: VecDeque::new(), slips: None }
    }
}

#[test]
fn a_person_sees_15_ticks_late_and_a_perfect_bot_at_once() {
    let last = |mut reflexes: Reflexes<u32>| (0..=100).map(|tick| reflexes.see(tick)).last();
    assert_eq!([Reflexes::human(0), Reflexes::default()].map(last), [Some(85), Some(100)]);
}
