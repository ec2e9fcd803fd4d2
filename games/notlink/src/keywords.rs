//! The fields of a level file that are one of a fixed list of words. Each variant is spelt like its word.

#![expect(missing_docs, reason = "docs/adventure.md describes each variant")]

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

/// An item that the player can find or buy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray, VariantNames)]
pub enum Loot {
    Nothing,
    Coin,
    Purse,
    Heart,
    Key,
    BossKey,
    Container,
    Lantern,
    Sword,
}

/// What turns a switch on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray, VariantNames)]
pub enum Trigger {
    Plate,
    Crystal,
    Timer,
    Clear,
    Unseen,
}

/// Who says a sign's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray, VariantNames)]
pub enum Speaker {
    Post,
    Elder,
    Merchant,
    Grave,
}

/// How a warp looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray, VariantNames)]
pub enum Passage {
    Portal,
    Cave,
    Down,
    Up,
}

/// How a room looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray, VariantNames)]
pub enum Theme {
    Meadow,
    Autumn,
    Dusk,
    Crypt,
    Vault,
}
