//! What a victory saves, so that an endless run can continue from it.

use super::{Petbuilder, Slot, Wave};
use crate::rows::FIRST_GUN;
use crate::{Part, Pattern, Tuning};
use enum_map::EnumMap;
use quintet_core::{Progress, ticks};

// A user can edit stored progress, so the values read from it are limited.
const MAX_GUN_LEVEL: u32 = 10_000;
const MAX_WAVE: u32 = 1000;

impl Petbuilder {
    pub(super) fn save_progress(&self, tuning: &Tuning) -> Progress {
        let mut progress = Progress::default();
        for slot in &self.slots {
            progress.set(tuning.guns.name(slot.gun), slot.level);
        }
        for part in self.pet.parts() {
            progress.mark(part.key());
        }
        progress.set("wave", self.wave.number);
        progress.set("quid", self.quid);
        progress.set("score", self.score);
        progress
    }

    /// Starts the run in the break after the saved wave.
    pub(super) fn restore_progress(&mut self, tuning: &Tuning, progress: &Progress) {
        self.slots.clear();
        for gun in tuning.guns.ids() {
            let saved_level = progress.count(tuning.guns.name(gun), MAX_GUN_LEVEL);
            let level = if gun == FIRST_GUN { saved_level.max(1) } else { saved_level };
            if level > 0 {
                self.slots.push(Slot::new(gun, level));
            }
        }
        self.selected =
            self.slots.iter().rposition(|slot| tuning.guns[slot.gun].fires == Pattern::Aimed).unwrap_or(0) as u8;
        self.pet.built = EnumMap::from_fn(|part: Part| progress.count(part.key(), 1) == 1);
        self.quid = progress.count("quid", u32::MAX).into();
        self.score = progress.count("score", u32::MAX).into();
        self.wave = Wave {
            number: progress.count("wave", MAX_WAVE).max(1),
            break_ticks: Some(ticks(tuning.waves.break_seconds)),
            ..Wave::default()
        };
    }
}
