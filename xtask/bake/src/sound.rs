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
/// Values of oggenc's `--quality`.
const EFFECT_QUALITY: u8 = 4;
const MUSIC_QUALITY: u8 = 0;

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
struct WorkDir {
    folder: tempfile::TempDir,
}

impl WorkDir {
    fn new() -> Result<Self> {
        Ok(Self { folder: tempfile::tempdir()? })
    }

    /// Runs a command line, split at spaces, and returns its standard error.
    fn run(&self, line: &str) -> Result<String> {
        let mut words = line.split_whitespace();
        let program = words.next().unwrap_or_default();
        let output = Command::new(program).args(words).current_dir(&self.folder).output();
        let output = output.with_context(|| format!("running {program}: `make bake` installs the sound tools"))?;
        let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
        ensure!(output.status.success(), "{line}\n{stderr}");
        Ok(stderr)
    }

    fn encode(&self, wav: &str, quality: u8, path: &Path) -> Result<()> {
        self.run(&format!("oggenc --quiet --serial 1 --quality {quality} --output out.ogg {wav}"))?;
        std::fs::copy(self.folder.path().join("out.ogg"), path)?;
        Ok(())
    }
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
    work_dir.encode("mix.wav", EFFECT_QUALITY, path)
}

/// The number that follows `label` at the start of a line.
fn number_after(text: &str, label: &str) -> Result<f64> {
    let rest = text.lines().find_map(|line| line.strip_prefix(label));
    let word = rest.and_then(|rest| rest.split_whitespace().next());
    word.and_then(|word| word.parse().ok()).with_context(|| format!("expected a line `{label}NUMBER`"))
}

fn music(score: &str, path: &Path) -> Result<()> {
    let beats = number_after(score, "% beats:")?;
    let beats_per_minute = number_after(score, "Q:1/4=")?;
    let length = (beats * 60.0 / beats_per_minute * RATE).round();
    let work_dir = WorkDir::new()?;
    std::fs::write(work_dir.folder.path().join("score.abc"), score)?;
    work_dir.run("abc2midi score.abc -o score.mid")?;
    work_dir.run(&format!("fluidsynth -niq -g 0.3 -r {RATE} -O float -F full.wav {SOUND_FONT} score.mid"))?;
    // Notes ring on past the last beat. That tail is mixed into the start, so that the loop has no seam.
    work_dir.run("sox full.wav padded.wav pad 0 4")?;
    work_dir.run(&format!("sox padded.wav body.wav trim 0 {length}s"))?;
    work_dir.run(&format!("sox padded.wav tail.wav trim {length}s"))?;
    work_dir.run(&format!("sox -m -v 1 body.wav -v 1 tail.wav loop.wav trim 0 {length}s"))?;
    let stats = work_dir.run("sox loop.wav -n stats")?;
    let gain =
        (MUSIC_RMS_DB - number_after(&stats, "RMS lev dB")?).min(MUSIC_PEAK_DB - number_after(&stats, "Pk lev dB")?);
    work_dir.run(&format!("sox -R loop.wav -b 16 level.wav gain {gain}"))?;
    work_dir.encode("level.wav", MUSIC_QUALITY, path)
}
