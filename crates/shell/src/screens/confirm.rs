//! Asks the player before an action that they might regret.

use super::Screen;
use crate::context::Context;
use crate::route::{Continuation, Question, Transition};
use crate::ui::{self, Button, Command, Focus, Hint, MenuDescription, Signal};
use quintet_core::color::palette::EARTH5;
use quintet_core::{Canvas, Rect, Text, vec2};

const PANEL: Rect = Rect::new(340.0, 190.0, 600.0, 350.0);

pub struct Confirm {
    question: Question,
    then: Option<Continuation>,
    focus: Focus,
}

impl Confirm {
    pub fn new(question: Question, then: Continuation) -> Self {
        Self { question, then: Some(then), focus: Focus::default() }
    }
}

fn buttons(cx: &Context, question: &Question) -> Vec<Button<bool>> {
    let answers = [
        Button::new(false, "icon-back", cx.translate(&question.no)),
        Button::new(true, question.yes_icon, cx.translate(&question.yes)),
    ];
    ui::column(Rect::new(460.0, 412.0, 360.0, 110.0), answers)
}

impl Screen for Confirm {
    fn name(&self) -> &'static str {
        "confirm"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        let buttons = buttons(cx, &self.question);
        match self.focus.handle(cx, signal, &buttons) {
            Some(true) => self.then.take().map_or(Transition::Stay, |then| then(cx).also_closing(1)),
            Some(false) => Transition::close(1),
            None if signal.command() == Some(Command::Back) => Transition::back(cx),
            None => Transition::Stay,
        }
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        let menu = self.focus.describe(cx, &buttons(cx, &self.question));
        menu.titled(cx.translate(&self.question.title)).with_lines([cx.translate(&self.question.warning)])
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::in_page(canvas, |canvas| {
            ui::dialog(cx, canvas, PANEL, &cx.translate(&self.question.title), &Hint::for_menu());
            let warning = cx.translate(&self.question.warning);
            canvas.text(
                Text::new(&warning, vec2(ui::MIDDLE, 304.0), 14.0)
                    .centered()
                    .color(EARTH5)
                    .wrap(550.0)
                    .fit_height(100.0),
            );
            self.focus.draw(cx, canvas, &buttons(cx, &self.question));
        });
    }
}
