//! Notices when the files of a run change.
//!
//! It polls names, sizes and times instead of holding the files open, so it also sees an editor that saves by renaming.

use quintet_content::{Problem, Request};
use quintet_runtime::LoadedGame;
use std::path::{Path, PathBuf};

/// The seconds between two polls. A change counts once two polls agree, so a file is seldom read half written.
pub const INTERVAL: f64 = 0.12;
/// The most files that are polled. Those that were read come first, so only a new file in a larger mod can be missed.
const MAX_FILES: usize = 2000;

#[derive(Default)]
pub struct FileWatcher {
    paths: Vec<PathBuf>,
    /// The fingerprint of the files when they were last loaded.
    loaded_fingerprint: u64,
    /// Their fingerprint at the last poll.
    polled_fingerprint: u64,
    seconds_to_poll: f64,
    /// The errors that keep the files on the disk from being used.
    pub errors: Vec<String>,
    /// The warnings of the latest reload, which the next reload does not repeat.
    warnings: Vec<Problem>,
}

impl FileWatcher {
    pub fn new(request: &Request, loaded: &dyn LoadedGame) -> Self {
        let paths: Vec<_> = request.paths().chain(loaded.paths()).cloned().collect();
        let now = fingerprint(&paths);
        Self { paths, loaded_fingerprint: now, polled_fingerprint: now, ..Self::default() }
    }

    pub fn has_files(&self) -> bool {
        !self.paths.is_empty()
    }

    /// Starts watching the files of content that has just been loaded. Returns the warnings that are new.
    pub fn restart(&mut self, request: &Request, loaded: &dyn LoadedGame, warnings: &[Problem]) -> Vec<Problem> {
        let new = warnings.iter().filter(|warning| !self.warnings.contains(warning)).cloned().collect();
        *self = Self {
            loaded_fingerprint: self.loaded_fingerprint,
            warnings: warnings.into(),
            ..Self::new(request, loaded)
        };
        new
    }

    /// Lets time pass, and returns whether the files have changed.
    pub fn poll(&mut self, seconds: f64) -> bool {
        self.seconds_to_poll -= seconds;
        if self.seconds_to_poll > 0.0 || !self.has_files() {
            return false;
        }
        self.seconds_to_poll = INTERVAL;
        let now = fingerprint(&self.paths);
        let has_changed = now == self.polled_fingerprint && now != self.loaded_fingerprint;
        self.polled_fingerprint = now;
        if has_changed {
            self.loaded_fingerprint = now;
        }
        has_changed
    }
}

/// A hash of the size and time of some files, and of those in some folders.
fn fingerprint(paths: &[PathBuf]) -> u64 {
    use std::hash::{DefaultHasher, Hash, Hasher};
    let mut pending = paths.to_vec();
    let mut hasher = DefaultHasher::new();
    for _ in 0..MAX_FILES {
        let Some(path) = pending.pop() else { break };
        let is_hidden = |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        match path.read_dir() {
            Ok(entries) => pending.extend(entries.flatten().map(|entry| entry.path()).filter(|path| !is_hidden(path))),
            Err(_) => {
                let size_and_time = path.metadata().ok().map(|file| (file.len(), file.modified().ok()));
                size_and_time.hash(&mut hasher);
                path.hash(&mut hasher);
            }
        }
    }
    hasher.finish()
}
