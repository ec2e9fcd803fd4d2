//! Opening a level or a replay from the disk.

use super::once_fetched;
use crate::context::Context;
use crate::route::{FilePurpose, Route, Transition};
use quintet_content::{File, Problem, Problems, Request, Severity};
use quintet_core::replay::{self, Replay};
use quintet_core::{Start, message};
use quintet_runtime::store::archive;
use quintet_runtime::{games_of_mod, identify, reopen};
use std::borrow::Cow;
use std::path::Path;

/// Lets the player choose a file: from a list, or in a page with the browser's own dialog.
pub fn choose_file(cx: &mut Context, purpose: FilePurpose) -> Transition {
    if quintet_runtime::IS_WEB {
        #[cfg(target_family = "wasm")]
        quintet_content::disk::choose_file();
        cx.notify(message!("notice-choose-file"));
        return Transition::Stay;
    }
    let downloads = cx.store.downloads();
    let folder = if purpose == FilePurpose::Import && downloads.is_dir() {
        downloads.to_owned()
    } else {
        std::env::current_dir().unwrap_or_default()
    };
    Transition::open(Route::Browser { folder, purpose })
}

/// The screens, over the launcher, that play a file or a mod's folder, or say why it cannot be played. An export is imported.
pub fn open_file(cx: &mut Context, path: &Path) -> Vec<Route> {
    let mut problems = Problems::default();
    let Some(screens) = open(cx, path, &mut problems) else { return show_errors(cx, &problems) };
    cx.notify_problems(problems.list());
    screens
}

/// Imports an export. Returns the screen that says why not, if it cannot.
pub fn import_file(cx: &mut Context, path: &Path) -> Option<Vec<Route>> {
    let problems = &mut Problems::default();
    let imported = File::open(path, archive::MAX_BYTES, problems).and_then(|file| cx.import(&file, problems));
    if imported.is_some() { None } else { Some(show_errors(cx, problems)) }
}

fn show_errors(cx: &mut Context, problems: &Problems) -> Vec<Route> {
    cx.play_sound("ui-deny");
    let mut problems = problems.list().to_vec();
    problems.sort_by_key(|problem| problem.severity != Severity::Error);
    vec![Route::OpenError(problems.iter().map(Problem::headline).collect())]
}

/// Waits for the selected game's files, and then opens the file again.
fn open_once_fetched(cx: &mut Context, path: &Path) -> Vec<Route> {
    let path = path.to_owned();
    match once_fetched(cx, move |cx| Transition::open_all(open_file(cx, &path))) {
        Transition::To { open, .. } => open,
        Transition::Stay => Vec::new(),
    }
}

/// The index of the game that a folder is a mod of. If several games fit, the selected one is preferred.
fn game_of_mod(cx: &Context, folder: &Path) -> Option<usize> {
    let games = games_of_mod(&Vec::from_iter(cx.cartridges()), folder);
    if games.contains(&cx.game) { Some(cx.game) } else { games.first().copied() }
}

fn file_name(path: &Path) -> Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

fn open(cx: &mut Context, path: &Path, problems: &mut Problems) -> Option<Vec<Route>> {
    let name = file_name(path);
    if path.is_dir() {
        let Some(game) = game_of_mod(cx, path) else {
            problems.file_error(&name, "this folder is not a mod: it has no file of any game");
            return None;
        };
        return play(cx, game, Request { mod_folder: Some(path.into()), ..Request::default() }, problems);
    }
    let is_zip = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    let limit = if is_zip { archive::MAX_BYTES } else { replay::MAX_BYTES };
    let file = File::read(path, limit).map_err(|error| problems.file_error(&name, error)).ok()?;
    if archive::is_export(&file) {
        cx.import(&file, problems)?;
        Some(Vec::new())
    } else if file.bytes.as_ref().starts_with(replay::MAGIC) {
        open_replay(cx, path, &file, problems)
    } else {
        open_content(cx, path, &file, problems)
    }
}

fn open_replay(cx: &mut Context, path: &Path, file: &File, problems: &mut Problems) -> Option<Vec<Route>> {
    let name = file_name(path);
    let (replay, damage) =
        Replay::salvage(file.bytes.as_ref()).map_err(|error| problems.file_error(&name, error)).ok()?;
    cx.select_game(&replay.header.game);
    if !cx.selected().is_fetched() {
        return Some(open_once_fetched(cx, path));
    }
    if let Some(damage) = damage {
        problems.file_warning(&name, damage);
    }
    let session = reopen(replay, cx.cartridges(), &Request::default(), &mut Problems::default());
    let session = session.map_err(|error| problems.file_error(&name, error)).ok()?;
    Some(vec![Route::Viewer { session, request: Request::default() }])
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
        Request { file: Some(cx.store_dropped_file(path, file)), ..Request::default() }
    } else if found.format.kind == "assets" {
        Request { assets: Some(path.into()), ..Request::default() }
    } else if cx.games[game].cartridge.files.built_in(&name).is_some() {
        // A tuning file or an atlas is played as a part of the mod whose folder it is in.
        Request { mod_folder: Some(folder.into()), ..Request::default() }
    } else {
        let kind = found.format.kind;
        problems.file_error(&name, format_args!("this {kind} file is not played by itself, or not under this name"));
        return None;
    };
    play(cx, game, request, problems)
}

fn play(cx: &mut Context, game: usize, request: Request, problems: &mut Problems) -> Option<Vec<Route>> {
    let request = request.absolute();
    let loaded = cx.games[game].cartridge.load(&request, problems)?;
    cx.start_run(loaded, request, &Start::default());
    Some(vec![Route::Menu, Route::Play])
}
