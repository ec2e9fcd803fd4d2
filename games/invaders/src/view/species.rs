//! The kinds of alien. They differ only in how they look.

use quintet_core::color::palette::{GOLD1, LEAF4, RED3, ROSE2, SEA3};
use quintet_core::{Color, Sheet, Sprite};

#[derive(Clone, Copy)]
pub struct Species {
    /// The middle part of its sprites' names, as in `alien-moth-a`.
    pub name: &'static str,
    /// The colour of its explosion.
    pub color: Color,
}

/// One species for each row, from the top.
pub const SPECIES: [Species; 5] = [
    Species { name: "moth", color: ROSE2 },
    Species { name: "imp", color: RED3 },
    Species { name: "watcher", color: GOLD1 },
    Species { name: "mantis", color: LEAF4 },
    Species { name: "ray", color: SEA3 },
];

impl Species {
    /// The list repeats in a formation that has more rows than there are species.
    pub fn of_row(row: u32) -> Self {
        SPECIES[row as usize % SPECIES.len()]
    }

    /// Its two frames take turns, one on each beat.
    pub fn sprite(self, sheet: &Sheet, beat: u32) -> Sprite {
        let frame = if beat.is_multiple_of(2) { "a" } else { "b" };
        sheet.get(&format!("alien-{}-{frame}", self.name))
    }
}
