//! The meshes that never change, built from a few round shapes.

use super::colors::{CLIFF, FLOORS};
use quintet_core::color::palette::*;
use quintet_core::space::{Builder, Material, Mesh};
use quintet_core::{Color, Rng, Vec2, Vec3, Vec3Swizzles, math, vec2, vec3};
use std::f32::consts::{PI, TAU};
use std::sync::{Arc, LazyLock};

pub struct Models {
    pub apple: Arc<Mesh>,
    pub mine: Arc<Mesh>,
    pub ring: Arc<Mesh>,
    pub gate: Arc<Mesh>,
    pub wall: Arc<Mesh>,
    pub green_tree: Arc<Mesh>,
    pub autumn_tree: Arc<Mesh>,
    pub head: Arc<Mesh>,
    pub tongue: Arc<Mesh>,
    pub particle: Arc<Mesh>,
    pub ghost_bead: Arc<Mesh>,
    pub ghost_head: Arc<Mesh>,
    pub sea: Arc<Mesh>,
    pub ripples: Arc<Mesh>,
    pub island: Arc<Mesh>,
    pub cloud: Arc<Mesh>,
    /// The sun or the moon.
    pub orb: Arc<Mesh>,
    pub star: Arc<Mesh>,
}

pub static MODELS: LazyLock<Models> = LazyLock::new(|| Models {
    apple: build(Material::Glossy, apple).outlined(),
    mine: build(Material::Glossy, mine).outlined(),
    ring: build(Material::Glossy, ring).outlined(),
    gate: build(Material::Matte, gate).outlined(),
    wall: build(Material::Matte, wall).outlined(),
    green_tree: build(Material::Matte, |mesh| tree(mesh, Vec3::ZERO, LEAF3, LEAF4)).outlined(),
    autumn_tree: build(Material::Glossy, |mesh| tree(mesh, Vec3::ZERO, RED3, GOLD1)).outlined(),
    head: snake_head(GOLD2),
    tongue: build(Material::Glossy, tongue).outlined(),
    ghost_bead: build(Material::Unlit, |mesh| mesh.ball(Vec3::ZERO, Vec3::ONE, 10, Color::WHITE)).plain(),
    ghost_head: build(Material::Unlit, ghost_head).plain(),
    particle: build(Material::Unlit, |mesh| mesh.ball(Vec3::ZERO, Vec3::ONE, 5, Color::WHITE)).shadowless(),
    sea: build(Material::Matte, sea).shadowless(),
    ripples: build(Material::Unlit, ripples).shadowless(),
    island: build(Material::Matte, island).shadowless(),
    cloud: build(Material::Distant, cloud).shadowless(),
    orb: build(Material::Distant, |mesh| mesh.ball(Vec3::ZERO, Vec3::ONE, 28, Color::WHITE)).shadowless(),
    star: build(Material::Distant, |mesh| mesh.ball(Vec3::ZERO, Vec3::ONE, 4, CREAM)).shadowless(),
});

pub fn build(finish: Material, add_shapes: fn(&mut Builder)) -> Builder {
    let mut builder = Builder::new(finish);
    add_shapes(&mut builder);
    builder
}

fn apple(mesh: &mut Builder) {
    mesh.lathe(Vec3::ZERO, Vec3::Y, [14, 12], RED2, |along| {
        let angle = along * PI;
        let dimple = math::pow(math::cos(angle).abs(), 12.0);
        vec2(math::sin(angle) * (0.54 + 0.1 * along), -math::cos(angle) * (0.58 - 0.17 * dimple))
    });
    mesh.spike(vec3(0.0, 0.38, 0.0), vec3(0.08, 0.82, 0.0), [0.04, 0.06], EARTH2);
    mesh.ball(vec3(0.28, 0.72, 0.0), vec3(0.26, 0.09, 0.15), 8, LEAF3);
}

fn mine(mesh: &mut Builder) {
    mesh.ball(Vec3::ZERO, Vec3::splat(0.56), 12, NIGHT2);
    // The mine has two rings of six spikes, and one spike on top.
    let mut directions = Vec::new();
    for index in 0..12 {
        let ring = index / 6;
        let angle = index as f32 * TAU / 6.0 + ring as f32 * 0.52;
        let height = if ring == 0 { 0.75 } else { -0.45 };
        directions.push(Vec2::from_angle(angle).extend(height).xzy().normalize());
    }
    directions.push(Vec3::Y);
    for direction in directions {
        mesh.spike(direction * 0.5, direction * 0.95, [0.15, 0.0], STEEL4);
    }
    mesh.finish = Material::Unlit;
    mesh.torus(Vec3::Y * 0.06, Vec3::Y, [0.55, 0.075], Color::hex(0xff6fb5));
}

fn ring(mesh: &mut Builder) {
    mesh.torus(Vec3::ZERO, Vec3::Z, [2.3, 0.36], GOLD2);
    mesh.finish = Material::Unlit;
    for (index, color) in [SEA2, SEA3, SEA4, Color::WHITE].into_iter().enumerate() {
        let radius = 2.1 - 0.45 * index as f32;
        let thickness = 0.02 + 0.07 * index as f32;
        mesh.ball(Vec3::ZERO, vec3(radius, radius, thickness), 24, color);
    }
}

fn gate(mesh: &mut Builder) {
    for side in [-1.0, 1.0] {
        let base = vec3(side * 3.1, -2.7, 0.0);
        mesh.block(base + Vec3::Y * 0.3, vec3(0.7, 0.3, 0.7), STEEL3);
        mesh.block(base + Vec3::Y * 2.1, vec3(0.45, 1.6, 0.45), STEEL4);
        mesh.block(base + Vec3::Y * 3.8, vec3(0.68, 0.17, 0.68), GOLD2);
        mesh.spike(base + Vec3::Y * 3.9, base + Vec3::Y * 6.2, [0.05, 0.05], INK);
        checkered_flag(mesh, base, side);
    }
}

fn checkered_flag(mesh: &mut Builder, base: Vec3, side: f32) {
    for row in 0..3 {
        for column in 0..4 {
            let x = side * (0.22 + 0.36 * column as f32);
            let y = 5.2 + 0.36 * row as f32 + 0.06 * (column % 2) as f32;
            let color = if (column + row) % 2 == 0 { INK } else { CREAM };
            mesh.block(base + vec3(x, y, 0.0), vec3(0.19, 0.19, 0.05), color);
        }
    }
}

/// A wall block is 2 units wide and 1.6 high. Two layers of bricks lie across each other, under a cap.
fn wall(mesh: &mut Builder) {
    for side in [-0.49, 0.49] {
        mesh.block(vec3(side, 0.3, 0.0), vec3(0.46, 0.28, 0.95), NIGHT4);
        mesh.block(vec3(0.0, 0.9, side), vec3(0.95, 0.28, 0.46), NIGHT4.mix(STEEL3, 0.25));
    }
    mesh.block(Vec3::Y * 1.4, vec3(0.98, 0.19, 0.98), NIGHT4.mix(STEEL4, 0.65));
}

fn tree(mesh: &mut Builder, base: Vec3, dark: Color, light: Color) {
    mesh.spike(base, base + Vec3::Y * 2.2, [0.42, 0.22], EARTH2);
    for index in 0..4 {
        let offset = Vec2::from_angle(index as f32 * TAU / 4.0) * 0.8;
        // Every second ball of leaves is a little higher and lighter.
        let variation = (index % 2) as f32;
        let center = base + offset.extend(2.5 + 0.15 * variation).xzy();
        mesh.ball(center, Vec3::splat(0.98), 10, dark.mix(light, 0.2 * variation));
    }
    mesh.ball(base + Vec3::Y * 3.45, Vec3::splat(1.08), 10, dark.mix(light, 0.6));
}

pub fn snake_head(color: Color) -> Arc<Mesh> {
    let mut mesh = Builder::new(Material::Glossy);
    mesh.ball(vec3(0.0, 0.05, 0.35), vec3(0.94, 0.72, 1.2), 20, color);
    mesh.ball(vec3(0.0, -0.3, 0.42), vec3(0.84, 0.42, 1.1), 16, CREAM);
    mesh.ball(vec3(0.0, 0.62, -0.1), vec3(0.26, 0.13, 0.42), 8, ROSE1);
    for side in [-1.0, 1.0] {
        mesh.ball(vec3(side * 0.48, 0.66, 0.42), Vec3::splat(0.44), 14, color);
        mesh.ball(vec3(side * 0.56, 0.68, 0.55), Vec3::splat(0.38), 14, Color::WHITE);
        mesh.ball(vec3(side * 0.72, 0.72, 0.74), vec3(0.17, 0.23, 0.17), 10, INK);
        mesh.ball(vec3(side * 0.82, 0.84, 0.82), Vec3::splat(0.06), 6, Color::WHITE);
        mesh.ball(vec3(side * 0.84, 0.1, 0.35), vec3(0.1, 0.13, 0.18), 8, RED3);
        mesh.ball(vec3(side * 0.2, 0.3, 1.42), Vec3::splat(0.05), 6, EARTH2);
    }
    mesh.outlined()
}

fn tongue(mesh: &mut Builder) {
    mesh.spike(Vec3::ZERO, Vec3::Z * 0.7, [0.07, 0.06], RED2);
    for x in [-0.18, 0.18] {
        mesh.spike(Vec3::Z * 0.65, vec3(x, 0.04, 1.1), [0.06, 0.01], RED2);
    }
}

fn ghost_head(mesh: &mut Builder) {
    mesh.ball(Vec3::ZERO, vec3(1.0, 0.8, 1.3), 14, CREAM);
    for eye_x in [-0.5, 0.5] {
        mesh.ball(vec3(eye_x, 0.5, 0.55), Vec3::splat(0.28), 8, SEA1);
    }
}

fn sea(mesh: &mut Builder) {
    mesh.tile(vec3(-600.0, 0.0, -600.0), Vec2::splat(1200.0), Color::hex(0x2d95b2));
}

fn ripples(mesh: &mut Builder) {
    mesh.tile(vec3(-0.7, 0.0, 0.0), vec2(1.5, 0.12), SEA4);
    mesh.tile(vec3(0.0, 0.0, 0.6), vec2(0.9, 0.12), SEA4);
}

fn island(mesh: &mut Builder) {
    let mut rng = Rng::new(5);
    let mut at = Vec3::ZERO;
    for (level, half_size) in [vec2(15.0, 11.0), vec2(10.5, 7.5), vec2(6.0, 4.5)].into_iter().enumerate() {
        mesh.block(at + Vec3::Y, half_size.extend(1.2).xzy(), CLIFF);
        mesh.block(at + Vec3::Y * 2.3, (half_size + 0.2).extend(0.3).xzy(), FLOORS[level.min(1)].light);
        at += rng.scatter(2.5).extend(2.5).xzy();
    }
    for base in [at, vec3(12.0, 2.5, 8.0), vec3(-12.5, 2.5, -7.0)] {
        tree(mesh, base, LEAF3, LEAF4);
    }
}

fn cloud(mesh: &mut Builder) {
    for (x, size) in [(-2.3, 0.6), (-1.3, 0.95), (0.0, 1.3), (1.3, 0.9), (2.2, 0.55)] {
        mesh.ball(vec3(x, size * 0.55, 0.0), vec3(1.2, 0.75, 1.0) * size, 12, Color::WHITE);
    }
}
