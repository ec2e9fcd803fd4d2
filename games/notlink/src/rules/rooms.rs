//! Entering a room, and the state that lasts only while the player is in it.

use super::moles::Moles;
use super::{Block, Event, Mirror, NotLink, Npc, Tick};
use crate::level::{Level, ROOMS, Role, ThingId};
use quintet_core::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// The state of the room that the player is in. It is reset when they leave.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Visit {
    /// The room.
    pub room: IVec2,
    /// Whether its traps have closed.
    pub traps_closed: bool,
    /// The hearts that have been taken.
    pub hearts_taken: BTreeSet<ThingId>,
    /// The switches that are on.
    pub switches_on: BTreeSet<ThingId>,
    /// Ticks for which the player still counts as seen.
    pub alarm: u32,
    /// Whether the player was near a camp on the last tick.
    pub(super) near_camp: bool,
    /// Ticks for which the player has pushed against a block.
    pub(super) push_ticks: u32,
    /// Where the player came in.
    #[serde(default)]
    pub(super) entrance: Option<Vec2>,
    /// Whether the tide was high then.
    #[serde(default)]
    pub(super) was_tide_high: bool,
    /// The jars that have been lifted or broken.
    #[serde(default)]
    pub jars_taken: BTreeSet<ThingId>,
    /// The quarter turns that each prism has made.
    #[serde(default)]
    pub prism_turns: BTreeMap<ThingId, u8>,
    /// The player's mirror, if they have set it down.
    #[serde(default)]
    pub mirror: Option<Mirror>,
    /// The things that a sunbeam lights.
    #[serde(default)]
    pub sunlit: BTreeSet<ThingId>,
    /// The game of moles.
    #[serde(default)]
    pub moles: Moles,
}

impl NotLink {
    /// Whether a room has a switch whose channel is still off.
    pub fn is_unsolved(&self, level: &Level, room: IVec2) -> bool {
        level
            .things_in(room)
            .any(|thing| matches!(&thing.role, Role::Switch(_, channel) if !self.quest.channels.contains(channel)))
    }

    pub(super) fn change_room(&mut self, Tick { level, events, .. }: &mut Tick) {
        if ROOMS.at(self.player.place.now) != self.visit.room {
            self.enter_room(level);
            events.push(Event::RoomEntered);
        }
    }

    /// Moves a room's enemies and blocks back to where they started.
    ///
    /// A puzzle may need an enemy, so in an unsolved room the dead enemies come back too.
    pub(super) fn enter_room(&mut self, level: &Level) {
        let room = ROOMS.at(self.player.place.now);
        if level.theme(room) != level.theme(self.visit.room) {
            self.is_tide_high = false;
        }
        let entrance = Some(self.player.place.now);
        self.visit = Visit { room, entrance, was_tide_high: self.is_tide_high, ..Visit::default() };
        self.kit.pulled_to = None;
        self.fetch_partner();
        self.pods.clear();
        self.jars.clear();
        self.shots.clear();
        if level.rooms.contains_key(&room.to_array()) {
            self.quest.visited.insert(room.to_array());
        }

        self.blocks.retain(|block| ROOMS.at(block.place.now) != room);
        self.blocks.extend(level.things_in(room).filter(|thing| thing.role == Role::Block).map(Block::new));

        let is_unsolved = self.is_unsolved(level, room);
        for (id, spec) in (0..).zip(&level.npcs) {
            if spec.enemy_type.is_none() || ROOMS.at(spec.home) != room {
                continue;
            }
            let is_dead_boss = self.quest.done.contains(&spec.id);
            match self.npc_index(id) {
                Ok(index) => self.npcs[index] = Npc::new(id, spec),
                Err(index) if is_unsolved && !is_dead_boss => self.npcs.insert(index, Npc::new(id, spec)),
                Err(_) => {}
            }
        }
    }
}
