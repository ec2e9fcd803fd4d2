//! The map, which pauses the game, and the two ways out of a puzzle that it offers.

use super::{Event, NotLink, Tick};
use crate::level::Level;
use crate::{ASSIST_SKIP, ATTACK, INTERACT, MAP};
use quintet_core::geometry::Track;

impl NotLink {
    /// Whether the map would take the player to camp now. A level with a toll allows no escape from a fight.
    pub fn can_travel(&self, level: &Level) -> bool {
        let is_fighting = self.visit.alarm > 0 || (self.boss(level).is_some() && self.visit.traps_closed);
        level.toll.is_none() || !is_fighting
    }

    /// Opens and closes the map, and returns whether this tick is paused.
    pub(super) fn update_map(&mut self, Tick { level, pressed, events, .. }: &mut Tick) -> bool {
        if pressed.has(ASSIST_SKIP) {
            self.map_open = false;
        }
        let was_open = self.map_open;
        let from = self.player.place.now;
        let travels = was_open && pressed.has(ATTACK) && self.can_travel(level);
        let starts_again = was_open && pressed.has(INTERACT) && level.toll.is_some();
        if travels {
            self.travel_to_camp(level);
        } else if starts_again {
            self.start_room_again(level);
        } else if was_open && pressed.has(ATTACK) {
            events.push(Event::Refused(from));
        }
        if travels || starts_again {
            events.push(Event::Teleported { from, to: self.player.place.now });
        }
        if travels || starts_again || (pressed.has(MAP) && !level.rooms.is_empty()) {
            self.map_open = !was_open;
            events.push(Event::MapToggled);
        }
        if self.map_open {
            self.halt_everything();
        }
        was_open || self.map_open
    }

    /// With a toll, the players pay what they can of it, and arrive as hurt as they left.
    fn travel_to_camp(&mut self, level: &Level) {
        let healths: Vec<_> = self.players().map(|player| player.health).collect();
        self.respawn(level);
        self.enter_room(level);
        let Some(toll) = level.toll else { return };
        self.quest.coins = self.quest.coins.saturating_sub(toll);
        self.player.health = healths[0];
        self.visit.near_camp = true;
        if let Some(partner) = &mut self.partner {
            partner.player.health = healths[1];
            partner.near_camp = true;
        }
    }

    /// Puts the players where they came in, and the room as it was then. Its hearts do not grow back.
    fn start_room_again(&mut self, level: &Level) {
        let hearts_taken = std::mem::take(&mut self.visit.hearts_taken);
        if let Some(entrance) = self.visit.entrance {
            self.player.place = Track::at(entrance);
        }
        self.is_tide_high = self.visit.was_tide_high;
        self.enter_room(level);
        self.visit.hearts_taken = hearts_taken;
    }

    fn halt_everything(&mut self) {
        let npcs = self.npcs.iter_mut().map(|npc| &mut npc.place);
        let shots = self.shots.iter_mut().map(|shot| &mut shot.place);
        let pods = self.pods.iter_mut().map(|pod| &mut pod.place);
        let jars = self.jars.iter_mut().map(|jar| &mut jar.place);
        let partner = self.partner.iter_mut().map(|partner| &mut partner.player.place);
        for place in npcs.chain(shots).chain(pods).chain(jars).chain(partner).chain([&mut self.player.place]) {
            place.halt();
        }
    }
}
