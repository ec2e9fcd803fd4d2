use super::Stored;
use quintet_core::Progress;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How far the player has come in each game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Saves {
    /// By the game's id.
    pub games: BTreeMap<String, Progress>,
}

impl Stored for Saves {
    const FILE: &'static str = "progress.toml";
}
