//! The way from map to map: the start of a run, the world map, and what a finish earns.

use super::arena::start_at_flag;
use super::course::{LOW_TIDE, spot};
use super::herd::Herd;
use super::racer::Racer;
use super::{CONFIRM, Finish, Tour, TourPhase, act};
use crate::content::Content;
use crate::map::Map;
use crate::rules::event::{Act, Event, Medal};
use crate::rules::records;
use crate::{LEFT, RIGHT};
use quintet_core::{Buttons, MAX_SEATS, Start, TICK, Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// How far to the right of the start each seat lines up.
const LANES: [f32; MAX_SEATS] = [0.0, 1.4, -1.4, 2.8];
/// The points for reaching the ring first, for each step of the medal.
const MEDAL_POINTS: u32 = 100;

/// A list of maps that a run goes through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Circuit {
    /// The tour, with its world map.
    Worlds,
    /// The rounds of the arena.
    Arenas,
    /// The maps of the usual mode. A lone player plays one, and several go through the campaign.
    Islands,
}

impl Circuit {
    /// The maps, by id. Content that has none of a kind, such as one opened file, plays the maps that it has.
    pub fn maps(self, content: &Content) -> &BTreeMap<String, Map> {
        match self {
            Self::Worlds if !content.worlds.is_empty() => &content.worlds,
            Self::Arenas if !content.arenas.is_empty() => &content.arenas,
            _ => &content.maps,
        }
    }
}

impl Tour {
    /// The tour opens on its world map, unless the start or the tuning names a map.
    pub(crate) fn new(content: &Content, circuit: Circuit, start: &Start) -> Self {
        let maps = circuit.maps(content);
        let named = maps.keys().find(|&id| *id == start.level).or_else(|| content.tuned_start(maps));
        let uncleared = maps.keys().find(|id| circuit == Circuit::Worlds && !records::is_cleared(&start.progress, id));
        let mut tour = Self {
            circuit,
            phase: TourPhase::Ready,
            phase_ticks: 0,
            map: named.or(uncleared).or(maps.keys().next()).cloned().unwrap_or_default(),
            visits: 0,
            clock: 0,
            seats: usize::from(start.seats).clamp(1, MAX_SEATS),
            racers: Vec::new(),
            herd: Herd::default(),
            morsels: Vec::new(),
            pressed: Vec::new(),
            open_gates: 0,
            tide: LOW_TIDE,
            winner: 0,
            totals: [0; MAX_SEATS],
            finishes: BTreeMap::new(),
            records: start.progress.clone(),
            assisted: false,
            is_retry: circuit == Circuit::Worlds && maps.contains_key(&start.level),
            emptied: Vec::new(),
            held: [Buttons::NONE; MAX_SEATS],
            seed: start.seed,
        };
        tour.enter_map(content);
        if circuit == Circuit::Worlds && named.is_none() {
            tour.set_phase(TourPhase::Choosing);
        }
        tour
    }

    /// The map starts again after an edit of it, or of the list of creatures.
    pub(crate) fn adapt(&mut self, old: &Content, new: &Content) {
        let maps = self.circuit.maps(new);
        let is_same_map = maps.get(&self.map) == Some(self.map(old));
        if is_same_map && old.tuning.creatures.names().eq(new.tuning.creatures.names()) {
            return;
        }
        if !maps.contains_key(&self.map) {
            self.map = maps.keys().next().cloned().unwrap_or_default();
        }
        let phase = self.phase;
        self.enter_map(new);
        if phase == TourPhase::Choosing {
            self.set_phase(phase);
        }
    }

    fn enter_map(&mut self, content: &Content) {
        let tuning = &content.tuning;
        self.set_phase(TourPhase::Ready);
        self.visits += 1;
        self.clock = 0;
        self.open_gates = 0;
        self.tide = LOW_TIDE;
        self.assisted = false;
        self.morsels.clear();
        self.pressed.clear();
        self.emptied.clear();
        self.herd = Herd::new(self.map(content), &tuning.creatures);
        let fewest_snakes = if self.circuit == Circuit::Arenas { tuning.arena.snakes as usize } else { 1 };
        let starts = (0..self.seats.max(fewest_snakes)).map(|seat| self.starting_place(seat, content));
        self.racers = starts.map(|(at, heading)| Racer::new(at, heading, self.course(content))).collect();
    }

    fn starting_place(&self, seat: usize, content: &Content) -> (Vec3, Vec2) {
        let course = self.course(content);
        if self.circuit == Circuit::Arenas
            && let Some(place) = start_at_flag(course.map, seat)
        {
            return place;
        }
        let start = course.map.start;
        let middle = spot(course.map, start.coords);
        let heading = start.direction.as_vec2();
        let side = start.direction.perp() * LANES[seat].signum() as i32;
        let has_room = course.room(middle, side, 2) == 2;
        let offset = if has_room { heading.perp() * LANES[seat] } else { Vec2::ZERO };
        (middle + offset.extend(0.0).xzy(), heading)
    }

    fn next_map<'a>(&self, content: &'a Content) -> Option<&'a String> {
        let next = self.circuit.maps(content).keys().find(|&id| *id > self.map)?;
        let is_campaign = self.seats > 1 && content.campaign_index(next).is_some();
        (self.circuit != Circuit::Islands || is_campaign).then_some(next)
    }

    /// Moves along the world map. The way on is open from a map that has been cleared.
    pub(super) fn choose(&mut self, content: &Content, pressed: Buttons, events: &mut Vec<Event>) {
        let step = if pressed.has(LEFT) {
            self.circuit.maps(content).keys().rfind(|&id| *id < self.map)
        } else if pressed.has(RIGHT) && records::is_cleared(&self.records, &self.map) {
            self.next_map(content)
        } else {
            None
        };
        if let Some(id) = step {
            self.map.clone_from(id);
            events.push(act(0, Act::Choose, Vec3::ZERO));
        } else if pressed.has(CONFIRM) {
            self.enter_map(content);
            events.push(act(0, Act::Enter, Vec3::ZERO));
        }
    }

    pub(super) fn go_on(&mut self, content: &Content) {
        self.is_retry = false;
        if let Some(next) = self.next_map(content) {
            self.map.clone_from(next);
        }
        if self.circuit == Circuit::Worlds {
            self.set_phase(TourPhase::Choosing);
        } else {
            self.enter_map(content);
        }
    }

    /// The medal for the time on the clock.
    pub fn medal(&self, content: &Content) -> Medal {
        let seconds = self.clock as f32 * TICK;
        let gold_seconds = self.map(content).gold.unwrap_or(f32::INFINITY);
        if seconds <= gold_seconds {
            Medal::Gold
        } else if seconds <= gold_seconds * content.tuning.medals.silver_time {
            Medal::Silver
        } else {
            Medal::Bronze
        }
    }

    /// Whether a finish of this map can set a time and earn a medal.
    pub fn is_timed(&self) -> bool {
        self.seats == 1 && !self.assisted && self.circuit != Circuit::Arenas
    }

    pub(super) fn skip_map(&mut self, content: &Content, events: &mut Vec<Event>) {
        self.assisted = true;
        for racer in &mut self.racers {
            racer.points = 0;
        }
        events.push(Event::Skipped);
        if self.circuit == Circuit::Arenas {
            self.finish_round(content, events);
        } else {
            self.finish_race(0, content, events);
        }
    }

    pub(super) fn finish_race(&mut self, winner: usize, content: &Content, events: &mut Vec<Event>) {
        let medal = self.medal(content);
        if !self.assisted {
            self.racers[winner].points += MEDAL_POINTS * (medal as u32 + 1);
        }
        self.winner = winner;
        self.close_map(content);

        let is_lone_islander = self.seats == 1 && content.campaign_index(&self.map).is_some();
        if !content.worlds.contains_key(&self.map) && !is_lone_islander {
            return;
        }
        let map = self.map.clone();
        let gem = self.racers.iter().any(|racer| racer.has_gem).then(|| Event::Gem { map: map.clone() });
        let result =
            if self.is_timed() { Event::Medal { map, ticks: self.clock, medal } } else { Event::Passed { map } };
        for event in gem.into_iter().chain([result]) {
            records::update(&event, &mut self.records);
            events.push(event);
        }
    }

    /// The match is lost if a rival has more points than every player after the last round.
    pub(super) fn finish_round(&mut self, content: &Content, events: &mut Vec<Event>) {
        self.close_map(content);
        let is_last = self.phase == TourPhase::Won;
        let points = |seat: usize| if is_last { self.totals[seat] } else { self.racers[seat].points };
        self.winner = (0..self.racers.len()).min_by_key(|&seat| Reverse(points(seat))).unwrap_or(0);
        events.push(act(self.winner, Act::Finish, self.racers[self.winner].center()));
        if is_last && self.winner >= self.seats {
            self.set_phase(TourPhase::Lost);
        }
    }

    fn close_map(&mut self, content: &Content) {
        for (total, racer) in self.totals.iter_mut().zip(&self.racers) {
            *total = total.saturating_add(racer.points);
        }
        self.finishes.insert(self.map.clone(), Finish { ticks: self.clock, hits: self.racers[0].hits });
        let is_enough = self.finishes.len() == content.tuning.start.maps as usize;
        let is_last = is_enough || self.next_map(content).is_none();
        self.set_phase(if is_last { TourPhase::Won } else { TourPhase::Finished });
    }
}
