//! A file of the `arcade` folder, as it is written. Each name keeps its place in the text, for errors.

use super::shapes::{Formation, Motion, Path, point, within};
use quintet_core::{Vec2, vec2};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::Arc;
use toml::Spanned;

pub type Name = Spanned<String>;

/// Any file may hold any of these tables.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct File {
    pub paths: BTreeMap<String, Arc<Path>>,
    pub formations: BTreeMap<String, Arc<Formation>>,
    pub waves: BTreeMap<String, Wave>,
    pub bonuses: BTreeMap<String, Bonus>,
    pub bosses: BTreeMap<String, Boss>,
    pub sectors: BTreeMap<String, Sector>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Squad {
    pub formation: Name,
    pub path: Name,
    pub kind: Name,
    pub elite: Option<Name>,
    #[serde(default = "usual_center", deserialize_with = "point")]
    pub at: Vec2,
    #[serde(default)]
    pub mirrored: bool,
    #[serde(default)]
    pub twin: bool,
}

fn usual_center() -> Vec2 {
    vec2(400.0, 180.0)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wave {
    pub squads: Vec<Squad>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bonus {
    pub saucer: Squad,
    pub squads: Vec<Squad>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boss {
    pub sprite: String,
    pub path: Name,
    #[serde(default = "usual_center", deserialize_with = "point")]
    pub at: Vec2,
    #[serde(default)]
    pub motion: Motion,
    pub parts: Spanned<Vec<Part>>,
    pub escort: Option<Squad>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub kind: Name,
    #[serde(deserialize_with = "point")]
    pub at: Vec2,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sector {
    pub sky: String,
    pub music: Name,
    #[serde(deserialize_with = "within::<_, 12, 120>")]
    pub beat_ticks: f32,
    #[serde(deserialize_with = "within::<_, 0, 8>")]
    pub attack_rate: f32,
    #[serde(deserialize_with = "within::<_, 50, 300>")]
    pub shot_percent: f32,
    #[serde(deserialize_with = "within::<_, 1, 10>")]
    pub point_factor: f32,
    pub waves: Vec<Name>,
    pub bonus: Option<Name>,
    pub boss: Option<Name>,
    pub next: Option<Name>,
    pub branch: Option<Name>,
}
