//! A rough count of the steps from each cell to the nearest goal. It is the heuristic of the search for a real route.
//!
//! A node of the graph is a cell together with the number of cells that the knight's jump can still cross.

use crate::level::{CELLS, TILE, Thing, Tile};
use crate::{Content, Knight};
use pathfinding::directed::bfs::bfs_reach;
use quintet_core::{IVec2, Vec2, ivec2, tile_grid};

/// The number of cells that a jump crosses before he must fall.
const JUMP_CELLS: i32 = 5;
/// Only the first three cells of a jump can go upwards. This many are left after them.
const FALLING_CELLS: i32 = JUMP_CELLS - 3;

#[derive(Clone, Debug)]
pub struct DistanceField {
    size: IVec2,
    /// The nearest goal of each node, if it can reach one.
    nodes: Vec<Option<NearestGoal>>,
}

#[derive(Clone, Copy, Debug)]
struct NearestGoal {
    steps: u32,
    id: u32,
}

/// A step from a cell to its neighbour.
struct Step {
    offset: IVec2,
    /// The cells that the jump can still cross after this step.
    jump_left: i32,
}

/// The cell just above a point on the floor.
fn cell_of(foot: Vec2) -> IVec2 {
    CELLS.at(foot - Vec2::Y * 4.0)
}

/// Whether the knight can be in a cell unhurt.
fn is_open(cell: IVec2, game: &Knight, content: &Content) -> bool {
    let level = game.level(content);
    if matches!(level.tile(cell), Tile::Stone | Tile::Grate | Tile::Slab | Tile::Spikes | Tile::Lava) {
        return false;
    }
    let square = CELLS.bounds(cell);
    !level.doors.near(square).any(|(_, door)| game.is_available(door) && door.area.contains(square.center()))
}

/// The steps that he can take from a cell.
fn steps_from(cell: IVec2, jump_left: i32, game: &Knight, content: &Content) -> Vec<Step> {
    let level = game.level(content);
    let is_free = |offset: IVec2| is_open(cell + offset, game, content);
    let here = level.tile(cell);
    let below = level.tile(cell + IVec2::Y);
    let is_on_floor = matches!(
        below,
        Tile::Stone | Tile::Grate | Tile::Slab | Tile::Beam | Tile::Crumble | Tile::Cracked | Tile::Ladder
    );
    let is_supported = is_on_floor || matches!(here, Tile::Ladder | Tile::Updraft);
    let jump_left = if is_supported { JUMP_CELLS } else { jump_left };
    let after_falling = jump_left.min(FALLING_CELLS);
    let can_rise = jump_left > FALLING_CELLS && is_free(ivec2(0, -2)) && level.tile(cell - IVec2::Y) != Tile::Cracked;
    let can_fall = below != Tile::Beam && here != Tile::Updraft;

    let mut steps = Vec::new();
    if can_rise {
        steps.push(Step { offset: IVec2::NEG_Y, jump_left: jump_left - 1 });
    }
    if can_fall {
        steps.push(Step { offset: IVec2::Y, jump_left: after_falling });
    }
    for side in [-1, 1] {
        if jump_left > 0 {
            steps.push(Step { offset: ivec2(side, 0), jump_left: jump_left - 1 });
        }
        if can_fall && !is_supported && is_free(ivec2(side, 0)) {
            steps.push(Step { offset: ivec2(side, 1), jump_left: after_falling });
        }
    }
    steps.retain(|step| is_free(step.offset));
    steps
}

impl DistanceField {
    fn index(&self, cell: IVec2, jump_left: i32) -> Option<usize> {
        let is_inside = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size).all();
        is_inside.then(|| ((cell.y * self.size.x + cell.x) * (JUMP_CELLS + 1) + jump_left) as usize)
    }

    /// Searches backwards from the goals, breadth first.
    pub fn towards(goals: &[&Thing], game: &Knight, content: &Content) -> Self {
        let size = game.level(content).size;
        let node_count = (size.element_product() * (JUMP_CELLS + 1)) as usize;
        let mut field = Self { size, nodes: vec![None; node_count] };
        let predecessors = field.predecessors(game, content);
        let mut starts = Vec::new();
        for goal in goals {
            for index in (0..=JUMP_CELLS).filter_map(|jump_left| field.index(cell_of(goal.foot()), jump_left)) {
                starts.push((index as u32, goal.id));
            }
        }
        // The search starts from `None`, which stands for all the goals at once.
        let spread = |node: &Option<u32>| {
            let mut found = Vec::new();
            let mut reach = |index: u32, goal: NearestGoal, nodes: &mut [Option<NearestGoal>]| {
                nodes[index as usize].get_or_insert_with(|| {
                    found.push(Some(index));
                    goal
                });
            };
            match node.and_then(|index| Some((index, field.nodes[index as usize]?))) {
                Some((index, goal)) => {
                    for &from in &predecessors[index as usize] {
                        reach(from, NearestGoal { steps: goal.steps + 1, ..goal }, &mut field.nodes);
                    }
                }
                None => {
                    for &(index, id) in &starts {
                        reach(index, NearestGoal { steps: 0, id }, &mut field.nodes);
                    }
                }
            }
            found
        };
        bfs_reach(None, spread).for_each(drop);
        field
    }

    /// For each node, the nodes that have a step to it.
    fn predecessors(&self, game: &Knight, content: &Content) -> Vec<Vec<u32>> {
        let mut predecessors = vec![Vec::new(); self.nodes.len()];
        for cell in tile_grid::cells(IVec2::ZERO, self.size - 1).filter(|cell| is_open(*cell, game, content)) {
            for jump_left in 0..=JUMP_CELLS {
                let Some(from) = self.index(cell, jump_left) else { continue };
                for step in steps_from(cell, jump_left, game, content) {
                    if let Some(to) = self.index(cell + step.offset, step.jump_left) {
                        predecessors[to].push(from as u32);
                    }
                }
            }
        }
        predecessors
    }

    fn at(&self, foot: Vec2) -> Option<NearestGoal> {
        self.nodes[self.index(cell_of(foot), JUMP_CELLS)?]
    }

    /// The steps from the knight to the nearest goal.
    pub fn distance(&self, game: &Knight) -> Option<u32> {
        self.at(game.hero.feet.now).map(|goal| goal.steps)
    }

    /// The id of that goal.
    pub fn nearest_goal(&self, game: &Knight) -> Option<u32> {
        self.at(game.hero.feet.now).map(|goal| goal.id)
    }

    /// Whether the cell to his left is nearer to a goal than the cell to his right.
    pub fn leads_left(&self, game: &Knight) -> bool {
        let steps = |side: f32| self.at(game.hero.feet.now + Vec2::X * side * TILE).map_or(u32::MAX, |goal| goal.steps);
        steps(-1.0) < steps(1.0)
    }
}
