//! Particles in 3D: bits of apple, sparks, dust and confetti.

use super::models::MODELS;
use quintet_core::color::palette::*;
use quintet_core::space::{Instance, Stage};
use quintet_core::{Color, Quat, Rng, Vec3, Vec3Swizzles};

/// The share of its velocity that a particle keeps on each tick.
const DAMPING: f32 = 0.96;
/// Units per tick, per tick.
const GRAVITY: f32 = 0.006;
/// A particle shrinks to nothing during its last ticks.
const SHRINK_TICKS: f32 = 10.0;

/// Particles that fly out from one point.
pub struct Burst {
    /// The particles take these colours in turn.
    colors: &'static [Color],
    count: usize,
    /// Units per tick.
    speed: f32,
    size: f32,
}

pub const TRAIL_DUST: Burst = Burst { colors: &[CREAM], count: 1, speed: 0.05, size: 0.1 };
pub const DUST_CLOUD: Burst = Burst { colors: &[EARTH5, CREAM], count: 12, speed: 0.14, size: 0.22 };
pub const APPLE_BITS: Burst = Burst { colors: &[RED2, CREAM, RED3, LEAF4], count: 14, speed: 0.2, size: 0.16 };
pub const EXPLOSION: Burst = Burst { colors: &[GOLD2, RED3, NIGHT2, CREAM], count: 50, speed: 0.4, size: 0.36 };
pub const CRASH_SPARKS: Burst = Burst { colors: &[GOLD2, STEEL4], count: 20, speed: 0.25, size: 0.2 };
pub const RAMP_SPARKS: Burst = Burst { colors: &[SEA4], count: 10, speed: 0.16, size: 0.14 };
pub const CONFETTI: Burst = Burst { colors: &[GOLD2, ROSE2, SEA3, LEAF4, CREAM], count: 120, speed: 0.5, size: 0.18 };
pub const FLAME: Burst = Burst { colors: &[GOLD2, RED3], count: 2, speed: 0.06, size: 0.2 };
pub const CHARGE: Burst = Burst { colors: &[SEA4, SEA3], count: 2, speed: 0.12, size: 0.14 };
pub const SPARKLE: Burst = Burst { colors: &[GOLD2, CREAM, SEA4], count: 36, speed: 0.28, size: 0.16 };
pub const SPLASH: Burst = Burst { colors: &[SEA4, SEA3, CREAM], count: 40, speed: 0.3, size: 0.26 };

struct Particle {
    at: Vec3,
    velocity: Vec3,
    color: Color,
    size: f32,
    ticks_left: f32,
}

#[derive(Default)]
pub struct Particles {
    live: Vec<Particle>,
}

impl Particles {
    pub fn add(&mut self, burst: &Burst, at: Vec3, rng: &mut Rng) {
        for &color in burst.colors.iter().cycle().take(burst.count) {
            let sideways = rng.direction() * rng.unit();
            let upward = rng.between(0.2, 1.2);
            let velocity = sideways.extend(upward).xzy() * burst.speed;
            let size = burst.size * rng.between(0.6, 1.4);
            let ticks_left = rng.between(18.0, 30.0) + burst.speed * 90.0;
            self.live.push(Particle { at, velocity, color, size, ticks_left });
        }
    }

    pub fn update(&mut self) {
        for particle in &mut self.live {
            particle.at += particle.velocity;
            particle.velocity = particle.velocity * DAMPING - Vec3::Y * GRAVITY;
            particle.ticks_left -= 1.0;
        }
        self.live.retain(|particle| particle.ticks_left > 0.0);
    }

    pub fn draw(&self, stage: &mut Stage, blend: f32) {
        let instances = self.live.iter().map(|particle| {
            let at = particle.at + particle.velocity * blend;
            let spin = Quat::from_rotation_x(particle.ticks_left * 0.2);
            let size = particle.size * (particle.ticks_left / SHRINK_TICKS).min(1.0);
            Instance::new(at, spin, size).tinted(particle.color)
        });
        stage.add(&MODELS.particle, instances);
    }
}
