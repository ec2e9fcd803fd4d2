//! The chase, overhead and side cameras. Their up is always the world's, so none can flip.

use crate::{Head, Terrain};
use quintet_core::space::Lens;
use quintet_core::{Vec3, Vec3Swizzles, math, vec2, vec3};
use std::f32::consts::{PI, TAU};

/// Each camera's name, its place to the left of, above and ahead of the head, and how far ahead it looks.
pub const CAMERAS: [(&str, Vec3, f32); 3] = [
    ("CHASE", vec3(0.0, 8.0, -15.5), 3.0),
    ("OVERHEAD", vec3(0.0, 30.0, -8.0), 2.0),
    ("SIDE", vec3(-12.5, 4.6, 3.0), -1.5),
];

/// What the cameras follow: the head's heading, height and speed, each a little late. Each is kept for two ticks.
pub struct Rig([Vec3; 2]);

/// The heading that the camera takes. In a loop the head's left stays put while its front goes round.
fn yaw(head: &Head) -> f32 {
    let way = (head.facing * Vec3::X).xz().perp() + head.heading() * 0.2;
    math::atan2(way.x, way.y)
}

impl Rig {
    pub fn new(head: &Head) -> Self {
        Self([vec3(yaw(head), head.at.y, head.speed); 2])
    }

    /// After a finish, it swings round to see the snake's face.
    pub fn follow(&mut self, head: &Head, finished: bool) {
        let now = self.0[1];
        let turn = if finished { 0.014 } else { ((yaw(head) - now.x + PI).rem_euclid(TAU) - PI) * 0.07 };
        self.0 = [now, vec3(now.x + turn, math::lerp(now.y, head.at.y, 0.1), math::lerp(now.z, head.speed, 0.04))];
    }

    pub fn lens(&self, presses: u8, head: Vec3, blend: f32, terrain: Terrain) -> Lens {
        let (_, place, ahead) = CAMERAS[usize::from(presses) % CAMERAS.len()];
        let [yaw, height, speed] = self.0[0].lerp(self.0[1], blend).to_array();
        let (front, focus) = (vec2(math::sin(yaw), math::cos(yaw)), head.with_y(height));
        let eye = focus + (front * place.z - front.perp() * place.x).extend(place.y).xzy();
        Lens {
            eye: eye.with_y(eye.y.max(terrain.ground(eye.xz()) + 2.5)),
            target: focus + (front * ahead).extend(1.2).xzy(),
            fov: (50.0 + 0.5 * speed.min(20.0)).to_radians(),
        }
    }
}
