//! The campaign passes through one day, from dawn on its first map to night on its last.

use crate::content::Content;
use quintet_core::draw::Look;
use quintet_core::space::Environment;
use quintet_core::{Color, Sheet, Vec3, math, vec3};

/// The sun or the moon is drawn this far away, behind the clouds.
const ORB_DISTANCE: f32 = 420.0;
/// A map outside the campaign is played at the hour with this index.
const NOON: usize = 1;
/// An even mix of two skies is grey, so a map keeps only this share of its distance from the nearest hour.
const BLEND: f32 = 0.35;

/// One time of day. The look's ambient light multiplies all of these colours, the sky's too.
pub struct Hour {
    /// The name of its look in `lighting.toml`.
    pub place: &'static str,
    pub air: Environment,
    pub sea: Color,
    pub clouds: Color,
    pub orb: Color,
    pub orb_height: f32,
    pub stars: f32,
    pub darkness: f32,
}

const HOURS: [Hour; 5] = [
    Hour {
        place: "dawn",
        air: Environment {
            sun: vec3(0.6, 0.45, 0.66),
            fog: Color::hex(0xffd9d0),
            fog_range: [20.0, 100.0],
            sky: [Color::hex(0xfff0c8), Color::hex(0xffb9b4), Color::hex(0x8f9be0)],
        },
        sea: Color::hex(0x2d86b2),
        clouds: Color::hex(0xffe2dc),
        orb: Color::hex(0xfffbe0),
        orb_height: 26.0,
        stars: 0.0,
        darkness: 0.1,
    },
    Hour {
        place: "noon",
        air: Environment {
            sun: vec3(0.62, 0.78, -0.32),
            fog: Color::hex(0xbdf0ea),
            fog_range: [26.0, 130.0],
            sky: [Color::hex(0xe9fae4), Color::hex(0x8fe2e0), Color::hex(0x2f9cc0)],
        },
        sea: Color::hex(0x2d95b2),
        clouds: Color::WHITE,
        orb: Color::WHITE,
        orb_height: 190.0,
        stars: 0.0,
        darkness: 0.0,
    },
    Hour {
        place: "golden-hour",
        air: Environment {
            sun: vec3(-0.55, 0.5, -0.67),
            fog: Color::hex(0xffdf9e),
            fog_range: [24.0, 120.0],
            sky: [Color::hex(0xfff2b8), Color::hex(0xffc47a), Color::hex(0x6fb0cc)],
        },
        sea: Color::hex(0x2d8f9c),
        clouds: Color::hex(0xffe9bd),
        orb: Color::hex(0xfffbd8),
        orb_height: 42.0,
        stars: 0.0,
        darkness: 0.05,
    },
    Hour {
        place: "dusk",
        air: Environment {
            sun: vec3(-0.9, 0.42, -0.1),
            fog: Color::hex(0xe68aa4),
            fog_range: [24.0, 120.0],
            sky: [Color::hex(0xffc070), Color::hex(0xe0669e), Color::hex(0x54439a)],
        },
        sea: Color::hex(0x2d6ca3),
        clouds: Color::hex(0xffa8b0),
        orb: Color::hex(0xffdc8a),
        orb_height: 16.0,
        stars: 0.0,
        darkness: 0.55,
    },
    Hour {
        place: "night",
        air: Environment {
            sun: vec3(-0.45, 0.68, 0.58),
            fog: Color::hex(0x4f62a4),
            fog_range: [26.0, 120.0],
            sky: [Color::hex(0x7f9ad0), Color::hex(0x454a92), Color::hex(0x241d4f)],
        },
        sea: Color::hex(0x1f6297),
        clouds: Color::hex(0x9aa2d4),
        orb: Color::WHITE,
        orb_height: 44.0,
        stars: 1.0,
        darkness: 1.0,
    },
];

/// In high contrast, the ground, the sea and the sky lose this share of their brightness, and at night half of it.
const DIMMING: f32 = 0.55;

/// The light of one map.
#[derive(Clone, Copy)]
pub struct Daylight {
    pub look: Look,
    pub air: Environment,
    /// The tint of the ground.
    pub ground: Color,
    /// The colour of the sea.
    pub sea: Color,
    /// The tint of the clouds.
    pub clouds: Color,
    /// The colour of the sun or the moon.
    pub orb: Color,
    orb_height: f32,
    /// The size of the stars, from 0 to 1.
    pub stars: f32,
    /// How much lamps are needed, from 0 to 1.
    pub darkness: f32,
}

impl Daylight {
    /// The maps of the campaign are spread evenly over the day, so most lie between two hours.
    pub fn of_map(content: &Content, id: &str, sheet: &Sheet) -> Self {
        let last_hour = HOURS.len() - 1;
        let last_map = content.campaign().count().saturating_sub(1).max(1);
        let time = match content.campaign_index(id) {
            Some(index) => (index * last_hour) as f32 / last_map as f32,
            None => NOON as f32,
        };
        let time = math::lerp(time.round(), time, BLEND);
        let earlier = (time as usize).min(last_hour - 1);
        Self::between(&HOURS[earlier], &HOURS[earlier + 1], time - earlier as f32, sheet)
    }

    pub fn at(hour: &Hour, sheet: &Sheet) -> Self {
        Self::between(hour, hour, 0.0, sheet)
    }

    fn between(from: &Hour, to: &Hour, share: f32, sheet: &Sheet) -> Self {
        let air = Environment {
            sun: from.air.sun.lerp(to.air.sun, share),
            fog: from.air.fog.mix(to.air.fog, share),
            fog_range: [0, 1].map(|index| math::lerp(from.air.fog_range[index], to.air.fog_range[index], share)),
            sky: [0, 1, 2].map(|index| from.air.sky[index].mix(to.air.sky[index], share)),
        };
        Self {
            look: sheet.look(from.place).mix(sheet.look(to.place), share),
            air,
            ground: Color::WHITE,
            sea: from.sea.mix(to.sea, share),
            clouds: from.clouds.mix(to.clouds, share),
            orb: from.orb.mix(to.orb, share),
            orb_height: math::lerp(from.orb_height, to.orb_height, share),
            stars: math::lerp(from.stars, to.stars, share),
            darkness: math::lerp(from.darkness, to.darkness, share),
        }
    }

    /// The light to draw with. High contrast darkens the scenery, so that what matters in play stands out.
    pub fn with_contrast(self, is_high: bool) -> Self {
        if !is_high {
            return self;
        }
        let share = math::lerp(DIMMING, DIMMING / 2.0, self.darkness);
        let dim = |color: Color| color.mix(Color::hex(0), share);
        let air = Environment { fog: dim(self.air.fog), sky: self.air.sky.map(dim), ..self.air };
        Self { air, ground: dim(self.ground), sea: dim(self.sea), clouds: dim(self.clouds), ..self }
    }

    /// Where the sun or the moon is. It is drawn lower than its light comes from, so that the cameras can see it.
    pub fn orb_center(&self, head: Vec3) -> Vec3 {
        let direction = self.air.sun.with_y(0.0).normalize_or(Vec3::Z);
        head + direction * ORB_DISTANCE + Vec3::Y * self.orb_height
    }
}
