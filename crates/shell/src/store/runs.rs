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
        match self.ticks / TICK_RATE {
            seconds @ ..60 => format!("{} – {seconds} s", self.stage),
            seconds => format!("{} – {} min", self.stage, seconds / 60),
        }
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

    /// Puts a run first, and returns those that are no longer kept. A game has one suspended run of its own content
    /// and one of any other, so that trying a level never costs a campaign.
    pub fn put(&mut self, mut record: Record, scores: &Scores) -> Vec<Record> {
        record.starred = self.get(record.id).is_some_and(|old| old.starred);
        self.runs.retain(|run| run.id != record.id);
        for run in self.runs.iter_mut().filter(|run| run.game == record.game && run.custom == record.custom) {
            run.suspended = false;
        }
        let (game, mut recent) = (record.game.clone(), 0);
        self.runs.insert(0, record);
        let is_spare = |run: &mut Record| {
            recent += usize::from(run.game == game);
            run.game == game && recent > Self::RECENT && !run.starred && !run.suspended && !scores.lists(run.id)
        };
        self.runs.extract_if(.., is_spare).collect()
    }
}
