//! What is wrong with a file, said so that its author can mend it.

use crate::Source;
use serde::Serialize;
use std::fmt;

/// More problems of one severity than this are counted and not kept.
const MOST_KEPT: usize = 200;
/// The longest message or quoted line, in characters.
const LONGEST: usize = 300;

/// How bad a problem is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The file can be used, but may not do what its author meant.
    Warning,
    /// The file cannot be used.
    Error,
}

/// One thing wrong.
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
        self.line.map_or(Ok(()), |line| write!(f, "\n{line:>6} | {}", self.quote))
    }
}

/// All the problems found so far. Readers add to it and carry on, so that users see them all at once.
#[derive(Clone, Debug, Default)]
pub struct Problems {
    kept: Vec<Problem>,
    counts: [usize; 2],
}

impl Problems {
    /// Adds an error on a line.
    pub fn error(&mut self, source: &Source, line: u32, message: impl fmt::Display) {
        self.add(Severity::Error, &source.name, Some((line, source)), &message);
    }

    /// Adds an error on the line where some text first stands.
    pub fn error_near(&mut self, source: &Source, text: &str, message: impl fmt::Display) {
        // Past the limit it is only counted, and the search would be wasted.
        let listed = self.counts[Severity::Error as usize] < MOST_KEPT;
        let place = listed.then(|| source.text.find(text)).flatten().unwrap_or(0);
        self.error(source, source.text[..place].matches('\n').count() as u32 + 1, message);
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
        let count = &mut self.counts[severity as usize];
        *count += 1;
        let (place, message): (_, &dyn fmt::Display) = match *count {
            ..=MOST_KEPT => (place, message),
            count if count == MOST_KEPT + 1 => (None, &"there are more like these, which are not listed"),
            _ => return,
        };
        self.kept.push(Problem {
            severity,
            line: place.map(|(line, _)| line),
            message: printable(&message.to_string()),
            file: file.into(),
            quote: place.map(|(line, source)| printable(source.line(line))).unwrap_or_default(),
        });
    }

    /// Whether anything found is an error.
    pub fn has_errors(&self) -> bool {
        self.counts[Severity::Error as usize] > 0
    }

    /// The problems, in the order found.
    pub fn list(&self) -> &[Problem] {
        &self.kept
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.kept.iter().try_for_each(|problem| writeln!(f, "{problem}"))
    }
}

/// A user's text, short enough to read and with nothing that a terminal would obey.
fn printable(text: &str) -> String {
    let short = text.chars().take(LONGEST).chain(text.chars().nth(LONGEST).map(|_| '…'));
    short.map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// "; did you mean X?" for the known word that is nearest to a wrong one, or nothing if none is near.
/// The search is made only when this is shown, which most problems of a hopeless file never are.
pub fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str> + Clone) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        let word = word.chars().take(64).collect::<String>().to_lowercase();
        let distances =
            known.clone().into_iter().map(|known| (strsim::osa_distance(&word, &known.to_lowercase()), known));
        match distances.min() {
            Some((distance, known)) if distance <= word.len().div_ceil(2) => write!(f, "; did you mean {known}?"),
            _ => Ok(()),
        }
    })
}
