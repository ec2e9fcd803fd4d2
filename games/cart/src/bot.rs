//! Lets a script's own `fn bot(seat)` play.

use crate::content::Content;
use crate::rules::Cart;
use quintet_core::{Bot, Input};

/// The player of a cart that has one.
#[derive(Default)]
pub struct CartBot {
    pub(crate) seat: usize,
}

impl Bot<Cart> for CartBot {
    fn play(&mut self, game: &Cart, content: &Content) -> Input {
        // An error in `bot` is reported with the run's other errors.
        game.ask_bot(content, self.seat).unwrap_or_default()
    }
}
