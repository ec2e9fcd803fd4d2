//! The meshes of the tour's things and plants.

use crate::map::WORLDS;
use crate::view::models::{MODELS, build};
use quintet_core::color::palette::*;
use quintet_core::space::{Builder, Material, Mesh};
use quintet_core::{Color, Vec2, Vec3, Vec3Swizzles, vec3};
use std::f32::consts::TAU;
use std::sync::{Arc, LazyLock};

pub struct Meshes {
    pub pip: Arc<Mesh>,
    pub gem: Arc<Mesh>,
    /// A thin shaft of light that shows a thing from far away.
    pub beacon: Arc<Mesh>,
    pub flag: Arc<Mesh>,
    pub plate: Arc<Mesh>,
    pub gate: Arc<Mesh>,
    pub shut_ring: Arc<Mesh>,
    pub plank: Arc<Mesh>,
    pub blades: Arc<Mesh>,
    pub chevron: Arc<Mesh>,
    /// A flat ring of radius 1.
    pub marker: Arc<Mesh>,
    /// What creatures throw.
    pub ball: Arc<Mesh>,
    pub wings: Arc<Mesh>,
    /// What a lone wall cell is in each world.
    pub trees: [Arc<Mesh>; WORLDS],
}

pub static MESHES: LazyLock<Meshes> = LazyLock::new(|| Meshes {
    pip: build(Material::Glossy, pip).outlined(),
    gem: build(Material::Glossy, gem).outlined(),
    beacon: build(Material::Distant, |mesh| mesh.spike(Vec3::Y * 3.0, Vec3::Y * 34.0, [0.2, 0.02], Color::WHITE))
        .shadowless(),
    flag: build(Material::Matte, flag).outlined(),
    plate: build(Material::Glossy, plate).outlined(),
    gate: build(Material::Glossy, gate).outlined(),
    shut_ring: build(Material::Matte, |mesh| mesh.torus(Vec3::ZERO, Vec3::Z, [2.3, 0.36], STEEL2)).outlined(),
    plank: build(Material::Matte, plank).plain(),
    blades: build(Material::Matte, blades).shadowless(),
    chevron: build(Material::Unlit, chevron).shadowless(),
    marker: build(Material::Unlit, |mesh| mesh.torus(Vec3::ZERO, Vec3::Y, [1.0, 0.05], Color::WHITE)).shadowless(),
    ball: build(Material::Glossy, ball).outlined(),
    wings: build(Material::Glossy, wings).outlined(),
    trees: [
        MODELS.green_tree.clone(),
        build(Material::Matte, palm).outlined(),
        build(Material::Matte, pine).outlined(),
        build(Material::Matte, lantern).outlined(),
    ],
});

/// Evenly spaced horizontal directions.
pub fn spokes(count: u32) -> impl Iterator<Item = Vec3> {
    (0..count).map(move |index| Vec2::from_angle(index as f32 * TAU / count as f32).extend(0.0).xzy())
}

fn pip(mesh: &mut Builder) {
    mesh.ball(Vec3::ZERO, vec3(0.7, 0.75, 0.5), 14, GOLD2);
    mesh.spike(Vec3::Y * 0.3, Vec3::Y * 1.4, [0.5, 0.03], GOLD2);
    mesh.ball(vec3(0.35, 1.45, 0.0), vec3(0.38, 0.12, 0.2), 8, LEAF4);
}

fn gem(mesh: &mut Builder) {
    mesh.spike(Vec3::ZERO, Vec3::NEG_Y * 0.9, [0.75, 0.0], SEA3);
    mesh.spike(Vec3::ZERO, Vec3::Y * 0.35, [0.75, 0.42], SEA4);
    mesh.spike(Vec3::Y * 0.35, Vec3::Y * 0.4, [0.42, 0.0], Color::WHITE);
}

fn flag(mesh: &mut Builder) {
    mesh.spike(Vec3::ZERO, Vec3::Y * 3.4, [0.09, 0.06], STEEL4);
    mesh.block(vec3(0.7, 2.9, 0.0), vec3(0.7, 0.42, 0.05), Color::WHITE);
}

fn plate(mesh: &mut Builder) {
    mesh.torus(Vec3::ZERO, Vec3::Y, [1.5, 0.2], STEEL3);
    mesh.ball(Vec3::ZERO, vec3(1.3, 0.35, 1.3), 16, Color::WHITE);
}

fn gate(mesh: &mut Builder) {
    for corner in spokes(4) {
        mesh.spike(corner * 0.7, corner * 0.7 + Vec3::Y * 3.6, [0.2, 0.12], STEEL4);
    }
    for height in [0.9, 2.8] {
        mesh.block(Vec3::Y * height, vec3(1.0, 0.18, 1.0), Color::WHITE);
    }
}

fn plank(mesh: &mut Builder) {
    for (z, color) in [(-0.5, EARTH4), (0.5, EARTH3)] {
        mesh.block(vec3(0.0, -0.45, z), vec3(1.0, 0.42, 0.48), color);
    }
    mesh.ball(Vec3::NEG_Y * 1.4, vec3(0.7, 0.8, 0.7), 8, EARTH2);
}

fn blades(mesh: &mut Builder) {
    for way in spokes(3) {
        let side = way.cross(Vec3::Y);
        mesh.polygon(&[Vec3::ZERO, way * 0.9 - side * 0.3, way * 0.9 + side * 0.3], Vec3::Y, STEEL4);
    }
}

fn chevron(mesh: &mut Builder) {
    for side in [-0.55, 0.55] {
        let corners = [vec3(0.0, 0.0, 0.4), vec3(side, 0.0, -0.05), vec3(side, 0.0, -0.3), vec3(0.0, 0.0, 0.15)];
        mesh.polygon(&corners, Vec3::Y, SEA4);
    }
}

fn ball(mesh: &mut Builder) {
    mesh.ball(Vec3::ZERO, Vec3::splat(0.85), 10, RED2);
    for way in spokes(6).chain([Vec3::Y]) {
        mesh.spike(way * 0.7, way * 1.25, [0.25, 0.0], CREAM);
    }
}

fn wings(mesh: &mut Builder) {
    for side in [-1.0, 1.0] {
        mesh.ball(vec3(side * 1.4, 0.2, -0.9), vec3(1.3, 0.09, 0.6), 10, CREAM);
        mesh.ball(vec3(side * 1.0, 0.15, -1.6), vec3(0.9, 0.08, 0.45), 10, ROSE3);
    }
}

fn palm(mesh: &mut Builder) {
    let crown = vec3(0.4, 3.8, 0.0);
    mesh.ball(Vec3::ZERO, vec3(1.0, 0.7, 1.0), 8, ROSE2);
    mesh.spike(Vec3::ZERO, crown, [0.45, 0.22], EARTH3);
    for way in spokes(7) {
        let bend = crown + way * 1.1 + Vec3::Y * 0.35;
        mesh.spike(crown, bend, [0.12, 0.38], LEAF3);
        mesh.spike(bend, crown + way * 2.3 - Vec3::Y * 0.6, [0.38, 0.0], LEAF4);
    }
}

fn pine(mesh: &mut Builder) {
    mesh.spike(Vec3::ZERO, Vec3::Y, [0.4, 0.3], EARTH2);
    for (base, radius, color) in [(0.6, 1.4, LEAF1), (1.7, 1.1, LEAF2), (2.8, 0.75, STEEL4)] {
        mesh.spike(Vec3::Y * base, Vec3::Y * (base + 2.0), [radius, 0.0], color);
    }
}

fn lantern(mesh: &mut Builder) {
    mesh.block(Vec3::Y * 0.35, vec3(0.9, 0.35, 0.9), NIGHT3);
    mesh.block(Vec3::Y * 1.4, vec3(0.35, 0.8, 0.35), NIGHT4);
    mesh.spike(Vec3::Y * 3.2, Vec3::Y * 4.1, [1.2, 0.0], ROSE1);
    mesh.finish = Material::Unlit;
    mesh.ball(Vec3::Y * 2.75, Vec3::splat(0.62), 10, Color::hex(0xfff0b8));
}
