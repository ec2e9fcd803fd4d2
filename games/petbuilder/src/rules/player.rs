//! The player: movement, health, sanity, warnings and the three ways to lose.

use super::{Event, Mode, Mood, Petbuilder, Tick, Topic};
use crate::{ARENA, DOWN, LEFT, Part, RIGHT, Tuning, UP};
use quintet_core::geometry::Track;
use quintet_core::{Aim, Rect, TICK, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// A stick's y points down, and the world's y points up.
const STICK_TO_WORLD: Vec2 = vec2(1.0, -1.0);
/// The fewest ticks between two [`Event::Hurt`]s.
const HURT_EVENT_PERIOD: u8 = 18;
/// Ticks between two whispers in the fog.
const WHISPER_PERIOD: u32 = 70;

// Each threshold is a fraction of health lost, and each period is in ticks.
const WOUND_WARNING_THRESHOLD: f32 = 0.65;
const WOUND_WARNING_PERIOD: u32 = 600;
const HEARTBEAT_THRESHOLD: f32 = 0.2;
const HEARTBEAT_PERIOD: u32 = 48;
const FAST_HEARTBEAT_THRESHOLD: f32 = 0.7;
const FAST_HEARTBEAT_PERIOD: u32 = 32;

/// The player's character.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    /// The centre of the body.
    pub position: Track,
    /// The direction of the gun, as a unit vector.
    pub aim: Vec2,
    /// Hit points.
    pub health: f32,
    /// Sanity points, which the fog drains.
    pub sanity: f32,
    /// Ticks until damage causes another [`Event::Hurt`]. The player still takes damage during this time.
    pub hurt_ticks: u8,
}

/// How a run was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Loss {
    Health,
    Hunger,
    Sanity,
}

impl Player {
    pub(super) fn new(tuning: &Tuning, at: Vec2) -> Self {
        Self {
            position: Track::at(at),
            aim: Vec2::X,
            health: tuning.player.health,
            sanity: tuning.player.sanity,
            hurt_ticks: 0,
        }
    }
}

impl Petbuilder {
    /// The arena's width divided by the usual width.
    pub fn scale(&self) -> f32 {
        self.arena.x / ARENA.x
    }

    /// Whether the player is outside the arena.
    pub fn in_fog(&self) -> bool {
        !Rect::sized(self.arena).contains(self.player.position.now)
    }

    /// The player's speed, in units a second.
    pub fn player_speed(&self, tuning: &Tuning) -> f32 {
        if self.mode == Mode::Swarm { tuning.player.speed * tuning.swarm.pace } else { tuning.player.speed }
    }

    pub(super) fn move_player(&mut self, tick: &mut Tick) {
        let held = tick.input.buttons;
        let tilt = tick.input.stick.tilt();
        let direction = if tilt == Vec2::ZERO {
            vec2(held.axis(LEFT, RIGHT), held.axis(DOWN, UP)).normalize_or_zero()
        } else {
            tilt * STICK_TO_WORLD
        };
        let step = self.player_speed(tick.tuning) * TICK;
        let player = &mut self.player;
        player.position.move_to(player.position.now + direction * step);
        player.aim = match tick.input.aim {
            Aim::At(point) => (point.position() - player.position.now).normalize_or(player.aim),
            Aim::Along(stick) => (stick.tilt() * STICK_TO_WORLD).normalize_or(player.aim),
            Aim::None => player.aim,
        };
        player.hurt_ticks = player.hurt_ticks.saturating_sub(1);
    }

    /// The fog drains sanity, and it does so faster the farther the player is from the centre.
    pub(super) fn drain_sanity(&mut self, tick: &mut Tick) {
        if !self.in_fog() {
            return;
        }
        let distance = self.player.position.now.distance(self.arena / 2.0) / self.scale();
        let lost = distance / tick.tuning.player.fog_distance * TICK;
        self.player.sanity = (self.player.sanity - lost).max(0.0);
        if self.ticks.is_multiple_of(WHISPER_PERIOD) {
            tick.events.push(Event::Whisper);
        }
        self.warn(Topic::Fog, tick);
    }

    pub(super) fn hurt_player(&mut self, damage: f32, tick: &mut Tick) {
        let absorbed = if self.pet.has(Part::Shell) { tick.tuning.parts[Part::Shell].power } else { 0.0 };
        let armour = if self.mode == Mode::Swarm { tick.tuning.swarm.health } else { 1.0 };
        let lost = damage * (1.0 - absorbed) / armour;
        self.player.health = (self.player.health - lost).max(0.0);
        if self.player.hurt_ticks == 0 {
            self.player.hurt_ticks = HURT_EVENT_PERIOD;
            tick.events.push(Event::Hurt);
        }
    }

    /// Adds health, unless the player has already died in this tick.
    pub(super) fn heal_player(&mut self, health: f32, tuning: &Tuning) {
        if self.player.health > 0.0 {
            self.player.health = (self.player.health + health).min(tuning.player.health);
        }
    }

    pub(super) fn give_warnings(&mut self, tick: &mut Tick) {
        let health_lost = 1.0 - self.player.health / tick.tuning.player.health;
        match self.pet.mood(tick.tuning) {
            Mood::Furious => self.warn(Topic::Starving, tick),
            Mood::Hungry => self.warn(Topic::Hungry, tick),
            _ if health_lost > WOUND_WARNING_THRESHOLD && self.ticks.is_multiple_of(WOUND_WARNING_PERIOD) => {
                self.warn(Topic::Wounded, tick);
            }
            _ => {}
        }
        let period = if health_lost > FAST_HEARTBEAT_THRESHOLD { FAST_HEARTBEAT_PERIOD } else { HEARTBEAT_PERIOD };
        if health_lost > HEARTBEAT_THRESHOLD && self.ticks.is_multiple_of(period) {
            tick.events.push(Event::Heartbeat(health_lost));
        }
    }

    pub(super) fn check_loss(&mut self, tick: &mut Tick) {
        self.loss = if self.won {
            None
        } else if self.player.health <= 0.0 {
            Some(Loss::Health)
        } else if self.pet.nourishment <= 0.0 {
            Some(Loss::Hunger)
        } else if self.player.sanity <= 0.0 {
            Some(Loss::Sanity)
        } else {
            None
        };
        if let Some(loss) = self.loss {
            tick.events.push(Event::Lost(loss));
        }
    }
}
