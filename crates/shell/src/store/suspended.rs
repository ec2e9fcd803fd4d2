use super::Stored;
use quintet_content::Request;
use serde::{Deserialize, Serialize};

/// The runs that were left unfinished. Each is a replay, which Continue plays again to its last tick.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmarks {
    /// The latest first.
    pub runs: Vec<Bookmark>,
}

/// What a menu shows of an unfinished run, and where its art came from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    /// The game's id.
    pub game: String,
    /// Where the run had got to.
    pub stage: String,
    /// How long it had lasted.
    pub ticks: u32,
    /// What was loaded for it.
    pub request: Request,
}

impl Stored for Bookmarks {
    const FILE: &'static str = "suspended.toml";
}

impl Bookmark {
    /// The name of its replay in the data folder. A game keeps one run of its own content and one of
    /// any other, so that trying a level never costs a campaign.
    pub fn file(&self) -> String {
        format!("suspended/{}{}.replay", self.game, if self.request == Request::default() { "" } else { "-custom" })
    }

    /// Its stage and length, in words.
    pub fn caption(&self) -> String {
        match self.ticks / quintet_core::TICK_RATE {
            seconds @ ..60 => format!("{} – {seconds} s", self.stage),
            seconds => format!("{} – {} min", self.stage, seconds / 60),
        }
    }
}

impl Bookmarks {
    /// A game's unfinished runs.
    pub fn of<'a>(&'a self, game: &'a str) -> impl Iterator<Item = &'a Bookmark> {
        self.runs.iter().filter(move |run| run.game == game)
    }

    /// Forgets the run that is kept in the same place as `bookmark`.
    pub fn remove(&mut self, bookmark: &Bookmark) {
        self.runs.retain(|run| run.file() != bookmark.file());
    }
}
