//! The three cheats, which the manual calls hacks. A run that uses one stays out of the score tables.

use super::{Event, Petbuilder, Tick, Topic};
use crate::{CHEAT_BREAK, CHEAT_QUID, CHEAT_WAVE};

pub(super) const QUID_PER_CHEAT: u64 = 10_000;

impl Petbuilder {
    pub(super) fn apply_cheats(&mut self, seat: usize, tick: &mut Tick) {
        let in_break = self.wave.in_break();
        let add_quid = tick.pressed[seat].has(CHEAT_QUID);
        let skip_wave = tick.pressed[seat].has(CHEAT_WAVE) && !in_break;
        let skip_break = tick.pressed[seat].has(CHEAT_BREAK) && in_break;
        if add_quid {
            self.seats[seat].quid += QUID_PER_CHEAT;
        }
        if skip_wave {
            let bounty = self.dismiss_wave(tick.tuning);
            self.seats[seat].quid += bounty;
        }
        if skip_break {
            self.wave.break_ticks = Some(0);
            for state in &mut self.seats {
                state.store.open = false;
            }
        }
        if add_quid || skip_wave || skip_break {
            self.cheated = true;
            tick.events.push(Event::Cheated);
            self.say(seat, Topic::Cheat, tick);
        }
    }
}
