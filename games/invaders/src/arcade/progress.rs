//! Remembers the farthest sector that has been reached, so that a later run can begin there.

use super::rules::{Arcade, Event};
use crate::ARCADE;
use quintet_core::features::Campaign;
use quintet_core::game::Opening;
use quintet_core::{Progress, Start, message};

const FARTHEST_SECTOR: &str = "arcade-sector";
const MAX_SECTOR: u32 = 99;

fn farthest_sector(progress: &Progress) -> u32 {
    progress.count(FARTHEST_SECTOR, MAX_SECTOR)
}

impl Campaign for Arcade {
    fn update_progress(event: &Event, progress: &mut Progress) {
        if let Event::SectorBegan { number } = *event {
            progress.set(FARTHEST_SECTOR, number.max(farthest_sector(progress)));
        }
    }

    fn merge_progress(mine: &Progress, theirs: &Progress) -> Option<Progress> {
        Some(if farthest_sector(theirs) > farthest_sector(mine) { theirs.clone() } else { mine.clone() })
    }
}

/// The menu's entry for the farthest sector, once that is not the first.
pub fn later_opening(progress: &Progress) -> Option<Opening> {
    let number = farthest_sector(progress);
    let start = Start { mode: ARCADE.into(), level: number.to_string(), ..Start::default() };
    let opening = Opening::new(message!("opening-arcade-later", number = number), start);
    (number > 1).then(|| Opening { detail: message!("opening-arcade-later-detail"), ..opening })
}
