//! The coins that enemies drop.

use super::{Event, Petbuilder, Tick};
use crate::{Kind, Part, Tuning};
use quintet_core::geometry::Track;
use quintet_core::{Rect, TICK, Vec2};
use serde::{Deserialize, Serialize};

/// With this many coins on the ground, a new coin's value is added to an old coin instead.
const MAX_COINS: usize = 300;
/// The most quid that one kill drops.
const MAX_BOUNTY: u32 = 1_000_000;
/// How fast an attracted coin flies to the player, in arena widths a second.
const COIN_SPEED: f32 = 0.6;
/// A coin lands at least this far inside the arena, so the player never needs to enter the fog for it.
const EDGE_MARGIN: f32 = 4.0;

/// Money on the ground.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Coin {
    /// Its centre.
    pub position: Track,
    /// Its value.
    pub quid: u32,
    /// Whether it is flying to the player.
    pub attracted: bool,
}

impl Petbuilder {
    /// The random amount of quid that a kill drops.
    pub(super) fn roll_bounty(&mut self, tuning: &Tuning, kind: Kind) -> u32 {
        let max = tuning.enemies[kind].quid;
        let min = max / 2;
        let base = min + self.rng.below(max - min + 1);
        let fetching_parts =
            [Part::Snout, Part::Wings].into_iter().filter(|part| self.standing().any(|seat| seat.pet.has(*part)));
        let multiplier: f32 = fetching_parts.map(|part| tuning.parts[part].power).product();
        let value = base as f32 * multiplier;
        // Rounding down would lose the bonus on small coins, so a value of 2.25 becomes 3 one time in four.
        let rounded = (value + self.rng.unit()) as u32;
        rounded.min(MAX_BOUNTY)
    }

    pub(super) fn drop_coin(&mut self, at: Vec2, quid: u32) {
        if self.coins.len() < MAX_COINS {
            let at = Rect::sized(self.arena).grown(-EDGE_MARGIN).nearest(at);
            self.coins.push(Coin { position: Track::at(at), quid, attracted: false });
        } else {
            let index = self.rng.below(MAX_COINS as u32) as usize;
            self.coins[index].quid = self.coins[index].quid.saturating_add(quid);
        }
    }

    pub(super) fn collect_coins(&mut self, tick: &mut Tick) {
        let tuning = tick.tuning;
        let flying_step = COIN_SPEED * self.arena.x * TICK;
        let magnet = &tuning.parts[Part::Magnet];
        let mut collected: u64 = 0;

        let mut coins = std::mem::take(&mut self.coins);
        coins.retain_mut(|coin| {
            let at = coin.position.now;
            if self.standing().any(|seat| seat.pet.has(Part::Magnet) && at.distance(seat.position()) < magnet.reach) {
                coin.attracted = true;
            }
            let player = self.nearest_player(at).now;
            let step = if coin.attracted { flying_step } else { 0.0 };
            coin.position.move_to(at.move_towards(player, step));

            let is_collected = at.distance(player) <= tuning.player.pickup;
            if is_collected {
                collected += u64::from(coin.quid);
                tick.events.push(Event::PickedUp(coin.position.now));
            }
            !is_collected
        });
        self.coins = coins;
        self.share_out(collected, tuning);
    }

    /// Every coin pays every player, whoever picks it up. A team's larger waves drop more, so each coin pays less.
    pub(super) fn share_out(&mut self, collected: u64, tuning: &Tuning) {
        let exact_share = collected as f64 / f64::from(self.team_scale(tuning)) + self.quid_remainder;
        self.quid_remainder = exact_share.fract();
        let share = exact_share as u64;
        for state in &mut self.seats {
            state.quid += share;
            if state.is_standing() && state.pet.has(Part::Magnet) {
                state.player.heal(tuning.parts[Part::Magnet].power * share as f32, tuning);
            }
        }
    }
}
