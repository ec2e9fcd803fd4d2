//! Drawing. A [`Canvas`] turns sprites, shapes and text into a [`DrawList`] of quads in pixels,
//! which is all that a renderer has to understand.

mod canvas;
mod list;
mod shape;
mod sprite;
mod text;
mod typesetter;

pub use canvas::Canvas;
pub use list::{Batch, DrawList, Quad};
pub use sprite::{Animation, ImageId, Sheet, Sprite, SpriteInstance};
pub use text::Text;
pub use typesetter::{FontId, Glyph, Transcript, Typesetter};
