//! How far a snake has come in circling a creature. The camera, the ring on the floor and the HUD all show it.

use crate::content::Tuning;
use crate::rules::tour::{COIL_DISTANCE, Creature, Racer, Tour};
use quintet_core::Least;
use std::f32::consts::TAU;

/// The ring that shows how to catch a creature lies this far outside it.
pub const COIL_GAP: f32 = 2.0;

pub struct Coil<'a> {
    pub creature: &'a Creature,
    /// From 0 to 1, at which the creature is caught.
    pub progress: f32,
    /// Whether the body cannot reach round the ring.
    pub is_too_short: bool,
}

impl<'a> Coil<'a> {
    /// The coil round the nearest needed creature that is in reach.
    pub fn of(racer: &Racer, tour: &'a Tour, tuning: &'a Tuning) -> Option<Self> {
        let needed = tour.herd.needed(&tuning.creatures).map(|(_, creature)| creature);
        let near = needed.filter(|creature| creature.is_active() && racer.mover.reaches(creature.at, COIL_DISTANCE));
        let creature = near.least(|creature| creature.at.distance_squared(racer.mover.at))?;
        let ring = TAU * (tuning.creatures[creature.row].radius + COIL_GAP);
        Some(Self {
            creature,
            progress: (racer.turns_round(creature.at) / tuning.length.coil).min(1.0),
            is_too_short: racer.mover.length < ring * tuning.length.coil,
        })
    }
}
