//! Effects from sox recipes and music from ABC scores, both to Ogg Vorbis.

use crate::job::Job;
use crate::{base_name, list, read};
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

const RATE: f64 = 44_100.0;
const SOUND_FONT: &str = "/usr/share/sounds/sf2/FluidR3_GM.sf2";
/// Every piece is levelled to this RMS, so that no game is louder than another.
const MUSIC_RMS_DB: f64 = -23.0;
const MUSIC_PEAK_DB: f64 = -3.0;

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
    for file in list(&art.join("music"), ".abc")? {
        let score = read(&file)?;
        let output = format!("music/{}.ogg", base_name(&file));
        jobs.push(Job::new(output, &score.clone(), move |path| music(&score, path)));
    }
    Ok(jobs)
}

/// A scratch folder that the sound tools run in.
struct Studio(tempfile::TempDir);

impl Studio {
    fn new() -> Result<Self> {
        Ok(Self(tempfile::tempdir()?))
    }

    /// Runs a command line, split at spaces, and returns what it said on standard error.
    fn run(&self, line: &str) -> Result<String> {
        let mut words = line.split_whitespace();
        let program = words.next().unwrap_or_default();
        let output = Command::new(program).args(words).current_dir(&self.0).output();
        let output = output.with_context(|| format!("running {program}: `make bake` installs the sound tools"))?;
        let said = String::from_utf8_lossy(&output.stderr).into_owned();
        ensure!(output.status.success(), "{line}\n{said}");
        Ok(said)
    }

    fn encode(&self, wav: &str, quality: u8, path: &Path) -> Result<()> {
        self.run(&format!("oggenc --quiet --serial 1 --quality {quality} --output out.ogg {wav}"))?;
        std::fs::copy(self.0.path().join("out.ogg"), path)?;
        Ok(())
    }
}

fn effect(recipe: &Recipe, path: &Path) -> Result<()> {
    let studio = Studio::new()?;
    let mut inputs = if recipe.layers.len() > 1 { "-m".to_owned() } else { String::new() };
    for (i, layer) in recipe.layers.iter().enumerate() {
        studio.run(&format!("sox -R -n -r {RATE} -c 1 -e float -b 32 {i}.wav {layer}"))?;
        // Sox clips at full scale, so the sum needs headroom.
        inputs += &format!(" -v 0.1 {i}.wav");
    }
    studio.run(&format!("sox -R {inputs} -b 16 mix.wav {} gain -n {}", recipe.finish, recipe.peak_db))?;
    studio.encode("mix.wav", 4, path)
}

/// The number that follows `label` at the start of a line.
fn figure(text: &str, label: &str) -> Result<f64> {
    let rest = text.lines().find_map(|line| line.strip_prefix(label));
    let word = rest.and_then(|rest| rest.split_whitespace().next());
    word.and_then(|word| word.parse().ok()).with_context(|| format!("expected a line `{label}NUMBER`"))
}

fn music(score: &str, path: &Path) -> Result<()> {
    let length = (figure(score, "% beats:")? * 60.0 / figure(score, "Q:1/4=")? * RATE).round();
    let studio = Studio::new()?;
    std::fs::write(studio.0.path().join("score.abc"), score)?;
    studio.run("abc2midi score.abc -o score.mid")?;
    studio.run(&format!("fluidsynth -niq -g 0.3 -r {RATE} -O float -F full.wav {SOUND_FONT} score.mid"))?;
    // What rings on past the last beat belongs over the first, so that the loop has no seam.
    studio.run("sox full.wav padded.wav pad 0 4")?;
    studio.run(&format!("sox padded.wav body.wav trim 0 {length}s"))?;
    studio.run(&format!("sox padded.wav tail.wav trim {length}s"))?;
    studio.run(&format!("sox -m -v 1 body.wav -v 1 tail.wav loop.wav trim 0 {length}s"))?;
    let stats = studio.run("sox loop.wav -n stats")?;
    let gain = (MUSIC_RMS_DB - figure(&stats, "RMS lev dB")?).min(MUSIC_PEAK_DB - figure(&stats, "Pk lev dB")?);
    studio.run(&format!("sox -R loop.wav -b 16 level.wav gain {gain}"))?;
    studio.encode("level.wav", 0, path)
}
