//! The sky behind the level, and the grass in front of it, in the units of the view.

use super::Frame;
use crate::VIEW;
use crate::level::Theme;
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Color, Rect, Rng, Vec2, hud, ivec2, math, vec2};

impl Frame<'_> {
    /// Calls `draw` for each visible section of a repeating layer, with its x and its own random generator.
    fn layer(camera: Rect, parallax: f32, width: f32, mut draw: impl FnMut(f32, &mut Rng)) {
        let scrolled = camera.center().x * parallax;
        for section in (scrolled / width).floor() as i32 - 1..=((scrolled + VIEW.x) / width) as i32 + 1 {
            draw(section as f32 * width - scrolled, &mut Rng::at(ivec2(section, 0), width as u64));
        }
    }

    pub(super) fn backdrop(&self, canvas: &mut Canvas, camera: Rect) {
        if self.level.theme == Theme::Ruins {
            return self.sunset(canvas, camera);
        }
        canvas.draw(self.themed("sky", 0).over(Rect::sized(VIEW)));
        let risen = math::smooth(self.view.sunrise);
        if risen > 0.0 {
            canvas.fill(SEA3.mix(STEEL3, 0.5).faded(risen));
            canvas.draw(self.sheet.get("fade").over(Rect::sized(VIEW)).tinted(ROSE3.mix(GOLD2, 0.4).faded(risen)));
            let sun = vec2(900.0, 520.0 - 330.0 * risen);
            canvas.draw(self.sheet.glow(sun, 520.0, GOLD1.faded(0.5 * risen)));
            canvas.draw(self.sheet.get("sun").at(sun).faded(risen));
        }
        // The storm is in the far layer.
        for (name, parallax, alpha) in [("far", 0.05, 1.0 - risen), ("mid", 0.12, 1.0), ("near", 0.25, 1.0)] {
            Self::layer(camera, parallax, VIEW.x, |x, _| {
                canvas.draw(self.themed(name, 0).at(vec2(x, 0.0)).stretched(1.001, 1.0).faded(alpha))
            });
        }
        // The underworld's far river looks like lava that he could fall in, so it is darkened.
        let is_underworld = self.level.theme == Theme::Underworld;
        let shade = INK.faded(if is_underworld { 0.75 } else { 0.0 });
        canvas.draw(self.sheet.get("fade").over(Rect::new(0.0, 400.0, VIEW.x, 320.0)).tinted(shade));
        let color = if is_underworld { GOLD1 } else { CREAM };
        let drift = if is_underworld { vec2(0.2, -0.6) } else { vec2(-0.7, 0.15) };
        let mut rng = Rng::new(5);
        for _ in 0..30 {
            let start = vec2(rng.unit(), rng.unit()) * VIEW;
            let drifted = start + drift * self.time * rng.between(0.5, 1.5);
            let at = (drifted - camera.min * 0.4).rem_euclid(VIEW);
            canvas.draw(self.sheet.glow(at, rng.between(3.0, 7.0), color));
        }
    }

    fn sunset(&self, canvas: &mut Canvas, camera: Rect) {
        let sheet = self.sheet;
        let mut stars = Rng::new(4);
        // The horizon sinks a little as he climbs.
        let sink = ((self.level.bounds().max.y - camera.max.y - 380.0) * 0.05).clamp(-10.0, 60.0);
        let haze = |canvas: &mut Canvas, top: f32, color: Color| {
            canvas.draw(sheet.get("fade").over(Rect::new(0.0, top + sink, VIEW.x, 190.0)).tinted(color))
        };
        canvas.draw(sheet.get("sky").over(Rect::new(0.0, 0.0, VIEW.x, 560.0 + sink)));
        for _ in 0..50 {
            let at = vec2(stars.unit() * VIEW.x, stars.unit() * 170.0);
            canvas.draw(
                sheet
                    .get("spark")
                    .at(at)
                    .scaled(stars.between(0.08, 0.24))
                    .tinted(CREAM.faded(0.7 - at.y / 260.0 + 0.2 * math::wave(self.time + at.x, 200.0))),
            );
        }
        let sun = vec2(math::lerp(930.0, 780.0, camera.center().x / self.level.bounds().max.x), 378.0 + sink);
        canvas.draw(sheet.glow(sun, 560.0, GOLD1.faded(0.42)).stretched(1.0, 0.72));
        canvas.draw(sheet.get("sun").at(sun).scaled(1.7));
        Self::layer(camera.moved(Vec2::X * self.time * 1.5), 0.03, 330.0, |x, rng| {
            let y = rng.between(110.0, 320.0);
            canvas.draw(
                sheet
                    .get("cloud")
                    .at(vec2(x, y))
                    .scaled(1.7 - y / 300.0)
                    .stretched(1.0, 0.8)
                    .flipped(rng.chance(0.5))
                    .tinted(ROSE2.mix(ROSE3, (y - 110.0) / 210.0).faded(0.55)),
            );
        });
        Self::layer(camera, 0.05, 1280.0, |x, _| {
            canvas.draw(
                sheet.get("mountains").at(vec2(x, 526.0 + sink)).stretched(1.001, 0.8).tinted(ROSE2.mix(ROSE1, 0.45)),
            )
        });
        haze(canvas, 380.0, RED3.faded(0.8));
        Self::layer(camera, 0.11, 1350.0, |x, rng| {
            canvas.draw(
                sheet
                    .get("acropolis")
                    .at(vec2(x + 620.0, 456.0 + sink))
                    .scaled(rng.between(0.75, 0.9))
                    .tinted(ROSE1.mix(NIGHT2, 0.25)),
            )
        });
        haze(canvas, 410.0, ROSE2.mix(RED3, 0.55).faded(0.9));
        let near = ROSE1.mix(NIGHT2, 0.75);
        Self::layer(camera, 0.25, 1280.0, |x, rng| {
            canvas.draw(sheet.get("hills").at(vec2(x, 562.0 + sink)).stretched(1.001, 1.0).tinted(near));
            canvas.draw(
                sheet
                    .get("colonnade")
                    .at(vec2(x + rng.between(300.0, 900.0), 556.0 + sink))
                    .scaled(0.9)
                    .flipped(rng.chance(0.5))
                    .tinted(near),
            );
            for _ in 0..6 {
                canvas.draw(
                    sheet
                        .get("cypress")
                        .at(vec2(x + rng.unit() * 1280.0, 560.0 + sink))
                        .scaled(rng.between(0.35, 1.1))
                        .tinted(near),
                );
            }
        });
        canvas.rect(Rect::new(0.0, 620.0 + sink, VIEW.x, 200.0), near);
        canvas.draw(sheet.get("fade").over(Rect::new(0.0, 480.0, VIEW.x, 240.0)).tinted(ROSE2.faded(0.35)));
        for bird in 0..4 {
            let at =
                vec2((480.0 + bird as f32 * 29.0 + self.time * 0.25) % 1500.0 - 100.0, 200.0 + (bird * 17 % 31) as f32);
            canvas.draw(
                sheet
                    .get("bird")
                    .at(at)
                    .stretched(0.6, 0.6 * math::wave(self.time + bird as f32 * 9.0, 44.0).max(-0.4))
                    .tinted(NIGHT2),
            );
        }
    }

    pub(super) fn foreground(&self, canvas: &mut Canvas, camera: Rect) {
        Self::layer(camera, 1.1, 620.0, |x, rng| {
            let blades = if self.level.theme == Theme::Olympus { 0 } else { 3 };
            for blade in 0..blades {
                let at = vec2(x + blade as f32 * rng.between(50.0, 90.0), VIEW.y + 6.0);
                canvas.draw(
                    self.themed("grass", 0).at(at).scaled(rng.between(1.0, 2.1)).flipped(rng.chance(0.5)).tinted(INK),
                );
            }
        });
        hud::vignette(canvas, self.sheet, INK.faded(if self.level.theme == Theme::Olympus { 0.3 } else { 0.5 }));
    }
}
