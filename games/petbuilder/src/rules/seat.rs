//! All that belongs to one player.

use super::{Loss, Pet, Player, Slot, Speech, Store};
use crate::rows::FIRST_GUN;
use crate::{Gun, Tuning};
use quintet_core::{Input, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// The distance between two players at the start.
const START_SPACING: f32 = 12.0;

/// One player's character, pet, money and guns.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the types say what the fields are")]
pub struct Seat {
    pub player: Player,
    pub pet: Pet,
    /// The player's money.
    pub quid: u64,
    /// The guns, in the order that they were bought.
    pub slots: Vec<Slot>,
    /// The index in `slots` of the gun that the player holds.
    pub selected: u8,
    pub store: Store,
    pub speech: Option<Speech>,
    /// What felled the player, until a friend raises them.
    pub fallen: Option<Loss>,
    /// Ticks for which a friend has stood by the fallen player.
    pub raise_ticks: u32,
    pub(super) last_input: Input,
}

impl Seat {
    /// A direction for each seat, to part those who would otherwise be in one place.
    pub(crate) fn side(seat: usize) -> Vec2 {
        [Vec2::NEG_X, Vec2::X, Vec2::NEG_Y, Vec2::Y][seat % 4]
    }

    /// The players at the start of a run, side by side in the middle of the arena.
    pub(super) fn line_up(tuning: &Tuning, arena: Vec2, count: u8) -> Vec<Self> {
        let middle = f32::from(count - 1) / 2.0;
        let place = |seat: u8| arena / 2.0 + vec2((f32::from(seat) - middle) * START_SPACING, 0.0);
        (0..count).map(|seat| Self::new(tuning, place(seat))).collect()
    }

    fn new(tuning: &Tuning, at: Vec2) -> Self {
        Self {
            player: Player::new(tuning, at),
            pet: Pet::new(tuning, at),
            quid: tuning.player.quid,
            slots: vec![Slot::new(FIRST_GUN, 1)],
            selected: 0,
            store: Store::default(),
            speech: None,
            fallen: None,
            raise_ticks: 0,
            last_input: Input::default(),
        }
    }

    /// Whether the player has not fallen.
    pub fn is_standing(&self) -> bool {
        self.fallen.is_none()
    }

    /// The player's centre.
    pub fn position(&self) -> Vec2 {
        self.player.position.now
    }

    /// The gun that the player holds.
    pub fn gun(&self) -> Gun {
        self.slots[usize::from(self.selected)].gun
    }

    /// How many times a gun was bought.
    pub fn level(&self, gun: Gun) -> u32 {
        self.slots.iter().find(|slot| slot.gun == gun).map_or(0, |slot| slot.level)
    }

    pub(super) fn update_speech(&mut self) {
        self.speech = self.speech.and_then(Speech::aged);
    }
}
