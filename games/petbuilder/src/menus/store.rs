//! Classic's store as a list.

use super::{click, paragraph, press, price_label};
use crate::wording::{StoreWords, percent};
use crate::{Item, STORE, counter};
use quintet_core::menu::{Entry, GameMenu};
use quintet_core::{Input, Rect, TICK_RATE, tr};

pub(super) fn menu(words: &StoreWords) -> GameMenu {
    let StoreWords { sheet, game, tuning, .. } = *words;
    let state = words.state();
    let health = percent(state.player.health / tuning.player.health);
    let sanity = percent(state.player.sanity / tuning.player.sanity);
    let mut summary = vec![
        tr!(sheet, "list-quid", quid = state.quid),
        tr!(sheet, "list-meters", health = health, sanity = sanity),
        words.hunger_forecast(None),
    ];
    if game.is_team() {
        summary.push(tr!(sheet, "list-store-closes", seconds = game.store_ticks_left(tuning).div_ceil(TICK_RATE)));
    }
    let entries = counter::tiles(tuning).map(|tile| match tile.item {
        Some(item) => item_entry(words, item, tile.area),
        None => Entry { label: tr!(sheet, "store-exit"), inputs: press(STORE.into()), ..Entry::default() },
    });
    GameMenu {
        title: tr!(sheet, "list-store", number = game.wave.number),
        lines: vec![paragraph(summary)],
        entries: entries.collect(),
    }
}

fn item_entry(words: &StoreWords, item: Item, tile: Rect) -> Entry {
    let StoreWords { sheet, tuning, .. } = *words;
    let state = words.state();
    let price = state.price(tuning, item);
    let label = match price {
        Some(price) => price_label(sheet, words.label(item), price, state.quid),
        None => tr!(sheet, "list-status", name = words.label(item), status = words.status(item)),
    };
    let mut detail = vec![words.about(item)];
    if let Item::Part(part) = item {
        detail.push(words.added_hunger(Some(part)));
        detail.extend(words.starvation_warning(Some(part)));
    }
    let icon = match item {
        Item::Gun(gun) => tuning.guns[gun].sprite.to_string(),
        Item::Part(part) => format!("part-{}", part.key()),
        Item::FirstAid | Item::Book => item.key(tuning).into(),
    };
    let inputs = if price.is_some_and(|price| price <= state.quid) {
        press(Input { choice: item.choice(tuning), ..Input::default() })
    } else if matches!(item, Item::Part(part) if state.refund(tuning, part).is_some()) {
        click(tile)
    } else {
        Vec::new()
    };
    Entry { label, detail: paragraph(detail), icon, inputs }
}
