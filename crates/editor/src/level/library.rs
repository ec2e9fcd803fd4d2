//! My levels: the levels in the data folder. A level's unsaved work goes wherever the level does.

use super::LevelEditing;
use super::file::unsaved_work_names;
use anyhow::{Context, Result};
use quintet_content::{File, MAX_TEXT_BYTES, Problems, assets, disk, is_junk_file};
use quintet_runtime::store::{Store, write_atomically};
use quintet_runtime::{Cartridge, identify, share};
use std::path::{Path, PathBuf};

const FOLDER: &str = "levels";
/// Where deleted levels go.
const TRASH: &str = "trash";
/// The most characters in a level's name.
pub const MAX_NAME_CHARS: usize = 40;

/// The folder that the levels are in.
pub fn folder(store: &Store) -> PathBuf {
    store.path(FOLDER)
}

/// What players call a level.
pub fn name(level: &Path) -> String {
    level.file_stem().unwrap_or_default().to_string_lossy().into()
}

/// The index of the game whose levels have a file's extension.
fn game_by_extension(cartridges: &[&Cartridge], level: &Path) -> Option<usize> {
    let extension = level.extension()?;
    let has_it =
        |editing: &LevelEditing| editing.format.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known));
    cartridges.iter().position(|cartridge| cartridge.extension().is_some_and(has_it))
}

/// The index of the game with an editor whose level a file holds.
fn game_by_contents(cartridges: &[&Cartridge], level: &Path) -> Option<usize> {
    let file = File::read(level, MAX_TEXT_BYTES).ok()?;
    let found = identify(cartridges.iter().copied(), &file, &mut Problems::default())?;
    found.game.filter(|game| found.format.playable && cartridges[*game].extension::<LevelEditing>().is_some())
}

/// The index of the game that edits a file: by what it holds, or else by its extension, or else the first that can.
pub fn game_of(cartridges: &[&Cartridge], level: &Path) -> Option<usize> {
    let first = || cartridges.iter().position(|cartridge| cartridge.extension::<LevelEditing>().is_some());
    game_by_contents(cartridges, level).or_else(|| game_by_extension(cartridges, level)).or_else(first)
}

/// The levels of the game at an index, in the order of their names.
pub fn list(store: &Store, cartridges: &[&Cartridge], game: usize) -> Vec<PathBuf> {
    let folder = folder(store);
    let names = disk::children(&folder).into_iter();
    let names = names.filter(|name| !is_junk_file(name) && !name.eq_ignore_ascii_case(assets::FILE));
    let mut levels: Vec<_> = names.map(|name| folder.join(name)).filter(|path| disk::is_file(path)).collect();
    let first = store.path(Store::FIRST_LEVEL);
    if !disk::exists(&first) && has_unsaved_work(store, &first) {
        levels.push(first);
    }
    levels.retain(|level| {
        game_by_extension(cartridges, level).or_else(|| game_by_contents(cartridges, level)) == Some(game)
    });
    levels.sort_by_cached_key(|level| name(level).to_lowercase());
    levels
}

/// Whether a level has changes that are not in its file.
pub fn has_unsaved_work(store: &Store, level: &Path) -> bool {
    unsaved_work_names(level).iter().any(|name| store.read_bytes(name, 1).is_ok())
}

fn is_taken(store: &Store, level: &Path) -> bool {
    let is_assets_file = level.file_name().is_some_and(|name| name.eq_ignore_ascii_case(assets::FILE));
    disk::exists(level) || has_unsaved_work(store, level) || is_assets_file
}

/// A path in a folder of the store that no level has: that of a name, with a number after it if need be.
fn free_path(store: &Store, folder: &str, name: &str, extension: &str) -> PathBuf {
    let name: String = share::short_name(name).chars().take(MAX_NAME_CHARS).collect();
    let stem = name.rsplit_once(' ').filter(|(_, last)| last.parse::<u32>().is_ok()).map_or(&*name, |(stem, _)| stem);
    let names = [name.clone()].into_iter().chain((2..).map(|number| format!("{stem} {number}")));
    let mut paths = names.map(|name| store.path(&format!("{folder}/{name}.{extension}")));
    paths.find(|path| !is_taken(store, path)).unwrap_or_default()
}

fn free_path_like(store: &Store, folder: &str, level: &Path) -> PathBuf {
    free_path(store, folder, &name(level), &level.extension().unwrap_or_default().to_string_lossy())
}

/// Writes a level's file, and makes its folder if need be.
///
/// # Errors
/// If it cannot be written.
pub fn write(level: &Path, bytes: &[u8]) -> Result<()> {
    // If the folder cannot be made, the write says so.
    if let Some(folder) = level.parent() {
        disk::make_folder(folder).ok();
    }
    write_atomically(level, bytes)
}

/// Adds a level under a name that is free, and returns its path.
///
/// # Errors
/// If it cannot be written.
pub fn add(store: &Store, name: &str, extension: &str, bytes: &[u8]) -> Result<PathBuf> {
    let level = free_path(store, FOLDER, name, extension);
    write(&level, bytes).map(|()| level)
}

/// Gives a level the unsaved work that is stored under some names.
fn copy_unsaved_work(store: &mut Store, from: &[String; 2], to: &Path) {
    for (from, to) in from.iter().zip(unsaved_work_names(to)) {
        if let Ok(bytes) = store.read_bytes(from, usize::MAX) {
            store.write(&to, &bytes);
        }
    }
}

fn move_level(store: &mut Store, from: &Path, to: PathBuf) -> Result<PathBuf> {
    let old_names = unsaved_work_names(from);
    disk::make_folder(to.parent().unwrap_or(&to)).ok();
    if disk::exists(from) {
        disk::rename(from, &to).with_context(|| format!("{} could not be moved", from.display()))?;
    } else {
        // A level that is only a draft is listed under no other name, unless it has a file.
        write(&to, b"")?;
    }
    if old_names != unsaved_work_names(&to) {
        copy_unsaved_work(store, &old_names, &to);
        for name in &old_names {
            store.remove(name);
        }
    }
    Ok(to)
}

/// Copies a level, and returns the copy's path.
///
/// # Errors
/// If it cannot be read or written.
pub fn copy(store: &mut Store, level: &Path) -> Result<PathBuf> {
    let copy = free_path_like(store, FOLDER, level);
    let bytes = if disk::exists(level) { disk::read(level, usize::MAX)? } else { Vec::new() };
    write(&copy, &bytes)?;
    copy_unsaved_work(store, &unsaved_work_names(level), &copy);
    Ok(copy)
}

/// Why a level cannot have a name.
pub enum BadName {
    /// It is empty or too long, or has a sign that some system's files cannot.
    NotAllowed,
    /// Another level has it.
    Taken,
}

/// The path that a level would have under another name.
///
/// # Errors
/// If it cannot have that name.
pub fn renamed(store: &Store, level: &Path, new_name: &str) -> Result<PathBuf, BadName> {
    if new_name != share::short_name(new_name) || new_name.chars().count() > MAX_NAME_CHARS {
        return Err(BadName::NotAllowed);
    }
    let file_name = format!("{new_name}.{}", level.extension().unwrap_or_default().display());
    let path = level.with_file_name(&file_name);
    // Where files have no letter case, a level's own file is found under a name that differs only in that.
    let is_listed = disk::children(&store.path(FOLDER)).iter().any(|other| *other == *file_name);
    let is_own = new_name.to_lowercase() == name(level).to_lowercase() && (!is_listed || path == level);
    if is_taken(store, &path) && !is_own { Err(BadName::Taken) } else { Ok(path) }
}

/// Gives a level the path that [`renamed`] returned.
///
/// # Errors
/// If it cannot be moved.
pub fn rename(store: &mut Store, level: &Path, to: PathBuf) -> Result<PathBuf> {
    move_level(store, level, to)
}

/// A level that is in the trash.
pub struct Deleted {
    /// Where it was.
    pub level: PathBuf,
    in_trash: PathBuf,
}

/// Moves a level to the trash.
///
/// # Errors
/// If it cannot be moved.
pub fn delete(store: &mut Store, level: &Path) -> Result<Deleted> {
    let in_trash = free_path_like(store, TRASH, level);
    Ok(Deleted { level: level.into(), in_trash: move_level(store, level, in_trash)? })
}

/// Brings a level back from the trash, and returns its path.
///
/// # Errors
/// If it cannot be moved.
pub fn restore(store: &mut Store, Deleted { level, in_trash }: &Deleted) -> Result<PathBuf> {
    let path = if is_taken(store, level) { free_path_like(store, FOLDER, level) } else { level.clone() };
    move_level(store, in_trash, path)
}
