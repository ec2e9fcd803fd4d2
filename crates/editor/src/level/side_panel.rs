//! The widgets of the side panel: the fields of the brush or the selection, the level's settings, and its problems.

use super::LevelEditor;
use super::action::{Action, Owner, Tab};
use super::document::Id;
use super::panels::tab_rect;
use super::tool::Tool;
use super::widget::{List, PADDING, Style, Widget, letter_width};
use quintet_content::editing::{Editable, FieldKind, HandleKind, Layer, Record};
use quintet_core::{Message, Rect, Words, message, tr};

/// A larger selection shows only its count.
const MAX_RECORDS_SHOWN: usize = 6;
const ROW_HEIGHT: f32 = 28.0;
const ROW_GAP: f32 = 4.0;
/// The share of a row that a field's control takes. Its label has the rest.
const CONTROL_SHARE: f32 = 0.58;
/// About how wide a letter of a note is, and how high its line. They size its row.
const LETTER_WIDTH: f32 = 7.6;
const LINE_HEIGHT: f32 = 17.0;

/// Stacks widgets down the side panel.
struct Rows<'a> {
    words: &'a Words,
    /// The space that is left.
    free: Rect,
    widgets: Vec<Widget>,
}

impl Rows<'_> {
    fn add(&mut self, style: Style, label: String, action: Option<Action>) -> &mut Widget {
        let lines = (label.chars().map(letter_width).sum::<f32>() * LETTER_WIDTH / (self.free.size().x - 30.0)).ceil();
        let height = match style {
            Style::Note | Style::Problem(_) => lines * LINE_HEIGHT + 14.0,
            _ => ROW_HEIGHT,
        };
        let mut rect = Rect { max: self.free.max.with_y(self.free.min.y + height), ..self.free };
        if matches!(style, Style::Stepper | Style::TextBox | Style::Toggle) {
            rect.min.x = rect.point(1.0 - CONTROL_SHARE, 0.0).x;
        }
        self.free.min.y += height + ROW_GAP;
        let list = Some(List::Rows);
        self.widgets.push(Widget { rect, style, label, value: String::new(), is_on: false, action, list });
        self.widgets.last_mut().expect("a widget was just added")
    }

    fn add_fields(&mut self, owner: Owner, record: &impl Record) {
        for (index, field) in record.fields().into_iter().enumerate() {
            let is_on = matches!(field.kind, FieldKind::Flag) && field.value != "0";
            let (style, value) = match field.kind {
                FieldKind::Flag => (Style::Toggle, String::new()),
                FieldKind::Word | FieldKind::Prose => (Style::TextBox, field.value),
                FieldKind::Choice(_) => (Style::Stepper, self.words.title("choice", &field.value)),
                FieldKind::Whole(_) | FieldKind::Number(_) => (Style::Stepper, field.value),
            };
            let widget = self.add(style, self.words.title("field", field.id), Some(Action::Field(owner, index)));
            widget.value = value;
            widget.is_on = is_on;
        }
    }
}

impl<G: Editable> LevelEditor<G> {
    pub(super) fn side_widgets(&self) -> Vec<Widget> {
        let words = &self.loaded.sheet.words;
        let mut free = self.layout.list(List::Rows);
        free.min += PADDING;
        free.max.x -= PADDING;
        let mut rows = Rows { words, free, widgets: Vec::new() };
        for (index, tab) in [Tab::Details, Tab::Level, Tab::Problems].into_iter().enumerate() {
            let label = self.translate(&self.tab_label(tab));
            let widget = Widget::new(tab_rect(self.layout.side, index), Style::Tab, label, Action::Tab(tab));
            rows.widgets.push(Widget { is_on: tab == self.tab, ..widget });
        }
        match self.tab {
            Tab::Details => self.add_details(&mut rows),
            Tab::Level => self.add_settings(&mut rows),
            Tab::Problems => self.add_problems(&mut rows),
        }
        rows.widgets
    }

    pub(super) fn tab_label(&self, tab: Tab) -> Message {
        match tab {
            Tab::Details => message!("editor-tab-details"),
            Tab::Level => message!("editor-tab-level"),
            Tab::Problems => message!("editor-tab-problems", count = self.problems.len()),
        }
    }

    /// What players call a record.
    pub(super) fn name_of(&self, record: &G::Record) -> String {
        self.swatch_of(record).map_or_else(|| record.kind(), |(_, _, swatch)| swatch.name.clone())
    }

    fn add_details(&self, rows: &mut Rows) {
        if self.tool == Tool::Select {
            self.add_selection(rows);
        } else if self.tool.uses_brush() {
            let name = match self.brush_swatch {
                Some((group, index)) => self.palette[group].swatches[index].name.clone(),
                None => self.brush.kind(),
            };
            rows.add(Style::Heading, tr!(rows.words, "editor-brush", name = name), None);
            rows.add_fields(Owner::Brush, &self.brush);
        }
        rows.add(Style::Note, self.translate(&self.tool.help()), None);
    }

    fn add_selection(&self, rows: &mut Rows) {
        let words = rows.words;
        if self.selected.len() > MAX_RECORDS_SHOWN {
            rows.add(Style::Heading, tr!(words, "editor-selected", count = self.selected.len()), None);
        } else {
            let mut records: Vec<_> = self.selected_records().collect();
            records.sort_by_key(|(_, record)| std::cmp::Reverse(record.layer()));
            for (id, record) in records {
                rows.add(Style::Heading, self.name_of(record), None);
                rows.add_fields(Owner::Record(id), record);
                if record.handle_kind() == HandleKind::Patrol {
                    rows.add(Style::Button, tr!(words, "editor-add-point"), Some(Action::AddPatrolPoint(id)));
                }
                if record.handle_kind() == HandleKind::Patrol && !record.handles().is_empty() {
                    rows.add(Style::Button, tr!(words, "editor-remove-point"), Some(Action::RemovePatrolPoint(id)));
                }
            }
        }
        rows.free.min.y += PADDING;
        if self.selection.is_some() {
            rows.add(Style::Button, tr!(words, "editor-copy"), Some(Action::Copy));
            rows.add(Style::Button, tr!(words, "editor-delete"), Some(Action::Delete));
        }
        if !self.clipboard.is_empty() {
            rows.add(Style::Button, tr!(words, "editor-paste"), Some(Action::Paste));
        }
    }

    /// An optional setting as it would be added. A room's is for the room that the cursor is in.
    pub(super) fn new_setting(&self, index: usize) -> G::Record {
        self.settings[index].record.at(self.cursor)
    }

    /// The level's record of an optional setting, if it has one.
    pub(super) fn find_setting(&self, index: usize) -> Option<(Id, &G::Record)> {
        let wanted = self.new_setting(index);
        let is_it = |(_, record): &(Id, &G::Record)| record.kind() == wanted.kind() && record.cell() == wanted.cell();
        match wanted.cell() {
            Some(cell) => self.document.records_at(cell).filter(is_it).last(),
            None => self.document.level_wide().filter(is_it).last(),
        }
    }

    fn add_settings(&self, rows: &mut Rows) {
        let words = rows.words;
        let is_optional =
            |record: &G::Record| self.settings.iter().any(|setting| setting.record.kind() == record.kind());
        for (id, record) in self.document.level_wide() {
            if record.layer() != Layer::Player && !is_optional(record) {
                rows.add_fields(Owner::Record(id), record);
            }
        }
        for (index, setting) in self.settings.iter().enumerate() {
            let found = self.find_setting(index);
            rows.add(Style::Toggle, words.title("setting", setting.id), Some(Action::Setting(index))).is_on =
                found.is_some();
            if let Some((id, record)) = found {
                rows.add_fields(Owner::Record(id), record);
                rows.free.min.y += PADDING;
            }
        }
        if G::FORMAT.marks_blocking {
            rows.add(Style::Toggle, tr!(words, "editor-show-blocking"), Some(Action::ToggleBlocking)).is_on =
                self.shows_blocking;
            rows.add(Style::Note, tr!(words, "editor-show-blocking-hint"), None);
        }
    }

    fn add_problems(&self, rows: &mut Rows) {
        if self.problems.is_empty() {
            rows.add(Style::Heading, tr!(rows.words, "editor-no-problems"), None);
        }
        for (index, problem) in self.problems.iter().enumerate() {
            rows.add(Style::Problem(problem.severity), problem.text.clone(), Some(Action::GoToProblem(index)));
        }
    }
}
