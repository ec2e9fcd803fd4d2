//! Turns the stroke font, one SVG path a glyph, into a TrueType font.

use crate::raster::attribute;
use anyhow::{Context, Result, anyhow};
use kurbo::{Affine, BezPath, PathEl, Stroke};
use write_fonts::FontBuilder;
use write_fonts::tables::glyf::{GlyfLocaBuilder, SimpleGlyph};
use write_fonts::tables::hmtx::{Hmtx, LongMetric};
use write_fonts::tables::name::{Name, NameRecord};
use write_fonts::tables::{cmap::Cmap, head::Head, hhea::Hhea, maxp::Maxp, post::Post};
use write_fonts::types::{GlyphId, NameId};

/// Font units for each SVG unit: a stroked capital is 0.7 em high, as in most fonts.
const FONT_UNITS: f64 = 42.0;
/// These three are in SVG units.
const BASELINE: f64 = 14.0;
const STROKE: f64 = 2.8;
const SIDE_BEARING: f64 = 2.3;

// Ids in the `name` table.
const WINDOWS_PLATFORM: u16 = 3;
const UNICODE_ENCODING: u16 = 1;
const US_ENGLISH: u16 = 0x409;

pub fn bake(svg: &str) -> Result<Vec<u8>> {
    let mut glyphs = GlyfLocaBuilder::new();
    let mut metrics = Vec::new();
    let mut characters = Vec::new();
    let mut add = |path: &str, advance: f64| -> Result<GlyphId> {
        let glyph = SimpleGlyph::from_bezpath(&outline(path)?).map_err(|error| anyhow!("{error:?}"))?;
        glyphs.add_glyph(&glyph)?;
        metrics.push(LongMetric::new((advance * FONT_UNITS) as u16, glyph.bbox.x_min));
        Ok(GlyphId::new(metrics.len() as u32 - 1))
    };
    // Glyph 0 stands for every missing character.
    add("M0 0H9V14H0Z", 13.6)?;
    for element in svg.split("<path").skip(1) {
        let get = |name| attribute(element, name).with_context(|| format!("a glyph has no {name}"));
        let code = u32::from_str_radix(get("id")?.trim_start_matches('u'), 16)?;
        let glyph = add(get("d")?, get("data-advance")?.parse()?)?;
        characters.push((char::from_u32(code).context("bad code point")?, glyph));
    }

    let (glyf, loca, format) = glyphs.build();
    let count = metrics.len() as u16;
    let names = [(NameId::FAMILY_NAME, "Quintet"), (NameId::SUBFAMILY_NAME, "Regular")]
        .map(|(id, text)| NameRecord::new(WINDOWS_PLATFORM, UNICODE_ENCODING, US_ENGLISH, id, text.to_owned().into()));
    Ok(FontBuilder::new()
        .add_table(&Head { units_per_em: 1000, index_to_loc_format: format as i16, ..Default::default() })?
        .add_table(&Hhea {
            ascender: 930.into(),
            descender: (-250).into(),
            number_of_h_metrics: count,
            ..Default::default()
        })?
        .add_table(&Maxp { num_glyphs: count, ..Default::default() })?
        .add_table(&Hmtx::new(metrics, Vec::new()))?
        .add_table(&Cmap::from_mappings(characters)?)?
        .add_table(&Name::new(names.into()))?
        .add_table(&Post { version: write_fonts::types::Version16Dot16::VERSION_3_0, ..Default::default() })?
        .add_table(&glyf)?
        .add_table(&loca)?
        .build())
}

/// The edge of a stroked path in font units, in the quadratic curves that TrueType wants.
fn outline(path: &str) -> Result<BezPath> {
    let stroked = kurbo::stroke(BezPath::from_svg(path)?, &Stroke::new(STROKE), &Default::default(), 0.01);
    let to_font_units = Affine::scale_non_uniform(FONT_UNITS, -FONT_UNITS)
        * Affine::translate((SIDE_BEARING, -BASELINE - STROKE / 2.0));
    let mut outline = BezPath::new();
    let mut pen = kurbo::Point::ZERO;
    for element in to_font_units * stroked {
        match element {
            PathEl::CurveTo(a, b, end) => {
                for (.., quad) in kurbo::CubicBez::new(pen, a, b, end).to_quads(1.0) {
                    outline.quad_to(quad.p1, quad.p2);
                }
            }
            other => outline.push(other),
        }
        pen = element.end_point().unwrap_or(pen);
    }
    Ok(outline)
}
