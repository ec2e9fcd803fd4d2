//! Sends the author's input to the level or to a widget.

use super::action::Action;
use super::camera::reachable;
use super::widget::{self, List, PADDING, Style, Widget};
use super::{EditorRequest, LevelEditor};
use quintet_content::editing::{CELLS, Editable};
use quintet_core::controls::Pad;
use quintet_core::{IVec2, Vec2, math};

/// How far a line of the wheel scrolls a list, and how many such lines multiply the zoom by e.
const SCROLL_PER_LINE: f32 = 43.0;
const LINES_PER_ZOOM: f32 = 7.0;
/// A click within this distance of either end of a stepper is on its arrow.
const ARROW_WIDTH: f32 = 28.0;

/// Something that the author did. Places are in the units of the latest layout.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the fields' names say what they hold")]
pub enum Input<'a> {
    /// The pointer moved.
    Pointer(Vec2),
    /// The pointer's first button went down.
    Click { at: Vec2, is_shift_down: bool },
    /// The key or the pad's button that chooses went down.
    Choose { is_shift_down: bool },
    /// The pad's button that erases went down.
    Erase,
    /// The latest of those three came up.
    Release,
    /// A step of the cursor or of the focus.
    Move(IVec2),
    /// The level was dragged by some units.
    Pan(Vec2),
    /// The wheel turned. It is positive for down.
    Wheel { at: Vec2, lines: f32 },
    /// A pinch, or a pad's right stick, multiplies the zoom.
    Zoom(f32),
    /// Another key, by its label.
    Key(&'a str),
    /// Another button of a pad.
    Pad(Pad),
    /// One of the system's usual shortcuts.
    Shortcut(Shortcut),
    /// Text from the clipboard.
    Paste(&'a str),
    /// The answer to [`EditorRequest::Ask`].
    Typed(&'a str),
    /// A finger did something. Its `id` stays the same until it is lifted.
    Finger { id: u64, phase: FingerPhase, at: Vec2 },
    /// The system has taken the fingers over, so what they began must not count.
    CancelFingers,
    /// The row at an index of the [open list](super::Editor::list) was chosen.
    Row(usize),
}

/// The steps of a touch.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum FingerPhase {
    Down,
    Moved,
    Up,
}

/// The shortcuts whose keys depend on the system.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Shortcut {
    Save,
    Undo,
    Redo,
    Copy,
    Cut,
    SelectAll,
}

impl From<Shortcut> for Action {
    fn from(shortcut: Shortcut) -> Self {
        match shortcut {
            Shortcut::Save => Self::Save,
            Shortcut::Undo => Self::Undo,
            Shortcut::Redo => Self::Redo,
            Shortcut::Copy => Self::Copy,
            Shortcut::Cut => Self::Cut,
            Shortcut::SelectAll => Self::SelectAll,
        }
    }
}

impl<G: Editable> LevelEditor<G> {
    pub(super) fn take_input(&mut self, input: Input) -> Option<EditorRequest> {
        // The result of the last action shows until the author begins another.
        let keeps_status = matches!(
            input,
            Input::Pointer(_) | Input::Release | Input::Pan(_) | Input::Wheel { .. } | Input::Finger { .. }
        );
        if !keeps_status && self.drag.is_none() {
            self.status = None;
        }
        match input {
            Input::Pointer(point) => self.point_at(point),
            Input::Click { at, is_shift_down } => return self.click(at, is_shift_down),
            Input::Choose { .. } if self.focus.is_some() => return self.choose_focused(),
            Input::Choose { is_shift_down } if self.drag.is_none() => self.press(is_shift_down),
            Input::Erase if self.drag.is_none() && self.focus.is_none() => self.begin_stroke(true),
            Input::Choose { .. } | Input::Erase => {}
            Input::Release => self.release(),
            Input::Move(direction) if self.focus.is_some() => self.move_focus(direction),
            Input::Move(direction) => {
                self.move_cursor(reachable(self.cursor + direction));
                self.camera.reveal(self.cursor);
                self.hovered = None;
            }
            Input::Pan(by) => self.camera.pan(by),
            Input::Wheel { at, lines } => self.turn_wheel(at, lines),
            Input::Zoom(factor) => self.zoom(factor),
            Input::Key(label) => return self.perform(Action::of_key(label)?),
            Input::Pad(button) => return self.perform(Action::of_pad(button)?),
            Input::Shortcut(shortcut) => return self.perform(shortcut.into()),
            Input::Paste(text) => {
                self.clipboard = text.into();
                return self.perform(Action::Paste);
            }
            Input::Typed(text) => self.finish_typing(text),
            Input::Finger { id, phase, at } => return self.take_finger(id, phase, at),
            Input::CancelFingers => self.cancel_fingers(),
            Input::Row(index) => return self.choose_row(index),
        }
        None
    }

    /// Zooms about the cursor.
    pub(super) fn zoom(&mut self, factor: f32) {
        self.camera.zoom_at(self.camera.on_page(CELLS.bounds(self.cursor)).center(), factor);
    }

    pub(super) fn widget_at(&self, point: Vec2) -> Option<Widget> {
        self.widgets().into_iter().find(|widget| widget.action.is_some() && widget.shows_at(point, &self.layout))
    }

    pub(super) fn is_on_stage(&self, point: Vec2) -> bool {
        self.question.is_none() && self.touch.panel.is_none() && self.layout.stage.contains(point)
    }

    fn point_at(&mut self, point: Vec2) {
        if self.drag.is_some() {
            return self.move_cursor(self.camera.cell_at(point));
        }
        self.hovered = self.widget_at(point).and_then(|widget| widget.action);
        if self.hovered.is_none() && self.is_on_stage(point) {
            self.focus = None;
            self.move_cursor(self.camera.cell_at(point));
        }
    }

    fn click(&mut self, point: Vec2, is_shift_down: bool) -> Option<EditorRequest> {
        self.release();
        if self.question.is_none() {
            self.focus = None;
        }
        let Some(widget) = self.widget_at(point) else {
            if self.is_on_stage(point) {
                self.move_cursor(self.camera.cell_at(point));
                self.press(is_shift_down);
            }
            return None;
        };
        let is_on_arrow = (point.x - widget.rect.center().x).abs() > widget.rect.size().x / 2.0 - ARROW_WIDTH;
        if widget.style == Style::Stepper
            && is_on_arrow
            && let Some(Action::Field(owner, index)) = widget.action
        {
            self.step_field(owner, index, if point.x < widget.rect.center().x { -1 } else { 1 });
            return None;
        }
        self.sound = Some("ui-select");
        self.perform(widget.action?)
    }

    fn choose_focused(&mut self) -> Option<EditorRequest> {
        let action = self.focus?;
        self.sound = Some("ui-select");
        // What is chosen for use in the level takes the focus back there.
        if matches!(action, Action::Swatch(_) | Action::Tool(_) | Action::GoToProblem(_) | Action::Copy | Action::Paste)
        {
            self.focus = None;
        }
        self.perform(action)
    }

    /// Moves the focus to the next widget. On a stepper, left and right change its value instead.
    fn move_focus(&mut self, direction: IVec2) {
        let widgets = self.widgets();
        let Some(focused) = widgets.iter().find(|widget| widget.action == self.focus) else { return };
        self.sound = Some("ui-move");
        let direction = if direction.y == 0 { direction } else { direction.with_x(0) };
        if focused.style == Style::Stepper
            && direction.y == 0
            && let Some(Action::Field(owner, index)) = focused.action
        {
            self.step_field(owner, index, direction.x);
        } else if let Some(next) = widget::neighbour(&widgets, focused, direction.as_vec2(), &self.layout) {
            self.focus = Some(next);
            self.reveal(next);
        }
    }

    /// Scrolls to the widget of an action.
    pub(super) fn reveal(&mut self, action: Action) {
        let widget = self.widgets().into_iter().find(|widget| widget.action == Some(action));
        if let Some(Widget { rect, list: Some(list), .. }) = widget {
            let wanted = rect.grown_by(Vec2::Y * 36.0);
            self.scroll_by(list, wanted.min.y - wanted.kept_within(self.layout.list(list)).min.y);
        }
    }

    /// Scrolls a list, but not past its ends.
    pub(super) fn scroll_by(&mut self, list: List, distance: f32) {
        let area = self.layout.list(list);
        let widgets = self.panel_widgets();
        let bottoms = widgets.iter().filter(|widget| widget.list == Some(list)).map(|widget| widget.rect.max.y);
        let hidden_below = bottoms.fold(f32::MIN, f32::max) + PADDING - area.max.y;
        let scroll = &mut self.scroll[list as usize];
        *scroll = (*scroll + distance.min(hidden_below)).max(0.0);
    }

    fn turn_wheel(&mut self, point: Vec2, lines: f32) {
        if self.is_on_stage(point) {
            self.camera.zoom_at(point, math::exp(-lines / LINES_PER_ZOOM));
        } else if self.layout.palette.contains(point) {
            self.scroll_by(List::Swatches, lines * SCROLL_PER_LINE);
        } else if self.layout.side.contains(point) {
            self.scroll_by(List::Rows, lines * SCROLL_PER_LINE);
        }
        self.point_at(point);
    }
}
