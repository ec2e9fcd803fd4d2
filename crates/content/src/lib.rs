//! Turns files into a game's content: built-in and mod files, assets files, atlases, tuning and input scripts.
//!
//! Loading has two steps. [`Load::gather`] reads files: it collects the *text* of the rules, and the media.
//! [`Load::parse`] turns that text into the game's content and reads nothing else. A replay stores the text,
//! so it goes through the same checks as a player's files and never opens a path.

pub mod assets;
pub mod atlas;
pub mod check;
pub mod disk;
mod file_type;
mod files;
mod format;
mod image;
mod load;
mod media;
pub mod mods;
mod problem;
pub mod records;
mod request;
pub mod script;
pub mod sheet;
mod sound;
mod source;
mod trial;
pub mod tuning;

pub use self::image::{Image, MOST_PIXELS_A_SIDE};
pub use files::{Bytes, File, Files, MOST_MEDIA_BYTES, find};
pub use format::{BinaryForm, Format};
pub use include_dir::Dir;
pub use load::{Load, Loaded, Parts, Rules, load, load_recorded};
pub use media::Media;
pub use problem::{Problem, Problems, Severity, nearest, suggestion};
pub use request::Request;
pub use sound::{SoundReader, Stereo};
pub use source::{MOST_TEXT_BYTES, Source};
pub use trial::{Trial, outside_case};
