//! Asks the player before an action that would lose a saved game or a long run.

use super::Screen;
use crate::context::Context;
use crate::route::{Continuation, Transition};
use crate::ui::{self, Button, Command, Focus, Hint, MenuDescription, Signal};
use quintet_core::color::palette::EARTH5;
use quintet_core::{Canvas, Message, Rect, Text, tr, vec2};

const PANEL: Rect = Rect::new(340.0, 210.0, 600.0, 310.0);

pub struct Confirm {
    warning: Message,
    then: Option<Continuation>,
    focus: Focus,
}

impl Confirm {
    pub fn new(warning: Message, then: Continuation) -> Self {
        Self { warning, then: Some(then), focus: Focus::default() }
    }
}

fn buttons(cx: &Context) -> Vec<Button<bool>> {
    let answers = [
        Button::new(false, "icon-back", tr!(cx, "confirm-no")),
        Button::new(true, "icon-restart", tr!(cx, "confirm-yes")),
    ];
    ui::column(Rect::new(460.0, 380.0, 360.0, 110.0), answers)
}

impl Screen for Confirm {
    fn name(&self) -> &'static str {
        "confirm"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        let buttons = buttons(cx);
        match self.focus.handle(cx, signal, &buttons) {
            Some(true) => self.then.take().map_or(Transition::Stay, |then| then(cx).also_closing(1)),
            Some(false) => Transition::close(1),
            None if signal.command() == Some(Command::Back) => Transition::back(cx),
            None => Transition::Stay,
        }
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        self.focus.describe(&buttons(cx))
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::in_page(canvas, |canvas| {
            let hints = [Hint::move_focus(), Hint::select(), Hint::back()];
            ui::dialog(cx, canvas, PANEL, &tr!(cx, "confirm-title"), &hints);
            let warning = cx.translate(&self.warning);
            canvas.text(Text::new(&warning, vec2(ui::MIDDLE, 334.0), 14.0).centered().color(EARTH5).fit(550.0));
            self.focus.draw(cx, canvas, &buttons(cx));
        });
    }
}
