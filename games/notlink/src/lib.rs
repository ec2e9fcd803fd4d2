//! NotLink: a top-down adventure that plays plain-text level files.

mod bestiary;
mod bot;
pub mod catalog;
mod content;
mod editing;
pub mod entities;
mod keywords;
pub mod level;
pub mod level_text;
mod load;
mod migrate;
mod rules;
mod sizes;
mod skin;
mod sounds;
mod story;
mod touch;
mod view;

pub use bot::NotLinkBot;
pub use content::{Content, SwordSizes, Tuning};
pub use rules::{
    Block, Event, Facing, Jar, Kit, Mirror, NotLink, Npc, NpcState, Partner, Player, Pod, Pose, Quest, Refusal, Shot,
    Sword, Visit,
};
pub use view::NotLinkView;

use content::{ADVENTURE, SECOND_QUEST};
use quintet_core::color::palette::LEAF4;
use quintet_core::controls::Binding::Key;
use quintet_core::features::{Campaign, Multiplayer, Overlay};
use quintet_core::game::Opening;
use quintet_core::seats::{KeyboardHalf, Seating};
use quintet_core::{
    Buttons, Features, Game, Info, Input, Inputs, Message, Outcome, Progress, Sound, Start, Vec2, actions, message,
};
use rules::FINISHED;
use serde_json::json;

/// The side of a grid cell, in px.
pub const CELL: f32 = 64.0;
/// The size of a room and of the view: 20 by 12 cells.
pub const ROOM: Vec2 = Vec2::new(1280.0, 768.0);

actions! { ACTIONS:
    UP = "up", "action-up", [Key("W"), Key("Up"), Label("Z"), Pad(Up), Pad(StickUp)];
    DOWN = "down", "action-down", [Key("S"), Key("Down"), Label("S"), Pad(Down), Pad(StickDown)];
    LEFT = "left", "action-left", [Key("A"), Key("Left"), Label("Q"), Pad(Left), Pad(StickLeft)];
    RIGHT = "right", "action-right", [Key("D"), Key("Right"), Label("D"), Pad(Right), Pad(StickRight)];
    ATTACK = "attack", "action-attack", [Key("Space"), Pad(South), Pad(West)];
    INTERACT = "interact", "action-interact", [Key("E"), Key("ShiftLeft"), Pad(East)];
    MAP = "map", "action-map", [Label("M"), Key("Tab"), Pad(LeftBumper)];
    ASSIST_DAMAGE = "assist-damage", "action-assist-damage", [Setting];
    ASSIST_TIME = "assist-time", "action-assist-time", [Setting];
    ASSIST_SKIP = "assist-skip", "action-assist-skip", [];
    NEXT_TOOL = "next-tool", "action-next-tool", [Key("R"), Pad(RightBumper)];
    LANTERN = "lantern", "action-lantern", [Key("1")];
    PODS = "pods", "action-pods", [Key("2")];
    HOOK = "hook", "action-hook", [Key("3")];
    MIRROR = "mirror", "action-mirror", [Key("4")];
    EIGHT_WAY = "eight-way", "action-eight-way", [Setting];
}

/// The action that chooses each of [`Loot::TOOLS`](level::Loot::TOOLS).
const TOOL_KEYS: [Buttons; 4] = [LANTERN, PODS, HOOK, MIRROR];

const SEATING: Seating = Seating {
    max: 2,
    left_keys: KeyboardHalf {
        bindings: &[
            (UP, Key("W")),
            (DOWN, Key("S")),
            (LEFT, Key("A")),
            (RIGHT, Key("D")),
            (ATTACK, Key("Space")),
            (INTERACT, Key("E")),
            (NEXT_TOOL, Key("Q")),
            (MAP, Key("Tab")),
        ],
        held: Buttons::NONE,
    },
    right_keys: KeyboardHalf {
        bindings: &[
            (UP, Key("Up")),
            (DOWN, Key("Down")),
            (LEFT, Key("Left")),
            (RIGHT, Key("Right")),
            (ATTACK, Key("Enter")),
            (INTERACT, Key("Slash")),
            (NEXT_TOOL, Key("Period")),
            (MAP, Key("M")),
        ],
        held: Buttons::NONE,
    },
    sofa_modes: &[],
};

actions! { SWITCHES:
    CAMERA = "camera", "action-camera", [Label("Y"), Pad(North)];
    DEBUG = "debug", "action-debug", [Label("C")];
    NO_TEXTURES = "textures", "action-textures", [Label("T")];
    GRID = "grid", "action-grid", [Label("G")];
}

impl Game for NotLink {
    const INFO: &'static Info = &Info {
        id: "notlink",
        title: "NotLink",
        genre: "genre",
        blurb: "blurb",
        accent: LEAF4,
        size: ROOM,
        actions: ACTIONS,
        switches: SWITCHES,
        guide: &[
            ("guide-move", UP.with(DOWN).with(LEFT).with(RIGHT)),
            ("guide-attack", ATTACK),
            ("guide-use", INTERACT),
            ("guide-map", MAP),
        ],
        assists: ASSIST_DAMAGE.with(ASSIST_TIME).with(ASSIST_SKIP),
        // The sword is held for a spin, but it is not among `holds`: as a toggle, each swing would take two presses.
        modes: &["trials", SECOND_QUEST],
        seating: Some(&SEATING),
        ..Info::PLAIN
    };
    const FEATURES: Features<Self> = Features::NONE.campaign().overlay().multiplayer().story().soundscape().touch();

    type Content = Content;
    type Event = Event;
    type View = NotLinkView;
    type Bot = NotLinkBot;

    fn start(content: &Content, start: &Start) -> Self {
        Self::new(content, start)
    }

    fn step(&mut self, content: &Content, input: Input, events: &mut Vec<Event>) {
        self.tick(content, [input.buttons, Buttons::NONE], events);
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn stage(&self, content: &Content) -> Message {
        let level = self.level(content);
        match level.rooms.get(&self.visit.room.to_array()) {
            Some(room) => level_text::message_for(&room.name),
            None => level.title(),
        }
    }

    fn report(&self, content: &Content) -> serde_json::Value {
        let level = self.level(content);
        let player = &self.player;
        let point = |point: Vec2| json!({ "x": point.x, "y": point.y });
        let camera = if content.tuning.camera.follow { player.place.now } else { level::room_center(player.place.now) };
        let npcs = self.npcs.iter().map(|npc| {
            let name = &level.kind(level.npcs[npc.id as usize].kind).name;
            json!({ "name": name, "x": npc.place.now.x, "y": npc.place.now.y, "health": npc.health })
        });
        json!({
            "players": Vec::from_iter(self.players().map(|player| point(player.place.now))),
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
            "camera": point(camera),
            "level": self.level,
            "room": self.visit.room,
            "coins": self.quest.coins,
            "keys": self.quest.keys.small,
            "lantern": self.quest.lantern,
            "tools": Vec::from_iter(self.quest.tools().map(level::Loot::id)),
            "defeated": self.defeated(level),
            "shards": self.quest.shards,
            "hearts": self.max_health(level),
            "rooms": self.quest.visited.len(),
            "deaths": self.deaths,
        })
    }

    fn sync_values(&self) -> Vec<i64> {
        let player = &self.player;
        vec![player.place.now.x as i64, player.place.now.y as i64, player.health.into(), self.npcs.len() as i64]
    }

    fn sound(event: &Event) -> Option<Sound> {
        sounds::of_event(event)
    }

    fn music(&self, content: &Content) -> &'static str {
        let level = self.level(content);
        let room = level.rooms.get(&self.visit.room.to_array());
        if self.boss(level).is_some() { "boss" } else { room.map_or(level.music, |room| room.music) }
    }

    fn openings(content: &Content, progress: &Progress) -> Vec<Opening> {
        let mut openings = Vec::new();
        let has_adventure = content.levels.contains_key(ADVENTURE);
        if has_adventure {
            let mut new_adventure = Opening::new(message!("opening-new-adventure"), Start::default());
            if !progress.is_empty() {
                let saved = Start { progress: progress.clone(), ..Start::default() };
                let game = Self::new(content, &saved);
                let detail = game.stage(content);
                let mode = if game.quest.is_second() { SECOND_QUEST.into() } else { String::new() };
                let saved = Start { mode, ..saved };
                openings.push(Opening { detail, ..Opening::new(message!("opening-last-camp"), saved) });
                new_adventure.warning = Some(message!("opening-new-adventure-warning"));
            }
            let warning = new_adventure.warning.clone();
            openings.push(new_adventure);
            if progress.count(FINISHED, 1) > 0 {
                let start = Start { mode: SECOND_QUEST.into(), ..Start::default() };
                let detail = message!("opening-second-quest-detail");
                openings.push(Opening {
                    title: message!("opening-second-quest"),
                    detail,
                    warning,
                    start,
                    ..Opening::default()
                });
            }
        }
        for (id, level) in content.levels.iter().filter(|(id, _)| *id != ADVENTURE) {
            let start = Start { level: id.clone(), ..Start::default() };
            if has_adventure {
                let title = message!("opening-trial", title = level.title());
                openings.push(Opening::new(title, Start { mode: "trials".into(), ..start }));
            } else {
                openings.push(Opening::new(level.title(), start));
            }
        }
        openings
    }

    fn adapt(&mut self, old: &Content, new: &Content) {
        self.adapt_to(old, new);
    }

    fn end_message(&self, _: &Self::Content) -> Message {
        if self.level == ADVENTURE { message!("end-adventure") } else { message!("end-trials") }
    }
}

impl Campaign for NotLink {
    fn update_progress(event: &Event, progress: &mut Progress) {
        if let Event::Saved(saved) = event {
            let was_finished = progress.count(FINISHED, 1) > 0;
            progress.clone_from(saved);
            if was_finished {
                progress.mark(FINISHED);
            }
        }
    }

    fn migrate_progress(progress: &mut Progress, _recorded_on: Option<&Content>) {
        migrate::progress(progress);
    }
}

impl Overlay for NotLink {
    fn close_action(&self) -> Option<Buttons> {
        self.map_open.then_some(MAP)
    }
}

impl Multiplayer for NotLink {
    fn step_seats(&mut self, content: &Content, inputs: &Inputs, events: &mut Vec<Event>) {
        self.tick(content, [inputs[0].buttons, inputs[1].buttons], events);
    }

    fn seat_bot(bot: &mut NotLinkBot, seat: usize) {
        bot.seat = seat;
    }

    /// Events carry their positions, which tell one player's from the other's.
    fn seat_of(_: &Event) -> Option<usize> {
        None
    }

    fn smooth_correction(view: &mut NotLinkView, shown: &Self, corrected: &Self) {
        view.smooth_correction(shown, corrected);
    }

    fn start_here(&self, content: &Content) -> Option<Start> {
        self.start_in_this_room(content)
    }
}
