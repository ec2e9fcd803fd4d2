//! A sector's sky, and the stars that stream past it.

use crate::FIELD;
use quintet_core::color::palette::{CREAM, ROSE3, SEA4};
use quintet_core::draw::Look;
use quintet_core::{Canvas, Rng, Sheet, Vec2, math, vec2};

/// How long one sky takes to turn into the next.
const CHANGE_TICKS: f32 = 80.0;
const STAR_COUNT: u32 = 70;
/// The stars are not stored. A generator with a fixed seed makes the same ones on every frame.
const STAR_SEED: u64 = 11;
/// The speeds of the nearest stars, in pixels a tick.
const CRUISING_SPEED: f32 = 0.9;
const RUSHING_SPEED: f32 = 13.0;
/// The share of the difference by which their speed changes on each tick.
const ACCELERATION: f32 = 0.06;

pub struct Sky {
    name: String,
    previous: String,
    /// How far it has faded in over the previous one, from 0 to 1.
    opacity: f32,
    travel: f32,
    speed: f32,
}

impl Sky {
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), previous: name.into(), opacity: 1.0, travel: 0.0, speed: CRUISING_SPEED }
    }

    pub fn update(&mut self, name: &str, is_rushing: bool) {
        if name != self.name {
            self.previous = std::mem::replace(&mut self.name, name.into());
            self.opacity = 0.0;
        }
        self.opacity = math::approach(self.opacity, 1.0, 1.0 / CHANGE_TICKS);
        self.speed = math::lerp(self.speed, if is_rushing { RUSHING_SPEED } else { CRUISING_SPEED }, ACCELERATION);
        self.travel += self.speed;
    }

    pub fn look(&self, sheet: &Sheet) -> Look {
        sheet.look(&self.previous).mix(sheet.look(&self.name), self.opacity)
    }

    /// `throb` is 1 on a beat, and dies away before the next.
    pub fn draw(&self, sheet: &Sheet, blend: f32, throb: f32, canvas: &mut Canvas) {
        if self.opacity < 1.0 {
            canvas.draw(sheet.get(&format!("sky-{}", self.previous)).at(Vec2::ZERO));
        }
        canvas.draw(sheet.get(&format!("sky-{}", self.name)).at(Vec2::ZERO).faded(self.opacity));

        let travel = self.travel + self.speed * blend;
        let mut rng = Rng::new(STAR_SEED);
        for _ in 0..STAR_COUNT {
            let nearness = rng.between(0.15, 1.0);
            let start = vec2(rng.unit(), rng.unit()) * FIELD;
            let at = (start + Vec2::Y * travel * nearness).rem_euclid(FIELD);
            let color = rng.one_of([CREAM, SEA4, ROSE3]).faded(nearness * (0.35 + 0.3 * throb));
            canvas.line(at, at - Vec2::Y * self.speed * nearness * 2.5, 0.8 + 1.2 * nearness, color);
        }
    }
}
