//! A break's offers: how they are drawn, bought, locked and rerolled, and how a mutation is shed.

use super::board::{CARDS, Spot};
use super::{Build, HuntEvent, Menu, Remark, Step, draw_weighted};
use crate::hunt_rows::{HuntTuning, Kind, Mutation};
use crate::{Event, Topic};
use serde::{Deserialize, Serialize};

/// Nothing more can be bought for a build of this size. That leaves room on the board for what it has earned.
const MAX_BUILD: usize = 58;
/// A family is offered more often with each of its mutations in the build, up to this many.
const MAX_AFFINITY: usize = 4;

/// A mutation on a card.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    /// Its row.
    pub id: Mutation,
    /// What it costs. A locked offer keeps its price.
    pub price: u64,
    /// Whether it stays through rerolls and into the next break.
    pub is_locked: bool,
}

impl Menu {
    /// Whether every card holds a locked offer, so that a reroll would change nothing.
    pub fn is_all_locked(&self) -> bool {
        self.offers.iter().all(|offer| offer.is_some_and(|offer| offer.is_locked))
    }

    /// What a reroll costs. It is free once every card has been bought.
    pub fn reroll_price(&self, rules: &HuntTuning) -> u64 {
        if self.offers.iter().all(Option::is_none) { 0 } else { rules.shop.reroll * u64::from(self.rerolls + 1) }
    }
}

impl Build {
    /// Whether there is no room for another mutation.
    pub fn is_full(&self) -> bool {
        self.owned.len() >= MAX_BUILD
    }

    /// Whether a mutation would fit. A pet has room for only a few parts.
    pub fn has_room_for(&self, rules: &HuntTuning, id: Mutation) -> bool {
        let has_all_parts = self.of_kind(rules, Kind::Part).count() >= rules.shop.most_parts;
        !self.is_full() && (rules.mutations[id].kind != Kind::Part || !has_all_parts)
    }

    /// What shedding the mutation at an index pays. The pet itself, evolutions and bonuses cannot be shed.
    pub fn refund(&self, rules: &HuntTuning, index: usize) -> Option<u64> {
        let row = &rules.mutations[self.owned.get(index)?.id];
        let refund = rules.shop.prices[row.rarity as usize] * rules.shop.refund;
        (index > 0 && row.kind.is_for_sale()).then_some(refund as u64)
    }

    /// How likely a mutation is to be offered after a wave, against the others.
    fn odds(&self, rules: &HuntTuning, id: Mutation, wave: u32) -> f32 {
        let row = &rules.mutations[id];
        let is_wanted = row.kind.is_for_sale() && self.copies(id) < row.most && self.qualifies_for(rules, row);
        if !is_wanted || !self.has_room_for(rules, id) {
            return 0.0;
        }
        let shop = &rules.shop;
        let rarity = row.rarity as usize;
        let luck = 1.0 + shop.luck * wave as f32 * rarity as f32;
        let affinity = 1.0 + shop.affinity * self.family_size(rules, row.family).min(MAX_AFFINITY) as f32;
        let completes_pair = row.kind == Kind::Part && self.completed_by(rules, id).is_some();
        let pairing = if completes_pair { shop.pairing } else { 1.0 };
        shop.odds[rarity] * luck * affinity * pairing
    }
}

impl Step<'_, '_> {
    /// Puts a new offer on each card that is not locked.
    pub(super) fn deal_offers(&mut self, seat: usize) {
        let rules = self.rules;
        let wave = self.wave();
        let hunter = &mut self.hunt.hunters[seat];
        let odds: Vec<_> = rules.mutations.ids().map(|id| (id, hunter.build.odds(rules, id, wave))).collect();
        let mut offers = hunter.menu.offers.map(|offer| offer.filter(|offer| offer.is_locked));
        for card in 0..CARDS {
            let dealt = offers;
            if dealt[card].is_some() {
                continue;
            }
            let fresh = odds.iter().copied().filter(|&(id, _)| dealt.iter().flatten().all(|offer| offer.id != id));
            offers[card] = draw_weighted(&mut self.game.rng, fresh).map(|id| {
                let first_price = rules.shop.prices[rules.mutations[id].rarity as usize];
                let price = first_price * (1.0 + rules.shop.inflation * (wave - 1) as f32);
                Offer { id, price: price.round() as u64, is_locked: false }
            });
        }
        hunter.menu.offers = offers;
    }

    /// Takes a price from a player's quid, if they have it.
    fn pay(&mut self, seat: usize, price: u64) -> bool {
        if self.game.seats[seat].quid < price {
            self.emit(Event::Refused);
            self.game.say(seat, Topic::TooExpensive, self.tick);
            return false;
        }
        self.game.seats[seat].quid -= price;
        if price > 0 {
            self.hunt.idle_ticks = 0;
        }
        true
    }

    pub(super) fn buy(&mut self, seat: usize, card: usize) {
        let rules = self.rules;
        let hunter = &self.hunt.hunters[seat];
        let Some(offer) = hunter.menu.offers[card].filter(|offer| hunter.build.has_room_for(rules, offer.id)) else {
            self.emit(Event::Refused);
            return;
        };
        if !self.pay(seat, offer.price) {
            return;
        }
        let hunter = &mut self.hunt.hunters[seat];
        let grown = hunter.build.with(rules, offer.id);
        let evolution = grown.of_kind(rules, Kind::Evolution).find(|&id| hunter.build.copies(id) == 0);
        let enough = grown.expected_food(rules, self.game.wave.number + 1);
        let is_too_hungry = grown.appetite(rules) > enough.max(hunter.build.appetite(rules));
        hunter.build = grown;
        hunter.menu.offers[card] = None;

        self.emit(HuntEvent::Took(seat, offer.id));
        let remark = if let Some(id) = evolution {
            self.emit(HuntEvent::Evolved(seat, id));
            self.save_feats();
            Remark::Evolved
        } else if is_too_hungry {
            Remark::Overgrown
        } else {
            Remark::Grew(offer.id)
        };
        self.remark(seat, remark);
    }

    pub(super) fn toggle_lock(&mut self, seat: usize, card: usize) {
        if let Some(offer) = &mut self.hunt.hunters[seat].menu.offers[card] {
            offer.is_locked = !offer.is_locked;
        }
    }

    pub(super) fn reroll(&mut self, seat: usize) {
        let menu = &self.hunt.hunters[seat].menu;
        let price = menu.reroll_price(self.rules);
        if menu.is_all_locked() {
            self.emit(Event::Refused);
        } else if self.pay(seat, price) {
            if price > 0 {
                self.hunt.hunters[seat].menu.rerolls += 1;
            }
            self.deal_offers(seat);
        }
    }

    pub(super) fn shed(&mut self, seat: usize, index: usize) {
        let hunter = &mut self.hunt.hunters[seat];
        let Some(refund) = hunter.build.refund(self.rules, index) else {
            self.emit(Event::Refused);
            return;
        };
        if !hunter.menu.is_confirming {
            hunter.menu.is_confirming = true;
            return;
        }
        hunter.menu.is_confirming = false;
        hunter.build.owned.remove(index);
        hunter.build.update_earned(self.rules);
        hunter.menu.cursor = Spot::Owned(index.min(hunter.build.owned.len().saturating_sub(1)));
        self.game.seats[seat].quid += refund;
        self.emit(Event::SoldPart(seat));
        self.remark(seat, Remark::Sulks);
    }
}
