//! The ground. A map can be too large to draw whole, so it is split into chunks, and only those near the snake are
//! built.

use super::colors::FLOORS;
use super::land_shapes::{Rock, SEA_LEVEL, add_cliff, add_fence, add_ramp, at_height, level_at, maybe_add_plant};
use super::models::MODELS;
use crate::map::{APPLE, CELL, CELLS, Cell, DIRECTIONS, GOAL, MINE, Map, RAMPS, WALL, WALL_HEIGHT};
use crate::rules::item_center;
use quintet_core::color::palette::{EARTH4, EARTH5};
use quintet_core::space::{Builder, Instance, Material, Mesh, Stage};
use quintet_core::{Color, IVec2, Quat, Rng, Vec2, Vec3, tile_grid};
use std::collections::BTreeMap;
use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

/// The width of a chunk, in cells.
pub const CHUNK_CELLS: i32 = 12;
/// This many chunks are built in each direction from the snake's chunk.
pub const CHUNK_RADIUS: i32 = 5;
/// The land extends at least this many cells beyond the open floor.
const SHORE_CELLS: i32 = 3;
const SHORE_SEED: u64 = 7;
/// The share of the shore's cells that have a tree.
const TREE_CHANCE: f32 = 0.11;
/// A tree next to the camera would fill the view, so trees whose crown is this near are not drawn.
const TREE_HIDING_DISTANCE: f32 = 7.5;
const TREE_CROWN_HEIGHT: f32 = 3.5;

/// A cell with an apple, a mine or a goal.
pub struct Item {
    pub coords: IVec2,
    pub cell: Cell,
    pub center: Vec3,
}

/// The parts of a chunk that are copies of shared models.
#[derive(Default)]
struct Objects {
    walls: Vec<Instance>,
    green_trees: Vec<Instance>,
    autumn_trees: Vec<Instance>,
    items: Vec<Item>,
}

struct Chunk {
    ground: Arc<Mesh>,
    ramps: Arc<Mesh>,
    /// The floor under the walls that are drawn as sea. The snake can drive on it while the walls are hidden.
    sandbanks: Arc<Mesh>,
    objects: Objects,
}

/// The chunks that are built, by their coordinates.
#[derive(Default)]
pub struct Land {
    chunks: BTreeMap<[i32; 2], Chunk>,
}

/// The cell at these coordinates, unless it is a wall or outside the map.
fn open_cell(map: &Map, coords: IVec2) -> Option<Cell> {
    map.get(coords).filter(|cell| !cell.has(WALL))
}

fn highest_floor_within(map: &Map, coords: IVec2, radius: i32) -> Option<f32> {
    let open_cells = tile_grid::cells(coords - radius, coords + radius).filter_map(|other| open_cell(map, other));
    open_cells.map(Cell::floor).reduce(f32::max)
}

/// The height of the land, or `None` for sea. Beyond the walls that border the open floor, there is a lower shore.
fn land_height(map: &Map, coords: IVec2) -> Option<f32> {
    if let Some(cell) = open_cell(map, coords) {
        return Some(cell.floor());
    }
    if let Some(floor) = highest_floor_within(map, coords, 1) {
        let own_floor = map.get(coords).map_or(0.0, Cell::floor);
        return Some(floor.max(own_floor));
    }
    // A random extra cell for each block of 2 by 2 makes the coast uneven.
    let shore_width = SHORE_CELLS + Rng::at(coords >> 1, SHORE_SEED).below(2) as i32;
    let floor = highest_floor_within(map, coords, shore_width)?;
    Some((floor - CELL).max(0.0))
}

/// The chunks whose shores, cliffs and ramps a cell can change.
pub fn chunks_round(coords: IVec2) -> impl Iterator<Item = IVec2> {
    let chunk_of = |coords: IVec2| coords.div_euclid(IVec2::splat(CHUNK_CELLS));
    tile_grid::cells(chunk_of(coords - SHORE_CELLS - 2), chunk_of(coords + SHORE_CELLS + 2))
}

pub fn is_dark_square(coords: IVec2) -> bool {
    coords.element_sum() % 2 != 0
}

impl Chunk {
    /// Builds the chunk whose top left cell is `first`.
    fn new(map: &Map, first: IVec2) -> Self {
        // A cliff depends on the neighbouring cell, so the heights include a border of one cell.
        let heights: Vec<Option<f32>> =
            tile_grid::cells(first - 1, first + CHUNK_CELLS).map(|coords| land_height(map, coords)).collect();
        let height_at = |coords: IVec2| {
            let local = coords - first + 1;
            heights[(local.y * (CHUNK_CELLS + 2) + local.x) as usize]
        };

        let mut ground = Builder::new(Material::Matte);
        let mut ramps = Builder::new(Material::Matte);
        let mut sandbanks = Builder::new(Material::Matte);
        let mut objects = Objects::default();
        for coords in tile_grid::cells(first, first + CHUNK_CELLS - 1) {
            let Some(height) = height_at(coords) else {
                if let Some(cell) = map.get(coords) {
                    let half_size = Vec3::new(CELL, cell.floor() - SEA_LEVEL, CELL) / 2.0;
                    let color = if is_dark_square(coords) { EARTH4 } else { EARTH5 };
                    sandbanks.block(at_height(CELLS.center(coords), SEA_LEVEL + half_size.y), half_size, color);
                }
                continue;
            };
            let center = CELLS.center(coords);
            let mut rng = Rng::at(coords, 0);
            let colors = FLOORS[level_at(height)];
            let color = if is_dark_square(coords) { colors.dark } else { colors.light };
            ground.tile(at_height(center - CELL / 2.0, height), Vec2::splat(CELL), color);
            for direction in DIRECTIONS {
                let neighbor_height = height_at(coords + direction).unwrap_or(SEA_LEVEL);
                add_cliff(
                    &mut ground,
                    center,
                    direction.as_vec2(),
                    [neighbor_height, height],
                    Rock::of_islands(height),
                    &mut rng,
                );
            }

            let base = at_height(center, height);
            if let Some(cell) = open_cell(map, coords) {
                if let Some(uphill) = cell.uphill() {
                    add_ramp(&mut ramps, map, coords, cell, uphill);
                }
                if cell.has(APPLE | MINE | GOAL) {
                    objects.items.push(Item { coords, cell, center: item_center(coords, cell) });
                }
                let plant_base = at_height(center + rng.scatter(0.7), height);
                maybe_add_plant(&mut ground, plant_base, &mut rng);
            } else if highest_floor_within(map, coords, 1).is_some() {
                // The cell borders the open floor, so the player must see a barrier on it.
                if map.has(coords, WALL) {
                    objects.add_wall(map, coords, base);
                } else {
                    add_fences(&mut ground, map, coords, base);
                }
            } else if rng.chance(TREE_CHANCE) {
                objects.add_tree(base, &mut rng);
            } else {
                maybe_add_plant(&mut ground, base, &mut rng);
            }
        }
        Self { ground: ground.plain(), ramps: ramps.plain(), sandbanks: sandbanks.plain(), objects }
    }
}

/// Adds a fence on each side of an outside cell that touches the map.
fn add_fences(ground: &mut Builder, map: &Map, coords: IVec2, base: Vec3) {
    for direction in DIRECTIONS {
        if map.get(coords + direction).is_some() {
            add_fence(ground, base, direction.as_vec2());
        }
    }
}

impl Objects {
    /// Stacks blocks up to the top of a wall.
    fn add_wall(&mut self, map: &Map, coords: IVec2, base: Vec3) {
        let blocks = ((map.wall_top(coords) - base.y) / WALL_HEIGHT).round() as u32;
        let angle = if is_dark_square(coords) { FRAC_PI_2 } else { 0.0 };
        for block in 0..blocks {
            let at = base.with_y(base.y + block as f32 * WALL_HEIGHT);
            self.walls.push(Instance::new(at, Quat::from_rotation_y(angle), 1.0));
        }
    }

    /// Higher levels have more autumn trees.
    fn add_tree(&mut self, base: Vec3, rng: &mut Rng) {
        let rotation = Quat::from_rotation_y(rng.unit() * 6.0);
        let tree = Instance::new(base, rotation, rng.between(0.95, 1.35));
        if rng.chance(0.2 + 0.2 * level_at(base.y) as f32) {
            self.autumn_trees.push(tree);
        } else {
            self.green_trees.push(tree);
        }
    }
}

impl Land {
    /// Builds the chunks that the head has come near to, and drops those that it has left behind.
    pub fn follow(&mut self, map: &Map, head: Vec2) {
        let middle = CELLS.at(head).div_euclid(IVec2::splat(CHUNK_CELLS));
        self.chunks.retain(|&key, _| (IVec2::from(key) - middle).abs().max_element() <= CHUNK_RADIUS + 1);
        // The shore needs one more chunk on each side of the map.
        let first = (middle - CHUNK_RADIUS).max(IVec2::NEG_ONE);
        let last = (middle + CHUNK_RADIUS).min(map.size / CHUNK_CELLS + 1);
        for key in tile_grid::cells(first, last) {
            self.chunks.entry(key.to_array()).or_insert_with(|| Chunk::new(map, key * CHUNK_CELLS));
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

    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.objects().flat_map(|objects| &objects.items)
    }

    /// `hidden` is the flags of the things that the player has hidden.
    pub fn draw(&self, stage: &mut Stage, hidden: u8, ground_tint: Color) {
        for chunk in self.chunks.values() {
            stage.add(&chunk.ground, [Instance::IN_PLACE.tinted(ground_tint)]);
            if hidden & WALL != 0 {
                stage.add(&chunk.sandbanks, [Instance::IN_PLACE.tinted(ground_tint)]);
            }
            if hidden & RAMPS == 0 {
                stage.add(&chunk.ramps, [Instance::IN_PLACE]);
            }
        }
        if hidden & WALL == 0 {
            stage.add(&MODELS.wall, self.objects().flat_map(|objects| &objects.walls).copied());
        }
        draw_trees(stage, &MODELS.green_tree, self.objects().flat_map(|objects| &objects.green_trees));
        draw_trees(stage, &MODELS.autumn_tree, self.objects().flat_map(|objects| &objects.autumn_trees));
    }
}

pub fn draw_trees<'a>(stage: &mut Stage, mesh: &Arc<Mesh>, trees: impl Iterator<Item = &'a Instance>) {
    let eye = stage.eye();
    let is_far_enough =
        |tree: &Instance| (tree.at() + Vec3::Y * TREE_CROWN_HEIGHT).distance(eye) > TREE_HIDING_DISTANCE;
    stage.add(mesh, trees.copied().filter(is_far_enough));
}
