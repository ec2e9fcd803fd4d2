//! Sets text with epaint, egui's own text engine, so that its fonts cover what ours does not.

use epaint::text::{FontData, FontDefinitions, TextOptions, ViewportKey};
use epaint::{Color32, FontColorTransferFunction, FontFamily, Galley};
use quintet_content::{File, Media};
use quintet_core::draw::{FontId, Glyph, Typesetter};
use quintet_core::{Rect, Vec2, language};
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

/// A font for the letters of some language, which the other fonts lack.
struct LanguageFont {
    tag: String,
    file: File,
}

/// Shapes text and draws its glyphs, each at the exact size that it has on screen. It needs no GPU.
pub struct Fonts {
    engine: epaint::Fonts,
    loaded: BTreeMap<FontId, File>,
    language_fonts: Vec<LanguageFont>,
    /// The tag of the one of those that is tried first. Japanese and Chinese draw some of the same characters differently.
    first_tag: Option<String>,
    /// Whether the engine lacks a change to any of the above.
    is_stale: bool,
    /// Whether the latest frame left out some text, since its font may be one that a page has yet to download.
    is_waiting: bool,
}

impl Default for Fonts {
    fn default() -> Self {
        Self {
            engine: epaint::Fonts::new(OPTIONS, FontDefinitions::default()),
            loaded: BTreeMap::new(),
            language_fonts: Vec::new(),
            first_tag: None,
            is_stale: false,
            is_waiting: false,
        }
    }
}

fn family(id: FontId) -> FontFamily {
    if id == FontId::default() { FontFamily::Proportional } else { FontFamily::Name(id.0.to_string().into()) }
}

fn is_same(a: &File, b: &File) -> bool {
    a.bytes.as_ref() == b.bytes.as_ref()
}

impl Fonts {
    /// Adds the fonts of some media. Where two have a font of the same id or language, the later wins.
    pub fn use_media(&mut self, media: &[&Media]) {
        let fonts: BTreeMap<_, _> = media.iter().flat_map(|media| &media.fonts).collect();
        for (id, file) in fonts {
            self.is_stale |= self.loaded.insert(*id, file.clone()).is_none_or(|old| !is_same(&old, file));
        }
        let language_fonts: BTreeMap<_, _> = media.iter().flat_map(|media| &media.language_fonts).collect();
        for (tag, file) in language_fonts {
            let old = self.language_fonts.iter().find(|font| font.tag == *tag);
            if old.is_none_or(|old| !file.is_remote() && !is_same(&old.file, file)) {
                self.language_fonts.retain(|font| font.tag != *tag);
                self.language_fonts.push(LanguageFont { tag: tag.clone(), file: file.clone() });
                self.is_stale = true;
            }
        }
    }

    /// Whether some text is left out until a font has been downloaded.
    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    /// Whether some font has a glyph for a character.
    pub fn has_glyph(&mut self, character: char) -> bool {
        self.engine.has_glyph(&epaint::FontId::proportional(1.0), character)
    }

    /// Takes up any new font, forgets text that the last frame did not use, and starts the glyph image anew if it is
    /// nearly full.
    pub fn begin_frame(&mut self) {
        let first_tag = language::choose(self.language_fonts.iter().map(|font| font.tag.as_str())).map(String::from);
        self.is_stale |= first_tag != self.first_tag;
        self.language_fonts.sort_by_key(|font| Some(&font.tag) != first_tag.as_ref());
        self.first_tag = first_tag;
        if std::mem::take(&mut self.is_waiting)
            && let Some(next) = self.language_fonts.iter_mut().find(|font| font.file.is_remote())
            && let Some(file) = next.file.fetch()
        {
            next.file = file;
            self.is_stale = true;
        }
        if std::mem::take(&mut self.is_stale) {
            self.engine = epaint::Fonts::new(OPTIONS, self.definitions());
        }
        self.engine.begin_pass(OPTIONS, ViewportKey::default());
    }

    /// Each font falls back on Quintet's own, then on the languages' fonts, and last on egui's.
    fn definitions(&self) -> FontDefinitions {
        let mut definitions = FontDefinitions::default();
        let mut fallbacks = definitions.families[&FontFamily::Proportional].clone();
        let data = |file: &File| Arc::new(FontData::from_blob(Arc::new(file.bytes.clone()), 0));
        for font in self.language_fonts.iter().rev().filter(|font| !font.file.is_remote()) {
            let name = format!("language {}", font.tag);
            definitions.font_data.insert(name.clone(), data(&font.file));
            fallbacks.insert(0, name);
        }
        // The default id is the first.
        for (id, file) in &self.loaded {
            let name = id.0.to_string();
            definitions.font_data.insert(name.clone(), data(file));
            let members = [vec![name], fallbacks.clone()].concat();
            if *id == FontId::default() {
                fallbacks.clone_from(&members);
            }
            definitions.families.insert(family(*id), members);
        }
        definitions
    }

    fn may_need_download(&mut self, text: &str) -> bool {
        self.language_fonts.iter().any(|font| font.file.is_remote())
            && text.chars().any(|character| !character.is_ascii() && !self.has_glyph(character))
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
            if self.may_need_download(text) {
                self.is_waiting = true;
                return Vec2::new(0.0, size);
            }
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
