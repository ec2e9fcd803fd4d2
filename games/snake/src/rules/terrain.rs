//! The height of the ground, and collisions with it.

use crate::map::{CELL, CELLS, Cell, Map, WALL};
use quintet_core::{IVec2, Least, Rect, Vec2, tile_grid};

/// The highest step that the head can climb.
const MAX_STEP_HEIGHT: f32 = 0.9;

/// A map without the things that the player has hidden.
#[derive(Clone, Copy, Debug)]
pub struct Terrain<'a> {
    /// The whole map.
    pub map: &'a Map,
    /// The flags of the hidden things.
    pub hidden: u8,
}

impl Terrain<'_> {
    /// A cell, or `None` outside the map.
    pub fn cell(self, coords: IVec2) -> Option<Cell> {
        let mut cell = self.map.get(coords)?;
        cell.things &= !self.hidden;
        Some(cell)
    }

    /// The height of the ground at a point.
    pub fn ground(self, at: Vec2) -> f32 {
        let coords = CELLS.at(at);
        self.cell(coords).map_or(0.0, |cell| cell.surface(at / CELL - coords.as_vec2()))
    }

    /// The nearest point that is not in a wall or outside the map, if there is one within some distance.
    pub fn nearest_floor(self, at: Vec2, distance: f32) -> Option<Vec2> {
        let cells = tile_grid::cells(CELLS.at(at - distance), CELLS.at(at + distance));
        let floors = cells.filter(|&coords| self.cell(coords).is_some_and(|cell| !cell.has(WALL)));
        let squares = floors.map(|coords| CELLS.bounds(coords));
        squares.map(|square| at.clamp(square.min, square.max)).least(|point| point.distance_squared(at))
    }

    /// Whether a head that moves between two points hits a wall, a cliff or the edge of the map. `underside` is the
    /// height of the bottom of the head.
    pub fn blocks(self, from: Vec2, to: Vec2, underside: f32, radius: f32) -> bool {
        let path_bounds = Rect::spanning(from, to).grown(radius);
        let start_bounds = Rect::around(from, Vec2::splat(2.0 * radius));
        tile_grid::cells(CELLS.at(path_bounds.min), CELLS.at(path_bounds.max)).any(|coords| {
            let square = CELLS.bounds(coords);
            let is_solid = match self.cell(coords) {
                None => true,
                Some(cell) if cell.has(WALL) => underside < self.map.wall_top(coords),
                Some(cell) => {
                    // A head that has just fallen from a ledge still overlaps it. That is a crash only if it turns
                    // back.
                    let is_leaving = square.overlaps(start_bounds) && !square.contains(to);
                    cell.floor() > underside + MAX_STEP_HEIGHT && !is_leaving
                }
            };
            is_solid && square.grown(radius).hit_by(from, to).is_some()
        })
    }
}
