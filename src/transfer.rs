//! `export` and `import`: all of a player's data as one zip.

use anyhow::{Result, anyhow};
use quintet_content::{File, Files, Problems, words};
use quintet_runtime::progress_merges;
use quintet_runtime::store::{Data, Store, archive, write_atomically};
use std::path::Path;

pub fn export(path: &Path) -> Result<()> {
    let zip = with_data(archive::export)?;
    write_atomically(path, &zip)
}

pub fn import(path: &Path) -> Result<()> {
    let zip = File::read(path, archive::MAX_BYTES).map_err(|why| anyhow!("{} {why}", path.display()))?;
    let done = with_data(|store, data| archive::import(&zip, store, data, progress_merges(&quintet::cartridges())))?;
    println!("{done}");
    Ok(())
}

/// Does some work on the user's data, and prints any trouble with it.
fn with_data<T>(work: impl FnOnce(&mut Store, &mut Data) -> Result<T>) -> Result<T> {
    let mut store = Store::for_user();
    let mut data = Data::open(&mut store);
    let result = work(&mut store, &mut data);
    let words = words::load(&Files::shared(), &mut Problems::default());
    for notice in &store.notices {
        eprintln!("quintet: {}", words.translate(notice));
    }
    result
}
