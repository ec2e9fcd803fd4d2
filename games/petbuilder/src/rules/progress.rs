//! What a victory saves, so that an endless run can continue from it.

use super::{Petbuilder, Seat, Slot, Wave};
use crate::rows::FIRST_GUN;
use crate::{Part, Pattern, Tuning};
use enum_map::EnumMap;
use quintet_core::{Progress, ticks};

// A user can edit stored progress, so the values read from it are limited.
const MAX_GUN_LEVEL: u32 = 10_000;
const MAX_WAVE: u32 = 1000;

/// How the names of a team's progress begin. Each number of players has a victory of its own.
fn team_prefix(seats: usize) -> String {
    if seats == 1 { String::new() } else { format!("{seats}p/") }
}

/// How the names of one player's guns, parts and money begin.
fn seat_prefix(seats: usize, seat: usize) -> String {
    if seats == 1 { String::new() } else { format!("{seats}p/seat-{}/", seat + 1) }
}

/// The team that a name belongs to, such as `2p`. A lone player's names have none.
fn team_of(name: &str) -> Option<&str> {
    name.split_once('/').map(|(team, _)| team)
}

impl Petbuilder {
    /// Whether some progress holds a victory of this many players.
    pub(crate) fn has_victory(progress: &Progress, seats: usize) -> bool {
        let prefix = team_prefix(seats);
        progress.after("").any(|name| team_of(name) == team_of(&prefix))
    }

    /// Stores a victory in place of the last one by as many players.
    pub(crate) fn store_victory(victory: &Progress, progress: &mut Progress) {
        let team = victory.after("").next().and_then(team_of);
        progress.rename(|name| (team_of(name) != team).then(|| name.into()));
        progress.extend(victory);
    }

    pub(super) fn save_progress(&self, tuning: &Tuning) -> Progress {
        let mut progress = Progress::default();
        for (seat, state) in self.seats.iter().enumerate() {
            let name = |key: &str| seat_prefix(self.seats.len(), seat) + key;
            for slot in &state.slots {
                progress.set(name(tuning.guns.name(slot.gun)), slot.level);
            }
            for part in state.pet.parts() {
                progress.mark(name(part.key()));
            }
            progress.set(name("quid"), state.quid);
        }
        progress.set(team_prefix(self.seats.len()) + "wave", self.wave.number);
        progress.set(team_prefix(self.seats.len()) + "score", self.score);
        progress
    }

    /// Starts the run in the break after the saved wave.
    pub(super) fn restore_progress(&mut self, tuning: &Tuning, progress: &Progress) {
        let seats = self.seats.len();
        for (seat, state) in self.seats.iter_mut().enumerate() {
            state.restore(tuning, |key, most| progress.count(&(seat_prefix(seats, seat) + key), most));
        }
        self.score = progress.count(&(team_prefix(seats) + "score"), u32::MAX).into();
        self.wave = Wave {
            number: progress.count(&(team_prefix(seats) + "wave"), MAX_WAVE).max(1),
            break_ticks: Some(ticks(tuning.waves.break_seconds)),
            ..Wave::default()
        };
    }
}

impl Seat {
    /// `saved` gives the number that is stored under a key, up to a limit.
    fn restore(&mut self, tuning: &Tuning, saved: impl Fn(&str, u32) -> u32) {
        self.slots.clear();
        for gun in tuning.guns.ids() {
            let saved_level = saved(tuning.guns.name(gun), MAX_GUN_LEVEL);
            let level = if gun == FIRST_GUN { saved_level.max(1) } else { saved_level };
            if level > 0 {
                self.slots.push(Slot::new(gun, level));
            }
        }
        self.selected =
            self.slots.iter().rposition(|slot| tuning.guns[slot.gun].fires == Pattern::Aimed).unwrap_or(0) as u8;
        self.pet.built = EnumMap::from_fn(|part: Part| saved(part.key(), 1) == 1);
        self.quid = saved("quid", u32::MAX).into();
    }
}
