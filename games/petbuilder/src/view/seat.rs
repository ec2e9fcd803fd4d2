//! What the view remembers of one player and their pet.

use crate::{Seat, Tuning};
use quintet_core::hud;
use quintet_core::seats::Correction;

/// The pet turns round only when it moves more than this far sideways in a tick.
const PET_TURN_THRESHOLD: f32 = 0.05;
/// A longer correction than this, in units of the world, is not smoothed.
const LONGEST_CORRECTION: f32 = 35.0;

pub(super) struct SeatView {
    pub ticks_since_shot: f32,
    pub ticks_since_bite: f32,
    /// Ticks since the pet gained or lost a part.
    pub ticks_since_growth: f32,
    /// The fraction of health that the pale trail of the health bar shows.
    pub health_trail: f32,
    pub pet_faces_left: bool,
    pub player: Correction,
    pub pet: Correction,
}

impl SeatView {
    pub fn new(seat: &Seat, tuning: &Tuning) -> Self {
        Self {
            ticks_since_shot: f32::INFINITY,
            ticks_since_bite: f32::INFINITY,
            ticks_since_growth: f32::INFINITY,
            health_trail: seat.player.health / tuning.player.health,
            pet_faces_left: false,
            player: Correction::default(),
            pet: Correction::default(),
        }
    }

    pub fn update(&mut self, seat: &Seat, tuning: &Tuning) {
        self.ticks_since_shot += 1.0;
        self.ticks_since_bite += 1.0;
        self.ticks_since_growth += 1.0;
        self.health_trail = hud::trail(self.health_trail, seat.player.health / tuning.player.health);
        let pet_step = seat.pet.position.travel().x;
        if pet_step.abs() > PET_TURN_THRESHOLD {
            self.pet_faces_left = pet_step < 0.0;
        }
        self.player.update();
        self.pet.update();
    }

    pub fn smooth_correction(&mut self, shown: &Seat, corrected: &Seat) {
        self.player.absorb(shown.position(), corrected.position(), LONGEST_CORRECTION);
        self.pet.absorb(shown.pet.position.now, corrected.pet.position.now, LONGEST_CORRECTION);
    }
}
