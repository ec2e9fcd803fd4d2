//! A run as a file: how it began, the text of its rules, and its input. `docs/formats.md` gives the layout.

use crate::{Game, Input, Start, TICK_RATE};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The format that this release writes, and the newest that it reads.
pub const FORMAT: u32 = 1;
/// The longest replay, in ticks: 24 hours.
pub const MOST_TICKS: usize = 24 * 60 * 60 * TICK_RATE as usize;
/// The most live edits in a replay.
pub const MOST_EDITS: usize = 10_000;
/// The largest replay file, and the most that its header and edits hold once unpacked.
pub const MOST_BYTES: usize = 128 << 20;
/// How every replay begins.
pub const MAGIC: &[u8; 8] = b"QUINTET\x1a";

const HEADER: u8 = b'H';
const SECOND: u8 = b'S';
const EDIT: u8 = b'E';

/// The text of a game's rules, by name.
pub type Files = BTreeMap<String, String>;

/// Why a replay cannot be read.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// It does not begin as a replay does.
    #[error("this is not a Quintet replay")]
    NotAReplay,
    /// A later release wrote it.
    #[error("this replay has format {0}, and this Quintet reads up to format {FORMAT}: it needs a newer release")]
    Newer(u32),
    /// Its header is cut short or changed.
    #[error("the replay's header is damaged")]
    Header,
    /// The record of this second, counted from 1, was changed.
    #[error("the replay is damaged in second {0}")]
    Garbled(usize),
    /// It is past [`MOST_TICKS`].
    #[error("the replay is longer than the limit of 24 hours")]
    TooLong,
    /// It is past [`MOST_EDITS`].
    #[error("the replay has more than the limit of 10,000 live edits")]
    TooManyEdits,
}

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
    /// Whether its file ended in the middle of a record.
    pub cut_short: bool,
}

impl Replay {
    /// Adds a tick's input.
    pub fn record(&mut self, input: Input) {
        if self.ticks().is_multiple_of(TICK_RATE) {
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

    /// The input that follows some ticks.
    pub fn input(&self, ticks: u32) -> Option<Input> {
        self.seconds.get((ticks / TICK_RATE) as usize)?.inputs().nth((ticks % TICK_RATE) as usize)
    }

    /// The figures after some ticks, where it has them: at the end of each second, and at its own.
    pub fn figures(&self, ticks: u32) -> Option<&[i64]> {
        let second = self.seconds.get((ticks.checked_sub(1)? / TICK_RATE) as usize)?;
        (ticks.is_multiple_of(TICK_RATE) || ticks == self.ticks()).then_some(&second.figures)
    }

    /// The bytes of its file.
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = [MAGIC.as_slice(), &FORMAT.to_le_bytes()].concat();
        write_record(&mut bytes, HEADER, &pack(&self.header));
        bytes.extend(self.encode_from(0, 0));
        bytes
    }

    /// What a file that holds some of its whole seconds and some of its edits lacks.
    pub fn encode_from(&self, seconds: usize, edits: usize) -> Vec<u8> {
        let (mut bytes, mut edits) = (Vec::new(), self.edits[edits..].iter().peekable());
        for (index, second) in self.seconds.iter().enumerate().skip(seconds) {
            // A file that is cut short must not hold a second without its edits.
            while let Some(edit) = edits.next_if(|edit| edit.tick <= (index as u32 + 1) * TICK_RATE) {
                write_record(&mut bytes, EDIT, &pack(edit));
            }
            write_record(&mut bytes, SECOND, &postcard::to_stdvec(second).expect("a second is plain data"));
        }
        for edit in edits {
            write_record(&mut bytes, EDIT, &pack(edit));
        }
        bytes
    }

    /// Reads a file. One that is cut short gives as much as it holds.
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(Error::NotAReplay)?;
        let (format, mut rest) = rest.split_first_chunk().ok_or(Error::Header)?;
        match u32::from_le_bytes(*format) {
            0 => return Err(Error::Header),
            format if format > FORMAT => return Err(Error::Newer(format)),
            _ => {}
        }
        let (Record::Whole(HEADER, packed), mut room) = (read_record(&mut rest), MOST_BYTES) else {
            return Err(Error::Header);
        };
        let mut replay = Self { header: unpack(packed, &mut room).ok_or(Error::Header)?, ..Self::default() };
        while !rest.is_empty() && !replay.cut_short {
            let added = match read_record(&mut rest) {
                Record::Whole(SECOND, _) if replay.ticks() as usize >= MOST_TICKS => return Err(Error::TooLong),
                Record::Whole(EDIT, _) if replay.edits.len() >= MOST_EDITS => return Err(Error::TooManyEdits),
                Record::Whole(SECOND, body) => postcard::from_bytes::<Second>(body)
                    .ok()
                    .filter(|second| second.is_sound() && replay.ticks().is_multiple_of(TICK_RATE))
                    .map(|second| replay.seconds.push(second)),
                Record::Whole(EDIT, body) => unpack::<Edit>(body, &mut room)
                    .filter(|edit| replay.edits.last().is_none_or(|last| last.tick <= edit.tick))
                    .map(|edit| replay.edits.push(edit)),
                Record::Whole(..) | Record::Garbled => None,
                Record::Cut => {
                    replay.cut_short = true;
                    Some(())
                }
            };
            added.ok_or(Error::Garbled(replay.seconds.len() + 1))?;
        }
        let ticks = replay.ticks();
        replay.edits.retain(|edit| edit.tick <= ticks);
        Ok(replay)
    }
}

fn pack(value: &impl Serialize) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec(&serde_json::to_vec(value).expect("it is plain data"), 6)
}

/// What it unpacks to is taken from `room`.
fn unpack<T: DeserializeOwned>(packed: &[u8], room: &mut usize) -> Option<T> {
    let json = miniz_oxide::inflate::decompress_to_vec_with_limit(packed, *room).ok()?;
    *room -= json.len();
    serde_json::from_slice(&json).ok()
}

enum Record<'a> {
    Whole(u8, &'a [u8]),
    Cut,
    Garbled,
}

/// The length has a checksum of its own, so that a damaged one is not taken for the end of the file.
fn write_record(bytes: &mut Vec<u8>, kind: u8, body: &[u8]) {
    let [a, b, c, d] = (body.len() as u32).to_le_bytes();
    for part in [&[kind, a, b, c, d], body] {
        bytes.extend(part);
        bytes.extend(crc32fast::hash(part).to_le_bytes());
    }
}

fn read_record<'a>(bytes: &mut &'a [u8]) -> Record<'a> {
    let mut checked = |length: usize| {
        let (part, rest) = bytes.split_at_checked(length).ok_or(Record::Cut)?;
        let (sum, rest) = rest.split_first_chunk().ok_or(Record::Cut)?;
        *bytes = rest;
        if crc32fast::hash(part) == u32::from_le_bytes(*sum) { Ok(part) } else { Err(Record::Garbled) }
    };
    let record = checked(5).and_then(|head| {
        let length = u32::from_le_bytes([head[1], head[2], head[3], head[4]]);
        Ok(Record::Whole(head[0], checked(length as usize)?))
    });
    record.unwrap_or_else(|fault| fault)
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
        let bytes = sample().encode();
        let cut = Replay::decode(&bytes[..bytes.len() - 3]).unwrap();
        assert_eq!((cut.cut_short, cut.ticks()), (true, 120));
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
