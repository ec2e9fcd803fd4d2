//! Text files, as users really save them.

use crate::{File, Problems};
use std::path::Path;

/// The largest text file.
pub const MOST_TEXT_BYTES: usize = 32 << 20;

/// A file's text, with every line ending in `\n`, and its name for messages.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Source {
    /// The name as the user knows it.
    pub name: String,
    /// The text.
    pub text: String,
}

impl Source {
    /// Text that is already in memory.
    pub fn new(name: impl Into<String>, text: &str) -> Self {
        Self { name: name.into(), text: text.replace("\r\n", "\n").replace('\r', "\n") }
    }

    /// Decodes UTF-8, or UTF-16 that has a byte-order mark.
    pub fn decode(file: &File, problems: &mut Problems) -> Option<Self> {
        let (text, ..) = encoding_rs::UTF_8.decode(file.bytes.as_ref());
        if text.contains('\0') {
            problems.file_error(&file.name, "this is not text; if it should be, save it as UTF-8");
            return None;
        }
        Some(Self::new(&file.name, &text))
    }

    /// Reads and decodes a file.
    pub fn read(path: &Path, problems: &mut Problems) -> Option<Self> {
        Self::decode(&File::open(path, MOST_TEXT_BYTES, problems)?, problems)
    }

    /// The text read as TOML. A mistake is reported at its line.
    pub fn toml<T: serde::de::DeserializeOwned>(&self, problems: &mut Problems) -> Option<T> {
        toml::from_str(&self.text).map_err(|error| crate::tuning::report(self, &error, problems)).ok()
    }

    /// A line, counted from 1.
    pub fn line(&self, number: u32) -> &str {
        self.text.lines().nth(number.saturating_sub(1) as usize).unwrap_or_default()
    }
}
