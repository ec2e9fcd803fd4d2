//! The ground of a tour's map, in chunks that are built near the snakes.

use super::meshes::{MESHES, spokes};
use super::theme::{THEMES, Theme};
use crate::map::{APPLE, CELL, CELLS, Cell, DIRECTIONS, GOAL, Ground, MINE, Map, Prop, WALL};
use crate::view::land::{CHUNK_CELLS, CHUNK_RADIUS, draw_trees, is_dark_square};
use crate::view::land_shapes::{SEA_LEVEL, add_ramp, at_height};
use crate::view::models::MODELS;
use quintet_core::color::palette::*;
use quintet_core::space::{Builder, Instance, Material, Mesh, Stage};
use quintet_core::{Color, IVec2, Quat, Rng, Vec2, Vec3, tile_grid};
use std::collections::BTreeMap;
use std::sync::Arc;

const ICE: Color = Color::hex(0x84dcec);
/// How much darker every second square is.
const CHECKER_SHADE: f32 = 0.06;
const TUFT_CHANCE: f32 = 0.14;
const FLOWER_CHANCE: f32 = 0.06;

struct Chunk {
    mesh: Arc<Mesh>,
    walls: Vec<Instance>,
    trees: Vec<Instance>,
    /// The cells that have something which moves or changes.
    lively: Vec<(IVec2, Cell)>,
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
        Ground::Fan => Some(STEEL1),
        Ground::Current(_) => Some(SEA2.mix(SEA3, 0.4)),
    }
}

/// The height of the land. A wall stands on the highest floor beside it, and one with no floor beside it is left out.
fn land_height(map: &Map, coords: IVec2) -> Option<f32> {
    let cell = map.get(coords).filter(|cell| !matches!(cell.ground, Ground::Sea | Ground::Raft(_)))?;
    if !cell.has(WALL) {
        return Some(cell.floor());
    }
    let neighbors = tile_grid::cells(coords - 1, coords + 1).filter_map(|near| map.get(near));
    neighbors.filter(|near| !near.has(WALL)).map(Cell::floor).reduce(f32::max)
}

/// Adds bands of rock under a scalloped lip, and foam where they meet the sea.
fn add_cliff(mesh: &mut Builder, center: Vec2, outward: Vec2, [bottom, top]: [f32; 2], theme: &Theme, rng: &mut Rng) {
    let normal = at_height(outward, 0.0);
    let point =
        |along: f32, height: f32, out: f32| at_height(center + outward * (1.0 + out) + outward.perp() * along, height);
    let [light, dark] = theme.rock;
    for band in 0..(top - bottom).round() as u32 {
        let high = top - band as f32;
        let color = light.mix(dark, 0.45 * (band % 2) as f32 + 0.2 * rng.unit());
        let corners = [(-1.0, high - 1.0), (1.0, high - 1.0), (1.0, high), (-1.0, high)];
        mesh.polygon(&corners.map(|(along, height)| point(along, height, 0.0)), normal, color);
    }
    for middle in [-0.5, 0.5] {
        let flap: [(f32, f32); 6] = [(-0.5, 0.0), (-0.5, 0.25), (-0.25, 0.45), (0.25, 0.45), (0.5, 0.25), (0.5, 0.0)];
        mesh.polygon(&flap.map(|(along, depth)| point(middle + along, top - depth, 0.03)), normal, theme.trim);
    }
    if bottom == SEA_LEVEL {
        let foam = [(-1.0, 0.0), (1.0, 0.0), (1.3, 0.4), (0.0, 0.7), (-1.3, 0.4)];
        mesh.polygon(&foam.map(|(along, out)| point(along, SEA_LEVEL + 0.05, out)), Vec3::Y, SEA4);
    }
}

fn maybe_add_plant(mesh: &mut Builder, base: Vec3, theme: &Theme, rng: &mut Rng) {
    if rng.chance(TUFT_CHANCE) {
        for way in spokes(3) {
            mesh.spike(base, base + way * 0.22 + Vec3::Y * 0.42, [0.07, 0.0], theme.trim);
        }
    } else if rng.chance(FLOWER_CHANCE) {
        for way in spokes(5) {
            mesh.tile(base + way * 0.16 + Vec3::Y * 0.03, Vec2::splat(0.16), theme.flower);
        }
    }
}

impl Chunk {
    fn new(map: &Map, first: IVec2) -> Self {
        let theme = &THEMES[map.layout.world];
        let mut mesh = Builder::new(Material::Matte);
        let mut walls = Vec::new();
        let mut trees = Vec::new();
        let mut lively = Vec::new();
        for coords in tile_grid::cells(first, first + CHUNK_CELLS - 1) {
            let Some(cell) = map.get(coords) else { continue };
            let is_moving = matches!(cell.ground, Ground::Fan | Ground::Current(_) | Ground::Raft(_));
            if is_moving || cell.has(APPLE | MINE | GOAL) || cell.prop != Prop::None {
                lively.push((coords, cell));
            }
            let Some((height, color)) = land_height(map, coords).zip(top_color(cell, theme)) else { continue };
            let center = CELLS.center(coords);
            let mut rng = Rng::at(coords, 0);
            let shade = if is_dark_square(coords) { CHECKER_SHADE } else { 0.0 };
            mesh.tile(at_height(center - CELL / 2.0, height), Vec2::splat(CELL), color.mix(NIGHT2, shade));
            for direction in DIRECTIONS {
                let below = land_height(map, coords + direction).unwrap_or(SEA_LEVEL);
                if below < height {
                    add_cliff(&mut mesh, center, direction.as_vec2(), [below, height], theme, &mut rng);
                }
            }
            let base = at_height(center, height);
            if cell.has(WALL) && DIRECTIONS.iter().any(|&direction| map.has(coords + direction, WALL)) {
                walls.push(Instance::new(base, Quat::IDENTITY, 1.0));
            } else if cell.has(WALL) {
                trees.push(Instance::new(base, Quat::from_rotation_y(rng.unit() * 6.0), rng.between(1.0, 1.25)));
            } else if let Some(uphill) = cell.uphill() {
                add_ramp(&mut mesh, map, coords, cell, uphill);
            } else if cell.ground == Ground::Plain {
                let root = at_height(center + rng.scatter(0.6), height);
                maybe_add_plant(&mut mesh, root, theme, &mut rng);
            }
        }
        Self { mesh: mesh.plain(), walls, trees, lively }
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
            let first = (middle - CHUNK_RADIUS).max(IVec2::ZERO);
            let last = (middle + CHUNK_RADIUS).min(map.size / CHUNK_CELLS);
            for key in tile_grid::cells(first, last) {
                self.chunks.entry(key.to_array()).or_insert_with(|| Chunk::new(map, key * CHUNK_CELLS));
            }
        }
    }

    pub fn lively_cells(&self) -> impl Iterator<Item = (IVec2, Cell)> {
        self.chunks.values().flat_map(|chunk| &chunk.lively).copied()
    }

    pub fn draw(&self, stage: &mut Stage, world: usize) {
        for chunk in self.chunks.values() {
            stage.add(&chunk.mesh, [Instance::IN_PLACE]);
        }
        stage.add(&MODELS.wall, self.chunks.values().flat_map(|chunk| &chunk.walls).copied());
        draw_trees(stage, &MESHES.trees[world], self.chunks.values().flat_map(|chunk| &chunk.trees));
    }
}
