//! The values of a tuning file, each with its dotted key and its line.

use crate::{Problems, Source};
use std::collections::BTreeMap;
use toml::de::{DeTable, DeValue};
use toml::{Table, Value};

/// A value in a tuning file.
pub struct Entry {
    pub value: Value,
    pub line: u32,
}

/// The values of a tuning file, by dotted key.
pub type Entries = BTreeMap<String, Entry>;

pub fn entries(source: &Source, problems: &mut Problems) -> Entries {
    fn walk(prefix: &str, spans: &DeTable, table: &Table, line_breaks: &[usize], entries: &mut Entries) {
        for (key, spanned) in spans {
            let name = format!("{prefix}{}", key.get_ref());
            match (spanned.get_ref(), table.get(key.get_ref().as_ref())) {
                (DeValue::Table(spans), Some(Value::Table(table))) => {
                    walk(&(name + "."), spans, table, line_breaks, entries)
                }
                (_, value) => {
                    let line = line_breaks.partition_point(|&at| at < key.span().start) as u32 + 1;
                    if let Some(value) = value {
                        entries.insert(name, Entry { value: value.clone(), line });
                    }
                }
            }
        }
    }
    let mut entries = Entries::new();
    let (spans, mut errors) = DeTable::parse_recoverable(&source.text);
    if errors.is_empty() {
        let line_breaks: Vec<usize> = source.text.match_indices('\n').map(|(at, _)| at).collect();
        match source.text.parse() {
            Ok(table) => walk("", spans.get_ref(), &table, &line_breaks, &mut entries),
            Err(error) => errors.push(error),
        }
    }
    for error in errors.iter().take(Problems::MAX_KEPT + 1) {
        source.report_toml(error, problems);
    }
    entries
}

/// The same, in the order of the file.
pub fn entries_in_order(source: &Source, problems: &mut Problems) -> Vec<(String, Entry)> {
    let mut entries = Vec::from_iter(entries(source, problems));
    entries.sort_by_key(|(_, entry)| entry.line);
    entries
}
