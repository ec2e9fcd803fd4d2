//! Live editing: gives the running game its files again whenever one is saved.
//!
//! It looks at names, sizes and times instead of holding the files open, so a save by rename is a save like any other.

use crate::LoadedGame;
use crate::context::Context;
use quintet_content::{Problem, Problems, Request, Severity};
use std::path::{Path, PathBuf};

/// The seconds between two looks. A change is taken once two looks agree, so a file is seldom read half written.
pub const INTERVAL: f64 = 0.12;
/// The most files that are looked at. Those that were read come first, so only a new file in a larger mod can be missed.
const MOST_FILES: usize = 2000;

#[derive(Default)]
pub struct Watch {
    paths: Vec<PathBuf>,
    /// What the files looked like when they were last read, and at the last look.
    read: u64,
    seen: u64,
    wait: f64,
    /// The errors that keep the files on the disk from being used.
    pub errors: Vec<String>,
    /// The warnings of the latest reload, which the next need not tell again.
    warnings: Vec<Problem>,
}

impl Watch {
    pub fn new(request: &Request, loaded: &dyn LoadedGame) -> Self {
        let paths: Vec<_> = request.paths().chain(loaded.paths()).cloned().collect();
        let read = look(&paths);
        Self { paths, read, seen: read, ..Self::default() }
    }

    pub fn is_idle(&self) -> bool {
        self.paths.is_empty()
    }

    fn is_due(&mut self, seconds: f64) -> bool {
        self.wait -= seconds;
        if self.wait > 0.0 || self.is_idle() {
            return false;
        }
        let now = look(&self.paths);
        let is_due = now == self.seen && now != self.read;
        self.wait = INTERVAL;
        self.seen = now;
        self.read = if is_due { now } else { self.read };
        is_due
    }
}

/// A hash of the size and time of some files, and of those in some folders.
fn look(paths: &[PathBuf]) -> u64 {
    use std::hash::{DefaultHasher, Hash, Hasher};
    let (mut open, mut hasher) = (paths.to_vec(), DefaultHasher::new());
    for _ in 0..MOST_FILES {
        let Some(path) = open.pop() else { break };
        let is_hidden = |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        match path.read_dir() {
            Ok(entries) => open.extend(entries.flatten().map(|entry| entry.path()).filter(|path| !is_hidden(path))),
            Err(_) => (path.metadata().ok().map(|file| (file.len(), file.modified().ok())), path).hash(&mut hasher),
        }
    }
    hasher.finish()
}

impl Context {
    /// Lets time pass, and reloads the current run if its files have changed.
    pub fn watch_files(&mut self, seconds: f64) {
        if self.run.as_mut().is_some_and(|run| run.watch.is_due(seconds)) {
            self.reload();
        }
    }

    /// Reloads the current run at once, if it has any files of the user's.
    pub fn reload_if_custom(&mut self) {
        if self.run.as_ref().is_some_and(|run| !run.watch.is_idle()) {
            self.reload();
        }
    }

    /// Gives the current run what its request now loads. With errors, it carries on as it is.
    pub fn reload(&mut self) {
        let (Some(run), mut problems) = (self.run.as_mut().filter(|run| !run.borrowed), Problems::default()) else {
            return;
        };
        let shelf = &mut self.games[self.game];
        let Some(loaded) = shelf.cartridge.load(&run.request, &mut problems) else {
            let errors = problems.list().iter().filter(|problem| problem.severity == Severity::Error);
            run.watch.errors = errors.map(Problem::headline).collect();
            return self.sound("ui-deny");
        };
        if !run.session.reload(loaded.clone()) {
            return self.notify("This run has had 10,000 edits, which is the limit: restart it to see more.");
        }
        let new: Vec<_> = problems.list().iter().filter(|it| !run.watch.warnings.contains(it)).cloned().collect();
        run.watch =
            Watch { read: run.watch.read, warnings: problems.list().into(), ..Watch::new(&run.request, &*loaded) };
        if shelf.request == run.request {
            shelf.loaded = Some(loaded);
        }
        self.notify_problems(&new);
        self.sound("ui-select");
    }
}
