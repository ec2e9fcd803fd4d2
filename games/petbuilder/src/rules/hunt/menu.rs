//! Works the board, so that a choice by mouse, key, pad or script is input like any other.

use super::board::{self, CARDS, GUN_CARD, PET_CARD, Spot};
use super::{Build, Hunt, Offer, Phase, Step};
use crate::hunt_rows::HuntTuning;
use crate::{DOWN, Event, FIRE, GUN_1, GUN_4, LEFT, NEXT_GUN, RIGHT, STORE, UP};
use quintet_core::{Aim, Buttons, ticks, vec2};
use serde::{Deserialize, Serialize};

/// After a wave the board waits this long, so that the last presses of the fight choose nothing.
const OPENING_DELAY: u32 = 80;

/// One player's place on the board.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Menu {
    /// The selected spot.
    pub cursor: Spot,
    /// Whether the player is waiting for the wave.
    pub is_ready: bool,
    /// Shedding a mutation takes two presses. This is true after the first.
    pub is_confirming: bool,
    /// What is on each card. A card is empty once it is bought.
    pub offers: [Option<Offer>; CARDS],
    /// How many rerolls the player has paid for in this break.
    pub rerolls: u32,
}

impl Default for Menu {
    fn default() -> Self {
        Self { cursor: Spot::Card(0), is_ready: false, is_confirming: false, offers: [None; CARDS], rerolls: 0 }
    }
}

/// The choice after the current one. The first follows the last.
fn after<T: Copy + PartialEq>(choices: &[T], current: T) -> T {
    let index = choices.iter().position(|&choice| choice == current);
    choices[index.map_or(0, |index| (index + 1) % choices.len())]
}

impl Hunt {
    /// Whether the board is open.
    pub fn has_board(&self) -> bool {
        match self.phase {
            Phase::Setup => true,
            Phase::Fight => false,
            Phase::Break => self.phase_ticks >= OPENING_DELAY,
        }
    }

    /// The spots that a seat's board has.
    pub fn spots(&self, seat: usize) -> Vec<Spot> {
        if self.phase == Phase::Setup {
            board::setup_spots()
        } else {
            board::break_spots(self.hunters[seat].build.owned.len())
        }
    }

    /// Ticks until the wave begins, whether or not all are ready.
    pub fn board_ticks_left(&self, rules: &HuntTuning) -> u32 {
        ticks(rules.shop.seconds).saturating_sub(self.idle_ticks)
    }

    /// Whether all that a seat has picked in the setup is unlocked.
    pub fn may_begin(&self, rules: &HuntTuning, seat: usize) -> bool {
        let build = &self.hunters[seat].build;
        self.is_pet_unlocked(rules, build.pet())
            && self.is_gun_unlocked(rules, build.gun)
            && self.is_danger_unlocked(rules, self.danger)
    }
}

impl Step<'_, '_> {
    pub(super) fn update_menus(&mut self) {
        if !self.hunt.has_board() {
            return;
        }
        self.hunt.idle_ticks += 1;
        self.for_each_standing(Self::update_menu);
        let are_all_ready = self.hunt.hunters.iter().all(|hunter| hunter.menu.is_ready);
        if are_all_ready || self.hunt.board_ticks_left(self.rules) == 0 {
            self.close_board();
        }
    }

    pub(super) fn close_board(&mut self) {
        if self.hunt.phase == Phase::Setup {
            self.finish_setup();
            self.begin_wave(1);
        } else {
            self.begin_wave(self.wave() + 1);
        }
    }

    fn update_menu(&mut self, seat: usize) {
        let pressed = self.tick.pressed[seat];
        if self.hunt.hunters[seat].menu.is_ready {
            // A player who is waiting for the others can go back to the board.
            self.hunt.hunters[seat].menu.is_ready = !pressed.has(STORE);
            return;
        }
        self.move_cursor(seat);
        let cursor = self.hunt.hunters[seat].menu.cursor;
        let numbered = (0..CARDS).find(|card| pressed.has(Buttons::nth(GUN_1.index() + card)));
        if let Some(card) = numbered {
            self.activate(seat, Spot::Card(card));
        } else if pressed.has(GUN_4) {
            self.activate(seat, Spot::Reroll);
        } else if pressed.has(STORE) {
            self.activate(seat, Spot::Go);
        } else if pressed.has(FIRE) {
            self.activate(seat, cursor);
        } else if pressed.has(NEXT_GUN)
            && let Spot::Card(card) = cursor
        {
            self.activate(seat, Spot::Lock(card));
        }
    }

    fn move_cursor(&mut self, seat: usize) {
        let spots = self.hunt.spots(seat);
        let aim = self.tick.inputs[seat].aim;
        // A pointer that rests on a spot must not stop the keys from moving the cursor.
        let pointed_at = match aim {
            Aim::At(point) if aim != self.game.seats[seat].last_input.aim => {
                spots.iter().copied().find(|spot| spot.area().contains(point.position()))
            }
            _ => None,
        };
        let pressed = self.tick.pressed[seat];
        let direction = vec2(pressed.axis(LEFT, RIGHT), pressed.axis(DOWN, UP)).normalize_or_zero();
        let menu = &mut self.hunt.hunters[seat].menu;
        if let Some(spot) = pointed_at.or_else(|| board::next_spot(&spots, menu.cursor, direction))
            && spot != menu.cursor
        {
            menu.cursor = spot;
            menu.is_confirming = false;
            self.emit(Event::Browsed(seat));
        }
    }

    fn activate(&mut self, seat: usize, spot: Spot) {
        if !self.hunt.spots(seat).contains(&spot) {
            return;
        }
        let is_setup = self.hunt.phase == Phase::Setup;
        self.emit(Event::Browsed(seat));
        match spot {
            Spot::Card(card) if is_setup => self.cycle_choice(seat, card),
            Spot::Card(card) => self.buy(seat, card),
            Spot::Lock(card) => self.toggle_lock(seat, card),
            Spot::Reroll => self.reroll(seat),
            Spot::Owned(index) => self.shed(seat, index),
            Spot::Go if is_setup && !self.hunt.may_begin(self.rules, seat) => self.emit(Event::Refused),
            Spot::Go => self.hunt.hunters[seat].menu.is_ready = true,
        }
    }

    /// Shows the next pet, gun or danger level.
    fn cycle_choice(&mut self, seat: usize, card: usize) {
        let rules = self.rules;
        let build = &mut self.hunt.hunters[seat].build;
        match card {
            PET_CARD => *build = Build::new(after(&Hunt::pets(rules), build.pet()), build.gun),
            GUN_CARD => build.gun = after(&Hunt::guns(rules), build.gun),
            _ => self.hunt.danger = after(&Hunt::dangers(rules), self.hunt.danger),
        }
    }

    /// If the time ran out on something locked, the first choice takes its place.
    fn finish_setup(&mut self) {
        let rules = self.rules;
        if !self.hunt.is_danger_unlocked(rules, self.hunt.danger) {
            self.hunt.danger = Hunt::dangers(rules)[0];
        }
        for seat in 0..self.hunt.hunters.len() {
            let chosen = &self.hunt.hunters[seat].build;
            let pet = if self.hunt.is_pet_unlocked(rules, chosen.pet()) { chosen.pet() } else { Hunt::pets(rules)[0] };
            let gun = if self.hunt.is_gun_unlocked(rules, chosen.gun) { chosen.gun } else { Hunt::guns(rules)[0] };
            let mut build = Build::new(pet, gun);
            if let Some(gift) = rules.mutations.find(&rules.start.gift) {
                build = build.with(rules, gift);
            }
            self.hunt.hunters[seat].build = build;
        }
    }
}
