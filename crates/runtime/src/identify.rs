//! Tells what a file or a folder is by what it holds, whatever it is named.

use crate::Cartridge;
use crate::store::Settings;
use quintet_content::{
    File, Format, MAX_TEXT_BYTES, Problems, Request, Source, collection, mods, sheet, staging, words,
};
use std::cmp::Reverse;
use std::path::Path;

/// The kind of a tuning file.
const TUNING: &str = "tuning";

/// A file whose kind is known.
pub struct Identified {
    /// The game's index among the cartridges, unless the kind belongs to no one game.
    pub game: Option<usize>,
    /// Its kind.
    pub format: Format,
    /// Its text.
    pub source: Source,
}

/// The game and the format that a file is most like.
pub fn identify<'a>(
    cartridges: impl IntoIterator<Item = &'a Cartridge>,
    file: &File,
    problems: &mut Problems,
) -> Option<Identified> {
    if file.bytes.as_ref().len() > MAX_TEXT_BYTES {
        problems.file_error(&file.name, "is larger than the limit of 32 MiB");
        return None;
    }
    let mut formats = Vec::new();
    for (game, cartridge) in cartridges.into_iter().enumerate() {
        formats.extend(cartridge.formats.iter().map(|format| (Some(game), *format)));
    }
    formats.extend([(None, sheet::FORMAT), (None, Settings::CHECK), (None, words::FORMAT)]);
    formats.extend(staging::FORMATS.into_iter().chain([collection::FORMAT]).map(|format| (None, format)));
    if let Some(&(game, format)) = formats.iter().find(|(_, format)| format.is_binary(file)) {
        return Some(Identified { game, format, source: format.text(file, problems)? });
    }
    let source = Source::decode(file, problems)?;
    if source.text.trim().is_empty() {
        problems.file_error(&file.name, "this file is empty");
        return None;
    }
    let rated = formats.into_iter().map(|(game, format)| ((format.match_score)(&source), game, format));
    // `max_by_key` would give a tie to the last format, and it must go to the first.
    let Some((1.., game, format)) = rated.min_by_key(|(match_score, ..)| Reverse(*match_score)) else {
        let kinds = "a level, map, atlas, assets file, tuning file or input script";
        problems.file_error(&file.name, format_args!("expected {kinds}, but no line belongs to any of them"));
        return None;
    };
    Some(Identified { game, format, source })
}

/// Whether a file is a zip that is not a game's own kind of file, as a workbook is.
pub fn is_mod_zip<'a>(cartridges: impl IntoIterator<Item = &'a Cartridge>, file: &File) -> bool {
    let is_named_zip = file.name.to_lowercase().ends_with(".zip");
    let mut formats = cartridges.into_iter().flat_map(|cartridge| &cartridge.formats);
    file.is_zip() && (is_named_zip || !formats.any(|format| format.is_binary(file)))
}

/// The game that a text file of a mod is for. Several games' tuning has the same keys, so that goes to one that accepts it.
fn game_of_text(cartridges: &[&Cartridge], file: &File) -> Option<usize> {
    let found = identify(cartridges.iter().copied(), file, &mut Problems::default())?;
    if found.format.kind != TUNING {
        return found.game;
    }
    let accepts = |game: &usize| {
        let mut problems = Problems::default();
        for format in cartridges[*game].formats.iter().filter(|format| format.kind == TUNING) {
            (format.check)(&found.source, &Request::default(), &mut problems);
        }
        problems.list().is_empty()
    };
    found.game.into_iter().chain(0..cartridges.len()).find(accepts).or(found.game)
}

/// The indices of the games that a folder is most like a mod of. There are several if it has only
/// files that they all have, and none if it has no file of any.
pub fn games_of_mod(cartridges: &[&Cartridge], folder: &Path) -> Vec<usize> {
    /// This many of a mod's files are enough to tell its game.
    const MAX_READ: usize = 50;
    /// A file in a game's own format counts for more than one that only has the name of a built-in file.
    const POINTS_FOR_FORMAT: usize = 2;
    // A cart's sounds and sprites may have the names of any game's, so its script alone decides.
    let has_script =
        |cartridge: &&Cartridge| cartridge.plays_carts && cartridge.files.with_mod(folder).is_modded(mods::CART_SCRIPT);
    if let Some(game) = cartridges.iter().position(has_script) {
        return vec![game];
    }
    let mut points = vec![0; cartridges.len()];
    // Each game lists the same files, so the last list will do for reading them below.
    let mut listed = Vec::new();
    for (game, cartridge) in cartridges.iter().enumerate() {
        listed = mods::list(&cartridge.files, folder).unwrap_or_default();
        if !cartridge.plays_carts {
            points[game] += listed.iter().filter(|file| file.replaces.is_some()).count();
        }
    }
    let is_media = |name: &str| [".png", ".ogg", ".wav", ".mp3"].iter().any(|end| name.to_lowercase().ends_with(end));
    for path in listed.iter().filter(|file| !is_media(&file.name)).take(MAX_READ).map(|file| &file.path) {
        let file = File::read(path, MAX_TEXT_BYTES).ok();
        let game = file.and_then(|file| {
            // A workbook tells its game even if it cannot be read.
            let by_binary_format =
                cartridges.iter().position(|cartridge| cartridge.formats.iter().any(|format| format.is_binary(&file)));
            by_binary_format.or_else(|| game_of_text(cartridges, &file))
        });
        if let Some(game) = game {
            points[game] += POINTS_FOR_FORMAT;
        }
    }
    let most_points = points.iter().copied().max().unwrap_or(0).max(1);
    (0..cartridges.len()).filter(|game| points[*game] == most_points).collect()
}
