//! What the shell tells a view about a frame.

use crate::controls::Binding;
use crate::{Buttons, Info, Vec2};

/// What drawing needs to know beyond the game itself.
#[derive(Clone, Debug)]
pub struct Scene {
    /// How far the frame is from the previous tick (0) to the latest (1).
    pub blend: f32,
    /// How often each of [`Info::switches`] has been pressed.
    pub switches: [u8; 8],
    /// The best score on record.
    pub best: u64,
    /// Whether to draw the HUD. A preview behind a menu has none.
    pub hud: bool,
    /// Whether the view may shake.
    pub shake: bool,
    /// Where the pointer is in the view, while a player is using it.
    pub pointer: Option<Vec2>,
    /// For each action, the control to name in a prompt.
    pub prompts: Vec<Option<Binding>>,
    /// For each switch, the control to name in a prompt.
    pub switch_prompts: Vec<Option<Binding>>,
    /// Who has each seat, while several people play. It is empty in a replay.
    pub seats: Vec<SeatScene>,
}

/// What drawing needs to know about one of several players.
#[derive(Clone, Debug, Default)]
pub struct SeatScene {
    /// The player's name. It may be empty.
    pub name: String,
    /// Whether the player sits at this screen.
    pub is_local: bool,
    /// Whether [`Scene::pointer`] is theirs.
    pub has_pointer: bool,
    /// For each action, the control to name in a prompt.
    pub prompts: Vec<Option<Binding>>,
}

impl Scene {
    /// The latest tick, with the game's own controls and no switch pressed.
    pub fn plain(info: &Info) -> Self {
        let [prompts, switch_prompts] = [info.actions, info.switches]
            .map(|list| list.iter().map(|action| action.bindings.first().copied()).collect());
        Self {
            blend: 1.0,
            switches: [0; 8],
            best: 0,
            hud: true,
            shake: true,
            pointer: None,
            prompts,
            switch_prompts,
            seats: Vec::new(),
        }
    }

    /// Whether a seat's player sits at this screen. In a replay, all do.
    pub fn is_local(&self, seat: usize) -> bool {
        self.seats.get(seat).is_none_or(|seat| seat.is_local)
    }

    /// The scene with one seat's prompts and pointer.
    pub fn of_seat(&self, seat: usize) -> Self {
        let Some(seat) = self.seats.get(seat) else { return self.clone() };
        let pointer = if seat.has_pointer { self.pointer } else { None };
        Self { pointer, prompts: seat.prompts.clone(), ..self.clone() }
    }

    /// Whether a two-way switch is flipped.
    pub fn is_on(&self, switch: Buttons) -> bool {
        self.switches[switch.index()] % 2 == 1
    }

    /// Flips a two-way switch, or steps one with more positions.
    pub fn press(&mut self, switch: Buttons) {
        self.switches[switch.index()] = self.switches[switch.index()].wrapping_add(1);
    }

    /// The control to name for an action, if it has one.
    pub fn prompt(&self, action: Buttons) -> Option<Binding> {
        self.prompts.get(action.index()).copied().flatten()
    }
}
