//! The panels round the level: the toolbar, the status bar, the palette and the list of problems.

use super::tool::Tool;
use super::{EditorRequest, LevelEditor};
use egui::{Color32, Panel, RichText, ScrollArea};
use quintet_content::Severity;
use quintet_content::editing::{Editable, SwatchGroup};
use quintet_core::tr;

const PALETTE_WIDTH: f32 = 262.0;
const PROPERTIES_WIDTH: f32 = 280.0;
const SWATCH_SIZE: f32 = 32.0;

impl<G: Editable> LevelEditor<G> {
    pub(super) fn show_panels(&mut self, ui: &mut egui::Ui) -> Option<EditorRequest> {
        let toolbar = Panel::top("toolbar").show(ui, |ui| ui.horizontal_wrapped(|ui| self.show_toolbar(ui)).inner);
        Panel::bottom("status").show(ui, |ui| {
            ui.horizontal(|ui| self.show_status(ui));
        });
        Panel::left("palette").resizable(false).exact_size(PALETTE_WIDTH).show(ui, |ui| {
            ScrollArea::vertical().show(ui, |ui| self.show_palette(ui));
        });
        Panel::right("properties").resizable(false).exact_size(PROPERTIES_WIDTH).show(ui, |ui| {
            ScrollArea::vertical().show(ui, |ui| {
                self.show_properties(ui);
                self.show_problems(ui);
            });
        });
        let from_dialog = self.show_dialog(ui);
        toolbar.inner.or(from_dialog)
    }

    fn show_dialog(&mut self, ui: &egui::Ui) -> Option<EditorRequest> {
        let answer = self.question?.show(ui, &self.loaded.sheet)?;
        self.handle_answer(answer)
    }

    fn show_toolbar(&mut self, ui: &mut egui::Ui) -> Option<EditorRequest> {
        for tool in Tool::ALL {
            ui.selectable_value(&mut self.tool, tool, tool.label(&self.loaded.sheet));
        }
        ui.separator();
        let undo = ui.button(tr!(self.loaded.sheet, "editor-undo"));
        if undo.on_hover_text(tr!(self.loaded.sheet, "editor-undo-keys")).clicked() {
            self.undo();
        }
        let redo = ui.button(tr!(self.loaded.sheet, "editor-redo"));
        if redo.on_hover_text(tr!(self.loaded.sheet, "editor-redo-keys")).clicked() {
            self.redo();
        }
        ui.checkbox(&mut self.viewport.shows_blocking, tr!(self.loaded.sheet, "editor-show-blocking"))
            .on_hover_text(tr!(self.loaded.sheet, "editor-show-blocking-hint"));
        ui.separator();
        let save = ui.button(tr!(self.loaded.sheet, "editor-save"));
        if save.on_hover_text(tr!(self.loaded.sheet, "editor-save-keys")).clicked() {
            self.save();
        }
        let mut request = None;
        if ui.button(tr!(self.loaded.sheet, "editor-play")).clicked() {
            request = self.play(None);
        }
        if ui.button(tr!(self.loaded.sheet, "editor-close")).clicked() {
            request = self.close().or(request);
        }
        request
    }

    fn show_status(&self, ui: &mut egui::Ui) {
        let sheet = &self.loaded.sheet;
        let name = self.file.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let title = if self.is_saved() { name } else { tr!(sheet, "editor-file-not-saved", name = name) };
        ui.strong(title).on_hover_text(self.file.path.display().to_string());
        let status = match &self.status {
            Some(message) => sheet.translate(message),
            None => tr!(sheet, "editor-help"),
        };
        ui.label(status);
    }

    fn show_palette(&mut self, ui: &mut egui::Ui) {
        for SwatchGroup { name, swatches } in self.palette.iter().filter(|group| !group.swatches.is_empty()) {
            ui.strong(*name);
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = egui::Vec2::splat(2.0);
                for swatch in swatches {
                    let thumbnail = self.thumbnails.show(ui, &self.loaded, &swatch.picture, SWATCH_SIZE);
                    let response = thumbnail.interact(egui::Sense::click());
                    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &swatch.name));
                    if swatch.record == self.brush {
                        ui.painter().rect_stroke(response.rect, 4.0, (2.0, Color32::GOLD), egui::StrokeKind::Inside);
                    }
                    if response.on_hover_text(&swatch.name).clicked() {
                        self.brush = swatch.record.clone();
                        if !self.tool.uses_brush() {
                            self.tool = Tool::Paint;
                        }
                    }
                }
            });
        }
    }

    fn show_problems(&mut self, ui: &mut egui::Ui) {
        let sheet = &self.loaded.sheet;
        ui.separator();
        if self.problems.is_empty() {
            ui.strong(tr!(sheet, "editor-no-problems"));
        } else {
            ui.strong(tr!(sheet, "editor-problems"));
        }
        let mut clicked_line = None;
        for problem in &self.problems {
            let color = if problem.severity == Severity::Error { Color32::LIGHT_RED } else { Color32::GOLD };
            let text = match problem.line {
                Some(line) => tr!(sheet, "editor-problem-on-line", line = line, problem = problem.message.as_str()),
                None => problem.message.clone(),
            };
            if ui.link(RichText::new(text).color(color)).clicked() {
                clicked_line = problem.line;
            }
        }
        if let Some(line) = clicked_line {
            self.go_to_line(line);
        }
    }
}
