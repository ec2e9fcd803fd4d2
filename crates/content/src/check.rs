//! What `quintet check` finds in images, sounds and fonts. It decodes whole files, but loading reads only headers.

use crate::file_type::{Category, FileType};
use crate::media::check_font;
use crate::{File, Image, Media, Problems, SoundReader};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// The kind and the summary of a file, if it is an image, a sound or a font. If it is unusable, adds an error.
pub fn media_file(file: &File, problems: &mut Problems) -> Option<(&'static str, Value)> {
    // Some signatures are plain letters, which a level or a map may have in the same place.
    if str::from_utf8(file.bytes.as_ref()).is_ok_and(|text| !text.contains('\0')) {
        return None;
    }
    let (kind, summary) = match FileType::of(file)?.category {
        Category::Image => ("image", image_summary(file)),
        Category::Sound => ("sound", sound_summary(file, problems)),
        Category::Font => ("font", check_font(file).map(|()| json!({}))),
        Category::Other => return None,
    };
    Some((kind, summary.map_err(|why| problems.file_error(&file.name, why)).unwrap_or(json!({}))))
}

fn image_summary(file: &File) -> Result<Value, String> {
    let pixels = Image::new(file.clone(), false)?.decode()?;
    Ok(json!({ "width": pixels.width(), "height": pixels.height() }))
}

fn sound_summary(file: &File, problems: &mut Problems) -> Result<Value, String> {
    let mut reader = SoundReader::new(file)?;
    let first = reader.next_frames().ok_or("holds no sound: it is empty, or cut short")?;
    let rate = reader.rate;
    let seconds = (first.len() + reader.count_frames()) as f64 / f64::from(rate);
    if reader.is_damaged {
        problems.file_warning(
            &file.name,
            "a part of it is damaged, or has another rate or codec, and is left out: save it again",
        );
    }
    Ok(json!({ "seconds": (seconds * 1000.0).round() / 1000.0, "rate": rate }))
}

/// Adds a warning for each image whose pixels cannot be read.
pub(crate) fn decode_images<'a>(images: impl IntoIterator<Item = &'a Image>, problems: &mut Problems) {
    let mut seen = BTreeSet::new();
    for image in images.into_iter().filter(|image| seen.insert(image.id)) {
        if let Err(why) = image.decode() {
            problems.file_warning(&image.file.name, why);
        }
    }
}

/// Adds a warning for each of a game's images and sounds that cannot be decoded.
pub fn decode_media(media: &Media, problems: &mut Problems) {
    decode_images(&media.images, problems);
    for file in media.sounds.values().chain(media.music.values()).filter_map(|choices| choices.first()) {
        if let Err(why) = sound_summary(file, problems) {
            problems.file_warning(&file.name, why);
        }
    }
}
