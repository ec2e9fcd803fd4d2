//! Decodes text files in the encodings that users save them in, and parses them as TOML.

use crate::{File, Problems, Source};
use std::path::Path;

/// The size limit of a text file.
pub const MAX_TEXT_BYTES: usize = 32 << 20;

impl Source {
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
            let advice = "save it as UTF-8 (from a spreadsheet, as CSV UTF-8)";
            problems.warning(&source, line, format_args!("this file is not UTF-8, so some letters are lost: {advice}"));
        }
        Some(source)
    }

    /// Reads and decodes a file.
    pub fn read(path: &Path, problems: &mut Problems) -> Option<Self> {
        Self::decode(&File::open(path, MAX_TEXT_BYTES, problems)?, problems)
    }

    /// Parses the text as TOML. A mistake is reported at its line.
    pub fn toml<T: serde::de::DeserializeOwned>(&self, problems: &mut Problems) -> Option<T> {
        toml::from_str(&self.text).map_err(|error| self.report_toml(&error, problems)).ok()
    }

    pub(crate) fn report_toml(&self, error: &toml::de::Error, problems: &mut Problems) {
        let line = self.line_at(error.span().map_or(0, |span| span.start));
        let before_comment = self.line(line).split('#').next().unwrap_or_default();
        match before_comment.chars().find_map(look_alike_advice) {
            Some(advice) => problems.error(self, line, format_args!("this line has {advice} ({})", error.message())),
            None => problems.error(self, line, error.message()),
        }
    }
}

/// Word processors and web pages replace some plain characters with similar ones. Returns what to tell the user.
fn look_alike_advice(character: char) -> Option<&'static str> {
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
