//! The controls on a touch screen. One thumb is enough to play, because the gun aims and fires by itself.

use crate::hunt::{Hunt, Phase};
use crate::hunt_rows::HuntTuning;
use crate::{AUTO_AIM, AUTO_FIRE, DOWN, FIRE, LEFT, NEXT_GUN, Petbuilder, RIGHT, STORE, Tuning, UP};
use quintet_core::features::Touch;
use quintet_core::touch::{Directions, Slot, Steering, TouchButton, TouchControls};

impl Touch for Petbuilder {
    fn touch_controls(&self, tuning: &Tuning, seat: usize) -> TouchControls {
        if self.won || !self.seats[seat].is_standing() {
            return TouchControls::default();
        }
        let buttons = match self.hunt_with(tuning) {
            Some((hunt, rules)) => Vec::from_iter(self.hunt_button(tuning, hunt, rules, seat)),
            None => self.classic_buttons(tuning, seat),
        };
        if self.is_paused() {
            return TouchControls { buttons, ..TouchControls::default() };
        }
        TouchControls {
            steering: Steering::Stick(Directions { left: LEFT, right: RIGHT, up: UP, down: DOWN }),
            buttons,
            held: AUTO_AIM | AUTO_FIRE,
            held_while_aiming: FIRE,
        }
    }
}

impl Petbuilder {
    fn classic_buttons(&self, tuning: &Tuning, seat: usize) -> Vec<TouchButton> {
        let mut buttons = Vec::new();
        let has_time_to_shop = !self.is_team() || self.store_ticks_left(tuning) > 0;
        if self.wave.in_break() && has_time_to_shop {
            buttons.push(TouchButton::new(Slot::Thumb, STORE, "touch-store", "touch-store"));
        }
        if self.seats[seat].slots.len() > 1 && !self.is_paused() {
            buttons.push(TouchButton::new(Slot::Near(0), NEXT_GUN, "touch-gun", "touch-next-gun"));
        }
        buttons
    }

    fn hunt_button(&self, tuning: &Tuning, hunt: &Hunt, rules: &HuntTuning, seat: usize) -> Option<TouchButton> {
        let state = &self.seats[seat];
        let hunter = &hunt.hunters[seat];
        if hunt.phase == Phase::Fight {
            let has_use = state.pet.could_use_treat(tuning) && state.quid >= hunter.treat_price(rules);
            has_use.then(|| TouchButton::new(Slot::Thumb, STORE, "touch-treat", "touch-treat"))
        } else {
            let is_waiting = hunt.has_board() && hunter.menu.is_ready;
            is_waiting.then(|| TouchButton::new(Slot::Thumb, STORE, "touch-store", "touch-offers"))
        }
    }
}
