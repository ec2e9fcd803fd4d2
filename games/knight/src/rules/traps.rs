//! Tides, brambles and presses. Each is a function of the clock, so it has no state.

use super::{Cause, Event, Knight, Tick};
use crate::Trap;
use crate::level::{Role, Thing};
use quintet_core::{Rect, Vec2, math};

/// A bramble's or a press's cycle ends with a warning, a strike, a hold and a retreat, of these many ticks.
const WARNING_TICKS: f32 = 30.0;
const STRIKE_TICKS: f32 = 5.0;
const HOLD_TICKS: f32 = 20.0;
const RETREAT_TICKS: f32 = 20.0;
/// A tide is out for the first part of its cycle, and then rises and falls.
const EBB_SHARE: f32 = 0.45;
/// Traps ignore this much of each side of the knight's box.
const INSET: f32 = 10.0;
/// He can wade in a tide up to this depth.
const WADING_DEPTH: f32 = 40.0;
/// A trap that is farther than this from him makes no sound.
const EARSHOT: f32 = 800.0;

/// A trap at one moment.
#[derive(Clone, Copy, Debug)]
pub struct TrapState {
    /// The part of its rectangle that it fills.
    pub filled: Rect,
    /// Whether it is about to strike.
    pub is_warning: bool,
    is_striking_now: bool,
}

impl Knight {
    /// What a thing is doing now, if it is a trap.
    pub fn trap_state(&self, thing: &Thing) -> Option<TrapState> {
        let Role::Trap { trap, period, delay } = thing.role else { return None };
        let age = ((self.ticks % period + period - delay % period) % period) as f32;
        let period = period as f32;
        let since_strike = match trap {
            Trap::Tide => age - (period * EBB_SHARE).floor(),
            Trap::Bramble | Trap::Press => age - (period - STRIKE_TICKS - HOLD_TICKS - RETREAT_TICKS),
        };
        let extent = match trap {
            Trap::Tide => math::wave(since_strike.max(0.0), 2.0 * period * (1.0 - EBB_SHARE)),
            Trap::Bramble | Trap::Press => (since_strike / STRIKE_TICKS).min((period - age) / RETREAT_TICKS),
        };
        let extent = extent.clamp(0.0, 1.0);
        let area = thing.area;
        let filled = match trap {
            Trap::Press => Rect { max: area.point(1.0, extent), ..area },
            Trap::Tide | Trap::Bramble => Rect { min: area.point(0.0, 1.0 - extent), ..area },
        };
        let is_warning = (-WARNING_TICKS..0.0).contains(&since_strike);
        Some(TrapState { filled, is_warning, is_striking_now: since_strike == STRIKE_TICKS })
    }

    pub(super) fn announce_traps(&mut self, tick: &mut Tick) {
        for thing in &self.level(tick.content).things {
            if let Role::Trap { trap, .. } = thing.role
                && thing.area.grown(EARSHOT).contains(self.hero.feet.now)
                && self.trap_state(thing).is_some_and(|state| state.is_striking_now)
            {
                tick.events.push(Event::TrapSprung(trap, thing.foot()));
            }
        }
    }

    pub(super) fn apply_traps(&mut self, tick: &mut Tick) {
        let damage = tick.tuning.world.trap;
        for thing in &self.level(tick.content).things {
            let Role::Trap { trap, .. } = thing.role else { continue };
            let mut body = self.hero.bounds().grown_by(Vec2::NEG_X * INSET);
            if trap == Trap::Tide {
                body.max.y -= WADING_DEPTH;
            }
            let is_hit = |state: TrapState| state.filled.size().y > 0.0 && state.filled.overlaps(body);
            if self.hero.health == 0 || !thing.area.overlaps(body) || !self.trap_state(thing).is_some_and(is_hit) {
                continue;
            }
            if trap == Trap::Tide {
                self.sink(damage, Cause::Trap(trap), tick);
            } else {
                self.hurt_hero(damage, (body.center().x - thing.foot().x).signum(), Cause::Trap(trap), tick);
            }
        }
    }
}
