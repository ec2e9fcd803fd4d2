//! Turns files into a game's content: built-in and mod files, assets files, atlases, tuning and input scripts.
//!
//! Loading has two steps. [`Load::gather`] reads files: it collects the *text* of the rules, and the media.
//! [`Load::parse`] turns that text into the game's content and reads nothing else. A replay stores the text,
//! so it goes through the same checks as a player's files and never opens a path.

pub mod assets;
pub mod atlas;
pub mod disk;
mod files;
mod load;
mod media;
mod problem;
pub mod records;
pub mod script;
mod source;
mod trial;
pub mod tuning;

pub use files::{Bytes, File, Files};
pub use include_dir::Dir;
pub use load::{Format, Load, Loaded, Parts, Request, Rules, load, load_recorded};
pub use media::{Image, MOST_PIXELS_A_SIDE, Media};
pub use problem::{Problem, Problems, Severity, suggestion};
pub use source::{MOST_TEXT_BYTES, Source};
pub use trial::{Trial, outside_case};
