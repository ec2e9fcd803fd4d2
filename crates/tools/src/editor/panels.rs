//! The toolbar, the palette, the list of problems and the questions.

use super::{LevelEditor, Question, TOOLS, Tool};
use eframe::egui::{self, Color32, Panel, RichText, ScrollArea};
use quintet_content::Severity;
use quintet_shell::Wish;

const HELP: &str =
    "Wheel: zoom. Right drag or arrows: pan. F2: play from the pointer, and come back. Ctrl+C, X, V: copy, cut, paste.";

impl LevelEditor {
    pub(super) fn panels(&mut self, ui: &mut egui::Ui) -> Option<Wish> {
        let wish = Panel::top("toolbar").show(ui, |ui| ui.horizontal_wrapped(|ui| self.toolbar(ui)).inner).inner;
        Panel::bottom("status").show(ui, |ui| {
            ui.horizontal(|ui| {
                let name = self.disk.path.file_name().unwrap_or_default().to_string_lossy();
                ui.strong(format!("{name}{}", if self.is_saved() { "" } else { " (not saved)" }))
                    .on_hover_text(self.disk.path.display().to_string());
                ui.label(if self.status.is_empty() { HELP } else { &self.status });
            });
        });
        Panel::left("palette")
            .resizable(false)
            .exact_size(262.0)
            .show(ui, |ui| ScrollArea::vertical().show(ui, |ui| self.palette(ui)));
        Panel::right("properties").resizable(false).exact_size(280.0).show(ui, |ui| {
            ScrollArea::vertical().show(ui, |ui| {
                self.properties(ui);
                self.problem_list(ui);
            })
        });
        let answer = self.question.and_then(|question| {
            egui::Modal::new(ui.scope_id().with("question")).show(ui.ctx(), |ui| self.ask(ui, question)).inner
        });
        wish.or(answer)
    }

    fn toolbar(&mut self, ui: &mut egui::Ui) -> Option<Wish> {
        for (tool, key) in TOOLS {
            ui.selectable_value(&mut self.tool, tool, format!("{tool:?} ({})", key.name()));
        }
        ui.separator();
        for (name, keys, forward) in [("Undo", "Ctrl+Z", false), ("Redo", "Ctrl+Y", true)] {
            if ui.button(name).on_hover_text(keys).clicked() {
                self.travel(forward);
            }
        }
        ui.checkbox(&mut self.stage.shows_blocking, "Show blocking")
            .on_hover_text("Blue blocks movement, and red blocks sight.");
        ui.separator();
        if ui.button("Save").on_hover_text("Ctrl+S").clicked() {
            self.save(false);
        }
        let played = ui.button("Play").clicked().then(|| self.play(None)).flatten();
        ui.button("Close").clicked().then(|| self.close()).flatten().or(played)
    }

    fn palette(&mut self, ui: &mut egui::Ui) {
        for (group, swatches) in self.palette.iter().filter(|(_, swatches)| !swatches.is_empty()) {
            ui.strong(*group);
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = egui::Vec2::splat(2.0);
                for swatch in swatches {
                    let response =
                        self.thumbnails.show(ui, &self.loaded, &swatch.picture, 32.0).interact(egui::Sense::click());
                    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &swatch.name));
                    if swatch.record == self.brush {
                        ui.painter().rect_stroke(response.rect, 4.0, (2.0, Color32::GOLD), egui::StrokeKind::Inside);
                    }
                    if response.on_hover_text(&swatch.name).clicked() {
                        self.brush = swatch.record.clone();
                        self.tool =
                            if matches!(self.tool, Tool::Rectangle | Tool::Fill) { self.tool } else { Tool::Paint };
                    }
                }
            });
        }
    }

    fn problem_list(&mut self, ui: &mut egui::Ui) {
        ui.separator();
        ui.strong(if self.problems.is_empty() { "No problems" } else { "Problems" });
        let mut clicked = None;
        for problem in &self.problems {
            let color = if problem.severity == Severity::Error { Color32::LIGHT_RED } else { Color32::GOLD };
            let line = problem.line.map(|line| format!("Line {line}: ")).unwrap_or_default();
            if ui.link(RichText::new(format!("{line}{}", problem.message)).color(color)).clicked() {
                clicked = problem.line;
            }
        }
        if let Some(line) = clicked {
            self.go_to(line);
        }
    }

    fn ask(&mut self, ui: &mut egui::Ui, question: Question) -> Option<Wish> {
        let (text, answers) = match question {
            Question::ChangedOnDisk => {
                ("Another program has changed this file.", ["Save over it", "Load it again", "Cancel"])
            }
            Question::Unsaved => {
                ("This level has changes that are not saved.", ["Save and close", "Drop them", "Cancel"])
            }
        };
        ui.label(text);
        let clicks = ui.horizontal(|ui| answers.map(|answer| ui.button(answer).clicked())).inner;
        let answer = clicks.iter().position(|clicked| *clicked)?;
        self.question = None;
        match (question, answer) {
            (Question::ChangedOnDisk, 0) => _ = self.save(true),
            (Question::ChangedOnDisk, 1) => self.take_the_files_text(),
            (Question::Unsaved, 0) => return self.save(false).then_some(Wish::Close),
            (Question::Unsaved, 1) => {
                self.disk.keep(&self.disk.saved.clone());
                return Some(Wish::Close);
            }
            _ => {}
        }
        None
    }
}
