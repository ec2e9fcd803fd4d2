//! The state of an NPC, and how one follows or patrols.

use super::obstacles::Obstacles;
use super::{Event, Facing, NotLink, Tick};
use crate::level::{Ai, Behaviour, Level, NpcSpec, ROOMS};
use quintet_core::geometry::Track;
use quintet_core::{Rect, Vec2};
use serde::{Deserialize, Serialize};

/// A fast walk is cut into steps of at most this many px, so that it stays on its line.
const LONGEST_STEP: f32 = 16.0;

/// What an enemy is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NpcState {
    /// It patrols, chases or waits.
    Idle,
    /// It is about to charge, leap, fire a beam or come up from the ground.
    WindingUp,
    /// It does one of those.
    Attacking,
    /// It is about to shoot, or to throw a pod.
    Aiming,
    /// It waits after a shot.
    Recovering,
    /// It cannot act, and the sword can damage it.
    Stunned,
}

/// A living NPC.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Npc {
    /// The index of its record among the level's NPCs.
    pub id: u32,
    /// The centre of its box.
    pub place: Track,
    /// Hit points.
    pub health: i32,
    /// The patrol point that it is heading for.
    pub waypoint: u32,
    /// Whether it sees the player and acts on that. One that only patrols never does.
    pub chasing: bool,
    /// What it is doing, if it has an enemy type.
    pub state: NpcState,
    /// Ticks since its state began.
    pub ticks: u32,
    /// The way that its shield or its charge points.
    pub facing: Facing,
    /// Where a leap will land.
    pub leap_target: Vec2,
    /// The knockback velocity, in px a tick.
    pub(super) knockback: Vec2,
    /// The hits that it has taken in this state.
    pub(super) hits_taken: u32,
    /// A boss counts its attacks to choose the next one.
    pub(super) attacks_made: u32,
    /// The diagonal that it bounces along.
    #[serde(default)]
    pub(super) heading: Vec2,
    /// The ticks left of a boss's bubble.
    #[serde(default)]
    pub bubble_ticks: u32,
    /// The blows that a boss has taken since its last bubble.
    #[serde(default)]
    pub(super) blows_since_bubble: u32,
}

impl Npc {
    pub(super) fn new(id: u32, spec: &NpcSpec) -> Self {
        Self {
            id,
            place: Track::at(spec.home),
            health: spec.health,
            waypoint: 0,
            chasing: false,
            state: NpcState::Idle,
            ticks: 0,
            facing: Facing::Down,
            leap_target: spec.home,
            knockback: Vec2::ZERO,
            hits_taken: 0,
            attacks_made: 0,
            heading: Vec2::ZERO,
            bubble_ticks: 0,
            blows_since_bubble: 0,
        }
    }

    pub(super) fn set_state(&mut self, state: NpcState) {
        self.state = state;
        self.ticks = 0;
        self.hits_taken = 0;
    }

    /// Its record.
    pub fn spec<'a>(&self, level: &'a Level) -> &'a NpcSpec {
        &level.npcs[self.id as usize]
    }

    /// The size of its box.
    pub fn size(&self, level: &Level) -> Vec2 {
        level.kind(self.spec(level).kind).size
    }

    /// Its box.
    pub fn bounds(&self, level: &Level) -> Rect {
        Rect::around(self.place.now, self.size(level))
    }
}

/// What an enemy knows when it decides what to do.
pub(super) struct Senses<'a> {
    pub obstacles: Obstacles<'a>,
    pub spec: &'a NpcSpec,
    pub behaviour: Behaviour,
    pub player: Vec2,
    pub sees_player: bool,
    /// The nearest heart in the room.
    pub heart: Option<Vec2>,
    /// Multiplies its walking speed.
    pub pace: f32,
}

impl Senses<'_> {
    /// Where an enemy gets to in this tick on its way to a target.
    pub fn walk(&self, npc: &Npc, target: Vec2, speed: f32) -> Vec2 {
        let speed = speed * self.pace;
        if self.behaviour.flies {
            npc.place.now.move_towards(target, speed)
        } else {
            walk(&self.obstacles, npc.place.now, npc.size(self.obstacles.level), target, speed)
        }
    }
}

impl NotLink {
    /// The indices of the NPCs of the player's room whose boxes overlap an area.
    pub(super) fn npcs_touching(&self, level: &Level, area: Rect) -> impl Iterator<Item = usize> {
        let is_touching =
            move |npc: &Npc| ROOMS.at(npc.place.now) == self.visit.room && npc.bounds(level).overlaps(area);
        (0..self.npcs.len()).filter(move |index| is_touching(&self.npcs[*index]))
    }

    /// Each NPC reacts to the player who is nearest to it.
    pub(super) fn move_npcs(&mut self, tick: &mut Tick) {
        for index in 0..self.npcs.len() {
            self.with_nearest(self.npcs[index].place.now, |game| match game.npcs[index].behaviour(tick.level) {
                Some(behaviour) => game.move_enemy(index, behaviour, tick),
                None => game.move_plain_npc(index, tick),
            });
        }
    }

    fn move_plain_npc(&mut self, index: usize, tick: &mut Tick) {
        let pace = tick.pace;
        let Tick { level, tuning, npc_grid, events, .. } = tick;
        let obstacles = Obstacles { game: self, level, npc_grid, walker: Some(index) };
        let mut npc = self.npcs[index].clone();
        let spec = npc.spec(level);
        let from = npc.place.now;
        let player = self.player.place.now;
        let target = match &spec.ai {
            Ai::Follow => {
                let sees = obstacles.sees(from, player);
                // A follower at the edge of cover would raise the alert again and again, so only one at home does.
                if sees && !npc.chasing && from == spec.home {
                    events.push(Event::Spotted { npc: npc.id });
                }
                npc.chasing = sees;
                if sees { player } else { spec.home }
            }
            Ai::Patrol(points) => {
                if from.distance(points[npc.waypoint as usize]) <= tuning.npc.waypoint_reach {
                    npc.waypoint = (npc.waypoint + 1) % points.len() as u32;
                }
                points[npc.waypoint as usize]
            }
        };
        let size = npc.size(level);
        let to = if npc.knockback == Vec2::ZERO {
            walk(&obstacles, from, size, target, spec.speed * pace)
        } else {
            obstacles.apply_knockback(from, size, &mut npc.knockback)
        };
        npc.place.move_to(to);
        self.npcs[index] = npc;
    }
}

/// Walks at most `speed` px towards a target, sliding along walls, and never past the target.
pub(super) fn walk(obstacles: &Obstacles, mut at: Vec2, size: Vec2, target: Vec2, speed: f32) -> Vec2 {
    let steps = (speed / LONGEST_STEP).ceil();
    for _ in 0..steps as u32 {
        let step = (target - at).clamp_length_max(speed / steps);
        let next = obstacles.slide_both_axes(at, size, step);
        if next == at {
            break;
        }
        at = next;
    }
    at
}
