//! What Quintet keeps between launches, in the per-user data folder.
//!
//! Nothing is pruned, replaced or forgotten because something could not be read or written. A file is replaced in one
//! step, so a failed write leaves the old one whole. What could not be written is held in memory and tried again.

pub mod archive;
pub mod binding;
mod collection;
mod data;
pub mod mods;
mod progress;
mod runs;
mod scores;
mod settings;
mod synced;

pub use collection::{Collection, DailyResult, Finds};
pub use data::Data;
pub use progress::Saves;
pub use runs::{Record, Runs};
pub use scores::{Entry, Scores};
pub use settings::Settings;
pub use synced::{Stored, Synced};

use anyhow::{Context, Result};
use quintet_content::disk;
use quintet_core::{Message, message};
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// The data folder. An error in it becomes a notice for the player. A clone shares what is still to be written.
#[derive(Clone, Debug)]
pub struct Store {
    folder: PathBuf,
    /// Where exports go.
    downloads: PathBuf,
    /// The notices that the player has not been shown yet.
    pub notices: Vec<Message>,
    /// The files that could not be written yet, by name.
    unwritten: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    /// The errors that the player has been told of, so that none is reported twice.
    reported_errors: BTreeSet<String>,
}

/// Replaces a file in one step, or leaves it as it was.
///
/// # Errors
/// If the file cannot be written.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    disk::replace(path, bytes).with_context(|| format!("{} could not be written", path.display()))
}

impl Store {
    /// The store in a folder, which is made when it is first written to.
    pub fn new(folder: PathBuf) -> Self {
        let downloads = folder.join("exports");
        Self { folder, downloads, notices: Vec::new(), unwritten: Rc::default(), reported_errors: BTreeSet::new() }
    }

    /// `QUINTET_HOME`, or else the system's place for a user's data.
    pub fn for_user() -> Self {
        if let Some(folder) = std::env::var_os("QUINTET_HOME").filter(|folder| !folder.is_empty()) {
            return Self::new(folder.into());
        }
        let data_dir = directories::ProjectDirs::from("", "", "Quintet").map(|folders| folders.data_dir().to_owned());
        let mut store = Self::new(data_dir.unwrap_or_else(|| "quintet-data".into()));
        if let Some(user) = directories::UserDirs::new() {
            store.downloads = user.download_dir().unwrap_or(user.home_dir()).into();
        }
        store
    }

    /// The path of a file in the folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Where exports go.
    pub fn downloads(&self) -> &Path {
        &self.downloads
    }

    /// Up to `max_bytes` bytes of a file, as it was last given to [`write`](Self::write).
    ///
    /// # Errors
    /// If it is not there, or cannot be read.
    pub fn read_bytes(&self, name: &str, max_bytes: usize) -> io::Result<Vec<u8>> {
        match self.unwritten.borrow().get(name) {
            Some(bytes) => Ok(bytes.clone()),
            None => disk::read(&self.path(name), max_bytes),
        }
    }

    /// The names of the files in one of its folders and below, whether or not they are written yet.
    ///
    /// # Errors
    /// If the folder cannot be read.
    pub fn list(&self, folder: &str) -> io::Result<BTreeSet<String>> {
        let name = |path: &PathBuf| Some(path.strip_prefix(&self.folder).ok()?.to_string_lossy().replace('\\', "/"));
        let mut names: BTreeSet<_> = disk::list(&self.path(folder))?.iter().filter_map(name).collect();
        names.extend(self.unwritten.borrow().keys().filter(|name| Path::new(name).starts_with(folder)).cloned());
        Ok(names)
    }

    /// Writes a file that is not [`Stored`], making its folder if need be. Returns whether that worked. If it did not,
    /// [`retry`](Self::retry) tries again.
    pub fn write(&mut self, name: &str, bytes: &[u8]) -> bool {
        let written = self.write_once(name, bytes);
        match &written {
            Ok(()) => {
                self.unwritten.borrow_mut().remove(name);
            }
            Err(error) => {
                self.unwritten.borrow_mut().insert(name.into(), bytes.into());
                self.report_not_saved(error);
            }
        }
        written.is_ok()
    }

    /// Writes a file that only saves time. A failure loses nothing, so it is neither reported nor tried again.
    pub fn write_cache(&self, name: &str, bytes: &[u8]) {
        self.write_once(name, bytes).ok();
    }

    fn write_once(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.path(name);
        // If the folder cannot be made, the write says so.
        disk::make_folder(path.parent().unwrap_or(&self.folder)).ok();
        write_atomically(&path, bytes)
    }

    /// Removes a file that is no longer wanted.
    pub fn remove(&mut self, name: &str) {
        self.unwritten.borrow_mut().remove(name);
        disk::remove(self.path(name)).ok();
    }

    /// Whether any file that was given to [`write`](Self::write) is not on the disk yet.
    pub fn has_unwritten(&self) -> bool {
        !self.unwritten.borrow().is_empty()
    }

    /// Tries to write those files.
    pub fn retry(&mut self) {
        for (name, bytes) in self.unwritten.take() {
            self.write(&name, &bytes);
        }
    }

    /// Forgets which errors were reported, so that they are reported again if they come back.
    pub fn clear_reported_errors(&mut self) {
        self.reported_errors.clear();
    }

    /// Adds a notice, unless one with the same key was added before.
    fn report_once(&mut self, key: String, notice: Message) {
        if self.reported_errors.insert(key) {
            self.notices.push(notice);
        }
    }

    /// Reports each cause once. A full disk is one notice, however many files it affects.
    fn report_not_saved(&mut self, error: &anyhow::Error) {
        let cause =
            error.downcast_ref::<io::Error>().map_or_else(|| error.to_string(), |cause| cause.kind().to_string());
        let notice = message!("notice-not-saved", reason = format!("{error:#}"));
        self.report_once(format!("not saved: {cause}"), notice);
    }

    /// Moves a damaged file to a name that is not taken, and tells the player.
    ///
    /// # Errors
    /// If it cannot be moved.
    pub fn set_aside(&mut self, name: &str) -> Result<()> {
        let kept = self.free_name(|n| format!("{name}.damaged-{n}"));
        disk::rename(self.path(name), self.path(&kept))
            .with_context(|| format!("{name} is damaged and cannot be moved"))?;
        let path = self.path(&kept).display().to_string();
        self.notices.push(message!("notice-damaged-file-kept", file = name, path = path));
        Ok(())
    }

    /// Whether a damaged copy of a file is still kept, or may be.
    pub fn has_set_aside(&self, name: &str) -> bool {
        let prefix = format!("{name}.damaged-");
        self.list("").map_or(true, |names| names.iter().any(|name| name.starts_with(&prefix)))
    }

    /// The first of some numbered names that no file has.
    pub fn free_name(&self, name: impl Fn(u32) -> String) -> String {
        let is_taken = |name: &String| disk::exists(&self.path(name)) || self.unwritten.borrow().contains_key(name);
        (1..).map(name).find(|name| !is_taken(name)).unwrap_or_default()
    }

    /// The first release's editor opened on this level. It may be only a draft, and never have been saved.
    pub const FIRST_LEVEL: &str = "levels/my-level.txt";
    /// The editor's journal has its draft's name, and then this.
    pub const JOURNAL_SUFFIX: &str = ".edits";

    /// The name of the file that holds a level's unsaved work. The path must be canonical if the level has a file.
    pub fn draft_name(level: &Path) -> String {
        format!("drafts/{:016x}.txt", xxhash_rust::xxh3::xxh3_64(level.as_os_str().as_encoded_bytes()))
    }
}
