use super::{Stored, kept, layout};
use quintet_content::Format;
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

    fn doubts(&self) -> Vec<String> {
        let numbers = [
            ("music", self.music, Self::VOLUMES),
            ("effects", self.effects, Self::VOLUMES),
            ("speed", self.speed, Self::SPEEDS),
            ("dead_zone", self.dead_zone, Self::DEAD_ZONES),
            ("quality", self.quality, Self::QUALITIES),
        ];
        let mut doubts = Vec::new();
        for (name, value, range) in numbers.into_iter().filter(|(_, value, range)| !range.contains(value)) {
            doubts.push(format!("{name} is {value}: the nearest from {} to {} is used", range.start(), range.end()));
        }
        for text in self.bindings.values().flat_map(BTreeMap::values).flatten().filter(|it| layout::parse(it).is_none())
        {
            doubts.push(format!("{text} is not a control: expected one such as key:W, mouse:left or pad:south"));
        }
        doubts
    }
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

    /// A settings file, for `quintet check`.
    pub const CHECK: Format = Format {
        kind: "settings",
        playable: false,
        binary: None,
        likeness: |source| {
            let known = toml::Table::try_from(Self::default()).unwrap_or_default();
            let keys = source.text.lines().filter_map(|line| Some(line.split_once('=')?.0.trim().to_lowercase()));
            keys.filter(|key| key == "format" || known.contains_key(key)).count()
        },
        check: |source, _, problems| {
            let parsed =
                kept::parse::<Self>(source, problems).map_err(|error| problems.file_error(&source.name, error));
            parsed.ok().flatten().map_or(serde_json::json!({}), |parsed| serde_json::json!(parsed.value))
        },
    };

    /// Takes another player's choice wherever none has been made here.
    pub fn merge(&mut self, theirs: &Self) {
        fn take<T: PartialEq + Copy>(own: &mut T, theirs: T, usual: T) {
            if *own == usual {
                *own = theirs;
            }
        }
        let usual = Self::default();
        take(&mut self.music, theirs.music, usual.music);
        take(&mut self.effects, theirs.effects, usual.effects);
        take(&mut self.speed, theirs.speed, usual.speed);
        take(&mut self.dead_zone, theirs.dead_zone, usual.dead_zone);
        take(&mut self.quality, theirs.quality, usual.quality);
        take(&mut self.auto_quality, theirs.auto_quality, usual.auto_quality);
        take(&mut self.fullscreen, theirs.fullscreen, usual.fullscreen);
        take(&mut self.shake, theirs.shake, usual.shake);
        take(&mut self.flashes, theirs.flashes, usual.flashes);
        self.options.extend(theirs.options.iter().cloned());
        self.introduced.extend(theirs.introduced.iter().cloned());
        for (place, label) in &theirs.labels {
            self.labels.entry(place.clone()).or_insert_with(|| label.clone());
        }
        for (game, actions) in &theirs.bindings {
            let own = self.bindings.entry(game.clone()).or_default();
            for (action, controls) in actions {
                own.entry(action.clone()).or_insert_with(|| controls.clone());
            }
        }
    }

    /// A percentage as a share of 1. One that was edited out of its range is brought back.
    pub fn share(percent: i32, range: RangeInclusive<i32>) -> f32 {
        percent.clamp(*range.start(), *range.end()) as f32 / 100.0
    }
}
