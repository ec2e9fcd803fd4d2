//! The mods and carts that the player has installed. Each is a folder in the data folder's `mods`.

use super::Store;
use crate::package::{self, Package, mod_name};
use anyhow::{Context, Result};
use quintet_content::disk;
use std::path::{Path, PathBuf};

const FOLDER: &str = "mods";

/// The names of the installed mods, in order.
pub fn installed(store: &Store) -> Vec<String> {
    let names = disk::children(&store.path(FOLDER)).into_iter().filter_map(|name| name.into_string().ok());
    names.filter(|name| package::is_safe(name) && disk::is_folder(&folder(store, name))).collect()
}

/// Where an installed mod is.
pub fn folder(store: &Store, name: &str) -> PathBuf {
    let path = store.path(FOLDER).join(name);
    std::path::absolute(&path).unwrap_or(path)
}

/// Copies a mod's folder or zip into the data folder, and returns its name there. No other mod is replaced.
///
/// # Errors
/// If it cannot be read or written. Nothing of it is left behind then.
pub fn install(store: &Store, path: &Path) -> Result<String> {
    let package = Package::of_mod(path)?;
    let stem = mod_name(path);
    let mut names = (1..).map(|number| if number == 1 { stem.clone() } else { format!("{stem}-{number}") });
    let fits = |name: &String| !disk::exists(&folder(store, name)) || package.is_sealed_in(&folder(store, name));
    let name = names.find(fits).context("no name is free")?;
    let folder = folder(store, &name);
    if !disk::exists(&folder) {
        package.write_sealed(&folder).inspect_err(|_| _ = disk::remove_folder(&folder))?;
    }
    Ok(name)
}
