//! Where the knight can get to with the moves that he has, as a graph of cells. The bot finds its way on it, and a test
//! shows on it that no order of exploring traps him. Its jumps are a little shorter than his.

use crate::level::{CELLS, Role, Thing, Tile};
use crate::{Content, Move, Moves};
use quintet_core::{IVec2, Vec2, ivec2, tile_grid};
use std::collections::{BTreeMap, BTreeSet};

/// The number of cells that a jump crosses before he must fall.
pub(crate) const JUMP_CELLS: i32 = 5;
/// Only the first three cells of a jump can go upwards. This many are left after them.
const FALLING_CELLS: i32 = JUMP_CELLS - 3;
const DASH_CELLS: i32 = 4;
/// The square of the distance, in cells, from which the chain catches a ring.
const CHAIN_CELLS_SQUARED: i32 = 20;

/// A cell that his feet are in, and what is left of his jump there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    /// The index of the map.
    pub map: usize,
    /// The cell.
    pub cell: IVec2,
    /// The cells that the jump can still cross.
    pub jump_left: i32,
    /// Whether he has used his dash.
    pub has_dashed: bool,
}

impl Node {
    /// He stands on a point of a map's floor.
    pub fn standing(map: usize, foot: Vec2) -> Self {
        Self { map, cell: CELLS.at(foot - Vec2::Y * 4.0), jump_left: JUMP_CELLS, has_dashed: false }
    }

    /// He stands at a thing.
    pub fn at(thing: &Thing) -> Self {
        Self::standing(thing.map(), thing.foot())
    }

    /// Its map and its cell, as a key.
    pub fn place(self) -> (usize, [i32; 2]) {
        (self.map, self.cell.to_array())
    }
}

/// The graph, for one set of moves and open doors.
pub struct Reach<'a> {
    content: &'a Content,
    used: &'a BTreeSet<u32>,
    moves: Moves,
    /// The cells of each map's rings, if he has the grapple.
    rings: Vec<Vec<IVec2>>,
    /// The passage or exit in a cell, and where it leads.
    links: BTreeMap<(usize, [i32; 2]), (&'a Thing, Node)>,
}

impl<'a> Reach<'a> {
    /// `used` holds the ids of the doors that are open. Passages count only if he `can_roam`.
    pub fn new(content: &'a Content, used: &'a BTreeSet<u32>, moves: Moves, can_roam: bool) -> Self {
        let rings = content.levels.iter().map(|level| {
            let last = if moves[Move::Grapple] { level.size - 1 } else { IVec2::NEG_ONE };
            tile_grid::cells(IVec2::ZERO, last).filter(|cell| level.tile(*cell) == Tile::Ring).collect()
        });
        let links = content.things().filter_map(|thing| {
            let far_end = match thing.role {
                Role::Passage if can_roam => Node::at(content.far_end(thing)?),
                Role::Exit if !content.tuning.campaign.one_map => {
                    let next = content.levels[thing.map()].next?;
                    Node::standing(next, content.levels[next].start())
                }
                _ => return None,
            };
            Some((Node::at(thing).place(), (thing, far_end)))
        });
        Self { content, used, moves, rings: rings.collect(), links: links.collect() }
    }

    /// The passage or exit at a node, and where it leads.
    pub fn link(&self, node: Node) -> Option<(&'a Thing, Node)> {
        self.links.get(&node.place()).copied()
    }

    /// Whether he can be in a cell unhurt.
    pub(crate) fn is_open(&self, map: usize, cell: IVec2) -> bool {
        let level = &self.content.levels[map];
        let is_inside = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(level.size).all();
        let tile = level.tile(cell);
        if !is_inside || tile.is_rock() || matches!(tile, Tile::Grate | Tile::Slab | Tile::Spikes | Tile::Lava) {
            return false;
        }
        let square = CELLS.bounds(cell);
        !level.doors.near(square).any(|(_, door)| !self.used.contains(&door.id) && door.area.contains(square.center()))
    }

    /// Whether there is a floor under a node.
    pub fn is_on_floor(&self, node: Node) -> bool {
        let below = self.content.levels[node.map].tile(node.cell + IVec2::Y);
        below.is_rock()
            || matches!(below, Tile::Grate | Tile::Slab | Tile::Beam | Tile::Crumble | Tile::Cracked | Tile::Ladder)
    }

    /// Whether he can start a new jump from a node.
    fn is_supported(&self, node: Node) -> bool {
        let tile = |x, y| self.content.levels[node.map].tile(node.cell + ivec2(x, y));
        self.is_on_floor(node)
            || matches!(tile(0, 0), Tile::Ladder | Tile::Updraft)
            || (self.moves[Move::WallJump] && [tile(-1, 0), tile(1, 0)].contains(&Tile::Rough))
            || (self.moves[Move::Plunge] && tile(0, 1) == Tile::Gourd)
    }

    /// The nodes of the same map that he can go to next, each with the cells that it takes.
    pub fn steps(&self, from: Node) -> Vec<(Node, u32)> {
        let level = &self.content.levels[from.map];
        let is_free = |x, y| self.is_open(from.map, from.cell + ivec2(x, y));
        let is_supported = self.is_supported(from);
        let node = if is_supported { Node { jump_left: JUMP_CELLS, has_dashed: false, ..from } } else { from };
        let jump_left = node.jump_left;
        let after_falling = jump_left.min(FALLING_CELLS);
        let can_rise = jump_left > FALLING_CELLS && is_free(0, -2);
        let can_fall = level.tile(node.cell + IVec2::Y) != Tile::Beam && level.tile(node.cell) != Tile::Updraft;

        let mut steps = Vec::new();
        let mut step = |x, y, jump_left| {
            if is_free(x, y) {
                steps.push((Node { cell: node.cell + ivec2(x, y), jump_left, ..node }, 1));
            }
        };
        if can_rise {
            step(0, -1, jump_left - 1);
        }
        if can_fall {
            step(0, 1, after_falling);
        }
        for side in [-1, 1] {
            if jump_left > 0 {
                step(side, 0, jump_left - 1);
            }
            if can_fall && !is_supported && is_free(side, 0) {
                step(side, 1, after_falling);
            }
        }
        if self.moves[Move::Dash] && !node.has_dashed && !is_supported {
            for side in [-1, 1] {
                if (1..=DASH_CELLS).all(|x| is_free(side * x, 0) && is_free(side * x, -1)) {
                    let cell = node.cell + IVec2::X * side * DASH_CELLS;
                    steps.push((
                        Node { cell, jump_left: after_falling, has_dashed: true, ..node },
                        DASH_CELLS as u32 + 1,
                    ));
                }
            }
        }
        steps.extend(self.pulls(node));
        steps
    }

    fn pulls(&self, node: Node) -> impl Iterator<Item = (Node, u32)> {
        let chest = node.cell - IVec2::Y;
        let near = self.rings[node.map].iter().filter(move |ring| ring.distance_squared(chest) <= CHAIN_CELLS_SQUARED);
        let in_sight = near.filter(move |ring| tile_grid::path(chest, **ring).all(|cell| self.is_open(node.map, cell)));
        in_sight.map(move |ring| {
            let released = Node { cell: *ring + IVec2::Y, jump_left: JUMP_CELLS, has_dashed: false, ..node };
            (released, (*ring - chest).abs().max_element() as u32 + 1)
        })
    }
}
