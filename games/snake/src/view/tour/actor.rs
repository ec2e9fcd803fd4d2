//! How one snake looks, and the camera that follows it.

use super::coil::Coil;
use super::meshes::MESHES;
use super::things::facing;
use crate::rules::Terrain;
use crate::rules::tour::{Footing, Racer};
use crate::view::camera::CameraMode;
use crate::view::models::snake_head;
use crate::view::skin::{self, Pose};
use quintet_core::color::palette::*;
use quintet_core::seats::Correction;
use quintet_core::space::{Camera3d, Instance, Mesh, Stage};
use quintet_core::{Color, Follow, MAX_SEATS, Vec2, Vec3, Vec3Swizzles, math};
use std::f32::consts::{PI, TAU};
use std::sync::Arc;

/// The body's mesh is made again when its length has changed by this much.
const REMESH_LENGTH: f32 = 4.0;
/// How fast the drawn body follows the true length, and how fast a bulge moves down it, in units per tick.
const GROWTH_SPEED: f32 = 0.3;
const BULGE_SPEED: f32 = 0.3;
/// A snake that cannot be hurt shrinks and swells with this period, in ticks.
const SAFE_PULSE_TICKS: f32 = 16.0;
// The camera closes this share of its difference from the head on each tick.
const YAW_SMOOTHING: f32 = 0.06;
const DRIFT_YAW_SMOOTHING: f32 = 0.035;
const SMOOTHING: f32 = 0.08;
const CHASE_HEIGHT: f32 = 9.2;
/// How fast the camera circles after a finish, in radians per tick.
const ORBIT_SPEED: f32 = 0.014;
/// Once this much of a coil is made, the camera all but stops turning, and rises to look at the creature.
const COIL_CAMERA_PROGRESS: f32 = 0.45;
const COIL_YAW_SHARE: f32 = 0.12;
const COIL_FOCUS_SHARE: f32 = 0.6;
const COIL_RISE: f32 = 4.0;
/// The camera stays this far above the ground that is this far behind the head.
const CLEARANCE: f32 = 7.0;
const CLEARANCE_DISTANCES: [f32; 3] = [7.0, 11.0, 15.0];

/// The main and the darker colour of a lone snake.
pub const LONE_SKIN: [Color; 2] = [GOLD2, GOLD1];
/// The same for each seat. They are the seats' colours, but light enough to stand out on grass and water.
pub const SEAT_SKINS: [[Color; 2]; MAX_SEATS] =
    [[Color::hex(0x7ceaf0), SEA2], LONE_SKIN, [ROSE3, ROSE2], [Color::hex(0xe2fa8c), LEAF2]];

pub struct Actor {
    colors: [Color; 2],
    head: Arc<Mesh>,
    body: Arc<Mesh>,
    /// The length that `body` was made for.
    mesh_length: f32,
    length: f32,
    /// The distance of each swallowed thing from the head.
    pub bulges: Vec<f32>,
    pub correction: Correction,
    yaw: Follow<f32>,
    height: Follow<f32>,
    speed: Follow<f32>,
    /// How far the camera has risen, to see a coil or to clear a cliff behind the snake.
    rise: Follow<f32>,
    /// How far the camera looks aside from the head, towards a creature.
    aside: Follow<Vec2>,
}

impl Actor {
    pub fn new(racer: &Racer, colors: [Color; 2]) -> Self {
        let mover = racer.mover;
        Self {
            colors,
            head: snake_head(colors[0]),
            body: skin::colored_body(mover.length, colors),
            mesh_length: mover.length,
            length: racer.body_length(),
            bulges: Vec::new(),
            correction: Correction::default(),
            yaw: Follow::at(mover.heading.to_angle()),
            height: Follow::at(mover.at.y),
            speed: Follow::at(mover.speed),
            rise: Follow::at(0.0),
            aside: Follow::at(Vec2::ZERO),
        }
    }

    pub fn update(&mut self, racer: &Racer) {
        if racer.wait_ticks > 0 {
            self.cut_to(racer);
        }
        self.length = math::approach(self.length, racer.body_length(), GROWTH_SPEED);
        if (self.mesh_length - self.length).abs() > REMESH_LENGTH {
            self.mesh_length = self.length;
            self.body = skin::colored_body(self.length, self.colors);
        }
        for bulge in &mut self.bulges {
            *bulge += BULGE_SPEED;
        }
        self.bulges.retain(|&bulge| bulge < self.length);
        self.correction.update();
    }

    pub fn follow_with_camera(&mut self, racer: &Racer, coil: Option<Coil>, terrain: Terrain, is_finished: bool) {
        let mover = racer.mover;
        let circled = coil.filter(|coil| coil.progress > COIL_CAMERA_PROGRESS).map(|coil| coil.creature.at);
        let yaw = self.yaw.now();
        if is_finished {
            self.yaw.follow(yaw + ORBIT_SPEED, 1.0);
        } else {
            let shortest_turn = (mover.heading.to_angle() - yaw + PI).rem_euclid(TAU) - PI;
            let rate = if mover.drift_ticks > 0 { DRIFT_YAW_SMOOTHING } else { YAW_SMOOTHING };
            self.yaw.follow(yaw + shortest_turn, if circled.is_some() { rate * COIL_YAW_SHARE } else { rate });
        }
        let ground_behind = |distance: f32| terrain.ground(mover.at.xz() - Vec2::from_angle(yaw) * distance);
        let cliff = CLEARANCE_DISTANCES.map(ground_behind).into_iter().fold(0.0, f32::max) - mover.at.y;
        let coil_rise = if circled.is_some() { COIL_RISE } else { 0.0 };
        self.rise.follow(coil_rise.max(cliff + CLEARANCE - CHASE_HEIGHT), SMOOTHING);
        self.aside.follow(circled.map_or(Vec2::ZERO, |at| (at - mover.at).xz() * COIL_FOCUS_SHARE), SMOOTHING);
        self.height.follow(mover.at.y.max(0.0), SMOOTHING);
        self.speed.follow(mover.speed, SMOOTHING);
    }

    /// Jumps to a snake that is somewhere new.
    pub fn cut_to(&mut self, racer: &Racer) {
        self.length = racer.body_length();
        self.bulges.clear();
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
            CameraMode::Chase => (forward * -14.5, CHASE_HEIGHT),
            CameraMode::Overhead => (forward * -8.0, 32.0),
            CameraMode::Side => (forward.perp() * 14.0, 8.0),
        };
        let focus = (self.head(racer, blend).xz() + self.aside.blend(blend)).extend(self.height.blend(blend)).xzy();
        let fov_degrees = 48.0 + self.speed.blend(blend).min(18.0);
        Camera3d {
            eye: focus + offset.extend(above + self.rise.blend(blend)).xzy(),
            target: focus + (forward * 4.0).extend(1.7).xzy(),
            fov: fov_degrees.to_radians(),
        }
    }

    pub fn draw(&self, stage: &mut Stage, racer: &Racer, blend: f32, time: f32) {
        let mover = racer.mover;
        let head = self.head(racer, blend);
        let pose = Pose { length: self.length, lag: racer.trail.moved * (1.0 - blend), bulges: &self.bulges, time };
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
