//! The widgets of the toolbar, the palette and the dialog.

use super::LevelEditor;
use super::action::{Action, Answer, Question};
use super::tool::Tool;
use super::widget::{COLUMNS, List, PADDING, Style, TAB_PITCH, Widget};
use quintet_content::editing::{Editable, Record, Swatch};
use quintet_core::{Message, Rect, Vec2, message, vec2};

/// A button of the toolbar, and the distance from one to the next.
const TOOL_SIZE: Vec2 = Vec2::new(72.0, 56.0);
const TOOL_PITCH: f32 = 76.0;
const SWATCH_SIZE: Vec2 = Vec2::new(80.0, 82.0);
const SWATCH_GAP: f32 = 4.0;

fn answer_label(answer: Answer) -> Message {
    match answer {
        Answer::Overwrite => message!("editor-answer-overwrite"),
        Answer::Reload => message!("editor-answer-reload"),
        Answer::SaveAndClose => message!("editor-answer-save-and-close"),
        Answer::DiscardAndClose => message!("editor-answer-discard"),
        Answer::Cancel => message!("editor-answer-cancel"),
    }
}

/// The place of one of a panel's tabs.
pub fn tab_rect(panel: Rect, index: usize) -> Rect {
    let pitch = vec2((panel.size().x - 2.0 * PADDING + 4.0) / COLUMNS as f32, TAB_PITCH);
    let corner = panel.min + PADDING + vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32) * pitch;
    Rect::sized(pitch - 4.0).moved(corner)
}

impl<G: Editable> LevelEditor<G> {
    /// What can be used now: the answers to a question, or else all the panels.
    pub(super) fn widgets(&self) -> Vec<Widget> {
        match self.question {
            Some(question) => self.answer_widgets(question),
            None => self.panel_widgets(),
        }
    }

    pub(super) fn panel_widgets(&self) -> Vec<Widget> {
        let mut widgets = if self.layout.is_for_touch {
            self.touch_widgets()
        } else {
            [self.toolbar_widgets(), self.palette_widgets(), self.side_widgets(), self.view_widgets()]
                .into_iter()
                .flatten()
                .collect()
        };
        for widget in &mut widgets {
            if let Some(list) = widget.list {
                widget.rect = widget.rect.moved(Vec2::NEG_Y * self.scroll[list as usize]);
            }
        }
        widgets
    }

    fn toolbar_widgets(&self) -> Vec<Widget> {
        let toolbar = self.layout.toolbar;
        let button = |x: f32, icon, key, label: Message, action| {
            let rect = Rect::sized(TOOL_SIZE).moved(vec2(x, toolbar.min.y + 6.0));
            Widget::new(rect, Style::Tool { icon, key }, self.translate(&label), action)
        };
        let left = |place: f32| toolbar.min.x + PADDING + place * TOOL_PITCH;
        let right = |place: f32| toolbar.max.x - PADDING + 4.0 - place * TOOL_PITCH;
        let mut widgets = Vec::new();
        for (place, tool) in Tool::ALL.into_iter().enumerate() {
            let widget = button(left(place as f32), tool.icon(), tool.key(), tool.label(), Action::Tool(tool));
            widgets.push(Widget { is_on: tool == self.tool, ..widget });
        }
        widgets.extend([
            button(left(6.25), "icon-undo", "", message!("editor-undo"), Action::Undo),
            button(left(7.25), "icon-redo", "", message!("editor-redo"), Action::Redo),
            button(right(4.0), "icon-play", "P", message!("editor-play"), Action::PlayFromStart),
            button(right(3.0), "icon-save", "", message!("editor-save"), Action::Save),
            button(right(2.0), "icon-link", "L", message!("share-button"), Action::Share),
            button(right(1.0), "icon-quit", "", message!("editor-close"), Action::Close),
        ]);
        widgets
    }

    /// The place of the level's name, between the two groups of the toolbar's buttons.
    pub(super) fn title_rect(&self) -> Rect {
        let toolbar = self.layout.toolbar;
        Rect { min: toolbar.min + Vec2::X * 8.5 * TOOL_PITCH, max: toolbar.max - Vec2::X * 4.25 * TOOL_PITCH }
    }

    /// The swatch that is most like a record: its tab, its index and itself.
    pub(super) fn swatch_of(&self, record: &G::Record) -> Option<(usize, usize, &Swatch<G::Record>)> {
        let cell = record.cell()?;
        let kind = record.kind();
        let all = self.palette.iter().enumerate().flat_map(|(group, tab)| {
            tab.swatches.iter().enumerate().map(move |(index, swatch)| (group, index, swatch))
        });
        let alike = all.filter(|(_, _, swatch)| swatch.record.kind() == kind);
        alike.min_by_key(|(_, _, swatch)| swatch.record.at(cell) != record.at(cell))
    }

    /// A tab of the palette.
    pub(super) fn group_widget(&self, index: usize, rect: Rect) -> Widget {
        let label = self.loaded.sheet.words.title("palette", self.palette[index].id);
        Widget { is_on: index == self.group, ..Widget::new(rect, Style::Tab, label, Action::Group(index)) }
    }

    /// A swatch of the open tab.
    pub(super) fn swatch_widget(&self, index: usize, rect: Rect) -> Widget {
        let name = self.palette[self.group].swatches[index].name.clone();
        Widget {
            is_on: self.brush_swatch == Some((self.group, index)),
            list: Some(List::Swatches),
            ..Widget::new(rect, Style::Swatch, name, Action::Swatch(index))
        }
    }

    fn palette_widgets(&self) -> Vec<Widget> {
        let tab = |index| self.group_widget(index, tab_rect(self.layout.palette, index));
        let mut widgets: Vec<_> = (0..self.palette.len()).map(tab).collect();
        let origin = self.layout.list(List::Swatches).min + vec2(PADDING, SWATCH_GAP);
        for index in 0..self.palette[self.group].swatches.len() {
            let place = vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
            let rect = Rect::sized(SWATCH_SIZE).moved(origin + place * (SWATCH_SIZE + SWATCH_GAP));
            widgets.push(self.swatch_widget(index, rect));
        }
        widgets
    }

    /// The buttons in the corners of the stage and of the view in 3D.
    fn view_widgets(&self) -> Vec<Widget> {
        let button = |view: Rect, from_right: f32, icon, label: Message, action| {
            let rect = Rect::around(view.point(1.0, 0.0) + vec2(-from_right, 23.0), Vec2::splat(30.0));
            Widget::new(rect, Style::Icon(icon), self.translate(&label), action)
        };
        let mut widgets = vec![
            button(self.layout.stage, 57.0, "icon-minus", message!("editor-zoom-out"), Action::ZoomOut),
            button(self.layout.stage, 23.0, "icon-plus", message!("editor-zoom-in"), Action::ZoomIn),
        ];
        let turn = |view| button(view, 23.0, "icon-restart", message!("editor-turn-view"), Action::Turn3dView);
        widgets.extend(self.layout.view_3d.map(turn));
        widgets
    }

    fn answer_widgets(&self, question: Question) -> Vec<Widget> {
        let dialog = self.layout.dialog();
        let button = |(index, answer): (usize, Answer)| {
            let rect =
                Rect::around(dialog.point(0.5, 0.0) + Vec2::Y * (122.0 + 50.0 * index as f32), vec2(300.0, 42.0));
            Widget::new(rect, Style::Button, self.translate(&answer_label(answer)), Action::Answer(answer))
        };
        question.answers().into_iter().enumerate().map(button).collect()
    }
}
