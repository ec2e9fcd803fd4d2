//! Turns the state of the devices into one [`Input`] for each tick.

use super::{Control, Devices, Drag, Layout, Side, Source};
use quintet_core::controls::Binding;
use quintet_core::input::{Point, Stick};
use quintet_core::{Aim, Buttons, Input, Vec2};
use std::collections::VecDeque;

/// The most presses and releases of one action that are queued. A person cannot make more between two ticks.
const MAX_PENDING: u8 = 6;
/// A finger may be this many ticks ahead of the player that it drags. Further than that, it slips.
const MAX_DRAG_LEAD: f32 = 60.0;
/// The most letters that a [`Binding::Word`] can have.
const LONGEST_WORD: usize = 12;
/// [`Buttons`] has a bit for each action.
const MAX_ACTIONS: usize = u32::BITS as usize;

/// Gives the game each press and each release on a tick of its own, however briefly it lasted.
#[derive(Debug, Default)]
pub struct Controller {
    source: Source,
    /// The actions whose controls are down.
    down: Buttons,
    /// Those of [`Layout::toggles`] that are on.
    toggled: Buttons,
    /// The actions that count as held.
    held: Buttons,
    /// The actions that the game was last told are held.
    reported: Buttons,
    /// For each action, the changes that the game has yet to be told.
    pending: [u8; MAX_ACTIONS],
    /// The latest letters typed.
    typed: String,
    /// The actions to hold for the next tick alone.
    tapped: Buttons,
    /// The inputs of a choice in the game's menu. They take the place of the devices' until they are used up.
    queued: VecDeque<Input>,
    /// How many ticks of the current drag have been played.
    dragged: Option<f32>,
}

impl Controller {
    pub fn new(source: Source) -> Self {
        Self { source, ..Self::default() }
    }

    /// Queues any change in the held actions. Call it after every device event.
    pub fn update(&mut self, devices: &Devices, layout: &Layout) {
        let touch = devices.touch_of(self.source);
        let down = devices.held_on(self.source).fold(touch.buttons, |down, control| down | layout.actions_of(control));
        let pressed = down.without(self.down);
        self.down = down;
        let toggles = layout.toggles.without(devices.suspended_holds).when(!devices.is_in_game_menu);
        let still_on = self.toggled.without(pressed);
        let switched_on = pressed.without(self.toggled);
        self.toggled = (still_on | switched_on).among(toggles);
        self.dragged = touch.drag.map(|drag| self.dragged.unwrap_or(drag.ticks));
        let held = down.without(toggles) | self.toggled | touch.implied | layout.always_held;
        for (index, pending) in self.pending.iter_mut().enumerate() {
            if held.has(Buttons::nth(index)) != self.held.has(Buttons::nth(index)) {
                // A full queue drops a press and a release together, so that it still ends in the right state.
                *pending = if *pending == MAX_PENDING { MAX_PENDING - 1 } else { *pending + 1 };
            }
        }
        self.held = held;
    }

    /// Records a new key press. If its letter completes a [`Binding::Word`], that action is tapped.
    pub fn type_letter(&mut self, control: Control, devices: &Devices, layout: &Layout) {
        let Some(letter) = letter_of(control) else { return };
        self.typed.push(letter);
        self.typed.drain(..self.typed.len().saturating_sub(LONGEST_WORD));
        let held: String = devices.held().filter_map(letter_of).collect();
        for (index, bindings) in layout.actions.iter().enumerate() {
            let is_complete = |word: &str| {
                let is_typed = self.typed.ends_with(word);
                let is_held = word.contains(letter) && word.chars().all(|c| held.contains(c));
                is_typed || is_held
            };
            if bindings.iter().any(|binding| matches!(binding, Binding::Word(word) if is_complete(word))) {
                self.tapped |= Buttons::nth(index);
            }
        }
    }

    /// Drops the changes that are queued. The game is next told what is held now.
    pub fn forget_presses(&mut self) {
        self.pending = [0; MAX_ACTIONS];
        self.reported = self.held;
    }

    /// Holds an action for the next tick.
    pub fn tap(&mut self, action: Buttons) {
        self.tapped |= action;
    }

    /// Plays some inputs on the next ticks. While others are waiting it does nothing, since these were worked out from
    /// a state that is about to change.
    pub fn queue(&mut self, inputs: &[Input]) {
        if self.queued.is_empty() {
            self.queued.extend(inputs);
        }
    }

    /// The direction that brings the player nearer to where a finger has dragged them.
    fn follow(&mut self, drag: Drag) -> Buttons {
        let Some(dragged) = &mut self.dragged else { return Buttons::NONE };
        *dragged = dragged.clamp(drag.ticks - MAX_DRAG_LEAD, drag.ticks + MAX_DRAG_LEAD);
        let lead = drag.ticks - *dragged;
        if lead.abs() <= 0.5 {
            return Buttons::NONE;
        }
        *dragged += lead.signum();
        if lead < 0.0 { drag.left } else { drag.right }
    }

    /// The next tick's input. `pointer` is the world point under the pointer, for a game that aims.
    pub fn next(&mut self, devices: &Devices, pointer: Option<Point>) -> Input {
        if let Some(input) = self.queued.pop_front() {
            return input;
        }
        for (index, pending) in self.pending.iter_mut().enumerate().filter(|(_, pending)| **pending > 0) {
            let action = Buttons::nth(index);
            self.reported =
                if self.reported.has(action) { self.reported.without(action) } else { self.reported | action };
            *pending -= 1;
        }
        let touch = devices.touch_of(self.source);
        let dragged = touch.drag.map_or(Buttons::NONE, |drag| self.follow(drag));
        let aim = match (pointer, devices.stick(self.source, Side::Right) + touch.aim) {
            (Some(_), tilt) if tilt != Vec2::ZERO => Aim::Along(Stick::new(tilt.normalize())),
            (Some(point), _) if devices.has_pointer(self.source) => Aim::At(point),
            _ => Aim::None,
        };
        Input {
            buttons: self.reported | dragged | std::mem::take(&mut self.tapped),
            stick: Stick::new((devices.stick(self.source, Side::Left) + touch.stick).clamp_length_max(1.0)),
            aim,
            choice: 0,
        }
    }
}

fn letter_of(control: Control) -> Option<char> {
    let Control::Key { label, .. } = control else { return None };
    label.parse().ok().filter(char::is_ascii_uppercase)
}
