//! `progress.toml`: saved games and records.

use super::Stored;
use quintet_core::Progress;
use quintet_core::features::MergeProgress;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How far the player has come in each game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Saves {
    /// By the game's id.
    pub games: BTreeMap<String, Progress>,
    /// Further saved games, which an import brought or a new game would have written over. A game's menu changes to them.
    pub others: BTreeMap<String, Vec<Progress>>,
}

impl Saves {
    /// Merges some progress into a game's. If the two cannot be merged, it is kept as another saved game.
    pub fn add(&mut self, game: &str, progress: Progress, merge: MergeProgress) {
        let own = self.games.entry(game.into()).or_default();
        if own.is_empty() {
            *own = progress;
        } else if let Some(merged) = merge(own, &progress) {
            *own = merged;
        } else if *own != progress && !progress.is_empty() {
            let others = self.others.entry(game.into()).or_default();
            if !others.contains(&progress) {
                others.push(progress);
            }
        }
    }

    /// Makes a game's next saved game the current one, and the current one the last.
    pub fn rotate(&mut self, game: &str) {
        if let Some(others) = self.others.get_mut(game).filter(|others| !others.is_empty()) {
            let current = self.games.insert(game.into(), others.remove(0));
            others.extend(current);
        }
    }
}

impl Stored for Saves {
    const FILE: &'static str = "progress.toml";
    const FORMAT: i64 = 2;
}
