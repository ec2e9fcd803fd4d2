//! The trees, buildings and small plants of each world.

use super::meshes::spokes;
use crate::map::WORLDS;
use crate::view::models::{MODELS, build, tree};
use quintet_core::color::palette::*;
use quintet_core::space::{Builder, Material, Mesh};
use quintet_core::{Color, Rng, Vec2, Vec3, vec2, vec3};
use std::sync::{Arc, LazyLock};

const LAMPLIGHT: Color = Color::hex(0xffe08a);
/// The height of the hub of a windmill's sails, and how far in front of the tower it is.
pub const HUB: Vec3 = vec3(0.0, 7.6, 2.2);

pub struct Dressing {
    /// A lone wall cell is one of these. The first is the commoner.
    pub trees: [Arc<Mesh>; 2],
    /// What a square of nine wall cells is.
    pub building: Arc<Mesh>,
    /// What turns on the building.
    pub sails: Option<Arc<Mesh>>,
    /// What stands in the open sea.
    pub offshore: Arc<Mesh>,
    /// What lies on the horizon.
    pub islet: Arc<Mesh>,
    /// Adds something small to the floor.
    pub add_plant: fn(&mut Builder, Vec3, &mut Rng),
}

fn solid(add_shapes: fn(&mut Builder)) -> Arc<Mesh> {
    build(Material::Matte, add_shapes).outlined()
}

fn far(add_shapes: fn(&mut Builder)) -> Arc<Mesh> {
    build(Material::Matte, add_shapes).shadowless()
}

pub static DRESSINGS: LazyLock<[Dressing; WORLDS]> = LazyLock::new(|| {
    [
        Dressing {
            trees: [MODELS.green_tree.clone(), MODELS.autumn_tree.clone()],
            building: solid(windmill),
            sails: Some(solid(sails)),
            offshore: solid(boat),
            islet: MODELS.island.clone(),
            add_plant: add_meadow_plant,
        },
        Dressing {
            trees: [solid(|mesh| palm(mesh, Vec3::ZERO, 1.0)), solid(coral)],
            building: solid(lighthouse),
            sails: None,
            offshore: solid(sea_arch),
            islet: far(atoll),
            add_plant: add_beach_plant,
        },
        Dressing {
            trees: [solid(pine), solid(|mesh| crystals(mesh, 1.0))],
            building: solid(lodge),
            sails: None,
            offshore: solid(iceberg),
            islet: far(mountains),
            add_plant: add_snow_plant,
        },
        Dressing {
            trees: [solid(lantern), solid(|mesh| tree(mesh, Vec3::ZERO, ROSE2, ROSE3))],
            building: solid(|mesh| tower(mesh, Vec3::ZERO, 1.0)),
            sails: None,
            offshore: solid(|mesh| tower(mesh, Vec3::ZERO, 0.8)),
            islet: far(city),
            add_plant: add_night_plant,
        },
    ]
});

/// A round wall or roof between two heights, with its radius at each.
fn drum(mesh: &mut Builder, [bottom, top]: [f32; 2], [lower, upper]: [f32; 2], color: Color) {
    mesh.lathe(Vec3::ZERO, Vec3::Y, [14, 1], color, |along| vec2(lower, bottom).lerp(vec2(upper, top), along));
}

fn glowing(mesh: &mut Builder, add_shapes: impl FnOnce(&mut Builder)) {
    let finish = std::mem::replace(&mut mesh.finish, Material::Unlit);
    add_shapes(mesh);
    mesh.finish = finish;
}

fn add_tuft(mesh: &mut Builder, base: Vec3, height: f32, color: Color) {
    for way in spokes(4) {
        mesh.spike(base + way * 0.06, base + way * 0.26 + Vec3::Y * height, [0.07, 0.0], color);
    }
}

/// A flat flower or starfish.
fn add_star(mesh: &mut Builder, base: Vec3, radius: f32, [arms, heart]: [Color; 2]) {
    let middle = base + Vec3::Y * 0.05;
    for way in spokes(5) {
        let waist = middle + way * radius * 0.55;
        let side = way.cross(Vec3::Y) * radius * 0.3;
        mesh.polygon(&[middle, waist - side, middle + way * radius, waist + side], Vec3::Y, arms);
    }
    mesh.tile(middle + vec3(-0.2 * radius, 0.02, -0.2 * radius), Vec2::splat(0.4 * radius), heart);
}

fn add_meadow_plant(mesh: &mut Builder, base: Vec3, rng: &mut Rng) {
    if rng.chance(0.5) {
        add_tuft(mesh, base, rng.between(0.4, 0.7), LEAF2);
    } else {
        add_star(mesh, base, rng.between(0.22, 0.36), [rng.one_of([CREAM, CREAM, ROSE3, STEEL4]), GOLD1]);
    }
}

fn add_beach_plant(mesh: &mut Builder, base: Vec3, rng: &mut Rng) {
    match rng.below(5) {
        0 => add_star(mesh, base, rng.between(0.3, 0.45), [rng.one_of([ROSE2, NIGHT4]), ROSE3]),
        1 => mesh.ball(base, vec3(0.26, 0.16, 0.2), 6, Color::WHITE),
        _ => add_tuft(mesh, base, rng.between(0.4, 0.8), Color::hex(0x2fa896)),
    }
}

fn add_snow_plant(mesh: &mut Builder, base: Vec3, rng: &mut Rng) {
    match rng.below(5) {
        0 => mesh.ball(base, vec3(0.3, 0.2, 0.25), 5, STEEL2),
        1 | 2 => mesh.ball(base, vec3(0.7, 0.22, 0.5) * rng.between(0.6, 1.1), 7, Color::WHITE),
        _ => add_tuft(mesh, base, 0.45, LEAF1),
    }
}

fn add_night_plant(mesh: &mut Builder, base: Vec3, rng: &mut Rng) {
    match rng.below(5) {
        0 => {
            mesh.spike(base, base + Vec3::Y * 0.3, [0.06, 0.05], CREAM);
            glowing(mesh, |mesh| mesh.ball(base + Vec3::Y * 0.32, vec3(0.22, 0.11, 0.22), 6, SEA4));
        }
        1 => add_star(mesh, base, 0.26, [ROSE3, CREAM]),
        _ => add_tuft(mesh, base, 0.5, LEAF1),
    }
}

fn windmill(mesh: &mut Builder) {
    mesh.block(Vec3::Y * 0.6, vec3(2.95, 0.6, 2.95), STEEL3);
    drum(mesh, [1.2, 7.0], [2.6, 1.7], CREAM);
    drum(mesh, [7.0, 9.8], [2.2, 0.0], RED2);
    mesh.torus(Vec3::Y * 3.6, Vec3::Y, [2.35, 0.2], EARTH3);
    for way in spokes(4) {
        mesh.block(way * 1.75 + Vec3::Y * 5.2, vec3(0.36, 0.5, 0.36), SEA1);
        mesh.block(way * 2.1 + Vec3::Y * 2.1, vec3(0.5, 0.9, 0.5), EARTH2);
    }
}

fn sails(mesh: &mut Builder) {
    mesh.ball(Vec3::ZERO, Vec3::splat(0.5), 8, EARTH2);
    for way in [Vec3::X, Vec3::Y, Vec3::NEG_X, Vec3::NEG_Y] {
        let side = way.cross(Vec3::Z);
        mesh.spike(Vec3::Z * 0.2, way * 4.6 + Vec3::Z * 0.2, [0.14, 0.1], EARTH2);
        mesh.block(way * 2.9 + side * 0.6, way.abs() * 1.6 + side.abs() * 0.55 + Vec3::Z * 0.06, Color::WHITE);
    }
}

fn boat(mesh: &mut Builder) {
    mesh.ball(Vec3::Y * 0.2, vec3(1.4, 1.0, 3.2), 12, EARTH3);
    mesh.block(Vec3::Y * 1.1, vec3(0.8, 0.3, 1.5), EARTH5);
    mesh.spike(Vec3::Y, Vec3::Y * 7.4, [0.14, 0.1], EARTH2);
    for (height, width, color) in [(3.2, 1.9, CREAM), (5.6, 1.3, RED3)] {
        mesh.ball(vec3(0.0, height, 0.4), vec3(width, 1.25, 0.4), 10, color);
    }
}

fn palm(mesh: &mut Builder, base: Vec3, size: f32) {
    let crown = base + vec3(0.4, 3.9, 0.0) * size;
    mesh.ball(base, vec3(0.95, 0.5, 0.95) * size, 8, EARTH4);
    mesh.spike(base, crown, [0.4 * size, 0.22 * size], EARTH3);
    for way in spokes(7) {
        let bend = crown + (way * 1.1 + Vec3::Y * 0.4) * size;
        mesh.spike(crown, bend, [0.14 * size, 0.44 * size], LEAF3);
        mesh.spike(bend, crown + (way * 2.4 - Vec3::Y * 0.6) * size, [0.44 * size, 0.0], LEAF4);
    }
}

fn coral(mesh: &mut Builder) {
    mesh.ball(Vec3::ZERO, vec3(1.0, 0.6, 1.0), 8, ROSE1);
    for (index, way) in spokes(5).enumerate() {
        let elbow = way * 0.85 + Vec3::Y * 1.2;
        let tip = way + Vec3::Y * (2.0 + 0.6 * (index % 3) as f32);
        mesh.spike(Vec3::ZERO, elbow, [0.36, 0.3], NIGHT4);
        mesh.ball(elbow, Vec3::splat(0.31), 7, NIGHT4);
        mesh.spike(elbow, tip, [0.3, 0.24], NIGHT4);
        mesh.ball(tip, Vec3::splat(0.36), 7, ROSE3);
    }
}

fn lighthouse(mesh: &mut Builder) {
    mesh.block(Vec3::Y * 0.6, vec3(2.95, 0.6, 2.95), ROSE3);
    for band in 0..4 {
        let (bottom, radius) = (1.2 + 1.7 * band as f32, 2.3 - 0.25 * band as f32);
        drum(mesh, [bottom, bottom + 1.7], [radius, radius - 0.25], [Color::WHITE, SEA2][band % 2]);
    }
    mesh.ball(Vec3::Y * 8.0, vec3(1.9, 0.25, 1.9), 14, NIGHT2);
    glowing(mesh, |mesh| drum(mesh, [8.0, 9.4], [0.9, 0.9], LAMPLIGHT));
    drum(mesh, [9.4, 10.6], [1.4, 0.0], RED2);
}

fn sea_arch(mesh: &mut Builder) {
    mesh.torus(Vec3::Y * 0.6, Vec3::Z, [3.2, 1.2], ROSE2);
    mesh.ball(vec3(3.9, 0.3, 1.0), vec3(1.7, 1.5, 1.6), 8, ROSE3);
    palm(mesh, Vec3::Y * 4.9, 0.8);
}

fn atoll(mesh: &mut Builder) {
    mesh.ball(Vec3::ZERO, vec3(17.0, 2.0, 12.0), 12, EARTH5);
    mesh.spike(Vec3::ZERO, Vec3::Y * 11.0, [9.0, 2.5], ROSE2);
    mesh.ball(Vec3::Y * 11.0, vec3(2.8, 1.2, 2.8), 7, LEAF3);
    for base in [vec3(11.0, 1.0, 3.0), vec3(-11.0, 1.0, -2.0), vec3(-7.0, 1.0, 7.0)] {
        palm(mesh, base, 1.8);
    }
}

fn pine(mesh: &mut Builder) {
    mesh.spike(Vec3::ZERO, Vec3::Y, [0.4, 0.3], EARTH2);
    for (base, radius) in [(0.7, 1.5), (1.9, 1.2), (3.0, 0.85)] {
        mesh.spike(Vec3::Y * base, Vec3::Y * (base + 2.0), [radius, 0.0], LEAF2);
        mesh.spike(Vec3::Y * (base + 0.8), Vec3::Y * (base + 2.1), [radius * 0.66, 0.0], Color::WHITE);
    }
}

fn crystals(mesh: &mut Builder, size: f32) {
    let tips = spokes(4).map(|way| way * 0.9 + Vec3::Y * 1.5).chain([Vec3::Y * 2.8]);
    for (tip, color) in tips.zip([SEA3, SEA4].into_iter().cycle()) {
        mesh.spike(tip.with_y(0.0) * 0.4 * size, tip * size, [0.35 * size, 0.5 * size], color);
        mesh.spike(tip * size, tip * 1.35 * size, [0.5 * size, 0.0], Color::WHITE);
    }
}

fn lodge(mesh: &mut Builder) {
    for log in 0..5 {
        mesh.block(Vec3::Y * (0.35 + 0.7 * log as f32), vec3(2.85, 0.33, 2.85), [EARTH3, EARTH2][log % 2]);
    }
    drum(mesh, [3.4, 4.0], [4.3, 3.9], RED2);
    drum(mesh, [4.0, 7.0], [3.9, 0.0], Color::WHITE);
    mesh.block(vec3(1.5, 6.0, 0.0), vec3(0.45, 1.2, 0.45), STEEL2);
    for way in spokes(4) {
        glowing(mesh, |mesh| mesh.block(way * 2.3 + Vec3::Y * 1.8, vec3(0.62, 0.55, 0.62), LAMPLIGHT));
    }
}

fn iceberg(mesh: &mut Builder) {
    mesh.spike(Vec3::NEG_Y, Vec3::Y * 1.2, [4.6, 3.6], SEA4);
    mesh.spike(Vec3::Y * 1.2, Vec3::Y * 1.7, [3.6, 0.0], Color::WHITE);
    crystals(mesh, 2.0);
}

fn mountains(mesh: &mut Builder) {
    for (base, height) in [(Vec3::ZERO, 30.0), (vec3(14.0, 0.0, 6.0), 19.0), (vec3(-13.0, 0.0, -4.0), 22.0)] {
        let snow_line = base + Vec3::Y * height * 0.5;
        mesh.spike(base, snow_line, [height * 0.6, height * 0.3], STEEL2);
        mesh.spike(snow_line, base + Vec3::Y * height, [height * 0.3, 0.0], Color::WHITE);
    }
}

fn lantern(mesh: &mut Builder) {
    mesh.block(Vec3::Y * 0.3, vec3(0.85, 0.3, 0.85), STEEL2);
    mesh.block(Vec3::Y * 1.3, vec3(0.28, 0.8, 0.28), STEEL3);
    mesh.block(Vec3::Y * 2.1, vec3(0.6, 0.1, 0.6), RED1);
    mesh.spike(Vec3::Y * 3.4, Vec3::Y * 4.0, [0.85, 0.0], RED2);
    glowing(mesh, |mesh| mesh.ball(Vec3::Y * 2.8, vec3(0.72, 0.68, 0.72), 10, LAMPLIGHT));
}

fn tower(mesh: &mut Builder, base: Vec3, size: f32) {
    mesh.block(base + Vec3::Y * 0.6 * size, vec3(2.95, 0.6, 2.95) * size, STEEL2);
    for storey in 0..3 {
        let floor = base + Vec3::Y * (1.2 + 2.9 * storey as f32) * size;
        let half = (2.1 - 0.45 * storey as f32) * size;
        let middle = floor + Vec3::Y * size;
        mesh.block(middle, vec3(half, size, half), NIGHT2);
        mesh.spike(middle + Vec3::Y * size, middle + Vec3::Y * 2.8 * size, [half * 1.9, 0.0], RED2);
        for way in spokes(4) {
            glowing(mesh, |mesh| mesh.block(middle + way * half * 0.55, vec3(half, size, half) * 0.5, LAMPLIGHT));
        }
    }
}

fn city(mesh: &mut Builder) {
    mesh.ball(Vec3::ZERO, vec3(18.0, 4.0, 13.0), 10, NIGHT2);
    for (base, size) in [(vec3(0.0, 3.0, 0.0), 2.2), (vec3(11.0, 2.0, 3.0), 1.3), (vec3(-10.0, 2.0, -3.0), 1.5)] {
        tower(mesh, base, size);
    }
}
