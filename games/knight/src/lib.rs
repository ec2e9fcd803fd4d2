//! Knight: an action platformer whose hero is a libGDX atlas and whose levels are Tiled maps.

pub mod animator;
mod bot;
mod content;
pub mod level;
mod rules;
mod skin;
mod view;

pub use bot::Squire;
pub use content::{Content, Tuning};
pub use rules::*;

use animator::Motion;
use quintet_core::color::palette::GOLD1;
use quintet_core::game::Opening;
use quintet_core::{Game, Info, Input, Outcome, Progress, Sound, Start, Vec2, actions};
use serde_json::json;

/// The size of the view.
pub const VIEW: Vec2 = Vec2::new(1280.0, 720.0);

actions! { ACTIONS:
    LEFT = "left", "Move left", [Key("A"), Key("Left"), Pad(Left), Pad(StickLeft)];
    RIGHT = "right", "Move right", [Key("D"), Key("Right"), Pad(Right), Pad(StickRight)];
    UP = "up", "Climb up", [Key("W"), Key("Up"), Pad(Up), Pad(StickUp)];
    DOWN = "down", "Climb down", [Key("S"), Key("Down"), Pad(Down), Pad(StickDown)];
    JUMP = "jump", "Jump", [Key("Space"), Pad(South)];
    ATTACK = "attack", "Attack", [Key("J"), Mouse(quintet_core::controls::Mouse::Left), Pad(West)];
    SPECIAL = "special", "Special attack", [Key("F"), Pad(North)];
    AREA = "area", "Area attack", [Key("G"), Pad(RightTrigger)];
    ROLL = "roll", "Roll", [Key("L"), Key("K"), Pad(East)];
    SLIDE = "slide", "Slide", [Key("V"), Key("ShiftLeft"), Pad(RightBumper)];
    CROUCH = "crouch", "Crouch", [Key("C"), Pad(Down)];
    HEAL = "heal", "Drink", [Key("Q"), Pad(LeftBumper)];
    FREEZE = "freeze", "Stop time", [Key("R"), Pad(LeftTrigger)];
    INTERACT = "interact", "Rest, buy, pull", [Key("E"), Pad(Up)];
}

impl Game for Knight {
    const INFO: &'static Info = &Info {
        id: "knight",
        title: "Knight",
        genre: "Platformer",
        blurb: "Down through the underworld and up to Zeus. Read every blow.",
        accent: GOLD1,
        size: VIEW,
        actions: ACTIONS,
        guide: &[("Move", LEFT.with(RIGHT)), ("Jump", JUMP), ("Attack", ATTACK), ("Roll", ROLL), ("Drink", HEAL)],
        modes: &["easy"],
        preview_from: 1500,
        ..Info::PLAIN
    };
    type Content = Content;
    type Event = Event;
    type View = view::Picture;
    type Bot = Squire;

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

    fn stage(&self, content: &Content) -> String {
        self.shrine(content)
            .map(|shrine| shrine.name.clone())
            .filter(|name| !name.is_empty())
            .unwrap_or(["The ruins", "The underworld", "Olympus"][self.level(content).theme as usize].into())
    }

    fn report(&self, content: &Content) -> serde_json::Value {
        let (hero, center) = (&self.hero, self.hero.bounds().center());
        let enemy = |enemy: &Enemy| {
            let center = enemy.bounds(&content.tuning).center();
            json!({ "kind": enemy.kind, "x": center.x, "y": center.y, "health": enemy.health })
        };
        json!({
            "player": {
                "x": center.x, "y": center.y, "health": hero.health, "stamina": hero.stamina,
                "animation": hero.animator.name(), "grounded": hero.grounded, "flasks": hero.flasks,
            },
            "enemies": self.enemies.iter().filter(|enemy| enemy.health > 0).map(enemy).collect::<Vec<_>>(),
            "coins": self.gold,
            "defeated": self.defeated,
            "deaths": self.deaths,
            "map": self.area + 1,
            "tortoises": self.gear.tortoises,
            "pet": self.gear.owl.is_some(),
        })
    }

    fn figures(&self) -> Vec<i64> {
        vec![self.hero.feet.now.x as i64, self.hero.feet.now.y as i64, self.hero.health.into(), self.gold.into()]
    }

    fn sound(event: &Event) -> Option<Sound> {
        Some(match *event {
            Event::Began(Motion::Jump) => Sound::noise("jump"),
            Event::Began(Motion::Roll) => Sound::noise("roll"),
            Event::Began(Motion::Slide) => Sound::noise("slide"),
            Event::Began(Motion::Death) => Sound::note("death"),
            Event::Began(_) | Event::Respawned | Event::Saved(_) => return None,
            Event::Stepped => Sound::noise("step"),
            Event::Landed => Sound::noise("land"),
            Event::Swung(Motion::Attack3) => Sound::noise("swing-heavy"),
            Event::Swung(Motion::Special) => Sound::noise("special"),
            Event::Swung(Motion::Area) => Sound::noise("area"),
            Event::Swung(_) => Sound::noise("swing"),
            Event::Hit { heavy, .. } => Sound::noise(if heavy { "hit-heavy" } else { "hit" }),
            Event::Hurt => Sound::noise("hurt"),
            Event::Healed => Sound::note("heal"),
            Event::Refused => Sound::note("refused"),
            Event::Frozen => Sound::noise("freeze"),
            Event::Thawed => Sound::noise("thaw"),
            Event::Coin(_) => Sound::noise("coin"),
            Event::GoldBack(_) => Sound::note("gold-back"),
            Event::Rested(_) => Sound::note("shrine"),
            Event::Smashed(_) => Sound::noise("smash"),
            Event::Gates => Sound::noise("gate"),
            Event::WoundUp(attack) => Sound::noise(attack.sounds()[0]),
            Event::Struck(attack) => Sound::noise(attack.sounds()[1]),
            Event::Slammed(_) => Sound::noise("slam"),
            Event::Roared(Kind::Cerberus) => Sound::noise("howl"),
            Event::Roared(Kind::Medusa) => Sound::noise("hiss"),
            Event::Roared(Kind::Zeus) | Event::Thunder(_) => Sound::noise("thunder"),
            Event::Roared(_) => Sound::noise("roar"),
            Event::Slain { kind, .. } => Sound::noise(if kind.is_boss() { "boss-die" } else { "skeleton-die" }),
            Event::Clanged(_) => Sound::noise("clang"),
            Event::Parried(_) => Sound::noise("parry"),
            Event::Splashed(..) | Event::Burnt => Sound::noise("burn"),
            Event::Crackled => Sound { volume: 0.4, ..Sound::noise("crackle") },
            Event::Petrified => Sound::noise("petrify"),
            Event::Lifted => Sound::noise("gust"),
            Event::Crumbled(_) => Sound::noise("crumble"),
            Event::Pulled(_) => Sound::noise("lever"),
            Event::Arrived => Sound::noise("door"),
            Event::Bought(_) => Sound::note("buy"),
            Event::Tortoise(_) => Sound::note("tortoise"),
            Event::OwlShot => Sound::noise("owl"),
            Event::TimeStopped(now) => Sound::note(if now { "time-stop" } else { "time-go" }),
        })
    }

    fn music(&self, content: &Content) -> &'static str {
        self.boss()
            .map_or(self.level(content).theme.name(), |boss| if boss.kind == Kind::Zeus { "zeus" } else { "boss" })
    }

    fn openings(content: &Content, progress: &Progress) -> Vec<Opening> {
        let start = |easy: bool| Start { mode: if easy { "easy" } else { "" }.into(), ..Start::default() };
        let saved = Start { progress: progress.clone(), ..start(progress.count("easy", 1) == 1) };
        let onward = (!progress.is_empty()).then(|| Opening {
            detail: Self::new(content, &saved).stage(content),
            ..Opening::new("From the last shrine", saved)
        });
        let warning = if onward.is_some() { "A new game will save over your last shrine." } else { "" };
        let easy = Opening {
            warning,
            detail: "Half the damage, and longer to react".into(),
            ..Opening::new("New game, easier", start(true))
        };
        onward.into_iter().chain([Opening { warning, ..Opening::new("New game", start(false)) }, easy]).collect()
    }

    fn keep(event: &Event, progress: &mut Progress) {
        if let Event::Saved(saved) = event {
            progress.clone_from(saved);
        }
    }

    fn adapt(&mut self, old: &Content, new: &Content) {
        self.refit(old, new);
    }

    fn retry(&self) -> Option<Start> {
        self.won.then(|| Start { mode: if self.easy { "easy" } else { "" }.into(), ..Start::default() })
    }

    fn epitaph(&self) -> &'static str {
        if self.defeated.contains(&Kind::Zeus) {
            "The storm is over. The knight hangs up his sword, and walks home."
        } else {
            "The way lies open."
        }
    }
}
