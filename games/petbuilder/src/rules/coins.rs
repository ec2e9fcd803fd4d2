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
        let fetching_parts = [Part::Snout, Part::Wings].into_iter().filter(|part| self.pet.has(*part));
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
        let player = self.player.position.now;
        let flying_step = COIN_SPEED * self.arena.x * TICK;
        let has_magnet = self.pet.has(Part::Magnet);
        let mut collected: u64 = 0;
        self.coins.retain_mut(|coin| {
            let distance = coin.position.now.distance(player);
            if has_magnet && distance < tuning.parts[Part::Magnet].reach {
                coin.attracted = true;
            }
            let step = if coin.attracted { flying_step } else { 0.0 };
            coin.position.move_to(coin.position.now.move_towards(player, step));
            let is_collected = distance <= tuning.player.pickup;
            if is_collected {
                collected += u64::from(coin.quid);
                tick.events.push(Event::PickedUp(coin.position.now));
            }
            !is_collected
        });
        self.quid += collected;
        let healing = if has_magnet { tuning.parts[Part::Magnet].power * collected as f32 } else { 0.0 };
        self.heal_player(healing, tuning);
    }
}
