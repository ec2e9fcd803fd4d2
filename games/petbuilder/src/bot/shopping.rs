//! What the bot buys, and how the human-like bot works the store.

use crate::{FIRE, Item, STORE, Seat, Tuning, counter};
use quintet_core::input::Point;
use quintet_core::{Aim, Buttons, Input};

/// The bot buys a refill when a meter is below this fraction.
const REFILL_BELOW: f32 = 0.6;

/// The items that the bot buys unless it is given a list of its own.
pub const USUAL_LIST: &str = "fangs handgun snout shotgun shell horns shotgun quills machine machine ring homing";

/// The first item on a list that has not been bought. If there is none, the last gun on the list.
fn next_on_list(list: &str, seat: &Seat, tuning: &Tuning) -> Option<Item> {
    let find = |key: &str| Item::all(tuning).find(|item| item.key(tuning) == key);
    let items: Vec<Item> = list.split(' ').filter_map(find).collect();
    for (index, &item) in items.iter().enumerate() {
        let is_missing = match item {
            Item::Gun(gun) => {
                let wanted_level = items[..=index].iter().filter(|other| **other == item).count();
                seat.level(gun) < wanted_level as u32
            }
            Item::Part(part) => !seat.pet.has(part),
            Item::FirstAid | Item::Book => false,
        };
        if is_missing {
            return Some(item);
        }
    }
    items.into_iter().rfind(|item| matches!(item, Item::Gun(_)))
}

/// What to buy in a break, if anything.
pub fn wanted(list: &str, seat: &Seat, tuning: &Tuning) -> Option<Item> {
    let can_afford = |item: Item| seat.price(tuning, item).is_some_and(|price| price <= seat.quid);
    if seat.player.health / tuning.player.health < REFILL_BELOW && can_afford(Item::FirstAid) {
        return Some(Item::FirstAid);
    }
    if seat.player.sanity / tuning.player.sanity < REFILL_BELOW && can_afford(Item::Book) {
        return Some(Item::Book);
    }
    next_on_list(list, seat, tuning).filter(|item| can_afford(*item))
}

/// A person cannot name an item as a script does. They open the store, point at the item, click, and close the store.
/// `held` is what their fingers held on the last tick.
pub fn use_store(item: Option<Item>, held: Buttons, seat: &Seat, tuning: &Tuning) -> Input {
    let tile = counter::tiles(tuning).find(|tile| item.is_some() && tile.item == item);
    match tile {
        Some(tile) if seat.store.open => {
            let is_pointed_at = seat.store.selected_item(tuning) == item;
            // The store follows the pointer only while it moves.
            let wobble = if seat.store.cursor.is_multiple_of(2) { 0.5 } else { -0.5 };
            let aim = Aim::At(Point::new(tile.area.center() + wobble));
            Input { buttons: FIRE.when(is_pointed_at).without(held), aim, ..Input::default() }
        }
        _ => STORE.without(held).into(),
    }
}
