//! The best time and medal that are stored for each map, and the menu of maps that they unlock.

use crate::content::{Content, WORKING_FOLDER_MAP};
use crate::map::Map;
use crate::rules::records::{self, TICKS_SUFFIX, best_medal, best_ticks, is_cleared};
use crate::rules::tour::Circuit;
use crate::rules::{Event, Medal, Snake};
use crate::{ARENA_MODE, TOUR_MODE};
use quintet_core::features::Campaign;
use quintet_core::game::Opening;
use quintet_core::{Message, Progress, Start, hud, message, ticks};

pub fn medal_name(medal: Medal) -> Message {
    match medal {
        Medal::Bronze => message!("medal-bronze"),
        Medal::Silver => message!("medal-silver"),
        Medal::Gold => message!("medal-gold"),
    }
}

pub fn medal_sprite(medal: Medal) -> &'static str {
    match medal {
        Medal::Bronze => "medal-bronze",
        Medal::Silver => "medal-silver",
        Medal::Gold => "medal-gold",
    }
}

/// How much of the tour is done.
pub fn tour_progress(content: &Content, progress: &Progress) -> Message {
    let cleared = content.worlds.keys().filter(|id| is_cleared(progress, id)).count();
    let gems = content.worlds.keys().filter(|id| records::has_gem(progress, id)).count();
    message!("tour-detail", cleared = cleared, count = content.worlds.len(), gems = gems)
}

/// What the world map says of one map: the medal, the best time, the gold time and the gem.
pub fn tour_notes(progress: &Progress, id: &str, map: &Map) -> Vec<Message> {
    let mut notes = Vec::new();
    if let Some(best) = best_ticks(progress, id) {
        notes.push(medal_name(best_medal(progress, id)));
        notes.push(message!("atlas-best", time = hud::stopwatch(best)));
    }
    if let Some(gold) = map.gold {
        notes.push(message!("hud-gold-time", time = hud::stopwatch(ticks(gold))));
    }
    notes.push(if records::has_gem(progress, id) { message!("atlas-gem-found") } else { message!("atlas-gem-hidden") });
    notes
}

/// The menu lists the working folder's map, the tour and the arena, the unlocked islands, and the extra maps.
pub fn openings(content: &Content, progress: &Progress) -> Vec<Opening> {
    let finished = content.campaign().take_while(|id| is_cleared(progress, id)).count();
    let mut ids: Vec<&String> = content.campaign().take(finished + 1).collect();
    // The newest map comes first, because it is the one to play next.
    ids.reverse();
    for id in content.maps.keys() {
        if id != WORKING_FOLDER_MAP && content.campaign_index(id).is_none() {
            ids.push(id);
        }
    }
    let own = content.maps.contains_key(WORKING_FOLDER_MAP).then(|| opening(content, progress, WORKING_FOLDER_MAP));
    let modes = tour_opening(content, progress).into_iter().chain(arena_opening(content));
    own.into_iter().chain(modes).chain(ids.into_iter().map(|id| opening(content, progress, id))).collect()
}

fn tour_opening(content: &Content, progress: &Progress) -> Option<Opening> {
    let start = Start { mode: TOUR_MODE.into(), progress: progress.clone(), ..Start::default() };
    let detail = tour_progress(content, progress);
    (!content.worlds.is_empty()).then(|| Opening { detail, ..Opening::new(message!("tour-title"), start) })
}

fn arena_opening(content: &Content) -> Option<Opening> {
    let start = Start { mode: ARENA_MODE.into(), ..Start::default() };
    let detail = message!("arena-detail", rounds = content.arenas.len());
    (!content.arenas.is_empty()).then(|| Opening { detail, ..Opening::new(message!("arena-title"), start) })
}

fn opening(content: &Content, progress: &Progress, id: &str) -> Opening {
    let start = Start { level: id.to_owned(), ..Start::default() };
    Opening { detail: describe(content, progress, id), ..Opening::new(content.title(id), start) }
}

/// The second line of a map's entry in the menu.
fn describe(content: &Content, progress: &Progress, id: &str) -> Message {
    let Some(index) = content.campaign_index(id) else {
        return message!("map-extra", file = format!("{id}.csv"));
    };
    let number = index + 1;
    let count = content.campaign().count();
    let Some(ticks) = best_ticks(progress, id) else {
        return message!("map-number", number = number, count = count);
    };
    let medal = medal_name(best_medal(progress, id));
    message!("map-number-with-record", number = number, count = count, medal = medal, time = hud::stopwatch(ticks))
}

impl Campaign for Snake {
    fn update_progress(event: &Event, progress: &mut Progress) {
        records::update(event, progress);
    }

    fn merge_progress(mine: &Progress, theirs: &Progress) -> Option<Progress> {
        let mut merged = mine.clone();
        for key in theirs.after("") {
            let their_value = theirs.count(key, u32::MAX);
            let my_value = mine.get(key, u32::MAX).unwrap_or(their_value);
            let lower_is_better = key.ends_with(TICKS_SUFFIX);
            let best = if lower_is_better { my_value.min(their_value) } else { my_value.max(their_value) };
            merged.set(key, best);
        }
        Some(merged)
    }

    fn retry(&self) -> Option<Start> {
        let Some(tour) = &self.tour else { return Some(Start { level: self.map.clone(), ..Start::default() }) };
        let start = Start { level: tour.map.clone(), seats: tour.seats as u8, ..Start::default() };
        match tour.circuit {
            Circuit::Worlds => Some(Start { mode: TOUR_MODE.into(), progress: tour.records.clone(), ..start }),
            Circuit::Islands => Some(start),
            Circuit::Arenas => None,
        }
    }
}
