//! `scores.toml`: the high-score tables.

use super::Stored;
use quintet_core::Message;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The high-score tables.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scores {
    /// The name entered last, which is offered the next time.
    pub last_name: String,
    /// By [`table_name`](Self::table_name), best first. A row that is pushed out of sight is still kept.
    tables: BTreeMap<String, Vec<Entry>>,
}

/// A row of a table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// Who played.
    pub name: String,
    /// Their points.
    pub score: u64,
    /// How far they got.
    #[serde(default)]
    pub stage: Message,
    /// The id of its run, which has its replay.
    #[serde(default)]
    pub run: Option<u32>,
    /// Whether the player rewound during the run.
    #[serde(default)]
    pub rewound: bool,
    /// Whether the player used an assist.
    #[serde(default)]
    pub assisted: bool,
}

impl Stored for Scores {
    const FILE: &'static str = "scores.toml";
    const FORMAT: i64 = 2;
}

impl Scores {
    /// The number of rows that a table shows.
    pub const ROWS: usize = 5;
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 14;

    /// The name of a player who has given none.
    pub const NAMELESS: &str = "Player";

    /// Each mode of a game has a table of its own for each number of players.
    pub fn table_name(game: &str, mode: &str, seats: u8) -> String {
        let name = if mode.is_empty() { game.into() } else { format!("{game}-{mode}") };
        if seats > 1 { format!("{name}-{seats}p") } else { name }
    }

    /// The rows that a table shows.
    pub fn table(&self, name: &str) -> &[Entry] {
        self.tables.get(name).map_or(&[], |rows| &rows[..rows.len().min(Self::ROWS)])
    }

    /// The row, from 0, that shows the run of an id, and its entry.
    pub fn row_of(&self, name: &str, run: u32) -> Option<(usize, &Entry)> {
        self.table(name).iter().enumerate().find(|(_, entry)| entry.run == Some(run))
    }

    /// The name that a score has until the player gives another.
    pub fn offered_name(&self) -> String {
        let name = Self::sanitize_name(&self.last_name);
        if name.is_empty() { Self::NAMELESS.into() } else { name }
    }

    /// Removes the score of a run.
    pub fn remove_run(&mut self, run: u32) {
        for rows in self.tables.values_mut() {
            rows.retain(|entry| entry.run != Some(run));
        }
    }

    /// Gives a name to the score of a run, and offers it the next time.
    pub fn rename(&mut self, run: u32, name: &str) {
        name.clone_into(&mut self.last_name);
        for entry in self.tables.values_mut().flatten().filter(|entry| entry.run == Some(run)) {
            name.clone_into(&mut entry.name);
        }
    }

    /// Adds every row of other tables that these lack. `new_id` gives the id that a run of theirs has here.
    pub fn merge(&mut self, theirs: &Self, new_id: impl Fn(u32) -> u32) {
        if self.last_name.is_empty() {
            self.last_name.clone_from(&theirs.last_name);
        }
        for (name, their_rows) in &theirs.tables {
            let rows = self.tables.entry(name.clone()).or_default();
            let own = rows.clone();
            for entry in their_rows {
                let entry = Entry { run: entry.run.map(&new_id), ..entry.clone() };
                // One side may have renamed a run's row.
                let is_same = |row: &Entry| {
                    let is_same_run = row.run.is_some() && row.run == entry.run && row.score == entry.score;
                    *row == entry || is_same_run
                };
                if !own.iter().any(is_same) {
                    rows.push(entry);
                }
            }
            rows.sort_by_key(|entry| std::cmp::Reverse(entry.score));
        }
    }

    /// Whether any table has the run of an id.
    pub fn lists(&self, run: u32) -> bool {
        self.tables.values().flatten().any(|entry| entry.run == Some(run))
    }

    /// A table's top score, or 0.
    pub fn best(&self, name: &str) -> u64 {
        self.table(name).first().map_or(0, |entry| entry.score)
    }

    /// A table's top score among those that had no assist, or 0.
    pub fn best_unassisted(&self, name: &str) -> u64 {
        self.tables.get(name).into_iter().flatten().find(|entry| !entry.assisted).map_or(0, |entry| entry.score)
    }

    /// The row that a score would take, from 0. A tie ranks below the older score.
    pub fn rank(&self, name: &str, score: u64) -> Option<usize> {
        let rank = self.table(name).iter().take_while(|entry| entry.score >= score).count();
        (rank < Self::ROWS).then_some(rank)
    }

    /// Enters a score if it ranks, and returns its row.
    pub fn add(&mut self, name: &str, entry: Entry) -> Option<usize> {
        let rank = self.rank(name, entry.score)?;
        self.tables.entry(name.into()).or_default().insert(rank, entry);
        Some(rank)
    }

    /// Makes text into a valid name: on one line, and short enough for the table.
    pub fn sanitize_name(name: &str) -> String {
        let one_line = name.trim_start().chars().map(|c| if c.is_whitespace() { ' ' } else { c });
        one_line.filter(|c| !c.is_control()).take(Self::LONGEST_NAME).collect()
    }
}
