use super::{ImageId, Quad};
use crate::color::palette::{CREAM, INK};
use crate::{Canvas, Color, Rect, Vec2, vec2};
use std::f32::consts::TAU;

/// The share of a font's size that its capitals take.
const CAP_HEIGHT: f32 = 0.7;
/// Larger text is set at this many pixels and stretched, so that it cannot fill the glyph image.
const LARGEST: f32 = 200.0;

/// Names a font for the typesetter. The default is Quintet's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct FontId(pub u64);

/// One glyph, ready to draw from [`ImageId::GLYPHS`].
#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    /// In pixels from the start of the first baseline.
    pub bounds: Rect,
    /// Its left, top, right and bottom texels.
    pub texels: [u16; 4],
}

/// Turns text into glyphs.
pub trait Typesetter {
    /// Adds the glyphs of `text`, at `size` pixels to the em and in lines of at most `wrap` pixels.
    /// Returns the width and height that they take.
    fn set(&mut self, text: &str, font: FontId, size: f32, wrap: f32, glyphs: &mut Vec<Glyph>) -> Vec2;
}

/// A typesetter for tests, which needs no font. It notes each text and draws none.
#[derive(Debug, Default)]
pub struct Transcript(pub Vec<(String, FontId)>);

impl Typesetter for Transcript {
    fn set(&mut self, text: &str, font: FontId, size: f32, _wrap: f32, _glyphs: &mut Vec<Glyph>) -> Vec2 {
        self.0.push((text.into(), font));
        vec2(text.len() as f32 * size / 2.0, size)
    }
}

/// Text placed for [`Canvas::text`].
#[derive(Clone, Copy, Debug)]
#[must_use = "text shows only once a canvas draws it"]
pub struct Text<'a> {
    text: &'a str,
    position: Vec2,
    height: f32,
    color: Color,
    font: FontId,
    align: f32,
    edged: bool,
    fit: f32,
    fit_height: f32,
    wrap: f32,
}

impl<'a> Text<'a> {
    /// Text whose capitals are `height` high, and whose first line starts at `position` and is centred on it in y.
    pub fn new(text: &'a str, position: Vec2, height: f32) -> Self {
        Self {
            text,
            position,
            height,
            color: CREAM,
            font: FontId::default(),
            align: 0.0,
            edged: false,
            fit: f32::INFINITY,
            fit_height: f32::INFINITY,
            wrap: f32::INFINITY,
        }
    }

    /// In another colour than cream.
    pub fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// In a user's font.
    pub fn font(self, font: FontId) -> Self {
        Self { font, ..self }
    }

    /// With its middle at the position.
    pub fn centered(self) -> Self {
        Self { align: 0.5, ..self }
    }

    /// With its end at the position.
    pub fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    /// With an ink outline, to be read over the world.
    pub fn edged(self) -> Self {
        Self { edged: true, ..self }
    }

    /// Smaller, if that is needed to keep it within a width.
    pub fn fit(self, width: f32) -> Self {
        Self { fit: width, ..self }
    }

    /// Smaller, if that is needed to keep all of its lines within a height.
    pub fn fit_height(self, height: f32) -> Self {
        Self { fit_height: height, ..self }
    }

    /// Broken into lines of at most a width.
    pub fn wrap(self, width: f32) -> Self {
        Self { wrap: width, ..self }
    }
}

/// Text.
impl Canvas<'_> {
    /// The width and height that text would take.
    pub fn measure(&mut self, text: Text) -> Vec2 {
        self.typeset(text).0 / self.scale
    }

    /// Draws text, and returns the width and height that it took.
    pub fn text(&mut self, text: Text) -> Vec2 {
        let (size, stretch, height) = self.typeset(text);
        // Whole pixels keep the glyphs sharp.
        let start = (self.pixel(text.position) + vec2(-size.x * text.align, height / 2.0)).round();
        if text.edged {
            let width = (height * 0.11).max(1.2);
            let ink = INK.faded(crate::math::pow(f32::from(text.color.0[3]) / 255.0, 3.0));
            for step in 0..10 {
                let offset = Vec2::from_angle(step as f32 * TAU / 10.0) * vec2(1.0, 1.25) + vec2(0.0, 0.3);
                self.push_glyphs(start + offset * width, stretch, ink);
            }
        }
        self.push_glyphs(start, stretch, text.color);
        size / self.scale
    }

    /// Fills `self.glyphs`. Returns their size in pixels, how much to stretch them, and a capital's height.
    fn typeset(&mut self, text: Text) -> (Vec2, f32, f32) {
        let mut set = |em: f32| {
            let set_at = ((em * 2.0).floor() / 2.0).clamp(1.0, LARGEST);
            let stretch = (em / LARGEST).max(1.0);
            self.glyphs.clear();
            let size =
                self.typesetter.set(text.text, text.font, set_at, text.wrap * self.scale / stretch, &mut self.glyphs);
            (size * stretch, stretch, set_at * stretch * CAP_HEIGHT)
        };
        let mut em = text.height * self.scale / CAP_HEIGHT;
        let room = vec2(text.fit, text.fit_height) * self.scale;
        let mut result = set(em);
        // Sizes go in steps and lines break anew, so one try may not be enough.
        while result.0.cmpgt(room).any() && em > 1.0 {
            let share = room / result.0;
            em *= share.x.min(share.y.sqrt()).min(0.99);
            result = set(em);
        }
        result
    }

    fn push_glyphs(&mut self, start: Vec2, stretch: f32, color: Color) {
        for i in 0..self.glyphs.len() {
            let Glyph { bounds, texels } = self.glyphs[i];
            let (origin, size) = (start + bounds.min * stretch, bounds.size() * stretch);
            self.push(
                Quad::new(Quad::IMAGE, origin, vec2(size.x, 0.0), vec2(0.0, size.y), texels, color),
                Some(ImageId::GLYPHS),
            );
        }
    }
}
