//! The snake: one tube, bent in the vertex shader by bones that lie along the head's path.

use super::models::MODELS;
use crate::{Phase, Snake, Trail};
use quintet_core::color::palette::*;
use quintet_core::space::{Bone, Builder, Finish, Instance, MOST_BONES, Mesh, Stage};
use quintet_core::{Mat3, Quat, Vec3, math, vec3};
use std::f32::consts::TAU;
use std::sync::Arc;

const SIDES: i32 = 24;
/// The distance between two rings, and the rings in one diamond of the pattern.
const RING: f32 = 0.14;
const DIAMOND: i32 = 12;

/// How the body lies in one frame.
#[derive(Clone, Copy, Debug)]
pub struct Pose<'a> {
    /// How long it is.
    pub length: f32,
    /// How far back along the path the frame is from the latest tick.
    pub lag: f32,
    /// How far down it each swallowed apple is.
    pub bulges: &'a [f32],
    /// In ticks.
    pub time: f32,
}

fn radius(along: f32) -> f32 {
    let taper = math::pow(((along - 0.4) / 0.6).max(0.0), 1.7);
    math::lerp(0.48, 0.62, math::smooth(along / 0.25)) * (1.0 - 0.96 * taper)
}

/// A body with as many diamonds as suit a length. Its vertices lie round the spine, and their bones place them along it.
pub fn body(length: f32) -> Arc<Mesh> {
    let (rings, mut builder) = ((length / RING) as i32, Builder::new(Finish::Glossy));
    let corner = |(ring, side): (i32, i32)| {
        let (along, angle) = (ring as f32 / rings as f32, side as f32 * TAU / SIDES as f32);
        let out = vec3(math::sin(angle), math::cos(angle), 0.0);
        (out * vec3(1.0, 0.9, 0.0) * radius(along), out, along * (MOST_BONES - 1) as f32)
    };
    for (ring, side) in (0..rings).flat_map(|ring| (-SIDES / 2..SIDES / 2).map(move |side| (ring, side))) {
        let quad = [(ring, side), (ring + 1, side), (ring + 1, side + 1), (ring, side + 1)];
        // Each quad is cut along the edge of the diamond that crosses it.
        let cut = usize::from((ring % DIAMOND < DIAMOND / 2) != (side >= 0));
        for triangle in [[0, 1, 2], [0, 2, 3]].map(|triangle| triangle.map(|i| quad[(i + cut) % 4])) {
            let from_middle: i32 =
                triangle.iter().map(|(at, side)| (at - ring + ring % DIAMOND - DIAMOND / 2).abs() + side.abs()).sum();
            let color = match from_middle / 3 {
                _ if !(-8..8).contains(&side) => CREAM,
                ..2 => CREAM,
                2..=4 => ROSE1,
                6..11 => GOLD2,
                _ => GOLD1,
            };
            builder.skinned(triangle.map(corner), color);
        }
    }
    builder.outlined()
}

/// The bones, from the neck to the tip, placed from the head. Each points along the path, with its top to the back.
pub fn bones(trail: &Trail, pose: Pose) -> Vec<Bone> {
    let bone = |index: usize| {
        let along = pose.length * index as f32 / (MOST_BONES - 1) as f32;
        let [ahead, _] = trail.sample(along + pose.lag - 0.5);
        let [here, top] = trail.sample(along + pose.lag);
        let [behind, _] = trail.sample(along + pose.lag + 0.5);
        let front = (ahead - behind).normalize_or(Vec3::Z);
        let left = top.cross(front).normalize_or(front.any_orthonormal_vector());
        let neck = 1.0 - math::smooth(along / 2.6);
        let swell = pose.bulges.iter().map(|bulge| 1.0 - math::smooth((along - bulge).abs() / 1.1)).fold(0.0, f32::max);
        let sway = 0.22 * math::wave(along - pose.time * 0.1, 6.5) * math::smooth(along / 4.0);
        let lift = 0.55 * neck - (0.55 - radius(along / pose.length) * 0.9);
        Bone {
            at: here + left * sway + front.cross(left) * lift,
            girth: 1.0 + 0.35 * swell,
            facing: Quat::from_mat3(&Mat3::from_cols(left, front.cross(left), front)),
        }
    };
    (0..MOST_BONES).map(bone).collect()
}

pub(super) fn draw(stage: &mut Stage, body: &Arc<Mesh>, game: &Snake, pose: Pose) {
    let bones = bones(&game.trail, pose);
    let dazed = matches!(game.phase, Phase::Crashed | Phase::Blown);
    let facing = bones[0].facing * Quat::from_rotation_z(if dazed { 0.3 * math::wave(pose.time, 40.0) } else { 0.0 });
    let at = game.head.at + bones[0].at;
    stage.add(&MODELS.head, [Instance::new(at, facing, 0.82)]);
    let flick = if dazed { 1.0 } else { (math::wave(pose.time, 100.0) * 4.0 - 2.6).clamp(0.0, 1.0) };
    stage.add(
        &MODELS.tongue,
        [Instance::new(
            at + facing * vec3(0.0, -0.16, 0.3 + 0.75 * flick),
            facing * Quat::from_rotation_x(0.15 * math::wave(pose.time, 7.0)),
            0.82,
        )],
    );
    stage.add_skinned(body, game.head.at, bones);
}

/// A string of pale beads, which hides little and cannot be taken for the player.
pub(super) fn draw_ghost(stage: &mut Stage, ghost: &Snake, length: f32, blend: f32, time: f32) {
    let bones = bones(&ghost.trail, Pose { length, lag: ghost.trail.moved * (1.0 - blend), bulges: &[], time });
    let bead = |(index, bone): (usize, &Bone)| {
        let along = index as f32 / MOST_BONES as f32;
        let size = radius(along) * (0.55 + 0.1 * math::wave(time - index as f32 * 3.0, 40.0));
        Instance::new(ghost.head.at + bone.at, bone.facing, size).tinted(CREAM.mix(SEA3, along))
    };
    stage.add(
        &MODELS.bead,
        bones.iter().enumerate().step_by((MOST_BONES as f32 * 0.8 / length).ceil() as usize).skip(1).map(bead),
    );
    stage.add(&MODELS.wraith, [Instance::new(ghost.head.at + bones[0].at, bones[0].facing, 0.55)]);
}
