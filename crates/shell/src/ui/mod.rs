//! The menus' widgets. They are drawn on the same canvas as the games, in the same style,
//! and each works by keyboard, mouse and gamepad alike.

mod button;
mod guide;
mod signal;
mod theme;

pub use button::{Button, Focus, column, columns};
pub use guide::{guide, guide_rows, guide_strip};
pub use signal::{Command, Signal};
pub use theme::dress;

use crate::context::Context;
use quintet_core::color::palette::*;
use quintet_core::controls::Binding;
use quintet_core::{Canvas, Rect, Rng, Text, Vec2, hud, math, vec2};

/// The size of the page that menus are laid out on.
pub const SIZE: Vec2 = vec2(1280.0, 768.0);
/// The x of its middle.
pub const MIDDLE: f32 = SIZE.x / 2.0;

/// Some keys, the pad's glyph for the same thing, and what they do.
pub type Hint<'a> = (&'a [&'static str], &'static str, &'a str);
pub const MOVE: Hint = (&["Up", "Down"], "pad-dpad", "Move");
pub const SELECT: Hint = (&["Enter"], "pad-south", "Select");
pub const BACK: Hint = (&["Escape"], "pad-east", "Back");

/// Draws in the page's units, with the page letterboxed into the window.
pub fn in_page(canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
    let window = canvas.visible();
    let view = Rect::around(SIZE / 2.0, window.size() * (SIZE / window.size()).max_element());
    canvas.viewport(window, view, draw);
}

/// The night sky behind the launcher.
pub fn sky(cx: &Context, canvas: &mut Canvas) {
    in_page(canvas, |canvas| {
        let all = canvas.visible();
        canvas.fill(NIGHT2);
        canvas.draw(cx.sheet.get("fade").over(all).tinted(INK.faded(0.9)));
        canvas.draw(cx.sheet.glow(vec2(900.0, 180.0), 620.0, ROSE1.faded(0.42)));
        let mut rng = Rng::new(3);
        for _ in 0..70 {
            let (at, size) = (all.point(rng.unit(), rng.unit()), rng.between(0.08, 0.22));
            let twinkle = 0.3 + 0.2 * math::wave(cx.time + rng.unit() * 9.0, rng.between(3.0, 7.0));
            canvas.draw(cx.sheet.get("spark").at(at).scaled(size).tinted(CREAM.faded(twinkle)));
        }
    });
}

/// Dims what lies behind, and draws a titled panel with a line of hints under it.
pub fn dialog(cx: &Context, canvas: &mut Canvas, rect: Rect, title: &str, hints: &[Hint]) {
    canvas.fill(INK.faded(0.62));
    hud::panel(canvas, rect);
    canvas.text(
        Text::new(&title.to_uppercase(), rect.point(0.5, 0.0) + vec2(0.0, 46.0), 28.0)
            .centered()
            .fit(rect.size().x - 48.0),
    );
    canvas.rounded(Rect::around(rect.point(0.5, 0.0) + vec2(0.0, 76.0), vec2(72.0, 5.0)), 2.5, cx.info().accent);
    footer(cx, canvas, hints);
}

/// The strip at the foot of the page that says what the controls do.
pub fn footer(cx: &Context, canvas: &mut Canvas, hints: &[Hint]) {
    let strip = Rect { min: vec2(canvas.visible().min.x, 724.0), max: canvas.visible().max };
    canvas.rect(strip, INK.faded(0.85));
    canvas.rect(Rect { max: vec2(strip.max.x, 725.5), ..strip }, NIGHT2);
    let mut at = vec2(38.0, 746.0);
    for (keys, glyph, text) in hints {
        if !glyph.is_empty() {
            canvas.draw(cx.sheet.get(glyph).at(at + vec2(12.0, 0.0)));
            at.x += 31.0;
        }
        for key in *keys {
            at.x += hud::control(canvas, &cx.sheet, Binding::Label(key), at) + 4.0;
        }
        at.x += canvas.text(Text::new(&text.to_uppercase(), at + vec2(6.0, 0.0), 12.5).color(STEEL3)).x + 42.0;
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

/// Lines that the player should know of, over everything else.
pub fn notices<'a>(canvas: &mut Canvas, mut top: f32, lines: impl Iterator<Item = &'a str>) {
    for line in lines {
        let size = canvas.measure(Text::new(line, Vec2::ZERO, 12.5).wrap(1000.0));
        let rect = Rect::new(MIDDLE - size.x / 2.0 - 20.0, top, size.x + 40.0, size.y + 22.0);
        hud::plate(canvas, rect, GOLD1, NIGHT1);
        canvas.text(Text::new(line, rect.min + vec2(20.0, 22.0), 12.5).wrap(1000.0));
        top = rect.max.y + 6.0;
    }
}
