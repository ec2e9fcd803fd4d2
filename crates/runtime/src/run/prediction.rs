//! Shows a run ahead of its confirmed state, on inputs that may turn out to be wrong.
//!
//! The run itself only ever plays confirmed inputs, so its replay, score and progress are never wrong. The prediction is a
//! second state, which the view draws. When a guess was wrong, that state starts again from the confirmed one.

use super::Run;
use quintet_content::Load;
use quintet_core::{Game, Inputs, Outcome, Sound, View};
use std::collections::VecDeque;
use std::mem::{Discriminant, discriminant};

/// An event that was shown by mistake stands in for a real one of its kind until this many ticks after it are confirmed.
const GRACE_TICKS: u32 = 15;

/// The events of one kind and seat that the view has been given, and that are not confirmed yet.
struct Shown<Event> {
    kind: Discriminant<Event>,
    seat: Option<usize>,
    /// The tick of each, oldest first.
    ticks: VecDeque<u32>,
    /// How many of them the present prediction has made. The rest came from a wrong one.
    predicted: usize,
}

pub(super) struct Prediction<G: Game> {
    pub game: G,
    /// The inputs that led from the confirmed state to `game`.
    inputs: VecDeque<Inputs>,
    shown: Vec<Shown<G::Event>>,
    /// The events that the view is yet to be given.
    unshown: Vec<G::Event>,
}

impl<G: Game> Prediction<G> {
    fn shown(&mut self, event: &G::Event) -> &mut Shown<G::Event> {
        let kind = discriminant(event);
        let seat = (G::FEATURES.seat_of)(event);
        let index = self.shown.iter().position(|shown| shown.kind == kind && shown.seat == seat);
        let index = index.unwrap_or_else(|| {
            self.shown.push(Shown { kind, seat, ticks: VecDeque::new(), predicted: 0 });
            self.shown.len() - 1
        });
        &mut self.shown[index]
    }

    /// Plays one more tick. An event that an earlier prediction has already shown is not shown again.
    fn step(&mut self, content: &G::Content, inputs: &Inputs, confirmed_ticks: u32) {
        self.inputs.push_back(*inputs);
        if self.game.outcome() != Outcome::Playing {
            return;
        }
        let tick = confirmed_ticks + self.inputs.len() as u32;
        let mut events = Vec::new();
        (G::FEATURES.step_seats)(&mut self.game, content, inputs, &mut events);
        for event in events {
            let shown = self.shown(&event);
            shown.predicted += 1;
            if shown.predicted <= shown.ticks.len() {
                shown.ticks[shown.predicted - 1] = tick;
            } else {
                shown.ticks.push_back(tick);
                self.unshown.push(event);
            }
        }
    }

    /// Starts again from the confirmed state, and returns the state that was being shown.
    fn roll_back(&mut self, confirmed: &G) -> G {
        self.inputs.clear();
        for shown in &mut self.shown {
            shown.predicted = 0;
        }
        std::mem::replace(&mut self.game, confirmed.clone())
    }

    /// Follows a tick that the run has confirmed. Returns false if the prediction did not have that tick.
    pub fn confirm(&mut self, inputs: &Inputs, events: &[G::Event], tick: u32) -> bool {
        if self.inputs.pop_front() != Some(*inputs) {
            return false;
        }
        for event in events {
            let shown = self.shown(event);
            shown.ticks.pop_front();
            shown.predicted = shown.predicted.saturating_sub(1);
        }
        for shown in &mut self.shown {
            let mistakes = shown.ticks.split_off(shown.predicted);
            shown.ticks.extend(mistakes.into_iter().filter(|shown_at| shown_at + GRACE_TICKS >= tick));
        }
        true
    }
}

impl<G: Load> Run<G> {
    /// The state that the view draws.
    pub(super) fn shown_game(&self) -> &G {
        self.prediction.as_ref().map_or(&self.game, |prediction| &prediction.game)
    }

    pub(super) fn show_prediction(&mut self, inputs: &[Inputs]) -> Vec<Sound> {
        let content = &self.loaded.content;
        let prediction = self.prediction.get_or_insert_with(|| Prediction {
            game: self.game.clone(),
            inputs: VecDeque::new(),
            shown: Vec::new(),
            unshown: Vec::new(),
        });
        let (old_ticks, new_ticks) = inputs.split_at(prediction.inputs.len().min(inputs.len()));

        if !prediction.inputs.iter().eq(old_ticks) {
            let wrong = prediction.roll_back(&self.game);
            for inputs in old_ticks {
                prediction.step(content, inputs, self.ticks);
            }
            if let Some(view) = &mut self.view {
                (G::FEATURES.smooth_correction)(view, &wrong, &prediction.game);
            }
        }

        let mut shown_events = Vec::new();
        for inputs in new_ticks {
            prediction.step(content, inputs, self.ticks);
            if let Some(view) = &mut self.view {
                view.update(&prediction.game, content, &prediction.unshown);
            }
            shown_events.append(&mut prediction.unshown);
        }
        self.sounds_of(&shown_events)
    }
}
