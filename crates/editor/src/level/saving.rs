//! The work on the whole level: checking it, keeping its draft, saving it and playing it.

use super::action::{Action, Answer, Question};
use super::document::{Document, Edit};
use super::file::LevelFile;
use super::{EditorRequest, LevelEditor, journal, recovery};
use quintet_content::editing::{Editable, LevelText, Preview, Record};
use quintet_content::{Loaded, Problem, Problems, Severity, Source};
use quintet_core::{IVec2, Message, message, tr};
use std::rc::Rc;

/// One of the level's problems.
pub struct PlacedProblem {
    pub severity: Severity,
    pub text: String,
    pub cell: Option<IVec2>,
}

impl<G: Editable> LevelEditor<G> {
    /// Ends the undo step that is under way.
    pub(super) fn commit(&mut self) {
        let edits = self.document.commit();
        if !edits.is_empty() {
            self.sound = self.sound.or(Some("ui-type"));
            self.journal_edits(&edits);
        }
    }

    /// Writes edits to the journal. The work on the whole level waits for a pause.
    pub(super) fn journal_edits(&mut self, edits: &[Edit<G::Record>]) {
        self.seconds_since_edit = Some(0.0);
        self.is_saved = false;
        if let Some(notice) = self.file.add_to_journal(&journal::lines(edits)) {
            self.status = Some(notice);
        }
    }

    /// The game with a text as its level.
    fn load(&self, text: &str, problems: &mut Problems) -> Option<Loaded<G>> {
        self.loaded.with_rules(G::rules_with_level(&self.loaded, &self.request, text.into()), problems)
    }

    /// Writes the draft, and returns the level's text.
    pub(super) fn write_draft(&mut self) -> String {
        let text = self.document.text();
        self.is_saved = text == self.file.saved_text;
        if let Some(notice) = self.file.update_draft(&text) {
            self.status = Some(notice);
        }
        text
    }

    /// Writes the draft, finds the problems and returns the level's text. This takes time with the size of the level,
    /// so no stroke waits for it.
    pub(super) fn write_draft_and_check(&mut self) -> String {
        self.seconds_since_edit = None;
        let text = self.write_draft();
        let mut problems = Problems::default();
        if let Some(loaded) = self.load(&text, &mut problems) {
            self.preview.check(&loaded.content, &Source::new(G::FORMAT.rules_name, &text), &mut problems);
            self.shown = None;
        }
        // The lines of the problems are those of the new text.
        let written =
            if problems.list().is_empty() { None } else { recovery::read(&self.loaded, &self.request, &text).ok() };
        self.problems =
            problems.errors_first().into_iter().map(|problem| self.placed(problem, written.as_ref())).collect();
        text
    }

    /// A problem in the author's words, with its cell if it has one. `written` is the level as it was checked.
    fn placed(&self, problem: &Problem, written: Option<&G::Text>) -> PlacedProblem {
        let is_own = problem.file.ends_with(G::FORMAT.rules_name);
        let cell = written.filter(|_| is_own).and_then(|written| written.locate(problem));
        let words = &self.loaded.sheet.words;
        let message = problem.message.as_str();
        let text = match problem.line {
            Some(line) if !is_own => {
                let file = problem.file.rsplit(['/', ' ']).next().unwrap_or_default();
                tr!(words, "editor-problem-in-file", file = file, line = line, problem = message)
            }
            Some(line) if cell.is_none() => tr!(words, "editor-problem-on-line", line = line, problem = message),
            _ => message.into(),
        };
        PlacedProblem { severity: problem.severity, text, cell }
    }

    fn ask(&mut self, question: Question) {
        self.question = Some(question);
        self.focus = Some(Action::Answer(question.answers()[0]));
    }

    /// Saves the level, or asks first if another program has changed the file. Returns whether it was saved.
    pub(super) fn save_or_ask(&mut self) -> bool {
        if self.file.has_changed() {
            self.ask(Question::ChangedOnDisk);
            return false;
        }
        self.overwrite()
    }

    /// Saves the level without asking. Returns whether it was saved.
    fn overwrite(&mut self) -> bool {
        let text = self.write_draft_and_check();
        match self.file.save(&text) {
            Ok(()) => {
                self.is_saved = true;
                self.status = Some(message!("editor-status-saved"));
            }
            Err(error) => {
                self.refuse(message!("editor-status-not-saved", reason = format!("{error:#}")));
                return false;
            }
        }
        true
    }

    /// Reads the file again. The author can undo this.
    fn reload(&mut self) {
        let read = |file: LevelFile| Ok((recovery::read(&self.loaded, &self.request, &file.saved_text)?, file));
        match self.file.reopen().and_then(read) {
            Ok((text, file)) => {
                self.document.replace(text);
                self.file = file;
                self.write_draft_and_check();
                self.status = Some(message!("editor-status-reloaded"));
            }
            Err(error) => self.refuse(Message::text(format!("{error:#}"))),
        }
    }

    /// A text of the level, with its start moved to a cell.
    fn starting_at(&self, text: String, cell: IVec2) -> Option<String> {
        if self.document.start().is_some_and(|(_, start)| start.cell() == Some(cell)) {
            return Some(text);
        }
        let mut copy = Document::<G>::new(recovery::read(&self.loaded, &self.request, &text).ok()?);
        let start = copy.start().map_or_else(|| G::player_start(cell), |(_, start)| start.at(cell));
        copy.place(start).ok()?;
        Some(copy.text())
    }

    /// Asks the shell to play the level with its unsaved changes. The player starts in `cell`, if it is given.
    pub(super) fn play(&mut self, cell: Option<IVec2>) -> Option<EditorRequest> {
        let mut text = self.write_draft();
        if let Some(cell) = cell {
            let is_inside = self.document.bounds().is_none_or(|map| map.contains(cell));
            let Some(moved) = self.starting_at(text, cell).filter(|_| is_inside) else {
                self.refuse(message!("editor-status-cursor-outside"));
                return None;
            };
            text = moved;
        }
        let mut problems = Problems::default();
        let loaded = self.load(&text, &mut problems);
        if let Some(error) = problems.list().iter().find(|problem| problem.severity == Severity::Error) {
            self.refuse(message!("editor-status-cannot-play", reason = error.message.as_str()));
        }
        Some(EditorRequest::Play(Rc::new(loaded?)))
    }

    /// Closes the editor, or asks first if there are unsaved changes.
    pub(super) fn close(&mut self) -> Option<EditorRequest> {
        self.write_draft();
        if self.is_saved {
            return Some(EditorRequest::Close);
        }
        self.ask(Question::Unsaved);
        None
    }

    pub(super) fn answer(&mut self, answer: Answer) -> Option<EditorRequest> {
        self.question = None;
        self.focus = None;
        match answer {
            Answer::Overwrite => _ = self.overwrite(),
            Answer::Reload => self.reload(),
            Answer::SaveAndClose => return self.save_or_ask().then_some(EditorRequest::Close),
            Answer::DiscardAndClose => {
                self.file.discard_draft();
                return Some(EditorRequest::Close);
            }
            Answer::Cancel => {}
        }
        None
    }
}
