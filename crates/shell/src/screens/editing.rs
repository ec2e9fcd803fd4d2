//! A game's level editor, as a screen.

use super::{Go, Screen, play::Play};
use crate::context::Context;
use crate::store::write_atomically;
use crate::ui::Signal;
use crate::upkeep::DROPPED;
use crate::{Editor, Wish};
use quintet_content::{Media, Request, disk};
use quintet_core::{Canvas, Start};
use std::sync::Arc;

pub struct Editing(Box<dyn Editor>);

impl Editing {
    pub fn new(cx: &mut Context, editor: Box<dyn Editor>) -> Self {
        (cx.editing, cx.inspecting) = (true, false);
        Self(editor)
    }

    fn open(cx: &mut Context, request: &Request, at_run: bool) -> Go {
        let Some(open) = cx.shelf().cartridge.editor else { return Go::Stay };
        match open(request, &cx.store) {
            Ok(mut editor) => {
                if let Some(run) = cx.run.as_ref().filter(|_| at_run) {
                    editor.look_at(&*run.session);
                }
                Go::open(Self::new(cx, editor))
            }
            Err(error) => {
                cx.notify(format!("{error:#}"));
                Go::Stay
            }
        }
    }

    /// The level that the player keeps in the data folder.
    pub fn of_own_level(cx: &mut Context) -> Go {
        let file = Some(cx.store.path("levels/my-level.txt"));
        Self::open(cx, &Request { file, ..Request::default() }, false)
    }

    /// In place of play: the editor that it was started from, or else one on its level. A level of the built-in game
    /// is first copied to the data folder.
    pub fn of_run(cx: &mut Context) -> Go {
        let Some(run) = cx.run.as_ref().filter(|_| cx.shelf().cartridge.editor.is_some()) else { return Go::Stay };
        let mut request = run.request.clone();
        // A page does not keep a dropped file for long, so that is copied too.
        let dropped = request.file.as_ref().filter(|file| crate::IN_A_PAGE && file.iter().any(|part| part == DROPPED));
        if let Some(level) =
            run.session.level_file().filter(|_| (request.file.is_none() || dropped.is_some()) && !cx.editing)
        {
            let files = request.mod_folder.as_ref().map(|folder| cx.shelf().cartridge.files.with_mod(folder));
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
                path.parent().map(disk::make_folder);
                if let Err(error) = write_atomically(&path, text.as_bytes()) {
                    cx.notify(format!("{error:#}"));
                    return Go::Stay;
                }
            }
            request.file = Some(path);
        }
        cx.save_run();
        if cx.editing { Go::close(1) } else { Self::open(cx, &request, true).after(1) }
    }
}

impl Screen for Editing {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn handle(&mut self, _cx: &mut Context, _signal: Signal) -> Go {
        Go::Stay
    }

    fn ui(&mut self, cx: &mut Context, ui: &mut eframe::egui::Ui) -> Go {
        match self.0.ui(ui) {
            Some(Wish::Play(loaded)) => {
                cx.begin(loaded, Request::default(), &Start::default());
                if let Some(run) = &mut cx.run {
                    (run.borrowed, run.watch) = (true, Default::default());
                }
                Go::open(Play::new(cx))
            }
            Some(Wish::Close) => {
                cx.editing = false;
                Go::back(cx)
            }
            None => Go::Stay,
        }
    }

    fn backdrop(&self, _cx: &Context, canvas: &mut Canvas) -> bool {
        self.0.draw(canvas);
        true
    }

    fn draw(&self, _cx: &Context, _canvas: &mut Canvas) {}

    fn media(&self) -> Option<Arc<Media>> {
        Some(self.0.media())
    }

    fn music(&self, _cx: &Context) -> Option<(&'static str, f32)> {
        Some(("", 1.0))
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.editing = false;
        self.0.leave();
    }
}
