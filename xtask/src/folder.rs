//! Reads and writes whole folders.

use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// The bytes of each file in a folder and its subfolders, by its path within the folder.
pub type Contents = BTreeMap<PathBuf, Vec<u8>>;

pub fn read(folder: &Path) -> Result<Contents> {
    let mut contents = Contents::new();
    for entry in folder.read_dir().with_context(|| format!("reading {}", folder.display()))? {
        let entry = entry?;
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            contents.extend(read(&entry.path())?.into_iter().map(|(path, bytes)| (name.join(path), bytes)));
        } else {
            contents.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(contents)
}

/// Makes a folder hold exactly these files. One that is already right is not touched, so cargo does not rebuild for it.
pub fn write(folder: &Path, contents: &Contents) -> Result<()> {
    fs::create_dir_all(folder)?;
    let old = read(folder)?;
    for name in old.keys().filter(|name| !contents.contains_key(*name)) {
        fs::remove_file(folder.join(name))?;
    }
    for (name, bytes) in contents.iter().filter(|(name, bytes)| old.get(*name) != Some(bytes)) {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}

#[test]
fn writing_changes_only_the_files_that_differ() {
    let folder = tempfile::tempdir().unwrap();
    let contents = |files: &[(&str, &str)]| files.iter().map(|&(name, text)| (name.into(), text.into())).collect();
    write(folder.path(), &contents(&[("art/same", "1"), ("changed", "1"), ("gone", "1")])).unwrap();
    let same = fs::File::options().write(true).open(folder.path().join("art/same")).unwrap();
    same.set_modified(std::time::UNIX_EPOCH).unwrap();

    let new = contents(&[("art/same", "1"), ("changed", "2"), ("new", "1")]);
    write(folder.path(), &new).unwrap();
    assert_eq!(read(folder.path()).unwrap(), new);
    assert_eq!(same.metadata().unwrap().modified().unwrap(), std::time::UNIX_EPOCH);
}
