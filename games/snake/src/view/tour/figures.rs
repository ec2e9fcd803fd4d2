//! The meshes of the creatures. Each faces along z, stands on the origin, and has a radius of about 1.

use super::meshes::spokes;
use crate::bestiary::Shape;
use crate::view::models::build;
use quintet_core::color::palette::*;
use quintet_core::space::{Builder, Material, Mesh};
use quintet_core::{Color, Vec3, vec3};
use std::sync::{Arc, LazyLock};

const SIDES: [f32; 2] = [-1.0, 1.0];
/// In the order of [`Shape`].
const SHAPES: [fn(&mut Builder); 9] = [lamb, crab, roller, frog, urchin, wasp, penguin, walrus, owl];

static FIGURES: LazyLock<[Arc<Mesh>; 9]> =
    LazyLock::new(|| SHAPES.map(|shape| build(Material::Glossy, shape).outlined()));
/// A boss wears this.
pub static CROWN: LazyLock<Arc<Mesh>> = LazyLock::new(|| build(Material::Glossy, crown).outlined());

pub fn of(shape: Shape) -> &'static Arc<Mesh> {
    &FIGURES[shape as usize]
}

/// `at` is the place of the left eye.
fn eyes(mesh: &mut Builder, at: Vec3, size: f32) {
    for side in SIDES {
        let eye = at * vec3(side, 1.0, 1.0);
        mesh.ball(eye, Vec3::splat(size), 10, Color::WHITE);
        mesh.ball(eye + Vec3::Z * size * 0.65, Vec3::splat(size * 0.5), 8, INK);
    }
}

fn crown(mesh: &mut Builder) {
    mesh.torus(Vec3::ZERO, Vec3::Y, [0.32, 0.08], GOLD2);
    for way in spokes(5) {
        mesh.spike(way * 0.3, way * 0.42 + Vec3::Y * 0.45, [0.12, 0.0], GOLD2);
    }
}

fn lamb(mesh: &mut Builder) {
    for way in spokes(6) {
        mesh.ball(way * 0.5 + Vec3::Y * 1.05, Vec3::splat(0.58), 8, CREAM);
    }
    mesh.ball(Vec3::Y * 1.45, Vec3::splat(0.6), 8, Color::WHITE);
    mesh.ball(vec3(0.0, 1.35, 1.05), vec3(0.4, 0.42, 0.45), 10, NIGHT3);
    for side in SIDES {
        mesh.ball(vec3(side * 0.5, 1.5, 0.95), vec3(0.28, 0.1, 0.14), 6, ROSE3);
        for z in [-0.4, 0.4] {
            mesh.spike(vec3(side * 0.4, 0.0, z), vec3(side * 0.4, 0.7, z), [0.12, 0.14], NIGHT2);
        }
    }
    eyes(mesh, vec3(0.19, 1.5, 1.35), 0.14);
}

fn crab(mesh: &mut Builder) {
    mesh.ball(Vec3::Y * 0.75, vec3(1.0, 0.6, 0.8), 14, RED3);
    mesh.ball(Vec3::Y * 0.55, vec3(0.85, 0.4, 0.74), 12, EARTH5);
    for side in SIDES {
        mesh.ball(vec3(side * 0.95, 0.95, 0.75), vec3(0.36, 0.32, 0.42), 10, RED2);
        for lift in [-0.14, 0.2] {
            mesh.spike(vec3(side * 0.95, 0.95 + lift, 0.95), vec3(side * 0.75, 1.0 + lift, 1.5), [0.18, 0.0], RED2);
        }
        for z in [-0.5, -0.1, 0.3] {
            mesh.spike(vec3(side * 0.8, 0.65, z), vec3(side * 1.35, 0.0, z * 1.4), [0.14, 0.04], RED2);
        }
    }
    eyes(mesh, vec3(0.3, 1.35, 0.5), 0.22);
}

/// It turns about its middle, so that is at the origin.
fn roller(mesh: &mut Builder) {
    mesh.ball(Vec3::ZERO, Vec3::splat(0.92), 14, STEEL1);
    mesh.torus(Vec3::ZERO, Vec3::X, [0.88, 0.12], RED3);
    for way in spokes(8) {
        for side in SIDES {
            let out = vec3(side * 0.5, way.x, way.z).normalize();
            mesh.spike(out * 0.8, out * 1.2, [0.17, 0.0], STEEL4);
        }
    }
}

fn frog(mesh: &mut Builder) {
    mesh.ball(Vec3::Y * 0.7, vec3(0.9, 0.68, 0.95), 14, ROSE1);
    mesh.ball(vec3(0.0, 0.5, 0.3), vec3(0.72, 0.45, 0.75), 12, ROSE3);
    for side in SIDES {
        mesh.ball(vec3(side * 0.85, 0.38, -0.35), vec3(0.34, 0.38, 0.55), 8, ROSE2);
        mesh.ball(vec3(side * 0.6, 0.1, 0.8), vec3(0.26, 0.1, 0.3), 8, GOLD1);
    }
    eyes(mesh, vec3(0.45, 1.35, 0.45), 0.3);
}

fn urchin(mesh: &mut Builder) {
    let middle = Vec3::Y * 0.8;
    mesh.ball(middle, Vec3::splat(0.75), 12, NIGHT1);
    for (count, lift) in [(9, 0.1), (6, 0.9), (3, 3.0)] {
        for way in spokes(count) {
            let out = way.with_y(lift).normalize();
            mesh.spike(middle + out * 0.6, middle + out * 1.35, [0.14, 0.0], RED3);
        }
    }
    eyes(mesh, vec3(0.25, 1.05, 0.62), 0.18);
}

fn wasp(mesh: &mut Builder) {
    for (z, size, color) in [(0.7, 0.55, NIGHT1), (0.0, 0.7, RED3), (-0.35, 0.72, NIGHT1), (-0.7, 0.62, RED3)] {
        mesh.ball(vec3(0.0, 1.4, z), Vec3::splat(size), 10, color);
    }
    mesh.spike(vec3(0.0, 1.3, -1.2), vec3(0.0, 1.0, -2.0), [0.2, 0.0], CREAM);
    for side in SIDES {
        mesh.ball(vec3(side * 0.95, 2.1, 0.0), vec3(0.85, 0.08, 0.4), 8, SEA4);
    }
    eyes(mesh, vec3(0.28, 1.6, 1.05), 0.24);
}

/// It slides on its belly.
fn penguin(mesh: &mut Builder) {
    mesh.ball(Vec3::Y * 0.68, vec3(0.72, 0.62, 1.15), 14, NIGHT2);
    mesh.ball(vec3(0.0, 0.45, 0.1), vec3(0.68, 0.45, 1.08), 12, Color::WHITE);
    mesh.ball(vec3(0.0, 1.0, 0.9), Vec3::splat(0.5), 10, NIGHT2);
    mesh.spike(vec3(0.0, 0.95, 1.3), vec3(0.0, 0.9, 1.9), [0.2, 0.0], GOLD1);
    for side in SIDES {
        mesh.ball(vec3(side * 0.9, 0.6, -0.1), vec3(0.55, 0.1, 0.3), 8, NIGHT1);
        mesh.ball(vec3(side * 0.3, 0.6, -1.25), vec3(0.2, 0.08, 0.3), 6, GOLD1);
    }
    eyes(mesh, vec3(0.24, 1.2, 1.22), 0.15);
}

fn walrus(mesh: &mut Builder) {
    mesh.ball(vec3(0.0, 0.7, -0.1), vec3(0.95, 0.75, 1.0), 16, EARTH3);
    mesh.ball(vec3(0.0, 1.35, 0.3), Vec3::splat(0.6), 14, EARTH3);
    mesh.ball(vec3(0.0, 1.38, 0.92), vec3(0.12, 0.08, 0.08), 6, INK);
    for side in SIDES {
        mesh.ball(vec3(side * 0.2, 1.2, 0.8), Vec3::splat(0.26), 10, EARTH5);
        mesh.spike(vec3(side * 0.22, 1.1, 0.92), vec3(side * 0.28, 0.3, 1.1), [0.11, 0.01], CREAM);
        mesh.ball(vec3(side * 0.9, 0.12, 0.4), vec3(0.45, 0.12, 0.3), 8, EARTH2);
    }
    eyes(mesh, vec3(0.24, 1.58, 0.72), 0.13);
}

fn owl(mesh: &mut Builder) {
    mesh.ball(Vec3::Y * 0.95, vec3(0.85, 0.95, 0.8), 16, SEA1);
    mesh.ball(vec3(0.0, 0.7, 0.3), vec3(0.6, 0.6, 0.58), 12, STEEL4);
    mesh.spike(vec3(0.0, 1.25, 0.7), vec3(0.0, 1.0, 1.05), [0.14, 0.0], GOLD1);
    for side in SIDES {
        mesh.ball(vec3(side * 0.85, 0.85, -0.1), vec3(0.22, 0.65, 0.5), 10, SEA2);
        mesh.spike(vec3(side * 0.45, 1.6, 0.1), vec3(side * 0.8, 2.2, 0.1), [0.22, 0.0], SEA2);
        mesh.torus(vec3(side * 0.33, 1.4, 0.66), Vec3::Z, [0.29, 0.05], GOLD2);
    }
    eyes(mesh, vec3(0.33, 1.4, 0.56), 0.28);
}
