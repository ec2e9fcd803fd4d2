//! The sound of each event, and how the music follows the race.

use crate::content::Content;
use crate::map::{MINE, WORLDS};
use crate::rules::tour::{Circuit, Footing, Tour, TourPhase};
use crate::rules::{Act, Event, Harm, Movement, Phase, Snake};
use crate::view::AnyView;
use quintet_core::Sound;
use quintet_core::features::{Ambience, Soundscape};

/// A mine within this many cells brings in the drums.
const DANGER_CELLS: i32 = 4;
/// Higher ground echoes more.
const REVERB_PER_LEVEL: f32 = 0.08;
const MAX_REVERB: f32 = 0.3;
/// The music changes after this many islands.
const ISLAND_MAPS: usize = 5;
const WORLD_MUSIC: [&str; WORLDS] = ["downs", "reach", "fells", "lanterns"];
const WORLD_REVERB: [f32; WORLDS] = [0.0, 0.05, 0.3, 0.2];
/// In the tour, a creature within this distance brings in the drums.
const DANGER_DISTANCE: f32 = 14.0;

pub fn music(game: &Snake, content: &Content) -> &'static str {
    let Some(tour) = &game.tour else {
        let is_high = content.campaign_index(&game.map).is_some_and(|index| index >= ISLAND_MAPS);
        return if is_high { "heights" } else { "island" };
    };
    let layout = &tour.map(content).layout;
    if tour.phase == TourPhase::Choosing {
        "title"
    } else if tour.circuit == Circuit::Arenas || layout.floods || tour.herd.boss(&content.tuning.creatures).is_some() {
        "showdown"
    } else {
        WORLD_MUSIC[layout.world]
    }
}

fn of_act(act: Act) -> Sound {
    match act {
        Act::Choose => Sound::note("toggle"),
        Act::Enter | Act::Flag => Sound::note("go"),
        Act::Go => Sound::note("start"),
        Act::Boost => Sound::noise("boost"),
        Act::Drift => Sound::noise("drift"),
        Act::Burst => Sound::noise("take-off"),
        Act::Leap => Sound::noise("ramp"),
        Act::Land => Sound::noise("land"),
        Act::Graze => Sound::noise("graze"),
        Act::Bonk => Sound::noise("wall"),
        Act::Eat => Sound::noise("apple"),
        Act::Pip => Sound::note("pip"),
        Act::Gem => Sound::note("gem"),
        Act::Plate => Sound::noise("plate"),
        Act::Gate => Sound::noise("gate"),
        Act::RingOpen => Sound::note("ring-open"),
        Act::Catch | Act::Cut => Sound::note("catch"),
        Act::Squeeze | Act::Defeat => Sound::noise("roar"),
        Act::Lob => Sound::noise("lob"),
        Act::Blast => Sound { volume: 0.5, ..Sound::noise("mine") },
        Act::Hurt(Harm::Fall) => Sound::noise("splash"),
        Act::Hurt(Harm::Mine) => Sound::noise("mine"),
        Act::Hurt(Harm::Creature | Harm::Snake) => Sound::noise("hurt"),
        Act::Finish => Sound::note("goal"),
    }
}

fn tour_ambience(tour: &Tour, content: &Content) -> Ambience {
    let layout = &tour.map(content).layout;
    let rows = &content.tuning.creatures;
    let mover = tour.racers[0].mover;
    let mut foes = tour.herd.creatures.iter().filter(|creature| !creature.is_caught && rows[creature.row].hurts);
    let is_near_foe = foes.any(|creature| creature.at.distance(mover.at) < DANGER_DISTANCE);
    let is_lively = mover.is_boosting || mover.footing != Footing::Ground || tour.racers.len() > 1 || layout.floods;
    let is_tense = tour.phase == TourPhase::Racing && (is_near_foe || is_lively);
    Ambience { danger: u8::from(is_tense), reverb: WORLD_REVERB[layout.world], music_ticks: None }
}

pub fn of_event(event: &Event) -> Option<Sound> {
    let sound = match event {
        Event::Started => Sound::note("start"),
        Event::Apple(_) => Sound::noise("apple"),
        Event::Mine(_) => Sound::noise("mine"),
        Event::Ramp => Sound::noise("ramp"),
        Event::Grazed | Event::ToggleRefused => Sound::noise("graze"),
        Event::Gust => Sound::noise("boost"),
        Event::Crashed => Sound::noise("wall"),
        Event::Goal => Sound::note("goal"),
        Event::Medal { .. } => Sound::note("medal"),
        Event::Landed | Event::Bumped => Sound::noise("land"),
        Event::Stopped => Sound::note("stop"),
        Event::Resumed | Event::Skipped => Sound::note("go"),
        Event::GearUp => Sound::note("faster"),
        Event::GearDown => Sound::note("slower"),
        Event::TookOff => Sound::noise("take-off"),
        Event::FlightRanOut => Sound::noise("flight-out"),
        Event::Toggled => Sound::note("toggle"),
        Event::Act { act, .. } => of_act(*act),
        Event::Passed { .. } | Event::Gem { .. } => return None,
    };
    Some(sound)
}

impl Soundscape for Snake {
    fn ambience(&self, content: &Content) -> Ambience {
        if let Some(tour) = &self.tour {
            return tour_ambience(tour, content);
        }
        let is_fast = !self.head.stopped && self.head.gear > content.tuning.speed.first;
        let is_airborne = self.head.movement != Movement::OnGround;
        let is_near_mine = self.things_near(content, DANGER_CELLS) & MINE != 0;
        let is_tense = self.phase == Phase::Racing && (is_fast || is_airborne || is_near_mine);
        let reverb = (self.head.level() as f32 * REVERB_PER_LEVEL).min(MAX_REVERB);
        Ambience { danger: u8::from(is_tense), reverb, music_ticks: None }
    }

    fn sound_position(&self, content: &Content, view: &AnyView, event: &Event) -> Option<f32> {
        match *event {
            Event::Apple(at) | Event::Mine(at) | Event::Act { at, .. } => view.fraction_across(self, content, at),
            _ => None,
        }
    }
}
