//! Classic on a touch screen. One finger does it all, so there are no buttons.
//!
//! The game only describes its controls. The engine follows the fingers and turns them into the same actions that keys
//! give, so the rules, replays and online play know nothing of touch.

use crate::content::Tuning;
use crate::rules::Invaders;
use crate::{FIRE, LEFT, RIGHT};
use quintet_core::TICK;
use quintet_core::features::Touch;
use quintet_core::touch::{Directions, Steering, TouchControls};

impl Touch for Invaders {
    fn touch_controls(&self, tuning: &Tuning, _seat: usize) -> TouchControls {
        TouchControls { steering: drag_and_fire(tuning.ship.speed), ..TouchControls::default() }
    }
}

/// A finger drags the ship sideways, and the ship fires for as long as the finger is down.
///
/// From the ship's `speed`, in pixels a second, the engine works out how long to hold Left or Right.
pub fn drag_and_fire(speed: f32) -> Steering {
    let directions = Directions { left: LEFT, right: RIGHT, ..Directions::default() };
    Steering::Drag { directions, step: speed * TICK, held: FIRE }
}
