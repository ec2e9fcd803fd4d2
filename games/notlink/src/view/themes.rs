//! The colours and sprites of each kind of room.

use crate::level::Theme;
use quintet_core::Color;
use quintet_core::color::palette::*;

pub const GRASS: Color = LEAF4.mix(LEAF3, 0.22);

/// The colours of the ground out of doors.
#[derive(Clone, Copy)]
pub struct Turf {
    pub grass: Color,
    /// The rim of the grass, where it meets a path.
    pub rim: Color,
    pub tuft: Color,
    pub highlight: Color,
    pub soil: Color,
    /// The top of high ground, and its rim.
    pub high: Color,
    pub high_rim: Color,
    pub water: Color,
    pub shallows: Color,
    pub foam: Color,
}

const MEADOW: Turf = Turf {
    grass: GRASS,
    rim: LEAF2.mix(LEAF3, 0.5),
    tuft: LEAF3,
    highlight: LEAF5,
    soil: EARTH4.mix(EARTH5, 0.45),
    high: LEAF3.mix(LEAF2, 0.25),
    high_rim: LEAF1,
    water: SEA2.mix(SEA3, 0.14),
    shallows: SEA3,
    foam: SEA4,
};
const CINDER: Turf = Turf {
    grass: NIGHT4.mix(EARTH3, 0.45).mix(STEEL2, 0.25),
    rim: EARTH1.mix(NIGHT3, 0.5),
    tuft: EARTH2.mix(NIGHT3, 0.5),
    highlight: ROSE3,
    soil: EARTH4.mix(NIGHT4, 0.3),
    high: NIGHT3.mix(EARTH2, 0.4),
    high_rim: NIGHT1,
    water: RED3.mix(RED2, 0.3),
    shallows: GOLD1,
    foam: GOLD2,
};
const SHORE: Turf = Turf {
    grass: EARTH5.mix(GOLD2, 0.1),
    rim: EARTH4,
    tuft: EARTH4.mix(LEAF4, 0.4),
    highlight: CREAM,
    soil: EARTH4.mix(EARTH5, 0.2),
    high: LEAF4.mix(SEA3, 0.15),
    high_rim: LEAF2,
    water: SEA2.mix(SEA3, 0.4),
    shallows: SEA3.mix(SEA4, 0.25),
    foam: CREAM,
};
const SNOW: Turf = Turf {
    grass: STEEL4.mix(STEEL3, 0.1),
    rim: STEEL3.mix(SEA2, 0.15),
    tuft: STEEL3,
    highlight: Color::WHITE,
    soil: STEEL3.mix(STEEL4, 0.25),
    high: STEEL4.mix(STEEL3, 0.45),
    high_rim: STEEL2,
    water: SEA1.mix(SEA2, 0.45),
    shallows: SEA2.mix(SEA3, 0.5),
    foam: STEEL4,
};

impl Turf {
    pub fn of(theme: Theme) -> Self {
        match theme {
            Theme::Autumn => Self { grass: GRASS.mix(GOLD1, 0.36), ..MEADOW },
            Theme::Dusk => Self { grass: GRASS.mix(SEA1, 0.25), ..MEADOW },
            Theme::Cinder => CINDER,
            Theme::Kiln => Self { water: GOLD1.mix(RED3, 0.35), shallows: GOLD2, foam: CREAM, ..CINDER },
            Theme::Cistern | Theme::Cave => Self { water: SEA1.mix(SEA2, 0.3), shallows: SEA2, ..MEADOW },
            Theme::Shore => SHORE,
            Theme::Snow => SNOW,
            _ => MEADOW,
        }
    }

    pub fn mix(self, other: Self, fraction: f32) -> Self {
        Self {
            grass: self.grass.mix(other.grass, fraction),
            rim: self.rim.mix(other.rim, fraction),
            tuft: self.tuft.mix(other.tuft, fraction),
            highlight: self.highlight.mix(other.highlight, fraction),
            soil: self.soil.mix(other.soil, fraction),
            high: self.high.mix(other.high, fraction),
            high_rim: self.high_rim.mix(other.high_rim, fraction),
            water: self.water.mix(other.water, fraction),
            shallows: self.shallows.mix(other.shallows, fraction),
            foam: self.foam.mix(other.foam, fraction),
        }
    }
}

/// Its name in `lighting.toml`. Indoors, the names of its sprites begin with this too.
pub fn name(theme: Theme) -> &'static str {
    match theme {
        Theme::Meadow => "meadow",
        Theme::Autumn => "autumn",
        Theme::Dusk => "dusk",
        Theme::Crypt => "crypt",
        Theme::Vault => "vault",
        Theme::Cinder => "cinder",
        Theme::Shore => "shore",
        Theme::Snow => "snow",
        Theme::Cave => "grotto",
        Theme::Kiln => "kiln",
        Theme::Cistern => "cistern",
        Theme::Spire => "spire",
    }
}

/// Whether flowers, lilies and butterflies live there.
pub fn is_lush(theme: Theme) -> bool {
    !matches!(theme, Theme::Cinder | Theme::Shore | Theme::Snow)
}

/// The trees that grow on its high ground.
pub fn trees(theme: Theme) -> [&'static str; 3] {
    match theme {
        Theme::Autumn => ["tree-autumn", "pine", "pine"],
        Theme::Cinder => ["burnt-tree", "basalt", "basalt-b"],
        Theme::Shore => ["palm"; 3],
        Theme::Snow => ["snow-pine"; 3],
        _ => ["tree", "pine", "pine"],
    }
}

/// The faces of its cliffs.
pub fn cliffs(theme: Theme) -> [&'static str; 3] {
    match theme {
        Theme::Cinder => ["ash-cliff-a", "ash-cliff-b", "ash-cliff-c"],
        Theme::Snow => ["snow-cliff-a", "snow-cliff-b", "snow-cliff-c"],
        _ => ["cliff-a", "cliff-b", "cliff-c"],
    }
}
