//! All that Arcade's rules read: its tuning, and the files of the `arcade` folder.

mod link;
mod plans;
mod shapes;
mod tuning;
mod written;

pub use plans::{Boss, Sector, SquadPlan, Wave};
pub use shapes::{Colour, Motion, Path};
pub use tuning::{Attack, EnemyRow, Guard, Gun, GunRow, GunSource, Kind, Skill, Tuning};

use quintet_content::{Problems, Rules, Source, suggestion};
use std::sync::Arc;

/// The folder of the files that hold paths, formations, waves, bonus rounds, bosses and sectors.
pub const FOLDER: &str = "arcade";

#[derive(Debug)]
pub struct Content {
    pub tuning: Tuning,
    /// In the order of their names. There is at least one.
    pub sectors: Vec<Sector>,
    pub bosses: Vec<Arc<Boss>>,
}

/// The files of Arcade's folder, in the order of their names.
pub fn sources(rules: &Rules) -> impl Iterator<Item = &Source> {
    let is_in_folder = |name: &str| name.split_once('/').is_some_and(|(folder, _)| folder == FOLDER);
    rules.iter().filter(move |(name, _)| is_in_folder(name)).map(|(_, source)| source)
}

impl Content {
    /// Reads some files. There is no result if there is any error.
    pub fn new<'a>(tuning: Tuning, sources: impl Iterator<Item = &'a Source>, problems: &mut Problems) -> Option<Self> {
        let mut files = Vec::new();
        for source in sources {
            files.extend(source.toml::<written::File>(problems).map(|file| (source, file)));
        }
        // Every use of a name from a file that could not be read would be one more error.
        if problems.has_errors() {
            return None;
        }
        let (sectors, bosses) = link::link(&tuning, &files, problems);
        let content = Self { tuning, sectors, bosses };
        content.check_names_in_tuning(problems);
        if problems.has_errors() { None } else { Some(content) }
    }

    /// The index of the sector with a name.
    pub fn find_sector(&self, name: &str) -> Option<usize> {
        self.sectors.iter().position(|sector| sector.name == name)
    }

    fn check_names_in_tuning(&self, problems: &mut Problems) {
        let file = quintet_content::tuning::FILE;
        let Tuning { arcade, blitz, enemies, .. } = &self.tuning;
        for (table, name) in [("arcade", &arcade.sector), ("blitz", &blitz.sector)] {
            if self.find_sector(name).is_none() {
                let hint = suggestion(name, self.sectors.iter().map(|sector| sector.name.as_str()));
                problems.file_error(file, format_args!("{table}.sector: there is no sector {name}{hint}"));
            }
        }
        for (kind, row) in enemies.iter() {
            let name = &row.splits_into;
            if !name.is_empty() && enemies.find(name).is_none() {
                let hint = suggestion(name, enemies.names());
                let key = format!("enemies.{}.splits_into", enemies.name(kind));
                problems.file_error(file, format_args!("{key}: there is no enemy {name}{hint}"));
            }
        }
    }
}
