//! NotLink: a top-down adventure that plays plain-text level files.

mod bot;
pub mod catalog;
mod content;
pub mod entities;
pub mod level;
mod rules;
mod skin;
mod view;

pub use bot::Explorer;
pub use content::{Content, Tuning};
pub use rules::{Event, Facing, NotLink, Npc, Player, Pose, Sword};
pub use view::Picture;

use quintet_core::color::palette::LEAF4;
use quintet_core::game::Opening;
use quintet_core::{Game, Info, Input, Outcome, Progress, Sound, Start, Vec2, actions};
use serde_json::json;

/// The side of a grid cell, in px.
pub const CELL: f32 = 64.0;
/// The size of a room and of the view: 20 by 12 cells.
pub const ROOM: Vec2 = Vec2::new(1280.0, 768.0);

actions! { ACTIONS:
    UP = "up", "Move up", [Key("W"), Key("Up"), Label("Z"), Pad(Up), Pad(StickUp)];
    DOWN = "down", "Move down", [Key("S"), Key("Down"), Label("S"), Pad(Down), Pad(StickDown)];
    LEFT = "left", "Move left", [Key("A"), Key("Left"), Label("Q"), Pad(Left), Pad(StickLeft)];
    RIGHT = "right", "Move right", [Key("D"), Key("Right"), Label("D"), Pad(Right), Pad(StickRight)];
    ATTACK = "attack", "Swing the sword", [Key("Space"), Pad(South), Pad(West)];
    INTERACT = "interact", "Interact", [];
}

actions! { SWITCHES:
    CAMERA = "camera", "Follow camera", [Label("Y"), Pad(North)];
    DEBUG = "debug", "Debug view", [Label("C")];
    NO_TEXTURES = "textures", "Hide textures", [Label("T")];
    GRID = "grid", "Grid", [Label("G")];
}

impl Game for NotLink {
    const INFO: &'static Info = &Info {
        id: "notlink",
        title: "NotLink",
        genre: "Adventure",
        blurb: "Stay out of sight, strike first, and clear the woods.",
        accent: LEAF4,
        size: ROOM,
        actions: ACTIONS,
        switches: SWITCHES,
        guide: &[("Move", UP.with(DOWN).with(LEFT).with(RIGHT)), ("Attack", ATTACK)],
        ..Info::PLAIN
    };

    type Content = Content;
    type Event = Event;
    type View = Picture;
    type Bot = Explorer;

    fn start(content: &Content, start: &Start) -> Self {
        Self::new(content, start)
    }

    fn step(&mut self, content: &Content, input: Input, events: &mut Vec<Event>) {
        self.tick(content, input.buttons, events);
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn stage(&self, content: &Content) -> String {
        self.level(content).title().into()
    }

    fn report(&self, content: &Content) -> serde_json::Value {
        let (level, player) = (self.level(content), &self.player);
        let point = |point: Vec2| json!({ "x": point.x, "y": point.y });
        let npcs = self.npcs.iter().map(|npc| {
            let name = &level.kind(level.npcs[npc.id as usize].kind).name;
            json!({ "name": name, "x": npc.place.now.x, "y": npc.place.now.y, "health": npc.health })
        });
        json!({
            "player": {
                "x": player.place.now.x,
                "y": player.place.now.y,
                "health": player.health,
                "animation": self.animation(),
                "flipped": player.facing == Facing::Left,
                "invincible": player.safe_ticks > 0,
            },
            "sword": self.sword_box(content).map(|sword| point(sword.center())),
            "npcs": npcs.collect::<Vec<_>>(),
            "tiles": level.tiles.len() - self.taken.len(),
            "camera": point(rules::camera(player.place.now, content.tuning.camera.follow)),
            "level": self.level,
        })
    }

    fn figures(&self) -> Vec<i64> {
        let player = &self.player;
        vec![player.place.now.x as i64, player.place.now.y as i64, player.health.into(), self.npcs.len() as i64]
    }

    fn sound(event: &Event) -> Option<Sound> {
        Some(match event {
            Event::Swing => Sound::noise("Slash"),
            Event::EnemyHit { .. } => Sound::noise("EnemyHit"),
            Event::EnemyDied { .. } => Sound::noise("EnemyDie"),
            Event::PlayerHit { .. } => Sound::noise("LinkHit"),
            Event::PlayerDied { .. } => Sound::note("LinkDie"),
            Event::HeartTaken { thief: None, .. } => Sound::note("GetItem"),
            Event::HeartTaken { .. } => Sound::note("HeartStolen"),
            Event::Teleported { .. } => Sound::note("Teleport"),
            Event::Spotted { .. } => Sound::noise("Alert"),
            Event::Cleared => Sound::note("Cleared"),
            Event::Entered => return None,
        })
    }

    fn music(&self, content: &Content) -> &'static str {
        self.level(content).music
    }

    fn openings(content: &Content, _: &Progress) -> Vec<Opening> {
        let opening = |(id, level): (&String, &level::Level)| {
            Opening::new(level.title(), Start { level: id.clone(), ..Start::default() })
        };
        content.levels.iter().map(opening).collect()
    }

    fn epitaph(&self) -> &'static str {
        "The woods are quiet again."
    }
}
