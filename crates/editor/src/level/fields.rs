//! The widgets that edit the fields of one record.

use super::document::COMMENT_STARTS;
use egui::DragValue;
use quintet_content::editing::{Field, FieldKind, Record};

const TEXT_BOX_SIZE: [f32; 2] = [130.0, 20.0];

/// Shows the fields of a record. Returns the new record if the user changed it.
pub fn edit_record<R: Record>(ui: &mut egui::Ui, grid_id: usize, record: &R) -> Option<R> {
    let old_words = record.words();
    let mut new_words = old_words.to_vec();
    egui::Grid::new(grid_id).show(ui, |ui| {
        for Field { index, name, kind } in record.fields() {
            // A record may leave out its last fields. Only the first missing field can be added.
            if index > old_words.len() {
                continue;
            }
            // A checkbox has its own label.
            let label = if matches!(kind, FieldKind::Flag) { ui.scope_id() } else { ui.label(name).id };
            if matches!(kind, FieldKind::Prose) {
                if let Some(words) = edit_text(ui, label, old_words[index..].join(" ")) {
                    new_words.splice(index.., words);
                }
            } else {
                let old_word = old_words.get(index).map_or("", String::as_str);
                if let Some(word) = edit_word(ui, name, label, kind, old_word) {
                    let end = (index + 1).min(old_words.len());
                    new_words.splice(index..end, [word]);
                }
            }
            ui.end_row();
        }
    });
    (new_words != old_words).then(|| R::from_words(new_words))
}

/// Shows the widget for a field of one word. Returns the new word if the user changed it.
fn edit_word(ui: &mut egui::Ui, name: &str, label: egui::Id, kind: FieldKind, old_word: &str) -> Option<String> {
    match kind {
        FieldKind::Word | FieldKind::Prose => {
            let word = edit_text(ui, label, old_word.into())?.concat();
            (!word.is_empty()).then_some(word)
        }
        FieldKind::Flag => {
            let mut is_on = old_word != "0";
            let response = ui.checkbox(&mut is_on, name);
            let word = if is_on { "1" } else { "0" };
            response.changed().then(|| word.to_owned())
        }
        FieldKind::Whole(range) => {
            let mut number = old_word.parse().unwrap_or(0.0_f32);
            let widget =
                DragValue::new(&mut number).range(range).speed(0.1).fixed_decimals(0).clamp_existing_to_range(false);
            let response = ui.add(widget).labelled_by(label);
            response.changed().then(|| format!("{number:.0}"))
        }
        FieldKind::Number(range) => {
            let mut number = old_word.parse().unwrap_or(0.0_f32);
            let widget =
                DragValue::new(&mut number).range(range).speed(0.05).max_decimals(2).clamp_existing_to_range(false);
            let response = ui.add(widget).labelled_by(label);
            response.changed().then(|| number.to_string())
        }
        FieldKind::Choice(words) => {
            let mut choice = old_word;
            let combo_box = egui::ComboBox::from_id_salt(name).selected_text(old_word).show_ui(ui, |ui| {
                for word in words {
                    ui.selectable_value(&mut choice, *word, *word);
                }
            });
            combo_box.response.labelled_by(label);
            (choice != old_word).then(|| choice.to_owned())
        }
    }
}

/// Shows a text box. Returns its words if the user changed them, without any word that would start a comment.
///
/// A record stores words but not spaces, so a space would vanish as soon as it was typed. To prevent that, egui's
/// memory holds the typed text while the box has the focus.
fn edit_text(ui: &mut egui::Ui, label: egui::Id, stored_text: String) -> Option<Vec<String>> {
    let id = ui.next_auto_id();
    let mut text = ui.data(|data| data.get_temp(id)).unwrap_or(stored_text);
    let response = ui.add_sized(TEXT_BOX_SIZE, egui::TextEdit::singleline(&mut text)).labelled_by(label);
    let words = text.split_whitespace().filter(|word| !word.starts_with(COMMENT_STARTS)).map(Into::into).collect();
    if response.has_focus() {
        ui.data_mut(|data| _ = data.insert_temp(id, text));
    } else {
        ui.data_mut(|data| data.remove::<String>(id));
    }
    response.changed().then_some(words)
}
