//! What the bot chooses on the Hunt's board. It uses the number keys, as a person can.
//!
//! A key takes some ticks to go down, so each choice depends only on the state and stays the same until it is made.

use crate::hunt::{Hunt, Offer, Phase};
use crate::hunt_rows::{Family, HuntTuning, Picks, Rarity};
use crate::{GUN_1, GUN_2, GUN_4, Petbuilder, STORE};
use quintet_core::{Buttons, Least, Rng, ivec2};

/// What a random number is drawn for. An offer's number is drawn for its row's index.
const PET: i32 = -1;
const GUN: i32 = -2;
const FAMILY: i32 = -3;
/// A committed bot values its own family, then an evolution, and then any family that it has, above any whim.
const FAMILY_APPEAL: f32 = 4.0;
const EVOLUTION_APPEAL: f32 = 2.0;
const KIN_APPEAL: f32 = 1.0;

/// The bot's view of one seat's board.
struct Chooser<'a> {
    hunt: &'a Hunt,
    rules: &'a HuntTuning,
    seat: usize,
    wave: u32,
    quid: u64,
}

/// The key to press next on the board.
pub(super) fn key(game: &Petbuilder, hunt: &Hunt, rules: &HuntTuning, seat: usize) -> Buttons {
    let chooser = Chooser { hunt, rules, seat, wave: game.wave.number, quid: game.seats[seat].quid };
    if !hunt.has_board() || hunt.hunters[seat].menu.is_ready {
        Buttons::NONE
    } else if hunt.phase == Phase::Setup {
        chooser.setup_key()
    } else {
        chooser.break_key()
    }
}

impl Chooser<'_> {
    fn rng(&self, purpose: i32, wave: u32) -> Rng {
        Rng::at(ivec2(purpose, wave as i32), self.hunt.seed.wrapping_add((self.seat as u64) << 32))
    }

    /// It takes any unlocked pet and gun, by the seed.
    fn setup_key(&self) -> Buttons {
        let Self { hunt, rules, .. } = *self;
        let build = &hunt.hunters[self.seat].build;
        let mut pets = Hunt::pets(rules);
        pets.retain(|&pet| hunt.is_pet_unlocked(rules, pet));
        let mut guns = Hunt::guns(rules);
        guns.retain(|&gun| hunt.is_gun_unlocked(rules, gun));
        if self.rng(PET, 0).pick(&pets) != Some(&build.pet()) {
            GUN_1
        } else if self.rng(GUN, 0).pick(&guns) != Some(&build.gun) {
            GUN_2
        } else {
            STORE.when(hunt.is_danger_unlocked(rules, hunt.danger))
        }
    }

    fn family(&self) -> Option<Family> {
        match self.rules.bot.picks {
            Picks::Random => None,
            Picks::Drawn => self.rng(FAMILY, 0).pick(Family::ALL).copied(),
            Picks::Named => Some(self.rules.bot.family),
        }
    }

    /// A committed bot rerolls a few times before it settles for a new family.
    fn break_key(&self) -> Buttons {
        let Self { rules, quid, .. } = *self;
        let hunter = &self.hunt.hunters[self.seat];
        let menu = &hunter.menu;
        let offers = menu.offers.iter().enumerate().filter_map(|(card, offer)| Some((card, (*offer)?)));
        let best = offers.filter(|&(_, offer)| self.can_take(offer)).least(|&(_, offer)| -self.appeal(offer));
        let suits = |offer: Offer| self.family().is_none() || self.appeal(offer) >= KIN_APPEAL;

        let price = menu.reroll_price(rules);
        let usual_price = rules.shop.prices[Rarity::Rare as usize] * (1.0 + rules.shop.inflation * self.wave as f32);
        let has_spare_quid = quid as f32 >= price as f32 + usual_price;
        let can_reroll =
            has_spare_quid && menu.rerolls < rules.bot.rerolls && !menu.is_all_locked() && !hunter.build.is_full();
        match best {
            Some((card, offer)) if suits(offer) || !can_reroll => Buttons::nth(GUN_1.index() + card),
            _ if can_reroll => GUN_4,
            _ => STORE,
        }
    }

    /// It buys nothing that would leave the pet far hungrier than the next wave can feed.
    fn can_take(&self, offer: Offer) -> bool {
        let rules = self.rules;
        let build = &self.hunt.hunters[self.seat].build;
        if offer.price > self.quid || !build.has_room_for(rules, offer.id) {
            return false;
        }
        let grown = build.with(rules, offer.id);
        let limit = grown.expected_food(rules, self.wave + 1) * rules.bot.overreach;
        grown.appetite(rules) <= limit.max(build.appetite(rules))
    }

    fn appeal(&self, offer: Offer) -> f32 {
        let mut appeal = self.rng(offer.id.index() as i32, self.wave).unit();
        if let Some(family) = self.family() {
            let build = &self.hunt.hunters[self.seat].build;
            let offered = self.rules.mutations[offer.id].family;
            if offered == family {
                appeal += FAMILY_APPEAL;
            } else if build.family_size(self.rules, offered) > 0 {
                appeal += KIN_APPEAL;
            }
            if build.completed_by(self.rules, offer.id).is_some() {
                appeal += EVOLUTION_APPEAL;
            }
        }
        appeal
    }
}
