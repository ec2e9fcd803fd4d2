//! Maps made in Tiled, as XML or as JSON. `docs/knight.md` says what becomes of each of Tiled's features.
//!
//! [`gather`] collects the text of a map and of the files that it names. [`parse_all`] reads each text into a tree of
//! nodes, in which the two syntaxes look the same, and makes levels of the trees.

mod cells;
mod files;
mod json;
mod map;
mod migrate;
mod node;
mod notes;
mod objects;
mod properties;
mod tiles;
mod tileset;
mod xml;

pub use files::{FIRST_MAP, gather};

use super::Level;
use files::{Documents, MOST_MAPS};
use notes::Notes;
use quintet_content::{Files, Format, Problems, Rules, Source};
use serde_json::json;

const MOST_CELLS_A_SIDE: u32 = 2048;
/// The most cells in all tile layers of a chain of maps: 32 layers of the largest size.
const MOST_LAYER_CELLS: usize = 32 * 2048 * 2048;

/// A map, for `quintet check`.
pub const MAP_FORMAT: Format = Format {
    kind: "tiled-map",
    playable: true,
    binary: None,
    likeness: |source| {
        let is_json_map = is_json(source) && source.text.contains("\"layers\"");
        if is_json_map || source.text.contains("<map ") { usize::MAX } else { 0 }
    },
    check: |_, request, problems| {
        let rules = gather(request.file.as_deref(), &Files::new(&crate::content::FILES, None), problems);
        let level = parse_all(&rules, problems).and_then(|levels| levels.into_iter().next()).unwrap_or_default();
        json!({ "columns": level.size.x, "rows": level.size.y, "objects": level.things.len() })
    },
};

/// A tileset or an object template, for `quintet check`.
pub const PART_FORMAT: Format = Format {
    kind: "tileset",
    playable: false,
    binary: None,
    likeness: |source| {
        let marks: &[&str] =
            if is_json(source) { &["\"tilewidth\"", "\"template\""] } else { &["<tileset ", "<template"] };
        if marks.iter().any(|mark| source.text.contains(mark)) { usize::MAX - 1 } else { 0 }
    },
    check: |source, _, problems| {
        let Some(root) = read_tree(source, problems) else { return json!({}) };
        tileset::warn_of_unknown_classes(&root, &mut Notes::new(source, problems));
        json!({ "tiles": root.all("tile").count() })
    },
};

fn is_json(source: &Source) -> bool {
    source.text.trim_start().starts_with('{')
}

/// The tree of a map, tileset or template, in either syntax.
fn read_tree(source: &Source, problems: &mut Problems) -> Option<node::Node> {
    let tree = if is_json(source) { json::read(&source.text) } else { xml::read(&source.text) };
    let tell = |node::Malformed { byte, why }| {
        let message = format!("this is not a Tiled map, tileset or template that can be read: {why}");
        problems.at_byte(quintet_content::Severity::Error, source, byte, message);
    };
    tree.map_err(tell).ok()
}

/// Reads the first map among some rules, and each that the one before it names as its `next`.
pub fn parse_all(rules: &Rules, problems: &mut Problems) -> Option<Vec<Level>> {
    let migrated = migrate::rules(rules);
    let mut documents = Documents::new(migrated.as_ref().unwrap_or(rules), migrated.is_some());
    let mut cells_left = MOST_LAYER_CELLS;
    let mut levels = Vec::new();
    let Some(mut document) = documents.open(FIRST_MAP, problems) else {
        if !problems.has_errors() {
            problems.file_error(files::BUILT_IN, "there is no map that can be read");
        }
        return None;
    };
    loop {
        levels.push(map::read(&document, levels.len() as u32, &mut documents, &mut cells_left, problems)?);
        let Some((property, written)) = files::next_map(&document.root) else { return Some(levels) };
        let notes = &mut Notes::new(document.source, problems);
        if levels.len() == MOST_MAPS {
            notes.error(property, "the maps go round in a circle, or are more than the limit of 20");
            return None;
        }
        document = documents.open_next(&document, property, written, notes)?;
    }
}
