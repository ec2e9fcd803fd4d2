//! What the adventure's records add to a plain level.

use crate::level::CELLS;
use crate::level::ROOMS;
use quintet_core::{IVec2, Rect, Vec2};
use serde::{Deserialize, Serialize};

/// Declares a choice of words, as an enum whose variants are spelt as the words are.
macro_rules! words {
    ($($(#[$about:meta])* $name:ident { $($word:ident),* })*) => {$(
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[expect(missing_docs, reason = "docs/adventure.md describes each")]
        pub enum $name { $($word),* }

        impl $name {
            /// Every variant.
            pub const ALL: &[Self] = &[$(Self::$word),*];
            /// The word for each.
            pub const WORDS: &[&str] = &[$(stringify!($word)),*];
        }
    )*};
}

words! {
    /// What can be found or bought.
    Loot { Nothing, Coin, Purse, Heart, Key, BossKey, Container, Lantern, Sword }
    /// What works a switch.
    Trigger { Plate, Crystal, Timer, Clear, Unseen }
    /// Who says a sign's words.
    Speaker { Post, Elder, Merchant, Grave }
    /// How a warp looks.
    Passage { Portal, Cave, Down, Up }
    /// How a room looks.
    Theme { Meadow, Autumn, Dusk, Crypt, Vault }
    /// An enemy with ways of its own.
    Breed { Beetle, Bramble, Sentry, Spitter, Boar, Filcher, Wisp, Gulp, Watcher }
}

impl Breed {
    /// Whether it is one of the two bosses.
    pub fn is_boss(self) -> bool {
        matches!(self, Self::Gulp | Self::Watcher)
    }
}

/// What a thing does. A `String` is a channel's name, or a sign's words.
#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    /// Taken at a touch.
    Item(Loot),
    /// Opened at a touch. It is there once its channel is on, or from the start if it names none.
    Chest(Loot, String),
    /// Sold for some coins.
    Shop(Loot, u32),
    /// Opened with a key of this kind, together with the doors that it touches.
    Door(Loot),
    /// Shut until its channel is on.
    Gate(String),
    /// Shuts behind the player until its channel is on.
    Trap(String),
    /// A channel comes on for good when all of its switches are on at once.
    Switch(Trigger, String),
    /// Pushed a cell at a time.
    Block,
    /// Cut by the sword.
    Thicket(Loot),
    /// Read from close by.
    Sign(Speaker, String),
    /// Leads to a cell.
    Warp(Passage, IVec2),
    /// The lantern pulls the player to it.
    Waystone,
    /// Heals, and is where the player wakes.
    Camp,
    /// Touching it wins.
    Goal,
}

/// What a run and a saved game know a thing by: its cell and its kind. It outlasts edits to the rest of the level.
pub type Mark = [i32; 3];

/// One of the adventure's records that stands in a cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    /// What it does.
    pub role: Role,
    /// Its cell, counted across the whole world.
    pub cell: IVec2,
    /// Its line in the file.
    pub line: u32,
}

impl Thing {
    /// Its centre.
    pub fn at(&self) -> Vec2 {
        CELLS.center(self.cell)
    }

    /// Its cell's square.
    pub fn bounds(&self) -> Rect {
        CELLS.bounds(self.cell)
    }

    /// Its room.
    pub fn room(&self) -> IVec2 {
        ROOMS.at(self.at())
    }

    /// What it holds.
    pub fn loot(&self) -> Option<Loot> {
        match self.role {
            Role::Item(loot) | Role::Chest(loot, _) | Role::Shop(loot, _) | Role::Thicket(loot) => Some(loot),
            _ => None,
        }
    }

    /// Saved games hold these numbers.
    pub fn mark(&self) -> Mark {
        let kind = match self.role {
            Role::Item(_) => 1,
            Role::Chest(..) => 2,
            Role::Shop(..) => 3,
            Role::Door(_) => 4,
            Role::Thicket(_) => 5,
            _ => 6,
        };
        [self.cell.x, self.cell.y, kind]
    }
}

/// A `Room` record.
#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    /// How it looks.
    pub theme: Theme,
    /// The piece that plays in it.
    pub music: &'static str,
    /// What the map calls it.
    pub name: String,
}
