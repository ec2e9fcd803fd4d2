//! A mod's `sprites/NAME.png`, which adds or replaces one sprite without touching the baked sheet.

use crate::{Files, Image, Problems};
use quintet_core::draw::Animation;
use quintet_core::{Rect, Sheet, Sprite, Vec2};

const FOLDER: &str = "sprites";
const EXTENSION: &str = ".png";
/// `bat_strip4.png` is the sprite `bat`, with four frames side by side.
const STRIP: &str = "_strip";
/// The most loose sprites in a mod. Each is a texture of its own.
const MAX_FILES: usize = 256;

/// Puts each loose sprite into the sheet, and returns their images.
pub(crate) fn load(files: &Files, sheet: &mut Sheet, problems: &mut Problems) -> Vec<Image> {
    let names = files.list(FOLDER, EXTENSION);
    if names.len() > MAX_FILES {
        problems.file_error(FOLDER, format_args!("a mod can have at most {MAX_FILES} loose sprites"));
        return Vec::new();
    }
    let mut images = Vec::new();
    for file_name in names {
        let Some(file) = files.get(&file_name, problems) else { continue };
        let stem = file_name[FOLDER.len() + 1..file_name.len() - EXTENSION.len()].to_lowercase();
        let (name, frames) = name_and_frames(&stem);
        match Image::new(file.clone(), true) {
            Ok(image) if frames == 0 || !image.size[0].is_multiple_of(frames) => {
                let width = image.size[0];
                problems.file_warning(
                    &file.name,
                    format_args!("its width of {width} does not divide into {frames} frames"),
                );
            }
            Ok(image) => {
                let animation = cut(&image, frames, sheet.sprites.get(name));
                sheet.sprites.insert(name.into(), animation);
                sheet.loose.insert(name.into());
                images.push(image);
            }
            Err(why) => problems.file_warning(&file.name, why),
        }
    }
    images
}

fn name_and_frames(stem: &str) -> (&str, u32) {
    let strip = stem.rsplit_once(STRIP).and_then(|(name, count)| Some((name, count.parse().ok()?)));
    strip.unwrap_or((stem, 1))
}

/// A sprite that replaces another is fitted into the other's place, so it can be drawn at any resolution.
/// A new one is centred, at one pixel for each unit.
fn cut(image: &Image, frames: u32, replaced: Option<&Animation>) -> Animation {
    let [image_width, height] = image.size;
    let width = image_width / frames;
    let size = Vec2::new(width as f32, height as f32);
    let place = replaced.and_then(|old| old.frames.iter().map(|frame| frame.bounds).reduce(Rect::union));
    let bounds = place.map_or(Rect::around(Vec2::ZERO, size), |place| place.fit(size));
    let frame = |index: u32| {
        let texels = [index * width, 0, (index + 1) * width, height].map(|texel| texel as u16);
        Sprite { image: image.id, texels, bounds, turns: 0 }
    };
    Animation { frames: (0..frames).map(frame).collect(), ticks_per_frame: 0 }
}
