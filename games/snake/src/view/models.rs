//! The meshes that never change, built from a few round shapes.

use super::land::{CLIFF, FLOORS};
use quintet_core::color::palette::*;
use quintet_core::space::{Builder, Finish, Mesh};
use quintet_core::{Color, Rng, Vec2, Vec3, Vec3Swizzles, math, vec2, vec3};
use std::f32::consts::{PI, TAU};
use std::sync::{Arc, LazyLock};

pub struct Models {
    pub apple: Arc<Mesh>,
    pub mine: Arc<Mesh>,
    pub ring: Arc<Mesh>,
    pub gate: Arc<Mesh>,
    pub wall: Arc<Mesh>,
    pub trees: [Arc<Mesh>; 2],
    pub head: Arc<Mesh>,
    pub tongue: Arc<Mesh>,
    pub speck: Arc<Mesh>,
    pub bead: Arc<Mesh>,
    pub wraith: Arc<Mesh>,
    pub sea: Arc<Mesh>,
    pub ripples: Arc<Mesh>,
    pub island: Arc<Mesh>,
    pub cloud: Arc<Mesh>,
}

pub static MODELS: LazyLock<Models> = LazyLock::new(|| {
    let build = |finish, shape: fn(&mut Builder)| {
        let mut builder = Builder::new(finish);
        shape(&mut builder);
        builder
    };
    Models {
        apple: build(Finish::Glossy, apple).outlined(),
        mine: build(Finish::Glossy, mine).outlined(),
        ring: build(Finish::Glossy, ring).outlined(),
        gate: build(Finish::Matte, gate).outlined(),
        wall: build(Finish::Matte, wall).outlined(),
        trees: [
            build(Finish::Matte, |it| tree(it, Vec3::ZERO, [LEAF3, LEAF4])).outlined(),
            build(Finish::Glossy, |it| tree(it, Vec3::ZERO, [RED3, GOLD1])).outlined(),
        ],
        head: build(Finish::Glossy, head).outlined(),
        tongue: build(Finish::Glossy, tongue).outlined(),
        bead: build(Finish::Unlit, |it| it.ball(Vec3::ZERO, Vec3::ONE, 10, Color::WHITE)).plain(),
        wraith: build(Finish::Unlit, |it| {
            it.ball(Vec3::ZERO, vec3(1.0, 0.8, 1.3), 14, CREAM);
            for x in [-0.5, 0.5] {
                it.ball(vec3(x, 0.5, 0.55), Vec3::splat(0.28), 8, SEA1);
            }
        })
        .plain(),
        speck: build(Finish::Unlit, |it| it.ball(Vec3::ZERO, Vec3::ONE, 5, Color::WHITE)).shadowless(),
        sea: build(Finish::Matte, |it| it.tile(vec3(-600.0, 0.0, -600.0), Vec2::splat(1200.0), Color::hex(0x2d95b2)))
            .shadowless(),
        ripples: build(Finish::Unlit, |it| {
            for (x, z, long) in [(0.0, 0.0, 1.5), (0.7, 0.6, 0.9)] {
                it.tile(vec3(x - 0.7, 0.0, z), vec2(long, 0.12), SEA4);
            }
        })
        .shadowless(),
        island: build(Finish::Matte, island).shadowless(),
        cloud: build(Finish::Distant, cloud).shadowless(),
    }
});

fn apple(it: &mut Builder) {
    it.lathe(Vec3::ZERO, Vec3::Y, [14, 12], RED2, |along| {
        let (angle, dimple) = (along * PI, math::pow(math::cos(along * PI).abs(), 12.0));
        vec2(math::sin(angle) * (0.54 + 0.1 * along), -math::cos(angle) * (0.58 - 0.17 * dimple))
    });
    it.spike(vec3(0.0, 0.38, 0.0), vec3(0.08, 0.82, 0.0), [0.04, 0.06], EARTH2);
    it.ball(vec3(0.28, 0.72, 0.0), vec3(0.26, 0.09, 0.15), 8, LEAF3);
}

fn mine(it: &mut Builder) {
    it.ball(Vec3::ZERO, Vec3::splat(0.56), 12, NIGHT2);
    for i in 0..13 {
        let way = (Vec2::from_angle(i as f32 * TAU / 6.0 + (i / 6) as f32 * 0.52) * f32::from(i < 12))
            .extend([0.75, -0.45, 1.0][i / 6])
            .xzy()
            .normalize();
        it.spike(way * 0.5, way * 0.95, [0.15, 0.0], STEEL4);
    }
    it.finish = Finish::Unlit;
    it.torus(Vec3::Y * 0.06, Vec3::Y, [0.55, 0.075], Color::hex(0xff6fb5));
}

fn ring(it: &mut Builder) {
    it.torus(Vec3::ZERO, Vec3::Z, [2.3, 0.36], GOLD2);
    it.finish = Finish::Unlit;
    for (i, color) in [SEA2, SEA3, SEA4, Color::WHITE].into_iter().enumerate() {
        it.ball(Vec3::ZERO, Vec2::splat(2.1 - 0.45 * i as f32).extend(0.02 + 0.07 * i as f32), 24, color);
    }
}

fn gate(it: &mut Builder) {
    for side in [-1.0, 1.0] {
        let foot = vec3(side * 3.1, -2.7, 0.0);
        it.block(foot + Vec3::Y * 0.3, vec3(0.7, 0.3, 0.7), STEEL3);
        it.block(foot + Vec3::Y * 2.1, vec3(0.45, 1.6, 0.45), STEEL4);
        it.block(foot + Vec3::Y * 3.8, vec3(0.68, 0.17, 0.68), GOLD2);
        it.spike(foot + Vec3::Y * 3.9, foot + Vec3::Y * 6.2, [0.05, 0.05], INK);
        for (column, row) in (0..12).map(|i| (i % 4, i / 4)) {
            let at = foot
                + vec3(side * (0.22 + 0.36 * column as f32), 5.2 + 0.36 * row as f32 + 0.06 * (column % 2) as f32, 0.0);
            it.block(at, vec3(0.19, 0.19, 0.05), if (column + row) % 2 == 0 { INK } else { CREAM });
        }
    }
}

/// It is 2 wide and 1.6 high: two courses laid across each other, under a cap.
fn wall(it: &mut Builder) {
    for side in [-0.49, 0.49] {
        it.block(vec3(side, 0.3, 0.0), vec3(0.46, 0.28, 0.95), NIGHT4);
        it.block(vec3(0.0, 0.9, side), vec3(0.95, 0.28, 0.46), NIGHT4.mix(STEEL3, 0.25));
    }
    it.block(Vec3::Y * 1.4, vec3(0.98, 0.19, 0.98), NIGHT4.mix(STEEL4, 0.65));
}

fn tree(it: &mut Builder, foot: Vec3, [dark, light]: [Color; 2]) {
    it.spike(foot, foot + Vec3::Y * 2.2, [0.42, 0.22], EARTH2);
    for i in 0..4 {
        it.ball(
            foot + (Vec2::from_angle(i as f32 * TAU / 4.0) * 0.8).extend(2.5 + 0.15 * (i % 2) as f32).xzy(),
            Vec3::splat(0.98),
            10,
            dark.mix(light, 0.2 * (i % 2) as f32),
        );
    }
    it.ball(foot + Vec3::Y * 3.45, Vec3::splat(1.08), 10, dark.mix(light, 0.6));
}

fn head(it: &mut Builder) {
    it.ball(vec3(0.0, 0.05, 0.35), vec3(0.94, 0.72, 1.2), 20, GOLD2);
    it.ball(vec3(0.0, -0.3, 0.42), vec3(0.84, 0.42, 1.1), 16, CREAM);
    it.ball(vec3(0.0, 0.62, -0.1), vec3(0.26, 0.13, 0.42), 8, ROSE1);
    for side in [-1.0, 1.0] {
        it.ball(vec3(side * 0.48, 0.66, 0.42), Vec3::splat(0.44), 14, GOLD2);
        it.ball(vec3(side * 0.56, 0.68, 0.55), Vec3::splat(0.38), 14, Color::WHITE);
        it.ball(vec3(side * 0.72, 0.72, 0.74), vec3(0.17, 0.23, 0.17), 10, INK);
        it.ball(vec3(side * 0.82, 0.84, 0.82), Vec3::splat(0.06), 6, Color::WHITE);
        it.ball(vec3(side * 0.84, 0.1, 0.35), vec3(0.1, 0.13, 0.18), 8, RED3);
        it.ball(vec3(side * 0.2, 0.3, 1.42), Vec3::splat(0.05), 6, EARTH2);
    }
}

fn tongue(it: &mut Builder) {
    it.spike(Vec3::ZERO, Vec3::Z * 0.7, [0.07, 0.06], RED2);
    for x in [-0.18, 0.18] {
        it.spike(Vec3::Z * 0.65, vec3(x, 0.04, 1.1), [0.06, 0.01], RED2);
    }
}

fn island(it: &mut Builder) {
    let (mut rng, mut at) = (Rng::new(5), Vec3::ZERO);
    for (level, half) in [vec2(15.0, 11.0), vec2(10.5, 7.5), vec2(6.0, 4.5)].into_iter().enumerate() {
        it.block(at + Vec3::Y, half.extend(1.2).xzy(), CLIFF);
        it.block(at + Vec3::Y * 2.3, (half + 0.2).extend(0.3).xzy(), FLOORS[level.min(1)][0]);
        at += rng.scatter(2.5).extend(2.5).xzy();
    }
    for foot in [at, vec3(12.0, 2.5, 8.0), vec3(-12.5, 2.5, -7.0)] {
        tree(it, foot, [LEAF3, LEAF4]);
    }
}

fn cloud(it: &mut Builder) {
    for (x, size) in [(-2.3, 0.6), (-1.3, 0.95), (0.0, 1.3), (1.3, 0.9), (2.2, 0.55)] {
        it.ball(vec3(x, size * 0.55, 0.0), vec3(1.2, 0.75, 1.0) * size, 12, Color::WHITE);
    }
}
