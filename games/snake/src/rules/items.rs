//! What happens when the head touches an apple, a mine or a goal.

use super::event::Event;
use super::{Phase, Snake};
use crate::ASSIST_DAMAGE;
use crate::content::Content;
use crate::map::{APPLE, CELLS, Cell, GOAL, MINE};
use quintet_core::{IVec2, Vec2, Vec3, Vec3Swizzles, tile_grid};

/// How far an item floats above the surface of its cell.
const ITEM_HEIGHT: f32 = 0.8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ItemKind {
    Apple,
    Mine,
    Goal,
}

/// An item that the head touches.
pub struct Contact {
    pub kind: ItemKind,
    coords: IVec2,
    center: Vec3,
}

/// The centre of the apple, mine or goal in a cell.
pub fn item_center(coords: IVec2, cell: Cell) -> Vec3 {
    let height = cell.surface(Vec2::splat(0.5)) + ITEM_HEIGHT;
    CELLS.center(coords).extend(height).xzy()
}

impl Snake {
    /// The items that a head at this point touches.
    pub(crate) fn contacts(&self, content: &Content, at: Vec3) -> impl Iterator<Item = Contact> {
        let middle = CELLS.at(at.xz());
        tile_grid::cells(middle - 1, middle + 1).filter_map(move |coords| self.contact_in_cell(content, coords, at))
    }

    fn contact_in_cell(&self, content: &Content, coords: IVec2, at: Vec3) -> Option<Contact> {
        let cell = self.terrain(content).cell(coords)?;
        if !cell.has(APPLE | MINE | GOAL) || self.is_emptied(coords) {
            return None;
        }
        let center = item_center(coords, cell);
        let distance = center.distance(at);
        let reach = &content.tuning.body;
        let kind = if cell.has(MINE) && distance < reach.mine {
            ItemKind::Mine
        } else if cell.has(GOAL) && distance < reach.goal {
            ItemKind::Goal
        } else if cell.has(APPLE) && distance < reach.apple {
            ItemKind::Apple
        } else {
            return None;
        };
        Some(Contact { kind, coords, center })
    }

    /// Whether a cell's apple has been eaten or its mine has exploded.
    pub(crate) fn is_emptied(&self, coords: IVec2) -> bool {
        self.emptied.contains(&coords.to_array())
    }

    /// The flags of all the things that are left within some cells of the head.
    pub(crate) fn things_near(&self, content: &Content, cells: i32) -> u8 {
        let terrain = self.terrain(content);
        let middle = CELLS.at(self.head.at.xz());
        let mut things = 0;
        for coords in tile_grid::cells(middle - cells, middle + cells) {
            if let Some(cell) = terrain.cell(coords)
                && !self.is_emptied(coords)
            {
                things |= cell.things;
            }
        }
        things
    }

    pub(super) fn touch_item(&mut self, content: &Content, events: &mut Vec<Event>) {
        let Some(contact) = self.contacts(content, self.head.at).next() else { return };
        match contact.kind {
            ItemKind::Apple => self.eat_apple(content, &contact, events),
            ItemKind::Mine => self.explode_mine(&contact, events),
            ItemKind::Goal => self.reach_goal(content, events),
        }
    }

    fn eat_apple(&mut self, content: &Content, apple: &Contact, events: &mut Vec<Event>) {
        let flight = &content.tuning.flight;
        self.points += 1;
        self.eaten += 1;
        self.head.flight = (self.head.flight + flight.apple).min(flight.meter);
        self.emptied.insert(apple.coords.to_array());
        events.push(Event::Apple(apple.center));
    }

    /// A mine takes all the points of this map. If there are none, it ends the run. With the damage assist, it takes
    /// half of them and never ends the run.
    fn explode_mine(&mut self, mine: &Contact, events: &mut Vec<Event>) {
        if self.held.has(ASSIST_DAMAGE) {
            self.points /= 2;
        } else if self.points == 0 {
            self.phase = Phase::Exploded;
        } else {
            self.points = 0;
        }
        self.emptied.insert(mine.coords.to_array());
        events.push(Event::Mine(mine.center));
    }

    fn reach_goal(&mut self, content: &Content, events: &mut Vec<Event>) {
        events.push(Event::Goal);
        self.finish_map(content, events);
    }
}
