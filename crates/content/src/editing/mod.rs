//! How a game describes itself to the level editor and the inspector.
//!
//! A game answers in data: a palette, fields, marks and problems. So it needs no UI toolkit, and the editor names no game.

mod area;
mod level;
mod record;
mod scene;
pub mod splice;

pub use area::{Area, CELL, CELLS};
pub use level::{
    Editable, LevelFormat, LevelName, LevelText, Mark, OptionalSetting, Picture, Preview, Swatch, SwatchGroup, Template,
};
pub use record::{Channel, End, Field, FieldKind, HandleKind, Layer, Record};
pub use scene::{Entity, EntityGroup, Inspectable, SwitchBox};

use quintet_core::Sheet;
use quintet_core::draw::Animation;

/// A game whose pictures the inspector can show by name.
pub trait Illustrated {
    /// The animation of a name, with the speed to play it at.
    fn picture(sheet: &Sheet, name: &str) -> Animation;
}
