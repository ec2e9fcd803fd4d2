//! Bakes only what changed: a stamp file records the hash of each output's sources.

use anyhow::{Context, Result};
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// The hash of the sources that each output was last baked from, by its path.
type Stamps = BTreeMap<String, String>;
type Bake = dyn Fn(&Path) -> Result<()> + Sync;

/// One file to make.
pub struct Job {
    /// Its path inside `assets/`.
    pub output: String,
    /// The hash of its sources.
    key: String,
    bake: Box<Bake>,
}

impl Job {
    /// `sources` is all that the output depends on; `bake` writes it to the path it is given.
    pub fn new(output: impl Into<String>, sources: &str, bake: impl Fn(&Path) -> Result<()> + Sync + 'static) -> Self {
        Self { output: output.into(), key: key(sources), bake: Box::new(bake) }
    }

    pub fn is_stale(&self, folder: &Path, stamps: &Stamps) -> bool {
        stamps.get(&self.output) != Some(&self.key) || !folder.join("assets").join(&self.output).is_file()
    }
}

pub fn key(sources: &str) -> String {
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(sources.as_bytes()))
}

fn stamp_file(folder: &Path, kind: &str) -> PathBuf {
    folder.join(format!("art/{kind}.stamp"))
}

pub fn stamps(folder: &Path, kind: &str) -> Result<Stamps> {
    let file = stamp_file(folder, kind);
    Ok(if file.is_file() { toml::from_str(&crate::read(&file)?)? } else { Stamps::new() })
}

/// Runs the jobs whose sources changed, and removes outputs whose sources are gone.
pub fn run_stale(folder: &Path, kind: &str, jobs: Vec<Job>) -> Result<()> {
    let old = stamps(folder, kind)?;
    let assets = folder.join("assets");
    jobs.par_iter().filter(|job| job.is_stale(folder, &old)).try_for_each(|job| {
        let path = assets.join(&job.output);
        fs::create_dir_all(path.parent().unwrap_or(&assets))?;
        eprintln!("baking {}", path.display());
        (job.bake)(&path).with_context(|| format!("baking {}", job.output))
    })?;
    let new: Stamps = jobs.into_iter().map(|job| (job.output, job.key)).collect();
    for obsolete in old.keys().filter(|output| !new.contains_key(*output)) {
        fs::remove_file(assets.join(obsolete)).ok();
    }
    Ok(fs::write(stamp_file(folder, kind), toml::to_string(&new)?)?)
}
