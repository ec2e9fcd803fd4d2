//! Opening the level editor.

use crate::context::{Context, DROPPED};
use crate::route::{Route, Transition};
use quintet_content::{Request, disk};
use quintet_editor::LevelEditing;
use quintet_runtime::store::write_atomically;

fn level_editing(cx: &Context) -> Option<LevelEditing> {
    cx.selected().cartridge.extension().copied()
}

/// Whether the selected game has a level editor.
pub fn has_editor(cx: &Context) -> bool {
    level_editing(cx).is_some()
}

fn open_editor(cx: &mut Context, request: &Request, look_at_run: bool) -> Transition {
    let Some(editing) = level_editing(cx) else { return Transition::Stay };
    match (editing.open)(request, &cx.store) {
        Ok(mut editor) => {
            if look_at_run && let Some(run) = &cx.run {
                editor.center_on_player(&*run.session);
            }
            Transition::open(Route::Editor(editor))
        }
        Err(error) => {
            cx.notify(format!("{error:#}"));
            Transition::Stay
        }
    }
}

/// Opens the editor on the level that the player keeps in the data folder.
pub fn edit_own_level(cx: &mut Context) -> Transition {
    let file = Some(cx.store.path("levels/my-level.txt"));
    open_editor(cx, &Request { file, ..Request::default() }, false)
}

/// Replaces the play screen with the editor that started it, or else with a new editor on its level. A level of the
/// built-in game is first copied to the data folder.
pub fn edit_running_level(cx: &mut Context) -> Transition {
    let Some(run) = &cx.run else { return Transition::Stay };
    let Some(editing) = level_editing(cx) else { return Transition::Stay };
    let mut request = run.request.clone();
    // A page does not keep a dropped file for long, so that is copied too.
    let dropped =
        request.file.as_ref().filter(|file| quintet_runtime::IS_WEB && file.iter().any(|part| part == DROPPED));
    let needs_copy = (request.file.is_none() || dropped.is_some()) && !cx.editing;
    if needs_copy && let Some(level) = (editing.level_file)(&*run.session) {
        let files = request.mods.last().map(|folder| cx.selected().cartridge.files.with_mod(folder));
        let path = match (dropped.and_then(|file| file.file_name()), &files) {
            (Some(name), _) => cx.store.path("levels").join(name),
            (None, Some(files)) => {
                files.in_mod(&level).or(files.mod_folder().map(|root| root.join(&level))).unwrap_or_default()
            }
            (None, None) => cx.store.path(&level),
        };
        let text = run.session.loaded().files().get(&level).cloned().unwrap_or_default();
        if !disk::exists(&path) {
            // If the folder cannot be made, the write says so.
            if let Some(folder) = path.parent() {
                disk::make_folder(folder).ok();
            }
            if let Err(error) = write_atomically(&path, text.as_bytes()) {
                cx.notify(format!("{error:#}"));
                return Transition::Stay;
            }
        }
        request.file = Some(path);
    }
    cx.save_run();
    if cx.editing { Transition::close(1) } else { open_editor(cx, &request, true).also_closing(1) }
}
