//! A rough count of the steps from each cell of one map to a goal. It is the heuristic of the search for a real route.

use crate::level::{TILE, Thing};
use crate::reach::{JUMP_CELLS, Node, Reach};
use crate::{Content, Knight, Move, Moves};
use pathfinding::directed::dijkstra::dijkstra_all;
use quintet_core::{IVec2, Vec2, tile_grid};

/// A cell has a node for each length of jump that is left, with and without the dash.
const JUMP_STATES: i32 = JUMP_CELLS + 1;
const NODES_PER_CELL: i32 = 2 * JUMP_STATES;

/// The steps of one map, turned round. It is slow to make, so it is kept for as long as it is true.
#[derive(Clone, Debug, Default)]
pub struct ReverseGraph {
    made_for: Option<Situation>,
    /// The node that a step ends at, the node that it starts from, and its cost, in that order.
    steps: Vec<[u32; 3]>,
}

/// All that the steps depend on.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Situation {
    map: usize,
    size: IVec2,
    moves: Moves,
    open_doors: usize,
}

#[derive(Clone, Debug)]
pub struct DistanceField {
    size: IVec2,
    /// For each cell, the steps to the goal if he starts a jump there.
    steps: Vec<Option<u32>>,
}

fn cell_index(size: IVec2, cell: IVec2) -> Option<i32> {
    (cell.cmpge(IVec2::ZERO).all() && cell.cmplt(size).all()).then(|| cell.y * size.x + cell.x)
}

fn node_index(size: IVec2, node: Node) -> Option<u32> {
    let state = i32::from(node.has_dashed) * JUMP_STATES + node.jump_left;
    Some((cell_index(size, node.cell)? * NODES_PER_CELL + state) as u32)
}

impl ReverseGraph {
    fn update(&mut self, game: &Knight, content: &Content) {
        let level = game.level(content);
        let (map, size, moves) = (game.level_index, level.size, game.gear.moves);
        let open_doors = level.doors.all.iter().filter(|door| game.used.contains(&door.id)).count();
        let situation = Some(Situation { map, size, moves, open_doors });
        if self.made_for == situation {
            return;
        }
        self.made_for = situation;
        self.steps.clear();
        let reach = Reach::new(content, &game.used, moves, false);
        let states = if moves[Move::Dash] { NODES_PER_CELL } else { JUMP_STATES };
        for cell in tile_grid::cells(IVec2::ZERO, size - 1).filter(|cell| reach.is_open(map, *cell)) {
            for state in 0..states {
                let from = Node { map, cell, jump_left: state % JUMP_STATES, has_dashed: state >= JUMP_STATES };
                let steps = reach.steps(from).into_iter();
                self.steps.extend(
                    steps.filter_map(|(to, cost)| Some([node_index(size, to)?, node_index(size, from)?, cost])),
                );
            }
        }
        self.steps.sort_unstable();
    }

    fn steps_to(&self, node: u32) -> impl Iterator<Item = &[u32; 3]> {
        let first = self.steps.partition_point(|[to, ..]| *to < node);
        self.steps[first..].iter().take_while(move |[to, ..]| *to == node)
    }
}

impl DistanceField {
    /// Searches backwards from a goal on the knight's map.
    pub fn towards(goal: &Thing, graph: &mut ReverseGraph, game: &Knight, content: &Content) -> Self {
        graph.update(game, content);
        let size = game.level(content).size;
        let first_node = cell_index(size, Node::at(goal).cell).unwrap_or(0) * NODES_PER_CELL;
        // The search starts from `None`, which stands for all the nodes of the goal's cell.
        let found = dijkstra_all(&None, |node: &Option<u32>| match *node {
            Some(node) => graph.steps_to(node).map(|&[_, from, cost]| (Some(from), cost)).collect::<Vec<_>>(),
            None => (first_node..first_node + NODES_PER_CELL).map(|node| (Some(node as u32), 0)).collect(),
        });
        let steps_from =
            |cell: i32| found.get(&Some((cell * NODES_PER_CELL + JUMP_CELLS) as u32)).map(|(_, steps)| *steps);
        Self { size, steps: (0..size.element_product()).map(steps_from).collect() }
    }

    fn at(&self, foot: Vec2) -> Option<u32> {
        self.steps[cell_index(self.size, Node::standing(0, foot).cell)? as usize]
    }

    /// The steps from the knight to the goal.
    pub fn distance(&self, game: &Knight) -> Option<u32> {
        self.at(game.hero.feet.now)
    }

    /// Whether the cell to his left is nearer to the goal than the cell to his right.
    pub fn leads_left(&self, game: &Knight) -> bool {
        let steps = |side: f32| self.at(game.hero.feet.now + Vec2::X * side * TILE).unwrap_or(u32::MAX);
        steps(-1.0) < steps(1.0)
    }
}
