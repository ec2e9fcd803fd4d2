//! Carts on a touch screen: a stick, and the buttons A and B.

use crate::content::Content;
use crate::controls::{A, B, DOWN, LEFT, RIGHT, UP};
use crate::rules::Cart;
use quintet_core::Message;
use quintet_core::features::Touch;
use quintet_core::touch::{Directions, Slot, Steering, TouchButton, TouchControls};

impl Touch for Cart {
    fn touch_controls(&self, content: &Content, _seat: usize) -> TouchControls {
        let steering = Steering::Stick(Directions { left: LEFT, right: RIGHT, up: UP, down: DOWN });
        let button_a = |label| TouchButton::new(Slot::Thumb, A, "touch-a", label);
        let buttons = match content.sample(&self.mode) {
            // The samples use only A, and each has its own word for what that does.
            Some(sample) => vec![button_a(Message::id(format!("touch-{sample}")))],
            None => vec![button_a(Message::id("action-a")), TouchButton::new(Slot::Near(1), B, "touch-b", "action-b")],
        };
        TouchControls { steering, buttons, ..TouchControls::default() }
    }
}
