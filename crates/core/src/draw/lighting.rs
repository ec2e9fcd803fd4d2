//! How places are lit and graded, and the kinds of light in them. A game's `lighting.toml` gives the values.

use crate::{Color, Vec2, math};
use serde::Deserialize;
use std::collections::BTreeMap;

/// A game's `lighting.toml`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lighting {
    /// The look of each place, by name.
    pub places: BTreeMap<String, Look>,
    /// Each kind of light, by name.
    pub lights: BTreeMap<String, Lamp>,
}

/// The light and the colour grade of a place. The default changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Look {
    /// The light that is everywhere. Lights add to it. Beyond white they add only a little.
    pub ambient: Color,
    /// What white becomes.
    pub highlights: Color,
    /// What black becomes.
    pub shadows: Color,
    /// 0 is grey, and 1 changes nothing.
    pub saturation: f32,
    /// 1 changes nothing.
    pub contrast: f32,
    /// How strongly bright parts bleed into their surroundings.
    pub bloom: f32,
    /// The brightness, from 0 to 1, at which they begin to.
    pub threshold: f32,
    /// How much darker the corners are, from 0 to 1.
    pub vignette: f32,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            ambient: Color::WHITE,
            highlights: Color::WHITE,
            shadows: Color::hex(0),
            saturation: 1.0,
            contrast: 1.0,
            bloom: 0.0,
            threshold: 0.8,
            vignette: 0.0,
        }
    }
}

impl Look {
    /// Interpolates from this look (at 0) to `other` (at 1).
    #[must_use]
    pub fn mix(self, other: Self, fraction: f32) -> Self {
        let fraction = fraction.clamp(0.0, 1.0);
        Self {
            ambient: self.ambient.mix(other.ambient, fraction),
            highlights: self.highlights.mix(other.highlights, fraction),
            shadows: self.shadows.mix(other.shadows, fraction),
            saturation: math::lerp(self.saturation, other.saturation, fraction),
            contrast: math::lerp(self.contrast, other.contrast, fraction),
            bloom: math::lerp(self.bloom, other.bloom, fraction),
            threshold: math::lerp(self.threshold, other.threshold, fraction),
            vignette: math::lerp(self.vignette, other.vignette, fraction),
        }
    }
}

/// A kind of light. Lengths are in the units that it is drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lamp {
    /// Its colour.
    pub color: Color,
    /// How far it reaches.
    pub radius: f32,
    /// How bright it is at its centre. At 1 it shows things there in their own colours.
    pub strength: f32,
    /// The width of its beam, in degrees.
    pub cone: f32,
    /// Whether walls stop it.
    pub shadows: bool,
    /// The fraction by which its strength wavers.
    pub flicker: f32,
    /// How strongly the air round it glows.
    pub halo: f32,
    /// How far that glow reaches.
    pub halo_radius: f32,
}

impl Default for Lamp {
    fn default() -> Self {
        Self {
            color: Color::WHITE,
            radius: 0.0,
            strength: 1.0,
            cone: 360.0,
            shadows: false,
            flicker: 0.0,
            halo: 0.0,
            halo_radius: 0.0,
        }
    }
}

/// A light placed for [`Canvas::light`](crate::Canvas::light).
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use = "a light shines only once a canvas draws it"]
pub struct Light {
    pub(super) lamp: Lamp,
    pub(super) position: Vec2,
    pub(super) direction: Vec2,
    /// Where it is in its wavering, from -1 to 1.
    pub(super) flicker: f32,
}

impl Light {
    /// A lamp at a position.
    pub fn new(lamp: Lamp, position: Vec2) -> Self {
        Self { lamp, position, direction: Vec2::X, flicker: 0.0 }
    }

    /// Points its cone along a unit vector.
    pub fn facing(self, direction: Vec2) -> Self {
        Self { direction, ..self }
    }

    /// Multiplies its reach.
    pub fn scaled(mut self, factor: f32) -> Self {
        self.lamp.radius *= factor;
        self.lamp.halo_radius *= factor;
        self
    }

    /// Multiplies its strength.
    pub fn faded(mut self, factor: f32) -> Self {
        self.lamp.strength *= factor;
        self.lamp.halo *= factor;
        self
    }

    /// Gives it another colour.
    pub fn tinted(mut self, color: Color) -> Self {
        self.lamp.color = color;
        self
    }

    /// Makes it waver like a flame. `time` is in ticks; add something of each flame's own, so that they differ.
    pub fn flickering(self, time: f32) -> Self {
        Self { flicker: 0.6 * math::wave(time, 37.0) + 0.4 * math::wave(time, 23.0), ..self }
    }
}
