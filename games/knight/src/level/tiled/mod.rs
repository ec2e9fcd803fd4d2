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
mod objects;
mod paths;
mod properties;
mod reporter;
mod tiles;
mod tileset;
mod xml;

pub use files::gather;
pub use paths::FIRST_MAP;

use super::Level;
use crate::EnemyRow;
use files::{Documents, MAX_MAPS};
use quintet_content::tuning::Roster;
use quintet_content::{Problems, Rules, Source};
use reporter::Reporter;

const MAX_CELLS_PER_SIDE: u32 = 2048;
/// The most cells in all tile layers of a chain of maps: 32 layers of the largest size.
const MAX_LAYER_CELLS: usize = 32 * 2048 * 2048;

/// How much a file looks like a map.
pub fn map_match_score(source: &Source) -> usize {
    let is_json_map = is_json(source) && source.text.contains("\"layers\"");
    if is_json_map || source.text.contains("<map ") { usize::MAX } else { 0 }
}

/// How much a file looks like a tileset or an object template.
pub fn part_match_score(source: &Source) -> usize {
    let marks: &[&str] = if is_json(source) { &["\"tilewidth\"", "\"template\""] } else { &["<tileset ", "<template"] };
    if marks.iter().any(|mark| source.text.contains(mark)) { usize::MAX - 1 } else { 0 }
}

/// Checks a tileset or an object template, and returns how many tiles it describes.
pub fn check_part(source: &Source, enemies: &Roster<EnemyRow>, problems: &mut Problems) -> Option<usize> {
    let root = read_tree(source, problems)?;
    tileset::warn_of_unknown_classes(&root, enemies, &mut Reporter::new(source, problems));
    Some(root.all("tile").count())
}

fn is_json(source: &Source) -> bool {
    source.text.trim_start().starts_with('{')
}

/// The tree of a map, tileset or template, in either syntax.
fn read_tree(source: &Source, problems: &mut Problems) -> Option<node::Node> {
    let tree = if is_json(source) { json::read(&source.text) } else { xml::read(&source.text) };
    let report = |node::Malformed { byte, why }| {
        let message = format!("this is not a Tiled map, tileset or template that can be read: {why}");
        problems.at_byte(quintet_content::Severity::Error, source, byte, message);
    };
    tree.map_err(report).ok()
}

/// Reads the first map among some rules, and each that the one before it names as its `next`.
pub fn parse_all(rules: &Rules, enemies: &Roster<EnemyRow>, problems: &mut Problems) -> Option<Vec<Level>> {
    let migrated = migrate::rules(rules);
    let mut documents = Documents::new(migrated.as_ref().unwrap_or(rules), migrated.is_some());
    let mut cells_left = MAX_LAYER_CELLS;
    let mut levels = Vec::new();
    let Some(mut document) = documents.open(FIRST_MAP, problems) else {
        if !problems.has_errors() {
            problems.file_error(files::BUILT_IN, "there is no map that can be read");
        }
        return None;
    };
    loop {
        levels.push(map::read(&document, levels.len() as u32, enemies, &mut documents, &mut cells_left, problems)?);
        let Some((property, written)) = files::next_map(&document.root) else { return Some(levels) };
        let reporter = &mut Reporter::new(document.source, problems);
        if levels.len() == MAX_MAPS {
            reporter.error(property, "the maps go round in a circle, or are more than the limit of 20");
            return None;
        }
        document = documents.open_next(&document, property, written, reporter)?;
    }
}
