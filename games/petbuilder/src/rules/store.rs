//! The store. It is part of the rules, so that a purchase by mouse, key, pad or script is input like any other.

use super::counter;
use super::{Event, Item, Petbuilder, Slot, Tick, Topic};
use crate::{DOWN, FIRE, LEFT, Part, RIGHT, STORE, Tuning, UP};
use quintet_core::{Aim, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// The store's state.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Store {
    /// While any player has the store open, the world and the break's timer are paused.
    pub open: bool,
    /// The index of the selected tile in [`counter::tiles`].
    pub cursor: u8,
    /// Selling a part takes two presses. This is true after the first.
    pub confirming_sale: bool,
    pub(super) first_aid_bought: u32,
    pub(super) books_bought: u32,
    /// Whether the fire button is still held from a press in the store. That press must not also fire the gun.
    pub(super) fire_held: bool,
}

impl Store {
    /// The item under the cursor, or `None` if the cursor is on the exit.
    pub fn selected_item(&self, tuning: &Tuning) -> Option<Item> {
        counter::tiles(tuning).nth(self.cursor.into())?.item
    }
}

impl Petbuilder {
    /// Whether the world stands still, because somebody is in the store, or the Hunt is between waves.
    pub fn is_paused(&self) -> bool {
        self.seats.iter().any(|seat| seat.store.open) || (self.hunt.is_some() && self.wave.in_break())
    }

    /// Whether a seat has the store or the Hunt's board open.
    pub(crate) fn is_shopping(&self, seat: usize) -> bool {
        match &self.hunt {
            Some(hunt) => hunt.has_board() && !hunt.hunters[seat].menu.is_ready,
            None => self.seats[seat].store.open,
        }
    }

    pub(super) fn update_store(&mut self, seat: usize, tick: &mut Tick) {
        if !tick.inputs[seat].buttons.has(FIRE) {
            self.seats[seat].store.fire_held = false;
        }
        if !self.wave.in_break() {
            return;
        }
        if tick.inputs[seat].choice != self.seats[seat].last_input.choice
            && let Some(item) = Item::from_choice(tick.tuning, tick.inputs[seat].choice)
        {
            self.buy(seat, item, tick);
        }
        let pointer = match tick.inputs[seat].aim {
            Aim::At(point) => Some(point.position()),
            _ => None,
        };
        let is_on_button = pointer.is_some_and(|pointer| counter::open_button(self.is_team()).contains(pointer));
        let clicked_open = !self.seats[seat].store.open && is_on_button && tick.pressed[seat].has(FIRE);
        if tick.pressed[seat].has(STORE) || clicked_open {
            self.seats[seat].store.open = !self.seats[seat].store.open;
            self.seats[seat].store.confirming_sale = false;
            tick.events.push(Event::Browsed(seat));
        } else if self.seats[seat].store.open {
            self.move_cursor(seat, pointer, tick);
            if tick.pressed[seat].has(FIRE) {
                self.seats[seat].store.fire_held = true;
                self.activate_tile(seat, tick);
            }
        }
    }

    fn move_cursor(&mut self, seat: usize, pointer: Option<Vec2>, tick: &mut Tick) {
        let cursor = usize::from(self.seats[seat].store.cursor);
        // A pointer that rests on a tile must not stop the keys from moving the cursor.
        let pointer_moved = tick.inputs[seat].aim != self.seats[seat].last_input.aim;
        let pointed_at =
            if pointer_moved { pointer.and_then(|point| counter::tile_at(tick.tuning, point)) } else { None };
        let direction = vec2(tick.pressed[seat].axis(LEFT, RIGHT), tick.pressed[seat].axis(DOWN, UP));
        if let Some(tile) = pointed_at.or_else(|| counter::next_tile(tick.tuning, cursor, direction))
            && tile != cursor
        {
            self.seats[seat].store.cursor = tile as u8;
            self.seats[seat].store.confirming_sale = false;
            tick.events.push(Event::Browsed(seat));
        }
    }

    fn activate_tile(&mut self, seat: usize, tick: &mut Tick) {
        match self.seats[seat].store.selected_item(tick.tuning) {
            Some(Item::Part(part)) if let Some(refund) = self.seats[seat].refund(tick.tuning, part) => {
                if self.seats[seat].store.confirming_sale {
                    self.sell(seat, part, refund, tick);
                } else {
                    self.seats[seat].store.confirming_sale = true;
                    tick.events.push(Event::Browsed(seat));
                }
            }
            Some(item) => self.buy(seat, item, tick),
            None => {
                self.seats[seat].store.open = false;
                tick.events.push(Event::Browsed(seat));
            }
        }
    }

    fn sell(&mut self, seat: usize, part: Part, refund: u64, tick: &mut Tick) {
        self.seats[seat].store.confirming_sale = false;
        self.seats[seat].pet.built[part] = false;
        self.seats[seat].quid += refund;
        tick.events.push(Event::SoldPart(seat));
        self.say(seat, Topic::SoldPart, tick);
    }

    fn buy(&mut self, seat: usize, item: Item, tick: &mut Tick) {
        let Some(price) = self.seats[seat].price(tick.tuning, item) else {
            tick.events.push(Event::Refused);
            return;
        };
        if price > self.seats[seat].quid {
            tick.events.push(Event::Refused);
            self.say(seat, Topic::TooExpensive, tick);
            return;
        }
        let state = &mut self.seats[seat];
        state.quid -= price;
        match item {
            Item::Gun(gun) if let Some(slot) = state.slots.iter_mut().find(|slot| slot.gun == gun) => slot.level += 1,
            Item::Gun(gun) => {
                state.selected = state.slots.len() as u8;
                state.slots.push(Slot::new(gun, 1));
            }
            Item::Part(part) => state.pet.built[part] = true,
            Item::FirstAid => {
                state.player.health = tick.tuning.player.health;
                state.store.first_aid_bought += 1;
            }
            Item::Book => {
                state.player.sanity = tick.tuning.player.sanity;
                state.store.books_bought += 1;
            }
        }
        tick.events.push(Event::Bought { seat, item });
        let topic = match item {
            Item::Gun(_) => Topic::NewGun,
            Item::Part(_) => Topic::NewPart,
            Item::FirstAid | Item::Book => Topic::Refill,
        };
        self.say(seat, topic, tick);
    }
}
