//! The pieces that every HUD and menu is made of, so that all games look like one collection.

use crate::color::palette::*;
use crate::controls::{Binding, Mouse};
use crate::{Buttons, Canvas, Color, Rect, Scene, Sheet, Text, Vec2, vec2};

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

/// A bar that is `share` full, with a pale trail as far as `trail`.
pub fn bar(canvas: &mut Canvas, rect: Rect, share: f32, trail: f32, color: Color) {
    let height = rect.size().y;
    let well = rect.grown(-height * 0.14);
    canvas.rounded(rect, height * 0.42, INK);
    canvas.rounded(well, height * 0.3, NIGHT2);
    for (share, color) in [(trail, EARTH5), (share, color)] {
        // Whatever is left can be seen.
        let least = if share > 0.0 { height * 0.4 / well.size().x } else { 0.0 };
        let full = Rect { max: well.point(share.max(least).min(1.0), 1.0), ..well };
        canvas.rounded(full, height * 0.3, color.mix(NIGHT2, 0.35));
        canvas.rounded(Rect { max: full.point(1.0, 0.72), ..full }, height * 0.25, color);
    }
}

/// Where a bar's trail is a tick later. It shrinks slowly to the share, and grows with it at once.
pub fn trail(trail: f32, share: f32) -> f32 {
    (trail - 0.003).max(share)
}

/// Darkens the corners of what can be seen.
pub fn vignette(canvas: &mut Canvas, sheet: &Sheet, color: Color) {
    canvas.draw(sheet.get("vignette").over(canvas.visible()).tinted(color));
}

/// A large announcement with a smaller line under it, `age` ticks into a showing of `ticks`.
pub fn banner(canvas: &mut Canvas, center: Vec2, [title, detail]: [&str; 2], age: f32, ticks: f32) {
    let shown = crate::math::ease_out((age / 14.0).min((ticks - age) / 20.0));
    if shown > 0.0 {
        let center = center + vec2(0.0, 18.0 * (1.0 - shown));
        let room = canvas.visible().size().x - 60.0;
        // A long title keeps to the middle, between the panels that games have in their corners.
        let title = Text::new(title, center, 36.0).centered().edged().wrap(room.min(780.0)).fit_height(124.0);
        let height = canvas.text(title.color(GOLD2.faded(shown))).y;
        let below = if height > 80.0 { height } else { 44.0 };
        let detail = Text::new(detail, center + Vec2::Y * below, 15.0).centered().edged().wrap(room).fit_height(160.0);
        canvas.text(detail.color(CREAM.faded(shown)));
    }
}

/// A number with a comma between its thousands.
pub fn thousands(number: u64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", thousands(number / 1000), number % 1000) }
}

/// A time in minutes, seconds and tenths.
pub fn stopwatch(ticks: u32) -> String {
    let tenths = ticks / (crate::TICK_RATE / 10);
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}

/// How wide [`control`] draws a binding.
pub fn control_width(canvas: &mut Canvas, binding: Binding) -> f32 {
    match binding {
        Binding::Key(name) | Binding::Label(name) | Binding::Word(name) => {
            (canvas.measure(Text::new(&key_cap(name), Vec2::ZERO, 9.5)).x + 12.0).max(22.0)
        }
        Binding::Mouse(_) | Binding::Pad(_) | Binding::Setting => 26.0,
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
            canvas.text(Text::new(&key_cap(name), center - vec2(0.0, 1.5), 9.5).centered().color(INK));
        }
        Binding::Mouse(Mouse::Left) => canvas.draw(sheet.get("mouse-left").at(center)),
        Binding::Mouse(Mouse::Right) => canvas.draw(sheet.get("mouse-right").at(center)),
        Binding::Mouse(Mouse::Middle) => canvas.draw(sheet.get("mouse").at(center)),
        Binding::Pad(pad) => canvas.draw(sheet.get(pad.glyph()).at(center)),
        Binding::Setting => {}
    }
    width
}

/// Draws the control that works an action from `left`, if it has one, and returns its width.
pub fn prompt(canvas: &mut Canvas, sheet: &Sheet, scene: &Scene, action: Buttons, left: Vec2) -> f32 {
    scene.prompt(action).map_or(0.0, |binding| control(canvas, sheet, binding, left))
}

/// What is printed on the key of a name.
fn key_cap(name: &str) -> String {
    let short = match name {
        "Left" => "←",
        "Right" => "→",
        "Up" => "↑",
        "Down" => "↓",
        "Escape" => "Esc",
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
}
