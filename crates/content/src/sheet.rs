//! A game's baked sprites: `sprites.png`, and `sprites.toml`, which says where on it each frame lies. Further sheets
//! are such pairs in the folder `sheets`.

use crate::{File, Files, Format, Image, MAX_MEDIA_BYTES, Problems, Source, find};
use quintet_core::draw::Animation;
use quintet_core::{Rect, Sheet, Sprite};
use serde::Deserialize;
use std::collections::BTreeMap;

const IMAGE: &str = "sprites.png";
const INDEX: &str = "sprites.toml";

/// A `sprites.toml`, for `quintet check`.
pub const FORMAT: Format = Format {
    kind: "sprites",
    playable: false,
    binary: None,
    // Each line scores three, since a sprite's name may also be a tuning key or a level's keyword.
    match_score: |source| source.text.lines().filter(|line| line.replace(' ', "").contains("frames=[")).count() * 3,
    check: |source, request, problems| {
        let index: Index = source.toml(problems).unwrap_or_default();
        let beside = request.file.as_ref().and_then(|file| find(file.parent()?, IMAGE));
        let image = beside.and_then(|path| Image::new(File::read(&path, MAX_MEDIA_BYTES).ok()?, true).ok());
        if let Some(why) = image.and_then(|image| size_mismatch(&image, &index)) {
            problems.file_warning(&source.name, why);
        }
        serde_json::json!({ "sprites": index.len() })
    },
};

type Index = BTreeMap<String, Entry>;

#[derive(Deserialize)]
struct Entry {
    scale: f32,
    /// Each frame's x, y, width and height on the image, and the x and y of its pivot.
    frames: Vec<(u16, u16, u16, u16, f32, f32)>,
}

/// Returns a message if some frames lie outside the image.
fn size_mismatch(image: &Image, index: &Index) -> Option<String> {
    let mut right = 0;
    let mut bottom = 0;
    for &(x, y, width, height, ..) in index.values().flat_map(|entry| &entry.frames) {
        right = right.max(u32::from(x) + u32::from(width));
        bottom = bottom.max(u32::from(y) + u32::from(height));
    }
    let [width, height] = image.size;
    (right > width || bottom > height)
        .then(|| format!("{IMAGE} is {width}x{height}, smaller than the {right}x{bottom} that {INDEX} needs"))
}

/// The names of one sheet's two files.
pub(crate) struct SheetFiles {
    pub image: String,
    pub index: String,
}

/// The first sheet, and then the further ones.
pub(crate) fn list(files: &Files) -> Vec<SheetFiles> {
    let mut sheets = vec![SheetFiles { image: IMAGE.into(), index: INDEX.into() }];
    for index in files.list("sheets", ".toml") {
        sheets.push(SheetFiles { image: format!("{}.png", index.trim_end_matches(".toml")), index });
    }
    sheets
}

fn built_in(files: &Files, names: &SheetFiles) -> Option<(Image, Index)> {
    let ignored = &mut Problems::default();
    let image = Image::new(files.built_in(&names.image)?, true).ok()?;
    Some((image, Source::decode(&files.built_in(&names.index)?, ignored)?.toml(ignored)?))
}

/// Adds a sheet's sprites, and returns its image. If a mod's image is too small for its frames, the built-in sheet is used.
pub(crate) fn load(files: &Files, names: &SheetFiles, sheet: &mut Sheet, problems: &mut Problems) -> Option<Image> {
    let file = files.get(&names.image, problems)?;
    let mut image = Image::new(file.clone(), true).map_err(|why| problems.file_error(&file.name, why)).ok()?;
    let source = files.text(&names.index, problems)?;
    let mut index: Index = source.toml(problems)?;
    let has_own_index = files.is_modded(&names.index);
    if (has_own_index || files.is_modded(&names.image))
        && let Some((built_in_image, built_in_index)) = built_in(files, names)
    {
        let missing: Vec<_> = built_in_index.keys().filter(|name| !index.contains_key(*name)).cloned().collect();
        if let Some(why) = size_mismatch(&image, &index) {
            let modded_file = if files.is_modded(&names.image) { &file.name } else { &source.name };
            problems.file_warning(modded_file, format_args!("{why}, so the built-in sprites are used"));
            image = built_in_image;
            index = built_in_index;
        } else if !missing.is_empty() {
            let hint = crate::suggestion(
                &missing[0],
                index.keys().filter(|name| !built_in_index.contains_key(*name)).map(String::as_str),
            );
            problems
                .file_warning(&source.name, format_args!("these sprites are missing: {}{hint}", missing.join(", ")));
        } else if !has_own_index && image.size != built_in_image.size {
            let [width, height] = built_in_image.size;
            let index = &names.index;
            let why = format!("the frames of the built-in {index} are for an image of {width}x{height}");
            problems.file_warning(&file.name, format_args!("{why}: keep that size, or give the mod its own {index}"));
        }
    }
    for (name, Entry { scale, frames }) in index {
        let frames = frames.into_iter().map(|(x, y, width, height, pivot_x, pivot_y)| Sprite {
            image: image.id,
            texels: [x, y, x.saturating_add(width), y.saturating_add(height)],
            bounds: Rect::new(-pivot_x / scale, -pivot_y / scale, f32::from(width) / scale, f32::from(height) / scale),
            turns: 0,
        });
        sheet.sprites.insert(name, Animation { frames: frames.collect(), ticks_per_frame: 0 });
    }
    Some(image)
}
