//! What joins the maps into a world: passages, travel, prizes and the map that he draws as he goes.

use super::{Event, Hero, Knight, Tick};
use crate::level::{CELLS, Role, Thing};
use crate::{Content, Prize};
use quintet_core::{IVec2, Vec2, ivec2, vec2};

/// His map is uncovered in pieces of this many cells.
pub const SECTOR: IVec2 = ivec2(12, 8);
/// He maps what is within this distance on each axis.
const MAPPING_RANGE: Vec2 = vec2(380.0, 250.0);
const MAPPING_PERIOD: u32 = 10;
const PRIZE_SIZE: Vec2 = vec2(80.0, 130.0);
/// Nobody walks past a relic, however high he jumps.
const RELIC_SIZE: Vec2 = vec2(110.0, 420.0);

impl Knight {
    /// Whether this run can go from map to map as it likes.
    pub(crate) fn can_roam(&self, content: &Content) -> bool {
        content.is_world && self.round.is_none() && !content.tuning.campaign.one_map
    }

    /// Whether a passage is open now.
    pub fn can_leave_by(&self, passage: &Thing, content: &Content) -> bool {
        self.can_roam(content) && self.arena.is_none() && content.far_end(passage).is_some()
    }

    /// Whether a thing is a person who is here at this point of the story.
    pub fn is_present(&self, thing: &Thing) -> bool {
        let moves = self.gear.move_names().count() as u32;
        matches!(thing.role, Role::Person { from, until, .. } if (from..until).contains(&moves))
    }

    /// Makes another map the current one. He gets the coins still in the air, and a purse stays on its own map.
    pub(super) fn change_map(&mut self, index: usize) {
        if index == self.level_index {
            return;
        }
        self.gold += self.coins.len() as u32;
        self.coins.clear();
        self.broken.clear();
        if let Some(purse) = self.purse.take() {
            self.distant_purse = Some((self.level_index, purse));
        }
        self.purse = self.distant_purse.take_if(|(map, _)| *map == index).map(|(_, purse)| purse);
        self.level_index = index;
    }

    pub(super) fn take_passage(&mut self, tick: &mut Tick) {
        let content = tick.content;
        let Some(far_end) = tick.passage.and_then(|id| content.far_end(content.thing(id)?)) else { return };
        if far_end.map() != self.level_index {
            self.change_map(far_end.map());
            self.reset_map(content);
            tick.events.push(Event::LevelEntered);
        }
        for hero in self.knights_mut().filter(|hero| hero.health > 0) {
            *hero =
                Hero { health: hero.health, stamina: hero.stamina, flasks: hero.flasks, ..Hero::new(far_end.foot()) };
        }
        tick.events.push(Event::Arrived);
    }

    /// Takes him to a shrine, on any map, and rests him there.
    pub(super) fn travel_to(&mut self, shrine: &Thing, tick: &mut Tick) {
        self.used.insert(shrine.id);
        self.last_shrine = Some(shrine.id);
        self.change_map(shrine.map());
        self.respawn(tick.content);
        tick.events.push(Event::Arrived);
    }

    pub(super) fn collect_prize(&mut self, tick: &mut Tick) {
        let body = self.hero.bounds();
        for thing in &self.level(tick.content).things {
            let Role::Prize { prize, price: 0 } = thing.role else { continue };
            let size = if matches!(prize, Prize::Relic(_)) { RELIC_SIZE } else { PRIZE_SIZE };
            if self.hero.health > 0 && thing.bounds(size).overlaps(body) && self.is_available(thing) {
                self.take_prize(thing, prize, tick);
            }
        }
    }

    /// He puts a new charm on at once, if there is room for it.
    pub(super) fn take_prize(&mut self, thing: &Thing, prize: Prize, tick: &mut Tick) {
        self.used.insert(thing.id);
        self.recount_gear(tick.content);
        match prize {
            Prize::Charm => _ = self.wear(thing, tick.content),
            Prize::Hoard => self.drop_coins(thing.bounds(PRIZE_SIZE).center(), tick.tuning.world.hoard),
            Prize::Relic(_) | Prize::Clasp => {}
        }
        tick.events.push(Event::PrizeTaken { id: thing.id, prize });
    }

    /// Counts a kill. In a world, enough of them refill one drink.
    pub(super) fn earn_drink(&mut self, tick: &mut Tick) {
        let max_flasks = self.gear.max_flasks(tick.tuning);
        if !tick.content.is_world || self.knights().all(|hero| hero.flasks >= max_flasks) {
            return;
        }
        self.gear.kills += 1;
        if self.gear.kills >= tick.tuning.world.kills_for_drink {
            self.gear.kills = 0;
            for hero in self.knights_mut() {
                hero.flasks = (hero.flasks + 1).min(max_flasks);
            }
            tick.events.push(Event::DrinkWon);
        }
    }

    pub(super) fn explore(&mut self, tick: &mut Tick) {
        if tick.content.is_world && self.ticks.is_multiple_of(MAPPING_PERIOD) {
            self.reveal_map_around(self.level_index, self.hero.bounds().center());
        }
    }

    /// Adds the surroundings of a point to his map.
    pub(super) fn reveal_map_around(&mut self, map: usize, point: Vec2) {
        for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)] {
            let sector = CELLS.at(point + corner * MAPPING_RANGE).max(IVec2::ZERO) / SECTOR;
            self.seen.insert((map, sector.x, sector.y));
        }
    }
}
