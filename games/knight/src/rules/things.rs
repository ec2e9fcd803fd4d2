//! Coins, pots, shrines, levers and gates.

use super::{Event, Knight, Tick};
use crate::level::{Role, TILE, Thing, is_in_arena};
use crate::{Content, INTERACT, MAP};
use quintet_core::geometry::Track;
use quintet_core::{Rect, TICK, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// Ticks for which a dropped coin falls freely, before it flies to the knight.
const COIN_FALL_TICKS: u32 = 32;
/// A dropped coin's upward speed, and the size of the random speed that is added to it, in px/s.
const COIN_LAUNCH_SPEED: f32 = 620.0;
const COIN_SCATTER_SPEED: f32 = 200.0;
/// In px/s².
const COIN_GRAVITY: f32 = 2200.0;
/// How far outside his box he picks up gold.
const PICKUP_MARGIN: f32 = 20.0;
const COINS_IN_A_POT: u32 = 2;
const POT_SIZE: Vec2 = vec2(40.0, 60.0);
const SHRINE_SIZE: Vec2 = vec2(110.0, 330.0);
/// How far into an arena he must be before its gates shut.
const ARENA_ENTRY_DEPTH: f32 = 1.5 * TILE;

/// A coin that an enemy or a pot dropped.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Coin {
    /// Its centre.
    pub position: Track,
    velocity: Vec2,
    age: u32,
}

/// The gold that the knight dropped when he died.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Purse {
    /// Where it lies.
    pub position: Vec2,
    /// The number of coins in it.
    pub gold: u32,
}

impl Coin {
    /// Moves the coin by one tick. Returns whether the knight collects it.
    fn update(&mut self, pickup_area: Rect) -> bool {
        self.age += 1;
        self.velocity.y += COIN_GRAVITY * TICK;
        if self.age <= COIN_FALL_TICKS {
            self.position.move_to(self.position.now + self.velocity * TICK);
            return false;
        }
        let px_per_tick = (self.age - COIN_FALL_TICKS) as f32;
        self.position.move_to(self.position.now.move_towards(pickup_area.center(), px_per_tick));
        pickup_area.contains(self.position.now)
    }
}

impl Knight {
    pub(super) fn drop_coins(&mut self, position: Vec2, count: u32) {
        for _ in 0..count {
            let velocity = self.rng.scatter(COIN_SCATTER_SPEED) - vec2(0.0, COIN_LAUNCH_SPEED);
            self.coins.push(Coin { position: Track::at(position), velocity, age: 0 });
        }
    }

    pub(super) fn smash_pots(&mut self, hitbox: Rect, tick: &mut Tick) {
        for pot in self.level(tick.content).all(Role::Amphora) {
            if pot.bounds(POT_SIZE).overlaps(hitbox) && self.used.insert(pot.id) {
                let center = pot.foot() - Vec2::Y * (POT_SIZE.y / 2.0);
                tick.events.push(Event::Smashed(center));
                self.drop_coins(center, COINS_IN_A_POT);
            }
        }
    }

    pub(super) fn collect_gold(&mut self, tick: &mut Tick) {
        self.for_each_knight(tick, Self::pick_up_gold);
        let Some(first) = self.coins.first() else { return };
        let pickup_area = self.nearest_knight(first.position.now).bounds().grown(PICKUP_MARGIN);
        self.coins.retain_mut(|coin| {
            let is_collected = coin.update(pickup_area);
            if is_collected {
                self.gold += 1;
                tick.events.push(Event::CoinCollected(coin.position.now));
            }
            !is_collected
        });
    }

    /// Takes the map's coins and the purse, where he touches them.
    fn pick_up_gold(&mut self, tick: &mut Tick) {
        let pickup_area = self.hero.bounds().grown(PICKUP_MARGIN);
        let is_alive = self.hero.health > 0;
        for coin in self.level(tick.content).all(Role::Coin) {
            if is_alive && pickup_area.contains(coin.foot()) && self.used.insert(coin.id) {
                self.gold += 1;
                tick.events.push(Event::CoinCollected(coin.foot()));
            }
        }
        if is_alive && let Some(purse) = self.purse.take_if(|purse| pickup_area.contains(purse.position)) {
            self.gold += purse.gold;
            tick.events.push(Event::GoldRecovered(purse.position));
        }
    }

    /// The shrine that he stands at.
    pub fn shrine_in_reach<'a>(&self, content: &'a Content) -> Option<&'a Thing> {
        if self.hero.health <= 0 {
            return None;
        }
        self.level(content).all(Role::Shrine).find(|shrine| shrine.bounds(SHRINE_SIZE).overlaps(self.hero.bounds()))
    }

    /// A new shrine works when he touches it. A lit one works when the player asks.
    pub(super) fn rest_at_shrine(&mut self, tick: &mut Tick) {
        let shrine = self.shrine_in_reach(tick.content).filter(|_| self.round.is_none());
        self.hero.is_sheltered = tick.content.is_world && shrine.is_some() && self.arena.is_none();
        let Some(shrine) = shrine else { return };
        let is_new = self.used.insert(shrine.id);
        if is_new || tick.pressed.has(INTERACT) {
            self.refill_knights(tick.tuning);
            self.last_shrine = Some(shrine.id);
            tick.events.push(Event::Rested(shrine.foot()));
            // A rest that the player asks for also opens the book, later in this tick.
            if !is_new {
                tick.pressed |= MAP;
            }
        }
    }

    pub(super) fn pull_lever(&mut self, lever: &Thing, tick: &mut Tick) {
        if self.used.insert(lever.id) {
            let doors = self.level(tick.content).doors.all.iter().filter(|door| door.name == lever.name);
            self.used.extend(doors.map(|door| door.id));
            tick.events.push(Event::LeverPulled(lever.foot()));
        }
    }

    /// An arena's gates shut when he enters it, and open when no enemy is left in it.
    pub(super) fn update_gates(&mut self, tick: &mut Tick) {
        let has_enemies = |area: &Rect| self.enemies.iter().any(|enemy| is_in_arena(*area, enemy.feet.now));
        let mut arenas = self.level(tick.content).all(Role::Arena).map(|arena| arena.area);
        let entered = arenas.find(|area| {
            let inside = area.grown_by(vec2(-ARENA_ENTRY_DEPTH, 1.0));
            self.knights().any(|hero| inside.contains(hero.feet.now))
        });
        let shut = self.arena.or(entered).filter(has_enemies);
        if shut != self.arena {
            self.arena = shut;
            tick.events.push(Event::GatesMoved);
        }
    }
}
