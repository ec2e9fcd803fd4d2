//! The edits since the draft was last written.
//!
//! A draft holds the whole level, so it is written only when the author pauses. Each stroke goes into the journal at
//! once, so a crash before that pause loses nothing.

use super::document::{Document, Edit};
use quintet_content::editing::{Editable, Record};
use xxhash_rust::xxh3::xxh3_64;

/// The first line of a journal, which names the text that its edits were made to.
pub fn header(text: &str) -> String {
    format!("# edits of {}\n", xxh3_64(text.as_bytes()))
}

/// A line for each edit, with the record before and after it.
pub fn lines<R: Record>(edits: &[Edit<R>]) -> String {
    let line = |edit: &Edit<R>| {
        let records = [&edit.before, &edit.after].map(|record| record.as_ref().map(R::to_line));
        format!("{}\n", serde_json::json!(records))
    };
    edits.iter().map(line).collect()
}

/// Makes the edits of some such lines again.
pub fn replay<G: Editable>(document: &mut Document<G>, lines: &str) {
    for records in lines.lines().filter_map(|line| serde_json::from_str::<[Option<String>; 2]>(line).ok()) {
        let [before, after] = records.map(|line| G::Record::from_lines(&line?).pop());
        // Ids do not outlive a document, so the record is found by what it holds.
        let id = before.and_then(|before| {
            let nearby: Vec<_> = match before.cell() {
                Some(cell) => document.records_at(cell).collect(),
                None => document.level_wide().collect(),
            };
            let alike = nearby.into_iter().filter(|(_, other)| other.kind() == before.kind());
            alike.max_by_key(|(_, other)| **other == before).map(|(id, _)| id)
        });
        match (id, after) {
            (Some(id), after) => document.set(id, after),
            (None, Some(after)) => document.add(after),
            (None, None) => {}
        }
    }
}
