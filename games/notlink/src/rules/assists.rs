//! The three assists: less damage, more time, and a way past a room.

use super::{Event, NotLink, Npc, Tick};
use crate::level::search::Place;
use crate::level::{CELLS, Level, ROOMS, Role, room_of};
use crate::{ASSIST_DAMAGE, ASSIST_SKIP, ASSIST_TIME, CELL, Tuning};
use quintet_core::IVec2;
use quintet_core::geometry::Track;

/// With less damage, the most that a hit takes.
const MAX_ASSISTED_DAMAGE: i32 = 1;
/// With less damage, how many times as long the player is invincible after a hit.
const SAFE_TICKS_FACTOR: u32 = 3;
/// With more time, the share of their speed that enemies and shots keep.
const ASSISTED_PACE: f32 = 0.7;

impl NotLink {
    pub(super) fn assisted_damage(&self, damage: i32) -> i32 {
        if self.held.has(ASSIST_DAMAGE) { damage.min(MAX_ASSISTED_DAMAGE) } else { damage }
    }

    pub(super) fn assisted_safe_ticks(&self, ticks: u32) -> u32 {
        if self.held.has(ASSIST_DAMAGE) { ticks.saturating_mul(SAFE_TICKS_FACTOR) } else { ticks }
    }

    /// What the speed of enemies and their shots is multiplied by.
    pub(super) fn enemy_pace(&self, tuning: &Tuning) -> f32 {
        let twists = &tuning.twists;
        let pace =
            if self.quest.is_second() { twists.enemy_pace * twists.second_quest_pace } else { twists.enemy_pace };
        if self.held.has(ASSIST_TIME) { pace * ASSISTED_PACE } else { pace }
    }

    /// With more time, warnings, stuns and timed crystals stand still on every other tick.
    pub(super) fn are_clocks_held(&self) -> bool {
        self.held.has(ASSIST_TIME) && self.ticks.is_multiple_of(2)
    }

    /// Ends a level that is won by clearing it. In any other, it solves the room, or else leads on to a new one.
    ///
    /// It removes NPCs, so it must come after every system that reads the tick's `npc_grid`.
    pub(super) fn skip(&mut self, tick: &mut Tick) {
        if !tick.pressed.has(ASSIST_SKIP) || self.cleared_at.is_some() {
            return;
        }
        let level = tick.level;
        let room = self.visit.room;
        if level.ends_when_clear {
            self.npcs.clear();
            self.cleared_at = Some(self.ticks);
        } else if self.is_unsolved(level, room) || self.npcs.iter().any(|npc| is_in_room(npc, level, room)) {
            self.dismiss_enemies(tick);
            self.turn_on_channels(tick);
        } else if let Some(cell) = self.cell_in_new_room(level) {
            let from = self.player.place.now;
            self.player.place = Track::at(CELLS.center(cell));
            tick.events.push(Event::Teleported { from, to: CELLS.center(cell) });
        } else {
            return;
        }
        self.shots.clear();
        tick.events.push(Event::Skipped);
    }

    /// Removes the room's enemies. They pay their bounty, but give no points.
    fn dismiss_enemies(&mut self, Tick { level, tuning, .. }: &Tick) {
        let room = self.visit.room;
        for npc in self.npcs.extract_if(.., |npc| is_in_room(npc, level, room)) {
            let spec = npc.spec(level);
            if spec.enemy_type.is_some() {
                self.quest.coins += tuning.quest.bounty;
            }
            if spec.is_boss() {
                self.quest.done.insert(spec.id);
            }
        }
    }

    fn turn_on_channels(&mut self, Tick { level, events, .. }: &mut Tick) {
        let room = self.visit.room;
        for switch in level.things_in(room) {
            if let Role::Switch(_, channel) = &switch.role
                && self.quest.channels.insert(channel.clone())
            {
                let controlled = level.things_in(room).filter(|thing| thing.is_controlled_by(channel));
                events.extend(controlled.map(|thing| Event::ThingToggled(thing.at())));
            }
        }
    }

    /// The nearest cell of a new room next door that the player could get to with what they carry.
    fn cell_in_new_room(&self, level: &Level) -> Option<IVec2> {
        let terrain = self.terrain(level);
        let is_new = |cell: IVec2| {
            let room = room_of(cell).to_array();
            level.rooms.contains_key(&room) && !self.quest.visited.contains(&room)
        };
        terrain
            .search(CELLS.at(self.player.place.now), ROOMS.bounds(self.visit.room).grown(CELL), is_new)
            .goal
            .map(Place::cell)
    }
}

fn is_in_room(npc: &Npc, level: &Level, room: IVec2) -> bool {
    ROOMS.at(npc.spec(level).home) == room || ROOMS.at(npc.place.now) == room
}
