//! Checks that a game really is a pure function of its state and its input.

use crate::game::{hash, snapshot};
use crate::input::{Point, Stick};
use crate::{Aim, Buttons, Game, Info, Input, Inputs, Outcome, Rng, Start};

/// The chance that random input changes in a tick.
const CHANGE_CHANCE: f32 = 0.12;
/// The chance that a button, or the stick, is held after a change.
const HOLD_CHANCE: f32 = 0.3;

/// Endless random input. Each input is held for a while.
pub fn random_inputs(info: &'static Info, seed: u64) -> impl Iterator<Item = Input> {
    let mut rng = Rng::new(seed);
    let mut input = Input::default();
    std::iter::repeat_with(move || {
        if rng.chance(CHANGE_CHANCE) {
            let held = (0..info.actions.len()).map(|i| Buttons::nth(i).when(rng.chance(HOLD_CHANCE)));
            input.buttons = held.fold(Buttons::NONE, Buttons::with);
            let tilt = rng.scatter(1.0);
            input.stick = if rng.chance(HOLD_CHANCE) { Stick::new(tilt) } else { Stick::default() };
            let aims = [Aim::None, Aim::At(Point::new(rng.scatter(100.0))), Aim::Along(Stick::new(rng.scatter(1.0)))];
            input.aim = rng.one_of(aims);
            // This also gives 0 for no choice, and one past the last.
            input.choice = rng.below(info.choices.len() as u32 + 2) as u8;
        }
        input
    })
}

/// Endless random input, which differs from seat to seat.
pub fn random_seat_inputs(info: &'static Info, seed: u64) -> impl Iterator<Item = Inputs> {
    let mut seats = [0, 1, 2, 3].map(|seat| random_inputs(info, seed + (seat << 32)));
    std::iter::repeat_with(move || seats.each_mut().map(|seat| seat.next().unwrap_or_default()))
}

/// Whether every number in a state is finite. JSON writes any other as null, which cannot be read back as a number.
pub fn is_finite<G: Game>(game: &G) -> bool {
    serde_json::to_vec(game).is_ok_and(|json| serde_json::from_slice::<G>(&json).is_ok())
}

/// Plays `inputs`, and plays every tick again from a clone and from the state's bytes.
/// Returns the first tick after which the three differ, which shows state kept outside the game's value.
pub fn first_desync<G: Game>(content: &G::Content, start: &Start, inputs: impl Iterator<Item = Inputs>) -> Option<u32> {
    let mut game = G::start(content, start);
    for (tick, inputs) in (1..).zip(inputs) {
        if game.outcome() != Outcome::Playing {
            game = G::start(content, start);
        }
        let Ok(mut restored) = postcard::from_bytes::<G>(&snapshot(&game)) else { return Some(tick) };
        let mut cloned = game.clone();
        let [original_hash, cloned_hash, restored_hash] = [&mut game, &mut cloned, &mut restored].map(|game| {
            (G::FEATURES.step_seats)(game, content, &inputs, &mut Vec::new());
            hash(game)
        });
        if original_hash != cloned_hash || original_hash != restored_hash {
            return Some(tick);
        }
    }
    None
}
