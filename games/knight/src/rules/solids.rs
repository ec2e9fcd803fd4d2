//! What stops a moving box.

use super::Knight;
use crate::Content;
use crate::level::{CELLS, Level, TILE, Tile};
use quintet_core::{IVec2, Rect, Vec2, vec2};

/// Boxes that overlap by less than this only touch. It is more than any rounding error on the largest map.
const SKIN: f32 = 0.05;

impl Knight {
    /// A cell's tile, as things stand.
    pub fn tile(&self, level: &Level, cell: IVec2) -> Tile {
        Some(level.tile(cell))
            .filter(|tile| *tile != Tile::Cracked || !self.broken.contains(&cell.to_array()))
            .unwrap_or_default()
    }

    /// The solid boxes near an area. Beams and the tops of ladders count only from `floor_from` down.
    fn solids(&self, content: &Content, area: Rect, floor_from: f32) -> impl Iterator<Item = Rect> {
        let level = self.level(content);
        let tiles = CELLS.under(area).filter_map(move |cell| {
            let square = CELLS.bounds(cell);
            match self.tile(level, cell) {
                _ if cell.x < 0 || cell.x >= level.size.x => Some(square),
                Tile::Stone | Tile::Cracked | Tile::Grate => Some(square),
                Tile::Slab => Some(Rect { max: square.point(1.0, 0.5), ..square }),
                Tile::Ladder if level.tile(cell - IVec2::Y) == Tile::Ladder => None,
                Tile::Crumble if self.has_crumbled(cell, &content.tuning) => None,
                Tile::Beam | Tile::Ladder | Tile::Crumble => (square.min.y >= floor_from - SKIN).then_some(square),
                _ => None,
            }
        });
        let gates = self.arena.into_iter().flat_map(|arena| {
            [arena.min.x - TILE, arena.max.x].map(|x| Rect::new(x, arena.min.y, TILE, arena.size().y))
        });
        let doors = level.doors.near(area).filter(|(_, door)| !self.used.contains(&door.id)).map(|(_, door)| door.area);
        tiles.chain(gates).chain(doors)
    }

    /// Whether a box is clear of all that is solid.
    pub fn fits(&self, content: &Content, body: Rect) -> bool {
        self.solids(content, body, f32::INFINITY).all(|solid| !solid.overlaps(body.grown(-SKIN)))
    }

    /// As much of a move along one axis as a box can make, at any speed. It lands on beams if `on_beams`.
    pub fn sweep(&self, content: &Content, body: Rect, by: Vec2, on_beams: bool) -> Vec2 {
        let (path, inner) = (body.union(body.moved(by)), body.grown(-SKIN));
        let axis = usize::from(by.x == 0.0);
        let floor_from = if on_beams && by.y > 0.0 { body.max.y } else { f32::INFINITY };
        let lane = path.grown_by(if axis == 0 { vec2(0.0, -SKIN) } else { vec2(-SKIN, 0.0) });
        let mut allowed = by;
        for solid in
            self.solids(content, path, floor_from).filter(|solid| solid.overlaps(lane) && !solid.overlaps(inner))
        {
            let ahead = solid.min[axis] - body.max[axis];
            let behind = solid.max[axis] - body.min[axis];
            if by[axis] > 0.0 && ahead > -SKIN {
                allowed[axis] = allowed[axis].min(ahead.max(0.0));
            } else if by[axis] < 0.0 && behind < SKIN {
                allowed[axis] = allowed[axis].max(behind.min(0.0));
            }
        }
        allowed
    }

    /// Whether there is floor within a step below a point.
    pub fn is_floor(&self, content: &Content, foot: Vec2) -> bool {
        self.sweep(content, crate::level::standing(foot, Vec2::splat(2.0)), Vec2::Y * 8.0, true).y < 8.0
    }
}
