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
    /// Further saved games, which an import brought or a new game would have written over. A game's menu changes to them.
    pub others: BTreeMap<String, Vec<Progress>>,
}

/// Joins two of a game's progress, if they can be joined.
pub type Merge = fn(&Progress, &Progress) -> Option<Progress>;

impl Saves {
    /// Takes in some progress of a game, and loses nothing of it or of what is here.
    pub fn add(&mut self, game: &str, progress: Progress, merge: Merge) {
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
}
