//! A mod's art, sound and words in memory, so that a host can send them to guests.

use crate::{File, Image};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The most pixels that all of the images may have together. A small file can hold a huge image.
const MAX_PIXELS: u64 = 64 << 20;

/// Files by their names among a game's, such as `sounds/shot.ogg`. A name is never used as a path.
/// Each name has a file from each mod that has one, in the mods' order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackedMedia(BTreeMap<String, Vec<Vec<u8>>>);

impl PackedMedia {
    /// Whether it has no file.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether its images are within the limit of 64 megapixels in all.
    pub fn is_within_limits(&self) -> bool {
        let images = self.0.keys().filter_map(|name| Image::new(self.get(name)?, true).ok());
        images.map(|image| u64::from(image.width()) * u64::from(image.height())).sum::<u64>() <= MAX_PIXELS
    }

    pub(crate) fn insert(&mut self, name: &str, file: &File) {
        self.0.entry(name.to_lowercase()).or_default().push(file.bytes.as_ref().into());
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.0.contains_key(&name.to_lowercase())
    }

    pub(crate) fn get(&self, name: &str) -> Option<File> {
        self.layers(name).next_back()
    }

    pub(crate) fn layers(&self, name: &str) -> impl DoubleEndedIterator<Item = File> {
        let layers = self.0.get(&name.to_lowercase()).into_iter().flatten();
        layers.map(move |bytes| File::new(format!("the host's {name}"), bytes.clone()))
    }

    /// The names of the files that are directly in a folder.
    pub(crate) fn names_in(&self, folder: &str) -> impl Iterator<Item = &str> {
        let names = self.0.keys().filter_map(move |name| name.strip_prefix(folder)?.strip_prefix('/'));
        names.filter(|name| !name.contains(['/', '\\']))
    }
}
