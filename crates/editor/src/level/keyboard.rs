//! Keyboard shortcuts, and the clipboard.

use super::document::Changes;
use super::tool::Tool;
use super::{EditorRequest, LevelEditor};
use egui::{Event, Key, Modifiers};
use quintet_content::editing::Editable;

impl<G: Editable> LevelEditor<G> {
    /// While the user types in a text field, only the shortcut for saving works.
    pub(super) fn handle_keys(&mut self, context: &egui::Context, is_typing: bool) -> Option<EditorRequest> {
        let consume = |modifiers, key| context.input_mut(|input| input.consume_key(modifiers, key));
        if consume(Modifiers::COMMAND, Key::S) {
            self.save();
        }
        if is_typing {
            return None;
        }
        if consume(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || consume(Modifiers::COMMAND, Key::Y) {
            self.redo();
        } else if consume(Modifiers::COMMAND, Key::Z) {
            self.undo();
        }
        if let Some(tool) = Tool::ALL.into_iter().find(|tool| consume(Modifiers::NONE, tool.key())) {
            self.tool = tool;
        }
        for event in context.input(|input| input.events.clone()) {
            match event {
                Event::Copy => self.copy_selection(context),
                Event::Cut => {
                    self.copy_selection(context);
                    self.delete_selection();
                }
                Event::Paste(text) => self.paste_at_pointer(&text),
                Event::Key { key: Key::Delete | Key::Backspace, pressed: true, .. } => self.delete_selection(),
                _ => {}
            }
        }
        if consume(Modifiers::NONE, Key::Escape) {
            if self.selection.is_none() {
                return self.close();
            }
            self.selection = None;
        }
        if consume(Modifiers::NONE, Key::F2) {
            return self.play(self.viewport.hovered_cell);
        }
        None
    }

    fn copy_selection(&self, context: &egui::Context) {
        if let Some(area) = self.selection {
            context.copy_text(self.document.copy(area));
        }
    }

    fn delete_selection(&mut self) {
        let Some(area) = self.selection else { return };
        let indices = self.document.erasable_records_in(area).map(|(index, _)| index).collect();
        self.apply(&Changes::remove(indices));
    }

    fn paste_at_pointer(&mut self, text: &str) {
        if let Some(cell) = self.viewport.hovered_cell {
            let changes = self.document.changes_to_paste(text, cell);
            self.apply(&changes);
        }
    }
}
