//! Switches and their channels, what a blow does to things, and traps.

use super::{Event, NotLink, Tick};
use crate::level::{CELLS, Level, ROOMS, Role, Thing, ThingId, Trigger};
use crate::{CELL, Content};
use quintet_core::{IVec2, Rect, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// How long a gong rings. It is too short to walk to another.
const GONG_TICKS: u32 = 8;
/// How far a box must reach into a plate's cell to press it, in px.
const PLATE_DEPTH: f32 = 20.0;
/// How far the player must be from every trap, and from the edge of the room, before the traps close.
const TRAP_CLEARANCE: f32 = 1.5 * CELL;
/// The ticks left of a crystal that stays lit.
const FOREVER: u32 = u32::MAX;

/// A crystal that is lit, or a gong that rings.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct LitCrystal {
    id: ThingId,
    ticks_left: u32,
}

impl NotLink {
    /// Does to a thing what a blow does, once.
    pub(super) fn strike(&mut self, thing: &Thing, tick: &mut Tick) {
        match thing.role {
            Role::Thicket(loot) if self.quest.done.insert(thing.id) => {
                tick.events.push(Event::ThicketCut(thing.at()));
                self.give_loot(loot, thing.at(), tick);
            }
            Role::Lever => self.turn_tide(thing, tick),
            Role::Prism(_) => {
                let turns = self.visit.prism_turns.entry(thing.id).or_default();
                *turns = (*turns + 1) % 4;
                tick.events.push(Event::PrismTurned(thing.at()));
            }
            Role::Switch(Trigger::Gong, _) => {
                self.set_lit(thing, GONG_TICKS);
                tick.events.push(Event::GongStruck(thing.at()));
            }
            Role::Switch(Trigger::Mole, _) => self.hit_mole(thing, tick.events),
            _ => self.light_crystal(thing, tick),
        }
    }

    /// The tide does not turn under the player. A partner whom it would strand is brought to their side.
    fn turn_tide(&mut self, lever: &Thing, Tick { level, events, .. }: &mut Tick) {
        let is_tidal = |at: Vec2| level.things_at(CELLS.at(at)).any(|thing| thing.is_floor_at(true).is_some());
        if is_tidal(self.player.place.now) {
            return events.push(Event::Refused(lever.at()));
        }
        if self.players().any(|player| is_tidal(player.place.now)) {
            self.fetch_partner();
        }
        self.is_tide_high = !self.is_tide_high;
        events.push(Event::TideTurned(lever.at()));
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
        self.set_lit(thing, ticks_left);
    }

    fn set_lit(&mut self, thing: &Thing, ticks_left: u32) {
        self.lit_crystals.retain(|lit| lit.id != thing.id);
        self.lit_crystals.push(LitCrystal { id: thing.id, ticks_left });
    }

    /// The ticks for which a crystal will stay lit, or a gong ring.
    pub fn lit_ticks(&self, crystal: &Thing) -> u32 {
        let is_solved = matches!(&crystal.role, Role::Switch(_, channel) if self.quest.channels.contains(channel));
        if is_solved {
            return FOREVER;
        }
        self.lit_crystals.iter().find(|lit| lit.id == crystal.id).map_or(0, |lit| lit.ticks_left)
    }

    /// Whether a switch is on now.
    pub fn is_on(&self, content: &Content, switch: &Thing, trigger: Trigger) -> bool {
        let level = self.level(content);
        let mut enemies = self.npcs.iter().filter(|npc| ROOMS.at(npc.spec(level).home) == switch.room());
        let is_here = switch.room() == self.visit.room;
        let presses_plate = |body: Rect| body.overlaps(switch.bounds().grown(-PLATE_DEPTH));
        match trigger {
            Trigger::Plate => {
                let mut walkers = enemies
                    .filter(|npc| !npc.spec(level).behaviour().is_some_and(|behaviour| behaviour.flies))
                    .map(|npc| npc.bounds(level));
                self.players().any(|player| presses_plate(player.bounds(level)))
                    || self.pods.iter().any(|pod| pod.place.now == switch.at())
                    || walkers.any(presses_plate)
                    || self.blocks.iter().any(|block| block.place.now == switch.at())
            }
            Trigger::Crystal | Trigger::Timer | Trigger::Gong => self.lit_ticks(switch) > 0,
            Trigger::Lens => self.visit.sunlit.contains(&switch.id),
            Trigger::Mole => is_here && self.visit.moles.streak >= content.tuning.moles.streak,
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

    pub(super) fn update_switches(&mut self, Tick { content, level, tuning, events, .. }: &mut Tick) {
        let room = self.visit.room;
        let mut switches_on = BTreeSet::new();
        for switch in level.things_in(room) {
            let Role::Switch(trigger, channel) = &switch.role else { continue };
            if !self.is_on(content, switch, *trigger) {
                continue;
            }
            switches_on.insert(switch.id);
            if *trigger == Trigger::Plate && !self.visit.switches_on.contains(&switch.id) {
                events.push(Event::SwitchTurnedOn(switch.at()));
            }
            if !self.quest.channels.contains(channel)
                && level.switches(channel).all(|(other, trigger)| self.is_on(content, other, trigger))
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

    /// The room's traps whose channels are still off.
    pub(super) fn armed_traps<'a>(&self, level: &'a Level) -> impl Iterator<Item = &'a Thing> {
        let is_armed =
            |thing: &&Thing| matches!(&thing.role, Role::Trap(channel) if !self.quest.channels.contains(channel));
        level.things_in(self.visit.room).filter(is_armed)
    }

    /// Whether the player has the tools that a room needs.
    pub fn is_equipped_for(&self, level: &Level, room: IVec2) -> bool {
        level.needs(room).all(|tool| self.quest.owns(tool))
    }

    /// Traps close once the player is far enough inside the room, unless they lack a tool that it needs. A partner who is
    /// still by the door is brought in.
    pub(super) fn close_traps(&mut self, Tick { level, events, .. }: &mut Tick) {
        if self.visit.traps_closed || !self.is_equipped_for(level, self.visit.room) {
            return;
        }
        let inside = ROOMS.bounds(self.visit.room).grown(-TRAP_CLEARANCE);
        let traps: Vec<Vec2> = self.armed_traps(level).map(Thing::at).collect();
        let is_inside = |at: Vec2| inside.contains(at) && traps.iter().all(|trap| trap.distance(at) > TRAP_CLEARANCE);
        if is_inside(self.player.place.now) {
            if !traps.is_empty() && !self.players().all(|player| is_inside(player.place.now)) {
                self.fetch_partner();
            }
            self.visit.traps_closed = true;
            events.extend(traps.into_iter().map(Event::ThingToggled));
        }
    }
}
