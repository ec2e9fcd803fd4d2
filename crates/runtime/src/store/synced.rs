//! The small TOML files: settings, scores, progress, the collection and the list of runs.
//!
//! A change is kept as a function until it is saved. Saving locks the folder, reads the file again, applies the
//! changes and replaces the file. So two copies of the program never undo each other's changes, and a change that was
//! made while the file could not be read or written is added to it later.

use super::Store;
use anyhow::{Context, Result, bail, ensure};
use quintet_content::{File, MAX_TEXT_BYTES, Problem, Problems, Source, disk, suggestion};
use quintet_core::Message;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::io::ErrorKind;
use toml::Table;

/// The contents of one stored file.
pub trait Stored: Clone + Default + Serialize + DeserializeOwned + 'static {
    /// Its name in the data folder.
    const FILE: &'static str;
    /// The format that this release writes, and the newest that it reads.
    const FORMAT: i64 = 1;

    /// Warnings about values that can be read, but will not work as they are written.
    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }
}

type Change<T> = Box<dyn Fn(&mut T)>;

/// A stored file's contents, with the changes that are not saved yet.
#[derive(Default)]
pub struct Synced<T> {
    value: T,
    unsaved: Vec<Change<T>>,
    /// Whether the file has been read, or is known not to be there.
    is_read: bool,
}

impl<T> std::ops::Deref for Synced<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> Synced<T> {
    /// Whether it holds all that the file does. If not, what it lacks may still be on the disk.
    pub fn is_read(&self) -> bool {
        self.is_read
    }

    /// Whether the file holds all of its changes.
    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }
}

/// A file that was understood.
#[derive(Default)]
pub(super) struct Parsed<T> {
    pub value: T,
    /// The keys that mean nothing to this release. They are written back as they were.
    unknown: Table,
}

/// Parses a stored file's text. If the file is damaged, this adds an error to `problems` and returns `None`.
///
/// # Errors
/// If a newer release wrote it.
pub(super) fn parse<T: Stored>(source: &Source, problems: &mut Problems) -> Result<Option<Parsed<T>>> {
    #[derive(Deserialize)]
    struct Header {
        format: i64,
    }
    let Some(Header { format }) = source.toml(problems) else { return Ok(None) };
    ensure!(format <= T::FORMAT, "{} is from a newer Quintet, and is left as it is", T::FILE);
    let Some((value, mut unknown)) = source.toml::<T>(problems).zip(source.toml::<Table>(problems)) else {
        return Ok(None);
    };
    let known = Table::try_from(&value)?;
    unknown.retain(|key, _| key != "format" && !known.contains_key(key));
    for key in unknown.keys() {
        let hint = suggestion(key, Vec::from_iter(known.keys().map(String::as_str)));
        problems.file_warning(&source.name, format_args!("the key {key} is not used{hint}"));
    }
    for warning in value.warnings() {
        problems.file_warning(&source.name, warning);
    }
    Ok(Some(Parsed { value, unknown }))
}

pub(super) fn to_text<T: Stored>(value: &T) -> Result<String> {
    Ok(format!("format = {}\n{}", T::FORMAT, toml::to_string(value)?))
}

impl Store {
    /// Reads a stored file. If there is none, this returns the default.
    pub fn read<T: Stored>(&mut self) -> T {
        self.open().value
    }

    /// Reads a stored file that will be changed.
    pub fn open<T: Stored>(&mut self) -> Synced<T> {
        let mut synced = Synced::default();
        self.sync(&mut synced);
        synced
    }

    /// Makes a change and saves it. Returns whether it is saved; if not, each later change or [`sync`](Self::sync)
    /// tries again. `change` is called on the value in memory, and again on the file's.
    pub fn change<T: Stored>(&mut self, synced: &mut Synced<T>, change: impl Fn(&mut T) + 'static) -> bool {
        change(&mut synced.value);
        synced.unsaved.push(Box::new(change));
        self.sync(synced)
    }

    /// Reads the file again, and saves any changes. Returns whether the file and the memory now agree.
    pub fn sync<T: Stored>(&mut self, synced: &mut Synced<T>) -> bool {
        let Err(error) = self.try_sync(synced) else { return true };
        if synced.is_saved() {
            self.report_once(error.to_string(), Message::text(format!("{error:#}")));
        } else {
            self.report_not_saved(&error);
        }
        false
    }

    fn try_sync<T: Stored>(&mut self, synced: &mut Synced<T>) -> Result<()> {
        // Reading needs no lock.
        let _lock = if synced.is_saved() {
            None
        } else {
            Some(disk::lock(&self.folder).with_context(|| format!("{} cannot be written to", self.folder.display()))?)
        };
        let mut unknown = Table::new();
        if let Some(mut stored) = self.load::<T>()? {
            for change in &synced.unsaved {
                change(&mut stored.value);
            }
            synced.value = stored.value;
            unknown = stored.unknown;
        } else if synced.is_read {
            // The file was damaged while the program ran, and the memory is all that is left of it.
            let whole = synced.value.clone();
            synced.unsaved = vec![Box::new(move |value| value.clone_from(&whole))];
        }
        synced.is_read = true;
        if !synced.is_saved() {
            let mut table = Table::try_from(&synced.value)?;
            table.extend(unknown);
            self.write_once(T::FILE, format!("format = {}\n{table}", T::FORMAT).as_bytes())?;
            synced.unsaved.clear();
        }
        Ok(())
    }

    /// The file's contents, or none if it was damaged and has been set aside. An error means that it must be left alone.
    fn load<T: Stored>(&mut self) -> Result<Option<Parsed<T>>> {
        let path = self.path(T::FILE);
        let bytes = match disk::read(&path, MAX_TEXT_BYTES + 1) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return Ok(Some(Parsed::default()));
            }
            bytes => bytes.with_context(|| format!("{} cannot be read", T::FILE))?,
        };
        if bytes.len() > MAX_TEXT_BYTES {
            bail!("{} is larger than the limit of 32 MiB, and is left as it is", T::FILE);
        }
        let problems = &mut Problems::default();
        // Writing back text that was not decoded whole would lose its letters for good.
        let source = Source::decode(&File::new(path.display().to_string(), bytes), problems);
        let parsed = match source {
            Some(source) if problems.list().is_empty() => parse(&source, problems)?,
            _ => None,
        };
        if parsed.is_none() {
            self.set_aside(T::FILE)?;
        }
        for line in problems.list().iter().map(Problem::headline) {
            self.report_once(line.clone(), Message::text(line));
        }
        Ok(parsed)
    }
}
