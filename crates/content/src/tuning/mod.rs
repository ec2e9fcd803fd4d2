//! `tuning.toml`: every number that tunes a game.
//!
//! The built-in file is its own schema. It gives each key's type, and the comment on a number's line
//! ends with its range, as in `speed = 470.0 # px/s (1 to 5000)`. A user's file needs only the keys that it changes.
//!
//! A table that has a row called `default` is a [`Roster`]. A mod adds a row to it by naming one to start from:
//!
//! ```toml
//! [enemies.bat]
//! like = "runner"
//! health = 9
//! ```

mod entries;
mod roster;
mod schema;
mod values;

pub use roster::{Roster, RowId};

use crate::{Files, Format, Load, Problems, Rules, Severity, Source, suggestion};
use entries::{Entries, Entry, entries, entries_in_order};
use quintet_core::Sheet;
use schema::{Allowed, DEFAULT_ROW, LIKE, Schema};
use serde::de::DeserializeOwned;
use toml::Value;
use values::Values;

/// The file's name.
pub const FILE: &str = "tuning.toml";

/// The tuning in force: the built-in values, then each mod's, then those given as `KEY=VALUE`.
pub(crate) fn gather(files: &Files, set: &[String], problems: &mut Problems) -> Source {
    let schema = Schema::of(files);
    let mut values = Values::built_in(&schema);
    for path in files.in_mods(FILE) {
        if let Some(modded) = Source::read(&path, problems) {
            values.add(&modded, problems);
        }
    }
    for pair in set {
        values.add(&Source::new("--set", &quote_word(pair)), problems);
    }
    Source::new(FILE, &values.to_text())
}

/// A shell removes the quotes from `KEY="word"`, so this puts them back.
fn quote_word(pair: &str) -> String {
    let is_word =
        |text: &str| text.chars().all(|letter| letter.is_ascii_alphabetic() || letter == '-' || letter == '_');
    match pair.split_once('=') {
        Some((key, value)) if is_word(value) && pair.parse::<toml::Table>().is_err() => format!("{key}='{value}'"),
        _ => pair.into(),
    }
}

/// The tuning among some rules, as the game's own type.
pub fn parse<G: Load, T: DeserializeOwned>(rules: &Rules, problems: &mut Problems) -> Option<T> {
    let empty = Source::new(FILE, "");
    let source = rules.get(FILE).unwrap_or(&empty);
    let schema = Schema::of(&Files::new(G::FILES, &[]));
    let mut values = Values::empty(&schema);
    let mut own_problems = Problems::default();
    values.add(source, &mut own_problems);
    if own_problems.has_errors() {
        // If gathering found errors, these only repeat them.
        if !problems.has_errors() {
            problems.merge(&own_problems, Severity::Error);
        }
        return None;
    }
    values.resolve().try_into().map_err(|error| problems.file_error(&source.name, error.message())).ok()
}

/// The tuning of a game's files, with a mod's if they have one, for checking a level that names its rows.
/// If the mod's tuning has errors, this is the built-in tuning.
///
/// # Panics
/// If the built-in tuning does not fit the type.
pub fn of_files<G: Load, T: DeserializeOwned>(files: &Files) -> T {
    let read = |files: &Files| {
        let problems = &mut Problems::default();
        let rules = Rules::from([(FILE.into(), gather(files, &[], problems))]);
        parse::<G, T>(&rules, problems)
    };
    read(files).or_else(|| read(&Files::new(G::FILES, &[]))).expect("the built-in tuning is valid")
}

/// For a game's `migrate` module: gives older rules the tuning keys that a later release added.
///
/// `added` is TOML with the values under which the older rules play as they did. A key that the rules have is left alone.
pub fn add_keys(rules: &mut Rules, added: &str) {
    let Some(source) = rules.get_mut(FILE) else { return };
    let added = entries_in_order(&Source::new(FILE, added), &mut Problems::default());
    let present = entries(source, &mut Problems::default());
    let missing = added.iter().filter(|(key, _)| is_newer_than(&present, key));
    // Dotted keys can go before any table, so this works whether or not the text has table headers.
    let lines: String = missing.map(|(key, entry)| format!("{key} = {}\n", entry.value)).collect();
    source.text.insert_str(0, &lines);
}

/// Whether some tuning was written before a key existed. A row may lack a key only because it inherits it.
fn is_newer_than(tuning: &Entries, key: &str) -> bool {
    if tuning.contains_key(key) {
        return false;
    }
    let [roster, _, field] = key.split('.').collect::<Vec<_>>()[..] else { return true };
    let default_row = format!("{roster}.{DEFAULT_ROW}.");
    if field == LIKE {
        !tuning.keys().any(|other| other.starts_with(&default_row))
    } else {
        !tuning.contains_key(&(default_row + field))
    }
}

/// Warns of each `sprite` key that names no sprite. A name may also be how the names of a figure's sprites begin.
pub(crate) fn warn_of_missing_sprites(source: &Source, sheet: &Sheet, problems: &mut Problems) {
    let sprites = sheet.sprites.keys().map(String::as_str);
    for (key, entry) in entries(source, &mut Problems::default()) {
        let Some(name) = entry.value.as_str() else { continue };
        let is_match =
            |sprite: &str| sprite.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'));
        if key.ends_with("sprite") && !name.is_empty() && !sprites.clone().any(is_match) {
            let hint = suggestion(name, sprites.clone());
            problems.file_warning(&source.name, format_args!("{key} needs the file sprites/{name}.png{hint}"));
        }
    }
}

/// A game's tuning file, for `quintet check`.
pub const fn format<G: Load>() -> Format {
    Format {
        kind: "tuning",
        playable: false,
        binary: None,
        match_score: |source| {
            let schema = Schema::of(&Files::new(G::FILES, &[]));
            let words: Vec<&str> = schema.keys.keys().flat_map(|key| key.split('.')).collect();
            let heads = source.text.lines().filter_map(|line| Some(line.split_once(['=', ']'])?.0));
            let parts = heads.flat_map(|head| head.split('.')).map(|part| part.trim().trim_start_matches('['));
            parts.filter(|part| words.contains(part)).count()
        },
        check: |source, _, problems| {
            let schema = Schema::of(&Files::new(G::FILES, &[]));
            let count = Values::built_in(&schema).add(source, problems);
            serde_json::json!({ "game": G::INFO.id, "values": count })
        },
    }
}

/// One value of a tuning, with all that a slider for it needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    /// Its dotted key.
    pub key: String,
    /// The current value.
    pub value: Value,
    /// The built-in value, which also gives the type.
    pub default: Value,
    /// The minimum and maximum of the value, or of each number in a list.
    pub range: Option<(f64, f64)>,
    /// Its comment.
    pub about: String,
}

/// The numbers and flags in the text of a game's tuning, in the order of its built-in file.
pub fn settings(files: &Files, text: &str) -> Vec<Setting> {
    let schema = Schema::of(files);
    let mut values = entries_in_order(&Source::new(FILE, text), &mut Problems::default());
    values.sort_by_key(|(name, _)| schema.keys.get(name).map_or(u32::MAX, |key| key.line));
    let mut settings = Vec::new();
    for (name, Entry { value, .. }) in values {
        let Some(key) = schema.key(&name) else { continue };
        let range = match key.allowed {
            Allowed::Range(low, high) => Some((low, high)),
            Allowed::Anything if key.default.is_str() => continue,
            Allowed::Anything => None,
            Allowed::Words(_) => continue,
        };
        settings.push(Setting { key: name, value, default: key.default.clone(), range, about: key.about.clone() });
    }
    settings
}

/// The text of a tuning file with some values set, each given as `KEY=VALUE`. All else stays, comments too.
///
/// # Errors
/// If the text or a value is not TOML.
pub fn rewrite(text: &str, set: &[String]) -> Result<String, String> {
    let mut document: toml_edit::DocumentMut =
        text.parse().map_err(|error: toml_edit::TomlError| error.message().to_owned())?;
    for (key, Entry { value, .. }) in
        set.iter().flat_map(|pair| entries(&Source::new(FILE, pair), &mut Problems::default()))
    {
        let mut item = document.as_item_mut();
        for part in key.split('.') {
            let table = item.or_insert(toml_edit::table()).as_table_like_mut();
            item = table.ok_or(format!("{key} has no table to go in"))?.entry(part).or_insert(toml_edit::Item::None);
        }
        let mut value: toml_edit::Value = value.to_string().parse().map_err(|_| format!("{key} cannot be written"))?;
        *value.decor_mut() = item.as_value().map(|old| old.decor().clone()).unwrap_or_default();
        *item = value.into();
    }
    Ok(document.to_string())
}

/// The numbers in a game's built-in tuning whose comments give no range. There should be none.
pub fn keys_without_range<G: Load>() -> Vec<String> {
    let keys = Schema::of(&Files::new(G::FILES, &[])).keys.into_iter();
    keys.filter(|(_, key)| key.allowed == Allowed::Anything && !key.default.is_bool() && !key.default.is_str())
        .map(|(name, _)| name)
        .collect()
}

/// Declares the structs that mirror a `tuning.toml`. The file documents each field, so they do not.
///
/// ```
/// quintet_content::tables! {
///     Tuning { ship: Ship }
///     Ship { speed: f32, lives: u32 }
/// }
/// ```
#[macro_export]
macro_rules! tables {
    ($($name:ident { $($(#[$meta:meta])* $field:ident: $kind:ty),* $(,)? })*) => {$(
        /// A table of `tuning.toml`, which says what each value means.
        #[derive(Clone, Debug, serde::Deserialize)]
        #[allow(missing_docs, reason = "tuning.toml documents the fields")]
        pub struct $name { $($(#[$meta])* pub $field: $kind),* }
    )*};
}

#[test]
fn rules_of_any_age_get_only_the_keys_that_came_after_them() {
    let added =
        "[foes.default]\nflies = false\nradius = 9\n[foes.bat]\nlike = 'default'\nflies = true\n[game]\nlives = 3";
    let keys_added_to = |text: &str| {
        let mut rules = Rules::from([(FILE.into(), Source::new(FILE, text))]);
        add_keys(&mut rules, added);
        let lines = rules[FILE].text.strip_suffix(text).unwrap().lines();
        lines.map(|line| line.split(' ').next().unwrap()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        keys_added_to("foes.bat.health = 1"),
        "foes.default.flies foes.default.radius foes.bat.like foes.bat.flies game.lives"
    );
    assert_eq!(keys_added_to("foes.default.flies = false\ngame.lives = 5"), "foes.default.radius");
}
