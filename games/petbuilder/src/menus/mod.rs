//! The store and the Hunt's board as lists, for a finger, large text or a screen reader.

mod board;
mod store;

use crate::wording::{HuntWords, StoreWords};
use crate::{FIRE, Petbuilder, Tuning};
use quintet_core::features::Menus;
use quintet_core::input::Point;
use quintet_core::menu::GameMenu;
use quintet_core::{Aim, Input, Rect, Sheet, tr};

impl Menus for Petbuilder {
    fn menu(&self, tuning: &Tuning, sheet: &Sheet, seat: usize) -> Option<GameMenu> {
        if self.won || !self.seats[seat].is_standing() || !self.is_shopping(seat) {
            return None;
        }
        Some(match self.hunt_with(tuning) {
            Some((hunt, rules)) => board::menu(&HuntWords { sheet, game: self, tuning, hunt, rules, seat }),
            None => store::menu(&StoreWords { sheet, game: self, tuning, seat }),
        })
    }
}

/// The rules act when an input changes, so an empty one comes first.
fn press(input: Input) -> Vec<Input> {
    vec![Input::default(), input]
}

/// The inputs that click on an area of the counter or the board.
fn click(area: Rect) -> Vec<Input> {
    press(Input { aim: Aim::At(Point::new(area.center())), ..FIRE.into() })
}

/// The label of something for sale, to a player who has some quid.
fn price_label(sheet: &Sheet, name: String, price: u64, quid: u64) -> String {
    if price <= quid {
        tr!(sheet, "list-price", name = name, quid = price)
    } else {
        tr!(sheet, "list-too-dear", name = name, quid = price)
    }
}

/// Puts each text that is not empty on a line of its own.
fn paragraph(lines: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(lines.into_iter().filter(|line| !line.is_empty())).join("\n")
}
