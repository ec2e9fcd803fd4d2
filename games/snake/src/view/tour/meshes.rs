//! The meshes of the tour's things.

use crate::view::models::build;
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
    pub bead: Arc<Mesh>,
    /// What creatures throw.
    pub ball: Arc<Mesh>,
    pub wings: Arc<Mesh>,
}

pub static MESHES: LazyLock<Meshes> = LazyLock::new(|| Meshes {
    pip: build(Material::Glossy, pip).outlined(),
    gem: build(Material::Glossy, gem).outlined(),
    beacon: build(Material::Distant, |mesh| mesh.spike(Vec3::ZERO, Vec3::Y * 30.0, [0.2, 0.02], Color::WHITE))
        .shadowless(),
    flag: build(Material::Matte, flag).outlined(),
    plate: build(Material::Glossy, plate).outlined(),
    gate: build(Material::Glossy, gate).outlined(),
    shut_ring: build(Material::Matte, |mesh| mesh.torus(Vec3::ZERO, Vec3::Z, [2.3, 0.36], STEEL2)).outlined(),
    plank: build(Material::Matte, plank).plain(),
    blades: build(Material::Matte, blades).shadowless(),
    chevron: build(Material::Unlit, chevron).shadowless(),
    marker: build(Material::Unlit, |mesh| mesh.torus(Vec3::ZERO, Vec3::Y, [1.0, 0.05], Color::WHITE)).shadowless(),
    bead: build(Material::Glossy, |mesh| mesh.ball(Vec3::ZERO, Vec3::ONE, 8, Color::WHITE)).outlined(),
    ball: build(Material::Glossy, ball).outlined(),
    wings: build(Material::Glossy, wings).outlined(),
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
    mesh.ball(Vec3::Y * 3.5, Vec3::splat(0.18), 8, GOLD2);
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
    mesh.polygon(&spokes(14).map(|way| way * 0.9).collect::<Vec<_>>(), Vec3::Y, NIGHT2);
    mesh.ball(Vec3::Y * 0.05, Vec3::splat(0.2), 6, GOLD2);
    for way in spokes(4) {
        let corners = [Vec3::ZERO, way * 0.8, way * 0.62 + way.cross(Vec3::Y) * 0.48];
        mesh.polygon(&corners.map(|corner| corner + Vec3::Y * 0.04), Vec3::Y, SEA4);
    }
}

fn chevron(mesh: &mut Builder) {
    for side in [-0.55, 0.55] {
        let corners = [vec3(0.0, 0.0, 0.4), vec3(side, 0.0, -0.05), vec3(side, 0.0, -0.3), vec3(0.0, 0.0, 0.15)];
        mesh.polygon(&corners, Vec3::Y, Color::WHITE);
    }
}

fn ball(mesh: &mut Builder) {
    mesh.ball(Vec3::ZERO, Vec3::splat(0.85), 10, NIGHT1);
    mesh.finish = Material::Unlit;
    for way in spokes(6).chain(spokes(3).map(|way| (way + Vec3::Y * 1.5).normalize())) {
        mesh.spike(way * 0.7, way * 1.4, [0.28, 0.0], Color::hex(0xff4fa8));
    }
}

fn wings(mesh: &mut Builder) {
    for side in [-1.0, 1.0] {
        mesh.ball(vec3(side * 1.4, 0.2, -0.9), vec3(1.3, 0.09, 0.6), 10, CREAM);
        mesh.ball(vec3(side * 1.0, 0.15, -1.6), vec3(0.9, 0.08, 0.45), 10, ROSE3);
    }
}
