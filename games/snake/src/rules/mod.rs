//! The state of a run, and the systems that change it on each tick.
//!
//! Snake has two sets of rules. This module has the islands': one snake, with gears and flight. [`tour`] has the other
//! set, which also serves the arena, races together and any map that has the tour's words.

mod event;
mod head;
mod items;
pub(crate) mod records;
mod terrain;
pub(crate) mod tour;
mod trail;

pub use event::{Act, Event, Harm, Medal};
pub use head::{Head, Movement};
pub(crate) use items::{ItemKind, item_center};
pub use terrain::Terrain;
pub use trail::{Trail, TrailSample};

use crate::content::{Content, Tuning};
use crate::map::{APPLE, MINE, Map, RAMPS, WALL};
use crate::{ASSIST_DAMAGE, ASSIST_SKIP, ASSIST_TIME, TOGGLE_APPLES, TOGGLE_MINES, TOGGLE_RAMPS, TOGGLE_WALLS};
use quintet_core::{Buttons, Input, Start, TICK};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use tour::{Circuit, Tour};

/// How long the medal shows after a finish.
pub(crate) const MEDAL_TICKS: u32 = 170;
/// How long the next map shows before its race starts.
pub(crate) const READY_TICKS: u32 = 70;
/// The share of its usual distance that the snake covers with the time assist. It steers as fast as ever.
const ASSISTED_PACE: f32 = 0.6;
/// The wind is heard and seen once in this many ticks.
const GUST_TICKS: u32 = 10;

/// An action that hides one kind of thing, or shows it again.
pub(crate) struct Toggle {
    pub action: Buttons,
    /// The flags of the things that it hides.
    pub things: u8,
}

pub(crate) const TOGGLES: [Toggle; 4] = [
    Toggle { action: TOGGLE_WALLS, things: WALL },
    Toggle { action: TOGGLE_RAMPS, things: RAMPS },
    Toggle { action: TOGGLE_APPLES, things: APPLE },
    Toggle { action: TOGGLE_MINES, things: MINE },
];

/// What is happening in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The snake waits at the start of a new map.
    Ready {
        /// Ticks until the race starts.
        ticks_left: u32,
    },
    /// The clock runs, and the player steers.
    Racing,
    /// The snake has reached the goal, and another map follows.
    Finished {
        /// Ticks until the next map.
        ticks_left: u32,
    },
    /// The snake hit a wall, a cliff or the edge of the map.
    Crashed,
    /// The snake hit a mine while it had no points.
    Exploded,
    /// The snake has reached the goal of the last map.
    Won,
}

/// The whole state of a run of Snake.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snake {
    /// The map's id.
    pub map: String,
    /// What is happening.
    pub phase: Phase,
    /// Ticks of racing on this map. The clock also runs while the snake is stopped.
    pub clock: u32,
    /// The head.
    pub head: Head,
    /// The path that the body lies along.
    pub trail: Trail,
    /// Apples eaten on this map since the last mine.
    pub points: u32,
    /// Apples eaten on this map.
    pub eaten: u32,
    /// The flags of the things that are hidden.
    pub hidden: u8,
    /// The cells whose apple or mine is gone.
    pub emptied: BTreeSet<[i32; 2]>,
    /// The points from the maps before this one.
    pub(crate) earlier_points: u64,
    /// True if the player hid walls or mines at any time in this run, or the map is not in the campaign.
    pub(crate) unranked: bool,
    /// True if the player hid walls or mines on this map.
    pub(crate) hid_hazards: bool,
    /// True if the player used an assist on this map.
    pub(crate) assisted: bool,
    /// The buttons that were held on the latest tick.
    held: Buttons,
    /// True if this map was finished too quickly to have been raced.
    #[serde(default)]
    pub(crate) cut_short: bool,
    /// A run by the tour's rules. While there is one, the other fields do not change.
    #[serde(default)]
    pub tour: Option<Box<Tour>>,
}

impl Snake {
    /// Starts on the map with this id, or on the first map if no map has this id.
    pub(crate) fn new(content: &Content, id: &str) -> Self {
        let id = if content.maps.contains_key(id) {
            id.to_owned()
        } else {
            content.maps.keys().next().cloned().unwrap_or_default()
        };
        let terrain = Terrain { map: &content.maps[&id], hidden: 0 };
        let head = Head::new(terrain, &content.tuning);
        let start = Start { level: id.clone(), ..Start::default() };
        Self {
            tour: terrain.map.layout.uses_tour_rules.then(|| Box::new(Tour::new(content, Circuit::Islands, &start))),
            cut_short: false,
            unranked: content.campaign_index(&id).is_none(),
            map: id,
            phase: Phase::Racing,
            clock: 0,
            trail: Trail::behind(head.at, head.heading(), terrain, content.tuning.max_length()),
            head,
            points: 0,
            eaten: 0,
            hidden: 0,
            emptied: BTreeSet::new(),
            earlier_points: 0,
            hid_hazards: false,
            assisted: false,
            held: Buttons::NONE,
        }
    }

    /// An edit during a run can remove the map, or put a wall where the head is. The snake then goes back to the start.
    pub(crate) fn restart_if_stuck(&mut self, content: &Content) {
        let is_playable = content.maps.get(&self.map).is_some_and(|map| !map.layout.uses_tour_rules);
        if !is_playable || self.head.is_stuck(self.terrain(content), &content.tuning) {
            let restarted = Self::new(content, &self.map);
            *self = Self { earlier_points: self.earlier_points, unranked: self.unranked, ..restarted };
        }
    }

    /// The map being played.
    pub fn map<'a>(&self, content: &'a Content) -> &'a Map {
        &content.maps[&self.map]
    }

    /// The map without the hidden things.
    pub fn terrain<'a>(&self, content: &'a Content) -> Terrain<'a> {
        Terrain { map: self.map(content), hidden: self.hidden }
    }

    /// The length of the body.
    pub fn length(&self, tuning: &Tuning) -> f32 {
        (tuning.body.length + tuning.body.growth * self.eaten as f32).min(tuning.max_length())
    }

    pub(crate) fn has_reached_goal(&self) -> bool {
        matches!(self.phase, Phase::Finished { .. } | Phase::Won)
    }

    /// The medal that the player would earn by finishing now.
    pub fn medal(&self, content: &Content) -> Medal {
        let map = self.map(content);
        let medals = &content.tuning.medals;
        let seconds = self.clock as f32 * TICK;
        let gold_seconds = map.gold.unwrap_or(f32::INFINITY);
        let has_apples = |share: f32| self.points as f32 >= share * map.apples as f32;
        if has_apples(medals.gold_apples) && seconds <= gold_seconds {
            Medal::Gold
        } else if has_apples(medals.silver_apples) && seconds <= gold_seconds * medals.silver_time {
            Medal::Silver
        } else {
            Medal::Bronze
        }
    }

    pub(crate) fn tick(&mut self, content: &Content, input: Input, events: &mut Vec<Event>) {
        let pressed = input.buttons.without(self.held);
        self.held = input.buttons;
        self.trail.moved = 0.0;
        if pressed.has(ASSIST_SKIP) && matches!(self.phase, Phase::Ready { .. } | Phase::Racing) {
            self.skip_map(content, events);
            return;
        }
        match &mut self.phase {
            Phase::Ready { ticks_left } | Phase::Finished { ticks_left } if *ticks_left > 1 => *ticks_left -= 1,
            Phase::Ready { .. } => self.phase = Phase::Racing,
            Phase::Racing => self.race(content, input, pressed, events),
            Phase::Finished { .. } => self.start_next_map(content),
            Phase::Crashed | Phase::Exploded | Phase::Won => {}
        }
    }

    /// Runs each system of a race once.
    fn race(&mut self, content: &Content, input: Input, pressed: Buttons, events: &mut Vec<Event>) {
        self.assisted |= input.buttons.has(ASSIST_DAMAGE.with(ASSIST_TIME));
        self.advance_clock(events);
        self.apply_toggles(content, pressed, events);
        self.head.control(input, pressed, self.terrain(content), &content.tuning, events);
        self.move_snake(content, events);
    }

    /// A skipped map is worth no points.
    fn skip_map(&mut self, content: &Content, events: &mut Vec<Event>) {
        self.assisted = true;
        self.points = 0;
        events.push(Event::Skipped);
        self.finish_map(content, events);
    }

    fn finish_map(&mut self, content: &Content, events: &mut Vec<Event>) {
        self.phase = match self.next_map(content) {
            Some(_) => Phase::Finished { ticks_left: MEDAL_TICKS },
            None => Phase::Won,
        };
        let gold_seconds = self.map(content).gold.unwrap_or(0.0);
        self.cut_short = (self.clock as f32 * TICK) < gold_seconds * content.tuning.medals.shortest;
        if self.unranked {
            return;
        }
        let map = self.map.clone();
        if self.assisted || self.cut_short {
            events.push(Event::Passed { map });
        } else {
            events.push(Event::Medal { map, ticks: self.clock, medal: self.medal(content) });
        }
    }

    fn advance_clock(&mut self, events: &mut Vec<Event>) {
        if self.clock == 0 {
            events.push(Event::Started);
        }
        self.clock += 1;
    }

    fn apply_toggles(&mut self, content: &Content, pressed: Buttons, events: &mut Vec<Event>) {
        for toggle in TOGGLES {
            if pressed.has(toggle.action) {
                self.toggle(toggle.things, content, events);
            }
        }
        if self.hidden & (WALL | MINE) != 0 {
            self.hid_hazards = true;
            self.unranked = true;
        }
    }

    /// Hides some things, or shows them again. Walls stay hidden while the head is inside one.
    fn toggle(&mut self, things: u8, content: &Content, events: &mut Vec<Event>) {
        let toggled = Terrain { map: self.map(content), hidden: self.hidden ^ things };
        if things == WALL && self.head.is_stuck(toggled, &content.tuning) {
            events.push(Event::ToggleRefused);
        } else {
            self.hidden = toggled.hidden;
            events.push(Event::Toggled);
        }
    }

    fn move_snake(&mut self, content: &Content, events: &mut Vec<Event>) {
        let terrain = self.terrain(content);
        let mut pace = 1.0;
        if self.held.has(ASSIST_TIME) {
            pace = ASSISTED_PACE;
            // A slower flight must reach as far.
            self.head.refund_flight(TICK * (1.0 - pace), &content.tuning);
        }
        if self.head.meet_wind(terrain, &content.tuning) && self.clock.is_multiple_of(GUST_TICKS) {
            events.push(Event::Gust);
        }
        for seconds in self.head.substeps() {
            if self.head.advance(seconds * pace, terrain, &content.tuning, events) {
                self.trail.follow(&self.head);
                self.touch_item(content, events);
            } else if self.held.has(ASSIST_DAMAGE) {
                self.head.glance_off(terrain, &content.tuning);
                events.push(Event::Bumped);
                break;
            } else if self.head.graze(terrain, &content.tuning) {
                events.push(Event::Grazed);
                break;
            } else {
                self.phase = Phase::Crashed;
                events.push(Event::Crashed);
            }
            if self.phase != Phase::Racing {
                break;
            }
        }
    }

    fn next_map<'a>(&self, content: &'a Content) -> Option<&'a String> {
        let index = content.campaign_index(&self.map)?;
        content.campaign().nth(index + 1)
    }

    fn start_next_map(&mut self, content: &Content) {
        let next = Self::new(content, self.next_map(content).unwrap_or(&self.map));
        *self = Self {
            phase: Phase::Ready { ticks_left: READY_TICKS },
            earlier_points: self.earlier_points + u64::from(self.points),
            unranked: self.unranked,
            held: self.held,
            ..next
        };
    }
}
