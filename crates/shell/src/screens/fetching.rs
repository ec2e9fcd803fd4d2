//! In a browser, the wait for a game's art and sound.

use super::Screen;
use crate::context::Context;
use crate::route::{Continuation, Transition};
use crate::ui::{self, Command, MenuDescription, Signal};
use quintet_core::{Canvas, tr};

pub struct Fetching {
    then: Option<Continuation>,
}

impl Fetching {
    pub fn new(then: Continuation) -> Self {
        Self { then: Some(then) }
    }
}

impl Screen for Fetching {
    fn name(&self) -> &'static str {
        "fetching"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        if signal.command() == Some(Command::Back) { Transition::back(cx) } else { Transition::Stay }
    }

    fn update(&mut self, cx: &mut Context, _seconds: f64) -> Transition {
        if !cx.selected().is_fetched() {
            return Transition::Stay;
        }
        let Some(then) = self.then.take() else { return Transition::Stay };
        match then(cx) {
            Transition::Stay => Transition::close(1),
            transition => transition.also_closing(1),
        }
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        MenuDescription::waiting(tr!(cx, "launcher-fetching", game = cx.info().title), cx.selected().fetch_progress())
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::progress_dialog(cx, canvas, &self.menu(cx).title, cx.selected().fetch_progress());
    }

    fn is_moving(&self) -> bool {
        true
    }
}
