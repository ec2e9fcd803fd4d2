//! What the adventure's records add to a plain level.

use super::{CELLS, ROOMS};
use crate::keywords::{Heading, Loot, Passage, Speaker, Theme, Trigger};
use quintet_core::{IVec2, Rect, Vec2};
use serde::{Deserialize, Serialize};

/// What a thing does. A `String` is a channel's name, or a sign's words.
#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    /// The player takes it by touching it.
    Item(Loot),
    /// The player opens it by touching it. If it names a channel, it appears when that channel comes on.
    Chest(Loot, String),
    /// Sold for some coins.
    Shop(Loot, u32),
    /// Opened with a key of this kind, together with the doors that it touches.
    Door(Loot),
    /// Shut until its channel is on.
    Gate(String),
    /// Shuts behind the player until its channel is on.
    Trap(String),
    /// A channel comes on permanently when all of its switches are on at once.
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
    /// It heals the player, who respawns there.
    Camp,
    /// Touching it wins.
    Goal,
    /// Cleared by a blast.
    Rubble,
    /// Melted by a sunbeam.
    Ice,
    /// The hook pulls the player to it.
    Mooring,
    /// Turns the tide when it is struck.
    Lever,
    /// A floor that the high tide covers.
    Basin,
    /// A floor that the high tide lifts into reach.
    Raft,
    /// Sends out a sunbeam. If it names a channel, it waits for that.
    Sunbeam(Heading, String),
    /// Sends any light that reaches it one way, and turns when it is struck.
    Prism(Heading),
    /// Lifted and thrown.
    Jar,
    /// A character, who gives the second loot for the first.
    Folk(Speaker, Loot, Loot),
    /// What a character says once the player has a channel or some loot.
    Remark(Speaker, String, String),
    /// Its room cannot be solved without this tool.
    Needs(Loot),
}

/// The word of a `Remark` that holds from the beginning.
pub const FROM_THE_START: &str = "start";

/// The channel that comes on when the player has this many shards of the star.
pub fn shard_channel(count: u32) -> String {
    format!("shard-{count}")
}

/// Identifies a thing or a boss during a run. It is a hash of the name that saved games know it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ThingId(u64);

impl ThingId {
    /// The id of the thing with this name.
    pub fn of(name: &str) -> Self {
        Self(xxhash_rust::xxh3::xxh3_64(name.as_bytes()))
    }
}

/// The name of a record that has no `#id=NAME`, such as `chest_1_32`. It changes if the record is moved.
pub fn default_name(kind: &str, cell: IVec2) -> String {
    format!("{kind}_{}_{}", cell.x, cell.y)
}

/// A count of each kind of key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keys {
    /// Keys for ordinary doors.
    pub small: u32,
    /// Keys for boss doors.
    pub boss: u32,
}

impl Keys {
    /// The count of one kind of key.
    pub fn count(self, key: Loot) -> u32 {
        if key == Loot::BossKey { self.boss } else { self.small }
    }

    /// The count of one kind of key, to change.
    pub fn count_mut(&mut self, key: Loot) -> &mut u32 {
        if key == Loot::BossKey { &mut self.boss } else { &mut self.small }
    }
}

/// One of the adventure's records that stands in a cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    /// What it does.
    pub role: Role,
    /// Its cell, counted across the whole world.
    pub cell: IVec2,
    /// Its id in a run.
    pub id: ThingId,
    /// Its name in saved games.
    pub name: String,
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
            Role::Folk(_, _, gift) if gift != Loot::Nothing => Some(gift),
            _ => None,
        }
    }

    /// Whether it is read, used or talked to from close by.
    pub fn is_usable(&self) -> bool {
        matches!(self.role, Role::Sign(..) | Role::Camp | Role::Shop(..) | Role::Folk(..))
    }

    /// Whether a blow or the hook does something to it, besides cutting it.
    pub fn can_be_struck(&self) -> bool {
        matches!(
            self.role,
            Role::Lever | Role::Prism(_) | Role::Switch(Trigger::Crystal | Trigger::Timer | Trigger::Gong, _)
        )
    }

    /// For a basin or a raft, whether the player can stand on it at a tide.
    pub fn is_floor_at(&self, is_tide_high: bool) -> Option<bool> {
        match self.role {
            Role::Basin => Some(!is_tide_high),
            Role::Raft => Some(is_tide_high),
            _ => None,
        }
    }

    /// Whether it is a gate, a trap or a chest that a channel controls.
    pub fn is_controlled_by(&self, channel: &str) -> bool {
        matches!(&self.role, Role::Gate(name) | Role::Trap(name) | Role::Chest(_, name) if name == channel)
    }
}

/// A `Room` record.
#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    /// How it looks.
    pub theme: Theme,
    /// The music that plays in it.
    pub music: &'static str,
    /// Its name in saved games.
    pub id: String,
    /// What the map calls it.
    pub name: String,
}
