//! Everything round a game: window, devices, sound, launcher, menus and stored data.
//!
//! The shell knows no game by name. It holds each as a [`Cartridge`], and a run of one as a [`Session`].
//! [`Shell`] is all of the program's behaviour and needs no window: it takes [`DeviceEvent`]s and time, and draws
//! on a canvas. [`open_window`] connects it to the real devices.

pub mod audio;
mod cartridge;
mod context;
mod crash;
mod current;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod devices;
mod ghost;
mod identify;
mod inspector;
mod library;
mod notices;
mod playback;
mod quality;
mod run;
mod saving;
mod screens;
mod session;
mod shell;
pub mod store;
mod ui;
mod upkeep;
mod watch;
mod window;

pub use cartridge::{Cartridge, Editor, LoadedGame, Tool, Wish, progress_merges};
pub use crash::guarded;
#[cfg(not(target_family = "wasm"))]
pub use desktop::{has_display, open_window};
pub use devices::{DeviceEvent, Side};
pub use identify::{Identified, games_of_mod, identify};
pub use playback::{read_replay, reopen, salvage_replay};
pub use run::Run;
pub use session::Session;
pub use shell::{Launch, Shell};
pub use window::{Window, graphics_options};

/// Whether this is the build for browsers, which has no folders to look in and nothing to quit to.
const IN_A_PAGE: bool = cfg!(target_family = "wasm");

/// The wall clock. It decides when to show progress and fills the inspector's graph, and never reaches a game.
#[allow(clippy::disallowed_types, reason = "see above")]
struct Stopwatch(web_time::Instant);

impl Stopwatch {
    #[allow(clippy::disallowed_types, reason = "see above")]
    fn start() -> Self {
        Self(web_time::Instant::now())
    }

    fn elapsed(&self) -> std::time::Duration {
        self.0.elapsed()
    }
}
