//! A level's text while it is edited, with its undo history.

use quintet_content::Source;
use quintet_content::editing::Record;
use std::ops::Range;

/// `\r\n` comes first, because it contains the other two.
const LINE_ENDINGS: [&str; 3] = ["\r\n", "\n", "\r"];
const LINE_BREAKS: [char; 2] = ['\n', '\r'];
const BLANKS: [char; 2] = [' ', '\t'];
/// A comment in a level starts with one of these.
pub const COMMENT_STARTS: [char; 2] = ['#', '/'];

/// Replaces a range of bytes in the text.
struct Splice {
    range: Range<usize>,
    replacement: String,
}

impl Splice {
    fn delete(range: Range<usize>) -> Self {
        Self { range, replacement: String::new() }
    }
}

/// Changes that are made together. Each index refers to the list of records as it is before any of these changes.
pub struct Changes<R> {
    /// The index of a record, and the record that replaces it.
    pub rewritten: Vec<(usize, R)>,
    pub removed: Vec<usize>,
    pub added: Vec<R>,
}

impl<R> Default for Changes<R> {
    fn default() -> Self {
        Self { rewritten: Vec::new(), removed: Vec::new(), added: Vec::new() }
    }
}

impl<R> Changes<R> {
    pub fn rewrite(index: usize, record: R) -> Self {
        Self { rewritten: vec![(index, record)], ..Self::default() }
    }

    pub fn remove(indices: Vec<usize>) -> Self {
        Self { removed: indices, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.rewritten.is_empty() && self.removed.is_empty() && self.added.is_empty()
    }
}

/// A level's text, and the records that it holds.
pub struct Document<R> {
    text: String,
    pub records: Vec<R>,
    /// For each record, the byte range of each of its words.
    word_spans: Vec<Vec<Range<usize>>>,
    /// The text at the last [`commit`](Self::commit).
    committed_text: String,
    undo_stack: Vec<Splice>,
    redo_stack: Vec<Splice>,
}

fn common_prefix_length(a: &[u8], b: &[u8]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}

fn common_suffix_length(a: &[u8], b: &[u8]) -> usize {
    a.iter().rev().zip(b.iter().rev()).take_while(|(a, b)| a == b).count()
}

/// The smallest splice that turns one text into another.
fn difference(from: &str, to: &str) -> Splice {
    let from_bytes = from.as_bytes();
    let to_bytes = to.as_bytes();
    let prefix = common_prefix_length(from_bytes, to_bytes);
    let suffix = common_suffix_length(&from_bytes[prefix..], &to_bytes[prefix..]);
    // The texts may differ in the middle of a character.
    let start = from.floor_char_boundary(prefix);
    let from_end = from.ceil_char_boundary(from.len() - suffix);
    let to_end = to.len() - (from.len() - from_end);
    Splice { range: start..from_end, replacement: to[start..to_end].into() }
}

/// Removes the line ending at the start of a text. Returns `None` if something else comes first.
fn strip_line_ending(text: &str) -> Option<&str> {
    if text.is_empty() {
        return Some(text);
    }
    LINE_ENDINGS.into_iter().find_map(|ending| text.strip_prefix(ending))
}

impl<R: Record> Document<R> {
    pub fn new(text: &str) -> Self {
        let mut document = Self {
            text: String::new(),
            records: Vec::new(),
            word_spans: Vec::new(),
            committed_text: text.into(),
            undo_stack: Vec::new(),
            redo_stack: Vec::new(),
        };
        document.set_text(text.into());
        document
    }

    /// The text to save.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text to parse. Every line ends in `\n`, and every word has the same byte offset as in the text to save.
    pub fn source(&self) -> Source {
        let text = self.text.replace("\r\n", " \n").replace('\r', "\n");
        Source { name: "level".into(), text, ..Source::default() }
    }

    pub fn set_text(&mut self, text: String) {
        self.text = text;
        self.word_spans = R::FORMAT.grammar.spans(&self.source(), R::FORMAT.prose);
        self.records = self.word_spans.iter().map(|spans| self.read_record(spans)).collect();
    }

    fn read_record(&self, spans: &[Range<usize>]) -> R {
        R::from_words(spans.iter().map(|span| self.text[span.clone()].to_owned()).collect())
    }

    /// The first record on a line, or after it. Lines are counted from 1.
    pub fn record_on_line(&self, line: u32) -> Option<&R> {
        let line_start: usize = self.source().text.split_inclusive('\n').take(line as usize - 1).map(str::len).sum();
        let index = self.word_spans.partition_point(|spans| spans.last().is_some_and(|last| last.end <= line_start));
        self.records.get(index)
    }

    /// Rewrites a record word by word, so that the spaces and comments between its words stay.
    fn splices_to_rewrite(&self, index: usize, new_record: &R) -> Vec<Splice> {
        let spans = &self.word_spans[index];
        let old_count = self.records[index].words().len();
        let new_words = new_record.words();
        let mut splices = Vec::new();
        for (span, word) in spans.iter().zip(new_words) {
            splices.push(Splice { range: span.clone(), replacement: word.clone() });
        }
        if old_count != new_words.len() {
            let shared_count = old_count.min(new_words.len());
            let extra_old_words = spans[shared_count - 1].end..spans[old_count - 1].end;
            let extra_new_words = new_words[shared_count..].iter().flat_map(|word| [" ", word.as_str()]).collect();
            splices.push(Splice { range: extra_old_words, replacement: extra_new_words });
        }
        splices
    }

    /// Removes a record, and also its lines if they hold nothing else. Comments stay.
    fn splices_to_remove(&self, index: usize) -> Vec<Splice> {
        let spans = &self.word_spans[index];
        let start = spans[0].start;
        let end = spans[spans.len() - 1].end;
        let record_text = &self.text[start..end];
        let may_contain_comment = record_text.contains(COMMENT_STARTS) && record_text.contains(LINE_BREAKS);
        if may_contain_comment {
            return spans.iter().cloned().map(Splice::delete).collect();
        }
        let before = self.text[..start].trim_end_matches(BLANKS);
        let after = self.text[end..].trim_start_matches(BLANKS);
        let is_first_on_line = before.is_empty() || before.ends_with(LINE_BREAKS);
        if is_first_on_line && let Some(later_lines) = strip_line_ending(after) {
            vec![Splice::delete(before.len()..self.text.len() - later_lines.len())]
        } else {
            vec![Splice::delete(start..end)]
        }
    }

    /// A copy of the text with some splices applied.
    fn spliced_text(&self, mut splices: Vec<Splice>) -> String {
        splices.sort_by_key(|splice| splice.range.start);
        let mut text = String::new();
        let mut position = 0;
        for Splice { range, replacement } in splices {
            text.push_str(&self.text[position..range.start.max(position)]);
            text.push_str(&replacement);
            position = range.end;
        }
        text.push_str(&self.text[position..]);
        text
    }

    /// Returns whether the text changed. New records go at the end, with the line ending that the file uses.
    pub fn apply(&mut self, changes: &Changes<R>) -> bool {
        let mut splices = Vec::new();
        for (index, record) in &changes.rewritten {
            splices.extend(self.splices_to_rewrite(*index, record));
        }
        for &index in &changes.removed {
            splices.extend(self.splices_to_remove(index));
        }
        let mut text = self.spliced_text(splices);
        let line_ending = LINE_ENDINGS.into_iter().find(|ending| self.text.contains(ending)).unwrap_or("\n");
        for record in &changes.added {
            if !text.is_empty() && !text.ends_with(LINE_BREAKS) {
                text.push_str(line_ending);
            }
            text.push_str(&record.words().join(" "));
            text.push_str(line_ending);
        }
        let has_changed = text != self.text;
        if has_changed {
            self.set_text(text);
        }
        has_changed
    }

    /// Turns all the changes since the last call into one undo step. Returns whether there were any.
    pub fn commit(&mut self) -> bool {
        if self.committed_text == self.text {
            return false;
        }
        self.undo_stack.push(difference(&self.text, &self.committed_text));
        self.redo_stack.clear();
        self.committed_text.clone_from(&self.text);
        true
    }

    pub fn undo(&mut self) {
        self.commit();
        if let Some(step) = self.undo_stack.pop() {
            let inverse = self.apply_history_step(step);
            self.redo_stack.push(inverse);
        }
    }

    pub fn redo(&mut self) {
        self.commit();
        if let Some(step) = self.redo_stack.pop() {
            let inverse = self.apply_history_step(step);
            self.undo_stack.push(inverse);
        }
    }

    /// Applies an undo or redo step, and returns the step that reverses it.
    fn apply_history_step(&mut self, Splice { range, replacement }: Splice) -> Splice {
        let inverse = Splice {
            range: range.start..range.start + replacement.len(),
            replacement: self.text[range.clone()].into(),
        };
        self.committed_text.replace_range(range, &replacement);
        self.set_text(self.committed_text.clone());
        inverse
    }
}
