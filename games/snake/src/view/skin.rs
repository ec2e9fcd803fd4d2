//! Draws the snake. Its body is one tube, which the vertex shader bends with bones that lie along the trail.

use super::models::MODELS;
use crate::rules::{Phase, Snake, Trail};
use quintet_core::color::palette::*;
use quintet_core::space::{Bone, Builder, Instance, MAX_BONES, Material, Mesh, Stage};
use quintet_core::{Color, Mat3, Quat, Vec3, math, vec3};
use std::f32::consts::TAU;
use std::sync::Arc;

/// The number of vertices in each ring of the tube.
const SIDES: i32 = 24;
/// The sides that are at least this far from the middle of the back are the belly.
const BELLY_SIDE: i32 = 8;
/// The distance between two rings.
const RING_SPACING: f32 = 0.14;
/// The number of rings in one diamond of the pattern.
const DIAMOND_RINGS: i32 = 12;
/// A bone points from this far behind it on the trail to this far ahead of it.
const TANGENT_DISTANCE: f32 = 0.5;
const NECK_BONE: usize = 0;
const HEAD_SCALE: f32 = 0.82;
const GHOST_BEAD_SPACING: f32 = 0.8;

/// How the body lies in one frame.
#[derive(Clone, Copy, Debug)]
pub struct Pose<'a> {
    /// The length of the body.
    pub length: f32,
    /// How far back along the path the frame is from the latest tick.
    pub lag: f32,
    /// The distance of each swallowed apple from the head.
    pub bulges: &'a [f32],
    /// The time of the animation, in ticks.
    pub time: f32,
}

/// The body's radius. `along` runs from 0 at the neck to 1 at the tip of the tail.
fn radius(along: f32) -> f32 {
    let taper = math::pow(((along - 0.4) / 0.6).max(0.0), 1.7);
    math::lerp(0.48, 0.62, math::smooth(along / 0.25)) * (1.0 - 0.96 * taper)
}

/// A vertex of the tube. Sides are counted from the middle of the back, and are negative on one flank.
#[derive(Clone, Copy)]
struct GridPoint {
    ring: i32,
    side: i32,
}

/// Makes the mesh of a body, with as many diamonds as suit its length. Every ring lies round the origin until its bones
/// move it into place.
pub fn body(length: f32) -> Arc<Mesh> {
    colored_body(length, [GOLD2, GOLD1])
}

/// The same, with a main colour and a darker one.
pub(super) fn colored_body(length: f32, colors: [Color; 2]) -> Arc<Mesh> {
    let rings = (length / RING_SPACING) as i32;
    let vertex = |point: GridPoint| {
        let along = point.ring as f32 / rings as f32;
        let angle = point.side as f32 * TAU / SIDES as f32;
        let normal = vec3(math::sin(angle), math::cos(angle), 0.0);
        let position = normal * vec3(1.0, 0.9, 0.0) * radius(along);
        let bone = along * (MAX_BONES - 1) as f32;
        (position, normal, bone)
    };
    let mut builder = Builder::new(Material::Glossy);
    for ring in 0..rings {
        for side in -SIDES / 2..SIDES / 2 {
            let quad = GridPoint { ring, side };
            for triangle in split_quad(quad) {
                builder.skinned(triangle.map(vertex), triangle_color(quad, triangle, colors));
            }
        }
    }
    builder.outlined()
}

/// Splits the quad that starts at a point into two triangles. The cut follows the edge of the diamond pattern, so that
/// the diamonds have straight edges.
fn split_quad(GridPoint { ring, side }: GridPoint) -> [[GridPoint; 3]; 2] {
    let a = GridPoint { ring, side };
    let b = GridPoint { ring: ring + 1, side };
    let c = GridPoint { ring: ring + 1, side: side + 1 };
    let d = GridPoint { ring, side: side + 1 };
    let diamond_is_widening = ring % DIAMOND_RINGS < DIAMOND_RINGS / 2;
    if diamond_is_widening == (side >= 0) { [[a, b, c], [a, c, d]] } else { [[b, c, d], [b, d, a]] }
}

fn triangle_color(quad: GridPoint, triangle: [GridPoint; 3], [main, dark]: [Color; 2]) -> Color {
    if !(-BELLY_SIDE..BELLY_SIDE).contains(&quad.side) {
        return CREAM;
    }
    let diamond_center = quad.ring - quad.ring % DIAMOND_RINGS + DIAMOND_RINGS / 2;
    let distance = |point: &GridPoint| (point.ring - diamond_center).abs() + point.side.abs();
    let mean_distance = triangle.iter().map(distance).sum::<i32>() / 3;
    match mean_distance {
        ..2 => CREAM,
        2..=4 => ROSE1,
        6..11 => main,
        _ => dark,
    }
}

/// The bones from the neck to the tip of the tail, relative to the head. Each points along the trail.
pub fn bones(trail: &Trail, pose: Pose) -> Vec<Bone> {
    (0..MAX_BONES).map(|index| bone(trail, pose, index)).collect()
}

fn bone(trail: &Trail, pose: Pose, index: usize) -> Bone {
    let distance = pose.length * index as f32 / (MAX_BONES - 1) as f32;
    let ahead = trail.sample(distance + pose.lag - TANGENT_DISTANCE);
    let here = trail.sample(distance + pose.lag);
    let behind = trail.sample(distance + pose.lag + TANGENT_DISTANCE);
    let forward = (ahead.offset - behind.offset).normalize_or(Vec3::Z);
    let left = here.up.cross(forward).normalize_or(forward.any_orthonormal_vector());
    let up = forward.cross(left);

    let swell_from = |bulge: &f32| 1.0 - math::smooth((distance - bulge).abs() / 1.1);
    let swell = pose.bulges.iter().map(swell_from).fold(0.0, f32::max);
    let sway = 0.22 * math::wave(distance - pose.time * 0.1, 6.5) * math::smooth(distance / 4.0);
    // The neck rises, and the thin tail sinks so that it stays on the ground.
    let neck_rise = 0.55 * (1.0 - math::smooth(distance / 2.6));
    let sink = 0.55 - radius(distance / pose.length) * 0.9;
    Bone {
        at: here.offset + left * sway + up * (neck_rise - sink),
        girth: 1.0 + 0.35 * swell,
        facing: Quat::from_mat3(&Mat3::from_cols(left, up, forward)),
    }
}

pub(super) fn draw(stage: &mut Stage, body: &Arc<Mesh>, game: &Snake, pose: Pose) {
    let is_dazed = matches!(game.phase, Phase::Crashed | Phase::Exploded);
    draw_snake(stage, [&MODELS.head, body], game.head.at, &game.trail, pose, is_dazed);
}

/// A dazed snake's head wobbles, and its tongue hangs out.
pub(super) fn draw_snake(
    stage: &mut Stage,
    [head, body]: [&Arc<Mesh>; 2],
    origin: Vec3,
    trail: &Trail,
    pose: Pose,
    is_dazed: bool,
) {
    let bones = bones(trail, pose);
    let neck = &bones[NECK_BONE];
    let wobble = if is_dazed { 0.3 * math::wave(pose.time, 40.0) } else { 0.0 };
    let tongue_out = if is_dazed { 1.0 } else { (math::wave(pose.time, 100.0) * 4.0 - 2.6).clamp(0.0, 1.0) };

    let facing = neck.facing * Quat::from_rotation_z(wobble);
    let at = origin + neck.at;
    stage.add(head, [Instance::new(at, facing, HEAD_SCALE)]);
    let tongue_at = at + facing * vec3(0.0, -0.16, 0.3 + 0.75 * tongue_out);
    let tongue_facing = facing * Quat::from_rotation_x(0.15 * math::wave(pose.time, 7.0));
    stage.add(&MODELS.tongue, [Instance::new(tongue_at, tongue_facing, HEAD_SCALE)]);
    stage.add_skinned(body, origin, bones);
}

/// The ghost must not hide the map or look like the player, so it is drawn as a string of pale beads.
pub(super) fn draw_ghost(stage: &mut Stage, origin: Vec3, trail: &Trail, length: f32, blend: f32, time: f32) {
    let lag = trail.moved * (1.0 - blend);
    let bones = bones(trail, Pose { length, lag, bulges: &[], time });
    let bead = |index: usize| {
        let bone = &bones[index];
        let along = index as f32 / MAX_BONES as f32;
        let size = radius(along) * (0.55 + 0.1 * math::wave(time - index as f32 * 3.0, 40.0));
        Instance::new(origin + bone.at, bone.facing, size).tinted(CREAM.mix(SEA3, along))
    };
    let bones_per_bead = (MAX_BONES as f32 * GHOST_BEAD_SPACING / length).ceil() as usize;
    stage.add(&MODELS.ghost_bead, (bones_per_bead..bones.len()).step_by(bones_per_bead).map(bead));
    let neck = &bones[NECK_BONE];
    stage.add(&MODELS.ghost_head, [Instance::new(origin + neck.at, neck.facing, 0.55)]);
}
