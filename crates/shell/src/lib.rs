//! Everything round a game: window, devices, sound, launcher, menus and stored data.
//!
//! The shell knows no game by name. It holds each as a [`Cartridge`], and a run of one as a [`Session`].
//! [`Shell`] is all of the program's behaviour and needs no window: it takes [`DeviceEvent`]s and time, and draws
//! on a canvas. [`open_window`] connects it to the real devices.

pub mod audio;
mod cartridge;
mod context;
mod devices;
mod library;
mod playback;
mod screens;
mod session;
mod shell;
pub mod store;
mod ui;
mod window;

pub use cartridge::{Cartridge, LoadedGame, Tool, identify};
pub use devices::{DeviceEvent, Side};
pub use playback::{Playback, read_replay};
pub use session::{Run, Session};
pub use shell::{Launch, Shell};
pub use window::{has_display, open_window};
