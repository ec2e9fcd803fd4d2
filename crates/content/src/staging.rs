//! The files that say how a game is shown and heard: `lighting.toml`, `cutscenes.toml`, `mix.toml` and `music.toml`.
//!
//! They are not rules, so a replay does not carry them. The shared file of a name comes first, then the game's, then a
//! mod's, and each needs only the tables that it adds or replaces. A file with a mistake is left out, with a warning.

use crate::{Files, Format, Problems, Severity, Source};
use quintet_core::cutscene::Cutscenes;
use quintet_core::draw::Lighting;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use std::collections::BTreeMap;

const LIGHTING: &str = "lighting.toml";
const CUTSCENES: &str = "cutscenes.toml";
const MIX: &str = "mix.toml";
const PIECES: &str = "music.toml";
/// The names of all four files.
pub(crate) const FILES: [&str; 4] = [LIGHTING, CUTSCENES, MIX, PIECES];

/// What one effect does besides being heard. It is a table of `mix.toml`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Mixing {
    /// What makes way for it.
    pub role: Role,
    /// How hard pads rumble with it, from 0 to 1.
    pub rumble: f32,
    /// How much louder it is played than its file, in decibels.
    pub gain_db: f32,
}

/// What an effect is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// An ordinary effect. It has the room's reverb.
    #[default]
    Effect,
    /// A short piece of music. The music is lowered while it plays.
    Stinger,
    /// It tells of a danger. All else is lowered while it plays.
    Warning,
}

/// What is known of a piece of music. It is a table of `music.toml`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Piece {
    /// Its name in the collection.
    pub title: String,
    /// The length of a bar. Layers come and go only between bars.
    pub bar_seconds: f64,
}

/// The built-in files of a name, and then the mod's.
fn read_layers<T: DeserializeOwned>(files: &Files, name: &str, problems: &mut Problems) -> Vec<T> {
    let mut mistakes = Problems::default();
    let sources = files.text_layers(name, &mut mistakes);
    let layers = sources.iter().filter_map(|source| source.toml(&mut mistakes)).collect();
    problems.merge(&mistakes, Severity::Warning);
    layers
}

fn read_tables<T: DeserializeOwned>(files: &Files, name: &str, problems: &mut Problems) -> BTreeMap<String, T> {
    read_layers::<BTreeMap<String, T>>(files, name, problems).into_iter().flatten().collect()
}

pub(crate) fn lighting(files: &Files, problems: &mut Problems) -> Lighting {
    let mut lighting = Lighting::default();
    for layer in read_layers::<Lighting>(files, LIGHTING, problems) {
        lighting.places.extend(layer.places);
        lighting.lights.extend(layer.lights);
    }
    lighting
}

pub(crate) fn cutscenes(files: &Files, problems: &mut Problems) -> Cutscenes {
    read_tables(files, CUTSCENES, problems)
}

pub(crate) fn mix(files: &Files, problems: &mut Problems) -> BTreeMap<String, Mixing> {
    read_tables(files, MIX, problems)
}

pub(crate) fn pieces(files: &Files, problems: &mut Problems) -> BTreeMap<String, Piece> {
    read_tables(files, PIECES, problems)
}

/// Counts the lines that set one of some keys. Each counts twice, because a tuning file has keys of the same names.
fn count_keys(source: &Source, keys: &[&str]) -> usize {
    let set_keys = source.text.lines().flat_map(|line| line.split(['{', ','])).filter_map(|part| part.split_once('='));
    set_keys.filter(|(key, _)| keys.contains(&key.trim())).count() * 2
}

fn count_tables<T: DeserializeOwned>(source: &Source, problems: &mut Problems) -> usize {
    source.toml::<BTreeMap<String, T>>(problems).map_or(0, |tables| tables.len())
}

/// The four files, for `quintet check`.
pub const FORMATS: [Format; 4] = [
    Format {
        kind: "lighting",
        playable: false,
        binary: None,
        match_score: |source| {
            let has_tables = ["[places.", "[lights."].iter().any(|header| source.text.contains(header));
            if has_tables { source.text.lines().count() * 2 } else { 0 }
        },
        check: |source, _, problems| {
            let lighting: Lighting = source.toml(problems).unwrap_or_default();
            json!({ "places": lighting.places.len(), "lights": lighting.lights.len() })
        },
    },
    Format {
        kind: "cutscenes",
        playable: false,
        binary: None,
        match_score: |source| {
            let keys = ["seconds", "letterbox", "camera", "zoom", "say", "speaker", "subtitle", "picture", "actors"];
            if source.text.contains("[[") { count_keys(source, &keys) } else { 0 }
        },
        check: |source, _, problems| json!({ "cutscenes": source.toml::<Cutscenes>(problems).unwrap_or_default().len() }),
    },
    Format {
        kind: "mix",
        playable: false,
        binary: None,
        match_score: |source| count_keys(source, &["role", "rumble", "gain_db"]),
        check: |source, _, problems| json!({ "sounds": count_tables::<Mixing>(source, problems) }),
    },
    Format {
        kind: "music",
        playable: false,
        binary: None,
        match_score: |source| count_keys(source, &["bar_seconds"]) * 2,
        check: |source, _, problems| json!({ "pieces": count_tables::<Piece>(source, problems) }),
    },
];
