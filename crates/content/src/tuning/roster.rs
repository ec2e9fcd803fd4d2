//! A table of the tuning that mods can add rows to, such as a game's enemies.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};
use std::cmp::Ordering;
use std::fmt;
use std::marker::PhantomData;

/// Named rows, in the order of the built-in file and then of the mod's.
#[derive(Clone, Debug)]
pub struct Roster<Row> {
    names: Vec<String>,
    rows: Vec<Row>,
}

/// The index of a row in a [`Roster`]. A game's state holds these. Stored progress must hold names instead.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct RowId<Row> {
    index: u8,
    #[serde(skip)]
    row: PhantomData<fn() -> Row>,
}

impl<Row> Roster<Row> {
    /// The ids of all rows, in order.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = RowId<Row>> + Clone + use<Row> {
        (0..self.rows.len()).map(RowId::nth)
    }

    /// All rows with their ids, in order.
    pub fn iter(&self) -> impl Iterator<Item = (RowId<Row>, &Row)> + Clone {
        self.ids().zip(&self.rows)
    }

    /// The names of all rows, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.names.iter().map(String::as_str)
    }

    /// A row's name, as levels and reports spell it.
    pub fn name(&self, id: RowId<Row>) -> &str {
        &self.names[id.index()]
    }

    /// The row of a name, in any letter case.
    pub fn find(&self, name: &str) -> Option<RowId<Row>> {
        self.names().position(|known| known.eq_ignore_ascii_case(name)).map(RowId::nth)
    }
}

impl<Row> std::ops::Index<RowId<Row>> for Roster<Row> {
    type Output = Row;

    fn index(&self, id: RowId<Row>) -> &Row {
        &self.rows[id.index()]
    }
}

impl<'de, Row: DeserializeOwned> Deserialize<'de> for Roster<Row> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut roster = Self { names: Vec::new(), rows: Vec::new() };
        for (name, value) in toml::Table::deserialize(deserializer)? {
            roster.rows.push(value.try_into().map_err(|error| Error::custom(format_args!("{name}: {error}")))?);
            roster.names.push(name);
        }
        Ok(roster)
    }
}

impl<Row> RowId<Row> {
    /// The id of the row at an index.
    pub const fn nth(index: usize) -> Self {
        Self { index: index as u8, row: PhantomData }
    }

    /// The row's index.
    pub const fn index(self) -> usize {
        self.index as usize
    }
}

// Deriving these traits would wrongly demand them of `Row` too.
impl<Row> Clone for RowId<Row> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Row> Copy for RowId<Row> {}

impl<Row> PartialEq for RowId<Row> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<Row> Eq for RowId<Row> {}

impl<Row> PartialOrd for RowId<Row> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<Row> Ord for RowId<Row> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.index.cmp(&other.index)
    }
}

impl<Row> fmt::Debug for RowId<Row> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{}", self.index)
    }
}
