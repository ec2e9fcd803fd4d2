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
    /// The part of the file that it came from, such as a workbook's sheet, or nothing. Messages begin with it.
    pub part: String,
}

impl Source {
    /// Text that is already in memory.
    pub fn new(name: impl Into<String>, text: &str) -> Self {
        Self { name: name.into(), text: text.replace("\r\n", "\n").replace('\r', "\n"), part: String::new() }
    }

    /// Decodes UTF-8, or UTF-16 that has a byte-order mark. Text in another encoding gets a warning.
    pub fn decode(file: &File, problems: &mut Problems) -> Option<Self> {
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(file.bytes.as_ref());
        if text.contains('\0') {
            problems.file_error(&file.name, "this is not text; if it should be, save it as UTF-8");
            return None;
        }
        let source = Self::new(&file.name, &text);
        if is_malformed {
            let line = source.line_at(source.text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
            let cure = "save it as UTF-8 (from a spreadsheet, as CSV UTF-8)";
            problems.warning(&source, line, format_args!("this file is not UTF-8, so some letters are lost: {cure}"));
        }
        Some(source)
    }

    /// Reads and decodes a file.
    pub fn read(path: &Path, problems: &mut Problems) -> Option<Self> {
        Self::decode(&File::open(path, MOST_TEXT_BYTES, problems)?, problems)
    }

    /// The text read as TOML. A mistake is reported at its line.
    pub fn toml<T: serde::de::DeserializeOwned>(&self, problems: &mut Problems) -> Option<T> {
        toml::from_str(&self.text).map_err(|error| self.report_toml(&error, problems)).ok()
    }

    pub(crate) fn report_toml(&self, error: &toml::de::Error, problems: &mut Problems) {
        let line = self.line_at(error.span().map_or(0, |span| span.start));
        let before_comment = self.line(line).split('#').next().unwrap_or_default();
        match before_comment.chars().find_map(look_alike) {
            Some(advice) => problems.error(self, line, format_args!("this line has {advice} ({})", error.message())),
            None => problems.error(self, line, error.message()),
        }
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

/// The name and the cure of a character that word processors and web pages put in place of a plain one.
fn look_alike(character: char) -> Option<&'static str> {
    match character {
        '\u{a0}' | '\u{202f}' => Some("a no-break space: type an ordinary space in its place"),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' => Some("an invisible character: type it again"),
        '\u{2018}'..='\u{201e}' => Some("a curly quote: type a straight one in its place"),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some("a typeset dash: type a hyphen in its place"),
        '\u{ff01}'..='\u{ff5e}' => Some("a full-width character: type the ordinary one in its place"),
        '`' => Some("a backtick, as round code in a chat or a web page: delete it"),
        _ if character.is_whitespace() && !character.is_ascii() => Some("a typeset space: type an ordinary one"),
        _ => None,
    }
}
