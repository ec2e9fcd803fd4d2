//! Errands: something turns up across the arena in the middle of a wave, and pays whoever goes and stands by it.

use super::{HuntEvent, Remark, Step, period};
use crate::hunt_rows::{ErrandKind, FoeKind};
use crate::{ARENA, Topic};
use quintet_core::geometry::Track;
use quintet_core::{Least, Rect, TICK, Vec2};
use serde::{Deserialize, Serialize};

/// An errand turns up after this share of a wave.
const BEGINS_AFTER: f32 = 0.3;
/// It stays this far from the fog.
const EDGE_MARGIN: f32 = 11.0;
/// It stays this far from obstacles.
const OBSTACLE_MARGIN: f32 = 2.0;
/// It takes the farthest from the players of this many random places.
const PLACES_TRIED: usize = 5;
/// A guarded errand raises its enemies this far from its centre, times its radius.
const GUARD_DISTANCE: f32 = 2.2;
const GUARDS_PER_SPAWN: u32 = 2;
const SCORE: u64 = 250;

/// An errand that is under way.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Errand {
    /// Its row.
    pub kind: ErrandKind,
    /// Its centre.
    pub position: Track,
    /// The way that it runs, if it does.
    pub heading: Vec2,
    /// Ticks since it turned up.
    pub age: u32,
    /// Ticks for which a player has stood by it.
    pub held_ticks: u32,
}

impl Step<'_, '_> {
    pub(super) fn update_errand(&mut self) {
        let rules = self.rules;
        let begins_at = (rules.wave_ticks(self.wave()) as f32 * BEGINS_AFTER) as u32;
        if self.game.wave.ticks == begins_at && self.wave() >= rules.waves.errands_from {
            self.begin_errand();
        }
        let Some(mut errand) = self.hunt.errand.take() else { return };
        let row = &rules.errands[errand.kind];
        errand.age += 1;

        let lawn = Rect::sized(ARENA).grown(-EDGE_MARGIN);
        let ahead = errand.position.now + errand.heading * row.speed * TICK;
        if !lawn.contains(ahead) {
            errand.heading = (self.random_place(lawn) - ahead).normalize_or(Vec2::X);
        }
        let at = self.hunt.obstacles(rules).push_out(lawn.nearest(ahead), OBSTACLE_MARGIN);
        errand.position.move_to(at);

        let is_held = self.game.standing().any(|seat| seat.position().distance(at) < row.radius);
        if is_held {
            errand.held_ticks += 1;
        }
        if errand.age.is_multiple_of(period(row.spawn_seconds))
            && let Some(kind) = rules.foes.find(&row.spawns)
        {
            self.raise_guards(kind, at, row.radius * GUARD_DISTANCE);
        }
        if errand.held_ticks >= period(row.hold_seconds) {
            self.finish_errand(errand);
        } else if errand.age < period(row.seconds) {
            self.hunt.errand = Some(errand);
        }
    }

    /// No guard rises nearer to a player than half of its distance from the errand.
    fn raise_guards(&mut self, kind: FoeKind, center: Vec2, distance: f32) {
        for _ in 0..GUARDS_PER_SPAWN {
            let at = center + self.game.rng.direction() * distance;
            if self.game.nearest_player(at).now.distance(at) > distance / 2.0 {
                self.raise_foe(kind, at, [None; 2]);
            }
        }
    }

    fn begin_errand(&mut self) {
        let kind = ErrandKind::nth(self.game.rng.below(self.rules.errands.ids().len() as u32) as usize);
        let lawn = Rect::sized(ARENA).grown(-EDGE_MARGIN);
        let places = [(); PLACES_TRIED].map(|()| self.random_place(lawn));
        let farthest = places.into_iter().least(|&at| -self.game.nearest_player(at).now.distance(at));
        let at = farthest.unwrap_or(lawn.center());
        let heading = self.game.rng.direction();
        self.hunt.errand = Some(Errand { kind, position: Track::at(at), heading, age: 0, held_ticks: 0 });
        self.emit(HuntEvent::ErrandBegan(at));
        self.game.announce(Topic::Hunt(Remark::Spots(kind)), self.tick);
    }

    fn finish_errand(&mut self, errand: Errand) {
        let row = &self.rules.errands[errand.kind];
        let at = errand.position.now;
        for _ in 0..row.coins {
            self.scatter_coin(at);
        }
        for _ in 0..row.scraps {
            self.drop_scrap(at);
        }
        if row.health > 0.0 {
            for seat in 0..self.game.seats.len() {
                self.heal(seat, row.health);
            }
        }
        self.game.score += SCORE;
        self.emit(HuntEvent::ErrandDone(at));
    }
}
