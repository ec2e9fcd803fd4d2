//! Tuning values from several files, laid over each other, and the rows that start from other rows.

use super::entries::Entry;
use super::schema::{DEFAULT_ROW, LIKE, RowKey, Schema};
use crate::{Problems, Source, suggestion};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use toml::{Table, Value};

/// The most rows in a roster.
const MAX_ROWS: usize = 200;

/// Checked tuning values.
pub struct Values<'a> {
    schema: &'a Schema,
    /// By dotted key, in the order in which the keys first appeared.
    by_key: Table,
    /// For each roster, its rows in order.
    rosters: BTreeMap<String, Vec<String>>,
}

impl<'a> Values<'a> {
    pub fn empty(schema: &'a Schema) -> Self {
        Self { schema, by_key: Table::new(), rosters: BTreeMap::new() }
    }

    /// The values of the game's own file.
    pub fn built_in(schema: &'a Schema) -> Self {
        let mut keys = Vec::from_iter(&schema.keys);
        keys.sort_by_key(|(_, key)| key.line);
        let mut values = Self::empty(schema);
        for (name, key) in keys {
            values.set(name.clone(), key.default.clone());
        }
        values
    }

    fn set(&mut self, name: String, value: Value) {
        if let Some(RowKey { roster, row, field: LIKE }) = self.schema.row_key(&name)
            && !self.by_key.contains_key(&name)
        {
            self.rosters.entry(roster.into()).or_default().push(row.into());
        }
        self.by_key.insert(name, value);
    }

    /// Lays a file's values over these. Returns how many it has.
    pub fn add(&mut self, source: &Source, problems: &mut Problems) -> usize {
        let mut entries = self.schema.check(source, problems);
        for (name, entry) in &mut entries {
            if let Some(RowKey { roster, row, field }) = self.schema.row_key(name) {
                if self.rosters.get(roster).is_some_and(|rows| rows.len() > MAX_ROWS) {
                    break;
                }
                *name = format!("{roster}.{}.{field}", self.spelling(roster, row));
            }
            self.set(name.clone(), entry.value.clone());
        }
        if let Some((roster, _)) = self.rosters.iter().find(|(_, rows)| rows.len() > MAX_ROWS) {
            problems.file_error(&source.name, format_args!("there can be at most {MAX_ROWS} {roster}"));
            return entries.len();
        }
        let mut checked = BTreeSet::new();
        for (name, Entry { line, .. }) in &entries {
            if let Some(RowKey { roster, row, .. }) = self.schema.row_key(name)
                && checked.insert((roster, row))
                && let Err(fault) = self.ancestry(roster, row)
            {
                let like_key = format!("{roster}.{row}.{LIKE}");
                let like = entries.iter().find(|(name, _)| *name == like_key);
                problems.error(source, like.map_or(*line, |(_, entry)| entry.line), fault);
                if problems.list().len() > Problems::MAX_KEPT {
                    break;
                }
            }
        }
        entries.len()
    }

    /// A row's name as it was first spelt, since letter case is ignored.
    fn spelling<'b>(&'b self, roster: &str, row: &'b str) -> &'b str {
        let mut known = self.rosters.get(roster).into_iter().flatten();
        known.find(|known| known.eq_ignore_ascii_case(row)).map_or(row, String::as_str)
    }

    /// A row, the row that it is like, and so on up to the default row.
    fn ancestry<'b>(&'b self, roster: &str, first: &'b str) -> Result<Vec<&'b str>, String> {
        let known = || self.rosters.get(roster).into_iter().flatten().map(String::as_str);
        let mut chain = vec![first];
        let mut row = first;
        while row != DEFAULT_ROW {
            let Some(parent) = self.by_key.get(&format!("{roster}.{row}.{LIKE}")).and_then(Value::as_str) else {
                let hint = suggestion(row, known());
                let advice = if row == first { " (a new one needs a line such as like = \"NAME\")" } else { "" };
                return Err(format!("none of the {roster} is called {row}{advice}{hint}"));
            };
            let parent = self.spelling(roster, parent);
            if chain.contains(&parent) {
                return Err(format!("{roster}.{first} is like itself: {} is like {parent}", chain.join(" is like ")));
            }
            chain.push(parent);
            row = parent;
        }
        Ok(chain)
    }

    /// One `KEY = VALUE` line for each value. This is what a replay stores.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        for (key, value) in &self.by_key {
            writeln!(text, "{key} = {value}").ok();
        }
        text
    }

    /// The values as nested tables. Each roster has its rows in order, and each row has every key.
    pub fn resolve(&self) -> Table {
        let mut root = Table::new();
        let mut fields: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (name, value) in &self.by_key {
            match self.schema.row_key(name) {
                Some(RowKey { field: LIKE, .. }) => {}
                Some(RowKey { roster, row, field }) => fields.entry((roster, row)).or_default().push((field, value)),
                None => insert(&mut root, name, value),
            }
        }
        for (roster, rows) in &self.rosters {
            for row in rows {
                for ancestor in self.ancestry(roster, row).unwrap_or_default().into_iter().rev() {
                    for (field, value) in fields.get(&(roster.as_str(), ancestor)).into_iter().flatten() {
                        insert(&mut root, &format!("{roster}.{row}.{field}"), value);
                    }
                }
            }
        }
        root
    }
}

/// Sets a dotted key, and makes the tables that lead to it.
fn insert(table: &mut Table, key: &str, value: &Value) {
    match key.split_once('.') {
        Some((first, rest)) => {
            if let Value::Table(inner) = table.entry(first).or_insert_with(|| Table::new().into()) {
                insert(inner, rest, value);
            }
        }
        None => {
            table.insert(key.into(), value.clone());
        }
    }
}
