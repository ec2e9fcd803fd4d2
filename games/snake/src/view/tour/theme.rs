//! The colours and the sky of each world.

use crate::map::WORLDS;
use quintet_core::Color;
use quintet_core::color::palette::*;

pub struct Theme {
    /// Its look in `lighting.toml`, and the end of the id of its name.
    pub name: &'static str,
    /// The hour of the islands' day whose sky it has.
    pub hour: usize,
    /// The colours of the lowest floor and of the highest.
    floors: [Color; 2],
    /// The colours of the bands of rock in a cliff.
    pub rock: [Color; 2],
    /// The trim along the top of a cliff, which is also the colour of the plants.
    pub trim: Color,
    pub flower: Color,
}

pub static THEMES: [Theme; WORLDS] = [
    Theme {
        name: "downs",
        hour: 1,
        floors: [Color::hex(0x6cb056), LEAF5],
        rock: [EARTH3, EARTH2],
        trim: LEAF3,
        flower: CREAM,
    },
    Theme {
        name: "reach",
        hour: 2,
        floors: [Color::hex(0xf2b8a0), Color::hex(0xd87fa6)],
        rock: [ROSE2, ROSE1],
        trim: SEA3,
        flower: RED3,
    },
    Theme {
        name: "fells",
        hour: 0,
        floors: [Color::hex(0xc3d0e6), Color::hex(0xf4f8fc)],
        rock: [STEEL2, STEEL1],
        trim: Color::WHITE,
        flower: SEA2,
    },
    Theme {
        name: "lanterns",
        hour: 4,
        floors: [NIGHT4, Color::hex(0xd2a4d4)],
        rock: [NIGHT3, NIGHT2],
        trim: SEA3,
        flower: GOLD2,
    },
];

impl Theme {
    /// Each level is a step nearer to the highest colour, so that heights can be told apart.
    pub fn floor(&self, level: u8) -> Color {
        let [low, high] = self.floors;
        low.mix(high, f32::from(level) / (f32::from(level) + 2.5))
    }
}
