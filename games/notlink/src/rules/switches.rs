//! The lantern, switches and their channels, and traps.

use super::{Event, NotLink, Tick};
use crate::CELL;
use crate::level::reach::Land;
use crate::level::*;
use quintet_core::geometry::Track;
use quintet_core::{Rect, Vec2};
use std::collections::BTreeSet;

/// How wide the lantern's light is, for an enemy.
const BEAM: f32 = 56.0;

impl NotLink {
    /// The light goes straight ahead, over water and pits, until something blocks sight or answers it.
    pub(super) fn shine(&mut self, tick: &mut Tick) {
        if !self.quest.lantern || self.lantern_ticks > 0 {
            return;
        }
        let level = tick.level;
        let here = self.player.place.now;
        let way = self.player.facing.direction();
        let land = Land { level, stops: &|cell| self.stops(level, cell), lantern: true };
        let struck = land.lit_from(CELLS.at(here), way.as_ivec2()).cloned();
        let last = land.ray(CELLS.at(here), way.as_ivec2()).last().unwrap_or(CELLS.at(here));
        let end = struck.as_ref().map_or(here + way * ((CELLS.center(last) - here).dot(way) + CELL / 2.0), Thing::at);
        self.lantern_ticks = tick.tuning.quest.lantern_ticks;
        tick.events.push(Event::Shone { from: here, to: end });
        let (beam, room) = (Rect::spanning(here, end).grown(BEAM / 2.0), self.visit.room);
        for npc in self
            .npcs
            .iter_mut()
            .filter(|npc| npc.bounds(level).overlaps(beam) && ROOMS.at(npc.plan(level).home) == room)
        {
            npc.dazzle(level, tick.events);
        }
        match struck {
            Some(stone) if stone.role == Role::Waystone => {
                self.player.place = Track::at(end);
                tick.events.push(Event::Blinked { from: here, to: end });
            }
            Some(crystal) => self.light(&crystal, tick),
            None => {}
        }
    }

    /// Lights a thing, if it is a crystal.
    pub(super) fn light(&mut self, thing: &Thing, Tick { tuning, events, .. }: &mut Tick) {
        let Role::Switch(trigger @ (Trigger::Crystal | Trigger::Timer), _) = thing.role else { return };
        events.extend((self.glow(thing) == 0).then_some(Event::Switched(thing.at())));
        self.lit.retain(|(mark, _)| *mark != thing.mark());
        self.lit.push((thing.mark(), if trigger == Trigger::Timer { tuning.quest.timer_ticks } else { u32::MAX }));
    }

    /// The ticks for which a crystal will stay lit.
    pub fn glow(&self, crystal: &Thing) -> u32 {
        let is_solved = matches!(&crystal.role, Role::Switch(_, channel) if self.quest.channels.contains(channel));
        if is_solved {
            u32::MAX
        } else {
            self.lit.iter().find(|(mark, _)| *mark == crystal.mark()).map_or(0, |lit| lit.1)
        }
    }

    /// Whether a switch is on now.
    pub fn is_on(&self, level: &Level, switch: &Thing, trigger: Trigger) -> bool {
        let mut enemies = self.npcs.iter().filter(|npc| ROOMS.at(npc.plan(level).home) == switch.room());
        let is_here = switch.room() == self.visit.room;
        let weighs = |body: Rect| body.overlaps(switch.bounds().grown(-20.0));
        match trigger {
            Trigger::Plate => {
                let mut walkers =
                    enemies.filter(|npc| npc.plan(level).breed != Some(Breed::Wisp)).map(|npc| npc.bounds(level));
                weighs(self.player.bounds(level))
                    || walkers.any(weighs)
                    || self.blocks.iter().any(|block| block.place.now == switch.at())
            }
            Trigger::Crystal | Trigger::Timer => self.glow(switch) > 0,
            Trigger::Clear => enemies.next().is_none(),
            Trigger::Unseen => is_here && self.visit.alarm == 0,
        }
    }

    pub(super) fn work_switches(&mut self, Tick { level, tuning, events, .. }: &mut Tick) {
        self.lit.retain_mut(|(_, left)| {
            *left -= u32::from(*left != u32::MAX);
            *left > 0
        });
        let room = self.visit.room;
        let is_seen = self.npcs.iter().any(|npc| npc.chasing && ROOMS.at(npc.plan(level).home) == room);
        self.visit.alarm = if is_seen { tuning.quest.alarm_ticks } else { self.visit.alarm.saturating_sub(1) };
        let mut on = BTreeSet::new();
        for switch in level.things_in(room) {
            let Role::Switch(trigger, channel) = &switch.role else { continue };
            if !self.is_on(level, switch, *trigger) {
                continue;
            }
            on.insert(switch.mark());
            events.extend(
                (*trigger == Trigger::Plate && !self.visit.on.contains(&switch.mark()))
                    .then_some(Event::Switched(switch.at())),
            );
            if !self.quest.channels.contains(channel)
                && level.switches(channel).all(|(other, trigger)| self.is_on(level, other, trigger))
            {
                self.quest.channels.insert(channel.clone());
                self.score += tuning.score.treasure;
                events.push(Event::Solved);
                let answers = |thing: &&Thing| matches!(&thing.role, Role::Gate(its) | Role::Trap(its) | Role::Chest(_, its) if its == channel);
                events.extend(level.things_in(room).filter(answers).map(|thing| Event::Moved(thing.at())));
            }
        }
        self.visit.on = on;
    }

    /// Traps shut once the player is well clear of them.
    pub(super) fn spring_traps(&mut self, Tick { level, events, .. }: &mut Tick) {
        if self.visit.sealed || !ROOMS.bounds(self.visit.room).grown(-1.5 * CELL).contains(self.player.place.now) {
            return;
        }
        let is_set =
            |thing: &&Thing| matches!(&thing.role, Role::Trap(channel) if !self.quest.channels.contains(channel));
        let traps: Vec<Vec2> = level.things_in(self.visit.room).filter(is_set).map(Thing::at).collect();
        if traps.iter().all(|trap| trap.distance(self.player.place.now) > 1.5 * CELL) {
            self.visit.sealed = true;
            events.extend(traps.into_iter().map(Event::Moved));
        }
    }
}
