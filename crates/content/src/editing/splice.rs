//! Changes to parts of a text, which leave the rest as it was written.

use std::ops::Range;

/// `\r\n` comes first, because it contains the other two.
pub const LINE_ENDINGS: [&str; 3] = ["\r\n", "\n", "\r"];

/// Replaces a range of bytes in a text.
pub struct Splice {
    /// The bytes to replace.
    pub range: Range<usize>,
    /// What takes their place.
    pub replacement: String,
}

impl Splice {
    /// Removes some bytes.
    pub fn delete(range: Range<usize>) -> Self {
        Self { range, replacement: String::new() }
    }

    /// Adds text before a byte.
    pub fn insert(at: usize, text: String) -> Self {
        Self { range: at..at, replacement: text }
    }
}

/// A copy of a text with some splices applied. Insertions at one place keep their order.
pub fn spliced(text: &str, mut splices: Vec<Splice>) -> String {
    splices.sort_by_key(|splice| (splice.range.start, splice.range.end));
    let mut result = String::new();
    let mut position = 0;
    for Splice { range, replacement } in splices {
        result.push_str(&text[position..range.start.max(position)]);
        result.push_str(&replacement);
        position = position.max(range.end);
    }
    result.push_str(&text[position..]);
    result
}

/// The line ending that a text uses.
pub fn line_ending(text: &str) -> &'static str {
    LINE_ENDINGS.into_iter().find(|ending| text.contains(ending)).unwrap_or("\n")
}

/// A text to parse, in which every line ends in `\n` and every word still has the byte offset that it had.
pub fn source_in_place(text: &str) -> crate::Source {
    crate::Source { text: text.replace("\r\n", " \n").replace('\r', "\n"), ..Default::default() }
}
