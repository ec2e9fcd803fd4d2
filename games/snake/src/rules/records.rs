//! What the stored progress holds for each map.

use super::event::{Event, Medal};
use quintet_core::Progress;

/// The progress stores a medal as its index in this list.
const MEDALS: [Medal; 3] = [Medal::Bronze, Medal::Silver, Medal::Gold];
pub const TICKS_SUFFIX: &str = ".ticks";

fn ticks_key(map: &str) -> String {
    format!("{map}{TICKS_SUFFIX}")
}

fn medal_key(map: &str) -> String {
    format!("{map}.medal")
}

/// This key marks a map that the player got past with no medal.
fn passed_key(map: &str) -> String {
    format!("{map}.passed")
}

fn gem_key(map: &str) -> String {
    format!("{map}.gem")
}

pub fn is_cleared(progress: &Progress, map: &str) -> bool {
    best_ticks(progress, map).is_some() || progress.count(&passed_key(map), 1) > 0
}

pub fn best_ticks(progress: &Progress, map: &str) -> Option<u32> {
    progress.get(&ticks_key(map), u32::MAX)
}

pub fn best_medal(progress: &Progress, map: &str) -> Medal {
    MEDALS[progress.count(&medal_key(map), Medal::Gold as u32) as usize]
}

pub fn has_gem(progress: &Progress, map: &str) -> bool {
    progress.count(&gem_key(map), 1) > 0
}

/// Adds what an event achieved.
pub fn update(event: &Event, progress: &mut Progress) {
    match event {
        Event::Passed { map } => progress.mark(passed_key(map)),
        Event::Gem { map } => progress.mark(gem_key(map)),
        Event::Medal { map, ticks, medal } => {
            let ticks = best_ticks(progress, map).unwrap_or(u32::MAX).min(*ticks);
            let medal = best_medal(progress, map).max(*medal);
            progress.set(ticks_key(map), ticks);
            progress.set(medal_key(map), medal as u32);
        }
        _ => {}
    }
}
