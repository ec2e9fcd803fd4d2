//! Adapts a run to a tuning that was edited during play.

use super::{Petbuilder, Slot};
use crate::Tuning;
use crate::rows::{BASIC_ENEMY, FIRST_GUN};

impl Petbuilder {
    /// The state refers to guns and enemies by their rows' indices, which change when a row is added or removed.
    pub(crate) fn adapt_to(&mut self, old: &Tuning, new: &Tuning) {
        if let (Some(hunt), Some(old), Some(new)) = (&mut self.hunt, &old.hunt, &new.hunt)
            && hunt.adapt(old, new)
        {
            for state in &mut self.seats {
                state.speech = None;
            }
        }
        if !old.guns.names().eq(new.guns.names()) {
            let moved = |slot: &Slot| Some(Slot { gun: new.guns.find(old.guns.name(slot.gun))?, ..*slot });
            for state in &mut self.seats {
                state.slots = state.slots.iter().filter_map(moved).collect();
                if state.slots.is_empty() {
                    state.slots.push(Slot::new(FIRST_GUN, 1));
                }
                state.selected = state.selected.min(state.slots.len() as u8 - 1);
                state.store.cursor = 0;
            }
            self.bullets.clear();
        }
        if !old.enemies.names().eq(new.enemies.names()) {
            for enemy in self.horde.crowds.iter_mut().flat_map(|crowd| crowd.members_mut()) {
                enemy.kind = new.enemies.find(old.enemies.name(enemy.kind)).unwrap_or(BASIC_ENEMY);
            }
            for state in &mut self.seats {
                state.speech = None;
            }
        }
    }
}
