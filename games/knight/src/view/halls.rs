//! What lies behind and before an interior, in the units of the view: a far wall, arches, pillars and an overhang.

use super::Frame;
use crate::VIEW;
use crate::level::{CELLS, Theme};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, IVec2, Rect, Rng, ivec2, vec2};

/// A picture that repeats across the view.
struct Depth {
    sprite: &'static str,
    parallax: f32,
    spacing: f32,
}

const DEPTHS: [Depth; 3] = [
    Depth { sprite: "hall", parallax: 0.1, spacing: 960.0 },
    Depth { sprite: "arches", parallax: 0.26, spacing: 520.0 },
    Depth { sprite: "pillar", parallax: 0.48, spacing: 830.0 },
];
/// Each picture is this much higher than the view, and slides by as much between the top of a map and its bottom.
const SPARE_HEIGHT: f32 = 60.0;
const OVERHANG_PARALLAX: f32 = 1.15;
const OVERHANG_SPACING: f32 = 900.0;

/// The sections of a repeating picture that are in view: the number of each, and its x.
fn sections(camera: Rect, parallax: f32, spacing: f32) -> impl Iterator<Item = (i32, f32)> {
    let scrolled = camera.center().x * parallax;
    let numbers = (scrolled / spacing).floor() as i32..=((scrolled + VIEW.x) / spacing) as i32;
    numbers.map(move |number| (number, number as f32 * spacing - scrolled))
}

impl Frame<'_> {
    /// Whether the interior shows behind a cell. Three of the looks have no sky.
    pub(super) fn is_hall(&self, cell: IVec2) -> bool {
        self.level.is_indoors(cell) || matches!(self.level.theme, Theme::Cistern | Theme::Orchard | Theme::Forge)
    }

    /// `shaken` is the camera that the tiles are drawn with.
    pub(super) fn halls(&self, canvas: &mut Canvas, camera: Rect, shaken: Rect) {
        let scale = VIEW.x / shaken.size().x;
        let depth_in_map = (camera.center().y / self.level.bounds().max.y).clamp(0.0, 1.0);
        for area in self.hall_areas(shaken) {
            let area = Rect { min: (area.min - shaken.min) * scale, max: (area.max - shaken.min) * scale };
            canvas.viewport(area, area, |canvas| {
                for Depth { sprite, parallax, spacing } in DEPTHS {
                    let y = -SPARE_HEIGHT * (0.5 + (depth_in_map - 0.5) * 2.0 * parallax);
                    for (_, x) in sections(camera, parallax, spacing) {
                        // The picture is a little wider than its section, so that no seam opens between two.
                        canvas.draw(self.themed(sprite, 0).at(vec2(x - 1.0, y)).stretched(1.003, 1.0));
                    }
                }
            });
        }
    }

    /// A few rectangles that cover every open cell indoors, and no open cell outdoors. Stone hides what is under it.
    fn hall_areas(&self, visible: Rect) -> Vec<Rect> {
        let first = CELLS.at(visible.min);
        let last = CELLS.at(visible.max);
        let mut areas: Vec<Rect> = Vec::new();
        for y in first.y..=last.y {
            let row: Vec<IVec2> = (first.x..=last.x).map(|x| ivec2(x, y)).collect();
            let runs = row.split(|cell| !self.is_stone(*cell) && !self.is_hall(*cell));
            for run in runs.filter(|run| run.iter().any(|cell| !self.is_stone(*cell))) {
                let run = CELLS.bounds(run[0]).union(CELLS.bounds(run[run.len() - 1]));
                match areas.iter_mut().find(|area| area.min.x == run.min.x && area.max == run.point(1.0, 0.0)) {
                    Some(above) => above.max = run.max,
                    None => areas.push(run),
                }
            }
        }
        areas
    }

    /// Dark shapes that hang into the top of the view, nearer than the knight.
    pub(super) fn overhang(&self, canvas: &mut Canvas, camera: Rect) {
        let lift = 160.0 * (1.0 - self.view.indoors);
        for (number, x) in sections(camera, OVERHANG_PARALLAX, OVERHANG_SPACING) {
            let mut rng = Rng::at(ivec2(number, 0), 9);
            for _ in 0..3 {
                let shape = self.themed("hanging", rng.bits()).at(vec2(x + rng.between(100.0, 420.0), -8.0 - lift));
                canvas.draw(shape.scaled(rng.between(0.9, 1.4)).flipped(rng.chance(0.5)).tinted(INK));
            }
        }
    }
}
