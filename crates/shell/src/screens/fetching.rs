//! In a browser, the wait for a game's art and sound.

use super::{Go, Screen};
use crate::context::Context;
use crate::ui::{self, Command, Signal};
use quintet_core::{Canvas, Rect, hud};

type Then = Box<dyn FnOnce(&mut Context) -> Go>;

pub struct Fetching(Option<Then>);

/// Does something once the game in hand has all of its files, which on a desktop is at once.
pub fn once_fetched(cx: &mut Context, then: impl FnOnce(&mut Context) -> Go + 'static) -> Go {
    if cx.shelf().fetched() < 1.0 { Go::open(Fetching(Some(Box::new(then)))) } else { then(cx) }
}

impl Screen for Fetching {
    fn name(&self) -> &'static str {
        "fetching"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Go {
        if signal.command() == Some(Command::Back) { Go::back(cx) } else { Go::Stay }
    }

    fn update(&mut self, cx: &mut Context, _seconds: f64) -> Go {
        match self.0.take_if(|_| cx.shelf().fetched() >= 1.0).map(|then| then(cx)) {
            Some(Go::Stay) => Go::close(1),
            go => go.map_or(Go::Stay, |go| go.after(1)),
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::in_page(canvas, |canvas| {
            ui::dialog(
                cx,
                canvas,
                Rect::new(400.0, 280.0, 480.0, 164.0),
                &format!("Fetching {}", cx.info().title),
                &[ui::BACK],
            );
            hud::bar(canvas, Rect::new(436.0, 386.0, 408.0, 24.0), cx.shelf().fetched(), 0.0, cx.info().accent);
        });
    }

    fn is_moving(&self) -> bool {
        true
    }
}
