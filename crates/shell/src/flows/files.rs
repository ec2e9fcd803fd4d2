//! Choosing a file, and opening whatever it turns out to be.

use super::links::open_link;
use super::opening::{open_mod, open_replay, play, reporting, try_opening};
use super::routes_once_fetched;
use crate::context::Context;
use crate::route::{FilePurpose, Route, Transition};
use crate::ui::Signal;
use quintet_content::{File, Problems, Request, Severity, disk};
use quintet_core::{message, replay};
use quintet_runtime::share::{self, link};
use quintet_runtime::store::{archive, mods};
use quintet_runtime::{games_of_mod, identify};
use std::borrow::Cow;
use std::path::{Path, PathBuf};

const NOT_A_MOD: &str = "this is not a mod: it has no file of any game";

/// Lets the player choose a file: with the system's dialog if `signal` came from a pointer, and otherwise from a list.
#[cfg(not(target_family = "wasm"))]
pub fn choose_file(cx: &mut Context, purpose: FilePurpose, signal: Signal) -> Transition {
    let is_click = matches!(signal.command(), Some(crate::ui::Command::Click(_)));
    if is_click && cx.has_file_dialogs {
        Transition::open(Route::FileDialog(purpose))
    } else {
        Transition::open(Route::Browser { folder: first_folder(cx, purpose), purpose })
    }
}

/// Opens the browser's own dialog. The file then arrives as a dropped one does.
#[cfg(target_family = "wasm")]
pub fn choose_file(cx: &mut Context, _purpose: FilePurpose, _signal: Signal) -> Transition {
    disk::choose_file();
    cx.notify(message!("notice-choose-file"));
    Transition::Stay
}

/// The folder that choosing a file begins in.
#[cfg(not(target_family = "wasm"))]
pub fn first_folder(cx: &Context, purpose: FilePurpose) -> PathBuf {
    let downloads = cx.store.downloads();
    if purpose != FilePurpose::Play && downloads.is_dir() {
        downloads.to_owned()
    } else {
        std::env::current_dir().unwrap_or_default()
    }
}

/// Does what a file was chosen for. Returns the screens to open, or the screen that says why not.
pub fn use_file(cx: &mut Context, purpose: FilePurpose, path: &Path) -> Result<Vec<Route>, Box<Route>> {
    try_opening(cx, |cx, problems| match purpose {
        FilePurpose::Play => open(cx, path, problems),
        FilePurpose::Import => {
            let zip = File::open(path, archive::MAX_BYTES, problems);
            zip.and_then(|zip| cx.import(&zip, problems)).map(|()| Vec::new())
        }
        FilePurpose::Install => install(cx, path, problems).map(|()| Vec::new()),
    })
}

/// The screens, over the launcher, that play a file or a mod's folder, or say why it cannot be played. An export is imported.
pub fn open_file(cx: &mut Context, path: &Path) -> Vec<Route> {
    reporting(cx, |cx, problems| open(cx, path, problems))
}

/// Waits for the selected game's files, and then opens the file again.
fn open_once_fetched(cx: &mut Context, path: &Path) -> Vec<Route> {
    let path = path.to_owned();
    routes_once_fetched(cx, move |cx| open_file(cx, &path))
}

/// The index of the game that a folder is a mod of. If several games fit, the selected one is preferred.
fn game_of_mod(cx: &Context, folder: &Path) -> Option<usize> {
    let games = games_of_mod(&Vec::from_iter(cx.cartridges()), folder);
    if games.contains(&cx.game) { Some(cx.game) } else { games.first().copied() }
}

fn file_name(path: &Path) -> Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

/// Installs a mod, and selects its game.
fn install(cx: &mut Context, path: &Path, problems: &mut Problems) -> Option<()> {
    let installed = mods::install(&cx.store, path);
    let name = installed.map_err(|error| problems.file_error(&file_name(path), format_args!("{error:#}"))).ok()?;
    let folder = mods::folder(&cx.store, &name);
    let Some(game) = game_of_mod(cx, &folder) else {
        disk::remove_folder(folder).ok();
        problems.file_error(&file_name(path), NOT_A_MOD);
        return None;
    };
    cx.game = game;
    cx.notify(message!("mods-installed", name = name, game = cx.info().title));
    Some(())
}

/// The folder to play a mod from. A zip is unpacked, and a page stores a dropped folder, which is only in memory.
fn folder_to_play(cx: &Context, path: &Path) -> anyhow::Result<PathBuf> {
    if disk::is_folder(path) && !quintet_runtime::IS_WEB {
        Ok(path.into())
    } else {
        share::unpack_mod(path, &cx.dropped_folder())
    }
}

fn open_mod_at(cx: &mut Context, path: &Path, problems: &mut Problems) -> Option<Vec<Route>> {
    let name = file_name(path);
    let folder =
        folder_to_play(cx, path).map_err(|error| problems.file_error(&name, format_args!("{error:#}"))).ok()?;
    let Some(game) = game_of_mod(cx, &folder) else {
        problems.file_error(&name, NOT_A_MOD);
        return None;
    };
    cx.game = game;
    if !cx.selected().is_fetched() {
        return Some(open_once_fetched(cx, path));
    }
    open_mod(cx, &folder, problems)
}

fn open(cx: &mut Context, path: &Path, problems: &mut Problems) -> Option<Vec<Route>> {
    if disk::is_folder(path) {
        return open_mod_at(cx, path, problems);
    }
    let name = file_name(path);
    let is_named_zip = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    let limit = if is_named_zip { archive::MAX_BYTES } else { replay::MAX_BYTES };
    let file = File::read(path, limit).map_err(|error| problems.file_error(&name, error)).ok()?;
    if archive::is_export(&file) {
        cx.import(&file, problems)?;
        Some(Vec::new())
    } else if quintet_runtime::is_mod_zip(cx.cartridges(), &file) {
        open_mod_at(cx, path, problems)
    } else if let Some(link) = link::in_file(&file) {
        Some(open_link(cx, &link))
    } else if file.bytes.as_ref().starts_with(replay::MAGIC) {
        open_replay(cx, &name, file.bytes.as_ref(), problems)
    } else {
        open_content(cx, path, &file, problems)
    }
}

/// Plays a level, an assets file or one file of a mod.
fn open_content(cx: &mut Context, path: &Path, file: &File, problems: &mut Problems) -> Option<Vec<Route>> {
    let name = file_name(path);
    // Loading finds these problems again, so they are reported here only if the file is not loaded.
    let mut identify_problems = Problems::default();
    let Some(found) = identify(cx.cartridges(), file, &mut identify_problems) else {
        problems.merge(&identify_problems, Severity::Error);
        return None;
    };
    let folder = path.parent().unwrap_or(path);
    let game = found.game.or_else(|| game_of_mod(cx, folder)).unwrap_or(cx.game);
    if !cx.games[game].is_fetched() {
        cx.game = game;
        return Some(open_once_fetched(cx, path));
    }
    let request = if found.format.playable {
        Request::of_level(cx.store_dropped_file(path, file))
    } else if found.format.kind == "assets" {
        Request { assets: Some(path.into()), ..Request::default() }
    } else if cx.games[game].cartridge.files.built_in(&name).is_some() {
        // A tuning file or an atlas is played as a part of the mod whose folder it is in.
        return open_mod_at(cx, folder, problems);
    } else {
        let kind = found.format.kind;
        problems.file_error(&name, format_args!("this {kind} file is not played by itself, or not under this name"));
        return None;
    };
    play(cx, game, request, problems)
}
