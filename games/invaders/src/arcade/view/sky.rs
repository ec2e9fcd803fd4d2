//! A sector's sky, the stars that stream past it, and the rays of a fever.

use super::colours;
use crate::FIELD;
use crate::arcade::content::Colour;
use quintet_core::color::palette::{CREAM, ROSE3, SEA4};
use quintet_core::draw::Look;
use quintet_core::{Canvas, Rng, Sheet, Vec2, math, vec2};
use std::f32::consts::TAU;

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
/// How long a fever's rays take to come or go.
const FEVER_CHANGE_TICKS: f32 = 20.0;
const RAY_COUNT: usize = 8;
/// The rays turn about this point, by this many radians for each pixel that the stars travel.
const RAY_HUB: Vec2 = vec2(400.0, 250.0);
const RAY_TURN: f32 = 0.0006;

pub struct Sky {
    name: String,
    previous: String,
    /// How far it has faded in over the previous one, from 0 to 1.
    opacity: f32,
    travel: f32,
    speed: f32,
    /// How strongly the rays show, from 0 to 1.
    fever: f32,
}

impl Sky {
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), previous: name.into(), opacity: 1.0, travel: 0.0, speed: CRUISING_SPEED, fever: 0.0 }
    }

    pub fn update(&mut self, name: &str, is_rushing: bool, is_fever: bool) {
        self.fever = math::approach(self.fever, f32::from(is_fever), 1.0 / FEVER_CHANGE_TICKS);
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
        if self.fever > 0.0 {
            for index in 0..RAY_COUNT {
                let angle = TAU * index as f32 / RAY_COUNT as f32 + travel * RAY_TURN;
                let ray = sheet.get("fever-ray").at(RAY_HUB).turned(angle).scaled(4.0);
                let tint = colours::tint(Colour::Red.shifted(index));
                canvas.draw(ray.tinted(tint).faded(self.fever * (0.2 + 0.12 * throb)));
            }
        }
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
