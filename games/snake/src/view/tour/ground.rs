//! The ground of a tour's map, in chunks that are built near the snakes.

use super::dressing::{DRESSINGS, HUB};
use super::theme::{THEMES, Theme};
use crate::map::{APPLE, CELL, CELLS, Cell, DIRECTIONS, GOAL, Ground, MINE, Map, Prop, WALL};
use crate::view::land::{CHUNK_CELLS, CHUNK_RADIUS, chunks_round, draw_trees, is_dark_square};
use crate::view::land_shapes::{SEA_LEVEL, add_cliff, add_ramp, at_height};
use crate::view::models::MODELS;
use quintet_core::color::palette::*;
use quintet_core::space::{Builder, Instance, Material, Mesh, Stage};
use quintet_core::{Color, IVec2, Quat, Rng, Vec2, Vec3, Vec3Swizzles, ivec2, math, tile_grid};
use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::sync::Arc;

const ICE: Color = Color::hex(0x8fe4f0);
const CURRENT: Color = Color::hex(0x4fd0cc);
/// How much darker every second square is.
const CHECKER_SHADE: f32 = 0.06;
/// Patches are about this many cells wide, and this much of the theme's colour is in their middles.
const PATCH_CELLS: i32 = 6;
const PATCH_STRENGTH: f32 = 0.38;
const PATCH_SEED: u64 = 3;
/// Each cell has this many tries at a plant, which are likelier in a patch.
const PLANT_TRIES: u32 = 3;
const PLANT_CHANCE: [f32; 2] = [0.03, 0.4];
const RIM_WIDTH: f32 = 0.4;
const GLINT_CHANCE: f32 = 0.2;
const RARE_TREE_CHANCE: f32 = 0.3;
/// Something stands in a chunk's sea only if there is no land within this many cells.
const OFFSHORE_CELLS: i32 = 6;
const OFFSHORE_CHANCE: f32 = 0.55;
/// A building sinks out of the way, by up to this depth, as it comes between the camera and the head.
const SINKING_DEPTH: f32 = 4.5;
const SINKING_DISTANCES: [f32; 2] = [3.5, 6.5];
/// A tree does the same by shrinking, to this share of its size.
const SHRUNK_SHARE: f32 = 0.45;
const SHRINKING_DISTANCES: [f32; 2] = [2.5, 4.5];
/// Only what stands at least this far behind the head can hide it.
const HIDING_GAP: f32 = 3.0 * CELL;

struct Tree {
    base: Vec3,
    facing: Quat,
    size: f32,
}

#[derive(Default)]
struct Objects {
    walls: Vec<Instance>,
    trees: [Vec<Tree>; 2],
    buildings: Vec<Vec3>,
    offshore: Option<Instance>,
    /// The cells that have something which moves or changes.
    animated: Vec<(IVec2, Cell)>,
}

struct Chunk {
    mesh: Arc<Mesh>,
    objects: Objects,
}

#[derive(Default)]
pub struct Landscape {
    chunks: BTreeMap<[i32; 2], Chunk>,
}

/// The colour of a cell from above, or `None` for sea.
pub fn top_color(cell: Cell, theme: &Theme) -> Option<Color> {
    match cell.ground {
        Ground::Sea | Ground::Raft(_) => None,
        Ground::Plain => Some(theme.floor(cell.level)),
        Ground::Ice => Some(ICE),
        Ground::Fan => Some(GOLD1),
        Ground::Current(_) => Some(CURRENT),
    }
}

fn square(middle: IVec2, radius: i32) -> impl Iterator<Item = IVec2> {
    tile_grid::cells(middle - radius, middle + radius)
}

/// The height of the land. A wall stands on the highest floor near it, and one with no floor near it is left out.
fn land_height(map: &Map, coords: IVec2) -> Option<f32> {
    let cell = map.get(coords).filter(|cell| !matches!(cell.ground, Ground::Sea | Ground::Raft(_)))?;
    if !cell.has(WALL) {
        return Some(cell.floor());
    }
    let highest_within = |radius: i32| {
        let cells = square(coords, radius).filter_map(|near| map.get(near));
        cells.filter(|near| !near.has(WALL)).map(Cell::floor).reduce(f32::max)
    };
    highest_within(1).or_else(|| highest_within(2))
}

/// Whether a cell is the middle of a square of nine walls that has no other wall round it.
fn is_building(map: &Map, middle: IVec2) -> bool {
    square(middle, 2).all(|coords| map.has(coords, WALL) == ((coords - middle).abs().max_element() <= 1))
}

/// How far a cell is inside a patch, from 0 to 1. This is value noise with a soft threshold.
fn patchiness(coords: IVec2) -> f32 {
    let corner = coords.div_euclid(IVec2::splat(PATCH_CELLS));
    let within = (coords - corner * PATCH_CELLS).as_vec2() / PATCH_CELLS as f32;
    let value = |x: i32, y: i32| Rng::at(corner + ivec2(x, y), PATCH_SEED).unit();
    let [near, far] = [0, 1].map(|y| math::lerp(value(0, y), value(1, y), within.x));
    math::smooth((math::lerp(near, far, within.y) - 0.5) * 5.0)
}

/// A cliff that faces away from the camera cannot be seen, so a line along its top shows the drop.
fn add_rim(mesh: &mut Builder, center: Vec2, outward: Vec2, height: f32, color: Color) {
    let corners = [(1.0, -1.0), (1.0, 1.0), (1.0 - RIM_WIDTH, 1.0), (1.0 - RIM_WIDTH, -1.0)];
    let point = |(out, along): (f32, f32)| at_height(center + outward * out + outward.perp() * along, height + 0.02);
    mesh.polygon(&corners.map(point), Vec3::Y, color);
}

fn add_shallows(mesh: &mut Builder, map: &Map, coords: IVec2, theme: &Theme) {
    let has_land_within = |radius: &i32| square(coords, *radius).any(|near| land_height(map, near).is_some());
    if let Some(distance) = (1..=2).find(has_land_within) {
        let color = theme.shallows.mix(theme.hour.sea, 0.5 * (distance - 1) as f32);
        mesh.tile(at_height(CELLS.bounds(coords).min, SEA_LEVEL + 0.03), Vec2::splat(CELL), color);
    }
}

/// Adds the top and the cliffs of one cell.
fn add_land(mesh: &mut Builder, map: &Map, coords: IVec2, height: f32, color: Color, rng: &mut Rng) {
    let theme = &THEMES[map.layout.world];
    let center = CELLS.center(coords);
    let shade = if is_dark_square(coords) { CHECKER_SHADE } else { 0.0 };
    mesh.tile(at_height(center - CELL / 2.0, height), Vec2::splat(CELL), color.mix(NIGHT2, shade));
    for direction in DIRECTIONS {
        let below = land_height(map, coords + direction).unwrap_or(SEA_LEVEL);
        let is_ramp_top = map.get(coords + direction).and_then(Cell::uphill) == Some(-direction);
        add_cliff(mesh, center, direction.as_vec2(), [below, height], theme.rock, rng);
        if below < height && !is_ramp_top {
            add_rim(mesh, center, direction.as_vec2(), height, theme.rim);
        }
    }
}

/// Adds what lies on a cell's floor: a ramp, plants, or a glint on ice.
fn add_surface(mesh: &mut Builder, map: &Map, coords: IVec2, cell: Cell, rng: &mut Rng) {
    let center = CELLS.center(coords);
    if let Some(uphill) = cell.uphill() {
        add_ramp(mesh, map, coords, cell, uphill);
    } else if cell.ground == Ground::Plain {
        let chance = math::lerp(PLANT_CHANCE[0], PLANT_CHANCE[1], patchiness(coords));
        for _ in 0..PLANT_TRIES {
            if rng.chance(chance) {
                let root = at_height(center + rng.scatter(0.7), cell.floor());
                (DRESSINGS[map.layout.world].add_plant)(mesh, root, rng);
            }
        }
    } else if cell.ground == Ground::Ice && rng.chance(GLINT_CHANCE) {
        let corners = [(-0.8, -0.7), (-0.6, -0.7), (0.8, 0.7), (0.6, 0.7)];
        let corners = corners.map(|corner| at_height(center + Vec2::from(corner), cell.floor() + 0.02));
        mesh.polygon(&corners, Vec3::Y, Color::WHITE);
    }
}

impl Objects {
    fn add_wall(&mut self, map: &Map, coords: IVec2, base: Vec3, rng: &mut Rng) {
        if let Some(middle) = square(coords, 1).find(|&middle| is_building(map, middle)) {
            if middle == coords {
                self.buildings.push(base);
            }
        } else if DIRECTIONS.iter().any(|&direction| map.has(coords + direction, WALL)) {
            self.walls.push(Instance::new(base, Quat::IDENTITY, 1.0));
        } else {
            let tree = Tree { base, facing: Quat::from_rotation_y(rng.unit() * TAU), size: rng.between(1.0, 1.35) };
            self.trees[usize::from(rng.chance(RARE_TREE_CHANCE))].push(tree);
        }
    }
}

fn place_offshore(map: &Map, first: IVec2) -> Option<Instance> {
    let mut rng = Rng::at(first, PATCH_SEED);
    let at = CELLS.center(first + CHUNK_CELLS / 2) + rng.scatter(CHUNK_CELLS as f32 / 2.0);
    let is_sea = |coords: IVec2| map.get(coords).is_none_or(|cell| cell.ground == Ground::Sea);
    let copy = Instance::new(at_height(at, SEA_LEVEL), Quat::from_rotation_y(rng.unit() * TAU), rng.between(0.7, 1.1));
    (rng.chance(OFFSHORE_CHANCE) && square(CELLS.at(at), OFFSHORE_CELLS).all(is_sea)).then_some(copy)
}

impl Chunk {
    fn new(map: &Map, first: IVec2) -> Self {
        let theme = &THEMES[map.layout.world];
        let mut mesh = Builder::new(Material::Matte);
        let mut objects = Objects { offshore: place_offshore(map, first), ..Objects::default() };
        for coords in tile_grid::cells(first, first + CHUNK_CELLS - 1) {
            let cell = map.get(coords).unwrap_or_default();
            let is_moving = matches!(cell.ground, Ground::Fan | Ground::Current(_) | Ground::Raft(_));
            if is_moving || cell.has(APPLE | MINE | GOAL) || cell.prop != Prop::None {
                objects.animated.push((coords, cell));
            }
            let Some((height, mut color)) = land_height(map, coords).zip(top_color(cell, theme)) else {
                add_shallows(&mut mesh, map, coords, theme);
                continue;
            };
            if cell.ground == Ground::Plain {
                color = color.mix(theme.patch, PATCH_STRENGTH * patchiness(coords));
            }
            let mut rng = Rng::at(coords, 0);
            add_land(&mut mesh, map, coords, height, color, &mut rng);
            if cell.has(WALL) {
                objects.add_wall(map, coords, at_height(CELLS.center(coords), height), &mut rng);
            } else {
                add_surface(&mut mesh, map, coords, cell, &mut rng);
            }
        }
        Self { mesh: mesh.plain(), objects }
    }
}

/// How much a thing is in the way of the camera, from 1 at the `near` distance from its line of sight to 0 at the `far`.
fn obstruction(base: Vec3, eye: Vec3, head: Vec3, [near, far]: [f32; 2]) -> f32 {
    let (direction, length) = (eye - head).xz().normalize_and_length();
    let along = (base - head).xz().dot(direction);
    let distance = base.xz().distance(head.xz() + direction * along.max(HIDING_GAP).min(length));
    math::smooth((far - distance) / (far - near))
}

/// Where a building is drawn. It never sinks so far that its cells look empty.
fn out_of_the_way(base: Vec3, eye: Vec3, head: Vec3) -> Vec3 {
    base - Vec3::Y * SINKING_DEPTH * obstruction(base, eye, head, SINKING_DISTANCES)
}

impl Tree {
    fn seen_from(&self, eye: Vec3, head: Vec3) -> Instance {
        let share = math::lerp(1.0, SHRUNK_SHARE, obstruction(self.base, eye, head, SHRINKING_DISTANCES));
        Instance::new(self.base, self.facing, self.size * share)
    }
}

impl Landscape {
    /// Builds the chunks that a head has come near to, and drops those that all have left behind.
    pub fn follow(&mut self, map: &Map, heads: &[Vec2]) {
        let chunk_of = |&head: &Vec2| CELLS.at(head).div_euclid(IVec2::splat(CHUNK_CELLS));
        let middles: Vec<IVec2> = heads.iter().map(chunk_of).collect();
        let is_near = |key: IVec2| middles.iter().any(|&middle| (key - middle).abs().max_element() <= CHUNK_RADIUS + 1);
        self.chunks.retain(|&key, _| is_near(key.into()));
        for &middle in &middles {
            // One more chunk on each side has the sea round the map.
            let first = (middle - CHUNK_RADIUS).max(IVec2::NEG_ONE);
            let last = (middle + CHUNK_RADIUS).min(map.size / CHUNK_CELLS + 1);
            for key in tile_grid::cells(first, last) {
                self.chunks.entry(key.to_array()).or_insert_with(|| Chunk::new(map, key * CHUNK_CELLS));
            }
        }
    }

    /// Drops the chunks that a changed cell shows in, so that they are built again.
    pub fn forget(&mut self, changed: IVec2) {
        for key in chunks_round(changed) {
            self.chunks.remove(&key.to_array());
        }
    }

    fn objects(&self) -> impl Iterator<Item = &Objects> {
        self.chunks.values().map(|chunk| &chunk.objects)
    }

    pub fn animated_cells(&self) -> impl Iterator<Item = (IVec2, Cell)> {
        self.objects().flat_map(|objects| &objects.animated).copied()
    }

    /// The feet of the commoner trees, which at night are lanterns.
    pub fn lamps(&self) -> impl Iterator<Item = Vec3> {
        self.objects().flat_map(|objects| &objects.trees[0]).map(|tree| tree.base)
    }

    pub fn draw(&self, stage: &mut Stage, world: usize, ground_tint: Color, head: Vec3, time: f32) {
        let dressing = &DRESSINGS[world];
        for chunk in self.chunks.values() {
            stage.add(&chunk.mesh, [Instance::IN_PLACE.tinted(ground_tint)]);
        }
        stage.add(&MODELS.wall, self.objects().flat_map(|objects| &objects.walls).copied());
        for (kind, mesh) in dressing.trees.iter().enumerate() {
            let trees = self.objects().flat_map(|objects| &objects.trees[kind]);
            let copies: Vec<Instance> = trees.map(|tree| tree.seen_from(stage.eye(), head)).collect();
            draw_trees(stage, mesh, copies.iter());
        }
        draw_trees(stage, &dressing.offshore, self.objects().flat_map(|objects| &objects.offshore));

        let bases = self.objects().flat_map(|objects| &objects.buildings);
        let bases: Vec<Vec3> = bases.map(|&base| out_of_the_way(base, stage.eye(), head)).collect();
        stage.add(&dressing.building, bases.iter().map(|&base| Instance::new(base, Quat::IDENTITY, 1.0)));
        if let Some(sails) = &dressing.sails {
            let turned = Quat::from_rotation_z(time * 0.012);
            stage.add(sails, bases.iter().map(|&base| Instance::new(base + HUB, turned, 1.0)));
        }
    }
}
