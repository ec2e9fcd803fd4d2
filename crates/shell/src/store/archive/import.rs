//! Adds an export to a player's data. Nothing that is here is replaced, and nothing of the export is left out.

use super::{MOST_BYTES, Manifest, is_players_file};
use crate::store::{Data, Merge, Record, Runs, Saves, Scores, Settings, Store, Stored, kept};
use anyhow::{Context, Result, anyhow, ensure};
use quintet_content::{File, Problems, Request, Source};
use std::collections::BTreeMap;
use std::io::{Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};

/// An archive's files, by name.
type Entries = BTreeMap<String, Vec<u8>>;

/// Imports a zip, and returns a line that says what it added. `merges` joins each game's progress, by the game's id.
/// Importing the same zip again adds nothing.
///
/// # Errors
/// Before anything is changed, if the zip or the data that is here cannot be read. Afterwards, if it cannot all be saved
/// yet.
pub fn import(zip: &File, store: &mut Store, data: &mut Data, merges: BTreeMap<String, Merge>) -> Result<String> {
    let mut entries = unpack(zip.bytes.as_ref()).with_context(|| format!("{} cannot be read", zip.name))?;
    ensure!(entries.contains_key(Manifest::FILE), "{} is not an export of Quintet's data", zip.name);
    let manifest: Manifest = take(&mut entries)?;
    let settings: Settings = take(&mut entries)?;
    let scores: Scores = take(&mut entries)?;
    let runs: Runs = take(&mut entries)?;
    let saves: Saves = take(&mut entries)?;
    if let Some(name) = entries.keys().find(|name| !is_safe(name) || !is_players_file(name)) {
        return Err(anyhow!("{} holds {name:?}, which is not a file of Quintet's data", zip.name));
    }
    data.sync(store);
    ensure!(data.is_read(), "a stored file here cannot be read, or is from a newer Quintet");

    let mut plan =
        Plan { store, old_folder: manifest.folder.replace('\\', "/"), files: Entries::new(), renamed: BTreeMap::new() };
    let replays: Vec<_> = runs.runs.iter().map(|run| entries.remove(&run.file())).collect();
    plan.add_files(entries)?;
    let mut ids = BTreeMap::new();
    let mut records = Vec::new();
    for (run, replay) in runs.runs.into_iter().zip(replays) {
        let old_id = run.id;
        let record = plan.add_run(run, replay, &data.runs)?;
        ids.insert(old_id, record.id);
        records.push(record);
    }

    let files = plan.files;
    let new_runs = records.iter().filter(|run| data.runs.get(run.id).is_none()).count();
    for (name, bytes) in &files {
        store.write(name, bytes);
    }
    // Scores come first, since a replay that no score names can be pruned.
    store.change(&mut data.scores, move |own| own.merge(&scores, |id| ids.get(&id).copied().unwrap_or(id)));
    store.change(&mut data.runs, move |own| merge_runs(own, &records));
    store.change(&mut data.settings, move |own| own.merge(&settings));
    store.change(&mut data.saves, move |own| {
        let others = saves.others.iter().flat_map(|(game, others)| others.iter().map(move |progress| (game, progress)));
        for (game, progress) in saves.games.iter().chain(others) {
            own.add(game, progress.clone(), merges.get(game).copied().unwrap_or(|_, _| None));
        }
    });
    ensure!(data.is_saved() && !store.has_unwritten(), "not all of it could be saved");
    Ok(format!("Imported. Settings, scores and progress are merged. New runs: {new_runs}. New files: {}.", files.len()))
}

fn unpack(zip: &[u8]) -> Result<Entries> {
    let mut archive = zip::ZipArchive::new(Cursor::new(zip))?;
    let too_large = "unpacked, it is larger than the limit of 1 GiB";
    ensure!(archive.decompressed_size().is_some_and(|size| size <= MOST_BYTES as u128), too_large);
    let mut entries = Entries::new();
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        if entry.is_file() {
            let name = String::from_utf8_lossy(entry.name_raw()).into_owned();
            let stated = entry.size();
            let mut bytes = Vec::new();
            entry.take(stated + 1).read_to_end(&mut bytes)?;
            ensure!(bytes.len() as u64 == stated, "{name:?} is not as long as it says");
            entries.insert(name, bytes);
        }
    }
    Ok(entries)
}

/// Whether a name stays inside the data folder on every system.
fn is_safe(name: &str) -> bool {
    let is_plain = |part: &str| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':', '\0']);
    name.split('/').all(is_plain)
}

/// Takes a stored file out of the entries, and reads it.
fn take<T: Stored>(entries: &mut Entries) -> Result<T> {
    let Some(bytes) = entries.remove(T::FILE) else { return Ok(T::default()) };
    let problems = &mut Problems::default();
    let source = Source::decode(&File::new(T::FILE, bytes), problems);
    let parsed = source.map(|source| kept::parse(&source, problems)).transpose()?.flatten();
    Ok(parsed.with_context(|| format!("the export is damaged: {problems}"))?.value)
}

fn merge_runs(own: &mut Runs, theirs: &[Record]) {
    for run in theirs {
        if own.get(run.id).is_some() {
            own.update(run.id, |known| known.starred |= run.starred);
        } else {
            own.runs.push(run.clone());
        }
    }
}

/// The files that an import will write. None takes the name of a different file that is here.
struct Plan<'a> {
    store: &'a Store,
    /// Where the export's data folder was, with forward slashes.
    old_folder: String,
    files: Entries,
    /// The new name of each level and mod whose own was taken.
    renamed: BTreeMap<String, String>,
}

impl Plan<'_> {
    /// Whether a name is free for some bytes, or has them already.
    fn fits(&self, name: &str, bytes: &[u8]) -> Result<bool> {
        match self.store.read_bytes(name, bytes.len() + 1) {
            Ok(here) => Ok(here == bytes),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(self.files.get(name).is_none_or(|it| it == bytes)),
            Err(error) => Err(error).with_context(|| format!("{name} is here and cannot be read")),
        }
    }

    fn add(&mut self, name: String, bytes: Vec<u8>) {
        if self.store.read_bytes(&name, 0).is_err() {
            self.files.insert(name, bytes);
        }
    }

    /// Adds all but the runs' replays. A mod's files stay together, under another folder if any of them differs.
    fn add_files(&mut self, entries: Entries) -> Result<()> {
        let mut groups: BTreeMap<String, Entries> = BTreeMap::new();
        for (name, bytes) in entries {
            let unit = match name.match_indices('/').nth(1) {
                Some((end, _)) if name.starts_with("mods/") => &name[..end],
                _ => &name,
            };
            groups.entry(unit.into()).or_default().insert(name[unit.len()..].into(), bytes);
        }
        let (drafts, others): (Vec<_>, Vec<_>) = groups.into_iter().partition(|(unit, _)| unit.starts_with("drafts/"));
        // A draft is named after its level's whole path, which changes with the data folder.
        let mut levels = vec!["levels/my-level.txt".to_owned()];
        for (unit, files) in others {
            levels.extend(files.keys().map(|rest| format!("{unit}{rest}")));
            self.add_group(&unit, files)?;
        }
        let drafted: BTreeMap<_, _> =
            levels.iter().flat_map(|level| self.old_paths(level).map(|old| (Store::draft_name(&old), level))).collect();
        for (unit, files) in drafts {
            let moved = drafted.get(&unit).map(|level| self.new_path(level));
            let moved = moved.map(|path| Store::draft_name(&path.canonicalize().unwrap_or(path)));
            self.add_group(&moved.unwrap_or(unit), files)?;
        }
        Ok(())
    }

    /// The ways in which the exporting system may have spelt the path of a file in its data folder.
    fn old_paths(&self, name: &str) -> [PathBuf; 4] {
        let windows = self.old_folder.replace('/', "\\");
        let native_name = name.replace('/', "\\");
        [
            format!("{}/{name}", self.old_folder),
            format!("{windows}\\{name}"),
            format!("{windows}\\{native_name}"),
            format!("\\\\?\\{windows}\\{native_name}"),
        ]
        .map(PathBuf::from)
    }

    /// Where a file or folder of the export will be.
    fn new_path(&self, name: &str) -> PathBuf {
        let moved = self.renamed.iter().find_map(|(old, new)| Some((new, Path::new(name).strip_prefix(old).ok()?)));
        match moved {
            Some((new, rest)) if rest == "" => self.store.path(new),
            Some((new, rest)) => self.store.path(new).join(rest),
            None => self.store.path(name),
        }
    }

    /// Adds files whose names all begin with `unit`, under the first variant of it that is free for them all.
    fn add_group(&mut self, unit: &str, files: Entries) -> Result<()> {
        let is_file = files.contains_key("");
        let (stem, extension) = unit.rfind('.').filter(|_| is_file).map_or((unit, ""), |dot| unit.split_at(dot));
        let mut name = unit.to_owned();
        for number in 2.. {
            let fits: Result<Vec<_>> =
                files.iter().map(|(rest, bytes)| self.fits(&format!("{name}{rest}"), bytes)).collect();
            if !fits?.contains(&false) {
                break;
            }
            name = format!("{stem}-{number}{extension}");
        }
        for (rest, bytes) in files {
            self.add(format!("{name}{rest}"), bytes);
        }
        if name != unit {
            self.renamed.insert(unit.into(), name);
        }
        Ok(())
    }

    /// Adds a run's replay, and returns its record as it is here. A run that was played on at both ends becomes two.
    fn add_run(&mut self, mut run: Record, replay: Option<Vec<u8>>, own: &Runs) -> Result<Record> {
        if let Some(replay) = replay {
            let is_other_game = |run: &Record| own.get(run.id).is_some_and(|known| known.game != run.game);
            while is_other_game(&run) || !self.fits(&run.file(), &replay)? {
                run.id = xxhash_rust::xxh3::xxh3_64_with_seed(&replay, run.id.into()) as u32;
            }
            self.add(run.file(), replay);
        }
        if Path::new(&self.old_folder) == Path::new(&self.store.folder.to_string_lossy().replace('\\', "/"))
            && self.renamed.is_empty()
        {
            return Ok(run);
        }
        // Only paths within the data folder mean anything here. Otherwise the run goes on with the rules in its replay.
        let prefix = format!("{}/", self.old_folder);
        let within = |path: &Path| {
            Some(
                path.to_string_lossy()
                    .replace('\\', "/")
                    .strip_prefix(&prefix)
                    .filter(|name| is_safe(name))?
                    .to_owned(),
            )
        };
        if run.request.paths().all(|path| within(path).is_some()) {
            run.request = run.request.map_paths(|path| self.new_path(&within(&path).unwrap_or_default()));
        } else {
            run.request = Request::default();
            run.borrowed = true;
        }
        Ok(run)
    }
}
