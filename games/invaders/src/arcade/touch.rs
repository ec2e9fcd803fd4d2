//! Arcade and Blitz on a touch screen: Classic's drag, and a button that hurls a shield.

use super::content::Content;
use super::rules::Arcade;
use crate::HURL;
use crate::touch::drag_and_fire;
use quintet_core::features::Touch;
use quintet_core::touch::{Slot, TouchButton, TouchControls};

impl Touch for Arcade {
    fn touch_controls(&self, content: &Content, seat: usize) -> TouchControls {
        let steering = drag_and_fire(content.tuning.fighter.speed);
        let mut buttons = Vec::new();
        if self.can_hurl(seat) {
            buttons.push(TouchButton::new(Slot::Thumb, HURL, "touch-hurl", "arcade-hurl"));
        }
        TouchControls { steering, buttons, ..TouchControls::default() }
    }
}
