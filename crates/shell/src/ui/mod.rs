//! The menus' widgets. They are drawn on the same canvas as the games, in the same style,
//! and each works by keyboard, mouse and gamepad alike.

mod button;
mod description;
mod fair;
mod focus;
mod guide;
mod hint;
mod list;
mod qr;
mod replay_bar;
mod script_error;
mod signal;
mod subtitles;
mod theme;
mod touch_pad;

pub use crate::context::PAGE_SIZE as SIZE;
pub use button::{Button, column, columns, draw_plate, draw_switch};
pub use description::{Exit, Item, MenuDescription, Role, TextField, Trigger};
pub use fair::{award_badge, fair, fair_life};
pub use focus::Focus;
pub use guide::{guide, guide_strip, seat_guide};
pub use hint::Hint;
pub use list::{List, Target};
pub use qr::qr_code;
pub use replay_bar::{ReplayBar, ReplayControl};
pub use script_error::script_error;
pub use signal::{Command, Signal};
pub use subtitles::subtitles;
pub use theme::apply_theme;
pub use touch_pad::{PadButton, TouchPad};

use crate::context::Context;
use quintet_core::color::palette::*;
use quintet_core::controls::{Binding, Pad};
use quintet_core::{Canvas, Rect, Text, Vec2, hud, tr, vec2};

/// The panel of a screen that holds a long list.
pub const LIST_PANEL: Rect = Rect::new(240.0, 36.0, 800.0, 664.0);
/// The x of the page's middle.
pub const MIDDLE: f32 = SIZE.x / 2.0;
const NOTICE_PADDING: Vec2 = vec2(20.0, 11.0);
const NOTICE_GAP: f32 = 6.0;

/// The next or the previous of `count` indices. At either end, it wraps around.
pub fn cycle(index: usize, count: usize, forwards: bool) -> usize {
    let step = if forwards { 1 } else { count - 1 };
    (index + step) % count
}

/// Some words in a row, with what the language puts between them.
pub fn joined(cx: &Context, parts: impl IntoIterator<Item = String>) -> String {
    let parts = parts.into_iter().filter(|part| !part.is_empty());
    parts.reduce(|first, second| tr!(cx, "list-pair", first = first, second = second)).unwrap_or_default()
}

/// The item that leaves a screen which has no button for that on its page.
pub fn back_item(cx: &Context) -> Item {
    Item::unplaced(tr!(cx, "hint-back"), Trigger::Key("Escape")).with_icon(cx.sheet.get("icon-back"))
}

/// Draws in the page's units, with the page letterboxed into the window.
pub fn in_page(canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
    let window = canvas.visible();
    canvas.viewport(window, page_in(window.size()), draw);
}

/// Draws over the whole window, in points.
pub fn in_points(cx: &Context, canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
    let window = canvas.visible();
    canvas.viewport(window, Rect::sized(window.size() / cx.pixels_per_point), draw);
}

/// What a window of some size shows, in the page's units. That is the whole page, and more on two sides.
pub fn page_in(window: Vec2) -> Rect {
    let window = window.max(Vec2::ONE);
    Rect::around(SIZE / 2.0, window * (SIZE / window).max_element())
}

/// Dims what lies behind, and draws a titled panel with a line of hints under it.
pub fn dialog(cx: &Context, canvas: &mut Canvas, rect: Rect, title: &str, hints: &[Hint]) {
    canvas.fill(INK.faded(0.62));
    hud::panel(canvas, rect);
    let top = rect.point(0.5, 0.0);
    let title = title.to_uppercase();
    canvas.text(Text::new(&title, top + vec2(0.0, 46.0), 28.0).centered().fit(rect.size().x - 48.0));
    canvas.rounded(Rect::around(top + vec2(0.0, 76.0), vec2(72.0, 5.0)), 2.5, cx.info().accent);
    footer(cx, canvas, hints);
}

/// Draws a small dialog with a bar, over the whole window, for a wait that Back cancels.
pub fn progress_dialog(cx: &Context, canvas: &mut Canvas, title: &str, fraction: f32) {
    in_page(canvas, |canvas| {
        dialog(cx, canvas, Rect::new(400.0, 280.0, 480.0, 164.0), title, &[Hint::back()]);
        hud::bar(canvas, Rect::new(436.0, 386.0, 408.0, 24.0), fraction, 0.0, cx.info().accent);
    });
}

/// Draws the strip at the bottom of the page that says what the controls do.
pub fn footer(cx: &Context, canvas: &mut Canvas, hints: &[Hint]) {
    let strip = Rect { min: vec2(canvas.visible().min.x, 724.0), max: canvas.visible().max };
    canvas.rect(strip, INK.faded(0.97));
    canvas.rect(Rect { max: vec2(strip.max.x, 725.5), ..strip }, NIGHT2);
    let hints: Vec<_> = hints.iter().filter(|hint| cx.devices.has_pad || !hint.keys.is_empty()).collect();
    let labels: Vec<_> = hints.iter().map(|hint| cx.translate(&hint.label).to_uppercase()).collect();
    let glyph_of = |hint: &Hint| hint.pad_glyph.filter(|_| cx.devices.has_pad);
    // A language with long words gets smaller ones.
    let mut room = SIZE.x - 38.0;
    let mut wanted = 0.0;
    for (hint, label) in hints.iter().zip(&labels) {
        room -= hint.keys.iter().map(|key| hud::control_width(canvas, Binding::Label(key)) + 4.0).sum::<f32>();
        room -= if glyph_of(hint).is_some() { 31.0 } else { 0.0 };
        wanted += canvas.measure(Text::new(label, Vec2::ZERO, 12.5)).x + 42.0;
    }
    let scale = (room / wanted).min(1.0);
    let mut at = vec2(38.0, 746.0);
    for (hint, label) in hints.iter().zip(&labels) {
        if let Some(glyph) = glyph_of(hint) {
            canvas.draw(cx.sheet.get(glyph).at(at + vec2(12.0, 0.0)));
            at.x += 31.0;
        }
        for key in &hint.keys {
            at.x += hud::control(canvas, &cx.sheet, Binding::Label(key), at) + 4.0;
        }
        at.x += canvas.text(Text::new(label, at + vec2(6.0, 0.0), 12.5 * scale).color(STEEL3)).x + 42.0 * scale;
    }
}

/// Says, in a corner of a cutscene, how to skip it.
pub fn skip_hint(cx: &Context, canvas: &mut Canvas) {
    // A finger has a button for it.
    if cx.devices.is_using_touch {
        return;
    }
    let control = if cx.devices.is_using_pad { Binding::Pad(Pad::East) } else { Binding::Label("Escape") };
    let label = tr!(cx, "hint-skip-cutscene").to_uppercase();
    let right = vec2(SIZE.x - 24.0, SIZE.y - 20.0);
    let width = canvas.text(Text::new(&label, right, 11.0).right().color(STEEL3)).x;
    controls(cx, canvas, &[control], right - vec2(width + 6.0, 0.0));
}

/// Draws controls in a row that ends at `right`. Returns where the row begins.
pub fn controls(cx: &Context, canvas: &mut Canvas, bindings: &[Binding], mut right: Vec2) -> f32 {
    for binding in bindings.iter().rev() {
        right.x -= hud::control_width(canvas, *binding) + 3.0;
        hud::control(canvas, &cx.sheet, *binding, right);
    }
    right.x
}

fn notice_text<'a>(canvas: &Canvas, line: &'a str, at: Vec2, height: f32) -> Text<'a> {
    Text::new(line, at, height).wrap((canvas.visible().size().x - 56.0).min(80.0 * height))
}

fn notice_size(canvas: &mut Canvas, line: &str, height: f32) -> Vec2 {
    canvas.measure(notice_text(canvas, line, Vec2::ZERO, height)) + NOTICE_PADDING * 2.0
}

/// How much room [`notices`] takes.
pub fn notices_height<'a>(canvas: &mut Canvas, height: f32, lines: impl Iterator<Item = &'a str>) -> f32 {
    lines.map(|line| notice_size(canvas, line, height).y + NOTICE_GAP).sum()
}

/// Draws notices, one under another, from `top` down. Their text is `height` high, in the canvas's units.
pub fn notices<'a>(canvas: &mut Canvas, mut top: f32, height: f32, lines: impl Iterator<Item = &'a str>) {
    for line in lines {
        let size = notice_size(canvas, line, height);
        let rect = Rect::sized(size).moved(vec2(canvas.visible().center().x - size.x / 2.0, top));
        hud::plate(canvas, rect, GOLD1, NIGHT1);
        canvas.text(notice_text(canvas, line, rect.min + NOTICE_PADDING + Vec2::Y * height * 0.88, height));
        top = rect.max.y + NOTICE_GAP;
    }
}
