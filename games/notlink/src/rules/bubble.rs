//! The bubble that keeps a boss from being stunned or beaten on without a pause, and so gives it time to fight back.

use super::{Npc, NpcState};
use crate::Tuning;
use crate::level::{Level, Weakness};

impl Npc {
    /// Whether it is in its bubble, where nothing stuns or hurts it.
    pub fn is_in_bubble(&self) -> bool {
        self.bubble_ticks > 0
    }

    /// Counts a blow, and raises a boss's bubble after every few.
    ///
    /// A boss that only its own attack lays open has always had its turn, and needs none.
    pub(super) fn count_blow(&mut self, level: &Level, tuning: &Tuning) {
        let is_opened_by_own_attack = matches!(self.weakness(level), Weakness::AfterOwnShot | Weakness::AfterDazzle);
        if tuning.bosses.bubble == 0 || !self.spec(level).is_boss() || is_opened_by_own_attack {
            return;
        }
        self.blows_since_bubble += 1;
        if self.blows_since_bubble >= tuning.bosses.blows {
            self.blows_since_bubble = 0;
            self.bubble_ticks = tuning.bosses.bubble;
            if self.state == NpcState::Stunned {
                self.set_state(NpcState::Idle);
            }
        }
    }
}
