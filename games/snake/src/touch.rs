//! The controls on a touch screen: a stick that steers, and a button for each move that the snake has now.

use crate::content::Content;
use crate::map::{APPLE, MINE, RAMPS, WALL};
use crate::rules::tour::{Footing, Tour, TourPhase};
use crate::rules::{Movement, Phase, Snake, TOGGLES};
use crate::{CAMERA, FASTER, LEFT, PITCH_DOWN, PITCH_UP, RIGHT, SLOWER, STOP};
use quintet_core::Buttons;
use quintet_core::features::Touch;
use quintet_core::touch::{Directions, Slot, Steering, TouchButton, TouchControls};

/// For each kind of thing that can be hidden: its icon, and the labels that hide it and show it.
const TOGGLE_FACES: [(u8, &str, &str, &str); 4] = [
    (WALL, "wall-block", "action-toggle-walls", "touch-show-walls"),
    (RAMPS, "ramp-block", "action-toggle-ramps", "touch-show-ramps"),
    (APPLE, "apple", "action-toggle-apples", "touch-show-apples"),
    (MINE, "mine", "action-toggle-mines", "touch-show-mines"),
];

impl Touch for Snake {
    fn touch_controls(&self, content: &Content, seat: usize) -> TouchControls {
        match &self.tour {
            Some(tour) => tour_controls(tour, seat),
            None => island_controls(self, content),
        }
    }
}

/// Adds what every race has to some buttons: the stick and the camera.
fn race_controls(mut buttons: Vec<TouchButton>) -> TouchControls {
    let camera = TouchButton::new(Slot::Corner(0), CAMERA, "touch-camera", "touch-camera");
    buttons.push(TouchButton { is_switch: true, ..camera });
    let directions = Directions { left: LEFT, right: RIGHT, up: Buttons::NONE, down: Buttons::NONE };
    TouchControls { steering: Steering::SidewaysStick(directions), buttons, ..TouchControls::default() }
}

/// The world map needs none, since it is a menu.
fn tour_controls(tour: &Tour, seat: usize) -> TouchControls {
    if tour.can_dismiss_result() {
        let next = TouchButton::new(Slot::Thumb, STOP, "touch-go", "touch-next");
        return TouchControls { buttons: vec![next], ..TouchControls::default() };
    }
    if !matches!(tour.phase, TourPhase::Ready | TourPhase::Racing) {
        return TouchControls::default();
    }
    let is_in_air = tour.racers.get(seat).is_some_and(|racer| racer.mover.footing == Footing::Air);
    let faster = if is_in_air {
        TouchButton::new(Slot::Thumb, FASTER, "touch-glide", "touch-glide")
    } else {
        TouchButton::new(Slot::Thumb, FASTER, "touch-boost", "action-faster")
    };
    race_controls(vec![faster, TouchButton::new(Slot::Near(0), SLOWER, "touch-drift", "action-slower")])
}

fn island_controls(game: &Snake, content: &Content) -> TouchControls {
    if !matches!(game.phase, Phase::Ready { .. } | Phase::Racing) {
        return TouchControls::default();
    }
    let mut buttons = vec![
        TouchButton::new(Slot::Thumb, FASTER, "touch-gear-up", "action-faster"),
        TouchButton::new(Slot::Near(0), SLOWER, "touch-gear-down", "action-slower"),
    ];
    let can_fly = game.head.flight > 0.0 || !game.map(content).has_goal;
    if can_fly {
        buttons.push(TouchButton::new(Slot::Near(2), PITCH_UP, "touch-fly", "touch-fly"));
    }
    if can_fly && game.head.movement != Movement::OnGround {
        buttons.push(TouchButton::new(Slot::Near(1), PITCH_DOWN, "touch-dive", "touch-dive"));
    }
    if game.head.stopped {
        buttons.push(TouchButton::new(Slot::Far(4), STOP, "touch-go", "touch-go"));
        // Hiding walls or mines forfeits the record, so these are out of a racing thumb's way.
        buttons.extend(toggle_buttons(game.hidden));
    } else {
        buttons.push(TouchButton::new(Slot::Far(4), STOP, "touch-halt", "touch-stop"));
    }
    race_controls(buttons)
}

/// `hidden` is the flags of the things that the player has hidden.
fn toggle_buttons(hidden: u8) -> Vec<TouchButton> {
    let mut buttons = Vec::new();
    for (index, (things, icon, hide, show)) in (0..).zip(TOGGLE_FACES) {
        let Some(toggle) = TOGGLES.iter().find(|toggle| toggle.things == things) else { continue };
        let label = if hidden & things == 0 { hide } else { show };
        buttons.push(TouchButton::new(Slot::Far(index), toggle.action, icon, label));
    }
    buttons
}
