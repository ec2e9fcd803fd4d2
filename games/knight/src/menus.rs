//! The book and the merchants' stalls, as lists.

use crate::level::{Role, Thing};
use crate::{Book, Content, JUMP, Knight, LEFT, Page, Prize, RIGHT, UP, shop};
use quintet_core::features::Menus;
use quintet_core::menu::{Entry, GameMenu};
use quintet_core::{Buttons, Input, Message, Sheet, tr};

impl Menus for Knight {
    fn menu(&self, content: &Content, sheet: &Sheet, seat: usize) -> Option<GameMenu> {
        let book = self.book?;
        let game = self.seen_from(seat);
        let stock = game.stock(content);
        Some(match book.page {
            Page::Charms => game.charm_menu(book, content, sheet),
            Page::Map if !book.is_at_shrine && !stock.is_empty() => game.shop_menu(&stock, content, sheet),
            Page::Map => game.travel_menu(book, content, sheet),
        })
    }
}

/// The inputs that press some actions in turn. Each begins with a release, so that it counts as a new press.
fn presses(actions: impl IntoIterator<Item = Buttons>) -> Vec<Input> {
    actions.into_iter().flat_map(|action| [Buttons::NONE, action]).map(Input::from).collect()
}

/// The inputs that move the cursor the short way round to one of a page's entries, and choose it.
fn choice(book: Book, index: usize, count: usize) -> Vec<Input> {
    let forwards = (index + count - book.cursor % count) % count;
    let mut actions = if forwards <= count / 2 { vec![RIGHT; forwards] } else { vec![LEFT; count - forwards] };
    actions.push(JUMP);
    presses(actions)
}

fn page_turn(label: String, icon: &str) -> Entry {
    Entry { label, detail: String::new(), icon: icon.into(), inputs: presses([UP]) }
}

fn sprite_of<'a>(thing: &Thing, content: &'a Content) -> &'a str {
    match thing.role {
        Role::Ware { ware, .. } => shop::sprite_of(ware),
        Role::Prize { prize: Prize::Charm, .. } => content.charm(thing).map_or("clasp", |row| &row.sprite),
        Role::Prize { prize: Prize::Clasp, .. } => "clasp",
        _ => "purse",
    }
}

impl Knight {
    /// Away from a shrine it has no title, so that no list covers the map.
    fn travel_menu(&self, book: Book, content: &Content, sheet: &Sheet) -> GameMenu {
        let shrines = self.entries(Page::Map, content);
        let mut entries = vec![page_turn(tr!(sheet, "book-charms"), "clasp")];
        for (index, shrine) in shrines.iter().enumerate() {
            let area = content.levels[shrine.map()].theme.title();
            let is_here = self.shrine_in_reach(content) == Some(*shrine);
            entries.push(Entry {
                label: sheet.translate(&shrine.title()),
                detail: if is_here { tr!(sheet, "list-shrine-here", area = area) } else { sheet.translate(&area) },
                icon: "flame".into(),
                inputs: if self.can_travel_to(shrine, book) { choice(book, index, shrines.len()) } else { Vec::new() },
            });
        }
        let all = content.secret_count();
        GameMenu {
            title: if book.is_at_shrine { tr!(sheet, "list-travel") } else { String::new() },
            lines: vec![tr!(sheet, "secrets", found = self.gear.secrets, all = all)],
            entries,
        }
    }

    fn charm_menu(&self, book: Book, content: &Content, sheet: &Sheet) -> GameMenu {
        let charms = self.entries(Page::Charms, content);
        let slots = self.gear.slots(&content.tuning);
        let free = slots.saturating_sub(self.filled_slots(content));
        let mut lines = vec![tr!(sheet, "list-slots", free = free, slots = slots)];
        if charms.is_empty() {
            lines.push(tr!(sheet, "book-no-charms"));
        } else if !book.is_at_shrine {
            lines.push(tr!(sheet, "book-needs-shrine"));
        }
        let other_page = if book.is_at_shrine { tr!(sheet, "list-travel") } else { tr!(sheet, "book-map") };
        let mut entries = vec![page_turn(other_page, "touch-map")];
        for (index, charm) in charms.iter().enumerate() {
            let Some(row) = content.charm(charm) else { continue };
            let is_worn = self.gear.worn.contains(&charm.id);
            let can_change = book.is_at_shrine && (is_worn || row.slots <= free);
            let about = charm.charm_description();
            let detail = Message::id(if is_worn { "list-charm-worn" } else { "list-charm" });
            entries.push(Entry {
                label: sheet.words.title("charm", &charm.name),
                detail: sheet.translate(&detail.with("slots", row.slots).with("about", about)),
                icon: row.sprite.clone(),
                inputs: if can_change { choice(book, index, charms.len()) } else { Vec::new() },
            });
        }
        GameMenu { title: tr!(sheet, "book-charms"), lines, entries }
    }

    fn shop_menu(&self, stock: &[&Thing], content: &Content, sheet: &Sheet) -> GameMenu {
        let entry = |ware: &&Thing| {
            let price = ware.role.price().unwrap_or(0);
            let (label, detail) = if let Some(row) = content.charm(ware) {
                let about = ware.charm_description();
                let detail = tr!(sheet, "list-charm-price", price = price, slots = row.slots, about = about);
                (sheet.words.title("charm", &ware.name), detail)
            } else {
                (sheet.translate(&shop::describe(ware, &sheet.words)), tr!(sheet, "list-price", price = price))
            };
            let inputs = self.way_to_buy(ware, content).into_iter().flatten().map(Input::from).collect();
            Entry { label, detail, icon: sprite_of(ware, content).into(), inputs }
        };
        GameMenu {
            title: tr!(sheet, "list-shop"),
            lines: vec![tr!(sheet, "list-gold", gold = self.gold)],
            entries: stock.iter().map(entry).collect(),
        }
    }
}
