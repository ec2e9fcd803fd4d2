//! The editor on a touch screen. The level fills the window under a bar of buttons, and one panel at a time covers it.
//!
//! The palette is a grid of pictures that the editor draws. The other panels are lists, which the shell shows.

mod buttons;
mod draw;
mod fingers;
mod lists;

pub use lists::ListPanel;

use super::action::{Action, Panel};
use super::widget::Layout;
use super::{FIRST_VIEW_CELLS, LevelEditor, camera};
use quintet_content::editing::{CELL, CELLS, Editable};
use quintet_core::Rect;

/// The least width and height of anything that a finger presses. The level is first shown with cells of this size.
const TARGET: f32 = 44.0;

/// What the editor remembers while it is laid out for fingers.
#[derive(Default)]
pub struct TouchState {
    /// The panel that covers the level.
    pub panel: Option<Panel>,
    pub hides_3d_view: bool,
    fingers: fingers::Fingers,
}

impl<G: Editable> LevelEditor<G> {
    /// Changes to another layout. What a finger or a button was doing in a layout of the other kind ends.
    pub(super) fn set_layout(&mut self, layout: Layout) {
        let was_for_touch = std::mem::replace(&mut self.layout, layout).is_for_touch;
        self.camera.stage = layout.stage;
        if was_for_touch == layout.is_for_touch {
            return;
        }
        self.release();
        self.commit();
        self.touch = TouchState::default();
        self.scroll = [0.0; 2];
        self.hovered = None;
        if self.question.is_none() {
            self.focus = None;
        }
        if layout.is_for_touch {
            self.zoom_for_fingers();
        }
    }

    pub(super) fn lay_out_for_touch(&mut self, window: Rect) {
        let shows_3d_view = G::FORMAT.has_3d_view && !self.touch.hides_3d_view;
        self.set_layout(Layout::for_touch(window, shows_3d_view, self.palette.len()));
    }

    /// Looks at the cursor, and at as little as it can of what lies outside the cursor's room or map.
    fn zoom_for_fingers(&mut self) {
        self.camera.zoom = TARGET / CELL;
        let part = camera::surroundings(&self.document, self.cursor, FIRST_VIEW_CELLS);
        let view = self.camera.visible().size().min(part.size());
        self.camera.center = Rect::around(CELLS.center(self.cursor), view).kept_within(part).center();
    }

    pub(super) fn open_panel(&mut self, panel: Panel) {
        self.touch.panel = Some(panel);
        match (panel, self.brush_swatch) {
            (Panel::Side(tab), _) => self.tab = tab,
            (Panel::Palette, Some((group, index))) if group == self.group => self.reveal(Action::Swatch(index)),
            _ => {}
        }
    }

    /// A field's options lead back to the fields. Any other panel leads back to the level.
    pub(super) fn close_panel(&mut self) {
        self.touch.panel = match self.touch.panel {
            Some(Panel::Options(..)) => Some(Panel::Side(self.tab)),
            _ => None,
        };
    }
}
