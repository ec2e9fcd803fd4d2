//! A file in memory.

use crate::remote::Remote;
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
    pub(crate) fn embedded(name: &str, bytes: &'static [u8]) -> Self {
        Self { name: format!("built-in {name}"), bytes: Bytes(Arc::new(Cow::Borrowed(bytes))) }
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

    /// Where a page downloads it from. Only a built-in file can be remote, whatever a user's file holds.
    pub(crate) fn remote(&self) -> Option<Remote<'static>> {
        match *self.bytes.0 {
            Cow::Borrowed(built_in) => Remote::parse(built_in),
            Cow::Owned(_) => None,
        }
    }

    /// Whether a page has to download its contents. [`fetch`](Self::fetch) does that.
    pub fn is_remote(&self) -> bool {
        self.remote().is_some()
    }

    /// The file with its contents. For one that a page lacks, this starts the download and returns `None`.
    pub fn fetch(&self) -> Option<Self> {
        let Some(remote) = self.remote() else { return Some(self.clone()) };
        if disk::fetch(remote.url) < 1.0 {
            return None;
        }
        Some(Self::new(&self.name, disk::read(Path::new(remote.url), MAX_MEDIA_BYTES).ok()?))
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
