//! His book, which has a page for the map and one for charms. At a shrine he can travel and change charms in it.

use super::{Event, Knight, Tick};
use crate::level::{Role, Thing};
use crate::{ATTACK, Content, DOWN, JUMP, LEFT, MAP, RIGHT, ROLL, UP};
use serde::{Deserialize, Serialize};

/// The open book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Book {
    /// The page that it is open at.
    pub page: Page,
    /// The index of the chosen one among [`Knight::entries`].
    pub cursor: usize,
    /// Whether he opened it at a shrine.
    pub is_at_shrine: bool,
}

/// A page of the book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Page {
    /// It lists the lit shrines.
    Map,
    /// It lists the charms that he owns.
    Charms,
}

impl Knight {
    /// What a page lists.
    pub fn entries<'a>(&self, page: Page, content: &'a Content) -> Vec<&'a Thing> {
        match page {
            Page::Map => content.things().filter(|it| it.role == Role::Shrine && self.used.contains(&it.id)).collect(),
            Page::Charms => self.owned_charms(content),
        }
    }

    /// From a shrine he can go to any that is lit. From elsewhere he can go back to his last, so no place is a trap.
    pub fn can_travel_to(&self, shrine: &Thing, book: Book) -> bool {
        book.is_at_shrine || Some(shrine.id) == self.last_shrine
    }

    /// The book stays shut in a fight that he is locked in.
    pub(super) fn open_book(&mut self, tick: &mut Tick) {
        let can_read = self.arena.is_none() && self.hero.health > 0 && self.hero.grounded;
        if tick.pressed.has(MAP) && can_read && tick.passage.is_none() && self.can_roam(tick.content) {
            let is_at_shrine = self.shrine_in_reach(tick.content).is_some();
            self.book =
                Some(Book { page: Page::Map, cursor: self.initial_cursor(Page::Map, tick.content), is_at_shrine });
            tick.events.push(Event::PageTurned);
        }
    }

    /// The map opens on his last shrine, and the charms on the first.
    fn initial_cursor(&self, page: Page, content: &Content) -> usize {
        self.entries(page, content).iter().position(|entry| Some(entry.id) == self.last_shrine).unwrap_or(0)
    }

    /// Either player can turn its pages.
    pub(super) fn update_book(&mut self, tick: &mut Tick) {
        let Some(book) = self.book else { return };
        let pressed = tick.pressed | tick.partner_pressed;
        let entries = self.entries(book.page, tick.content);
        let step = pressed.axis(LEFT, RIGHT) as isize;
        if pressed.has(ROLL | MAP) {
            self.book = None;
        } else if pressed.has(UP | DOWN) {
            let page = if book.page == Page::Map { Page::Charms } else { Page::Map };
            self.book = Some(Book { page, cursor: self.initial_cursor(page, tick.content), ..book });
        } else if step != 0 && !entries.is_empty() {
            let cursor = (book.cursor as isize + step).rem_euclid(entries.len() as isize) as usize;
            self.book = Some(Book { cursor, ..book });
        } else if let Some(entry) = entries.get(book.cursor).filter(|_| pressed.has(JUMP | ATTACK)) {
            if !self.choose(entry, book, tick) {
                tick.events.push(Event::Refused);
                return;
            }
        } else {
            return;
        }
        tick.events.push(Event::PageTurned);
    }

    /// Travels to a shrine, or puts a charm on or takes it off. Returns whether he could.
    fn choose(&mut self, entry: &Thing, book: Book, tick: &mut Tick) -> bool {
        match book.page {
            Page::Map if self.can_travel_to(entry, book) => {
                self.book = None;
                self.travel_to(entry, tick);
                true
            }
            Page::Charms if book.is_at_shrine => {
                let has_changed = self.gear.worn.remove(&entry.id) || self.wear(entry, tick.content);
                self.recount_gear(tick.content);
                tick.events.push(Event::CharmsChanged);
                has_changed
            }
            Page::Map | Page::Charms => false,
        }
    }
}
