//! The sky, the stars, the planets and the ground.

use crate::FIELD;
use quintet_core::color::palette::*;
use quintet_core::draw::Look;
use quintet_core::{Canvas, Rng, Sheet, Vec2, math, vec2};

/// One sky for each level, and then they repeat. Each is a sprite `sky-NAME`, and a place in `assets/lighting.toml`.
const SKIES: [&str; 5] = ["dusk", "midnight", "aurora", "sunrise", "ember"];
/// How long one sky takes to turn into the next.
const SKY_CHANGE_TICKS: f32 = 90.0;
const GREENHOUSE: Vec2 = vec2(275.0, 560.0);
const STAR_COUNT: u32 = 130;
/// This many of the stars are drawn as sparks, and the others as dots.
const BRIGHT_STAR_COUNT: u32 = 6;
/// The stars are not stored. A generator with a fixed seed makes the same ones on every frame.
const STAR_SEED: u64 = 5;
const TWINKLE_TICKS: f32 = 200.0;

/// The sky of a level, which fades in over the one before.
#[derive(Clone, Copy)]
pub struct Sky {
    level: u32,
    /// How far it has faded in, from 0 to 1.
    opacity: f32,
}

impl Sky {
    pub fn new(level: u32) -> Self {
        Self { level, opacity: 1.0 }
    }

    pub fn update(&mut self, level: u32) {
        if level != self.level {
            *self = Self { level, opacity: 0.0 };
        }
        self.opacity = math::approach(self.opacity, 1.0, 1.0 / SKY_CHANGE_TICKS);
    }

    pub fn look(self, sheet: &Sheet) -> Look {
        let [previous, current] = self.names();
        sheet.look(previous).mix(sheet.look(current), self.opacity)
    }

    /// The names of the previous level's sky and of this one.
    fn names(self) -> [&'static str; 2] {
        let current = (self.level as usize - 1) % SKIES.len();
        let previous = (current + SKIES.len() - 1) % SKIES.len();
        [SKIES[previous], SKIES[current]]
    }

    fn draw(self, sheet: &Sheet, canvas: &mut Canvas) {
        let [previous, current] = self.names();
        if self.opacity < 1.0 {
            canvas.draw(sheet.get(&format!("sky-{previous}")).at(Vec2::ZERO));
        }
        canvas.draw(sheet.get(&format!("sky-{current}")).at(Vec2::ZERO).faded(self.opacity));
    }
}

/// Draws the layers from far to near. For parallax, a nearer layer slides farther when the ship moves.
pub fn draw(sheet: &Sheet, sky: Sky, ship_x: f32, time: f32, canvas: &mut Canvas) {
    let parallax = vec2(FIELD.x / 2.0 - ship_x, 0.0);
    sky.draw(sheet, canvas);
    draw_stars(sheet, parallax, time, canvas);
    canvas.draw(sheet.get("planet").at(vec2(722.0, 130.0) + parallax * 0.02).scaled(0.52).tinted(STEEL3));
    canvas.draw(sheet.get("world").at(vec2(650.0, 620.0) + parallax * 0.04));
    canvas.draw(sheet.get("moon-ground").at(vec2(0.0, 566.0)));
    canvas.draw(sheet.get("greenhouse").at(GREENHOUSE).scaled(0.2).tinted(STEEL3));
    canvas.light(sheet.light("greenhouse", GREENHOUSE - vec2(0.0, 12.0)).flickering(time));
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
