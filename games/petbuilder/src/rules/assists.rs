//! The assists: less damage, more time, and a way past a wave. One that any seat uses applies to all.

use super::{Event, Mode, Petbuilder, Tick};
use crate::{ASSIST_DAMAGE, ASSIST_SKIP, ASSIST_TIME};
use quintet_core::{Inputs, ticks};

/// With less damage, wounds are multiplied by this.
const DAMAGE_FACTOR: f32 = 0.5;
/// With more time, hunger, the fog and enemies' shots run at this share of their usual pace.
const PACE: f32 = 0.6;
/// With more time, each enemy's velocity is multiplied by this on each tick. That slows the fastest the most.
const ENEMY_DRAG: f32 = 0.8;

/// What the assists that are turned on do to a tick. Each number is exactly 1 while its assist is off.
#[derive(Clone, Copy)]
pub(super) struct Assists {
    /// Multiplies wounds.
    pub damage: f32,
    /// Multiplies hunger, the fog's drain and the speed of enemies' shots.
    pub pace: f32,
    slows_enemies: bool,
}

impl Assists {
    pub(super) fn new(inputs: &Inputs) -> Self {
        let has_less_damage = inputs.iter().any(|input| input.buttons.has(ASSIST_DAMAGE));
        let has_more_time = inputs.iter().any(|input| input.buttons.has(ASSIST_TIME));
        Self {
            damage: if has_less_damage { DAMAGE_FACTOR } else { 1.0 },
            pace: if has_more_time { PACE } else { 1.0 },
            slows_enemies: has_more_time,
        }
    }
}

impl Petbuilder {
    pub(super) fn slow_enemies(&mut self, tick: &mut Tick) {
        if tick.assists.slows_enemies {
            for crowd in &mut self.horde.crowds {
                crowd.slow(ENEMY_DRAG);
            }
        }
    }

    /// A skipped wave gives its quid and its food, but no points.
    pub(super) fn apply_skip(&mut self, tick: &mut Tick) {
        let is_pressed = tick.pressed.iter().any(|pressed| pressed.has(ASSIST_SKIP));
        if !is_pressed || self.wave.in_break() || self.loss.is_some() {
            return;
        }
        let bounty = self.dismiss_wave(tick.tuning);
        self.share_out(bounty, tick.tuning);
        tick.events.push(Event::WaveSkipped);
        if self.mode == Mode::Swarm {
            // There are no breaks, so the next wave begins on this tick.
            self.wave.ticks = ticks(tick.tuning.swarm.wave_seconds);
            self.shots.clear();
            self.blasts.clear();
        } else {
            self.begin_break(tick);
        }
    }
}
