//! A slider for each tuning value. A change is tried while it is dragged, and made when it is let go.

use crate::context::Context;
use crate::store::write_atomically;
use anyhow::{Context as _, Result, anyhow};
use eframe::egui;
use quintet_content::tuning::{self, Knob};
use quintet_content::{Problems, Source};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Vec2};
use toml::Value;

#[derive(Default)]
pub struct Sliders {
    /// The text of the tuning that the knobs were read from.
    text: String,
    knobs: Vec<Knob>,
    /// The values that have been moved and not yet let go, each as `KEY=VALUE`.
    moved: Vec<String>,
    /// The player's path under the values on show, and the tick that it leads to.
    path: (Vec<Vec2>, Option<u32>),
}

/// Adds a pair, in place of any with its key.
fn set(pairs: &mut Vec<String>, pair: String) {
    let key = |pair: &str| pair.split('=').next().unwrap_or_default().trim().to_owned();
    pairs.retain(|old| key(old) != key(&pair));
    pairs.push(pair);
}

impl Sliders {
    pub fn show(&mut self, ui: &mut egui::Ui, cx: &mut Context, paused: bool) {
        let Some(mut files) = cx.run.as_ref().map(|run| run.session.loaded().files().clone()) else { return };
        let text = files.entry(tuning::FILE.into()).or_default();
        if *text != self.text {
            *self =
                Self { knobs: tuning::knobs(&cx.shelf().cartridge.files, text), text: text.clone(), ..Self::default() };
        }
        let unsaved = cx.run.as_ref().is_some_and(|run| !run.request.set.is_empty());
        ui.horizontal(|ui| {
            if !crate::IN_A_PAGE && ui.add_enabled(unsaved, egui::Button::new("Save")).clicked() {
                let notice = save(cx).unwrap_or_else(|error| format!("Not saved: {error:#}"));
                cx.notify(notice);
            }
            ui.weak(if paused {
                "The dots are your last three seconds, under these values."
            } else {
                "Pause to see what a change would have done."
            });
        });
        let changed = self.show_knobs(ui);
        let (scene, Some(run)) = (cx.scene(), &mut cx.run) else { return };
        let wanted = paused.then(|| run.session.ticks());
        if !self.moved.is_empty() {
            *text = tuning::rewrite(text, &self.moved).unwrap_or_default();
        }
        if changed || self.path.1 != wanted {
            self.path = (if paused { run.session.foresee(files.clone(), &scene) } else { Vec::new() }, wanted);
        }
        if !self.moved.is_empty() && !ui.input(|input| input.pointer.any_down()) && !ui.ctx().text_edit_focused() {
            for pair in self.moved.drain(..) {
                set(&mut run.request.set, pair);
            }
            if let Some(loaded) = run.session.loaded().with_rules(files, &mut Problems::default()) {
                run.session.reload(loaded);
            }
        }
    }

    fn show_knobs(&mut self, ui: &mut egui::Ui) -> bool {
        let table = |knob: &Knob| knob.key.rsplit_once('.').unwrap_or_default().0.to_owned();
        let mut changed = false;
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for (index, knobs) in self.knobs.chunk_by_mut(|a, b| table(a) == table(b)).enumerate() {
                egui::CollapsingHeader::new(table(&knobs[0])).default_open(index < 2).show(ui, |ui| {
                    for knob in knobs {
                        let name = knob.key.rsplit('.').next().unwrap_or_default();
                        if slide(ui, &mut knob.value, &knob.default, name, (knob.range, &knob.about)) {
                            set(&mut self.moved, format!("{}={}", knob.key, knob.value));
                            changed = true;
                        }
                    }
                });
            }
        });
        changed
    }

    /// In the units of the game's view.
    pub fn draw(&self, canvas: &mut Canvas) {
        let path = &self.path.0;
        for (radius, color) in [(4.5, INK), (3.0, GOLD2)] {
            for (index, at) in path.iter().enumerate().step_by(2) {
                canvas.circle(*at, radius, color.faded(0.4 + 0.6 * index as f32 / path.len() as f32));
            }
        }
        if let Some(end) = path.last() {
            canvas.ring(*end, 13.0, 4.0, CREAM);
        }
    }
}

/// Returns whether the value changed. `like` gives its type.
fn slide(ui: &mut egui::Ui, value: &mut Value, like: &Value, name: &str, facts: (Option<(f64, f64)>, &str)) -> bool {
    match (value, like) {
        (Value::Boolean(on), _) => ui.checkbox(on, name).on_hover_text(facts.1).changed(),
        (Value::Array(parts), Value::Array(likes)) => {
            let parts = parts.iter_mut().zip(likes).enumerate();
            parts
                .filter_map(|(index, (part, like))| {
                    slide(ui, part, like, &format!("{name} {}", index + 1), facts).then_some(())
                })
                .count()
                > 0
        }
        (value, like) => {
            let number =
                |value: &Value| value.as_float().or(value.as_integer().map(|whole| whole as f64)).unwrap_or(0.0);
            let (low, high) = facts.0.unwrap_or((0.0, 1.0));
            let mut now = number(value);
            let usual = number(like).abs();
            // A range is a limit, and may be far wider than any value that plays well.
            let slider =
                egui::Slider::new(&mut now, low..=high).text(name).logarithmic(low >= 0.0 && usual * 20.0 < high);
            let slider =
                if like.is_integer() { slider.integer() } else { slider.smallest_positive((usual / 20.0).max(0.01)) };
            let changed = ui.add(slider).on_hover_text(facts.1).changed();
            if changed {
                *value = if like.is_integer() { Value::Integer(now as i64) } else { Value::Float(now) };
            }
            changed
        }
    }
}

/// Writes the changed values into the mod's tuning file. With no mod, it makes one in the data folder.
fn save(cx: &mut Context) -> Result<String> {
    let game = cx.info().id;
    let built_in = cx.shelf().cartridge.files.built_in(tuning::FILE);
    let run = cx.run.as_mut().context("no game is running")?;
    let folder = run
        .request
        .mod_folder
        .clone()
        .unwrap_or_else(|| cx.store.path(&cx.store.free_name(|n| format!("mods/{game}-{n}"))));
    let files = cx.games[cx.game].cartridge.files.with_mod(&folder);
    let mut problems = Problems::default();
    let path = files.in_mod(tuning::FILE).unwrap_or_else(|| files.mod_folder().unwrap_or(&folder).join(tuning::FILE));
    let old = if path.exists() {
        Source::read(&path, &mut problems)
    } else {
        built_in.and_then(|file| Source::decode(&file, &mut problems))
    };
    let text = tuning::rewrite(&old.with_context(|| problems.to_string())?.text, &run.request.set)
        .map_err(|why| anyhow!("{}: {why}", path.display()))?;
    std::fs::create_dir_all(&folder).with_context(|| format!("{} could not be made", folder.display()))?;
    write_atomically(&path, text.as_bytes())?;
    let notice = format!("Saved. To play it again: quintet play {game} --mod \"{}\"", folder.display());
    (run.request.mod_folder, run.request.set) = (Some(folder), Vec::new());
    cx.reload();
    Ok(notice)
}
