//! A level, mod or cart as a game of its own: a copy of the page that opens on it, for any static host to serve.

use super::{Shared, link};
use crate::package::{Entries, Package};
use anyhow::{Context, Result, ensure};
use quintet_content::disk;
use std::path::Path;

/// The page's list of its files. A line is a name, and after a space the id of a game if only that game needs it.
const CONTENTS: &str = "contents.txt";
const INDEX: &str = "index.html";
const GAME_FILE: &str = "game.quintet";
/// The parts of the page's index that a site has its own of.
const TITLE: &str = "<title>Quintet</title>";
const NO_GAME: &str = r#"<meta name="quintet-game" content="">"#;

/// The names of the page's files that a game needs.
fn needed_files(page: &Path, game: &str) -> Result<Vec<String>> {
    let contents = disk::read(&page.join(CONTENTS), quintet_content::MAX_TEXT_BYTES)
        .with_context(|| format!("{} does not hold this release's page", page.display()))?;
    let mut names = Vec::new();
    for line in str::from_utf8(&contents)?.lines() {
        let (name, owner) = line.split_once(' ').unwrap_or((line, game));
        if owner == game {
            names.push(name.into());
        }
    }
    Ok(names)
}

/// In a browser, starts to download the page's own files, and returns the progress from 0 to 1.
pub fn fetch(game: &str) -> f32 {
    if disk::fetch(CONTENTS) < 1.0 {
        return 0.0;
    }
    let names = needed_files(Path::new(""), game).unwrap_or_default();
    names.iter().map(|name| disk::fetch(name)).fold(1.0, f32::min)
}

/// The files of the site. `page` is the folder of Quintet's own page.
///
/// # Errors
/// If the page's files cannot be read, or the site is past a limit.
pub fn build(page: &Path, shared: &Shared) -> Result<Package> {
    let mut entries = Entries::new();
    for name in needed_files(page, &shared.game)? {
        let bytes = disk::read(&page.join(&name), crate::package::MAX_BYTES);
        entries.insert(name.clone(), bytes.with_context(|| format!("the page's {name} cannot be read"))?);
    }
    let index = String::from_utf8(entries.remove(INDEX).unwrap_or_default())?;
    ensure!(index.contains(NO_GAME), "a site is made from Quintet's own page, and not from another site");
    // A title has no letters that mean anything in HTML.
    let index = index.replace(TITLE, &format!("<title>{}</title>", shared.title()));
    let index = index.replace(NO_GAME, &format!(r#"<meta name="quintet-game" content="{GAME_FILE}">"#));
    entries.insert(INDEX.into(), index.into());
    entries.insert(GAME_FILE.into(), link::encode("", shared)?.into());
    entries.try_into()
}
