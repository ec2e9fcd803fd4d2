//! Snake: a race to a golden ring, in 3D, on maps made in a spreadsheet.

mod bot;
mod campaign;
mod content;
mod load;
pub mod map;
mod rules;
mod sounds;
mod story;
pub mod view;

pub use bot::SnakeBot;
pub use content::{Content, Tuning};
pub use rules::{Event, Head, Medal, Movement, Phase, Snake, Terrain, Trail, TrailSample};

use quintet_core::color::palette::GOLD2;
use quintet_core::features::{Cheats, Lap, Racing};
use quintet_core::game::Opening;
use quintet_core::{Features, Game, Info, Input, Message, Outcome, Progress, Sound, Start, Vec2, actions, message};
use serde_json::json;

/// The size of the view.
pub const VIEW: Vec2 = Vec2::new(1280.0, 720.0);

/// The music changes after this many maps of the campaign.
const ISLAND_MAPS: usize = 5;

actions! { ACTIONS:
    LEFT = "left", "action-left", [Key("Left"), Key("A"), Pad(Left), Pad(StickLeft)];
    RIGHT = "right", "action-right", [Key("Right"), Key("D"), Pad(Right), Pad(StickRight)];
    FASTER = "faster", "action-faster", [Key("Up"), Key("W"), Pad(RightTrigger), Pad(Up)];
    SLOWER = "slower", "action-slower", [Key("Down"), Key("S"), Pad(LeftTrigger), Pad(Down)];
    STOP = "stop", "action-stop", [Key("Space"), Pad(East)];
    PITCH_UP = "pitch-up", "action-pitch-up", [Label("H"), Pad(South)];
    PITCH_DOWN = "pitch-down", "action-pitch-down", [Label("Y"), Pad(West)];
    TOGGLE_WALLS = "toggle-walls", "action-toggle-walls", [Key("1")];
    TOGGLE_RAMPS = "toggle-ramps", "action-toggle-ramps", [Key("2")];
    TOGGLE_APPLES = "toggle-apples", "action-toggle-apples", [Key("3")];
    TOGGLE_MINES = "toggle-mines", "action-toggle-mines", [Key("4")];
    ASSIST_DAMAGE = "assist-damage", "action-assist-damage", [Setting];
    ASSIST_TIME = "assist-time", "action-assist-time", [Setting];
    ASSIST_SKIP = "assist-skip", "action-assist-skip", [];
}

actions! { SWITCHES:
    CAMERA = "camera", "action-camera", [Label("O"), Pad(North)];
}

impl Game for Snake {
    const INFO: &'static Info = &Info {
        id: "snake",
        title: "Snake",
        genre: "genre",
        blurb: "blurb",
        accent: GOLD2,
        size: VIEW,
        actions: ACTIONS,
        switches: SWITCHES,
        guide: &[
            ("guide-steer", LEFT.with(RIGHT)),
            ("guide-speed", FASTER.with(SLOWER)),
            ("guide-fly", PITCH_UP.with(PITCH_DOWN)),
            ("guide-stop", STOP),
        ],
        assists: ASSIST_DAMAGE.with(ASSIST_TIME).with(ASSIST_SKIP),
        preview_from: 240,
        ..Info::PLAIN
    };
    const FEATURES: Features<Self> = Features::NONE.campaign().racing().cheats().story().soundscape();

    type Content = Content;
    type Event = Event;
    type View = view::SnakeView;
    type Bot = SnakeBot;

    fn start(content: &Content, start: &Start) -> Self {
        Self::new(content, &start.level)
    }

    fn step(&mut self, content: &Content, input: Input, events: &mut Vec<Event>) {
        self.tick(content, input, events);
    }

    fn outcome(&self) -> Outcome {
        match self.phase {
            Phase::Crashed | Phase::Exploded => Outcome::Lost,
            Phase::Won => Outcome::Won,
            Phase::Ready { .. } | Phase::Racing | Phase::Finished { .. } => Outcome::Playing,
        }
    }

    fn score(&self) -> u64 {
        self.earlier_points + u64::from(self.points)
    }

    fn stage(&self, content: &Content) -> Message {
        content.title(&self.map)
    }

    fn report(&self, _: &Content) -> serde_json::Value {
        let at = self.head.at;
        json!({
            "players": [{ "x": at.x, "y": at.y, "z": at.z }],
            "head": { "x": at.x, "y": at.y, "z": at.z },
            "level": self.head.level(),
            "map": self.map,
            "speed": self.head.speed,
            "points": self.points,
            "clock": self.clock,
            "flight": self.head.flight,
        })
    }

    fn sync_values(&self) -> Vec<i64> {
        let at = self.head.at;
        vec![at.x as i64, at.y as i64, at.z as i64]
    }

    fn sound(event: &Event) -> Option<Sound> {
        sounds::of_event(event)
    }

    fn music(&self, content: &Content) -> &'static str {
        match content.campaign_index(&self.map) {
            Some(index) if index >= ISLAND_MAPS => "heights",
            _ => "island",
        }
    }

    fn openings(content: &Content, progress: &Progress) -> Vec<Opening> {
        campaign::openings(content, progress)
    }

    fn adapt(&mut self, _: &Content, new: &Content) {
        self.restart_if_stuck(new);
    }

    fn end_message(&self, _: &Self::Content) -> Message {
        match self.phase {
            Phase::Crashed => message!("end-crashed"),
            Phase::Exploded => message!("end-exploded"),
            _ if self.earlier_points > 0 => message!("end-won-campaign"),
            _ => message!("end-won-map"),
        }
    }
}

impl Racing for Snake {
    fn lap(&self) -> Option<Lap> {
        let finished = self.has_reached_goal() && !self.hid_hazards && !self.assisted;
        Some(Lap { course: self.map.clone(), ticks: self.clock, finished })
    }

    fn set_ghost(view: &mut view::SnakeView, ghost: &Self) {
        view.ghost = Some(ghost.clone());
    }
}

impl Cheats for Snake {
    fn cheated(&self) -> bool {
        self.unranked
    }
}
