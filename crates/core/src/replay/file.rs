//! A replay's bytes. `docs/formats.md` gives the layout.

use super::{Edit, MAX_EDITS, MAX_TICKS, Replay, Second};
use crate::{MAX_SEATS, TICK_RATE};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The format that this release writes, and the newest that it reads.
pub const FORMAT: u32 = 2;
/// The largest replay file, and the most that its header and edits hold once unpacked.
pub const MAX_BYTES: usize = 128 << 20;
/// How every replay begins.
pub const MAGIC: &[u8; 8] = b"QUINTET\x1a";

const HEADER: u8 = b'H';
const SECOND: u8 = b'S';
const EDIT: u8 = b'E';
const END: u8 = b'Z';

/// The size of the start of a record: one byte for its kind and four for its length.
const RECORD_HEAD_BYTES: usize = 5;
const COMPRESSION_LEVEL: u8 = 6;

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
    Corrupt(usize),
    /// It is past [`MAX_TICKS`].
    #[error("the replay is longer than the limit of 24 hours")]
    TooLong,
    /// It is past [`MAX_EDITS`].
    #[error("the replay has more than the limit of 10,000 live edits")]
    TooManyEdits,
}

impl Replay {
    /// The bytes of its file.
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = self.encode_open();
        write_record(&mut bytes, END, &[]);
        bytes
    }

    /// The bytes of its file without the end mark, for a file that more seconds will be added to.
    pub fn encode_open(&self) -> Vec<u8> {
        let mut bytes = [MAGIC.as_slice(), &FORMAT.to_le_bytes()].concat();
        write_record(&mut bytes, HEADER, &compress(&self.header));
        bytes.extend(self.encode_from(0, 0));
        bytes
    }

    /// The bytes to append to a file that already holds this many whole seconds and this many edits.
    pub fn encode_from(&self, seconds: usize, edits: usize) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut edits = self.edits[edits..].iter().peekable();
        for (index, second) in self.seconds.iter().enumerate().skip(seconds) {
            // A file that is cut short must not hold a second without its edits.
            while let Some(edit) = edits.next_if(|edit| edit.tick <= (index as u32 + 1) * TICK_RATE) {
                write_record(&mut bytes, EDIT, &compress(edit));
            }
            write_record(&mut bytes, SECOND, &second.encode());
        }
        for edit in edits {
            write_record(&mut bytes, EDIT, &compress(edit));
        }
        bytes
    }

    /// Reads a file. One that is cut short gives as much as it holds, and is marked so.
    ///
    /// # Errors
    /// If it is not a replay that this release reads, or any byte of it was changed.
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        match Self::salvage(bytes)? {
            (replay, None) => Ok(replay),
            (_, Some(damage)) => Err(damage),
        }
    }

    /// Reads a file up to its first damaged record. Returns that part, and the damage if there is any.
    ///
    /// # Errors
    /// If it is not a replay that this release reads, or its header is damaged.
    pub fn salvage(bytes: &[u8]) -> Result<(Self, Option<Error>), Error> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(Error::NotAReplay)?;
        let (format, mut rest) = rest.split_first_chunk().ok_or(Error::Header)?;
        let format = u32::from_le_bytes(*format);
        if format > FORMAT {
            return Err(Error::Newer(format));
        }
        if format == 0 {
            return Err(Error::Header);
        }
        let Record::Whole(HEADER, compressed) = read_record(&mut rest) else {
            return Err(Error::Header);
        };
        let mut budget = MAX_BYTES;
        let mut replay = Self { header: decompress(compressed, &mut budget).ok_or(Error::Header)?, ..Self::default() };
        if !(1..=MAX_SEATS).contains(&replay.header.start.seats.into()) {
            return Err(Error::Header);
        }
        let damage = match replay.read_records(rest, format, budget) {
            Ok(()) => None,
            Err(damage @ Error::Corrupt(_)) => Some(damage),
            Err(error) => return Err(error),
        };
        replay.cut_short |= damage.is_some();
        let ticks = replay.ticks();
        replay.edits.retain(|edit| edit.tick <= ticks);
        Ok((replay, damage))
    }

    /// Adds the seconds and edits that follow the header. `budget` is the most bytes that the edits may decompress to.
    fn read_records(&mut self, mut rest: &[u8], format: u32, mut budget: usize) -> Result<(), Error> {
        // Format 1 has no end mark, so a file of it may end after any record.
        let has_end_mark = format > 1;
        while has_end_mark || !rest.is_empty() {
            let damage = Error::Corrupt(self.seconds.len() + 1);
            match read_record(&mut rest) {
                Record::Whole(END, []) if has_end_mark && rest.is_empty() => break,
                Record::Whole(SECOND, _) if self.ticks() as usize >= MAX_TICKS => return Err(Error::TooLong),
                Record::Whole(EDIT, _) if self.edits.len() >= MAX_EDITS => return Err(Error::TooManyEdits),
                Record::Whole(SECOND, body) => match Second::decode(body, self.header.start.seats) {
                    Some(second) if self.ticks().is_multiple_of(TICK_RATE) => self.seconds.push(second),
                    _ => return Err(damage),
                },
                Record::Whole(EDIT, body) => match decompress::<Edit>(body, &mut budget) {
                    Some(edit) if self.edits.last().is_none_or(|last| last.tick <= edit.tick) => self.edits.push(edit),
                    _ => return Err(damage),
                },
                Record::Whole(..) | Record::Corrupt => return Err(damage),
                Record::Truncated => {
                    self.cut_short = true;
                    break;
                }
            }
        }
        Ok(())
    }
}

fn compress(value: &impl Serialize) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec(&serde_json::to_vec(value).expect("it is plain data"), COMPRESSION_LEVEL)
}

/// Decompresses and parses a value, and subtracts its size from `budget`.
fn decompress<T: DeserializeOwned>(compressed: &[u8], budget: &mut usize) -> Option<T> {
    let json = miniz_oxide::inflate::decompress_to_vec_with_limit(compressed, *budget).ok()?;
    *budget -= json.len();
    serde_json::from_slice(&json).ok()
}

enum Record<'a> {
    Whole(u8, &'a [u8]),
    Truncated,
    Corrupt,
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
    let mut read_checked = |length: usize| {
        let (part, rest) = bytes.split_at_checked(length).ok_or(Record::Truncated)?;
        let (sum, rest) = rest.split_first_chunk().ok_or(Record::Truncated)?;
        *bytes = rest;
        if crc32fast::hash(part) == u32::from_le_bytes(*sum) { Ok(part) } else { Err(Record::Corrupt) }
    };
    let record = read_checked(RECORD_HEAD_BYTES).and_then(|head| {
        let &[kind, a, b, c, d] = head else { return Err(Record::Corrupt) };
        let length = u32::from_le_bytes([a, b, c, d]);
        Ok(Record::Whole(kind, read_checked(length as usize)?))
    });
    record.unwrap_or_else(|fault| fault)
}
