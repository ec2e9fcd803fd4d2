//! The names by which cutscenes and the collection refer to what happens in a run.

mod tour;

use crate::content::Content;
use crate::map::{APPLE, GOAL, MINE, RAMPS, WALL};
use crate::rules::{Event, Medal, Movement, Phase, Snake};
use crate::view::AnyView;
use quintet_core::features::Story;
use quintet_core::journal::{DEATH, MET, OPENING};
use quintet_core::{Journal, Scene, Vec2, Vec3, View};

/// The things of the collection, by their flags.
const COLLECTION_ENTRIES: [(u8, &str); 5] =
    [(APPLE, "apple"), (MINE, "mine"), (RAMPS, "ramp"), (WALL, "wall"), (GOAL, "ring")];
/// A thing is met when it is within this many cells. They are searched once in [`MEETING_TICKS`].
const MEETING_CELLS: i32 = 6;
const MEETING_TICKS: u32 = 20;
/// The head is upside down when the y of its up vector is below this.
const UPSIDE_DOWN_Y: f32 = -0.9;
/// The head has caught the tip of the tail when it is this near.
const TAIL_REACH: f32 = 1.2;

impl Story for Snake {
    fn note_moments(&self, content: &Content, events: &[Event], journal: &mut Journal) {
        if let Some(tour) = &self.tour {
            tour::note_moments(tour, content, events, journal);
            return;
        }
        if journal.ticks() == 1 {
            note_beginning(self, content, journal);
        }
        for event in events {
            note_event(self, content, event, journal);
        }
        if self.phase == Phase::Racing {
            note_stunts(self, content, journal);
        }
        if journal.ticks().is_multiple_of(MEETING_TICKS) {
            note_meetings(self, content, journal);
        }
    }

    fn statistic(&self, content: &Content, name: &str) -> Option<u64> {
        if let Some(tour) = &self.tour {
            return tour::statistic(tour, content, name);
        }
        let eaten = u64::from(self.eaten);
        match name {
            "lap-apples" => Some(eaten),
            "lap-mines" => Some((self.emptied.len() as u64).saturating_sub(eaten)),
            "apples-left" => Some(u64::from(self.map(content).apples).saturating_sub(eaten)),
            _ => None,
        }
    }

    fn landmark(&self, content: &Content, view: &AnyView, scene: &Scene, name: &str) -> Option<Vec2> {
        match name {
            "player" => view.locate(self, self, content, scene),
            "boss" => view.locate_boss(self, content, scene),
            _ => None,
        }
    }
}

/// The menu names a map for every run, so the engine does not know which runs are the campaign's opening.
fn note_beginning(game: &Snake, content: &Content, journal: &mut Journal) {
    journal.note_of(MET, "snake");
    if content.campaign_index(&game.map) == Some(0) {
        journal.note_of(MET, "tortoise");
        if journal.count(OPENING) == 0 {
            journal.note(OPENING);
        }
    }
}

fn note_event(game: &Snake, content: &Content, event: &Event, journal: &mut Journal) {
    match event {
        Event::Started => journal.note("lap"),
        Event::Apple(_) => {
            journal.note("apple");
            if game.head.movement == Movement::Flying {
                journal.note("apple-in-flight");
            }
        }
        Event::Mine(_) => {
            journal.note("mine");
            if game.phase == Phase::Exploded {
                journal.note_of(DEATH, "mine");
            }
        }
        Event::Crashed => journal.note_of(DEATH, "wall"),
        Event::Goal => {
            journal.note("ring");
            note_ending(game, content, journal);
        }
        Event::Skipped => note_ending(game, content, journal),
        Event::Medal { map, medal, .. } => note_medal(game, map, *medal, journal),
        Event::Ramp => journal.note("ramp"),
        Event::TookOff => journal.note("take-off"),
        Event::GearDown | Event::Stopped => journal.note("brake"),
        Event::Toggled => journal.note("toggle"),
        _ => {}
    }
}

fn note_medal(game: &Snake, map: &str, medal: Medal, journal: &mut Journal) {
    journal.note_of("finish", map);
    if medal == Medal::Gold {
        journal.note_of("gold", map);
        // On the last map, the ending is the celebration.
        if game.phase != Phase::Won {
            journal.note("celebration");
        }
    }
}

fn note_ending(game: &Snake, content: &Content, journal: &mut Journal) {
    if game.phase != Phase::Won {
        return;
    }
    let is_campaign = content.campaign_index(&game.map).is_some();
    journal.note_of("ending", if is_campaign { "campaign" } else { "map" });
    if !game.unranked {
        journal.note("summit");
    }
}

/// These are noted on every tick for as long as they last.
fn note_stunts(game: &Snake, content: &Content, journal: &mut Journal) {
    let head = &game.head;
    if (head.facing * Vec3::Y).y < UPSIDE_DOWN_Y {
        journal.note("upside-down");
    }
    if head.at.y >= content.tuning.flight.ceiling {
        journal.note("ceiling");
    }
    if game.things_near(content, 0) & WALL != 0 {
        journal.note("over-wall");
    }
    if game.trail.sample(game.length(&content.tuning)).offset.length() < TAIL_REACH {
        journal.note("tail");
    }
}

fn note_meetings(game: &Snake, content: &Content, journal: &mut Journal) {
    let things = game.things_near(content, MEETING_CELLS);
    for (flags, id) in COLLECTION_ENTRIES {
        if things & flags != 0 {
            journal.note_first(MET, id);
        }
    }
}
