//! A folder's files in memory, on their way into or out of a zip or a link.

use anyhow::{Context, Result, anyhow, ensure};
use quintet_content::{File, Files, MAX_MEDIA_BYTES, SEALED, disk, is_junk_file, mods};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};
use std::path::Path;
use zip::write::SimpleFileOptions;

/// The most that a package holds, packed or unpacked.
pub const MAX_BYTES: usize = MAX_MEDIA_BYTES;
/// The most files in a package.
const MAX_FILES: usize = 10_000;
/// The longest name of a file with its folders, in bytes.
const MAX_NAME_BYTES: usize = 240;
/// The most characters in the name of something that is shared or installed.
const MAX_NAME_CHARS: usize = 48;

/// Files by their names, which have a slash after each folder.
pub type Entries = BTreeMap<String, Vec<u8>>;

/// Whether a name stays inside the folder that it is joined to, on every system.
pub fn is_safe(name: &str) -> bool {
    let is_plain = |part: &str| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':', '\0']);
    name.split('/').all(is_plain)
}

/// Whether Windows takes a name for a device, whatever its extension.
fn is_device(part: &str) -> bool {
    let stem = part.split('.').next().unwrap_or(part).trim_end().to_lowercase();
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    ["con", "prn", "aux", "nul"].contains(&stem.as_str()) || port.is_some_and(|number| number.parse::<u8>().is_ok())
}

/// Checks that somebody else's name for a file can be used as a path.
///
/// # Errors
/// Says what is wrong with it.
pub fn check_name(name: &str) -> Result<()> {
    ensure!(name.len() <= MAX_NAME_BYTES, "a name in it is longer than the limit of {MAX_NAME_BYTES} bytes");
    let is_usable = is_safe(name) && !name.contains(char::is_control) && !name.split('/').any(is_device);
    ensure!(is_usable, "it holds {name:?}, which is not a safe name for a file");
    Ok(())
}

/// Makes any text into a name that a file can have on every system.
pub fn short_name(text: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || " -_'(),.".contains(letter);
    let letters = text.chars().map(|letter| if is_plain(letter) { letter } else { '-' });
    let name: String = letters.take(MAX_NAME_CHARS).collect();
    let name = name.trim_matches(['.', ' ']);
    if check_name(name).is_ok() { name.into() } else { "unnamed".into() }
}

/// The [short name](short_name) of a file or folder.
pub(crate) fn name_of(path: &Path) -> String {
    let path = std::path::absolute(path).unwrap_or(path.into());
    short_name(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// The name of the mod in a folder or a zip.
pub(crate) fn mod_name(path: &Path) -> String {
    if disk::is_folder(path) { name_of(path) } else { name_of(&path.with_extension("")) }
}

fn too_large(max_bytes: usize) -> String {
    let limit =
        if max_bytes >= 1 << 30 { format!("{} GiB", max_bytes >> 30) } else { format!("{} MiB", max_bytes >> 20) };
    format!("unpacked, it is larger than the limit of {limit}")
}

/// The files of a zip. Their names are not checked.
///
/// # Errors
/// If it is damaged, or holds more than `max_bytes`.
pub fn unzip(zip: &[u8], max_bytes: usize) -> Result<Entries> {
    let mut archive = zip::ZipArchive::new(Cursor::new(zip)).context("the zip is damaged or cut short")?;
    let mut bytes_left = max_bytes as u64;
    for index in 0..archive.len() {
        let size = archive.by_index_raw(index)?.size();
        bytes_left = bytes_left.checked_sub(size).with_context(|| too_large(max_bytes))?;
    }
    let mut entries = Entries::new();
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        if entry.is_file() {
            let name = String::from_utf8_lossy(entry.name_raw()).into_owned();
            let stated = entry.size();
            let mut bytes = Vec::new();
            entry.take(stated + 1).read_to_end(&mut bytes).with_context(|| format!("{name:?} is damaged"))?;
            ensure!(bytes.len() as u64 == stated, "{name:?} is not as long as it says");
            entries.insert(name, bytes);
        }
    }
    Ok(entries)
}

/// Files whose names are safe, and which are within the limits.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Entries")]
pub struct Package(Entries);

impl TryFrom<Entries> for Package {
    type Error = anyhow::Error;

    fn try_from(entries: Entries) -> Result<Self> {
        ensure!(entries.len() <= MAX_FILES, "it holds more than the limit of 10,000 files");
        ensure!(entries.values().map(Vec::len).sum::<usize>() <= MAX_BYTES, too_large(MAX_BYTES));
        entries.keys().try_for_each(|name| check_name(name))?;
        Ok(Self(entries))
    }
}

impl Package {
    /// Reads some files, each by its name in the package and its path.
    ///
    /// # Errors
    /// If one cannot be read, or they are past a limit.
    pub fn read<'a>(files: impl IntoIterator<Item = (&'a str, &'a Path)>) -> Result<Self> {
        let mut entries = Entries::new();
        let mut bytes_left = MAX_BYTES;
        for (name, path) in files {
            let bytes =
                disk::read(path, bytes_left + 1).with_context(|| format!("{} cannot be read", path.display()))?;
            bytes_left = bytes_left.checked_sub(bytes.len()).with_context(|| too_large(MAX_BYTES))?;
            entries.insert(name.into(), bytes);
        }
        entries.try_into()
    }

    /// The files of a zip, without those that an operating system added to it.
    ///
    /// # Errors
    /// If it is damaged or past a limit, or a name in it is not safe.
    pub fn from_zip(zip: &[u8]) -> Result<Self> {
        let mut entries = Entries::new();
        for (name, bytes) in unzip(zip, MAX_BYTES)? {
            // Some tools on Windows write backslashes, and some on Unix begin each name with a dot for the folder.
            let name = name.replace('\\', "/");
            let name = name.trim_start_matches("./");
            let is_junk = name.split('/').any(|part| part != ".." && is_junk_file(part.as_ref()));
            if !is_junk && !name.ends_with('/') {
                entries.insert(name.into(), bytes);
            }
        }
        entries.try_into()
    }

    /// Reads a mod's folder or zip.
    ///
    /// # Errors
    /// If it cannot be read, is empty, or is past a limit.
    pub fn of_mod(path: &Path) -> Result<Self> {
        let package = if disk::is_folder(path) {
            let sealed = path.join(SEALED);
            let listed = mods::list(&Files::shared(), if disk::is_folder(&sealed) { &sealed } else { path })?;
            Self::read(listed.iter().map(|file| (file.name.as_str(), file.path.as_path())))?
        } else {
            let file = File::read(path, MAX_BYTES).map_err(|reason| anyhow!("it {reason}"))?;
            ensure!(file.is_zip(), "a mod is a folder or a zip");
            Self::from_zip(file.bytes.as_ref())?
        };
        ensure!(!package.entries().is_empty(), "it has no files");
        Ok(package)
    }

    /// Its files.
    pub fn entries(&self) -> &Entries {
        &self.0
    }

    /// The bytes of a zip of it.
    ///
    /// # Errors
    /// If the zip cannot hold it.
    pub fn to_zip(&self) -> Result<Vec<u8>> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in &self.0 {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }

    /// Writes its files into a folder.
    ///
    /// # Errors
    /// If one cannot be written.
    pub fn write(&self, folder: &Path) -> Result<()> {
        for (name, bytes) in &self.0 {
            let path = folder.join(name);
            disk::make_folder(path.parent().unwrap_or(folder))
                .and_then(|()| disk::replace(&path, bytes))
                .with_context(|| format!("{} could not be written", path.display()))?;
        }
        Ok(())
    }

    /// Writes its files into a folder as somebody else's data, which can name no file outside itself.
    ///
    /// # Errors
    /// If one cannot be written.
    pub fn write_sealed(&self, folder: &Path) -> Result<()> {
        self.write(&folder.join(SEALED))
    }

    /// Whether [`write_sealed`](Self::write_sealed) would change nothing in a folder.
    pub fn is_sealed_in(&self, folder: &Path) -> bool {
        let sealed = folder.join(SEALED);
        let is_there = |(name, bytes): (&String, &Vec<u8>)| {
            disk::read(&sealed.join(name), bytes.len() + 1).is_ok_and(|found| found == *bytes)
        };
        disk::list(&sealed).is_ok_and(|files| files.len() == self.0.len()) && self.0.iter().all(is_there)
    }
}
