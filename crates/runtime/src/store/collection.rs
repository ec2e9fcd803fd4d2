//! The data folder's `collection.toml`: what the player has found.
//! A game's own file of that name lists what there is to find.

use super::Stored;
use crate::Session;
use quintet_content::collection::Catalogue;
use quintet_core::journal::{MET, WON};
use quintet_core::{Message, Progress, TICK_RATE};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// What the player has found and earned in every game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Collection {
    /// The ids of the listed runs whose finds are in here. Any other is replayed in spare time.
    pub counted_runs: BTreeSet<u32>,
    /// By the game's id.
    pub games: BTreeMap<String, Finds>,
}

impl Stored for Collection {
    const FILE: &'static str = "collection.toml";
}

/// What has been found and earned in one game, or in a part of one run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Finds {
    /// The ids of the goals and trophies.
    pub earned: BTreeSet<String>,
    /// The moments that are remembered with their subjects, such as `met/boar` and `heard/boss`.
    pub seen: BTreeSet<String>,
    /// `runs`, `won`, `time` in seconds, and the moments that the game counts.
    pub totals: BTreeMap<String, u64>,
    /// The best result of each daily challenge, by its date.
    pub dailies: BTreeMap<String, DailyResult>,
}

/// How a daily challenge went.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DailyResult {
    /// The points.
    pub score: u64,
    /// How far the run got.
    pub stage: Message,
    /// How long it lasted.
    pub ticks: u32,
    /// Whether it was won.
    pub won: bool,
    /// Whether the player rewound.
    pub rewound: bool,
    /// Whether the player used an assist.
    pub assisted: bool,
    /// The id of the run, which has its replay.
    pub run: u32,
}

impl DailyResult {
    /// Whether it is better than another: won, then with more points, and then quicker.
    pub fn beats(&self, other: &Self) -> bool {
        (self.won, self.score, other.ticks) > (other.won, other.score, self.ticks)
    }
}

impl Collection {
    /// A game's finds.
    pub fn of(&self, game: &str) -> &Finds {
        static NONE: Finds =
            Finds { earned: BTreeSet::new(), seen: BTreeSet::new(), totals: BTreeMap::new(), dailies: BTreeMap::new() };
        self.games.get(game).unwrap_or(&NONE)
    }

    /// Adds another player's collection. A total becomes the larger of the two, so adding it again changes nothing.
    /// `new_id` gives the id that a run of theirs has here.
    pub fn merge(&mut self, theirs: &Self, new_id: impl Fn(u32) -> u32) {
        self.counted_runs.extend(theirs.counted_runs.iter().map(|id| new_id(*id)));
        for (game, finds) in &theirs.games {
            let mut finds = finds.clone();
            for result in finds.dailies.values_mut() {
                result.run = new_id(result.run);
            }
            self.games.entry(game.clone()).or_default().combine(&finds, u64::max);
        }
    }
}

impl Finds {
    /// The name of the moment at which a piece of music is heard.
    pub const HEARD: &str = "heard";
    /// The total that counts the runs that were begun.
    pub const RUNS: &str = "runs";
    /// The total that counts the seconds of play.
    pub const TIME: &str = "time";

    /// Whether `NAME/SUBJECT` has been seen.
    pub fn has_seen(&self, name: &str, subject: &str) -> bool {
        self.seen.contains(&format!("{name}/{subject}"))
    }

    /// A total, or 0.
    pub fn total(&self, name: &str) -> u64 {
        self.totals.get(name).copied().unwrap_or(0)
    }

    /// Adds what a run's latest tick found.
    pub fn add_tick(&mut self, session: &dyn Session, catalogue: &Catalogue) {
        let journal = session.journal();
        let mut count = |name: &str, times: u32| *self.totals.entry(name.into()).or_default() += u64::from(times);
        if session.ticks() == 1 {
            count(Self::RUNS, 1);
        }
        if session.ticks().is_multiple_of(TICK_RATE) {
            count(Self::TIME, 1);
            self.seen.insert(format!("{}/{}", Self::HEARD, session.status().music));
        }
        let is_remembered = |name: &str| name == MET || catalogue.awards().any(|award| award.ever.contains_key(name));
        for (moment, times) in journal.latest() {
            if moment == WON || catalogue.statistics.iter().any(|name| name == moment) {
                count(moment, times);
            }
            if moment.split_once('/').is_some_and(|(name, _)| is_remembered(name)) {
                self.seen.insert(moment.into());
            }
        }
        let mode = &session.replay().header.start.mode;
        let earned =
            catalogue.awards().filter(|award| award.is_earned_now(mode, journal, |name| session.statistic(name)));
        self.earned.extend(earned.map(|award| award.id.clone()));
    }

    /// The awards that are not earned yet, and that these finds, a saved game or a best score proves.
    pub fn proved<'a>(
        &self,
        catalogue: &Catalogue,
        saves: impl Iterator<Item = &'a Progress> + Clone,
        best_score: impl Fn(&str) -> u64,
    ) -> BTreeSet<String> {
        let proved = catalogue.awards().filter(|award| {
            award.is_proved_by_moments(&self.seen)
                || saves.clone().any(|progress| award.is_proved_by_progress(progress))
                || award.scores.iter().any(|(table, least)| best_score(table) >= *least)
        });
        proved.map(|award| award.id.clone()).filter(|id| !self.earned.contains(id)).collect()
    }

    /// Adds what was found later.
    pub fn add(&mut self, later: &Self) {
        self.combine(later, u64::saturating_add);
    }

    fn combine(&mut self, other: &Self, combine_totals: fn(u64, u64) -> u64) {
        self.earned.extend(other.earned.iter().cloned());
        self.seen.extend(other.seen.iter().cloned());
        for (name, total) in &other.totals {
            let own = self.totals.entry(name.clone()).or_default();
            // TOML has no larger numbers.
            *own = combine_totals(*own, *total).min(i64::MAX as u64);
        }
        for (date, result) in &other.dailies {
            if self.dailies.get(date).is_none_or(|own| result.beats(own)) {
                self.dailies.insert(date.clone(), result.clone());
            }
        }
    }
}
