use super::Stored;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The high-score tables.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scores {
    /// The name entered last, which is offered the next time.
    pub last_name: String,
    /// By [`table_name`](Self::table_name), best first.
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
    pub stage: String,
    /// The id of its run, which has its replay.
    #[serde(default)]
    pub run: Option<u32>,
    /// Whether any of it was taken back.
    #[serde(default)]
    pub rewound: bool,
}

impl Stored for Scores {
    const FILE: &'static str = "scores.toml";
}

impl Scores {
    /// The rows in a table.
    pub const ROWS: usize = 5;
    /// The characters in a name.
    pub const LONGEST_NAME: usize = 14;

    /// Each mode of a game has a table of its own.
    pub fn table_name(game: &str, mode: &str) -> String {
        if mode.is_empty() { game.into() } else { format!("{game}-{mode}") }
    }

    /// A table's rows.
    pub fn table(&self, name: &str) -> &[Entry] {
        self.tables.get(name).map_or(&[], Vec::as_slice)
    }

    /// Whether any table has the run of an id.
    pub fn lists(&self, run: u32) -> bool {
        self.tables.values().flatten().any(|entry| entry.run == Some(run))
    }

    /// A table's top score, or 0.
    pub fn best(&self, name: &str) -> u64 {
        self.table(name).first().map_or(0, |entry| entry.score)
    }

    /// The row that a score would take, from 0. A tie ranks below the older score.
    pub fn rank(&self, name: &str, score: u64) -> Option<usize> {
        Some(self.table(name).iter().take_while(|entry| entry.score >= score).count()).filter(|&rank| rank < Self::ROWS)
    }

    /// Enters a score if it ranks, and returns its row.
    pub fn add(&mut self, name: &str, entry: Entry) -> Option<usize> {
        let rank = self.rank(name, entry.score)?;
        self.last_name.clone_from(&entry.name);
        let table = self.tables.entry(name.into()).or_default();
        table.insert(rank, entry);
        table.truncate(Self::ROWS);
        Some(rank)
    }

    /// Text made fit to be a name: on one line, and short enough for the table.
    pub fn tidy(name: &str) -> String {
        let one_line = name.trim_start().chars().map(|c| if c.is_whitespace() { ' ' } else { c });
        one_line.filter(|c| !c.is_control()).take(Self::LONGEST_NAME).collect()
    }
}
