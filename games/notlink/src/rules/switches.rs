//! The lantern, switches and their channels, and traps.

use super::{Event, NotLink, Tick};
use crate::CELL;
use crate::level::search::Terrain;
use crate::level::{CELLS, Level, ROOMS, Role, Thing, ThingId, Trigger};
use quintet_core::geometry::Track;
use quintet_core::{Rect, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// The width of the area in which the lantern hits enemies, in px.
const BEAM_WIDTH: f32 = 56.0;
/// How far a box must reach into a plate's cell to press it, in px.
const PLATE_DEPTH: f32 = 20.0;
/// How far the player must be from every trap, and from the edge of the room, before the traps close.
const TRAP_CLEARANCE: f32 = 1.5 * CELL;
/// The ticks left of a crystal that stays lit.
const FOREVER: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct LitCrystal {
    id: ThingId,
    ticks_left: u32,
}

impl NotLink {
    /// The light goes straight ahead, over water and pits, until it hits a waystone, a crystal or what blocks sight.
    pub(super) fn use_lantern(&mut self, tick: &mut Tick) {
        if !self.quest.lantern || self.lantern_ticks > 0 {
            return;
        }
        let level = tick.level;
        let here = self.player.place.now;
        let start_cell = CELLS.at(here);
        let direction = self.player.facing.direction();
        let terrain = Terrain { level, blocking_at: &|cell| self.blocking_at(level, cell), lantern: true };
        let target = terrain.lantern_target(start_cell, direction.as_ivec2()).cloned();
        let last_cell = terrain.ray(start_cell, direction.as_ivec2()).last().unwrap_or(start_cell);
        let range = (CELLS.center(last_cell) - here).dot(direction) + CELL / 2.0;
        let end = target.as_ref().map_or(here + direction * range, Thing::at);
        self.lantern_ticks = tick.tuning.quest.lantern_ticks;
        tick.events.push(Event::LanternUsed { from: here, to: end });

        let beam = Rect::spanning(here, end).grown(BEAM_WIDTH / 2.0);
        for npc in &mut self.npcs {
            if npc.bounds(level).overlaps(beam) && ROOMS.at(npc.spec(level).home) == self.visit.room {
                npc.hit_by_lantern(level, tick.events);
            }
        }
        match target {
            Some(waystone) if waystone.role == Role::Waystone => {
                self.player.place = Track::at(end);
                tick.events.push(Event::PulledToWaystone { from: here, to: end });
            }
            Some(crystal) => self.light_crystal(&crystal, tick),
            None => {}
        }
    }

    /// Lights a thing, if it is a crystal.
    pub(super) fn light_crystal(&mut self, thing: &Thing, Tick { tuning, events, .. }: &mut Tick) {
        let ticks_left = match thing.role {
            Role::Switch(Trigger::Crystal, _) => FOREVER,
            Role::Switch(Trigger::Timer, _) => tuning.quest.timer_ticks,
            _ => return,
        };
        if self.lit_ticks(thing) == 0 {
            events.push(Event::SwitchTurnedOn(thing.at()));
        }
        self.lit_crystals.retain(|lit| lit.id != thing.id);
        self.lit_crystals.push(LitCrystal { id: thing.id, ticks_left });
    }

    /// The ticks for which a crystal will stay lit.
    pub fn lit_ticks(&self, crystal: &Thing) -> u32 {
        let is_solved = matches!(&crystal.role, Role::Switch(_, channel) if self.quest.channels.contains(channel));
        if is_solved {
            return FOREVER;
        }
        self.lit_crystals.iter().find(|lit| lit.id == crystal.id).map_or(0, |lit| lit.ticks_left)
    }

    /// Whether a switch is on now.
    pub fn is_on(&self, level: &Level, switch: &Thing, trigger: Trigger) -> bool {
        let mut enemies = self.npcs.iter().filter(|npc| ROOMS.at(npc.spec(level).home) == switch.room());
        let is_here = switch.room() == self.visit.room;
        let presses_plate = |body: Rect| body.overlaps(switch.bounds().grown(-PLATE_DEPTH));
        match trigger {
            Trigger::Plate => {
                let mut walkers = enemies
                    .filter(|npc| !npc.spec(level).behaviour().is_some_and(|behaviour| behaviour.flies))
                    .map(|npc| npc.bounds(level));
                presses_plate(self.player.bounds(level))
                    || walkers.any(presses_plate)
                    || self.blocks.iter().any(|block| block.place.now == switch.at())
            }
            Trigger::Crystal | Trigger::Timer => self.lit_ticks(switch) > 0,
            Trigger::Clear => enemies.next().is_none(),
            Trigger::Unseen => is_here && self.visit.alarm == 0,
        }
    }

    pub(super) fn count_down_crystals(&mut self) {
        if self.are_clocks_held() {
            return;
        }
        for crystal in &mut self.lit_crystals {
            if crystal.ticks_left != FOREVER {
                crystal.ticks_left -= 1;
            }
        }
        self.lit_crystals.retain(|crystal| crystal.ticks_left > 0);
    }

    pub(super) fn update_alarm(&mut self, Tick { level, tuning, .. }: &Tick) {
        let is_seen = self.npcs.iter().any(|npc| npc.chasing && ROOMS.at(npc.spec(level).home) == self.visit.room);
        self.visit.alarm = if is_seen { tuning.quest.alarm_ticks } else { self.visit.alarm.saturating_sub(1) };
    }

    pub(super) fn update_switches(&mut self, Tick { level, tuning, events, .. }: &mut Tick) {
        let room = self.visit.room;
        let mut switches_on = BTreeSet::new();
        for switch in level.things_in(room) {
            let Role::Switch(trigger, channel) = &switch.role else { continue };
            if !self.is_on(level, switch, *trigger) {
                continue;
            }
            switches_on.insert(switch.id);
            if *trigger == Trigger::Plate && !self.visit.switches_on.contains(&switch.id) {
                events.push(Event::SwitchTurnedOn(switch.at()));
            }
            if !self.quest.channels.contains(channel)
                && level.switches(channel).all(|(other, trigger)| self.is_on(level, other, trigger))
            {
                self.quest.channels.insert(channel.clone());
                self.score += tuning.score.treasure;
                events.push(Event::ChannelTurnedOn);
                for thing in level.things_in(room).filter(|thing| thing.is_controlled_by(channel)) {
                    events.push(Event::ThingToggled(thing.at()));
                }
            }
        }
        self.visit.switches_on = switches_on;
    }

    /// Traps close once the player is far enough inside the room.
    pub(super) fn close_traps(&mut self, Tick { level, events, .. }: &mut Tick) {
        if self.visit.traps_closed
            || !ROOMS.bounds(self.visit.room).grown(-TRAP_CLEARANCE).contains(self.player.place.now)
        {
            return;
        }
        let is_set =
            |thing: &&Thing| matches!(&thing.role, Role::Trap(channel) if !self.quest.channels.contains(channel));
        let traps: Vec<Vec2> = level.things_in(self.visit.room).filter(is_set).map(Thing::at).collect();
        if traps.iter().all(|trap| trap.distance(self.player.place.now) > TRAP_CLEARANCE) {
            self.visit.traps_closed = true;
            events.extend(traps.into_iter().map(Event::ThingToggled));
        }
    }
}
