//! Everything around a game: the window, devices, sound, launcher and menus.
//!
//! The shell knows no game by name. It holds each game as a [`Cartridge`].
//! [`Shell`] is all of the program's behaviour and needs no window: it takes [`DeviceEvent`]s and time, and draws
//! on a canvas. [`open_window`] connects it to the real devices.
//!
//! Its modules import in one direction:
//!
//! ```text
//! window -> shell -> screens -> flows -+-> route -+-> context -> devices
//!                                      +-> ui ----+
//! ```
//!
//! An event goes through it like this:
//!
//! 1. `window` turns an event of egui or gilrs into a [`DeviceEvent`].
//! 2. `shell` records it in `Devices`, which knows what is held, and sends the screen in front a `Signal`.
//! 3. The screen changes the `Context`, which all screens share, and returns a `Transition` to open or close screens.
//!
//! Three units are in use. The window has *pixels*. Menus are laid out on a *page* of 1280 by 768, which is letterboxed
//! into the window. Lists and touch controls are laid out in *points*, which keep their size on any display.

pub mod audio;
mod captions;
#[cfg(not(target_family = "wasm"))]
pub mod clip;
mod context;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod devices;
mod flows;
mod notices;
mod quality;
mod route;
mod screens;
mod shell;
mod ui;
mod window;

pub use context::DROPPED;
#[cfg(not(target_family = "wasm"))]
pub use desktop::{has_display, open_window};
pub use devices::{DeviceEvent, Phase, Side, Touch, unknown_keys};
pub use flows::Launch;
pub use quintet_runtime::Cartridge;
pub use shell::Shell;
pub use ui::{Exit, Item, MenuDescription, Role, TextField, Trigger};
pub use window::{Window, graphics_options};
