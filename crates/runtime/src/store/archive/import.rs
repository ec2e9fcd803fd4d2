//! Adds an export to a player's data. Nothing that is here is replaced, and nothing of the export is left out.

use super::plan::Plan;
use super::{MAX_BYTES, Manifest, is_players_file};
use crate::package::{Entries, is_safe, unzip};
use crate::store::{Collection, Data, Record, Runs, Saves, Scores, Settings, Store, Stored, synced};
use anyhow::{Context, Result, anyhow, ensure};
use quintet_content::{File, Files, Problems, Source};
use quintet_core::features::MergeProgress;
use quintet_core::{Message, message};
use std::collections::BTreeMap;
use std::fmt;

/// What an import added. It displays as an English sentence, for the command line.
#[derive(Clone, Copy, Debug)]
pub struct Imported {
    new_runs: usize,
    new_files: usize,
}

impl Imported {
    /// The notice for the player.
    pub fn message(&self) -> Message {
        message!("notice-imported", runs = self.new_runs, files = self.new_files)
    }
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let words = quintet_content::words::load(&Files::shared(), &mut Problems::default());
        f.write_str(&words.translate(&self.message()))
    }
}

/// Imports a zip, and returns what it added. `merges` joins each game's progress, by the game's id.
/// Importing the same zip again adds nothing.
///
/// # Errors
/// Before anything is changed, if the zip or the data that is here cannot be read. Afterwards, if it cannot all be saved
/// yet.
pub fn import(
    zip: &File,
    store: &mut Store,
    data: &mut Data,
    merges: BTreeMap<String, MergeProgress>,
) -> Result<Imported> {
    let mut entries = unzip(zip.bytes.as_ref(), MAX_BYTES).with_context(|| format!("{} cannot be read", zip.name))?;
    ensure!(entries.contains_key(Manifest::FILE), "{} is not an export of Quintet's data", zip.name);
    let manifest: Manifest = take(&mut entries)?;
    let settings: Settings = take(&mut entries)?;
    let scores: Scores = take(&mut entries)?;
    let runs: Runs = take(&mut entries)?;
    let saves: Saves = take(&mut entries)?;
    let collection: Collection = take(&mut entries)?;
    if let Some(name) = entries.keys().find(|name| !is_safe(name) || !is_players_file(name)) {
        return Err(anyhow!("{} holds {name:?}, which is not a file of Quintet's data", zip.name));
    }
    data.sync(store);
    ensure!(data.is_read(), "a stored file here cannot be read, or is from a newer Quintet");

    let mut plan = Plan::new(store, &manifest.folder);
    let replays: Vec<_> = runs.runs.iter().map(|run| entries.remove(&run.file())).collect();
    plan.add_files(entries, &manifest.drafts)?;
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
    let new_id = move |id| ids.get(&id).copied().unwrap_or(id);
    let new_id_in_scores = new_id.clone();
    store.change(&mut data.scores, move |own| own.merge(&scores, &new_id_in_scores));
    store.change(&mut data.collection, move |own| own.merge(&collection, &new_id));
    store.change(&mut data.runs, move |own| merge_runs(own, &records));
    store.change(&mut data.settings, move |own| own.merge(&settings));
    store.change(&mut data.saves, move |own| {
        let others = saves.others.iter().flat_map(|(game, others)| others.iter().map(move |progress| (game, progress)));
        for (game, progress) in saves.games.iter().chain(others) {
            // A modded game's saves are under a name such as `knight+bats`.
            let id = game.split('+').next().unwrap_or(game);
            own.add(game, progress.clone(), merges.get(id).copied().unwrap_or(|_, _| None));
        }
    });
    ensure!(data.is_saved() && !store.has_unwritten(), "not all of it could be saved");
    Ok(Imported { new_runs, new_files: files.len() })
}

/// Takes a stored file out of the entries, and reads it.
fn take<T: Stored>(entries: &mut Entries) -> Result<T> {
    let Some(bytes) = entries.remove(T::FILE) else { return Ok(T::default()) };
    let problems = &mut Problems::default();
    let source = Source::decode(&File::new(T::FILE, bytes), problems);
    let parsed = source.map(|source| synced::parse(&source, problems)).transpose()?.flatten();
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
