//! Why a file cannot be opened.

use super::Screen;
use crate::context::Context;
use crate::route::Transition;
use crate::ui::{self, Command, Hint, LIST_PANEL as PANEL, MenuDescription, Signal};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Text, tr, vec2};

/// The most reasons that a list shows.
const MAX_LISTED: usize = 20;

pub struct OpenError {
    pub reasons: Vec<String>,
}

impl Screen for OpenError {
    fn name(&self) -> &'static str {
        "refusal"
    }

    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        if matches!(signal.command(), Some(Command::Select | Command::Back | Command::Click(_))) {
            Transition::back(cx)
        } else {
            Transition::Stay
        }
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        let menu = MenuDescription { items: vec![ui::back_item(cx)], focused: Some(0), ..MenuDescription::default() };
        let more = (self.reasons.len() > MAX_LISTED).then(|| tr!(cx, "browser-more-problems"));
        menu.titled(tr!(cx, "browser-cannot-open"))
            .with_lines(self.reasons.iter().take(MAX_LISTED).cloned().chain(more))
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        ui::in_page(canvas, |canvas| {
            ui::dialog(cx, canvas, PANEL, &tr!(cx, "browser-cannot-open"), &[Hint::back()]);
            let mut at = PANEL.min + vec2(36.0, 116.0);
            for line in &self.reasons {
                if at.y > PANEL.max.y - 110.0 {
                    canvas.text(Text::new(&tr!(cx, "browser-more-problems"), at, 13.0).color(STEEL3).fit(728.0));
                    break;
                }
                at.y += canvas.text(Text::new(line, at, 13.0).wrap(728.0)).y + 12.0;
            }
        });
    }
}
