//! Combinations of the eight basic controls, which stand for all the other actions in a world.

use super::{Knight, Tick};
use crate::animator::Motion;
use crate::{AREA, ATTACK, DOWN, FREEZE, GRAPPLE, HEAL, INTERACT, MAP, Move, ROLL, SLIDE, SPECIAL, UP};

/// Looking up for this many ticks opens the map.
const LOOK_UP_TICKS: u32 = 40;

impl Knight {
    /// Turns this tick's presses into the actions that they stand for, and buffers them. This runs even in a hit-stop.
    pub(super) fn take_presses(&mut self, tick: &mut Tick) {
        if tick.content.is_world {
            self.combine_presses(tick);
        }
        self.hero.buffer_press(tick.pressed, tick.tuning);
    }

    fn combine_presses(&mut self, tick: &mut Tick) {
        let hero = &mut self.hero;
        // The columns: what is held, what is pressed, what they stand for, and whether they do so now.
        let combinations = [
            (DOWN, ROLL, SLIDE, hero.grounded),
            (DOWN, SPECIAL, AREA, hero.grounded),
            (UP, SPECIAL, HEAL, hero.grounded),
            (UP, ROLL, FREEZE, self.gear.can_stop_time(tick.tuning)),
            (UP, ATTACK, GRAPPLE, self.gear.moves[Move::Grapple]),
        ];
        for (held, pressed, action, applies) in combinations {
            if applies && tick.held.has(held) && tick.pressed.has(pressed) {
                tick.pressed = tick.pressed.without(pressed) | action;
            }
        }
        let is_standing = hero.grounded && hero.animator.motion == Motion::Idle;
        let looks_up = is_standing && tick.held.has(UP);
        hero.gazing_ticks = if looks_up { hero.gazing_ticks.saturating_add(1) } else { 0 };
        if hero.grounded && tick.pressed.has(UP) {
            tick.pressed |= INTERACT;
        }
        if hero.gazing_ticks == LOOK_UP_TICKS {
            tick.pressed |= MAP;
        }
    }
}
