//! Files in a browser. `web/page/disk.js` implements the functions that this imports.

use std::ffi::OsString;
use std::io::{ErrorKind, Result};
use std::path::{Component, Path, PathBuf};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = quintetDisk)]
extern "C" {
    fn get(name: &str) -> Option<Vec<u8>>;
    fn set(name: &str, bytes: Option<Vec<u8>>);
    fn has(name: &str) -> bool;
    fn names() -> Vec<String>;
    #[wasm_bindgen(js_name = children)]
    fn names_in(folder: &str) -> Vec<String>;
    /// Hands the player a file, as a download.
    pub fn download(name: &str, bytes: Vec<u8>);
    /// Asks the player for a file, which then arrives as a dropped one does.
    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file();
    /// Begins to download a built-in file, and returns the progress from 0 to 1.
    pub fn fetch(url: &str) -> f32;
    /// Downloads a built-in file once nothing more urgent is under way.
    #[wasm_bindgen(js_name = fetchLater)]
    pub fn fetch_later(url: &str);
}

/// The name that the page keeps a path's file under. It has no `.` or `..` in it.
fn name_of(path: &Path) -> String {
    let mut parts = Vec::new();
    for part in path.components() {
        match part {
            Component::Normal(name) => parts.push(name.to_string_lossy()),
            Component::ParentDir => _ = parts.pop(),
            _ => {}
        }
    }
    parts.join("/")
}

/// Reads up to `limit` bytes of a file.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = get(&name_of(path)).ok_or(ErrorKind::NotFound)?;
    bytes.truncate(limit);
    Ok(bytes)
}

/// Whether there is anything at a path.
pub fn exists(path: &Path) -> bool {
    is_file(path) || is_folder(path)
}

/// Whether there is a file at a path.
pub fn is_file(path: &Path) -> bool {
    has(&name_of(path))
}

/// Whether there is a folder at a path. A folder is there while it holds a file.
pub fn is_folder(path: &Path) -> bool {
    !children(path).is_empty()
}

/// The names of the files and folders that are directly in a folder, in order.
pub fn children(folder: &Path) -> Vec<OsString> {
    names_in(&name_of(folder)).into_iter().map(OsString::from).collect()
}

/// The files in a folder and in all folders within it, in order.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files: Vec<_> = names().into_iter().map(PathBuf::from).filter(|path| path.starts_with(folder)).collect();
    files.sort();
    Ok(files)
}

/// Replaces a file in one step. The page stores it afterwards, and tries until it can.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    set(&name_of(path), Some(bytes.into()));
    Ok(())
}

/// Adds to the end of a file that is there.
pub fn append(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, &[&read(path, usize::MAX)?, bytes].concat())
}

/// Removes a file.
pub fn remove(path: impl AsRef<Path>) -> Result<()> {
    set(&name_of(path.as_ref()), None);
    Ok(())
}

/// Removes a folder, with all that it holds.
pub fn remove_folder(folder: impl AsRef<Path>) -> Result<()> {
    list(folder.as_ref())?.iter().try_for_each(remove)
}

/// Gives a file another name.
pub fn rename(from: impl AsRef<Path>, to: impl AsRef<Path>) -> Result<()> {
    replace(to.as_ref(), &read(from.as_ref(), usize::MAX)?).and_then(|()| remove(from))
}

/// A folder is only a part of its files' names.
pub fn make_folder(_folder: impl AsRef<Path>) -> Result<()> {
    Ok(())
}

/// The page holds a lock of its own for as long as it is open.
pub fn lock(_folder: &Path) -> Result<impl Sized + use<>> {
    Ok(())
}
