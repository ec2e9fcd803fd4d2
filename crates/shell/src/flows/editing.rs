//! Opening the level editor, and playing a level of the player's own.

use crate::context::{Context, CurrentRun, DROPPED};
use crate::devices::Control;
use crate::route::{Route, Transition};
use crate::ui::Signal;
use anyhow::{Context as _, Result};
use quintet_content::{Request, disk};
use quintet_core::controls::Pad;
use quintet_core::{Start, message};
use quintet_editor::{Editor, LevelEditing, library};
use std::path::{Path, PathBuf};

/// The selected game's level editor, if it has one.
pub fn level_editing(cx: &Context) -> Option<LevelEditing> {
    cx.selected().cartridge.extension().copied()
}

/// Opens an editor of the selected game, or tells the player why it cannot.
pub fn open_editor(cx: &mut Context, request: &Request) -> Option<Box<dyn Editor>> {
    let editor = (level_editing(cx)?.open)(request, &cx.store);
    editor.map_err(|error| cx.notify(format!("{error:#}"))).ok()
}

/// Plays a level of the selected game, or shows what is wrong with it.
pub fn play_level(cx: &mut Context, level: &Path) -> Transition {
    Transition::open_all(super::opening::reporting(cx, |cx, problems| {
        let request = Request::of_level(level).absolute();
        let loaded = cx.selected().cartridge.load(&request, problems)?;
        cx.start_run(loaded, request, &Start::default());
        Some(vec![Route::Play])
    }))
}

/// Whether the current run is on something that came in a link or was dropped. That is not kept, so it is edited as a copy.
pub fn is_remix(cx: &Context) -> bool {
    // Stored data of format 1 may have a page's dropped files outside the data folder.
    let is_dropped = |path: &Path| {
        path.starts_with(cx.dropped_folder()) || quintet_runtime::IS_WEB && path.iter().any(|part| part == DROPPED)
    };
    let Some(Request { file, mods, .. }) = cx.run.as_ref().map(|run| &run.request) else { return false };
    file.as_ref().or(mods.last()).is_some_and(|path| is_dropped(path))
}

/// Whether a press ends a test run. It is one of the controls that began it.
pub fn returns_to_editor(cx: &Context, signal: Signal) -> bool {
    cx.editing && matches!(signal, Signal::Press(Control::Key { place: "F2", .. } | Control::Pad(Pad::Start), _))
}

/// The file in which a run's level is edited. It is made if need be.
fn file_to_edit(cx: &Context, run: &CurrentRun, editing: LevelEditing) -> Result<PathBuf> {
    let level = (editing.level_in_play)(&*run.session).context("the run is another game's")?;
    let text = run.session.loaded().files().get(&level.in_rules).cloned().unwrap_or_default();
    let extension = editing.format.extensions[0];
    let own_path = match (&run.request.file, run.request.mods.last()) {
        (Some(file), _) if !is_remix(cx) => return Ok(file.clone()),
        // A file that the editor can open is copied as it is, with all that the rules leave out.
        (Some(file), _) if file.extension().is_some_and(|own| own == extension) && disk::exists(file) => {
            return library::add(&cx.store, &library::name(file), extension, &disk::read(file, usize::MAX)?);
        }
        (file, _) if is_remix(cx) => {
            let name = library::name(file.as_deref().unwrap_or(Path::new(&level.file)));
            return library::add(&cx.store, &name, extension, text.as_bytes());
        }
        (_, Some(folder)) => {
            let files = cx.selected().cartridge.files.with_mod(folder);
            files.in_mod(&level.file).or(files.mod_folder().map(|root| root.join(&level.file))).unwrap_or_default()
        }
        (_, None) => library::folder(&cx.store).join(Path::new(&level.file).file_name().unwrap_or_default()),
    };
    if !disk::exists(&own_path) {
        library::write(&own_path, text.as_bytes())?;
    }
    Ok(own_path)
}

/// Replaces the play screen with the editor that started it, or else with a new editor on its level. A level that is
/// not the player's own is first copied to My levels, or to the mod that is being played.
pub fn edit_running_level(cx: &mut Context) -> Transition {
    let Some(editing) = level_editing(cx) else { return Transition::Stay };
    cx.save_run();
    if cx.editing {
        return Transition::close(1);
    }
    let Some(run) = &cx.run else { return Transition::Stay };
    let path = match file_to_edit(cx, run, editing) {
        Ok(path) => path,
        Err(error) => {
            cx.notify(format!("{error:#}"));
            return Transition::Stay;
        }
    };
    let request = if is_remix(cx) {
        cx.notify(message!("levels-remixed", name = library::name(&path)));
        Request::of_level(path)
    } else {
        Request { file: Some(path), ..run.request.clone() }
    };
    let Some(mut editor) = open_editor(cx, &request) else { return Transition::Stay };
    if let Some(run) = &cx.run {
        editor.go_to_player(&*run.session);
    }
    Transition::replace(1, Route::Editor(editor))
}
