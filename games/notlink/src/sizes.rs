//! The sizes of a user's animations. They set the sizes of boxes, so a replay stores them in place of the images.

use quintet_content::records::Grammar;
use quintet_content::{Problems, Source};
use quintet_core::Vec2;
use std::collections::BTreeMap;

/// The rule file that holds the sizes.
pub const FILE: &str = "sizes.txt";
/// The largest width or height, in px.
const MAX_SIDE: f32 = 8192.0;

/// The frame size of each of a user's animations.
pub type Sizes = BTreeMap<String, Vec2>;

pub fn parse(source: Option<&Source>, problems: &mut Problems) -> Sizes {
    let mut sizes = Sizes::new();
    if let Some(source) = source {
        Grammar { keywords: &["Size"], inner: &[] }.read(source, problems, |_, fields| {
            let name = fields.word("a name")?;
            let width = fields.number("the width", 0.0..=MAX_SIDE)?;
            let height = fields.number("the height", 0.0..=MAX_SIDE)?;
            sizes.insert(name.into(), Vec2::new(width, height));
            Ok(())
        });
    }
    sizes
}
