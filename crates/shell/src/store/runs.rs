use super::{Scores, Stored};
use quintet_content::Request;
use quintet_core::{Outcome, TICK_RATE};
use serde::{Deserialize, Serialize};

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
    /// What its replay is named by, and high scores know it by.
    pub id: u32,
    /// The game's id.
    pub game: String,
    /// Its mode, or nothing.
    pub mode: String,
    /// Where the run had got to.
    pub stage: String,
    /// How long it had lasted.
    pub ticks: u32,
    /// Its points.
    pub score: u64,
    /// How it ended, if it did.
    pub outcome: Outcome,
    /// Whether any of it was taken back.
    pub rewound: bool,
    /// Whether it is other than a run of the built-in game.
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
}

impl Record {
    /// The name of its replay in the data folder.
    pub fn file(&self) -> String {
        let game: String = self.game.chars().filter(|c| c.is_alphanumeric() || *c == '-').collect();
        format!("replays/{game}-{:08x}.replay", self.id)
    }

    /// Its stage and length, in words.
    pub fn caption(&self) -> String {
        let seconds = self.ticks / TICK_RATE;
        format!("{} – {}:{:02}", self.stage, seconds / 60, seconds % 60)
    }

    /// Whether two runs have the same place under Continue. Each mode of a game has a place, and so has each level and
    /// each mod, so that trying a level never costs a campaign.
    pub fn is_rival(&self, other: &Self) -> bool {
        (&self.game, &self.mode, self.custom, self.borrowed, &self.request)
            == (&other.game, &other.mode, other.custom, other.borrowed, &other.request)
    }

    /// Whether enough has gone into it that the player should be asked before it is given up.
    pub fn is_long(&self) -> bool {
        self.ticks >= 60 * TICK_RATE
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

    /// Puts a run first. A new one that is unfinished takes the place of the short runs that are its rivals, and of
    /// those that the player has agreed to give up. A long run is never displaced unasked.
    pub fn put(&mut self, mut record: Record, given_up: &[u32]) {
        let old = self.runs.extract_if(.., |run| run.id == record.id).next();
        record.starred = old.as_ref().is_some_and(|old| old.starred);
        if old.is_none() && record.suspended {
            for run in &mut self.runs {
                let is_rival = run.is_rival(&record) || run.game == record.game && run.custom && record.custom;
                if is_rival && !run.is_long() || given_up.contains(&run.id) {
                    run.suspended = false;
                }
            }
        }
        self.runs.insert(0, record);
    }

    /// A game's runs that need not be kept, the oldest first.
    pub fn spare(&self, game: &str, scores: &Scores) -> Vec<Record> {
        let older = self.runs.iter().filter(|run| run.game == game).skip(Self::RECENT);
        let mut spare: Vec<_> =
            older.filter(|run| !run.starred && !run.suspended && !scores.lists(run.id)).cloned().collect();
        spare.reverse();
        spare
    }

    /// Changes the run of an id.
    pub fn update(&mut self, id: u32, change: impl FnOnce(&mut Record)) {
        if let Some(run) = self.runs.iter_mut().find(|run| run.id == id) {
            change(run);
        }
    }
}
