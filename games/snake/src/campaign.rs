//! The best time and medal that are stored for each map, and the menu of maps that they unlock.

use crate::content::{Content, WORKING_FOLDER_MAP};
use crate::rules::{Event, Medal, Snake};
use quintet_core::features::Campaign;
use quintet_core::game::Opening;
use quintet_core::{Message, Progress, Start, hud, message};

/// The progress stores a medal as its index in this list.
const MEDALS: [Medal; 3] = [Medal::Bronze, Medal::Silver, Medal::Gold];
const TICKS_SUFFIX: &str = ".ticks";

fn ticks_key(map: &str) -> String {
    format!("{map}{TICKS_SUFFIX}")
}

fn medal_key(map: &str) -> String {
    format!("{map}.medal")
}

/// This key marks a map that the player got past with an assist.
fn passed_key(map: &str) -> String {
    format!("{map}.passed")
}

fn is_cleared(progress: &Progress, map: &str) -> bool {
    best_ticks(progress, map).is_some() || progress.count(&passed_key(map), 1) > 0
}

fn best_ticks(progress: &Progress, map: &str) -> Option<u32> {
    progress.get(&ticks_key(map), u32::MAX)
}

fn best_medal(progress: &Progress, map: &str) -> Medal {
    MEDALS[progress.count(&medal_key(map), Medal::Gold as u32) as usize]
}

pub fn medal_name(medal: Medal) -> Message {
    match medal {
        Medal::Bronze => message!("medal-bronze"),
        Medal::Silver => message!("medal-silver"),
        Medal::Gold => message!("medal-gold"),
    }
}

/// The menu lists the working folder's map, then the unlocked maps of the campaign, then the extra maps.
pub fn openings(content: &Content, progress: &Progress) -> Vec<Opening> {
    let finished = content.campaign().take_while(|id| is_cleared(progress, id)).count();
    let mut ids: Vec<&String> = content.campaign().take(finished + 1).collect();
    // The newest map comes first, because it is the one to play next.
    ids.reverse();
    for id in content.maps.keys() {
        if id == WORKING_FOLDER_MAP {
            ids.insert(0, id);
        } else if content.campaign_index(id).is_none() {
            ids.push(id);
        }
    }
    ids.into_iter().map(|id| opening(content, progress, id)).collect()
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
        if let Event::Passed { map } = event {
            progress.mark(passed_key(map));
        }
        let Event::Medal { map, ticks, medal } = event else { return };
        let ticks = best_ticks(progress, map).unwrap_or(u32::MAX).min(*ticks);
        let medal = best_medal(progress, map).max(*medal);
        progress.set(ticks_key(map), ticks);
        progress.set(medal_key(map), medal as u32);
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
        Some(Start { level: self.map.clone(), ..Start::default() })
    }
}
