//! Reads the kinds of argument that several groups of functions take.

use crate::script::{Call, Result, Value, fail};
use quintet_content::suggestion;
use quintet_core::color::palette::*;
use quintet_core::{Color, Vec2, vec2};
use std::ops::Range;

/// Lengths are clamped to this for drawing, far outside any view, so that sums of them stay finite.
const FARTHEST: f64 = 1e7;
/// The most characters in a text that is shown.
const MAX_TEXT_CHARS: usize = 200;

const COLORS: [(&str, Color); 16] = [
    ("black", INK),
    ("night", NIGHT1),
    ("purple", NIGHT3),
    ("grey", STEEL2),
    ("white", CREAM),
    ("red", RED2),
    ("orange", GOLD1),
    ("yellow", GOLD2),
    ("lime", LEAF4),
    ("green", LEAF3),
    ("forest", LEAF2),
    ("cyan", SEA3),
    ("blue", SEA2),
    ("navy", SEA1),
    ("pink", ROSE3),
    ("brown", EARTH3),
];

pub fn to_length(number: f64) -> f32 {
    number.clamp(-FARTHEST, FARTHEST) as f32
}

pub fn to_color(value: &Value) -> Result<Color> {
    let Value::Text(text) = value else { fail!("a color is a string such as \"red\", and this is {}", value.kind()) };
    if let Some((_, color)) = COLORS.iter().find(|(name, _)| *name == text.as_str()) {
        return Ok(*color);
    }
    let digits = text.strip_prefix('#').filter(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()));
    match digits.map(|digits| (digits.len(), u32::from_str_radix(digits, 16))) {
        Some((6, Ok(rgb))) => Ok(Color::hex(rgb)),
        Some((8, Ok(rgba))) => Ok(Color(rgba.to_be_bytes())),
        _ => match suggestion(text, COLORS.map(|(name, _)| name)).to_string().as_str() {
            "" => fail!("there is no color \"{text}\"; use a name such as \"red\", or digits such as \"#ff9a40\""),
            hint => fail!("there is no color \"{text}\"{hint}"),
        },
    }
}

/// A number among the properties of a map. It is an error if the property is something else.
pub fn number_in(map: &Value, name: &str) -> Result<Option<f64>> {
    let Some(value) = map.property(name) else { return Ok(None) };
    let Some(number) = value.as_number() else { fail!("`{name}` must be a number, and this is {}", value.kind()) };
    Ok(Some(number))
}

impl Call<'_> {
    pub(super) fn length(&self, index: usize) -> Result<f32> {
        self.number(index).map(to_length)
    }

    /// The x at an index, and the y after it.
    pub(super) fn point(&self, index: usize) -> Result<Vec2> {
        Ok(vec2(self.length(index)?, self.length(index + 1)?))
    }

    /// One that was left out is white.
    pub(super) fn color(&self, index: usize) -> Result<Color> {
        if self.has(index) { to_color(&self.arguments[index]) } else { Ok(CREAM) }
    }

    /// A start, which counts from the end if it is negative. It is clamped to a length.
    pub(super) fn start(&self, index: usize, length: usize) -> Result<usize> {
        let start = self.whole(index)?;
        let start = if start < 0 { start + length as i64 } else { start };
        Ok(start.clamp(0, length as i64) as usize)
    }

    /// A start and the count after it, as far as they lie within a length. With no count, it reaches to the end.
    pub(super) fn span(&self, index: usize, length: usize) -> Result<Range<usize>> {
        let start = self.start(index, length)?;
        let count = if self.has(index + 1) { self.whole(index + 1)? } else { i64::MAX };
        Ok(start..start + count.clamp(0, (length - start) as i64) as usize)
    }

    /// Any value, as a text to show.
    pub(super) fn shown_text(&self, index: usize) -> Result<String> {
        let text = self.arguments[index].to_string();
        if text.chars().count() > MAX_TEXT_CHARS {
            fail!("the text is longer than the limit of {MAX_TEXT_CHARS} characters; show it in several parts");
        }
        Ok(text)
    }

    /// A map of options, which may be left out. It is an error if it has one that is not known.
    pub(super) fn options(&self, index: usize, known: &[&str]) -> Result<&Value> {
        if self.has(index) {
            let mut names = self.map(index)?.entries().iter().map(|(key, _)| key.text().as_str());
            if let Some(name) = names.find(|name| !known.contains(name)) {
                fail!("{}() has no option `{name}`; it has {}", self.native.name(), known.join(", "));
            }
        }
        Ok(&self.arguments[index])
    }
}
