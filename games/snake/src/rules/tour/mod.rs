//! The rules of the tour, the arena and races together: up to four snakes that spend their length.
//!
//! [`Tour`] is the state. Each [`Racer`] is a snake, and its [`Mover`] is the head, which moves over a [`Course`]. The
//! [`Herd`] is the creatures. A [`Circuit`] is the list of maps that the run goes through.

mod arena;
mod circuit;
mod contacts;
mod course;
mod herd;
mod mover;
mod racer;
mod search;

pub use circuit::Circuit;
pub(crate) use contacts::COIL_DISTANCE;
pub(crate) use course::{Course, LOW_TIDE, spot, way_vector};
pub(crate) use herd::{BLAST_RADIUS, Creature, Herd, SHELL_TICKS};
pub use mover::Footing;
pub(crate) use mover::{Controls, Mover};
pub(crate) use racer::Racer;
pub(crate) use search::{Guide, Search};

use super::event::{Act, Event, Harm};
use crate::content::Content;
use crate::map::Map;
use crate::{ASSIST_DAMAGE, ASSIST_SKIP, ASSIST_TIME, FASTER, PITCH_UP, STOP};
use quintet_core::{Buttons, IVec2, Inputs, MAX_SEATS, Progress, TICK, Vec3, ticks};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Any of these enters a map, or leaves its result.
const CONFIRM: Buttons = STOP.with(PITCH_UP).with(FASTER);
/// How long a map shows before its clock starts.
pub(crate) const COUNTDOWN_TICKS: u32 = 50;
/// How long a result shows, and how long before a press can end it.
pub(crate) const RESULT_TICKS: u32 = 220;
const MIN_RESULT_TICKS: u32 = 60;

/// What is happening in a tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TourPhase {
    /// The players choose a map on the world map.
    Choosing,
    /// The snakes wait at the start.
    Ready,
    /// The clock runs.
    Racing,
    /// The result shows, and another map follows.
    Finished,
    /// The run is lost.
    Lost,
    /// The run is won.
    Won,
}

/// How the latest finish of a map went.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Finish {
    /// The time on the clock.
    pub ticks: u32,
    /// How often the first seat was hurt.
    pub hits: u32,
}

/// The state of a run by these rules.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tour {
    /// The maps that are played.
    pub circuit: Circuit,
    /// What is happening.
    pub phase: TourPhase,
    /// How long the phase has lasted.
    pub phase_ticks: u32,
    /// The id of the map that is played, or on the world map, chosen.
    pub map: String,
    /// How many times a map has been entered.
    pub visits: u32,
    /// Ticks of racing on this map.
    pub clock: u32,
    /// How many of the snakes are players. The rest are rivals.
    pub seats: usize,
    /// The snakes, by seat.
    pub racers: Vec<Racer>,
    /// The creatures.
    pub herd: Herd,
    /// The food that burst snakes have dropped.
    pub morsels: Vec<Vec3>,
    /// The plates that are down.
    pub pressed: Vec<IVec2>,
    /// A bit for each group of gates that is open.
    pub open_gates: u8,
    /// The height of the sea.
    pub tide: f32,
    /// The seat that won the latest map, or at the end of the arena, the match.
    pub winner: usize,
    /// Each seat's points from the maps that are finished.
    pub totals: [u32; MAX_SEATS],
    /// The maps that were finished in this run.
    pub finishes: BTreeMap<String, Finish>,
    /// The stored progress, with what this run has added.
    pub records: Progress,
    /// Whether an assist was used on this map.
    pub assisted: bool,
    /// Whether this map of the tour is being tried again, and so needs no introduction.
    #[serde(default)]
    pub is_retry: bool,
    /// The cells whose apple or mine is gone, each with the time on the clock at which it is back.
    emptied: Vec<(IVec2, u32)>,
    held: [Buttons; MAX_SEATS],
    /// The rivals' lapses follow this.
    seed: u64,
}

fn act(seat: usize, act: Act, at: Vec3) -> Event {
    Event::Act { seat, act, at }
}

impl Tour {
    /// The map that is played or chosen.
    pub fn map<'a>(&self, content: &'a Content) -> &'a Map {
        &self.circuit.maps(content)[&self.map]
    }

    /// The map's ground at this moment.
    pub fn course<'a>(&self, content: &'a Content) -> Course<'a> {
        Course { map: self.map(content), tuning: &content.tuning, open_gates: self.open_gates, tide: self.tide }
    }

    /// A seat's points so far.
    pub fn points(&self, seat: usize) -> u32 {
        // A map's points are added to the totals only when it is finished.
        let is_unfinished = self.phase == TourPhase::Racing || self.is_out_of_hearts();
        match self.racers.get(seat) {
            Some(racer) if is_unfinished => self.totals[seat].saturating_add(racer.points),
            _ => self.totals[seat],
        }
    }

    fn is_out_of_hearts(&self) -> bool {
        self.phase == TourPhase::Lost && self.circuit != Circuit::Arenas
    }

    /// Whether the present map has been played to its end.
    pub fn is_map_over(&self) -> bool {
        matches!(self.phase, TourPhase::Finished | TourPhase::Won | TourPhase::Lost) && !self.is_out_of_hearts()
    }

    /// Whether a result has shown for long enough that a press ends it.
    pub(crate) fn can_dismiss_result(&self) -> bool {
        self.phase == TourPhase::Finished && self.phase_ticks >= MIN_RESULT_TICKS
    }

    fn set_phase(&mut self, phase: TourPhase) {
        self.phase = phase;
        self.phase_ticks = 0;
    }

    pub(crate) fn tick(&mut self, content: &Content, inputs: &Inputs, events: &mut Vec<Event>) {
        let pressed = self.read_presses(inputs);
        self.phase_ticks = self.phase_ticks.saturating_add(1);
        for racer in &mut self.racers {
            racer.trail.moved = 0.0;
        }
        match self.phase {
            TourPhase::Choosing => self.choose(content, pressed, events),
            TourPhase::Ready | TourPhase::Racing if pressed.has(ASSIST_SKIP) => self.skip_map(content, events),
            TourPhase::Ready if self.phase_ticks >= COUNTDOWN_TICKS => {
                self.set_phase(TourPhase::Racing);
                events.push(act(0, Act::Go, self.racers[0].center()));
            }
            TourPhase::Racing => self.race(content, inputs, events),
            TourPhase::Finished => {
                let is_dismissed = pressed.has(CONFIRM) && self.can_dismiss_result();
                if is_dismissed || self.phase_ticks >= RESULT_TICKS {
                    self.go_on(content);
                }
            }
            TourPhase::Ready | TourPhase::Lost | TourPhase::Won => {}
        }
    }

    /// The buttons that any player pressed on this tick.
    fn read_presses(&mut self, inputs: &Inputs) -> Buttons {
        let mut pressed = Buttons::NONE;
        for (held, input) in self.held.iter_mut().zip(inputs).take(self.seats) {
            pressed |= input.buttons.without(*held);
            *held = input.buttons;
        }
        pressed
    }

    /// Runs each system of a race once.
    fn race(&mut self, content: &Content, inputs: &Inputs, events: &mut Vec<Event>) {
        self.clock += 1;
        self.assisted |= self.held.iter().any(|held| held.has(ASSIST_DAMAGE.with(ASSIST_TIME)));
        self.regrow();
        self.raise_tide(content);
        self.move_herd(content, events);
        for (seat, &input) in inputs.iter().enumerate().take(self.racers.len()) {
            let controls = if seat < self.seats { Controls::of(input) } else { self.rival_controls(seat, content) };
            self.move_snake(seat, controls, content, events);
            self.take_things(seat, content, events);
            self.eat_morsels(seat, content, events);
            self.coil_creatures(seat, content, events);
        }
        self.press_plates(content, events);
        self.meet_dangers(content, events);
        if self.circuit == Circuit::Arenas {
            self.cut_off(content, events);
            if self.clock >= ticks(content.tuning.arena.seconds) {
                self.finish_round(content, events);
            }
        }
    }

    fn raise_tide(&mut self, content: &Content) {
        if self.map(content).layout.floods {
            self.tide += content.tuning.things.tide * TICK;
        }
    }

    fn move_herd(&mut self, content: &Content, events: &mut Vec<Event>) {
        let heads: Vec<Mover> = self.racers.iter().map(|racer| racer.mover).collect();
        self.herd.advance(&content.tuning.creatures, &heads);
        for shell in &self.herd.shells {
            if shell.age == 0 {
                events.push(act(0, Act::Lob, shell.from));
            } else if shell.age == SHELL_TICKS {
                events.push(act(0, Act::Blast, shell.to));
            }
        }
    }

    fn move_snake(&mut self, seat: usize, controls: Controls, content: &Content, events: &mut Vec<Event>) {
        let course = self.course(content);
        let racer = &mut self.racers[seat];
        racer.controls = controls;
        racer.safe_ticks = racer.safe_ticks.saturating_sub(1);
        if racer.wait_ticks > 0 {
            racer.wait_ticks -= 1;
            return;
        }
        if racer.mover.footing == Footing::Ground && racer.is_crossing_itself() {
            racer.mover.speed = racer.mover.speed.min(content.tuning.moves.crawl);
        }
        let happened = racer.mover.step(controls, course, self.clock);
        racer.extend_trail();
        match happened {
            Some(Act::Hurt(Harm::Fall)) => self.hurt(seat, Harm::Fall, content, events),
            // A rival's own moves would drown the players' in noise.
            Some(happened) if seat < self.seats => events.push(act(seat, happened, racer.center())),
            _ => {}
        }
    }
}
