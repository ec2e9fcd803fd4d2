//! The sky, the stars, the planets and the ground.

use crate::FIELD;
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Rect, Rng, Sheet, Vec2, math, vec2};

const STAR_COUNT: u32 = 130;
/// This many of the stars are drawn as sparks, and the others as dots.
const BRIGHT_STAR_COUNT: u32 = 6;
/// The stars are not stored. A generator with a fixed seed makes the same ones on every frame.
const STAR_SEED: u64 = 5;
const TWINKLE_TICKS: f32 = 200.0;

/// Draws the layers from far to near. For parallax, a nearer layer slides farther when the ship moves.
pub fn draw(sheet: &Sheet, ship_x: f32, time: f32, canvas: &mut Canvas) {
    let parallax = vec2(FIELD.x / 2.0 - ship_x, 0.0);
    draw_sky(sheet, canvas);
    draw_stars(sheet, parallax, time, canvas);
    canvas.draw(sheet.get("planet").at(vec2(722.0, 130.0) + parallax * 0.02).scaled(0.52).tinted(STEEL3));
    canvas.draw(sheet.get("world").at(vec2(650.0, 620.0) + parallax * 0.04));
    canvas.draw(sheet.glow(vec2(400.0, 590.0), 130.0, SEA2.faded(0.5)).stretched(4.0, 1.0));
    canvas.draw(sheet.get("moon-ground").at(vec2(0.0, 566.0)));
}

fn draw_sky(sheet: &Sheet, canvas: &mut Canvas) {
    canvas.fill(INK.mix(NIGHT1, 0.6));
    canvas.draw(sheet.get("fade").over(Rect::new(0.0, 190.0, FIELD.x, 410.0)).tinted(SEA1.faded(0.75)));
    canvas.draw(sheet.get("nebula").at(Vec2::ZERO).tinted(NIGHT3.faded(0.55)));
    canvas.draw(sheet.get("nebula").at(vec2(-120.0, 150.0)).stretched(1.2, 0.8).tinted(SEA1.faded(0.4)));
}

fn draw_stars(sheet: &Sheet, parallax: Vec2, time: f32, canvas: &mut Canvas) {
    let scroll = parallax * 0.05 + vec2(0.0, time * 0.14);
    let mut rng = Rng::new(STAR_SEED);
    for star in 0..STAR_COUNT {
        let nearness = rng.between(0.2, 1.0);
        let start = vec2(rng.unit(), rng.unit()) * FIELD;
        let at = (start + scroll * nearness * nearness).rem_euclid(FIELD);
        let color = rng.one_of([CREAM, SEA4, ROSE3]);
        let twinkle = math::wave(time + rng.between(0.0, TWINKLE_TICKS), TWINKLE_TICKS);
        let color = color.faded(0.7 + 0.3 * twinkle);
        if star < BRIGHT_STAR_COUNT {
            canvas.draw(sheet.get("spark").at(at).scaled(0.38).tinted(color));
        } else {
            canvas.draw(sheet.glow(at, 1.5 + 2.6 * nearness, color));
        }
    }
}
