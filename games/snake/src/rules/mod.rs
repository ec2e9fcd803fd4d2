//! The state of a run, and its systems in order.

mod head;
mod trail;

pub use head::{Footing, Head, Terrain};
pub use trail::Trail;

use crate::map::{self, CELLS, Map};
use crate::{APPLES, Content, MINES, RAMPS, Tuning, WALLS};
use quintet_core::{Buttons, IVec2, Input, TICK, Vec3, Vec3Swizzles, lattice};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Ticks for which a medal shows, and for which the next map then waits.
pub const PAUSES: [u32; 2] = [170, 70];
/// Each action that hides things, and their flags.
pub const HIDDEN_BY: [(Buttons, u8); 4] =
    [(WALLS, map::WALL), (RAMPS, map::RAMPS), (APPLES, map::APPLE), (MINES, map::MINE)];
/// How far above its floor a thing is.
pub const THING_HEIGHT: f32 = 0.8;

/// How well a map was run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// Something that happened in a tick.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Event {
    Began,
    Apple(Vec3),
    Mine(Vec3),
    Ramp,
    Crashed,
    Goal,
    /// A map of the campaign was finished fairly.
    Medal {
        map: String,
        ticks: u32,
        medal: Medal,
    },
    Landed,
    Stopped(bool),
    /// Up or down a gear.
    Shifted(bool),
    TookOff,
    /// The flight meter ran out.
    Winded,
    Toggled,
    /// Walls were asked for while the head is in one.
    Refused,
}

/// Where a run is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Phase {
    /// With the ticks that are left.
    Ready(u32),
    Racing,
    /// With the ticks that are left before the next map.
    Finished(u32),
    Crashed,
    Blown,
    Won,
}

/// A run of Snake.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snake {
    /// The map's id.
    pub map: String,
    /// Where the run is.
    pub phase: Phase,
    /// Ticks of racing on this map. It runs on while the snake stands.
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
    pub gone: BTreeSet<[i32; 2]>,
    /// The points of the maps before this one.
    pub(crate) banked: u64,
    /// Whether it hid walls or mines, or is not on a map of the campaign.
    pub(crate) unranked: bool,
    /// Whether it hid walls or mines on this map.
    pub(crate) peeked: bool,
    held: Buttons,
}

impl Snake {
    pub(crate) fn new(content: &Content, id: &str) -> Self {
        let id = content.maps.keys().find(|key| *key == id).or(content.maps.keys().next()).cloned().unwrap_or_default();
        let terrain = Terrain { map: &content.maps[&id], hidden: 0 };
        let tuning = &content.tuning;
        let head = Head::new(terrain, tuning);
        Self {
            unranked: content.campaign().all(|other| *other != id),
            map: id,
            phase: Phase::Racing,
            clock: 0,
            trail: Trail::behind(&head, terrain, tuning.body.longest.max(tuning.body.length)),
            head,
            points: 0,
            eaten: 0,
            hidden: 0,
            gone: BTreeSet::new(),
            banked: 0,
            peeked: false,
            held: Buttons::NONE,
        }
    }

    /// Stays where it is on an edited map, unless that is now inside something.
    pub(crate) fn refit(&mut self, content: &Content) {
        if !content.maps.contains_key(&self.map) || self.is_buried(self.terrain(content), &content.tuning) {
            *self = Self { banked: self.banked, unranked: self.unranked, ..Self::new(content, &self.map) };
        }
    }

    /// The map being played.
    pub fn map<'a>(&self, content: &'a Content) -> &'a Map {
        &content.maps[&self.map]
    }

    /// The map, less what is hidden.
    pub fn terrain<'a>(&self, content: &'a Content) -> Terrain<'a> {
        Terrain { map: self.map(content), hidden: self.hidden }
    }

    /// How long the body is.
    pub fn length(&self, tuning: &Tuning) -> f32 {
        (tuning.body.length + tuning.body.growth * self.eaten as f32).min(tuning.body.longest.max(tuning.body.length))
    }

    /// What finishing now would earn.
    pub fn medal(&self, content: &Content) -> Medal {
        let (map, medals) = (self.map(content), &content.tuning.medals);
        let earns = |apples: f32, time: f32| {
            self.points as f32 >= apples * map.apples as f32
                && self.clock as f32 * TICK <= map.gold.unwrap_or(f32::INFINITY) * time
        };
        if earns(medals.gold_apples, 1.0) {
            Medal::Gold
        } else if earns(medals.silver_apples, medals.silver_time) {
            Medal::Silver
        } else {
            Medal::Bronze
        }
    }

    pub(crate) fn tick(&mut self, content: &Content, input: Input, events: &mut Vec<Event>) {
        let pressed = input.buttons.since(std::mem::replace(&mut self.held, input.buttons));
        self.trail.moved = 0.0;
        match self.phase {
            Phase::Racing => self.race(content, input, pressed, events),
            Phase::Ready(left) => self.phase = if left > 1 { Phase::Ready(left - 1) } else { Phase::Racing },
            Phase::Finished(left @ 2..) => self.phase = Phase::Finished(left - 1),
            Phase::Finished(_) => {
                let next = Self::new(content, self.next_map(content).unwrap_or(&self.map));
                *self = Self {
                    phase: Phase::Ready(PAUSES[1]),
                    banked: self.banked + u64::from(self.points),
                    unranked: self.unranked,
                    held: self.held,
                    ..next
                };
            }
            Phase::Crashed | Phase::Blown | Phase::Won => {}
        }
    }

    fn next_map<'a>(&self, content: &'a Content) -> Option<&'a String> {
        content.campaign().skip_while(|id| **id != self.map).nth(1)
    }

    /// Hides some things, or shows them again. Walls stay hidden while the head is in one.
    fn toggle(&mut self, things: u8, content: &Content, events: &mut Vec<Event>) {
        let hidden = self.hidden ^ things;
        if things == map::WALL && self.is_buried(Terrain { hidden, ..self.terrain(content) }, &content.tuning) {
            return events.push(Event::Refused);
        }
        self.hidden = hidden;
        events.push(Event::Toggled);
    }

    fn is_buried(&self, terrain: Terrain, tuning: &Tuning) -> bool {
        let at = self.head.at;
        terrain.blocks(at.xz(), at.xz(), at.y - head::REST, tuning.body.radius)
    }

    fn race(&mut self, content: &Content, input: Input, pressed: Buttons, events: &mut Vec<Event>) {
        events.extend((self.clock == 0).then_some(Event::Began));
        self.clock += 1;
        for (_, things) in HIDDEN_BY.into_iter().filter(|(action, _)| pressed.has(*action)) {
            self.toggle(things, content, events);
        }
        self.peeked |= self.hidden & (map::WALL | map::MINE) != 0;
        self.unranked |= self.peeked;
        let (terrain, tuning) = (self.terrain(content), &content.tuning);
        self.head.control(input, pressed, terrain, tuning, events);
        for seconds in self.head.strides() {
            if self.phase != Phase::Racing {
                break;
            }
            if self.head.stride(seconds, terrain, tuning, events) {
                self.trail.follow(&self.head);
                self.touch(content, events);
            } else {
                self.phase = Phase::Crashed;
                events.push(Event::Crashed);
            }
        }
    }

    /// The apples, mines and goals that a head at some point reaches.
    pub fn within_reach(&self, content: &Content, at: Vec3) -> impl Iterator<Item = (IVec2, u8, Vec3)> {
        let terrain = self.terrain(content);
        let body = &content.tuning.body;
        let here = CELLS.at(at.xz());
        let cells = lattice::cells(here - 1, here + 1).filter_map(move |place| {
            Some((place, terrain.cell(place).filter(|cell| cell.has(map::APPLE | map::MINE | map::GOAL))?))
        });
        cells.filter(|(place, _)| !self.gone.contains(&place.to_array())).filter_map(move |(place, cell)| {
            let center = CELLS.center(place).extend(cell.surface([0.5; 2].into()) + THING_HEIGHT).xzy();
            let things = [(map::MINE, body.mine), (map::GOAL, body.goal), (map::APPLE, body.apple)];
            things
                .into_iter()
                .find(|(thing, reach)| cell.has(*thing) && center.distance(at) < *reach)
                .map(|(thing, _)| (place, thing, center))
        })
    }

    fn touch(&mut self, content: &Content, events: &mut Vec<Event>) {
        let Some((place, thing, at)) = self.within_reach(content, self.head.at).next() else { return };
        let flight = &content.tuning.flight;
        match thing {
            map::APPLE => {
                self.points += 1;
                self.eaten += 1;
                self.head.flight = (self.head.flight + flight.apple).min(flight.meter);
                events.push(Event::Apple(at));
            }
            map::MINE => {
                self.phase = if std::mem::take(&mut self.points) == 0 { Phase::Blown } else { Phase::Racing };
                events.push(Event::Mine(at));
            }
            _ => {
                self.phase = self.next_map(content).map_or(Phase::Won, |_| Phase::Finished(PAUSES[0]));
                events.push(Event::Goal);
                return events.extend((!self.unranked).then(|| Event::Medal {
                    map: self.map.clone(),
                    ticks: self.clock,
                    medal: self.medal(content),
                }));
            }
        }
        self.gone.insert(place.to_array());
    }
}
