//! What the land hides from a camera. Halos are drawn over the picture, so no depth test hides them.

use crate::map::{CELLS, WALL};
use crate::rules::Terrain;
use quintet_core::{Vec3, Vec3Swizzles};

/// The line of sight is tested at points this far apart, up to this many, from its far end.
const STEP: f32 = 0.8;
const MAX_STEPS: u32 = 40;
/// A point that is this far below the line's highest obstacle is wholly hidden.
const FADE_DEPTH: f32 = 0.5;

/// How much of a small thing can be seen from the eye, from 0 to 1.
pub fn visibility(terrain: Terrain, eye: Vec3, thing: Vec3) -> f32 {
    let (direction, distance) = (eye - thing).normalize_and_length();
    let depth_at = |step: u32| {
        let point = thing + direction * STEP * step as f32;
        let coords = CELLS.at(point.xz());
        let is_wall = terrain.cell(coords).is_some_and(|cell| cell.has(WALL));
        let top = if is_wall { terrain.map.wall_top(coords) } else { terrain.ground(point.xz()) };
        top - point.y
    };
    let steps = ((distance / STEP) as u32).min(MAX_STEPS);
    let depth = (1..=steps).map(depth_at).fold(0.0, f32::max);
    1.0 - (depth / FADE_DEPTH).min(1.0)
}
