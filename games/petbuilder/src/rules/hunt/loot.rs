//! The meat and the coins that enemies drop.
//!
//! A wave's kills together drop what the tuning says, so each drops less as waves grow.

use super::{Foe, HuntEvent, Step, period};
use crate::hunt_rows::{Feat, Movement, Stat, Trigger};
use crate::{ARENA, Event};
use quintet_core::{Least, Rect, TICK, Vec2};
use serde::{Deserialize, Serialize};

const MAX_SCRAPS: usize = 40;
/// The most pieces of meat, and the most coins, that one kill drops.
const MAX_DROPS: f32 = 8.0;
/// Loot lands within this distance of where it was dropped, on each axis.
const DROP_SCATTER: f32 = 1.5;
/// Loot lands at least this far from the fog.
const EDGE_MARGIN: f32 = 4.0;
/// Loot lands at least this far from obstacles.
const OBSTACLE_MARGIN: f32 = 1.0;
/// How near a pet, a player or a thief must be to take meat.
const MOUTH_REACH: f32 = 2.2;
/// Thieves leave meat alone until it is this old, so that a pack does not at once eat what its dead drop.
const FRESH_TICKS: u32 = 40;
/// How fast an attracted coin flies, in units a second.
const COIN_SPEED: f32 = 55.0;
/// A flying coin is picked up this near to a player's centre.
const COIN_REACH: f32 = 1.0;

/// A piece of meat on the ground.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Scrap {
    /// Its centre.
    pub at: Vec2,
    /// Ticks since it was dropped.
    pub age: u32,
    /// The age at which it has rotted away.
    pub ticks: u32,
}

/// Adds what a kill earned to what is due. Returns the whole pieces, and leaves the fraction for the next kill.
fn take_whole(due: &mut f32, earned: f32) -> u32 {
    let total = *due + earned.min(MAX_DROPS);
    *due = total.fract();
    total as u32
}

impl Step<'_, '_> {
    pub(super) fn drop_loot(&mut self, foe: &Foe) {
        let rules = self.rules;
        let elite = if foe.is_elite() { rules.waves.elite_loot } else { 1.0 };
        // The tuning gives drops for each second of a wave, so a kill is worth the time between two arrivals.
        let seconds = rules.foes[foe.kind].loot * elite / self.spawn_rate().max(TICK);
        let scraps = seconds * rules.food_supply(self.wave()) / rules.pet.scrap;
        for _ in 0..take_whole(&mut self.hunt.scraps_due, scraps) {
            self.drop_scrap(foe.position.now);
        }
        // A boss's wave has no end in time, so it stops paying when another would have ended.
        let is_paying = self.game.wave.ticks <= rules.wave_ticks(self.wave()) || rules.foes[foe.kind].boss;
        if is_paying {
            for _ in 0..take_whole(&mut self.hunt.coins_due, seconds * rules.shop.coins) {
                self.scatter_coin(foe.position.now);
            }
        }
    }

    fn landing_place(&mut self, near: Vec2) -> Vec2 {
        let at = Rect::sized(ARENA).grown(-EDGE_MARGIN).nearest(near + self.game.rng.scatter(DROP_SCATTER));
        self.hunt.obstacles(self.rules).push_out(at, OBSTACLE_MARGIN)
    }

    pub(super) fn drop_scrap(&mut self, near: Vec2) {
        if self.hunt.scraps.len() < MAX_SCRAPS {
            let at = self.landing_place(near);
            let ticks = period(self.rules.pet.rot_seconds / self.rules.dangers[self.hunt.danger].rot);
            self.hunt.scraps.push(Scrap { at, age: 0, ticks });
        }
    }

    pub(super) fn scatter_coin(&mut self, near: Vec2) {
        let at = self.landing_place(near);
        self.game.drop_coin(at, self.rules.shop.coin);
    }

    pub(super) fn nearest_scrap(&self, to: Vec2) -> Option<Vec2> {
        self.hunt.scraps.iter().map(|scrap| scrap.at).least(|at| at.distance_squared(to))
    }

    pub(super) fn update_scraps(&mut self) {
        let mut scraps = std::mem::take(&mut self.hunt.scraps);
        scraps.retain_mut(|scrap| {
            scrap.age += 1;
            !self.try_to_eat(scrap.at) && !self.try_to_steal(*scrap) && scrap.age < scrap.ticks
        });
        self.hunt.scraps = scraps;
    }

    /// Meat feeds every pet, whoever takes it.
    fn try_to_eat(&mut self, at: Vec2) -> bool {
        let is_taken = self.game.seats.iter().enumerate().any(|(seat, state)| {
            let distance = at.distance(state.pet.position.now).min(at.distance(state.position()));
            distance < MOUTH_REACH && state.is_standing() && self.wants_meat(seat)
        });
        if is_taken {
            self.count_feat(Feat::Meals);
            self.for_each_standing(|step, seat| step.serve_meal(seat, step.rules.pet.scrap));
        }
        is_taken
    }

    fn try_to_steal(&mut self, scrap: Scrap) -> bool {
        let is_thief = |index: usize| self.rules.foes[self.hunt.foes[index].kind].moves == Movement::Steal;
        let is_stolen = scrap.age > FRESH_TICKS && self.foes_in(scrap.at, 0.0).any(is_thief);
        if is_stolen {
            self.emit_minor(HuntEvent::Stolen(scrap.at));
        }
        is_stolen
    }

    pub(super) fn pay_everybody(&mut self, quid: u64) {
        for state in &mut self.game.seats {
            state.quid = state.quid.saturating_add(quid);
        }
    }

    pub(super) fn collect_coins(&mut self) {
        let mut coins = std::mem::take(&mut self.game.coins);
        coins.retain_mut(|coin| {
            let at = coin.position.now;
            coin.attracted |= self.game.seats.iter().zip(&self.stats).any(|(state, stats)| {
                let reach = self.rules.player.pickup * stats.factor(Stat::Pickup);
                state.is_standing() && at.distance_squared(state.position()) < reach * reach
            });
            if !coin.attracted {
                return true;
            }
            let player = self.game.nearest_player(at).now;
            coin.position.move_to(at.move_towards(player, COIN_SPEED * TICK));
            let is_collected = coin.position.now.distance(player) < COIN_REACH;
            if is_collected {
                self.share_coin(coin.quid);
                self.emit_minor(Event::PickedUp(player));
            }
            !is_collected
        });
        self.game.coins = coins;
    }

    /// Every coin pays every player. Random rounding keeps greed's bonus on small coins.
    fn share_coin(&mut self, quid: u32) {
        let rounding = self.game.rng.unit();
        for seat in 0..self.game.seats.len() {
            let share = (quid as f32 * self.stats[seat].factor(Stat::Greed) + rounding) as u64;
            self.game.seats[seat].quid = self.game.seats[seat].quid.saturating_add(share);
            self.cue(seat, Trigger::Coin, None);
        }
    }
}
