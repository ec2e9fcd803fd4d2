//! A recorded run: how it began, the text of its rules, and its input.

mod file;

pub use file::{Error, FORMAT, MAGIC, MOST_BYTES};

use crate::{Game, Input, Outcome, Start, TICK_RATE};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The longest replay, in ticks: 24 hours.
pub const MOST_TICKS: usize = 24 * 60 * 60 * TICK_RATE as usize;
/// The most live edits in a replay.
pub const MOST_EDITS: usize = 10_000;
/// The text of a game's rules, by name.
pub type Files = BTreeMap<String, String>;

/// All that is needed to begin the run again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    /// The game's [id](crate::Info::id).
    pub game: String,
    /// The game's [rules number](crate::Info::rules) when this was recorded.
    pub rules: u32,
    /// Seed, mode and level.
    pub start: Start,
    /// The text of the tuning and levels, so that later changes to them cannot break the replay.
    pub files: Files,
    /// Whether the player took back any of their play.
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

/// Up to a second of play.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Second {
    /// Inputs, each with the number of ticks that it was held.
    runs: Vec<(u8, Input)>,
    /// The [figures] after the last of them.
    pub figures: Vec<i64>,
}

impl Second {
    /// The input of each tick.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.runs.iter().flat_map(|&(ticks, input)| std::iter::repeat_n(input, ticks.into()))
    }

    fn ticks(&self) -> u32 {
        self.runs.iter().map(|run| u32::from(run.0)).sum()
    }

    fn is_sound(&self) -> bool {
        self.runs.len() <= TICK_RATE as usize && (1..=TICK_RATE).contains(&self.ticks()) && self.figures.len() <= 64
    }
}

/// What a replay is checked against: outcome, score and the game's own figures.
pub fn figures(game: &impl Game) -> Vec<i64> {
    [game.outcome() as i64, game.score() as i64].into_iter().chain(game.figures()).collect()
}

/// A recorded run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Replay {
    /// How it began.
    pub header: Header,
    /// How it went on. All but the last are whole.
    pub seconds: Vec<Second>,
    /// In the order they were made.
    pub edits: Vec<Edit>,
    /// Whether its file stopped before its end mark.
    pub cut_short: bool,
}

impl Replay {
    /// Adds a tick's input.
    pub fn record(&mut self, input: Input) {
        if self.ticks().is_multiple_of(TICK_RATE) {
            if let Some(whole) = self.seconds.last_mut() {
                whole.runs.shrink_to_fit();
            }
            self.seconds.push(Second::default());
        }
        let Some(second) = self.seconds.last_mut() else { return };
        match second.runs.last_mut() {
            Some((ticks, held)) if *held == input => *ticks += 1,
            _ => second.runs.push((1, input)),
        }
    }

    /// Sets the figures after its last tick.
    pub fn seal(&mut self, figures: Vec<i64>) {
        if let Some(second) = self.seconds.last_mut() {
            second.figures = figures;
        }
    }

    /// Notes that the rules are `files` from here on. Returns false, and does not, past [`MOST_EDITS`].
    pub fn edit(&mut self, files: &Files) -> bool {
        if self.edits.len() >= MOST_EDITS {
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

    /// Forgets all after some ticks. It must then be [sealed](Self::seal) again.
    pub fn truncate(&mut self, ticks: u32) {
        self.edits.retain(|edit| edit.tick <= ticks);
        let begun = self.seconds.drain(self.seconds.len().min((ticks / TICK_RATE) as usize)..).next();
        for input in begun.iter().flat_map(Second::inputs).take((ticks % TICK_RATE) as usize) {
            self.record(input);
        }
    }

    /// How many ticks it lasts.
    pub fn ticks(&self) -> u32 {
        self.seconds.last().map_or(0, |last| (self.seconds.len() as u32 - 1) * TICK_RATE + last.ticks())
    }

    /// The outcome and the score at its end, as they were recorded.
    pub fn result(&self) -> (Outcome, u64) {
        let [outcome, score, ..] = *self.figures(self.ticks()).unwrap_or_default() else { return Default::default() };
        let outcome = [Outcome::Won, Outcome::Lost].into_iter().find(|known| *known as i64 == outcome);
        (outcome.unwrap_or_default(), score as u64)
    }

    /// The input that follows some ticks.
    pub fn input(&self, ticks: u32) -> Option<Input> {
        self.seconds.get((ticks / TICK_RATE) as usize)?.inputs().nth((ticks % TICK_RATE) as usize)
    }

    /// The figures after some ticks, where it has them: at the end of each second, and at its own.
    pub fn figures(&self, ticks: u32) -> Option<&[i64]> {
        let second = self.seconds.get((ticks.checked_sub(1)? / TICK_RATE) as usize)?;
        (ticks.is_multiple_of(TICK_RATE) || ticks == self.ticks()).then_some(&second.figures)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Buttons;

    fn sample() -> Replay {
        let mut replay = Replay::default();
        replay.header.files.insert("tuning.toml".into(), "speed = 5".into());
        for tick in 0..150 {
            replay.record(Buttons::nth(tick / 7 % 3).into());
            replay.seal(vec![tick as i64]);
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
        assert_eq!((replay.ticks(), damage), (120, Some(Error::Garbled(3))));
    }

    #[test]
    fn a_truncated_replay_has_the_input_and_rules_up_to_that_tick() {
        for ticks in [0, 1, 59, 60, 61, 150] {
            let mut short = sample();
            short.truncate(ticks);
            assert!((0..160).all(|tick| short.input(tick) == sample().input(tick).filter(|_| tick < ticks)));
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
        let replay = Replay { seconds: vec![sample().seconds[0].clone(); 24 * 3600 + 1], ..Replay::default() };
        assert_eq!(Replay::decode(&replay.encode()), Err(Error::TooLong));
    }
}
