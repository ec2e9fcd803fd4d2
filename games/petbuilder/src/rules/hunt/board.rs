//! The board, which lies over the arena in the setup and in breaks.
//!
//! A replay stores a click as a point in the world, so the rules must know what is at that point. All sizes here are in
//! world units, with y up. Changing one would change what stored replays choose.
//!
//! ```text
//! card 1    card 2    card 3
//! lock 1    lock 2    lock 3
//! [   reroll   ] [    go    ]
//! the build, in rows
//! ```

use quintet_core::{Least, Rect, Vec2};
use serde::{Deserialize, Serialize};

/// The number of cards.
pub const CARDS: usize = 3;
/// The card of the setup that shows the pet.
pub const PET_CARD: usize = 0;
/// The card of the setup that shows the gun. The last card shows the danger level.
pub const GUN_CARD: usize = 1;
/// The most mutations that the board shows of a build.
pub const MAX_SHOWN: usize = 64;

const LEFT: f32 = 3.0;
const CARD_WIDTH: f32 = 17.0;
const CARD_SPACING: f32 = 18.0;
const OWNED_PER_ROW: usize = 16;
const OWNED_SPACING: f32 = 3.3125;
const OWNED_SIZE: f32 = 3.0625;
const OWNED_FIRST_ROW: f32 = 12.25;
/// A key prefers a spot that is straight ahead to one that is this many times nearer, but to the side.
const SIDEWAYS_COST: f32 = 3.0;

/// A place on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spot {
    /// An offer. In the setup, the cards are the pet, the gun and the danger level.
    Card(usize),
    /// Keeps an offer through rerolls and into the next break.
    Lock(usize),
    /// Replaces the offers.
    Reroll,
    /// Begins the next wave.
    Go,
    /// One of the build's mutations.
    Owned(usize),
}

impl Spot {
    /// The part of the arena that it covers.
    pub fn area(self) -> Rect {
        match self {
            Self::Card(card) => Rect::new(LEFT + card as f32 * CARD_SPACING, 26.5, CARD_WIDTH, 22.0),
            Self::Lock(card) => Rect::new(LEFT + card as f32 * CARD_SPACING, 22.75, CARD_WIDTH, 3.25),
            Self::Reroll => Rect::new(LEFT, 18.0, 26.0, 4.0),
            Self::Go => Rect::new(LEFT + 27.0, 18.0, 26.0, 4.0),
            Self::Owned(index) => {
                let x = LEFT + (index % OWNED_PER_ROW) as f32 * OWNED_SPACING;
                let y = OWNED_FIRST_ROW - (index / OWNED_PER_ROW) as f32 * OWNED_SPACING;
                Rect::new(x, y, OWNED_SIZE, OWNED_SIZE)
            }
        }
    }
}

/// The spots of the setup.
pub fn setup_spots() -> Vec<Spot> {
    (0..CARDS).map(Spot::Card).chain([Spot::Go]).collect()
}

/// The spots of a break, for a build of some size.
pub fn break_spots(owned: usize) -> Vec<Spot> {
    let mut spots = setup_spots();
    spots.extend((0..CARDS).map(Spot::Lock));
    spots.push(Spot::Reroll);
    spots.extend((0..owned.min(MAX_SHOWN)).map(Spot::Owned));
    spots
}

/// The nearest of some spots in a direction from another.
pub(super) fn next_spot(spots: &[Spot], from: Spot, direction: Vec2) -> Option<Spot> {
    let here = from.area();
    let offset = |spot: &Spot| spot.area().nearest(here.center()) - here.center();
    let edge = (here.size() / 2.0 * direction).length();
    let ahead = spots.iter().copied().filter(|spot| offset(spot).dot(direction) > edge);
    ahead.least(|spot| offset(spot).dot(direction) + offset(spot).perp_dot(direction).abs() * SIDEWAYS_COST)
}
