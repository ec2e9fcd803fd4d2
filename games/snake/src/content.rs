//! Snake's tuning and maps.

use crate::map::Map;
use quintet_core::{Message, message};
use std::collections::BTreeMap;

/// The id of the map that the menu offers if its file is in the working folder.
pub(crate) const WORKING_FOLDER_MAP: &str = "csvMap";
/// The id of a map that the user opened as a single file.
pub(crate) const OPENED_MAP: &str = "file";

/// Everything that the rules read.
#[derive(Debug)]
pub struct Content {
    /// The numbers of `tuning.toml`.
    pub tuning: Tuning,
    /// The maps by id. There is at least one.
    pub maps: BTreeMap<String, Map>,
}

quintet_content::tables! {
    Tuning { speed: SpeedTuning, steering: SteeringTuning, flight: FlightTuning, body: BodyTuning, medals: MedalTuning }
    SpeedTuning { slowest: f32, step: f32, gears: u32, first: u32, acceleration: f32, repeat: f32 }
    SteeringTuning { turn: f32, pitch: f32 }
    FlightTuning { meter: f32, apple: f32, gravity: f32, ceiling: f32 }
    BodyTuning { length: f32, growth: f32, longest: f32, radius: f32, apple: f32, mine: f32, goal: f32 }
    MedalTuning { gold_apples: f32, silver_apples: f32, silver_time: f32 }
}

impl Content {
    /// The ids of the maps that are played in order. These ids begin with a digit.
    pub fn campaign(&self) -> impl Iterator<Item = &String> {
        self.maps.keys().filter(|id| id.starts_with(|first: char| first.is_ascii_digit()))
    }

    /// A map's index in the campaign, or `None` for an extra map.
    pub(crate) fn campaign_index(&self, id: &str) -> Option<usize> {
        self.campaign().position(|other| other == id)
    }

    /// The title to show for a map. A map does not need to have one of its own.
    pub(crate) fn title(&self, id: &str) -> Message {
        let title = &self.maps[id].title;
        if !title.is_empty() {
            Message::text(title)
        } else if id == OPENED_MAP {
            message!("map-untitled")
        } else {
            Message::text(id)
        }
    }
}

impl Tuning {
    /// The speed of a gear, in units per second. Gears are counted from 1.
    pub fn gear_speed(&self, gear: u32) -> f32 {
        self.speed.slowest + self.speed.step * (gear - 1) as f32
    }

    /// The greatest length that the body can have.
    pub(crate) fn max_length(&self) -> f32 {
        self.body.longest.max(self.body.length)
    }
}
