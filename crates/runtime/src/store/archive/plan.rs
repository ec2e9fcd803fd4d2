//! Chooses the names that an export's files get in the data folder.

use crate::package::{Entries, is_safe};
use crate::store::{Record, Runs, Store};
use anyhow::{Context, Result};
use quintet_content::Request;
use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// The files that an import will write. None takes the name of a different file that is here.
pub struct Plan<'a> {
    store: &'a Store,
    /// Where the export's data folder was, with forward slashes.
    old_folder: String,
    pub files: Entries,
    /// The new name of each level and mod whose own was taken.
    renamed: BTreeMap<String, String>,
}

/// The beginning that a file's name shares with those that it must stay with: a mod's folder, or for the editor's
/// journal, the name of its draft. Any other file is a group of its own.
fn group_of(name: &str) -> &str {
    if name.starts_with("mods/")
        && let Some((second_slash, _)) = name.match_indices('/').nth(1)
    {
        &name[..second_slash]
    } else if name.starts_with("drafts/") {
        name.strip_suffix(".edits").unwrap_or(name)
    } else {
        name
    }
}

impl<'a> Plan<'a> {
    pub fn new(store: &'a Store, old_folder: &str) -> Self {
        Self { store, old_folder: old_folder.replace('\\', "/"), files: Entries::new(), renamed: BTreeMap::new() }
    }

    /// Whether a name is free for some bytes, or has them already.
    fn fits(&self, name: &str, bytes: &[u8]) -> Result<bool> {
        match self.store.read_bytes(name, bytes.len() + 1) {
            Ok(existing) => Ok(existing == bytes),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                Ok(self.files.get(name).is_none_or(|planned| planned == bytes))
            }
            Err(error) => Err(error).with_context(|| format!("{name} is here and cannot be read")),
        }
    }

    /// Plans to write a file, unless it is here already.
    fn add(&mut self, name: String, bytes: Vec<u8>) {
        if self.store.read_bytes(&name, 0).is_err() {
            self.files.insert(name, bytes);
        }
    }

    /// Adds all but the runs' replays. The files of a group stay together, under another name if any of them differs.
    pub fn add_files(&mut self, entries: Entries) -> Result<()> {
        let mut groups: BTreeMap<String, Entries> = BTreeMap::new();
        for (name, bytes) in entries {
            let group = group_of(&name);
            groups.entry(group.into()).or_default().insert(name[group.len()..].into(), bytes);
        }
        let (drafts, others): (Vec<_>, Vec<_>) =
            groups.into_iter().partition(|(group, _)| group.starts_with("drafts/"));
        // A draft is named after its level's whole path, which changes with the data folder.
        // The editor's first level may have a draft before it has a file.
        let mut levels = vec!["levels/my-level.txt".to_owned()];
        for (group, files) in others {
            levels.extend(files.keys().map(|rest| format!("{group}{rest}")));
            self.add_group(&group, files)?;
        }
        let drafted: BTreeMap<_, _> =
            levels.iter().flat_map(|level| self.old_paths(level).map(|old| (Store::draft_name(&old), level))).collect();
        for (group, files) in drafts {
            let moved = drafted.get(&group).map(|level| self.new_path(level));
            let moved = moved.map(|path| Store::draft_name(&path.canonicalize().unwrap_or(path)));
            self.add_group(&moved.unwrap_or(group), files)?;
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

    /// Adds files whose names all begin with `group`, under the first variant of it that is free for them all.
    /// `files` has each by the rest of its name.
    fn add_group(&mut self, group: &str, files: Entries) -> Result<()> {
        let is_file = files.contains_key("");
        let extension_start = if is_file { group.rfind('.') } else { None };
        let (stem, extension) = group.split_at(extension_start.unwrap_or(group.len()));
        let mut name = group.to_owned();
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
        if name != group {
            self.renamed.insert(group.into(), name);
        }
        Ok(())
    }

    /// Adds a run's replay, and returns its record as it is here. A run that was continued on both machines becomes two.
    pub fn add_run(&mut self, mut run: Record, replay: Option<Vec<u8>>, own: &Runs) -> Result<Record> {
        if let Some(replay) = replay {
            let is_other_game = |run: &Record| own.get(run.id).is_some_and(|known| known.game != run.game);
            while is_other_game(&run) || !self.fits(&run.file(), &replay)? {
                run.id = xxhash_rust::xxh3::xxh3_64_with_seed(&replay, run.id.into()) as u32;
            }
            self.add(run.file(), replay);
        }
        let new_folder = self.store.folder.to_string_lossy().replace('\\', "/");
        if Path::new(&self.old_folder) == Path::new(&new_folder) && self.renamed.is_empty() {
            return Ok(run);
        }
        // Only paths within the data folder mean anything here. Otherwise the run goes on with the rules in its replay.
        let prefix = format!("{}/", self.old_folder);
        let name_in_old_folder = |path: &Path| {
            let path = path.to_string_lossy().replace('\\', "/");
            path.strip_prefix(&prefix).filter(|name| is_safe(name)).map(str::to_owned)
        };
        if run.request.paths().all(|path| name_in_old_folder(path).is_some()) {
            run.request = run.request.map_paths(|path| self.new_path(&name_in_old_folder(&path).unwrap_or_default()));
        } else {
            run.request = Request::default();
            run.borrowed = true;
        }
        Ok(run)
    }
}

#[test]
fn a_draft_and_its_journal_follow_their_level_to_another_data_folder() {
    let store = Store::new("no-such-folder".into());
    let level = "levels/cave.txt";
    let names_for = |path: &Path| {
        let draft = Store::draft_name(path);
        [draft.clone(), format!("{draft}.edits"), level.to_owned()]
    };
    let exported = names_for(Path::new("/old/levels/cave.txt")).map(|name| (name, b"text".to_vec()));
    let mut plan = Plan::new(&store, "/old");
    plan.add_files(exported.into()).unwrap();
    assert_eq!(Vec::from_iter(plan.files.into_keys()), names_for(&store.path(level)));
}
