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
    /// A folder whose files replace the built-in ones of the same name.
    #[serde(with = "any_path")]
    pub mod_folder: Option<PathBuf>,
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

    /// The files and folders that it names, the most specific first.
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.file, &self.mod_folder, &self.assets].into_iter().flatten()
    }

    /// Applies `change` to each path.
    pub fn map_paths(self, change: impl Fn(PathBuf) -> PathBuf) -> Self {
        Self {
            file: self.file.map(&change),
            mod_folder: self.mod_folder.map(&change),
            assets: self.assets.map(&change),
            ..self
        }
    }

    /// Makes each path absolute.
    pub fn absolute(self) -> Self {
        self.map_paths(|path| std::path::absolute(&path).unwrap_or(path))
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
