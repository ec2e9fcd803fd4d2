//! Music from ABC scores, to Ogg Vorbis.
//!
//! A line `% layer 2: 5 6` moves voices 5 and 6 to `NAME.2.ogg`, which the game adds in danger. The layers together are
//! the whole score.

use crate::job::Job;
use crate::sound_tools::{RATE, WorkDir};
use crate::{base_name, list, read};
use anyhow::{Context, Result};
use std::path::Path;

const SOUND_FONT: &str = "/usr/share/sounds/sf2/FluidR3_GM.sf2";
/// Every piece is levelled to this RMS, so that no game is louder than another.
const RMS_DB: f64 = -23.0;
const PEAK_DB: f64 = -3.0;
/// Values of oggenc's `--quality`. An upper layer is never heard alone, so it needs less.
const QUALITY: i8 = 0;
const UPPER_LAYER_QUALITY: i8 = -1;

pub fn plan(art: &Path) -> Result<Vec<Job>> {
    let mut jobs = Vec::new();
    let mut index = "# Baked from the scores. Layers come and go only between bars.\n".to_owned();
    for file in list(&art.join("music"), ".abc")? {
        let name = base_name(&file);
        let score = read(&file)?;
        let title = toml::Value::from(text_after(&score, "T:")?);
        index += &format!("{name} = {{ title = {title}, bar_seconds = {:.6} }}\n", bar_seconds(&score)?);
        jobs.push(Job::new(format!("music/{name}.ogg"), &score.clone(), move |path| bake(&score, path)));
    }
    if !jobs.is_empty() {
        jobs.push(Job::new("music.toml", &index.clone(), move |path| Ok(std::fs::write(path, &index)?)));
    }
    Ok(jobs)
}

/// The rest of the first line that starts with `label`.
fn text_after<'a>(text: &'a str, label: &str) -> Result<&'a str> {
    let rest = text.lines().find_map(|line| line.strip_prefix(label));
    rest.map(str::trim).with_context(|| format!("expected a line that starts with `{label}`"))
}

fn number_after(text: &str, label: &str) -> Result<f64> {
    let word = text_after(text, label)?.split_whitespace().next();
    word.and_then(|word| word.parse().ok()).with_context(|| format!("expected a line `{label}NUMBER`"))
}

fn bar_seconds(score: &str) -> Result<f64> {
    let (count, unit) = text_after(score, "M:")?.split_once('/').context("expected a metre such as M:4/4")?;
    let quarter_notes = 4.0 * count.parse::<f64>()? / unit.parse::<f64>()?;
    Ok(quarter_notes * 60.0 / number_after(score, "Q:1/4=")?)
}

/// The score of each layer, from the first. A layer has the header and its own voices.
fn split_layers(score: &str) -> Vec<String> {
    let upper_layers: Vec<_> = (2..).map_while(|layer| text_after(score, &format!("% layer {layer}:")).ok()).collect();
    let mut layers = vec![String::new(); upper_layers.len() + 1];
    let mut current_layer = None;
    for line in score.split_inclusive('\n') {
        if let Some(voice) = line.strip_prefix("V:").and_then(|rest| rest.split_whitespace().next()) {
            let upper = upper_layers.iter().position(|voices| voices.split_whitespace().any(|listed| listed == voice));
            current_layer = Some(upper.map_or(0, |index| index + 1));
        }
        for (index, layer) in layers.iter_mut().enumerate() {
            if current_layer.is_none_or(|current| current == index) {
                layer.push_str(line);
            }
        }
    }
    layers
}

/// Renders a score as a loop of some samples.
fn render(work_dir: &WorkDir, score: &str, length: f64, output: &str) -> Result<()> {
    std::fs::write(work_dir.folder.path().join("score.abc"), score)?;
    work_dir.run("abc2midi score.abc -o score.mid")?;
    let lazy = "-o synth.dynamic-sample-loading=1";
    work_dir.run(&format!("fluidsynth -niq {lazy} -g 0.3 -r {RATE} -O float -F full.wav {SOUND_FONT} score.mid"))?;
    // Notes ring on past the last beat. That tail is mixed into the start, so that the loop has no seam.
    // A layer may fall silent long before the end, so it is padded by a whole loop.
    work_dir.run(&format!("sox full.wav padded.wav pad 0 {length}s"))?;
    work_dir.run(&format!("sox padded.wav body.wav trim 0 {length}s"))?;
    work_dir.run(&format!("sox padded.wav tail.wav trim {length}s"))?;
    work_dir.run(&format!("sox -m -v 1 body.wav -v 1 tail.wav {output} trim 0 {length}s"))?;
    Ok(())
}

fn bake(score: &str, path: &Path) -> Result<()> {
    let length = (number_after(score, "% beats:")? * 60.0 / number_after(score, "Q:1/4=")? * RATE).round();
    let work_dir = WorkDir::new()?;
    let layers = split_layers(score);
    let mut inputs = if layers.len() > 1 { "-m".to_owned() } else { String::new() };
    for (index, layer) in layers.iter().enumerate() {
        render(&work_dir, layer, length, &format!("{index}.wav"))?;
        inputs += &format!(" -v 1 {index}.wav");
    }
    let stats = work_dir.run(&format!("sox {inputs} -n stats"))?;
    let gain = (RMS_DB - number_after(&stats, "RMS lev dB")?).min(PEAK_DB - number_after(&stats, "Pk lev dB")?);
    let layer_path = |index: usize| path.with_extension(format!("{}.ogg", index + 1));
    for index in 0..layers.len() {
        work_dir.run(&format!("sox -R {index}.wav -b 16 level.wav gain {gain}"))?;
        match index {
            0 => work_dir.encode("level.wav", QUALITY, path)?,
            _ => work_dir.encode("level.wav", UPPER_LAYER_QUALITY, &layer_path(index))?,
        }
    }
    // The score may have had more layers before.
    for old_layer in (layers.len()..).map(layer_path).take_while(|path| path.exists()) {
        std::fs::remove_file(old_layer)?;
    }
    Ok(())
}

#[test]
fn each_voice_is_in_one_layer_and_the_header_is_in_all() {
    let layers = split_layers("% layer 2: 2\nK:C\nV:1\nA\nV:2\nB\nV:12\nC\n");
    assert_eq!(layers, ["% layer 2: 2\nK:C\nV:1\nA\nV:12\nC\n", "% layer 2: 2\nK:C\nV:2\nB\n"]);
}
