//! Lists a mod's files, and finds those that the game does not use, so that none is ignored in silence.

use crate::files::has_bytes;
use crate::media::{SOUND_EXTENSIONS, SOUND_FOLDERS};
use crate::{
    File, Files, Load, MAX_MEDIA_BYTES, Media, PackedMedia, Problems, disk, is_junk_file, nearest, sheet, staging,
    words,
};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// How the warning about an unused file begins.
pub const UNUSED: &str = "this file is not used";

/// The file that makes a folder a cart.
pub const CART_SCRIPT: &str = "main.rhai";

/// A file of a mod.
#[derive(Clone, Debug)]
pub struct ModFile {
    /// Where it is.
    pub path: PathBuf,
    /// Its name among the game's files, such as `sounds/shot.ogg`.
    pub name: String,
    /// The built-in file that it replaces, if there is one.
    pub replaces: Option<&'static str>,
}

/// Every file in the folder that was given for a mod.
///
/// # Errors
/// If the folder cannot be read, or holds too many files.
pub fn list(files: &Files, given: &Path) -> std::io::Result<Vec<ModFile>> {
    let files = files.with_mod(given);
    let built_in = files.built_in_names();
    let mut listed = Vec::new();
    for path in disk::list(given)? {
        let relative = path.strip_prefix(given).unwrap_or(&path);
        if relative.iter().any(is_junk_file) {
            continue;
        }
        let relative = files.mod_folder().and_then(|root| path.strip_prefix(root).ok()).unwrap_or(relative);
        let name = relative.to_string_lossy().replace('\\', "/");
        let replaces = built_in.iter().copied().find(|known| {
            known.eq_ignore_ascii_case(&name) || is_sound(&name) && stem(known).eq_ignore_ascii_case(stem(&name))
        });
        listed.push(ModFile { path, name, replaces });
    }
    Ok(listed)
}

/// The files of some mods that `media` was loaded from. Any other file in their folders is private, and is left out.
///
/// # Errors
/// Says which file cannot be read.
pub fn pack_media(files: &Files, mods: &[PathBuf], media: &Media) -> Result<PackedMedia, String> {
    let mut packed = PackedMedia::default();
    let mut listed = Vec::new();
    let mut indexes = Vec::from(staging::FILES.map(String::from));
    for folder in mods {
        listed.extend(list(files, folder).map_err(|error| error.to_string())?);
        let with_mod = files.with_mod(folder);
        indexes.extend(sheet::list(&with_mod).into_iter().map(|names| names.index));
        indexes.extend(words::file_names(&with_mod));
    }
    for file in listed {
        let path = file.path.display().to_string();
        let is_index = indexes.iter().any(|name| name.eq_ignore_ascii_case(&file.name));
        let is_used = is_index || media.files().any(|used| used.name == path);
        let is_changed = file.replaces.is_none_or(|name| !files.is_copy(&file.path, name));
        if is_used && is_changed {
            let read = File::read(&file.path, MAX_MEDIA_BYTES).map_err(|why| format!("{path} {why}"))?;
            packed.insert(&file.name, &read);
        }
    }
    Ok(packed)
}

fn is_sound(name: &str) -> bool {
    name.split_once('/').is_some_and(|(folder, _)| SOUND_FOLDERS.iter().any(|known| known.eq_ignore_ascii_case(folder)))
}

/// A name without its extensions. The number of a layer of music, as in `boss.2.ogg`, is not one of those.
fn stem(name: &str) -> &str {
    let is_extension = |&(dot, _): &(usize, &str)| !name[dot + 1..].starts_with(|next: char| next.is_ascii_digit());
    name.match_indices('.').find(is_extension).map_or(name, |(dot, _)| &name[..dot])
}

fn without_folder(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}

/// A name that is the same for every path to a file.
fn canonical_name(path: &Path) -> String {
    path.canonicalize().unwrap_or(path.into()).display().to_string()
}

/// Adds a warning for each of one mod's files that is not among those `used`, and has no problem of its own.
pub(crate) fn warn_of_unused<G: Load>(files: &Files, given: &Path, used: &BTreeSet<String>, problems: &mut Problems) {
    let folder_name = given.display().to_string();
    let listed = match list(files, given) {
        Ok(listed) if listed.is_empty() => return problems.file_warning(&folder_name, "this mod has no files"),
        Ok(listed) => listed,
        Err(error) => return problems.file_warning(&folder_name, format_args!("the mod cannot be listed: {error}")),
    };
    let reported = problems.list().iter().map(|problem| &problem.file);
    let known_names: BTreeSet<_> =
        used.iter().chain(reported).flat_map(|name| [name.clone(), canonical_name(name.as_ref())]).collect();
    let built_in = files.built_in_names();
    let tools = G::tools();
    let was_read = |file: &ModFile| {
        known_names.contains(&file.path.display().to_string()) || known_names.contains(&canonical_name(&file.path))
    };
    for file in &listed {
        // A game asks for its sounds by name, so one under a new name is read and never heard, unless by a cart.
        let is_heard = G::PLAYS_CARTS || !is_sound(&file.name) || file.replaces.is_some();
        let tool = tools.iter().find(|(name, _)| name.eq_ignore_ascii_case(&file.name));
        // Nothing is lost by not reading a file that is still as `quintet new` wrote it.
        let is_unchanged = || {
            file.replaces.is_some_and(|name| files.is_copy(&file.path, name))
                || tool.is_some_and(|(_, bytes)| has_bytes(&file.path, bytes))
        };
        if (was_read(file) && is_heard) || is_unchanged() {
            continue;
        }
        let reason = std::fmt::from_fn(|f| {
            let title = G::INFO.title;
            let has_same_stem =
                |other: &&ModFile| other.path != file.path && stem(&other.name).eq_ignore_ascii_case(stem(&file.name));
            let used_instead = if is_heard && file.name.contains('/') {
                listed.iter().filter(has_same_stem).find(|other| was_read(other))
            } else {
                None
            };
            let later_copy = files.in_mod(&file.name).filter(|path| !path.starts_with(given));
            match (used_instead, intended_name(&file.name, &built_in)) {
                _ if later_copy.is_some() => write!(f, ": a later mod has one of the same name"),
                _ if tool.is_some() => write!(f, ": play it by its own name, or move it into the mod's maps"),
                (Some(used_instead), _) => write!(f, ": {} is used in its place", used_instead.name),
                (_, Some(known)) if known.eq_ignore_ascii_case(&file.name) => {
                    write!(f, ": {title} does not read it from a mod")
                }
                (_, Some(known)) => write!(f, "; did you mean {known}?"),
                _ if file.name.ends_with(".tmx") || file.name.ends_with(".tmj") => {
                    write!(f, ": no map names it as its next")
                }
                _ => write!(f, ": {title} has no file of such a name"),
            }
        });
        problems.file_warning(&file.path.display().to_string(), format_args!("{UNUSED}{reason}"));
    }
}

/// The name that a file was probably meant to have.
fn intended_name(name: &str, built_in: &BTreeSet<&'static str>) -> Option<String> {
    let own_stem = stem(without_folder(name));
    let extension = Path::new(name).extension();
    let has_same_folder = |known: &str| Path::new(known).parent() == Path::new(name).parent();
    let has_same_extension = |known: &str| Path::new(known).extension() == extension;
    // The right name, with the wrong folder or the wrong extension.
    let same_stem = built_in.iter().copied().filter(|known| stem(without_folder(known)).eq_ignore_ascii_case(own_stem));
    let is_sound_file = SOUND_EXTENSIONS.iter().any(|end| name.to_lowercase().ends_with(end));
    let same_stem = same_stem
        .filter(|known| has_same_folder(known) || has_same_extension(known) || is_sound_file && is_sound(known));
    if let Some(known) = nearest(name, same_stem, usize::MAX) {
        return Some(known.into());
    }
    // A misspelt name.
    if let Some(meant) = nearest(stem(name), built_in.iter().map(|known| stem(known)), own_stem.len().div_ceil(3)) {
        return nearest(name, built_in.iter().copied().filter(|known| stem(known) == meant), usize::MAX)
            .map(Into::into);
    }
    // A new level in the wrong folder.
    let is_level = |known: &str| known.contains('/') && !is_sound(known) && !known.ends_with(".png");
    let (folder, _) = built_in.iter().find(|known| is_level(known) && has_same_extension(known))?.split_once('/')?;
    let meant = format!("{folder}/{}", without_folder(name));
    if meant == name { None } else { Some(meant) }
}
