//! Draw lists to pixels, for a window or a PNG.
//!
//! There is one pipeline for 2D. Sprites, shapes and glyphs are all instanced quads, and additive light is a
//! premultiplied colour with no alpha, so a frame needs a new draw call only where its image or clip changes.
//! A scene in 3D is drawn first, into a picture that is then one of those quads.

mod fonts;
mod gpu;
mod pipeline;
mod renderer;
mod screen;
mod stage;
mod textures;

pub use fonts::Fonts;
pub use gpu::Gpu;
pub use renderer::{Detail, Renderer};
pub use screen::Screen;
