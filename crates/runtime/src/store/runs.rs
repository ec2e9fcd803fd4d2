//! `runs.toml`: the list of recorded runs, and which of them are kept.

use super::{Scores, Stored};
use quintet_content::Request;
use quintet_core::{Message, Outcome, TICK_RATE, message};
use serde::{Deserialize, Serialize};

/// A run counts as long from this many ticks.
const LONG_RUN_TICKS: u32 = 60 * TICK_RATE;

/// The list of recorded runs. Each has a replay in the data folder.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Runs {
    /// The latest first.
    pub runs: Vec<Record>,
}

/// What menus show of a run, and where its art came from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// The id in its replay's file name and in the score tables.
    pub id: u32,
    /// The game's id.
    pub game: String,
    /// Its mode, or nothing.
    pub mode: String,
    /// How many players it has besides the first.
    pub extra_seats: u8,
    /// Whether a bot was given one of its seats.
    pub had_bots: bool,
    /// The level, wave or room that the run had reached.
    pub stage: Message,
    /// How long it had lasted.
    pub ticks: u32,
    /// Its points.
    pub score: u64,
    /// How it ended, if it did.
    pub outcome: Outcome,
    /// Whether the player rewound during the run.
    pub rewound: bool,
    /// Whether the player used an assist.
    pub assisted: bool,
    /// Whether it is anything but a run of the game as it ships.
    pub custom: bool,
    /// Whether it began as a replay or in an editor, so that its rules have no files.
    pub borrowed: bool,
    /// Whether Continue offers it.
    pub suspended: bool,
    /// Whether the player wants it kept.
    pub starred: bool,
    /// What was loaded for it.
    pub request: Request,
}

impl Stored for Runs {
    const FILE: &'static str = "runs.toml";
    const FORMAT: i64 = 2;
}

impl Record {
    /// The name of its replay in the data folder.
    pub fn file(&self) -> String {
        format!("replays/{}.replay", self.file_stem())
    }

    /// The name in the data folder of the snapshot that Continue reads.
    pub fn snapshot_file(&self) -> String {
        format!("snapshots/{}.snapshot", self.file_stem())
    }

    fn file_stem(&self) -> String {
        let game: String = self.game.chars().filter(|c| c.is_alphanumeric() || *c == '-').collect();
        format!("{game}-{:08x}", self.id)
    }

    /// Its stage and length, in words.
    pub fn caption(&self) -> Message {
        let seconds = self.ticks / TICK_RATE;
        let time = format!("{}:{:02}", seconds / 60, seconds % 60);
        message!("run-caption", stage = self.stage.clone(), time = time)
    }

    /// Whether two runs compete for the same Continue slot. Each mode, level, mod and number of players has its own slot, so that
    /// trying a level never replaces a campaign.
    pub fn shares_continue_slot(&self, other: &Self) -> bool {
        self.game == other.game
            && self.mode == other.mode
            && self.extra_seats == other.extra_seats
            && self.custom == other.custom
            && self.borrowed == other.borrowed
            && self.request == other.request
    }

    /// Whether it is so long that the player should be asked before it is abandoned.
    pub fn is_long(&self) -> bool {
        self.ticks >= LONG_RUN_TICKS
    }
}

impl Runs {
    /// How many of a game's runs are kept, besides those that are starred, suspended or in a score table.
    pub const RECENT: usize = 20;

    /// A game's runs.
    pub fn of<'a>(&'a self, game: &'a str) -> impl Iterator<Item = &'a Record> {
        self.runs.iter().filter(move |run| run.game == game)
    }

    /// The run of an id.
    pub fn get(&self, id: u32) -> Option<&Record> {
        self.runs.iter().find(|run| run.id == id)
    }

    /// Puts a run first in the list. If it is new and unfinished, Continue stops offering the short runs in its
    /// [slot](Record::shares_continue_slot) and those in `abandoned`. For this, all of a game's custom runs share a
    /// slot. A long run is never replaced without asking.
    pub fn put(&mut self, mut record: Record, abandoned: &[u32]) {
        let old = self.runs.extract_if(.., |run| run.id == record.id).next();
        record.starred = old.as_ref().is_some_and(|old| old.starred);
        if old.is_none() && record.suspended {
            for run in &mut self.runs {
                let both_custom = run.game == record.game && run.custom && record.custom;
                let is_short_rival = (run.shares_continue_slot(&record) || both_custom) && !run.is_long();
                if is_short_rival || abandoned.contains(&run.id) {
                    run.suspended = false;
                }
            }
        }
        self.runs.insert(0, record);
    }

    /// A game's runs that need not be kept, the oldest first.
    pub fn removable(&self, game: &str, scores: &Scores) -> Vec<Record> {
        let older = self.of(game).skip(Self::RECENT);
        let mut removable: Vec<_> =
            older.filter(|run| !run.starred && !run.suspended && !scores.lists(run.id)).cloned().collect();
        removable.reverse();
        removable
    }

    /// Changes the run of an id.
    pub fn update(&mut self, id: u32, change: impl FnOnce(&mut Record)) {
        if let Some(run) = self.runs.iter_mut().find(|run| run.id == id) {
            change(run);
        }
    }
}
