//! Snake's tuning and maps, and how they are loaded.

use crate::Snake;
use crate::map::{self, Map};
use quintet_content::{Dir, Format, Load, Parts, Problems, Request, Rules, tuning};
use std::collections::BTreeMap;
use std::path::Path;

/// The id of the map that is offered if it lies in the working folder.
pub(crate) const HERE: &str = "csvMap";
/// The folder of the maps, among the game's files and among the rules.
const MAPS: &str = "maps/";

static FILES: Dir = quintet_content::assets!();

/// All that the rules read.
#[derive(Debug)]
pub struct Content {
    /// The numbers of `tuning.toml`.
    pub tuning: Tuning,
    /// The maps by id. There is at least one.
    pub maps: BTreeMap<String, Map>,
}

quintet_content::tables! {
    Tuning { speed: SpeedTuning, steering: SteeringTuning, flight: FlightTuning, body: BodyTuning, medals: MedalTuning }
    SpeedTuning { slowest: f32, step: f32, gears: u32, first: u32, acceleration: f32, repeat: f32 }
    SteeringTuning { turn: f32, pitch: f32 }
    FlightTuning { meter: f32, apple: f32, gravity: f32, ceiling: f32 }
    BodyTuning { length: f32, growth: f32, longest: f32, radius: f32, apple: f32, mine: f32, goal: f32 }
    MedalTuning { gold_apples: f32, silver_apples: f32, silver_time: f32 }
}

impl Content {
    /// The ids of the maps that are played in order: those that begin with a digit.
    pub fn campaign(&self) -> impl Iterator<Item = &String> {
        self.maps.keys().filter(|id| id.starts_with(|c: char| c.is_ascii_digit()))
    }
}

/// The ends that the names of a mod's maps may have.
const EXTENSIONS: [&str; 5] = [".csv", ".tsv", ".xls", ".ods", ".xlsx"];

/// Adds the game's maps and a mod's to the rules.
fn add_maps(parts: &mut Parts, problems: &mut Problems) {
    for (usual, name) in parts.files.choose("maps", &EXTENSIONS) {
        let source = match parts.files.in_mod(&name) {
            Some(path) => map::read_file(&path, problems),
            None => parts.files.text(&name, problems),
        };
        parts.rules.extend(source.map(|source| (usual, source)));
    }
}

impl Load for Snake {
    const FILES: &'static Dir<'static> = &FILES;
    const FORMATS: &'static [Format] = &[map::FORMAT];

    fn gather(request: &Request, parts: &mut Parts, problems: &mut Problems) {
        if let Some(file) = &request.file {
            return parts
                .rules
                .extend(map::read_file(file, problems).map(|source| (format!("{MAPS}file.csv"), source)));
        }
        add_maps(parts, problems);
        // A broken map that merely lies here must not keep the game from starting.
        let (name, trial) = (format!("{HERE}.csv"), &mut Problems::default());
        let here = Path::new(&name)
            .is_file()
            .then(|| map::read_file(name.as_ref(), trial))
            .flatten()
            .filter(|source| Map::parse(source, trial).is_some() && !trial.has_errors());
        if let Some(source) = here {
            parts.rules.insert(format!("{MAPS}{name}"), source);
        } else if let Some(problem) = trial.list().first() {
            problems.file_warning(&name, format_args!("it is left out of the menu: {}", problem.message));
        }
    }

    fn parse(rules: &Rules, problems: &mut Problems) -> Option<Content> {
        let mut maps = BTreeMap::new();
        for (id, source) in
            rules.iter().filter_map(|(name, source)| Some((name.strip_prefix(MAPS)?.trim_end_matches(".csv"), source)))
        {
            let Some(mut map) = Map::parse(source, problems) else { continue };
            if map.title.is_empty() {
                map.title = if id == "file" { "Your map" } else { id }.into();
            }
            maps.insert(id.to_owned(), map);
        }
        if maps.is_empty() && !problems.has_errors() {
            problems.file_error(MAPS, "there is no map to play");
        }
        Some(Content { tuning: tuning::parse::<Self, _>(rules, problems)?, maps })
    }

    fn tools() -> Vec<(&'static str, Vec<u8>)> {
        vec![("map-maker.xlsx", map::maker().expect("the map maker is the same every time"))]
    }
}
