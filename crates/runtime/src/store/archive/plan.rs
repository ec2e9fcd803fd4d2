//! Chooses the names that an export's files get in the data folder.

use crate::package::{Entries, is_safe};
use crate::store::{Record, Runs, Store};
use anyhow::{Context, Result};
use quintet_content::{Request, disk};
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
        name.strip_suffix(Store::JOURNAL_SUFFIX).unwrap_or(name)
    } else {
        name
    }
}

/// A path as `canonicalize` will give it, once the file and its folders have been made.
fn canonical_once_written(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).unwrap_or(path.into());
    match (absolute.canonicalize(), absolute.parent(), absolute.file_name()) {
        (Ok(canonical), ..) => canonical,
        (Err(_), Some(parent), Some(name)) => canonical_once_written(parent).join(name),
        (Err(_), ..) => absolute,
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
    /// `drafted_levels` has the name of the level that each draft is of.
    pub fn add_files(&mut self, entries: Entries, drafted_levels: &BTreeMap<String, String>) -> Result<()> {
        let mut levels = BTreeMap::new();
        for (draft, level) in drafted_levels {
            if entries.contains_key(level) || level == Store::FIRST_LEVEL {
                levels.insert(draft, (level, entries.get(level).cloned()));
            }
        }
        let mut groups: BTreeMap<String, Entries> = BTreeMap::new();
        for (name, bytes) in entries {
            let group = group_of(&name);
            groups.entry(group.into()).or_default().insert(name[group.len()..].into(), bytes);
        }
        // Drafts come last, since each follows its level to its new name.
        let (drafts, others): (Vec<_>, Vec<_>) = groups.into_iter().partition(|(group, _)| levels.contains_key(group));
        for (group, files) in others {
            self.add_group(&group, files)?;
        }
        for (group, work) in drafts {
            let (level, saved) = &levels[&group];
            self.add_unsaved_work(level, saved.as_deref(), work)?;
        }
        Ok(())
    }

    /// Adds a level's draft and journal. If the level has other unsaved work here, they go to a copy of it in My levels,
    /// since a level can have only one draft. `saved` is the level's file in the export, if it has one.
    fn add_unsaved_work(&mut self, level: &str, saved: Option<&[u8]>, work: Entries) -> Result<()> {
        let path = self.new_path(level);
        let has_file = saved.is_some() || disk::exists(&path);
        let mut draft = Store::draft_name(&if has_file { canonical_once_written(&path) } else { path });
        let is_same_level = saved.is_some() || self.fits(level, &[])?;
        if !is_same_level || !self.fits_unsaved_work(&draft, &work)? {
            let saved = saved.unwrap_or_default();
            let stem = Path::new(level).file_stem().unwrap_or_default().display();
            let extension = Path::new(level).extension().unwrap_or_default().display();
            for number in 2.. {
                let copy = format!("levels/{stem}-{number}.{extension}");
                draft = Store::draft_name(&canonical_once_written(&self.store.path(&copy)));
                if self.fits(&copy, saved)? && self.fits_unsaved_work(&draft, &work)? {
                    self.add(copy, saved.to_vec());
                    break;
                }
            }
        }
        for (suffix, bytes) in work {
            self.add(format!("{draft}{suffix}"), bytes);
        }
        Ok(())
    }

    /// Whether a draft's name and its journal's are both free for some work, or have it already.
    fn fits_unsaved_work(&self, draft: &str, work: &Entries) -> Result<bool> {
        for suffix in ["", Store::JOURNAL_SUFFIX] {
            let bytes = work.get(suffix).map_or(&[][..], Vec::as_slice);
            if !self.fits(&format!("{draft}{suffix}"), bytes)? {
                return Ok(false);
            }
        }
        Ok(true)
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
