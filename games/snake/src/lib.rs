//! Snake: a race to a golden ring, in 3D, on maps made in a spreadsheet.

mod bot;
mod content;
pub mod map;
mod rules;
pub mod view;

pub use bot::Charmer;
pub use content::{Content, Tuning};
pub use rules::*;

use quintet_core::color::palette::GOLD2;
use quintet_core::game::{Lap, Opening};
use quintet_core::{Game, Info, Input, Outcome, Progress, Sound, Start, Vec2, actions, hud};
use serde_json::json;

/// The size of the view.
pub const VIEW: Vec2 = Vec2::new(1280.0, 720.0);

actions! { ACTIONS:
    LEFT = "left", "Turn left", [Key("Left"), Key("A"), Pad(Left), Pad(StickLeft)];
    RIGHT = "right", "Turn right", [Key("Right"), Key("D"), Pad(Right), Pad(StickRight)];
    FASTER = "faster", "Faster", [Key("Up"), Key("W"), Pad(RightTrigger), Pad(Up)];
    SLOWER = "slower", "Slower", [Key("Down"), Key("S"), Pad(LeftTrigger), Pad(Down)];
    STOP = "stop", "Stop and go", [Key("Space"), Pad(East)];
    PITCH_UP = "pitch-up", "Pitch up", [Label("H"), Pad(South)];
    PITCH_DOWN = "pitch-down", "Pitch down", [Label("Y"), Pad(West)];
    WALLS = "toggle-walls", "Hide walls", [Key("1")];
    RAMPS = "toggle-ramps", "Hide ramps", [Key("2")];
    APPLES = "toggle-apples", "Hide apples", [Key("3")];
    MINES = "toggle-mines", "Hide mines", [Key("4")];
}

actions! { SWITCHES:
    CAMERA = "camera", "Change camera", [Label("O"), Pad(North)];
}

impl Game for Snake {
    const INFO: &'static Info = &Info {
        id: "snake",
        title: "Snake",
        genre: "3D race",
        blurb: "Eat the apples, miss the mines, and race to the ring.",
        accent: GOLD2,
        size: VIEW,
        actions: ACTIONS,
        switches: SWITCHES,
        guide: &[
            ("Steer", LEFT.with(RIGHT)),
            ("Speed", FASTER.with(SLOWER)),
            ("Fly", PITCH_UP.with(PITCH_DOWN)),
            ("Stop", STOP),
        ],
        preview_from: 240,
        ..Info::PLAIN
    };
    type Content = Content;
    type Event = Event;
    type View = view::Picture;
    type Bot = Charmer;

    fn start(content: &Content, start: &Start) -> Self {
        Self::new(content, &start.level)
    }

    fn step(&mut self, content: &Content, input: Input, events: &mut Vec<Event>) {
        self.tick(content, input, events);
    }

    fn outcome(&self) -> Outcome {
        match self.phase {
            Phase::Crashed | Phase::Blown => Outcome::Lost,
            Phase::Won => Outcome::Won,
            _ => Outcome::Playing,
        }
    }

    fn score(&self) -> u64 {
        self.banked + u64::from(self.points)
    }

    fn stage(&self, content: &Content) -> String {
        self.map(content).title.clone()
    }

    fn report(&self, _: &Content) -> serde_json::Value {
        let at = self.head.at;
        json!({
            "head": { "x": at.x, "y": at.y, "z": at.z },
            "level": self.head.level(),
            "map": self.map,
            "speed": self.head.speed,
            "points": self.points,
            "clock": self.clock,
            "flight": self.head.flight,
        })
    }

    fn figures(&self) -> Vec<i64> {
        [self.head.at.x, self.head.at.y, self.head.at.z].map(|part| part as i64).into()
    }

    fn sound(event: &Event) -> Option<Sound> {
        Some(match event {
            Event::Began => Sound::note("start"),
            Event::Apple(_) => Sound::noise("apple"),
            Event::Mine(_) => Sound::noise("mine"),
            Event::Ramp => Sound::noise("ramp"),
            Event::Crashed => Sound::noise("wall"),
            Event::Goal => Sound::note("goal"),
            Event::Medal { .. } => Sound::note("medal"),
            Event::Landed => Sound::noise("land"),
            Event::Stopped(stopped) => Sound::note(if *stopped { "stop" } else { "go" }),
            Event::Shifted(up) => Sound::note(if *up { "faster" } else { "slower" }),
            Event::TookOff => Sound::noise("take-off"),
            Event::Winded | Event::Refused => Sound::noise("flight-out"),
            Event::Toggled => Sound::note("toggle"),
        })
    }

    fn music(&self, content: &Content) -> &'static str {
        if content.campaign().skip(5).any(|id| *id == self.map) { "heights" } else { "island" }
    }

    fn openings(content: &Content, progress: &Progress) -> Vec<Opening> {
        let best = |id: &str| progress.get(&format!("{id}.ticks"), u32::MAX);
        let unlocked = content.campaign().take_while(|id| best(id).is_some()).count() + 1;
        let (here, extras): (Vec<_>, Vec<_>) = content
            .maps
            .keys()
            .filter(|id| !content.campaign().any(|other| other == *id))
            .partition(|id| *id == content::HERE);
        let opening = |id: &String| {
            let medal = ["Bronze", "Silver", "Gold"][progress.count(&format!("{id}.medal"), 2) as usize];
            let record = best(id).map(|ticks| format!(" – {medal}, {}", hud::stopwatch(ticks))).unwrap_or_default();
            let detail = match content.campaign().position(|other| other == id) {
                Some(index) => format!("Map {} of {}{record}", index + 1, content.campaign().count()),
                None => format!("An extra map: {id}.csv"),
            };
            Opening { detail, ..Opening::new(&content.maps[id].title, Start { level: id.clone(), ..Start::default() }) }
        };
        // The newest map comes first, since it is the one to play next.
        let open: Vec<_> = content.campaign().take(unlocked).collect();
        here.into_iter().chain(open.into_iter().rev()).chain(extras).map(opening).collect()
    }

    fn keep(event: &Event, progress: &mut Progress) {
        if let Event::Medal { map, ticks, medal } = event {
            let (time, prize) = (format!("{map}.ticks"), format!("{map}.medal"));
            progress.set(&time, progress.get(&time, *ticks).unwrap_or(*ticks));
            progress.set(&prize, progress.count(&prize, 2).max(*medal as u32));
        }
    }

    fn merge_progress(mine: &Progress, theirs: &Progress) -> Option<Progress> {
        let mut best = mine.clone();
        for name in theirs.after("") {
            let other = theirs.count(name, u32::MAX);
            let own = mine.get(name, u32::MAX).unwrap_or(other);
            best.set(name, if name.ends_with(".ticks") { own.min(other) } else { own.max(other) });
        }
        Some(best)
    }

    fn retry(&self) -> Option<Start> {
        Some(Start { level: self.map.clone(), ..Start::default() })
    }

    fn adapt(&mut self, _: &Content, new: &Content) {
        self.refit(new);
    }

    fn lap(&self) -> Option<Lap> {
        let finished = matches!(self.phase, Phase::Finished(_) | Phase::Won) && !self.peeked;
        Some(Lap { course: self.map.clone(), ticks: self.clock, finished })
    }

    fn cheated(&self) -> bool {
        self.unranked
    }

    fn epitaph(&self) -> &'static str {
        match self.phase {
            Phase::Crashed => "That was a wall.",
            Phase::Blown => "A mine, and no points to pay it with.",
            _ if self.banked > 0 => "Through the last ring, and the islands are yours!",
            _ => "Through the ring!",
        }
    }
}
