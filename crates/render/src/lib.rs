//! Draw lists to pixels, for a window or a PNG.
//!
//! ```text
//! stage (3D) -> world --------------------+
//!                 \-> bright -> blur -> bloom <- halos
//! walls -> lights ------------------------+
//!                                         v
//! window:                back, then the graded world, then front
//! ```
//!
//! Sprites, shapes, glyphs and lights are all instanced quads. With light off and at full size, the world needs no
//! picture of its own, and is drawn straight into the window.

mod draws;
mod fonts;
mod gpu;
mod pipeline;
mod post;
mod renderer;
mod stage;
mod textures;

pub use draws::Draws;
pub use fonts::Fonts;
pub use gpu::Gpu;
pub use renderer::{Detail, Renderer};
