//! The things that the store sells.

use crate::{Gun, Part, Tuning};

/// Something for sale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// A new gun, or more damage for a gun that the player owns.
    Gun(Gun),
    /// A part of the pet.
    Part(Part),
    /// Restores all health.
    FirstAid,
    /// Restores all sanity.
    Book,
}

/// How many guns come before the parts among the choices. Any more come last, so that the other choices keep their
/// numbers.
const GUNS_BEFORE_PARTS: usize = 6;

impl Item {
    /// What scripts call the items of the built-in game, in the order of [`Input::choice`](quintet_core::Input::choice).
    pub const KEYS: [&str; 17] = [
        "pistol",
        "handgun",
        "shotgun",
        "machine",
        "ring",
        "homing",
        "fangs",
        "horns",
        "tail",
        "snout",
        "wings",
        "magnet",
        "shell",
        "quills",
        "lantern",
        "first-aid",
        "book",
    ];

    /// Every item, in the order of [`Input::choice`](quintet_core::Input::choice).
    pub fn all(tuning: &Tuning) -> impl Iterator<Item = Self> + use<> {
        let guns = tuning.guns.ids().map(Self::Gun);
        let others = Part::all().map(Self::Part).chain([Self::FirstAid, Self::Book]);
        guns.clone().take(GUNS_BEFORE_PARTS).chain(others).chain(guns.skip(GUNS_BEFORE_PARTS))
    }

    /// Its name in scripts.
    pub fn key(self, tuning: &Tuning) -> &str {
        match self {
            Self::Gun(gun) => tuning.guns.name(gun),
            Self::Part(part) => part.key(),
            Self::FirstAid => "first-aid",
            Self::Book => "book",
        }
    }

    /// The item that an input's choice names. Choices count from 1, and 0 means no item.
    pub(crate) fn from_choice(tuning: &Tuning, choice: u8) -> Option<Self> {
        Self::all(tuning).nth(choice.checked_sub(1)?.into())
    }

    /// The choice that names this item.
    pub(crate) fn choice(self, tuning: &Tuning) -> u8 {
        Self::all(tuning).position(|item| item == self).map_or(0, |index| index as u8 + 1)
    }
}
