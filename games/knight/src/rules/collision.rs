//! Collision between a moving box and the tiles, gates and doors.

use super::Knight;
use crate::Content;
use crate::level::{CELLS, Level, TILE, Tile, standing_box};
use quintet_core::sweep::{X_AXIS, Y_AXIS, gap_ahead};
use quintet_core::{IVec2, Rect, Vec2};

/// Boxes that overlap by less than this only touch. It is more than any rounding error on the largest map.
const SKIN: f32 = 0.05;
/// Floor counts as under a point when it is less than this far below.
const FLOOR_DISTANCE: f32 = 8.0;
const FLOOR_PROBE_SIZE: Vec2 = Vec2::splat(2.0);

impl Knight {
    /// The tile in a cell. A cracked tile that he has broken counts as air.
    pub fn tile(&self, level: &Level, cell: IVec2) -> Tile {
        match level.tile(cell) {
            Tile::Cracked if self.broken.contains(&cell.to_array()) => Tile::Air,
            tile => tile,
        }
    }

    /// The solid boxes near an area. One-way platforms, such as beams, count only at or below the y `platforms_from`.
    fn solids(&self, content: &Content, area: Rect, platforms_from: f32) -> impl Iterator<Item = Rect> {
        let level = self.level(content);
        let tiles = CELLS.under(area).filter_map(move |cell| {
            let square = CELLS.bounds(cell);
            match self.tile(level, cell) {
                _ if cell.x < 0 || cell.x >= level.size.x => Some(square),
                Tile::Stone | Tile::Rough | Tile::Cracked | Tile::Grate => Some(square),
                Tile::Slab => Some(Rect { max: square.point(1.0, 0.5), ..square }),
                Tile::Ladder if level.tile(cell - IVec2::Y) == Tile::Ladder => None,
                Tile::Crumble if self.has_crumbled(cell, &content.tuning) => None,
                Tile::Beam | Tile::Ladder | Tile::Crumble if square.min.y >= platforms_from - SKIN => Some(square),
                _ => None,
            }
        });
        let doors = level.doors.near(area).filter(|(_, door)| !self.used.contains(&door.id)).map(|(_, door)| door.area);
        tiles.chain(self.gates()).chain(doors)
    }

    /// The boxes of the gates that are shut.
    pub(super) fn gates(&self) -> impl Iterator<Item = Rect> {
        self.arena.into_iter().flat_map(|arena| {
            [arena.min.x - TILE, arena.max.x].map(|x| Rect::new(x, arena.min.y, TILE, arena.size().y))
        })
    }

    /// Whether a box overlaps nothing solid.
    pub fn fits(&self, content: &Content, body: Rect) -> bool {
        self.solids(content, body, f32::INFINITY).all(|solid| !solid.overlaps(body.grown(-SKIN)))
    }

    /// The part of a move along one axis that a box can make before it hits something. This is exact at any speed.
    pub fn sweep(&self, content: &Content, body: Rect, offset: Vec2, lands_on_beams: bool) -> Vec2 {
        let path = body.union(body.moved(offset));
        let inner = body.grown(-SKIN);
        let axis = if offset.x == 0.0 { Y_AXIS } else { X_AXIS };
        let platforms_from = if lands_on_beams && offset.y > 0.0 { body.max.y } else { f32::INFINITY };
        let mut allowed = offset;
        for solid in self.solids(content, path, platforms_from) {
            if solid.overlaps(path)
                && !solid.overlaps(inner)
                && let Some(gap) = gap_ahead(body, solid, axis, offset[axis], SKIN)
            {
                allowed[axis] = allowed[axis].clamp(-gap, gap);
            }
        }
        allowed
    }

    /// Whether nothing solid lies on the horizontal line from a point. A negative `distance` goes left.
    pub fn has_clear_line(&self, content: &Content, from: Vec2, distance: f32) -> bool {
        self.sweep(content, standing_box(from, Vec2::ONE), Vec2::X * distance, false).x == distance
    }

    /// Whether there is floor just below a point.
    pub fn is_floor(&self, content: &Content, point: Vec2) -> bool {
        self.sweep(content, standing_box(point, FLOOR_PROBE_SIZE), Vec2::Y * FLOOR_DISTANCE, true).y < FLOOR_DISTANCE
    }
}
