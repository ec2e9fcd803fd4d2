//! The chase, overhead and side cameras. Their up vector is always the world's, so they never flip in a loop.

use crate::CAMERA;
use crate::rules::{Head, Terrain};
use quintet_core::space::Camera3d;
use quintet_core::{Follow, Scene, Vec3, Vec3Swizzles, math, vec2};
use std::f32::consts::{PI, TAU};

// The camera closes this share of its difference from the head on each tick.
const YAW_SMOOTHING: f32 = 0.07;
const HEIGHT_SMOOTHING: f32 = 0.1;
const SPEED_SMOOTHING: f32 = 0.04;
/// How fast the camera circles the snake after a finish, in radians per tick.
const ORBIT_SPEED: f32 = 0.014;
/// The camera stays at least this far above the ground.
const MIN_CLEARANCE: f32 = 2.5;
/// The camera looks at a point this far above the head.
const TARGET_HEIGHT: f32 = 1.2;
/// In a loop, the camera leaves out half of the head's height, up to this height.
const MAX_LOOP_DROP: f32 = 10.0;

#[derive(Clone, Copy)]
pub enum CameraMode {
    Chase,
    Overhead,
    Side,
}

/// Where a camera is, relative to the head.
struct Placement {
    left: f32,
    above: f32,
    ahead: f32,
    /// How far ahead of the head the camera looks.
    target_ahead: f32,
}

impl CameraMode {
    /// The mode that the player has switched to.
    pub fn of(scene: &Scene) -> Self {
        let modes = [Self::Chase, Self::Overhead, Self::Side];
        let presses = usize::from(scene.switches[CAMERA.index()]);
        modes[presses % modes.len()]
    }

    fn placement(self) -> Placement {
        match self {
            Self::Chase => Placement { left: 0.0, above: 8.0, ahead: -15.5, target_ahead: 3.0 },
            Self::Overhead => Placement { left: 0.0, above: 30.0, ahead: -8.0, target_ahead: 2.0 },
            Self::Side => Placement { left: -12.5, above: 4.6, ahead: 3.0, target_ahead: -1.5 },
        }
    }
}

/// The values of the head that the camera follows with a delay.
pub struct Camera {
    yaw: Follow<f32>,
    height: Follow<f32>,
    speed: Follow<f32>,
    /// How far the head is into a loop, from 0 when upright to 1 when upside down.
    looping: Follow<f32>,
}

/// The head's forward vector reverses at the top of a loop, but its left vector does not. The yaw therefore comes
/// mostly from the left vector.
fn yaw_of(head: &Head) -> f32 {
    let left = head.facing * Vec3::X;
    let direction = left.xz().perp() + head.heading() * 0.2;
    math::atan2(direction.x, direction.y)
}

impl Camera {
    pub fn new(head: &Head) -> Self {
        Self {
            yaw: Follow::at(yaw_of(head)),
            height: Follow::at(head.at.y),
            speed: Follow::at(head.speed),
            looping: Follow::at(0.0),
        }
    }

    /// After a finish, the camera circles round to show the snake's face.
    pub fn follow(&mut self, head: &Head, finished: bool) {
        let yaw = self.yaw.now();
        if finished {
            self.yaw.follow(yaw + ORBIT_SPEED, 1.0);
        } else {
            let shortest_turn = (yaw_of(head) - yaw + PI).rem_euclid(TAU) - PI;
            self.yaw.follow(yaw + shortest_turn, YAW_SMOOTHING);
        }
        self.height.follow(head.at.y, HEIGHT_SMOOTHING);
        self.speed.follow(head.speed, SPEED_SMOOTHING);
        self.looping.follow((1.0 - (head.facing * Vec3::Y).y).min(1.0), HEIGHT_SMOOTHING);
    }

    pub fn lens(&self, mode: CameraMode, head: Vec3, blend: f32, terrain: Terrain) -> Camera3d {
        let yaw = self.yaw.blend(blend);
        let height = self.height.blend(blend);
        let speed = self.speed.blend(blend);

        let placement = mode.placement();
        let forward = vec2(math::sin(yaw), math::cos(yaw));
        // In a loop, the camera stays lower than the head, so that the ground ahead stays in view.
        let climb = (height - terrain.ground(head.xz())).clamp(0.0, MAX_LOOP_DROP);
        let focus = head.with_y(height - climb * self.looping.blend(blend) / 2.0);
        let ground_offset = forward * placement.ahead - forward.perp() * placement.left;
        let mut eye = focus + ground_offset.extend(placement.above).xzy();
        eye.y = eye.y.max(terrain.ground(eye.xz()) + MIN_CLEARANCE);
        let target = focus + (forward * placement.target_ahead).extend(TARGET_HEIGHT).xzy();
        // A wider field of view gives a feeling of speed.
        let fov_degrees = 50.0 + 0.5 * speed.min(20.0);
        Camera3d { eye, target, fov: fov_degrees.to_radians() }
    }
}
