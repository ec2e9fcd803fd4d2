//! The rules for several players: what grows with their number, how one falls and is raised, and the camera.

use super::{Event, Loss, Petbuilder, Seat, Tick};
use crate::Tuning;
use quintet_core::geometry::Track;
use quintet_core::{Least, Rect, Vec2, ticks};

/// The camera shows at least this much beyond each player.
const CAMERA_MARGIN: f32 = 3.0;
/// A fallen player lies at least this far inside the arena, so that a friend need not enter the fog to raise them.
const FALLEN_MARGIN: f32 = 2.0;

impl Petbuilder {
    /// Whether there is more than one player.
    pub fn is_team(&self) -> bool {
        self.seats.len() > 1
    }

    /// The size of a wave and the health of a boss, divided by what they are for one player.
    pub fn team_scale(&self, tuning: &Tuning) -> f32 {
        1.0 + tuning.together.crowd * (self.seats.len() - 1) as f32
    }

    /// The players who have not fallen.
    pub fn standing(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| seat.is_standing())
    }

    /// The position of the standing player who is nearest to a point. Enemies go for that player.
    pub fn nearest_player(&self, to: Vec2) -> Track {
        let nearest = self.standing().least(|seat| seat.position().distance_squared(to));
        nearest.unwrap_or(&self.seats[0]).player.position
    }

    /// The part of the world that is shown. It is the arena. Where the fog has a limit, which is for a team and in the
    /// Hunt, it widens to hold the players who stray into it.
    pub fn camera(&self, blend: f32) -> Rect {
        let center = self.arena / 2.0;
        let mut widening: f32 = 1.0;
        if self.is_team() || self.hunt.is_some() {
            for seat in &self.seats {
                let reach = (seat.player.position.blend(blend) - center).abs() + CAMERA_MARGIN * self.scale();
                widening = widening.max((reach / center).max_element());
            }
        }
        Rect::around(center, self.arena * widening)
    }

    pub(super) fn check_fall(&mut self, seat: usize, tick: &mut Tick) {
        if self.won {
            return;
        }
        let state = &mut self.seats[seat];
        let cause = if state.player.health <= 0.0 {
            Loss::Health
        } else if state.pet.nourishment <= 0.0 {
            Loss::Hunger
        } else if state.player.sanity <= 0.0 {
            Loss::Sanity
        } else {
            return;
        };
        state.fallen = Some(cause);
        tick.events.push(Event::Fell { seat, cause });

        if self.standing().next().is_none() {
            self.loss = Some(cause);
            return;
        }
        let state = &mut self.seats[seat];
        state.player.position = Track::at(Rect::sized(self.arena).grown(-FALLEN_MARGIN).nearest(state.position()));
        state.player.hurt_ticks = 0;
        state.pet.position.halt();
    }

    /// A friend raises a fallen player by standing near them. The progress runs back while nobody does.
    pub(super) fn raise_the_fallen(&mut self, tick: &mut Tick) {
        let together = &tick.tuning.together;
        for seat in 0..self.seats.len() {
            if self.seats[seat].is_standing() {
                continue;
            }
            let at = self.seats[seat].position();
            let reach = together.raise_reach * self.scale();
            let is_helped = self.standing().any(|friend| friend.position().distance(at) <= reach);
            let state = &mut self.seats[seat];
            state.raise_ticks = if is_helped { state.raise_ticks + 1 } else { state.raise_ticks.saturating_sub(1) };
            if state.raise_ticks >= ticks(together.raise_seconds) {
                self.raise(seat, tick);
            }
        }
    }

    /// Puts a player back on their feet, if they have fallen.
    pub(super) fn raise(&mut self, seat: usize, tick: &mut Tick) {
        let tuning = tick.tuning;
        let state = &mut self.seats[seat];
        if state.fallen.take().is_none() {
            return;
        }
        let share = tuning.together.raised_share;
        state.raise_ticks = 0;
        state.player.health = state.player.health.max(tuning.player.health * share);
        state.player.sanity = state.player.sanity.max(tuning.player.sanity * share);
        state.pet.nourishment = state.pet.nourishment.max(tuning.pet.nourishment * share);
        tick.events.push(Event::Raised(seat));
    }

    /// The world stands still while anybody shops, so in a team the store closes after a time.
    pub(super) fn limit_shopping(&mut self, tick: &mut Tick) {
        if !self.is_team() || !self.is_paused() {
            return;
        }
        self.wave.store_ticks += 1;
        if self.store_ticks_left(tick.tuning) == 0 {
            for state in &mut self.seats {
                state.store.open = false;
            }
        }
    }

    /// Ticks for which a team can still shop in this break.
    pub fn store_ticks_left(&self, tuning: &Tuning) -> u32 {
        ticks(tuning.together.store_seconds).saturating_sub(self.wave.store_ticks)
    }
}
