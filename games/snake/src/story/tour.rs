//! The moments of the tour, the arena and races together. Their names differ from the islands', whose awards they
//! must not earn.

use crate::content::Content;
use crate::rules::tour::{Circuit, Tour, TourPhase};
use crate::rules::{Act, Event, Medal, records};
use quintet_core::journal::{DEATH, MET};
use quintet_core::{Journal, Progress};

/// A creature is met within this distance. They are searched once in [`MEETING_TICKS`].
const MEETING_DISTANCE: f32 = 16.0;
const MEETING_TICKS: u32 = 20;

pub fn note_moments(tour: &Tour, content: &Content, events: &[Event], journal: &mut Journal) {
    for event in events {
        match event {
            Event::Act { seat, act, .. } if *seat < tour.seats => note_act(tour, content, *act, journal),
            Event::Medal { map, medal, .. } => {
                journal.note("ring");
                journal.note_of("tour-finish", map);
                if *medal == Medal::Gold {
                    journal.note_of("tour-gold", map);
                }
            }
            Event::Gem { map } => journal.note_of("gem", map),
            _ => {}
        }
    }
    if tour.phase == TourPhase::Ready && tour.phase_ticks == 1 {
        note_arrival(tour, content, journal);
    }
    if tour.phase == TourPhase::Won && tour.phase_ticks == 0 {
        note_ending(tour, content, journal);
    }
    if tour.phase == TourPhase::Racing && tour.clock.is_multiple_of(MEETING_TICKS) {
        let head = tour.racers[0].mover.at;
        for creature in tour.herd.creatures.iter().filter(|creature| creature.at.distance(head) < MEETING_DISTANCE) {
            journal.note_first(MET, content.tuning.creatures.name(creature.row));
        }
    }
}

/// These count the stored records too, because a tour is seldom played in one run.
pub fn statistic(tour: &Tour, content: &Content, name: &str) -> Option<u64> {
    let counts: fn(&Progress, &str) -> bool = match name {
        "tour-maps" => records::is_cleared,
        "tour-golds" => |progress, id| records::best_medal(progress, id) == Medal::Gold,
        "tour-gems" => records::has_gem,
        _ => return None,
    };
    Some(content.worlds.keys().filter(|id| counts(&tour.records, id)).count() as u64)
}

fn boss_name<'a>(tour: &Tour, content: &'a Content) -> Option<&'a str> {
    let rows = &content.tuning.creatures;
    Some(rows.name(tour.herd.boss(rows)?.row))
}

/// A world is introduced on its first map, until that has been cleared.
fn note_arrival(tour: &Tour, content: &Content, journal: &mut Journal) {
    let layout = &tour.map(content).layout;
    let first_of_world = content.worlds.iter().find(|(_, map)| map.layout.world == layout.world);
    journal.note("tour-lap");
    journal.note_first(MET, "snake");
    if tour.is_retry {
        return;
    }
    if let Some(name) = boss_name(tour, content) {
        journal.note_of("entrance", name);
    } else if layout.floods {
        journal.note_of("entrance", "flood");
    } else if first_of_world.is_some_and(|(id, _)| *id == tour.map) && !records::is_cleared(&tour.records, &tour.map) {
        journal.note_first(MET, "tortoise");
        journal.note_of("world", &(layout.world + 1).to_string());
    }
}

fn note_ending(tour: &Tour, content: &Content, journal: &mut Journal) {
    let ending = match tour.circuit {
        Circuit::Arenas => "arena",
        Circuit::Worlds if content.worlds.keys().next_back() == Some(&tour.map) => "tour",
        Circuit::Worlds | Circuit::Islands => "map",
    };
    journal.note_of("ending", ending);
}

fn note_act(tour: &Tour, content: &Content, act: Act, journal: &mut Journal) {
    match act {
        Act::Eat => {
            journal.note("apple");
            journal.note_first(MET, "apple");
        }
        Act::Boost => journal.note("boost"),
        Act::Burst => journal.note("burst"),
        Act::Catch => journal.note("catch"),
        Act::Cut => journal.note("cut"),
        Act::Pip => {
            journal.note("pip");
            journal.note_first(MET, "pip");
        }
        Act::Gem => journal.note_first(MET, "gem"),
        Act::Defeat => journal.note_of("defeat", boss_name(tour, content).unwrap_or_default()),
        Act::Finish if tour.map(content).layout.floods && tour.phase == TourPhase::Finished => journal.note("escape"),
        Act::Hurt(harm) if tour.phase == TourPhase::Lost && !tour.is_map_over() => journal.note_of(DEATH, harm.name()),
        Act::Hurt(_) => journal.note("hurt"),
        _ => {}
    }
}
