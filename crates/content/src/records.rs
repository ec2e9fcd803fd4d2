//! Reads files made of records: a keyword, then fields, with any white space between.
//!
//! Line ends mean little, as in the programs that such files were first written for: a record goes on
//! over the next line if that begins with a number. `#` and `//` start a comment.

use crate::{Problems, Source, suggestion};
use std::fmt::Display;
use std::iter::Peekable;
use std::ops::{Range, RangeInclusive};

/// The most records in a file.
pub const MAX_RECORDS: usize = 200_000;

/// The words of one kind of file. Letter case never matters for them.
#[derive(Clone, Copy, Debug)]
pub struct Grammar {
    /// The words that begin a record.
    pub keywords: &'static [&'static str],
    /// Words that may begin the second line of a record.
    pub inner: &'static [&'static str],
}

#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    line: u32,
}

/// A record could not be read. The reason is already among the problems.
#[derive(Debug)]
pub struct Refused;

/// The fields of the record being read.
pub struct Fields<'a> {
    grammar: Grammar,
    source: &'a Source,
    words: Peekable<Box<dyn Iterator<Item = Word<'a>> + 'a>>,
    problems: Problems,
    keyword: &'static str,
    /// The word read last, and its line.
    last: &'a str,
    line: u32,
}

fn find_word<'w>(words: &[&'w str], text: &str) -> Option<&'w str> {
    words.iter().copied().find(|word| word.eq_ignore_ascii_case(text))
}

fn looks_like_number(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit()) || text.parse::<f64>().is_ok_and(f64::is_finite)
}

impl Grammar {
    /// How many lines begin with a keyword.
    pub fn match_score(&self, source: &Source) -> usize {
        let first_words =
            source.text.lines().filter_map(|line| line.split_whitespace().next()?.split([',', ';']).next());
        first_words.filter(|first| find_word(self.keywords, first).is_some()).count()
    }

    /// Where in the text the words of each record of a known kind lie, whatever is wrong with it.
    /// Those of the kinds in `prose` take any word as a field.
    pub fn spans(self, source: &Source, prose: &[&str]) -> Vec<Vec<Range<usize>>> {
        let span = |word: &str| {
            let start = word.as_ptr().addr() - source.text.as_ptr().addr();
            start..start + word.len()
        };
        let mut records = Vec::new();
        self.read(source, &mut Problems::default(), |keyword, fields| {
            let mut words = vec![span(fields.last)];
            // The first field may be a name that is also a keyword, as in `Tile Chest`.
            while fields.peek().is_some_and(|word| {
                prose.contains(&keyword) || words.len() == 1 || find_word(self.keywords, word).is_none()
            }) {
                words.extend(fields.take().map(span));
            }
            records.push(words);
            Ok(())
        });
        records
    }

    /// Calls `read` with each record's keyword and fields. Unknown records and spare fields get warnings.
    pub fn read<'a>(
        self,
        source: &'a Source,
        problems: &mut Problems,
        mut read: impl FnMut(&'static str, &mut Fields<'a>) -> Result<(), Refused>,
    ) {
        let words: Box<dyn Iterator<Item = Word>> = Box::new(source.text.lines().zip(1..).flat_map(|(text, line)| {
            let words = text.split_whitespace().take_while(|word| !word.starts_with('#') && !word.starts_with("//"));
            words.map(move |text| Word { text, line })
        }));
        let mut fields = Fields {
            grammar: self,
            source,
            words: words.peekable(),
            problems: std::mem::take(problems),
            keyword: "",
            last: "",
            line: 0,
        };
        let mut count = 0;
        while let Some(Word { text, line }) = fields.words.next() {
            fields.last = text;
            fields.line = line;
            count += 1;
            if count > MAX_RECORDS {
                fields.refuse("this file has more than the limit of 200,000 records");
                break;
            }
            let is_valid = match find_word(self.keywords, text) {
                Some(keyword) => {
                    fields.keyword = keyword;
                    read(keyword, &mut fields).is_ok()
                }
                None => {
                    fields.report_unknown(text);
                    false
                }
            };
            fields.skip_rest_of_record(is_valid);
        }
        *problems = fields.problems;
    }
}

impl<'a> Fields<'a> {
    /// The line of the field read last.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// The next field, if the record has one.
    pub fn peek(&mut self) -> Option<&'a str> {
        let word = *self.words.peek()?;
        let continues = word.line == self.line
            || looks_like_number(word.text)
            || find_word(self.grammar.inner, word.text).is_some();
        continues.then_some(word.text)
    }

    /// Whether the next field is meant as a number.
    pub fn number_follows(&mut self) -> bool {
        self.peek().is_some_and(looks_like_number)
    }

    /// Takes the next field, if the record has one.
    pub fn take(&mut self) -> Option<&'a str> {
        self.peek()?;
        let word = self.words.next()?;
        self.last = word.text;
        self.line = word.line;
        Some(word.text)
    }

    /// Takes what is left of the line, as text.
    pub fn rest_of_line(&mut self) -> String {
        let words = std::iter::from_fn(|| self.words.next_if(|word| word.line == self.line));
        words.map(|word| word.text).collect::<Vec<_>>().join(" ")
    }

    /// Takes a file's path, which may have spaces in it or quotes round it. Of the ways in which the rest of the line
    /// can begin, it is the first that `exists`, or else the first that ends as a file's name does.
    pub fn path(&mut self, exists: impl Fn(&str) -> bool) -> Result<&'a str, Refused> {
        const MAX_WORDS: usize = 16;
        let first = self.word("a file's path")?;
        let text = &self.source.text[first.as_ptr().addr() - self.source.text.as_ptr().addr()..];
        let words = text.lines().next().unwrap_or_default().split_whitespace().take(MAX_WORDS);
        let end_of = |word: &str| word.as_ptr().addr() - text.as_ptr().addr() + word.len();
        let mut spellings = words.map(|word| text[..end_of(word)].trim_matches(['"', '“', '”'])).enumerate();
        let has_extension = |path: &str| std::path::Path::new(path).extension().is_some();
        let found = spellings.clone().find(|(_, path)| exists(path));
        let (more_words, path) =
            found.or_else(|| spellings.find(|(_, path)| has_extension(path))).unwrap_or((0, first));
        for _ in 0..more_words {
            self.words.next_if(|word| word.line == self.line);
        }
        Ok(path)
    }

    /// Takes a field that must be there. `what` names it in the error.
    pub fn word(&mut self, what: impl Display) -> Result<&'a str, Refused> {
        let keyword = self.keyword;
        self.take().ok_or_else(|| self.refuse(format_args!("the {keyword} record ends early: expected {what}")))
    }

    /// Takes one of some words, and gives it as it is written in `choices`.
    pub fn choice<'c>(&mut self, choices: &[&'c str]) -> Result<&'c str, Refused> {
        let what = choices.join(" or ");
        let text = self.word(&what)?;
        find_word(choices, text).ok_or_else(|| self.refuse(format_args!("expected {what}, found {text}")))
    }

    /// Takes a number within a range.
    pub fn number(&mut self, what: impl Display, range: RangeInclusive<f32>) -> Result<f32, Refused> {
        let range = f64::from(*range.start())..=f64::from(*range.end());
        self.numeric(&what, "a number", range, |_| true).map(|number| number as f32)
    }

    /// Takes a whole number within a range.
    pub fn integer(&mut self, what: impl Display, range: RangeInclusive<i32>) -> Result<i32, Refused> {
        let range = f64::from(*range.start())..=f64::from(*range.end());
        self.numeric(&what, "a whole number", range, |number| number.fract() == 0.0).map(|number| number as i32)
    }

    fn numeric(
        &mut self,
        what: &dyn Display,
        kind: &str,
        range: RangeInclusive<f64>,
        fits: fn(f64) -> bool,
    ) -> Result<f64, Refused> {
        let text = self.word(what)?;
        text.parse().ok().filter(|number| range.contains(number) && fits(*number)).ok_or_else(|| {
            let (low, high) = range.into_inner();
            let hint = if text.contains(',') {
                " (write decimals with a point, and put only spaces between fields)"
            } else {
                ""
            };
            self.refuse(format_args!("expected {what}, {kind} from {low} to {high}, found {text}{hint}"))
        })
    }

    /// Adds an error on the current line.
    pub fn refuse(&mut self, message: impl Display) -> Refused {
        self.problems.error(self.source, self.line, message);
        Refused
    }

    /// Adds a warning on the current line.
    pub fn warn(&mut self, message: impl Display) {
        self.problems.warning(self.source, self.line, message);
    }

    fn report_unknown(&mut self, text: &str) {
        let keywords = self.grammar.keywords;
        if text.split([',', ';', '|']).next().is_some_and(|first| find_word(keywords, first).is_some()) {
            self.refuse("expected spaces between the fields, not commas, semicolons or bars");
        } else {
            let hint = suggestion(text, keywords.iter().copied());
            self.warn(format_args!("skipped the unknown record {text}{hint}"));
        }
    }

    /// Skips the fields that were not read. Another record may follow a valid one on the same line, but after an
    /// invalid one the whole line is skipped.
    fn skip_rest_of_record(&mut self, is_valid: bool) {
        let mut should_warn = is_valid;
        while let Some(spare) = self.peek() {
            if is_valid && find_word(self.grammar.keywords, spare).is_some() {
                break;
            }
            self.take();
            if should_warn {
                should_warn = false;
                let keyword = self.keyword;
                self.warn(format_args!("the {keyword} record is complete before {spare}: the rest is ignored"));
            }
        }
    }
}
