//! Turns `Knight.atlas`, the built-in one or a mod's, into the knight's sprites.

use crate::animator::{CLIPS, Motion, REQUIRED_CLIPS, resolve};
use quintet_content::atlas::{self, Atlas, read_beside};
use quintet_content::{Format, Image, Parts, Problems, Source};
use quintet_core::draw::Animation;
use quintet_core::{Rect, Sprite, vec2};
use std::collections::{BTreeMap, BTreeSet};

/// The atlas's name, among the files and among the rules.
pub const ATLAS: &str = "Knight.atlas";
/// The height at which the standing knight is drawn, including his plume.
const HEIGHT: f32 = 138.0;

/// An atlas, for `quintet check`.
pub const ATLAS_FORMAT: Format = Format {
    check: |source, request, problems| {
        let atlas = atlas::check(source, request, problems);
        warn_of_near_misses(&atlas, source, problems);
        serde_json::json!(atlas)
    },
    ..atlas::FORMAT
};

/// An enemy's rig, for `quintet check`.
pub const RIG_FORMAT: Format = Format {
    kind: "rig",
    playable: false,
    binary: None,
    // A map and a tileset may be JSON too, and score just above this.
    match_score: |source| {
        if source.text.trim_start().starts_with('{') && source.text.contains("\"parts\"") { usize::MAX - 2 } else { 0 }
    },
    check: |source, _, problems| {
        if let Err(error) = serde_json::from_str::<quintet_core::rig::Rig>(&source.text) {
            problems.error(source, error.line() as u32, error);
        }
        serde_json::json!({})
    },
};

/// A region's name without what packers leave on it: a folder, an extension, a frame number, case and separators.
fn normalized_name(name: &str) -> String {
    let file = name.rsplit(['/', '\\']).next().unwrap_or(name);
    let stem = file.split('.').next().unwrap_or(file);
    let letters: String = stem.chars().filter(|letter| letter.is_alphanumeric()).collect();
    letters.trim_end_matches(|letter: char| letter.is_ascii_digit()).to_lowercase()
}

/// Warns when an animation is missing but the atlas has one with nearly the same name.
fn warn_of_near_misses(atlas: &Atlas, source: &Source, problems: &mut Problems) {
    let wanted: BTreeSet<_> = CLIPS.iter().flat_map(|clip| [clip.name(false), clip.name(true)]).collect();
    let animations = atlas.animations();
    let others = animations.keys().rev().filter(|name| !wanted.contains(*name));
    let others: BTreeMap<_, _> = others.map(|name| (normalized_name(name), *name)).collect();
    for name in wanted.iter().filter(|name| !animations.contains_key(*name)) {
        if let Some(near) = others.get(&normalized_name(name)) {
            let advice = format!("name each frame exactly {name}, with its number as its index");
            problems.file_warning(
                &source.name,
                format_args!("there is no {name} animation, but there is {near}: {advice}"),
            );
        }
    }
}

/// Loads the mod's atlas, or else the built-in one. The frames also time his moves, so an atlas that cannot be drawn
/// is not used at all.
pub fn gather(parts: &mut Parts, problems: &mut Problems) {
    let files = parts.files.clone();
    if let Some(path) = files.in_mod(ATLAS)
        && let Some(source) = Source::read(&path, problems)
    {
        let is_loaded = load_atlas(&source, |name| read_beside(&path, name), parts, problems).is_some();
        // Its pages count as read even if it failed, so that they get no warning of their own.
        let pages = Atlas::parse(&source, &mut Problems::default()).pages;
        parts.paths.extend(pages.iter().filter_map(|page| files.in_mod(&page.file)));
        if is_loaded {
            return;
        }
        problems.file_warning(&source.name, "the built-in knight is used instead");
    }
    if let Some(source) = files.built_in(ATLAS).and_then(|file| Source::decode(&file, problems)) {
        load_atlas(
            &source,
            |name| files.get(name, &mut Problems::default()).ok_or("cannot be read".into()),
            parts,
            problems,
        );
    }
}

fn load_atlas(
    source: &Source,
    read: impl Fn(&str) -> Result<quintet_content::File, String>,
    parts: &mut Parts,
    problems: &mut Problems,
) -> Option<()> {
    let atlas = Atlas::parse(source, problems);
    warn_of_near_misses(&atlas, source, problems);
    let images = atlas.images(source, read, problems)?;
    let animations = atlas.animations();
    let has = |name: &str| animations.contains_key(name);
    let Some(idle) = resolve(Motion::Idle, false, has) else {
        problems.file_warning(&source.name, "there is no Idle animation to measure the knight by");
        return None;
    };
    let standing = animations[idle.name][0];
    let figure = opaque_span(standing.sprite(&images[standing.page]), &images[standing.page]);
    let [top, feet] = figure.map_err(|why| problems.file_warning(&images[standing.page].file.name, why)).ok()?;
    for (clip, faces_left) in CLIPS.iter().flat_map(|clip| [(clip, false), (clip, true)]) {
        let wanted = clip.name(faces_left);
        let found = resolve(clip.motion, faces_left, has)?;
        let name = found.name;
        if name != wanted && (clip.motion as usize) < REQUIRED_CLIPS {
            problems
                .file_warning(&source.name, format_args!("there is no {wanted} animation: {name} stands in for it"));
        }
        let scale = vec2(if found.is_mirrored { -1.0 } else { 1.0 }, 1.0) * HEIGHT / (feet - top);
        let place = |sprite: Sprite| Sprite {
            bounds: Rect {
                min: (sprite.bounds.min - vec2(0.0, feet)) * scale,
                max: (sprite.bounds.max - vec2(0.0, feet)) * scale,
            },
            ..sprite
        };
        let frames = animations[name].iter().map(|region| place(region.sprite(&images[region.page]))).collect();
        parts.sheet.custom.insert(wanted.into(), Animation { frames, ticks_per_frame: 0 });
    }
    parts.media.images.extend(images);
    parts.rules.insert(ATLAS.into(), source.clone());
    Some(())
}

/// The y of the top and of the bottom of what is painted in a frame.
fn opaque_span(sprite: Sprite, image: &Image) -> Result<[f32; 2], String> {
    let pixels = image.decode()?;
    let [left, top, right, bottom] = sprite.texels.map(u32::from);
    let is_opaque = |at: &(u32, u32)| {
        let [.., alpha] = pixels[*at].0;
        alpha > u8::MAX / 2
    };
    let painted = (top..bottom).flat_map(|y| (left..right).map(move |x| (x, y))).filter(is_opaque);
    // The packer may have turned the frame, so a row of the upright picture can be a column of the page.
    let rows = painted.map(|(x, y)| match sprite.turns {
        0 => y - top,
        1 => x - left,
        2 => bottom - 1 - y,
        _ => right - 1 - x,
    });
    let (first, last) = rows.clone().min().zip(rows.max()).ok_or("shows nothing in the first frame of Idle")?;
    Ok([first, last + 1].map(|row| sprite.bounds.min.y + row as f32))
}
