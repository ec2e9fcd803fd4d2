//! The live state, as a tree to browse.

use crate::Session;
use eframe::egui;
use serde_json::Value;

/// A longer list is shown in folders of this many.
const PAGE: usize = 50;

pub fn show(ui: &mut egui::Ui, session: &dyn Session) {
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        egui::CollapsingHeader::new("Report")
            .default_open(true)
            .show(ui, |ui| children(ui, &session.report()["state"]));
        ui.collapsing("Whole state", |ui| children(ui, &session.state()));
    });
}

fn children(ui: &mut egui::Ui, value: &Value) {
    match value {
        Value::Object(fields) => fields.iter().for_each(|(name, value)| node(ui, name, value)),
        Value::Array(items) => list(ui, 0, items),
        other => _ = ui.monospace(other.to_string()),
    }
}

fn list(ui: &mut egui::Ui, first: usize, items: &[Value]) {
    if items.len() <= PAGE {
        return (first..).zip(items).for_each(|(index, item)| node(ui, &index.to_string(), item));
    }
    let size = items.len().div_ceil(PAGE).next_multiple_of(PAGE);
    for (first, part) in (first..).step_by(size).zip(items.chunks(size)) {
        ui.collapsing(format!("from {first}"), |ui| list(ui, first, part));
    }
}

/// A plain value, or a few, on one line.
fn brief(value: &Value) -> Option<String> {
    match value {
        Value::Number(number) if number.is_f64() => Some(format!("{:.2}", number.as_f64()?)),
        Value::Array(items) if items.len() <= 4 => {
            Some(format!("[{}]", items.iter().map(brief).collect::<Option<Vec<_>>>()?.join(", ")))
        }
        Value::Array(_) | Value::Object(_) => None,
        other => Some(other.to_string()),
    }
}

fn node(ui: &mut egui::Ui, name: &str, value: &Value) {
    if let Some(text) = brief(value) {
        ui.monospace(format!("{name}: {text}"));
    } else {
        let count = value.as_array().map(|items| format!(" ({})", items.len())).unwrap_or_default();
        egui::CollapsingHeader::new(format!("{name}{count}")).id_salt(name).show(ui, |ui| children(ui, value));
    }
}
