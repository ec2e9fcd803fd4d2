//! Maintains the data folder: it retries failed saves, recovers missing runs, and exports and imports.

use super::Context;
use quintet_content::{File, Problems, Request, disk};
use quintet_core::replay::{self, Replay};
use quintet_core::{Outcome, message};
use quintet_runtime::store::{Record, Runs, Stored, archive};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The seconds between two attempts to read or save a file that failed.
pub const RETRY_SECONDS: f64 = 3.0;
/// The part of the data folder where links and zips are unpacked, and where a page stores the dropped files that runs are played on.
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
            self.store.clear_reported_errors();
            if had_unsaved {
                self.notify(message!("notice-all-saved"));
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
        self.notify(message!("notice-runs-recovered", count = found.len()));
        found.sort_by_key(|run| std::cmp::Reverse(run.ticks));
        self.store.change(&mut self.data.runs, move |runs| {
            let missing: Vec<_> = found.iter().filter(|run| runs.get(run.id).is_none()).cloned().collect();
            for run in missing {
                let is_slot_taken = runs.runs.iter().any(|other| other.suspended && other.shares_continue_slot(&run));
                runs.runs.push(Record { suspended: run.suspended && !is_slot_taken, ..run });
            }
        });
    }

    /// Rebuilds a run's record from its replay. It is starred, because the lost record may have been.
    fn record_of(&mut self, name: &str) -> Option<Record> {
        let id = u32::from_str_radix(name.strip_suffix(".replay")?.rsplit('-').next()?, 16).ok()?;
        let (replay, _) = Replay::salvage(&self.store.read_bytes(name, replay::MAX_BYTES).ok()?).ok()?;
        let header = &replay.header;
        let (outcome, score) = replay.result();
        let entry = self.games.iter_mut().find(|entry| entry.cartridge.info.id == header.game)?;
        let is_built_in = replay.edits.is_empty() && entry.load().is_some_and(|loaded| *loaded.files() == header.files);
        let record = Record {
            id,
            game: header.game.clone(),
            mode: header.start.mode.clone(),
            extra_seats: header.start.seats - 1,
            // A replay does not say who gave its inputs.
            had_bots: header.start.seats > 1,
            stage: message!("runs-stage-recovered"),
            ticks: replay.ticks(),
            score,
            outcome,
            rewound: header.rewound,
            assisted: false,
            custom: !is_built_in,
            borrowed: !is_built_in,
            suspended: outcome == Outcome::Playing,
            starred: true,
            request: Request::default(),
        };
        (record.file() == name).then_some(record)
    }

    /// In a page, a dropped file is only in memory. This stores one that a run is played on, and returns its new path.
    pub fn store_dropped_file(&mut self, path: &Path, file: &File) -> PathBuf {
        if !quintet_runtime::IS_WEB {
            return path.into();
        }
        let Some(name) = path.file_name() else { return path.into() };
        // Another file of the same name may be dropped while a run on this one is unfinished.
        let name = format!("{DROPPED}/{:016x}/{}", file.hash(), name.display());
        self.store.write(&name, file.bytes.as_ref());
        self.store.path(&name)
    }

    /// Removes the dropped files that no listed run is played on.
    pub fn remove_unused_dropped_files(&mut self) {
        if !self.data.runs.is_read() || self.store.has_set_aside(Runs::FILE) {
            return;
        }
        let listed = self.data.runs.runs.iter().map(|run| &run.request);
        let open = self.games.iter().map(|entry| &entry.request).chain(self.run.iter().map(|run| &run.request));
        let used: Vec<_> = listed.chain(open).flat_map(Request::paths).collect();
        let mut folders = vec![self.dropped_folder()];
        // Stored data of format 1 may also have them outside the data folder.
        if quintet_runtime::IS_WEB {
            folders.push(DROPPED.into());
        }
        for folder in folders {
            for name in disk::children(&folder) {
                // The data folder may have been reached by another path when the run was listed.
                let is_used =
                    used.iter().any(|path| path.ancestors().any(|part| part.ends_with(Path::new(DROPPED).join(&name))));
                let path = folder.join(name);
                if !is_used {
                    disk::remove(&path).or_else(|_| disk::remove_folder(&path)).ok();
                }
            }
        }
    }

    pub fn dropped_folder(&self) -> PathBuf {
        let folder = self.store.path(DROPPED);
        std::path::absolute(&folder).unwrap_or(folder)
    }

    pub fn export(&mut self) {
        match archive::export(&mut self.store, &mut self.data).and_then(|zip| self.store.save_export(zip)) {
            Ok(_) if quintet_runtime::IS_WEB => self.notify(message!("notice-exported-to-downloads")),
            Ok(path) => self.notify(message!("notice-exported", path = path.display().to_string())),
            Err(error) => self.notify(message!("notice-export-failed", reason = format!("{error:#}"))),
        }
    }

    pub fn import(&mut self, zip: &File, problems: &mut Problems) -> Option<()> {
        let merges = quintet_runtime::progress_merges(self.cartridges());
        let result = archive::import(zip, &mut self.store, &mut self.data, merges);
        let imported = result.map_err(|error| problems.file_error(&zip.name, format_args!("{error:#}"))).ok()?;
        self.notify(imported.message());
        self.credit_stored_data();
        Some(())
    }
}
