//! Finds Snake's maps, and reads them and the tuning.

use crate::content::{Content, OPENED_MAP, WORKING_FOLDER_MAP};
use crate::map::{self, Map};
use crate::migrate;
use crate::rules::Snake;
use quintet_content::{Dir, Format, Load, Parts, Problems, Request, Rules, suggestion, tuning};
use std::collections::BTreeMap;
use std::path::Path;

/// The folder of the maps, both in the game's files and in the rules.
const MAP_FOLDER: &str = "maps/";
const WORLD_FOLDER: &str = "worlds/";
const ARENA_FOLDER: &str = "arenas/";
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
            for folder in [MAP_FOLDER, WORLD_FOLDER, ARENA_FOLDER] {
                add_game_and_mod_maps(folder, parts, problems);
            }
            add_working_folder_map(parts, problems);
        }
    }

    fn migrate_rules(rules: &mut Rules) {
        migrate::rules(rules);
    }

    fn parse(rules: &Rules, problems: &mut Problems) -> Option<Content> {
        let [maps, worlds, arenas] =
            [MAP_FOLDER, WORLD_FOLDER, ARENA_FOLDER].map(|folder| parse_maps(folder, rules, problems));
        if maps.is_empty() && !problems.has_errors() {
            problems.file_error(MAP_FOLDER, "there is no map to play");
        }
        let content = Content { tuning: tuning::parse::<Self, _>(rules, problems)?, maps, worlds, arenas };
        warn_of_unknown_creatures(&content, problems);
        Some(content)
    }

    // A page has no command that writes them.
    #[cfg(not(target_family = "wasm"))]
    fn tools() -> Vec<(&'static str, Vec<u8>)> {
        vec![("map-maker.xlsx", map::maker().expect("the map maker is the same every time"))]
    }
}

fn parse_maps(folder: &str, rules: &Rules, problems: &mut Problems) -> BTreeMap<String, Map> {
    let mut maps = BTreeMap::new();
    for (name, source) in rules {
        let Some(file_name) = name.strip_prefix(folder) else { continue };
        if let Some(map) = Map::parse(source, problems) {
            maps.insert(file_name.trim_end_matches(".csv").to_owned(), map);
        }
    }
    maps
}

fn warn_of_unknown_creatures(content: &Content, problems: &mut Problems) {
    let rows = &content.tuning.creatures;
    for (id, map) in content.maps.iter().chain(&content.worlds).chain(&content.arenas) {
        for spawn in map.layout.creatures.iter().filter(|spawn| rows.find(&spawn.name).is_none()) {
            let hint = suggestion(&spawn.name, rows.names());
            problems.file_warning(&format!("{id}.csv"), format_args!("no creature is called {}{hint}", spawn.name));
        }
    }
}

fn add_opened_map(file: &Path, parts: &mut Parts, problems: &mut Problems) {
    if let Some(source) = map::read_file(file, problems) {
        parts.rules.insert(format!("{MAP_FOLDER}{OPENED_MAP}.csv"), source);
    }
}

fn add_game_and_mod_maps(folder: &str, parts: &mut Parts, problems: &mut Problems) {
    for (rules_name, file_name) in parts.files.choose(folder.trim_end_matches('/'), &EXTENSIONS) {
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
