//! The tools of the toolbar, with their keys and labels.

use egui::Key;
use quintet_core::{Sheet, tr};

/// What the primary button of the pointer does in the level.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Paint,
    Erase,
    Rectangle,
    Fill,
    Pick,
    Select,
}

impl Tool {
    /// Every tool, in the order of the toolbar.
    pub const ALL: [Self; 6] = [Self::Paint, Self::Erase, Self::Rectangle, Self::Fill, Self::Pick, Self::Select];

    /// The key that chooses this tool.
    pub fn key(self) -> Key {
        match self {
            Self::Paint => Key::B,
            Self::Erase => Key::E,
            Self::Rectangle => Key::R,
            Self::Fill => Key::F,
            Self::Pick => Key::I,
            Self::Select => Key::S,
        }
    }

    pub fn label(self, sheet: &Sheet) -> String {
        let key = self.key().name();
        match self {
            Self::Paint => tr!(sheet, "editor-tool-paint", key = key),
            Self::Erase => tr!(sheet, "editor-tool-erase", key = key),
            Self::Rectangle => tr!(sheet, "editor-tool-rectangle", key = key),
            Self::Fill => tr!(sheet, "editor-tool-fill", key = key),
            Self::Pick => tr!(sheet, "editor-tool-pick", key = key),
            Self::Select => tr!(sheet, "editor-tool-select", key = key),
        }
    }

    pub fn uses_brush(self) -> bool {
        matches!(self, Self::Paint | Self::Rectangle | Self::Fill)
    }
}
