//! A store or another menu within a game, in words.
//!
//! The view draws such a menu in its own way. The shell needs this too, to list it for a finger, in large text, or for a
//! screen reader.

use crate::Input;

/// A menu that is open in a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameMenu {
    /// Its heading.
    pub title: String,
    /// What there is to read, such as the player's money.
    pub lines: Vec<String>,
    /// What can be chosen.
    pub entries: Vec<Entry>,
}

/// One choice of a [`GameMenu`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// What it is called.
    pub label: String,
    /// Its price, and what it does.
    pub detail: String,
    /// The name of its sprite, or nothing.
    pub icon: String,
    /// The inputs that choose it from the present state, one for each tick. With none, it cannot be chosen now.
    pub inputs: Vec<Input>,
}
