//! The ways from cell to cell that a snake of some length has, and the distances along them.

use crate::map::{CELL, CELLS, Cell, DIRECTIONS, Ground, MINE, RAMPS};
use crate::rules::tour::Course;
use quintet_core::{IVec2, Vec2, ivec2, tile_grid};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A larger map gets an empty chart, on which nothing can be reached.
const MAX_CELLS: i32 = 300_000;
/// Costs are whole numbers, with this many to a unit.
const COST_SCALE: f32 = 10.0;
/// The widest sea, in cells, that a glide from a ramp or a fan is trusted to cross.
const GLIDE_CELLS: i32 = 6;
/// A fan lifts by this many levels.
const FAN_LEVELS: u8 = 2;
/// Two cells join if the second is no more than this above the first, where they meet.
const MAX_LIP: f32 = 0.3;
// What some things add to a way, in units.
const CROSSING_COST: f32 = 5.0;
const MINE_COST: f32 = 14.0;
/// The strongest current makes a way no more than this many times as long.
const MAX_DRAG: f32 = 4.0;

#[derive(Clone, Copy, Debug)]
struct Link {
    other: usize,
    cost: u32,
}

/// The links that leave and that enter each cell.
#[derive(Clone, Debug, Default)]
pub struct Chart {
    size: IVec2,
    outward: Vec<Vec<Link>>,
    inward: Vec<Vec<Link>>,
}

/// The distance between each cell and one source.
#[derive(Clone, Debug, Default)]
pub struct Field {
    size: IVec2,
    /// For each cell that can be reached, its cost and the cell that is a step nearer to the source.
    steps: Vec<Option<Link>>,
}

fn index_of(coords: IVec2, size: IVec2) -> Option<usize> {
    (coords.min_element() >= 0 && coords.cmplt(size).all()).then(|| (coords.y * size.x + coords.x) as usize)
}

/// A cell that a snake can lie on, at least when a raft is passing.
fn land(course: Course, coords: IVec2) -> Option<Cell> {
    course.open_cell(coords).filter(|cell| cell.ground != Ground::Sea)
}

fn is_at_edge(course: Course, coords: IVec2, cell: Cell) -> bool {
    let is_step = |other: Cell| other.level != cell.level && !other.has(RAMPS) && !cell.has(RAMPS);
    tile_grid::cells(coords - 1, coords + 1).any(|near| land(course, near).is_none_or(is_step))
}

/// The first land in a straight line from a cell, if the snake can get on to it. It can bridge `span` cells of sea.
fn straight_way(course: Course, from: IVec2, cell: Cell, direction: IVec2, span: i32) -> Option<IVec2> {
    let is_fan = cell.ground == Ground::Fan;
    let is_leap = cell.is_ramp_top() && cell.uphill() == Some(direction);
    let widest = if is_fan || is_leap {
        GLIDE_CELLS
    } else if cell.has(RAMPS) {
        0
    } else {
        span
    };
    let is_sea = |step: i32| course.open_cell(from + direction * step).is_some_and(|it| it.ground == Ground::Sea);
    let gap = (1..=widest).take_while(|&step| is_sea(step)).count() as i32;
    let to = from + direction * (gap + 1);
    let next = land(course, to)?;
    let half = direction.as_vec2() / 2.0;
    let height = if is_fan {
        f32::from(cell.level + FAN_LEVELS) * CELL
    } else if gap > 0 {
        cell.floor()
    } else {
        cell.surface(half + 0.5)
    };
    (next.surface(Vec2::splat(0.5) - half) <= height + MAX_LIP).then_some(to)
}

/// A diagonal step needs a square of four flat cells on one level.
fn diagonal_way(course: Course, from: IVec2, level: u8, direction: IVec2) -> Option<IVec2> {
    let square = [from, from + direction, from + direction.with_x(0), from + direction.with_y(0)];
    let is_flat = |coords: IVec2| land(course, coords).is_some_and(|cell| cell.level == level && !cell.has(RAMPS));
    square.into_iter().all(is_flat).then_some(from + direction)
}

fn cost_of(course: Course, from: IVec2, to: IVec2) -> u32 {
    let tuning = course.tuning;
    let cell = land(course, to).unwrap_or_default();
    let (direction, cells) = (to - from).as_vec2().normalize_and_length();
    let pace = (1.0 + course.flow(cell).dot(direction) / tuning.moves.cruise).max(1.0 / MAX_DRAG);
    let mut cost = cells * CELL / pace;
    if (to - from).abs().max_element() > 1 {
        cost += CROSSING_COST;
    }
    if is_at_edge(course, to, cell) {
        cost += tuning.bot.edge_cost;
    }
    if cell.has(MINE) {
        cost += MINE_COST;
    }
    (cost * COST_SCALE) as u32
}

impl Chart {
    /// The chart for a snake that can bridge `span` cells of sea.
    pub fn new(course: Course, span: i32) -> Self {
        let size = course.map.size;
        if size.element_product() > MAX_CELLS {
            return Self::default();
        }
        let mut outward = vec![Vec::new(); size.element_product() as usize];
        let mut inward = outward.clone();
        for from in course.map.all_coords() {
            let Some(cell) = land(course, from) else { continue };
            let straight = DIRECTIONS.map(|way| straight_way(course, from, cell, way, span));
            let diagonal = DIRECTIONS.map(|way| diagonal_way(course, from, cell.level, way + way.perp()));
            for to in straight.into_iter().chain(diagonal).flatten() {
                let cost = cost_of(course, from, to);
                outward[course.map.index(from)].push(Link { other: course.map.index(to), cost });
                inward[course.map.index(to)].push(Link { other: course.map.index(from), cost });
            }
        }
        Self { size, outward, inward }
    }

    /// How far each cell is from one.
    pub fn field_from(&self, source: IVec2) -> Field {
        self.spread(&self.outward, source)
    }

    /// How far each cell has to go to one.
    pub fn field_to(&self, source: IVec2) -> Field {
        self.spread(&self.inward, source)
    }

    /// Dijkstra's search, into a flat list that a beam can read thousands of times for each decision.
    fn spread(&self, links: &[Vec<Link>], source: IVec2) -> Field {
        let mut steps: Vec<Option<Link>> = vec![None; links.len()];
        let mut open: BinaryHeap<Reverse<(u32, usize, usize)>> = BinaryHeap::new();
        open.extend(index_of(source, self.size).map(|index| Reverse((0, index, index))));
        while let Some(Reverse((cost, index, other))) = open.pop() {
            if steps[index].is_some() {
                continue;
            }
            steps[index] = Some(Link { other, cost });
            for link in links[index].iter().filter(|link| steps[link.other].is_none()) {
                open.push(Reverse((cost + link.cost, link.other, index)));
            }
        }
        Field { size: self.size, steps }
    }
}

impl Field {
    fn step(&self, coords: IVec2) -> Option<Link> {
        self.steps[index_of(coords, self.size)?]
    }

    /// A cell's distance in units, if it can be reached.
    pub fn distance(&self, coords: IVec2) -> Option<f32> {
        Some(self.step(coords)?.cost as f32 / COST_SCALE)
    }

    /// The middle of the cell that is two steps nearer to the source.
    pub fn aim(&self, coords: IVec2) -> Option<Vec2> {
        let index = self.steps[self.step(coords)?.other]?.other as i32;
        Some(CELLS.center(ivec2(index % self.size.x, index / self.size.x)))
    }
}
