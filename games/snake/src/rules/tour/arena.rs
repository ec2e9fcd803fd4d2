//! The arena: snakes cut each other off, and eat what is dropped.

use super::course::{Course, spot};
use super::herd::Danger;
use super::mover::{Controls, HEAD_RADIUS};
use super::racer::BODY_REACH;
use super::search::Search;
use super::{Tour, act};
use crate::content::Content;
use crate::map::{APPLE, CELL, CELLS, Map};
use crate::rules::event::{Act, Event, Harm};
use quintet_core::{Least, Rng, Vec2, Vec3, Vec3Swizzles, ivec2, tile_grid};

/// A snake that bursts drops a morsel at every so many joints.
const JOINTS_PER_MORSEL: usize = 3;
const MAX_MORSELS: usize = 120;
/// A morsel is worth this share of an apple's length.
const MORSEL_SHARE: f32 = 0.6;
/// A rival sees apples within this many cells, and other snakes within this distance.
const SIGHT_CELLS: i32 = 12;
const SIGHT_DISTANCE: f32 = 16.0;
/// A hunter aims this far ahead of its prey.
const CUT_DISTANCE: f32 = 8.0;
/// Another head is expected to go straight on for this many units.
const EXPECTED_UNITS: u32 = 4;

fn middle(map: &Map) -> Vec2 {
    map.size.as_vec2() * CELL / 2.0
}

/// A place to start at a flag, facing the middle of the map.
pub fn start_at_flag(map: &Map, index: usize) -> Option<(Vec3, Vec2)> {
    let at = spot(map, *map.layout.flags.get(index)?);
    Some((at, (middle(map) - at.xz()).normalize_or(Vec2::Y)))
}

impl Tour {
    /// The move of a snake that no player steers. Rivals take turns to think, and sometimes miss their turn.
    pub(super) fn rival_controls(&self, seat: usize, content: &Content) -> Controls {
        let pilot = &content.tuning.rival;
        let racer = &self.racers[seat];
        let is_turn = (self.clock + seat as u32).is_multiple_of(pilot.hold);
        let mut rng = Rng::at(ivec2(self.clock as i32, seat as i32), self.seed);
        if !is_turn || rng.chance(content.tuning.arena.daydream) {
            return racer.controls;
        }
        let course = self.course(content);
        let mut search = Search::new(course, pilot, racer.mover, self.herd.clone(), self.clock);
        search.obstacles = self.bodies_near(seat);
        search.best_move(&self.arena_target(seat, course))
    }

    /// The other snakes that are near one, and where their heads are about to be.
    pub(crate) fn bodies_near(&self, seat: usize) -> Vec<Danger> {
        let head = self.racers[seat].mover.at;
        let mut points = Vec::new();
        for other in self.others(seat) {
            let racer = &self.racers[other];
            let forward = racer.mover.heading.extend(0.0).xzy();
            points.extend(racer.joints());
            points.extend((1..=EXPECTED_UNITS).map(|units| racer.mover.at + forward * units as f32));
        }
        let near = points.into_iter().filter(|point| point.distance(head) < SIGHT_DISTANCE);
        near.map(|at| Danger { at, radius: BODY_REACH - HEAD_RADIUS }).collect()
    }

    /// A long snake goes for the way ahead of a near one. Any other goes for the handiest food.
    pub(crate) fn arena_target(&self, seat: usize, course: Course) -> Vec3 {
        let mover = self.racers[seat].mover;
        let prey = self.others(seat).map(|other| self.racers[other].mover).find(|other| {
            let is_alongside = other.heading.dot(mover.heading) > 0.0;
            is_alongside && mover.reaches(other.at, SIGHT_DISTANCE)
        });
        if let Some(prey) = prey.filter(|_| mover.length >= course.tuning.arena.hunt_length) {
            return prey.at + (prey.heading * CUT_DISTANCE).extend(0.0).xzy();
        }
        let here = CELLS.at(mover.at.xz());
        let cells = tile_grid::cells(here - SIGHT_CELLS, here + SIGHT_CELLS);
        let apples = cells.filter(|&coords| course.map.has(coords, APPLE) && !self.is_emptied(coords));
        let food = apples.map(|coords| spot(course.map, coords)).chain(self.morsels.iter().copied());
        let ahead = mover.at + (mover.heading * CELL).extend(0.0).xzy();
        let nearest = food.filter(|at| at.y < mover.at.y + 1.0).least(|at| at.distance_squared(ahead));
        nearest.unwrap_or(middle(course.map).extend(0.0).xzy())
    }

    fn others(&self, seat: usize) -> impl Iterator<Item = usize> + use<> {
        (0..self.racers.len()).filter(move |&other| other != seat)
    }

    /// A head that meets another body bursts. All are judged before any bursts, so that no seat has an advantage.
    pub(super) fn cut_off(&mut self, content: &Content, events: &mut Vec<Event>) {
        let cutter_of = |seat: usize| {
            let racer = &self.racers[seat];
            let cutter = self.others(seat).find(|&other| {
                let other = &self.racers[other];
                other.safe_ticks == 0 && other.joints().any(|joint| joint.distance(racer.mover.at) < BODY_REACH)
            })?;
            (racer.safe_ticks == 0).then_some((seat, cutter))
        };
        let cuts: Vec<(usize, usize)> = (0..self.racers.len()).filter_map(cutter_of).collect();
        for (seat, cutter) in cuts {
            self.racers[cutter].points += content.tuning.arena.cut_points;
            events.push(act(cutter, Act::Cut, self.racers[seat].center()));
            self.hurt(seat, Harm::Snake, content, events);
        }
    }

    /// Turns a body into food, and starts its snake afresh at the flag that is farthest from the others.
    pub(super) fn turn_into_food(&mut self, seat: usize, content: &Content) {
        let course = self.course(content);
        let dropped = self.racers[seat].joints().step_by(JOINTS_PER_MORSEL).filter_map(|joint| {
            let floor = course.floor(course.cell_under(joint), joint.xz(), self.clock)?;
            Some(joint.with_y(floor))
        });
        let dropped: Vec<Vec3> = dropped.collect();
        self.morsels.extend(dropped);
        let excess = self.morsels.len().saturating_sub(MAX_MORSELS);
        self.morsels.drain(..excess);

        let crowding = |at: Vec3| -> f32 {
            self.others(seat).map(|other| 1.0 / (1.0 + self.racers[other].mover.at.distance(at))).sum()
        };
        let starts = (0..course.map.layout.flags.len()).filter_map(|index| start_at_flag(course.map, index));
        let start = starts.least(|start| crowding(start.0));
        let racer = &mut self.racers[seat];
        racer.checkpoint = start.unwrap_or(racer.checkpoint);
        racer.mover.length = content.tuning.length.start;
        racer.come_back(course);
    }

    pub(super) fn eat_morsels(&mut self, seat: usize, content: &Content, events: &mut Vec<Event>) {
        let tuning = &content.tuning;
        let racer = &mut self.racers[seat];
        if let Some(index) = self.morsels.iter().position(|&at| racer.mover.reaches(at, tuning.things.reach)) {
            racer.points += 1;
            racer.mover.grow(tuning.length.apple * MORSEL_SHARE, tuning);
            events.push(act(seat, Act::Eat, self.morsels.remove(index)));
        }
    }
}
