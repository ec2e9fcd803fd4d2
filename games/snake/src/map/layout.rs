//! The lists of a map's things that the tour's rules need whole.

use super::DIRECTIONS;
use super::words::{Extras, Prop};
use quintet_core::IVec2;

/// The most pips, plates, flags or lairs in a map.
const MAX_PROPS: usize = 64;
const MAX_CREATURES: usize = 200;

/// Where a map puts a creature.
#[derive(Clone, Debug, PartialEq)]
pub struct CreatureSpawn {
    /// The name of a row of `[creatures]`.
    pub name: String,
    /// The cell.
    pub coords: IVec2,
    /// The direction that it faces.
    pub direction: IVec2,
}

/// What the tour's words say about a map. Each list is in the order of the sheet.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    /// Whether the map has any of those words, and so is played by the tour's rules in every mode.
    pub uses_tour_rules: bool,
    /// The world whose look and music it has, counted from 0.
    pub world: usize,
    /// Whether the sea rises.
    pub floods: bool,
    /// The cells with a pip.
    pub pips: Vec<IVec2>,
    /// The cells with a plate, each with its group.
    pub plates: Vec<(IVec2, u8)>,
    /// The cells with a flag.
    pub flags: Vec<IVec2>,
    /// The cells with a lair.
    pub lairs: Vec<IVec2>,
    /// The creatures.
    pub creatures: Vec<CreatureSpawn>,
}

impl Layout {
    /// Takes in the words of one cell. The error names the limit that they pass.
    pub(super) fn add(&mut self, coords: IVec2, extras: &Extras) -> Result<(), &'static str> {
        self.uses_tour_rules = true;
        self.floods |= extras.floods;
        if let Some(world) = extras.world {
            self.world = world.into();
        }
        match extras.prop {
            Prop::Pip => self.pips.push(coords),
            Prop::Plate(group) => self.plates.push((coords, group)),
            Prop::Flag => self.flags.push(coords),
            Prop::Lair => self.lairs.push(coords),
            Prop::None | Prop::Gem | Prop::Gate(_) => {}
        }
        if let Some(name) = &extras.creature {
            self.creatures.push(CreatureSpawn {
                name: name.to_string(),
                coords,
                direction: DIRECTIONS[usize::from(extras.way)],
            });
        }
        let counts = [self.pips.len(), self.plates.len(), self.flags.len(), self.lairs.len()];
        if counts.iter().any(|&count| count > MAX_PROPS) {
            Err("a map can have at most 64 each of pips, plates, flags and lairs")
        } else if self.creatures.len() > MAX_CREATURES {
            Err("a map can have at most 200 creatures")
        } else {
            Ok(())
        }
    }
}
