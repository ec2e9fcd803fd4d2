//! A recorded run: how it began, the text of its rules, and its input.

mod file;
mod second;

pub use file::{Error, FORMAT, MAGIC, MAX_BYTES};
pub use second::Second;

use crate::{Game, Inputs, Outcome, Start, TICK_RATE};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The longest replay, in ticks: 24 hours.
pub const MAX_TICKS: usize = 24 * 60 * 60 * TICK_RATE as usize;
/// The most live edits in a replay.
pub const MAX_EDITS: usize = 10_000;
/// The text of a game's rules, by name.
pub type Files = BTreeMap<String, String>;

/// All that is needed to begin the run again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    /// The game's [id](crate::Info::id).
    pub game: String,
    /// The game's [rules number](crate::Info::rules) when this was recorded.
    pub rules: u32,
    /// Seed, mode, level and seats.
    pub start: Start,
    /// The text of the tuning and levels, so that later changes to them cannot break the replay.
    pub files: Files,
    /// Whether the player used rewind.
    #[serde(default)]
    pub rewound: bool,
}

/// A change to the rules in the middle of a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    /// The ticks played before it.
    pub tick: u32,
    /// The new text of each file that changed, or none for one that is gone.
    files: BTreeMap<String, Option<String>>,
}

/// What a replay is checked against: outcome, score and the game's own sync values.
pub fn sync_values(game: &impl Game) -> Vec<i64> {
    [game.outcome() as i64, game.score() as i64].into_iter().chain(game.sync_values()).collect()
}

/// A recorded run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Replay {
    /// How it began.
    pub header: Header,
    /// The input. Every second but the last is complete.
    pub seconds: Vec<Second>,
    /// The live edits, in the order in which they were made.
    pub edits: Vec<Edit>,
    /// Whether its file stopped before its end mark.
    pub cut_short: bool,
}

impl Replay {
    /// Adds a tick's input.
    pub fn record(&mut self, inputs: &Inputs) {
        if self.ticks().is_multiple_of(TICK_RATE) {
            self.seconds.push(Second::new(self.header.start.seats));
        }
        if let Some(second) = self.seconds.last_mut() {
            second.record(inputs);
        }
    }

    /// Sets the sync values after its last tick.
    pub fn set_sync_values(&mut self, sync_values: Vec<i64>) {
        if let Some(second) = self.seconds.last_mut() {
            second.sync_values = sync_values;
        }
    }

    /// Records that the rules are `files` from this tick on. Past [`MAX_EDITS`], does nothing and returns false.
    pub fn edit(&mut self, files: &Files) -> bool {
        if self.edits.len() >= MAX_EDITS {
            return false;
        }
        let old = self.files(self.edits.len());
        let changed = old.keys().chain(files.keys()).filter(|name| old.get(*name) != files.get(*name));
        let files = changed.map(|name| (name.clone(), files.get(name).cloned())).collect();
        self.edits.push(Edit { tick: self.ticks(), files });
        true
    }

    /// The rules after some of the edits.
    pub fn files(&self, edits: usize) -> Files {
        let first = self.header.files.iter().map(|(name, text)| (name, Some(text)));
        let later = self.edits[..edits].iter().flat_map(|edit| &edit.files).map(|(name, text)| (name, text.as_ref()));
        let latest: BTreeMap<_, _> = first.chain(later).collect();
        latest.into_iter().filter_map(|(name, text)| Some((name.clone(), text?.clone()))).collect()
    }

    /// Removes everything after `ticks`. Call [`set_sync_values`](Self::set_sync_values) afterwards.
    pub fn truncate(&mut self, ticks: u32) {
        self.edits.retain(|edit| edit.tick <= ticks);
        let whole_seconds = self.seconds.len().min((ticks / TICK_RATE) as usize);
        let partial = self.seconds.drain(whole_seconds..).next();
        if let Some(second) = partial {
            for inputs in (0..ticks % TICK_RATE).map_while(|tick| second.inputs_at(tick)) {
                self.record(&inputs);
            }
        }
    }

    /// How many ticks it lasts.
    pub fn ticks(&self) -> u32 {
        self.seconds.last().map_or(0, |last| (self.seconds.len() as u32 - 1) * TICK_RATE + last.ticks())
    }

    /// The outcome and the score at its end, as they were recorded.
    pub fn result(&self) -> (Outcome, u64) {
        let [outcome, score, ..] = *self.sync_values(self.ticks()).unwrap_or_default() else {
            return Default::default();
        };
        let outcome = [Outcome::Won, Outcome::Lost].into_iter().find(|known| *known as i64 == outcome);
        (outcome.unwrap_or_default(), score as u64)
    }

    /// The input that follows some ticks.
    pub fn inputs(&self, ticks: u32) -> Option<Inputs> {
        self.seconds.get((ticks / TICK_RATE) as usize)?.inputs_at(ticks % TICK_RATE)
    }

    /// The sync values after some ticks. They are stored at the end of each second, and at the end of the replay.
    pub fn sync_values(&self, ticks: u32) -> Option<&[i64]> {
        let second = self.seconds.get((ticks.checked_sub(1)? / TICK_RATE) as usize)?;
        (ticks.is_multiple_of(TICK_RATE) || ticks == self.ticks()).then_some(&second.sync_values)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Buttons;

    fn sample() -> Replay {
        let mut replay = Replay::default();
        replay.header.start.seats = 3;
        replay.header.files.insert("tuning.toml".into(), "speed = 5".into());
        for tick in 0..150 {
            replay.record(&[7, 11, 13, 17].map(|period| Buttons::nth(tick / period % 3).into()));
            replay.set_sync_values(vec![tick as i64]);
            if tick % 59 == 0 {
                replay.edit(&[(format!("{tick}.txt"), "new".into())].into());
            }
        }
        replay
    }

    #[test]
    fn a_replay_reads_back_as_it_was_written() {
        assert_eq!(Replay::decode(&sample().encode()), Ok(sample()));
        assert_eq!(sample().ticks(), 150);
    }

    #[test]
    fn a_replay_keeps_the_input_of_each_of_its_seats_and_of_no_other() {
        let buttons = sample().inputs(14).unwrap().map(|input| input.buttons);
        assert_eq!(buttons, [Buttons::nth(2), Buttons::nth(1), Buttons::nth(1), Buttons::NONE]);
    }

    #[test]
    fn a_replay_cut_short_keeps_its_whole_seconds() {
        let bytes = sample().encode_open();
        let cut = Replay::decode(&bytes[..bytes.len() - 3]).unwrap();
        assert_eq!((cut.cut_short, cut.ticks()), (true, 120));
    }

    #[test]
    fn a_cut_at_any_byte_is_noticed() {
        let bytes = sample().encode();
        for length in 0..bytes.len() {
            assert!(Replay::decode(&bytes[..length]).ok().is_none_or(|cut| cut.cut_short), "{length} bytes");
        }
    }

    #[test]
    fn the_seconds_before_a_damaged_record_can_be_salvaged() {
        let mut bytes = sample().encode_open();
        *bytes.last_mut().unwrap() ^= 1;
        let (replay, damage) = Replay::salvage(&bytes).unwrap();
        assert_eq!((replay.ticks(), damage), (120, Some(Error::Corrupt(3))));
    }

    #[test]
    fn a_truncated_replay_has_the_input_and_rules_up_to_that_tick() {
        for ticks in [0, 1, 59, 60, 61, 150] {
            let mut short = sample();
            short.truncate(ticks);
            assert!((0..160).all(|tick| short.inputs(tick) == sample().inputs(tick).filter(|_| tick < ticks)));
            let name = match ticks {
                0 => "tuning.toml",
                1..60 => "0.txt",
                60..119 => "59.txt",
                _ => "118.txt",
            };
            assert_eq!(Vec::from_iter(short.files(short.edits.len()).into_keys()), [name]);
        }
    }

    #[test]
    fn any_changed_byte_is_noticed() {
        let bytes = sample().encode();
        for place in 0..bytes.len() {
            let mut changed = bytes.clone();
            changed[place] ^= 0x41;
            assert!(Replay::decode(&changed).is_err(), "byte {place}");
        }
    }

    #[test]
    fn a_replay_from_a_newer_release_is_named_as_such() {
        let mut bytes = sample().encode();
        bytes[MAGIC.len()] = 9;
        assert_eq!(Replay::decode(&bytes), Err(Error::Newer(9)));
    }

    #[test]
    fn a_replay_past_24_hours_is_refused() {
        let replay = Replay { seconds: vec![sample().seconds[0].clone(); 24 * 3600 + 1], ..sample() };
        assert_eq!(Replay::decode(&replay.encode()), Err(Error::TooLong));
    }
}
