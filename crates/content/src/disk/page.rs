//! Files in a browser. `web/disk.js` implements the functions that this imports.

use std::io::{ErrorKind, Result};
use std::path::{Path, PathBuf};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = quintetDisk)]
extern "C" {
    fn get(name: &str) -> Option<Vec<u8>>;
    fn set(name: &str, bytes: Option<Vec<u8>>);
    fn names() -> Vec<String>;
    /// Hands the player a file, as a download.
    pub fn download(name: &str, bytes: Vec<u8>);
    /// Asks the player for a file, which then arrives as a dropped one does.
    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file();
    /// Begins to download a built-in file, and returns the progress from 0 to 1.
    pub fn fetch(url: &str) -> f32;
}

/// Reads up to `limit` bytes of a file.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = get(&path.to_string_lossy()).ok_or(ErrorKind::NotFound)?;
    bytes.truncate(limit);
    Ok(bytes)
}

/// Whether there is a file at a path.
pub fn exists(path: &Path) -> bool {
    read(path, 0).is_ok()
}

/// The files in a folder and in all folders within it, in order.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files: Vec<_> = names().into_iter().map(PathBuf::from).filter(|path| path.starts_with(folder)).collect();
    files.sort();
    Ok(files)
}

/// Replaces a file in one step. The page stores it afterwards, and tries until it can.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    set(&path.to_string_lossy(), Some(bytes.into()));
    Ok(())
}

/// Adds to the end of a file that is there.
pub fn append(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, &[&read(path, usize::MAX)?, bytes].concat())
}

/// Removes a file.
pub fn remove(path: impl AsRef<Path>) -> Result<()> {
    set(&path.as_ref().to_string_lossy(), None);
    Ok(())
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
