//! Staged moments, written as content. `docs/staging.md` gives the format.
//!
//! A cutscene only slows or holds the run, and draws over it, so it cannot change a result. Its picture is a pure
//! function of its age, so it can be skipped and rewound.

mod draw;
mod shot;

pub use draw::{Cast, Frame};
pub use shot::{Actor, Cutscene, Cutscenes, Shot};
