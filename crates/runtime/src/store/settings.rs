//! `settings.toml`.

use super::{Stored, binding, synced};
use quintet_content::Format;
use quintet_core::language;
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
    /// How much of the window's width and height a game's world is drawn with, at most.
    pub quality: i32,
    /// Whether fewer pixels are drawn while a game cannot keep up.
    pub auto_quality: bool,
    /// Whether the window fills the screen.
    pub fullscreen: bool,
    /// Whether views may shake.
    pub shake: bool,
    /// Whether sprites may flash, lights flicker and the world ripple.
    pub flashes: bool,
    /// Whether worlds are lit and graded.
    pub light: bool,
    /// Whether cutscenes play.
    pub cutscenes: bool,
    /// Whether pads rumble.
    pub rumble: bool,
    /// The tag of the language to play in. If it is empty, that is the system's.
    pub language: String,
    /// The size of the text of menus and stories.
    pub text_size: i32,
    /// Whether menus are white on black, and scenery is dim.
    pub high_contrast: bool,
    /// Whether sounds that warn are also shown in words.
    pub captions: bool,
    /// Whether a press starts what would have to be held, and the next press ends it.
    pub toggles: bool,
    /// Whether each line of a cutscene waits for a press.
    pub patient_text: bool,
    /// The size of the touch controls.
    pub touch_size: i32,
    /// Whether the touch buttons are at the left, and the stick at the right.
    pub touch_left: bool,
    /// The address of the relay that Host opens rooms on. If it is empty, Host starts one on this machine.
    pub relay: String,
    /// The names of the installed mods that are on, by game. Later ones win.
    pub mods: BTreeMap<String, Vec<String>>,
    /// The options and assists that are on, each as `GAME.ACTION`.
    pub options: BTreeSet<String>,
    /// The controls that have been shown, each as `GAME.keys` or `GAME.pad`.
    pub introduced: BTreeSet<String>,
    /// What the player's layout prints on a key, by its place, where the two differ.
    pub labels: BTreeMap<String, String>,
    /// The controls of each action that the player has rebound, by game and action. Half of the keyboard, and each
    /// seat's pad, has its own set, as in `invaders-left-keys` and `invaders-pad-2`. Pause and rewind are in `all`.
    pub bindings: BTreeMap<String, BTreeMap<String, Vec<String>>>,
}

impl Stored for Settings {
    const FILE: &'static str = "settings.toml";

    fn warnings(&self) -> Vec<String> {
        let numbers = [
            ("music", self.music, Self::VOLUMES),
            ("effects", self.effects, Self::VOLUMES),
            ("speed", self.speed, Self::SPEEDS),
            ("dead_zone", self.dead_zone, Self::DEAD_ZONES),
            ("quality", self.quality, Self::QUALITIES),
            ("text_size", self.text_size, Self::TEXT_SIZES),
            ("touch_size", self.touch_size, Self::TOUCH_SIZES),
        ];
        let mut warnings = Vec::new();
        for (name, value, range) in numbers.into_iter().filter(|(_, value, range)| !range.contains(value)) {
            warnings.push(format!("{name} is {value}: the nearest from {} to {} is used", range.start(), range.end()));
        }
        if !self.language.is_empty() && language::parse_tag(&self.language).is_none() {
            warnings.push(format!("language is {:?}: expected a tag such as fr or pt-BR", self.language));
        }
        // Only the shell can tell which keys exist.
        let invalid_controls = self.controls().filter(|text| binding::parse(text, |_| Some("")).is_none());
        warnings.extend(invalid_controls.map(binding::refusal));
        warnings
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
            light: true,
            cutscenes: true,
            rumble: true,
            language: String::new(),
            text_size: 100,
            high_contrast: false,
            captions: false,
            toggles: false,
            patient_text: false,
            touch_size: 100,
            touch_left: false,
            relay: String::new(),
            mods: BTreeMap::new(),
            options: BTreeSet::new(),
            introduced: BTreeSet::new(),
            labels: BTreeMap::new(),
            bindings: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// The range of a volume.
    pub const VOLUMES: RangeInclusive<i32> = 0..=100;
    /// The range of the speed.
    pub const SPEEDS: RangeInclusive<i32> = 50..=100;
    /// The range of the quality.
    pub const QUALITIES: RangeInclusive<i32> = 40..=100;
    /// The range of the text size.
    pub const TEXT_SIZES: RangeInclusive<i32> = 100..=200;
    /// The range of the touch controls' size. At the least, the smallest button is 44 px wide.
    pub const TOUCH_SIZES: RangeInclusive<i32> = 85..=130;
    /// The range of the dead zone.
    pub const DEAD_ZONES: RangeInclusive<i32> = 0..=60;

    /// A settings file, for `quintet check`.
    pub const CHECK: Format = Format {
        kind: "settings",
        playable: false,
        binary: None,
        match_score: |source| {
            let known = toml::Table::try_from(Self::default()).unwrap_or_default();
            let keys =
                source.text.lines().filter_map(|line| line.split_once('=')).map(|(key, _)| key.trim().to_lowercase());
            keys.filter(|key| key == "format" || known.contains_key(key)).count()
        },
        check: |source, _, problems| {
            let parsed =
                synced::parse::<Self>(source, problems).map_err(|error| problems.file_error(&source.name, error));
            parsed.ok().flatten().map_or(serde_json::json!({}), |parsed| serde_json::json!(parsed.value))
        },
    };

    /// Every control that the player has bound, as the file spells it.
    pub fn controls(&self) -> impl Iterator<Item = &str> {
        self.bindings.values().flat_map(BTreeMap::values).flatten().map(String::as_str)
    }

    /// Copies each of another player's settings that still has its default value here.
    pub fn merge(&mut self, theirs: &Self) {
        fn take_if_default<T: PartialEq + Copy>(own: &mut T, theirs: T, default: T) {
            if *own == default {
                *own = theirs;
            }
        }
        let default = Self::default();
        take_if_default(&mut self.music, theirs.music, default.music);
        take_if_default(&mut self.effects, theirs.effects, default.effects);
        take_if_default(&mut self.speed, theirs.speed, default.speed);
        take_if_default(&mut self.dead_zone, theirs.dead_zone, default.dead_zone);
        take_if_default(&mut self.quality, theirs.quality, default.quality);
        take_if_default(&mut self.auto_quality, theirs.auto_quality, default.auto_quality);
        take_if_default(&mut self.fullscreen, theirs.fullscreen, default.fullscreen);
        take_if_default(&mut self.shake, theirs.shake, default.shake);
        take_if_default(&mut self.flashes, theirs.flashes, default.flashes);
        take_if_default(&mut self.light, theirs.light, default.light);
        take_if_default(&mut self.cutscenes, theirs.cutscenes, default.cutscenes);
        take_if_default(&mut self.rumble, theirs.rumble, default.rumble);
        take_if_default(&mut self.text_size, theirs.text_size, default.text_size);
        take_if_default(&mut self.high_contrast, theirs.high_contrast, default.high_contrast);
        take_if_default(&mut self.captions, theirs.captions, default.captions);
        take_if_default(&mut self.toggles, theirs.toggles, default.toggles);
        take_if_default(&mut self.patient_text, theirs.patient_text, default.patient_text);
        take_if_default(&mut self.touch_size, theirs.touch_size, default.touch_size);
        take_if_default(&mut self.touch_left, theirs.touch_left, default.touch_left);
        if self.language.is_empty() {
            self.language.clone_from(&theirs.language);
        }
        if self.relay.is_empty() {
            self.relay.clone_from(&theirs.relay);
        }
        for (game, mods) in &theirs.mods {
            self.mods.entry(game.clone()).or_insert_with(|| mods.clone());
        }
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

    /// A percentage as a fraction of 1. It is clamped to its range, because the file may have been edited.
    pub fn fraction(percent: i32, range: RangeInclusive<i32>) -> f32 {
        percent.clamp(*range.start(), *range.end()) as f32 / 100.0
    }
}
