//! Looks after the data folder as a whole: what could not be saved, runs that fell off the list, exports and imports.

use crate::context::Context;
use crate::store::{Record, Runs, Stored, archive};
use quintet_content::{File, Problems, Request, disk};
use quintet_core::Outcome;
use quintet_core::replay::{self, Replay};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The seconds between two tries at what could not be read or saved.
pub const RETRY_SECONDS: f64 = 3.0;
/// Where a page stores the dropped files that runs are played on.
pub const DROPPED: &str = "dropped";

impl Context {
    /// Whether something that the player did is not on the disk yet.
    pub fn has_unsaved(&self) -> bool {
        !self.data.is_saved() || self.store.has_unwritten()
    }

    /// Whether there is anything for [`retry`](Self::retry) to do.
    pub fn needs_retry(&self) -> bool {
        self.has_unsaved() || !self.data.is_read()
    }

    pub fn retry(&mut self) {
        let had_unsaved = self.has_unsaved();
        if self.needs_retry() && self.data.sync(&mut self.store) {
            self.store.forget_troubles();
            if had_unsaved {
                self.notify("Everything is saved now.");
            }
        }
    }

    /// Puts back on the list each run whose replay is still there, as after `runs.toml` was damaged.
    pub fn recover_runs(&mut self) {
        if !self.data.runs.is_read() {
            return;
        }
        let listed: BTreeSet<_> = self.data.runs.runs.iter().map(Record::file).collect();
        let names = self.store.list("replays").unwrap_or_default();
        let mut found: Vec<_> = names.difference(&listed).filter_map(|name| self.record_of(name)).collect();
        if found.is_empty() {
            return;
        }
        self.notify(format!("Runs that were missing from the list are back under Replays, starred: {}.", found.len()));
        found.sort_by_key(|run| std::cmp::Reverse(run.ticks));
        self.store.change(&mut self.data.runs, move |runs| {
            for run in found.iter().filter(|run| runs.get(run.id).is_none()).cloned().collect::<Vec<_>>() {
                let has_rival = runs.runs.iter().any(|other| other.suspended && other.is_rival(&run));
                runs.runs.push(Record { suspended: run.suspended && !has_rival, ..run });
            }
        });
    }

    /// As much of a run's record as its replay tells. It is starred, since it may have been.
    fn record_of(&mut self, name: &str) -> Option<Record> {
        let id = u32::from_str_radix(name.strip_suffix(".replay")?.rsplit('-').next()?, 16).ok()?;
        let (replay, _) = Replay::salvage(&self.store.read_bytes(name, replay::MOST_BYTES).ok()?).ok()?;
        let header = &replay.header;
        let (outcome, score) = replay.result();
        let shelf = self.games.iter_mut().find(|shelf| shelf.cartridge.info.id == header.game)?;
        let is_built_in = replay.edits.is_empty() && shelf.load().is_some_and(|loaded| *loaded.files() == header.files);
        let record = Record {
            id,
            game: header.game.clone(),
            mode: header.start.mode.clone(),
            stage: "Recovered".into(),
            ticks: replay.ticks(),
            score,
            outcome,
            rewound: header.rewound,
            custom: !is_built_in,
            borrowed: !is_built_in,
            suspended: outcome == Outcome::Playing,
            starred: true,
            request: Request::default(),
        };
        (record.file() == name).then_some(record)
    }

    /// In a page, a dropped file is only in memory. This stores one that a run is played on, and returns its new path.
    pub fn keep_dropped(&mut self, path: &Path, file: &File) -> PathBuf {
        let Some(name) = path.file_name().filter(|_| crate::IN_A_PAGE) else { return path.into() };
        // Another file of the same name may be dropped while a run on this one is unfinished.
        let name = format!("{DROPPED}/{:016x}/{}", file.hash(), name.display());
        self.store.write(&name, file.bytes.as_ref());
        self.store.path(&name)
    }

    /// Removes the dropped files that no listed run is played on.
    pub fn forget_dropped(&mut self) {
        if !self.data.runs.is_read() || self.store.has_set_aside(Runs::FILE) {
            return;
        }
        let mut dropped = disk::list(&self.store.path(DROPPED)).unwrap_or_default();
        // Stored data of format 1 may also have them outside the data folder.
        if crate::IN_A_PAGE {
            dropped.extend(disk::list(Path::new(DROPPED)).unwrap_or_default());
        }
        let used: BTreeSet<_> = self.data.runs.runs.iter().flat_map(|run| run.request.paths()).collect();
        for path in dropped.iter().filter(|path| !used.contains(path)) {
            disk::remove(path).ok();
        }
    }

    pub fn export(&mut self) {
        match archive::export(&mut self.store, &mut self.data).and_then(|zip| self.store.hand_over(zip)) {
            Ok(place) => self.notify(format!("Exported to {}", place.display())),
            Err(error) => self.notify(format!("Not exported: {error:#}")),
        }
    }

    pub fn import(&mut self, zip: &File, problems: &mut Problems) -> Option<()> {
        let merges = crate::progress_merges(self.cartridges());
        let done = archive::import(zip, &mut self.store, &mut self.data, merges);
        let line = done.map_err(|error| problems.file_error(&zip.name, format_args!("{error:#}"))).ok()?;
        self.notify(line);
        Some(())
    }
}
