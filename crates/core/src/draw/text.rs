//! Places text on a canvas.

use super::{FontId, Glyph, ImageId, PlacedText, Quad};
use crate::color::palette::{CREAM, INK};
use crate::{Canvas, Color, Rect, Vec2, vec2};
use std::f32::consts::TAU;

/// The height of a capital letter, as a fraction of the font size.
const CAP_HEIGHT: f32 = 0.7;
/// The height of a line above its baseline, as a fraction of the font size.
const ASCENT: f32 = 0.93;
/// Larger text is set at this many pixels and stretched, so that it cannot fill the glyph image.
const MAX_FONT_SIZE: f32 = 200.0;
/// An outline is this many copies of the text, in a ring behind it.
const OUTLINE_COPIES: u32 = 10;

/// Text placed for [`Canvas::text`].
#[derive(Clone, Copy, Debug)]
#[must_use = "text shows only once a canvas draws it"]
pub struct Text<'a> {
    text: &'a str,
    position: Vec2,
    height: f32,
    color: Color,
    font: FontId,
    /// The fraction of the width that lies left of `position`.
    align: f32,
    outlined: bool,
    is_story: bool,
    max_width: f32,
    max_height: f32,
    wrap: f32,
    max_glyphs: usize,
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
            outlined: false,
            is_story: false,
            max_width: f32::INFINITY,
            max_height: f32::INFINITY,
            wrap: f32::INFINITY,
            max_glyphs: usize::MAX,
        }
    }

    /// Sets the colour. The default is cream.
    pub fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Sets the font.
    pub fn font(self, font: FontId) -> Self {
        Self { font, ..self }
    }

    /// Centres the text on its position.
    pub fn centered(self) -> Self {
        Self { align: 0.5, ..self }
    }

    /// Aligns the right end of the text with its position.
    pub fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    /// Adds a dark outline, so that the text can be read over the world.
    pub fn outlined(self) -> Self {
        Self { outlined: true, ..self }
    }

    /// Marks the text as speech, a sign or a hint. The shell repeats it where it is too small to read, and for a screen reader.
    pub fn story(self) -> Self {
        Self { is_story: true, ..self }
    }

    /// Shrinks the text if it is wider than `width`.
    pub fn fit(self, width: f32) -> Self {
        Self { max_width: width, ..self }
    }

    /// Shrinks the text if its lines together are higher than `height`.
    pub fn fit_height(self, height: f32) -> Self {
        Self { max_height: height, ..self }
    }

    /// Draws only the first few letters, each in the place that it has in the whole text.
    pub fn first_letters(self, count: usize) -> Self {
        Self { max_glyphs: count, ..self }
    }

    /// Breaks the text into lines no wider than `width`.
    pub fn wrap(self, width: f32) -> Self {
        Self { wrap: width, ..self }
    }
}

/// The measurements of text that has been typeset, in pixels.
struct Layout {
    size: Vec2,
    /// The factor by which the glyphs are enlarged when they are drawn.
    stretch: f32,
    cap_height: f32,
}

/// Text.
impl Canvas<'_> {
    /// The width and height that text would take.
    pub fn measure(&mut self, text: Text) -> Vec2 {
        let mut size = Vec2::ZERO;
        self.in_front(|canvas| size = canvas.typeset(text).size / canvas.space.scale);
        size
    }

    /// Draws text, and returns the width and height that it took. Text is never part of the world, so it stays sharp.
    pub fn text(&mut self, text: Text) -> Vec2 {
        let mut size = Vec2::ZERO;
        self.in_front(|canvas| size = canvas.draw_text(text));
        size
    }

    /// The [story's](Text::story) text that has been drawn so far.
    pub fn story(&self) -> impl Iterator<Item = &PlacedText> {
        self.list.texts.iter().filter(|text| text.is_story && !text.text.is_empty())
    }

    fn draw_text(&mut self, text: Text) -> Vec2 {
        let Layout { size, stretch, cap_height } = self.typeset(text);
        self.glyphs.truncate(text.max_glyphs);
        // Whole pixels keep the glyphs sharp.
        let start = (self.pixel(text.position) + vec2(-size.x * text.align, cap_height / 2.0)).round();
        if text.is_story || self.lists_all_text {
            self.list.texts.push(PlacedText {
                text: text.text.into(),
                bounds: Rect::sized(size).moved(start - Vec2::Y * cap_height / CAP_HEIGHT * ASCENT),
                clip: self.space.clip,
                cap_height,
                scale: cap_height / (text.height * self.space.scale),
                is_story: text.is_story,
            });
        }
        let is_light = text.color.rgb().max_element() > 0.5;
        if text.outlined || self.high_contrast && is_light {
            let width = (cap_height * 0.11).max(1.2);
            let ink = INK.faded(crate::math::pow(text.color.opacity(), 3.0));
            for step in 0..OUTLINE_COPIES {
                let direction = Vec2::from_angle(step as f32 * TAU / OUTLINE_COPIES as f32);
                let offset = direction * vec2(1.0, 1.25) + vec2(0.0, 0.3);
                self.push_glyphs(start + offset * width, stretch, ink);
            }
        }
        self.push_glyphs(start, stretch, text.color);
        size / self.space.scale
    }

    /// Fills `self.glyphs` with the text, made smaller if it does not fit.
    fn typeset(&mut self, text: Text) -> Layout {
        let mut font_size = text.height * self.space.scale / CAP_HEIGHT;
        let max_size = vec2(text.max_width, text.max_height) * self.space.scale;
        let mut layout = self.typeset_at(text, font_size);
        // Font sizes are rounded and the line breaks change, so one try may not be enough.
        while layout.size.cmpgt(max_size).any() && font_size > 1.0 {
            let ratio = max_size / layout.size;
            // The height of wrapped text grows with the square of its size.
            font_size *= ratio.x.min(ratio.y.sqrt()).min(0.99);
            layout = self.typeset_at(text, font_size);
        }
        layout
    }

    fn typeset_at(&mut self, text: Text, font_size: f32) -> Layout {
        // Each size needs glyphs of its own, so sizes are rounded down to half a pixel.
        let rounded_size = ((font_size * 2.0).floor() / 2.0).clamp(1.0, MAX_FONT_SIZE);
        let stretch = (font_size / MAX_FONT_SIZE).max(1.0);
        let wrap = text.wrap * self.space.scale / stretch;
        self.glyphs.clear();
        let size = self.typesetter.set(text.text, text.font, rounded_size, wrap, &mut self.glyphs);
        Layout { size: size * stretch, stretch, cap_height: rounded_size * stretch * CAP_HEIGHT }
    }

    fn push_glyphs(&mut self, start: Vec2, stretch: f32, color: Color) {
        for i in 0..self.glyphs.len() {
            let Glyph { bounds, texels } = self.glyphs[i];
            let origin = start + bounds.min * stretch;
            let size = bounds.size() * stretch;
            let quad = Quad::new(Quad::IMAGE, origin, vec2(size.x, 0.0), vec2(0.0, size.y), texels, color);
            self.push(quad, Some(ImageId::GLYPHS));
        }
    }
}
