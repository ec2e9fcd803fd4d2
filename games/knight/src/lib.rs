//! Knight: an action platformer whose hero is a libGDX atlas and whose levels are Tiled maps.

pub mod animator;
mod bestiary;
mod bot;
mod content;
mod editing;
mod kinds;
pub mod level;
mod load;
mod map_text;
mod menus;
mod migrate;
pub mod reach;
mod rigs;
mod rules;
mod shop;
mod skin;
mod sounds;
mod story;
mod touch;
mod view;

pub use bestiary::{Choice, Counter, Death, EnemyRow, Kind, Movement, Roar, Weakness};
pub use bot::KnightBot;
pub use content::{Content, Tuning};
pub use kinds::{Attack, Effect, MissileKind, Move, Moves, Prize, Trap, Ware};
pub use rules::*;

use quintet_content::Dir;
use quintet_core::color::palette::GOLD1;
use quintet_core::controls::Binding::Key;
use quintet_core::features::{Campaign, Lap, Multiplayer, Overlay, Racing};
use quintet_core::game::Opening;
use quintet_core::seats::{KeyboardHalf, Seating};
use quintet_core::{
    Buttons, Features, Game, Info, Input, Inputs, Message, Outcome, Progress, Sound, Start, Vec2, actions, message,
};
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
    MAP = "map", "action-map", [Key("T")];
    GRAPPLE = "grapple", "action-grapple", [Key("X")];
}

const ASSISTS: Buttons = ASSIST_DAMAGE.with(ASSIST_TIME).with(ASSIST_SKIP);
/// The mode in which he fights every boss against the clock.
const RUSH: &str = "rush";

const SEATING: Seating = Seating {
    max: 2,
    left_keys: KeyboardHalf {
        bindings: &[
            (LEFT, Key("A")),
            (RIGHT, Key("D")),
            (UP, Key("W")),
            (DOWN, Key("S")),
            (JUMP, Key("Space")),
            (ATTACK, Key("F")),
            (ROLL, Key("G")),
            (SPECIAL, Key("R")),
        ],
        held: Buttons::NONE,
    },
    right_keys: KeyboardHalf {
        bindings: &[
            (LEFT, Key("Left")),
            (RIGHT, Key("Right")),
            (UP, Key("Up")),
            (DOWN, Key("Down")),
            (JUMP, Key("Enter")),
            (ATTACK, Key("K")),
            (ROLL, Key("L")),
            (SPECIAL, Key("O")),
        ],
        held: Buttons::NONE,
    },
    sofa_modes: &[],
};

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
            ("guide-special", SPECIAL),
        ],
        assists: ASSISTS,
        holds: CROUCH,
        modes: &["easy", RUSH],
        seating: Some(&SEATING),
        preview_from: 1500,
        ..Info::PLAIN
    };
    const FEATURES: Features<Self> =
        Features::NONE.campaign().story().soundscape().overlay().racing().multiplayer().touch().menus();

    type Content = Content;
    type Event = Event;
    type View = view::KnightView;
    type Bot = KnightBot;

    fn start(content: &Content, start: &Start) -> Self {
        Self::new(content, start)
    }

    fn step(&mut self, content: &Content, input: Input, events: &mut Vec<Event>) {
        self.tick(content, [input.buttons, Buttons::NONE], events);
    }

    fn outcome(&self) -> Outcome {
        if self.won { Outcome::Won } else { Outcome::Playing }
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn stage(&self, content: &Content) -> Message {
        if let Some(round) = self.round {
            let rounds = content.bosses.len();
            return message!("rush-round", round = (round + 1).min(rounds), rounds = rounds);
        }
        if let Some(shrine) = self.shrine(content)
            && !shrine.name.is_empty()
        {
            return shrine.title();
        }
        self.level(content).theme.title()
    }

    fn report(&self, content: &Content) -> serde_json::Value {
        let hero = &self.hero;
        let center = hero.bounds().center();
        let enemies = &content.tuning.enemies;
        let enemy = |enemy: &Enemy| {
            let center = enemy.bounds(&content.tuning).center();
            json!({ "kind": enemies.name(enemy.kind), "x": center.x, "y": center.y, "health": enemy.health })
        };
        let player = |hero: &Hero| {
            let center = hero.bounds().center();
            json!({ "x": center.x, "y": center.y, "health": hero.health })
        };
        let worn = self.gear.worn.iter().filter_map(|&id| content.thing(id));
        json!({
            "players": self.knights().map(player).collect::<Vec<_>>(),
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
            "area": self.level(content).id,
            "moves": self.gear.move_names().collect::<Vec<_>>(),
            "charms": worn.map(|charm| &charm.name).collect::<Vec<_>>(),
            "secrets": self.gear.secrets,
            "round": self.round,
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
            Some(boss) if content.tuning.enemies[boss.kind].dies == Death::AsHiddenBoss => "night",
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
        openings.push(Opening { detail: message!("rush-detail"), ..Opening::new(message!("rush"), new_rush()) });
        openings
    }

    fn adapt(&mut self, old: &Content, new: &Content) {
        self.adapt_to_edit(old, new);
    }

    fn end_message(&self, content: &Content) -> Message {
        match self.ending(content) {
            Ending::Rush => message!("ending-rush", time = quintet_core::hud::stopwatch(self.ticks)),
            Ending::Moonrise => message!("ending-night"),
            Ending::Sunrise => message!("ending-zeus"),
            Ending::Exit => message!("ending-exit"),
        }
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
        let seats = self.knights().count() as u8;
        let start = if self.round.is_some() { new_rush() } else { new_game(self.easy) };
        self.won.then_some(Start { seats, ..start })
    }
}

impl Overlay for Knight {
    fn close_action(&self) -> Option<Buttons> {
        self.book.map(|_| MAP)
    }
}

impl Racing for Knight {
    fn lap(&self) -> Option<Lap> {
        let course = format!("{RUSH}-{}", self.knights().count());
        self.round.map(|_| Lap { course, ticks: self.ticks, finished: self.won && !self.is_assisted })
    }

    fn set_ghost(view: &mut view::KnightView, ghost: &Self) {
        view.set_ghost(ghost);
    }
}

impl Multiplayer for Knight {
    fn step_seats(&mut self, content: &Content, inputs: &Inputs, events: &mut Vec<Event>) {
        self.tick(content, [inputs[0].buttons, inputs[1].buttons], events);
    }

    fn seat_bot(bot: &mut KnightBot, seat: usize) {
        bot.is_partner = seat > 0;
    }

    fn seat_of(event: &Event) -> Option<usize> {
        matches!(event, Event::OfPartner(_)).then_some(1)
    }

    fn smooth_correction(view: &mut view::KnightView, shown: &Self, corrected: &Self) {
        view.smooth_correction(shown, corrected);
    }
}

/// The story's opening plays only in a run whose `level` is empty, so this names one, which the rules ignore.
fn new_rush() -> Start {
    Start { mode: RUSH.into(), level: RUSH.into(), ..Start::default() }
}

fn new_game(easy: bool) -> Start {
    let mode = if easy { "easy" } else { "" };
    Start { mode: mode.into(), ..Start::default() }
}
