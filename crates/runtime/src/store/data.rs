//! All of the stored files, as one player has them.

use super::{Collection, Runs, Saves, Scores, Settings, Store, Synced};

/// A player's settings, scores, runs, progress and collection.
#[expect(missing_docs, reason = "their types say what they are")]
pub struct Data {
    pub settings: Synced<Settings>,
    pub scores: Synced<Scores>,
    pub runs: Synced<Runs>,
    pub saves: Synced<Saves>,
    pub collection: Synced<Collection>,
}

impl Data {
    /// Reads every file.
    pub fn open(store: &mut Store) -> Self {
        Self {
            settings: store.open(),
            scores: store.open(),
            runs: store.open(),
            saves: store.open(),
            collection: store.open(),
        }
    }

    /// Whether every file has been read.
    pub fn is_read(&self) -> bool {
        self.settings.is_read()
            && self.scores.is_read()
            && self.runs.is_read()
            && self.saves.is_read()
            && self.collection.is_read()
    }

    /// Whether every change is on the disk.
    pub fn is_saved(&self) -> bool {
        self.settings.is_saved()
            && self.scores.is_saved()
            && self.runs.is_saved()
            && self.saves.is_saved()
            && self.collection.is_saved()
    }

    /// Reads every file again, and saves all that is not saved. Returns whether all of that worked.
    pub fn sync(&mut self, store: &mut Store) -> bool {
        store.retry();
        let results = [
            store.sync(&mut self.settings),
            store.sync(&mut self.scores),
            store.sync(&mut self.runs),
            store.sync(&mut self.saves),
            store.sync(&mut self.collection),
        ];
        !results.contains(&false) && !store.has_unwritten()
    }
}
