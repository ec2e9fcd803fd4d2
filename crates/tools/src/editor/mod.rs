//! NotLink's level editor. It edits the text of a level, and shows what the game makes of that text.

mod disk;
mod document;
mod palette;
mod panels;
mod properties;
mod record;
mod stage;
mod tools;

use crate::thumbnails::Thumbnails;
use anyhow::{Context, Result, ensure};
use disk::Disk;
use document::{Changes, Document};
use eframe::egui::{self, Event, Key, Modifiers};
use quintet_content::{Loaded, Media, Problem, Problems, Request, Severity, assets};
use quintet_core::{Canvas, IVec2, Start, View};
use quintet_notlink::level::{CELLS, GRAMMAR, Level};
use quintet_notlink::{Content, NotLink, Picture};
use quintet_shell::store::Store;
use quintet_shell::{Editor, Run, Session, Wish};
use record::{Layer, Record};
use stage::Stage;
use std::rc::Rc;
use std::sync::Arc;
use tools::Area;

const NEW_LEVEL: &str = "Player 672 416 44 44 4.5 5\n";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tool {
    Paint,
    Erase,
    Rectangle,
    Fill,
    Pick,
    Select,
}

const TOOLS: [(Tool, Key); 6] = [
    (Tool::Paint, Key::B),
    (Tool::Erase, Key::E),
    (Tool::Rectangle, Key::R),
    (Tool::Fill, Key::F),
    (Tool::Pick, Key::I),
    (Tool::Select, Key::S),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    ChangedOnDisk,
    Unsaved,
}

/// The game's own picture of the text.
struct Preview {
    content: Content,
    game: NotLink,
    picture: Picture,
}

struct LevelEditor {
    disk: Disk,
    document: Document,
    /// The tuning, art and sound.
    loaded: Loaded<NotLink>,
    preview: Preview,
    problems: Vec<Problem>,
    palette: Vec<(&'static str, Vec<palette::Swatch>)>,
    thumbnails: Thumbnails,
    stage: Stage,
    tool: Tool,
    brush: Record,
    selection: Option<Area>,
    question: Option<Question>,
    status: String,
    /// The egui frame in which it was last shown.
    shown: Option<u64>,
}

/// Opens the editor on a request's file, which need not exist yet.
///
/// # Errors
/// If the file is there but is not a level, or the mod or the assets file has errors.
pub fn open_editor(request: &Request, store: &Store) -> Result<Box<dyn Editor>> {
    let path = request.file.as_ref().context("there is no file to edit")?;
    let (mut disk, mut problems) = (Disk::open(path, store)?, Problems::default());
    let media =
        Request { file: None, assets: request.assets.clone().or_else(|| assets::beside(path)), ..request.clone() };
    let loaded = quintet_content::load::<NotLink>(&media, &mut problems).with_context(|| problems.to_string())?;
    let mut document = Document::new(if quintet_content::disk::exists(path) { &disk.saved } else { NEW_LEVEL });
    let is_level = document.text().trim().is_empty() || GRAMMAR.likeness(&document.source()) > 0;
    ensure!(is_level, "{} is not a NotLink level: no line begins with Player, Tile or NPC", path.display());
    let status = disk
        .recover()?
        .map(|draft| document.set_text(draft))
        .map_or("", |()| "Your unsaved work is back. Undo drops it.");
    document.settle();
    let preview = Preview::new(&document, &loaded, &mut Problems::default());
    let mut editor = LevelEditor {
        stage: Stage::on(preview.game.player.place.now),
        palette: palette::swatches(&loaded.sheet),
        disk,
        document,
        loaded,
        preview,
        problems: Vec::new(),
        thumbnails: Thumbnails::default(),
        tool: Tool::Paint,
        brush: Record::new("Tile Bush @ 1 1"),
        selection: None,
        question: None,
        status: status.into(),
        shown: None,
    };
    editor.review();
    Ok(Box::new(editor))
}

impl Preview {
    fn new(document: &Document, loaded: &Loaded<NotLink>, problems: &mut Problems) -> Self {
        let Content { tuning, sword_sizes, sizes, .. } = &loaded.content;
        let levels = [("file".into(), Level::parse(&document.source(), sizes, problems))].into();
        let content = Content { tuning: tuning.clone(), levels, sword_sizes: *sword_sizes, sizes: sizes.clone() };
        let game = NotLink::laid_out(&content, &Start::default());
        Self { picture: Picture::new(&game, &content, loaded.sheet.clone()), content, game }
    }

    fn level(&self) -> &Level {
        self.game.level(&self.content)
    }
}

impl LevelEditor {
    fn change(&mut self, changes: &Changes) {
        if self.document.apply(changes) {
            self.preview = Preview::new(&self.document, &self.loaded, &mut Problems::default());
            self.status.clear();
        }
    }

    /// Checks the text and keeps a draft of it, which is too slow to do in the middle of a stroke.
    fn review(&mut self) {
        let mut problems = Problems::default();
        self.preview = Preview::new(&self.document, &self.loaded, &mut problems);
        self.preview.level().lint(&self.document.source(), &mut problems);
        self.problems = problems.list().to_vec();
        if let Some(trouble) = self.disk.keep(self.document.text()) {
            self.status = trouble;
        }
    }

    fn travel(&mut self, forward: bool) {
        self.document.travel(forward);
        self.review();
    }

    fn is_saved(&self) -> bool {
        self.document.text() == self.disk.saved
    }

    /// Returns whether the file now holds the text.
    fn save(&mut self, overwrite: bool) -> bool {
        if !overwrite && self.disk.has_changed() {
            self.question = Some(Question::ChangedOnDisk);
            return false;
        }
        let saved = self.disk.save(self.document.text());
        self.status = saved.as_ref().map_or_else(|error| format!("Not saved: {error:#}"), |()| "Saved".into());
        saved.is_ok()
    }

    /// Takes the file as it now is, as a step that can be undone.
    fn take_the_files_text(&mut self) {
        match self.disk.reopen() {
            Ok(disk) => {
                self.document.set_text(disk.saved.clone());
                self.disk = disk;
                self.status = "Loaded the file again. Undo brings your version back.".into();
            }
            Err(error) => self.status = format!("{error:#}"),
        }
    }

    /// The level as it stands, with the player in a cell if one is given.
    fn play(&mut self, from: Option<IVec2>) -> Option<Wish> {
        let mut trial = Document::new(self.document.text());
        trial.apply(&trial.placing(from.map(|cell| Record::new(palette::PLAYER).at(cell))));
        let (mut files, mut problems) = (self.loaded.files.clone(), Problems::default());
        files.retain(|name, _| !name.starts_with("levels/"));
        files.insert("levels/file.txt".into(), trial.source().text);
        let loaded = self.loaded.with_rules(files, &mut problems);
        let error = problems.list().iter().find(|problem| problem.severity == Severity::Error);
        self.status = error.map_or(String::new(), |error| format!("It cannot be played: {}", error.message));
        Some(Wish::Play(Rc::new(loaded?)))
    }

    fn close(&mut self) -> Option<Wish> {
        self.question = (!self.is_saved()).then_some(Question::Unsaved);
        self.is_saved().then_some(Wish::Close)
    }

    fn delete_selection(&mut self) {
        let records = self.selection.into_iter().flat_map(|area| self.document.within(area));
        let removed = records.filter(|(_, record)| record.layer() != Layer::Player).map(|(index, _)| index).collect();
        self.change(&Changes { removed, ..Changes::default() });
    }

    fn keys(&mut self, egui: &egui::Context, is_typing: bool) -> Option<Wish> {
        let pressed = |modifiers, key| egui.input_mut(|input| input.consume_key(modifiers, key));
        if pressed(Modifiers::COMMAND, Key::S) {
            self.save(false);
        }
        if is_typing {
            return None;
        }
        if pressed(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || pressed(Modifiers::COMMAND, Key::Y) {
            self.travel(true);
        } else if pressed(Modifiers::COMMAND, Key::Z) {
            self.travel(false);
        }
        self.tool = TOOLS.iter().find(|(_, key)| pressed(Modifiers::NONE, *key)).map_or(self.tool, |(tool, _)| *tool);
        for event in egui.input(|input| input.events.clone()) {
            match (&event, self.selection, self.stage.hovered) {
                (Event::Copy | Event::Cut, Some(area), _) => egui.copy_text(self.document.copy(area)),
                (Event::Paste(text), _, Some(cell)) => self.change(&self.document.pasting(text, cell)),
                _ => {}
            }
            if matches!(event, Event::Cut | Event::Key { key: Key::Delete | Key::Backspace, pressed: true, .. }) {
                self.delete_selection();
            }
        }
        if pressed(Modifiers::NONE, Key::Escape) && self.selection.take().is_none() {
            return self.close();
        }
        pressed(Modifiers::NONE, Key::F2).then(|| self.play(self.stage.hovered)).flatten()
    }

    fn go_to(&mut self, line: u32) {
        if let Some(cell) = self.document.on_line(line).and_then(Record::cell) {
            self.stage.center = CELLS.center(cell);
            self.selection = Some(Area(cell, cell));
            self.tool = Tool::Select;
        }
    }
}

impl Editor for LevelEditor {
    fn ui(&mut self, ui: &mut egui::Ui) -> Option<Wish> {
        // The key that led here is still among this frame's.
        let frame = ui.cumulative_frame_nr();
        let is_listening = self.shown.replace(frame).is_some_and(|shown| shown + 1 >= frame) && self.question.is_none();
        let is_typing = ui.text_edit_focused();
        let by_button = self.panels(ui);
        self.work(ui);
        let by_key = is_listening.then(|| self.keys(&ui.ctx().clone(), is_typing)).flatten();
        if !ui.input(|input| input.pointer.any_down()) && self.document.settle() {
            self.review();
            ui.request_repaint();
        }
        // The panels were laid out before the keys were taken.
        if ui.input(|input| !input.keys_down.is_empty()) {
            ui.request_repaint();
        }
        by_key.or(by_button)
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_stage(canvas);
    }

    fn media(&self) -> Arc<Media> {
        self.loaded.media.clone()
    }

    fn look_at(&mut self, run: &dyn Session) {
        if let Some(run) = Run::<NotLink>::of(run) {
            self.stage = Stage::on(run.game.player.place.now);
        }
    }

    fn leave(&mut self) {
        self.disk.keep(self.document.text());
    }
}
