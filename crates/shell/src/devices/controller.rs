//! From what is held on the devices to one [`Input`] a tick.

use super::{Control, Devices, Side};
use crate::store::Layout;
use quintet_core::controls::Binding;
use quintet_core::input::{Point, Stick};
use quintet_core::{Aim, Buttons, Input, Vec2};

/// More presses and releases than this between two ticks are not a person's.
const MOST_PENDING: u8 = 6;
const LONGEST_WORD: usize = 12;

/// Gives the game each press and each release on a tick of its own, however briefly it lasted.
#[derive(Debug, Default)]
pub struct Controller {
    /// The actions held on the devices.
    live: Buttons,
    /// The actions that the game was last told are held.
    told: Buttons,
    /// For each action, the changes that the game has yet to be told.
    pending: [u8; 32],
    /// The latest letters typed.
    typed: String,
    /// The actions to hold for the next tick alone.
    tapped: Buttons,
}

impl Controller {
    /// Notes any change in what is held. Call it after every device event.
    pub fn follow(&mut self, devices: &Devices, layout: &Layout) {
        let live = devices.held().fold(layout.held_by_settings, |live, control| live | layout.actions_of(control));
        for (index, pending) in self.pending.iter_mut().enumerate() {
            if live.has(Buttons::nth(index)) != self.live.has(Buttons::nth(index)) {
                *pending = if *pending == MOST_PENDING { MOST_PENDING - 1 } else { *pending + 1 };
            }
        }
        self.live = live;
    }

    /// Notes a new press, which may complete a word.
    pub fn spell(&mut self, control: Control, devices: &Devices, layout: &Layout) {
        let Some(letter) = letter_of(control) else { return };
        self.typed.push(letter);
        self.typed.drain(..self.typed.len().saturating_sub(LONGEST_WORD));
        let held: String = devices.held().filter_map(letter_of).collect();
        for (index, bindings) in layout.actions.iter().enumerate() {
            let spelt = |word: &str| {
                self.typed.ends_with(word) || word.contains(letter) && word.chars().all(|c| held.contains(c))
            };
            self.tapped |= Buttons::nth(index)
                .when(bindings.iter().any(|binding| matches!(binding, Binding::Word(word) if spelt(word))));
        }
    }

    /// Holds an action for the next tick.
    pub fn tap(&mut self, action: Buttons) {
        self.tapped |= action;
    }

    /// The next tick's input. `pointer` is the world point under the pointer, for a game that aims.
    pub fn next(&mut self, devices: &Devices, pointer: Option<Point>) -> Input {
        for (index, pending) in self.pending.iter_mut().enumerate().filter(|(_, pending)| **pending > 0) {
            let action = Buttons::nth(index);
            self.told = if self.told.has(action) { self.told.since(action) } else { self.told | action };
            *pending -= 1;
        }
        let aim = match (pointer, devices.stick(Side::Right)) {
            (Some(_), tilt) if tilt != Vec2::ZERO => Aim::Along(Stick::new(tilt.normalize())),
            (Some(point), _) if !devices.pad_is_latest => Aim::At(point),
            _ => Aim::None,
        };
        Input {
            buttons: self.told | std::mem::take(&mut self.tapped),
            stick: Stick::new(devices.stick(Side::Left)),
            aim,
            choice: 0,
        }
    }
}

fn letter_of(control: Control) -> Option<char> {
    let Control::Key { label, .. } = control else { return None };
    label.parse().ok().filter(char::is_ascii_uppercase)
}
