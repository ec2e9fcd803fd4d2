//! A level's text. An edit changes only the words that it must, so spaces, comments and unknown records stay.

use super::record::{COMMENT_STARTS, NotLinkRecord};
use crate::level::{GRAMMAR, PROSE};
use quintet_content::Problem;
use quintet_content::editing::splice::{LINE_ENDINGS, Splice, line_ending, source_in_place, spliced};
use quintet_content::editing::{LevelText, Record};
use quintet_core::IVec2;
use std::ops::Range;

const LINE_BREAKS: [char; 2] = ['\n', '\r'];
const BLANKS: [char; 2] = [' ', '\t'];

pub struct NotLinkText {
    text: String,
    records: Vec<NotLinkRecord>,
    /// For each record, the byte range of each of its words.
    word_spans: Vec<Vec<Range<usize>>>,
    /// The byte at which each line starts.
    line_starts: Vec<usize>,
}

/// Removes the line ending at the start of a text. Returns `None` if something else comes first.
fn strip_line_ending(text: &str) -> Option<&str> {
    if text.is_empty() {
        return Some(text);
    }
    LINE_ENDINGS.into_iter().find_map(|ending| text.strip_prefix(ending))
}

impl NotLinkText {
    pub fn read(text: &str) -> Result<Self, String> {
        let source = source_in_place(text);
        if GRAMMAR.match_score(&source) == 0 {
            return Err("is not a NotLink level: no line begins with Player, Tile or NPC".into());
        }
        let word_spans = GRAMMAR.spans(&source, PROSE);
        let records = word_spans.iter().map(|spans| NotLinkRecord::of_spans(text, spans)).collect();
        let later_starts = source.text.match_indices('\n').map(|(byte, _)| byte + 1);
        Ok(Self { text: text.into(), records, word_spans, line_starts: [0].into_iter().chain(later_starts).collect() })
    }

    /// Rewrites a record word by word, so that the spaces and comments between its words stay.
    fn splices_to_rewrite(&self, id: usize, new_record: &NotLinkRecord) -> Vec<Splice> {
        let spans = &self.word_spans[id];
        let old_count = spans.len();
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
    fn splices_to_remove(&self, id: usize) -> Vec<Splice> {
        let spans = &self.word_spans[id];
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
}

impl LevelText<NotLinkRecord> for NotLinkText {
    fn records(&self) -> &[NotLinkRecord] {
        &self.records
    }

    /// New records go at the end, with the line ending that the file uses.
    fn write(&self, records: &[Option<NotLinkRecord>]) -> String {
        let (kept, added) = records.split_at(self.records.len());
        let mut splices = Vec::new();
        for (id, record) in kept.iter().enumerate() {
            match record {
                Some(record) if *record == self.records[id] => {}
                Some(record) => splices.extend(self.splices_to_rewrite(id, record)),
                None => splices.extend(self.splices_to_remove(id)),
            }
        }
        let mut text = spliced(&self.text, splices);
        let line_ending = line_ending(&self.text);
        for record in added.iter().flatten() {
            if !text.is_empty() && !text.ends_with(LINE_BREAKS) {
                text.push_str(line_ending);
            }
            text.push_str(&record.to_line());
            text.push_str(line_ending);
        }
        text
    }

    fn locate(&self, problem: &Problem) -> Option<IVec2> {
        let line = problem.line? as usize;
        let line_start = *self.line_starts.get(line.checked_sub(1)?)?;
        let line_end = self.line_starts.get(line).copied().unwrap_or(self.text.len());
        let id = self.word_spans.partition_point(|spans| spans.last().is_some_and(|last| last.end <= line_start));
        let is_on_line = self.word_spans.get(id)?[0].start < line_end;
        if is_on_line { self.records[id].cell() } else { None }
    }
}
