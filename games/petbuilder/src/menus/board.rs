//! The Hunt's board as a list: the setup, or a break's offers and the build.

use super::{click, paragraph, price_label};
use crate::hunt::board::{CARDS, GUN_CARD, MAX_SHOWN, PET_CARD, Spot};
use crate::hunt::{Offer, Phase};
use crate::hunt_rows::{Family, Kind};
use crate::wording::{HuntWords, SetupChoice, percent};
use quintet_core::menu::{Entry, GameMenu};
use quintet_core::{Input, tr};

pub(super) fn menu(words: &HuntWords) -> GameMenu {
    if words.hunt.phase == Phase::Setup { setup_menu(words) } else { break_menu(words) }
}

/// The inputs that pick a spot, or none if it cannot be picked.
fn pick(spot: Spot, is_allowed: bool) -> Vec<Input> {
    if is_allowed { click(spot.area()) } else { Vec::new() }
}

fn quid(words: &HuntWords) -> u64 {
    words.game.seats[words.seat].quid
}

fn setup_menu(words: &HuntWords) -> GameMenu {
    let mut entries: Vec<_> = (0..CARDS).map(|card| setup_entry(words, card)).collect();
    entries.push(go_entry(words, words.hunt.may_begin(words.rules, words.seat)));
    let how = paragraph(tr!(words.sheet, "hunt-how").lines().map(String::from));
    GameMenu { title: tr!(words.sheet, "list-setup"), lines: vec![how], entries }
}

fn setup_entry(words: &HuntWords, card: usize) -> Entry {
    let build = &words.hunter().build;
    let SetupChoice { heading, name, about, lock } = words.setup_choice(card);
    let with_heading = tr!(words.sheet, "list-choice", heading = heading, name = name.clone());
    let (label, icon) = match card {
        PET_CARD => (with_heading, words.icon(build.pet())),
        GUN_CARD => (with_heading, words.rules.weapons[build.gun].sprite.to_string()),
        _ => (name, "skull".into()),
    };
    let detail = paragraph([about, lock, tr!(words.sheet, "hunt-next-choice")]);
    Entry { label, detail, icon, inputs: click(Spot::Card(card).area()) }
}

fn go_entry(words: &HuntWords, is_allowed: bool) -> Entry {
    Entry { label: words.go_label(), inputs: pick(Spot::Go, is_allowed), ..Entry::default() }
}

fn break_menu(words: &HuntWords) -> GameMenu {
    let HuntWords { sheet, rules, .. } = *words;
    let hunter = words.hunter();
    let build = &hunter.build;
    let appetite = tr!(
        sheet,
        "list-appetite",
        appetite = percent(build.appetite(rules)),
        food = percent(build.expected_food(rules, words.next_wave())),
        parts = build.of_kind(rules, Kind::Part).count(),
        most = rules.shop.most_parts,
    );
    let summary = paragraph([tr!(sheet, "list-quid", quid = quid(words)), appetite, words.verdict(build)]);

    // A card that has been bought keeps its two entries, so that the others keep their numbers.
    let mut entries = Vec::new();
    for (card, offer) in hunter.menu.offers.into_iter().enumerate() {
        entries.extend(match offer {
            Some(offer) => [offer_entry(words, card, offer), lock_entry(words, card, offer)],
            None => {
                [tr!(sheet, "hunt-taken"), tr!(sheet, "hunt-keep")].map(|label| Entry { label, ..Entry::default() })
            }
        });
    }
    entries.push(reroll_entry(words));
    entries.push(go_entry(words, true));
    entries.extend(Family::ALL.iter().filter_map(|&family| family_entry(words, family)));
    entries.extend((0..build.owned.len().min(MAX_SHOWN)).map(|index| owned_entry(words, index)));
    GameMenu { title: tr!(sheet, "list-offers", number = words.game.wave.number), lines: vec![summary], entries }
}

fn offer_entry(words: &HuntWords, card: usize, Offer { id, price, .. }: Offer) -> Entry {
    let build = &words.hunter().build;
    let mut detail = vec![
        words.offer_heading(id),
        words.describe(id),
        words.damage(id),
        words.offer_note(id),
        words.offer_hunger(id),
    ];
    let grown = build.with(words.rules, id);
    if words.shortfall(&grown) > 0.0 {
        detail.push(words.verdict(&grown));
    }
    Entry {
        label: price_label(words.sheet, words.mutation_name(id), price, quid(words)),
        detail: paragraph(detail),
        icon: words.icon(id),
        inputs: pick(Spot::Card(card), price <= quid(words) && build.has_room_for(words.rules, id)),
    }
}

fn lock_entry(words: &HuntWords, card: usize, offer: Offer) -> Entry {
    let name = words.mutation_name(offer.id);
    let label = if offer.is_locked {
        tr!(words.sheet, "list-unlock", name = name)
    } else {
        tr!(words.sheet, "list-lock", name = name)
    };
    Entry {
        label,
        detail: tr!(words.sheet, "list-lock-about"),
        icon: String::new(),
        inputs: click(Spot::Lock(card).area()),
    }
}

fn reroll_entry(words: &HuntWords) -> Entry {
    let menu = &words.hunter().menu;
    let price = menu.reroll_price(words.rules);
    Entry {
        label: tr!(words.sheet, "hunt-reroll", quid = price),
        inputs: pick(Spot::Reroll, price <= quid(words) && !menu.is_all_locked()),
        ..Entry::default()
    }
}

/// A family that the build has. It is there only to be read.
fn family_entry(words: &HuntWords, family: Family) -> Option<Entry> {
    let size = words.hunter().build.family_size(words.rules, family);
    if size == 0 {
        return None;
    }
    let name = words.sheet.words.title("family", family.key());
    Some(Entry {
        label: tr!(words.sheet, "list-family", name = name, progress = words.family_progress(family, size)),
        icon: format!("family-{}", family.key()),
        ..Entry::default()
    })
}

fn owned_entry(words: &HuntWords, index: usize) -> Entry {
    let id = words.hunter().build.owned[index].id;
    let hint = words.shedding_hint(index);
    Entry {
        label: tr!(words.sheet, "list-owned", name = words.mutation_name(id)),
        icon: words.icon(id),
        inputs: pick(Spot::Owned(index), hint.is_some()),
        detail: paragraph([words.describe_owned(id), hint.unwrap_or_default()]),
    }
}
