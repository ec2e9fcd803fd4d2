//! A rough count of the steps from each cell to some goals, which guides the search for a real route.

use crate::level::{CELLS, TILE, Thing, Tile};
use crate::{Content, Knight};
use quintet_core::{IVec2, Vec2, ivec2, lattice};
use std::collections::VecDeque;

/// The cells that a jump crosses before it must fall. Only the first three can be upwards.
const STRIDE: i32 = 5;

#[derive(Clone, Debug)]
pub struct Field {
    size: IVec2,
    /// For each cell and each count of strides left, the steps to the nearest goal, and its id.
    steps: Vec<Option<(u32, u32)>>,
}

fn cell_of(foot: Vec2) -> IVec2 {
    CELLS.at(foot - Vec2::Y * 4.0)
}

impl Field {
    fn index(&self, cell: IVec2, strides: i32) -> Option<usize> {
        let is_inside = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size).all();
        is_inside.then(|| ((cell.y * self.size.x + cell.x) * (STRIDE + 1) + strides) as usize)
    }

    pub fn towards(goals: &[&Thing], game: &Knight, content: &Content) -> Self {
        let level = game.level(content);
        let mut field =
            Self { size: level.size, steps: vec![None; (level.size.element_product() * (STRIDE + 1)) as usize] };
        let is_door = |cell| {
            level
                .doors
                .near(CELLS.bounds(cell))
                .any(|(_, door)| game.offers(door) && door.area.contains(CELLS.bounds(cell).center()))
        };
        let is_open = |cell| {
            !matches!(level.tile(cell), Tile::Stone | Tile::Grate | Tile::Slab | Tile::Spikes | Tile::Lava)
                && !is_door(cell)
        };
        let is_floor = |cell| {
            matches!(
                level.tile(cell),
                Tile::Stone | Tile::Grate | Tile::Slab | Tile::Beam | Tile::Crumble | Tile::Cracked | Tile::Ladder
            )
        };
        let is_held =
            |cell: IVec2| is_floor(cell + IVec2::Y) || matches!(level.tile(cell), Tile::Ladder | Tile::Updraft);
        let mut sources = vec![Vec::new(); field.steps.len()];
        for cell in lattice::cells(IVec2::ZERO, level.size - 1).filter(|cell| is_open(*cell)) {
            let falls = level.tile(cell + IVec2::Y) != Tile::Beam && level.tile(cell) != Tile::Updraft;
            for strides in 0..=STRIDE {
                let left = if is_held(cell) { STRIDE } else { strides };
                let rises =
                    left > STRIDE - 3 && is_open(cell - 2 * IVec2::Y) && level.tile(cell - IVec2::Y) != Tile::Cracked;
                let drifts = |side| falls && !is_held(cell) && is_open(cell + ivec2(side, 0));
                let moves = [(IVec2::NEG_Y, rises, left - 1), (IVec2::Y, falls, left.min(STRIDE - 3))].into_iter();
                let sideways = [-1, 1].into_iter().flat_map(|side| {
                    [(ivec2(side, 0), left > 0, left - 1), (ivec2(side, 1), drifts(side), left.min(STRIDE - 3))]
                });
                for (step, _, left) in moves.chain(sideways).filter(|(step, may, _)| *may && is_open(cell + step)) {
                    if let Some(to) = field.index(cell + step, left) {
                        sources[to].extend(field.index(cell, strides).map(|from| from as u32));
                    }
                }
            }
        }
        let ends = goals.iter().flat_map(|goal| (0..=STRIDE).map(|strides| (cell_of(goal.foot()), strides, goal.id)));
        let mut open: VecDeque<_> =
            ends.filter_map(|(cell, strides, id)| Some((field.index(cell, strides)?, (0, id)))).collect();
        while let Some((index, (steps, goal))) = open.pop_front() {
            if field.steps[index].is_none() {
                field.steps[index] = Some((steps, goal));
                open.extend(sources[index].iter().map(|from| (*from as usize, (steps + 1, goal))));
            }
        }
        field
    }

    fn at(&self, foot: Vec2) -> Option<(u32, u32)> {
        self.steps[self.index(cell_of(foot), STRIDE)?]
    }

    /// From where the knight stands.
    pub fn distance(&self, game: &Knight) -> Option<u32> {
        self.at(game.hero.feet.now).map(|(steps, _)| steps)
    }

    pub fn nearest_goal(&self, game: &Knight) -> Option<u32> {
        self.at(game.hero.feet.now).map(|(_, goal)| goal)
    }

    /// Whether the way on looks to be to the left.
    pub fn leads_left(&self, game: &Knight) -> bool {
        let steps =
            |side: f32| self.at(game.hero.feet.now + Vec2::X * side * TILE).map_or(u32::MAX, |(steps, _)| steps);
        steps(-1.0) < steps(1.0)
    }
}
