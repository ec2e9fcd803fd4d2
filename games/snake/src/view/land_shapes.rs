//! The shapes that are merged into the meshes of the land: cliffs, ramps, fences and plants.
//!
//! A cell is 2 units wide, so a coordinate measured from its centre runs from -1 to 1.

use super::colors::{CLIFF, FLOORS};
use crate::map::{CELL, CELLS, Cell, Map};
use quintet_core::color::palette::*;
use quintet_core::space::Builder;
use quintet_core::{Color, IVec2, Rng, Vec2, Vec3, Vec3Swizzles, math, vec2, vec3};
use std::f32::consts::TAU;

pub const SEA_LEVEL: f32 = -2.0;
const BRICK_ROWS_PER_UNIT: f32 = 1.5;
const BRICK_HEIGHT: f32 = 0.6;
/// Half the gap between two bricks of a row.
const MORTAR: f32 = 0.04;
/// Grass grows on this many of the lowest levels.
const GRASSY_LEVELS: usize = 2;

/// The point in the world that is at this height above a point of the map.
pub fn at_height(point: Vec2, height: f32) -> Vec3 {
    point.extend(height).xzy()
}

/// The floor level at a height, as an index into [`FLOORS`].
pub fn level_at(height: f32) -> usize {
    ((height / CELL) as usize).min(FLOORS.len() - 1)
}

/// The colours of a cliff.
#[derive(Clone, Copy)]
pub struct Rock {
    /// Each brick is a mix of these.
    pub bricks: [Color; 2],
    pub mortar: Color,
    /// What hangs over the top edge.
    pub trim: Color,
}

impl Rock {
    /// The islands' cliffs, whose trim depends on the height of their top.
    pub fn of_islands(top: f32) -> Self {
        Self { bricks: [CLIFF, EARTH4], mortar: EARTH1.mix(EARTH2, 0.6), trim: FLOORS[level_at(top)].trim }
    }
}

/// Adds a brick cliff to one side of a cell, if the land on that side is lower. A cliff in the sea has foam at its
/// foot.
pub fn add_cliff(mesh: &mut Builder, center: Vec2, outward: Vec2, [bottom, top]: [f32; 2], rock: Rock, rng: &mut Rng) {
    if bottom >= top {
        return;
    }
    let normal = at_height(outward, 0.0);
    // `out` is the distance in front of the cliff's face.
    let point =
        |along: f32, height: f32, out: f32| at_height(center + outward * (1.0 + out) + outward.perp() * along, height);
    let rectangle = |left: f32, right: f32, low: f32, high: f32, out: f32| {
        [point(left, low, out), point(right, low, out), point(right, high, out), point(left, high, out)]
    };
    mesh.polygon(&rectangle(-1.0, 1.0, bottom, top, 0.0), normal, rock.mortar);

    let rows = ((top - bottom) * BRICK_ROWS_PER_UNIT).round() as u32;
    for row in 0..rows {
        let high = top - row as f32 / BRICK_ROWS_PER_UNIT;
        let joints: &[f32] = if row.is_multiple_of(2) { &[-1.04, -0.5, 0.5, 1.04] } else { &[-1.0, 0.0, 1.0] };
        for (&left, &right) in joints.iter().zip(joints.iter().skip(1)) {
            let brick = rectangle(left + MORTAR, right - MORTAR, high - BRICK_HEIGHT, high, 0.02);
            mesh.polygon(&brick, normal, rock.bricks[0].mix(rock.bricks[1], rng.unit() * 0.3));
        }
    }

    // Three rounded flaps of trim hang over the top edge.
    let flap_outline = [(-0.334, 0.0), (-0.334, 0.24), (-0.17, 0.38), (0.17, 0.38), (0.334, 0.24), (0.334, 0.0)];
    for middle in [-0.667, 0.0, 0.667] {
        let flap = flap_outline.map(|(along, depth): (f32, f32)| point(middle + along, top - depth, depth.min(0.05)));
        mesh.polygon(&flap, normal, rock.trim);
    }

    if bottom == SEA_LEVEL {
        let foam_outline = [(-1.0, 0.0), (1.0, 0.0), (1.3, 0.4), (0.0, 0.6), (-1.3, 0.4)];
        let foam = foam_outline.map(|(along, out)| point(along, SEA_LEVEL + 0.05, out));
        mesh.polygon(&foam, Vec3::Y, SEA4);
    }
}

/// Adds a slope with a chevron on it, and a rail on each side that has no matching ramp next to it.
pub fn add_ramp(mesh: &mut Builder, map: &Map, coords: IVec2, cell: Cell, uphill: IVec2) {
    let forward = uphill.as_vec2();
    // `lift` is the distance above the slope.
    let on_slope = |along: f32, across: f32, lift: f32| {
        let offset = forward * along + forward.perp() * across;
        at_height(CELLS.center(coords) + offset, cell.surface(offset / CELL + 0.5) + lift)
    };
    let on_floor = |along: f32, across: f32| on_slope(along, across, 0.0).with_y(cell.floor());
    let up_the_slope = on_slope(1.0, 0.0, 0.0) - on_slope(-1.0, 0.0, 0.0);
    let normal = up_the_slope.cross(at_height(-forward.perp(), 0.0)).normalize();

    let corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)];
    mesh.polygon(&corners.map(|(along, across)| on_slope(along, across, 0.01)), normal, SEA2);
    let high_end = [on_floor(1.0, -1.0), on_floor(1.0, 1.0), on_slope(1.0, 1.0, 0.0), on_slope(1.0, -1.0, 0.0)];
    mesh.polygon(&high_end, at_height(forward, 0.0), SEA1);

    for side in [-1.0, 1.0] {
        let half_chevron = [(0.65, 0.0), (0.0, side * 0.8), (-0.55, side * 0.8), (0.1, 0.0)];
        mesh.polygon(&half_chevron.map(|(along, across)| on_slope(along, across, 0.03)), normal, SEA4);
        let neighbor = map.get(coords + uphill.perp() * side as i32);
        if neighbor.and_then(Cell::uphill) != Some(uphill) {
            let face = [on_floor(-1.0, side), on_floor(1.0, side), on_slope(1.0, side, 0.0), on_slope(-1.0, side, 0.0)];
            mesh.polygon(&face, at_height(forward.perp() * side, 0.0), SEA1);
            mesh.spike(on_slope(-1.0, side, 0.08), on_slope(1.0, side, 0.08), [0.15, 0.15], STEEL4);
        }
    }
}

/// Adds a post and two rails. They mark the edge of the map where there is no wall.
pub fn add_fence(mesh: &mut Builder, center: Vec3, inward: Vec2) {
    let post = center + at_height(inward * 0.85, 0.0);
    let along = at_height(inward.perp(), 0.0);
    mesh.block(post + Vec3::Y * 0.65, vec3(0.15, 0.65, 0.15), EARTH3);
    for height in [0.5, 1.0] {
        mesh.spike(post - along + Vec3::Y * height, post + along + Vec3::Y * height, [0.07, 0.07], EARTH4);
    }
}

/// Adds a tuft of grass, a daisy or, most often, nothing.
pub fn maybe_add_plant(mesh: &mut Builder, base: Vec3, rng: &mut Rng) {
    if level_at(base.y) < GRASSY_LEVELS && rng.chance(0.25) {
        for tip in circle(base + Vec3::Y * 0.42, 0.24, 4) {
            let root = base.lerp(tip.with_y(base.y), 0.3);
            mesh.spike(root, tip, [0.06, 0.0], LEAF2);
        }
    } else if rng.chance(0.08) {
        for petal in circle(base + Vec3::Y * 0.03, 0.14, 5) {
            mesh.tile(petal - vec3(0.07, 0.0, 0.07), vec2(0.14, 0.14), CREAM);
        }
        let heart_color = GOLD1.mix(RED3, math::smooth(rng.unit()));
        mesh.tile(base + vec3(-0.06, 0.05, -0.06), vec2(0.12, 0.12), heart_color);
    }
}

/// Evenly spaced points on a horizontal circle.
fn circle(center: Vec3, radius: f32, count: u32) -> impl Iterator<Item = Vec3> {
    (0..count).map(move |index| {
        let direction = Vec2::from_angle(index as f32 * TAU / count as f32);
        center + at_height(direction * radius, 0.0)
    })
}
