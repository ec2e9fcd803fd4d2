use crate::{Color, Rect, Vec2};

/// Names an image for the renderer. It is a hash of the file, so an edited image is a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ImageId(pub u64);

impl ImageId {
    /// The glyphs that the [`Typesetter`](super::Typesetter) has drawn.
    pub const GLYPHS: Self = Self(0);
    /// The placeholder for a sprite that does not exist.
    pub const MISSING: Self = Self(1);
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
