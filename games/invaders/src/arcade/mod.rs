//! Arcade and Blitz: sectors of waves and bosses, and a scoring game of colours and chains.
//!
//! This file connects them to the engine. Read `rules/mod.rs` next. Classic uses nothing in here.

mod bot;
mod content;
mod load;
mod menu;
mod progress;
mod report;
mod rules;
mod sounds;
mod story;
mod touch;
mod view;

pub(crate) use progress::later_opening;
pub use rules::Arcade;
pub(crate) use rules::Event;
pub(crate) use view::figure;

use bot::ArcadeBot;
use content::Content;
use quintet_core::features::Multiplayer;
use quintet_core::{Features, Game, Info, Input, Inputs, Message, Outcome, Sound, Start, message, seats};
use rules::Phase;
use serde_json::Value;

impl Game for Arcade {
    const INFO: &'static Info = &crate::INFO;
    const FEATURES: Features<Self> = Features::NONE.campaign().multiplayer().story().soundscape().touch().menus();

    type Content = Content;
    type Event = Event;
    type View = view::ArcadeView;
    type Bot = ArcadeBot;

    fn start(content: &Content, start: &Start) -> Self {
        Self::new(content, start)
    }

    fn step(&mut self, content: &Content, input: Input, events: &mut Vec<Event>) {
        self.tick(content, &seats::first_only(input), events);
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn score(&self) -> u64 {
        self.scoring.points
    }

    fn stage(&self, _: &Content) -> Message {
        match self.route.phase {
            Phase::Wave | Phase::Bonus => message!("arcade-wave", number = self.wave_number()),
            Phase::Boss | Phase::Tally | Phase::Fork => {
                message!("arcade-boss-stage", number = self.route.sectors_done + 1)
            }
        }
    }

    fn report(&self, content: &Content) -> Value {
        report::state(self, content)
    }

    fn sync_values(&self) -> Vec<i64> {
        let mut values: Vec<i64> = vec![self.route.waves_done.into(), self.lives.into(), self.scoring.kills.into()];
        values.extend(self.ships.iter().map(|ship| ship.position.now.x as i64));
        values
    }

    fn sound(event: &Event) -> Option<Sound> {
        sounds::of_event(*event)
    }

    fn music(&self, content: &Content) -> &'static str {
        self.sector(content).music
    }

    fn adapt(&mut self, old: &Content, new: &Content) {
        self.apply_content(old, new);
    }

    fn end_message(&self, _: &Content) -> Message {
        match self.outcome {
            Outcome::Won if self.time_left.is_some() => message!("end-blitz"),
            Outcome::Won => message!("end-arcade-won"),
            Outcome::Playing | Outcome::Lost => message!("end-lost"),
        }
    }
}

impl Multiplayer for Arcade {
    fn step_seats(&mut self, content: &Content, inputs: &Inputs, events: &mut Vec<Event>) {
        self.tick(content, inputs, events);
    }

    fn seat_bot(bot: &mut ArcadeBot, seat: usize) {
        bot.seat = seat;
    }

    fn seat_of(event: &Event) -> Option<usize> {
        match *event {
            Event::Fired { seat, .. }
            | Event::Hurled { seat, .. }
            | Event::SetMade { seat, .. }
            | Event::GunTaken { seat, .. }
            | Event::ShipHit { seat, .. }
            | Event::ShipReturned { seat, .. } => Some(seat),
            _ => None,
        }
    }

    fn smooth_correction(view: &mut Self::View, shown: &Self, corrected: &Self) {
        view.smooth_correction(shown, corrected);
    }
}
