//! The error in a cart's script, over its stopped run.

use crate::context::Context;
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Rect, Text, hud, tr, vec2};
use std::path::Path;

const PANEL: Rect = Rect::new(140.0, 470.0, 1000.0, 190.0);
const MARGIN: f32 = 26.0;

/// Draws the current run's error, if it has one.
pub fn script_error(cx: &Context, canvas: &mut Canvas) {
    let Some(problem) = cx.run.as_ref().and_then(|run| run.session.script_error()) else { return };
    let file = Path::new(&problem.file).file_name().unwrap_or_default().display();
    let place = problem.line.map_or(file.to_string(), |line| format!("{file}:{line}"));
    let width = PANEL.size().x - 2.0 * MARGIN;
    let at = |y: f32| PANEL.min + vec2(MARGIN, y);

    hud::plate(canvas, PANEL, RED3, NIGHT1);
    canvas.text(Text::new(&tr!(cx, "notice-script-error"), at(32.0), 15.0).color(ROSE3));
    canvas.text(Text::new(&place, at(32.0) + vec2(width, 0.0), 15.0).right().color(GOLD2).fit(width / 2.0));
    canvas.rounded(Rect::sized(vec2(width, 32.0)).moved(at(52.0)), 6.0, INK);
    canvas.text(Text::new(problem.quote.trim(), at(68.0) + vec2(12.0, 0.0), 12.0).color(SEA4).fit(width - 24.0));
    canvas.text(Text::new(&problem.message, at(106.0), 13.0).wrap(width).fit_height(48.0));
    // A room can be neither rewound nor edited.
    if cx.online.is_none() {
        canvas.text(Text::new(&tr!(cx, "notice-script-error-help"), at(164.0), 11.5).color(STEEL3));
    }
}
