//! Knight: an action platformer whose hero is a libGDX atlas and whose levels are Tiled maps.

pub mod animator;
mod bestiary;
mod bot;
mod content;
mod kinds;
pub mod level;
mod load;
mod migrate;
mod rigs;
mod rules;
mod skin;
mod sounds;
mod story;
mod view;

pub use bestiary::{Choice, Counter, Death, EnemyRow, Kind, Movement, Roar, Weakness};
pub use bot::KnightBot;
pub use content::{Content, Tuning};
pub use kinds::{Attack, MissileKind, Ware};
pub use rules::*;

use level::Theme;
use quintet_content::Dir;
use quintet_core::color::palette::GOLD1;
use quintet_core::features::Campaign;
use quintet_core::game::Opening;
use quintet_core::{Features, Game, Info, Input, Message, Outcome, Progress, Sound, Start, Vec2, actions, message};
use serde_json::json;

static FILES: Dir = quintet_content::assets!();

/// The size of the view.
pub const VIEW: Vec2 = Vec2::new(1280.0, 720.0);

actions! { ACTIONS:
    LEFT = "left", "action-left", [Key("A"), Key("Left"), Pad(Left), Pad(StickLeft)];
    RIGHT = "right", "action-right", [Key("D"), Key("Right"), Pad(Right), Pad(StickRight)];
    UP = "up", "action-up", [Key("W"), Key("Up"), Pad(Up), Pad(StickUp)];
    DOWN = "down", "action-down", [Key("S"), Key("Down"), Pad(Down), Pad(StickDown)];
    JUMP = "jump", "action-jump", [Key("Space"), Pad(South)];
    ATTACK = "attack", "action-attack", [Key("J"), Mouse(quintet_core::controls::Mouse::Left), Pad(West)];
    SPECIAL = "special", "action-special", [Key("F"), Pad(North)];
    AREA = "area", "action-area", [Key("G"), Pad(RightTrigger)];
    ROLL = "roll", "action-roll", [Key("L"), Key("K"), Pad(East)];
    SLIDE = "slide", "action-slide", [Key("V"), Key("ShiftLeft"), Pad(RightBumper)];
    CROUCH = "crouch", "action-crouch", [Key("C"), Pad(Down)];
    HEAL = "heal", "action-heal", [Key("Q"), Pad(LeftBumper)];
    FREEZE = "freeze", "action-freeze", [Key("R"), Pad(LeftTrigger)];
    INTERACT = "interact", "action-interact", [Key("E"), Pad(Up)];
    ASSIST_DAMAGE = "assist-damage", "action-assist-damage", [Setting];
    ASSIST_TIME = "assist-time", "action-assist-time", [Setting];
    ASSIST_SKIP = "assist-skip", "action-assist-skip", [];
}

impl Game for Knight {
    const INFO: &'static Info = &Info {
        id: "knight",
        title: "Knight",
        genre: "genre",
        blurb: "blurb",
        accent: GOLD1,
        size: VIEW,
        actions: ACTIONS,
        guide: &[
            ("guide-move", LEFT.with(RIGHT)),
            ("guide-jump", JUMP),
            ("guide-attack", ATTACK),
            ("guide-roll", ROLL),
            ("guide-heal", HEAL),
        ],
        assists: ASSIST_DAMAGE.with(ASSIST_TIME).with(ASSIST_SKIP),
        modes: &["easy"],
        preview_from: 1500,
        ..Info::PLAIN
    };
    const FEATURES: Features<Self> = Features::NONE.campaign().story().soundscape();

    type Content = Content;
    type Event = Event;
    type View = view::KnightView;
    type Bot = KnightBot;

    fn start(content: &Content, start: &Start) -> Self {
        Self::new(content, start)
    }

    fn step(&mut self, content: &Content, input: Input, events: &mut Vec<Event>) {
        self.tick(content, input.buttons, events);
    }

    fn outcome(&self) -> Outcome {
        if self.won { Outcome::Won } else { Outcome::Playing }
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn stage(&self, content: &Content) -> Message {
        if let Some(shrine) = self.shrine(content)
            && !shrine.name.is_empty()
        {
            return Message::text(&shrine.name);
        }
        match self.level(content).theme {
            Theme::Ruins => message!("stage-ruins"),
            Theme::Underworld => message!("stage-underworld"),
            Theme::Olympus => message!("stage-olympus"),
        }
    }

    fn report(&self, content: &Content) -> serde_json::Value {
        let hero = &self.hero;
        let center = hero.bounds().center();
        let enemies = &content.tuning.enemies;
        let enemy = |enemy: &Enemy| {
            let center = enemy.bounds(&content.tuning).center();
            json!({ "kind": enemies.name(enemy.kind), "x": center.x, "y": center.y, "health": enemy.health })
        };
        json!({
            "players": [{ "x": center.x, "y": center.y }],
            "player": {
                "x": center.x, "y": center.y, "health": hero.health, "stamina": hero.stamina,
                "animation": hero.animator.name(), "grounded": hero.grounded, "flasks": hero.flasks,
            },
            "enemies": self.enemies.iter().filter(|enemy| enemy.health > 0).map(enemy).collect::<Vec<_>>(),
            "coins": self.gold,
            "defeated": self.defeated.iter().map(|&kind| enemies.name(kind)).collect::<Vec<_>>(),
            "deaths": self.deaths,
            "map": self.level_index + 1,
            "tortoises": self.gear.tortoises,
            "pet": self.gear.owl.is_some(),
        })
    }

    fn sync_values(&self) -> Vec<i64> {
        vec![self.hero.feet.now.x as i64, self.hero.feet.now.y as i64, self.hero.health.into(), self.gold.into()]
    }

    fn sound(event: &Event) -> Option<Sound> {
        sounds::of(event)
    }

    fn music(&self, content: &Content) -> &'static str {
        match self.boss() {
            Some(boss) if content.tuning.enemies[boss.kind].dies == Death::AsLastBoss => "zeus",
            Some(_) => "boss",
            None => self.level(content).theme.name(),
        }
    }

    fn openings(content: &Content, progress: &Progress) -> Vec<Opening> {
        let mut openings = Vec::new();
        let mut warning = None;
        if !progress.is_empty() {
            let easy = progress.count("easy", 1) == 1;
            let start = Start { progress: progress.clone(), ..new_game(easy) };
            let detail = Self::new(content, &start).stage(content);
            openings.push(Opening { detail, ..Opening::new(message!("continue"), start) });
            warning = Some(message!("new-game-warning"));
        }
        openings.push(Opening { warning: warning.clone(), ..Opening::new(message!("new-game"), new_game(false)) });
        openings.push(Opening {
            warning,
            detail: message!("new-game-easy-detail"),
            ..Opening::new(message!("new-game-easy"), new_game(true))
        });
        openings
    }

    fn adapt(&mut self, old: &Content, new: &Content) {
        self.adapt_to_edit(old, new);
    }

    fn end_message(&self, content: &Content) -> Message {
        if self.has_ended_storm(content) { message!("ending-zeus") } else { message!("ending-exit") }
    }
}

impl Campaign for Knight {
    fn update_progress(event: &Event, progress: &mut Progress) {
        if let Event::Saved(saved) = event {
            progress.clone_from(saved);
        }
    }

    fn migrate_progress(progress: &mut Progress, recorded_on: Option<&Content>) {
        migrate::progress(progress, recorded_on);
    }

    fn retry(&self) -> Option<Start> {
        self.won.then(|| new_game(self.easy))
    }
}

fn new_game(easy: bool) -> Start {
    let mode = if easy { "easy" } else { "" };
    Start { mode: mode.into(), ..Start::default() }
}
