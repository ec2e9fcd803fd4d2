//! Sets text with epaint, egui's own text engine, so that its fonts cover what ours does not.

use epaint::text::{FontData, FontDefinitions, TextOptions, ViewportKey};
use epaint::{Color32, FontColorTransferFunction, FontFamily};
use quintet_content::File;
use quintet_core::draw::{FontId, Glyph, Typesetter};
use quintet_core::{Rect, Vec2};
use std::collections::BTreeMap;
use std::sync::Arc;

const OPTIONS: TextOptions = TextOptions {
    max_texture_side: 2048,
    color_transfer_function: FontColorTransferFunction::Off,
    font_hinting: false,
    subpixel_binning: true,
};

/// Shapes text and draws its glyphs, each at the very size that it has on screen. It needs no GPU.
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
    /// Makes a font known, in front of the default ones.
    pub fn load(&mut self, id: FontId, file: &File) {
        let hash = file.hash();
        if self.loaded.insert(id, hash) == Some(hash) {
            return;
        }
        let (mut fonts, name) = (self.engine.definitions().clone(), id.0.to_string());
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
}

impl Typesetter for Fonts {
    fn set(&mut self, text: &str, font: FontId, size: f32, wrap: f32, glyphs: &mut Vec<Glyph>) -> Vec2 {
        let font =
            epaint::FontId::new(size, family(if self.loaded.contains_key(&font) { font } else { FontId::default() }));
        let galley = self.engine.with_pixels_per_point(1.0).layout(text.into(), font, Color32::WHITE, wrap);
        let placed = || galley.rows.iter().flat_map(|row| row.glyphs.iter().map(move |glyph| (row.pos, glyph)));
        let baseline = placed().next().map_or(0.0, |(row, glyph)| row.y + glyph.pos.y).round();
        glyphs.extend(placed().filter(|(_, glyph)| !glyph.uv_rect.is_nothing()).map(|(row, glyph)| {
            let image = glyph.uv_rect;
            let corner = (row + glyph.pos.to_vec2() + glyph.uv_rect.offset).round();
            Glyph {
                bounds: Rect::new(corner.x, corner.y - baseline, image.size.x, image.size.y),
                texels: [image.min[0], image.min[1], image.max[0], image.max[1]],
            }
        }));
        Vec2::new(galley.rect.width(), galley.rect.height())
    }
}
