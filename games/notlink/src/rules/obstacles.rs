//! What stops movement and sight. Every test here is swept, so nothing tunnels at any speed.

use super::NotLink;
use crate::CELL;
use crate::level::{Blocks, Level, Thing};
use quintet_core::geometry::Track;
use quintet_core::spatial_hash::SpatialHash;
use quintet_core::sweep::{X_AXIS, Y_AXIS, gap_ahead};
use quintet_core::{Rect, Vec2};

/// Boxes that overlap by less than this only touch. It is more than any rounding error.
const TOUCH_TOLERANCE: f32 = 0.125;
/// The share of the remaining knockback distance that is travelled in a tick.
pub const KNOCKBACK_SHARE: f32 = 0.22;
/// Knockback ends when it is no faster than this, in px a tick.
const MIN_KNOCKBACK_SPEED: f32 = 1.5;
/// Nothing goes farther from the origin, so positions stay precise.
const WORLD_EDGE: f32 = 1_500_000.0;

/// Whether two moving boxes overlapped at any moment of the tick. `combined_size` is the sum of their sizes.
pub fn swept_overlap(a: Track, b: Track, combined_size: Vec2) -> bool {
    Rect::around(Vec2::ZERO, combined_size - TOUCH_TOLERANCE).hit_by(a.before - b.before, a.now - b.now).is_some()
}

/// A solid box can be pressed against but never overlapped, so a test for touching it adds this many px.
pub fn contact_margin(blocks: Blocks) -> f32 {
    if blocks.movement { 1.0 } else { 0.0 }
}

/// The obstacles that the player or one NPC can run into.
pub struct Obstacles<'a> {
    pub game: &'a NotLink,
    pub level: &'a Level,
    /// From [`NotLink::npc_grid`].
    pub npc_grid: &'a SpatialHash,
    /// The walker's index in `game.npcs`, or none for the player.
    pub walker: Option<usize>,
}

impl NotLink {
    /// The NPCs that block anything, by index in `npcs`. Each covers all the area that it could reach this tick.
    pub(super) fn npc_grid(&self, level: &Level, pace: f32) -> SpatialHash {
        let blockers = (0..).zip(&self.npcs).filter(|(_, npc)| npc.spec(level).blocks != Blocks::default());
        SpatialHash::new(
            CELL * 2.0,
            blockers.map(|(index, npc)| (index, npc.bounds(level).grown(npc.spec(level).speed * pace))),
        )
    }
}

impl Obstacles<'_> {
    /// Another NPC's box, if it blocks in the given way.
    fn other_npc(&self, index: u32, blocks: fn(Blocks) -> bool) -> Option<Rect> {
        let npc = &self.game.npcs[index as usize];
        (self.walker != Some(index as usize) && blocks(npc.spec(self.level).blocks)).then(|| npc.bounds(self.level))
    }

    /// The boxes of the adventure's things and blocks near an area that block in the given way.
    fn things(&self, area: Rect, blocks: fn(Blocks) -> bool) -> impl Iterator<Item = Rect> {
        let things = self.level.things_near(area).filter(move |thing| blocks(self.game.blocking_of(thing)));
        things
            .map(Thing::bounds)
            .chain(self.game.blocks.iter().map(|block| Rect::around(block.place.now, Vec2::splat(CELL))))
    }

    /// Returns where knockback moves a box in this tick, and slows the knockback down.
    pub fn apply_knockback(&self, center: Vec2, size: Vec2, velocity: &mut Vec2) -> Vec2 {
        let to = self.slide_both_axes(center, size, *velocity);
        if velocity.length() > MIN_KNOCKBACK_SPEED {
            *velocity *= 1.0 - KNOCKBACK_SHARE;
        } else {
            *velocity = Vec2::ZERO;
        }
        to
    }

    /// Slides a box along x and then along y, and returns its new centre.
    pub fn slide_both_axes(&self, center: Vec2, size: Vec2, step: Vec2) -> Vec2 {
        let after_x = self.slide(center, size, X_AXIS, step.x);
        self.slide(after_x, size, Y_AXIS, step.y)
    }

    /// The boxes near an area that the walker cannot enter.
    fn solids(&self, area: Rect) -> impl Iterator<Item = Rect> {
        let Self { game, level, .. } = self;
        let tiles = level.tiles_near(area).filter(|(id, tile)| tile.blocks.movement && !game.taken.contains(id));
        let npcs = self.npc_grid.near(area).filter_map(|index| self.other_npc(index, |blocks| blocks.movement));
        // A solid NPC must not walk into the player, who could then walk through it.
        let solid_walker = self.walker.is_some_and(|index| game.npcs[index].spec(level).blocks.movement);
        let player = if solid_walker { Some(game.player.bounds(level)) } else { None };
        tiles.map(|(_, tile)| tile.bounds).chain(self.things(area, |blocks| blocks.movement)).chain(npcs).chain(player)
    }

    /// The solids in the way of a box that moves along an axis, each with how far off it is.
    /// One that the box is already inside is left out, so that a bad start can be walked out of.
    pub fn ahead(&self, walker: Rect, axis: usize, distance: f32) -> impl Iterator<Item = (Rect, f32)> {
        let end = walker.moved(Vec2::AXES[axis] * distance);
        self.solids(walker.union(end)).filter_map(move |solid| {
            let gap = gap_ahead(walker, solid, axis, distance, TOUCH_TOLERANCE)?;
            (gap < distance.abs()).then_some((solid, gap))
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
            |cover: Rect| cover.hit_by(eye, target).is_some() && !(cover.contains(eye) && cover.contains(target));
        let tile = |id: u32| crosses(self.level.tiles[id as usize].bounds) && !self.game.taken.contains(&id);
        // NPCs that stand on one another would otherwise blind each other.
        let npc = |index| {
            self.other_npc(index, |blocks| blocks.sight).is_some_and(|other| !other.contains(eye) && crosses(other))
        };
        !self.level.sight_grid.any_along(eye, target, tile)
            && !self.npc_grid.any_along(eye, target, npc)
            && !self.things(Rect::spanning(eye, target), |blocks| blocks.sight).any(crosses)
    }
}
