//! `cargo xtask bake`: turns each `art/` folder into the files in the `assets/` folder beside it.

mod atlas;
mod font;
mod job;
mod music;
mod raster;
mod rig;
mod sheet;
mod sound;
mod sound_tools;

use anyhow::{Result, bail};
use job::Job;
use std::path::{Path, PathBuf};

const USAGE: &str = "usage: cargo xtask bake [FOLDER...] [--only sprites|sound]";

/// Lists what one kind of baking makes from an `art/` folder.
type Planner = fn(&Path) -> Result<Vec<Job>>;

const KINDS: [(&str, Planner); 2] = [("sprites", sheet::plan), ("sound", sound::plan)];

fn main() -> Result<()> {
    let mut args = std::env::args().skip(1);
    let mut folders = Vec::new();
    let mut only = None;
    while let Some(arg) = args.next() {
        match arg.as_str() {
            "--only" => match args.next() {
                Some(kind) if KINDS.iter().any(|(name, _)| *name == kind) => only = Some(kind),
                _ => bail!(USAGE),
            },
            _ if Path::new(&arg).join("art").is_dir() => folders.push(PathBuf::from(arg)),
            _ => bail!("{arg} has no art folder\n{USAGE}"),
        }
    }
    if folders.is_empty() {
        folders = folders_with_art()?;
    }
    for folder in &folders {
        for (kind, plan) in KINDS {
            if only.as_deref().is_none_or(|only| only == kind) {
                job::run_stale(folder, kind, plan(&folder.join("art"))?)?;
            }
        }
    }
    Ok(())
}

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn folders_with_art() -> Result<Vec<PathBuf>> {
    let mut folders = vec![workspace().join("crates/content")];
    folders.extend(list(&workspace().join("games"), "")?);
    folders.retain(|folder| folder.join("Cargo.toml").is_file());
    Ok(folders)
}

/// The entries of a folder whose names end in `suffix`, in order. A missing folder has none.
fn list(folder: &Path, suffix: &str) -> Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let mut paths = Vec::new();
    for entry in folder.read_dir()? {
        paths.push(entry?.path());
    }
    paths.retain(|path| path.to_string_lossy().ends_with(suffix));
    paths.sort();
    Ok(paths)
}

/// A file's name up to its first dot.
fn base_name(path: &Path) -> String {
    path.file_prefix().unwrap_or_default().to_string_lossy().into_owned()
}

fn read(path: &Path) -> Result<String> {
    use anyhow::Context;
    std::fs::read_to_string(path).with_context(|| format!("reading {}", path.display()))
}

#[test]
fn baked_files_are_as_new_as_their_sources() {
    for folder in folders_with_art().unwrap() {
        for (kind, plan) in KINDS {
            let jobs = plan(&folder.join("art")).unwrap();
            let stamps = job::stamps(&folder, kind).unwrap();
            let stale: Vec<_> =
                jobs.iter().filter(|job| job.is_stale(&folder, &stamps)).map(|job| &job.output).collect();
            assert!(stale.is_empty(), "run `cargo xtask bake`: {stale:?} in {folder:?}");
        }
    }
}
