//! Built-in files that a page downloads. In the web build, each large file's place holds a line that says where it is:
//!
//! ```text
//! \0fetch:URL
//! \0fetch:URL PREVIEW_URL WIDTH HEIGHT
//! ```
//!
//! The second form is for a sheet of sprites, whose preview has half of its width and height.

const PREFIX: &[u8] = b"\0fetch:";

/// A file that is not in the program.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Remote<'a> {
    /// Where to download it. The URL includes the hash of the file's contents.
    pub url: &'a str,
    pub preview: Option<Preview<'a>>,
}

/// A smaller copy of an image.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Preview<'a> {
    pub url: &'a str,
    /// The width and height of the whole image.
    pub whole_size: [u32; 2],
}

impl<'a> Remote<'a> {
    /// Reads a placeholder. Returns `None` for any other contents.
    pub fn parse(contents: &'a [u8]) -> Option<Self> {
        let line = str::from_utf8(contents.strip_prefix(PREFIX)?).ok()?;
        match Vec::from_iter(line.split(' '))[..] {
            [url] => Some(Self { url, preview: None }),
            [url, preview_url, width, height] => {
                let whole_size = [width.parse().ok()?, height.parse().ok()?];
                Some(Self { url, preview: Some(Preview { url: preview_url, whole_size }) })
            }
            _ => None,
        }
    }

    /// Whether it has the contents with this hash.
    pub fn has_hash(self, hash: u64) -> bool {
        self.url.contains(&format!("{hash:016x}"))
    }
}
