//! The interface to a text engine, which the renderer implements.

use crate::{Rect, Vec2, vec2};

/// Names a font for the typesetter. The default is Quintet's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct FontId(pub u64);

/// One glyph, ready to draw from [`ImageId::GLYPHS`](super::ImageId::GLYPHS).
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

/// A typesetter for tests, which needs no font. It records each text and draws none.
#[derive(Debug, Default)]
pub struct Transcript(pub Vec<(String, FontId)>);

impl Typesetter for Transcript {
    fn set(&mut self, text: &str, font: FontId, size: f32, _wrap: f32, _glyphs: &mut Vec<Glyph>) -> Vec2 {
        self.0.push((text.into(), font));
        vec2(text.len() as f32 * size / 2.0, size)
    }
}
