//! Effects from sox recipes, to Ogg Vorbis.

use crate::job::Job;
use crate::sound_tools::{RATE, WorkDir};
use crate::{music, read};
use anyhow::Result;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::Path;

/// The value of oggenc's `--quality`.
const QUALITY: u8 = 4;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Recipe {
    layers: Vec<String>,
    #[serde(default)]
    finish: String,
    peak_db: f32,
}

pub fn plan(art: &Path) -> Result<Vec<Job>> {
    let mut jobs = Vec::new();
    if art.join("sounds.toml").is_file() {
        let recipes: BTreeMap<String, Recipe> = toml::from_str(&read(&art.join("sounds.toml"))?)?;
        for (name, recipe) in recipes {
            let sources = format!("{recipe:?}");
            jobs.push(Job::new(format!("sounds/{name}.ogg"), &sources, move |path| effect(&recipe, path)));
        }
    }
    jobs.extend(music::plan(art)?);
    Ok(jobs)
}

fn effect(recipe: &Recipe, path: &Path) -> Result<()> {
    let work_dir = WorkDir::new()?;
    let mut inputs = if recipe.layers.len() > 1 { "-m".to_owned() } else { String::new() };
    for (i, layer) in recipe.layers.iter().enumerate() {
        work_dir.run(&format!("sox -R -n -r {RATE} -c 1 -e float -b 32 {i}.wav {layer}"))?;
        // Sox clips at full scale, so the sum needs headroom.
        inputs += &format!(" -v 0.1 {i}.wav");
    }
    work_dir.run(&format!("sox -R {inputs} -b 16 mix.wav {} gain -n {}", recipe.finish, recipe.peak_db))?;
    work_dir.encode("mix.wav", QUALITY, path)
}
