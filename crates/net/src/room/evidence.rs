//! After a mismatch, the players send each other their states and replays, so that each can save all sides.

use super::Room;
use crate::download::{self, Download};
use crate::message::Blob;
use crate::stop::Stop;
use crate::wire::{MemberId, VERSION};
use quintet_runtime::store::Store;
use quintet_runtime::{Session, Stopwatch};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Duration;

/// How long the other players are waited for.
const EXCHANGE_TIME: Duration = Duration::from_secs(8);

/// One member's side of a mismatch.
#[derive(Serialize, Deserialize)]
struct Side {
    /// JSON, with the state at the tick of the mismatch.
    report: String,
    replay: Vec<u8>,
}

impl Side {
    fn of(session: &mut dyn Session, tick: u32) -> Self {
        let now = session.ticks();
        let has_replayed = session.seek(tick, Duration::MAX).is_ok();
        let report = serde_json::json!({
            "version": VERSION,
            "system": format!("{} {}", std::env::consts::ARCH, std::env::consts::OS),
            "tick": session.ticks(),
            "hash": format!("{:016x}", session.hash()),
            "replay_matches": has_replayed,
            "state": session.state(),
        });
        session.seek(now, Duration::MAX).ok();
        Self { report: format!("{report:#}"), replay: session.replay().encode() }
    }
}

/// The sides of a mismatch, each with the name that its files get.
pub struct Evidence(Vec<(String, Side)>);

impl Evidence {
    /// Writes the files into a new folder of the data folder, and returns that.
    pub fn save(&self, store: &mut Store) -> PathBuf {
        let first_file = store.free_name(|number| format!("crashes/mismatch-{number}/mine.json"));
        let folder = first_file.trim_end_matches("/mine.json");
        for (name, side) in &self.0 {
            store.write(&format!("{folder}/{name}.json"), side.report.as_bytes());
            store.write(&format!("{folder}/{name}.replay"), &side.replay);
        }
        store.path(folder)
    }
}

pub(super) struct Exchange {
    /// This member's side, until it is handed to the caller.
    own: Option<Side>,
    own_file: Vec<u8>,
    /// Each other player's side, with their seat.
    downloads: Vec<(usize, Download)>,
    /// The players who have been sent all of this member's side.
    served: BTreeSet<MemberId>,
    clock: Stopwatch,
}

impl Exchange {
    pub fn receive(&mut self, from: MemberId, offset: u32, total: u32, bytes: &[u8]) {
        for (_, download) in &mut self.downloads {
            download.receive(from, offset, total, bytes);
        }
    }
}

impl Room {
    pub(super) fn serve_evidence(&mut self, to: MemberId, offset: u32) {
        if let Some(exchange) = &mut self.evidence
            && download::serve(&mut self.connection, to, Blob::Evidence, &exchange.own_file, offset)
        {
            exchange.served.insert(to);
        }
    }

    fn start_exchange(&self, session: &mut dyn Session, tick: u32) -> Exchange {
        let own = Side::of(session, tick);
        let mut downloads = Vec::new();
        // A watcher's mismatch does not stop the players, so they have no side to send.
        if self.seat().is_some()
            && let Some(table) = &self.table
        {
            for (index, seat) in table.seats.iter().enumerate() {
                if let Some(member) = seat.member()
                    && Some(member) != self.me()
                {
                    downloads.push((index, Download::new(Blob::Evidence, member)));
                }
            }
        }
        let own_file = download::pack(&own).unwrap_or_default();
        Exchange { own: Some(own), own_file, downloads, served: BTreeSet::new(), clock: Stopwatch::start() }
    }

    /// After a [`Stop::Mismatch`], call this on each frame. It returns the evidence once, when all of that has come.
    pub fn collect_evidence(&mut self, session: &mut dyn Session) -> Option<Evidence> {
        let Some(Stop::Mismatch(tick)) = self.stop else { return None };
        if self.evidence.is_none() {
            self.evidence = Some(self.start_exchange(session, tick));
        }
        let exchange = self.evidence.as_mut()?;
        let mut is_done = true;
        for (_, download) in &mut exchange.downloads {
            download.update(&mut self.connection);
            let is_swapped = download.file().is_some() && exchange.served.contains(&download.source);
            is_done &= is_swapped || !self.connection.members.contains(&download.source);
        }
        if !is_done && exchange.clock.elapsed() < EXCHANGE_TIME {
            return None;
        }
        let mut sides = vec![("mine".to_owned(), exchange.own.take()?)];
        for (seat, download) in &exchange.downloads {
            if let Some(side) = download.file().and_then(download::unpack) {
                sides.push((format!("seat-{}", seat + 1), side));
            }
        }
        Some(Evidence(sides))
    }
}
