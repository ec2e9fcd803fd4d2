//! The part of Quintet's engine that a game is written against.
//!
//! A game is a pure function of its content, its [`Start`] and one [`Input`] a tick:
//!
//! ```text
//! devices -> Input -> step(state) -> events -> sound, view (particles, shake)
//!                           \-> draw(state, view) -> draw list -> renderer
//! ```
//!
//! Nothing here knows a window, a GPU, a sound device, a file or a clock. Start reading at [`Game`].

pub mod animation;
pub mod clock;
pub mod color;
pub mod controls;
pub mod cutscene;
pub mod draw;
pub mod effects;
mod follow;
pub mod game;
pub mod geometry;
pub mod history;
pub mod hud;
mod info;
pub mod input;
pub mod journal;
pub mod language;
pub mod math;
pub mod menu;
mod message;
mod progress;
pub mod reflexes;
pub mod replay;
pub mod rig;
pub mod rng;
mod scene;
pub mod seats;
pub mod space;
pub mod spatial_hash;
pub mod sweep;
pub mod sync;
pub mod tile_grid;
pub mod touch;
mod words;

pub use color::Color;
pub use draw::{Canvas, Sheet, Sprite, Text};
pub use follow::Follow;
pub use game::features::{self, Features};
pub use game::{Bot, Game, Outcome, Sound, Start, View};
pub use geometry::Rect;
pub use glam::{IVec2, Mat3, Quat, UVec2, Vec2, Vec3, Vec3Swizzles, ivec2, vec2, vec3};
pub use info::Info;
pub use input::{Aim, Buttons, Input};
pub use journal::Journal;
pub use math::Least;
pub use message::{Argument, Message};
pub use progress::Progress;
pub use reflexes::Reflexes;
pub use rng::Rng;
pub use scene::{Scene, SeatScene};
pub use seats::{Inputs, MAX_SEATS};
pub use tile_grid::TileGrid;
pub use words::{WordFiles, Words, WordsError};

/// Ticks in a second of play.
pub const TICK_RATE: u32 = 60;

/// Seconds in a tick.
pub const TICK: f32 = 1.0 / TICK_RATE as f32;

/// The whole number of ticks that is nearest to some seconds.
pub fn ticks(seconds: f32) -> u32 {
    (seconds * TICK_RATE as f32).round() as u32
}
