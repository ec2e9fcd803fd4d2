//! The State tab: the run's current state, as a tree.

use quintet_runtime::Session;
use serde_json::Value;

/// A longer list is split into groups, whose size is a multiple of this.
const MAX_ITEMS_SHOWN: usize = 50;
/// A list of at most this many plain values fits on one line.
const MAX_ITEMS_ON_A_LINE: usize = 4;

pub fn show(ui: &mut egui::Ui, session: &dyn Session) {
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let report = egui::CollapsingHeader::new("Report").default_open(true);
        report.show(ui, |ui| show_children(ui, &session.report()["state"]));
        ui.collapsing("Whole state", |ui| show_children(ui, &session.state()));
    });
}

fn show_children(ui: &mut egui::Ui, value: &Value) {
    match value {
        Value::Object(fields) => {
            for (name, field) in fields {
                show_node(ui, name, field);
            }
        }
        Value::Array(items) => show_list(ui, 0, items),
        other => {
            ui.monospace(other.to_string());
        }
    }
}

/// Shows a part of a list. `first_index` is the index of the part's first item in the whole list.
fn show_list(ui: &mut egui::Ui, first_index: usize, items: &[Value]) {
    if items.len() <= MAX_ITEMS_SHOWN {
        for (index, item) in (first_index..).zip(items) {
            show_node(ui, &index.to_string(), item);
        }
        return;
    }
    let group_size = items.len().div_ceil(MAX_ITEMS_SHOWN).next_multiple_of(MAX_ITEMS_SHOWN);
    for (group_start, group) in (first_index..).step_by(group_size).zip(items.chunks(group_size)) {
        ui.collapsing(format!("from {group_start}"), |ui| show_list(ui, group_start, group));
    }
}

fn show_node(ui: &mut egui::Ui, name: &str, value: &Value) {
    if let Some(text) = one_line(value) {
        ui.monospace(format!("{name}: {text}"));
        return;
    }
    let heading = match value.as_array() {
        Some(items) => format!("{name} ({})", items.len()),
        None => name.to_owned(),
    };
    egui::CollapsingHeader::new(heading).id_salt(name).show(ui, |ui| show_children(ui, value));
}

/// A value as one line of text. Returns `None` for an object or a long list.
fn one_line(value: &Value) -> Option<String> {
    match value {
        Value::Number(number) if number.is_f64() => Some(format!("{:.2}", number.as_f64()?)),
        Value::Array(items) if items.len() <= MAX_ITEMS_ON_A_LINE => {
            let texts = items.iter().map(one_line).collect::<Option<Vec<_>>>()?;
            Some(format!("[{}]", texts.join(", ")))
        }
        Value::Array(_) | Value::Object(_) => None,
        other => Some(other.to_string()),
    }
}
