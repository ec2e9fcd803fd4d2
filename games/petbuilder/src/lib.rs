//! Petbuilder: hold a graveyard against a horde, and feed the kills to a pet that you build between waves.

mod bot;
pub mod crowd;
pub mod field;
mod horde;
pub mod hunt_rows;
mod lanes;
mod load;
mod menus;
mod migrate;
mod rows;
mod rules;
mod sounds;
mod story;
mod touch;
mod tuning;
mod view;
mod wording;

pub use bot::PetbuilderBot;
pub use horde::{Enemy, Horde};
pub use rows::{
    Attack, BossAttack, Death, EnemyRow, Flight, Gun, GunRow, GunSound, Kind, Movement, Pattern, Size, Weakness,
};
pub use rules::*;
pub use tuning::{Part, Tuning};

use hunt::{Hunt, HuntEvent};
use hunt_rows::{HuntTuning, Tune};
use quintet_core::color::palette::ROSE2;
use quintet_core::controls::Binding::{Key, Mouse};
use quintet_core::controls::Mouse as Button;
use quintet_core::features::{Aiming, Campaign, Cheats, Multiplayer, Overlay};
use quintet_core::game::Opening;
use quintet_core::seats::{self, KeyboardHalf, Seating};
use quintet_core::{
    Buttons, Features, Game, Info, Input, Inputs, Message, Outcome, Progress, Rect, Sound, Start, Vec2, actions,
    message, vec2,
};
use serde_json::json;
use std::collections::BTreeMap;

/// The size of the usual arena, in units.
pub const ARENA: Vec2 = vec2(80.0, 60.0);
/// The size of the view, in pixels.
pub const VIEW: Vec2 = vec2(1024.0, 768.0);

/// The music changes after this many waves.
const WAVES_PER_TRACK: usize = 5;
const TRACKS: [&str; 4] = ["night-1", "night-2", "night-3", "night-4"];

actions! { ACTIONS:
    UP = "up", "action-up", [Key("W"), Key("Up"), Pad(StickUp), Pad(Up)];
    DOWN = "down", "action-down", [Key("S"), Key("Down"), Pad(StickDown), Pad(Down)];
    LEFT = "left", "action-left", [Key("A"), Key("Left"), Pad(StickLeft), Pad(Left)];
    RIGHT = "right", "action-right", [Key("D"), Key("Right"), Pad(StickRight), Pad(Right)];
    FIRE = "fire", "action-fire", [Mouse(Button::Left), Key("Space"), Key("Enter"), Pad(RightTrigger), Pad(South)];
    STORE = "store", "action-store", [Key("E"), Pad(North)];
    NEXT_GUN = "next-gun", "action-next-gun", [Key("Q"), Pad(RightBumper)];
    PREVIOUS_GUN = "previous-gun", "action-previous-gun", [Pad(LeftBumper)];
    GUN_1 = "gun1", "action-gun1", [Key("1")];
    GUN_2 = "gun2", "action-gun2", [Key("2")];
    GUN_3 = "gun3", "action-gun3", [Key("3")];
    GUN_4 = "gun4", "action-gun4", [Key("4")];
    GUN_5 = "gun5", "action-gun5", [Key("5")];
    GUN_6 = "gun6", "action-gun6", [Key("6")];
    GUN_7 = "gun7", "action-gun7", [Key("7")];
    GUN_8 = "gun8", "action-gun8", [Key("8")];
    GUN_9 = "gun9", "action-gun9", [Key("9")];
    AUTO_FIRE = "auto-fire", "action-auto-fire", [Setting];
    CHEAT_QUID = "cheat-quid", "action-cheat-quid", [Word("BINGO")];
    CHEAT_WAVE = "cheat-wave", "action-cheat-wave", [Word("KL")];
    CHEAT_BREAK = "cheat-break", "action-cheat-break", [Word("HSK")];
    AUTO_AIM = "auto-aim", "action-auto-aim", [Setting];
    ASSIST_DAMAGE = "assist-damage", "action-assist-damage", [Setting];
    ASSIST_TIME = "assist-time", "action-assist-time", [Setting];
    ASSIST_SKIP = "assist-skip", "action-assist-skip", [];
}

const SEATING: Seating = Seating {
    max: 4,
    left_keys: KeyboardHalf {
        bindings: &[
            (UP, Key("W")),
            (DOWN, Key("S")),
            (LEFT, Key("A")),
            (RIGHT, Key("D")),
            (FIRE, Mouse(Button::Left)),
            (FIRE, Key("Space")),
            (STORE, Key("E")),
            (NEXT_GUN, Key("Q")),
        ],
        held: Buttons::NONE,
    },
    right_keys: KeyboardHalf {
        bindings: &[
            (UP, Key("Up")),
            (DOWN, Key("Down")),
            (LEFT, Key("Left")),
            (RIGHT, Key("Right")),
            (FIRE, Key("Enter")),
            (STORE, Key("Slash")),
            (NEXT_GUN, Key("Period")),
        ],
        held: AUTO_AIM,
    },
    sofa_modes: &["swarm"],
};

impl Petbuilder {
    /// The Hunt's state and its rules, if that is the mode.
    pub fn hunt_with<'a>(&'a self, tuning: &'a Tuning) -> Option<(&'a Hunt, &'a HuntTuning)> {
        self.hunt.as_deref().zip(tuning.hunt.as_ref())
    }

    /// The number of enemies, in any mode.
    pub fn enemy_count(&self) -> usize {
        self.hunt.as_ref().map_or(self.horde.count(), |hunt| hunt.foes.len())
    }
}

impl Game for Petbuilder {
    const INFO: &'static Info = &Info {
        id: "petbuilder",
        title: "Petbuilder",
        genre: "genre",
        blurb: "blurb",
        accent: ROSE2,
        size: VIEW,
        actions: ACTIONS,
        guide: &[
            ("guide-move", UP.with(DOWN).with(LEFT).with(RIGHT)),
            ("guide-fire", FIRE),
            ("guide-next-gun", NEXT_GUN),
            ("guide-store", STORE),
        ],
        mode_guides: &[(
            "hunt",
            &[("guide-move", UP.with(DOWN).with(LEFT).with(RIGHT)), ("guide-fire", FIRE), ("guide-treat", STORE)],
        )],
        assists: ASSIST_DAMAGE.with(ASSIST_TIME).with(ASSIST_SKIP),
        holds: FIRE,
        modes: &["endless", "swarm", "hunt"],
        choices: &Item::KEYS,
        aims: true,
        seating: Some(&SEATING),
        preview_from: 8300,
        ..Info::PLAIN
    };
    const FEATURES: Features<Self> =
        Features::NONE.campaign().aiming().overlay().cheats().multiplayer().story().soundscape().touch().menus();

    type Content = Tuning;
    type Event = Event;
    type View = view::PetbuilderView;
    type Bot = PetbuilderBot;

    fn start(tuning: &Tuning, start: &Start) -> Self {
        Self::new(tuning, start)
    }

    fn step(&mut self, tuning: &Tuning, input: Input, events: &mut Vec<Event>) {
        self.run_systems(tuning, &seats::first_only(input), events);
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

    fn stage(&self, _: &Tuning) -> Message {
        message!("wave-number", number = self.wave.number)
    }

    fn report(&self, tuning: &Tuning) -> serde_json::Value {
        let mut kinds = BTreeMap::<_, u32>::new();
        for enemy in self.horde.crowds.iter().flat_map(|crowd| crowd.members()) {
            *kinds.entry(tuning.enemies.name(enemy.kind)).or_default() += 1;
        }
        let row = |seat: &Seat| {
            let Vec2 { x, y } = seat.position();
            json!({ "x": x, "y": y, "health": seat.player.health, "quid": seat.quid, "fallen": seat.fallen })
        };
        let first = &self.seats[0];
        let player = &first.player;
        let at = player.position.now;
        let mut state = json!({
            "player": { "x": at.x, "y": at.y, "health": player.health, "sanity": player.sanity },
            "players": self.seats.iter().map(row).collect::<Vec<_>>(),
            "nourishment": first.pet.nourishment,
            "quid": first.quid,
            "wave": self.wave.number,
            "in_break": self.wave.in_break(),
            "enemies": self.horde.count(),
            "enemy_kinds": kinds,
            "bullets": self.bullets.len(),
            "loss": self.loss,
            "gun": tuning.guns.name(first.gun()),
            "parts": first.pet.parts().map(Part::key).collect::<Vec<_>>(),
        });
        if let Some(beacon) = self.beacon {
            state["beacon"] = json!({ "x": beacon.at.x, "y": beacon.at.y, "lit": beacon.lit });
        }
        if let Some((hunt, rules)) = self.hunt_with(tuning) {
            hunt.add_to_report(rules, self.wave.number, &mut state);
        }
        state
    }

    fn sync_values(&self) -> Vec<i64> {
        let mut values = Vec::new();
        for seat in &self.seats {
            let at = seat.position();
            values.extend([at.x as i64, at.y as i64, seat.player.health as i64, seat.quid as i64]);
        }
        values.push(self.enemy_count() as i64);
        values
    }

    fn sound(event: &Event) -> Option<Sound> {
        Some(match *event {
            Event::Fired { sound, .. } => Sound::noise(sound.into()),
            Event::SwitchedGun | Event::Browsed(_) => Sound::noise("switch-gun"),
            Event::Hit { blocked, .. } => Sound::noise(if blocked { "blocked" } else { "hit" }),
            Event::Killed { size, .. } => Sound::noise(if size == Size::Boss { "boss-die" } else { "enemy-die" }),
            Event::Exploded(blast) => Sound::noise(if blast.is_burst { "burst" } else { "boss-slam" }),
            Event::EnemyFired => Sound::noise("spit"),
            Event::BossSpawned => Sound::noise("boss-roar"),
            Event::BossWindup => Sound::noise("boss-windup"),
            Event::PickedUp(_) => Sound::noise("coin"),
            Event::Hurt(_) => Sound::noise("hurt"),
            Event::Heartbeat(volume) => Sound { volume, ..Sound::note("heartbeat") },
            Event::EnteredFog(_) => Sound::note("fog-alarm"),
            Event::Whisper => Sound::noise("whisper"),
            Event::Said(Topic::Hungry | Topic::Starving) => Sound::noise("pet-growl"),
            Event::Said(_) => Sound::noise("pet-talk"),
            Event::PartUsed { part: Part::Shell | Part::Quills, .. } => Sound::noise("pet-guard"),
            Event::PartUsed { .. } => Sound::noise("pet-bite"),
            Event::Fell { cause: Loss::Hunger, .. } => Sound::note("pet-eat"),
            Event::Fell { .. } => Sound::noise("hurt"),
            Event::Bought { item: Item::Part(_), .. } | Event::Raised(_) => Sound::note("pet-grow"),
            Event::Bought { .. } | Event::SoldPart(_) => Sound::note("purchase"),
            Event::Refused => Sound::note("refused"),
            Event::WaveBegan => Sound::note("wave-start"),
            Event::WaveCleared => Sound::note("wave-clear"),
            Event::Cheated => Sound::note("cheat"),
            Event::BeaconLit(_) => Sound::note("marvel"),
            Event::BeaconMoved => Sound::note("errand"),
            Event::Lanced { .. } => Sound::noise("lance"),
            Event::Hunt(ref event) => return sounds::of_hunt(event),
            Event::WaveSkipped | Event::Won(_) => return None,
        })
    }

    fn music(&self, tuning: &Tuning) -> &'static str {
        if let Some((hunt, rules)) = self.hunt_with(tuning) {
            if hunt.bosses(rules).next().is_some() {
                return "boss";
            }
            match rules.arenas[hunt.arena].music {
                Tune::Marsh => return "marsh",
                Tune::Abbey => return "abbey",
                Tune::Graveyard => {}
            }
        }
        if self.boss().is_some() { "boss" } else { TRACKS[self.wave.number as usize / WAVES_PER_TRACK % TRACKS.len()] }
    }

    fn openings(tuning: &Tuning, progress: &Progress) -> Vec<Opening> {
        let endless_detail = if Self::has_victory(progress, 1) {
            message!("opening-endless-continue")
        } else {
            message!("opening-endless-new")
        };
        let endless = Start { mode: "endless".into(), progress: progress.clone(), ..Start::default() };
        let swarm = Start { mode: "swarm".into(), ..Start::default() };
        vec![
            Opening {
                detail: message!("opening-hunt-detail"),
                ..Opening::new(message!("opening-hunt"), Hunt::start_with(progress))
            },
            Opening {
                detail: message!("opening-play-detail", waves = tuning.waves.last),
                ..Opening::new(message!("opening-play"), Start::default())
            },
            Opening { detail: endless_detail, ..Opening::new(message!("opening-endless"), endless) },
            Opening { detail: message!("opening-swarm-detail"), ..Opening::new(message!("opening-swarm"), swarm) },
        ]
    }

    fn adapt(&mut self, old: &Tuning, new: &Tuning) {
        self.adapt_to(old, new);
    }

    fn end_message(&self, tuning: &Tuning) -> Message {
        if let Some(summary) = self.hunt_with(tuning).and_then(|(hunt, rules)| wording::damage_summary(hunt, rules)) {
            return summary;
        }
        match self.loss {
            Some(Loss::Health) => message!("ending-health"),
            Some(Loss::Hunger) => message!("ending-hunger"),
            Some(Loss::Sanity) => message!("ending-sanity"),
            None if self.mode == Mode::Swarm => message!("ending-beacons"),
            None => message!("ending-victory"),
        }
    }
}

impl Campaign for Petbuilder {
    fn update_progress(event: &Event, progress: &mut Progress) {
        match event {
            Event::Won(saved) => Self::store_victory(saved, progress),
            Event::Hunt(HuntEvent::Achieved(achieved)) => Hunt::store(achieved, progress),
            _ => {}
        }
    }

    /// Another Hunt can use what this one has unlocked.
    fn retry(&self) -> Option<Start> {
        let hunt = self.hunt.as_ref()?;
        let progress = if self.cheated { hunt.earlier_progress() } else { hunt.progress() };
        Some(Start { seed: hunt.seed, seats: self.seats.len() as u8, ..Hunt::start_with(&progress) })
    }
}

impl Aiming for Petbuilder {
    fn point_in_world(&self, _: &Tuning, point: Vec2) -> Vec2 {
        // In a break the pointer works the store, which is not drawn through the camera.
        let shown = if self.wave.in_break() { Rect::sized(self.arena) } else { self.camera(1.0) };
        shown.min + vec2(point.x, VIEW.y - point.y) * shown.size() / VIEW
    }
}

impl Overlay for Petbuilder {
    fn close_action(&self) -> Option<Buttons> {
        self.close_action_of(0)
    }

    fn close_action_of(&self, seat: usize) -> Option<Buttons> {
        self.seats[seat].store.open.then_some(STORE)
    }
}

impl Cheats for Petbuilder {
    fn cheated(&self) -> bool {
        self.cheated
    }
}

impl Multiplayer for Petbuilder {
    fn step_seats(&mut self, tuning: &Tuning, inputs: &Inputs, events: &mut Vec<Event>) {
        self.run_systems(tuning, inputs, events);
    }

    fn seat_bot(bot: &mut PetbuilderBot, seat: usize) {
        bot.seat = seat;
    }

    fn seat_of(event: &Event) -> Option<usize> {
        match *event {
            Event::Fired { seat, .. }
            | Event::PartUsed { seat, .. }
            | Event::Bought { seat, .. }
            | Event::Fell { seat, .. }
            | Event::Hurt(seat)
            | Event::EnteredFog(seat)
            | Event::Browsed(seat)
            | Event::SoldPart(seat)
            | Event::Raised(seat)
            | Event::Hunt(
                HuntEvent::Fired(seat, _)
                | HuntEvent::PetBit(seat)
                | HuntEvent::PetAte(seat)
                | HuntEvent::Took(seat, _),
            ) => Some(seat),
            _ => None,
        }
    }

    fn smooth_correction(view: &mut Self::View, shown: &Self, corrected: &Self) {
        view.smooth_correction(shown, corrected);
    }
}
