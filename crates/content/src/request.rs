//! What a player asks to have loaded.

use crate::PackedMedia;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::sync::Arc;

/// What a player asks to have loaded. The default is the game as it ships.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Request {
    /// A level or map to play.
    #[serde(with = "any_path")]
    pub file: Option<PathBuf>,
    /// Folders whose files replace the built-in ones of the same name. Later ones win.
    #[serde(with = "any_paths", alias = "mod_folder", skip_serializing_if = "Vec::is_empty")]
    pub mods: Vec<PathBuf>,
    /// An assets file.
    #[serde(with = "any_path")]
    pub assets: Option<PathBuf>,
    /// Tuning values to override, each as `KEY=VALUE`.
    pub set: Vec<String>,
    /// The date of the daily challenge, if `set` holds its twists.
    pub daily: Option<String>,
    /// The art and sound of a host's mod. They last only as long as the online game, and are never stored.
    #[serde(skip)]
    pub packed: Option<Arc<PackedMedia>>,
}

impl Request {
    /// Whether it asks for the game as it ships.
    pub fn is_built_in(&self) -> bool {
        *self == Self::default()
    }

    /// Asks for a game with one mod.
    pub fn of_mod(folder: impl Into<PathBuf>) -> Self {
        Self { mods: vec![folder.into()], ..Self::default() }
    }

    /// Asks for one level.
    pub fn of_level(file: impl Into<PathBuf>) -> Self {
        Self { file: Some(file.into()), ..Self::default() }
    }

    /// Whether it asks for the whole game, with nothing changed but by mods. Such a game has scores and saves.
    pub fn is_scored(&self) -> bool {
        Self { mods: Vec::new(), ..self.clone() }.is_built_in()
    }

    /// The file that it names, if it asks for nothing else.
    pub fn lone_level(&self) -> Option<&PathBuf> {
        self.file.as_ref().filter(|file| *self == Self::of_level(*file))
    }

    /// The name of each of its mods, which is that of the mod's folder.
    pub fn mod_names(&self) -> Vec<String> {
        self.mods.iter().map(|folder| folder.file_name().unwrap_or_default().display().to_string()).collect()
    }

    /// The name that a game's scores and saves are stored under. Each set of mods has its own, as in `knight+bats`.
    pub fn stored_name(&self, game: &str) -> String {
        let mut names = self.mod_names();
        names.insert(0, game.into());
        names.join("+")
    }

    /// The files and folders that it names, the most specific first.
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.file.iter().chain(self.mods.iter().rev()).chain(&self.assets)
    }

    /// Applies `change` to each path.
    pub fn map_paths(self, change: impl Fn(PathBuf) -> PathBuf) -> Self {
        Self {
            file: self.file.map(&change),
            mods: self.mods.into_iter().map(&change).collect(),
            assets: self.assets.map(&change),
            ..self
        }
    }

    /// Makes each path absolute.
    pub fn absolute(self) -> Self {
        self.map_paths(|path| std::path::absolute(&path).unwrap_or(path))
    }
}

/// Stores a list of paths, each as [`any_path`] does. It also reads a single path, which stored data of format 1 has.
mod any_paths {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use std::path::PathBuf;

    #[derive(Serialize, Deserialize)]
    #[serde(transparent)]
    struct AnyPath(#[serde(with = "super::any_path")] Option<PathBuf>);

    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Stored {
        List(Vec<AnyPath>),
        Single(AnyPath),
    }

    pub fn serialize<S: Serializer>(paths: &[PathBuf], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(paths.iter().map(|path| AnyPath(Some(path.clone()))))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<PathBuf>, D::Error> {
        let paths = match Stored::deserialize(deserializer)? {
            Stored::List(paths) => paths,
            Stored::Single(path) => vec![path],
        };
        Ok(paths.into_iter().filter_map(|path| path.0).collect())
    }
}

/// Stores a path as text, or if it is not Unicode, as the system's raw bytes or code units.
mod any_path {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use std::path::PathBuf;

    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Stored {
        Text(String),
        #[cfg(not(target_family = "wasm"))]
        Native(std::ffi::OsString),
        /// A raw path from another kind of system. It names no file here.
        Foreign(#[expect(dead_code, reason = "only its shape matters")] toml::Table),
    }

    pub fn serialize<S: Serializer>(path: &Option<PathBuf>, serializer: S) -> Result<S::Ok, S::Error> {
        match path {
            #[cfg(not(target_family = "wasm"))]
            Some(path) if path.to_str().is_none() => path.as_os_str().serialize(serializer),
            _ => path.serialize(serializer),
        }
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<PathBuf>, D::Error> {
        Ok(Some(match Stored::deserialize(deserializer)? {
            Stored::Text(text) => text.into(),
            #[cfg(not(target_family = "wasm"))]
            Stored::Native(name) => name.into(),
            Stored::Foreign(_) => char::REPLACEMENT_CHARACTER.to_string().into(),
        }))
    }
}
