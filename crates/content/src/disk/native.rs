//! Files on a desktop's own disk.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{ErrorKind, Read, Result, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use std::fs::{create_dir_all as make_folder, remove_dir_all as remove_folder, remove_file as remove};

/// The most files and folders that [`list`] goes through.
const MAX_LISTED: usize = 100_000;

/// Reads up to `limit` bytes of a file.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64).read_to_end(&mut bytes).map(|_| bytes)
}

/// Whether there is anything at a path.
pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// Whether there is a file at a path.
pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

/// Whether there is a folder at a path.
pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// The names of the files and folders that are directly in a folder, in order. One that cannot be read has none.
pub fn children(folder: &Path) -> Vec<OsString> {
    // The dot makes an empty path mean the working folder.
    let entries = folder.join(".").read_dir().into_iter().flatten().flatten();
    let mut names: Vec<_> = entries.map(|entry| entry.file_name()).collect();
    names.sort();
    names
}

/// The files in a folder and in all folders within it, in order. Hidden ones, whose names begin with a dot, are left
/// out. A folder that is not there has none.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    if !folder.try_exists()? {
        return Ok(files);
    }
    let mut folders = vec![folder.to_owned()];
    let mut seen = 0;
    while let Some(folder) = folders.pop() {
        for entry in folder.read_dir()? {
            let entry = entry?;
            seen += 1;
            if seen > MAX_LISTED {
                return Err(std::io::Error::other("it holds more than the limit of 100,000 files"));
            }
            if entry.file_name().as_encoded_bytes().starts_with(b".") {
                continue;
            }
            // A link to a folder is not followed, since it may lead round in a circle.
            if entry.file_type()?.is_dir() {
                folders.push(entry.path());
            } else if entry.path().is_file() {
                files.push(entry.path());
            }
        }
    }
    files.sort();
    Ok(files)
}

/// Replaces a file in one step, or leaves it as it was.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    // Opened as any other file is, so that it gets the usual permissions.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    let mut written = file.into_temp_path();
    rename(&written, path)?;
    written.disable_cleanup(true);
    Ok(())
}

/// Gives a file another name, in place of any file that has it.
pub fn rename(from: impl AsRef<Path>, to: impl AsRef<Path>) -> Result<()> {
    // Windows refuses while another program has either file open, as virus scanners and search indexers briefly do.
    let tries = if cfg!(windows) { 6 } else { 1 };
    retry_while_in_use(tries, || fs::rename(&from, &to))
}

/// Tries some work up to a number of times, and waits twice as long after each refusal.
fn retry_while_in_use(tries: u32, mut work: impl FnMut() -> Result<()>) -> Result<()> {
    const WINDOWS_SHARING_VIOLATION: i32 = 32;
    for attempt in 1..tries {
        match work() {
            Err(error)
                if error.kind() == ErrorKind::PermissionDenied
                    || error.raw_os_error() == Some(WINDOWS_SHARING_VIOLATION) =>
            {
                std::thread::sleep(Duration::from_millis(1 << attempt));
            }
            done => return done,
        }
    }
    work()
}

/// Adds to the end of a file that is there.
pub fn append(path: &Path, bytes: &[u8]) -> Result<()> {
    File::options().append(true).open(path)?.write_all(bytes)
}

/// Keeps other copies of the program out of a folder, until the result is dropped.
pub fn lock(folder: &Path) -> Result<impl Sized + use<>> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join("lock"))?;
    file.lock().map(|()| file)
}

/// Returns the progress of a download. It is always complete, since every built-in file is in the program.
pub fn fetch(_url: &str) -> f32 {
    1.0
}

/// Does nothing. Only a page downloads built-in files.
pub fn fetch_later(_url: &str) {}

#[test]
fn a_file_that_is_briefly_in_use_is_waited_for() {
    let outcome = |failure: ErrorKind, mut failures: u32| {
        let work = || {
            failures = failures.saturating_sub(1);
            if failures > 0 { Err(failure.into()) } else { Ok(()) }
        };
        retry_while_in_use(4, work).is_ok()
    };
    assert!(outcome(ErrorKind::PermissionDenied, 4));
    assert!(!outcome(ErrorKind::PermissionDenied, 5));
    assert!(!outcome(ErrorKind::StorageFull, 2));
}
