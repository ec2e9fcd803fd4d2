//! What happens when a snake touches things, lies on plates, circles creatures or is hurt.

use super::course::{LOW_TIDE, spot};
use super::{Circuit, Tour, TourPhase, act};
use crate::ASSIST_DAMAGE;
use crate::content::Content;
use crate::map::{APPLE, CELL, CELLS, DIRECTIONS, GATE_GROUPS, GOAL, Prop};
use crate::rules::event::{Act, Event, Harm};
use quintet_core::{IVec2, Least, Vec3Swizzles, ticks, tile_grid};

/// A snake comes back facing a way with this many free cells, if there is one.
const RETURN_ROOM: i32 = 6;
/// Of two ways with equal room, it faces the one nearer to its heading. This is too small to outweigh a cell of room.
const HEADING_PREFERENCE: f32 = 0.4;
/// A flag is touched from this many times the usual reach.
const FLAG_REACH: f32 = 3.0;
/// A coil counts only while the head is this near to the creature.
pub const COIL_DISTANCE: f32 = 11.0;
/// After a fall, a flood is at least this far below the checkpoint.
const EBB: f32 = 2.0 * CELL;
const PIP_POINTS: u32 = 5;
const CATCH_POINTS: u32 = 10;
const GEM_POINTS: u32 = 50;

impl Tour {
    pub(super) fn take_things(&mut self, seat: usize, content: &Content, events: &mut Vec<Event>) {
        let map = self.map(content);
        let reach = content.tuning.things.reach;
        let mover = self.racers[seat].mover;
        let middle = CELLS.at(mover.at.xz());
        for coords in tile_grid::cells(middle - 1, middle + 1) {
            if mover.reaches(spot(map, coords), reach) {
                self.take_from_cell(seat, coords, content, events);
            }
        }
        if self.circuit == Circuit::Arenas {
            return;
        }
        for &coords in &map.layout.flags {
            let at = spot(map, coords);
            if mover.reaches(at, reach * FLAG_REACH) && self.racers[seat].flags.insert(coords.to_array()) {
                self.set_checkpoint(seat, coords, content);
                events.push(act(seat, Act::Flag, at));
            }
        }
    }

    fn take_from_cell(&mut self, seat: usize, coords: IVec2, content: &Content, events: &mut Vec<Event>) {
        let tuning = &content.tuning;
        let map = self.map(content);
        let Some(cell) = map.get(coords) else { return };
        let at = spot(map, coords);
        if cell.has(APPLE) && !self.is_emptied(coords) {
            self.empty(coords, content);
            self.racers[seat].points += 1;
            self.racers[seat].mover.grow(tuning.length.apple, tuning);
            events.push(act(seat, Act::Eat, at));
        }
        if cell.prop == Prop::Pip && self.racers[seat].pips.insert(coords.to_array()) {
            self.racers[seat].points += PIP_POINTS;
            self.set_checkpoint(seat, coords, content);
            events.push(act(seat, Act::Pip, at));
            self.announce_ring(seat, content, events);
        }
        if cell.prop == Prop::Gem && !self.racers[seat].has_gem {
            self.racers[seat].has_gem = true;
            self.racers[seat].points += GEM_POINTS;
            events.push(act(seat, Act::Gem, at));
        }
        if cell.has(GOAL) && self.phase == TourPhase::Racing && self.is_ring_open(seat, content) {
            events.push(act(seat, Act::Finish, at));
            self.finish_race(seat, content, events);
        }
    }

    /// Whether a snake has done all that the ring asks.
    pub fn is_ring_open(&self, seat: usize, content: &Content) -> bool {
        self.circuit != Circuit::Arenas
            && self.racers[seat].pips.len() >= self.map(content).layout.pips.len()
            && self.herd.needed(&content.tuning.creatures).next().is_none()
    }

    fn announce_ring(&self, seat: usize, content: &Content, events: &mut Vec<Event>) {
        if self.is_ring_open(seat, content) {
            events.push(act(seat, Act::RingOpen, self.racers[seat].center()));
        }
    }

    /// Whether a cell's apple or mine has yet to grow back.
    pub fn is_emptied(&self, coords: IVec2) -> bool {
        self.emptied.iter().any(|&(emptied, _)| emptied == coords)
    }

    fn empty(&mut self, coords: IVec2, content: &Content) {
        self.emptied.push((coords, self.clock + ticks(content.tuning.things.regrow)));
    }

    pub(super) fn regrow(&mut self) {
        let clock = self.clock;
        self.emptied.retain(|&(_, until)| until > clock);
    }

    /// A checkpoint also gives a heart back. One with no room round it, such as a pip in the air, is not kept.
    fn set_checkpoint(&mut self, seat: usize, coords: IVec2, content: &Content) {
        let course = self.course(content);
        let at = spot(course.map, coords);
        let racer = &mut self.racers[seat];
        racer.hearts = (racer.hearts + 1).min(content.tuning.hearts.count);
        let room = |way: IVec2| course.room(at, way, RETURN_ROOM) as f32;
        let best_way = DIRECTIONS
            .into_iter()
            .least(|&way| -room(way) - HEADING_PREFERENCE * way.as_vec2().dot(racer.mover.heading));
        if let Some(way) = best_way.filter(|&way| room(way) > 1.0) {
            racer.checkpoint = (at, way.as_vec2());
        }
    }

    /// Any part of any body holds a plate down. Gates that have opened stay open.
    pub(super) fn press_plates(&mut self, content: &Content, events: &mut Vec<Event>) {
        let course = self.course(content);
        let plates = &course.map.layout.plates;
        let mut pressed = Vec::new();
        for &(coords, group) in plates {
            let at = spot(course.map, coords);
            let mut joints = self.racers.iter().flat_map(|racer| racer.joints());
            if course.is_open(group) || joints.any(|joint| joint.distance(at) < content.tuning.things.reach) {
                pressed.push(coords);
                if !self.pressed.contains(&coords) {
                    events.push(act(0, Act::Plate, at));
                }
            }
        }
        for group in (0..GATE_GROUPS as u8).filter(|&group| !course.is_open(group)) {
            let mut own = plates.iter().filter(|&&(_, other)| other == group).peekable();
            if own.peek().is_some() && own.all(|(coords, _)| pressed.contains(coords)) {
                self.open_gates |= 1 << group;
                events.push(act(0, Act::Gate, self.racers[0].center()));
            }
        }
        self.pressed = pressed;
    }

    pub(super) fn coil_creatures(&mut self, seat: usize, content: &Content, events: &mut Vec<Event>) {
        let tuning = &content.tuning;
        let map = self.map(content);
        let racer = &mut self.racers[seat];
        let mut caught_needed = false;
        for creature in &mut self.herd.creatures {
            let row = &tuning.creatures[creature.row];
            let is_in_reach = creature.is_active() && row.coils > 0 && racer.mover.reaches(creature.at, COIL_DISTANCE);
            if !is_in_reach || racer.turns_round(creature.at) < tuning.length.coil {
                continue;
            }
            creature.take_coil(row, map);
            racer.points += CATCH_POINTS;
            racer.mover.grow(tuning.length.catch, tuning);
            caught_needed |= creature.is_caught && row.needed;
            let happened = match (row.is_boss(), creature.is_caught) {
                (true, true) => Act::Defeat,
                (true, false) => Act::Squeeze,
                (false, _) => Act::Catch,
            };
            // A shell that was still in the air could end the run after the fight was won.
            if happened == Act::Defeat {
                self.herd.shells.clear();
            }
            events.push(act(seat, happened, creature.at));
        }
        if caught_needed {
            self.announce_ring(seat, content, events);
        }
    }

    pub(super) fn meet_dangers(&mut self, content: &Content, events: &mut Vec<Event>) {
        let course = self.course(content);
        let dangers = self.herd.dangers(&content.tuning.creatures);
        for seat in 0..self.racers.len() {
            let mover = self.racers[seat].mover;
            let coords = CELLS.at(mover.at.xz());
            if self.racers[seat].safe_ticks > 0 {
                continue;
            }
            if mover.is_on_mine(course) && !self.is_emptied(coords) {
                self.empty(coords, content);
                self.hurt(seat, Harm::Mine, content, events);
            } else if dangers.iter().any(|danger| danger.touches(mover.at, 0.0)) {
                self.hurt(seat, Harm::Creature, content, events);
            }
        }
    }

    /// Only a lone player can lose the run. In a race together, the last heart sends a snake back to its checkpoint.
    pub(super) fn hurt(&mut self, seat: usize, harm: Harm, content: &Content, events: &mut Vec<Event>) {
        let tuning = &content.tuning;
        if self.phase != TourPhase::Racing {
            return;
        }
        events.push(act(seat, Act::Hurt(harm), self.racers[seat].center()));
        self.racers[seat].hits += 1;
        if self.circuit == Circuit::Arenas {
            self.turn_into_food(seat, content);
            return;
        }
        let course = self.course(content);
        let is_alone = self.racers.len() == 1;
        let racer = &mut self.racers[seat];
        racer.safe_ticks = ticks(tuning.hearts.safe);
        if !self.held[seat].has(ASSIST_DAMAGE) {
            racer.hearts = racer.hearts.saturating_sub(1);
        }
        if racer.hearts == 0 && is_alone {
            self.set_phase(TourPhase::Lost);
        } else if racer.hearts == 0 || harm == Harm::Fall {
            if racer.hearts == 0 {
                racer.hearts = tuning.hearts.count;
            }
            racer.come_back(course);
            // A flood draws back, so that the checkpoint is dry.
            self.tide = self.tide.min(racer.mover.at.y - EBB).max(LOW_TIDE);
        }
    }
}
