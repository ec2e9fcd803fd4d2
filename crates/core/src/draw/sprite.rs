use super::FontId;
use crate::{Color, Message, Rect, Vec2, Words};
use std::collections::{BTreeMap, BTreeSet};

/// The radius of the `glow` sprite, in units.
const GLOW_RADIUS: f32 = 64.0;
/// The radius of the `shadow` sprite, in units.
const SHADOW_RADIUS: f32 = 32.0;

/// Names an image for the renderer. It is a hash of the file, so an edited image is a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ImageId(pub u64);

impl ImageId {
    /// The glyphs that the [`Typesetter`](super::Typesetter) has drawn.
    pub const GLYPHS: Self = Self(0);
    /// The placeholder for a sprite that does not exist.
    pub const MISSING: Self = Self(1);
    /// The picture of the frame's [`Stage`](crate::space::Stage).
    pub const STAGE: Self = Self(2);
}

/// A part of an image.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    /// The image.
    pub image: ImageId,
    /// Its left, top, right and bottom texels.
    pub texels: [u16; 4],
    /// The area that it covers, in the game's units from its pivot.
    pub bounds: Rect,
    /// The quarter turns counter-clockwise with which it is stored in the image.
    pub turns: u8,
}

impl Sprite {
    /// A magenta square, drawn for a name that the sheet lacks.
    pub const MISSING: Self =
        Self { image: ImageId::MISSING, texels: [0, 0, 1, 1], bounds: Rect::new(-12.0, -12.0, 24.0, 24.0), turns: 0 };

    /// The sprite with its pivot at a position.
    #[inline]
    pub fn at(self, position: Vec2) -> SpriteInstance {
        SpriteInstance {
            sprite: self,
            position,
            scale: Vec2::ONE,
            facing: Vec2::X,
            tint: Color::WHITE,
            flash: 0.0,
            additive: false,
        }
    }

    /// The sprite stretched over a rectangle.
    pub fn over(self, rect: Rect) -> SpriteInstance {
        Self { bounds: Rect::sized(rect.size()), ..self }.at(rect.min)
    }
}

/// A sprite placed for [`Canvas::draw`](crate::Canvas::draw).
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use = "a sprite shows only once a canvas draws it"]
pub struct SpriteInstance {
    pub(crate) sprite: Sprite,
    pub(crate) position: Vec2,
    pub(crate) scale: Vec2,
    pub(crate) facing: Vec2,
    pub(crate) tint: Color,
    pub(crate) flash: f32,
    pub(crate) additive: bool,
}

impl SpriteInstance {
    /// Moves the sprite.
    pub fn moved(self, offset: Vec2) -> Self {
        Self { position: self.position + offset, ..self }
    }

    /// Scales the sprite about its pivot.
    pub fn scaled(self, factor: f32) -> Self {
        self.stretched(factor, factor)
    }

    /// Scales the sprite by a factor for each axis.
    pub fn stretched(self, x: f32, y: f32) -> Self {
        Self { scale: self.scale * Vec2::new(x, y), ..self }
    }

    /// Mirrors the sprite from left to right, if `flipped`.
    pub fn flipped(self, flipped: bool) -> Self {
        self.stretched(if flipped { -1.0 } else { 1.0 }, 1.0)
    }

    /// Rotates the sprite clockwise about its pivot.
    pub fn turned(self, radians: f32) -> Self {
        self.facing(Vec2::from_angle(radians))
    }

    /// Rotates the sprite so that its x axis lies along a unit vector. Quarter turns are exact this way.
    pub fn facing(self, direction: Vec2) -> Self {
        Self { facing: direction.rotate(self.facing), ..self }
    }

    /// Multiplies the sprite's colours by `tint`.
    pub fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// Multiplies the sprite's opacity by `alpha`.
    pub fn faded(self, alpha: f32) -> Self {
        self.tinted(self.tint.faded(alpha))
    }

    /// Blends the sprite towards white. At 1 it is all white.
    pub fn flashed(self, flash: f32) -> Self {
        Self { flash, ..self }
    }

    /// Uses additive blending, so that the sprite brightens what is behind it.
    pub fn additive(self) -> Self {
        Self { additive: true, ..self }
    }
}

/// The frames of a sprite. A still image has one.
#[derive(Clone, Debug, PartialEq)]
pub struct Animation {
    /// The frames, in order.
    pub frames: Vec<Sprite>,
    /// Ticks that each frame lasts, where its file says. 0 holds the first frame.
    pub ticks_per_frame: u32,
}

impl Animation {
    /// The frame at an index. The index wraps round after the last frame.
    pub fn frame(&self, index: u32) -> Sprite {
        let index = (index as usize).checked_rem(self.frames.len());
        index.map_or(Sprite::MISSING, |index| self.frames[index])
    }

    /// The frame to show after some ticks at the animation's own speed.
    pub fn after(&self, ticks: u32) -> Sprite {
        self.frame(ticks.checked_div(self.ticks_per_frame).unwrap_or(0))
    }
}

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
}
