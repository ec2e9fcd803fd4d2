//! How a game describes itself to the level editor and the inspector.
//!
//! A game answers in data: a palette, fields, marks and problems. So it needs no UI toolkit, and the editor names no game.

mod level;
mod record;
mod scene;

pub use level::{Editable, LevelRecord, Mark, Preview, Swatch, SwatchGroup};
pub use record::{Field, FieldKind, Layer, LevelFormat, Record};
pub use scene::{Entity, EntityGroup, Inspectable, SwitchBox};

use quintet_core::Sheet;
use quintet_core::draw::Animation;

/// A game whose pictures the panels can show by name.
pub trait Illustrated {
    /// The animation of a name, with the speed to play it at.
    fn picture(sheet: &Sheet, name: &str) -> Animation;
}
