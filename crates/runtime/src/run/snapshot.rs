//! A run's state as a file, so that Continue need not play the whole replay again. `docs/formats.md` gives the layout.
//!
//! The state is MessagePack with its fields named. A later release can therefore read it after fields were added,
//! removed or reordered. A snapshot is never the only copy of anything: if it cannot be used, the replay is played.

use super::Run;
use anyhow::{Context, Result, ensure};
use quintet_content::Load;
use quintet_core::replay::{self, Replay};
use quintet_core::{Journal, TICK_RATE};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use xxhash_rust::xxh3::xxh3_64;

/// How a snapshot begins. The last byte is the format.
const MAGIC: &[u8; 8] = b"QSNAPSH\x01";

#[derive(Serialize, Deserialize)]
struct Snapshot<State> {
    ticks: u32,
    edits: usize,
    /// See [`fingerprint`].
    fingerprint: u64,
    sync_values: Vec<i64>,
    state: State,
    journal: Journal,
}

/// A hash of all that led to a tick: the start, the inputs and the live edits. It shows whether a snapshot belongs to a
/// replay, which may have been rewound and played differently since.
fn fingerprint(replay: &Replay, ticks: u32, edits: usize) -> Option<u64> {
    let start_and_edits = (&replay.header.game, &replay.header.start, replay.edits.get(..edits)?);
    let whole_seconds = replay.seconds.get(..(ticks / TICK_RATE) as usize)?;
    let last_inputs: Vec<_> = (ticks - ticks % TICK_RATE..ticks).map(|tick| replay.inputs(tick)).collect();
    Some(xxh3_64(&postcard::to_stdvec(&(start_and_edits, whole_seconds, last_inputs)).ok()?))
}

impl<G: Load> Run<G> {
    pub(super) fn write_snapshot(&self) -> Vec<u8> {
        let snapshot = Snapshot {
            ticks: self.ticks,
            edits: self.edits,
            fingerprint: fingerprint(&self.replay, self.ticks, self.edits).unwrap_or_default(),
            sync_values: replay::sync_values(&self.game),
            state: &self.game,
            journal: self.journal.clone(),
        };
        let body = rmp_serde::to_vec_named(&snapshot).expect("a game's state is plain data");
        [MAGIC.as_slice(), &crc32fast::hash(&body).to_le_bytes(), &body].concat()
    }

    pub(super) fn read_snapshot(&mut self, bytes: &[u8]) -> Result<()> {
        let rest = bytes.strip_prefix(MAGIC).context("this is not a snapshot that this release reads")?;
        let (checksum, body) = rest.split_first_chunk().context("the snapshot is cut short")?;
        ensure!(crc32fast::hash(body) == u32::from_le_bytes(*checksum), "the snapshot is damaged");
        let snapshot: Snapshot<G> = rmp_serde::from_slice(body).context("the snapshot's state cannot be read")?;
        let Snapshot { ticks, edits, state, journal, .. } = snapshot;
        let belongs = fingerprint(&self.replay, ticks, edits) == Some(snapshot.fingerprint);
        ensure!(belongs, "the snapshot belongs to another run");
        ensure!(replay::sync_values(&state) == snapshot.sync_values, "the snapshot's state has changed its meaning");

        let first_content = if self.edits == 0 { self.loaded.clone() } else { self.content_after(0)? };
        let content = if edits == 0 { first_content.clone() } else { self.content_after(edits)? };
        let mut skipped = self.replay.clone();
        skipped.truncate(ticks);
        skipped.set_sync_values(snapshot.sync_values);
        self.history_rebuilder = Some(Box::new(Self::new(first_content, skipped)));

        self.game = state;
        self.journal = journal;
        self.ticks = ticks;
        self.edits = edits;
        self.events = Rc::default();
        self.history.insert(ticks, &(&self.game, &self.journal), edits);
        self.set_content(content);
        Ok(())
    }
}
