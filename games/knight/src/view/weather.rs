//! What drifts through the air of each area, in the units of the view.

use super::Frame;
use crate::VIEW;
use crate::level::Theme;
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Color, Rect, Rng, Vec2, math, vec2};

struct Weather {
    speck: Speck,
    color: Color,
    count: u32,
    /// In units a tick.
    drift: Vec2,
}

#[derive(Clone, Copy)]
enum Speck {
    Glow,
    Leaf,
    Streak,
}

impl Frame<'_> {
    fn current_weather(&self) -> Weather {
        let is_calm = self.view.indoors > 0.5 || self.view.sunrise > 0.5;
        let (speck, color, count, drift) = match self.level.theme {
            Theme::Ruins if is_calm => (Speck::Glow, ROSE3.faded(0.6), 24, vec2(0.15, 0.1)),
            Theme::Ruins => (Speck::Leaf, ROSE1, 10, vec2(-1.1, 0.5)),
            Theme::Underworld => (Speck::Glow, GOLD1, 30, vec2(0.2, -0.6)),
            Theme::Olympus if is_calm => (Speck::Glow, CREAM, 24, vec2(-0.7, 0.15)),
            Theme::Olympus => (Speck::Streak, STEEL4.faded(0.3), 60, vec2(-5.0, 14.0)),
            Theme::Cistern => (Speck::Streak, SEA4.faded(0.35), 14, vec2(0.0, 7.0)),
            Theme::Orchard => (Speck::Leaf, ROSE3, 22, vec2(0.7, 0.7)),
            Theme::Forge => (Speck::Streak, GOLD2.faded(0.8), 26, vec2(0.9, -2.4)),
        };
        Weather { speck, color, count, drift }
    }

    pub(super) fn weather(&self, canvas: &mut Canvas, camera: Rect) {
        let Weather { speck, color, count, drift } = self.current_weather();
        let mut rng = Rng::new(5);
        for _ in 0..count {
            let start = vec2(rng.unit(), rng.unit()) * VIEW;
            let nearness = rng.between(0.5, 1.5);
            let at = (start + (drift * self.time - camera.min * 0.6) * nearness).rem_euclid(VIEW);
            let sway = math::wave(self.time + start.x, 130.0);
            match speck {
                Speck::Glow => canvas.draw(self.sheet.glow(at, 4.5 * nearness, color)),
                Speck::Streak => canvas.line(at, at + drift * 1.8 * nearness, 1.5 * nearness, color),
                Speck::Leaf => {
                    let leaf = self.sheet.get("petal").at(at + Vec2::X * 14.0 * sway);
                    canvas.draw(leaf.scaled(0.7 * nearness).turned(sway + start.y).tinted(color));
                }
            }
        }
    }
}
