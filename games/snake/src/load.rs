//! Finds Snake's maps, and reads them and the tuning.

use crate::content::{Content, OPENED_MAP, WORKING_FOLDER_MAP};
use crate::map::{self, Map};
use crate::rules::Snake;
use quintet_content::{Dir, Format, Load, Parts, Problems, Request, Rules, tuning};
use std::collections::BTreeMap;
use std::path::Path;

/// The folder of the maps, both in the game's files and in the rules.
const MAP_FOLDER: &str = "maps/";
/// The file extensions that a mod's maps may have.
const EXTENSIONS: [&str; 5] = [".csv", ".tsv", ".xls", ".ods", ".xlsx"];

static FILES: Dir = quintet_content::assets!();

impl Load for Snake {
    const FILES: &'static Dir<'static> = &FILES;
    const FORMATS: &'static [Format] = &[map::FORMAT];

    fn gather(request: &Request, parts: &mut Parts, problems: &mut Problems) {
        if let Some(file) = &request.file {
            add_opened_map(file, parts, problems);
        } else {
            add_game_and_mod_maps(parts, problems);
            add_working_folder_map(parts, problems);
        }
    }

    fn parse(rules: &Rules, problems: &mut Problems) -> Option<Content> {
        let mut maps = BTreeMap::new();
        for (name, source) in rules {
            let Some(file_name) = name.strip_prefix(MAP_FOLDER) else { continue };
            if let Some(map) = Map::parse(source, problems) {
                maps.insert(file_name.trim_end_matches(".csv").to_owned(), map);
            }
        }
        if maps.is_empty() && !problems.has_errors() {
            problems.file_error(MAP_FOLDER, "there is no map to play");
        }
        let tuning = tuning::parse::<Self, _>(rules, problems)?;
        Some(Content { tuning, maps })
    }

    // A page has no command that writes them.
    #[cfg(not(target_family = "wasm"))]
    fn tools() -> Vec<(&'static str, Vec<u8>)> {
        vec![("map-maker.xlsx", map::maker().expect("the map maker is the same every time"))]
    }
}

fn add_opened_map(file: &Path, parts: &mut Parts, problems: &mut Problems) {
    if let Some(source) = map::read_file(file, problems) {
        parts.rules.insert(format!("{MAP_FOLDER}{OPENED_MAP}.csv"), source);
    }
}

fn add_game_and_mod_maps(parts: &mut Parts, problems: &mut Problems) {
    for (rules_name, file_name) in parts.files.choose("maps", &EXTENSIONS) {
        let source = match parts.files.in_mod(&file_name) {
            Some(path) => map::read_file(&path, problems),
            None => parts.files.text(&file_name, problems),
        };
        if let Some(source) = source {
            parts.rules.insert(rules_name, source);
        }
    }
}

/// The user did not ask for this map, so a fault in it must not stop the game from starting. It causes only a warning.
fn add_working_folder_map(parts: &mut Parts, problems: &mut Problems) {
    let name = format!("{WORKING_FOLDER_MAP}.csv");
    let path = Path::new(&name);
    if !path.is_file() {
        return;
    }
    let mut map_problems = Problems::default();
    if let Some(source) = map::read_file(path, &mut map_problems)
        && Map::parse(&source, &mut map_problems).is_some()
        && !map_problems.has_errors()
    {
        parts.rules.insert(format!("{MAP_FOLDER}{name}"), source);
    } else if let Some(problem) = map_problems.list().first() {
        problems.file_warning(&name, format_args!("it is left out of the menu: {}", problem.message));
    }
}
