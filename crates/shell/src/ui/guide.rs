//! The few controls that a new player of the selected game needs.

use super::{MIDDLE, controls};
use crate::context::Context;
use crate::devices::{Device, Layout, Scheme, system};
use quintet_core::color::palette::*;
use quintet_core::controls::{Binding, Pad};
use quintet_core::{Buttons, Canvas, Message, Rect, Text, Vec2, hud, message, vec2};

/// The width of the D-pad's glyph.
const DPAD_WIDTH: f32 = 29.0;

/// One row of the guide: a label, with its controls on the keyboard and on a pad.
struct Row {
    label: String,
    keys: Vec<Binding>,
    pad: Vec<Binding>,
}

impl Row {
    fn on(&self, device: Device) -> &[Binding] {
        match device {
            Device::Keyboard => &self.keys,
            Device::Pad => &self.pad,
        }
    }
}

fn rows(cx: &Context, mode: &str) -> Vec<Row> {
    let layout = cx.layout();
    let row = |label: Message, keys, pad| Row { label: cx.translate(&label).to_uppercase(), keys, pad };
    let mut rows = Vec::new();
    for &(label, actions) in cx.info().guide_of(mode) {
        let keys = bindings_of(&layout, actions, Device::Keyboard);
        let pad = bindings_of(&layout, actions, Device::Pad);
        rows.push(row(Message::id(label), keys, pad));
    }
    rows.retain(|row| !row.on(cx.devices.in_use()).is_empty());
    let system_row = |label, action| {
        let on = |device| Vec::from_iter(cx.system_prompt(action, device));
        row(label, on(Device::Keyboard), on(Device::Pad))
    };
    if cx.online.is_none() {
        rows.push(system_row(message!("hint-rewind"), system::REWIND));
    }
    let pause = if cx.online.is_none() { message!("hint-pause") } else { message!("hint-menu") };
    rows.push(system_row(pause, system::PAUSE));
    rows
}

/// The control to show for each of some actions.
fn bindings_of(layout: &Layout, actions: Buttons, device: Device) -> Vec<Binding> {
    let prompts = layout.prompts(&layout.actions, device).into_iter().enumerate();
    let wanted = prompts.filter(|(index, _)| actions.has(Buttons::nth(*index)));
    let mut bindings: Vec<_> = wanted.filter_map(|(_, prompt)| prompt).collect();
    // Four actions are up, down, left and right, but players know their keys in the order W, A, S, D.
    if bindings.len() == 4 {
        bindings.swap(1, 2);
    }
    bindings.dedup_by(|a, b| matches!((a, b), (Binding::Pad(a), Binding::Pad(b)) if a.glyph() == b.glyph()));
    bindings
}

fn is_dpad(bindings: &[Binding]) -> bool {
    bindings.len() > 1
        && bindings.iter().all(|binding| matches!(binding, Binding::Pad(Pad::Up | Pad::Down | Pad::Left | Pad::Right)))
}

fn width(canvas: &mut Canvas, bindings: &[Binding]) -> f32 {
    if is_dpad(bindings) {
        DPAD_WIDTH
    } else {
        bindings.iter().map(|binding| hud::control_width(canvas, *binding) + 3.0).sum()
    }
}

/// Draws controls that end at `right`, and returns where they begin.
fn draw(cx: &Context, canvas: &mut Canvas, bindings: &[Binding], right: Vec2) -> f32 {
    if !is_dpad(bindings) {
        return controls(cx, canvas, bindings, right);
    }
    canvas.draw(cx.sheet.get("pad-dpad").at(right - vec2(16.0, 0.0)));
    right.x - DPAD_WIDTH
}

/// Draws the guide for the mode of the preview and the device in use, as a table.
pub fn guide(cx: &Context, canvas: &mut Canvas, rect: Rect) {
    let rows = rows(cx, cx.selected().demo_mode());
    let spacing = (rect.size().y / rows.len() as f32).min(30.0);
    for (index, row) in rows.iter().enumerate() {
        let right = vec2(rect.max.x, rect.min.y + (index as f32 + 0.5) * spacing);
        let start = draw(cx, canvas, row.on(cx.devices.in_use()), right);
        canvas.text(Text::new(&row.label, vec2(rect.min.x, right.y), 11.5).fit(start - rect.min.x - 6.0));
    }
}

/// Draws the game's own rows of the guide, for one of several players.
pub fn seat_guide(cx: &Context, canvas: &mut Canvas, mode: &str, scheme: Scheme, rect: Rect) {
    let layout = cx.layout_of(scheme);
    for (index, &(label, actions)) in cx.info().guide_of(mode).iter().enumerate() {
        let right = rect.point(1.0, 0.0) + vec2(0.0, 16.0 + 34.0 * index as f32);
        let start =
            draw(cx, canvas, &bindings_of(&layout, actions, scheme.device().unwrap_or(Device::Keyboard)), right);
        let label = cx.translate(&Message::id(label)).to_uppercase();
        canvas.text(Text::new(&label, vec2(rect.min.x, right.y), 12.0).color(STEEL3).fit(start - rect.min.x - 6.0));
    }
}

/// Draws the guide for the device in use along the bottom of the page. It slides in as `shown` goes from 0 to 1.
pub fn guide_strip(cx: &Context, canvas: &mut Canvas, shown: f32) {
    const GAP: f32 = 28.0;
    if cx.devices.is_using_touch {
        return;
    }
    let all = canvas.visible();
    let strip = Rect { min: vec2(all.min.x, all.max.y - 32.0), ..all }.moved(Vec2::Y * 32.0 * (1.0 - shown));
    canvas.rect(strip, INK.faded(0.85));

    let rows = rows(cx, cx.run_mode());
    let device = cx.devices.in_use();
    let controls_width: f32 = rows.iter().map(|row| width(canvas, row.on(device))).sum();
    let words_width: f32 = rows.iter().map(|row| canvas.measure(Text::new(&row.label, Vec2::ZERO, 12.0)).x + GAP).sum();
    // A language with long words gets smaller ones.
    let scale = ((2.0 * MIDDLE - controls_width) / words_width).min(1.0);
    let mut at = vec2(MIDDLE - (controls_width + (words_width - GAP) * scale) / 2.0, strip.center().y);
    for row in &rows {
        at.x += width(canvas, row.on(device));
        draw(cx, canvas, row.on(device), at);
        at.x += canvas.text(Text::new(&row.label, at + Vec2::X * 4.0, 12.0 * scale)).x + GAP * scale;
    }
}
