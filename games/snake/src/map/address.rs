//! The address of a cell in a spreadsheet, such as B4.

use std::fmt;

const LETTERS: usize = 26;

/// A row and a column, both counted from 0. Addresses sort row by row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address {
    pub row: usize,
    pub column: usize,
}

impl Address {
    /// The address of a cell of a text file, whose lines are counted from 1.
    pub fn on_line(line: u32, column: usize) -> Self {
        Self { row: line as usize - 1, column }
    }
}

fn column_name(column: usize) -> String {
    let last_letter = char::from(b'A' + (column % LETTERS) as u8);
    let mut name = if column < LETTERS { String::new() } else { column_name(column / LETTERS - 1) };
    name.push(last_letter);
    name
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", column_name(self.column), self.row + 1)
    }
}

#[test]
fn cells_are_named_as_in_a_spreadsheet() {
    let names = [0, 25, 26, 701, 702].map(|column| Address { row: 3, column }.to_string());
    assert_eq!(names, ["A4", "Z4", "AA4", "ZZ4", "AAA4"]);
}
