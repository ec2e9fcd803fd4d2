//! The sky behind the level, and the grass in front of it, in the units of the view.
//!
//! Covered pixels are what a frame costs, so each layer is clipped to where it is painted and not hidden.

use super::Frame;
use crate::VIEW;
use crate::level::{CELLS, Theme};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Rect, Rng, Vec2, ivec2, math, vec2};

/// The view is cut into this many columns, and each draws the backdrop only where its tiles leave a gap.
const COLUMNS: u32 = 4;
/// In the ruins, the hills hide all that is below this.
const RUINS_HORIZON: f32 = 568.0;
/// In the ruins, the mountains hide the sky below this.
const RUINS_SKY_BOTTOM: f32 = 506.0;
/// On Olympus, the middle layer hides the sky below this.
const OLYMPUS_SKY_BOTTOM: f32 = 532.0;

/// A picture as wide as the view, which repeats.
struct Layer {
    sprite: &'static str,
    parallax: f32,
    /// The parts of it that are painted, and that no nearer layer hides. They do not overlap.
    parts: &'static [Rect],
}

const UNDERWORLD_LAYERS: [Layer; 3] = [
    Layer { sprite: "underworld-horizon", parallax: 0.05, parts: &[Rect::new(0.0, 0.0, 1280.0, 494.0)] },
    Layer {
        sprite: "underworld-mid",
        parallax: 0.12,
        parts: &[
            Rect::new(0.0, 0.0, 1280.0, 210.0),
            Rect::new(80.0, 260.0, 480.0, 180.0),
            Rect::new(1040.0, 320.0, 200.0, 120.0),
            Rect::new(0.0, 440.0, 1280.0, 168.0),
        ],
    },
    Layer {
        sprite: "underworld-near",
        parallax: 0.25,
        parts: &[
            Rect::new(0.0, 0.0, 1280.0, 200.0),
            Rect::new(0.0, 200.0, 80.0, 230.0),
            Rect::new(960.0, 200.0, 80.0, 80.0),
            Rect::new(580.0, 400.0, 40.0, 30.0),
            Rect::new(0.0, 430.0, 1280.0, 290.0),
        ],
    },
];
const OLYMPUS_STORM: Layer =
    Layer { sprite: "olympus-horizon", parallax: 0.05, parts: &[Rect::new(0.0, 0.0, 1280.0, 530.0)] };
const OLYMPUS_LAYERS: [Layer; 2] = [
    Layer {
        sprite: "olympus-mid",
        parallax: 0.12,
        parts: &[
            Rect::new(240.0, 220.0, 500.0, 260.0),
            Rect::new(980.0, 280.0, 200.0, 200.0),
            Rect::new(0.0, 480.0, 1280.0, 176.0),
        ],
    },
    Layer {
        sprite: "olympus-near",
        parallax: 0.25,
        parts: &[
            Rect::new(0.0, 144.0, 260.0, 416.0),
            Rect::new(840.0, 320.0, 120.0, 240.0),
            Rect::new(1120.0, 160.0, 160.0, 400.0),
            Rect::new(0.0, 560.0, 1280.0, 160.0),
        ],
    },
];

/// Calls `draw` for each visible section of a repeating layer, with its x and its own random generator.
fn repeat(camera: Rect, parallax: f32, width: f32, mut draw: impl FnMut(f32, &mut Rng)) {
    let scrolled = camera.center().x * parallax;
    for section in (scrolled / width).floor() as i32 - 1..=((scrolled + VIEW.x) / width) as i32 + 1 {
        draw(section as f32 * width - scrolled, &mut Rng::at(ivec2(section, 0), width as u64));
    }
}

/// Draws only inside an area, in the same units.
fn clipped(canvas: &mut Canvas, area: Rect, draw: impl FnOnce(&mut Canvas)) {
    if area.overlaps(canvas.visible()) {
        canvas.viewport(area, area, draw);
    }
}

/// The whole width of the view, between two heights.
fn band(top: f32, bottom: f32) -> Rect {
    Rect::new(0.0, top, VIEW.x, bottom - top)
}

impl Frame<'_> {
    /// `shaken` is the camera that the tiles are drawn with.
    pub(super) fn backdrop(&self, canvas: &mut Canvas, camera: Rect, shaken: Rect) {
        let width = VIEW.x / COLUMNS as f32;
        for index in 0..COLUMNS {
            let column = Rect::new(index as f32 * width, 0.0, width, VIEW.y);
            let Some(gap) = self.gap_in_tiles(column, shaken) else { continue };
            clipped(canvas, gap, |canvas| match self.level.theme {
                Theme::Ruins => self.ruins(canvas, camera),
                Theme::Underworld => self.underworld(canvas, camera),
                Theme::Olympus => self.olympus(canvas, camera),
                Theme::Cistern | Theme::Orchard | Theme::Forge => {}
            });
        }
    }

    /// The box round all that the tiles leave uncovered in a part of the view.
    fn gap_in_tiles(&self, part: Rect, camera: Rect) -> Option<Rect> {
        let scale = camera.size().x / VIEW.x;
        let in_world = Rect { min: camera.min + part.min * scale, max: camera.min + part.max * scale };
        let open = CELLS.under(in_world).filter(|cell| !self.is_stone(*cell) && !self.is_hall(*cell));
        let gap = open.map(|cell| CELLS.bounds(cell)).reduce(Rect::union)?;
        let in_view = Rect { min: (gap.min - camera.min) / scale, max: (gap.max - camera.min) / scale };
        Some(in_view.grown(2.0).within(part))
    }

    fn layer(&self, canvas: &mut Canvas, camera: Rect, layer: &Layer, opacity: f32) {
        let sprite = self.sheet.get(layer.sprite);
        repeat(camera, layer.parallax, VIEW.x, |x, _| {
            // The picture is a little wider than its section, so that no seam opens between two.
            let picture = sprite.at(vec2(x - 1.0, 0.0)).stretched(1.002, 1.0).faded(opacity);
            for part in layer.parts {
                clipped(canvas, part.moved(Vec2::X * x), |canvas| canvas.draw(picture));
            }
        });
    }

    fn underworld(&self, canvas: &mut Canvas, camera: Rect) {
        for layer in &UNDERWORLD_LAYERS {
            self.layer(canvas, camera, layer, 1.0);
        }
        // The far river looks like lava that he could fall in, so it is darkened.
        canvas.draw(self.sheet.get("fade").over(band(540.0, 660.0)).tinted(INK.faded(0.65)));
        canvas.rect(band(660.0, VIEW.y), INK.faded(0.65));
    }

    fn olympus(&self, canvas: &mut Canvas, camera: Rect) {
        let risen = math::smooth(self.view.sunrise);
        if risen > 0.0 {
            let sky = band(0.0, OLYMPUS_SKY_BOTTOM);
            canvas.rect(sky, SEA3.mix(STEEL3, 0.5));
            canvas.draw(self.sheet.get("fade").over(sky).tinted(ROSE3.mix(GOLD2, 0.4)));
            canvas.draw(self.sheet.get("sun").at(vec2(900.0, 520.0 - 330.0 * risen)));
        }
        if risen < 1.0 {
            self.layer(canvas, camera, &OLYMPUS_STORM, 1.0 - risen);
        }
        for layer in &OLYMPUS_LAYERS {
            self.layer(canvas, camera, layer, 1.0);
        }
    }

    /// The ruins' horizon sinks a little as he climbs.
    fn sink(&self, camera: Rect) -> f32 {
        ((self.level.bounds().max.y - camera.max.y - 380.0) * 0.05).clamp(-10.0, 60.0)
    }

    /// Where the ruins' sun is.
    pub(super) fn setting_sun(&self, camera: Rect) -> Vec2 {
        vec2(math::lerp(930.0, 780.0, camera.center().x / self.level.bounds().max.x), 378.0 + self.sink(camera))
    }

    fn ruins(&self, canvas: &mut Canvas, camera: Rect) {
        let sink = self.sink(camera);
        let horizon = RUINS_HORIZON + sink;
        clipped(canvas, band(0.0, RUINS_SKY_BOTTOM + sink), |canvas| self.dusk_sky(canvas, camera, sink));
        let near = ROSE1.mix(NIGHT2, 0.7);
        clipped(canvas, band(0.0, horizon), |canvas| {
            self.mountains(canvas, camera, sink);
            repeat(camera, 0.25, 1280.0, |x, rng| {
                let hills = self.sheet.get("hills").at(vec2(x, 562.0 + sink));
                canvas.draw(hills.stretched(1.001, 1.0).tinted(near));
                let colonnade = self.sheet.get("colonnade").at(vec2(x + rng.between(300.0, 900.0), 566.0 + sink));
                canvas.draw(colonnade.scaled(0.9).flipped(rng.chance(0.5)).tinted(near));
                for _ in 0..6 {
                    let cypress = self.sheet.get("cypress").at(vec2(x + rng.unit() * 1280.0, 564.0 + sink));
                    canvas.draw(cypress.scaled(rng.between(0.35, 1.1)).tinted(near));
                }
            });
        });
        // Mist pales the low ground in flat steps, so that a pit never looks like stone.
        let steps = 16;
        let step_height = (VIEW.y - horizon) / steps as f32;
        for step in 0..steps {
            let top = horizon + step as f32 * step_height;
            let color = near.mix(ROSE2, 0.3 * step as f32 / steps as f32);
            canvas.rect(band(top - 1.0, top + step_height), color);
        }
    }

    fn dusk_sky(&self, canvas: &mut Canvas, camera: Rect, sink: f32) {
        let sheet = self.sheet;
        canvas.draw(sheet.get("sky").over(band(0.0, 560.0 + sink)));
        let mut stars = Rng::new(4);
        for _ in 0..50 {
            let at = vec2(stars.unit() * VIEW.x, stars.unit() * 170.0);
            let opacity = 0.7 - at.y / 260.0 + 0.2 * math::wave(self.time + at.x, 200.0);
            canvas.draw(sheet.get("spark").at(at).scaled(stars.between(0.08, 0.24)).tinted(CREAM.faded(opacity)));
        }
        canvas.draw(sheet.get("sun").at(self.setting_sun(camera)).scaled(1.7));
        repeat(camera.moved(Vec2::X * self.time * 1.5), 0.03, 330.0, |x, rng| {
            let y = rng.between(110.0, 320.0);
            let cloud = sheet.get("cloud").at(vec2(x, y)).scaled(1.7 - y / 300.0).stretched(1.0, 0.8);
            canvas.draw(cloud.flipped(rng.chance(0.5)).tinted(ROSE2.mix(ROSE3, (y - 110.0) / 210.0).faded(0.55)));
        });
        for bird in 0..4 {
            let x = (480.0 + bird as f32 * 29.0 + self.time * 0.25) % 1500.0 - 100.0;
            let y = 200.0 + (bird * 17 % 31) as f32;
            let flap = math::wave(self.time + bird as f32 * 9.0, 44.0).max(-0.4);
            canvas.draw(sheet.get("bird").at(vec2(x, y)).stretched(0.6, 0.6 * flap).tinted(NIGHT2));
        }
    }

    /// The mountains and the acropolis, under one haze.
    fn mountains(&self, canvas: &mut Canvas, camera: Rect, sink: f32) {
        let sheet = self.sheet;
        repeat(camera, 0.05, 1280.0, |x, _| {
            let mountains = sheet.get("mountains").at(vec2(x, 526.0 + sink));
            canvas.draw(mountains.stretched(1.001, 0.8).tinted(ROSE2.mix(ROSE1, 0.4)));
        });
        repeat(camera, 0.11, 1350.0, |x, rng| {
            let acropolis = sheet.get("acropolis").at(vec2(x + 620.0, 456.0 + sink));
            canvas.draw(acropolis.scaled(rng.between(0.75, 0.9)).tinted(ROSE1.mix(NIGHT2, 0.25)));
        });
        let haze = band(390.0 + sink, RUINS_HORIZON + sink);
        canvas.draw(sheet.get("fade").over(haze).tinted(ROSE2.mix(RED3, 0.7).faded(0.92)));
    }

    pub(super) fn foreground(&self, canvas: &mut Canvas, camera: Rect) {
        self.overhang(canvas, camera);
        if matches!(self.level.theme, Theme::Olympus | Theme::Forge) {
            return;
        }
        let grass = self.themed("grass", 0);
        repeat(camera, 1.1, 620.0, |x, rng| {
            for blade in 0..3 {
                let at = vec2(x + blade as f32 * rng.between(50.0, 90.0), VIEW.y + 6.0);
                canvas.draw(grass.at(at).scaled(rng.between(1.0, 2.1)).flipped(rng.chance(0.5)).tinted(INK));
            }
        });
    }
}
