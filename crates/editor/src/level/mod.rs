//! The level editor. It edits the text of a level, and shows how the game reads that text.

mod area;
mod dialog;
mod document;
mod draw;
mod edits;
mod fields;
mod file;
mod keyboard;
mod panels;
mod pointer;
mod properties;
mod tool;
mod viewport;

use crate::thumbnails::Thumbnails;
use anyhow::{Context, Result, ensure};
use area::Area;
use dialog::{Answer, Question};
use document::{Changes, Document};
use file::LevelFile;
use quintet_content::editing::{Editable, LevelFormat, Preview, Record, SwatchGroup};
use quintet_content::{Loaded, Media, Problem, Problems, Request, Severity, assets, disk};
use quintet_core::{Canvas, IVec2, Message, message};
use quintet_runtime::store::Store;
use quintet_runtime::{LoadedGame, Run, Session};
use std::rc::Rc;
use std::sync::Arc;
use tool::Tool;
use viewport::Viewport;

/// The extension that gives a cartridge a level editor.
#[derive(Clone, Copy)]
pub struct LevelEditing {
    /// See [`open_editor`].
    pub open: fn(&Request, &Store) -> Result<Box<dyn Editor>>,
    /// The file name of the level that a run of the game is on.
    pub level_file: fn(&dyn Session) -> Option<String>,
}

impl LevelEditing {
    /// The editor for a game.
    pub fn of<G: Editable>() -> Self {
        Self { open: open_editor::<G>, level_file: |session| Some(Run::<G>::of(session)?.game.level_file()) }
    }
}

/// What an [`Editor`] asks of the shell.
pub enum EditorRequest {
    /// Play this content, and then return to the editor.
    Play(Rc<dyn LoadedGame>),
    /// Close the editor.
    Close,
}

/// An open level editor, with its game's type erased. It fills the whole window.
pub trait Editor {
    /// Shows the panels and takes input.
    fn ui(&mut self, ui: &mut egui::Ui) -> Option<EditorRequest>;
    /// Draws the level behind the panels, in pixels.
    fn draw(&self, canvas: &mut Canvas);
    /// The images and fonts that it draws from.
    fn media(&self) -> Arc<Media>;
    /// Moves the camera to where the player of a run is.
    fn center_on_player(&mut self, run: &dyn Session);
    /// Keeps any unsaved work as a draft, because the editor is being closed from outside.
    fn leave(&mut self);
}

struct LevelEditor<G: Editable> {
    file: LevelFile,
    document: Document<G::Record>,
    /// The game's tuning, art, sound and words.
    loaded: Loaded<G>,
    preview: G::Preview,
    problems: Vec<Problem>,
    palette: Vec<SwatchGroup<G::Record>>,
    thumbnails: Thumbnails,
    viewport: Viewport,
    tool: Tool,
    /// The record that painting places.
    brush: G::Record,
    selection: Option<Area>,
    /// The question in the open dialog.
    question: Option<Question>,
    /// The result of the last action. Without one, the status bar shows help.
    status: Option<Message>,
    /// The number of the egui frame in which the editor was last shown.
    last_shown_frame: Option<u64>,
}

/// Opens the editor on a request's file, which need not exist yet.
///
/// # Errors
/// If the file exists but is not a level, or the mod or the assets file has errors.
pub fn open_editor<G: Editable>(request: &Request, store: &Store) -> Result<Box<dyn Editor>> {
    let format = G::Record::FORMAT;
    let path = request.file.as_ref().context("there is no file to edit")?;
    let mut file = LevelFile::open(path, store)?;

    // The game is loaded without the level, so that a level with errors can still be edited.
    let assets_file = request.assets.clone().or_else(|| assets::beside(path));
    let without_level = Request { file: None, assets: assets_file, ..request.clone() };
    let mut problems = Problems::default();
    let loaded = quintet_content::load::<G>(&without_level, &mut problems).with_context(|| problems.to_string())?;

    let mut document = Document::new(if disk::exists(path) { &file.saved_text } else { format.new_level });
    let is_level = document.text().trim().is_empty() || format.grammar.match_score(&document.source()) > 0;
    ensure!(is_level, "{} {}", path.display(), format.not_a_level);
    let mut status = None;
    if let Some(draft) = file.recover_draft()? {
        document.set_text(draft);
        document.commit();
        status = Some(message!("editor-status-recovered"));
    }

    let preview = G::preview(&loaded, &document.source(), &mut Problems::default());
    let mut editor = LevelEditor {
        viewport: Viewport::on_room_at(format, preview.player_position()),
        palette: G::palette(&loaded),
        file,
        document,
        loaded,
        preview,
        problems: Vec::new(),
        thumbnails: Thumbnails::resting(),
        tool: Tool::Paint,
        brush: G::first_brush(),
        selection: None,
        question: None,
        status,
        last_shown_frame: None,
    };
    editor.lint_and_update_draft();
    Ok(Box::new(editor))
}

impl<G: Editable> LevelEditor<G> {
    const FORMAT: &'static LevelFormat = G::Record::FORMAT;

    /// The records in the selection, with their indices.
    fn selected_records(&self) -> Vec<(usize, &G::Record)> {
        match self.selection {
            Some(area) => self.document.records_in(area).collect(),
            None => Vec::new(),
        }
    }

    fn apply(&mut self, changes: &Changes<G::Record>) {
        if self.document.apply(changes) {
            self.preview = G::preview(&self.loaded, &self.document.source(), &mut Problems::default());
            self.status = None;
        }
    }

    /// Finds the level's problems and writes its draft. This is too slow to do during a drag.
    fn lint_and_update_draft(&mut self) {
        let source = self.document.source();
        let mut problems = Problems::default();
        self.preview = G::preview(&self.loaded, &source, &mut problems);
        self.preview.lint(&source, &mut problems);
        self.problems = problems.list().to_vec();
        if let Some(notice) = self.file.update_draft(self.document.text()) {
            self.status = Some(notice);
        }
    }

    fn undo(&mut self) {
        self.document.undo();
        self.lint_and_update_draft();
    }

    fn redo(&mut self) {
        self.document.redo();
        self.lint_and_update_draft();
    }

    fn is_saved(&self) -> bool {
        self.document.text() == self.file.saved_text
    }

    /// Saves the level, or asks first if another program has changed the file. Returns whether it was saved.
    fn save(&mut self) -> bool {
        if self.file.has_changed() {
            self.question = Some(Question::ChangedOnDisk);
            return false;
        }
        self.overwrite()
    }

    /// Saves the level without asking. Returns whether it was saved.
    fn overwrite(&mut self) -> bool {
        let result = self.file.save(self.document.text());
        self.status = Some(match &result {
            Ok(()) => message!("editor-status-saved"),
            Err(error) => message!("editor-status-not-saved", reason = format!("{error:#}")),
        });
        result.is_ok()
    }

    /// Reads the file again. The user can undo this.
    fn reload(&mut self) {
        match self.file.reopen() {
            Ok(file) => {
                self.document.set_text(file.saved_text.clone());
                self.file = file;
                self.status = Some(message!("editor-status-reloaded"));
            }
            Err(error) => self.status = Some(Message::text(format!("{error:#}"))),
        }
    }

    /// Asks the shell to play the level with its unsaved changes. The player starts in `start_cell`, if it is given.
    fn play(&mut self, start_cell: Option<IVec2>) -> Option<EditorRequest> {
        let mut copy = Document::<G::Record>::new(self.document.text());
        if let Some(cell) = start_cell {
            let changes = copy.changes_to_place([G::player_start(cell)]);
            copy.apply(&changes);
        }
        let files = G::rules_with_level(&self.loaded, copy.source().text);
        let mut problems = Problems::default();
        let loaded = self.loaded.with_rules(files, &mut problems);
        let error = problems.list().iter().find(|problem| problem.severity == Severity::Error);
        self.status = error.map(|error| message!("editor-status-cannot-play", reason = error.message.as_str()));
        Some(EditorRequest::Play(Rc::new(loaded?)))
    }

    /// Closes the editor, or asks first if there are unsaved changes.
    fn close(&mut self) -> Option<EditorRequest> {
        if self.is_saved() {
            self.question = None;
            Some(EditorRequest::Close)
        } else {
            self.question = Some(Question::Unsaved);
            None
        }
    }

    fn handle_answer(&mut self, answer: Answer) -> Option<EditorRequest> {
        self.question = None;
        match answer {
            Answer::Overwrite => {
                self.overwrite();
                None
            }
            Answer::Reload => {
                self.reload();
                None
            }
            Answer::SaveAndClose => {
                let was_saved = self.save();
                was_saved.then_some(EditorRequest::Close)
            }
            Answer::DiscardAndClose => {
                self.file.discard_draft();
                Some(EditorRequest::Close)
            }
            Answer::Cancel => None,
        }
    }

    /// Selects the record on a line of the file, and moves the camera to it.
    fn go_to_line(&mut self, line: u32) {
        if let Some(cell) = self.document.record_on_line(line).and_then(Record::cell) {
            self.viewport.center = Self::FORMAT.cells().center(cell);
            self.selection = Some(Area::one_cell(cell));
            self.tool = Tool::Select;
        }
    }
}

impl<G: Editable> Editor for LevelEditor<G> {
    fn ui(&mut self, ui: &mut egui::Ui) -> Option<EditorRequest> {
        // The key that opened the editor is still in the input of its first frame, so that frame ignores keys.
        let frame = ui.cumulative_frame_nr();
        let was_already_shown = self.last_shown_frame.is_some_and(|last| last + 1 >= frame);
        self.last_shown_frame = Some(frame);
        let accepts_keys = was_already_shown && self.question.is_none();
        let is_typing = ui.text_edit_focused();

        let from_panels = self.show_panels(ui);
        self.show_viewport(ui);
        let from_keys = if accepts_keys { self.handle_keys(ui.ctx(), is_typing) } else { None };

        // A whole drag is one undo step.
        let is_dragging = ui.input(|input| input.pointer.any_down());
        if !is_dragging && self.document.commit() {
            self.lint_and_update_draft();
            ui.request_repaint();
        }
        // The panels were shown before the keys were handled, so they need another frame to show the result.
        if ui.input(|input| !input.keys_down.is_empty()) {
            ui.request_repaint();
        }
        from_keys.or(from_panels)
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_level(canvas);
    }

    fn media(&self) -> Arc<Media> {
        self.loaded.media.clone()
    }

    fn center_on_player(&mut self, run: &dyn Session) {
        if let Some(run) = Run::<G>::of(run) {
            self.viewport = Viewport::on_room_at(Self::FORMAT, run.game.player_position());
        }
    }

    fn leave(&mut self) {
        self.file.update_draft(self.document.text());
    }
}
