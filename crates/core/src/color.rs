//! Colours, and the palette that all of Quintet is drawn in.

use crate::Vec3;

/// An sRGB colour with straight alpha. Files write it as `"#rrggbb"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct Color(pub [u8; 4]);

impl Color {
    /// As a tint, leaves a sprite as it is.
    pub const WHITE: Self = Self::hex(0xffffff);

    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    /// The colour with its opacity multiplied by `alpha`.
    pub const fn faded(self, alpha: f32) -> Self {
        let [r, g, b, a] = self.0;
        Self([r, g, b, (a as f32 * alpha + 0.5) as u8])
    }

    /// The alpha channel, from 0 to 1.
    pub(crate) fn opacity(self) -> f32 {
        let [.., alpha] = self.0;
        f32::from(alpha) / 255.0
    }

    /// Interpolates from this colour (at 0) to `other` (at 1).
    pub const fn mix(self, other: Self, fraction: f32) -> Self {
        let mut mixed = self.0;
        let mut i = 0;
        while i < 4 {
            mixed[i] = (self.0[i] as f32 * (1.0 - fraction) + other.0[i] as f32 * fraction + 0.5) as u8;
            i += 1;
        }
        Self(mixed)
    }

    /// Red, green and blue, each from 0 to 1.
    pub fn rgb(self) -> Vec3 {
        let [r, g, b, _] = self.0;
        Vec3::new(r.into(), g.into(), b.into()) / 255.0
    }

    /// The colour's channels, each multiplied by its alpha.
    #[inline]
    pub fn premultiplied(self) -> [u8; 4] {
        let [r, g, b, a] = self.0;
        if a == u8::MAX {
            return self.0;
        }
        let scale = |channel: u8| ((u16::from(channel) * u16::from(a) + 127) / 255) as u8;
        [scale(r), scale(g), scale(b), a]
    }
}

impl TryFrom<String> for Color {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6 && !digits.starts_with('+'));
        let rgb = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        rgb.map(Self::hex).ok_or("expected a colour such as \"#ff9a40\"")
    }
}

/// Ramps numbered from dark to light. Outlines are `INK` and text is `CREAM`.
#[expect(missing_docs, reason = "the names say it all")]
pub mod palette {
    use super::Color;

    pub const INK: Color = Color::hex(0x1b1428);
    pub const NIGHT1: Color = Color::hex(0x241d3f);
    pub const NIGHT2: Color = Color::hex(0x38305f);
    pub const NIGHT3: Color = Color::hex(0x574a86);
    pub const NIGHT4: Color = Color::hex(0x8a6fae);
    pub const STEEL1: Color = Color::hex(0x46506e);
    pub const STEEL2: Color = Color::hex(0x6f7f9e);
    pub const STEEL3: Color = Color::hex(0xa5b6cc);
    pub const STEEL4: Color = Color::hex(0xe2ecf2);
    pub const LEAF1: Color = Color::hex(0x17434a);
    pub const LEAF2: Color = Color::hex(0x24694f);
    pub const LEAF3: Color = Color::hex(0x4a9850);
    pub const LEAF4: Color = Color::hex(0x82bd58);
    pub const LEAF5: Color = Color::hex(0xc9e27a);
    pub const EARTH1: Color = Color::hex(0x47283a);
    pub const EARTH2: Color = Color::hex(0x74403c);
    pub const EARTH3: Color = Color::hex(0xab6a48);
    pub const EARTH4: Color = Color::hex(0xdba56c);
    pub const EARTH5: Color = Color::hex(0xf3d9a4);
    pub const RED1: Color = Color::hex(0x7a1f45);
    pub const RED2: Color = Color::hex(0xc9334b);
    pub const RED3: Color = Color::hex(0xf2664f);
    pub const GOLD1: Color = Color::hex(0xee9338);
    pub const GOLD2: Color = Color::hex(0xffcb4f);
    pub const CREAM: Color = Color::hex(0xfff6dc);
    pub const SEA1: Color = Color::hex(0x1c4a7a);
    pub const SEA2: Color = Color::hex(0x2585a8);
    pub const SEA3: Color = Color::hex(0x45c6cf);
    pub const SEA4: Color = Color::hex(0xaef5e8);
    pub const ROSE1: Color = Color::hex(0x8a3a86);
    pub const ROSE2: Color = Color::hex(0xd1599b);
    pub const ROSE3: Color = Color::hex(0xffa3a8);
}
