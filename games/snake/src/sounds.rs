//! The sound of each event, and how the music follows the race.

use crate::content::Content;
use crate::map::MINE;
use crate::rules::{Event, Movement, Phase, Snake};
use crate::view::SnakeView;
use quintet_core::Sound;
use quintet_core::features::{Ambience, Soundscape};

/// A mine within this many cells brings in the drums.
const DANGER_CELLS: i32 = 4;
/// Higher ground echoes more.
const REVERB_PER_LEVEL: f32 = 0.08;
const MAX_REVERB: f32 = 0.3;

pub fn of_event(event: &Event) -> Option<Sound> {
    let sound = match event {
        Event::Started => Sound::note("start"),
        Event::Apple(_) => Sound::noise("apple"),
        Event::Mine(_) => Sound::noise("mine"),
        Event::Ramp => Sound::noise("ramp"),
        Event::Crashed => Sound::noise("wall"),
        Event::Goal => Sound::note("goal"),
        Event::Medal { .. } => Sound::note("medal"),
        Event::Landed | Event::Bumped => Sound::noise("land"),
        Event::Stopped => Sound::note("stop"),
        Event::Resumed | Event::Skipped => Sound::note("go"),
        Event::GearUp => Sound::note("faster"),
        Event::GearDown => Sound::note("slower"),
        Event::TookOff => Sound::noise("take-off"),
        Event::FlightRanOut | Event::ToggleRefused => Sound::noise("flight-out"),
        Event::Toggled => Sound::note("toggle"),
        Event::Passed { .. } => return None,
    };
    Some(sound)
}

impl Soundscape for Snake {
    fn ambience(&self, content: &Content) -> Ambience {
        let is_fast = !self.head.stopped && self.head.gear > content.tuning.speed.first;
        let is_airborne = self.head.movement != Movement::OnGround;
        let is_near_mine = self.things_near(content, DANGER_CELLS) & MINE != 0;
        let is_tense = self.phase == Phase::Racing && (is_fast || is_airborne || is_near_mine);
        let reverb = (self.head.level() as f32 * REVERB_PER_LEVEL).min(MAX_REVERB);
        Ambience { danger: u8::from(is_tense), reverb }
    }

    fn sound_position(&self, content: &Content, view: &SnakeView, event: &Event) -> Option<f32> {
        match *event {
            Event::Apple(at) | Event::Mine(at) => view.fraction_across(self, content, at),
            _ => None,
        }
    }
}
