//! The three shields. They stop shots and divers, chains mend them, and a ship can hurl one at the aliens.

use super::{Arcade, Event, SHIELDS};
use crate::arcade::content::{Content, GunSource};
use quintet_core::Rect;

impl Arcade {
    /// The index of the first shield that has any strength left, and whose bounds pass a test.
    pub(super) fn standing_shield(&self, test: impl Fn(Rect) -> bool) -> Option<usize> {
        (0..SHIELDS.len()).find(|&shield| self.shields[shield] > 0 && test(SHIELDS[shield]))
    }

    /// The index of the shield that a ship at `x` is under.
    pub(crate) fn shield_over(&self, x: f32) -> Option<usize> {
        self.standing_shield(|bounds| (bounds.min.x..=bounds.max.x).contains(&x))
    }

    /// Whether a seat's ship is in play, and under a shield.
    pub(crate) fn can_hurl(&self, seat: usize) -> bool {
        self.ships.get(seat).is_some_and(|ship| ship.is_in_play() && self.shield_over(ship.position.now.x).is_some())
    }

    /// Turns the shield over a ship into a bolt, which has one hit for each point of its strength.
    pub(super) fn hurl_shield(&mut self, content: &Content, seat: usize, events: &mut Vec<Event>) {
        let Some(shield) = self.shield_over(self.ships[seat].position.now.x) else { return };
        let at = SHIELDS[shield].center();
        let strength = std::mem::take(&mut self.shields[shield]);
        self.add_bolts(content, seat, content.tuning.gun_from(GunSource::Shield), at, strength);
        events.push(Event::Hurled { seat, at });
    }

    pub(super) fn mend_weakest_shield(&mut self, content: &Content, events: &mut Vec<Event>) {
        if let Some(weakest) = (0..SHIELDS.len()).min_by_key(|&shield| self.shields[shield]) {
            self.mend_shield(content, weakest, 1, events);
        }
    }

    pub(super) fn mend_shields(&mut self, content: &Content, amount: u32, events: &mut Vec<Event>) {
        for shield in 0..SHIELDS.len() {
            self.mend_shield(content, shield, amount, events);
        }
    }

    fn mend_shield(&mut self, content: &Content, shield: usize, amount: u32, events: &mut Vec<Event>) {
        let mended = (self.shields[shield] + amount).min(content.tuning.barriers.strength);
        if mended > self.shields[shield] {
            self.shields[shield] = mended;
            events.push(Event::ShieldMended(SHIELDS[shield].center()));
        }
    }
}
