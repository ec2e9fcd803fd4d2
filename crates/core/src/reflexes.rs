//! Slow eyes and unsteady hands, for bots that play as a person does.

use crate::{Buttons, Rng};
use std::collections::VecDeque;

/// The ticks that a person takes to react.
const REACTION_TICKS: u32 = 15;
/// A finger keeps a key down, or up, for at least this many ticks.
pub const SHORTEST_PRESS: u32 = 3;
/// A finger moves up to this many ticks later than it was meant to.
const LONGEST_DELAY: u32 = 2;

/// What lies between a bot and the game. The default is perfect: it sees at once, and makes no errors.
#[derive(Clone, Debug)]
pub struct Reflexes<Sight> {
    seen: VecDeque<Sight>,
    errors: Option<Rng>,
    /// One for each action.
    fingers: Vec<Finger>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Finger {
    is_down: bool,
    /// Ticks until it can move again.
    rest: u32,
    /// Ticks until a move that is on its way happens.
    delay: Option<u32>,
}

impl<Sight> Reflexes<Sight> {
    /// A person's reflexes. Their errors follow the seed.
    pub fn human(seed: u64) -> Self {
        Self { errors: Some(Rng::new(seed)), ..Self::default() }
    }

    /// Whether they are a person's.
    pub fn are_human(&self) -> bool {
        self.errors.is_some()
    }

    /// How many ticks late the bot sees.
    pub fn late(&self) -> u32 {
        if self.are_human() { REACTION_TICKS } else { 0 }
    }

    /// The generator for a person's errors. A perfect bot has none.
    pub fn errors(&mut self) -> Option<&mut Rng> {
        self.errors.as_mut()
    }

    /// Records what the bot sees now, and returns what it saw [`late`](Self::late) ticks ago.
    pub fn see(&mut self, sight: Sight) -> Sight
    where
        Sight: Clone,
    {
        if self.seen.len() > self.late() as usize {
            self.seen.pop_front();
        }
        self.seen.push_back(sight);
        self.seen[0].clone()
    }

    /// Takes the keys that the bot wants held, and returns those that its fingers hold. Call it once each tick.
    ///
    /// A person presses and releases each key a little late, by a different time on each occasion, and cannot tap it for
    /// less than [`SHORTEST_PRESS`] ticks.
    pub fn press(&mut self, wanted: Buttons, actions: usize) -> Buttons {
        let Some(errors) = &mut self.errors else { return wanted };
        self.fingers.resize(actions, Finger::default());
        let mut held = Buttons::NONE;
        for (index, finger) in self.fingers.iter_mut().enumerate() {
            let key = Buttons::nth(index);
            finger.rest = finger.rest.saturating_sub(1);
            if finger.delay.is_none() && finger.rest == 0 && wanted.has(key) != finger.is_down {
                finger.delay = Some(errors.below(LONGEST_DELAY + 1));
            }
            if finger.delay == Some(0) {
                *finger = Finger { is_down: !finger.is_down, rest: SHORTEST_PRESS, delay: None };
            }
            finger.delay = finger.delay.map(|ticks| ticks - 1);
            held = held.with(key.when(finger.is_down));
        }
        held
    }

    /// Forgets the sights that are still on their way, as when the scene changes.
    pub fn forget(&mut self) {
        self.seen.clear();
    }
}

impl<Sight> Default for Reflexes<Sight> {
    fn default() -> Self {
        Self { seen: VecDeque::new(), errors: None, fingers: Vec::new() }
    }
}

#[test]
fn a_person_sees_15_ticks_late_and_a_perfect_bot_at_once() {
    let last = |mut reflexes: Reflexes<u32>| (0..=100).map(|tick| reflexes.see(tick)).last();
    assert_eq!([Reflexes::human(0), Reflexes::default()].map(last), [Some(85), Some(100)]);
}
