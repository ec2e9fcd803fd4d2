//! The widgets of the bar and of the palette, at a finger's size.

use super::TARGET;
use crate::level::LevelEditor;
use crate::level::action::{Action, Panel, Tab};
use crate::level::tool::Tool;
use crate::level::widget::{List, Style, TOUCH_GAP, Widget, touch_tab_rect};
use quintet_content::editing::Editable;
use quintet_core::{Message, Rect, Vec2, message, vec2};

/// How many buttons the bar has, and how many of them are at its left. The level's name goes between the groups.
const BUTTONS: usize = 7;
const LEFT_BUTTONS: usize = 3;
const MAX_BUTTON_PITCH: f32 = 66.0;
const BUTTON_HEIGHT: f32 = 48.0;
/// The least distance from one swatch to the next, across and down.
const SWATCH_PITCH: Vec2 = Vec2::new(100.0, 86.0);

/// The place of a button of the bar.
fn button_rect(bar: Rect, index: usize) -> Rect {
    let pitch = ((bar.size().x - TOUCH_GAP) / BUTTONS as f32).min(MAX_BUTTON_PITCH);
    let x = if index < LEFT_BUTTONS {
        bar.min.x + TOUCH_GAP / 2.0 + (index as f32 + 0.5) * pitch
    } else {
        bar.max.x - TOUCH_GAP / 2.0 - ((BUTTONS - index) as f32 - 0.5) * pitch
    };
    Rect::around(vec2(x, bar.center().y - 1.0), vec2((pitch - TOUCH_GAP).max(TARGET), BUTTON_HEIGHT))
}

impl<G: Editable> LevelEditor<G> {
    pub(in crate::level) fn touch_widgets(&self) -> Vec<Widget> {
        if self.touch.panel == Some(Panel::Palette) {
            return self.touch_palette_widgets();
        }
        let mut widgets = self.bar_widgets();
        if let Some(view) = self.layout.view_3d {
            let rect = Rect::around(view.point(1.0, 0.0) + vec2(-28.0, 28.0), Vec2::splat(TARGET));
            let label = self.translate(&message!("editor-turn-view"));
            widgets.push(Widget::new(rect, Style::Icon("icon-restart"), label, Action::Turn3dView));
        }
        widgets
    }

    /// The space between the two groups of the bar's buttons.
    pub(in crate::level) fn bar_gap(&self) -> Rect {
        let [left, right] = [LEFT_BUTTONS - 1, LEFT_BUTTONS].map(|index| button_rect(self.layout.toolbar, index));
        Rect { min: left.point(1.0, 0.0), max: right.point(0.0, 1.0) }
    }

    fn bar_widgets(&self) -> Vec<Widget> {
        // Selecting needs no brush, so its place goes to the selection's details.
        let brush_or_details = if self.tool == Tool::Select {
            (Style::Icon("icon-edit"), message!("editor-tab-details"), Action::Open(Panel::Side(Tab::Details)))
        } else {
            (Style::Brush, message!("editor-hint-brush"), Action::Open(Panel::Palette))
        };
        let buttons: [(Style, Message, Action); BUTTONS] = [
            (Style::Icon("icon-back"), message!("editor-close"), Action::Close),
            (Style::Icon(self.tool.icon()), message!("editor-hint-tool"), Action::Open(Panel::Tools)),
            brush_or_details,
            (Style::Icon("icon-undo"), message!("editor-undo"), Action::Undo),
            (Style::Icon("icon-redo"), message!("editor-redo"), Action::Redo),
            (Style::Icon("icon-play"), message!("editor-play"), Action::PlayFromStart),
            (Style::More, message!("editor-more"), Action::Open(Panel::More)),
        ];
        let widget = |(index, (style, label, action)): (usize, (Style, Message, Action))| Widget {
            is_on: action == Action::Open(Panel::Tools),
            ..Widget::new(button_rect(self.layout.toolbar, index), style, self.translate(&label), action)
        };
        buttons.into_iter().enumerate().map(widget).collect()
    }

    fn touch_palette_widgets(&self) -> Vec<Widget> {
        let window = self.layout.window;
        let back = self.translate(&message!("hint-back"));
        let mut widgets = vec![Widget::new(touch_tab_rect(window, 0), Style::Icon("icon-back"), back, Action::Back)];
        widgets
            .extend((0..self.palette.len()).map(|index| self.group_widget(index, touch_tab_rect(window, index + 1))));

        let area = self.layout.list(List::Swatches);
        let width = area.size().x - 3.0 * TOUCH_GAP;
        let columns = ((width / SWATCH_PITCH.x) as usize).max(1);
        let pitch = SWATCH_PITCH.with_x(width / columns as f32);
        for index in 0..self.palette[self.group].swatches.len() {
            let corner = area.min + TOUCH_GAP + vec2((index % columns) as f32, (index / columns) as f32) * pitch;
            widgets.push(self.swatch_widget(index, Rect::sized(pitch - TOUCH_GAP).moved(corner)));
        }
        widgets
    }
}
