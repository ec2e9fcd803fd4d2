//! A game's level editor, as a screen.

use super::{Music, Screen};
use crate::context::Context;
use crate::route::{Route, Transition};
use crate::ui::Signal;
use quintet_content::{Media, Request};
use quintet_core::{Canvas, Start};
use quintet_editor::{Editor, EditorRequest};
use std::sync::Arc;

pub struct Editing {
    editor: Box<dyn Editor>,
}

impl Editing {
    pub fn new(cx: &mut Context, editor: Box<dyn Editor>) -> Self {
        cx.editing = true;
        cx.inspecting = false;
        Self { editor }
    }
}

impl Screen for Editing {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn handle(&mut self, _cx: &mut Context, _signal: Signal) -> Transition {
        Transition::Stay
    }

    fn ui(&mut self, cx: &mut Context, ui: &mut eframe::egui::Ui) -> Transition {
        match self.editor.ui(ui) {
            Some(EditorRequest::Play(loaded)) => {
                cx.start_run(loaded, Request::default(), &Start::default());
                if let Some(run) = &mut cx.run {
                    run.from_replay_or_editor = true;
                    run.watcher = Default::default();
                }
                Transition::open(Route::Play)
            }
            Some(EditorRequest::Close) => {
                cx.editing = false;
                Transition::back(cx)
            }
            None => Transition::Stay,
        }
    }

    fn backdrop(&self, _cx: &Context, canvas: &mut Canvas) -> bool {
        self.editor.draw(canvas);
        true
    }

    fn draw(&self, _cx: &Context, _canvas: &mut Canvas) {}

    fn media(&self) -> Option<Arc<Media>> {
        Some(self.editor.media())
    }

    fn music(&self, _cx: &Context) -> Option<Music> {
        Some(Music::NONE)
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.editing = false;
        self.editor.leave();
    }
}
