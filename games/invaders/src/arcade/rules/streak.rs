//! Kills of one colour in a row.

use crate::arcade::content::Colour;
use serde::{Deserialize, Serialize};

/// One player's progress towards a *set*, and from there towards a fever.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Streak {
    /// The colour of the set that is under way.
    pub colour: Option<Colour>,
    pub count: u32,
    /// The colour of the latest set, unless a streak has been broken since.
    pub last_set: Option<Colour>,
}

/// What a finished set earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    Gun,
    /// It came straight after a set of another colour.
    GunAndFever,
}

impl Streak {
    /// Counts a kill, and returns the reward if it finishes a set. A kill of another colour starts again from nothing.
    pub fn add(&mut self, colour: Colour, set_size: u32) -> Option<Reward> {
        if self.colour.is_some_and(|wanted| wanted != colour) {
            *self = Self::default();
        }
        self.colour = Some(colour);
        self.count += 1;
        if self.count < set_size {
            return None;
        }
        let is_second_set = self.last_set.is_some_and(|last| last != colour);
        *self = Self::default();
        if is_second_set {
            return Some(Reward::GunAndFever);
        }
        self.last_set = Some(colour);
        Some(Reward::Gun)
    }
}

#[test]
fn only_two_unbroken_sets_of_different_colours_earn_a_fever() {
    use Colour::{Blue, Gold, Red};
    let last_reward = |colours: &[Colour]| {
        let mut streak = Streak::default();
        let mut reward = None;
        for &colour in colours {
            reward = streak.add(colour, 2);
        }
        reward
    };
    assert_eq!(last_reward(&[Red, Blue]), None);
    assert_eq!(last_reward(&[Red, Red, Red, Red]), Some(Reward::Gun));
    assert_eq!(last_reward(&[Red, Red, Gold, Blue, Blue]), Some(Reward::Gun));
    assert_eq!(last_reward(&[Red, Red, Blue, Blue]), Some(Reward::GunAndFever));
}
