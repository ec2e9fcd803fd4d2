//! `collection.toml`: what there is to find and to earn in a game. `docs/collection.md` gives the format.
//!
//! Players' stored data holds these ids, so an id never changes its meaning. A mod cannot change this file.

use crate::{Files, Format, Problems, Source};
use quintet_core::journal::{ASSISTED, OPENING};
use quintet_core::{Journal, Progress};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};

const FILE: &str = "collection.toml";

/// The file, for `quintet check`.
pub const FORMAT: Format = Format {
    kind: "collection",
    playable: false,
    binary: None,
    match_score: |source| {
        let has_tables = ["[[goals]]", "[[trophies]]", "[[twists]]"].iter().any(|header| source.text.contains(header));
        if has_tables { source.text.lines().count() * 3 } else { 0 }
    },
    check: |source, _, problems| {
        let catalogue: Catalogue = source.toml(problems).unwrap_or_default();
        serde_json::json!({ "awards": catalogue.awards().count(), "creatures": catalogue.creatures.len() })
    },
};

/// All that a game's page of the collection lists.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Catalogue {
    /// The moments that are counted over all runs. Each is labelled by the message `statistic-NAME`.
    pub statistics: Vec<String>,
    /// The ending, a real challenge, and mastery.
    pub goals: Vec<Award>,
    /// Each asks for a different way to play.
    pub trophies: Vec<Award>,
    /// Each is found by the moment `met/ID`.
    pub creatures: Vec<Creature>,
    /// How the daily challenge begins.
    pub daily: DailyRules,
    /// The daily challenge has two of these.
    pub twists: Vec<Twist>,
}

/// A goal or a trophy. Its words are the messages `award-ID` and `award-ID-about`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Award {
    /// Its name in stored data.
    pub id: String,
    /// The figure on its medal.
    pub figure: String,
    /// The moment of a run at which it can be earned.
    pub on: String,
    /// The modes in which it can, with `""` for the usual one. If there are none, any will do.
    pub modes: Vec<String>,
    /// The least that some of the run's statistics must be then.
    pub at_least: BTreeMap<String, u64>,
    /// The most that some may be.
    pub at_most: BTreeMap<String, u64>,
    /// The moment from whose latest occurrence `without` and `within_seconds` count. It must have happened.
    /// For an award that limits anything, the default is the opening, so that a saved game does not hide a past.
    pub since: Option<String>,
    /// The moments that must not have happened since then.
    pub without: Vec<String>,
    /// The most time that may have passed since then.
    pub within_seconds: Option<u32>,
    /// Whether a run that used an assist is left out.
    pub unassisted: bool,
    /// It is also earned once each of these moments has had this many different subjects, over all runs.
    pub ever: BTreeMap<String, usize>,
    /// It is also earned by a saved game in which each of these numbers is at least this.
    pub progress: BTreeMap<String, u32>,
    /// It is also earned by a score of at least this in one of these tables.
    pub scores: BTreeMap<String, u64>,
}

/// A creature. Its words are the messages `creature-ID` and `creature-ID-about`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Creature {
    /// Its name in stored data.
    pub id: String,
    /// Its figure, if that has another name.
    pub figure: Option<String>,
}

/// What every daily challenge of a game has.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DailyRules {
    /// Its mode.
    pub mode: String,
    /// The levels, of which the date picks one to begin on. If there are none, it begins on the first.
    pub levels: Vec<String>,
    /// Tuning values, each as `KEY=VALUE`.
    pub set: Vec<String>,
}

/// A change of the rules. Its words are the messages `twist-ID` and `twist-ID-about`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Twist {
    /// Its name.
    pub id: String,
    /// Tuning values, each as `KEY=VALUE`.
    pub set: Vec<String>,
}

impl Catalogue {
    /// The catalogue that ships with a game. It is empty for a game that has none.
    pub fn load(files: &Files, problems: &mut Problems) -> Self {
        let source = files.built_in(FILE).and_then(|file| Source::decode(&file, problems));
        source.and_then(|source| source.toml(problems)).unwrap_or_default()
    }

    /// The goals, and then the trophies.
    pub fn awards(&self) -> impl Iterator<Item = &Award> {
        self.goals.iter().chain(&self.trophies)
    }
}

impl Award {
    /// Whether the latest tick of a run earned it.
    pub fn is_earned_now(&self, mode: &str, journal: &Journal, statistic: impl Fn(&str) -> u64) -> bool {
        journal.is_now(&self.on)
            && (self.modes.is_empty() || self.modes.iter().any(|allowed| allowed == mode))
            && !(self.unassisted && journal.count(ASSISTED) > 0)
            && self.at_least.iter().all(|(name, least)| statistic(name) >= *least)
            && self.at_most.iter().all(|(name, most)| statistic(name) <= *most)
            && self.keeps_limits(journal)
    }

    fn keeps_limits(&self, journal: &Journal) -> bool {
        let has_limits = !self.without.is_empty() || !self.at_most.is_empty() || self.within_seconds.is_some();
        let Some(since) = self.since.as_deref().or(has_limits.then_some(OPENING)) else { return true };
        let Some(began) = journal.last_tick(since) else { return false };
        let seconds = (journal.ticks() - began).div_ceil(quintet_core::TICK_RATE);
        self.within_seconds.is_none_or(|most| seconds <= most)
            && self.without.iter().all(|moment| journal.last_tick(moment).is_none_or(|tick| tick < began))
    }

    /// Whether the moments that have been seen in any run, each as `NAME/SUBJECT`, earn it.
    pub fn is_proved_by_moments(&self, seen: &BTreeSet<String>) -> bool {
        let subjects = |name: &str| seen.iter().filter(|moment| moment.split('/').next() == Some(name)).count();
        !self.ever.is_empty() && self.ever.iter().all(|(name, least)| subjects(name) >= *least)
    }

    /// Whether a saved game earns it.
    pub fn is_proved_by_progress(&self, progress: &Progress) -> bool {
        !self.progress.is_empty() && self.progress.iter().all(|(name, least)| progress.count(name, u32::MAX) >= *least)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use quintet_core::Start;

    /// Whether an award is earned by a run in which one of some moments happens in each second.
    fn is_earned(award: &str, start: &Start, moments: &[&str]) -> bool {
        let award: Award = toml::from_str(award).unwrap();
        let mut journal = Journal::new(start);
        for moment in moments {
            (0..60).for_each(|_| journal.advance());
            journal.note(moment);
        }
        award.is_earned_now(&start.mode, &journal, |name| journal.count(name).into())
    }

    #[test]
    fn a_limit_counts_from_the_latest_moment_that_it_names() {
        let award = "on = 'fell'\nsince = 'met'\nwithout = ['hurt']\nwithin_seconds = 2";
        let runs: [&[&str]; 5] = [
            &["hurt", "met", "fell"],
            &["met", "hurt", "met", "kill", "fell"],
            &["met", "hurt", "fell"],
            &["met", "kill", "kill", "fell"],
            &["fell"],
        ];
        assert_eq!(runs.map(|run| is_earned(award, &Start::default(), run)), [true, true, false, false, false]);
    }

    #[test]
    fn a_run_from_a_later_level_cannot_earn_what_limits_a_whole_run() {
        let later = Start { level: "last".into(), ..Start::default() };
        assert!(is_earned("on = 'won'\nat_most.hurt = 0", &Start::default(), &["won"]));
        assert!(!is_earned("on = 'won'\nat_most.hurt = 0", &later, &["won"]));
        assert!(is_earned("on = 'won'", &later, &["won"]));
    }

    #[test]
    fn an_assist_blocks_only_the_awards_that_say_so() {
        assert!(is_earned("on = 'won'", &Start::default(), &[ASSISTED, "won"]));
        assert!(!is_earned("on = 'won'\nunassisted = true", &Start::default(), &[ASSISTED, "won"]));
    }
}
