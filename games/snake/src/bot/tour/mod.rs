//! The bot for the tour, the arena and races together. It picks an errand, and searches ahead for a way to do it.

mod chart;
mod errand;
mod guides;

use crate::content::Content;
use crate::map::{CELL, CELLS};
use crate::rules::tour::{Circuit, Controls, Course, Herd, Mover, Search, Tour, TourPhase, spot};
use crate::{ACTIONS, STOP};
use chart::{Chart, Field};
use errand::{Errand, Task};
use guides::{Orbit, Route};
use quintet_core::{Buttons, Input, Reflexes, Vec2, Vec3Swizzles};
use std::collections::VecDeque;

/// On the world map, the bot presses and releases a key for this long each.
const MENU_TICKS: u32 = 20;
/// It thinks again about an errand that has lasted this long.
const ERRAND_TICKS: u32 = 240;
/// The part of its reach over the sea that it does not count on.
const BRIDGE_MARGIN: f32 = 0.8;
/// It begins to circle when it is within this distance of the orbit.
const ORBIT_APPROACH: f32 = 4.0;

/// What the bot sees of one tick.
#[derive(Clone, Debug)]
struct Sight {
    mover: Mover,
    herd: Herd,
    clock: u32,
}

/// What the bot has worked out about the map that it is on.
#[derive(Clone, Debug, Default)]
struct Plan {
    /// The visit that this is for.
    visit: u32,
    chart: Chart,
    /// The open gates and the span that the chart was made for.
    charted: Option<(u8, i32)>,
    errand: Option<Errand>,
    /// The time on the clock at which the errand was chosen.
    chosen_at: u32,
    /// The distances to the errand.
    field: Field,
    reserve: f32,
    /// Once the snake has been too short to get anywhere, it spends no more length on this map.
    is_thrifty: bool,
    /// The way round that it is circling.
    sense: Option<f32>,
}

#[derive(Clone, Debug, Default)]
pub struct TourBot {
    pub seat: usize,
    plan: Plan,
    reflexes: Reflexes<Sight>,
    /// What it has done since the moment that it sees.
    unseen: VecDeque<Controls>,
    controls: Controls,
    /// Ticks until its next decision.
    hold_ticks: u32,
}

impl Plan {
    fn update(&mut self, tour: &Tour, seat: usize, content: &Content) {
        let course = tour.course(content);
        let mover = tour.racers[seat].mover;
        let span = ((mover.length * content.tuning.length.bridge - BRIDGE_MARGIN) / CELL) as i32;
        let charted = Some((tour.open_gates, span));
        let is_stale = self.charted != charted || tour.clock.abs_diff(self.chosen_at) > ERRAND_TICKS;
        let is_busy = self.errand.is_some_and(|errand| !errand.is_done(tour, seat));
        if (is_busy && !is_stale) || !mover.is_supported(course) {
            return;
        }
        if self.charted != charted {
            self.chart = Chart::new(course, span);
            self.charted = charted;
        }
        let choice = errand::choose(tour, seat, content, &self.chart.field_from(CELLS.at(mover.at.xz())));
        if choice.errand != self.errand {
            self.sense = None;
        }
        self.errand = choice.errand;
        self.chosen_at = tour.clock;
        self.is_thrifty |= choice.is_cut_off;
        self.reserve = if self.is_thrifty { f32::INFINITY } else { choice.reserve };
        if let Some(errand) = choice.errand {
            self.field = self.chart.field_to(errand.coords);
        }
    }

    fn best_move(&mut self, search: &Search, sight: &Sight, course: Course) -> Controls {
        let tuning = course.tuning;
        let Some(errand) = self.errand else { return search.best_move(&sight.mover.at) };
        let mut target = Some(spot(course.map, errand.coords));
        if let Task::Coil(index) = errand.task
            && let Some(creature) = sight.herd.creatures.get(index)
        {
            let center = if creature.is_active() { creature.at } else { creature.home };
            let radius = tuning.creatures[creature.row].radius + tuning.bot.coil_gap;
            if sight.mover.reaches(center, radius + ORBIT_APPROACH) {
                let arm = (sight.mover.at - center).xz();
                let sense = *self.sense.get_or_insert(arm.perp_dot(sight.mover.heading).signum());
                return search.best_move(&Orbit { center: center.xz(), radius, sense });
            }
            self.sense = None;
            target = None;
        }
        search.best_move(&Route { field: &self.field, target, turn_cost: tuning.bot.turn_cost })
    }
}

impl TourBot {
    pub fn human(seed: u64) -> Self {
        Self { reflexes: Reflexes::human(seed), ..Self::default() }
    }

    pub fn play(&mut self, tour: &Tour, content: &Content) -> Input {
        let Some(racer) = tour.racers.get(self.seat) else { return Input::default() };
        if tour.phase != TourPhase::Racing || racer.wait_ticks > 0 {
            self.reflexes.forget();
            self.unseen.clear();
            self.plan.errand = None;
            self.hold_ticks = 0;
            let is_pressing = tour.phase == TourPhase::Choosing && (tour.phase_ticks / MENU_TICKS) % 2 == 1;
            return self.press(STOP.when(is_pressing));
        }
        if self.plan.visit != tour.visits {
            self.plan = Plan { visit: tour.visits, ..Plan::default() };
        }
        let sight = self.reflexes.see(Sight { mover: racer.mover, herd: tour.herd.clone(), clock: tour.clock });
        if self.hold_ticks == 0 {
            self.decide(tour, sight, content);
        }
        self.hold_ticks -= 1;
        let input = self.press(self.controls.keys());
        self.unseen.push_back(Controls::of(input));
        if self.unseen.len() > self.reflexes.late() as usize {
            self.unseen.pop_front();
        }
        input
    }

    fn press(&mut self, keys: Buttons) -> Input {
        self.reflexes.press(keys, ACTIONS.len()).into()
    }

    fn decide(&mut self, tour: &Tour, seen: Sight, content: &Content) {
        let tuning = &content.tuning;
        let course = tour.course(content);
        let pilot = if self.reflexes.are_human() { &tuning.human } else { &tuning.fast };
        let sight = self.estimate_present(seen, course);
        let mut search = Search::new(course, pilot, sight.mover, sight.herd.clone(), sight.clock);
        self.hold_ticks = pilot.hold;
        if tour.circuit == Circuit::Arenas {
            search.obstacles = tour.bodies_near(self.seat);
            search.reserve = search.reserve.max(tuning.rival.reserve);
            self.controls = search.best_move(&tour.arena_target(self.seat, course));
        } else {
            self.plan.update(tour, self.seat, content);
            search.reserve = search.reserve.max(self.plan.reserve);
            self.controls = self.plan.best_move(&search, &sight, course);
        }
    }

    /// A person sees the past, knows which keys they have held since, and misjudges the result a little.
    fn estimate_present(&mut self, mut sight: Sight, course: Course) -> Sight {
        let bot = &course.tuning.bot;
        let Some(rng) = self.reflexes.errors() else { return sight };
        for &controls in &self.unseen {
            sight.clock += 1;
            sight.mover.step(controls, course, sight.clock);
        }
        let herd_ticks =
            (self.unseen.len() as u32 + rng.below(2 * bot.timing_error + 1)).saturating_sub(bot.timing_error);
        for _ in 0..herd_ticks {
            sight.herd.advance(&course.tuning.creatures, &[sight.mover]);
        }
        let sideways = sight.mover.heading.perp() * rng.between(-bot.position_error, bot.position_error);
        let misjudged = sight.mover.at + sideways.extend(0.0).xzy();
        if !course.blocks(misjudged, sight.clock) {
            sight.mover.at = misjudged;
        }
        let twist = Vec2::from_angle(rng.between(-bot.heading_error, bot.heading_error));
        sight.mover.heading = twist.rotate(sight.mover.heading);
        sight
    }
}
