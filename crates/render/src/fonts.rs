//! Sets text with epaint, egui's own text engine, so that its fonts cover what ours does not.

use epaint::text::{FontData, FontDefinitions, TextOptions, ViewportKey};
use epaint::{Color32, FontColorTransferFunction, FontFamily, Galley};
use quintet_content::File;
use quintet_core::draw::{FontId, Glyph, Typesetter};
use quintet_core::{Rect, Vec2};
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;
use unicode_bidi::BidiInfo;

const OPTIONS: TextOptions = TextOptions {
    max_texture_side: 2048,
    color_transfer_function: FontColorTransferFunction::Off,
    font_hinting: false,
    subpixel_binning: true,
};

/// Shapes text and draws its glyphs, each at the exact size that it has on screen. It needs no GPU.
pub struct Fonts {
    engine: epaint::Fonts,
    /// The hash of the file behind each font.
    loaded: BTreeMap<FontId, u64>,
}

impl Default for Fonts {
    fn default() -> Self {
        Self { engine: epaint::Fonts::new(OPTIONS, FontDefinitions::default()), loaded: BTreeMap::new() }
    }
}

fn family(id: FontId) -> FontFamily {
    if id == FontId::default() { FontFamily::Proportional } else { FontFamily::Name(id.0.to_string().into()) }
}

impl Fonts {
    /// Adds a font. The default fonts supply any glyphs that it lacks.
    pub fn load(&mut self, id: FontId, file: &File) {
        let hash = file.hash();
        if self.loaded.insert(id, hash) == Some(hash) {
            return;
        }
        let mut fonts = self.engine.definitions().clone();
        let name = id.0.to_string();
        fonts.font_data.insert(name.clone(), Arc::new(FontData::from_blob(Arc::new(file.bytes.clone()), 0)));
        let fallbacks = fonts.families[&FontFamily::Proportional].iter().filter(|&other| *other != name).cloned();
        let members = [name.clone()].into_iter().chain(fallbacks).collect();
        fonts.families.insert(family(id), members);
        self.engine = epaint::Fonts::new(OPTIONS, fonts);
    }

    /// Forgets text that the last frame did not use, and starts the glyph image anew if it is nearly full.
    pub(crate) fn begin_frame(&mut self) {
        self.engine.begin_pass(OPTIONS, ViewportKey::default());
    }

    pub(crate) fn new_glyphs(&mut self) -> Option<epaint::ImageDelta> {
        self.engine.font_image_delta()
    }

    fn layout(&mut self, text: &str, font: &epaint::FontId, wrap: f32) -> Arc<Galley> {
        self.engine.with_pixels_per_point(1.0).layout(text.into(), font.clone(), Color32::WHITE, wrap)
    }

    /// Epaint gives all text of one font the direction of its first letter. So text that has both directions is broken
    /// into lines here, and each run of one direction is set by itself, in the order that they are seen in.
    fn set_bidirectional(
        &mut self,
        bidi: &BidiInfo,
        font: &epaint::FontId,
        wrap: f32,
        glyphs: &mut Vec<Glyph>,
    ) -> Vec2 {
        let reference_line = self.layout("x", font, f32::INFINITY);
        let mut size = Vec2::ZERO;
        for paragraph in &bidi.paragraphs {
            for line in self.break_lines(bidi.text, paragraph.range.clone(), font, wrap) {
                let mut pen = Vec2::new(0.0, size.y - first_baseline(&reference_line));
                let (_, runs) = bidi.visual_runs(paragraph, line);
                for run in runs {
                    // A run may change font at a space, which epaint would follow from left to right.
                    let mut pieces: Vec<_> = words_and_spaces(bidi.text[run.clone()].trim_end_matches('\n')).collect();
                    if bidi.levels[run.start].is_rtl() {
                        pieces.reverse();
                    }
                    for piece in pieces {
                        let galley = self.layout(piece, font, f32::INFINITY);
                        add_glyphs(&galley, pen, glyphs);
                        pen.x += galley.rect.width();
                    }
                }
                size = Vec2::new(size.x.max(pen.x), size.y + reference_line.rect.height());
            }
        }
        size
    }

    /// A paragraph's lines, which break at spaces.
    fn break_lines(
        &mut self,
        text: &str,
        paragraph: Range<usize>,
        font: &epaint::FontId,
        wrap: f32,
    ) -> Vec<Range<usize>> {
        let mut lines = Vec::new();
        let mut line = paragraph.start..paragraph.start;
        let mut width = 0.0;
        for word in text[paragraph].split_inclusive(' ') {
            let word_width = self.layout(word, font, f32::INFINITY).rect.width();
            if width + word_width > wrap && !line.is_empty() {
                lines.push(line.clone());
                line.start = line.end;
                width = 0.0;
            }
            line.end += word.len();
            width += word_width;
        }
        lines.push(line);
        lines
    }
}

/// Text split before and after each character that is not a letter of a word.
fn words_and_spaces(text: &str) -> impl Iterator<Item = &str> {
    let is_break = |character: char| character.is_whitespace() || character.is_ascii_punctuation();
    text.split_inclusive(is_break).flat_map(move |piece| {
        let word = piece.trim_end_matches(is_break);
        [word, &piece[word.len()..]].into_iter().filter(|part| !part.is_empty())
    })
}

fn first_baseline(galley: &Galley) -> f32 {
    let first = galley.rows.iter().find_map(|row| Some(row.pos.y + row.glyphs.first()?.pos.y));
    first.unwrap_or(0.0).round()
}

fn add_glyphs(galley: &Galley, offset: Vec2, glyphs: &mut Vec<Glyph>) {
    for row in &galley.rows {
        for glyph in row.glyphs.iter().filter(|glyph| !glyph.uv_rect.is_nothing()) {
            let image = glyph.uv_rect;
            let corner = row.pos + glyph.pos.to_vec2() + image.offset;
            let corner = (Vec2::new(corner.x, corner.y) + offset).round();
            let [left, top] = image.min;
            let [right, bottom] = image.max;
            glyphs.push(Glyph {
                bounds: Rect::new(corner.x, corner.y, image.size.x, image.size.y),
                texels: [left, top, right, bottom],
            });
        }
    }
}

impl Typesetter for Fonts {
    fn set(&mut self, text: &str, font: FontId, size: f32, wrap: f32, glyphs: &mut Vec<Glyph>) -> Vec2 {
        let id = if self.loaded.contains_key(&font) { font } else { FontId::default() };
        let font = epaint::FontId::new(size, family(id));
        if !text.is_ascii() {
            let bidi = BidiInfo::new(text, None);
            if bidi.has_rtl() {
                return self.set_bidirectional(&bidi, &font, wrap, glyphs);
            }
        }
        let galley = self.layout(text, &font, wrap);
        add_glyphs(&galley, Vec2::new(0.0, -first_baseline(&galley)), glyphs);
        Vec2::new(galley.rect.width(), galley.rect.height())
    }
}
