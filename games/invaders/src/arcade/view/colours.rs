//! How the four colours look. Each has an emblem too, so that nothing is told by hue alone.

use crate::arcade::content::Colour;
use quintet_core::color::palette::{GOLD2, LEAF4, RED3, SEA3};
use quintet_core::{Color, Sheet, Sprite};

pub fn tint(colour: Colour) -> Color {
    match colour {
        Colour::Red => RED3,
        Colour::Green => LEAF4,
        Colour::Blue => SEA3,
        Colour::Gold => GOLD2,
    }
}

pub fn emblem(sheet: &Sheet, colour: Colour) -> Sprite {
    sheet.get(match colour {
        Colour::Red => "emblem-red",
        Colour::Green => "emblem-green",
        Colour::Blue => "emblem-blue",
        Colour::Gold => "emblem-gold",
    })
}
