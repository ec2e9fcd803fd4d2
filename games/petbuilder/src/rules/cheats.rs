//! The three cheats, which the manual calls hacks. A run that uses one stays out of the score tables.

use super::{Event, Petbuilder, Tick, Topic};
use crate::{CHEAT_BREAK, CHEAT_QUID, CHEAT_WAVE, Horde, Kind, Tuning};

const QUID_PER_CHEAT: u64 = 10_000;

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
            self.skip_wave(seat, tick.tuning);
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

    /// Removes and pays for every enemy that is alive or has yet to spawn, and feeds the pets.
    fn skip_wave(&mut self, seat: usize, tuning: &Tuning) {
        let members = self.horde.crowds.iter().flat_map(|crowd| crowd.members());
        let mut kinds: Vec<Kind> = members.map(|enemy| enemy.kind).collect();
        for _ in 0..self.wave.enemies_to_spawn {
            kinds.push(self.random_kind(tuning));
        }
        for kind in kinds {
            let bounty = self.roll_bounty(tuning, kind);
            self.seats[seat].quid += u64::from(bounty);
        }
        self.horde = Horde::new(tuning, self.arena);
        self.wave.enemies_to_spawn = 0;
        self.feed_pets(tuning.pet.nourishment, tuning);
    }
}
