//! A file in memory.

use crate::{Problems, disk};
use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

/// The size limit of an image, font or sound file.
pub const MAX_MEDIA_BYTES: usize = 256 << 20;

/// A file's contents, cheap to clone.
#[derive(Clone, Debug)]
pub struct Bytes(Arc<Cow<'static, [u8]>>);

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// A file in memory.
#[derive(Clone, Debug)]
pub struct File {
    /// The name as the user knows it.
    pub name: String,
    /// The contents.
    pub bytes: Bytes,
}

impl File {
    /// A file that is already in memory.
    pub fn new(name: impl Into<String>, bytes: Vec<u8>) -> Self {
        Self { name: name.into(), bytes: Bytes(Arc::new(bytes.into())) }
    }

    /// A file that is compiled into the program. Its bytes are not copied.
    pub(crate) fn embedded(name: String, bytes: &'static [u8]) -> Self {
        Self { name, bytes: Bytes(Arc::new(Cow::Borrowed(bytes))) }
    }

    /// Reads a file of at most `limit` bytes.
    ///
    /// # Errors
    /// Says why it cannot be read, or names the limit.
    pub fn read(path: &Path, limit: usize) -> Result<Self, String> {
        let bytes = disk::read(path, limit + 1).map_err(|error| format!("cannot be read: {error}"))?;
        if bytes.len() > limit {
            return Err(format!("is larger than the limit of {} MiB", limit >> 20));
        }
        Ok(Self::new(path.display().to_string(), bytes))
    }

    /// Reads a file of at most `limit` bytes, and adds a failure to `problems`.
    pub fn open(path: &Path, limit: usize, problems: &mut Problems) -> Option<Self> {
        Self::read(path, limit).map_err(|why| problems.file_error(&path.display().to_string(), why)).ok()
    }

    /// Whether it begins as a zip archive does.
    pub fn is_zip(&self) -> bool {
        self.bytes.as_ref().starts_with(b"PK\x03\x04")
    }

    /// A hash of the contents.
    pub fn hash(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(self.bytes.as_ref())
    }
}
