//! A map in 3D from above one of its cells, for the level editor.

use super::daylight::Daylight;
use super::land::Land;
use super::tour::overview::TourOverview;
use super::{items, models, scenery, skin};
use crate::content::Content;
use crate::map::{CELL, CELLS, Cell, WALL};
use crate::rules::Snake;
use quintet_core::color::palette::{GOLD2, INK};
use quintet_core::space::{Camera3d, Mesh, Stage};
use quintet_core::{Canvas, IVec2, Rect, Sheet, Vec2, Vec3, Vec3Swizzles, vec3};
use std::sync::Arc;

/// How far the camera is from its cell: along the ground, and up.
const DISTANCE: f32 = 23.0;
const HEIGHT: f32 = 19.0;
const FIELD_OF_VIEW: f32 = 0.85;

#[derive(Default)]
pub struct Overview {
    land: Land,
    body: Option<Arc<Mesh>>,
    tour: TourOverview,
    /// The top of the cell that the camera looks at.
    focus: Vec3,
    angle: f32,
}

impl Overview {
    /// Notes that a cell has changed.
    pub fn forget(&mut self, changed: IVec2) {
        self.land.forget(changed);
        self.tour.forget(changed);
    }

    /// Looks at a cell, and builds the land round it that is not built yet.
    pub fn aim(&mut self, game: &Snake, content: &Content, coords: IVec2, angle: f32) {
        let map = game.map(content);
        let height =
            if map.has(coords, WALL) { map.wall_top(coords) } else { map.get(coords).map_or(0.0, Cell::floor) };
        self.focus = CELLS.center(coords).extend(height).xzy();
        self.angle = angle;
        match &game.tour {
            Some(tour) => self.tour.follow(tour, map, self.focus),
            None => {
                self.land.follow(map, self.focus.xz());
                self.body.get_or_insert_with(|| skin::body(game.length(&content.tuning)));
            }
        }
    }

    fn stage_of_islands(&self, game: &Snake, content: &Content, sheet: &Sheet, lens: Camera3d, size: Vec2) -> Stage {
        let daylight = Daylight::of_map(content, &game.map, sheet);
        let mut stage = Stage::new(lens, size, daylight.air);
        self.land.draw(&mut stage, 0, daylight.ground);
        scenery::draw(&mut stage, game.map(content), &daylight, &models::MODELS.island, self.focus, 0.0);
        if let Some(body) = &self.body {
            let pose = skin::Pose { length: game.length(&content.tuning), lag: 0.0, bulges: &[], time: 0.0 };
            skin::draw(&mut stage, body, game, pose);
        }
        // Items are drawn only near the head, so they are shown to a snake that is at the focus.
        let mut at_focus = game.clone();
        at_focus.head.at = self.focus;
        items::draw(&mut stage, &self.land, &at_focus, 0.0);
        stage
    }

    pub fn draw(&self, game: &Snake, content: &Content, sheet: &Sheet, place: Rect, canvas: &mut Canvas) {
        let offset = Vec2::from_angle(self.angle).rotate(Vec2::Y * DISTANCE);
        let lens =
            Camera3d { eye: self.focus + vec3(offset.x, HEIGHT, offset.y), target: self.focus, fov: FIELD_OF_VIEW };
        let stage = match &game.tour {
            Some(tour) => self.tour.stage(tour, content, sheet, lens, place.size()),
            None => self.stage_of_islands(game, content, sheet, lens, place.size()),
        };
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)].map(|(x, z)| {
            let fraction = stage.locate(self.focus + vec3(x, 0.0, z) * CELL / 2.0).unwrap_or_default();
            place.point(fraction.x, fraction.y)
        });
        canvas.viewport(place, place, |canvas| {
            canvas.stage(place, stage);
            for (width, color) in [(4.5, INK), (2.0, GOLD2)] {
                for side in corners.windows(2) {
                    canvas.line(side[0], side[1], width, color);
                }
            }
        });
    }
}
