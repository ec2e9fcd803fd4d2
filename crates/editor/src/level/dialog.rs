//! The dialog that asks the user before any work is lost.

use quintet_core::{Sheet, tr};

#[derive(Clone, Copy)]
pub enum Question {
    /// The user wants to save, but another program has changed the file.
    ChangedOnDisk,
    /// The user wants to close the editor, but has unsaved changes.
    Unsaved,
}

#[derive(Clone, Copy)]
pub enum Answer {
    Overwrite,
    Reload,
    SaveAndClose,
    DiscardAndClose,
    Cancel,
}

impl Question {
    fn text(self, sheet: &Sheet) -> String {
        match self {
            Self::ChangedOnDisk => tr!(sheet, "editor-question-changed-on-disk"),
            Self::Unsaved => tr!(sheet, "editor-question-unsaved"),
        }
    }

    fn answers(self) -> [Answer; 3] {
        match self {
            Self::ChangedOnDisk => [Answer::Overwrite, Answer::Reload, Answer::Cancel],
            Self::Unsaved => [Answer::SaveAndClose, Answer::DiscardAndClose, Answer::Cancel],
        }
    }

    /// Shows the question in a modal dialog. Returns the answer that the user clicked in this frame, if any.
    pub fn show(self, ui: &egui::Ui, sheet: &Sheet) -> Option<Answer> {
        let mut clicked = None;
        egui::Modal::new(ui.scope_id().with("question")).show(ui.ctx(), |ui| {
            ui.label(self.text(sheet));
            ui.horizontal(|ui| {
                for answer in self.answers() {
                    if ui.button(answer.label(sheet)).clicked() {
                        clicked = Some(answer);
                    }
                }
            });
        });
        clicked
    }
}

impl Answer {
    fn label(self, sheet: &Sheet) -> String {
        match self {
            Self::Overwrite => tr!(sheet, "editor-answer-overwrite"),
            Self::Reload => tr!(sheet, "editor-answer-reload"),
            Self::SaveAndClose => tr!(sheet, "editor-answer-save-and-close"),
            Self::DiscardAndClose => tr!(sheet, "editor-answer-discard"),
            Self::Cancel => tr!(sheet, "editor-answer-cancel"),
        }
    }
}
