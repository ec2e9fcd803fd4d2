//! Shows what each player of a replay is pressing.

use crate::context::Context;
use quintet_core::color::palette::*;
use quintet_core::{Buttons, Canvas, Info, Input, Rect, Text, Vec2, hud, seats, vec2};
use quintet_runtime::Session;

/// Draws a row of the latest tick's input for each seat.
pub(super) fn draw(cx: &Context, canvas: &mut Canvas, session: &dyn Session) {
    let Some(inputs) = session.ticks().checked_sub(1).and_then(|tick| session.replay().inputs(tick)) else { return };
    for (seat, input) in inputs.into_iter().enumerate().take(session.seats()) {
        let mut at = vec2(30.0, 644.0 - 36.0 * (session.seats() - 1 - seat) as f32);
        if session.seats() > 1 {
            seats::draw_mark(canvas, seat, at + vec2(12.0, 0.0), 11.0);
            at.x += 34.0;
        }
        draw_input(cx, canvas, session.info(), input, at);
    }
}

/// Draws the stick's tilt, and the name of each action that the latest tick held.
fn draw_input(cx: &Context, canvas: &mut Canvas, info: &Info, input: Input, mut at: Vec2) {
    if input.stick.tilt() != Vec2::ZERO {
        canvas.circle(at + vec2(17.0, 0.0), 17.0, INK.faded(0.8));
        canvas.circle(at + vec2(17.0, 0.0) + input.stick.tilt() * 11.0, 7.0, GOLD2);
        at.x += 42.0;
    }
    let held = info.actions.iter().enumerate().filter(|(index, _)| input.buttons.has(Buttons::nth(*index)));
    let chosen = usize::from(input.choice).checked_sub(1).and_then(|choice| info.choices.get(choice));
    let held = held.map(|(_, action)| cx.translate(&action.label.into()));
    for name in held.chain(chosen.map(|choice| cx.words().title("choice", choice))) {
        let name = name.to_uppercase();
        let text = Text::new(&name, at + vec2(12.0, 0.0), 12.0).color(INK);
        let chip = Rect::new(at.x, at.y - 14.0, canvas.measure(text).x + 24.0, 28.0);
        hud::plate(canvas, chip, CREAM, GOLD2);
        canvas.text(text);
        at.x = chip.max.x + 6.0;
    }
}
