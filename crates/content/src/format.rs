//! The kinds of file that a game reads.

use crate::{File, Problems, Request, Source};

/// A kind of file that `quintet check` knows.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    /// Its `kind` in the report.
    pub kind: &'static str,
    /// Whether a game can be started on such a file.
    pub playable: bool,
    /// How many of a text's lines or keys belong to this kind. The highest count decides.
    pub match_score: fn(&Source) -> usize,
    /// Finds the problems of the request's file, whose text is given, and returns its summary.
    pub check: fn(&Source, &Request, &mut Problems) -> serde_json::Value,
    /// Its other form, if it may also come as something that is not text.
    pub binary: Option<BinaryForm>,
}

/// A form of a [`Format`] that is not text, such as a workbook.
#[derive(Clone, Copy, Debug)]
pub struct BinaryForm {
    /// Whether a file is in this form.
    pub matches: fn(&File) -> bool,
    /// Gets the text out of such a file.
    pub to_text: fn(&File, &mut Problems) -> Option<Source>,
}

impl Format {
    /// Whether a file is in this kind's binary form.
    pub fn is_binary(&self, file: &File) -> bool {
        self.binary.is_some_and(|form| (form.matches)(file))
    }

    /// A file's text, as this kind reads it.
    pub fn text(&self, file: &File, problems: &mut Problems) -> Option<Source> {
        match self.binary {
            Some(form) if self.is_binary(file) => (form.to_text)(file, problems),
            _ => Source::decode(file, problems),
        }
    }
}
