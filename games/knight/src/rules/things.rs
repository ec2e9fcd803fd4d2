//! Coins, pots, shrines, levers and gates.

use super::{Event, Knight, Tick};
use crate::INTERACT;
use crate::level::{Role, TILE, Thing};
use quintet_core::geometry::Track;
use quintet_core::{Rect, TICK, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// Ticks for which a dropped coin tumbles before it flies to him.
const TUMBLE: u32 = 32;
const COINS_IN_A_POT: u32 = 2;

/// A coin that was dropped.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Coin {
    /// Its centre.
    pub place: Track,
    velocity: Vec2,
    age: u32,
}

impl Knight {
    pub(super) fn spill(&mut self, at: Vec2, coins: u32) {
        for _ in 0..coins {
            self.coins.push(Coin {
                place: Track::at(at),
                velocity: self.rng.scatter(200.0) - vec2(0.0, 620.0),
                age: 0,
            });
        }
    }

    pub(super) fn smash_pots(&mut self, area: Rect, tick: &mut Tick) {
        for pot in self.level(tick.content).all(Role::Amphora).filter(|pot| pot.bounds(vec2(40.0, 60.0)).overlaps(area))
        {
            if self.used.insert(pot.id) {
                tick.events.push(Event::Smashed(pot.foot() - Vec2::Y * 30.0));
                self.spill(pot.foot() - Vec2::Y * 30.0, COINS_IN_A_POT);
            }
        }
    }

    pub(super) fn treasure(&mut self, tick: &mut Tick) {
        let grasp = self.hero.bounds().grown(20.0);
        let alive = self.hero.health > 0;
        let before = tick.events.len();
        let placed = self.level(tick.content).all(Role::Coin).filter(|coin| alive && grasp.contains(coin.foot()));
        tick.events.extend(placed.filter(|coin| self.used.insert(coin.id)).map(|coin| Event::Coin(coin.foot())));
        self.coins.retain_mut(|coin| {
            coin.age += 1;
            coin.velocity.y += 2200.0 * TICK;
            let homing = coin.age.saturating_sub(TUMBLE) as f32;
            coin.place.move_to(if homing > 0.0 {
                coin.place.now.move_towards(grasp.center(), homing)
            } else {
                coin.place.now + coin.velocity * TICK
            });
            let taken = homing > 0.0 && grasp.contains(coin.place.now);
            tick.events.extend(taken.then_some(Event::Coin(coin.place.now)));
            !taken
        });
        self.gold += (tick.events.len() - before) as u32;
        if let Some((at, gold)) = self.purse.take_if(|(at, _)| alive && grasp.contains(*at)) {
            self.gold += gold;
            tick.events.push(Event::GoldBack(at));
        }
    }

    /// The shrine that he stands at.
    pub fn shrine_at_hand<'a>(&self, content: &'a crate::Content) -> Option<&'a Thing> {
        self.level(content)
            .all(Role::Shrine)
            .find(|shrine| self.hero.health > 0 && shrine.bounds(vec2(110.0, 330.0)).overlaps(self.hero.bounds()))
    }

    /// A new shrine works at a touch, and a lit one when he asks.
    pub(super) fn shrines(&mut self, tick: &mut Tick) {
        if let Some(shrine) = self.shrine_at_hand(tick.content)
            && (self.used.insert(shrine.id) || tick.pressed.has(INTERACT))
        {
            self.refresh(tick.tuning);
            self.last_shrine = Some(shrine.id);
            tick.events.push(Event::Rested(shrine.foot()));
        }
    }

    pub(super) fn pull(&mut self, lever: &Thing, tick: &mut Tick) {
        if self.used.insert(lever.id) {
            self.used.extend(
                self.level(tick.content).doors.all.iter().filter(|door| door.name == lever.name).map(|door| door.id),
            );
            tick.events.push(Event::Pulled(lever.foot()));
        }
    }

    pub(super) fn gates(&mut self, tick: &mut Tick) {
        let guarded = |area: &Rect| self.enemies.iter().any(|enemy| area.grown(1.0).contains(enemy.feet.now));
        let entered = self
            .level(tick.content)
            .all(Role::Arena)
            .map(|arena| arena.area)
            .find(|area| area.grown_by(vec2(-1.5 * TILE, 1.0)).contains(self.hero.feet.now));
        let shut = self.arena.or(entered).filter(guarded);
        tick.events.extend((std::mem::replace(&mut self.arena, shut) != shut).then_some(Event::Gates));
    }
}
