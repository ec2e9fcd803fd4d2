//! The menus' widgets. They are drawn on the same canvas as the games, in the same style,
//! and each works by keyboard, mouse and gamepad alike.

mod button;
mod description;
mod focus;
mod guide;
mod hint;
mod qr;
mod signal;
mod theme;

pub use crate::context::PAGE_SIZE as SIZE;
pub use button::{Button, column, columns, draw_plate};
pub use description::{Item, MenuDescription, Role};
pub use focus::Focus;
pub use guide::{guide, guide_rows, guide_strip, seat_guide};
pub use hint::Hint;
pub use qr::qr_code;
pub use signal::{Command, Signal};
pub use theme::apply_theme;

use crate::context::Context;
use quintet_core::color::palette::*;
use quintet_core::controls::Binding;
use quintet_core::{Canvas, Rect, Rng, Text, Vec2, hud, math, vec2};

/// The panel of a screen that holds a long list.
pub const LIST_PANEL: Rect = Rect::new(240.0, 36.0, 800.0, 664.0);
/// The x of the page's middle.
pub const MIDDLE: f32 = SIZE.x / 2.0;

/// The number of stars in the sky.
const STARS: usize = 70;

/// The next or the previous of `count` indices. At either end, it wraps around.
pub fn cycle(index: usize, count: usize, forwards: bool) -> usize {
    let step = if forwards { 1 } else { count - 1 };
    (index + step) % count
}

/// Draws in the page's units, with the page letterboxed into the window.
pub fn in_page(canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
    let window = canvas.visible();
    let view = Rect::around(SIZE / 2.0, window.size() * (SIZE / window.size()).max_element());
    canvas.viewport(window, view, draw);
}

/// Draws the night sky behind the launcher.
pub fn sky(cx: &Context, canvas: &mut Canvas) {
    in_page(canvas, |canvas| {
        let all = canvas.visible();
        canvas.fill(NIGHT2);
        canvas.draw(cx.sheet.get("fade").over(all).tinted(INK.faded(0.9)));
        canvas.draw(cx.sheet.glow(vec2(900.0, 180.0), 620.0, ROSE1.faded(0.42)));
        let mut rng = Rng::new(3);
        for _ in 0..STARS {
            let at = all.point(rng.unit(), rng.unit());
            let size = rng.between(0.08, 0.22);
            let twinkle = 0.3 + 0.2 * math::wave(cx.time + rng.unit() * 9.0, rng.between(3.0, 7.0));
            canvas.draw(cx.sheet.get("spark").at(at).scaled(size).tinted(CREAM.faded(twinkle)));
        }
    });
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

/// Draws the strip at the bottom of the page that says what the controls do.
pub fn footer(cx: &Context, canvas: &mut Canvas, hints: &[Hint]) {
    let strip = Rect { min: vec2(canvas.visible().min.x, 724.0), max: canvas.visible().max };
    canvas.rect(strip, INK.faded(0.85));
    canvas.rect(Rect { max: vec2(strip.max.x, 725.5), ..strip }, NIGHT2);
    let mut at = vec2(38.0, 746.0);
    for hint in hints {
        if let Some(glyph) = hint.pad_glyph {
            canvas.draw(cx.sheet.get(glyph).at(at + vec2(12.0, 0.0)));
            at.x += 31.0;
        }
        for key in hint.keys {
            at.x += hud::control(canvas, &cx.sheet, Binding::Label(key), at) + 4.0;
        }
        let label = cx.translate(&hint.label).to_uppercase();
        at.x += canvas.text(Text::new(&label, at + vec2(6.0, 0.0), 12.5).color(STEEL3)).x + 42.0;
    }
}

/// Draws controls in a row that ends at `right`. Returns where the row begins.
pub fn controls(cx: &Context, canvas: &mut Canvas, bindings: &[Binding], mut right: Vec2) -> f32 {
    for binding in bindings.iter().rev() {
        right.x -= hud::control_width(canvas, *binding) + 3.0;
        hud::control(canvas, &cx.sheet, *binding, right);
    }
    right.x
}

/// Draws notices, one under another, from `top` down.
pub fn notices<'a>(canvas: &mut Canvas, mut top: f32, lines: impl Iterator<Item = &'a str>) {
    for line in lines {
        let size = canvas.measure(Text::new(line, Vec2::ZERO, 12.5).wrap(1000.0));
        let rect = Rect::new(MIDDLE - size.x / 2.0 - 20.0, top, size.x + 40.0, size.y + 22.0);
        hud::plate(canvas, rect, GOLD1, NIGHT1);
        canvas.text(Text::new(line, rect.min + vec2(20.0, 22.0), 12.5).wrap(1000.0));
        top = rect.max.y + 6.0;
    }
}
