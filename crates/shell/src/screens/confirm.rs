//! The question before something that would cost the player a long game.

use super::{Go, Screen};
use crate::context::Context;
use crate::ui::{self, Button, Command, Focus, Signal};
use quintet_core::color::palette::EARTH5;
use quintet_core::{Canvas, Rect, Text, vec2};

const PANEL: Rect = Rect::new(340.0, 210.0, 600.0, 310.0);

/// What an unfinished run is said to lose.
pub const LOSES_RUN: &str = "Continue will no longer offer your unfinished run.";

pub struct Confirm {
    cost: &'static str,
    then: Box<dyn Fn(&mut Context) -> Go>,
    focus: Focus,
}

/// Starts a run anew: at once if that costs nothing, and otherwise once the player has agreed.
pub fn at_the_cost_of(cost: &'static str, cx: &mut Context, then: impl Fn(&mut Context) -> Go + 'static) -> Go {
    if cost.is_empty() { then(cx) } else { Go::open(Confirm { cost, then: Box::new(then), focus: Focus(0) }) }
}

fn buttons() -> Vec<Button<bool>> {
    let answers =
        [Button::new(false, "icon-back", "No, keep it"), Button::new(true, "icon-restart", "Yes, start again")];
    ui::column(Rect::new(460.0, 380.0, 360.0, 110.0), answers)
}

impl Screen for Confirm {
    fn name(&self) -> &'static str {
        "confirm"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Go {
        match self.focus.follow(cx, signal, &buttons()) {
            Some(true) => (self.then)(cx).after(1),
            Some(false) => Go::close(1),
            None if signal.command() == Some(Command::Back) => Go::back(cx),
            None => Go::Stay,
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::in_page(canvas, |canvas| {
            ui::dialog(cx, canvas, PANEL, "Start again?", &[ui::MOVE, ui::SELECT, ui::BACK]);
            canvas.text(Text::new(self.cost, vec2(ui::MIDDLE, 334.0), 14.0).centered().color(EARTH5).fit(550.0));
            self.focus.draw(cx, canvas, &buttons());
        });
    }
}
