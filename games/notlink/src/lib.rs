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
pub use rules::{Block, Event, Facing, Mood, NotLink, Npc, Player, Pose, Quest, Shot, Sword, Visit};
pub use view::Picture;

use content::ADVENTURE;
use level::{Breed, Loot};
use quintet_core::color::palette::LEAF4;
use quintet_core::game::Opening;
use quintet_core::{Buttons, Game, Info, Input, Outcome, Progress, Sound, Start, Vec2, actions};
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
    INTERACT = "interact", "Lantern, buy", [Key("E"), Key("ShiftLeft"), Pad(East)];
    MAP = "map", "Map", [Label("M"), Key("Tab"), Pad(LeftBumper)];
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
        blurb: "A star has fallen. Stay out of sight, and bring it home.",
        accent: LEAF4,
        size: ROOM,
        actions: ACTIONS,
        switches: SWITCHES,
        guide: &[("Move", UP.with(DOWN).with(LEFT).with(RIGHT)), ("Attack", ATTACK), ("Use", INTERACT), ("Map", MAP)],
        modes: &["trials"],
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
        let level = self.level(content);
        level.rooms.get(&self.visit.room.to_array()).map_or(level.title(), |room| &room.name).into()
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
        "room": self.visit.room,
        "coins": self.quest.coins,
        "keys": self.quest.keys[0],
        "lantern": self.quest.lantern,
        "deaths": self.deaths,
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
            Event::Gained { loot: Loot::Coin | Loot::Purse, .. } | Event::Bounty(_) => Sound::note("Coin"),
            Event::Gained { loot: Loot::Key, .. } => Sound::note("Key"),
            Event::Gained { loot: Loot::Heart, .. } | Event::Rested(_) => Sound::note("GetItem"),
            Event::Gained { .. } => Sound::note("Treasure"),
            Event::Opened(_) => Sound::noise("Chest"),
            Event::Bought => Sound::note("Buy"),
            Event::Locked(_) => Sound::note("Refused"),
            Event::Unlocked(_) => Sound::noise("Unlock"),
            Event::Cut(_) | Event::Fizzled(_) => Sound::noise("Cut"),
            Event::Pushed(_) => Sound::noise("Push"),
            Event::Switched(_) => Sound::note("Switch"),
            Event::Solved => Sound::note("Secret"),
            Event::Moved(_) => Sound::noise("Gate"),
            Event::Shone { .. } => Sound::noise("Lantern"),
            Event::Blinked { .. } => Sound::noise("Blink"),
            Event::Dazzled(_) => Sound::note("Reveal"),
            Event::Braced(Breed::Gulp) => Sound::noise("Croak"),
            Event::Braced(Breed::Watcher) => Sound::note("Gaze"),
            Event::Braced(_) => Sound::noise("Snort"),
            Event::Spat(_) => Sound::noise("Spit"),
            Event::Parried(_) => Sound::noise("Parry"),
            Event::Clanked(_) => Sound::noise("Clank"),
            Event::Crashed(_) => Sound::noise("Crash"),
            Event::Landed(_) => Sound::noise("Thud"),
            Event::Beamed { .. } => Sound::noise("Beam"),
            Event::BossDied(_) => Sound::note("BossDie"),
            Event::Folded => Sound::noise("Map"),
            Event::Entered | Event::RoomEntered | Event::Saved(_) => return None,
        })
    }

    fn music(&self, content: &Content) -> &'static str {
        let level = self.level(content);
        let room = level.rooms.get(&self.visit.room.to_array());
        if self.boss(level).is_some() { "boss" } else { room.map_or(level.music, |room| room.music) }
    }

    fn openings(content: &Content, progress: &Progress) -> Vec<Opening> {
        let has_adventure = content.levels.contains_key(ADVENTURE);
        let saved = Start { progress: progress.clone(), ..Start::default() };
        let onward = (has_adventure && !progress.is_empty()).then(|| Opening {
            detail: Self::new(content, &saved).stage(content),
            ..Opening::new("From the last camp", saved)
        });
        let trials = content.levels.iter().filter(|(id, _)| *id != ADVENTURE).map(|(id, level)| {
            let start =
                Start { level: id.clone(), mode: if has_adventure { "trials" } else { "" }.into(), ..Start::default() };
            Opening::new(if has_adventure { format!("Trial: {}", level.title()) } else { level.title().into() }, start)
        });
        let warning = if onward.is_some() { "A new adventure will save over your last camp." } else { "" };
        onward
            .into_iter()
            .chain(has_adventure.then(|| Opening { warning, ..Opening::new("New adventure", Start::default()) }))
            .chain(trials)
            .collect()
    }

    fn keep(event: &Event, progress: &mut Progress) {
        if let Event::Saved(saved) = event {
            progress.clone_from(saved);
        }
    }

    fn adapt(&mut self, old: &Content, new: &Content) {
        self.refit(old, new);
    }

    fn closer(&self) -> Option<Buttons> {
        self.map_open.then_some(MAP)
    }

    fn level_file(&self) -> Option<String> {
        Some(format!("{}{}.txt", content::LEVELS, self.level))
    }

    fn epitaph(&self) -> &'static str {
        if self.level == ADVENTURE {
            "The star is back in the sky, and the valley sleeps."
        } else {
            "The woods are quiet again."
        }
    }
}
