//! The panels and questions that the shell shows as lists.

use crate::level::action::{Action, Owner, Panel, Tab};
use crate::level::tool::Tool;
use crate::level::widget::{Style, Widget};
use crate::level::{Choice, EditorRequest, LevelEditor, library};
use quintet_content::editing::{Editable, FieldKind};
use quintet_core::{Message, Rect, message};

/// A panel or a question that covers the level on a touch screen.
pub struct ListPanel<Row = Choice> {
    /// Its heading.
    pub title: String,
    /// What there is to read, a paragraph each.
    pub lines: Vec<String>,
    /// What [`Input::Row`](crate::Input::Row) chooses among.
    pub rows: Vec<Row>,
}

impl<G: Editable> LevelEditor<G> {
    pub(in crate::level) fn open_list(&self) -> Option<ListPanel<Widget>> {
        if !self.layout.is_for_touch {
            return None;
        }
        let mut list = match self.question {
            Some(question) => ListPanel {
                title: library::name(&self.file.path),
                lines: vec![self.translate(&question.text())],
                rows: self.widgets(),
            },
            None => match self.touch.panel? {
                Panel::Palette => return None,
                Panel::Tools => self.tool_list(),
                Panel::More => self.more_list(),
                Panel::Side(tab) => self.side_list(tab),
                Panel::Options(owner, index) => self.option_list(owner, index)?,
            },
        };
        list.lines.extend(self.status.iter().map(|status| self.translate(status)));
        Some(list)
    }

    pub(in crate::level) fn choose_row(&mut self, index: usize) -> Option<EditorRequest> {
        let action = self.open_list()?.rows.get(index)?.action?;
        self.sound = Some("ui-select");
        self.perform(action)
    }

    fn row(&self, style: Style, label: Message, action: Action) -> Widget {
        Widget::new(Rect::default(), style, self.translate(&label), action)
    }

    fn tool_list(&self) -> ListPanel<Widget> {
        let row = |tool: Tool| Widget {
            is_on: tool == self.tool,
            ..self.row(Style::Icon(tool.icon()), tool.label(), Action::Tool(tool))
        };
        ListPanel {
            title: self.translate(&message!("editor-hint-tool")),
            lines: vec![self.translate(&message!("editor-help-fingers")), self.translate(&self.tool.help())],
            rows: Tool::ALL.map(row).into(),
        }
    }

    fn more_list(&self) -> ListPanel<Widget> {
        let row = |icon, label, action| self.row(Style::Icon(icon), label, action);
        let tab = |icon, tab| row(icon, self.tab_label(tab), Action::Open(Panel::Side(tab)));
        let cursor = self.translate(&message!("editor-last-touched-cell"));
        let mut rows = vec![
            Widget { value: self.saved_state(), ..row("icon-save", message!("editor-save"), Action::Save) },
            Widget {
                value: cursor,
                ..row("icon-play", message!("editor-hint-play-from-here"), Action::PlayFromCursor)
            },
            tab("icon-edit", Tab::Details),
            tab("icon-settings", Tab::Level),
            tab("icon-warning", Tab::Problems),
            row("icon-select", message!("editor-select-all"), Action::SelectAll),
            row("icon-link", message!("share-button"), Action::Share),
        ];
        if G::FORMAT.has_3d_view {
            let toggle = self.row(Style::Toggle, message!("editor-show-3d-view"), Action::Toggle3dView);
            rows.push(Widget { is_on: !self.touch.hides_3d_view, ..toggle });
        }
        ListPanel { title: library::name(&self.file.path), lines: Vec::new(), rows }
    }

    /// The rows of the side panel. A field that is one of several words opens a list of them.
    fn side_list(&self, tab: Tab) -> ListPanel<Widget> {
        let mut list: ListPanel<Widget> =
            ListPanel { title: self.translate(&self.tab_label(tab)), lines: Vec::new(), rows: Vec::new() };
        for mut widget in self.side_widgets() {
            if let Some(Action::Field(owner, index)) = widget.action
                && self.field(owner, index).is_some_and(|field| matches!(field.kind, FieldKind::Choice(_)))
            {
                widget.action = Some(Action::Open(Panel::Options(owner, index)));
            }
            match widget.style {
                Style::Tab => {}
                // The note among the level's settings explains the switch above it.
                Style::Note
                    if tab == Tab::Level
                        && let Some(switch) = list.rows.last_mut() =>
                {
                    switch.value = widget.label
                }
                Style::Note => list.lines.push(widget.label),
                _ => list.rows.push(widget),
            }
        }
        list
    }

    fn option_list(&self, owner: Owner, index: usize) -> Option<ListPanel<Widget>> {
        let field = self.field(owner, index)?;
        let FieldKind::Choice(options) = &field.kind else { return None };
        let words = &self.loaded.sheet.words;
        let row = |(option, word): (usize, &&str)| Widget {
            is_on: word.eq_ignore_ascii_case(&field.value),
            ..Widget::new(
                Rect::default(),
                Style::Tab,
                words.title("choice", word),
                Action::Option(owner, index, option),
            )
        };
        let rows = options.iter().enumerate().map(row).collect();
        Some(ListPanel { title: words.title("field", field.id), lines: Vec::new(), rows })
    }
}
