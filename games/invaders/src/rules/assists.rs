//! What the assists change on one tick. They come with the input, so they need no state.

use crate::content::AssistTuning;
use crate::{ASSIST_DAMAGE, ASSIST_SKIP, ASSIST_TIME};
use quintet_core::{Buttons, Inputs};

#[derive(Clone, Copy)]
pub(crate) struct Assists {
    /// The share of a ship's width that shots can hit.
    pub ship_width: f32,
    /// The share of their usual speed at which the aliens and their shots go.
    pub pace: f32,
    /// Whether to go on to the next level.
    pub skip: bool,
}

impl Assists {
    /// An assist that any seat asks for helps all of them.
    pub fn new(tuning: &AssistTuning, inputs: &Inputs) -> Self {
        let is_on = |assist: Buttons| inputs.iter().any(|input| input.buttons.has(assist));
        Self {
            ship_width: if is_on(ASSIST_DAMAGE) { tuning.ship_width } else { 1.0 },
            pace: if is_on(ASSIST_TIME) { tuning.pace } else { 1.0 },
            skip: is_on(ASSIST_SKIP),
        }
    }
}
