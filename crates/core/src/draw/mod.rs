//! Drawing. A [`Canvas`] turns sprites, shapes, text and lights into a [`DrawList`]: layers of quads in pixels,
//! which are all that a renderer has to understand.

mod canvas;
mod figure;
mod lighting;
mod list;
mod shape;
mod sheet;
mod sprite;
mod text;
mod typesetter;
mod world;

pub use canvas::Canvas;
pub use figure::Figure;
pub use lighting::{Lamp, Light, Lighting, Look};
pub use list::{Batch, DrawList, Layer, LayerId, PlacedText, Quad, Ripple, World};
pub use sheet::Sheet;
pub use sprite::{Animation, ImageId, Sprite, SpriteInstance};
pub use text::Text;
pub use typesetter::{FontId, Glyph, Transcript, Typesetter};
