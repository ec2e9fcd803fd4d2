//! A friend joins in the middle of the adventure: a new run begins in the room that the old one had reached.
//!
//! Its start is the saved game, with a few more entries that are never stored.

use super::NotLink;
use crate::SECOND_QUEST;
use crate::content::{ADVENTURE, Content};
use crate::level::{Level, ROOMS};
use quintet_core::geometry::Track;
use quintet_core::{Progress, Start, Vec2};

/// The bits of the x and the y at which the player came into the room.
const ENTRANCE: [&str; 2] = ["joined-x", "joined-y"];
const HEALTH: &str = "joined-health";
const HIGH_TIDE: &str = "joined-tide";

impl NotLink {
    pub(crate) fn start_in_this_room(&self, content: &Content) -> Option<Start> {
        if self.level != ADVENTURE || self.cleared_at.is_some() || self.player.health <= 0 {
            return None;
        }
        let mut progress = self.saved_game(self.level(content));
        for (name, value) in ENTRANCE.into_iter().zip(self.visit.entrance?.to_array()) {
            progress.set(name, value.to_bits());
        }
        progress.set(HEALTH, self.player.health.unsigned_abs());
        progress.set(HIGH_TIDE, self.visit.was_tide_high);
        let mode = if self.quest.is_second() { SECOND_QUEST } else { "" };
        Some(Start { mode: mode.into(), progress, ..Start::default() })
    }

    /// If a start names a room, puts the players at its entrance, as hurt as the first of them was.
    pub(super) fn return_to_joined_room(&mut self, progress: &Progress, level: &Level) {
        let [Some(x), Some(y)] = ENTRANCE.map(|name| progress.get(name, u32::MAX)) else { return };
        let entrance = Vec2::new(f32::from_bits(x), f32::from_bits(y));
        let room = ROOMS.at(entrance);
        if !entrance.is_finite() || !level.rooms.contains_key(&room.to_array()) {
            return;
        }
        self.player.place = Track::at(entrance);
        self.player.health = (progress.count(HEALTH, self.max_health(level).unsigned_abs()) as i32).max(1);
        self.visit.room = room;
        self.is_tide_high = progress.count(HIGH_TIDE, 1) > 0;
        self.enter_room(level);
    }
}
