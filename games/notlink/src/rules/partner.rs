//! The second player. Both are always in one room: whoever leaves it takes the other along.

use super::{Event, Kit, NotLink, Player, Sword, Tick};
use crate::{ASSIST_DAMAGE, ASSIST_TIME};
use quintet_core::geometry::Track;
use quintet_core::{Buttons, Vec2};
use serde::{Deserialize, Serialize};
use std::mem::swap;

/// The second player's own state.
///
/// Every system is written for one player. To run one for the second, these fields are swapped with the first player's
/// in [`NotLink`], and then swapped back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Partner {
    /// Their body.
    pub player: Player,
    /// Their sword, while it is out.
    pub sword: Option<Sword>,
    /// Their tool.
    pub kit: Kit,
    /// Their seat. It is 0 while the two are swapped.
    pub seat: usize,
    pub(super) near_camp: bool,
    lantern_ticks: u32,
    push_ticks: u32,
    held: Buttons,
}

impl Partner {
    pub(super) fn new(kit: Kit) -> Self {
        Self {
            player: Player::new(Vec2::ZERO, 1),
            sword: None,
            kit,
            seat: 1,
            near_camp: false,
            lantern_ticks: 0,
            push_ticks: 0,
            held: Buttons::NONE,
        }
    }
}

impl NotLink {
    /// The players, by seat.
    pub fn players(&self) -> impl Iterator<Item = &Player> {
        [&self.player].into_iter().chain(self.partner.as_ref().map(|partner| &partner.player))
    }

    /// The seat of `player`.
    pub(crate) fn seat(&self) -> usize {
        let is_swapped = self.partner.as_ref().is_some_and(|partner| partner.seat == 0);
        if is_swapped { 1 } else { 0 }
    }

    /// Makes the partner the player, and the player the partner.
    pub(crate) fn swap_players(&mut self) {
        let seat = self.seat();
        let Some(partner) = &mut self.partner else { return };
        partner.seat = seat;
        swap(&mut self.player, &mut partner.player);
        swap(&mut self.sword, &mut partner.sword);
        swap(&mut self.kit, &mut partner.kit);
        swap(&mut self.lantern_ticks, &mut partner.lantern_ticks);
        swap(&mut self.held, &mut partner.held);
        swap(&mut self.visit.near_camp, &mut partner.near_camp);
        swap(&mut self.visit.push_ticks, &mut partner.push_ticks);
    }

    /// Stores what each seat holds, and returns all that was newly pressed. The first seat's assists are for both.
    pub(super) fn read_buttons(&mut self, [first, second]: [Buttons; 2]) -> Buttons {
        self.kit.pressed = first.without(self.held);
        self.held = first;
        let Some(partner) = &mut self.partner else { return self.kit.pressed };
        let held = second | ASSIST_DAMAGE.when(first.has(ASSIST_DAMAGE)) | ASSIST_TIME.when(first.has(ASSIST_TIME));
        partner.kit.pressed = held.without(partner.held);
        partner.held = held;
        self.kit.pressed | partner.kit.pressed
    }

    /// Runs a system for each player in turn.
    pub(super) fn each_player(&mut self, tick: &mut Tick, system: impl Fn(&mut Self, &mut Tick)) {
        let all_pressed = tick.pressed;
        for _ in 0..self.players().count() {
            tick.pressed = self.kit.pressed;
            system(self, tick);
            self.swap_players();
        }
        tick.pressed = all_pressed;
    }

    /// Does something with whoever is nearest to a point as the player.
    pub(super) fn with_nearest(&mut self, point: Vec2, action: impl FnOnce(&mut Self)) {
        let distance = |player: &Player| player.place.now.distance(point);
        let is_partner =
            self.partner.as_ref().is_some_and(|partner| distance(&partner.player) < distance(&self.player));
        if is_partner {
            self.swap_players();
        }
        action(self);
        if is_partner {
            self.swap_players();
        }
    }

    /// Brings the partner to the player's side.
    pub(super) fn fetch_partner(&mut self) {
        if let Some(partner) = &mut self.partner {
            partner.player.place = Track::at(self.player.place.now);
            partner.player.knockback = Vec2::ZERO;
            partner.kit.pulled_to = None;
        }
    }

    /// Gives a player who has no health half of their partner's. Returns whether the partner had any to spare.
    pub(super) fn revive(&mut self, events: &mut Vec<Event>) -> bool {
        let Some(partner) = self.partner.as_mut().filter(|partner| partner.player.health > 1) else { return false };
        let gift = partner.player.health / 2;
        partner.player.health -= gift;
        self.player.health = gift;
        events.push(Event::Revived(self.player.place.now));
        true
    }

    /// Gives both players full health.
    pub(super) fn heal_players(&mut self, max_health: i32) {
        self.player.health = max_health;
        if let Some(partner) = &mut self.partner {
            partner.player.health = max_health;
        }
    }
}
