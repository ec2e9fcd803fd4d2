//! Following and patrolling.

use super::obstacles::Obstacles;
use super::{Event, Facing, Mood, NotLink, Tick};
use crate::level::{Ai, Level, NpcPlan};
use quintet_core::geometry::Track;
use quintet_core::{Rect, Vec2};
use serde::{Deserialize, Serialize};

/// A fast walk is cut into steps of at most this many px, so that it stays on its line.
const LONGEST_STEP: f32 = 16.0;

/// A living NPC.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Npc {
    /// Its place among the level's NPC records.
    pub id: u32,
    /// The centre of its box.
    pub place: Track,
    /// Health left.
    pub health: i32,
    /// The patrol point that it is heading for.
    pub waypoint: u32,
    /// Whether it is a follower that sees the player.
    pub chasing: bool,
    /// What it is doing, if it has a breed.
    pub mood: Mood,
    /// For how long it has been.
    pub ticks: u32,
    /// The way that its shield or its charge points.
    pub facing: Facing,
    /// Where a leap will land.
    pub aim: Vec2,
    /// What is left of a blow's throw, in px a tick.
    pub(super) shove: Vec2,
    /// The blows that it has taken in this mood, and the attacks that it has made.
    pub(super) blows: u32,
    pub(super) rounds: u32,
}

impl Npc {
    pub(super) fn new(id: u32, plan: &NpcPlan) -> Self {
        Self {
            id,
            place: Track::at(plan.home),
            health: plan.health,
            waypoint: 0,
            chasing: false,
            mood: Mood::Calm,
            ticks: 0,
            facing: Facing::Down,
            aim: plan.home,
            shove: Vec2::ZERO,
            blows: 0,
            rounds: 0,
        }
    }

    /// Its record.
    pub fn plan<'a>(&self, level: &'a Level) -> &'a NpcPlan {
        &level.npcs[self.id as usize]
    }

    /// The size of its box.
    pub fn size(&self, level: &Level) -> Vec2 {
        level.kind(self.plan(level).kind).size
    }

    /// Its box.
    pub fn bounds(&self, level: &Level) -> Rect {
        Rect::around(self.place.now, self.size(level))
    }
}

impl NotLink {
    pub(super) fn move_npcs(&mut self, tick: &mut Tick) {
        for index in 0..self.npcs.len() {
            if let Some(breed) = self.npcs[index].plan(tick.level).breed {
                self.move_bred(index, breed, tick);
                continue;
            }
            let Tick { level, tuning, crowd, events, .. } = tick;
            let obstacles = Obstacles { game: self, level, crowd, walker: Some(index) };
            let mut npc = self.npcs[index].clone();
            let (plan, from, player) = (npc.plan(level), npc.place.now, self.player.place.now);
            let target = match &plan.ai {
                Ai::Follow => {
                    let sees = obstacles.sees(from, player);
                    // Only a follower at rest is startled, or one at the edge of cover would cry out without end.
                    if sees && !npc.chasing && from == plan.home {
                        events.push(Event::Spotted { npc: npc.id });
                    }
                    npc.chasing = sees;
                    if sees { player } else { plan.home }
                }
                Ai::Patrol(points) => {
                    if from.distance(points[npc.waypoint as usize]) <= tuning.npc.waypoint_reach {
                        npc.waypoint = (npc.waypoint + 1) % points.len() as u32;
                    }
                    points[npc.waypoint as usize]
                }
            };
            let size = npc.size(level);
            let to = if npc.shove == Vec2::ZERO {
                walk(&obstacles, from, size, target, plan.speed)
            } else {
                obstacles.shove(from, size, &mut npc.shove)
            };
            npc.place.move_to(to);
            self.npcs[index] = npc;
        }
    }
}

/// Walks at most `speed` px towards a target, sliding along walls, and never past the target.
pub(super) fn walk(obstacles: &Obstacles, mut at: Vec2, size: Vec2, target: Vec2, speed: f32) -> Vec2 {
    let steps = (speed / LONGEST_STEP).ceil();
    for _ in 0..steps as u32 {
        let step = (target - at).clamp_length_max(speed / steps);
        let next = obstacles.slide(obstacles.slide(at, size, 0, step.x), size, 1, step.y);
        if next == at {
            break;
        }
        at = next;
    }
    at
}
