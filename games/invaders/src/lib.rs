//! Invaders: hold off a formation of aliens that gets faster at every edge and every level.
//!
//! This file connects Classic to the engine. Read `rules/mod.rs` next. The two larger modes are wholly in `arcade/`,
//! and [`Cabinet`] starts whichever mode is asked for.

mod arcade;
mod bot;
mod cabinet;
mod content;
mod load;
mod migrate;
mod rules;
mod sounds;
mod story;
mod touch;
mod view;

pub use arcade::Arcade;
pub use bot::InvadersBot;
pub use cabinet::Cabinet;
pub use content::{AssistTuning, FormationTuning, GameTuning, ShieldTuning, ShipTuning, TogetherTuning, Tuning};
pub use rules::{Alien, Event, Formation, Invaders, Shields, Ship, Shot, Side};

use quintet_core::color::palette::SEA3;
use quintet_core::controls::Binding::Key;
use quintet_core::features::Multiplayer;
use quintet_core::seats::{self, KeyboardHalf, Seating};
use quintet_core::{
    Buttons, Features, Game, Info, Input, Inputs, Message, Outcome, Sound, Start, Vec2, actions, message,
};
use serde_json::{Value, json};

/// The size of the playing field, in pixels.
pub const FIELD: Vec2 = Vec2::new(800.0, 600.0);

/// The name of the mode with sectors and bosses.
pub const ARCADE: &str = "arcade";
/// The name of the mode that plays by Arcade's rules against the clock.
pub const BLITZ: &str = "blitz";

actions! { ACTIONS:
    LEFT = "left", "action-left", [Key("Left"), Key("A"), Pad(Left), Pad(StickLeft)];
    RIGHT = "right", "action-right", [Key("Right"), Key("D"), Pad(Right), Pad(StickRight)];
    FIRE = "fire", "action-fire", [Key("Space"), Pad(South), Pad(RightTrigger)];
    ASSIST_DAMAGE = "assist-damage", "action-assist-damage", [Setting];
    ASSIST_TIME = "assist-time", "action-assist-time", [Setting];
    ASSIST_SKIP = "assist-skip", "action-assist-skip", [];
    HURL = "hurl", "action-hurl", [Key("Up"), Key("W"), Pad(West), Pad(LeftTrigger)];
}

const SEATING: Seating = Seating {
    max: 2,
    left_keys: KeyboardHalf {
        bindings: &[(LEFT, Key("A")), (RIGHT, Key("D")), (FIRE, Key("Space")), (HURL, Key("W"))],
        held: Buttons::NONE,
    },
    right_keys: KeyboardHalf {
        bindings: &[(LEFT, Key("Left")), (RIGHT, Key("Right")), (FIRE, Key("Enter")), (HURL, Key("Up"))],
        held: Buttons::NONE,
    },
    sofa_modes: &[],
};

const ARCADE_GUIDE: &[(&str, Buttons)] =
    &[("guide-move", LEFT.with(RIGHT)), ("guide-fire", FIRE), ("guide-hurl", HURL)];

/// What all the modes share.
const INFO: Info = Info {
    id: "invaders",
    title: "Invaders",
    genre: "genre",
    blurb: "blurb",
    accent: SEA3,
    size: FIELD,
    actions: ACTIONS,
    guide: &[("guide-move", LEFT.with(RIGHT)), ("guide-fire", FIRE)],
    mode_guides: &[(ARCADE, ARCADE_GUIDE), (BLITZ, ARCADE_GUIDE)],
    assists: ASSIST_DAMAGE.with(ASSIST_TIME).with(ASSIST_SKIP),
    holds: FIRE,
    modes: &[ARCADE, BLITZ],
    seating: Some(&SEATING),
    preview_from: 130,
    ..Info::PLAIN
};

impl Game for Invaders {
    const INFO: &'static Info = &INFO;
    const FEATURES: Features<Self> = Features::NONE.multiplayer().story().soundscape().touch();

    type Content = Tuning;
    type Event = Event;
    type View = view::InvadersView;
    type Bot = InvadersBot;

    fn start(tuning: &Tuning, start: &Start) -> Self {
        Self::new(tuning, start)
    }

    fn step(&mut self, tuning: &Tuning, input: Input, events: &mut Vec<Event>) {
        self.tick(tuning, &seats::first_only(input), events);
    }

    fn outcome(&self) -> Outcome {
        if self.lives == 0 { Outcome::Lost } else { Outcome::Playing }
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn stage(&self, _: &Tuning) -> Message {
        message!("level", number = self.level)
    }

    fn report(&self, tuning: &Tuning) -> Value {
        let point = |point: Vec2| json!({ "x": point.x, "y": point.y });
        let shot = |shot: &Shot| json!({ "x": shot.position.now.x, "y": shot.position.now.y, "by": shot.by });
        let phase = if self.countdown > 0 { "countdown" } else { "play" };
        let aliens = self.formation.aliens(&tuning.formation);
        let aliens: Vec<Value> = aliens.map(|alien| point(alien.bounds.center())).collect();
        let shots: Vec<Value> = self.shots.iter().map(shot).collect();
        json!({
            "phase": phase,
            "level": self.level,
            "lives": self.lives,
            "speed": self.formation.velocity.abs(),
            "ship": point(self.ships[0].position.now),
            "players": self.ships.iter().map(|ship| point(ship.position.now)).collect::<Vec<_>>(),
            "aliens": aliens,
            "shots": shots,
            "shield_cells": self.shields.cells(&tuning.shields).count(),
        })
    }

    fn sync_values(&self) -> Vec<i64> {
        let mut values = vec![self.level.into(), self.lives.into()];
        values.extend(self.ships.iter().map(|ship| ship.position.now.x as i64));
        values.push(self.formation.corner.now.x as i64);
        values
    }

    fn sound(event: &Event) -> Option<Sound> {
        Some(sounds::of_event(*event))
    }

    fn music(&self, _: &Tuning) -> &'static str {
        "battle"
    }

    fn adapt(&mut self, old: &Tuning, new: &Tuning) {
        self.apply_tuning(old, new);
    }

    fn end_message(&self, _: &Self::Content) -> Message {
        message!("end-lost")
    }
}

impl Multiplayer for Invaders {
    fn step_seats(&mut self, tuning: &Tuning, inputs: &Inputs, events: &mut Vec<Event>) {
        self.tick(tuning, inputs, events);
    }

    fn seat_bot(bot: &mut InvadersBot, seat: usize) {
        bot.seat = seat;
    }

    fn seat_of(event: &Event) -> Option<usize> {
        match *event {
            Event::ShipFired { seat, .. } | Event::ShipHit { seat, .. } | Event::ShipReturned { seat, .. } => {
                Some(seat)
            }
            _ => None,
        }
    }

    fn smooth_correction(view: &mut Self::View, shown: &Self, corrected: &Self) {
        view.smooth_correction(shown, corrected);
    }
}
