//! What Quintet keeps between launches: small TOML files with a format number, in the per-user data folder.
//!
//! A change locks the folder, reads the file afresh and replaces it in one step. So a failed write leaves
//! the old file whole, and two copies of the program never undo each other's changes.

mod layout;
mod progress;
mod runs;
mod scores;
mod settings;

pub use layout::Layout;
pub use progress::Saves;
pub use runs::{Record, Runs};
pub use scores::{Entry, Scores};
pub use settings::Settings;

use anyhow::{Context, Result, bail};
use quintet_content::{File, MOST_TEXT_BYTES, Problem, Problems, Source, disk};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// The contents of one stored file.
pub trait Stored: Default + Serialize + DeserializeOwned {
    /// Its name in the data folder.
    const FILE: &'static str;
    /// The format that this release writes, and the newest that it reads.
    const FORMAT: i64 = 1;
}

/// What every stored file has, whichever release wrote it.
#[derive(Deserialize)]
struct Header {
    format: i64,
}

/// The data folder. Nothing here fails: trouble becomes a notice for the player.
#[derive(Clone, Debug)]
pub struct Store {
    folder: PathBuf,
    /// What the player has yet to be told.
    pub notices: Vec<String>,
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
        Self { folder, notices: Vec::new() }
    }

    /// `QUINTET_HOME`, or else the system's place for a user's data.
    pub fn for_user() -> Self {
        let chosen = std::env::var_os("QUINTET_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let usual = || Some(directories::ProjectDirs::from("", "", "Quintet")?.data_dir().to_owned());
        Self::new(chosen.or_else(usual).unwrap_or_else(|| "quintet-data".into()))
    }

    /// The path of a file in the folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// What is stored, or the default.
    pub fn read<T: Stored>(&mut self) -> T {
        self.load().unwrap_or_else(|error| {
            self.notices.push(format!("{error:#}"));
            T::default()
        })
    }

    /// Makes a change to what is stored now, saves it, and leaves the result in `value`.
    /// If it cannot be saved, the change is made to `value` alone and lasts until the program ends.
    pub fn change<T: Stored>(&mut self, value: &mut T, change: impl FnOnce(&mut T)) {
        let lock = self.lock().and_then(|lock| {
            *value = self.load()?;
            Ok(lock)
        });
        change(value);
        let saved = lock.and_then(|_held| {
            let text = format!("format = {}\n{}", T::FORMAT, toml::to_string(value)?);
            write_atomically(&self.path(T::FILE), text.as_bytes())
        });
        self.notices.extend(saved.err().map(|error| format!("Not saved: {error:#}")));
    }

    /// Writes a file that is not TOML, making its folder if need be. Returns whether that worked.
    pub fn write(&mut self, name: &str, bytes: &[u8]) -> bool {
        let path = self.path(name);
        // If the folder cannot be made, the write says so.
        disk::make_folder(path.parent().unwrap_or(&self.folder)).ok();
        write_atomically(&path, bytes).map_err(|error| self.notices.push(format!("{error:#}"))).is_ok()
    }

    /// Moves a file that cannot be read to a name that is not taken, and tells the player.
    ///
    /// # Errors
    /// If it cannot be moved.
    pub fn set_aside(&mut self, name: &str) -> Result<()> {
        let kept = self.free_name(|n| format!("{name}.damaged-{n}"));
        disk::rename(self.path(name), self.path(&kept))
            .with_context(|| format!("{name} is damaged and cannot be moved"))?;
        self.notices.push(format!("{name} could not be read. It is kept as {}", self.path(&kept).display()));
        Ok(())
    }

    /// The first of some numbered names that no file has.
    pub fn free_name(&self, name: impl Fn(u32) -> String) -> String {
        (1..).map(name).find(|name| !disk::exists(&self.path(name))).unwrap_or_default()
    }

    fn lock(&self) -> Result<impl Sized + use<>> {
        let locked = disk::lock(&self.folder);
        locked.with_context(|| format!("{} cannot be written to", self.folder.display()))
    }

    /// An error means that the file must be left alone.
    fn load<T: Stored>(&mut self) -> Result<T> {
        let path = self.path(T::FILE);
        if !disk::exists(&path) {
            return Ok(T::default());
        }
        let file = File::read(&path, MOST_TEXT_BYTES).map_err(|why| anyhow::anyhow!("{} {why}", T::FILE))?;
        let problems = &mut Problems::default();
        let source = Source::decode(&file, problems);
        let format = source.as_ref().and_then(|source| source.toml(problems)).map(|Header { format }| format);
        if format > Some(T::FORMAT) {
            bail!("{} is from a newer Quintet, and is left as it is", T::FILE);
        }
        if let Some(value) = format.and(source).and_then(|source| source.toml(problems)) {
            return Ok(value);
        }
        self.set_aside(T::FILE)?;
        self.notices.extend(problems.list().iter().map(Problem::headline));
        Ok(T::default())
    }
}
