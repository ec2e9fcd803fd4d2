//! The two tiles that do something: hearts and teleporters.

use super::obstacles::{contact_margin, swept_overlap};
use super::{Event, NotLink, Tick};
use crate::catalog::Look;
use crate::level::Level;
use quintet_core::geometry::Track;
use quintet_core::{Rect, Vec2};

/// The tiles of one look that a moving box touched during the tick, each with its centre.
fn touched(level: &Level, look: Look, place: Track, size: Vec2) -> impl Iterator<Item = (u32, Vec2)> {
    let area = Rect::spanning(place.before, place.now).grown_by(size / 2.0 + 1.0);
    level.tiles_near(area).filter(move |(_, tile)| level.kind(tile.kind).look == look).filter_map(move |(id, tile)| {
        let center = tile.bounds.center();
        let combined_size = size + tile.bounds.size() + contact_margin(tile.blocks);
        swept_overlap(place, Track::at(center), combined_size).then_some((id, center))
    })
}

impl NotLink {
    /// A heart fills the health of whoever touches it first, player or NPC.
    pub(super) fn take_hearts(&mut self, Tick { level, events, .. }: &mut Tick) {
        let player_max_health = self.max_health(level);
        let mut take = |place, size, health: &mut i32, max_health, thief| {
            for (id, at) in touched(level, Look::Heart, place, size) {
                if self.taken.insert(id) {
                    *health = max_health;
                    events.push(Event::HeartTaken { at, thief });
                }
            }
        };
        take(self.player.place, level.player.size, &mut self.player.health, player_max_health, None);
        for npc in &mut self.npcs {
            let size = npc.size(level);
            let max_health = npc.spec(level).health;
            take(npc.place, size, &mut npc.health, max_health, Some(npc.id));
        }
    }

    /// A teleporter leads to a random other one, and works again once the player has stepped off.
    pub(super) fn teleport(&mut self, Tick { level, events, .. }: &mut Tick) {
        let player = &mut self.player;
        let under = |place| touched(level, Look::Teleporter, place, level.player.size).next();
        if under(Track::at(player.place.before)).is_some() {
            return;
        }
        let Some((_, from)) = under(player.place) else { return };
        let others: Vec<Vec2> = level.teleporters.iter().copied().filter(|&other| other != from).collect();
        if let Some(&to) = self.rng.pick(&others) {
            player.place = Track::at(to);
            events.push(Event::Teleported { from, to });
        }
    }
}
