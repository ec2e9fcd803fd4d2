//! The seeds and orbs that enemies shoot.

use super::{Event, NotLink, Npc, NpcState, Tick};
use crate::level::{CELLS, ROOMS, Weakness};
use quintet_core::geometry::Track;
use quintet_core::{Rect, Vec2};
use serde::{Deserialize, Serialize};

/// The side of a shot's box, in px.
const SHOT_SIZE: f32 = 20.0;
const SHOT_DAMAGE: i32 = 1;
/// How far from the shooter's centre a shot starts, in px.
const START_DISTANCE: f32 = 24.0;
/// How far beyond its box the sword parries, in px.
const PARRY_MARGIN: f32 = 10.0;
const PARRY_SPEED_FACTOR: f32 = 2.0;

/// A seed or an orb.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shot {
    /// Its centre.
    pub place: Track,
    /// Its velocity, in px a tick.
    pub velocity: Vec2,
    /// The id of the NPC that it came from.
    pub from: u32,
    /// Whether the sword, a spin or the mirror has sent it back.
    pub parried: bool,
}

impl Shot {
    pub(super) fn new(shooter: &Npc, direction: Vec2, speed: f32) -> Self {
        let start = shooter.place.now + direction * START_DISTANCE;
        Self { place: Track::at(start), velocity: direction * speed, from: shooter.id, parried: false }
    }
}

impl NotLink {
    /// Anything that blocks sight stops a shot. A shot that the sword hits flies back to its shooter.
    pub(super) fn move_shots(&mut self, tick: &mut Tick) {
        for shot in std::mem::take(&mut self.shots) {
            self.with_nearest(shot.place.now, |game| game.move_shot(shot, tick));
        }
    }

    /// Whether the sword, a spin or the mirror meets a shot's box.
    fn parries(&self, body: Rect, tick: &Tick) -> bool {
        self.sword_box(tick.content).is_some_and(|blade| blade.grown(PARRY_MARGIN).overlaps(body))
            || (self.kit.spin_ticks > 0 && self.spin_area(tick.tuning.tools.spin_reach).overlaps(body))
            || self.visit.mirror.is_some_and(|mirror| CELLS.bounds(mirror.cell).overlaps(body))
    }

    fn move_shot(&mut self, mut shot: Shot, tick: &mut Tick) {
        let level = tick.level;
        let shooter = self.npc_index(shot.from).ok();
        let body = Rect::around(shot.place.now, Vec2::splat(SHOT_SIZE));
        if !shot.parried && self.parries(body, tick) {
            shot.parried = true;
            shot.velocity = -shot.velocity * PARRY_SPEED_FACTOR;
            tick.events.push(Event::ShotParried(shot.place.now));
        }
        if shot.parried
            && let Some(index) = shooter
        {
            let to_shooter = self.npcs[index].place.now - shot.place.now;
            shot.velocity = to_shooter.normalize_or(Vec2::Y) * shot.velocity.length();
        }
        let pace = if shot.parried { 1.0 } else { tick.pace };
        shot.place.move_to(shot.place.now + shot.velocity * pace);

        let cell = CELLS.at(shot.place.now);
        let is_stopped = !shot.parried && (level.tile_blocking_at(cell).sight || self.blocking_at(level, cell).sight);
        if shot.parried
            && let Some(index) = shooter
            && self.npcs[index].bounds(level).overlaps(body)
        {
            self.hit_by_own_shot(index, tick);
        } else if !shot.parried && body.overlaps(self.player.bounds(level)) {
            self.damage_player(SHOT_DAMAGE, shot.place.before, Some(shot.from), tick);
        } else if is_stopped || !ROOMS.bounds(self.visit.room).contains(shot.place.now) {
            tick.events.push(Event::ShotDestroyed(shot.place.now));
        } else {
            self.shots.push(shot);
        }
    }

    fn hit_by_own_shot(&mut self, index: usize, tick: &mut Tick) {
        let npc = &mut self.npcs[index];
        match (npc.weakness(tick.level), npc.state) {
            (Weakness::AfterOwnShot, NpcState::Attacking | NpcState::Stunned) | (Weakness::AfterDazzle, _) => {
                tick.events.push(Event::HitBlocked(npc.place.now))
            }
            (Weakness::AfterOwnShot, _) => {
                npc.set_state(NpcState::Stunned);
                tick.events.push(Event::Crashed(npc.place.now));
            }
            (weakness, _) if weakness.is_armour() || npc.is_in_bubble() => {
                tick.events.push(Event::HitBlocked(npc.place.now))
            }
            _ => self.damage_npc(index, SHOT_DAMAGE, self.npcs[index].place.now, tick),
        }
    }
}
