//! Why the player could not join a room, or is no longer in it.

use super::Screen;
use crate::context::Context;
use crate::route::Transition;
use crate::ui::{self, Command, Hint, MenuDescription, Signal};
use quintet_core::color::palette::EARTH5;
use quintet_core::{Canvas, Message, Rect, Text, tr, vec2};

const PANEL: Rect = Rect::new(280.0, 220.0, 720.0, 280.0);

pub struct Disconnected {
    pub lines: Vec<Message>,
}

impl Screen for Disconnected {
    fn name(&self) -> &'static str {
        "disconnected"
    }

    /// The player may still be holding or tapping the game's buttons, so only Back closes it.
    fn handle(&mut self, cx: &mut Context, signal: Signal) -> Transition {
        if signal.command() == Some(Command::Back) { Transition::back(cx) } else { Transition::Stay }
    }

    fn menu(&self, cx: &Context) -> MenuDescription {
        // The way back must not be what Enter chooses, so it is not an item.
        let lines = self.lines.iter().map(|line| cx.translate(line));
        MenuDescription::default().titled(tr!(cx, "online-stopped-title")).with_lines(lines)
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let lines: Vec<_> = self.lines.iter().map(|line| cx.translate(line)).collect();
        ui::in_page(canvas, |canvas| {
            ui::dialog(cx, canvas, PANEL, &tr!(cx, "online-stopped-title"), &[Hint::back()]);
            canvas.text(
                Text::new(&lines.join("\n\n"), PANEL.min + vec2(40.0, 122.0), 15.0)
                    .color(EARTH5)
                    .wrap(640.0)
                    .fit_height(144.0),
            );
        });
    }
}
