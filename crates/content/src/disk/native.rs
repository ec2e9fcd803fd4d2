use std::fs::{self, File};
use std::io::{Read, Result, Write};
use std::path::Path;

pub use std::fs::{create_dir_all as make_folder, remove_file as remove, rename};

/// At most some bytes of a file.
pub fn read(path: &Path, most: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most as u64).read_to_end(&mut bytes).map(|_| bytes)
}

/// Whether there is anything at a path.
pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// Replaces a file in one step, or leaves it as it was.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    // Opened as any other file is, so that it gets the usual permissions.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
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

/// Every built-in file is in the program.
pub fn fetch(_url: &str) -> f32 {
    1.0
}
