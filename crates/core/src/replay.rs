//! A run as a file: how it began, the text of its rules, and its input. `docs/formats.md` gives the layout.

use crate::{Game, Input, Start, TICK_RATE};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The format that this release writes, and the newest that it reads.
pub const FORMAT: u32 = 1;
/// The longest replay, in ticks: 24 hours.
pub const MOST_TICKS: usize = 24 * 60 * 60 * TICK_RATE as usize;
/// The largest replay file, and the largest header once unpacked.
pub const MOST_BYTES: usize = 128 << 20;
/// How every replay begins.
pub const MAGIC: &[u8; 8] = b"QUINTET\x1a";

const HEADER: u8 = b'H';
const SECOND: u8 = b'S';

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
    pub files: BTreeMap<String, String>,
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

    fn ticks(&self) -> usize {
        self.runs.iter().map(|run| usize::from(run.0)).sum()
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
    /// How it went on.
    pub seconds: Vec<Second>,
    /// Whether its file ended in the middle of a record.
    pub cut_short: bool,
}

impl Replay {
    /// Adds a tick, given its input and the figures after it. Past 24 hours nothing is added.
    pub fn record(&mut self, input: Input, figures: Vec<i64>) {
        if self.seconds.last().is_none_or(|second| second.ticks() == TICK_RATE as usize) {
            if self.seconds.len() * TICK_RATE as usize >= MOST_TICKS {
                return;
            }
            self.seconds.push(Second::default());
        }
        let Some(second) = self.seconds.last_mut() else { return };
        match second.runs.last_mut() {
            Some((ticks, held)) if *held == input => *ticks += 1,
            _ => second.runs.push((1, input)),
        }
        second.figures = figures;
    }

    /// How many ticks it lasts.
    pub fn ticks(&self) -> usize {
        self.seconds.iter().map(Second::ticks).sum()
    }

    /// The bytes of its file.
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = [MAGIC.as_slice(), &FORMAT.to_le_bytes()].concat();
        let header = serde_json::to_vec(&self.header).expect("a header is plain data");
        write_record(&mut bytes, HEADER, &miniz_oxide::deflate::compress_to_vec(&header, 6));
        for second in &self.seconds {
            write_record(&mut bytes, SECOND, &postcard::to_stdvec(second).expect("a second is plain data"));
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
        let Record::Whole(HEADER, packed) = read_record(&mut rest) else { return Err(Error::Header) };
        let header = miniz_oxide::inflate::decompress_to_vec_with_limit(packed, MOST_BYTES).or(Err(Error::Header))?;
        let mut replay = Self { header: serde_json::from_slice(&header).or(Err(Error::Header))?, ..Self::default() };

        while !rest.is_empty() && !replay.cut_short {
            let garbled = Error::Garbled(replay.seconds.len() + 1);
            match read_record(&mut rest) {
                Record::Cut => replay.cut_short = true,
                Record::Whole(..) if replay.seconds.len() * TICK_RATE as usize >= MOST_TICKS => {
                    return Err(Error::TooLong);
                }
                Record::Whole(SECOND, body) => match postcard::from_bytes::<Second>(body) {
                    Ok(second) if second.ticks() <= TICK_RATE as usize => replay.seconds.push(second),
                    _ => return Err(garbled),
                },
                Record::Whole(..) | Record::Garbled => return Err(garbled),
            }
        }
        Ok(replay)
    }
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
            replay.record(Buttons::nth(tick / 7 % 3).into(), vec![tick as i64]);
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
        let replay = Replay { seconds: vec![Second::default(); 24 * 3600 + 1], ..Replay::default() };
        assert_eq!(Replay::decode(&replay.encode()), Err(Error::TooLong));
    }
}
