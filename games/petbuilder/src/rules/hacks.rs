//! The three hacks. A run that uses one enters no table.

use super::{Event, Horde, Petbuilder, Tick, Topic};
use crate::{CHEAT_BREAK, CHEAT_QUID, CHEAT_WAVE, Kind};
use quintet_core::Rect;

const BINGO: u64 = 10_000;

impl Petbuilder {
    pub(super) fn hacks(&mut self, tick: &mut Tick) {
        let in_break = self.wave.in_break();
        let [quid, wave, rest] = [(CHEAT_QUID, true), (CHEAT_WAVE, !in_break), (CHEAT_BREAK, in_break)]
            .map(|(hack, works)| works && tick.pressed.has(hack));
        if quid {
            self.quid += BINGO;
        }
        if wave {
            self.skip_wave(tick);
        }
        if rest {
            (self.wave.rest, self.store.open) = (Some(0), false);
        }
        if quid || wave || rest {
            self.hacked = true;
            tick.events.push(Event::Hacked);
            self.say(Topic::Hack, tick);
        }
    }

    /// Pays for every enemy that lives or is yet to come, and feeds the pet.
    fn skip_wave(&mut self, Tick { tuning, .. }: &mut Tick) {
        let horde =
            std::mem::replace(&mut self.horde, Horde::new(tuning, Rect::sized(self.arena).grown_by(self.arena)));
        let due: Vec<Kind> = (0..std::mem::take(&mut self.wave.due)).map(|_| self.draw_kind(tuning)).collect();
        for kind in horde.crowds.iter().flat_map(|crowd| crowd.members()).map(|enemy| enemy.kind).chain(due) {
            self.quid += u64::from(self.bounty(tuning, kind));
        }
        self.pet.nourishment = tuning.pet.nourishment;
    }
}
