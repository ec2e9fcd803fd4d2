//! A game's sprites, words and lights, by name.

use super::{Animation, FontId, Light, Lighting, Look, Sprite, SpriteInstance};
use crate::{Color, Message, Rect, Vec2, Words};
use std::collections::{BTreeMap, BTreeSet};

/// The radius of the `glow` sprite, in units.
const GLOW_RADIUS: f32 = 64.0;
/// The radius of the `shadow` sprite, in units.
const SHADOW_RADIUS: f32 = 32.0;

/// All that a game can draw, by name.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    /// The game's own sprites.
    pub sprites: BTreeMap<String, Animation>,
    /// Animations from a user's assets file, which have their own names.
    pub custom: BTreeMap<String, Animation>,
    /// The font of the game's menu.
    pub menu_font: FontId,
    /// The names of the sprites that are a mod's loose pictures. Nothing says how large those are meant to be.
    pub loose: BTreeSet<String>,
    /// The words that players read.
    pub words: Words,
    /// The looks of its places, and its kinds of light.
    pub lighting: Lighting,
}

impl Sheet {
    /// The text of a message.
    pub fn translate(&self, message: &Message) -> String {
        self.words.translate(message)
    }

    /// A sprite's frames. Keep the result when drawing thousands.
    pub fn animation(&self, name: &str) -> &Animation {
        static NONE: Animation = Animation { frames: Vec::new(), ticks_per_frame: 0 };
        self.sprites.get(name).unwrap_or(&NONE)
    }

    /// A frame of a sprite. The index wraps round after the last frame.
    pub fn frame(&self, name: &str, index: u32) -> Sprite {
        self.animation(name).frame(index)
    }

    /// A frame of a figure, with its pivot at its feet. A mod's loose picture is scaled to fit in `size`.
    pub fn figure(&self, name: &str, index: u32, size: Vec2) -> Sprite {
        let mut sprite = self.frame(name, index);
        if self.loose.contains(name) {
            let size = Rect::sized(size).fit(sprite.bounds.size()).size();
            sprite.bounds = Rect::new(-size.x / 2.0, -size.y, size.x, size.y);
        }
        sprite
    }

    /// The first of some poses that a figure has a sprite for, such as `boar-charge`. With none, the figure's own name.
    pub fn pose(&self, figure: &str, poses: &[&str]) -> String {
        let mut names = poses.iter().map(|pose| format!("{figure}-{pose}"));
        names.find(|name| self.sprites.contains_key(name)).unwrap_or_else(|| figure.into())
    }

    /// A sprite's first frame.
    pub fn get(&self, name: &str) -> Sprite {
        self.frame(name, 0)
    }

    /// A soft light.
    pub fn glow(&self, center: Vec2, radius: f32, color: Color) -> SpriteInstance {
        self.get("glow").at(center).scaled(radius / GLOW_RADIUS).tinted(color).additive()
    }

    /// The contact shadow of something that stands at `foot`.
    pub fn shadow(&self, foot: Vec2, radius: f32, color: Color) -> SpriteInstance {
        self.get("shadow").at(foot).scaled(radius / SHADOW_RADIUS).stretched(1.0, 0.38).tinted(color)
    }

    /// The look of a place. One that `lighting.toml` lacks changes nothing.
    pub fn look(&self, place: &str) -> Look {
        self.lighting.places.get(place).copied().unwrap_or_default()
    }

    /// A light of some kind. One that `lighting.toml` lacks gives no light.
    pub fn light(&self, kind: &str, position: Vec2) -> Light {
        let lamp = self.lighting.lights.get(kind).copied().unwrap_or_default();
        Light::new(lamp, position)
    }
}
