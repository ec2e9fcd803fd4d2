//! What a game remembers between runs.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Named numbers. They are stored, so a name must keep its meaning, and a user may have edited them.
///
/// A name refers to a thing by a stable id, never by its index or its position, so that levels can be edited.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Progress(BTreeMap<String, i64>);

impl Progress {
    /// Whether nothing is remembered.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A number, clamped between 0 and `most`.
    pub fn get(&self, name: &str, most: u32) -> Option<u32> {
        self.0.get(name).map(|&number| number.clamp(0, most.into()) as u32)
    }

    /// The same, or 0 if it is missing.
    pub fn count(&self, name: &str, most: u32) -> u32 {
        self.get(name, most).unwrap_or(0)
    }

    /// What follows `prefix` in each name that begins with it. A set is stored as such names.
    pub fn after<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = &'a str> {
        self.0.keys().filter_map(move |name| name.strip_prefix(prefix))
    }

    /// Remembers a number, up to the most that can be stored.
    pub fn set(&mut self, name: impl Into<String>, number: impl Into<u64>) {
        self.0.insert(name.into(), i64::try_from(number.into()).unwrap_or(i64::MAX));
    }

    /// Gives each entry the name that `rename` returns for it, or drops it for `None`. Migrations use this.
    pub fn rename(&mut self, mut rename: impl FnMut(&str) -> Option<String>) {
        self.0 = self.0.iter().filter_map(|(name, &number)| Some((rename(name)?, number))).collect();
    }

    /// Adds the entries of `other`, in place of any with the same names.
    pub fn extend(&mut self, other: &Self) {
        self.0.extend(other.0.clone());
    }

    /// Adds a name to a set.
    pub fn mark(&mut self, name: impl Into<String>) {
        self.set(name, true);
    }
}

#[test]
fn a_number_that_was_edited_out_of_range_is_brought_back() {
    let progress: Progress = serde_json::from_str(r#"{ "coins": -5, "keys": 99999999999, "room 1": 1 }"#).unwrap();
    assert_eq!(["coins", "keys", "hats"].map(|name| progress.get(name, 9)), [Some(0), Some(9), None]);
    assert_eq!(Vec::from_iter(progress.after("room ")), ["1"]);
}
