//! All that a key, a button of a pad or a widget can ask for.

use super::document::Id;
use super::tool::Tool;
use quintet_core::controls::Pad;
use quintet_core::{Message, message};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Tool(Tool),
    /// The next tool, or with -1 the one before.
    CycleTool(i32),
    /// A tab of the palette, by its index.
    Group(usize),
    /// A swatch of that tab, by its index.
    Swatch(usize),
    CycleSwatch(i32),
    Tab(Tab),
    /// Moves the focus from the level to a panel, or on to the next.
    NextPanel,
    /// Covers the level with a panel, on a touch screen.
    Open(Panel),
    Back,
    Undo,
    Redo,
    Save,
    PlayFromStart,
    PlayFromCursor,
    Share,
    Close,
    SelectAll,
    Copy,
    Cut,
    Paste,
    Delete,
    /// A field of a record, by its index.
    Field(Owner, usize),
    /// Sets such a field to one of its options, by its index.
    Option(Owner, usize, usize),
    /// Adds or removes one of the game's optional settings, by its index.
    Setting(usize),
    AddPatrolPoint(Id),
    RemovePatrolPoint(Id),
    ToggleBlocking,
    GoToProblem(usize),
    ZoomIn,
    ZoomOut,
    Turn3dView,
    Toggle3dView,
    Answer(Answer),
}

/// The record that a field belongs to.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Brush,
    Record(Id),
}

/// A tab of the side panel.
#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    /// The brush, or the selection.
    Details,
    Level,
    Problems,
}

/// What can cover the level on a touch screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Tools,
    Palette,
    /// All that the bar has no room for.
    More,
    Side(Tab),
    /// The words that a field can be.
    Options(Owner, usize),
}

/// What the author is asked before any work is lost.
#[derive(Clone, Copy)]
pub enum Question {
    /// They want to save, but another program has changed the file.
    ChangedOnDisk,
    /// They want to close the editor, but have unsaved changes.
    Unsaved,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    Overwrite,
    Reload,
    SaveAndClose,
    DiscardAndClose,
    Cancel,
}

impl Question {
    pub fn text(self) -> Message {
        match self {
            Self::ChangedOnDisk => message!("editor-question-changed-on-disk"),
            Self::Unsaved => message!("editor-question-unsaved"),
        }
    }

    /// The one that loses nothing comes first.
    pub fn answers(self) -> [Answer; 3] {
        match self {
            Self::ChangedOnDisk => [Answer::Cancel, Answer::Overwrite, Answer::Reload],
            Self::Unsaved => [Answer::SaveAndClose, Answer::DiscardAndClose, Answer::Cancel],
        }
    }
}

impl Action {
    /// Whether the panel that it was chosen from closes, so that the author sees what it did.
    pub fn uncovers_level(self) -> bool {
        matches!(
            self,
            Self::Tool(_)
                | Self::Swatch(_)
                | Self::Save
                | Self::PlayFromCursor
                | Self::Share
                | Self::SelectAll
                | Self::Copy
                | Self::Paste
                | Self::Delete
                | Self::AddPatrolPoint(_)
                | Self::RemovePatrolPoint(_)
                | Self::GoToProblem(_)
                | Self::Toggle3dView
        )
    }

    /// What the key with a label does.
    pub fn of_key(label: &str) -> Option<Self> {
        Some(match label {
            "Q" => Self::CycleSwatch(-1),
            "W" => Self::CycleSwatch(1),
            "Tab" => Self::NextPanel,
            "Escape" => Self::Back,
            "P" => Self::PlayFromStart,
            "F2" => Self::PlayFromCursor,
            "L" => Self::Share,
            "T" => Self::Turn3dView,
            "Delete" | "Backspace" => Self::Delete,
            "Plus" | "Equals" => Self::ZoomIn,
            "Minus" => Self::ZoomOut,
            _ => Self::Tool(Tool::ALL.into_iter().find(|tool| tool.key() == label)?),
        })
    }

    pub fn of_pad(button: Pad) -> Option<Self> {
        Some(match button {
            Pad::LeftBumper => Self::CycleSwatch(-1),
            Pad::RightBumper => Self::CycleSwatch(1),
            Pad::LeftTrigger => Self::CycleTool(-1),
            Pad::RightTrigger => Self::CycleTool(1),
            Pad::North => Self::NextPanel,
            Pad::East => Self::Back,
            Pad::Select => Self::Undo,
            Pad::Start => Self::PlayFromCursor,
            _ => return None,
        })
    }
}
