//! The fields of the brush or of what is selected, of the room, and of the level as a whole.

use super::document::Changes;
use super::record::{Field, Layer, Record};
use super::{LevelEditor, Tool};
use eframe::egui::{self, DragValue};
use quintet_notlink::level::ROOM_CELLS;
use quintet_notlink::level::ROOMS;

const MOST_SHOWN: usize = 6;
const WHOLE_LEVEL: [(&str, &str); 5] = [
    ("Name", "Name My level"),
    ("Hint", "Hint Find the star"),
    ("Music", "Music meadow"),
    ("Knockback", "Knockback 80 60"),
    ("Ends when clear", "Goal Clear"),
];

/// Spaces are not stored, so the text that is being typed is kept aside until it is left.
fn typed(ui: &mut egui::Ui, label: egui::Id, stored: String) -> Option<Vec<String>> {
    let id = ui.next_auto_id();
    let mut text = ui.data(|data| data.get_temp(id)).unwrap_or(stored);
    let response = ui.add_sized([130.0, 20.0], egui::TextEdit::singleline(&mut text)).labelled_by(label);
    let words = text.split_whitespace().filter(|word| !word.starts_with(['#', '/'])).map(Into::into).collect();
    let has_focus = response.has_focus();
    ui.data_mut(|data| if has_focus { _ = data.insert_temp(id, text) } else { data.remove::<String>(id) });
    response.changed().then_some(words)
}

/// Shows a field, and returns its new word if it was changed.
fn word(ui: &mut egui::Ui, (name, label): (&str, egui::Id), field: Field, old: &str) -> Option<String> {
    let mut number = old.parse().unwrap_or(0.0_f32);
    let mut is_on = old != "0";
    let mut choice = old;
    match field {
        Field::Word | Field::Prose => Some(typed(ui, label, old.into())?.concat()).filter(|word| !word.is_empty()),
        Field::Flag => ui.checkbox(&mut is_on, name).changed().then(|| u8::from(is_on).to_string()),
        Field::Whole(range) => {
            let value =
                DragValue::new(&mut number).range(range).speed(0.1).fixed_decimals(0).clamp_existing_to_range(false);
            ui.add(value).labelled_by(label).changed().then(|| format!("{number:.0}"))
        }
        Field::Number(range) => {
            let value =
                DragValue::new(&mut number).range(range).speed(0.05).max_decimals(2).clamp_existing_to_range(false);
            ui.add(value).labelled_by(label).changed().then(|| number.to_string())
        }
        Field::Choice(words) => {
            egui::ComboBox::from_id_salt(name)
                .selected_text(old)
                .show_ui(ui, |ui| {
                    for word in words {
                        ui.selectable_value(&mut choice, *word, *word);
                    }
                })
                .response
                .labelled_by(label);
            (choice != old).then(|| choice.into())
        }
    }
}

/// Returns the record, if it was changed.
fn edited(ui: &mut egui::Ui, id: usize, old: &Record) -> Option<Record> {
    let mut new = old.clone();
    egui::Grid::new(id).show(ui, |ui| {
        // A field that the record leaves out can be added if it is the next.
        for (index, name, field) in old.fields().into_iter().filter(|field| field.0 <= old.0.len()) {
            let label = if matches!(field, Field::Flag) { ui.scope_id() } else { ui.label(name).id };
            if let Field::Prose = field {
                if let Some(words) = typed(ui, label, old.0[index..].join(" ")) {
                    new.0.splice(index.., words);
                }
            } else if let Some(word) = word(ui, (name, label), field, old.word(index)) {
                new.0.splice(index..(index + 1).min(old.0.len()), [word]);
            }
            ui.end_row();
        }
    });
    (new != *old).then_some(new)
}

impl LevelEditor {
    pub(super) fn properties(&mut self, ui: &mut egui::Ui) {
        let (mut changes, records) = (Changes::default(), &self.document.records);
        if self.tool == Tool::Select {
            let mut selected: Vec<_> = self.selection.into_iter().flat_map(|area| self.document.within(area)).collect();
            selected.retain(|(_, record)| record.layer() != Layer::Room);
            ui.heading(format!("{} selected", selected.len()));
            for (index, record) in selected.iter().filter(|_| selected.len() <= MOST_SHOWN).rev() {
                ui.strong(record.keyword());
                changes.rewritten.extend(edited(ui, *index, record).map(|new| (*index, new)));
                if record.layer() == Layer::Creature {
                    ui.weak("Shift+click adds or removes a patrol point. With none, it follows the player.");
                }
            }
        } else {
            let swatch = self.palette.iter().flat_map(|(_, group)| group).find(|swatch| swatch.record == self.brush);
            ui.heading(format!("Brush: {}", swatch.map_or(self.brush.keyword(), |swatch| &swatch.name)));
            self.brush = edited(ui, usize::MAX, &self.brush).unwrap_or(self.brush.clone());
        }
        let room = ROOMS.at(self.stage.center);
        let is_its = |record: &Record| record.layer() == Layer::Room && record.cell() == Some(room * ROOM_CELLS);
        let of_room = (
            format!("Room {} {}", room.x, room.y),
            records.iter().rposition(is_its),
            Record::new("Room 0 0 Meadow meadow").at(room * ROOM_CELLS),
        );
        let of_level = WHOLE_LEVEL.map(|(name, words)| {
            let new = Record::new(words);
            (name.into(), records.iter().rposition(|it| it.keyword() == new.keyword() && it.cell().is_none()), new)
        });
        ui.separator();
        for (name, index, new) in [of_room].into_iter().chain(of_level) {
            match (ui.checkbox(&mut index.is_some(), name).changed(), index) {
                (true, Some(index)) => changes.removed.push(index),
                (true, None) => changes.added.push(new),
                (false, Some(index)) => {
                    changes.rewritten.extend(edited(ui, index, &records[index]).map(|new| (index, new)))
                }
                (false, None) => {}
            }
        }
        if !(changes.rewritten.is_empty() && changes.removed.is_empty() && changes.added.is_empty()) {
            self.change(&changes);
        }
    }
}
