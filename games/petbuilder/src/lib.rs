//! Petbuilder: hold a graveyard against a horde, and feed the kills to a pet that you build between waves.

mod bot;
pub mod crowd;
pub mod field;
mod rules;
mod tuning;
mod view;

pub use bot::Keeper;
pub use rules::*;
pub use tuning::{Gun, Kind, Part, Tuning};

use quintet_content::{Dir, Load, Problems, Rules};
use quintet_core::color::palette::ROSE2;
use quintet_core::controls::Mouse as Button;
use quintet_core::game::Opening;
use quintet_core::{Buttons, Game, Info, Input, Outcome, Progress, Sound, Start, Vec2, actions, vec2};
use serde_json::json;

/// The size of the usual arena, in units.
pub const ARENA: Vec2 = vec2(80.0, 60.0);
/// The size of the view.
pub const VIEW: Vec2 = vec2(1024.0, 768.0);

static FILES: Dir = quintet_content::assets!();

actions! { ACTIONS:
    UP = "up", "Move up", [Key("W"), Key("Up"), Pad(StickUp), Pad(Up)];
    DOWN = "down", "Move down", [Key("S"), Key("Down"), Pad(StickDown), Pad(Down)];
    LEFT = "left", "Move left", [Key("A"), Key("Left"), Pad(StickLeft), Pad(Left)];
    RIGHT = "right", "Move right", [Key("D"), Key("Right"), Pad(StickRight), Pad(Right)];
    FIRE = "fire", "Fire, or buy", [Mouse(Button::Left), Key("Space"), Key("Enter"), Pad(RightTrigger), Pad(South)];
    STORE = "store", "Store", [Key("E"), Pad(North)];
    NEXT_GUN = "next-gun", "Next gun", [Key("Q"), Pad(RightBumper)];
    PREVIOUS_GUN = "previous-gun", "Previous gun", [Pad(LeftBumper)];
    GUN_1 = "gun1", "Gun 1", [Key("1")];
    GUN_2 = "gun2", "Gun 2", [Key("2")];
    GUN_3 = "gun3", "Gun 3", [Key("3")];
    GUN_4 = "gun4", "Gun 4", [Key("4")];
    GUN_5 = "gun5", "Gun 5", [Key("5")];
    GUN_6 = "gun6", "Gun 6", [Key("6")];
    GUN_7 = "gun7", "Gun 7", [Key("7")];
    GUN_8 = "gun8", "Gun 8", [Key("8")];
    GUN_9 = "gun9", "Gun 9", [Key("9")];
    AUTO_FIRE = "auto-fire", "auto-fire", [Setting];
    CHEAT_QUID = "cheat-quid", "Hack: 10,000 quid", [Word("BINGO")];
    CHEAT_WAVE = "cheat-wave", "Hack: skip the wave", [Word("KL")];
    CHEAT_BREAK = "cheat-break", "Hack: skip the break", [Word("HSK")];
}

impl Load for Petbuilder {
    const FILES: &'static Dir<'static> = &FILES;

    fn parse(rules: &Rules, problems: &mut Problems) -> Option<Tuning> {
        quintet_content::tuning::parse::<Self, _>(rules, problems)
    }
}

impl Game for Petbuilder {
    const INFO: &'static Info = &Info {
        id: "petbuilder",
        title: "Petbuilder",
        genre: "Horde",
        blurb: "Build your pet, feed it the horde, and pray it stays full.",
        accent: ROSE2,
        size: VIEW,
        actions: ACTIONS,
        guide: &[
            ("Move", UP.with(DOWN).with(LEFT).with(RIGHT)),
            ("Aim and fire", FIRE),
            ("Next gun", NEXT_GUN),
            ("Store", STORE),
        ],
        modes: &["endless", "swarm"],
        choices: &Item::KEYS,
        aims: true,
        preview_from: 8300,
        ..Info::PLAIN
    };
    type Content = Tuning;
    type Event = Event;
    type View = view::Picture;
    type Bot = Keeper;

    fn start(tuning: &Tuning, start: &Start) -> Self {
        Self::new(tuning, start)
    }

    fn step(&mut self, tuning: &Tuning, input: Input, events: &mut Vec<Event>) {
        self.tick(tuning, input, events);
    }

    fn outcome(&self) -> Outcome {
        match self.loss {
            Some(_) => Outcome::Lost,
            None if self.won => Outcome::Won,
            None => Outcome::Playing,
        }
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn stage(&self, _: &Tuning) -> String {
        format!("Wave {}", self.wave.number)
    }

    fn report(&self, _: &Tuning) -> serde_json::Value {
        let player = &self.player;
        json!({
            "player": { "x": player.place.now.x, "y": player.place.now.y, "health": player.health, "sanity": player.sanity },
            "nourishment": self.pet.nourishment,
            "quid": self.quid,
            "wave": self.wave.number,
            "in_break": self.wave.in_break(),
            "enemies": self.horde.count(),
            "bullets": self.bullets.len(),
            "loss": self.loss,
            "gun": self.gun().key(),
            "parts": self.pet.parts().map(Part::key).collect::<Vec<_>>(),
        })
    }

    fn figures(&self) -> Vec<i64> {
        let at = self.player.place.now;
        vec![at.x as i64, at.y as i64, self.player.health as i64, self.quid as i64, self.horde.count() as i64]
    }

    fn sound(event: &Event) -> Option<Sound> {
        Some(match *event {
            Event::Fired(gun) => {
                Sound::noise(["pistol", "handgun", "shotgun", "machine-gun", "ring-blast", "homing"][gun as usize])
            }
            Event::Switched | Event::Browsed => Sound::noise("switch-gun"),
            Event::Hit { blocked, .. } => Sound::noise(if blocked { "blocked" } else { "hit" }),
            Event::Killed { kind, .. } => Sound::noise(if kind.is_boss() { "boss-die" } else { "enemy-die" }),
            Event::Blasted(blast) => Sound::noise(if blast.is_burst { "burst" } else { "boss-slam" }),
            Event::Spat => Sound::noise("spit"),
            Event::BossCame => Sound::noise("boss-roar"),
            Event::WoundUp => Sound::noise("boss-windup"),
            Event::PickedUp(_) => Sound::noise("coin"),
            Event::Hurt => Sound::noise("hurt"),
            Event::Heartbeat(volume) => Sound { volume, ..Sound::note("heartbeat") },
            Event::Whisper => Sound::noise("whisper"),
            Event::Said(Topic::Hungry | Topic::Starving) => Sound::noise("pet-growl"),
            Event::Said(_) => Sound::noise("pet-talk"),
            Event::Struck { part: Part::Shell | Part::Quills, .. } => Sound::noise("pet-guard"),
            Event::Struck { .. } => Sound::noise("pet-bite"),
            Event::Lost(Loss::Hunger) => Sound::note("pet-eat"),
            Event::Bought(Item::Part(_)) => Sound::note("pet-grow"),
            Event::Bought(_) | Event::Shed => Sound::note("purchase"),
            Event::Refused => Sound::note("refused"),
            Event::WaveBegan => Sound::note("wave-start"),
            Event::WaveCleared => Sound::note("wave-clear"),
            Event::Hacked => Sound::note("cheat"),
            Event::Lost(_) | Event::Won(_) => return None,
        })
    }

    fn music(&self, _: &Tuning) -> &'static str {
        if self.boss().is_some() {
            "boss"
        } else {
            ["night-1", "night-2", "night-3", "night-4"][self.wave.number as usize / 5 % 4]
        }
    }

    fn openings(tuning: &Tuning, progress: &Progress) -> Vec<Opening> {
        let opening = |title: &str, detail: String, mode: &str, progress: &Progress| Opening {
            detail,
            ..Opening::new(title, Start { mode: mode.into(), progress: progress.clone(), ..Start::default() })
        };
        let endless = if progress.is_empty() { "The night never ends" } else { "On from your last victory" };
        vec![
            opening("Play", format!("Survive {} waves", tuning.waves.last), "", &Progress::default()),
            opening("Endless", endless.into(), "endless", progress),
            opening("Swarm", "Tens of thousands at once".into(), "swarm", &Progress::default()),
        ]
    }

    fn keep(event: &Event, progress: &mut Progress) {
        if let Event::Won(kit) = event {
            progress.clone_from(kit);
        }
    }

    fn point_in_world(&self, _: &Tuning, point: Vec2) -> Vec2 {
        vec2(point.x, VIEW.y - point.y) * self.arena / VIEW
    }

    fn closer(&self) -> Option<Buttons> {
        self.store.open.then_some(STORE)
    }

    fn cheated(&self) -> bool {
        self.hacked
    }

    fn epitaph(&self) -> &'static str {
        match self.loss {
            Some(Loss::Health) => "The horde got you. Your pet got seconds.",
            Some(Loss::Hunger) => "Your pet got hungry, and you were nearest.",
            Some(Loss::Sanity) => "You listened to the fog for too long.",
            None => "Dawn, and the graves are quiet. Endless awaits.",
        }
    }
}
