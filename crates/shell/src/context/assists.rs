//! Notices when a player is stuck, and offers the game's assists.

use super::Context;
use crate::devices::Layout;
use quintet_core::controls::Action;
use quintet_core::journal::{DEATH, LOST, WON};
use quintet_core::{Buttons, message};

/// Assists are offered after this many deaths in one place, or this many lost runs in a row.
const DEATHS_BEFORE_OFFER: u32 = 4;
const LOSSES_BEFORE_OFFER: u32 = 3;

impl Context {
    /// The selected game's assists, each with its button.
    pub fn assists(&self) -> impl Iterator<Item = (Buttons, &'static Action)> + use<> {
        let info = self.info();
        let actions = info.actions.iter().enumerate().map(|(index, action)| (Buttons::nth(index), action));
        actions.filter(|(button, _)| info.assists.has(*button))
    }

    pub fn is_assist_on(&self, action: &Action) -> bool {
        self.data.settings.options.contains(&Layout::option(self.info(), action))
    }

    fn has_unused_assists(&self) -> bool {
        self.assists().count() > 0 && !self.assists().any(|(_, action)| self.is_assist_on(action))
    }

    /// Whether the end screen should offer the assists.
    pub fn offers_assists(&self) -> bool {
        self.selected().setbacks.losses >= LOSSES_BEFORE_OFFER && self.has_unused_assists()
    }

    /// Counts the deaths and losses of the current run's latest tick. The offer during play is made only once.
    pub(super) fn count_setbacks(&mut self) {
        let Some(run) = self.run.as_ref().filter(|run| !run.from_replay_or_editor) else { return };
        let journal = run.session.journal();
        let setbacks = &mut self.games[self.game].setbacks;
        if journal.is_now(WON) {
            setbacks.losses = 0;
        } else if journal.is_now(LOST) {
            setbacks.losses += 1;
        } else if journal.is_now(DEATH) {
            let place = run.session.status().stage;
            setbacks.deaths_there = if place == setbacks.place { setbacks.deaths_there + 1 } else { 1 };
            setbacks.place = place;
            if setbacks.deaths_there >= DEATHS_BEFORE_OFFER && !setbacks.was_offered {
                setbacks.was_offered = true;
                if self.has_unused_assists() {
                    self.notify(message!("notice-assists"));
                }
            }
        }
    }
}
