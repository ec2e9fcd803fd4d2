//! Turns files into a game's content: built-in and mod files, assets files, atlases, tuning and input scripts.
//!
//! Loading has two steps. [`Load::gather`] reads files: it collects the *text* of the rules, and the media.
//! [`Load::parse`] turns that text into the game's content and reads nothing else. A replay stores the text,
//! so it goes through the same checks as a player's files and never opens a path.

pub mod assets;
pub mod atlas;
pub mod check;
pub mod collection;
pub mod disk;
pub mod editing;
mod file;
mod file_type;
mod files;
mod format;
mod image;
mod load;
mod loose_sprites;
mod media;
pub mod mods;
mod packed_media;
mod parts;
mod paths;
mod problem;
pub mod records;
mod remote;
mod request;
pub mod script;
pub mod sheet;
mod sound;
mod source;
pub mod staging;
mod text;
mod trial;
pub mod tuning;
pub mod words;

pub use self::image::{Image, MAX_PIXELS_A_SIDE};
pub use file::{Bytes, File, MAX_MEDIA_BYTES};
pub use files::Files;
pub use format::{BinaryForm, Format};
pub use include_dir::Dir;
pub use load::{Loaded, load, load_recorded};
pub use media::Media;
pub use packed_media::PackedMedia;
pub use parts::{Load, Parts, Rules};
pub use paths::{SEALED, find, is_junk_file};
pub use problem::{Problem, Problems, Severity, nearest, suggestion};
pub use request::Request;
pub use sound::{SoundReader, Stereo};
pub use source::Source;
pub use text::MAX_TEXT_BYTES;
pub use trial::{Trial, outside_case};
