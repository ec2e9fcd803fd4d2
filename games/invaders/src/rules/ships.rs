//! The players' ships. With two, one that is hit is out for a while, and the turn goes on if the other is still there.

use super::{Event, Invaders};
use crate::content::Tuning;
use crate::{FIELD, LEFT, RIGHT};
use quintet_core::geometry::Track;
use quintet_core::{Inputs, TICK_RATE, vec2};
use serde::{Deserialize, Serialize};

/// One player's ship.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ship {
    /// Its centre.
    pub position: Track,
    /// Ticks until it can fire again.
    pub cooldown: u32,
    /// Ticks until it is back after a hit, or 0 while it is in play.
    pub out_ticks: u32,
    /// Ticks for which shots pass through it.
    pub safe_ticks: u32,
}

impl Ship {
    /// The ships at the start of a turn, spread evenly over the field.
    pub(super) fn line_up(tuning: &Tuning, count: usize) -> Vec<Self> {
        let ship = |seat: usize| {
            let x = FIELD.x * (seat + 1) as f32 / (count + 1) as f32;
            Self { position: Track::at(vec2(x, tuning.ship.y)), cooldown: 0, out_ticks: 0, safe_ticks: 0 }
        };
        (0..count).map(ship).collect()
    }

    /// Whether it is on the field.
    pub fn is_in_play(&self) -> bool {
        self.out_ticks == 0
    }
}

impl Invaders {
    pub(super) fn move_ships(&mut self, tuning: &Tuning, inputs: &Inputs) {
        let half_width = tuning.ship.size.x / 2.0;
        let distance = tuning.ship.speed / TICK_RATE as f32;
        for (ship, input) in self.ships.iter_mut().zip(inputs) {
            let wanted_x = ship.position.now.x + input.buttons.axis(LEFT, RIGHT) * distance;
            let x = wanted_x.clamp(half_width, FIELD.x - half_width);
            ship.position.move_to(ship.position.now.with_x(x));
        }
    }

    pub(super) fn return_ships(&mut self, tuning: &Tuning, events: &mut Vec<Event>) {
        for (seat, ship) in self.ships.iter_mut().enumerate() {
            ship.safe_ticks = ship.safe_ticks.saturating_sub(1);
            if ship.out_ticks == 1 {
                ship.safe_ticks = tuning.together.safe_ticks;
                events.push(Event::ShipReturned { seat, at: ship.position.now });
            }
            ship.out_ticks = ship.out_ticks.saturating_sub(1);
        }
    }

    /// Takes a ship out of play.
    pub(super) fn destroy_ship(&mut self, tuning: &Tuning, seat: usize, events: &mut Vec<Event>) {
        let ship = &mut self.ships[seat];
        ship.out_ticks = tuning.together.return_ticks;
        events.push(Event::ShipHit { seat, at: ship.position.now });
    }
}
