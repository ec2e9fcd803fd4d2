//! The program embeds its assets. For the page, art, sound and fonts go to the site instead, and leave their URLs behind.
//! `crates/content/src/remote.rs` reads those.

use super::preview;
use crate::folder;
use anyhow::Result;
use rayon::prelude::*;
use std::path::Path;

/// A desktop's program has these built in. A page tries them with the languages' fonts, in the order of their names.
const FALLBACK_FONTS: [(&str, &[u8]); 3] = [
    ("fonts/00-letters.otf", epaint_default_fonts::UBUNTU_LIGHT),
    ("fonts/zz-emoji.otf", epaint_default_fonts::NOTO_EMOJI_REGULAR),
    ("fonts/zz-icons.otf", epaint_default_fonts::EMOJI_ICON),
];

/// A file that the page downloads when it needs it.
pub struct MediaFile {
    pub url: String,
    pub bytes: Vec<u8>,
    /// The id of the game that it belongs to, or nothing if it is shared.
    pub game: String,
    /// Whether the game can do without it, as with a sheet that has a preview.
    pub is_extra: bool,
}

pub struct Media {
    pub files: Vec<MediaFile>,
}

impl Media {
    /// Writes each crate's assets to a folder in `embedded`, less the files that it returns.
    pub fn take_from_assets(root: &Path, embedded: &Path, preview_cache: &Path) -> Result<Self> {
        let mut crates = vec![("content".to_owned(), String::new(), root.join("crates/content"))];
        for game in root.join("games").read_dir()? {
            let game = game?;
            let id = game.file_name().display().to_string();
            crates.push((id.clone(), id, game.path()));
        }
        crates.sort();
        let mut files = Vec::new();
        for (name, game, path) in crates {
            let mut assets = folder::read(&path.join("assets"))?;
            if game.is_empty() {
                assets.extend(FALLBACK_FONTS.map(|(name, bytes)| (name.into(), bytes.into())));
            }
            let taken = assets.par_iter_mut().map(|(name, bytes)| take(&game, name, bytes, preview_cache));
            files.extend(taken.collect::<Result<Vec<_>>>()?.into_iter().flatten());
            folder::write(&embedded.join(format!("quintet-{name}")), &assets)?;
        }
        Ok(Self { files })
    }
}

/// If the page downloads an asset, puts a placeholder in its place and returns the files to download.
fn take(game: &str, name: &Path, bytes: &mut Vec<u8>, preview_cache: &Path) -> Result<Vec<MediaFile>> {
    let extension = name.extension().unwrap_or_default().to_string_lossy();
    let is_games_picture = extension == "png" && !game.is_empty();
    if !is_games_picture && extension != "ogg" && extension != "otf" {
        return Ok(Vec::new());
    }
    let file = |bytes: Vec<u8>, is_extra| {
        let url = format!("media/{:016x}.{extension}", xxhash_rust::xxh3::xxh3_64(&bytes));
        MediaFile { url, bytes, game: game.into(), is_extra }
    };
    let has_preview = is_games_picture && name != Path::new("card.png");
    let whole = file(std::mem::take(bytes), has_preview);
    if !has_preview {
        *bytes = format!("\0fetch:{}", whole.url).into();
        return Ok(vec![whole]);
    }
    let [width, height] = preview::size_of_png(&whole.bytes)?;
    let preview = file(preview::of_png(&whole.bytes, preview_cache)?, false);
    *bytes = format!("\0fetch:{} {} {width} {height}", whole.url, preview.url).into();
    Ok(vec![whole, preview])
}
