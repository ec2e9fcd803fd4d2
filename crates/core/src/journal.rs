//! What has happened in a run, by name. Cutscenes, trophies and the collection all read this.

use crate::{Outcome, Start};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The moment at the start of a run that carries nothing in and begins on the first level. Its subject is the mode.
pub const OPENING: &str = "opening";
/// The moment at which a run is won.
pub const WON: &str = "won";
/// The moment at which a run is lost.
pub const LOST: &str = "lost";
/// The moment at which a player first uses an assist.
pub const ASSISTED: &str = "assisted";
/// A game notes this when a player dies. After several, assists are offered.
pub const DEATH: &str = "death";
/// A game notes this, with the creature as its subject, when one is first seen.
pub const MET: &str = "met";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Count {
    times: u32,
    /// The tick on which it last happened, and how often it happened then.
    last_tick: u32,
    times_on_last_tick: u32,
}

/// Counts a run's *moments*. A moment has a name, such as `kill`, and may have a subject, as in `kill/boar`.
///
/// The journal is kept beside the state, and goes back with it. The rules never read it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Journal {
    tick: u32,
    counts: BTreeMap<String, Count>,
}

impl Journal {
    /// The journal before the first tick.
    pub fn new(start: &Start) -> Self {
        let mut journal = Self::default();
        if start.progress.is_empty() && start.level.is_empty() {
            match start.mode.as_str() {
                "" => journal.note(OPENING),
                mode => journal.note_of(OPENING, mode),
            }
        }
        journal
    }

    /// Starts the next tick.
    pub fn advance(&mut self) {
        self.tick += 1;
    }

    /// Notes the end of the run, if it is over.
    pub fn note_outcome(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Playing => {}
            Outcome::Won => self.note(WON),
            Outcome::Lost => self.note(LOST),
        }
    }

    /// The ticks that have been played.
    pub fn ticks(&self) -> u32 {
        self.tick
    }

    /// Notes that something happened on this tick.
    pub fn note(&mut self, moment: &str) {
        let count = match self.counts.get_mut(moment) {
            Some(count) => count,
            None => self.counts.entry(moment.into()).or_default(),
        };
        if count.last_tick != self.tick {
            count.times_on_last_tick = 0;
        }
        count.times = count.times.saturating_add(1);
        count.times_on_last_tick += 1;
        count.last_tick = self.tick;
    }

    /// Notes both `NAME` and `NAME/SUBJECT`.
    pub fn note_of(&mut self, name: &str, subject: &str) {
        self.note(name);
        self.note(&[name, "/", subject].concat());
    }

    /// The same, unless `NAME/SUBJECT` has already happened in this run.
    pub fn note_first(&mut self, name: &str, subject: &str) {
        if self.count(&[name, "/", subject].concat()) == 0 {
            self.note_of(name, subject);
        }
    }

    /// How often a moment has happened.
    pub fn count(&self, moment: &str) -> u32 {
        self.counts.get(moment).map_or(0, |count| count.times)
    }

    /// The tick on which a moment last happened.
    pub fn last_tick(&self, moment: &str) -> Option<u32> {
        self.counts.get(moment).map(|count| count.last_tick)
    }

    /// Whether a moment happened on the latest tick.
    pub fn is_now(&self, moment: &str) -> bool {
        self.last_tick(moment) == Some(self.tick)
    }

    /// The moments of the latest tick in alphabetical order, each with how often it happened.
    pub fn latest(&self) -> impl Iterator<Item = (&str, u32)> {
        let latest = self.counts.iter().filter(|(_, count)| count.last_tick == self.tick);
        latest.map(|(moment, count)| (moment.as_str(), count.times_on_last_tick))
    }
}

#[test]
fn a_moment_is_counted_under_its_name_and_under_its_subject() {
    let mut journal = Journal::new(&Start::default());
    assert!(journal.is_now(OPENING));
    journal.advance();
    journal.note_of("kill", "boar");
    journal.advance();
    journal.note_of("kill", "bat");
    journal.note_of("kill", "bat");
    journal.note_first("kill", "boar");
    assert_eq!(Vec::from_iter(journal.latest()), [("kill", 2), ("kill/bat", 2)]);
    assert_eq!([journal.count("kill"), journal.count("kill/boar")], [3, 1]);
}
