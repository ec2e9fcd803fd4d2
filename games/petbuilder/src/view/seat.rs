//! What the view remembers of one player and their pet.

use crate::{Seat, Tuning};
use quintet_core::seats::Correction;
use quintet_core::{hud, math};

/// The pet turns round only when it moves more than this far sideways in a tick.
const PET_TURN_THRESHOLD: f32 = 0.05;
/// A longer correction than this, in units of the world, is not smoothed.
const LONGEST_CORRECTION: f32 = 35.0;
/// How long the fog's look takes to come and to go.
const FOG_FADE_TICKS: f32 = 15.0;

pub(super) struct SeatView {
    pub ticks_since_shot: f32,
    pub ticks_since_bite: f32,
    pub ticks_since_fall: f32,
    /// Ticks since the pet gained or lost a part.
    pub ticks_since_growth: f32,
    /// The fraction of health that the pale trail of the health bar shows.
    pub health_trail: f32,
    /// How much of the fog's look the player sees, from 0 to 1.
    pub fog: f32,
    pub pet_faces_left: bool,
    pub player: Correction,
    pub pet: Correction,
}

impl SeatView {
    pub fn new(seat: &Seat, tuning: &Tuning) -> Self {
        Self {
            ticks_since_shot: f32::INFINITY,
            ticks_since_bite: f32::INFINITY,
            ticks_since_fall: f32::INFINITY,
            ticks_since_growth: f32::INFINITY,
            health_trail: seat.player.health / tuning.player.health,
            fog: 0.0,
            pet_faces_left: false,
            player: Correction::default(),
            pet: Correction::default(),
        }
    }

    pub fn update(&mut self, seat: &Seat, is_in_fog: bool, tuning: &Tuning) {
        self.fog = math::approach(self.fog, if is_in_fog { 1.0 } else { 0.0 }, 1.0 / FOG_FADE_TICKS);
        self.ticks_since_shot += 1.0;
        self.ticks_since_bite += 1.0;
        self.ticks_since_fall += 1.0;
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
