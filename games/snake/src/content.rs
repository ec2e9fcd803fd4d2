//! Snake's tuning and maps.

use crate::bestiary::CreatureRow;
use crate::map::Map;
use quintet_content::tuning::Roster;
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
    /// The tour's maps by id. There may be none.
    pub worlds: BTreeMap<String, Map>,
    /// The arena's maps by id. There may be none.
    pub arenas: BTreeMap<String, Map>,
}

quintet_content::tables! {
    Tuning {
        speed: SpeedTuning, steering: SteeringTuning, flight: FlightTuning, body: BodyTuning, medals: MedalTuning,
        start: StartTuning, moves: MoveTuning, length: LengthTuning, things: ThingTuning, hearts: HeartTuning,
        arena: ArenaTuning, bot: BotTuning, fast: PilotTuning, human: PilotTuning, rival: PilotTuning,
        creatures: Roster<CreatureRow>,
    }
    SpeedTuning { slowest: f32, step: f32, gears: u32, first: u32, acceleration: f32, repeat: f32 }
    SteeringTuning { turn: f32, pitch: f32 }
    FlightTuning { meter: f32, apple: f32, gravity: f32, ceiling: f32, shore: f32 }
    BodyTuning { length: f32, growth: f32, longest: f32, radius: f32, graze: f32, apple: f32, mine: f32, goal: f32 }
    MedalTuning { gold_apples: f32, silver_apples: f32, silver_time: f32, shortest: f32 }
    StartTuning { map: u32, maps: u32 }
    MoveTuning {
        cruise: f32, boost: f32, drift: f32, brake: f32, crawl: f32, glide: f32, acceleration: f32, turn: f32,
        drift_turn: f32, drift_charge: f32, burst: f32, grip: f32, drift_grip: f32, ice_grip: f32, leap: f32,
        gravity: f32, sink: f32,
    }
    LengthTuning {
        start: f32, shortest: f32, longest: f32, apple: f32, catch: f32, boost: f32, bonk: f32, bridge: f32, coil: f32,
    }
    ThingTuning {
        reach: f32, regrow: f32, current: f32, raft_speed: f32, raft_cells: u32, raft_gap: u32, fan_speed: f32,
        fan_height: f32, tide: f32,
    }
    HeartTuning { count: u32, safe: f32 }
    ArenaTuning { snakes: u32, seconds: f32, cut_points: u32, hunt_length: f32, daydream: f32 }
    BotTuning {
        gems: bool, edge_cost: f32, turn_cost: f32, move_cost: f32, hurt_cost: f32, coil_gap: f32, spare: f32,
        position_error: f32, heading_error: f32, timing_error: u32,
    }
    PilotTuning { hold: u32, depth: u32, width: u32, margin: f32, reserve: f32 }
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

    /// The id of the one of some maps that the tuning says to begin on.
    pub(crate) fn tuned_start<'a>(&self, maps: &'a BTreeMap<String, Map>) -> Option<&'a String> {
        maps.keys().nth(self.tuning.start.map.checked_sub(1)? as usize)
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
