//! What games for several players share: each seat's input, colour and mark.

use crate::color::palette::*;
use crate::controls::Binding;
use crate::{Buttons, Canvas, Color, Input, Rect, Text, Vec2, vec2};

/// The most players in a run.
pub const MAX_SEATS: usize = 4;

/// One tick's input of every seat. A seat that the run does not have presses nothing.
pub type Inputs = [Input; MAX_SEATS];

/// Each seat's colour.
pub const COLORS: [Color; MAX_SEATS] = [SEA3, GOLD2, ROSE3, LEAF4];

/// The inputs of a tick in which only the first seat does anything.
pub fn first_only(input: Input) -> Inputs {
    let mut inputs = Inputs::default();
    inputs[0] = input;
    inputs
}

/// The facts about a game for several players.
#[derive(Debug)]
pub struct Seating {
    /// The most players, up to [`MAX_SEATS`].
    pub max: u8,
    /// The controls of a player who has the left half of the keyboard, and the mouse.
    pub left_keys: KeyboardHalf,
    /// The controls of a player who has the right half.
    pub right_keys: KeyboardHalf,
    /// The modes whose ticks are too slow to be played again after a wrong prediction. They are not played online.
    pub sofa_modes: &'static [&'static str],
}

/// The default controls for one half of the keyboard.
#[derive(Debug)]
pub struct KeyboardHalf {
    /// Some of the game's actions, each with a control.
    pub bindings: &'static [(Buttons, Binding)],
    /// The actions that are always held, such as help with aiming for a player who has no mouse.
    pub held: Buttons,
}

/// Draws a seat's mark. Each has its own shape and number, so that colour is not needed to tell them apart.
pub fn draw_mark(canvas: &mut Canvas, seat: usize, center: Vec2, radius: f32) {
    let outline = radius * 0.2;
    for (radius, color) in [(radius + outline, INK), (radius, COLORS[seat])] {
        match seat {
            0 => canvas.circle(center, radius, color),
            1 => canvas.turned_box(center, Vec2::splat(radius * 1.7), Vec2::ONE.normalize(), radius * 0.2, color),
            2 => canvas.rounded(Rect::around(center, Vec2::splat(radius * 1.8)), radius * 0.2, color),
            _ => {
                for size in [vec2(2.2, 1.15), vec2(1.15, 2.2)] {
                    canvas.rounded(Rect::around(center, size * radius), radius * 0.25, color);
                }
            }
        }
    }
    canvas.text(Text::new(&(seat + 1).to_string(), center, radius * 1.05).centered().color(INK));
}

/// Hides the jump that a thing makes when a wrong prediction is corrected. A view adds the offset to the thing's position.
#[derive(Clone, Copy, Debug, Default)]
pub struct Correction {
    offset: Vec2,
}

impl Correction {
    /// The share of the offset that is left after each tick. A tenth of it is left after ten ticks.
    const DECAY: f32 = 0.8;

    /// Goes on showing the thing where it was. A jump of more than `farthest` is a teleport, and is shown as one.
    pub fn absorb(&mut self, shown: Vec2, corrected: Vec2, farthest: f32) {
        self.offset += shown - corrected;
        if self.offset.length() > farthest {
            self.offset = Vec2::ZERO;
        }
    }

    /// Moves a little nearer to the true position. Call it once each tick.
    pub fn update(&mut self) {
        self.offset *= Self::DECAY;
    }

    /// The offset in a frame between the previous tick (0) and the latest (1).
    pub fn offset(self, blend: f32) -> Vec2 {
        (self.offset / Self::DECAY).lerp(self.offset, blend)
    }
}

#[test]
fn a_correction_starts_where_the_thing_was_shown_and_ends_where_it_is() {
    let mut correction = Correction::default();
    correction.absorb(vec2(10.0, 0.0), vec2(30.0, 0.0), 100.0);
    correction.update();
    assert_eq!(correction.offset(0.0).x.round(), -20.0);
    for _ in 0..30 {
        correction.update();
    }
    assert!(correction.offset(1.0).length() < 0.1);
}
