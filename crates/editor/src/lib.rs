//! The level editor and the inspector. They work for any game, and name none.
//!
//! A game describes itself through the traits of [`quintet_content::editing`]. Its cartridge then opts in:
//!
//! ```text
//! Cartridge::of::<MyGame>().with(LevelEditing::of::<MyGame>()).with(SceneInspection::of::<MyGame>())
//! ```

mod inspector;
mod level;

pub use inspector::{Inspected, InspectedRun, Inspector, InspectorRequest, SceneInspection, ScenePanel, Tool};
pub use level::{
    Choice, Editor, EditorRequest, FingerPhase, Input, LevelEditing, ListPanel, Shortcut, ThumbnailOf, library,
    open_editor,
};
