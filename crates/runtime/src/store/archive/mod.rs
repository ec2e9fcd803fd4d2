//! All of a player's data as one zip, to keep or to take to another machine or browser.
//!
//! It holds the data folder's files under their own names, and a manifest.

mod import;
mod plan;

pub use import::{Imported, import};

use super::{Data, Store, Stored, synced, write_atomically};
use anyhow::{Context, Result, ensure};
use quintet_content::File;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Write};
use std::path::PathBuf;
use zip::write::SimpleFileOptions;

/// The most that an archive holds, packed or unpacked.
pub const MAX_BYTES: usize = 1 << 30;
/// The folders of the data folder that hold a player's files.
const FOLDERS: [&str; 9] =
    ["replays", "ghosts", "clears", "crashes", "levels", "drafts", "mods", "screenshots", "dropped"];

/// What marks a zip as an export.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Manifest {
    /// Where the data folder was. Runs name the levels and mods in it by their whole paths.
    folder: String,
    /// The level that each draft is of. A draft's name is a hash of that level's path, which changes with the data folder.
    #[serde(default)]
    drafts: BTreeMap<String, String>,
}

impl Manifest {
    /// `names` has the data folder's files.
    fn new(store: &Store, names: &BTreeSet<String>) -> Self {
        let mut drafts = BTreeMap::new();
        for level in names.iter().map(String::as_str).chain([Store::FIRST_LEVEL]) {
            let path = store.path(level);
            let draft = Store::draft_name(&path.canonicalize().unwrap_or(path));
            if names.contains(&draft) || names.contains(&format!("{draft}{}", Store::JOURNAL_SUFFIX)) {
                drafts.insert(draft, level.to_owned());
            }
        }
        Self { folder: store.folder.to_string_lossy().into(), drafts }
    }
}

impl Stored for Manifest {
    const FILE: &'static str = "quintet-data.toml";
}

/// Whether a file is a zip that [`export`] made.
pub fn is_export(file: &File) -> bool {
    let archive = zip::ZipArchive::new(Cursor::new(file.bytes.as_ref()));
    file.is_zip() && archive.is_ok_and(|archive| archive.index_for_name(Manifest::FILE).is_some())
}

/// Whether a name is that of a player's file, other than those that are merged.
fn is_players_file(name: &str) -> bool {
    match name.split_once('/') {
        Some((folder, _)) => FOLDERS.contains(&folder),
        None => name.contains(".toml.damaged-"),
    }
}

/// The bytes of the zip. It has the changes that could not be saved too, so it is a way out of a full disk.
///
/// # Errors
/// If any file cannot be read, since an export that lacked it would look complete.
pub fn export(store: &mut Store, data: &mut Data) -> Result<Vec<u8>> {
    data.sync(store);
    ensure!(data.is_read(), "a stored file cannot be read, or is from a newer Quintet");
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut total = 0;
    let mut add = |name: &str, bytes: &[u8]| {
        total += bytes.len();
        ensure!(total < MAX_BYTES, "the data is larger than the limit of 1 GiB");
        zip.start_file(name, SimpleFileOptions::default())?;
        Ok(zip.write_all(bytes)?)
    };
    fn entry<T: Stored>(value: &T) -> Result<(&'static str, String)> {
        Ok((T::FILE, synced::to_text(value)?))
    }
    let names = store.list("").context("the data folder cannot be read")?;
    let manifest = Manifest::new(store, &names);
    for entry in [
        entry(&manifest),
        entry(&*data.settings),
        entry(&*data.scores),
        entry(&*data.runs),
        entry(&*data.saves),
        entry(&*data.collection),
    ] {
        let (name, text) = entry?;
        add(name, text.as_bytes())?;
    }
    for name in names.iter().filter(|name| is_players_file(name)) {
        let path = quintet_content::find(&store.folder, name);
        // `find` is for a name that is not Unicode, which the list gives only roughly.
        let bytes = store
            .read_bytes(name, MAX_BYTES)
            .or_else(|error| quintet_content::disk::read(&path.ok_or(error)?, MAX_BYTES));
        add(name, &bytes.with_context(|| format!("{name} cannot be read"))?)?;
    }
    Ok(zip.finish()?.into_inner())
}

impl Store {
    /// Saves an export among the player's downloads. Returns its path, or in a page a description of the place.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn save_export(&self, zip: Vec<u8>) -> Result<PathBuf> {
        self.save_download("quintet-data", "zip", zip)
    }

    /// Saves any file among the player's downloads, as [`save_export`](Self::save_export) does. It replaces none.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn save_download(&self, stem: &str, extension: &str, bytes: Vec<u8>) -> Result<PathBuf> {
        // Without the `if`, the web build would warn that the rest is unreachable.
        #[cfg(target_family = "wasm")]
        if crate::IS_WEB {
            quintet_content::disk::download(&format!("{stem}.{extension}"), bytes);
            return Ok("your downloads".into());
        }
        let mut paths = (1..).map(|n| self.downloads.join(format!("{stem}-{n}.{extension}")));
        let path = paths.find(|path| !path.exists()).unwrap_or_default();
        quintet_content::disk::make_folder(&self.downloads).ok();
        write_atomically(&path, &bytes)?;
        Ok(path)
    }
}
