//! A file's text, which problems point into.

/// A file's text, with every line ending in `\n`, and its name for messages.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Source {
    /// The name as the user knows it.
    pub name: String,
    /// The text.
    pub text: String,
    /// The part of the file that the text came from, such as a workbook's sheet. It may be empty.
    /// Messages begin with it.
    pub part: String,
}

impl Source {
    /// Text that is already in memory.
    pub fn new(name: impl Into<String>, text: &str) -> Self {
        Self { name: name.into(), text: text.replace("\r\n", "\n").replace('\r', "\n"), part: String::new() }
    }

    /// The line, counted from 1, that a byte of the text is on.
    pub fn line_at(&self, byte: usize) -> u32 {
        self.text.bytes().take(byte).filter(|&byte| byte == b'\n').count() as u32 + 1
    }

    /// A line, counted from 1.
    pub fn line(&self, number: u32) -> &str {
        self.text.lines().nth(number.saturating_sub(1) as usize).unwrap_or_default()
    }
}
