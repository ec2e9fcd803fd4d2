//! The player: movement, health, sanity and warnings.

use super::{Event, Mode, Mood, Petbuilder, Tick, Topic};
use crate::{ARENA, AUTO_AIM, DOWN, LEFT, Part, RIGHT, Tuning, UP};
use quintet_core::geometry::Track;
use quintet_core::{Aim, Input, Least, Rect, TICK, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// A stick's y points down, and the world's y points up.
const STICK_TO_WORLD: Vec2 = vec2(1.0, -1.0);
/// How far away an enemy can be for the help with aiming to find it.
pub(super) const AUTO_AIM_RANGE: f32 = 45.0;
/// The fewest ticks between two [`Event::Hurt`]s.
pub(super) const HURT_EVENT_PERIOD: u8 = 18;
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

/// What fells a player.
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

    /// Adds health, unless the player has already died in this tick.
    pub(super) fn heal(&mut self, health: f32, tuning: &Tuning) {
        if self.health > 0.0 {
            self.health = (self.health + health).min(tuning.player.health);
        }
    }
}

/// The way that the stick or the keys point in the world. It is at most 1 long.
pub(super) fn walking_direction(input: Input) -> Vec2 {
    let tilt = input.stick.tilt();
    if tilt == Vec2::ZERO {
        vec2(input.buttons.axis(LEFT, RIGHT), input.buttons.axis(DOWN, UP)).normalize_or_zero()
    } else {
        tilt * STICK_TO_WORLD
    }
}

/// The direction of the pointer or the right stick from a point, of any length. It is zero if there is neither.
pub(super) fn pointed_aim(from: Vec2, input: Input) -> Vec2 {
    match input.aim {
        Aim::At(point) => point.position() - from,
        Aim::Along(stick) => stick.tilt() * STICK_TO_WORLD,
        Aim::None => Vec2::ZERO,
    }
}

impl Petbuilder {
    /// The arena's width divided by the usual width.
    pub fn scale(&self) -> f32 {
        self.arena.x / ARENA.x
    }

    /// Whether the player is outside the arena.
    pub fn in_fog(&self, seat: usize) -> bool {
        !Rect::sized(self.arena).contains(self.seats[seat].position())
    }

    /// The player's speed, in units a second.
    pub fn player_speed(&self, tuning: &Tuning) -> f32 {
        if self.mode == Mode::Swarm { tuning.player.speed * tuning.swarm.pace } else { tuning.player.speed }
    }

    pub(super) fn move_player(&mut self, seat: usize, tick: &mut Tick) {
        let direction = walking_direction(tick.inputs[seat]);
        let step = self.player_speed(tick.tuning) * TICK;
        let mut to = self.seats[seat].position() + direction * step;
        if self.is_team() {
            to = Rect::sized(self.arena).grown(tick.tuning.together.fog_depth * self.scale()).nearest(to);
        }
        let aim = self.wanted_aim(to, tick.inputs[seat]);

        let player = &mut self.seats[seat].player;
        player.position.move_to(to);
        player.aim = aim.normalize_or(player.aim);
        player.hurt_ticks = player.hurt_ticks.saturating_sub(1);
    }

    /// The direction in which a player at a point wants to aim, of any length. It is zero if the aim should not change.
    fn wanted_aim(&self, from: Vec2, input: Input) -> Vec2 {
        if input.buttons.has(AUTO_AIM) {
            // The crowds cannot be searched until they have moved in this tick, so every enemy is looked at.
            let offsets = self.horde.crowds.iter().flat_map(|crowd| crowd.positions()).map(|enemy| enemy - from);
            if let Some(nearest) = offsets.least(|offset| offset.length_squared())
                && nearest.length() < AUTO_AIM_RANGE
            {
                return nearest;
            }
        }
        pointed_aim(from, input)
    }

    /// The fog drains sanity, and it does so faster the farther the player is from the centre.
    pub(super) fn drain_sanity(&mut self, seat: usize, tick: &mut Tick) {
        if !self.in_fog(seat) {
            return;
        }
        let distance = self.seats[seat].position().distance(self.arena / 2.0) / self.scale();
        let lost = distance / tick.tuning.player.fog_distance * TICK * tick.assists.pace;
        let player = &mut self.seats[seat].player;
        player.sanity = (player.sanity - lost).max(0.0);
        if Rect::sized(self.arena).contains(player.position.before) {
            tick.events.push(Event::EnteredFog(seat));
        }
        if self.ticks.is_multiple_of(WHISPER_PERIOD) {
            tick.events.push(Event::Whisper);
        }
        self.warn(seat, Topic::Fog, tick);
    }

    pub(super) fn hurt_player(&mut self, seat: usize, damage: f32, tick: &mut Tick) {
        let absorbed = if self.seats[seat].pet.has(Part::Shell) { tick.tuning.parts[Part::Shell].power } else { 0.0 };
        let armour = if self.mode == Mode::Swarm { tick.tuning.swarm.health } else { 1.0 };
        let lost = damage * (1.0 - absorbed) / armour * tick.assists.damage;
        let player = &mut self.seats[seat].player;
        player.health = (player.health - lost).max(0.0);
        if player.hurt_ticks == 0 {
            player.hurt_ticks = HURT_EVENT_PERIOD;
            tick.events.push(Event::Hurt(seat));
        }
    }

    pub(super) fn give_warnings(&mut self, seat: usize, tick: &mut Tick) {
        let health_lost = 1.0 - self.seats[seat].player.health / tick.tuning.player.health;
        match self.seats[seat].pet.mood(tick.tuning) {
            Mood::Furious => self.warn(seat, Topic::Starving, tick),
            Mood::Hungry => self.warn(seat, Topic::Hungry, tick),
            _ if health_lost > WOUND_WARNING_THRESHOLD && self.ticks.is_multiple_of(WOUND_WARNING_PERIOD) => {
                self.warn(seat, Topic::Wounded, tick);
            }
            _ => {}
        }
        let period = if health_lost > FAST_HEARTBEAT_THRESHOLD { FAST_HEARTBEAT_PERIOD } else { HEARTBEAT_PERIOD };
        if health_lost > HEARTBEAT_THRESHOLD && self.ticks.is_multiple_of(period) {
            tick.events.push(Event::Heartbeat(health_lost));
        }
    }
}
