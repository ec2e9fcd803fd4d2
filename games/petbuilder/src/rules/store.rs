//! The store. It is part of the rules, so that a purchase by mouse, key, pad or script is only more input.

use super::{Event, Petbuilder, Slot, Tick, Topic};
use crate::{DOWN, FIRE, Gun, LEFT, Part, RIGHT, STORE, Tuning, UP, VIEW};
use quintet_core::{Aim, Least, Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// Something for sale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// A gun, or more damage for one that is owned.
    Gun(Gun),
    /// A part of the pet.
    Part(Part),
    /// Full health.
    FirstAid,
    /// Full sanity.
    Book,
}

impl Item {
    /// Everything, in the order of [`Input::choice`](quintet_core::Input::choice).
    pub const ALL: [Self; 17] = {
        let (mut all, mut i) = ([Self::FirstAid; 17], 0);
        while i < 15 {
            all[i] = if i < 6 { Self::Gun(Gun::ALL[i]) } else { Self::Part(Part::ALL[i - 6]) };
            i += 1;
        }
        all[16] = Self::Book;
        all
    };

    /// Their names in scripts.
    pub const KEYS: [&str; 17] = {
        let (mut keys, mut i) = ([""; 17], 0);
        while i < keys.len() {
            keys[i] = match Self::ALL[i] {
                Self::Gun(gun) => gun.key(),
                Self::Part(part) => part.key(),
                Self::FirstAid => "first-aid",
                Self::Book => "book",
            };
            i += 1;
        }
        keys
    };
}

/// A place on the store's counter: an item, or else the way out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tile {
    /// What it sells.
    pub item: Option<Item>,
    /// Where it is, in the view.
    pub place: Rect,
}

/// The store's state.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Store {
    /// While it is open, the world and the break's timer stand still.
    pub open: bool,
    /// The place in [`Store::tiles`] of the one in focus.
    pub cursor: u8,
    /// Whether the part in focus has been picked once, so that picking it again sheds it.
    pub shedding: bool,
    /// How often the first-aid kit and the book have been bought.
    refills: [u32; 2],
    /// Whether the fire button is still down from a press in the store.
    pub(super) clicked: bool,
}

impl Store {
    /// What opens it with a click, during a break.
    pub const DOOR: Rect = Rect::new(790.0, 688.0, 218.0, 64.0);

    /// The counter: guns in two columns, the pet's lines in three rows, and the rest beneath.
    pub fn tiles() -> impl Iterator<Item = Tile> {
        (0..=Item::ALL.len()).map(|i| {
            let (column, row) = match i {
                ..6 => (i / 3, i % 3),
                6..15 => (2 + i % 3, i / 3 - 2),
                _ => (i - 15, 3),
            };
            let x = 40.0 + column as f32 * 124.0 + if column > 1 { 20.0 } else { 0.0 };
            let width = if i == 17 { 364.0 } else { 116.0 };
            Tile {
                item: Item::ALL.get(i).copied(),
                place: Rect::new(x, 196.0 + row as f32 * 124.0, width, if row == 3 { 96.0 } else { 116.0 }),
            }
        })
    }

    /// The tile in focus.
    pub fn focus(&self) -> Option<Tile> {
        Self::tiles().nth(self.cursor.into())
    }

    /// The nearest tile in a direction.
    fn beside(&self, way: Vec2) -> Option<usize> {
        let here = self.focus()?.place;
        let ahead = Self::tiles()
            .enumerate()
            .filter(|(_, tile)| (tile.place.nearest(here.center()) - here.center()).dot(way) > 40.0);
        let distance =
            |tile: &Tile| tile.place.nearest(here.center() + way * here.size() / 2.0).distance(here.center());
        ahead.least(|(_, tile)| distance(tile)).map(|(index, _)| index)
    }
}

impl Petbuilder {
    /// What an item costs now, or nothing if it is of no use: a part that is built or out of turn, or a full meter.
    pub fn price(&self, tuning: &Tuning, item: Item) -> Option<u64> {
        let raised = |price: u64, by: f32, times: u32| (price as f32 * (1.0 + by * times as f32)).round() as u64;
        let store = &tuning.store;
        match item {
            Item::Gun(gun) => Some(match self.level(gun) {
                0 => tuning.guns[gun].price,
                level => raised(tuning.guns[gun].price.max(store.least_upgrade), store.upgrade_price, level),
            }),
            Item::Part(part) => (!self.pet.has(part) && part.needs().is_none_or(|first| self.pet.has(first)))
                .then_some(tuning.parts[part].price),
            Item::FirstAid => (self.player.health < tuning.player.health)
                .then(|| raised(store.first_aid, store.refill_price, self.store.refills[0])),
            Item::Book => (self.player.sanity < tuning.player.sanity)
                .then(|| raised(store.book, store.refill_price, self.store.refills[1])),
        }
    }

    /// What shedding a part gives back, if it is built and the last of its line that is.
    pub fn refund(&self, tuning: &Tuning, part: Part) -> Option<u64> {
        (self.pet.has(part) && self.pet.parts().all(|other| other.needs() != Some(part)))
            .then_some((tuning.parts[part].price as f32 * tuning.store.refund) as u64)
    }

    pub(super) fn store(&mut self, tick: &mut Tick) {
        self.store.clicked &= tick.input.buttons.has(FIRE);
        if !self.wave.in_break() {
            return;
        }
        if let Some(item) = Item::ALL
            .get(usize::from(tick.input.choice).wrapping_sub(1))
            .filter(|_| tick.input.choice != self.last_input.choice)
        {
            self.buy(*item, tick);
        }
        let pointer = if let Aim::At(point) = tick.input.aim {
            Some(vec2(point.position().x, self.arena.y - point.position().y) * VIEW / self.arena)
        } else {
            None
        };
        let at_door =
            !self.store.open && tick.pressed.has(FIRE) && pointer.is_some_and(|pointer| Store::DOOR.contains(pointer));
        if tick.pressed.has(STORE) || at_door {
            self.store.open ^= true;
            self.store.shedding = false;
            tick.events.push(Event::Browsed);
        } else if self.store.open {
            self.browse(pointer.filter(|_| tick.input.aim != self.last_input.aim), tick);
        }
    }

    fn browse(&mut self, moved_pointer: Option<Vec2>, tick: &mut Tick) {
        let way = vec2(tick.pressed.axis(LEFT, RIGHT), tick.pressed.axis(UP, DOWN));
        let pointed =
            moved_pointer.and_then(|pointer| Store::tiles().position(|tile| tile.place.grown(4.0).contains(pointer)));
        if let Some(tile) =
            pointed.or_else(|| self.store.beside(way)).filter(|tile| *tile != usize::from(self.store.cursor))
        {
            self.store.cursor = tile as u8;
            self.store.shedding = false;
            tick.events.push(Event::Browsed);
        }
        if !tick.pressed.has(FIRE) {
            return;
        }
        self.store.clicked = true;
        match self.store.focus().and_then(|tile| tile.item) {
            Some(Item::Part(part)) if !self.store.shedding && self.refund(tick.tuning, part).is_some() => {
                self.store.shedding = true;
                tick.events.push(Event::Browsed);
            }
            Some(Item::Part(part)) if let Some(refund) = self.refund(tick.tuning, part) => {
                self.store.shedding = false;
                (self.pet.built[part as usize], self.quid) = (false, self.quid + refund);
                tick.events.push(Event::Shed);
                self.say(Topic::Shed, tick);
            }
            Some(item) => self.buy(item, tick),
            None => {
                self.store.open = false;
                tick.events.push(Event::Browsed);
            }
        }
    }

    fn buy(&mut self, item: Item, tick: &mut Tick) {
        let Some(price) = self.price(tick.tuning, item) else { return tick.events.push(Event::Refused) };
        let Some(left) = self.quid.checked_sub(price) else {
            tick.events.push(Event::Refused);
            return self.say(Topic::TooDear, tick);
        };
        self.quid = left;
        match item {
            Item::Gun(gun) if let Some(slot) = self.slots.iter_mut().find(|slot| slot.gun == gun) => slot.level += 1,
            Item::Gun(gun) => {
                self.selected = self.slots.len() as u8;
                self.slots.push(Slot::new(gun, 1));
            }
            Item::Part(part) => self.pet.built[part as usize] = true,
            Item::FirstAid => {
                (self.player.health, self.store.refills[0]) = (tick.tuning.player.health, self.store.refills[0] + 1)
            }
            Item::Book => {
                (self.player.sanity, self.store.refills[1]) = (tick.tuning.player.sanity, self.store.refills[1] + 1)
            }
        }
        tick.events.push(Event::Bought(item));
        let topic = match item {
            Item::Gun(_) => Topic::NewGun,
            Item::Part(_) => Topic::NewPart,
            Item::FirstAid | Item::Book => Topic::Refill,
        };
        self.say(topic, tick);
    }
}
