//! The pieces that every HUD and menu is made of, so that all games look like one collection.

use crate::color::palette::*;
use crate::controls::{Binding, Mouse};
use crate::{Buttons, Canvas, Color, Rect, Scene, Sheet, Sprite, Text, Vec2, vec2};

/// The fraction of a bar by which its trail shrinks each tick.
const TRAIL_SPEED: f32 = 0.003;
const BANNER_FADE_IN_TICKS: f32 = 14.0;
const BANNER_FADE_OUT_TICKS: f32 = 20.0;
const KEY_TEXT_HEIGHT: f32 = 9.5;

/// A dark plate.
pub fn panel(canvas: &mut Canvas, rect: Rect) {
    plate(canvas, rect, NIGHT3, NIGHT1);
}

/// A plate with a rim, lit from above.
pub fn plate(canvas: &mut Canvas, rect: Rect, rim: Color, face: Color) {
    canvas.rounded(rect.moved(vec2(0.0, 3.0)), 13.0, INK.faded(0.45));
    canvas.rounded(rect, 13.0, INK);
    canvas.rounded(rect.grown(-2.0), 11.0, rim);
    canvas.rounded(Rect { min: rect.min + vec2(3.5, 5.0), max: rect.max - 3.5 }, 10.0, face);
}

/// A bar that is filled to `fraction`, with a pale trail as far as `trail`.
pub fn bar(canvas: &mut Canvas, rect: Rect, fraction: f32, trail: f32, color: Color) {
    let height = rect.size().y;
    let inner = rect.grown(-height * 0.14);
    canvas.rounded(rect, height * 0.42, INK);
    canvas.rounded(inner, height * 0.3, NIGHT2);
    for (fraction, color) in [(trail, EARTH5), (fraction, color)] {
        // Any value above zero is wide enough to see.
        let min_fraction = if fraction > 0.0 { height * 0.4 / inner.size().x } else { 0.0 };
        let filled = Rect { max: inner.point(fraction.max(min_fraction).min(1.0), 1.0), ..inner };
        canvas.rounded(filled, height * 0.3, color.mix(NIGHT2, 0.35));
        canvas.rounded(Rect { max: filled.point(1.0, 0.72), ..filled }, height * 0.25, color);
    }
}

/// Where a bar's trail is a tick later. It shrinks slowly to the fraction, and grows with it at once.
pub fn trail(trail: f32, fraction: f32) -> f32 {
    (trail - TRAIL_SPEED).max(fraction)
}

/// Draws a sprite as large as it fits in a place.
pub fn icon_in(canvas: &mut Canvas, sprite: Sprite, place: Rect, tint: Color) {
    canvas.draw(sprite.over(place.fit(sprite.bounds.size())).tinted(tint));
}

/// Darkens the corners of the visible area.
pub fn vignette(canvas: &mut Canvas, sheet: &Sheet, color: Color) {
    canvas.draw(sheet.get("vignette").over(canvas.visible()).tinted(color));
}

/// A large announcement with a smaller line under it, `age` ticks into a showing of `ticks`.
pub fn banner(canvas: &mut Canvas, center: Vec2, [title, detail]: [&str; 2], age: f32, ticks: f32) {
    let opacity = crate::math::ease_out((age / BANNER_FADE_IN_TICKS).min((ticks - age) / BANNER_FADE_OUT_TICKS));
    if opacity > 0.0 {
        let center = center + vec2(0.0, 18.0 * (1.0 - opacity));
        let max_width = canvas.visible().size().x - 60.0;
        // A long title keeps to the middle, between the panels that games have in their corners.
        let title = Text::new(title, center, 36.0).centered().outlined().wrap(max_width.min(780.0)).fit_height(124.0);
        let height = canvas.text(title.color(GOLD2.faded(opacity))).y;
        let below = if height > 80.0 { height } else { 44.0 };
        let detail =
            Text::new(detail, center + Vec2::Y * below, 15.0).centered().outlined().wrap(max_width).fit_height(160.0);
        canvas.text(detail.color(CREAM.faded(opacity)).story());
    }
}

/// A number with its thousands grouped, as the player's language writes it.
pub fn thousands(number: u64) -> String {
    if number < 1000 {
        return number.to_string();
    }
    format!("{}{}{:03}", thousands(number / 1000), crate::language::thousands_separator(), number % 1000)
}

/// A time in minutes, seconds and tenths.
pub fn stopwatch(ticks: u32) -> String {
    let tenths = ticks / (crate::TICK_RATE / 10);
    let seconds = tenths / 10;
    format!("{}:{:02}.{}", seconds / 60, seconds % 60, tenths % 10)
}

/// How wide [`control`] draws a binding.
pub fn control_width(canvas: &mut Canvas, binding: Binding) -> f32 {
    match binding {
        Binding::Key(name) | Binding::Label(name) | Binding::Word(name) => {
            (canvas.measure(Text::new(&key_label(name), Vec2::ZERO, KEY_TEXT_HEIGHT)).x + 12.0).max(22.0)
        }
        Binding::Mouse(_) | Binding::Pad(_) | Binding::Touch(_) | Binding::Setting => 26.0,
    }
}

/// Draws a key cap or a button's glyph from `left`, and returns its width.
pub fn control(canvas: &mut Canvas, sheet: &Sheet, binding: Binding, left: Vec2) -> f32 {
    let width = control_width(canvas, binding);
    let center = left + vec2(width / 2.0, 0.0);
    match binding {
        Binding::Key(name) | Binding::Label(name) | Binding::Word(name) => {
            let cap = Rect::around(center, vec2(width, 21.0));
            canvas.rounded(cap.grown(1.0), 6.0, INK);
            canvas.rounded(cap, 5.0, STEEL2);
            canvas.rounded(Rect { max: cap.max - vec2(0.0, 3.0), ..cap }, 5.0, STEEL4);
            canvas.text(Text::new(&key_label(name), center - vec2(0.0, 1.5), KEY_TEXT_HEIGHT).centered().color(INK));
        }
        Binding::Mouse(Mouse::Left) => canvas.draw(sheet.get("mouse-left").at(center)),
        Binding::Mouse(Mouse::Right) => canvas.draw(sheet.get("mouse-right").at(center)),
        Binding::Mouse(Mouse::Middle) => canvas.draw(sheet.get("mouse").at(center)),
        Binding::Pad(pad) => canvas.draw(sheet.get(pad.glyph()).at(center)),
        Binding::Touch(icon) => {
            canvas.circle(center, 14.0, CREAM);
            canvas.circle(center, 12.5, NIGHT1);
            icon_in(canvas, sheet.get(icon), Rect::around(center, Vec2::splat(18.0)), Color::WHITE);
        }
        Binding::Setting => {}
    }
    width
}

/// Draws the control for an action from `left`, if it has one, and returns its width.
pub fn prompt(canvas: &mut Canvas, sheet: &Sheet, scene: &Scene, action: Buttons, left: Vec2) -> f32 {
    scene.prompt(action).map_or(0.0, |binding| control(canvas, sheet, binding, left))
}

/// The text on the cap of the key with this name.
fn key_label(name: &str) -> String {
    let short = match name {
        "Left" => "←",
        "Right" => "→",
        "Up" => "↑",
        "Down" => "↓",
        "Escape" => "Esc",
        "Slash" => "/",
        "Period" => ".",
        "ShiftLeft" => "Shift",
        "ShiftRight" => "R Shift",
        "ControlLeft" => "Ctrl",
        "ControlRight" => "R Ctrl",
        "AltLeft" => "Alt",
        "AltRight" => "R Alt",
        other => other,
    };
    short.to_uppercase()
}

#[test]
fn thousands_are_grouped() {
    assert_eq!([0, 999, 1000, 24_050_007].map(thousands), ["0", "999", "1,000", "24,050,007"]);
    crate::language::set_preferred(vec!["de-AT".into()]);
    assert_eq!(thousands(1700), "1.700");
}
