//! Draws the apples, the mines and the goals.

use super::land::Land;
use super::models::MODELS;
use crate::map::{APPLE, GOAL, MINE};
use crate::rules::Snake;
use quintet_core::space::{Instance, Stage};
use quintet_core::{Quat, Vec3, math};

/// Apples and mines that are farther than this from the head are not drawn.
const DRAW_DISTANCE: f32 = 95.0;
/// Up to this many goals are drawn as large gates. More would overlap, so they are drawn as small rings.
const MAX_GATES: usize = 3;

pub fn draw(stage: &mut Stage, land: &Land, game: &Snake, time: f32) {
    stage.add(&MODELS.apple, visible(land, game, APPLE).map(|at| apple(at, time)));
    stage.add(&MODELS.mine, visible(land, game, MINE).map(|at| mine(at, time)));
    draw_goals(stage, land);
}

/// The centres of the items with this flag that are near, not hidden and not yet gone.
pub fn visible(land: &Land, game: &Snake, flag: u8) -> impl Iterator<Item = Vec3> {
    let shown = flag & !game.hidden;
    land.items()
        .filter(move |item| item.cell.has(shown) && !game.is_emptied(item.coords))
        .map(|item| item.center)
        .filter(move |center| center.distance(game.head.at) < DRAW_DISTANCE)
}

/// An apple bobs and turns. Its position sets the phase, so that the apples do not all move together.
fn apple(at: Vec3, time: f32) -> Instance {
    let lift = 0.15 + 0.12 * math::wave(time + at.x * 7.0 + at.z * 5.0, 110.0);
    Instance::new(at + Vec3::Y * lift, Quat::from_rotation_y(time * 0.02 + at.z), 1.1)
}

fn mine(at: Vec3, time: f32) -> Instance {
    let pulsing_size = 0.95 + 0.04 * math::wave(time, 40.0);
    Instance::new(at - Vec3::Y * 0.1, Quat::from_rotation_y(time * 0.01 + at.x), pulsing_size)
}

fn draw_goals(stage: &mut Stage, land: &Land) {
    let goals: Vec<Vec3> = land.items().filter(|item| item.cell.has(GOAL)).map(|item| item.center).collect();
    let are_gates = goals.len() <= MAX_GATES;
    let size = if are_gates { 1.0 } else { 0.35 };
    let lift = if are_gates { 1.9 } else { 0.2 };
    let eye = stage.eye();
    let ring = |at: Vec3| {
        let facing_camera = Quat::from_rotation_y(math::atan2(eye.x - at.x, eye.z - at.z));
        Instance::new(at + Vec3::Y * lift, facing_camera, size)
    };
    let rings: Vec<Instance> = goals.into_iter().map(ring).collect();
    stage.add(&MODELS.ring, rings.iter().copied());
    if are_gates {
        stage.add(&MODELS.gate, rings);
    }
}
