//! Maps made in Tiled, as XML or as JSON. `docs/knight.md` says what becomes of each of Tiled's features.
//!
//! [`gather`] collects the text of a map and of the files that it names. [`parse_all`] reads each text into a tree of
//! nodes, in which the two syntaxes look the same, and makes levels of the trees.

pub mod cells;
pub mod files;
mod json;
mod map;
mod migrate;
pub mod node;
pub mod objects;
mod paths;
pub mod properties;
pub mod reporter;
mod tiles;
pub mod tileset;
pub mod xml;

pub use files::gather;
pub use paths::FIRST_MAP;

use super::Level;
use crate::EnemyRow;
use files::{Document, Documents, MAX_MAPS};
use quintet_content::tuning::Roster;
use quintet_content::{Problems, Rules, Source};
use reporter::Reporter;
use std::collections::BTreeSet;

pub const MAX_CELLS_PER_SIDE: u32 = 2048;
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

/// Reads the first map among some rules, and all that exits and passages lead to from it.
pub fn parse_all(rules: &Rules, enemies: &Roster<EnemyRow>, problems: &mut Problems) -> Option<Vec<Level>> {
    let migrated = migrate::rules(rules);
    let mut documents = Documents::new(migrated.as_ref().unwrap_or(rules), migrated.is_some());
    let mut cells_left = MAX_LAYER_CELLS;
    let mut levels = Vec::new();
    let Some(first) = documents.open(FIRST_MAP, problems) else {
        if !problems.has_errors() {
            problems.file_error(files::BUILT_IN, "there is no map that can be read");
        }
        return None;
    };
    let mut maps = open_chain(first, &documents, problems)?;
    let chain_length = maps.len();
    open_side_maps(&mut maps, &documents, problems)?;
    for (index, document) in maps.iter().enumerate() {
        let place = map::Place { index: index as u32, is_side_area: index >= chain_length };
        let level = map::read(document, place, enemies, &mut documents, &mut cells_left, problems)?;
        levels.push(Level { next: Some(index + 1).filter(|next| *next < chain_length), ..level });
    }
    Some(levels)
}

/// The first map, and each that the one before it names as its `next`.
fn open_chain<'a>(
    first: Document<'a>,
    documents: &Documents<'a>,
    problems: &mut Problems,
) -> Option<Vec<Document<'a>>> {
    let mut maps = vec![first];
    loop {
        let last = maps.last()?;
        let Some((property, written)) = files::next_map(&last.root) else { return Some(maps) };
        let reporter = &mut Reporter::new(last.source, problems);
        if maps.len() == MAX_MAPS {
            reporter.error(property, "the maps go round in a circle, or are more than the limit of 20");
            return None;
        }
        let next = documents.open_next(last, property, written, reporter)?;
        maps.push(next);
    }
}

/// Adds each map that a passage leads to, once.
fn open_side_maps<'a>(maps: &mut Vec<Document<'a>>, documents: &Documents<'a>, problems: &mut Problems) -> Option<()> {
    let mut ids: BTreeSet<String> = maps.iter().map(|document| map::map_id(&document.name)).collect();
    let mut index = 0;
    while let Some(holder) = maps.get(index) {
        let reporter = &mut Reporter::new(holder.source, problems);
        let mut opened = Vec::new();
        for (property, written) in files::side_maps(&holder.root) {
            let name = paths::resolve(&holder.name, written);
            if documents.is_first_map(&name) || !ids.insert(map::map_id(&name)) {
                continue;
            }
            if maps.len() + opened.len() == MAX_MAPS {
                reporter.error(property, "the maps are more than the limit of 20");
                return None;
            }
            opened.push(documents.open_next(holder, property, written, reporter)?);
        }
        maps.extend(opened);
        index += 1;
    }
    Some(())
}
