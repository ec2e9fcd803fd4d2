//! Movement, hunger, fog, coins, warnings and the three ways to lose.

use super::{Event, Mode, Petbuilder, Tick, Topic};
use crate::{ARENA, DOWN, LEFT, Part, RIGHT, Tuning, UP};
use quintet_core::geometry::Track;
use quintet_core::{Aim, Rect, TICK, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// Past this many, a new coin's worth is added to an old one.
const MOST_COINS: usize = 300;
/// How fast a coin flies to the player once it is drawn, in arenas a second.
const COIN_SPEED: f32 = 0.6;

/// The one who holds the gun.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    /// Their centre.
    pub place: Track,
    /// A unit vector.
    pub aim: Vec2,
    /// What is left.
    pub health: f32,
    /// What is left.
    pub sanity: f32,
    /// Ticks until a wound is announced again.
    pub smarting: u8,
}

/// Money on the ground.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Coin {
    /// Its centre.
    pub place: Track,
    /// What it is worth.
    pub quid: u32,
    /// Whether it is flying to the player.
    pub drawn: bool,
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
            place: Track::at(at),
            aim: Vec2::X,
            health: tuning.player.health,
            sanity: tuning.player.sanity,
            smarting: 0,
        }
    }
}

impl Petbuilder {
    /// How many times as wide as the usual one the arena is.
    pub fn scale(&self) -> f32 {
        self.arena.x / ARENA.x
    }

    /// Whether the player is out of the arena.
    pub fn in_fog(&self) -> bool {
        !Rect::sized(self.arena).contains(self.player.place.now)
    }

    /// The player's speed.
    pub fn pace(&self, tuning: &Tuning) -> f32 {
        tuning.player.speed * if self.mode == Mode::Swarm { tuning.swarm.pace } else { 1.0 }
    }

    pub(super) fn movement(&mut self, Tick { tuning, input, .. }: &mut Tick) {
        let (held, tilt, up) = (input.buttons, input.stick.tilt(), vec2(1.0, -1.0));
        let way = if tilt == Vec2::ZERO {
            vec2(held.axis(LEFT, RIGHT), held.axis(DOWN, UP)).normalize_or_zero()
        } else {
            tilt * up
        };
        let (stride, player) = (self.pace(tuning) * TICK, &mut self.player);
        player.place.move_to(player.place.now + way * stride);
        player.aim = match input.aim {
            Aim::At(point) => (point.position() - player.place.now).normalize_or(player.aim),
            Aim::Along(stick) => (stick.tilt() * up).normalize_or(player.aim),
            Aim::None => player.aim,
        };
        player.smarting = player.smarting.saturating_sub(1);
    }

    pub(super) fn hunger(&mut self, tick: &mut Tick) {
        self.pet.nourishment = (self.pet.nourishment - self.pet.appetite(tick.tuning) * TICK).max(0.0);
    }

    pub(super) fn fog(&mut self, tick: &mut Tick) {
        if self.in_fog() {
            let distance = self.player.place.now.distance(self.arena / 2.0) / self.scale();
            self.player.sanity = (self.player.sanity - distance / tick.tuning.player.fog_distance * TICK).max(0.0);
            tick.events.extend(self.ticks.is_multiple_of(70).then_some(Event::Whisper));
            self.mention(Topic::Fog, tick);
        }
    }

    pub(super) fn hurt(&mut self, damage: f32, tick: &mut Tick) {
        let shell = if self.pet.has(Part::Shell) { tick.tuning.parts.shell.power } else { 0.0 };
        let armour = if self.mode == Mode::Swarm { tick.tuning.swarm.health } else { 1.0 };
        self.player.health = (self.player.health - damage * (1.0 - shell) / armour).max(0.0);
        if self.player.smarting == 0 {
            self.player.smarting = 18;
            tick.events.push(Event::Hurt);
        }
    }

    /// The dead stay dead.
    pub(super) fn heal(&mut self, health: f32, tuning: &Tuning) {
        if self.player.health > 0.0 {
            self.player.health = (self.player.health + health).min(tuning.player.health);
        }
    }

    /// A coin never lies in the fog.
    pub(super) fn drop_coin(&mut self, at: Vec2, quid: u32) {
        if self.coins.len() < MOST_COINS {
            self.coins.push(Coin {
                place: Track::at(Rect::sized(self.arena).grown(-4.0).nearest(at)),
                quid,
                drawn: false,
            });
        } else {
            let old = &mut self.coins[self.rng.below(MOST_COINS as u32) as usize];
            old.quid = old.quid.saturating_add(quid);
        }
    }

    pub(super) fn quid_pickup(&mut self, tick: &mut Tick) {
        let tuning = tick.tuning;
        let at = self.player.place.now;
        let stride = COIN_SPEED * self.arena.x * TICK;
        let magnet = self.pet.has(Part::Magnet).then_some(&tuning.parts.magnet);
        let mut found = 0;
        self.coins.retain_mut(|coin| {
            let distance = coin.place.now.distance(at);
            coin.drawn |= magnet.is_some_and(|magnet| distance < magnet.reach);
            coin.place.move_to(coin.place.now.move_towards(at, if coin.drawn { stride } else { 0.0 }));
            if distance <= tuning.player.pickup {
                found += u64::from(coin.quid);
                tick.events.push(Event::PickedUp(coin.place.now));
            }
            distance > tuning.player.pickup
        });
        self.quid += found;
        self.heal(magnet.map_or(0.0, |magnet| magnet.power * found as f32), tuning);
    }

    pub(super) fn warnings(&mut self, tick: &mut Tick) {
        let fed = self.pet.nourishment / tick.tuning.pet.nourishment;
        let wounded = 1.0 - self.player.health / tick.tuning.player.health;
        if fed < tick.tuning.pet.hungry {
            self.mention(if fed < tick.tuning.pet.hungry / 2.0 { Topic::Starving } else { Topic::Hungry }, tick);
        } else if wounded > 0.65 && self.ticks.is_multiple_of(600) {
            self.mention(Topic::Wounded, tick);
        }
        // A sound's loudness is the square of its volume.
        if wounded > 0.2 && self.ticks.is_multiple_of(if wounded > 0.7 { 32 } else { 48 }) {
            tick.events.push(Event::Heartbeat(wounded));
        }
    }

    pub(super) fn lose_condition(&mut self, tick: &mut Tick) {
        let meters = [
            (self.player.health, Loss::Health),
            (self.pet.nourishment, Loss::Hunger),
            (self.player.sanity, Loss::Sanity),
        ];
        self.loss = meters.into_iter().find(|(left, _)| *left <= 0.0 && !self.won).map(|(_, loss)| loss);
        tick.events.extend(self.loss.map(Event::Lost));
    }
}
