//! The state of a run, and the calls into its script.

use crate::content::Content;
use crate::controls;
use crate::host::{Event, Host, Phase};
use crate::picture::Picture;
use crate::script::{Result, ScriptError, State, Value};
use quintet_core::{Buttons, Input, Inputs, MAX_SEATS, Outcome, Rng, Start};
use serde::{Deserialize, Serialize};
use std::cell::OnceCell;
use std::rc::Rc;

/// What `draw` made of a state. After an error, the picture has what was drawn before it.
pub struct Drawn {
    pub picture: Picture,
    pub error: Option<Box<ScriptError>>,
}

/// A run of a cart.
#[derive(Clone, Serialize, Deserialize)]
pub struct Cart {
    /// The script's `this`.
    pub(crate) state: State,
    /// Which sample it is, if it is one.
    pub(crate) mode: String,
    seed: u64,
    seats: u8,
    pub(crate) rng: Rng,
    /// How many times `step` has run to its end.
    pub(crate) ticks: u32,
    /// Whether `start` has run to its end.
    has_started: bool,
    /// What each seat held in the latest tick.
    held: [Buttons; MAX_SEATS],
    pub(crate) music: String,
    pub(crate) outcome: Outcome,
    pub(crate) end_message: String,
    /// The error that stopped `start` or `step`. All else is as it was before that call, and stays so until the script
    /// is edited.
    error: Option<Box<ScriptError>>,
    /// It follows from the other fields, and is worked out when it is first needed.
    #[serde(skip)]
    drawn: OnceCell<Rc<Drawn>>,
}

impl Cart {
    pub(crate) fn new(content: &Content, start: &Start) -> Self {
        let mut cart = Self {
            state: State::default(),
            mode: start.mode.clone(),
            seed: start.seed,
            seats: start.seats,
            rng: Rng::new(start.seed),
            ticks: 0,
            has_started: false,
            held: Default::default(),
            music: String::new(),
            outcome: Outcome::Playing,
            end_message: String::new(),
            error: None,
            drawn: OnceCell::new(),
        };
        // Nothing is heard or shown before the first tick, so the events are dropped.
        cart.has_started = cart.update(content, "start", Vec::new()).is_some();
        cart
    }

    fn host(&self, content: &Content, phase: Phase) -> Host {
        // Drawing and the bot must not use up the rules' random numbers, nor foresee them.
        let rng = if phase == Phase::Rules { self.rng.clone() } else { Rng::new(!self.seed ^ u64::from(self.ticks)) };
        let audio_names = content.audio_names.clone();
        Host { phase, rng, ticks: self.ticks, seats: self.seats, audio_names, ..Host::default() }
    }

    /// Calls `start` or `step`, and returns its events. If it fails, only the error is kept.
    fn update(&mut self, content: &Content, function: &str, arguments: Vec<Value>) -> Option<Vec<Event>> {
        let mut host = self.host(content, Phase::Rules);
        match content.script(&self.mode).program.update(function, &self.state, arguments, &mut host) {
            Ok(state) => self.state = state,
            Err(error) => {
                self.error = Some(error);
                return None;
            }
        }
        self.rng = host.rng;
        if let Some(music) = host.music {
            self.music = music;
        }
        if let Some((outcome, message)) = host.ending {
            self.outcome = outcome;
            self.end_message = message;
        }
        Some(host.events)
    }

    pub(crate) fn play_tick(&mut self, content: &Content, inputs: &Inputs, events: &mut Vec<Event>) {
        if self.error.is_some() {
            return;
        }
        let seats = inputs.iter().zip(self.held).take(self.seats.into());
        let values = Vec::from_iter(seats.map(|(input, before)| controls::to_value(input.buttons, before)));
        if let Some(new_events) = self.update(content, "step", vec![values.into()]) {
            events.extend(new_events);
            self.held = inputs.map(|input| input.buttons);
            self.ticks += 1;
            self.drawn.take();
        }
    }

    /// Goes on under an edited script. The state is kept, and gains the properties that the new `start` adds.
    pub(crate) fn reload(&mut self, content: &Content) {
        let start = Start { seed: self.seed, seats: self.seats, mode: self.mode.clone(), ..Start::default() };
        let fresh = Self::new(content, &start);
        if !self.has_started {
            *self = fresh;
            return;
        }
        self.drawn.take();
        self.error = fresh.error;
        match self.state.filled_from(&fresh.state) {
            Ok(state) => self.state = state,
            Err(error) => self.error = Some(error),
        }
    }

    pub(crate) fn drawn(&self, content: &Content) -> &Drawn {
        self.drawn.get_or_init(|| {
            let mut host = self.host(content, Phase::Draw);
            let result = content.script(&self.mode).program.ask("draw", &self.state, Vec::new(), &mut host);
            Rc::new(Drawn { picture: host.picture, error: result.err() })
        })
    }

    /// What the script's `bot` chooses for a seat. Without one, nothing is pressed.
    pub(crate) fn ask_bot(&self, content: &Content, seat: usize) -> Result<Input> {
        let program = &content.script(&self.mode).program;
        if !program.has_function("bot", 1) {
            return Ok(Input::default());
        }
        let answer = program.ask("bot", &self.state, vec![seat.into()], &mut self.host(content, Phase::Bot))?;
        Ok(controls::from_value(&answer))
    }

    /// The error in the latest call of the rules, or else one that `draw` or `bot` has with the present state.
    pub(crate) fn find_error(&self, content: &Content) -> Option<Box<ScriptError>> {
        let in_draw = || self.drawn(content).error.clone();
        let in_bot = || (0..self.seats.into()).find_map(|seat| self.ask_bot(content, seat).err());
        self.error.clone().or_else(in_draw).or_else(in_bot)
    }
}
