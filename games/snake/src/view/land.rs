//! The ground, merged into chunks that are built as the snake comes near and dropped as it leaves.

use super::models::MODELS;
use crate::THING_HEIGHT;
use crate::map::{APPLE, CELL, CELLS, Cell, GOAL, MINE, Map, RAMPS, WALL, WALL_HEIGHT, WAYS};
use quintet_core::color::palette::*;
use quintet_core::space::{Builder, Finish, Instance, Mesh, Stage};
use quintet_core::{Color, IVec2, Quat, Rng, Vec2, Vec3, Vec3Swizzles, lattice, math, vec2, vec3};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The height of the sea.
pub const SEA: f32 = -2.0;
/// The two colours of each level's chequer.
pub const FLOORS: [[Color; 2]; 4] = [
    [Color::hex(0x72b356), Color::hex(0x65aa54)],
    [Color::hex(0xb4d86e), Color::hex(0xa3cf65)],
    [Color::hex(0xf3d9a4), Color::hex(0xebc892)],
    [Color::hex(0xffc4bd), Color::hex(0xffadae)],
];
pub const CLIFF: Color = EARTH3;
const LIPS: [Color; 4] = [LEAF3, LEAF3, EARTH4, ROSE2];
/// The cells a side of a chunk, and the chunks each way round the snake's that are kept.
const CHUNK: i32 = 12;
const REACH: i32 = 5;
/// The cells of shore beyond anything that the snake can reach.
const SHORE: i32 = 3;

struct Chunk {
    ground: Arc<Mesh>,
    ramps: Arc<Mesh>,
    walls: Vec<Instance>,
    /// Each with which of the two kinds it is.
    trees: Vec<(usize, Instance)>,
    /// Apples, mines and goals: the cell, its flags and the thing's middle.
    things: Vec<(IVec2, u8, Vec3)>,
}

#[derive(Default)]
pub struct Land(BTreeMap<[i32; 2], Chunk>);

fn is_open(map: &Map, place: IVec2) -> bool {
    map.get(place).is_some_and(|cell| !cell.has(WALL))
}

/// The height of the land at a place. Deep inside walls, and beyond the map, it is a ragged shore and then sea.
fn height(map: &Map, place: IVec2) -> Option<f32> {
    let near = |reach: i32| {
        lattice::cells(place - reach, place + reach)
            .filter(|at| is_open(map, *at))
            .filter_map(|at| map.get(at))
            .map(Cell::floor)
            .reduce(f32::max)
    };
    match map.get(place) {
        Some(cell) if !cell.has(WALL) => Some(cell.floor()),
        cell => near(1)
            .map(|floor| floor.max(cell.map_or(0.0, Cell::floor)))
            .or_else(|| near(SHORE + Rng::at(place >> 1, 7).below(2) as i32).map(|floor| (floor - CELL).max(0.0))),
    }
}

fn point(at: Vec2, height: f32) -> Vec3 {
    at.extend(height).xzy()
}

impl Chunk {
    fn new(map: &Map, first: IVec2) -> Self {
        let mut ground = Builder::new(Finish::Matte);
        let mut ramps = Builder::new(Finish::Matte);
        let (mut walls, mut trees, mut things) = (Vec::new(), Vec::new(), Vec::new());
        let heights: Vec<Option<f32>> =
            lattice::cells(first - 1, first + CHUNK).map(|place| height(map, place)).collect();
        let height = |place: IVec2| heights[((place - first + 1) * IVec2::new(1, CHUNK + 2)).element_sum() as usize];
        for (place, top) in lattice::cells(first, first + CHUNK - 1).filter_map(|place| Some((place, height(place)?))) {
            let center = CELLS.center(place);
            let mut rng = Rng::at(place, 0);
            let level = ((top / CELL) as usize).min(3);
            ground.tile(point(center - 1.0, top), Vec2::splat(CELL), FLOORS[level][(place.element_sum() & 1) as usize]);
            for way in WAYS {
                cliff(&mut ground, center, way.as_vec2(), [height(place + way).unwrap_or(SEA), top], &mut rng);
            }
            let borders = lattice::cells(place - 1, place + 1).any(|at| is_open(map, at));
            match map.get(place) {
                Some(cell) if !cell.has(WALL) => {
                    if let Some(way) = cell.uphill() {
                        ramp(&mut ramps, map, place, cell, way);
                    }
                    things.extend(cell.has(APPLE | MINE | GOAL).then_some((
                        place,
                        cell.things,
                        point(center, cell.surface(Vec2::splat(0.5)) + THING_HEIGHT),
                    )));
                    plant(&mut ground, point(center + rng.scatter(0.7), top), level, &mut rng);
                }
                Some(_) if borders => {
                    let courses = ((map.wall_top(place) - top) / WALL_HEIGHT).round() as u32;
                    let turned = Quat::from_rotation_y(std::f32::consts::FRAC_PI_2 * (place.element_sum() & 1) as f32);
                    walls
                        .extend((0..courses).map(|course| {
                            Instance::new(point(center, top + course as f32 * WALL_HEIGHT), turned, 1.0)
                        }));
                }
                None if borders => WAYS
                    .into_iter()
                    .filter(|way| map.get(place + way).is_some())
                    .for_each(|way| fence(&mut ground, point(center, top), way.as_vec2())),
                _ if rng.chance(0.11) => {
                    let instance = Instance::new(
                        point(center, top),
                        Quat::from_rotation_y(rng.unit() * 6.0),
                        rng.between(0.95, 1.35),
                    );
                    trees.push((rng.chance(0.2 + 0.2 * level as f32).into(), instance));
                }
                _ => plant(&mut ground, point(center, top), level, &mut rng),
            }
        }
        Self { ground: ground.plain(), ramps: ramps.plain(), walls, trees, things }
    }
}

/// Bricks under a scalloped lip, on one side of a cell. At the sea there is foam.
fn cliff(it: &mut Builder, center: Vec2, way: Vec2, [bottom, top]: [f32; 2], rng: &mut Rng) {
    if bottom >= top {
        return;
    }
    let normal = point(way, 0.0);
    let at = |along: f32, height: f32, out: f32| point(center + way * (1.0 + out) + way.perp() * along, height);
    let mut panel = |[left, right]: [f32; 2], [low, high]: [f32; 2], out, color| {
        it.polygon(&[at(left, low, out), at(right, low, out), at(right, high, out), at(left, high, out)], normal, color)
    };
    panel([-1.0, 1.0], [bottom, top], 0.0, EARTH1.mix(EARTH2, 0.6));
    for course in 0..((top - bottom) * 1.5).round() as u32 {
        let (high, joints): (f32, &[f32]) =
            (top - course as f32 / 1.5, if course % 2 == 0 { &[-1.04, -0.5, 0.5, 1.04] } else { &[-1.0, 0.0, 1.0] });
        for brick in joints.windows(2) {
            panel([brick[0] + 0.04, brick[1] - 0.04], [high - 0.6, high], 0.02, CLIFF.mix(EARTH4, rng.unit() * 0.3));
        }
    }
    for middle in [-0.667, 0.0, 0.667] {
        let scallop = [(-0.334, 0.0), (-0.334, 0.24), (-0.17, 0.38), (0.17, 0.38), (0.334, 0.24), (0.334, 0.0)]
            .map(|(along, drop)| at(middle + along, top - drop, drop.min(0.05)));
        it.polygon(&scallop, normal, LIPS[((top / CELL) as usize).min(3)]);
    }
    if bottom == SEA {
        it.polygon(
            &[(-1.0, 0.0), (1.0, 0.0), (1.3, 0.4), (0.0, 0.6), (-1.3, 0.4)]
                .map(|(along, out)| at(along, SEA + 0.05, out)),
            Vec3::Y,
            SEA4,
        );
    }
}

/// A slope with chevrons, and a rail on each open side.
fn ramp(it: &mut Builder, map: &Map, place: IVec2, cell: Cell, uphill: IVec2) {
    let way = uphill.as_vec2();
    let at = |along: f32, across: f32, lift: f32| {
        let offset = way * along + way.perp() * across;
        point(CELLS.center(place) + offset, cell.surface(offset / CELL + 0.5) + lift)
    };
    let foot = |along, across| at(along, across, 0.0).with_y(cell.floor());
    let normal = (at(1.0, 0.0, 0.0) - at(-1.0, 0.0, 0.0)).cross(point(-way.perp(), 0.0)).normalize();
    it.polygon(&[at(-1.0, -1.0, 0.01), at(-1.0, 1.0, 0.01), at(1.0, 1.0, 0.01), at(1.0, -1.0, 0.01)], normal, SEA2);
    it.polygon(&[foot(1.0, -1.0), foot(1.0, 1.0), at(1.0, 1.0, 0.0), at(1.0, -1.0, 0.0)], point(way, 0.0), SEA1);
    for side in [-1.0, 1.0] {
        it.polygon(
            &[at(0.65, 0.0, 0.03), at(0.0, side * 0.8, 0.03), at(-0.55, side * 0.8, 0.03), at(0.1, 0.0, 0.03)],
            normal,
            SEA4,
        );
        if map
            .get(place + uphill.perp() * side as i32)
            .is_none_or(|beside| beside.things & RAMPS != cell.things & RAMPS)
        {
            it.polygon(
                &[foot(-1.0, side), foot(1.0, side), at(1.0, side, 0.0), at(-1.0, side, 0.0)],
                point(way.perp() * side, 0.0),
                SEA1,
            );
            it.spike(at(-1.0, side, 0.08), at(1.0, side, 0.08), [0.15, 0.15], STEEL4);
        }
    }
}

/// What marks the map's edge where no wall does.
fn fence(it: &mut Builder, center: Vec3, inward: Vec2) {
    let (edge, along) = (center + point(inward * 0.85, 0.0), point(inward.perp(), 0.0));
    it.block(edge + Vec3::Y * 0.65, vec3(0.15, 0.65, 0.15), EARTH3);
    for height in [0.5, 1.0] {
        it.spike(edge - along + Vec3::Y * height, edge + along + Vec3::Y * height, [0.07, 0.07], EARTH4);
    }
}

/// Now and then, a tuft or a daisy.
fn plant(it: &mut Builder, foot: Vec3, level: usize, rng: &mut Rng) {
    let round = |count: u32, radius: f32, height: f32| {
        (0..count).map(move |i| {
            foot + point(Vec2::from_angle(i as f32 * std::f32::consts::TAU / count as f32) * radius, height)
        })
    };
    if level < 2 && rng.chance(0.25) {
        for tip in round(4, 0.24, 0.42) {
            it.spike(foot.lerp(tip.with_y(foot.y), 0.3), tip, [0.06, 0.0], LEAF2);
        }
    } else if rng.chance(0.08) {
        for petal in round(5, 0.14, 0.03) {
            it.tile(petal - point(Vec2::splat(0.07), 0.0), vec2(0.14, 0.14), CREAM);
        }
        it.tile(foot + vec3(-0.06, 0.05, -0.06), vec2(0.12, 0.12), GOLD1.mix(RED3, math::smooth(rng.unit())));
    }
}

impl Land {
    pub fn follow(&mut self, map: &Map, head: Vec2) {
        let middle = CELLS.at(head).div_euclid(IVec2::splat(CHUNK));
        self.0.retain(|key, _| (IVec2::from(*key) - middle).abs().max_element() <= REACH + 1);
        for key in lattice::cells((middle - REACH).max(IVec2::NEG_ONE), (middle + REACH).min(map.size / CHUNK + 1)) {
            self.0.entry(key.to_array()).or_insert_with(|| Chunk::new(map, key * CHUNK));
        }
    }

    pub fn things(&self) -> impl Iterator<Item = &(IVec2, u8, Vec3)> {
        self.0.values().flat_map(|chunk| &chunk.things)
    }

    pub fn draw(&self, stage: &mut Stage, hide_walls: bool, hide_ramps: bool) {
        for chunk in self.0.values() {
            stage.add(&chunk.ground, [Instance::IN_PLACE]);
            stage.add(&chunk.ramps, (!hide_ramps).then_some(Instance::IN_PLACE));
        }
        stage.add(&MODELS.wall, self.0.values().filter(|_| !hide_walls).flat_map(|chunk| chunk.walls.iter().copied()));
        for (kind, mesh) in MODELS.trees.iter().enumerate() {
            // A tree that the camera is in would fill the view.
            let eye = stage.eye();
            let trees = self
                .0
                .values()
                .flat_map(|chunk| &chunk.trees)
                .filter(|(of, tree)| *of == kind && (tree.at() + Vec3::Y * 3.5).distance(eye) > 7.5);
            stage.add(mesh, trees.map(|(_, tree)| *tree));
        }
    }
}
