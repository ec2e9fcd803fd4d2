use super::Stored;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

/// What the player has chosen. Numbers are percentages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The volume of the music.
    pub music: i32,
    /// The volume of the effects.
    pub effects: i32,
    /// How fast games run.
    pub speed: i32,
    /// The tilt below which a stick is at rest.
    pub dead_zone: i32,
    /// How much of the window's width and height is drawn, at most.
    pub quality: i32,
    /// Whether fewer pixels are drawn while a game cannot keep up.
    pub auto_quality: bool,
    /// Whether the window fills the screen.
    pub fullscreen: bool,
    /// Whether views may shake.
    pub shake: bool,
    /// Whether sprites may flash.
    pub flashes: bool,
    /// The options that are on, each as `GAME.ACTION`.
    pub options: BTreeSet<String>,
    /// The controls that have been shown, each as `GAME.keys` or `GAME.pad`.
    pub introduced: BTreeSet<String>,
    /// What the player's layout prints on a key, by its place, where the two differ.
    pub labels: BTreeMap<String, String>,
    /// The controls of each action that the player has rebound, by game and action.
    pub bindings: BTreeMap<String, BTreeMap<String, Vec<String>>>,
}

impl Stored for Settings {
    const FILE: &'static str = "settings.toml";
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: 80,
            effects: 80,
            speed: 100,
            dead_zone: 20,
            quality: 100,
            auto_quality: true,
            fullscreen: false,
            shake: true,
            flashes: true,
            options: BTreeSet::new(),
            introduced: BTreeSet::new(),
            labels: BTreeMap::new(),
            bindings: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// What a volume can be.
    pub const VOLUMES: RangeInclusive<i32> = 0..=100;
    /// What the speed can be.
    pub const SPEEDS: RangeInclusive<i32> = 50..=100;
    /// What the quality can be.
    pub const QUALITIES: RangeInclusive<i32> = 40..=100;
    /// What the dead zone can be.
    pub const DEAD_ZONES: RangeInclusive<i32> = 0..=60;

    /// A percentage as a share of 1. One that was edited out of its range is brought back.
    pub fn share(percent: i32, range: RangeInclusive<i32>) -> f32 {
        percent.clamp(*range.start(), *range.end()) as f32 / 100.0
    }
}
