//! The Tuning tab: a slider for each tuning value. Dragging a slider previews the change, and releasing it applies it.

use super::{Inspected, InspectedRun, InspectorRequest};
use anyhow::{Context as _, Result, anyhow};
use quintet_content::tuning::{self, Setting};
use quintet_content::{Problems, Request, Source, disk};
use quintet_core::color::palette::{CREAM, GOLD2, INK};
use quintet_core::{Canvas, Vec2};
use quintet_runtime::Cartridge;
use quintet_runtime::store::{Store, write_atomically};
use toml::Value;

/// This many tables of the tuning file start open.
const OPEN_TABLES: usize = 2;
/// A slider is logarithmic if its maximum is more than this many times the default value. Such a slider reaches down
/// to the default value divided by this.
const LOGARITHMIC_RATIO: f64 = 20.0;

#[derive(Default)]
pub struct Sliders {
    /// The text that the settings were read from.
    tuning_text: String,
    settings: Vec<Setting>,
    /// The changes that are not applied yet, each as `KEY=VALUE`.
    pending_overrides: Vec<String>,
    preview: PathPreview,
}

/// The path that the player would have taken with the values on the sliders.
#[derive(Default)]
struct PathPreview {
    points: Vec<Vec2>,
    /// The tick at which the path ends. There is no path unless the run is paused.
    end_tick: Option<u32>,
}

impl Sliders {
    pub fn show(&mut self, ui: &mut egui::Ui, inspected: &mut Inspected) -> Option<InspectorRequest> {
        let InspectedRun::Played { session, request } = &mut inspected.run else {
            ui.label("Take the replay over to change its tuning.");
            return None;
        };
        let is_paused = inspected.is_paused;
        let mut files = session.loaded().files().clone();
        let text = files.entry(tuning::FILE.into()).or_default();
        if *text != self.tuning_text {
            *self = Self {
                settings: tuning::settings(&inspected.cartridge.files, text),
                tuning_text: text.clone(),
                ..Self::default()
            };
        }
        let mut save_result = None;
        ui.horizontal(|ui| {
            if !quintet_runtime::IS_WEB {
                save_result = show_save_button(ui, inspected.cartridge, inspected.store, request);
            }
            ui.weak(if is_paused {
                "The dots are your last three seconds, under these values."
            } else {
                "Pause to see what a change would have done."
            });
        });
        let has_changed = self.show_settings(ui);
        if !self.pending_overrides.is_empty() {
            *text = tuning::rewrite(text, &self.pending_overrides).unwrap_or_default();
        }
        let end_tick = is_paused.then(|| session.ticks());
        if has_changed || self.preview.end_tick != end_tick {
            let points = if is_paused { session.preview_path(files.clone(), inspected.scene) } else { Vec::new() };
            self.preview = PathPreview { points, end_tick };
        }
        let is_still_editing = ui.input(|input| input.pointer.any_down()) || ui.ctx().text_edit_focused();
        if !self.pending_overrides.is_empty() && !is_still_editing {
            for pending in self.pending_overrides.drain(..) {
                set_override(&mut request.set, pending);
            }
            if let Some(loaded) = session.loaded().with_rules(files, &mut Problems::default()) {
                session.reload(loaded);
            }
        }
        save_result
    }

    /// Shows the settings, grouped by table. Returns whether any of them changed.
    fn show_settings(&mut self, ui: &mut egui::Ui) -> bool {
        let mut has_changed = false;
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for (index, table) in self.settings.chunk_by_mut(|a, b| table_name(a) == table_name(b)).enumerate() {
                let heading = table_name(&table[0]).to_owned();
                egui::CollapsingHeader::new(heading).default_open(index < OPEN_TABLES).show(ui, |ui| {
                    for setting in table {
                        if edit_setting(ui, setting) {
                            set_override(&mut self.pending_overrides, format!("{}={}", setting.key, setting.value));
                            has_changed = true;
                        }
                    }
                });
            }
        });
        has_changed
    }

    /// Draws the previewed path, in the units of the game's view.
    pub fn draw(&self, canvas: &mut Canvas) {
        let points = &self.preview.points;
        // All the outlines are drawn first, so that none of them covers a dot.
        for (radius, color) in [(4.5, INK), (3.0, GOLD2)] {
            for (index, point) in points.iter().enumerate().step_by(2) {
                let opacity = 0.4 + 0.6 * index as f32 / points.len() as f32;
                canvas.circle(*point, radius, color.faded(opacity));
            }
        }
        if let Some(end) = points.last() {
            canvas.ring(*end, 13.0, 4.0, CREAM);
        }
    }
}

/// Adds a `KEY=VALUE` to a list. It replaces any earlier value for the same key.
fn set_override(overrides: &mut Vec<String>, new: String) {
    overrides.retain(|old| override_key(old) != override_key(&new));
    overrides.push(new);
}

fn override_key(text: &str) -> &str {
    text.split('=').next().unwrap_or_default().trim()
}

/// The part of a setting's key before its last dot.
fn table_name(setting: &Setting) -> &str {
    setting.key.rsplit_once('.').map_or("", |(table, _)| table)
}

/// What a slider or a checkbox needs besides its value.
#[derive(Clone, Copy)]
struct Control<'a> {
    label: &'a str,
    tooltip: &'a str,
    /// The built-in value, which also gives the type.
    default: &'a Value,
    /// The minimum and the maximum.
    range: Option<(f64, f64)>,
}

/// Returns whether the user changed the setting.
fn edit_setting(ui: &mut egui::Ui, setting: &mut Setting) -> bool {
    let label = setting.key.rsplit('.').next().unwrap_or_default();
    let control = Control { label, tooltip: &setting.about, default: &setting.default, range: setting.range };
    edit_value(ui, &mut setting.value, control)
}

/// Shows a checkbox, a slider, or one of them for each item of a list. Returns whether the user changed the value.
fn edit_value(ui: &mut egui::Ui, value: &mut Value, control: Control) -> bool {
    match (value, control.default) {
        (Value::Boolean(is_on), _) => ui.checkbox(is_on, control.label).on_hover_text(control.tooltip).changed(),
        (Value::Array(items), Value::Array(defaults)) => {
            let mut has_changed = false;
            for (index, (item, default)) in items.iter_mut().zip(defaults).enumerate() {
                let label = format!("{} {}", control.label, index + 1);
                has_changed |= edit_value(ui, item, Control { label: &label, default, ..control });
            }
            has_changed
        }
        (number, _) => edit_number(ui, number, control),
    }
}

fn edit_number(ui: &mut egui::Ui, value: &mut Value, control: Control) -> bool {
    let (min, max) = control.range.unwrap_or((0.0, 1.0));
    let is_integer = control.default.is_integer();
    let default_size = as_number(control.default).abs();
    // A range may be far wider than the values that play well. A linear slider would then be too coarse.
    let is_logarithmic = min >= 0.0 && default_size * LOGARITHMIC_RATIO < max;
    let smallest_positive = (default_size / LOGARITHMIC_RATIO).max(0.01);
    let mut number = as_number(value);
    let slider = egui::Slider::new(&mut number, min..=max).text(control.label).logarithmic(is_logarithmic);
    let slider = if is_integer { slider.integer() } else { slider.smallest_positive(smallest_positive) };
    let has_changed = ui.add(slider).on_hover_text(control.tooltip).changed();
    if has_changed {
        *value = if is_integer { Value::Integer(number as i64) } else { Value::Float(number) };
    }
    has_changed
}

fn as_number(value: &Value) -> f64 {
    match value {
        Value::Float(number) => *number,
        Value::Integer(number) => *number as f64,
        _ => 0.0,
    }
}

/// Saves the tuning if the user clicks the button, and returns the result.
fn show_save_button(
    ui: &mut egui::Ui,
    cartridge: &Cartridge,
    store: &Store,
    request: &mut Request,
) -> Option<InspectorRequest> {
    let has_unsaved_changes = !request.set.is_empty();
    if !ui.add_enabled(has_unsaved_changes, egui::Button::new("Save")).clicked() {
        return None;
    }
    Some(match save(cartridge, store, request) {
        Ok(notice) => InspectorRequest::Saved(notice),
        Err(error) => InspectorRequest::NotSaved(format!("Not saved: {error:#}")),
    })
}

/// Writes the changed values into the last mod's tuning file, and returns a notice for the user.
///
/// If the run has no mod, this makes one in the data folder.
fn save(cartridge: &Cartridge, store: &Store, request: &mut Request) -> Result<String> {
    let game = cartridge.info.id;
    let folder = match request.mods.last() {
        Some(folder) => folder.clone(),
        None => store.path(&store.free_name(|number| format!("mods/{game}-{number}"))),
    };
    let files = cartridge.files.with_mod(&folder);
    let path = files.in_mod(tuning::FILE).unwrap_or_else(|| files.mod_folder().unwrap_or(&folder).join(tuning::FILE));
    let mut problems = Problems::default();
    let source = if disk::exists(&path) {
        Source::read(&path, &mut problems)
    } else {
        cartridge.files.built_in(tuning::FILE).and_then(|file| Source::decode(&file, &mut problems))
    };
    let source = source.with_context(|| problems.to_string())?;
    let text = tuning::rewrite(&source.text, &request.set).map_err(|reason| anyhow!("{}: {reason}", path.display()))?;
    disk::make_folder(&folder).with_context(|| format!("{} could not be made", folder.display()))?;
    write_atomically(&path, text.as_bytes())?;
    let notice = format!("Saved. To play it again: quintet play {game} --mod \"{}\"", folder.display());
    if request.mods.is_empty() {
        request.mods.push(folder);
    }
    request.set.clear();
    Ok(notice)
}
