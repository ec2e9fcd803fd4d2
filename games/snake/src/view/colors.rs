//! The colours of the land.

use quintet_core::Color;
use quintet_core::color::palette::{EARTH3, EARTH4, LEAF3, ROSE2};

pub const CLIFF: Color = EARTH3;

/// The colours of one floor level.
#[derive(Clone, Copy)]
pub struct FloorColors {
    /// The light squares of the checkerboard.
    pub light: Color,
    /// The dark squares of the checkerboard.
    pub dark: Color,
    /// The trim along the top of a cliff.
    pub trim: Color,
}

/// The colours of each level, from the lowest.
pub const FLOORS: [FloorColors; 4] = [
    FloorColors { light: Color::hex(0x72b356), dark: Color::hex(0x65aa54), trim: LEAF3 },
    FloorColors { light: Color::hex(0xb4d86e), dark: Color::hex(0xa3cf65), trim: LEAF3 },
    FloorColors { light: Color::hex(0xf3d9a4), dark: Color::hex(0xebc892), trim: EARTH4 },
    FloorColors { light: Color::hex(0xffc4bd), dark: Color::hex(0xffadae), trim: ROSE2 },
];
