//! Invaders: hold off a formation of aliens that gets faster at every edge and every level.

mod bot;
mod formation;
mod rules;
mod shields;
mod view;

pub use bot::Gunner;
pub use formation::Formation;
pub use rules::{Event, Invaders, Shot, Side};
pub use shields::Shields;

use quintet_content::{Dir, Load, Problems, Rules, tuning};
use quintet_core::color::palette::SEA3;
use quintet_core::{Game, Info, Input, Outcome, Sound, Start, Vec2, actions};
use serde_json::json;

/// The size of the field.
pub const FIELD: Vec2 = Vec2::new(800.0, 600.0);

static FILES: Dir = quintet_content::assets!();

actions! { ACTIONS:
    LEFT = "left", "Move left", [Key("Left"), Key("A"), Pad(Left), Pad(StickLeft)];
    RIGHT = "right", "Move right", [Key("Right"), Key("D"), Pad(Right), Pad(StickRight)];
    FIRE = "fire", "Fire", [Key("Space"), Pad(South), Pad(RightTrigger)];
}

quintet_content::tables! {
    Tuning { game: GameTuning, formation: FormationTuning, ship: ShipTuning, shields: ShieldTuning }
    GameTuning { lives: u32, points: u64, countdown_ticks: u32 }
    FormationTuning {
        columns: u32, rows: u32, alien: Vec2, gap: f32, start: Vec2,
        speed: f32, level_factor: f32, edge_factor: f32, drop: f32, shot_ticks: u32, shot_speed: f32,
    }
    ShipTuning { size: Vec2, y: f32, speed: f32, shot_ticks: u32, shot_speed: f32 }
    ShieldTuning { count: u32, spacing: f32, top: f32, columns: u32, rows: u32, cell: f32, hole: f32 }
}

impl Load for Invaders {
    const FILES: &'static Dir<'static> = &FILES;

    fn parse(rules: &Rules, problems: &mut Problems) -> Option<Tuning> {
        tuning::parse::<Self, _>(rules, problems)
    }
}

impl Game for Invaders {
    const INFO: &'static Info = &Info {
        id: "invaders",
        title: "Invaders",
        genre: "Shooter",
        blurb: "They get faster at every turn. Hold the line.",
        accent: SEA3,
        size: FIELD,
        actions: ACTIONS,
        guide: &[("Move", LEFT.with(RIGHT)), ("Fire", FIRE)],
        preview_from: 130,
        ..Info::PLAIN
    };

    type Content = Tuning;
    type Event = Event;
    type View = view::Picture;
    type Bot = Gunner;

    fn start(tuning: &Tuning, start: &Start) -> Self {
        Self::new(tuning, start.seed)
    }

    fn step(&mut self, tuning: &Tuning, input: Input, events: &mut Vec<Event>) {
        self.tick(tuning, input.buttons, events);
    }

    fn outcome(&self) -> Outcome {
        if self.lives == 0 { Outcome::Lost } else { Outcome::Playing }
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn stage(&self, _: &Tuning) -> String {
        format!("Level {}", self.level)
    }

    fn report(&self, tuning: &Tuning) -> serde_json::Value {
        let point = |point: Vec2| json!({ "x": point.x, "y": point.y });
        let shot = |shot: &Shot| json!({ "x": shot.place.now.x, "y": shot.place.now.y, "by": shot.by });
        json!({
            "phase": if self.countdown > 0 { "countdown" } else { "play" },
            "level": self.level,
            "lives": self.lives,
            "speed": self.formation.velocity.abs(),
            "ship": point(self.ship.now),
            "aliens": self.formation.aliens(&tuning.formation).map(|(_, alien)| point(alien.center())).collect::<Vec<_>>(),
            "shots": self.shots.iter().map(shot).collect::<Vec<_>>(),
            "shield_cells": self.shields.cells(&tuning.shields).count(),
        })
    }

    fn figures(&self) -> Vec<i64> {
        vec![self.level.into(), self.lives.into(), self.ship.now.x as i64, self.formation.corner.now.x as i64]
    }

    fn sound(event: &Event) -> Option<Sound> {
        Some(match *event {
            Event::Count(0) => Sound::note("go"),
            Event::Count(_) => Sound::note("count"),
            Event::Beat(beat) => Sound::note(["march-1", "march-2", "march-3", "march-4"][beat as usize % 4]),
            Event::Dropped => Sound::noise("drop"),
            Event::Fired(Side::Player, _) => Sound::noise("shot"),
            Event::Fired(Side::Alien, _) => Sound::noise("alien-shot"),
            Event::ShieldHit(_) => Sound::noise("shield-hit"),
            Event::Absorbed(_) => Sound::noise("absorb"),
            Event::AlienKilled { .. } => Sound::noise("alien-die"),
            Event::ShipHit(_) => Sound::noise("ship-die"),
            Event::Landed => Sound::note("landed"),
            Event::LevelCleared => Sound::note("level-clear"),
        })
    }

    fn music(&self, _: &Tuning) -> &'static str {
        "battle"
    }

    fn adapt(&mut self, old: &Tuning, new: &Tuning) {
        let fresh = Formation::new(&new.formation, self.level);
        let first_speed = Formation::new(&old.formation, self.level).velocity;
        if (old.formation.columns, old.formation.rows) != (new.formation.columns, new.formation.rows)
            || first_speed == 0.0
        {
            self.formation = fresh;
        } else {
            self.formation.velocity *= fresh.velocity / first_speed;
        }
        let shape = |it: &ShieldTuning| [it.count, it.columns, it.rows];
        if shape(&old.shields) != shape(&new.shields) {
            self.shields = Shields::new(&new.shields);
        }
        self.countdown = self.countdown.min(new.game.countdown_ticks);
        self.ship = quintet_core::geometry::Track::at(self.ship.now.with_y(new.ship.y));
    }

    fn epitaph(&self) -> &'static str {
        "The last ship is gone, and the moon is theirs."
    }
}
