//! What the store asks of a player, and what it pays.

use super::{Item, Seat};
use crate::{Gun, Part, Tuning};

/// A price that rises by a fraction of its first value with each purchase.
fn raised_price(first_price: u64, rise: f32, purchases: u32) -> u64 {
    (first_price as f32 * (1.0 + rise * purchases as f32)).round() as u64
}

impl Seat {
    /// What an item costs now. Returns `None` for a part that is built or locked, and for a refill of a full meter.
    pub fn price(&self, tuning: &Tuning, item: Item) -> Option<u64> {
        let store = &tuning.store;
        match item {
            Item::Gun(gun) => Some(self.gun_price(tuning, gun)),
            Item::Part(part) if self.can_build(part) => Some(tuning.parts[part].price),
            Item::FirstAid if self.player.health < tuning.player.health => {
                Some(raised_price(store.first_aid, store.refill_price, self.store.first_aid_bought))
            }
            Item::Book if self.player.sanity < tuning.player.sanity => {
                Some(raised_price(store.book, store.refill_price, self.store.books_bought))
            }
            _ => None,
        }
    }

    fn gun_price(&self, tuning: &Tuning, gun: Gun) -> u64 {
        let price = tuning.guns[gun].price;
        match self.level(gun) {
            0 => price,
            level => raised_price(price.max(tuning.store.least_upgrade), tuning.store.upgrade_price, level),
        }
    }

    fn can_build(&self, part: Part) -> bool {
        !self.pet.has(part) && part.prerequisite().is_none_or(|needed| self.pet.has(needed))
    }

    /// What selling a part pays. Returns `None` if the pet does not have the part, or has another that needs it.
    pub fn refund(&self, tuning: &Tuning, part: Part) -> Option<u64> {
        let is_needed = self.pet.parts().any(|other| other.prerequisite() == Some(part));
        if !self.pet.has(part) || is_needed {
            return None;
        }
        Some((tuning.parts[part].price as f32 * tuning.store.refund) as u64)
    }
}
