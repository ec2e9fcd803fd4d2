//! What stops movement and sight. Every test here is swept, so nothing tunnels at any speed.

use super::NotLink;
use crate::CELL;
use crate::level::{Blocks, Level, Thing};
use quintet_core::geometry::Track;
use quintet_core::grid::Grid;
use quintet_core::{Rect, Vec2};

/// Boxes that overlap by less than this only touch. It is more than any rounding error.
const TOUCH: f32 = 0.125;
/// The share of what is left of a throw that is travelled in a tick.
pub const SHOVE_SHARE: f32 = 0.22;
/// Nothing goes farther from the origin, so positions stay precise.
const WORLD_EDGE: f32 = 1_500_000.0;

/// Whether two moving boxes overlapped at any moment of the tick. `reach` is their two sizes together.
pub fn met(a: Track, b: Track, reach: Vec2) -> bool {
    Rect::around(Vec2::ZERO, reach - TOUCH).hit_by(a.before - b.before, a.now - b.now).is_some()
}

/// How much to add to `reach` for a thing that cannot be overlapped, only pressed against.
pub fn pressing(blocks: Blocks) -> f32 {
    if blocks.movement { 1.0 } else { 0.0 }
}

/// The world as one walker meets it.
pub struct Obstacles<'a> {
    pub game: &'a NotLink,
    pub level: &'a Level,
    /// From [`NotLink::crowd`].
    pub crowd: &'a Grid,
    /// The walker's place in `game.npcs`, or none for the player.
    pub walker: Option<usize>,
}

impl NotLink {
    /// The NPCs that block anything, by place in `npcs`, each entered wherever it could get to this tick.
    pub(super) fn crowd(&self, level: &Level) -> Grid {
        let blockers = (0..).zip(&self.npcs).filter(|(_, npc)| npc.plan(level).blocks != Blocks::default());
        Grid::new(CELL * 2.0, blockers.map(|(i, npc)| (i, npc.bounds(level).grown(npc.plan(level).speed))))
    }
}

impl Obstacles<'_> {
    /// Another NPC's box, if it blocks in the given way.
    fn other(&self, index: u32, blocks: fn(Blocks) -> bool) -> Option<Rect> {
        let npc = &self.game.npcs[index as usize];
        (self.walker != Some(index as usize) && blocks(npc.plan(self.level).blocks)).then(|| npc.bounds(self.level))
    }

    /// The boxes of the adventure's things and blocks near an area that block in the given way.
    fn things(&self, area: Rect, blocks: fn(Blocks) -> bool) -> impl Iterator<Item = Rect> {
        let things = self.level.things_near(area).filter(move |thing| blocks(self.game.blocks(thing)));
        things
            .map(Thing::bounds)
            .chain(self.game.blocks.iter().map(|block| Rect::around(block.place.now, Vec2::splat(CELL))))
    }

    /// Where a box ends that a blow is throwing. The throw weakens, and is soon spent.
    pub fn shove(&self, center: Vec2, size: Vec2, throw: &mut Vec2) -> Vec2 {
        let to = self.slide(self.slide(center, size, 0, throw.x), size, 1, throw.y);
        *throw = if throw.length() > 1.5 { *throw * (1.0 - SHOVE_SHARE) } else { Vec2::ZERO };
        to
    }

    /// The boxes near an area that the walker cannot enter.
    fn solids(&self, area: Rect) -> impl Iterator<Item = Rect> {
        let Self { game, level, .. } = self;
        let tiles = level.tiles_near(area).filter(|(id, tile)| tile.blocks.movement && !game.taken.contains(id));
        let npcs = self.crowd.near(area).filter_map(|index| self.other(index, |blocks| blocks.movement));
        // A solid NPC must not walk into the player, who could then walk through it.
        let solid_walker = self.walker.is_some_and(|index| game.npcs[index].plan(level).blocks.movement);
        tiles
            .map(|(_, tile)| tile.bounds)
            .chain(self.things(area, |blocks| blocks.movement))
            .chain(npcs)
            .chain(solid_walker.then(|| game.player.bounds(level)))
    }

    /// The solids in the way of a box that moves along an axis, each with how far off it is.
    /// One that the box is already inside is left out, so that a bad start can be walked out of.
    pub fn ahead(&self, walker: Rect, axis: usize, distance: f32) -> impl Iterator<Item = (Rect, f32)> {
        let end = walker.moved(Vec2::AXES[axis] * distance);
        self.solids(walker.union(end)).filter_map(move |solid| {
            let side = 1 - axis;
            let in_lane = solid.min[side] + TOUCH < walker.max[side] && walker.min[side] + TOUCH < solid.max[side];
            let gap =
                if distance > 0.0 { solid.min[axis] - walker.max[axis] } else { walker.min[axis] - solid.max[axis] };
            (in_lane && gap >= -TOUCH && gap < distance.abs()).then_some((solid, gap.max(0.0)))
        })
    }

    /// Where the centre of a box ends when it moves along an axis as far as it can.
    pub fn slide(&self, center: Vec2, size: Vec2, axis: usize, distance: f32) -> Vec2 {
        if distance == 0.0 {
            return center;
        }
        let free =
            self.ahead(Rect::around(center, size), axis, distance).map(|(_, gap)| gap).fold(distance.abs(), f32::min);
        (center + Vec2::AXES[axis] * free.copysign(distance)).clamp(Vec2::splat(-WORLD_EDGE), Vec2::splat(WORLD_EDGE))
    }

    /// Whether nothing that blocks sight lies between two points.
    pub fn sees(&self, eye: Vec2, target: Vec2) -> bool {
        // A box that holds both ends has no edge between them.
        let crosses =
            |screen: Rect| screen.hit_by(eye, target).is_some() && !(screen.contains(eye) && screen.contains(target));
        let tile = |id: u32| crosses(self.level.tiles[id as usize].bounds) && !self.game.taken.contains(&id);
        // NPCs that stand on one another would otherwise blind each other.
        let npc = |index| {
            self.other(index, |blocks| blocks.sight).is_some_and(|other| !other.contains(eye) && crosses(other))
        };
        !self.level.screens.any_along(eye, target, tile)
            && !self.crowd.any_along(eye, target, npc)
            && !self.things(Rect::spanning(eye, target), |blocks| blocks.sight).any(crosses)
    }
}
