//! The properties panel: the fields of the brush or the selection, of the room, and of the whole level.

use super::LevelEditor;
use super::document::Changes;
use super::fields::edit_record;
use super::tool::Tool;
use quintet_content::editing::{Editable, Layer, LevelRecord, Record};
use quintet_core::tr;

/// A larger selection shows only its count.
const MAX_RECORDS_SHOWN: usize = 6;
/// The grid of a record's fields has the record's index as its id. The brush has no index.
const BRUSH_GRID_ID: usize = usize::MAX;

/// A record that a checkbox adds to the level or removes from it.
struct OptionalRecord<R> {
    label: String,
    /// Its index, if the level has it.
    index: Option<usize>,
    /// The record that the checkbox adds.
    default: R,
}

impl<G: Editable> LevelEditor<G> {
    pub(super) fn show_properties(&mut self, ui: &mut egui::Ui) {
        let mut changes = Changes::default();
        if self.tool == Tool::Select {
            self.show_selection(ui, &mut changes);
        } else {
            self.show_brush(ui);
        }
        ui.separator();
        self.show_optional_record(ui, self.room_record(), &mut changes);
        for setting in G::level_settings() {
            self.show_optional_record(ui, self.level_record(setting), &mut changes);
        }
        if !changes.is_empty() {
            self.apply(&changes);
        }
    }

    fn show_selection(&self, ui: &mut egui::Ui, changes: &mut Changes<G::Record>) {
        let mut selected = self.selected_records();
        selected.retain(|(_, record)| record.layer() != Layer::Room);
        ui.heading(tr!(self.loaded.sheet, "editor-selected", count = selected.len()));
        if selected.len() > MAX_RECORDS_SHOWN {
            return;
        }
        for (index, record) in selected.into_iter().rev() {
            ui.strong(record.keyword());
            if let Some(edited) = edit_record(ui, index, record) {
                changes.rewritten.push((index, edited));
            }
            if record.layer() == Layer::Creature {
                ui.weak(tr!(self.loaded.sheet, "editor-patrol-hint"));
            }
        }
    }

    fn show_brush(&mut self, ui: &mut egui::Ui) {
        let swatch = self.palette.iter().flat_map(|group| &group.swatches).find(|swatch| swatch.record == self.brush);
        let name = swatch.map_or(self.brush.keyword(), |swatch| swatch.name.as_str());
        ui.heading(tr!(self.loaded.sheet, "editor-brush", name = name));
        if let Some(edited) = edit_record(ui, BRUSH_GRID_ID, &self.brush) {
            self.brush = edited;
        }
    }

    /// The settings of the room in the middle of the viewport.
    fn room_record(&self) -> OptionalRecord<G::Record> {
        let room = Self::FORMAT.rooms().at(self.viewport.center);
        let top_left = room * Self::FORMAT.room_cells;
        let is_this_room = |record: &G::Record| record.layer() == Layer::Room && record.cell() == Some(top_left);
        OptionalRecord {
            label: tr!(self.loaded.sheet, "editor-room", x = room.x, y = room.y),
            index: self.document.records.iter().rposition(is_this_room),
            default: G::room_settings().at(top_left),
        }
    }

    /// One of the settings of the whole level.
    fn level_record(&self, setting: LevelRecord<G::Record>) -> OptionalRecord<G::Record> {
        let keyword = setting.record.keyword();
        let is_this_setting = |record: &G::Record| record.keyword() == keyword && record.cell().is_none();
        OptionalRecord {
            label: setting.name.into(),
            index: self.document.records.iter().rposition(is_this_setting),
            default: setting.record,
        }
    }

    fn show_optional_record(
        &self,
        ui: &mut egui::Ui,
        optional: OptionalRecord<G::Record>,
        changes: &mut Changes<G::Record>,
    ) {
        let mut is_ticked = optional.index.is_some();
        if ui.checkbox(&mut is_ticked, optional.label).changed() {
            match optional.index {
                Some(index) => changes.removed.push(index),
                None => changes.added.push(optional.default),
            }
        } else if let Some(index) = optional.index
            && let Some(edited) = edit_record(ui, index, &self.document.records[index])
        {
            changes.rewritten.push((index, edited));
        }
    }
}
