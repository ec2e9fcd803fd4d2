//! Runs any game, with no window, GPU or sound.
//!
//! The runtime knows no game by name. It holds a game in three stages, each with the game's type erased:
//!
//! ```text
//! Cartridge --load--> LoadedGame --start or open--> Session
//! ```
//!
//! A [`Session`] records itself, so it can go back to any tick. [`store`] keeps runs, scores and settings on the disk.

mod cartridge;
mod crash;
pub mod daily;
mod director;
mod ghost;
mod identify;
mod mod_report;
pub mod package;
mod playback;
mod run;
mod session;
pub mod share;
mod stopwatch;
pub mod store;

pub use cartridge::{Cartridge, progress_merges};
pub use crash::guarded;
pub use director::Director;
pub use ghost::Ghost;
pub use identify::{Identified, games_of_mod, identify, is_mod_zip};
pub use mod_report::ModReport;
pub use playback::{read_replay, reopen, salvage_replay};
pub use run::Run;
pub use session::{LoadedGame, Session, Status};
pub use stopwatch::Stopwatch;

/// Whether this is the build for browsers, which has no folders to look in and nothing to quit to.
pub const IS_WEB: bool = cfg!(target_family = "wasm");
