//! How one snake looks, and the camera that follows it.

use super::meshes::MESHES;
use super::things::facing;
use crate::rules::tour::{Footing, Racer};
use crate::view::camera::CameraMode;
use crate::view::models::snake_head;
use crate::view::skin::{self, Pose};
use quintet_core::color::palette::*;
use quintet_core::seats::Correction;
use quintet_core::space::{Camera3d, Instance, Mesh, Stage};
use quintet_core::{Color, Follow, Vec2, Vec3, Vec3Swizzles, math};
use std::f32::consts::{PI, TAU};
use std::sync::Arc;

/// The body's mesh is made again when its length has changed by this much.
const REMESH_LENGTH: f32 = 5.0;
/// How fast the drawn body follows the true length, and how fast a gulp moves down it, in units per tick.
const GROWTH_SPEED: f32 = 0.3;
const GULP_SPEED: f32 = 0.3;
/// A snake that cannot be hurt shrinks and swells with this period, in ticks.
const SAFE_PULSE_TICKS: f32 = 16.0;
// The camera closes this share of its difference from the head on each tick.
const YAW_SMOOTHING: f32 = 0.06;
const DRIFT_YAW_SMOOTHING: f32 = 0.035;
const SMOOTHING: f32 = 0.08;
/// How fast the camera circles after a finish, in radians per tick.
const ORBIT_SPEED: f32 = 0.014;

pub struct Actor {
    colors: [Color; 2],
    head: Arc<Mesh>,
    body: Arc<Mesh>,
    /// The length that `body` was made for.
    mesh_length: f32,
    length: f32,
    /// The distance of each swallowed thing from the head.
    pub gulps: Vec<f32>,
    pub correction: Correction,
    yaw: Follow<f32>,
    height: Follow<f32>,
    speed: Follow<f32>,
}

impl Actor {
    pub fn new(racer: &Racer, color: Color) -> Self {
        let colors = [color, if color == GOLD2 { GOLD1 } else { color.mix(NIGHT3, 0.3) }];
        let mover = racer.mover;
        Self {
            colors,
            head: snake_head(color),
            body: skin::colored_body(mover.length, colors),
            mesh_length: mover.length,
            length: racer.body_length(),
            gulps: Vec::new(),
            correction: Correction::default(),
            yaw: Follow::at(mover.heading.to_angle()),
            height: Follow::at(mover.at.y),
            speed: Follow::at(mover.speed),
        }
    }

    pub fn update(&mut self, racer: &Racer, is_finished: bool) {
        let mover = racer.mover;
        if racer.wait_ticks > 0 {
            self.cut_to(racer);
        }
        self.length = math::approach(self.length, racer.body_length(), GROWTH_SPEED);
        if (self.mesh_length - mover.length).abs() > REMESH_LENGTH {
            self.mesh_length = mover.length;
            self.body = skin::colored_body(mover.length, self.colors);
        }
        for gulp in &mut self.gulps {
            *gulp += GULP_SPEED;
        }
        self.gulps.retain(|&gulp| gulp < self.length);
        self.correction.update();

        let yaw = self.yaw.now();
        if is_finished {
            self.yaw.follow(yaw + ORBIT_SPEED, 1.0);
        } else {
            let shortest_turn = (mover.heading.to_angle() - yaw + PI).rem_euclid(TAU) - PI;
            let rate = if mover.drift_ticks > 0 { DRIFT_YAW_SMOOTHING } else { YAW_SMOOTHING };
            self.yaw.follow(yaw + shortest_turn, rate);
        }
        self.height.follow(mover.at.y.max(0.0), SMOOTHING);
        self.speed.follow(mover.speed, SMOOTHING);
    }

    /// Jumps to a snake that is somewhere new.
    pub fn cut_to(&mut self, racer: &Racer) {
        self.length = racer.body_length();
        self.gulps.clear();
        self.yaw = Follow::at(racer.mover.heading.to_angle());
        self.height = Follow::at(racer.mover.at.y);
    }

    /// Where the trail's origin is drawn.
    fn origin(&self, racer: &Racer, blend: f32) -> Vec3 {
        racer.center() + self.correction.offset(blend).extend(0.0).xzy()
    }

    /// Where the head is in a frame between two ticks.
    pub fn head(&self, racer: &Racer, blend: f32) -> Vec3 {
        self.origin(racer, blend) + racer.trail.sample(racer.trail.moved * (1.0 - blend)).offset
    }

    /// The camera is high enough to show the far side of a coil, and widens with speed.
    pub fn lens(&self, racer: &Racer, mode: CameraMode, blend: f32) -> Camera3d {
        let forward = Vec2::from_angle(self.yaw.blend(blend));
        let (offset, above) = match mode {
            CameraMode::Chase => (forward * -15.0, 10.5),
            CameraMode::Overhead => (forward * -8.0, 32.0),
            CameraMode::Side => (forward.perp() * 14.0, 8.0),
        };
        let focus = self.head(racer, blend).with_y(self.height.blend(blend));
        let fov_degrees = 48.0 + self.speed.blend(blend).min(18.0);
        Camera3d {
            eye: focus + offset.extend(above).xzy(),
            target: focus + (forward * 4.0).extend(1.5).xzy(),
            fov: fov_degrees.to_radians(),
        }
    }

    pub fn draw(&self, stage: &mut Stage, racer: &Racer, blend: f32, time: f32) {
        let mover = racer.mover;
        let head = self.head(racer, blend);
        let pose = Pose { length: self.length, lag: racer.trail.moved * (1.0 - blend), bulges: &self.gulps, time };
        let is_dazed = racer.safe_ticks > 0;
        skin::draw_snake(stage, [&self.head, &self.body], self.origin(racer, blend), &racer.trail, pose, is_dazed);
        if mover.footing == Footing::Air && mover.is_boosting {
            stage.add(&MESHES.wings, [Instance::new(head + Vec3::Y * 0.4, facing(mover.heading), 1.0)]);
        }
        if is_dazed {
            let size = 1.5 + 0.15 * math::wave(time, SAFE_PULSE_TICKS);
            stage.add(&MESHES.marker, [Instance::new(head, facing(mover.heading), size).tinted(CREAM)]);
        }
    }
}
