//! What the bot knows on one tick.

use crate::arcade::content::{Skill, Tuning};
use crate::arcade::rules::{Arcade, Bolt, Capsule, Fleet, Ship, Shot};
use quintet_core::TICK;

/// The things that move, as they were when the bot saw them.
#[derive(Clone, Debug)]
pub struct Seen {
    pub fleet: Fleet,
    pub shots: Vec<Shot>,
    pub bolts: Vec<Bolt>,
    pub capsules: Vec<Capsule>,
}

impl Seen {
    pub fn of(game: &Arcade) -> Self {
        Self {
            fleet: game.fleet.clone(),
            shots: game.shots.clone(),
            bolts: game.bolts.clone(),
            capsules: game.capsules.clone(),
        }
    }
}

pub struct Sight<'a> {
    /// The present state. The bot reads its own ship, the shields and the HUD from it.
    pub game: &'a Arcade,
    pub tuning: &'a Tuning,
    pub skill: &'a Skill,
    pub seat: usize,
    pub seen: Seen,
    /// How many ticks old `seen` is.
    pub delay: f32,
}

impl Sight<'_> {
    pub fn ship(&self) -> &Ship {
        &self.game.ships[self.seat]
    }

    pub fn ship_x(&self) -> f32 {
        self.ship().position.now.x
    }

    /// How far the ship moves in a tick.
    pub fn step(&self) -> f32 {
        self.tuning.fighter.speed * TICK
    }
}
