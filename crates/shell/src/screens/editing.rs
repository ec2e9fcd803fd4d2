//! A game's level editor, as a screen.

use super::{Go, Screen, play::Play};
use crate::context::Context;
use crate::store::Store;
use crate::ui::Signal;
use crate::{Editor, Wish};
use quintet_content::{Media, Request};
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
        if let Some(level) = run.session.level_file().filter(|_| request.file.is_none() && !cx.editing) {
            let path = request.mod_folder.as_ref().map_or_else(|| cx.store.path(&level), |folder| folder.join(&level));
            let text = run.session.loaded().files().get(&level).cloned().unwrap_or_default();
            if !quintet_content::disk::exists(&path) {
                Store::new(path.with_file_name(""))
                    .write(&path.file_name().unwrap_or_default().to_string_lossy(), text.as_bytes());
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
