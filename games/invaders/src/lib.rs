//! Invaders: hold off a formation of aliens that gets faster at every edge and every level.
//!
//! This file connects the game to the engine. Read `rules/mod.rs` next.

mod bot;
mod content;
mod load;
mod rules;
mod view;

pub use bot::InvadersBot;
pub use content::{FormationTuning, GameTuning, ShieldTuning, ShipTuning, Tuning};
pub use rules::{Alien, Event, Formation, Invaders, Shields, Shot, Side};

use quintet_core::color::palette::SEA3;
use quintet_core::{Game, Info, Input, Message, Outcome, Sound, Start, Vec2, actions, message};
use serde_json::{Value, json};

/// The size of the playing field, in pixels.
pub const FIELD: Vec2 = Vec2::new(800.0, 600.0);

/// The marching aliens play these notes in turn, one on each beat.
const MARCH_NOTES: [&str; 4] = ["march-1", "march-2", "march-3", "march-4"];

actions! { ACTIONS:
    LEFT = "left", "action-left", [Key("Left"), Key("A"), Pad(Left), Pad(StickLeft)];
    RIGHT = "right", "action-right", [Key("Right"), Key("D"), Pad(Right), Pad(StickRight)];
    FIRE = "fire", "action-fire", [Key("Space"), Pad(South), Pad(RightTrigger)];
}

impl Game for Invaders {
    const INFO: &'static Info = &Info {
        id: "invaders",
        title: "Invaders",
        genre: "genre",
        blurb: "blurb",
        accent: SEA3,
        size: FIELD,
        actions: ACTIONS,
        guide: &[("guide-move", LEFT.with(RIGHT)), ("guide-fire", FIRE)],
        preview_from: 130,
        ..Info::PLAIN
    };

    type Content = Tuning;
    type Event = Event;
    type View = view::InvadersView;
    type Bot = InvadersBot;

    fn start(tuning: &Tuning, start: &Start) -> Self {
        Self::new(tuning, start.seed)
    }

    fn step(&mut self, tuning: &Tuning, input: Input, events: &mut Vec<Event>) {
        self.tick(tuning, input.buttons, events);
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
            "ship": point(self.ship.now),
            "aliens": aliens,
            "shots": shots,
            "shield_cells": self.shields.cells(&tuning.shields).count(),
        })
    }

    fn sync_values(&self) -> Vec<i64> {
        vec![self.level.into(), self.lives.into(), self.ship.now.x as i64, self.formation.corner.now.x as i64]
    }

    fn sound(event: &Event) -> Option<Sound> {
        let sound = match *event {
            Event::Countdown(0) => Sound::note("go"),
            Event::Countdown(_) => Sound::note("count"),
            Event::Beat(beat) => Sound::note(MARCH_NOTES[beat as usize % MARCH_NOTES.len()]),
            Event::Dropped => Sound::noise("drop"),
            Event::Fired { by: Side::Player, .. } => Sound::noise("shot"),
            Event::Fired { by: Side::Alien, .. } => Sound::noise("alien-shot"),
            Event::ShieldHit(_) => Sound::noise("shield-hit"),
            Event::Absorbed(_) => Sound::noise("absorb"),
            Event::AlienKilled { .. } => Sound::noise("alien-die"),
            Event::ShipHit(_) => Sound::noise("ship-die"),
            Event::Landed => Sound::note("landed"),
            Event::LevelCleared => Sound::note("level-clear"),
        };
        Some(sound)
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
