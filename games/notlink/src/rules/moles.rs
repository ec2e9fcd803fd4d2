//! The game of the `Mole` switches: one mole is up at a time, and must be hit before it ducks.

use super::{Event, NotLink, Tick};
use crate::level::{Role, Thing, ThingId, Trigger};
use serde::{Deserialize, Serialize};

/// How a room's game stands.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Moles {
    /// The mole that is up.
    pub up: Option<ThingId>,
    /// The ticks until it ducks. The first of a streak waits for ever.
    pub ticks_left: u32,
    /// How many have been hit in a row.
    pub streak: u32,
    /// The mole that was hit last, which does not come up next.
    last: Option<ThingId>,
}

impl NotLink {
    pub(super) fn hit_mole(&mut self, mole: &Thing, events: &mut Vec<Event>) {
        let moles = &mut self.visit.moles;
        if moles.up == Some(mole.id) {
            moles.last = moles.up.take();
            moles.streak += 1;
            events.push(Event::MoleHit { at: mole.at(), streak: moles.streak });
        }
    }

    pub(super) fn update_moles(&mut self, Tick { level, tuning, events, .. }: &mut Tick) {
        let is_in_play = |thing: &&Thing| match &thing.role {
            Role::Switch(Trigger::Mole, channel) => !self.quest.channels.contains(channel),
            _ => false,
        };
        let mut holes: Vec<_> = level.things_in(self.visit.room).filter(is_in_play).collect();
        let is_clock_running = !self.are_clocks_held();
        let moles = &mut self.visit.moles;
        if let Some(mole) = holes.iter().find(|hole| Some(hole.id) == moles.up) {
            if moles.streak > 0 && is_clock_running {
                moles.ticks_left = moles.ticks_left.saturating_sub(1);
            }
            if moles.ticks_left > 0 {
                return;
            }
            moles.streak = 0;
            events.push(Event::MoleMissed(mole.at()));
        }
        if holes.len() > 1 {
            holes.retain(|hole| Some(hole.id) != moles.last);
        }
        moles.up = if holes.is_empty() { None } else { self.rng.pick(&holes).map(|hole| hole.id) };
        moles.ticks_left = tuning.moles.ticks;
    }
}
