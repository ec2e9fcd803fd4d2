//! The few controls that a new player of the game in hand needs.

use super::{MIDDLE, controls};
use crate::context::Context;
use quintet_core::color::palette::*;
use quintet_core::controls::{Binding, Pad};
use quintet_core::{Buttons, Canvas, Rect, Text, Vec2, hud, vec2};

/// The room that the D-pad's glyph takes.
const CROSS: f32 = 29.0;

/// What some controls do, and which they are on the keyboard and on a pad.
struct Row {
    label: String,
    keys: Vec<Binding>,
    pad: Vec<Binding>,
}

fn rows(cx: &Context) -> Vec<Row> {
    let layout = cx.layout();
    let of = |actions: Buttons, pad| {
        let prompts = layout.prompts(&layout.actions, pad).into_iter().enumerate();
        let mut bindings: Vec<_> =
            prompts.filter_map(|(index, prompt)| prompt.filter(|_| actions.has(Buttons::nth(index)))).collect();
        // Up, down, left and right are known as W A S D.
        if bindings.len() == 4 {
            bindings.swap(1, 2);
        }
        bindings.dedup_by(|a, b| matches!((a, b), (Binding::Pad(a), Binding::Pad(b)) if a.glyph() == b.glyph()));
        bindings
    };
    let own = cx.info().guide.iter().map(|(label, actions)| (*label, of(*actions, false), of(*actions, true)));
    let rewind = ("Rewind", vec![Binding::Label("Backspace")], vec![Binding::Pad(Pad::Select)]);
    let pause = ("Pause", vec![Binding::Label("P")], vec![Binding::Pad(Pad::Start)]);
    own.chain([rewind, pause]).map(|(label, keys, pad)| Row { label: label.to_uppercase(), keys, pad }).collect()
}

fn is_cross(bindings: &[Binding]) -> bool {
    bindings.len() > 1
        && bindings.iter().all(|it| matches!(it, Binding::Pad(Pad::Up | Pad::Down | Pad::Left | Pad::Right)))
}

fn width(canvas: &mut Canvas, bindings: &[Binding]) -> f32 {
    if is_cross(bindings) { CROSS } else { bindings.iter().map(|it| hud::control_width(canvas, *it) + 3.0).sum() }
}

/// Draws controls that end at `right`, and returns where they begin.
fn draw(cx: &Context, canvas: &mut Canvas, bindings: &[Binding], right: Vec2) -> f32 {
    if !is_cross(bindings) {
        return controls(cx, canvas, bindings, right);
    }
    canvas.draw(cx.sheet.get("pad-dpad").at(right - vec2(16.0, 0.0)));
    right.x - CROSS
}

/// The rows that [`guide`] draws.
pub fn guide_rows(cx: &Context) -> usize {
    rows(cx).len()
}

/// Draws them as a table, for both devices.
pub fn guide(cx: &Context, canvas: &mut Canvas, rect: Rect) {
    let rows = rows(cx);
    for (index, row) in rows.iter().enumerate() {
        let right = rect.point(1.0, (index as f32 + 0.5) / rows.len() as f32);
        let start = draw(cx, canvas, &row.pad, right).min(right.x - CROSS);
        let start = draw(cx, canvas, &row.keys, vec2(start - 8.0, right.y));
        canvas.text(Text::new(&row.label, vec2(rect.min.x, right.y), 12.0).fit(start - rect.min.x - 6.0));
    }
}

/// Draws them along the foot of the page, where they hide no play, for the device in use. It rises as `shown` does to 1.
pub fn guide_strip(cx: &Context, canvas: &mut Canvas, shown: f32) {
    const GAP: f32 = 28.0;
    let all = canvas.visible();
    let strip = Rect { min: vec2(all.min.x, all.max.y - 32.0), ..all }.moved(Vec2::Y * 32.0 * (1.0 - shown));
    canvas.rect(strip, INK.faded(0.85));

    let rows = rows(cx);
    let parts = rows.iter().map(|row| {
        let bindings = if cx.devices.pad_is_latest { &row.pad } else { &row.keys };
        (row, bindings, width(canvas, bindings), canvas.measure(Text::new(&row.label, Vec2::ZERO, 12.0)).x)
    });
    let parts: Vec<_> = parts.collect();
    let whole: f32 = parts.iter().map(|(.., keys, label)| keys + label + GAP).sum();
    let mut at = vec2(MIDDLE - (whole - GAP) / 2.0, strip.center().y);
    for (row, bindings, keys, label) in parts {
        draw(cx, canvas, bindings, at + Vec2::X * keys);
        canvas.text(Text::new(&row.label, at + Vec2::X * (keys + 4.0), 12.0));
        at.x += keys + label + GAP;
    }
}
