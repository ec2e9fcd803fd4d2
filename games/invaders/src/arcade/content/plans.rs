//! Sectors, waves and bosses, with every name replaced by what it stands for.

use super::shapes::{Formation, Motion, Path};
use super::tuning::Kind;
use quintet_core::Vec2;
use std::sync::Arc;

/// The pieces of music that a sector can have.
pub const MUSIC: [&str; 5] = ["orchard", "reef", "forge", "glacier", "hive"];

/// Aliens that arrive together.
#[derive(Debug)]
pub struct SquadPlan {
    pub formation: Arc<Formation>,
    pub path: Arc<Path>,
    pub kind: Kind,
    /// The kind in the formation's cells that are written in capitals.
    pub elite: Kind,
    pub center: Vec2,
    /// Whether left and right are swapped.
    pub is_mirrored: bool,
    /// Whether its mirror image comes with it.
    pub has_twin: bool,
}

#[derive(Debug)]
pub struct Wave {
    pub name: String,
    /// Each comes when the one before is nearly gone.
    pub squads: Vec<SquadPlan>,
}

/// A round of harmless aliens that fly past, and the saucer that opens it.
#[derive(Debug)]
pub struct Bonus {
    pub saucer: SquadPlan,
    pub squads: Vec<SquadPlan>,
}

/// A body that carries parts. It falls with its last part.
#[derive(Debug)]
pub struct Boss {
    pub name: String,
    pub sprite: String,
    pub path: Arc<Path>,
    pub center: Vec2,
    pub motion: Motion,
    pub parts: Vec<Part>,
    /// A squad that keeps coming back, so that there are guns to earn.
    pub escort: Option<SquadPlan>,
}

#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub kind: Kind,
    /// Its distance from the body's centre.
    pub slot: Vec2,
}

#[derive(Debug)]
pub struct Sector {
    pub name: String,
    /// The sprite `sky-NAME`, and a place in `lighting.toml`.
    pub sky: String,
    pub music: &'static str,
    /// The length of one beat of that music.
    pub beat_ticks: u32,
    /// The attacks that begin on each beat, besides a boss's.
    pub attack_rate: f32,
    /// The speed of the aliens' shots is multiplied by this.
    pub shot_pace: f32,
    pub point_factor: u64,
    pub waves: Vec<Arc<Wave>>,
    pub bonus: Option<Arc<Bonus>>,
    pub boss: Option<Arc<Boss>>,
    /// The index of the sector that follows. With none, the run is won.
    pub next: Option<usize>,
    /// The index of a harder one, which good play opens.
    pub branch: Option<usize>,
}
