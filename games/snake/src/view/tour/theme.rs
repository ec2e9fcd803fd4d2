//! The colours and the sky of each world.

use crate::map::WORLDS;
use crate::view::daylight::Hour;
use crate::view::land_shapes::Rock;
use quintet_core::color::palette::*;
use quintet_core::space::Environment;
use quintet_core::{Color, vec3};

pub struct Theme {
    /// Its sky and sea. The name of the place is also the end of the id of the world's name.
    pub hour: Hour,
    /// The levels take these in turn, so that heights can be told apart.
    floors: [Color; 4],
    /// The colour that the floor turns to in patches.
    pub patch: Color,
    /// The line along the top of a cliff.
    pub rim: Color,
    pub rock: Rock,
    /// The water beside the land.
    pub shallows: Color,
    /// The colour of what drifts in the air, and how far it falls in a tick.
    pub motes: (Color, f32),
}

const fn hex<const N: usize>(values: [u32; N]) -> [Color; N] {
    let mut colors = [Color::WHITE; N];
    let mut index = 0;
    while index < N {
        colors[index] = Color::hex(values[index]);
        index += 1;
    }
    colors
}

const DOWNS: Theme = Theme {
    hour: Hour {
        place: "downs",
        air: Environment {
            sun: vec3(0.62, 0.72, -0.32),
            fog: Color::hex(0xbdf0ea),
            fog_range: [34.0, 170.0],
            sky: hex([0xe9fae4, 0x8fe2e0, 0x2f9cc0]),
        },
        sea: Color::hex(0x2d95b2),
        clouds: Color::WHITE,
        orb: Color::WHITE,
        orb_height: 190.0,
        stars: 0.0,
        darkness: 0.0,
    },
    floors: hex([0x66ad55, 0xa9d168, 0x58a877, 0xe9cf96]),
    patch: LEAF5,
    rim: EARTH5,
    rock: Rock { bricks: [EARTH3, EARTH4], mortar: EARTH2, trim: LEAF3 },
    shallows: Color::hex(0x45b8c6),
    motes: (Color::hex(0xffe0e6), 0.008),
};

const REACH: Theme = Theme {
    hour: Hour {
        place: "reach",
        air: Environment {
            sun: vec3(-0.55, 0.6, -0.6),
            fog: Color::hex(0xc4f4f4),
            fog_range: [36.0, 190.0],
            sky: hex([0xfff6d8, 0xffc9c4, 0xd98fd0]),
        },
        sea: Color::hex(0x1590c4),
        clouds: Color::hex(0xfff0ea),
        orb: Color::hex(0xfffbd8),
        orb_height: 42.0,
        stars: 0.0,
        darkness: 0.0,
    },
    floors: hex([0xf2d9c0, 0xf2a9b4, 0x8fd6b4, 0xc9a8e4]),
    patch: Color::hex(0xf08fa8),
    rim: Color::hex(0xd9679f),
    rock: Rock { bricks: [ROSE2, ROSE3], mortar: ROSE1, trim: Color::hex(0xfbe6d2) },
    shallows: Color::hex(0x2cbcd2),
    motes: (SEA4, -0.006),
};

const FELLS: Theme = Theme {
    hour: Hour {
        place: "fells",
        air: Environment {
            sun: vec3(0.6, 0.55, 0.6),
            fog: Color::hex(0xd6e4fa),
            fog_range: [34.0, 170.0],
            sky: hex([0xfff0dc, 0xb4ccf6, 0x5a78d0]),
        },
        sea: Color::hex(0x1c4f8c),
        clouds: Color::hex(0xf4f0ff),
        orb: Color::hex(0xfffbe0),
        orb_height: 26.0,
        stars: 0.0,
        darkness: 0.0,
    },
    floors: hex([0xe4ecf8, 0xb4c6ec, 0xe2d6f0, 0xaed6dc]),
    patch: Color::hex(0x8fa8dc),
    rim: STEEL2,
    rock: Rock { bricks: [STEEL2, STEEL3], mortar: STEEL1, trim: Color::WHITE },
    shallows: Color::hex(0x2d6fa8),
    motes: (Color::WHITE, 0.03),
};

const LANTERNS: Theme = Theme {
    hour: Hour {
        place: "lanterns",
        air: Environment {
            sun: vec3(-0.45, 0.68, 0.58),
            fog: Color::hex(0x6a4c9c),
            fog_range: [34.0, 170.0],
            sky: hex([0xf09a94, 0x7a4ca0, 0x241d4f]),
        },
        sea: Color::hex(0x1c2660),
        clouds: Color::hex(0xb48ccc),
        orb: Color::WHITE,
        orb_height: 44.0,
        stars: 1.0,
        darkness: 0.7,
    },
    floors: hex([0x3f8f8c, 0x7a6cb4, 0x4f9a94, 0xb473a8]),
    patch: Color::hex(0x2c4f7c),
    rim: Color::hex(0xf2c8a0),
    rock: Rock { bricks: [NIGHT3, NIGHT4], mortar: NIGHT1, trim: ROSE2 },
    shallows: Color::hex(0x2a4488),
    motes: (Color::hex(0xffe890), -0.004),
};

pub static THEMES: [Theme; WORLDS] = [DOWNS, REACH, FELLS, LANTERNS];

impl Theme {
    pub fn floor(&self, level: u8) -> Color {
        self.floors[usize::from(level) % self.floors.len()]
    }
}
