//! A level's text while it is edited, with all of its history.

use super::record::Record;
use quintet_content::Source;
use quintet_notlink::level::{GRAMMAR, PROSE};
use std::ops::Range;

/// Puts some text in the place of some other.
struct Splice(Range<usize>, String);

/// Changes that are made together. Records are named by their places in the list before any of them is made.
#[derive(Default)]
pub struct Changes {
    pub rewritten: Vec<(usize, Record)>,
    pub removed: Vec<usize>,
    pub added: Vec<Record>,
}

#[derive(Default)]
pub struct Document {
    text: String,
    pub records: Vec<Record>,
    spans: Vec<Vec<Range<usize>>>,
    /// The text before the step that is under way.
    settled: String,
    /// What undoes each step, and what redoes each that was undone.
    history: [Vec<Splice>; 2],
}

/// How many items two lists share at their starts, and then at their ends.
fn shared<T: PartialEq>(a: &[T], b: &[T]) -> (usize, usize) {
    let start = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    (start, a[start..].iter().rev().zip(b[start..].iter().rev()).take_while(|(a, b)| a == b).count())
}

impl Document {
    pub fn new(text: &str) -> Self {
        let mut document = Self { settled: text.into(), ..Self::default() };
        document.set_text(text.into());
        document
    }

    /// As it would be saved.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// As it is parsed, with every byte in its place.
    pub fn source(&self) -> Source {
        Source { name: "level".into(), text: self.text.replace("\r\n", " \n").replace('\r', "\n"), ..Source::default() }
    }

    pub fn set_text(&mut self, text: String) {
        self.text = text;
        self.spans = GRAMMAR.spans(&self.source(), PROSE);
        let words =
            |spans: &Vec<Range<usize>>| Record(spans.iter().map(|span| self.text[span.clone()].into()).collect());
        self.records = self.spans.iter().map(words).collect();
    }

    /// The first record on a line.
    pub fn on_line(&self, line: u32) -> Option<&Record> {
        let start: usize = self.source().text.split_inclusive('\n').take(line as usize - 1).map(str::len).sum();
        self.records.get(self.spans.partition_point(|spans| spans.last().is_some_and(|last| last.end <= start)))
    }

    /// Touches only the words that differ.
    fn rewriting(&self, index: usize, new: &Record) -> Vec<Splice> {
        let (old, spans) = (&self.records[index].0, &self.spans[index]);
        if old.len() == new.0.len() {
            return spans.iter().zip(&new.0).map(|(span, word)| Splice(span.clone(), word.clone())).collect();
        }
        let kept = old.len().min(new.0.len());
        let words = spans.iter().zip(&new.0).map(|(span, word)| Splice(span.clone(), word.clone()));
        let more = new.0[kept..].iter().flat_map(|word| [" ", word]).collect();
        words.chain([Splice(spans[kept - 1].end..spans[old.len() - 1].end, more)]).collect()
    }

    /// A record that has its lines to itself takes them along. Comments stay.
    fn removing(&self, index: usize) -> Vec<Splice> {
        let spans = &self.spans[index];
        let start = spans[0].start;
        let end = spans[spans.len() - 1].end;
        let is_blank = |c: char| c == ' ' || c == '\t';
        let before = self.text[..start].trim_end_matches(is_blank);
        let after = self.text[end..].trim_start_matches(is_blank);
        let rest =
            ["\r\n", "\n", "\r"].iter().find_map(|end| after.strip_prefix(end)).or(after.is_empty().then_some(after));
        match rest.filter(|_| before.is_empty() || before.ends_with(['\n', '\r'])) {
            _ if self.text[start..end].contains(['#', '/']) && self.text[start..end].contains(['\n', '\r']) => {
                spans.iter().map(|span| Splice(span.clone(), String::new())).collect()
            }
            Some(rest) => vec![Splice(before.len()..self.text.len() - rest.len(), String::new())],
            None => vec![Splice(start..end, String::new())],
        }
    }

    /// Returns whether the text changed. New records go at the end, with the line ends that the file has.
    pub fn apply(&mut self, changes: &Changes) -> bool {
        let rewritten = changes.rewritten.iter().flat_map(|(index, record)| self.rewriting(*index, record));
        let mut splices: Vec<_> =
            rewritten.chain(changes.removed.iter().flat_map(|index| self.removing(*index))).collect();
        splices.sort_by_key(|splice| splice.0.start);
        let (mut text, mut done) = (String::new(), 0);
        for Splice(range, new) in splices {
            text.extend([&self.text[done..range.start.max(done)], &new]);
            done = range.end;
        }
        text += &self.text[done..];
        let end = ["\r\n", "\n", "\r"].into_iter().find(|end| self.text.contains(end)).unwrap_or("\n");
        for record in &changes.added {
            let gap = if text.is_empty() || text.ends_with(['\n', '\r']) { "" } else { end };
            text.extend([gap, &record.0.join(" "), end]);
        }
        let is_new = text != self.text;
        if is_new {
            self.set_text(text);
        }
        is_new
    }

    /// Makes all the changes since the last call one step of the history. Returns whether there were any.
    pub fn settle(&mut self) -> bool {
        if self.settled == self.text {
            return false;
        }
        let (start, end) = shared(self.settled.as_bytes(), self.text.as_bytes());
        let start = self.text.floor_char_boundary(start);
        let end = self.text.len() - self.text.ceil_char_boundary(self.text.len() - end);
        self.history[0]
            .push(Splice(start..self.text.len() - end, self.settled[start..self.settled.len() - end].into()));
        self.history[1].clear();
        self.settled.clone_from(&self.text);
        true
    }

    /// Undoes a step, or redoes one.
    pub fn travel(&mut self, forward: bool) {
        self.settle();
        if let Some(Splice(range, text)) = self.history[usize::from(forward)].pop() {
            let back = Splice(range.start..range.start + text.len(), self.text[range.clone()].into());
            self.history[usize::from(!forward)].push(back);
            self.settled.replace_range(range, &text);
            self.set_text(self.settled.clone());
        }
    }
}

#[test]
fn an_edit_keeps_comments_order_spacing_and_unknown_records() {
    use quintet_core::ivec2;
    let text = "# é\r\ntile  Bush 0 0 1 1 1 1 // mine\r\nWeather rain\r\n  Tile Chest 0 0 2 2 1 0\r\nNPC Knight 0 0 3 3 0 0\r\n Follow 2";
    let mut document = Document::new(text);
    let mut npc = document.records[2].clone();
    npc.set_handles(&[ivec2(21, 4)]);
    let rewritten = vec![(0, document.records[0].at(ivec2(-1, 1))), (2, npc)];
    document.apply(&Changes { rewritten, removed: vec![1], added: vec![Record::new("Block @")] });
    let edited = "# é\r\ntile  Bush -1 0 19 1 1 1 // mine\r\nWeather rain\r\nNPC Knight 0 0 3 3 0 0\r\n Patrol 2 1 21 4\r\nBlock 0 0 0 0\r\n";
    assert_eq!(document.text(), edited);
    document.travel(false);
    assert_eq!(document.text(), text);
    document.travel(true);
    assert_eq!(document.text(), edited);
}
