//! Follows the names in Arcade's files, and reports each that leads nowhere.

use super::plans::{Bonus, Boss, MUSIC, Part, Sector, SquadPlan, Wave};
use super::shapes::{Formation, Path};
use super::tuning::{Kind, Tuning};
use super::written::{self, File, Name};
use quintet_content::{Problems, Severity, Source, suggestion};
use std::collections::BTreeMap;
use std::sync::Arc;

const MAX_PARTS: usize = 16;

/// Things by name. One that has a mistake is `None`, so that what names it gets no second error.
type Table<T> = BTreeMap<String, Option<T>>;

/// All that has been linked so far.
#[derive(Default)]
struct Tables {
    kinds: Table<Kind>,
    music: Table<&'static str>,
    paths: Table<Arc<Path>>,
    formations: Table<Arc<Formation>>,
    waves: Table<Arc<Wave>>,
    bonuses: Table<Arc<Bonus>>,
    bosses: Table<Arc<Boss>>,
    sector_indices: Table<usize>,
}

/// The sectors and the bosses of some files. Of two things with one name, that in the later file counts.
pub fn link(tuning: &Tuning, files: &[(&Source, File)], problems: &mut Problems) -> (Vec<Sector>, Vec<Arc<Boss>>) {
    let mut tables = Tables::default();
    tables.kinds.extend(tuning.enemies.ids().map(|kind| (tuning.enemies.name(kind).to_owned(), Some(kind))));
    tables.music.extend(MUSIC.map(|name| (name.to_owned(), Some(name))));
    let mut written_sectors: BTreeMap<&String, (&Source, &written::Sector)> = BTreeMap::new();
    for (source, file) in files {
        tables.paths.extend(file.paths.iter().map(|(name, path)| (name.clone(), Some(path.clone()))));
        tables.formations.extend(file.formations.iter().map(|(name, shape)| (name.clone(), Some(shape.clone()))));
        written_sectors.extend(file.sectors.iter().map(|(name, sector)| (name, (*source, sector))));
    }
    for (index, &name) in written_sectors.keys().enumerate() {
        tables.sector_indices.insert(name.clone(), Some(index));
    }

    for (source, file) in files {
        let mut linker = Linker { source, problems: &mut *problems };
        for (name, wave) in &file.waves {
            let squads = linker.squads(&tables, &wave.squads);
            tables.waves.insert(name.clone(), Some(Arc::new(Wave { name: name.clone(), squads })));
        }
        for (name, bonus) in &file.bonuses {
            let squads = linker.squads(&tables, &bonus.squads);
            let saucer = linker.squad(&tables, &bonus.saucer);
            tables.bonuses.insert(name.clone(), saucer.map(|saucer| Arc::new(Bonus { saucer, squads })));
        }
        for (name, boss) in &file.bosses {
            let boss = linker.boss(&tables, name, boss);
            tables.bosses.insert(name.clone(), boss.map(Arc::new));
        }
    }

    let mut sectors = Vec::new();
    for (name, (source, sector)) in written_sectors {
        let mut linker = Linker { source, problems: &mut *problems };
        sectors.push(linker.sector(&tables, name, sector));
    }
    (sectors, tables.bosses.into_values().flatten().collect())
}

/// Links the things of one file.
struct Linker<'a> {
    source: &'a Source,
    problems: &'a mut Problems,
}

impl Linker<'_> {
    fn find<T: Clone>(&mut self, table: &Table<T>, what: &str, name: &Name) -> Option<T> {
        let word = name.get_ref();
        if !table.contains_key(word) {
            let hint = suggestion(word, table.keys().map(String::as_str));
            let byte = name.span().start;
            self.problems.at_byte(Severity::Error, self.source, byte, format_args!("there is no {what} {word}{hint}"));
        }
        table.get(word).cloned().flatten()
    }

    fn find_optional<T: Clone>(&mut self, table: &Table<T>, what: &str, name: &Option<Name>) -> Option<T> {
        self.find(table, what, name.as_ref()?)
    }

    fn squad(&mut self, tables: &Tables, squad: &written::Squad) -> Option<SquadPlan> {
        let formation = self.find(&tables.formations, "formation", &squad.formation);
        let path = self.find(&tables.paths, "path", &squad.path);
        let kind = self.find(&tables.kinds, "enemy", &squad.kind);
        let elite = self.find_optional(&tables.kinds, "enemy", &squad.elite);
        Some(SquadPlan {
            formation: formation?,
            path: path?,
            kind: kind?,
            elite: elite.or(kind)?,
            center: squad.at,
            is_mirrored: squad.mirrored,
            has_twin: squad.twin,
        })
    }

    fn squads(&mut self, tables: &Tables, squads: &[written::Squad]) -> Vec<SquadPlan> {
        squads.iter().filter_map(|squad| self.squad(tables, squad)).collect()
    }

    fn boss(&mut self, tables: &Tables, name: &str, boss: &written::Boss) -> Option<Boss> {
        if !(1..=MAX_PARTS).contains(&boss.parts.get_ref().len()) {
            let message = format!("a boss has 1 to {MAX_PARTS} parts");
            self.problems.at_byte(Severity::Error, self.source, boss.parts.span().start, message);
        }
        let mut parts = Vec::new();
        for part in boss.parts.get_ref() {
            if let Some(kind) = self.find(&tables.kinds, "enemy", &part.kind) {
                parts.push(Part { kind, slot: part.at });
            }
        }
        let escort = boss.escort.as_ref().and_then(|squad| self.squad(tables, squad));
        Some(Boss {
            name: name.into(),
            sprite: boss.sprite.clone(),
            path: self.find(&tables.paths, "path", &boss.path)?,
            center: boss.at,
            motion: boss.motion,
            parts,
            escort,
        })
    }

    fn sector(&mut self, tables: &Tables, name: &str, sector: &written::Sector) -> Sector {
        Sector {
            name: name.into(),
            sky: sector.sky.clone(),
            music: self.find(&tables.music, "music", &sector.music).unwrap_or_default(),
            beat_ticks: sector.beat_ticks.round() as u32,
            attack_rate: sector.attack_rate,
            shot_pace: sector.shot_percent / 100.0,
            point_factor: sector.point_factor.round() as u64,
            waves: sector.waves.iter().filter_map(|wave| self.find(&tables.waves, "wave", wave)).collect(),
            bonus: self.find_optional(&tables.bonuses, "bonus", &sector.bonus),
            boss: self.find_optional(&tables.bosses, "boss", &sector.boss),
            next: self.find_optional(&tables.sector_indices, "sector", &sector.next),
            branch: self.find_optional(&tables.sector_indices, "sector", &sector.branch),
        }
    }
}
