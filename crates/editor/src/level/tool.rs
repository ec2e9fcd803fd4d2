//! The tools of the toolbar, with their keys, icons and labels.

use quintet_core::{Message, message};

/// What a press in the level does.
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

    /// The label of the key that chooses it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Paint => "B",
            Self::Erase => "E",
            Self::Rectangle => "R",
            Self::Fill => "F",
            Self::Pick => "I",
            Self::Select => "S",
        }
    }

    pub fn icon(self) -> &'static str {
        match self {
            Self::Paint => "icon-brush",
            Self::Erase => "icon-eraser",
            Self::Rectangle => "icon-rectangle",
            Self::Fill => "icon-fill",
            Self::Pick => "icon-pick",
            Self::Select => "icon-select",
        }
    }

    pub fn label(self) -> Message {
        match self {
            Self::Paint => message!("editor-tool-paint"),
            Self::Erase => message!("editor-tool-erase"),
            Self::Rectangle => message!("editor-tool-rectangle"),
            Self::Fill => message!("editor-tool-fill"),
            Self::Pick => message!("editor-tool-pick"),
            Self::Select => message!("editor-tool-select"),
        }
    }

    /// A line on how to use it.
    pub fn help(self) -> Message {
        match self {
            Self::Paint => message!("editor-help-paint"),
            Self::Erase => message!("editor-help-erase"),
            Self::Rectangle => message!("editor-help-rectangle"),
            Self::Fill => message!("editor-help-fill"),
            Self::Pick => message!("editor-help-pick"),
            Self::Select => message!("editor-help-select"),
        }
    }

    pub fn uses_brush(self) -> bool {
        matches!(self, Self::Paint | Self::Rectangle | Self::Fill)
    }
}
