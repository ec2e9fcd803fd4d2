//! The sound of each event, where it comes from, and when the music grows.

use crate::FIELD;
use crate::content::Tuning;
use crate::rules::{Event, Invaders};
use quintet_core::Sound;
use quintet_core::features::{Ambience, Soundscape};

/// The marching aliens play these notes in turn, one on each beat.
const MARCH_NOTES: [&str; 4] = ["march-1", "march-2", "march-3", "march-4"];
/// The drums come in when the aliens are this near to landing, in pixels.
const DANGER_DISTANCE: f32 = 150.0;
/// The field is in the open, so it hardly echoes.
const REVERB: f32 = 0.15;

pub fn of_event(event: Event) -> Sound {
    match event {
        Event::Countdown(0) => Sound::note("go"),
        Event::Countdown(_) => Sound::note("count"),
        Event::Beat(beat) => Sound::note(MARCH_NOTES[beat as usize % MARCH_NOTES.len()]),
        Event::Dropped => Sound::noise("drop"),
        Event::AboutToLand => Sound::note("alarm"),
        Event::ShipFired { .. } => Sound::noise("shot"),
        Event::AlienFired(_) => Sound::noise("alien-shot"),
        Event::ShieldHit(_) => Sound::noise("shield-hit"),
        Event::Absorbed(_) => Sound::noise("absorb"),
        Event::AlienKilled { .. } => Sound::noise("alien-die"),
        Event::ShipHit { .. } => Sound::noise("ship-die"),
        Event::ShipReturned { .. } => Sound::note("go"),
        Event::Landed => Sound::note("landed"),
        Event::LevelCleared | Event::LevelSkipped => Sound::note("level-clear"),
    }
}

impl Soundscape for Invaders {
    fn ambience(&self, tuning: &Tuning) -> Ambience {
        let is_in_danger = self.lives == 1 || self.distance_to_landing(tuning) < DANGER_DISTANCE;
        Ambience { danger: u8::from(is_in_danger), reverb: REVERB, music_ticks: None }
    }

    fn sound_position(&self, _: &Tuning, _: &Self::View, event: &Event) -> Option<f32> {
        match *event {
            Event::ShipFired { at, .. }
            | Event::AlienFired(at)
            | Event::ShieldHit(at)
            | Event::Absorbed(at)
            | Event::AlienKilled { at, .. }
            | Event::ShipHit { at, .. }
            | Event::ShipReturned { at, .. } => Some(at.x / FIELD.x),
            _ => None,
        }
    }
}
