//! Errors and warnings about users' files, each with its file and line.

use crate::Source;
use serde::Serialize;
use std::fmt;

/// The longest message or quoted line, in characters.
const MAX_MESSAGE_CHARS: usize = 300;

/// Only this much of a word is compared with the known words. None of them is longer, and long words are slow.
const MAX_WORD_CHARS: usize = 64;

/// How bad a problem is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The file can be used, but may not do what its author meant.
    Warning,
    /// The file cannot be used.
    Error,
}

/// An error or a warning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    /// How bad it is.
    pub severity: Severity,
    /// The line, counted from 1, unless it is about the whole file.
    pub line: Option<u32>,
    /// What was found, and what was expected.
    pub message: String,
    /// The file's name as the user knows it.
    pub file: String,
    /// The text of the line.
    #[serde(skip)]
    pub quote: String,
}

impl Problem {
    /// The problem on one line, as compilers write theirs.
    pub fn headline(&self) -> String {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        let severity = if self.severity == Severity::Error { "error" } else { "warning" };
        format!("{}{line}: {severity}: {}", self.file, self.message)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.headline())?;
        if let Some(line) = self.line {
            write!(f, "\n{line:>6} | {}", self.quote)?;
        }
        Ok(())
    }
}

/// All the problems found so far. Readers add to it and carry on, so that users see them all at once.
#[derive(Clone, Debug, Default)]
pub struct Problems {
    kept: Vec<Problem>,
    warning_count: usize,
    error_count: usize,
}

impl Problems {
    /// More problems of one severity than this are counted and not kept.
    pub const MAX_KEPT: usize = 200;

    /// Adds an error on a line.
    pub fn error(&mut self, source: &Source, line: u32, message: impl fmt::Display) {
        self.add(Severity::Error, &source.name, Some((line, source)), &message);
    }

    /// Adds a problem on the line that a byte of the text is on.
    pub fn at_byte(&mut self, severity: Severity, source: &Source, byte: usize, message: impl fmt::Display) {
        // Past the limit it is only counted, and finding its line would be wasted.
        let is_listed = *self.count_mut(severity) < Self::MAX_KEPT;
        let line = if is_listed { source.line_at(byte) } else { 0 };
        self.add(severity, &source.name, Some((line, source)), &message);
    }

    /// Adds a warning on a line.
    pub fn warning(&mut self, source: &Source, line: u32, message: impl fmt::Display) {
        self.add(Severity::Warning, &source.name, Some((line, source)), &message);
    }

    /// Adds an error about a whole file.
    pub fn file_error(&mut self, file: &str, message: impl fmt::Display) {
        self.add(Severity::Error, file, None, &message);
    }

    /// Adds a warning about a whole file.
    pub fn file_warning(&mut self, file: &str, message: impl fmt::Display) {
        self.add(Severity::Warning, file, None, &message);
    }

    fn add(&mut self, severity: Severity, file: &str, place: Option<(u32, &Source)>, message: &dyn fmt::Display) {
        self.push(severity, file, || {
            let message = match place {
                Some((_, source)) if !source.part.is_empty() => format!("{}: {message}", source.part),
                _ => message.to_string(),
            };
            Problem {
                severity,
                line: place.map(|(line, _)| line),
                message: printable(&message),
                file: file.into(),
                quote: place.map(|(line, source)| printable(source.line(line))).unwrap_or_default(),
            }
        });
    }

    fn count_mut(&mut self, severity: Severity) -> &mut usize {
        match severity {
            Severity::Warning => &mut self.warning_count,
            Severity::Error => &mut self.error_count,
        }
    }

    fn push(&mut self, severity: Severity, file: &str, problem: impl FnOnce() -> Problem) {
        let count = self.count_mut(severity);
        *count += 1;
        if *count <= Self::MAX_KEPT {
            self.kept.push(problem());
        } else if *count == Self::MAX_KEPT + 1 {
            let message = "there are more like these, which are not listed".into();
            self.kept.push(Problem { severity, line: None, message, file: file.into(), quote: String::new() });
        }
    }

    /// Adds the problems of another list that this one lacks, none of them worse than `at_most`.
    pub fn merge(&mut self, others: &Self, at_most: Severity) {
        for other in &others.kept {
            let problem = Problem { severity: other.severity.min(at_most), ..other.clone() };
            if !self.kept.contains(other) && !self.kept.contains(&problem) {
                self.push(problem.severity, &other.file, || problem);
            }
        }
    }

    /// Calls a file or folder by another name in each problem, as an unpacked zip is called by the zip's.
    pub fn rename(&mut self, path: &std::path::Path, name: &str) {
        let path = path.display().to_string();
        for problem in &mut self.kept {
            problem.file = problem.file.replace(&path, name);
            problem.message = problem.message.replace(&path, name);
        }
    }

    /// Whether anything found is an error.
    pub fn has_errors(&self) -> bool {
        self.error_count > 0
    }

    /// The problems, in the order found.
    pub fn list(&self) -> &[Problem] {
        &self.kept
    }

    /// The errors, and then the warnings, each in the order found.
    pub fn errors_first(&self) -> Vec<&Problem> {
        let mut sorted = Vec::from_iter(&self.kept);
        sorted.sort_by_key(|problem| problem.severity != Severity::Error);
        sorted
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.kept.iter().try_for_each(|problem| writeln!(f, "{problem}"))
    }
}

/// Shortens a user's text, and removes the control characters that a terminal would act on.
fn printable(text: &str) -> String {
    let short = text.chars().take(MAX_MESSAGE_CHARS).chain(text.chars().nth(MAX_MESSAGE_CHARS).map(|_| '…'));
    short.map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// The known word that is nearest to a wrong one, if at most `most_edits` letters must change. Case does not count.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>, most_edits: usize) -> Option<&'a str> {
    let word = word.chars().take(MAX_WORD_CHARS).collect::<String>().to_lowercase();
    let distances = known.into_iter().map(|known| (strsim::osa_distance(&word, &known.to_lowercase()), known));
    distances.min().filter(|(distance, _)| *distance <= most_edits).map(|(_, known)| known)
}

/// "; did you mean X?" for the known word that is nearest to a wrong one, or nothing if none is near.
/// The search is slow, and most problems of a badly broken file are never shown.
/// So it runs only when this is formatted.
pub fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str> + Clone) -> impl fmt::Display {
    fmt::from_fn(move |f| match nearest(word, known.clone(), word.len().min(MAX_WORD_CHARS).div_ceil(2)) {
        Some(known) => write!(f, "; did you mean {known}?"),
        None => Ok(()),
    })
}
