//! Blocks that the player pushes.

use super::{Event, NotLink, Tick};
use crate::CELL;
use crate::level::{CELLS, Level, ROOMS, Role, Thing, Trigger};
use quintet_core::geometry::Track;
use quintet_core::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

/// How fast a block slides, in px a tick.
const BLOCK_SPEED: f32 = 4.0;
/// How fast one that the hook has caught flies, until it is a cell from its place.
const PULLED_SPEED: f32 = 16.0;
/// How far beyond their box the player can push, in px.
const PUSH_REACH: f32 = 2.0;

/// A push block.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Block {
    /// The cell that it is in, or sliding into.
    pub cell: IVec2,
    /// Its centre.
    pub place: Track,
}

impl Block {
    pub(super) fn new(thing: &Thing) -> Self {
        Self { cell: thing.cell, place: Track::at(thing.at()) }
    }
}

impl NotLink {
    pub(super) fn slide_blocks(&mut self) {
        for block in &mut self.blocks {
            let target = CELLS.center(block.cell);
            let speed = if block.place.now.distance(target) > CELL { PULLED_SPEED } else { BLOCK_SPEED };
            block.place.move_to(block.place.now.move_towards(target, speed));
        }
    }

    pub(super) fn push_blocks(&mut self, Tick { level, tuning, events, .. }: &mut Tick) {
        let direction = self.player.facing.direction();
        let hand = self.player.place.now + direction * (level.player.size / 2.0 + PUSH_REACH);
        let is_pushed = |block: &Block| {
            self.player.walking && CELLS.bounds(block.cell).contains(hand) && block.place.travel() == Vec2::ZERO
        };
        let Some(index) = self.blocks.iter().position(is_pushed) else {
            self.visit.push_ticks = 0;
            return;
        };
        self.visit.push_ticks += 1;
        if self.visit.push_ticks < tuning.quest.push_ticks {
            return;
        }
        let to = self.blocks[index].cell + direction.as_ivec2();
        let has_npc = self.npcs.iter().any(|npc| npc.bounds(level).overlaps(CELLS.bounds(to)));
        let has_partner = self.partner.as_ref().is_some_and(|partner| CELLS.at(partner.player.place.now) == to);
        if self.can_hold_block(level, to) && !self.blocking_at(level, to).movement && !has_npc && !has_partner {
            self.blocks[index].cell = to;
            events.push(Event::BlockPushed(CELLS.center(to)));
        }
    }

    /// Whether a block may lie in a cell. A block at the edge of a room could close the entrance, so it may not lie
    /// there.
    pub fn can_hold_block(&self, level: &Level, cell: IVec2) -> bool {
        let is_clear = |thing: &Thing| !self.is_present(thing) || matches!(thing.role, Role::Switch(Trigger::Plate, _));
        ROOMS.bounds(self.visit.room).grown(-CELL).contains(CELLS.center(cell))
            && !level.tile_blocking_at(cell).movement
            && level.things_at(cell).all(is_clear)
    }
}
