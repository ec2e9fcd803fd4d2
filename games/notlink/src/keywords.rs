//! The fields of a level file that are one of a fixed list of words. Each variant is spelt like its word.

#![expect(missing_docs, reason = "docs/adventure.md describes each variant")]

use quintet_core::IVec2;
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
    Pods,
    Hook,
    Mirror,
    Map,
    Piece,
    Shard,
    Compass,
    Whetstone,
    Cloak,
    Bun,
    Reel,
    Pearl,
    Scarf,
}

impl Loot {
    /// The tools, in the order in which the player steps through them.
    pub const TOOLS: [Self; 4] = [Self::Lantern, Self::Pods, Self::Hook, Self::Mirror];
    /// What is carried only to be traded.
    pub const GOODS: [Self; 4] = [Self::Bun, Self::Reel, Self::Pearl, Self::Scarf];

    /// Its word in lower case, as saved games and reports spell it.
    pub fn id(self) -> String {
        <Self as VariantNames>::VARIANTS[self as usize].to_lowercase()
    }

    /// The loot with this [`id`](Self::id).
    pub fn with_id(id: &str) -> Option<Self> {
        let index = <Self as VariantNames>::VARIANTS.iter().position(|word| word.eq_ignore_ascii_case(id))?;
        Some(<Self as VariantArray>::VARIANTS[index])
    }

    /// Whether a player cannot finish without it.
    pub fn is_essential(self) -> bool {
        matches!(self, Self::Key | Self::BossKey) || Self::TOOLS.contains(&self)
    }
}

/// The way that a sunbeam or a prism points. A prism turns through these in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray, VariantNames)]
pub enum Heading {
    North,
    East,
    South,
    West,
}

impl Heading {
    /// As a step from one cell to the next.
    pub fn step(self) -> IVec2 {
        [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X][self as usize]
    }

    /// The heading after some quarter turns clockwise.
    pub fn turned(self, turns: usize) -> Self {
        <Self as VariantArray>::VARIANTS[(self as usize + turns) % 4]
    }
}

/// What turns a switch on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray, VariantNames)]
pub enum Trigger {
    Plate,
    Crystal,
    Timer,
    Clear,
    Unseen,
    Gong,
    Lens,
    Mole,
}

/// Who says a sign's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray, VariantNames)]
pub enum Speaker {
    Post,
    Elder,
    Merchant,
    Grave,
    Baker,
    Angler,
    Knitter,
    Kit,
    Miner,
    Hermit,
}

/// How a warp looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray, VariantNames)]
pub enum Passage {
    Portal,
    Cave,
    Down,
    Up,
    Hole,
}

/// How a room looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray, VariantNames)]
pub enum Theme {
    Meadow,
    Autumn,
    Dusk,
    Crypt,
    Vault,
    Cinder,
    Shore,
    Snow,
    Cave,
    Kiln,
    Cistern,
    Spire,
}

impl Theme {
    /// Whether it has a floor and a roof.
    pub fn is_indoors(self) -> bool {
        matches!(self, Self::Crypt | Self::Vault | Self::Cave | Self::Kiln | Self::Cistern | Self::Spire)
    }
}
