//! The controls that every cart has, and how a script sees them.

use crate::script::{Map, Value};
use quintet_core::controls::Binding::Key;
use quintet_core::seats::{KeyboardHalf, Seating};
use quintet_core::{Buttons, Input, MAX_SEATS, actions};

actions! { ACTIONS:
    LEFT = "left", "action-left", [Key("Left"), Key("A"), Pad(Left), Pad(StickLeft)];
    RIGHT = "right", "action-right", [Key("Right"), Key("D"), Pad(Right), Pad(StickRight)];
    UP = "up", "action-up", [Key("Up"), Key("W"), Pad(Up), Pad(StickUp)];
    DOWN = "down", "action-down", [Key("Down"), Key("S"), Pad(Down), Pad(StickDown)];
    A = "a", "action-a", [Key("Space"), Key("Z"), Pad(South)];
    B = "b", "action-b", [Key("X"), Key("E"), Pad(West), Pad(East)];
}

pub const SEATING: Seating = Seating {
    max: MAX_SEATS as u8,
    left_keys: KeyboardHalf {
        bindings: &[
            (LEFT, Key("A")),
            (RIGHT, Key("D")),
            (UP, Key("W")),
            (DOWN, Key("S")),
            (A, Key("Space")),
            (B, Key("E")),
        ],
        held: Buttons::NONE,
    },
    right_keys: KeyboardHalf {
        bindings: &[
            (LEFT, Key("Left")),
            (RIGHT, Key("Right")),
            (UP, Key("Up")),
            (DOWN, Key("Down")),
            (A, Key("Enter")),
            (B, Key("Period")),
        ],
        held: Buttons::NONE,
    },
    sofa_modes: &[],
};

fn to_map(buttons: Buttons) -> Map {
    let mut map = Map::default();
    for (index, action) in ACTIONS.iter().enumerate() {
        map.set(action.name, buttons.has(Buttons::nth(index)));
    }
    map
}

/// One seat's item of the `inputs` that `step` gets.
pub fn to_value(held: Buttons, held_before: Buttons) -> Value {
    let mut input = to_map(held);
    input.set("pressed", to_map(held.without(held_before)));
    input.set("x", Value::Float(held.axis(LEFT, RIGHT).into()));
    input.set("y", Value::Float(held.axis(UP, DOWN).into()));
    input.into()
}

/// The input that a script's `bot` returned. It may name buttons, or steer by the signs of `x` and `y`.
pub fn from_value(value: &Value) -> Input {
    let mut buttons = Buttons::NONE;
    for (index, action) in ACTIONS.iter().enumerate() {
        buttons |= Buttons::nth(index).when(value.property(action.name) == Some(&Value::Bool(true)));
    }
    for (axis, negative, positive) in [("x", LEFT, RIGHT), ("y", UP, DOWN)] {
        let steering = value.property(axis).and_then(Value::as_number).unwrap_or(0.0);
        buttons |= negative.when(steering < 0.0) | positive.when(steering > 0.0);
    }
    buttons.into()
}
